## Home

home-hello = Hei! Jeg heter Ole.
home-question = Hvor mye sjakk kan du?
home-new = Jeg er helt ny
home-knows = Jeg kan reglene
home-plays = Jeg spiller mye
home-ask-again = Velg nivå på nytt
home-room = Over nett
home-resume = Fortsett partiet
home-unfinished = Venter på deg · { $moves }
home-moves = { $moves ->
    [0] ingen trekk ennå
   *[other] { $moves } trekk
}
home-lesson = Lær sjakk: leksjon { $number } av { $total }
home-learn-begin = Begynn her
home-learn-on = Neste leksjon
home-why = Se hvorfor du taper
home-fetch-text = Hent partiene dine fra lichess eller chess.com. Appen ser etter feil som går igjen.
home-fetch = Hent partiene mine
home-fetch-skip = Nei takk
home-why-text = Partiene dine er her. La appen gå gjennom dem, og se hva som koster deg mest.
home-why-go = Gå gjennom partiene
home-round = Ta dagens runde
home-first-guarded = Like fersk som deg. Appen sier fra hvis den ser at du kan miste en brikke.
home-ole-grows = Slår du ham, blir han ett år eldre.
home-step-up = Du vant! Klar for neste trinn?
home-step-down = Det ble tre tøffe partier. Prøv et trinn lenger ned.
home-review = Se på det siste partiet

## The places

home-play = Spill
home-play-has = Mot maskinen eller en venn
home-train-has = Lær sjakk og løs oppgaver
home-games-has = Hent, analyser, se fremgang
play-chosen = Motstanderen du valgte sist
play-ladder = Velg mellom Ole og alle vennene hans
play-two = Spill mot hverandre på denne enheten
train-daily = Noen oppgaver som passer deg
train-daily-place = Du er på oppgave { $number } av { $total }
train-puzzles = Finn trekket som vinner
train-course-next = Neste: { $stage }
train-course-done = Du har klart alt
train-own = Dine egne tabber
train-progress = Se hva som koster deg mest

## The ladder

experience-label = Nivået ditt
experience-new = Helt ny
experience-knows = Kan reglene
experience-plays = Spiller mye
experience-hint = Bytter du nivå, får du en ny motstander å begynne med. Pokalene beholder du.
character-friend = { $number ->
    [1] Har nettopp lært reglene, og glemmer å passe på.
    [2] Ivrig, men ser seg sjelden for.
    [3] Liker å slå brikker, og mister mange selv.
    [4] Ser ofte hva du truer med, men ikke alltid.
    [5] Følger godt med, men glemmer seg iblant.
    [6] Våken, men har mye igjen å lære.
    [7] Har spilt en del, og gjør helt vanlige feil.
    [8] Stødig, men kan la seg lure.
    [9] Erfaren, og vet hvordan et parti vinnes.
   *[other] Den beste av vennene. Gir lite bort.
}
character-ole = { $age ->
    [3] Finner på mye rart, men er lurere enn han ser ut.
    [4] Har sluttet å tulle, men velger ofte feil.
    [5] Kan mye, og bommer fortsatt.
    [6] Har begynt på skolen, og i sjakklubben.
    [7] Oppdager det meste du overser.
    [8] Leser sjakkbøker under dyna.
    [9] Tenker på sjakk hele dagen.
    [10] Gir nesten aldri noe bort.
    [11] Er snill, men ikke ved brettet.
   *[other] Holder ikke igjen.
}

## Effort

effort-title = Innsats
effort-own = Dette har du gjort
effort-everyone = Se hva alle har gjort
effort-unknown = Tallene kan ikke leses akkurat nå.
effort-days = { $count ->
    [1] dag med trening
   *[other] dager med trening
}
effort-puzzles = { $count ->
    [1] oppgave prøvd
   *[other] oppgaver prøvd
}
effort-lessons = { $count ->
    [1] leksjon fullført
   *[other] leksjoner fullført
}
effort-wins = { $count ->
    [1] seier mot maskinen
   *[other] seire mot maskinen
}
effort-games = Har spilt { $count ->
    [1] ett parti
   *[other] { $count } partier
} mot maskinen.
effort-today = Trente sist i dag.
effort-last = Trente sist { $date }.
effort-how = En dag teller når noen har klart en leksjon, eller prøvd en oppgave eller en av sine egne tabber. Ingenting går tapt om de tar en pause.
