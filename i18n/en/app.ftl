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
