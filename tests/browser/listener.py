"""Notes which clips a page fetches and plays. A clip is known by its bytes."""

import json

from tests.browser.guest import Guest
from tools.voices import packs

_NAMES = {f"{len(clip)} {sum(clip)}": name for name, clip in packs.read().items()}

VOICES = (
    f"const CLIPS = {json.dumps(_NAMES)};"
    + """
    Object.assign(window, { fetched: [], said: [], voices: [], booked: [] });
    const [get, { decodeAudioData }] = [fetch, BaseAudioContext.prototype];
    const { start } = AudioBufferSourceNode.prototype;
    window.fetch = (url, how) => {
      fetched.push(...(/([a-z]+-(wo)?man)-.*mp3$/.exec(url)?.slice(1, 2) ?? []));
      return get(url, how);
    };
    BaseAudioContext.prototype.decodeAudioData = function (bytes, done, fail) {
      const name = CLIPS[`${bytes.byteLength} ${new Uint8Array(bytes).reduce((sum, byte) => sum + byte)}`];
      decodeAudioData.call(this, bytes, (buffer) => done(Object.assign(buffer, { name })), fail);
    };
    AudioBufferSourceNode.prototype.start = function (at, ...how) {
      if (this.buffer?.name) {
        voices.push(this.buffer.name[0]);
        said.push(this.buffer.name[1]);
        booked.push([at, at + this.buffer.duration]);
      }
      return start.call(this, at, ...how);
    };
    """
)


def await_voices(guest: Guest) -> None:
    """A page asks for a game's clips as soon as it is able to play them."""
    guest.wait_until(lambda: guest.page.evaluate("fetched.length"))
