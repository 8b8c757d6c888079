## People

people-title = Spelarar
people-lead = Kvar spelar har sine eigne parti, pokalar og oppgåver.
people-nameless = Spelar { $number }
people-new = Ny spelar
people-name = Namn
people-face = Ansikt
people-save = Lagre
people-change = Endre { $name }
people-name-empty = Skriv eit namn først.
people-name-taken = Ein annan spelar heiter det same. Vel eit anna namn.
people-not-stored = Det vart ikkje lagra. Eininga er full, eller nettlesaren tillèt ikkje lagring.
people-moving = Har eit parti hamna hos feil spelar? Du kan flytta det frå menyen i «Parti».
people-delete = Slett spelar
people-delete-title = Sletta { $name }?
people-delete-text = { $name } blir liggjande i «Nyleg sletta» i { $days } dagar, med parti og alt anna.
people-deleted = { $name } er sletta.
people-erased = { $name } blir òg sletta for godt, med parti og alt anna.
people-move = Flytt til ein annan spelar
people-move-title = { $count ->
    [one] Kven skal ha partiet?
   *[other] Kven skal ha dei { $count } partia?
}
people-move-text = Gjennomgang, resultat og treningsstillingar følgjer med.
people-moved = { $count ->
    [0] Ingen parti vart flytta.
   *[other] { $count } parti er flytta til { $name }.
}
people-move-failed = Det gjekk ikkje å lagra. Ingenting er borte, og appen prøver igjen neste gong du opnar han.
people-backup-one = Kopien har alle spelarane. Skal éin av dei over på sin eigen telefon, kan du ta ein kopi av berre den eine:
people-backup-of = Kopi av { $name }
people-restored = Spelarar i kopien: { $names }.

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
