### Russian, model-translated.

## Export and import

transfer-about = Всё хранится на этом устройстве. На другое данные можно перенести файлом; импорт только добавляет.
transfer-export = Экспорт
transfer-import = Импорт
transfer-exported = Экспортировано в файл «{ $name }».
transfer-exported-part = Хранилище не читается, поэтому в файле «{ $name }» только несохранённые партии.
transfer-working = Идёт импорт…
transfer-imported = Импортировано: { LIST($items) }.
transfer-games =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
transfer-results =
    { $count ->
        [one] { $count } результат
        [few] { $count } результата
       *[many] { $count } результатов
    }
transfer-lessons =
    { $count ->
        [one] { $count } урок
        [few] { $count } урока
       *[many] { $count } уроков
    }
transfer-puzzles =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[many] { $count } задач
    }
transfer-mistakes =
    { $count ->
        [one] { $count } ошибка для повторения
        [few] { $count } ошибки для повторения
       *[many] { $count } ошибок для повторения
    }
transfer-settings = Перенесены и эти настройки: { LIST($names, list: "; ") }.
transfer-nothing-new = Ничего нового: всё это здесь уже есть.
transfer-aside = Непрочитанных записей, сохранённых отдельно: { $count }.
transfer-refused = Файл «{ $name }» не импортирован. { $why }

## A win

win-title = Победа!
win-time = Время
win-moves = Ходы
win-streak = Побед подряд
win-unaided = { $title }, без помощи
win-aided = { $title }, с помощью
win-best-time = Личный рекорд: самая быстрая победа.
win-best-moves = Личный рекорд: меньше всего ходов.
win-best-both = Личный рекорд: самая быстрая победа и меньше всего ходов.
win-best = Личные рекорды: { $time } и { moves }.
win-practice = Это тренировка, в статистику она не идёт.
win-again = Уже засчитано: здесь результат вашей первой победы.
win-daily-left = На сегодня осталось
win-daily-all = Сегодня вы сделали всё.
win-next = Новый расклад
win-share = Поделиться
win-for-par = Уложиться в норму
star-won = Победа
star-unaided = Без помощи
star-par =
    { $par ->
        [one] Норма: { $par } ход
        [few] Норма: { $par } хода
       *[many] Норма: { $par } ходов
    }
star-earned =
    { $earned ->
        [true] звезда получена
       *[false] без звезды
    }

## Sharing

share-deal = Попробуйте расклад «{ $title }» в Alaska Solitaire.
share-game = Посмотрите ход за ходом мою партию «{ $title }» в Alaska Solitaire.
share-daily = Расклад дня, { DATETIME($day, dateStyle: "medium") }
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
daily-about = Три расклада и задача у всех одни и те же. Для серии хватит чего-то одного.
daily-today = Сегодня, { DATETIME($day, day: "numeric", month: "long") }
daily-other-day = { DATETIME($day, dateStyle: "long") }
daily-state-new = Играть
daily-state-begun = Доиграть
daily-streak =
    { $count ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[many] { $count } дней подряд
    }
daily-best-streak = Ваш рекорд: { $count }
daily-key-won = День в день
daily-key-made-up = Выигран позже
daily-earlier = Предыдущий месяц
daily-later = Следующий месяц
daily-day-made-up = { DATETIME($day, dateStyle: "long") }, выиграно позже: { LIST($games) }
daily-day-open = { DATETIME($day, dateStyle: "long") }
daily-day-won = { DATETIME($day, dateStyle: "long") }, выиграно: { LIST($games) }

## Unfinished games

games-title = Отложенные партии
games-none = Если вы оставите партию ради другой, она будет ждать здесь.
games-more = Показать ещё
games-progress = { moves } · { $home } из 52 в доме · { $when }
games-remove = Удалить партию { $title }, { $progress }
games-removed = Партия «{ $title }» удалена.
games-removed-lost = Партия «{ $title }» удалена и считается проигранной.
games-given-up = Брошена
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
statistics-help = Помощь — это подсказка, разбор, вопрос о шансах или отмена открытия карты. Проиграна только брошенная партия.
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
trend-title = Ваша форма
trend-earlier = Предыдущие { $count }
trend-later = Последние { $count }
trend-time = Обычное время
trend-better = лучше
trend-worse = хуже
statistics-unreadable = Не учтено результатов (повреждённых или из более новой версии): { $count }.

## Milestones

milestones-title = Достижения
milestone-new = Достижение: { $name }
milestone-reached = Получено
milestone-progress = { $have } из { $need }
milestone-first-win = Первая победа
    .about = Выиграйте партию.
milestone-easy = Своими силами
    .about = Выиграйте лёгкий расклад без помощи.
milestone-medium = На ход вперёд
    .about = Выиграйте средний расклад без помощи.
milestone-hard = Крепкий орешек
    .about = Выиграйте трудный расклад без помощи.
milestone-expert = Эксперт
    .about = Выиграйте расклад уровня «Эксперт» без помощи.
milestone-expert-all = Мастер Севера
    .about = Выиграйте без помощи уровень «Эксперт» в каждом пасьянсе.
milestone-all-games = Все три
    .about = Выиграйте в каждом из трёх пасьянсов.
milestone-par = В норме
    .about = Уложитесь в норму ходов без помощи.
milestone-par-all = Ни хода зря
    .about = Уложитесь в норму без помощи в каждом пасьянсе.
milestone-in-a-row = Пять подряд
    .about = Выиграйте пять раскладов одного пасьянса подряд.
milestone-hundred = Сотня
    .about = Выиграйте сто партий.
milestone-week = Неделя
    .about = Держите серию семь дней.
milestone-month = Месяц
    .about = Держите серию тридцать дней.
milestone-lessons = Курс пройден
    .about = Пройдите все уроки.
milestone-puzzles = Зоркий глаз
    .about = Решите 25 задач с первой попытки.
milestone-mistake = Работа над ошибками
    .about = Исправьте одну из своих ошибок.
transfer-friends =
    { $count ->
        [one] { $count } друг
        [few] { $count } друга
       *[many] { $count } друзей
    }
statistics-share = Поделиться: { $title }, { $when }
milestone-days-100 = Долгая зима
    .about = Держите серию сто дней.
milestone-year = Вокруг солнца
    .about = Держите серию год.
milestone-journey = До самого севера
    .about = Выиграйте все расклады одного пути.
milestone-wins-500 = Ход лосося
    .about = Выиграйте 500 партий.
milestone-wins-1000 = Золотая лихорадка
    .about = Выиграйте 1000 партий.
milestone-wins-5000 = Большая Медведица
    .about = Выиграйте 5000 партий.
milestone-puzzles-100 = Хитрый лис
    .about = Решите 100 задач с первой попытки.
milestone-puzzles-500 = Мудрая сова
    .about = Решите 500 задач с первой попытки.
