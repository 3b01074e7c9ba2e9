// The page's side of installing, working offline and updating.
import { signal } from "@preact/signals";
import { isOnThisComputer } from "./address.js";

/** Whether the studio would now open without its server. */
export const isKeptOffline = signal(false);
/** Whether a reload would bring a newer release. */
export const hasUpdate = signal(false);
/** Set while the browser offers to install the studio. */
export const install = signal<(() => void) | undefined>(undefined);

/** Fetching everything must not compete with what the first screen still loads. */
const MS_BEFORE_KEEPING = 1500;

export function offerToInstall(): void {
  addEventListener("beforeinstallprompt", (event) => {
    install.value = () => {
      install.value = undefined;
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
  // Asked of an installed app only, since in a tab Firefox would put the question to the user.
  if (matchMedia("(display-mode: standalone)").matches) void navigator.storage?.persist();
}

/** `script` is the address of the page's own script, which stands for its release. */
export function keepOffline(script: string): void {
  // A page has none over plain HTTP, unless it comes from this computer.
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  // Without a network, or room for the files, the studio goes on as it is.
  const ignore = (): void => {};
  // The command serves the page itself, so a worker from an earlier visit is never the newer of the two.
  const earlierWorker = isOnThisComputer(location) && serviceWorker.controller;
  const compareReleases = (): void => serviceWorker.controller?.postMessage(script);
  serviceWorker.addEventListener("controllerchange", compareReleases);
  serviceWorker.addEventListener("message", ({ data: { isCurrent } }) => {
    isKeptOffline.value = true;
    hasUpdate.value = !isCurrent && serviceWorker.controller !== earlierWorker;
  });
  compareReleases();
  const lookForUpdate = (): void => {
    if (!document.hidden) serviceWorker.ready.then((registration) => registration.update()).catch(ignore);
  };
  addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", lookForUpdate);
  setTimeout(() => serviceWorker.register("service-worker.js").catch(ignore), MS_BEFORE_KEEPING);
}
