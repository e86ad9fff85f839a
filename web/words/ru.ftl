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
level-medium = Средний
level-hard = Трудный
level-winnable = Любой решаемый
level-any = Любой
deal-numbered = № { $deal }
deal-title = { $game } { deal-numbered }
moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }

## The bar

bar-newDeal = Раздать
bar-daily = Сегодня
bar-restart = Заново
bar-undo = Отмена
bar-redo = Вернуть
bar-hint = Подсказка
bar-finish = Автосбор
bar-menu = Меню
deal-game = Пасьянс
deal-level = Сложность новых раскладов
deal-level-caption = Новый расклад
deal-number = Номер расклада (сид)
deal-play = Сыграть этот номер
deal-copy = Копировать номер
deal-share = Поделиться ссылкой
score-time = Время
tag-daily = Расклад { DATETIME($day, day: "numeric", month: "short") }
tag-face-up = В открытую
tag-practice = Тренировка
tag-winnable = Решаемо
tag-lost = Проигрыш
tag-unknown = Неясно
tag-thinking = Думаю…

## When the game cannot start

page-no-script = Игре нужен JavaScript, а в этом браузере он отключён.
page-unsupported = В этом браузере игра не запустится. Нужны WebAssembly и Safari 16.4, Chrome 112, Firefox 114 или новее.
page-incomplete = Не удалось загрузить часть игры. Проверьте подключение.

## Messages and dialogs

close = Закрыть
language-missing = Этого языка ({ $language }) ещё нет на устройстве, а загрузить его не удалось. Повторите, когда будете в сети.
retry = Повторить
dismiss = Убрать
hide-message = Скрыть это сообщение
unexpected = Не получилось ({ $detail }).
copy-now = Копировать
pause-title = Пауза
pause-about = Таймер остановлен.
pause-resume = Продолжить

## The menu

menu-title = Меню
menu-today = Расклады дня
menu-more = Ещё
menu-this-game = Эта партия
menu-can-i-win = Можно ещё выиграть?
menu-mark = Поставить метку
menu-to-mark = Вернуться к метке
menu-share-moves = Поделиться ходами
menu-pause = Пауза

## Why a control is dimmed

why-replay = Сначала закройте просмотр.
why-won = Эта партия уже выиграна.
why-no-moves = Сначала сделайте ход.
why-nothing-to-undo = Отменять пока нечего.
why-nothing-to-redo = Кнопка «Вернуть» повторяет отменённый ход.
why-face-down = Автосбор доступен, когда все карты открыты и победа гарантирована.
why-not-straight-home = Автосбор доступен, когда все карты можно сразу отправить в дом.
why-no-finish = Автосбор не знает верного пути к победе из этой позиции.
why-no-mark = Сначала поставьте метку.

## Settings

settings-title = Настройки
settings-playing = Игра
settings-table = Стол
settings-device = Звук и клавиши
settings-data = Ваши данные
setting-level = Новый расклад
    .about = Лёгкие, средние и трудные расклады в наших испытаниях удалось выиграть, не видя закрытых карт. «Любой решаемый» выиграть можно, но, возможно, придётся угадывать. «Любой» может оказаться нерешаемым.
setting-faceUp = Все карты открыты
setting-language = Язык
language-auto = Как в браузере
setting-letterKeys = Команды одной клавишей
    .about = Например, H — подсказка. Стрелки, Enter и сочетания с Ctrl работают всегда.
setting-hints = Подсказки
    .about = Видя все карты, они находят путь к победе. Не подглядывая, знают только то же, что и вы.
hints-peek = Видят все карты
hints-fair = Не подглядывают
setting-oneTap = Ход одним нажатием
    .about = Если у карты один полезный ход, достаточно нажать на неё.
setting-autoHome = Отправлять карты в дом автоматически
    .about = Только те, что точно больше не понадобятся.
setting-showMoves = Показывать ходы
    .about = Подсвечивать все карты, которыми можно пойти.
setting-watchVerdict = Всегда показывать, можно ли выиграть
    .about = Это многое выдаёт и считается помощью.
setting-theme = Тема
theme-system = Как в системе
theme-light = Светлая
theme-dark = Тёмная
setting-speed = Скорость анимации
speed-slow = Низкая
speed-normal = Обычная
speed-fast = Высокая
speed-off = Выкл.
setting-fourColour = Четырёхцветная колода
    .about = В «Юконе» красные масти остаются тёплых тонов, а чёрные — холодных.
