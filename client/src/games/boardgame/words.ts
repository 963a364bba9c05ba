import { catalogue } from "../../text/language";

export const zhCN = {
  brush: {
    undo: "悔棋",
    draw: "求和",
    resign: "认输",
    record: "棋谱",
    accept: "同意",
    decline: "拒绝",
    playOn: "继续下",
    won: "棋高一着",
    lost: "棋差一着",
    drawn: "握手言和",
  },
  board: "棋盘",
  timeLeft: (time: string) => `剩余 ${time}`,
  sureToResign: "认输后，这局就算你输。",
  asked: { draw: "对方求和", undo: "对方想悔棋" },
  asking: { draw: "已求和，等待对方答复", undo: "已请求悔棋，等待对方答复" },
  declined: "对方没有同意",
  takenBack: "已悔棋",
  noMoreOffers: "每局最多三次",
  nothingToUndo: "你还没有走棋",
  notCopied: "没能复制，请长按文字复制",
  reasons: { resign: "认输", timeout: "超时或离开", agreement: "双方同意和棋" } as Record<string, string>,
  leaveWarning: "这局还没下完。离开后，轮到你时就算输。",
};

const en: typeof zhCN = {
  brush: {
    undo: "Undo",
    draw: "Draw",
    resign: "Resign",
    record: "Moves",
    accept: "Agree",
    decline: "Refuse",
    playOn: "Play on",
    won: "Well played",
    lost: "Outplayed",
    drawn: "A draw",
  },
  board: "Board",
  timeLeft: (time) => `${time} left`,
  sureToResign: "You will lose this game.",
  asked: { draw: "A draw is offered", undo: "May they take back?" },
  asking: { draw: "You have offered a draw", undo: "You have asked to take back" },
  declined: "Your offer was refused",
  takenBack: "The move is taken back",
  noMoreOffers: "Three times a game at most",
  nothingToUndo: "You have not moved yet",
  notCopied: "Select the text to copy it",
  reasons: { resign: "Resignation", timeout: "Out of time, or left", agreement: "By agreement" },
  leaveWarning: "The game is not over. If you leave, you lose it when your turn comes.",
};

export const words = catalogue(zhCN, en);

export const leaveWarning = (): string => words().leaveWarning;
