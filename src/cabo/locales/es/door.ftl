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
door-no-approver = Ahora mismo no hay nadie en la mesa que pueda dejarte entrar. Pide al anfitrión que la abra, o a cualquier jugador si el anfitrión eres tú. Tu dispositivo anterior también puede aceptarlo.
door-cancel = Cancelar
door-not-approved = La mesa no lo ha aceptado. Puedes volver a pedirlo.
door-request-title = Petición de asiento
door-request = Alguien dice ser { $name }, en un dispositivo nuevo que muestra { $pin }.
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
door-ended-tabs = Esta mesa está abierta en demasiadas pestañas, así que esta se ha apartado.
door-by-removed = { $by } te ha sacado de esta mesa.
door-by-moved = { $by } ha dejado que otro dispositivo tome tu asiento.
door-play-here = Jugar aquí
door-come-back = Volver a entrar