setting-leftHanded = Для левой руки
setting-sounds = Звуки
setting-hideClock = Скрыть таймер

## Installing

install-title = Установка
install-about = Установленная игра получает свой значок, открывается на весь экран и работает без интернета.
install-now = Установить
install-ios = Нажмите в браузере «Поделиться», затем «На экран „Домой“». Пункт «Поделиться» может быть под кнопкой ⋯.
install-mac = В Safari откройте меню «Файл» и выберите «Добавить в Dock».
install-android = Откройте меню браузера и выберите «Установить» или «Добавить на главный экран».
install-desktop = Нажмите значок установки в конце адресной строки или найдите «Установить» в меню браузера.
install-apart = Установленная игра не видит данных, сохранённых в браузере, а Safari стирает их после недельного перерыва. Перенести партии помогут «Экспорт» и «Импорт» в настройках.

## The keyboard

keys-title = Клавиатура
keys-piles = Перейти от стопки к стопке
keys-column = Двигаться по столбцу
keys-choose = Пойти картой или выбрать её; положить выбранную карту сюда
keys-number = Положить выбранную карту в этот столбец или перейти к нему
keys-home = Отправить карту в дом
keys-escape = Снять выбор; закрыть окно поверх стола
key-name =
    { $key ->
        [Space] Пробел
       *[other] { $key }
    }
keys-list = Перечислить возможные ходы
keys-inspect = На что кладётся эта карта и что кладётся на неё

## Refused moves, deal numbers, links and files

refusal-card-home = { CARD($card) } уже в доме.
refusal-card-hidden = Эта карта закрыта.
refusal-card-covered = В дом идёт только свободная карта.
refusal-foundation-needs = Сначала нужно отправить в дом { CARD($other, form: "accusative") }.
refusal-same-column = Карта уже в этом столбце.
refusal-needs-king = В пустой столбец кладётся только король.
refusal-needs-same-suit = Класть нужно на карту той же масти.
refusal-needs-other-colour = Класть нужно на карту другого цвета.
refusal-needs-next-rank = Класть нужно на карту на один ранг старше или младше.
refusal-needs-higher-rank = Класть нужно на карту на один ранг старше.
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
refusal-export-too-large = Он слишком большой: предел — { $most } МБ.

## Refused links and positions

refusal-link-broken = В ссылке разрыв возле «{ $text }». Уберите его или удалите текст после ссылки.
refusal-link-conflict = Здесь указано больше одной партии. Вставляйте ссылки по одной.
refusal-link-bad-daily = «{ $text }» в ссылке — не дата. Дата записывается так: 2026-12-25.
refusal-link-bad-cards = Фрагмент ссылки «{ $text }» повреждён. Должно быть «cards=up».
refusal-link-bad-beat = Результат соперника в ссылке, «{ $text }», повреждён. Удалите его, чтобы сыграть расклад.
refusal-link-bad-puzzle = «{ $text }» в ссылке — не обозначение задачи.
refusal-link-bad-lesson = «{ $text }» в ссылке — не обозначение урока.
refusal-position-columns = В позиции должно быть 7 столбцов, разделённых знаком «/», а здесь их { $number }.
refusal-position-card-twice = { CARD($card) } встречается в этой позиции дважды.
refusal-position-card-missing = В этой позиции нет { CARD($card, form: "genitive") }, а в дом эта карта не может попасть раньше { CARD($other, form: "genitive") }.
refusal-position-down-on-up = В этой позиции { CARD($card) } — закрытая карта (записана строчными), но лежит на открытой.
refusal-position-down-exposed = В этой позиции { CARD($card) } — закрытая карта (записана строчными), но ничем не накрыта.
refusal-position-mixed-case = Запишите «{ $text }» только заглавными, если карта открыта, или только строчными, если закрыта.

## Piles and cards for a screen reader

board-name = Карточный стол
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
tap-again = Эта карта ещё может пригодиться. Выберите её снова, чтобы отправить в дом.
marked = Метка поставлена. Вернуться к ней можно из меню.
returned = Вы вернулись к метке.
legal-moves =
    { $count ->
        [0] Ходов больше нет.
       *[other] { moves }: { MOVE($moves, list: "; ") }.
    }

