### German, model-translated.

guide-title = { $name }: Regeln, Strategie und kostenlos spielen
guide-about-alaska = In Alaska legst du in derselben Farbe auf- oder abwärts an, und jede offene Karte darf ziehen. Die meisten Spiele sind lösbar, doch kaum eines von allein.
guide-about-russian = Wie Yukon, aber Pik nur auf Pik: Jede Karte hat einen einzigen Anlegeplatz. Diese Patience geht selten auf. Hier bekommst du die lösbaren Spiele.
guide-about-yukon = Yukon sieht aus wie Klondike, hat aber keinen Talon, und jede offene Karte zieht mit allem, was auf ihr liegt. Denken zählt mehr als Glück.
guide-play = { $name } spielen
guide-free = Kostenlos, ohne Konto, Werbung oder Tracking.
guide-picture = { $title } vor dem ersten Zug. Dieses Spiel ist lösbar.
    .link = Dieses Spiel spielen
guide-contents = Auf dieser Seite
guide-pages = Anleitungen
guide-languages = Sprachen
guide-to-game = Zum Spiel
guide-column = Spalte { $column }: { $hidden } verdeckt, darauf { CARD($cards) }.
    .empty = Spalte { $column } ist leer.

## The rules

guide-aim = Das Ziel
guide-layout = Die Auslage
    .text = Ein Blatt mit 52 Karten wird in sieben Spalten ausgelegt. Die erste hat eine einzige, offene Karte. Die anderen sechs haben eine bis sechs verdeckte Karten und darauf je fünf offene. Du siehst also 31 Karten, und 21 sind verdeckt. Die vier Ablagen, eine für jede Farbe, sind zu Beginn leer.
guide-building = Was worauf passt
    .text = Die Karte, an die du anlegst, muss frei liegen: als letzte ihrer Spalte.
guide-groups = Gruppen ziehen
    .text = Das ist das Besondere an diesem Spiel: Eine Karte muss nicht frei liegen, um zu ziehen. Nimm eine beliebige offene Karte, so tief sie auch steckt, und alle Karten darauf wandern mit, egal in welcher Reihenfolge. Nur die Karte, die du aufnimmst, muss passen. Eine verdeckte Karte wird aufgedeckt, sobald nichts mehr auf ihr liegt.
    .figure = { MOVE($move) }. Die Karten darauf wandern mit, und eine verdeckte Karte wird aufgedeckt.
guide-spaces = Leere Spalten
    .text = In eine leere Spalte darf nur ein König, allein oder mit Karten darauf.
    .figure = { MOVE($move) }. Der König nimmt die ganze Gruppe mit.
    .house = Viele haben gelernt, dass jede Karte in eine leere Spalte darf. Mit dieser Hausregel sind mehr Spiele lösbar. Du kannst sie einschalten, wenn du ein Spiel wählst. Solche Partien werden getrennt gezählt.
    .link = Mit der Hausregel spielen
guide-see-position = Diese Stellung öffnen
guide-winning = So gewinnst du
    .text = Die meiste Arbeit machen die 21 verdeckten Karten. Sind alle aufgedeckt und ist der Sieg sicher, spielt „{ bar-finish }“ den Rest für dich. Lässt sich keine Karte mehr aufdecken oder ablegen, sagt dir das Spiel Bescheid.
    .stars = Ein Sieg bringt bis zu drei Sterne: einen fürs Gewinnen, einen, wenn es ohne Hilfe gelingt, und einen, wenn du Par einhältst, die Zahl der Züge, die ein guter Spieler braucht. Nach einer Niederlage findet „{ review }“ den Zug, der die Partie gekostet hat, und sagt, was er dir genommen hat.

## Strategy

guide-strategy-alaska = Alaska bietet mehr Züge, als dir guttun. Zwei Nachbarn passen jeweils aufeinander, und so schiebt man leicht Karten hin und her, ohne voranzukommen. Denk lieber rückwärts. Such dir eine verdeckte Karte aus, die du aufdecken willst, und sieh dir die Karte an, die auf ihr liegt. Finde ihre beiden Anlegeplätze und überlege, wie du einen davon freilegst.
guide-strategy-russian = Hier hast du wenige Züge, und ihre Reihenfolge entscheidet die Partie. Jeder Zug baut eine Karte zu und legt eine andere frei. Sieh dir also beide an, bevor du ziehst. Denk in Ketten: Diese Karte braucht jene, auf der eine dritte liegt, und wohin kann die dritte? Kommst du zu einer Karte, die sofort ziehen kann, spiel die Kette von diesem Ende her.
guide-strategy-yukon = Wer von Klondike kommt, muss sich eines abgewöhnen: Lange, ordentliche Reihen sind nicht das Ziel. Ein ordentlicher Zug, der nichts aufdeckt, belegt oft genau den Platz, den eine vergrabene Karte gebraucht hätte. Schau zuerst in jeder Spalte auf die offene Karte, die direkt auf den verdeckten liegt. Finde ihre beiden Anlegeplätze und leg einen davon frei.
guide-examples = Beispiele mit Lösung
    .text = In diesen Stellungen sind die fehlenden Karten schon abgelegt. Der Rahmen mit Haken beginnt an der richtigen Karte, der mit Kreuz an der verlockenden.
guide-tempting = Verlockend: { MOVE($moves, list: ", ") }.
guide-better = Besser: { MOVE($moves, list: ", ") }.
guide-try-lesson = Selbst ausprobieren
guide-own-table = Hilfe für eine Partie auf deinem eigenen Tisch
    .text = Kommst du mit echten Karten oder in einer anderen App nicht weiter? Gib die Karten ein, die du siehst, und lass dir den nächsten Zug vorschlagen. Wird eine Karte aufgedeckt, sag, welche es ist, und spiel weiter.
    .link = Deine Karten eingeben

