# French. Machine-made, and not yet read by a native speaker. The English catalogue explains the messages.

## The language

language-name = Français
    .english = French
language-code = fr
language-direction = ltr
language-digits = 0123456789
language-decimal-mark = ,

list-more = { $some }, { $one }
list-and = { $some } et { $one }
list-or = { $some } ou { $one }

## The worlds

title = Serpents et échelles
way-up = { $up ->
   *[ladder] une échelle
    [bubbles] une colonne de bulles
    [rocket] une fusée
    [neck] un long cou
    [sunflower] un tournesol
    [rainbow] un arc-en-ciel
    [cable-car] un téléphérique
}
way-down = { $down ->
   *[snake] un serpent
    [slide] un toboggan
    [eel] une anguille
    [comet] une comète
    [mudslide] un toboggan de boue
    [stream] un ruisseau
    [dragon] un dragon
    [sledge] une luge
}

## The board

start = Départ
start-on-first = Départ sur le { $first }
coloured-in-by = Colorié par

## The picture rules

card-roll = { $dice ->
    [one] Lance le dé et compte.
   *[other] Lance { $dice } dés, additionne.
}
    .then = Suis le chemin.
card-race = Lance le dé et avance.
    .then = Dis chaque nombre.
card-up = { $up ->
   *[ladder] Pied d’une échelle ?
    [bubbles] Des bulles ?
    [rocket] Une fusée ?
    [neck] Un long cou ?
    [sunflower] Un pot de fleur ?
    [rainbow] Un arc-en-ciel ?
    [cable-car] Un téléphérique ?
}
    .then = { $up ->
       *[ladder] Grimpe !
        [bubbles] Remonte avec elles !
        [rocket] Décolle !
        [rainbow] Monte !
        [cable-car] Monte !
    }
card-down = { $down ->
   *[snake] Tête de serpent ?
    [slide] Haut du toboggan ?
    [eel] Tête d’anguille ?
    [comet] Une comète ?
    [mudslide] Toboggan de boue ?
    [stream] Un canard ?
    [dragon] Tête de dragon ?
    [sledge] Une luge ?
}
    .then = { $down ->
       *[snake] Glisse en bas !
        [comet] File en bas !
        [stream] Descends le ruisseau !
        [sledge] Dévale la pente !
    }
card-forward = Flèche blanche ?
    .then = Avance d’autant.
card-back = Flèche noire ?
    .then = Recule d’autant.
card-go-to = Un panneau ?
    .then = Va sur cette case.
card-back-to-start = Une maisonnette ?
    .then = Retourne au départ.
card-miss = Un dormeur ?
    .then = Passe un tour.
card-miss-more = Un dormeur ?
    .then = Passe un tour ou plus.
card-roll-again = Flèche ronde ?
    .then = Rejoue !
card-win = { $until ->
   *[winner] Le premier à
    [everyone] Va jusqu’à
} { $goal ->
   *[star] l’étoile
    [picture] l’image
    [named] « { $name } »
}
    .then = { $until ->
       *[winner] a gagné !
        [everyone] et encourage les autres !
    }

## The rules

starting-place = { $start ->
   *[off] la case Départ
    [on] la case { $first }
}
rule-set-up = Posez les pions sur { starting-place }. Celui qui fait le plus grand nombre commence, puis c’est à son voisin de gauche.
    .heading = Mise en place
rule-share = Plusieurs pions peuvent partager une case.
rule-bump = Si tu t’arrêtes sur un autre pion, renvoie-le à { starting-place }. Là et à l’arrivée, les pions sont à l’abri.
    .heading = Chasser un pion
rule-turn = Lance le dé et avance du nombre de cases indiqué. Seule compte la case où tu t’arrêtes : s’il y a { way-up } ou { way-down } en chemin, passe par-dessus.
    .heading = À ton tour
