"""What an operator can set, each as a CASEFACTS_* variable, and where the program's own files are."""

from decimal import Decimal
from pathlib import Path
from urllib.parse import quote

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = (_PACKAGE / "bundled").is_dir()
BUNDLED = _PACKAGE / "bundled" if _INSTALLED else _PACKAGE.parents[1]
"""Holds prompts/ and sample_docs/: the top of a checkout, or their copy inside the wheel."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CASEFACTS_", env_ignore_empty=True, frozen=True)

    data: Path = Path.home() / ".casefacts" if _INSTALLED else BUNDLED

    ollama_url: str = "http://127.0.0.1:11434"
    model: str = "qwen3:4b-instruct"
    model_timeout: float = Field(default=90, gt=0)
    embedding_model: str = "sentence-transformers/all-MiniLM-L6-v2"

    near_miss_debt: Decimal = Field(default=Decimal(2000), ge=0)
    near_miss_income: Decimal = Field(default=Decimal(10), ge=0)
    near_miss_assets: Decimal = Field(default=Decimal(250), ge=0)

    snap_packs: Path | None = None

    upload_url: str | None = Field(
        default=None, pattern=r"^https?://[^/?#]+/?$", description="Where clients reach their upload links."
    )

    session_idle_minutes: int = Field(default=60, gt=0)
    session_hours: int = Field(default=12, gt=0)
    retention_days: int | None = Field(default=None, gt=0, le=36500)

    # For several machines. Left unset, each lies in the data folder.
    database_url: str | None = Field(default=None, pattern=r"^postgresql://", repr=False)
    chroma_url: str | None = Field(default=None, pattern=r"^https?://")
    originals_url: str | None = Field(default=None, description="A shared folder, or s3://bucket/prefix.")
    worker_patience: float = Field(
        default=30, gt=0, description="Seconds of silence after which a worker counts as dead."
    )

    def folder(self, name: str) -> Path:
        """A folder of stored data, made on first use for its owner's eyes only."""
        path = self.data.resolve() / name
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        return path

    def database_for(self, name: str) -> str:
        """The shared database's URL, or else that of a SQLite file of this name."""
        if self.database_url:
            return self.database_url.replace("postgresql://", "postgresql+psycopg://", 1)
        return f"sqlite:///{quote(str(self.folder('records') / name))}.db"
