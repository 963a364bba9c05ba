import { catalogue } from "../text/language";

export const words = catalogue(
  {
    sound: "声音",
    music: "音乐",
    effects: "音效",
    voice: "报牌",
    noVoice: "这台设备没有中文语音，暂时不能报牌。",
  },
  {
    sound: "Sound",
    music: "Music",
    effects: "Effects",
    voice: "Voice",
    noVoice: "Plays are called in Chinese, and this device has no such voice.",
  },
);
