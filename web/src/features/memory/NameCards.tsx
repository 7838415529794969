/** Asks the player to name their cards, and shows how they did. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cellOf, rankOf, shapeOf } from "../../base/cards";
import { Button, Dialog, Icon, useSettled } from "../../base/ui";
import { card, msg, place, rank, t, YOU } from "../../base/words";
import { playAnswer } from "../../table/effects/sounds";
import { Card } from "../../table/felt/Card";
import { FlipCard } from "../../table/felt/FlipCard";
import { LegendContext, pointsOf } from "../../table/felt/notes";
import { cardKeys } from "../pad/entry";
import { addProgress } from "../progress/progress";
import type { Question } from "./revealHold";
import "./naming.css";

export function NameCards({ question, onDone }: { question: Question; onDone: () => void }) {
  const { id, hand, rules } = question;
  const slots = [...hand.keys()].filter((slot) => hand[slot]);
  const [named, setNamed] = useState<Record<number, string | undefined>>({});
  const [current, setCurrent] = useState(slots[0] ?? 0);
  const [checked, setChecked] = useState(false);
  const settled = useSettled(checked);
  const [shape, keys] = [shapeOf(rules), cardKeys(rules)];
  const main = useRef<HTMLButtonElement | null>(null);
  useLayoutEffect(() => void (checked && main.current?.focus()), [checked]);

  /** A suit matters only where it changes what the card is worth. */
  const isRight = (slot: number) => {
    const [guess, truth] = [named[slot], hand[slot] ?? ""];
    const worth = (face: string) => `${rankOf(face)} ${pointsOf(face, rules)}`;
    return !!guess && worth(guess) === worth(truth);
  };
  const score = { right: slots.filter(isRight).length, cards: slots.length };
  const spoken = (face: string) => (face[0] === "K" && keys.includes("KH") ? card : rank)(face);
  const describe = (slot: number) => {
    const [at, guess] = [place(YOU, slot, shape), named[slot]];
    if (!checked)
      return t("felt-slot", { place: at, card: guess ? spoken(guess) : msg("train-unnamed") });
    const truth = t("train-seen", { at, card: card(hand[slot] ?? "") });
    return `${truth} ${t("train-answered", { right: isRight(slot) })}`;
  };
  const name = (face?: string) => {
    setNamed({ ...named, [current]: face });
    setCurrent(slots.find((slot) => slot > current) ?? current);
  };
  const check = () => {
    addProgress({ recalls: [{ id, time: Date.now(), ...score }] });
    playAnswer(score.right === score.cards);
    setChecked(true);
  };
  const footer = (
    <>
      {!checked && <Button label={t("train-skip")} onClick={onDone} />}
      <Button
        key="main"
        look="primary"
        label={t(checked ? "train-reveal" : "train-check")}
        onClick={({ currentTarget }) => {
          main.current = currentTarget;
          if (!checked) check();
          else if (settled) onDone();
        }}
      />
    </>
  );
  return (
    <Dialog title={t("train-name-cards")} onClose={onDone} footer={footer}>
      <LegendContext.Provider value={rules}>
        <div class="name-cards">
          <div class="named-hand">
            {slots.map((slot) => (
              <button
                key={slot}
                type="button"
                style={{
                  gridArea: cellOf(slot, shape)
                    .map((n) => n + 1)
                    .join(" / "),
                }}
                aria-label={describe(slot)}
                aria-pressed={!checked && slot === current}
                aria-disabled={checked}
                onClick={() => setCurrent(slot)}
              >
                <FlipCard card={checked ? hand[slot] : named[slot]} />
                {checked && (
                  <i class={isRight(slot) ? "right" : undefined}>
                    <Icon name={isRight(slot) ? "check" : "cross"} />
                  </i>
                )}
              </button>
            ))}
          </div>
          <p role="status">
            {checked
              ? t("train-named", score)
              : t("train-which", { at: place(YOU, current, shape) })}
          </p>
          {!checked && (
            <fieldset class="naming-keys" aria-label={t("train-ranks")}>
              {[...keys, undefined].map((face) => (
                <button
                  key={face ?? ""}
                  type="button"
                  aria-label={t(face ? spoken(face) : msg("train-unknown"))}
                  onClick={() => name(face)}
                >
                  {face ? <Card card={face} /> : "?"}
                </button>
              ))}
            </fieldset>
          )}
        </div>
      </LegendContext.Provider>
    </Dialog>
  );
}
