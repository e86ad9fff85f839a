### French, model-translated.

## Export and import

transfer-about = Tout reste sur cet appareil. Un fichier permet de tout transférer sur un autre ; l’importation ne fait qu’ajouter.
transfer-export = Exporter
transfer-import = Importer
transfer-exported = Données exportées dans « { $name } ».
transfer-exported-part = Le stockage est illisible : « { $name } » ne contient donc que les parties non sauvegardées.
transfer-working = Importation…
transfer-imported = Importé : { LIST($items) }.
transfer-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
transfer-results =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
transfer-lessons =
    { $count ->
        [one] { $count } leçon
       *[other] { $count } leçons
    }
transfer-puzzles =
    { $count ->
        [one] { $count } énigme
       *[other] { $count } énigmes
    }
transfer-mistakes =
    { $count ->
        [one] { $count } erreur à revoir
       *[other] { $count } erreurs à revoir
    }
transfer-settings = Ces réglages ont suivi : { LIST($names, list: "; ") }.
transfer-nothing-new = Rien de nouveau : tout est déjà là.
transfer-aside =
    { $count ->
        [one] { $count } élément mis de côté sans être lu.
       *[other] { $count } éléments mis de côté sans être lus.
    }
transfer-refused = Le fichier « { $name } » n’a pas été importé. { $why }

## A win

win-title = Vous avez gagné
win-time = Temps
win-moves = Coups
win-streak = Victoires d’affilée
win-unaided = { $title }, sans aide
win-aided = { $title }, avec aide
win-best-time = Record personnel : votre victoire la plus rapide.
win-best-moves = Record personnel : votre victoire avec le moins de coups.
win-best-both = Record personnel : votre victoire la plus rapide, avec le moins de coups.
win-best = Vos records : { $time } et { moves }.
win-practice = Partie d’entraînement, qui ne compte pas dans vos statistiques.
win-again = Déjà comptée : ces chiffres sont ceux de votre première victoire.
win-friend =
    { $helped ->
        [true] Votre adversaire a gagné en { $time } et { moves }, avec aide.
       *[false] Votre adversaire a gagné en { $time } et { moves }, sans aide.
    }
win-friend-time-less = Vous avez mis { $time } de moins.
win-friend-time-more = Vous avez mis { $time } de plus.
win-friend-time-same = Vous avez mis autant de temps.
win-friend-moves-less = Il vous a fallu { moves } de moins.
win-friend-moves-more = Il vous a fallu { moves } de plus.
win-friend-moves-same = Il vous a fallu autant de coups.
win-daily-left = Encore à gagner aujourd’hui
win-daily-all = Les trois donnes du jour sont gagnées.
win-next = Donne suivante
win-share = Partager
win-for-par = Tenter le par
star-won = Gagnée
star-unaided = Sans aide
star-par =
    { $par ->
        [one] Par : { $par } coup
       *[other] Par : { $par } coups
    }
star-earned =
    { $earned ->
        [true] étoile gagnée
       *[false] pas d’étoile
    }

## Sharing

share-deal = Essayez la donne { $title } sur Alaska Solitaire.
share-game = Revoyez coup par coup ma partie { $title } sur Alaska Solitaire.
share-daily = Alaska Solitaire : donne { $game } du { DATETIME($day, dateStyle: "medium") }
share-numbered =
    { $faceUp ->
        [true] Alaska Solitaire : { $title }, toutes les cartes visibles
       *[false] Alaska Solitaire : { $title }
    }
share-score =
    { $helped ->
        [true] Victoire en { $time } et { moves }, avec aide.
       *[false] Victoire en { $time } et { moves }, sans aide.
    }
share-dare = Qui dit mieux ?
share-result-copied = Votre résultat et son lien sont copiés.
share-number-copied = Numéro de donne copié.
share-link-copied = Lien copié.
copy-title = Copiez ceci
copy-label = Texte à copier

## The calendar

daily-title = Donne du jour
daily-about = Tout le monde a les trois mêmes donnes, toutes gagnables. Pour prolonger votre série, gagnez-en une le jour même, ou commencez-la ce jour-là et finissez-la le lendemain.
daily-today = Aujourd’hui, { DATETIME($day, day: "numeric", month: "long") }
daily-other-day = { DATETIME($day, dateStyle: "long") }
daily-state-new = Jouer
daily-state-begun = À finir
daily-state-won = Gagnée
daily-streak =
    { $count ->
        [one] { $count } jour d’affilée
       *[other] { $count } jours d’affilée
    }
