## Learning chess

learn-title = Lær sjakk
learn-levels = Oppgåvene i dette trinnet
learn-level = Oppgåve { $number }
learn-stars = { $count } av 3 stjerner
learn-star = Stjerne på { $square }
learn-read = Les høgt
learn-again = På nytt
learn-show = Vis meg
learn-done = Du klarte det!
learn-taken = Då kan svart slå.
learn-king-attacked = Då er kongen din truga.
learn-escapes = Sjakk, men svart slepp unna.
learn-stalemate = Då er det patt, og uavgjort.
learn-dearer = Du kan slå noko som er meir verdt!
learn-beside = Ikkje heilt.
learn-race-lost = Svart vann denne gongen. Prøv på nytt!
learn-race-stuck = Bøndene står fast, så det vart uavgjort. Prøv på nytt!
unit-name = { $unit ->
    [rook] Tårnet
    [bishop] Løparen
    [queen] Dronninga
    [king] Kongen
    [knight] Springaren
    [pawn] Bonden
    [capture] Slå brikker
    [guard] Pass på
    [check] Sjakk
    [escape] Redd kongen
    [mate] Sjakk matt
    [castle] Rokade
    [promotion] Bondetriks
    [stalemate] Patt
    [worth] Kva er mest verdt?
    [race] Bondeløpet
    [rooks] Matt med to tårn
    [catch] Fang bøndene
    [free] Ta det som er gratis
    [exchange] Tel før du slår
    [save] Flytt eller slå
    [shield] Dekk eller set imellom
    [threat] Sjå trusselen
    [stop-mate] Stopp matten
    [scholar] Skulematt
    [opening] Dei første trekka
    [fork] Gaffel
    [pin] Binding
    [skewer] Spidd
    [discovered] Avdekt angrep
    [defender] Fjern forsvararen
    [trap] Fang ei brikke
    [patterns] Mattbilete
    [mate-two] Matt i to trekk
    [rook-mate] Matt med tårn
    [square] Kvadratet til bonden
    [opposition] Opposisjon
    [hold] Remis mot bonde
    [rook-pawn] Kantbonden
    [queen-pawn] Dronning mot bonde
    [two-pawns] To bønder
    [lucena] Lucena: bygg bru
    [philidor] Philidor: hald remis
    [tournament] Di første turnering
   *[queen-mate] Matt med dronning
}
learn-task = { $task ->
    [rook] Tårnet går rett fram, bakover og til sida. Ta stjernene!
    [bishop] Løparen går på skrå. Ta stjernene!
    [queen] Dronninga går både rett og på skrå. Ta stjernene!
    [king] Kongen går eitt felt om gongen. Ta stjernene!
    [knight] Springaren hoppar to fram og eitt til sida. Ta stjernene!
    [pawn] Bonden går eitt felt fram, eller to den første gongen.
    [pawn-takes] Bonden går rett fram, men slår på skrå.
    [capture] Slå alle dei svarte brikkene utan å bli slått sjølv!
    [guard] Svart vil slå bonden din. Pass på han!
    [check] Angrip den svarte kongen. Det heiter sjakk!
    [escape] Kongen din står i sjakk. Redd han!
    [mate] Gi sjakk så kongen ikkje kan sleppa unna!
    [castle] Flytt kongen to felt mot tårnet når vegen er fri.
    [promotion] Ein bonde som kjem heilt fram, kan bli dronning!
    [passant] Slå bonden som gjekk forbi, som om han berre gjekk eitt felt.
    [stalemate] Sjå kva som skjer når kongen blir stengd inne utan sjakk.
    [no-stalemate] Set matt, og pass deg for patt!
    [worth] Slå den brikka som er mest verd!
    [race] Få ein bonde heilt fram før svart gjer det!
    [catch] Slå alle bøndene før ein av dei kjem heilt fram!
   *[rooks] Bruk tårna annankvar gong, og jag kongen til kanten.
}
learn-reads-aloud = Ole les høgt
learn-reads-aloud-hint = Oppgåver og svar blir lesne opp av seg sjølv.
learn-stalemated = Patt! Svart kan ikkje flytta, og ingen vinn. Pass deg for det.

## Units

unit-chapter = { $chapter ->
   *[moves] Brikkene
    [check] Sjakk og matt
    [rules] Resten av reglane
    [pieces] Vinn og redd brikker
    [opening] Opninga
    [tactics] Taktikk
    [mates] Set matt
    [endgames] Sluttspel
    [club] Til klubben
}
unit-test = Prøve
unit-test-of = Prøve: { $unit }
unit-test-text = Ein liten prøve med nye stillingar
unit-passed = Bestått!
unit-passed-text = Du klarte { $unaided } av { $total } utan hjelp.
unit-not-yet = Ikkje heilt enno
unit-not-yet-text = { unit-passed-text } Prøven kjem att seinare, med nye stillingar.
unit-see-again = Sjå det ein gong til
unit-due = Frisk opp
unit-due-text = Dette glapp sist. Prøv igjen med nye stillingar.
unit-learn = Lær meir: { $unit }

