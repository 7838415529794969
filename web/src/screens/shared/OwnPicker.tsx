/** The picker, wired to this browser's memory and to the table that it is at. */

import { type Likeness, Picker } from "../../base/faces/Picker";
import { prefs } from "../../base/storage/store";
import type { Visit } from "../../table/session";
import { myself, type Now } from "../../table/state/state";

function remember(change: Likeness): void {
  prefs.likeness.value = { ...prefs.likeness.value, ...change };
}

export const PickerAtHome = () => <Picker {...prefs.likeness.value} onChange={remember} />;

export function PickerAtTable({ visit, now }: { visit: Visit; now: Now }) {
  const me = myself(now);
  const shown = { animal: me?.animal, colour: me?.colour } as Likeness;
  // A choice shows at once, or the radio button would spring back until the server answered.
  for (const command of visit.link.unanswered.value.values())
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
        visit.send({ type: "portray", ...change });
      }}
    />
  );
}
