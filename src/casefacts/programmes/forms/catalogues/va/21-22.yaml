title: Appointment of Veterans Service Organization as Claimant's Representative
accepts:
  appoints_organization: A service organization is to represent the veteran
