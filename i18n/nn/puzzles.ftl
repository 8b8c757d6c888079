## Puzzles

puzzles-title = Oppgåver
puzzles-more = Fleire oppgåver
puzzles-choose = Vel tema
puzzles-mixed = Litt av kvart
puzzles-your-level = Nivået ditt: { $level }
puzzles-solved = { $count } { $count ->
    [one] løyst
   *[other] løyste
} utan hjelp
puzzles-level-means = Nivået avgjer kor vanskelege oppgåver du får. Det er ikkje ein rating.
puzzles-fetching = Hentar oppgåvene …
puzzles-missing = Fekk ikkje henta oppgåvene
puzzles-missing-why = Dei er ikkje lagra på eininga enno, og nedlastinga gjekk ikkje. Sjekk nettet, og prøv igjen.
puzzle-theme = { $theme ->
    [mate_in_one] Matt i eitt trekk
    [mate_in_two] Matt i to trekk
    [back_rank] Grunnlinjematt
   *[hanging] Hengande brikke
    [fork] Gaffel
    [pin] Binding
    [skewer] Spidd
    [discovered] Avdekt angrep
    [outnumbered] For få forsvararar
    [promotion] Bondeforvandling
    [trapped] Fanga brikke
    [defender_removed] Fjern forsvararen
    [mate_in_three] Matt i tre trekk
    [save_piece] Redd brikka
    [stop_mate] Stopp matten
}
puzzle-idea = { $theme ->
    [mate_in_one] Du kan setja matt med ein gong.
    [mate_in_two] Du kan setja matt i to trekk.
    [back_rank] Kongen er stengd inne bak sine eigne brikker.
   *[hanging] Ei brikke står dårleg dekt. Ser du henne?
    [fork] Kan du angripa to brikker på éin gong?
    [pin] Sjå etter ei brikke som må stå stille for å verna den som står bak.
    [skewer] To brikker står på linje. Jag bort den fremste.
    [discovered] Flytt éi brikke, så ei anna slepp til.
    [outnumbered] Tel angriparar og forsvararar. Kvar har du flest?
    [promotion] Ein bonde kan bli dronning.
    [trapped] Ei brikke har ingen trygge felt å gå til. Angrip henne.
    [defender_removed] Éi brikke passar på ei anna. Kan du bli kvitt henne?
    [mate_in_three] Du kan setja matt i tre trekk.
}
puzzle-you-are = Du er { $side ->
   *[white] kvit
    [black] svart
}
puzzle-task = { $side ->
   *[white] Kvit
    [black] Svart
} har gjort ein feil. Finn trekket som vinn.
puzzle-go-on = Rett! Hald fram.
puzzle-wrong = Det finst noko betre enn { $tried }. Prøv igjen.
puzzle-solved = Rett! { $reason }
puzzle-show-why = Vis kvifor
puzzle-show-end = Vis slutten

## Defences

defence-side = { $side ->
   *[white] kvit
    [black] svart
}
defence-blow = { $blow ->
    [mate] setja matt på { $square }
   *[capture] slå { $man }
}
defence-task = { defence-side } trugar med noko. Finn trusselen, og stopp han.
defence-threat = { defence-side } trugar med å { defence-blow }.
defence-ignored = Etter { $tried } kan { defence-side } framleis { defence-blow }. Prøv igjen.
defence-punished = Etter { $tried } kan { defence-side } { defence-blow }. Prøv igjen.
defence-put-off = Etter { $tried } er trusselen der framleis. Sjakken berre utset han. Prøv igjen.
defence-wrong = Det finst eit betre forsvar enn { $tried }. Prøv igjen.
defence-solved = { defence-side } truga med å { defence-blow }. { $way ->
    [capture] Du slo angriparen.
    [flee] { $blow ->
        [mate] Du flytta kongen.
       *[capture] Du flytta brikka unna.
    }
    [block] Du sperra vegen.
    [guard] { $blow ->
        [mate] No dekkjer du det feltet.
       *[capture] No er brikka godt nok dekt.
    }
    [room] No har kongen eit felt å gå til.
   *[other] Det stoppa du.
}
defence-also = Også { $moves } held.
