//! The room's websocket.
