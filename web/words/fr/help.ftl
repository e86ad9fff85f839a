### French, model-translated.

## How to play

help-title = Comment jouer
help-version = Version du jeu : { $version }
help-guide-offline = Le guide complet n’est pas encore sur cet appareil. Il faut une connexion à Internet.
help-credits = Licences et crédits
help-guide = Le guide complet : { $name }
help-rule-alaska = À l’Alaska, une carte va sur la même famille, un rang au-dessus ou un rang en dessous. Une suite peut changer de sens, mais l’As et le Roi ne sont pas voisins.
help-diagram-alaska = Le 7 de pique va sur le 8 ou le 6 de pique, pas sur le 8 de trèfle.
help-rule-russian = Au Russe, une carte va sur la même famille, un rang au-dessus. Chaque carte n’a donc qu’une place possible.
help-diagram-russian = Le 7 de pique ne va que sur le 8 de pique.
help-rule-yukon = Au Yukon, une carte va sur la couleur opposée, un rang au-dessus.
help-diagram-yukon = Le 7 de pique va sur l’un des deux 8 rouges, pas sur un 8 noir.
help-all = Dans les trois jeux
help-all-aim = Montez chaque famille (pique, cœur, carreau, trèfle) de l’As au Roi sur sa fondation, une carte dégagée à la fois. Quand les 52 y sont, c’est gagné.
help-all-home = Une carte ne revient jamais d’une fondation, sauf si vous annulez le coup.
help-all-moving =
    Toute carte visible peut bouger, et celles qui la couvrent la suivent. Seule la carte que vous prenez doit convenir. Elle ne se pose que sur la dernière carte d’une colonne.
    { $anyCard ->
        [true] Avec votre règle maison, une colonne vide accepte toute carte.
       *[false] Une colonne vide n’accepte qu’un Roi.
    }
    Une carte cachée se retourne quand vous la dégagez.
help-all-difference = Seule différence entre les jeux : sur quoi une carte peut se poser.
help-all-diagram = À l’Alaska et au Russe, le 10 de trèfle emmène deux cartes sans rapport sur le Valet de trèfle.
help-controls = Commandes
help-controls-drag = Faire glisser
    .text = Prenez n’importe quelle carte visible. Les places qui l’acceptent s’éclairent.
help-controls-tap = Toucher
    .text = Une carte qui n’a qu’un coup utile le joue. Si elle en a plusieurs, touchez la carte, puis sa destination. Un seul toucher envoie une carte en fondation, sauf si une autre peut s’y poser tout de suite ; touchez-la alors de nouveau.
help-controls-hold = Maintenir ou survoler
    .text = Montre sur quoi va une carte, et ce qu’on peut y poser. Aucun coup n’est joué.
help-controls-tall = Longues colonnes
    .text = Touchez une colonne serrée pour l’étaler, puis touchez votre carte. Vous pouvez toujours en faire glisser une.
help-controls-undo = Annuler
    .text = Autant que vous voulez ; maintenez le bouton pour répéter. Cela ne compte comme une aide que si une carte redevient cachée.
help-controls-hint = Indice
    .text = Il montre un coup. Appuyez de nouveau pour voir le plan derrière ce coup.
help-controls-keyboard = Clavier
    .text = Les flèches et Entrée suffisent pour toute la partie. Toutes les touches sont dans le menu, sous « Plus ».
help-strategy = Stratégie
help-strategy-deep = Creusez d’abord les colonnes profondes
    .text = Les colonnes de droite cachent le plus de cartes et prennent le plus de temps.
help-strategy-cover = Attention à ce que vous couvrez
    .text = Une carte couverte peut encore bouger, mais rien ne peut s’y poser. Faites surtout attention aux As et aux Rois, qui n’ont qu’un voisin.
help-strategy-king = Ayez un Roi sous la main
    .text =
        { $anyCard ->
            [true] Avec votre règle maison, toute carte peut aller dans une colonne vide, mais un Roi n’a pas d’autre place.
           *[false] Sans Roi, une colonne vide ne sert à rien. Préférez celui de votre famille la plus emmêlée.
        }
help-strategy-both-ways = Regardez dans les deux sens
    .text = Du 2 à la Dame, chaque carte a deux places possibles.
help-strategy-walk = Déroulez les suites
    .text = Une suite peut passer dans une autre colonne carte par carte, ce qui l’inverse et libère la carte qui est à l’autre bout.
help-strategy-rush = Pas trop vite en fondation
    .text = Même un As peut être la seule place où poser un 2 couvert d’autres cartes.
help-strategy-order = Vérifiez l’ordre des coups
    .text = Chaque carte n’a qu’une place. Avant de couvrir une carte, voyez qui en a besoin.
help-strategy-bury = N’enfouissez pas une carte sous sa place
    .text = Un 7 est bloqué tant que son propre 8 le recouvre. Vérifiez-le avant de déplacer un groupe.
help-strategy-space = Ménagez vos colonnes vides
    .text = Un Roi ne va sur aucune carte. Donnez la colonne à celui qui couvre des cartes cachées.
help-strategy-early = Montez les cartes sans attendre
    .text = Cela ne nuit jamais. Plus rien ne peut s’y poser.
help-strategy-turn = Retournez d’abord des cartes
    .text = Entre deux coups, préférez celui qui retourne une carte, et la colonne qui en cache le plus.
help-strategy-twins = Deux cartes pour chaque place
    .text = Les deux 9 rouges vont sur un 10 noir. Avant d’en jouer un, cherchez l’autre, et donnez la place à celui qui libère le plus.
help-strategy-level = Montez les fondations au même rythme
    .text = Un As peut toujours monter. Un 6 noir peut encore servir tant qu’un 5 rouge reste sur la table.
