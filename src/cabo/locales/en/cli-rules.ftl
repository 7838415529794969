cli-rules-title = Cabo: { $name }
cli-rules-title-changed = Cabo: { $name }, with house rules
cli-rules-changed = Changed: { COMMAS($settings) }.
cli-rules-others = Other presets: { COMMAS($names) }.
cli-rules-bad-line = Line { $number } can’t be read: ‘{ $line }’. { $advice }
cli-rules-write-as = Write it as: { $fix }
cli-rules-set-twice = That is already set further up. Keep only one of them.
cli-rules-one-a-line = Write one setting on each line, as in jokers = 2 or snapping = "off". A comment starts with #.
cli-rules-too-big = The file is not valid TOML: a number is too long, or brackets are nested too deep.
