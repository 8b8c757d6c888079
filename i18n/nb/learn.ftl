## Learning chess

learn-title = Lær sjakk
learn-levels = Oppgavene i dette trinnet
learn-level = Oppgave { $number }
learn-stars = { $count } av 3 stjerner
learn-star = Stjerne på { $square }
learn-read = Les høyt
learn-again = På nytt
learn-show = Vis meg
learn-done = Du klarte det!
learn-taken = Da kan svart slå.
learn-king-attacked = Da er kongen din truet.
learn-escapes = Sjakk, men svart slipper unna.
learn-stalemate = Da er det patt, og uavgjort.
learn-dearer = Du kan slå noe som er mer verdt!
learn-beside = Ikke helt.
learn-race-lost = Svart vant denne gangen. Prøv på nytt!
learn-race-stuck = Bøndene står fast, så det ble uavgjort. Prøv på nytt!
unit-name = { $unit ->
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
    [catch] Fang bøndene
    [free] Ta det som er gratis
    [exchange] Tell før du slår
    [save] Flytt eller slå
    [shield] Dekk eller sett imellom
    [threat] Se trusselen
    [stop-mate] Stopp matten
    [scholar] Skolematt
    [opening] De første trekkene
    [fork] Gaffel
    [pin] Binding
    [skewer] Spidd
    [discovered] Avdekket angrep
    [defender] Fjern forsvareren
    [trap] Fang en brikke
    [patterns] Mattbilder
    [mate-two] Matt i to trekk
    [rook-mate] Matt med tårn
    [square] Bondens kvadrat
    [opposition] Opposisjon
    [hold] Remis mot bonde
    [rook-pawn] Kantbonden
    [queen-pawn] Dronning mot bonde
    [two-pawns] To bønder
    [lucena] Lucena: bygg bro
    [philidor] Philidor: hold remis
    [tournament] Din første turnering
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
    [stalemate] Se hva som skjer når kongen stenges inne uten sjakk.
    [no-stalemate] Sett matt, og pass deg for patt!
    [worth] Slå den brikken som er mest verdt!
    [race] Få en bonde helt fram før svart gjør det!
    [catch] Slå alle bøndene før en av dem kommer helt fram!
   *[rooks] Bruk tårnene annenhver gang, og jag kongen til kanten.
}
learn-reads-aloud = Ole leser høyt
learn-reads-aloud-hint = Oppgaver og svar leses opp av seg selv.
learn-stalemated = Patt! Svart kan ikke flytte, og ingen vinner. Pass deg for det.

## Units

unit-chapter = { $chapter ->
   *[moves] Brikkene
    [check] Sjakk og matt
    [rules] Resten av reglene
    [pieces] Vinn og redd brikker
    [opening] Åpningen
    [tactics] Taktikk
    [mates] Sett matt
    [endgames] Sluttspill
    [club] Til klubben
}
unit-test = Prøve
unit-test-of = Prøve: { $unit }
unit-test-text = En liten prøve med nye stillinger
unit-passed = Bestått!
unit-passed-text = Du klarte { $unaided } av { $total } uten hjelp.
unit-not-yet = Ikke helt ennå
unit-not-yet-text = { unit-passed-text } Prøven kommer tilbake senere, med nye stillinger.
unit-see-again = Se det en gang til
unit-due = Frisk opp
unit-due-text = Dette glapp sist. Prøv igjen med nye stillinger.
unit-learn = Lær mer: { $unit }

## Problems

