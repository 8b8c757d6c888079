## Opening names. The key is the letters of the English name: a family’s, or a variation’s with its family.

opening-name = { $key ->
    [AlekhineDefense] Alekhins forsvar
    [AmarOpening] Amars åpning
    [AmazonAttack] Amasoneangrep
    [AmsterdamAttack] Amsterdamangrep
    [AnderssensOpening] Anderssens åpning
    [AustralianDefense] Australsk forsvar
    [BarnesDefense] Barnes’ forsvar
    [BarnesOpening] Barnes’ åpning
    [BarnesOpeningFoolsMate] Narrematt
    [BasqueOpening] Baskisk åpning
    [BenkoGambit] Volgagambit
    [BenkoGambitAccepted] Mottatt volgagambit
    [BenkoGambitDeclined] Avslått volgagambit
    [BenoniDefense] Benoni
    [BirdOpening] Birds åpning
    [BishopsOpening] Løperåpning
    [BlackmarDiemerGambit] Blackmar-Diemer-gambit
    [BlackmarDiemerGambitAccepted] Blackmar-Diemer-gambit
    [BlackmarDiemerGambitDeclined] Blackmar-Diemer-gambit
    [BogoIndianDefense] Bogoindisk
    [BongcloudAttack] Bongcloud
    [BorgDefense] Borgs forsvar
    [CanardOpening] Canard-åpningen
    [CaroKannDefense] Caro-Kann
    [CarrDefense] Carrs forsvar
    [CatalanOpening] Katalansk
    [CenterGame] Sentrumsspill
    [CenterGameAccepted] Sentrumsspill
    [ClemenzOpening] Clemenz’ åpning
    [ColleSystem] Colle-systemet
    [CzechDefense] Tsjekkisk forsvar
    [DanishGambit] Nordisk gambit
    [DanishGambitAccepted] Mottatt nordisk gambit
    [DanishGambitDeclined] Avslått nordisk gambit
    [DurasGambit] Duras’ gambit
    [DutchDefense] Hollandsk
    [EastIndianDefense] Østindisk
    [ElephantGambit] Elefantgambit
    [EnglishDefense] Engelsk forsvar
    [EnglishOpening] Engelsk
    [EnglishOrangutan] Engelsk orangutang
    [EnglundGambit] Englundgambit
    [EnglundGambitDeclined] Englundgambit
    [FourKnightsGame] Firespringerspill
    [FrenchDefense] Fransk
    [FriedFoxDefense] Fried Fox
    [GlobalOpening] Global åpning
    [GoldsmithDefense] Goldsmiths forsvar
    [GrnfeldDefense] Grünfeldindisk
    [GrobOpening] Grobs åpning
    [GunderamDefense] Gunderams forsvar
    [HippopotamusDefense] Flodhestforsvar
    [HorwitzDefense] Horwitz’ forsvar
    [HungarianOpening] Ungarsk åpning
    [IndianDefense] Indisk
    [ItalianGame] Italiensk
    [ItalianGameEvansGambit] Italiensk: Evansgambit
    [ItalianGameEvansGambitAccepted] Italiensk: Evansgambit
    [ItalianGameEvansGambitDeclined] Italiensk: Evansgambit
    [KangarooDefense] Kenguruforsvar
    [KdasOpening] Kádas’ åpning
    [KingsGambit] Kongegambit
    [KingsGambitAccepted] Mottatt kongegambit
    [KingsGambitDeclined] Avslått kongegambit
    [KingsIndianAttack] Kongeindisk angrep
    [KingsIndianDefense] Kongeindisk
    [KingsKnightOpening] Kongespringerspill
    [KingsPawnGame] Kongebondespill
    [KingsPawnOpening] Kongebondeåpning
    [LaskerSimulSpecial] Laskers simultanåpning
    [LatvianGambit] Latvisk gambit
    [LatvianGambitAccepted] Mottatt latvisk gambit
    [LemmingDefense] Lemenforsvar
    [LionDefense] Løveforsvar
    [LondonSystem] London-systemet
    [MexicanDefense] Meksikansk forsvar
    [MiesesOpening] Mieses’ åpning
    [MikenasDefense] Mikenas’ forsvar
    [ModernDefense] Moderne forsvar
    [NeoGrnfeldDefense] Grünfeldindisk
    [NimzoIndianDefense] Nimzoindisk
    [NimzoLarsenAttack] Larsens åpning
    [NimzowitschDefense] Nimzowitschs forsvar
    [OldIndianDefense] Gammelindisk
    [OwenDefense] Owens forsvar
    [PalefaceAttack] Paleface-angrepet
    [PetrovsDefense] Russisk
    [PetrovsDefenseStaffordGambit] Russisk: Staffordgambit
    [PetrovsDefenseStaffordGambitAccepted] Russisk: Staffordgambit
    [PhilidorDefense] Philidors forsvar
    [PircDefense] Pirc
    [PolishDefense] Polsk forsvar
    [PolishOpening] Polsk åpning
    [PonzianiOpening] Ponzianis åpning
    [PortugueseOpening] Portugisisk åpning
    [QueensGambit] Dronninggambit
    [QueensGambitAccepted] Mottatt dronninggambit
    [QueensGambitDeclined] Avslått dronninggambit
    [QueensIndianDefense] Dronningindisk
    [QueensPawnGame] Dronningbondespill
    [RapportJobavaSystem] Rapport-Jobava-systemet
    [RatDefense] Rotteforsvar
    [RichterVeresovAttack] Richter-Veresov-angrepet
    [RobatschDefense] Robatschs forsvar
    [RtiOpening] Rétis åpning
    [RuyLopez] Spansk
    [RuyLopezNoahsArkTrap] Spansk: Noas ark-fellen
    [SaragossaOpening] Saragossa-åpningen
    [ScandinavianDefense] Skandinavisk
    [ScotchGame] Skotsk
    [ScotchGameSeaCadetMate] Sjøkadettmatt
    [SemiSlavDefense] Semislavisk
    [SemiSlavDefenseAccepted] Semislavisk
    [SicilianDefense] Siciliansk
    [SlavDefense] Slavisk
    [SodiumAttack] Natriumangrep
    [StGeorgeDefense] St. Georgs forsvar
    [TarraschDefense] Tarraschs forsvar
    [ThreeKnightsOpening] Trespringerspill
    [TorreAttack] Torre-angrepet
    [TrompowskyAttack] Trompowsky
    [ValenciaOpening] Valencia-åpningen
    [VanGeetOpening] Van Geets åpning
    [VantKruijsOpening] Van’t Kruijs’ åpning
    [ViennaGambit] Wienergambit
    [ViennaGame] Wienerparti
    [WadeDefense] Wades forsvar
    [WareDefense] Wares forsvar
    [WareOpening] Wares åpning
    [ZukertortDefense] Zukertorts forsvar
    [ZukertortOpening] Zukertorts åpning
   *[other] { $english }
}
