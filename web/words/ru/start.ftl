### Russian, model-translated.

## When the game cannot start

page-no-script = Игре нужен JavaScript, а в этом браузере он отключён.
page-unsupported = В этом браузере игра не запустится. Нужны WebAssembly и Safari 16.4, Chrome 112, Firefox 114 или новее.
page-incomplete = Не удалось загрузить часть игры. Проверьте подключение.

## The names that people search for. They title the pages, and are plain text too.

name-alaska = Пасьянс «Аляска»
name-russian = Русский пасьянс
name-yukon = Пасьянс «Юкон»

## Starting, and trouble

loading = Игра загружается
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

## A game's rules at a glance, each beside a few small cards

glance-aim = Соберите каждую масть в дом, от туза до короля.
glance-alaska = Кладите на свою масть, на ранг старше или младше.
glance-russian = Кладите на свою масть, на ранг старше.
glance-yukon = Кладите на другой цвет, на ранг старше.
glance-riders = Накрытой картой можно ходить: верхние едут следом.
can-be-won = Этот расклад можно выиграть.

## The rest of a first visit's download

loading-edge = Для следующего хода нужна вся игра. Загрузка
loading-share = { NUMBER($fraction, style: "percent") }
