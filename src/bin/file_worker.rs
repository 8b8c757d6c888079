use sjakk::workers::{FileWorker, Script};

fn main() {
    FileWorker::serve();
}