rule-race = En avançant, dis le numéro de chaque case. Si tu pars du trois, dis « quatre, cinq », et non « un, deux ».
    .heading = À ton tour
rule-labels = Là où tu t’arrêtes, dis tout haut ce qu’il y a dans la case.
    .heading = Les cases
rule-count-by = Les nombres vont de { $step } en { $step }. Avance d’une case par point du dé, et dis chaque nombre tout haut.
    .heading = Compter
rule-write-numbers = Avant de jouer, écris les nombres qui manquent.
    .heading = Les nombres
rule-die = Le dé de ce jeu porte les nombres { $faces }. Avec un dé ordinaire, { $how }.
    .heading = Le dé
rule-large-die = Utilise un dé ou une roue avec les nombres { $faces }.
    .heading = Le dé
die-range = de { $lowest } à { $highest }
die-change = { $spots } comme { $face }
die-count = { $pattern ->
    [odd-even] un nombre impair vaut 1 et un nombre pair vaut 2
   *[other] compte { $changes }
}
die-ignore = un { $spots } ne compte pas, et on relance
die-both = { $count } ; { $ignore }
rule-enter = Il faut faire { $rolls } pour quitter le départ. Avance alors d’autant.
    .heading = Entrer en jeu
rule-again = { $earned-by ->
   *[highest] Si tu fais { $roll }
    [doubles] Si tous les dés montrent le même nombre
}, tu rejoues{ $sleepyheads ->
    [0] .
   *[other] , sauf si tu tombes sur un dormeur.
}
    .heading = Rejouer
rule-third-stop = La troisième fois dans le même tour, n’avance pas : ton tour est fini.
rule-third-cancel = La troisième fois dans le même tour, retourne là où ce tour a commencé, et arrête-toi.
rule-third-restart = La troisième fois dans le même tour, retourne à { starting-place }, et arrête-toi.
rule-sleep = Si le dormeur porte un nombre, passe autant de tours.
    .heading = Dodo
rule-to-start = Si { way-down } porte la marque du départ, tu retournes tout au début.
    .heading = Retour au départ
rule-chain = Si { $signs ->
    [0] { way-up } ou { way-down }
   *[other] { way-up }, { way-down } ou un symbole
} te mène là où commence un autre saut, { $chains ->
    [follow] fais-le aussi.
   *[stop] reste là.
}
    .heading = À la suite
rule-finish = { $finish ->
   *[exact] Il faut le nombre exact pour arriver sur le { $last }. Si tu fais trop, reste où tu es.
    [bounce] Il faut le nombre exact pour arriver sur le { $last }. Si tu fais trop, recule d’autant de cases qu’il te reste de points.
    [any] { $until ->
       *[winner] Pas besoin du nombre exact : atteins ou dépasse le { $last } pour gagner.
        [everyone] Pas besoin du nombre exact pour arriver sur le { $last }.
    }
}
    .heading = L’arrivée
rule-play-on = On continue jusqu’à ce que tout le monde soit arrivé.
    .heading = Jusqu’au bout
rule-length = Avec { $players ->
    [one] un joueur
   *[other] { $players } joueurs
}, une partie typique dure environ { $typical ->
    [one] { $typical } minute
   *[other] { $typical } minutes
}{ $until ->
   *[winner] {""}
    [everyone] {" "}jusqu’à l’arrivée du dernier
}, et 9 parties sur 10 ne dépassent pas { $long } min. Les minutes sont des estimations.
    .heading = Durée
length-is-simulated = Ces chiffres viennent de parties simulées.

## Tips

tips = Conseils pour les premières parties
tip-count = Touchez chaque case et dites ensemble son numéro. La case où l’on se trouve ne compte pas.
    .heading = Comptez tout haut