## The three games

guide-differences = So unterscheiden sich die drei Varianten
    .text = Auslage, Gruppen und Ablagen sind in allen dreien gleich. Yukon steht Klondike am nächsten. Die russische Variante ist die strengste. Alaska lockert sie, denn eine Farbe darf in beide Richtungen laufen.
guide-game = Variante
guide-goes-on = Eine Karte passt auf
    .alaska = dieselbe Farbe, einen Rang höher oder niedriger
    .russian = dieselbe Farbe, einen Rang höher
    .yukon = Rot auf Schwarz und umgekehrt, einen Rang höher
guide-odds = Wie oft es aufgeht
    .text = Unser Programm hat { $deals } gemischte Spiele untersucht und kannte dabei jede Karte. Demnach sind { odds-range } aller Spiele lösbar. Du siehst die verdeckten Karten nicht, also gewinnst du mit echten Karten seltener.
    .link = Alle Zahlen, und wie wir sie ermittelt haben

## Questions

guide-questions = Häufige Fragen
guide-question-stock = Gibt es einen Talon?
    .text = Nein. Alle 52 Karten liegen von Anfang an auf dem Tisch, und es wird kein zweites Mal gegeben.
guide-question-order = Muss eine Gruppe geordnet sein?
    .text = Nein. Nur die Karte, die du aufnimmst, muss passen.
guide-question-winnable = Ist jedes Spiel lösbar?
    .text = Nicht, wenn einfach gemischt wird. Auf den Stufen „{ level-easy }“, „{ level-medium }“, „{ level-hard }“ und „{ level-expert }“ bekommst du hier aber nur Spiele, die nachweislich lösbar sind.
guide-question-daily = Gibt es ein Spiel des Tages?
    .text = Ja, eines für jede der drei Varianten, und dazu ein Rätsel des Tages. Alle bekommen dieselben Karten, also kannst du dich mit Freunden vergleichen.
guide-question-hints = Schummeln die Tipps?
    .text = Sie sehen sich die verdeckten Karten an, und ein Auge kennzeichnet jeden Tipp, der das getan hat. In den Einstellungen gibt es Tipps ohne Spicken.
guide-question-seed = Was ist ein Seed?
    .text = Ein anderes Wort für die Spielnummer. Dieselbe Nummer ergibt immer dieselben Karten, in allen drei Varianten und in PySolFC.
guide-question-phone = Läuft es auf dem Handy, und ohne Internet?
    .text = Ja, hochkant wie quer. Nach dem ersten Besuch braucht das Spiel keine Verbindung mehr. Deine Partien bleiben auf deinem Gerät.

## The page of odds

odds-name = Gewinnchancen
odds-title = Wie oft gehen Alaska, Russisches Solitär und Yukon auf?
odds-about = Wir haben ein Programm Tausende Spiele jeder Variante untersuchen lassen. Hier steht, wie viele lösbar sind, woher wir das wissen und was es für dich heißt.
odds-range = { NUMBER($low, style: "percent", minimumFractionDigits: 1) } bis { NUMBER($high, style: "percent", minimumFractionDigits: 1) }
odds-deals = Spiele
odds-winnable = Lösbar
odds-lost = Nicht lösbar
odds-unknown = Unklar
odds-standard = Mit den üblichen Regeln
    .text = Diese Zahlen gelten für jemanden, der jede Karte kennt, auch die verdeckten, und keinen Fehler macht. Es sind Obergrenzen. Ein Mensch muss raten, was verdeckt ist, und gewinnt viel seltener. Sie sagen auch nicht, welche Variante sich schwerer anfühlt: Ein Spiel kann eine Lösung haben, die kaum zu finden ist.
odds-house = Wenn jede Karte in eine leere Spalte darf
    .text = Diese Hausregel fügt nur Züge hinzu. Jedes Spiel, das ohne sie lösbar ist, ist es also auch mit ihr.
odds-method = Woher wir das wissen
    .deals = Die Spiele sind nach fortlaufenden Nummern gemischt, und keines wurde ausgelassen. Das Programm wurde nicht auf sie abgestimmt.
    .proof = Ein Spiel gilt nur dann als lösbar, wenn das Programm eine Lösung gefunden und Zug für Zug durchgespielt hat. Als verloren gilt es nur, wenn jeder Weg versucht wurde, auf den es ankommen könnte. Stößt das Programm vorher an seine Grenze, heißt das Ergebnis „{ odds-unknown }“.
    .range = Eine Stichprobe ist nie genau, darum ist jede Zahl eine Spanne: ein 95-%-Konfidenzintervall nach Wilson. Ihr unteres Ende zählt jedes unklare Spiel als verloren, ihr oberes jedes als gewonnen. Eine Karte kommt nie von der Ablage zurück; Regeln, die das erlauben, können die Zahlen nur erhöhen.
odds-luck = Was „ein Spiel, das kein Glück braucht“ bedeutet
    .guess = Dass ein Spiel lösbar ist, macht es noch nicht fair. Die einzige Lösung kann mit einem Zug beginnen, den niemand wählen würde, ohne die verdeckten Karten zu sehen.
    .trials = Darum besteht ein Spiel der Stufen „{ level-easy }“, „{ level-medium }“, „{ level-hard }“ und „{ level-expert }“ eine zweite Prüfung. Ein umsichtiger Computerspieler, der nur sieht, was du siehst, spielt es viele Male und entscheidet sich immer wieder anders, wenn zwei Pläne gleich gut aussehen. Er muss jedes Mal gewinnen.
    .limit = Dass es eine Lösung gibt, ist bewiesen. Dass sie kein Glück braucht, ist gemessen, nicht bewiesen: Auch mit gutem Spiel kann man auf anderem Weg verlieren.
