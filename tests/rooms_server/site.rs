//! Files and the health route.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
};

use super::*;

fn get(server: &ServerProcess, path: &str, header: &str) -> Result<String> {
    let mut stream = TcpStream::connect(server.address)?;
    write!(stream, "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{header}\r\n\r\n")?;
    let mut response = String::new();
    stream.read_to_string(&mut response)?;
    Ok(response)
}

#[test]
fn the_site_comes_with_its_headers() -> Result {
    let data = Scratch::create()?;
    let site = data.0.join("site");
    let flags = ["--site", site.to_str().unwrap()];
    assert!(start(&data, &flags).err().unwrap().to_string().contains("cannot read index.html"));
    fs::create_dir(&site)?;
    for (name, text) in [("index.html", "the page"), ("app-0123abcd.wasm", "plain"), ("app-0123abcd.wasm.br", "small")]
    {
        fs::write(site.join(name), text)?;
    }
    let server = start(&data, &flags)?;
    let isolated = ["cross-origin-opener-policy: same-origin", "cross-origin-embedder-policy: require-corp"];
    for (path, encodings, wanted) in [
        (
            "/",
            "br",
            &["200 OK", "the page", "cache-control: no-cache", "default-src 'self'", isolated[0], isolated[1]][..],
        ),
        ("/app-0123abcd.wasm", "gzip, br", &["small", "content-encoding: br", "application/wasm", "immutable"]),
        ("/app-0123abcd.wasm", "gzip", &["plain", "vary: accept-encoding"]),
        ("/app-4567abcd.wasm", "br", &["404 Not Found", "cache-control: no-cache"]),
        ("/../rooms.sqlite", "br", &["404 Not Found"]),
        ("/api/health", "br", &["200 OK", r#""status":"ok""#, "cache-control: no-store"]),
    ] {
        let response = get(&server, path, &format!("Accept-Encoding: {encodings}"))?;
        assert!(wanted.iter().all(|part| response.contains(part)), "{path}: {response}");
    }
    Ok(())
}

#[test]
fn health_is_ok_only_while_rooms_can_be_stored() -> Result {
    let data = Scratch::create()?;
    let server = start(&data, &[])?;
    let other_writer = database(&data)?;
    other_writer.execute_batch("BEGIN IMMEDIATE")?;
    let response = get(&server, "/api/health", "Accept: */*")?;
    assert!(response.contains("503 Service") && response.contains(r#""status":"cannot_store""#), "{response}");
    drop(other_writer);
    std::thread::sleep(std::time::Duration::from_secs(1));
    let response = get(&server, "/api/health", "Accept: */*")?;
    assert!(response.ends_with(r#"{"protocol":2,"protocols":[2],"status":"ok"}"#), "{response}");
    Ok(())
}
