"""The local model, through Ollama, and the prompts that it is sent."""

import json
import re
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel

from casefacts.domain.errors import CasefactsError
from casefacts.settings import BUNDLED, Settings

if TYPE_CHECKING:
    import httpx
    import ollama
    from langchain_core.prompts import PromptTemplate

PROMPTS = BUNDLED / "prompts"
NO_MODEL = "none"
_CONTEXT_TOKENS = 4096
_REPLY_TOKENS = 256
# Ollama silently drops the start of a prompt that is too long. Figures can take a token for every two characters.
PROMPT_CHARACTERS = 2 * (_CONTEXT_TOKENS - _REPLY_TOKENS)
_CONNECT_SECONDS = 3
_LONGEST_ERROR = 300
_WHOLE_SENTENCES = re.compile(r".*(?:[.!?\]]\s|\n)", re.DOTALL)
_THINKING = ("<think>", "</think>")

Messages = Sequence[Mapping[str, str]]
Reply = TypeVar("Reply", bound=BaseModel)


class ModelFailed(CasefactsError):
    """The model is off, absent or slow, or its reply is of no use. The message says which."""


class ModelRefused(ModelFailed):
    """The model named is not installed, or is not local."""


class _CutShort(ModelFailed):
    """The reply reached the most that the model may write."""


def prompt(name: str, **values: str) -> Messages:
    """The messages of prompts/<name>/. Values are filled in once, so braces in them stay text."""
    return [{"role": role, "content": _template(name, role).format(**values)} for role in ("system", "user")]


@cache
def _template(name: str, role: str) -> "PromptTemplate":
    from langchain_core.prompts import PromptTemplate

    return PromptTemplate.from_template((PROMPTS / name / f"{role}.txt").read_text(encoding="utf-8").strip())


def parse(reply: str, shape: type[Reply]) -> Reply:
    """Ollama sometimes ignores the schema that it was given, so every reply is checked against it."""
    from langchain_core.output_parsers import PydanticOutputParser
    from langchain_core.utils.json import parse_json_markdown

    try:
        # The parser would mend JSON that stops short, and so make "£1,2" of "£1,234.56".
        whole = json.dumps(parse_json_markdown(reply, parser=json.loads), ensure_ascii=False).encode().decode()
        return PydanticOutputParser(pydantic_object=shape).parse(whole)
    except (ValueError, RecursionError):
        raise ModelFailed("the model's reply was not in the form asked for") from None


