title: Application for Increased Compensation Based on Unemployability
accepts:
  unemployable: The veteran cannot work because of service-connected conditions
goes_with: [21-526EZ, 20-0995]
