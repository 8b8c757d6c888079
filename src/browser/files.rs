//! Text on its way into and out of the app.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList, FilePropertyBag, HtmlAnchorElement, ShareData, Url};

use crate::browser::page;

/// Long enough for a slow phone to have begun the download.
const LINK_LIFE_MS: u32 = 60_000;

pub fn listed(files: Option<FileList>) -> Vec<File> {
    files.map(|files| (0..files.length()).filter_map(|index| files.get(index)).collect()).unwrap_or_default()
}

/// Pasted text, as a file without a name.
pub fn of_text(text: &str) -> Option<File> {
    File::new_with_str_sequence(&Array::of1(&text.into()), "").ok()
}

/// A file that is built in parts, outside the app's own memory.
#[derive(Clone, Default)]
pub struct Outgoing(Array);

impl Outgoing {
    pub fn push(&self, part: &str) {
        self.0.push(&part.into());
    }

    fn file(&self, name: &str, media_type: &str) -> Result<File, JsValue> {
        let options = FilePropertyBag::new();
        options.set_type(media_type);
        File::new_with_str_sequence_and_options(&self.0, name, &options)
    }

    pub fn download(&self, name: &str, media_type: &str) -> Result<(), JsValue> {
        let url = Url::create_object_url_with_blob(self.file(name, media_type)?.as_ref())?;
        let link: HtmlAnchorElement = page::document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        Timeout::new(LINK_LIFE_MS, move || drop(Url::revoke_object_url(&url))).forget();
        Ok(())
    }

    /// The request is made before this returns, while the tap that allows it still counts.
    pub fn copy(&self) -> impl Future<Output = bool> + use<> {
        let clipboard = Reflect::get(&page::window().navigator(), &"clipboard".into());
        let request = clipboard.and_then(|clipboard| page::call_method(&clipboard, "writeText", &[&self.0.join("")]));
        async { settled(request).await.is_ok() }
    }

    /// As a file where the browser allows its type, and else as text. Closing the sheet is no failure.
    pub fn share(&self, name: &str, media_type: &str) -> impl Future<Output = bool> + use<> {
        let (navigator, mut data) = (page::window().navigator(), ShareData::new());
        data.set_files(&self.file(name, media_type).into_iter().collect::<Array>());
        // Chromium says that it can share any file, and then refuses all but a list of common types.
        let is_chromium = Reflect::has(&navigator, &"userAgentData".into()).unwrap_or(false);
        if is_chromium || !page::call_method(&navigator, "canShare", &[&data]).is_ok_and(|can| can.is_truthy()) {
            data = ShareData::new();
            data.set_text(&String::from(self.0.join("")));
        }
        let request = page::call_method(&navigator, "share", &[&data]);
        async {
            let was_closed =
                |error: JsValue| Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError");
            settled(request).await.map_or_else(was_closed, |_| true)
        }
    }
}

pub fn can_share() -> bool {
    Reflect::has(&page::window().navigator(), &"share".into()).unwrap_or(false)
}

pub(super) async fn settled(promise: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(promise?.dyn_into::<Promise>()?).await
}
