## The method sheet on Ole

method-ole-controls = Alle ti er sjakkmotoren Stockfish 18 i lettutgåve, og han reknar på denne eininga. Frå 5 til 11 år er han bremsa med sine eigne innstillingar: Skill Level ({ $skill_from }–{ $skill_to }) eller UCI_Elo ({ $elo_from }–{ $elo_to }). UCI_Elo er skalaen til Stockfish. Det er ingen FIDE-rating, og talet seier ingenting om kor god du er. Ole 12 år har ingen brems, men så kort tid at Stockfish ikkje er på sitt sterkaste.
method-ole-youngest = Sjølv på den svakaste innstillinga er Stockfish for sterk for dei fleste. Ole 3 og 4 år har vi difor svekt sjølve: Dei ser så vidt på stillinga, og trekkjer lodd mellom dei { $moves } beste trekka. Di dårlegare eit trekk er, di sjeldnare blir det valt. Treåringen flyttar dessutan heilt på måfå innimellom.
method-ole-pause = Ole bruker { $from }–{ $to } sekund på eit trekk, og mindre når han har dårleg tid. Når han er bremsa, bestemmer han seg tidleg. Resten av tida ventar han berre, og det kostar ikkje batteri.
method-ole-ladder = Blir han verkeleg betre for kvart år?
method-ole-matches = Vi lét kvar alder spela mot alderen under, med kvit annankvar gong. Siger gir eitt poeng og remis eit halvt. Motoren var { $engine }.
method-ole-span = Mot den yngste fekk den eldste { $points }.
method-ole-age = Alder
method-ole-setting = Innstilling
method-ole-step = Poeng
method-ole-years = { $age } år
method-ole-points = { $points } av { $games }
method-ole-shortcuts = Ole 12 år fekk berre 1/{ $divisor } av tida si i desse partia, så han er minst så sterk som tala viser. I kampane til Ole { $age } år og eldre vart eit parti rekna som vunne når begge sider var samde om at den eine leidde med { $pawns } bønder. Ei ny måling kan gi inntil ti poeng meir eller mindre.
method-ole-ratings = Kor sterke er dei to yngste?
method-ole-anchors = Dei ligg under skalaen til Stockfish, så vi har rekna oss fram til eit tal ut frå parti mot Ole 5 og 6 år. Talet etter ± viser kor mykje flaks og uflaks kan ha slått ut, med 95 % sannsyn.
method-ole-rating = Ole { $age } år: { $elo } ± { $margin }, frå { $games } parti

## The method sheet on the friends

method-friends = Vennene til Ole
method-friends-network = Vennene er eitt lite nevralt nett som følgjer med appen. Vi har trent det på over { $thousands } tusen parti mellom menneske på lichess. Det reknar ikkje framover, men gjettar kor stor sjansen er for at ein spelar med ein viss rating vel kvart av trekka.
method-friends-settings = Kvar venn trekkjer lodd etter desse sjansane. Med temperatur 1 kjem eit trekk like ofte som hos menneske, og lågare temperatur gir fleire av dei vanlegaste. Dei svakaste ser ikkje alltid kva du trugar med, eller kva dei kan slå. Alle har dessutan ein enkel regel for å jaga ein einsleg konge. Ratingen seier kven dei har lært av, ikkje kor godt dei speler.
method-friends-setting = { $name }: { $setting }, temperatur { $temperature }
method-friends-foresight = I eit vunne sluttspel ser { $names } nokre halvtrekk fram, for å setja matt utan patt eller gjentaking. Mot Stockfish sette { $name } matt i { $queen } av { $games } forsøk med dronning, og i { $rook } med tårn.
method-friends-strength = Kor sterke er dei?
method-friends-matches = Kvar venn har spelt { $games } parti mot vennen under, og tabellen viser poenga. Styrken er rekna ut frå parti mot Ole, eller frå vennen over når Ole er altfor sterk. Talet etter ± viser kor mykje flaks og uflaks kan ha slått ut, med 95 % sannsyn. Uvissa om styrken til Ole kjem i tillegg. Ingen av dei er målte mot menneske.
method-friends-name = Venn
method-friends-elo = Styrke
method-friends-alike = Same trekk
method-friends-human = Speler dei som menneske?
method-friends-matching = Vi heldt { $games } parti utanfor treninga. Tabellen viser kor ofte førstevalet var trekket som vart spelt, frå sjette trekk og utover.
method-friends-players = Spelarar
method-friends-model = Nettet
method-friends-stockfish = Stockfish
method-friends-under = Under { $rating }
method-friends-from = Frå { $rating }
method-friends-share = { $share } %
method-friends-as-played = Vennene speler ikkje alltid førstevalet, og treffer difor sjeldnare. «Same trekk» viser kor ofte, mot spelarane i øvste rad.

