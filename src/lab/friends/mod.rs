//! Training the friends' network, asking it, and measuring the friends.

mod contestant;
mod games;
mod gradient;
mod matching;
mod strength;
mod training;

use serde::Deserialize;
use serde_json::{Value, json};

use self::contestant::Contestant;
use super::{
    Result,
    json_lines::{self, GameRequest},
};
use crate::{
    chess::to_uci,
    friends::{self, Friend, network::Network},
    library::GameId,
};

#[derive(clap::Subcommand)]
pub enum FriendsCommand {
    /// Reads {"fen", "moves", "rating"} lines; prints each legal move with the network's probability
    Predict,
    /// Reads {"fen", "moves", "friend", "seed"} lines; prints that friend's move
    Reply,
    /// Trains the friends' network on rated games, and writes its weights
    Train(training::TrainingOptions),
    /// Measures how often the network, Stockfish and the friends choose the move that a person played
    Matching(matching::MatchingOptions),
    /// Plays the friends' matches that measurements/friends.json lacks; prints each match
    Friends,
    /// Plays one match and stores nothing; prints the first player's results
    Duel {
        /// friend:N, ole:AGE, beginner, or a setting to try as RATING,TEMPERATURE,DANGER,CHANCES[,FORESIGHT]
        player: Contestant,
        /// The same, bare-king, or Stockfish defending ending:KQ-K, ending:KR-K, ending:KPPP-K or ending:KQR-KN
        opponent: Contestant,
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        games: u32,
    },
}

#[derive(Deserialize)]
struct PredictRequest {
    #[serde(flatten)]
    game: GameRequest,
    rating: u16,
}

#[derive(Deserialize)]
struct ReplyRequest {
    #[serde(flatten)]
    game: GameRequest,
    friend: Friend,
    seed: u64,
}

impl FriendsCommand {
    pub fn run(self) -> Result {
        match self {
            FriendsCommand::Predict => json_lines::answer_each(predict),
            FriendsCommand::Reply => json_lines::answer_each(reply),
            FriendsCommand::Train(options) => training::run(&options),
            FriendsCommand::Matching(options) => matching::run(&options),
            FriendsCommand::Friends => strength::run(),
            FriendsCommand::Duel { player, opponent, games } => json_lines::print(&player.against(opponent, games)?),
        }
    }
}

fn predict(request: PredictRequest) -> Result<Value> {
    let chances = friends::predict(Network::shipped()?, &request.game.game()?, request.rating);
    let moves: serde_json::Map<_, _> =
        chances.into_iter().map(|(made, chance)| (to_uci(made), chance.into())).collect();
    Ok(json!({ "moves": moves }))
}

fn reply(request: ReplyRequest) -> Result<Value> {
    let (game, mut rng) = (request.game.game()?, fastrand::Rng::with_seed(request.seed));
    let chosen = friends::choose(Network::shipped()?, request.friend.setting(), &game, &mut rng);
    Ok(json!({ "move": to_uci(chosen.ok_or("there is no legal move")?) }))
}

/// Ties a result to the weights that gave it.
fn weights_checksum() -> Result<String> {
    Ok(GameId::stable(&format!("{:?}", Network::shipped()?.to_bytes())).to_string())
}
