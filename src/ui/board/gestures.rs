//! Taps, drags and keys on the board, turned into moves.
//!
//! A drag moves one element directly and renders nothing, so it costs the same on any screen.

use std::rc::Rc;

use dioxus::prelude::*;
use gloo_events::EventListener;
use shakmaty::{Color, File, Move, Position, Role, Square};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, HtmlElement};

use super::{
    Shown,
    geometry::{square_of, square_under, walk},
};
use crate::{
    browser::{page, taps::DOUBLE_TAP_MS},
    play::{Dests, MoveAttempt, Obstacle},
    ui::{
        hooks::{listen, mounted_element},
        words::piece_class,
    },
};

/// What the board's owner allows just now.
#[derive(Clone)]
pub struct Playable {
    pub shown: Shown,
    pub orientation: Color,
    pub mover: Option<Color>,
    pub on_move: EventHandler<Move>,
    pub on_premove: Option<EventHandler<Option<MoveAttempt>>>,
}

/// A pointer that is down on the board.
struct Press {
    pointer: i32,
    square: Square,
    start: (i32, i32),
    bounds: DomRect,
    intent: Intent,
    /// The element that follows the pointer, and the man that it stands in for.
    lifted: Option<(HtmlElement, web_sys::Element)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Intent {
    Select,
    /// The piece was selected already, so a tap lets it go.
    Deselect,
    /// The dialog opens on the click, which would otherwise land on one of its buttons.
    Promote(Square),
}

#[derive(Default)]
struct Pointer {
    element: Option<web_sys::Element>,
    listeners: Vec<Rc<EventListener>>,
    press: Option<Press>,
    /// Tells the click that ends a press from one made by a key or a screen reader.
    click_is_spent: bool,
    promotion_on_click: Option<MoveAttempt>,
    dropped_on: Option<Square>,
    /// The square of the latest touch, unless it made a move.
    touched: Option<Square>,
    lifted_at: f64,
}

#[derive(Clone, Copy)]
pub struct Gestures {
    playable: CopyValue<Playable>,
    pointer: CopyValue<Pointer>,
    selected: Signal<Option<Square>>,
    /// The man that the last touch could not move, and why.
    obstacle: Signal<Option<(Square, Obstacle)>>,
    cursor: Signal<Square>,
    promoting: Signal<Option<(MoveAttempt, Shown)>>,
    /// A move that is drawn but not yet reported, and the position that it was made in.
    ahead: Signal<Option<(Move, Shown)>>,
}

/// A finger moves a little in any tap.
const DRAG_THRESHOLD_PX: i32 = 5;

pub fn use_gestures(playable: Playable) -> Gestures {
    let mut gestures = use_hook(|| Gestures {
        playable: CopyValue::new(playable.clone()),
        pointer: CopyValue::new(Pointer::default()),
        selected: Signal::new(None),
        obstacle: Signal::new(None),
        cursor: Signal::new(playable.orientation.fold_wb(Square::E2, Square::E7)),
        promoting: Signal::new(None),
        ahead: Signal::new(None),
    });
    let promoting = gestures.promoting.peek().clone();
    if let Some((attempt, _)) =
        promoting.filter(|(_, begun_in)| *begun_in != playable.shown || playable.mover.is_none())
    {
        // A promotion belongs to the position that it was begun in, unless it was a premove whose turn has come.
        let is_legal =
            MoveAttempt { promotion: Some(Role::Queen), ..attempt }.to_move(&playable.shown.position).is_some();
        let carries_on = is_legal && playable.mover == Some(playable.shown.position.turn());
        gestures.promoting.set(carries_on.then(|| (attempt, playable.shown.clone())));
    }
    if gestures.obstacle.peek().is_some()
        && (gestures.playable.peek().shown != playable.shown || playable.mover.is_none())
    {
        gestures.obstacle.set(None);
    }
    gestures.playable.set(playable);
    if gestures.selected.peek().is_some_and(|square| !gestures.can_touch(square)) {
        gestures.selected.set(None);
    }
    gestures
}

impl Gestures {
    pub fn selected(self) -> Option<Square> {
        self.selected.cloned()
    }

    pub fn obstacle(self) -> Option<(Square, Obstacle)> {
        self.obstacle.cloned()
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
        self.promoting.read().as_ref().and(self.playable.read().mover)
    }

    /// A piece that was dropped on its square must not slide there too.
    pub fn was_dropped(mut self) -> bool {
        let arrived = self.playable.read().shown.last_move.map(|played| crate::chess::squares_of(played).1);
        let mut pointer = self.pointer.write();
        pointer.dropped_on = pointer.dropped_on.filter(|&square| Some(square) == arrived);
        pointer.dropped_on.is_some()
    }

