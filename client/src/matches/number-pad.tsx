import { Chip } from "./controls";
import { words } from "./words";

interface PadProps {
  value: string;
  digits: number;
  label: string;
  /** The query's name for it in a link. */
  linked: string;
  onChange(change: (was: string) => string): void;
  onEnter(): void;
}

/** Takes a number as it is typed or pressed, or from a whole invitation that is pasted. */
export function NumberPad({ value, digits, label, linked, onChange, onEnter }: PadProps) {
  const t = words();
  const numberIn = (text: string) =>
    (new RegExp(`${linked}=(\\d+)`).exec(text)?.[1] ?? text.normalize("NFKC").replace(/\D/g, "")).slice(
      0,
      digits,
    );
  return (
    <>
      <input
        class="room-code-field"
        value={value}
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        placeholder={label}
        onInput={({ currentTarget: field }) => {
          const typed = numberIn(field.value);
          field.value = typed;
          onChange(() => typed);
        }}
        onKeyDown={(event) => event.key === "Enter" && onEnter()}
      />
      <div class="room-pad">
        {[..."1234567890"].map((digit) => (
          <Chip key={digit} onPress={() => onChange((was) => numberIn(was + digit))}>
            {digit}
          </Chip>
        ))}
        <Chip onPress={() => onChange((was) => was.slice(0, -1))}>{t.erase}</Chip>
        <Chip onPress={() => onChange(() => "")}>{t.clear}</Chip>
      </div>
    </>
  );
}
