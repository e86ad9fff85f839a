### Everything that a player reads or hears, in English. docs/languages.md explains this file.

## Cards and moves

# What CARD($card) says in full. $rank is A, 2 to 9, T, J, Q or K, and $suit C, D, H or S.
# Any option of the call arrives too: CARD($card, form: "dative") gives $form.
card-name = { rank-name } of { suit-name }
rank-name =
    { $rank ->
        [A] Ace
        [T] 10
        [J] Jack
        [Q] Queen
        [K] King
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
# What MOVE($move) says. $to is home, card (then $onto is that card), empty or column.
move-name =
    { $to ->
        [home] { CARD($card) } to its foundation
       *[column] { CARD($card) } to column { $column }
    }
    .shown =
        { $to ->
            [home] { CARD($card) } → home
            [card] { CARD($card) } → { CARD($onto) }
            [empty] { CARD($card) } → empty column { $column }
           *[column] { CARD($card) } → column { $column }
        }

## What a card goes on, and takes. $cards is a list of the two place- messages.

place-hidden = the { CARD($card) } (face down)
place-column = the { CARD($card) } (column { $column })
    .shown = the { CARD($card) }
goes-on = The { CARD($card) } goes on { LIST($cards, list: "or") }.
goes-on-or-empty = The { CARD($card) } goes on { LIST($cards, list: "or") }, or in an empty column.
goes-on-or-home =
    { $covered ->
        [true] The { CARD($card) } goes on { LIST($cards, list: "or") }, or home once it is uncovered.
       *[false] The { CARD($card) } goes on { LIST($cards, list: "or") }, or home.
    }
goes-empty = The { CARD($card) } goes in an empty column.
goes-home =
    { $covered ->
        [true] The { CARD($card) } goes home once it is uncovered.
       *[false] The { CARD($card) } can go home now.
    }
goes-only-home = The { CARD($card) } has no card left to go on. It can only go home.
takes = It takes { LIST($cards, list: "or") }.
takes-nothing = Nothing goes on it.
takes-the-same =
    { $count ->
        [1] It works the other way round too.
       *[other] Both work the other way round too.
    }
no-move-yet = No move yet.

## Games and deals

game-alaska = Alaska
game-russian = Russian
game-yukon = Yukon
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-winnable = Any winnable
level-any = Any deal
deal-numbered = #{ $deal }
deal-title = { $game } { deal-numbered }
moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }

## The bar. Seven labels share a phone's width: keep each to a short word or two.

bar-newDeal = New deal
bar-daily = Today
bar-restart = Restart
bar-undo = Undo
bar-redo = Redo
bar-hint = Hint
bar-finish = Auto-finish
bar-menu = Menu
deal-game = Game
deal-level = Difficulty of new deals
deal-level-caption = New deals
deal-number = Deal number (seed)
deal-play = Play this number
deal-copy = Copy number
deal-share = Share link
score-time = Time
tag-daily = Daily, { DATETIME($day, day: "numeric", month: "short") }
tag-face-up = Face up
tag-practice = Practice
tag-winnable = Winnable
tag-lost = Lost
tag-unknown = Not sure
tag-thinking = Thinking…

## Shown when the game cannot start. These, and retry, are plain text.

page-no-script = This game needs JavaScript, which is turned off in this browser.
page-unsupported = This browser cannot run the game. It needs WebAssembly, and Safari 16.4, Chrome 112, Firefox 114 or anything newer.
page-incomplete = A part of the game could not be downloaded. Check your connection.

## Messages and dialogs

close = Close
language-missing = { $language } is not on this device yet, and could not be downloaded. Try again when you are online.
retry = Retry
dismiss = Dismiss
hide-message = Hide this message
unexpected = That did not work ({ $detail }).
copy-now = Copy
pause-title = Paused
pause-about = The clock has stopped.
pause-resume = Resume

## The menu

menu-title = Menu
menu-today = Today's deals
menu-more = More
menu-this-game = This game
menu-can-i-win = Can I still win?
menu-mark = Mark this position
menu-to-mark = Return to the mark
menu-share-moves = Share my moves
menu-pause = Pause

## Why a control is dimmed

why-replay = Close the replay first.
why-won = This game is already won.
why-no-moves = Make a move first.
why-nothing-to-undo = There is no move to take back.
why-nothing-to-redo = Redo plays again a move that you took back.
why-face-down = Auto-finish starts once every card is face up and a win is certain.
why-not-straight-home = Auto-finish starts once every card can go straight home.
why-no-finish = Auto-finish knows no certain win from here.
why-no-mark = Mark a position first.

