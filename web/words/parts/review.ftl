## Hints. $move is the hinted move.

thinking = Thinking…
hint-turns-deepest = { MOVE($move) }: turns a card in the deepest column.
hint-turns-card = { MOVE($move) }: turns a card in column { $column }.
    .shown = { MOVE($move) }: turns a card.
hint-goes-home = { MOVE($move) }: brings one more card home.
hint-empties-column = { MOVE($move) }: empties column { $column } for a King.
    .shown = { MOVE($move) }: empties a column for a King.
hint-frees-card = { MOVE($move) }: frees the { CARD($card) } to go home.
hint-prepares-turn = { MOVE($move) }: works towards turning a card in column { $column }.
    .shown = { MOVE($move) }: works towards turning a card.
hint-prepares-home = { MOVE($move) }: works towards sending the { CARD($card) } home.
hint-uncovers = { MOVE($move) }: uncovers the { CARD($card) }.
advice-wins = This leads to a win. I looked at the face-down cards.
advice-unsure = I looked at the face-down cards, but do not know if it wins.
advice-fair = Judged from the face-up cards alone.
advice-none-unsure = I looked at the face-down cards, but do not know if this can be won, and have no move to suggest.
advice-none-fair = From the face-up cards I see no move worth playing, though you can still move.

## Verdicts and dead ends

verdict-winnable = Yes, this can still be won. I looked at the face-down cards.
verdict-lost = No win is left from here. I looked at the face-down cards.
verdict-unknown = Not sure. Even seeing the face-down cards, I could prove neither a win nor a loss.
dead-end-no-move = No legal move is left. You can Undo, Restart or take a New deal.
dead-end-stuck = Stuck: no run of moves turns a card or sends one home. You can Undo, Restart or take a New deal.
blockers =
    { $count ->
        [1] The { CARD($cards) } lies on every card that it needs, so it can never be played.
       *[other] The { CARD($cards) } block each other: none can be played until one of them has been.
    }
rewind = Back to the last winnable position
rewound-nothing = This position can still be won, so nothing was taken back.
rewound =
    { $count ->
        [one] Went back { $count } move, to a position that can be won.
       *[other] Went back { $count } moves, to a position that can be won.
    } { $unknown ->
        [0] The next move lost it.
        [one] For { $unknown } position after it, I could not tell.
       *[other] For { $unknown } positions after it, I could not tell.
    } Redo leads forward again.
never-winnable = This deal could not be won from the start.
no-win-found = I could not prove any earlier position winnable, nor the whole deal lost.

## Replay and review. $title is such as "Alaska #2".

review = Review
replay-title = Replay · { $title }
review-title = Review · { $title }
replay-close = Close the replay
replay-previous = Previous move
replay-next = Next move
replay-slider = Position
replay-play = Play from here
replay-retry = Try again from here
replay-at-move = Move { $at } of { $length }: { MOVE($move) }
replay-at-start = The deal
review-stop = Stop the review
review-show-win = Show me the win
review-hide-win = Back to the review
review-findings = Findings
review-is-winnable = Winnable
review-is-lost = Lost
review-is-unknown = Unknown
review-stage-idle = Step through the game, or review it to see where it could be won.
review-stage-working = Looking at every position, with all cards in view…
review-stage-stopped = Stopped. What is coloured so far is proven.
review-demonstration = One way to win from there, found by looking at the face-down cards.
review-lost-at = Move { $at } lost the game: { MOVE($move) }.
review-better = Playing the { MOVE($move) } would have kept it.
judgement-blunder = A blunder: the face-up cards already showed a better move.
judgement-bad-luck = Bad luck: only the face-down cards made your move wrong.
judgement-too-close = Blunder or bad luck? It is too close to call.
judgement-never-winnable = { never-winnable }
review-estimate = The loss is proven. Whether it was luck is an estimate, from many shuffles.
review-won = Every position of this game could be won, and it was.
review-still-winnable = This game can still be won.
review-slipped-unseen = The game was lost somewhere in the unknown stretch, so no one move can be named.
review-lost-sometime = No win is left at the end. Whether there ever was one is unknown.
review-undecided = The last position could be proven neither winnable nor lost.
review-saved = At move { $at } you tried a line and took it back: { MOVE($move) } would have lost.
review-go-to = Go to move { $at }
