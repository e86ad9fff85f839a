### Russian, model-translated.

## Hints

thinking = Думаю…
hint-turns-deepest = { MOVE($move) }: открывает карту в самом глубоком столбце.
hint-turns-card = { MOVE($move) }: открывает карту в столбце { $column }.
    .shown = { MOVE($move) }: открывает карту.
hint-goes-home = { MOVE($move) }: в доме станет на карту больше.
hint-empties-column = { MOVE($move) }: освобождает столбец { $column } для короля.
    .shown = { MOVE($move) }: освобождает столбец для короля.
hint-frees-card = { MOVE($move) }: освобождает { CARD($card, form: "accusative") } для хода в дом.
hint-prepares-turn = { MOVE($move) }: шаг к тому, чтобы открыть карту в столбце { $column }.
    .shown = { MOVE($move) }: шаг к тому, чтобы открыть карту.
hint-prepares-home = { MOVE($move) }: шаг к тому, чтобы отправить { CARD($card, form: "accusative") } в дом.
hint-uncovers = { MOVE($move) }: освобождает { CARD($card, form: "accusative") }.
hint-plans-turn = { MOVE($move) }: часть плана, который в конце откроет карту в столбце { $column }.
hint-plans-home = { MOVE($move) }: часть плана, который в конце отправит { CARD($card, form: "accusative") } в дом.
hint-clears-column = { MOVE($move) }: освобождает столбец { $column }.
    .shown = { MOVE($move) }: освобождает столбец.
hint-nudge = Посмотрите на { CARD($card, form: "accusative") }.
hint-show-move = Показать ход
hint-show-plan = Показать план
hint-plan = План: { MOVE($moves, list: ", ") }. Это только показ, ходите вы сами.
hint-peeks = Подсказки видят закрытые карты. В настройках есть подсказки, которые не подглядывают.
hint-peeked = С учётом закрытых карт.
advice-wins = Это ведёт к победе.
advice-unsure = Ведёт ли это к победе, выяснить не удалось.
advice-fair = Сужу только по открытым картам.
advice-none-unsure = Я видел все карты, но не знаю, можно ли выиграть, и хода предложить не могу.
advice-none-fair = По открытым картам я не вижу полезного хода, хотя ходы ещё есть.

setting-nudge = Сначала намёк
    .about = Первое нажатие на «Подсказку» лишь покажет, на какую карту посмотреть.

## Verdicts and dead ends

verdict-winnable = Да, выиграть ещё можно.
verdict-lost = Отсюда уже не выиграть.
verdict-peeked = Я подсмотрел закрытые карты.
verdict-unknown = Неясно. Даже видя все карты, я не смог доказать ни победу, ни проигрыш.
dead-end-no-move = Ходов больше нет.
dead-end-stuck = Тупик: как ни ходи, больше ни одну карту не открыть и не отправить в дом.
lost-why = Почему
lost-rewind = Назад к шансу на победу
lost-again = Тот же расклад
lost-another = Другой расклад
blockers =
    { $count ->
        [1] { CARD($cards) } накрывает все карты, нужные для своего хода, и потому никогда не сыграет.
       *[other] { CARD($cards) } блокируют друг друга: ни одна из этих карт не сыграет, пока не сыграет другая.
    }
rewind = К последней решаемой позиции
rewound-nothing = В этой позиции ещё можно выиграть, поэтому ничего не отменено.
rewound =
    Вы вернулись на { moves } назад, к решаемой позиции. { $unknown ->
        [0] Следующий ход вёл к проигрышу.
        [one] Ещё { $unknown } позицию после неё я оценить не смог.
        [few] Ещё { $unknown } позиции после неё я оценить не смог.
       *[many] Ещё { $unknown } позиций после неё я оценить не смог.
    } Кнопка «Вернуть» повторит ходы.
never-winnable = Этот расклад нельзя было выиграть с самого начала.
never-winnable-position = Начальную позицию выиграть нельзя.
no-win-found = Я не смог доказать ни то, что одна из прежних позиций решаема, ни то, что весь расклад нерешаем.

## Replay and review

