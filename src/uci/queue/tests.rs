use proptest::prelude::*;

use super::{Priority::*, *};
use crate::{
    chess::to_uci,
    testing::{game, seeded},
    uci::Strength,
};

/// Told apart by the `go` that it sends.
fn analysis(nodes: u32) -> Job {
    Job::analysis(game("", ""), Limit::Nodes(nodes), 1)
}

fn opponent() -> Job {
    Job { purpose: Purpose::Opponent, strength: Strength::SkillLevel(0), ..analysis(5) }
}

fn effects(queue: &mut Queue) -> Vec<QueueEffect> {
    std::iter::from_fn(|| queue.next_effect()).collect()
}

/// What has happened since the last look, without the settings that every job repeats.
fn seen(queue: &mut Queue) -> Vec<String> {
    let describe = |effect| match effect {
        QueueEffect::Start => Some("start".to_owned()),
        QueueEffect::Terminate => Some("terminate".to_owned()),
        QueueEffect::Send(command) if command.contains("Threads") => Some(command),
        QueueEffect::Send(command) if command.starts_with("setoption") || command.starts_with("position") => None,
        QueueEffect::Send(command) => Some(command),
        QueueEffect::Done(JobId(id), Ok(answer)) => Some(format!("{id}: {}", to_uci(answer.chosen))),
        QueueEffect::Done(JobId(id), Err(error)) => Some(format!("{id}: {error:?}")),
        QueueEffect::Deadline(_) | QueueEffect::Progress(..) => None,
    };
    effects(queue).into_iter().filter_map(describe).collect()
}

fn boot(queue: &mut Queue) {
    queue.started();
    queue.receive("option name Threads type spin default 1 min 1 max 2");
    queue.receive("uciok");
}

fn play(queue: &mut Queue, uci: &str) {
    queue.receive(&format!("info depth 1 multipv 1 score cp 5 nodes 0 pv {uci}"));
    queue.receive(&format!("bestmove {uci}"));
}

fn searching(priority: Priority) -> (Queue, JobId) {
    let mut queue = Queue::new(1);
    let id = queue.submit(analysis(1), priority);
    boot(&mut queue);
    assert_eq!(seen(&mut queue), ["start", "uci", "ucinewgame", "go nodes 1"]);
    (queue, id)
}

#[test]
fn the_hash_is_cleared_when_the_purpose_changes_and_only_then() {
    let (mut queue, _) = searching(Foreground);
    queue.submit(analysis(2), Foreground);
    queue.submit(opponent(), Foreground);
    assert_eq!(seen(&mut queue), [""; 0]);
    play(&mut queue, "e2e4");
    assert_eq!(seen(&mut queue), ["1: e2e4", "go nodes 2"]);
    play(&mut queue, "d2d4");
    assert_eq!(seen(&mut queue), ["2: d2d4", "ucinewgame", "go nodes 5"]);
}

#[test]
fn analysis_gets_the_threads_on_offer_and_an_opponent_one() {
    let mut queue = Queue::new(4);
    queue.submit(analysis(1), Foreground);
    queue.submit(opponent(), Foreground);
    boot(&mut queue);
    assert!(seen(&mut queue).contains(&"setoption name Threads value 2".to_owned()));
    play(&mut queue, "e2e4");
    assert_eq!(seen(&mut queue), ["1: e2e4", "ucinewgame", "isready"], "the threads wait for the search to be over");
    queue.receive("readyok");
    assert_eq!(seen(&mut queue), ["setoption name Threads value 1", "go nodes 5"]);
}

#[test]
fn a_cancelled_search_is_stopped_and_its_output_dropped() {
    let (mut queue, id) = searching(Foreground);
    queue.cancel(id);
    queue.submit(analysis(2), Foreground);
    assert_eq!(seen(&mut queue), ["stop"]);
    play(&mut queue, "a2a3");
    play(&mut queue, "e2e4");
    assert_eq!(seen(&mut queue), ["go nodes 2", "2: e2e4"]);
}

#[test]
fn the_background_gives_way_and_starts_over() {
    let (mut queue, _) = searching(Background);
    queue.submit(analysis(2), Background);
    queue.submit(analysis(3), Foreground);
    for uci in ["a2a3", "e2e4", "d2d4"] {
        play(&mut queue, uci);
    }
    assert_eq!(seen(&mut queue), ["stop", "go nodes 3", "3: e2e4", "go nodes 1", "1: d2d4", "go nodes 2"]);
}

