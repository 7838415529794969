unplayable-table-size = A Cabo juegan de { $fewest } a { $most } personas, no { $players }.
unplayable-too-few-packs = No hay cartas suficientes para { $players } personas. Añade una baraja en las reglas de la casa, o limita la mesa a { $most }.

unplayable-no-points = Ninguna mano repartida puede valer más de 0, así que la partida podría no llegar nunca a su límite de puntos. Sube los puntos de las cartas o fija un número de rondas.
unplayable-always-tied = Todas las manos valen lo mismo, así que la partida podría no superar nunca su límite de puntos. Da puntos distintos a las cartas o fija un número de rondas.

unplayable-too-many-looks = No se pueden mirar { $looks } cartas en una mano de { $cards }. Deja mirar { $cards } como mucho, o reparte más cartas.
unplayable-overruled-king = king no tiene efecto en [{ $table }], porque también están black_king y red_king. Borra esas dos líneas, o king.
