## Learning chess

learn-title = Learn chess
learn-levels = The levels of this unit
learn-level = Level { $number }
learn-stars = { $count } of 3 stars
learn-star = Star on { $square }
learn-read = Read aloud
learn-again = Again
learn-show = Show me
learn-done = You did it!
learn-taken = Then Black can take.
learn-king-attacked = Then your king is attacked.
learn-escapes = Check, but Black gets away.
learn-stalemate = That is stalemate, a draw.
learn-dearer = You can take something that is worth more!
learn-beside = Not quite.
learn-race-lost = Black won this time. Try again!
learn-race-stuck = The pawns are stuck, so it is a draw. Try again!
unit-name = { $unit ->
    [rook] The rook
    [bishop] The bishop
    [queen] The queen
    [king] The king
    [knight] The knight
    [pawn] The pawn
    [capture] Capturing
    [guard] Guarding
    [check] Check
    [escape] Out of check
    [mate] Checkmate
    [castle] Castling
    [promotion] Pawn tricks
    [stalemate] Stalemate
    [worth] What is worth most?
    [race] The pawn race
    [rooks] Mate with two rooks
    [catch] Catch the pawns
    [free] Take what is free
    [exchange] Count before you take
    [save] Move or take
    [shield] Guard or block
    [threat] See the threat
    [stop-mate] Stop the mate
    [scholar] Scholar’s mate
    [opening] The first moves
    [fork] The fork
    [pin] The pin
    [skewer] The skewer
    [discovered] Discovered attack
    [defender] Remove the defender
    [trap] Trap a piece
    [patterns] Mating patterns
    [mate-two] Mate in two
    [rook-mate] Mate with a rook
    [square] The square of the pawn
    [opposition] The opposition
    [hold] Draw against a pawn
    [rook-pawn] The rook's pawn
    [queen-pawn] Queen against pawn
    [two-pawns] Two pawns
    [lucena] Lucena: build a bridge
    [philidor] Philidor: hold the draw
    [tournament] Your first tournament
   *[queen-mate] Mate with the queen
}
learn-task = { $task ->
    [rook] The rook moves in straight lines. Take the stars!
    [bishop] The bishop moves diagonally. Take the stars!
    [queen] The queen moves straight and diagonally. Take the stars!
    [king] The king moves one square at a time. Take the stars!
    [knight] The knight jumps two ahead and one aside. Take the stars!
    [pawn] The pawn moves one square ahead, or two the first time.
    [pawn-takes] The pawn moves straight ahead, but takes diagonally.
    [capture] Take all the black pieces, without being taken!
    [guard] Black wants to take your pawn. Guard it!
    [check] Attack the black king. That is check!
    [escape] Your king is in check. Save it!
    [mate] Give a check that the king cannot get out of!
    [castle] When the way is clear, move the king two squares towards the rook.
    [promotion] A pawn that gets all the way can become a queen!
    [passant] Take the pawn that went past, as if it had moved only one square.
    [stalemate] See what happens when the king is shut in without check.
    [no-stalemate] Give mate, and beware of stalemate!
    [worth] Take the piece that is worth most!
    [race] Get a pawn all the way before Black does!
    [catch] Take all the pawns before one gets all the way!
   *[rooks] Use the rooks in turn, and drive the king to the edge.
}
learn-reads-aloud = Ole reads aloud
learn-reads-aloud-hint = Tasks and answers are read out as they appear.
learn-stalemated = Stalemate! Black cannot move, and nobody wins. Beware of that.

## Units

unit-chapter = { $chapter ->
   *[moves] The pieces
    [check] Check and mate
    [rules] The rest of the rules
    [pieces] Winning and saving pieces
    [opening] The opening
    [tactics] Tactics
    [mates] Giving mate
    [endgames] Endgames
    [club] To the club
}
unit-test = Test
unit-test-of = Test: { $unit }
unit-test-text = A short test on new positions
unit-passed = Passed!
unit-passed-text = You solved { $unaided } of { $total } without help.
unit-not-yet = Not quite yet
unit-not-yet-text = { unit-passed-text } The test will come back later, with new positions.
unit-see-again = See it once more
unit-due = Brush up
unit-due-text = This slipped last time. Try again on new positions.
unit-learn = Learn more: { $unit }

## Problems

