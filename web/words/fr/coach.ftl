### French, model-translated.

## Hints

thinking = Réflexion…
hint-turns-deepest = { MOVE($move) } : retourne une carte de la colonne la plus profonde.
hint-turns-card = { MOVE($move) } : retourne une carte de la colonne { $column }.
    .shown = { MOVE($move) } : retourne une carte.
hint-goes-home = { MOVE($move) } : une carte de plus en fondation.
hint-frees-card = { MOVE($move) } : libère { the-card } pour sa fondation.
hint-prepares-turn = { MOVE($move) } : aide à retourner une carte de la colonne { $column }.
    .shown = { MOVE($move) } : aide à retourner une carte.
hint-prepares-home = { MOVE($move) } : aide à envoyer { the-card } en fondation.
hint-uncovers = { MOVE($move) } : dégage { the-card }.
hint-makes-way = { MOVE($move) } : ouvre la voie pour { the-card }.
hint-detour-places = { MOVE($move) } : un détour pour poser { the-card } sur { the-other-card }.
hint-detour-frees = { MOVE($move) } : un détour pour libérer { the-card }.
hint-detour-frees-for = { MOVE($move) } : un détour qui libère { the-card } pour { the-other-card }.
hint-detour-empties = { MOVE($move) } : un détour pour vider la colonne { $column }.
hint-clears-column = { MOVE($move) } : vide la colonne { $column }.
    .shown = { MOVE($move) } : vide une colonne.
hint-nudge = Regardez { the-card }.
hint-show-move = Voir le coup
hint-show-plan = Voir le plan
hint-plan = Le plan : { MOVE($moves, list: ", ") }. Je ne fais que le montrer ; à vous de jouer.
hint-peeks = Les indices regardent les cartes cachées. Les réglages en proposent qui ne regardent pas.
hint-peeked = En voyant les cartes cachées.
advice-wins = Ce coup mène à la victoire.
advice-unsure = Je n’ai pas pu déterminer s’il gagne.
advice-fair = D’après les seules cartes visibles.
advice-none-unsure = J’ai regardé toutes les cartes, mais je ne sais pas si la partie est gagnable et je n’ai aucun coup à proposer.
advice-none-fair = D’après les cartes visibles, je ne vois aucun coup intéressant, même si vous pouvez encore jouer.

setting-nudge = D’abord un coup de pouce
    .about = Le premier appui sur « Indice » montre seulement la carte à regarder.

## Verdicts and dead ends

verdict-winnable = Oui, la partie est encore gagnable.
verdict-lost = Il n’est plus possible de gagner.
verdict-peeked = J’ai regardé les cartes cachées.
verdict-unknown = Incertain. Même en voyant toutes les cartes, je n’ai pu prouver ni la victoire ni la défaite.
dead-end-no-move = Il ne reste aucun coup.
dead-end-stuck = Bloqué : quoi que vous jouiez, plus aucune carte ne peut être retournée ni montée en fondation.
lost-why = Pourquoi
lost-rewind = Revenir où je pouvais gagner
lost-again = Même donne
lost-another = Autre donne
blockers =
    { $count ->
        [1]
            { RANK($cards) ->
                [A] L’{ CARD($cards) } couvre toutes les cartes dont il a besoin : il ne pourra jamais être joué.
                [Q] La { CARD($cards) } couvre toutes les cartes dont elle a besoin : elle ne pourra jamais être jouée.
               *[other] Le { CARD($cards) } couvre toutes les cartes dont il a besoin : il ne pourra jamais être joué.
            }
       *[other] { CARD($cards, form: "definite") } se bloquent : aucune de ces cartes ne peut être jouée la première.
    }
rewind = Dernière position gagnable
rewound-nothing = Cette position est encore gagnable : rien n’a donc été annulé.
rewound =
    Retour à une position gagnable, { moves } plus tôt. { $unknown ->
        [0] Le coup suivant était perdant.
        [one] Pour { $unknown } position après celle-ci, je n’ai pas pu trancher.
       *[other] Pour { $unknown } positions après celle-ci, je n’ai pas pu trancher.
    } « Rétablir » refait vos coups.
