### German, model-translated.

## Hints

thinking = Ich überlege …
hint-turns-deepest = { MOVE($move) }: deckt eine Karte in der tiefsten Spalte auf.
hint-turns-card = { MOVE($move) }: deckt eine Karte in Spalte { $column } auf.
    .shown = { MOVE($move) }: deckt eine Karte auf.
hint-goes-home = { MOVE($move) }: legt eine weitere Karte ab.
hint-frees-card = { MOVE($move) }: macht { CARD($card, form: "accusative") } frei für die Ablage.
hint-prepares-turn = { MOVE($move) }: hilft, später eine Karte in Spalte { $column } aufzudecken.
    .shown = { MOVE($move) }: hilft, später eine Karte aufzudecken.
hint-prepares-home = { MOVE($move) }: hilft, später { CARD($card, form: "accusative") } abzulegen.
hint-uncovers = { MOVE($move) }: legt { CARD($card, form: "accusative") } frei.
hint-makes-way = { MOVE($move) }: macht den Weg frei für { CARD($card, form: "accusative") }.
hint-detour-places = { MOVE($move) }: ein Umweg, um { CARD($card, form: "accusative") } auf { CARD($other, form: "accusative") } zu legen.
hint-detour-frees = { MOVE($move) }: ein Umweg, um { CARD($card, form: "accusative") } freizulegen.
hint-detour-frees-for = { MOVE($move) }: ein Umweg, um { CARD($card, form: "accusative") } für { CARD($other, form: "accusative") } freizulegen.
hint-detour-empties = { MOVE($move) }: ein Umweg, um Spalte { $column } zu leeren.
hint-clears-column = { MOVE($move) }: leert Spalte { $column }.
    .shown = { MOVE($move) }: leert eine Spalte.
hint-nudge = Achte auf { CARD($card, form: "accusative") }.
hint-show-move = Zug zeigen
hint-show-plan = Plan zeigen
hint-plan = Der Plan: { MOVE($moves, list: ", ") }. Ich zeige ihn nur, ziehen musst du selbst.
hint-peeks = Tipps sehen die verdeckten Karten. In den Einstellungen gibt es auch Tipps ohne diesen Blick.
hint-peeked = Mit Blick auf die verdeckten Karten.
advice-wins = Das führt zum Sieg.
advice-unsure = Ob das zum Sieg führt, konnte ich nicht klären.
advice-fair = Nur nach den offenen Karten beurteilt.
advice-none-unsure = Ich habe alle Karten angesehen, weiß aber nicht, ob ein Sieg möglich ist, und kann keinen Zug vorschlagen.
advice-none-fair = Nach den offenen Karten sehe ich keinen lohnenden Zug, du kannst aber noch ziehen.

setting-nudge = Erst ein Wink
    .about = Beim ersten Drücken zeigt „Tipp“ nur, auf welche Karte du achten solltest.

## Verdicts and dead ends

verdict-winnable = Ja, du kannst noch gewinnen.
verdict-lost = Von hier aus ist kein Sieg mehr möglich.
verdict-peeked = Ich habe die verdeckten Karten angesehen.
verdict-unknown = Unklar. Selbst mit Blick auf alle Karten konnte ich weder Sieg noch Niederlage beweisen.
dead-end-no-move = Kein Zug ist mehr möglich.
dead-end-stuck = Festgefahren: Was du auch ziehst, keine Karte lässt sich mehr aufdecken oder ablegen.
lost-why = Warum
lost-rewind = Zurück zur Gewinnchance
lost-again = Dasselbe Spiel neu
lost-another = Anderes Spiel
blockers =
    { $count ->
        [1] { CARD($cards, form: "start") } lässt sich nie spielen: Die Karte liegt auf allen Karten, die sie dazu braucht.
       *[other] { CARD($cards) } blockieren einander: Keine dieser Karten lässt sich spielen, bevor eine von ihnen gespielt ist.
    }
rewind = Letzte lösbare Stellung
rewound-nothing = Diese Stellung ist noch lösbar, daher wurde nichts zurückgenommen.
rewound =
    { $count ->
        [one] Ein Zug zurückgenommen: Diese Stellung ist lösbar.
       *[other] { $count } Züge zurückgenommen: Diese Stellung ist lösbar.
    } { $unknown ->
        [0] Mit dem nächsten Zug war die Partie verloren.
        [one] Bei einer Stellung danach konnte ich das nicht klären.
       *[other] Bei { $unknown } Stellungen danach konnte ich das nicht klären.
    } „Vor“ stellt deine Züge wieder her.
