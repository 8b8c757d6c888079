## Choosing an opponent

chooser-title = Mot maskina
chooser-play = Spel mot { $name }
chooser-next = Neste
chooser-strength = Styrke { $elo } ± { $margin }
friend-learnt = Har lært av spelarar på { $rating }
friend-overlooks-threats = { $learnt }, overser { $danger } % av truslane
friend-overlooks = { $learnt }, overser { $danger } % av truslane og { $chances } % av slaga
chooser-premise = Alderen er ein spøk: Vi lèt som om Ole er minst like god som Magnus Carlsen var på same alder.
chooser-scale = Ole er Stockfish 18. Vennene hans har lært av menneske, og treng inga nedlasting. Styrken er målt på skalaen til Stockfish, UCI_Elo. Det er ikkje FIDE-rating, og seier ingenting om deg.
chooser-odds = Brikkene til Ole
chooser-no-odds = Alle
chooser-rook-odds = Utan tårn
chooser-queen-odds = Utan dronning
chooser-odds-hint = Slike parti blir talde for seg, og flyttar deg ikkje opp eller ned.
chooser-terms = Farge, analyse og klokke
chooser-change = Endre
chooser-side = Du speler
chooser-random = Tilfeldig
results-played = Spelt
results-trophies = Pokalane dine
results-won = Vunne
results-drawn = Remis
results-lost = Tapt
results-streak = Beste rekkje
results-last-ten = Dei ti siste partia, eldst først
results-short = { $won } av { $played }
results-one-unaided = Vunne utan analyse og angring
results-one-won = Vunne
results-one-drawn = Remis
results-one-lost = Tapt
results-unaided = { $count ->
    [one] Éin siger
   *[other] { $count } sigrar
} heilt på eiga hand, utan analyse og angring.
results-delete-all = Slett alt
results-delete-what = { $count ->
    [0] Slettar statistikken mot Ole og vennene.
    [one] Slettar statistikken, og det eine partiet mot Ole og vennene, med gjennomgang.
   *[other] Slettar statistikken, og { $count } parti mot Ole og vennene, med gjennomgangar.
} Du kan angra i { $days } dagar.
results-delete-nothing = Du har ingen statistikk og ingen parti mot Ole og vennene.
results-deleted = Statistikken og partia mot Ole og vennene er sletta.

## Starting a game

two-title = To spelarar
two-from-position = Start frå ei anna stilling
two-fen = Stillinga som FEN-kode
two-preview = Stillinga de startar frå
two-start = Start partiet
new-refused = Partiet kan ikkje startast
new-choose-opponent = Vel motstandar
link-no-opponent = Lenka seier ikkje kven du skal spela mot.
link-age = Ole er mellom 3 og 12 år, men lenka ber om «{ $value }».
link-friend = Vennene til Ole har nummer frå 1 til { $count }, men lenka ber om «{ $value }».
link-side = Fargen må vera white, black eller random, men lenka ber om «{ $value }».
link-help = Analysenivået må vera 0, 1, 2 eller 3, men lenka ber om «{ $value }».
link-odds = Ole kan spela utan dronning (queen) eller tårn (rook), men lenka ber om «{ $value }».
link-clock = Klokka skal skrivast som 10+5, med 1 til 180 minutt, men lenka ber om «{ $value }».
link-cut = Slutten av lenka manglar. Kopier heile lenka, eller be om å få henne på nytt.
link-too-long = Lenka er for lang. Ho har over { $count } halvtrekk.
link-illegal = Halvtrekk { $ply } i lenka, «{ $written }», er ikkje eit lovleg trekk på forma e2e4. Lenka kan vera kutta eller endra.
link-fen = Ugyldig stilling. { $cause }
link-finished-position = Partiet er alt avgjort i denne stillinga.

## The game

game-check = Sjakk!
game-uncounted = Tel ikkje
obstacle-blocked = Vegen er sperra.
obstacle-pinned = Brikka er bunden: Ho vernar kongen.
obstacle-in-check = Du står i sjakk. Redd kongen først.
obstacle-attacked = Der kan kongen bli slått.
obstacle-castling-lost = Du kan ikkje rokera når kongen eller tårnet har flytta, eller tårnet er slått.
obstacle-out-of-reach = { $role ->
    [pawn] Bonden går rett fram og slår på skrå.
    [knight] Springaren hoppar som ein L.
    [bishop] Løparen går på skrå.
    [rook] Tårnet går rett fram, bakover og til sida.
    [queen] Dronninga går rett eller på skrå.
   *[king] Kongen går eitt felt om gongen.
}
game-material = Har vunne: { $men }
game-flip = Snu brettet
game-menu = Meny
game-new = Nytt parti
game-again = Spel igjen
game-review = Gå gjennom partiet
game-return = Tilbake til partiet
game-your-turn = Din tur
game-your-first-turn = Din tur. Trykk på ei brikke.
game-thinking = { $name } tenkjer …
game-premove-set = Trekket ditt blir spelt når det er din tur.
game-turn = { $name } i trekket
game-take-back = Angre trekk
game-analysis = Analyse
game-analysis-recorded = Nivået står ved namnet og blir lagra med partiet.
game-resign = Gi opp
game-resign-title = Vil du gi opp?
game-resign-side = { $side } gir opp?
game-resign-text = Då er partiet tapt. Du kan gå gjennom det etterpå.
game-resign-who = Kven gir opp?
game-abort-text = Partiet har ikkje kome i gang. Det blir avbrote, og tel ikkje som tap.
game-offer-draw = Tilby remis
game-draw-title = Samde om remis?
game-draw-text = Spør den andre først. Er de samde, endar partiet uavgjort.
game-guard-unavailable = Vernet svarer ikkje, så trekket vart ikkje sjekka.
game-house-unavailable = Husmotoren svarer ikkje. Partiet er lagra.
game-try-again = Prøv igjen
game-type-move = Skriv trekket
game-type-example = Skriv eit trekk, som e4 eller Sf3
game-type-wait = Du kan ikkje flytta akkurat no.
result-draw = Remis
result-aborted = Avbrote
result-aborted-why = Partiet tel ikkje
result-you-won = Du vann!
result-won = { $name } vann
result-beaten = Du slo { $name }!
result-birthday = Ole har bursdag!
result-grown = Du fekk ein pokal, og Ole fyller { $age } år!
result-trophy = Godt spelt! Pokalen står under «Spel».
result-at-odds = Godt spelt! Torer du å gi han alle brikkene?
result-uncounted = Godt spelt! Partiet tel ikkje i statistikken.
result-kind = Alle taper iblant. Sjå kva som avgjorde.
