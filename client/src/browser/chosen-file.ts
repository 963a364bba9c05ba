/** Empties the field, or choosing the same file again after correcting it would do nothing. */
export function takeFile(field: HTMLInputElement): File | undefined {
  const file = field.files?.[0];
  field.value = "";
  return file;
}
