"""A thin reader for each family of papers. Each asks the labellers what the layout's values are, and proposes."""
