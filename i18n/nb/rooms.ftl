## Rooms: the way in

room-card-title = Spill over nett
room-create = Opprett rom
room-join = Bli med i rom
room-code = Romkode
room-return = Tilbake til rommet
room-show-all = Vis alle { $count } rom
room-forget = Glem rom { $code }
room-forgotten = Rom { $code } er tatt av listen. Med koden kommer du inn igjen.
room-has-unsent = { $command } er ikke sendt ennå.
room-has-dropped = { $command } gikk ikke gjennom.
room-move-sent = Trekket ditt er sendt.
room-call-move = Din tur mot { $name }.
room-call-arrive = Partiet mot { $name } har begynt.
room-call-rematch = { $name } vil ha omkamp.
room-go = Til rommet
room-bad-code = En romkode har seks tegn, og aldri 0, 1, I, L eller O. Se over koden en gang til.
room-title = Rom { $code }
room-connecting = Kobler til …
room-try-again = Prøv igjen
room-retrying = Appen prøver igjen av seg selv.
room-not-found = Fant ikke rommet
room-cannot-enter = Kom ikke inn i rommet
room-unavailable = Får ikke kontakt med rommet
room-offline = Rom er ikke tilgjengelig uten nett. Resten av appen virker som vanlig.
room-no-server = Du kan ikke spille i rom nå. Serveren svarer ikke, eller dette nettstedet har ingen. Resten av appen virker som vanlig.
room-seat-not-stored = Nettleseren vil ikke lagre plassen din. Du mister den hvis du lukker siden.
room-seat-lost = Du har ikke lenger plass ved brettet, men kan se på.

## Rooms: the waiting room

room-waiting-title = Venterom
room-waiting-for-first = Velg regler under, og send lenken til den du vil spille mot. Partiet starter når lenken åpnes.
room-waiting-for-next = Partiet starter når noen tar den ledige plassen.
room-copy = Kopier lenke
room-copied = Lenken er kopiert
room-copy-by-hand = Nettleseren ville ikke kopiere. Her er lenken:
room-share = Del
room-share-text = Spill sjakk med meg! Romkode: { $code }
room-qr = QR-kode med lenken til rommet
room-link-local = Lenken virker bare på denne enheten.
room-nickname = Kallenavn
room-nickname-label = Kallenavnet ditt (valgfritt)
room-name-wanted = Hva skal vi kalle deg?
room-name-wanted-your-turn = Din tur! Hva skal vi kalle deg?
room-name-give = Skriv navn
room-to-app = Fortsett i appen
room-to-app-offer = Har du Sjakk på Hjem-skjermen?
room-to-app-why = Plassen din er lagret her i nettleseren, og appen på Hjem-skjermen vet ikke om den. Slik tar du den med:
room-to-app-copy = Kopier plassen
room-to-app-step-copy = Trykk på «{ room-to-app-copy }».
room-to-app-step-open = Åpne Sjakk fra Hjem-skjermen.
room-to-app-step-paste = Lim inn i feltet «{ room-code }», og trykk på «{ room-join }».
room-to-app-copied = Plassen er kopiert. Åpne appen nå.
room-to-app-by-hand = Nettleseren ville ikke kopiere. Kopier dette selv:
room-to-app-secret = Ikke send det til andre. Den som har det, kan spille som deg.
room-host = Verten
room-guest = Gjesten
room-host-inline = verten
room-guest-inline = gjesten
room-opponent = Motstanderen

## Rooms: the rules

room-rules = Reglene i dette partiet
room-rules-short = Reglene
room-rules-host = Du kan endre reglene, også underveis. Hver endring havner i loggen, som alle ser.
room-rules-others = Verten kan endre reglene, også underveis. Hver endring havner i loggen, som alle ser.
room-rules-locked = Reglene er låst til neste parti begynner.
room-rules-agreement = Analysenivåene er en avtale mellom dere.
room-rule-help = Analysenivå for { $name }
room-rule-clock = Klokke
room-rule-clock-fixed = Kan ikke endres etter første trekk
room-rule-first-white = Hvem begynner med hvit?
room-rule-next-white = Hvem får hvit neste gang?
room-white-random = Tilfeldig
room-next-swap = Annenhver
room-next-loser = Taperen
room-next-agreed = Vi avtaler
room-next-swap-hint = Dere bytter farge etter hvert parti.
room-next-loser-hint = Taperen får hvit. Etter remis bytter dere.
room-next-agreed-hint = Den som ber om omkamp, foreslår fargene.
room-lock = Lås reglene
room-lock-title = Låse reglene?
room-lock-text = Det trengs sjelden. Hvem som får hvit neste gang, blir dere gjerne enige om underveis, og alle endringer står uansett i loggen. Låsen gjelder til neste parti begynner, og kan ikke angres.

