## The review

review-title = Gjennomgang
review-in-play = Partiet er ikke ferdig
review-in-play-why = Du kan gå gjennom det når det er avgjort.
review-to-game = Fortsett partiet
review-no-moves = Ingenting å gå gjennom
review-no-moves-why = Det ble ikke gjort noen trekk i dette partiet.
review-to-games = Til partiene
review-sketching = Stockfish tar en rask titt …
review-scanning = Ser nærmere på hvert trekk …
review-confirming = Dobbeltsjekker de svake trekkene …
review-stopped = Stoppet. Merkene er foreløpige.
review-stop = Stopp
review-resume = Fortsett
review-queue = { $count ->
    [1] Går gjennom ett parti
   *[other] Går gjennom partier: { $count } igjen
}
review-cut-short = Det er en feil i partiteksten, så bare trekkene før feilen er med.
review-delete = Slett gjennomgangen
review-deleted = Gjennomgangen er slettet.
review-flip = Snu brettet
review-summary = Oversikt
review-see-moves = Se trekkene
review-next-mark = Neste feil
review-curve = Vinnsjansen gjennom partiet
review-accuracy = Nøyaktighet
review-mark = { $mark ->
   *[inaccuracy] Unøyaktighet
    [mistake] Tabbe
    [blunder] Vendepunkt
}
review-mark-provisional = { $mark }, foreløpig
review-provisional = foreløpig
review-moments = Viktige øyeblikk
review-no-moments = Stockfish fant ingen tabber eller vendepunkter i dette partiet.
review-fall = { $before } → { $after } %
review-whose-move = { why-who } spilte
review-whose-chance = { $who ->
    [you] Din sjanse
   *[other] Sjanse for { why-who }
}
story-ending = { $how ->
    [resignation] ga opp
    [timeout] tapte på tid
   *[unstated] tapte
} i en { $standing ->
    [winning] vunnet
    [better] god
   *[level] jevn
} stilling
story-unbeaten = { why-who } { story-ending }.
story-let-off = { why-who } vant! { $other ->
    [you] Du
   *[white] Hvit
    [black] Svart
} { story-ending }.
story-comeback = { why-who } sto til tap, men snudde partiet og vant!
story-saved = { why-who } sto til tap, men reddet remis.
story-flawless = { why-who } vant uten en eneste tabbe!
story-won = { why-who } vant!
story-let-go = { why-who } sto til vinst fram til trekk { $number }, men { $result ->
    [lost] tapte
    [stalemate] det endte med patt
   *[draw] det endte remis
}.
story-decided = { why-who } hang med fram til trekk { $number }, og der ble partiet avgjort.
story-costliest = { why-who } tapte, og den dyreste feilen kom i trekk { $number }.
story-outplayed = { why-who } tapte uten å gjøre noen stor feil.
story-drawn = Partiet endte { $result ->
    [stalemate] med patt
   *[draw] remis
}.
story-open = Disse trekkene viser ikke hvordan partiet endte.
story-queen = { why-who } mistet dronningen i trekk { $number }.
story-flag = Til slutt gikk { why-who } tom for tid.
story-flag-draw = Til slutt gikk tiden ut.
review-try = Prøv selv
review-clock = Tid igjen på klokka
review-bar = Vinnsjansen til hvit, i prosent
praise-sacrifice = Godt offer
praise-sacrifice-why = Brikken kan slås, men Stockfish ville også spilt dette, og stillingen holder.
praise-punished = Straffet feilen
praise-punished-why = Forrige trekk var en feil, og dette er svaret som utnytter den.
praise-only-move = Eneste trekk
praise-only-move-why = Dette var det eneste trekket Stockfish fant som holder stillingen.
praise-mate = Sjakk matt
praise-mate-why = Kongen står i sjakk, og kommer ikke unna.
praise-won-queen = Vant dronningen
praise-won-queen-why = Dronningen er den sterkeste brikken på brettet.
review-source = Tallene kommer fra Stockfish på denne enheten. Vinnsjansen regnes ut som på lichess, og passer for sterke spillere, ikke nybegynnere.
review-start = Utgangsstillingen
review-first-choice = Stockfish er enig
review-side = { $side ->
   *[white] hvit
    [black] svart
}
review-chance-fell = Vinnsjansen { $who ->
    [you] din
   *[other] til { why-who }
} falt fra { $before } til { $after } %.
review-chance-same = Vinnsjansen er omtrent den samme, men trekket avgjør om noen kan tvinge fram matt.
review-chances = Vinnsjanse: hvit { $white } %, svart { $black } %.
review-unseen = Stockfish har ikke sett på denne stillingen ennå.
review-better = Bedre var
review-onward = Stockfish ville fortsatt med { $line }
review-mate-in = Matt i { $moves }
review-score-title = Stockfish’ vurdering, målt i bønder. Pluss er bra for hvit.

## Why a move has a mark

