/** What the reward screens are built from. */
import type { ComponentChildren } from "preact";
import { Swash } from "../../ink/button";
import { Dialog } from "../../ink/dialog";
import { Dot } from "../due";
import { closeReward, type ScreenName } from "../opened";
import { singly } from "./claims";
import type { Look } from "./looking";
import { explain, words } from "./words";
import "./parts.css";

interface SheetProps<Body> {
  name: ScreenName;
  look: Look<Body>;
  /** Keeps the full height, for a list whose length changes. */
  tall?: boolean;
  narrow?: boolean;
  title?: string;
  onClose?(): void;
  children(body: Body): ComponentChildren;
}

/** A screen's dialog, which also stands for it while it loads and when it fails. */
export function Sheet<Body>({
  name,
  look,
  tall,
  narrow,
  title,
  onClose = closeReward,
  children,
}: SheetProps<Body>) {
  const t = words();
  return (
    <Dialog
      title={title ?? t.brush.screens[name]}
      kind={`reward of-${name}${tall ? " tall" : ""}${narrow ? " narrow" : ""}`}
      onClose={onClose}
    >
      {look.body ? (
        children(look.body)
      ) : (
        <div class="vacancy">
          <p>{look.denial ? explain(look.denial) : t.loading}</p>
          {look.denial && <Swash preferred label={t.brush.retry} onPress={look.again} />}
        </div>
      )}
    </Dialog>
  );
}

interface PillProps {
  onPress(): unknown;
  /** A red one is what the player came for, and the focus falls on it. */
  red?: boolean;
  /** What it acts on, for a screen reader. */
  about?: string;
  children: ComponentChildren;
}

export function Pill({ onPress, red, about, children }: PillProps) {
  return (
    <button
      type="button"
      class={red ? "pill red" : "pill"}
      title={about}
      data-preferred={red ? 2 : 1}
      onClick={singly(onPress)}
    >
      {children}
    </button>
  );
}

/** A line of a list. One without a button takes the focus itself, so that a remote can scroll to it. */
export function Line({ plain, children }: { plain?: boolean; children: ComponentChildren }) {
  return (
    <li class="line" tabIndex={plain ? 0 : undefined}>
      {children}
    </li>
  );
}

export function Meter({ done, goal }: { done: number; goal: number }) {
  return (
    <span class="meter" aria-hidden="true">
      <i style={{ width: `${Math.min(100, (100 * done) / goal)}%` }} />
    </span>
  );
}

export function Stamp({ children }: { children: string }) {
  return <span class="stamp">{children}</span>;
}

interface TabsProps<Id> {
  tabs: { id: Id; label: string; due?: boolean }[];
  chosen: Id;
  onChoose(id: Id): void;
}

export function Tabs<Id>({ tabs, chosen, onChoose }: TabsProps<Id>) {
  return (
    <div class="tabs">
      {tabs.map(({ id, label, due }) => (
        <button
          key={label}
          type="button"
          aria-pressed={id === chosen}
          data-preferred={id === chosen ? 1 : undefined}
          onClick={() => onChoose(id)}
        >
          <span>
            {label}
            {due && <Dot />}
          </span>
        </button>
      ))}
    </div>
  );
}

interface ConfirmProps {
  title: string;
  onConfirm(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something is spent. */
export function Confirm({ title, onConfirm, onClose, children }: ConfirmProps) {
  const { brush } = words();
  const confirm = () => {
    onClose();
    void onConfirm();
  };
  return (
    <Dialog title={title} kind="reward narrow" onClose={onClose}>
      {children}
      <div class="choices">
        <Swash tone="grey" label={brush.cancel} onPress={onClose} />
        <Swash tone="red" preferred label={brush.confirm} onPress={confirm} />
      </div>
    </Dialog>
  );
}
