//! What the card and the two tabs say of errors from real games.

use super::*;
use crate::{
    chess::PieceLetters,
    text::{Catalog, Language},
};

/// Of the move played, and of the better one.
fn texts(fen: &str, best: (Score, &str), played: (Score, &str)) -> [String; 2] {
    let moment = &moment(fen, best, played);
    let (catalog, why, reader) = (&Catalog::new(Language::English), &Why::of(moment), Some(moment.position().turn()));
    let explainer = Explainer { catalog, letters: PieceLetters::ENGLISH, reader, moment, why };
    [Branch::Played, Branch::Best].map(|branch| explainer.text(branch))
}

#[test]
fn an_attacked_piece_that_cannot_run_is_said_to_have_no_way_out() {
    let fen = "rnbqk1nr/pp1pppbp/6p1/2p5/2B1P3/3P1Q2/PPP2PPP/RNB1K1NR b KQkq";
    let best = (Cp(-33), "e6 h4 b5 Bb3 Nc6 h5 a5 hxg6");
    let played = (Cp(255), "Nf6 e5 Nc6 exf6 Bxf6 Ne2 O-O Nbc3 Bg7 Qg3 e6 Bb3");
    assert_eq!(
        texts(fen, best, played)[0],
        "White can answer e5, which threatens the knight on f6. Moving away is no help: Nh5, for one, is met by \
         Qxf7#, mate. You could lose a knight for only a pawn."
    );
}

#[test]
fn a_capture_that_cannot_be_answered_says_why() {
    let fen = "rnbqkbnr/pppppp1p/8/6p1/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq";
    let best = (Cp(80), "g4 Ne5 h5 d4 Bg7 Nc3 d6 Nc4");
    let played = (Cp(375), "f6 Nxg5 e6 Qh5+ Ke7 Qf7+ Kd6 Nxh7 Bh6 Nc3 c6 e5+");
    assert_eq!(
        texts(fen, best, played)[0],
        "White can answer Nxg5, which takes the pawn on g5 and threatens mate with Qh5#. Taking on g5 with fxg5 is \
         met by Qh5#, mate. After e6 and Qh5+, the pawn on h7 is pinned by the queen on h5: if it moves, the rook \
         on h8 can be taken. As Stockfish plays on, you would lose two pawns."
    );
}

#[test]
fn a_long_mate_begins_with_the_rook_that_hangs() {
    let fen = "8/R7/6pk/8/8/1P6/PKP2r2/7q w";
    let best = (Cp(-717), "Ra4 Qh5 Re4 Qc5 Rh4+ Kg5 Rc4 Qe5+");
    let played = (Mate(-6), "Ra8 Qxa8 a4 Qc6 Ka3 Qc5+ Ka2 Qxc2+ Ka3 Qc5+ b4 Qc3#");
    assert_eq!(
        texts(fen, best, played)[0],
        "Black can answer Qxa8, which takes the rook on a8. That leads to mate in 6 moves."
    );
}

#[test]
fn a_missed_mate_begins_with_its_fork() {
    let fen = "5rk1/p5p1/5p2/8/1p2R1P1/1P5q/P1P5/1K6 b";
    let best = (Mate(-7), "Qh1+ Kb2 Qxe4 a3 Qe5+ Ka2 Rd8 axb4 Rd1 c3 Qe2+ Ka3 Ra1#");
    let played = (Cp(-612), "g6 Rxb4 Qh1+ Kb2 Qe1 Rd4 Qe5 c3");
    assert_eq!(
        texts(fen, best, played)[1],
        "You could have played Qh1+, which gives check and threatens the rook on e4. That leads to mate in 7 \
         moves."
    );
}

#[test]
fn the_threat_of_mate_comes_before_the_pin_that_serves_it() {
    let fen = "r2q2k1/p1pn2pp/1p1P4/n2R4/Q7/5N2/PB3PPP/1K6 b";
    let best = (Cp(277), "Nf6 Bxf6 Qxf6 dxc7 Rf8 Rd7 h6 Qc2");
    let played = (Cp(632), "Nc5 Qg4 Qd7 Qxd7 Nxd7 dxc7 h6 Rxd7 Nc6 Nd4 Re8 Nxc6");
    assert_eq!(
        texts(fen, best, played)[0],
        "After Qg4, the queen on g4 threatens mate on g7, and stopping it has a price. As Stockfish plays on, you \
         would lose a knight all in all."
    );
}

