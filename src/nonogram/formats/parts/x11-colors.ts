import cssColors from "color-name";

type Channels = readonly number[];

/** The names that CSS lacks, or gives to another colour. */
const OWN_COLORS: Readonly<Record<string, Channels>> = {
  gray: [190, 190, 190],
  grey: [190, 190, 190],
  green: [0, 255, 0],
  maroon: [176, 48, 96],
  purple: [160, 32, 240],
  lightgoldenrod: [238, 221, 130],
  lightslateblue: [132, 112, 255],
  navyblue: [0, 0, 128],
  violetred: [208, 32, 144],
};
/** The strongest channel of the shades 1 to 4, such as "red3". X11's own table differs a little for some hues. */
const SHADE_PEAKS = [255, 238, 205, 139];

/** An X11 colour as `#rrggbb`, or undefined if the name is unknown. */
export function x11Rgb(name: string): string | undefined {
  const channels = channelsOf(name.toLowerCase());
  return channels && `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}

function channelsOf(name: string): Channels | undefined {
  const [, prefix, hue = "", number] = /^(web|x11)?([a-z]+)(\d\d?|100)?$/.exec(name) ?? [];
  const colors: Readonly<Record<string, Channels>> = prefix === "web" ? cssColors : { ...cssColors, ...OWN_COLORS };
  if (!Object.hasOwn(colors, hue)) return undefined;
  if (number === undefined) return colors[hue];
  if (/^gr[ae]y$/.test(hue)) return new Array(3).fill(Number(number) * 2.55);
  const scale = SHADE_PEAKS[Number(number) - 1] / Math.max(...colors[hue]);
  return Number.isFinite(scale) ? colors[hue].map((channel) => channel * scale) : undefined;
}
