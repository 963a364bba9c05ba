export const zhCN = {
  brush: {
    river: ["楚河", "汉界"],
    sides: ["红", "黑"],
    check: "将军",
    mate: "绝杀",
    sideWon: ["红方胜", "黑方胜"],
    copyFen: "复制局面",
    savePgn: "下载棋谱",
  },
  /** Chinese reads the faces themselves. */
  pieceNames: null as Record<string, string> | null,
  colours: ["红", "黑"],
  mayGo: "可走",
  firstMove: "先点棋子，再点要走的位置；也可以拖过去",
  cannotGo: "这步棋走不了",
  mustEscape: "正被将军，必须应将",
  mustChange: (side: number, reason: string) =>
    `${side ? "黑" : "红"}方${reason === "perpetual_check" ? "长将" : "长捉"}，再不变招就判负`,
  drawNext: "局面反复出现，双方再不变招就算和棋",
  copied: "局面已复制",
  formats: "局面（FEN）和棋谱（PGN）可以用别的象棋软件打开。",
  moves: (count: number) => `共 ${count} 回合`,
  reasons: {
    mate: "将死",
    stalemate: "困毙",
    perpetual_check: "长将判负",
    perpetual_chase: "长捉判负",
    repetition: "双方不变招，和棋",
    sixty_moves: "六十回合未吃子",
  } as Record<string, string>,
};
