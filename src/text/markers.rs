//! The control characters in a compiled message. The build script shares this file.

pub const END_OF_MESSAGE: char = '\0';
pub const END: char = '\u{1}';
pub const VARIABLE: char = '\u{2}';
pub const SELECT: char = '\u{3}';
pub const VARIANT: char = '\u{4}';
pub const DEFAULT: char = '\u{5}';