    pub fn attach(mut self, event: &MountedEvent) {
        let Some(element) = mounted_element(event) else { return };
        let handler = Callback::new(move |event| self.handle(&event));
        let names = ["pointerdown", "pointermove", "pointerup", "pointercancel", "touchstart", "click", "keydown"];
        let mut pointer = self.pointer.write();
        pointer.listeners = names.map(|name| listen(&element, name, handler)).to_vec();
        pointer.element = Some(element);
    }

    pub fn promote(mut self, role: Option<Role>) {
        if let (Some((attempt, _)), Some(_)) = (self.promoting.take(), role) {
            self.report(MoveAttempt { promotion: role, ..attempt });
        }
    }

    fn handle(self, event: &web_sys::Event) {
        let kind = event.type_();
        if kind != "pointermove" && kind != "touchstart" {
            self.catch_up();
        }
        match kind.as_str() {
            "pointerdown" => self.press(event.unchecked_ref()),
            "pointermove" => self.drag(event.unchecked_ref()),
            "pointerup" => self.release(event.unchecked_ref(), true),
            "pointercancel" => self.release(event.unchecked_ref(), false),
            "touchstart" => self.hold_edge(event),
            "click" => self.click(event.unchecked_ref()),
            _ => self.key(event.unchecked_ref()),
        };
    }

    fn can_touch(self, square: Square) -> bool {
        let playable = self.playable.read();
        playable.mover.is_some() && playable.shown.position.board().color_at(square) == playable.mover
    }

    /// The move from the selected piece to `to`, if it can go there.
    fn attempt_to(self, to: Square) -> Option<MoveAttempt> {
        let from = (*self.selected.peek())?;
        Dests::of(&self.playable.read().shown.position, from).contains(to).then_some(MoveAttempt {
            from,
            to,
            promotion: None,
        })
    }

    fn needs_promotion(self, attempt: MoveAttempt) -> bool {
        attempt.needs_promotion(&self.playable.read().shown.position)
    }

    fn make(mut self, attempt: MoveAttempt) {
        self.selected.set(None);
        if self.needs_promotion(attempt) {
            let shown = self.playable.read().shown.clone();
            self.promoting.set(Some((attempt, shown)));
        } else {
            self.report(attempt);
        }
    }

    /// The piece sets off in this frame. The rest of the screen, and the saving, follow after the paint or
    /// when the finger lifts, whichever is first.
    fn make_while_pressed(mut self, attempt: MoveAttempt) {
        let shown = self.playable.read().shown.clone();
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
        let playable = self.playable.cloned();
        if let Some((made, _)) =
            self.ahead.take().filter(|(_, before)| *before == playable.shown && playable.mover.is_some())
        {
            playable.on_move.call(made);
        }
    }

    fn report(self, attempt: MoveAttempt) {
        let playable = self.playable.cloned();
        match (attempt.to_move(&playable.shown.position), playable.on_premove) {
            (Some(legal), _) => playable.on_move.call(legal),
            (None, Some(on_premove)) => on_premove.call(Some(attempt)),
            (None, None) => {}
        }
    }

    /// Says why the man on `square` cannot move, or else why the selected one cannot go there.
    fn explain(mut self, square: Option<Square>) {
        let position = &self.playable.read().shown.position;
        let met = square.and_then(|square| match *self.selected.peek() {
            _ if self.can_touch(square) => Some((square, Obstacle::to_any_move(position, square)?)),
            selected => Some((selected?, Obstacle::to_move(position, selected?, square)?)),
        });
        if *self.obstacle.peek() != met {
            self.obstacle.set(met);
        }
    }

    /// Picks up the piece on `square`, or else nothing. Either way a premove is given up.
    fn select(mut self, square: Option<Square>) {
        self.explain(square);
        let square = square.filter(|&square| self.can_touch(square));
        self.selected.set(square);
        let on_premove = self.playable.read().on_premove;
        if let Some(on_premove) = on_premove {
            on_premove.call(None);
        }
    }

    fn square_under(self, event: &web_sys::PointerEvent, bounds: &DomRect) -> Option<Square> {
        square_under(event, bounds, self.playable.read().orientation)
    }

