use shakmaty::{Color, Position};

use super::{referee::*, *};
use crate::{
    chess::{Ending, HelpLevel, TimeControl, to_uci},
    link::NewGame,
    room::{Refusal, RoomCommand, Seat::*},
};

const BLITZ: Rule = Rule::Clock(Some(TimeControl { minutes: 1, increment: 2 }));
const STRANGER: Actor = Actor::Spectator { sat_last: false };

/// Drives a table as the server does.
struct TestRoom {
    table: RoomTable,
    now: Millis,
    rng: fastrand::Rng,
}

impl TestRoom {
    fn waiting() -> TestRoom {
        let mut table = RoomTable::new(Nickname::new("Mor"), Millis(0));
        table.apply(&Event::Present(Host, true), Millis(0));
        TestRoom { table, now: Millis(0), rng: fastrand::Rng::with_seed(7) }
    }

    /// The host has White, and nobody has looked at the board.
    fn unseen(rules: &[Rule]) -> TestRoom {
        let mut room = TestRoom::waiting();
        for &rule in rules.iter().chain(&[Rule::FirstWhite(Some(Host))]) {
            room.by(Host, RoomCommand::Set(rule)).unwrap();
        }
        room.act(STRANGER, RoomCommand::Sit(Nickname::new("Barn"))).unwrap();
        room
    }

    fn playing(rules: &[Rule]) -> TestRoom {
        let mut room = TestRoom::unseen(rules);
        Seat::ALL.into_iter().for_each(|seat| room.by(seat, RoomCommand::Arrive(1)).unwrap());
        room
    }

    fn act(&mut self, actor: Actor, command: RoomCommand) -> Result<(), Refusal> {
        let events = self.table.decide(actor, &command, self.now, &mut self.rng)?;
        events.iter().for_each(|event| self.table.apply(event, self.now));
        Ok(())
    }

    fn by(&mut self, seat: Seat, command: RoomCommand) -> Result<(), Refusal> {
        self.act(Actor::Player(seat), command)
    }

    fn next_move(&self, uci: &str) -> RoomCommand {
        RoomCommand::Move { game: self.table.current.number, ply: self.table.current.game.plies(), uci: uci.into() }
    }

    fn play(&mut self, moves: &str) {
        for uci in moves.split(' ') {
            self.by(self.table.current.mover(), self.next_move(uci)).unwrap();
        }
    }

    fn agree(&mut self, asker: Seat, offer: Offer) {
        self.by(asker, RoomCommand::Offer(offer)).unwrap();
        self.by(!asker, RoomCommand::Accept(offer)).unwrap();
    }

    fn connect(&mut self, seat: Seat, present: bool) {
        self.table.apply(&Event::Present(seat, present), self.now);
        self.wait(0);
    }

    fn wait(&mut self, milliseconds: u64) {
        self.now.0 += milliseconds;
        if let Some(event) = self.table.due(self.now) {
            self.table.apply(&event, self.now);
        }
    }

    fn times(&self) -> [u64; 2] {
        Color::ALL.map(|side| self.table.current.clock().unwrap().left(side, self.now))
    }

    fn restart(&mut self, downtime: u64) {
        self.table = serde_json::from_str(&serde_json::to_string(&self.table).unwrap()).unwrap();
        self.now.0 += downtime;
        self.table.wake(self.now, self.now);
    }
}

#[test]
fn the_game_starts_when_a_guest_sits_down_with_chosen_or_drawn_colours() {
    let mut whites = Vec::new();
    for seed in 0..8 {
        let mut room = TestRoom { rng: fastrand::Rng::with_seed(seed), ..TestRoom::waiting() };
        assert_eq!(room.by(Host, room.next_move("e2e4")), Err(Refusal::NotPlaying));
        room.act(STRANGER, RoomCommand::Sit(Nickname::default())).unwrap();
        assert_eq!(room.act(STRANGER, RoomCommand::Sit(Nickname::default())), Err(Refusal::SeatTaken));
        whites.push(room.table.current.white);
    }
    assert!(whites.contains(&Host) && whites.contains(&Guest));
    assert_eq!(TestRoom::playing(&[]).table.current.white, Host);
}

