title: Application for Disability Compensation
accepts:
  new_claim: A condition not claimed before
  claim_for_increase: A service-connected condition has worsened
draws_on: [21-0966]
main: true
