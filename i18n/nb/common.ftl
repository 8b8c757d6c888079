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
unknown-text = Lenken fører ikke til noe i appen. Kanskje en bit av den mangler?
without-rooms-title = Rom er ikke tilgjengelig
without-rooms-text = I denne utgaven kan du ikke spille over nett. Alt annet virker som vanlig.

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
ending-stalemate = Patt! { $player } kan ikke flytte, men står ikke i sjakk
ending-stalemate-unnamed = Patt! Den som har tur, kan ikke flytte, men står ikke i sjakk
ending-fifty-moves = 50 trekk uten slag eller bondetrekk
ending-repetition = Samme stilling tre ganger
ending-insufficient-material = For få brikker til å sette matt
ending-resignation = { $player } ga opp
ending-timeout = { $player } brukte opp tiden
ending-timeout-draw = Tiden gikk ut, men motstanderen kan ikke sette matt
ending-agreement = Spillerne ble enige

## Help level and clock

level-off = Av
level-guard = Vern
level-candidates = Kandidater
level-best-move = Beste trekk
level-badge = Analysenivå { $number }: { $name }
level-off-hint = Ingen hjelp underveis.
level-guard-hint = Sier fra før du gjør et trekk som ser ut til å tape noe.
level-candidates-hint = Vernet sier fra, og du kan be om opptil tre trekk å velge mellom.
level-candidates-alone-hint = Du kan be om opptil tre trekk å velge mellom. Vernet er slått av.
level-best-move-hint = Som «Kandidater», og sjakkmotoren Stockfish kan vise deg sitt beste trekk.
clock-switch = Spill med klokke
clock-minutes-label = Minutter hver
clock-increment-label = Tillegg (sekunder)
clock-none = Uten klokke
clock-minutes = { $minutes } min
clock-increment = { $minutes } min + { $increment } s
level-label = Analysenivå
level-for = Analysenivå for { $side ->
    [Hvit] hvit
    [Svart] svart
   *[other] { $side }
}
done = Ferdig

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
settings-guard-hint = Sier fra før du gjør et trekk som ser ut til å tape noe.
settings-data = Sikkerhetskopi og lagring

## Help. Each line of a text is a paragraph.

help-title = Hjelp
help-moving = Slik flytter du
help-moving-text =
    Trykk på en brikke. Gule prikker viser hvor den kan gå, og røde ringer hva den kan slå. Trykk på et av feltene, eller dra brikken dit.
    Mens motstanderen tenker, kan du velge et forhåndstrekk. Det vises i lilla, og spilles når det blir din tur, hvis det er lov da. Vernet sjekker også slike trekk. Trykk på brettet hvis du ombestemmer deg.
help-special = Tre spesielle trekk
help-special-text =
    Rokade: Flytt kongen to felt mot tårnet, så følger tårnet etter. Ingen av dem kan ha flyttet før, og kongen kan ikke stå i sjakk eller gå over et felt som er truet.
    En passant: Går en bonde to felt og havner ved siden av din, kan du slå den som om den bare gikk ett. Det må skje med en gang.
    Bondeforvandling: En bonde som når siste rad, blir til dronning, tårn, løper eller springer. Lukker du vinduet, er trekket ikke gjort.
help-ending = Sjakk og matt
help-ending-text =
    Når kongen er truet, står det «Sjakk!», og du kan bare gjøre trekk som redder den. Finnes det ingen, er det sjakk matt og partiet er over.
    Du kan også trykke «Gi opp». Appen spør om du er sikker. Gir du opp før du har trukket, teller ikke partiet.
help-draws = Remis
help-draws-text =
    Remis betyr uavgjort. Det blir remis ved patt: Den som har tur, kan ikke flytte, men står ikke i sjakk. Det blir også remis når ingen har nok brikker til å sette matt, når samme stilling kommer for tredje gang, og når begge har gjort 50 trekk uten å slå eller flytte en bonde. Er det siste trekket matt, gjelder matten.
    Etter FIDEs regler må en spiller kreve remis ved gjentakelse og etter 50 trekk. Her skjer det automatisk.
    To spillere kan også bli enige, med «Tilby remis».
