//! A defence as an exercise: something is threatened, and one move or a few stop it. It needs no engine.

use fastrand::Rng;
use shakmaty::{Chess, Move, Position, Role};

use super::source::{Heard, Hint, Phrasing, Refutation, Reveals, Ruling, Solution, Source};
use crate::{
    chess::{Game, blow, played, punishment, squares_of},
    motif::PlacedPiece,
    puzzles::{Puzzle, SERIOUS, Theme, Threat},
    review::why::{Branch, Fact, Reason},
    text::{Args, capitalised, side_key},
};

pub struct DefenceSource {
    pub puzzle: Puzzle,
    pub threat: Threat,
    /// One who cannot read is shown the threat from the start.
    pub can_read: bool,
    pub phrasing: Phrasing,
}

impl DefenceSource {
    fn position(&self) -> &Chess {
        self.puzzle.line.position_at(1)
    }

    /// Words about a blow of the opponent's in `position`: where it mates, or whom it takes.
    fn about(&self, id: &str, position: &Chess, blow: Move, args: &Args) -> String {
        let kind = if played(position, blow).is_checkmate() { "mate" } else { "capture" };
        let man = self.phrasing.catalog.man(blow.capture().unwrap_or(Role::King), blow.to());
        let (side, square) = (side_key(position.turn()), blow.to());
        let blow: &Args = &[("side", &side), ("blow", &kind), ("man", &man), ("square", &square)];
        self.phrasing.say(id, &[blow, args].concat()).split_inclusive(". ").map(capitalised).collect()
    }

    fn about_threat(&self, id: &str, args: &Args) -> String {
        let passed = self.position().clone().swap_turn().unwrap_or_default();
        self.about(id, &passed, self.threat.blow, args)
    }

    /// A safe way out of the check that `tried` gives, after which the threat stands as before.
    fn sidestep(&self, tried: Move) -> Option<Move> {
        let after = Some(played(self.position(), tried)).filter(|after| after.is_check() && !tried.is_capture())?;
        after.legal_moves().into_iter().find(|&reply| {
            let next = played(&after, reply);
            Threat::against(&next) == Some(self.threat) && blow(&next, 1).is_none()
        })
    }

    /// Only what the board shows is told. Of any other move, all that is known is that Stockfish finds it an error.
    fn refutation(&self, tried: Move) -> Refutation<Move> {
        let (position, written) = (self.position(), self.phrasing.san(self.position(), tried));
        let (after, args): (_, &Args) = (played(position, tried), &[("tried", &written)]);
        let (reply, text, threat) = if let Some(blow) = self.threat.carried_out(position, tried) {
            (Some(blow), self.about("defence-ignored", &after, blow, args), Some(blow))
        } else if let Some(blow) = punishment(position, tried, SERIOUS) {
            (Some(blow), self.about("defence-punished", &after, blow, args), Some(blow))
        } else if let Some(reply) = self.sidestep(tried) {
            (Some(reply), self.phrasing.say("defence-put-off", args), Some(self.threat.blow))
        } else {
            (None, self.phrasing.say("defence-wrong", args), None)
        };
        Refutation { threat, ..Refutation::by(reply, text) }
    }

    fn solution(&self, answer: Move) -> Solution<Game> {
        let (position, Threat { blow, is_mate }) = (self.position(), self.threat);
        let way = self.threat.met_by(position, answer).map_or("other", |way| way.name());
        let told = self.about_threat("defence-solved", &[("way", &way)]);
        let mut text = self.phrasing.say("puzzle-solved", &[("reason", &told)]);
        let right = self.puzzle.line.move_into(2).into_iter().chain(self.puzzle.also_right.iter().copied());
        let others = Vec::from_iter(right.filter(|&it| it != answer).map(|it| self.phrasing.san(position, it)));
        if !others.is_empty() {
            text = format!(
                "{text} {}",
                self.phrasing.say("defence-also", &[("moves", &self.phrasing.catalog.list(others))])
            );
        }
        let square = if is_mate { position.board().king_of(position.turn()) } else { Some(squares_of(blow).1) };
        let reason = square.and_then(|square| PlacedPiece::at(position.board(), square)).map(|victim| {
            let fact = Fact::ThreatIgnored { victim };
            let reason = Reason { branch: Branch::Played, ply: 0, strike: blow, fact, claim: None, shown: 0 };
            (self.puzzle.line.up_to(1), reason, self.about_threat("defence-threat", &[]))
        });
        let heading = self.phrasing.say("puzzle-theme", &[("theme", &Theme::of_threat(self.threat).name())]);
        Solution { heading: Some(heading), text, reason }
    }
}

impl Source<Game> for DefenceSource {
    fn start(&self) -> (Game, Option<Move>) {
        (self.puzzle.line.up_to(0), self.puzzle.line.move_into(1))
    }

    fn question(&self, _: &[Move]) -> String {
        self.about_threat("defence-task", &[])
    }

    fn answer(&self, found: &[Move]) -> Option<Move> {
        self.puzzle.line.move_into(2).filter(|_| found.is_empty())
    }

    fn hints(&self, found: &[Move]) -> Vec<Hint> {
        let idea =
            self.can_read.then(|| Hint { reveals: Reveals::Idea, text: self.about_threat("defence-threat", &[]) });
        let rest = self.answer(found).map(|answer| self.phrasing.piece_then_move(self.position(), answer));
        idea.into_iter().chain(rest.into_iter().flatten()).collect()
    }

