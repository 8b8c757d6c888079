//! Which names in imported games are the player's own.

use super::{
    library::{IfFull, Library, library},
    lifetime::{service, spawn_job},
    settings::{LiveSettings, settings},
};
use crate::library::{
    Filter, Source, games,
    import::{is_called, own_side},
};

const GAMES_A_WRITE: usize = 100;

#[derive(Clone, Copy)]
pub struct OwnNames {
    library: Library,
    settings: LiveSettings,
}

pub fn own_names() -> OwnNames {
    service(|| OwnNames { library: library(), settings: settings() })
}

impl OwnNames {
    /// Remembers or forgets `name`, and turns every imported game that has it accordingly.
    pub fn set(self, name: String, is_own: bool) {
        self.settings.change(|settings| {
            settings.own_names.retain(|known| *known != name);
            settings.own_names.extend(is_own.then(|| name.clone()));
        });
        spawn_job(self.apply(name));
    }

    async fn apply(self, name: String) {
        let own_names = self.settings.peek().own_names.clone();
        let listed = self.library.list(&Filter::default(), usize::MAX, |_| String::new()).await;
        let sides: Vec<_> = (listed.into_iter().filter_map(|listed| listed.summary.ok()))
            .filter(|game| game.source == Source::Imported && game.players.iter().any(|it| is_called(it, &name)))
            .filter_map(|game| Some((game.id, own_side(&game.players, &own_names))).filter(|it| it.1 != game.own_side))
            .collect();
        for some in sides.chunks(GAMES_A_WRITE).map(<[_]>::to_vec) {
            self.library.change(IfFull::Hold, move |transaction| games::set_own_sides(transaction, &some)).await;
        }
    }
}
