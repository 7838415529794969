/** An evening's recap as a picture, to send to the group. */
import { ANIMALS } from "../../base/faces/animals";
import { paint } from "../../base/faces/drawing";
import { t } from "../../base/words";
import type { Evening, Standing } from "../../protocol";
import { awardIn, colourFor, eveningLine } from "./wording";

const [WIDTH, EDGE, HEAD, AWARD, PLAYER, FOOT] = [1080, 72, 270, 156, 68, 110];
const PLAYERS_SHOWN = 8;
const [CLOTH, LIT, INK, SOFT, GOLD] = ["#0a2524", "#14504a", "#f8f3e6", "#bfd8d1", "#ffc857"];

type Pen = CanvasRenderingContext2D;

interface Type {
  size: number;
  colour: string;
  bold?: boolean;
  align?: CanvasTextAlign;
  room: number;
}

function write(pen: Pen, text: string, x: number, y: number, type: Type): void {
  const font = (size: number) => `${type.bold ? 800 : 500} ${size}px Inter, system-ui, sans-serif`;
  pen.font = font(type.size);
  pen.font = font(type.size * Math.max(0.6, Math.min(1, type.room / pen.measureText(text).width)));
  pen.fillStyle = type.colour;
  pen.textAlign = type.align ?? "left";
  pen.fillText(text, x, y, type.room);
}

function face(pen: Pen, player: Standing, x: number, y: number, radius: number): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 20, radius / 20);
  pen.beginPath();
  pen.arc(0, 0, 20, 0, 2 * Math.PI);
  pen.fillStyle = colourFor(player);
  pen.fill();
  pen.clip();
  const parts = ANIMALS.get(player.animal ?? "");
  const initial = { size: 22, colour: CLOTH, bold: true, align: "center", room: 30 } as const;
  if (parts) paint(pen, parts);
  else write(pen, [...player.name][0] ?? "", 0, 8, initial);
  pen.restore();
}

export function pictureOf(title: string, evening: Evening): Promise<File> {
  const players = evening.players.slice(0, PLAYERS_SHOWN);
  const listAt = HEAD + evening.awards.length * AWARD + 40;
  const height = listAt + players.length * PLAYER + FOOT;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d") as Pen;
  const [middle, right, room] = [WIDTH / 2, WIDTH - EDGE, WIDTH - 2 * EDGE];

  const light = pen.createRadialGradient(middle, HEAD, 0, middle, HEAD, height);
  light.addColorStop(0, LIT);
  light.addColorStop(1, CLOTH);
  pen.fillStyle = light;
  pen.fillRect(0, 0, WIDTH, height);
  write(pen, title, middle, 140, { size: 80, colour: INK, bold: true, align: "center", room });
  write(pen, eveningLine(evening), middle, 205, { size: 38, colour: SOFT, align: "center", room });

  evening.awards.forEach((award, i) => {
    const { winners, title, names, feat } = awardIn(evening, award);
    const [top, left] = [HEAD + i * AWARD, EDGE + 170];
    pen.fillStyle = i ? "#00000038" : "#ffc8572e";
    pen.fillRect(EDGE, top, room, AWARD - 16);
    const shared = winners.length > 1;
    winners.slice(0, 2).forEach((player, n) => {
      face(pen, player, EDGE + (shared ? 56 + 56 * n : 84), top + 70, shared ? 42 : 54);
    });
    write(pen, title, left, top + 54, { size: 34, colour: GOLD, bold: true, room: 370 });
    write(pen, feat, right - 28, top + 54, { size: 32, colour: SOFT, align: "right", room: 350 });
    write(pen, names, left, top + 112, { size: 52, colour: INK, bold: true, room: room - 200 });
  });

  players.forEach((player, i) => {
    const y = listAt + i * PLAYER + 24;
    const wins = t("standings-won", { wins: player.wins, rounds: player.rounds });
    face(pen, player, EDGE + 56, y, 26);
    write(pen, player.name, EDGE + 104, y + 13, { size: 38, colour: INK, bold: true, room: 440 });
    write(pen, wins, right - 28, y + 13, { size: 34, colour: SOFT, align: "right", room: 340 });
  });
  const mark = { size: 48, colour: GOLD, bold: true, align: "center", room } as const;
  write(pen, t("common-title"), middle, height - 44, mark);

  const name = `cabo-${evening.number}.png`;
  return new Promise((resolve) =>
    canvas.toBlob((blob) => resolve(new File([blob as Blob], name, { type: "image/png" }))),
  );
}