never-winnable = Dieses Spiel war von Anfang an unlösbar.
never-winnable-position = Die Ausgangsstellung ist unlösbar.
no-win-found = Ich konnte weder beweisen, dass eine frühere Stellung lösbar ist, noch, dass das ganze Spiel unlösbar ist.

## Replay and review

review = Analyse
replay = Wiedergabe
replay-close = Wiedergabe schließen
replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-slider = Stellung
replay-start = Zum Anfang
replay-run = Abspielen
replay-pause = Pause
replay-play = Ab hier spielen
replay-play-deal = Selbst spielen
replay-move = { MOVE($move) }
replay-at-start = Der Anfang
replay-at-game = Zug { $at } von { $length }: { MOVE($move) }
replay-at-undone = Zug { $at }, zurückgenommen: { MOVE($move) }
replay-at-tried = Zug { $at }, nicht gespielt: { MOVE($move) }
replay-before = Vor Zug { $at } von { $length }
replay-won =
    { $count ->
        [one] Ein Sieg in { $count } Zug.
       *[other] Ein Sieg in { $count } Zügen.
    }
replay-spoils = Siehst du zu, wie eine Karte aufgedeckt wird, zählt dein Sieg in diesem Spiel 30 Tage lang als Sieg mit Hilfe.
review-share = Diese Züge teilen
review-switch-rate = Züge bewerten
review-switch-reveal = Verdeckte
review-show-win = Zeig den Sieg
review-show-why = Zeig, warum
review-next-crossroads = Nächster Scheideweg
review-next-shortcut = Nächste Abkürzung
review-show-short = Zeigen
review-return = Zu den gespielten Zügen
review-lesson = Lektion
review-go-to = Zu Zug { $at }
review-findings = Erkenntnisse
review-is-winnable = Lösbar
review-is-lost = Verloren
review-is-unknown = Unklar

## Ways on from a position

review-ways = Fortsetzungen ab hier
review-way-game = Gespielt: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-undone = Zurückgenommen: { MOVE($move) }
    .shown = { MOVE($move) }
review-way-tried = Ausprobiert: { MOVE($move) }
    .shown = { MOVE($move) }

## Findings

review-invitation = Geh die Züge durch oder zieh eine Karte, um anders fortzusetzen. Die Analyse findet, wo ein Sieg möglich war.
review-invitation-bare = Zieh eine Karte, um etwas auszuprobieren, oder spiel von hier weiter.
review-working = Ich prüfe jede Stellung und sehe dabei alle Karten …
review-demonstration = Ein Weg zum Sieg, gefunden mit Blick auf alle Karten.
review-short-way = Der kurze Weg zur selben Stellung, allein nach den offenen Karten.
review-lost-at = Zug { $at } hat den Sieg gekostet: { MOVE($move) }.
review-lost-dooming = Zug { $at } hat den Sieg gekostet: Nach { MOVE($move) } kann { CARD($card, form: "nominative") } nie auf die Ablage.
review-lost-elsewhere = Zug { $at } hat den Sieg gekostet.
review-better = { MOVE($move) } hätte gewonnen.
review-better-of =
    { $unsure ->
        [0]
            { $winning ->
                [1] Von { $legal } Zügen hätte nur { MOVE($move) } gewonnen.
               *[other] { $winning } von { $legal } Zügen hätten gewonnen, etwa { MOVE($move) }.
            }
       *[other]
            { $winning ->
                [1] Mindestens einer von { $legal } Zügen hätte gewonnen: { MOVE($move) }.
               *[other] Mindestens { $winning } von { $legal } Zügen hätten gewonnen, etwa { MOVE($move) }.
            }
    }
