//! `sjakk-server`: the site and the rooms.

mod limits;
#[cfg(feature = "load")]
pub mod load;
mod lobby;
mod options;
mod room_task;
mod shared;
mod site;
mod socket;
mod store;

use std::{io, net::SocketAddr, process::ExitCode, time::Duration};

use axum::{Json, http::header, routing::get, serve::ListenerExt};
use clap::Parser;
use serde_json::json;
use tokio::{net::TcpListener, signal, sync::watch};

use self::{lobby::Lobby, options::Options};
use crate::room::PROTOCOL;

pub type Result<T = (), E = Box<dyn std::error::Error + Send + Sync>> = std::result::Result<T, E>;

/// How long a shutdown waits for downloads and sockets to finish.
const GRACE: Duration = Duration::from_secs(3);

pub fn main() -> ExitCode {
    let options = Options::parse();
    tracing_subscriber::fmt().with_writer(io::stderr).with_ansi(false).with_target(false).init();
    match run(&options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tracing::error!("{error}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main]
async fn run(options: &Options) -> Result {
    let site = site::router(options.site.as_deref())?;
    let shutdown = watch::Sender::new(false);
    let lobby = Lobby::open(options, shutdown.clone())?;
    let health = Json(json!({ "status": "ok", "protocol": PROTOCOL }));
    let health = get(async || ([(header::CACHE_CONTROL, "no-store")], health));
    let app = socket::router(lobby).route("/api/health", health).merge(site);
    let listener = TcpListener::bind((options.address, options.port))
        .await
        .map_err(|error| format!("cannot listen on port {} of {}: {error}", options.port, options.address))?;
    let stop = stop_signal()?;
    tracing::info!("listening on http://{}/", listener.local_addr()?);

    // A move is a small packet that must not wait for company.
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let mut stopping = shutdown.subscribe();
    let serving = axum::serve(listener, app.into_make_service_with_connect_info::<SocketAddr>())
        .with_graceful_shutdown(async move { _ = stopping.changed().await });
    let serving = tokio::spawn(serving.into_future());
    stop.await;
    shutdown.send_replace(true);
    // Every room and socket holds a receiver until it has finished.
    _ = tokio::time::timeout(GRACE, async { tokio::join!(serving, shutdown.closed()) }).await;
    tracing::info!("stopped");
    Ok(())
}

/// Listens from the moment it is called, so that no early signal is missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = signal::ctrl_c().await })
}
