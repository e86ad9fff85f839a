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
still-loading = The rules are still loading. One moment.
failure-download = A part of the game could not be downloaded ({ $detail }).
failure-stalled = The download stalled: nothing arrived for { $detail }.
failure-unsupported = This browser cannot run the game ({ $detail }). It needs Safari 16.4, Chrome 112, Firefox 114 or anything newer.
failure-crashed = The rules engine stopped ({ $detail }). Your game is kept.
bad-link = The link was not opened. { $why }
engine-restarted = The rules engine had to restart. Your game is as you left it.
storage-failed = This browser is not saving: its storage is blocked or full. You can play on, but progress may be lost when you leave.
set-aside-damaged = Some saved data was damaged. It has been kept aside, and the rest is unharmed.
set-aside-newer = Some saved data comes from a newer version. It has been kept aside, untouched.
forked = Another tab also played this game. Both versions are kept under Unfinished games.
caught-up = This game went on elsewhere, and is now up to date here.

## Export and import. $name is a file's.

transfer-about = All of it stays on this device. A file carries it to another; importing only adds.
transfer-export = Export
transfer-import = Import
transfer-exported = Exported as “{ $name }”.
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
transfer-not-stored = This browser's storage is blocked or full.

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
win-best = Personal best: { $time }, and { moves }.
win-practice = A practice game, which is not in your statistics.
win-again = Already counted: these are the figures of your first win.
win-next = Next deal
win-share = Share

## Sharing

share-deal = Try { $title } in Alaska Solitaire.
share-game = Step through my game of { $title } in Alaska Solitaire.
share-number-copied = Deal number copied.
share-link-copied = Link copied.
copy-title = Copy this
copy-label = Text to copy

## The calendar

daily-title = Daily deal
daily-about = One deal a day for each game: the same for everyone, and it can be won.
daily-today = Play today's deal
daily-earlier = Previous month
daily-later = Next month
daily-day = { DATETIME($day, dateStyle: "long") }
daily-day-won = { DATETIME($day, dateStyle: "long") }, won

## Unfinished games

games-title = Unfinished games
games-none = A game that you leave for another waits here.
games-more = Show more
games-progress = { moves } · { $home } of 52 home · { $when }
games-remove = Remove { $title }, { $progress }
games-removed = { $title } was removed.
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
statistics-help = Undo, Restart, hints and verdicts are help. A game that you moved in and left counts as lost until you win it.
statistics-none = No game of this kind has ended yet.
statistics-chart = Time spent on your last games
outcome-unaided = Won
outcome-aided = Won with help
outcome-lost = Lost
statistics-recent = Recent games
statistics-result = { $outcome } · { moves } · { $time } · { $when }
statistics-replay = Replay { $title }, { $when }
statistics-again = Deal again: { $title }, { $when }
statistics-moves-gone = The moves of that game are no longer kept, but it can be dealt again.
statistics-unreadable =
    { $count ->
        [one] Left out, as damaged or from a newer version: { $count } result.
       *[other] Left out, as damaged or from a newer version: { $count } results.
    }
