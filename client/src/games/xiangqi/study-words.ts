import { catalogue } from "../../text/language";

const zhCN = {
  brush: { open: "打开", setUp: "摆棋", flip: "翻转", playOn: "对弈", done: "完成", read: "载入" },
  mateIn: (moves: number) => `红先，${moves} 步杀`,
  steps: { first: "开局", back: "上一步", next: "下一步", last: "终局" },
  think: "高手分析",
  thinking: "正在想……",
  over: "无棋可走，终局",
  lead: (score: number) =>
    Math.abs(score) < 30 ? "均势" : `${score > 0 ? "红" : "黑"}优 ${Math.abs(score)}`,
  mates: (moves: number) => `${moves > 0 ? "红" : "黑"}方 ${Math.abs(moves)} 步杀`,
  answers: "后续和变着",
  remove: "删掉这步",
  file: "棋谱文件（PGN、XQF、TXT）",
  paste: "或者粘贴棋谱、FEN",
  unreadable: (cause: string) => `棋谱有误：${cause}`,
  untitled: (number: number) => `第 ${number} 局`,
  erase: "擦掉",
  clear: "清空",
  opening: "全部摆好",
  toMove: ["红先", "黑先"],
};

const en: typeof zhCN = {
  brush: { open: "Open", setUp: "Set up", flip: "Flip", playOn: "Play on", done: "Done", read: "Load" },
  mateIn: (moves) => `Red mates in ${moves}`,
  steps: { first: "Start", back: "Back", next: "Next", last: "End" },
  think: "Engine",
  thinking: "Thinking…",
  over: "No move is left",
  lead: (score) => (Math.abs(score) < 30 ? "Level" : `${score > 0 ? "Red" : "Black"} +${Math.abs(score)}`),
  mates: (moves) => `${moves > 0 ? "Red" : "Black"} mates in ${Math.abs(moves)}`,
  answers: "The next move and its variations",
  remove: "Delete move",
  file: "A file (PGN, XQF or text)",
  paste: "Or paste moves or a FEN",
  unreadable: (cause) => `It cannot be read: ${cause}`,
  untitled: (number) => `Game ${number}`,
  erase: "Erase",
  clear: "Clear",
  opening: "Opening",
  toMove: ["Red moves", "Black moves"],
};

export const words = catalogue(zhCN, en);
