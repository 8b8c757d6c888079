use shakmaty::Color;

use super::*;
use crate::{
    chess::{Ending, TimeControl, Verdict},
    room::{Event, Offer, OfferEnd, RoomCode, RoomTable, Rule, Seat, Seat::*, Secret},
};

/// The device's steady clock starts with the page, long after the server's.
const SERVER_AHEAD: u64 = 1_798_180_000_000;
const TIMEOUTS: Timeouts = Timeouts::APP;

/// The host's phone, with the server's part played by hand.
struct Phone {
    visit: Visit,
    device: Device,
    now: u64,
    effects: Vec<VisitEffect>,
}

fn moved(uci: &str) -> Event {
    Event::Moved(uci.into())
}

/// The host has White and a minute, and the guest is at the board.
fn table(events: &[Event]) -> RoomTable {
    let mut table = RoomTable::new(Nickname::default(), Millis(SERVER_AHEAD));
    let to = Rule::Clock(Some(TimeControl { minutes: 1, increment: 0 }));
    let sat = Event::Sat { name: Nickname::new("Åse"), again: false, score: None };
    let start = [Event::Changed { from: Rule::Clock(None), to }, sat, Event::Started(Host), Event::Arrived(Guest)];
    start.iter().chain(events).for_each(|event| table.apply(event, Millis(SERVER_AHEAD)));
    table
}

fn opened() -> RoomTable {
    table(&[Event::Arrived(Host), moved("e2e4"), moved("e7e5")])
}

fn knight() -> RoomCommand {
    RoomCommand::Move { game: 1, ply: 2, uci: "g1f3".into() }
}

impl Phone {
    fn dialling() -> Phone {
        let key = RoomKey::new(RoomCode::parse("AB3K7M").unwrap(), Secret::new([1; 16]));
        let device = Device { key, outbox: Outbox::default(), nickname: Nickname::default(), today: Millis(1) };
        let visit = Visit::new(TIMEOUTS, fastrand::Rng::with_seed(1));
        let mut phone = Phone { visit, device, now: 0, effects: Vec::new() };
        phone.input(VisitInput::InSight(true));
        phone
    }

    fn at(table: RoomTable) -> Phone {
        let mut phone = Phone::dialling();
        phone.welcome(table, None);
        phone.effects.clear();
        phone
    }

    fn input(&mut self, input: VisitInput) {
        self.effects.extend(self.visit.handle(input, &mut self.device, Millis(self.now)));
    }

    fn server_now(&self) -> Millis {
        Millis(SERVER_AHEAD + self.now)
    }

    fn welcome(&mut self, table: RoomTable, answered: Option<Receipt>) {
        let (now, table) = (self.server_now(), Box::new(table));
        self.input(VisitInput::Heard(ToClient::Welcome { now, seat: Some(Host), table, answered }));
        self.input(VisitInput::Heard(ToClient::Beat(now)));
    }

    fn events(&mut self, events: &[Event]) {
        self.input(VisitInput::Heard(ToClient::Events { now: self.server_now(), events: events.to_vec() }));
    }

    /// Wakes only when the visit has asked to be woken.
    fn wait(&mut self, milliseconds: u64) {
        let until = self.now + milliseconds;
        while let Some(Millis(at)) = self.visit.wake_at().filter(|at| at.0 <= until) {
            self.now = at;
            self.input(VisitInput::Tick);
        }
        self.now = until;
    }

    fn reload(&mut self) {
        self.visit = Visit::new(TIMEOUTS, fastrand::Rng::with_seed(2));
        self.input(VisitInput::InSight(true));
    }

    fn view(&self) -> &RoomView {
        self.visit.view().unwrap()
    }

    /// White's and Black's.
    fn times(&self) -> [u64; 2] {
        let clock = self.view().clock(Millis(self.now)).unwrap();
        [Color::White, Color::Black].map(|side| clock.left(side, Millis(self.now)))
    }

    fn take<T>(&mut self, pick: impl Fn(VisitEffect) -> Option<T>) -> Vec<T> {
        self.effects.drain(..).filter_map(pick).collect()
    }

    fn requests(&mut self) -> Vec<RoomRequest> {
        self.take(
            |effect| if let VisitEffect::Send(ToServer::Request(request)) = effect { Some(request) } else { None },
        )
    }

    fn news(&mut self) -> Vec<News> {
        self.take(|effect| if let VisitEffect::Tell(news) = effect { Some(news) } else { None })
    }

