//! A small widget's event handler.

use std::{cell::RefCell, rc::Rc};

use dioxus::core::{Runtime, current_scope_id};

use crate::ui::prelude::*;

/// Like an `EventHandler`, but a fraction of the code at each of the many places that make one.
/// In return, the widget is drawn again whenever its parent is.
#[derive(Clone)]
pub struct Handler<T = ()> {
    /// What the handler spawns belongs to the component that wrote it, and outlives the widget.
    author: ScopeId,
    handle: Rc<RefCell<dyn FnMut(T)>>,
}

impl<T> Handler<T> {
    pub fn call(&self, value: T) {
        Runtime::current().in_scope(self.author, || self.handle.borrow_mut()(value));
    }
}

impl<T, F: FnMut(T) + 'static> From<F> for Handler<T> {
    fn from(handle: F) -> Handler<T> {
        Handler { author: current_scope_id(), handle: Rc::new(RefCell::new(handle)) }
    }
}

impl<T> PartialEq for Handler<T> {
    fn eq(&self, other: &Handler<T>) -> bool {
        Rc::ptr_eq(&self.handle, &other.handle)
    }
}
