## «Åpninger»

openings-title = Åpninger
openings-start = Utgangsstillingen
openings-whose = Hvem sine partier?
openings-own = Dine partier
openings-all = Alle partier
openings-side = Farge
openings-search = Søk etter en spiller
openings-moves = Trekk som er spilt her
openings-legend = { games-count } kom hit. Stolpene viser seire, remiser og tap for { $side ->
   *[white] hvit
    [black] svart
}.
openings-none-here = Ingen av partiene kom hit.
openings-none-with = Ingen partier med { $side ->
   *[white] hvit
    [black] svart
} ennå.
openings-empty = Her ser du hva som er spilt i partiene dine, når du har spilt eller importert noen.
openings-building = Går gjennom partiene …
openings-unread = { $count ->
    [one] 1 parti
   *[other] { $count } partier
} kan ikke leses, og er ikke telt med.
habit-title = Her går det galt igjen
habit-played = { $played } i { $count } partier
habit-advice = Her har du spilt { $played } i { $count } partier. Stockfish foreslår { $better }.

## Another player's games

prepare-title = Forbered deg på en motstander
prepare-lead = Partiene vises bare i «Åpninger». De havner ikke i listen din, og teller ikke i «Fremgang».
prepare-site = Hent fra
prepare-see = Se åpningene til { $name }
prepare-delete = Slett { $count ->
    [one] 1 parti
   *[other] { $count } partier
} til forberedelse

## The repertoire

repertoire-title = Repertoar
repertoire-of = Repertoar for { $side ->
   *[white] hvit
    [black] svart
}
repertoire-for = Repertoar for
repertoire-has = i repertoaret
repertoire-add = Legg i repertoaret
repertoire-add-hint = Egne trekk som er merket med ?!, ? eller ??, blir ikke med.
repertoire-add-line = Linjen fram til hit
repertoire-add-all = Alle linjene på brettet
repertoire-add-chapters = Linjene i { $count ->
    [one] 1 kapittel
   *[other] { $count } kapitler
}
repertoire-added = { $count } trekk er lagt i repertoaret for { $side ->
   *[white] hvit
    [black] svart
}.
repertoire-added-some = { $count } trekk er lagt til. { $left } av kapitlene begynner utenfor repertoaret.
repertoire-nothing-new = Ingen nye trekk å legge til.
repertoire-out-of-reach = Ingenting er lagt til. Repertoaret fører ikke til startstillingen.
repertoire-answer-first = Spill svaret ditt for { $side ->
   *[white] hvit
    [black] svart
} først.
repertoire-remove = Ta ut av repertoaret
repertoire-removed = Alle linjer herfra er tatt ut for { $side ->
   *[white] hvit
    [black] svart
}.
repertoire-delete = Slett repertoaret
repertoire-deleted = Repertoaret er slettet.
repertoire-trashed = Linjer fra repertoaret
repertoire-empty = Ingen linjer ennå. Legg dem til fra «Åpninger», analysebrettet eller en studie.
repertoire-moves = { $count } trekk.
repertoire-stock = { $lines ->
    [one] 1 linje
   *[other] { $lines } linjer
}, { $due ->
    [0] ingen
   *[other] { $due }
} å øve på nå.
repertoire-begin = Legg til linjer
repertoire-see = Se linjene
repertoire-drill = Øv
repertoire-how = Linjer du kan, kommer sjeldnere tilbake, og de du møter oftest, kommer først. De dukker også opp i «Dagens runde».
repertoire-newer = Repertoaret krever en nyere utgave av appen.
repertoire-damaged = Repertoaret er skadet. Har du en sikkerhetskopi, kan du hente det derfra.
drill-task = Spill linjen fra repertoaret ditt.
drill-goes-on = Riktig. Hva spiller du nå?
drill-solved = Riktig! Der slutter linjen.
drill-good = { $tried } er et godt trekk, men ikke linjen din.
drill-other-line = { $tried } står også i repertoaret ditt. Hva mer spiller du her?
drill-weak = { $tried } er ikke linjen din, og Stockfish mener at det er svakt.
drill-unjudged = { $tried } er ikke linjen din. Uten Stockfish vet ikke appen om det er godt.
departure-own = Du forlot repertoaret med { $played }
departure-kept = I repertoaret står { $kept }.
departure-opponent = Motstanderen forlot repertoaret ditt med { $played }
departure-unanswered = Du har ikke valgt noe svar på det.
departure-end = Partiet fulgte repertoaret ditt
departure-until = Helt fram til { $played }.

## Studies

studies-title = Studier
studies-unnamed = Studie uten navn
studies-unnamed-chapter = Kapittel uten navn
studies-chapters = { $count ->
    [one] 1 kapittel
   *[other] { $count } kapitler
}
studies-imported = { $count ->
    [one] 1 kapittel
   *[other] { $count } kapitler
} er importert.
studies-see = Til studien
studies-empty = Ingen studier ennå
studies-empty-text = Last ned en studie fra lichess som PGN, og importer filen her.
studies-menu = Valg for studien
studies-rename = Gi nytt navn
studies-name = Navn
studies-delete = Slett { $count ->
    [one] kapitlet
   *[other] { $count } kapitler
}
studies-deleted = { $count ->
    [one] Kapitlet
   *[other] { $count } kapitler
} er slettet.
pgn-chapter = Kapitlet «{ $name }»
