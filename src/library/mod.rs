//! What is kept on the device: versioned records, backup and export.

pub mod settings;
