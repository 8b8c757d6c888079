//! The one owner of an engine, as a state machine. Its shell reports what happens, and carries out the effects.
//!
//! One job runs at a time, and nothing is sent for the next before `bestmove`: the engine's wrapper
//! would run a `position` in the middle of the search.

use std::{collections::VecDeque, mem};

use shakmaty::Position;

use super::{Answer, EngineError, Identity, Job, Limit, Priority, Purpose, commands, search::SearchOutput};

/// How often a job is tried before it fails.
const ATTEMPTS: u8 = 3;
/// Milliseconds. Compiling the engine takes a slow phone several seconds.
const START_DEADLINE: u32 = 20_000;
/// Milliseconds for what should be immediate, and the margin on every search.
const REPLY_DEADLINE: u32 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueueEffect {
    /// Start an engine, then call [`Queue::started`], [`Queue::fault`] or [`Queue::give_up`].
    Start,
    /// End the engine. Nothing more from it may reach the queue.
    Terminate,
    Send(String),
    /// Call [`Queue::fault`] after this many milliseconds. Replaces the deadline before it.
    Deadline(Option<u32>),
    /// A depth is completed. After a restart or an interruption the depths begin again.
    Progress(JobId, Answer),
    Done(JobId, Result<Answer, EngineError>),
}

struct QueuedJob {
    id: JobId,
    job: Job,
    priority: Priority,
    faults: u8,
}

enum EngineState {
    Off,
    /// Until `uciok`.
    Starting,
    Idle,
    /// Until `readyok`.
    Checking,
    Searching(Box<QueuedJob>, SearchOutput),
    /// Until the `bestmove` of a search that is no longer wanted.
    Stopping,
}

pub struct Queue {
    state: EngineState,
    waiting: VecDeque<QueuedJob>,
    effects: VecDeque<QueueEffect>,
    identity: Identity,
    /// What the hash holds positions for, if it may be kept.
    hashed_for: Option<Purpose>,
    threads: u32,
    analysis_threads: u32,
    has_just_searched: bool,
    hidden: bool,
    last_id: u32,
}

impl Queue {
    /// Analysis uses up to `analysis_threads`. An opponent always has one, so that it is the same on every device.
    pub fn new(analysis_threads: u32) -> Queue {
        Queue {
            state: EngineState::Off,
            waiting: VecDeque::new(),
            effects: VecDeque::new(),
            identity: Identity::default(),
            hashed_for: None,
            threads: 1,
            analysis_threads,
            has_just_searched: false,
            hidden: false,
            last_id: 0,
        }
    }

    pub fn next_effect(&mut self) -> Option<QueueEffect> {
        self.effects.pop_front()
    }

    /// Empty until an engine has started.
    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    pub fn submit(&mut self, job: Job, priority: Priority) -> JobId {
        self.last_id = self.last_id.wrapping_add(1);
        let id = JobId(self.last_id);
        if job.game.position().legal_moves().is_empty() {
            self.effects.push_back(QueueEffect::Done(id, Err(EngineError::Finished)));
            return id;
        }
        if priority == Priority::Foreground
            && let Some(interrupted) = self.stop_if(&|running| running.priority == Priority::Background)
        {
            self.waiting.push_front(interrupted);
        }
        self.waiting.push_back(QueuedJob { id, job, priority, faults: 0 });
        self.advance();
        id
    }

    /// Nothing more is reported for the job.
    pub fn cancel(&mut self, id: JobId) {
        self.waiting.retain(|entry| entry.id != id);
        self.stop_if(&|running| running.id == id);
    }

    /// The next search begins with an empty hash.
    pub fn new_game(&mut self) {
        self.hashed_for = None;
    }

    /// No search starts while the page is hidden, and no deadline runs, since the engine may be frozen.
    /// A phone may also have ended it without a word, so it is checked afterwards.
    pub fn set_hidden(&mut self, hidden: bool) {
        if mem::replace(&mut self.hidden, hidden) == hidden {
            return;
        }
        if !hidden && matches!(self.state, EngineState::Idle) {
            self.send("isready");
            self.state = EngineState::Checking;
        }
        self.watch();
        self.advance();
    }

    /// The engine of the last [`QueueEffect::Start`] takes commands.
    pub fn started(&mut self) {
        self.send("uci");
    }

    pub fn receive(&mut self, line: &str) {
        let line = line.trim_ascii();
        let best_move = line.strip_prefix("bestmove").map(|rest| rest.split_ascii_whitespace().next().unwrap_or(""));
        match (&mut self.state, best_move) {
            (EngineState::Starting, _) if line == "uciok" => self.enter(EngineState::Idle),
            (EngineState::Starting, _) => self.identity.read(line),
            (EngineState::Checking, _) if line == "readyok" => self.enter(EngineState::Idle),
            (EngineState::Stopping, Some(_)) => self.enter(EngineState::Idle),
            (EngineState::Searching(running, search), Some(best_move)) => {
                let Some(answer) = mem::take(search).finish(&running.job, best_move) else { return self.fault() };
                self.effects.push_back(QueueEffect::Done(running.id, Ok(answer)));
                self.enter(EngineState::Idle);
            }
            (EngineState::Searching(running, search), None) => {
                if let Some(answer) = search.read(&running.job, line) {
                    self.effects.push_back(QueueEffect::Progress(running.id, answer.clone()));
                }
            }
            _ => {}
        }
        self.advance();
    }

