//! The house engine as a gloo worker. The page needs the type, and `house-worker` runs it.

use gloo_worker::{HandlerId, Worker, WorkerScope};

use crate::house::{Question, Reply};

pub struct HouseWorker;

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
