## The method sheet on Ole

method-ole-controls = Alle ti er sjakkmotoren Stockfish 18 i lettutgave, og den regner på denne enheten. Fra 5 til 11 år er den bremset med sine egne innstillinger: Skill Level ({ $skill_from }–{ $skill_to }) eller UCI_Elo ({ $elo_from }–{ $elo_to }). UCI_Elo er Stockfish’ egen skala. Det er ingen FIDE-rating, og tallet sier ingenting om hvor god du er. Ole 12 år har ingen brems, men så kort tid at Stockfish ikke er på sitt sterkeste.
method-ole-youngest = Selv på svakeste innstilling er Stockfish for sterk for de fleste. Ole 3 og 4 år har vi derfor svekket selv: De ser så vidt på stillingen, og trekker lodd blant de { $moves } beste trekkene. Jo dårligere et trekk er, desto sjeldnere blir det valgt. Treåringen flytter i tillegg helt på måfå innimellom.
method-ole-pause = Ole bruker { $from }–{ $to } sekunder på et trekk, og mindre når han har dårlig tid. Når han er bremset, bestemmer han seg tidlig. Resten av tiden venter han bare, og det koster ikke batteri.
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
method-ole-anchors = De ligger under Stockfish’ skala, så vi har regnet oss fram til et tall ut fra partier mot Ole 5 og 6 år. Tallet etter ± viser hvor mye flaks og uflaks kan ha slått ut, med 95 % sikkerhet.
method-ole-rating = Ole { $age } år: { $elo } ± { $margin }, fra { $games } partier

## The method sheet on the friends

method-friends = Oles venner
method-friends-network = Vennene er ett lite nevralt nett som følger med appen. Vi har trent det på over { $thousands } tusen partier mellom mennesker på lichess. Det regner ikke framover, men gjetter hvor stor sjansen er for at en spiller med en viss rating velger hvert av trekkene.
method-friends-settings = Hver venn trekker lodd etter disse sjansene. Med temperatur 1 kommer et trekk like ofte som hos mennesker, og lavere temperatur gir flere av de vanligste. De svakeste ser ikke alltid hva du truer eller hva de kan slå. Alle har i tillegg en enkel regel for å jage en ensom konge. Ratingen sier hvem de har lært av, ikke hvor godt de spiller.
method-friends-setting = { $name }: { $setting }, temperatur { $temperature }
method-friends-foresight = I et vunnet sluttspill ser { $names } noen halvtrekk fram, for å sette matt uten patt eller gjentakelse. Mot Stockfish satte { $name } matt i { $queen } av { $games } forsøk med dronning, og i { $rook } med tårn.
method-friends-strength = Hvor sterke er de?
method-friends-matches = Hver venn har spilt { $games } partier mot vennen under, og tabellen viser poengene. Styrken er regnet ut fra partier mot Ole, eller fra vennen over når Ole er altfor sterk. Tallet etter ± viser hvor mye flaks og uflaks kan ha slått ut, med 95 % sikkerhet. Usikkerheten i Oles egen styrke kommer i tillegg. Ingen av dem er målt mot mennesker.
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
method-house-cap = Etter { $cap } stillinger stopper den, og svarer ut fra det den ble ferdig med. Den tar ikke tiden, så samme stilling gir samme svar på alle enheter.
method-house-strength = Svaret er et overslag. Husmotoren legger ingen planer og spiller ikke bedre enn en klubbspiller. Derfor stopper den på nivå 2, og kårer aldri et beste trekk.
method-guard-rule = Vernet spør bare når to ting stemmer: Trekket ender med at du blir satt matt eller taper minst en bonde, og et annet trekk er mer enn { $pawns } bønder bedre. Før det spør, regner det en gang til med { $plies } halvtrekk, og med { $longest } hvis tapet bare er en bonde som ryker senere. Da kan en advarsel bli strøket, men det kommer aldri en ny.
method-guard-silence = Sier ikke vernet noe, har det ikke funnet noe tap innen { $plies } halvtrekk. Trekket kan være dårlig likevel. Vernet ser ikke lange kombinasjoner, en brikke som sakte blir fanget, eller et angrep som bygger seg opp. Det sier heller ikke fra om en sjanse du lar gå, om patt eller om klokka.
method-guard-errors = Hvor ofte tar vernet feil?
method-guard-trial = Vernet er prøvd på alle de { $moves } lovlige trekkene i { $positions } stillinger fra vanlige partier på lichess. Dommer var { $referee } på dybde { $depth }. Stillinger der én side ledet med mer enn { $decided } bønder, var ikke med.
method-guard-misses = av alle trekk var bom: Vernet sa ingenting, selv om trekket tapte noe med en gang og var minst { $pawns } bønder dårligere enn det beste.
method-guard-false-alarms = av advarslene var falsk alarm: Trekket var høyst { $pawns } bønder dårligere enn det beste.
method-guard-passed = Mange dårlige trekk taper ikke noe med en gang. Av alle trekk som var minst { $pawns } bønder dårligere enn det beste, slapp vernet gjennom { $share }.
method-guard-material = Et søk som bare teller brikker, men ser { $plies } halvtrekk fram, fant et tap som vernet overså, i { $overlooked } av alle trekk. I { $needless } av advarslene fant det ikke noe tap.
method-guard-cap = Vernet advarer aldri hvis det må stoppe før det er ferdig. Det skjedde for { $silenced } av { $moves } trekk. I { $capped } av advarslene rakk det ikke å regne lenger, og da ble advarselen stående.
method-candidates-what = På nivå 2 peker husmotoren ut opptil { $most } trekk som den mener er høyst { $pawns } bønder fra det beste. Så små forskjeller kan den ikke bedømme, så trekkene får ingen poeng og er bare sortert etter felt.
method-candidates-errors = I den samme prøven var { $share } av kandidatene minst { $pawns } bønder dårligere enn dommerens beste trekk. Tenk selv også.
method-best-move-what = På nivå 3 regner Stockfish i { $seconds } sekunder på { $lines } varianter, og viser den beste. Tallet er Stockfish’ vurdering av hele stillingen målt i bønder, ikke en opptelling av brikker.
method-best-move-strength = Det er ingen fasit: Med mer tid kunne svaret blitt et annet. Appen bruker lettutgaven av Stockfish («lite»), og en rask enhet rekker lenger enn en treg. Må den nøye seg med én tråd, er den svakere, og da står det ved svaret.
method-motifs-what = Et motiv er noe du kan se på brettet etter et trekk. Det forteller hva trekket gjør, ikke om det er godt. Motivene kommer fra husmotoren, og blandes aldri med Stockfish’ tall. Binding og spidd brukes bare i gjennomgangen.
method-motif-hanging = Motstanderen kan slå en brikke uten å bli slått tilbake, eller slå den med noe som er mindre verdt. Et jevnt bytte teller ikke.
method-motif-fork = Brikken som flyttet, angriper minst to brikker som er udekket eller mer verdt enn den selv.
method-motif-back-rank = Et tårn eller en dronning kan sjakke langs raden der kongen startet, og kongen har ikke noe felt å gå til.
method-motif-castling-lost = Kongen eller et tårn har flyttet, så en rokade er ikke lenger mulig.
method-motif-discovered = Trekket åpner for en annen brikke, som nå angriper noe nytt.
method-motif-pin = En brikke som blir angrepet, skjermer en mer verdifull brikke bak seg.
method-motif-skewer = En verdifull brikke blir angrepet, og flytter den seg, kan brikken bak slås.

