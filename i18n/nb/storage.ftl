## Storage

storage-full = Enheten er full, så det siste du har gjort, er ikke lagret. Slett noe og tøm «Nylig slettet», eller ta en sikkerhetskopi før du lukker appen.
storage-unavailable = Nettleseren lar ikke appen lagre. Du kan spille, men partiene kan bli borte når du lukker den.
storage-lost = Appen får ikke åpnet det du har lagret. Partiene dine ligger trygt, og er der igjen når du laster inn på nytt.
storage-newer = Partiene er lagret av en nyere utgave, og ligger trygt. Oppdater appen for å se dem og lagre nye.
storage-made-copy = Partiet ble spilt videre i to faner. Trekkene fra denne fanen ligger som et eget parti under «Partier».
stored-unknown = Fant ikke partiet
stored-unknown-why = Det er slettet, eller ligger på en annen enhet. Partier lagres bare der de ble spilt.
stored-damaged = Partiet er skadet
stored-damaged-why = Appen klarer ikke å lese det. De andre partiene er like hele. Har du en sikkerhetskopi, kan du hente partiet derfra.
stored-newer = Partiet krever en nyere utgave
stored-newer-why = Det er lagret av en nyere utgave av appen, og ligger urørt. Oppdater appen for å åpne det.
stored-unavailable = Får ikke åpnet lagringen
stored-unavailable-why = Nettleseren slipper ikke appen til partiene, men ingenting er slettet. Last inn på nytt, og ikke bruk et privat vindu.
stored-lost-why = Alt du har lagret, ligger trygt. Det er der igjen når du laster inn på nytt.
stored-to-games = Til partiene

## Entering a game

enter-title = Før inn parti
enter-hint = Flytt brikkene for begge sider. Trykk på et trekk for å rette det.
enter-correcting = Flytter du nå, byttes { $next } ut. Resten blir stående så langt det er lov.
enter-insert = Sett inn to trekk
enter-inserting = Gjør det første av de to trekkene som mangler foran { $next }.
enter-inserting-reply = Gjør så neste trekk. Resten blir stående så langt det er lov.
correct-state = Du retter et lagret parti
correct-hint = Det lagrede partiet endres først når du trykker «Ferdig» og lagrer.
correct-discard = Forkast rettingene
correct-discarded = Rettingene er forkastet.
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
enter-event = Turnering
enter-round = Runde
enter-rating = Rating
enter-save-review = Lagre og la Stockfish se
enter-save-notes = Lagre og kommenter selv

## Backup

backup-title = Sikkerhetskopi
backup-only-here = Partiene dine finnes bare på denne enheten. Uten sikkerhetskopi er de borte hvis du mister enheten eller sletter nettleserens data.
backup-persistent = Nettleseren har lovet å ta vare på dem.
backup-evictable = Nettleseren kan finne på å slette dem, for eksempel når det blir lite plass.
backup-ask = Be om varig lagring
backup-refused = Nettleseren sa nei, og kan fortsatt slette dem når det blir lite plass. Det hjelper ofte å installere appen.
backup-safari-tab = Safari kan slette dem etter sju dager uten besøk. En installert app slipper det, men starter tom, så ta en kopi her og hent den inn der.
backup-section = Ta en kopi
backup-section-text = Én fil med partier, også påbegynte, gjennomganger, statistikk, trening, brukernavn og innstillinger. Plasser i rom og «Nylig slettet» blir ikke med.
backup-make = Last ned sikkerhetskopi
backup-save = Lagre sikkerhetskopi
backup-waiting = Sikkerhetskopien er klar, men ikke lagret ennå.
backup-cancelled = Du avbrøt, så kopien er ikke lagret. Prøv igjen, og velg for eksempel «Arkiver i Filer».
backup-making = Lager kopien …
backup-file-name = sjakk-kopi-{ $date }.json
backup-made = { $count ->
    [one] Kopien har 1 parti. Legg filen et annet sted enn på denne enheten.
   *[other] Kopien har { $count } partier. Legg filen et annet sted enn på denne enheten.
}
backup-made-partly = Appen får ikke åpnet det som er lagret fra før, så det er ikke med.
backup-left-out = { $count ->
    [one] 1 ting er skadet eller fra en nyere utgave, og ble ikke med.
   *[other] { $count } ting er skadet eller fra en nyere utgave, og ble ikke med.
}
backup-never = Du har ikke tatt noen kopi på denne enheten.
backup-last = Siste kopi: { $date }
backup-restore = Gjenopprett
backup-restore-text = Kopien legges til det du har. Ingenting slettes eller lagres to ganger.
backup-choose = Velg sikkerhetskopi
backup-restored = { $count ->
    [0] Kopien er hentet inn.
    [one] Kopien er hentet inn, med 1 nytt parti.
   *[other] Kopien er hentet inn, med { $count } nye partier.
}
backup-restored-nothing = Kopien er hentet inn. Du hadde alle partiene fra før.
backup-branches = { $count ->
    [one] 1 parti var spilt videre på to måter, og du har nå begge.
   *[other] { $count } partier var spilt videre på to måter, og du har nå begge.
}
backup-fuller = { $count ->
    [one] 1 parti du hadde, er oppdatert.
   *[other] { $count } partier du hadde, er oppdatert.
}
backup-entry = Partiet du holdt på med, venter under «Før inn parti».
backup-corrections = Rettingene du holdt på med, venter under «Rett partiet».
backup-set-aside = Kopien hadde et parti du holdt på å føre inn. Det ligger i «Nylig slettet».
backup-restore-not-stored = Kopien er lest, men kunne ikke lagres. Det som kom inn, blir borte når du lukker appen.
backup-restore-interrupted = Appen ble lukket midt i en gjenoppretting. Velg kopien på nytt, så kommer resten med.
backup-restore-full = Enheten er full. { $count ->
    [0] Ingen nye partier ble lagret.
    [one] Bare 1 nytt parti ble lagret.
   *[other] Bare { $count } nye partier ble lagret.
} Rydd plass og velg kopien på nytt, så kommer resten med.
backup-too-large = Filen er større enn 400 MB, og kan ikke leses. Ingenting er endret.
backup-not-one = Dette er ikke en sikkerhetskopi fra Sjakk. PGN-filer henter du inn med «Importer». Ingenting er endret.
backup-newer = Kopien er laget av en nyere utgave. Oppdater appen og prøv igjen. Ingenting er endret.
backup-cut-short = Kopien er skadet: slutten av filen mangler. Ingenting er endret.
backup-damaged = Kopien er skadet, eller endret etter at den ble laget. Ingenting er endret her.

