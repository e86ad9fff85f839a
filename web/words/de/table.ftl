### German, model-translated.

## Piles and cards, for screen readers

board-name = Spieltisch
rank-letter =
    { $rank ->
        [A] A
        [J] B
        [Q] D
       *[K] K
    }
pile-spread = Spalte { $column } ist aufgefächert. Wähle eine Karte darin.
pile-column = Spalte { $column }
pile-empty = Leere Spalte { $column }
pile-foundation = { suit-name }-Ablage
pile-foundation-empty = { pile-foundation }, leer
pile-foundation-up-to = { pile-foundation }, bis { rank-name }
pile-card = { CARD($card) }
pile-card-movable = { CARD($card) }, kann ziehen
pile-card-rated = { CARD($card) }, kann ziehen: { LIST($moves) }
pile-rated-move =
    { $column ->
        [F] auf die Ablage
       *[other] auf Spalte { $column }
    } ({ $verdict ->
        [winnable] gewinnt
        [lost] verliert
       *[unknown] unklar
    })
pile-face-down-named = { pile-face-down }, einschließlich { CARD($cards) }
pile-face-down =
    { $count ->
        [one] { $count } verdeckte Karte
       *[other] { $count } verdeckte Karten
    }

## Find a card

find-title = Karte finden
find-label = Alle Karten nach Farbe und Wert
find-choose = Wähle eine Karte, um sie auf dem Tisch hervorzuheben.
find-cell =
    { $place ->
        [home] { CARD($card) }, abgelegt
        [hidden] { CARD($card) }, verdeckt
       *[column] { CARD($card) }, Spalte { $column }
    }
find-count-column = Offen: { $count }
find-count-hidden = Verdeckt: { $count }
find-count-home = Abgelegt: { $count }
find-moves = Mögliche Züge
find-home = { CARD($card, form: "start") } liegt auf der Ablage.
find-hidden = { CARD($card, form: "start") } ist verdeckt.
find-column =
    { $under ->
        [0] { CARD($card, form: "start") } liegt frei in Spalte { $column }.
        [one] { CARD($card, form: "start") } liegt in Spalte { $column } unter einer Karte.
       *[other] { CARD($card, form: "start") } liegt in Spalte { $column } unter { $under } Karten.
    }

## The look of the table

look-felt = Filz
look-felt-spruce = Fichte
look-felt-glacier = Gletscher
look-felt-aurora = Aurora
look-felt-fireweed = Feuerkraut
look-back = Rückseite
look-back-star = Polarstern
look-back-salmon = Lachs
look-back-peaks = Gipfel
look-back-paw = Bärentatze
look-face = Kartenbild
look-face-large = Große Zeichen
look-face-classic = Klassisch
look-larger-print = Größere Schrift und Kartenwerte
look-preview = Vorschau von Filz und Karten

## Playing

played = { MOVE($move) }.
turned = { CARD($card) } in Spalte { $column } aufgedeckt.
undone = Zurückgenommen: { MOVE($moves) }.
restarted = Zurück am Anfang. „Vor“ stellt deine Züge wieder her.
selected = { CARD($card) } ausgewählt. Die Karte kann { LIST($targets, list: "or") }.
target-home = auf die Ablage
target-column = auf Spalte { $column }
deselected = Auswahl aufgehoben.
tap-again = Auf diese Karte passt noch { CARD($cards, list: "or", form: "nominative") }. Wähle sie noch einmal, um sie abzulegen.
stays-home = { CARD($card, form: "start") } bleibt auf der Ablage. Nur „Zurück“ holt eine Karte wieder.
marked = Stellung markiert. Über das Menü kommst du zu ihr zurück.
returned = Zurück in der markierten Stellung.
legal-moves =
    { $count ->
        [0] Kein Zug mehr möglich.
        [one] { $count } Zug: { MOVE($moves, list: "; ") }.
       *[other] { $count } Züge: { MOVE($moves, list: "; ") }.
    }