## Dealing

dealt = На столе — { $title }.
dealt-winnable =
    { $grade ->
        [easy] { $title }, лёгкий расклад. Его можно выиграть.
        [medium] { $title }, средний расклад. Его можно выиграть.
        [hard] { $title }, трудный расклад. Его можно выиграть.
       *[none] { $title }. Этот расклад можно выиграть.
    }
next-level = Со следующего нового расклада — «{ $level }».
next-face-up = Со следующего нового расклада все карты будут открыты.
next-face-down = Со следующего нового расклада часть карт снова будет закрыта.
resumed = { $title }: всё как вы оставили.
dead-deal = В этом раскладе тупик с самого начала: никакими ходами не открыть карту и ничего не отправить в дом.
dealt-challenge =
    { $helped ->
        [true] { $title }. Побейте результат: { $time } и { moves }, с помощью.
       *[false] { $title }. Побейте результат: { $time } и { moves }, без помощи.
    }
practising-daily = Этот расклад дня вы уже выиграли, так что это тренировка.
refusal-daily-not-yet = Расклад на { DATETIME($day, dateStyle: "long") } ещё не вышел.
refusal-game-gone = Ходы этой партии больше не хранятся.
refusal-not-stored = Хранилище браузера заблокировано или заполнено.
previous-game = Прошлая партия
practising = Это тренировка: на результаты и статистику она не влияет.

## What is offered unasked

welcome = Ходить можно любой открытой картой, даже накрытой. Все карты на ней переедут следом.
welcome-done = Понятно
welcome-rules = Показать правила
new-day = Готов новый расклад дня.
new-day-open = Открыть календарь
install-offer = Установите игру, чтобы она и ваша статистика остались на этом устройстве.
install-offer-accept = Как установить
update-ready = Готова новая версия.
update-apply = Обновить

## Starting, and trouble

loading = Загружаются правила
loading-link = Открывается ссылка
loading-deal = Открывается { $title }
still-loading = Правила ещё загружаются. Секунду.
failure-download = Не удалось загрузить часть игры ({ $detail }).
failure-stalled = Загрузка зависла: данные не поступают ({ $detail }).
failure-unsupported = В этом браузере игра не запустится ({ $detail }). Нужен Safari 16.4, Chrome 112, Firefox 114 или новее.
failure-crashed = Движок игры остановился ({ $detail }). Ваша партия сохранена.
bad-link = Ссылка не открылась. { $why }
engine-restarted = Движок игры пришлось перезапустить. В партии всё как вы оставили.
storage-failed = Браузер не сохраняет игру: его хранилище заблокировано или заполнено. Играть можно, но, когда вы уйдёте, прогресс может пропасть.
storage-lost = Браузер перестал сохранять игру. Ваши партии пока целы, а перезагрузка страницы их сохранит.
storage-newer = Эта партия сохранена в более новой версии. Перезагрузите страницу, чтобы продолжить.
storage-reload = Перезагрузить
set-aside-damaged = Часть сохранённых данных повреждена. Она хранится отдельно, остальное не пострадало.
set-aside-newer = Часть данных сохранена в более новой версии. Она хранится отдельно, без изменений.
caught-up = Эту партию продолжили в другом месте, и здесь она тоже обновилась.

## Export and import

transfer-about = Всё хранится на этом устройстве. На другое данные можно перенести файлом; импорт только добавляет.
transfer-export = Экспорт
transfer-import = Импорт
transfer-exported = Экспортировано в файл «{ $name }».
transfer-exported-part = Хранилище не читается, поэтому в файле «{ $name }» только несохранённые партии.
transfer-imported-learning = Ваш прогресс в обучении импортирован.
transfer-working = Идёт импорт…
transfer-imported =
    Импортировано: { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    } и { $results ->
        [one] { $results } результат
        [few] { $results } результата
       *[many] { $results } результатов
    }.
transfer-nothing-new = Ничего нового: всё это здесь уже есть.
transfer-aside = Непрочитанных записей, сохранённых отдельно: { $count }.
transfer-refused = Файл «{ $name }» не импортирован. { $why }

## A win

