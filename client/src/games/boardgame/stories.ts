/** For tests. */
import { expect } from "vitest";
import type { Story } from "../fixtures";

export function expectStoriesToFold<View, Event>(
  stories: Story<View, Event>[],
  advance: (view: View, event: Event) => View,
): void {
  expect(stories.length).toBeGreaterThan(5);
  for (const { view: first, steps } of stories) {
    steps.reduce((before, { events, view }) => {
      const after = events.reduce(advance, before);
      if (view) expect(after).toEqual(view);
      return after;
    }, first);
  }
}
