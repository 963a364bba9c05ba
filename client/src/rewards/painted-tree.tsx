import { useEffect, useRef } from "preact/hooks";
import { drawMarks } from "../ink/paint/brush";
import { paintTree, TREE_SIZE } from "../ink/paint/tree";

const SHARPNESS = 2;

export function PaintedTree({ stage, ripe }: { stage: number; ripe: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.setTransform(SHARPNESS, 0, 0, SHARPNESS, 0, 0);
    context.clearRect(0, 0, TREE_SIZE, TREE_SIZE);
    drawMarks(context, paintTree(stage, ripe));
  }, [stage, ripe]);
  return (
    <canvas class="painted-tree" ref={canvas} width={TREE_SIZE * SHARPNESS} height={TREE_SIZE * SHARPNESS} />
  );
}