#[test]
fn a_move_sent_twice_is_played_once() {
    let mut room = TestRoom::playing(&[]);
    let first = room.next_move("g1f3");
    room.play("g1f3 g8f6 f3g1 f6g8");
    assert_eq!(room.by(Host, first), Err(Refusal::Stale));
}

#[test]
fn the_rules_of_chess_end_the_game_and_the_score_runs() {
    let mut room = TestRoom::playing(&[]);
    room.play("f2f3 e7e5 g2g4 d8h4");
    assert_eq!(room.table.current.stage, GameStage::Over(Some(Verdict::win(Color::Black, Ending::Checkmate))));
    room.agree(Host, Offer::Rematch(Guest));
    room.play("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8");
    assert_eq!(room.table.current.stage, GameStage::Over(Some(Verdict::draw(Ending::Repetition))));
    assert_eq!((room.table.half_points, room.table.results.len()), (BySeat([1, 3]), 2));
}

#[test]
fn each_rule_gives_its_next_white() {
    let cases = [
        (NextWhite::Swap, Some(Host), vec![Guest]),
        (NextWhite::Swap, Some(Guest), vec![Guest]),
        (NextWhite::Loser, Some(Host), vec![Host]),
        (NextWhite::Loser, Some(Guest), vec![Guest]),
        (NextWhite::Loser, None, vec![Guest]),
        (NextWhite::Agreed, Some(Guest), vec![Host, Guest]),
    ];
    for (rule, loser, whites) in cases {
        let mut room = TestRoom::playing(&[Rule::NextWhite(rule)]);
        match loser {
            Some(seat) => room.by(seat, RoomCommand::Resign).unwrap(),
            None => room.agree(Host, Offer::Draw),
        }
        let allowed = |&white: &Seat| room.table.allows(Guest, &RoomCommand::Offer(Offer::Rematch(white)), room.now);
        assert_eq!(Seat::ALL.into_iter().filter(allowed).collect::<Vec<_>>(), whites, "{rule:?} {loser:?}");
    }
}

#[test]
fn agreed_colours_need_the_same_proposal_from_both() {
    let mut room = TestRoom::playing(&[Rule::NextWhite(NextWhite::Agreed)]);
    room.by(Host, RoomCommand::Resign).unwrap();
    room.by(Host, RoomCommand::Offer(Offer::Rematch(Host))).unwrap();
    room.by(Guest, RoomCommand::Offer(Offer::Rematch(Guest))).unwrap();
    assert_eq!(room.by(Host, RoomCommand::Accept(Offer::Rematch(Host))), Err(Refusal::Stale));
    room.by(Host, RoomCommand::Offer(Offer::Rematch(Guest))).unwrap();
    assert_eq!((room.table.current.number, room.table.current.white), (2, Guest));
}

#[test]
fn a_draw_offer_lasts_until_it_is_answered_with_a_move() {
    let mut room = TestRoom::playing(&[]);
    room.by(Host, RoomCommand::Offer(Offer::Draw)).unwrap();
    assert_eq!(room.by(Host, RoomCommand::Accept(Offer::Draw)), Err(Refusal::Stale));
    room.play("e2e4");
    assert_eq!(room.table.offer, Some((Host, Offer::Draw)));
    room.play("e7e5");
    assert_eq!(room.by(Guest, RoomCommand::Accept(Offer::Draw)), Err(Refusal::Stale));
}

#[test]
fn a_takeback_returns_to_the_askers_turn() {
    let mut room = TestRoom::playing(&[]);
    room.play("e2e4");
    assert_eq!(room.by(Guest, RoomCommand::Offer(Offer::Takeback)), Err(Refusal::NothingToTakeBack));
    room.play("e7e5 g1f3");
    room.agree(Host, Offer::Takeback);
    assert_eq!(room.table.current.game.plies(), 2);
    room.agree(Host, Offer::Takeback);
    assert_eq!((room.table.current.game.plies(), room.table.current.takebacks), (0, 2));
}

