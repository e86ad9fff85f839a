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
win-daily-left = Encore à jouer aujourd’hui
win-daily-all = Vous avez fini les quatre aujourd’hui.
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
share-daily = Donne du { DATETIME($day, dateStyle: "medium") }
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
daily-about = Tout le monde a les trois mêmes donnes et la même énigme. Une seule suffit à prolonger votre série.
daily-today = Aujourd’hui, { DATETIME($day, day: "numeric", month: "long") }
daily-other-day = { DATETIME($day, dateStyle: "long") }
daily-state-new = Jouer
daily-state-begun = À finir
daily-streak =
    { $count ->
        [one] { $count } jour d’affilée
       *[other] { $count } jours d’affilée
    }
daily-best-streak = Votre record : { $count }
daily-key-won = Le jour même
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
statistics-help = Une aide, c’est un indice, l’analyse, demander si c’est gagnable ou annuler une carte retournée. Seule une partie abandonnée est perdue.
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
    .about = Tenez votre série sept jours.
milestone-month = Un mois
    .about = Tenez votre série trente jours.
milestone-lessons = Bon élève
    .about = Terminez toutes les leçons.
milestone-puzzles = Œil de lynx
    .about = Résolvez 25 énigmes du premier coup.
milestone-mistake = Leçon retenue
    .about = Corrigez une de vos propres erreurs.
transfer-friends =
    { $count ->
        [one] { $count } ami
       *[other] { $count } amis
    }
statistics-share = Partager : { $title }, { $when }
milestone-days-100 = Un long hiver
    .about = Tenez votre série cent jours.
milestone-year = Le tour du soleil
    .about = Tenez votre série un an.
milestone-journey = Jusqu’au Grand Nord
    .about = Gagnez toutes les donnes d’un voyage.
milestone-wins-500 = Remontée du saumon
    .about = Gagnez 500 parties.
milestone-wins-1000 = Ruée vers l’or
    .about = Gagnez 1 000 parties.
milestone-wins-5000 = La Grande Ourse
    .about = Gagnez 5 000 parties.
milestone-puzzles-100 = Fin renard
    .about = Résolvez 100 énigmes du premier coup.
milestone-puzzles-500 = Sage chouette
    .about = Résolvez 500 énigmes du premier coup.
