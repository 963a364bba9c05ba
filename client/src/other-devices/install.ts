/** The installable web app. Browsers allow it only on HTTPS. */
import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<void>;
}

export const installation = signal<InstallPrompt | "done" | null>(null);

export function offerWebApp(): void {
  if (!isSecureContext || !("serviceWorker" in navigator)) return;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // no pop-up stands between opening the page and playing
    installation.value = event as InstallPrompt;
  });
  addEventListener("appinstalled", () => {
    installation.value = "done";
  });
  navigator.serviceWorker.register("/worker.js").catch(() => null);
}
