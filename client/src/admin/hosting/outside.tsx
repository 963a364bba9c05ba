/** 让外地亲友加入: choose a way, get its config, and then have the hall try it. */
import { useState } from "preact/hooks";
import { copy } from "../../browser/clipboard";
import { toast } from "../../ink/toast";
import { askHall, readAgain, useScreen } from "../api";
import { type Fields, Select } from "../asking";
import { Field } from "../form";
import { Action } from "../parts";
import type { Findings, OutsideScreen, Plan, Recipe, SettingsScreen } from "../types.gen";
import { fieldsFor } from "./settings";
import { SheetForm } from "./sheet-form";
import { explain, words } from "./words";

const WAYS = ["service", "ssh", "frp", "router", "ipv6"] as const;
const CHECK_MS = 20_000;

export function OutsideTab() {
  const t = words().outside;
  const here = useScreen<OutsideScreen>("outside")?.body;
  const settings = useScreen<SettingsScreen>("settings")?.body;
  const [way, setWay] = useState<Plan["way"]>("service");
  const [chosenFront, setFront] = useState<NonNullable<Plan["front"]>>("caddy");
  const [recipe, setRecipe] = useState<Recipe | null>(null);
  if (!here || !settings) return null;
  const isRented = way === "ssh" || way === "frp";
  const front = isRented && chosenFront === "none" ? "caddy" : chosenFront;
  const fronts = (["caddy", "nginx", "none"] as const).filter((one) => one !== "none" || !isRented);
  const { private: isPrivate, public_url } = settings.values as { private: boolean; public_url: string };
  const write = async (fields: Fields) => {
    const plan: Plan = { way, front, url: fields.text("url"), server: fields.text("server") };
    if (way === "ssh")
      Object.assign(plan, { user: fields.text("user"), ssh_port: fields.number("ssh_port") });
    if (isRented) plan.tunnel_port = fields.number("tunnel_port");
    const answer = await askHall<Recipe>("outside/recipe", plan);
    setRecipe(answer.body ?? null);
    return answer;
  };
  const choose = (next: Plan["way"]) => {
    setWay(next);
    setRecipe(null);
  };
  const port = (name: string, label: string, usual: number) => (
    <Field label={label} name={name} type="number" min={1} max={65_535} defaultValue={`${usual}`} required />
  );
  return (
    <>
      {!isPrivate && (
        <p class="sheet problem">
          {t.notPrivate} <a href="#/hall/door">{words().tabs.door}</a>
        </p>
      )}
      <SheetForm title={t.choose} label={t.write} done="" send={write}>
        {WAYS.map((one) => (
          <label key={one} class="check">
            <input type="radio" name="way" checked={one === way} onChange={() => choose(one)} />
            <span>
              <b>{t.ways[one][0]}</b> <span class="note">{t.ways[one][1]}</span>
            </span>
          </label>
        ))}
        {way === "ipv6" && <p>{here.ipv6.length > 0 ? t.hasIpv6(here.ipv6) : t.noIpv6}</p>}
        {way === "ipv6" && !here.takes_ipv6 && front === "none" && <p class="problem">{t.notListening}</p>}
        {way === "service" && <p>{t.atTheService(new URL(here.lan_url).port)}</p>}
        <Field
          label={way === "service" ? t.serviceUrl : t.url}
          name="url"
          placeholder="hall.example.com"
          required
        />
        {way !== "service" && (
          <Select
            label={t.front}
            choices={fronts.map((one): [typeof one, string] => [one, t.fronts[one]])}
            value={front}
            onChoose={setFront}
          />
        )}
        {isRented && <Field label={t.server} name="server" />}
        {way === "ssh" && <Field label={t.user} name="user" defaultValue="root" required />}
        {way === "ssh" && port("ssh_port", t.sshPort, 22)}
        {isRented && port("tunnel_port", t.tunnelPort, 18_888)}
      </SheetForm>
      {recipe && <Steps way={way} recipe={recipe} lanUrl={here.lan_url} />}
      {(recipe || public_url) && <Check settings={settings} recipe={recipe} />}
    </>
  );
}

function Steps({
  way,
  recipe: { files, outer_port },
  lanUrl,
}: {
  way: Plan["way"];
  recipe: Recipe;
  lanUrl: string;
}) {
  const t = words().outside;
  const { hostname, port } = new URL(lanUrl);
  const opening = {
    service: null,
    ssh: t.openServer(`${outer_port}`),
    frp: t.openServer(`${outer_port}, 7000`),
    router: t.openRouter(outer_port, hostname, files.length > 0 ? `${outer_port}` : port),
    ipv6: t.openFirewall(outer_port),
  }[way];
  if (!opening) return null;
  return (
    <section class="sheet">
      <h3>{t.follow}</h3>
      <ol class="steps">
        <li>{opening}</li>
        {files.map(({ name, place, text }) => (
          <li key={name}>
            {t.places[place]}
            {t.files[name]}
            <pre data-file={name}>{text}</pre>
            <Action label={words().copy} onPress={async () => (await copy(text)) && toast(words().copied)} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Check({ settings, recipe }: { settings: SettingsScreen; recipe: Recipe | null }) {
  const t = words().outside;
  const [result, setResult] = useState<Findings | string | null>(null);
  const check = async (changes?: { public_url?: string; trusted_proxies: string[] }) => {
    setResult(t.checking);
    const saved = changes && (await fieldsFor(settings).save(changes));
    const { body, denial } = saved?.denial
      ? { ...saved, body: undefined }
      : await askHall<Findings>("outside/check", {}, CHECK_MS);
    setResult(body ?? explain(denial ?? { code: "offline", params: {} }));
    readAgain();
  };
  const { trusted_proxies: trusted } = settings.values as { trusted_proxies: string[] };
  return (
    <section class="sheet">
      <h3>{t.check}</h3>
      {recipe && (
        <Action
          grave
          label={t.adopt}
          onPress={() => check({ public_url: recipe.public_url, trusted_proxies: recipe.trusted_proxies })}
        />
      )}
      <Action label={t.checkAgain} onPress={() => check()} />
      {settings.pinned.some((key) => key === "public_url" || key === "trusted_proxies") && (
        <p class="problem">{t.isPinned}</p>
      )}
      <div role="status">
        {typeof result === "string" ? (
          <p>{result}</p>
        ) : (
          result && (
            <>
              <p class="link">{result.url}</p>
              <ul class="lines">
                {result.findings.map(({ part, verdict, code, detail = "" }) => (
                  <li key={part} class={`finding ${verdict}`}>
                    <span class="grow">
                      <span class={verdict === "good" ? "tag" : "tag red"}>{t.verdicts[verdict]}</span>{" "}
                      <b>{t.parts[part]}</b>
                      {t.findings[code]?.(detail)}
                    </span>
                    {code === "untrusted_proxy" && (
                      <Action
                        label={t.trust}
                        onPress={() => check({ trusted_proxies: [...trusted, detail] })}
                      />
                    )}
                    {code === "forgeable" && (
                      <Action label={t.distrust} onPress={() => check({ trusted_proxies: [] })} />
                    )}
                  </li>
                ))}
              </ul>
              <p class="note">{t.tryByPhone}</p>
            </>
          )
        )}
      </div>
    </section>
  );
}
