cli-rules-title = Cabo: { $name }
cli-rules-title-changed = Cabo: { $name }, con reglas de la casa
cli-rules-changed = Ajustes cambiados: { COMMAS($settings) }.
cli-rules-others = Otras variantes: { COMMAS($names) }.
cli-rules-bad-line = No se puede leer la línea { $number }: «{ $line }». { $advice }
cli-rules-write-as = Escríbela así: { $fix }
cli-rules-set-twice = Eso ya está más arriba. Deja solo uno de los dos.
cli-rules-one-a-line = Escribe un ajuste por línea, como jokers = 2 o snapping = "off". Un comentario empieza por #.
cli-rules-too-big = El archivo no es TOML válido: un número es demasiado largo o hay demasiados corchetes anidados.
