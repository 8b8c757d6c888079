## Why a FEN is refused

fen-board = The board in the FEN must have eight ranks of eight squares.
fen-turn = The FEN must say whose move it is, with w or b.
fen-castling = The castling rights in the FEN cannot be read.
fen-en-passant = The en passant square in the FEN cannot be read.
fen-counters = The move counters in the FEN must be whole numbers.
fen-shape = This is not a FEN for standard chess.
fen-missing-king = The position lacks a king.
fen-too-many-kings = The position has too many kings.
fen-pawn-on-back-rank = The position has a pawn on the first or eighth rank.
fen-opposite-check = The side that is not to move is in check.
fen-impossible-check = The position has a check that cannot arise in a game.
fen-too-much-material = The position has more pieces than a game can produce.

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
ending-stalemate = Stalemate: no legal move, but no check
ending-fifty-moves = 50 moves without a capture or a pawn move
ending-repetition = The same position three times
ending-insufficient-material = Too little material to mate
ending-resignation = { $loser } resigned
ending-timeout = { $loser } ran out of time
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
level-candidates-hint = The guard, and up to three sound moves on request.
level-best-move-hint = Guard, candidates, and Stockfish’s best move on request.
clock-switch = Play with a clock
clock-minutes-label = Minutes each
clock-increment-label = Increment (seconds)
clock-none = No clock
clock-minutes = { $minutes } min
clock-increment = { $minutes } min + { $increment } s
level-label = Analysis level
level-for = Analysis level for { $side }
done = Done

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

## Choosing an opponent

chooser-title = Play the machine
chooser-play = Play { $name }
chooser-next = Next
chooser-strength = Strength { $elo } ± { $margin }
friend-learnt = Learnt from players rated { $rating }
friend-overlooks-threats = { $learnt }, misses { $danger }% of threats
friend-overlooks = { $learnt }, misses { $danger }% of threats and { $chances }% of captures
chooser-premise = The ages are a joke: we pretend that Ole is at least as good as Magnus Carlsen was at the same age.
chooser-scale = Ole is Stockfish 18. His friends have learnt from people, and need no download. Strength is measured on Stockfish’s own scale, UCI_Elo. It is not a FIDE rating, and says nothing about you.
chooser-odds = Ole plays with
chooser-no-odds = All pieces
chooser-rook-odds = One rook
chooser-queen-odds = No queen
chooser-odds-hint = Such games are counted apart, and do not move you on the ladder.
chooser-terms = Colour, analysis and clock
chooser-change = Change
chooser-side = You play
chooser-random = Random
results-played = Played
results-trophies = Your trophies
results-won = Won
results-drawn = Drawn
results-lost = Lost
results-streak = Best streak
results-last-ten = The last ten games, oldest first
results-short = { $won } of { $played }
results-one-unaided = Won without analysis or takebacks
results-one-won = Won
results-one-drawn = Drawn
results-one-lost = Lost
results-unaided = { $count ->
    [one] One win
   *[other] { $count } wins
} all on your own, without analysis or takebacks.
results-delete-all = Delete all
results-delete-what = { $count ->
    [0] Deletes the statistics against Ole and his friends.
    [one] Deletes the statistics, and the one game against Ole and his friends, with its review.
   *[other] Deletes the statistics, and { $count } games against Ole and his friends, with their reviews.
} You can undo it for { $days } days.
results-delete-nothing = You have no statistics or games against Ole and his friends.
results-deleted = The statistics and the games against Ole and his friends are deleted.

## Starting a game

two-title = Two players
two-intro = You play on the same screen, and can have different help.
two-from-position = Start from another position
two-fen = The position as a FEN
two-preview = The position that you start from
two-start = Start the game
new-refused = The game cannot be started
new-choose-opponent = Choose an opponent
link-no-opponent = The link does not say whom you are to play.
link-age = Ole is between 3 and 12 years old, but the link asks for “{ $value }”.
link-friend = Ole’s friends are numbered from 1 to { $count }, but the link asks for “{ $value }”.
link-side = The colour must be white, black or random, but the link asks for “{ $value }”.
link-help = The analysis level must be 0, 1, 2 or 3, but the link asks for “{ $value }”.
link-odds = Ole can play without his queen or a rook, but the link asks for “{ $value }”.
link-clock = A clock is written like 10+5, with 1 to 180 minutes, but the link asks for “{ $value }”.
link-cut = The end of the link is missing. Copy the whole link, or ask for it again.
link-too-long = The link is too long: it has more than { $count } plies.
link-illegal = Ply { $ply } of the link, “{ $written }”, is not a legal move in the form e2e4. The link may have been cut or changed.
link-fen = Invalid position. { $cause }
link-finished-position = The game is already over in this position.

## The game

game-check = Check!
game-uncounted = Not counted
obstacle-blocked = The way is blocked.
obstacle-pinned = It is pinned: it shields the king.
obstacle-in-check = You are in check. Save the king first.
obstacle-attacked = The king could be taken there.
obstacle-out-of-reach = { $role ->
    [pawn] A pawn goes straight and captures diagonally.
    [knight] A knight jumps in an L.
    [bishop] A bishop moves diagonally.
    [rook] A rook moves forwards, backwards and sideways.
    [queen] A queen moves straight or diagonally.
   *[king] A king moves one square at a time.
}
game-material = Has won: { $men }
game-flip = Flip the board
game-menu = Menu
game-new = New game
game-again = Play again
game-review = Review the game
game-return = Back to the game
game-your-turn = Your move
game-your-first-turn = Your move. Tap a piece.
game-thinking = { $name } is thinking…
game-premove-set = Your move is played when your turn comes.
game-turn = { $name } to move
game-take-back = Take back
game-analysis = Analysis
game-analysis-recorded = The level is shown beside the name, and saved with the game.
game-resign = Resign
game-resign-title = Do you want to resign?
game-resign-side = { $side } resigns?
game-resign-text = The game is then lost. You can review it afterwards.
game-resign-who = Who resigns?
game-abort-text = The game has not got going, so it is aborted and does not count as a loss.
game-offer-draw = Offer a draw
game-draw-title = Agreed on a draw?
game-draw-text = Ask the other player first. If you confirm, the game is drawn.
game-guard-unavailable = The guard is unavailable. The move was played unchecked.
game-house-unavailable = The house engine does not answer. The game is saved.
game-try-again = Try again
game-type-move = Type the move
game-type-example = Type a move, such as e4 or Nf3
game-type-wait = You cannot move just now.
result-draw = Draw
result-aborted = Aborted
result-aborted-why = The game does not count
result-you-won = You won!
result-won = { $name } won
result-beaten = You beat { $name }!
result-birthday = It’s Ole’s birthday!
result-grown = You won a trophy, and Ole turns { $age }!
result-trophy = Well played! The trophy is on your shelf.
result-at-odds = Well played! Dare you give him all his pieces?
result-uncounted = Well played! This game is not in the statistics.
result-kind = Everyone loses at times. See what decided it.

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
    The game is drawn by stalemate, when neither side has enough pieces to mate, when the same position arises for the third time, and when both sides have made 50 moves without a capture or a pawn move. Mate beats the 50-move rule.
    Under FIDE rules a player must claim a draw by repetition or 50 moves. Here it is automatic.
    Two players can also agree, with “Offer a draw”.
help-around = Around the board
help-around-text =
    The last move is marked in blue. Beside the names you see which pieces each of you has won more of than the other.
    Look through the game with “Previous” and “Next”, or tap the move list. That changes nothing; only “Take back” does. K is the king, Q the queen, R a rook, B a bishop and N a knight.
    At the top you can flip the board. In the settings you can mute the sound, change the board's colours and choose figurines instead of letters. The screen stays on while you play and review, if the browser allows it, and you can turn the phone on its side.
help-clock = The clock
help-clock-text =
    The clock is off until you switch it on. It starts after the first move, and you get the increment for each move that you make. If you take a move back, its increment goes back too.
    If your time runs out you lose, unless the opponent lacks the pieces to mate. In a game on one device the clock stands still while the app is hidden or closed.
