/** The lobby's ways in to 江湖. Its pages are downloaded when the first is asked for. */
import { useEffect, useState } from "preact/hooks";
import { Refresh } from "../connection";
import { words } from "../text/words";
import { page, replaying } from "./opened";

type Pages = typeof import("./pages");

function close(): void {
  page.value = replaying.value = null;
}

export function People() {
  const [pages, setPages] = useState<Pages | "failed" | null>(null);
  const wanted = page.value !== null || replaying.value !== null;
  useEffect(() => void (wanted && import("./pages").then(setPages, () => setPages("failed"))), [wanted]);
  if (!wanted || !pages) return null;
  if (pages === "failed") return <Refresh why={words().offline} onClose={close} />;
  if (replaying.value) return <pages.ReplayScreen key={replaying.value} route={replaying.value} />;
  return page.value && <pages.PeopleSheet shown={page.value} onClose={close} />;
}
