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
guard-loses-for = Du kan miste { $lost } og bare få { $won } igjen.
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
method-percent = { $number }{"\u00A0"}%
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
caveat-warranty = Appen er gratis og leveres som den er. Den har ingen tilknytning til Magnus Carlsen, FIDE, lichess eller Stockfish-prosjektet.

## The credits

credits-title = Lisenser og takk
credits-licence = Sjakk er fri programvare. Du kan bruke, endre og dele den videre etter GNU General Public License, versjon 3 eller nyere.
credits-read-licence = Les lisensen (engelsk)
credits-lead = Appen bygger på andres arbeid. Lenkene går til kildene.
credit-stockfish = Sjakkmotoren bak Ole, nivå 3 og gjennomgangen, laget av Stockfish-utviklerne.
credit-stockfish-js = Stockfish for nettlesere, av Nathan Rugg og Chess.com.
credit-shakmaty = Sjakkreglene, av Niklas Fiekas.
credit-pieces = Brikkene, tegnet av Colin M. L. Burnett og hentet fra chessground.
credit-openings = Navnene på åpningene, samlet av lichess.
credit-lichess = Partiene og oppgavene som appen er målt mot. Formlene for vinnsjanse og nøyaktighet kommer også fra lichess.
credit-dioxus = Rammeverket som tegner skjermbildene.
credit-fluent = Tekstene på bokmål og engelsk.
credit-qr = QR-koden til et rom, fra Project Nayuki.
credits-others = I tillegg kommer Rust og en rekke mindre biblioteker med frie lisenser. De står oppført i Cargo.lock i kildekoden.
