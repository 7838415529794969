## What a bot says, in a bubble that holds about 30 letters. Write what a player would say in your
## language, rather than a translation. No line may depend on a gender.

# It has called.
banter-call =
    { $line ->
        [0] Catch me if you can.
        [1] I like my chances.
       *[2] That will do nicely.
    }
# Someone else has called.
banter-called =
    { $line ->
        [0] Already?
        [1] You’re bluffing!
       *[2] Bold. Very bold.
    }
# It has snapped.
banter-snap =
    { $line ->
        [0] Too slow!
        [1] I’ll take that.
       *[2] Blink and it’s gone.
    }
# It has snapped a wrong card.
banter-miss =
    { $line ->
        [0] Nobody saw that.
        [1] It moved, I swear.
       *[2] Ouch.
    }
# Someone has swapped one of its cards.
banter-swapped =
    { $line ->
        [0] Hey, that was mine!
        [1] Paws off!
       *[2] I’ll remember this.
    }
# It has won the round.
banter-won =
    { $line ->
        [0] Never in doubt.
        [1] Shall we go again?
       *[2] All skill, of course.
    }
# Its call has failed.
banter-caught =
    { $line ->
        [0] I spoke too soon.
        [1] I can count. Usually.
       *[2] Let’s not mention it.
    }
# A person has won the round.
banter-beaten =
    { $line ->
        [0] Well played!
        [1] Next time, I’ll get you.
       *[2] I demand a rematch.
    }
