export interface Kept<T> {
  read(): T;
  write(value: T): void;
}

/** A value in the browser's storage. Where storage is denied or full, it lasts as long as the page. */
export function kept<T>(area: "localStorage" | "sessionStorage", name: string, initial: T): Kept<T> {
  const key = `kinghall.${name}`;
  let latest = initial;
  let stored = true;
  return {
    read() {
      try {
        const text = stored ? window[area].getItem(key) : null;
        return text === null ? latest : JSON.parse(text);
      } catch {
        return latest;
      }
    },
    write(value) {
      latest = value;
      try {
        window[area].setItem(key, JSON.stringify(value));
      } catch {
        stored = false;
      }
    },
  };
}