    /// The engine died, or let its deadline pass. It is restarted, and the job that it held up is tried again.
    pub fn fault(&mut self) {
        let held_up = match self.shut_down() {
            EngineState::Searching(running, _) => Some(*running),
            EngineState::Starting => self.take_next(),
            _ => None,
        };
        match held_up {
            Some(entry) if entry.faults + 1 < ATTEMPTS => {
                self.waiting.push_front(QueuedJob { faults: entry.faults + 1, ..entry });
            }
            Some(entry) => self.effects.push_back(QueueEffect::Done(entry.id, Err(EngineError::Failed))),
            None => {}
        }
        self.advance();
    }

    /// Ends the engine so that another build can take over. No job is lost or blamed.
    pub fn restart(&mut self) {
        if let EngineState::Searching(running, _) = self.shut_down() {
            self.waiting.push_front(*running);
        }
        self.advance();
    }

    /// There is no engine to start, so every job fails.
    pub fn give_up(&mut self, error: EngineError) {
        if let EngineState::Searching(running, _) = self.shut_down() {
            self.waiting.push_front(*running);
        }
        self.effects.extend(self.waiting.drain(..).map(|entry| QueueEffect::Done(entry.id, Err(error))));
    }

    fn shut_down(&mut self) -> EngineState {
        self.effects.push_back(QueueEffect::Terminate);
        (self.hashed_for, self.threads, self.has_just_searched) = (None, 1, false);
        let was = mem::replace(&mut self.state, EngineState::Off);
        self.watch();
        was
    }

    fn stop_if(&mut self, unwanted: &dyn Fn(&QueuedJob) -> bool) -> Option<QueuedJob> {
        match mem::replace(&mut self.state, EngineState::Stopping) {
            EngineState::Searching(running, _) if unwanted(&running) => {
                self.send("stop");
                self.watch();
                Some(*running)
            }
            other => {
                self.state = other;
                None
            }
        }
    }

    fn take_next(&mut self) -> Option<QueuedJob> {
        let first_in_foreground = self.waiting.iter().position(|entry| entry.priority == Priority::Foreground);
        self.waiting.remove(first_in_foreground.unwrap_or(0))
    }

    fn advance(&mut self) {
        if self.hidden || self.waiting.is_empty() {
            return;
        }
        match self.state {
            EngineState::Off => {
                self.identity = Identity::default();
                self.effects.push_back(QueueEffect::Start);
                self.enter(EngineState::Starting);
            }
            EngineState::Idle => {
                let Some(entry) = self.take_next() else { return };
                if mem::take(&mut self.has_just_searched) && self.threads_for(entry.job.purpose) != self.threads {
                    // `bestmove` comes just before the search thread is done, and setting Threads in between hangs
                    // the engine. `ucinewgame` waits for that thread.
                    self.send("ucinewgame");
                    self.send("isready");
                    self.hashed_for = Some(entry.job.purpose);
                    self.waiting.push_front(entry);
                    return self.enter(EngineState::Checking);
                }
                self.prepare_for(entry.job.purpose);
                self.effects.extend(commands::for_job(&entry.job).map(QueueEffect::Send));
                self.has_just_searched = true;
                self.enter(EngineState::Searching(Box::new(entry), SearchOutput::default()));
            }
            _ => {}
        }
    }

    fn threads_for(&self, purpose: Purpose) -> u32 {
        let offered = self.identity.range("Threads").map_or(1, |range| *range.end());
        if purpose == Purpose::Analysis { self.analysis_threads.min(offered).max(1) } else { 1 }
    }

    fn prepare_for(&mut self, purpose: Purpose) {
        let threads = self.threads_for(purpose);
        // Sent only when it changes, because setting it rebuilds the threads and empties the hash.
        if mem::replace(&mut self.threads, threads) != threads {
            self.send(&commands::set_option("Threads", &threads));
        }
        if self.hashed_for.replace(purpose) != Some(purpose) || purpose == Purpose::Verdict {
            self.send("ucinewgame");
        }
    }

    fn send(&mut self, command: &str) {
        self.effects.push_back(QueueEffect::Send(command.to_owned()));
    }

    fn enter(&mut self, state: EngineState) {
        self.state = state;
        self.watch();
    }

    fn watch(&mut self) {
        let deadline = match &self.state {
            EngineState::Off | EngineState::Idle => None,
            EngineState::Starting => Some(START_DEADLINE),
            EngineState::Checking | EngineState::Stopping => Some(REPLY_DEADLINE),
            EngineState::Searching(running, _) => Some(REPLY_DEADLINE + longest_search(&running.job)),
        };
        self.effects.push_back(QueueEffect::Deadline(deadline.filter(|_| !self.hidden)));
    }
}

/// Milliseconds, on a device some twenty times slower than a laptop.
fn longest_search(job: &Job) -> u32 {
    const DAY: u32 = 86_400_000;
    let millis = match job.limit {
        Limit::Millis(millis) | Limit::DepthWithin { millis, .. } => millis,
        Limit::Nodes(nodes) => nodes / 20,
        // Each depth takes about half as long again as the one before. A limited engine searches four lines.
        Limit::Depth(depth) => {
            (0..depth).fold(20 * u32::from(job.lines.max(4)), |millis, _| (millis + millis / 2).min(DAY))
        }
    };
    millis.min(DAY)
}

#[cfg(test)]
mod tests;
