### Your own table: help with a game from a real deck or another app.

own-title = Your own table
own-close = Close your table
own-share = Share this table
    .text = Here is my table in { $title }. What would you play?
own-next-game = Enter the next game
own-kept = Your last table waits in Unfinished games.
    .back = Back to it
own-clear = Clear the table
    .sure = Forget these cards, and enter another game?
    .yes = Forget them
own-count = { $count } of 52 cards
own-entered = { own-count } · { $when }
own-unknown = { $count } cards not known
own-known = every card is known
why-own-table = That is for a game that is dealt here, not for your own table.
why-naming = First finish naming the cards.
own-which-up = Which card is next in column { $column }?
own-which-down = Which card is face-down card { $depth } of column { $column }, counted from the table?
own-which-instead = Which card goes in place of the { CARD($card) }?
own-which-before = Which card goes in before the { CARD($card) }?
own-which-wrong = Which card is wrong?
own-which-place = Where is a card missing? Tap the card after it, or just below its column.
own-which-home = Which card is on top of each foundation?
own-which-turned = Which card turned up in column { $column }?
own-order = Enter the face-up cards from the top down.
own-mend = To correct a card, tap it on the table.
own-missing = Still missing: { $count }.
    .cards = Missing: { CARD($cards, list: ", ") }.
own-higher = If it lies higher up, tap the card after it.
own-twice = There twice: { CARD($cards, list: ", ") }.
own-dropped = With these cards, Undo and Redo lose { moves }. The table stays as you see it.
own-extra = That is { $count } too many: check the face-down cards.
own-bare = Column { $column } still needs a face-up card.
own-complete = All 52 are there. Tap one on the table to correct it, or start.
own-game = Game on your table
own-under-way = My game has already begun
own-hidden = { $count } face down
    .label = Face-down cards in this column
own-name-hidden = Name a face-down card:
    .one = Name face-down card { $depth }
own-previous = Previous column
own-next = Next column
own-remove = Take the card off
own-insert = I skipped a card here
own-begin = Start
own-type = Type a card, such as 7s or ace of hearts, and press Enter. Or paste a table.
    .short = Type or paste
# The words in which a card can be typed, in lower case. Commas part the ranks, from Ace to King, and
# the suits: clubs, diamonds, hearts, spades. Fillers are passed over. English is always understood.
own-words =
    .ranks = a ace, two, three, four, five, six, seven, eight, nine, t ten, j jack, q queen, k king
    .suits = c club clubs, d diamond diamonds, h heart hearts, s spade spades
    .fillers = of the and
own-understood = { CARD($cards, list: " ") }
own-take-back = Take the move back
own-playing = Make each move here too, or ask for a hint.
own-won = Won! Every card is home.
own-correct = Correct a card
own-practise = Play it again as practice
own-lost = No win is left, however the face-down cards lie.
own-not-sure = Not sure. The cards that show prove no loss, and I do not know the rest.
own-done = I have done that
own-riders =
    { $riders ->
        [0] .
        [1] , with the card on it.
       *[other] , with the cards on it.
    }
own-step-home = Move the { CARD($card) } from column { $from } to its foundation.
own-step-onto = Move the { CARD($card) } from column { $from } onto the { CARD($other) } in column { $column }{ own-riders }
own-step-empty = Move the { CARD($card) } from column { $from } to the empty column { $column }{ own-riders }
refusal-table-twice = The { CARD($card) } is in column { $column } already. If that one is wrong, tap it on the table.
refusal-table-unknown = That needs every card to be known.
refusal-table-incomplete = The table is not complete yet.
refusal-table-choose = First tap the wrong card, on the table or here.
refusal-table-place = First tap its place on the table: the card after it, or just below its column.
refusal-table-too-many = That is more cards than are asked for. In a whole table, put “/” or a new line between the columns.
