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
hint-clears-column = { MOVE($move) }: empties column { $column }.
    .shown = { MOVE($move) }: empties a column.
hint-nudge = Look at the { CARD($card) }.
hint-show-move = Show the move
hint-show-plan = Show the plan
hint-plan = The plan: { MOVE($moves, list: ", ") }. Nothing is played.
hint-peeks = Hints look at the face-down cards, and the eye reminds you of that. In Settings you can have hints that do not.
hint-peeked = Seeing the face-down cards.
advice-wins = This leads to a win.
advice-unsure = I could not tell if it wins.
advice-fair = Judged from the face-up cards alone.
advice-none-unsure = I looked at every card, but do not know if this can be won, and have no move to suggest.
advice-none-fair = From the face-up cards I see no move worth playing, though you can still move.

setting-nudge = Nudge first
    .about = The first press of Hint shows only the card to look at.

## Verdicts and dead ends

verdict-winnable = Yes, this can still be won.
verdict-lost = No win is left from here.
# Follows a verdict, while some card is face down.
verdict-peeked = I looked at the face-down cards.
verdict-unknown = Not sure. Even seeing every card, I could prove neither a win nor a loss.
dead-end-no-move = No move is left.
dead-end-stuck = Stuck: whatever you play, no more cards can be turned over or sent home.
lost-why = Why
lost-rewind = Back to where I could win
lost-again = Same deal again
lost-another = Another deal
blockers =
    { $count ->
        [1] The { CARD($cards) } lies on every card that it needs, so it can never be played.
       *[other] The { CARD($cards) } block each other: each must wait for another of them.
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
# The same, of a game that began from a position and not from a deal.
never-winnable-position = The starting position cannot be won.
no-win-found = I could not prove any earlier position winnable, nor the whole deal lost.

## Replay and review. $title is such as "Alaska #2".

review = Review
replay-title = Replay · { $title }
review-title = Review · { $title }
replay-close = Close the replay
replay-previous = Previous move
replay-next = Next move
replay-slider = Position
replay-start = Go to the start
replay-play = Play from here
replay-play-deal = Play this deal
replay-move = { MOVE($move) }
replay-at-start = The start
replay-at-move = Move { $at } of { $length }: { MOVE($move) }
# A move that was not played in the game.
replay-at-aside = Move { $at }, not played: { MOVE($move) }
review-share = Share these moves
review-switch-rate = Rate moves
review-switch-reveal = Face-down
review-show-win = Show me the win
review-show-why = Show me why
review-next-crossroads = Next crossroads
review-return = Back to the game
review-go-to = Go to move { $at }
review-findings = Findings
review-is-winnable = Winnable
review-is-lost = Lost
review-is-unknown = Unknown

## The moves that lead on from a position: the game's, one that was undone, one tried in a review.

review-ways = Ways on from here
review-way-game = Played: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-undone = Taken back: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-tried = Tried: { MOVE($move) }
    .shown = { MOVE($move) }

## Findings. Keep them short: a phone has room for five lines.

review-invitation = Step through the moves, or move a card to try another line. Review finds where the game could be won.
review-working = Looking at every position, with all cards in view…
review-demonstration = One way to win, found by looking at every card.
review-best-try = This is my best try. Every other fails too.
review-lost-at = Move { $at } lost the game: { MOVE($move) }.
review-lost-dooming = Move { $at } lost the game: after { MOVE($move) }, the { CARD($card) } can never go home.
review-lost-elsewhere = Move { $at } lost the game.
review-better = { MOVE($move) } would have won.
# $winning of the $legal moves are proven to win, the better move among them; $unsure are undecided.
review-better-of =
    { $unsure ->
        [0]
            { $winning ->
                [1] Of { $legal } moves, only { MOVE($move) } would have won.
               *[other] { $winning } of { $legal } moves would have won, such as { MOVE($move) }.
            }
       *[other] At least { $winning } of { $legal } moves would have won, such as { MOVE($move) }.
    }
judgement-blunder = A blunder, by my estimate: the face-up cards showed a better move.
judgement-bad-luck = Bad luck, by my estimate: only the face-down cards made it wrong.
judgement-too-close = Blunder or bad luck? It is too close to call.
judgement-advised = No blame: from the face-up cards, Hint could have chosen it too.
review-doomed = The { CARD($card) } can never go home.
review-stuck = Stuck: no run of moves turns a card or sends one home.
review-crossroads-here = A crossroads: { MOVE($moves, list: "or") } would have lost.
review-won =
    { $count ->
        [0] Won. I found no move on the way that would have lost.
        [one] Won, past { $count } crossroads: a position where some move would have lost.
       *[other] Won, past { $count } crossroads: positions where some move would have lost.
    }
review-ends-winnable = This game can still be won.
review-ends-lost = No win is left at the end. Whether there ever was one is unknown.
review-ends-unknown = The last position could be proven neither winnable nor lost.
review-slipped-unseen = The game was lost somewhere in the unknown stretch, so no one move can be named.
review-variation-winnable = From here the game can be won.
review-variation-lost = No win is left from here.
review-variation-unknown = Neither a win nor a loss is proven from here.
review-saved = At move { $at } a line was taken back: { MOVE($move) } would have lost.
