### Your own table: help with a game from a real deck or another app.

own-title = Votre propre table
own-close = Fermer votre table
own-share = Partager cette table
    .text = Voici ma table ({ $title }). Que joueriez-vous ?
own-next-game = Saisir la partie suivante
own-kept = Votre dernière table attend parmi les parties en cours.
    .back = Y revenir
own-clear = Vider la table
    .sure = Oublier ces cartes et saisir une autre partie ?
    .yes = Les oublier
own-count = { $count } sur 52 cartes
own-entered = { own-count } · { $when }
own-unknown = { $count } cartes inconnues
own-known = toutes les cartes sont connues
why-own-table = Cela vaut pour une partie distribuée ici, pas pour votre propre table.
why-naming = Terminez d’abord d’indiquer les cartes.
own-which-up = Quelle carte suit dans la colonne { $column } ?
own-which-down = Quelle est la carte cachée n° { $depth } de la colonne { $column }, en partant de la table ?
own-which-instead = Quelle carte remplace { the-card } ?
own-which-before = Quelle carte vient avant { the-card } ?
own-which-wrong = Quelle carte est fausse ?
own-which-place = Où manque-t-il une carte ? Touchez celle qui la suit, ou juste sous sa colonne.
own-which-home = Quelle carte est au sommet de chaque fondation ?
own-which-turned = Quelle carte s’est retournée dans la colonne { $column } ?
own-order = Indiquez les cartes visibles de haut en bas.
own-mend = Pour corriger une carte, touchez-la sur la table.
own-missing = Il en manque encore { $count }.
    .cards = Il manque : { CARD($cards, list: ", ") }.
own-higher = Si elle va plus haut, touchez la carte qui la suit.
own-twice = En double : { CARD($cards, list: ", ") }.
own-dropped = Avec ces cartes, Annuler et Rétablir perdent { moves }. La table reste telle que vous la voyez.
own-extra = Il y en a { $count } de trop : vérifiez les cartes cachées.
own-bare = Il manque une carte visible à la colonne { $column }.
own-complete = Les 52 y sont. Touchez-en une sur la table pour la corriger, ou commencez.
own-game = Jeu sur votre table
own-under-way = Ma partie est déjà commencée
own-hidden = Cachées : { $count }
    .label = Cartes cachées dans cette colonne
own-name-hidden = Nommer une cachée :
    .one = Nommer la carte cachée { $depth }
own-previous = Colonne précédente
own-next = Colonne suivante
own-remove = Retirer la carte
own-insert = J’ai sauté une carte ici
own-begin = Commencer
own-type = Tapez une carte, comme 7p, Rc ou as de carreau, puis Entrée. Ou collez une table.
    .short = 7p, Rc…
own-words =
    .ranks = a 1 as, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, v valet, d dame, r roi
    .suits = t trèfle trefle trèfles trefles, k ca carreau carreaux, c co cœur coeur cœurs coeurs, p pique piques
    .fillers = de le la l et
own-understood = { CARD($cards, list: " ") }
own-take-back = Reprendre le coup
own-playing = Jouez chaque coup ici aussi, ou demandez un indice.
own-won = Gagné ! Toutes les cartes sont en fondation.
own-correct = Corriger une carte
own-practise = La rejouer pour s’entraîner
own-lost = Il n’est plus possible de gagner, quelles que soient les cartes cachées.
own-not-sure = Je ne sais pas. Les cartes visibles ne prouvent pas la défaite, et j’ignore les autres.
own-done = C’est fait
own-riders =
    { $riders ->
        [0] .
        [1] , avec la carte posée dessus.
       *[other] , avec les cartes posées dessus.
    }
own-step-home = Envoyez { the-card } de la colonne { $from } en fondation.
own-step-onto = Posez { the-card } de la colonne { $from } sur { the-other-card } de la colonne { $column }{ own-riders }
own-step-empty = Posez { the-card } de la colonne { $from } dans la colonne vide { $column }{ own-riders }
refusal-table-twice = { the-card-capital } est déjà dans la colonne { $column }. Si c’est une erreur, touchez cette carte sur la table.
refusal-table-unknown = Il faut pour cela connaître toutes les cartes.
refusal-table-incomplete = La table n’est pas encore complète.
refusal-table-choose = Touchez d’abord la carte fausse, sur la table ou ici.
refusal-table-place = Touchez d’abord sa place sur la table, sur la carte qui la suit ou juste sous sa colonne.
refusal-table-too-many = C’est plus de cartes que demandé. Dans une table entière, séparez les colonnes par « / » ou par un retour à la ligne.
