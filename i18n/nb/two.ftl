## A game for two

two-guest = Gjest
two-plain = Alle brikker
two-unaided = Uten hjelp
two-odds = Brikker
two-white-minutes = Minutter for hvit
two-black-minutes = Minutter for svart
two-face-to-face = Sitt overfor hverandre
two-side-by-side = Sitt ved siden av hverandre
two-suggestion = Forslag til et jevnt parti
two-even = Likt for begge
two-guess = Appen gjetter at dette gir et jevnt parti.
two-minutes = { $minutes } min
two-take = Bruk
two-taken = Valgt
two-score = Sammenlagt:
two-won = { $name } vant!
two-lost = Du tapte
two-rematch = Omkamp
help-two = To spillere
help-two-text =
    Dere kan spille på samme skjerm. Den sterkeste kan spille uten et tårn eller dronningen og få mindre tid, og dere velger analysenivå hver for dere. «Sitt overfor hverandre» snur brikkene og klokka mot den som sitter på andre siden.
    Er dere flere spillere på enheten, velger dere hvem som har hvit og svart. Da lagres partiet hos begge, og begge kan fortsette det. Appen holder regnskap, husker hvordan dere spilte sist, og gjetter hva som gir et jevnt parti. I en omkamp bytter dere farge.
