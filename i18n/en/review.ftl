## The review

review-title = Review
review-in-play = The game is not over
review-in-play-why = You can review it once it is decided.
review-to-game = Resume the game
review-no-moves = Nothing to review
review-no-moves-why = No moves were made in this game.
review-to-games = Go to your games
review-sketching = Stockfish is making a sketch …
review-scanning = Taking a closer look at each move …
review-confirming = Double-checking the weak moves …
review-stopped = Stopped. The marks are provisional.
review-stop = Stop
review-resume = Continue
review-queue = { $count ->
    [1] Reviewing one game
   *[other] Reviewing games: { $count } left
}
review-delete = Delete the review
review-deleted = The review is deleted.
review-flip = Flip the board
review-summary = Summary
review-see-moves = See the moves
review-next-mark = Next error
review-curve = Win chance through the game
review-accuracy = Accuracy
review-percent = { $value }%
review-mark = { $mark ->
   *[inaccuracy] Inaccuracy
    [mistake] Mistake
    [blunder] Blunder
}
review-mark-provisional = { $mark }, provisional
review-provisional = provisional
review-moments = Where the game turned
review-no-moments = Stockfish found no mistakes or blunders in this game.
review-fall = { $before } → { $after }%
review-source = The numbers come from Stockfish on this device. Win chance is borrowed from lichess and describes strong players, not beginners.
review-method-link = How the engine reckons
review-start = Starting position
review-first-choice = Stockfish agrees
review-side = { $side ->
   *[white] White
    [black] Black
}
review-chance-fell = { review-side }'s win chance fell from { $before }% to { $after }%.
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
why-mate = { $side } can mate in { $moves }.
why-draw = The game ends in a draw. { $reason }.
why-promotion = { $side } gets to promote a pawn.
why-takes = { $side } takes { $taken }.
why-takes-for = { $side } takes { $taken } and gives only { $given }.
why-loses = { $side } loses { $taken }.
why-loses-for = { $side } loses { $taken } and gets only { $given }.
why-gives-up = { $side } has nothing better than to give { $taken } for { $given }.
why-avoids = This is how it could have gone instead.
why-prefers = This gives a better position.
why-misses = The move lets a chance go. See the better move.
why-worse = The position gets worse.
why-nothing-simple = The position gets worse, though these moves show no one simple reason.
why-chance = { review-side }'s win chance with this move: { $chance }%.
why-after = (after { $written })

## Exploring

explore-title = Explore
explore-thinking = is thinking …
explore-depth = depth { $depth }

## Finding a better move

retry-title = Find a better move
retry-to-review = Go to the review
retry-none = Nothing to try again
retry-none-why = Stockfish found no mistakes or blunders to practise in this game.
retry-unreviewed = Review the game first, to find out where it went wrong.
exercise-counter = { $number } of { $total }
exercise-to-move = { $side } to move
exercise-task = The game went { $played }. Can you find something better?
exercise-checking = Stockfish is looking at your move …
exercise-needs-engine = This move cannot be judged without Stockfish. Try it again once the engine is here, or ask for a hint.
exercise-mates = Right! { $tried } is checkmate.
exercise-best = Right! Stockfish would play { $tried } too.
exercise-good-enough = Right! { $tried } is good enough. Stockfish would play { $best }.
exercise-better = { $tried } is better than the game, but there is something better still.
exercise-no-better = { $tried } is no better than the move in the game. Try again.
exercise-same = { $tried } was the move in the game. Try another.
exercise-hint = Hint
exercise-hint-piece = Try moving the piece on { $square }.
exercise-show = Show the move
exercise-hint-move = Stockfish would play { $best }. Try it on the board.
exercise-next = Next
exercise-skip = Skip
exercise-finished = Done!
exercise-tally = You found { $unaided } of { $total } at the first try, without a hint.

## Practice

practice-title = Practice
practice-empty = Nothing to practise yet
practice-empty-why = When you review a game, your mistakes and blunders end up here.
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
practice-costs = What costs you most
practice-no-motif = No simple motif
practice-cost = { $count ->
    [1] once
   *[other] { $count } times
}, { $points } points
practice-costs-source = The points are lost win chance, worked out from Stockfish's scores. The motifs are the house engine's.

## The method sheet's section

method-review-stages = Stockfish goes through the game in three rounds. The marks are provisional until the last one is done.
method-review-sketch = The sketch looks at about { $thousands } thousand possible positions for each move, and gives the whole curve in seconds.
method-review-scan = Then each position gets { $millis } milliseconds, with the most doubtful moves first.
method-review-confirm = A move that has a mark, or cost at least { $loss } points, is searched again for { $seconds } seconds with { $lines } lines. A mark that does not hold there is removed.
method-review-curve = The curve
method-review-chance = The curve shows White's win chance. A level position is 50%, a lead of one pawn is { $one }% and a lead of three is { $three }%. A lead beyond { $ceiling } pawns adds nothing, and a forced mate counts the same. A point is one percentage point of win chance.
method-review-borrowed = The conversion is borrowed from lichess, because it has to describe people, and an engine's games against itself do not. It rests on rapid games between players rated over 2300. Between beginners a lead is far less safe than the curve says.
method-review-marks = The marks
method-review-mark = { $mark } ({ $glyph }): the move costs at least { $points } points.
method-review-exceptions = Missing a forced mate, or allowing one, is marked too. The limits are lichess' own. Stockfish's first choice is never marked, and nor is a mate that only takes longer. One rule is ours: if the same side leads by { $decided } pawns or more both before and after a move, with no mate in sight, we count the game as decided and leave the move alone.
method-review-accuracy = Accuracy also follows lichess' formula. It is an average over the moves, in which big errors and the stormy parts of the game weigh most.
method-review-agreement = Short searches can be wrong. In { $games } games that lichess has analysed too, { $finished }% of the marks fell on the same moves, against { $sketch }% after the sketch. Of lichess' { $blunders } blunders, { $found } were marked as a mistake or a blunder.
method-review-learning = Explanations and practice
method-review-why = “Why” tells only what happens in the line that you are shown, and names a motif only when that line uses it. Many weak moves have no such simple reason, and then it says so.
method-review-practice = A new try is right if it is Stockfish's move, mates, or costs under { $margin } points, but never if it is no better than the move in the game. A position that you solve at the first try comes back after { $first } day, then after { $second } days, and in the end after { $last }. Otherwise it is back after { $minutes } minutes.

## Opening names. The key is the letters of the English family name.

opening-family = { $key ->
   *[other] { $family }
}
