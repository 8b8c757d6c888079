//! Taps, drags and keys on the board, turned into moves.
//!
//! A drag moves one element directly and renders nothing, so it costs the same on any screen.

use std::rc::Rc;

use dioxus::prelude::*;
use gloo_events::EventListener;
use shakmaty::{Color, Move, Position, Role, Square};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, HtmlElement};

use super::{
    Shown,
    geometry::{cell, square_at},
    piece_class,
};
use crate::{
    browser::page,
    play::{Attempt, Reach},
    ui::hooks::{listen, mounted_element},
};

/// What the board's owner allows just now.
#[derive(Clone)]
pub struct Offer {
    pub shown: Shown,
    pub orientation: Color,
    pub mover: Option<Color>,
    pub on_move: EventHandler<Move>,
    pub on_premove: Option<EventHandler<Option<Attempt>>>,
}

/// A pointer that is down on the board.
struct Press {
    pointer: i32,
    square: Square,
    start: (i32, i32),
    bounds: DomRect,
    purpose: Purpose,
    /// The element that follows the pointer, and the man that it stands in for.
    lifted: Option<(HtmlElement, web_sys::Element)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Select,
    /// The piece was selected already, so a tap lets it go.
    Deselect,
    /// The dialog opens on the click, which would otherwise land on one of its buttons.
    Promote(Square),
}

#[derive(Default)]
struct Grip {
    element: Option<web_sys::Element>,
    listeners: Vec<Rc<EventListener>>,
    press: Option<Press>,
    /// Tells the click that ends a press from one made by a key or a screen reader.
    click_is_spent: bool,
    promotion_on_click: Option<Attempt>,
    dropped_on: Option<Square>,
}

#[derive(Clone, Copy)]
pub struct Hand {
    offer: CopyValue<Offer>,
    grip: CopyValue<Grip>,
    selected: Signal<Option<Square>>,
    cursor: Signal<Square>,
    promoting: Signal<Option<(Attempt, Shown)>>,
    /// A move that is drawn but not yet reported, and the position that it was made in.
    ahead: Signal<Option<(Move, Shown)>>,
}

/// A finger moves a little in any tap.
const DRAG_THRESHOLD_PX: i32 = 5;

pub fn use_hand(offer: Offer) -> Hand {
    let mut hand = use_hook(|| Hand {
        offer: CopyValue::new(offer.clone()),
        grip: CopyValue::new(Grip::default()),
        selected: Signal::new(None),
        cursor: Signal::new(offer.orientation.fold_wb(Square::E2, Square::E7)),
        promoting: Signal::new(None),
        ahead: Signal::new(None),
    });
    // A promotion belongs to the position that it was begun in.
    if hand.promoting.peek().as_ref().is_some_and(|(_, begun_in)| *begun_in != offer.shown || offer.mover.is_none()) {
        hand.promoting.set(None);
    }
    hand.offer.set(offer);
    if hand.selected.peek().is_some_and(|square| !hand.can_touch(square)) {
        hand.selected.set(None);
    }
    hand
}

impl Hand {
    pub fn selected(self) -> Option<Square> {
        self.selected.cloned()
    }

    pub fn cursor(self) -> Square {
        self.cursor.cloned()
    }

    /// The board as it is drawn while a move waits to be reported.
    pub fn ahead(self) -> Option<Shown> {
        let (made, before) = self.ahead.cloned()?;
        Some(Shown { position: before.position.play(made).ok()?, last_move: Some(made) })
    }

    pub fn promoting(self) -> Option<Color> {
        self.promoting.read().as_ref().and(self.offer.read().mover)
    }

    /// A piece that was dropped on its square must not slide there too.
    pub fn was_dropped(mut self) -> bool {
        let arrived = self.offer.read().shown.last_move.map(|played| crate::chess::squares_of(played).1);
        let mut grip = self.grip.write();
        grip.dropped_on = grip.dropped_on.filter(|&square| Some(square) == arrived);
        grip.dropped_on.is_some()
    }

    pub fn attach(mut self, event: &MountedEvent) {
        let Some(element) = mounted_element(event) else { return };
        let handler = Callback::new(move |event| self.handle(&event));
        let names = ["pointerdown", "pointermove", "pointerup", "pointercancel", "click", "keydown"];
        let mut grip = self.grip.write();
        grip.listeners = names.map(|name| listen(&element, name, handler)).to_vec();
        grip.element = Some(element);
    }

