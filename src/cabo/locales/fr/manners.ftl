## Muting and reporting

manners-mute-help = Masquer quelqu’un cache ses messages, ses réactions et son nom sur cet appareil. Cette personne n’en sait rien.
manners-mute = Masquer
manners-unmute = Afficher
manners-report = Signaler
manners-why = Quel est le problème ?
manners-reason-name = Son nom
manners-reason-chat = Messages ou réactions
manners-reason-stalling = Bloque la partie
manners-reason-cheating = Triche
manners-report-help = La personne qui gère ce serveur reçoit son nom et ses derniers messages. Celle que tu signales n’en sait rien.
manners-send = Envoyer le signalement
manners-reported = C’est signalé. Merci.

## Forget me

manners-forget-erases = Cela efface tes noms et tes messages de toutes les tables, de tous les résultats et de toutes les analyses de ce serveur, ainsi que ta cote des parties rapides. Les parties restent, avec « Anon » à ta place.
manners-forget-loses = C’est définitif. Tu perds tes places et les tables dont tu es l’hôte.
manners-forget-keeps = Ta progression, tes parties, tes carnets de scores et tes réglages restent dans ce navigateur. Une exclusion dure jusqu’à son terme, et un signalement à ton sujet garde l’empreinte de ta clé et ton adresse réseau jusqu’à son expiration. Ce que d’autres ont écrit, ce que gardent leurs appareils et les sauvegardes du serveur ne changent pas. Des bribes du texte peuvent rester un temps sur le disque du serveur, hors de portée des joueurs.
manners-forget = Oublie-moi
manners-really-forget = Effacer pour de bon ?
manners-forgetting = Effacement…
manners-forgotten-title = C’est oublié
manners-forgotten = Tes noms et tes messages ont disparu de ce serveur. Si tu rejoues, tu repars de zéro.

## Privacy

manners-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
manners-no-account = Cabo n’a ni comptes, ni cookies, ni publicité, ni traceurs. Il ne te connaît que par une clé aléatoire créée par ton navigateur.
manners-on-server = Sur ce serveur
manners-tables = Une table garde ton nom, ton visage, tes coups et tes messages, même supprimés par l’hôte, et une empreinte de ta clé. Elle est effacée après { $days } sans activité, ou { $named } si elle a un nom. Quiconque a le lien d’une manche en voit les noms et les coups.
manners-quick = Les parties rapides gardent ton nom et ton visage pendant l’attente, et une cote sous l’empreinte de ta clé, jusqu’à ce que tu demandes l’oubli. Les autres y reçoivent une partie de cette empreinte, pour qu’un masquage dure.
manners-reports = Un signalement garde pendant { $days } le motif, la table, les empreintes des deux clés, ainsi que les noms récents, les derniers messages et l’adresse réseau de la personne signalée. Une exclusion garde une empreinte ou une adresse jusqu’à son terme, au plus { $ban }.
manners-addresses = Sinon, Cabo n’a ton adresse réseau qu’en mémoire, contre les surcharges et les abus. La personne qui gère le serveur peut avoir des sauvegardes ou ses propres journaux.
manners-in-browser = Dans ce navigateur
manners-browser = Ta clé, ton nom, tes réglages, tes places, tes parties, ta progression, tes carnets de scores et les personnes que tu as masquées. Tout cela reste jusqu’à ce que tu effaces les données de ce site dans ton navigateur.
manners-operator = Qui gère ce serveur
manners-no-contact = Aucun contact n’est indiqué. Demande à la personne qui t’a donné le lien.
manners-no-server = Ce site n’a ni comptes, ni cookies, ni publicité, ni traceurs, ni serveur de jeu : Cabo tourne dans ton navigateur. L’hébergeur de ses fichiers voit ton adresse réseau, comme pour tout site.
manners-browser-tables = De même pour les tables dont tu es l’hôte, avec les noms, les coups et les messages de tes invités.
manners-as-host = Quand tu invites des amis
manners-as-guest = Quand on t’invite
manners-guest = Ton nom, tes coups et tes messages passent par les mêmes serveurs jusqu’au navigateur de ton hôte, et y restent jusqu’à ce qu’il efface les données de ce site. Il n’y a personne à qui signaler quelqu’un, mais tu peux masquer qui tu veux.

## Why a report is refused

manners-refused-no-seat = Il faut être à cette table pour y signaler quelqu’un.
manners-refused-nobody = Ce n’est pas une autre personne de cette table.
manners-refused-too-many = Trop de signalements depuis ton réseau. Réessaie dans dix minutes, et masque cette personne en attendant.
manners-refused-full = Ce serveur a trop de signalements pour en accepter un autre. Tu peux toujours masquer cette personne.
