/** The page at /download. It makes no guest. */
import { useBack } from "../browser/back";
import { inApp, saveFile } from "../browser/save";
import { HALL_PATH } from "../browser/tv";
import { Swash } from "../ink/button";
import { Scenery } from "../ink/scenery";
import { useAddress, useAnswer } from "../net/answer";
import { hallLettering, hallName } from "../text/words";
import { installation } from "./install";
import { Qr } from "./qr";
import { deviceWords } from "./words";
import "./devices.css";

interface Downloads {
  apk: { path: string; bytes: number } | null;
}

/** Within the app, this is how it is updated. */
async function saveApp(path: string): Promise<void> {
  if (inApp) saveFile(path.slice(1), await (await fetch(path)).blob());
  else location.assign(path);
}

export function Download() {
  const t = deviceWords();
  const address = useAddress();
  const downloads = useAnswer<Downloads>("downloads");
  const apk = downloads?.body?.apk;
  const android = apk && <Swash tone="red" label={t.brush.android} onPress={() => saveApp(apk.path)} />;
  // In this page's place, or Back would go to and fro between the two for ever.
  const play = () => location.replace(HALL_PATH);
  useBack(play);
  return (
    <main class="screen download">
      <Scenery subject="download" />
      <h1 class={hallLettering()}>
        {hallName()} · {t.brush.download}
      </h1>
      <div class="editions">
        <section>
          <h2 class="seal brush">{t.brush.phone}</h2>
          <Qr address={address} path="/download" />
          <p>
            {apk
              ? t.apkSize(Math.ceil(apk.bytes / 1000))
              : downloads && (downloads.denial ? t.failed : t.noApk)}
          </p>
          {apk && /MicroMessenger/.test(navigator.userAgent) && <p class="warning">{t.inWeChat}</p>}
          <p class="note">{installation.value === "done" ? t.installed : t.addToHome}</p>
          <div class="choices">
            {android}
            <Install />
          </div>
        </section>
        <section>
          <h2 class="seal brush">{t.brush.tv}</h2>
          <p>{t.tvAddress}</p>
          <p class="address">{address}/tv</p>
          <p class="note">{t.tvRemote}</p>
          <div class="choices">
            {android}
            <Swash label={t.brush.openTv} onPress={() => location.assign("/tv")} />
          </div>
        </section>
      </div>
      <Swash preferred label={t.brush.play} onPress={play} />
    </main>
  );
}

function Install() {
  const offer = installation.value;
  if (!offer || offer === "done") return null;
  const install = () => {
    installation.value = null; // a prompt works once
    void offer.prompt();
  };
  return <Swash label={deviceWords().brush.install} onPress={install} />;
}
