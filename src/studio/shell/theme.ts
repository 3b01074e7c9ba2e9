import { computed, effect, signal } from "@preact/signals";
import { orNothing } from "./saves.js";

const KEY = "gridwright:theme";
const query = matchMedia("(prefers-color-scheme: dark)");
const isSystemDark = signal(query.matches);
const chosen = signal(orNothing(() => localStorage.getItem(KEY)));

export const isDark = computed(() => (chosen.value ? chosen.value === "dark" : isSystemDark.value));

/** Switching back to what the system has follows the system again. */
export function switchTheme(): void {
  const other = isDark.value ? "light" : "dark";
  const theme = isDark.value === isSystemDark.value ? other : null;
  chosen.value = theme;
  orNothing(() => (theme ? localStorage.setItem(KEY, theme) : localStorage.removeItem(KEY)));
}

export function applyTheme(): () => void {
  query.onchange = () => {
    isSystemDark.value = query.matches;
  };
  return effect(() => {
    document.documentElement.style.colorScheme = isDark.value ? "dark" : "light";
  });
}
