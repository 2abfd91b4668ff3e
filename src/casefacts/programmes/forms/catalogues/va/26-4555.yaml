title: Application for Specially Adapted Housing or a Special Home Adaptation Grant
accepts:
  adapted_housing: The home needs adapting
goes_with: [21-526EZ, 20-0995]
