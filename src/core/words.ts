/** A number with commas between its thousands. `toLocaleString` would load locale data on first use. */
export function withCommas(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 cell", "2 cells". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${withCommas(count)} ${count === 1 ? noun : plural}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1, 2 and 5", or for a long list, its start "and 90 more". */
export function listed<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string = String,
  most = 12,
  conjunction = "and",
): string {
  const names = items.slice(0, most).map((item) => nameOf(item));
  if (items.length > most) names.push(`${withCommas(items.length - most)} more`);
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`;
}
