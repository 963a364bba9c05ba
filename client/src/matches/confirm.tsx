import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { words } from "./words";

interface ConfirmProps {
  title: string;
  warning: string;
  label: string;
  onConfirm(): void;
  onClose(): void;
}

/** Staying is the choice that a stray tap or a remote's OK makes. */
export function Confirm({ title, warning, label, onConfirm, onClose }: ConfirmProps) {
  const confirm = () => {
    onConfirm();
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <div class="choices">
        <Swash tone="grey" label={label} onPress={confirm} />
        <Swash tone="red" preferred label={words().brush.stay} onPress={onClose} />
      </div>
    </Dialog>
  );
}
