/** The picker of a face and a colour, wired to this device's preferences and to the table. */
import { type Appearance, Picker } from "../../base/faces";
import { prefs } from "../../base/storage";
import type { AtTable } from "../../table/session";
import { myself } from "../../table/state/state";

function remember(change: Appearance): void {
  prefs.appearance.value = { ...prefs.appearance.value, ...change };
}

export const PickerAtHome = () => <Picker {...prefs.appearance.value} onChange={remember} />;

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
