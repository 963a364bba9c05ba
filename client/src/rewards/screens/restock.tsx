import { Swash } from "../../ink/button";
import type { Thing } from "../things";
import { singly } from "./claims";
import { useScreen } from "./looking";
import { Sheet } from "./parts";
import { buy, mayBuy, Terms } from "./purchase";
import { soleAsset } from "./wares";
import { words } from "./words";

/** The shop's handful of one thing, offered at a table. */
export function Restock({ thing, onClose }: { thing: Thing; onClose(): void }) {
  const t = words();
  return (
    <Sheet name="shop" look={useScreen("shop")} narrow onClose={onClose}>
      {({ offers }) => {
        const offer = offers.find((one) => soleAsset(one) === thing);
        if (!offer) return <p class="vacancy">{t.shop.none}</p>;
        return (
          <>
            <Terms {...offer} />
            <div class="choices">
              <Swash
                tone="red"
                preferred
                label={t.brush.exchange}
                onPress={singly(() => mayBuy(offer) && buy(offer))}
              />
            </div>
          </>
        );
      }}
    </Sheet>
  );
}
