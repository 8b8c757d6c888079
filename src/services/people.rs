//! Who uses the device, and which of them this tab is for.

use dioxus::prelude::*;

use super::{
    lifetime::device_service,
    local::{self, Locker, on_change_elsewhere},
    settings::device_settings,
};
use crate::{
    browser::{history, page, storage::Database},
    library::{
        LoadError, StorageError,
        backup::LAST_BACKUP,
        format::{self, Local},
        jobs::ErrorLog,
        people::{Household, Person, PersonId, Portrait},
        settings::Settings,
    },
};

#[derive(Clone, Copy, PartialEq)]
pub struct People {
    household: Signal<Household>,
    chosen: Signal<PersonId>,
    met: Signal<Vec<PersonId>>,
}

/// One whose entry cannot be read is there all the same, with no name.
fn stored() -> Household {
    let read = |key: String| {
        let id = key.strip_prefix(Person::KEY)?.parse().ok()?;
        Some(Person { id, ..format::decode(&Locker::DEVICE.get(&key)?).unwrap_or_default() })
    };
    Household::of(Locker::DEVICE.keys(Person::KEY).into_iter().filter_map(read).collect())
}

/// A tab keeps its person through a reload, whoever is chosen in another.
fn chosen_in_this_tab() -> Option<PersonId> {
    format::decode(&history::session()?.get_item(PersonId::KEY).ok()??).ok()
}

fn keep_in_this_tab(id: PersonId) {
    let _ = history::session().map(|session| session.set_item(PersonId::KEY, &format::encode(&id)));
}

pub fn people() -> People {
    device_service(|| {
        let household = stored();
        let chosen = household.or_first(chosen_in_this_tab().or_else(|| local::load().ok()).unwrap_or_default());
        keep_in_this_tab(chosen);
        let met = Signal::new(household.all().iter().map(|person| person.id).collect());
        let people = People { household: Signal::new(household), chosen: Signal::new(chosen), met };
        on_change_elsewhere(Locker::DEVICE, Person::KEY, move |_| people.read_again());
        people
    })
}

impl People {
    /// Reactive. Whose screens are shown.
    pub fn current(self) -> PersonId {
        self.chosen.cloned()
    }

    /// As [`People::current`], but not reactive.
    pub fn chosen(self) -> PersonId {
        *self.chosen.peek()
    }

    /// Reactive. Everyone who has been here since the page was loaded.
    pub fn met(self) -> Vec<PersonId> {
        self.met.cloned()
    }

    /// Reactive.
    pub fn household(self) -> ReadableRef<'static, Signal<Household>> {
        self.household.read_unchecked()
    }

    /// Reactive.
    pub fn living(self) -> Vec<Person> {
        self.household().living().cloned().collect()
    }

    /// Reactive. `None` if they are deleted.
    pub fn get(self, id: PersonId) -> Option<Person> {
        self.household().living().find(|person| person.id == id).cloned()
    }

    /// Reactive.
    pub fn known_as(self, mark: u32) -> Option<Person> {
        self.household().living().find(|person| person.known_as.contains(&mark)).cloned()
    }

    pub fn switch_to(mut self, id: PersonId) {
        let id = self.household.peek().or_first(id);
        keep_in_this_tab(id);
        local::save(&id);
        if self.chosen() != id {
            self.chosen.set(id);
        }
    }

    fn read_again(mut self) {
        let household = stored();
        let new =
            Vec::from_iter(household.all().iter().map(|person| person.id).filter(|id| !self.met.peek().contains(id)));
        self.met.extend(new);
        let chosen = self.chosen();
        let is_gone = household.or_first(chosen) != chosen;
        self.household.set(household);
        if is_gone {
            self.switch_to(chosen);
        }
    }

    /// The first person is stored before any other, and whoever is stored has a mark.
    pub(super) fn store(self, changed: &[Person]) -> Result<(), StorageError> {
        let unstored =
            stored().all().iter().filter(|own| Locker::DEVICE.get(&own.key()).is_none()).cloned().collect::<Vec<_>>();
        let outcome = unstored.iter().chain(changed).try_for_each(|person| {
            let mut person = person.clone();
            person.known_as.extend(person.known_as.is_empty().then(|| page::rng().u32(..)));
            match Locker::DEVICE.get(&person.key()).map(|text| format::decode::<Person>(&text)) {
                Some(Err(LoadError::Newer)) => Err(StorageError::Newer),
                _ if Locker::DEVICE.set(&person.key(), &format::encode(&person)) => Ok(()),
                _ => Err(StorageError::Full),
            }
        });
        self.read_again();
        outcome
    }

    fn change(self, id: PersonId, change: impl FnOnce(&mut Person)) -> Result<(), StorageError> {
        let Some(mut person) = stored().all().iter().find(|person| person.id == id).cloned() else { return Ok(()) };
        change(&mut person);
        self.store(&[person])
    }

    /// `name` is from [`Household::name_for`].
    pub fn add(self, id: PersonId, name: String, face: Portrait) -> Result<(), StorageError> {
        self.store(&[Person { id, name, face, added: page::now(), changed: page::now(), ..Person::default() }])
    }

    pub fn rename(self, id: PersonId, name: String, face: Portrait) -> Result<(), StorageError> {
        self.change(id, |person| (person.name, person.face, person.changed) = (name, face, page::now()))
    }

    /// All that they have stays as it is, until they are [erased](People::erase).
    pub(super) fn set_deleted(self, id: PersonId, is_deleted: bool) -> Result<(), StorageError> {
        self.change(id, |person| person.deleted = is_deleted.then(page::now))
    }

    /// Their entry goes last, so that what a kill leaves can be erased again.
    pub(super) async fn erase(self, person: &Person) -> Result<(), StorageError> {
        Database::erase(&person.id.database()).await?;
        let (locker, is_first) = (Locker(person.id), person.id == PersonId::FIRST);
        // The first person's keys lie among the device's.
        let shared = [Person::KEY, PersonId::KEY, ErrorLog::KEY, Settings::KEY, LAST_BACKUP];
        for key in locker.keys("sjakk.").iter().filter(|key| !is_first || !shared.iter().any(|it| key.starts_with(it)))
        {
            locker.remove(key);
        }
        if is_first {
            device_settings().change(|settings| *settings = Settings::default().with_device(settings));
        }
        Locker::DEVICE.remove(&person.key());
        self.read_again();
        Ok(())
    }
}