## Rooms: at the board

room-reconnecting = Forbindelsen er brutt. Kobler til igjen …
room-silent = Serveren svarer ikke …
room-no-line = Frakoblet. Prøver igjen …
room-clocks-unsure = Klokkene kan vise feil.
room-sending = { $command } sendes …
room-sending-short = Sender …
room-unsent = { $command } er ikke bekreftet, og sendes når forbindelsen er tilbake.
room-unsent-short = Frakoblet. Ikke sendt ennå.
room-unsent-several = { $count } ting du har gjort, er ikke bekreftet. De sendes når forbindelsen er tilbake.
room-unsent-clock = Klokka di kan gå imens.
room-unsent-not-stored = Ikke lukk siden, for nettleseren fikk ikke lagret det.
room-dropped = { $command } gikk ikke gjennom. { $why }
room-dropped-title = Det gikk ikke gjennom
room-dropped-seen = Greit
room-command-move = Trekket ditt
room-command-resign = Beskjeden om at du gir opp
room-command-draw = Remistilbudet
room-command-takeback = Ønsket om å angre
room-command-rematch = Ønsket om omkamp
room-command-answer = Svaret ditt
room-command-rule = Regelendringen
room-command-name = Kallenavnet
room-command-end = Avslutningen
room-command-seat = Plassbyttet
room-awaited = { $name } har ikke sett partiet ennå. Klokka venter.
room-note-away = frakoblet
room-note-left = ledig plass
room-note-rematch = vil ha omkamp
room-note-draw = tilbyr remis
room-new-guest = Ny motstander. Klar for et parti?
room-new-guest-watched = En ny gjest har satt seg ved brettet.
room-resign-unplayed = Da er partiet tapt.
room-away = { $name } er frakoblet. Om { $minutes } min kan du avslutte partiet uten resultat.
room-left = Den andre plassen er ledig. Om { $minutes } min kan du avslutte partiet uten resultat.
room-gone = { $name } har vært borte en stund.
room-end-unscored = Avslutt uten resultat
room-end-unscored-title = Avslutte uten resultat?
room-end-unscored-text = Ingen får poeng. Du kan også vente og spille videre senere.
room-unscored = Avsluttet uten resultat
room-draw-offered = { $name } tilbyr remis.
room-draw-sent = Du har tilbudt remis.
room-ask-takeback = Be om å angre trekk
room-takeback-asked = { $name } ber om å få angre trekket sitt.
room-takeback-asked-both = { $name } vil angre. Da angres også ditt siste trekk.
room-takeback-sent = Du har bedt om å få angre.
room-takeback-sent-both = Du vil angre. Da angres også det neste trekket.
room-accept = Godta
room-decline = Avslå
room-withdraw = Trekk tilbake
room-withdraw-offer = Trekk tilbake { $offer ->
    [draw] remistilbudet
    [takeback] ønsket om å angre
   *[rematch] ønsket om omkamp
}
room-declined = { $name } takket nei.
room-withdrawn = { $name } trakk tilbake { $offer ->
    [draw] remistilbudet.
    [takeback] ønsket om å angre.
   *[rematch] ønsket om omkamp.
}
room-replaced = { $offer ->
    [draw] Remistilbudet ditt
    [takeback] Ønsket ditt om å angre
   *[rematch] Ønsket ditt om omkamp
} gjelder ikke, for det kom et annet forslag.
room-lapsed = { $offer ->
    [draw] Remistilbudet
    [takeback] Ønsket om å angre
   *[rematch] Ønsket om omkamp
} gjelder ikke lenger.
room-rematch = Omkamp
room-rematch-sent = Avlys omkamp
room-colours-title = Hvem skal ha hvit?
room-colours-wants-white = { $name } vil gjerne ha hvit.
room-colours-offers-white = { $name } foreslår at du får hvit.
room-colours-me = Jeg tar hvit
room-colours-other = Gi hvit til { $name }
room-invite = Inviter
room-invite-watching = { $count ->
    [0] Inviter noen til å se på
   *[other] Inviter flere ({ $count } ser på)
}
room-invite-lead = Alle som har koden, kan se på, og ta en plass som er ledig.
room-seat-is-free = Det er en ledig plass ved brettet.
room-sit = Ta plassen
room-sit-who = Er du den som satt her sist ({ $name })? Da teller poengene videre. Ellers får du din egen poengsum.
room-sit-again = Ja, det er meg
room-sit-new = Nei, jeg er en annen
room-stand-up = Reis deg
room-stand-up-title = Reise deg fra brettet?
room-stand-up-text = Du kan fortsatt se på, men hvem som helst i rommet kan ta plassen din. Er partiet i gang, fortsetter det, og klokka stopper ikke.
room-free-seat = Frigjør plassen
room-free-seat-title = Frigjøre plassen?
room-free-seat-text = { $name } er frakoblet og mister plassen. Den som tar den, spiller videre. Slik kan gjesten også bytte til en annen enhet, og beholde poengene.

