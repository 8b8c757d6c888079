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
engine-friend-unavailable = { $name } does not answer. The game is saved.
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
