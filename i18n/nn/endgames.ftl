## Endgames

endgame-mate = Set kongen matt.
endgame-promote = Få ein bonde trygt heilt fram.
endgame-promote-by-keys = Få bonden fram. Kongen hjelper han frå dei blå nøkkelfelta.
endgame-stop-pawn = Stopp bonden, og slå han.
endgame-hold = Hald remis.
endgame-hold-on = { $moves ->
    [1] Hald remis i eitt trekk til.
   *[other] Hald remis i { $moves } trekk til.
}
endgame-against-stockfish = { $task } Stockfish speler mot deg og dømmer.
endgame-judged-by-stockfish = { $task } Stockfish dømmer.
endgame-tip = { $tip ->
    [queen] Steng kongen inne med dronninga. Hent så kongen din, og set matt.
    [room] Set matt. La kongen ha eit felt å gå til medan du hentar din eigen.
    [rook] Gjer boksen mindre med tårnet, og hjelp til med kongen. Set matt ved kanten.
    [facing] Når kongane står rett mot kvarandre, set tårnet matt langs kanten.
    [waiting] Set matt. Vent med sjakken til kongane står rett mot kvarandre.
    [outside] Kongen tek berre att bonden om han kjem inn i kvadratet. Spring med bonden!
    [inside] Gå inn i kvadratet til bonden, så tek du han att.
    [double] Få bonden fram. Hugs at han kan gå to felt den første gongen.
    [shoulder] Få bonden fram. Bruk kongen din til å halda den andre unna.
    [keys] Gå med kongen til eit nøkkelfelt framfor bonden. Derifrå hjelper han bonden heilt fram.
    [opposition] Still kongen rett mot den andre, med eitt felt imellom. Då må den andre vika.
    [first] Få bonden fram. Kongen går først, og bonden kjem etter.
    [tempo] Få bonden fram. Eit bondetrekk kan tvinga den andre kongen til å vika.
    [back] Hald remis: Gå rett bakover framfor bonden, og møt kongen når han kjem fram.
    [meet] Hald remis: Still kongen din rett mot den andre.
    [deny] Hald remis: Ikkje slepp kongen inn på nøkkelfelta framfor bonden.
    [corner] Mot ein kantbonde er det remis når kongen din kjem til hjørnet.
    [shut] Hald remis: Steng kongen inne framfor bonden hans.
    [edge] Få kantbonden fram. Ikkje slepp den andre kongen til hjørnet.
    [blocked] Når kongen sperrar for bonden, går du nærare med din. Slå bonden!
    [force] Tving kongen framfor bonden, og hent din eigen.
    [chain] Bøndene passar på kvarandre. Hent kongen, og få éin fram.
    [split] Går kongen etter den eine bonden, spring den andre.
    [give] Gi bort den eine bonden for å få den andre fram.
    [bridge] Set tårnet imellom, så bonden kjem fram.
    [fourth] Set tårnet på fjerde rad, og gå ut med kongen.
    [lucena] Jag kongen unna, og bygg bru med tårnet.
    [behind] Bonden har gått fram. Hald remis ved å sjakka bakfrå.
   *[fence] Sperr kongen ute med tårnet. Går bonden fram, sjakkar du bakfrå.
}
endgame-mated = Sjakk matt!
endgame-mated-slowly = Sjakk matt! Du brukte { $moves } trekk. Det går an på { $fewest }.
endgame-promoted = Bonden kom fram, og du står til vinst!
endgame-decided = No står kongen åleine, og då kan du setja han matt!
endgame-held-by-stalemate = Patt. Du heldt remis!
endgame-drawn = Faren er over. Du heldt remis!
endgame-held = Du heldt stand i { $moves } trekk!
endgame-gone = { $aim ->
    [draw] Då kan du ikkje halda remis.
   *[win] Då er vinsten borte.
}
endgame-stalemate = Patt! Kongen står ikkje i sjakk, men kan ikkje flytta. Då er det remis.
endgame-repetition = Same stilling for tredje gong. Då er det remis.
endgame-too-slow = Då rekk du ikkje å vinna før det har gått 50 trekk, og det blir remis.
endgame-too-little = Med den brikka kan du ikkje setja matt. Då er det remis.
endgame-gets-mated = Då blir du sett matt.
endgame-hangs = Du mistar { $man }. { endgame-gone }
endgame-pawn-caught = Kongen kjem inn i kvadratet til bonden. { endgame-gone }
endgame-pawn-runs = Kongen din er utanfor kvadratet, og bonden spring frå han.
endgame-opposition = Motstandaren tek opposisjonen, og du må vika. { endgame-gone }
endgame-key-square = Kongen kjem til eit nøkkelfelt. { endgame-gone }
endgame-let-go = { $aim ->
    [draw] No kan motstandaren vinna, same kva du gjer.
   *[win] No kan motstandaren halda remis, same kva du gjer.
}
endgame-stockfish-says = { $aim ->
    [draw] Stockfish meiner at du taper etter dette trekket.
   *[win] Stockfish finn ingen vinst etter dette trekket.
}
endgame-unjudged = Fekk ikkje vurdert trekket. Prøv igjen.
endgame-needs-stockfish = Dette sluttspelet speler du mot sjakkmotoren Stockfish. Resten av «Lær sjakk» verkar utan.
