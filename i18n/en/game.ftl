## Choosing an opponent

chooser-title = Play the machine
chooser-play = Play { $name }
chooser-next = Next
chooser-strength = Strength { $elo } ± { $margin }
friend-learnt = Learnt from players rated { $rating }
friend-overlooks-threats = { $learnt }, misses { $danger }% of threats
friend-overlooks = { $learnt }, misses { $danger }% of threats and { $chances }% of captures
chooser-premise = The ages are a joke: we pretend that Ole is at least as good as Magnus Carlsen was at the same age.
chooser-scale = Ole is Stockfish 18. His friends have learnt from people, and need no download. Strength is measured on Stockfish’s own scale, UCI_Elo. It is not a FIDE rating, and says nothing about you.
chooser-odds = Ole plays with
chooser-no-odds = All pieces
chooser-rook-odds = One rook
chooser-queen-odds = No queen
chooser-odds-hint = Such games are counted apart, and do not move you on the ladder.
chooser-terms = Colour, analysis and clock
chooser-change = Change
chooser-side = You play
chooser-random = Random
results-played = Played
results-trophies = Your trophies
results-won = Won
results-drawn = Drawn
results-lost = Lost
results-streak = Best streak
results-last-ten = The last ten games, oldest first
results-short = { $won } of { $played }
results-one-unaided = Won without analysis or takebacks
results-one-won = Won
results-one-drawn = Drawn
results-one-lost = Lost
results-unaided = { $count ->
    [one] One win
   *[other] { $count } wins
} all on your own, without analysis or takebacks.
results-delete-all = Delete all
results-delete-what = { $count ->
    [0] Deletes the statistics against Ole and his friends.
    [one] Deletes the statistics, and the one game against Ole and his friends, with its review.
   *[other] Deletes the statistics, and { $count } games against Ole and his friends, with their reviews.
} You can undo it for { $days } days.
results-delete-nothing = You have no statistics or games against Ole and his friends.
results-deleted = The statistics and the games against Ole and his friends are deleted.

## Starting a game

two-title = Two players
two-from-position = Start from another position
two-fen = The position as a FEN
two-preview = The position that you start from
two-start = Start the game
new-refused = The game cannot be started
new-choose-opponent = Choose an opponent
link-no-opponent = The link does not say whom you are to play.
link-age = Ole is between 3 and 12 years old, but the link asks for “{ $value }”.
link-friend = Ole’s friends are numbered from 1 to { $count }, but the link asks for “{ $value }”.
link-side = The colour must be white, black or random, but the link asks for “{ $value }”.
link-help = The analysis level must be 0, 1, 2 or 3, but the link asks for “{ $value }”.
link-odds = Ole can play without his queen or a rook, but the link asks for “{ $value }”.
link-clock = A clock is written like 10+5, with 1 to 180 minutes, but the link asks for “{ $value }”.
link-cut = The end of the link is missing. Copy the whole link, or ask for it again.
link-too-long = The link is too long: it has more than { $count } plies.
link-illegal = Ply { $ply } of the link, “{ $written }”, is not a legal move in the form e2e4. The link may have been cut or changed.
link-fen = Invalid position. { $cause }
link-finished-position = The game is already over in this position.

## The game

game-check = Check!
game-uncounted = Not counted
obstacle-blocked = The way is blocked.
obstacle-pinned = It is pinned: it shields the king.
obstacle-in-check = You are in check. Save the king first.
obstacle-attacked = The king could be taken there.
obstacle-castling-lost = You cannot castle once the king or the rook has moved, or the rook is taken.
obstacle-out-of-reach = { $role ->
    [pawn] A pawn goes straight and captures diagonally.
    [knight] A knight jumps in an L.
    [bishop] A bishop moves diagonally.
    [rook] A rook moves forwards, backwards and sideways.
    [queen] A queen moves straight or diagonally.
   *[king] A king moves one square at a time.
}
game-material = Has won: { $men }
game-flip = Flip the board
game-menu = Menu
game-new = New game
game-again = Play again
game-review = Review the game
game-return = Back to the game
game-your-turn = Your move
game-your-first-turn = Your move. Tap a piece.
game-thinking = { $name } is thinking…
game-premove-set = Your move is played when your turn comes.
game-turn = { $name } to move
game-take-back = Take back
game-analysis = Analysis
game-analysis-recorded = The level is shown beside the name, and saved with the game.
game-resign = Resign
game-resign-title = Do you want to resign?
game-resign-side = { $side } resigns?
game-resign-text = The game is then lost. You can review it afterwards.
game-resign-who = Who resigns?
game-abort-text = The game has not got going, so it is aborted and does not count as a loss.
game-offer-draw = Offer a draw
game-draw-title = Agreed on a draw?
game-draw-text = Ask the other player first. If you confirm, the game is drawn.
game-guard-unavailable = The guard is unavailable. The move was played unchecked.
game-house-unavailable = The house engine does not answer. The game is saved.
game-try-again = Try again
game-type-move = Type the move
game-type-example = Type a move, such as e4 or Nf3
game-type-wait = You cannot move just now.
result-draw = Draw
result-aborted = Aborted
result-aborted-why = The game does not count
result-you-won = You won!
result-won = { $name } won
result-beaten = You beat { $name }!
result-birthday = It’s Ole’s birthday!
result-grown = You won a trophy, and Ole turns { $age }!
result-trophy = Well played! The trophy is under “Play”.
result-at-odds = Well played! Dare you give him all his pieces?
result-uncounted = Well played! This game is not in the statistics.
result-kind = Everyone loses at times. See what decided it.