## Problems

problem-task = { $words ->
    [free-show] Ingen passar på springaren, så han er gratis. Slå han!
    [free-which] Du kan slå to brikker, men berre éi er gratis. Kva for ei?
    [free-far] Sjå over heile brettet. Kva kan du slå gratis?
    [free-look] Ta brikka som ingen passar på.
    [exchange-show] To tårn angrip springaren, og berre eitt dekkjer han. Slå!
    [exchange-dear] Tårnet er dekt, men verdt fem. Slå med noko billegare!
    [exchange-order] Du har to mot éin. Slå med den billegaste brikka først.
    [exchange-which] Tel angriparar og forsvararar. Kvar løner det seg å slå?
    [flee-show] Bonden angrip springaren din. Flytt han til eit trygt felt!
    [flee] Dronninga di er angripen. Finn eit trygt felt.
    [take-show] Løparen angrip tårnet ditt. Du kan slå angriparen!
    [take] To av brikkene dine er angripne. Redd begge!
    [cover-show] Springaren kan ikkje flytta. Dekk han, så du kan slå tilbake!
    [cover] Springaren er angripen og må stå. Kven kan dekkja han?
    [block-show] Tårnet kjem seg ikkje unna. Set ein bonde imellom!
    [block] Tårnet angrip dronninga di. Set noko imellom.
    [threat-show] Spør alltid: Kva vil det siste trekket? Tårnet vil ta løparen.
    [threat-hidden] Springaren opna vegen for tårnet. Kva trugar svart med?
    [threat-bait] Du kan ta ein bonde, men kva trugar svart med?
    [threat-count] Svart har fått ein angripar til. Redd det som er truga.
    [stop-show] Tårnet trugar matt på nedste rad. Lag eit luftehol til kongen!
    [stop-h2] Dronninga og løparen siktar på same felt. Stopp matten!
    [stop-g2] Svart trugar matt på feltet med ring. Stopp det!
    [stop] Motstandaren trugar matt. Stopp det!
    [scholar-show] Berre kongen dekkjer f7. Slå med dronninga: løparen passar på!
    [scholar-mate] Svart har gløymt det svake feltet ved kongen. Set matt!
    [scholar-stop] No er du svart, og kvit trugar skulematt. Steng vegen!
    [scholar-again] Kvit prøver igjen frå eit anna felt. Stopp matten!
    [scholar-early] Dronninga er tidleg ute, og trugar bonden din. Dekk han.
   *[mate] Set matt med ein gong.
    [centre-show] Dei fire felta i midten er sentrum. Set ein bonde der!
    [centre] Set ein bonde trygt i sentrum.
    [develop-show] Få ut springarar og løparar tidleg, og hald dei unna kanten.
    [develop] Få ut ein ny springar eller løpar, men ikkje til kanten.
    [develop-black] No er du svart. Få ut ein springar eller løpar, du òg.
    [castle-show] Vegen er fri. Roker, så står kongen trygt!
    [castle] Få kongen i tryggleik, og tårnet med i spelet.
    [fork-show] Ein gaffel angrip to brikker på éin gong. Gi sjakk med springaren!
    [fork-knight] Frå kva felt angrip springaren begge to?
    [fork-pawn] Ein bonde kan òg laga gaffel.
    [fork-queen] Finn ein sjakk som òg angrip ei udekt brikke.
    [pin-show] Med kongen bak seg får ikkje tårnet flytta. Bind det med løparen!
    [pin-queen] Dronninga står framfor kongen sin. Bind henne!
    [pin-attack] Springaren er bunden. Angrip han ein gong til!
    [pin-guard] Ein bunden bonde kan ikkje slå tilbake. Kva er gratis?
    [skewer-show] Gi sjakk! Kongen må flytta, og dronninga står bak.
    [skewer-bishop] Kongen og tårnet står på same skrålinje. Lag eit spidd.
    [skewer-rook] Jag bort kongen, og ta det som står bak.
    [skewer-queen] Også ei dronning må flytta seg. Kva står bak henne?
    [discovered-show] Løparen står i vegen for tårnet. Flytt han med sjakk!
    [discovered-knight] Flytt springaren slik at svart ikkje rekk å redda dronninga.
    [discovered-check] Når springaren flyttar, gir tårnet sjakk. Kvar bør han gå?
    [discovered-pawn] Eitt lite trekk kan laga to angrep. Finn det.
    [defender-show] Berre springaren dekkjer løparen. Slå forsvararen først!
    [defender-take] Kven dekkjer løparen? Fjern den brikka.
    [defender-chase] Du kan ikkje slå forsvararen, men du kan jaga han.
    [defender-lure] Berre kongen dekkjer dronninga. Lokk han bort!
    [trap-show] Løparen har ingen trygge felt. Angrip han med ein bonde!
    [trap-knight] Ein springar på kanten har få felt. Fang han.
    [trap-rook] Kva for ei svart brikke er stengd inne? Angrip henne.
    [pattern-back] Kongen er stengd inne bak bøndene sine. Set matt!
    [pattern-kiss] Set dronninga heilt inntil kongen, der ho er dekt.
    [pattern-corner] Springaren og tårnet kan setja matt i hjørnet.
    [pattern-bishop] Løparen passar på tårnet. Set matt.
    [pattern-smother] Kongen har berre eigne brikker rundt seg. Set matt.
    [two-show] Gi ein sjakk som svart berre har eitt svar på. Så kjem matten!
    [two-chase] Slå med sjakk, og sjå kvar kongen må gå. Matt i to!
    [two-smother] Gi bort dronninga, så kongen blir stengd inne. Matt i to!
    [two-open] Opne ei linje for tårnet. Matt i to!
}
problem-done = { $words ->
    [free-show] Svart kan ikkje slå tilbake. Sjå alltid etter det først!
    [exchange-show] Du gav eit tårn, og fekk både eit tårn og ein springar.
    [threat-show] Løparen er redda, fordi du såg trusselen.
    [scholar-show] Det er skulematt. Han verkar berre når svart ikkje passar på.
    [fork-show] Svart rakk berre å redda éi brikke. Det er ein gaffel!
    [pin-show] Tårnet kom seg ikkje unna. Det er ei binding!
    [skewer-show] Den fremste flytta, og du tok den bak. Det er eit spidd!
    [discovered-show] Eitt trekk gav to angrep. Det er eit avdekt angrep!
    [defender-show] Utan forsvararen var løparen gratis.
    [pattern-back] Det heiter grunnlinjematt.
    [pattern-kiss] Kongen kan ikkje slå ei dronning som er dekt.
    [pattern-corner] Det heiter arabisk matt.
    [pattern-smother] Det heiter kvelarmatt.
   *[other] { learn-done }
}
problem-then-take = No kan du slå!
problem-then-mate = No kan du setja matt!
problem-taken = Då kan { $side ->
   *[white] kvit
    [black] svart
} slå.
problem-mated = Då blir du sett matt.

