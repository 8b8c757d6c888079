//! Text in the current language. Reading any of it subscribes the component to the settings.

use std::{cell::RefCell, rc::Rc};

use shakmaty::{Chess, Color, Move, Piece, Position, Role};

use crate::{
    browser::page,
    chess::{MoveNumber, PieceLetters, TimeControl, Verdict, squares_of, to_san},
    friends::{Friend, FriendSetting},
    learn::LevelId,
    play::{Machine, Player, Scoresheet},
    services::settings::{device_settings, settings},
    text::{Args, Catalog, Language, Message, Naming},
};

/// `t!("id")` or `t!("id", name = value)`. An id that is written out is checked by the compiler.
macro_rules! t {
    ($id:literal $(,)?) => {
        $crate::ui::words::plain(const { $crate::text::Message::named($id) })
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::ui::words::filled(const { $crate::text::Message::named($id) }, &[$((stringify!($name), &$value)),+])
    };
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::ui::words::looked_up($id, &[$((stringify!($name), &$value)),*])
    };
}

mod errors;

pub use errors::InWords;

pub use crate::text::{role_key, side_key};

thread_local! {
    static DETECTED: Language = Language::detect(page::languages().iter().map(String::as_str));
    static CATALOG: RefCell<Option<Rc<Catalog>>> = const { RefCell::new(None) };
}

pub fn language() -> Language {
    device_settings().read().language.unwrap_or_else(|| DETECTED.with(|&detected| detected))
}

pub fn plain(message: Message) -> String {
    filled(message, &[])
}

pub fn filled(message: Message, args: &Args) -> String {
    catalog().fill(message, args)
}

pub fn looked_up(id: &str, args: &Args) -> String {
    catalog().format(id, args)
}

/// For core code that words its own messages.
pub fn catalog() -> Rc<Catalog> {
    let language = language();
    CATALOG.with_borrow_mut(|loaded| {
        loaded.take_if(|catalog| catalog.language != language);
        loaded.get_or_insert_with(|| Rc::new(Catalog::new(language))).clone()
    })
}

/// The person's own notation.
pub fn letters() -> PieceLetters {
    if settings().read().figurines { PieceLetters::FIGURINES } else { language().piece_letters() }
}

pub fn san(position: &Chess, played: Move) -> String {
    to_san(position, played, letters())
}

/// `12. Sf3` or `12… Sf6`.
pub fn numbered(position: &Chess, played: Move) -> String {
    format!("{}\u{a0}{}", MoveNumber::of(position), san(position, played))
}

/// Each move of a line, with a number on the first and on White's.
pub fn written_line(from: &Chess, moves: &[Move]) -> Vec<String> {
    let mut position = from.clone();
    let write = |(index, &next): (usize, &Move)| {
        let written = if index == 0 || position.turn().is_white() { numbered } else { san }(&position, next);
        position.play_unchecked(next);
        written
    };
    moves.iter().enumerate().map(write).collect()
}

/// A count of tenths as a decimal number.
pub fn tenths(count: u32) -> String {
    t!("decimal", whole = count / 10, tenths = count % 10)
}

pub fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}

pub fn side_name(side: Color) -> String {
    t!(side.fold_wb("side-white", "side-black"))
}

pub fn role_name(role: Role) -> String {
    t!("role", role = role_key(role))
}

pub fn piece_name(piece: Piece) -> String {
    t!(piece.color.fold_wb("piece-white", "piece-black"), role = role_key(piece.role))
}

/// The move in words, for a screen reader.
pub fn spoken_move(position: &Chess, played: Move) -> String {
    let (from, to) = squares_of(played);
    let (role, from, to) = (role_name(played.role()), from.to_string(), to.to_string());
    let mut parts = vec![match (played.castling_side(), played.capture()) {
        (Some(wing), _) => t!(if wing.is_king_side() { "spoken-castles-short" } else { "spoken-castles-long" }),
        (None, Some(taken)) => t!("spoken-capture", role = role, from = from, to = to, taken = role_name(taken)),
        (None, None) => t!("spoken-move", role = role, from = from, to = to),
    }];
    parts.extend(played.promotion().map(|role| t!("spoken-promotion", role = role_name(role))));
    if let Some(after) = position.clone().play(played).ok().filter(Position::is_check) {
        parts.push(t!(if after.is_checkmate() { "spoken-mate" } else { "spoken-check" }));
    }
    parts.join(", ")
}

/// The real setting behind a friend's name.
pub fn friend_setting(friend: Friend) -> String {
    let FriendSetting { rating, misses_danger, misses_chances, .. } = friend.setting();
    let learnt = t!("friend-learnt", rating = rating);
    match (misses_danger, misses_chances) {
        (0, 0) => learnt,
        (_, 0) => t!("friend-overlooks-threats", learnt = learnt, danger = misses_danger),
        _ => t!("friend-overlooks", learnt = learnt, danger = misses_danger, chances = misses_chances),
    }
}

pub fn machine_name(machine: Machine) -> String {
    machine.name(&catalog())
}

/// A person without a name is «Du» if they own this device, and else goes by their colour.
pub fn player_name(player: &Player, side: Color, own_side: Option<Color>) -> String {
    match player {
        Player::Machine(machine) => machine_name(*machine),
        Player::Person { name } if !name.is_empty() => name.clone(),
        Player::Person { .. } if own_side == Some(side) => t!("player-you"),
        Player::Person { .. } => side_name(side),
    }
}

/// What sentences call the game's players. `reader` is the side that is «du».
pub fn naming(sheet: &Scoresheet, reader: Option<Color>) -> Naming {
    let name = |player: &Player| match player {
        Player::Machine(machine) => machine_name(*machine),
        Player::Person { name } => name.clone(),
    };
    Naming::new(sheet.players.as_ref().map(name), reader)
}

/// Why the game ended in the position `last`; empty where that is not known.
pub fn ending_reason(verdict: Verdict, last: &Chess, naming: &Naming) -> String {
    catalog().ending(verdict, Some(last.turn()), naming)
}

pub fn clock_name(control: Option<TimeControl>) -> String {
    match control {
        None => t!("clock-none"),
        Some(TimeControl { minutes, increment: 0 }) => t!("clock-minutes", minutes = minutes),
        Some(TimeControl { minutes, increment }) => t!("clock-increment", minutes = minutes, increment = increment),
    }
}

/// The classes that draw a piece, on or off the board.
pub fn piece_class(piece: Piece) -> String {
    format!("piece {} {}", side_key(piece.color), role_key(piece.role))
}

pub fn opening_name(name: &str) -> String {
    catalog().opening(name)
}

/// The name of the level's unit in «Lær sjakk».
pub fn unit_name(level: LevelId) -> String {
    t!("unit-name", unit = level.unit().key)
}
