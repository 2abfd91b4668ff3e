"""The one layout step: pages to cells, sentences and tables, and every value with the words that may explain it.

Nothing here knows what any word means.
"""
