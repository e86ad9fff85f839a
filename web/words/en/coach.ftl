## Hints. $move is the hinted move.

thinking = Thinking…
hint-turns-deepest = { MOVE($move) }: turns a card in the deepest column.
hint-turns-card = { MOVE($move) }: turns a card in column { $column }.
    .shown = { MOVE($move) }: turns a card.
hint-goes-home = { MOVE($move) }: brings one more card home.
hint-frees-card = { MOVE($move) }: frees the { CARD($card) } to go home.
hint-prepares-turn = { MOVE($move) }: works towards turning a card in column { $column }.
    .shown = { MOVE($move) }: works towards turning a card.
hint-prepares-home = { MOVE($move) }: works towards sending the { CARD($card) } home.
hint-uncovers = { MOVE($move) }: uncovers the { CARD($card) }.
hint-makes-way = { MOVE($move) }: makes way for the { CARD($card) }.
hint-detour-places = { MOVE($move) }: a detour, to put the { CARD($card) } on the { CARD($other) }.
hint-detour-frees = { MOVE($move) }: a detour, to free the { CARD($card) }.
hint-detour-frees-for = { MOVE($move) }: a detour, to free the { CARD($card) } for the { CARD($other) }.
hint-detour-empties = { MOVE($move) }: a detour, to empty column { $column }.
hint-clears-column = { MOVE($move) }: empties column { $column }.
    .shown = { MOVE($move) }: empties a column.
hint-nudge = Look at the { CARD($card) }.
hint-show-move = Show the move
hint-show-plan = Show the plan
hint-plan = The plan: { MOVE($moves, list: ", ") }. I only show it; the moves are yours to make.
hint-peeks = Hints look at the face-down cards. In Settings you can choose hints that do not.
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

## Replay and review.

review = Review
replay = Replay
replay-close = Close the replay
replay-previous = Previous move
replay-next = Next move
replay-slider = Position
replay-start = Go to the start
replay-run = Play
replay-pause = Pause
replay-play = Play from here
replay-play-deal = Play this deal
replay-move = { MOVE($move) }
replay-at-start = The start
replay-at-game = Move { $at } of { $length }: { MOVE($move) }
replay-at-undone = Move { $at }, taken back: { MOVE($move) }
# A move that was only tried in a review, or that the coach shows.
replay-at-tried = Move { $at }, not played: { MOVE($move) }
replay-before = Before move { $at } of { $length }
replay-won =
    { $count ->
        [one] A win in { $count } move.
       *[other] A win in { $count } moves.
    }
replay-spoils = If you watch it turn a card, your own win of this deal counts as helped for 30 days.
review-share = Share these moves
review-switch-rate = Rate moves
review-switch-reveal = Face-down
review-show-win = Show me the win
review-show-why = Show me why
review-next-crossroads = Next crossroads
review-next-shortcut = Next shortcut
review-show-short = Show it
review-return = Back to the moves played
review-lesson = Lesson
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
review-invitation-bare = Move a card to try a line, or play on from here.
review-working = Looking at every position, with all cards in view…
review-demonstration = One way to win, found by looking at every card.
review-short-way = The short way to the same table, from the cards that were face up.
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
judgement-blunder-seen = A blunder, by my estimate: you could see the { CARD($card) } waiting.
judgement-blunder-unseen = A blunder, by my estimate: you could see that the { CARD($card) } was still to come.
judgement-bad-luck = Bad luck, by my estimate: with the face-down cards in another order, it wins.
judgement-bad-luck-unseen = Bad luck, by my estimate: you could not see where the { CARD($cards, list: "or") } lay.
judgement-too-close = Blunder or bad luck? It is too close to call.
judgement-advised = No blame: from the face-up cards, Hint could have chosen it too.
review-kept = You can try it again under Journey, My mistakes.
review-doomed = The { CARD($card) } can never go home.
review-stranded = The { CARD($card) } can never move again.
review-crossroads-here = Crossroads { $at } of { $count }: { MOVE($moves, list: "or") } would have lost.
review-still-losing = Here too, { MOVE($moves, list: "or") } would have lost.
review-won =
    { $count ->
        [0] Won. I found no move on the way that would have lost.
        [one] Won, past { $count } crossroads: a position where some move would have lost.
       *[other] Won, past { $count } crossroads: positions where some move would have lost.
    }
review-no-waste = I found no wasted move.
review-shorter = It took { $played } moves, and { $count } would have done.
review-par-within = That would have made par, which is { $par }.
review-par-beyond = That is still over par, which is { $par }.
review-par-made = Both are within par, which is { $par }.
review-shortcut = Shortcut { $rank } of { $count }: moves { $first } to { $last } can be done in { $left }.
review-circle = Shortcut { $rank } of { $count }: moves { $first } to { $last } only lead back to this table.
review-instead = Instead: { MOVE($moves, list: ", ") }.
review-needless = Not needed: { MOVE($moves, list: ", ") }.
review-ends-winnable = This game can still be won.
review-ends-won = This game was won.
review-ends-lost = No win is left at the end. Whether there ever was one is unknown.
review-ends-unknown = The last position could be proven neither winnable nor lost.
review-slipped-unseen = The game was lost somewhere in the unknown stretch, so no one move can be named.
review-variation-winnable = From here the game can be won.
review-variation-lost = No win is left from here.
review-variation-unknown = Neither a win nor a loss is proven from here.
review-undone = At move { $at } a line was taken back: { MOVE($move) } would have lost.

