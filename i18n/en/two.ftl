## A game for two

two-guest = Guest
two-plain = All pieces
two-unaided = No help
two-odds = Pieces
two-white-minutes = Minutes for White
two-black-minutes = Minutes for Black
two-face-to-face = Sit face to face
two-side-by-side = Sit side by side
two-suggestion = A suggestion for an even game
two-even = The same for both
two-guess = The app guesses that this makes an even game.
two-minutes = { $minutes } min
two-take = Use
two-taken = In use
two-score = Score:
two-won = { $name } won!
two-lost = You lost
two-rematch = Rematch
help-two = Two players
help-two-text =
    You can play on one screen. The stronger can play without a rook or the queen and have less time, and you each choose an analysis level. “Sit face to face” turns the pieces and the clock to the player on the other side.
    Where the device has several players, you pick who has White and Black. The game is then stored for both, and either can resume it. The app keeps the score, remembers your last terms, and guesses what makes an even game. In a rematch you change colours.
