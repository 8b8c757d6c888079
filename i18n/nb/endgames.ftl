## Endgames

endgame-mate = Sett kongen matt.
endgame-promote = Få en bonde trygt helt fram.
endgame-promote-by-keys = Få bonden fram. Kongen hjelper den fra de blå nøkkelfeltene.
endgame-stop-pawn = Stopp bonden, og slå den.
endgame-hold = Hold remis.
endgame-hold-on = { $moves ->
    [1] Hold remis i ett trekk til.
   *[other] Hold remis i { $moves } trekk til.
}
endgame-against-stockfish = { $task } Stockfish spiller mot deg og dømmer.
endgame-judged-by-stockfish = { $task } Stockfish dømmer.
endgame-tip = { $tip ->
    [queen] Steng kongen inne med dronningen. Hent så kongen din, og sett matt.
    [room] Sett matt. La kongen ha et felt å gå til mens du henter din egen.
    [rook] Gjør boksen mindre med tårnet, og hjelp til med kongen. Sett matt ved kanten.
    [facing] Når kongene står rett mot hverandre, setter tårnet matt langs kanten.
    [waiting] Sett matt. Vent med sjakken til kongene står rett mot hverandre.
    [outside] Kongen tar bare igjen bonden hvis den kommer inn i kvadratet. Løp med bonden!
    [inside] Gå inn i bondens kvadrat, så tar du den igjen.
    [double] Få bonden fram. Husk at den kan gå to felt den første gangen.
    [shoulder] Få bonden fram. Bruk kongen din til å holde den andre unna.
    [keys] Gå til et nøkkelfelt foran bonden med kongen. Derfra hjelper den bonden helt fram.
    [opposition] Still kongen rett mot den andre, med ett felt mellom. Da må den vike.
    [first] Få bonden fram. Kongen går først, og bonden kommer etter.
    [tempo] Få bonden fram. Et bondetrekk kan tvinge den andre kongen til å vike.
    [back] Hold remis: Gå rett bakover foran bonden, og møt kongen når den kommer fram.
    [meet] Hold remis: Still kongen din rett mot den andre.
    [deny] Hold remis: Ikke slipp kongen inn på nøkkelfeltene foran bonden.
    [corner] Mot en kantbonde er det remis når kongen din kommer til hjørnet.
    [shut] Hold remis: Steng kongen inne foran sin egen bonde.
    [edge] Få kantbonden fram. Ikke slipp den andre kongen til hjørnet.
    [blocked] Når kongen sperrer for bonden, går du nærmere med din. Slå bonden!
    [force] Tving kongen foran bonden, og hent din egen.
    [chain] Bøndene passer på hverandre. Hent kongen, og få én fram.
    [split] Går kongen etter den ene bonden, løper den andre.
    [give] Gi bort den ene bonden for å få den andre fram.
    [bridge] Sett tårnet imellom, så bonden kommer fram.
    [fourth] Sett tårnet på fjerde rad, og gå ut med kongen.
    [lucena] Jag kongen unna, og bygg bro med tårnet.
    [behind] Bonden har gått fram. Hold remis med sjakker bakfra.
   *[fence] Sperr kongen ute med tårnet. Går bonden fram, sjakker du bakfra.
}
endgame-mated = Sjakk matt!
endgame-mated-slowly = Sjakk matt! Du brukte { $moves } trekk. Det går an på { $fewest }.
endgame-promoted = Bonden kom fram, og du står til vinst!
endgame-decided = Nå står kongen alene, og den kan du sette matt!
endgame-held-by-stalemate = Patt. Du holdt remis!
endgame-drawn = Faren er over. Du holdt remis!
endgame-held = Du holdt stand i { $moves } trekk!
endgame-gone = { $aim ->
    [draw] Da kan du ikke holde remis.
   *[win] Da er vinsten borte.
}
endgame-stalemate = Patt! Kongen står ikke i sjakk, men kan ikke flytte. Da er det remis.
endgame-repetition = Samme stilling for tredje gang. Da er det remis.
endgame-too-slow = Da rekker du ikke å vinne før det har gått 50 trekk, og det blir remis.
endgame-too-little = Med den brikken kan du ikke sette matt. Da er det remis.
endgame-gets-mated = Da blir du satt matt.
endgame-hangs = Du mister { $man }. { endgame-gone }
endgame-pawn-caught = Kongen kommer inn i bondens kvadrat. { endgame-gone }
endgame-pawn-runs = Kongen din er utenfor kvadratet, og bonden løper fra den.
endgame-opposition = Motstanderen tar opposisjonen, og du må vike. { endgame-gone }
endgame-key-square = Kongen kommer til et nøkkelfelt. { endgame-gone }
endgame-let-go = { $aim ->
    [draw] Nå kan motstanderen vinne, uansett hva du gjør.
   *[win] Nå kan motstanderen holde remis, uansett hva du gjør.
}
endgame-stockfish-says = { $aim ->
    [draw] Stockfish mener at du taper etter dette trekket.
   *[win] Stockfish finner ingen vinst etter dette trekket.
}
endgame-unjudged = Fikk ikke vurdert trekket. Prøv igjen.
endgame-needs-stockfish = Dette sluttspillet spiller du mot sjakkmotoren Stockfish. Resten av «Lær sjakk» virker uten.