#[test]
fn a_queen_can_be_the_price_of_stopping_mate_in_two() {
    let fen = "7r/1pp1k3/p2p4/3Pp3/q3P1r1/2Q5/PPP5/1K1R1R2 b";
    let best = (Cp(62), "Qd7 Qe3 b6 Qe2 Rhg8 Qxa6 Rxe4 Qb7");
    let played = (Cp(399), "Kd8 Rf7 Qd7 Rxd7+ Kxd7 Qe3 Rgh4 Qa7 Rh1 Rc1 b6 Qxa6");
    assert_eq!(
        texts(fen, best, played)[0],
        "After Rf7, the queen on c3 threatens a check on c7 and mate next move, and stopping that has a price. You \
         could lose a queen for only a rook."
    );
}

#[test]
fn the_first_tactic_comes_before_the_fork_that_ends_it() {
    let fen = "3r1kn1/1bN2q1r/ppnPpp2/8/P2P4/4PQP1/1B3P1P/R4RK1 w";
    let best = (Cp(103), "Ba3 Na5 e4 Nc4 Rfe1 Nh6 Rac1 Nxa3");
    let played = (Cp(-522), "Nxa6 Nxd4 Qxb7 Ne2+ Kg2 Qxb7+ f3 Qxa6 Ba3 Kg7 d7 Nc3");
    assert_eq!(
        texts(fen, best, played)[0],
        "Black can answer Nxd4, which takes the pawn on d4. Then the way is open for the bishop on b7 to attack \
         the queen on f3. That is a discovered attack. As Stockfish plays on, you would lose a queen all in all."
    );
}

#[test]
fn a_capture_that_uncovers_the_queen_cannot_be_answered() {
    let fen = "1n3rk1/5pbp/q1p1p1p1/NrPpP3/1p1P4/1N1Q1P2/6PP/RR4K1 b";
    let best = (Cp(-332), "Rxa5 Qd1 Ra3 g3 Nd7 f4 Ra8 Rc1 Qc8 Kg2");
    let played = (Cp(31), "Qc8 f4 Nd7 Rf1 Qc7 h4 h5 g3");
    assert_eq!(
        texts(fen, best, played)[1],
        "With Rxa5, you could have won a knight. That takes the knight on a5. Then the way is open for the queen \
         on a6 to attack the queen on d3. That is a discovered attack."
    );
}

#[test]
fn a_rook_can_be_the_price_of_a_promotion() {
    let fen = "r4rk1/5ppp/p7/P4R2/1p4N1/1PpP3Q/3q1PPP/R5K1 w";
    let best = (Cp(193), "Rc5 Qb2 Rf1 Rfe8 d4 Qxb3 Qd3 Rac8");
    let played = (Cp(-99), "Qg3 c2 h3 c1=R+ Rxc1 Qxc1+ Kh2 Kh8 d4 f6 Rc5 Qb2");
    assert_eq!(
        texts(fen, best, played)[0],
        "Black can answer c2, which threatens c1=Q+ and mate next move. After h3, the pawn on c2 can go to c1 and \
         promote. As Stockfish plays on, you would lose a rook for only a pawn."
    );
}

#[test]
fn a_missed_check_that_stops_castling_is_named() {
    let fen = "r1bqkbnr/pppp1ppp/8/n7/1P2PP2/8/P1PP3P/RNBQKBNR b KQkq";
    let best = (Cp(-254), "Qh4+ Ke2 d5 exd5 Bg4+ Nf3 O-O-O Bg2 Bxb4 Kf1 Qf6 d4");
    let played = (Cp(-108), "Nc6 Qe2 Bxb4 Nc3 Nf6 Bb2 Bxc3 dxc3");
    assert_eq!(
        texts(fen, best, played)[1],
        "Qh4+ was stronger. That drives the king to e2 with check. After Ke2, White can no longer castle."
    );
}

#[test]
fn perpetual_check_is_called_by_its_name() {
    let fen = "7k/5Q2/5PK1/1pp1p2p/8/6qP/8/8 w";
    let best = (Cp(227), "Kf5 Qxh3+ Kxe5 Qh2+ Ke6 Qe2+ Kd7 Qg4+");
    let played = (Cp(0), "Kh6 Qe3+ Kg6 Qe4+ Kg5 Qf4+ Kxh5 Qf5+ Kh6 Qf4+");
    assert_eq!(texts(fen, best, played)[0], "Black can draw by checking again and again. That is perpetual check.");
}

#[test]
fn a_pawn_is_not_passed_off_as_the_whole_story() {
    let fen = "r1bqkb1r/1p4p1/p1pP3p/4p3/4P3/2N1QN2/PP3PPP/R4RK1 b kq";
    let best = (Cp(21), "Bxd6 Na4 Bc7 Qb3 Rb8 Rfd1 Qe7 Rac1 Be6 Qc3 O-O");
    let played = (Cp(389), "Bd7 Nxe5 Bxd6 Ng6 Rg8 e5 Bb8 Ne4");
    assert_eq!(
        texts(fen, best, played)[1],
        "With Bxd6, you could have won a pawn. Here the pawn on d6 is undefended, and the bishop on f8 can take \
         it. By Stockfish's count, more than pawns is at stake."
    );
}

