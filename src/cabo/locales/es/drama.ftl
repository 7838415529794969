drama-cry-snap = ¡Zas!
drama-cry-miss = ¡Fallo!
drama-cry-call = ¡Cabo!
drama-called =
    { WHO($who) ->
        [you] Has cantado
       *[other] { $who } ha cantado
    }
drama-emptied =
    { WHO($who) ->
        [you] No tienes cartas
       *[other] { $who } no tiene cartas
    }
drama-showdown = Cartas boca arriba
drama-to-beat = Marca a batir: { $total }
drama-turns-last =
    { WHO($who) ->
        [you] Tú destapas al final
       *[other] { $who } destapa al final
    }
drama-counted =
    { WHO($who) ->
        [you] Tienes { $total }.
       *[other] { $who } tiene { $total }.
    }
drama-skip = Ver el resultado