    fn judge(&self, _: &Game, tried: Move, _: &Heard, _: &mut Rng) -> Ruling<Game> {
        if self.puzzle.is_right(1, tried) {
            Ruling::Solved(self.solution(tried))
        } else {
            Ruling::Refuted(self.refutation(tried))
        }
    }

    fn threat(&self) -> Option<Move> {
        Some(self.threat.blow)
    }

    fn warned_against(&self) -> Option<Move> {
        (!self.can_read).then_some(self.threat.blow)
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::{
        chess::{parse_uci, to_uci},
        exercise::Task,
        puzzles::{Collection, Listing},
        text::{Catalog, Language},
    };

    /// 3. Qh5, with the bishop on c4.
    const SCHOLAR: &str =
        "r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3,d1h5 g7g6,d8e7 d8f6,stop_mate,90";
    const ROOK: &str = "6k1/4bppp/8/8/8/7P/5PP1/R5K1 b - - 0 1,e7f6 a1d1,,save_piece,90";
    const KNIGHT: &str = "6k1/2p2pp1/7p/8/3N4/7P/5PP1/1R4K1 b - - 0 1,c7c5 d4f5,,save_piece,90";

    fn source(line: &str, can_read: bool) -> Rc<dyn Source<Game>> {
        let language = Language::Bokmal;
        let phrasing = Phrasing { catalog: Rc::new(Catalog::new(language)), letters: language.piece_letters() };
        Task::Puzzle(Listing::parse(line).unwrap()).source(phrasing, can_read)
    }

    /// The words, and the moves that answer on the board.
    fn ruling(line: &str, uci: &str) -> (String, Vec<String>) {
        let game = Listing::parse(line).unwrap().puzzle().unwrap().line.up_to(1);
        let tried = parse_uci(game.position(), uci).unwrap();
        match source(line, true).judge(&game, tried, &Heard::default(), &mut Rng::with_seed(1)) {
            Ruling::Solved(solution) => (solution.text, Vec::new()),
            Ruling::Refuted(refutation) => (refutation.text, refutation.moves.into_iter().map(to_uci).collect()),
            _ => panic!("a defence is one move"),
        }
    }

    #[test]
    fn it_says_that_something_is_threatened_and_the_hints_say_what() {
        let (reader, child) = (source(SCHOLAR, true), source(SCHOLAR, false));
        assert_eq!(reader.question(&[]), "Hvit truer noe. Finn trusselen, og stopp den.");
        let hints = Vec::from_iter(reader.hints(&[]).into_iter().map(|hint| hint.text));
        assert_eq!(hints, ["Hvit truer med å sette matt på f7.", "Prøv å flytte brikken på g7.", "Spill g6."]);
        assert_eq!(child.hints(&[])[0].reveals, Reveals::Piece);
        assert_eq!((reader.warned_against(), child.warned_against().map(to_uci)), (None, Some("h5f7".into())));
    }

    #[test]
    fn a_wrong_move_is_answered_by_what_the_board_shows() {
        for (line, tried, text, reply) in [
            (SCHOLAR, "g8f6", "Etter Sf6 kan hvit fortsatt sette matt på f7.", Some("h5f7")),
            (ROOK, "a1a2", "Det finnes et bedre forsvar enn Ta2.", None),
            (KNIGHT, "d4e6", "Etter Se6 kan svart slå springeren på e6.", Some("f7e6")),
            (ROOK, "g2g3", "Etter g3 kan svart fortsatt slå tårnet på a1.", Some("f6a1")),
            (KNIGHT, "b1b8", "Etter Tb8+ er trusselen der fortsatt. Sjakken bare utsetter den.", Some("g8h7")),
        ] {
            assert_eq!(ruling(line, tried), (format!("{text} Prøv igjen."), Vec::from_iter(reply.map(String::from))));
        }
    }

    #[test]
    fn each_right_answer_is_explained_as_it_was_played() {
        let threat = "Riktig! Hvit truet med å sette matt på f7.";
        assert_eq!(ruling(SCHOLAR, "g7g6").0, format!("{threat} Du sperret veien. Også De7 og Df6 holder."));
        assert_eq!(ruling(SCHOLAR, "d8e7").0, format!("{threat} Nå dekker du det feltet. Også g6 og Df6 holder."));
        assert_eq!(ruling(ROOK, "a1d1").0, "Riktig! Svart truet med å slå tårnet på a1. Du flyttet brikken unna.");
    }

    #[test]
    fn in_shipped_defences_only_the_right_answers_solve_and_most_others_are_answered_on_the_board() {
        let shipped = Collection::parse(include_str!("../../public/puzzles.csv"));
        let (mut wrong, mut answered) = (0, 0);
        for listing in shipped.0.iter().filter(|listing| listing.theme.is_defence()).step_by(10) {
            let (puzzle, source) = (listing.puzzle().unwrap(), source(&listing.to_string(), true));
            let (game, mut solving) = (puzzle.line.up_to(1), 0);
            for tried in game.position().legal_moves() {
                match source.judge(&game, tried, &Heard::default(), &mut Rng::with_seed(1)) {
                    Ruling::Refuted(refutation) => {
                        assert!(game.after(&[&[tried], &refutation.moves[..]].concat()).is_ok(), "{listing}");
                        (wrong, answered) = (wrong + 1, answered + refutation.moves.len());
                    }
                    _ => solving += 1,
                }
            }
            assert_eq!(solving, puzzle.also_right.len() + 1, "{listing}");
        }
        assert!(wrong > 0 && answered * 10 >= wrong * 9, "{answered} of {wrong}");
    }
}