daily-best-streak = Votre record : { $count }
daily-full-month = Mois complet
daily-key-won = Gagnée le jour même
daily-key-made-up = Gagnée plus tard
daily-earlier = Mois précédent
daily-later = Mois suivant
daily-day-made-up = { DATETIME($day, dateStyle: "long") }, gagné plus tard : { LIST($games) }
daily-day-open = { DATETIME($day, dateStyle: "long") }
daily-day-won = { DATETIME($day, dateStyle: "long") }, gagné : { LIST($games) }

## Unfinished games

games-title = Parties en cours
games-none = Quand vous quittez une partie pour une autre, elle vous attend ici.
games-more = Afficher plus
games-progress = { moves } · { $home } sur 52 en fondation · { $when }
games-remove = Retirer { $title }, { $progress }
games-removed = La partie { $title } a été retirée.
games-removed-lost = La partie { $title } a été retirée et compte comme perdue.
games-given-up = Abandon
games-restore = La remettre

## Statistics

statistics-title = Statistiques
statistics-played = Jouées
statistics-won = Gagnées
statistics-streak = Série
statistics-best-streak = Meilleure série
statistics-win-rate = { $wins } · { NUMBER($rate, style: "percent") }
statistics-bests = Records
statistics-unaided = Sans aide
statistics-all = Toutes
statistics-wins = Victoires
statistics-time = Temps record
statistics-moves = Minimum de coups
statistics-help = Sont des aides : un indice, demander si la partie est encore gagnable, l’analyse, ou annuler une carte retournée. Une partie n’est perdue que si vous l’abandonnez, avec « Distribuer » ou en la retirant, et seulement jusqu’à ce que vous la repreniez.
statistics-none = Aucune partie de ce type n’est encore terminée.
statistics-chart = Durée de vos dernières parties
outcome-unaided = Gagnée
outcome-aided = Gagnée avec aide
outcome-lost = Perdue
statistics-recent = Parties récentes
statistics-result = { $outcome } · { moves } · { $time } · { $when }
statistics-replay = Revoir { $title }, { $when }
statistics-again = Redistribuer : { $title }, { $when }
statistics-other = Autres
statistics-wins-of = { $wins } sur { $played }
trend-title = Votre forme
trend-earlier = Les { $count } d’avant
trend-later = { $count } dernières
trend-time = Temps habituel
trend-better = mieux
trend-worse = moins bien
statistics-unreadable =
    { $count ->
        [one] { $count } résultat écarté, car endommagé ou issu d’une version plus récente.
       *[other] { $count } résultats écartés, car endommagés ou issus d’une version plus récente.
    }

## Milestones

milestones-title = Étapes
milestone-new = Étape franchie : { $name }
milestone-reached = Atteinte
milestone-progress = { $have } sur { $need }
milestone-first-win = Première victoire
    .about = Gagnez une partie.
milestone-easy = Sans aide
    .about = Gagnez une donne facile sans aide.
milestone-medium = Un coup d’avance
    .about = Gagnez une donne moyenne sans aide.
milestone-hard = Un gros morceau
    .about = Gagnez une donne difficile sans aide.
milestone-expert = Expert
    .about = Gagnez une donne Expert sans aide.
milestone-expert-all = Maître du Nord
    .about = Gagnez sans aide une donne Expert de chaque jeu.
milestone-all-games = Les trois
    .about = Gagnez à l’Alaska, au Russe et au Yukon.
milestone-par = Dans le par
    .about = Gagnez dans le par, sans aide.
milestone-par-all = Pas un coup de trop
    .about = Gagnez chaque jeu dans le par, sans aide.
milestone-in-a-row = Cinq d’affilée
    .about = Gagnez cinq donnes d’affilée dans un même jeu.
milestone-hundred = La centaine
    .about = Gagnez cent parties.
milestone-week = Une semaine
    .about = Gagnez une donne du jour sept jours d’affilée.
milestone-month = Un mois
    .about = Gagnez une donne du jour trente jours d’affilée.
milestone-lessons = Bon élève
    .about = Terminez toutes les leçons.
milestone-puzzles = Œil de lynx
    .about = Résolvez 25 énigmes du premier coup.
milestone-mistake = Leçon retenue
    .about = Corrigez une de vos propres erreurs.