    fn press(mut self, event: &web_sys::PointerEvent) -> Option<()> {
        let element = self.pointer.read().element.clone().filter(|_| event.is_primary())?;
        // The square takes no focus from a pointer, so the arrow keys go on stepping through the game.
        event.prevent_default();
        self.pointer.write().click_is_spent = true;
        self.pointer.write().promotion_on_click = None;
        let bounds = element.get_bounding_client_rect();
        let square = self.square_under(event, &bounds).filter(|_| event.button() == 0);
        let is_repeat = self.is_repeat(event, square);
        let attempt = square.and_then(|square| self.attempt_to(square));
        let is_move = attempt.is_some_and(|attempt| attempt.to_move(&self.playable.read().shown.position).is_some());
        self.pointer.write().touched = square.filter(|_| !is_move);
        let intent = match attempt {
            // The piece stays selected, and may still be dragged.
            None if is_repeat && *self.selected.peek() == square => Intent::Select,
            None if is_repeat => return None,
            Some(attempt) if self.needs_promotion(attempt) => Intent::Promote(attempt.from),
            Some(attempt) => {
                self.make_while_pressed(attempt);
                return None;
            }
            None => {
                let was_selected = *self.selected.peek() == square;
                self.select(square);
                (*self.selected.peek())?;
                if was_selected { Intent::Deselect } else { Intent::Select }
            }
        };
        let _ = element.set_pointer_capture(event.pointer_id());
        let start = (event.client_x(), event.client_y());
        let press = Press { pointer: event.pointer_id(), square: square?, start, bounds, intent, lifted: None };
        self.pointer.write().press = Some(press);
        Some(())
    }

    /// Whether this is the second half of a double tap. A piece that has just moved may be picked up again at
    /// once, since that is how a quick premove begins and it costs nothing.
    fn is_repeat(self, event: &web_sys::PointerEvent, square: Option<Square>) -> bool {
        let pointer = self.pointer.read();
        event.pointer_type() == "touch"
            && event.time_stamp() - pointer.lifted_at < DOUBLE_TAP_MS
            && square.is_some_and(|square| pointer.touched == Some(square))
    }

    /// Keeps an iPhone from taking a drag from the screen's edge as its back swipe. It costs the touch its
    /// click, which only a promotion needs.
    fn hold_edge(self, event: &web_sys::Event) -> Option<()> {
        let pointer = self.pointer.read();
        let press = pointer.press.as_ref().filter(|press| !matches!(press.intent, Intent::Promote(_)))?;
        (matches!(press.square.file(), File::A | File::H) && event.cancelable()).then(|| event.prevent_default())
    }

    fn drag(mut self, event: &web_sys::PointerEvent) -> Option<()> {
        let Pointer { element, press, .. } = &mut *self.pointer.write();
        let press = press.as_mut().filter(|press| press.pointer == event.pointer_id())?;
        let (x, y) = (event.client_x(), event.client_y());
        let has_moved = (x - press.start.0).abs().max((y - press.start.1).abs()) > DRAG_THRESHOLD_PX;
        if press.lifted.is_none() && has_moved && !matches!(press.intent, Intent::Promote(_)) {
            let part = |selector: &str| element.as_ref()?.query_selector(selector).ok()?;
            let (lifted, man) = (part(".lifted")?, part(&format!("[data-on={}]", press.square))?);
            let piece = self.playable.read().shown.position.board().piece_at(press.square)?;
            lifted.set_class_name(&format!("lifted {}", piece_class(piece)));
            let _ = man.set_attribute("data-lifted", "");
            press.lifted = Some((lifted.unchecked_into(), man));
        }
        let (x, y) = (x - press.bounds.x() as i32, y - press.bounds.y() as i32);
        let transform = format!("translate({x}px,{y}px) rotate(var(--turned,0deg))");
        press.lifted.as_ref()?.0.style().set_property("transform", &transform).ok()
    }

    fn release(mut self, event: &web_sys::PointerEvent, is_drop: bool) -> Option<()> {
        self.pointer.write().lifted_at = event.time_stamp();
        let press = self.pointer.write().press.take_if(|press| press.pointer == event.pointer_id())?;
        if let Some((lifted, man)) = &press.lifted {
            lifted.set_class_name("lifted");
            let _ = man.remove_attribute("data-lifted");
        }
        let square = self.square_under(event, &press.bounds).filter(|_| is_drop);
        // A drag is not the first half of a double tap.
        self.pointer.write().touched.take_if(|touched| square != Some(*touched));
        match (press.intent, square) {
            (Intent::Promote(from), _) => {
                let attempt = MoveAttempt { from, to: press.square, promotion: None };
                self.pointer.write().promotion_on_click = (square == Some(press.square)).then_some(attempt);
            }
            (Intent::Select, Some(square)) if square == press.square => {}
            (_, Some(square)) if square != press.square => match self.attempt_to(square) {
                Some(attempt) => {
                    self.pointer.write().dropped_on = Some(square);
                    self.make(attempt);
                }
                None => {
                    self.explain(Some(square).filter(|&square| !self.can_touch(square)));
                    self.selected.set(None);
                }
            },
            _ => self.selected.set(None),
        }
        Some(())
    }

    fn click(mut self, event: &web_sys::MouseEvent) -> Option<()> {
        let promotion = self.pointer.write().promotion_on_click.take();
        if std::mem::take(&mut self.pointer.write().click_is_spent) && event.detail() > 0 {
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
        if event.key() == "Escape" {
            self.select(None);
        }
        let orientation = self.playable.read().orientation;
        walk(event, orientation).map(|next| self.cursor.set(next))
    }
}
