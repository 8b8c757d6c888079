//! The parts that every screen is made of. Buttons, cards and fields are plain elements with the
//! classes in `public/styles/base.css`.

mod banner;
mod choice;
mod dialog;
mod face;
pub mod icons;
mod layout;
mod link_row;
mod move_list;
mod notice;
mod outcomes;
mod score;
mod scroller;
mod stepper;
mod terms;
mod toast;

pub use banner::{Banner, BannerPlace, Banners};
pub use choice::{Choice, SidePicker, Switch};
pub use dialog::{Confirm, Dialog, DialogAside, TapCover};
pub use face::{AnimalFace, Avatar, Face, Mood};
pub use icons::{Action, Icon, IconButton, MenuItem};
pub use layout::{BoardLayout, DeadEnd, Footer, Heading, Page, PageHead};
pub use link_row::{LinkRow, badge};
pub use move_list::{MoveList, MoveMark, keep_in_view};
pub use notice::{Empty, Notice, OutOfReach, Progress, ReloadButton, Tone};
pub use outcomes::{OUTCOMES, outcome_bar};
pub use score::{evaluation_bar, score_chip};
pub use scroller::{ScrollEnd, Scroller};
pub use stepper::{Stepper, use_shortcuts};
pub use terms::{ClockPicker, ClocksPicker, GuardSwitch, HelpBadge, HelpPicker, help_name};
#[cfg(feature = "rooms")]
pub use toast::toast_with_link;
pub use toast::{Toasts, delete_with_undo, put_back, toast, toast_with_undo};
