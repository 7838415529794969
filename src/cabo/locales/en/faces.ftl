faces-title = Your face and colour
faces-animal = Face
faces-colour = Colour

## Screen readers say these.

faces-animal-fox = Fox
faces-animal-cat = Cat
faces-animal-owl = Owl
faces-animal-frog = Frog
faces-animal-panda = Panda
faces-animal-rabbit = Rabbit
faces-animal-bear = Bear
faces-animal-pig = Pig
faces-animal-lion = Lion
faces-animal-mouse = Mouse
faces-animal-monkey = Monkey
faces-animal-octopus = Octopus
faces-colour-sky = Sky blue
faces-colour-coral = Coral
faces-colour-lime = Lime
faces-colour-violet = Violet
faces-colour-yellow = Yellow
faces-colour-teal = Teal
faces-colour-pink = Pink
faces-colour-blue = Blue
faces-colour-orange = Orange
faces-colour-green = Green
faces-colour-plum = Plum
faces-colour-silver = Silver
