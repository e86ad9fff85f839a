### German. These files are model-translated; docs/languages.md says how to correct it.

## Cards and moves

# Without a form, a card has no article. "start" is the nominative that opens a sentence.
card-name =
    { $form ->
        [start]
            { $rank ->
                [A] Das { card-bare }
                [J] Der { card-bare }
                [K] Der { card-bare }
               *[other] Die { card-bare }
            }
        [nominative]
            { $rank ->
                [A] das { card-bare }
                [J] der { card-bare }
                [K] der { card-bare }
               *[other] die { card-bare }
            }
        [accusative]
            { $rank ->
                [A] das { card-bare }
                [J] den { suit-name }-Buben
                [K] den { card-bare }
               *[other] die { card-bare }
            }
        [dative]
            { $rank ->
                [A] dem { card-bare }
                [J] dem { suit-name }-Buben
                [K] dem { card-bare }
               *[other] der { card-bare }
            }
       *[plain] { card-bare }
    }
card-bare = { suit-name }-{ rank-name }
# In words, so that a screen reader cannot take the hyphen for a minus.
rank-name =
    { $rank ->
        [A] Ass
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
        [7] Sieben
        [8] Acht
        [9] Neun
        [T] Zehn
        [J] Bube
        [Q] Dame
       *[K] König
    }
suit-name =
    { $suit ->
        [C] Kreuz
        [D] Karo
        [H] Herz
       *[S] Pik
    }
move-name =
    { $to ->
        [home] { CARD($card) } auf die Ablage
       *[column] { CARD($card) } auf Spalte { $column }
    }
    .shown =
        { $to ->
            [home] { CARD($card) } → Ablage
            [card] { CARD($card) } → { CARD($onto) }
            [empty] { CARD($card) } → leere Spalte { $column }
           *[column] { CARD($card) } → Spalte { $column }
        }

## What a card goes on, and takes

place-card =
    { $form ->
        [nominative] { CARD($card, form: "nominative") }
       *[accusative] { CARD($card, form: "accusative") }
    }
place-hidden = { place-card } (verdeckt)
place-column = { place-card } (Spalte { $column })
    .shown = { CARD($card) }
place-covered = { place-card } (Spalte { $column }, zugebaut)
    .shown = { CARD($card) } (zugebaut)
place-riding = { place-card } (in derselben Spalte)
goes-on = { CARD($card, form: "start") } passt auf { LIST($cards, list: "or") }.
goes-on-or-empty = { CARD($card, form: "start") } passt auf { LIST($cards, list: "or") } oder in eine leere Spalte.
goes-on-or-home =
    { $covered ->
        [true] { CARD($card, form: "start") } passt auf { LIST($cards, list: "or") } oder, einmal freigelegt, auf die Ablage.
       *[false] { CARD($card, form: "start") } passt auf { LIST($cards, list: "or") } oder auf die Ablage.
    }
goes-empty = { CARD($card, form: "start") } passt in eine leere Spalte.
goes-home =
    { $covered ->
        [true] { CARD($card, form: "start") } kann auf die Ablage, sobald die Karte frei liegt.
       *[false] { CARD($card, form: "start") } kann jetzt auf die Ablage.
    }
goes-only-home = { CARD($card, form: "start") } passt auf keine Karte mehr und kann nur noch auf die Ablage.
takes = Darauf passt { LIST($cards, list: "or", form: "nominative") }.
takes-nothing = Darauf passt nichts.
takes-the-same =
    { $count ->
        [1] Das geht auch umgekehrt.
       *[other] Beides geht auch umgekehrt.
    }
no-move-yet = Noch kein Zug möglich.

## Games and deals

game-alaska = Alaska
game-russian = Russisch
game-yukon = Yukon
level-easy = Leicht
    .about = Es verzeiht die meisten Fehler und braucht kein Glück.
level-medium = Mittel
    .about = Denke ein, zwei Züge voraus. Glück braucht es nicht.
level-hard = Schwer
    .about = Plane mehrere Züge voraus. Glück braucht es nicht.
level-winnable = Braucht vielleicht Glück
    .about = Es gibt einen Weg zum Sieg, aber vielleicht musst du richtig raten.
level-any = Vielleicht unlösbar
    .about = Wie mit echten Karten: Vielleicht ist kein Sieg möglich.
deal-numbered = Nr. { $deal }
deal-title = { $game } { deal-numbered }
moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
moves-dative =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    }
when = { DATETIME($time, day: "numeric", month: "short", hour: "numeric", minute: "2-digit") }
level-expert = Experte
    .about = Jedes Spiel braucht eine Idee, aber kein Glück.
