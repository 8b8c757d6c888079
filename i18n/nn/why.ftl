## The parts of a reason

why-who = { $who ->
    [you] du
    [named] { $name }
   *[white] kvit
    [black] svart
}
why-the-man = { $role ->
   *[pawn] bonden
    [knight] springaren
    [bishop] løparen
    [rook] tårnet
    [queen] dronninga
    [king] kongen
}
why-it = { $role ->
    [rook] det
    [queen] henne
   *[other] han
}
why-plays = { why-who } { $mood ->
   *[can] kan svara
    [could] kunne ha spelt
    [does] speler
}
why-wins = { why-who } { $mood ->
   *[can] kan vinna
    [could] kunne ha vunne
    [does] vinn
}
why-takes = { why-who } { $mood ->
   *[can] kan slå
    [could] kunne ha slått
    [does] slår
}
why-gets = { why-who } { $mood ->
   *[can] kan få
    [could] kunne ha fått
    [does] får
}
why-mates = { why-who } { $mood ->
   *[can] kan setja
    [could] kunne ha sett
    [does] set
} matt { $moves ->
    [1] med { $written }
    [2] i to trekk. Det byrjar med { $written }
    [3] i tre trekk. Det byrjar med { $written }
   *[other] i { $moves } trekk. Det byrjar med { $written }
}
why-strikes = { $claim ->
   *[none] { why-plays } { $written }
    [material] { why-wins } { $prize } med { $written }
    [mate] { why-mates }
}
why-captures = { $claim ->
   *[none] { why-takes } { why-it } med { $written }
    [victim] { why-wins } { why-it } med { $written }
    [material] { why-wins } { $prize } med { $written }
}
why-prize-for = { $men } for { $given }
why-odds = { $attackers ->
    [2] to
    [3] tre
    [4] fire
   *[other] { $attackers }
} brikker, men dekt av berre { $defenders ->
    [1] éi
    [2] to
    [3] tre
   *[other] { $defenders }
}
why-moved-from = { $man } som stod på { $square }
why-deed-takes = slår { $men }
why-deed-checks = gir sjakk
why-deed-mates = trugar matt på { $square }
why-deed-attacks = angrip { $men }

## The reasons