@dataclass(frozen=True)
class Model:
    name: str
    url: str
    timeout: float

    @classmethod
    def chosen_by(cls, settings: Settings, name: str | None = None) -> "Model":
        return cls(name or settings.model, settings.ollama_url, settings.model_timeout)

    @property
    def is_off(self) -> bool:
        return self.name.lower() == NO_MODEL

    def check(self) -> None:
        """Raises ModelFailed unless the model is installed on that Ollama and runs there."""
        if self.is_off:
            raise ModelFailed("the model is turned off")
        if self.name.lower().endswith("cloud"):
            raise ModelRefused(f"{self.name} is a cloud model, which would send clients' text away")
        entry = self._entry_in("/api/tags")
        if entry is None:
            raise ModelRefused(f"{self.name} is not installed in Ollama")
        if entry.get("remote_host"):
            raise ModelRefused(f"{self.name} runs on a remote host, which would send clients' text away")

    def reply(self, messages: Messages, schema: dict[str, Any]) -> str:
        """Call `check` first."""
        with self._client(self._patience()) as client:
            return "".join(_said([client.chat(**self._request(messages), format=schema)]))

    def stream(self, messages: Messages) -> Iterator[str]:
        """Whole sentences: one that the limit on length cuts short is dropped. Call `check` first."""
        held, said = "", False
        try:
            with self._client(self._patience()) as client:
                for text in _said(_to_the_end(client.chat(**self._request(messages), stream=True))):
                    if whole := _WHOLE_SENTENCES.match(held := held + text):
                        yield whole[0]
                        held, said = held[whole.end() :], True
        except _CutShort:
            if not said:
                raise
        else:
            yield held

    def _entry_in(self, listing: str) -> dict[str, Any] | None:
        """Ollama matches names in any case."""
        names = (self.name.lower(), f"{self.name.lower()}:latest")
        with self._client(min(self.timeout, _CONNECT_SECONDS)) as client:
            # The client's own `list` drops the field that marks a remote model.
            listed = client._request_raw("GET", listing).json()["models"]  # type: ignore[no-untyped-call]
            return next((entry for entry in listed if entry["name"].lower() in names), None)

    def _patience(self) -> float:
        """A model that is not in memory has as long again to load. Giving up would cancel the loading too."""
        with suppress(ModelFailed):
            if self._entry_in("/api/ps") is None:
                return 2 * self.timeout
        return self.timeout

    def _request(self, messages: Messages) -> dict[str, Any]:
        if sum(len(message["content"]) for message in messages) > PROMPT_CHARACTERS:
            raise ModelFailed("the passages are too long for the model")
        options = {"temperature": 0, "seed": 0, "num_ctx": _CONTEXT_TOKENS, "num_predict": _REPLY_TOKENS}
        return {"model": self.name, "messages": messages, "think": False, "options": options}

    @contextmanager
    def _client(self, timeout: float) -> Iterator["ollama.Client"]:
        import httpx
        import ollama

        hooks = {"response": [partial(_cut_off_at, time.monotonic() + timeout)]}
        waits = httpx.Timeout(timeout, connect=min(timeout, _CONNECT_SECONDS))
        try:
            # Neither a proxy nor a redirect may take the text anywhere but the address that the operator set.
            with ollama.Client(
                self.url, timeout=waits, follow_redirects=False, trust_env=False, event_hooks=hooks
            ) as client:
                yield client
        except (ConnectionError, httpx.NetworkError, httpx.ConnectTimeout, httpx.InvalidURL, httpx.UnsupportedProtocol):
            raise ModelFailed(f"Ollama is not reachable at {self.url}") from None
        except httpx.TimeoutException:
            raise ModelFailed(f"Ollama did not answer within {timeout:g} seconds") from None
        except ollama.ResponseError as error:
            status = f"error {error.status_code}" if error.status_code > 0 else "an error"
            words = " ".join("".join(filter(str.isprintable, str(error.error)[:_LONGEST_ERROR])).split()).rstrip(".")
            raise ModelFailed(f"Ollama answered with {status}" + (f": {words}" if words else "")) from None
        except (httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise ModelFailed("Ollama's reply could not be understood") from None


def _cut_off_at(deadline: float, response: "httpx.Response") -> None:
    """The client's timeout is for each wait, so a reply that trickles in could go on for ever."""
    import httpx

    body: Any = response.stream

    class InTime(httpx.SyncByteStream):
        def __iter__(self) -> Iterator[bytes]:
            for piece in body:
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("")
                yield piece

        def close(self) -> None:
            body.close()

    response.stream = InTime()


def _to_the_end(pieces: Iterable["ollama.ChatResponse"]) -> Iterator["ollama.ChatResponse"]:
    piece = None
    for piece in pieces:
        yield piece
    if piece is None or piece.done is False:
        raise ModelFailed("Ollama's reply broke off")


def _said(pieces: Iterable["ollama.ChatResponse"]) -> Iterator[str]:
    """The reply's text, without the thoughts that some models put first even when told not to think."""
    opening, closing = _THINKING
    held, begun, thought = "", False, False
    for piece in pieces:
        held += (piece.message.content or "").encode(errors="replace").decode()
        thought = thought or bool(piece.message.thinking) or opening in held
        if not begun:
            held = held.partition(closing)[2].lstrip() if closing in held else held
            begun = not opening.startswith(held.lstrip()[: len(opening)])
        if piece.done_reason == "length":
            advice = ", as it spent its words on thinking. Choose an instruct model" if thought else ""
            raise _CutShort(f"the model's reply was cut short{advice}")
        if begun:
            yield held
            held = ""
