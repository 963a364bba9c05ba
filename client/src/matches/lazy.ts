import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Refresh } from "../connection";
import { words } from "../text/words";

type Parts = typeof import("./parts");

const parts = signal<Parts | "failed" | null>(null);

interface LazyProps {
  children(parts: Parts): ComponentChildren;
  /** For a part that is not worth a dialog when the download fails. */
  optional?: boolean;
  onClose?(): void;
}

/** Shows a part of the matches' screens, which are one download, made when the first is needed. */
export function Lazy({ children, optional, onClose }: LazyProps) {
  useEffect(() => {
    void import("./parts")
      .catch(() => "failed" as const)
      .then((loaded) => {
        parts.value = loaded;
      });
  }, []);
  if (parts.value === "failed") return optional ? null : <Refresh why={words().offline} onClose={onClose} />;
  return <>{parts.value && children(parts.value)}</>;
}
