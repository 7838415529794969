/** Every word that the page shows or speaks. docs/playing.md says how to translate it. */
import { cards } from "./cards";
import { common } from "./common";
import { home } from "./home";
import { lessons } from "./lessons";
import { lobby } from "./lobby";
import { log } from "./log";
import { menu } from "./menu";
import { results } from "./results";
import { rules } from "./rules";
import { table } from "./table";

export const words = {
  language: "en",
  cards,
  common,
  home,
  lessons,
  lobby,
  log,
  menu,
  results,
  rules,
  table,
};
