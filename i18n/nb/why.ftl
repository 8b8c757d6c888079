## The parts of a reason

why-who = { $who ->
    [you] du
    [named] { $name }
   *[white] hvit
    [black] svart
}
why-the-man = { $role ->
   *[pawn] bonden
    [knight] springeren
    [bishop] løperen
    [rook] tårnet
    [queen] dronningen
    [king] kongen
}
why-it = { $role ->
    [rook] det
   *[other] den
}
why-plays = { why-who } { $mood ->
   *[can] kan svare
    [could] kunne spilt
    [does] spiller
}
why-wins = { why-who } { $mood ->
   *[can] kan vinne
    [could] kunne vunnet
    [does] vinner
}
why-takes = { why-who } { $mood ->
   *[can] kan slå
    [could] kunne slått
    [does] slår
}
why-gets = { why-who } { $mood ->
   *[can] kan få
    [could] kunne fått
    [does] får
}
why-mates = { why-who } { $mood ->
   *[can] kan sette
    [could] kunne satt
    [does] setter
} matt { $moves ->
    [1] med { $written }
    [2] i to trekk. Det begynner med { $written }
    [3] i tre trekk. Det begynner med { $written }
   *[other] i { $moves } trekk. Det begynner med { $written }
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
} brikker, men dekket av bare { $defenders ->
    [1] én
    [2] to
    [3] tre
   *[other] { $defenders }
}
why-moved-from = { $man } som sto på { $square }
why-deed-takes = slår { $men }
why-deed-checks = gir sjakk
why-deed-mates = truer matt på { $square }
why-deed-attacks = angriper { $men }

## The reasons

reason-mate = { why-mates }.
reason-mate-ignored = Forrige trekk, { $last }, truet matt, og trusselen står fortsatt. { why-mates }.
reason-back-rank = { $first } er stengt inne på grunnlinjen. { why-strikes }.
reason-stalemate = Det blir patt: motstanderen kan ikke flytte, men står ikke i sjakk. Da er det remis.
reason-perpetual = { why-gets } remis med { $written }, ved å gi sjakk om og om igjen. Det kalles evig sjakk.
reason-draw = { why-plays } { $written }, og partiet ender remis{ $detail ->
    [stalemate] , med patt
    [repetition] , fordi stillingen gjentar seg
    [fifty] , etter femtitrekksregelen
   *[material] , for ingen har nok igjen til å sette matt
}.
reason-taken-back = { $second } var dekket. { why-takes } tilbake med { $written } og { $claim ->
    [material] { $mood ->
       *[can] vinne
        [could] vunnet
        [does] vinner
    } { $prize }
   *[none] { $mood ->
       *[can] ta
        [could] tatt
        [does] tar
    } { why-the-man }
}.
reason-zwischenzug = { $first } var allerede truet. { why-plays } { $written }, som { $detail }, og truer så å ta { why-the-man }.
reason-zwischenzug-trade = { $first } var allerede truet. { why-who } kan bytte av med { $written } først, og så ta { why-the-man }.
reason-mate-threat = { why-plays } { $written }, som { $detail }. Det koster { $prize } å stoppe matten.
reason-threat-ignored = Forrige trekk, { $last }, truet { $first }, og trusselen står fortsatt. { why-captures }.
reason-left-hanging = { $first } var allerede truet, og står fortsatt i slag. { why-captures }.
reason-hanging = { $first } står udekket. { why-captures }.
reason-hanging-cheaply = { $first } er angrepet av { $second }. { why-takes } { why-the-man } med { $written }.
reason-defender-moved = { $detail }, dekker ikke lenger { $first }. { why-captures }.
reason-shield-moved = { $detail }, skjermer ikke lenger { $first }. { why-captures }.
reason-not-recaptured = { why-takes } tilbake på { $detail } med { $written }.
reason-outnumbered = { $first } er angrepet av { $detail }. { why-captures }.
reason-pinned-defender = { $second } er bundet til { $third }, og kan ikke dekke { $first }. { why-captures }.
reason-pin = { why-strikes }, som binder { $first } til { $second }.
reason-pinned = { $first } er bundet til { $second }. { why-strikes }, som angriper { why-the-man } som er bundet.
reason-skewer = { why-strikes }, et spidd: flytter { $first } seg, står { $second } i slag.
reason-fork = { why-strikes }, som angriper både { $detail }. Det er en gaffel.
reason-discovered = { why-strikes }, som åpner for { $first } mot { $second }. Det er et avdekket angrep.
reason-discovered-check = { why-strikes }, som gir avdekket sjakk fra { $first }.
reason-discovered-double = { why-strikes }, som { $detail ->
    [checks] gir sjakk
    [takes] slår { $third }
   *[attacks] angriper { $third }
} og samtidig åpner for { $first } mot { $second }.
reason-trapped = { why-strikes }, som fanger { $first }: { why-it } har ingen trygge felt.
reason-defender-removed = { $first } dekker { $second }. { why-strikes }, som { $detail ->
   *[taken] slår forsvareren
    [chased] jager forsvareren bort
    [lured] lokker forsvareren bort
}.
reason-promotion = { why-plays } { $written }, og bonden blir til { $detail }.
reason-promotion-taken = { why-strikes }, for den nye brikken må slås.
reason-promotion-next = { why-plays } { $written }, og da truer bonden med å bli dronning på { $detail }.
reason-attack = { why-strikes }, som { $detail }.
reason-king-exposed = Trekket åpner en linje mot { $first }. { why-strikes }, og kongen må flytte.
reason-threat = { why-who } truet allerede { $written }, som { $detail }. Det kunne vært hindret med { $better }.
reason-quiet-threat = { why-who } truet allerede { $written }. Det kunne vært hindret med { $better }.
solved-takes = Du vinner { $prize }.
solved-mates = Det er sjakk matt.
why-misses = Her gikk en sjanse tapt. Se på det bedre trekket.
why-better-move = Stockfish ville spilt { $written }.
why-no-reason = Ingen kort taktikk forklarer dette.
why-long-mate = Ingen kort taktikk forklarer dette, men Stockfish ser en matt i { $moves } trekk.
why-long-mate-missed = Ingen kort taktikk forklarer dette, men Stockfish ser en matt i { $moves } trekk som begynner med { $written }.

## Their names

reason-name-mate = Matt
reason-name-draw = Remis
reason-name-promotion = Bondeforvandling
reason-name-mate-threat = Matt-trussel
reason-name-threat-ignored = Oversett trussel
reason-name-outnumbered = For få forsvarere
reason-name-defender-moved = Flyttet forsvareren
reason-name-defender-removed = Fjernet forsvareren
reason-name-trapped = Fanget brikke
reason-name-not-recaptured = Slo ikke tilbake
reason-name-king-exposed = Åpen konge
reason-name-threat = Trussel som fikk stå
reason-name-attack = Angrep
