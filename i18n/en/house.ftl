## Motifs. The first letter of a sentence is made a capital.

motif-name-hanging = Hanging piece
motif-name-fork = Fork
motif-name-back-rank = Back-rank danger
motif-name-castling-lost = Lost right to castle
motif-name-discovered = Discovered attack
motif-name-pin = Pin
motif-name-skewer = Skewer
motif-man = the { role } on { $square }
motif-side = { $side ->
   *[white] White
    [black] Black
}
motif-hanging = { $target } is hanging: { $attacker } can take it and not be taken back.
motif-hanging-cheaply = { $target } is hanging: { $attacker } can take it, and is worth less.
motif-fork = Fork: { $attacker } attacks { $detail }.
motif-back-rank = Back-rank danger: { $attacker } can check on { $detail }, and { $target } has nowhere to go.
motif-castling-lost = { $detail } can no longer castle.
motif-castling-lost-short = { $detail } can no longer castle kingside.
motif-castling-lost-long = { $detail } can no longer castle queenside.
motif-discovered = Discovered attack: { $attacker } now attacks { $target }.
motif-pin = Pin: { $attacker } pins { $target } to { $detail }.
motif-skewer = Skewer: { $attacker } attacks { $target }, with { $detail } behind it.

## The guard

guard-title = Are you sure?
guard-mated = You can be checkmated.
guard-promotion = Your opponent can promote to { $men }.
guard-loses = You can lose { $lost }.
guard-loses-for = You can lose { $lost } for only { $won }.
guard-replay = Show how
guard-caveat = The house engine looks only a few moves ahead, and can be wrong.
guard-in-room = It reads only your own board and has told nobody. The choice is yours.
guard-play = Play anyway
guard-cancel = Another move

## The analysis panel

assist-list = { $first } and { $last }
assist-man = a { role }
assist-men = { $count ->
    [2] two
   *[other] { $count }
} { role }s
assist-candidates = Show candidates
assist-analyse = Analyse position
assist-stockfish = Stockfish
assist-stockfish-fallback = Stockfish, one thread
assist-house-thinking = The house engine is thinking…
assist-stockfish-thinking = Stockfish is thinking…
assist-house-failed = The house engine is not answering. Try again, or play on without it.
assist-too-tangled = This position is too tangled for the house engine, so it has no suggestion.
assist-equal = { $count ->
    [1] The only move it would suggest here.
   *[other] About equally good, as far as it sees.
}
assist-score-level = A level position
assist-score-yours = { $pawns } pawns in your favour
assist-score-theirs = { $pawns } pawns in your opponent’s favour
assist-mate-yours = You have mate in { $moves }
assist-mate-theirs = Your opponent has mate in { $moves }

## The method sheet