help-analysis = Analysis during a game
help-analysis-text =
    Each player has an analysis level, shown as 🔍 beside the name. “Guard” asks before you play a move that loses something. “Candidates” points at up to three sound moves when you ask, and “Best move” asks Stockfish.
    The guard looks only a few moves ahead. Its silence does not mean that a move is safe.
help-review = After the game
help-review-text =
    “Review the game” shows where it turned, and why. You can try to find better moves yourself, and your mistakes come back under “Practice”.
    On the analysis board you can try lines, write comments and draw arrows. “Play on from here” starts a game from the position, against anyone.
    Every game is saved after every move, and is listed under “Games”.
help-training = Getting better
help-training-text =
    “Learn chess” shows the rules, step by step. “Puzzles” gives you positions where one move wins, and adapts to your level.
    “Progress” shows what costs you most. The daily round on the home screen mixes your own mistakes with puzzles on that. It does no harm to skip a day.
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

## Stockfish: errors

engine-error-finished = The game is over in this position, so there is nothing to work out.
engine-error-missing = The chess engine Stockfish has not been downloaded to this device.
engine-error-failed = Stockfish stopped, and restarting it did not help. Close other tabs and apps, and try again.

## Stockfish: the download

engine-downloading = Fetching the chess engine
engine-why = Ole and the review need the chess engine Stockfish ({ $size } MB). You download it only once.
engine-progress = { $done } of { $total } MB
engine-cancel = Cancel
engine-retry = Try again
engine-missing = The chess engine is missing
engine-cancelled = You cancelled the download. Without Stockfish ({ $size } MB) Ole cannot play, and games cannot be reviewed.
engine-unreachable = Stockfish is not stored on this device, and the app cannot reach the network. Connect, and try again.
engine-refused = Stockfish could not be downloaded (error { $status }). Try again later.
engine-cut = The connection broke before all of Stockfish had arrived. Check the network, and try again.
engine-corrupt = The file that arrived was damaged or incomplete, so it was not used. Try again, perhaps on another network.
engine-test-failed = Stockfish was downloaded, but will not start here. Close other tabs and apps, and try again.
engine-without = These work without Stockfish, with analysis levels 1 and 2 as well:
engine-play-house = Play the house engine
engine-play-two = Two players
engine-fallback = Stockfish has only one thread here, so it is weaker than with several.
engine-upgrade = Get a faster chess engine ({ $size } MB)

## Readiness for offline use

offline-title = Offline use
offline-prepare = Get ready for offline use
offline-ready = Ready for offline use
offline-ready-in-tab = This tab works offline. If you put the app on the Home Screen, download the chess engine there too.
offline-engine-missing = Download the chess engine ({ $size } MB), and you can play Ole and review games offline.
offline-install-first = Install the app first, and fetch the chess engine ({ $size } MB) there. What you download in this tab does not carry over.
offline-testing = Trying the chess engine…
offline-untested = The chess engine is downloaded, but not tried yet.
offline-not-stored = The chess engine works now, but is not stored on the device. There may be too little space.
offline-app-missing = The chess engine is in place, but the app itself is not stored yet. Reload the page while you are online.
offline-impossible = Here the app needs the network every time. It can be stored only from an https address, and not always in a private window.

## Ole's settings

ole-setting-random = Skill Level 0, depth 1, errs by up to { $pawns } pawns, 1 move in { $moves } random
ole-setting-weakened = Skill Level 0, depth 1, errs by up to { $pawns } pawns
ole-setting-skill = Skill Level { $level }
ole-setting-elo = UCI_Elo { $elo }
ole-setting-unlimited = Unbraked, { $seconds } s a move

## The method sheet on Ole

method-ole-controls = All ten are the chess engine Stockfish 18, in its lite build, running on this device. From 5 to 11 it is held back by its own controls: Skill Level ({ $skill_from }–{ $skill_to }) or UCI_Elo ({ $elo_from }–{ $elo_to }). UCI_Elo is Stockfish’s own scale. It is not a FIDE rating, and says nothing about how good you are. At 12 nothing holds Ole back, but his time is too short for Stockfish to be at its strongest.
method-ole-youngest = Even at its weakest, Stockfish is too strong for most people. So we weakened ages 3 and 4 ourselves: they barely glance at the position, and draw lots among the { $moves } best moves. The worse a move is, the less often it is drawn. The three-year-old also makes a wholly random move now and then.
method-ole-pause = Ole takes { $from }–{ $to } seconds over a move, and less when he is short of time. A limited Stockfish makes up its mind early, so most of that is a pause that costs no battery.
method-ole-ladder = Does he really get better every year?
method-ole-matches = We had each age play the one below, with White in every other game. A win is one point and a draw is half. The engine was { $engine }.
method-ole-span = Against the youngest, the oldest scored { $points }.
method-ole-age = Age
method-ole-setting = Setting
method-ole-step = Points
method-ole-years = { $age }
method-ole-points = { $points } of { $games }
method-ole-shortcuts = Ole at 12 had only 1/{ $divisor } of his time in these games, so he is at least as strong as they show. In the matches of ages { $age } and up, a game counted as won once both sides agreed that one of them led by { $pawns } pawns. Measuring again can give up to ten points more or fewer.
method-ole-ratings = How strong are the two youngest?
method-ole-anchors = They are below Stockfish’s scale, so we worked out a figure from their games against ages 5 and 6. The margin covers the luck of those games, with 95% confidence.
method-ole-rating = Ole at { $age }: { $elo } ± { $margin }, from { $games } games

## The method sheet on the friends

method-friends = Ole’s friends
method-friends-network = The friends are one small neural network that comes with the app. We trained it on over { $thousands } thousand games between people on lichess. It does not calculate ahead, but gives each legal move the chance that a player of a given rating picks it.
method-friends-settings = Each friend draws lots by those chances. At temperature 1 a move comes as often as it does among people, and a lower one gives more of the commonest. The weakest do not always see what you threaten or what they can take. All of them also have a simple rule for chasing a lone king. The rating says whom they learnt from, not how well they play.
method-friends-setting = { $name }: { $setting }, temperature { $temperature }
method-friends-strength = How strong are they?
method-friends-matches = Each friend has played { $games } games against the one below, and the table gives the points. Strength is worked out from games against Ole, or from the friend above where Ole is far too strong. The margin covers the chance in those games, with 95% confidence. Ole’s own margin comes on top. None of them has been measured against people.
method-friends-name = Friend
method-friends-elo = Strength
method-friends-alike = Same move
method-friends-human = Do they play like people?
method-friends-matching = We kept { $games } games out of training. The table shows how often the first choice was the move that was played, from the sixth move on.
method-friends-players = Players
method-friends-model = Network
method-friends-stockfish = Stockfish
method-friends-under = Under { $rating }
method-friends-from = From { $rating }
method-friends-share = { $share }%
method-friends-as-played = The friends do not always play the first choice, and so match less often. “Same move” shows how often, against the players in the top row.

## Motifs. The first letter of a sentence is made a capital.

motif-name-hanging = Hanging piece
motif-name-fork = Fork
motif-name-back-rank = Back-rank danger
motif-name-castling-lost = Lost right to castle
motif-name-discovered = Discovered attack
motif-name-pin = Pin
motif-name-skewer = Skewer
motif-man = the { role } on { $square }
motif-side = { $side ->
   *[white] White
    [black] Black
}
motif-hanging = { $target } is hanging: { $attacker } can take it and not be taken back.
motif-hanging-cheaply = { $target } is hanging: { $attacker } can take it, and is worth less.
motif-fork = Fork: { $attacker } attacks { $detail }.
motif-back-rank = Back-rank danger: { $attacker } can check on { $detail }, and { $target } has nowhere to go.
motif-castling-lost = { $detail } can no longer castle.
motif-castling-lost-short = { $detail } can no longer castle kingside.
motif-castling-lost-long = { $detail } can no longer castle queenside.
motif-discovered = Discovered attack: { $attacker } now attacks { $target }.
motif-pin = Pin: { $attacker } pins { $target } to { $detail }.
motif-skewer = Skewer: { $attacker } attacks { $target }, with { $detail } behind it.

