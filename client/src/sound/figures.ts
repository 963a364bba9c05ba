export type Voice = "man" | "woman";

const WOMEN = [1, 7, 9, 10, 13, 15];

export const voiceOf = (figure = 0): Voice => (WOMEN.includes(figure) ? "woman" : "man");
