"""What runs in a test's page before the page's own scripts."""

REPORT_VIOLATIONS = """
addEventListener('securitypolicyviolation', (event) => {
  throw new Error(`CSP: ${event.violatedDirective} ${event.blockedURI}`);
});
"""
# A page's nonce goes into the shuffle too. All pages draw the same ones, so who sat first changes no card.
SEED_NONCES = """
{
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => {
    if (bytes.length !== 32) return draw(bytes);
    try {
      const drawn = (localStorage.noncesDrawn = Number(localStorage.noncesDrawn ?? 0) + 1);
      bytes.fill(0).set([1, drawn >> 8, drawn]);
      return bytes;
    } catch {
      return draw(bytes);
    }
  };
}
"""
REAL_NONCES = "delete crypto.getRandomValues"
# Most tests are not about the guest's name. Those that are pass `asks_name=True`.
WAS_ASKED_FOR_A_NAME = 'try { localStorage["kinghall.asked-name"] = "true"; } catch {}'
# Painting and music are a third of a test's work. So unless it passes `unspared=True`, the music is off
# and the painter's orders are held until an Inspector looks at the pixels.
SPARE_THE_MACHINE = """
{
  try { localStorage["kinghall.music"] ??= "false"; } catch {}
  const { postMessage } = Worker.prototype, held = [];
  let isPainting = false;
  window.letPaint = (on) => {
    isPainting = on;
    while (isPainting && held.length) held.shift()();
  };
  Worker.prototype.postMessage = function (order) {
    held.push(() => postMessage.call(this, order));
    letPaint(isPainting);
  };
}
"""