tip-path = Suivez le chemin du doigt avant de commencer. { $path ->
   *[zigzag] Chaque rangée va dans l’autre sens, et se tromper de sens est l’erreur la plus courante.
    [rows] Au bout d’une rangée, on repart au début de la suivante.
    [trail] Il serpente de pierre en pierre jusqu’à l’arrivée.
}
    .heading = { $path ->
       *[zigzag] Montrez le zigzag
        [rows] Montrez les rangées
        [trail] Montrez le sentier
    }
tip-finish = Lisez la règle de l’arrivée avant le premier lancer{ $until ->
   *[winner] , et décidez si l’on s’arrête au premier gagnant ou si l’on continue.
    [everyone] .
}
    .heading = Convenez de la fin
tip-luck = Tomber sur { way-down }, c’est de la malchance, pas une faute. Rien n’est perdu quand on est derrière : dites-le avant que cela arrive.
    .heading = Même en tête, on peut glisser

## The kit

kit-rules = Comment jouer
kit-own-rules = Les règles
kit-scale = 100 mm. Sinon, réimprimez en « taille réelle ».
kit-spinner = Posez un trombone sur le point. Tenez-le avec la pointe d’un crayon, et faites-le tourner. S’il s’arrête sur un trait, recommencez.
    .heading = Roue
kit-spinner-times = Faites-le tourner { $dice } fois, et additionnez.
kit-spinner-care = Un adulte doit surveiller le trombone.
kit-die = Découpez le long du trait plein, pliez sur les pointillés et collez les languettes à l’intérieur. Le papier cartonné convient le mieux.
    .heading = Dé à plier
kit-die-log = Fermez les deux bouts avec du ruban adhésif. Faites-le rouler comme une bûche, et lisez la face du dessus.
kit-die-times = Fabriquez-en { $dice }, ou lancez { $dice } fois et additionnez.
kit-tokens =
    { $colour ->
       *[no] Coloriez-les, et découpez le long des traits pleins.
        [yes] Découpez le long des traits pleins.
    } Pliez sur les pointillés en forme de tente, et collez un rabat sur l’autre pour faire le socle.
    Un enfant de moins de trois ans peut s’étouffer avec une pièce, un bouton ou un petit dé. { $size ->
       *[big] Prenez plutôt ces grands pions, et restez avec les enfants pendant le jeu.
        [small] C’est vrai aussi de ces petits pions : tenez-les hors de sa portée, et restez avec les enfants pendant le jeu.
    }
    .heading = Pions à plier

## Posters

poster-sheet = Rangée { $row } sur { $rows }, feuille { $column } sur { $columns }.
poster-first = Posez cette feuille en premier.
poster-next = Coupez sur les pointillés, et collez ce bord sur la feuille voisine, jusqu’aux repères.

## Lessons

rule-questions = Là où tu t’arrêtes, réponds à la question de la case.
    .heading = Les cases
question-mark = ?
question-cards = Découpez le long des pointillés et étalez les cartes près du plateau. Qui s’arrête sur un point d’interrogation prend la carte qui porte le numéro de sa case.
    .heading = Cartes-questions
question-squares = { $count ->
    [one] Case
   *[other] Cases
} { $squares }
answers = Le numéro de chaque case, son contenu et sa réponse. Ne montrez pas cette page aux joueurs.
    .heading = Réponses
tally = { $named ->
   *[no] Écrivez le prénom de chaque enfant en haut d’une colonne.{" "}
    [yes] {""}
}Notez chaque essai : une coche s’il est réussi, un rond s’il a fallu aider.
    .heading = Fiche de suivi
tally-name = Prénom

## Stickers

stickers = Découpez chaque autocollant et collez-le sur la case qui porte son numéro. Ils sont faits pour des cases de { $side } mm. Gardez la carte dans la boîte.
    .heading = Des autocollants pour abréger le jeu
