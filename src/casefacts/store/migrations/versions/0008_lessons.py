"""The office's lessons, and how far the model has got with a file."""

import sqlalchemy as sa
from alembic import op

revision = "lessons"
down_revision = "client_details"


def upgrade() -> None:
    op.create_table(
        "lessons",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("wording", sa.Text, nullable=False),
        sa.Column("field", sa.String(32)),
        sa.Column("holds", sa.Boolean, nullable=False),
    )
    op.add_column("documents", sa.Column("model_questions", sa.Integer, nullable=False, server_default="0"))
