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
games-quick = quick
quick-title = Quick review
quick-start = { $count ->
    [one] Review the game quickly
   *[other] Review { $count } games quickly
}
quick-takes = It takes a few seconds a game, while the app is open.
quick-running = { $done } of { $total }.
quick-timing = Working out how long it will take …
quick-minutes-left = { $minutes ->
    [0] Less than a minute left.
    [one] About a minute left.
   *[other] About { $minutes } minutes left.
}
quick-hours-left = About { $hours } hours left.
quick-done = { $count ->
    [one] The game has had a quick review.
   *[other] { $count } games have had a quick review.
}
quick-to-progress = See Progress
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
games-round = Round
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
import-fuller = { $count ->
    [one] 1 game was updated with new moves or comments.
   *[other] { $count } games were updated with new moves or comments.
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
fetch-stop-title = Stop fetching for { $name }?
fetch-stop-text = The games that you have fetched stay. If it was the wrong name, you can remove it all.
fetch-stop = Stop fetching
fetch-forget-all = { $count ->
    [0] Forget the name
    [one] Forget the name and delete 1 game
   *[other] Forget the name and delete { $count } games
}
fetch-forgotten = { $name } is forgotten.
fetch-forgotten-with-games = { $name } is forgotten, and the games are in “Recently deleted”.
fetch-not-a-name = A user name has 2–30 characters: the letters a–z, digits, hyphens and underscores. It is not your email address.
fetch-running = Fetching from { $site } … { $count } so far
fetch-review-latest = Review the latest game
fetch-nothing = No new games.
fetch-may-lag = A new game may take up to { $hours } hours to come from chess.com.
fetch-missing-months = chess.com did not hand out the games from { $months }.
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
