//! What the device keeps of its rooms: its seats, and the commands that are unanswered.

use super::format::{Format, Local, Stored};
use crate::room::{Keyring, Outboxes};

impl Stored for Keyring {
    const FORMAT: Format = Format { version: Keyring::VERSION, ..Format::FIRST };
}

impl Local for Keyring {
    const KEY: &'static str = "sjakk.rooms";
    const IS_BARE: bool = true;
}

impl Stored for Outboxes {
    const FORMAT: Format = Format::FIRST;
}

impl Local for Outboxes {
    const KEY: &'static str = "sjakk.outbox";
}