## The guard

guard-title = Are you sure?
guard-mated = You can be checkmated.
guard-promotion = Your opponent can promote to { $men }.
guard-loses = You can lose { $lost }.
guard-loses-for = You can lose { $lost } for only { $won }.
guard-replay = Show how
guard-caveat = The house engine looks only a few moves ahead, and can be wrong.
guard-in-room = It reads only your own board and has told nobody. The choice is yours.
guard-play = Play anyway
guard-cancel = Another move

## The analysis panel

assist-list = { $first } and { $last }
assist-man = a { role }
assist-men = { $count ->
    [2] two
    [3] three
    [4] four
   *[other] { $count }
} { role }s
assist-candidates = Show candidates
assist-analyse = Analyse position
assist-stockfish = Stockfish
assist-stockfish-fallback = Stockfish, one thread
assist-house-thinking = The house engine is thinking…
assist-stockfish-thinking = Stockfish is thinking…
assist-house-failed = The house engine is not answering. Try again, or play on without it.
assist-too-tangled = This position is too tangled for the house engine, so it has no suggestion.
assist-equal = { $count ->
    [1] The only move it would suggest here.
   *[other] About equally good, as far as it sees.
}
assist-score-level = A level position
assist-score-yours = { $pawns } pawns in your favour
assist-score-theirs = { $pawns } pawns in your opponent’s favour
assist-mate-yours = You have mate in { $moves }
assist-mate-theirs = Your opponent has mate in { $moves }

## The method sheet

method-title = How the engine thinks
method-lead = The app should never claim more than it knows. This page says where its advice and its numbers come from, and how often they are wrong. Everything is worked out on this device.
method-contents = Contents
method-house = The house engine
method-motifs = Motifs
method-review = The review
method-ole = Ole
method-rooms = Rooms
method-thousands = { $thousands },{ $rest }
method-count = { $part } of { $whole }
method-house-what = The house engine is a small chess program that comes with the app. It is behind analysis levels 1 and 2, so they work offline and need no download.
method-house-search = It tries your move, your opponent’s reply and your next move. That is { $plies } half-moves. Then it follows captures, promotions and answers to check for up to { $captures } more. At the end it counts the pieces, with a little extra for having them in play and near the centre:
method-house-cap = After { $cap } positions it stops, and answers from what it has finished. It never looks at the time, so a position gets the same answer on every device.
method-house-strength = That answer is an estimate. The house engine makes no plans, and plays no better than a club player. This is why it stops at level 2, and never names a best move.
method-guard-rule = The guard asks only when two things are true: the move ends with you mated or at least a pawn worse off, and another move is more than { $pawns } pawns better. Before it asks, it looks once more, { $plies } half-moves ahead. That second look can drop a warning, but never add one.
method-guard-silence = Silence does not mean that a move is safe, only that no loss turned up within { $plies } half-moves. The guard does not see long combinations, a piece being slowly trapped, or an attack building up. Nor does it mention a chance that you let go, a stalemate or the clock.
method-guard-errors = How often is the guard wrong?
method-guard-trial = The guard was tried on all { $moves } legal moves in { $positions } positions from ordinary games on lichess. The referee was { $referee } at depth { $depth }. Positions where one side led by more than { $decided } pawns were left out.
method-guard-misses = of all moves were misses: the guard was silent, though the move lost something at once and was at least { $pawns } pawns worse than the best.
method-guard-false-alarms = of the warnings were false alarms: the move was at most { $pawns } pawns worse than the best.
method-guard-passed = Many bad moves lose nothing at once. Of all the moves that were at least { $pawns } pawns worse than the best, the guard let { $share } through.
method-guard-material = A search that only counts pieces, but looks { $plies } half-moves ahead, found a loss that the guard overlooked in { $overlooked } of all moves. In { $needless } of the warnings it found no loss.
method-guard-cap = The guard never warns if it has to stop before it has finished. That happened on { $silenced } of { $moves } moves. In { $capped } of the warnings it could not finish the second look, and the warning stood.
method-candidates-what = At level 2 the house engine points at up to { $most } moves that it puts within { $pawns } pawns of the best. It cannot judge differences that small, so the moves get no scores and are listed by square.
method-candidates-errors = In the same trial, { $share } of the candidates were at least { $pawns } pawns worse than the referee’s best move. Do your own thinking too.
method-best-move-what = At level 3 Stockfish works on { $lines } lines for { $seconds } seconds, and shows the best. The number is Stockfish’s view of the whole position, measured in pawns. It is not a count of pieces.
method-best-move-strength = It is not the last word: with more time the answer might change. The app uses the small “lite” build of Stockfish, and a fast device gets further than a slow one. Where it has to make do with one thread it is weaker, and the answer says so.
method-motifs-what = A motif is something that can be read straight off the board after a move. It tells what the move does, not whether it is good. Motifs come from the house engine, and are always kept apart from Stockfish’s numbers. Pins and skewers appear only in the review.
method-motif-hanging = The opponent can take a piece and not be taken back, or take it with something worth less. An even trade does not count.
method-motif-fork = The piece that moved attacks at least two pieces that are undefended or worth more than itself.
method-motif-back-rank = A rook or queen can check along the rank where the king started, and the king has no square to go to.
method-motif-castling-lost = The king or a rook has moved, so one way of castling, or both, is gone.
method-motif-discovered = The move clears the way for another piece, which now attacks something new.
method-motif-pin = A piece under attack shields a more valuable piece behind it.
method-motif-skewer = A valuable piece is attacked, and if it steps aside, the piece behind it can be taken.

## The footer and the caveats

footer-version = Version { $version }
caveats-title = Caveats
caveat-help-title = The help can be wrong
caveat-help = The guard overlooks some blunders and warns against some good moves. Stockfish is far stronger, but gets only a short time here.
caveat-numbers-title = The numbers are not a grade
caveat-numbers = The win chance rests on games between strong players. Beginners’ games turn around much more often. Accuracy describes one game, and is not a rating.
caveat-ole-title = Ole’s age is a joke
caveat-ole = He is much stronger than most children of his age. His strength is given on Stockfish’s own scale, which is not a FIDE rating and says nothing about you.
caveat-rules-title = Draws come by themselves
caveat-rules = The same position three times, or 50 moves with no capture or pawn move, is a draw at once. In a tournament you have to claim it.
caveat-fair-play-title = Play fair
caveat-fair-play = The analysis is for games in this app, where everyone can see who has it. Using it in a game that is being played elsewhere is cheating.
caveat-data-title = Your games exist only here
caveat-data = There is no account and no cloud. If the device is lost, or the browser clears its storage, the games are gone. Make a backup now and then.
caveat-warranty-title = No warranty
caveat-warranty = The app is free and comes as it is. It has no connection with Magnus Carlsen, FIDE, lichess, chess.com or the Stockfish project.

## The credits

