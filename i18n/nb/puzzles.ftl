## Puzzles

puzzles-title = Oppgaver
puzzles-more = Flere oppgaver
puzzles-choose = Velg tema
puzzles-mixed = Litt av hvert
puzzles-your-level = Ditt nivå: { $level }
puzzles-solved = { $count } løst uten hjelp
puzzles-level-means = Nivået avgjør hvor vanskelige oppgaver du får. Det er ikke en rating.
puzzles-fetching = Henter oppgavene …
puzzles-missing = Fikk ikke hentet oppgavene
puzzles-missing-why = De er ikke lagret på enheten ennå, og nedlastingen gikk ikke. Sjekk nettet, og prøv igjen.
puzzle-theme = { $theme ->
    [mate_in_one] Matt i ett trekk
    [mate_in_two] Matt i to trekk
    [back_rank] Grunnlinjematt
   *[hanging] Hengende brikke
    [fork] Gaffel
    [pin] Binding
    [skewer] Spidd
    [discovered] Avdekket angrep
    [outnumbered] For få forsvarere
    [promotion] Bondeforvandling
    [trapped] Fanget brikke
    [defender_removed] Fjern forsvareren
    [mate_in_three] Matt i tre trekk
    [save_piece] Redd brikken
    [stop_mate] Stopp matten
}
puzzle-idea = { $theme ->
    [mate_in_one] Du kan sette matt med en gang.
    [mate_in_two] Du kan sette matt i to trekk.
    [back_rank] Kongen er stengt inne bak sine egne brikker.
   *[hanging] En brikke står dårlig dekket. Ser du den?
    [fork] Kan du angripe to brikker på én gang?
    [pin] Se etter en brikke som må stå stille for å beskytte den bak.
    [skewer] To brikker står på linje. Jag bort den forreste.
    [discovered] Flytt én brikke, så en annen slipper til.
    [outnumbered] Tell angripere og forsvarere. Hvor har du flest?
    [promotion] En bonde kan bli dronning.
    [trapped] En brikke har ingen trygge felt å gå til. Angrip den.
    [defender_removed] Én brikke passer på en annen. Kan du bli kvitt den?
    [mate_in_three] Du kan sette matt i tre trekk.
}
puzzle-you-are = Du er { $side ->
   *[white] hvit
    [black] svart
}
puzzle-task = { $side ->
   *[white] Hvit
    [black] Svart
} har gjort en feil. Finn trekket som vinner.
puzzle-go-on = Riktig! Fortsett.
puzzle-wrong = Det finnes noe bedre enn { $tried }. Prøv igjen.
puzzle-solved = Riktig! { $reason }
puzzle-show-why = Vis hvorfor
puzzle-show-end = Vis slutten

## Defences

defence-side = { $side ->
   *[white] hvit
    [black] svart
}
defence-blow = { $blow ->
    [mate] sette matt på { $square }
   *[capture] slå { $man }
}
defence-task = { defence-side } truer noe. Finn trusselen, og stopp den.
defence-threat = { defence-side } truer med å { defence-blow }.
defence-ignored = Etter { $tried } kan { defence-side } fortsatt { defence-blow }. Prøv igjen.
defence-punished = Etter { $tried } kan { defence-side } { defence-blow }. Prøv igjen.
defence-put-off = Etter { $tried } er trusselen der fortsatt. Sjakken bare utsetter den. Prøv igjen.
defence-wrong = Det finnes et bedre forsvar enn { $tried }. Prøv igjen.
defence-solved = { defence-side } truet med å { defence-blow }. { $way ->
    [capture] Du slo angriperen.
    [flee] { $blow ->
        [mate] Du flyttet kongen.
       *[capture] Du flyttet brikken unna.
    }
    [block] Du sperret veien.
    [guard] { $blow ->
        [mate] Nå dekker du det feltet.
       *[capture] Nå er brikken godt nok dekket.
    }
    [room] Nå har kongen et felt å gå til.
   *[other] Det stoppet du.
}
defence-also = Også { $moves } holder.
