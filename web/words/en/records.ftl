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