#[test]
fn a_change_is_logged_with_both_values_and_noise_cannot_bury_it() {
    let mut room = TestRoom::playing(&[]);
    room.play("e2e4");
    let (from, to) = (Rule::Help(Host, HelpLevel::Off), Rule::Help(Host, HelpLevel::BestMove));
    room.by(Host, RoomCommand::Set(to)).unwrap();
    for number in 0..2 * MAX_LOG {
        room.by(Host, RoomCommand::Rename(Nickname::new(&number.to_string()))).unwrap();
    }
    assert_eq!(room.table.log.len(), MAX_LOG);
    let entry = room.table.log.iter().find(|entry| entry.event == Event::Changed { from, to }).unwrap();
    assert_eq!(entry.about, Some((Host, Nickname::new("Mor"))));
    let refusal =
        [from, to].into_iter().cycle().take(MAX_CHANGES).find_map(|rule| room.by(Host, RoomCommand::Set(rule)).err());
    assert_eq!(refusal, Some(Refusal::TooManyChanges));
}

#[test]
fn a_lock_holds_until_the_next_game() {
    let mut room = TestRoom::playing(&[]);
    let change = RoomCommand::Set(Rule::NextWhite(NextWhite::Loser));
    room.by(Host, RoomCommand::Lock).unwrap();
    room.by(Guest, RoomCommand::StandUp).unwrap();
    room.act(STRANGER, RoomCommand::Sit(Nickname::default())).unwrap();
    assert_eq!(room.by(Host, change.clone()), Err(Refusal::Locked));
    room.by(Host, RoomCommand::Resign).unwrap();
    assert_eq!(room.by(Host, change.clone()), Err(Refusal::Locked));
    room.agree(Host, Offer::Rematch(Guest));
    assert_eq!(room.by(Host, change), Ok(()));
}

#[test]
fn the_clock_is_set_before_the_first_move_and_runs_from_it() {
    let mut room = TestRoom::playing(&[BLITZ]);
    let absurd = Rule::Clock(Some(TimeControl { minutes: 0, increment: 0 }));
    assert_eq!(room.by(Host, RoomCommand::Set(absurd)), Err(Refusal::BadClock));
    room.wait(600_000);
    room.play("e2e4");
    assert_eq!(room.by(Host, RoomCommand::Set(Rule::Clock(None))), Err(Refusal::GameUnderWay));
    room.wait(10_000);
    room.play("e7e5");
    room.wait(59_999);
    assert_eq!((room.times(), room.table.current.stage), ([1, 52_000], GameStage::Playing));
    room.wait(1);
    assert_eq!(room.table.current.stage, GameStage::Over(Some(Verdict::win(Color::Black, Ending::Timeout))));
}

#[test]
fn downtime_is_charged_to_nobody() {
    let mut room = TestRoom::playing(&[BLITZ]);
    room.play("e2e4");
    room.connect(Guest, false);
    room.restart(3_600_000);
    room.connect(Host, true);
    room.wait(RETURN_MS - 1);
    assert_eq!(room.times(), [60_000, 60_000]);
    assert_eq!(room.by(Host, RoomCommand::EndUnscored), Err(Refusal::StillHere));
    room.wait(1);
    room.wait(5_000);
    assert_eq!(room.times(), [60_000, 55_000]);

    room.table.apply(&Event::ClockRuns(false), room.now);
    room.restart(3_600_000);
    room.connect(Guest, true);
    room.wait(1_000);
    assert_eq!(room.times(), [60_000, 54_000]);
}

#[test]
fn after_five_minutes_alone_the_game_may_be_ended_unscored() {
    let mut room = TestRoom::playing(&[]);
    room.play("e2e4");
    room.connect(Guest, false);
    room.wait(ABSENCE_MS - 1);
    room.by(Host, RoomCommand::FreeSeat).unwrap();
    assert_eq!(room.by(Host, RoomCommand::EndUnscored), Err(Refusal::StillHere));
    room.wait(1);
    room.by(Host, RoomCommand::EndUnscored).unwrap();
    assert_eq!((room.table.current.stage, room.table.half_points), (GameStage::Over(None), BySeat([0, 0])));
}

