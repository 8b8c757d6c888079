## Stockfish: errors

engine-error-finished = Partiet er slutt i denne stillinga, så det er ingenting å rekna på.
engine-error-missing = Sjakkmotoren Stockfish er ikkje lasta ned til denne eininga.
engine-error-failed = Stockfish stoppa, og det hjelpte ikkje å starta han på nytt. Lukk andre faner og appar, og prøv igjen.

## Stockfish: the download

engine-downloading = Lastar ned sjakkmotoren
engine-why = Ole og gjennomgangen treng sjakkmotoren Stockfish ({ $size } MB). Du lastar han ned berre éin gong.
engine-progress = { $done } av { $total } MB
engine-cancel = Avbryt
engine-retry = Prøv igjen
engine-missing = Sjakkmotoren manglar
engine-cancelled = Du avbraut nedlastinga. Utan Stockfish ({ $size } MB) kan ikkje Ole spela, og du får ikkje gått gjennom parti.
engine-unreachable = Stockfish er ikkje lasta ned enno, og appen kjem ikkje på nett. Kople til, og prøv igjen.
engine-refused = Fekk ikkje lasta ned Stockfish (feil { $status }). Prøv igjen seinare.
engine-cut = Sambandet vart brote før Stockfish var ferdig nedlasta. Sjekk nettet, og prøv igjen.
engine-corrupt = Fila var skadd eller ufullstendig, og vart ikkje brukt. Prøv igjen, gjerne på eit anna nett.
engine-test-failed = Stockfish vart lasta ned, men vil ikkje starta her. Lukk andre faner og appar, og prøv igjen.
engine-without = Dette verkar utan Stockfish, også med analysenivå 1 og 2:
engine-friend-unavailable = { $name } svarer ikkje. Partiet er lagra.
engine-play-house = Spel mot husmotoren
engine-play-two = To spelarar
engine-fallback = Her kan Stockfish berre rekna med éin tråd, så han er svakare enn elles.
engine-upgrade = Last ned raskare motor ({ $size } MB)

## Readiness for offline use

offline-title = Bruk utan nett
offline-prepare = Gjer klar til bruk utan nett
offline-ready = Klar til bruk utan nett
offline-ready-in-tab = Denne fana verkar utan nett. Legg du appen på heimskjermen, må du lasta ned sjakkmotoren der òg.
offline-engine-missing = Last ned sjakkmotoren ({ $size } MB), så kan du spela mot Ole og gå gjennom parti utan nett.
offline-install-first = Installer appen først, og last ned sjakkmotoren ({ $size } MB) der. Det du lastar ned i denne fana, blir ikkje med over.
offline-testing = Prøver sjakkmotoren …
offline-untested = Sjakkmotoren er lasta ned, men ikkje prøvd enno.
offline-not-stored = Sjakkmotoren verkar no, men vart ikkje lagra. Kanskje det er for lite plass på eininga.
offline-app-missing = Sjakkmotoren er på plass, men sjølve appen er ikkje lagra enno. Last sida på nytt medan du har nett.
offline-impossible = Her treng appen nett kvar gong. Han kan berre lagrast frå ei https-adresse, og ikkje alltid i eit privat vindauge.

## Ole's settings

ole-setting-random = Skill Level 0, djupn 1, bommar med inntil { $pawns } bønder, 1 av { $moves } trekk tilfeldig
ole-setting-weakened = Skill Level 0, djupn 1, bommar med inntil { $pawns } bønder
ole-setting-skill = Skill Level { $level }
ole-setting-elo = UCI_Elo { $elo }
ole-setting-unlimited = Utan brems, { $seconds } s per trekk
