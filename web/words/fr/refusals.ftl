### French, model-translated.

## Refused moves, deal numbers, links and files

refusal-card-home = { the-card-capital } est déjà en fondation.
refusal-card-hidden = { the-card-capital } est face cachée.
refusal-card-covered = Une autre carte couvre { the-card }. Seule une carte dégagée peut aller en fondation.
refusal-foundation-needs = { the-card-capital } ne peut pas encore monter. La fondation attend d’abord { the-other-card }.
refusal-same-column = { the-card-capital } est déjà dans cette colonne.
refusal-not-listed = { the-card-capital } ne peut pas aller là.
refusal-needs-king = { refusal-not-listed } Seul un Roi peut aller dans une colonne vide.
not-on = { the-card-capital } ne va pas sur { the-other-card }.
refusal-needs-same-suit = { not-on } Il faut la même famille.
refusal-needs-other-colour = { not-on } Il faut la couleur opposée.
refusal-needs-next-rank = { not-on } Il faut le rang juste au-dessus ou juste en dessous.
refusal-needs-higher-rank = { not-on } Il faut le rang juste au-dessus.
target-covered = Une autre carte couvre { the-other-card }, donc { the-card } ne peut pas s’y poser. Une carte ne se pose que sur la dernière d’une colonne.
only-last-counts = Une autre carte couvre { the-card }, et seule la dernière compte.
refusal-too-many-moves = Une partie compte au plus { $most } coups.
refusal-no-mark = Aucun repère n’est posé.
refusal-no-game = Fermez d’abord la relecture.
refusal-no-win-known = Aucune victoire n’est prouvée depuis cette position.
refusal-already-won = Dans cette position, la partie est déjà gagnée. Revenez d’abord en arrière.
refusal-deal-empty = Saisissez un numéro de donne, par exemple 617.
refusal-deal-too-small = Les numéros de donne commencent à 1.
refusal-deal-too-large = Un numéro de donne a au plus { $most } chiffres.
refusal-deal-ms-too-large = Les numéros de donne avec « ms » s’arrêtent à { $most }.
refusal-deal-not-whole = « { $text } » n’est pas un nombre entier.
refusal-deal-bad-groups = Les chiffres de « { $text } » ne sont pas groupés par trois.
refusal-deal-not-number = « { $text } » n’est pas un numéro de donne. Utilisez des chiffres, par exemple 617.
refusal-unknown-game = Le jeu « { $text } » est inconnu. Choisissez Alaska, Russe ou Yukon.
refusal-unknown-rule = « { $text } » est une règle inconnue. La seule règle maison est « any-card » : toute carte peut occuper une colonne vide.
refusal-bad-card = « { $text } » n’est pas une carte.
refusal-bad-move = Dans le lien, « { $text } » n’est pas un coup comme 7S-4 ou AS-F.
refusal-link-no-deal = Ce lien n’a pas de numéro de donne.
refusal-link-too-long = Ce lien est trop long : la limite est de { $most } caractères.
refusal-link-illegal-move = Le coup { $number } du lien, { $move } ({ MOVE($move) }), n’est pas permis. { $why }
    .shown = Le coup { $number } du lien, { $move }, n’est pas permis. { $why }
refusal-bad-save = Cette sauvegarde est endommagée.
refusal-newer-save = Cette sauvegarde provient d’une version plus récente.
refusal-bad-export = Ce fichier n’a pas été exporté par Alaska Solitaire, ou il est endommagé.
refusal-newer-export = Il provient d’une version plus récente. Mettez le jeu à jour, puis réessayez.

## Refused links and positions

refusal-link-broken = Le lien est coupé à « { $text } ». Recollez les morceaux, ou supprimez ce qui suit le lien.
refusal-link-conflict = Ce texte désigne plusieurs parties. Collez un seul lien à la fois.
refusal-link-only-view = Cette table n’indique pas quelles sont ses cartes cachées ; elle ne peut donc pas être jouée ici.
refusal-link-bad-daily = Dans le lien, « { $text } » n’est pas une date comme 2026-12-25.
refusal-link-bad-cards = Dans le lien, « { $text } » est endommagé. Il faudrait « cards=up ».
refusal-link-bad-beat = Dans le lien, le résultat à battre, « { $text } », est endommagé. Supprimez-le pour jouer la donne.
refusal-link-bad-puzzle = Dans le lien, « { $text } » ne désigne pas une énigme.
refusal-link-bad-lesson = Dans le lien, « { $text } » ne désigne pas une leçon.
refusal-position-columns = Une position compte 7 colonnes séparées par « / » ou une par ligne, et celle-ci en a { $number }.
refusal-position-card-twice = { the-card-capital } figure deux fois dans cette position.
refusal-position-card-missing = { the-card-capital } manque dans cette position, et ne peut pas être en fondation avant { the-other-card }.
refusal-position-down-on-up = Dans cette position, { the-card } est face cachée (en minuscules), mais repose sur une carte visible.
refusal-position-down-exposed = Dans cette position, { the-card } est face cachée (en minuscules), mais il n’y a rien dessus.
refusal-position-mixed-case = Écrivez « { $text } » tout en majuscules si la carte est visible, ou tout en minuscules si elle est cachée.
refusal-view-count = Le nombre de cartes est de { $count }, et non de 52 : { $up } face visible, { $down } face cachée et { $home } en fondation.
refusal-view-home-too-soon = { the-card-capital } ne peut pas être en fondation tant que { the-other-card } est dans une colonne.
refusal-view-down-on-up = Dans la colonne { $column }, une carte cachée repose sur une carte visible. Écrivez d’abord les cartes cachées.
refusal-view-down-exposed = La colonne { $column } se termine par une carte cachée. Retournez-la et indiquez laquelle c’est.
refusal-table-needs-card = Indiquez d’abord quelle carte est apparue dans la colonne { $column }.
refusal-table-card-named = { the-card-capital } se trouve déjà ailleurs.
