## Endgames

endgame-mate = Checkmate the king.
endgame-promote = Promote a pawn safely.
endgame-promote-by-keys = Promote the pawn. The king helps it from the blue key squares.
endgame-stop-pawn = Stop the pawn, and take it.
endgame-hold = Hold the draw.
endgame-hold-on = { $moves ->
    [1] Hold the draw for one more move.
   *[other] Hold the draw for { $moves } more moves.
}
endgame-against-stockfish = { $task } Stockfish is your opponent and the judge.
endgame-judged-by-stockfish = { $task } Stockfish is the judge.
endgame-tip = { $tip ->
    [queen] Box the king in with the queen. Then bring your king, and mate.
    [room] Mate the king. Leave it a square to go to while you bring your own.
    [rook] Shrink the box with the rook, and help with your king. Mate at the edge.
    [facing] When the kings face each other, the rook mates along the edge.
    [waiting] Mate the king. Save the check until the kings face each other.
    [outside] The king only catches the pawn if it gets into the square. Run with the pawn!
    [inside] Step into the square of the pawn, and you will catch it.
    [double] Promote the pawn. Remember that its first move can be two squares.
    [shoulder] Promote the pawn. Use your king to keep the other away.
    [keys] Take your king to a key square ahead of the pawn. From there it sees the pawn home.
    [opposition] Face the other king, with one square between. Then it must give way.
    [first] Promote the pawn. The king goes first, and the pawn follows.
    [tempo] Promote the pawn. A pawn move can make the other king give way.
    [back] Hold the draw: go straight back from the pawn, and face the king when it comes.
    [meet] Hold the draw: face the other king with yours.
    [deny] Hold the draw: keep the king off the key squares ahead of the pawn.
    [corner] Against a rook's pawn it is a draw once your king reaches the corner.
    [shut] Hold the draw: shut the king in ahead of its own pawn.
    [edge] Promote the rook's pawn. Keep the other king from the corner.
    [blocked] While the king blocks its pawn, bring yours closer. Take the pawn!
    [force] Force the king in front of the pawn, and bring your own.
    [chain] The pawns look after each other. Bring your king, and promote one.
    [split] If the king goes for one pawn, the other runs.
    [give] Give one pawn away to promote the other.
    [bridge] Put the rook in between, so that the pawn promotes.
    [fourth] Put the rook on the fourth rank, and walk the king out.
    [lucena] Drive the king away, and build a bridge with the rook.
    [behind] The pawn has advanced. Hold the draw by checking from behind.
   *[fence] Fence the king out with the rook. If the pawn advances, check from behind.
}
endgame-mated = Checkmate!
endgame-mated-slowly = Checkmate! You took { $moves } moves. It can be done in { $fewest }.
endgame-promoted = The pawn got through, and you are winning!
endgame-decided = Now the king is alone, and you can mate it!
endgame-held-by-stalemate = Stalemate. You held the draw!
endgame-drawn = The danger is over. You held the draw!
endgame-held = You held out for { $moves } moves!
endgame-gone = { $aim ->
    [draw] Then you cannot hold the draw.
   *[win] Then the win is gone.
}
endgame-stalemate = Stalemate! The king is not in check, but cannot move. That is a draw.
endgame-repetition = The same position for the third time. That is a draw.
endgame-too-slow = Then you cannot win before 50 moves have passed, and it is a draw.
endgame-too-little = That piece cannot mate. It is a draw.
endgame-gets-mated = Then you are mated.
endgame-hangs = You lose { $man }. { endgame-gone }
endgame-pawn-caught = The king gets into the square of the pawn. { endgame-gone }
endgame-pawn-runs = Your king is outside the square, and the pawn outruns it.
endgame-opposition = Your opponent takes the opposition, and you must give way. { endgame-gone }
endgame-key-square = The king reaches a key square. { endgame-gone }
endgame-let-go = { $aim ->
    [draw] Now your opponent can win, whatever you do.
   *[win] Now your opponent can hold the draw, whatever you do.
}
endgame-stockfish-says = { $aim ->
    [draw] Stockfish thinks that you lose after this move.
   *[win] Stockfish finds no win after this move.
}
endgame-unjudged = The move could not be judged. Try again.
endgame-needs-stockfish = This endgame is played against the chess engine Stockfish. The rest of “Learn chess” works without it.
