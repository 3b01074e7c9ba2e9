import { MOST_STRETCHES_NAMED, stretchNames } from "./grammar.js";
import type { Places } from "./why.js";

/** A noun or a phrase by the plural categories of `Intl.PluralRules`, with `#` where the number goes. */
type Plurals = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** The numbers, plurals and lists of a language. `more` ends a list that is cut short. */
export function intlFor(code: string, more: Plurals) {
  const number = new Intl.NumberFormat(code).format;
  const rules = new Intl.PluralRules(code);
  const [all, any] = (["conjunction", "disjunction"] as const).map((type) => new Intl.ListFormat(code, { type }));
  const plural = (count: number, forms: Plurals): string =>
    (forms[rules.select(count)] ?? forms.other).replace("#", number(count));
  /** `names` are the first of `count`. */
  const and = (names: readonly string[], count = names.length): string =>
    all.format(count > names.length ? [...names, plural(count - names.length, more)] : names);
  return {
    number,
    plural,
    and,
    or: (names: readonly string[]): string => any.format(names),
    /** "1, 2 and 5 to 9". */
    positions(places: Places, to: string): string {
      const names = stretchNames(places, to);
      return and(names.slice(0, MOST_STRETCHES_NAMED), names.length);
    },
  };
}
