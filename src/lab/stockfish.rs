//! The app's single-threaded Stockfish under Node, behind the app's own queue.
//!
//! Deadlines are ignored here: a measurement may be suspended and resumed.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use super::Result;
use crate::{
    chess::Game,
    uci::{Answer, Identity, Job, Limit, Priority, Queue, QueueEffect},
};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/node_modules/stockfish/bin/stockfish-18-lite-single.js");

struct EngineProcess {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl EngineProcess {
    fn spawn() -> Result<EngineProcess> {
        if !Path::new(SCRIPT).exists() {
            return Err(format!("{SCRIPT} is missing; `npm ci` installs it").into());
        }
        let spawned = Command::new("node").arg(SCRIPT).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| format!("cannot run node: {error}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("node has no pipes")?;
        Ok(EngineProcess { child, input, output: BufReader::new(output) })
    }

    /// `None` if the process has died.
    fn exchange(&mut self, commands: &str) -> Option<String> {
        self.input.write_all(commands.as_bytes()).ok()?;
        let mut line = String::new();
        (self.output.read_line(&mut line).ok()? > 0).then_some(line)
    }
}

impl Drop for EngineProcess {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct LabEngine {
    queue: Queue,
    process: Option<EngineProcess>,
}

impl LabEngine {
    /// Returns once the engine has searched, so that no measurement pays for its start. The hash is empty.
    pub fn start() -> Result<LabEngine> {
        let mut engine = LabEngine { queue: Queue::new(1), process: None };
        engine.search(&Job::analysis(Game::default(), Limit::Depth(1), 1))?;
        engine.new_game();
        Ok(engine)
    }

    pub fn identity(&self) -> &Identity {
        self.queue.identity()
    }

    pub fn process_id(&self) -> Option<u32> {
        self.process.as_ref().map(|process| process.child.id())
    }

    /// The next search begins with an empty hash.
    pub fn new_game(&mut self) {
        self.queue.new_game();
    }

    pub fn search(&mut self, job: &Job) -> Result<Answer> {
        self.queue.submit(job.clone(), Priority::Foreground);
        loop {
            let mut commands = String::new();
            while let Some(effect) = self.queue.next_effect() {
                match effect {
                    QueueEffect::Start => {
                        self.process = Some(EngineProcess::spawn()?);
                        self.queue.started();
                    }
                    QueueEffect::Terminate => self.process = None,
                    QueueEffect::Send(command) => commands += &(command + "\n"),
                    QueueEffect::Deadline(_) | QueueEffect::Progress(..) => {}
                    QueueEffect::Done(_, Ok(answer)) => return Ok(answer),
                    QueueEffect::Done(_, Err(error)) => {
                        return Err(error.into());
                    }
                }
            }
            match self.process.as_mut().and_then(|process| process.exchange(&commands)) {
                Some(line) => self.queue.receive(&line),
                None => self.queue.fault(),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chess::{Score, to_uci},
        testing::game,
        uci::{ELO_RANGE, SKILL_LEVELS},
    };

    #[test]
    fn the_quoted_ranges_are_the_engines_own() {
        let engine = LabEngine::start().unwrap();
        let identity = engine.identity();
        assert!(identity.name.starts_with("Stockfish 18 Lite"), "{}", identity.name);
        assert_eq!(identity.range("Skill Level"), Some((*SKILL_LEVELS.start()).into()..=(*SKILL_LEVELS.end()).into()));
        assert_eq!(identity.range("UCI_Elo"), Some((*ELO_RANGE.start()).into()..=(*ELO_RANGE.end()).into()));
    }

    #[test]
    fn finds_a_mate_after_its_process_was_killed() {
        let mut engine = LabEngine::start().unwrap();
        engine.process.as_mut().unwrap().child.kill().unwrap();
        let answer = engine.search(&Job::analysis(game("", "f3 e5 g4"), Limit::Nodes(5_000), 3)).unwrap();
        assert_eq!((to_uci(answer.chosen), answer.lines[0].score), ("d8h4".into(), Score::Mate(-1)));
        assert_eq!(answer.lines.len(), 3);
    }
}
