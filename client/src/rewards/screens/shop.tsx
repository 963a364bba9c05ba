import { useState } from "preact/hooks";
import { Gold } from "../../ink/gold";
import { toast } from "../../ink/toast";
import { grouped } from "../../text/numbers";
import { Countdown } from "../countdown";
import { Ingots } from "../ingots";
import { owned, summary } from "../summary";
import type { Offer } from "../types.gen";
import { claim } from "./claims";
import { useScreen } from "./looking";
import { Confirm, Sheet, Stamp } from "./parts";
import { Goods } from "./prize";
import { explain, titleOf, words } from "./words";
import "./shop.css";

export function Shop() {
  const { shop: t, brush } = words();
  const [chosen, setChosen] = useState<Offer | null>(null);
  const choose = (offer: Offer) => {
    if (offer.left === 0) toast(explain({ code: "sold_out", params: {} }));
    else if (offer.price > owned("ingot"))
      toast(explain({ code: "too_few", params: { asset: "ingot", needs: offer.price } }));
    else setChosen(offer);
  };
  return (
    <>
      <Sheet name="shop" look={useScreen("shop")} tall>
        {({ offers }) => (
          <>
            <div class="shop-purse">
              <Gold>{grouped(summary.value?.gold)}</Gold> <Ingots amount={owned("ingot")} />{" "}
              <span class="note">{t.note}</span>
            </div>
            <div class="shelves">
              {offers.map((offer) => (
                <Ware key={offer.id} offer={offer} onPress={() => choose(offer)} />
              ))}
            </div>
          </>
        )}
      </Sheet>
      {chosen && (
        <Confirm
          title={brush.exchange}
          onConfirm={() => claim({ t: "Buy", offer: chosen.id, number: chosen.number, price: chosen.price })}
          onClose={() => setChosen(null)}
        >
          <p>{t.ask(chosen.price, titleOf(chosen))}</p>
          <Contents {...chosen} />
        </Confirm>
      )}
    </>
  );
}

function Ware({ offer, onPress }: { offer: Offer; onPress(): void }) {
  const t = words();
  const { once, left, end_ms, price, goods, bonus } = offer;
  const bundle = Object.keys({ ...goods, ...bonus }).length > 1;
  return (
    <button
      type="button"
      class={bundle ? "panel ware bundle" : "panel ware"}
      data-preferred={1}
      onClick={onPress}
    >
      <b class="ware-title">{titleOf(offer)}</b>
      <span class="note">
        {end_ms !== null && (
          <span class="tag red">
            {t.left} <Countdown toMs={end_ms} />
          </span>
        )}{" "}
        {once ? t.shop.once : left ? t.shop.limit(left) : ""}
      </span>
      <Contents {...offer} />
      <span class="ware-price">
        {left === 0 ? <Stamp>{t.shop.soldOut}</Stamp> : <Ingots amount={price} />}
      </span>
    </button>
  );
}

function Contents({ goods, bonus }: Offer) {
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
