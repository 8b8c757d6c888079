## The review

review-title = Gjennomgang
review-in-play = Partiet er ikkje ferdig
review-in-play-why = Du kan gå gjennom det når det er avgjort.
review-to-game = Spel vidare
review-no-moves = Ingenting å gå gjennom
review-no-moves-why = Det vart ikkje gjort nokon trekk i dette partiet.
review-to-games = Til partia
review-sketching = Stockfish tek ein rask kik …
review-scanning = Ser nærare på kvart trekk …
review-confirming = Dobbeltsjekkar dei svake trekka …
review-stopped = Stoppa. Merka er førebelse.
review-stop = Stopp
review-resume = Hald fram
review-queue = { $count ->
    [1] Går gjennom eitt parti
   *[other] Går gjennom parti: { $count } att
}
review-cut-short = Det er ein feil i teksten til partiet, så berre trekka før feilen er med.
review-delete = Slett gjennomgangen
review-deleted = Gjennomgangen er sletta.
review-flip = Snu brettet
review-summary = Oversikt
review-see-moves = Sjå trekka
review-next-mark = Neste feil
review-curve = Vinnarsjansen gjennom partiet
review-accuracy = Presisjon
review-mark = { $mark ->
   *[inaccuracy] Unøyaktig
    [mistake] Tabbe
    [blunder] Vendepunkt
}
review-mark-meaning = { $mark ->
   *[inaccuracy] liten feil
    [mistake] stor feil
    [blunder] svært stor feil
}
review-mark-provisional = { $mark }, førebels
review-provisional = førebels
review-moments = Viktige augneblinkar
review-fall = Vinnarsjanse { $before } → { $after } %
review-move-number = Trekk { $number }
story-side = Sett frå
story-well-done = Godt spelt: { $written }
walk-start = Kva ville du ha spelt?
walk-question = Trekk { $number }. Kva ville du ha spelt her?
walk-show-answer = Vis svaret
walk-what-happened = Kva skjedde i partiet?
walk-confirming = Stockfish ser nærare på stillinga …
walk-no-error = Stockfish såg nærare på dette trekket, og det var ingen feil likevel.
walk-done = Ferdig
story-ending = { $how ->
    [resignation] gav opp
    [timeout] tapte på tid
   *[unstated] tapte
} i ei { $standing ->
    [winning] vunnen
    [better] god
   *[level] jamn
} stilling
story-unbeaten = { $who } { story-ending }.
story-let-off = { $who } vann! { $other } { story-ending }.
story-comeback = { $who } låg an til å tapa, men snudde partiet og vann!
story-saved = { $who } låg an til å tapa, men berga remis.
story-flawless = { $who } vann utan ein einaste tabbe!
story-won = { $who } vann!
story-let-go = { $who } låg an til å vinna fram til trekk { $number }, men { $result ->
    [lost] tapte
    [stalemate] det enda med patt
   *[draw] det enda med remis
}.
story-decided = { $who } tapte, og partiet vart avgjort i trekk { $number }.
story-costliest = { $who } tapte, og den største feilen kom i trekk { $number }.
story-outplayed = { $who } tapte utan å gjera nokon stor feil.
story-drawn = Partiet enda { $result ->
    [stalemate] med patt
   *[draw] med remis
}.
story-headline = Den viktigaste augneblinken kom i trekk { $number }.
story-open = Desse trekka viser ikkje korleis partiet enda.
story-queen = { $who } mista dronninga i trekk { $number }.
story-flag = Til slutt brukte { $who } opp tida.
story-flag-draw = Til slutt gjekk tida ut.
review-try = Prøv sjølv
review-clock = Tid att på klokka
review-bar = Vinnarsjansen til kvit, i prosent
praise-sacrifice = Godt offer
praise-sacrifice-why = Brikka kan bli slått, men Stockfish ville òg ha spelt dette, og stillinga held.
praise-punished = Utnytta feilen
praise-punished-why = Det førre trekket var ein feil, og dette er det rette svaret.
praise-only-move = Einaste trekk
praise-only-move-why = Stockfish fann ingen andre trekk som held stillinga.
praise-mate = Sjakk matt
praise-mate-why = Kongen står i sjakk, og kjem ikkje unna.
praise-won-queen = Vann dronninga
praise-won-queen-why = Det er den sterkaste brikka på brettet.
review-source = Tala kjem frå Stockfish på denne eininga. Vinnarsjansen blir rekna ut som på lichess, og passar for sterke spelarar, ikkje nybyrjarar.
review-start = Startstilling
review-first-choice = Stockfish er samd
review-chance-fell = { review-whose-chance } fall frå { $before } til { $after } %.
review-whose-chance = Vinnarsjansen { $who ->
    [you] din
   *[other] til { why-who }
}
review-chance-same = Vinnarsjansen er omtrent den same, { $after } %.
review-chances = Vinnarsjanse: { $first } { $white } %, { $second } { $black } %.
review-unseen = Stockfish har ikkje sett på denne stillinga enno.
review-better = Betre var
review-onward = Stockfish ville ha halde fram med { $line }
review-mate-in = Matt i { $moves }
review-score-title = Vurderinga til Stockfish, målt i bønder. Pluss er bra for kvit.

## Why a move has a mark

why-title = Kvifor
why-lines = Kva trekk vil du sjå?
why-better = Betre: { $written }
why-chance = { review-whose-chance } med dette trekket: { $chance } %.

## Finding a better move

retry-title = Finn eit betre trekk
retry-to-review = Til gjennomgangen
retry-none = Ingenting å prøva på nytt
retry-none-why = Stockfish fann ingen tabbar eller vendepunkt å øva på i dette partiet.
retry-waiting = Stockfish leitar etter feila
retry-waiting-why = Du kan byrja når gjennomgangen er ferdig.
exercise-counter = { $number } av { $total }
exercise-task = I partiet kom { $played }. Finn du noko betre?
exercise-checking = Stockfish ser på trekket …
exercise-needs-engine = Dette trekket må Stockfish sjå på. Last ned sjakkmotoren og prøv igjen, eller be om eit hint.
exercise-mates = Rett! { $tried } er sjakk matt.
exercise-best = Rett! Stockfish ville òg ha spelt { $tried }.
exercise-good-enough = Rett! { $tried } er godt nok. Stockfish ville ha spelt { $best }.
exercise-better = { $tried } er betre enn i partiet, men det finst noko endå betre.
exercise-gives-away = { $tried } taper materiell.
exercise-gives-man = { $tried } gir bort { $man }.
exercise-fails = { $tried } går ikkje.
exercise-no-better = { $tried } er ikkje betre enn trekket i partiet.
exercise-same = { $tried } var trekket i partiet.
exercise-hint = Hint
exercise-hint-piece = Prøv å flytta brikka på { $square }.
exercise-show = Vis trekket
exercise-hint-move = Spel { $best }.
exercise-next = Neste
exercise-skip = Hopp over
exercise-finished = Ferdig!
exercise-tally = Du klarte { $unaided } av { $total } på første forsøk, utan hint.
