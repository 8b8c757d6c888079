## Home

home-play = Play
home-hello = Hi! My name is Ole.
home-question = How much chess do you know?
home-new = I am brand new
home-knows = I know the rules
home-plays = I play a lot
home-ask-again = Choose your level again
home-first = One of Ole’s friends, and a good place to start.
home-first-guarded = One of Ole’s friends, and as new as you are. The guard helps you look after your pieces.
home-waiting = Waiting for you at the board.
home-ole-grows = Beat him, and he turns a year older.
home-step-up = You won! Ready for the next step?
home-step-down = Those were three hard games. Try one step down.
home-review = Look at your last game
home-games = Games
home-import = Import
home-resume = Resume the game
home-resume-detail = { $against } · { $moves ->
    [0] no moves yet
    [one] one move
   *[other] { $moves } moves
}