#[test]
fn absence_counts_from_the_start_of_the_game() {
    let mut room = TestRoom::waiting();
    room.connect(Host, false);
    room.wait(2 * ABSENCE_MS);
    room.act(STRANGER, RoomCommand::Sit(Nickname::default())).unwrap();
    assert_eq!(room.table.may_end_at(Guest), Some(Millis(3 * ABSENCE_MS)));
}

#[test]
fn a_free_seat_can_be_taken_and_a_new_guest_starts_a_new_score() {
    let mut room = TestRoom::playing(&[]);
    room.by(Guest, RoomCommand::Resign).unwrap();
    assert_eq!(room.by(Host, RoomCommand::FreeSeat), Err(Refusal::StillHere));
    room.by(Guest, RoomCommand::StandUp).unwrap();
    room.act(Actor::Spectator { sat_last: true }, RoomCommand::Sit(Nickname::new("Barn"))).unwrap();
    assert_eq!(room.table.half_points, BySeat([2, 0]));
    room.connect(Guest, false);
    room.by(Host, RoomCommand::FreeSeat).unwrap();
    room.act(STRANGER, RoomCommand::Sit(Nickname::new("Tante"))).unwrap();
    assert_eq!((room.table.half_points, room.table.guest_since), (BySeat([0, 0]), Some(2)));
    let logged: Vec<_> = room.table.log.iter().rev().take(4).map(|entry| &entry.event).collect();
    assert!(matches!(logged[..], [Event::Sat { .. }, Event::Freed, Event::Sat { .. }, Event::StoodUp]));
}

#[test]
fn a_rematch_offer_leaves_with_its_maker() {
    let mut room = TestRoom::playing(&[BLITZ]);
    room.by(Guest, RoomCommand::Resign).unwrap();
    room.by(Host, RoomCommand::Offer(Offer::Rematch(Guest))).unwrap();
    room.connect(Guest, false);
    assert!(room.table.offer.is_some());
    room.connect(Host, false);
    assert_eq!(room.by(Guest, RoomCommand::Accept(Offer::Rematch(Guest))), Err(Refusal::Stale));
}

#[test]
fn colours_outlast_an_empty_seat_unless_the_host_changes_them() {
    let mut room = TestRoom::playing(&[]);
    room.by(Guest, RoomCommand::Resign).unwrap();
    room.agree(Host, Offer::Rematch(Guest));
    let mut sit_again = |rules: &[Option<Seat>]| {
        room.by(Guest, RoomCommand::StandUp).unwrap();
        rules.iter().for_each(|&white| room.by(Host, RoomCommand::Set(Rule::FirstWhite(white))).unwrap());
        room.act(STRANGER, RoomCommand::Sit(Nickname::new("Barn"))).unwrap();
        room.table.current.white
    };
    assert_eq!(sit_again(&[]), Guest);
    assert_eq!(sit_again(&[None, Some(Host)]), Host);
}

#[test]
fn no_clock_runs_until_both_have_been_at_the_board() {
    let mut room = TestRoom::unseen(&[BLITZ]);
    room.play("e2e4");
    room.by(Guest, RoomCommand::Arrive(7)).unwrap();
    room.wait(3_600_000);
    room.restart(1_000);
    room.connect(Guest, true);
    room.wait(3_600_000);
    assert_eq!((room.times(), room.table.current.stage), ([60_000, 60_000], GameStage::Playing));
    room.by(Guest, RoomCommand::Arrive(1)).unwrap();
    room.wait(0);
    room.connect(Guest, false);
    room.wait(5_000);
    assert_eq!(room.times(), [60_000, 55_000]);
}

