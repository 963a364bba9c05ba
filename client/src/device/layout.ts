/**
 * Left to itself a browser styles, lays out and paints a change in one task, which is long on a slow phone.
 * So all but the painting is asked for ahead of the frame, a task for each stage, and whatever measures follows the layout.
 */
import { options } from "preact";

type Step = () => void;

const { scheduler } = window as { scheduler?: { postTask(step: Step, how: { priority: string }): unknown } };
const channel = new MessageChannel();
channel.port1.onmessage = takeStep;

const renders: Step[] = [];
let steps: Step[] = [];

const hasWork = () => renders.length + steps.length > 0;

/** Listing the animations brings styles up to date, and lays nothing out. */
const restyle: Step = () => document.getAnimations?.();
const layOut: Step = () => document.body.offsetWidth;
/** A hit test works out the clips and transforms that painting needs. */
const prePaint: Step = () => document.elementFromPoint(0, 0);
const STAGES = [restyle, layOut, prePaint];

/** For a part of a render, which gets a task of its own. Each is laid out in turn, to leave little for an early frame. */
export function beforeLayout(render: Step): void {
  if (!hasWork()) askForTask();
  renders.push(render, restyle, layOut);
}

/** Makes a change now, and renders it in a task of its own. */
export function renderApart(change: () => void): void {
  options.debounceRendering = beforeLayout;
  try {
    change();
  } finally {
    options.debounceRendering = undefined;
  }
}

/** Runs the job once, when measuring the page costs nothing. A frame may still come first. */
export function afterLayout(job: Step): void {
  if (!hasWork()) askForTask();
  const jobs = new Set([...steps.filter((step) => !STAGES.includes(step)), job]);
  steps = [restyle, layOut, ...jobs, restyle, prePaint];
}

/** At this priority it goes before a frame that is due, but after any input. */
function askForTask(): void {
  if (scheduler) scheduler.postTask(takeStep, { priority: "user-blocking" });
  else channel.port2.postMessage(null);
}

function takeStep(): void {
  const step = renders.shift() ?? steps.shift();
  if (hasWork()) askForTask();
  step?.();
}
