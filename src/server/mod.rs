//! `sjakk-server`: the site and the rooms.

mod options;
mod site;

use std::{fs, io, process::ExitCode, time::Duration};

use axum::{Json, http::header, routing::get};
use clap::Parser;
pub use options::Options;
use serde_json::json;
use tokio::{net::TcpListener, signal, sync::watch};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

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
    fs::create_dir_all(&options.data)
        .map_err(|error| format!("cannot create the data folder {}: {error}", options.data.display()))?;
    let health = get(async || ([(header::CACHE_CONTROL, "no-store")], Json(json!({ "status": "ok" }))));
    let app = site::router(options.site.as_deref())?.route("/api/health", health);
    let listener = TcpListener::bind((options.address, options.port))
        .await
        .map_err(|error| format!("cannot listen on port {} of {}: {error}", options.port, options.address))?;
    let stop = stop_signal()?;
    tracing::info!("listening on http://{}/", listener.local_addr()?);

    let (stopping, mut stopped) = watch::channel(());
    let serving = axum::serve(listener, app).with_graceful_shutdown(async move { _ = stopped.changed().await });
    let serving = tokio::spawn(serving.into_future());
    stop.await;
    drop(stopping);
    _ = tokio::time::timeout(GRACE, serving).await;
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
