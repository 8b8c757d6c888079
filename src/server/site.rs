//! The app's files, with the headers that they need.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderValue, StatusCode, Uri, header},
    middleware::{self, Next},
    response::Response,
};
use tower_http::services::ServeDir;

use super::Result;

const FIXED_HEADERS: [(&str, &str); 5] = [
    // These two isolate the page, without which Stockfish gets no threads.
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-embedder-policy", "require-corp"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
];

/// Serves `chosen`, or else the folder `site` beside the executable. Without either there are only rooms.
pub fn router(chosen: Option<&Path>) -> Result<Router> {
    let folder = chosen.map_or_else(beside_executable, |folder| Ok(folder.to_owned()))?;
    let page = match fs::read_to_string(folder.join("index.html")) {
        Ok(page) => page,
        Err(error) if chosen.is_some() => {
            return Err(format!("cannot read index.html in the site folder {}: {error}", folder.display()).into());
        }
        Err(_) => {
            tracing::warn!("there is no site in {}, so only rooms are served", folder.display());
            return Ok(Router::new());
        }
    };
    let policy = HeaderValue::try_from(security_policy(&page))?;
    let files = ServeDir::new(folder).precompressed_br().precompressed_gzip();
    Ok(Router::new().fallback_service(files).layer(middleware::from_fn_with_state(policy, add_headers)))
}

fn beside_executable() -> Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name("site"))
}

async fn add_headers(State(policy): State<HeaderValue>, request: Request, next: Next) -> Response {
    let hashed = has_content_hash(request.uri().path());
    let mut response = next.run(request).await;
    let found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let cache = if hashed && found { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(cache));
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    for (name, value) in FIXED_HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A path that holds a hash never gets other contents.
fn has_content_hash(path: &str) -> bool {
    path.split(['/', '.', '-', '_']).any(|part| part.len() >= 8 && part.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

fn security_policy(page: &str) -> String {
    let rooms = rooms_elsewhere(page).map(|origin| format!(" {origin}")).unwrap_or_default();
    let sites = crate::fetch::ORIGINS.join(" ");
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob:; worker-src 'self' blob:; \
         connect-src 'self' blob: {sites}{rooms}; img-src 'self' data:; style-src 'self' 'unsafe-inline'; \
         object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
}

/// The socket origin of the room server that the page's `sjakk-rooms` tag names, if it names one.
fn rooms_elsewhere(page: &str) -> Option<String> {
    let tag = page.split_once(r#"name="sjakk-rooms""#)?.1.split_once('>')?.0;
    let url: Uri = tag.split_once(r#"content=""#)?.1.split_once('"')?.0.parse().ok()?;
    let scheme = if matches!(url.scheme_str()?, "https" | "wss") { "wss" } else { "ws" };
    Some(format!("{scheme}://{}", url.authority()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_hashed_paths_are_kept_for_ever() {
        for path in ["/app-0f3a9c21d4.wasm", "/0123abcd/app.js", "/app.0123abcd.css"] {
            assert!(has_content_hash(path), "{path}");
        }
        for path in ["/", "/sw.js", "/manifest.json", "/icons/icon-192.png", "/stockfish/stockfish-18-lite.wasm"] {
            assert!(!has_content_hash(path), "{path}");
        }
    }

    #[test]
    fn the_policy_admits_the_room_server_that_the_page_names() {
        let policy = |url| security_policy(&format!(r#"<meta name="sjakk-rooms" content="{url}">"#));
        assert!(policy("").contains("connect-src 'self' blob: https://lichess.org https://api.chess.com;"));
        assert!(policy("https://rom.example:8443/sjakk/").contains(" https://api.chess.com wss://rom.example:8443;"));
    }
}