never-winnable = Cette donne était impossible à gagner dès le départ.
never-winnable-position = La position de départ est impossible à gagner.
no-win-found = Je n’ai pu prouver ni qu’une position antérieure était gagnable, ni que la donne était perdue d’avance.

## Replay and review

review = Analyse
replay = Relecture
replay-close = Fermer la relecture
replay-previous = Coup précédent
replay-next = Coup suivant
replay-slider = Position
replay-start = Aller au début
replay-run = Lecture
replay-pause = Pause
replay-play = Jouer depuis ici
replay-play-deal = Jouer cette donne
replay-move = { MOVE($move) }
replay-at-start = Début
replay-at-game = Coup { $at } sur { $length } : { MOVE($move) }
replay-at-undone = Coup { $at }, annulé : { MOVE($move) }
replay-at-tried = Coup { $at }, non joué : { MOVE($move) }
replay-before = Avant le coup { $at } sur { $length }
replay-won =
    { $count ->
        [one] Une victoire en { $count } coup.
       *[other] Une victoire en { $count } coups.
    }
replay-spoils = Si vous voyez une carte se retourner, gagner cette donne comptera comme aidé pendant 30 jours.
review-share = Partager ces coups
review-switch-rate = Évaluer
review-switch-reveal = Révéler
review-show-win = Voir la victoire
review-show-why = Voir pourquoi
review-next-crossroads = Carrefour suivant
review-next-shortcut = Raccourci suivant
review-show-short = Voir
review-return = Revenir aux coups joués
review-lesson = Leçon
review-go-to = Aller au coup { $at }
review-findings = Constats
review-is-winnable = Gagnable
review-is-lost = Perdu
review-is-unknown = Inconnu

## Ways on from a position

review-ways = Continuations
review-way-game = Joué : { MOVE($move) }
    .shown = { MOVE($move) }
review-way-undone = Annulé : { MOVE($move) }
    .shown = { MOVE($move) }
review-way-tried = Essayé : { MOVE($move) }
    .shown = { MOVE($move) }

## Findings

review-invitation = Parcourez les coups, ou déplacez une carte pour essayer une variante. L’analyse trouve où la partie était gagnable.
review-invitation-bare = Déplacez une carte pour essayer une variante, ou jouez à partir d’ici.
review-working = J’examine chaque position, en voyant toutes les cartes…
review-demonstration = Une façon de gagner, trouvée en regardant toutes les cartes.
review-short-way = Le chemin court vers la même position, d’après les cartes visibles.
review-lost-at = Le coup { $at } a fait perdre : { MOVE($move) }.
review-lost-dooming = Le coup { $at } a fait perdre : après { MOVE($move, form: "definite") }, { the-card } n’ira jamais en fondation.
review-lost-elsewhere = Le coup { $at } a fait perdre la partie.
review-better = { MOVE($move) } gagnait.
review-better-of =
    { $unsure ->
        [0]
            { $winning ->
                [1] Un seul coup sur { $legal } gagnait : { MOVE($move) }.
               *[other] { $winning } coups sur { $legal } gagnaient, dont { MOVE($move, form: "definite") }.
            }
       *[other]
            { $winning ->
                [one] Au moins { $winning } coup sur { $legal } gagnait : { MOVE($move) }.
               *[other] Au moins { $winning } coups sur { $legal } gagnaient, dont { MOVE($move, form: "definite") }.
            }
    }
