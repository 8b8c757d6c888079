//! A forcing move in words.

use shakmaty::{Chess, Move, Position};

use super::Explainer;
use crate::{
    chess::{played, to_san},
    review::why::{
        Blow, Branch, LineOutcome,
        threat::{Attack, Penalty, Refuted},
    },
    text::{Args, addressed},
};

impl Explainer<'_> {
    /// What it does, and why the obvious answer fails.
    pub fn blow(&self, branch: Branch, blow: &Blow) -> String {
        let (reading, ply) = (self.why.reading(branch), blow.ply);
        let before = &reading.moves[..ply]
            .iter()
            .fold(self.moment.position().clone(), |position, &next| played(&position, next));
        let after = &played(before, reading.moves[ply]);
        let id = match ply {
            0 if matches!(reading.outcome, Some(LineOutcome::Mate(_))) => "blow-missed",
            0 => "blow-first",
            1 => "blow-answer",
            _ => "blow-later",
        };
        let told = reading.blows.iter().map(|earlier| earlier.ply + 1).find(|&told| told < ply);
        let args: &Args = &[
            ("who", &addressed(before.turn(), self.reader)),
            ("when", &self.when(branch, told, ply)),
            ("written", &to_san(before, reading.moves[ply], self.letters)),
            ("deeds", &self.deeds(blow, before, reading.moves[ply], after)),
        ];
        let tries = [("blow-capture-fails", blow.capture), ("blow-flight-fails", blow.flight)];
        let failing = tries.into_iter().find_map(|(id, refuted)| Some(self.refuted(id, after, refuted?)));
        [self.sentence(id, args)].into_iter().chain(failing).collect::<Vec<_>>().join(" ")
    }

    fn deeds(&self, blow: &Blow, before: &Chess, made: Move, after: &Chess) -> String {
        let phrase = |id, args: &Args| self.catalog.format(id, args);
        let takes = blow.takes.map(|man| phrase("blow-takes", &[("man", &self.named(&man))]));
        let checks = blow.checks.then(|| match blow.drives_king_to {
            Some(square) => phrase("blow-drives-king", &[("square", &square)]),
            None => phrase("blow-checks", &[]),
        });
        let mate = blow.mate.zip(after.clone().swap_turn().ok()).map(|(mate, passed)| {
            phrase(
                "blow-threatens-mate",
                &[("moves", &mate.moves), ("written", &to_san(&passed, mate.first, self.letters))],
            )
        });
        let is_uncovered = |Attack { attacker, target, .. }: &&Attack| {
            !after.board().attacks_from(made.to()).contains(target.square)
                && !before.board().attacks_from(attacker.square).contains(target.square)
        };
        let (uncovered, direct): (Vec<&Attack>, Vec<_>) = blow.attacks.iter().partition(is_uncovered);
        let targets = self.catalog.list(direct.iter().map(|it| self.named(&it.target)).collect());
        let attacks = direct.first().map(|_| phrase("blow-attacks", &[("man", &targets)]));
        let uncovers = uncovered.first().map(|it| {
            phrase("blow-uncovers", &[("attacker", &self.named(&it.attacker)), ("man", &self.named(&it.target))])
        });
        self.catalog.list([takes, checks, mate, attacks, uncovers].into_iter().flatten().collect())
    }

    fn refuted(&self, id: &str, position: &Chess, Refuted { tried, answer, penalty }: Refuted) -> String {
        let (who, square) = (addressed(position.turn(), self.reader), tried.to());
        let (tried, answer) =
            (to_san(position, tried, self.letters), to_san(&played(position, tried), answer, self.letters));
        let penalty = match penalty {
            Penalty::Mate(1) => "mate",
            Penalty::Mate(_) => "mate-next",
            Penalty::Capture => "capture",
            Penalty::Fork => "fork",
        };
        self.sentence(
            id,
            &[("who", &who), ("square", &square), ("tried", &tried), ("answer", &answer), ("penalty", &penalty)],
        )
    }
}
