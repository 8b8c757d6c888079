use sjakk::workers::{HouseWorker, Script};

fn main() {
    HouseWorker::serve();
}
