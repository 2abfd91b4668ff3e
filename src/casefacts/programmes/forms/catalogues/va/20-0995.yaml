title: Supplemental Claim
accepts:
  supplemental_claim: A supplemental claim
draws_on: [21-0966]
main: true
