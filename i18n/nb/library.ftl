## Faults in a PGN file

pgn-too-large = Filen er større enn 50 MB. Del den opp i mindre filer.
pgn-packed = Filen er pakket, eller laget i et tekstbehandlingsprogram. Pakk den ut, eller lim inn teksten.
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
pgn-in-variation = «{ $written }» står i en variant, og er ulovlig eller tvetydig der. Selve partiet er lest helt ut.
pgn-null-move = «{ $written }» er et nulltrekk, og i sjakk kan ingen stå over.
pgn-unclosed-comment = En kommentar åpnes med { "{" }, men lukkes aldri.
pgn-unclosed-variation = En variant åpnes med (, men lukkes aldri.
pgn-conflicting-result = Partiet har to ulike resultater ({ $written }). Bare matt på brettet regnes som sikkert.
pgn-variant = Dette er varianten «{ $written }». Appen kan bare vanlig sjakk.
pgn-too-long = Partiet er lengre enn 3000 halvtrekk.
pgn-too-deep = Variantene ligger mer enn 100 nivåer inni hverandre.

## Storage

storage-full = Enheten er full, så det siste du har gjort, er ikke lagret. Frigjør plass eller ta en sikkerhetskopi før du lukker appen.
storage-unavailable = Nettleseren lar ikke appen lagre. Du kan spille, men partiene kan bli borte når du lukker den.
storage-newer = Partiene er lagret av en nyere utgave, og ligger trygt. Oppdater appen for å se dem og lagre nye.
storage-made-copy = Partiet ble spilt videre i to faner. Trekkene fra denne fanen ligger som et eget parti under «Partier».
stored-unknown = Fant ikke partiet
stored-unknown-why = Det er slettet, eller ligger på en annen enhet. Partier lagres bare der de ble spilt.
stored-damaged = Partiet er skadet
stored-damaged-why = Det som er lagret, kan ikke leses. De andre partiene er like hele, og har du en sikkerhetskopi, kan du hente partiet derfra.
stored-newer = Partiet krever en nyere utgave
stored-newer-why = Det er lagret av en nyere utgave av appen, og ligger urørt. Oppdater appen for å åpne det.
stored-unavailable = Får ikke åpnet lagringen
stored-unavailable-why = Nettleseren gir ikke appen tilgang til partiene. Lukk appen og åpne den igjen, og unngå privat modus.
stored-to-games = Til partiene

## The list of games

games-title = Partier
games-empty = Ingen partier ennå
games-empty-text = Alt du spiller, lagres her av seg selv. Du kan også hente inn partier du har spilt andre steder.
games-play-ole = Spill mot Ole
games-search = Søk på navn, åpning eller dato
games-result = Resultat
games-any-result = Alle resultater
games-kind = Type parti
games-any-kind = Alle typer
games-kind-machine = Mot maskinen
games-kind-two = To spillere
games-kind-room = I rom
games-kind-brought = Hentet inn
games-no-match = Ingen treff
games-no-match-text = Ingen av partiene passer til søket og filtrene.
games-show-all = Vis alle partier
games-show-more = Vis flere
games-in-play = Pågår
games-won = Seier
games-drawn = Remis
games-lost = Tap
games-undated = Uten dato
games-moves = { $count } trekk
games-unreadable = Kan ikke åpnes
games-percent = { $value } %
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
games-enqueue = { $count ->
    [one] Sett i kø for gjennomgang
   *[other] Sett { $count } i kø for gjennomgang
}
games-enqueued = { $count ->
    [one] Partiet gås gjennom mens appen er åpen.
   *[other] Partiene gås gjennom ett for ett mens appen er åpen.
}
games-dequeue = { $count ->
    [one] Ta ut av køen
   *[other] Ta { $count } ut av køen
}
games-edit = Rett partiet
games-delete = { $count ->
    [one] Slett partiet
   *[other] Slett { $count } partier
}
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

import-title = Hent inn partier
import-action = Importer
import-paste = Lim inn PGN, trekk eller FEN
import-example = 1. e4 e5 2. Sf3 Sc6 …
import-choose-file = Velg fil
import-hint = Last ned partiene dine som PGN fra lichess, chess.com eller klubben, og velg filen eller slipp den her. Norske og engelske brikkebokstaver går like bra. Ingenting forlater enheten.
import-unreadable-file = Filen lot seg ikke åpne. Er det en mappe, må du velge filene i den.
import-running = Leser partier … { $count } så langt
import-stop = Stopp
import-new = { $count ->
    [one] 1 parti er importert.
   *[other] { $count } partier er importert.
}
import-known = { $count ->
    [one] 1 parti hadde du fra før.
   *[other] { $count } partier hadde du fra før.
}
import-cut-short = Importen stoppet før slutten. Importer på nytt for å få med resten; ingen partier blir doble.
import-more-faults = … og feil i { $count } til.
import-kept-until-fault = Trekkene fram til en feil er tatt vare på, sammen med teksten slik den sto.
import-review = Gå gjennom partiet
import-position = { $side } er i trekket.
import-play-from = Spill herfra
import-keep-position = Lagre stillingen
import-who = Hvem av disse er deg?
import-who-why = Navnet huskes. Da snus brettet riktig vei, og det er dine feil som havner i treningen.
import-who-none = Ingen av dem
import-own-names = Dine navn i importerte partier
import-forget-name = Glem { $name }

## Entering a game

enter-title = Før inn parti
enter-hint = Flytt brikkene for begge sider. Bla tilbake for å rette.
enter-correcting = Et nytt trekk her erstatter det gamle. Resten beholdes så langt det er lovlig.
enter-type = Eller skriv trekk { $number }
enter-flip = Snu
enter-remove = Stryk trekk
enter-finish = Ferdig
enter-clear = Begynn på nytt
enter-cleared = Partiet du førte inn, er fjernet.
enter-dropped = { $count ->
    [one] 1 senere trekk passet ikke lenger.
   *[other] { $count } senere trekk passet ikke lenger.
}
enter-removed = { $count } trekk er strøket.
enter-details = Om partiet
enter-date = Dato
enter-no-result = Ukjent
enter-save = Lagre partiet

## Export

export-title = Eksporter
export-form = Innhold
export-plain = Vanlig
export-plain-hint = Standard PGN, som alle sjakkprogrammer kan lese.
export-annotated = Med analyse
export-annotated-hint = Med Stockfish’ vurderinger, bekreftede merker og bedre trekk.
export-original = Original
export-original-hint = Importerte partier slik de sto i filen.
export-preparing = Gjør klar partiene
export-download = Last ned
export-copy = Kopier
export-share = Del
export-copied = PGN-teksten er kopiert.
export-failed = Nettleseren tillot ikke dette. Prøv igjen, eller velg en annen måte.
export-unreadable = { $count ->
    [one] 1 parti kan ikke leses, og blir ikke med.
   *[other] { $count } partier kan ikke leses, og blir ikke med.
}

## Backup

backup-title = Sikkerhetskopi
backup-only-here = Partiene dine finnes bare på denne enheten. Mister du den, eller sletter du nettleserens data, er de borte uten en kopi.
backup-persistent = Nettleseren har lovet å ikke slette dem på egen hånd.
backup-evictable = Nettleseren kan slette dem på egen hånd, for eksempel når det blir lite plass.
backup-ask = Be om varig lagring
backup-refused = Nettleseren sa nei, og kan fortsatt slette dem når det blir lite plass. Det hjelper ofte å installere appen.
backup-safari-tab = Safari kan slette dem etter sju dager uten besøk. En installert app slipper det, men starter tom, så ta en kopi her og hent den inn der.
backup-section = Ta en kopi
backup-section-text = Én fil med partier, gjennomganger, statistikk, trening og innstillinger.
backup-make = Last ned sikkerhetskopi
backup-making = Lager kopien …
backup-file-name = sjakk-kopi-{ $date }.json
backup-made = { $count ->
    [one] Kopien har 1 parti. Legg filen et annet sted enn på denne enheten.
   *[other] Kopien har { $count } partier. Legg filen et annet sted enn på denne enheten.
}
backup-made-partly = Lagringen kan ikke åpnes nå, så det som ligger der fra før, er ikke med.
backup-left-out = { $count ->
    [one] 1 oppføring er skadet eller fra en nyere utgave, og ble ikke med.
   *[other] { $count } oppføringer er skadet eller fra en nyere utgave, og ble ikke med.
}
backup-never = Du har ikke tatt noen kopi på denne enheten.
backup-last = Siste kopi: { $date }
backup-restore = Gjenopprett
backup-restore-text = Kopien flettes inn i det du har. Ingenting blir slettet, og ingenting blir dobbelt.
backup-choose = Velg sikkerhetskopi
backup-restored = { $count ->
    [0] Kopien er flettet inn. Du hadde alle partiene fra før.
    [one] Kopien er flettet inn, med 1 nytt parti.
   *[other] Kopien er flettet inn, med { $count } nye partier.
}
backup-restore-full = Enheten ble full underveis. Frigjør plass og velg kopien på nytt, så kommer resten med.
backup-too-large = Filen er større enn 400 MB, og kan ikke leses. Ingenting er endret.
backup-not-one = Dette er ikke en sikkerhetskopi fra Sjakk. PGN-filer henter du inn med «Importer». Ingenting er endret.
backup-newer = Kopien er laget av en nyere utgave. Oppdater appen og prøv igjen. Ingenting er endret.
backup-cut-short = Kopien er skadet: slutten av filen mangler. Ingenting er endret.
backup-damaged = Kopien er skadet, eller endret etter at den ble laget. Ingenting er endret her.