## Settings

settings-title = Settings
settings-playing = Playing
settings-table = The table
settings-device = Sound and keys
settings-data = Your data
setting-level = New deals
    .about = Easy, Medium and Hard deals were won in our trials without seeing the face-down cards. Any winnable deal can be won, but may need a lucky guess. Any deal may have no win.
setting-faceUp = All cards face up
setting-language = Language
language-auto = As the browser
setting-letterKeys = Single-key shortcuts
    .about = Such as H for Hint. Arrows, Enter and Ctrl keys always work.
setting-hints = Hints
    .about = Seeing all cards, they find a win. Without peeking, they know only what you know.
hints-peek = See all cards
hints-fair = No peeking
setting-oneTap = One-tap moves
    .about = A card with one useful move plays when you tap it.
setting-autoHome = Send cards home automatically
    .about = Only cards that can never be needed again.
setting-showMoves = Show my moves
    .about = Light every card that can move.
setting-watchVerdict = Always show if I can still win
    .about = It gives a lot away, and counts as help.
setting-theme = Theme
theme-system = As the device
theme-light = Light
theme-dark = Dark
setting-speed = Animation speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-off = None
setting-fourColour = Four-colour deck
    .about = In Yukon, red suits stay warm and black suits cold.
setting-leftHanded = Left-handed layout
setting-sounds = Sounds
setting-hideClock = Hide the clock

## Installing

install-title = Install
install-about = Installed, the game has its own icon, fills the screen and works offline.
install-now = Install now
install-ios = Tap Share in the browser, then Add to Home Screen. Share may be under the ⋯ button.
install-mac = In Safari's File menu, choose Add to Dock.
install-android = Open the browser's menu, and choose Install or Add to Home screen.
install-desktop = Click the install icon at the end of the address bar, or look for Install in the browser's menu.
install-apart = The installed game does not see what the browser has stored, and Safari erases that after a week away. Export and Import, in Settings, carry your games over.

## The keyboard

keys-title = Keyboard
keys-piles = Go from pile to pile
keys-column = Go along a column
keys-choose = Play or select a card; put the selected card here
keys-number = Put the selected card in that column, or go there
keys-home = Send the card to its foundation
keys-escape = Clear the selection; close what lies over the table
# $key is Ctrl, Shift, Enter, Esc or Space.
key-name =
    { $key ->
        [Space] Space
       *[other] { $key }
    }
keys-list = List the legal moves
keys-inspect = What this card goes on, and takes

## Why a move, a deal number, a link or a file was refused. $text is what the player gave.

refusal-card-home = The { CARD($card) } is already home.
refusal-card-hidden = That card is face down.
refusal-card-covered = Only an uncovered card goes to a foundation.
refusal-foundation-needs = The foundation needs the { CARD($other) } next.
refusal-same-column = It is already in that column.
refusal-needs-king = Only a King goes in an empty column.
refusal-needs-same-suit = It must go on the same suit.
refusal-needs-other-colour = It must go on the other colour.
refusal-needs-next-rank = It must go on a card one rank higher or lower.
refusal-needs-higher-rank = It must go on a card one rank higher.
refusal-too-many-moves = A game holds at most { $most } moves.
refusal-no-mark = No position is marked.
refusal-no-game = Close the replay first.
refusal-no-win-known = No win is proven from this position.
refusal-already-won = This position is already won. Step back first.
refusal-deal-empty = Type a deal number, such as 617.
refusal-deal-too-small = Deal numbers start at 1.
refusal-deal-too-large = A deal number has at most { $most } digits.
refusal-deal-ms-too-large = Deal numbers with “ms” end at { $most }.
refusal-deal-not-whole = “{ $text }” is not a whole number.
refusal-deal-bad-groups = The digits of “{ $text }” are not grouped in threes.
refusal-deal-not-number = “{ $text }” is not a deal number. Use digits, such as 617.
refusal-unknown-game = “{ $text }” is an unknown game. Choose Alaska, Russian or Yukon.
refusal-bad-card = “{ $text }” is not a card.
refusal-bad-move = “{ $text }” in the link is not a move, such as 7S-4 or AS-F.
refusal-link-no-deal = That link has no deal number.
refusal-link-too-long = That link is too long: the limit is { $most } characters.
refusal-link-illegal-move = Move { $number } of the link, { $move } ({ MOVE($move) }), is illegal. { $why }
    .shown = Move { $number } of the link, { $move }, is illegal. { $why }
