## The day: three deals and the puzzle

day-puzzle = Задача
day-no-level = Можно выиграть
daily-saver =
    { $count ->
        [one] Выиграйте сегодня вчерашний расклад — и в серии будет { $count } день.
        [few] Выиграйте сегодня вчерашний расклад — и в серии будет { $count } дня.
       *[many] Выиграйте сегодня вчерашний расклад — и в серии будет { $count } дней.
    }
    .play = Доиграть вчерашний
puzzle-outcome-solved = С первой попытки
puzzle-outcome-nudged = С намёком
puzzle-outcome-failed = Не с первой попытки
puzzle-outcome-later = Решена не сразу
puzzle-done-day = Решено!
puzzle-to-day = К заданиям дня
month-name = { DATETIME($day, month: "long", year: "numeric") }
trophies-title = Кубки
trophies-about = Десять дней за месяц — бронза, двадцать — серебро, все — золото.
trophy-bronze = Бронзовый кубок
    .next =
        { $count ->
            [one] До бронзы { $count } день
            [few] До бронзы { $count } дня
           *[many] До бронзы { $count } дней
        }
trophy-silver = Серебряный кубок
    .next =
        { $count ->
            [one] До серебра { $count } день
            [few] До серебра { $count } дня
           *[many] До серебра { $count } дней
        }
trophy-gold = Золотой кубок
    .next =
        { $count ->
            [one] До золота { $count } день
            [few] До золота { $count } дня
           *[many] До золота { $count } дней
        }

## Sharing a day, and friends

share-my-day = Поделиться днём
share-answer = Отправить ответ
share-day = Alaska Solitaire, { DATETIME($day, dateStyle: "medium") }
name-title = От кого?
name-own = Ваше имя
name-about = Друзья увидят его рядом с вашими результатами. Можно оставить пустым или изменить в настройках.
friends-title = Друзья
friends-you = Вы
friends-day = Вы и друзья
friends-week = Последние семь дней
friends-paste = Вставьте ссылку друга
friend-unnamed = Без имени
friend-score = У вас побед: { $won }, поражений: { $lost }, ничьих: { $tied }
friend-edit = Переименовать или удалить
friend-name = Имя
friend-rename = Переименовать
friend-remove = Удалить
lead-ahead = Вы впереди
lead-behind = Впереди вас
lead-level = Ничья
refusal-friend-link-damaged = Ссылка обрезана или изменена по дороге. Попросите прислать её ещё раз.
refusal-friend-link-newer = Ссылка из более новой версии игры. Обновите игру и откройте её снова.
refusal-friend-link-limit = В ссылке слишком длинное имя или невозможный результат.
friends-no-link = Это не ссылка. Скопируйте сообщение целиком и вставьте его сюда.