stickers-none = Aucun autocollant n’est nécessaire. Découpez la carte et gardez-la dans la boîte.
stickers-needless = Ce plateau se termine déjà à temps : il n’y a rien à changer.
stickers-map = Où les coller
stickers-card = Nos règles maison
stickers-cover = Il ne se passe rien sur { $count ->
    [one] la case
   *[other] les cases
} { $squares }. Si tu tombes sur un autocollant, tu y restes.
stickers-cover-many = Si tu tombes sur un autocollant, il ne se passe rien : tu y restes.
stickers-race = { $until ->
   *[winner] Cours jusqu’au drapeau du { $square } ! Le premier à l’atteindre ou à le dépasser gagne.
    [everyone] Va jusqu’au drapeau du { $square } ! C’est la nouvelle arrivée, et le nombre exact n’est pas nécessaire.
}
stickers-rest = Les autres règles ne changent pas.
stickers-typical = Une partie typique
stickers-long = Une longue partie (1 sur 10)
stickers-minutes = { $minutes } min
    .before = Avant
    .now = Après
stickers-estimate = Les minutes sont des estimations, pour { $players ->
    [one] un joueur
   *[other] { $players } joueurs
}{ $until ->
   *[winner] .
    [everyone] , jusqu’à l’arrivée du dernier.
}

## Matching shapes

match-card = Tourne la roue.
    .then = Saute sur cette forme.
match-card-again = Flèche ronde ?
    .then = Tourne encore !
match-set-up = Posez les pions sur { starting-place }. Le plus jeune commence.
match-turn = Saute sur la prochaine case qui porte ta forme. La dernière case les a toutes.
    .heading = À ton tour
match-counting = Un enfant plus grand peut lancer un dé et compter les cases. Les chances sont les mêmes.
    .heading = On peut aussi compter
match-tip = Nommez la forme ensemble, et laissez l’enfant la trouver. Montrez-lui le chemin s’il a besoin d’aide.
    .heading = Nommez la forme

## Playing together

team-card-sun = Le soleil ?
    .then = Avance-le d’un pas.
team-card-home = Allons jusqu’à { $goal ->
   *[star] l’étoile
    [picture] l’image
    [named] « { $name } »
}
    .then = { $rival ->
       *[yes] avant la nuit !
        [no] tous ensemble !
    }
team-set-up = Posez un seul pion sur { starting-place }{ $rival ->
   *[yes] , et le soleil au début de sa rangée
    [no] {""}
}. Chacun son tour fait avancer ce pion.
team-turn = Lance le dé et avance le pion du nombre de cases indiqué. Seule compte la case où il s’arrête.
    .heading = À ton tour
team-sunset = Arrivés avant la nuit ? Tout le monde a gagné ! Si le soleil s’endort, c’est l’heure du dodo : on réessaiera demain.
    .heading = Le soleil
team-sun = le soleil
team-die = Avec un dé ordinaire, { $how }.
    .heading = Le dé
team-spinner = Utilise la roue : le soleil est dessus.
    .heading = La roue
team-tip = Applaudissez chaque saut, peu importe qui l’a fait. Reculer n’est la faute de personne : dites « oups ! » ensemble, et continuez.
    .heading = Une seule équipe
team-tip-sun = Bâillez, dites bonne nuit au soleil et mettez le pion au lit. Puis c’est le matin, et on peut rejouer.
    .heading = Si le soleil se couche

## Players with names

seats-unnamed = Joueur { $number }
seats-set-up = Posez les pions sur { starting-place }.
seats-first = { $name } commence
seats-then = { $some }, puis { $name }
seats-order = { $order }.
seats-head-start = { $name } part avec de l’avance, sur la case { $square }.

## Practice, and a note of the board's own

repeats-card = Dis-le { $times } fois.
    .then = À chaque arrêt.
note-heading = À retenir
lesson-date = Date
lesson-total = Total
lesson-answers = Le contenu des cases de tous ces plateaux, avec les réponses. Ne montrez pas cette page aux joueurs.
    .heading = Réponses

## The studio

