title: Application for Automobile or Other Conveyance and Adaptive Equipment
accepts:
  vehicle_allowance: The veteran needs a vehicle or adaptive equipment
goes_with: [21-526EZ, 20-0995]
