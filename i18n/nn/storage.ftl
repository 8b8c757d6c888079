## Storage

storage-full = Eininga er full, så det siste du har gjort, er ikkje lagra. Slett noko og tøm «Nyleg sletta», eller ta ein tryggleikskopi før du lukkar appen.
storage-unavailable = Nettlesaren lèt ikkje appen lagra. Du kan spela, men partia kan bli borte når du lukkar han.
storage-lost = Appen får ikkje opna det du har lagra. Partia dine ligg trygt, og er der igjen når du lastar inn på nytt.
storage-newer = Partia er lagra av ei nyare utgåve, og ligg trygt. Oppdater appen for å sjå dei og lagra nye.
storage-made-copy = Partiet vart spelt vidare i to faner. Trekka frå denne fana ligg som eit eige parti under «Parti».
stored-unknown = Fann ikkje partiet
stored-unknown-why = Det er sletta, eller ligg på ei anna eining. Parti blir berre lagra der dei vart spelte.
stored-damaged = Partiet er skadd
stored-damaged-why = Appen klarer ikkje å lesa det. Dei andre partia er like heile. Har du ein tryggleikskopi, kan du henta partiet derifrå.
stored-newer = Partiet krev ei nyare utgåve
stored-newer-why = Det er lagra av ei nyare utgåve av appen, og ligg urørt. Oppdater appen for å opna det.
stored-unavailable = Får ikkje opna lagringa
stored-unavailable-why = Nettlesaren slepper ikkje appen til partia, men ingenting er sletta. Last inn på nytt, og ikkje bruk eit privat vindauge.
stored-lost-why = Alt du har lagra, ligg trygt. Det er der igjen når du lastar inn på nytt.
stored-to-games = Til partia

## Entering a game

enter-title = Før inn parti
enter-hint = Flytt brikkene for begge sider. Trykk på eit trekk for å retta det.
enter-correcting = Flyttar du no, blir { $next } bytt ut. Resten blir ståande så langt det er lov.
enter-insert = Set inn to trekk
enter-inserting = Gjer det første av dei to trekka som manglar framfor { $next }.
enter-inserting-reply = Gjer så neste trekk. Resten blir ståande så langt det er lov.
correct-state = Du rettar eit lagra parti
correct-hint = Det lagra partiet blir først endra når du trykkjer «Ferdig» og lagrar.
correct-discard = Forkast rettingane
correct-discarded = Rettingane er forkasta.
enter-type = Eller skriv trekk { $number }
enter-flip = Snu
enter-remove = Stryk trekk
enter-finish = Ferdig
enter-clear = Start på nytt
enter-cleared = Partiet du førte inn, er fjerna.
enter-dropped = { $count } seinare trekk passa ikkje lenger.
enter-removed = { $count ->
    [one] 1 trekk er stroke.
   *[other] { $count } trekk er strokne.
}
enter-details = Om partiet
enter-date = Dato
enter-no-result = Ukjent
enter-event = Turnering
enter-round = Runde
enter-rating = Rating
enter-save-review = Lagre og la Stockfish sjå
enter-save-notes = Lagre og kommenter sjølv

## Backup

