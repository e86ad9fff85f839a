### Russian. Model-translated; docs/languages.md says how to correct it.

## Cards and moves

card-name =
    { $form ->
        [accusative] { rank-accusative }
        [genitive] { rank-genitive }
       *[nominative] { rank-name }
    } { suit-name }
rank-name =
    { $rank ->
        [A] туз
        [J] валет
        [Q] дама
        [K] король
       *[other] { rank-stem }а
    }
rank-accusative =
    { $rank ->
        [A] туза
        [J] валета
        [Q] даму
        [K] короля
       *[other] { rank-stem }у
    }
rank-genitive =
    { $rank ->
        [A] туза
        [J] валета
        [Q] дамы
        [K] короля
       *[other] { rank-stem }и
    }
rank-stem =
    { $rank ->
        [2] двойк
        [3] тройк
        [4] четвёрк
        [5] пятёрк
        [6] шестёрк
        [7] семёрк
        [8] восьмёрк
        [9] девятк
       *[T] десятк
    }
suit-name =
    { $suit ->
        [C] треф
        [D] бубен
        [H] червей
       *[S] пик
    }
move-name =
    { $to ->
        [home] { CARD($card) } в дом
       *[column] { CARD($card) } в столбец { $column }
    }
    .shown =
        { $to ->
            [home] { CARD($card) } → дом
            [card] { CARD($card) } → { CARD($onto) }
            [empty] { CARD($card) } → пустой столбец { $column }
           *[column] { CARD($card) } → столбец { $column }
        }

## What a card goes on, and takes

place-hidden = { CARD($card, form: "accusative") } (среди закрытых)
place-column = { CARD($card, form: "accusative") } (столбец { $column })
    .shown = { CARD($card) }
place-covered = { CARD($card, form: "accusative") } (столбец { $column }, под другой картой)
    .shown = { CARD($card) } (под другой картой)
place-riding = { CARD($card, form: "accusative") } (в том же столбце)
goes-on = { CARD($card) } кладётся на { LIST($cards, list: "or") }.
goes-on-or-empty = { CARD($card) } кладётся на { LIST($cards, list: "or") } либо в пустой столбец.
goes-on-or-home =
    { $covered ->
        [true] { CARD($card) } кладётся на { LIST($cards, list: "or") } либо, когда освободится, в дом.
       *[false] { CARD($card) } кладётся на { LIST($cards, list: "or") } либо в дом.
    }
goes-empty = { CARD($card) } кладётся в пустой столбец.
goes-home =
    { $covered ->
        [true] { CARD($card) } пойдёт в дом, когда освободится.
       *[false] { CARD($card, form: "accusative") } уже можно отправить в дом.
    }
goes-only-home = { CARD($card, form: "accusative") } больше не на что положить. Остаётся только дом.
takes = На эту карту можно положить { LIST($cards, list: "or") }.
takes-nothing = На эту карту ничего не кладётся.
takes-the-same =
    { $count ->
        [1] Можно и наоборот: ту карту на эту.
       *[other] Можно и наоборот: любую из тех карт на эту.
    }
no-move-yet = Хода пока нет.

## Games and deals

game-alaska = Аляска
game-russian = Русский
game-yukon = Юкон
level-easy = Лёгкий
    .about = Прощает большинство промахов. Удача не нужна.
level-medium = Средний
    .about = Думайте на ход-другой вперёд. Удача не нужна.
level-hard = Трудный
    .about = Планируйте на несколько ходов. Удача не нужна.
level-winnable = Может понадобиться удача
    .about = Выиграть можно, но, возможно, придётся угадывать.
level-any = Может не сойтись
    .about = Как с настоящей колодой: выигрыша может и не быть.
deal-numbered = № { $deal }
deal-title = { $game } { deal-numbered }
moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
level-expert = Эксперт
    .about = В каждом раскладе нужна идея, но не удача.
