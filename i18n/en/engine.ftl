## Stockfish: errors

engine-error-finished = The game is over in this position, so there is nothing to work out.
engine-error-missing = The chess engine Stockfish has not been downloaded to this device.
engine-error-failed = Stockfish stopped, and restarting it did not help. Close other tabs and apps, and try again.
