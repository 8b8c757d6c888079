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
chooser-odds-hint = Slike partier telles for seg, og flytter deg ikke opp eller ned.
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
link-too-long = Lenken er for lang. Den har over { $count } halvtrekk.
link-illegal = Halvtrekk { $ply } i lenken, «{ $written }», er ikke et lovlig trekk på formen e2e4. Lenken kan være kuttet eller endret.
link-fen = Ugyldig stilling. { $cause }
link-finished-position = Partiet er allerede avgjort i denne stillingen.

## The game

game-check = Sjakk!
game-uncounted = Teller ikke
obstacle-blocked = Veien er sperret.
obstacle-pinned = Brikken er bundet: Den beskytter kongen.
obstacle-in-check = Du står i sjakk. Redd kongen først.
obstacle-attacked = Der kan kongen bli slått.
obstacle-castling-lost = Du kan ikke rokere når kongen eller tårnet har flyttet, eller tårnet er slått.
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
game-abort-text = Partiet har ikke kommet i gang. Det blir avbrutt, og teller ikke som tap.
game-offer-draw = Tilby remis
game-draw-title = Enige om remis?
game-draw-text = Spør den andre først. Er dere enige, ender partiet uavgjort.
game-guard-unavailable = Vernet svarer ikke, så trekket ble ikke sjekket.
game-house-unavailable = Husmotoren svarer ikke. Partiet er lagret.
game-try-again = Prøv igjen
game-type-move = Skriv trekket
game-type-example = Skriv et trekk, som e4 eller Sf3
game-type-wait = Du kan ikke flytte akkurat nå.
result-draw = Remis
result-aborted = Avbrutt
result-aborted-why = Partiet teller ikke
result-you-won = Du vant!
result-won = { $name } vant
result-beaten = Du slo { $name }!
result-birthday = Ole har bursdag!
result-grown = Du fikk en pokal, og Ole fyller { $age } år!
result-trophy = Godt spilt! Pokalen står under «Spill».
result-at-odds = Godt spilt! Tør du gi ham alle brikkene?
result-uncounted = Godt spilt! Partiet teller ikke i statistikken.
result-kind = Alle taper iblant. Se hva som avgjorde.
