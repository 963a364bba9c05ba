/** Saving a file. The Android app's WebView downloads nothing, so there the app is handed the file. */

const app = (window as { kinghallApp?: { save(name: string, type: string, base64: string): void } })
  .kinghallApp;

export const inApp = app !== undefined;

export function saveFile(name: string, content: Blob): void {
  if (app) {
    const reader = new FileReader();
    reader.onload = () => app.save(name, content.type, String(reader.result).split("base64,")[1] ?? "");
    reader.readAsDataURL(content);
    return;
  }
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
