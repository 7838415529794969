## Coming in

door-code = Code de la table
door-join = Rejoindre
door-title = Rejoindre la table { $code }
door-seated = À la table : { $players }.
door-seated-count = À la table : { $n } joueurs.
door-under-way = La partie est en cours. Tu peux regarder, puis t’asseoir pour la suivante.
door-name = Ton nom
door-no-name = Écris un nom, pour que les autres sachent qui tu es.
door-screen-name = Télé

## Getting a seat back

door-been-here = Tu as déjà une place ?
door-i-am = Je suis { $name }
door-namesake-title = { $name } est déjà là
door-namesake = C’est toi, sur un autre appareil ? Alors demande à récupérer ta place. Si tu t’appelles aussi { $name }, tu auras un numéro.
door-someone-else = Je suis quelqu’un d’autre
door-asking-title =
    { INITIAL($name) ->
        [vowel] Tu demandes la place d’{ $name }
       *[other] Tu demandes la place de { $name }
    }
door-pin = La table voit aussi ce numéro, pour vérifier que c’est bien toi.
door-waiting-for = { OR($approvers) } peut te faire entrer.
door-no-approver = Personne d’autre à cette table ne peut te faire entrer. Si tu as conservé ton lien privé, ouvre-le. Sinon, commence une nouvelle partie.
door-cancel = Annuler
door-not-approved = La table n’a pas accepté. Tu peux redemander.
door-request-title = Demande de place
door-approve = Faire entrer
door-decline = Refuser

## A private link, in a browser that has another seat

door-two-seats-title = Tu as déjà une place ici
door-two-seats = Ce lien mène à une autre place de la même table. Un navigateur n’en garde qu’une : si tu la prends, la tienne restera vide.
door-keep-seat = Garder ma place
door-take-link = Prendre la place du lien

## When the connection fails or ends

door-silent-title = Pas de connexion en direct
door-silent = Le serveur répond, mais la connexion en direct ne s’ouvre pas. Un proxy, un VPN ou un pare-feu bloque sans doute les WebSockets. Essaie un autre réseau, ou préviens l’hôte.
door-misread = Le serveur n’a pas compris cette page. Recharge-la.
door-updated = Cabo a été mis à jour. Recharge cette page.
door-table-gone = Cette table n’existe plus. Les tables longtemps inutilisées sont supprimées.
door-gone-title = Tu n’es plus à cette table
door-elsewhere-title = Ta place est ouverte ailleurs
door-ended-left = Cet appareil n’a plus de place ici.
door-ended-removed = On t’a fait quitter cette table.
door-ended-moved = Ta place est passée sur un autre appareil.
door-ended-closed = La personne qui gère ce serveur a fermé cette table.
door-ended-banned =
    La personne qui gère ce serveur a bloqué ton accès, ou celui de ton réseau. { $days ->
        [1] { $hours ->
            [1] Le blocage prend fin d’ici une heure.
           *[other] Le blocage prend fin d’ici { $hours } heures.
        }
       *[other] Le blocage prend fin d’ici { $days } jours.
    }
door-ended-tabs = Cette table est ouverte dans trop d’autres onglets, alors celui-ci s’est mis en retrait.
door-by-removed = { $by } t’a fait quitter cette table.
door-by-moved = { $by } a laissé un autre appareil prendre ta place.
door-play-here = Jouer ici
door-come-back = Rejoindre à nouveau
door-approvers-away = { OR($approvers) } pourrait te faire entrer, mais doit d’abord ouvrir la table. Avec ton lien privé, tu n’as besoin de personne.
door-vouched = Quelqu’un à la table a confirmé que c’est toi. Tu auras la place entre deux manches, quand elle sera vide depuis une minute.
door-key-first = Ouvre ton lien privé si tu l’as conservé. Sinon, demande à la table :
door-other-sites-key = Cette clé est celle d’une autre adresse : elle ne marche pas ici.
door-asking-in = Tu demandes à entrer
door-request-seat = Quelqu’un dit être { $name }, sur un nouvel appareil.
door-request-new = { $name } demande à entrer.
door-request-removed = { $name }, qu’on a fait sortir, demande à revenir.
door-request-check = Demande-lui si son écran affiche { $pin }.
door-request-connected = { $name } est en ligne en ce moment et perdrait sa place.
door-request-yours = C’est ta place, et cet appareil la perdrait.
door-known-left = Bon retour, { $name }.
door-known-taken = Un autre appareil joue sous le nom « { $name } », mais la place était d’abord la tienne.
door-known-removed = On t’a fait sortir de cette table, { $name }. Seul l’hôte peut te laisser revenir.
door-return-left = Revenir à la table
door-return-taken = Reprendre ma place
door-return-removed = Demander à entrer
door-waiting-room = Salle d’attente
door-waiting-room-help = L’hôte fait entrer chaque nouvelle personne. Faire sortir quelqu’un l’active.
door-later = Plus tard
door-seat-in-use = Cette place est ouverte sur un autre appareil. Accepte la demande là-bas.
