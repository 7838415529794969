## Beside a name

people-you = tú
people-host = anfitrión
people-bot = bot: { $level }
people-program = programa
people-screen = pantalla
people-watching = mirando
people-away = ausente
people-stand-in = juega un bot
people-aid = ayuda de memoria
people-wins =
    { $n ->
        [one] { $n } victoria
       *[other] { $n } victorias
    }

## Buttons

people-remove = Sacar a { $name }
people-really-remove = ¿Sacar?
people-call-stand-in = Que un bot juegue por { $name }
people-add-bot = Añadir un bot
people-bot-level = Nivel del próximo bot
people-sit = Sentarme
people-watch = Solo mirar
people-watch-next = No jugar la próxima
people-minding = cuida la mesa
people-vouched = entró con el aval de otra persona
people-confirm = Confirmar
people-really-confirm = ¿Seguro?
people-founder-vouched = Te dejó entrar otra persona, así que puedes cuidar la mesa, pero no administrarla. Para eso, abre tu enlace privado, o el que Cabo mostró a quien lo ejecuta.

## Muting

people-muted-name = Silencio { $n }
people-mute = Silenciar a alguien
people-mute-or-report = Silenciar o denunciar a alguien
