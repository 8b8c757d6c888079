## The review

review-title = Gjennomgang
review-in-play = Partiet er ikke ferdig
review-in-play-why = Du kan gå gjennom det når det er avgjort.
review-to-game = Fortsett partiet
review-no-moves = Ingenting å gå gjennom
review-no-moves-why = Det ble ikke gjort noen trekk i dette partiet.
review-to-games = Til partiene
review-sketching = Stockfish lager en skisse …
review-scanning = Ser nærmere på hvert trekk …
review-confirming = Dobbeltsjekker de svake trekkene …
review-stopped = Stoppet. Merkene er foreløpige.
review-stop = Stopp
review-resume = Fortsett
review-queue = { $count ->
    [1] Går gjennom ett parti
   *[other] Går gjennom partier: { $count } igjen
}
review-delete = Slett gjennomgangen
review-deleted = Gjennomgangen er slettet.
review-flip = Snu brettet
review-summary = Oversikt
review-see-moves = Se trekkene
review-next-mark = Neste feil
review-curve = Vinnsjansen gjennom partiet
review-accuracy = Nøyaktighet
review-percent = { $value } %
review-mark = { $mark ->
   *[inaccuracy] Unøyaktighet
    [mistake] Tabbe
    [blunder] Vendepunkt
}
review-mark-provisional = { $mark }, foreløpig
review-provisional = foreløpig
review-moments = Her ble partiet avgjort
review-no-moments = Stockfish fant ingen tabber eller vendepunkter i dette partiet.
review-fall = { $before } → { $after } %
review-source = Tallene kommer fra Stockfish på denne enheten. Vinnsjansen er lånt fra lichess og gjelder sterke spillere, ikke nybegynnere.
review-method-link = Slik regner motoren
review-start = Utgangsstillingen
review-first-choice = Stockfish er enig
review-side = { $side ->
   *[white] hvit
    [black] svart
}
review-chance-fell = Vinnsjansen til { review-side } falt fra { $before } til { $after } %.
review-chance-same = Vinnsjansen er omtrent den samme, men trekket avgjør om det finnes en tvungen matt.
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
why-mate = { $side } kan sette matt i { $moves } trekk.
why-draw = Partiet ender remis. { $reason }.
why-promotion = { $side } får forvandlet en bonde.
why-takes = { $side } tar { $taken }.
why-takes-for = { $side } tar { $taken } og gir bare { $given }.
why-loses = { $side } mister { $taken }.
why-loses-for = { $side } mister { $taken } og får bare { $given }.
why-gives-up = { $side } har ikke noe bedre enn å gi { $taken } for { $given }.
why-avoids = Slik kunne det gått i stedet.
why-prefers = Dette gir en bedre stilling.
why-misses = Trekket lar en sjanse gå. Se det bedre trekket.
why-worse = Stillingen blir dårligere.
why-nothing-simple = Stillingen blir dårligere, uten at disse trekkene viser én enkel grunn.
why-chance = Vinnsjanse for { review-side } med dette trekket: { $chance } %.
why-after = (etter { $written })

## Exploring

explore-title = Utforsk
explore-thinking = regner …
explore-depth = dybde { $depth }

## Finding a better move

retry-title = Finn et bedre trekk
retry-to-review = Til gjennomgangen
retry-none = Ingenting å prøve på nytt
retry-none-why = Stockfish fant ingen tabber eller vendepunkter å øve på i dette partiet.
retry-unreviewed = Gå gjennom partiet først, så vet vi hvor det gikk galt.
exercise-counter = { $number } av { $total }
exercise-to-move = { $side } i trekket
exercise-task = I partiet ble det spilt { $played }. Finner du noe bedre?
exercise-checking = Stockfish ser på trekket …
exercise-needs-engine = Dette trekket kan ikke vurderes uten Stockfish. Prøv det igjen når motoren er hentet, eller be om et hint.
exercise-mates = Riktig! { $tried } er sjakk matt.
exercise-best = Riktig! Stockfish ville også spilt { $tried }.
exercise-good-enough = Riktig! { $tried } er godt nok. Stockfish ville spilt { $best }.
exercise-better = { $tried } er bedre enn i partiet, men det finnes noe enda bedre.
exercise-no-better = { $tried } er ikke bedre enn trekket i partiet. Prøv igjen.
exercise-same = { $tried } var trekket i partiet. Prøv et annet.
exercise-hint = Hint
exercise-hint-piece = Prøv å flytte brikken på { $square }.
exercise-show = Vis trekket
exercise-hint-move = Stockfish ville spilt { $best }. Prøv det på brettet.
exercise-next = Neste
exercise-skip = Hopp over
exercise-finished = Ferdig!
exercise-tally = Du klarte { $unaided } av { $total } på første forsøk, uten hint.

