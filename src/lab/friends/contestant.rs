//! Those who play in the friends' matches, and the matches themselves.

use std::{fmt, str::FromStr, thread};

use fastrand::Rng;
use shakmaty::{Board, CastlingMode, Chess, Color, Move, Position, Role, Setup, Square};

use crate::{
    chess::{Game, MAX_PLIES, pawn_value},
    friends::{self, Friend, FriendSetting, MAX_FORESIGHT, measured::MatchScore, network::Network},
    lab::{Result, ladder, stockfish::LabEngine},
    ole::{self, Age},
    uci::{Job, Limit},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contestant {
    Friend(Friend),
    /// A setting that is not in the table.
    Trial(FriendSetting),
    Ole(Age),
    /// A stand-in for a small child. On half of its moves it mates in one if it can, or else makes the dearest
    /// capture. Otherwise it moves at random.
    Beginner,
    /// It has nothing but its king, against queen and rook, and moves at random.
    BareKing,
    /// Stockfish, defending one of [`ENDINGS`].
    Defender(&'static str),
}

/// Won endings, as the men of the stronger side and of the defender.
pub const ENDINGS: [&str; 4] = ["KQ-K", "KR-K", "KPPP-K", "KQR-KN"];
const DEFENDER_DEPTH: u8 = 10;

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Contestant::Friend(friend) => write!(f, "friend:{friend}"),
            Contestant::Trial(setting) => setting.fmt(f),
            Contestant::Ole(age) => write!(f, "ole:{age}"),
            Contestant::Beginner => f.write_str("beginner"),
            Contestant::BareKing => f.write_str("bare-king"),
            Contestant::Defender(men) => write!(f, "ending:{men}"),
        }
    }
}

impl FromStr for Contestant {
    type Err = Box<dyn std::error::Error + Send + Sync>;

    fn from_str(text: &str) -> Result<Contestant> {
        Ok(match text.split([':', ',']).collect::<Vec<_>>()[..] {
            ["friend", number] => Contestant::Friend(number.parse::<u8>()?.try_into()?),
            ["ole", years] => Contestant::Ole(years.parse::<u8>()?.try_into()?),
            ["beginner"] => Contestant::Beginner,
            ["bare-king"] => Contestant::BareKing,
            ["ending", men] => Contestant::Defender(
                ENDINGS
                    .into_iter()
                    .find(|&known| known == men)
                    .ok_or(format!("the endings are {}", ENDINGS.join(", ")))?,
            ),
            [rating, temperature, danger, chances, ref foresight @ ..] if foresight.len() <= 1 => {
                Contestant::Trial(FriendSetting {
                    rating: rating.parse()?,
                    temperature: Some(temperature.parse()?)
                        .filter(|&it| it >= 0.01)
                        .ok_or("the temperature is below 0.01")?,
                    misses_danger: danger.parse()?,
                    misses_chances: chances.parse()?,
                    foresight: Some(foresight.first().map_or(Ok(0), |plies| plies.parse())?)
                        .filter(|&plies| plies <= MAX_FORESIGHT)
                        .ok_or(format!("the foresight is over {MAX_FORESIGHT}"))?,
                })
            }
            _ => {
                return Err(
                    "expected friend:N, ole:AGE, beginner, bare-king, ending:MEN or RATING,TEMPERATURE,DANGER,CHANCES[,FORESIGHT]".into()
                );
            }
        })
    }
}

fn beginner(position: &Chess, rng: &mut Rng) -> Option<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|made| made.promotion().is_none_or(|role| role == Role::Queen));
    if rng.bool() {
        let worth = |made: Move| match position.clone().play(made) {
            Ok(after) if after.is_checkmate() => i32::MAX,
            _ => made.capture().map_or(0, pawn_value),
        };
        let best = moves.iter().copied().map(worth).max()?;
        moves.retain(|made| worth(*made) == best);
    }
    rng.choice(moves)
}

/// The men, written as in [`ENDINGS`], stand anywhere, and the stronger side is to move.
fn scattered(men: &str, strong: Color, rng: &mut Rng) -> Chess {
    let sides = men.split('-').zip([strong, !strong]);
    let men = sides.flat_map(|(roles, side)| roles.chars().filter_map(Role::from_char).map(move |role| role.of(side)));
    loop {
        let mut squares = Square::ALL;
        rng.shuffle(&mut squares);
        let setup =
            Setup { board: Board::from_iter(squares.into_iter().zip(men.clone())), turn: strong, ..Setup::empty() };
        if let Ok(position) = setup.position(CastlingMode::Standard) {
            return position;
        }
    }
}