judgement-blunder = Ein Patzer, schätze ich: Die offenen Karten zeigten einen besseren Zug.
judgement-blunder-seen = Ein Patzer, schätze ich: { CARD($card, form: "start") } wartete sichtbar.
judgement-blunder-unseen = Ein Patzer, schätze ich: Man sah, dass { CARD($card, form: "nominative") } noch kommen musste.
judgement-bad-luck = Pech, schätze ich: Lägen die verdeckten Karten anders, gewänne der Zug.
judgement-bad-luck-unseen = Pech, schätze ich: Verdeckt und nicht zu sehen: { CARD($cards) }.
judgement-too-close = Patzer oder Pech? Zu knapp für ein Urteil.
judgement-advised = Kein Vorwurf: Nach den offenen Karten hätte das auch ein Tipp sein können.
review-kept = Unter „Reise“, „Meine Fehler“ kannst du es noch mal versuchen.
review-doomed = { CARD($card, form: "start") } kann nie auf die Ablage.
review-stranded = { CARD($card, form: "start") } kann nie mehr ziehen.
review-crossroads-here = Scheideweg { $at } von { $count }: { MOVE($moves, list: "or") } hätte verloren.
review-still-losing = Auch hier hätte { MOVE($moves, list: "or") } verloren.
review-won =
    { $count ->
        [0] Gewonnen. Ich habe unterwegs keinen Zug gefunden, der verloren hätte.
        [one] Gewonnen und einen Scheideweg gemeistert: eine Stellung, in der ein Zug verloren hätte.
       *[other] Gewonnen und { $count } Scheidewege gemeistert: Stellungen, in denen ein Zug verloren hätte.
    }
review-no-waste = Ich fand keinen überflüssigen Zug.
review-shorter = Züge: { $played }. Gereicht hätten { $count }.
review-par-within = Das hätte für Par ({ $par }) gereicht.
review-par-beyond = Für Par ({ $par }) hätte das nicht gereicht.
review-par-made = Beides liegt im Par ({ $par }).
review-shortcut = Abkürzung { $rank } von { $count }: Die Züge { $first } bis { $last } lassen sich auf { $left } kürzen.
review-circle = Abkürzung { $rank } von { $count }: Die Züge { $first } bis { $last } führen nur hierher zurück.
review-instead = Stattdessen: { MOVE($moves, list: ", ") }.
review-needless = Nicht nötig: { MOVE($moves, list: ", ") }.
review-ends-winnable = Diese Partie lässt sich noch gewinnen.
review-ends-won = Diese Partie wurde gewonnen.
review-ends-lost = Am Ende ist kein Sieg mehr möglich. Ob er es je war, ist unklar.
review-ends-unknown = Die letzte Stellung ließ sich weder als lösbar noch als verloren beweisen.
review-slipped-unseen = Die Partie ging irgendwo im unklaren Abschnitt verloren, daher lässt sich kein einzelner Zug nennen.
review-variation-winnable = Von hier aus lässt sich die Partie gewinnen.
review-variation-lost = Von hier aus ist kein Sieg mehr möglich.
review-variation-unknown = Von hier aus ist weder Sieg noch Niederlage bewiesen.
review-undone = Bei Zug { $at } wurde eine Fortsetzung zurückgenommen: { MOVE($move) } hätte verloren.

## What the losing move took away.

cause-took = { CARD($other, form: "start") } hat { CARD($place, form: "accusative") } besetzt, doch { CARD($card, form: "nominative") } brauchte diesen Platz{ cause-need }.
cause-took-column = { CARD($other, form: "start") } hat die leere Spalte besetzt, die { CARD($card, form: "nominative") }{ cause-need } brauchte.
cause-carried-off = { CARD($other, form: "start") } hat { CARD($place, form: "accusative") } mitgenommen, doch { CARD($card, form: "nominative") } brauchte diesen Platz{ cause-need }. Jetzt liegen beide in einer Spalte.
cause-joined = { CARD($other, form: "start") } hat zwei Stapel vereint. Nur getrennt wäre { CARD($card, form: "nominative") } auf { CARD($place, form: "accusative") } gekommen.
cause-buried = { CARD($other, form: "start") } hat { CARD($card, form: "accusative") } zugebaut. Nötig war es{ cause-need } umgekehrt: { CARD($card, form: "nominative") } auf { CARD($other, form: "accusative") }.
cause-covered = { CARD($other, form: "start") } hat { CARD($card, form: "accusative") } zugebaut, doch diese Karte musste zuerst auf die Ablage.
cause-home = { CARD($other, form: "start") } wurde zu früh abgelegt: { CARD($card, form: "start") } brauchte diesen Platz{ cause-need }.
cause-face-down = { CARD($card, form: "start") } lag verdeckt.
cause-need =
    { $need ->
        [win] { " " }auf dem Weg zum Sieg
       *[sure] { "" }
    }

## Show me why

because-lost = { MOVE($move) } kostet den Sieg.
because-way =
    { $count ->
        [one] Auf dem Weg zum Sieg kommt { CARD($card, form: "nominative") } gleich nach { MOVE($move) } frei.
       *[other] Auf dem Weg zum Sieg kommt { CARD($card, form: "nominative") } { $count } Züge nach { MOVE($move) } frei.
    }
