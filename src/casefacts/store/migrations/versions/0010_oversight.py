"""The user whom an audit entry is about, and a count of a file's unfinished readings."""

import sqlalchemy as sa
from alembic import op

revision = "oversight"
down_revision = "handover"


def upgrade() -> None:
    op.add_column("audit", sa.Column("subject_id", sa.String(32)))
    op.add_column("documents", sa.Column("unfinished", sa.Integer, nullable=False, server_default="0"))