help-around = Rundt brettet
help-around-text =
    Siste trekk er merket i blått. Ved navnene ser du hvilke brikker dere har vunnet. Like brikker går opp i opp.
    Bla i partiet med «Forrige» og «Neste», eller trykk i trekklisten. Da ser du bare tilbake. Vil du gjøre om et trekk, trykker du «Angre trekk». K er konge, D dronning, T tårn, L løper og S springer.
    Øverst kan du snu brettet. I innstillingene slår du av lyden, bytter brettfarge og velger figurer i stedet for bokstaver. Du kan også holde telefonen på tvers. Skjermen slukner ikke mens du spiller eller går gjennom et parti, hvis nettleseren tillater det.
help-clock = Klokke
help-clock-text =
    Klokka er av til du slår den på. Den starter etter første trekk, og du får tilleggstiden for hvert trekk du gjør etter det. Angrer du et trekk, mister du tillegget for det.
    Går tiden ut, taper du, men det blir remis hvis motstanderen har for få brikker til å sette matt. Når du ikke spiller i et rom, står klokka stille mens appen er skjult eller lukket.
help-analysis = Analyse underveis
help-analysis-text =
    Hver spiller har sitt analysenivå, som vises med 🔍 ved navnet. «Vern» sier fra før du gjør et trekk som ser ut til å tape noe. «Kandidater» gir deg opptil tre trekk å velge mellom når du ber om det. «Beste trekk» viser hva sjakkmotoren Stockfish ville spilt.
    Vernet ser bare noen få trekk fram. Et trekk kan være dårlig selv om vernet ikke sier noe.
help-review = Etter partiet
help-review-text =
    «Gå gjennom partiet» viser hvor det snudde, og hvorfor. En unøyaktighet er en liten feil, en tabbe er en stor feil, og et vendepunkt er en svært stor feil, som kan snu partiet. Du kan prøve å finne bedre trekk selv, og tabbene dine kommer igjen under «Trening».
    På analysebrettet kan du prøve varianter, skrive kommentarer og tegne piler. «Spill videre herfra» starter et parti fra stillingen, mot hvem du vil.
    Alle partier lagres etter hvert trekk, og ligger under «Partier».
help-training = Bli bedre
help-training-text =
    Alt dette finner du under «Trening». «Lær sjakk» går steg for steg fra reglene til taktikk og sluttspill. «Oppgaver» gir deg stillinger der ett trekk vinner, og tilpasser seg nivået ditt.
    «Fremgang» viser hva som koster deg mest. «Dagens runde» blander dine egne tabber med oppgaver om det. Det gjør ingenting om du hopper over en dag.
help-keyboard = Tastatur og skjermleser
help-keyboard-text =
    Gå til brettet med Tab, flytt deg med piltastene, og velg brikke og felt med Enter eller mellomrom. Esc slipper brikken. Utenfor brettet blar venstre og høyre pil i partiet.
    Du kan også bare skrive trekket og trykke Enter: e4, Sf3, g1f3, 0-0 eller e8D.
    På analysebrettet bytter pil opp og ned mellom varianter, F snur brettet, L slår Stockfish av og på, og C åpner kommentaren. Høyre museknapp tegner.
    En skjermleser sier hva som står på hvert felt, og leser opp trekk, sjakk og resultat.
help-offline = Uten nett
help-offline-text =
    Trykk «Gjør klar for bruk uten nett» på forsiden én gang, så lastes sjakkmotoren Stockfish ned. Etter det trenger du bare nett for å spille i rom og for å hente partier fra lichess eller chess.com.
    Partiene dine ligger bare på denne enheten. Ta en sikkerhetskopi under innstillingene av og til.

## Installing

install-title = Installer appen
install-why = Da får den sitt eget ikon.
install-now = Installer
install-how = Vis meg
install-ios-share = Trykk på Del-knappen i nettleseren. Ser du den ikke, ligger den i menyen.
install-ios-add = Velg «Legg til på Hjem-skjerm».
install-ios-engine = Åpne Sjakk fra Hjem-skjermen, og last ned sjakkmotoren der.
install-ios-storage = Den installerte appen starter tom. Har du partier her i nettleseren, kan du ta dem med som en sikkerhetskopi.
install-insecure = Appen kan ikke installeres fra denne adressen. Åpne den fra en som begynner med https.

## Updates

update-ready = En ny utgave er klar. Partiene dine blir med.
update-now = Oppdater
update-other-windows = Sjakk er åpen i en annen fane. Lukk den først, og prøv igjen.

## Banners, where only two short lines fit

banner-unsaved = Kan ikke lagre
banner-made-copy = Delt i to partier
