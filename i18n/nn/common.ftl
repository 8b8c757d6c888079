## Everywhere

app-name = Sjakk
back = Tilbake
go-home = Til framsida
close = Lukk
cancel = Avbryt
undo = Angre
reload = Last inn på nytt
decimal = { $whole },{ $tenths }
per-cent = { $value } %
unknown-title = Fann ikkje sida
unknown-text = Lenka fører ikkje til noko i appen. Kanskje det manglar ein bit av henne?
without-rooms-title = Rom er ikkje tilgjengelege
without-rooms-text = I denne utgåva kan du ikkje spela over nett. Alt anna verkar som vanleg.

## Players, pieces and moves

side-white = Kvit
side-black = Svart
player-you = Du
player-ole = Ole { $age } år
player-house = Husmotoren
role = { $role ->
   *[pawn] bonde
    [knight] springar
    [bishop] løpar
    [rook] tårn
    [queen] dronning
    [king] konge
}
piece-white = { $role ->
    [rook] kvitt
   *[other] kvit
} { role }
piece-black = svart { role }
spoken-move = { $role } frå { $from } til { $to }
spoken-capture = { $role } frå { $from } slår { $taken } på { $to }
spoken-castles-short = kort rokade
spoken-castles-long = lang rokade
spoken-promotion = blir til { $role }
spoken-check = sjakk
spoken-mate = sjakk matt
board-label = Sjakkbrett
square-can-move = kan flytta hit
square-can-capture = kan slå her
promotion-title = Bondeforvandling
promotion-choice = { $role ->
   *[queen] Dronning
    [rook] Tårn
    [bishop] Løpar
    [knight] Springar
}
move-list = Trekkliste
step-back = Førre
step-forward = Neste

## How a game ended

ending-checkmate = Sjakk matt
ending-stalemate = Patt! { $player } kan ikkje flytta, men står ikkje i sjakk
ending-stalemate-unnamed = Patt! Den som har tur, kan ikkje flytta, men står ikkje i sjakk
ending-fifty-moves = 50 trekk utan slag eller bondetrekk
ending-repetition = Same stilling tre gonger
ending-insufficient-material = For få brikker til å setja matt
ending-resignation = { $player } gav opp
ending-timeout = { $player } brukte opp tida
ending-timeout-draw = Tida gjekk ut, men motstandaren kan ikkje setja matt
ending-agreement = Spelarane vart samde

## Help level and clock

level-off = Av
level-guard = Vern
level-candidates = Kandidatar
level-best-move = Beste trekk
level-badge = Analysenivå { $number }: { $name }
level-off-hint = Inga hjelp undervegs.
level-guard-hint = Seier frå før du gjer eit trekk som ser ut til å tapa noko.
level-candidates-hint = Vernet seier frå, og du kan be om opptil tre trekk å velja mellom.
level-candidates-alone-hint = Du kan be om opptil tre trekk å velja mellom. Vernet er slått av.
level-best-move-hint = Som «Kandidatar», og sjakkmotoren Stockfish kan visa deg det beste trekket han finn.
clock-switch = Spel med klokke
clock-minutes-label = Minutt kvar
clock-increment-label = Tillegg (sekund)
clock-none = Utan klokke
clock-minutes = { $minutes } min
clock-increment = { $minutes } min + { $increment } s
level-label = Analysenivå
level-for = Analysenivå for { $side ->
    [Kvit] kvit
    [Svart] svart
   *[other] { $side }
}
done = Ferdig

## Settings

language-name = Norsk nynorsk
settings-title = Innstillingar
settings-automatic = Automatisk
settings-language = Språk
settings-theme = Utsjånad
settings-light = Lyst
settings-dark = Mørkt
settings-board = Brett
settings-board-sample = Slik ser brettet ut
settings-forest = Skog
settings-wood = Tre
settings-fjord = Fjord
settings-stone = Stein
settings-sound = Lyd
settings-figurines = Figurar i trekklista
settings-figurines-hint = ♞f3 i staden for Sf3
settings-premoves = Førehandstrekk
settings-premoves-hint = Vel neste trekk medan motstandaren tenkjer.
settings-guard = Vern på nivå 2 og 3
settings-guard-hint = Seier frå før du gjer eit trekk som ser ut til å tapa noko.
settings-data = Tryggleikskopi og lagring

## Help. Each line of a text is a paragraph.

help-title = Hjelp
help-moving = Slik flyttar du
help-moving-text =
    Trykk på ei brikke. Gule prikkar viser kvar ho kan gå, og raude ringar kva ho kan slå. Trykk på eit av felta, eller dra brikka dit.
    Medan motstandaren tenkjer, kan du velja eit førehandstrekk. Det er merkt med lilla, og blir spelt når det er din tur, dersom det er lov då. Vernet sjekkar slike trekk òg. Trykk på brettet dersom du ombestemmer deg.
help-special = Tre spesielle trekk
help-special-text =
    Rokade: Flytt kongen to felt mot tårnet, så følgjer tårnet etter. Ingen av dei kan ha flytta før, og kongen kan ikkje stå i sjakk eller gå over eit felt som er truga.
    En passant: Går ein bonde to felt og hamnar ved sida av din, kan du slå han som om han berre gjekk eitt. Det må skje med ein gong.
    Bondeforvandling: Ein bonde som når siste rad, blir til dronning, tårn, løpar eller springar. Lukkar du vindauget, er trekket ikkje gjort.
