## Why a FEN is refused

fen-board = Brettet i FEN-koden må ha åtte rader med åtte felt.
fen-turn = FEN-koden må si hvem som er i trekket, med w eller b.
fen-castling = Rokaderettene i FEN-koden kan ikke leses.
fen-en-passant = En passant-feltet i FEN-koden kan ikke leses.
fen-counters = Trekktellerne i FEN-koden må være hele tall under 10 000.
fen-shape = Dette er ikke en FEN-kode for vanlig sjakk.
fen-missing-king = Stillingen mangler en konge.
fen-too-many-kings = Stillingen har for mange konger.
fen-pawn-on-back-rank = Stillingen har en bonde på første eller åttende rad.
fen-opposite-check = Den som ikke er i trekket, står i sjakk.
fen-impossible-check = Stillingen har en sjakk som ikke kan oppstå i et parti.
fen-too-much-material = Stillingen har flere brikker enn det går an å få i et parti.

## Everywhere

app-name = Sjakk
back = Tilbake
go-home = Til forsiden
close = Lukk
cancel = Avbryt
undo = Angre
unknown-title = Fant ikke siden
unknown-text = Lenken fører ikke til noe i appen. Kanskje den er klippet av?
no-rooms-title = Rom er ikke tilgjengelig
no-rooms-text = Denne utgaven er bygd uten spill over nett. Alt annet virker som vanlig.

## Players, pieces and moves

side-white = Hvit
side-black = Svart
player-you = Du
player-ole = Ole { $age } år
player-house = Husmotoren
role = { $role ->
   *[pawn] bonde
    [knight] springer
    [bishop] løper
    [rook] tårn
    [queen] dronning
    [king] konge
}
piece-white = { $role ->
    [rook] hvitt
   *[other] hvit
} { role }
piece-black = svart { role }
spoken-move = { $role } fra { $from } til { $to }
spoken-capture = { $role } fra { $from } slår { $taken } på { $to }
spoken-castles-short = kort rokade
spoken-castles-long = lang rokade
spoken-promotion = blir til { $role }
spoken-check = sjakk
spoken-mate = sjakk matt
board-label = Sjakkbrett
square-can-move = kan flytte hit
square-can-capture = kan slå her
promotion-title = Bondeforvandling
promotion-choice = { $role ->
   *[queen] Dronning
    [rook] Tårn
    [bishop] Løper
    [knight] Springer
}
move-list = Trekkliste
step-back = Forrige
step-forward = Neste

## How a game ended

ending-checkmate = Sjakk matt
ending-stalemate = Patt: ingen lovlige trekk, men ikke sjakk
ending-fifty-moves = 50 trekk uten slag eller bondetrekk
ending-repetition = Samme stilling tre ganger
ending-insufficient-material = For få brikker til å sette matt
ending-resignation = { $loser } ga opp
ending-timeout = { $loser } gikk tom for tid
ending-timeout-draw = Tiden gikk ut, men motstanderen kan ikke sette matt
ending-agreement = Spillerne ble enige

## Help level and clock

level-off = Av
level-guard = Vern
level-candidates = Kandidater
level-best-move = Beste trekk
level-badge = Analysenivå { $number }: { $name }
level-off-hint = Du spiller helt på egen hånd.
level-guard-hint = Spør før du spiller et trekk som taper noe.
level-candidates-hint = Vern, og du kan be om opptil tre brukbare trekk.
level-best-move-hint = Vern og kandidater, og du kan spørre Stockfish.
clock-switch = Spill med klokke
clock-minutes-label = Minutter hver
clock-increment-label = Sekunder per trekk
clock-none = Uten klokke
clock-minutes = { $minutes } min
clock-increment = { $minutes } min + { $increment } s
