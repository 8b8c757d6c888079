## Home

home-hello = Hi! My name is Ole.
home-question = How much chess do you know?
home-new = I am brand new
home-knows = I know the rules
home-plays = I play a lot
home-ask-again = Choose your level again
home-room = Online
home-resume = Resume the game
home-unfinished = Waiting for you · { $moves }
home-moves = { $moves ->
    [0] no moves yet
    [one] one move
   *[other] { $moves } moves
}
home-lesson = Learn chess: lesson { $number } of { $total }
home-learn-begin = Start here
home-learn-on = Next lesson
home-why = See why you lose
home-fetch-text = Fetch your games from lichess or chess.com. The app looks for the errors that keep coming back.
home-fetch = Fetch my games
home-fetch-skip = No thanks
home-why-text = Your games are here. Let the app review them, and see what costs you most.
home-why-go = Review the games
home-round = Do today’s round
home-first-guarded = As new as you are. The app tells you if it sees that you may lose a piece.
home-ole-grows = Beat him, and he turns a year older.
home-step-up = You won! Ready for the next step?
home-step-down = Those were three hard games. Try one step down.
home-review = Look at your last game

## The places

home-play = Play
home-play-has = The machine, or a friend
home-train-has = Lessons and puzzles
home-games-has = Fetch, analyse, see progress
play-chosen = The opponent that you chose last
play-ladder = Choose among Ole and all his friends
play-two = Play each other on this device
train-daily = A few puzzles that suit you
train-daily-place = You are at task { $number } of { $total }
train-puzzles = Find the move that wins
train-course-next = Next: { $stage }
train-course-done = You have done it all
train-own = Your own blunders
train-progress = See what costs you most

## The ladder

experience-label = Your level
experience-new = Brand new
experience-knows = Know the rules
experience-plays = Play a lot
experience-hint = A new level gives you a new opponent to start from. You keep your trophies.
character-friend = { $number ->
    [1] Has just learnt the rules, and forgets to look out.
    [2] Eager, but seldom looks first.
    [3] Likes taking pieces, and loses plenty too.
    [4] Often sees what you threaten, but not always.
    [5] Pays attention, and slips now and then.
    [6] Alert, with a lot left to learn.
    [7] Has played a fair bit, and makes ordinary errors.
    [8] Steady, but can be tricked.
    [9] Experienced, and knows how a game is won.
   *[other] The best of the friends. Gives little away.
}
character-ole = { $age ->
    [3] Does odd things, but is cleverer than he looks.
    [4] Has stopped fooling about, but often chooses wrong.
    [5] Knows a lot, and still misses things.
    [6] Has started school, and the chess club.
    [7] Spots most of what you overlook.
    [8] Reads chess books under the covers.
    [9] Thinks about chess all day.
    [10] Hardly ever gives anything away.
    [11] Is kind, but not at the board.
   *[other] Holds nothing back.
}

## Effort

effort-title = Effort
effort-own = What you have done
effort-everyone = See what everyone has done
effort-unknown = The figures cannot be read just now.
effort-days = { $count ->
    [one] day of training
   *[other] days of training
}
effort-puzzles = { $count ->
    [one] puzzle tried
   *[other] puzzles tried
}
effort-lessons = { $count ->
    [one] lesson done
   *[other] lessons done
}
effort-wins = { $count ->
    [one] win over the machine
   *[other] wins over the machine
}
effort-games = Has played { $count ->
    [1] one game
   *[other] { $count } games
} against the machine.
effort-today = Last trained today.
effort-last = Last trained on { $date }.
effort-how = A day counts when someone has finished a lesson, or tried a puzzle or one of their own blunders. Nothing is lost by taking a break.