help-ending = Sjakk og matt
help-ending-text =
    Når kongen er truga, står det «Sjakk!», og du kan berre gjera trekk som reddar han. Finst det ingen, er det sjakk matt, og partiet er over.
    Du kan òg trykkja «Gi opp». Appen spør om du er sikker. Gir du opp før du har gjort eit trekk, tel ikkje partiet.
help-draws = Remis
help-draws-text =
    Remis tyder uavgjort. Det blir remis ved patt: Den som har tur, kan ikkje flytta, men står ikkje i sjakk. Det blir òg remis når ingen har nok brikker til å setja matt, når same stilling kjem for tredje gong, og når begge har gjort 50 trekk utan å slå eller flytta ein bonde. Er det siste trekket matt, gjeld matten.
    Etter FIDE-reglane må ein spelar krevja remis ved gjentaking og etter 50 trekk. Her skjer det automatisk.
    To spelarar kan òg bli samde, med «Tilby remis».
help-around = Rundt brettet
help-around-text =
    Siste trekk er merkt med blått. Ved namna ser du kva brikker de har vunne. Like brikker går opp i opp.
    Bla i partiet med «Førre» og «Neste», eller trykk i trekklista. Då ser du berre tilbake. Vil du gjera om eit trekk, trykkjer du «Angre trekk». K er konge, D dronning, T tårn, L løpar og S springar.
    Øvst kan du snu brettet. I innstillingane slår du av lyden, byter brettfarge og vel figurar i staden for bokstavar. Du kan òg halda telefonen på tvers. Skjermen sloknar ikkje medan du speler eller går gjennom eit parti, dersom nettlesaren tillèt det.
help-clock = Klokke
help-clock-text =
    Klokka er av til du slår henne på. Ho startar etter første trekk, og du får tilleggstida for kvart trekk du gjer etter det. Angrar du eit trekk, mistar du tillegget for det.
    Går tida ut, taper du, men det blir remis dersom motstandaren har for få brikker til å setja matt. Når du ikkje speler i eit rom, står klokka stille medan appen er skjult eller lukka.
help-analysis = Analyse undervegs
help-analysis-text =
    Kvar spelar har sitt analysenivå, som står med 🔍 ved namnet. «Vern» seier frå før du gjer eit trekk som ser ut til å tapa noko. «Kandidatar» gir deg opptil tre trekk å velja mellom når du ber om det. «Beste trekk» viser kva sjakkmotoren Stockfish ville ha spelt.
    Vernet ser berre nokre få trekk fram. Eit trekk kan vera dårleg sjølv om vernet ikkje seier noko.
help-review = Etter partiet
help-review-text =
    «Gå gjennom partiet» viser kvar det snudde, og kvifor. Eit unøyaktig trekk er ein liten feil, ein tabbe er ein stor feil, og eit vendepunkt er ein svært stor feil, som kan snu partiet. Du kan prøva å finna betre trekk sjølv, og tabbane dine kjem att under «Trening».
    På analysebrettet kan du prøva variantar, skriva kommentarar og teikna piler. «Spel vidare herifrå» startar eit parti frå stillinga, mot kven du vil.
    Alle parti blir lagra etter kvart trekk, og ligg under «Parti».
help-training = Bli betre
help-training-text =
    Alt dette finn du under «Trening». «Lær sjakk» går steg for steg frå reglane til taktikk og sluttspel. «Oppgåver» gir deg stillingar der eitt trekk vinn, og tilpassar seg nivået ditt.
    «Framgang» viser kva som kostar deg mest. «Dagens runde» blandar dine eigne tabbar med oppgåver om det. Det gjer ingenting om du hoppar over ein dag.
help-keyboard = Tastatur og skjermlesar
help-keyboard-text =
    Gå til brettet med Tab, flytt deg med piltastane, og vel brikke og felt med Enter eller mellomrom. Esc slepper brikka. Utanfor brettet blar venstre og høgre pil i partiet.
    Du kan òg berre skriva trekket og trykkja Enter: e4, Sf3, g1f3, 0-0 eller e8D.
    På analysebrettet byter pil opp og ned mellom variantar, F snur brettet, L slår Stockfish av og på, og C opnar kommentaren. Høgre museknapp teiknar.
    Ein skjermlesar seier kva som står på kvart felt, og les opp trekk, sjakk og resultat.
help-offline = Utan nett
help-offline-text =
    Trykk «Gjer klar til bruk utan nett» på framsida éin gong, så blir sjakkmotoren Stockfish lasta ned. Etter det treng du berre nett for å spela i rom og for å henta parti frå lichess eller chess.com.
    Partia dine ligg berre på denne eininga. Ta ein tryggleikskopi under innstillingane av og til.

## Installing

install-title = Installer appen
install-why = Då får han sitt eige ikon.
install-now = Installer
install-how = Vis meg
install-ios-share = Trykk på Del-knappen i nettlesaren. Ser du han ikkje, ligg han i menyen.
install-ios-add = Vel «Legg til på Hjem-skjerm».
install-ios-engine = Opne Sjakk frå heimskjermen, og last ned sjakkmotoren der.
install-ios-storage = Den installerte appen startar tom. Har du parti her i nettlesaren, kan du ta dei med som ein tryggleikskopi.
install-insecure = Appen kan ikkje installerast frå denne adressa. Opne han frå ei som byrjar med https.

## Updates

update-ready = Ei ny utgåve er klar. Partia dine blir med.
update-now = Oppdater
update-other-windows = Sjakk er open i ei anna fane. Lukk henne først, og prøv igjen.

## Banners, where only two short lines fit

banner-unsaved = Kan ikkje lagra
banner-made-copy = Delt i to parti