judgement-blunder = Une gaffe, selon mon estimation : les cartes visibles indiquaient un meilleur coup.
judgement-blunder-seen = Une gaffe, selon mon estimation : on voyait { the-card } attendre.
judgement-blunder-unseen = Une gaffe, selon mon estimation : on voyait que { the-card } restait à venir.
judgement-bad-luck = Malchance, selon mon estimation : avec les cartes cachées dans un autre ordre, ce coup gagne.
judgement-bad-luck-unseen = Malchance, selon mon estimation. Vous ne pouviez pas voir : { CARD($cards) }.
judgement-too-close = Gaffe ou malchance ? C’est trop serré pour trancher.
judgement-advised = Aucun reproche : vu les cartes visibles, l’indice aurait pu choisir ce coup aussi.
review-kept = À retenter dans « Voyage », « Mes erreurs ».
review-doomed = { the-card-capital } ne pourra jamais aller en fondation.
review-stranded = { the-card-capital } ne pourra plus jamais bouger.
review-crossroads-here = Carrefour { $at } sur { $count } : jouer { MOVE($moves, list: "or", form: "definite") } aurait fait perdre.
review-still-losing = Ici aussi, jouer { MOVE($moves, list: "or", form: "definite") } aurait fait perdre.
review-won =
    { $count ->
        [0] Victoire. Je n’ai trouvé en chemin aucun coup qui aurait fait perdre.
        [one] Victoire, après { $count } carrefour : une position où au moins un coup aurait fait perdre.
       *[other] Victoire, après { $count } carrefours : des positions où au moins un coup aurait fait perdre.
    }
review-no-waste = Je n’ai trouvé aucun coup superflu.
review-shorter = Il a fallu { $played } coups, et { $count } suffisaient.
review-par-within = Cela aurait tenu le par, qui est de { $par }.
review-par-beyond = Cela dépasse encore le par, qui est de { $par }.
review-par-made = Les deux tiennent le par, qui est de { $par }.
review-shortcut = Raccourci { $rank } sur { $count } : les coups { $first } à { $last } peuvent se faire en { $left }.
review-circle = Raccourci { $rank } sur { $count } : les coups { $first } à { $last } ne font que ramener ici.
review-instead = À la place : { MOVE($moves, list: ", ") }.
review-needless = Inutile : { MOVE($moves, list: ", ") }.
review-ends-winnable = Cette partie est encore gagnable.
review-ends-won = Cette partie a été gagnée.
review-ends-lost = À la fin, il n’est plus possible de gagner. On ignore si cela l’a jamais été.
review-ends-unknown = Pour la dernière position, ni la victoire ni la défaite n’ont pu être prouvées.
review-slipped-unseen = La partie a été perdue quelque part dans la zone inconnue : impossible de désigner un coup précis.
review-variation-winnable = À partir d’ici, la partie est gagnable.
review-variation-lost = À partir d’ici, il n’est plus possible de gagner.
review-variation-unknown = À partir d’ici, ni la victoire ni la défaite ne sont prouvées.
review-undone = Au coup { $at }, une variante a été annulée : { MOVE($move, form: "definite") } aurait fait perdre.

## What the losing move took away.

cause-took = { the-other-card-capital } a pris { the-place }, dont { the-card } avait besoin{ cause-need }.
cause-took-column = { the-other-card-capital } a pris la colonne vide, dont { the-card } avait besoin{ cause-need }.
cause-carried-off = { the-other-card-capital } a emporté { the-place }, dont { the-card } avait besoin{ cause-need } : les voilà dans la même colonne.
cause-joined = { the-other-card-capital } a réuni deux piles qui devaient rester séparées pour poser { the-card } sur { the-place }.
cause-buried = { the-other-card-capital } a recouvert { the-card }, qui devait justement aller dessus{ cause-need }.
cause-covered = { the-other-card-capital } a recouvert { the-card }, qui devait d’abord aller en fondation.
cause-home = { the-other-card-capital } a rejoint sa fondation trop tôt : { the-card } en avait besoin{ cause-need }.
cause-face-down = { the-card-capital } était face cachée.
cause-need =
    { $need ->
        [win] { " " }dans la suite gagnante
       *[sure] { "" }
    }

## Show me why

