## The day: three deals and the puzzle

day-puzzle = Puzzle
day-no-level = Can be won
daily-saver =
    { $count ->
        [one] Win yesterday’s deal today, and your streak is { $count } day.
       *[other] Win yesterday’s deal today, and your streak is { $count } days.
    }
    .play = Finish yesterday’s deal
puzzle-outcome-solved = First try
puzzle-outcome-nudged = With a nudge
puzzle-outcome-failed = First try missed
puzzle-outcome-later = Solved at a later try
puzzle-done-day = Solved!
puzzle-to-day = Back to the day
month-name = { DATETIME($day, month: "long", year: "numeric") }
trophies-title = Trophies
trophies-about = Ten days of Today in one month earn bronze, twenty silver, and all of them gold.
trophy-bronze = Bronze trophy
    .next =
        { $count ->
            [one] { $count } more day for bronze
           *[other] { $count } more days for bronze
        }
trophy-silver = Silver trophy
    .next =
        { $count ->
            [one] { $count } more day for silver
           *[other] { $count } more days for silver
        }
trophy-gold = Gold trophy
    .next =
        { $count ->
            [one] { $count } more day for gold
           *[other] { $count } more days for gold
        }

## Sharing a day, and friends

share-my-day = Share my day
share-answer = Send your answer
share-day = Alaska Solitaire, { DATETIME($day, dateStyle: "medium") }
name-title = Who is it from?
name-own = Your name
name-about = Friends see it beside your results. You can leave it empty, or change it in Settings.
friends-title = Friends
friends-you = You
friends-day = You and your friends
friends-week = The last seven days
friends-paste = Paste a friend’s link
friend-unnamed = Your friend
friend-score = You: { $won } won, { $lost } lost, { $tied } tied
friend-edit = Rename or remove
friend-name = Name
friend-rename = Rename
friend-remove = Remove
lead-ahead = You win
lead-behind = Beats you
lead-level = A tie
refusal-friend-link-damaged = It was cut short or changed on its way. Ask your friend to send it again.
refusal-friend-link-newer = It comes from a newer version of the game. Update, and open it again.
refusal-friend-link-limit = It has a name that is too long, or a result that cannot be.
friends-no-link = That is not a link. Copy your friend’s whole message, and paste it here.
