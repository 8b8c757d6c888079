//! An import from start to end. It works in short slices, and goes on if its screen is left.

use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use web_sys::File;

use super::{Library, games_screen::FILTER};
use crate::{
    browser::{
        page,
        storage::{files, persistence},
    },
    chess::pgn::{self, FileError, MAX_FILE_BYTES, Reader},
    library::{
        Filter, GameId, Summary,
        import::{self, Added, Arrival, describe_fault},
    },
    play::Player,
    ui::{settings::SETTINGS, words::catalog},
};

/// How long the reading may keep the screen waiting.
pub(super) const SLICE_MS: u64 = 20;
const GAMES_SHOWN: usize = 5;
const FAULTS_SHOWN: usize = 100;

pub enum Input {
    Text(String),
    File(File),
}

#[derive(Default)]
pub struct Report {
    pub running: bool,
    pub stop_asked: bool,
    /// It ended before the input did.
    pub cut_short: bool,
    /// Bytes of the present input.
    pub progress: (u64, u64),
    pub new: usize,
    pub known: usize,
    pub first_games: Vec<Summary>,
    pub unreviewed: Vec<GameId>,
    /// Inputs that were refused whole.
    pub refusals: Vec<String>,
    pub first_faults: Vec<String>,
    pub faults: usize,
    /// In how many games each name stands, sorted by name.
    pub names: Vec<(String, usize)>,
    pub has_own_game: bool,
}

pub static REPORT: GlobalSignal<Option<Report>> = Signal::global(|| None);

fn report<T>(change: impl FnOnce(&mut Report) -> T) -> T {
    change(REPORT.write().get_or_insert_default())
}

pub fn is_running() -> bool {
    REPORT.peek().as_ref().is_some_and(|report| report.running)
}

pub fn stop() {
    report(|report| report.stop_asked = true);
}

pub fn start(library: Library, inputs: Vec<Input>) {
    if is_running() || inputs.is_empty() {
        return;
    }
    *REPORT.write() = Some(Report { running: true, ..Report::default() });
    *FILTER.write() = Filter::default();
    spawn_forever(async move {
        let is_one_of_many = inputs.len() > 1;
        for input in inputs {
            let label = match &input {
                Input::File(file) if !file.name().is_empty() => format!("{}: ", file.name()),
                _ => String::new(),
            };
            let outcome = match text_of(input).await {
                Ok(text) => read_games(library, &text, if is_one_of_many { &label } else { "" }).await,
                Err(refusal) => Err(refusal),
            };
            if let Err(refusal) = outcome {
                report(|report| report.refusals.push(label + &t!(refusal)));
            }
            if report(|report| report.cut_short) {
                break;
            }
        }
        report(|report| report.running = false);
        persistence::ask_once();
    });
}

/// The error is a message's id.
async fn text_of(input: Input) -> Result<String, &'static str> {
    let bytes = match input {
        Input::Text(text) => text.into_bytes(),
        Input::File(file) if file.size() > MAX_FILE_BYTES as f64 => return Err(FileError::TooLarge.message_id()),
        Input::File(file) => files::read(&file).await.ok_or("import-unreadable-file")?,
    };
    pgn::decode(&bytes).map_err(FileError::message_id)
}

async fn read_games(library: Library, text: &str, label: &str) -> Result<(), &'static str> {
    let own_names = SETTINGS.peek().own_names.clone();
    let (mut reader, mut number) = (Reader::new(text), 0);
    while reader.bytes_left() > 0 {
        if report(|report| report.stop_asked) || (number > 0 && library.is_full()) {
            report(|report| report.cut_short = true);
            return Ok(());
        }
        let (began, mut arrivals) = (page::now(), Vec::new());
        for read in reader.by_ref() {
            number += 1;
            arrivals.extend(Arrival::of(&read, &own_names, began));
            if read.fault.is_some() {
                let fault = describe_fault(&read, number, &catalog()).unwrap_or_default();
                report(|report| report.note_fault(format!("{label}{fault}")));
            }
            if page::now().since(began) >= SLICE_MS {
                break;
            }
        }
        let added = library.owner.change(false, move |transaction| import::add(transaction, &arrivals)).await;
        report(|report| {
            added.into_iter().flatten().for_each(|added| report.note_game(added));
            report.progress = ((text.len() - reader.bytes_left()) as u64, text.len() as u64);
        });
        library.let_screen_draw().await;
    }
    if number == 0 { Err(FileError::NoGames.message_id()) } else { Ok(()) }
}

impl Report {
    fn note_fault(&mut self, fault: String) {
        self.faults += 1;
        if self.faults <= FAULTS_SHOWN {
            self.first_faults.push(fault);
        }
    }

    fn note_game(&mut self, Added { is_new, summary }: Added) {
        *if is_new { &mut self.new } else { &mut self.known } += 1;
        self.has_own_game |= summary.own_side.is_some();
        for player in summary.players.iter() {
            if let Player::Person { name } = player
                && !name.is_empty()
            {
                match self.names.binary_search_by(|(known, _)| known.cmp(name)) {
                    Ok(place) => self.names[place].1 += 1,
                    Err(place) => self.names.insert(place, (name.clone(), 1)),
                }
            }
        }
        if is_new && summary.can_be_reviewed() {
            self.unreviewed.push(summary.id);
        }
        if self.first_games.len() < GAMES_SHOWN && self.first_games.iter().all(|shown| shown.id != summary.id) {
            self.first_games.push(summary);
        }
    }
}
