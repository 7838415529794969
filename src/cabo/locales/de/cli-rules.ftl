cli-rules-title = Cabo: { $name }
cli-rules-title-changed = Cabo: { $name }, mit Hausregeln
cli-rules-changed = Geändert: { COMMAS($settings) }.
cli-rules-others = Weitere Varianten: { COMMAS($names) }.
cli-rules-bad-line = Zeile { $number } ist nicht lesbar: ‚{ $line }‘. { $advice }
cli-rules-write-as = Schreib sie so: { $fix }
cli-rules-set-twice = Das steht schon weiter oben. Behalte nur eines von beiden.
cli-rules-one-a-line = Schreib eine Einstellung pro Zeile, etwa jokers = 2 oder snapping = "off". Ein Kommentar beginnt mit #.
cli-rules-too-big = Die Datei ist kein gültiges TOML: Eine Zahl ist zu lang, oder Klammern sind zu tief verschachtelt.
