## Why a FEN is refused

fen-board = Brettet i FEN-koden må ha åtte rader med åtte felt.
fen-turn = FEN-koden må si hvem som er i trekket, med w eller b.
fen-castling = Rokaderettene i FEN-koden kan ikke leses.
fen-en-passant = En passant-feltet i FEN-koden kan ikke leses.
fen-counters = Trekktellerne i FEN-koden må være hele tall.
fen-shape = Dette er ikke en FEN-kode for vanlig sjakk.
fen-missing-king = Stillingen mangler en konge.
fen-too-many-kings = Stillingen har for mange konger.
fen-pawn-on-back-rank = Stillingen har en bonde på første eller åttende rad.
fen-opposite-check = Den som ikke er i trekket, står i sjakk.
fen-impossible-check = Stillingen har en sjakk som ikke kan oppstå i et parti.
fen-too-much-material = Stillingen har flere brikker enn det går an å få i et parti.

## Everywhere

app-name = Sjakk
back = Tilbake
go-home = Til forsiden
close = Lukk
cancel = Avbryt
undo = Angre
reload = Last inn på nytt
decimal = { $whole },{ $tenths }
per-cent = { $value } %
unknown-title = Fant ikke siden
unknown-text = Lenken fører ikke til noe i appen. Kanskje den er klippet av?
without-rooms-title = Rom er ikke tilgjengelig
without-rooms-text = Denne utgaven er bygd uten spill over nett. Alt annet virker som vanlig.

## Players, pieces and moves

side-white = Hvit
side-black = Svart
player-you = Du
player-ole = Ole { $age } år
player-house = Husmotoren
role = { $role ->
   *[pawn] bonde
    [knight] springer
    [bishop] løper
    [rook] tårn
    [queen] dronning
    [king] konge
}
piece-white = { $role ->
    [rook] hvitt
   *[other] hvit
} { role }
piece-black = svart { role }
spoken-move = { $role } fra { $from } til { $to }
spoken-capture = { $role } fra { $from } slår { $taken } på { $to }
spoken-castles-short = kort rokade
spoken-castles-long = lang rokade
spoken-promotion = blir til { $role }
spoken-check = sjakk
spoken-mate = sjakk matt
board-label = Sjakkbrett
square-can-move = kan flytte hit
square-can-capture = kan slå her
promotion-title = Bondeforvandling
promotion-choice = { $role ->
   *[queen] Dronning
    [rook] Tårn
    [bishop] Løper
    [knight] Springer
}
move-list = Trekkliste
step-back = Forrige
step-forward = Neste

## How a game ended

ending-checkmate = Sjakk matt
ending-stalemate = Patt: ingen lovlige trekk, men ikke sjakk
ending-fifty-moves = 50 trekk uten slag eller bondetrekk
ending-repetition = Samme stilling tre ganger
ending-insufficient-material = For få brikker til å sette matt
ending-resignation = { $loser } ga opp
ending-timeout = { $loser } gikk tom for tid
ending-timeout-draw = Tiden gikk ut, men motstanderen kan ikke sette matt
ending-agreement = Spillerne ble enige

## Help level and clock

level-off = Av
level-guard = Vern
level-candidates = Kandidater
level-best-move = Beste trekk
level-badge = Analysenivå { $number }: { $name }
level-off-hint = Ingen hjelp underveis.
level-guard-hint = Sier fra når et trekk ser ut til å tape noe.
level-candidates-hint = Som vern, og du kan be om opptil tre brukbare trekk.
level-best-move-hint = Som kandidater, og du kan spørre Stockfish om det beste trekket.
clock-switch = Spill med klokke
clock-minutes-label = Minutter hver
clock-increment-label = Tillegg (sekunder)
clock-none = Uten klokke
clock-minutes = { $minutes } min
clock-increment = { $minutes } min + { $increment } s
level-label = Analysenivå
level-for = Analysenivå for { $side ->
    [Hvit] hvit
   *[Svart] svart
}
done = Ferdig

## Home

home-play = Spill
home-hello = Hei! Jeg heter Ole.
home-question = Hvor mye sjakk kan du?
home-new = Jeg er helt ny
home-knows = Jeg kan reglene
home-plays = Jeg spiller mye
home-ask-again = Velg nivå på nytt
home-first = En av Oles venner, og et passe sted å begynne.
home-first-guarded = En av Oles venner, og like fersk som deg. Appen sier fra hvis den ser at du kan miste en brikke.
home-waiting = Venter på deg ved brettet.
home-ole-grows = Slår du ham, blir han ett år eldre.
home-step-up = Du vant! Klar for neste trinn?
home-step-down = Det ble tre tøffe partier. Prøv et trinn lenger ned.
home-review = Se på det siste partiet
home-games = Partier
home-import = Importer
home-resume = Fortsett partiet
home-resume-detail = { $against } · { $moves ->
    [0] ingen trekk ennå
   *[other] { $moves } trekk
}

## Choosing an opponent

chooser-title = Mot maskinen
chooser-play = Spill mot { $name }
chooser-next = Neste
chooser-strength = Styrke { $elo } ± { $margin }
friend-learnt = Lært av spillere på { $rating }
friend-overlooks-threats = { $learnt }, overser { $danger } % av truslene
friend-overlooks = { $learnt }, overser { $danger } % av truslene og { $chances } % av slagene
chooser-premise = Alderen er en spøk: Vi later som Ole er minst like god som Magnus Carlsen var på samme alder.
chooser-scale = Ole er Stockfish 18. Vennene hans har lært av mennesker, og trenger ingen nedlasting. Styrken er målt på Stockfish’ egen skala, UCI_Elo. Det er ikke FIDE-rating, og sier ingenting om deg.
chooser-odds = Oles brikker
chooser-no-odds = Alle
chooser-rook-odds = Uten tårn
chooser-queen-odds = Uten dronning
chooser-odds-hint = Slike partier telles for seg, og du rykker ikke opp eller ned av dem.
chooser-terms = Farge, analyse og klokke
chooser-change = Endre
chooser-side = Du spiller
chooser-random = Tilfeldig
results-played = Spilt
results-trophies = Pokalene dine
results-won = Vunnet
results-drawn = Remis
results-lost = Tapt
results-streak = Beste rekke
results-last-ten = De ti siste partiene, eldst først
results-short = { $won } av { $played }
results-one-unaided = Vunnet uten analyse og angring
results-one-won = Vunnet
results-one-drawn = Remis
results-one-lost = Tapt
results-unaided = { $count ->
    [one] Én seier
   *[other] { $count } seire
} helt på egen hånd, uten analyse og angring.
results-delete-all = Slett alt
results-delete-what = { $count ->
    [0] Sletter statistikken mot Ole og vennene.
    [one] Sletter statistikken, og det ene partiet mot Ole og vennene, med gjennomgang.
   *[other] Sletter statistikken, og { $count } partier mot Ole og vennene, med gjennomganger.
} Du kan angre i { $days } dager.
results-delete-nothing = Du har ingen statistikk eller partier mot Ole og vennene.
results-deleted = Statistikken og partiene mot Ole og vennene er slettet.

## Starting a game

two-title = To spillere
two-intro = Dere spiller på samme skjerm, og kan få ulik hjelp.
two-from-position = Start fra en annen stilling
two-fen = Stillingen som FEN-kode
two-preview = Stillingen dere starter fra
two-start = Start partiet
new-refused = Partiet kan ikke startes
new-choose-opponent = Velg motstander
link-no-opponent = Lenken sier ikke hvem du skal spille mot.
link-age = Ole er mellom 3 og 12 år, men lenken ber om «{ $value }».
link-friend = Oles venner har nummer fra 1 til { $count }, men lenken ber om «{ $value }».
link-side = Fargen må være white, black eller random, men lenken ber om «{ $value }».
link-help = Analysenivået må være 0, 1, 2 eller 3, men lenken ber om «{ $value }».
link-odds = Ole kan spille uten dronning (queen) eller tårn (rook), men lenken ber om «{ $value }».
link-clock = Klokka skrives som 10+5, med 1 til 180 minutter, men lenken ber om «{ $value }».
link-cut = Slutten av lenken mangler. Kopier hele lenken, eller be om å få den på nytt.
link-too-long = Lenken er for lang: Den har mer enn { $count } halvtrekk.
link-illegal = Halvtrekk { $ply } i lenken, «{ $written }», er ikke et lovlig trekk på formen e2e4. Lenken kan være kuttet eller endret.
link-fen = Ugyldig stilling. { $cause }
link-finished-position = Partiet er allerede avgjort i denne stillingen.

## The game

game-check = Sjakk!
game-uncounted = Teller ikke
obstacle-blocked = Veien er sperret.
obstacle-pinned = Brikken er bundet: Den beskytter kongen.
obstacle-in-check = Du står i sjakk. Redd kongen først.
obstacle-attacked = Der kan kongen bli tatt.
obstacle-out-of-reach = { $role ->
    [pawn] Bonden går rett fram og slår på skrå.
    [knight] Springeren hopper som en L.
    [bishop] Løperen går på skrå.
    [rook] Tårnet går rett fram, bakover og til siden.
    [queen] Dronningen går rett eller på skrå.
   *[king] Kongen går ett felt om gangen.
}
game-material = Har vunnet: { $men }
game-flip = Snu brettet
game-menu = Meny
game-new = Nytt parti
game-again = Spill igjen
game-review = Gå gjennom partiet
game-return = Tilbake til partiet
game-your-turn = Din tur
game-your-first-turn = Din tur. Trykk på en brikke.
game-thinking = { $name } tenker …
game-premove-set = Trekket ditt spilles når det blir din tur.
game-turn = { $name } i trekket
game-take-back = Angre trekk
game-analysis = Analyse
game-analysis-recorded = Nivået vises ved navnet og lagres med partiet.
game-resign = Gi opp
game-resign-title = Vil du gi opp?
game-resign-side = { $side } gir opp?
game-resign-text = Da er partiet tapt. Du kan gå gjennom det etterpå.
game-resign-who = Hvem gir opp?
game-abort-text = Partiet har ikke kommet i gang, så det blir avbrutt og teller ikke som tap.
game-offer-draw = Tilby remis
game-draw-title = Enige om remis?
game-draw-text = Spør den andre først. Bekrefter dere, ender partiet uavgjort.
game-guard-unavailable = Vernet svarer ikke, så trekket ble spilt uten sjekk.
game-house-unavailable = Husmotoren svarer ikke. Partiet er lagret.
game-try-again = Prøv igjen
game-type-move = Skriv trekket
game-type-example = Skriv et trekk, som e4 eller Sf3
game-type-wait = Du kan ikke trekke akkurat nå.
result-draw = Remis
result-aborted = Avbrutt
result-aborted-why = Partiet teller ikke
result-you-won = Du vant!
result-won = { $name } vant
result-beaten = Du slo { $name }!
result-birthday = Ole har bursdag!
result-grown = Du fikk en pokal, og Ole fyller { $age } år!
result-trophy = Godt spilt! Pokalen står på forsiden.
result-at-odds = Godt spilt! Tør du gi ham alle brikkene?
result-uncounted = Godt spilt! Partiet teller ikke i statistikken.
result-kind = Alle taper iblant. Se hva som avgjorde.

## Settings