#[test]
fn a_takeback_returns_the_increments_and_not_the_time_spent() {
    let mut room = TestRoom::playing(&[BLITZ]);
    for uci in ["e2e4", "e7e5", "g1f3", "b8c6"] {
        room.wait(5_000);
        room.play(uci);
    }
    assert_eq!(room.times(), [57_000, 54_000]);
    for (asker, removes_answer, times) in
        [(Guest, false, [57_000, 52_000]), (Guest, true, [55_000, 50_000]), (Host, false, [55_000, 50_000])]
    {
        assert_eq!(room.table.current.takeback_removes_answer(asker), removes_answer);
        room.agree(asker, Offer::Takeback);
        assert_eq!(room.times(), times);
    }
    assert_eq!(room.table.current.game.plies(), 0);
}

#[test]
fn a_guest_on_another_device_keeps_the_score() {
    let sit_as = |again| RoomCommand::SitAs { name: Nickname::new("Barn"), again };
    let by_name = |name| RoomCommand::Sit(Nickname::new(name));
    for (sit, kept) in [(sit_as(true), 2), (sit_as(false), 0), (by_name("Barn"), 2), (by_name(""), 0)] {
        let mut room = TestRoom::playing(&[]);
        room.by(Host, RoomCommand::Resign).unwrap();
        room.connect(Guest, false);
        room.by(Host, RoomCommand::FreeSeat).unwrap();
        room.act(STRANGER, sit.clone()).unwrap();
        assert_eq!(room.table.half_points, BySeat([0, kept]), "{sit:?}");
    }
}

#[test]
fn an_offer_is_withdrawn_or_declined_by_name() {
    let mut room = TestRoom::playing(&[]);
    room.play("e2e4 e7e5");
    room.by(Host, RoomCommand::Offer(Offer::Draw)).unwrap();
    room.by(Guest, RoomCommand::Offer(Offer::Takeback)).unwrap();
    assert_eq!(room.by(Host, RoomCommand::Dismiss(Host, Offer::Draw)), Err(Refusal::Stale));
    room.by(Guest, RoomCommand::Dismiss(Guest, Offer::Takeback)).unwrap();
    assert_eq!(room.table.offer, None);
}

#[test]
fn a_guest_who_comes_after_a_game_gets_a_fresh_board_and_their_own_name() {
    let mut room = TestRoom::playing(&[]);
    room.play("e2e4");
    room.by(Guest, RoomCommand::Resign).unwrap();
    room.by(Guest, RoomCommand::StandUp).unwrap();
    assert_eq!(room.table.set_up_anew(), None);
    room.act(STRANGER, RoomCommand::Sit(Nickname::new("Tante"))).unwrap();
    let next = room.table.set_up_anew().unwrap();
    assert_eq!((next.game.plies(), next.white, room.table.names()[Guest].as_str()), (0, Guest, "Tante"));
    assert_eq!(room.table.finished(Some(Host)).unwrap().names[Guest].as_str(), "Barn");
    room.agree(Guest, Offer::Rematch(next.white));
    assert_eq!(room.table.set_up_anew(), None);
}

#[test]
fn a_room_and_a_device_keep_the_same_time() {
    let (mut room, mut rng) = (TestRoom::playing(&[BLITZ]), fastrand::Rng::with_seed(5));
    let mut sheet = NewGame::parse("local=1&clock=1+2").unwrap().sheet(&mut rng);
    while sheet.verdict.is_none() {
        room.wait(rng.u64(..6_000));
        sheet.call_flag(room.now);
        if sheet.can_take_back() && rng.u8(..5) < 2 {
            room.agree(!room.table.current.mover(), Offer::Takeback);
            sheet.take_back(room.now);
        } else if sheet.verdict.is_none() {
            let chosen = rng.choice(sheet.game.position().legal_moves()).unwrap();
            room.play(&to_uci(chosen));
            sheet.play(sheet.stamp(), chosen, room.now).unwrap();
        }
        assert_eq!((&room.table.current.game, room.table.current.clock()), (&sheet.game, sheet.clock.clone()));
    }
    assert_eq!(room.table.current.stage, GameStage::Over(sheet.verdict));
    assert!(sheet.takebacks > 0 && sheet.takebacks == room.table.current.takebacks);
}
