//! What a person has been doing: the little that Home reads, and the trace of their effort.

use futures_util::future::{join3, join5};

use super::{Library, progress::quietly};
use crate::{
    browser::page,
    chess::Millis,
    exercise::Topic,
    library::{
        Entry, Kind, Summary, Transaction,
        effort::{self, Effort, TrainingDay},
        format, keys,
    },
    next_step::Recent,
    puzzles::Attempt,
    review::practice::Card,
};

/// The rest are under «Partier».
const IN_PLAY: usize = 2;
const NEWEST: usize = 8;

impl Library {
    /// Home waits for it, so it reads nothing that grows with the games or the practice, but for the results.
    pub async fn recent(self) -> Recent {
        let games = join3(
            self.statistics(),
            self.scan(keys::IN_PLAY, None, IN_PLAY),
            self.load_each::<Summary>(keys::LIST, NEWEST),
        );
        let today = self.load::<TrainingDay>(TrainingDay::key(page::today()));
        let first = |prefix| async move { !self.scan(prefix, None, 1).await.is_empty() };
        let ((statistics, in_play, newest), earned, daily, today, has_attempt) =
            join5(games, self.earned(), self.round(Topic::Daily), today, first(Attempt::PREFIX)).await;
        let with_time = |entry: &Entry| Some((format::decode(&entry.value).ok()?, keys::time_in(&entry.key)?));
        let mut recent = Recent {
            statistics,
            in_play: in_play.iter().filter_map(with_time).collect(),
            newest: newest.into_iter().flatten().collect(),
            earned,
            daily,
            trained: today.ok().map(|day| day.last),
            has_practice: has_attempt,
        };
        recent.has_practice |= recent.is_empty() && first(Card::PREFIX).await;
        recent
    }

    pub(super) fn note_training(self, at: Millis) {
        let date = page::local_date(at);
        self.owner.write(move |transaction| effort::note(transaction, date, at));
    }

    pub async fn effort(self) -> Effort {
        let cards = self.load_each::<Card>(Card::PREFIX, usize::MAX).await;
        let practised = Vec::from_iter(cards.iter().flatten().filter_map(Card::answered));
        let count = move |transaction: &mut Transaction| effort::count(transaction, &practised, page::local_date);
        self.owner.change_as(quietly, count).await.outcome
    }
}
