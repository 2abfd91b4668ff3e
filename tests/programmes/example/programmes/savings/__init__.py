"""An invented grant for people with little saved. It shows all that a programme can offer."""
