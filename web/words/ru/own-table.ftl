### Your own table: help with a game from a real deck or another app.

own-title = Ваш стол
own-close = Закрыть ваш стол
own-share = Поделиться этим столом
own-clear = Очистить стол
    .sure = Забыть эти карты и ввести другую партию?
    .yes = Забыть
own-count = карт: { $count } из 52
own-unknown = неизвестных карт: { $count }
own-known = все карты известны
why-own-table = Это доступно в партии, сданной здесь, а не на вашем столе.
why-naming = Сначала закончите ввод карт.
own-which-up = Какая карта следующая в столбце { $column }?
own-which-down = Какая закрытая карта лежит в столбце { $column } на месте { $depth }, считая от стола?
own-which-instead = Какой картой заменить { CARD($card, form: "accusative") }?
own-which-home = Какая карта лежит сверху в каждом доме?
own-which-turned = Какая карта открылась в столбце { $column }?
own-order = Вводите открытые карты сверху вниз.
own-mend = Чтобы исправить карту, нажмите на неё на столе.
own-missing = Не хватает карт: { $count }.
own-extra = Лишних карт: { $count }. Проверьте закрытые.
own-bare = В столбце { $column } нужна открытая карта.
own-complete = Все 52 на месте. Нажмите на карту на столе, чтобы исправить её, или начните.
own-game = Игра на вашем столе
own-under-way = Моя партия уже начата
own-hidden = Закрытых: { $count }
    .label = Закрытые карты в этом столбце
own-name-hidden = Назвать закрытую:
    .one = Назвать закрытую карту { $depth }
own-previous = Предыдущий столбец
own-next = Следующий столбец
own-remove = Убрать карту
own-begin = Начать
own-type = Введите карту, например 7s или 10h (c трефы, d бубны, h червы, s пики), или вставьте стол
    .short = 7s, 10h…
own-take-back = Отменить ход
own-playing = Повторяйте каждый ход здесь или попросите подсказку.
own-won = Победа! Все карты в доме.
own-correct = Исправить карту
own-practise = Сыграть снова для тренировки
own-lost = Выиграть уже нельзя, как бы ни лежали закрытые карты.
own-not-sure = Не знаю. По открытым картам проигрыш не доказан, а остальных я не вижу.
own-done = Сделано
own-riders =
    { $riders ->
        [0] .
        [1] , вместе с лежащей сверху картой.
       *[other] , вместе с лежащими сверху картами.
    }
own-step-home = Отправьте { CARD($card, form: "accusative") } из столбца { $from } в дом.
own-step-onto = Переложите { CARD($card, form: "accusative") } из столбца { $from } на { CARD($other, form: "accusative") } в столбце { $column }{ own-riders }
own-step-empty = Переложите { CARD($card, form: "accusative") } из столбца { $from } в пустой столбец { $column }{ own-riders }
refusal-table-twice = { CARD($card) } уже в столбце { $column }. Если это ошибка, нажмите на эту карту на столе.
refusal-table-unknown = Для этого нужно знать все карты.
refusal-table-incomplete = Стол ещё не заполнен.
own-which-wrong = Какая карта неверна?
refusal-table-full = Все 52 карты на месте. Сначала нажмите на неверную карту на столе.
