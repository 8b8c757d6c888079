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
review-cut-short = Det er en feil i teksten til partiet, så bare trekkene før feilen er med.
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
review-mark-meaning = { $mark ->
   *[inaccuracy] liten feil
    [mistake] stor feil
    [blunder] svært stor feil
}
review-mark-provisional = { $mark }, foreløpig
review-provisional = foreløpig
review-moments = Viktige øyeblikk
review-fall = Vinnsjanse { $before } → { $after } %
review-move-number = Trekk { $number }
story-side = Sett fra
story-well-done = Godt spilt: { $written }
walk-start = Hva ville du spilt?
walk-question = Trekk { $number }. Hva ville du spilt her?
walk-show-answer = Vis svaret
walk-what-happened = Hva skjedde i partiet?
walk-confirming = Stockfish ser nærmere på stillingen …
walk-no-error = Stockfish så nærmere på dette trekket, og det var ingen feil likevel.
walk-done = Ferdig
story-ending = { $how ->
    [resignation] ga opp
    [timeout] tapte på tid
   *[unstated] tapte
} i en { $standing ->
    [winning] vunnet
    [better] god
   *[level] jevn
} stilling
story-unbeaten = { $who } { story-ending }.
story-let-off = { $who } vant! { $other } { story-ending }.
story-comeback = { $who } lå an til å tape, men snudde partiet og vant!
story-saved = { $who } lå an til å tape, men reddet remis.
story-flawless = { $who } vant uten en eneste tabbe!
story-won = { $who } vant!
story-let-go = { $who } lå an til å vinne fram til trekk { $number }, men { $result ->
    [lost] tapte
    [stalemate] det endte med patt
   *[draw] det endte remis
}.
story-decided = { $who } tapte, og partiet ble avgjort i trekk { $number }.
story-costliest = { $who } tapte, og den største feilen kom i trekk { $number }.
story-outplayed = { $who } tapte uten å gjøre noen stor feil.
story-drawn = Partiet endte { $result ->
    [stalemate] med patt
   *[draw] remis
}.
story-headline = Det viktigste øyeblikket kom i trekk { $number }.
story-open = Disse trekkene viser ikke hvordan partiet endte.
story-queen = { $who } mistet dronningen i trekk { $number }.
story-flag = Til slutt brukte { $who } opp tiden.
story-flag-draw = Til slutt gikk tiden ut.
review-try = Prøv selv
review-clock = Tid igjen på klokka
review-bar = Vinnsjansen til hvit, i prosent
praise-sacrifice = Godt offer
praise-sacrifice-why = Brikken kan slås, men Stockfish ville også spilt dette, og stillingen holder.
praise-punished = Utnyttet feilen
praise-punished-why = Forrige trekk var en feil, og dette er det rette svaret.
praise-only-move = Eneste trekk
praise-only-move-why = Stockfish fant ingen andre trekk som holder stillingen.
praise-mate = Sjakk matt
praise-mate-why = Kongen står i sjakk, og kommer ikke unna.
praise-won-queen = Vant dronningen
praise-won-queen-why = Det er den sterkeste brikken på brettet.
review-source = Tallene kommer fra Stockfish på denne enheten. Vinnsjansen regnes ut som på lichess, og passer for sterke spillere, ikke nybegynnere.
review-start = Startstilling
review-first-choice = Stockfish er enig
review-chance-fell = { review-whose-chance } falt fra { $before } til { $after } %.
review-whose-chance = Vinnsjansen { $who ->
    [you] din
   *[other] til { why-who }
}
review-chance-same = Vinnsjansen er omtrent den samme, { $after } %.
review-chances = Vinnsjanse: { $first } { $white } %, { $second } { $black } %.
review-unseen = Stockfish har ikke sett på denne stillingen ennå.
review-better = Bedre var
review-onward = Stockfish ville fortsatt med { $line }
review-mate-in = Matt i { $moves }
review-score-title = Stockfish’ vurdering, målt i bønder. Pluss er bra for hvit.

## Why a move has a mark

why-title = Hvorfor
why-lines = Hvilket trekk vil du se?
why-better = Bedre: { $written }
why-chance = { review-whose-chance } med dette trekket: { $chance } %.

## Finding a better move

retry-title = Finn et bedre trekk
retry-to-review = Til gjennomgangen
retry-none = Ingenting å prøve på nytt
retry-none-why = Stockfish fant ingen tabber eller vendepunkter å øve på i dette partiet.
retry-waiting = Stockfish leter etter feilene
retry-waiting-why = Du kan begynne når gjennomgangen er ferdig.
exercise-counter = { $number } av { $total }
exercise-task = I partiet kom { $played }. Finner du noe bedre?
exercise-checking = Stockfish ser på trekket …
exercise-needs-engine = Dette trekket må Stockfish se på. Last ned sjakkmotoren og prøv igjen, eller be om et hint.
exercise-mates = Riktig! { $tried } er sjakk matt.
exercise-best = Riktig! Stockfish ville også spilt { $tried }.
exercise-good-enough = Riktig! { $tried } er godt nok. Stockfish ville spilt { $best }.
exercise-better = { $tried } er bedre enn i partiet, men det finnes noe enda bedre.
exercise-gives-away = { $tried } taper materiell.
exercise-gives-man = { $tried } gir bort { $man }.
exercise-fails = { $tried } går ikke.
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
