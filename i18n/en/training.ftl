## Practice

practice-title = Practice
practice-empty = Nothing to practise yet
practice-empty-why = When you review a game, your mistakes end up here, if they have a clear reason.
practice-unreadable = Practice cannot be opened
practice-damaged = The stored positions are damaged. Your games are not affected.
practice-newer = The positions were stored by a newer version of the app. Update the app to go on practising.
practice-due = { $count ->
    [0] You are up to date
    [1] One position is waiting
   *[other] { $count } positions are waiting
}
practice-total = { $count ->
    [1] You have one position from your own games.
   *[other] You have { $count } positions from your own games.
}
practice-in-minutes = { $count ->
    [1] The next one comes in a minute.
   *[other] The next one comes in { $count } minutes.
}
practice-in-hours = { $count ->
    [1] The next one comes in an hour.
   *[other] The next one comes in { $count } hours.
}
practice-in-days = { $count ->
    [1] The next one comes in a day.
   *[other] The next one comes in { $count } days.
}
practice-start = Start practising
practice-anyway = Practise anyway
practice-how = A position that you solve comes back less and less often. Miss it, and it is soon back.
practice-done = Back to practice
practice-remove = Remove the position from practice
practice-removed = The position is removed.

## Puzzles

daily-title = Today’s round
daily-finished = You have practised today
daily-done = Done
daily-again = One more round
practice-none-about = None of your positions is about this now, and there are no puzzles on it.

## Progress

progress-title = Progress
progress-adding-up = Adding up the games …
progress-empty = No games to count yet
progress-empty-why = Finish a few games, or fetch your own. Then you will see here what is getting better, and what to practise.
progress-play = Play a game
progress-span = Games
progress-latest = Last { $count }
progress-sideless = { $count ->
    [1] One game is left out, since the app does not find you among the players.
   *[other] { $count } games are left out, since the app does not find you among the players.
}
progress-costs = This costs you most
progress-costs-so-far = Your errors so far
progress-train = Train
progress-from-reviewed = { $count ->
    [1] From one reviewed game.
   *[other] From { $count } reviewed games.
}
progress-from-games = { $count ->
    [1] From one game.
   *[other] From { $count } games.
}
progress-games = { $count ->
    [1] one game
   *[other] { $count } games
}
progress-results = Results
progress-with = With { $side ->
   *[white] White
    [black] Black
}
progress-opening-with = { $opening }, with { $side ->
   *[white] White
    [black] Black
}
progress-openings = Commonest openings
progress-opponents = Commonest opponents
progress-all = All games
progress-speeds = Time control
progress-any-speed = Any speed
progress-speed = { $speed ->
    [bullet] Bullet
   *[blitz] Blitz
    [rapid] Rapid
    [classical] Classical
    [correspondence] Daily
}
progress-from-quick = From a quick review of { progress-games }.
progress-from-both = From { $count } reviewed games, { $quick } of them quickly.
progress-times = { $count ->
    [1] once
   *[other] { $count } times
}
progress-defeats = How games slipped away
progress-against = Against { $name }
progress-rating = Rating
progress-accuracy = Accuracy
progress-percent = { $value }%
progress-up = You play more accurately than before: { $later }% in the later half of the games, against { $earlier }% in the earlier.
progress-down = You play less accurately than before: { $later }% in the later half of the games, against { $earlier }% in the earlier.
progress-method-terms = In “Progress” an error is a mistake or a blunder. A move that allows mate is counted even if the position was lost already. The opening is the first ten moves, and the endgame begins when at most six pieces are left besides kings and pawns. The clock decided if time ran out in a position that held, or if the deciding error came with under a tenth of the time left. A hasty move takes under four seconds in a game of ten minutes or without a clock, and likewise in others.
progress-method-findings = Once { $fewest } games have been reviewed, the app shows up to three things that have cost you most win chance. It says that something happens more often than something else, or less often than before, only when the difference is too large to be luck, even considering how many things it has compared. The figures depend on whom you meet, too.

## Findings

finding-not-yet = Once { $fewest } games have been reviewed, you will see here what costs you most.
finding-none-yet = No error comes up often enough to single out yet.
finding-out-of = { $count } of { $of }
finding-count = { finding-out-of } { $among ->
   *[games] games
    [game] game
    [losses] losses
    [loss] loss
    [unwon] games without a win
    [moves] moves
}
finding-allowed = In { $count } you { $what ->
    [mate] made a move that allowed mate
    [threat_ignored] overlooked what your opponent was threatening
   *[hanging] left a piece too poorly defended
    [fork] walked into a fork
    [pin] walked into a pin
    [skewer] walked into a skewer
    [discovered] allowed a discovered attack
    [trapped] let a piece be trapped
    [promotion] let a pawn promote
}.
finding-already-lost = { finding-allowed } In { $lost } of them the position was lost already.
finding-missed = In { $count } you missed a chance to { $what ->
    [mate] give mate
   *[hanging] take a poorly defended piece
    [fork] play a fork
    [pin] use a pin
    [skewer] play a skewer
    [discovered] play a discovered attack
    [trapped] trap a piece
    [promotion] promote a pawn
}.
finding-defeat = In { $count } { $what ->
    [clock] it was the clock that decided
    [let_go] you had a winning position
    [one_blunder] it was one move that decided
    [slowly] the game slipped away little by little
    [gave_up] the position was not yet lost when the game ended
   *[otherwise] the review found no one clear cause
}.
finding-phase = In the { $what ->
    [opening] opening
   *[middlegame] middlegame
    [endgame] endgame
} you err more often than your opponents: in { $count }, against their { $other }.
finding-haste = You err more often when you move fast: in { $count }, against { $other } otherwise.
finding-colour = You lose more often with { $side ->
   *[white] White: { $count }, against { $other } with Black
    [black] Black: { $count }, against { $other } with White
}.
finding-opening = { progress-with } you lose more often in the { $opening }: { $count }, against { $other } in other openings.
finding-name-missed = Missed chance: { $reason }
finding-name = { $what ->
    [clock] The clock
    [let_go] Was winning
    [one_blunder] One move decided
    [slowly] Little by little
    [gave_up] Ended too soon
   *[otherwise] Other losses
    [opening] Errors in the opening
    [middlegame] Errors in the middlegame
    [endgame] Errors in the endgame
    [haste] Hasty moves
}
finding-come-back = It is too early to tell whether this is getting rarer.
finding-too-early = Since you first saw this: { $since }. Too early to tell whether it has got rarer.
finding-not-rarer = Since you first saw this: { $since }. Not clearly rarer.
finding-rarer = It has got rarer: { $since } now, against { $before } before.
finding-see = See the games
finding-train = Train this
finding-position = The position
finding-replay = Play again from where you stood best
finding-more = Show more
finding-none = No games to show
finding-none-why = This has not happened in the games that have been reviewed.
