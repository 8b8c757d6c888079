## Home

home-play = Spill
home-hello = Hei! Jeg heter Ole.
home-question = Hvor mye sjakk kan du?
home-new = Jeg er helt ny
home-knows = Jeg kan reglene
home-plays = Jeg spiller mye
home-ask-again = Velg nivå på nytt
home-first = En av Oles venner, og et passe sted å begynne.
home-first-guarded = En av Oles venner, og like fersk som deg. Appen sier fra hvis den ser at du kan miste en brikke.
home-waiting = Venter på deg ved brettet.
home-ole-grows = Slår du ham, blir han ett år eldre.
home-step-up = Du vant! Klar for neste trinn?
home-step-down = Det ble tre tøffe partier. Prøv et trinn lenger ned.
home-review = Se på det siste partiet
home-games = Partier
home-import = Importer
home-resume = Fortsett partiet
home-resume-detail = { $against } · { $moves ->
    [0] ingen trekk ennå
   *[other] { $moves } trekk
}
