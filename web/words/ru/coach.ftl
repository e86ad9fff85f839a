### Russian, model-translated.

## Hints

thinking = Думаю…
hint-turns-deepest = { MOVE($move) }: открывает карту в самом глубоком столбце.
hint-turns-card = { MOVE($move) }: открывает карту в столбце { $column }.
    .shown = { MOVE($move) }: открывает карту.
hint-goes-home = { MOVE($move) }: в доме станет на карту больше.
hint-frees-card = { MOVE($move) }: освобождает { CARD($card, form: "accusative") } для хода в дом.
hint-prepares-turn = { MOVE($move) }: шаг к тому, чтобы открыть карту в столбце { $column }.
    .shown = { MOVE($move) }: шаг к тому, чтобы открыть карту.
hint-prepares-home = { MOVE($move) }: шаг к тому, чтобы отправить { CARD($card, form: "accusative") } в дом.
hint-uncovers = { MOVE($move) }: освобождает { CARD($card, form: "accusative") }.
hint-makes-way = { MOVE($move) }: освобождает путь для { CARD($card, form: "genitive") }.
hint-detour-places = { MOVE($move) }: обходной путь, чтобы положить { CARD($card, form: "accusative") } на { CARD($other, form: "accusative") }.
hint-detour-frees = { MOVE($move) }: обходной путь, чтобы освободить { CARD($card, form: "accusative") }.
hint-detour-frees-for = { MOVE($move) }: обходной путь, чтобы освободить { CARD($card, form: "accusative") } для { CARD($other, form: "genitive") }.
hint-detour-empties = { MOVE($move) }: обходной путь, чтобы освободить столбец { $column }.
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
replay = Просмотр
replay-close = Закрыть просмотр
replay-previous = Предыдущий ход
replay-next = Следующий ход
replay-slider = Позиция
replay-start = В начало
replay-run = Воспроизвести
replay-pause = Пауза
replay-play = Играть отсюда
replay-play-deal = Сыграть расклад
replay-move = { MOVE($move) }
replay-at-start = Начало
replay-at-game = Ход { $at } из { $length }: { MOVE($move) }
replay-at-undone = Ход { $at }, отменён: { MOVE($move) }
replay-at-tried = Ход { $at }, не из партии: { MOVE($move) }
replay-before = Перед ходом { $at } из { $length }
replay-won =
    { $count ->
        [one] Победа за { $count } ход.
        [few] Победа за { $count } хода.
       *[many] Победа за { $count } ходов.
    }
replay-spoils = Если увидите, как открывается карта, ваша победа в этом раскладе 30 дней будет считаться победой с помощью.
review-share = Поделиться этими ходами
review-switch-rate = Оценки ходов
review-switch-reveal = Закрытые
review-show-win = Показать победу
review-show-why = Почему?
review-next-crossroads = Следующая развилка
review-next-shortcut = Где короче
review-show-short = Показать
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
review-invitation-bare = Пойдите картой, чтобы проверить вариант, или играйте с этого места.
review-working = Проверяю каждую позицию, видя все карты…
review-demonstration = Один из путей к победе, найденный с учётом всех карт.
review-short-way = Короткий путь к той же позиции, только по открытым картам.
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
judgement-bad-luck = По моей оценке, не повезло: при другом порядке закрытых карт ход выигрывает.
judgement-bad-luck-unseen = По моей оценке, не повезло: не было видно, где лежит { CARD($cards, list: "or") }.
judgement-too-close = Промах или невезение? Трудно сказать.
judgement-advised = Вашей вины нет: по открытым картам так могла пойти и подсказка.
review-kept = Попробуйте снова: «Путь», «Мои ошибки».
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
review-no-waste = Лишних ходов я не нашёл.
review-shorter = Сделано ходов: { $played }, а хватило бы { $count }.
review-par-within = Это уложилось бы в норму ({ $par }).
review-par-beyond = Это всё ещё больше нормы ({ $par }).
review-par-made = И то и другое в пределах нормы ({ $par }).
review-shortcut = Сокращение { $rank } из { $count }: ходы { $first }–{ $last } можно сократить до { $left }.
review-circle = Сокращение { $rank } из { $count }: ходы { $first }–{ $last } лишь возвращают к этой позиции.
review-instead = Вместо них: { MOVE($moves, list: ", ") }.
review-needless = Лишнее: { MOVE($moves, list: ", ") }.
review-ends-winnable = Эту партию ещё можно выиграть.
review-ends-won = Эта партия выиграна.
review-ends-lost = В последней позиции уже не выиграть. Была ли победа возможна раньше, неизвестно.
review-ends-unknown = Для последней позиции не удалось доказать ни победу, ни проигрыш.
review-slipped-unseen = Партия проиграна где-то на неясном отрезке, поэтому точный ход назвать нельзя.
review-variation-winnable = Отсюда можно выиграть.
review-variation-lost = Отсюда уже не выиграть.
review-variation-unknown = Здесь не доказаны ни победа, ни проигрыш.
review-undone = На { $at }-м ходу отменён вариант: проигрывал ход { MOVE($move) }.

## What the losing move took away.

