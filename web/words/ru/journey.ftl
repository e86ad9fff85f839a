## The journey. A stop is one of its deals or lessons.

journey-title = Путь
journey-next = Следующий этап
journey-deal = Этап { $number }: { $title }
journey-passed = Готово
journey-finished = Пройдено
journey-stars = Звёзды: { $have } из { $need }
journey-wins = Победы: { $have } из { $need }
journey-puzzles = Задачи
journey-mistakes = Мои ошибки
journey-again = Ещё 30 дней новая попытка не даст звезду «Без помощи».
tag-stop = Этап { $stop }
region-coast = Побережье
region-forest = Тайга
region-tundra = Тундра
region-ice = Льды
region-lights = Северное сияние
felt-new = Постелить новое сукно: { $name }
felt-awaits = За каждый пройденный край пути вы получите его сукно.
stars-count =
    { $count ->
        [one] { $count } звезда
        [few] { $count } звезды
       *[many] { $count } звёзд
    }
wins-count =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }

## Why a star was missed

star-earlier = Получена раньше
star-missed-par =
    { $count ->
        [one] { $count } лишний ход
        [few] { $count } лишних хода
       *[many] { $count } лишних ходов
    }
star-missed-seen = Вы уже видели эти карты
star-missed-undo = Вы отменили открытие карты
star-missed-restart = Вы начали заново
star-missed-verdict = Вы спросили, можно ли выиграть
star-missed-hint = Была подсказка или разбор