credits-title = Licences and credits
credits-licence = Sjakk is free software. You may use it, change it and pass it on under the GNU General Public License, version 3 or later.
credits-read-licence = Read the licence
credits-licence-missing = The licence is not stored on the device yet. Connect, and try again.
credits-source = Download the source code
credits-lead = The app is built on other people’s work. The links lead to the sources.
credit-stockfish = The chess engine behind Ole, level 3 and the review, made by the Stockfish developers.
credit-stockfish-js = Stockfish for browsers, by Nathan Rugg and Chess.com.
credit-shakmaty = The rules of chess, by Niklas Fiekas.
credit-pieces = The pieces, drawn by Colin M. L. Burnett and taken from chessground.
credit-openings = The names of the openings, collected by lichess.
credit-lichess = The games and puzzles that the app is measured against, and that Ole’s friends have learnt from. The formulas for win chance and accuracy also come from lichess.
credit-dioxus = The framework that draws the screens.
credit-fluent = The text in Bokmål and English.
credit-qr = A room’s QR code, from Project Nayuki.
credits-others = There are also Rust and a number of smaller libraries under free licences.
credits-notices = See them all, with their notices.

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
review-decided = The game was decided when { why-who } played { $written }.
review-costliest = { $who ->
    [you] Your costliest move
   *[other] The costliest move
} was { $written }.
review-try = Try it
review-clock = Time left on the clock
review-bar = White's win chance, in per cent
praise-sacrifice = Sound sacrifice
praise-sacrifice-why = The piece can be taken, but Stockfish would play this too, and the position holds.
praise-punished = Punished the error
praise-punished-why = The move before was an error, and this is the answer that makes use of it.
praise-only-move = Only move
praise-only-move-why = This was the only move that Stockfish found to hold the position.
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

## The analysis board

board-title = Analysis board
board-menu = More options
board-new = New board
board-refused = The link cannot be opened
board-in-play = The analysis board opens only games that are over.
board-empty = Move the pieces for both sides. All that you do here is saved under “Games”.
board-kept = Changes are saved by themselves, under “Games”.
board-not-kept = The board is saved under “Games” as soon as you change or export anything.
board-full = The line cannot get any longer or deeper.
board-edit = Edit
board-start = Starting position
board-comment = Comment
board-lead = Comment before the move
board-promote = Promote the line
board-delete = Delete from here
board-deleted = The line is deleted.
glyphs-move = The move
glyphs-position = The position
glyph = { $nag ->
    [3] Brilliant move
    [1] Good move
    [5] Interesting move
    [6] Dubious move
    [2] Poor move
    [4] Very poor move
    [18] White is winning
    [16] White is clearly better
    [14] White is slightly better
    [10] Equal
    [15] Black is slightly better
    [17] Black is clearly better
    [19] Black is winning
   *[13] Unclear
}
draw = Draw
draw-hint = Drag for an arrow, tap for a circle.
draw-clear = Rub out
draw-green = Green
draw-red = Red
draw-blue = Blue
draw-yellow = Yellow
lines-fetch = Download Stockfish ({ $size } MB)
lines-deeper = Go deeper
play-on = Play on from here
play-on-uncounted = The game does not count in the statistics.
play-on-from = Start
play-on-before = Before { $written }
play-on-after = After { $written }
play-on-opponent = Opponent
send-title = Send to someone
send-link = Link
send-link-holds = The link shows
send-position = Position
send-line = Moves to here
send-game = Game
send-hint = The moves are in the link itself. To send comments and variations, export.
send-long = The link is so long that some programs cut it. An exported file is safer.
send-share-link = Share the link
send-copy-link = Copy the link
send-link-copied = The link is copied.
send-copy-fen = Copy the FEN
send-fen-copied = The FEN is copied.
send-save-picture = Save as a picture
send-share-picture = Share as a picture
send-no-picture = The browser could not make a picture.
setup-title = Set up a position
setup-pieces = The piece to put down
setup-move = Move pieces
setup-hint = Pick a piece here, and tap a square to put it down.
setup-erase = Remove pieces
setup-clear = Clear the board
setup-turn = To move
setup-castling = May castle
setup-short = { $side ->
    [white] White, short
   *[black] Black, short
}
setup-long = { $side ->
    [white] White, long
   *[black] Black, long
}
setup-analyse = Analyse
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
exercise-gives-away = { $tried } gives something away.
exercise-no-better = { $tried } is no better than the move in the game.
exercise-same = { $tried } was the move in the game.
exercise-hint = Hint
exercise-hint-piece = Try moving the piece on { $square }.
exercise-show = Show the move
exercise-hint-move = Stockfish would play { $best }. Try it on the board.
exercise-next = Next
exercise-skip = Skip
exercise-finished = Done!
exercise-tally = You found { $unaided } of { $total } at the first try, without a hint.

## Learning chess

learn-title = Learn chess
home-learn-detail = How the pieces move
home-learn-begin = Start here
home-learn-on = Learn more
learn-levels = The levels of this stage
learn-level = Level { $number }
learn-stars = { $count } of 3 stars
learn-star = Star on { $square }
learn-read = Read aloud
learn-again = Again
learn-show = Show me
learn-done = You did it!
learn-taken = Then Black can take. Try another move!
learn-king-attacked = Then your king is attacked. Try another move!
learn-escapes = Check, but Black gets away. Try another move!
learn-stalemate = That is stalemate, a draw. Try another move!
learn-dearer = You can take something that is worth more!
learn-beside = Not quite. Try another move!
learn-race-lost = Black won this time. Try again!
learn-race-stuck = The pawns are stuck, so it is a draw. Try again!
learn-stage = { $stage ->
    [rook] The rook
    [bishop] The bishop
    [queen] The queen
    [king] The king
    [knight] The knight
    [pawn] The pawn
    [capture] Capturing
    [guard] Guarding
    [check] Check
    [escape] Out of check
    [mate] Checkmate
    [castle] Castling
    [promotion] Pawn tricks
    [stalemate] Stalemate
    [worth] What is worth most?
    [race] The pawn race
    [rooks] Mate with two rooks
   *[queen-mate] Mate with the queen
}
learn-task = { $task ->
    [rook] The rook moves in straight lines. Take the stars!
    [bishop] The bishop moves diagonally. Take the stars!
    [queen] The queen moves straight and diagonally. Take the stars!
    [king] The king moves one square at a time. Take the stars!
    [knight] The knight jumps two ahead and one aside. Take the stars!
    [pawn] The pawn moves one square ahead, or two the first time.
    [pawn-takes] The pawn moves straight ahead, but takes diagonally.
    [capture] Take all the black pieces, without being taken!
    [guard] Black wants to take your pawn. Guard it!
    [check] Attack the black king. That is check!
    [escape] Your king is in check. Save it!
    [mate] Give a check that the king cannot get out of!
    [castle] When the way is clear, move the king two squares towards the rook.
    [promotion] A pawn that gets all the way can become a queen!
    [passant] Take the pawn that went past, as if it had moved only one square.
    [stalemate] Leave Black with no move and no check. That is stalemate, a draw.
    [no-stalemate] Give mate, and beware of stalemate!
    [worth] Take the piece that is worth most!
    [race] Get a pawn all the way before Black does!
    [rooks] Use the rooks in turn, and drive the king to the edge.
   *[queen-mate] Shut the king in with the queen, and let your king help.
}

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
method-review-why = A reason is the difference between two lines: the one after the move, and the one after the best move. It is named only when it is on the board and the line that you are shown uses it. Many weak moves have no such simple reason, and then the review says so. The reasons come from rules that see only these two lines, so they can miss what matters most.
method-review-reasons = In { $games } games the app found a reason for { $named_blunders } of { $blunders } blunders and { $named_mistakes } of { $mistakes } mistakes.
method-review-praise = Only Stockfish's first choice is praised, and never a mere recapture. The move must sacrifice a piece and still hold, make use of a mistake that loses something, or be the only one that holds, at least { $gap } points ahead of the next best.
method-review-practice = A new try is right if it is Stockfish's move, mates, or costs under { $margin } points and gives away nothing that the best move keeps. It is never right if it is no better than the move in the game. A position that you solve at the first try comes back after { $first } day, then after { $second } days, and in the end after { $last }. Otherwise it is back after { $minutes } minutes.
method-training = Puzzles and progress
method-training-puzzles = The puzzles come from games between Ole’s friends. Stockfish has checked that only one move wins at each of your turns. A mate in one is always right.
method-training-level = A puzzle counts as hard when Ole’s friends would seldom find its solution. Your level rises when you solve one at the first try without a hint, and falls otherwise. It is not measured against other players.
method-training-errors = In “Progress” an error is a mistake or a blunder. The opening is the first ten moves, and the endgame begins when at most six pieces are left besides kings and pawns. Little time is under a tenth of what you started with. A quick move takes under four seconds in a game of ten minutes, and likewise in others.
method-training-verdicts = The app says that something stands out only when { $fewest } games have been reviewed, and that things go up or down only when { $trend } have. The difference must also be too large to be luck. Accuracy depends on whom you meet, too.

