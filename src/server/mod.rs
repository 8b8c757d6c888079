//! `sjakk-server`: the site and the rooms.

mod health;
mod http;
mod ledger;
mod limits;
#[cfg(feature = "load")]
pub mod load;
mod lobby;
mod member;
mod options;
mod record;
mod room_task;
mod shared;
mod site;
mod socket;
mod store;

use std::{io, process::ExitCode, sync::Arc, time::Duration};

use clap::Parser;
use tokio::{net::TcpListener, signal, sync::watch};

use self::{lobby::Lobby, options::ServerOptions};

pub type Result<T = (), E = Box<dyn std::error::Error + Send + Sync>> = std::result::Result<T, E>;

/// How long a shutdown waits for downloads and sockets to finish.
const GRACE: Duration = Duration::from_secs(3);

pub fn main() -> ExitCode {
    let options = ServerOptions::parse();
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
async fn run(options: &ServerOptions) -> Result {
    let site = site::router(options.site.as_deref())?;
    let shutdown = watch::Sender::new(false);
    let lobby = Lobby::open(options, shutdown.clone())?;
    let app = health::router(Arc::clone(&lobby.shared)).merge(socket::router(lobby)).merge(site);
    let listener = TcpListener::bind((options.address, options.port))
        .await
        .map_err(|error| format!("cannot listen on port {} of {}: {error}", options.port, options.address))?;
    let stop = stop_signal()?;
    tracing::info!("listening on http://{}/", listener.local_addr()?);

    tokio::spawn(http::serve(listener, app, http::TIME_LIMITS, shutdown.subscribe()));
    stop.await;
    shutdown.send_replace(true);
    // Every room, socket and connection holds a receiver until it has finished.
    _ = tokio::time::timeout(GRACE, shutdown.closed()).await;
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
