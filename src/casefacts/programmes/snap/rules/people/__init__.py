"""From the people in a home to the members of a household, with what is still to be asked of each."""
