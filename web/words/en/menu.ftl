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
deal-level = Level
deal-number = Deal number (seed)
    .short = Number
deal-play = Play this number
deal-copy = Copy number
deal-share = Share this deal
score-time = Time
tag-daily = Daily, { DATETIME($day, day: "numeric", month: "short") }
tag-face-up = Face up
tag-any-card = Any card
tag-par = Par { $par }
tag-beat = Beat { $time }, { moves }
something-waits = Something new is waiting
tag-practice = Practice
tag-winnable = Winnable
tag-lost = Lost
tag-unknown = Not sure
tag-thinking = Thinking…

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
menu-more = More
menu-this-game = This game
menu-sharing = Send to a friend
choose-title = Choose a game
choose-go-on = Go on with { $title }
choose-gives-up = A new deal gives up { $title }. You can go back to it.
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
settings-help = Help
settings-data = Your data
setting-level = Level of new deals
setting-faceUp = All cards face up
setting-anyCard = Any card in an empty column
setting-largeText = Larger text and cards
setting-goals = Stars and par
    .about = Par is the number of moves that a good player needs.
choice-goals-win = After a win
choice-goals-play = Also in play
choice-goals-off = Hidden
setting-language = Language
language-auto = As the browser
setting-letterKeys = Single-key shortcuts
    .about = Such as H for Hint. Arrows, Enter and Ctrl keys always work.
setting-hints = Hints
    .about = Seeing all cards, they find a win. Without peeking, they know only what you know.
choice-hints-peek = See all cards
choice-hints-fair = No peeking
setting-oneTap = One-tap moves
    .about = A card with one useful move plays when you tap it.
setting-autoHome = Send cards home automatically
    .about = Only cards that can never be needed again.
setting-showMoves = Show my moves
    .about = Light every card that can move.
setting-watchVerdict = Always show if I can still win
    .about = It gives a lot away, and counts as help.
setting-theme = Theme
choice-theme-system = As the device
choice-theme-light = Light
choice-theme-dark = Dark
setting-speed = Animation speed
choice-speed-slow = Slow
choice-speed-normal = Normal
choice-speed-fast = Fast
choice-speed-off = None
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

## Dealing. $title is such as "Alaska #2".

dealt = { $title } is on the table.
dealt-seen = You have seen its face-down cards, so a win counts as helped.
dealt-for-par = Par is { moves }. Win within it for one more star. You keep the others.
counts-as-lost = { $title } counts as lost until you go back to it.
    .again = Your last try counts as lost until you go back to it.
try-level = Try { $level }
from-next-deal = Your choice applies from the next new deal.
resumed = { $title }, as you left it.
dead-deal = This deal is stuck from the start: whatever you play, no card can be turned over or sent home.
dealt-challenge =
    { $helped ->
        [true] { $title }. To beat: { $time } and { moves }, with help.
       *[false] { $title }. To beat: { $time } and { moves }, without help.
    }
practising-daily = You have won this daily deal, so this is practice.
refusal-daily-not-yet = The deal of { DATETIME($day, dateStyle: "long") } is not out yet.
refusal-daily-too-early = The daily deals begin on { DATETIME($day, dateStyle: "long") }.
refusal-game-gone = The moves of that game are no longer kept.
refusal-not-stored = This browser's storage is blocked or full.
previous-game = Previous game
practising = This is a practice game: it changes no result and no statistic.

## What is offered unasked

new-day = A new daily deal is ready.
new-day-open = Open Today
any-card-offer = If you are used to putting any card there, you can switch that on for your next deal.
install-offer = Install the game to keep it, and your statistics, on this device.
install-offer-accept = Show me how
update-ready = A new version is ready.
update-apply = Update
dealt-rules =
    { $anyCard ->
        [true] Any card may fill an empty column.
       *[false] Only a King fills an empty column.
    }
choose-fair = Won by skill alone
choose-shuffled = Shuffled
