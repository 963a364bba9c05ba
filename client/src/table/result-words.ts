import { catalogue } from "../text/language";

export const resultWords = catalogue(
  { hand: "本局", fee: "桌费", gold: "金币合计" },
  { hand: "This hand", fee: "table fee", gold: "your gold" },
);