language-name = Norsk bokmål
settings-title = Innstillinger
settings-automatic = Automatisk
settings-language = Språk
settings-theme = Utseende
settings-light = Lyst
settings-dark = Mørkt
settings-board = Brett
settings-board-sample = Slik ser brettet ut
settings-forest = Skog
settings-wood = Tre
settings-fjord = Fjord
settings-stone = Stein
settings-sound = Lyd
settings-figurines = Figurer i trekklisten
settings-figurines-hint = ♞f3 i stedet for Sf3
settings-premoves = Forhåndstrekk
settings-premoves-hint = Velg neste trekk mens motstanderen tenker.
settings-guard = Vern på nivå 2 og 3
settings-guard-hint = Sier fra når et trekk ser ut til å tape noe.
settings-data = Sikkerhetskopi og lagring

## Help. Each line of a text is a paragraph.

help-title = Hjelp
help-moving = Slik flytter du
help-moving-text =
    Trykk på en brikke. Gule prikker viser hvor den kan gå, og røde ringer hva den kan slå. Trykk på et av feltene, eller dra brikken dit.
    Mens motstanderen tenker, kan du velge et forhåndstrekk. Det vises i lilla og spilles straks det er din tur, hvis det er lovlig da. Vernet vurderer det som alle andre trekk. Trykk på brettet for å droppe det.
help-special = Tre spesielle trekk
help-special-text =
    Rokade: Flytt kongen to felt mot tårnet, så følger tårnet etter. Ingen av dem kan ha flyttet før, og kongen kan ikke stå i sjakk eller gå over et felt som er truet.
    En passant: Går en bonde to felt og havner ved siden av din, kan du slå den som om den bare gikk ett. Det må skje med én gang.
    Bondeforvandling: En bonde som når siste rad, blir til dronning, tårn, løper eller springer. Lukker du vinduet, er trekket ikke gjort.
help-ending = Sjakk og matt
help-ending-text =
    Når kongen er truet, står det «Sjakk!», og du kan bare gjøre trekk som redder den. Finnes det ingen, er det sjakk matt og partiet er over.
    Du kan også trykke «Gi opp». Appen spør om du er sikker. Gir du opp før du har trukket, teller ikke partiet.
help-draws = Remis
help-draws-text =
    Partiet ender uavgjort ved patt, når ingen har nok brikker til å sette matt, når samme stilling oppstår for tredje gang, og når begge har gjort 50 trekk uten slag eller bondetrekk. Matt går foran 50-trekksregelen.
    Etter FIDEs regler må en spiller kreve remis ved gjentakelse og etter 50 trekk. Her skjer det automatisk.
    To spillere kan også bli enige, med «Tilby remis».
help-around = Rundt brettet
help-around-text =
    Siste trekk er merket i blått. Ved navnene ser du hvilke brikker hver av dere har vunnet mer enn den andre.
    Bla i partiet med «Forrige» og «Neste», eller trykk i trekklisten. Det endrer ingenting; det gjør bare «Angre trekk». K er konge, D dronning, T tårn, L løper og S springer.
    Øverst kan du snu brettet. I innstillingene slår du av lyden, bytter brettfarge og velger figurer i stedet for bokstaver. Skjermen holdes på mens du spiller og går gjennom partier, hvis nettleseren tillater det, og du kan legge telefonen på siden.
help-clock = Klokke
help-clock-text =
    Klokka er av til du slår den på. Den starter etter første trekk, og du får tilleggstiden for hvert trekk du gjør. Angrer du et trekk, går tilleggstiden tilbake.
    Går tiden ut, taper du, med mindre motstanderen mangler brikker til å sette matt. I partier på én enhet står klokka stille mens appen er skjult eller lukket.
help-analysis = Analyse underveis
help-analysis-text =
    Hver spiller har sitt analysenivå, som vises med 🔍 ved navnet. «Vern» spør før du spiller et trekk som taper noe. «Kandidater» peker på opptil tre brukbare trekk når du ber om det, og «Beste trekk» spør Stockfish.
    Vernet ser bare noen få trekk fram. At det tier, betyr ikke at trekket er trygt.
help-review = Etter partiet
help-review-text =
    «Gå gjennom partiet» viser hvor det snudde, og hvorfor. Du kan prøve å finne bedre trekk selv, og tabbene dine kommer igjen under «Trening».
    På analysebrettet kan du prøve varianter, skrive kommentarer og tegne piler. «Spill videre herfra» starter et parti fra stillingen, mot hvem du vil.
    Alle partier lagres etter hvert trekk, og ligger under «Partier».
help-training = Bli bedre
help-training-text =
    «Lær sjakk» viser reglene, steg for steg. «Oppgaver» gir deg stillinger der ett trekk vinner, og tilpasser seg nivået ditt.
    «Fremgang» viser hva som koster deg mest. «Dagens runde» på forsiden blander dine egne tabber med oppgaver om det. Det gjør ingenting om du hopper over en dag.
help-keyboard = Tastatur og skjermleser
help-keyboard-text =
    Gå til brettet med Tab, flytt deg med piltastene, og velg brikke og felt med Enter eller mellomrom. Esc slipper brikken. Utenfor brettet blar venstre og høyre pil i partiet.
    Du kan også bare skrive trekket og trykke Enter: e4, Sf3, g1f3, 0-0 eller e8D.
    På analysebrettet bytter pil opp og ned mellom varianter, F snur brettet, L slår Stockfish av og på, og C åpner kommentaren. Høyre museknapp tegner.
    En skjermleser sier hva som står på hvert felt, og leser opp trekk, sjakk og resultat.
help-offline = Uten nett
help-offline-text =
    Trykk «Gjør klar for bruk uten nett» på forsiden én gang, så hentes sjakkmotoren Stockfish. Etter det trenger du bare nett for å spille i rom og for å hente partier fra lichess eller chess.com.
    Partiene dine ligger bare på denne enheten. Ta en sikkerhetskopi under innstillingene av og til.

## Stockfish: errors

engine-error-finished = Partiet er slutt i denne stillingen, så det er ingenting å regne på.
engine-error-missing = Sjakkmotoren Stockfish er ikke lastet ned til denne enheten.
engine-error-failed = Stockfish stoppet, og det hjalp ikke å starte den på nytt. Lukk andre faner og apper, og prøv igjen.

## Stockfish: the download

engine-downloading = Henter sjakkmotoren
engine-why = Ole og gjennomgangen trenger sjakkmotoren Stockfish ({ $size } MB). Du laster den ned bare én gang.
engine-progress = { $done } av { $total } MB
engine-cancel = Avbryt
engine-retry = Prøv igjen
engine-missing = Sjakkmotoren mangler
engine-cancelled = Du avbrøt nedlastingen. Uten Stockfish ({ $size } MB) kan ikke Ole spille, og du får ikke gått gjennom partier.
engine-unreachable = Stockfish er ikke lagret på denne enheten, og appen får ikke kontakt med nettet. Koble til, og prøv igjen.
engine-refused = Fikk ikke lastet ned Stockfish (feil { $status }). Prøv igjen senere.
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
offline-ready-in-tab = Denne fanen virker uten nett. Legger du appen på Hjem-skjermen, må du laste ned sjakkmotoren der også.
offline-engine-missing = Last ned sjakkmotoren ({ $size } MB), så kan du spille mot Ole og gå gjennom partier uten nett.
offline-install-first = Installer appen først, og hent sjakkmotoren ({ $size } MB) der. Det du laster ned i denne fanen, blir ikke med over.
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

## The method sheet on the friends

method-friends = Oles venner
method-friends-network = Vennene er ett lite nevralt nett som følger med appen. Vi har trent det på over { $thousands } tusen partier mellom mennesker på lichess. Det regner ikke framover, men gir hvert lovlige trekk en sjanse for at en spiller med en gitt rating velger det.
method-friends-settings = Hver venn trekker lodd etter disse sjansene. Med temperatur 1 kommer et trekk like ofte som hos mennesker, og lavere temperatur gir flere av de vanligste. De svakeste ser ikke alltid hva du truer eller hva de kan slå. Alle har i tillegg en enkel regel for å jage en ensom konge. Ratingen sier hvem de har lært av, ikke hvor godt de spiller.
method-friends-setting = { $name }: { $setting }, temperatur { $temperature }
method-friends-strength = Hvor sterke er de?
method-friends-matches = Hver venn har spilt { $games } partier mot vennen under, og tabellen viser poengene. Styrken er regnet ut fra partier mot Ole, eller fra vennen over når Ole er altfor sterk. Marginen dekker tilfeldighetene i disse partiene, med 95 % sikkerhet. Oles egen margin kommer i tillegg. Ingen av dem er målt mot mennesker.
method-friends-name = Venn
method-friends-elo = Styrke
method-friends-alike = Samme trekk
method-friends-human = Spiller de som mennesker?
method-friends-matching = Vi holdt { $games } partier utenfor treningen. Tabellen viser hvor ofte førstevalget var trekket som ble spilt, fra sjette trekk og utover.
method-friends-players = Spillere
method-friends-model = Nettet
method-friends-stockfish = Stockfish
method-friends-under = Under { $rating }
method-friends-from = Fra { $rating }
method-friends-share = { $share } %
method-friends-as-played = Vennene spiller ikke alltid førstevalget, og treffer derfor sjeldnere. «Samme trekk» viser hvor ofte, mot spillerne i øverste rad.

## Motifs. The first letter of a sentence is made a capital.

motif-name-hanging = Hengende brikke
motif-name-fork = Gaffel
motif-name-back-rank = Grunnlinjematt-fare
motif-name-castling-lost = Tapt rokaderett
motif-name-discovered = Avdekket angrep
motif-name-pin = Binding
motif-name-skewer = Spidd
motif-man = { $role ->
   *[pawn] bonden
    [knight] springeren
    [bishop] løperen
    [rook] tårnet
    [queen] dronningen
    [king] kongen
} på { $square }
motif-side = { $side ->
   *[white] hvit
    [black] svart
}
motif-hanging = { $target } henger: { $attacker } kan slå uten å bli slått tilbake.
motif-hanging-cheaply = { $target } henger: { $attacker } kan slå, og er mindre verdt.
motif-fork = Gaffel: { $attacker } angriper både { $detail }.
motif-back-rank = Fare for grunnlinjematt: { $attacker } kan sjakke på { $detail }, og { $target } har ingen steder å gå.
motif-castling-lost = Tapt rokaderett: { $detail } kan ikke lenger rokere.
motif-castling-lost-short = Tapt rokaderett: { $detail } kan ikke lenger rokere kort.
motif-castling-lost-long = Tapt rokaderett: { $detail } kan ikke lenger rokere langt.
motif-discovered = Avdekket angrep: { $attacker } angriper nå { $target }.
motif-pin = Binding: { $attacker } binder { $target } til { $detail }.
motif-skewer = Spidd: { $attacker } angriper { $target }, og bak står { $detail }.

## The guard

guard-title = Er du sikker?
guard-mated = Du kan bli satt sjakk matt.
guard-promotion = Motstanderen kan få { $men }.
guard-loses = Du kan miste { $lost }.
guard-loses-for = Du kan miste { $lost } og bare få { $won } i bytte.
guard-replay = Vis hvordan
guard-caveat = Husmotoren ser bare noen få trekk fram, og kan ta feil.
guard-in-room = Den leser bare ditt eget brett og har ikke sagt noe til noen. Du velger selv.
guard-play = Spill likevel
guard-cancel = Annet trekk

## The analysis panel

