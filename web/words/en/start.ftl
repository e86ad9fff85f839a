## Shown when the game cannot start. These, and retry, are plain text.

page-no-script = This game needs JavaScript, which is turned off in this browser.
page-unsupported = This browser cannot run the game. It needs WebAssembly, and Safari 16.4, Chrome 112, Firefox 114 or anything newer.
page-incomplete = A part of the game could not be downloaded. Check your connection.

## The names that people search for. They title the pages, and are plain text too.

name-alaska = Alaska Solitaire
name-russian = Russian Solitaire
name-yukon = Yukon Solitaire

## Starting, and trouble. $detail is technical, and not translated.

loading = Loading the game
loading-link = Opening the link
loading-deal = Opening { $title }
still-loading = The rules are still loading. One moment.
failure-download = A part of the game could not be downloaded ({ $detail }).
failure-stalled = The download stalled: nothing arrived for { $detail }.
failure-unsupported = This browser cannot run the game ({ $detail }). It needs Safari 16.4, Chrome 112, Firefox 114 or anything newer.
failure-crashed = The rules engine stopped ({ $detail }). Your game is kept.
bad-link = The link was not opened. { $why }
engine-restarted = The rules engine had to restart. Your game is as you left it.
storage-failed = This browser is not saving: its storage is blocked or full. You can play on, but progress may be lost when you leave.
storage-lost = The browser has stopped saving. Your games are kept for now, and a reload will save them.
storage-newer = A newer version has saved this game. Reload to go on with it.
storage-reload = Reload
set-aside-damaged = Some saved data was damaged. It has been kept aside, and the rest is unharmed.
set-aside-newer = Some saved data comes from a newer version. It has been kept aside, untouched.
caught-up = This game went on elsewhere, and is now up to date here.

## A game's rules at a glance, each beside a few small cards

glance-aim = Send every suit home, Ace to King.
glance-alaska = A card goes on its own suit, one higher or lower.
glance-russian = A card goes on its own suit, one higher.
glance-yukon = A card goes on the other colour, one higher.
glance-riders = A buried card can move. The cards on it ride along.
can-be-won = This deal can be won.

## The rest of a first visit's download

loading-edge = Your next move needs the rest of the game. Loading
loading-share = { NUMBER($fraction, style: "percent") }
