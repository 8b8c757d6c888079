## Why a FEN is refused

fen-board = Brettet i FEN-koden må ha åtte rader med åtte felt.
fen-turn = FEN-koden må si hvem som er i trekket, med w eller b.
fen-castling = Rokaderettene i FEN-koden kan ikke leses.
fen-en-passant = En passant-feltet i FEN-koden kan ikke leses.
fen-counters = Trekktellerne i FEN-koden må være hele tall.
fen-shape = Dette er ikke en FEN-kode for vanlig sjakk.
fen-missing-king = Stillingen mangler en konge.
fen-too-many-kings = Stillingen har for mange konger.
fen-pawn-on-back-rank = Stillingen har en bonde på første eller åttende rad.
fen-opposite-check = Den som ikke er i trekket, står i sjakk.
fen-impossible-check = Stillingen har en sjakk som ikke kan oppstå i et parti.
fen-too-much-material = Stillingen har flere brikker enn det går an å få i et parti.

## The analysis board

board-title = Analysebrett
board-menu = Flere valg
board-new = Nytt brett
board-refused = Lenken kan ikke åpnes
board-in-play = Analysebrettet åpner bare partier som er ferdige.
board-empty = Flytt brikkene for begge sider. Alt du gjør her, lagres under «Partier».
board-kept = Endringene lagres av seg selv, under «Partier».
board-not-kept = Brettet lagres under «Partier» når du endrer eller eksporterer noe.
board-full = Du kan ikke legge til flere trekk her.
board-edit = Rediger
board-start = Startstilling
board-comment = Kommentar
board-lead = Kommentar foran trekket
board-promote = Flytt varianten opp
board-delete = Slett herfra
board-deleted = Varianten er slettet.
glyphs-move = Trekket
glyphs-position = Stillingen
glyph = { $nag ->
    [3] Strålende trekk
    [1] Godt trekk
    [5] Interessant trekk
    [6] Unøyaktighet
    [2] Tabbe
    [4] Vendepunkt
    [18] Hvit vinner
    [16] Hvit står klart best
    [14] Hvit står litt bedre
    [10] Likt
    [15] Svart står litt bedre
    [17] Svart står klart best
    [19] Svart vinner
   *[13] Uklart
}
draw = Tegn
draw-hint = Dra for å tegne pil, trykk for ring.
draw-clear = Visk ut
draw-green = Grønn
draw-red = Rød
draw-blue = Blå
draw-yellow = Gul
lines-fetch = Last ned Stockfish ({ $size } MB)
lines-deeper = Regn lenger
play-on = Spill videre herfra
play-on-uncounted = Partiet teller ikke i statistikken.
play-on-from = Start
play-on-before = Før { $written }
play-on-after = Etter { $written }
play-on-opponent = Motstander
send-title = Send til noen
send-link = Lenke
send-link-holds = Lenken viser
send-position = Stillingen
send-line = Trekkene hit
send-game = Partiet
send-hint = Trekkene ligger i selve lenken. Vil du ha med kommentarer og varianter, må du eksportere.
send-long = Lenken er så lang at noen apper kutter den. Det er tryggere å eksportere en fil.
send-share-link = Del lenke
send-copy-link = Kopier lenke
send-link-copied = Lenken er kopiert.
send-copy-fen = Kopier FEN
send-fen-copied = FEN-koden er kopiert.
send-save-picture = Lagre som bilde
send-share-picture = Del som bilde
send-no-picture = Nettleseren kunne ikke lage et bilde.
setup-title = Sett opp stilling
setup-pieces = Brikken du setter ut
setup-move = Flytt brikker
setup-hint = Velg en brikke her, og trykk på et felt for å sette den ut.
setup-erase = Fjern brikker
setup-clear = Tøm brettet
setup-turn = I trekket
setup-castling = Kan rokere
setup-short = { $side ->
    [white] Hvit, kort
   *[black] Svart, kort
}
setup-long = { $side ->
    [white] Hvit, langt
   *[black] Svart, langt
}
setup-en-passant = Kan slå en passant
setup-on-square = På { $square }
setup-analyse = Analyser
explore-title = Utforsk
explore-thinking = regner …
explore-depth = dybde { $depth }