## Recently deleted

trash-title = Nylig slettet
trash-lead = Det du sletter, ligger her i { $days } dager før det blir borte for godt.
trash-nothing = Her er det tomt
trash-ladder = { $count ->
    [0] Statistikken mot maskinen
    [one] Statistikken og 1 parti mot maskinen
   *[other] Statistikken og { $count } partier mot maskinen
}
trash-review = Gjennomgang
trash-card = Stilling fra treningen
trash-scoresheet = Parti du holdt på å føre inn
trash-line = Variant eller kommentar fra analysebrettet
trash-uncorrected = Partiet før du rettet det
trash-days-left = { $count ->
    [one] Siste dag
   *[other] { $count } dager igjen
}
trash-restore = Hent tilbake
trash-put-back = Hentet tilbake.
trash-lacks-game = Partiet er også slettet. Hent det tilbake først.
trash-gone = Dette ligger ikke lenger i «Nylig slettet».
trash-not-stored = Appen fikk ikke lagret at du slettet dette. Det er tilbake neste gang du åpner appen.
trash-back-not-stored = Hentet tilbake, men ikke lagret. Lukker du appen nå, ligger det i «Nylig slettet» igjen.
trash-empty = Tøm nå
trash-empty-title = Tømme «Nylig slettet»?
trash-empty-text = Alt som ligger her, blir borte for godt. Det kan ikke angres.
trash-emptied = «Nylig slettet» er tømt.

## About this device

device-title = Om denne enheten
device-lead = Er det noe som ikke virker, kan du kopiere dette og legge det ved når du melder fra. Appen sender ingenting selv.
device-yes = Ja
device-no = Nei
device-version = Utgave
device-installed = Åpnet som installert app
device-app-stored = Kan starte uten nett
device-browser = Nettleseren
device-secure = Sikker adresse
device-threads = Kan regne med flere tråder
device-cores = Prosessorkjerner
device-sharing = Kan dele
device-wake-lock = Kan holde skjermen på
device-agent = Kaller seg
device-engine = Sjakkmotoren
device-engine-build = Stockfish 18
device-engine-threaded = Lettutgave, flere tråder
device-engine-single = Lettutgave, én tråd
device-engine-none = Ikke lastet ned
device-engine-tried = Lagret og prøvd her
device-storage = Lagringen
device-storage-state = Tilstand
device-storage-works = Virker
device-storage-full = Full
device-storage-newer = Laget av en nyere utgave
device-storage-persistent = Varig lagring
device-storage-used = Brukt, ifølge nettleseren
device-storage-room = { $used } av { $quota } MB
device-errors = Siste feil
device-no-errors = Ingen
device-copy = Kopier til feilrapport
device-copied = Kopiert. Lim det inn der du melder fra.
device-not-copied = Nettleseren ville ikke kopiere. Ta et skjermbilde i stedet.
