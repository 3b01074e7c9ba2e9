import { expect, test } from "vitest";
import { titleFromFileName } from "./title.js";

test.each([
  ["cat-face.svg", "Cat face"],
  ["cat_face_02.png", "Cat face"],
  ["CatFace.PNG", "Cat face"],
  ["001-teddy-bear.svg", "Teddy bear"],
  ["ic_home_black_24dp.svg", "Home"],
  ["noun-owl-1234567.svg", "Owl"],
  ["IMG_2041.jpg", "IMG 2041"],
  ["DSC_0042.JPG", "DSC 0042"],
  ["Ёжик в тумане.png", "Ёжик в тумане"],
  ["cre\u0300me_brûlée (1).png", "Crème brûlée"],
  ["R2-D2.png", "R2-D2"],
  ["route-66.svg", "Route 66"],
  ["101-dalmatians.png", "101 dalmatians"],
  ["art/black-cat@2x.png", "Black cat"],
  ["Jack-in-the-box in St. Ives copy 2.gif", "Jack-in-the-box in St. Ives"],
  ["iPhone.svg.png", "iPhone"],
  ["007.png", "007"],
  ["_.png", "_"],
  ["猫.png", "猫"],
])("%s is titled %s", (name, title) => {
  expect(titleFromFileName(name)).toBe(title);
});