assist-list = { $first } og { $last }
assist-man = { $role ->
    [rook] et
   *[other] en
} { role }
assist-men = { $count ->
    [2] to
    [3] tre
    [4] fire
   *[other] { $count }
} { $role ->
   *[pawn] bønder
    [knight] springere
    [bishop] løpere
    [rook] tårn
    [queen] dronninger
}
assist-candidates = Vis kandidater
assist-analyse = Analyser stillingen
assist-stockfish = Stockfish
assist-stockfish-fallback = Stockfish, én tråd
assist-house-thinking = Husmotoren regner …
assist-stockfish-thinking = Stockfish regner …
assist-house-failed = Husmotoren svarer ikke. Prøv igjen, eller spill videre uten.
assist-too-tangled = Stillingen er for innviklet for husmotoren, så den har ingen forslag.
assist-equal = { $count ->
    [1] Det eneste trekket den vil foreslå her.
   *[other] Omtrent like gode, så langt den ser.
}
assist-score-level = Jevn stilling
assist-score-yours = { $pawns } bønder i din favør
assist-score-theirs = { $pawns } bønder i motstanderens favør
assist-mate-yours = Du kan sette matt i { $moves } trekk
assist-mate-theirs = Motstanderen kan sette matt i { $moves } trekk

## The method sheet

method-title = Slik regner motoren
method-lead = Appen skal aldri påstå mer enn den vet. Her står det hvor rådene og tallene kommer fra, og hvor ofte de er feil. Alt regnes ut på denne enheten.
method-contents = Innhold
method-house = Husmotoren
method-motifs = Motiver
method-review = Gjennomgangen
method-ole = Ole
method-rooms = Rom
method-thousands = { $thousands }{"\u00A0"}{ $rest }
method-count = { $part } av { $whole }
method-house-what = Husmotoren er et lite sjakkprogram som følger med appen. Det er den som står bak analysenivå 1 og 2, så de virker uten nett og uten nedlasting.
method-house-search = Den prøver trekket ditt, motstanderens svar og ditt neste trekk. Det er { $plies } halvtrekk. Så følger den slag, bondeforvandlinger og svar på sjakk i opptil { $captures } halvtrekk til. Til slutt teller den brikkene, og gir litt ekstra for å ha dem ute i spill og nær midten:
method-house-cap = Etter { $cap } stillinger stopper den, og svarer ut fra det den ble ferdig med. Den ser ikke på klokka, så samme stilling gir samme svar på alle enheter.
method-house-strength = Svaret er et overslag. Husmotoren legger ingen planer og spiller ikke bedre enn en klubbspiller. Derfor stopper den på nivå 2, og kårer aldri et beste trekk.
method-guard-rule = Vernet spør bare når to ting stemmer: Trekket ender med at du blir satt matt eller taper minst en bonde, og et annet trekk er mer enn { $pawns } bønder bedre. Før det spør, regner det en gang til med { $plies } halvtrekk. Den runden kan stryke en advarsel, men aldri legge til en.
method-guard-silence = At vernet tier, betyr ikke at trekket er trygt, bare at det ikke fant noe tap innen { $plies } halvtrekk. Det ser ikke lange kombinasjoner, en brikke som sakte blir fanget, eller et angrep som bygger seg opp. Det sier heller ikke fra om en sjanse du lar gå, om patt eller om klokka.
method-guard-errors = Hvor ofte tar vernet feil?
method-guard-trial = Vernet er prøvd på alle de { $moves } lovlige trekkene i { $positions } stillinger fra vanlige partier på lichess. Dommer var { $referee } på dybde { $depth }. Stillinger der én side ledet med mer enn { $decided } bønder, var ikke med.
method-guard-misses = av alle trekk var bom: Vernet tidde, enda trekket tapte noe med en gang og var minst { $pawns } bønder dårligere enn det beste.
method-guard-false-alarms = av advarslene var falsk alarm: Trekket var høyst { $pawns } bønder dårligere enn det beste.
method-guard-passed = Mange dårlige trekk taper ikke noe med en gang. Av alle trekk som var minst { $pawns } bønder dårligere enn det beste, slapp vernet gjennom { $share }.
method-guard-material = Et søk som bare teller brikker, men ser { $plies } halvtrekk fram, fant et tap som vernet overså, i { $overlooked } av alle trekk. I { $needless } av advarslene fant det ikke noe tap.
method-guard-cap = Vernet advarer aldri hvis det må stoppe før det er ferdig. Det skjedde for { $silenced } av { $moves } trekk. I { $capped } av advarslene rakk det ikke den andre runden, og da ble advarselen stående.
method-candidates-what = På nivå 2 peker husmotoren ut opptil { $most } trekk som den mener er høyst { $pawns } bønder fra det beste. Så små forskjeller kan den ikke bedømme, så trekkene får ingen poeng og står i feltenes rekkefølge.
method-candidates-errors = I den samme prøven var { $share } av kandidatene minst { $pawns } bønder dårligere enn dommerens beste trekk. Tenk selv også.
method-best-move-what = På nivå 3 regner Stockfish i { $seconds } sekunder på { $lines } varianter, og viser den beste. Tallet er Stockfish’ vurdering av hele stillingen målt i bønder, ikke en opptelling av brikker.
method-best-move-strength = Det er ingen fasit: Med mer tid kunne svaret blitt et annet. Appen bruker den lille «lite»-utgaven av Stockfish, og en rask enhet rekker lenger enn en treg. Må den nøye seg med én tråd, er den svakere, og da står det ved svaret.
method-motifs-what = Et motiv er noe som kan leses rett av brettet etter et trekk. Det forteller hva trekket gjør, ikke om det er godt. Motivene kommer fra husmotoren, og holdes alltid atskilt fra Stockfish’ tall. Binding og spidd brukes bare i gjennomgangen.
method-motif-hanging = Motstanderen kan slå en brikke uten å bli slått tilbake, eller slå den med noe som er mindre verdt. Et jevnt bytte teller ikke.
method-motif-fork = Brikken som flyttet, angriper minst to brikker som er udekket eller mer verdt enn den selv.
method-motif-back-rank = Et tårn eller en dronning kan sjakke langs raden der kongen startet, og kongen har ikke noe felt å gå til.
method-motif-castling-lost = Kongen eller et tårn har flyttet, så en rokade er ikke lenger mulig.
method-motif-discovered = Trekket åpner for en annen brikke, som nå angriper noe nytt.
method-motif-pin = En brikke som blir angrepet, skjermer en mer verdifull brikke bak seg.
method-motif-skewer = En verdifull brikke blir angrepet, og viker den unna, kan brikken bak slås.

## The footer and the caveats

footer-version = Utgave { $version }
caveats-title = Forbehold
caveat-help-title = Hjelpen kan ta feil
caveat-help = Vernet overser noen tabber og advarer mot noen gode trekk. Stockfish er langt sterkere, men får bare kort tid på seg her.
caveat-numbers-title = Tallene er ingen karakter
caveat-numbers = Vinnsjansen bygger på partier mellom sterke spillere. Hos nybegynnere snur partiene mye oftere. Nøyaktigheten gjelder ett parti, og er ingen rating.
caveat-ole-title = Oles alder er en spøk
caveat-ole = Han er mye sterkere enn barn flest på samme alder. Styrketallene er Stockfish’ egen skala, ikke FIDE-rating, og sier ingenting om deg.
caveat-rules-title = Remis kommer av seg selv
caveat-rules = Samme stilling tre ganger, eller 50 trekk uten slag og bondetrekk, gir remis med en gang. I en turnering må du kreve det selv.
caveat-fair-play-title = Spill ærlig
caveat-fair-play = Analysen er for partier i denne appen, der alle ser hvem som har den. Å bruke den i et parti som pågår et annet sted, er juks.
caveat-data-title = Partiene finnes bare her
caveat-data = Det er ingen konto og ingen sky. Mister du enheten, eller nettleseren rydder, er partiene borte. Ta en sikkerhetskopi av og til.
caveat-warranty-title = Ingen garanti
caveat-warranty = Appen er gratis og leveres som den er. Den har ingen tilknytning til Magnus Carlsen, FIDE, lichess, chess.com eller Stockfish-prosjektet.

## The credits

credits-title = Lisenser og takk
credits-licence = Sjakk er fri programvare. Du kan bruke, endre og dele den videre etter GNU General Public License, versjon 3 eller nyere.
credits-read-licence = Les lisensen (engelsk)
credits-licence-missing = Lisensen er ikke lagret på enheten ennå. Koble til nettet, og prøv igjen.
credits-source = Last ned kildekoden
credits-lead = Appen bygger på andres arbeid. Lenkene går til kildene.
credit-stockfish = Sjakkmotoren bak Ole, nivå 3 og gjennomgangen, laget av Stockfish-utviklerne.
credit-stockfish-js = Stockfish for nettlesere, av Nathan Rugg og Chess.com.
credit-shakmaty = Sjakkreglene, av Niklas Fiekas.
credit-pieces = Brikkene, tegnet av Colin M. L. Burnett og hentet fra chessground.
credit-openings = Navnene på åpningene, samlet av lichess.
credit-lichess = Partiene og oppgavene som appen er målt mot, og som Oles venner har lært av. Formlene for vinnsjanse og nøyaktighet kommer også fra lichess.
credit-dioxus = Rammeverket som tegner skjermbildene.
credit-fluent = Tekstene på bokmål og engelsk.
credit-qr = QR-koden til et rom, fra Project Nayuki.
credits-others = I tillegg kommer Rust og en rekke mindre biblioteker med frie lisenser.
credits-notices = Se alle, med lisenstekster.

## The review

review-title = Gjennomgang
review-in-play = Partiet er ikke ferdig
review-in-play-why = Du kan gå gjennom det når det er avgjort.
review-to-game = Fortsett partiet
review-no-moves = Ingenting å gå gjennom
review-no-moves-why = Det ble ikke gjort noen trekk i dette partiet.
review-to-games = Til partiene
review-sketching = Stockfish tar en rask titt …
review-scanning = Ser nærmere på hvert trekk …
review-confirming = Dobbeltsjekker de svake trekkene …
review-stopped = Stoppet. Merkene er foreløpige.
review-stop = Stopp
review-resume = Fortsett
review-queue = { $count ->
    [1] Går gjennom ett parti
   *[other] Går gjennom partier: { $count } igjen
}
review-cut-short = Det er en feil i partiteksten, så bare trekkene før feilen er med.
review-delete = Slett gjennomgangen
review-deleted = Gjennomgangen er slettet.
review-flip = Snu brettet
review-summary = Oversikt
review-see-moves = Se trekkene
review-next-mark = Neste feil
review-curve = Vinnsjansen gjennom partiet
review-accuracy = Nøyaktighet
review-mark = { $mark ->
   *[inaccuracy] Unøyaktighet
    [mistake] Tabbe
    [blunder] Vendepunkt
}
review-mark-provisional = { $mark }, foreløpig
review-provisional = foreløpig
review-moments = Viktige øyeblikk
review-no-moments = Stockfish fant ingen tabber eller vendepunkter i dette partiet.
review-fall = { $before } → { $after } %
review-whose-move = { why-who } spilte
review-whose-chance = { $who ->
    [you] Din sjanse
   *[other] Sjanse for { why-who }
}
review-decided = Partiet ble avgjort da { why-who } spilte { $written }.
review-costliest = { $who ->
    [you] Det dyreste trekket ditt
   *[other] Det dyreste trekket
} var { $written }.
review-try = Prøv selv
review-clock = Tid igjen på klokka
review-bar = Vinnsjansen til hvit, i prosent
praise-sacrifice = Godt offer
praise-sacrifice-why = Brikken kan slås, men Stockfish ville også spilt dette, og stillingen holder.
praise-punished = Straffet feilen
praise-punished-why = Forrige trekk var en feil, og dette er svaret som utnytter den.
praise-only-move = Eneste trekk
praise-only-move-why = Dette var det eneste trekket Stockfish fant som holder stillingen.
review-source = Tallene kommer fra Stockfish på denne enheten. Vinnsjansen regnes ut som på lichess, og passer for sterke spillere, ikke nybegynnere.
review-start = Utgangsstillingen
review-first-choice = Stockfish er enig
review-side = { $side ->
   *[white] hvit
    [black] svart
}
review-chance-fell = Vinnsjansen { $who ->
    [you] din
   *[other] til { why-who }
} falt fra { $before } til { $after } %.
review-chance-same = Vinnsjansen er omtrent den samme, men trekket avgjør om noen kan tvinge fram matt.
review-chances = Vinnsjanse: hvit { $white } %, svart { $black } %.
review-unseen = Stockfish har ikke sett på denne stillingen ennå.
review-better = Bedre var
review-onward = Stockfish ville fortsatt med { $line }
review-mate-in = Matt i { $moves }
review-score-title = Stockfish’ vurdering, målt i bønder. Pluss er bra for hvit.