## Opening names. The key is the letters of the English family name.

opening-family = { $key ->
   *[other] { $family }
}

## Faults in a PGN file

pgn-too-large = The file is larger than 50 MB. Split it into smaller files.
pgn-packed = The file is compressed, or was made in a word processor. Unpack it, or paste the text.
pgn-not-text = This is not plain text. Save the game as PGN, or paste the moves.
pgn-no-games = No games were found. The text must be PGN, a list of moves or a FEN.
pgn-game = Game { $number }
pgn-game-named = Game { $number } ({ $white } – { $black })
pgn-fault = { $game }: { $cause }
pgn-fault-at-move = { $game }, move { $move } { $cause }
pgn-move-unreadable = “{ $written }” cannot be read as a move.
pgn-move-unknown-letter = “{ $written }” has an unknown piece letter. Use K, Q, R, B and N, or K, D, T, L and S.
pgn-move-illegal = “{ $written }” is an illegal move in this position.
pgn-move-ambiguous = “{ $written }” is ambiguous. Add the square that the piece moves from.
pgn-move-missing-promotion = “{ $written }” does not say what the pawn becomes.
pgn-in-variation = “{ $written }” stands in a variation, and is illegal or ambiguous there. The game itself is read in full.
pgn-null-move = “{ $written }” is a null move, and nobody may pass in chess.
pgn-unclosed-comment = A comment opens with { "{" } and is never closed.
pgn-unclosed-variation = A variation opens with ( and is never closed.
pgn-conflicting-result = The game has two different results ({ $written }). Only mate on the board is taken as certain.
pgn-variant = This is the variant “{ $written }”. The app knows only standard chess.
pgn-too-long = The game is longer than 3,000 plies.
pgn-too-deep = The variations are nested more than 100 deep.

## Storage

storage-full = The device is full, so what you did last is not saved. Delete something and empty “Recently deleted”, or make a backup before you close the app.
storage-unavailable = The browser does not let the app save. You can play, but games may be gone once you close it.
storage-lost = The app has lost touch with its storage. Your games are safe, and will be back when you reload.
storage-newer = Your games were saved by a newer version, and are safe. Update the app to see them and save more.
storage-made-copy = The game went on in two tabs. This tab’s moves are kept as a game of their own under “Games”.
stored-unknown = Game not found
stored-unknown-why = It has been deleted, or is on another device. Games are kept only where they were played.
stored-damaged = The game is damaged
stored-damaged-why = What was saved cannot be read. Your other games are unharmed, and a backup can bring this one back.
stored-newer = The game needs a newer version
stored-newer-why = A newer version of the app saved it, and it is untouched. Update the app to open it.
stored-unavailable = Storage cannot be opened
stored-unavailable-why = The browser gives the app no access to the games, but nothing has been deleted. Reload, and avoid private mode.
stored-lost-why = All that you have saved is safe. The app will reach it again when you reload.
stored-to-games = Go to games

## The list of games

games-title = Games
games-empty = No games yet
games-empty-text = Everything you play is kept here by itself. You can also bring in games played elsewhere.
games-play-ole = Play Ole
games-search = Search name, opening, event, date
games-result = Result
games-any-result = Any result
games-kind = Kind of game
games-any-kind = Any kind
games-kind-machine = Against the machine
games-kind-two = Two players
games-kind-room = In a room
games-kind-brought = Brought in
games-no-match = No match
games-no-match-text = None of the games fits the search and the filters.
games-show-all = Show all games
games-show-more = Show more
games-in-play = In play
games-won = Won
games-drawn = Draw
games-lost = Lost
games-aborted = Aborted
games-undated = No date
games-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
games-unreadable = Cannot be opened
games-accuracy = accuracy
games-queued = queued
games-reviewing = reviewed
games-row-menu = More options: { $game }
games-all-menu = Options for all games in the list
games-count = { $count ->
    [one] 1 game
   *[other] { $count } games
}
games-own-side = You played
games-neither-side = Neither
games-enqueue = { $count ->
    [one] Review in the background
   *[other] Review { $count } games
}
games-enqueued = { $count ->
    [one] The game is reviewed while the app is open.
   *[other] The games are reviewed one by one while the app is open.
}
games-dequeue = { $count ->
    [one] Take out of the queue
   *[other] Take { $count } out of the queue
}
games-cut-short = Incomplete
games-correct-text = Correct the text
games-text-reads = The text reads without a fault.
games-round = Round { $round } · { $event }
games-wins = { $count } won
games-totals = { $games }: { $won }, { $drawn } drawn and { $lost } lost
games-totals-own = { $games }. Yours: { $won }, { $drawn } drawn and { $lost } lost.
games-totals-sides = { $games }: { $white } to White, { $drawn } drawn and { $black } to Black
games-position = Position
games-men = { $count } pieces
games-saved = Saved { $date } at { $time }
games-edit = Correct the game
games-delete = { $count ->
    [one] Delete the game
   *[other] Delete { $count } games
}
games-delete-title = Delete { $count } games?
games-delete-text = That is all that match the search and the filters. They stay in “Recently deleted” for { $days } days.
games-deleted = { $count ->
    [one] The game is deleted.
   *[other] { $count } games are deleted.
}
date-day = { $day } { $month } { $year }
date-month = { $month } { $year }
date-month-name = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}

## Import

import-title = Import games
import-action = Import
import-paste = Paste PGN, moves, a FEN or a link
import-example = 1. e4 e5 2. Nf3 Nc6 …
import-choose-file = Choose a file
import-hint = English and Norwegian piece letters both work. Files and text stay on the device. A link to a game on lichess is fetched from there.
import-unreadable-file = The file could not be opened. If it is a folder, choose the files inside it.
import-no-reader = The app could not read the file. If this is your first use of the app, you need to be online. Try again.
import-is-backup = This is a backup, not a file of games. It needs to be restored.
import-to-backups = Go to restoring
import-running = Reading games … { $count } so far
import-stop = Stop
import-new = { $count ->
    [one] 1 game imported.
   *[other] { $count } games imported.
}
import-new-positions = { $count ->
    [one] The position is saved.
   *[other] { $count } positions are saved.
}
import-known = { $count ->
    [one] You already had 1 game.
   *[other] You already had { $count } games.
}
import-own = { $count ->
    [1] One of them is yours.
   *[other] { $count } of them are yours.
}
import-cut-short = The import stopped before the end. Import again to get the rest; no game is kept twice.
import-full = The device is full, so the rest was not stored. Make room and import again; no game will be doubled.
import-not-stored = The games are not stored, and will be gone when you close the app.
import-interrupted = The app was closed in the middle of an import. Import the file again to get the rest; no game will be doubled.
import-more-faults = … and faults in { $count } more.
import-kept-until-fault = The moves before a fault are kept. Import the corrected text, or choose “Correct the text” in the game’s menu, and it is replaced.
import-review = Review the game
import-position = { $side } to move.
import-who = Which of these is you?
import-who-why = Pick your name to see the board from your side and practise on your own mistakes.
import-who-none = None of them
import-own-names = Your names
import-from-text = From a file or text
import-corrected = { $count ->
    [one] 1 incomplete game was replaced.
   *[other] { $count } incomplete games were replaced.
}
import-who-search = Search, or type your name
import-who-typed = Use “{ $name }”
import-who-more = Search to find the other names.
import-add-name = Add a name
fetch-title = From lichess or chess.com
fetch-name = User name on { $site }
fetch-hint = You get the latest { $count } games. The app sends only the user name to { $site }, and only when you tap.
fetch-action = Fetch games
fetch-for = Fetch the games of { $name }
fetch-new = Fetch new games
fetch-older = Fetch { $count } older
fetch-forget = Stop fetching for { $name } on { $site }
fetch-not-a-name = A user name has 2–30 characters: the letters a–z, digits, hyphens and underscores. It is not your email address.
fetch-running = Fetching from { $site } … { $count } so far
fetch-review-latest = Review the latest game
fetch-nothing = No new games.
fetch-stopped = The fetch was stopped. Fetch again to get the rest; no game is stored twice.
fetch-unknown-name = “{ $name }” was not found on { $site }. The name may be misspelt, or the account closed.
fetch-unknown-game = The game was not found on { $site }. Check that the link is whole.
fetch-too-often = { $site } asks for a pause. Wait a minute, and try again.
fetch-offline = You are offline. Try again when you are online.
fetch-no-answer = No answer from { $site }. Check the network, and try again in a minute.
fetch-no-answer-or-name = No answer from { $site }. Either the network is down, or the name “{ $name }” does not exist there.
fetch-no-answer-or-game = No answer from { $site }. Either the network is down, or the game does not exist.
fetch-cut = The connection to { $site } broke on the way. Fetch again to get the rest; no game is stored twice.
fetch-refused = { $site } answered with error { $status }. Try again later.
fetch-garbled = The app did not understand the answer from { $site }. Try again later, or download the games as PGN there.
fetch-variants = { $count ->
    [one] 1 game is not standard chess, and was left out.
   *[other] { $count } games are not standard chess, and were left out.
}
fetch-aborted = { $count ->
    [one] 1 aborted game was left out.
   *[other] { $count } aborted games were left out.
}
fetch-in-play = { $count ->
    [one] 1 game is still being played, and can be fetched only when it is over.
   *[other] { $count } games are still being played, and can be fetched only when they are over.
}
fetch-unreadable = { $count ->
    [one] 1 game came without moves that can be read.
   *[other] { $count } games came without moves that can be read.
}
fetch-link-player = The link leads to a player on { $site }.
fetch-link-chesscom = chess.com hands out no single game by its link. Fetch your games by user name, or copy the game’s PGN there and paste it here.
fetch-link-lichess = The link does not lead to a single game. Download the PGN from that page on lichess, and choose the file here.
fetch-link-elsewhere = The app fetches only links to games on lichess. Open the link, download or copy the PGN, and bring it here.
import-forget-name = Forget { $name }