refusal-bad-save = That saved game is damaged.
refusal-newer-save = That saved game comes from a newer version.
refusal-bad-export = It is not a file exported by Alaska Solitaire, or it is damaged.
refusal-newer-export = It comes from a newer version. Update the game, then try again.
refusal-export-too-large = It is too large: the limit is { $most } MB.

## Links and positions that are refused. $text is quoted from what was pasted.

refusal-link-broken = The link has a gap at “{ $text }”. Close the gap, or delete what follows the link.
refusal-link-conflict = That names more than one game. Paste one link at a time.
refusal-link-bad-daily = “{ $text }” in the link is not a date, such as 2026-12-25.
refusal-link-bad-cards = “{ $text }” in the link is damaged. It should be “cards=up”.
refusal-link-bad-beat = The result to beat in the link, “{ $text }”, is damaged. Delete it to play the deal.
refusal-link-bad-puzzle = “{ $text }” in the link does not name a puzzle.
refusal-link-bad-lesson = “{ $text }” in the link does not name a lesson.
refusal-position-columns = A position has 7 columns joined by “/”, and this one has { $number }.
refusal-position-card-twice = The { CARD($card) } is in that position twice.
refusal-position-card-missing = The { CARD($card) } is missing from that position, and cannot be home before the { CARD($other) }.
refusal-position-down-on-up = In that position the { CARD($card) } is face down (in lower case), but lies on a face-up card.
refusal-position-down-exposed = In that position the { CARD($card) } is face down (in lower case), but nothing covers it.
refusal-position-mixed-case = Write “{ $text }” all in capitals if it is face up, or all in lower case if it is face down.

## The piles and cards, as a screen reader names them

board-name = Card table
pile-spread = Column { $column } is spread out. Choose a card in it.
pile-column = Column { $column }
pile-empty = Empty column { $column }
pile-foundation =
    { $suit ->
        [C] Clubs foundation
        [D] Diamonds foundation
        [H] Hearts foundation
       *[S] Spades foundation
    }
pile-foundation-empty = { pile-foundation }, empty
pile-foundation-up-to = { pile-foundation }, up to { rank-name }
pile-card = { CARD($card) }
pile-card-movable = { CARD($card) }, can move
# In a review. $moves is a list of pile-rated-move.
pile-card-rated = { CARD($card) }, can move: { LIST($moves) }
pile-rated-move =
    { $column ->
        [F] to its foundation
       *[other] to column { $column }
    } ({ $verdict ->
        [winnable] winning
        [lost] losing
       *[unknown] not sure
    })
pile-face-down-named = { pile-face-down }. Shown: { CARD($cards) }
pile-face-down =
    { $count ->
        [one] { $count } face-down card
       *[other] { $count } face-down cards
    }

## Find a card

find-title = Find a card
find-label = All cards, by suit and rank
find-choose = Choose a card to light it on the table.
find-cell =
    { $place ->
        [home] { CARD($card) }, home
        [hidden] { CARD($card) }, face down
       *[column] { CARD($card) }, column { $column }
    }
# The key to the map. $count is a number of cards.
find-count-column = In view: { $count }
find-count-hidden = Face down: { $count }
find-count-home = Home: { $count }
find-moves = Legal moves
find-home = The { CARD($card) } is on its foundation.
find-hidden = The { CARD($card) } is face down.
find-column =
    { $under ->
        [0] The { CARD($card) } is in column { $column }, uncovered.
        [one] The { CARD($card) } is in column { $column }, under { $under } card.
       *[other] The { CARD($card) } is in column { $column }, under { $under } cards.
    }

## The look of the table, in Settings

look-felt = Felt
look-felt-spruce = Spruce
look-felt-glacier = Glacier
look-felt-aurora = Aurora
look-felt-fireweed = Fireweed
look-back = Card back
look-back-star = North Star
look-back-salmon = Salmon
look-back-peaks = Peaks
look-back-paw = Bear paw
look-face = Card face
look-face-large = Large index
look-face-classic = Classic
look-preview = Preview of the felt and the cards

## Playing

