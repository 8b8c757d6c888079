//! The screen, and which games it rests on.

use dioxus::prelude::*;

use super::{
    chart::{accuracy, rating},
    findings::findings,
    results::results,
    weaknesses::{defeats, reasons},
    wording::speed_name,
};
use crate::{
    progress::{Diagnosis, Evidence, FEWEST_REVIEWED, Figures, Habit, Selection, Weakness, are_enough, habits},
    services::{
        library::{Library, Progress, library},
        reviews::reviews,
    },
    ui::{
        Route,
        hooks::use_stored,
        library::{OwnNameList, QuickReview},
        navigation::use_remembered,
        openings::habit_links,
        widgets::{Empty, OutOfReach, Page, TapCover, icons},
    },
};

/// All that the screen draws.
struct Standings {
    progress: Progress,
    selection: Selection,
    diagnosis: Diagnosis,
    /// In place of findings, while there are none.
    reasons: Vec<Evidence>,
    defeats: Vec<Evidence>,
    habits: Vec<Habit>,
    arrangement: Arrangement,
}

/// What stands where. A review that runs changes the figures, and must move as little as it can.
#[derive(Clone, Default)]
struct Arrangement {
    findings: Vec<Weakness>,
    /// Every link, how many habits there are, and whether the quick review is on show.
    parts: (Vec<Weakness>, usize, bool),
    /// The quick review stands first, if the screen opened without findings.
    review_leads: bool,
    /// How often something has moved unasked.
    moves: u32,
}

async fn load(
    library: Library,
    selection: Selection,
    mut last: CopyValue<Option<(Selection, Arrangement)>>,
) -> Standings {
    let (progress, sightings) = (library.progress(selection).await, library.sightings().await);
    let before = last.peek().clone().filter(|(of, _)| *of == selection).map(|(_, arrangement)| arrangement);
    let (games, is_reviewing) = (&progress.games, !reviews().queued().is_empty());
    let held = before.as_ref().filter(|_| is_reviewing).map_or(&[][..], |before| &before.findings);
    let diagnosis = Diagnosis::of(games, &sightings, held);
    let findings = diagnosis.weaknesses();
    library
        .note_findings(findings.iter().copied().filter(|it| !sightings.contains_key(&it.to_string())).collect(), games);
    // The first few counts would change places with every game.
    let is_settled = !findings.is_empty() || !is_reviewing;
    let reasons = if findings.is_empty() && is_settled { Evidence::of_reasons(games) } else { Vec::new() };
    let defeats = if is_settled { Evidence::of_defeats(games) } else { Vec::new() };
    let links = findings.iter().copied().chain(reasons.iter().chain(&defeats).map(|evidence| evidence.weakness));
    let habits = habits(games);
    let parts = (links.collect(), habits.len(), is_reviewing || !progress.unreviewed.is_empty());
    let arrangement = Arrangement {
        review_leads: before.as_ref().map_or(findings.is_empty(), |before| before.review_leads),
        moves: before.map_or(0, |before| before.moves + u32::from(before.parts != parts)),
        findings,
        parts,
    };
    last.set(Some((selection, arrangement.clone())));
    Standings { progress, selection, diagnosis, reasons, defeats, habits, arrangement }
}

#[component]
pub fn ProgressScreen() -> Element {
    let selection = use_remembered("selection", || Selection::USUAL);
    let last = use_hook(|| CopyValue::new(None));
    let standings = use_stored(move |library| load(library, selection(), last));
    let body = match (&*standings.read(), library().read_problem()) {
        (None, _) => rsx! {
            p { class: "muted late", role: "status", {t!("progress-adding-up")} }
        },
        (Some(it), Some(problem)) if it.progress.met == 0 => rsx! { OutOfReach { problem } },
        (Some(it), _) if it.progress.met == 0 => rsx! {
            Empty { icon: icons::CURVE, title: t!("progress-empty"), text: t!("progress-empty-why"),
                a { class: "button primary", href: Route::Ole.href(), {t!("progress-play")} }
                a { class: "button", href: Route::Import.href(), {t!("import-action")} }
            }
            {sideless(&it.progress)}
        },
        (Some(it), _) => rsx! {
            {filters(&it.progress, selection)}
            {cards(it)}
            {sideless(&it.progress)}
        },
    };
    rsx! {
        Page { title: t!("progress-title"), back: Route::Games, class: "progress", {body} }
    }
}

