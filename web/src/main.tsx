import { effect } from "@preact/signals";
import { render } from "preact";
import "./ui/base.css";
import "./ui/controls.css";
import { host } from "#host";
import { App } from "./App";
import { prefs } from "./storage";
import { surviveTranslators } from "./ui/translators";
import { followChoice } from "./words/choice";

effect(() => {
  document.documentElement.dataset.theme = prefs.theme.value;
});

const root = document.getElementById("app") as HTMLElement;
surviveTranslators(root);
followChoice().then(() => {
  render(<App />, root);
  host.local?.begin();
});