    fn is_staying(&self) -> bool {
        self.visit.is_wanted(&self.device)
    }

    fn dials(&mut self) -> usize {
        self.take(|effect| matches!(effect, VisitEffect::Dial(_)).then_some(())).len()
    }
}

#[test]
fn a_move_made_without_a_line_outlasts_a_reload_and_is_sent_once() {
    let mut phone = Phone::at(opened());
    phone.input(VisitInput::Closed);
    phone.input(VisitInput::Do(knight()));
    phone.input(VisitInput::Do(knight()));
    assert_eq!((phone.requests(), phone.view().shown().game.plies()), (vec![], 3));
    phone.reload();
    phone.welcome(opened(), None);
    let [request] = &phone.requests()[..] else { panic!("one request was due") };
    assert_eq!((&request.command, phone.view().shown().game.plies()), (&knight(), 3));

    // It arrives, and the answer is lost.
    phone.reload();
    let mut table = opened();
    table.apply(&moved("g1f3"), phone.server_now());
    phone.welcome(table, Some(Receipt { id: request.id, refused: None }));
    assert_eq!((phone.requests(), &phone.device.outbox), (vec![], &Outbox::default()));
}

#[test]
fn an_unsent_move_does_not_stop_the_players_clock_and_its_loss_is_reported() {
    let mut phone = Phone::at(opened());
    phone.wait(2_000);
    phone.input(VisitInput::Do(knight()));
    let id = phone.requests()[0].id;
    phone.wait(57_000);
    assert_eq!(phone.times(), [1_000, 60_000]);
    phone.wait(5_000);
    let mut table = opened();
    table.apply(&Event::Ended(Some(Verdict::win(Color::Black, Ending::Timeout))), phone.server_now());
    phone.welcome(table, None);
    assert_eq!((phone.times(), phone.view().shown().game.plies()), ([0, 60_000], 2));
    phone.input(VisitInput::Heard(ToClient::Answer(Receipt { id, refused: Some(Refusal::NotPlaying) })));
    phone.reload();
    assert_eq!(phone.device.outbox.dropped[0].request.command, knight());
    phone.input(VisitInput::Acknowledge);
    assert_eq!(phone.device.outbox, Outbox::default());
}

#[test]
fn a_clock_that_began_before_the_page_did_is_shown_in_full() {
    let mut phone = Phone::dialling();
    let welcome =
        ToClient::Welcome { now: Millis(SERVER_AHEAD + 40_000), seat: None, table: opened().into(), answered: None };
    phone.input(VisitInput::Heard(welcome));
    assert_eq!(phone.times(), [20_000, 60_000]);
}

#[test]
fn a_late_message_gives_no_time_back_and_a_sleep_is_caught_up() {
    let mut phone = Phone::at(opened());
    phone.wait(2_000);
    phone.input(VisitInput::Heard(ToClient::Events { now: Millis(SERVER_AHEAD), events: vec![Event::Watching(1)] }));
    assert_eq!(phone.times()[0], 58_000);
    phone.input(VisitInput::Heard(ToClient::Beat(Millis(SERVER_AHEAD + 30_000))));
    assert_eq!(phone.times()[0], 30_000);
}

#[test]
fn a_missing_answer_is_noticed_within_seconds_though_other_messages_come() {
    let mut phone = Phone::at(opened());
    phone.input(VisitInput::Do(RoomCommand::Offer(Offer::Draw)));
    phone.input(VisitInput::Do(RoomCommand::Offer(Offer::Draw)));
    phone.input(VisitInput::Do(RoomCommand::Resign));
    phone.input(VisitInput::Do(knight()));
    let sent = phone.requests();
    assert_eq!((sent.len(), phone.device.outbox.unsent.len(), phone.view().table.offer), (1, 2, None));
    phone.wait(2_000);
    phone.events(&[Event::Watching(1)]);
    phone.wait(500);
    assert_eq!(phone.visit.connection(), Connection::Silent);
    phone.wait(2_800);
    assert_eq!((phone.visit.connection(), phone.dials()), (Connection::Lost, 1));
    phone.welcome(opened(), None);
    assert_eq!(phone.requests(), sent);
    phone.input(VisitInput::Heard(ToClient::Answer(Receipt { id: sent[0].id, refused: None })));
    assert_eq!(phone.requests()[0].command, RoomCommand::Resign);
}

