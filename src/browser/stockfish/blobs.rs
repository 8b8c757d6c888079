//! A build's files in hand, and the check of each against its size and hash.

use js_sys::Uint8Array;
use sha2::{Digest, Sha256};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::builds::File;

/// A slice at a time, since the page's memory never shrinks.
const SLICE_BYTES: usize = 256 * 1024;

#[derive(Clone)]
pub struct Blobs {
    pub script: Blob,
    pub wasm: Blob,
}

/// Hashed here because an insecure origin has no SubtleCrypto.
pub async fn is_exactly(blob: &Blob, file: &File) -> bool {
    let mut hash = Sha256::new();
    for start in (0..file.bytes).step_by(SLICE_BYTES).map(f64::from) {
        let Ok(slice) = blob.slice_with_f64_and_f64(start, start + SLICE_BYTES as f64) else { return false };
        let Ok(bytes) = JsFuture::from(slice.array_buffer()).await else { return false };
        hash.update(Uint8Array::new(&bytes).to_vec());
    }
    let hex: String = hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    blob.size() == f64::from(file.bytes) && hex == file.sha256
}
