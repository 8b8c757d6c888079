use shakmaty::{ByColor, Color};

use super::{NextStep::*, *};
use crate::{
    chess::Verdict,
    exercise::Task,
    learn::{Recall, Stars},
    library::{
        Entry, GameRecord, Kind, Origin, OriginKind, format,
        statistics::{GameResult, Outcome},
    },
    play::{Player, Scoresheet, ladder::Experience::*},
    puzzles::Listing,
    testing::game,
};

const NOW: u64 = 1_000 * DAY;
const TODAY: Date = Date { year: 1972, month: 9, day: 27 };
const YESTERDAY: Date = Date { day: 26, ..TODAY };

#[derive(Default)]
struct Person {
    recent: Recent,
    settings: Settings,
    results: Vec<GameResult>,
    course: Vec<Entry>,
    has_live_room: bool,
    has_account: bool,
    lacks_stockfish: bool,
}

fn unasked() -> Person {
    Person::default()
}

fn who(experience: Experience) -> Person {
    unasked().with(|it| it.settings.experience = Some(experience))
}

fn lesson(name: &str) -> NextStep {
    Lesson(LevelId::parse(name).unwrap())
}

fn summary(moves: &str) -> Summary {
    let mut sheet = Scoresheet::new(game("", moves), ByColor::new_with(|_| Player::UNNAMED), None);
    sheet.verdict = sheet.game.verdict();
    Summary::of(&GameRecord::new(GameId::stable(moves), sheet, Origin::Device, Millis(0)))
}

impl Person {
    fn with(mut self, change: impl FnOnce(&mut Person)) -> Person {
        change(&mut self);
        self
    }

    fn left(mut self, moves: &str, ago: u64) -> Person {
        self.recent.in_play.push((summary(moves), Millis(NOW - ago)));
        self.recent.newest.push(summary(moves));
        self
    }

    /// Against the suggested opponent.
    fn played(mut self, outcome: Outcome, ago: u64) -> Person {
        let opponent = self.recent.statistics.suggestion(&self.settings).opponent;
        let game = GameId::stable(&ago.to_string());
        self.results.push(GameResult { game, opponent, outcome, ended: Millis(NOW - ago) });
        self.recent.statistics = self.results.iter().cloned().collect();
        self
    }

    fn brought(mut self, count: usize, accuracy: Option<u8>) -> Person {
        let (source, accuracy) = (OriginKind::Imported, ByColor::new_with(|_| accuracy));
        let game = Summary { source, own_side: Some(Color::White), accuracy, ..summary("f3 e5 g4 Qh4#") };
        assert!(matches!(game.verdict, Some(Verdict { winner: Some(Color::Black), .. })));
        self.recent.newest.extend(vec![game; count]);
        self
    }

    /// Every level before `next`.
    fn learnt(mut self, next: &str) -> Person {
        let done = LevelId::all().take_while(|id| id.to_string() != next);
        self.course.extend(done.map(|id| Entry { key: Stars::key(id), value: format::encode(&Stars(1)) }));
        self.recent.earned = Earned::of(&self.course);
        self
    }

    fn failed(mut self, test: &str, ago: u64) -> Person {
        let recall = Recall::after_test(false, Millis(NOW - ago));
        self.course.push(Entry { key: Recall::key(LevelId::parse(test).unwrap()), value: format::encode(&recall) });
        self.recent.earned = Earned::of(&self.course);
        self
    }

    fn trained(self, ago: u64) -> Person {
        self.with(|it| it.recent.trained = Some(Millis(NOW - ago)))
    }

    /// `done` of its two tasks.
    fn round(mut self, done: usize, day: Date) -> Person {
        let listing = include_str!("../../public/puzzles.csv").lines().find_map(Listing::parse).unwrap();
        let mut round = crate::exercise::Round::new(vec![Task::Puzzle(listing); 2], day, None);
        (0..done).for_each(|place| _ = round.leave(place, day));
        self.recent.daily = Some(round);
        self
    }

    fn next_step(&self) -> NextStep {
        let Person { recent, settings, has_live_room, has_account, .. } = self;
        let (has_live_room, has_account) = (*has_live_room, *has_account);
        Situation {
            recent,
            settings,
            has_live_room,
            has_account,
            lacks_stockfish: self.lacks_stockfish,
            now: Millis(NOW),
            today: TODAY,
        }
        .next_step()
    }
}

