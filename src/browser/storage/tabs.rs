//! Telling the app's other tabs that storage has changed.

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::BroadcastChannel;

pub struct Tabs {
    channel: BroadcastChannel,
    _listener: EventListener,
}

impl Tabs {
    pub fn join(database: &str, mut changed_elsewhere: impl FnMut() + 'static) -> Option<Tabs> {
        let channel = BroadcastChannel::new(&format!("{database}.library")).ok()?;
        let _listener = EventListener::new(&channel, "message", move |_| changed_elsewhere());
        Some(Tabs { channel, _listener })
    }

    pub fn announce_change(&self) {
        let _ = self.channel.post_message(&JsValue::NULL);
    }
}
