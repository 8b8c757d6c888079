//! The people who use a device. Each has a database and keys of their own.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{
    format::{Format, Local, Stored},
    names::is_same_person,
    trash::{Deleted, DeletionId, Trashed},
};
use crate::chess::Millis;

pub const MAX_NAME_CHARS: usize = 20;
/// Enough for a school class. It keeps a backup from making databases without end.
pub const MAX_PEOPLE: usize = 60;

/// Says where a person's things are on this device, and nothing on any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonId(u32);

impl PersonId {
    /// Has what was stored before a device had people.
    pub const FIRST: PersonId = PersonId(0);

    pub fn random(rng: &mut fastrand::Rng) -> PersonId {
        PersonId(rng.u32(1..))
    }

    /// The name of their database.
    pub fn database(self) -> String {
        self.key("sjakk")
    }

    /// Their own version of a key that begins with `sjakk`.
    pub fn key(self, key: &str) -> String {
        if self == PersonId::FIRST { key.to_owned() } else { key.replacen("sjakk", &format!("sjakk-{self}"), 1) }
    }
}

impl fmt::Display for PersonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl FromStr for PersonId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<PersonId, Self::Err> {
        u32::from_str_radix(text, 16).map(PersonId)
    }
}

/// Who was chosen last.
impl Stored for PersonId {
    const FORMAT: Format = Format::FIRST;
}

impl Local for PersonId {
    const KEY: &'static str = "sjakk.chosen";
    const IS_PERSONAL: bool = false;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Portrait {
    #[default]
    Bear,
    Fox,
    Frog,
    Rabbit,
    Penguin,
    Lion,
    Pig,
    Cat,
    Owl,
    Mouse,
}

impl Portrait {
    /// Neighbours differ most, so that the first few people are easy to tell apart.
    pub const ALL: [Portrait; 10] = {
        use Portrait::*;
        [Bear, Fox, Frog, Rabbit, Penguin, Lion, Pig, Cat, Owl, Mouse]
    };
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    /// Someone who has been alone on the device may have none.
    pub name: String,
    pub face: Portrait,
    /// Random marks that travel in a backup, so that a person is known again after a change of name.
    pub known_as: Vec<u32>,
    pub added: Millis,
    /// When the name or the face was last chosen.
    pub changed: Millis,
    pub deleted: Option<Millis>,
}

impl Stored for Person {
    const FORMAT: Format = Format::FIRST;
}

/// A key each, so that two tabs cannot write over each other's, and damage costs no more than a name.
impl Local for Person {
    const KEY: &'static str = "sjakk.person.";
    const IS_PERSONAL: bool = false;
}

/// Those of a backup.
impl Stored for Vec<Person> {
    const FORMAT: Format = Format::FIRST;
}

impl Person {
    pub fn key(&self) -> String {
        format!("{}{}", Person::KEY, self.id)
    }

    /// Their row in «Nylig slettet».
    pub fn trashed(&self) -> Option<Trashed> {
        Some(Trashed::of(DeletionId(self.id.0), Deleted::Person, self.deleted?))
    }

    fn is_called(&self, name: &str) -> bool {
        !name.is_empty() && is_same_person(&self.name, name)
    }

