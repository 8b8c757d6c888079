//! What a line comes to, and what the better move does about it, in words.

use shakmaty::Position;

use super::Explainer;
use crate::{
    chess::Verdict,
    motif::PlacedPiece,
    review::why::{Branch, Fact, LineOutcome, Remedy},
    text::{Args, addressed},
};

/// Of a greater exchange, only the dearest man is named.
const MOST_MEN: usize = 3;

impl Explainer<'_> {
    /// That the material is not the whole story.
    pub fn caveat(&self, branch: Branch) -> Option<String> {
        (self.why.is_understated && branch == self.why.point()).then(|| self.sentence("why-understated", &[]))
    }

    /// What Stockfish's line comes to.
    pub fn outcome(&self, branch: Branch) -> String {
        let (why, mover, written) = (self.why, self.moment.position().turn(), self.written(branch));
        let is_best = branch == Branch::Best;
        let pick = |played, best| if is_best { best } else { played };
        let (mut side, mut moves, mut men, mut given) = (mover, 0, String::new(), String::new());
        let (mut pace, mut net) = ("quick", "plain");
        let id = match &why.reading(branch).outcome {
            Some(LineOutcome::Mate(count)) => {
                (side, moves) = (mover ^ !is_best, *count);
                if why.reading(branch).blows.is_empty() { pick("why-mate", "why-mates") } else { "why-leads-to-mate" }
            }
            Some(LineOutcome::Draw(_))
                if why
                    .reading(branch)
                    .reasons
                    .iter()
                    .any(|it| matches!(it.fact, Fact::Draw { is_perpetual: true, .. })) =>
            {
                side = mover ^ !is_best;
                pick("why-perpetual", "why-perpetuals")
            }
            Some(LineOutcome::Draw(ending)) => {
                men = self.catalog.ending(Verdict::draw(*ending));
                pick("why-draw", "why-draws")
            }
            Some(LineOutcome::Promotion) => {
                side = mover ^ !is_best;
                pick("why-promotion", "why-promotes")
            }
            Some(LineOutcome::Material { taken, given: paid, .. })
                if taken.len() + paid.len() > MOST_MEN && !paid.is_empty() =>
            {
                men = self.catalog.men(&taken[..taken.len().min(1)]);
                pick("why-loses-more", "why-takes-more")
            }
            Some(LineOutcome::Material { taken, given: paid, is_given_up, is_slow, is_net }) => {
                (men, given) = (self.catalog.men(taken), self.catalog.men(paid));
                pace = if *is_slow { "slow" } else { pace };
                net = if *is_net { "net" } else { net };
                match (paid.is_empty(), is_given_up) {
                    (true, _) => pick("why-loses", "why-takes"),
                    (false, true) => pick("why-gives-up", "why-takes-for"),
                    (false, false) => pick("why-loses-for", "why-takes-for"),
                }
            }
            None if is_best => {
                let otherwise =
                    if why.best.is_silent() && why.played.is_silent() { "why-prefers" } else { "why-first-choice" };
                let (id, man) = why.remedy.map_or((otherwise, None), remedy_message);
                men = match (man, &why.played.outcome) {
                    (Some(man), _) => self.named(&man),
                    (None, Some(LineOutcome::Material { taken, .. })) => self.catalog.men(&taken[..taken.len().min(1)]),
                    _ => men,
                };
                given = self.written(Branch::Played).get(1).cloned().unwrap_or_default();
                id
            }
            None if !why.played.reasons.is_empty() => "why-worse",
            None if !why.best.is_silent() => "why-misses",
            None => "why-nothing-simple",
        };
        let first = written.get(usize::from(!is_best)).or(written.first()).cloned().unwrap_or_default();
        let who = addressed(side, self.reader);
        let args: &Args = &[
            ("who", &who),
            ("written", &first),
            ("moves", &moves),
            ("men", &men),
            ("given", &given),
            ("pace", &pace),
            ("net", &net),
        ];
        self.sentence(id, args)
    }
}

const fn remedy_message(remedy: Remedy) -> (&'static str, Option<PlacedPiece>) {
    match remedy {
        Remedy::Saves(man) => ("why-saves", Some(man)),
        Remedy::Withdraws(man) => ("why-withdraws", Some(man)),
        Remedy::KeepsGuard(man) => ("why-keeps-guard", Some(man)),
        Remedy::Prevents => ("why-prevents", None),
        Remedy::LosesLess => ("why-loses-less", None),
        Remedy::Defends(man) => ("why-defends", Some(man)),
        Remedy::Takes(man) => ("why-takes-attacker", Some(man)),
        Remedy::Trades(man) => ("why-trades-attacker", Some(man)),
        Remedy::Keeps(man) => ("why-keeps", Some(man)),
        Remedy::AvoidsLoss => ("why-avoids-loss", None),
        Remedy::HoldsOut => ("why-holds-out", None),
        Remedy::StopsMate => ("why-stops-mate", None),
        Remedy::AvoidsMate => ("why-avoids-mate", None),
        Remedy::StopsPromotion => ("why-stops-promotion", None),
        Remedy::AvoidsDraw => ("why-avoids-draw", None),
    }
}
