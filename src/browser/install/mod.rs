//! Installing and updating.