win-title = Победа!
win-time = Время
win-moves = Ходы
win-streak = Серия
win-unaided = { $title }, без помощи
win-aided = { $title }, с помощью
win-best-time = Личный рекорд: самая быстрая победа.
win-best-moves = Личный рекорд: меньше всего ходов.
win-best-both = Личный рекорд: самая быстрая победа и меньше всего ходов.
win-best = Личные рекорды: { $time } и { moves }.
win-practice = Это тренировка, в статистику она не идёт.
win-again = Уже засчитано: здесь результат вашей первой победы.
win-friend =
    { $helped ->
        [true] Результат друга: { $time } и { moves }, с помощью.
       *[false] Результат друга: { $time } и { moves }, без помощи.
    }
win-friend-time-less = Вы справились на { $time } быстрее.
win-friend-time-more = Вы играли на { $time } дольше.
win-friend-time-same = Время у вас такое же.
win-friend-moves-less = У вас на { moves } меньше.
win-friend-moves-more = У вас на { moves } больше.
win-friend-moves-same = Ходов у вас столько же.
win-daily-left = Сегодня осталось выиграть
win-daily-all = Все три расклада дня выиграны.
win-next = Новый расклад
win-share = Поделиться

## Sharing

share-deal = Попробуйте расклад «{ $title }» в Alaska Solitaire.
share-game = Посмотрите ход за ходом мою партию «{ $title }» в Alaska Solitaire.
share-daily = Alaska Solitaire: { $game }, расклад дня за { DATETIME($day, dateStyle: "medium") }
share-numbered =
    { $faceUp ->
        [true] Alaska Solitaire: { $title }, все карты открыты
       *[false] Alaska Solitaire: { $title }
    }
share-score =
    { $helped ->
        [true] Победа за { $time } и { moves }, с помощью.
       *[false] Победа за { $time } и { moves }, без помощи.
    }
share-dare = Сможете лучше?
share-result-copied = Результат и ссылка скопированы.
share-number-copied = Номер расклада скопирован.
share-link-copied = Ссылка скопирована.
copy-title = Скопируйте текст
copy-label = Текст для копирования

## The calendar

daily-title = Расклад дня
daily-about = По одному раскладу в день для каждого пасьянса: он общий для всех, и его можно выиграть. Чтобы не прервать серию, выиграйте любой из трёх день в день.
daily-today =
    { $level ->
        [easy] Сегодня, { DATETIME($day, day: "numeric", month: "long") }: лёгкий
        [medium] Сегодня, { DATETIME($day, day: "numeric", month: "long") }: средний
        [hard] Сегодня, { DATETIME($day, day: "numeric", month: "long") }: трудный
       *[none] Сегодня, { DATETIME($day, day: "numeric", month: "long") }
    }
daily-state-new = Играть
daily-state-begun = Доиграть
daily-state-won = Победа
daily-of-today = (сегодняшний расклад)
daily-streak = Дней подряд
daily-best-streak = Лучшая серия
daily-full-month = Весь месяц
daily-key-won = Выигран день в день
daily-key-made-up = Выигран позже
daily-earlier = Предыдущий месяц
daily-later = Следующий месяц
daily-day-made-up = { DATETIME($day, dateStyle: "long") }, выигран позже
daily-day-open = { DATETIME($day, dateStyle: "long") }
daily-day-won = { DATETIME($day, dateStyle: "long") }, выигран

## Unfinished games

games-title = Отложенные партии
games-none = Если вы оставите партию ради другой, она будет ждать здесь.
games-more = Показать ещё
games-progress = { moves } · { $home } из 52 в доме · { $when }
games-remove = Удалить партию { $title }, { $progress }
games-removed = Партия «{ $title }» удалена.
games-removed-lost = Партия «{ $title }» удалена и считается проигранной.
games-given-up = Брошена
games-face-up = В открытую
games-restore = Восстановить

## Statistics

