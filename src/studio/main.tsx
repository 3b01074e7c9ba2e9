import { render } from "preact";
import { FAMILIES, loadHome } from "./families.js";
import { ignoreStraySecondPresses } from "./shell/double-press.js";
import { keepOffline, offerToInstall } from "./shell/installing.js";
import { followAddress } from "./shell/opening.js";
import { Studio } from "./shell/studio.js";
import { App } from "./ui/app.js";
import "./styles/index.css";

const studio = new Studio(FAMILIES, loadHome);
render(<App studio={studio} />, document.getElementById("studio") as HTMLElement);
void followAddress(studio).then(() => keepOffline(import.meta.url));
offerToInstall();
ignoreStraySecondPresses();
