/** The old way first: it works on plain HTTP, but only while the tap lasts. */
export async function copy(text: string): Promise<boolean> {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style.cssText = "position: fixed; top: 0; font-size: 16px; opacity: 0; -webkit-user-select: text";
  document.body.appendChild(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return (
    copied ||
    (navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ) ??
      false)
  );
}
