//! People's names in games from elsewhere, and which of them are the player's own.

use std::collections::BTreeMap;

use shakmaty::{ByColor, Color};

use super::{GameKind, OriginKind, Summary};
use crate::play::Player;

/// The same for «Berg, Åse», «Åse Berg» and «åse  berg».
pub(super) fn person(name: &str) -> String {
    let (surname, first) = name.split_once(',').unwrap_or((name, ""));
    first.split_whitespace().chain(surname.split_whitespace()).collect::<Vec<_>>().join(" ").to_lowercase()
}

pub fn is_same_person(one: &str, other: &str) -> bool {
    person(one) == person(other)
}

pub(super) fn is_called(player: &Player, name: &str) -> bool {
    matches!(player, Player::Person { name: own } if is_same_person(own, name))
}

/// The one side that bears one of the player's own names.
pub fn own_side(players: &ByColor<Player>, own_names: &[String]) -> Option<Color> {
    let is_own = players.as_ref().map(|player| own_names.iter().any(|name| is_called(player, name)));
    is_own.find(|&is_own| is_own).filter(|_| is_own.white != is_own.black)
}

/// Whether it is an imported game of `name`'s, against someone who has none of `own_names`.
pub fn is_only_of(game: &Summary, name: &str, own_names: &[String]) -> bool {
    let named = game.players.find(|player| is_called(player, name)).filter(|_| game.source == OriginKind::Imported);
    named.is_some_and(|side| !own_names.iter().any(|own| is_called(&game.players[!side], own)))
}

/// An imported or entered game's new own side, if `name` having joined or left `own_names` changes it. A side that
/// was chosen for that game alone stays.
pub fn side_after(game: &Summary, name: &str, own_names: &[String]) -> Option<Option<Color>> {
    let named = game.players.find(|player| is_called(player, name)).filter(|_| game.kind() == GameKind::Brought)?;
    let is_own = own_names.iter().any(|own| own == name);
    let side = own_side(&game.players, own_names);
    (game.own_side == Some(named).filter(|_| !is_own) && side != game.own_side).then_some(side)
}

/// The player's side in an entered game that has one of `own_names`, but no own side.
pub fn unclaimed_side(game: &Summary, own_names: &[String]) -> Option<Color> {
    own_side(&game.players, own_names).filter(|_| game.source == OriginKind::Entered && game.own_side.is_none())
}

/// The people in some games: each under the first spelling met, with a count of games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People(BTreeMap<String, (String, usize)>);

impl People {
    pub fn count(&mut self, game: &Summary) {
        for player in game.players.iter() {
            if let Player::Person { name } = player
                && !name.is_empty()
            {
                self.0.entry(person(name)).or_insert_with(|| (name.clone(), 0)).1 += 1;
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains_key(&person(name))
    }

    pub fn as_first_met(&self, player: Player) -> Player {
        let Player::Person { name } = &player else { return player };
        self.0.get(&person(name)).map_or(player, |(name, _)| Player::Person { name: name.clone() })
    }

    /// Those with most games first.
    pub fn names(&self) -> Vec<&str> {
        let mut people: Vec<_> = self.0.values().collect();
        people.sort_by_key(|(name, games)| (std::cmp::Reverse(games), name));
        people.into_iter().map(|(name, _)| name.as_str()).collect()
    }
}
