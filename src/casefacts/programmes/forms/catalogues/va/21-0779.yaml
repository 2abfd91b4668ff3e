title: Request for Nursing Home Information
accepts:
  nursing_home: The veteran is in a nursing home
goes_with: [21-526EZ, 20-0995]
