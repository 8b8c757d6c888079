//! Text on its way into and out of the app.

use futures_util::future::{Either, ready};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList, FilePropertyBag, HtmlAnchorElement, ShareData, Url};

use crate::browser::{install, page};

/// Long enough for a slow phone to have begun the download.
const LINK_LIFE_MS: u32 = 60_000;
/// Android's share sheet fails at about a megabyte of text.
const MOST_SHARED_TEXT: u32 = 100_000;

pub fn listed(files: Option<FileList>) -> Vec<File> {
    files.map(|files| (0..files.length()).filter_map(|index| files.get(index)).collect()).unwrap_or_default()
}

/// Pasted text, as a file without a name.
pub fn of_text(text: &str) -> Option<File> {
    File::new_with_str_sequence(&Array::of1(&text.into()), "").ok()
}

/// The text of a file that is no longer than a message.
pub async fn short_text(file: &File) -> Option<String> {
    JsFuture::from(Some(file).filter(|file| file.size() < 10_000.0)?.text()).await.ok()?.as_string()
}

/// A file that is built in parts, outside the app's own memory.
#[derive(Clone, Default)]
pub struct Outgoing(Array);

impl Outgoing {
    pub fn of(whole: &JsValue) -> Outgoing {
        Outgoing(Array::of1(whole))
    }

    pub fn push(&self, part: &str) {
        self.0.push(&part.into());
    }

    fn file(&self, name: &str, media_type: &str) -> Result<File, JsValue> {
        let options = FilePropertyBag::new();
        options.set_type(media_type);
        File::new_with_str_sequence_and_options(&self.0, name, &options)
    }

    fn download(&self, name: &str, media_type: &str) -> Result<(), JsValue> {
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

    /// Puts the file on the device: by a download or, where that would save nothing, through the share sheet.
    pub fn save(&self, name: &str, media_type: &str) -> impl Future<Output = Delivery> + use<> {
        if saves_by_sharing() {
            Either::Left(self.share_file(name, media_type))
        } else {
            Either::Right(ready(self.download(name, media_type).map_or(Delivery::Refused, |()| Delivery::Done)))
        }
    }

    /// As a file where the browser allows its type, and else as text.
    pub fn share(&self, name: &str, media_type: &str) -> impl Future<Output = Delivery> + use<> {
        let (navigator, mut data) = (page::window().navigator(), self.as_shared_file(name, media_type));
        // Chromium says that it can share any file, and then refuses all but a list of common types.
        let is_chromium = Reflect::has(&navigator, &"userAgentData".into()).unwrap_or(false);
        if is_chromium || !page::call_method(&navigator, "canShare", &[&data]).is_ok_and(|can| can.is_truthy()) {
            let text = self.0.join("");
            if text.length() > MOST_SHARED_TEXT {
                data = self.as_shared_file(&format!("{name}.txt"), "text/plain");
            } else {
                data = ShareData::new();
                data.set_text(&String::from(text));
            }
        }
        share(&data)
    }

    /// For a type that every browser shares, such as a picture.
    pub fn share_file(&self, name: &str, media_type: &str) -> impl Future<Output = Delivery> + use<> {
        share(&self.as_shared_file(name, media_type))
    }

    fn as_shared_file(&self, name: &str, media_type: &str) -> ShareData {
        let data = ShareData::new();
        data.set_files(&self.file(name, media_type).into_iter().collect::<Array>());
        data
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Done,
    /// The person closed the share sheet.
    Cancelled,
    Refused,
}

/// The request is made before this returns, while the tap that allows it still counts.
fn share(data: &ShareData) -> impl Future<Output = Delivery> + use<> {
    let request = page::call_method(&page::window().navigator(), "share", &[data]);
    async {
        match settled(request).await.map_err(|error| Reflect::get(&error, &"name".into())) {
            Ok(_) => Delivery::Done,
            Err(Ok(name)) if name == "AbortError" => Delivery::Cancelled,
            Err(_) => Delivery::Refused,
        }
    }
}

pub fn share_link(url: &str) -> impl Future<Output = Delivery> + use<> {
    let data = ShareData::new();
    data.set_url(url);
    share(&data)
}

/// In an installed iPhone app a download saves nothing, or opens a preview with no way back.
pub fn saves_by_sharing() -> bool {
    install::is_ios() && install::is_installed()
}

pub fn can_share() -> bool {
    Reflect::has(&page::window().navigator(), &"share".into()).unwrap_or(false)
}

pub(super) async fn settled(promise: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(promise?.dyn_into::<Promise>()?).await
}