statistics-title = Статистика
statistics-played = Партии
statistics-won = Победы
statistics-streak = Серия
statistics-best-streak = Лучшая серия
statistics-win-rate = { $wins } · { NUMBER($rate, style: "percent") }
statistics-bests = Рекорды
statistics-unaided = Без помощи
statistics-all = Все победы
statistics-wins = Победы
statistics-time = Лучшее время
statistics-moves = Минимум ходов
statistics-help = «Отмена», «Заново», подсказки и оценки позиции считаются помощью. Партия проиграна, только если вы бросили её, нажав «Раздать» или удалив, — и лишь до тех пор, пока вы к ней не вернётесь.
statistics-none = Таких завершённых партий пока нет.
statistics-chart = Длительность последних партий
outcome-unaided = Победа
outcome-aided = Победа с помощью
outcome-lost = Проигрыш
statistics-recent = Недавние партии
statistics-result = { $outcome } · { moves } · { $time } · { $when }
statistics-replay = Просмотреть партию { $title }, { $when }
statistics-again = Сыграть снова: { $title }, { $when }
statistics-other = Прочие
statistics-wins-of = { $wins } из { $played }
statistics-face-up = Партии в открытую
trend-title = Ваша форма
trend-earlier = Предыдущие { $count }
trend-later = Последние { $count }
trend-time = Обычное время
trend-better = лучше
trend-worse = хуже
statistics-unreadable = Не учтено результатов (повреждённых или из более новой версии): { $count }.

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
hint-clears-column = { MOVE($move) }: освобождает столбец { $column }.
    .shown = { MOVE($move) }: освобождает столбец.
hint-nudge = Посмотрите на { CARD($card, form: "accusative") }.
hint-show-move = Показать ход
hint-show-plan = Показать план
hint-plan = План: { MOVE($moves, list: ", ") }. Это только показ.
hint-peeks = Подсказки видят закрытые карты — об этом напомнит такой значок. В настройках есть подсказки, которые не подглядывают.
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
dead-end-no-move = Ходов больше нет. Можно отменить ход, начать заново или раздать новый расклад.
dead-end-stuck = Тупик: никакими ходами не открыть карту и ничего не отправить в дом. Можно отменить ход, начать заново или раздать новый расклад.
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
review-return = Назад к партии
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
review-best-try = Это моя лучшая попытка. Все остальные тоже проигрывают.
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
judgement-bad-luck = По моей оценке, не повезло: ход оказался плох лишь из-за закрытых карт.
judgement-too-close = Промах или невезение? Трудно сказать.
judgement-advised = Вашей вины нет: по открытым картам так могла пойти и подсказка.
review-doomed = { CARD($card) } уже не попадёт в дом.
review-stuck = Тупик: никакими ходами не открыть карту и ничего не отправить в дом.
review-crossroads-here = Развилка: проигрывал ход { MOVE($moves, list: "or") }.
review-won =
    { $count ->
        [0] Победа. Ходов, которые вели бы к проигрышу, я по пути не нашёл.
        [1] Победа. Позади { $count } развилка — позиция, где можно было проиграть одним ходом.
        [one] Победа. Позади { $count } развилка — позиции, где можно было проиграть одним ходом.
        [few] Победа. Позади { $count } развилки — позиции, где можно было проиграть одним ходом.
       *[many] Победа. Позади { $count } развилок — позиций, где можно было проиграть одним ходом.
    }
review-ends-winnable = Эту партию ещё можно выиграть.
review-ends-lost = В последней позиции уже не выиграть. Была ли победа возможна раньше, неизвестно.
review-ends-unknown = Для последней позиции не удалось доказать ни победу, ни проигрыш.
review-slipped-unseen = Партия проиграна где-то на неясном отрезке, поэтому точный ход назвать нельзя.
review-variation-winnable = Отсюда можно выиграть.
review-variation-lost = Отсюда уже не выиграть.
review-variation-unknown = Здесь не доказаны ни победа, ни проигрыш.
review-saved = На { $at }-м ходу отменён вариант: проигрывал ход { MOVE($move) }.

## Learn

learn-title = Обучение
learn-offer = Пройти урок
learn-this = Урок: { $title }
learn-part-lessons = Уроки
learn-part-puzzles = Задачи: откройте карту за минимум ходов
learn-part-mistakes = Ваши ошибки
learn-lesson-finished = (пройден)
learn-level = Уровень { $level } из { $levels }
learn-solved = Решено: { $count }
learn-run = { $count } подряд
learn-mistakes-due =
    { $count ->
        [one] Исправить { $count } ошибку
        [few] Исправить { $count } ошибки
       *[many] Исправить { $count } ошибок
    }