reason-mate = { why-mates }.
reason-mate-ignored = Det førre trekket, { $last }, truga matt, og trusselen står framleis. { why-mates }.
reason-back-rank = { $first } er stengd inne på grunnlinja. { why-strikes }.
reason-stalemate = Det blir patt: motstandaren kan ikkje flytta, men står ikkje i sjakk. Då er det remis.
reason-perpetual = { why-gets } remis med { $written }, ved å gi sjakk om att og om att. Det heiter evig sjakk.
reason-draw = { why-plays } { $written }, og partiet endar med remis{ $detail ->
    [stalemate] , fordi det er patt
    [repetition] , fordi stillinga gjentek seg
    [fifty] , etter femtitrekksregelen
   *[material] , for ingen har nok att til å setja matt
}.
reason-taken-back = { $second } var dekt. { why-takes } tilbake med { $written } og { $claim ->
    [material] { $mood ->
       *[can] vinna
        [could] vunne
        [does] vinn
    } { $prize }
   *[none] { $mood ->
       *[can] ta
        [could] teke
        [does] tek
    } { why-the-man }
}.
reason-zwischenzug = { $first } var alt truga. { why-plays } { $written }, som { $detail }, og trugar så med å ta { why-the-man }.
reason-zwischenzug-trade = { $first } var alt truga. { why-who } kan byta av med { $written } først, og så ta { why-the-man }.
reason-mate-threat = { why-plays } { $written }, som { $detail }. Det kostar { $prize } å stoppa matten.
reason-threat-ignored = Det førre trekket, { $last }, truga { $first }, og trusselen står framleis. { why-captures }.
reason-left-hanging = { $first } var alt truga, og står framleis i slag. { why-captures }.
reason-hanging = { $first } står udekt. { why-captures }.
reason-hanging-cheaply = { $first } er { $role ->
    [rook] angripe
   *[other] angripen
} av { $second }. { why-takes } { why-the-man } med { $written }.
reason-defender-moved = { $detail }, dekkjer ikkje lenger { $first }. { why-captures }.
reason-shield-moved = { $detail }, skjermar ikkje lenger { $first }. { why-captures }.
reason-not-recaptured = { why-takes } tilbake på { $detail } med { $written }.
reason-outnumbered = { $first } er { $role ->
    [rook] angripe
   *[other] angripen
} av { $detail }. { why-captures }.
reason-pinned-defender = { $second } står i binding framfor { $third }, og kan ikkje dekkja { $first }. { $claim ->
   *[none] { why-takes } { why-the-man }
    [victim] { why-wins } { why-the-man }
    [material] { why-wins } { $prize }
} med { $written }.
reason-pin = { why-strikes }, som bind { $first } til { $second }.
reason-pinned = { $first } er { $role ->
    [rook] bunde
   *[other] bunden
} til { $second }. { why-strikes }, som angrip den bundne brikka.
reason-skewer = { why-strikes }, eit spidd: flyttar { $first } seg, står { $second } i slag.
reason-fork = { why-strikes }, som angrip både { $detail }. Det er ein gaffel.
reason-discovered = { why-strikes }, som opnar for { $first } mot { $second }. Det er eit avdekt angrep.
reason-discovered-check = { why-strikes }, som gir avdekt sjakk frå { $first }.
reason-discovered-double = { why-strikes }, som { $detail ->
    [checks] gir sjakk
    [takes] slår { $third }
   *[attacks] angrip { $third }
} og samstundes opnar for { $first } mot { $second }.
reason-trapped = { why-strikes }, som fangar { $first }: { $role ->
    [rook] det
    [queen] ho
   *[other] han
} har ingen trygge felt.
reason-defender-removed = { $first } dekkjer { $second }. { why-strikes }, som { $detail ->
   *[taken] slår forsvararen
    [chased] jagar forsvararen bort
    [lured] lokkar forsvararen bort
}.
reason-promotion = { why-plays } { $written }, og bonden blir til { $detail }.
reason-promotion-taken = { why-strikes }, for den nye brikka må slåast.
reason-promotion-next = { why-plays } { $written }, og då trugar bonden med å bli dronning på { $detail }.
reason-attack = { why-strikes }, som { $detail }.
reason-king-exposed = Trekket opnar ei linje mot { $first }. { why-strikes }, og kongen må flytta.
reason-threat = { why-who } truga alt med { $written }, som { $detail }. Det kunne ha vore hindra med { $better }.
reason-quiet-threat = { why-who } truga alt med { $written }. Det kunne ha vore hindra med { $better }.
solved-takes = Du vinn { $prize }.
solved-mates = Det er sjakk matt.
why-misses = Her gjekk ein sjanse tapt. Sjå på det betre trekket.
why-better-move = Stockfish ville ha spelt { $written }.
why-no-reason = Ingen kort taktikk forklarer dette.
why-long-mate = Ingen kort taktikk forklarer dette, men Stockfish ser ein matt i { $moves } trekk.
why-long-mate-missed = Ingen kort taktikk forklarer dette, men Stockfish ser ein matt i { $moves } trekk som byrjar med { $written }.

## Their names

reason-name-mate = Matt
reason-name-draw = Remis
reason-name-promotion = Bondeforvandling
reason-name-mate-threat = Matt-trussel
reason-name-threat-ignored = Oversedd trussel
reason-name-outnumbered = For få forsvararar
reason-name-defender-moved = Flytta forsvararen
reason-name-defender-removed = Fjerna forsvararen
reason-name-trapped = Fanga brikke
reason-name-not-recaptured = Slo ikkje tilbake
reason-name-king-exposed = Open konge
reason-name-threat = Trussel som fekk stå
reason-name-attack = Angrep
