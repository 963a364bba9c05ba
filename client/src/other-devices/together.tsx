import { DOWNLOAD_PATH } from "../browser/tv";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { useAddress } from "../net/answer";
import { Qr } from "./qr";
import { deviceWords } from "./words";
import "./devices.css";

const HOME_NETWORK = /^https?:\/\/(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;

/** 扫码同玩 */
export function Together({ onClose }: { onClose(): void }) {
  const t = deviceWords();
  const address = useAddress();
  return (
    <Dialog title={t.brush.playTogether} onClose={onClose}>
      <div class="beside-qr">
        <Qr address={address} path="/" />
        <div>
          <p>{t.scanToPlay}</p>
          <p class="address">{address}</p>
          {HOME_NETWORK.test(address) && <p class="note">{t.sameNetwork}</p>}
          <Swash preferred label={t.brush.getApp} onPress={() => location.assign(DOWNLOAD_PATH)} />
        </div>
      </div>
    </Dialog>
  );
}