learn-mistakes-later = Сейчас исправлять нечего. Следующая ошибка вернётся { DATETIME($time, day: "numeric", month: "long") }.
learn-mistakes-none =
    { $count ->
        [0] Если разбор найдёт в вашей партии промах, он появится здесь как задача. Невезение сюда не попадает.
       *[other] Вы исправили все промахи, которые нашёл разбор.
    }
learn-contents = Все уроки и задачи
learn-close = Назад к моей партии
learn-nudge = Намёк
learn-nudged = Посмотрите на { CARD($card, form: "accusative") }.
learn-take-back = Отменить ход
learn-solution = Решение
learn-solution-step = Ход { $number } из { $count }: { MOVE($move) }.
learn-previous-move = Предыдущий ход
learn-next-move = Следующий ход
learn-play-on = Играть отсюда
why-exercise = Это работает в партии, но не в уроке или задаче.

## Lessons

lesson-place = Урок { $number } из { $count } · { $game }
lesson-coming = Урок откроется, как только загрузится игра.
lesson-next = Следующий урок
learn-goal =
    { $count ->
        [1] Откройте карту.
        [one] Откройте { $count } карту.
        [few] Откройте { $count } карты.
       *[many] Откройте { $count } карт.
    }
learn-goal-more =
    { $count ->
        [1] Откройте ещё одну карту.
        [one] Откройте ещё { $count } карту.
        [few] Откройте ещё { $count } карты.
       *[many] Откройте ещё { $count } карт.
    }
learn-lesson-blocked =
    { $count ->
        [1] Отсюда никакими ходами не открыть больше ни одной карты.
        [one] Отсюда никакими ходами не открыть ещё { $count } карту.
        [few] Отсюда никакими ходами не открыть ещё { $count } карты.
       *[many] Отсюда никакими ходами не открыть ещё { $count } карт.
    }
lesson-groups = Группа едет следом
    .text = Ходить можно любой открытой картой, а карты на ней переедут следом. { CARD("9H") } кладётся на { CARD("TH", form: "accusative") }.
    .cost = Теперь { CARD("TH") } лежит поверх { CARD("9H", form: "genitive") }, а ведь девятка должна была лечь на неё.
    .done = Именно так. Подходить должна только карта в основании группы, поэтому ищите ходы и среди накрытых карт.
lesson-both-ways = Вверх или вниз
    .text = В «Аляске» карта кладётся на карту своей масти на один ранг старше или младше.
    .cost = Так можно, но ничего не открылось, а { CARD("JS") } теряет своё место. Он мог лечь на { CARD("TS", form: "accusative") }.
    .done = Отлично. У каждой карты от двойки до дамы есть два места, так что смотрите в обе стороны.
lesson-kings = Короли и пустые столбцы
    .text = В пустой столбец кладётся только король. Освободите столбец и подумайте, какого короля выбрать.
    .cost = Этот король не открыл карту. А { CARD("KH") } лежит на закрытых картах и теперь остался без столбца.
    .done = Хороший выбор. Пустой столбец — редкость, поэтому отдайте его королю, который освободит больше всего.
lesson-deepest = Копайте, где глубже
    .text = На { CARD("TH", form: "accusative") } можно положить и { CARD("9H", form: "accusative") }, и { CARD("JH", form: "accusative") }, но место только одно.
    .cost = Тот столбец скрывал всего одну карту. А { CARD("JH") } лежит на четырёх, и ему больше некуда лечь.
    .done = Хорошо. Самый глубокий столбец даёт больше всего, а копать его дольше всего, поэтому обычно лучше выбрать его.
lesson-covering = Накрывайте с умом
    .text = На накрытую карту ничего не положить. Прежде чем накрыть { CARD("9S", form: "accusative") }, посмотрите, какой карте она нужнее.
    .cost = Выглядит аккуратно, но на { CARD("9S", form: "accusative") } должна была лечь { CARD("8S") }. Теперь ей не уйти с { CARD("JD", form: "genitive") }.
    .done = Верно. Не всякий возможный ход полезен: смотрите, что он освобождает и что накрывает.
lesson-walking = Переложите цепочку
    .text = { CARD("QH", form: "accusative") } пока некуда положить. Переложите цепочку на { CARD("8H", form: "accusative") } по одной карте.
    .cost = Цепочка стала длиннее, но переложить её больше некуда, и { CARD("QH") } остаётся на месте.
    .done = Красиво. В «Аляске» цепочка при перекладывании переворачивается, и карта на её дальнем конце освобождается.
