## The review

review-title = Review
review-in-play = The game is not over
review-in-play-why = You can review it once it is decided.
review-to-game = Resume the game
review-no-moves = Nothing to review
review-no-moves-why = No moves were made in this game.
review-to-games = Go to your games
review-sketching = Stockfish is taking a quick look …
review-scanning = Taking a closer look at each move …
review-confirming = Double-checking the weak moves …
review-stopped = Stopped. The marks are provisional.
review-stop = Stop
review-resume = Continue
review-queue = { $count ->
    [1] Reviewing one game
   *[other] Reviewing games: { $count } left
}
review-cut-short = The game’s text has a fault, so only the moves before it are here.
review-delete = Delete the review
review-deleted = The review is deleted.
review-flip = Flip the board
review-summary = Summary
review-see-moves = See the moves
review-next-mark = Next error
review-curve = Win chance through the game
review-accuracy = Accuracy
review-mark = { $mark ->
   *[inaccuracy] Inaccuracy
    [mistake] Mistake
    [blunder] Blunder
}
review-mark-provisional = { $mark }, provisional
review-provisional = provisional
review-moments = Key moments
review-no-moments = Stockfish found no mistakes or blunders in this game.
review-fall = { $before } → { $after }%
review-whose-move = { why-who } played
review-whose-chance = { $who ->
    [you] Your chance
   *[other] { why-who }'s chance
}
story-ending = { $how ->
    [resignation] resigned
    [timeout] lost on time
   *[unstated] lost
} in a { $standing ->
    [winning] winning
    [better] good
   *[level] level
} position
story-unbeaten = { why-who } { story-ending }.
story-let-off = { why-who } won! { $other ->
    [you] You
   *[white] White
    [black] Black
} { story-ending }.
story-comeback = { why-who } turned a lost game round and won!
story-saved = { why-who } saved a draw from a lost position.
story-flawless = { why-who } won without a single mistake!
story-won = { why-who } won!
story-let-go = { why-who } had a won game until move { $number }, but { $result ->
    [lost] lost
    [stalemate] it ended in stalemate
   *[draw] it ended in a draw
}.
story-decided = { why-who } kept up until move { $number }, which decided the game.
story-costliest = { why-who } lost, and the costliest error came on move { $number }.
story-outplayed = { why-who } lost without making any big mistake.
story-drawn = The game ended in { $result ->
    [stalemate] stalemate
   *[draw] a draw
}.
story-open = These moves do not show how the game ended.
story-queen = { why-who } lost the queen on move { $number }.
story-flag = In the end { why-who } ran out of time.
story-flag-draw = In the end, time ran out.
review-try = Try it
review-clock = Time left on the clock
review-bar = White's win chance, in per cent
praise-sacrifice = Sound sacrifice
praise-sacrifice-why = The piece can be taken, but Stockfish would play this too, and the position holds.
praise-punished = Punished the error
praise-punished-why = The move before was an error, and this is the answer that makes use of it.
praise-only-move = Only move
praise-only-move-why = This was the only move that Stockfish found to hold the position.
praise-mate = Checkmate
praise-mate-why = The king is in check, and has no way out.
praise-won-queen = Won the queen
praise-won-queen-why = The queen is the strongest piece on the board.
review-source = The numbers come from Stockfish on this device. Win chance is borrowed from lichess and describes strong players, not beginners.
review-start = Starting position
review-first-choice = Stockfish agrees
review-side = { $side ->
   *[white] White
    [black] Black
}
review-chance-fell = { $who ->
    [you] Your
   *[other] { why-who }'s
} win chance fell from { $before } to { $after }%.
review-chance-same = The win chance is about the same, but this move decides whether there is a forced mate.
review-chances = Win chance: White { $white }%, Black { $black }%.
review-unseen = Stockfish has not looked at this position yet.
review-better = Better was
review-onward = Stockfish would go on with { $line }
review-mate-in = Mate in { $moves }
review-score-title = Stockfish's score, in pawns. Plus is good for White.

## Why a move has a mark