## Why a move has a mark

why-title = Hvorfor
why-lines = Hvilket trekk vil du se?
why-better = Bedre: { $written }
why-who = { $who ->
    [you] du
   *[white] hvit
    [black] svart
}
why-mate = { why-who } kan sette matt i { $moves ->
    [1] ett trekk, med { $written }
   *[other] { $moves } trekk. Det begynner med { $written }
}.
why-mates = { why-who } kunne satt matt i { $moves ->
    [1] ett trekk, med { $written }
   *[other] { $moves } trekk. Det begynner med { $written }
}.
why-leads-to-mate = Det fører til matt i { $moves } trekk.
why-draw = Partiet kan ende remis. { $men }.
why-draws = Med { $written } kunne { why-who } fått remis. { $men }.
why-perpetual = { why-who } kan få remis ved å gi sjakk om og om igjen. Det kalles evig sjakk.
why-perpetuals = Med { $written } kunne { why-who } fått remis ved å gi sjakk om og om igjen. Det kalles evig sjakk.
why-promotion = { why-who } kan få forvandlet en bonde.
why-promotes = Med { $written } kunne { why-who } fått en bonde helt frem og forvandlet den.
why-net = { $net ->
    [net] {" "}alt i alt
   *[plain] {""}
}
why-takes = { $pace ->
    [slow] Slik Stockfish spiller videre etter { $written }, vinner { why-who }{ why-net }
   *[quick] Med { $written } kunne { why-who }{ why-net } vunnet
} { $men }.
why-takes-for = { $pace ->
    [slow] Slik Stockfish spiller videre etter { $written }, vinner { why-who }{ why-net }
   *[quick] Med { $written } kunne { why-who }{ why-net } vunnet
} { $men } for { $given }.
why-takes-more = Slik Stockfish spiller videre etter { $written }, tar { why-who } { $men } og tjener på byttehandelen.
why-loses = { $pace ->
    [slow] Slik Stockfish spiller videre, mister { why-who }{ why-net }
   *[quick] { why-who } kan{ why-net } miste
} { $men }.
why-loses-for = { $pace ->
    [slow] Slik Stockfish spiller videre, mister { why-who }{ why-net } { $men } og får bare
   *[quick] { why-who } kan{ why-net } miste { $men } og bare få
} { $given } i bytte.
why-loses-more = Slik Stockfish spiller videre, mister { why-who } { $men } og taper på byttehandelen.
why-gives-up = Slik Stockfish spiller videre, gir { why-who }{ why-net } bort { $men } for { $given }.
why-saves = Med { $written } redder { why-who } { $men }.
why-withdraws = Med { $written } flytter { why-who } { $men } unna i tide.
why-keeps-guard = Med { $written } er { $men } fortsatt dekket.
why-prevents = Med { $written } hindrer { why-who } { $given }.
why-loses-less = Også etter { $written } går noe tapt, men stillingen blir ikke like dårlig.
why-first-choice = Sterkere var { $written }.
why-defends = Med { $written } dekker { why-who } { $men }.
why-takes-attacker = Med { $written } slår { why-who } { $men } først.
why-trades-attacker = Med { $written } blir { why-who } kvitt { $men } i et bytte.
why-keeps = Med { $written } beholder { why-who } { $men }.
why-avoids-loss = Med { $written } unngår { why-who } å miste { $men } på denne måten.
why-holds-out = Med { $written } holder { why-who } ut lenger, men står fortsatt til tap.
why-stops-mate = Med { $written } stopper { why-who } trusselen om matt.
why-avoids-mate = Med { $written } unngår { why-who } matten.
why-stops-promotion = Med { $written } holder { why-who } bonden tilbake.
why-avoids-draw = Med { $written } unngår { why-who } remisen.
why-prefers = Stockfish foretrekker { $written }, men appen finner ingen enkel grunn i varianten.
why-before = før trekket
why-here = her
why-then = da
why-now = nå
why-after = etter { $written }
why-later = litt senere, etter { $written },
why-sources = Grunnen er fra husmotoren, tallene fra Stockfish.
reason-hanging = { $when } står { $victim } udekket og kan slås av { $attacker }.
reason-hanging-cheaply = { $when } kan { $victim } slås av en billigere brikke, { $attacker }.
reason-not-saved = Stockfish finner ingen god måte å redde { $victim } på.
reason-fork = { $when } angriper { $attacker } både { $detail }. Det er en gaffel.
reason-back-rank = { $when } er { $victim } stengt inne på grunnlinjen, og { $attacker } kan sjakke på { $detail }.
reason-castling-lost = { $when } kan { why-who } ikke lenger { $detail ->
    [short] rokere kort
    [long] rokere langt
   *[both] rokere
}.
reason-discovered = { $when } er veien åpen, så { $attacker } angriper { $victim }. Det er et avdekket angrep.
reason-pin = { $when } er { $victim } bundet av { $attacker }: flytter den seg, står { $other } i slag.
reason-pin-to-king = { $when } er { $victim } bundet av { $attacker }: den kan ikke gå unna, for bak står { $other }.
reason-skewer = { $when } blir { $victim } angrepet av { $attacker }. Flytter den seg, står { $other } i slag. Det er et spidd.
reason-mate = { $when } er { $victim } sjakk matt.
reason-draw = { $when } er det remis.
reason-promotion = { $when } kan { $victim } gå til { $detail } og bli forvandlet.
reason-mate-threat = { $when } truer { $attacker } med matt på { $detail }, og det koster å stoppe matten.
reason-mate-threat-in-two = { $when } truer { $attacker } med sjakk på { $detail } og matt i neste trekk, og det koster å stoppe matten.
reason-threat-ignored = Forrige trekk, { $last }, var en trussel, og { why-who } stopper den ikke: { $attacker } kan slå { $victim }.
reason-mate-ignored = Forrige trekk, { $last }, truet matt, og { why-who } stopper det ikke: { $attacker } kan sette matt på { $detail }.
reason-odds = { $attackers ->
    [2] to
    [3] tre
    [4] fire
   *[other] { $attackers }
} brikker, men dekket av bare { $defenders ->
    [1] én
    [2] to
    [3] tre
   *[other] { $defenders }
}
reason-outnumbered = { $when } er { $victim } angrepet av { $detail }.
reason-defender-moved = { why-who } flytter { $other }, som dekket { $victim }. Nå kan { $attacker } slå der.
reason-shield-moved = { why-who } flytter { $other }, som skjermet { $victim }. Nå kan { $attacker } slå der.
reason-defender-removed = { $when } kan { $other } { $detail ->
   *[taken] slås
    [chased] jages bort
    [lured] lokkes bort
} med { $next }, og da mister { $victim } en forsvarer.
reason-trapped = { $when } er { $victim } angrepet av { $attacker }, og har ingen trygge felt å gå til.
blow-answer = { why-who } kan svare { $written }, som { $deeds }.
blow-first = Trekket { $deeds }.
blow-missed = { why-who } kunne spilt { $written }, som { $deeds }.
blow-later = { $when } kommer { $written }, som { $deeds }.
blow-takes = slår { $man }
blow-checks = gir sjakk
blow-drives-king = jager kongen til { $square } med sjakk
blow-threatens-mate = { $moves ->
    [1] truer matt med { $written }
   *[other] truer { $written } og matt i neste trekk
}
blow-attacks = truer { $man }
blow-uncovers = åpner for { $attacker } mot { $man }
blow-penalty = { $penalty ->
   *[capture] { $answer }
    [fork] { $answer }, som vinner en brikke
    [mate] { $answer }, som er matt
    [mate-next] { $answer } og matt i neste trekk
}
blow-capture-fails = Slår { why-who } på { $square } med { $tried }, kommer { blow-penalty }.
blow-flight-fails = Det hjelper ikke å flytte unna: etter for eksempel { $tried } kommer { blow-penalty }.
reason-name-mate = Matt
reason-name-draw = Remis
reason-name-promotion = Bondeforvandling
reason-name-mate-threat = Matt-trussel
reason-name-threat-ignored = Oversett trussel
reason-name-outnumbered = For få forsvarere
reason-name-defender-moved = Forsvarer som gikk
reason-name-defender-removed = Forsvarer som ble fjernet
reason-name-trapped = Fanget brikke
why-misses = Her gikk en sjanse tapt. Se på det bedre trekket.
why-understated = Ifølge Stockfish står det mer på spill enn bønder.
why-worse = Stillingen blir dårligere.
why-nothing-simple = Stillingen blir dårligere, men appen finner ingen enkel grunn.
why-chance = Vinnsjanse for { review-side } med dette trekket: { $chance } %.

## The analysis board

board-title = Analysebrett
board-menu = Flere valg
board-new = Nytt brett
board-refused = Lenken kan ikke åpnes
board-in-play = Analysebrettet åpner bare partier som er ferdige.
board-empty = Flytt brikkene for begge sider. Alt du gjør her, lagres under «Partier».
board-kept = Endringene lagres av seg selv, under «Partier».
board-not-kept = Brettet lagres under «Partier» så snart du endrer eller eksporterer noe.
board-full = Varianten kan ikke bli lengre eller dypere.
board-edit = Rediger
board-start = Startstilling
board-comment = Kommentar
board-lead = Kommentar foran trekket
board-promote = Flytt varianten opp
board-delete = Slett herfra
board-deleted = Varianten er slettet.
glyphs-move = Trekket
glyphs-position = Stillingen
glyph = { $nag ->
    [3] Strålende trekk
    [1] Godt trekk
    [5] Interessant trekk
    [6] Tvilsomt trekk
    [2] Dårlig trekk
    [4] Svært dårlig trekk
    [18] Hvit vinner
    [16] Hvit står klart best
    [14] Hvit står litt bedre
    [10] Likt
    [15] Svart står litt bedre
    [17] Svart står klart best
    [19] Svart vinner
   *[13] Uklart
}
draw = Tegn
draw-hint = Dra for pil, trykk for ring.
draw-clear = Visk ut
draw-green = Grønn
draw-red = Rød
draw-blue = Blå
draw-yellow = Gul
lines-fetch = Last ned Stockfish ({ $size } MB)
lines-deeper = Regn lenger
play-on = Spill videre herfra
play-on-uncounted = Partiet teller ikke i statistikken.
play-on-from = Start
play-on-before = Før { $written }
play-on-after = Etter { $written }
play-on-opponent = Motstander
send-title = Send til noen
send-link = Lenke
send-link-holds = Lenken viser
send-position = Stillingen
send-line = Trekkene hit
send-game = Partiet
send-hint = Trekkene ligger i selve lenken. Kommentarer og varianter får du med ved å eksportere.
send-long = Lenken er så lang at noen programmer kutter den. En eksportert fil er tryggere.
send-share-link = Del lenken
send-copy-link = Kopier lenken
send-link-copied = Lenken er kopiert.
send-copy-fen = Kopier FEN
send-fen-copied = FEN-koden er kopiert.
send-save-picture = Lagre som bilde
send-share-picture = Del som bilde
send-no-picture = Nettleseren kunne ikke lage et bilde.
setup-title = Sett opp stilling
setup-pieces = Brikken du setter ut
setup-move = Flytt brikker
setup-hint = Velg en brikke her, og trykk på et felt for å sette den ut.
setup-erase = Fjern brikker
setup-clear = Tøm brettet
setup-turn = I trekket
setup-castling = Kan rokere
setup-short = { $side ->
    [white] Hvit, kort
   *[black] Svart, kort
}
setup-long = { $side ->
    [white] Hvit, langt
   *[black] Svart, langt
}
setup-analyse = Analyser
explore-title = Utforsk
explore-thinking = regner …
explore-depth = dybde { $depth }