lesson-home = Не спешите в дом
    .text = { CARD("8D", form: "accusative") } можно отправить в дом, но оттуда карты не возвращаются. Не пригодится ли она ещё?
    .cost = { CARD("9D") } накрыта и пойти следом не может. А лечь она могла только на { CARD("8D", form: "accusative") }.
    .done = Да. В «Аляске» даже туз может оказаться тем местом, которое нужно накрытой двойке.
lesson-russian = «Русский»: только вниз
    .text = В «Русском» карта кладётся только на следующую по старшинству карту своей масти. { CARD("JS") } ждёт { CARD("QS", form: "accusative") }.
    .cost = Теперь { CARD("QS") } лежит поверх { CARD("JS", form: "genitive") }, а другого места у него нет.
    .done = Хорошо. Когда у каждой карты одно место, важнее всего порядок ходов. А ход в дом в «Русском» никогда не вредит.
lesson-yukon = «Юкон»: цвета чередуются
    .text = В «Юконе» карта кладётся на карту другого цвета на один ранг старше. На { CARD("TS", form: "accusative") } можно положить любую красную девятку.
    .cost = { CARD("9D") } не открыла карту и отняла у { CARD("9H", form: "genitive") } единственную чёрную десятку.
    .done = Верно. В «Юконе» за каждое место спорят две карты — отдайте его той, что откроет карту.

## Puzzles

puzzle-title = Задача: { $game }
puzzle-task = Откройте карту за { moves }.
puzzle-going = Хорошо. Ещё { moves }.
puzzle-slow = Так всего выйдет минимум { moves }. А можно за { $par }.
puzzle-late = Карта открыта, но за { moves }. А можно за { $par }.
puzzle-off = После этого карту за { moves } уже никак не открыть.
puzzle-blocked = После этого карту вообще не открыть никакими ходами.
puzzle-done-solved = Решено! Короче пути нет.
puzzle-done-nudged = Решено с намёком. Ваши уровень и серия не меняются.
puzzle-done-failed = Да, так. Но на уровень влияет только первая попытка.
puzzle-done-shown = Так открывается карта, и короче пути нет.
puzzle-first = Решить задачу
puzzle-next = Следующая задача
puzzle-share = Поделиться задачей
puzzle-share-text = Пасьянс «{ $game }»: сможете открыть карту за { moves }?

## The player's own mistakes

mistake-title = Ваша ошибка
mistake-open = Здесь вы сделали ход { MOVE($move) }, и он привёл к проигрышу. Найдите ход, который сохраняет победу.
mistake-done = Этот ход сохраняет победу.
mistake-again = Эта позиция вернётся через несколько дней.
mistake-blocked = После этого хода уже не выиграть.
mistake-unproven = После этого хода я не смог доказать ни победу, ни проигрыш, так что он не в счёт. Попробуйте другой.
mistake-next = Следующая ошибка

## Refusals

refusal-unknown-lesson = Урока «{ $text }» нет.
refusal-unknown-puzzle = Задачи «{ $text }» нет.
refusal-damaged-puzzle = Задача «{ $text }» обрезана, набрана с ошибкой или относится к другому пасьянсу.
refusal-no-puzzles = Не удалось загрузить задачи. Проверьте подключение и попробуйте снова.
refusal-no-mistake-due = Сейчас исправлять нечего.
refusal-exercise-over = Здесь упражнение заканчивается. Его кнопки ведут дальше или назад.

## How to play

