/** The picker of a face and a colour, wired to this device's preferences and to the table. */
import { useLayoutEffect, useState } from "preact/hooks";
import { type Appearance, Avatar, COLOURS, Picker } from "../../base/faces";
import { PEOPLE } from "../../base/faces/animals";
import { ownAppearance, prefs } from "../../base/storage";
import { Dialog } from "../../base/ui";
import { t } from "../../base/words";
import type { Animal } from "../../protocol";
import type { AtTable } from "../../table/session";
import { myself } from "../../table/state/state";

function remember(change: Appearance): void {
  prefs.appearance.value = { ...prefs.appearance.value, ...change };
}

/** Gives a newcomer a face. */
export function dealFace(): void {
  const animals = Object.keys(PEOPLE) as Animal[];
  if (!ownAppearance().animal)
    prefs.dealtAnimal.value = animals[Math.floor(Math.random() * animals.length)] ?? null;
}

/** This device's face, which opens the picker. */
export function FaceButton() {
  const [open, setOpen] = useState(false);
  const { animal, colour } = ownAppearance();
  const title = t("faces-title");
  useLayoutEffect(dealFace, []);
  return (
    <>
      <button
        type="button"
        class="face-button"
        aria-label={title}
        title={title}
        onClick={() => setOpen(true)}
      >
        <Avatar animal={animal} name={prefs.name.value} colour={COLOURS[colour ?? "sky"]} />
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Picker animal={animal} colour={colour} onChange={remember} />
        </Dialog>
      )}
    </>
  );
}

export function PickerAtTable({ session, now }: AtTable) {
  const me = myself(now);
  const shown = { animal: me?.animal, colour: me?.colour } as Appearance;
  // A choice shows at once, or the radio button would spring back until the server answered.
  for (const command of session.connection.unanswered.value.values())
    if (command.type === "portray") {
      shown.animal = command.animal ?? shown.animal;
      shown.colour = command.colour ?? shown.colour;
    }
  const others = now.table.members.filter((member) => member !== me && !member.left);
  return (
    <Picker
      {...shown}
      taken={others.map(({ colour }) => colour)}
      onChange={(change) => {
        remember(change);
        session.send({ type: "portray", ...change });
      }}
    />
  );
}
