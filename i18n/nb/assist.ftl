## Motifs. The first letter of a sentence is made a capital.

motif-name-hanging = Hengende brikke
motif-name-fork = Gaffel
motif-name-back-rank = Grunnlinjematt-fare
motif-name-castling-lost = Tapt rokaderett
motif-name-discovered = Avdekket angrep
motif-name-pin = Binding
motif-name-skewer = Spidd
motif-man = { $role ->
   *[pawn] bonden
    [knight] springeren
    [bishop] løperen
    [rook] tårnet
    [queen] dronningen
    [king] kongen
} på { $square }
motif-hanging = { $target } henger: { $attacker } kan slå uten å bli slått tilbake.
motif-hanging-cheaply = { $target } henger: { $attacker } kan slå, og er mindre verdt.
motif-fork = Gaffel: { $attacker } angriper både { $detail }.
motif-back-rank = Fare for grunnlinjematt: { $attacker } kan sjakke på { $detail }, og { $target } har ingen steder å gå.
motif-castling-lost = Tapt rokaderett: kongen kan ikke lenger rokere.
motif-castling-lost-short = Tapt rokaderett: kongen kan ikke lenger rokere kort.
motif-castling-lost-long = Tapt rokaderett: kongen kan ikke lenger rokere langt.
motif-discovered = Avdekket angrep: { $attacker } angriper nå { $target }.
motif-pin = Binding: { $attacker } binder { $target } til { $detail }.
motif-skewer = Spidd: { $attacker } angriper { $target }, og bak står { $detail }.

## The guard

guard-title = Er du sikker?
guard-mated = Du kan bli satt sjakk matt.
guard-promotion = Motstanderen kan få { $men }.
guard-loses = Du kan miste { $lost }.
guard-loses-for = Du kan miste { $lost } og bare få { $won } i bytte.
guard-replay = Vis hvordan
guard-caveat = Husmotoren ser bare noen få trekk fram, og kan ta feil.
guard-in-room = Den ser bare på ditt brett, og har ikke sagt noe til noen. Du velger selv.
guard-play = Spill likevel
guard-cancel = Annet trekk

## The analysis panel

assist-list = { $first } og { $last }
assist-man = { $role ->
    [rook] et
   *[other] en
} { role }
assist-men = { $count ->
    [2] to
    [3] tre
    [4] fire
   *[other] { $count }
} { $role ->
   *[pawn] bønder
    [knight] springere
    [bishop] løpere
    [rook] tårn
    [queen] dronninger
}
assist-candidates = Vis kandidater
assist-analyse = Analyser stillingen
assist-stockfish = Stockfish
assist-stockfish-fallback = Stockfish, én tråd
assist-house-thinking = Husmotoren regner …
assist-stockfish-thinking = Stockfish regner …
assist-house-failed = Husmotoren svarer ikke. Prøv igjen, eller spill videre uten.
assist-too-tangled = Stillingen er for vanskelig for husmotoren. Den har ingen forslag.
assist-equal = { $count ->
    [1] Den foreslår bare dette trekket.
   *[other] Omtrent like gode, så langt den ser.
}
assist-score-level = Jevn stilling
assist-score-yours = { $pawns } bønder i din favør
assist-score-theirs = { $pawns } bønder i motstanderens favør
assist-mate-yours = Du kan sette matt i { $moves } trekk
assist-mate-theirs = Motstanderen kan sette matt i { $moves } trekk
