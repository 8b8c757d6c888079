//! A file input that looks like a button.

use dioxus::{prelude::*, web::WebEventExt};
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement};

use crate::{
    browser::files,
    ui::widgets::{Icon, icons},
};

/// It has no `accept`: an iPhone greys out every file whose type it does not know, and it knows no PGN.
pub fn file_button(label: String, multiple: bool, disabled: bool, mut on_pick: Box<dyn FnMut(Vec<File>)>) -> Element {
    let pick = move |event: FormEvent| {
        if let Some(input) = event.as_web_event().target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok())
        {
            let picked = files::listed(input.files());
            // Or the same file could not be picked twice in a row.
            input.set_value("");
            if !picked.is_empty() {
                on_pick(picked);
            }
        }
    };
    rsx! {
        label { class: "button file-button",
            Icon { path: icons::UPLOAD }
            "{label}"
            input { r#type: "file", multiple, disabled, onchange: pick }
        }
    }
}
