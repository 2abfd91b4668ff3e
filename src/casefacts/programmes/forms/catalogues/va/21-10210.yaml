title: Lay/Witness Statement
accepts:
  buddy_statement: A witness gives a statement (one form for each witness)
goes_with: [21-526EZ, 20-0995, "10182"]
