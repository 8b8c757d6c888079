## Practice

practice-title = Trening
practice-empty = Ingenting å trene på ennå
practice-empty-why = Når du går gjennom et parti, havner tabbene dine her, hvis appen kan forklare dem.
practice-unreadable = Treningen kan ikke åpnes
practice-damaged = De lagrede stillingene er skadet. Partiene dine er like hele.
practice-newer = Stillingene er lagret av en nyere utgave av appen. Oppdater appen for å trene videre.
practice-due = { $count ->
    [0] Ingen stillinger venter
    [1] Én stilling venter
   *[other] { $count } stillinger venter
}
practice-total = { $count ->
    [1] Du har én stilling fra egne partier.
   *[other] Du har { $count } stillinger fra egne partier.
}
practice-in-minutes = { $count ->
    [1] Den neste kommer om ett minutt.
   *[other] Den neste kommer om { $count } minutter.
}
practice-in-hours = { $count ->
    [1] Den neste kommer om en time.
   *[other] Den neste kommer om { $count } timer.
}
practice-in-days = { $count ->
    [1] Den neste kommer om én dag.
   *[other] Den neste kommer om { $count } dager.
}
practice-start = Start treningen
practice-anyway = Tren likevel
practice-how = En stilling du klarer, kommer sjeldnere og sjeldnere. Bommer du, er den snart tilbake.
practice-done = Til treningen
practice-remove = Fjern stillingen fra treningen
practice-removed = Stillingen er fjernet.

## Puzzles

daily-title = Dagens runde
daily-finished = Du har trent i dag
daily-done = Ferdig
daily-again = En runde til
practice-none-about = Appen har ingen stillinger eller oppgaver om dette nå.

## Progress

progress-title = Fremgang
progress-adding-up = Teller opp partiene …
progress-empty = Ingen partier å telle ennå
progress-empty-why = Spill ferdig noen partier, eller hent dine egne. Da ser du her hva som går bedre, og hva du bør øve på.
progress-play = Spill et parti
progress-span = Partier
progress-latest = Siste { $count }
progress-sideless = { $count ->
    [1] Ett parti er ikke med, for appen finner deg ikke blant spillerne.
   *[other] { $count } partier er ikke med, for appen finner deg ikke blant spillerne.
}
progress-costs = Dette koster deg mest
progress-costs-so-far = Feilene dine så langt
progress-train = Tren
progress-from-reviewed = { $count ->
    [1] Fra ett gjennomgått parti.
   *[other] Fra { $count } gjennomgåtte partier.
}
progress-from-games = { $count ->
    [1] Fra ett parti.
   *[other] Fra { $count } partier.
}
progress-games = { $count ->
    [1] ett parti
   *[other] { $count } partier
}
progress-results = Resultater
progress-with = Med { $side ->
   *[white] hvit
    [black] svart
}
progress-opening-with = { $opening }, med { $side ->
   *[white] hvit
    [black] svart
}
progress-openings = Vanligste åpninger
progress-opponents = Vanligste motstandere
progress-all = Alle partier
progress-speeds = Betenkningstid
progress-any-speed = Alle tempoer
progress-speed = { $speed ->
    [bullet] Bullet
   *[blitz] Lynsjakk
    [rapid] Hurtigsjakk
    [classical] Langsjakk
    [correspondence] Fjernsjakk
}
progress-from-quick = Fra en rask gjennomgang av { progress-games }.
progress-from-both = Fra { $count } gjennomgåtte partier, { $quick } av dem raskt.
progress-times = { $count ->
    [1] én gang
   *[other] { $count } ganger
}
progress-defeats = Slik glapp partiene
progress-against = Mot { $name }
progress-rating = Rating
progress-accuracy = Nøyaktighet
progress-percent = { $value } %
progress-up = Du spiller mer nøyaktig enn før: { $later } % i siste halvdel av partiene, mot { $earlier } % i første.
progress-down = Du spiller mindre nøyaktig enn før: { $later } % i siste halvdel av partiene, mot { $earlier } % i første.
progress-method-terms = I «Fremgang» er en feil en tabbe eller et vendepunkt. Et trekk som lar motstanderen sette matt, telles selv om stillingen allerede var tapt. Åpningen er de ti første trekkene, og sluttspillet begynner når det er høyst seks offiserer igjen. Klokka avgjorde hvis tiden gikk ut i en stilling som holdt, eller hvis den avgjørende feilen kom med under en tidel av tiden igjen. Et raskt trekk tar under fire sekunder i et timinuttersparti eller uten klokke, og tilsvarende i andre.
progress-method-findings = Når minst { $fewest } partier er gjennomgått, viser appen opptil tre ting som har kostet deg mest vinnsjanse. Den sier «oftere» eller «sjeldnere» bare når forskjellen er for stor til å være tilfeldig. Jo flere ting den sammenligner, desto større må forskjellen være. Tallene avhenger også av hvem du møter.