## Finding a better move

retry-title = Finn et bedre trekk
retry-to-review = Til gjennomgangen
retry-none = Ingenting å prøve på nytt
retry-none-why = Stockfish fant ingen tabber eller vendepunkter å øve på i dette partiet.
retry-unreviewed = Gå gjennom partiet først, så vet vi hvor det gikk galt.
exercise-counter = { $number } av { $total }
exercise-to-move = { $side } i trekket
exercise-task = I partiet kom { $played }. Finner du noe bedre?
exercise-checking = Stockfish ser på trekket …
exercise-needs-engine = Dette trekket kan ikke vurderes uten Stockfish. Prøv det igjen når motoren er hentet, eller be om et hint.
exercise-mates = Riktig! { $tried } er sjakk matt.
exercise-best = Riktig! Stockfish ville også spilt { $tried }.
exercise-good-enough = Riktig! { $tried } er godt nok. Stockfish ville spilt { $best }.
exercise-better = { $tried } er bedre enn i partiet, men det finnes noe enda bedre.
exercise-gives-away = { $tried } gir bort noe.
exercise-no-better = { $tried } er ikke bedre enn trekket i partiet.
exercise-same = { $tried } var trekket i partiet.
exercise-hint = Hint
exercise-hint-piece = Prøv å flytte brikken på { $square }.
exercise-show = Vis trekket
exercise-hint-move = Stockfish ville spilt { $best }. Prøv det på brettet.
exercise-next = Neste
exercise-skip = Hopp over
exercise-finished = Ferdig!
exercise-tally = Du klarte { $unaided } av { $total } på første forsøk, uten hint.

## Learning chess

learn-title = Lær sjakk
home-learn-detail = Slik går brikkene
home-learn-begin = Begynn her
home-learn-on = Lær mer
learn-levels = Oppgavene i dette trinnet
learn-level = Oppgave { $number }
learn-stars = { $count } av 3 stjerner
learn-star = Stjerne på { $square }
learn-read = Les høyt
learn-again = På nytt
learn-show = Vis meg
learn-done = Du klarte det!
learn-taken = Da kan svart slå. Prøv et annet trekk!
learn-king-attacked = Da er kongen din truet. Prøv et annet trekk!
learn-escapes = Sjakk, men svart slipper unna. Prøv et annet trekk!
learn-stalemate = Da er det patt, og uavgjort. Prøv et annet trekk!
learn-dearer = Du kan slå noe som er mer verdt!
learn-beside = Ikke helt. Prøv et annet trekk!
learn-race-lost = Svart vant denne gangen. Prøv på nytt!
learn-race-stuck = Bøndene står fast, så det ble uavgjort. Prøv på nytt!
learn-stage = { $stage ->
    [rook] Tårnet
    [bishop] Løperen
    [queen] Dronningen
    [king] Kongen
    [knight] Springeren
    [pawn] Bonden
    [capture] Slå brikker
    [guard] Pass på
    [check] Sjakk
    [escape] Redd kongen
    [mate] Sjakk matt
    [castle] Rokade
    [promotion] Bondens triks
    [stalemate] Patt
    [worth] Hva er mest verdt?
    [race] Bondeløpet
    [rooks] Matt med to tårn
   *[queen-mate] Matt med dronning
}
learn-task = { $task ->
    [rook] Tårnet går rett fram, bakover og til siden. Ta stjernene!
    [bishop] Løperen går på skrå. Ta stjernene!
    [queen] Dronningen går både rett og på skrå. Ta stjernene!
    [king] Kongen går ett felt om gangen. Ta stjernene!
    [knight] Springeren hopper to fram og ett til siden. Ta stjernene!
    [pawn] Bonden går ett felt fram, eller to den første gangen.
    [pawn-takes] Bonden går rett fram, men slår på skrå.
    [capture] Slå alle de svarte brikkene uten å bli slått selv!
    [guard] Svart vil slå bonden din. Pass på den!
    [check] Angrip den svarte kongen. Det kalles sjakk!
    [escape] Kongen din står i sjakk. Redd den!
    [mate] Gi sjakk så kongen ikke kan slippe unna!
    [castle] Flytt kongen to felt mot tårnet når veien er fri.
    [promotion] En bonde som kommer helt fram, kan bli dronning!
    [passant] Slå bonden som gikk forbi, som om den bare gikk ett felt.
    [stalemate] Steng kongen inne uten å gi sjakk. Det kalles patt, og er uavgjort.
    [no-stalemate] Sett matt, og pass deg for patt!
    [worth] Slå den brikken som er mest verdt!
    [race] Få en bonde helt fram før svart gjør det!
    [rooks] Bruk tårnene annenhver gang, og jag kongen til kanten.
   *[queen-mate] Steng den svarte kongen inne med dronningen. Hent så kongen din.
}

## Practice

practice-title = Trening
practice-empty = Ingenting å trene på ennå
practice-empty-why = Når du går gjennom et parti, havner tabbene dine her, hvis de har en tydelig grunn.
practice-unreadable = Treningen kan ikke åpnes
practice-damaged = De lagrede stillingene er skadet. Partiene dine er ikke berørt.
practice-newer = Stillingene er lagret av en nyere utgave av appen. Oppdater appen for å trene videre.
practice-due = { $count ->
    [0] Du er à jour
    [1] Én stilling venter
   *[other] { $count } stillinger venter
}
practice-total = { $count ->
    [1] Du har én stilling fra egne partier.
   *[other] Du har { $count } stillinger fra egne partier.
}
practice-in-minutes = { $count ->
    [1] Den neste kommer om ett minutt.
   *[other] Den neste kommer om { $count } minutter.
}
practice-in-hours = { $count ->
    [1] Den neste kommer om en time.
   *[other] Den neste kommer om { $count } timer.
}
practice-in-days = { $count ->
    [1] Den neste kommer om et døgn.
   *[other] Den neste kommer om { $count } dager.
}
practice-start = Start treningen
practice-anyway = Tren likevel
practice-how = En stilling du klarer, kommer sjeldnere og sjeldnere. Bommer du, er den snart tilbake.
practice-done = Til treningen
practice-remove = Fjern stillingen fra treningen
practice-removed = Stillingen er fjernet.

## The method sheet's section

method-review-stages = Stockfish går gjennom partiet i tre runder. Merkene er foreløpige til den siste er ferdig.
method-review-sketch = Skissen ser på rundt { $thousands } tusen mulige stillinger for hvert trekk, og gir hele kurven på noen sekunder.
method-review-scan = Så får hver stilling { $millis } millisekunder. De trekkene det er mest tvil om, kommer først.
method-review-confirm = Trekk som har fått et merke eller har kostet minst { $loss } poeng, regnes på igjen i { $seconds } sekunder med { $lines } varianter. Holder ikke merket da, blir det fjernet.
method-review-curve = Kurven
method-review-chance = Kurven viser vinnsjansen til hvit. En jevn stilling er 50 %, én bondes ledelse er { $one } % og tre bønders ledelse er { $three } %. Ledelse på mer enn { $ceiling } bønder teller ikke ekstra, og en tvungen matt teller like mye. Ett poeng er ett prosentpoeng vinnsjanse.
method-review-borrowed = Omregningen er lånt fra lichess, fordi den må beskrive mennesker, og det gjør ikke en motors partier mot seg selv. Den bygger på hurtigsjakk mellom spillere med over 2300 i rating. Hos nybegynnere er en ledelse langt mindre trygg enn kurven sier.
method-review-marks = Merkene
method-review-mark = { $mark } ({ $glyph }): Trekket koster minst { $points } poeng.
method-review-exceptions = Å overse en tvungen matt, eller å tillate en, gir også merke. Grensene er de samme som på lichess. Stockfish’ førstevalg får aldri merke, og heller ikke en matt som bare tar lengre tid. Én regel er vår egen: Leder samme side med minst { $decided } bønder både før og etter trekket, og ingen matt er i sikte, regner vi partiet som avgjort og lar trekket være.
method-review-accuracy = Nøyaktigheten følger også lichess’ formel. Den er et snitt over trekkene, der de store feilene og de urolige delene av partiet veier tyngst.
method-review-agreement = Korte søk kan ta feil. I { $games } partier som lichess også har analysert, var { $finished } % av merkene satt på de samme trekkene, mot { $sketch } % etter skissen. Av lichess’ { $blunders } groveste feil ble { $found } merket som tabbe eller vendepunkt.
method-review-learning = Forklaringer og trening
method-review-why = En grunn er forskjellen mellom to varianter: den etter trekket og den etter det beste trekket. Den nevnes bare når den står på brettet og varianten du får se, bruker den. Mange svake trekk har ingen slik enkel grunn, og da står det. Grunnene kommer fra regler som bare ser disse to variantene, så de kan bomme på det viktigste.
method-review-reasons = I { $games } partier fant appen en grunn til { $named_blunders } av { $blunders } vendepunkter og { $named_mistakes } av { $mistakes } tabber.
method-review-praise = Ros får bare Stockfish’ førstevalg, og aldri for bare å slå tilbake. Trekket må ofre en brikke uten at stillingen ryker, utnytte en tabbe som koster noe, eller være det eneste som holder, minst { $gap } poeng foran det nest beste.
method-review-practice = Et nytt forsøk er riktig hvis det er Stockfish’ trekk, setter matt, eller koster under { $margin } poeng uten å gi bort noe som det beste trekket beholder. Det er aldri riktig hvis det ikke er bedre enn trekket i partiet. Klarer du en stilling på første forsøk, kommer den igjen etter { $first } dag, så etter { $second } dager, og til slutt etter { $last }. Ellers er den tilbake etter { $minutes } minutter.
method-training = Oppgaver og fremgang
method-training-puzzles = Oppgavene kommer fra partier mellom Oles venner. Stockfish har sjekket at bare ett trekk vinner hver gang det er din tur. Matt i ett trekk er alltid riktig.
method-training-level = En oppgave regnes som vanskelig når Oles venner sjelden ville funnet løsningen. Nivået ditt stiger når du løser en oppgave på første forsøk uten hint, og synker ellers. Det er ikke målt mot andre spillere.
method-training-errors = I «Fremgang» er en feil en tabbe eller et vendepunkt, og en grov feil er et vendepunkt. Åpningen er de ti første trekkene, og sluttspillet begynner når det er høyst seks offiserer igjen. Lite tid er under en tidel av tiden du startet med. Et raskt trekk tar under fire sekunder i et timinuttersparti, og tilsvarende i andre.
method-training-verdicts = Appen sier først at noe skiller seg ut når minst { $fewest } partier er gjennomgått, og at det går opp eller ned når minst { $trend } er det. Forskjellen må i tillegg være for stor til å skyldes flaks. Nøyaktigheten avhenger også av hvem du møter.

