/** The lobby's ways in to 江湖. Its pages are downloaded when the first is asked for. */
import { useEffect, useState } from "preact/hooks";
import { Refresh } from "../connection";
import { words } from "../text/words";
import { enterBy, entering } from "./entering";
import { page, replaying, reporting } from "./opened";

type Pages = typeof import("./pages");

function close(): void {
  page.value = replaying.value = null;
}

function closeReport(): void {
  reporting.value = null;
}

function usePages(wanted: boolean): Pages | "failed" | null {
  const [pages, setPages] = useState<Pages | "failed" | null>(null);
  useEffect(() => void (wanted && import("./pages").then(setPages, () => setPages("failed"))), [wanted]);
  return wanted ? pages : null;
}

export function Reporting() {
  const hand = reporting.value;
  const pages = usePages(hand !== null);
  if (!hand || !pages) return null;
  if (pages === "failed") return <Refresh why={words().offline} onClose={closeReport} />;
  return <pages.ReportDialog key={hand} hand={hand} onClose={closeReport} />;
}

export function Entering() {
  const way = entering.value;
  const pages = usePages(way !== null);
  if (!way || !pages) return null;
  if (pages === "failed") return <Refresh why={words().offline} onClose={() => enterBy(null)} />;
  return <pages.AccountForm key={way.form} {...way} onClose={() => enterBy(null)} />;
}

export function People() {
  const pages = usePages(page.value !== null || replaying.value !== null);
  if (!pages) return null;
  if (pages === "failed") return <Refresh why={words().offline} onClose={close} />;
  if (replaying.value) return <pages.ReplayScreen key={replaying.value} route={replaying.value} />;
  return page.value && <pages.PeopleSheet shown={page.value} onClose={close} />;
}