## Entering a game

enter-title = Enter a game
enter-hint = Move the pieces for both sides. Step back to correct.
enter-correcting = A move now replaces { $next }. The rest is kept as far as it is legal.
enter-insert = Insert two moves
enter-inserting = Make the first of the two moves that are missing before { $next }.
enter-inserting-reply = Now make the reply. The rest is kept as far as it is legal.
correct-state = You are correcting a saved game
correct-hint = The saved game changes only when you finish and save.
correct-discard = Discard the corrections
correct-discard-text = The game stays as it is saved.
correct-discarded = The corrections are discarded.
enter-type = Or type move { $number }
enter-flip = Flip
enter-remove = Remove
enter-finish = Done
enter-clear = Start over
enter-cleared = The game you were entering is cleared.
enter-dropped = { $count ->
    [one] 1 later move no longer fits.
   *[other] { $count } later moves no longer fit.
}
enter-removed = { $count } moves removed.
enter-details = About the game
enter-date = Date
enter-no-result = Unknown
enter-save = Save the game

## Export

export-title = Export
export-form = Contents
export-plain = Plain
export-plain-hint = Standard PGN, which every chess program reads.
export-annotated = Annotated
export-annotated-hint = With Stockfish’s scores, marks and better moves.
export-annotator-partial = Stockfish 18 (the review is unfinished, and the marks may change)
export-partial = The review is not finished. You get what has been found so far, and the marks may change.
export-some-partial = The review is not finished for { $count } of the games. You get what has been found so far.
export-original = Original
export-original-hint = Imported games as they stood in the file.
export-preparing = Preparing the games
export-download = Download
export-copy = Copy
export-share = Share
export-save-or-share = Save or share
export-copied = The PGN is copied.
export-failed = The browser did not allow that. Try again, or choose another way.
export-unreadable = { $count ->
    [one] 1 game cannot be read, and is left out.
   *[other] { $count } games cannot be read, and are left out.
}

## Backup

backup-title = Backup
backup-only-here = Your games exist only on this device. If you lose it, or clear the browser’s data, they are gone unless you have a backup.
backup-persistent = The browser has promised not to delete them on its own.
backup-evictable = The browser may delete them on its own, for example when space runs low.
backup-ask = Ask for permanent storage
backup-refused = The browser said no, and may still delete them when space runs low. Installing the app often helps.
backup-safari-tab = Safari may delete them after seven days without a visit. An installed app is exempt but starts empty, so make a backup here and restore it there.
backup-section = Make a backup
backup-section-text = One file with games, reviews, statistics, practice and settings.
backup-make = Download a backup
backup-save = Save backup
backup-waiting = The backup is ready, but not saved yet.
backup-cancelled = You closed the share sheet, so the backup is not saved. Try again, and choose “Save to Files”, for example.
backup-making = Making the backup …
backup-file-name = sjakk-backup-{ $date }.json
backup-made = { $count ->
    [one] The backup holds 1 game. Keep the file somewhere other than this device.
   *[other] The backup holds { $count } games. Keep the file somewhere other than this device.
}
backup-made-partly = Storage cannot be opened now, so what it already held is not included.
backup-left-out = { $count ->
    [one] 1 entry is damaged or from a newer version, and was left out.
   *[other] { $count } entries are damaged or from a newer version, and were left out.
}
backup-never = You have made no backup on this device.
backup-last = Last backup: { $date }
backup-restore = Restore
backup-restore-text = The backup is merged into what you have. Nothing is deleted, and nothing is doubled.
backup-choose = Choose a backup
backup-restored = { $count ->
    [0] The backup has been merged in.
    [one] The backup has been merged in, with 1 new game.
   *[other] The backup has been merged in, with { $count } new games.
}
backup-restored-nothing = The backup has been merged in. You had all its games already.
backup-branches = { $count ->
    [one] 1 game had been played on in two ways, and you now have both.
   *[other] { $count } games had been played on in two ways, and you now have both versions.
}
backup-fuller = { $count ->
    [one] 1 game that you had has been updated.
   *[other] { $count } games that you had have been updated.
}
backup-restore-not-stored = The backup was read, but could not be stored. What came in will be gone when you close the app.
backup-restore-interrupted = The app was closed in the middle of a restore. Choose the backup again to get the rest.
backup-restore-full = The device is full. { $count ->
    [0] No new games were stored.
    [one] Only 1 new game was stored.
   *[other] Only { $count } new games were stored.
} Make room and choose the backup again to get the rest.
backup-too-large = The file is larger than 400 MB, and cannot be read. Nothing has changed.
backup-not-one = This is not a backup from Sjakk. PGN files go in through “Import”. Nothing has changed.
backup-newer = The backup was made by a newer version. Update the app and try again. Nothing has changed.
backup-cut-short = The backup is damaged: the end of the file is missing. Nothing has changed.
backup-damaged = The backup is damaged, or was edited after it was made. Nothing has changed here.

## Recently deleted

trash-title = Recently deleted
trash-lead = What you delete stays here for { $days } days before it is gone for good.
trash-nothing = Nothing here
trash-ladder = { $count ->
    [0] The statistics against the machine
    [one] The statistics and 1 game against the machine
   *[other] The statistics and { $count } games against the machine
}
trash-review = Review
trash-card = Practice position
trash-scoresheet = Unfinished entry
trash-line = Line from the analysis board
trash-uncorrected = Game before correction
trash-days-left = { $count ->
    [one] Last day
   *[other] { $count } days left
}
trash-restore = Put back
trash-put-back = Put back.
trash-lacks-game = The game has been deleted too. Put it back first.
trash-gone = This is no longer in “Recently deleted”.
trash-not-stored = The deletion was not stored, and holds only until you close the app.
trash-back-not-stored = Put back, but not stored. If you close the app now, it will be in “Recently deleted” again.
trash-empty = Empty now
trash-empty-title = Empty “Recently deleted”?
trash-empty-text = All that is here will be gone for good. This cannot be undone.
trash-emptied = “Recently deleted” has been emptied.