## The footer and the caveats

footer-version = Utgave { $version }
caveats-title = Forbehold
caveat-help-title = Hjelpen kan ta feil
caveat-help = Vernet overser noen tabber og advarer mot noen gode trekk. Stockfish er langt sterkere, men får bare kort tid på seg her.
caveat-numbers-title = Tallene er ingen karakter
caveat-numbers = Vinnsjansen bygger på partier mellom sterke spillere. Hos nybegynnere snur partiene mye oftere. Nøyaktigheten gjelder ett parti, og er ingen rating.
caveat-ole-title = Oles alder er en spøk
caveat-ole = Han er mye sterkere enn barn flest på samme alder. Styrken er målt på Stockfish’ egen skala. Den er ikke FIDE-rating, og sier ingenting om deg.
caveat-rules-title = Remis kommer av seg selv
caveat-rules = Samme stilling tre ganger, eller 50 trekk uten slag og bondetrekk, gir remis med en gang. I en turnering må du kreve det selv.
caveat-fair-play-title = Spill ærlig
caveat-fair-play = Analysen er for partier i denne appen, der alle ser hvem som har den. Det er juks å bruke den i et parti du spiller et annet sted.
caveat-data-title = Partiene finnes bare her
caveat-data = Det er ingen konto og ingen sky. Hvis du mister enheten, eller nettleseren rydder, er partiene borte. Ta en sikkerhetskopi av og til.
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
credit-fluent = Tekstene på bokmål, nynorsk og engelsk.
credit-qr = QR-koden til et rom, fra Project Nayuki.
credits-others = I tillegg kommer Rust og en rekke mindre biblioteker med frie lisenser.
credits-notices = Se alle, med lisenstekster.

## The method sheet's section

