### Russian, model-translated.

## Refused moves, deal numbers, links and files

refusal-card-home = { CARD($card) } уже в доме.
refusal-card-hidden = { CARD($card) } лежит рубашкой вверх.
refusal-card-covered = { CARD($card) } лежит под другой картой. В дом идёт только свободная карта.
refusal-foundation-needs = { CARD($card) } пока не может пойти в дом. Сначала нужно отправить в дом { CARD($other, form: "accusative") }.
refusal-same-column = { CARD($card) } уже в этом столбце.
refusal-not-listed = { CARD($card, form: "accusative") } сюда положить нельзя.
refusal-needs-king = { refusal-not-listed } В пустой столбец кладётся только король.
not-on = { CARD($card) } не кладётся на { CARD($other, form: "accusative") }.
refusal-needs-same-suit = { not-on } Класть нужно на карту той же масти.
refusal-needs-other-colour = { not-on } Класть нужно на карту другого цвета.
refusal-needs-next-rank = { not-on } Класть нужно на карту на один ранг старше или младше.
refusal-needs-higher-rank = { not-on } Класть нужно на карту на один ранг старше.
target-covered = { CARD($other) } лежит под другой картой, поэтому { CARD($card, form: "accusative") } туда не положить. Класть можно только на последнюю карту столбца.
only-last-counts = { CARD($card) } лежит под другой картой, а считается только последняя.
refusal-too-many-moves =
    В партии может быть не больше { $most ->
        [one] { $most } хода
       *[other] { $most } ходов
    }.
refusal-no-mark = Метка не поставлена.
refusal-no-game = Сначала закройте просмотр.
refusal-no-win-known = Победа из этой позиции не доказана.
refusal-already-won = Эта позиция уже выиграна. Сначала вернитесь на ход назад.
refusal-deal-empty = Введите номер расклада, например 617.
refusal-deal-too-small = Номера раскладов начинаются с 1.
refusal-deal-too-large =
    В номере расклада может быть не больше { $most ->
        [one] { $most } цифры
       *[other] { $most } цифр
    }.
refusal-deal-ms-too-large = Наибольший номер расклада с «ms» — { $most }.
refusal-deal-not-whole = «{ $text }» — не целое число.
refusal-deal-bad-groups = Цифры в «{ $text }» сгруппированы не по три.
refusal-deal-not-number = «{ $text }» — не номер расклада. Введите цифры, например 617.
refusal-unknown-game = «{ $text }» — неизвестный пасьянс. Выберите «Аляску», «Русский» или «Юкон».
refusal-unknown-rule = «{ $text }» — неизвестное правило. Домашнее правило только одно, «any-card»: в пустой столбец можно класть любую карту.
refusal-bad-card = «{ $text }» — не карта.
refusal-bad-move = «{ $text }» в ссылке — не ход. Ходы записываются так: 7S-4 или AS-F.
refusal-link-no-deal = В этой ссылке нет номера расклада.
refusal-link-too-long =
    Ссылка слишком длинная: предел — { $most ->
        [one] { $most } символ
        [few] { $most } символа
       *[many] { $most } символов
    }.
refusal-link-illegal-move = { $number }-й ход в ссылке, { $move } ({ MOVE($move) }), нарушает правила. { $why }
    .shown = { $number }-й ход в ссылке, { $move }, нарушает правила. { $why }
refusal-bad-save = Эта сохранённая партия повреждена.
refusal-newer-save = Эта партия сохранена в более новой версии.
refusal-bad-export = Он экспортирован не из Alaska Solitaire или повреждён.
refusal-newer-export = Он создан в более новой версии. Обновите игру и попробуйте снова.

## Refused links and positions

refusal-link-broken = В ссылке разрыв возле «{ $text }». Уберите его или удалите текст после ссылки.
refusal-link-conflict = Здесь указано больше одной партии. Вставляйте ссылки по одной.
refusal-link-only-view = Закрытые карты здесь не указаны, поэтому сыграть эту позицию нельзя.
refusal-link-bad-daily = «{ $text }» в ссылке — не дата. Дата записывается так: 2026-12-25.
refusal-link-bad-cards = Фрагмент ссылки «{ $text }» повреждён. Должно быть «cards=up».
refusal-link-bad-beat = Результат соперника в ссылке, «{ $text }», повреждён. Удалите его, чтобы сыграть расклад.
refusal-link-bad-puzzle = «{ $text }» в ссылке — не обозначение задачи.
refusal-link-bad-lesson = «{ $text }» в ссылке — не обозначение урока.
refusal-position-columns = В позиции должно быть 7 столбцов, разделённых знаком «/» или по одному в строке, а здесь их { $number }.
refusal-position-card-twice = { CARD($card) } встречается в этой позиции дважды.
refusal-position-card-missing = В этой позиции нет { CARD($card, form: "genitive") }, а в дом эта карта не может попасть раньше { CARD($other, form: "genitive") }.
refusal-position-down-on-up = В этой позиции { CARD($card) } — закрытая карта (записана строчными), но лежит на открытой.
refusal-position-down-exposed = В этой позиции { CARD($card) } — закрытая карта (записана строчными), но ничем не накрыта.
refusal-position-mixed-case = Запишите «{ $text }» только заглавными, если карта открыта, или только строчными, если закрыта.
refusal-view-count = Карт здесь { $count }, а не 52: открытых — { $up }, закрытых — { $down }, в доме — { $home }.
refusal-view-home-too-soon = { CARD($card) } не может быть в доме, пока { CARD($other) } лежит в столбце.
refusal-view-down-on-up = В столбце { $column } закрытая карта лежит на открытой. Сначала запишите закрытые карты.
refusal-view-down-exposed = Столбец { $column } кончается закрытой картой. Откройте её и укажите, что это за карта.
refusal-table-needs-card = Сначала укажите, какая карта открылась в столбце { $column }.
refusal-table-card-named = { CARD($card) } уже лежит в другом месте.
