## The day: three deals and the puzzle

day-puzzle = Énigme
day-no-level = Gagnable
daily-saver =
    { $count ->
        [one] Gagnez aujourd’hui la donne d’hier, et votre série sera de { $count } jour.
       *[other] Gagnez aujourd’hui la donne d’hier, et votre série sera de { $count } jours.
    }
    .play = Finir la donne d’hier
puzzle-outcome-solved = Du premier coup
puzzle-outcome-nudged = Avec un coup de pouce
puzzle-outcome-failed = Premier essai manqué
puzzle-outcome-later = Résolue ensuite
puzzle-done-day = Résolue !
puzzle-to-day = Retour à la journée
month-name = { DATETIME($day, month: "long", year: "numeric") }
trophies-title = Trophées
trophies-about = Dix jours dans un mois valent le bronze, vingt l’argent, et tous l’or.
trophy-bronze = Trophée de bronze
    .next =
        { $count ->
            [one] Encore { $count } jour pour le bronze
           *[other] Encore { $count } jours pour le bronze
        }
trophy-silver = Trophée d’argent
    .next =
        { $count ->
            [one] Encore { $count } jour pour l’argent
           *[other] Encore { $count } jours pour l’argent
        }
trophy-gold = Trophée d’or
    .next =
        { $count ->
            [one] Encore { $count } jour pour l’or
           *[other] Encore { $count } jours pour l’or
        }

## Sharing a day, and friends

share-my-day = Partager ma journée
share-answer = Envoyer votre réponse
share-day = Alaska Solitaire, { DATETIME($day, dateStyle: "medium") }
name-title = De la part de qui ?
name-own = Votre nom
name-about = Vos amis le voient à côté de vos résultats. Vous pouvez le laisser vide, ou le changer dans les réglages.
friends-title = Amis
friends-you = Vous
friends-day = Vous et vos amis
friends-week = Les sept derniers jours
friends-paste = Collez le lien d’un ami
friend-unnamed = Sans nom
friend-score = Vous : gagné { $won }, perdu { $lost }, nul { $tied }
friend-edit = Renommer ou retirer
friend-name = Nom
friend-rename = Renommer
friend-remove = Retirer
lead-ahead = Vous gagnez
lead-behind = Vous bat
lead-level = Égalité
refusal-friend-link-damaged = Il a été coupé ou modifié en route. Demandez qu’on vous le renvoie.
refusal-friend-link-newer = Il vient d’une version plus récente du jeu. Mettez à jour, puis rouvrez-le.
refusal-friend-link-limit = Il contient un nom trop long ou un résultat impossible.
friends-no-link = Ce n’est pas un lien. Copiez tout le message, et collez-le ici.
