//! What is said of a move, and drawn on the position after it.

use std::mem::take;

use shakmaty::Square;

use super::comment;

/// The colours of PGN's `[%cal]` and `[%csl]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Brush {
    pub const ALL: [Brush; 4] = [Brush::Green, Brush::Red, Brush::Blue, Brush::Yellow];

    pub const fn letter(self) -> char {
        ['G', 'R', 'B', 'Y'][self as usize]
    }
}

/// An arrow, or a circle if it ends where it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub brush: Brush,
    pub from: Square,
    pub to: Square,
}

impl Drawing {
    /// `Ge2e4` or `Rd4`.
    fn parse(text: &str) -> Option<Drawing> {
        let brush = Brush::ALL.into_iter().find(|brush| text.starts_with(brush.letter()))?;
        let from = text.get(1..3)?.parse().ok()?;
        Some(Drawing { brush, from, to: if text.len() == 3 { from } else { text.get(3..)?.parse().ok()? } })
    }

    fn written(self) -> String {
        let Drawing { brush, from, to } = self;
        if from == to { format!("{}{from}", brush.letter()) } else { format!("{}{from}{to}", brush.letter()) }
    }
}

/// `!!`, `!`, `!?`, `?!`, `?` and `??`, of which a move has one at most.
pub const MOVE_NAGS: [u8; 6] = [3, 1, 5, 6, 2, 4];
/// From White winning to Black winning, with "unclear" last. A position has one at most.
pub const POSITION_NAGS: [u8; 8] = [18, 16, 14, 10, 15, 17, 19, 13];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    /// What is said before the move, as at the start of a variation.
    pub lead: String,
    pub nags: Vec<u8>,
    pub comment: String,
    pub drawings: Vec<Drawing>,
    /// Such as `[%clk 0:02:58]`. They are kept, and not shown.
    commands: Vec<String>,
    lead_commands: Vec<String>,
}

/// Adds `more` after `text`, unless one of the two holds the other.
fn join(text: &mut String, more: &str) {
    if more.contains(text.as_str()) {
        more.clone_into(text);
    } else if !text.contains(more) {
        *text = format!("{text} {more}");
    }
}

/// Leaves in `later` what two edits of `base` come to. Gives `earlier` if that is lost by it, and else nothing.
fn settle(later: &mut String, earlier: String, base: &str) -> String {
    if earlier != base && (*later == base || earlier.contains(later.as_str())) {
        *later = earlier;
    } else if earlier != base && !later.contains(&earlier) {
        return earlier;
    }
    String::new()
}

impl Annotation {
    /// Takes in a comment as PGN has it.
    pub fn read_comment(&mut self, written: &str) {
        for command in comment::read(written, &mut self.comment) {
            let listed = command.strip_prefix("[%cal ").or(command.strip_prefix("[%csl "));
            let drawings =
                |list: &str| list.split(',').map(|one| Drawing::parse(one.trim_matches([' ', ']']))).collect();
            match listed.and_then::<Vec<_>, _>(drawings) {
                Some(drawings) => self.drawings.extend(drawings),
                None => self.commands.push(command),
            }
        }
    }

    pub fn read_lead(&mut self, written: &str) {
        self.lead_commands.extend(comment::read(written, &mut self.lead));
    }

    pub fn written_lead(&self) -> String {
        comment::write(&self.lead, self.lead_commands.iter().cloned())
    }

    /// The comment, with drawings and commands, as PGN has it.
    pub fn written_comment(&self) -> String {
        let list = |name: &str, circles: bool| {
            let of_kind = self.drawings.iter().filter(|drawing| (drawing.from == drawing.to) == circles);
            let written: Vec<_> = of_kind.map(|drawing| drawing.written()).collect();
            (!written.is_empty()).then(|| format!("[%{name} {}]", written.join(",")))
        };
        let drawings = list("csl", true).into_iter().chain(list("cal", false));
        comment::write(&self.comment, drawings.chain(self.commands.iter().cloned()))
    }

    /// Sets `nag` in place of any other of its kind, or takes it away if it is there.
    pub fn toggle_nag(&mut self, nag: u8) {
        let was_set = self.nags.contains(&nag);
        self.nags.retain(|&other| !are_rivals(nag, other));
        if !was_set {
            self.nags.insert(if MOVE_NAGS.contains(&nag) { 0 } else { self.nags.len() }, nag);
        }
    }

    /// Drawing the same again rubs it out.
    pub fn toggle_drawing(&mut self, drawing: Drawing) {
        let was_drawn = self.drawings.contains(&drawing);
        self.drawings.retain(|other| (other.from, other.to) != (drawing.from, drawing.to));
        self.drawings.extend(Some(drawing).filter(|_| !was_drawn));
    }

    /// Takes in what an `earlier` edit made of `base`, and gives the texts of its that have to go.
    pub(super) fn reconcile(&mut self, mut earlier: Annotation, base: &Annotation) -> Annotation {
        let lost = Annotation {
            lead: settle(&mut self.lead, take(&mut earlier.lead), &base.lead),
            comment: settle(&mut self.comment, take(&mut earlier.comment), &base.comment),
            ..Annotation::default()
        };
        // What either has taken away stays away.
        let (nags, drawings) = (self.nags.clone(), self.drawings.clone());
        self.nags.retain(|nag| earlier.nags.contains(nag) || !base.nags.contains(nag));
        self.drawings.retain(|drawing| earlier.drawings.contains(drawing) || !base.drawings.contains(drawing));
        earlier.nags.retain(|nag| nags.contains(nag) || !base.nags.contains(nag));
        earlier.drawings.retain(|drawing| drawings.contains(drawing) || !base.drawings.contains(drawing));
        self.merge(&earlier);
        lost
    }

    /// Takes from `other` all that does not contradict this one, and gives whether there was any.
    pub(super) fn merge(&mut self, other: &Annotation) -> bool {
        let own = self.clone();
        join(&mut self.lead, &other.lead);
        join(&mut self.comment, &other.comment);
        self.nags.extend(other.nags.iter().filter(|&&nag| own.nags.iter().all(|&own| !are_rivals(own, nag))));
        let is_free = |new: &&Drawing| own.drawings.iter().all(|own| (own.from, own.to) != (new.from, new.to));
        self.drawings.extend(other.drawings.iter().filter(is_free));
        join_commands(&mut self.commands, &other.commands);
        join_commands(&mut self.lead_commands, &other.lead_commands);
        *self != own
    }
}

/// A move has one score and one time.
fn join_commands(commands: &mut Vec<String>, more: &[String]) {
    for new in more {
        let single = ["[%eval ", "[%clk ", "[%emt "].into_iter().find(|name| new.starts_with(name));
        if !commands.iter().any(|own| own.starts_with(single.unwrap_or(new))) {
            commands.push(new.clone());
        }
    }
}

fn are_rivals(one: u8, other: u8) -> bool {
    one == other || [&MOVE_NAGS[..], &POSITION_NAGS].iter().any(|kind| kind.contains(&one) && kind.contains(&other))
}
