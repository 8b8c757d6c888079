//! What the list knows of games from elsewhere.

use super::*;
use crate::library::{
    names::{People, own_side},
    search::Totals,
};

const ROUND_ROBIN: &str = include_str!("../../../tests/fixtures/cases/club-round-robin.pgn");
const WHOLE: &str =
    "[White \"Åse\"][Black \"Per\"][Round \"2\"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 1-0";

#[test]
fn the_games_of_one_day_are_listed_by_time_or_round() {
    for tags in [
        ["Round \"10\"", "Round \"9.1\"", "Round \"9.2\"", "Round \"1\""],
        ["UTCTime \"21:00:00\"", "Time \"8:59 PM\"", "UTCTime \"09:00:01\"", "StartTime \"09:00:00\""],
    ] {
        let mut memory = Memory::default();
        for place in [2, 0, 3, 1] {
            memory.import(&format!(
                "[Date \"2024.05.02\"][WhiteElo \"{}\"][White \"{place}\"][{}] 1. e4 *",
                place + 1,
                tags[place]
            ));
        }
        let listed: Vec<_> = memory.summaries(keys::LIST).iter().map(|game| game.ratings.white.unwrap()).collect();
        assert_eq!(listed, [1, 2, 3, 4], "{tags:?}");
    }
}

#[test]
fn a_game_cut_short_is_marked_until_its_corrected_text_replaces_it() {
    for (right, slip) in
        [("Nf3", "Cf3"), ("Bb5", "Bb6"), ("Bb5", "Bc4"), ("2. Nf3 Nc6 ", ""), ("Nc6", "Nc6 {"), ("b5 1-0", "b5 oi 1-0")]
    {
        let mut memory = Memory::default();
        memory.import(&WHOLE.replace(right, slip));
        assert!(memory.summaries(keys::LIST)[0].is_cut_short, "{slip}");
        assert_eq!(memory.import_at(Millis(9), WHOLE), [Became::Correction], "{slip}");
        let listed: Vec<_> = memory.summaries(keys::LIST).iter().map(|game| (game.plies, game.is_cut_short)).collect();
        assert_eq!((listed, memory.summaries(keys::CUT_SHORT)), (vec![(12, false)], vec![]), "{slip}");
    }
}

#[test]
fn another_game_replaces_none_and_what_is_replaced_can_be_had_back() {
    let (mut memory, faulty) = (Memory::default(), WHOLE.replace("Nf3", "Cf3"));
    memory.import(&faulty);
    let other_moves = "[White \"Åse\"][Black \"Per\"][Round \"2\"] 1. e4 e5 2. Nf3 d6 3. d4 exd4 4. Nxd4 Nf6 1-0";
    for other in [other_moves, &WHOLE.replace("\"2\"", "\"3\"")] {
        assert_eq!(memory.import_at(Millis(9), other), [Became::New]);
    }
    memory.import_at(Millis(9), WHOLE);
    let trashed = memory.run(|transaction| trash::list(transaction));
    memory.run(|transaction| deleting::put_back(transaction, trashed[0].id));
    assert!(memory.all::<GameRecord>(GameRecord::PREFIX).iter().any(|record| record.origin.text() == faulty));
}

#[test]
fn a_game_whose_date_was_once_read_in_part_is_not_stored_again() {
    let (mut memory, text) = (Memory::default(), "[Date \"Oct 15, 2016\"] 1. e4 *");
    let as_once_read = imported(&text.replace("Oct 15, ", "")).remove(0);
    memory.keep(&GameRecord { origin: Origin::Imported { pgn: text.to_owned() }, ..as_once_read });
    assert_eq!(memory.import(text), [false]);
    let dates: Vec<_> = memory.summaries(keys::LIST).iter().map(|game| game.date.unwrap().to_string()).collect();
    assert_eq!(dates, ["2016.10.15"]);
}

#[test]
fn a_daily_games_clock_is_not_the_time_left() {
    let clocks =
        |control| imported(&format!("[TimeControl \"{control}\"] 1. e4 {{[%clk 0:22:44.2]}} *"))[0].clock_seconds();
    assert_eq!([clocks("1800"), clocks("1/259200")], [vec![Some(1_364)], vec![]]);
}

#[test]
fn a_name_is_forgotten_with_its_own_games_alone() {
    let mut memory = Memory::default();
    memory.import("[White \"Karin\"][Black \"Per\"] 1. e4 1-0 [White \"karin\"][Black \"Åse\"] 1. e4 e5 1-0 [White \"Per\"] 1. d4 *");
    let own_names = ["karin".to_owned(), "Åse".to_owned()];
    let games = memory.summaries(keys::LIST).into_iter().filter(|game| names::is_only_of(game, "karin", &own_names));
    assert_eq!(games.map(|game| game.plies).collect::<Vec<_>>(), [1]);
}

#[test]
fn both_ways_of_writing_a_name_are_one_person() {
    let mut memory = Memory::default();
    memory.import(&format!("{ROUND_ROBIN}\n[White \"tor  østby\"][Black \"Liv Eriksen\"] 1. d4 1-0"));
    let (games, mut people) = (memory.summaries(keys::LIST), People::default());
    games.iter().for_each(|game| people.count(game));
    assert_eq!(people.names().len(), 8);
    let own = games.iter().filter(|game| own_side(&game.players, &["Tor Østby".to_owned()]).is_some());
    assert_eq!(own.count(), ROUND_ROBIN.matches("Østby, Tor").count() + 1);
}

#[test]
fn totals_count_from_the_players_side_where_it_is_known() {
    let mut memory = Memory::default();
    memory.import(&format!("{CLUB_EVENING}\n1. c4 1/2-1/2\n1. d4 *"));
    assert_eq!(Totals::of(memory.summaries(keys::LIST).iter()), Totals { games: 5, own: [1, 1, 1], white: [1, 2, 1] });
}

#[test]
fn a_new_entry_never_takes_a_saved_games_place() {
    let entered = |sans| GameRecord { origin: Origin::Entered, ..against_ole("a", sans) };
    let mut memory = Memory::default();
    let save = |record: GameRecord| memory.run(|transaction| games::keep_entry(transaction, &record));
    let saved = [entered("e4 e5"), entered("e4 e5"), entered("d4")].map(save);
    let [Saved::Plainly, Saved::Plainly, Saved::AsCopy(copy)] = saved else { panic!("{saved:?}") };
    assert_eq!([GameId::stable("a"), copy].map(|id| memory.game(id).sheet.game), [game("", "e4 e5"), game("", "d4")]);
}

#[test]
fn a_games_tags_give_its_speed_and_say_whether_a_flag_fell() {
    use crate::chess::Speed::*;
    let game = |tag: &str, value: &str| imported(&format!("[{tag} \"{value}\"] 1. e4 1-0")).remove(0);
    let controls = ["120+1", "180", "300+5", "40/5400+30:1800+30", "1/86400", "-"];
    let speeds = [Some(Bullet), Some(Blitz), Some(Rapid), Some(Classical), Some(Correspondence), None];
    assert_eq!(controls.map(|control| game("TimeControl", control).speed()), speeds);
    let endings = ["Time forfeit", "Kari won on time", "Normal", "timeout99 won by resignation"];
    assert_eq!(
        endings.map(|ending| game("Termination", ending).ending().unwrap().ending == crate::chess::Ending::Timeout),
        [true, true, false, false]
    );
    assert_eq!(imported("1. e4 e5 2. Ke3 Nc6 1-0").remove(0).ending(), None, "the moves stop before the end");
}
