//! The house engine's worker. It shares one file with the page, and links nothing else of `browser`.

use gloo_worker::Registrable;
use sjakk::house;

#[path = "../browser/house/worker.rs"]
mod worker;

fn main() {
    worker::HouseWorker::registrar().register();
}
