# US dollars a month, 2026-10-01 to 2027-09-30. Poverty guidelines are yearly.
source: USDA cost-of-living memorandum of 2026-08-21
homeless_deduction: 205.66
resource_limit: 3000
resource_limit_elderly_disabled: 4750
areas:
  contiguous:
    poverty_guideline: {first_person: 15960, each_extra: 5680}
    maximum_allotment:
      by_size: [306, 562, 808, 1023, 1217, 1463, 1616, 1841]
      each_extra: 225
      ceiling: 3887
    minimum_benefit: 25
    standard_deduction: [217, 217, 217, 229, 268, 308]
    shelter_cap: 769
  alaska_urban:
    poverty_guideline: {first_person: 19950, each_extra: 7100}
    maximum_allotment:
      by_size: [392, 718, 1032, 1306, 1555, 1868, 2064, 2352]
      each_extra: 287
      ceiling: 4965
    minimum_benefit: 31
    standard_deduction: [371, 371, 371, 371, 371, 385]
    shelter_cap: 1229
  alaska_rural_1:
    poverty_guideline: {first_person: 19950, each_extra: 7100}
    maximum_allotment:
      by_size: [499, 916, 1316, 1666, 1982, 2382, 2632, 2999]
      each_extra: 366
      ceiling: 6331
    minimum_benefit: 40
    standard_deduction: [371, 371, 371, 371, 371, 385]
    shelter_cap: 1229
  alaska_rural_2:
    poverty_guideline: {first_person: 19950, each_extra: 7100}
    maximum_allotment:
      by_size: [608, 1115, 1602, 2027, 2413, 2900, 3204, 3650]
      each_extra: 446
      ceiling: 7705
    minimum_benefit: 49
    standard_deduction: [371, 371, 371, 371, 371, 385]
    shelter_cap: 1229
  hawaii:
    poverty_guideline: {first_person: 18360, each_extra: 6530}
    maximum_allotment:
      by_size: [496, 910, 1307, 1655, 1969, 2367, 2615, 2979]
      each_extra: 364
      ceiling: 6289
    minimum_benefit: 40
    standard_deduction: [306, 306, 306, 306, 309, 354]
    shelter_cap: 1036