## About this device

device-title = About this device
device-lead = If something does not work, you can copy this into your report. The app sends nothing by itself.
device-yes = Yes
device-no = No
device-version = Version
device-installed = Opened as an installed app
device-app-stored = Can start offline
device-browser = The browser
device-secure = Secure address
device-threads = Can search with several threads
device-cores = Processor cores
device-sharing = Can share
device-wake-lock = Can keep the screen on
device-agent = Calls itself
device-engine = The chess engine
device-engine-build = Stockfish 18
device-engine-threaded = Lite build, several threads
device-engine-single = Lite build, one thread
device-engine-none = Not downloaded
device-engine-tried = Stored and tried here
device-storage = Storage
device-storage-state = State
device-storage-works = Works
device-storage-full = Full
device-storage-newer = Made by a newer version
device-storage-persistent = Persistent storage
device-storage-used = Used, says the browser
device-storage-room = { $used } of { $quota } MB
device-errors = Latest errors
device-no-errors = None
device-copy = Copy for a bug report
device-copied = Copied. Paste it into your report.
device-not-copied = The browser would not copy. Take a screenshot instead.

## Rooms: the way in

room-card-title = Play online
room-create = Create room
room-join = Join room
room-code = Room code
room-return = Back to your room
room-show-all = Show all { $count } rooms
room-forget = Forget room { $code }
room-forgotten = Room { $code } is off the list. Its code leads back to your seat.
room-has-unsent = Something is unsent. Open the room to send it.
room-has-dropped = Something you did here did not go through.
room-bad-code = A room code has six characters, and never 0, 1, I, L or O. Have another look at it.
room-title = Room { $code }
room-connecting = Connecting …
room-try-again = Try again
room-retrying = The app tries again by itself.
room-not-found = Room not found
room-cannot-enter = Could not enter the room
room-unavailable = Cannot reach the room
room-offline = Rooms are unavailable without a network. The rest of the app works as usual.
room-no-server = Rooms are unavailable now: the server is not answering, or this site has none. The rest of the app works as usual.
room-seat-not-stored = The browser will not store your seat. You lose it if you close the page.
room-seat-lost = You no longer have a seat at the board, so you are watching.

## Rooms: the waiting room

room-waiting-title = Waiting room
room-waiting-for-first = Choose the rules below, and send the link to your opponent. The game starts when it is opened.
room-waiting-for-next = The game starts when somebody takes the free seat.
room-copy = Copy link
room-copied = Link copied
room-copy-by-hand = The browser would not copy it. Here is the link:
room-share = Share
room-share-text = Play chess with me! Room code: { $code }
room-qr = QR code with the link to the room
room-link-local = The link points to this machine, and will not work on other devices.
room-nickname = Nickname
room-nickname-label = Your nickname (optional)
room-name-wanted = What shall we call you?
room-name-wanted-your-turn = Your turn! What shall we call you?
room-name-give = Enter name
room-to-app = Go on in the app
room-to-app-offer = Is Sjakk on your Home Screen?
room-to-app-why = Your seat is stored here in the browser, and the app on your Home Screen does not know of it. To take it along:
room-to-app-copy = Copy the seat
room-to-app-step-copy = Tap “{ room-to-app-copy }”.
room-to-app-step-open = Open Sjakk from your Home Screen.
room-to-app-step-paste = Paste into the field “{ room-code }”, and tap “{ room-join }”.
room-to-app-copied = The seat is copied. Now open the app.
room-to-app-by-hand = The browser would not copy it. Copy this yourself:
room-to-app-secret = Do not send it to anybody. Whoever has it can play as you.
room-host = The host
room-guest = The guest
room-host-inline = the host
room-guest-inline = the guest
room-opponent = Your opponent

## Rooms: the rules

room-rules = Rules of this game
room-rules-short = Rules
room-rules-host = You can change the rules, also during the game. Every change goes into the log, which everybody sees.
room-rules-others = The host can change the rules, also during the game. Every change goes into the log, which everybody sees.
room-rules-locked = The rules are locked until the next game starts.
room-rules-agreement = The analysis levels are an agreement between you.
room-rule-help = Analysis level for { $name }
room-rule-clock = Clock
room-rule-clock-fixed = Cannot be changed after the first move
room-rule-first-white = Who starts with White?
room-rule-next-white = Who has White next?
room-white-random = Random
room-next-swap = Always swap
room-next-loser = The loser
room-next-agreed = We agree
room-next-swap-hint = You swap colours after every game.
room-next-loser-hint = The loser gets White. After a draw you swap.
room-next-agreed-hint = Whoever asks for a rematch proposes the colours.
room-lock = Lock the rules
room-lock-title = Lock the rules?
room-lock-text = This is rarely needed. People often settle who has White next as they play, and the log already makes sure that nothing is changed in secret. The lock holds until the next game starts, and cannot be undone.

## Rooms: at the board

room-reconnecting = The connection is down. Reconnecting …
room-silent = The server is not answering …
room-no-line = Offline. Trying again …
room-clocks-unsure = The clocks are uncertain.
room-sending = { $deed } is being sent …
room-sending-short = Sending …
room-unsent = { $deed } is not confirmed, and is sent when the connection is back.
room-unsent-short = Offline. Not sent yet.
room-unsent-several = { $count } things that you did are not confirmed. They are sent when the connection is back.
room-unsent-clock = Your clock may run meanwhile.
room-unsent-not-stored = Do not close the page: the browser could not store it.
room-dropped = { $deed } did not go through. { $why }
room-dropped-title = That did not go through
room-dropped-seen = OK
room-deed-move = Your move
room-deed-resign = Your resignation
room-deed-draw = Your draw offer
room-deed-takeback = Your takeback request
room-deed-rematch = Your rematch request
room-deed-answer = Your answer
room-deed-rule = The change of rules
room-deed-name = Your nickname
room-deed-end = Ending the game
room-deed-seat = The change of seats
room-awaited = { $name } has not seen the game yet. The clock is waiting.
room-note-away = offline
room-note-left = free seat
room-note-rematch = wants a rematch
room-away = { $name } is offline. In { $minutes } min you can end the game unscored.
room-left = The other seat is free. In { $minutes } min you can end the game unscored.
room-gone = { $name } has been gone for a while.
room-end-unscored = End unscored
room-end-unscored-title = End the game unscored?
room-end-unscored-text = Nobody gets points, and you can review the game afterwards. You can also wait, and play on later.
room-unscored = Ended unscored
room-draw-offered = { $name } offers a draw.
room-draw-sent = You have offered a draw.
room-ask-takeback = Ask for a takeback
room-takeback-asked = { $name } asks to take back their move.
room-takeback-asked-both = { $name } asks to undo. Your last move goes too.
room-takeback-sent = You have asked for a takeback.
room-takeback-sent-both = You have asked for a takeback. It also removes the reply.
room-accept = Accept
room-decline = Decline
room-withdraw = Withdraw
room-withdraw-offer = Withdraw the { $offer ->
    [draw] draw offer
    [takeback] takeback request
   *[rematch] rematch request
}
room-declined = { $name } declined.
room-withdrawn = { $name } withdrew the { $offer ->
    [draw] draw offer.
    [takeback] takeback request.
   *[rematch] rematch request.
}
room-replaced = Your { $offer ->
    [draw] draw offer
    [takeback] takeback request
   *[rematch] rematch request
} is off, since another proposal came.
room-lapsed = The { $offer ->
    [draw] draw offer
    [takeback] takeback request
   *[rematch] rematch request
} no longer stands.
room-rematch = Rematch
room-rematch-sent = Cancel rematch
room-colours-title = Who has White?
room-colours-wants-white = { $name } would like White.
room-colours-offers-white = { $name } proposes that you have White.
room-colours-me = I take White
room-colours-other = Give White to { $name }
room-invite = Invite
room-invite-watching = { $count ->
    [0] Invite somebody to watch
   *[other] Invite more ({ $count } watching)
}
room-invite-lead = Anybody with the code can watch, and take a seat that is free.
room-seat-is-free = There is a free seat at the board.
room-sit = Take the seat
room-sit-who = Are you the one who sat here last ({ $name })? Then the score goes on. With a new player it starts from nothing.
room-sit-again = Yes, that is me
room-sit-new = No, I am new
room-stand-up = Stand up
room-stand-up-title = Stand up from the board?
room-stand-up-text = You can still watch, but anybody in the room can take your seat. A game that is under way goes on, and so does its clock.
room-free-seat = Free the seat
room-free-seat-title = Free the seat?
room-free-seat-text = { $name } is offline and loses the seat. Whoever takes it plays on. This is also how a guest moves to another device, and keeps the score.

