//! Opening what a link to the board names, or saying what is wrong with it.

use dioxus::prelude::*;
use shakmaty::{Color, Position};

use super::{cursor::Cursor, view::AnalysisView};
use crate::{
    chess::{
        Game,
        tree::{NodeId, Tree, TreePath},
    },
    library::{LoadError, chapter::Chapter},
    link::{BoardLink, BoardLinkError, Subject},
    services::{
        analysis::{OpenAnalysis, record_of},
        library::library,
    },
    ui::{
        Route,
        library::LoadFailure,
        navigation::{use_layer, use_remembered},
        widgets::DeadEnd,
        words::InWords,
    },
};

#[component]
pub fn AnalysisScreen(query: String) -> Element {
    match BoardLink::parse(&query) {
        Ok(link) => rsx! { Opening { link } },
        Err(error) => refused(error.in_words()),
    }
}

fn refused(text: String) -> Element {
    rsx! {
        DeadEnd { title: t!("board-refused"), text,
            a { class: "button primary", href: Route::Board(String::new()).href(), {t!("board-new")} }
        }
    }
}

#[derive(Clone)]
enum OpenError {
    Load(LoadError),
    Link(BoardLinkError),
    /// The tree has no room for the link's moves.
    Full,
}

impl From<LoadError> for OpenError {
    fn from(error: LoadError) -> OpenError {
        OpenError::Load(error)
    }
}

/// The analysis, and the path to the end of the link's moves.
async fn open(subject: Subject) -> Result<(OpenAnalysis, TreePath), OpenError> {
    let (analysis, line) = match subject {
        Subject::Sent { game, tags } => {
            (OpenAnalysis::open(record_of(&game, tags.as_ref()).ok_or(LoadError::Unknown)?, false).await?, game)
        }
        Subject::Stored { id, moves } => {
            let record = library().game(id).await?;
            let line = BoardLink::line(record.sheet.game.start().clone(), moves.iter().map(String::as_str))
                .map_err(OpenError::Link)?;
            (OpenAnalysis::open(record, true).await?, line)
        }
    };
    let (mut tree, mut at, mut is_new) = (Tree::clone(&analysis.peek()), NodeId::ROOT, false);
    for &next in line.moves() {
        is_new |= tree.child(at, Some(next)).is_none();
        at = tree.play(at, Some(next)).ok_or(OpenError::Full)?;
    }
    let path = tree.path(at);
    if is_new && *analysis.is_kept.peek() && !analysis.record().in_play() {
        analysis.store(tree);
    } else {
        analysis.show(tree);
    }
    Ok((analysis, path))
}

#[component]
fn Opening(link: BoardLink) -> Element {
    let (side, subject) = (link.side, link.subject.clone());
    let opened = use_resource(move || open(subject.clone()));
    let (analysis, path) = match opened.cloned() {
        None => return rsx! {},
        Some(Err(OpenError::Load(error))) => return rsx! { LoadFailure { error } },
        Some(Err(OpenError::Link(error))) => return refused(error.in_words()),
        Some(Err(OpenError::Full)) => return refused(t!("board-full")),
        Some(Ok(opened)) => opened,
    };
    let record = analysis.record();
    if record.in_play() {
        return rsx! {
            DeadEnd { title: t!("review-in-play"), text: t!("board-in-play"),
                a { class: "button primary", href: Route::Game(record.id).href(), {t!("review-to-game")} }
            }
        };
    }
    let (game, is_stored) = (&record.sheet.game, matches!(link.subject, Subject::Stored { .. }));
    let orientation = side
        .or_else(|| Chapter::of(&record)?.orientation)
        .or(record.sheet.own_side)
        .unwrap_or(if is_stored && game.plies() == 0 { game.start().turn() } else { Color::White });
    // A review says which side it had at the bottom.
    let title = t!(if is_stored && side.is_some() { "explore-title" } else { "board-title" });
    rsx! { Addressed { analysis, path, orientation, title, side: side.filter(|_| is_stored) } }
}

/// `path` and `orientation` are what it opens with, and `side` what its address says.
#[component]
fn Addressed(
    analysis: OpenAnalysis,
    path: TreePath,
    orientation: Color,
    title: String,
    #[props(!optional)] side: Option<Color>,
) -> Element {
    let cursor = Cursor { analysis, path: use_remembered("path", || path) };
    let is_flipped = use_remembered("flipped", || orientation.is_black());
    // A reload must find what has been made of the link, and not make its moves again.
    use_effect(move || {
        if analysis.is_kept.cloned() {
            BoardLink::of_stored(analysis.record().id, None, side).route().take_address();
        }
    });
    rsx! { AnalysisView { cursor, is_flipped, title } }
}

/// The board over a screen that must not be left, such as a round of practice.
#[component]
pub fn Aside(game: Game, orientation: Color, on_close: EventHandler) -> Element {
    use_layer(on_close);
    let (mut path, is_flipped) = (use_signal(TreePath::default), use_signal(|| orientation.is_black()));
    let opened = use_resource(move || {
        let subject = Subject::Sent { game: game.clone(), tags: None };
        async move {
            let (analysis, to_end) = open(subject).await.ok()?;
            path.set(to_end);
            Some(analysis)
        }
    });
    let Some(Some(analysis)) = opened.cloned() else { return rsx! {} };
    rsx! { AnalysisView { cursor: Cursor { analysis, path }, is_flipped, title: t!("explore-title"), on_leave: on_close } }
}
