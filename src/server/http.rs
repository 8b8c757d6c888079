//! Accepts connections, and puts time limits on them. `axum::serve` has none.

use std::{net::SocketAddr, pin::pin, time::Duration};

use axum::{Extension, Router, extract::ConnectInfo, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    time::timeout,
};
use tokio_io_timeout::TimeoutStream;
use tower_layer::Layer;

#[derive(Clone, Copy)]
pub struct TimeLimits {
    /// For the head of a request, counted from when the connection opened or fell idle.
    request: Duration,
    /// For the other end to take any more of a response.
    stall: Duration,
    /// For a connection that has not become a room's socket. Stockfish takes this long at 4 KB a second.
    life: Duration,
}

/// docs/hosting.md states these figures.
pub const TIME_LIMITS: TimeLimits =
    TimeLimits { request: Duration::from_secs(10), stall: Duration::from_secs(30), life: Duration::from_secs(30 * 60) };

/// Until `shutdown` turns true. Each connection holds a copy of it until it has finished.
pub async fn serve(mut listener: TcpListener, app: Router, limits: TimeLimits, mut shutdown: watch::Receiver<bool>) {
    loop {
        let (stream, peer) = tokio::select! {
            // It waits and tries again if the process is out of files.
            accepted = Listener::accept(&mut listener) => accepted,
            _ = shutdown.wait_for(|&stop| stop) => return,
        };
        tokio::spawn(converse(stream, peer, app.clone(), limits, shutdown.clone()));
    }
}

async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    app: Router,
    limits: TimeLimits,
    mut shutdown: watch::Receiver<bool>,
) {
    // A move is a small packet that must not wait for company.
    _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(limits.stall));
    let app = Extension(ConnectInfo(peer)).layer(app);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits.request)
        .serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(app));
    let mut connection = pin!(connection.with_upgrades());
    tokio::select! {
        _ = timeout(limits.life, connection.as_mut()) => return,
        _ = shutdown.wait_for(|&stop| stop) => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}

#[cfg(test)]
mod tests {
    use axum::routing::get;
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    use super::*;

    const SHORT: Duration = Duration::from_millis(100);
    const LONG: Duration = Duration::from_secs(3_600);
    /// More than the kernel's buffers hold.
    const LARGE: usize = 64 << 20;

    /// Sends `request`, reads nothing until the server has let go, and gives what was sent by then.
    async fn until_let_go(limits: TimeLimits, request: &str) -> Vec<u8> {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut stream = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let app = Router::new().route("/", get(async || "small")).route("/large", get(async || vec![0u8; LARGE]));
        let shutdown = watch::Sender::new(false);
        let (accepted, peer) = listener.accept().await.unwrap();
        stream.write_all(request.as_bytes()).await.unwrap();
        let serving = converse(accepted, peer, app, limits, shutdown.subscribe());
        timeout(Duration::from_secs(20), serving).await.expect("the server should let go");
        let mut sent = Vec::new();
        _ = stream.read_to_end(&mut sent).await;
        sent
    }

    #[tokio::test]
    async fn a_connection_that_is_silent_slow_or_idle_is_closed() {
        let limits = TimeLimits { request: SHORT, stall: LONG, life: LONG };
        assert_eq!(until_let_go(limits, "").await, b"");
        assert_eq!(until_let_go(limits, "GET / HTTP/1.1\r\nHo").await, b"");
        assert!(until_let_go(limits, "GET / HTTP/1.1\r\n\r\n").await.ends_with(b"small"));
        assert!(until_let_go(limits, "GET / HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf").await.ends_with(b"small"));
    }

    #[tokio::test]
    async fn a_response_that_is_not_read_is_given_up() {
        for (stall, life) in [(SHORT, LONG), (LONG, SHORT)] {
            let sent = until_let_go(TimeLimits { request: LONG, stall, life }, "GET /large HTTP/1.1\r\n\r\n").await;
            assert!(sent.len() < LARGE);
        }
    }
}
