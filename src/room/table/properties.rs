//! Random commands from everybody, with dropped lines, passing time and restarts between them.

use std::{cell::RefCell, collections::HashSet, mem};

use proptest::{prelude::*, sample::select, test_runner::TestRunner};
use shakmaty::Position;

use super::{referee::ABSENCE_MS, *};
use crate::{
    chess::{HelpLevel, TimeControl, to_uci},
    room::RoomCommand,
    testing::seeded,
};

#[derive(Clone, Debug)]
enum Action {
    Command(Actor, RoomCommand),
    /// A legal move, from whoever it is.
    Move(Actor, prop::sample::Index),
    AcceptWhateverStands,
    Connect(Seat, bool),
    Wait(u64),
    Restart(u64),
}

fn any_step() -> impl Strategy<Value = Action> {
    let seat = || select(&Seat::ALL[..]);
    let actor = || prop_oneof![4 => seat().prop_map(Actor::Player), 1 => any::<bool>().prop_map(|sat_last| Actor::Spectator { sat_last })];
    let offer = || select(vec![Offer::Draw, Offer::Takeback, Offer::Rematch(Seat::Host), Offer::Rematch(Seat::Guest)]);
    let rule = prop_oneof![
        (seat(), select(&HelpLevel::ALL[..])).prop_map(|(seat, level)| Rule::Help(seat, level)),
        prop::option::of((0..3u16, 0..3u16).prop_map(|(minutes, increment)| TimeControl { minutes, increment }))
            .prop_map(Rule::Clock),
        prop::option::of(seat()).prop_map(Rule::FirstWhite),
        select(vec![NextWhite::Swap, NextWhite::Loser, NextWhite::Agreed]).prop_map(Rule::NextWhite),
    ];
    let plain =
        [RoomCommand::Resign, RoomCommand::Decline, RoomCommand::EndUnscored, RoomCommand::Lock, RoomCommand::StandUp];
    let command = prop_oneof![
        3 => select([&plain[..], &[RoomCommand::FreeSeat, RoomCommand::Rename(Nickname::new("Ny"))]].concat()),
        3 => offer().prop_map(RoomCommand::Offer),
        1 => offer().prop_map(RoomCommand::Accept),
        1 => (seat(), offer()).prop_map(|(asker, offer)| RoomCommand::Dismiss(asker, offer)),
        1 => (0..3u32).prop_map(RoomCommand::Arrive),
        1 => any::<bool>().prop_map(|again| RoomCommand::SitAs { name: Nickname::default(), again }),
        4 => rule.prop_map(RoomCommand::Set),
        1 => (0..3u32, 0..3usize, "[a-h][1-8][a-h][1-8]").prop_map(|(game, ply, uci)| RoomCommand::Move { game, ply, uci }),
    ];
    prop_oneof![
        10 => (actor(), command).prop_map(|(actor, command)| Action::Command(actor, command)),
        8 => (actor(), any::<prop::sample::Index>()).prop_map(|(actor, index)| Action::Move(actor, index)),
        1 => any::<bool>().prop_map(|sat_last| Action::Command(Actor::Spectator { sat_last }, RoomCommand::Sit(Nickname::default()))),
        2 => Just(Action::AcceptWhateverStands),
        2 => (seat(), any::<bool>()).prop_map(|(seat, present)| Action::Connect(seat, present)),
        2 => select(vec![500, 40_000, ABSENCE_MS]).prop_map(Action::Wait),
        1 => (0..1_000_000u64).prop_map(Action::Restart),
    ]
}

fn over_the_wire<T: Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn command_of(action: Action, table: &RoomTable) -> Option<(Actor, RoomCommand)> {
    let current = &table.current;
    let (actor, command) = match action {
        Action::Command(actor, command) => (actor, command),
        Action::Move(actor, index) => {
            let legal = current.game.position().legal_moves();
            let uci = to_uci(*legal.get(index.index(legal.len().max(1)))?);
            (actor, RoomCommand::Move { game: current.number, ply: current.game.plies(), uci })
        }
        _ => table.offer.map(|(asker, offer)| (Actor::Player(!asker), RoomCommand::Accept(offer)))?,
    };
    // Nobody acts from an empty seat.
    (actor != Actor::Player(Seat::Guest) || table.chairs[Seat::Guest].taken).then_some((actor, command))
}

