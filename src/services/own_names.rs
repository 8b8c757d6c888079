//! Which names in imported and entered games are the player's own.

use super::{
    jobs,
    library::{IfFull, Library, library},
    lifetime::{service, spawn_job},
    settings::{LiveSettings, settings},
};
use crate::library::{
    format, games, keys,
    names::{is_same_person, side_after, unclaimed_side},
};

const GAMES_A_WRITE: usize = 100;

#[derive(Clone, Copy)]
pub struct OwnNames {
    library: Library,
    settings: LiveSettings,
}

pub fn own_names() -> OwnNames {
    service(|| {
        let own_names = OwnNames { library: library(), settings: settings() };
        jobs::read().own_names.into_iter().for_each(|name| own_names.apply(name));
        own_names
    })
}

/// Up to version 3 of the summaries, a new own name left entered games as they were. Call it before the list has
/// made its summaries anew.
pub(super) fn claim_entered_games() {
    let (library, own_names) = (library(), settings().peek().own_names.clone());
    spawn_job(async move {
        if library.scan(keys::LIST, None, 1).await.iter().any(|newest| format::open(&newest.value, 3).is_ok()) {
            let listed = library.list(usize::MAX).await.into_iter().filter_map(|listed| listed.summary.ok());
            let sides: Vec<_> =
                listed.filter_map(|game| Some((game.id, Some(unclaimed_side(&game, &own_names)?)))).collect();
            library.change(IfFull::Refuse, move |transaction| games::set_own_sides(transaction, &sides)).await;
        }
    });
}

impl OwnNames {
    /// Remembers or forgets `name`, and turns every game from elsewhere that has it accordingly.
    pub fn set(self, name: String, is_own: bool) {
        self.settings.change(|settings| {
            settings.own_names.retain(|known| !is_same_person(known, &name));
            settings.own_names.extend(is_own.then(|| name.clone()));
        });
        self.apply(name);
    }

    /// Brings the games that have `name` into line with the settings, also across restarts.
    pub(super) fn apply(self, name: String) {
        jobs::change(|jobs| jobs.own_names.extend(Some(name.clone()).filter(|name| !jobs.own_names.contains(name))));
        spawn_job(async move {
            let own_names = self.settings.peek().own_names.clone();
            let listed = self.library.list(usize::MAX).await;
            let mut is_done = self.library.read_problem().is_none();
            let games = listed.into_iter().filter_map(|listed| listed.summary.ok());
            let sides: Vec<_> =
                games.filter_map(|game| Some((game.id, side_after(&game, &name, &own_names)?))).collect();
            for some in sides.chunks(GAMES_A_WRITE).map(<[_]>::to_vec) {
                let changed =
                    self.library.change(IfFull::Hold, move |transaction| games::set_own_sides(transaction, &some));
                is_done &= changed.await.stored.is_ok();
            }
            // The name may have been added or removed again meanwhile.
            if is_done && own_names.contains(&name) == self.settings.peek().own_names.contains(&name) {
                jobs::change(|jobs| jobs.own_names.retain(|pending| *pending != name));
            } else if is_done {
                self.apply(name);
            }
        });
    }
}
