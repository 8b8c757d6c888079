## People

people-title = Spillere
people-lead = Hver spiller har sine egne partier, pokaler og oppgaver.
people-nameless = Spiller { $number }
people-new = Ny spiller
people-name = Navn
people-face = Ansikt
people-save = Lagre
people-change = Endre { $name }
people-name-empty = Skriv et navn først.
people-name-taken = En annen spiller heter det samme. Velg et annet navn.
people-not-stored = Det ble ikke lagret. Enheten er full, eller nettleseren tillater ikke lagring.
people-moving = Har et parti havnet hos feil spiller? Du kan flytte det fra menyen i «Partier».
people-delete = Slett spiller
people-delete-title = Slette { $name }?
people-delete-text = { $name } blir liggende i «Nylig slettet» i { $days } dager, med partier og alt annet.
people-deleted = { $name } er slettet.
people-erased = { $name } slettes også for godt, med partier og alt annet.
people-move = Flytt til en annen spiller
people-move-title = { $count ->
    [one] Hvem skal ha partiet?
   *[other] Hvem skal ha de { $count } partiene?
}
people-move-text = Gjennomgang, resultat og treningsstillinger følger med.
people-moved = { $count ->
    [0] Ingen partier ble flyttet.
    [one] 1 parti er flyttet til { $name }.
   *[other] { $count } partier er flyttet til { $name }.
}
people-move-failed = Det gikk ikke å lagre. Ingenting er borte, og appen prøver igjen neste gang du åpner den.
people-backup-one = Kopien har alle spillerne. Skal én av dem over på sin egen telefon, kan du ta en kopi av bare den:
people-backup-of = Kopi av { $name }
people-restored = Spillere i kopien: { $names }.

face-bear = Bjørn
face-fox = Rev
face-frog = Frosk
face-rabbit = Kanin
face-penguin = Pingvin
face-lion = Løve
face-pig = Gris
face-cat = Katt
face-owl = Ugle
face-mouse = Mus
