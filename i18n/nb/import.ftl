## Faults in a PGN file

pgn-too-large = Filen er større enn 50 MB. Del den opp i mindre filer.
pgn-packed = Filen er pakket, eller laget i et skriveprogram. Pakk den ut, eller lim inn teksten.
pgn-not-text = Dette er ikke ren tekst. Lagre partiet som PGN, eller lim inn trekkene.
pgn-no-games = Fant ingen partier her. Teksten må være PGN, en rekke trekk eller en FEN-kode.
pgn-game = Parti { $number }
pgn-game-named = Parti { $number } ({ $white } – { $black })
pgn-fault = { $game }: { $cause }
pgn-fault-at-move = { $game }, trekk { $move } { $cause }
pgn-move-unreadable = «{ $written }» kan ikke leses som et trekk.
pgn-move-unknown-letter = «{ $written }» har en ukjent brikkebokstav. Bruk K, D, T, L og S, eller K, Q, R, B og N.
pgn-move-illegal = «{ $written }» er ikke et lovlig trekk i stillingen.
pgn-move-ambiguous = «{ $written }» kan bety flere trekk. Skriv hvilket felt brikken går fra.
pgn-move-missing-promotion = «{ $written }» sier ikke hva bonden blir til.
pgn-in-variation = «{ $written }» står i en variant, og er ikke lov der eller kan bety flere trekk. Selve partiet er lest helt ut.
pgn-null-move = «{ $written }» er et nulltrekk, og i sjakk kan ingen stå over.
pgn-unclosed-comment = En kommentar åpnes med { "{" }, men lukkes aldri.
pgn-unclosed-variation = En variant åpnes med (, men lukkes aldri.
pgn-conflicting-result = Partiet har to ulike resultater ({ $written }). Bare matt på brettet regnes som sikkert.
pgn-variant = Dette er «{ $written }». Appen kan bare vanlig sjakk.
pgn-too-long = Partiet er lengre enn 3000 halvtrekk.
pgn-too-deep = Variantene ligger mer enn 100 nivåer inni hverandre.

## The list of games

games-title = Partier
games-empty = Ingen partier ennå
games-empty-text = Alt du spiller, lagres her av seg selv. Du kan også hente inn partier du har spilt andre steder.
games-play-ole = Spill mot Ole
games-search = Søk på navn, åpning, turnering, dato
games-result = Resultat
games-any-result = Alle resultater
games-kind = Type parti
games-any-kind = Alle typer
games-kind-machine = Mot maskinen
games-kind-two = To spillere
games-kind-room = I rom
games-kind-brought = Hentet inn
games-no-match = Ingen treff
games-no-match-text = Ingen partier passer til det du leter etter.
games-show-all = Vis alle partier
games-show-more = Vis flere
games-in-play = Pågår
games-won = Seier
games-drawn = Remis
games-lost = Tap
games-aborted = Avbrutt
games-undated = Uten dato
games-moves = { $count } trekk
games-unreadable = Kan ikke åpnes
games-accuracy = nøyaktighet
games-queued = i kø
games-reviewing = gjennomgått
games-row-menu = Flere valg: { $game }
games-all-menu = Valg for alle partiene i listen
games-count = { $count ->
    [one] 1 parti
   *[other] { $count } partier
}
games-own-side = Du spilte
games-neither-side = Ingen av dem
games-quick = rask
quick-title = Rask gjennomgang
quick-start = { $count ->
    [one] Gå raskt gjennom partiet
   *[other] Gå raskt gjennom { $count } partier
}
quick-takes = Det tar noen sekunder per parti, mens appen er åpen.
quick-running = { $done } av { $total }.
quick-timing = Regner ut hvor lang tid det tar …
quick-minutes-left = { $minutes ->
    [0] Under ett minutt igjen.
    [one] Omtrent ett minutt igjen.
   *[other] Omtrent { $minutes } minutter igjen.
}
quick-hours-left = Omtrent { $hours } timer igjen.
quick-done = { $count ->
    [one] Partiet har fått en rask gjennomgang.
   *[other] { $count } partier har fått en rask gjennomgang.
}
quick-to-progress = Se Fremgang
games-enqueued = { $count ->
    [one] Stockfish går gjennom partiet mens appen er åpen.
   *[other] Stockfish går gjennom partiene mens appen er åpen.
}
games-dequeue = { $count ->
    [one] Ta ut av køen
   *[other] Ta { $count } ut av køen
}
games-cut-short = Ufullstendig
games-correct-text = Rett teksten
games-text-reads = Teksten kan leses uten feil.
games-round = Runde
games-wins = { $count ->
    [one] 1 seier
   *[other] { $count } seire
}
games-totals = { $games }: { $won }, { $drawn } remis og { $lost } tap
games-totals-own = { $games }. Du har { $won }, { $drawn } remis og { $lost } tap.
games-totals-sides = { $games }: { $white } til hvit, { $drawn } remis og { $black } til svart
games-position = Stilling
games-men = { $count } brikker
games-saved = Lagret { $date } kl. { $time }
games-edit = Rett partiet
games-delete = { $count ->
    [one] Slett partiet
   *[other] Slett { $count } partier
}
games-delete-title = Slette { $count } partier?
games-delete-text = Det gjelder alle som passer til søket og filtrene. De ligger i «Nylig slettet» i { $days } dager.
games-deleted = { $count ->
    [one] Partiet er slettet.
   *[other] { $count } partier er slettet.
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

import-title = Importer partier
import-action = Importer
import-paste = Lim inn PGN, trekk, FEN eller en lenke
import-example = 1. e4 e5 2. Sf3 Sc6 …
import-choose-file = Velg fil
import-hint = Norske og engelske brikkebokstaver går like bra. Filer og tekst blir på enheten. Limer du inn en lichess-lenke, hentes partiet derfra.
import-unreadable-file = Fikk ikke åpnet filen. Er det en mappe, må du velge filene i den.
import-no-reader = Appen fikk ikke lest filen. Er det første gang du bruker appen, må du være på nett. Prøv igjen.
import-is-backup = Dette er en sikkerhetskopi, ikke en partifil. Den åpner du med «Gjenopprett».
import-to-backups = Gå til «Gjenopprett»
import-running = Leser partier … { $count } så langt
import-stop = Stopp
import-new = { $count ->
    [one] 1 parti er importert.
   *[other] { $count } partier er importert.
}
import-new-positions = { $count ->
    [one] Stillingen er lagret.
   *[other] { $count } stillinger er lagret.
}
import-known = { $count ->
    [one] 1 parti hadde du fra før.
   *[other] { $count } partier hadde du fra før.
}
import-fuller = { $count ->
    [one] 1 parti er oppdatert med nye trekk eller kommentarer.
   *[other] { $count } partier er oppdatert med nye trekk eller kommentarer.
}
import-own = { $count ->
    [1] Ett av dem er ditt.
   *[other] { $count } av dem er dine.
}
import-cut-short = Importen stoppet underveis. Importer på nytt, så kommer resten med. Ingenting lagres to ganger.
import-full = Enheten er full, så resten ble ikke lagret. Rydd plass og importer på nytt. Ingenting lagres to ganger.
import-not-stored = Partiene er ikke lagret, og blir borte når du lukker appen.
import-interrupted = Appen ble lukket midt i en import. Importer på nytt, så kommer resten med. Ingenting lagres to ganger.
import-more-faults = … og feil i { $count } til.
import-kept-until-fault = Trekkene før feilen er tatt vare på. Velg «Rett teksten» i menyen til partiet, eller importer det på nytt når det er rettet.
import-review = Gå gjennom partiet
import-position = { $side } er i trekket.
import-who = Hvem av disse er deg?
import-who-why = Velg navnet ditt, så ser du brettet fra din side og kan trene på dine egne feil.
import-who-none = Ingen av dem
import-own-names = Dine navn
import-from-text = Fra fil eller tekst
import-corrected = { $count ->
    [one] 1 ufullstendig parti er byttet ut.
   *[other] { $count } ufullstendige partier er byttet ut.
}
import-who-search = Søk, eller skriv navnet ditt
import-who-typed = Bruk «{ $name }»
import-who-more = Søk for å finne de andre navnene.
import-add-name = Legg til navn
fetch-title = Fra lichess eller chess.com
fetch-name = Brukernavn på { $site }
fetch-hint = Du får de siste { $count } partiene. Appen sender bare brukernavnet til { $site }, og bare når du trykker.
fetch-action = Hent partier
fetch-for = Hent partiene til { $name }
fetch-new = Hent nye partier
fetch-older = Hent { $count } eldre
fetch-forget = Slutt å hente for { $name } på { $site }
fetch-stop-title = Slutte å hente for { $name }?
fetch-stop-text = Partiene du har hentet, blir liggende. Var det feil navn, kan du fjerne alt.
fetch-stop = Slutt å hente
fetch-forget-all = { $count ->
    [0] Glem navnet
    [one] Glem navnet og slett 1 parti
   *[other] Glem navnet og slett { $count } partier
}
fetch-forgotten = { $name } er glemt.
fetch-forgotten-with-games = { $name } er glemt, og partiene ligger i «Nylig slettet».
fetch-not-a-name = Et brukernavn har 2–30 tegn: bokstavene a–z, tall, bindestrek og understrek. Det er ikke e-postadressen din.
fetch-running = Henter fra { $site } … { $count } så langt
fetch-review-latest = Gå gjennom det siste partiet
fetch-nothing = Ingen nye partier.
fetch-may-lag = Det kan ta opptil { $hours } timer før chess.com gir ut et nytt parti.
fetch-missing-months = chess.com ga ikke ut partiene fra { $months }.
fetch-stopped = Hentingen er stoppet. Hent på nytt, så kommer resten med. Ingenting lagres to ganger.
fetch-unknown-name = Fant ikke «{ $name }» på { $site }. Navnet kan være feilstavet, eller kontoen stengt.
fetch-unknown-game = Fant ikke partiet på { $site }. Sjekk at hele lenken er med.
fetch-too-often = { $site } ber om en pause. Vent ett minutt, og prøv igjen.
fetch-offline = Du er ikke på nett. Prøv igjen når du er det.
fetch-no-answer = Fikk ikke svar fra { $site }. Sjekk nettet, og prøv igjen om et minutt.
fetch-no-answer-or-name = Fikk ikke svar fra { $site }. Enten er nettet borte, eller så finnes ikke navnet «{ $name }» der.
fetch-no-answer-or-game = Fikk ikke svar fra { $site }. Enten er nettet borte, eller så finnes ikke partiet.
fetch-cut = Forbindelsen til { $site } ble brutt underveis. Hent på nytt, så kommer resten med. Ingenting lagres to ganger.
fetch-refused = { $site } svarte med feil { $status }. Prøv igjen senere.
fetch-garbled = Appen forsto ikke svaret fra { $site }. Prøv igjen senere, eller last ned partiene som PGN der.
fetch-variants = { $count ->
    [one] 1 parti er ikke vanlig sjakk, og ble ikke med.
   *[other] { $count } partier er ikke vanlig sjakk, og ble ikke med.
}
fetch-aborted = { $count ->
    [one] 1 avbrutt parti ble ikke med.
   *[other] { $count } avbrutte partier ble ikke med.
}
fetch-in-play = { $count ->
    [one] 1 parti pågår ennå, og kan hentes først når det er ferdig.
   *[other] { $count } partier pågår ennå, og kan hentes først når de er ferdige.
}
fetch-unreadable = { $count ->
    [one] 1 parti hadde ingen trekk som appen kunne lese.
   *[other] { $count } partier hadde ingen trekk som appen kunne lese.
}
fetch-link-player = Lenken går til en spiller på { $site }.
fetch-link-chesscom = chess.com gir ikke ut ett parti fra en lenke. Hent partiene med brukernavnet ditt, eller kopier partiets PGN der og lim den inn her.
fetch-link-lichess = Lenken går ikke til ett parti. Last ned PGN fra siden på lichess, og velg filen her.
fetch-link-elsewhere = Appen kan bare hente partier fra lichess-lenker. Åpne lenken, last ned eller kopier PGN-teksten, og ta den med hit.
import-forget-name = Glem { $name }

## Export

export-title = Eksporter
export-form = Innhold
export-plain = Vanlig
export-plain-hint = Standard PGN, som alle sjakkprogrammer kan lese.
export-annotated = Med analyse
export-annotated-hint = Med Stockfish’ vurderinger, merker og bedre trekk.
export-annotator-partial = Stockfish 18 (gjennomgangen er ikke ferdig, og merkene kan endre seg)
export-partial = Gjennomgangen er ikke ferdig. Du får det som er funnet hittil, og merkene kan endre seg.
export-some-partial = Gjennomgangen er ikke ferdig for { $count } av partiene. Du får det som er funnet hittil.
export-original = Original
export-original-hint = Importerte partier slik de sto i filen.
export-preparing = Gjør partiene klare
export-download = Last ned
export-copy = Kopier
export-share = Del
export-save-or-share = Lagre eller del
export-copied = PGN-teksten er kopiert.
export-failed = Nettleseren sa nei. Prøv igjen, eller velg en annen måte.
export-unreadable = { $count ->
    [one] 1 parti kan ikke leses, og blir ikke med.
   *[other] { $count } partier kan ikke leses, og blir ikke med.
}
