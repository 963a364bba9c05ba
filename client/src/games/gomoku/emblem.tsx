import "./stone.css";

export function Emblem() {
  return (
    <span class="two-stones">
      <i class="stone" />
      <i class="stone white" />
    </span>
  );
}
