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
deal-level = Stufe
deal-number = Spielnummer (Seed)
    .short = Nummer
deal-play = Diese Nummer spielen
deal-copy = Nummer kopieren
deal-share = Dieses Spiel teilen
score-time = Zeit
tag-daily = Tagesspiel { DATETIME($day, day: "numeric", month: "numeric") }
tag-face-up = Offen
tag-any-card = Jede Karte
tag-par = Par { $par }
tag-beat = Ziel: { $time }, { moves }
something-waits = Etwas Neues wartet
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
menu-more = Mehr
menu-this-game = Diese Partie
menu-sharing = An Freunde senden
choose-title = Spiel wählen
choose-go-on = Weiter mit { $title }
choose-gives-up = Mit einem neuen Spiel gibst du { $title } auf. Du kannst später weiterspielen.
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

settings-title = Einstellungen
settings-playing = Spielen
settings-help = Hilfen
settings-data = Deine Daten
setting-level = Stufe neuer Spiele
setting-faceUp = Alle Karten offen
setting-anyCard = Jede Karte in eine leere Spalte
setting-largeText = Größere Schrift und Kartenwerte
setting-goals = Sterne und Par
    .about = Par ist die Zahl der Züge, die man mit gutem Spiel braucht.
choice-goals-win = Nach dem Sieg
choice-goals-play = Auch im Spiel
choice-goals-off = Verborgen
setting-language = Sprache
language-auto = Wie im Browser
setting-letterKeys = Kürzel mit einer Taste
    .about = Etwa H für einen Tipp. Pfeiltasten, Enter und Kürzel mit Strg gehen immer.
setting-hints = Tipps
    .about = Sehen sie alle Karten, finden sie einen Weg zum Sieg. Ohne Spicken wissen sie nur, was du weißt.
choice-hints-peek = Alles sehen
choice-hints-fair = Ohne Spicken
setting-oneTap = Ziehen per Antippen
    .about = Hat eine Karte genau einen sinnvollen Zug, genügt Antippen.
setting-autoHome = Karten automatisch ablegen
    .about = Nur Karten, die sicher nie mehr gebraucht werden.
setting-showMoves = Mögliche Züge zeigen
    .about = Hebt jede Karte hervor, die ziehen kann.
setting-watchVerdict = Immer zeigen, ob ich noch gewinnen kann
    .about = Das verrät viel und zählt als Hilfe.
setting-theme = Design
choice-theme-system = Wie das Gerät
choice-theme-light = Hell
choice-theme-dark = Dunkel
setting-speed = Animationen
choice-speed-slow = Langsam
choice-speed-normal = Normal
choice-speed-fast = Schnell
choice-speed-off = Aus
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
install-apart = Das installierte Spiel sieht nicht, was der Browser gespeichert hat, und Safari löscht das nach einer Woche ohne Besuch. Mit „Exportieren“ und „Importieren“ in den Einstellungen nimmst du deine Partien mit.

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
dealt-seen = Du kennst die verdeckten Karten schon, daher zählt ein Sieg als Sieg mit Hilfe.
dealt-for-par = Par: { moves }. Schaffst du das, gibt es einen Stern mehr. Die anderen behältst du.
counts-as-lost = { $title } gilt als verloren, bis du weiterspielst.
    .again = Dein letzter Versuch gilt als verloren, bis du ihn weiterspielst.
try-level = Versuche { $level }
from-next-deal = Deine Wahl gilt ab dem nächsten neuen Spiel.
resumed = { $title }: Alles liegt noch wie zuvor.
dead-deal = Dieses Spiel steckt von Anfang an fest: Was du auch ziehst, keine Karte lässt sich aufdecken oder ablegen.
dealt-challenge =
    { $helped ->
        [true] { $title }. Zu schlagen: { $time } und { moves }, mit Hilfe.
       *[false] { $title }. Zu schlagen: { $time } und { moves }, ohne Hilfe.
    }
practising-daily = Dieses Tagesspiel hast du schon gewonnen, jetzt ist es also Training.
refusal-daily-not-yet = Das Tagesspiel vom { DATETIME($day, dateStyle: "long") } gibt es noch nicht.
refusal-daily-too-early = Die Tagesspiele beginnen am { DATETIME($day, dateStyle: "long") }.
refusal-game-gone = Die Züge dieser Partie sind nicht mehr gespeichert.
refusal-not-stored = Der Speicher dieses Browsers ist gesperrt oder voll.
previous-game = Vorige Partie
practising = Das ist eine Trainingspartie: Sie ändert weder Ergebnisse noch Statistik.

## What is offered unasked

new-day = Ein neues Tagesspiel ist da.
new-day-open = „Heute“ öffnen
any-card-offer = Wenn du dort jede Karte gewohnt bist, kannst du das für dein nächstes Spiel einschalten.
install-offer = Installiere das Spiel, damit es samt deiner Statistik auf diesem Gerät bleibt.
install-offer-accept = Zeig mir, wie
update-ready = Eine neue Version ist da.
update-apply = Aktualisieren
dealt-rules =
    { $anyCard ->
        [true] Jede Karte darf in eine leere Spalte.
       *[false] Nur ein König darf in eine leere Spalte.
    }
choose-fair = Allein mit Können zu gewinnen
choose-shuffled = Gemischt
