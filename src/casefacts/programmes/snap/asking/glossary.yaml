# `Glossary`, in search/glossary.py, says what each key is for.
title: SNAP
names: snap, food stamp, foodstamp, food assistance, food benefit, ebt, calfresh, abawd
cues: snap, food stamp, food assistance, food benefit, ebt, calfresh, abawd, allotment, state agency, household, caseworker, 7 cfr, 7 u.s.c.
dropped: snap, food stamp, food stamps, calfresh
words:
  family: household
  office, caseworker, worker, county: State agency
  benefit amount, monthly benefit, how much: allotment
  asset, saving, bank account, money in the bank, cash: resources liquid
  emergency, urgent, right away, fast track, rush: expedited service
  rent, mortgage, housing: shelter costs
  electric, gas, heating, water, power bill, air conditioning, phone bill: utility allowance heating cooling
  liheap, fuel assistance, heating help: energy assistance
  daycare, day care, babysitter, childcare, child care, nursery, after school: dependent care
  senior, old, older, retired, pensioner, grandma: elderly age 60
  immigrant, green card, non-citizen, noncitizen, foreigner, visa, undocumented, illegal: alien status
  green card: lawfully admitted for permanent residence
  asylum, asylee: granted asylum refugee
  ice, deport, report to immigration: reporting illegal aliens USCIS
  college, university, uni, campus: student institution of higher education
  financial aid, pell, scholarship, student loan: educational assistance
  abawd, childless, without kids, no dependents: able-bodied adults time limit
  quit, resign, walk out, walked off, left job: voluntary quit
  fired, sacked, laid off: dismissed terminated
  cut hours, fewer hours: reduction of work effort
  penalty, punish, sanction, banned, kicked off, cut off: disqualification ineligible
  renew, reapply, renewal: recertification
  approved for, last, good for: certification period
  ssn, social security number: SSN social security number
  id, driver's license, who they are: identity
  knocked off, taken off, subtract, write off, deductible, claim: deduction
  one-off, one time, back pay, tax refund, settlement, windfall, inheritance: nonrecurring lump-sum payment
  now and then, occasional, odd job, once in a while, unpredictable: infrequently irregularly anticipated
  borrow, lent, lend: loans
  no address, on the street, couch surfing, sleeping rough, living in car: homeless fixed mailing address permanent dwelling
  abuse, domestic violence, refuge: shelter for battered women
  rehab, addict: drug addiction alcoholic treatment
  welfare, cash aid: TANF public assistance
  automatically: categorically eligible
  medicine, pills, meds: prescription drugs medication
  glasses, false teeth: eye glasses dentures prosthetics
  marijuana, cannabis: controlled substance
  service animal, service dog, guide dog: seeing eye hearing dog
  carer, caregiver, aide, home help: attendant homemaker home health aide
  funeral, grave, cemetery: burial plot funeral agreement
  partial month, mid month, middle of the month, first month: initial month prorated
  every two weeks, every other week, fortnightly, biweekly: bi-weekly
  varies, goes up and down, irregular, changes each month: fluctuating averaging income
  before tax, pre-tax: gross income
  no show, miss, skipped: missed failed to appear
  soldier, army, military, navy, deployed: Armed Forces
  farm worker, picker, harvest: migrant seasonal farmworker
  roommate, lodger, tenant: roomer boarder
  pays directly, pays the landlord, paid straight to: vendor payment third party
  charity, church: charitable donations nonprofit
  joint, share, co-own: jointly owned
  volunteer, unpaid: unpaid work workfare
  job training, job search: employment and training E&T
  expecting: pregnant
  two states, another state, moved, vacation, visiting: residency project area
  interpreter, spanish, translate: bilingual language English
  get back on, requalify, back on: regain eligibility
  unemployment: unemployment compensation
  garnish, garnished: withheld diverted
  eitc: earned income tax credit