help-title = Как играть
help-credits = Лицензии и авторы
help-rule-alaska = В «Аляске» карта кладётся на карту той же масти на один ранг старше или младше. Цепочка может менять направление, но туз и король — не соседи.
help-diagram-alaska = Семёрка пик кладётся на восьмёрку или шестёрку пик, но не на восьмёрку треф.
help-rule-russian = В «Русском» карта кладётся на карту той же масти на один ранг старше. Поэтому у каждой карты только одно место.
help-diagram-russian = Семёрка пик кладётся только на восьмёрку пик.
help-rule-yukon = В «Юконе» карта кладётся на карту другого цвета на один ранг старше.
help-diagram-yukon = Семёрка пик кладётся на любую красную восьмёрку, но не на чёрную.
help-all = Во всех трёх пасьянсах
help-all-aim = Соберите каждую масть в её доме от туза до короля, отправляя туда свободные карты по одной. Собрали все 52 — победа.
help-all-moving = Ходить можно любой открытой картой: все карты на ней переедут следом, в каком бы порядке ни лежали. Подходить должна только та, которую вы берёте. В пустой столбец кладётся только король, один или с картами на нём. Закрытая карта открывается, как только вы её освободите.
help-all-difference = Пасьянсы различаются только тем, на что кладётся карта.
help-all-diagram = В «Аляске» и «Русском» десятка треф переносит две посторонние карты на валета треф.
help-controls = Управление
help-controls-drag = Перетаскивание
    .text = Возьмите любую открытую карту. Подходящие места подсветятся.
help-controls-tap = Нажатие
    .text = Если у карты один полезный ход, она его сделает. Если несколько, нажмите на карту, а потом на место. В дом карта уходит сразу, если это безопасно; если нет, нажмите на неё ещё раз.
help-controls-hold = Удержание или наведение
    .text = Покажет, на что кладётся карта, что кладётся на неё и где эти карты лежат.
help-controls-tall = Длинные столбцы
    .text = Нажмите на сжатый столбец, чтобы раздвинуть его.
help-controls-undo = Отмена
    .text = На сколько угодно ходов; удерживайте кнопку, чтобы отменять подряд. В меню можно поставить метку и потом вернуться к ней.
help-controls-hint = Подсказка
    .text = Показывает один ход. Нажмите ещё раз, чтобы увидеть план, который за ним стоит.
help-controls-keyboard = Клавиатура
    .text = Для всей игры хватит стрелок и Enter. Нажмите «?», чтобы увидеть все клавиши.
help-strategy = Стратегия
help-strategy-deep = Начинайте с глубоких столбцов
    .text = Правые столбцы скрывают больше всего карт, и копать их дольше всего.
help-strategy-cover = Смотрите, что накрываете
    .text = Накрытой картой можно пойти, но на неё ничего не положить. Особенно берегите тузов и королей: у них только один сосед.
help-strategy-king = Держите короля наготове
    .text = Без него пустой столбец бесполезен. Лучше выбрать короля самой запутанной масти.
help-strategy-both-ways = В «Аляске» смотрите в обе стороны
    .text = У каждой карты от двойки до дамы есть два места.
help-strategy-walk = В «Аляске» перекладывайте цепочки
    .text = Цепочку можно переложить в другой столбец по одной карте: она перевернётся, и карта на её дальнем конце освободится.
help-strategy-rush = В «Аляске» не спешите в дом
    .text = Даже туз может оказаться единственным местом для накрытой двойки.
help-strategy-order = В «Русском» следите за порядком ходов
    .text = У каждой карты одно место, и ход, который его накроет, может оказаться непоправимым. Берегите и пустые столбцы. Ход в дом никогда не вредит.
help-questions = Вопросы
help-questions-stock = Есть ли колода для добора?
    .text = Нет. Все 52 карты с самого начала лежат на столе.
help-questions-order = Должны ли карты в группе идти по порядку?
    .text = Нет. Подходить должна только та карта, которую вы берёте.
help-questions-empty = Что кладётся в пустой столбец?
    .text = Король, один или с картами на нём.
help-questions-easier = Какой пасьянс легче?
    .text = Если видеть все карты, можно выиграть большинство раскладов «Юкона» и «Аляски» и очень немногие расклады «Русского». Вы видите не все карты, так что побед будет меньше. Если не выбрана сложность «Любой», кнопка «Раздать» даёт только решаемые расклады.
help-questions-hints = Подсказки жульничают?
    .text = Они подглядывают в закрытые карты, и каждая такая подсказка отмечена значком глаза. В настройках есть и те, что не подглядывают.
help-questions-seed = Что такое сид?
    .text = Другое название номера расклада. Один и тот же номер всегда даёт одни и те же карты во всех трёх пасьянсах и в PySolFC.
help-questions-free = Это бесплатно?
    .text = Да. Здесь нет ни аккаунтов, ни рекламы, ни слежки.
help-questions-phone = Работает ли игра на телефоне?
    .text = Да, и вертикально, и горизонтально, а после первого посещения — и без интернета.
