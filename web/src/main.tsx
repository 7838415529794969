import { effect } from "@preact/signals";
import { render } from "preact";
import "./ui/base.css";
import "./ui/controls.css";
import { host } from "#host";
import { App } from "./App";
import { prefs } from "./storage";
import { surviveTranslators } from "./ui/translators";
import { Unreachable } from "./ui/Unreachable";
import { followChoice, preferred } from "./words/choice";

effect(() => {
  document.documentElement.dataset.theme = prefs.theme.value;
});

const root = document.getElementById("app") as HTMLElement;
surviveTranslators(root);
followChoice().then(
  () => {
    render(<App />, root);
    host.local?.begin();
    // If the new language can't be fetched, the old one stays.
    addEventListener("languagechange", () => followChoice().catch(console.warn));
  },
  () => render(<Unreachable language={preferred()} />, root),
);
