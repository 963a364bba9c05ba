import { Swash } from "../../ink/button";
import { TurnClock } from "../../table/clock";
import { words } from "./words";
import "./controls.css";

interface TurnButtonsProps {
  deadline: number;
  /** Nothing in the hand beats the last play. */
  stuck: boolean;
  /** The rules forbid a pass. */
  mustPlay?: boolean;
  /** What the chosen cards are, if they may be played. */
  playName: string | undefined;
  /** A leader has none. */
  onPass: (() => void) | undefined;
  onHint(): void;
  onPlay(): void;
}

/** The row of 不出, the clock, 提示 and 出牌. */
export function TurnButtons({
  deadline,
  stuck,
  mustPlay,
  playName,
  onPass,
  onHint,
  onPlay,
}: TurnButtonsProps) {
  const t = words();
  const legal = playName !== undefined;
  return (
    <div class="controls">
      {onPass && (
        <Swash
          key="pass"
          tone={stuck ? "ink" : "grey"}
          unlit={mustPlay}
          preferred={stuck}
          shortcut="P"
          label={t.brush.pass}
          onPress={onPass}
        />
      )}
      <TurnClock deadline={deadline} />
      {stuck ? (
        <span class="stuck brush" role="status">
          {t.brush.cannotBeat}
        </span>
      ) : (
        <>
          <Swash preferred={!legal} shortcut="H" label={t.brush.hint} onPress={onHint} />
          <span class="commit">
            <Swash
              tone="red"
              unlit={!legal}
              preferred={legal}
              shortcut="Space"
              label={t.brush.play}
              onPress={onPlay}
            />
            <span class="play-name brush" role="status">
              {playName}
            </span>
          </span>
        </>
      )}
    </div>
  );
}