because-stranded = Jetzt kann { CARD($card, form: "nominative") } nie mehr ziehen.
because-could-go = Könnte { CARD($card, form: "nominative") } auf { CARD($place, form: "accusative") }?
because-could-fill = Könnte { CARD($card, form: "nominative") } in eine leere Spalte?
because-home = { CARD($place, form: "start") } ist abgelegt, und von dort kommt keine Karte zurück.
because-beneath = { CARD($place, form: "start") } liegt unerreichbar unter { CARD($card, form: "dative") } selbst.
because-above = { CARD($place, form: "start") } liegt über { CARD($card, form: "dative") } und wird nie in einer anderen Spalte frei.
because-tied = { CARD($place, form: "start") } liegt über { CARD($card, form: "dative") } und kommt dort nie mehr weg.
because-blocked = { CARD($place, form: "start") } liegt unter { CARD($other, form: "dative") }, und auch diese Karte kann nie mehr ziehen.
because-covered = { CARD($place, form: "start") } liegt unter { CARD($other, form: "dative") } und wird nicht rechtzeitig frei.
because-no-column = Für { CARD($card, form: "accusative") } lässt sich keine Spalte rechtzeitig leeren.
because-late = { CARD($card, form: "start") } lässt sich nicht aufdecken, solange dieser Platz frei ist.
because-waits = { CARD($card, form: "start") } wartet auf { CARD($place, form: "accusative") }, doch darüber liegt { CARD($other, form: "nominative") }.
because-one-blocked = Ein Platz für { CARD($card, form: "accusative") }, { CARD($place, form: "nominative") }, liegt unter { CARD($other, form: "dative") }.
because-one-beneath = Ein Platz für { CARD($card, form: "accusative") }, { CARD($place, form: "nominative") }, liegt unter dieser Karte selbst.
because-other-home = Der andere, { CARD($place, form: "nominative") }, ist abgelegt.
because-other-beneath = Der andere, { CARD($place, form: "nominative") }, liegt unter { CARD($card, form: "dative") } selbst.
because-other-blocked = Der andere, { CARD($place, form: "nominative") }, liegt unter einer Karte, die nie mehr ziehen kann.
because-other-never = { CARD($card, form: "start") } kann nie auf den anderen ziehen, { CARD($place, form: "accusative") }.
because-other-column = { CARD($card, form: "start") } kann auch nie in eine leere Spalte ziehen.
because-other-both = { CARD($card, form: "start") } kann auch nie auf { CARD($place, form: "accusative") } oder in eine leere Spalte ziehen.
because-lower-beneath = { CARD($card, form: "start") } kann auch nicht auf die Ablage: Zuerst muss { CARD($place, form: "nominative") } dorthin, liegt aber darunter.
because-pinned = { CARD($card, form: "start") } kann auch nicht auf die Ablage: Darüber liegt { CARD($other, form: "nominative") } für immer fest.
because-lower-blocked = { CARD($card, form: "start") } kann auch nicht auf die Ablage: Zuerst muss { CARD($place, form: "nominative") } dorthin, doch darüber liegt { CARD($other, form: "nominative") } für immer fest.
because-never-home = Ich habe jede Zugfolge geprüft: Keine bringt { CARD($card, form: "accusative") } auf die Ablage.
because-no-win = Damit ist der Sieg dahin.
because-better = Stattdessen hält { MOVE($move) } den Sieg fest.
because-free-at-once = { CARD($card, form: "start") } kommt sofort frei.
because-possible =
    { $count ->
        [one] Als Nächstes kommt der verbaute Zug: { MOVE($move) }.
       *[other] { $count } Züge später kommt der verbaute Zug: { MOVE($move) }.
    }
because-freed =
    { $count ->
        [one] Mit dem nächsten Zug kommt { CARD($card, form: "nominative") } frei: { MOVE($move) }.
       *[other] { $count } Züge später kommt { CARD($card, form: "nominative") } frei: { MOVE($move) }.
    }

## The labels and buttons around a step

steps-count = Schritt { $at } von { $count }
steps-previous = Voriger Schritt
steps-next = Nächster Schritt
steps-done = Fertig
steps-face-down = Damals verdeckt: { CARD($cards) }
steps-peeked = Verdeckte Karten einbezogen