review = Разбор
replay-title = Просмотр · { $title }
review-title = Разбор · { $title }
replay-close = Закрыть просмотр
replay-previous = Предыдущий ход
replay-next = Следующий ход
replay-slider = Позиция
replay-start = В начало
replay-play = Играть отсюда
replay-play-deal = Сыграть расклад
replay-move = { MOVE($move) }
replay-at-start = Начало
replay-at-move = Ход { $at } из { $length }: { MOVE($move) }
replay-at-aside = Ход { $at }, не из партии: { MOVE($move) }
review-share = Поделиться этими ходами
review-switch-rate = Оценки ходов
review-switch-reveal = Закрытые
review-show-win = Показать победу
review-show-why = Почему?
review-next-crossroads = Следующая развилка
review-return = К сыгранным ходам
review-lesson = Урок
review-go-to = К ходу { $at }
review-findings = Выводы
review-is-winnable = Решаемо
review-is-lost = Проигрыш
review-is-unknown = Неясно

## Ways on from a position

review-ways = Продолжения
review-way-game = Сыграно: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-undone = Отменено: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-tried = Опробовано: { MOVE($move) }
    .shown = { MOVE($move) }

## Findings

review-invitation = Листайте ходы или пойдите картой, чтобы проверить другой вариант. Разбор покажет, где можно было выиграть.
review-working = Проверяю каждую позицию, видя все карты…
review-demonstration = Один из путей к победе, найденный с учётом всех карт.
review-lost-at = Партия проиграна на { $at }-м ходу: { MOVE($move) }.
review-lost-dooming = Партия проиграна на { $at }-м ходу: { MOVE($move) }, и { CARD($card) } уже не попадёт в дом.
review-lost-elsewhere = Партия проиграна на { $at }-м ходу.
review-better = Выигрывал ход { MOVE($move) }.
review-better-of =
    { $unsure ->
        [0]
            { $winning ->
                [1] Выигрывал лишь один ход из { $legal }: { MOVE($move) }.
                [one] Выигрывал { $winning } ход из { $legal }, например { MOVE($move) }.
                [few] Выигрывали { $winning } хода из { $legal }, например { MOVE($move) }.
               *[many] Выигрывали { $winning } ходов из { $legal }, например { MOVE($move) }.
            }
       *[other]
            { $winning ->
                [one] Выигрывал минимум { $winning } ход из { $legal }, например { MOVE($move) }.
                [few] Выигрывали минимум { $winning } хода из { $legal }, например { MOVE($move) }.
               *[many] Выигрывали минимум { $winning } ходов из { $legal }, например { MOVE($move) }.
            }
    }
judgement-blunder = По моей оценке, это промах: по открытым картам был виден ход лучше.
judgement-blunder-seen = По моей оценке, это промах: было видно, что { CARD($card) } ждёт.
judgement-blunder-unseen = По моей оценке, это промах: было видно, что { CARD($card) } ещё впереди.
judgement-bad-luck = По моей оценке, не повезло: ход оказался плох лишь из-за закрытых карт.
judgement-too-close = Промах или невезение? Трудно сказать.
judgement-advised = Вашей вины нет: по открытым картам так могла пойти и подсказка.
review-kept = Сохранено в «Обучении» для новой попытки.
review-doomed = { CARD($card) } уже не попадёт в дом.
review-stranded = { CARD($card) } уже никогда не сдвинется.
review-crossroads-here = Развилка { $at } из { $count }: проигрывал ход { MOVE($moves, list: "or") }.
review-still-losing = И здесь проигрывал ход { MOVE($moves, list: "or") }.
review-won =
    { $count ->
        [0] Победа. Ходов, которые вели бы к проигрышу, я по пути не нашёл.
        [1] Победа. Позади { $count } развилка — позиция, где можно было проиграть одним ходом.
        [one] Победа. Позади { $count } развилка — позиции, где можно было проиграть одним ходом.
        [few] Победа. Позади { $count } развилки — позиции, где можно было проиграть одним ходом.
       *[many] Победа. Позади { $count } развилок — позиций, где можно было проиграть одним ходом.
    }
review-ends-winnable = Эту партию ещё можно выиграть.
review-ends-won = Эта партия выиграна.
review-ends-lost = В последней позиции уже не выиграть. Была ли победа возможна раньше, неизвестно.
review-ends-unknown = Для последней позиции не удалось доказать ни победу, ни проигрыш.
review-slipped-unseen = Партия проиграна где-то на неясном отрезке, поэтому точный ход назвать нельзя.
review-variation-winnable = Отсюда можно выиграть.
review-variation-lost = Отсюда уже не выиграть.
review-variation-unknown = Здесь не доказаны ни победа, ни проигрыш.
review-saved = На { $at }-м ходу отменён вариант: проигрывал ход { MOVE($move) }.

