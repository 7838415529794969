## Coming in

door-code = Código de la mesa
door-join = Entrar
door-title = Entrar en la mesa { $code }
door-seated = En la mesa: { $players }.
door-seated-count = En la mesa: { $n } jugadores.
door-under-way = Ya están jugando. Puedes mirar y sentarte para la próxima partida.
door-name = Tu nombre
door-no-name = Escribe un nombre para que los demás sepan quién eres.
door-screen-name = Tele

## Getting a seat back

door-been-here = ¿Ya tienes asiento?
door-i-am = Soy { $name }
door-namesake-title = { $name } ya está aquí
door-namesake = ¿Eres tú, en otro dispositivo? Entonces pide tu asiento. Si también te llamas { $name }, llevarás un número.
door-someone-else = Soy otra persona
door-asking-title = Pides el asiento de { $name }
door-pin = La mesa también ve este número, para comprobar que eres tú.
door-waiting-for = { OR($approvers) } puede dejarte entrar.
door-no-approver = Nadie más en esta mesa puede dejarte entrar. Si guardaste tu enlace privado, ábrelo. Si no, empieza una partida nueva.
door-cancel = Cancelar
door-not-approved = La mesa no lo ha aceptado. Puedes volver a pedirlo.
door-request-title = Petición de asiento
door-approve = Dejar entrar
door-decline = Rechazar

## A private link, in a browser that has another seat

door-two-seats-title = Ya tienes asiento aquí
door-two-seats = Este enlace es de otro asiento de la misma mesa. Un navegador solo guarda uno: si lo tomas, el tuyo queda vacío.
door-keep-seat = Quedarme en mi asiento
door-take-link = Tomar el asiento del enlace

## When the connection fails or ends

door-silent-title = Sin conexión en directo
door-silent = El servidor responde, pero la conexión en directo no se abre. Lo más probable es que un proxy, una VPN o un cortafuegos bloquee los WebSockets. Prueba otra red o avisa al anfitrión.
door-misread = El servidor no ha entendido esta página. Recárgala.
door-updated = Cabo se ha actualizado. Recarga esta página.
door-table-gone = Esta mesa ya no existe. Las mesas se borran cuando llevan mucho tiempo sin usarse.
door-gone-title = Ya no estás en esta mesa
door-elsewhere-title = Tu asiento está abierto en otro sitio
door-ended-left = Este dispositivo ya no tiene asiento aquí.
door-ended-removed = Te han sacado de esta mesa.
door-ended-moved = Tu asiento ha pasado a otro dispositivo.
door-ended-closed = Quien administra este servidor ha cerrado esta mesa.
door-ended-banned =
    Quien administra este servidor te ha bloqueado a ti o a tu red. { $days ->
        [1] { $hours ->
            [1] El bloqueo termina en una hora como mucho.
           *[other] El bloqueo termina en { $hours } horas como mucho.
        }
       *[other] El bloqueo termina en { $days } días como mucho.
    }
door-ended-tabs = Esta mesa está abierta en demasiadas pestañas, así que esta se ha apartado.
door-by-removed = { $by } te ha sacado de esta mesa.
door-by-moved = { $by } ha dejado que otro dispositivo tome tu asiento.
door-play-here = Jugar aquí
door-come-back = Volver a entrar
door-approvers-away = { OR($approvers) } podría dejarte entrar, pero antes tiene que abrir la mesa. Con tu enlace privado no necesitas a nadie.
door-vouched = Alguien de la mesa ha confirmado que eres tú. Tendrás el asiento entre dos rondas, cuando lleve un minuto vacío.
door-key-first = Abre tu enlace privado si lo guardaste. Si no, pídeselo a la mesa:
door-other-sites-key = Esa llave es de otra dirección, así que aquí no sirve.
door-asking-in = Pidiendo entrar
door-request-seat = Alguien dice ser { $name }, en un dispositivo nuevo.
door-request-new = { $name } pide entrar.
door-request-removed = { $name }, a quien se expulsó, pide volver.
door-request-check = Pregúntale si su pantalla muestra { $pin }.
door-request-connected = { $name } tiene la mesa abierta ahora mismo y perdería el asiento.
door-request-yours = Es tu asiento, y este dispositivo lo perdería.
door-known-left = Hola de nuevo, { $name }.
door-known-taken = Otro dispositivo juega como { $name }, pero el asiento era tuyo antes.
door-known-removed = Te expulsaron de esta mesa, { $name }. Solo el anfitrión puede dejarte volver.
door-return-left = Volver a entrar
door-return-taken = Recuperar mi asiento
door-return-removed = Pedir entrar
door-waiting-room = Sala de espera
door-waiting-room-help = El anfitrión deja entrar a cada persona nueva. Se activa al expulsar a alguien.
door-later = Luego
door-seat-in-use = Ese asiento está abierto en otro dispositivo. Acepta allí esta petición.