## Practice

practice-title = Trening
practice-empty = Ingenting å trene på ennå
practice-empty-why = Når du går gjennom et parti, havner tabbene og vendepunktene dine her.
practice-unreadable = Treningen kan ikke åpnes
practice-damaged = De lagrede stillingene er skadet. Partiene dine er ikke berørt.
practice-newer = Stillingene er lagret av en nyere utgave av appen. Oppdater appen for å trene videre.
practice-due = { $count ->
    [0] Du er à jour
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
    [1] Den neste kommer om et døgn.
   *[other] Den neste kommer om { $count } dager.
}
practice-start = Start treningen
practice-anyway = Tren likevel
practice-how = En stilling du klarer, kommer sjeldnere og sjeldnere. Bommer du, er den snart tilbake.
practice-done = Til treningen
practice-remove = Fjern stillingen fra treningen
practice-removed = Stillingen er fjernet.
practice-costs = Dette koster deg mest
practice-no-motif = Uten et enkelt motiv
practice-cost = { $count ->
    [1] én gang
   *[other] { $count } ganger
}, { $points } poeng
practice-costs-source = Poengene er tapt vinnsjanse, regnet ut fra Stockfish’ tall. Motivene er det husmotoren som finner.

## The method sheet's section

method-review-stages = Stockfish går gjennom partiet i tre runder. Merkene er foreløpige til den siste er ferdig.
method-review-sketch = Skissen ser på rundt { $thousands } tusen mulige stillinger for hvert trekk, og gir hele kurven på noen sekunder.
method-review-scan = Så får hver stilling { $millis } millisekunder. De trekkene det er mest tvil om, kommer først.
method-review-confirm = Trekk som har fått et merke eller har kostet minst { $loss } poeng, regnes på igjen i { $seconds } sekunder med { $lines } varianter. Holder ikke merket da, blir det fjernet.
method-review-curve = Kurven
method-review-chance = Kurven viser vinnsjansen til hvit. En jevn stilling er 50 %, én bondes ledelse er { $one } % og tre bønders ledelse er { $three } %. Ledelse på mer enn { $ceiling } bønder teller ikke ekstra, og en tvungen matt teller like mye. Ett poeng er ett prosentpoeng vinnsjanse.
method-review-borrowed = Omregningen er lånt fra lichess, fordi den må beskrive mennesker, og det gjør ikke en motors partier mot seg selv. Den bygger på hurtigsjakk mellom spillere med over 2300 i rating. Hos nybegynnere er en ledelse langt mindre trygg enn kurven sier.
method-review-marks = Merkene
method-review-mark = { $mark } ({ $glyph }): Trekket koster minst { $points } poeng.
method-review-exceptions = Å overse en tvungen matt, eller å tillate en, gir også merke. Grensene er de samme som på lichess. Stockfish’ førstevalg får aldri merke, og heller ikke en matt som bare tar lengre tid. Én regel er vår egen: Leder samme side med minst { $decided } bønder både før og etter trekket, og ingen matt er i sikte, regner vi partiet som avgjort og lar trekket være.
method-review-accuracy = Nøyaktigheten følger også lichess’ formel. Den er et snitt over trekkene, der de store feilene og de urolige delene av partiet veier tyngst.
method-review-agreement = Korte søk kan ta feil. I { $games } partier som lichess også har analysert, var { $finished } % av merkene satt på de samme trekkene, mot { $sketch } % etter skissen. Av lichess’ { $blunders } groveste feil ble { $found } merket som tabbe eller vendepunkt.
method-review-learning = Forklaringer og trening
method-review-why = «Hvorfor» forteller bare det som skjer i varianten du får se, og nevner et motiv bare når varianten bruker det. Mange svake trekk har ingen slik enkel grunn, og da står det.
method-review-practice = Et nytt forsøk er riktig hvis det er Stockfish’ trekk, setter matt eller koster under { $margin } poeng, men aldri hvis det ikke er bedre enn trekket i partiet. Klarer du en stilling på første forsøk, kommer den igjen etter { $first } dag, så etter { $second } dager, og til slutt etter { $last }. Ellers er den tilbake etter { $minutes } minutter.

