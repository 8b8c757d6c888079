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

## The analysis board

board-title = Analysis board
board-menu = More options
board-new = New board
board-refused = The link cannot be opened
board-in-play = The analysis board opens only games that are over.
board-empty = Move the pieces for both sides. All that you do here is saved under “Games”.
board-kept = Changes are saved by themselves, under “Games”.
board-not-kept = The board is saved under “Games” as soon as you change or export anything.
board-full = No more moves can be added here.
board-edit = Edit
board-start = Starting position
board-comment = Comment
board-lead = Comment before the move
board-promote = Promote the line
board-delete = Delete from here
board-deleted = The line is deleted.
glyphs-move = The move
glyphs-position = The position
glyph = { $nag ->
    [3] Brilliant move
    [1] Good move
    [5] Interesting move
    [6] Inaccuracy
    [2] Mistake
    [4] Blunder
    [18] White is winning
    [16] White is clearly better
    [14] White is slightly better
    [10] Equal
    [15] Black is slightly better
    [17] Black is clearly better
    [19] Black is winning
   *[13] Unclear
}
draw = Draw
draw-hint = Drag for an arrow, tap for a circle.
draw-clear = Rub out
draw-green = Green
draw-red = Red
draw-blue = Blue
draw-yellow = Yellow
lines-fetch = Download Stockfish ({ $size } MB)
lines-deeper = Go deeper
play-on = Play on from here
play-on-uncounted = The game does not count in the statistics.
play-on-from = Start
play-on-before = Before { $written }
play-on-after = After { $written }
play-on-opponent = Opponent
send-title = Send to someone
send-link = Link
send-link-holds = The link shows
send-position = Position
send-line = Moves to here
send-game = Game
send-hint = The moves are in the link itself. To send comments and variations, export.
send-long = The link is so long that some programs cut it. An exported file is safer.
send-share-link = Share the link
send-copy-link = Copy the link
send-link-copied = The link is copied.
send-copy-fen = Copy the FEN
send-fen-copied = The FEN is copied.
send-save-picture = Save as a picture
send-share-picture = Share as a picture
send-no-picture = The browser could not make a picture.
setup-title = Set up a position
setup-pieces = The piece to put down
setup-move = Move pieces
setup-hint = Pick a piece here, and tap a square to put it down.
setup-erase = Remove pieces
setup-clear = Clear the board
setup-turn = To move
setup-castling = May castle
setup-short = { $side ->
    [white] White, short
   *[black] Black, short
}
setup-long = { $side ->
    [white] White, long
   *[black] Black, long
}
setup-en-passant = May take en passant
setup-on-square = On { $square }
setup-analyse = Analyse
explore-title = Explore
explore-thinking = is thinking …
explore-depth = depth { $depth }
