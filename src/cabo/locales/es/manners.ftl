## Muting and reporting

manners-mute-help = Al silenciar a alguien, este dispositivo oculta su chat, sus reacciones y su nombre. No se le avisa.
manners-mute = Silenciar
manners-unmute = Mostrar
manners-report = Denunciar
manners-why = ¿Qué ocurre?
manners-reason-name = Su nombre
manners-reason-chat = Chat o reacciones
manners-reason-stalling = Frena la partida
manners-reason-cheating = Hace trampas
manners-report-help = Quien administra este servidor recibe su nombre y sus últimos mensajes. A esa persona no se le avisa.
manners-send = Enviar la denuncia
manners-reported = Denuncia enviada. Gracias.

## Forget me

manners-forget-erases = Esto borra tus nombres y tu chat de todas las mesas, resultados y análisis de este servidor, y tu nivel de las partidas rápidas. Las partidas se quedan, con «Anon» en tu lugar.
manners-forget-loses = No se puede deshacer. Pierdes tus asientos y las mesas que hayas creado.
manners-forget-keeps = Tu progreso, tus partidas, tus hojas de puntos y tus ajustes se quedan en este navegador. Un bloqueo sigue hasta que termina, y una denuncia sobre ti guarda la huella de tu llave y tu dirección de red hasta que caduca. No cambian ni lo que escribieron otros, ni lo que guardan sus dispositivos, ni las copias de seguridad del servidor. Pueden quedar restos del texto en el disco del servidor durante un tiempo, fuera del alcance de quienes juegan.
manners-forget = Olvídame
manners-really-forget = ¿Borrar para siempre?
manners-forgetting = Borrando…
manners-forgotten-title = Te hemos olvidado
manners-forgotten = Tus nombres y tu chat ya no están en este servidor. Si vuelves a jugar, empiezas como alguien nuevo.

## Privacy

manners-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
manners-no-account = Cabo no tiene cuentas, cookies, anuncios ni rastreadores. Solo te conoce por una llave al azar que creó tu navegador.
manners-on-server = En este servidor
manners-tables = Una mesa guarda tu nombre, tu cara, tus jugadas y tu chat, incluso los mensajes borrados, y una huella de tu llave. Se elimina tras { $days } sin uso, o { $named } si tiene nombre. Quien tenga el enlace de una ronda puede ver sus nombres y jugadas.
manners-quick = Las partidas rápidas guardan tu nombre y tu cara mientras esperas, y un nivel bajo la huella de tu llave, hasta que pidas que te olviden. Los demás de esa partida reciben una parte de la huella, para que un silencio dure.
manners-reports = Una denuncia guarda durante { $days } el motivo, la mesa, las huellas de ambas llaves, y los nombres recientes, los últimos mensajes y la dirección de red de la persona denunciada. Un bloqueo guarda una huella o una dirección hasta que termina, como mucho { $ban }.
manners-addresses = Por lo demás, Cabo solo tiene tu dirección de red en memoria, contra avalanchas y abusos. Quien administra el servidor puede tener copias de seguridad o registros propios.
manners-in-browser = En este navegador
manners-browser = Tu llave, nombre, ajustes, asientos, partidas, progreso y hojas de puntos, y a quién has silenciado. Se quedan hasta que borres los datos de este sitio en tu navegador.
manners-operator = Quién administra este servidor
manners-no-contact = No ha dejado ningún contacto. Pregunta a quien te dio el enlace.
manners-no-server = Este sitio no tiene cuentas, cookies, anuncios, rastreadores ni servidor de juego: Cabo funciona en tu navegador. Quien aloja sus archivos ve tu dirección de red, como en cualquier web.
manners-browser-tables = También las mesas que creas, con los nombres, las jugadas y el chat de tus invitados.
manners-as-host = Cuando invitas a amigos
manners-as-guest = Cuando te invitan
manners-guest = Tu nombre, tus jugadas y tu chat van por los mismos servidores al navegador de quien te invita, y se quedan allí hasta que borre los datos de este sitio. Aquí no hay ante quién denunciar, pero puedes silenciar a cualquiera.

## Why a report is refused

manners-refused-no-seat = Solo alguien de esta mesa puede denunciar aquí.
manners-refused-nobody = No es otra persona de esta mesa.
manners-refused-too-many = Demasiadas denuncias desde tu red. Vuelve a intentarlo en diez minutos, y mientras tanto silencia a esa persona.
manners-refused-full = Este servidor tiene demasiadas denuncias para aceptar otra. Aún puedes silenciar a esa persona.
