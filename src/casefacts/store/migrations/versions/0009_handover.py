"""Notes, the diary, upload links, and what the letters need."""

import sqlalchemy as sa
from alembic import op

revision = "handover"
down_revision = "lessons"


def _owner(*, primary_key: bool = False) -> sa.Column[str]:
    client = sa.ForeignKey("clients.key", ondelete="CASCADE")
    return sa.Column(
        "client_key", sa.String(32), client, nullable=False, primary_key=primary_key, index=not primary_key
    )


def upgrade() -> None:
    op.create_table("particulars", _owner(primary_key=True), sa.Column("body", sa.Text, nullable=False))
    op.create_table(
        "agency_files",
        sa.Column("name", sa.String(64), primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "notes",
        sa.Column("id", sa.String(32), primary_key=True),
        _owner(),
        sa.Column("date", sa.Date, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("written_by", sa.Text, nullable=False),
        sa.Column("written_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "diary_entries",
        sa.Column("id", sa.String(32), primary_key=True),
        _owner(),
        sa.Column("date", sa.Date, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("made_by", sa.Text, nullable=False),
    )
    op.create_table(
        "diary_ticks",
        _owner(primary_key=True),
        sa.Column("entry_id", sa.String(32), primary_key=True),
        sa.Column("ticked_by", sa.Text, nullable=False),
        sa.Column("ticked_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "upload_links",
        sa.Column("id", sa.String(32), primary_key=True),
        _owner(),
        sa.Column("digest", sa.String(64), nullable=False, unique=True),
        sa.Column("made_by", sa.Text, nullable=False),
        sa.Column("made_at", sa.DateTime, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.Column("revoked", sa.Boolean, nullable=False),
        sa.Column("wanted", sa.Text),
        sa.Column("received", sa.Integer, nullable=False),
    )
    op.create_table(
        "link_sendings",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "link_id", sa.String(32), sa.ForeignKey("upload_links.id", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("sent_at", sa.DateTime, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
    )
