"""A folder for each programme: its law, rules and interview, its inputs from the case, and its outputs."""