    fn shares_a_mark(&self, other: &Person) -> bool {
        self.known_as.iter().any(|mark| other.known_as.contains(mark))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NameError {
    #[error("the name is empty")]
    Empty,
    #[error("somebody has that name")]
    Taken,
}

/// Everyone on a device, in the order that they came. One at least is not deleted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Household(Vec<Person>);

impl Household {
    /// A device that has stored nobody has one person, with no name.
    pub fn of(mut stored: Vec<Person>) -> Household {
        stored.sort_by_key(|person| (person.id != PersonId::FIRST, person.added, person.id));
        if stored.is_empty() {
            stored.push(Person::default());
        }
        // Two tabs can each delete one of the last two.
        if stored.iter().all(|person| person.deleted.is_some()) {
            stored[0].deleted = None;
        }
        Household(stored)
    }

    pub fn all(&self) -> &[Person] {
        &self.0
    }

    pub fn living(&self) -> impl Iterator<Item = &Person> {
        self.0.iter().filter(|person| person.deleted.is_none())
    }

    /// `wanted`, unless they are deleted or unknown.
    pub fn or_first(&self, wanted: PersonId) -> PersonId {
        self.living().find(|person| person.id == wanted).or(self.living().next()).map_or(wanted, |person| person.id)
    }

    /// `wanted` if nobody has it, or else the one that fewest have.
    pub fn free_face(&self, wanted: Portrait) -> Portrait {
        let wearers = |face: &Portrait| self.living().filter(|person| person.face == *face).count();
        [wanted].into_iter().chain(Portrait::ALL).min_by_key(wearers).unwrap_or(wanted)
    }

    /// What `typed` is stored as, if `person` may be called that.
    pub fn name_for(&self, person: PersonId, typed: &str) -> Result<String, NameError> {
        let words = Vec::from_iter(typed.split(|it: char| it.is_whitespace() || it.is_control()));
        let name = words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let name = String::from_iter(name.chars().take(MAX_NAME_CHARS)).trim_end().to_owned();
        match name {
            _ if name.is_empty() => Err(NameError::Empty),
            _ if self.living().any(|other| other.id != person && other.is_called(&name)) => Err(NameError::Taken),
            _ => Ok(name),
        }
    }

    /// Who each person in a backup is here, as they are to be stored: someone with one of their marks, or else with
    /// their name, or else someone new. A backup of one with no name goes to whoever restores it. So does the first
    /// who would be new, if the restorer is alone and nameless and `has_nothing`.
    pub fn receive(
        &self,
        guests: &[Person],
        restorer: PersonId,
        has_nothing: bool,
        rng: &mut fastrand::Rng,
    ) -> Vec<Person> {
        let is_vacant = has_nothing && self.living().all(|own| own.id == restorer && own.name.is_empty());
        type Rule<'a> = &'a dyn Fn(&Person, &Person) -> bool;
        let rules: [Rule; 3] = [
            &|own, guest| own.shares_a_mark(guest),
            &|own, guest| own.deleted.is_none() && own.is_called(&guest.name),
            &|own, guest| own.id == restorer && (is_vacant || guests.len() == 1 && guest.name.is_empty()),
        ];
        let mut hosts: Vec<Option<PersonId>> = vec![None; guests.len()];
        for is_match in rules {
            for (place, guest) in guests.iter().enumerate() {
                let host = self.0.iter().find(|own| !hosts.contains(&Some(own.id)) && is_match(own, guest));
                hosts[place] = hosts[place].or(host.map(|own| own.id));
            }
        }
        let mut after = self.clone();
        let receive = |(guest, host): (&Person, Option<PersonId>)| {
            let own = after.0.extract_if(.., |own| Some(own.id) == host).next();
            let person = after.joined(own, guest, rng);
            after.0.push(person.clone());
            person
        };
        guests.iter().zip(hosts).map(receive).collect()
    }

    /// The later name and face count, unless another has them. `own` is not among `self`.
    fn joined(&self, own: Option<Person>, guest: &Person, rng: &mut fastrand::Rng) -> Person {
        let last = self.0.iter().map(|person| person.added.0).max().unwrap_or(0);
        let added = Millis(last.saturating_add(1));
        let mut person = own.unwrap_or_else(|| Person { id: PersonId::random(rng), added, ..Person::default() });
        // Whose a nameless backup is was only a guess.
        if person.name.is_empty() || !guest.name.is_empty() {
            person.known_as.extend(Vec::from_iter(guest.known_as.iter().filter(|it| !person.known_as.contains(it))));
        }
        if person.name.is_empty() || guest.changed > person.changed && !guest.name.is_empty() {
            person.name = self.name_for(person.id, &guest.name).unwrap_or(person.name);
            (person.face, person.changed) = (self.free_face(guest.face), guest.changed);
        }
        Person { deleted: None, ..person }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Each as `name/mark`, where either may be empty. The first is the device's first.
    fn people(text: &str) -> Vec<Person> {
        let person = |(text, id): (&str, u32)| {
            let (name, mark) = text.split_once('/').unwrap();
            Person {
                id: PersonId(id),
                name: name.into(),
                known_as: mark.parse().into_iter().collect(),
                ..Person::default()
            }
        };
        text.split(' ').zip(0..).map(person).collect()
    }

    fn restore(device: &Household, guests: &[Person], has_nothing: bool) -> Household {
        let restorer = device.living().last().unwrap().id;
        let received = device.receive(guests, restorer, has_nothing, &mut fastrand::Rng::with_seed(1));
        let untouched = device.0.iter().filter(|own| received.iter().all(|person| person.id != own.id));
        Household::of(untouched.chain(&received).cloned().collect())
    }

    fn names(device: &Household) -> String {
        Vec::from_iter(device.living().map(|person| person.name.as_str())).join(",")
    }

    #[test]
    fn a_restore_doubles_nobody_and_leaves_no_empty_person() {
        for (device, has_nothing, backup, after) in [
            ("/", true, "Ada/1 Mia/2", "Ada,Mia"),
            ("/", true, "/1 Mia/2", ",Mia"),
            ("/", true, "Mia/2", "Mia"),
            ("/", false, "Mia/2", ",Mia"),
            ("/", false, "/1", ""),
            ("/7", false, "/1 Mia/2", ",,Mia"),
            ("/1", false, "Ada/1 Mia/2", "Ada,Mia"),
            ("Per/3", true, "Mia/2", "Per,Mia"),
            ("mia/3", false, "Ada/1 Mia/2", "mia,Ada"),
            ("Ada/1 Mimi/2", false, "Mia/2", "Ada,Mimi"),
            ("Ada/1 Mia/2", false, "/9", "Ada,Mia"),
        ] {
            let restored = restore(&Household::of(people(device)), &people(backup), has_nothing);
            assert_eq!(names(&restored), after, "{backup} on {device}");
        }
    }

    #[test]
    fn a_nameless_backup_goes_to_its_owner_if_known_and_else_to_the_restorer() {
        let device = Household::of(people("Ada/1 Mia/2"));
        for (backup, owner) in [("/1", 0), ("/9", 1), ("/", 1)] {
            let received = device.receive(&people(backup), PersonId(1), false, &mut fastrand::Rng::with_seed(1));
            assert_eq!(received, [device.0[owner].clone()], "{backup}");
        }
    }

    #[test]
    fn a_restore_brings_the_later_name_and_a_deleted_person_back() {
        let (mut stored, mut backup) = (people("Ada/1 Mia/2"), people("Mimi/2"));
        (stored[1].deleted, backup[0].changed) = (Some(Millis(1)), Millis(5));
        assert_eq!(names(&restore(&Household::of(stored), &backup, false)), "Ada,Mimi");
    }

    #[test]
    fn a_name_is_tidied_and_told_from_the_others() {
        let device = Household::of(people("Ada/1 Mia/2"));
        assert_eq!(device.name_for(PersonId(9), " Per\n  <b>Ø\0"), Ok("Per <b>Ø".into()));
        assert_eq!(device.name_for(PersonId(9), &"å".repeat(99)), Ok("å".repeat(MAX_NAME_CHARS)));
        assert_eq!(device.name_for(PersonId(9), " \u{a0}"), Err(NameError::Empty));
        assert_eq!(device.name_for(PersonId(9), "MIA "), Err(NameError::Taken));
        assert_eq!(device.name_for(PersonId(1), "MIA"), Ok("MIA".into()));
    }

    #[test]
    fn somebody_is_always_there_and_the_first_keeps_the_old_keys() {
        let mut stored = people("Ada/1 Mia/2");
        stored.iter_mut().for_each(|person| person.deleted = Some(Millis(1)));
        assert_eq!(Household::of(stored).or_first(PersonId(1)), PersonId::FIRST);
        assert_eq!(Household::of(Vec::new()).or_first(PersonId(1)), PersonId::FIRST);
        assert_eq!(
            [PersonId::FIRST, PersonId(0xa1)].map(|id| id.key("sjakk.jobs")),
            ["sjakk.jobs", "sjakk-000000a1.jobs"]
        );
    }

    /// With different names and marks, but for those who have no name.
    fn household() -> impl Strategy<Value = Vec<Person>> {
        let shuffled = |all: [&'static str; 5]| Just(all).prop_shuffle();
        (shuffled(["", "", "Ada", "Mia", "Per"]), shuffled(["1", "2", "3", "4", "5"]), 1..5_usize).prop_map(
            |(names, marks, count)| {
                people(&Vec::from_iter((0..count).map(|i| format!("{}/{}", names[i], marks[i]))).join(" "))
            },
        )
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]

        #[test]
        fn nobody_shares_a_place_and_a_second_restore_adds_nobody(own in household(), guests in household(), has_nothing: bool) {
            let device = Household::of(own);
            let received = device.receive(&guests, PersonId::FIRST, has_nothing, &mut fastrand::Rng::with_seed(1));
            let places = std::collections::BTreeSet::from_iter(received.iter().map(|person| person.id));
            prop_assert_eq!(places.len(), guests.len());
            let once = restore(&device, &guests, has_nothing);
            prop_assert_eq!(restore(&once, &guests, false).0.len(), once.0.len());
        }
    }
}