page-tagline = Un jeu de serpents et échelles qui finit à temps
page-language = Langue de cette page
page-undo = Annuler
page-redo = Rétablir
page-boards = Plateaux
page-who-plays = Qui joue
page-age = Âge minimum
page-younger = Plus jeune
page-older = Plus âgé
page-players = Joueurs
page-fewer-players = Moins de joueurs
page-more-players = Plus de joueurs
page-minutes = Minutes
page-less-time = Moins de temps
page-more-time = Plus de temps
page-any = libre
page-to-suit = auto
page-usual-minutes = Prendre les { $minutes } minutes habituelles à cet âge

page-the-board = Le plateau
page-drawing = Le plateau tel qu’il sera imprimé
page-loading = Votre plateau se prépare…
page-cannot-draw = Ce plateau ne peut pas être dessiné tant que son erreur n’est pas corrigée.
page-squares-by-key = Cases. Les flèches déplacent, Entrée modifie, Suppr retire un saut.
page-board-before = Plateau précédent
page-board-after = Plateau suivant
page-place-in-set = Plateau { $place } sur { $boards }
page-another-board = Un autre plateau
page-another-set = Une autre série
page-move-jumps = Mélanger les sauts
page-add-jumps = Ajouter des sauts pour moi
page-hint-finger = Touchez une case pour la modifier.
page-hint-mouse = Cliquez sur une case pour la modifier. Glissez de l’une à l’autre pour ajouter une échelle ou un serpent.

page-verdict = Verdict
page-players-count =
    { $players } { $players ->
        [one] joueur
       *[other] joueurs
    }