fn cards(standings: &Standings) -> Element {
    let Standings { progress: Progress { games, unreviewed, .. }, diagnosis, arrangement, selection, .. } = standings;
    let review = rsx! { QuickReview { games: unreviewed.clone(), primary: diagnosis.findings.is_empty() } };
    let (lead, follow) = if arrangement.review_leads { (Some(review), None) } else { (None, Some(review)) };
    let is_early = !are_enough(games);
    // With few games, what the player has done comes before what went wrong.
    let results = results(&Figures::of(games));
    let (first, last) = if is_early { (Some(results), None) } else { (None, Some(results)) };
    rsx! {
        {lead}
        if is_early {
            p { class: "muted", {t!("finding-not-yet", fewest = FEWEST_REVIEWED)} }
        } else if diagnosis.findings.is_empty() {
            p { class: "muted", {t!("finding-none-yet")} }
        }
        {findings(diagnosis, games, *selection)}
        {follow}
        {first}
        {reasons(&standings.reasons, games, false)}
        {habit_links(&standings.habits, "card")}
        {rating(games)}
        {defeats(&standings.defeats, games, *selection)}
        {accuracy(games, diagnosis.accuracy_change)}
        {last}
        // A list of one, so that the key gives each move its own cover.
        for moves in Some(arrangement.moves).into_iter().filter(|&moves| moves > 0) {
            TapCover { key: "{moves}" }
        }
    }
}

/// Each is offered only where it would change something.
fn filters(progress: &Progress, selection: Signal<Selection>) -> Element {
    let (now, met) = (selection(), progress.speeds.iter().flatten());
    let speeds = met.map(|&speed| (speed_name(speed), Selection { speed: Some(speed), ..now }));
    let speeds = [(t!("progress-any-speed"), Selection { speed: None, ..now })].into_iter().chain(speeds);
    let spans = [Selection::RECENT.limit, Selection::USUAL.limit, None].map(|limit| {
        let name = limit.map_or_else(|| t!("progress-all"), |count| t!("progress-latest", count = count));
        (name, Selection { limit, ..now })
    });
    let by_speed = progress.speeds.len() > 1 || now.speed.is_some();
    let by_span = Some(progress.met) > Selection::RECENT.limit;
    rsx! {
        if by_speed || by_span {
            div { class: "field-row",
                {by_speed.then(|| menu(t!("progress-speeds"), speeds.collect(), selection))}
                {by_span.then(|| menu(t!("progress-span"), spans.into(), selection))}
            }
        }
    }
}

fn menu(label: String, options: Vec<(String, Selection)>, mut selection: Signal<Selection>) -> Element {
    let choices = Vec::from_iter(options.iter().map(|&(_, choice)| choice));
    let onchange = move |event: FormEvent| {
        event.value().parse().ok().and_then(|place: usize| choices.get(place)).inspect(|&&it| selection.set(it));
    };
    rsx! {
        select { aria_label: label, onchange,
            for (place, (name, choice)) in options.into_iter().enumerate() {
                option { value: place, selected: choice == selection(), "{name}" }
            }
        }
    }
}

fn sideless(progress: &Progress) -> Element {
    rsx! {
        if progress.sideless > 0 {
            p { class: "hint", {t!("progress-sideless", count = progress.sideless)} }
            if progress.met == 0 {
                OwnNameList {}
            }
        }
    }
}