played = { MOVE($move) }.
turned = Turned up the { CARD($card) } in column { $column }.
undone = Took back { MOVE($moves) }.
restarted = Back at the start. Redo leads forward again.
# $targets is a list of the two messages after it.
selected = { CARD($card) } selected. It can go to { LIST($targets, list: "or") }.
target-home = its foundation
target-column = column { $column }
deselected = Selection cleared.
tap-again = It could still be needed here. Choose it again to send it home.
marked = Position marked. You can return to it from the menu.
returned = Back at the marked position.
legal-moves =
    { $count ->
        [0] No legal move is left.
        [one] { $count } move: { MOVE($moves, list: "; ") }.
       *[other] { $count } moves: { MOVE($moves, list: "; ") }.
    }

## Dealing. $title is such as "Alaska #2".

dealt = { $title } is on the table.
dealt-winnable =
    { $grade ->
        [easy] { $title }, easy. It can be won.
        [medium] { $title }, medium. It can be won.
        [hard] { $title }, hard. It can be won.
       *[none] { $title }. It can be won.
    }
next-level = From your next New deal: { $level }.
next-face-up = From your next New deal, all cards are face up.
next-face-down = From your next New deal, some cards are face down again.
resumed = { $title }, as you left it.
dead-deal = This deal is stuck from the start: no run of moves turns a card or sends one home.
dealt-challenge =
    { $helped ->
        [true] { $title }. To beat: { $time } and { moves }, with help.
       *[false] { $title }. To beat: { $time } and { moves }, without help.
    }
practising-daily = You have won this daily deal, so this is practice.
refusal-daily-not-yet = The deal of { DATETIME($day, dateStyle: "long") } is not out yet.
refusal-game-gone = The moves of that game are no longer kept.
refusal-not-stored = This browser's storage is blocked or full.
previous-game = Previous game
practising = This is a practice game: it changes no result and no statistic.

## What is offered unasked

welcome = Any face-up card can move, even a buried one. All the cards on it ride along.
welcome-done = Got it
welcome-rules = Show the rules
new-day = A new daily deal is ready.
new-day-open = Open the calendar
install-offer = Install the game to keep it, and your statistics, on this device.
install-offer-accept = Show me how
update-ready = A new version is ready.
update-apply = Update

## Starting, and trouble. $detail is technical, and not translated.

loading = Loading the rules
loading-link = Opening the link
loading-deal = Opening { $title }
still-loading = The rules are still loading. One moment.
failure-download = A part of the game could not be downloaded ({ $detail }).
failure-stalled = The download stalled: nothing arrived for { $detail }.
failure-unsupported = This browser cannot run the game ({ $detail }). It needs Safari 16.4, Chrome 112, Firefox 114 or anything newer.
failure-crashed = The rules engine stopped ({ $detail }). Your game is kept.
bad-link = The link was not opened. { $why }
engine-restarted = The rules engine had to restart. Your game is as you left it.
storage-failed = This browser is not saving: its storage is blocked or full. You can play on, but progress may be lost when you leave.
storage-lost = The browser has stopped saving. Your games are kept for now, and a reload will save them.
storage-newer = A newer version has saved this game. Reload to go on with it.
storage-reload = Reload
set-aside-damaged = Some saved data was damaged. It has been kept aside, and the rest is unharmed.
set-aside-newer = Some saved data comes from a newer version. It has been kept aside, untouched.
caught-up = This game went on elsewhere, and is now up to date here.

## Export and import. $name is a file's.

transfer-about = All of it stays on this device. A file carries it to another; importing only adds.
transfer-export = Export
transfer-import = Import
transfer-exported = Exported as “{ $name }”.
transfer-exported-part = Storage cannot be read, so “{ $name }” holds only the games that are not saved.
transfer-imported-learning = Imported your progress in Learn.
transfer-working = Importing…
transfer-imported =
    Imported { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $results ->
        [one] { $results } result
       *[other] { $results } results
    }.
transfer-nothing-new = Nothing new: all of it is already here.
transfer-aside =
    { $count ->
        [one] Kept aside, unread: { $count } item.
       *[other] Kept aside, unread: { $count } items.
    }
transfer-refused = “{ $name }” was not imported. { $why }

## A win

