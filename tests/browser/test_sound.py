"""The synthesiser, rendered offline, the voices, and their switches."""

import json
from functools import partial
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from kinghall.web.site import STATIC
from tests.browser.guest import POINTS, become_landlord, enter
from tests.browser.listener import VOICES, await_voices
from tests.browser.staged import crowned, played, stage
from tests.browser.test_feel import HAND, KITTY
from tools.voices import packs

EFFECTS = "pick deal card pass seal chips coins turn tick alarm run plane bomb rocket duel spring win loss"
AUDIBLE = 0.01

PEAK = """async ([path, effects, music]) => {
  const context = new OfflineAudioContext(1, 44100 * 3, 44100);
  const band = (await import(path)).assemble(context);
  // The limiter starts shut, and takes a moment to open.
  context.suspend(0.5).then(() => { effects.forEach(band.play); band.music(music); context.resume(); });
  const samples = (await context.startRendering()).getChannelData(0);
  band.music(false);
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}"""

# The same effect three times: again before its channels are unplugged, and again after.
AGAIN = """async (path) => {
  const context = new OfflineAudioContext(1, 44100 * 4, 44100), made = [0, 0, 0, 0];
  const band = (await import(path)).assemble(context), createGain = context.createGain.bind(context);
  context.createGain = () => (made[Math.round(context.currentTime)]++, createGain());
  for (const second of [1, 2, 3]) {
    context.suspend(second).then(async () => {
      if (second === 3) await new Promise((resolve) => setTimeout(resolve, 1500));
      band.play("card");
      context.resume();
    });
  }
  const samples = (await context.startRendering()).getChannelData(0);
  const peak = (from) => Math.max(...samples.slice(from * 44100, (from + 0.5) * 44100).map(Math.abs));
  return { made: made.slice(1), during: [1, 2, 3].map(peak), between: [1.5, 2.5, 3.5].map(peak) };
}"""

MEASURE = """async ([path, spans]) => {
  const [pack, context] = [await (await fetch(path)).arrayBuffer(), new OfflineAudioContext(1, 1, 24000)];
  return Promise.all(spans.map(async (span) => {
    const clip = await context.decodeAudioData(pack.slice(...span));
    const power = clip.getChannelData(0).reduce((sum, sample) => sum + sample ** 2, 0) / clip.length;
    return [clip.duration, Math.sqrt(power)];
  }));
}"""

