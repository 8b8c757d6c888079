## Installing

install-title = Installer appen
install-why = Da får den sitt eget ikon.
install-now = Installer
install-how = Vis meg
install-ios-share = Trykk på Del-knappen i nettleseren. Ser du den ikke, ligger den i menyen.
install-ios-add = Velg «Legg til på Hjem-skjerm».
install-ios-engine = Åpne Sjakk fra Hjem-skjermen, og last ned sjakkmotoren der.
install-ios-storage = Den installerte appen starter tom. Har du partier her i nettleseren, kan du ta dem med som en sikkerhetskopi.
install-insecure = Appen kan ikke installeres herfra, for adressen er ikke sikker. Åpne den fra en adresse som begynner med https.

## Updates

update-ready = En ny utgave er klar. Partiene dine blir med.
update-now = Oppdater
update-other-windows = Sjakk er åpen i en annen fane. Lukk den først, og prøv igjen.