    pub fn promote(mut self, role: Option<Role>) {
        if let (Some((attempt, _)), Some(_)) = (self.promoting.take(), role) {
            self.report(Attempt { promotion: role, ..attempt });
        }
    }

    fn handle(self, event: &web_sys::Event) {
        let kind = event.type_();
        if kind != "pointermove" {
            self.catch_up();
        }
        match kind.as_str() {
            "pointerdown" => self.press(event.unchecked_ref()),
            "pointermove" => self.drag(event.unchecked_ref()),
            "pointerup" => self.release(event.unchecked_ref(), true),
            "pointercancel" => self.release(event.unchecked_ref(), false),
            "click" => self.click(event.unchecked_ref()),
            _ => self.key(event.unchecked_ref()),
        };
    }

    fn can_touch(self, square: Square) -> bool {
        let offer = self.offer.read();
        offer.mover.is_some() && offer.shown.position.board().color_at(square) == offer.mover
    }

    /// The move from the selected piece to `to`, if it can go there.
    fn attempt_to(self, to: Square) -> Option<Attempt> {
        let from = (*self.selected.peek())?;
        Reach::of(&self.offer.read().shown.position, from).contains(to).then_some(Attempt { from, to, promotion: None })
    }

    fn needs_promotion(self, attempt: Attempt) -> bool {
        attempt.needs_promotion(&self.offer.read().shown.position)
    }

    fn make(mut self, attempt: Attempt) {
        self.selected.set(None);
        if self.needs_promotion(attempt) {
            let shown = self.offer.read().shown.clone();
            self.promoting.set(Some((attempt, shown)));
        } else {
            self.report(attempt);
        }
    }

    /// The piece sets off in this frame. The rest of the screen, and the saving, follow after the paint or
    /// when the finger lifts, whichever is first.
    fn make_while_pressed(mut self, attempt: Attempt) {
        let shown = self.offer.read().shown.clone();
        let Some(legal) = attempt.to_move(&shown.position) else { return self.make(attempt) };
        self.selected.set(None);
        self.ahead.set(Some((legal, shown)));
        spawn(async move {
            page::after_paint().await;
            self.catch_up();
        });
    }

    fn catch_up(mut self) {
        if self.ahead.peek().is_none() {
            return;
        }
        let offer = self.offer.cloned();
        if let Some((made, _)) = self.ahead.take().filter(|(_, before)| *before == offer.shown && offer.mover.is_some())
        {
            offer.on_move.call(made);
        }
    }

    fn report(self, attempt: Attempt) {
        let offer = self.offer.cloned();
        match (attempt.to_move(&offer.shown.position), offer.on_premove) {
            (Some(legal), _) => offer.on_move.call(legal),
            (None, Some(on_premove)) => on_premove.call(Some(attempt)),
            (None, None) => {}
        }
    }

    /// Picks up the piece on `square`, or else nothing. Either way a premove is given up.
    fn select(mut self, square: Option<Square>) {
        let square = square.filter(|&square| self.can_touch(square));
        self.selected.set(square);
        let on_premove = self.offer.read().on_premove;
        if let Some(on_premove) = on_premove {
            on_premove.call(None);
        }
    }

    fn square_under(self, event: &web_sys::PointerEvent, bounds: &DomRect) -> Option<Square> {
        let eighths = |at: i32, start: f64| ((f64::from(at) - start) * 8.0 / bounds.width()).floor() as i32;
        let (column, row) = (eighths(event.client_x(), bounds.x()), eighths(event.client_y(), bounds.y()));
        square_at(column, row, self.offer.read().orientation)
    }

    fn press(mut self, event: &web_sys::PointerEvent) -> Option<()> {
        let element = self.grip.read().element.clone().filter(|_| event.is_primary())?;
        // The square takes no focus from a pointer, so the arrow keys go on stepping through the game.
        event.prevent_default();
        self.grip.write().click_is_spent = true;
        self.grip.write().promotion_on_click = None;
        let bounds = element.get_bounding_client_rect();
        let square = self.square_under(event, &bounds).filter(|_| event.button() == 0);
        let purpose = match square.and_then(|square| self.attempt_to(square)) {
            Some(attempt) if self.needs_promotion(attempt) => Purpose::Promote(attempt.from),
            Some(attempt) => {
                self.make_while_pressed(attempt);
                return None;
            }
            None => {
                let was_selected = *self.selected.peek() == square;
                self.select(square);
                (*self.selected.peek())?;
                if was_selected { Purpose::Deselect } else { Purpose::Select }
            }
        };
        let _ = element.set_pointer_capture(event.pointer_id());
        let start = (event.client_x(), event.client_y());
        let press = Press { pointer: event.pointer_id(), square: square?, start, bounds, purpose, lifted: None };
        self.grip.write().press = Some(press);
        Some(())
    }

