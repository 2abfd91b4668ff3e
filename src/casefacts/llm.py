"""The local model, through Ollama, and the prompts that it is sent."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel

from casefacts.domain.errors import CasefactsError
from casefacts.settings import BUNDLED, Settings

if TYPE_CHECKING:
    import ollama
    from langchain_core.prompts import PromptTemplate

PROMPTS = BUNDLED / "prompts"
NO_MODEL = "none"
_CONTEXT_TOKENS = 4096
_REPLY_TOKENS = 256
# Ollama silently drops the start of a prompt that is too long. Figures can take a token for every two characters.
PROMPT_CHARACTERS = 2 * (_CONTEXT_TOKENS - _REPLY_TOKENS)
_CONNECT_SECONDS = 3

Messages = Sequence[Mapping[str, str]]
Reply = TypeVar("Reply", bound=BaseModel)


class ModelFailed(CasefactsError):
    """The model is off, absent or slow, or its reply is of no use. The message says which."""


class ModelRefused(ModelFailed):
    """The model named is not installed, or is not local."""


def prompt(name: str, **values: str) -> Messages:
    """The messages of prompts/<name>/. Values are filled in once, so braces in them stay text."""
    return [{"role": role, "content": _template(name, role).format(**values)} for role in ("system", "user")]


@cache
def _template(name: str, role: str) -> "PromptTemplate":
    from langchain_core.prompts import PromptTemplate

    return PromptTemplate.from_template((PROMPTS / name / f"{role}.txt").read_text(encoding="utf-8").strip())


def parse(reply: str, shape: type[Reply]) -> Reply:
    """Ollama sometimes ignores the schema that it was given, so every reply is checked against it."""
    from langchain_core.exceptions import OutputParserException
    from langchain_core.output_parsers import PydanticOutputParser

    try:
        return PydanticOutputParser(pydantic_object=shape).parse(reply)
    except OutputParserException:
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
        with self._client(min(self.timeout, _CONNECT_SECONDS)) as client:
            # The client's own `list` drops the field that marks a remote model.
            listed = client._request_raw("GET", "/api/tags").json()["models"]  # type: ignore[no-untyped-call]
            entry = next((entry for entry in listed if entry["name"] in (self.name, f"{self.name}:latest")), None)
        if entry is None:
            raise ModelRefused(f"{self.name} is not installed in Ollama")
        if entry.get("remote_host"):
            raise ModelRefused(f"{self.name} runs on a remote host, which would send clients' text away")

    def reply(self, messages: Messages, schema: dict[str, Any]) -> str:
        """Call `check` first."""
        with self._client(self.timeout) as client:
            return client.chat(**self._request(messages), format=schema).message.content or ""

    def stream(self, messages: Messages) -> Iterator[str]:
        """Call `check` first."""
        with self._client(self.timeout) as client:
            for piece in client.chat(**self._request(messages), stream=True):
                yield piece.message.content or ""

    def _request(self, messages: Messages) -> dict[str, Any]:
        if sum(len(message["content"]) for message in messages) > PROMPT_CHARACTERS:
            raise ModelFailed("the passages are too long for the model")
        options = {"temperature": 0, "seed": 0, "num_ctx": _CONTEXT_TOKENS, "num_predict": _REPLY_TOKENS}
        return {"model": self.name, "messages": messages, "think": False, "options": options}

    @contextmanager
    def _client(self, timeout: float) -> Iterator["ollama.Client"]:
        import httpx
        import ollama

        try:
            # Neither a proxy nor a redirect may take the text anywhere but the address that the operator set.
            with ollama.Client(self.url, timeout=timeout, follow_redirects=False, trust_env=False) as client:
                yield client
        except httpx.TimeoutException:
            raise ModelFailed(f"Ollama did not answer within {timeout:g} seconds") from None
        except (ConnectionError, httpx.HTTPError, httpx.InvalidURL):
            raise ModelFailed(f"Ollama is not reachable at {self.url}") from None
        except ollama.ResponseError as error:
            raise ModelFailed(f"Ollama answered with error {error.status_code}") from None
        except (ValueError, LookupError, TypeError):
            raise ModelFailed("Ollama's reply could not be understood") from None