## Opening names. The key is the letters of the English family name.

opening-family = { $key ->
    [AlekhineDefense] Alekhins forsvar
    [BenkoGambit] Volgagambit
    [BenkoGambitAccepted] Mottatt volgagambit
    [BenkoGambitDeclined] Avslått volgagambit
    [BenoniDefense] Benoni
    [BirdOpening] Birds åpning
    [BishopsOpening] Løperåpning
    [BlackmarDiemerGambit] Blackmar-Diemer-gambit
    [BogoIndianDefense] Bogoindisk
    [CaroKannDefense] Caro-Kann
    [CatalanOpening] Katalansk
    [CenterGame] Sentrumsspill
    [ColleSystem] Colle-systemet
    [DanishGambit] Nordisk gambit
    [DanishGambitAccepted] Mottatt nordisk gambit
    [DutchDefense] Hollandsk
    [ElephantGambit] Elefantgambit
    [EnglishDefense] Engelsk forsvar
    [EnglishOpening] Engelsk
    [EnglundGambit] Englunds gambit
    [FourKnightsGame] Firespringerspill
    [FrenchDefense] Fransk
    [GrnfeldDefense] Grünfeldindisk
    [GrobOpening] Grobs åpning
    [HungarianOpening] Ungarsk åpning
    [IndianDefense] Indisk
    [ItalianGame] Italiensk
    [KingsGambit] Kongegambit
    [KingsGambitAccepted] Mottatt kongegambit
    [KingsGambitDeclined] Avslått kongegambit
    [KingsIndianAttack] Kongeindisk angrep
    [KingsIndianDefense] Kongeindisk
    [KingsKnightOpening] Kongespringerspill
    [KingsPawnGame] Kongebondespill
    [KingsPawnOpening] Kongebondeåpning
    [LatvianGambit] Latvisk gambit
    [LondonSystem] London-systemet
    [ModernDefense] Moderne forsvar
    [NimzoIndianDefense] Nimzoindisk
    [NimzoLarsenAttack] Larsens åpning
    [NimzowitschDefense] Nimzowitschs forsvar
    [OldIndianDefense] Gammelindisk
    [OwenDefense] Owens forsvar
    [PetrovsDefense] Russisk
    [PhilidorDefense] Philidors forsvar
    [PircDefense] Pirc
    [PolishOpening] Polsk åpning
    [PonzianiOpening] Ponzianis åpning
    [QueensGambit] Dronninggambit
    [QueensGambitAccepted] Mottatt dronninggambit
    [QueensGambitDeclined] Avslått dronninggambit
    [QueensIndianDefense] Dronningindisk
    [QueensPawnGame] Dronningbondespill
    [RtiOpening] Rétis åpning
    [RuyLopez] Spansk
    [ScandinavianDefense] Skandinavisk
    [ScotchGame] Skotsk
    [SemiSlavDefense] Semislavisk
    [SicilianDefense] Siciliansk
    [SlavDefense] Slavisk
    [TarraschDefense] Tarraschs forsvar
    [ThreeKnightsOpening] Trespringerspill
    [TorreAttack] Torre-angrepet
    [TrompowskyAttack] Trompowsky
    [VanGeetOpening] Van Geets åpning
    [VantKruijsOpening] Van't Kruijs' åpning
    [ViennaGambit] Wienergambit
    [ViennaGame] Wienerparti
    [ZukertortOpening] Zukertorts åpning
   *[other] { $family }
}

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

storage-full = Enheten er full, så det siste du har gjort, er ikke lagret. Slett noe og tøm «Nylig slettet», eller ta en sikkerhetskopi før du lukker appen.
storage-unavailable = Nettleseren lar ikke appen lagre. Du kan spille, men partiene kan bli borte når du lukker den.
storage-lost = Appen har mistet kontakten med lagringen. Partiene dine ligger trygt, og er der igjen når du laster inn på nytt.
storage-newer = Partiene er lagret av en nyere utgave, og ligger trygt. Oppdater appen for å se dem og lagre nye.
storage-made-copy = Partiet ble spilt videre i to faner. Trekkene fra denne fanen ligger som et eget parti under «Partier».
stored-unknown = Fant ikke partiet
stored-unknown-why = Det er slettet, eller ligger på en annen enhet. Partier lagres bare der de ble spilt.
stored-damaged = Partiet er skadet
stored-damaged-why = Det som er lagret, kan ikke leses. De andre partiene er like hele, og har du en sikkerhetskopi, kan du hente partiet derfra.
stored-newer = Partiet krever en nyere utgave
stored-newer-why = Det er lagret av en nyere utgave av appen, og ligger urørt. Oppdater appen for å åpne det.
stored-unavailable = Får ikke åpnet lagringen
stored-unavailable-why = Nettleseren gir ikke appen tilgang til partiene, men ingenting er slettet. Last inn på nytt, og unngå privat modus.
stored-lost-why = Alt du har lagret, ligger trygt. Appen når det igjen når du laster inn på nytt.
stored-to-games = Til partiene

## The list of games

games-title = Partier
games-empty = Ingen partier ennå
games-empty-text = Alt du spiller, lagres her av seg selv. Du kan også hente inn partier du har spilt andre steder.
games-play-ole = Spill mot Ole
games-search = Søk på navn, åpning, turnering, dato
games-result = Resultat
games-any-result = Alle utfall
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
games-enqueue = { $count ->
    [one] Gå gjennom i bakgrunnen
   *[other] Gå gjennom { $count } partier
}
games-enqueued = { $count ->
    [one] Partiet gås gjennom mens appen er åpen.
   *[other] Partiene gås gjennom ett for ett mens appen er åpen.
}
games-dequeue = { $count ->
    [one] Ta ut av køen
   *[other] Ta { $count } ut av køen
}
games-cut-short = Ufullstendig
games-correct-text = Rett teksten
games-text-reads = Teksten kan leses uten feil.
games-round = Runde { $round } · { $event }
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
import-unreadable-file = Filen lot seg ikke åpne. Er det en mappe, må du velge filene i den.
import-no-reader = Appen fikk ikke lest filen. Er det første gang du bruker appen, må du være på nett. Prøv igjen.
import-is-backup = Dette er en sikkerhetskopi, ikke en partifil. Den skal gjenopprettes.
import-to-backups = Gå til gjenoppretting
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
import-own = { $count ->
    [1] Ett av dem er ditt.
   *[other] { $count } av dem er dine.
}
import-cut-short = Importen stoppet før slutten. Importer på nytt for å få med resten; ingen partier blir doble.
import-full = Enheten er full, så resten ble ikke lagret. Frigjør plass og importer på nytt; ingen partier blir doble.
import-not-stored = Partiene er ikke lagret, og blir borte når du lukker appen.
import-interrupted = Appen ble lukket midt i en import. Importer filen på nytt for å få med resten; ingen partier blir doble.
import-more-faults = … og feil i { $count } til.
import-kept-until-fault = Trekkene fram til en feil er tatt vare på. Importer den rettede teksten, eller velg «Rett teksten» i menyen til partiet, så byttes det ut.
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
fetch-not-a-name = Et brukernavn har 2–30 tegn: bokstavene a–z, tall, bindestrek og understrek. Det er ikke e-postadressen din.
fetch-running = Henter fra { $site } … { $count } så langt
fetch-review-latest = Gå gjennom det siste partiet
fetch-nothing = Ingen nye partier.
fetch-stopped = Hentingen er stoppet. Hent på nytt for å få med resten; ingen partier blir doble.
fetch-unknown-name = Fant ikke «{ $name }» på { $site }. Navnet kan være feilstavet, eller kontoen stengt.
fetch-unknown-game = Fant ikke partiet på { $site }. Sjekk at hele lenken er med.
fetch-too-often = { $site } ber om en pause. Vent ett minutt, og prøv igjen.
fetch-offline = Du er ikke på nett. Prøv igjen når du er det.
fetch-no-answer = Fikk ikke svar fra { $site }. Sjekk nettet, og prøv igjen om et minutt.
fetch-no-answer-or-name = Fikk ikke svar fra { $site }. Enten er nettet borte, eller så finnes ikke navnet «{ $name }» der.
fetch-no-answer-or-game = Fikk ikke svar fra { $site }. Enten er nettet borte, eller så finnes ikke partiet.
fetch-cut = Forbindelsen til { $site } ble brutt underveis. Hent på nytt for å få med resten; ingen partier blir doble.
fetch-refused = { $site } svarte med feil { $status }. Prøv igjen senere.
fetch-garbled = Appen forsto ikke svaret fra { $site }. Prøv igjen senere, eller last ned partiene som PGN der.
fetch-variants = { $count ->
    [one] 1 parti er ikke vanlig sjakk, og er utelatt.
   *[other] { $count } partier er ikke vanlig sjakk, og er utelatt.
}
fetch-aborted = { $count ->
    [one] 1 avbrutt parti er utelatt.
   *[other] { $count } avbrutte partier er utelatt.
}
fetch-in-play = { $count ->
    [one] 1 parti pågår ennå, og kan hentes først når det er ferdig.
   *[other] { $count } partier pågår ennå, og kan hentes først når de er ferdige.
}
fetch-unreadable = { $count ->
    [one] 1 parti kom uten trekk som kan leses.
   *[other] { $count } partier kom uten trekk som kan leses.
}
fetch-link-player = Lenken går til en spiller på { $site }.
fetch-link-chesscom = chess.com gir ikke ut ett parti fra en lenke. Hent partiene med brukernavnet ditt, eller kopier partiets PGN der og lim den inn her.
fetch-link-lichess = Lenken går ikke til ett parti. Last ned PGN fra siden på lichess, og velg filen her.
fetch-link-elsewhere = Appen henter bare lenker til partier på lichess. Åpne lenken, last ned eller kopier PGN-teksten, og ta den med hit.
import-forget-name = Glem { $name }

## Entering a game

enter-title = Før inn parti
enter-hint = Flytt brikkene for begge sider. Bla tilbake for å rette.
enter-correcting = Et trekk nå erstatter { $next }. Resten beholdes så langt det er lovlig.
enter-insert = Sett inn to trekk
enter-inserting = Gjør det første av de to trekkene som mangler foran { $next }.
enter-inserting-reply = Gjør så svaret. Resten beholdes så langt det er lovlig.
correct-state = Du retter et lagret parti
correct-hint = Det lagrede partiet endres først når du trykker «Ferdig» og lagrer.
correct-discard = Forkast rettingene
correct-discard-text = Partiet blir stående slik det er lagret.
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
enter-save = Lagre partiet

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
export-preparing = Gjør klar partiene
export-download = Last ned
export-copy = Kopier
export-share = Del
export-save-or-share = Lagre eller del
export-copied = PGN-teksten er kopiert.
export-failed = Nettleseren tillot ikke dette. Prøv igjen, eller velg en annen måte.
export-unreadable = { $count ->
    [one] 1 parti kan ikke leses, og blir ikke med.
   *[other] { $count } partier kan ikke leses, og blir ikke med.
}

## Backup

