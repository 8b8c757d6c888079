## Why a FEN is refused

fen-board = The board in the FEN must have eight ranks of eight squares.
fen-turn = The FEN must say whose move it is, with w or b.
fen-castling = The castling rights in the FEN cannot be read.
fen-en-passant = The en passant square in the FEN cannot be read.
fen-counters = The move counters in the FEN must be whole numbers.
fen-shape = This is not a FEN for standard chess.
fen-missing-king = The position lacks a king.
fen-too-many-kings = The position has too many kings.
fen-pawn-on-back-rank = The position has a pawn on the first or eighth rank.
fen-opposite-check = The side that is not to move is in check.
fen-impossible-check = The position has a check that cannot arise in a game.
fen-too-much-material = The position has more pieces than a game can produce.

## Everywhere

app-name = Sjakk
back = Back
go-home = Home
close = Close
cancel = Cancel
undo = Undo
unknown-title = Page not found
unknown-text = The link leads to nothing in the app. Perhaps it was cut short?
without-rooms-title = Rooms are unavailable
without-rooms-text = This version was built without online play. Everything else works as usual.

## Players, pieces and moves

side-white = White
side-black = Black
player-you = You
player-ole = Ole, age { $age }
player-house = The house engine
role = { $role ->
   *[pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [king] king
}
piece-white = white { role }
piece-black = black { role }
spoken-move = { $role } from { $from } to { $to }
spoken-capture = { $role } from { $from } takes { $taken } on { $to }
spoken-castles-short = castles short
spoken-castles-long = castles long
spoken-promotion = becomes a { $role }
spoken-check = check
spoken-mate = checkmate
board-label = Chessboard
square-can-move = can move here
square-can-capture = can capture here
promotion-title = Promotion
promotion-choice = { $role ->
   *[queen] Queen
    [rook] Rook
    [bishop] Bishop
    [knight] Knight
}
move-list = Moves
step-back = Previous
step-forward = Next

## How a game ended

ending-checkmate = Checkmate
ending-stalemate = Stalemate: no legal move, but no check
ending-fifty-moves = 50 moves without a capture or a pawn move
ending-repetition = The same position three times
ending-insufficient-material = Too little material to mate
ending-resignation = { $loser } resigned
ending-timeout = { $loser } ran out of time
ending-timeout-draw = Time ran out, but the opponent cannot mate
ending-agreement = The players agreed

## Help level and clock

level-off = Off
level-guard = Guard
level-candidates = Candidates
level-best-move = Best move
level-badge = Analysis level { $number }: { $name }
level-off-hint = You play entirely on your own.
level-guard-hint = Asks before you play a move that loses something.
level-candidates-hint = The guard, and you can ask for up to three sound moves.
level-best-move-hint = Guard and candidates, and you can ask Stockfish.
clock-switch = Play with a clock
clock-minutes-label = Minutes each
clock-increment-label = Increment (seconds)
clock-none = No clock
clock-minutes = { $minutes } min
clock-increment = { $minutes } min + { $increment } s
level-label = Analysis level
level-for = Analysis level for { $side }
done = Done

## Home

home-play = Play
home-ole-new = He is far stronger than others his age. Beat him, and he grows a year older.
home-ole-odds = New to chess? Take his queen away
home-ole-next = He is waiting for you at the board.
home-games = Games
home-import = Import
home-resume = Resume the game
home-resume-detail = { $against } · { $moves ->
    [0] no moves yet
    [one] one move
   *[other] { $moves } moves
}

## Choosing an Ole

chooser-title = Play the machine
chooser-play = Play Ole, age { $age }
chooser-next = Next
chooser-newcomer = Start here. Ole is far stronger than others his age, so if you are new he can play without a piece.
chooser-premise = The ages are a joke: we pretend that Ole is at least as good as Magnus Carlsen was at the same age.
chooser-scale = All ten are Stockfish 18, with the setting shown under the name. UCI_Elo is Stockfish's own scale. It is not a FIDE rating, and says nothing about you.
chooser-odds = Ole plays with
chooser-no-odds = All pieces
chooser-rook-odds = One rook
chooser-queen-odds = No queen
chooser-odds-hint = Such games stay out of the statistics.
chooser-house = Play the house engine
chooser-terms = Colour, analysis and clock
chooser-change = Change
chooser-side = You play
chooser-random = Random
chooser-no-help = No analysis
results-played = Played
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
results-deleted = The statistics and the games against Ole are deleted.

## Starting a game

two-title = Two players
two-intro = You share this screen, and can each have your own analysis level.
two-from-position = Start from another position
two-fen = The position as a FEN
two-preview = The position that you start from
two-start = Start the game
new-refused = The game cannot be started
new-choose-opponent = Choose an opponent
link-no-opponent = The link does not say whom you are to play.
link-age = Ole is between 3 and 12 years old, but the link asks for “{ $value }”.
link-side = The colour must be white, black or random, but the link asks for “{ $value }”.
link-help = The analysis level must be 0, 1, 2 or 3, but the link asks for “{ $value }”.
link-odds = Ole can play without his queen or a rook, but the link asks for “{ $value }”.
link-clock = A clock is written like 10+5, with 1 to 180 minutes, but the link asks for “{ $value }”.
link-fen = Invalid position. { $cause }
link-finished-position = The game is already over in this position.
link-position-against-machine = Only a game for two players can start from a FEN.

## The game

game-check = Check!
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
result-you-won = You won!
result-won = { $name } won

## Settings

language-name = English
settings-title = Settings
settings-automatic = Automatic
settings-language = Language
settings-theme = Appearance
settings-light = Light
settings-dark = Dark
settings-board = Board
settings-board-sample = What the board looks like
settings-forest = Forest
settings-wood = Wood
settings-fjord = Fjord
settings-stone = Stone
settings-sound = Sound
settings-figurines = Figurines in the move list
settings-figurines-hint = ♞f3 instead of Nf3
settings-premoves = Premoves
settings-premoves-hint = Choose your next move while the opponent thinks.
settings-guard = Guard at levels 2 and 3
settings-guard-hint = Asks before a move that loses something.
settings-data = Backup and storage

## Help. Each line of a text is a paragraph.

help-title = Help
help-moving = How to move
help-moving-text =
    Tap a piece. Yellow dots show where it can go, and red rings what it can capture. Tap one of those squares, or drag the piece there.
    While the opponent thinks you can choose a premove. It shows in purple, and is played as soon as it is your turn, if it is legal then. The guard checks it like any other move. Tap the board to drop it.
help-special = Three special moves
help-special-text =
    Castling: move the king two squares towards the rook, and the rook follows. Neither may have moved before, and the king may not be in check or cross an attacked square.
    En passant: if a pawn steps two squares and lands beside yours, you can capture it as if it had stepped one. You must do so at once.
    Promotion: a pawn that reaches the last rank becomes a queen, rook, bishop or knight. If you close the window, the move is not made.
help-ending = Check and mate
help-ending-text =
    When the king is attacked the screen says “Check!”, and you can only make moves that save it. If there are none, it is checkmate and the game is over.
    You can also tap “Resign”. The app asks whether you are sure.
help-draws = Draws
help-draws-text =
    The game is drawn by stalemate, when neither side has enough pieces to mate, when the same position arises for the third time, and when both sides have made 50 moves without a capture or a pawn move. Mate beats the 50-move rule.
    Under FIDE rules a player must claim a draw by repetition or 50 moves. Here it is automatic.
    Two players can also agree, with “Offer a draw”.
help-around = Around the board
help-around-text =
    The last move is marked in blue. Beside the names you see which pieces each of you has won more of than the other.
    Look through the game with “Previous” and “Next”, or tap the move list. That changes nothing; only “Take back” does. K is the king, Q the queen, R a rook, B a bishop and N a knight.
    At the top you can flip the board. In the settings you can mute the sound, change the board's colours and choose figurines instead of letters. The screen stays on while you play and review, if the browser allows it, and you can turn the phone on its side.
help-clock = The clock
help-clock-text =
    The clock is off until you switch it on. It starts after the first move, and you get the increment for each move that you make.
    If your time runs out you lose, unless the opponent lacks the pieces to mate. In a game on one device the clock stands still while the app is hidden or closed.
help-analysis = Analysis during a game
help-analysis-text =
    Each player has an analysis level, shown as 🔍 beside the name. “Guard” asks before you play a move that loses something. “Candidates” points at up to three sound moves when you ask, and “Best move” asks Stockfish.
    The guard looks only a few moves ahead. Its silence does not mean that a move is safe.
help-review = After the game
help-review-text =
    “Review the game” shows where it turned, and why. You can try to find better moves yourself, and your mistakes come back under “Practice”.
    Every game is saved after every move, and is listed under “Games”.
help-keyboard = Keyboard and screen reader
help-keyboard-text =
    Reach the board with Tab, move about with the arrow keys, and choose a piece and a square with Enter or Space. Esc lets go of the piece. Outside the board, Left and Right step through the game.
    You can also just type the move and press Enter: e4, Nf3, g1f3, 0-0 or e8Q.
    A screen reader says what stands on each square, and reads out moves, checks and the result.
help-offline = Without a network
help-offline-text =
    Make the app ready for offline use once, from the home screen, and the chess engine Stockfish is fetched. After that you need a network only to play in rooms.
    Your games are on this device alone. Make a backup from the settings now and then.
