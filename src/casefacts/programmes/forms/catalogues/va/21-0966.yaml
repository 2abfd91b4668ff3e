title: Intent to File
accepts:
  intent_to_file: Holds today's date for a year if the claim is not ready to send
goes_with: [21-526EZ, 20-0995]