## What the losing move took away. $other is the card that was moved, and $card the one that it harmed.

cause-took = The { CARD($other) } took the { CARD($place) }, which the { CARD($card) } needed{ cause-need }.
cause-took-column = The { CARD($other) } took the empty column, which the { CARD($card) } needed{ cause-need }.
cause-carried-off = The { CARD($other) } carried off the { CARD($place) }, which the { CARD($card) } needed{ cause-need }: both are now in one column.
cause-joined = The { CARD($other) } joined two piles that had to stay apart for the { CARD($card) } to reach the { CARD($place) }.
cause-buried = The { CARD($other) } buried the { CARD($card) }, which needed to go on top of it{ cause-need }.
cause-covered = The { CARD($other) } covered the { CARD($card) }, which had to go home first.
cause-home = The { CARD($other) } went home too soon: the { CARD($card) } needed it{ cause-need }.
cause-face-down = The { CARD($card) } was face down.
# Where the card is not stranded, it may have another place, and only the win that was found needs this one.
cause-need =
    { $need ->
        [win] { " " }in the win
       *[sure] { "" }
    }

## Show me why. $card can never move again, $place is a card that it could go on, and $other is in the way.
## A step has one or two of these sentences.

because-lost = { MOVE($move) } loses the game.
because-way =
    { $count ->
        [one] In the win, the { CARD($card) } gets free right after { MOVE($move) }.
       *[other] In the win, the { CARD($card) } gets free { $count } moves after { MOVE($move) }.
    }
because-stranded = Now the { CARD($card) } can never move again.
because-could-go = Could the { CARD($card) } go on the { CARD($place) }?
because-could-fill = Could the { CARD($card) } go in an empty column?
because-home = The { CARD($place) } is home, and no card comes back from there.
because-beneath = The { CARD($place) } lies beneath the { CARD($card) } itself, out of reach.
because-above = The { CARD($place) } rides on the { CARD($card) }, and never lies free in another column.
because-tied = The { CARD($place) } rides on the { CARD($card) }, and can never get off.
because-blocked = The { CARD($place) } lies under the { CARD($other) }, which can never move either.
because-covered = The { CARD($place) } lies under the { CARD($other) }, and cannot be freed in time.
because-no-column = No column can be emptied in time for the { CARD($card) }.
because-late = The { CARD($card) } cannot be turned over while that place is free.
because-waits = The { CARD($card) } waits for the { CARD($place) }, which lies under the { CARD($other) }.
# A card with more than one place has one of the next two sentences, and then one about the rest.
because-one-blocked = One place for the { CARD($card) }, the { CARD($place) }, lies under the { CARD($other) }.
because-one-beneath = One place for the { CARD($card) }, the { CARD($place) }, lies beneath the { CARD($card) } itself.
because-other-home = The other, the { CARD($place) }, is home.
because-other-beneath = The other, the { CARD($place) }, lies beneath the { CARD($card) } itself.
because-other-blocked = The other, the { CARD($place) }, lies under a card that can never move.
because-other-never = The { CARD($card) } can never move to the other, the { CARD($place) }.
because-other-column = The { CARD($card) } can never move to an empty column either.
because-other-both = The { CARD($card) } can never move to the { CARD($place) } either, nor to an empty column.
because-lower-beneath = The { CARD($card) } cannot go home either: the { CARD($place) } must go first, and lies beneath it.
because-pinned = The { CARD($card) } cannot go home either: it lies under the { CARD($other) }, which can never move.
because-lower-blocked = The { CARD($card) } cannot go home either: the { CARD($place) } must go first, and lies under the { CARD($other) }, which can never move.
because-never-home = I tried every order of moves, and none gets the { CARD($card) } home either.
because-no-win = So no win is left.
because-better = Instead, { MOVE($move) } keeps the win.
because-free-at-once = The { CARD($card) } gets free at once.
because-possible =
    { $count ->
        [one] The next move is the one that was lost: { MOVE($move) }.
       *[other] { $count } moves later comes the move that was lost: { MOVE($move) }.
    }
because-freed =
    { $count ->
        [one] With the next move the { CARD($card) } gets free: { MOVE($move) }.
       *[other] { $count } moves later, the { CARD($card) } gets free: { MOVE($move) }.
    }

## The labels and buttons around a step

steps-count = Step { $at } of { $count }
steps-previous = Previous step
steps-next = Next step
steps-done = Done
steps-face-down = Face down then: { CARD($cards) }
steps-peeked = Based on face-down cards too
