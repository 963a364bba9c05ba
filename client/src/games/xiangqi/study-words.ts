import type { Fault } from "../../practice/types.gen";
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
  file: "选择棋谱文件（PGN、XQF、TXT）",
  paste: "或者粘贴棋谱、FEN",
  unreadable({ flaw, line, seat, number, written }: Fault): string {
    const move = `第 ${number} 回合${seat ? "黑" : "红"}方的“${written}”`;
    const cause = {
      no_game: "里面没有象棋对局",
      bad_position: "开始的局面不合规则",
      damaged: "文件不完整，或者已经损坏",
      too_long: "着法太多了",
      open_comment: "注释少了右括号",
      illegal: `${move}走不了`,
      ambiguous: `${move}有不止一种走法`,
      unreadable: `${move}认不出来`,
    }[flaw];
    return `棋谱${line ? `第 ${line} 行` : ""}有误：${cause}`;
  },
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
  file: "Choose a file (PGN, XQF or text)",
  paste: "Or paste moves or a FEN",
  unreadable({ flaw, line, seat, number, written }) {
    const move = `${seat ? "Black" : "Red"}'s move ${number}, ${written},`;
    const cause = {
      no_game: "It holds no game of Xiangqi",
      bad_position: "Its first position is against the rules",
      damaged: "The file is cut short, or damaged",
      too_long: "It has too many moves",
      open_comment: "A comment is never closed",
      illegal: `${move} is not legal`,
      ambiguous: `${move} could be more than one move`,
      unreadable: `${move} cannot be read`,
    }[flaw];
    return line ? `${cause} (line ${line})` : cause;
  },
  untitled: (number) => `Game ${number}`,
  erase: "Erase",
  clear: "Clear",
  opening: "Opening",
  toMove: ["Red moves", "Black moves"],
};

export const words = catalogue(zhCN, en);
