## Practice

practice-title = Trening
practice-empty = Ingenting å trena på enno
practice-empty-why = Når du går gjennom eit parti, hamnar tabbane dine her, dersom appen kan forklara dei.
practice-unreadable = Treninga kan ikkje opnast
practice-damaged = Dei lagra stillingane er skadde. Partia dine er like heile.
practice-newer = Stillingane er lagra av ei nyare utgåve av appen. Oppdater appen for å trena vidare.
practice-due = { $count ->
    [0] Ingen stillingar ventar
    [1] Éi stilling ventar
   *[other] { $count } stillingar ventar
}
practice-total = { $count ->
    [1] Du har éi stilling frå eigne parti.
   *[other] Du har { $count } stillingar frå eigne parti.
}
practice-in-minutes = { $count ->
    [1] Den neste kjem om eitt minutt.
   *[other] Den neste kjem om { $count } minutt.
}
practice-in-hours = { $count ->
    [1] Den neste kjem om ein time.
   *[other] Den neste kjem om { $count } timar.
}
practice-in-days = { $count ->
    [1] Den neste kjem om éin dag.
   *[other] Den neste kjem om { $count } dagar.
}
practice-start = Start treninga
practice-anyway = Tren likevel
practice-how = Ei stilling du klarer, kjem sjeldnare og sjeldnare. Bommar du, er ho snart tilbake.
practice-done = Til treninga
practice-remove = Fjern stillinga frå treninga
practice-removed = Stillinga er fjerna.

## Puzzles

daily-title = Dagens runde
daily-finished = Du har trent i dag
daily-done = Ferdig
daily-again = Ein runde til
practice-none-about = Appen har ingen stillingar eller oppgåver om dette no.

## Progress

progress-title = Framgang
progress-adding-up = Tel opp partia …
progress-empty = Ingen parti å telja enno
progress-empty-why = Spel ferdig nokre parti, eller hent dine eigne. Då ser du her kva som går betre, og kva du bør øva på.
progress-play = Spel eit parti
progress-span = Parti
progress-latest = Siste { $count }
progress-sideless = { $count ->
    [1] Eitt parti er ikkje med, for appen finn deg ikkje mellom spelarane.
   *[other] { $count } parti er ikkje med, for appen finn deg ikkje mellom spelarane.
}
progress-costs = Dette kostar deg mest
progress-costs-so-far = Feila dine så langt
progress-train = Tren
progress-from-reviewed = { $count ->
    [1] Frå eitt gjennomgått parti.
   *[other] Frå { $count } gjennomgåtte parti.
}
progress-from-games = { $count ->
    [1] Frå eitt parti.
   *[other] Frå { $count } parti.
}
progress-games = { $count ->
    [1] eitt parti
   *[other] { $count } parti
}
progress-results = Resultat
progress-with = Med { $side ->
   *[white] kvit
    [black] svart
}
progress-opening-with = { $opening }, med { $side ->
   *[white] kvit
    [black] svart
}
progress-openings = Vanlegaste opningar
progress-opponents = Vanlegaste motstandarar
progress-all = Alle parti
progress-speeds = Tenkjetid
progress-any-speed = Alle tempo
progress-speed = { $speed ->
    [bullet] Bullet
   *[blitz] Lynsjakk
    [rapid] Snøggsjakk
    [classical] Langsjakk
    [correspondence] Fjernsjakk
}
progress-from-quick = Frå ein rask gjennomgang av { progress-games }.
progress-from-both = Frå { $count } gjennomgåtte parti, { $quick } av dei raskt.
progress-times = { $count ->
    [1] éin gong
   *[other] { $count } gonger
}
progress-defeats = Slik glapp partia
progress-against = Mot { $name }
progress-rating = Rating
progress-accuracy = Presisjon
progress-percent = { $value } %
progress-up = Du speler meir presist enn før: { $later } % i siste halvdel av partia, mot { $earlier } % i første.
progress-down = Du speler mindre presist enn før: { $later } % i siste halvdel av partia, mot { $earlier } % i første.
progress-method-terms = I «Framgang» er ein feil ein tabbe eller eit vendepunkt. Eit trekk som lèt motstandaren setja matt, tel sjølv om stillinga alt var tapt. Opninga er dei ti første trekka, og sluttspelet byrjar når det er høgst seks offiserar att. Klokka avgjorde dersom tida gjekk ut i ei stilling som heldt, eller dersom den avgjerande feilen kom med under ein tidel av tida att. Eit raskt trekk tek under fire sekund i eit timinuttsparti eller utan klokke, og tilsvarande i andre.
progress-method-findings = Når minst { $fewest } parti er gjennomgåtte, viser appen opptil tre ting som har kosta deg mest vinnarsjanse. Han seier «oftare» eller «sjeldnare» berre når skilnaden er for stor til å vera tilfeldig. Di fleire ting han samanliknar, di større må skilnaden vera. Tala heng òg saman med kven du møter.