# An old iPhone's names. Only effects use a band of noise. Only music has an echo, and fades when it stops.
LISTEN = """
window.heard = { noises: 0, echoes: 0, cuts: 0 };
window.webkitAudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
  createBiquadFilter() {
    const filter = super.createBiquadFilter(), tune = AudioParam.prototype.setValueAtTime;
    filter.frequency.setValueAtTime = function (hz, at) {
      heard.noises += filter.type === "bandpass";
      return tune.call(this, hz, at);
    };
    return filter;
  }
  createDelay() { heard.echoes++; return super.createDelay(); }
};
delete window.AudioContext;
const fade = AudioParam.prototype.setTargetAtTime;
AudioParam.prototype.setTargetAtTime = function (...how) { heard.cuts++; return fade.apply(this, how); };
"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def hall(open_hall):
    return open_hall(config=POINTS)


@pytest.fixture
def open_page(open_page):
    return partial(open_page, unspared=True)


def until(guest, expression: str) -> None:
    guest.wait_until(lambda: guest.page.evaluate(expression))


def test_every_sound_can_be_heard_and_all_at_once_do_not_clip(hall, open_page):
    page = open_page(hall)
    (band,) = (STATIC / "assets").glob("band-*.js")

    def peak(effects=(), *, music=False):
        return page.evaluate(PEAK, [f"/assets/{band.name}", effects, music])

    assert peak([]) == 0
    peaks = {effect: peak([effect]) for effect in EFFECTS.split()}
    assert {effect: level for effect, level in peaks.items() if not AUDIBLE < level < 1} == {}
    assert AUDIBLE < peak([], music=True) < peaks["bomb"]
    assert peak(EFFECTS.split(), music=True) < 1


def test_a_sound_played_again_makes_no_new_nodes_and_leaves_silence_behind(hall, open_page):
    (band,) = (STATIC / "assets").glob("band-*.js")
    heard = open_page(hall).evaluate(AGAIN, f"/assets/{band.name}")
    assert heard["made"] == [3, 0, 0]
    assert min(heard["during"]) > AUDIBLE
    assert heard["between"] == [0, 0, 0]


def test_each_switch_silences_only_its_own_and_is_remembered(hall, open_page):
    table = stage(open_page, hall, hand=HAND, script=LISTEN + VOICES)
    await_voices(table.guest)
    guest, page = table.guest, table.guest.page
    until(guest, "heard.echoes && audio.state === 'running'")
    page.evaluate("heard.noises = 0")
    table.tell(crowned(1, KITTY))
    until(guest, "heard.noises")
    guest.press("设置")

    def sounds_of(card: str, silenced: str) -> dict:
        page.evaluate("heard.noises = said.length = 0")
        table.tell(played(1, card), played(2), played(0))
        for kind, sign in (("effects", "heard.noises"), ("voice", "said.length")):
            if kind != silenced:  # they come in different frames
                until(guest, sign)
        return page.evaluate(
            "({ effects: heard.noises > 0, voice: said.length > 0, music: heard.echoes > heard.cuts })"
        )

    for switch, silenced, card in (
        ("音效", "effects", "5h"),
        ("语音", "voice", "6h"),
        ("音乐", "music", "7h"),
    ):
        guest.press(switch)
        if silenced == "music":
            until(guest, "heard.cuts")
        assert sounds_of(card, silenced) == {"effects": True, "voice": True, "music": True, silenced: False}
        guest.press(switch)

    guest.press("音效")
    # As a new guest in the same browser, since the real table would contradict the staged one.
    page.goto("about:blank")
    page.context.clear_cookies()
    other = page.context.new_page()
    other.goto("/")
    other.get_by_role("button", name="设置").click()
    expect(other.get_by_role("group", name="声音").get_by_role("button", pressed=False)).to_have_text("音效")


def test_sound_waits_for_a_tap_stops_while_hidden_and_returns_after_a_lock(hall, open_page):
    guest = enter(open_page, hall, lambda page: page.add_init_script(LISTEN))
    page = guest.page
    expect(guest.button("快速开始")).to_be_visible()
    assert page.evaluate("window.audio") is None
    page.keyboard.press("ArrowDown")
    until(guest, "heard.echoes && audio.state === 'running'")
    page.evaluate(HIDE, True)
    until(guest, "audio.state === 'suspended'")
    page.evaluate(HIDE, False)
    until(guest, "audio.state === 'running'")
    page.evaluate("audio.suspend()")
    guest.press("设置")
    until(guest, "audio.state === 'running'")


def test_the_last_seconds_of_the_players_clock_knock(hall, open_page):
    knocks = """
    window.knocks = 0;
    const ramp = AudioParam.prototype.exponentialRampToValueAtTime;
    AudioParam.prototype.exponentialRampToValueAtTime = function (hz, at) {
      knocks += hz === 880;
      return ramp.call(this, hz, at);
    };"""
    table = stage(open_page, hall, hand=HAND, script=LISTEN + knocks)
    until(table.guest, "heard.echoes && audio.state === 'running'")
    table.tell(turn=0, left_ms=5_500)
    until(table.guest, "knocks")
    expect(table.guest.page.locator(".clock.late")).to_be_visible()


def test_every_clip_decodes_to_speech_of_an_even_loudness(hall, open_page):
    page, index = open_page(hall), json.loads((packs.CLIPS / "index.gen.json").read_bytes())
    for pack, voices in index.items():
        for voice, spans in voices.items():
            (file,) = (STATIC / "assets").glob(f"{pack}-{voice}-*.mp3")
            clips = page.evaluate(MEASURE, [f"/assets/{file.name}", list(spans.values())])
            for line, (seconds, level) in zip(spans, clips, strict=True):
                assert 0.1 < seconds / len(line) < 0.7, (voice, line)
                assert 0.06 < level < 0.16, (voice, line)


def test_calls_follow_one_another_in_the_voice_of_each_seats_figure(hall, open_page):
    table = stage(open_page, hall, hand=HAND, script=VOICES, figures=[0, 1, 2])
    guest, page = table.guest, table.guest.page
    await_voices(guest)
    table.tell(crowned(1, KITTY), played(1, "5h 5d"), played(2, "6h 6d"), played(0))
    until(guest, "said.length === 3")
    assert page.evaluate("said.slice(0, 2)") == ["对五", "对六"]
    assert page.evaluate("voices") == ["woman", "man", "man"]
    assert all(earlier[1] <= later[0] for earlier, later in pairwise(page.evaluate("booked")))
    assert sorted(page.evaluate("fetched")) == ["doudizhu-man", "doudizhu-woman"]


def test_a_quick_phrase_is_spoken_and_a_face_is_not(hall, open_page):
    guest = enter(open_page, hall, lambda page: page.add_init_script(VOICES))
    become_landlord(guest)
    await_voices(guest)
    guest.press("聊天")
    guest.press("大笑")
    expect(guest.page.locator(".speech .emote")).to_be_visible()
    guest.press("聊天")
    guest.press("承让，承让。")
    until(guest, "said.includes('承让，承让。')")
    assert guest.page.evaluate("said.filter((line) => line.includes('，'))") == ["承让，承让。"]


def test_no_clip_is_fetched_until_the_voices_are_switched_on(hall, open_page):
    table = stage(
        open_page, hall, hand=HAND, script=LISTEN + VOICES + "localStorage['kinghall.voice'] = false"
    )
    guest = table.guest
    until(guest, "heard.echoes && audio.state === 'running'")
    guest.page.evaluate("heard.noises = 0")
    table.tell(crowned(1, KITTY), played(1, "5h"))
    until(guest, "heard.noises")
    assert guest.page.evaluate("fetched") == []
    guest.press("设置")
    guest.press("语音")
    await_voices(guest)


def test_a_device_with_no_audio_plays_in_silence(hall, open_page):
    bare = "delete window.AudioContext;"
    guest = enter(open_page, hall, lambda page: page.add_init_script(bare))
    become_landlord(guest)
    guest.take_turn()
    guest.wait_until(lambda: len(guest.hand()) < 20)
    assert guest.page.evaluate("window.AudioContext") is None
