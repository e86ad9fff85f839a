### German, model-translated.

## The bar

bar-newDeal = Neues Spiel
bar-daily = Heute
bar-restart = Neustart
bar-undo = Zurück
bar-redo = Vor
bar-hint = Tipp
bar-finish = Abräumen
bar-menu = Menü
deal-game = Variante
deal-level = Schwierigkeit neuer Spiele
deal-level-caption = Neue Spiele
deal-number = Spielnummer (Seed)
deal-play = Diese Nummer spielen
deal-copy = Nummer kopieren
deal-share = Link teilen
score-time = Zeit
tag-daily = Tagesspiel { DATETIME($day, day: "numeric", month: "numeric") }
tag-face-up = Offen
tag-practice = Training
tag-winnable = Lösbar
tag-lost = Verloren
tag-unknown = Unklar
tag-thinking = Ich prüfe …

## Messages and dialogs

close = Schließen
language-missing = { $language } ist noch nicht auf diesem Gerät und konnte nicht geladen werden. Versuch es noch einmal, wenn du online bist.
retry = Erneut versuchen
dismiss = Ausblenden
hide-message = Diese Meldung ausblenden
unexpected = Das hat nicht geklappt ({ $detail }).
copy-now = Kopieren
pause-title = Pause
pause-about = Die Uhr ist angehalten.
pause-resume = Weiterspielen

## The menu

menu-title = Menü
menu-today = Heutige Tagesspiele
menu-more = Mehr
menu-this-game = Diese Partie
menu-can-i-win = Kann ich noch gewinnen?
menu-mark = Stellung markieren
menu-to-mark = Zurück zur Markierung
menu-share-moves = Meine Züge teilen
menu-pause = Pause

## Why a control is dimmed

why-replay = Schließe zuerst die Wiedergabe.
why-won = Diese Partie ist schon gewonnen.
why-no-moves = Mach zuerst einen Zug.
why-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
why-nothing-to-redo = „Vor“ spielt einen Zug noch einmal, den du zurückgenommen hast.
why-face-down = „Abräumen“ geht, sobald alle Karten offen liegen und der Sieg sicher ist.
why-not-straight-home = „Abräumen“ geht, sobald alle Karten der Reihe nach abgelegt werden können.
why-no-finish = „Abräumen“ kennt von hier aus keinen sicheren Weg zum Sieg.
why-no-mark = Markiere zuerst eine Stellung.

## Settings

settings-title = Optionen
settings-playing = Spielen
settings-table = Der Tisch
settings-device = Ton und Tasten
settings-data = Deine Daten
setting-level = Neue Spiele
    .about = Spiele der Stufen Leicht, Mittel und Schwer wurden in unseren Tests ohne Blick auf die verdeckten Karten gewonnen. Bei „Alle lösbaren“ ist ein Sieg möglich, braucht aber vielleicht Glück beim Raten. Bei „Beliebig“ kann ein Spiel unlösbar sein.
setting-faceUp = Alle Karten offen
setting-language = Sprache
language-auto = Wie im Browser
setting-letterKeys = Kürzel mit einer Taste
    .about = Etwa H für einen Tipp. Pfeiltasten, Enter und Kürzel mit Strg gehen immer.
setting-hints = Tipps
    .about = Sehen sie alle Karten, finden sie einen Weg zum Sieg. Ohne Spicken wissen sie nur, was du weißt.
hints-peek = Alles sehen
hints-fair = Ohne Spicken
setting-oneTap = Ziehen per Antippen
    .about = Hat eine Karte genau einen sinnvollen Zug, genügt Antippen.
setting-autoHome = Karten automatisch ablegen
    .about = Nur Karten, die sicher nie mehr gebraucht werden.
setting-showMoves = Mögliche Züge zeigen
    .about = Hebt jede Karte hervor, die ziehen kann.
setting-watchVerdict = Immer zeigen, ob ich noch gewinnen kann
    .about = Das verrät viel und zählt als Hilfe.
setting-theme = Design
theme-system = Wie das Gerät
theme-light = Hell
theme-dark = Dunkel
setting-speed = Animationen
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-off = Aus
setting-fourColour = Vierfarbiges Blatt
    .about = In Yukon haben Herz und Karo warme Töne, Pik und Kreuz kalte.
