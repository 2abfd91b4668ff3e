title: Statement in Support of Claim
accepts:
  personal_statement: The veteran gives a statement
goes_with: [21-526EZ, 20-0995, "10182"]
