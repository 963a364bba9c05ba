import { Gold } from "../../ink/gold";
import { toast } from "../../ink/toast";
import { player } from "../../net/hall";
import { grouped } from "../../text/numbers";
import { Ingots } from "../ingots";
import { owned } from "../summary";
import type { Offer } from "../types.gen";
import { claim } from "./claims";
import { Confirm } from "./parts";
import { assetName, Goods } from "./prize";
import { shelfOf } from "./wares";
import { explain, titleOf, words } from "./words";

export function Price({ price, currency }: Offer) {
  return currency === "gold" ? <Gold>{grouped(price)}</Gold> : <Ingots amount={price} />;
}

/** When they cannot, the player is told why. */
export function mayBuy({ left, price, currency }: Offer): boolean {
  const has = currency === "gold" ? (player.value?.gold ?? 0) : owned(currency);
  const code = left === 0 ? "sold_out" : price > has ? "too_few" : null;
  if (code) toast(explain({ code, params: { asset: currency, needs: price } }));
  return !code;
}

export const buy = ({ id, number, price }: Offer) => claim({ t: "Buy", offer: id, number, price });

export function Purchase({ offer, onClose }: { offer: Offer; onClose(): void }) {
  const { shop, brush } = words();
  return (
    <Confirm title={brush.exchange} onConfirm={() => buy(offer)} onClose={onClose}>
      <Terms {...offer} />
      {shelfOf(offer) !== "items" && <p class="note">{shop.about[shelfOf(offer)]}</p>}
    </Confirm>
  );
}

export function Terms(offer: Offer) {
  return (
    <>
      <p>{words().shop.ask(offer.price, assetName(offer.currency), titleOf(offer))}</p>
      <Contents {...offer} />
    </>
  );
}

export function Contents({ goods, bonus }: Offer) {
  return (
    <span class="ware-contents">
      <Goods prize={goods} large />
      {Object.keys(bonus).length > 0 && (
        <>
          <span class="tag">{words().shop.bonus}</span> <Goods prize={bonus} />
        </>
      )}
    </span>
  );
}
