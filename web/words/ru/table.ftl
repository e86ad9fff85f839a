### Russian, model-translated.

## Piles and cards for a screen reader

board-name = Карточный стол
rank-letter =
    { $rank ->
        [A] Т
        [J] В
        [Q] Д
       *[K] К
    }
pile-spread = Столбец { $column } раздвинут. Выберите в нём карту.
pile-column = Столбец { $column }
pile-empty = Пустой столбец { $column }
pile-foundation = Дом { suit-name }
pile-foundation-empty = { pile-foundation }, пусто
pile-foundation-up-to = { pile-foundation }, собран до { rank-genitive }
pile-card = { CARD($card) }
pile-card-movable = { CARD($card) }, есть ход
pile-card-rated = { CARD($card) }, есть ход: { LIST($moves) }
pile-rated-move =
    { $column ->
        [F] в дом
       *[other] в столбец { $column }
    } ({ $verdict ->
        [winnable] выигрывает
        [lost] проигрывает
       *[unknown] неясно
    })
pile-face-down-named = { pile-face-down }, в том числе { CARD($cards) }
pile-face-down =
    { $count ->
        [one] { $count } закрытая карта
        [few] { $count } закрытые карты
       *[many] { $count } закрытых карт
    }

## Find a card

find-title = Найти карту
find-label = Все карты по мастям и рангам
find-choose = Выберите карту, чтобы подсветить её на столе.
find-cell =
    { $place ->
        [home] { CARD($card) }, в доме
        [hidden] { CARD($card) }, среди закрытых
       *[column] { CARD($card) }, столбец { $column }
    }
find-count-column = На виду: { $count }
find-count-hidden = Закрыто: { $count }
find-count-home = В доме: { $count }
find-moves = Возможные ходы
find-home = { CARD($card) } лежит в доме.
find-hidden = { CARD($card) } лежит среди закрытых карт.
find-column =
    { $under ->
        [0] { CARD($card) } лежит в столбце { $column }, сверху ничего нет.
        [one] { CARD($card) } лежит в столбце { $column }, под { $under } картой.
       *[other] { CARD($card) } лежит в столбце { $column }, под { $under } картами.
    }

## The look of the table

look-felt = Сукно
look-felt-spruce = Ель
look-felt-glacier = Ледник
look-felt-aurora = Сияние
look-felt-fireweed = Иван-чай
look-back = Рубашка
look-back-star = Звезда
look-back-salmon = Лосось
look-back-peaks = Горы
look-back-paw = След медведя
look-face = Вид карт
look-face-large = Крупные знаки
look-face-classic = Классика
look-larger-print = Крупный текст, ранги и масти
look-preview = Образец сукна и карт

## Playing

played = { MOVE($move) }.
turned = В столбце { $column } открывается { CARD($card) }.
undone = Отменено: { MOVE($moves) }.
restarted = Вы снова в начале. Кнопка «Вернуть» повторит ходы.
selected = Вы выбрали { CARD($card, form: "accusative") }. Можно пойти { LIST($targets, list: "or") }.
target-home = в дом
target-column = в столбец { $column }
deselected = Выбор снят.
tap-again = На эту карту ещё можно положить { CARD($cards, list: "or", form: "accusative") }. Выберите её снова, чтобы отправить в дом.
stays-home = { CARD($card) } остаётся в доме. Вернуть карту можно только кнопкой «Отмена».
marked = Метка поставлена. Вернуться к ней можно из меню.
returned = Вы вернулись к метке.
legal-moves =
    { $count ->
        [0] Ходов больше нет.
       *[other] { moves }: { MOVE($moves, list: "; ") }.
    }