cause-took = { CARD($other) } теперь занимает { CARD($place, form: "accusative") }, а это место{ cause-need } было нужно для { CARD($card, form: "genitive") }.
cause-took-column = { CARD($other) } теперь занимает пустой столбец, а он{ cause-need } был нужен для { CARD($card, form: "genitive") }.
cause-carried-off = { CARD($other) } уносит { CARD($place, form: "accusative") }, место для { CARD($card, form: "genitive") }{ cause-need }: теперь они в одном столбце.
cause-joined = { CARD($other) } соединяет две стопки, а положить { CARD($card, form: "accusative") } на { CARD($place, form: "accusative") } можно было, лишь пока они врозь.
cause-buried = { CARD($other) } накрывает { CARD($card, form: "accusative") }, а{ cause-need } нужно было наоборот: { CARD($card, form: "accusative") } на { CARD($other, form: "accusative") }.
cause-covered = { CARD($other) } накрывает { CARD($card, form: "accusative") }, а эту карту нужно было сначала отправить в дом.
cause-home = { CARD($other) } уходит в дом слишком рано: это место{ cause-need } было нужно для { CARD($card, form: "genitive") }.
cause-face-down = Увидеть { CARD($card, form: "accusative") } было нельзя: карта лежала закрытой.
cause-need =
    { $need ->
        [win] { " " }в выигрышном варианте
       *[sure] { "" }
    }

## Show me why

because-lost = Ход { MOVE($move) } проигрывает партию.
because-way =
    { $count ->
        [1] В выигрышном варианте { CARD($card) } выходит на свободу сразу после хода { MOVE($move) }.
        [one] В выигрышном варианте { CARD($card) } выходит на свободу через { $count } ход после хода { MOVE($move) }.
        [few] В выигрышном варианте { CARD($card) } выходит на свободу через { $count } хода после хода { MOVE($move) }.
       *[many] В выигрышном варианте { CARD($card) } выходит на свободу через { $count } ходов после хода { MOVE($move) }.
    }
because-stranded = Теперь { CARD($card) } уже никогда не сдвинется.
because-could-go = Может, положить { CARD($card, form: "accusative") } на { CARD($place, form: "accusative") }?
because-could-fill = Может, положить { CARD($card, form: "accusative") } в пустой столбец?
because-home = { CARD($place) } уже в доме, а оттуда карты не возвращаются.
because-beneath = { CARD($card) } накрывает { CARD($place, form: "accusative") } собой: туда не добраться.
because-above = { CARD($place) } лежит поверх { CARD($card, form: "genitive") } и никогда не окажется сверху в другом столбце.
because-tied = { CARD($place) } лежит поверх { CARD($card, form: "genitive") } и уже не сможет оттуда уйти.
because-blocked = Поверх { CARD($place, form: "genitive") } лежит { CARD($other) }, и эта карта тоже никогда не сдвинется.
because-covered = Поверх { CARD($place, form: "genitive") } лежит { CARD($other) }, и вовремя это место не освободить.
because-no-column = Для { CARD($card, form: "genitive") } не освободить вовремя ни один столбец.
because-late = { CARD($card, form: "accusative") } не открыть, пока это место свободно.
because-waits = { CARD($card) } ждёт { CARD($place, form: "accusative") }, но сверху лежит { CARD($other) }.
because-one-blocked = Одно место для { CARD($card, form: "genitive") } — { CARD($place) }, но сверху лежит { CARD($other) }.
because-one-beneath = Одно место для { CARD($card, form: "genitive") } — { CARD($place) }, но карта накрывает его собой.
because-other-home = Другое, { CARD($place) }, уже в доме.
because-other-beneath = Другое, { CARD($place) }, { CARD($card) } накрывает собой.
because-other-blocked = Другое, { CARD($place) }, лежит под картой, которая никогда не сдвинется.
because-other-never = На другое, { CARD($place, form: "accusative") }, { CARD($card) } никогда не перейдёт.
because-other-column = В пустой столбец { CARD($card) } тоже никогда не перейдёт.
because-other-both = Ни на { CARD($place, form: "accusative") }, ни в пустой столбец { CARD($card) } тоже никогда не перейдёт.
because-lower-beneath = В дом { CARD($card) } тоже не попадёт: сначала туда идёт { CARD($place) }, а эта карта погребена в том же столбце.
because-pinned = В дом { CARD($card) } тоже не попадёт: сверху лежит { CARD($other) }, и эта карта никогда не сдвинется.
because-lower-blocked = В дом { CARD($card) } тоже не попадёт: сначала туда идёт { CARD($place) }, но сверху навсегда лежит { CARD($other) }.
because-never-home = Я перебрал все порядки ходов: ни один не приводит { CARD($card, form: "accusative") } в дом.
because-no-win = Значит, выиграть нельзя.
because-better = А вот ход { MOVE($move) } сохраняет победу.
because-free-at-once = { CARD($card) } сразу выходит на свободу.
because-possible =
    { $count ->
        [1] Следом идёт упущенный ход: { MOVE($move) }.
        [one] Через { $count } ход идёт упущенный ход: { MOVE($move) }.
        [few] Через { $count } хода идёт упущенный ход: { MOVE($move) }.
       *[many] Через { $count } ходов идёт упущенный ход: { MOVE($move) }.
    }
because-freed =
    { $count ->
        [1] Следующим ходом { CARD($card) } выходит на свободу: { MOVE($move) }.
        [one] Через { $count } ход { CARD($card) } выходит на свободу: { MOVE($move) }.
        [few] Через { $count } хода { CARD($card) } выходит на свободу: { MOVE($move) }.
       *[many] Через { $count } ходов { CARD($card) } выходит на свободу: { MOVE($move) }.
    }

## The labels and buttons around a step

steps-count = Шаг { $at } из { $count }
steps-previous = Прошлый шаг
steps-next = Следующий шаг
steps-done = Готово
steps-face-down = Среди закрытых: { CARD($cards) }
steps-peeked = С учётом закрытых карт
