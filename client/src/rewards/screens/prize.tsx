import { useEffect } from "preact/hooks";
import { grouped } from "../../text/numbers";
import { justWon, type Prize } from "./claims";
import { Icon } from "./icons";
import { isKeepsake, isRental } from "./wares";
import { words } from "./words";
import "./prize.css";

const MOMENT_MS = 1800;

export const assetName = (asset: string): string =>
  (words().assets as Record<string, string>)[asset] ?? asset;

interface GoodsProps {
  prize: Prize;
  /** Each asset as a large picture over its amount, instead of in the line. */
  large?: boolean;
  spell?(amount: number): string;
}

function amountOf(asset: string, amount: number, spell?: (amount: number) => string): string {
  if (isKeepsake(asset) && amount === 1 && !spell) return words().forKeeps;
  const figures = (spell ?? grouped)(amount);
  return isRental(asset) ? words().days(figures) : figures;
}

export function Goods({ prize, large, spell }: GoodsProps) {
  return (
    <span class={large ? "goods large" : "goods"}>
      {Object.entries(prize).map(([asset, amount]) => (
        <span key={asset}>
          <Icon of={asset} />
          <small>{assetName(asset)}</small> <b>{amountOf(asset, amount, spell)}</b>{" "}
        </span>
      ))}
    </span>
  );
}

/** It passes by itself, and takes neither taps nor the focus. */
export function PrizeMoment() {
  const prize = justWon.value;
  const clear = () => {
    justWon.value = null;
  };
  useEffect(() => {
    const timer = prize ? setTimeout(clear, MOMENT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [prize]);
  useEffect(() => clear, []);
  return (
    <div class="prize-moment" role="status">
      {prize && (
        <p key={prize}>
          <span class="prize-heading">{words().won}</span> <Goods prize={prize} large />
        </p>
      )}
    </div>
  );
}
