import type { ComponentChildren } from "preact";
import type { SIGNS } from "../ink/art/signs";
import { Picture } from "../ink/picture";
import "./signs.css";

/** Part of the pictures, so the same in every language. */
const BRUSH_MARKS = { jar: "酒", swords: "", manual: "功", purse: "福", banner: "榜" };

interface SignProps {
  sign: keyof typeof SIGNS;
  label: string;
  onPress(): void;
  /** Its red dot. */
  children?: ComponentChildren;
}

/** One of the doors along the foot of the lobby. */
export function Sign({ sign, label, onPress, children }: SignProps) {
  return (
    <button type="button" class="sign brush" onClick={onPress}>
      <span class="sign-picture">
        <Picture of={["sign", sign]} />
        <svg class="brush" lang="zh-CN" viewBox="0 0 80 72" aria-hidden="true">
          <text
            x={sign === "manual" ? 35 : 40}
            y={sign === "banner" || sign === "manual" ? 45 : sign === "jar" ? 50 : 55}
            font-size={sign === "jar" ? 20 : 27}
          >
            {BRUSH_MARKS[sign]}
          </text>
        </svg>
        {children}
      </span>
      {label}
    </button>
  );
}