## Rooms: results and log

room-results = Resultater
room-results-none = Ingen partier er ferdige ennå.
room-results-since = Poengene gjelder bare partiene mellom disse to.
room-log = Logg
room-log-date = { $day }.{ $month }. { $time }
room-log-sat = { $name } satte seg ved brettet.
room-log-stood-up = { $name } reiste seg.
room-log-freed = Verten frigjorde plassen til { $name }.
room-log-renamed = { $name } heter nå { $new }.
room-log-started = Parti { $game } begynte. { $name } har hvit.
room-log-took-back = { $name } fikk angre et trekk.
room-log-won = { $name } vant. { $why }.
room-log-draw = Remis. { $why }.
room-log-unscored = Partiet ble avsluttet uten resultat.
room-log-help = Verten endret analysenivået for { $name } fra «{ $from }» til «{ $to }».
room-log-clock = Verten endret klokka fra «{ $from }» til «{ $to }».
room-log-first-white = Verten endret hvem som begynner med hvit, fra «{ $from }» til «{ $to }».
room-log-next-white = Verten endret hvem som får hvit neste gang, fra «{ $from }» til «{ $to }».
room-log-locked = Verten låste reglene.

## Rooms: refusals

room-refused-stale = Noe endret seg i rommet like før.
room-refused-not-playing = Partiet var allerede slutt.
room-refused-not-seated = Du hadde ikke lenger plass ved brettet.
room-refused-locked = Reglene er låst.
room-refused-changes = Reglene kan ikke endres flere ganger i dette partiet.
room-refused-seat-taken = Noen andre tok plassen først.
room-refused-still-here = Motstanderen er ikke borte lenger.
room-refused-not-stored = Serveren får ikke lagret akkurat nå.
room-refused-too-much = Det ble sendt for mye på kort tid. Vent litt.
room-refused-rooms = Det er laget mange rom fra dette nettverket. Vent et minutt og prøv igjen.
room-refused-guesses = Noen på dette nettverket har skrevet feil kode for mange ganger. Du må vente litt.
room-refused-no-such-room = Ingen rom har denne koden. Kanskje den er skrevet feil, eller rommet har stått ubrukt så lenge at det er slettet.
room-refused-room-full = Rommet har ikke plass til flere tilskuere.
room-refused-server-full = Serveren har ikke plass til flere rom nå. Prøv igjen senere.
room-refused-damaged = Serveren klarer ikke å lese dette rommet. Opprett et nytt.
room-refused-version = Appen og serveren forstår ikke hverandre. Oppdater appen fra forsiden og prøv igjen.

## Rooms: the method sheet

method-rooms-agreement = I et rom er analysenivåene en avtale mellom spillerne. Verten velger nivå for hver av dem. Serveren holder styr på hvem som har hvilket nivå: Alle i rommet ser det samme, og hver endring står i loggen.
method-rooms-private = Selve analysen regnes ut på din egen enhet, og serveren ser den aldri. Den får heller ikke vite at vernet har spurt, eller hvilket trekk du lot være å spille. Tilskuere får ingen analyse så lenge partiet pågår.
method-rooms-trust = Derfor kan serveren ikke stoppe en som har endret appen, eller som har en sjakkmotor ved siden av seg. Spill med folk du stoler på.
method-rooms-referee = Serveren er dommer: Den sjekker hvert trekk og passer klokkene. Er den nede, taper ingen tid på det. Den lagrer kallenavn, trekk, regler og logg, og sletter rommet når det har stått ubrukt i { $days } dager.
