//! «Åpninger», the repertoire and the studies.

mod chooser;
mod explorer;
mod habits;
mod keeping;
mod note;
mod played;
mod repertoire;
mod screen;
mod studies;

pub use self::{
    habits::habit_links,
    keeping::{KeepDialog, Lines},
    note::RepertoireNote,
    played::OpeningsPanel,
    repertoire::{RepertoireLink, RepertoireScreen},
    screen::OpeningsScreen,
    studies::StudiesScreen,
};
