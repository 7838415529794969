/** The choice of a face and a colour. */
import { useId } from "preact/hooks";
import type { Animal, Colour } from "../../protocol";
import { t } from "../words";
import { PEOPLE } from "./animals";
import { COLOURS } from "./colours";
import { Portrait } from "./Portrait";

export interface Appearance {
  animal?: Animal | null;
  colour?: Colour | null;
}

interface Props extends Appearance {
  /** The colours that others at the table have. */
  taken?: (string | null | undefined)[];
  onChange: (change: Appearance) => void;
}

export function Picker({ animal, colour, taken = [], onChange }: Props) {
  const id = useId();
  const colours = Object.keys(COLOURS) as Colour[];
  const free = colours.filter((each) => each === colour || !taken.includes(each));
  const radio = (part: keyof Appearance, value: Animal | Colour) => ({
    type: "radio" as const,
    name: `${id}-${part}`,
    checked: value === { animal, colour }[part],
    onChange: () => onChange({ [part]: value }),
  });
  return (
    <div class="picker" style={{ "--seat": COLOURS[colour ?? "silver"] }}>
      <fieldset>
        <legend>{t("faces-animal")}</legend>
        {(Object.keys(PEOPLE) as Animal[]).map((each) => (
          <label key={each}>
            <Portrait animal={each} />
            <input {...radio("animal", each)} aria-label={t(`faces-animal-${each}`)} />
          </label>
        ))}
      </fieldset>
      <fieldset>
        <legend>{t("faces-colour")}</legend>
        {/* At a full table there aren't enough to go round. */}
        {(free.length > 1 ? free : colours).map((each) => (
          <label key={each} class="swatch" style={{ "--seat": COLOURS[each] }}>
            <input {...radio("colour", each)} aria-label={t(`faces-colour-${each}`)} />
          </label>
        ))}
      </fieldset>
    </div>
  );
}