setting-leftHanded = Für Linkshänder
setting-sounds = Töne
setting-hideClock = Uhr ausblenden

## Installing

install-title = Installieren
install-about = Installiert hat das Spiel ein eigenes Symbol, füllt den Bildschirm und läuft offline.
install-now = Jetzt installieren
install-ios = Tippe im Browser auf „Teilen“, dann auf „Zum Home-Bildschirm“. „Teilen“ steckt vielleicht hinter der Taste ⋯.
install-mac = Wähle in Safari im Menü „Ablage“ den Eintrag „Zum Dock hinzufügen“.
install-android = Öffne das Browsermenü und wähle „Installieren“ oder „Zum Startbildschirm hinzufügen“.
install-desktop = Klicke auf das Installationssymbol am Ende der Adressleiste oder suche „Installieren“ im Browsermenü.
install-apart = Das installierte Spiel sieht nicht, was der Browser gespeichert hat, und Safari löscht das nach einer Woche ohne Besuch. Mit „Exportieren“ und „Importieren“ in den Optionen nimmst du deine Partien mit.

## The keyboard

keys-title = Tastatur
keys-piles = Von Stapel zu Stapel gehen
keys-column = Durch eine Spalte gehen
keys-choose = Karte spielen oder auswählen; ausgewählte Karte hierher legen
keys-number = Ausgewählte Karte auf diese Spalte legen oder dorthin gehen
keys-home = Karte ablegen
keys-escape = Auswahl aufheben; schließen, was über dem Tisch liegt
key-name =
    { $key ->
        [Space] Leertaste
        [Ctrl] Strg
        [Shift] Umschalt
        [Enter] Eingabe
       *[other] { $key }
    }
keys-list = Mögliche Züge auflisten
keys-inspect = Worauf diese Karte passt und was auf sie passt

## Dealing

dealt = { $title } liegt auf dem Tisch.
dealt-winnable =
    { $grade ->
        [easy] { $title }, leicht. Das Spiel ist lösbar.
        [medium] { $title }, mittel. Das Spiel ist lösbar.
        [hard] { $title }, schwer. Das Spiel ist lösbar.
       *[none] { $title }. Das Spiel ist lösbar.
    }
next-level = Ab dem nächsten neuen Spiel: { $level }.
next-face-up = Ab dem nächsten neuen Spiel liegen alle Karten offen.
next-face-down = Ab dem nächsten neuen Spiel sind wieder einige Karten verdeckt.
resumed = { $title }: Alles liegt noch wie zuvor.
dead-deal = Dieses Spiel steckt von Anfang an fest: Keine Zugfolge deckt eine Karte auf oder legt eine ab.
dealt-challenge =
    { $helped ->
        [true] { $title }. Zu schlagen: { $time } und { moves }, mit Hilfe.
       *[false] { $title }. Zu schlagen: { $time } und { moves }, ohne Hilfe.
    }
practising-daily = Dieses Tagesspiel hast du schon gewonnen, jetzt ist es also Training.
refusal-daily-not-yet = Das Tagesspiel vom { DATETIME($day, dateStyle: "long") } gibt es noch nicht.
refusal-game-gone = Die Züge dieser Partie sind nicht mehr gespeichert.
refusal-not-stored = Der Speicher dieses Browsers ist gesperrt oder voll.
previous-game = Vorige Partie
practising = Das ist eine Trainingspartie: Sie ändert weder Ergebnisse noch Statistik.

## What is offered unasked

welcome = Jede offene Karte darf ziehen, auch mitten aus der Spalte. Alle Karten darauf wandern mit.
welcome-done = Alles klar
welcome-rules = Regeln zeigen
new-day = Ein neues Tagesspiel ist da.
new-day-open = Kalender öffnen
install-offer = Installiere das Spiel, damit es samt deiner Statistik auf diesem Gerät bleibt.
install-offer-accept = Zeig mir, wie
update-ready = Eine neue Version ist da.
update-apply = Aktualisieren
