/** The signs over the hall's doors, in a box of 80 by 72 about the origin. The page letters them. */
import {
  type Art,
  across,
  CINNABAR,
  dot,
  down,
  FLAME,
  fill,
  GILT,
  GOLD,
  oval,
  place,
  SHELL,
  wire,
} from "./art";
import { wash } from "./strokes";

const sword = (degrees: number) =>
  place(
    0,
    0,
    1,
    [
      fill("M0-36 4.5-28V13H-4.5V-28Z", across("#ffffff", "#93a9b8")),
      wire("M0-28V12", 0.8, "#56687a"),
      wire("M0 16V29", 5, FLAME),
      fill("M-11 10Q0 15 11 10L9 16 0 19-9 16Z", GILT),
      dot(0, 31, 3.8, GILT),
    ],
    degrees,
  );

export const SIGNS = {
  jar: (): Art => [
    wash("M-11-17C-32-8-28 18-16 28H16C28 18 32-8 11-17Z", across("#c98a44", "#8a4e1c", "#5a2e10")),
    fill("M-13-17Q-18-32 0-30T13-17L19-10 0-14-18-10Z", FLAME),
    wire("M-12-17H12", 2.4, GOLD),
    fill("M0-12 19 7 0 26-19 7Z", CINNABAR),
    fill("M15 19H39Q37 30 27 30T15 19Z", SHELL),
    fill(oval(27, 19, 12, 2.6), "#9fc9c0"),
  ],
  swords: (): Art => [sword(-42), sword(42)],
  manual: (): Art => [
    fill("M-19-26H23V30H-19Z", SHELL),
    fill("M-23-29H19V27H-23Z", down("#2f6f9a", "#173f66")),
    wire("M13-29V27M13-19H19M13-6H19M13 7H19M13 19H19", 1.2, GOLD),
  ],
  purse: (): Art => [
    wash("M-9-14C-34 2-30 28 0 28S34 2 9-14L17-29Q8-23 0-29Q-8-23-17-29Z", down("#d8442a", "#9a2016")),
    wire("M-11-14H11M8-14Q20-14 24-4", 3, GOLD),
  ],
  banner: (): Art => [
    wire("M-16-24 0-32 16-24", 1.4, GOLD),
    fill("M-21-22H21V33L0 25-21 33Z", down("#b92f22", "#7a1710")),
    wire("M-17-18V27L0 21 17 27V-18", 1.2, GOLD),
    wire("M-27-23H27", 5, GILT),
  ],
};
