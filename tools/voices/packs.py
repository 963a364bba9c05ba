"""The clips as the client has them: for each game and voice, one file of whole MP3s laid end to end."""

import json
from pathlib import Path
from typing import Any

CLIPS = Path(__file__).parents[2] / "client" / "src" / "sound" / "clips"
_INDEX = CLIPS / "index.gen.json"

Clips = dict[tuple[str, str], bytes]  # by voice and line


def read() -> Clips:
    clips: Clips = {}
    for pack, voices in (json.loads(_INDEX.read_bytes()) if _INDEX.exists() else {}).items():
        for voice, spans in voices.items():
            whole = (CLIPS / f"{pack}-{voice}.mp3").read_bytes()
            clips |= {(voice, line): whole[start:end] for line, (start, end) in spans.items()}
    return clips


def write(packs: dict[str, list[str]], voices: list[str], clips: Clips) -> None:
    index: dict[str, dict[str, Any]] = {pack: {} for pack in packs}
    for pack, lines in packs.items():
        for voice in voices:
            whole, spans = b"", {}
            for line in lines:
                if clip := clips.get((voice, line)):
                    spans[line] = len(whole), len(whole) + len(clip)
                    whole += clip
            (CLIPS / f"{pack}-{voice}.mp3").write_bytes(whole)
            index[pack][voice] = spans
    _INDEX.write_text(json.dumps(index, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")
