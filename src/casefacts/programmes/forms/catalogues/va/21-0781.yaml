title: Statement in Support of Claimed Mental Health Disorder Due to an In-Service Traumatic Event
accepts:
  mental_health_claim: The claim is for a mental health condition
goes_with: [21-526EZ, 20-0995]