problem-task = { $words ->
    [free-show] Ingen passer på springeren, så den er gratis. Slå den!
    [free-which] Du kan slå to brikker, men bare én er gratis. Hvilken?
    [free-far] Se over hele brettet. Hva kan du slå gratis?
    [free-look] Ta brikken som ingen passer på.
    [exchange-show] To tårn angriper springeren, og bare ett dekker den. Slå!
    [exchange-dear] Tårnet er dekket, men verdt fem. Slå med noe billigere!
    [exchange-order] Du har to mot én. Slå med den billigste brikken først.
    [exchange-which] Tell angripere og forsvarere. Hvor lønner det seg å slå?
    [flee-show] Bonden angriper springeren din. Flytt den til et trygt felt!
    [flee] Dronningen din er angrepet. Finn et trygt felt.
    [take-show] Løperen angriper tårnet ditt. Du kan slå angriperen!
    [take] To av brikkene dine er angrepet. Redd begge!
    [cover-show] Springeren kan ikke flytte. Dekk den, så du kan slå tilbake!
    [cover] Springeren er angrepet og må stå. Hvem kan dekke den?
    [block-show] Tårnet kommer seg ikke unna. Sett en bonde imellom!
    [block] Tårnet angriper dronningen din. Sett noe imellom.
    [threat-show] Spør alltid: Hva vil det siste trekket? Tårnet vil ta løperen.
    [threat-hidden] Springeren åpnet veien for tårnet. Hva truer svart?
    [threat-bait] Du kan ta en bonde, men hva truer svart?
    [threat-count] Svart har fått en angriper til. Redd det som er truet.
    [stop-show] Tårnet truer matt på nederste rad. Lag et luftehull for kongen!
    [stop-h2] Dronningen og løperen sikter på samme felt. Stopp matten!
    [stop-g2] Svart truer matt på feltet med ring. Stopp det!
    [stop] Motstanderen truer matt. Stopp det!
    [scholar-show] Bare kongen dekker f7. Slå med dronningen: løperen passer på!
    [scholar-mate] Svart har glemt det svake feltet ved kongen. Sett matt!
    [scholar-stop] Nå er du svart, og hvit truer skolematt. Steng veien!
    [scholar-again] Hvit prøver igjen fra et annet felt. Stopp matten!
    [scholar-early] Dronningen er tidlig ute, og truer bonden din. Dekk den.
   *[mate] Sett matt med en gang.
    [centre-show] De fire feltene i midten er sentrum. Sett en bonde der!
    [centre] Sett en bonde trygt i sentrum.
    [develop-show] Få ut springere og løpere tidlig, og hold dem unna kanten.
    [develop] Få ut en ny springer eller løper, men ikke til kanten.
    [develop-black] Nå er du svart. Få ut en springer eller løper, du også.
    [castle-show] Veien er fri. Roker, så står kongen trygt!
    [castle] Få kongen i sikkerhet, og tårnet med i spillet.
    [fork-show] En gaffel angriper to brikker på én gang. Gi sjakk med springeren!
    [fork-knight] Fra hvilket felt angriper springeren begge to?
    [fork-pawn] En bonde kan også lage gaffel.
    [fork-queen] Finn en sjakk som også angriper en udekket brikke.
    [pin-show] Med kongen bak seg får ikke tårnet flytte. Bind det med løperen!
    [pin-queen] Dronningen står foran kongen sin. Bind henne!
    [pin-attack] Springeren er bundet. Angrip den en gang til!
    [pin-guard] En bundet bonde kan ikke slå tilbake. Hva er gratis?
    [skewer-show] Gi sjakk! Kongen må flytte, og dronningen står bak.
    [skewer-bishop] Kongen og tårnet står på samme skrålinje. Lag et spidd.
    [skewer-rook] Jag bort kongen, og ta det som står bak.
    [skewer-queen] Også en dronning må flytte seg. Hva står bak henne?
    [discovered-show] Løperen står i veien for tårnet. Flytt den med sjakk!
    [discovered-knight] Flytt springeren slik at svart ikke rekker å redde dronningen.
    [discovered-check] Når springeren flytter, gir tårnet sjakk. Hvor bør den gå?
    [discovered-pawn] Ett lite trekk kan lage to angrep. Finn det.
    [defender-show] Bare springeren dekker løperen. Slå forsvareren først!
    [defender-take] Hvem dekker løperen? Fjern den.
    [defender-chase] Du kan ikke slå forsvareren, men du kan jage den.
    [defender-lure] Bare kongen dekker dronningen. Lokk ham bort!
    [trap-show] Løperen har ingen trygge felt. Angrip den med en bonde!
    [trap-knight] En springer på kanten har få felt. Fang den.
    [trap-rook] Hvilken svart brikke er stengt inne? Angrip den.
    [pattern-back] Kongen er stengt inne bak bøndene sine. Sett matt!
    [pattern-kiss] Sett dronningen helt inntil kongen, der hun er dekket.
    [pattern-corner] Springeren og tårnet kan sette matt i hjørnet.
    [pattern-bishop] Løperen passer på tårnet. Sett matt.
    [pattern-smother] Kongen har bare egne brikker rundt seg. Sett matt.
    [two-show] Gi en sjakk som svart bare har ett svar på. Så kommer matten!
    [two-chase] Slå med sjakk, og se hvor kongen må gå. Matt i to!
    [two-smother] Gi bort dronningen, så kongen blir stengt inne. Matt i to!
    [two-open] Åpne en linje for tårnet. Matt i to!
}
problem-done = { $words ->
    [free-show] Svart kan ikke slå tilbake. Se alltid etter det først!
    [exchange-show] Du ga et tårn, og fikk både et tårn og en springer.
    [threat-show] Løperen er reddet, fordi du så trusselen.
    [scholar-show] Det er skolematt. Den virker bare når svart ikke passer på.
    [fork-show] Svart rakk bare å redde én. Det er en gaffel!
    [pin-show] Tårnet kom seg ikke unna. Det er en binding!
    [skewer-show] Den forreste flyttet, og du tok den bak. Det er et spidd!
    [discovered-show] Ett trekk ga to angrep. Det er et avdekket angrep!
    [defender-show] Uten forsvareren var løperen gratis.
    [pattern-back] Det kalles grunnlinjematt.
    [pattern-kiss] Kongen kan ikke slå en dronning som er dekket.
    [pattern-corner] Det kalles arabisk matt.
    [pattern-smother] Det kalles kvelermatt.
   *[other] { learn-done }
}
problem-then-take = Nå kan du slå!
problem-then-mate = Nå kan du sette matt!
problem-taken = Da kan { $side ->
   *[white] hvit
    [black] svart
} slå.
problem-mated = Da blir du satt matt.

