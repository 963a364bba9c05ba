import { words } from "./words";

/** The foot of a form: what was wrong with the last try, and its button. */
export function Submit({ problem, label = words().confirm }: { problem: string; label?: string }) {
  return (
    <>
      <p class="problem" role="alert">
        {problem}
      </p>
      <button type="submit" class="action grave">
        {label}
      </button>
    </>
  );
}