    fn drag(mut self, event: &web_sys::PointerEvent) -> Option<()> {
        let Grip { element, press, .. } = &mut *self.grip.write();
        let press = press.as_mut().filter(|press| press.pointer == event.pointer_id())?;
        let (x, y) = (event.client_x(), event.client_y());
        let has_moved = (x - press.start.0).abs().max((y - press.start.1).abs()) > DRAG_THRESHOLD_PX;
        if press.lifted.is_none() && has_moved && !matches!(press.purpose, Purpose::Promote(_)) {
            let part = |selector: &str| element.as_ref()?.query_selector(selector).ok()?;
            let (lifted, man) = (part(".lifted")?, part(&format!("[data-on={}]", press.square))?);
            let piece = self.offer.read().shown.position.board().piece_at(press.square)?;
            lifted.set_class_name(&format!("lifted {}", piece_class(piece)));
            let _ = man.set_attribute("data-lifted", "");
            press.lifted = Some((lifted.unchecked_into(), man));
        }
        let (x, y) = (x - press.bounds.x() as i32, y - press.bounds.y() as i32);
        press.lifted.as_ref()?.0.style().set_property("transform", &format!("translate({x}px,{y}px)")).ok()
    }

    fn release(mut self, event: &web_sys::PointerEvent, is_drop: bool) -> Option<()> {
        let press = self.grip.write().press.take_if(|press| press.pointer == event.pointer_id())?;
        if let Some((lifted, man)) = &press.lifted {
            lifted.set_class_name("lifted");
            let _ = man.remove_attribute("data-lifted");
        }
        let square = self.square_under(event, &press.bounds).filter(|_| is_drop);
        match (press.purpose, square) {
            (Purpose::Promote(from), _) => {
                let attempt = Attempt { from, to: press.square, promotion: None };
                self.grip.write().promotion_on_click = (square == Some(press.square)).then_some(attempt);
            }
            (Purpose::Select, Some(square)) if square == press.square => {}
            (_, Some(square)) if square != press.square => match self.attempt_to(square) {
                Some(attempt) => {
                    self.grip.write().dropped_on = Some(square);
                    self.make(attempt);
                }
                None => self.selected.set(None),
            },
            _ => self.selected.set(None),
        }
        Some(())
    }

    fn click(mut self, event: &web_sys::MouseEvent) -> Option<()> {
        let promotion = self.grip.write().promotion_on_click.take();
        if std::mem::take(&mut self.grip.write().click_is_spent) && event.detail() > 0 {
            return promotion.map(|attempt| self.make(attempt));
        }
        let square = square_of(event)?;
        self.cursor.set(square);
        let was_selected = *self.selected.peek() == Some(square);
        match self.attempt_to(square) {
            Some(attempt) => self.make(attempt),
            None => self.select((!was_selected).then_some(square)),
        }
        Some(())
    }

    fn key(mut self, event: &web_sys::KeyboardEvent) -> Option<()> {
        let (right, down) = match event.key().as_str() {
            "Escape" => {
                self.select(None);
                return None;
            }
            "ArrowLeft" => (-1, 0),
            "ArrowRight" => (1, 0),
            "ArrowUp" => (0, -1),
            "ArrowDown" => (0, 1),
            _ => return None,
        };
        event.prevent_default();
        let orientation = self.offer.read().orientation;
        let (column, row) = cell(square_of(event)?, orientation);
        let next = square_at(column + right, row + down, orientation)?;
        self.cursor.set(next);
        page::focus(&format!("[data-square={next}]"));
        Some(())
    }
}

fn square_of(event: &web_sys::Event) -> Option<Square> {
    event.target()?.dyn_ref::<web_sys::Element>()?.get_attribute("data-square")?.parse().ok()
}
