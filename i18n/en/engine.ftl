## Stockfish: errors

engine-error-finished = The game is over in this position, so there is nothing to work out.
engine-error-missing = The chess engine Stockfish has not been downloaded to this device.
engine-error-failed = Stockfish stopped, and restarting it did not help. Close other tabs and apps, and try again.

## Stockfish: the download

engine-decimal = { $whole }.{ $tenths }
engine-downloading = Fetching the chess engine
engine-why = Ole and the analysis use the lite build of Stockfish 18 ({ $size } MB). It is downloaded once, and then runs on this device.
engine-progress = { $done } of { $total } MB
engine-cancel = Cancel
engine-retry = Try again
engine-missing = The chess engine is missing
engine-cancelled = You cancelled the download. Ole and the analysis need Stockfish ({ $size } MB) to think.
engine-unreachable = Stockfish is not stored on this device, and the app cannot reach the network. Connect, and try again.
engine-refused = The site would not hand over Stockfish (error { $status }). Try again later.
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
offline-ready-in-tab = Ready offline in this tab. An app on the Home Screen must fetch the engine itself.
offline-engine-missing = To work offline, Ole and the analysis need the lite build of Stockfish ({ $size } MB).
offline-install-first = Install the app first, and fetch the chess engine ({ $size } MB) there. What you download in this tab does not carry over.
offline-testing = Trying the chess engine…
offline-untested = The chess engine is downloaded, but has not yet run on this device.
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
