banter-call =
    { $line ->
        [0] A ver quién me alcanza.
        [1] Esto pinta bien.
       *[2] Con esto me basta.
    }
banter-called =
    { $line ->
        [0] ¿Tan pronto?
        [1] ¡Es un farol!
       *[2] Qué valiente.
    }
banter-snap =
    { $line ->
        [0] ¡Demasiado tarde!
        [1] ¡Zas, fuera!
       *[2] Visto y no visto.
    }
banter-miss =
    { $line ->
        [0] Nadie ha visto nada.
        [1] Se ha movido, lo juro.
       *[2] ¡Ay!
    }
banter-swapped =
    { $line ->
        [0] ¡Eh, era mía!
        [1] ¡Quita esas patas!
       *[2] Me acordaré de esta.
    }
banter-won =
    { $line ->
        [0] Nunca lo dudé.
        [1] ¿Echamos otra?
       *[2] Puro talento.
    }
banter-caught =
    { $line ->
        [0] Hablé antes de tiempo.
        [1] Suelo saber contar.
       *[2] Mejor lo olvidamos.
    }
banter-beaten =
    { $line ->
        [0] ¡Bien jugado!
        [1] La próxima es mía.
       *[2] Quiero la revancha.
    }
