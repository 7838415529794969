import { Avatar } from "../../base/faces";
import { Button, download, useLoad } from "../../base/ui";
import { language, t } from "../../base/words";
import type { Evening } from "../../protocol";
import { pictureOf } from "./picture";
import { awardIn, colourFor } from "./wording";

/** Sharing needs HTTPS, and a browser that can. Elsewhere the picture is saved. */
const canShare = (file: File) => !!navigator.canShare?.({ files: [file] });

function share(file: File): void {
  if (!canShare(file)) download(file);
  else
    navigator
      .share({ files: [file] })
      .catch((e: Error) => e.name === "AbortError" || download(file));
}

export function Awards({ evening }: { evening: Evening }) {
  return (
    <ul class="awards" aria-label={t("standings-awards")}>
      {evening.awards.map((award) => {
        const { winners, title, names, feat } = awardIn(evening, award);
        return (
          <li key={award.kind}>
            <span class="faces">
              {winners.slice(0, 2).map((player) => (
                <Avatar key={player.id} {...player} colour={colourFor(player)} />
              ))}
            </span>
            <span class="who">
              <b>{title}</b>
              <bdi translate={false}>{names}</bdi>
              <small>{feat}</small>
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Recap({ title, evening }: { title: string | null; evening: Evening }) {
  // It is drawn ahead, since a phone shares only straight after a tap.
  const { value: picture } = useLoad(
    () => pictureOf(title ?? t("standings-untitled"), evening),
    [evening, title, language()],
  );
  return (
    <>
      <Awards evening={evening} />
      {picture && (
        <Button
          label={t(canShare(picture) ? "standings-share" : "standings-save-picture")}
          look="primary"
          onClick={() => share(picture)}
          icon="share"
        />
      )}
    </>
  );
}