backup-title = Sikkerhetskopi
backup-only-here = Partiene dine finnes bare på denne enheten. Uten sikkerhetskopi er de borte hvis du mister enheten eller sletter nettleserens data.
backup-persistent = Nettleseren har lovet å ta vare på dem.
backup-evictable = Nettleseren kan finne på å slette dem, for eksempel når det blir lite plass.
backup-ask = Be om varig lagring
backup-refused = Nettleseren sa nei, og kan fortsatt slette dem når det blir lite plass. Det hjelper ofte å installere appen.
backup-safari-tab = Safari kan slette dem etter sju dager uten besøk. En installert app slipper det, men starter tom, så ta en kopi her og hent den inn der.
backup-section = Ta en kopi
backup-section-text = Én fil med partier, gjennomganger, statistikk, trening og innstillinger.
backup-make = Last ned sikkerhetskopi
backup-save = Lagre sikkerhetskopi
backup-waiting = Sikkerhetskopien er klar, men ikke lagret ennå.
backup-cancelled = Du lukket delingen, så kopien er ikke lagret. Prøv igjen, og velg for eksempel «Arkiver i Filer».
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
backup-restore-text = Kopien legges til det du har. Ingenting slettes eller lagres to ganger.
backup-choose = Velg sikkerhetskopi
backup-restored = { $count ->
    [0] Kopien er flettet inn.
    [one] Kopien er flettet inn, med 1 nytt parti.
   *[other] Kopien er flettet inn, med { $count } nye partier.
}
backup-restored-nothing = Kopien er flettet inn. Du hadde alle partiene fra før.
backup-branches = { $count ->
    [one] 1 parti var spilt videre på to måter, og du har nå begge.
   *[other] { $count } partier var spilt videre på to måter, og du har nå begge utgavene.
}
backup-fuller = { $count ->
    [one] 1 parti du hadde, er oppdatert.
   *[other] { $count } partier du hadde, er oppdatert.
}
backup-restore-not-stored = Kopien er lest, men kunne ikke lagres. Det som kom inn, blir borte når du lukker appen.
backup-restore-interrupted = Appen ble lukket midt i en gjenoppretting. Velg kopien på nytt, så kommer resten med.
backup-restore-full = Enheten er full. { $count ->
    [0] Ingen nye partier ble lagret.
    [one] Bare 1 nytt parti ble lagret.
   *[other] Bare { $count } nye partier ble lagret.
} Frigjør plass og velg kopien på nytt, så kommer resten med.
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
trash-scoresheet = Påbegynt innføring
trash-line = Variant fra analysebrettet
trash-uncorrected = Parti før retting
trash-days-left = { $count ->
    [one] Siste dag
   *[other] { $count } dager igjen
}
trash-restore = Hent tilbake
trash-put-back = Hentet tilbake.
trash-lacks-game = Partiet er også slettet. Hent det tilbake først.
trash-gone = Dette ligger ikke lenger i «Nylig slettet».
trash-not-stored = Slettingen ble ikke lagret, og gjelder bare til du lukker appen.
trash-back-not-stored = Hentet tilbake, men ikke lagret. Lukker du appen nå, ligger det i «Nylig slettet» igjen.
trash-empty = Tøm nå
trash-empty-title = Tømme «Nylig slettet»?
trash-empty-text = Alt som ligger her, blir borte for godt. Det kan ikke angres.
trash-emptied = «Nylig slettet» er tømt.

## About this device

device-title = Om denne enheten
device-lead = Virker ikke noe, kan du kopiere dette og legge det ved når du melder fra. Appen sender ingenting selv.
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

## Rooms: the way in

room-card-title = Spill over nett
room-create = Opprett rom
room-join = Bli med i rom
room-code = Romkode
room-return = Tilbake til rommet
room-show-all = Vis alle { $count } rom
room-forget = Glem rom { $code }
room-forgotten = Rom { $code } er tatt av lista. Koden fører deg tilbake til plassen din.
room-has-unsent = Noe er ikke sendt. Åpne rommet for å sende det.
room-has-dropped = Noe du gjorde her, gikk ikke gjennom.
room-bad-code = En romkode har seks tegn, og aldri 0, 1, I, L eller O. Se over koden en gang til.
room-title = Rom { $code }
room-connecting = Kobler til …
room-try-again = Prøv igjen
room-retrying = Appen prøver igjen av seg selv.
room-not-found = Fant ikke rommet
room-cannot-enter = Kom ikke inn i rommet
room-unavailable = Får ikke kontakt med rommet
room-offline = Rom er ikke tilgjengelig uten nett. Resten av appen virker som vanlig.
room-no-server = Du kan ikke spille i rom nå. Enten svarer ikke serveren, eller så har ikke dette nettstedet noen. Resten av appen virker som vanlig.
room-seat-not-stored = Nettleseren vil ikke lagre plassen din. Du mister den hvis du lukker siden.
room-seat-lost = Du har ikke lenger plass ved brettet, så nå ser du på.

## Rooms: the waiting room

room-waiting-title = Venterom
room-waiting-for-first = Velg regler under, og send lenken til den du vil spille mot. Partiet starter når lenken åpnes.
room-waiting-for-next = Partiet starter når noen tar den ledige plassen.
room-copy = Kopier lenke
room-copied = Lenken er kopiert
room-copy-by-hand = Nettleseren ville ikke kopiere. Her er lenken:
room-share = Del
room-share-text = Spill sjakk med meg! Romkode: { $code }
room-qr = QR-kode med lenken til rommet
room-link-local = Lenken peker til denne maskinen, og virker ikke på andre enheter.
room-nickname = Kallenavn
room-nickname-label = Kallenavnet ditt (valgfritt)
room-name-wanted = Hva skal vi kalle deg?
room-name-wanted-your-turn = Din tur! Hva skal vi kalle deg?
room-name-give = Skriv navn
room-to-app = Fortsett i appen
room-to-app-offer = Har du Sjakk på Hjem-skjermen?
room-to-app-why = Plassen din er lagret her i nettleseren, og appen på Hjem-skjermen vet ikke om den. Slik tar du den med:
room-to-app-copy = Kopier plassen
room-to-app-step-copy = Trykk på «{ room-to-app-copy }».
room-to-app-step-open = Åpne Sjakk fra Hjem-skjermen.
room-to-app-step-paste = Lim inn i feltet «{ room-code }», og trykk på «{ room-join }».
room-to-app-copied = Plassen er kopiert. Åpne appen nå.
room-to-app-by-hand = Nettleseren ville ikke kopiere. Kopier dette selv:
room-to-app-secret = Ikke send det til andre. Den som har det, kan spille som deg.
room-host = Verten
room-guest = Gjesten
room-host-inline = verten
room-guest-inline = gjesten
room-opponent = Motspilleren

## Rooms: the rules

room-rules = Reglene i dette partiet
room-rules-short = Reglene
room-rules-host = Du kan endre reglene, også underveis. Hver endring havner i loggen, som alle ser.
room-rules-others = Verten kan endre reglene, også underveis. Hver endring havner i loggen, som alle ser.
room-rules-locked = Reglene er låst til neste parti begynner.
room-rules-agreement = Analysenivåene er en avtale mellom dere.
room-rule-help = Analysenivå for { $name }
room-rule-clock = Klokke
room-rule-clock-fixed = Kan ikke endres etter første trekk
room-rule-first-white = Hvem begynner med hvit?
room-rule-next-white = Hvem får hvit neste gang?
room-white-random = Tilfeldig
room-next-swap = Annenhver
room-next-loser = Taperen
room-next-agreed = Vi avtaler
room-next-swap-hint = Dere bytter farge etter hvert parti.
room-next-loser-hint = Taperen får hvit. Etter remis bytter dere.
room-next-agreed-hint = Den som ber om omkamp, foreslår fargene.
room-lock = Lås reglene
room-lock-title = Låse reglene?
room-lock-text = Det trengs sjelden. Hvem som får hvit neste gang, blir man gjerne enige om underveis, og loggen sørger allerede for at ingenting endres i det skjulte. Låsen gjelder til neste parti begynner, og kan ikke angres.

## Rooms: at the board

room-reconnecting = Forbindelsen er brutt. Kobler til igjen …
room-silent = Serveren svarer ikke …
room-no-line = Frakoblet. Prøver igjen …
room-clocks-unsure = Klokkene er usikre.
room-sending = { $deed } sendes …
room-sending-short = Sender …
room-unsent = { $deed } er ikke bekreftet, og sendes når forbindelsen er tilbake.
room-unsent-short = Frakoblet. Ikke sendt ennå.
room-unsent-several = { $count } ting du har gjort, er ikke bekreftet. De sendes når forbindelsen er tilbake.
room-unsent-clock = Klokka di kan gå imens.
room-unsent-not-stored = Ikke lukk siden, for nettleseren fikk ikke lagret det.
room-dropped = { $deed } gikk ikke gjennom. { $why }
room-dropped-title = Det gikk ikke gjennom
room-dropped-seen = Greit
room-deed-move = Trekket ditt
room-deed-resign = Beskjeden om at du gir opp
room-deed-draw = Remistilbudet
room-deed-takeback = Ønsket om å angre
room-deed-rematch = Ønsket om omkamp
room-deed-answer = Svaret ditt
room-deed-rule = Regelendringen
room-deed-name = Kallenavnet
room-deed-end = Avslutningen
room-deed-seat = Plassbyttet
room-awaited = { $name } har ikke sett partiet ennå. Klokka venter.
room-note-away = frakoblet
room-note-left = ledig plass
room-note-rematch = vil ha omkamp
room-away = { $name } er frakoblet. Om { $minutes } min kan du avslutte partiet uten resultat.
room-left = Den andre plassen er ledig. Om { $minutes } min kan du avslutte partiet uten resultat.
room-gone = { $name } har vært borte en stund.
room-end-unscored = Avslutt uten resultat
room-end-unscored-title = Avslutte uten resultat?
room-end-unscored-text = Ingen får poeng, og du kan gå gjennom partiet etterpå. Du kan også vente og spille videre senere.
room-unscored = Avsluttet uten resultat
room-draw-offered = { $name } tilbyr remis.
room-draw-sent = Du har tilbudt remis.
room-ask-takeback = Be om å angre trekk
room-takeback-asked = { $name } ber om å få angre trekket sitt.
room-takeback-asked-both = { $name } vil angre. Da fjernes også ditt siste trekk.
room-takeback-sent = Du har bedt om å få angre.
room-takeback-sent-both = Du har bedt om å få angre. Da fjernes også svartrekket.
room-accept = Godta
room-decline = Avslå
room-withdraw = Trekk tilbake
room-withdraw-offer = Trekk tilbake { $offer ->
    [draw] remistilbudet
    [takeback] ønsket om å angre
   *[rematch] ønsket om omkamp
}
room-declined = { $name } takket nei.
room-withdrawn = { $name } trakk tilbake { $offer ->
    [draw] remistilbudet.
    [takeback] ønsket om å angre.
   *[rematch] ønsket om omkamp.
}
room-replaced = { $offer ->
    [draw] Remistilbudet ditt
    [takeback] Ønsket ditt om å angre
   *[rematch] Ønsket ditt om omkamp
} falt bort, for det kom et annet forslag.
room-lapsed = { $offer ->
    [draw] Remistilbudet
    [takeback] Ønsket om å angre
   *[rematch] Ønsket om omkamp
} gjelder ikke lenger.
room-rematch = Omkamp
room-rematch-sent = Avlys omkamp
room-colours-title = Hvem skal ha hvit?
room-colours-wants-white = { $name } vil gjerne ha hvit.
room-colours-offers-white = { $name } foreslår at du får hvit.
room-colours-me = Jeg tar hvit
room-colours-other = Gi hvit til { $name }
room-invite = Inviter
room-invite-watching = { $count ->
    [0] Inviter noen til å se på
   *[other] Inviter flere ({ $count } ser på)
}
room-invite-lead = Alle som har koden, kan se på, og ta en plass som er ledig.
room-seat-is-free = Det er en ledig plass ved brettet.
room-sit = Ta plassen
room-sit-who = Er du den som satt her sist ({ $name })? Da teller poengene videre. Med en ny spiller begynner de på null.
room-sit-again = Ja, det er meg
room-sit-new = Nei, jeg er ny
room-stand-up = Reis deg
room-stand-up-title = Reise deg fra brettet?
room-stand-up-text = Du kan fortsatt se på, men hvem som helst i rommet kan ta plassen din. Er partiet i gang, fortsetter det, og klokka går.
room-free-seat = Frigjør plassen
room-free-seat-title = Frigjøre plassen?
room-free-seat-text = { $name } er frakoblet og mister plassen. Den som tar den, spiller videre. Slik kan gjesten også bytte til en annen enhet, og beholde poengene.

