# US dollars a month, 2025-10-01 to 2026-09-30. Poverty guidelines are yearly.
source: USDA cost-of-living memorandum for FY2026; deductions, Alaska and Hawaii from policyengine-us 2.145.7
homeless_deduction: 198.99
resource_limit: 3000
resource_limit_elderly_disabled: 4500
areas:
  contiguous:
    poverty_guideline: {first_person: 15650, each_extra: 5500}
    maximum_allotment:
      by_size: [298, 546, 785, 994, 1183, 1421, 1571, 1789]
      each_extra: 218
      ceiling: 3777
    minimum_benefit: 24
    standard_deduction: [209, 209, 209, 223, 261, 299]
    shelter_cap: 744
  alaska_urban:
    poverty_guideline: {first_person: 19550, each_extra: 6880}
    maximum_allotment:
      by_size: [385, 707, 1015, 1285, 1529, 1838, 2031, 2314]
      each_extra: 282
      ceiling: 4885
    minimum_benefit: 31
    standard_deduction: [358, 358, 358, 358, 358, 374]
    shelter_cap: 1189
  alaska_rural_1:
    poverty_guideline: {first_person: 19550, each_extra: 6880}
    maximum_allotment:
      by_size: [491, 901, 1295, 1639, 1950, 2344, 2590, 2950]
      each_extra: 360
      ceiling: 6228
    minimum_benefit: 39
    standard_deduction: [358, 358, 358, 358, 358, 374]
    shelter_cap: 1189
  alaska_rural_2:
    poverty_guideline: {first_person: 19550, each_extra: 6880}
    maximum_allotment:
      by_size: [598, 1097, 1576, 1995, 2374, 2853, 3152, 3591]
      each_extra: 438
      ceiling: 7581
    minimum_benefit: 48
    standard_deduction: [358, 358, 358, 358, 358, 374]
    shelter_cap: 1189
  hawaii:
    poverty_guideline: {first_person: 17990, each_extra: 6330}
    maximum_allotment:
      by_size: [506, 929, 1334, 1689, 2010, 2415, 2668, 3040]
      each_extra: 371
      ceiling: 6418
    minimum_benefit: 40
    standard_deduction: [295, 295, 295, 295, 300, 344]
    shelter_cap: 1003
