//! The game's story in words. It names moves by their numbers, so that it gives no answer away.

use crate::{
    chess::{Ending, Game, MoveNumber, Verdict},
    review::{Plot, Standing, Story},
    text::{Naming, capitalised},
    ui::words::catalog,
};

/// The sentence, and what else a watcher would have seen.
pub fn told(story: &Story, game: &Game, verdict: Option<Verdict>, naming: &Naming) -> (String, Vec<String>) {
    let player = |side| catalog().player(naming, side);
    let (who, winner) = (player(story.side), verdict.and_then(|verdict| verdict.winner));
    let number = |ply| MoveNumber::of(game.position_at(ply)).number;
    let how = match verdict.map(|verdict| verdict.ending) {
        Some(Ending::Resignation) => "resignation",
        Some(Ending::Timeout) => "timeout",
        Some(Ending::Stalemate) => "stalemate",
        _ if winner.is_none() => "draw",
        _ => "unstated",
    };
    let result = if winner.is_some() { "lost" } else { how };
    let sentence = match story.plot {
        Plot::Unbeaten(standing) => {
            let standing = match standing {
                Standing::Level => "level",
                Standing::Better => "better",
                Standing::Winning => "winning",
            };
            if winner == Some(story.side) {
                let other = capitalised(&player(!story.side));
                t!("story-let-off", who = who, other = other, how = how, standing = standing)
            } else {
                t!("story-unbeaten", who = who, how = how, standing = standing)
            }
        }
        Plot::Comeback => t!(if winner.is_some() { "story-comeback" } else { "story-saved" }, who = who),
        Plot::Flawless => t!("story-flawless", who = who),
        Plot::Won => t!("story-won", who = who),
        Plot::LetGo(ply) => t!("story-let-go", who = who, number = number(ply), result = result),
        Plot::Decided(ply) => t!("story-decided", who = who, number = number(ply)),
        Plot::Costliest(ply) => t!("story-costliest", who = who, number = number(ply)),
        Plot::Outplayed => t!("story-outplayed", who = who),
        Plot::Drawn => t!("story-drawn", result = result),
        Plot::Open => match story.moments.first() {
            Some(&headline) => t!("story-headline", number = number(headline)),
            None => t!("story-open"),
        },
    };
    let queen = story.lost_queen.map(|ply| t!("story-queen", who = who, number = number(ply)));
    let flag = story.ended_on_time.then(|| match winner {
        Some(winner) => t!("story-flag", who = player(!winner)),
        None => t!("story-flag-draw"),
    });
    (capitalised(&sentence), queen.into_iter().chain(flag).map(|it| capitalised(&it)).collect())
}