## Rooms: results and log

room-results = Resultater
room-results-none = Ingen partier er ferdige ennå.
room-results-since = Poengene teller fra parti { $game }, da det kom en ny gjest.
room-log = Logg
room-log-date = { $day }.{ $month }. { $time }
room-log-sat = { $name } satte seg ved brettet.
room-log-stood-up = { $name } reiste seg.
room-log-freed = Verten frigjorde plassen til { $name }.
room-log-renamed = { $name } heter nå { $new }.
room-log-started = Parti { $game } begynte. { $name } har hvit.
room-log-took-back = { $name } fikk angre et trekk.
room-log-won = { $name } vant. { $why }.
room-log-draw = Remis. { $why }.
room-log-unscored = Partiet ble avsluttet uten resultat.
room-log-help = Verten endret analysenivået for { $name } fra «{ $from }» til «{ $to }».
room-log-clock = Verten endret klokka fra «{ $from }» til «{ $to }».
room-log-first-white = Verten endret hvem som begynner med hvit, fra «{ $from }» til «{ $to }».
room-log-next-white = Verten endret hvem som får hvit neste gang, fra «{ $from }» til «{ $to }».
room-log-locked = Verten låste reglene.

## Rooms: refusals

room-refused-stale = Noe rakk å endre seg i rommet først.
room-refused-not-playing = Partiet var allerede slutt.
room-refused-not-seated = Du hadde ikke lenger plass ved brettet.
room-refused-locked = Reglene er låst.
room-refused-changes = Reglene kan ikke endres flere ganger i dette partiet.
room-refused-seat-taken = Noen andre tok plassen først.
room-refused-still-here = Motspilleren er ikke borte lenger.
room-refused-not-stored = Serveren får ikke lagret akkurat nå.
room-refused-too-much = Det ble sendt for mye på kort tid. Vent litt.
room-refused-rooms = Det er laget mange rom fra dette nettverket. Vent et minutt og prøv igjen.
room-refused-guesses = Det er prøvd for mange gale koder fra dette nettverket, så du må vente litt.
room-refused-no-such-room = Ingen rom har denne koden. Kanskje den er skrevet feil, eller rommet har stått ubrukt så lenge at det er slettet.
room-refused-room-full = Rommet har ikke plass til flere tilskuere.
room-refused-server-full = Serveren har ikke plass til flere rom nå. Prøv igjen senere.
room-refused-damaged = Serveren klarer ikke å lese dette rommet. Opprett et nytt.
room-refused-version = Appen og serveren forstår ikke hverandre. Oppdater appen fra forsiden og prøv igjen.

## Rooms: the method sheet

method-rooms-agreement = I et rom er analysenivåene en avtale mellom spillerne. Verten velger nivå for hver av dem. Serveren går god for hvem som har hvilket nivå: alle i rommet ser det samme, og hver endring står i loggen.
method-rooms-private = Selve analysen regnes ut på din egen enhet, og serveren ser den aldri. Den får heller ikke vite at vernet har spurt, eller hvilket trekk du lot være å spille. Tilskuere får ingen analyse så lenge partiet pågår.
method-rooms-trust = Derfor kan serveren ikke stoppe en som har endret appen, eller som har en sjakkmotor ved siden av seg. Spill med folk du stoler på.
method-rooms-referee = Serveren er dommer: den kontrollerer hvert trekk og passer klokkene. Er den nede, taper ingen tid på det. Den lagrer kallenavn, trekk, regler og logg, og sletter rommet når det har stått ubrukt i { $days } dager.

## Installing

install-title = Installer appen
install-why = Da får den sitt eget ikon.
install-now = Installer
install-how = Vis meg
install-ios-share = Trykk på Del-knappen i nettleseren. Ser du den ikke, ligger den i menyen.
install-ios-add = Velg «Legg til på Hjem-skjerm».
install-ios-engine = Åpne Sjakk fra Hjem-skjermen, og last ned sjakkmotoren der.
install-ios-storage = Den installerte appen starter tom. Har du partier her i nettleseren, kan du ta dem med som en sikkerhetskopi.
install-insecure = Appen kan ikke installeres herfra, for adressen er ikke sikker. Åpne den fra en adresse som begynner med https.

## Updates

update-ready = En ny utgave er klar. Partiene dine blir med.
update-now = Oppdater
update-other-windows = Sjakk er åpen i en annen fane. Lukk den først, og prøv igjen.

## Puzzles

puzzles-title = Oppgaver
puzzles-solve = Løs oppgaver
puzzles-more = Flere oppgaver
puzzles-choose = Velg tema
puzzles-mixed = Litt av hvert
puzzles-your-level = Ditt nivå: { $level }
puzzles-solved = { $count } løst uten hjelp
puzzles-level-means = Nivået avgjør hvor vanskelige oppgaver du får. Det er ikke en rating.
puzzles-missing = Fikk ikke hentet oppgavene
puzzles-missing-why = De er ikke lagret på enheten ennå. Koble til nettet, og prøv igjen.
puzzle-theme = { $theme ->
    [mate_in_one] Matt i ett trekk
    [mate_in_two] Matt i to trekk
    [back_rank] Grunnlinjematt
   *[hanging] Hengende brikke
    [fork] Gaffel
    [pin] Binding
    [skewer] Spidd
    [discovered] Avdekket angrep
    [outnumbered] For få forsvarere
    [promotion] Bondeforvandling
}
puzzle-idea = { $theme ->
    [mate_in_one] Du kan sette matt med én gang.
    [mate_in_two] Du kan sette matt i to trekk.
    [back_rank] Kongen er stengt inne bak sine egne brikker.
   *[hanging] En brikke står dårlig dekket. Ser du den?
    [fork] Kan du angripe to brikker på én gang?
    [pin] Se etter en brikke som ikke kan flytte uten at den bak ryker.
    [skewer] To brikker står på linje. Jag bort den forreste.
    [discovered] Flytt én brikke, så en annen slipper til.
    [outnumbered] Tell angripere og forsvarere. Hvor er du flest?
    [promotion] En bonde kan bli dronning.
}
puzzle-you-are = Du er { $side ->
   *[white] hvit
    [black] svart
}
puzzle-task = { $side ->
   *[white] Hvit
    [black] Svart
} har gjort en feil. Finn trekket som vinner.
puzzle-go-on = Riktig! Fortsett.
puzzle-wrong = Det finnes noe bedre enn { $tried }. Prøv igjen.
puzzle-hint-move = Spill { $best }.
puzzle-solved = Riktig! { $reason }
puzzle-show-why = Vis hvorfor
puzzle-show-end = Vis slutten
solved-takes = Du vinner { $men }.
solved-takes-for = Du vinner { $men } og gir bare { $given }.
solved-mates = Det ender med sjakk matt.
daily-title = Dagens runde
daily-puzzles = Noen oppgaver som passer deg
daily-finished = Du har trent i dag
daily-done = Ferdig
practice-none-about = Du har ingen stillinger om dette nå, og appen har ingen oppgaver om det.

## Progress

progress-title = Fremgang
progress-adding-up = Teller opp partiene …
progress-empty = Ingen partier å telle ennå
progress-empty-why = Spill ferdig noen partier, eller hent dine egne. Da ser du her hva som går bedre, og hva du bør øve på.
progress-play = Spill et parti
progress-span = Partier
progress-latest = Siste { $count }
progress-all = Alle
progress-unreviewed = { $count ->
    [1] Ett parti er ikke gjennomgått, så feilene i det er ikke med.
   *[other] { $count } partier er ikke gjennomgått, så feilene i dem er ikke med.
}
progress-review = { $count ->
    [1] Gå gjennom partiet
   *[other] Gå gjennom de { $count } siste
}
progress-sideless = { $count ->
    [1] Ett parti er ikke med, for appen finner deg ikke blant spillerne.
   *[other] { $count } partier er ikke med, for appen finner deg ikke blant spillerne.
}
progress-costs = Dette koster deg mest
progress-costs-so-far = Feilene dine så langt
progress-costs-source = Jo lengre stolpe, jo mer har det kostet.
progress-allowed = { $count ->
    [1] Skjedde én gang.
   *[other] Skjedde { $count } ganger.
}
progress-missed = { $count ->
    [1] Du overså sjansen én gang.
   *[other] Du overså sjansen { $count } ganger.
}
progress-train = Tren
progress-too-few = Det er for få partier til å si noe sikkert.
progress-from-reviewed = { $count ->
    [1] Fra ett gjennomgått parti.
   *[other] Fra { $count } gjennomgåtte partier.
}
progress-from-clocks = { $count ->
    [1] Fra ett parti
   *[other] Fra { $count } partier
} med klokketider, etter åpningen.
progress-from-games = { $count ->
    [1] Fra ett parti.
   *[other] Fra { $count } partier.
}
progress-games = { $count ->
    [1] ett parti
   *[other] { $count } partier
}
progress-chart = { $what ->
   *[accuracy] Nøyaktighet
    [blunders] Grove feil per parti
}
progress-mean = { $what ->
   *[accuracy] { $value } %
    [blunders] { $value }
}
progress-up = { $what ->
   *[accuracy] Du spiller mer nøyaktig enn før: { $later } % i siste halvdel av partiene, mot { $earlier } % i første.
    [blunders] Du gjør flere grove feil enn før: { $later } per parti i siste halvdel, mot { $earlier } i første.
}
progress-down = { $what ->
   *[accuracy] Du spiller mindre nøyaktig enn før: { $later } % i siste halvdel av partiene, mot { $earlier } % i første.
    [blunders] Du gjør færre grove feil enn før: { $later } per parti i siste halvdel, mot { $earlier } i første.
}
progress-unclear = Ingen tydelig endring.
progress-no-trend = Det trengs { $count } gjennomgåtte partier for å se hvilken vei det går.
progress-a-point = Hver prikk er snittet av opptil { $count }.
progress-phases = Når i partiet kommer feilene?
progress-paces = Har klokka noe å si?
progress-part = { $part ->
   *[opening] Åpningen
    [middlegame] Midtspillet
    [endgame] Sluttspillet
    [little] Med lite tid igjen
    [quick] Raske trekk
    [unhurried] Andre trekk
}
progress-most-errors = Du gjør oftest feil { $part ->
   *[opening] i åpningen
    [middlegame] i midtspillet
    [endgame] i sluttspillet
    [little] når du har lite tid igjen
    [quick] når du flytter raskt
    [unhurried] når du tar deg tid, så det er ikke klokka
}.
progress-even = Ingenting skiller seg tydelig ut.
progress-rate = { $errors } feil på { $moves } trekk
progress-results = Resultater
progress-with = Med { $side ->
   *[white] hvit
    [black] svart
}
progress-opening-with = { $opening }, med { $side ->
   *[white] hvit
    [black] svart
}
progress-openings = Vanligste åpninger
progress-opponents = Vanligste motstandere
