## Faults in a PGN file

pgn-too-large = Filen er større enn 50 MB. Del den opp i mindre filer.
pgn-packed = Filen er pakket, eller laget i et tekstbehandlingsprogram. Pakk den ut, eller lim inn teksten.
pgn-not-text = Dette er ikke ren tekst. Lagre partiet som PGN, eller lim inn trekkene.
pgn-no-games = Fant ingen partier her. Teksten må være PGN, en rekke trekk eller en FEN-kode.
pgn-game = Parti { $number }
pgn-game-named = Parti { $number } ({ $white } – { $black })
pgn-fault = { $game }: { $cause }
pgn-fault-at-move = { $game }, trekk { $move } { $cause }
pgn-move-unreadable = «{ $written }» kan ikke leses som et trekk.
pgn-move-unknown-letter = «{ $written }» har en ukjent brikkebokstav. Bruk K, D, T, L og S, eller K, Q, R, B og N.
pgn-move-illegal = «{ $written }» er ikke et lovlig trekk i stillingen.
pgn-move-ambiguous = «{ $written }» kan bety flere trekk. Skriv hvilket felt brikken går fra.
pgn-move-missing-promotion = «{ $written }» sier ikke hva bonden blir til.
pgn-in-variation = «{ $written }» står i en variant, og er ulovlig eller tvetydig der. Selve partiet er lest helt ut.
pgn-null-move = «{ $written }» er et nulltrekk, og i sjakk kan ingen stå over.
pgn-unclosed-comment = En kommentar åpnes med { "{" }, men lukkes aldri.
pgn-unclosed-variation = En variant åpnes med (, men lukkes aldri.
pgn-conflicting-result = Partiet har to ulike resultater ({ $written }). Bare matt på brettet regnes som sikkert.
pgn-variant = Dette er varianten «{ $written }». Appen kan bare vanlig sjakk.
pgn-too-long = Partiet er lengre enn 3000 halvtrekk.
pgn-too-deep = Variantene ligger mer enn 100 nivåer inni hverandre.

## Storage

storage-full = Enheten er full, så det siste du har gjort, er ikke lagret. Frigjør plass eller ta en sikkerhetskopi før du lukker appen.
storage-unavailable = Nettleseren lar ikke appen lagre. Du kan spille som vanlig, men partiene kan bli borte når du lukker appen.
storage-newer = Partiene her er lagret av en nyere utgave av appen, og ligger trygt. Oppdater appen for å se dem og lagre nye.
storage-made-copy = Partiet ble spilt videre i to faner. Trekkene fra denne fanen ligger som et eget parti under «Partier».
stored-unknown = Fant ikke partiet
stored-unknown-why = Det er slettet, eller ligger på en annen enhet. Partier lagres bare der de ble spilt.
stored-damaged = Partiet er skadet
stored-damaged-why = Det som er lagret, kan ikke leses. De andre partiene er like hele, og har du en sikkerhetskopi, kan du hente partiet derfra.
stored-newer = Partiet krever en nyere utgave
stored-newer-why = Det er lagret av en nyere utgave av appen, og ligger urørt. Oppdater appen for å åpne det.
stored-unavailable = Får ikke åpnet lagringen
stored-unavailable-why = Nettleseren gir ikke appen tilgang til partiene. Lukk appen og åpne den igjen, og unngå privat modus.
stored-to-games = Til partiene
