import { preference } from "../browser/preference";

export const musicOn = preference("music", true);
export const effectsOn = preference("effects", true);
export const voiceOn = preference("voice", true);
