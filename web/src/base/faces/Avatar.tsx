import { Portrait } from "./Portrait";

/** A portrait on its colour. It is decoration, beside a name. */
export function Avatar(props: { animal?: string | null; name: string; colour: string }) {
  return (
    <span class="avatar" style={{ background: props.colour }} aria-hidden="true">
      <Portrait animal={props.animal} name={props.name} />
    </span>
  );
}
