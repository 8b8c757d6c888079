//! `GET /api/health`: whether rooms can be stored, found out by storing something.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Json, Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use serde_json::json;
use tokio::{sync::Mutex, time::timeout};

use super::shared::Shared;
use crate::room::PROTOCOL;

/// Anybody may ask, so a finding is used again for this long.
const FRESH_FOR: Duration = Duration::from_secs(1);
/// A disk that takes longer is as good as gone.
const PATIENCE: Duration = Duration::from_secs(2);

struct Health {
    shared: Arc<Shared>,
    finding: Mutex<Option<(Instant, bool)>>,
}

pub fn router(shared: Arc<Shared>) -> Router {
    Router::new().route("/api/health", get(report)).with_state(Arc::new(Health { shared, finding: Mutex::default() }))
}

impl Health {
    async fn can_store(&self) -> bool {
        let mut finding = self.finding.lock().await;
        if let Some((_, can_store)) = finding.filter(|(at, _)| at.elapsed() < FRESH_FOR) {
            return can_store;
        }
        let can_store = timeout(PATIENCE, self.shared.store.can_store()).await.unwrap_or(false);
        *finding = Some((Instant::now(), can_store));
        can_store
    }
}

async fn report(State(health): State<Arc<Health>>) -> impl IntoResponse {
    let (code, status) = if health.can_store().await {
        (StatusCode::OK, "ok")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "cannot_store")
    };
    let body = json!({ "status": status, "protocol": PROTOCOL, "protocols": [PROTOCOL] });
    (code, [(header::CACHE_CONTROL, "no-store")], Json(body))
}
