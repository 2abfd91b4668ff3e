# US dollars a month, 2024-10-01 to 2025-09-30. Poverty guidelines are yearly.
source: policyengine-us 2.145.7 (figures only)
doubt: They were not compared with USDA's own memorandum.
homeless_deduction: 190.30
resource_limit: 3000
resource_limit_elderly_disabled: 4500
areas:
  contiguous:
    poverty_guideline: {first_person: 15060, each_extra: 5380}
    maximum_allotment:
      by_size: [292, 536, 768, 975, 1158, 1390, 1536, 1756]
      each_extra: 220
    minimum_benefit: 23
    standard_deduction: [204, 204, 204, 217, 254, 291]
    shelter_cap: 712
  alaska_urban:
    poverty_guideline: {first_person: 18810, each_extra: 6730}
    maximum_allotment:
      by_size: [377, 692, 991, 1258, 1494, 1793, 1982, 2265]
      each_extra: 283
    minimum_benefit: 30
    standard_deduction: [348, 348, 348, 348, 348, 364]
    shelter_cap: 1137
  alaska_rural_1:
    poverty_guideline: {first_person: 18810, each_extra: 6730}
    maximum_allotment:
      by_size: [481, 882, 1263, 1604, 1905, 2287, 2527, 2888]
      each_extra: 361
    minimum_benefit: 38
    standard_deduction: [348, 348, 348, 348, 348, 364]
    shelter_cap: 1137
  alaska_rural_2:
    poverty_guideline: {first_person: 18810, each_extra: 6730}
    maximum_allotment:
      by_size: [586, 1074, 1538, 1953, 2319, 2783, 3076, 3516]
      each_extra: 440
    minimum_benefit: 47
    standard_deduction: [348, 348, 348, 348, 348, 364]
    shelter_cap: 1137
  hawaii:
    poverty_guideline: {first_person: 17310, each_extra: 6190}
    maximum_allotment:
      by_size: [517, 948, 1357, 1723, 2046, 2456, 2714, 3102]
      each_extra: 388
    minimum_benefit: 41
    standard_deduction: [287, 287, 287, 287, 292, 335]
    shelter_cap: 959
