## Motifs. The first letter of a sentence is made a capital.

motif-name-hanging = Hengande brikke
motif-name-fork = Gaffel
motif-name-back-rank = Fare for grunnlinjematt
motif-name-castling-lost = Tapt rokaderett
motif-name-discovered = Avdekt angrep
motif-name-pin = Binding
motif-name-skewer = Spidd
motif-man = { $role ->
   *[pawn] bonden
    [knight] springaren
    [bishop] løparen
    [rook] tårnet
    [queen] dronninga
    [king] kongen
} på { $square }
motif-hanging = { $target } heng: { $attacker } kan slå utan at nokon kan slå tilbake.
motif-hanging-cheaply = { $target } heng: { $attacker } kan slå, og har lågare verdi.
motif-fork = Gaffel: { $attacker } angrip både { $detail }.
motif-back-rank = Fare for grunnlinjematt: { $attacker } kan sjakka på { $detail }, og { $target } har ingen stad å gå.
motif-castling-lost = Tapt rokaderett: kongen kan ikkje lenger rokera.
motif-castling-lost-short = Tapt rokaderett: kongen kan ikkje lenger rokera kort.
motif-castling-lost-long = Tapt rokaderett: kongen kan ikkje lenger rokera langt.
motif-discovered = Avdekt angrep: { $attacker } angrip no { $target }.
motif-pin = Binding: { $attacker } bind { $target } til { $detail }.
motif-skewer = Spidd: { $attacker } angrip { $target }, og bak står { $detail }.

## The guard

guard-title = Er du sikker?
guard-mated = Du kan bli sett sjakk matt.
guard-promotion = Motstandaren kan få { $men }.
guard-loses = Du kan mista { $lost }.
guard-loses-for = Du kan mista { $lost } og berre få { $won } i byte.
guard-replay = Vis korleis
guard-caveat = Husmotoren ser berre nokre få trekk fram, og kan ta feil.
guard-in-room = Han ser berre på brettet ditt, og har ikkje sagt noko til nokon. Du vel sjølv.
guard-play = Spel likevel
guard-cancel = Anna trekk

## The analysis panel

assist-list = { $first } og { $last }
assist-man = { $role ->
    [rook] eit
    [queen] ei
   *[other] ein
} { role }
assist-men = { $count ->
    [2] to
    [3] tre
    [4] fire
   *[other] { $count }
} { $role ->
   *[pawn] bønder
    [knight] springarar
    [bishop] løparar
    [rook] tårn
    [queen] dronningar
}
assist-candidates = Vis kandidatar
assist-analyse = Analyser stillinga
assist-stockfish = Stockfish
assist-stockfish-fallback = Stockfish, éin tråd
assist-house-thinking = Husmotoren reknar …
assist-stockfish-thinking = Stockfish reknar …
assist-house-failed = Husmotoren svarer ikkje. Prøv igjen, eller spel vidare utan.
assist-too-tangled = Stillinga er for vanskeleg for husmotoren. Han har ingen forslag.
assist-equal = { $count ->
    [1] Han foreslår berre dette trekket.
   *[other] Omtrent like gode, så langt han ser.
}
assist-score-level = Jamn stilling
assist-score-yours = { $pawns } bønder i din favør
assist-score-theirs = { $pawns } bønder i favør av motstandaren
assist-mate-yours = Du kan setja matt i { $moves } trekk
assist-mate-theirs = Motstandaren kan setja matt i { $moves } trekk