#[test]
fn a_fault_restarts_the_engine_and_retries_the_job() {
    let (mut queue, _) = searching(Foreground);
    queue.receive("bestmove e2e5");
    boot(&mut queue);
    play(&mut queue, "e2e4");
    assert_eq!(seen(&mut queue), ["terminate", "start", "uci", "ucinewgame", "go nodes 1", "1: e2e4"]);
}

#[test]
fn a_job_fails_at_its_third_fault() {
    let (mut queue, _) = searching(Foreground);
    for _ in 0..3 {
        queue.fault();
    }
    assert_eq!(seen(&mut queue), ["terminate", "start", "terminate", "start", "terminate", "1: Failed"]);
}

#[test]
fn a_finished_position_never_reaches_the_engine() {
    let mut queue = Queue::new(1);
    queue.submit(Job::analysis(game("", "f3 e5 g4 Qh4#"), Limit::Depth(1), 1), Foreground);
    assert_eq!(seen(&mut queue), ["1: Finished"]);
}

#[test]
fn nothing_starts_while_hidden_and_the_engine_is_checked_afterwards() {
    let (mut queue, _) = searching(Foreground);
    queue.set_hidden(true);
    assert_eq!(effects(&mut queue), [QueueEffect::Deadline(None)]);
    queue.submit(analysis(2), Foreground);
    play(&mut queue, "e2e4");
    assert_eq!(seen(&mut queue), ["1: e2e4"]);
    queue.set_hidden(false);
    assert_eq!(effects(&mut queue), [QueueEffect::Send("isready".into()), QueueEffect::Deadline(Some(REPLY_DEADLINE))]);
    queue.receive("readyok");
    assert_eq!(seen(&mut queue), ["go nodes 2"]);
}

/// Plays the engine's part, and checks what the queue may never do to it.
#[derive(Default)]
struct Shell {
    owes: Option<&'static str>,
    deadline: Option<u32>,
    open: Vec<JobId>,
}

impl Shell {
    fn carry_out(&mut self, queue: &mut Queue) {
        while let Some(effect) = queue.next_effect() {
            match effect {
                QueueEffect::Start => queue.started(),
                QueueEffect::Terminate => self.owes = None,
                QueueEffect::Send(command) if command == "stop" => assert_eq!(self.owes, Some("bestmove")),
                QueueEffect::Send(command) => {
                    assert_eq!(self.owes, None, "{command} was sent to a busy engine");
                    let replies = [("uci", "uciok"), ("isready", "readyok"), ("go nodes 9", "bestmove")];
                    self.owes = replies.iter().find(|(asked, _)| *asked == command).map(|&(_, reply)| reply);
                }
                QueueEffect::Deadline(deadline) => self.deadline = deadline,
                QueueEffect::Progress(id, _) => assert!(self.open.contains(&id)),
                QueueEffect::Done(id, _) => {
                    self.open.remove(self.open.iter().position(|&open| open == id).unwrap());
                }
            }
        }
        assert_eq!(self.deadline.is_some(), self.owes.is_some() && !queue.hidden);
    }

    fn reply(&mut self, queue: &mut Queue) {
        match self.owes.take() {
            Some("bestmove") => play(queue, "e2e4"),
            Some(reply) => queue.receive(reply),
            None => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn every_job_that_is_not_cancelled_ends_exactly_once(steps in prop::collection::vec(0..10u8, 0..40)) {
        let (mut queue, mut shell) = (Queue::new(1), Shell::default());
        for step in steps {
            match step {
                0 => shell.open.push(queue.submit(analysis(9), Foreground)),
                1 => shell.open.push(queue.submit(analysis(9), Background)),
                2 if !shell.open.is_empty() => queue.cancel(shell.open.remove(0)),
                3 => queue.fault(),
                4 => queue.set_hidden(!queue.hidden),
                5 => queue.restart(),
                _ => shell.reply(&mut queue),
            }
            shell.carry_out(&mut queue);
        }
        queue.set_hidden(false);
        shell.carry_out(&mut queue);
        while shell.owes.is_some() {
            shell.reply(&mut queue);
            shell.carry_out(&mut queue);
        }
        prop_assert_eq!(shell.open, []);
    }
}
