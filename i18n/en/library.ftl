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

storage-full = The device is full, and your latest changes are not saved. Free some space, or make a backup now.
storage-unavailable = The browser does not let the app save. You can play, but games may be gone once you close it.
storage-newer = Your games were saved by a newer version, and are safe. Update the app to see them and save more.
storage-made-copy = The game went on in two tabs. This tab’s moves are kept as a game of their own under “Games”.
stored-unknown = Game not found
stored-unknown-why = It has been deleted, or is on another device. Games are kept only where they were played.
stored-damaged = The game is damaged
stored-damaged-why = What was saved cannot be read. Your other games are unharmed, and a backup can bring this one back.
stored-newer = The game needs a newer version
stored-newer-why = A newer version of the app saved it, and it is untouched. Update the app to open it.
stored-unavailable = Storage cannot be opened
stored-unavailable-why = The browser gives the app no access to your games. Close the app and open it again, and avoid private mode.
stored-to-games = To the games

## The list of games

games-title = Games
games-empty = No games yet
games-empty-text = Everything you play is kept here by itself. You can also bring in games played elsewhere.
games-play-ole = Play Ole
games-search = Search by name, opening or date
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
games-undated = No date
games-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
games-unreadable = Cannot be opened
games-percent = { $value }%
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
    [one] Queue for review
   *[other] Queue { $count } for review
}
games-enqueued = { $count ->
    [one] The game is reviewed while the app is open.
   *[other] The games are reviewed one by one while the app is open.
}
games-dequeue = { $count ->
    [one] Take out of the queue
   *[other] Take { $count } out of the queue
}
games-edit = Correct the game
games-delete = { $count ->
    [one] Delete the game
   *[other] Delete { $count } games
}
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

import-title = Bring in games
import-action = Import
import-paste = Paste PGN, moves or a FEN
import-example = 1. e4 e5 2. Nf3 Nc6 …
import-choose-file = Choose a file
import-hint = Download your games as PGN from lichess, chess.com or your club, and choose the file or drop it here. English and Norwegian piece letters both work. Nothing leaves the device.
import-unreadable-file = The file could not be opened. If it is a folder, choose the files inside it.
import-running = Reading games … { $count } so far
import-stop = Stop
import-new = { $count ->
    [one] 1 game imported.
   *[other] { $count } games imported.
}
import-known = { $count ->
    [one] You already had 1 game.
   *[other] You already had { $count } games.
}
import-cut-short = The import stopped before the end. Import again to get the rest; no game is kept twice.
import-more-faults = … and faults in { $count } more.
import-kept-until-fault = The moves before a fault are kept, along with the text as it stood.
import-review = Review the game
import-position = { $side } to move.
import-play-from = Play from here
import-keep-position = Keep the position
import-who = Which of these is you?
import-who-why = The name is remembered. It turns the board your way, and sends your own mistakes to practice.
import-who-none = None of them
import-own-names = Your names in imported games
import-forget-name = Forget { $name }

## Entering a game

enter-title = Enter a game
enter-hint = Move the pieces for both sides. Step back to correct.
enter-correcting = A new move here replaces the old one. The rest is kept as far as it is legal.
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
export-annotated-hint = With Stockfish’s scores, confirmed marks and better moves.
export-original = Original
export-original-hint = Imported games as they stood in the file.
export-preparing = Preparing the games
export-download = Download
export-copy = Copy
export-share = Share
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
backup-ask = Ask for lasting storage
backup-refused = The browser said no, and may still delete them when space runs low. Installing the app often helps.
backup-safari-tab = Safari may delete them after seven days without a visit. An installed app is exempt but starts empty, so make a backup here and restore it there.
backup-section = Make a backup
backup-section-text = One file with games, reviews, statistics, practice and settings.
backup-make = Download a backup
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
    [0] The backup is merged. You already had all its games.
    [one] The backup is merged, with 1 new game.
   *[other] The backup is merged, with { $count } new games.
}
backup-restore-full = The device filled up on the way. Free some space and choose the backup again to get the rest.
backup-too-large = The file is larger than 400 MB, and cannot be read. Nothing has changed.
backup-not-one = This is not a backup from Sjakk. PGN files go in through “Import”. Nothing has changed.
backup-newer = The backup was made by a newer version. Update the app and try again. Nothing has changed.
backup-cut-short = The backup is damaged: the end of the file is missing. Nothing has changed.
backup-damaged = The backup is damaged, or was edited after it was made. Nothing has changed here.
