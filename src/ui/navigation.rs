//! Moving between screens. A plain `a { href: route.href() }` works too.

use super::{Route, hooks::use_listener};
use crate::browser::{address, page};
use dioxus::prelude::*;

static ROUTE: GlobalSignal<Route> = Signal::global(|| Route::parse(&address::arrive()));

impl Route {
    pub fn current() -> Route {
        ROUTE.cloned()
    }

    pub fn go(&self) {
        address::push(&self.href());
    }

    /// Goes there without leaving the present screen in the history.
    pub fn replace(self) {
        address::replace(&self.href());
        *ROUTE.write() = self;
    }

    /// Goes to the screen before, or here if the app was opened on the present one.
    pub fn go_back_or(self) {
        if !address::back() {
            self.replace();
        }
    }
}

pub(super) fn use_route() -> Route {
    use_listener(page::window, "hashchange", |_| *ROUTE.write() = Route::parse(&address::arrive()));
    Route::current()
}
