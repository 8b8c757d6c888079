## Why a FEN is refused

fen-board = The board in the FEN must have eight ranks of eight squares.
fen-turn = The FEN must say whose move it is, with w or b.
fen-castling = The castling rights in the FEN cannot be read.
fen-en-passant = The en passant square in the FEN cannot be read.
fen-counters = The move counters in the FEN must be whole numbers below 10,000.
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
no-rooms-title = Rooms are unavailable
no-rooms-text = This version was built without online play. Everything else works as usual.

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
clock-increment-label = Seconds per move
clock-none = No clock
clock-minutes = { $minutes } min
clock-increment = { $minutes } min + { $increment } s
