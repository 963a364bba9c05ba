import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { request } from "../net/hall";
import { type ChatLine, chat, ignored } from "../net/match";
import type { Match } from "../net/wire.gen";
import { Chip, STOP } from "./controls";
import { meIn } from "./terms";
import { words } from "./words";

/** In code units. The hall counts characters as people see them, and says when there are too many. */
const LONGEST = 240;

export function Chat({ match }: { match: Match }) {
  const t = words();
  const [text, setText] = useState("");
  const log = useRef<HTMLDivElement>(null);
  const lines = chat.value.filter(({ number }) => !ignored.value.includes(number));
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [chat.value]);
  // What was typed stays until the hall has passed it on, so a line that is refused can be mended.
  const sent = useRef<string | null>(null);
  const echo = chat.value.filter(({ number }) => number === match.me).pop();
  useEffect(() => setText((typed) => (typed === sent.current ? "" : typed)), [echo]);
  const say = () => {
    sent.current = text;
    if (text.trim()) request({ t: "chat", text });
  };
  return (
    <div class="chat">
      <div class="chat-log" role="log" aria-label={t.chat} ref={log}>
        {lines.map((line) => (
          <p key={line.key} {...STOP}>
            <b>{line.name}</b> <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      <div class="chat-line">
        <input
          value={text}
          maxLength={LONGEST}
          autocomplete="off"
          aria-label={t.chat}
          placeholder={meIn(match)?.muted ? t.muted : t.chatNote}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && say()}
        />
        <Chip onPress={say}>{t.send}</Chip>
      </div>
    </div>
  );
}

export function Aside({ line }: { line: ChatLine }) {
  return (
    <p class="match-banner passive" role="status">
      <span>{words().saysAside(line.name)}</span>
      <bdi>{line.text}</bdi>
    </p>
  );
}
