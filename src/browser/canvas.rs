//! Making a picture outside the page.

use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::page;

pub fn square(pixels: u32) -> Option<CanvasRenderingContext2d> {
    let canvas: HtmlCanvasElement = page::document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(pixels);
    canvas.set_height(pixels);
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// What the stylesheet gives an element of this class.
pub fn style_of(class: &str, property: &str) -> Option<String> {
    let probe = page::document().create_element("div").ok()?;
    probe.set_class_name(class);
    page::document().body()?.append_child(&probe).ok()?;
    let value = page::window()
        .get_computed_style(&probe)
        .ok()
        .flatten()
        .and_then(|style| style.get_property_value(property).ok());
    probe.remove();
    value
}

/// The picture behind an element of this class.
pub async fn background_of(class: &str) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(style_of(class, "background-image")?.strip_prefix("url(\"")?.strip_suffix("\")")?);
    JsFuture::from(image.decode()).await.ok().map(|_| image)
}

pub async fn png(drawn: &CanvasRenderingContext2d) -> Option<Blob> {
    let canvas = drawn.canvas()?;
    let made = Promise::new(&mut |resolve, reject| {
        drop(canvas.to_blob(&resolve).map_err(|error| reject.call1(&error, &error)))
    });
    JsFuture::from(made).await.ok()?.dyn_into().ok()
}
