## Learn. To "turn" a card is to bring a face-down card face up.

learn-title = Learn
learn-offer = Try a lesson
learn-this = Lesson: { $title }
learn-part-lessons = Lessons
learn-part-puzzles = Puzzles: turn a card in the fewest moves
learn-part-mistakes = Your own mistakes
learn-lesson-finished = (finished)
learn-level = Level { $level } of { $levels }
learn-solved = { $count } solved
learn-run = { $count } in a row
learn-mistakes-due =
    { $count ->
        [one] Put { $count } mistake right
       *[other] Put { $count } mistakes right
    }
learn-mistakes-later = None is due now. The next comes back on { DATETIME($time, dateStyle: "long") }.
learn-mistakes-none =
    { $count ->
        [0] When Review finds a blunder in one of your games, it comes back here as a puzzle. Bad luck never does.
       *[other] You have put right every blunder that Review has found.
    }
learn-contents = All lessons and puzzles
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

## Lessons: a title, what it teaches, what the tempting move cost, and a word at the end.

lesson-place = Lesson { $number } of { $count } · { $game }
lesson-coming = The lesson will open as soon as the game has loaded.
lesson-next = Next lesson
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
        [1] From here, no run of moves turns another card.
       *[other] From here, no run of moves turns { $count } more cards.
    }
lesson-groups = A group rides along
    .text = Any face-up card can move, and the cards on it ride along. The { CARD("9H") } fits on the { CARD("TH") }.
    .cost = Now the { CARD("TH") } lies on top of the { CARD("9H") }, which needed it as a place to land.
    .done = That’s it. Only the card at the base of a group has to fit, so look for moves among the buried cards too.
lesson-both-ways = Up or down
    .text = In Alaska a card goes on its own suit, one rank higher or one rank lower.
    .cost = That fits, but it turns nothing, and the { CARD("JS") } has lost its place to land. It could have gone on the { CARD("TS") }.
    .done = Well done. Every card from 2 to Queen has two places to go, so look both ways.
lesson-kings = Kings and empty columns
    .text = Only a King goes in an empty column. Clear one, then choose your King with care.
    .cost = That King turned no card. Now the { CARD("KH") }, which lies on face-down cards, has no column to go to.
    .done = Well chosen. An empty column is rare, so give it to the King that frees the most.
lesson-deepest = Dig the deepest column
    .text = The { CARD("9H") } and the { CARD("JH") } both fit on the { CARD("TH") }, but only one can have it.
    .cost = That column hid just one card. The { CARD("JH") } lies on four, and has lost its place to land.
    .done = Good. The deepest column has the most to give and takes the longest, so it is usually the better bet.
lesson-covering = Covering has a price
    .text = Nothing can land on a covered card. Before you cover the { CARD("9S") }, see which card needs it most.
    .cost = That looks tidy, but the { CARD("8S") } needed the { CARD("9S") }. Now it cannot get off the { CARD("JD") }.
    .done = Right. A move that fits is not always a move that helps: ask what it uncovers, and what it covers.
lesson-walking = Walk a run
    .text = The { CARD("QH") } has nowhere to go yet. Walk the run onto the { CARD("8H") }, one card at a time.
    .cost = The run is longer, but it has nowhere left to walk to, so the { CARD("QH") } stays where it is.
    .done = Nicely done. In Alaska, walking turns a run upside down and frees the card at its far end.
lesson-home = Do not rush cards home
    .text = The { CARD("8D") } can go to its foundation, but a card at home never comes back. Is it still needed?
    .cost = The { CARD("9D") } has a card on it, so it cannot follow. The { CARD("8D") } was its only place to land.
    .done = Yes. In Alaska even an Ace can be the place that a buried 2 needs.
lesson-russian = Russian builds down
    .text = In Russian a card goes only on the next higher card of its suit. The { CARD("JS") } needs the { CARD("QS") }.
    .cost = That carried the { CARD("QS") } on top of the { CARD("JS") }, which has no other place to go.
    .done = Good. With one place for each card, the order of moves matters most. Sending a card home never hurts in Russian.
lesson-yukon = Yukon alternates colours
    .text = In Yukon a card goes on the other colour, one rank higher. Either red 9 fits on the { CARD("TS") }.
    .cost = The { CARD("9D") } turned no card, and it has taken the only black 10 from the { CARD("9H") }.
    .done = Right. In Yukon two cards compete for each place, so give it to the one that turns a card.

## Puzzles. $par is the fewest moves that solve one, and is at least 2.

puzzle-title = { $game } puzzle
puzzle-task =
    { $count ->
        [one] Turn a card in { $count } move.
       *[other] Turn a card in { $count } moves.
    }
puzzle-going =
    { $count ->
        [one] Good. { $count } move to go.
       *[other] Good. { $count } moves to go.
    }
puzzle-slow = That way takes at least { $count } moves in all. It can be done in { $par }.
puzzle-late = That turned a card, but took { $count } moves. It can be done in { $par }.
puzzle-off = After that, no way turns a card within the { $count } moves.
puzzle-blocked = After that, no run of moves turns a card at all.
puzzle-done-solved = Solved! There is no shorter way.
puzzle-done-nudged = Solved, with a nudge. Your level and your run stay as they are.
puzzle-done-failed = That’s the way. Only the first try counts for your level.
puzzle-done-shown = That turns a card, and there is no shorter way.
puzzle-first = Try a puzzle
puzzle-next = Next puzzle
puzzle-share = Share this puzzle
puzzle-share-text = { $game } solitaire: can you turn a card in { $count } moves?

## The player's own mistakes

mistake-title = Your own mistake
mistake-open = Here you played { MOVE($move) }, which lost the game. Find a move that keeps the win.
mistake-done = That keeps the win.
mistake-again = This position will come back in a few days.
mistake-blocked = No win is left after that move.
mistake-unproven = I could prove neither a win nor a loss after that move, so it does not count. Try another.
mistake-next = Next mistake

## Refusals. $text is quoted from a link.

refusal-unknown-lesson = There is no lesson called “{ $text }”.
refusal-unknown-puzzle = There is no puzzle “{ $text }”.
refusal-damaged-puzzle = The puzzle “{ $text }” is cut short, mistyped or from another game.
refusal-no-puzzles = The puzzles could not be downloaded. Check your connection and try again.
refusal-no-mistake-due = None of your mistakes is due now.
refusal-exercise-over = This exercise ends here. Its buttons lead on, or back.
