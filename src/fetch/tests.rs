use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::{
    chess::{Millis, pgn::Date},
    testing::seeded,
};

fn name(text: &str) -> UserName {
    text.to_owned().try_into().unwrap()
}

#[test]
fn a_name_cannot_change_the_address() {
    for typed in ["", "a", "kari nord", "kari/../x", "kari?max=1", "kåre", "kari@sjakk.example"] {
        assert!(UserName::try_from(typed.to_owned()).is_err(), "{typed}");
    }
    assert_eq!(chesscom::months_url(&name(" @Kari_N ")), "https://api.chess.com/pub/player/kari_n/games/archives");
}

#[test]
fn a_link_is_told_by_what_can_be_done_with_it() {
    let game = || Link::LichessGame("Ab12Cd34".to_owned());
    for (text, expected) in [
        ("https://lichess.org/Ab12Cd34", vec![game()]),
        ("Se her (lichess.org/Ab12Cd34/black#23)!", vec![game()]),
        ("https://lichess.org/Ab12Cd34wxyz.", vec![game()]),
        ("https://lichess.org/@/Kari/all", vec![Link::Player(Site::Lichess, name("kari"))]),
        ("https://www.chess.com/no/member/kari", vec![Link::Player(Site::ChessCom, name("kari"))]),
        ("https://lichess.org/training", vec![Link::Page(Site::Lichess)]),
        ("https://lichess.org/study/Ab12Cd34", vec![Link::Page(Site::Lichess)]),
        ("https://www.chess.com/game/live/123456789", vec![Link::Page(Site::ChessCom)]),
        ("https://notlichess.org/Ab12Cd34", vec![Link::Elsewhere]),
        ("hei på deg", vec![]),
    ] {
        assert_eq!(Link::all_in(text), expected, "{text}");
    }
}