## A first tournament

tournament-summary = Fire ting som er annleis ved eit ekte brett
tournament-intro = Sjakken er den same, men fire ting er nye. Er du i tvil, stoppar du klokka og rekkjer opp handa. Då kjem dommaren.
tournament-touch = Rørd brikke
tournament-touch-text =
    Tek du på ei av brikkene dine, må du flytta henne om du kan. Tek du på ei av brikkene til motstandaren, må du slå henne om du kan. Når du har sleppt brikka, står trekket.
    Vil du berre retta på ei brikke, seier du «eg rettar» først. Når du rokerer, flyttar du kongen først.
tournament-clock = Klokka
tournament-clock-text =
    Flytt først, og trykk så på klokka med same hand. Går tida di ut, taper du, dersom motstandaren kan setja matt på nokon måte.
    Bruk tida du har. Spør deg sjølv før kvart trekk kva motstandaren trugar med.
tournament-sheet = Noteringsskjemaet
tournament-sheet-text =
    I lange parti skriv du ned både dine eigne trekk og trekka til motstandaren, etter at dei er gjorde. I snøggsjakk og lynsjakk slepp du.
    Skriv brikka og feltet: Sf3 er springar til f3. K er konge, D dronning, T tårn og L løpar, og bonden har ingen bokstav. x er slag, + er sjakk, og 0-0 er kort rokade. Etterpå kan du føra inn partiet under «Parti».
tournament-draw = Å krevja remis
tournament-draw-text =
    Appen gir remis av seg sjølv når same stilling kjem for tredje gong, og etter 50 trekk kvar utan slag eller bondetrekk. Ved brettet må du krevja det medan du er i trekket: stopp klokka og hent dommaren. Er det det neste trekket ditt som gir remis, skriv du det ned utan å gjera det.
    Vil du tilby remis, gjer du trekket, spør, og trykkjer på klokka. Du kan alltid seia nei til eit tilbod.
