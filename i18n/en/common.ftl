## Everywhere

app-name = Sjakk
back = Back
go-home = Home
close = Close
cancel = Cancel
undo = Undo
reload = Reload
decimal = { $whole }.{ $tenths }
per-cent = { $value }%
unknown-title = Page not found
unknown-text = The link leads to nothing in the app. Perhaps it was cut short?
without-rooms-title = Rooms are unavailable
without-rooms-text = This version was built without online play. Everything else works as usual.

## Players, pieces and moves

side-white = White
side-black = Black
player-you = You
player-ole = Ole, age { $age }
player-house = The house engine
role = { $role ->
   *[pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [king] king
}
piece-white = white { role }
piece-black = black { role }
spoken-move = { $role } from { $from } to { $to }
spoken-capture = { $role } from { $from } takes { $taken } on { $to }
spoken-castles-short = castles short
spoken-castles-long = castles long
spoken-promotion = becomes a { $role }
spoken-check = check
spoken-mate = checkmate
board-label = Chessboard
square-can-move = can move here
square-can-capture = can capture here
promotion-title = Promotion
promotion-choice = { $role ->
   *[queen] Queen
    [rook] Rook
    [bishop] Bishop
    [knight] Knight
}
move-list = Moves
step-back = Previous
step-forward = Next

## How a game ended

ending-checkmate = Checkmate
ending-stalemate = Stalemate! { $player } cannot move, but { $who ->
    [you] are
   *[other] is
} not in check
ending-stalemate-unnamed = Stalemate! The player to move cannot move, but is not in check
ending-fifty-moves = 50 moves without a capture or a pawn move
ending-repetition = The same position three times
ending-insufficient-material = Too little material to mate
ending-resignation = { $player } resigned
ending-timeout = { $player } ran out of time
ending-timeout-draw = Time ran out, but the opponent cannot mate
ending-agreement = The players agreed

## Help level and clock

level-off = Off
level-guard = Guard
level-candidates = Candidates
level-best-move = Best move
level-badge = Analysis level { $number }: { $name }
level-off-hint = No help during the game.
level-guard-hint = Asks before a move that loses something.
level-candidates-hint = The guard warns you, and you can ask for up to three moves to choose from.
level-candidates-alone-hint = You can ask for up to three moves to choose from. The guard is switched off.
level-best-move-hint = Like Candidates, and the engine Stockfish can show you its best move.
clock-switch = Play with a clock
clock-minutes-label = Minutes each
clock-increment-label = Increment (seconds)
clock-none = No clock
clock-minutes = { $minutes } min
clock-increment = { $minutes } min + { $increment } s
level-label = Analysis level
level-for = Analysis level for { $side }
done = Done

## Settings

language-name = English
settings-title = Settings
settings-automatic = Automatic
settings-language = Language
settings-theme = Appearance
settings-light = Light
settings-dark = Dark
settings-board = Board
settings-board-sample = What the board looks like
settings-forest = Forest
settings-wood = Wood
settings-fjord = Fjord
settings-stone = Stone
settings-sound = Sound
settings-figurines = Figurines in the move list
settings-figurines-hint = ♞f3 instead of Nf3
settings-premoves = Premoves
settings-premoves-hint = Choose your next move while the opponent thinks.
settings-guard = Guard at levels 2 and 3
settings-guard-hint = Asks before a move that loses something.
settings-data = Backup and storage

## Help. Each line of a text is a paragraph.

help-title = Help
help-moving = How to move
help-moving-text =
    Tap a piece. Yellow dots show where it can go, and red rings what it can capture. Tap one of those squares, or drag the piece there.
    While the opponent thinks you can choose a premove. It shows in purple, and is played as soon as it is your turn, if it is legal then. The guard checks it like any other move. Tap the board to drop it.
help-special = Three special moves
help-special-text =
    Castling: move the king two squares towards the rook, and the rook follows. Neither may have moved before, and the king may not be in check or cross an attacked square.
    En passant: if a pawn steps two squares and lands beside yours, you can capture it as if it had stepped one. You must do so at once.
    Promotion: a pawn that reaches the last rank becomes a queen, rook, bishop or knight. If you close the window, the move is not made.
help-ending = Check and mate
help-ending-text =
    When the king is attacked the screen says “Check!”, and you can only make moves that save it. If there are none, it is checkmate and the game is over.
    You can also tap “Resign”. The app asks whether you are sure. If you resign before you have moved, the game does not count.
help-draws = Draws
help-draws-text =
    The game is drawn by stalemate (the player to move cannot move, but is not in check), when neither side has enough pieces to mate, when the same position arises for the third time, and when both sides have made 50 moves without a capture or a pawn move. Mate beats the 50-move rule.
    Under FIDE rules a player must claim a draw by repetition or 50 moves. Here it is automatic.
    Two players can also agree, with “Offer a draw”.
help-around = Around the board
help-around-text =
    The last move is marked in blue. Beside the names you see which pieces each of you has won more of than the other.
    Look through the game with “Previous” and “Next”, or tap the move list. That changes nothing; only “Take back” does. K is the king, Q the queen, R a rook, B a bishop and N a knight.
    At the top you can flip the board. In the settings you can mute the sound, change the board's colours and choose figurines instead of letters. The screen stays on while you play and review, if the browser allows it, and you can turn the phone on its side.
help-clock = The clock
help-clock-text =
    The clock is off until you switch it on. It starts after the first move, and you get the increment for each move that you make after that. If you take a move back, its increment goes back too.
    If your time runs out you lose, unless the opponent lacks the pieces to mate. In a game on one device the clock stands still while the app is hidden or closed.
help-analysis = Analysis during a game
help-analysis-text =
    Each player has an analysis level, shown as 🔍 beside the name. “Guard” asks before you play a move that loses something. “Candidates” points at up to three sound moves when you ask, and “Best move” asks Stockfish.
    The guard looks only a few moves ahead. Its silence does not mean that a move is safe.
help-review = After the game
help-review-text =
    “Review the game” shows where it turned, and why. An inaccuracy is a small error, a mistake is a big one, and a blunder is a very big one, which can turn the game. You can try to find better moves yourself, and your mistakes come back under “Practice”.
    On the analysis board you can try lines, write comments and draw arrows. “Play on from here” starts a game from the position, against anyone.
    Every game is saved after every move, and is listed under “Games”.
help-training = Getting better
help-training-text =
    All of this is under “Practice”. “Learn chess” goes step by step from the rules to tactics and endgames. “Puzzles” gives you positions where one move wins, and adapts to your level.
    “Progress” shows what costs you most. The daily round mixes your own mistakes with puzzles on that. It does no harm to skip a day.
help-keyboard = Keyboard and screen reader
help-keyboard-text =
    Reach the board with Tab, move about with the arrow keys, and choose a piece and a square with Enter or Space. Esc lets go of the piece. Outside the board, Left and Right step through the game.
    You can also just type the move and press Enter: e4, Nf3, g1f3, 0-0 or e8Q.
    On the analysis board, Up and Down switch between lines, F flips the board, L turns Stockfish on and off, and C opens the comment. The right mouse button draws.
    A screen reader says what stands on each square, and reads out moves, checks and the result.
help-offline = Without a network
help-offline-text =
    Make the app ready for offline use once, from the home screen, and the chess engine Stockfish is fetched. After that you need a network only to play in rooms and to fetch games from lichess or chess.com.
    Your games are on this device alone. Make a backup from the settings now and then.

## Installing

install-title = Install the app
install-why = It gets an icon of its own.
install-now = Install
install-how = Show me
install-ios-share = Tap the browser’s Share button. If you can’t see it, it is in the menu.
install-ios-add = Choose “Add to Home Screen”.
install-ios-engine = Open Sjakk from the Home Screen, and download the chess engine there.
install-ios-storage = The installed app starts empty. If you have games here in the browser, you can bring them along as a backup.
install-insecure = The app can’t be installed from here, as the address is not secure. Open it from one that starts with https.

## Updates

update-ready = A new version is ready. Your games come along.
update-now = Update
update-other-windows = Sjakk is open in another tab. Close that first, and try again.

## Banners, where only two short lines fit

banner-unsaved = Cannot save
banner-made-copy = Now two games