#[test]
fn a_stream_gives_the_same_games_wherever_it_is_divided_and_tells_when_it_is_cut() {
    let line =
        |variant, status| json!({ "createdAt": 7, "variant": variant, "status": status, "pgn": "1. e4 {Åse} *" });
    let lines = [("standard", "mate"), ("atomic", "mate"), ("standard", "noStart"), ("fromPosition", "started")];
    let stream = lines.map(|(variant, status)| format!("{}\n", line(variant, status))).concat().into_bytes();
    let expected = [Ok("1. e4 {Åse} *".to_owned()), Err(LeftOut::Variant), Err(LeftOut::Aborted), Err(LeftOut::InPlay)];
    for at in 0..stream.len() {
        let mut received = stream[..at].to_vec();
        let mut games = lichess::take_games(&mut received, false);
        let is_mid_line = !received.trim_ascii().is_empty() && stream[at] != b'\n';
        assert_eq!(lichess::take_games(&mut received.clone(), true) == [Err(FetchError::Cut)], is_mid_line, "{at}");
        received.extend(&stream[at..]);
        games.extend(lichess::take_games(&mut received, true));
        assert_eq!(games.into_iter().map(|game| game.unwrap().pgn).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_single_game_must_be_over_and_whole() {
    for (answer, expected) in [
        ("[Result \"*\"]\n\n1. e4 e5 *", Ok(Err(LeftOut::InPlay))),
        ("[Result \"*\"][Termination \"Abandoned\"]\n\n*", Ok(Err(LeftOut::Aborted))),
        ("[Result \"1-0\"][Variant \"Atomic\"]\n\n1. e4 1-0", Ok(Err(LeftOut::Variant))),
        ("[Result \"1-0\"]\n\n1. e4 e5", Err(FetchError::Cut)),
        ("<html>Logg inn på gjestenettet</html>", Err(FetchError::Garbled)),
    ] {
        assert_eq!(lichess::read_game(answer.as_bytes()), expected, "{answer}");
    }
}

const NEW_YEAR: u64 = 1_704_067_200_000;
const DAY: u64 = 86_400_000;

fn day(number: u64) -> Millis {
    Millis(NEW_YEAR + number * DAY)
}

/// A tap on «Hent», where chess.com has the games that ended at these times of 2024, and sends all but one month.
fn fetch_from_chesscom(
    account: &mut Account,
    wanted: Wanted,
    played: &[Millis],
    missing: u8,
    now: Millis,
) -> Vec<Millis> {
    let listed: Vec<_> =
        (1..=12).map(|month| format!("https://api.chess.com/pub/player/kari/games/2024/{month:02}")).collect();
    let (listed, mut times) = (json!({ "archives": listed }).to_string(), Vec::new());
    for window in account.windows(wanted) {
        let mut pass = Pass::new(account.clone(), window);
        for month in pass.months(chesscom::read_months(listed.as_bytes()).unwrap()) {
            if pass.is_full() {
                break;
            } else if month.month == missing {
                pass.note_missing(month);
                continue;
            }
            let next = Date { month: month.month + 1, ..month };
            let within = played.iter().filter(|time| (month.midnight()..next.midnight()).contains(&(time.0 as i64)));
            let games = within.map(|time| json!({ "end_time": time.0 / 1_000, "rules": "chess", "pgn": "" }));
            let answer = json!({ "games": Vec::from_iter(games) }).to_string();
            let games = pass.of_month(month, chesscom::read_month(answer.as_bytes()).unwrap());
            pass.note_month(month, &games, now);
            times.extend(games.iter().map(|game| game.time));
        }
        *account = pass.finished();
    }
    times
}

#[test]
fn a_month_that_is_missing_or_late_costs_no_game_and_doubles_none() {
    let mut account = Account::new(Site::ChessCom, name("kari"));
    let mut fetch = |played: &[u64], missing, today| {
        let played: Vec<_> = played.iter().map(|&number| day(number)).collect();
        let times = fetch_from_chesscom(&mut account, Wanted::New, &played, missing, day(today));
        times.iter().map(|time| (time.0 - NEW_YEAR) / DAY).collect::<Vec<_>>()
    };
    // February is missing twice, and then comes.
    assert_eq!(fetch(&[5, 40, 70], 2, 75), [70, 5]);
    assert_eq!(fetch(&[5, 40, 70, 80], 2, 85), [80]);
    assert_eq!(fetch(&[5, 40, 70, 80], 0, 85), [40]);
    // On 1 April, March's list lacks its last game.
    assert_eq!(fetch(&[5, 40, 70, 80, 91], 0, 91), [91]);
    assert_eq!(fetch(&[5, 40, 70, 80, 90, 91], 0, 95), [90]);
    assert!(fetch(&[5, 40, 70, 80, 90, 91], 0, 95).is_empty() && account.awaited.is_empty());
}

/// A tap on «Hent nye partier», where lichess has games that began and end on these days. The line breaks after
/// `limit` games. Gives the day that each stored game began.
fn fetch_from_lichess(account: &mut Account, games: &[(u64, u64)], today: u64, mut limit: usize) -> Vec<u64> {
    let mut stored = Vec::new();
    for window in account.windows(Wanted::New) {
        let url = lichess::games_url(&account.name, window);
        let number = |name: &str| url.split_once(&format!("&{name}="))?.1.split('&').next()?.parse::<u64>().ok();
        let within = number("since").unwrap_or(0)..number("until").unwrap_or(u64::MAX);
        let mut sent: Vec<_> =
            games.iter().filter(|(began, _)| *began <= today && within.contains(&day(*began).0)).collect();
        sent.retain(|(_, ends)| *ends <= today || url.contains("&ongoing=true"));
        if !url.contains("&sort=dateAsc") {
            sent.reverse();
        }
        let mut pass = Pass::new(account.clone(), window);
        for &(began, ends) in sent {
            let Some(left) = limit.checked_sub(1) else { return stored };
            limit = left;
            let game = Sent { time: day(began), pgn: (ends <= today).then(String::new).ok_or(LeftOut::InPlay) };
            if pass.wants(&game) {
                stored.extend(Some(began).filter(|_| game.pgn.is_ok()));
                pass.note(&[game]);
                pass.so_far().into_iter().for_each(|further| *account = further);
            }
        }
        *account = pass.finished();
    }
    stored
}

#[test]
fn a_correspondence_game_comes_when_it_ends_and_a_catch_up_goes_on_where_it_broke() {
    let games = [(1, 30), (2, 2), (3, 40), (4, 4), (11, 11), (12, 12), (13, 13), (14, 14), (15, 15)];
    let mut account = Account::new(Site::Lichess, name("kari"));
    let mut fetch = |today, limit| fetch_from_lichess(&mut account, &games, today, limit);
    assert_eq!(fetch(5, 99), [4, 2]);
    assert_eq!([fetch(20, 2), fetch(20, 2), fetch(20, 2)], [vec![11, 12], vec![13, 14], vec![15]]);
    assert_eq!([fetch(30, 99), fetch(35, 99), fetch(40, 99)], [vec![1], vec![], vec![3]]);
    assert_eq!(account.windows(Wanted::New), [Window::After(day(15))]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn new_and_older_together_bring_every_game_once(days in prop::collection::vec(0..360_u64, 0..200), today in 0..360_u64, missing in 0..=12_u8) {
        let mut all: Vec<_> = days.into_iter().map(day).collect();
        let so_far: Vec<_> = all.iter().copied().filter(|&time| time < day(today)).collect();
        let mut account = Account::new(Site::ChessCom, name("kari"));
        let mut fetched = fetch_from_chesscom(&mut account, Wanted::New, &so_far, missing, day(today));
        fetched.extend(fetch_from_chesscom(&mut account, Wanted::New, &all, 0, day(400)));
        while account.has_older {
            fetched.extend(fetch_from_chesscom(&mut account, Wanted::Older, &all, 0, day(400)));
        }
        all.sort();
        fetched.sort();
        prop_assert_eq!(fetched, all);
    }
}
