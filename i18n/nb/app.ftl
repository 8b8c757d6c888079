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
level-off-hint = Du spiller helt på egen hånd.
level-guard-hint = Spør før du spiller et trekk som taper noe.
level-candidates-hint = Vern, og du kan be om opptil tre brukbare trekk.
level-best-move-hint = Vern og kandidater, og du kan spørre Stockfish.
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
home-ole-new = Han er mye sterkere enn andre på sin alder. Slår du ham, blir han ett år eldre.
home-ole-odds = Fersk? La ham spille uten dronning
home-ole-next = Han venter på deg ved brettet.
home-games = Partier
home-import = Importer
home-resume = Fortsett partiet
home-resume-detail = { $against } · { $moves ->
    [0] ingen trekk ennå
   *[other] { $moves } trekk
}

## Choosing an Ole

chooser-title = Mot maskinen
chooser-play = Spill mot Ole { $age } år
chooser-next = Neste
chooser-newcomer = Start her. Ole er mye sterkere enn andre på sin alder, så er du fersk, kan han spille uten en brikke.
chooser-premise = Alderen er en spøk: Vi later som Ole er minst like god som Magnus Carlsen var på samme alder.
chooser-scale = Alle ti er Stockfish 18, med innstillingen som står under navnet. UCI_Elo er Stockfish’ egen skala. Det er ikke FIDE-rating, og sier ingenting om deg.
chooser-odds = Oles brikker
chooser-no-odds = Alle
chooser-rook-odds = Uten tårn
chooser-queen-odds = Uten dronning
chooser-odds-hint = Slike partier teller ikke i statistikken.
chooser-house = Spill mot husmotoren
chooser-terms = Farge, analyse og klokke
chooser-change = Endre
chooser-side = Du spiller
chooser-random = Tilfeldig
chooser-no-help = Uten analyse
results-played = Spilt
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
results-deleted = Statistikken og partiene mot Ole er slettet.

## Starting a game

two-title = To spillere
two-intro = Dere deler på denne skjermen, og kan ha hvert deres analysenivå.
two-from-position = Start fra en annen stilling
two-fen = Stillingen som FEN-kode
two-preview = Stillingen dere starter fra
two-start = Start partiet
new-refused = Partiet kan ikke startes
new-choose-opponent = Velg motstander
link-no-opponent = Lenken sier ikke hvem du skal spille mot.
link-age = Ole er mellom 3 og 12 år, men lenken ber om «{ $value }».
link-side = Fargen må være white, black eller random, men lenken ber om «{ $value }».
link-help = Analysenivået må være 0, 1, 2 eller 3, men lenken ber om «{ $value }».
link-odds = Ole kan spille uten dronning (queen) eller tårn (rook), men lenken ber om «{ $value }».
link-clock = Klokka skrives som 10+5, med 1 til 180 minutter, men lenken ber om «{ $value }».
link-fen = Ugyldig stilling. { $cause }
link-finished-position = Partiet er allerede avgjort i denne stillingen.
link-position-against-machine = Bare partier for to spillere kan starte fra en FEN-kode.

## The game

game-check = Sjakk!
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
game-offer-draw = Tilby remis
game-draw-title = Enige om remis?
game-draw-text = Spør den andre først. Bekrefter dere, ender partiet uavgjort.
game-guard-unavailable = Vernet er ikke tilgjengelig. Trekket ble spilt uten å bli vurdert.
game-house-unavailable = Husmotoren svarer ikke. Partiet er lagret.
game-try-again = Prøv igjen
game-type-move = Skriv trekket
game-type-example = Skriv et trekk, som e4 eller Sf3
game-type-wait = Du kan ikke trekke akkurat nå.
result-draw = Remis
result-you-won = Du vant!
result-won = { $name } vant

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
settings-guard-hint = Spør før et trekk som taper noe.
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
    Du kan også trykke «Gi opp». Appen spør om du er sikker.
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
    Klokka er av til du slår den på. Den starter etter første trekk, og du får tilleggstiden for hvert trekk du gjør.
    Går tiden ut, taper du, med mindre motstanderen mangler brikker til å sette matt. I partier på én enhet står klokka stille mens appen er skjult eller lukket.
help-analysis = Analyse underveis
help-analysis-text =
    Hver spiller har sitt analysenivå, som vises med 🔍 ved navnet. «Vern» spør før du spiller et trekk som taper noe. «Kandidater» peker på opptil tre brukbare trekk når du ber om det, og «Beste trekk» spør Stockfish.
    Vernet ser bare noen få trekk fram. At det tier, betyr ikke at trekket er trygt.
help-review = Etter partiet
help-review-text =
    «Gå gjennom partiet» viser hvor det snudde, og hvorfor. Du kan prøve å finne bedre trekk selv, og tabbene dine kommer igjen under «Trening».
    Alle partier lagres etter hvert trekk, og ligger under «Partier».
help-keyboard = Tastatur og skjermleser
help-keyboard-text =
    Gå til brettet med Tab, flytt deg med piltastene, og velg brikke og felt med Enter eller mellomrom. Esc slipper brikken. Utenfor brettet blar venstre og høyre pil i partiet.
    Du kan også bare skrive trekket og trykke Enter: e4, Sf3, g1f3, 0-0 eller e8D.
    En skjermleser sier hva som står på hvert felt, og leser opp trekk, sjakk og resultat.
help-offline = Uten nett
help-offline-text =
    Trykk «Gjør klar for bruk uten nett» på forsiden én gang, så hentes sjakkmotoren Stockfish. Etter det trenger du bare nett for å spille i rom.
    Partiene dine ligger bare på denne enheten. Ta en sikkerhetskopi under innstillingene av og til.
