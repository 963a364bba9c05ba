import { catalogue } from "../../text/language";

const zhCN = {
  things: { flower: "送花", tea: "敬茶", egg: "扔鸡蛋" },
  whom: "给哪一位？",
  hide: "屏蔽互动",
  thrown: {
    flower: (from: string, to: string) => `${from}给${to}送了一朵花`,
    tea: (from: string, to: string) => `${from}给${to}敬了一杯茶`,
    egg: (from: string, to: string) => `${from}朝${to}扔了一个鸡蛋`,
  },
};

const en: typeof zhCN = {
  things: { flower: "Flower", tea: "Tea", egg: "Egg" },
  whom: "For whom?",
  hide: "Hide throws",
  thrown: {
    flower: (from, to) => `${from} throws ${to} a flower`,
    tea: (from, to) => `${from} offers ${to} tea`,
    egg: (from, to) => `${from} throws an egg at ${to}`,
  },
};

export const words = catalogue(zhCN, en);
