## Opening names. The key is the letters of the English family name.

opening-family = { $key ->
    [AlekhineDefense] Alekhins forsvar
    [BenkoGambit] Volgagambit
    [BenkoGambitAccepted] Mottatt volgagambit
    [BenkoGambitDeclined] Avslått volgagambit
    [BenoniDefense] Benoni
    [BirdOpening] Birds åpning
    [BishopsOpening] Løperåpning
    [BlackmarDiemerGambit] Blackmar-Diemer-gambit
    [BogoIndianDefense] Bogoindisk
    [CaroKannDefense] Caro-Kann
    [CatalanOpening] Katalansk
    [CenterGame] Sentrumsspill
    [ColleSystem] Colle-systemet
    [DanishGambit] Nordisk gambit
    [DanishGambitAccepted] Mottatt nordisk gambit
    [DutchDefense] Hollandsk
    [ElephantGambit] Elefantgambit
    [EnglishDefense] Engelsk forsvar
    [EnglishOpening] Engelsk
    [EnglundGambit] Englunds gambit
    [FourKnightsGame] Firespringerspill
    [FrenchDefense] Fransk
    [GrnfeldDefense] Grünfeldindisk
    [GrobOpening] Grobs åpning
    [HungarianOpening] Ungarsk åpning
    [IndianDefense] Indisk
    [ItalianGame] Italiensk
    [KingsGambit] Kongegambit
    [KingsGambitAccepted] Mottatt kongegambit
    [KingsGambitDeclined] Avslått kongegambit
    [KingsIndianAttack] Kongeindisk angrep
    [KingsIndianDefense] Kongeindisk
    [KingsKnightOpening] Kongespringerspill
    [KingsPawnGame] Kongebondespill
    [KingsPawnOpening] Kongebondeåpning
    [LatvianGambit] Latvisk gambit
    [LondonSystem] London-systemet
    [ModernDefense] Moderne forsvar
    [NimzoIndianDefense] Nimzoindisk
    [NimzoLarsenAttack] Larsens åpning
    [NimzowitschDefense] Nimzowitschs forsvar
    [OldIndianDefense] Gammelindisk
    [OwenDefense] Owens forsvar
    [PetrovsDefense] Russisk
    [PhilidorDefense] Philidors forsvar
    [PircDefense] Pirc
    [PolishOpening] Polsk åpning
    [PonzianiOpening] Ponzianis åpning
    [QueensGambit] Dronninggambit
    [QueensGambitAccepted] Mottatt dronninggambit
    [QueensGambitDeclined] Avslått dronninggambit
    [QueensIndianDefense] Dronningindisk
    [QueensPawnGame] Dronningbondespill
    [RtiOpening] Rétis åpning
    [RuyLopez] Spansk
    [ScandinavianDefense] Skandinavisk
    [ScotchGame] Skotsk
    [SemiSlavDefense] Semislavisk
    [SicilianDefense] Siciliansk
    [SlavDefense] Slavisk
    [TarraschDefense] Tarraschs forsvar
    [ThreeKnightsOpening] Trespringerspill
    [TorreAttack] Torre-angrepet
    [TrompowskyAttack] Trompowsky
    [VanGeetOpening] Van Geets åpning
    [VantKruijsOpening] Van't Kruijs' åpning
    [ViennaGambit] Wienergambit
    [ViennaGame] Wienerparti
    [ZukertortOpening] Zukertorts åpning
   *[other] { $family }
}
