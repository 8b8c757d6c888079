//! Taking one review as far as was asked.

use std::rc::Rc;

use dioxus::prelude::*;

use super::{Confirmed, Errand, OnDrop, Reviews};
use crate::{
    browser::page,
    library::{GameId, LoadError},
    review::{Review, Stage, plan::ReviewGoal},
    services::jobs,
    uci::EngineError,
};

/// No more than this much work, and one search, is lost when the page is killed.
const SAVE_EVERY_MS: u64 = 1_000;

/// The sketch's answers come too fast to draw each one and keep the board smooth.
const DRAW_SKETCH_EVERY_MS: u64 = 400;

/// A step that took longer has waited for something else, such as a hidden page, and tells nothing of the speed.
const LONGEST_STEP_MS: u64 = 2_000;

impl Reviews {
    pub(super) async fn run(mut self, errand @ (id, _): Errand) {
        let _overtaken = OnDrop(move || {
            self.save_so_far();
            self.latest.set(None);
        });
        let outcome = match self.load(id).await {
            // The queues must not run empty for want of a database. They go on after a restart.
            Err(LoadError::Storage(_)) if !matches!(errand.1, ReviewGoal::Move(_)) => return,
            Err(LoadError::Storage(_)) => return self.reply(errand, &Ok(None)),
            Ok((record, review)) if !record.in_play() => self.search(errand, Rc::new(review)).await,
            Ok(_) | Err(_) => return self.cancel(&[id]),
        };
        let Err(error) = outcome else { return };
        self.save_so_far();
        if matches!(errand, (_, ReviewGoal::Move(_))) {
            self.reply(errand, &Err(error));
        } else if self.unasked.peek().contains(&errand) {
            self.unasked.write().retain(|&unasked| unasked != errand);
        } else {
            // A missing engine is fetched again, and the review then goes on by itself.
            self.failure.set(Some(error).filter(|_| self.engine.is_on_device()));
        }
    }

    /// Returns when the review has reached its goal, or its game has been deleted.
    async fn search(mut self, errand @ (id, goal): Errand, mut review: Rc<Review>) -> Result<(), EngineError> {
        let now = || page::steady_now().0;
        let (mut saved, mut drawn, mut stepped, mut spent) = (now(), now(), now(), 0);
        self.engine.new_game();
        loop {
            let next = review.next_search_for(goal);
            let is_too_soon =
                next.is_some_and(|search| search.stage == Stage::Sketch) && now() - drawn < DRAW_SKETCH_EVERY_MS;
            if !is_too_soon && self.watched.peek().as_ref().is_some_and(|(watched, _)| *watched == id) {
                self.watched.set(Some((id, review.clone())));
                drawn = now();
            }
            self.latest.set(Some((id, review.clone())));
            spent += (now() - stepped).min(LONGEST_STEP_MS) as u32;
            stepped = now();
            let Some(search) = next else {
                self.finish(errand, review, spent);
                return Ok(());
            };
            if now() - saved >= SAVE_EVERY_MS {
                if self.library.game(id).await.err() == Some(LoadError::Unknown) {
                    self.cancel(&[id]);
                    return Ok(());
                }
                self.save_so_far();
                saved = now();
            }
            let answer = self.engine.search_in_background(review.job(search)).await?;
            Rc::make_mut(&mut review).take(search, answer);
        }
    }

    /// The next game begins at once, but this one stays in the stored queue until its review is on disk.
    fn finish(mut self, errand @ (id, goal): Errand, review: Rc<Review>, millis: u32) {
        self.latest.set(None);
        self.unasked.write().retain(|&unasked| unasked != errand);
        match goal {
            ReviewGoal::Whole => self.queue.write().retain(|&queued| queued != id),
            ReviewGoal::Quick => {
                self.quick.write().finish(id, millis);
                self.quickened.write().insert(id);
            }
            ReviewGoal::Move(ply) => {
                let is_worse = review.judgement(ply).is_some_and(|judged| !judged.is_first_choice);
                self.reply(errand, &Ok(review.comparison(ply).filter(|_| is_worse)));
            }
        }
        self.library.save_review(id, review, Some(Box::new(move || self.strike(id, goal, millis))));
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
