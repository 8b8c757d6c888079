## Rooms: the way in

room-card-title = Play online
room-card-lead = Make a room and send the link. Nobody needs an account.
room-create = Create room
room-join = Join room
room-code = Room code
room-return = Back to your room
room-bad-code = A room code has six characters, and never 0, 1, I, L or O. Have another look at it.
room-title = Room { $code }
room-connecting = Connecting …
room-try-again = Try again
room-not-found = Room not found
room-cannot-enter = Could not enter the room
room-unavailable = Cannot reach the room
room-offline = Rooms are unavailable without a network. The rest of the app works as usual.
room-no-server = Rooms are unavailable now: the server is not answering, or this site has none. The rest of the app works as usual.
room-seat-not-stored = The browser will not store your seat. You lose it if you close the page.
room-seat-lost = You no longer have a seat at the board, so you are watching.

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
room-host = The host
room-guest = The guest
room-host-inline = the host
room-guest-inline = the guest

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
room-reconnecting-move = The connection is down. Your move is sent when it is back.
room-not-sent = That was not sent, because the connection is down.
room-note-away = offline
room-note-left = free seat
room-note-rematch = wants a rematch
room-away = { $name } is offline. In { $minutes } min you can end the game unscored.
room-left = The other seat is free. In { $minutes } min you can end the game unscored.
room-gone = { $name } has been gone for a while.
room-end-unscored = End unscored
room-end-unscored-title = End the game unscored?
room-end-unscored-text = Nobody gets points, and you can review the game afterwards. You can also wait, and play on later.
room-unscored = Ended unscored
room-draw-offered = { $name } offers a draw.
room-draw-sent = You have offered a draw.
room-ask-takeback = Ask for a takeback
room-takeback-asked = { $name } asks to take back their move.
room-takeback-sent = You have asked for a takeback.
room-accept = Accept
room-decline = Decline
room-withdraw = Withdraw
room-declined = { $name } declined.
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
room-stand-up = Stand up
room-stand-up-title = Stand up from the board?
room-stand-up-text = You can still watch, but anybody in the room can take your seat. A game that is under way goes on, and so does its clock.
room-free-seat = Free the seat
room-free-seat-title = Free the seat?
room-free-seat-text = { $name } is offline and loses the seat. Whoever takes it plays on. This is also how a guest moves to another device.

## Rooms: results and log

room-results = Results
room-results-none = No game has finished yet.
room-results-since = The score counts from game { $game }, when a new guest came.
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

room-refused-stale = Something changed in the room just before, so that did not work.
room-refused-locked = The rules are locked.
room-refused-changes = The rules cannot be changed any more times in this game.
room-refused-seat-taken = Somebody else took the seat first.
room-refused-still-here = Your opponent is no longer away.
room-refused-not-stored = The server could not store that. Try again.
room-refused-too-much = The server has had too much from here in a short time. Wait a little and try again.
room-refused-rooms = Many rooms have been made from this network. Wait a minute and try again.
room-refused-guesses = Too many wrong codes have been tried from this network. Wait a minute and try again.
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