method-title = How the engine thinks
method-lead = The app should never claim more than it knows. This page says where its advice and its numbers come from, and how often they are wrong. Everything is worked out on this device.
method-contents = Contents
method-house = The house engine
method-motifs = Motifs
method-review = The review
method-ole = Ole
method-rooms = Rooms
method-percent = { $number }%
method-thousands = { $thousands },{ $rest }
method-count = { $part } of { $whole }
method-house-what = The house engine is a small chess program that comes with the app. It is behind analysis levels 1 and 2, so they work offline and need no download.
method-house-search = It tries your move, your opponent’s reply and your next move. That is { $plies } half-moves. Then it follows captures, promotions and answers to check for up to { $captures } more. At the end it counts the pieces, with a little extra for having them in play and near the centre:
method-house-cap = After { $cap } positions it stops, and answers from what it has finished. It never looks at the time, so a position gets the same answer on every device.
method-house-strength = That answer is an estimate. The house engine makes no plans, and plays no better than a club player. This is why it stops at level 2, and never names a best move.
method-guard-rule = The guard asks only when two things are true: the move ends with you mated or at least a pawn worse off, and another move is more than { $pawns } pawns better. Before it asks, it looks once more, { $plies } half-moves ahead. That second look can drop a warning, but never add one.
method-guard-silence = Silence does not mean that a move is safe, only that no loss turned up within { $plies } half-moves. The guard does not see long combinations, a piece being slowly trapped, or an attack building up. Nor does it mention a chance that you let go, a stalemate or the clock.
method-guard-errors = How often is the guard wrong?
method-guard-trial = The guard was tried on all { $moves } legal moves in { $positions } positions from ordinary games on lichess. The referee was { $referee } at depth { $depth }. Positions where one side led by more than { $decided } pawns were left out.
method-guard-misses = of all moves were misses: the guard was silent, though the move lost something at once and was at least { $pawns } pawns worse than the best.
method-guard-false-alarms = of the warnings were false alarms: the move was at most { $pawns } pawns worse than the best.
method-guard-passed = Many bad moves lose nothing at once. Of all the moves that were at least { $pawns } pawns worse than the best, the guard let { $share } through.
method-guard-material = A search that only counts pieces, but looks { $plies } half-moves ahead, found a loss that the guard overlooked in { $overlooked } of all moves. In { $needless } of the warnings it found no loss.
method-guard-cap = The guard never warns if it has to stop before it has finished. That happened on { $silenced } of { $moves } moves. In { $capped } of the warnings it could not finish the second look, and the warning stood.
method-candidates-what = At level 2 the house engine points at up to { $most } moves that it puts within { $pawns } pawns of the best. It cannot judge differences that small, so the moves get no scores and are listed by square.
method-candidates-errors = In the same trial, { $share } of the candidates were at least { $pawns } pawns worse than the referee’s best move. Do your own thinking too.
method-best-move-what = At level 3 Stockfish works on { $lines } lines for { $seconds } seconds, and shows the best. The number is Stockfish’s view of the whole position, measured in pawns. It is not a count of pieces.
method-best-move-strength = It is not the last word: with more time the answer might change. The app uses the small “lite” build of Stockfish, and a fast device gets further than a slow one. Where it has to make do with one thread it is weaker, and the answer says so.
method-motifs-what = A motif is something that can be read straight off the board after a move. It tells what the move does, not whether it is good. Motifs come from the house engine, and are always kept apart from Stockfish’s numbers. Pins and skewers appear only in the review.
method-motif-hanging = The opponent can take a piece and not be taken back, or take it with something worth less. An even trade does not count.
method-motif-fork = The piece that moved attacks at least two pieces that are undefended or worth more than itself.
method-motif-back-rank = A rook or queen can check along the rank where the king started, and the king has no square to go to.
method-motif-castling-lost = The king or a rook has moved, so one way of castling, or both, is gone.
method-motif-discovered = The move clears the way for another piece, which now attacks something new.
method-motif-pin = A piece under attack shields a more valuable piece behind it.
method-motif-skewer = A valuable piece is attacked, and if it steps aside, the piece behind it can be taken.

## The footer and the caveats

footer-version = Version { $version }
caveats-title = Caveats
caveat-help-title = The help can be wrong
caveat-help = The guard overlooks some blunders and warns against some good moves. Stockfish is far stronger, but gets only a short time here.
caveat-numbers-title = The numbers are not a grade
caveat-numbers = The win chance rests on games between strong players. Beginners’ games turn around much more often. Accuracy describes one game, and is not a rating.
caveat-ole-title = Ole’s age is a joke
caveat-ole = He is much stronger than most children of his age. His strength is given on Stockfish’s own scale, which is not a FIDE rating and says nothing about you.
caveat-rules-title = Draws come by themselves
caveat-rules = The same position three times, or 50 moves with no capture or pawn move, is a draw at once. In a tournament you have to claim it.
caveat-fair-play-title = Play fair
caveat-fair-play = The analysis is for games in this app, where everyone can see who has it. Using it in a game that is being played elsewhere is cheating.
caveat-data-title = Your games exist only here
caveat-data = There is no account and no cloud. If the device is lost, or the browser clears its storage, the games are gone. Make a backup now and then.
caveat-warranty-title = No warranty
caveat-warranty = The app is free and comes as it is. It has no connection with Magnus Carlsen, FIDE, lichess or the Stockfish project.

## The credits

credits-title = Licences and credits
credits-licence = Sjakk is free software. You may use it, change it and pass it on under the GNU General Public License, version 3 or later.
credits-read-licence = Read the licence
credits-lead = The app is built on other people’s work. The links lead to the sources.
credit-stockfish = The chess engine behind Ole, level 3 and the review, made by the Stockfish developers.
credit-stockfish-js = Stockfish for browsers, by Nathan Rugg and Chess.com.
credit-shakmaty = The rules of chess, by Niklas Fiekas.
credit-pieces = The pieces, drawn by Colin M. L. Burnett and taken from chessground.
credit-openings = The names of the openings, collected by lichess.
credit-lichess = The games and puzzles that the app is measured against. The formulas for win chance and accuracy also come from lichess.
credit-dioxus = The framework that draws the screens.
credit-fluent = The text in Bokmål and English.
credit-qr = A room’s QR code, from Project Nayuki.
credits-others = There are also Rust and a number of smaller libraries under free licences. Cargo.lock in the source code lists them.
