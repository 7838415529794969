/** The daily result as a picture. */
import { EDGE, FOOT, MIDDLE, Picture, ROOM, type Sitter } from "../../base/picture";
import { linkTo } from "../../base/router";
import { t } from "../../base/words";
import type { dailyNews } from "./dailyNews";

const [HEIGHT, MARKS_AT, WIDEST_STEP] = [1350, 800, 122];
/** The paths are 24 across. */
const LOOKS = {
  good: ["mint", "m5 13 5 5 9-11"],
  inaccuracy: ["gold", "M8 8c0-6 9-5 8 0-.5 3-4 3-4 7m0 5v.1"],
  blunder: ["coral", "m6 6 12 12M18 6 6 18"],
} as const;

export async function drawDaily(player: Sitter, news: ReturnType<typeof dailyNews>) {
  const picture = await Picture.begin(HEIGHT);
  picture.text(t("challenge-daily"), MIDDLE, 120, { size: 64, display: true });
  picture.text(news.date, MIDDLE, 180, { size: 36, colour: "soft" });
  picture.faces([player], MIDDLE, 365, 140);
  picture.text(news.challenge, MIDDLE, 635, { size: 104, colour: "gold", display: true });

  const { marks } = news;
  const step = Math.min(WIDEST_STEP, (ROOM - 48) / marks.length);
  const [w, h] = [step * 0.82, step * 1.15];
  if (marks.length) picture.plate(EDGE, MARKS_AT - 115, ROOM, 300);
  for (const [i, mark] of marks.entries()) {
    const x = MIDDLE + (i - (marks.length - 1) / 2) * step;
    const [colour, path] = LOOKS[mark];
    picture.plate(x - w / 2, MARKS_AT - h / 2, w, h, colour);
    picture.mark(path, x, MARKS_AT, w * 0.64);
  }
  picture.text(news.score, MIDDLE, MARKS_AT + 145, { size: 52, display: true, room: ROOM - 48 });
  picture.text(news.streak, MIDDLE, MARKS_AT + 270, { size: 48, colour: "gold", display: true });
  picture.text(t("solo-share-invitation"), MIDDLE, HEIGHT - FOOT - 48, { size: 38 });
  const link = linkTo("/daily").replace(/^\w+:\/\//, "");
  picture.text(link, MIDDLE, HEIGHT - FOOT, { size: 32, colour: "soft" });
  return picture;
}
