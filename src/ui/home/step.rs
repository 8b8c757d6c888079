//! The next step, drawn.

use dioxus::prelude::*;

use super::{
    challenge::{Challenge, Invitation, go},
    games::{length, opponent},
    question::Question,
    rooms::Live,
};
use crate::{
    browser::page,
    learn::Lesson,
    next_step::{NextStep, Recent},
    services::settings::settings,
    ui::{
        Route,
        emblem::emblem,
        learn::stars,
        training::daily_detail,
        widgets::{badge, icons},
        words::unit_name,
    },
};

/// `room` is the first of those that cannot wait.
#[component]
pub fn Step(step: NextStep, recent: Recent, #[props(!optional)] room: Option<Live>) -> Element {
    // A wrong tap on Ole's question is mended where it was made.
    let ask_again = (recent.is_empty() && settings().read().experience.is_some()).then(|| {
        rsx! {
            button { class: "button quiet", onclick: |_| settings().change(|settings| settings.set_experience(None, None)),
                {t!("home-ask-again")}
            }
        }
    });
    match step {
        NextStep::Room => rsx! {
            if let Some(Live { route, title, detail, tone }) = room {
                Invitation { picture: badge(icons::PEOPLE), title: t!("home-room"), text: detail, tone, {go(&route, &title)} }
            }
        },
        NextStep::Resume(id) => {
            let Some(game) = recent.unfinished().find(|game| game.id == id) else { return rsx! {} };
            let (picture, title) = opponent(game);
            rsx! {
                Invitation { picture, title, text: t!("home-unfinished", moves = length(game)),
                    {go(&Route::Game(id), &t!("home-resume"))}
                }
            }
        }
        NextStep::Question => rsx! { Question {} },
        NextStep::Lesson(id) => rsx! {
            Invitation {
                picture: rsx! {
                    span { class: "starred",
                        {emblem(id)}
                        if recent.earned.unit_stars(id) > 0 {
                            {stars(recent.earned.unit_stars(id))}
                        }
                    }
                },
                title: unit_name(id),
                text: match id.lesson() {
                    Lesson::Test if recent.earned.is_due(id, page::now()) => t!("unit-due-text"),
                    Lesson::Test => t!("unit-test-text"),
                    Lesson::Tournament => t!("tournament-summary"),
                    _ => t!("home-lesson", number = id.place + 1, total = id.siblings().filter(|it| !it.is_test()).count()),
                },
                {go(&Route::Learn(Some(id)), &t!(if recent.earned.count() == 0 { "home-learn-begin" } else { "home-learn-on" }))}
                {ask_again}
            }
        },
        NextStep::Fetch => rsx! {
            Invitation { picture: badge(icons::CURVE), title: t!("home-why"), text: t!("home-fetch-text"),
                {go(&Route::Import, &t!("home-fetch"))}
                div { class: "ways-out",
                    button { class: "button quiet", onclick: |_| settings().change(|settings| settings.skips_fetching = true),
                        {t!("home-fetch-skip")}
                    }
                    {ask_again}
                }
            }
        },
        NextStep::SeeWhy => rsx! {
            Invitation { picture: badge(icons::CURVE), title: t!("home-why"), text: t!("home-why-text"),
                {go(&Route::Progress, &t!("home-why-go"))}
            }
        },
        NextStep::Round => rsx! {
            Invitation { picture: badge(icons::TARGET), title: t!("daily-title"), text: daily_detail(recent.daily.as_ref()),
                {go(&Route::Daily, &t!("home-round"))}
            }
        },
        NextStep::Game => rsx! { Challenge { statistics: recent.statistics, {ask_again} } },
    }
}
