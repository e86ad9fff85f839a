### Russian, model-translated.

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
