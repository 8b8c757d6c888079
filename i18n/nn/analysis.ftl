## Why a FEN is refused

fen-board = Brettet i FEN-koden må ha åtte rader med åtte felt.
fen-turn = FEN-koden må seia kven som er i trekket, med w eller b.
fen-castling = Rokaderettane i FEN-koden kan ikkje lesast.
fen-en-passant = En passant-feltet i FEN-koden kan ikkje lesast.
fen-counters = Trekkteljarane i FEN-koden må vera heile tal.
fen-shape = Dette er ikkje ein FEN-kode for vanleg sjakk.
fen-missing-king = Stillinga manglar ein konge.
fen-too-many-kings = Stillinga har for mange kongar.
fen-pawn-on-back-rank = Stillinga har ein bonde på første eller åttande rad.
fen-opposite-check = Den som ikkje er i trekket, står i sjakk.
fen-impossible-check = Stillinga har ein sjakk som ikkje kan oppstå i eit parti.
fen-too-much-material = Stillinga har fleire brikker enn det går an å få i eit parti.

## The analysis board

board-title = Analysebrett
board-menu = Fleire val
board-new = Nytt brett
board-refused = Lenka kan ikkje opnast
board-in-play = Analysebrettet opnar berre parti som er ferdige.
board-empty = Flytt brikkene for begge sider. Alt du gjer her, blir lagra under «Parti».
board-kept = Endringane blir lagra av seg sjølv, under «Parti».
board-not-kept = Brettet blir lagra under «Parti» når du endrar eller eksporterer noko.
board-full = Du kan ikkje leggja til fleire trekk her.
board-edit = Rediger
board-start = Startstilling
board-comment = Kommentar
board-lead = Kommentar framfor trekket
board-promote = Flytt varianten opp
board-delete = Slett herifrå
board-deleted = Varianten er sletta.
glyphs-move = Trekket
glyphs-position = Stillinga
glyph = { $nag ->
    [3] Strålande trekk
    [1] Godt trekk
    [5] Interessant trekk
    [6] Unøyaktig
    [2] Tabbe
    [4] Vendepunkt
    [18] Kvit vinn
    [16] Kvit står klart best
    [14] Kvit står litt betre
    [10] Likt
    [15] Svart står litt betre
    [17] Svart står klart best
    [19] Svart vinn
   *[13] Uklart
}
draw = Teikn
draw-hint = Dra for å teikna pil, trykk for ring.
draw-clear = Visk ut
draw-green = Grøn
draw-red = Raud
draw-blue = Blå
draw-yellow = Gul
lines-fetch = Last ned Stockfish ({ $size } MB)
lines-deeper = Rekn lenger
play-on = Spel vidare herifrå
play-on-uncounted = Partiet tel ikkje i statistikken.
play-on-from = Start
play-on-before = Før { $written }
play-on-after = Etter { $written }
play-on-opponent = Motstandar
send-title = Send til nokon
send-link = Lenke
send-link-holds = Lenka viser
send-position = Stillinga
send-line = Trekka hit
send-game = Partiet
send-hint = Trekka ligg i sjølve lenka. Vil du ha med kommentarar og variantar, må du eksportera.
send-long = Lenka er så lang at somme appar kuttar henne. Det er tryggare å eksportera ei fil.
send-share-link = Del lenke
send-copy-link = Kopier lenke
send-link-copied = Lenka er kopiert.
send-copy-fen = Kopier FEN
send-fen-copied = FEN-koden er kopiert.
send-save-picture = Lagre som bilete
send-share-picture = Del som bilete
send-no-picture = Nettlesaren kunne ikkje laga eit bilete.
setup-title = Set opp stilling
setup-pieces = Brikka du set ut
setup-move = Flytt brikker
setup-hint = Vel ei brikke her, og trykk på eit felt for å setja henne ut.
setup-erase = Fjern brikker
setup-clear = Tøm brettet
setup-turn = I trekket
setup-castling = Kan rokera
setup-short = { $side ->
    [white] Kvit, kort
   *[black] Svart, kort
}
setup-long = { $side ->
    [white] Kvit, langt
   *[black] Svart, langt
}
setup-en-passant = Kan slå en passant
setup-on-square = På { $square }
setup-analyse = Analyser
explore-title = Utforsk
explore-thinking = reknar …
explore-depth = djupn { $depth }