win-title = You won
win-time = Time
win-moves = Moves
win-streak = Streak
win-unaided = { $title }, without help
win-aided = { $title }, with help
win-best-time = A personal best: fastest win.
win-best-moves = A personal best: fewest moves.
win-best-both = A personal best: fastest win and fewest moves.
win-best = Your bests: { $time }, and { moves }.
win-practice = A practice game, which is not in your statistics.
win-again = Already counted: these are the figures of your first win.
win-friend =
    { $helped ->
        [true] Your friend took { $time } and { moves }, with help.
       *[false] Your friend took { $time } and { moves }, without help.
    }
win-friend-time-less = You were { $time } faster.
win-friend-time-more = You were { $time } slower.
win-friend-time-same = You took as long.
win-friend-moves-less =
    { $count ->
        [one] You needed { $count } move fewer.
       *[other] You needed { $count } moves fewer.
    }
win-friend-moves-more =
    { $count ->
        [one] You needed { $count } move more.
       *[other] You needed { $count } moves more.
    }
win-friend-moves-same = You needed as many moves.
win-daily-left = Still to win today
win-daily-all = All three of today's deals are won.
win-next = Next deal
win-share = Share

## Sharing

share-deal = Try { $title } in Alaska Solitaire.
share-game = Step through my game of { $title } in Alaska Solitaire.
share-daily = Alaska Solitaire: the daily { $game } deal of { DATETIME($day, dateStyle: "medium") }
share-numbered =
    { $faceUp ->
        [true] Alaska Solitaire: { $title }, all cards face up
       *[false] Alaska Solitaire: { $title }
    }
share-score =
    { $helped ->
        [true] Won in { $time } and { moves }, with help.
       *[false] Won in { $time } and { moves }, without help.
    }
share-dare = Can you beat that?
share-result-copied = Your result and its link are copied.
share-number-copied = Deal number copied.
share-link-copied = Link copied.
copy-title = Copy this
copy-label = Text to copy

## The calendar

daily-title = Daily deal
daily-about = One deal a day for each game: the same for everyone, and it can be won. Win any of the three on its own day to keep your streak.
daily-today =
    { $level ->
        [easy] Today, { DATETIME($day, day: "numeric", month: "long") }: easy
        [medium] Today, { DATETIME($day, day: "numeric", month: "long") }: medium
        [hard] Today, { DATETIME($day, day: "numeric", month: "long") }: hard
       *[none] Today, { DATETIME($day, day: "numeric", month: "long") }
    }
