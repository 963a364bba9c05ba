export interface Pairing {
  state: "waiting" | "confirmed" | "expired";
  nearby: boolean;
}

/** Shown on both screens, so that a player can see that they are signing in the TV in front of them. */
export const checkMark = (code: string): string => code.slice(0, 4).toUpperCase();