why-title = Why
why-lines = Which move do you want to see?
why-better = Better: { $written }
why-who = { $who ->
    [you] you
   *[white] White
    [black] Black
}
why-mate = { why-who } can mate in { $moves ->
    [1] one, with { $written }
   *[other] { $moves }, starting with { $written }
}.
why-mates = { why-who } could have mated in { $moves ->
    [1] one, with { $written }
   *[other] { $moves }, starting with { $written }
}.
why-leads-to-mate = That leads to mate in { $moves } moves.
why-draw = The game can end in a draw. { $men }.
why-draws = With { $written }, { why-who } could have drawn. { $men }.
why-perpetual = { why-who } can draw by checking again and again. That is perpetual check.
why-perpetuals = With { $written }, { why-who } could have drawn by checking again and again. That is perpetual check.
why-promotion = { why-who } can promote a pawn.
why-promotes = With { $written }, { why-who } could have promoted a pawn.
why-net = { $net ->
    [net] {" "}all in all
   *[plain] {""}
}
why-takes = { $pace ->
    [slow] As Stockfish plays on after { $written }, { why-who } would win
   *[quick] With { $written }, { why-who } could have won
} { $men }{ why-net }.
why-takes-for = { $pace ->
    [slow] As Stockfish plays on after { $written }, { why-who } would win
   *[quick] With { $written }, { why-who } could have won
} { $men } for only { $given }{ why-net }.
why-takes-more = As Stockfish plays on after { $written }, { why-who } would take { $men } and come out ahead in the exchanges.
why-loses = { $pace ->
    [slow] As Stockfish plays on, { why-who } would lose
   *[quick] { why-who } could lose
} { $men }{ why-net }.
why-loses-for = { $pace ->
    [slow] As Stockfish plays on, { why-who } would lose
   *[quick] { why-who } could lose
} { $men } for only { $given }{ why-net }.
why-loses-more = As Stockfish plays on, { why-who } would lose { $men } and come out behind in the exchanges.
why-gives-up = As Stockfish plays on, { why-who } would give up { $men } for { $given }{ why-net }.
why-saves = With { $written }, { why-who } would save { $men }.
why-withdraws = With { $written }, { why-who } would move { $men } away in time.
why-keeps-guard = With { $written }, { $men } is still guarded.
why-prevents = With { $written }, { why-who } would prevent { $given }.
why-loses-less = Something is lost after { $written } too, but the position is not as bad.
why-first-choice = { $written } was stronger.
why-defends = With { $written }, { why-who } would defend { $men }.
why-takes-attacker = With { $written }, { why-who } would take { $men } first.
why-trades-attacker = With { $written }, { why-who } would trade off { $men } in time.
why-keeps = With { $written }, { why-who } would keep { $men }.
why-avoids-loss = With { $written }, { why-who } would not lose { $men } in this way.
why-holds-out = With { $written }, { why-who } would hold out longer, in a position that is still lost.
why-stops-mate = With { $written }, { why-who } would stop the threat of mate.
why-avoids-mate = With { $written }, { why-who } would avoid the mate.
why-stops-promotion = With { $written }, { why-who } would hold the pawn back.
why-avoids-draw = With { $written }, { why-who } would avoid the draw.
why-prefers = Stockfish prefers { $written }, though the app finds no simple reason in its line.
why-before = before the move,
why-here = here
why-then = then
why-now = now
why-after = after { $written },
why-later = a little later, after { $written },
why-sources = The reason is the house engine's, the numbers Stockfish's.
reason-hanging = { $when } { $victim } is undefended, and { $attacker } can take it.
reason-hanging-cheaply = { $when } { $victim } can be taken by { $attacker }, which is worth less.
reason-not-saved = Stockfish finds no good way to save { $victim }.
reason-fork = { $when } { $attacker } attacks { $detail }. That is a fork.
reason-back-rank = { $when } { $victim } is shut in on the back rank, and { $attacker } can check on { $detail }.
reason-castling-lost = { $when } { why-who } can no longer { $detail ->
    [short] castle kingside
    [long] castle queenside
   *[both] castle
}.
reason-discovered = { $when } the way is open for { $attacker } to attack { $victim }. That is a discovered attack.
reason-pin = { $when } { $victim } is pinned by { $attacker }: if it moves, { $other } can be taken.
reason-pin-to-king = { $when } { $victim } is pinned by { $attacker }: it cannot step aside, since { $other } stands behind it.
reason-skewer = { $when } { $attacker } attacks { $victim }. If that moves, { $other } can be taken. That is a skewer.
reason-mate = { $when } { $victim } is mated by { $attacker }.
reason-draw = { $when } it is a draw.
reason-promotion = { $when } { $victim } can go to { $detail } and promote.
reason-mate-threat = { $when } { $attacker } threatens mate on { $detail }, and stopping it has a price.
reason-mate-threat-in-two = { $when } { $attacker } threatens a check on { $detail } and mate next move, and stopping that has a price.
reason-threat-ignored = The last move, { $last }, was a threat, and { why-who } let it stand: { $attacker } can take { $victim }.
reason-mate-ignored = The last move, { $last }, threatened mate, and { why-who } let that stand: { $attacker } can mate on { $detail }.
reason-odds = { $attackers ->
    [2] two
    [3] three
    [4] four
   *[other] { $attackers }
} pieces, but defended by only { $defenders ->
    [1] one
    [2] two
    [3] three
   *[other] { $defenders }
}
reason-outnumbered = { $when } { $victim } is attacked by { $detail }.
reason-defender-moved = { why-who } moved { $other }, which guarded { $victim }. Now { $attacker } can take there.
reason-shield-moved = { why-who } moved { $other }, which shielded { $victim }. Now { $attacker } can take there.
reason-defender-removed = { $when } { $other } can be { $detail ->
   *[taken] taken
    [chased] chased off
    [lured] lured away
} with { $next }, which costs { $victim } a defender.
reason-trapped = { $when } { $victim } is attacked by { $attacker }, and has no safe square to go to.
blow-answer = { why-who } can answer { $written }, which { $deeds }.
blow-first = That { $deeds }.
blow-missed = { why-who } could have played { $written }, which { $deeds }.
blow-later = { $when } comes { $written }, which { $deeds }.
blow-takes = takes { $man }
blow-checks = gives check
blow-drives-king = drives the king to { $square } with check
blow-threatens-mate = { $moves ->
    [1] threatens mate with { $written }
   *[other] threatens { $written } and mate next move
}
blow-attacks = threatens { $man }
blow-uncovers = opens the way for { $attacker } to { $man }
blow-penalty = { $penalty ->
   *[capture] { $answer }
    [fork] { $answer }, which wins a piece
    [mate] { $answer }, mate
    [mate-next] { $answer } and mate next move
}
blow-capture-fails = Taking on { $square } with { $tried } is met by { blow-penalty }.
blow-flight-fails = Moving away is no help: { $tried }, for one, is met by { blow-penalty }.
reason-name-mate = Mate
reason-name-draw = Draw
reason-name-promotion = Promotion
reason-name-mate-threat = Threat of mate
reason-name-threat-ignored = Threat left standing
reason-name-outnumbered = Too few defenders
reason-name-defender-moved = Defender moved away
reason-name-defender-removed = Defender removed
reason-name-trapped = Trapped piece
why-misses = The move lets a chance go. See the better move.
why-understated = By Stockfish's count, more than pawns is at stake.
why-worse = The position gets worse.
why-nothing-simple = The position gets worse, though these moves show no one simple reason.
why-chance = { review-side }'s win chance with this move: { $chance }%.

## Finding a better move

retry-title = Find a better move
retry-to-review = Go to the review
retry-none = Nothing to try again
retry-none-why = Stockfish found no mistakes or blunders to practise in this game.
retry-unreviewed = Review the game first, to find out where it went wrong.
exercise-counter = { $number } of { $total }
exercise-task = The game went { $played }. Can you find something better?
exercise-checking = Stockfish is looking at your move …
exercise-needs-engine = This move cannot be judged without Stockfish. Try it again once the engine is here, or ask for a hint.
exercise-mates = Right! { $tried } is checkmate.
exercise-best = Right! Stockfish would play { $tried } too.
exercise-good-enough = Right! { $tried } is good enough. Stockfish would play { $best }.
exercise-better = { $tried } is better than the game, but there is something better still.
exercise-gives-away = { $tried } gives something away.
exercise-no-better = { $tried } is no better than the move in the game.
exercise-same = { $tried } was the move in the game.
exercise-hint = Hint
exercise-hint-piece = Try moving the piece on { $square }.
exercise-show = Show the move
exercise-hint-move = Play { $best }.
exercise-next = Next
exercise-skip = Skip
exercise-finished = Done!
exercise-tally = You found { $unaided } of { $total } at the first try, without a hint.
