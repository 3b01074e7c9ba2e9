// A canvas cannot use the style sheet's colours, so boards have their own.

export type Inks = Readonly<typeof LIGHT>;

export const LIGHT = {
  /** Of an empty cell. */
  paper: "#ffffff",
  ink: "#1f2933",
  quiet: "#7b8591",
  rule: "#d9dde2",
  boldRule: "#78828e",
  accent: "#0f7b7b",
  /** Translucent, to lay over cells. */
  accentWash: "#0f7b7b1c",
  hint: "#c27400",
  hintWash: "#ffb52e4d",
  fault: "#d1242f",
  faultWash: "#e5484d40",
};

export const DARK: Inks = {
  paper: "#20262d",
  ink: "#dfe5ec",
  quiet: "#818c99",
  rule: "#363e48",
  boldRule: "#6f7a88",
  accent: "#54cfc5",
  accentWash: "#54cfc522",
  hint: "#ffc14d",
  hintWash: "#ffb52e3d",
  fault: "#ff7b80",
  faultWash: "#e5484d55",
};
