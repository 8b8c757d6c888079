//! The stored forms. Reading one replays every line, so what is read is legal in its game.
//!
//! A line is its score from White's side and then its moves: `35 e2e4 e7e5`, or `#-1 d8h4` for a mate. A check is
//! its kind, the moves that lead to it, and the lines that it found: `likely e2e4 e7e5:35 g1f3 b8c6,20 f1c4`.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use shakmaty::{Chess, Position};

use super::{
    Checks, Moment, Review, Stage,
    checks::{Probe, ProbeKind, RULES},
    findings::Searches,
};
use crate::{
    chess::{Game, Score, Tail, parse_uci, to_uci},
    uci::Line,
};

fn bad_line<E: de::Error>() -> E {
    E::custom("a line is malformed, or illegal in its position")
}

fn write_line(line: &Line) -> String {
    let score = match line.score {
        Score::Cp(cp) => cp.to_string(),
        Score::Mate(moves) => format!("#{moves}"),
    };
    line.moves.iter().fold(score, |text, &next| text + " " + &to_uci(next))
}

fn read_line(from: &Chess, text: &str) -> Option<Line> {
    let (score, ucis) = text.split_once(' ')?;
    let score = match score.strip_prefix('#') {
        Some(moves) => Score::Mate(moves.parse().ok().filter(|&moves| moves != 0)?),
        None => Score::Cp(score.parse().ok()?),
    };
    let mut position = from.clone();
    let play = |uci| parse_uci(&position, uci).inspect(|&next| position.play_unchecked(next));
    Some(Line { score, moves: ucis.split(' ').map(play).collect::<Option<_>>()? })
}

fn write_lines(lines: &[Line]) -> String {
    lines.iter().map(write_line).collect::<Vec<_>>().join(",")
}

const PROBE_KINDS: [(ProbeKind, &str); 3] =
    [(ProbeKind::Likely, "likely"), (ProbeKind::Strongest, "strongest"), (ProbeKind::Pass, "pass")];

#[derive(Serialize, Deserialize)]
struct WrittenChecks {
    rules: u32,
    made: Vec<String>,
}

impl WrittenChecks {
    fn of(checks: &Checks) -> Option<WrittenChecks> {
        let write = |(probe, lines): &(Probe, Vec<Line>)| {
            let kind = PROBE_KINDS[probe.kind as usize].1.to_owned();
            probe.after.iter().fold(kind, |text, &next| text + " " + &to_uci(next)) + ":" + &write_lines(lines)
        };
        (!checks.is_empty()).then(|| WrittenChecks { rules: RULES, made: checks.0.iter().map(write).collect() })
    }

    /// Checks can be made again, so those that are damaged or of other rules are left out.
    fn read(self, from: &Tail) -> Checks {
        let read = |text: &String| {
            let (probe, lines) = text.split_once(':')?;
            let (mut words, mut position) = (probe.split(' '), from.position().clone());
            let kind = words.next().and_then(|name| PROBE_KINDS.iter().find(|row| row.1 == name))?.0;
            let play = |uci| parse_uci(&position, uci).inspect(|&next| position.play_unchecked(next));
            let probe = Probe { kind, after: words.map(play).collect::<Option<_>>()? };
            let searched = probe.game(from)?;
            Some((probe, lines.split(',').map(|line| read_line(searched.position(), line)).collect::<Option<_>>()?))
        };
        Checks(self.made.iter().filter(|_| self.rules == RULES).filter_map(read).collect())
    }
}

/// Version 1 had the first three. The last is left out where it is empty.
const STAGES: [Stage; 4] = [Stage::Sketch, Stage::Scan, Stage::Confirm, Stage::Revisit];

#[derive(Serialize, Deserialize)]
struct WrittenReview {
    game: Game,
    /// For each position: the [`STAGES`] with `;` between, each with `,` between its lines.
    searches: Vec<String>,
    /// By move, from 0.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    checks: BTreeMap<usize, WrittenChecks>,
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let write = |stages: &Searches| {
            let text = STAGES.map(|stage| write_lines(&stages[stage as usize])).join(";");
            text.strip_suffix(';').unwrap_or(&text).to_owned()
        };
        let checks = self.checks.iter().filter_map(|(&ply, checks)| Some((ply, WrittenChecks::of(checks)?))).collect();
        WrittenReview { game: self.game().clone(), searches: self.searches.iter().map(write).collect(), checks }
            .serialize(serializer)
    }
}

fn read_searches(position: &Chess, text: &str) -> Option<Searches> {
    let mut searches = Searches::default();
    for (stage, lines) in text.split(';').enumerate() {
        for line in lines.split_terminator(',') {
            searches[*STAGES.get(stage)? as usize].push(read_line(position, line)?);
        }
    }
    Some(searches)
}

impl<'de> Deserialize<'de> for Review {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Review, D::Error> {
        let WrittenReview { game, searches, checks } = WrittenReview::deserialize(deserializer)?;
        if searches.len() != game.positions().len() {
            return Err(de::Error::custom("the review does not fit its game"));
        }
        let read = game.positions().iter().zip(&searches).map(|(position, text)| read_searches(position, text));
        let searches = read.collect::<Option<_>>().ok_or_else(bad_line::<D::Error>)?;
        let checks = checks.into_iter().filter(|&(ply, _)| ply < game.plies());
        let checks = checks.map(|(ply, written)| (ply, written.read(&Tail::of(&game.up_to(ply))))).collect();
        let mut review = Review::new(game);
        (review.searches, review.checks) = (searches, checks);
        Ok(review)
    }
}

#[derive(Serialize, Deserialize)]
struct WrittenMoment {
    game: Tail,
    best: String,
    played: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checks: Option<WrittenChecks>,
}

impl Serialize for Moment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (best, played) = (write_line(&self.best), write_line(&self.played));
        WrittenMoment { game: self.game.clone(), best, played, checks: WrittenChecks::of(&self.checks) }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Moment {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Moment, D::Error> {
        let written = WrittenMoment::deserialize(deserializer)?;
        let read = |text| read_line(written.game.position(), text).ok_or_else(bad_line::<D::Error>);
        let checks = written.checks.map(|checks| checks.read(&written.game)).unwrap_or_default();
        Ok(Moment { best: read(&written.best)?, played: read(&written.played)?, checks, game: written.game })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(searches: &[&str]) -> serde_json::Result<Review> {
        serde_json::from_value(json!({ "game": { "moves": "e2e4" }, "searches": searches }))
    }

    #[test]
    fn reads_what_it_writes() {
        let searches = ["30 d2d4;25 e2e4 e7e5;#9 e2e4,-3 a2a3", "20 c7c5;;;15 e7e5"];
        let review = read(&searches).unwrap();
        assert_eq!(review.score(0), Some(Score::Mate(9)));
        assert_eq!(serde_json::to_value(review).unwrap()["searches"], json!(searches));
    }

    #[test]
    fn refuses_damage() {
        assert!(read(&[";;"]).is_err());
        for damaged in ["30", "30 ", "30 e2e5", "x e2e4", "#0 e2e4", "30 e2e4 e2e4", ";;;;30 e2e4", "9999999999 e2e4"] {
            assert!(read(&[damaged, ";;"]).is_err(), "{damaged}");
        }
    }
}
