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
method-friends-foresight = In a won ending, { $names } look a few half-moves ahead, to mate without stalemate or repetition. Against Stockfish, { $name } mated in { $queen } of { $games } tries with a queen, and in { $rook } with a rook.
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
method-guard-rule = The guard asks only when two things are true: the move ends with you mated or at least a pawn worse off, and another move is more than { $pawns } pawns better. Before it asks, it looks once more, { $plies } half-moves ahead, and { $longest } if all that is lost is a pawn that goes later. Those looks can drop a warning, but never add one.
method-guard-silence = Silence does not mean that a move is safe, only that no loss turned up within { $plies } half-moves. The guard does not see long combinations, a piece being slowly trapped, or an attack building up. Nor does it mention a chance that you let go, a stalemate or the clock.
method-guard-errors = How often is the guard wrong?
method-guard-trial = The guard was tried on all { $moves } legal moves in { $positions } positions from ordinary games on lichess. The referee was { $referee } at depth { $depth }. Positions where one side led by more than { $decided } pawns were left out.
method-guard-misses = of all moves were misses: the guard was silent, though the move lost something at once and was at least { $pawns } pawns worse than the best.
method-guard-false-alarms = of the warnings were false alarms: the move was at most { $pawns } pawns worse than the best.
method-guard-passed = Many bad moves lose nothing at once. Of all the moves that were at least { $pawns } pawns worse than the best, the guard let { $share } through.
method-guard-material = A search that only counts pieces, but looks { $plies } half-moves ahead, found a loss that the guard overlooked in { $overlooked } of all moves. In { $needless } of the warnings it found no loss.
method-guard-cap = The guard never warns if it has to stop before it has finished. That happened on { $silenced } of { $moves } moves. In { $capped } of the warnings it could not finish looking further, and the warning stood.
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
credit-fluent = The text in Bokmål, Nynorsk and English.
credit-qr = A room’s QR code, from Project Nayuki.
credits-others = There are also Rust and a number of smaller libraries under free licences.
credits-notices = See them all, with their notices.

## The method sheet's section

method-review-stages = Stockfish goes through the game in three rounds. The marks are provisional until the last one is done.
method-review-sketch = The sketch looks at about { $thousands } thousand possible positions for each move, and gives the whole curve in seconds.
method-review-scan = Where a mark is in doubt, the position gets another { $revisit } milliseconds. Then every position gets { $millis } milliseconds, the most doubtful first.
method-review-confirm = A move that has a mark, or cost at least { $loss } points, is searched again for { $seconds } seconds with { $lines } lines. A mark that does not hold there is removed.
method-review-quick = A quick review is only the sketch, and short searches that test the explanations of the key moments. Its marks and accuracy are provisional. The rest is done when you open the game, and a position is searched again before it becomes an exercise.
method-review-curve = The curve
method-review-chance = The curve shows White's win chance. A level position is 50%, a lead of one pawn is { $one }% and a lead of three is { $three }%. A lead beyond { $ceiling } pawns adds nothing, and a forced mate counts the same. A point is one percentage point of win chance.
method-review-borrowed = The conversion is borrowed from lichess, because it has to describe people, and an engine's games against itself do not. It rests on rapid games between players rated over 2300. Between beginners a lead is far less safe than the curve says.
method-review-marks = The marks
method-review-mark = { $mark } ({ $glyph }): the move costs at least { $points } points.
method-review-exceptions = Missing a forced mate, or allowing one, is marked too. The limits are lichess' own. Stockfish's first choice is never marked, and nor is a mate that only takes longer. One rule is ours: if the same side leads by { $decided } pawns or more both before and after a move, with no mate in sight, we count the game as decided and leave the move alone.
method-review-accuracy = Accuracy also follows lichess' formula. It is an average over the moves, in which big errors and the stormy parts of the game weigh most.
method-review-agreement = Short searches can be wrong. In { $games } games that lichess has analysed too, { $finished }% of the marks fell on the same moves, against { $sketch }% after the sketch. Of lichess' { $blunders } blunders, { $found } were marked as a mistake or a blunder.
method-review-learning = Explanations and practice
method-review-why = A reason is the difference between the line after the move and the line after the best move. It must be a mate in at most { $mate }, or stand on the board after the first reply. The app says that something is won only when short searches show that both the best and the most human defences lose it. Many weak moves have no such simple reason, and then the review says so. The reasons come from rules, and can miss what matters most.
method-review-reasons = In { $games } games the app found a reason for { $named_blunders } of { $blunders } blunders and { $named_mistakes } of { $mistakes } mistakes.
method-review-praise = A mate and a won queen are praised. Otherwise only Stockfish's first choice is, and never a mere recapture. It must sacrifice a piece and still hold, make use of a mistake that loses something, or be the only one that holds, at least { $gap } points ahead of the next best.
method-review-practice = A new try is right if it is Stockfish's move, mates, or costs under { $margin } points and gives away nothing that the best move keeps. It is never right if it is no better than the move in the game. A position that you solve at the first try comes back after { $first } day, then after { $second } days, and in the end after { $last }. Otherwise it is back after { $minutes } minutes.
method-training = Puzzles and progress
method-training-puzzles = The puzzles come from games between Ole’s friends. In many of them a few pieces have been taken off, put back or moved. Stockfish has checked that only one move wins at each of your turns. A mate in one is always right. When you are to stop a threat, every move is accepted that Stockfish finds about as good as the best.
method-training-level = A puzzle counts as hard when Ole’s friends would seldom find its solution. Your level rises when you solve one at the first try without a hint, and falls otherwise. It is not measured against other players.
