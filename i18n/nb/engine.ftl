## Stockfish: errors

engine-error-finished = Partiet er slutt i denne stillingen, så det er ingenting å regne på.
engine-error-missing = Sjakkmotoren Stockfish er ikke lastet ned til denne enheten.
engine-error-failed = Stockfish stoppet, og det hjalp ikke å starte den på nytt. Lukk andre faner og apper, og prøv igjen.

## Stockfish: the download

engine-downloading = Laster ned sjakkmotoren
engine-why = Ole og gjennomgangen trenger sjakkmotoren Stockfish ({ $size } MB). Du laster den ned bare én gang.
engine-progress = { $done } av { $total } MB
engine-cancel = Avbryt
engine-retry = Prøv igjen
engine-missing = Sjakkmotoren mangler
engine-cancelled = Du avbrøt nedlastingen. Uten Stockfish ({ $size } MB) kan ikke Ole spille, og du får ikke gått gjennom partier.
engine-unreachable = Stockfish er ikke lastet ned ennå, og appen kommer ikke på nett. Koble til, og prøv igjen.
engine-refused = Fikk ikke lastet ned Stockfish (feil { $status }). Prøv igjen senere.
engine-cut = Forbindelsen ble brutt før Stockfish var ferdig lastet ned. Sjekk nettet, og prøv igjen.
engine-corrupt = Filen var skadet eller ufullstendig, og ble ikke brukt. Prøv igjen, gjerne på et annet nett.
engine-test-failed = Stockfish ble lastet ned, men vil ikke starte her. Lukk andre faner og apper, og prøv igjen.
engine-without = Dette virker uten Stockfish, også med analysenivå 1 og 2:
engine-friend-unavailable = { $name } svarer ikke. Partiet er lagret.
engine-play-house = Spill mot husmotoren
engine-play-two = To spillere
engine-fallback = Her kan Stockfish bare regne med én tråd, så den er svakere enn ellers.
engine-upgrade = Last ned raskere motor ({ $size } MB)

## Readiness for offline use

offline-title = Bruk uten nett
offline-prepare = Gjør klar for bruk uten nett
offline-ready = Klar for bruk uten nett
offline-ready-in-tab = Denne fanen virker uten nett. Legger du appen på Hjem-skjermen, må du laste ned sjakkmotoren der også.
offline-engine-missing = Last ned sjakkmotoren ({ $size } MB), så kan du spille mot Ole og gå gjennom partier uten nett.
offline-install-first = Installer appen først, og last ned sjakkmotoren ({ $size } MB) der. Det du laster ned i denne fanen, blir ikke med over.
offline-testing = Prøver sjakkmotoren …
offline-untested = Sjakkmotoren er lastet ned, men ikke prøvd ennå.
offline-not-stored = Sjakkmotoren virker nå, men ble ikke lagret. Kanskje det er for lite plass på enheten.
offline-app-missing = Sjakkmotoren er på plass, men selve appen er ikke lagret ennå. Last siden på nytt mens du har nett.
offline-impossible = Her trenger appen nett hver gang. Den kan bare lagres fra en https-adresse, og ikke alltid i et privat vindu.

## Ole's settings

ole-setting-random = Skill Level 0, dybde 1, bommer med inntil { $pawns } bønder, 1 av { $moves } trekk tilfeldig
ole-setting-weakened = Skill Level 0, dybde 1, bommer med inntil { $pawns } bønder
ole-setting-skill = Skill Level { $level }
ole-setting-elo = UCI_Elo { $elo }
ole-setting-unlimited = Uten brems, { $seconds } s per trekk
