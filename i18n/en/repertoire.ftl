## «Åpninger»

openings-title = Openings
openings-start = The starting position
openings-whose = Whose games?
openings-own = Your games
openings-all = All games
openings-side = Colour
openings-search = Search for a player
openings-moves = Moves played here
openings-legend = { games-count } came here. The bars show wins, draws and losses for { $side ->
   *[white] White
    [black] Black
}.
openings-none-here = None of the games came here.
openings-none-with = No games with { $side ->
   *[white] White
    [black] Black
} yet.
openings-empty = Once you have played or imported some games, this shows what was played in them.
openings-building = Going through the games …
openings-unread = { $count ->
    [one] 1 game
   *[other] { $count } games
} could not be read or counted.
habit-title = Where you go wrong again
habit-played = { $played } in { $count } games
habit-advice = You have played { $played } here in { $count } games. Stockfish suggests { $better }.

## Another player's games

prepare-title = Prepare for an opponent
prepare-lead = The games are shown only in “Openings”. They stay out of your list, and do not count in “Progress”.
prepare-site = Fetch from
prepare-see = See the openings of { $name }
prepare-delete = Delete { $count ->
    [one] 1 game
   *[other] { $count } games
} kept for preparation

## The repertoire

repertoire-title = Repertoire
repertoire-of = Repertoire for { $side ->
   *[white] White
    [black] Black
}
repertoire-for = Repertoire for
repertoire-has = in the repertoire
repertoire-add = Add to repertoire
repertoire-add-hint = Moves of your own that are marked ?!, ? or ?? are left out.
repertoire-add-line = The line up to here
repertoire-add-all = All the lines on the board
repertoire-add-chapters = The lines in { $count ->
    [one] 1 chapter
   *[other] { $count } chapters
}
repertoire-added = { $count ->
    [one] 1 move
   *[other] { $count } moves
} added to the repertoire for { $side ->
   *[white] White
    [black] Black
}.
repertoire-added-some = { $count ->
    [one] 1 move
   *[other] { $count } moves
} added. Chapters that begin outside the repertoire: { $left }.
repertoire-nothing-new = No new moves to add.
repertoire-out-of-reach = Nothing was added. The repertoire does not lead to the first position.
repertoire-answer-first = Play your answer for { $side ->
   *[white] White
    [black] Black
} first.
repertoire-remove = Remove from repertoire
repertoire-removed = All lines from here are removed for { $side ->
   *[white] White
    [black] Black
}.
repertoire-delete = Delete the repertoire
repertoire-deleted = The repertoire has been deleted.
repertoire-trashed = Lines from the repertoire
repertoire-empty = No lines yet. Add them from “Openings”, the analysis board or a study.
repertoire-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}.
repertoire-stock = { $lines ->
    [one] 1 line
   *[other] { $lines } lines
}, { $due ->
    [0] none
   *[other] { $due }
} due now.
repertoire-begin = Add lines
repertoire-see = See the lines
repertoire-drill = Practise
repertoire-how = Lines that you know come back less often, and those that you meet most come first. They also turn up in the daily round.
repertoire-newer = The repertoire needs a newer version of the app.
repertoire-damaged = The repertoire is damaged. If you have a backup, you can restore it from there.
drill-task = Play the line from your repertoire.
drill-goes-on = Right. What do you play now?
drill-solved = Right! That is the end of the line.
drill-good = { $tried } is a good move, but not your line.
drill-other-line = { $tried } is in your repertoire too. What else do you play here?
drill-weak = { $tried } is not your line, and Stockfish finds it weak.
drill-unjudged = { $tried } is not your line. Without Stockfish the app cannot tell if it is good.
departure-own = You left the repertoire with { $played }
departure-kept = Your repertoire has { $kept }.
departure-opponent = Your opponent left your repertoire with { $played }
departure-unanswered = You have not chosen an answer to it.
departure-end = The game followed your repertoire
departure-until = All the way to { $played }.

## Studies

studies-title = Studies
studies-unnamed = Unnamed study
studies-unnamed-chapter = Unnamed chapter
studies-chapters = { $count ->
    [one] 1 chapter
   *[other] { $count } chapters
}
studies-imported = { $count ->
    [one] 1 chapter
   *[other] { $count } chapters
} imported.
studies-see = To the study
studies-empty = No studies yet
studies-empty-text = Download a study from lichess as PGN, and import the file here.
studies-menu = Options for the study
studies-rename = Rename
studies-name = Name
studies-delete = Delete { $count ->
    [one] the chapter
   *[other] { $count } chapters
}
studies-deleted = { $count ->
    [one] Chapter
   *[other] { $count } chapters
} deleted.
pgn-chapter = The chapter “{ $name }”
