import { signal } from "@preact/signals";
import { elderMode } from "./elder";
import { onTv } from "./tv";

/** Every screen is laid out in rem, and has at least this many along its long and short sides. */
const LONG_REM = 40;
const SHORT_REM = 22.5;
/** Below this many pixels to the rem, text and buttons take a larger share of the screen. */
const SMALL_REM_PX = 22;
/** An iPhone zooms in on a field with smaller text. */
const LEAST_FIELD_PX = 16;

export const upright = signal(false);
/** Width over height, in steps, so that a sliding address bar does not repaint the scenery. */
export const shape = signal(16 / 9);

const roomAbove = signal(false);

export function makeRoomAbove(wanted: boolean): void {
  roomAbove.value = wanted;
}

export function fitStage(): void {
  const root = document.documentElement;
  root.classList.toggle("tv", onTv);
  // What is left of the window within notches, or a TV's overscan.
  const safeArea = document.body.appendChild(document.createElement("div"));
  safeArea.className = "screen safe-area";
  let width = 0;
  const measure = () => {
    // A phone's keyboard takes half the height, which must not turn the page on its side.
    if (document.activeElement instanceof HTMLInputElement && root.clientWidth === width) return;
    width = root.clientWidth || 1;
    const height = root.clientHeight || 1;
    const sides = [safeArea.clientWidth || width, safeArea.clientHeight || height];
    const rem = Math.min(Math.max(...sides) / LONG_REM, Math.min(...sides) / SHORT_REM);
    upright.value = height > width;
    shape.value = (16 / 9) * 1.1 ** Math.round(Math.log((width / height) * (9 / 16)) / Math.log(1.1));
    root.style.fontSize = `${rem}px`;
    root.classList.toggle("upright", upright.value);
    const isSmall = onTv || elderMode.peek() || upright.value || rem < SMALL_REM_PX;
    root.classList.toggle("small", isSmall);
    root.style.setProperty("--field", `${Math.max(LEAST_FIELD_PX, isSmall ? rem : 0.7 * rem)}px`);
  };
  addEventListener("resize", measure);
  elderMode.subscribe(measure);
  roomAbove.subscribe((wanted) => {
    root.classList.toggle("room-above", wanted);
    measure();
  });
}
