import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Refresh } from "./connection";
import { words } from "./text/words";

interface LazyProps<Parts> {
  children(parts: Parts): ComponentChildren;
  /** For a part that is not worth a dialog when the download fails. */
  optional?: boolean;
  onClose?(): void;
}

/** Makes a component that shows a part of one download, which is made when the first is needed. */
export function lazily<Parts extends object>(download: () => Promise<Parts>) {
  const parts = signal<Parts | "failed" | null>(null);
  return function Lazy({ children, optional, onClose }: LazyProps<Parts>) {
    useEffect(() => {
      void download()
        .catch(() => "failed" as const)
        .then((loaded) => {
          parts.value = loaded;
        });
    }, []);
    if (parts.value === "failed")
      return optional ? null : <Refresh why={words().offline} onClose={onClose} />;
    return <>{parts.value && children(parts.value)}</>;
  };
}