/// What holds of any table.
fn check_state(table: &RoomTable) {
    let current = &table.current;
    assert!(table.chairs[Seat::Host].taken);
    assert!(current.stage != GameStage::Waiting || (!table.chairs[Seat::Guest].taken && current.game.plies() == 0));
    assert!(current.is_over() || current.game.verdict().is_none());
    assert!(current.running_since.is_none() || (current.is_under_way() && current.awaited.is_empty()));
    assert_eq!(table.results.len() as u32, current.number - u32::from(!current.is_over()));
    if let Some((_, offer)) = table.offer {
        assert!(table.chairs[Seat::Guest].taken);
        assert_eq!(matches!(offer, Offer::Rematch(_)), current.is_over());
    }
    let scored = |outcome: &&RoomResult| outcome.verdict.is_some() && Some(outcome.game) >= table.guest_since;
    assert_eq!(table.half_points.0.iter().sum::<u32>(), 2 * table.results.iter().filter(scored).count() as u32);

    // The log alone gives the rules, so no change is hidden.
    let mut rules = Rules::default();
    for entry in &table.log {
        if let Event::Changed { from, to } = entry.event {
            assert_eq!(rules.replace(to), from);
        }
    }
    assert_eq!(rules, table.rules);
    if !current.is_over() {
        assert_eq!(current.clock.as_ref().map(|clock| clock.control(shakmaty::Color::Black)), rules.clock);
        for seat in Seat::ALL {
            assert_eq!(current.help.iter().rfind(|action| action.1 == seat).unwrap().2, rules.help[seat]);
        }
    }
}

/// What holds of any action. `actor` is `None` when nobody gave a command.
fn check_step(before: &RoomTable, after: &RoomTable, actor: Option<Actor>) {
    let (old, new) = (&before.current, &after.current);
    let agreed =
        |offer| before.offer.is_some_and(|standing| standing.1 == offer && actor == Some(Actor::Player(!standing.0)));
    assert!(after.log.starts_with(&before.log) && after.results.starts_with(&before.results));
    if before.rules != after.rules {
        assert!(actor == Some(Actor::Player(Seat::Host)) && !old.locked);
    }
    if new.number != old.number {
        assert!(old.is_over() && agreed(Offer::Rematch(new.white)));
        assert!(before.next_white().is_none_or(|white| white == new.white));
        return;
    }
    assert!(new.locked || !old.locked);
    assert!(!old.is_over() || (old.stage, &old.game, &old.clock) == (new.stage, &new.game, &new.clock));
    if new.game.plies() > old.game.plies() {
        assert_eq!((actor, &new.game.up_to(new.game.plies() - 1)), (Some(Actor::Player(old.mover())), &old.game));
    } else if new.game != old.game {
        assert!(agreed(Offer::Takeback) && old.game.moves().starts_with(new.game.moves()));
    }
}

#[test]
fn the_table_keeps_its_invariants_and_a_copy_follows_it() {
    let kinds_seen = RefCell::new(HashSet::new());
    let outcome = TestRunner::new(seeded(200)).run(&prop::collection::vec(any_step(), 0..150), |actions| {
        let (mut now, mut rng) = (Millis(0), fastrand::Rng::with_seed(3));
        let mut table = RoomTable::new(Nickname::new("Mor"), now);
        let mut copy = over_the_wire(&table);
        for action in actions {
            let before = table.clone();
            let (actor, events) = match action {
                Action::Connect(seat, present) if table.chairs[seat].taken => {
                    (None, vec![Event::Present(seat, present)])
                }
                Action::Wait(time) => {
                    now.0 += time;
                    (None, table.due(now).into_iter().collect())
                }
                Action::Restart(downtime) => {
                    now.0 += downtime;
                    table = over_the_wire(&table);
                    table.wake(now, now);
                    assert_eq!((&table.current.clock, table.due(now)), (&before.current.clock, None));
                    copy = over_the_wire(&table);
                    (None, Vec::new())
                }
                _ => {
                    let Some((actor, command)) = command_of(action, &table) else { continue };
                    (Some(actor), table.decide(actor, &command, now, &mut rng).unwrap_or_default())
                }
            };
            for event in &events {
                table.apply(event, now);
                copy.apply(&over_the_wire(event), now);
                kinds_seen.borrow_mut().insert(mem::discriminant(event));
            }
            check_state(&table);
            check_step(&before, &table, actor);
            assert_eq!(copy, table);
        }
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(kinds_seen.borrow().len(), 15, "the actions should reach every event but `Watching`");
}
