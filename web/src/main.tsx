import { render } from "preact";
import "./ui/base.css";
import "./ui/controls.css";
import { App } from "./App";
import { words } from "./words";

document.documentElement.lang = words.language;
render(<App />, document.getElementById("app") as HTMLElement);
