cli-rules-title = Cabo : { $name }
cli-rules-title-changed = Cabo : { $name }, avec des règles maison
cli-rules-changed = Réglages modifiés : { COMMAS($settings) }.
cli-rules-others = Autres variantes : { COMMAS($names) }.
cli-rules-bad-line = La ligne { $number } est illisible : « { $line } ». { $advice }
cli-rules-write-as = Écris-la ainsi : { $fix }
cli-rules-set-twice = C’est déjà réglé plus haut. N’en garde qu’un des deux.
cli-rules-one-a-line = Écris un réglage par ligne, comme jokers = 2 ou snapping = "off". Un commentaire commence par #.
cli-rules-too-big = Le fichier n’est pas du TOML valide : un nombre est trop long, ou des crochets sont trop imbriqués.