daily-state-new = Play
daily-state-begun = Go on
daily-state-won = Won
# For screen readers, after a game's name and one of the three above.
daily-of-today = (today's deal)
daily-streak = Days in a row
daily-best-streak = Best streak
daily-full-month = Full month
daily-key-won = Won on its day
daily-key-made-up = Made up later
daily-earlier = Previous month
daily-later = Next month
daily-day-made-up = { DATETIME($day, dateStyle: "long") }, won later
daily-day-open = { DATETIME($day, dateStyle: "long") }
daily-day-won = { DATETIME($day, dateStyle: "long") }, won

## Unfinished games

games-title = Unfinished games
games-none = A game that you leave for another waits here.
games-more = Show more
games-progress = { moves } · { $home } of 52 home · { $when }
games-remove = Remove { $title }, { $progress }
games-removed = { $title } was removed.
games-removed-lost = { $title } was removed, and counts as lost.
games-given-up = Given up
games-face-up = Face up
games-restore = Put it back

## Statistics

statistics-title = Statistics
statistics-played = Played
statistics-won = Won
statistics-streak = Streak
statistics-best-streak = Best streak
statistics-win-rate = { $wins } · { NUMBER($rate, style: "percent") }
statistics-bests = Bests
statistics-unaided = Without help
statistics-all = All wins
statistics-wins = Wins
statistics-time = Best time
statistics-moves = Fewest moves
statistics-help = Undo, Restart, hints and verdicts are help. A game is lost only if you give it up, by New deal or by removing it, and only until you take it up again.
statistics-none = No game of this kind has ended yet.
statistics-chart = Time spent on your last games
outcome-unaided = Won
outcome-aided = Won with help
outcome-lost = Lost
statistics-recent = Recent games
statistics-result = { $outcome } · { moves } · { $time } · { $when }
statistics-replay = Replay { $title }, { $when }
statistics-again = Deal again: { $title }, { $when }
# Deals that have no level: typed in, linked, or dealt at random.
statistics-other = Other
statistics-wins-of = { $wins } of { $played }
statistics-face-up = Games with all cards face up
trend-title = Your form
trend-earlier = The { $count } before
trend-later = Last { $count }
trend-time = Typical time
trend-better = better
trend-worse = worse
statistics-unreadable =
    { $count ->
        [one] Left out, as damaged or from a newer version: { $count } result.
       *[other] Left out, as damaged or from a newer version: { $count } results.
    }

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
hint-peeks = Hints see the face-down cards; this mark will say so. Settings has hints that do not peek.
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
dead-end-no-move = No legal move is left. You can Undo, Restart or take a New deal.
dead-end-stuck = Stuck: no run of moves turns a card or sends one home. You can Undo, Restart or take a New deal.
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

## How to play

help-title = How to play
help-credits = Licences and credits
help-rule-alaska = In Alaska a card goes on the same suit, one rank higher or one rank lower. A run may change direction, but an Ace and a King are not neighbours.
help-diagram-alaska = The 7 of spades goes on the 8 or the 6 of spades, not on the 8 of clubs.
help-rule-russian = In Russian a card goes on the same suit, one rank higher. So each card has just one place to go.
help-diagram-russian = The 7 of spades goes only on the 8 of spades.
help-rule-yukon = In Yukon a card goes on the other colour, one rank higher.
help-diagram-yukon = The 7 of spades goes on either red 8, not on a black one.
help-all = In all three games
help-all-aim = Build each suit from Ace to King on its foundation, one uncovered card at a time. All 52 home is a win.
help-all-moving = Any face-up card can move, and every card on it rides along, in any order. Only the card that you pick up has to fit. An empty column takes only a King, with or without riders. A face-down card turns up when you uncover it.
help-all-difference = The games differ only in what a card goes on.
help-all-diagram = In Alaska and Russian, the 10 of clubs carries two strangers to the Jack of clubs.
help-controls = Controls
help-controls-drag = Drag
    .text = Pick up any face-up card. The places that take it light up.
help-controls-tap = Tap
    .text = A card with one useful move plays it. With several, tap the card and then the place. A card that can go home does so if that is safe; if not, tap it again.
help-controls-hold = Hold or hover
    .text = See what a card goes on and what goes on it, and where those cards are.
help-controls-tall = Tall columns
    .text = Tap a squeezed column to spread it out.
help-controls-undo = Undo
    .text = As far as you like; hold it to repeat. The menu can mark a position to return to.
help-controls-hint = Hint
    .text = It shows one move. Press it again to watch the plan behind that move.
help-controls-keyboard = Keyboard
    .text = Arrows and Enter play the whole game. Press ? for all the keys.
help-strategy = Strategy
help-strategy-deep = Dig the deep columns first
    .text = The right-hand columns hide the most, and take the longest.
help-strategy-cover = Mind what you cover
    .text = A covered card can still move, but nothing can land on it. Take most care over Aces and Kings, which have only one neighbour.
help-strategy-king = Have a King ready
    .text = An empty column is of no use without one. Prefer the King of your most tangled suit.
help-strategy-both-ways = In Alaska, look both ways
    .text = Every card from 2 to Queen has two places to go.
help-strategy-walk = In Alaska, walk a run
    .text = A run can be moved to another column one card at a time, turning it upside down, to free the card at its far end.
help-strategy-rush = In Alaska, do not rush cards home
    .text = Even an Ace may be the only landing place for a 2 that has cards on it.
help-strategy-order = In Russian, check the order
    .text = Each card has one place to land, so a move that buries that place may never be mended. Guard your empty columns too. Going to a foundation never hurts.
help-questions = Questions
help-questions-stock = Is there a stock?
    .text = No. All 52 cards are on the table from the start.
help-questions-order = Must a group be in order?
    .text = No. Only the card that you pick up has to fit.
help-questions-empty = What fills an empty column?
    .text = A King, alone or with cards on it.
help-questions-easier = Which game is easier?
    .text = With every card in view, most Yukon and Alaska deals can be won, and very few Russian ones. You cannot see them all, so you will win fewer. Unless you ask for Any deal, New deal gives only deals that can be won.
help-questions-hints = Do hints cheat?
    .text = They look at the face-down cards, and an eye marks each one that did. Settings has hints that do not.
help-questions-seed = What is a seed?
    .text = Another name for the deal number. The same number always gives the same cards, in all three games and in PySolFC.
help-questions-free = Is it free?
    .text = Yes. There is no account, no advertising and no tracking.
help-questions-phone = Does it work on a phone?
    .text = Yes, upright or on its side, and offline after one visit.
