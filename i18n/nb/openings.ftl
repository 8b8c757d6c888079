## Opening names. The key is the letters of the English name: a family’s, or a variation’s with its family.

opening-name = { $key ->
    [AlekhineDefense] Alekhins forsvar
    [AlekhineDefenseExchangeVariation] Alekhins forsvar: avbyttevarianten
    [AlekhineDefenseFourPawnsAttack] Alekhins forsvar: firebondeangrepet
    [AlekhineDefenseModernVariation] Alekhins forsvar: den moderne varianten
    [AlekhineDefenseScandinavianVariation] Alekhins forsvar: den skandinaviske varianten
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
    [BenoniDefenseClassicalVariation] Benoni: den klassiske varianten
    [BenoniDefenseCzechBenoniDefense] Tsjekkisk Benoni
    [BenoniDefenseFianchettoVariation] Benoni: fianchettovarianten
    [BenoniDefenseFourPawnsAttack] Benoni: firebondeangrepet
    [BenoniDefenseModernVariation] Moderne Benoni
    [BenoniDefenseOldBenoni] Gammel Benoni
    [BenoniDefenseTaimanovVariation] Benoni: Taimanov-varianten
    [BirdOpening] Birds åpning
    [BirdOpeningDutchVariation] Birds åpning: den hollandske varianten
    [BirdOpeningFromsGambit] Froms gambit
    [BishopsOpening] Løperåpning
    [BishopsOpeningBerlinDefense] Løperåpning: Berlinerforsvaret
    [BishopsOpeningUrusovGambit] Løperåpning: Urusov-gambit
    [BlackmarDiemerGambit] Blackmar-Diemer-gambit
    [BlackmarDiemerGambitAccepted] Blackmar-Diemer-gambit
    [BlackmarDiemerGambitDeclined] Blackmar-Diemer-gambit
    [BlumenfeldCountergambit] Blumenfelds motgambit
    [BlumenfeldCountergambitAccepted] Blumenfelds motgambit
    [BogoIndianDefense] Bogoindisk
    [BongcloudAttack] Bongcloud
    [BorgDefense] Borgs forsvar
    [CanardOpening] Canard-åpningen
    [CaroKannDefense] Caro-Kann
    [CaroKannDefenseAcceleratedPanovAttack] Caro-Kann: akselerert Panov-angrep
    [CaroKannDefenseAdvanceVariation] Caro-Kann: framstøtsvarianten
    [CaroKannDefenseBronsteinLarsenVariation] Caro-Kann: Bronstein-Larsen-varianten
    [CaroKannDefenseClassicalVariation] Caro-Kann: den klassiske varianten
    [CaroKannDefenseExchangeVariation] Caro-Kann: avbyttevarianten
    [CaroKannDefenseKarpovVariation] Caro-Kann: Karpov-varianten
    [CaroKannDefenseMainLine] Caro-Kann: hovedvarianten
    [CaroKannDefenseMarczyVariation] Caro-Kann: fantasivarianten
    [CaroKannDefensePanovAttack] Caro-Kann: Panov-angrepet
    [CaroKannDefenseTartakowerVariation] Caro-Kann: Tartakower-varianten
    [CaroKannDefenseTwoKnightsAttack] Caro-Kann: tospringervarianten
    [CarrDefense] Carrs forsvar
    [CatalanOpening] Katalansk
    [CatalanOpeningClosed] Lukket katalansk
    [CatalanOpeningOpenDefense] Åpen katalansk
    [CenterGame] Sentrumsspill
    [CenterGameAccepted] Sentrumsspill
    [ClemenzOpening] Clemenz’ åpning
    [ColleSystem] Colle-systemet
    [CzechDefense] Tsjekkisk forsvar
    [DanishGambit] Nordisk gambit
    [DanishGambitAccepted] Mottatt nordisk gambit
    [DanishGambitDeclined] Avslått nordisk gambit
    [DresdenOpening] Dresden-åpningen
    [DryDefense] Dörys forsvar
    [DurasGambit] Duras’ gambit
    [DutchDefense] Hollandsk
    [DutchDefenseClassicalVariation] Hollandsk: den klassiske varianten
    [DutchDefenseLeningradVariation] Hollandsk: Leningrad-varianten
    [DutchDefenseStauntonGambit] Hollandsk: Staunton-gambit
    [DutchDefenseStonewallVariation] Hollandsk: Stonewall
    [EastIndianDefense] Østindisk
    [ElephantGambit] Elefantgambit
    [EnglishDefense] Engelsk forsvar
    [EnglishOpening] Engelsk
    [EnglishOpeningAngloIndianDefense] Engelsk: indisk oppstilling
    [EnglishOpeningKingsEnglishVariation] Engelsk: omvendt siciliansk
    [EnglishOpeningMikenasCarlsVariation] Engelsk: Mikenas-varianten
    [EnglishOpeningSymmetricalVariation] Engelsk: den symmetriske varianten
    [EnglishOrangutan] Engelsk orangutang
    [EnglundGambit] Englundgambit
    [EnglundGambitDeclined] Englundgambit
    [FourKnightsGame] Firespringerspill
    [FourKnightsGameHalloweenGambit] Firespringerspill: Halloween-gambit
    [FourKnightsGameItalianVariation] Italiensk firespringerspill
    [FourKnightsGameScotchVariation] Skotsk firespringerspill
    [FourKnightsGameScotchVariationAccepted] Skotsk firespringerspill
    [FourKnightsGameSpanishVariation] Spansk firespringerspill
    [FrenchDefense] Fransk
    [FrenchDefenseAdvanceVariation] Fransk: framstøtsvarianten
    [FrenchDefenseAlekhineChatardAttack] Fransk: Alekhin-Chatard-angrepet
    [FrenchDefenseClassicalVariation] Fransk: den klassiske varianten
    [FrenchDefenseExchangeVariation] Fransk: avbyttevarianten
    [FrenchDefenseKingsIndianAttack] Fransk: kongeindisk angrep
    [FrenchDefenseMcCutcheonVariation] Fransk: McCutcheon-varianten
    [FrenchDefenseRubinsteinVariation] Fransk: Rubinstein-varianten
    [FrenchDefenseSteinitzVariation] Fransk: Steinitz-varianten
    [FrenchDefenseTarraschVariation] Fransk: Tarrasch-varianten
    [FrenchDefenseTwoKnightsVariation] Fransk: tospringervarianten
    [FrenchDefenseWinawerVariation] Fransk: Winawer-varianten
    [FriedFoxDefense] Fried Fox
    [GlobalOpening] Global åpning
    [GoldsmithDefense] Goldsmiths forsvar
    [GrnfeldDefense] Grünfeldindisk
    [GrnfeldDefenseExchangeVariation] Grünfeldindisk: avbyttevarianten
    [GrnfeldDefenseRussianVariation] Grünfeldindisk: den russiske varianten
    [GrnfeldDefenseThreeKnightsVariation] Grünfeldindisk: trespringervarianten
    [GrobOpening] Grobs åpning
    [GunderamDefense] Gunderams forsvar
    [HippopotamusDefense] Flodhestforsvar
    [HorwitzDefense] Horwitz’ forsvar
    [HungarianOpening] Ungarsk åpning
    [IndianDefense] Indisk
    [IndianDefenseAcceleratedLondonSystem] London-systemet
    [IndianDefenseBudapestGambit] Budapestgambit
    [IndianDefenseBudapestGambitAccepted] Budapestgambit
    [IndianDefenseLondonSystem] London-systemet
    [IrishGambit] Irsk gambit
    [ItalianGame] Italiensk
    [ItalianGameBlackburneKostiGambit] Italiensk: Blackburnes felle
    [ItalianGameClassicalVariation] Italiensk: den klassiske varianten
    [ItalianGameEvansGambit] Italiensk: Evansgambit
    [ItalianGameEvansGambitAccepted] Italiensk: Evansgambit
    [ItalianGameEvansGambitDeclined] Italiensk: Evansgambit
    [ItalianGameGiuocoPianissimo] Italiensk: Giuoco pianissimo
    [ItalianGameGiuocoPiano] Italiensk: Giuoco piano
    [ItalianGameHungarianDefense] Ungarsk forsvar
    [ItalianGameRousseauGambit] Italiensk: Rousseau-gambit
    [ItalianGameScotchGambit] Skotsk gambit
    [ItalianGameTwoKnightsDefense] Tospringerspill
    [KangarooDefense] Kenguruforsvar
    [KdasOpening] Kádas’ åpning
    [KingsGambit] Kongegambit
    [KingsGambitAccepted] Mottatt kongegambit
    [KingsGambitAcceptedBishopsGambit] Kongeløpergambit
    [KingsGambitAcceptedCunninghamDefense] Mottatt kongegambit: Cunninghams forsvar
    [KingsGambitAcceptedFischerDefense] Mottatt kongegambit: Fischers forsvar
    [KingsGambitAcceptedKieseritzkyGambit] Kongegambit: Kieseritzky-gambit
    [KingsGambitAcceptedKingsKnightsGambit] Kongespringergambit
    [KingsGambitAcceptedMuzioGambit] Kongegambit: Muzio-gambit
    [KingsGambitDeclined] Avslått kongegambit
    [KingsGambitDeclinedClassicalVariation] Avslått kongegambit: den klassiske varianten
    [KingsGambitDeclinedFalkbeerCountergambit] Falkbeers motgambit
    [KingsGambitDeclinedFalkbeerCountergambitAccepted] Falkbeers motgambit
    [KingsIndianAttack] Kongeindisk angrep
    [KingsIndianDefense] Kongeindisk
    [KingsIndianDefenseAverbakhVariation] Kongeindisk: Averbakh-varianten
    [KingsIndianDefenseExchangeVariation] Kongeindisk: avbyttevarianten
    [KingsIndianDefenseFianchettoVariation] Kongeindisk: fianchettovarianten
    [KingsIndianDefenseFourPawnsAttack] Kongeindisk: firebondeangrepet
    [KingsIndianDefenseMakogonovVariation] Kongeindisk: Makogonov-varianten
    [KingsIndianDefenseOrthodoxVariation] Kongeindisk: den klassiske varianten
    [KingsIndianDefensePetrosianVariation] Kongeindisk: Petrosjan-varianten
    [KingsIndianDefenseSmischVariation] Kongeindisk: Sämisch-varianten
    [KingsKnightOpening] Kongespringerspill
    [KingsPawnGame] Kongebondespill
    [KingsPawnGameDamianoDefense] Damianos forsvar
    [KingsPawnGameWaywardQueenAttack] Kongebondespill: tidlig dronningutfall
    [KingsPawnOpening] Kongebondeåpning
    [LaskerSimulSpecial] Laskers simultanåpning
    [LatvianGambit] Latvisk gambit
    [LatvianGambitAccepted] Mottatt latvisk gambit
    [LemmingDefense] Lemenforsvar
    [LionDefense] Løveforsvar
    [LondonSystem] London-systemet
    [MarienbadSystem] Marienbad-systemet
    [MexicanDefense] Meksikansk forsvar
    [MiesesOpening] Mieses’ åpning
    [MikenasDefense] Mikenas’ forsvar
    [ModernDefense] Moderne forsvar
    [NeoGrnfeldDefense] Grünfeldindisk
    [NimzoIndianDefense] Nimzoindisk
    [NimzoIndianDefenseClassicalVariation] Nimzoindisk: den klassiske varianten
    [NimzoIndianDefenseLeningradVariation] Nimzoindisk: Leningrad-varianten
    [NimzoIndianDefenseNormalVariation] Nimzoindisk: Rubinstein-varianten
    [NimzoIndianDefenseRubinsteinSystem] Nimzoindisk: Rubinstein-varianten
    [NimzoIndianDefenseSmischVariation] Nimzoindisk: Sämisch-varianten
    [NimzoIndianDefenseThreeKnightsVariation] Nimzoindisk: trespringervarianten
    [NimzoLarsenAttack] Larsens åpning
    [NimzowitschDefense] Nimzowitschs forsvar
    [OldIndianDefense] Gammelindisk
    [OwenDefense] Owens forsvar
    [PalefaceAttack] Paleface-angrepet
    [PetrovsDefense] Russisk
    [PetrovsDefenseClassicalAttack] Russisk: den klassiske varianten
    [PetrovsDefenseCochraneGambit] Russisk: Cochrane-gambit
    [PetrovsDefenseModernAttack] Russisk: Steinitz-varianten
    [PetrovsDefenseStaffordGambit] Russisk: Staffordgambit
    [PetrovsDefenseStaffordGambitAccepted] Russisk: Staffordgambit
    [PetrovsDefenseThreeKnightsGame] Russisk: trespringervarianten
    [PhilidorDefense] Philidors forsvar
    [PhilidorDefenseExchangeVariation] Philidors forsvar: avbyttevarianten
    [PhilidorDefenseHanhamVariation] Philidors forsvar: Hanham-varianten
    [PhilidorDefenseLionVariation] Philidors forsvar: løvevarianten
    [PircDefense] Pirc
    [PircDefenseAttack] Pirc: 150-angrepet
    [PircDefenseAustrianAttack] Pirc: østerriksk angrep
    [PircDefenseClassicalVariation] Pirc: den klassiske varianten
    [PolishDefense] Polsk forsvar
    [PolishOpening] Polsk åpning
    [PonzianiOpening] Ponzianis åpning
    [PortugueseOpening] Portugisisk åpning
    [PseudoQueensIndianDefense] Dronningindisk oppstilling
    [PterodactylDefense] Pterodaktylforsvar
    [QueensGambit] Dronninggambit
    [QueensGambitAccepted] Mottatt dronninggambit
    [QueensGambitAcceptedCentralVariation] Mottatt dronninggambit: sentrumsvarianten
    [QueensGambitAcceptedClassicalDefense] Mottatt dronninggambit: den klassiske varianten
    [QueensGambitDeclined] Avslått dronninggambit
    [QueensGambitDeclinedAlbinCountergambit] Albins motgambit
    [QueensGambitDeclinedBalticDefense] Baltisk forsvar
    [QueensGambitDeclinedCambridgeSpringsDefense] Dronninggambit: Cambridge Springs
    [QueensGambitDeclinedChigorinDefense] Tsjigorins forsvar
    [QueensGambitDeclinedExchangeVariation] Dronninggambit: avbyttevarianten
    [QueensGambitDeclinedLaskerDefense] Dronninggambit: Laskers forsvar
    [QueensGambitDeclinedMarshallDefense] Dronninggambit: Marshalls forsvar
    [QueensGambitDeclinedOrthodoxDefense] Ortodoks dronninggambit
    [QueensGambitDeclinedRagozinDefense] Dronninggambit: Ragozin-varianten
    [QueensGambitDeclinedSemiSlav] Semislavisk
    [QueensGambitDeclinedSemiTarraschDefense] Semi-Tarrasch
    [QueensGambitDeclinedTarraschDefense] Tarraschs forsvar
    [QueensGambitDeclinedTartakowerDefense] Dronninggambit: Tartakower-varianten
    [QueensGambitDeclinedViennaVariation] Dronninggambit: Wienervarianten
    [QueensIndianAccelerated] Akselerert dronningindisk
    [QueensIndianDefense] Dronningindisk
    [QueensIndianDefenseClassicalVariation] Dronningindisk: den klassiske varianten
    [QueensIndianDefenseFianchettoVariation] Dronningindisk: fianchettovarianten
    [QueensIndianDefenseKasparovPetrosianVariation] Dronningindisk: Petrosjan-varianten
    [QueensIndianDefensePetrosianVariation] Dronningindisk: Petrosjan-varianten
    [QueensPawn] Dronningbondespill
    [QueensPawnGame] Dronningbondespill
    [QueensPawnGameAcceleratedLondonSystem] London-systemet
    [QueensPawnGameBarryAttack] Dronningbondespill: Barry-angrepet
    [QueensPawnGameColleSystem] Colle-systemet
    [QueensPawnGameLondonSystem] London-systemet
    [QueensPawnGameStonewallAttack] Dronningbondespill: Stonewall
    [QueensPawnGameTorreAttack] Torre-angrepet
    [RapportJobavaSystem] Rapport-Jobava-systemet
    [RatDefense] Rotteforsvar
    [RichterVeresovAttack] Richter-Veresov-angrepet
    [RobatschDefense] Robatschs forsvar
    [RtiOpening] Rétis åpning
    [RubinsteinOpening] Rubinsteins åpning
    [RuyLopez] Spansk
    [RuyLopezBerlinDefense] Spansk: Berlinerforsvaret
    [RuyLopezBirdVariation] Spansk: Birds forsvar
    [RuyLopezClassicalDefense] Spansk: den klassiske varianten
    [RuyLopezClassicalVariation] Spansk: den klassiske varianten
    [RuyLopezClosed] Lukket spansk
    [RuyLopezCozioDefense] Spansk: Cozios forsvar
    [RuyLopezExchangeVariation] Spansk: avbyttevarianten
    [RuyLopezMarshallAttack] Spansk: Marshall-angrepet
    [RuyLopezMorphyDefense] Spansk: Morphys forsvar
    [RuyLopezNoahsArkTrap] Spansk: Noas ark-fellen
    [RuyLopezOpen] Åpen spansk
    [RuyLopezSchliemannDefense] Spansk: Schliemann-gambit
    [RuyLopezSteinitzDefense] Spansk: Steinitz’ forsvar
    [SaragossaOpening] Saragossa-åpningen
    [ScandinavianDefense] Skandinavisk
    [ScandinavianDefenseIcelandicPalmeGambit] Skandinavisk: islandsk gambit
    [ScandinavianDefenseMainLine] Skandinavisk: hovedvarianten
    [ScandinavianDefenseModernVariation] Skandinavisk: den moderne varianten
    [ScandinavianDefensePortugueseGambit] Skandinavisk: portugisisk gambit
    [ScotchGame] Skotsk
    [ScotchGameClassicalVariation] Skotsk: den klassiske varianten
    [ScotchGameGringGambit] Göring-gambit
    [ScotchGameMiesesVariation] Skotsk: Mieses-varianten
    [ScotchGameSchmidtVariation] Skotsk: Schmidt-varianten
    [ScotchGameScotchGambit] Skotsk gambit
    [ScotchGameSeaCadetMate] Sjøkadettmatt
    [ScotchGameSteinitzVariation] Skotsk: Steinitz-varianten
    [SemiSlavDefense] Semislavisk
    [SemiSlavDefenseAccepted] Semislavisk
    [SemiSlavDefenseAntiMoscowGambit] Semislavisk: anti-Moskva-gambit
    [SemiSlavDefenseBotvinnikVariation] Semislavisk: Botvinnik-varianten
    [SemiSlavDefenseMarshallGambit] Semislavisk: Marshall-gambit
    [SemiSlavDefenseMeranVariation] Semislavisk: Meraner-varianten
    [SemiSlavDefenseNoteboomVariation] Semislavisk: Noteboom-varianten
    [SicilianDefense] Siciliansk
    [SicilianDefenseAcceleratedDragon] Siciliansk: akselerert drage
    [SicilianDefenseAlapinVariation] Siciliansk: Alapin-varianten
    [SicilianDefenseBoleslavskyVariation] Siciliansk: Boleslavskij-varianten
    [SicilianDefenseClassicalVariation] Siciliansk: den klassiske varianten
    [SicilianDefenseClosed] Lukket siciliansk
    [SicilianDefenseDelayedAlapinVariation] Siciliansk: forsinket Alapin
    [SicilianDefenseDragonVariation] Siciliansk: dragevarianten
    [SicilianDefenseFourKnightsVariation] Siciliansk: firespringervarianten
    [SicilianDefenseGrandPrixAttack] Siciliansk: Grand Prix-angrepet
    [SicilianDefenseHyperacceleratedDragon] Siciliansk: hyperakselerert drage
    [SicilianDefenseKalashnikovVariation] Siciliansk: Kalasjnikov-varianten
    [SicilianDefenseKanVariation] Siciliansk: Kan-varianten
    [SicilianDefenseLaskerPelikanVariation] Siciliansk: Svesjnikov-varianten
    [SicilianDefenseLwenthalVariation] Siciliansk: Löwenthal-varianten
    [SicilianDefenseMoscowVariation] Siciliansk: Moskva-varianten
    [SicilianDefenseNajdorfVariation] Siciliansk: Najdorf-varianten
    [SicilianDefenseNimzowitschVariation] Siciliansk: Nimzowitsch-varianten
    [SicilianDefenseNyezhmetdinovRossolimoAttack] Siciliansk: Rossolimo-varianten
    [SicilianDefenseOKellyVariation] Siciliansk: O’Kelly-varianten
    [SicilianDefenseOpen] Åpen siciliansk
    [SicilianDefenseRichterRauzerVariation] Siciliansk: Richter-Rauzer-angrepet
    [SicilianDefenseScheveningenVariation] Siciliansk: Scheveningen-varianten
    [SicilianDefenseSmithMorraGambit] Siciliansk: Morra-gambit
    [SicilianDefenseSmithMorraGambitAccepted] Siciliansk: mottatt Morra-gambit
    [SicilianDefenseSmithMorraGambitDeclined] Siciliansk: avslått Morra-gambit
    [SicilianDefenseSozinAttack] Siciliansk: Sozin-angrepet
    [SicilianDefenseTaimanovVariation] Siciliansk: Taimanov-varianten
    [SicilianDefenseWingGambit] Siciliansk: fløygambit
    [SlavDefense] Slavisk
    [SlavDefenseChebanenkoVariation] Slavisk: Chebanenko-varianten
    [SlavDefenseCzechVariation] Slavisk: den tsjekkiske varianten
    [SlavDefenseExchangeVariation] Slavisk: avbyttevarianten
    [SlavDefenseWinawerCountergambit] Slavisk: Winawers motgambit
    [SlavIndian] Slavisk-indisk
    [SodiumAttack] Natriumangrep
    [StGeorgeDefense] St. Georgs forsvar
    [TarraschDefense] Tarraschs forsvar
    [TarraschDefenseClassicalVariation] Tarraschs forsvar: den klassiske varianten
    [TarraschDefenseScharaGambit] Tarraschs forsvar: Schara-Hennig-gambit
    [ThreeKnightsOpening] Trespringerspill
    [TorreAttack] Torre-angrepet
    [TrompowskyAttack] Trompowsky
    [ValenciaOpening] Valencia-åpningen
    [VanGeetOpening] Van Geets åpning
    [VantKruijsOpening] Van’t Kruijs’ åpning
    [ViennaGambit] Wienergambit
    [ViennaGame] Wienerparti
    [ViennaGameFalkbeerVariation] Wienerparti: Falkbeer-varianten
    [ViennaGameFrankensteinDraculaVariation] Wienerparti: Frankenstein-Dracula-varianten
    [ViennaGameViennaGambit] Wienergambit
    [VultureDefense] Gribbeforsvar
    [WadeDefense] Wades forsvar
    [WareDefense] Wares forsvar
    [WareOpening] Wares åpning
    [YusupovRubinsteinSystem] Jusupov-Rubinstein-systemet
    [ZukertortDefense] Zukertorts forsvar
    [ZukertortOpening] Zukertorts åpning
   *[other] { $english }
}
