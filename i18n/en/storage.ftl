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

## Entering a game

enter-title = Enter a game
enter-hint = Move the pieces for both sides. Tap a move to correct it.
enter-correcting = A move now replaces { $next }. The rest is kept as far as it is legal.
enter-insert = Insert two moves
enter-inserting = Make the first of the two moves that are missing before { $next }.
enter-inserting-reply = Now make the reply. The rest is kept as far as it is legal.
correct-state = You are correcting a saved game
correct-hint = The saved game changes only when you finish and save.
correct-discard = Discard the corrections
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
enter-event = Event
enter-round = Round
enter-rating = Rating
enter-save-review = Save and ask Stockfish
enter-save-notes = Save and add my own notes

## Backup

backup-title = Backup
backup-only-here = Your games exist only on this device. If you lose it, or clear the browser’s data, they are gone unless you have a backup.
backup-persistent = The browser has promised not to delete them on its own.
backup-evictable = The browser may delete them on its own, for example when space runs low.
backup-ask = Ask for permanent storage
backup-refused = The browser said no, and may still delete them when space runs low. Installing the app often helps.
backup-safari-tab = Safari may delete them after seven days without a visit. An installed app is exempt but starts empty, so make a backup here and restore it there.
backup-section = Make a backup
backup-section-text = One file with games, unfinished ones too, reviews, statistics, practice, user names and settings. Seats in rooms and “Recently deleted” are left out.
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
backup-entry = The game you were entering is waiting under “Enter a game”.
backup-corrections = Unfinished corrections are waiting under “Correct the game”.
backup-set-aside = An unfinished entry from the backup is in “Recently deleted”, where you can get it.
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
trash-line = Line or comment from the analysis board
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
