### Cards and games, as every other file names them. docs/languages.md explains these files.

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

## What a card goes on, and takes. $cards is a list of the place- messages.

place-hidden = the { CARD($card) } (face down)
place-column = the { CARD($card) } (column { $column })
    .shown = the { CARD($card) }
place-covered = the { CARD($card) } (column { $column }, covered)
    .shown = the { CARD($card) } (covered)
place-riding = the { CARD($card) } (in the same column)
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
    .about = It forgives most slips, and needs no luck.
level-medium = Medium
    .about = Think a move or two ahead. It needs no luck.
level-hard = Hard
    .about = Plan several moves ahead. It needs no luck.
level-winnable = May need luck
    .about = There is a way to win, but finding it may take a lucky guess.
level-any = May be impossible
    .about = Like a real deck: there may be no way to win.
deal-numbered = #{ $deal }
deal-title = { $game } { deal-numbered }
moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
level-expert = Expert
    .about = Each deal needs an idea, but no luck.