#[test]
fn a_dead_line_is_noticed_without_a_command() {
    for (table, within) in [(opened(), 5_000), (table(&[Event::Arrived(Host)]), 10_000)] {
        let mut phone = Phone::at(table);
        phone.wait(within);
        assert_eq!(phone.visit.connection(), Connection::Silent);
        phone.input(VisitInput::Heard(ToClient::Beat(phone.server_now())));
        assert_eq!(phone.visit.connection(), Connection::Open);
    }
}

#[test]
fn anybody_tries_again_unless_the_refusal_is_for_good() {
    use Refusal::*;
    let passing = [TooManyGuesses, TooManyConnections, TooManyMessages, RoomFull, NotStored, Restarting, Other];
    let lasting = [NoSuchRoom, Damaged, UnknownProtocol];
    let endings = passing.iter().chain(&lasting).map(|&reason| VisitInput::Heard(ToClient::Refused(reason)));
    for (index, ending) in [VisitInput::Closed].into_iter().chain(endings).enumerate() {
        let mut phone = Phone::dialling();
        phone.effects.clear();
        phone.input(ending.clone());
        phone.wait(TIMEOUTS.refused_retry);
        assert_eq!(phone.dials() > 0, index <= passing.len(), "{ending:?}");
    }
}

#[test]
fn requests_to_a_room_that_is_gone_are_reported_as_dropped() {
    let mut phone = Phone::at(opened());
    phone.input(VisitInput::Do(knight()));
    phone.reload();
    phone.input(VisitInput::Heard(ToClient::Refused(Refusal::NoSuchRoom)));
    let Outbox { unsent, dropped } = &phone.device.outbox;
    assert_eq!((unsent.len(), dropped[0].reason, phone.device.key.seated), (0, Refusal::NoSuchRoom, None));
}

#[test]
fn a_player_arrives_only_when_the_game_is_in_sight() {
    let arrival = VisitEffect::Send(ToServer::Command(RoomCommand::Arrive(1)));
    let mut phone = Phone::dialling();
    phone.input(VisitInput::InSight(false));
    phone.welcome(table(&[]), None);
    assert!(!phone.effects.contains(&arrival));
    phone.input(VisitInput::InSight(true));
    phone.input(VisitInput::Tick);
    assert_eq!(phone.effects.iter().filter(|&effect| *effect == arrival).count(), 1);
}

#[test]
fn an_offer_never_goes_in_silence() {
    let ends = |asker: Seat, offer, then: &[Event]| {
        let mut phone = Phone::at(opened());
        phone.events(&[Event::Offered(asker, offer)]);
        match then {
            [] => phone.welcome(opened(), None),
            events => phone.events(events),
        }
        phone.take(|effect| if let VisitEffect::Tell(News::OfferGone { end, .. }) = effect { Some(end) } else { None })
    };
    assert_eq!(ends(Host, Offer::Draw, &[Event::Declined(Guest)]), [OfferEnd::Declined]);
    assert_eq!(ends(Guest, Offer::Draw, &[Event::Declined(Guest)]), [OfferEnd::Withdrawn]);
    assert_eq!(ends(Host, Offer::Draw, &[Event::Offered(Guest, Offer::Takeback)]), [OfferEnd::Replaced]);
    assert_eq!(ends(Guest, Offer::Draw, &[Event::Offered(Guest, Offer::Takeback)]), [OfferEnd::Withdrawn]);
    assert_eq!(ends(Host, Offer::Draw, &[moved("g1f3"), moved("b8c6")]), [OfferEnd::Lapsed]);
    assert_eq!(ends(Guest, Offer::Takeback, &[moved("g1f3")]), [OfferEnd::Lapsed]);
    assert_eq!(ends(Host, Offer::Takeback, &[]), [OfferEnd::Lapsed]);
    assert_eq!(ends(Host, Offer::Draw, &[Event::Declined(Host)]), []);
    assert_eq!(ends(Host, Offer::Takeback, &[Event::TookBack(Host)]), []);
}

#[test]
fn a_slow_welcome_is_in_doubt_until_a_ping_is_answered() {
    let mut phone = Phone::dialling();
    phone.wait(TIMEOUTS.doubt);
    let now = Millis(SERVER_AHEAD);
    phone.input(VisitInput::Heard(ToClient::Welcome { now, seat: None, table: opened().into(), answered: None }));
    phone.input(VisitInput::Heard(ToClient::Events { now, events: vec![Event::Watching(1)] }));
    assert_eq!((phone.visit.connection(), phone.times()[0]), (Connection::Silent, 60_000));
    phone.input(VisitInput::Heard(ToClient::Beat(phone.server_now())));
    assert_eq!((phone.visit.connection(), phone.times()[0]), (Connection::Open, 57_500));
}

