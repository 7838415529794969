/** The controls that move a playhead. */
import { Button, Icon, type IconName } from "../../base/ui";
import { t } from "../../base/words";
import type { Annotation } from "../../protocol";
import type { Playhead } from "./playhead";

export function PlaybackButtons({ head }: { head: Playhead }) {
  const key = (icon: IconName, label: string, press: () => void, spent = false) => (
    <Button label={<Icon name={icon} label={label} />} aria-disabled={spent} onClick={press} />
  );
  return (
    <div>
      {key("previous", t("review-previous"), () => head.seek(head.index - 1), head.index === 0)}
      {head.playing
        ? key("pause", t("review-pause"), head.toggle)
        : key("play", t("review-play"), head.toggle)}
      {key("next", t("review-next"), () => head.seek(head.index + 1), head.index === head.last)}
    </div>
  );
}

export function Scrubber({ head, flagged = [] }: { head: Playhead; flagged?: Annotation[] }) {
  return (
    <div class="scrubber">
      {flagged.map(({ action, verdict }, i) => (
        <i key={i} class={verdict} style={{ "--at": action / head.last }} />
      ))}
      <input
        type="range"
        max={head.last}
        value={head.index}
        aria-label={t("review-position")}
        aria-valuetext={t("review-step", { n: head.index, all: head.last })}
        onInput={(event) => head.seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