## The method sheet

method-title = Slik reknar motoren
method-lead = Appen skal aldri påstå meir enn han veit. Her står det kvar råda og tala kjem frå, og kor ofte dei er feil. Alt blir rekna ut på denne eininga.
method-contents = Innhald
method-house = Husmotoren
method-motifs = Motiv
method-review = Gjennomgangen
method-ole = Ole
method-rooms = Rom
method-thousands = { $thousands }{"\u00A0"}{ $rest }
method-count = { $part } av { $whole }
method-house-what = Husmotoren er eit lite sjakkprogram som følgjer med appen. Det er han som står bak analysenivå 1 og 2, så dei verkar utan nett og utan nedlasting.
method-house-search = Han prøver trekket ditt, svaret til motstandaren og det neste trekket ditt. Det er { $plies } halvtrekk. Så følgjer han slag, bondeforvandlingar og svar på sjakk i opptil { $captures } halvtrekk til. Til slutt tel han brikkene, og gir litt ekstra for å ha dei ute i spel og nær midten:
method-house-cap = Etter { $cap } stillingar stoppar han, og svarer ut frå det han vart ferdig med. Han tek ikkje tida, så same stilling gir same svar på alle einingar.
method-house-strength = Svaret er eit overslag. Husmotoren legg ingen planar og speler ikkje betre enn ein klubbspelar. Difor stoppar han på nivå 2, og kårar aldri eit beste trekk.
method-guard-rule = Vernet spør berre når to ting stemmer: Trekket endar med at du blir sett matt eller taper minst ein bonde, og eit anna trekk er meir enn { $pawns } bønder betre. Før det spør, reknar det ein gong til med { $plies } halvtrekk, og med { $longest } dersom tapet berre er ein bonde som ryk seinare. Då kan ei åtvaring bli stroken, men det kjem aldri ei ny.
method-guard-silence = Seier ikkje vernet noko, har det ikkje funne noko tap innan { $plies } halvtrekk. Trekket kan vera dårleg likevel. Vernet ser ikkje lange kombinasjonar, ei brikke som sakte blir fanga, eller eit angrep som byggjer seg opp. Det seier heller ikkje frå om ein sjanse du lèt gå, om patt eller om klokka.
method-guard-errors = Kor ofte tek vernet feil?
method-guard-trial = Vernet er prøvt på alle dei { $moves } lovlege trekka i { $positions } stillingar frå vanlege parti på lichess. Dommar var { $referee } på djupn { $depth }. Stillingar der éi side leidde med meir enn { $decided } bønder, var ikkje med.
method-guard-misses = av alle trekk var bom: Vernet sa ingenting, sjølv om trekket tapte noko med ein gong og var minst { $pawns } bønder dårlegare enn det beste.
method-guard-false-alarms = av åtvaringane var falsk alarm: Trekket var høgst { $pawns } bønder dårlegare enn det beste.
method-guard-passed = Mange dårlege trekk taper ikkje noko med ein gong. Av alle trekk som var minst { $pawns } bønder dårlegare enn det beste, sleppte vernet gjennom { $share }.
method-guard-material = Eit søk som berre tel brikker, men ser { $plies } halvtrekk fram, fann eit tap som vernet oversåg, i { $overlooked } av alle trekk. I { $needless } av åtvaringane fann det ikkje noko tap.
method-guard-cap = Vernet åtvarar aldri dersom det må stoppa før det er ferdig. Det skjedde for { $silenced } av { $moves } trekk. I { $capped } av åtvaringane rakk det ikkje å rekna lenger, og då vart åtvaringa ståande.
method-candidates-what = På nivå 2 peikar husmotoren ut opptil { $most } trekk som han meiner er høgst { $pawns } bønder frå det beste. Så små skilnader kan han ikkje vurdera, så trekka får ingen poeng og er berre sorterte etter felt.
method-candidates-errors = I den same prøven var { $share } av kandidatane minst { $pawns } bønder dårlegare enn det beste trekket til dommaren. Tenk sjølv òg.
method-best-move-what = På nivå 3 reknar Stockfish i { $seconds } sekund på { $lines } variantar, og viser den beste. Talet viser korleis Stockfish vurderer heile stillinga, målt i bønder. Det er ikkje ei oppteljing av brikker.
method-best-move-strength = Det er ingen fasit: Med meir tid kunne svaret ha blitt eit anna. Appen bruker lettutgåva av Stockfish («lite»), og ei rask eining rekk lenger enn ei treg. Må motoren nøya seg med éin tråd, er han svakare, og då står det ved svaret.
method-motifs-what = Eit motiv er noko du kan sjå på brettet etter eit trekk. Det fortel kva trekket gjer, ikkje om det er godt. Motiva kjem frå husmotoren, og blir aldri blanda med tala frå Stockfish. Binding og spidd blir berre brukte i gjennomgangen.
method-motif-hanging = Motstandaren kan slå ei brikke utan at nokon kan slå tilbake, eller slå henne med noko som er mindre verdt. Eit jamt byte tel ikkje.
method-motif-fork = Brikka som flytta, angrip minst to brikker som er udekte eller meir verde enn ho sjølv.
method-motif-back-rank = Eit tårn eller ei dronning kan sjakka langs rada der kongen starta, og kongen har ikkje noko felt å gå til.
method-motif-castling-lost = Kongen eller eit tårn har flytta, så ein rokade er ikkje lenger mogleg.
method-motif-discovered = Trekket opnar for ei anna brikke, som no angrip noko nytt.
method-motif-pin = Ei brikke som blir angripen, skjermar ei meir verdifull brikke bak seg.
method-motif-skewer = Ei verdifull brikke blir angripen, og flyttar ho seg, kan brikka bak bli slått.

