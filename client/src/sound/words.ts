import { catalogue } from "../text/language";

export const words = catalogue(
  { sound: "声音", music: "音乐", effects: "音效", voice: "语音" },
  { sound: "Sound", music: "Music", effects: "Effects", voice: "Voices" },
);
