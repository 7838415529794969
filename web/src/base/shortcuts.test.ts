import { expect, test } from "vitest";
import { type KeyPress, shortcutOf } from "./shortcuts";

test.each<[string, KeyPress, string | undefined]>([
  ["a letter", { key: "d", code: "KeyD" }, "D"],
  ["Caps Lock", { key: "D", code: "KeyD" }, "D"],
  ["AZERTY's W", { key: "w", code: "KeyZ" }, "W"],
  ["AZERTY's M", { key: "m", code: "Semicolon" }, "M"],
  ["AZERTY's comma, where QWERTY has M", { key: ",", code: "KeyM" }, undefined],
  ["AZERTY's 2", { key: "é", code: "Digit2" }, "2"],
  ["AZERTY's 2 with Shift", { key: "2", code: "Digit2", shiftKey: true }, "2"],
  ["QWERTZ's Y", { key: "y", code: "KeyZ" }, "Y"],
  ["QWERTZ's Z, where QWERTY has Y", { key: "z", code: "KeyY" }, "Z"],
  ["a Cyrillic letter", { key: "в", code: "KeyD" }, "D"],
  ["a Hindi vowel sign", { key: "\u094d", code: "KeyD" }, "D"],
  ["an Arabic ligature", { key: "\u0644\u0627", code: "KeyB" }, "B"],
  ["the number pad", { key: "4", code: "Numpad4" }, "4"],
  ["the number pad's arrow", { key: "ArrowLeft", code: "Numpad4" }, "ArrowLeft"],
  ["an exclamation mark", { key: "!", code: "Digit1", shiftKey: true }, undefined],
  ["Ctrl+R", { key: "r", code: "KeyR", ctrlKey: true }, undefined],
  ["Cmd+1", { key: "1", code: "Digit1", metaKey: true }, undefined],
  ["Alt+Left", { key: "ArrowLeft", code: "ArrowLeft", altKey: true }, undefined],
  ["Shift+Left", { key: "ArrowLeft", code: "ArrowLeft", shiftKey: true }, undefined],
  ["a dead key", { key: "Dead", code: "Digit2" }, undefined],
  ["an input method's first key", { key: "Process", code: "KeyR" }, undefined],
  ["an input method's Esc", { key: "Escape", code: "Escape", isComposing: true }, undefined],
])("%s", (_, press, shortcut) => expect(shortcutOf(press)).toBe(shortcut));
