import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** How many of `total` things to draw now. A slow phone is given a few more in each frame. */
export function useGradually(total: number, perFrame: number): number {
  const [drawn, setDrawn] = useState(perFrame);
  useEffect(() => void (drawn < total && setDrawn(drawn + perFrame)), [drawn, total]);
  return drawn;
}

/** Lettering of a new size is slow to lay out the first time, so each can be given a frame of its own. */
export function Belated({ frames, children }: { frames: number; children: ComponentChildren }) {
  return useGradually(frames + 1, 1) > frames ? children : null;
}
