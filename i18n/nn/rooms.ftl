## Rooms: the way in

room-card-title = Spel over nett
room-create = Opprett rom
room-join = Bli med i rom
room-code = Romkode
room-return = Tilbake til rommet
room-show-all = Vis alle { $count } rom
room-forget = Gløym rom { $code }
room-forgotten = Rom { $code } er teke av lista. Med koden kjem du inn att.
room-has-unsent = { $command } har ikkje kome fram enno.
room-has-dropped = { $command } gjekk ikkje gjennom.
room-move-sent = Trekket ditt er sendt.
room-call-move = Din tur mot { $name }.
room-call-arrive = Partiet mot { $name } har byrja.
room-call-rematch = { $name } vil ha omkamp.
room-go = Til rommet
room-bad-code = Ein romkode har seks teikn, og aldri 0, 1, I, L eller O. Sjå over koden ein gong til.
room-title = Rom { $code }
room-connecting = Koplar til …
room-try-again = Prøv igjen
room-retrying = Appen prøver igjen av seg sjølv.
room-not-found = Fann ikkje rommet
room-cannot-enter = Kom ikkje inn i rommet
room-unavailable = Får ikkje kontakt med rommet
room-offline = Rom er ikkje tilgjengelege utan nett. Resten av appen verkar som vanleg.
room-no-server = Du kan ikkje spela i rom no. Serveren svarer ikkje, eller denne nettstaden har ingen. Resten av appen verkar som vanleg.
room-seat-not-stored = Nettlesaren vil ikkje lagra plassen din. Du mistar han dersom du lukkar sida.
room-seat-lost = Du har ikkje lenger plass ved brettet, men kan sjå på.

## Rooms: the waiting room

room-waiting-title = Venterom
room-waiting-for-first = Vel reglar under, og send lenka til den du vil spela mot. Partiet startar når lenka blir opna.
room-waiting-for-next = Partiet startar når nokon tek den ledige plassen.
room-copy = Kopier lenke
room-copied = Lenka er kopiert
room-copy-by-hand = Nettlesaren ville ikkje kopiera. Her er lenka:
room-share = Del
room-share-text = Spel sjakk med meg! Romkode: { $code }
room-qr = QR-kode med lenka til rommet
room-link-local = Lenka verkar berre på denne eininga.
room-nickname = Kallenamn
room-nickname-label = Kallenamnet ditt (valfritt)
room-name-wanted = Kva skal vi kalla deg?
room-name-wanted-your-turn = Din tur! Kva skal vi kalla deg?
room-name-give = Skriv namn
room-to-app = Hald fram i appen
room-to-app-offer = Har du Sjakk på heimskjermen?
room-to-app-why = Plassen din er lagra her i nettlesaren, og appen på heimskjermen veit ikkje om han. Slik tek du han med:
room-to-app-copy = Kopier plassen
room-to-app-step-copy = Trykk på «{ room-to-app-copy }».
room-to-app-step-open = Opne Sjakk frå heimskjermen.
room-to-app-step-paste = Lim inn i feltet «{ room-code }», og trykk på «{ room-join }».
room-to-app-copied = Plassen er kopiert. Opne appen no.
room-to-app-by-hand = Nettlesaren ville ikkje kopiera. Kopier dette sjølv:
room-to-app-secret = Ikkje send det til andre. Den som har det, kan spela som deg.
room-host = Verten
room-guest = Gjesten
room-host-inline = verten
room-guest-inline = gjesten
room-opponent = Motstandaren

## Rooms: the rules

room-rules = Reglane i dette partiet
room-rules-short = Reglane
room-rules-host = Du kan endra reglane, også undervegs. Kvar endring hamnar i loggen, som alle ser.
room-rules-others = Verten kan endra reglane, også undervegs. Kvar endring hamnar i loggen, som alle ser.
room-rules-locked = Reglane er låste til neste parti byrjar.
room-rules-agreement = Analysenivåa er ein avtale mellom dykk.
room-rule-help = Analysenivå for { $name }
room-rule-clock = Klokke
room-rule-clock-fixed = Kan ikkje endrast etter første trekk
room-rule-first-white = Kven byrjar med kvit?
room-rule-next-white = Kven får kvit neste gong?
room-white-random = Tilfeldig
room-next-swap = Annankvar
room-next-loser = Taparen
room-next-agreed = Vi avtaler
room-next-swap-hint = De byter farge etter kvart parti.
room-next-loser-hint = Taparen får kvit. Etter remis byter de.
room-next-agreed-hint = Den som ber om omkamp, foreslår fargane.
room-lock = Lås reglane
room-lock-title = Låsa reglane?
room-lock-text = Det trengst sjeldan. Kven som får kvit neste gong, blir de gjerne samde om undervegs, og alle endringar står uansett i loggen. Låsen gjeld til neste parti byrjar, og du kan ikkje angra.

