import { useState } from "preact/hooks";
import { Gold } from "../../ink/gold";
import { grouped } from "../../text/numbers";
import { Countdown } from "../countdown";
import { Ingots } from "../ingots";
import type { Opened } from "../opened";
import { owned, summary } from "../summary";
import type { Offer } from "../types.gen";
import { useScreen } from "./looking";
import { Sheet, Stamp, Tabs } from "./parts";
import { Contents, mayBuy, Price, Purchase } from "./purchase";
import { isKeepsake, SHELVES, shelfOf, soleAsset } from "./wares";
import { titleOf, words } from "./words";
import "./shop.css";

export function Shop({ shelf: wanted = "items" }: Opened) {
  const t = words().shop;
  const [shelf, setShelf] = useState(wanted);
  const [chosen, setChosen] = useState<Offer | null>(null);
  return (
    <>
      <Sheet name="shop" look={useScreen("shop")} tall>
        {({ offers }) => {
          const stocked = SHELVES.filter((one) => one === shelf || offers.some((it) => shelfOf(it) === one));
          const shown = offers.filter((offer) => shelfOf(offer) === shelf);
          return (
            <>
              <Tabs
                tabs={stocked.map((id) => ({ id, label: t.shelves[id] }))}
                chosen={shelf}
                onChoose={setShelf}
              />
              <div class="shop-purse">
                <span class="purse-plate">
                  <Gold>{grouped(summary.value?.gold)}</Gold> <Ingots amount={owned("ingot")} />
                </span>{" "}
                <span class="note">{t.about[shelf]}</span>
              </div>
              {shown.length === 0 && <p class="vacancy">{t.none}</p>}
              <div class={`shelves with-${shelf}`}>
                {shown.map((offer) => (
                  <Ware key={offer.id} offer={offer} onPress={() => mayBuy(offer) && setChosen(offer)} />
                ))}
              </div>
            </>
          );
        }}
      </Sheet>
      {chosen && <Purchase offer={chosen} onClose={() => setChosen(null)} />}
    </>
  );
}

function Ware({ offer, onPress }: { offer: Offer; onPress(): void }) {
  const t = words();
  const { once, left, end_ms } = offer;
  const asset = soleAsset(offer);
  const forKeeps = isKeepsake(asset ?? "");
  return (
    <button type="button" class={asset ? "ware" : "ware bundle"} data-preferred={1} onClick={onPress}>
      <b class="ribbon">{titleOf(offer)}</b>
      <span class="note">
        {end_ms !== null && (
          <span class="tag red">
            {t.left} <Countdown toMs={end_ms} />
          </span>
        )}{" "}
        {once && !forKeeps ? t.shop.once : left && !once ? t.shop.limit(left) : ""}
      </span>
      <Contents {...offer} />
      <span class="ware-price">
        {left === 0 ? <Stamp>{forKeeps ? t.shop.owned : t.shop.soldOut}</Stamp> : <Price {...offer} />}
      </span>
    </button>
  );
}
