## Export and import. $name is a file's.

transfer-about = All of it stays on this device. A file carries it to another; importing only adds.
transfer-export = Export
transfer-import = Import
transfer-exported = Exported as “{ $name }”.
transfer-exported-part = Storage cannot be read, so “{ $name }” holds only the games that are not saved.
transfer-working = Importing…
transfer-imported = Imported { LIST($items) }.
transfer-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
transfer-results =
    { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
transfer-lessons =
    { $count ->
        [one] { $count } lesson
       *[other] { $count } lessons
    }
transfer-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
transfer-mistakes =
    { $count ->
        [one] { $count } mistake to practise
       *[other] { $count } mistakes to practise
    }
transfer-settings = These settings came too: { LIST($names, list: "; ") }.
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
win-streak = Wins in a row
win-unaided = { $title }, without help
win-aided = { $title }, with help
win-best-time = A personal best: fastest win.
win-best-moves = A personal best: fewest moves.
win-best-both = A personal best: fastest win and fewest moves.
win-best = Your bests: { $time }, and { moves }.
win-practice = A practice game, which is not in your statistics.
win-again = Already counted: these are the figures of your first win.
win-daily-left = Still to play today
win-daily-all = You have done all four today.
win-next = Next deal
win-share = Share
win-for-par = Try for par
star-won = Won
star-unaided = Without help
star-par =
    { $par ->
        [one] Par: { $par } move
       *[other] Par: { $par } moves
    }
star-earned =
    { $earned ->
        [true] star earned
       *[false] no star
    }

## Sharing

share-deal = Try { $title } in Alaska Solitaire.
share-game = Step through my game of { $title } in Alaska Solitaire.
share-daily = Daily deal, { DATETIME($day, dateStyle: "medium") }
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
daily-about = Everyone gets the same three deals and puzzle. Any one of them keeps your streak.
daily-today = Today, { DATETIME($day, day: "numeric", month: "long") }
daily-other-day = { DATETIME($day, dateStyle: "long") }
daily-state-new = Play
daily-state-begun = Go on
daily-streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
daily-best-streak = Your best: { $count }
daily-key-won = On its day
daily-key-made-up = Made up later
daily-earlier = Previous month
daily-later = Next month
daily-day-made-up = { DATETIME($day, dateStyle: "long") }, won later: { LIST($games) }
daily-day-open = { DATETIME($day, dateStyle: "long") }
daily-day-won = { DATETIME($day, dateStyle: "long") }, won: { LIST($games) }

## Unfinished games

games-title = Unfinished games
games-none = A game that you leave for another waits here.
games-more = Show more
games-progress = { moves } · { $home } of 52 home · { $when }
games-remove = Remove { $title }, { $progress }
games-removed = { $title } was removed.
games-removed-lost = { $title } was removed, and counts as lost.
games-given-up = Given up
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
statistics-help = Help is a hint, Review, asking if you can win, or taking back a turned card. Only a game that you give up is lost.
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

## Milestones

milestones-title = Milestones
milestone-new = Milestone: { $name }
milestone-reached = Reached
milestone-progress = { $have } of { $need }
milestone-first-win = First win
    .about = Win a game.
milestone-easy = On your own
    .about = Win an Easy deal without help.
milestone-medium = Thinking ahead
    .about = Win a Medium deal without help.
milestone-hard = A hard nut
    .about = Win a Hard deal without help.
milestone-expert = Expert
    .about = Win an Expert deal without help.
milestone-expert-all = Master of the North
    .about = Win an Expert deal of each game without help.
milestone-all-games = All three
    .about = Win Alaska, Russian and Yukon.
milestone-par = Within par
    .about = Win within par, without help.
milestone-par-all = No move wasted
    .about = Win each game within par, without help.
milestone-in-a-row = Five in a row
    .about = Win five deals of one game in a row.
milestone-hundred = A hundred
    .about = Win a hundred games.
milestone-week = A week
    .about = Keep your streak for seven days.
milestone-month = A month
    .about = Keep your streak for thirty days.
milestone-lessons = Well schooled
    .about = Finish every lesson.
milestone-puzzles = Sharp eyes
    .about = Solve 25 puzzles at the first try.
milestone-mistake = Lesson learnt
    .about = Put right one of your own mistakes.
transfer-friends =
    { $count ->
        [one] { $count } friend
       *[other] { $count } friends
    }
statistics-share = Share: { $title }, { $when }
milestone-days-100 = A long winter
    .about = Keep your streak for a hundred days.
milestone-year = Round the sun
    .about = Keep your streak for a year.
milestone-journey = All the way north
    .about = Win every deal of one journey.
milestone-wins-500 = Salmon run
    .about = Win 500 games.
milestone-wins-1000 = Gold rush
    .about = Win 1,000 games.
milestone-wins-5000 = The great bear
    .about = Win 5,000 games.
milestone-puzzles-100 = Sly fox
    .about = Solve 100 puzzles at the first try.
milestone-puzzles-500 = Wise owl
    .about = Solve 500 puzzles at the first try.
