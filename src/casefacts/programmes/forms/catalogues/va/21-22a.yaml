title: Appointment of Individual as Claimant's Representative
accepts:
  appoints_individual: An attorney or agent is to represent the veteran
