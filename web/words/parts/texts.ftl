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