page-age-with = { $age } ans avec { $players }
page-duration =
    { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
page-until-all-home = { $duration } jusqu’à l’arrivée de tous
page-suits = Convient pour { $whom } :
page-suits-because = une partie typique dure environ { $typical }, et 9 sur 10 finissent en { $long } (but : { $aim }).
page-too-long = Trop long pour { $whom } :
page-too-long-because = une partie typique dure environ { $typical }, et 1 sur 10 dépasse { $long } (but : { $aim }).
page-too-close = Trop juste pour { $whom } :
page-no-aim = Pour { $whom }, une partie typique dure environ { $typical }, et 9 sur 10 finissent en { $long }.
page-print = Imprimer
page-faults = Erreurs
page-warnings = Bon à savoir
page-not-working = Ce plateau ne fonctionne pas encore.
page-simulated = Simulé, non exact : d’après { $games } parties.
page-edit-square = Modifier la case { $square }
page-trim = Retirer ce qui sort du plateau
page-show-field = Aller à ce réglage
page-fix-fit = Le faire tenir
page-fix-shorten = Trouver des autocollants
page-fix-design = Nouveau plateau
page-fix-font = Choisir un fichier de police
page-fix-any-roll = Gagner avec tout lancer
page-fix-minutes =
    Prévoir { $amount } { $amount ->
        [one] minute
       *[other] minutes
    }
page-fix-longer = Faire une seule partie plus longue, avec des lancers de 1 à { $amount }
page-dismiss = Fermer le message
page-cancel = Arrêter
page-designing = Essai de plateaux…
page-fitting = Déplacement des sauts…
page-shortening = Essai d’autocollants…

page-look = Titre et apparence
page-title = Titre
page-untitled = Serpents et échelles
page-theme = Univers
page-path = Parcours
page-path-zigzag = Zigzag
page-path-rows = Rangées
page-path-trail = Sentier
page-colour = Encre
page-colour-false = À colorier
page-colour-true = En couleur
page-numbers = Nombres
page-numbers-all = Tous
page-numbers-fives = Un sur cinq
page-numbers-none = Aucun
page-numbers-dots = Avec points
page-count-by = Comptage
page-count-by-other = Ou compter par pas de
page-board-language = Langue du plateau
page-digits = Chiffres
page-digits-native = Ceux de la langue
page-own-language = Utiliser ma propre traduction…
page-machine-made = Les traductions sont automatiques et n’ont pas encore été relues par des locuteurs natifs. Les messages d’erreur sont en anglais.
page-instructions = Vos propres consignes, à la place des règles imprimées

page-class = Mots, calculs et séries pour la classe
page-list = Mots, questions ou tableau : collez-les ou déposez-les ici
page-list-files = Ajouter une liste ou des images…
page-remove-picture = Retirer { $name }
page-sums = Sur les cases
page-sums-none = ma propre liste
page-sums-add = additions
page-sums-subtract = soustractions
page-sums-times = multiplications
page-up-to = Jusqu’à
page-count = Plateaux différents
page-squares-each = Cases sur chacun
page-class-hint = Les joueurs sont ceux d’un seul plateau : 25 enfants par tables de 4, c’est 7 plateaux. Le plateau affiché est conservé.
page-make-boards = Créer les plateaux
page-deal = Les mettre sur ce plateau
page-made-set = Voici { $boards } plateaux différents. Imprimer les donne tous.
page-answers = Imprimer aussi une page de réponses
page-seconds-per-task = Secondes par mot ou calcul
page-practice =
    Jusqu’à l’arrivée, chaque enfant fait environ { $tasks } { $tasks ->
        [one] exercice
       *[other] exercices
    } et en rencontre { $met } sur vos { $all }.

page-mix = Échelles, serpents et surprises
page-ladders = Échelles
page-snakes = Serpents
page-actions = Cases action
page-climb = Cases gagnées par une échelle
page-drop = Cases perdues par un serpent
page-least = Au moins
page-most = Au plus
page-keep-rules = Garder le dé et les règles de ce plateau
page-mix-hint = Une case action dit par exemple « avance de 3 » ou « rejoue ». Ce que vous laissez vide est choisi pour vous.
page-make-mix = Le créer ainsi

page-rules = Taille et règles
page-squares = Cases
page-columns = Colonnes
page-die = Dé : 6, ou comme 1,1,2
page-dice-count = Nombre de dés
page-finish = Un lancer qui dépasse l’arrivée
page-finish-exact = ne fait pas bouger
page-finish-bounce = fait reculer
page-finish-any = gagne
page-bump = Arriver sur un autre pion
page-bump-never = ne fait rien
page-bump-start = le renvoie au départ
page-start = Les pions partent
page-start-off = hors du plateau
page-start-on = de la case 1
page-enter-on = Lancers pour entrer
page-roll-again = Rejouer
page-again-never = jamais
page-again-highest = sur le plus haut
page-again-doubles = sur un double
page-third = Le troisième de suite
page-third-play = se joue
page-third-stop = finit le tour
page-third-cancel = annule le tour
page-third-restart = renvoie au départ
page-chains = Quand un saut finit sur un autre
page-chains-unset = non décidé
page-chains-follow = on le suit aussi
page-chains-stop = on s’arrête là

page-printing = Papier, affiche et kit
page-paper = Papier
page-orientation = Orientation
page-orientation-auto = Au mieux
page-orientation-portrait = Portrait
page-orientation-landscape = Paysage
page-poster = Affiche
page-poster-none = Non, une feuille
page-poster-size = { $sheets } feuilles, { $across } sur { $down }
page-margin = Marge, en mm
page-kit = Ajouter le kit : règles, roue, dé et pions
page-kit-each = Une roue et des pions pour chaque table
page-path-only = N’imprimer que le parcours, pour qu’un enfant y dessine

page-time = Déroulement et durée
page-typical = Partie typique
page-long = 9 sur 10 finissent en
page-about-minutes = environ { $minutes } min
page-curve = La probabilité que la partie dure encore, minute par minute
page-caveat = La probabilité que la partie dure encore. Les minutes sont estimées, à { $seconds } secondes par lancer.
page-aim = but : { $minutes } min
page-minutes-axis = min
page-games-fit = Environ { $games } parties typiques tiennent dans ce temps.
page-ups-and-downs = Jusqu’à l’arrivée, un joueur monte { $climbs } fois et descend { $slides } fois, en moyenne.
page-no-climb = Un joueur ne monte pas une seule fois dans { $percent } % des parties.
page-leader-loses = Qui mène à mi-partie perd dans { $percent } % des cas.
page-seconds-per-roll = Secondes par lancer
page-usual-for-age = selon l’âge
page-play-on = Jouer jusqu’à ce que tous soient arrivés
page-heat = Ombrer les cases les plus visitées

page-shorten = Raccourcir un plateau que vous avez
page-shorten-hint = Le jeu du magasin traîne en longueur ? Choisissez-le dans Plateaux, ou recopiez-le sur un plateau vierge. Dites qui joue, et Rungs trouve le moins d’autocollants possible pour finir à temps.
page-find-stickers = Trouver les autocollants
page-choose-owned = Choisir mon plateau
page-square-mm = Largeur d’une case de votre plateau, en mm
page-cover =
    Couvrez { $count ->
        [one] la case
       *[other] les cases
    } { $squares }.
page-new-finish =
    { $finish ->
        [exact] Si le lancer est trop grand, on ne bouge pas.
        [bounce] Si le lancer est trop grand, on recule.
       *[other] Tout lancer peut gagner.
    }
page-race-to = L’arrivée est en { $square } : le premier à l’atteindre ou à la dépasser gagne.
page-shorter = Les longues parties passent de { $before } minutes à { $after }.
page-proof =
    { $proof ->
        [needless] Ce plateau finit déjà à temps : rien à changer.
        [fewest] Moins de changements ne suffiraient pas pour le plateau entier.
        [nearer] Aucun autocollant ni règle d’arrivée ne raccourcit assez le plateau entier.
       *[other] Il y avait trop de possibilités pour toutes les essayer ; il existe peut-être mieux.
    }
page-long-game = Une longue partie, c’est 1 sur 10, et les minutes sont estimées.
page-print-stickers = Imprimer les autocollants
page-use-stickers = Voir sur le plateau

page-files = Enregistrer et partager
page-files-hint = Un fichier de plateau contient tout, photos comprises, et s’ouvre dans Rungs sur tout appareil. Enregistrez ceux auxquels vous tenez, car un navigateur peut tout oublier.
page-save-yaml = Enregistrer le fichier
page-save-png = Enregistrer en PNG
page-save-svg = Enregistrer en SVG
page-licences = Licences des polices
page-saved = { $name } est dans vos téléchargements.
page-ready-to-print =
    { $name } ({ $pages } { $pages ->
        [one] page
       *[other] pages
    }) est dans vos téléchargements. Ouvrez-le et imprimez en « taille réelle ».
page-share = Envoyer à une imprimante ou une appli
page-privacy = Rien ne quitte cet appareil. Vos plateaux et vos photos sont créés et gardés ici même. Les minutes sont des estimations approximatives selon l’âge.

page-square = Case { $square }
page-square-printed = Case { $square }, imprimée { $printed }
page-has-fault = Contient une erreur
page-square-before = Case précédente
page-square-after = Case suivante
page-done = Terminé
page-way-up =
    { $up ->
        [bubbles] Bulles
        [rocket] Fusée
        [neck] Long cou
        [sunflower] Tournesol
        [rainbow] Arc-en-ciel
        [cable-car] Téléphérique
       *[other] Échelle
    }
page-way-down =
    { $down ->
        [slide] Toboggan
        [eel] Anguille
        [comet] Comète
        [mudslide] Toboggan de boue
        [stream] Ruisseau
        [dragon] Dragon
        [sledge] Luge
       *[other] Serpent
    }
page-jump =
    { $way } de { $from } { $to ->
        [0] au départ
       *[other] à { $to }
    }
page-from = De
page-to = À
page-pin = Épingler
page-delete = Supprimer
page-jump-hint = Glissez ses points pour le déplacer. Épinglé, il reste en place au mélange.
page-add-to = Saut vers
page-a-square = case
page-add = Ajouter
page-pick = Toucher la fin
page-picking = Touchez la case où il finit.
page-needs-square = Tapez le numéro d’une autre case. Pour un serpent jusqu’au départ, tapez 0.
page-action = Ce qui se passe ici
page-action-none = Rien
page-action-forward = Avancer
page-action-back = Reculer
page-action-go-to = Aller à une case
page-action-back-to-start = Retour au départ
page-action-miss = Passer un tour
page-amount =
    { $action ->
        [miss] Tours
        [go-to] Son numéro
       *[other] De combien
    }
page-label = Mot ou émoji
page-emoji = Émoji au-dessus
page-answer = Réponse
page-photo = La photo de cette case
page-choose-photo = Photo…
page-no-photo = Sans photo
page-photo-privacy = Les photos ne quittent jamais cet appareil.

page-close = Fermer
page-new = Créer un nouveau plateau
page-open-file = Ouvrir un fichier…
page-mine = Mes plateaux
page-built-in = Partez de l’un de ceux-ci
page-paste = Coller un plateau en texte
page-pasted = Le texte d’un fichier de plateau
page-open-pasted = Ouvrir ce que j’ai collé
page-blank = Plateau vierge
page-about-blank = Trente cases vides, à remplir à votre goût.
page-about-age = Conçu pour { $age } ans.
page-about-adders = Un plateau pour Adders and Ladders, un jeu de stratégie.
page-about-animals = Nomme l’animal sur lequel tu arrives.
page-about-chutes = La disposition de Chutes and Ladders, de Milton Bradley.
page-about-classic = Un plateau traditionnel de cent cases.
page-about-counting = De 1 à 10, pour apprendre les nombres.
page-about-number-race = Dix cases en ligne. Dis les nombres que tu passes.
page-about-phonics = Des mots anglais en sh, ch et th, à lire à voix haute.
page-about-board = { $squares } cases, { $when }
page-about-set = { $boards } plateaux, { $when }
page-copy = Copier
page-action-on = { $action } { $title }
page-removed = « { $title } » est supprimé.
page-bring-back = Le récupérer
page-forked = Ce plateau a aussi été modifié dans un autre onglet. Les deux versions sont dans Plateaux.
page-changed-copy = Voici le fichier tel qu’il est enregistré. La copie modifiée ici est gardée aussi.
page-go-to-copy = Aller à ma copie modifiée

page-storage-blocked = Ce navigateur ne gardera pas vos plateaux : fermer la page les ferait perdre.
page-storage-full = Cet appareil n’a plus de place pour vos modifications. Supprimez un plateau inutile, ou enregistrez un fichier.
page-save-unkept = Enregistrer ce plateau dans un fichier
page-failed = Cela n’a pas marché.
page-too-large = C’est trop gros.
page-too-large-help = Prenez moins d’images, ou de plus petites : 30 Mo au plus.
page-stopped = Le studio s’est arrêté.
page-stopped-help = Votre plateau est à l’abri dans ce navigateur. Relancez le studio et rechargez la page.
page-cannot-start = Rungs n’a pas pu démarrer dans ce navigateur.
page-cannot-start-help = Rechargez la page en étant connecté. Sinon, mettez le navigateur à jour.
page-crashed = Rungs n’a pas pu finir, peut-être faute de mémoire.
page-crashed-help = Votre plateau est à l’abri. Réessayez, ou prenez un plateau ou une image plus petits.
page-no-font = Les lettres de ce plateau n’ont pas pu être téléchargées.
page-no-font-help = Connectez-vous et rechargez la page. Elles resteront ensuite sur cet appareil.
