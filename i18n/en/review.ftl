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
review-mark-meaning = { $mark ->
   *[inaccuracy] small error
    [mistake] big error
    [blunder] very big error
}
review-mark-provisional = { $mark }, provisional
review-provisional = provisional
review-moments = Key moments
review-fall = Win chance { $before } → { $after }%
review-move-number = Move { $number }
story-side = Seen by
story-well-done = Well played: { $written }
walk-start = What would you play?
walk-question = Move { $number }. What would you play here?
walk-show-answer = Show the answer
walk-what-happened = What happened in the game?
walk-confirming = Stockfish is taking a closer look at the position …
walk-no-error = Stockfish took a closer look at this move, and it was no error after all.
walk-done = Done
story-ending = { $how ->
    [resignation] resigned
    [timeout] lost on time
   *[unstated] lost
} in a { $standing ->
    [winning] winning
    [better] good
   *[level] level
} position
story-unbeaten = { $who } { story-ending }.
story-let-off = { $who } won! { $other } { story-ending }.
story-comeback = { $who } turned a lost game round and won!
story-saved = { $who } saved a draw from a lost position.
story-flawless = { $who } won without a single mistake!
story-won = { $who } won!
story-let-go = { $who } had a won game until move { $number }, but { $result ->
    [lost] lost
    [stalemate] it ended in stalemate
   *[draw] it ended in a draw
}.
story-decided = { $who } lost, and the game was decided on move { $number }.
story-costliest = { $who } lost, and the costliest error came on move { $number }.
story-outplayed = { $who } lost without making any big mistake.
story-drawn = The game ended in { $result ->
    [stalemate] stalemate
   *[draw] a draw
}.
story-headline = The key moment came on move { $number }.
story-open = These moves do not show how the game ended.
story-queen = { $who } lost the queen on move { $number }.
story-flag = In the end { $who } ran out of time.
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
praise-won-queen-why = It is the strongest piece on the board.
review-source = The numbers come from Stockfish on this device. Win chance is borrowed from lichess and describes strong players, not beginners.
review-start = Starting position
review-first-choice = Stockfish agrees
review-chance-fell = { review-whose-chance } fell from { $before } to { $after }%.
review-whose-chance = { $who ->
    [you] Your
   *[other] { why-who }'s
} win chance
review-chance-same = The win chance is about the same, { $after }%.
review-chances = Win chance: { $first } { $white }%, { $second } { $black }%.
review-unseen = Stockfish has not looked at this position yet.
review-better = Better was
review-onward = Stockfish would go on with { $line }
review-mate-in = Mate in { $moves }
review-score-title = Stockfish's score, in pawns. Plus is good for White.

## Why a move has a mark

why-title = Why
why-lines = Which move do you want to see?
why-better = Better: { $written }
why-chance = { review-whose-chance } with this move: { $chance }%.

## Finding a better move

retry-title = Find a better move
retry-to-review = Go to the review
retry-none = Nothing to try again
retry-none-why = Stockfish found no mistakes or blunders to practise in this game.
retry-waiting = Stockfish is looking for the errors
retry-waiting-why = The exercise begins when the review is done.
exercise-counter = { $number } of { $total }
exercise-task = The game went { $played }. Can you find something better?
exercise-checking = Stockfish is looking at your move …
exercise-needs-engine = This move cannot be judged without Stockfish. Try it again once the engine is here, or ask for a hint.
exercise-mates = Right! { $tried } is checkmate.
exercise-best = Right! Stockfish would play { $tried } too.
exercise-good-enough = Right! { $tried } is good enough. Stockfish would play { $best }.
exercise-better = { $tried } is better than the game, but there is something better still.
exercise-gives-away = { $tried } loses material.
exercise-gives-man = { $tried } gives away { $man }.
exercise-fails = { $tried } does not work.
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
