"""Writes down what a clip says, with Whisper, which is told only that it is Chinese."""

from typing import NamedTuple

import torch
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from tools.voices.speaker import RATE, Samples

MODEL = "openai/whisper-small"
SECONDS = 8  # of its usual thirty, which take five times as long
_OPENING = ["<|startoftranscript|>", "<|zh|>", "<|transcribe|>", "<|notimestamps|>"]
_MOST_TOKENS = 24


class Hearing(NamedTuple):
    text: str
    doubt: float  # how unlikely it finds the line that was meant


class Listener:
    def __init__(self, threads: int) -> None:
        torch.set_num_threads(threads)
        self._processor = WhisperProcessor.from_pretrained(MODEL)
        model = WhisperForConditionalGeneration.from_pretrained(MODEL).eval()
        self._model = torch.ao.quantization.quantize_dynamic(model, {torch.nn.Linear})
        encoder = self._encoder = self._model.model.encoder
        encoder.config.max_source_positions = positions = SECONDS * 50
        encoder.embed_positions = torch.nn.Embedding.from_pretrained(
            encoder.embed_positions.weight[:positions]
        )

    def hear(self, samples: Samples, meant: str) -> Hearing:
        tokenizer, sound = self._processor.tokenizer, resample_poly(samples, 16_000, RATE)
        features = self._processor(sound, sampling_rate=16_000, return_tensors="pt").input_features
        opening = tokenizer.convert_tokens_to_ids(_OPENING)
        with torch.no_grad():
            encoded = self._encoder(features[..., : SECONDS * 100])
            heard, fresh, cache = list[int](), opening, None
            while fresh != [tokenizer.eos_token_id] and len(heard) < _MOST_TOKENS:
                step = self._model(
                    encoder_outputs=encoded, decoder_input_ids=torch.tensor([fresh]), past_key_values=cache
                )
                fresh, cache = [int(step.logits[0, -1].argmax())], step.past_key_values
                heard += fresh
            line = tokenizer.encode(meant, add_special_tokens=False)
            logits = self._model(
                encoder_outputs=encoded, decoder_input_ids=torch.tensor([opening + line])
            ).logits
            doubt = torch.nn.functional.cross_entropy(logits[0, len(opening) - 1 : -1], torch.tensor(line))
        return Hearing(tokenizer.decode(heard, skip_special_tokens=True).strip(), float(doubt))
