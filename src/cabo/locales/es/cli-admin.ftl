cli-admin-no-tables = No hay mesas.
cli-admin-no-reports = No hay denuncias.
cli-admin-no-bans = No hay nadie bloqueado.
cli-admin-stage =
    { $stage ->
        [lobby] en la sala
        [results] en los resultados
        [closed] cerrada
        [unreadable] dañada
       *[play] en una ronda
    }
cli-admin-role =
    { $role ->
        [left] se fue
        [bot] bot
        [program] programa
        [screen] pantalla
       *[person] persona
    }
cli-admin-reason =
    { $reason ->
        [name] nombre ofensivo
        [chat] chat ofensivo
        [stalling] retrasar la partida
       *[cheating] trampas
    }
cli-admin-seat = asiento { $seat }  clave { $key }
cli-admin-reported = Sobre { $who }  dirección { $address }
cli-admin-reporter = De { $who }
cli-admin-erased = (ya olvidado: nombre y chat borrados)
cli-admin-reactions = Reacciones enviadas: { $count }

cli-admin-will-close = Esto cierra la mesa { $code } para siempre y avisa a quienes juegan. Sus rondas terminadas aún se podrán repasar.
cli-admin-will-ban-key = Esto deja la clave { $key } fuera de todas las mesas y de la partida rápida hasta el { $until }, también donde está ahora.
cli-admin-will-ban-address = Esto deja a todo el que use { $address } fuera de todas las mesas y de la partida rápida hasta el { $until }, también donde está ahora.
cli-admin-may-be-proxy = No es una dirección pública. Si es la de un proxy que --trusted-proxy no nombra, esto bloquea a todos tus jugadores.
cli-admin-will-forget-key = Esto borra los nombres y el chat de la clave { $key } de todas las mesas y denuncias, y elimina su puntuación.
cli-admin-will-forget-seat = Esto borra esos nombres y su chat de la mesa { $code } y de sus denuncias.
cli-admin-no-undo = No se puede deshacer. Con SQLite, el juego espera mientras se reescribe el archivo.
cli-admin-ask = ¿Continuar? [s/N]
cli-admin-yes = s sí si

cli-admin-closed = La mesa { $code } está cerrada.
cli-admin-banned = Bloqueo de { $who } hasta el { $until }.
cli-admin-unbanned = Se ha levantado el bloqueo de { $who }.
cli-admin-forgotten = Borrado. Mesas modificadas: { $count }. Las copias de seguridad anteriores aún contienen el texto.
cli-admin-scrub-waits = Otro programa está leyendo el archivo, así que su diario aún contiene el texto. Un servidor en marcha lo vaciará después.
cli-admin-backed-up = La copia está en { $path }. Contiene nombres, chat y cartas ocultas, así que no la compartas.

cli-admin-declined = No se ha cambiado nada.
cli-admin-no-terminal = No se ha cambiado nada, porque no hay terminal donde preguntar. Añade --yes para continuar.
cli-admin-no-table = No existe la mesa «{ $typed }». Consulta cabo admin tables.
cli-admin-no-seat = La mesa { $code } no tiene asiento { $seat }. Consulta cabo admin tables { $code }.
cli-admin-bad-key = «{ $typed }» no es una clave. Copia una de cabo admin tables o reports.
cli-admin-which-seat = { $code } es una mesa. Indica con --seat N a quién borrar en ella, o da su clave para borrar a esa persona de todas partes. Mira cabo admin tables { $code }.
cli-admin-no-key = Nadie aquí tiene la clave { $typed }.
cli-admin-many-keys = Varias claves empiezan por { $typed }. Escribe más: --json las muestra enteras.
cli-admin-bad-address = «{ $typed }» no es una dirección. Indica una sola dirección IPv4, o una IPv6 o su /64.
cli-admin-bad-duration = «{ $typed }» no es un plazo de entre un minuto y { $most } días. Escríbelo como 30m, 12h, 7d o 2w.
cli-admin-not-banned = No hay ningún bloqueo de { $who }. Consulta cabo admin bans.
cli-admin-backup-exists = { $path } ya existe. Indica el nombre de un archivo nuevo.
cli-admin-backup-postgres = Este comando solo copia SQLite. Para PostgreSQL, usa pg_dump --format=custom --schema=cabo.
