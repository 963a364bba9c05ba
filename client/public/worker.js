// The installed web app keeps no copy of the hall, so it is never outdated. Offline, it says so and tries again.
const OFFLINE = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="refresh" content="4"><title>国王棋牌</title>
<body style="background:#f0e8d6;color:#1d1b19;font-size:22px;text-align:center;padding-top:30vh">
连不上棋牌室，正在重试……<br><span lang="en">Cannot reach the hall. Trying again.</span>`;

addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return;
  const offline = () => new Response(OFFLINE, { status: 503, headers: { "Content-Type": "text/html" } });
  event.respondWith(fetch(event.request).catch(offline));
});