#[test]
fn a_hopeless_move_is_not_said_to_avoid_the_mate() {
    let fen = "r1b5/2p2p1p/pp1k4/3NQ3/5p2/3P1NP1/PPq3P1/R6K b";
    let best = (Cp(837), "Kc6 Qxc7+ Kxd5 Qxc2 Be6 Qc7 Rc8 Qxb6");
    let played = (Mate(3), "Kc5 Ne3+ Kb4 Nxc2+ Ka4 b3#");
    assert_eq!(texts(fen, best, played)[1], "With Kc6, you would hold out longer, in a position that is still lost.");
}

#[test]
fn a_long_exchange_names_only_its_dearest_man() {
    let fen = "rnb1kbnr/pp2pppp/3q4/1N6/2Bp4/5N2/PPPB1PPP/R2QK2R b KQkq";
    let played = (Cp(506), "Qc6 Bxf7+ Kxf7 Ne5+ Kf6 Nxc6 Nxc6 Nc7 Kf7 Nxa8");
    let [text, _] = texts(fen, (Cp(213), "Qb6 Bf4 Na6 Qe2 e6"), played);
    assert!(text.ends_with("you would lose a queen and come out behind in the exchanges."), "{text}");
}

#[test]
fn the_sum_names_the_knight_that_was_won_and_says_that_it_is_a_sum() {
    let fen = "4kb1r/1q3ppp/1n2pn2/2P1N3/1p6/6P1/1PP2P1P/1NBQR1K1 b";
    let played = (Cp(383), "Nbd5 c4 Qa7 cxd5 Bxc5 Nd3 Nxd5 Nxc5 Qxc5 Qa4+ Ke7 Nd2 Rc8 Nf3");
    let [text, _] = texts(fen, (Cp(-4), "Bxc5 Nd3 Be7 Bg5 Nbd7 Bxf6 Nxf6 c3"), played);
    assert!(text.ends_with("you would lose a knight for only two pawns all in all."), "{text}");
}

#[test]
fn a_knight_that_the_better_line_gives_for_the_queen_is_still_lost() {
    let fen = "r4rk1/pp3pbp/2pQ2p1/4n1q1/3N4/2P1PP1b/PP3RPP/RNB3K1 b";
    let best = (Cp(-432), "Rad8 f4 Qg4 fxe5 Rxd6 Nd2 Bxe5 N2f3 Bg7 e4");
    let [text, _] = texts(fen, best, (Cp(361), "Nxf3+ Nxf3 Qh6 gxh3 Rad8 Qf4 Rd1+ Rf1 Rxf1+ Kxf1 Qxh3+ Kg1"));
    assert!(text.ends_with("You could lose a bishop and a knight for only a pawn."), "{text}");
}

#[test]
fn a_pawn_that_is_taken_with_a_fork_is_not_just_a_pawn() {
    let fen = "r1q2rk1/2p2pp1/1pnp1n1p/p1b1pP2/8/2NPBN2/PPP1BPPP/R1Q2RK1 w";
    let played = (Cp(220), "d4 exd4 Bb5 dxe3 Bxc6 exf2+ Kh1 Qxf5 Bxa8 Rxa8 Na4 Ne4");
    let [text, _] = texts(fen, (Cp(380), "Ne4 Qxf5 Ng3 Bxe3 fxe3 Qe6 a4 Nd5"), played);
    assert!(text.contains("threatens the knight on c3 and the bishop on e3"), "{text}");
}

#[test]
fn the_better_move_stops_the_fork() {
    let fen = "r6r/p1p3pp/2p1bk2/2b1p3/8/2N5/PPPP1PPP/R1B2RK1 b";
    let best = (Cp(156), "Bf5 d3 Bd4 Be3 Rhe8 Na4 a5 c3");
    let played = (Cp(542), "g5 Ne4+ Kg6 Nxc5 Bd5 d3 h5 f3 h4 h3 e4 Nxe4");
    assert_eq!(texts(fen, best, played)[1], "With Bf5, you would prevent Ne4+.");
}

#[test]
fn the_better_move_saves_what_the_played_one_leaves_hanging() {
    let fen = "r1bqk2r/1pp2ppp/p7/Q7/5p2/3P1N2/PPP1B1PP/RN3n1K b kq";
    let best = (Cp(-279), "Ne3 Qe5+ Kf8 Nbd2 Qd6 Qe4 h5 Nc4");
    let played = (Cp(246), "b6 Qa4+ Qd7 Qe4+ Qe6 Qxa8 Ne3 Nbd2 O-O Qe4 Qh6 Ng1");
    assert_eq!(texts(fen, best, played)[1], "With Ne3, you would save the knight on f1.");
}