## Findings

finding-not-yet = Når { $fewest } partier er gjennomgått, ser du her hva som koster deg mest.
finding-none-yet = Ingen feil går igjen ofte nok til å si noe om ennå.
finding-out-of = { $count } av { $of }
finding-count = { finding-out-of } { $among ->
   *[games] partier
    [game] parti
    [losses] tap
    [loss] tap
    [unwon] partier uten seier
    [moves] trekk
}
finding-allowed = I { $count } { $what ->
    [mate] ga du motstanderen sjansen til å sette matt
    [threat_ignored] overså du hva motstanderen truet
   *[hanging] lot du en brikke stå for dårlig dekket
    [fork] gikk du i en gaffel
    [pin] gikk du i en binding
    [skewer] gikk du i et spidd
    [discovered] gikk du i et avdekket angrep
    [trapped] lot du en brikke bli fanget
    [promotion] lot du en bonde komme helt fram
}.
finding-already-lost = { finding-allowed } I { $lost } av dem var stillingen allerede tapt.
finding-missed = I { $count } overså du at du kunne { $what ->
    [mate] sette matt
   *[hanging] slå en dårlig dekket brikke
    [fork] lage en gaffel
    [pin] utnytte en binding
    [skewer] lage et spidd
    [discovered] lage et avdekket angrep
    [trapped] fange en brikke
    [promotion] få en bonde helt fram
}.
finding-defeat = I { $count } { $what ->
    [clock] var det klokka som avgjorde
    [let_go] lå du an til å vinne
    [one_blunder] var det ett trekk som avgjorde
    [slowly] gled partiet fra deg litt etter litt
    [gave_up] var stillingen ennå ikke tapt da partiet sluttet
   *[otherwise] fant ikke gjennomgangen én tydelig årsak
}.
finding-phase = I { $what ->
    [opening] åpningen
   *[middlegame] midtspillet
    [endgame] sluttspillet
} gjør du flere feil enn motstanderne: i { $count }, mot deres { $other }.
finding-haste = Du gjør oftere feil når du flytter raskt: i { $count }, mot ellers { $other }.
finding-colour = Du taper oftere med { $side ->
   *[white] hvit: { $count }, mot { $other } med svart
    [black] svart: { $count }, mot { $other } med hvit
}.
finding-opening = { progress-with } taper du oftere i { $opening }: { $count }, mot { $other } i andre åpninger.
finding-name-missed = Tapt sjanse: { $reason }
finding-name = { $what ->
    [clock] Klokka
    [let_go] Seieren glapp
    [one_blunder] Ett trekk avgjorde
    [slowly] Litt etter litt
    [gave_up] Sluttet for tidlig
   *[otherwise] Andre tap
    [opening] Feil i åpningen
    [middlegame] Feil i midtspillet
    [endgame] Feil i sluttspillet
    [haste] Raske trekk
}
finding-come-back = Det er for tidlig å si om dette blir sjeldnere.
finding-too-early = Siden du så dette første gang: { $since }. For tidlig å si om det er blitt sjeldnere.
finding-not-rarer = Siden du så dette første gang: { $since }. Det er ikke blitt tydelig sjeldnere.
finding-rarer = Det er blitt sjeldnere: { $since } nå, mot { $before } før.
finding-see = Se partiene
finding-train = Tren på dette
finding-position = Stillingen
finding-replay = Spill om igjen der du sto best
finding-more = Vis flere
finding-none = Ingen partier å vise
finding-none-why = Dette har ikke skjedd i partiene som er gjennomgått.
