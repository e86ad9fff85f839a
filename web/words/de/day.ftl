## The day: three deals and the puzzle

day-puzzle = Rätsel
day-no-level = Lösbar
daily-saver =
    { $count ->
        [one] Gewinne heute das Spiel von gestern, dann steht deine Serie bei { $count } Tag.
       *[other] Gewinne heute das Spiel von gestern, dann steht deine Serie bei { $count } Tagen.
    }
    .play = Spiel von gestern beenden
puzzle-outcome-solved = Im ersten Versuch
puzzle-outcome-nudged = Mit Wink
puzzle-outcome-failed = Erster Versuch daneben
puzzle-outcome-later = Später gelöst
puzzle-done-day = Gelöst!
puzzle-to-day = Zurück zum Tag
month-name = { DATETIME($day, month: "long", year: "numeric") }
trophies-title = Pokale
trophies-about = Zehn Tage in einem Monat bringen Bronze, zwanzig Silber und alle Gold.
trophy-bronze = Bronzepokal
    .next =
        { $count ->
            [one] Noch { $count } Tag bis Bronze
           *[other] Noch { $count } Tage bis Bronze
        }
trophy-silver = Silberpokal
    .next =
        { $count ->
            [one] Noch { $count } Tag bis Silber
           *[other] Noch { $count } Tage bis Silber
        }
trophy-gold = Goldpokal
    .next =
        { $count ->
            [one] Noch { $count } Tag bis Gold
           *[other] Noch { $count } Tage bis Gold
        }

## Sharing a day, and friends

share-my-day = Meinen Tag teilen
share-answer = Antwort senden
share-day = Alaska Solitaire, { DATETIME($day, dateStyle: "medium") }
name-title = Von wem kommt es?
name-own = Dein Name
name-about = Freunde sehen ihn neben deinen Ergebnissen. Du kannst ihn leer lassen oder in den Einstellungen ändern.
friends-title = Freunde
friends-you = Du
friends-day = Du und deine Freunde
friends-week = Die letzten sieben Tage
friends-paste = Link von Freunden einfügen
friend-unnamed = Ohne Namen
friend-score = Du: { $won } gewonnen, { $lost } verloren, { $tied } gleich
friend-edit = Umbenennen oder entfernen
friend-name = Name
friend-rename = Umbenennen
friend-remove = Entfernen
lead-ahead = Du gewinnst
lead-behind = Besser als du
lead-level = Gleichstand
refusal-friend-link-damaged = Er wurde unterwegs gekürzt oder verändert. Lass ihn dir noch einmal schicken.
refusal-friend-link-newer = Er stammt aus einer neueren Version. Aktualisiere und öffne ihn erneut.
refusal-friend-link-limit = Er enthält einen zu langen Namen oder ein unmögliches Ergebnis.
friends-no-link = Das ist kein Link. Kopiere die ganze Nachricht und füge sie hier ein.
