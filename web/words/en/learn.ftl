## Exercises. To "turn" a card is to bring a face-down card face up.

learn-offer = Teach me
learn-this = Lesson: { $title }
learn-part-mistakes = Your own mistakes
learn-level = Level { $level } of { $levels }
learn-run = { $count } in a row
learn-mistakes-due =
    { $count ->
        [one] Put { $count } mistake right
       *[other] Put { $count } mistakes right
    }
learn-mistakes-later = Nothing to put right today. The next comes back on { DATETIME($time, dateStyle: "long") }.
learn-mistakes-none =
    { $count ->
        [0] When Review finds a mistake that lost one of your games, you can try it again here. Bad luck does not count.
       *[other] You have put right every mistake that Review has found.
    }
learn-close = Back to my game
learn-nudge = Nudge
learn-nudged = Look at the { CARD($card) }.
learn-take-back = Take it back
learn-solution = Solution
learn-solution-step = Move { $number } of { $count }: { MOVE($move) }.
learn-previous-move = Previous move
learn-next-move = Next move
learn-play-on = Play on from here
why-exercise = That is for a game, not for a lesson or a puzzle.

## Lessons. .text shows at the start, .cost after the tempting move, and .done at the end.
## .rule shows at any other step, so it names no card.

lesson-place = Lesson { $number } of { $count } · { $game }
lesson-coming = The lesson will open as soon as the game has loaded.
lesson-next = Next lesson
lesson-course-done = Well done! You have finished this game’s lessons.
learn-goal =
    { $count ->
        [1] Turn a card.
       *[other] Turn { $count } cards.
    }
learn-goal-more =
    { $count ->
        [1] Turn one more card.
       *[other] Turn { $count } more cards.
    }
learn-lesson-blocked =
    { $count ->
        [1] From here, no more cards can be turned.
       *[other] From here, you can no longer turn { $count } more cards.
    }
lesson-first-game = Your first win
    .text = You win when every card is home: on its suit’s pile, in order from Ace to King. Drag the { CARD("QH") } home, or just tap it.
    .home = The { CARD($card) } can go home now. Drag it, or tap it.
    .turn = No card can go home. So turn a card: uncover a face-down one, and it turns face up. Move { MOVE($move) }. { lesson-both-ways.rule }
    .move = No card can go home yet. Move { MOVE($move) }.
    .done = You won! A real game is the same, with 52 cards: turn them all up, and send them all home.
lesson-groups = A group rides along
    .rule = Any face-up card can move, and the cards on it ride along.
    .text = { lesson-groups.rule } The { CARD("9H") } fits on the { CARD("TH") }.
    .cost = Now the { CARD("TH") } lies on top of the { CARD("9H") }, which needed it as a place to land.
    .done = That’s it. Only the card at the base of a group has to fit, so look for moves among the buried cards too.
lesson-both-ways = Up or down
    .rule = In Alaska a card goes on its own suit, one rank higher or one rank lower.
    .text = { lesson-both-ways.rule }
    .cost = That fits, but it turns nothing, and the { CARD("JS") } has lost its place to land. It could have gone on the { CARD("TS") }.
    .done = Well done. Every card from 2 to Queen has two places to go, so look both ways.
lesson-kings = Kings and empty columns
    .rule = Only a King goes in an empty column.
    .text = { lesson-kings.rule } Clear one, then choose your King with care.
    .cost = That King turned no card. Now the { CARD("KH") }, which lies on face-down cards, has no column to go to.
    .done = Well chosen. An empty column is rare, so give it to the King that frees the most.
lesson-deepest = Dig the deepest column
    .rule = The more face-down cards a column has, the sooner it needs you.
    .text = The { CARD("9H") } and the { CARD("JH") } both fit on the { CARD("TH") }, but only one can have it.
    .cost = That column hid just one card. The { CARD("JH") } lies on four, and has lost its place to land.
    .done = Good. The deepest column has the most to give and takes the longest, so it is usually the better bet.
lesson-covering = Covering has a price
    .rule = Nothing can land on a covered card.
    .text = { lesson-covering.rule } Before you cover the { CARD("9S") }, see which card needs it most.
    .cost = That looks tidy, but the { CARD("8S") } needed the { CARD("9S") }. Now it cannot get off the { CARD("JD") }.
    .done = Right. A move that fits is not always a move that helps: ask what it uncovers, and what it covers.
