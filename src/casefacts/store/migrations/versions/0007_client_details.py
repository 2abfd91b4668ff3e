"""The client record."""

import sqlalchemy as sa
from alembic import op

revision = "client_details"
down_revision = "manuals"


def upgrade() -> None:
    op.create_table(
        "client_details",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "client_key", sa.String(32), sa.ForeignKey("clients.key", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("given_by", sa.Text, nullable=False),
        sa.Column("given_at", sa.DateTime, nullable=False),
    )
