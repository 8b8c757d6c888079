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
