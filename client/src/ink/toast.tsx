import { signal } from "@preact/signals";

const SHOWN_MS = 3000;

const message = signal<{ text: string } | null>(null);
let timer = 0;

export function toast(text: string): void {
  message.value = { text };
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    message.value = null;
  }, SHOWN_MS);
}

export function Toast() {
  const shown = message.value;
  return (
    <div class="toast" role="alert">
      {shown && <p key={shown}>{shown.text}</p>}
    </div>
  );
}