lesson-walking = Walk a run
    .rule = To walk a run, move its last card first, then the next one onto that.
    .text = The { CARD("QH") } has nowhere to go yet. Walk the run onto the { CARD("8H") }, one card at a time.
    .cost = The run is longer, but it has nowhere left to walk to, so the { CARD("QH") } stays where it is.
    .done = Nicely done. In Alaska, walking turns a run upside down and frees the card at its far end.
lesson-way-home = Keep the way home clear
    .rule = Only an uncovered card can go home.
    .text = { lesson-way-home.rule } The { CARD("QS") } fits on the { CARD("JS") }, but is that wise?
    .cost = The { CARD("JS") } could have gone home. Now it is covered, and has nowhere else to go.
    .done = Good. Before you cover a card, see whether it could go home and turn another.
lesson-home = Do not rush cards home
    .rule = A card that has gone home is no longer a place to land.
    .text = The { CARD("8D") } can go to its foundation, but a card at home never comes back. Is it still needed?
    .cost = The { CARD("9D") } has a card on it, so it cannot follow. The { CARD("8D") } was its only place to land.
    .done = Yes. In Alaska even an Ace can be the place that a buried 2 needs.
lesson-russian-first = { lesson-first-game }
    .text = { lesson-first-game.text }
    .home = { lesson-first-game.home }
    .turn = No card can go home. So turn a card: uncover a face-down one, and it turns face up. Move { MOVE($move) }. { lesson-russian.rule }
    .move = { lesson-first-game.move }
    .done = { lesson-first-game.done }
lesson-russian-groups = { lesson-groups }
    .rule = { lesson-groups.rule }
    .text = { lesson-groups.text }
    .cost = { lesson-groups.cost }
    .done = { lesson-groups.done }
lesson-russian = One place for each card
    .rule = In Russian a card goes only on the next higher card of its suit.
    .text = { lesson-russian.rule } The { CARD("JS") } needs the { CARD("QS") }.
    .cost = That carried the { CARD("QS") } on top of the { CARD("JS") }, which has no other place to go.
    .done = Good. With one place for each card, the order of moves matters most. Sending a card home never hurts in Russian.
lesson-russian-cover = Look at what rides along
    .rule = A card cannot land on one in its own column.
    .text = { lesson-russian-cover.rule } The { CARD("TS") } fits on the { CARD("JS") }, but see what it carries.
    .cost = The { CARD("JS") } is now covered by the { CARD("QS") }, the only card that it goes on.
    .done = Right. In Russian a card that has landed has no second place, so look at the whole group before you move it.
lesson-russian-kings = One column, two Kings
    .rule = Only a King goes in an empty column.
    .text = { lesson-russian-kings.rule } Which King lies on the card that the { CARD("JS") } needs?
    .cost = That King uncovered nothing of use. The { CARD("KH") } is left on the { CARD("QS") }, which the { CARD("JS") } needs.
    .done = Well chosen. In Russian, start from the card that you want to move, find its one place, and clear that.
lesson-yukon-first = { lesson-first-game }
    .text = You win when every card is home: on its suit’s pile, in order from Ace to King. Drag the { CARD("KD") } home, or just tap it.
    .home = { lesson-first-game.home }
    .turn = No card can go home. So turn a card: uncover a face-down one, and it turns face up. Move { MOVE($move) }. { lesson-yukon.rule }
    .move = { lesson-first-game.move }
    .done = { lesson-first-game.done }
lesson-yukon-groups = { lesson-groups }
    .rule = { lesson-groups.rule }
    .text = { lesson-groups.rule } The { CARD("9H") } fits on the { CARD("TS") }.
    .cost = Now the { CARD("TS") } lies on top of the { CARD("9H") }, which needed it as a place to land.
    .done = { lesson-groups.done }
