//! An online room: its messages, and the table as a state machine.
