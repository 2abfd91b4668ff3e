title: Request for Employment Information
accepts:
  unemployable: The veteran cannot work because of service-connected conditions
requires: [21-8940]
goes_with: [21-526EZ, 20-0995]