## Opening names. The key is the letters of the English family name.

opening-family = { $key ->
    [AlekhineDefense] Alekhins forsvar
    [BenkoGambit] Volgagambit
    [BenkoGambitAccepted] Mottatt volgagambit
    [BenkoGambitDeclined] Avslått volgagambit
    [BenoniDefense] Benoni
    [BirdOpening] Birds åpning
    [BishopsOpening] Løperåpning
    [BlackmarDiemerGambit] Blackmar-Diemer-gambit
    [BogoIndianDefense] Bogoindisk
    [CaroKannDefense] Caro-Kann
    [CatalanOpening] Katalansk
    [CenterGame] Sentrumsspill
    [ColleSystem] Colle-systemet
    [DanishGambit] Nordisk gambit
    [DanishGambitAccepted] Mottatt nordisk gambit
    [DutchDefense] Hollandsk
    [ElephantGambit] Elefantgambit
    [EnglishDefense] Engelsk forsvar
    [EnglishOpening] Engelsk
    [EnglundGambit] Englunds gambit
    [FourKnightsGame] Firespringerspill
    [FrenchDefense] Fransk
    [GrnfeldDefense] Grünfeldindisk
    [GrobOpening] Grobs åpning
    [HungarianOpening] Ungarsk åpning
    [IndianDefense] Indisk
    [ItalianGame] Italiensk
    [KingsGambit] Kongegambit
    [KingsGambitAccepted] Mottatt kongegambit
    [KingsGambitDeclined] Avslått kongegambit
    [KingsIndianAttack] Kongeindisk angrep
    [KingsIndianDefense] Kongeindisk
    [KingsKnightOpening] Kongespringerspill
    [KingsPawnGame] Kongebondespill
    [KingsPawnOpening] Kongebondeåpning
    [LatvianGambit] Latvisk gambit
    [LondonSystem] London-systemet
    [ModernDefense] Moderne forsvar
    [NimzoIndianDefense] Nimzoindisk
    [NimzoLarsenAttack] Larsens åpning
    [NimzowitschDefense] Nimzowitschs forsvar
    [OldIndianDefense] Gammelindisk
    [OwenDefense] Owens forsvar
    [PetrovsDefense] Russisk
    [PhilidorDefense] Philidors forsvar
    [PircDefense] Pirc
    [PolishOpening] Polsk åpning
    [PonzianiOpening] Ponzianis åpning
    [QueensGambit] Dronninggambit
    [QueensGambitAccepted] Mottatt dronninggambit
    [QueensGambitDeclined] Avslått dronninggambit
    [QueensIndianDefense] Dronningindisk
    [QueensPawnGame] Dronningbondespill
    [RtiOpening] Rétis åpning
    [RuyLopez] Spansk
    [ScandinavianDefense] Skandinavisk
    [ScotchGame] Skotsk
    [SemiSlavDefense] Semislavisk
    [SicilianDefense] Siciliansk
    [SlavDefense] Slavisk
    [TarraschDefense] Tarraschs forsvar
    [ThreeKnightsOpening] Trespringerspill
    [TorreAttack] Torre-angrepet
    [TrompowskyAttack] Trompowsky
    [VanGeetOpening] Van Geets åpning
    [VantKruijsOpening] Van't Kruijs' åpning
    [ViennaGambit] Wienergambit
    [ViennaGame] Wienerparti
    [ZukertortOpening] Zukertorts åpning
   *[other] { $family }
}