#[test]
fn each_person_has_one_next_step() {
    use Outcome::{Lost, Won};
    let (resume, fetching) = (Resume(GameId::stable("e4")), || who(PlaysALot).with(|it| it.has_account = true));
    let lost_thrice = who(KnowsTheRules).played(Lost, 3).played(Lost, 2).played(Lost, 1);
    for (case, person, step) in [
        ("a room cannot wait", who(New).left("e4", 0).with(|it| it.has_live_room = true), Room),
        ("nor does a guest in one get a question", unasked().with(|it| it.has_live_room = true), Room),
        ("an unfinished game", who(PlaysALot).left("e4", DAY).round(1, TODAY), resume),
        ("one that was left for good", who(KnowsTheRules).left("e4", 4 * DAY), Game),
        ("a learner's game for two, just left", who(New).left("e4", MINUTE), resume),
        ("and an hour later", who(New).left("e4", 60 * MINUTE), lesson("rook-1")),
        ("a newcomer", unasked(), Question),
        ("who has only looked at a round", unasked().round(0, TODAY), Question),
        ("unasked, with an old game", unasked().left("e4", 90 * DAY), Game),
        ("unasked, with a loss", unasked().played(Lost, DAY), Round),
        ("unasked, with a puzzle", unasked().with(|it| it.recent.has_practice = true), Game),
        ("unasked, with a user name", unasked().with(|it| it.has_account = true), Game),
        ("unasked, with a lesson", unasked().learnt("rook-2"), lesson("rook-2")),
        ("unasked, with a lesson and a win", unasked().learnt("rook-2").played(Won, DAY), Round),
        ("unasked, with imported games", unasked().brought(5, None), SeeWhy),
        ("a beginner", who(New), lesson("rook-1")),
        ("gets no game before mate", who(New).learnt("check-1").trained(1), lesson("check-1")),
        ("and goes on after a loss", who(New).learnt("king-3").played(Lost, 1), lesson("king-3")),
        ("or a win", who(New).learnt("king-3").played(Won, 1), lesson("king-3")),
        ("a small game follows the pawn", who(New).learnt("race-1").trained(1), lesson("race-1")),
        ("a game follows mate", who(New).learnt("castle-1").trained(1), Game),
        ("and a lesson the game", who(New).learnt("castle-1").trained(2).played(Lost, 1), lesson("castle-1")),
        ("a stage is not cut in two", who(New).learnt("castle-2").trained(1), lesson("castle-2")),
        ("a new day begins with a lesson", who(New).learnt("castle-1").played(Won, DAY), lesson("castle-1")),
        ("a beginner who wins without the course", who(New).played(Won, DAY), Round),
        ("Stockfish is fetched on the way", who(New).learnt("queen-pawn-1"), lesson("queen-pawn-1")),
        (
            "or else passed over",
            who(New).learnt("lucena-2").with(|it| it.lacks_stockfish = true),
            lesson("tournament-1"),
        ),
        ("the course is done", who(New).learnt("all of it"), Game),
        ("the rules are known", who(KnowsTheRules).learnt("rook-2"), Game),
        ("a loss leads to the round", who(KnowsTheRules).played(Lost, 1), Round),
        ("a win to the next rung", who(KnowsTheRules).played(Won, 1), Game),
        ("three losses to the one below", lost_thrice, Game),
        ("unless they have trained since", who(KnowsTheRules).played(Won, 2).trained(1), Round),
        ("a round that is begun", who(PlaysALot).round(1, TODAY), Round),
        ("is not yesterday's", who(PlaysALot).round(1, YESTERDAY), Fetch),
        ("the round is done", who(KnowsTheRules).played(Lost, DAY).round(2, TODAY), lesson("free-1")),
        ("the path is joined", who(KnowsTheRules).learnt("free-test").trained(1), lesson("free-test")),
        ("and takes turns with games", who(KnowsTheRules).learnt("save-1").trained(1), Game),
        ("further up, for one who plays a lot", fetching().learnt("free-test"), Game),
        ("who has to join it unasked", fetching().learnt("fork-2"), lesson("fork-2")),
        ("a test that has come back", who(New).learnt("pin-2").failed("fork-test", DAY), lesson("fork-test")),
        ("one that was just failed", who(New).learnt("fork-test").failed("fork-test", 1), lesson("pin-1")),
        ("but only for the day", who(KnowsTheRules).played(Lost, DAY).round(2, YESTERDAY), Round),
        ("someone who plays a lot", who(PlaysALot), Fetch),
        ("and has played here", who(PlaysALot).played(Lost, 1), Fetch),
        ("but not online", who(PlaysALot).with(|it| it.settings.skips_fetching = true), Game),
        ("whose account had no games", fetching(), Game),
        ("whose games have come", fetching().brought(8, None), SeeWhy),
        ("from a file", who(PlaysALot).brought(2, None), SeeWhy),
        ("and are reviewed", fetching().brought(1, None).brought(7, Some(70)), Round),
        ("and trained on", fetching().brought(8, Some(70)).round(2, TODAY), Game),
    ] {
        assert_eq!(person.next_step(), step, "{case}");
    }
}

#[test]
fn a_game_without_moves_is_offered_only_while_it_is_the_latest() {
    let plies = |person: Person| Vec::from_iter(person.recent.unfinished().map(|game| game.plies));
    assert_eq!(plies(unasked().left("", 1).left("e4", 2)), [0, 1]);
    assert_eq!(plies(unasked().left("e4", 1).left("", 2)), [1]);
}
