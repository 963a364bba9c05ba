import { grouped } from "../../text/numbers";
import { zhCN as shedding } from "../shedding/zh-CN";

export const zhCN = {
  brush: {
    cannotBeat: "要不起",
    ranOut: "最先出完",
    won: "遥遥领先",
    lost: "慢了一步",
    shutOut: "关门",
    plays: {
      single: "单张",
      pair: "对子",
      straight: "顺子",
      pair_run: "连对",
      triple_two: "三带二",
      plane: "飞机",
      four_three: "四带三",
      bomb: "炸弹",
    },
    short: { triple: "三张", tripleOne: "三带一" },
  },
  tips: {
    goal: "先出完的赢，其他人按剩下的张数付钱",
    mustBeat: "有牌必管：压得过上一手就必须出",
    following: "跟牌要牌型相同、点数更大，炸弹除外",
  },
  options: { must_beat: "有牌必管", four_three: "四带三", bird: "红桃10扎鸟" },
  nextHasOne: "下家报单，单张要出最大的",
  bombs: (count: number) => `炸弹 ×${count}`,
  doublings: { shutout: "关门", bird: "扎鸟" },
  cards: (count: number) => `${count} 张`,
  cardMoney: "牌钱",
  oneCardIsFree: "只剩 1 张，不用付",
  dealtBird: (name: string) => `${name}拿到红桃10（扎鸟），输赢的牌钱 ×2`,
  bombBonus: (name: string, count: number, each: number) =>
    `${name}炸弹 ×${count}，向其他每家收 ${grouped(each)}`,
  tallies: { bombs: "炸弹", shutouts: "关门", straights: "顺子", planes: "飞机" },
  refusals: {
    ...shedding.refusals,
    short_of_extras: "每个三张要带两张，最后一手才能少带",
    must_beat: "有牌必管：要得起就必须出",
    must_block: "下家报单，有更大的单张就必须出",
    highest_single: "下家报单，单张必须出手里最大的",
  },
};
