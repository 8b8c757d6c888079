## Opening names. The key is the letters of the English name: a family’s, or a variation’s with its family.

opening-name = { $key ->
    [AlekhineDefense] Alekhins forsvar
    [AlekhineDefenseExchangeVariation] Alekhins forsvar: avbytevarianten
    [AlekhineDefenseFourPawnsAttack] Alekhins forsvar: firebondeangrepet
    [AlekhineDefenseModernVariation] Alekhins forsvar: den moderne varianten
    [AlekhineDefenseScandinavianVariation] Alekhins forsvar: den skandinaviske varianten
    [AmarOpening] Amars opning
    [AmazonAttack] Amasoneangrep
    [AmsterdamAttack] Amsterdamangrep
    [AnderssensOpening] Anderssens opning
    [AustralianDefense] Australsk forsvar
    [BarnesDefense] Barnes’ forsvar
    [BarnesOpening] Barnes’ opning
    [BarnesOpeningFoolsMate] Narrematt
    [BasqueOpening] Baskisk opning
    [BenkoGambit] Volgagambit
    [BenkoGambitAccepted] Motteken volgagambit
    [BenkoGambitDeclined] Avslått volgagambit
    [BenoniDefense] Benoni
    [BenoniDefenseClassicalVariation] Benoni: den klassiske varianten
    [BenoniDefenseCzechBenoniDefense] Tsjekkisk Benoni
    [BenoniDefenseFianchettoVariation] Benoni: fianchettovarianten
    [BenoniDefenseFourPawnsAttack] Benoni: firebondeangrepet
    [BenoniDefenseModernVariation] Moderne Benoni
    [BenoniDefenseOldBenoni] Gammal Benoni
    [BenoniDefenseTaimanovVariation] Benoni: Taimanov-varianten
    [BirdOpening] Birds opning
    [BirdOpeningDutchVariation] Birds opning: den hollandske varianten
    [BirdOpeningFromsGambit] Froms gambit
    [BishopsOpening] Løparopning
    [BishopsOpeningBerlinDefense] Løparopning: Berlin-forsvaret
    [BishopsOpeningUrusovGambit] Løparopning: Urusov-gambit
    [BlackmarDiemerGambit] Blackmar-Diemer-gambit
    [BlackmarDiemerGambitAccepted] Blackmar-Diemer-gambit
    [BlackmarDiemerGambitDeclined] Blackmar-Diemer-gambit
    [BlumenfeldCountergambit] Blumenfelds motgambit
    [BlumenfeldCountergambitAccepted] Blumenfelds motgambit
    [BogoIndianDefense] Bogoindisk
    [BongcloudAttack] Bongcloud
    [BorgDefense] Borgs forsvar
    [CanardOpening] Canard-opninga
    [CaroKannDefense] Caro-Kann
    [CaroKannDefenseAcceleratedPanovAttack] Caro-Kann: akselerert Panov-angrep
    [CaroKannDefenseAdvanceVariation] Caro-Kann: framstøytsvarianten
    [CaroKannDefenseBronsteinLarsenVariation] Caro-Kann: Bronstein-Larsen-varianten
    [CaroKannDefenseClassicalVariation] Caro-Kann: den klassiske varianten
    [CaroKannDefenseExchangeVariation] Caro-Kann: avbytevarianten
    [CaroKannDefenseKarpovVariation] Caro-Kann: Karpov-varianten
    [CaroKannDefenseMainLine] Caro-Kann: hovudvarianten
    [CaroKannDefenseMarczyVariation] Caro-Kann: fantasivarianten
    [CaroKannDefensePanovAttack] Caro-Kann: Panov-angrepet
    [CaroKannDefenseTartakowerVariation] Caro-Kann: Tartakower-varianten
    [CaroKannDefenseTwoKnightsAttack] Caro-Kann: tospringarvarianten
    [CarrDefense] Carrs forsvar
    [CatalanOpening] Katalansk
    [CatalanOpeningClosed] Lukka katalansk
    [CatalanOpeningOpenDefense] Open katalansk
    [CenterGame] Sentrumsspel
    [CenterGameAccepted] Sentrumsspel
    [ClemenzOpening] Clemenz’ opning
    [ColleSystem] Colle-systemet
    [CzechDefense] Tsjekkisk forsvar
    [DanishGambit] Nordisk gambit
    [DanishGambitAccepted] Motteken nordisk gambit
    [DanishGambitDeclined] Avslått nordisk gambit
    [DresdenOpening] Dresden-opninga
    [DryDefense] Dörys forsvar
    [DurasGambit] Duras’ gambit
    [DutchDefense] Hollandsk
    [DutchDefenseClassicalVariation] Hollandsk: den klassiske varianten
    [DutchDefenseLeningradVariation] Hollandsk: Leningrad-varianten
    [DutchDefenseStauntonGambit] Hollandsk: Staunton-gambit
    [DutchDefenseStonewallVariation] Hollandsk: Stonewall
    [EastIndianDefense] Austindisk
    [ElephantGambit] Elefantgambit
    [EnglishDefense] Engelsk forsvar
    [EnglishOpening] Engelsk
    [EnglishOpeningAngloIndianDefense] Engelsk: indisk oppstilling
    [EnglishOpeningKingsEnglishVariation] Engelsk: omvend siciliansk
    [EnglishOpeningMikenasCarlsVariation] Engelsk: Mikenas-varianten
    [EnglishOpeningSymmetricalVariation] Engelsk: den symmetriske varianten
    [EnglishOrangutan] Engelsk orangutang
    [EnglundGambit] Englundgambit
    [EnglundGambitDeclined] Englundgambit
    [FourKnightsGame] Firespringarspel
    [FourKnightsGameHalloweenGambit] Firespringarspel: Halloween-gambit
    [FourKnightsGameItalianVariation] Italiensk firespringarspel
    [FourKnightsGameScotchVariation] Skotsk firespringarspel
    [FourKnightsGameScotchVariationAccepted] Skotsk firespringarspel
    [FourKnightsGameSpanishVariation] Spansk firespringarspel
    [FrenchDefense] Fransk
    [FrenchDefenseAdvanceVariation] Fransk: framstøytsvarianten
    [FrenchDefenseAlekhineChatardAttack] Fransk: Alekhin-Chatard-angrepet
    [FrenchDefenseClassicalVariation] Fransk: den klassiske varianten
    [FrenchDefenseExchangeVariation] Fransk: avbytevarianten
    [FrenchDefenseKingsIndianAttack] Fransk: kongeindisk angrep
    [FrenchDefenseMcCutcheonVariation] Fransk: McCutcheon-varianten
    [FrenchDefenseRubinsteinVariation] Fransk: Rubinstein-varianten
    [FrenchDefenseSteinitzVariation] Fransk: Steinitz-varianten
    [FrenchDefenseTarraschVariation] Fransk: Tarrasch-varianten
    [FrenchDefenseTwoKnightsVariation] Fransk: tospringarvarianten
    [FrenchDefenseWinawerVariation] Fransk: Winawer-varianten
    [FriedFoxDefense] Fried Fox
    [GlobalOpening] Global opning
    [GoldsmithDefense] Goldsmiths forsvar
    [GrnfeldDefense] Grünfeldindisk
    [GrnfeldDefenseExchangeVariation] Grünfeldindisk: avbytevarianten
    [GrnfeldDefenseRussianVariation] Grünfeldindisk: den russiske varianten
    [GrnfeldDefenseThreeKnightsVariation] Grünfeldindisk: trespringarvarianten
    [GrobOpening] Grobs opning
    [GunderamDefense] Gunderams forsvar
    [HippopotamusDefense] Flodhestforsvar
    [HorwitzDefense] Horwitz’ forsvar
    [HungarianOpening] Ungarsk opning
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
    [ItalianGameTwoKnightsDefense] Tospringarspel
    [KangarooDefense] Kenguruforsvar
    [KdasOpening] Kádas’ opning
    [KingsGambit] Kongegambit
    [KingsGambitAccepted] Motteken kongegambit
    [KingsGambitAcceptedBishopsGambit] Kongeløpargambit
    [KingsGambitAcceptedCunninghamDefense] Motteken kongegambit: Cunninghams forsvar
    [KingsGambitAcceptedFischerDefense] Motteken kongegambit: Fischers forsvar
    [KingsGambitAcceptedKieseritzkyGambit] Kongegambit: Kieseritzky-gambit
    [KingsGambitAcceptedKingsKnightsGambit] Kongespringargambit
    [KingsGambitAcceptedMuzioGambit] Kongegambit: Muzio-gambit
    [KingsGambitDeclined] Avslått kongegambit
    [KingsGambitDeclinedClassicalVariation] Avslått kongegambit: den klassiske varianten
    [KingsGambitDeclinedFalkbeerCountergambit] Falkbeers motgambit
    [KingsGambitDeclinedFalkbeerCountergambitAccepted] Falkbeers motgambit
    [KingsIndianAttack] Kongeindisk angrep
    [KingsIndianDefense] Kongeindisk
    [KingsIndianDefenseAverbakhVariation] Kongeindisk: Averbakh-varianten
    [KingsIndianDefenseExchangeVariation] Kongeindisk: avbytevarianten
    [KingsIndianDefenseFianchettoVariation] Kongeindisk: fianchettovarianten
    [KingsIndianDefenseFourPawnsAttack] Kongeindisk: firebondeangrepet
    [KingsIndianDefenseMakogonovVariation] Kongeindisk: Makogonov-varianten
    [KingsIndianDefenseOrthodoxVariation] Kongeindisk: den klassiske varianten
    [KingsIndianDefensePetrosianVariation] Kongeindisk: Petrosjan-varianten
    [KingsIndianDefenseSmischVariation] Kongeindisk: Sämisch-varianten
    [KingsKnightOpening] Kongespringarspel
    [KingsPawnGame] Kongebondespel
    [KingsPawnGameDamianoDefense] Damianos forsvar
    [KingsPawnGameWaywardQueenAttack] Kongebondespel: tidleg dronningutfall
    [KingsPawnOpening] Kongebondeopning
    [LaskerSimulSpecial] Laskers simultanopning
    [LatvianGambit] Latvisk gambit
    [LatvianGambitAccepted] Motteken latvisk gambit
    [LemmingDefense] Lemenforsvar
    [LionDefense] Løveforsvar
    [LondonSystem] London-systemet
    [MarienbadSystem] Marienbad-systemet
    [MexicanDefense] Meksikansk forsvar
    [MiesesOpening] Mieses’ opning
    [MikenasDefense] Mikenas’ forsvar
    [ModernDefense] Moderne forsvar
    [NeoGrnfeldDefense] Grünfeldindisk
    [NimzoIndianDefense] Nimzoindisk
    [NimzoIndianDefenseClassicalVariation] Nimzoindisk: den klassiske varianten
    [NimzoIndianDefenseLeningradVariation] Nimzoindisk: Leningrad-varianten
    [NimzoIndianDefenseNormalVariation] Nimzoindisk: Rubinstein-varianten
    [NimzoIndianDefenseRubinsteinSystem] Nimzoindisk: Rubinstein-varianten
    [NimzoIndianDefenseSmischVariation] Nimzoindisk: Sämisch-varianten
    [NimzoIndianDefenseThreeKnightsVariation] Nimzoindisk: trespringarvarianten
    [NimzoLarsenAttack] Larsens opning
    [NimzowitschDefense] Nimzowitschs forsvar
    [OldIndianDefense] Gammalindisk
    [OwenDefense] Owens forsvar
    [PalefaceAttack] Paleface-angrepet
    [PetrovsDefense] Russisk
    [PetrovsDefenseClassicalAttack] Russisk: den klassiske varianten
    [PetrovsDefenseCochraneGambit] Russisk: Cochrane-gambit
    [PetrovsDefenseModernAttack] Russisk: Steinitz-varianten
    [PetrovsDefenseStaffordGambit] Russisk: Staffordgambit
    [PetrovsDefenseStaffordGambitAccepted] Russisk: Staffordgambit
    [PetrovsDefenseThreeKnightsGame] Russisk: trespringarvarianten
    [PhilidorDefense] Philidors forsvar
    [PhilidorDefenseExchangeVariation] Philidors forsvar: avbytevarianten
    [PhilidorDefenseHanhamVariation] Philidors forsvar: Hanham-varianten
    [PhilidorDefenseLionVariation] Philidors forsvar: løvevarianten
    [PircDefense] Pirc
    [PircDefenseAttack] Pirc: 150-angrepet
    [PircDefenseAustrianAttack] Pirc: austerriksk angrep
    [PircDefenseClassicalVariation] Pirc: den klassiske varianten
    [PolishDefense] Polsk forsvar
    [PolishOpening] Polsk opning
    [PonzianiOpening] Ponzianis opning
    [PortugueseOpening] Portugisisk opning
    [PseudoQueensIndianDefense] Dronningindisk oppstilling
    [PterodactylDefense] Pterodaktylforsvar
    [QueensGambit] Dronninggambit
    [QueensGambitAccepted] Motteken dronninggambit
    [QueensGambitAcceptedCentralVariation] Motteken dronninggambit: sentrumsvarianten
    [QueensGambitAcceptedClassicalDefense] Motteken dronninggambit: den klassiske varianten
    [QueensGambitDeclined] Avslått dronninggambit
    [QueensGambitDeclinedAlbinCountergambit] Albins motgambit
    [QueensGambitDeclinedBalticDefense] Baltisk forsvar
    [QueensGambitDeclinedCambridgeSpringsDefense] Dronninggambit: Cambridge Springs
    [QueensGambitDeclinedChigorinDefense] Tsjigorins forsvar
    [QueensGambitDeclinedExchangeVariation] Dronninggambit: avbytevarianten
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
    [QueensPawn] Dronningbondespel
    [QueensPawnGame] Dronningbondespel
    [QueensPawnGameAcceleratedLondonSystem] London-systemet
    [QueensPawnGameBarryAttack] Dronningbondespel: Barry-angrepet
    [QueensPawnGameColleSystem] Colle-systemet
    [QueensPawnGameLondonSystem] London-systemet
    [QueensPawnGameStonewallAttack] Dronningbondespel: Stonewall
    [QueensPawnGameTorreAttack] Torre-angrepet
    [RapportJobavaSystem] Rapport-Jobava-systemet
    [RatDefense] Rotteforsvar
    [RichterVeresovAttack] Richter-Veresov-angrepet
    [RobatschDefense] Robatschs forsvar
    [RtiOpening] Rétis opning
    [RubinsteinOpening] Rubinsteins opning
    [RuyLopez] Spansk
    [RuyLopezBerlinDefense] Spansk: Berlin-forsvaret
    [RuyLopezBirdVariation] Spansk: Birds forsvar
    [RuyLopezClassicalDefense] Spansk: den klassiske varianten
    [RuyLopezClassicalVariation] Spansk: den klassiske varianten
    [RuyLopezClosed] Lukka spansk
    [RuyLopezCozioDefense] Spansk: Cozios forsvar
    [RuyLopezExchangeVariation] Spansk: avbytevarianten
    [RuyLopezMarshallAttack] Spansk: Marshall-angrepet
    [RuyLopezMorphyDefense] Spansk: Morphys forsvar
    [RuyLopezNoahsArkTrap] Spansk: Noas ark-fella
    [RuyLopezOpen] Open spansk
    [RuyLopezSchliemannDefense] Spansk: Schliemann-gambit
    [RuyLopezSteinitzDefense] Spansk: Steinitz’ forsvar
    [SaragossaOpening] Saragossa-opninga
    [ScandinavianDefense] Skandinavisk
    [ScandinavianDefenseIcelandicPalmeGambit] Skandinavisk: islandsk gambit
    [ScandinavianDefenseMainLine] Skandinavisk: hovudvarianten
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
    [SicilianDefenseAcceleratedDragon] Siciliansk: akselerert drake
    [SicilianDefenseAlapinVariation] Siciliansk: Alapin-varianten
    [SicilianDefenseBoleslavskyVariation] Siciliansk: Boleslavskij-varianten
    [SicilianDefenseClassicalVariation] Siciliansk: den klassiske varianten
    [SicilianDefenseClosed] Lukka siciliansk
    [SicilianDefenseDelayedAlapinVariation] Siciliansk: forseinka Alapin
    [SicilianDefenseDragonVariation] Siciliansk: drakevarianten
    [SicilianDefenseFourKnightsVariation] Siciliansk: firespringarvarianten
    [SicilianDefenseGrandPrixAttack] Siciliansk: Grand Prix-angrepet
    [SicilianDefenseHyperacceleratedDragon] Siciliansk: hyperakselerert drake
    [SicilianDefenseKalashnikovVariation] Siciliansk: Kalasjnikov-varianten
    [SicilianDefenseKanVariation] Siciliansk: Kan-varianten
    [SicilianDefenseLaskerPelikanVariation] Siciliansk: Svesjnikov-varianten
    [SicilianDefenseLwenthalVariation] Siciliansk: Löwenthal-varianten
    [SicilianDefenseMoscowVariation] Siciliansk: Moskva-varianten
    [SicilianDefenseNajdorfVariation] Siciliansk: Najdorf-varianten
    [SicilianDefenseNimzowitschVariation] Siciliansk: Nimzowitsch-varianten
    [SicilianDefenseNyezhmetdinovRossolimoAttack] Siciliansk: Rossolimo-varianten
    [SicilianDefenseOKellyVariation] Siciliansk: O’Kelly-varianten
    [SicilianDefenseOpen] Open siciliansk
    [SicilianDefenseRichterRauzerVariation] Siciliansk: Richter-Rauzer-angrepet
    [SicilianDefenseScheveningenVariation] Siciliansk: Scheveningen-varianten
    [SicilianDefenseSmithMorraGambit] Siciliansk: Morra-gambit
    [SicilianDefenseSmithMorraGambitAccepted] Siciliansk: motteken Morra-gambit
    [SicilianDefenseSmithMorraGambitDeclined] Siciliansk: avslått Morra-gambit
    [SicilianDefenseSozinAttack] Siciliansk: Sozin-angrepet
    [SicilianDefenseTaimanovVariation] Siciliansk: Taimanov-varianten
    [SicilianDefenseWingGambit] Siciliansk: fløygambit
    [SlavDefense] Slavisk
    [SlavDefenseChebanenkoVariation] Slavisk: Chebanenko-varianten
    [SlavDefenseCzechVariation] Slavisk: den tsjekkiske varianten
    [SlavDefenseExchangeVariation] Slavisk: avbytevarianten
    [SlavDefenseWinawerCountergambit] Slavisk: Winawers motgambit
    [SlavIndian] Slavisk-indisk
    [SodiumAttack] Natriumangrep
    [StGeorgeDefense] St. Georgs forsvar
    [TarraschDefense] Tarraschs forsvar
    [TarraschDefenseClassicalVariation] Tarraschs forsvar: den klassiske varianten
    [TarraschDefenseScharaGambit] Tarraschs forsvar: Schara-Hennig-gambit
    [ThreeKnightsOpening] Trespringarspel
    [TorreAttack] Torre-angrepet
    [TrompowskyAttack] Trompowsky
    [ValenciaOpening] Valencia-opninga
    [VanGeetOpening] Van Geets opning
    [VantKruijsOpening] Van’t Kruijs’ opning
    [ViennaGambit] Wienergambit
    [ViennaGame] Wienerparti
    [ViennaGameFalkbeerVariation] Wienerparti: Falkbeer-varianten
    [ViennaGameFrankensteinDraculaVariation] Wienerparti: Frankenstein-Dracula-varianten
    [ViennaGameViennaGambit] Wienergambit
    [VultureDefense] Gribbeforsvar
    [WadeDefense] Wades forsvar
    [WareDefense] Wares forsvar
    [WareOpening] Wares opning
    [YusupovRubinsteinSystem] Jusupov-Rubinstein-systemet
    [ZukertortDefense] Zukertorts forsvar
    [ZukertortOpening] Zukertorts opning
   *[other] { $english }
}
