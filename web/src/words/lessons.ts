/** A title and a few sentences for each action of a lesson's record, by that action's index. */
type Script = { opening: [string, string]; steps: Record<number, [string, string]> };

const scripts: Record<string, Script> = {
  classic: {
    opening: [
      "The lowest hand wins",
      "You see your bottom two cards only once. Remember them: a 2 and a 5. Then press Ready.",
    ],
    steps: {
      0: ["Start by drawing", "Each turn you try to lower your hand. Tap the deck."],
      1: [
        "An ace: just 1 point",
        "Keep it. Tap your top left card to replace it. You haven’t seen that one, and it’s probably worse.",
      ],
      2: ["That queen was 12 points", "Now watch Robin’s turn. Keep an eye on the pile."],
      4: [
        "A 5! You have one too",
        "When a discard matches a card of yours, snap: tap your bottom right to be rid of it. A wrong snap costs a penalty card.",
      ],
      5: ["Three cards left", "Snapping isn’t a turn, so it’s still yours. Draw."],
      6: [
        "A 7 has a power",
        "Draw a 7 or 8 and discard it, and you may look at a card of your own. Discard it.",
      ],
      7: ["Know your fate", "Tap your top right, the one card that you haven’t seen."],
      8: ["A jack: 11 points", "That one has to go. Remember where it is."],
      10: [
        "A red king is worth 0",
        "Robin threw away the best card in the game. Instead of drawing, tap the pile to take it.",
      ],
      11: ["Out with the jack", "Tap your top right."],
      12: ["Ace, red king and 2", "That’s 3 points in all. Robin’s turn."],
      14: [
        "Time to call Cabo",
        "Call when you think you’re lowest, with 5 or less. Everyone else gets one more turn.",
      ],
      15: ["The final lap", "Robin has one turn to beat you."],
    },
  },
  piggyback: {
    opening: [
      "The lowest hand wins",
      "You see your bottom two cards only once. Remember them: a 4 and an 8. Then press Ready.",
    ],
    steps: {
      0: ["Start by drawing", "Each turn you try to lower your hand. Tap the deck."],
      1: ["A 2: keep it", "Tap your bottom right to put it in place of your 8."],
      2: [
        "Every discard has its power",
        "Even a card that you replace. A 7 or 8 shows you one of your own: tap your top left.",
      ],
      3: ["Another 4", "So both cards on your left are 4s. Now watch the pile."],
      5: [
        "A 4! Piggyback on it",
        "When a discard matches a card of yours, snap it away. Tap your top left. A wrong snap costs a penalty card.",
      ],
      6: ["And again", "Everyone may pile on, with every match they have. Tap your bottom left."],
      7: ["Two cards left", "Snapping isn’t a turn, so it’s still yours. Draw."],
      8: [
        "A king: look at any two",
        "It’s worth 13, so don’t keep it (only the king of diamonds is 0). Discard it for its power.",
      ],
      9: ["Pick two cards", "Tap your top right, then Robin’s top left."],
      10: ["Your 10 for Robin’s ace?", "A king lets you swap the two that you saw. Do it."],
      11: ["An ace and a 2", "That’s 3 points in all. Robin’s turn."],
      13: [
        "Time to call Cabo",
        "Call when you think you’re lowest. Everyone else gets one more turn.",
      ],
      14: ["The final lap", "Robin has one turn to beat you."],
    },
  },
};

export const lessons = {
  scripts,
  title: "Tutorial",
  pass: "No match for this discard? Press Pass.",
  lapRun: { title: "Robin has had that last turn", text: "Next, the cards are turned up." },
  putBack: "Press Got it to put the card back.",
  done: "That’s the game. You’re ready.",
  play: "Play the bots",
};
