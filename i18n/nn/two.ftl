## A game for two

two-guest = Gjest
two-plain = Alle brikker
two-unaided = Utan hjelp
two-odds = Brikker
two-white-minutes = Minutt for kvit
two-black-minutes = Minutt for svart
two-face-to-face = Sit overfor kvarandre
two-side-by-side = Sit ved sida av kvarandre
two-suggestion = Forslag til eit jamt parti
two-even = Likt for begge
two-guess = Appen gjettar at dette gir eit jamt parti.
two-minutes = { $minutes } min
two-take = Bruk
two-taken = Valt
two-score = Samanlagt:
two-won = { $name } vann!
two-lost = Du tapte
two-rematch = Omkamp
help-two = To spelarar
help-two-text =
    De kan spela på same skjerm. Den sterkaste kan spela utan eit tårn eller dronninga og få mindre tid, og de vel analysenivå kvar for dykk. «Sit overfor kvarandre» snur brikkene og klokka mot den som sit på den andre sida.
    Er de fleire spelarar på eininga, vel de kven som har kvit og svart. Då blir partiet lagra hos begge, og begge kan spela det vidare. Appen held rekneskap, hugsar korleis de spelte sist, og gjettar kva som gir eit jamt parti. I ein omkamp byter de farge.
