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
people-move = Move to another player
people-move-title = { $count ->
    [one] Who should have the game?
   *[other] Who should have the { $count } games?
}
people-move-text = The review, the result and the practice positions go along.
people-moved = { $count ->
    [0] No games were moved.
    [one] 1 game has been moved to { $name }.
   *[other] { $count } games have been moved to { $name }.
}
people-move-failed = Saving failed. Nothing is lost, and the app tries again the next time you open it.
people-backup-one = The backup has every player. If one of them is getting a phone of their own, you can back up just that one:
people-backup-of = Backup of { $name }
people-restored = Players in the backup: { $names }.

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
