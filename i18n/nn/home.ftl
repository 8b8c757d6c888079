## Home

home-hello = Hei! Eg heiter Ole.
home-question = Kor mykje sjakk kan du?
home-new = Eg er heilt ny
home-knows = Eg kan reglane
home-plays = Eg speler mykje
home-ask-again = Vel nivå på nytt
home-room = Over nett
home-resume = Spel vidare
home-unfinished = Ventar på deg · { $moves }
home-moves = { $moves ->
    [0] ingen trekk enno
   *[other] { $moves } trekk
}
home-lesson = Lær sjakk: leksjon { $number } av { $total }
home-learn-begin = Start her
home-learn-on = Neste leksjon
home-why = Sjå kvifor du taper
home-fetch-text = Hent partia dine frå lichess eller chess.com. Appen ser etter feil som går att.
home-fetch = Hent partia mine
home-fetch-skip = Nei takk
home-why-text = Partia dine er her. La appen gå gjennom dei, og sjå kva som kostar deg mest.
home-why-go = Gå gjennom partia
home-round = Ta dagens runde
home-first-guarded = Like fersk som deg. Appen seier frå om han ser at du kan mista ei brikke.
home-ole-grows = Slår du han, blir han eitt år eldre.
home-step-up = Du vann! Klar for neste trinn?
home-step-down = Det vart tre tøffe parti. Prøv eit trinn lenger ned.
home-review = Sjå på det siste partiet

## The places

home-play = Spel
home-play-has = Mot maskina eller ein venn
home-train-has = Lær sjakk og løys oppgåver
home-games-has = Hent, analyser, sjå framgang
play-chosen = Motstandaren du valde sist
play-ladder = Vel mellom Ole og alle vennene hans
play-two = Spel mot kvarandre på denne eininga
train-daily = Nokre oppgåver som passar deg
train-daily-place = Du er på oppgåve { $number } av { $total }
train-puzzles = Finn trekket som vinn
train-course-next = Neste: { $stage }
train-course-done = Du har klart alt
train-own = Dine eigne tabbar
train-progress = Sjå kva som kostar deg mest

## The ladder

experience-label = Nivået ditt
experience-new = Heilt ny
experience-knows = Kan reglane
experience-plays = Speler mykje
experience-hint = Byter du nivå, får du ein ny motstandar å byrja med. Pokalane har du framleis.
character-friend = { $number ->
    [1] Har nyleg lært reglane, og gløymer å passa på.
    [2] Ivrig, men ser seg sjeldan for.
    [3] Liker å slå brikker, og mistar mange sjølv.
    [4] Ser ofte kva du trugar med, men ikkje alltid.
    [5] Følgjer godt med, men gløymer seg iblant.
    [6] Vaken, men har mykje att å læra.
    [7] Har spelt ein del, og gjer heilt vanlege feil.
    [8] Stødig, men kan la seg lura.
    [9] Røynd, og veit korleis ein vinn eit parti.
   *[other] Den beste av vennene. Gir lite bort.
}
character-ole = { $age ->
    [3] Finn på mykje rart, men er lurare enn han ser ut.
    [4] Har slutta å tulla, men vel ofte feil.
    [5] Kan mykje, og bommar framleis.
    [6] Har byrja på skulen, og i sjakklubben.
    [7] Oppdagar det meste du overser.
    [8] Les sjakkbøker under dyna.
    [9] Tenkjer på sjakk heile dagen.
    [10] Gir nesten aldri bort noko.
    [11] Er snill, men ikkje ved brettet.
   *[other] Held ikkje att.
}

## Effort

effort-title = Innsats
effort-own = Dette har du gjort
effort-everyone = Sjå kva alle har gjort
effort-unknown = Tala kan ikkje lesast akkurat no.
effort-days = { $count ->
    [1] dag med trening
   *[other] dagar med trening
}
effort-puzzles = { $count ->
    [1] oppgåve prøvd
   *[other] oppgåver prøvde
}
effort-lessons = { $count ->
    [1] leksjon fullført
   *[other] leksjonar fullførte
}
effort-wins = { $count ->
    [1] siger mot maskina
   *[other] sigrar mot maskina
}
effort-games = Har spelt { $count ->
    [1] eitt parti
   *[other] { $count } parti
} mot maskina.
effort-today = Trente sist i dag.
effort-last = Trente sist { $date }.
effort-how = Ein dag tel når nokon har klart ein leksjon, eller prøvd ei oppgåve eller ein av sine eigne tabbar. Ingenting går tapt om dei tek ein pause.