## Rooms: at the board

room-reconnecting = Sambandet er brote. Koplar til igjen …
room-silent = Serveren svarer ikkje …
room-no-line = Fråkopla. Prøver igjen …
room-clocks-unsure = Klokkene kan visa feil.
room-sending = { $command } er på veg …
room-sending-short = Sender …
room-unsent = { $command } er ikkje stadfesta. Appen sender på nytt når sambandet er tilbake.
room-unsent-short = Fråkopla. Ikkje sendt enno.
room-unsent-several = { $count } ting du har gjort, er ikkje stadfesta. Dei blir sende når sambandet er tilbake.
room-unsent-clock = Klokka di kan gå så lenge.
room-unsent-not-stored = Ikkje lukk sida, for nettlesaren fekk ikkje lagra det.
room-dropped = { $command } gjekk ikkje gjennom. { $why }
room-dropped-title = Det gjekk ikkje gjennom
room-dropped-seen = Greit
room-command-move = Trekket ditt
room-command-resign = Meldinga om at du gir opp
room-command-draw = Remistilbodet
room-command-takeback = Ønsket om å angra
room-command-rematch = Ønsket om omkamp
room-command-answer = Svaret ditt
room-command-rule = Regelendringa
room-command-name = Kallenamnet
room-command-end = Avslutninga
room-command-seat = Plassbytet
room-awaited = { $name } har ikkje sett partiet enno. Klokka ventar.
room-note-away = fråkopla
room-note-left = ledig plass
room-note-rematch = vil ha omkamp
room-note-draw = tilbyr remis
room-new-guest = Ny motstandar. Klar for eit parti?
room-new-guest-watched = Ein ny gjest har sett seg ved brettet.
room-resign-unplayed = Då er partiet tapt.
room-away = { $name } er fråkopla. Om { $minutes } min kan du avslutta partiet utan resultat.
room-left = Den andre plassen er ledig. Om { $minutes } min kan du avslutta partiet utan resultat.
room-gone = { $name } har vore borte ei stund.
room-end-unscored = Avslutt utan resultat
room-end-unscored-title = Avslutta utan resultat?
room-end-unscored-text = Ingen får poeng. Du kan òg venta og spela vidare seinare.
room-unscored = Avslutta utan resultat
room-draw-offered = { $name } tilbyr remis.
room-draw-sent = Du har tilbode remis.
room-ask-takeback = Be om å angra trekk
room-takeback-asked = { $name } ber om å få angra trekket sitt.
room-takeback-asked-both = { $name } vil angra. Då blir det siste trekket ditt òg angra.
room-takeback-sent = Du har bede om å få angra.
room-takeback-sent-both = Du vil angra. Då blir det neste trekket òg angra.
room-accept = Godta
room-decline = Avslå
room-withdraw = Trekk tilbake
room-withdraw-offer = Trekk tilbake { $offer ->
    [draw] remistilbodet
    [takeback] ønsket om å angra
   *[rematch] ønsket om omkamp
}
room-declined = { $name } takka nei.
room-withdrawn = { $name } trekte tilbake { $offer ->
    [draw] remistilbodet.
    [takeback] ønsket om å angra.
   *[rematch] ønsket om omkamp.
}
room-replaced = { $offer ->
    [draw] Remistilbodet ditt
    [takeback] Ønsket ditt om å angra
   *[rematch] Ønsket ditt om omkamp
} gjeld ikkje, for det kom eit anna forslag.
room-lapsed = { $offer ->
    [draw] Remistilbodet
    [takeback] Ønsket om å angra
   *[rematch] Ønsket om omkamp
} gjeld ikkje lenger.
room-rematch = Omkamp
room-rematch-sent = Avlys omkamp
room-colours-title = Kven skal ha kvit?
room-colours-wants-white = { $name } vil gjerne ha kvit.
room-colours-offers-white = { $name } foreslår at du får kvit.
room-colours-me = Eg tek kvit
room-colours-other = Gi kvit til { $name }
room-invite = Inviter
room-invite-watching = { $count ->
    [0] Inviter nokon til å sjå på
   *[other] Inviter fleire ({ $count } ser på)
}
room-invite-lead = Alle som har koden, kan sjå på, og ta ein plass som er ledig.
room-seat-is-free = Det er ein ledig plass ved brettet.
room-sit = Ta plassen
room-sit-who = Er du den som sat her sist ({ $name })? Då tel poenga vidare. Elles får du din eigen poengsum.
room-sit-again = Ja, det er meg
room-sit-new = Nei, eg er ein annan
room-stand-up = Reis deg
room-stand-up-title = Reisa deg frå brettet?
room-stand-up-text = Du kan framleis sjå på, men kven som helst i rommet kan ta plassen din. Er partiet i gang, held det fram, og klokka stoppar ikkje.
room-free-seat = Frigjer plassen
room-free-seat-title = Frigjera plassen?
room-free-seat-text = { $name } er fråkopla og mistar plassen. Den som tek plassen, speler vidare. Slik kan gjesten òg byta til ei anna eining, og ha poenga med seg.

