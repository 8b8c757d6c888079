## Faults in a PGN file

pgn-too-large = Fila er større enn 50 MB. Del henne opp i mindre filer.
pgn-packed = Fila er pakka, eller laga i eit skriveprogram. Pakk henne ut, eller lim inn teksten.
pgn-not-text = Dette er ikkje rein tekst. Lagre partiet som PGN, eller lim inn trekka.
pgn-no-games = Fann ingen parti her. Teksten må vera PGN, ei rekkje trekk eller ein FEN-kode.
pgn-game = Parti { $number }
pgn-game-named = Parti { $number } ({ $white } – { $black })
pgn-fault = { $game }: { $cause }
pgn-fault-at-move = { $game }, trekk { $move } { $cause }
pgn-move-unreadable = «{ $written }» kan ikkje lesast som eit trekk.
pgn-move-unknown-letter = «{ $written }» har ein ukjend brikkebokstav. Bruk K, D, T, L og S, eller K, Q, R, B og N.
pgn-move-illegal = «{ $written }» er ikkje eit lovleg trekk i stillinga.
pgn-move-ambiguous = «{ $written }» kan tyda fleire trekk. Skriv kva felt brikka går frå.
pgn-move-missing-promotion = «{ $written }» seier ikkje kva bonden blir til.
pgn-in-variation = «{ $written }» står i ein variant, og er ikkje lov der eller kan tyda fleire trekk. Sjølve partiet er lese heilt ut.
pgn-null-move = «{ $written }» er eit nulltrekk, og i sjakk kan ingen stå over.
pgn-unclosed-comment = Ein kommentar blir opna med { "{" }, men aldri lukka.
pgn-unclosed-variation = Ein variant blir opna med (, men aldri lukka.
pgn-conflicting-result = Partiet har to ulike resultat ({ $written }). Berre matt på brettet blir rekna som sikkert.
pgn-variant = Dette er «{ $written }». Appen kan berre vanleg sjakk.
pgn-too-long = Partiet er lengre enn 3000 halvtrekk.
pgn-too-deep = Variantane ligg meir enn 100 nivå inni kvarandre.

## The list of games

games-title = Parti
games-empty = Ingen parti enno
games-empty-text = Alt du speler, blir lagra her av seg sjølv. Du kan òg henta inn parti du har spelt andre stader.
games-play-ole = Spel mot Ole
games-search = Søk på namn, opning, turnering, dato
games-result = Resultat
games-any-result = Alle resultat
games-kind = Type parti
games-any-kind = Alle typar
games-kind-machine = Mot maskina
games-kind-two = To spelarar
games-kind-room = I rom
games-kind-brought = Henta inn
games-no-match = Ingen treff
games-no-match-text = Ingen parti passar til det du leitar etter.
games-show-all = Vis alle parti
games-show-more = Vis fleire
games-in-play = I gang
games-won = Siger
games-drawn = Remis
games-lost = Tap
games-aborted = Avbrote
games-undated = Utan dato
games-moves = { $count } trekk
games-unreadable = Kan ikkje opnast
games-accuracy = presisjon
games-queued = i kø
games-reviewing = gjennomgått
games-row-menu = Fleire val: { $game }
games-all-menu = Val for alle partia i lista
games-count = { $count } parti
games-own-side = Du spelte
games-neither-side = Ingen av dei
games-quick = rask
quick-title = Rask gjennomgang
quick-start = { $count ->
    [one] Gå raskt gjennom partiet
   *[other] Gå raskt gjennom { $count } parti
}
quick-takes = Det tek nokre sekund per parti, medan appen er open.
quick-running = { $done } av { $total }.
quick-timing = Reknar ut kor lang tid det tek …
quick-minutes-left = { $minutes ->
    [0] Under eitt minutt att.
    [one] Omtrent eitt minutt att.
   *[other] Omtrent { $minutes } minutt att.
}
quick-hours-left = Omtrent { $hours } timar att.
quick-done = { $count ->
    [one] Partiet har fått ein rask gjennomgang.
   *[other] { $count } parti har fått ein rask gjennomgang.
}
quick-to-progress = Sjå Framgang
games-enqueued = { $count ->
    [one] Stockfish går gjennom partiet medan appen er open.
   *[other] Stockfish går gjennom partia medan appen er open.
}
games-dequeue = { $count ->
    [one] Ta ut av køen
   *[other] Ta { $count } ut av køen
}
games-cut-short = Ufullstendig
games-correct-text = Rett teksten
games-text-reads = Teksten kan lesast utan feil.
games-round = Runde
games-wins = { $count ->
    [one] 1 siger
   *[other] { $count } sigrar
}
games-totals = { $games }: { $won }, { $drawn } remis og { $lost } tap
games-totals-own = { $games }. Du har { $won }, { $drawn } remis og { $lost } tap.
games-totals-sides = { $games }: { $white } til kvit, { $drawn } remis og { $black } til svart
games-position = Stilling
games-men = { $count } brikker
games-saved = Lagra { $date } kl. { $time }
games-edit = Rett partiet
games-delete = { $count ->
    [one] Slett partiet
   *[other] Slett { $count } parti
}
games-delete-title = Sletta { $count } parti?
games-delete-text = Det gjeld alle som passar til søket og filtera. Dei ligg i «Nyleg sletta» i { $days } dagar.
games-deleted = { $count ->
    [one] Partiet er sletta.
   *[other] { $count } parti er sletta.
}
date-day = { $day }. { $month } { $year }
date-month = { $month } { $year }
date-month-name = { $month ->
    [1] jan.
    [2] feb.
    [3] mars
    [4] april
    [5] mai
    [6] juni
    [7] juli
    [8] aug.
    [9] sep.
    [10] okt.
    [11] nov.
   *[12] des.
}

## Import

import-title = Importer parti
import-action = Importer
import-paste = Lim inn PGN, trekk, FEN eller ei lenke
import-example = 1. e4 e5 2. Sf3 Sc6 …
import-choose-file = Vel fil
import-hint = Norske og engelske brikkebokstavar går like bra. Filer og tekst blir verande på eininga. Limer du inn ei lichess-lenke, blir partiet henta derifrå.
import-unreadable-file = Fekk ikkje opna fila. Er det ei mappe, må du velja filene i henne.
import-no-reader = Appen fekk ikkje lese fila. Er det første gong du bruker appen, må du vera på nett. Prøv igjen.
import-is-backup = Dette er ein tryggleikskopi, ikkje ei partifil. Du opnar han med «Gjenopprett».
import-to-backups = Gå til «Gjenopprett»
import-running = Les parti … { $count } så langt
import-stop = Stopp
import-new = { $count ->
    [one] 1 parti er importert.
   *[other] { $count } parti er importerte.
}
import-new-positions = { $count ->
    [one] Stillinga er lagra.
   *[other] { $count } stillingar er lagra.
}
import-known = { $count } parti hadde du frå før.
import-fuller = { $count ->
    [one] 1 parti er oppdatert med nye trekk eller kommentarar.
   *[other] { $count } parti er oppdaterte med nye trekk eller kommentarar.
}
import-own = { $count ->
    [1] Eitt av dei er ditt.
   *[other] { $count } av dei er dine.
}
import-cut-short = Importen stoppa undervegs. Importer på nytt, så kjem resten med. Ingenting blir lagra to gonger.
import-full = Eininga er full, så resten vart ikkje lagra. Rydd plass og importer på nytt. Ingenting blir lagra to gonger.
import-not-stored = Partia er ikkje lagra, og blir borte når du lukkar appen.
import-interrupted = Appen vart lukka midt i ein import. Importer på nytt, så kjem resten med. Ingenting blir lagra to gonger.
import-more-faults = … og feil i { $count } til.
import-kept-until-fault = Trekka før feilen er tekne vare på. Vel «Rett teksten» i menyen til partiet, eller importer det på nytt når det er retta.
import-review = Gå gjennom partiet
import-position = { $side } er i trekket.
import-who = Kven av desse er du?
import-who-why = Vel namnet ditt, så ser du brettet frå di side og kan trena på dine eigne feil.
import-who-none = Ingen av dei
import-own-names = Namna dine
import-from-text = Frå fil eller tekst
import-corrected = { $count ->
    [one] 1 ufullstendig parti er bytt ut.
   *[other] { $count } ufullstendige parti er bytte ut.
}
import-who-search = Søk, eller skriv namnet ditt
import-who-typed = Bruk «{ $name }»
import-who-more = Søk for å finna dei andre namna.
import-add-name = Legg til namn
fetch-title = Frå lichess eller chess.com
fetch-name = Brukarnamn på { $site }
fetch-hint = Du får dei siste { $count } partia. Appen sender berre brukarnamnet til { $site }, og berre når du trykkjer.
fetch-action = Hent parti
fetch-for = Hent partia til { $name }
fetch-new = Hent nye parti
fetch-older = Hent { $count } eldre
fetch-forget = Slutt å henta for { $name } på { $site }
fetch-stop-title = Slutta å henta for { $name }?
fetch-stop-text = Partia du har henta, blir liggjande. Var det feil namn, kan du fjerna alt.
fetch-stop = Slutt å henta
fetch-forget-all = { $count ->
    [0] Gløym namnet
   *[other] Gløym namnet og slett { $count } parti
}
fetch-forgotten = { $name } er gløymd.
fetch-forgotten-with-games = { $name } er gløymd, og partia ligg i «Nyleg sletta».
fetch-not-a-name = Eit brukarnamn har 2–30 teikn: bokstavane a–z, tal, bindestrek og understrek. Det er ikkje e-postadressa di.
fetch-running = Hentar frå { $site } … { $count } så langt
fetch-review-latest = Gå gjennom det siste partiet
fetch-nothing = Ingen nye parti.
fetch-may-lag = Det kan ta opptil { $hours } timar før chess.com gir ut eit nytt parti.
fetch-missing-months = chess.com gav ikkje ut partia frå { $months }.
fetch-stopped = Hentinga er stoppa. Hent på nytt, så kjem resten med. Ingenting blir lagra to gonger.
fetch-unknown-name = Fann ikkje «{ $name }» på { $site }. Namnet kan vera feilstava, eller kontoen stengd.
fetch-unknown-game = Fann ikkje partiet på { $site }. Sjekk at heile lenka er med.
fetch-too-often = { $site } ber om ein pause. Vent eitt minutt, og prøv igjen.
fetch-offline = Du er ikkje på nett. Prøv igjen når du er det.
fetch-no-answer = Fekk ikkje svar frå { $site }. Sjekk nettet, og prøv igjen om eit minutt.
fetch-no-answer-or-name = Fekk ikkje svar frå { $site }. Anten er nettet borte, eller så finst ikkje namnet «{ $name }» der.
fetch-no-answer-or-game = Fekk ikkje svar frå { $site }. Anten er nettet borte, eller så finst ikkje partiet.
fetch-cut = Sambandet med { $site } vart brote undervegs. Hent på nytt, så kjem resten med. Ingenting blir lagra to gonger.
fetch-refused = { $site } svarte med feil { $status }. Prøv igjen seinare.
fetch-garbled = Appen forstod ikkje svaret frå { $site }. Prøv igjen seinare, eller last ned partia som PGN der.
fetch-variants = { $count } parti er ikkje vanleg sjakk, og vart ikkje med.
fetch-aborted = { $count ->
    [one] 1 avbrote parti vart ikkje med.
   *[other] { $count } avbrotne parti vart ikkje med.
}
fetch-in-play = { $count ->
    [one] 1 parti er framleis i gang, og kan først hentast når det er ferdig.
   *[other] { $count } parti er framleis i gang, og kan først hentast når dei er ferdige.
}
fetch-unreadable = { $count } parti hadde ingen trekk som appen kunne lesa.
fetch-link-player = Lenka går til ein spelar på { $site }.
fetch-link-chesscom = chess.com gir ikkje ut eitt parti frå ei lenke. Hent partia med brukarnamnet ditt, eller kopier PGN-teksten til partiet der og lim han inn her.
fetch-link-lichess = Lenka går ikkje til eitt parti. Last ned PGN frå sida på lichess, og vel fila her.
fetch-link-elsewhere = Appen kan berre henta parti frå lichess-lenker. Opne lenka, last ned eller kopier PGN-teksten, og ta han med hit.
import-forget-name = Gløym { $name }

## Export

export-title = Eksporter
export-form = Innhald
export-plain = Vanleg
export-plain-hint = Standard PGN, som alle sjakkprogram kan lesa.
export-annotated = Med analyse
export-annotated-hint = Med vurderingar, merke og betre trekk frå Stockfish.
export-annotator-partial = Stockfish 18 (gjennomgangen er ikkje ferdig, og merka kan endra seg)
export-partial = Gjennomgangen er ikkje ferdig. Du får det som er funne hittil, og merka kan endra seg.
export-some-partial = Gjennomgangen er ikkje ferdig for { $count } av partia. Du får det som er funne hittil.
export-original = Original
export-original-hint = Importerte parti slik dei stod i fila.
export-preparing = Gjer partia klare
export-download = Last ned
export-copy = Kopier
export-share = Del
export-save-or-share = Lagre eller del
export-copied = PGN-teksten er kopiert.
export-failed = Nettlesaren sa nei. Prøv igjen, eller vel ein annan måte.
export-unreadable = { $count } parti kan ikkje lesast, og blir ikkje med.