impl Contestant {
    /// Everything that decides how it plays, but for the weights.
    pub fn settings(self) -> String {
        match self {
            Contestant::Friend(friend) => friend.setting().to_string(),
            Contestant::Ole(age) => ladder::describe(age),
            Contestant::Defender(_) => format!("Stockfish at depth {DEFENDER_DEPTH}"),
            Contestant::Trial(_) | Contestant::Beginner | Contestant::BareKing => self.to_string(),
        }
    }

    fn choose(self, game: &Game, engine: &mut Option<LabEngine>, rng: &mut Rng) -> Result<Option<Move>> {
        let mut search = |job: Job| match engine {
            Some(engine) => engine.search(&job),
            None => engine.insert(LabEngine::start()?).search(&job),
        };
        Ok(match self {
            Contestant::Friend(friend) => friends::choose(Network::shipped()?, friend.setting(), game, rng),
            Contestant::Trial(setting) => friends::choose(Network::shipped()?, setting, game, rng),
            Contestant::Ole(age) => Some(ole::choose(age, game.position(), &search(ole::job(age, game, None))?, rng)),
            Contestant::Defender(_) => {
                Some(search(Job::analysis(game.clone(), Limit::Depth(DEFENDER_DEPTH), 1))?.chosen)
            }
            Contestant::Beginner => beginner(game.position(), rng),
            Contestant::BareKing => rng.choice(game.position().legal_moves()),
        })
    }

    /// Game `number` of a match, and whether it was won. Without Stockfish it is the same every time.
    fn play(self, other: Contestant, number: u32, engine: &mut Option<LabEngine>) -> Result<(usize, Option<bool>)> {
        let (side, mut rng) = (Color::from_white(number.is_multiple_of(2)), Rng::with_seed(number.into()));
        let mut game = Game::new(match other {
            Contestant::BareKing => scattered("KQR-K", side, &mut rng),
            Contestant::Defender(men) => scattered(men, side, &mut rng),
            _ => Chess::new(),
        });
        engine.iter_mut().for_each(LabEngine::new_game);
        while game.verdict().is_none() && game.plies() < MAX_PLIES {
            let mover = if game.position().turn() == side { self } else { other };
            game.play(mover.choose(&game, engine, &mut rng)?.ok_or("no move was chosen")?)?;
        }
        Ok((game.plies(), game.verdict().and_then(|verdict| verdict.winner).map(|winner| winner == side)))
    }

    /// Games to their end, on every core, with the colours swapped each time.
    pub fn against(self, other: Contestant, games: u32) -> Result<MatchScore> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let share = |core: usize| {
            let mut engine = None;
            (0..games).skip(core).step_by(cores).map(|number| self.play(other, number, &mut engine)).collect()
        };
        let shares: Result<Vec<Vec<_>>> = thread::scope(|scope| {
            let workers: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
            workers.into_iter().map(|worker| worker.join().map_err(|_| "a game panicked")?).collect()
        });
        let mut played = shares?.concat();
        played.sort();
        let count = |outcome| played.iter().filter(|game| game.1 == outcome).count() as u32;
        let median_plies = played.get(played.len() / 2).map_or(0, |game| game.0);
        Ok(MatchScore { wins: count(Some(true)), draws: count(None), losses: count(Some(false)), median_plies })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{chess::to_uci, testing::position};

    #[test]
    fn the_beginner_mates_or_takes_the_dearest_man_on_half_of_its_moves() {
        for (fen, wanted) in [("6k1/5ppp/8/8/8/8/8/R2nK3 w", "a1a8"), ("7k/8/8/2q1n3/3P4/8/8/N3K1N1 w", "d4c5")] {
            let is_wanted =
                |seed: &u64| beginner(&position(fen), &mut Rng::with_seed(*seed)).map(to_uci).unwrap() == wanted;
            assert!((490..600).contains(&(0..1_000).filter(is_wanted).count()), "{fen}");
        }
    }

    #[test]
    fn a_contestant_is_read_as_it_is_written() {
        for text in ["friend:2", "ole:3", "beginner", "bare-king", "ending:KR-K", "900,0.5,10,0", "900,0.5,10,0,4"] {
            assert_eq!(text.parse::<Contestant>().unwrap().to_string(), text);
        }
        assert!(
            ["friend:0", "ending:K", "900,1,0,0,99", "900,0,0,0", "900,NaN,0,0", ""]
                .iter()
                .all(|text| text.parse::<Contestant>().is_err())
        );
    }

    #[test]
    fn the_third_friend_mates_a_bare_king() {
        let tally = Contestant::Friend(Friend::new(3).unwrap()).against(Contestant::BareKing, 100).unwrap();
        assert!(tally.wins >= 90, "{tally:?}");
    }
}