problem-task = { $words ->
    [free-show] Nothing guards the knight, so it is free. Take it!
    [free-which] You can take two pieces, but only one is free. Which?
    [free-far] Look at the whole board. What can you take for free?
    [free-look] Take the piece that nothing guards.
    [exchange-show] Two rooks attack the knight, and only one guards it. Take it!
    [exchange-dear] The rook is guarded, but worth five. Take it with something cheaper!
    [exchange-order] You have two against one. Take with the cheaper piece first.
    [exchange-which] Count attackers and defenders. Where does it pay to take?
    [flee-show] The pawn attacks your knight. Move it to a safe square!
    [flee] Your queen is attacked. Find a safe square.
    [take-show] The bishop attacks your rook. You can take the attacker!
    [take] Two of your pieces are attacked. Save both!
    [cover-show] The knight cannot move. Guard it, so that you can take back!
    [cover] The knight is attacked and must stay. What can guard it?
    [block-show] The rook cannot get away. Put a pawn in between!
    [block] The rook attacks your queen. Put something in between.
    [threat-show] Always ask what the last move wants. The rook wants your bishop.
    [threat-hidden] The knight opened a line for the rook. What is the threat?
    [threat-bait] You can take a pawn, but what is Black’s threat?
    [threat-count] Black has one more attacker. Save what is threatened.
    [stop-show] The rook threatens mate on the back rank. Give your king some air!
    [stop-h2] The queen and the bishop aim at one square. Stop the mate!
    [stop-g2] Black threatens mate on the ringed square. Stop it!
    [stop] Your opponent threatens mate. Stop it!
    [scholar-show] Only the king guards f7. Take with the queen: the bishop backs her up!
    [scholar-mate] Black has forgotten the weak square by the king. Give mate!
    [scholar-stop] Now you are Black, and White threatens scholar’s mate. Block the way!
    [scholar-again] White tries again from another square. Stop the mate!
    [scholar-early] The queen is out early, and attacks your pawn. Guard it.
   *[mate] Give mate at once.
    [centre-show] The four middle squares are the centre. Put a pawn there!
    [centre] Put a pawn safely in the centre.
    [develop-show] Bring knights and bishops out early, and keep them off the edge.
    [develop] Bring out a new knight or bishop, but not to the edge.
    [develop-black] Now you are Black. Bring out a knight or a bishop too.
    [castle-show] The way is clear. Castle, and your king is safe!
    [castle] Get your king to safety, and your rook into play.
    [fork-show] A fork attacks two pieces at once. Give check with the knight!
    [fork-knight] From which square does the knight attack them both?
    [fork-pawn] A pawn can make a fork too.
    [fork-queen] Find a check that also attacks an unguarded piece.
    [pin-show] With the king behind it, the rook may not move. Pin it with the bishop!
    [pin-queen] The queen stands in front of her king. Pin her!
    [pin-attack] The knight is pinned. Attack it once more!
    [pin-guard] A pinned pawn cannot take back. What is free?
    [skewer-show] Give check! The king must move, and the queen is behind it.
    [skewer-bishop] The king and the rook are on one diagonal. Skewer them.
    [skewer-rook] Chase the king away, and take what is behind it.
    [skewer-queen] A queen has to move too. What is behind her?
    [discovered-show] The bishop is in the rook’s way. Move it with check!
    [discovered-knight] Move the knight so that Black has no time to save the queen.
    [discovered-check] When the knight moves, the rook gives check. Where should it go?
    [discovered-pawn] One small move can make two attacks. Find it.
    [defender-show] Only the knight guards the bishop. Take the defender first!
    [defender-take] What guards the bishop? Remove it.
    [defender-chase] You cannot take the defender, but you can chase it.
    [defender-lure] Only the king guards the queen. Lure it away!
    [trap-show] The bishop has no safe square. Attack it with a pawn!
    [trap-knight] A knight on the edge has few squares. Trap it.
    [trap-rook] Which black piece is shut in? Attack it.
    [pattern-back] The king is shut in behind its pawns. Give mate!
    [pattern-kiss] Put the queen right beside the king, where she is guarded.
    [pattern-corner] The knight and the rook can mate in the corner.
    [pattern-bishop] The bishop backs up the rook. Give mate.
    [pattern-smother] The king has only its own pieces around it. Give mate.
    [two-show] Give a check that has only one answer. Then comes the mate!
    [two-chase] Take with check, and see where the king must go. Mate in two!
    [two-smother] Give up the queen to shut the king in. Mate in two!
    [two-open] Open a file for the rook. Mate in two!
}
problem-done = { $words ->
    [free-show] Black cannot take back. Always check that first!
    [exchange-show] You gave a rook, and got both a rook and a knight.
    [threat-show] The bishop is saved, because you saw the threat.
    [scholar-show] That is scholar’s mate. It works only if Black is careless.
    [fork-show] Black had time to save only one. That is a fork!
    [pin-show] The rook could not get away. That is a pin!
    [skewer-show] The front one moved, and you took the one behind. That is a skewer!
    [discovered-show] One move made two attacks. That is a discovered attack!
    [defender-show] Without its defender, the bishop was free.
    [pattern-back] That is a back-rank mate.
    [pattern-kiss] The king cannot take a queen that is guarded.
    [pattern-corner] That is the Arabian mate.
    [pattern-smother] That is a smothered mate.
   *[other] { learn-done }
}
problem-then-take = Now you can take!
problem-then-mate = Now you can give mate!
problem-taken = Then { $side ->
   *[white] White
    [black] Black
} can take.
problem-mated = Then you get mated.

## A first tournament

tournament-summary = Four things that differ at a real board
tournament-intro = The chess is the same, but four things are new. If in doubt, pause the clock and raise your hand, and the arbiter will come.
tournament-touch = Touch-move
tournament-touch-text =
    If you touch one of your pieces, you must move it if you can. If you touch one of your opponent’s, you must take it if you can. Once you let go, the move stands.
    To straighten a piece, say “I adjust” first. When you castle, move the king first.
tournament-clock = The clock
tournament-clock-text =
    Move first, then press the clock with the same hand. If your time runs out you lose, provided that your opponent could mate in some way.
    Use the time that you have. Before each move, ask what your opponent threatens.
tournament-sheet = The scoresheet
tournament-sheet-text =
    In long games you write down both players’ moves, after they are made. In rapid and blitz you need not.
    Write the piece and the square: Nf3 is knight to f3. K is king, Q queen, R rook and B bishop, and a pawn has no letter. x is a capture, + is check, and 0-0 is short castling. Afterwards you can enter the game under “Games”.
tournament-draw = Claiming a draw
tournament-draw-text =
    The app calls a draw by itself when a position comes up for the third time, and after 50 moves each without a capture or a pawn move. At the board you must claim it on your turn: pause the clock and call the arbiter. If it is your next move that makes the draw, write it down without playing it.
    To offer a draw, make your move, ask, and press the clock. You may always turn an offer down.
