## Motifs. The first letter of a sentence is made a capital.

motif-name-hanging = Hanging piece
motif-name-fork = Fork
motif-name-back-rank = Back-rank danger
motif-name-castling-lost = Lost right to castle
motif-name-discovered = Discovered attack
motif-name-pin = Pin
motif-name-skewer = Skewer
motif-man = the { role } on { $square }
motif-hanging = { $target } is hanging: { $attacker } can take it and not be taken back.
motif-hanging-cheaply = { $target } is hanging: { $attacker } can take it, and is worth less.
motif-fork = Fork: { $attacker } attacks { $detail }.
motif-back-rank = Back-rank danger: { $attacker } can check on { $detail }, and { $target } has nowhere to go.
motif-castling-lost = The king can no longer castle.
motif-castling-lost-short = The king can no longer castle kingside.
motif-castling-lost-long = The king can no longer castle queenside.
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
    [3] three
    [4] four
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