## The footer and the caveats

footer-version = Utgåve { $version }
caveats-title = Atterhald
caveat-help-title = Hjelpa kan ta feil
caveat-help = Vernet overser somme tabbar og åtvarar mot somme gode trekk. Stockfish er langt sterkare, men får berre kort tid på seg her.
caveat-numbers-title = Tala er ingen karakter
caveat-numbers = Vinnarsjansen byggjer på parti mellom sterke spelarar. Hos nybyrjarar snur partia mykje oftare. Presisjonen gjeld eitt parti, og er ingen rating.
caveat-ole-title = Alderen til Ole er ein spøk
caveat-ole = Han er mykje sterkare enn barn flest på same alder. Styrken er målt på skalaen til Stockfish. Det er ikkje FIDE-rating, og seier ingenting om deg.
caveat-rules-title = Remis kjem av seg sjølv
caveat-rules = Same stilling tre gonger, eller 50 trekk utan slag og bondetrekk, gir remis med ein gong. I ei turnering må du krevja det sjølv.
caveat-fair-play-title = Spel ærleg
caveat-fair-play = Analysen er for parti i denne appen, der alle ser kven som har han. Det er juks å bruka han i eit parti du speler ein annan stad.
caveat-data-title = Partia finst berre her
caveat-data = Det er ingen konto og inga sky. Dersom du mistar eininga, eller nettlesaren ryddar, er partia borte. Ta ein tryggleikskopi av og til.
caveat-warranty-title = Ingen garanti
caveat-warranty = Appen er gratis og blir levert som han er. Han har inga tilknyting til Magnus Carlsen, FIDE, lichess, chess.com eller Stockfish-prosjektet.

## The credits

credits-title = Lisensar og takk
credits-licence = Sjakk er fri programvare. Du kan bruka, endra og dela appen vidare etter GNU General Public License, versjon 3 eller nyare.
credits-read-licence = Les lisensen (engelsk)
credits-licence-missing = Lisensen er ikkje lagra på eininga enno. Kople til nettet, og prøv igjen.
credits-source = Last ned kjeldekoden
credits-lead = Appen byggjer på arbeid som andre har gjort. Lenkene går til kjeldene.
credit-stockfish = Sjakkmotoren bak Ole, nivå 3 og gjennomgangen, laga av Stockfish-utviklarane.
credit-stockfish-js = Stockfish for nettlesarar, av Nathan Rugg og Chess.com.
credit-shakmaty = Sjakkreglane, av Niklas Fiekas.
credit-pieces = Brikkene, teikna av Colin M. L. Burnett og henta frå chessground.
credit-openings = Namna på opningane, samla av lichess.
credit-lichess = Partia og oppgåvene som appen er målt mot, og som vennene til Ole har lært av. Formlane for vinnarsjanse og presisjon kjem òg frå lichess.
credit-dioxus = Rammeverket som teiknar skjermbileta.
credit-fluent = Tekstane på bokmål, nynorsk og engelsk.
credit-qr = QR-koden til eit rom, frå Project Nayuki.
credits-others = I tillegg kjem Rust og ei rekkje mindre bibliotek med frie lisensar.
credits-notices = Sjå alle, med lisenstekstar.

## The method sheet's section