backup-title = Tryggleikskopi
backup-only-here = Partia dine finst berre på denne eininga. Utan tryggleikskopi er dei borte dersom du mistar eininga eller slettar nettlesardata.
backup-persistent = Nettlesaren har lova å ta vare på dei.
backup-evictable = Nettlesaren kan finna på å sletta dei, til dømes når det blir lite plass.
backup-ask = Be om varig lagring
backup-refused = Nettlesaren sa nei, og kan framleis sletta dei når det blir lite plass. Det hjelper ofte å installera appen.
backup-safari-tab = Safari kan sletta dei etter sju dagar utan besøk. Ein installert app slepp det, men startar tom, så ta ein kopi her og hent han inn der.
backup-section = Ta ein kopi
backup-section-text = Éi fil med parti, også uferdige, gjennomgangar, statistikk, trening, brukarnamn og innstillingar. Plassar i rom og «Nyleg sletta» blir ikkje med.
backup-make = Last ned tryggleikskopi
backup-save = Lagre tryggleikskopi
backup-waiting = Tryggleikskopien er klar, men ikkje lagra enno.
backup-cancelled = Du avbraut, så kopien er ikkje lagra. Prøv igjen, og vel til dømes «Arkiver i Filer».
backup-making = Lagar kopien …
backup-file-name = sjakk-kopi-{ $date }.json
backup-made = Kopien har { $count } parti. Legg fila ein annan stad enn på denne eininga.
backup-made-partly = Appen får ikkje opna det som er lagra frå før, så det er ikkje med.
backup-left-out = { $count ->
    [one] 1 ting er skadd eller frå ei nyare utgåve, og vart ikkje med.
   *[other] { $count } ting er skadde eller frå ei nyare utgåve, og vart ikkje med.
}
backup-never = Du har ikkje teke nokon kopi på denne eininga.
backup-last = Siste kopi: { $date }
backup-restore = Gjenopprett
backup-restore-text = Kopien kjem i tillegg til det du har. Ingenting blir sletta eller lagra to gonger.
backup-choose = Vel tryggleikskopi
backup-restored = { $count ->
    [0] Kopien er henta inn.
    [one] Kopien er henta inn, med 1 nytt parti.
   *[other] Kopien er henta inn, med { $count } nye parti.
}
backup-restored-nothing = Kopien er henta inn. Du hadde alle partia frå før.
backup-branches = { $count ->
    [one] 1 parti var spelt vidare på to måtar, og no har du begge.
   *[other] { $count } parti var spelte vidare på to måtar, og no har du begge.
}
backup-fuller = { $count ->
    [one] 1 parti du hadde, er oppdatert.
   *[other] { $count } parti du hadde, er oppdaterte.
}
backup-entry = Partiet du heldt på med, ventar under «Før inn parti».
backup-corrections = Rettingane du heldt på med, ventar under «Rett partiet».
backup-set-aside = Kopien hadde eit parti du heldt på å føra inn. Det ligg i «Nyleg sletta».
backup-restore-not-stored = Kopien er lesen, men kunne ikkje lagrast. Det som kom inn, blir borte når du lukkar appen.
backup-restore-interrupted = Appen vart lukka midt i ei gjenoppretting. Vel kopien på nytt, så kjem resten med.
backup-restore-full = Eininga er full. { $count ->
    [0] Ingen nye parti vart lagra.
    [one] Berre 1 nytt parti vart lagra.
   *[other] Berre { $count } nye parti vart lagra.
} Rydd plass og vel kopien på nytt, så kjem resten med.
backup-too-large = Fila er større enn 400 MB, og kan ikkje lesast. Ingenting er endra.
backup-not-one = Dette er ikkje ein tryggleikskopi frå Sjakk. PGN-filer hentar du inn med «Importer». Ingenting er endra.
backup-newer = Kopien er laga av ei nyare utgåve. Oppdater appen og prøv igjen. Ingenting er endra.
backup-cut-short = Kopien er skadd: slutten av fila manglar. Ingenting er endra.
backup-damaged = Kopien er skadd, eller endra etter at han vart laga. Ingenting er endra her.

## Recently deleted

trash-title = Nyleg sletta
trash-lead = Det du slettar, ligg her i { $days } dagar før det blir borte for godt.
trash-nothing = Her er det tomt
trash-ladder = { $count ->
    [0] Statistikken mot maskina
   *[other] Statistikken og { $count } parti mot maskina
}
trash-review = Gjennomgang
trash-card = Stilling frå treninga
trash-scoresheet = Parti du heldt på å føra inn
trash-line = Variant eller kommentar frå analysebrettet
trash-uncorrected = Partiet før du retta det
trash-days-left = { $count ->
    [one] Siste dag
   *[other] { $count } dagar att
}
trash-restore = Hent tilbake
trash-put-back = Henta tilbake.
trash-lacks-game = Partiet er òg sletta. Hent det tilbake først.
trash-gone = Dette ligg ikkje lenger i «Nyleg sletta».
trash-not-stored = Appen fekk ikkje lagra at du sletta dette. Det er tilbake neste gong du opnar appen.
trash-back-not-stored = Henta tilbake, men ikkje lagra. Lukkar du appen no, ligg det i «Nyleg sletta» igjen.
trash-empty = Tøm no
trash-empty-title = Tømma «Nyleg sletta»?
trash-empty-text = Alt som ligg her, blir borte for godt. Du kan ikkje angra.
trash-emptied = «Nyleg sletta» er tømd.

## About this device

device-title = Om denne eininga
device-lead = Er det noko som ikkje verkar, kan du kopiera dette og leggja det ved når du melder frå. Appen sender ingenting sjølv.
device-yes = Ja
device-no = Nei
device-version = Utgåve
device-installed = Opna som installert app
device-app-stored = Kan starta utan nett
device-browser = Nettlesaren
device-secure = Sikker adresse
device-threads = Kan rekna med fleire trådar
device-cores = Prosessorkjernar
device-sharing = Kan dela
device-wake-lock = Kan halda skjermen på
device-agent = Kallar seg
device-engine = Sjakkmotoren
device-engine-build = Stockfish 18
device-engine-threaded = Lettutgåve, fleire trådar
device-engine-single = Lettutgåve, éin tråd
device-engine-none = Ikkje lasta ned
device-engine-tried = Lagra og prøvd her
device-storage = Lagringa
device-storage-state = Tilstand
device-storage-works = Verkar
device-storage-full = Full
device-storage-newer = Laga av ei nyare utgåve
device-storage-persistent = Varig lagring
device-storage-used = Brukt, ifølgje nettlesaren
device-storage-room = { $used } av { $quota } MB
device-errors = Siste feil
device-no-errors = Ingen
device-copy = Kopier til feilrapport
device-copied = Kopiert. Lim det inn der du melder frå.
device-not-copied = Nettlesaren ville ikkje kopiera. Ta eit skjermbilete i staden.
