//! Taking one review as far as was asked.

use std::rc::Rc;

use dioxus::prelude::*;

use super::{Confirmed, Errand, OnDrop, ReviewFailure, Reviews};
use crate::{
    browser::page,
    library::{GameId, LoadError},
    review::{
        CHECK_RATING, Check, Review, Stage,
        plan::{ReviewGoal, ReviewStep},
    },
    services::{house::house, jobs, lifetime::bound},
    uci::{Answer, EngineError, Job},
};

/// No more than this much work, and one search, is lost when the page is killed.
const SAVE_EVERY_MS: u64 = 1_000;

/// The sketch's answers come too fast to draw each one and keep the board smooth.
const DRAW_SKETCH_EVERY_MS: u64 = 400;

/// A step that took longer has waited for something else, such as a hidden page, and tells nothing of the speed.
const LONGEST_STEP_MS: u64 = 2_000;

async fn job_for(check: &Check) -> Result<Job, EngineError> {
    let predicted = match check.defended() {
        Some(game) => house().predict(game, CHECK_RATING).await.map_err(|_| EngineError::Failed)?,
        None => Vec::new(),
    };
    Ok(check.job(&predicted))
}

impl Reviews {
    pub(super) async fn run(mut self, errand @ (id, _): Errand) {
        let _overtaken = OnDrop(move || {
            self.save_so_far();
            self.latest.set(None);
        });
        let failure = match self.load(id).await {
            // The queues must not run empty for want of a database.
            Err(LoadError::Storage(error)) => ReviewFailure::Storage(error),
            Ok((record, review)) if !record.in_play() => match self.search(errand, Rc::new(review)).await {
                Ok(()) => return,
                Err(error) => ReviewFailure::Engine(error),
            },
            Ok(_) | Err(_) => return self.cancel(&[id]),
        };
        self.save_so_far();
        self.unasked.write().retain(|&unasked| unasked != errand);
        match (errand.1, failure) {
            (ReviewGoal::Move(_), ReviewFailure::Engine(error)) => self.reply(errand, &Err(error)),
            (ReviewGoal::Move(_), ReviewFailure::Storage(_)) => self.reply(errand, &Err(EngineError::Failed)),
            // A missing engine is fetched again, and the review then goes on by itself.
            (_, ReviewFailure::Engine(_)) if !self.engine.is_on_device() => {}
            _ if self.queued().contains(&id) => self.failure.set(Some(failure)),
            _ => {}
        }
    }

    async fn search(mut self, errand @ (id, goal): Errand, mut review: Rc<Review>) -> Result<(), EngineError> {
        let now = || page::steady_now().0;
        let (mut saved, mut drawn, mut stepped, mut spent) = (now(), now(), now(), 0);
        let (mut has_changed, mut last_checked) = (false, None);
        self.engine.new_game();
        loop {
            let next = review.next_step(goal, last_checked);
            let is_sketch = matches!(next, Some(ReviewStep::Search(search)) if search.stage == Stage::Sketch);
            let is_drawn = !is_sketch || now() - drawn >= DRAW_SKETCH_EVERY_MS;
            if is_drawn
                && self.watched.peek().as_ref().is_some_and(|(watched, shown)| *watched == id && *shown != review)
            {
                self.watched.set(Some((id, review.clone())));
                drawn = now();
            }
            self.latest.set(Some((id, review.clone())));
            spent += (now() - stepped).min(LONGEST_STEP_MS) as u32;
            stepped = now();
            if next.is_some() && now() - saved >= SAVE_EVERY_MS {
                // The engine does not wait for the database, which may be busy with a screen.
                spawn(self.cancel_if_deleted(id));
                self.save_so_far();
                saved = now();
            }
            match next {
                Some(ReviewStep::Search(search)) => {
                    let answer = self.engine.search_in_background(review.job(search)).await?;
                    Rc::make_mut(&mut review).take(search, answer);
                }
                Some(ReviewStep::Check(ply, check)) if self.engine.is_on_device() => {
                    if goal == ReviewGoal::Whole && self.queue.peek().contains(&id) {
                        self.show_as_done(id, review.clone());
                    }
                    // The marks stand without their checks, which are made when the game is next opened.
                    let Ok(job) = job_for(&check).await else { break };
                    let Ok(answer) = self.engine.search_in_background(job).await else { break };
                    Rc::make_mut(&mut review).take_check(ply, *check, answer);
                    last_checked = Some(ply);
                }
                Some(ReviewStep::Check(..)) | None => break,
            }
            has_changed = true;
        }
        self.finish(errand, review, has_changed, spent);
        Ok(())
    }

    /// Another tab may have done that.
    async fn cancel_if_deleted(self, id: GameId) {
        if self.library.game(id).await.err() == Some(LoadError::Unknown) {
            self.cancel(&[id]);
        }
    }

    /// For someone who waits. It fetches no engine.
    pub async fn check(self, check: &Check) -> Result<Answer, EngineError> {
        self.engine.search(job_for(check).await?).await
    }

    /// The errand is the same, so it runs on, and it stays in the stored queue until its checks are on disk.
    fn show_as_done(mut self, id: GameId, review: Rc<Review>) {
        self.do_unasked((id, ReviewGoal::Whole));
        self.queue.write().retain(|&queued| queued != id);
        self.library.save_review(id, review, None);
    }

    /// The next game begins at once, but this one stays in the stored queue until its review is on disk.
    fn finish(mut self, errand @ (id, goal): Errand, review: Rc<Review>, has_changed: bool, millis: u32) {
        self.latest.set(None);
        self.unasked.write().retain(|&unasked| unasked != errand);
        let is_job = match goal {
            ReviewGoal::Whole => {
                self.queue.write().retain(|&queued| queued != id);
                jobs::read().reviews.contains(&id)
            }
            ReviewGoal::Quick => {
                self.quick.write().finish(id, millis);
                self.quickened.write().insert(id);
                true
            }
            ReviewGoal::Move(ply) => {
                let is_worse = review.judgement(ply).is_some_and(|judged| !judged.is_first_choice);
                self.reply(errand, &Ok(review.comparison(ply).filter(|_| is_worse)));
                false
            }
        };
        if has_changed || is_job {
            self.library.save_review(id, review, Some(bound(move || self.strike(id, goal, millis))));
        }
    }

    fn strike(self, id: GameId, goal: ReviewGoal, millis: u32) {
        jobs::change(|jobs| match goal {
            // It may have been asked for anew while a full device held the review back.
            ReviewGoal::Whole if !self.queue.peek().contains(&id) => jobs.reviews.retain(|&queued| queued != id),
            ReviewGoal::Quick => jobs.quick.finish(id, millis),
            _ => {}
        });
    }

    fn reply(mut self, errand: Errand, confirmed: &Confirmed) {
        let waiting: Vec<_> = self.to_confirm.write().extract_if(.., |(asked, _)| *asked == errand).collect();
        waiting.into_iter().for_each(|(_, reply)| _ = reply.send(confirmed.clone()));
        self.replies += 1;
    }
}
