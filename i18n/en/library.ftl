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

storage-full = The device is full, so your latest changes are not saved. Free some space or make a backup before you close the app.
storage-unavailable = The browser does not let the app save. You can play as usual, but your games may be gone when you close the app.
storage-newer = The games here were saved by a newer version of the app, and are safe. Update the app to see them and to save new ones.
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