method-review-stages = Stockfish går gjennom partiet i tre rundar. Merka er førebelse til den siste er ferdig.
method-review-sketch = Skissa ser på rundt { $thousands } tusen moglege stillingar for kvart trekk, og gir heile kurva på nokre sekund.
method-review-scan = Der det er tvil om eit merke, får stillinga { $revisit } millisekund til. Så får kvar stilling { $millis } millisekund, dei mest tvilsame først.
method-review-confirm = Trekk som har fått eit merke eller har kosta minst { $loss } poeng, blir rekna på igjen i { $seconds } sekund med { $lines } variantar. Held ikkje merket då, blir det fjerna.
method-review-quick = Ein rask gjennomgang er berre skissa, og korte søk som prøver forklaringane på dei viktigaste feila. Merka og presisjonen er då førebelse. Resten blir gjort når du opnar partiet, og ei stilling blir rekna på igjen før ho blir ei oppgåve.
method-review-curve = Kurva
method-review-chance = Kurva viser vinnarsjansen til kvit. Ei jamn stilling er 50 %, éin bonde meir er { $one } % og tre bønder meir er { $three } %. Ei leiing på meir enn { $ceiling } bønder tel ikkje ekstra, og ein tvungen matt tel like mykje. Eitt poeng er eitt prosentpoeng vinnarsjanse.
method-review-borrowed = Formelen er lånt frå lichess. Han skal passa for menneske, og då nyttar det ikkje å la ein motor spela mot seg sjølv. Han byggjer på snøggsjakk mellom spelarar med over 2300 i rating. Hos nybyrjarar er ei leiing langt mindre trygg enn kurva seier.
method-review-marks = Merka
method-review-mark = { $mark } ({ $glyph }): Trekket kostar minst { $points } poeng.
method-review-exceptions = Å oversjå ein tvungen matt, eller å tillata ein, gir òg merke. Grensene er dei same som på lichess. Førstevalet til Stockfish får aldri merke, og heller ikkje ein matt som berre tek lengre tid. Éin regel er vår eigen: Leier same side med minst { $decided } bønder både før og etter trekket, og ingen matt er i sikte, reknar vi partiet som avgjort og lèt trekket vera.
method-review-accuracy = Presisjonen følgjer òg formelen til lichess. Han er eit snitt over trekka, der dei store feila og dei urolege delane av partiet veg tyngst.
method-review-agreement = Korte søk kan ta feil. I { $games } parti som lichess òg har analysert, stod { $finished } % av merka på dei same trekka, mot { $sketch } % etter skissa. Av { $blunders } vendepunkt hos lichess vart { $found } merkte som tabbe eller vendepunkt.
method-review-learning = Forklaringar og trening
method-review-why = Ein grunn er skilnaden mellom varianten etter trekket og varianten etter det beste trekket. Han må vera ein matt i høgst { $mate } trekk, eller stå på brettet etter det første svaret. Appen seier at noko blir vunne berre når korte søk viser at både dei beste og dei mest menneskelege forsvara taper det. Mange svake trekk har ingen så enkel grunn, og då står det. Grunnane kjem frå reglar, og kan bomma på det viktigaste.
method-review-reasons = I { $games } parti fann appen ein grunn til { $named_blunders } av { $blunders } vendepunkt og { $named_mistakes } av { $mistakes } tabbar.
method-review-praise = Ein matt og ei vunnen dronning får ros. Elles får berre førstevalet til Stockfish det, og aldri for berre å slå tilbake. Det må ofra ei brikke utan at stillinga ryk, utnytta ein tabbe som kostar noko, eller vera det einaste som held, minst { $gap } poeng framfor det nest beste.
method-review-practice = Eit nytt forsøk er rett dersom det er trekket til Stockfish, set matt, eller kostar under { $margin } poeng utan å gi bort noko som det beste trekket held på. Det er aldri rett dersom det ikkje er betre enn trekket i partiet. Klarer du ei stilling på første forsøk, kjem ho att etter { $first } dag, så etter { $second } dagar, og til slutt etter { $last }. Elles er ho tilbake etter { $minutes } minutt.
method-training = Oppgåver og framgang
method-training-puzzles = Oppgåvene kjem frå parti mellom vennene til Ole. I mange av dei er nokre få brikker tekne bort, sette tilbake eller flytta. Stockfish har sjekka at berre eitt trekk vinn kvar gong det er din tur. Matt i eitt trekk er alltid rett. Når du skal stoppa ein trussel, godtek appen alle trekk som Stockfish meiner er omtrent like gode som det beste.
method-training-level = Ei oppgåve blir rekna som vanskeleg når vennene til Ole sjeldan ville ha funne løysinga. Nivået ditt stig når du løyser ei oppgåve på første forsøk utan hint, og søkk elles. Det er ikkje målt mot andre spelarar.
