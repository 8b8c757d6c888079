## Stockfish: errors

engine-error-finished = Partiet er slutt i denne stillingen, så det er ingenting å regne på.
engine-error-missing = Sjakkmotoren Stockfish er ikke lastet ned til denne enheten.
engine-error-failed = Stockfish stoppet, og det hjalp ikke å starte den på nytt. Lukk andre faner og apper, og prøv igjen.

## Stockfish: the download

engine-decimal = { $whole },{ $tenths }
engine-downloading = Henter sjakkmotoren
engine-why = Ole og analysen bruker lettutgaven av Stockfish 18 ({ $size } MB). Den lastes ned én gang, og regner så på denne enheten.
engine-progress = { $done } av { $total } MB
engine-cancel = Avbryt
engine-retry = Prøv igjen
engine-missing = Sjakkmotoren mangler
engine-cancelled = Du avbrøt nedlastingen. Ole og analysen trenger Stockfish ({ $size } MB) for å regne.
engine-unreachable = Stockfish er ikke lagret på denne enheten, og appen får ikke kontakt med nettet. Koble til, og prøv igjen.
engine-refused = Nettstedet ville ikke gi fra seg Stockfish (feil { $status }). Prøv igjen senere.
engine-cut = Forbindelsen ble brutt før Stockfish var ferdig lastet ned. Sjekk nettet, og prøv igjen.
engine-corrupt = Filen som kom, var skadet eller ufullstendig, så den ble ikke brukt. Prøv igjen, gjerne på et annet nett.
engine-test-failed = Stockfish ble lastet ned, men vil ikke starte her. Lukk andre faner og apper, og prøv igjen.
engine-without = Dette virker uten Stockfish, også med analysenivå 1 og 2:
engine-play-house = Spill mot husmotoren
engine-play-two = To spillere
engine-fallback = Stockfish regner med bare én tråd her, og er derfor svakere enn med flere.
engine-upgrade = Hent raskere sjakkmotor ({ $size } MB)

## Readiness for offline use

offline-title = Bruk uten nett
offline-prepare = Gjør klar for bruk uten nett
offline-ready = Klar for bruk uten nett
offline-ready-in-tab = Klar uten nett i denne fanen. En app på Hjem-skjermen må hente motoren selv.
offline-engine-missing = For å virke uten nett trenger Ole og analysen lettutgaven av Stockfish ({ $size } MB).
offline-install-first = Installer appen først, og hent sjakkmotoren ({ $size } MB) der. Det du laster ned i denne fanen, blir ikke med over.
offline-testing = Prøver sjakkmotoren …
offline-untested = Sjakkmotoren er lastet ned, men har ikke regnet på denne enheten ennå.
offline-not-stored = Sjakkmotoren virker nå, men er ikke lagret på enheten. Det kan skyldes at det er lite plass.
offline-app-missing = Sjakkmotoren er på plass, men selve appen er ikke lagret ennå. Last siden på nytt mens du har nett.
offline-impossible = Her trenger appen nett hver gang. Den kan bare lagres fra en https-adresse, og ikke alltid i et privat vindu.

## Ole's settings

ole-setting-random = Skill Level 0, dybde 1, bommer med inntil { $pawns } bønder, 1 av { $moves } trekk tilfeldig
ole-setting-weakened = Skill Level 0, dybde 1, bommer med inntil { $pawns } bønder
ole-setting-skill = Skill Level { $level }
ole-setting-elo = UCI_Elo { $elo }
ole-setting-unlimited = Uten brems, { $seconds } s per trekk

## The method sheet on Ole

method-ole-controls = Alle ti er sjakkmotoren Stockfish 18 i lettutgave, og den regner på denne enheten. Fra 5 til 11 år er den bremset med sine egne innstillinger: Skill Level ({ $skill_from }–{ $skill_to }) eller UCI_Elo ({ $elo_from }–{ $elo_to }). UCI_Elo er Stockfish’ egen skala. Det er ingen FIDE-rating, og tallet sier ingenting om hvor god du er. Ole 12 år har ingen brems, men så kort tid at Stockfish ikke er på sitt sterkeste.
method-ole-youngest = Selv på svakeste innstilling er Stockfish for sterk for de fleste. Ole 3 og 4 år har vi derfor svekket selv: De ser så vidt på stillingen, og trekker lodd blant de { $moves } beste trekkene. Jo dårligere et trekk er, desto sjeldnere blir det valgt. Treåringen flytter i tillegg helt på måfå innimellom.
method-ole-pause = Ole bruker { $from }–{ $to } sekunder på et trekk, og mindre når han har dårlig tid. En bremset Stockfish bestemmer seg tidlig, så det meste av tiden er en pause som ikke koster batteri.
method-ole-ladder = Blir han virkelig bedre for hvert år?
method-ole-matches = Vi lot hver alder spille mot alderen under, med hvit annenhver gang. Seier gir ett poeng og remis et halvt. Motoren var { $engine }.
method-ole-span = Mot den yngste fikk den eldste { $points }.
method-ole-age = Alder
method-ole-setting = Innstilling
method-ole-step = Poeng
method-ole-years = { $age } år
method-ole-points = { $points } av { $games }
method-ole-shortcuts = Ole 12 år fikk bare 1/{ $divisor } av tiden sin i disse partiene, så han er minst så sterk som tallene viser. I kampene til Ole { $age } år og eldre ble et parti regnet som vunnet når begge sider var enige om at den ene ledet med { $pawns } bønder. En ny måling kan gi inntil ti poeng mer eller mindre.
method-ole-ratings = Hvor sterke er de to yngste?
method-ole-anchors = De ligger under Stockfish’ skala, så vi har regnet oss fram til et tall ut fra partier mot Ole 5 og 6 år. Marginen dekker tilfeldighetene i partiene, med 95 % sikkerhet.
method-ole-rating = Ole { $age } år: { $elo } ± { $margin }, fra { $games } partier
