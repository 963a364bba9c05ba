import { useEffect, useRef } from "preact/hooks";
import { Picture, pictureOf } from "../ink/picture";
import "./painted-tree.css";

const SPECKS = 12;

interface TreeProps {
  stage: number;
  ripe: boolean;
  /** Counts that rise with each watering and each shake. */
  watered: number;
  shaken: number;
}

/** What has just been done to the tree. Nothing has, as its screen opens. */
function useTending({ stage, watered, shaken }: TreeProps): string {
  const last = useRef({ stage, watered, shaken, deed: "" });
  const was = last.current;
  const watering = stage > was.stage ? "watered grown" : "watered";
  const deed = watered > was.watered ? watering : shaken > was.shaken ? "shaken" : was.deed;
  last.current = { stage, watered, shaken, deed };
  return deed;
}

export function PaintedTree(props: TreeProps) {
  const { stage, ripe, watered, shaken } = props;
  const deed = useTending(props);
  // So that the next stage is there to grow into.
  useEffect(() => void pictureOf(["tree", stage + 1]), [stage]);
  return (
    <div class="painted-tree" aria-hidden="true">
      <Picture of={["garden"]} />
      <Picture of={["cloud"]} kind="tree-cloud far" />
      <div key={`${watered} ${shaken}`} class={`tree-stage ${deed}`}>
        <div class="tree-body">
          <Picture of={["tree", stage]} kind="tree-wood" />
          {(ripe || deed === "shaken") && (
            <Picture of={["coins", stage]} kind={ripe ? "tree-coins" : "tree-coins fallen"} />
          )}
        </div>
        {deed &&
          Array.from({ length: SPECKS }, (_, n) => (
            <b key={n} style={{ left: `${22 + ((n * 37) % 57)}%`, animationDelay: `${n * 45}ms` }} />
          ))}
      </div>
      <Picture of={["cloud"]} kind="tree-cloud" />
    </div>
  );
}