## Rooms: results and log

room-results = Resultat
room-results-none = Ingen parti er ferdige enno.
room-results-since = Poenga gjeld berre partia mellom desse to.
room-log = Logg
room-log-date = { $day }.{ $month }. { $time }
room-log-sat = { $name } sette seg ved brettet.
room-log-stood-up = { $name } reiste seg.
room-log-freed = Verten frigjorde plassen til { $name }.
room-log-renamed = { $name } heiter no { $new }.
room-log-started = Parti { $game } byrja. { $name } har kvit.
room-log-took-back = { $name } fekk angra eit trekk.
room-log-won = { $name } vann. { $why }.
room-log-draw = Remis. { $why }.
room-log-unscored = Partiet vart avslutta utan resultat.
room-log-help = Verten endra analysenivået for { $name } frå «{ $from }» til «{ $to }».
room-log-clock = Verten endra klokka frå «{ $from }» til «{ $to }».
room-log-first-white = Verten endra kven som byrjar med kvit, frå «{ $from }» til «{ $to }».
room-log-next-white = Verten endra kven som får kvit neste gong, frå «{ $from }» til «{ $to }».
room-log-locked = Verten låste reglane.

## Rooms: refusals

room-refused-stale = Noko endra seg i rommet like før.
room-refused-not-playing = Partiet var alt slutt.
room-refused-not-seated = Du hadde ikkje lenger plass ved brettet.
room-refused-locked = Reglane er låste.
room-refused-changes = Reglane kan ikkje endrast fleire gonger i dette partiet.
room-refused-seat-taken = Nokon annan tok plassen først.
room-refused-still-here = Motstandaren er ikkje borte lenger.
room-refused-not-stored = Serveren får ikkje lagra akkurat no.
room-refused-too-much = Det vart sendt for mykje på kort tid. Vent litt.
room-refused-rooms = Det er laga mange rom frå dette nettverket. Vent eit minutt og prøv igjen.
room-refused-guesses = Nokon på dette nettverket har skrive feil kode for mange gonger. Du må venta litt.
room-refused-no-such-room = Ingen rom har denne koden. Kanskje han er skriven feil, eller rommet har stått ubrukt så lenge at det er sletta.
room-refused-room-full = Rommet har ikkje plass til fleire tilskodarar.
room-refused-server-full = Serveren har ikkje plass til fleire rom no. Prøv igjen seinare.
room-refused-damaged = Serveren klarer ikkje å lesa dette rommet. Opprett eit nytt.
room-refused-version = Appen og serveren forstår ikkje kvarandre. Oppdater appen frå framsida og prøv igjen.

## Rooms: the method sheet

method-rooms-agreement = I eit rom er analysenivåa ein avtale mellom spelarane. Verten vel nivå for kvar av dei. Serveren held styr på kven som har kva nivå: Alle i rommet ser det same, og kvar endring står i loggen.
method-rooms-private = Sjølve analysen blir rekna ut på di eiga eining, og serveren ser han aldri. Serveren får heller ikkje vita at vernet har spurt, eller kva trekk du lét vera å spela. Tilskodarar får ingen analyse så lenge partiet er i gang.
method-rooms-trust = Difor kan ikkje serveren stoppa ein som har endra appen, eller som har ein sjakkmotor ved sida av seg. Spel med folk du stoler på.
method-rooms-referee = Serveren er dommar: Han sjekkar kvart trekk og passar klokkene. Er han nede, taper ingen tid på det. Han lagrar kallenamn, trekk, reglar og logg, og slettar rommet når det har stått ubrukt i { $days } dagar.
