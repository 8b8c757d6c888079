## «Opningar»

openings-title = Opningar
openings-start = Utgangsstillinga
openings-whose = Kven sine parti?
openings-own = Dine parti
openings-all = Alle parti
openings-side = Farge
openings-search = Søk etter ein spelar
openings-moves = Trekk som er spelte her
openings-legend = { games-count } kom hit. Stolpane viser sigrar, remisar og tap for { $side ->
   *[white] kvit
    [black] svart
}.
openings-none-here = Ingen av partia kom hit.
openings-none-with = Ingen parti med { $side ->
   *[white] kvit
    [black] svart
} enno.
openings-empty = Her ser du kva som er spelt i partia dine, når du har spelt eller importert nokre.
openings-building = Går gjennom partia …
openings-unread = { $count } parti kan ikkje lesast, og er ikkje rekna med.
habit-title = Her går det gale igjen
habit-played = { $played } i { $count } parti
habit-advice = Her har du spelt { $played } i { $count } parti. Stockfish foreslår { $better }.

## Another player's games

prepare-title = Førebu deg på ein motstandar
prepare-lead = Partia ser du berre i «Opningar». Dei hamnar ikkje i lista di, og tel ikkje i «Framgang».
prepare-site = Hent frå
prepare-see = Sjå opningane til { $name }
prepare-delete = Slett { $count } parti til førebuing

## The repertoire

repertoire-title = Repertoar
repertoire-of = Repertoar for { $side ->
   *[white] kvit
    [black] svart
}
repertoire-for = Repertoar for
repertoire-has = i repertoaret
repertoire-add = Legg i repertoaret
repertoire-add-hint = Eigne trekk som er merkte med ?!, ? eller ??, blir ikkje med.
repertoire-add-line = Linja fram til hit
repertoire-add-all = Alle linjene på brettet
repertoire-add-chapters = Linjene i { $count } kapittel
repertoire-added = { $count } trekk er { $count ->
    [one] lagt
   *[other] lagde
} i repertoaret for { $side ->
   *[white] kvit
    [black] svart
}.
repertoire-added-some = { $count } trekk er { $count ->
    [one] lagt
   *[other] lagde
} til. { $left } av kapitla byrjar utanfor repertoaret.
repertoire-nothing-new = Ingen nye trekk å leggja til.
repertoire-out-of-reach = Ingenting er lagt til. Repertoaret fører ikkje til startstillinga.
repertoire-answer-first = Spel svaret ditt for { $side ->
   *[white] kvit
    [black] svart
} først.
repertoire-remove = Ta ut av repertoaret
repertoire-removed = Alle linjer herifrå er tekne ut for { $side ->
   *[white] kvit
    [black] svart
}.
repertoire-delete = Slett repertoaret
repertoire-deleted = Repertoaret er sletta.
repertoire-trashed = Linjer frå repertoaret
repertoire-empty = Ingen linjer enno. Legg dei til frå «Opningar», analysebrettet eller ein studie.
repertoire-moves = { $count } trekk.
repertoire-stock = { $lines ->
    [one] 1 linje
   *[other] { $lines } linjer
}, { $due ->
    [0] ingen
   *[other] { $due }
} å øva på no.
repertoire-begin = Legg til linjer
repertoire-see = Sjå linjene
repertoire-drill = Øv
repertoire-how = Linjer du kan, kjem sjeldnare att, og dei du møter oftast, kjem først. Dei dukkar òg opp i «Dagens runde».
repertoire-newer = Repertoaret krev ei nyare utgåve av appen.
repertoire-damaged = Repertoaret er skadd. Har du ein tryggleikskopi, kan du henta det derifrå.
drill-task = Spel linja frå repertoaret ditt.
drill-goes-on = Rett. Kva speler du no?
drill-solved = Rett! Der sluttar linja.
drill-good = { $tried } er eit godt trekk, men ikkje linja di.
drill-other-line = { $tried } står òg i repertoaret ditt. Kva meir speler du her?
drill-weak = { $tried } er ikkje linja di, og Stockfish meiner at det er svakt.
drill-unjudged = { $tried } er ikkje linja di. Utan Stockfish veit ikkje appen om det er godt.
departure-own = Du gjekk ut av repertoaret med { $played }
departure-kept = I repertoaret står { $kept }.
departure-opponent = Motstandaren gjekk ut av repertoaret ditt med { $played }
departure-unanswered = Du har ikkje valt noko svar på det.
departure-end = Partiet følgde repertoaret ditt
departure-until = Heilt fram til { $played }.

## Studies

studies-title = Studiar
studies-unnamed = Studie utan namn
studies-unnamed-chapter = Kapittel utan namn
studies-chapters = { $count } kapittel
studies-imported = { $count ->
    [one] 1 kapittel er importert.
   *[other] { $count } kapittel er importerte.
}
studies-see = Til studien
studies-empty = Ingen studiar enno
studies-empty-text = Last ned ein studie frå lichess som PGN, og importer fila her.
studies-menu = Val for studien
studies-rename = Gi nytt namn
studies-name = Namn
studies-delete = Slett { $count ->
    [one] kapittelet
   *[other] { $count } kapittel
}
studies-deleted = { $count ->
    [one] Kapittelet
   *[other] { $count } kapittel
} er sletta.
pgn-chapter = Kapittelet «{ $name }»