fn call(call: Call) -> News {
    News::Call(call, (Guest, Nickname::new("Åse")))
}

#[test]
fn an_app_that_opens_on_another_screen_sends_the_move_and_says_what_came_of_it() {
    for refused in [None, Some(Refusal::NotPlaying)] {
        let mut phone = Phone::at(opened());
        phone.input(VisitInput::Closed);
        phone.input(VisitInput::Do(knight()));
        assert!(phone.device.key.in_play);
        phone.visit = Visit::new(TIMEOUTS, fastrand::Rng::with_seed(2));
        phone.input(VisitInput::Leave);
        phone.welcome(opened(), None);
        let [request] = &phone.requests()[..] else { panic!("one request was due") };
        if let Some(reason) = refused {
            phone.events(&[Event::Ended(Some(Verdict::win(Color::Black, Ending::Timeout)))]);
            phone.input(VisitInput::Heard(ToClient::Answer(Receipt { id: request.id, refused })));
            let news = phone.news();
            assert!(matches!(&news[..], [News::Logged(..), News::Dropped(it)] if it.reason == reason), "{news:?}");
        } else {
            phone.events(&[moved("g1f3")]);
            phone.input(VisitInput::Heard(ToClient::Answer(Receipt { id: request.id, refused })));
            phone.events(&[moved("b8c6")]);
            assert_eq!(phone.news(), [News::MoveSent, call(Call::Move)]);
        }
        assert_eq!((phone.device.key.in_play, phone.is_staying()), (refused.is_none(), true));
    }
}

#[test]
fn a_player_in_the_review_stays_in_the_room_and_hears_of_a_rematch() {
    let mut phone = Phone::at(opened());
    phone.events(&[Event::Ended(None), Event::Offered(Guest, Offer::Rematch(Guest)), Event::Declined(Host)]);
    phone.input(VisitInput::Leave);
    assert_eq!((phone.is_staying(), phone.news()), (true, vec![]));
    phone.events(&[Event::Offered(Guest, Offer::Rematch(Guest))]);
    phone.events(&[Event::Watching(1)]);
    assert_eq!(phone.news(), [call(Call::Answer(Offer::Rematch(Guest)))]);
    phone.events(&[Event::Started(Guest)]);
    assert_eq!(phone.effects, [VisitEffect::Tell(call(Call::Arrive))], "the clock is to wait for the player");
    phone.device.today.0 += LINGER_MS;
    assert!(!phone.is_staying());
    phone.input(VisitInput::InSight(true));
    assert!(
        phone.is_staying() && phone.effects.contains(&VisitEffect::Send(ToServer::Command(RoomCommand::Arrive(2))))
    );
}

#[test]
fn one_who_walks_out_of_a_game_without_a_clock_is_gone() {
    let mut table = opened();
    table.rules.clock = None;
    let mut phone = Phone::at(table);
    phone.input(VisitInput::Leave);
    assert_eq!((phone.is_staying(), phone.device.key.in_play), (false, true));
}

#[test]
fn a_spectator_leaves_at_once_and_keeps_a_way_back() {
    let mut phone = Phone::at(opened());
    phone.input(VisitInput::Heard(ToClient::Seat(None)));
    phone.input(VisitInput::Leave);
    let RoomKey { seated, watched, in_play, .. } = phone.device.key;
    assert_eq!((phone.is_staying(), seated, watched, in_play), (false, None, Some(phone.device.today), false));
}

#[test]
fn moves_are_timed_by_the_server_and_through_a_reload() {
    let mut phone = Phone::at(table(&[Event::Arrived(Host)]));
    phone.events(&[moved("e2e4")]);
    phone.wait(1_000);
    let table = phone.view().table.clone();
    phone.reload();
    phone.welcome(table, None);
    phone.wait(1_500);
    phone.events(&[moved("e7e5")]);
    let times = phone.device.key.timing.clone().times_of(&phone.view().table.current);
    assert_eq!(times, [[None, Some(60_000)], [Some(2_500), Some(57_500)]].map(Into::into));
}
