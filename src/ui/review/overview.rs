//! The review's main view: first the summary, then the board, move by move.

use std::rc::Rc;

use dioxus::prelude::*;
use serde::{Deserialize, Serialize};
use shakmaty::{Color, Move, Position};

use super::{
    curve::curve,
    explanation::{error_shapes, plies_shown},
    running::Running,
    summary::{SummaryExtras, summary},
    task::TryOnce,
    verdict::{CardExtras, verdict},
    walk::{Walk, WalkView},
    why::WhyView,
    wording::{mark_name, mark_tone},
};
use crate::{
    browser::page,
    chess::tree::NodeId,
    library::{GameRecord, Summary, analysis},
    link::BoardLink,
    review::{Judgement, Moment, Review, why::Why},
    services::{library::library, trash::trash},
    ui::{
        Route,
        board::{Board, Shown},
        ladder::PlayOn,
        library::ExportDialog,
        navigation::use_remembered,
        widgets::{
            Action, BoardLayout, IconButton, MoveList, MoveMark, Notice, Stepper, Tone, delete_with_undo,
            evaluation_bar, icons, toast, use_shortcuts,
        },
        words::naming,
    },
};

const NEXT_MARK: &str = "m4 6 6 6-6 6m7-12 6 6-6 6M21 5v9m0 4v.1";

/// A side trip from the game, at a marked move.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Detour {
    Why,
    Try,
}

fn move_mark(judged: Judgement) -> Option<MoveMark> {
    let (mark, provisional) = (judged.mark?, judged.is_provisional());
    let label = if provisional { t!("review-mark-provisional", mark = mark_name(mark)) } else { mark_name(mark) };
    Some(MoveMark { name: mark.name(), glyph: mark.glyph(), label, tone: mark_tone(mark), provisional })
}

/// By the number of moves played.
async fn main_line_comments(record: Rc<GameRecord>) -> Vec<String> {
    let tree = analysis::tree(&record, library().analysis(record.id).await.ok().as_ref());
    tree.line(NodeId::ROOT).into_iter().map(|node| tree[node].annotation.comment.clone()).collect()
}

/// The right arrow steps into the game, as it does once the moves are shown.
#[component]
fn SeeMoves(is_primary: bool, on_pick: EventHandler) -> Element {
    use_shortcuts(move |key| (key == "ArrowRight").then(|| on_pick.call(())).is_some());
    rsx! {
        button { class: "button", class: if is_primary { "primary" }, onclick: move |_| on_pick.call(()), {t!("review-see-moves")} }
    }
}

