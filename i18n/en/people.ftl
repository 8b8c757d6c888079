## People

people-title = Players
people-lead = Each player has their own games, trophies and puzzles.
people-nameless = Player { $number }
people-new = New player
people-name = Name
people-face = Face
people-save = Save
people-change = Change { $name }
people-name-empty = Type a name first.
people-name-taken = Another player has that name. Choose a different one.
people-not-stored = It was not saved. The device is full, or the browser does not allow storage.
people-moving = Has a game ended up with the wrong player? You can move it from the menu in “Games”.
people-delete = Delete player
people-delete-title = Delete { $name }?
people-delete-text = { $name } stays in “Recently deleted” for { $days } days, with games and all.
people-deleted = { $name } has been deleted.
people-erased = { $name } is also deleted for good, with games and all.

face-bear = Bear
face-fox = Fox
face-frog = Frog
face-rabbit = Rabbit
face-penguin = Penguin
face-lion = Lion
face-pig = Pig
face-cat = Cat
face-owl = Owl
face-mouse = Mouse