lesson-yukon = Two cards for each place
    .rule = In Yukon a card goes on the other colour, one rank higher.
    .text = { lesson-yukon.rule } Either red 9 fits on the { CARD("TS") }.
    .cost = The { CARD("9D") } turned no card, and it has taken the only black 10 from the { CARD("9H") }.
    .done = Right. In Yukon two cards compete for each place, so give it to the one that turns a card.
lesson-yukon-cover = Use a place before you move it
    .rule = A card cannot land on one in its own column.
    .text = { lesson-yukon-cover.rule } The { CARD("TH") } fits on the { CARD("JS") }, but see what it carries.
    .cost = The { CARD("JS") } is now covered by the { CARD("QD") }, and the other red Queen is face down.
    .done = Right. In Yukon many moves fit. Of two, play first the one that turns a card.
lesson-yukon-kings = Make room for a King
    .rule = Only a King goes in an empty column.
    .text = { lesson-yukon-kings.rule } The { CARD("QD") } can leave its column. Which King should have it?
    .cost = That King turned no card. Now the { CARD("KS") }, which lies on face-down cards, has no column to go to.
    .done = Well chosen. Empty a column when a King on face-down cards is waiting for it.
lesson-yukon-home = Keep the colours level
    .rule = A black card is a place for the two red cards one rank lower.
    .text = { lesson-yukon-home.rule } The { CARD("JS") } can go home. Is it still needed?
    .cost = That was the last black Jack, and the { CARD("TH") } needed it as a place to land.
    .done = Yes. In Yukon a card is safe to send home once both cards that go on it are there.

## Puzzles. $par is the fewest moves that solve one, and is at least 2.

puzzle-title = { $game } puzzle
puzzle-task =
    { $count ->
        [one] Turn a card in { $count } move.
       *[other] Turn a card in { $count } moves.
    }
puzzle-how = Drag a card, or tap it and then its place.
puzzle-going =
    { $count ->
        [one] Good. { $count } move to go.
       *[other] Good. { $count } moves to go.
    }
puzzle-slow = That way takes at least { $count } moves in all. It can be done in { $par }.
puzzle-late = That turned a card, but took { $count } moves. It can be done in { $par }.
puzzle-off = After that, no card can be turned within the { $count } moves.
puzzle-blocked = After that, no card can be turned at all.
puzzle-done-solved = Solved! There is no shorter way.
puzzle-done-nudged = Solved, with a nudge. Your level and your run stay as they are.
puzzle-done-failed = That’s the way. Only your first try counts towards your level.
puzzle-done-shown = That turns a card, and there is no shorter way.
puzzle-promoted = Level { $level }! Your puzzles now take { $count } moves.
puzzle-daily = Puzzle of the day
puzzle-share-day = Puzzle of the day, { DATETIME($day, dateStyle: "long") }
puzzle-first = Try a puzzle
puzzle-next = Next puzzle
puzzle-share = Share this puzzle
puzzle-share-text = { $name }: can you turn a card in { $count } moves?

## The player's own mistakes

habit = Your most common mistake, { $count } times so far:
habit-place-taken = you give a card the place that another one needs.
habit-place-carried-off = you move a card away while another still needs to land on it.
habit-card-covered = you cover a card that still has to get out.
habit-home-too-soon = you send a card home while another still needs it.
habit-wrong-king = you give an empty column to the wrong card.
mistake-title = Your own mistake
mistake-open = Here you played { MOVE($move) }, which lost the game. Find a move after which you can still win.
mistake-done = After that move you can still win.
mistake-again = This position will come back in a few days.
mistake-blocked = After that move the game cannot be won.
mistake-unproven = I could not work out whether that move wins or loses, so it does not count. Try another.
mistake-next = Next mistake

## Refusals. $text is quoted from a link.

refusal-unknown-lesson = There is no lesson called “{ $text }”.
refusal-unknown-puzzle = There is no puzzle “{ $text }”.
refusal-damaged-puzzle = The puzzle “{ $text }” is cut short, mistyped or from another game.
refusal-no-puzzles = The puzzles could not be downloaded. Check your connection and try again.
refusal-no-mistake-due = You have no mistake to put right today.
refusal-exercise-over = This exercise ends here. Use its buttons to go on, or to go back.
lesson-to-deal = Play a real deal
puzzle-demoted = Your next puzzles are of level { $level }.
