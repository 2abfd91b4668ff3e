"""Which VA form fits an issue, and by when. Disability compensation only."""