method-review-stages = Stockfish går gjennom partiet i tre runder. Merkene er foreløpige til den siste er ferdig.
method-review-sketch = Skissen ser på rundt { $thousands } tusen mulige stillinger for hvert trekk, og gir hele kurven på noen sekunder.
method-review-scan = Der det er tvil om et merke, får stillingen { $revisit } millisekunder til. Så får hver stilling { $millis } millisekunder, de mest tvilsomme først.
method-review-confirm = Trekk som har fått et merke eller har kostet minst { $loss } poeng, regnes på igjen i { $seconds } sekunder med { $lines } varianter. Holder ikke merket da, blir det fjernet.
method-review-quick = En rask gjennomgang er bare skissen, og korte søk som prøver forklaringene på de viktigste feilene. Merkene og nøyaktigheten er da foreløpige. Resten gjøres når du åpner partiet, og en stilling regnes på igjen før den blir en oppgave.
method-review-curve = Kurven
method-review-chance = Kurven viser vinnsjansen til hvit. En jevn stilling er 50 %, én bonde mer er { $one } % og tre bønder mer er { $three } %. Ledelse på mer enn { $ceiling } bønder teller ikke ekstra, og en tvungen matt teller like mye. Ett poeng er ett prosentpoeng vinnsjanse.
method-review-borrowed = Formelen er lånt fra lichess. Den skal passe for mennesker, og da nytter det ikke å la en motor spille mot seg selv. Den bygger på hurtigsjakk mellom spillere med over 2300 i rating. Hos nybegynnere er en ledelse langt mindre trygg enn kurven sier.
method-review-marks = Merkene
method-review-mark = { $mark } ({ $glyph }): Trekket koster minst { $points } poeng.
method-review-exceptions = Å overse en tvungen matt, eller å tillate en, gir også merke. Grensene er de samme som på lichess. Stockfish’ førstevalg får aldri merke, og heller ikke en matt som bare tar lengre tid. Én regel er vår egen: Leder samme side med minst { $decided } bønder både før og etter trekket, og ingen matt er i sikte, regner vi partiet som avgjort og lar trekket være.
method-review-accuracy = Nøyaktigheten følger også lichess’ formel. Den er et snitt over trekkene, der de store feilene og de urolige delene av partiet veier tyngst.
method-review-agreement = Korte søk kan ta feil. I { $games } partier som lichess også har analysert, var { $finished } % av merkene satt på de samme trekkene, mot { $sketch } % etter skissen. Av lichess’ { $blunders } vendepunkter ble { $found } merket som tabbe eller vendepunkt.
method-review-learning = Forklaringer og trening
method-review-why = En grunn er forskjellen mellom varianten etter trekket og varianten etter det beste trekket. Den må være en matt i høyst { $mate } trekk, eller stå på brettet etter det første svaret. Appen sier at noe vinnes bare når korte søk viser at både de beste og de mest menneskelige forsvarene taper det. Mange svake trekk har ingen så enkel grunn, og da står det. Grunnene kommer fra regler, og kan bomme på det viktigste.
method-review-reasons = I { $games } partier fant appen en grunn til { $named_blunders } av { $blunders } vendepunkter og { $named_mistakes } av { $mistakes } tabber.
method-review-praise = En matt og en vunnet dronning får ros. Ellers får bare Stockfish’ førstevalg det, og aldri for bare å slå tilbake. Det må ofre en brikke uten at stillingen ryker, utnytte en tabbe som koster noe, eller være det eneste som holder, minst { $gap } poeng foran det nest beste.
method-review-practice = Et nytt forsøk er riktig hvis det er Stockfish’ trekk, setter matt, eller koster under { $margin } poeng uten å gi bort noe som det beste trekket beholder. Det er aldri riktig hvis det ikke er bedre enn trekket i partiet. Klarer du en stilling på første forsøk, kommer den igjen etter { $first } dag, så etter { $second } dager, og til slutt etter { $last }. Ellers er den tilbake etter { $minutes } minutter.
method-training = Oppgaver og fremgang
method-training-puzzles = Oppgavene kommer fra partier mellom Oles venner. I mange av dem er noen få brikker tatt bort, satt tilbake eller flyttet. Stockfish har sjekket at bare ett trekk vinner hver gang det er din tur. Matt i ett trekk er alltid riktig. Når du skal stoppe en trussel, godtas alle trekk som Stockfish mener er omtrent like gode som det beste.
method-training-level = En oppgave regnes som vanskelig når Oles venner sjelden ville funnet løsningen. Nivået ditt stiger når du løser en oppgave på første forsøk uten hint, og synker ellers. Det er ikke målt mot andre spillere.
