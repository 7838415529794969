banter-call =
    { $line ->
        [0] Attrapez-moi donc !
        [1] Je le sens bien.
       *[2] Ça ira très bien.
    }
banter-called =
    { $line ->
        [0] Déjà ?
        [1] C’est du bluff !
       *[2] Quelle audace !
    }
banter-snap =
    { $line ->
        [0] Trop tard !
        [1] Hop, merci !
       *[2] Plus vite que l’éclair.
    }
banter-miss =
    { $line ->
        [0] Personne n’a rien vu.
        [1] Elle a bougé, juré.
       *[2] Aïe.
    }
banter-swapped =
    { $line ->
        [0] Hé, c’était à moi !
        [1] Bas les pattes !
       *[2] Je m’en souviendrai.
    }
banter-won =
    { $line ->
        [0] Je n’ai jamais douté.
        [1] On remet ça ?
       *[2] Le talent, tout simplement.
    }
banter-caught =
    { $line ->
        [0] J’ai parlé trop vite.
        [1] D’habitude, je sais compter.
       *[2] N’en parlons plus.
    }
banter-beaten =
    { $line ->
        [0] Bien joué !
        [1] La prochaine est pour moi.
       *[2] Je veux ma revanche.
    }