why-title = Hvorfor
why-lines = Hvilket trekk vil du se?
why-better = Bedre: { $written }
why-who = { $who ->
    [you] du
   *[white] hvit
    [black] svart
}
why-mate = { why-who } kan sette matt i { $moves ->
    [1] ett trekk, med { $written }
   *[other] { $moves } trekk. Det begynner med { $written }
}.
why-mates = { why-who } kunne satt matt i { $moves ->
    [1] ett trekk, med { $written }
   *[other] { $moves } trekk. Det begynner med { $written }
}.
why-leads-to-mate = Det fører til matt i { $moves } trekk.
why-draw = Partiet kan ende remis. { $men }.
why-draws = Med { $written } kunne { why-who } fått remis. { $men }.
why-perpetual = { why-who } kan få remis ved å gi sjakk om og om igjen. Det kalles evig sjakk.
why-perpetuals = Med { $written } kunne { why-who } fått remis ved å gi sjakk om og om igjen. Det kalles evig sjakk.
why-promotion = { why-who } kan få forvandlet en bonde.
why-promotes = Med { $written } kunne { why-who } fått en bonde helt frem og forvandlet den.
why-net = { $net ->
    [net] {" "}alt i alt
   *[plain] {""}
}
why-takes = { $pace ->
    [slow] Slik Stockfish spiller videre etter { $written }, vinner { why-who }{ why-net }
   *[quick] Med { $written } kunne { why-who }{ why-net } vunnet
} { $men }.
why-takes-for = { $pace ->
    [slow] Slik Stockfish spiller videre etter { $written }, vinner { why-who }{ why-net }
   *[quick] Med { $written } kunne { why-who }{ why-net } vunnet
} { $men } for { $given }.
why-takes-more = Slik Stockfish spiller videre etter { $written }, tar { why-who } { $men } og tjener på byttehandelen.
why-loses = { $pace ->
    [slow] Slik Stockfish spiller videre, mister { why-who }{ why-net }
   *[quick] { why-who } kan{ why-net } miste
} { $men }.
why-loses-for = { $pace ->
    [slow] Slik Stockfish spiller videre, mister { why-who }{ why-net } { $men } og får bare
   *[quick] { why-who } kan{ why-net } miste { $men } og bare få
} { $given } i bytte.
why-loses-more = Slik Stockfish spiller videre, mister { why-who } { $men } og taper på byttehandelen.
why-gives-up = Slik Stockfish spiller videre, gir { why-who }{ why-net } bort { $men } for { $given }.
why-saves = Med { $written } redder { why-who } { $men }.
why-withdraws = Med { $written } flytter { why-who } { $men } unna i tide.
why-keeps-guard = Med { $written } er { $men } fortsatt dekket.
why-prevents = Med { $written } hindrer { why-who } { $given }.
why-loses-less = Også etter { $written } går noe tapt, men stillingen blir ikke like dårlig.
why-first-choice = Sterkere var { $written }.
why-defends = Med { $written } dekker { why-who } { $men }.
why-takes-attacker = Med { $written } slår { why-who } { $men } først.
why-trades-attacker = Med { $written } blir { why-who } kvitt { $men } i et bytte.
why-keeps = Med { $written } beholder { why-who } { $men }.
why-avoids-loss = Med { $written } unngår { why-who } å miste { $men } på denne måten.
why-holds-out = Med { $written } holder { why-who } ut lenger, men står fortsatt til tap.
why-stops-mate = Med { $written } stopper { why-who } trusselen om matt.
why-avoids-mate = Med { $written } unngår { why-who } matten.
why-stops-promotion = Med { $written } holder { why-who } bonden tilbake.
why-avoids-draw = Med { $written } unngår { why-who } remisen.
why-prefers = Stockfish foretrekker { $written }, men appen finner ingen enkel grunn i varianten.
why-before = før trekket
why-here = her
why-then = da
why-now = nå
why-after = etter { $written }
why-later = litt senere, etter { $written },
why-sources = Grunnen er fra husmotoren, tallene fra Stockfish.
reason-hanging = { $when } står { $victim } udekket og kan slås av { $attacker }.
reason-hanging-cheaply = { $when } kan { $victim } slås av en billigere brikke, { $attacker }.
reason-not-saved = Stockfish finner ingen god måte å redde { $victim } på.
reason-fork = { $when } angriper { $attacker } både { $detail }. Det er en gaffel.
reason-back-rank = { $when } er { $victim } stengt inne på grunnlinjen, og { $attacker } kan sjakke på { $detail }.
reason-castling-lost = { $when } kan { why-who } ikke lenger { $detail ->
    [short] rokere kort
    [long] rokere langt
   *[both] rokere
}.
reason-discovered = { $when } er veien åpen, så { $attacker } angriper { $victim }. Det er et avdekket angrep.
reason-pin = { $when } er { $victim } bundet av { $attacker }: flytter den seg, står { $other } i slag.
reason-pin-to-king = { $when } er { $victim } bundet av { $attacker }: den kan ikke gå unna, for bak står { $other }.
reason-skewer = { $when } blir { $victim } angrepet av { $attacker }. Flytter den seg, står { $other } i slag. Det er et spidd.
reason-mate = { $when } er { $victim } sjakk matt.
reason-draw = { $when } er det remis.
reason-promotion = { $when } kan { $victim } gå til { $detail } og bli forvandlet.
reason-mate-threat = { $when } truer { $attacker } med matt på { $detail }, og det koster å stoppe matten.
reason-mate-threat-in-two = { $when } truer { $attacker } med sjakk på { $detail } og matt i neste trekk, og det koster å stoppe matten.
reason-threat-ignored = Forrige trekk, { $last }, var en trussel, og { why-who } stopper den ikke: { $attacker } kan slå { $victim }.
reason-mate-ignored = Forrige trekk, { $last }, truet matt, og { why-who } stopper det ikke: { $attacker } kan sette matt på { $detail }.
reason-odds = { $attackers ->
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
reason-outnumbered = { $when } er { $victim } angrepet av { $detail }.
reason-defender-moved = { why-who } flytter { $other }, som dekket { $victim }. Nå kan { $attacker } slå der.
reason-shield-moved = { why-who } flytter { $other }, som skjermet { $victim }. Nå kan { $attacker } slå der.
reason-defender-removed = { $when } kan { $other } { $detail ->
   *[taken] slås
    [chased] jages bort
    [lured] lokkes bort
} med { $next }, og da mister { $victim } en forsvarer.
reason-trapped = { $when } er { $victim } angrepet av { $attacker }, og har ingen trygge felt å gå til.
blow-answer = { why-who } kan svare { $written }, som { $deeds }.
blow-first = Trekket { $deeds }.
blow-missed = { why-who } kunne spilt { $written }, som { $deeds }.
blow-later = { $when } kommer { $written }, som { $deeds }.
blow-takes = slår { $man }
blow-checks = gir sjakk
blow-drives-king = jager kongen til { $square } med sjakk
blow-threatens-mate = { $moves ->
    [1] truer matt med { $written }
   *[other] truer { $written } og matt i neste trekk
}
blow-attacks = truer { $man }
blow-uncovers = åpner for { $attacker } mot { $man }
blow-penalty = { $penalty ->
   *[capture] { $answer }
    [fork] { $answer }, som vinner en brikke
    [mate] { $answer }, som er matt
    [mate-next] { $answer } og matt i neste trekk
}
blow-capture-fails = Slår { why-who } på { $square } med { $tried }, kommer { blow-penalty }.
blow-flight-fails = Det hjelper ikke å flytte unna: etter for eksempel { $tried } kommer { blow-penalty }.
reason-name-mate = Matt
reason-name-draw = Remis
reason-name-promotion = Bondeforvandling
reason-name-mate-threat = Matt-trussel
reason-name-threat-ignored = Oversett trussel
reason-name-outnumbered = For få forsvarere
reason-name-defender-moved = Forsvarer som gikk
reason-name-defender-removed = Forsvarer som ble fjernet
reason-name-trapped = Fanget brikke
why-misses = Her gikk en sjanse tapt. Se på det bedre trekket.
why-understated = Ifølge Stockfish står det mer på spill enn bønder.
why-worse = Stillingen blir dårligere.
why-nothing-simple = Stillingen blir dårligere, men appen finner ingen enkel grunn.
why-chance = Vinnsjanse for { review-side } med dette trekket: { $chance } %.

## Finding a better move

retry-title = Finn et bedre trekk
retry-to-review = Til gjennomgangen
retry-none = Ingenting å prøve på nytt
retry-none-why = Stockfish fant ingen tabber eller vendepunkter å øve på i dette partiet.
retry-unreviewed = Gå gjennom partiet først, så vet vi hvor det gikk galt.
exercise-counter = { $number } av { $total }
exercise-task = I partiet kom { $played }. Finner du noe bedre?
exercise-checking = Stockfish ser på trekket …
exercise-needs-engine = Dette trekket kan ikke vurderes uten Stockfish. Prøv det igjen når motoren er hentet, eller be om et hint.
exercise-mates = Riktig! { $tried } er sjakk matt.
exercise-best = Riktig! Stockfish ville også spilt { $tried }.
exercise-good-enough = Riktig! { $tried } er godt nok. Stockfish ville spilt { $best }.
exercise-better = { $tried } er bedre enn i partiet, men det finnes noe enda bedre.
exercise-gives-away = { $tried } gir bort noe.
exercise-no-better = { $tried } er ikke bedre enn trekket i partiet.
exercise-same = { $tried } var trekket i partiet.
exercise-hint = Hint
exercise-hint-piece = Prøv å flytte brikken på { $square }.
exercise-show = Vis trekket
exercise-hint-move = Spill { $best }.
exercise-next = Neste
exercise-skip = Hopp over
exercise-finished = Ferdig!
exercise-tally = Du klarte { $unaided } av { $total } på første forsøk, uten hint.