## Findings

finding-not-yet = Når { $fewest } parti er gjennomgåtte, ser du her kva som kostar deg mest.
finding-none-yet = Ingen feil går att så ofte at det går an å seia noko enno.
finding-out-of = { $count } av { $of }
finding-count = { finding-out-of } { $among ->
   *[games] parti
    [game] parti
    [losses] tap
    [loss] tap
    [unwon] parti utan siger
    [moves] trekk
}
finding-allowed = I { $count } { $what ->
    [mate] gav du motstandaren sjansen til å setja matt
    [threat_ignored] oversåg du kva motstandaren truga med
   *[hanging] lét du ei brikke stå for dårleg dekt
    [fork] gjekk du i ein gaffel
    [pin] gjekk du i ei binding
    [skewer] gjekk du i eit spidd
    [discovered] gjekk du i eit avdekt angrep
    [trapped] lét du ei brikke bli fanga
    [promotion] lét du ein bonde koma heilt fram
}.
finding-already-lost = { finding-allowed } I { $lost } av dei var stillinga alt tapt.
finding-missed = I { $count } oversåg du at du kunne { $what ->
    [mate] setja matt
   *[hanging] slå ei dårleg dekt brikke
    [fork] laga ein gaffel
    [pin] utnytta ei binding
    [skewer] laga eit spidd
    [discovered] laga eit avdekt angrep
    [trapped] fanga ei brikke
    [promotion] få ein bonde heilt fram
}.
finding-defeat = I { $count } { $what ->
    [clock] var det klokka som avgjorde
    [let_go] låg du an til å vinna
    [one_blunder] var det eitt trekk som avgjorde
    [slowly] glei partiet frå deg litt etter litt
    [gave_up] var stillinga enno ikkje tapt då partiet slutta
   *[otherwise] fann ikkje gjennomgangen éi tydeleg årsak
}.
finding-phase = I { $what ->
    [opening] opninga
   *[middlegame] midtspelet
    [endgame] sluttspelet
} gjer du fleire feil enn motstandarane: i { $count }, mot { $other } hos dei.
finding-haste = Du gjer oftare feil når du flyttar raskt: i { $count }, mot { $other } elles.
finding-colour = Du taper oftare med { $side ->
   *[white] kvit: { $count }, mot { $other } med svart
    [black] svart: { $count }, mot { $other } med kvit
}.
finding-opening = { progress-with } taper du oftare i { $opening }: { $count }, mot { $other } i andre opningar.
finding-name-missed = Tapt sjanse: { $reason }
finding-name = { $what ->
    [clock] Klokka
    [let_go] Sigeren glapp
    [one_blunder] Eitt trekk avgjorde
    [slowly] Litt etter litt
    [gave_up] Slutta for tidleg
   *[otherwise] Andre tap
    [opening] Feil i opninga
    [middlegame] Feil i midtspelet
    [endgame] Feil i sluttspelet
    [haste] Raske trekk
}
finding-come-back = Det er for tidleg å seia om dette blir sjeldnare.
finding-too-early = Sidan du såg dette første gong: { $since }. For tidleg å seia om det har blitt sjeldnare.
finding-not-rarer = Sidan du såg dette første gong: { $since }. Det har ikkje blitt tydeleg sjeldnare.
finding-rarer = Det har blitt sjeldnare: { $since } no, mot { $before } før.
finding-see = Sjå partia
finding-train = Tren på dette
finding-position = Stillinga
finding-replay = Spel om att der du stod best
finding-more = Vis fleire
finding-none = Ingen parti å visa
finding-none-why = Dette har ikkje skjedd i partia som er gjennomgåtte.
