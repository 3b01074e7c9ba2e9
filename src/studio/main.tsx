import { render } from "preact";
import { FAMILIES } from "./families.js";
import { ignoreStraySecondPresses } from "./shell/double-press.js";
import { followAddress } from "./shell/opening.js";
import { Studio } from "./shell/studio.js";
import { App } from "./ui/app.js";
import "./styles/index.css";

const studio = new Studio(FAMILIES);
render(<App studio={studio} />, document.getElementById("studio") as HTMLElement);
followAddress(studio);
ignoreStraySecondPresses();
