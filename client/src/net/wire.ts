/** The two messages that make up most of a hand travel as bare arrays. See docs/developers/socket.md. */
import type { Notice, Request } from "./wire.gen";

export function encode(request: Request): string {
  const { t } = request;
  return JSON.stringify(t === "act" ? [request.hand, request.id, request.prompt, request.action] : request);
}

export function decode(text: string): Notice {
  const notice = JSON.parse(text);
  if (!Array.isArray(notice)) return notice;
  const [n, events, turns, ack, banks] = notice;
  return { t: "moved", n, events, turns, ack, banks };
}
