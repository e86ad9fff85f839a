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
        [1] That card can also go on it.
       *[other] Either can also go on it.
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
deal-title = { $game } #{ $deal }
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
keys-space = Space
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
    .text = Each card has one home, so a move that buries it may never be mended. Guard your empty columns too. Going to a foundation never hurts.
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
