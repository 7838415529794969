## What a chat app shows for a link

server-preview-invite = ¡Ven a jugar a Cabo!
server-preview-about = Cabo, el juego de cartas y de memoria. Juega con amigos y con bots.

## When the server can't help

server-no-script = Cabo necesita JavaScript.
server-unreadable = Este servidor no puede leer esa mesa.
server-unreadable-table = Este servidor no puede leer la mesa { $code }. Quien lo administra encontrará el motivo en su registro.
server-too-slow = Ha tardado demasiado. Comprueba tu conexión y vuelve a intentarlo.
server-busy = El servidor está muy ocupado ahora mismo. Vuelve a intentarlo dentro de un minuto.
server-full = El servidor está lleno y ahora no puede abrir otra mesa. Puedes unirte a una que ya exista o volver a intentarlo dentro de unos minutos.
server-too-large = Eso ocupa más de { $size } KiB.
server-wrong-origin = Las páginas de otros sitios no pueden usar este servidor. Si esta página es la suya, un proxy está cambiando la cabecera Host. Quien administre el servidor debe hacer que el proxy reenvíe esa cabecera, o iniciar Cabo con --public-url { $origin }
