## Rooms: the way in

room-card-title = Play online
room-create = Create room
room-join = Join room
room-code = Room code
room-return = Back to your room
room-show-all = Show all { $count } rooms
room-forget = Forget room { $code }
room-forgotten = Room { $code } is off the list. Its code leads back to it.
room-has-unsent = { $command } is not sent yet.
room-has-dropped = { $command } did not go through.
room-move-sent = Your move has been sent.
room-call-move = Your turn against { $name }.
room-call-arrive = The game against { $name } has begun.
room-call-rematch = { $name } wants a rematch.
room-go = To the room
room-bad-code = A room code has six characters, and never 0, 1, I, L or O. Have another look at it.
room-title = Room { $code }
room-connecting = Connecting …
room-try-again = Try again
room-retrying = The app tries again by itself.
room-not-found = Room not found
room-cannot-enter = Could not enter the room
room-unavailable = Cannot reach the room
room-offline = Rooms are unavailable without a network. The rest of the app works as usual.
room-no-server = Rooms are unavailable now: the server is not answering, or this site has none. The rest of the app works as usual.
room-seat-not-stored = The browser will not store your seat. You lose it if you close the page.
room-seat-lost = You no longer have a seat at the board, but can watch.

## Rooms: the waiting room

room-waiting-title = Waiting room
room-waiting-for-first = Choose the rules below, and send the link to your opponent. The game starts when it is opened.
room-waiting-for-next = The game starts when somebody takes the free seat.
room-copy = Copy link
room-copied = Link copied
room-copy-by-hand = The browser would not copy it. Here is the link:
room-share = Share
room-share-text = Play chess with me! Room code: { $code }
room-qr = QR code with the link to the room
room-link-local = The link points to this machine, and will not work on other devices.
room-nickname = Nickname
room-nickname-label = Your nickname (optional)
room-name-wanted = What shall we call you?
room-name-wanted-your-turn = Your turn! What shall we call you?
room-name-give = Enter name
room-to-app = Go on in the app
room-to-app-offer = Is Sjakk on your Home Screen?
room-to-app-why = Your seat is stored here in the browser, and the app on your Home Screen does not know of it. To take it along:
room-to-app-copy = Copy the seat
room-to-app-step-copy = Tap “{ room-to-app-copy }”.
room-to-app-step-open = Open Sjakk from your Home Screen.
room-to-app-step-paste = Paste into the field “{ room-code }”, and tap “{ room-join }”.
room-to-app-copied = The seat is copied. Now open the app.
room-to-app-by-hand = The browser would not copy it. Copy this yourself:
room-to-app-secret = Do not send it to anybody. Whoever has it can play as you.
room-host = The host
room-guest = The guest
room-host-inline = the host
room-guest-inline = the guest
room-opponent = Your opponent

## Rooms: the rules

room-rules = Rules of this game
room-rules-short = Rules
room-rules-host = You can change the rules, also during the game. Every change goes into the log, which everybody sees.
room-rules-others = The host can change the rules, also during the game. Every change goes into the log, which everybody sees.
room-rules-locked = The rules are locked until the next game starts.
room-rules-agreement = The analysis levels are an agreement between you.
room-rule-help = Analysis level for { $name }
room-rule-clock = Clock
room-rule-clock-fixed = Cannot be changed after the first move
room-rule-first-white = Who starts with White?
room-rule-next-white = Who has White next?
room-white-random = Random
room-next-swap = Always swap
room-next-loser = The loser
room-next-agreed = We agree
room-next-swap-hint = You swap colours after every game.
room-next-loser-hint = The loser gets White. After a draw you swap.
room-next-agreed-hint = Whoever asks for a rematch proposes the colours.
room-lock = Lock the rules
room-lock-title = Lock the rules?
room-lock-text = This is rarely needed. People often settle who has White next as they play, and the log already makes sure that nothing is changed in secret. The lock holds until the next game starts, and cannot be undone.

## Rooms: at the board

