use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::testing::seeded;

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

/// What chess.com would send of the games that ended at these seconds of 2024, by the app's own requests.
fn fetch_from_chesscom(account: &mut Account, wanted: Wanted, played: &[u64]) -> Vec<Millis> {
    let (window, mut times) = (account.window(wanted), Vec::new());
    let months: Vec<_> =
        (1..=12).map(|month| format!("https://api.chess.com/pub/player/kari/games/2024/{month:02}")).collect();
    for month in chesscom::read_months(json!({ "archives": months }).to_string().as_bytes(), window).unwrap() {
        if window.most().is_some_and(|most| times.len() >= most) {
            break;
        }
        let next = crate::chess::pgn::Date { month: month.month + 1, ..month };
        let within =
            played.iter().filter(|&&time| (month.midnight()..next.midnight()).contains(&(time as i64 * 1_000)));
        let games: Vec<_> = within.map(|time| json!({ "end_time": time, "rules": "chess", "pgn": "" })).collect();
        let sent = chesscom::read_month(json!({ "games": games }).to_string().as_bytes(), window, times.len());
        times.extend(sent.unwrap().iter().map(|game| game.time));
    }
    account.note_fetched(window, &times);
    times
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn new_and_older_together_bring_every_game_once(days in prop::collection::vec(0..360_u64, 0..200), today in 0..360_u64) {
        let seconds = |day: &u64| 1_704_067_200 + day * 86_400;
        let all: Vec<_> = days.iter().map(seconds).collect();
        let so_far: Vec<_> = all.iter().copied().filter(|&time| time < seconds(&today)).collect();
        prop_assume!(!so_far.is_empty());
        let mut account = Account::new(Site::ChessCom, name("kari"));
        let mut fetched = fetch_from_chesscom(&mut account, Wanted::New, &so_far);
        fetched.extend(fetch_from_chesscom(&mut account, Wanted::New, &all));
        while account.has_older {
            fetched.extend(fetch_from_chesscom(&mut account, Wanted::Older, &all));
        }
        let mut expected: Vec<_> = all.iter().map(|time| Millis(time * 1_000)).collect();
        expected.sort();
        fetched.sort();
        prop_assert_eq!(fetched, expected);
    }
}
