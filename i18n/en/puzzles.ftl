## Puzzles

puzzles-title = Puzzles
puzzles-more = More puzzles
puzzles-choose = Choose a theme
puzzles-mixed = A bit of everything
puzzles-your-level = Your level: { $level }
puzzles-solved = { $count } solved without help
puzzles-level-means = The level decides how hard your puzzles are. It is not a rating.
puzzles-fetching = Fetching the puzzles …
puzzles-missing = The puzzles could not be fetched
puzzles-missing-why = They are not stored on this device yet, and the download did not get through. Check your connection, and try again.
puzzle-theme = { $theme ->
    [mate_in_one] Mate in one
    [mate_in_two] Mate in two
    [back_rank] Back-rank mate
   *[hanging] Hanging piece
    [fork] Fork
    [pin] Pin
    [skewer] Skewer
    [discovered] Discovered attack
    [outnumbered] Too few defenders
    [promotion] Promotion
    [trapped] Trapped piece
    [defender_removed] Remove the defender
    [mate_in_three] Mate in three
    [save_piece] Save the piece
    [stop_mate] Stop the mate
}
puzzle-idea = { $theme ->
    [mate_in_one] You can mate at once.
    [mate_in_two] You can mate in two moves.
    [back_rank] The king is shut in behind its own pieces.
   *[hanging] A piece is badly guarded. Can you see it?
    [fork] Can you attack two pieces at once?
    [pin] Look for a piece that cannot move without losing the one behind it.
    [skewer] Two pieces stand in line. Chase away the one in front.
    [discovered] Move one piece to let another through.
    [outnumbered] Count attackers and defenders. Where do you have more?
    [promotion] A pawn can become a queen.
    [trapped] A piece has no safe square to go to. Attack it.
    [defender_removed] One piece looks after another. Can you get rid of it?
    [mate_in_three] You can mate in three moves.
}
puzzle-you-are = You are { $side ->
   *[white] White
    [black] Black
}
puzzle-task = { $side ->
   *[white] White
    [black] Black
} makes a mistake. Find the move that wins.
puzzle-go-on = Right! Keep going.
puzzle-wrong = There is something better than { $tried }. Try again.
puzzle-solved = Right! { $reason }
puzzle-show-why = Show why
puzzle-show-end = Show the end

## Defences

defence-side = { $side ->
   *[white] White
    [black] Black
}
defence-blow = { $blow ->
    [mate] mate on { $square }
   *[capture] take { $man }
}
defence-task = { defence-side } threatens something. Find the threat, and stop it.
defence-threat = { defence-side } threatens to { defence-blow }.
defence-ignored = After { $tried }, { defence-side } can still { defence-blow }. Try again.
defence-punished = After { $tried }, { defence-side } can { defence-blow }. Try again.
defence-put-off = After { $tried } the threat is still there. The check only puts it off. Try again.
defence-wrong = There is a better defence than { $tried }. Try again.
defence-solved = { defence-side } threatened to { defence-blow }. { $way ->
    [capture] You took the attacker.
    [flee] { $blow ->
        [mate] You moved the king.
       *[capture] You moved the piece away.
    }
    [block] You blocked the way.
    [guard] { $blow ->
        [mate] Now you guard that square.
       *[capture] Now the piece is guarded well enough.
    }
    [room] Now the king has a square to go to.
   *[other] You stopped that.
}
defence-also = Also right: { $moves }.
