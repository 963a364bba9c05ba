import { useEffect, useState } from "preact/hooks";
import { copy } from "../../browser/clipboard";
import { toast } from "../../ink/toast";
import { ask } from "../../net/ask";
import { Pill } from "./parts";
import { words } from "./words";

/** A link, a picture and a code. None needs an API that WeChat or plain HTTP lacks. */
export function Sharing({ code }: { code: string }) {
  const t = words().gifts;
  const [address, setAddress] = useState(location.origin);
  useEffect(() => void ask<{ url: string }>("address").then(({ body }) => body && setAddress(body.url)), []);
  const path = `/?gift=${code}`;
  const link = address + path;
  const share = async () => toast((await copy(t.invitation(link, code))) ? t.copied : t.notCopied);
  return (
    <section class="panel sharing">
      <div class="sharing-ways">
        <img src={`/api/qr.png?path=${encodeURIComponent(path)}`} alt={t.qr} />
        <div>
          <p class="note">{t.code}</p>
          <p class="selectable pack-code">{code}</p>
          <Pill onPress={share}>{t.copy}</Pill>
        </div>
      </div>
      <p class="selectable pack-link">{link}</p>
      <p class="note">{t.how}</p>
    </section>
  );
}
