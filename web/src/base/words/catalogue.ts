/** One language's sentences. cabo/words/catalogue.py does the same for Python. */
import {
  FluentBundle,
  FluentNumber,
  FluentResource,
  FluentType,
  type FluentValue,
} from "@fluent/bundle";
import type { Message } from "../../protocol";
import { type Args, msg, YOU } from "./message";

type Item = string | number | Message;

// Y is a vowel in Yves, and not in Yann.
const VOWEL = /^([aeiouæœø]|y[^aeiou])/i;

const unaccented = (text: string) => text.normalize("NFD").replace(/\p{Mark}/gu, "");

export class Catalogue {
  /** The locale that the sentences are written in, which may say more than the language: en-GB. */
  private readonly locale: string;
  /** The reader's, for dates and numbers. */
  readonly regional: string;
  private readonly bundle: FluentBundle;

  constructor(
    readonly language: string,
    source: string,
    regional?: string,
  ) {
    this.bundle = new FluentBundle(regional ?? language, {
      useIsolating: false,
      functions: {
        CAP: ([value]) => this.text(value).replace(/^./u, (first) => first.toUpperCase()),
        COMMAS: ([value]) => (value as Phrase).value.map((item) => this.text(item)).join(", "),
        FORM: ([value, form]) => this.text(value, String(form)),
        INITIAL: ([value]) => (VOWEL.test(unaccented(this.text(value))) ? "vowel" : "other"),
        OR: ([value, form = ""]) => this.text(value, String(form), "disjunction"),
        WHO: ([value]) => who(value),
      },
    });
    this.add(source);
    this.locale = this.render(msg("common-locale"));
    this.regional = regional ?? this.locale;
  }

  add(source: string): void {
    this.bundle.addResource(new FluentResource(source));
  }

  knows(id: string): boolean {
    return this.bundle.hasMessage(id);
  }

  /** The message's attribute called `form` if it has one, and otherwise its value. */
  render({ id, args = {} }: Message, form = ""): string {
    const entry = this.bundle.getMessage(id);
    const pattern = entry?.attributes[form] ?? entry?.value;
    if (!pattern) {
      console.error(`No message ${id}`);
      return id;
    }
    const values = Object.entries(args).map(([name, value]) => [name, this.argument(value)]);
    const errors: Error[] = [];
    const text = this.bundle.formatPattern(pattern, Object.fromEntries(values), errors);
    for (const error of errors) console.error(`${id}: ${error.message}`);
    const negative = Object.values(args).some((value) => typeof value === "number" && value < 0);
    return negative ? text.replace(/(^|\W)-(?=\d)/g, "$1−") : text;
  }

  text(
    value: FluentValue | Item = "",
    form = "",
    type: Intl.ListFormatType = "conjunction",
  ): string {
    if (typeof value === "string") return value;
    if (value instanceof Phrase) {
      const items = value.value.map((item) => this.text(item, form));
      // Most are one nested message, and making a formatter is slow.
      if (items.length < 2) return items.join();
      // Spanish has "e Iris" and "u Otto". `Intl` knows that, but not for Íñigo or Óscar.
      return new Intl.ListFormat(this.locale, { type })
        .formatToParts(items.map((item) => unaccented(item) || " "))
        .map((part) => (part.type === "element" ? items.shift() : part.value))
        .join("");
    }
    if (typeof value === "number") return this.render(msg("common-value", { value }));
    if (value instanceof FluentType) return this.text(value.valueOf() as string | number);
    return this.render(value, form);
  }

  private argument(value: Args[string]): FluentValue {
    if (typeof value === "boolean") return value ? "yes" : "no";
    if (typeof value === "number") return new FluentNumber(value, { useGrouping: false });
    if (typeof value === "string") return value;
    return new Phrase(this, Array.isArray(value) ? value : [value]);
  }
}

/** A nested message or a list. It is rendered late, since the sentence picks its form. */
class Phrase extends FluentType<Item[]> {
  constructor(
    private readonly catalogue: Catalogue,
    items: Item[],
  ) {
    super(items);
  }

  toString(): string {
    return this.catalogue.text(this);
  }
}

function who(value: FluentValue | undefined): string {
  const people = value instanceof Phrase ? value.value : [];
  const reader = people.some((each) => typeof each === "object" && each.id === YOU.id);
  if (people.length > 1) return reader ? "you-and-others" : "several";
  return reader ? "you" : "other";
}
