/** What is added to a name by those who hand out, copy and scale pictures, and says nothing of the subject. */
const ADDITIONS = [
  /(\.(a?png|jpe?g|gif|svg|webp|avif|tiff?|bmp))+$/i,
  /(\s*\(\d+\)|\s(- )?copy( \d+)?|@\dx)+$/i,
  /[-_]svgrepo[-_]com$/i,
  /^(ic|icons8|noun)[-_]/,
  /([-_](black|white))?[-_]\d+(dp|px)(?=$|[-_]).*/i,
  /[-_ ]\d{3,4}x\d{3,4}$/,
];
/** A number in a series has leading zeros, and one in a catalogue is long. Any other may be part of the subject. */
const SERIAL = /^0\d+[-_. ]+(?=\p{L})|[-_ ]+(0\d+|\d{5,})$/gu;
/** A camera's name for a photo has nothing but its number to tell it from the next. */
const FROM_CAMERA = /^(img|dsc[fn]?|pxl|image|photo|scan|screenshot)[-_ ]*\d/i;
/** A hyphen parts words, except within a code such as R2-D2 or B-52. */
const PARTING_HYPHEN = /(?<!\p{Lu}\d*)-|(?<=\p{Lu}{3})-|-(?!\p{Lu}?\d)/gu;
/** As in CatFace, but not in iPhone or McCoy. */
const JOINED_WORD = /(?<=\p{L}\p{Ll}{2})\p{Lu}(?=\p{Ll})/gu;

/** A title as a person would write it: "Teddy bear" for "001-teddy-bear.svg". */
export function titleFromFileName(name: string): string {
  const file = name.normalize().replace(/^.*[/\\]/s, "");
  const stem = ADDITIONS.reduce((rest, addition) => rest.replace(addition, "") || rest, file);
  const subject = FROM_CAMERA.test(stem) ? stem : stem.replace(SERIAL, "");
  // Whoever writes spaces means the hyphens and capitals too.
  const words = subject.includes(" ")
    ? subject
    : subject.replace(PARTING_HYPHEN, " ").replace(JOINED_WORD, (capital) => ` ${capital.toLowerCase()}`);
  const title = words.replace(/[\s_]+/g, " ").trim() || stem;
  // Georgian has no capitals at the start of a word.
  return title.replace(/^(?!\p{Script=Georgian})\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
}
