unplayable-table-size = Cabo se joue de { $fewest } à { $most }, pas à { $players }.
unplayable-too-few-packs = Il n’y a pas assez de cartes pour jouer à { $players }. Ajoute un jeu de cartes dans les règles maison, ou limite la table à { $most } personnes.

unplayable-no-points = Aucune main distribuée ne peut valoir plus de 0 : la partie risque de ne jamais atteindre sa limite de points. Augmente les points des cartes, ou fixe un nombre de manches.
unplayable-always-tied = Toutes les mains ont la même valeur : la partie risque de ne jamais dépasser sa limite de points. Donne des points différents aux cartes, ou fixe un nombre de manches.

unplayable-too-many-looks = On ne peut pas regarder { $looks } cartes dans une main de { $cards }. Regarde-en { $cards } au plus, ou distribue plus de cartes.
unplayable-overruled-king = king est sans effet sous [{ $table }], car black_king et red_king y sont aussi. Supprime ces deux lignes, ou king.