## What the losing move took away.

cause-took = { CARD($other) } теперь занимает { CARD($place, form: "accusative") }, а это место было нужно для { CARD($card, form: "genitive") }.
cause-took-column = { CARD($other) } теперь занимает пустой столбец, а он был нужен для { CARD($card, form: "genitive") }.
cause-carried-off = { CARD($other) } уносит { CARD($place, form: "accusative") }, а это место было нужно для { CARD($card, form: "genitive") }.
cause-carried-onto = { CARD($other) } уносит { CARD($place, form: "accusative") }, место для { CARD($card, form: "genitive") }: теперь они в одном столбце.
cause-buried = { CARD($other) } накрывает { CARD($card, form: "accusative") }, а нужно было наоборот: { CARD($card, form: "accusative") } на { CARD($other, form: "accusative") }.
cause-covered = { CARD($other) } накрывает { CARD($place, form: "accusative") } навсегда и уже не сможет уйти.
cause-home = { CARD($other) } уходит в дом слишком рано: это место было нужно для { CARD($card, form: "genitive") }.
cause-stranded = После хода { MOVE($move) } { CARD($card) } уже никогда не сдвинется.
cause-face-down = Увидеть { CARD($card, form: "accusative") } было нельзя: карта лежала закрытой.

## Show me why

because-step = Шаг { $at } из { $count }
because-previous = Прошлый шаг
because-next = Следующий шаг
because-done = Готово
because-could-go = Может, положить { CARD($card, form: "accusative") } на { CARD($place, form: "accusative") }?
because-could-fill = Может, положить { CARD($card, form: "accusative") } в пустой столбец?
because-home = { CARD($place) } уже в доме, а оттуда карты не возвращаются.
because-beneath = { CARD($card) } накрывает { CARD($place, form: "accusative") } собой: туда не добраться.
because-above = { CARD($card) } не может лечь на карту из своей же группы, а { CARD($place, form: "accusative") } вовремя не освободить.
because-blocked = Поверх { CARD($place, form: "genitive") } лежит { CARD($other) }, и эта карта тоже никогда не сдвинется.
because-covered = Поверх { CARD($place, form: "genitive") } лежит { CARD($other) }, и вовремя это место не освободить.
because-stays = { CARD($other) } уже не сможет оттуда уйти.
because-lingers = { CARD($other) } не успеет уступить место.
because-no-column = Для { CARD($card, form: "genitive") } не освободить вовремя ни один столбец.
because-late = { CARD($card, form: "accusative") } не открыть, пока это место свободно.
because-waits = { CARD($card) } ждёт { CARD($place, form: "accusative") }, но сверху лежит { CARD($other) }.
because-waits-beneath = { CARD($card) } ждёт { CARD($place, form: "accusative") }, но накрывает это место собой.
because-lower-beneath = В дом { CARD($card) } тоже не попадёт: сначала туда идёт { CARD($other) }, а эта карта погребена в том же столбце.
because-lower-doomed = В дом { CARD($card) } тоже не попадёт: сначала туда идёт { CARD($other) }, а этому не бывать.
because-never-home = Освободить { CARD($card, form: "accusative") } для хода в дом тоже не выйдет.
because-buries =
    { $count ->
        [0] Значит, карта не сдвинется, и выиграть нельзя.
        [one] Значит, карта не сдвинется, и под ней останется { $count } карта.
        [few] Значит, карта не сдвинется, и под ней останутся { $count } карты.
       *[many] Значит, карта не сдвинется, и под ней останутся { $count } карт.
    }
because-better = А вот ход { MOVE($move) } сохраняет победу.
because-freed =
    { $count ->
        [0] { because-better } { CARD($card) } сразу выходит на свободу.
        [1] Следующим ходом { CARD($card) } выходит на свободу: { MOVE($move) }.
        [one] Через { $count } ход { CARD($card) } выходит на свободу: { MOVE($move) }.
        [few] Через { $count } хода { CARD($card) } выходит на свободу: { MOVE($move) }.
       *[many] Через { $count } ходов { CARD($card) } выходит на свободу: { MOVE($move) }.
    }
because-face-down = В игре закрыто, но здесь показано: { CARD($cards) }.
review-invitation-bare = Пойдите картой, чтобы проверить вариант, или играйте с этого места.
