## How to play

help-title = How to play
help-version = Version { $version }
help-guide-offline = The full guide is not on this device yet. Try again when you are online.
help-credits = Licences and credits
help-guide = The full guide: { $name }
help-rule-alaska = In Alaska a card goes on the same suit, one rank higher or one rank lower. A run may change direction, but an Ace and a King are not neighbours.
help-diagram-alaska = The 7 of spades goes on the 8 or the 6 of spades, not on the 8 of clubs.
help-rule-russian = In Russian a card goes on the same suit, one rank higher. Each card has just one place to go.
help-diagram-russian = The 7 of spades goes only on the 8 of spades.
help-rule-yukon = In Yukon a card goes on the other colour, one rank higher.
help-diagram-yukon = The 7 of spades goes on either red 8, not on a black one.
help-all = In all three games
help-all-aim = Send all 52 cards home to win. Each suit builds up on its foundation, from Ace to King, one uncovered card at a time.
help-all-home = Only Undo brings a card back.
help-all-moving =
    Any face-up card can move, and the cards on it ride along. Only the card that you pick up has to fit. It lands only on the last card of a column.
    { $anyCard ->
        [true] With your house rule, an empty column takes any card.
       *[false] An empty column takes only a King.
    }
    A face-down card turns up when you uncover it.
help-all-difference = The games differ only in what a card goes on.
help-all-diagram = In Alaska and Russian, the 10 of clubs carries two other cards with it to the Jack of clubs.
help-controls = Controls
help-controls-drag = Drag
    .text = Pick up any face-up card. The places that take it light up.
help-controls-tap = Tap
    .text = Tap a card to play it. If it has several moves, tap the place too. If another card could land on it now, it takes a second tap to send it home.
help-controls-hold = Hold or hover
    .text = Shows what a card goes on, and what goes on it. It plays nothing.
help-controls-tall = Tall columns
    .text = Tap a squeezed column to spread it out, then tap your card. You can drag from it at any time.
help-controls-undo = Undo
    .text = Go back as far as you like; hold it to repeat. It counts as help only if it turns a card face down again.
help-controls-hint = Hint
    .text = Shows one move. Press it again to watch the plan.
help-controls-keyboard = Keyboard
    .text = Arrows and Enter play the whole game. All the keys are listed in the menu, under More.
help-strategy = Strategy
help-strategy-deep = Dig the deep columns first
    .text = The right-hand columns hide the most, and take the longest.
help-strategy-cover = Mind what you cover
    .text = A covered card can still move, but nothing can land on it. Aces and Kings need most care: they have only one neighbour.
help-strategy-king = Have a King ready
    .text =
        { $anyCard ->
            [true] With your house rule any card may fill an empty column, but a King has nowhere else to go.
           *[false] An empty column is no use without one. Pick the King of your most tangled suit.
        }
help-strategy-both-ways = Look both ways
    .text = Every card from 2 to Queen has two places to go.
help-strategy-walk = Walk a run
    .text = Move a run to another column one card at a time. It turns upside down, and frees the card at its far end.
help-strategy-rush = Do not rush cards home
    .text = A 2 with cards on it may still need its Ace to land on.
help-strategy-order = Check the order
    .text = Each card has one place to land. Before you cover a card, see who needs it.
help-strategy-bury = Do not bury a card under its own place
    .text = A 7 has nowhere to go while its own 8 lies on it. Look for that before you move a group.
help-strategy-space = Spend an empty column with care
    .text = A King goes on no other card. Give the column to one that lies on face-down cards.
help-strategy-early = Send cards home at once
    .text = It never hurts. Nothing can land on them any more.
help-strategy-turn = Turn cards first
    .text = Choose the move that turns up a card, in the column that hides the most.
help-strategy-twins = Two cards want each place
    .text = Both red 9s go on a black 10. Find them both, and play the one that frees more.
help-strategy-level = Keep the foundations level
    .text = An Ace can always go home. A black 6 may still be needed while a red 5 is on the table.
