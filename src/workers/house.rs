//! The house engine's worker.

use gloo_worker::{HandlerId, Worker, WorkerScope};

use super::Script;
use crate::house::{Question, Reply};

pub struct HouseWorker;

impl Script for HouseWorker {
    const LOADER: &'static str = "./house-loader.js";
}

impl Worker for HouseWorker {
    type Message = ();
    type Input = Question;
    type Output = Option<Reply>;

    fn create(_: &WorkerScope<Self>) -> HouseWorker {
        HouseWorker
    }

    fn update(&mut self, _: &WorkerScope<Self>, (): ()) {}

    fn received(&mut self, scope: &WorkerScope<Self>, question: Question, asker: HandlerId) {
        scope.respond(asker, question.answer());
    }
}