## Rooms: results and log

room-results = Results
room-results-none = No game has finished yet.
room-results-since = The score counts from game { $game }, when a new guest came.
room-log = Log
room-log-date = { $day }/{ $month } { $time }
room-log-sat = { $name } sat down at the board.
room-log-stood-up = { $name } stood up.
room-log-freed = The host freed the seat of { $name }.
room-log-renamed = { $name } is now called { $new }.
room-log-started = Game { $game } started. { $name } has White.
room-log-took-back = { $name } took a move back.
room-log-won = { $name } won. { $why }.
room-log-draw = A draw. { $why }.
room-log-unscored = The game was ended unscored.
room-log-help = The host changed the analysis level for { $name } from “{ $from }” to “{ $to }”.
room-log-clock = The host changed the clock from “{ $from }” to “{ $to }”.
room-log-first-white = The host changed who starts with White from “{ $from }” to “{ $to }”.
room-log-next-white = The host changed who has White next from “{ $from }” to “{ $to }”.
room-log-locked = The host locked the rules.

## Rooms: refusals

room-refused-stale = Something changed in the room first.
room-refused-not-playing = The game was already over.
room-refused-not-seated = You no longer had a seat at the board.
room-refused-locked = The rules are locked.
room-refused-changes = The rules cannot be changed any more times in this game.
room-refused-seat-taken = Somebody else took the seat first.
room-refused-still-here = Your opponent is no longer away.
room-refused-not-stored = The server cannot store anything just now.
room-refused-too-much = The server has had too much from here in a short time, and needs a pause.
room-refused-rooms = Many rooms have been made from this network. Wait a minute and try again.
room-refused-guesses = Too many wrong codes have been tried from this network, so you have to wait a little.
room-refused-no-such-room = No room has this code. It may be mistyped, or the room stood unused for so long that it was deleted.
room-refused-room-full = The room has no space for more spectators.
room-refused-server-full = The server has no space for more rooms now. Try again later.
room-refused-damaged = The server cannot read this room. Create a new one.
room-refused-version = The app and the server do not understand each other. Update the app from the home screen and try again.

## Rooms: the method sheet

method-rooms-agreement = In a room the analysis levels are an agreement between the players. The host picks a level for each. The server vouches for who has which level: everybody in the room sees the same, and every change is in the log.
method-rooms-private = The analysis itself is worked out on your own device, and the server never sees it. Nor does it learn that the guard asked, or which move you thought better of. Spectators get no analysis while the game is on.
method-rooms-trust = So the server cannot stop somebody who has changed the app, or who has an engine at their side. Play with people you trust.
method-rooms-referee = The server is the referee: it checks every move and keeps the clocks. If it is down, nobody loses time for it. It stores nicknames, moves, rules and the log, and deletes the room when it has stood unused for { $days } days.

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

## Puzzles

puzzles-title = Puzzles
puzzles-solve = Solve puzzles
puzzles-more = More puzzles
puzzles-choose = Choose a theme
puzzles-mixed = A bit of everything
puzzles-your-level = Your level: { $level }
puzzles-solved = { $count } solved without help
puzzles-level-means = The level decides how hard your puzzles are. It is not a rating.
puzzles-missing = The puzzles could not be fetched
puzzles-missing-why = They are not stored on this device yet. Go online, and try again.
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
puzzle-hint-move = Play { $best }.
puzzle-solved = Right! { $reason }
puzzle-show-why = Show why
puzzle-show-end = Show the end
solved-takes = You win { $men }.
solved-takes-for = You win { $men } and give only { $given }.
solved-mates = It ends in checkmate.
daily-title = Today’s round
daily-puzzles = A few puzzles that suit you
daily-finished = You have practised today
daily-done = Done
practice-none-about = None of your positions is about this now, and there are no puzzles on it.

## Progress

progress-title = Progress
progress-adding-up = Adding up the games …
progress-empty = No games to count yet
progress-empty-why = Finish a few games, or fetch your own. Then you will see here what is getting better, and what to practise.
progress-play = Play a game
progress-span = Games
progress-latest = Last { $count }
progress-all = All
progress-unreviewed = { $count ->
    [1] One game has not been reviewed, so its errors are not counted.
   *[other] { $count } games have not been reviewed, so their errors are not counted.
}
progress-review = { $count ->
    [1] Review the game
   *[other] Review the last { $count }
}
progress-sideless = { $count ->
    [1] One game is left out, since the app does not find you among the players.
   *[other] { $count } games are left out, since the app does not find you among the players.
}
progress-costs = This costs you most
progress-costs-so-far = Your errors so far
progress-costs-source = The longer the bar, the more it has cost.
progress-allowed = { $count ->
    [1] Happened once.
   *[other] Happened { $count } times.
}
progress-missed = { $count ->
    [1] You missed the chance once.
   *[other] You missed the chance { $count } times.
}
progress-train = Train
progress-too-few = There are too few games to be sure of anything.
progress-from-reviewed = { $count ->
    [1] From one reviewed game.
   *[other] From { $count } reviewed games.
}
progress-from-clocks = { $count ->
    [1] From one game
   *[other] From { $count } games
} with clock times, after the opening.
progress-from-games = { $count ->
    [1] From one game.
   *[other] From { $count } games.
}
progress-games = { $count ->
    [1] one game
   *[other] { $count } games
}
progress-chart = { $what ->
   *[accuracy] Accuracy
    [blunders] Blunders per game
}
progress-mean = { $what ->
   *[accuracy] { $value }%
    [blunders] { $value }
}
progress-up = { $what ->
   *[accuracy] You play more accurately than before: { $later }% in the later half of the games, against { $earlier }% in the first.
    [blunders] You blunder more than before: { $later } a game in the later half, against { $earlier } in the first.
}
progress-down = { $what ->
   *[accuracy] You play less accurately than before: { $later }% in the later half of the games, against { $earlier }% in the first.
    [blunders] You blunder less than before: { $later } a game in the later half, against { $earlier } in the first.
}
progress-unclear = No clear change.
progress-no-trend = It takes { $count } reviewed games to see which way it is going.
progress-a-point = Each dot is the mean of up to { $count }.
progress-phases = When in the game do errors come?
progress-paces = Does the clock matter?
progress-part = { $part ->
   *[opening] Opening
    [middlegame] Middlegame
    [endgame] Endgame
    [little] With little time left
    [quick] Quick moves
    [unhurried] Other moves
}
progress-most-errors = You err most often { $part ->
   *[opening] in the opening
    [middlegame] in the middlegame
    [endgame] in the endgame
    [little] when you have little time left
    [quick] when you move quickly
    [unhurried] when you take your time, so it is not the clock
}.
progress-even = Nothing clearly stands out.
progress-rate = { $errors ->
    [1] 1 error
   *[other] { $errors } errors
} in { $moves ->
    [1] 1 move
   *[other] { $moves } moves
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
