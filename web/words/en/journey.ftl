## The journey. A stop is one of its deals or lessons.

journey-title = Journey
journey-next = Next stop
journey-deal = Stop { $number }: { $title }
journey-passed = Done
journey-finished = Finished
journey-stars = { $have } of { $need } stars
journey-wins = { $have } of { $need } won
journey-puzzles = Puzzles
journey-mistakes = My mistakes
journey-again = A second try cannot earn the star “Without help” for 30 days.
tag-stop = Stop { $stop }
region-coast = The Coast
region-forest = The Forest
region-tundra = The Tundra
region-ice = The Ice
region-lights = The Northern Lights
felt-new = Use your new felt: { $name }
felt-awaits = Each region of a journey that you finish gives you its felt.
stars-count =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
wins-count =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }

## Why a star was missed

star-earlier = Earned before
star-missed-par =
    { $count ->
        [one] { $count } move too many
       *[other] { $count } moves too many
    }
star-missed-seen = You had seen its cards
star-missed-undo = You took back a turned card
star-missed-restart = You started again
star-missed-verdict = You asked if you could win
star-missed-hint = You used a hint or Review
