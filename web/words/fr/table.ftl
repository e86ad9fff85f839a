### French, model-translated.

## Piles and cards, for a screen reader

board-name = Table de jeu
rank-letter =
    { $rank ->
        [A] A
        [J] V
        [Q] D
       *[K] R
    }
pile-spread = La colonne { $column } est étalée. Choisissez-y une carte.
pile-column = Colonne { $column }
pile-empty = Colonne { $column }, vide
pile-foundation = Fondation de { suit-name }
pile-foundation-empty = { pile-foundation }, vide
pile-foundation-up-to =
    { $rank ->
        [A] { pile-foundation }, jusqu’à l’{ rank-name }
        [Q] { pile-foundation }, jusqu’à la { rank-name }
       *[other] { pile-foundation }, jusqu’au { rank-name }
    }
pile-card = { CARD($card) }
pile-card-movable = { CARD($card) }, peut bouger
pile-card-rated = { CARD($card) }, peut aller { LIST($moves) }
pile-rated-move =
    { $column ->
        [F] en fondation
       *[other] en colonne { $column }
    } ({ $verdict ->
        [winnable] coup gagnant
        [lost] coup perdant
       *[unknown] incertain
    })
pile-face-down-named = { pile-face-down }, dont { CARD($cards, form: "definite") }
pile-face-down =
    { $count ->
        [one] { $count } carte cachée
       *[other] { $count } cartes cachées
    }

## Find a card

find-title = Trouver une carte
find-label = Toutes les cartes, par famille et par rang
find-choose = Choisissez une carte pour l’éclairer sur la table.
find-cell =
    { $place ->
        [home] { CARD($card) }, en fondation
        [hidden] { CARD($card) }, face cachée
       *[column] { CARD($card) }, colonne { $column }
    }
find-count-column = Visibles : { $count }
find-count-hidden = Cachées : { $count }
find-count-home = Fondations : { $count }
find-moves = Coups possibles
find-home = { the-card-capital } est en fondation.
find-hidden = { the-card-capital } est face cachée.
find-column =
    { $under ->
        [0] { the-card-capital } est en colonne { $column }, sans rien dessus.
        [one] { the-card-capital } est en colonne { $column }, sous { $under } carte.
       *[other] { the-card-capital } est en colonne { $column }, sous { $under } cartes.
    }

## The look of the table

look-felt = Tapis
look-felt-spruce = Épicéa
look-felt-glacier = Glacier
look-felt-aurora = Aurore
look-felt-fireweed = Épilobe
look-back = Dos des cartes
look-back-star = Étoile polaire
look-back-salmon = Saumon
look-back-peaks = Cimes
look-back-paw = Patte d’ours
look-face = Face des cartes
look-face-large = Gros index
look-face-classic = Classique
look-larger-print = Texte, valeurs et symboles plus grands
look-preview = Aperçu du tapis et des cartes

## Playing

played = { MOVE($move) }.
turned = Carte retournée en colonne { $column } : { the-card }.
undone = Annulé : { MOVE($moves) }.
restarted = Retour au début. « Rétablir » refait vos coups.
selected = Sélection : { the-card }, qui peut aller { LIST($targets, list: "or") }.
target-home = en fondation
target-column = en colonne { $column }
deselected = Sélection annulée.
tap-again = Vous pourriez encore poser { CARD($cards, list: "or", form: "definite") } sur cette carte. Choisissez-la de nouveau pour l’envoyer en fondation.
stays-home = { the-card-capital } reste en fondation. Seul « Annuler » fait revenir une carte.
marked = Repère posé. Vous pourrez y revenir depuis le menu.
returned = Retour au repère.
legal-moves =
    { $count ->
        [0] Plus aucun coup n’est possible.
        [one] { $count } coup : { MOVE($moves, list: " ; ") }.
       *[other] { $count } coups : { MOVE($moves, list: " ; ") }.
    }