## A first tournament

tournament-summary = Fire ting som er annerledes ved et ekte brett
tournament-intro = Sjakken er den samme, men fire ting er nye. Er du i tvil, stopper du klokka og rekker opp hånda. Da kommer dommeren.
tournament-touch = Rørt brikke
tournament-touch-text =
    Tar du på en av brikkene dine, må du flytte den hvis du kan. Tar du på en av motstanderens, må du slå den hvis du kan. Når du har sluppet brikken, står trekket.
    Vil du bare rette på en brikke, sier du «jeg retter» først. Når du rokerer, flytter du kongen først.
tournament-clock = Klokka
tournament-clock-text =
    Flytt først, og trykk så på klokka med samme hånd. Går tiden din ut, taper du, hvis motstanderen kan sette matt på noen måte.
    Bruk tiden du har. Spør deg selv hva motstanderen truer, før hvert trekk.
tournament-sheet = Noteringsskjemaet
tournament-sheet-text =
    I lange partier skriver du ned både dine og motstanderens trekk, etter at de er gjort. I hurtigsjakk og lynsjakk slipper du.
    Skriv brikken og feltet: Sf3 er springer til f3. K er konge, D dronning, T tårn og L løper, og bonden har ingen bokstav. x er slag, + er sjakk, og 0-0 er kort rokade. Etterpå kan du føre inn partiet under «Partier».
tournament-draw = Å kreve remis
tournament-draw-text =
    Appen gir remis av seg selv når samme stilling kommer for tredje gang, og etter 50 trekk hver uten slag eller bondetrekk. Ved brettet må du kreve det mens du er i trekket: stopp klokka og hent dommeren. Er det ditt neste trekk som gir remis, skriver du det ned uten å gjøre det.
    Vil du tilby remis, gjør du trekket, spør, og trykker på klokka. Du kan alltid si nei til et tilbud.