room-reconnecting = The connection is down. Reconnecting …
room-silent = The server is not answering …
room-no-line = Offline. Trying again …
room-clocks-unsure = The clocks are uncertain.
room-sending = { $command } is being sent …
room-sending-short = Sending …
room-unsent = { $command } is not confirmed, and is sent when the connection is back.
room-unsent-short = Offline. Not sent yet.
room-unsent-several = { $count } things that you did are not confirmed. They are sent when the connection is back.
room-unsent-clock = Your clock may run meanwhile.
room-unsent-not-stored = Do not close the page: the browser could not store it.
room-dropped = { $command } did not go through. { $why }
room-dropped-title = That did not go through
room-dropped-seen = OK
room-command-move = Your move
room-command-resign = Your resignation
room-command-draw = Your draw offer
room-command-takeback = Your takeback request
room-command-rematch = Your rematch request
room-command-answer = Your answer
room-command-rule = The change of rules
room-command-name = Your nickname
room-command-end = Ending the game
room-command-seat = The change of seats
room-awaited = { $name } has not seen the game yet. The clock is waiting.
room-note-away = offline
room-note-left = free seat
room-note-rematch = wants a rematch
room-note-draw = offering a draw
room-new-guest = A new opponent. Ready for a game?
room-new-guest-watched = A new guest has sat down at the board.
room-resign-unplayed = The game is then lost.
room-away = { $name } is offline. In { $minutes } min you can end the game unscored.
room-left = The other seat is free. In { $minutes } min you can end the game unscored.
room-gone = { $name } has been gone for a while.
room-end-unscored = End unscored
room-end-unscored-title = End the game unscored?
room-end-unscored-text = Nobody gets points. You can also wait, and play on later.
room-unscored = Ended unscored
room-draw-offered = { $name } offers a draw.
room-draw-sent = You have offered a draw.
room-ask-takeback = Ask for a takeback
room-takeback-asked = { $name } asks to take back their move.
room-takeback-asked-both = { $name } asks to undo. Your last move goes too.
room-takeback-sent = You have asked for a takeback.
room-takeback-sent-both = You have asked to undo. The next move goes too.
room-accept = Accept
room-decline = Decline
room-withdraw = Withdraw
room-withdraw-offer = Withdraw the { $offer ->
    [draw] draw offer
    [takeback] takeback request
   *[rematch] rematch request
}
room-declined = { $name } declined.
room-withdrawn = { $name } withdrew the { $offer ->
    [draw] draw offer.
    [takeback] takeback request.
   *[rematch] rematch request.
}
room-replaced = Your { $offer ->
    [draw] draw offer
    [takeback] takeback request
   *[rematch] rematch request
} is off, since another proposal came.
room-lapsed = The { $offer ->
    [draw] draw offer
    [takeback] takeback request
   *[rematch] rematch request
} no longer stands.
room-rematch = Rematch
room-rematch-sent = Cancel rematch
room-colours-title = Who has White?
room-colours-wants-white = { $name } would like White.
room-colours-offers-white = { $name } proposes that you have White.
room-colours-me = I take White
room-colours-other = Give White to { $name }
room-invite = Invite
room-invite-watching = { $count ->
    [0] Invite somebody to watch
   *[other] Invite more ({ $count } watching)
}
room-invite-lead = Anybody with the code can watch, and take a seat that is free.
room-seat-is-free = There is a free seat at the board.
room-sit = Take the seat
room-sit-who = Are you the one who sat here last ({ $name })? Then the score goes on. Otherwise you get a score of your own.
room-sit-again = Yes, that is me
room-sit-new = No, I am somebody else
room-stand-up = Stand up
room-stand-up-title = Stand up from the board?
room-stand-up-text = You can still watch, but anybody in the room can take your seat. A game in play goes on, and a running clock does not stop.
room-free-seat = Free the seat
room-free-seat-title = Free the seat?
room-free-seat-text = { $name } is offline and loses the seat. Whoever takes it plays on. This is also how a guest moves to another device, and keeps the score.

## Rooms: results and log

room-results = Results
room-results-none = No game has finished yet.
room-results-since = The score counts only the games between these two.
room-log = Log
room-log-date = { $day }/{ $month } { $time }
room-log-sat = { $name } sat down at the board.
room-log-stood-up = { $name } stood up.
room-log-freed = The host freed the seat of { $name }.
room-log-renamed = { $name } is now called { $new }.
room-log-started = Game { $game } started. { $name } has White.
room-log-took-back = { $name } took a move back.
room-log-won = { $name } won. { $why }.
room-log-draw = A draw. { $why }.
room-log-unscored = The game was ended unscored.
room-log-help = The host changed the analysis level for { $name } from “{ $from }” to “{ $to }”.
room-log-clock = The host changed the clock from “{ $from }” to “{ $to }”.
room-log-first-white = The host changed who starts with White from “{ $from }” to “{ $to }”.
room-log-next-white = The host changed who has White next from “{ $from }” to “{ $to }”.
room-log-locked = The host locked the rules.

## Rooms: refusals

room-refused-stale = Something changed in the room first.
room-refused-not-playing = The game was already over.
room-refused-not-seated = You no longer had a seat at the board.
room-refused-locked = The rules are locked.
room-refused-changes = The rules cannot be changed any more times in this game.
room-refused-seat-taken = Somebody else took the seat first.
room-refused-still-here = Your opponent is no longer away.
room-refused-not-stored = The server cannot store anything just now.
room-refused-too-much = The server has had too much from here in a short time, and needs a pause.
room-refused-rooms = Many rooms have been made from this network. Wait a minute and try again.
room-refused-guesses = Too many wrong codes have been tried from this network, so you have to wait a little.
room-refused-no-such-room = No room has this code. It may be mistyped, or the room stood unused for so long that it was deleted.
room-refused-room-full = The room has no space for more spectators.
room-refused-server-full = The server has no space for more rooms now. Try again later.
room-refused-damaged = The server cannot read this room. Create a new one.
room-refused-version = The app and the server do not understand each other. Update the app from the home screen and try again.

## Rooms: the method sheet

method-rooms-agreement = In a room the analysis levels are an agreement between the players. The host picks a level for each. The server vouches for who has which level: everybody in the room sees the same, and every change is in the log.
method-rooms-private = The analysis itself is worked out on your own device, and the server never sees it. Nor does it learn that the guard asked, or which move you thought better of. Spectators get no analysis while the game is on.
method-rooms-trust = So the server cannot stop somebody who has changed the app, or who has an engine at their side. Play with people you trust.
method-rooms-referee = The server is the referee: it checks every move and keeps the clocks. If it is down, nobody loses time for it. It stores nicknames, moves, rules and the log, and deletes the room when it has stood unused for { $days } days.