because-lost = Jouer { MOVE($move, form: "definite") } fait perdre la partie.
because-way =
    { $count ->
        [one] Dans la suite gagnante, { the-card } se libère juste après { MOVE($move, form: "definite") }.
       *[other] Dans la suite gagnante, { the-card } se libère { $count } coups après { MOVE($move, form: "definite") }.
    }
because-stranded = Désormais, { the-card } ne pourra plus jamais bouger.
because-could-go = Et poser { the-card } sur { the-place } ?
because-could-fill = Et poser { the-card } dans une colonne vide ?
because-home = { the-place-capital } est en fondation, et aucune carte n’en revient.
because-beneath = { the-place-capital } est dans la même colonne, sous { the-card }, hors d’atteinte.
because-above = { the-place-capital } voyage sur { the-card }, et n’est jamais libre dans une autre colonne.
because-tied = { the-place-capital } voyage sur { the-card }, et ne pourra jamais en descendre.
because-blocked = { the-place-capital } est sous { the-other-card }, qui ne pourra jamais bouger non plus.
because-covered = { the-place-capital } est sous { the-other-card }, et ne se libère pas à temps.
because-no-column = Aucune colonne ne peut être vidée à temps pour { the-card }.
because-late = Impossible de retourner { the-card } tant que cette place est libre.
because-waits = { the-card-capital } attend { the-place }, qui est sous { the-other-card }.
because-one-blocked = Une place pour { the-card }, { the-place }, est sous { the-other-card }.
because-one-beneath = Une place pour { the-card }, { the-place }, est sous cette carte même.
because-other-home = L’autre, { the-place }, est en fondation.
because-other-beneath = L’autre, { the-place }, est sous { the-card }.
because-other-blocked = L’autre, { the-place }, est sous une carte qui ne bougera jamais.
because-other-never = { the-card-capital } ne pourra jamais aller sur l’autre, { the-place }.
because-other-column = { the-card-capital } ne pourra jamais aller dans une colonne vide non plus.
because-other-both = { the-card-capital } ne pourra jamais aller non plus sur { the-place }, ni dans une colonne vide.
because-lower-beneath = { the-card-capital } ne peut pas non plus aller en fondation : il y faut d’abord { the-place }, qui est dessous.
because-pinned = { the-card-capital } ne peut pas non plus aller en fondation : { the-other-card } est dessus, et ne bougera jamais.
because-lower-blocked = { the-card-capital } ne peut pas non plus aller en fondation : il y faut d’abord { the-place }, sous { the-other-card }, qui ne bougera jamais.
because-never-home = J’ai essayé tous les ordres de coups : aucun n’envoie { the-card } en fondation.
because-no-win = La partie est donc perdue.
because-better = À la place, { MOVE($move, form: "definite") } permet encore de gagner.
because-free-at-once = { the-card-capital } se libère aussitôt.
because-possible =
    { $count ->
        [one] Vient ensuite le coup qui était empêché : { MOVE($move) }.
       *[other] { $count } coups plus tard vient celui qui était empêché : { MOVE($move) }.
    }
because-freed =
    { $count ->
        [one] Au coup suivant, { the-card } se libère : { MOVE($move) }.
       *[other] { $count } coups plus tard, { the-card } se libère : { MOVE($move) }.
    }

## The labels and buttons around a step

steps-count = Étape { $at } sur { $count }
steps-previous = Étape précédente
steps-next = Étape suivante
steps-done = Terminé
steps-face-down = Face cachée alors : { CARD($cards) }
steps-peeked = Cartes cachées comprises

## Cards with their articles

the-other-card-capital =
    { RANK($other) ->
        [A] L’{ CARD($other) }
        [Q] La { CARD($other) }
       *[other] Le { CARD($other) }
    }
the-place =
    { RANK($place) ->
        [A] l’{ CARD($place) }
        [Q] la { CARD($place) }
       *[other] le { CARD($place) }
    }
the-place-capital =
    { RANK($place) ->
        [A] L’{ CARD($place) }
        [Q] La { CARD($place) }
       *[other] Le { CARD($place) }
    }