#[component]
pub fn Overview(record: Rc<GameRecord>, review: Rc<Review>, #[props(!optional)] opened_at: Option<usize>) -> Element {
    let (id, own_side) = (record.id, record.sheet.own_side);
    let mut is_flipped = use_remembered("flipped", || false);
    let orientation = move || own_side.unwrap_or(Color::White) ^ is_flipped();
    let mut position = use_remembered("ply", || opened_at.map_or(0, |ply| ply.saturating_add(1)));
    let mut in_summary = use_remembered("summary", || opened_at.is_none());
    let mut is_exporting = use_signal(|| false);
    let mut is_playing_on = use_signal(|| false);
    let mut detour = use_remembered("detour", || None::<(Detour, usize)>);
    let mut walk = use_remembered("walk", || None::<Walk>);
    let mut answered = use_remembered("answered", Vec::<usize>::new);
    let is_cut_short = use_hook(|| record.is_cut_short());
    let ending = use_hook(|| record.ending());
    // A game that is nobody's own is told from the loser's side first.
    let mut is_told_for_white = use_remembered("told", || ending.is_none_or(|it| it.winner != Some(Color::White)));
    // A running review must not change the lines under someone who is reading them.
    let mut held = use_hook(|| CopyValue::new((None, None::<Rc<Moment>>)));
    if held.peek().0 != detour() {
        held.set((detour(), detour().and_then(|(_, ply)| review.error(ply)).map(Rc::new)));
    }
    let mut show_summary = move |wanted| {
        in_summary.set(wanted);
        // The button that was pressed is about to go, and would take the focus with it.
        page::focus("h1");
    };
    let pick = use_callback(move |picked: usize| {
        position.set(picked);
        if in_summary() {
            show_summary(false);
        }
    });
    // A new card is read from its top.
    use_effect(move || {
        let _ = (position(), in_summary());
        // Scrolling needs the page laid out, which is done once if it waits for the frame.
        spawn(async {
            page::next_frame().await;
            for scrolled in [".at-panel > .scrolled", ".verdict .scrolled"].into_iter().filter_map(page::find) {
                scrolled.set_scroll_top(0);
            }
        });
    });
    let on_why = use_callback(move |ply| detour.set(Some((Detour::Why, ply))));
    let on_try = use_callback(move |ply| detour.set(Some((Detour::Try, ply))));
    let whole = record.clone();
    let explore_from =
        use_callback(move |(ply, moves): (usize, Vec<Move>)| match whole.sheet.game.up_to(ply).after(&moves) {
            Ok(line) => BoardLink::of_stored(id, Some(&line), Some(orientation())).route().go(),
            Err(_) => toast(t!("board-full")),
        });
    let clocks = use_hook(|| Rc::new(record.clock_seconds()));
    let annotated = record.clone();
    let comments = use_resource(move || main_line_comments(annotated.clone()));
    let on_side = use_callback(move |side: Color| is_told_for_white.set(side.is_white()));
    let side = own_side.unwrap_or(Color::from_white(is_told_for_white()));
    let story = (in_summary() && walk.read().is_none()).then(|| review.story(side, ending)).flatten();
    let moments = story.as_ref().map(|story| story.moments.clone()).unwrap_or_default();
    let headline = moments.first().copied();
    let on_walk = use_callback(move |place| walk.set(Some(Walk::at(moments.clone(), place))));
    let naming = naming(&record.sheet, own_side);
    if let Some(now) = walk() {
        let on_answer = move |ply| {
            answered.push(ply);
            walk.set(walk().map(|it| Walk { is_answered: true, ..it }));
        };
        let (on_next, on_close) = (move |()| walk.set(walk().and_then(Walk::onward)), move |()| walk.set(None));
        return rsx! { WalkView { id, review, walk: now, naming, on_answer, on_next, on_close } };
    }
    let on_close = move |()| detour.set(None);
    match held.cloned() {
        (Some((Detour::Why, ply)), Some(moment)) => {
            let on_explore = move |moves| explore_from((ply, moves));
            return rsx! { WhyView { moment, orientation: orientation(), naming, on_explore, on_close } };
        }
        (Some((Detour::Try, _)), Some(moment)) => return rsx! { TryOnce { moment, on_close } },
        _ => {}
    }

    let (game, at, is_summary) = (review.game(), position().min(review.game().plies()), in_summary());
    let marks: Vec<_> = (0..game.plies()).map(|ply| review.judgement(ply).and_then(move_mark)).collect();
    let is_own = |ply| own_side.is_none_or(|side| side == game.position_at(ply).turn());
    let next_mark = (at..game.plies()).find(|&ply| is_own(ply) && review.is_worth_a_stop(ply));
    let clock_seconds = at.checked_sub(1).and_then(|ply| *clocks.get(ply)?);
    let comment = comments.read().as_ref().and_then(|all| all.get(at).cloned()).unwrap_or_default();
    let error = at.checked_sub(1).filter(|_| !is_summary).and_then(|ply| review.error(ply)).map(|moment| {
        let why = Why::of(&moment);
        (moment, why)
    });
    let on_board = match &error {
        Some((_, why)) => at - 1 + plies_shown(why),
        None if is_summary => {
            headline.filter(|_| ending.is_none_or(|it| it.winner != Some(side))).unwrap_or(game.plies())
        }
        None => at,
    };
    let explore = move |tried: Option<Move>| explore_from((on_board, Vec::from_iter(tried)));
    let was_own_error = at.checked_sub(1).is_some_and(|ply| marks[ply].is_some() && is_own(ply));
    let next = game.move_into(at + 1).filter(|_| on_board == at);
    let on_move = move |tried: Move| if next == Some(tried) { pick.call(at + 1) } else { explore(Some(tried)) };
    let class = if is_summary { "review in-summary" } else { "review" };
    let reviewed = record.clone();
    let delete = move |()| {
        delete_with_undo(t!("review-deleted"), trash().delete_review(Summary::of(&reviewed)));
        Route::Games.replace();
    };
    rsx! {
        BoardLayout {
            title: t!("review-title"),
            back: Route::Games,
            class,
            menu: rsx! {
                if is_summary {
                    IconButton { icon: icons::SHARE, label: t!("export-title"), onclick: move |()| is_exporting.set(true) }
                    IconButton { icon: icons::TRASH, label: t!("review-delete"), onclick: delete }
                } else {
                    IconButton { icon: icons::PLAY, label: t!("play-on"), onclick: move |()| is_playing_on.set(true) }
                    IconButton { icon: icons::FLIP, label: t!("review-flip"), onclick: move |()| is_flipped.toggle() }
                }
            },
            top: (!is_summary).then(|| evaluation_bar(review.chance(at), orientation())),
            board: rsx! {
                Board {
                    shown: Shown::of(game, on_board),
                    orientation: if is_summary { side } else { orientation() },
                    mover: game.position_at(on_board).turn(),
                    shapes: error.as_ref().map(|(moment, why)| error_shapes(moment, why)).unwrap_or_default(),
                    on_move,
                }
            },
            bottom: (!is_summary).then(|| curve(&review, Some(at), pick)),
            panel: rsx! {
                if is_summary {
                    Running { id, review: review.clone() }
                    if is_cut_short {
                        Notice { tone: Tone::Warn, {t!("review-cut-short")} }
                    }
                    {summary(&record, ending, &review, SummaryExtras { story: story.as_ref(), answered: &answered.read(), on_side, on_pick: pick, on_walk })}
                } else {
                    {verdict(&review, at, CardExtras { error: error.as_ref(), naming: &naming, clock_seconds, comment: &comment, on_why, on_try })}
                    Running { id, review: review.clone() }
                }
            },
            moves: rsx! {
                MoveList { game: game.clone(), current: at, marks, on_pick: pick }
            },
            actions: rsx! {
                if is_summary {
                    SeeMoves { is_primary: headline.is_none(), on_pick: move |()| pick.call(at.max(1)) }
                    if headline.is_some() {
                        button { class: "button primary", onclick: move |_| on_walk.call(0), {t!("walk-start")} }
                    }
                } else {
                    Action { icon: icons::LIST, label: t!("review-summary"), onclick: move |()| show_summary(true) }
                    Action { icon: icons::SEARCH, label: t!("explore-title"), onclick: move |()| explore(None) }
                    Stepper { current: at, last: game.plies(), on_pick: pick }
                    Action {
                        icon: NEXT_MARK,
                        label: t!("review-next-mark"),
                        disabled: next_mark.is_none(),
                        onclick: move |()| pick.call(next_mark.map_or(at, |ply| ply + 1)),
                    }
                }
            },
            if is_exporting() {
                ExportDialog { id, with_review: true, on_close: move |()| is_exporting.set(false) }
            }
            if is_playing_on() {
                PlayOn {
                    game: game.up_to(at),
                    takes_back: was_own_error,
                    own_side,
                    opponent: record.sheet.machine(),
                    on_close: move |()| is_playing_on.set(false),
                }
            }
        }
    }
}
