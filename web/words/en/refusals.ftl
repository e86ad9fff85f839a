## Why a move, a deal number, a link or a file was refused. $text is what the player gave.

refusal-card-home = The { CARD($card) } is already home.
refusal-card-hidden = The { CARD($card) } is face down.
refusal-card-covered = The { CARD($card) } is covered. Only an uncovered card goes to a foundation.
refusal-foundation-needs = The { CARD($card) } cannot go home yet. The foundation needs the { CARD($other) } next.
refusal-same-column = The { CARD($card) } is already in that column.
# Before Python is up, the page knows no reason.
refusal-not-listed = The { CARD($card) } cannot go there.
refusal-needs-king = { refusal-not-listed } Only a King goes in an empty column.
# $other is the last card of the column.
not-on = The { CARD($card) } cannot go on the { CARD($other) }.
refusal-needs-same-suit = { not-on } It must go on the same suit.
refusal-needs-other-colour = { not-on } It must go on the other colour.
refusal-needs-next-rank = { not-on } It must go on a card one rank higher or lower.
refusal-needs-higher-rank = { not-on } It must go on a card one rank higher.
# The hand put $card on $other, which would take it.
target-covered = The { CARD($other) } is covered, so the { CARD($card) } cannot go on it. A card lands only on the last card of a column.
# The hand put a card on $card, which would not take it. The reason follows.
only-last-counts = The { CARD($card) } is covered, so only the last card counts.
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
refusal-unknown-rule = “{ $text }” is an unknown rule. The only house rule is “any-card”: any card may fill an empty column.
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

## Links and positions that are refused. $text is quoted from what was pasted.

refusal-link-broken = The link has a gap at “{ $text }”. Close the gap, or delete what follows the link.
refusal-link-conflict = That names more than one game. Paste one link at a time.
refusal-link-only-view = That table does not say which its face-down cards are, so it cannot be played here.
refusal-link-bad-daily = “{ $text }” in the link is not a date, such as 2026-12-25.
refusal-link-bad-cards = “{ $text }” in the link is damaged. It should be “cards=up”.
refusal-link-bad-beat = The result to beat in the link, “{ $text }”, is damaged. Delete it to play the deal.
refusal-link-bad-puzzle = “{ $text }” in the link does not name a puzzle.
refusal-link-bad-lesson = “{ $text }” in the link does not name a lesson.
refusal-position-columns = A position has 7 columns joined by “/” or one on each line, and this one has { $number }.
refusal-position-card-twice = The { CARD($card) } is in that position twice.
refusal-position-card-missing = The { CARD($card) } is missing from that position, and cannot be home before the { CARD($other) }.
refusal-position-down-on-up = In that position the { CARD($card) } is face down (in lower case), but lies on a face-up card.
refusal-position-down-exposed = In that position the { CARD($card) } is face down (in lower case), but nothing covers it.
refusal-position-mixed-case = Write “{ $text }” all in capitals if it is face up, or all in lower case if it is face down.
refusal-view-count = That table has { $count } cards, not 52: { $up } face up, { $down } face down and { $home } home.
refusal-view-home-too-soon = The { CARD($card) } cannot be home while the { CARD($other) } is in a column.
refusal-view-down-on-up = In column { $column }, a face-down card lies on a face-up one. Write the face-down cards first.
refusal-view-down-exposed = Column { $column } ends with a face-down card. Turn it up, and say which it is.
refusal-table-needs-card = First say which card turned up in column { $column }.
refusal-table-card-named = The { CARD($card) } is already in another place.
