### Russian, model-translated.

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
deal-level = Уровень
deal-number = Номер расклада (сид)
    .short = Номер
deal-play = Сыграть этот номер
deal-copy = Копировать номер
deal-share = Поделиться раскладом
score-time = Время
tag-daily = Расклад { DATETIME($day, day: "numeric", month: "short") }
tag-face-up = В открытую
tag-any-card = Любая карта
tag-par = Норма: { $par }
tag-beat = Цель: { $time }, { moves }
something-waits = Есть кое-что новое
tag-practice = Тренировка
tag-winnable = Решаемо
tag-lost = Проигрыш
tag-unknown = Неясно
tag-thinking = Думаю…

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
menu-more = Ещё
menu-this-game = Эта партия
menu-sharing = Отправить другу
choose-title = Выбрать игру
choose-go-on = Продолжить: { $title }
choose-gives-up = Новая раздача прервёт партию «{ $title }». К ней можно вернуться.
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
settings-help = Помощь
settings-data = Ваши данные
setting-level = Уровень новых раскладов
setting-faceUp = Все карты открыты
setting-anyCard = Любая карта в пустой столбец
setting-largeText = Крупный текст и карты
setting-goals = Звёзды и норма
    .about = Норма — это число ходов, которое нужно хорошему игроку.
choice-goals-win = После победы
choice-goals-play = И во время игры
choice-goals-off = Скрыты
setting-language = Язык
language-auto = Как в браузере
setting-letterKeys = Команды одной клавишей
    .about = Например, H — подсказка. Стрелки, Enter и сочетания с Ctrl работают всегда.
setting-hints = Подсказки
    .about = Видя все карты, они находят путь к победе. Не подглядывая, знают только то же, что и вы.
choice-hints-peek = Видят все карты
choice-hints-fair = Не подглядывают
setting-oneTap = Ход одним нажатием
    .about = Если у карты один полезный ход, достаточно нажать на неё.
setting-autoHome = Отправлять карты в дом автоматически
    .about = Только те, что точно больше не понадобятся.
setting-showMoves = Показывать ходы
    .about = Подсвечивать все карты, которыми можно пойти.
setting-watchVerdict = Всегда показывать, можно ли выиграть
    .about = Это многое выдаёт и считается помощью.
setting-theme = Тема
choice-theme-system = Как в системе
choice-theme-light = Светлая
choice-theme-dark = Тёмная
setting-speed = Скорость анимации
choice-speed-slow = Низкая
choice-speed-normal = Обычная
choice-speed-fast = Высокая
choice-speed-off = Выкл.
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

## Dealing

dealt = На столе — { $title }.
dealt-seen = Вы уже видели его закрытые карты, поэтому победа будет считаться победой с помощью.
dealt-for-par = Норма: { moves }. Уложитесь в неё и получите ещё одну звезду. Остальные останутся у вас.
counts-as-lost = Партия { $title } считается проигранной, пока вы к ней не вернётесь.
    .again = Прошлая попытка считается проигранной, пока вы к ней не вернётесь.
try-level = Попробовать: { $level }
from-next-deal = Ваш выбор подействует со следующей раздачи.
resumed = { $title }: всё как вы оставили.
dead-deal = В этом раскладе тупик с самого начала: как ни ходи, ни одну карту не открыть и не отправить в дом.
dealt-challenge =
    { $helped ->
        [true] { $title }. Побейте результат: { $time } и { moves }, с помощью.
       *[false] { $title }. Побейте результат: { $time } и { moves }, без помощи.
    }
practising-daily = Этот расклад дня вы уже выиграли, так что это тренировка.
refusal-daily-not-yet = Расклад на { DATETIME($day, dateStyle: "long") } ещё не вышел.
refusal-daily-too-early = Расклады дня начинаются с { DATETIME($day, dateStyle: "long") }
refusal-game-gone = Ходы этой партии больше не хранятся.
refusal-not-stored = Хранилище браузера заблокировано или заполнено.
previous-game = Прошлая партия
practising = Это тренировка: на результаты и статистику она не влияет.

## What is offered unasked

new-day = Готов новый расклад дня.
new-day-open = Открыть «Сегодня»
any-card-offer = Если вы привыкли класть туда любую карту, это можно включить для следующей раздачи.
install-offer = Установите игру, чтобы она и ваша статистика остались на этом устройстве.
install-offer-accept = Как установить
update-ready = Готова новая версия.
update-apply = Обновить
dealt-rules =
    { $anyCard ->
        [true] В пустой столбец можно класть любую карту.
       *[false] В пустой столбец идёт только король.
    }
choose-fair = Удача не нужна
choose-shuffled = Случайная раздача
