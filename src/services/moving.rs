//! Moving games to another person.

use super::{
    jobs,
    library::{IfFull, library},
    lifetime::run_as,
    people::people,
    reviews::reviews,
    settings::settings,
};
use crate::library::{GameId, StorageError, moving, people::PersonId};

const GAMES_A_WRITE: usize = 50;

/// Gives how many were moved. What a kill or a full device leaves undone is done when the app next starts.
pub async fn move_games(games: Vec<GameId>, to: PersonId) -> Result<usize, StorageError> {
    let job = (to, games.clone());
    jobs::change(|jobs| jobs.moves.extend(Some(job.clone()).filter(|job| !jobs.moves.contains(job))));
    reviews().cancel(&games);
    let mut moved = 0;
    for some in games.chunks(GAMES_A_WRITE).take_while(|_| people().get(to).is_some()) {
        moved += move_some(some.to_vec(), to).await?;
    }
    jobs::change(|jobs| jobs.moves.retain(|pending| *pending != job));
    Ok(moved)
}

async fn move_some(games: Vec<GameId>, to: PersonId) -> Result<usize, StorageError> {
    let parcel = library().read(move |transaction| moving::pack(transaction, &games)).await;
    let packed = parcel.clone();
    let delivered = run_as(to, async {
        let own_names = settings().peek().own_names.clone();
        library().change(IfFull::Refuse, move |transaction| moving::deliver(transaction, &packed, &own_names)).await
    });
    let delivered = delivered.await;
    delivered.stored?;
    let released = library().change(IfFull::Hold, move |it| moving::release(it, &parcel, &delivered.outcome)).await;
    released.stored.map(|()| released.outcome)
}
