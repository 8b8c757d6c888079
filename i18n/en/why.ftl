## The parts of a reason

why-who = { $who ->
    [you] you
    [named] { $name }
   *[white] White
    [black] Black
}
why-the-man = { $role ->
   *[pawn] the pawn
    [knight] the knight
    [bishop] the bishop
    [rook] the rook
    [queen] the queen
    [king] the king
}
why-it = it
why-plays = { why-who } { $mood ->
   *[can] can answer
    [could] could have played
    [does] play
}
why-wins = { why-who } { $mood ->
   *[can] can win
    [could] could have won
    [does] win
}
why-takes = { why-who } { $mood ->
   *[can] can take
    [could] could have taken
    [does] take
}
why-gets = { why-who } { $mood ->
   *[can] can get
    [could] could have had
    [does] get
}
why-mates = { why-who } { $mood ->
   *[can] can mate
    [could] could have mated
    [does] mate
} { $moves ->
    [1] with { $written }
    [2] in two, starting with { $written }
    [3] in three, starting with { $written }
   *[other] in { $moves }, starting with { $written }
}
why-strikes = { $claim ->
   *[none] { why-plays } { $written }
    [material] { why-wins } { $prize } with { $written }
    [mate] { why-mates }
}
why-captures = { $claim ->
   *[none] { why-takes } { why-it } with { $written }
    [victim] { why-wins } { why-it } with { $written }
    [material] { why-wins } { $prize } with { $written }
}
why-prize-for = { $men } for { $given }
why-odds = { $attackers ->
    [2] two
    [3] three
    [4] four
   *[other] { $attackers }
} men, but guarded by only { $defenders ->
    [1] one
    [2] two
    [3] three
   *[other] { $defenders }
}
why-moved-from = { $man } that stood on { $square }
why-deed-takes = takes { $men }
why-deed-checks = gives check
why-deed-mates = threatens mate on { $square }
why-deed-attacks = attacks { $men }

## The reasons

reason-mate = { why-mates }.
reason-mate-ignored = The last move, { $last }, threatened mate, and the threat still stands. { why-mates }.
reason-back-rank = { $first } is shut in on the back rank. { why-strikes }.
reason-stalemate = That is stalemate: the opponent cannot move, and is not in check. The game is drawn.
reason-perpetual = { why-gets } a draw with { $written }, by checking again and again. That is perpetual check.
reason-draw = { why-plays } { $written }, and the game ends in a draw{ $detail ->
    [stalemate] , by stalemate
    [repetition] , because the position repeats
    [fifty] , by the rule of fifty moves
   *[material] , since nobody has enough left to mate
}.
reason-taken-back = { $second } was guarded. { why-takes } back with { $written }{ $claim ->
    [material] , winning { $prize }
   *[none] , getting { why-the-man }
}.
reason-zwischenzug = { $first } was under attack already. { why-plays } { $written }, which { $detail }, and then threatens to take { why-the-man }.
reason-zwischenzug-trade = { $first } was under attack already. { why-who } can trade with { $written } first, and then take { why-the-man }.
reason-mate-threat = { why-plays } { $written }, which { $detail }. It costs { $prize } to stop the mate.
reason-threat-ignored = The last move, { $last }, threatened { $first }, and the threat still stands. { why-captures }.
reason-left-hanging = { $first } was under attack already, and still is. { why-captures }.
reason-hanging = { $first } is unguarded. { why-captures }.
reason-hanging-cheaply = { $first } is attacked by { $second }. { why-takes } { why-the-man } with { $written }.
reason-defender-moved = { $detail } no longer guards { $first }. { why-captures }.
reason-shield-moved = { $detail } no longer shields { $first }. { why-captures }.
reason-not-recaptured = { why-takes } back on { $detail } with { $written }.
reason-outnumbered = { $first } is attacked by { $detail }. { why-captures }.
reason-pinned-defender = { $second } is pinned to { $third }, and cannot guard { $first }. { why-captures }.
reason-pin = { why-strikes }, which pins { $first } to { $second }.
reason-pinned = { $first } is pinned to { $second }. { why-strikes }, which attacks { why-the-man } that is pinned.
reason-skewer = { why-strikes }, a skewer: if { $first } moves, { $second } can be taken.
reason-fork = { why-strikes }, which attacks { $detail } at once. That is a fork.
reason-discovered = { why-strikes }, which opens a line from { $first } to { $second }. That is a discovered attack.
reason-discovered-check = { why-strikes }, a discovered check from { $first }.
reason-discovered-double = { why-strikes }, which { $detail ->
    [checks] gives check
    [takes] takes { $third }
   *[attacks] attacks { $third }
} and opens a line from { $first } to { $second }.
reason-trapped = { why-strikes }, which traps { $first }: { why-it } has no safe square.
reason-defender-removed = { $first } guards { $second }. { why-strikes }, which { $detail ->
   *[taken] takes the defender
    [chased] chases the defender away
    [lured] lures the defender away
}.
reason-promotion = { why-plays } { $written }, which promotes the pawn.
reason-promotion-taken = { why-strikes }, since the new piece has to be taken.
reason-promotion-next = { why-plays } { $written }, and the pawn then threatens to queen on { $detail }.
reason-attack = { why-strikes }, which { $detail }.
reason-king-exposed = The move opens a line to { $first }. { why-strikes }, and the king has to move.
reason-threat = { why-who } already threatened { $written }, which { $detail }. That could have been prevented with { $better }.
reason-quiet-threat = { why-who } already threatened { $written }. That could have been prevented with { $better }.
solved-takes = You win { $prize }.
solved-mates = That is checkmate.
why-misses = A chance was missed here. Look at the better move.
why-better-move = Stockfish would have played { $written }.
why-no-reason = No short tactic explains this.
why-long-mate = No short tactic explains this, but Stockfish sees a mate in { $moves }.
why-long-mate-missed = No short tactic explains this, but Stockfish sees a mate in { $moves } that starts with { $written }.

## Their names

reason-name-mate = Mate
reason-name-draw = Draw
reason-name-promotion = Promotion
reason-name-mate-threat = Threat of mate
reason-name-threat-ignored = Last move’s threat missed
reason-name-outnumbered = Too few defenders
reason-name-defender-moved = Moved the defender
reason-name-defender-removed = Removed the defender
reason-name-trapped = Trapped piece
reason-name-not-recaptured = Did not take back
reason-name-king-exposed = Exposed king
reason-name-threat = Threat left standing
reason-name-attack = Attack
