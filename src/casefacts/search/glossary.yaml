# From the words that advisers and clients use to those that the law uses. Endings are ignored, so "owe" covers "owed".

# A question that holds one of these is about that programme.
names:
  debt: dro, debt relief, official receiver, insolvency, bankrupt, bankruptcy, iva, breathing space
  snap: snap, food stamp, foodstamp, food assistance, food benefit, ebt, calfresh, abawd
  va: va, higher level review, hlr, supplemental claim, board appeal, bva, cavc, notice of disagreement, intent to file

# Words that show which programme a manual is about.
programmes:
  debt: dro, debt relief, official receiver, insolvency, debtor, bankrupt, bankruptcy, iva, breathing space, moratorium, bailiff
  snap: snap, food stamp, food assistance, food benefit, ebt, calfresh, abawd, allotment, state agency, household, caseworker, 7 cfr, 7 u.s.c.
  va: va, veteran, higher level review, hlr, supplemental claim, board appeal, bva, notice of disagreement, senior reviewer, claimant, 38 cfr, 38 u.s.c.

# Neighbouring schemes, whose questions sound much like ours. Only a passage that names one can answer about it.
other_schemes:
  insolvency: chapter 7, chapter 11, chapter 13, sequestration, trust deed, minimal asset process, debt arrangement scheme, liquidation, statute barred, credit score, credit file, ccj
  uk: universal credit, pip, personal independence payment, housing benefit, child benefit, pension credit, state pension, attendance allowance, carer's allowance, council tax reduction, nhs
  us: medicaid, medicare, wic, section 8, ssdi, school lunch, school meal, unemployment insurance, income tax return, fafsa, obamacare, d-snap, summer ebt
  va: gi bill, home loan, va loan, health care, tricare, champva, burial benefit, aid and attendance, pact act, agent orange, discharge upgrade, vocational rehabilitation, life insurance

# Each entry is `everyday phrases: the law's words`. Those under a programme apply unless another one is named.
any:
  car, van, truck, motorbike, motorcycle, auto, pickup: vehicle
  kid, son, daughter, baby, toddler, teen, teenager, youngster: child
  teen, teenager, minor: under age 18
  baby: newborn
  husband, wife, partner, married: spouse
  mum, mom, dad, mother, father: parent
  brother, sister, aunt, uncle, cousin, grandma, grandmother, grandfather, relative: relative family member
  job, boss: employment employer
  wage, paycheck, pay check, payslip, pay stub, salary, earn: earned income wages
  freelance, gig, own business, sole trader, side hustle: self-employment business
  phone, call: telephone
  online, internet, website, email, e-mail: electronic
  post, posted, mail: mailing postmark
  deadline, how long, late, too late, cutoff, run out, in time: time limit within days period
  how soon, how fast, how quickly: no later than days
  weekend, saturday, sunday, holiday: Saturday Sunday legal holiday workday
  turned down, rejected, refused, denied, knocked back: denial refuse
  lie, lied, lying, hide, hid, cheat, dishonest, untrue: false misleading fraud
  mistake, wrong, got wrong: error incorrect
  cancel, take back, pull out, drop, back out, change mind: withdraw
  proof, prove, paperwork, document: verification evidence
  ignore, not count, left out, leave out, exempt: excluded disregard
  count: included excluded
  qualify, entitled: eligible
  most, cap, ceiling, limit, highest, longest, threshold: maximum exceed
  least, smallest, lowest: minimum
  sick, ill, illness, unwell, injured, health problem: physically mentally unfit illness incapacitated
  disabled, wheelchair, handicap: disability physical impairment
  doctor, gp, dentist, hospital: medical practitioner
  house, flat, apartment: home dwelling
  lawyer, solicitor, advocate, on behalf, someone else: representative
  sign: signature
  told, letter, inform: notice notify
  work out, figure out, calculate: determine compute
  jail, prison, locked up, inmate: prisoner institution incarcerated
  retirement, 401k, ira, pension pot: pension retirement plan
  give away, gave away, sign over, sold cheap: transfer gift
  extension, more time, extra time: extend good cause
  excuse, good reason, valid reason: good cause
  switch, swap: change modify
  missing, left blank, unfinished: incomplete
  die, died, dead, passed away: death deceased
  mean, what is a, definition: means defined
  mile away, too far, commute, travel: distance transportation commuting
debt:
  owe, owing: amount of debts
  iva: voluntary arrangement
  written off, write off, wiped, cleared, cancelled, forgiven: discharged qualifying debts
  included, covered, go in, go into, left out: qualifying excluded debts
  spare, left over, leftover, disposable: monthly surplus income
  asset, saving, belonging, possession, own, stuff: value of property
  worth: value
  cancel, taken away, undone, overturn, lose: revoke
  adviser, advisor, apply myself, apply direct, apply themselves: approved intermediary application
  insolvency service: official receiver
  guarantor, co-signer, joint debt: surety liability other person
  mortgage, logbook loan, charging order: secured security
  child maintenance, csa, cms, alimony, divorce: maintenance Child Support family proceedings
  magistrates, speeding, criminal: fine offence confiscation
  compensation, sued, accident: damages personal injury negligence
  dwp loan, budgeting advance: social fund crisis budgeting loan
  second, another, again, before, previous, twice: previous insolvency history period of years
  abroad, overseas, scotland, northern ireland, moved, live: domiciled resident England and Wales
  paid back, repaid, pay back, paid off, favour: preference creditor better position
  give away, gave, gift, cheap, less than it was worth: transaction undervalue gift
  sofa, bed, fridge, cooker, tv, washing machine, clothes: clothing bedding furniture household equipment
  tool, laptop, work gear, kit: tools equipment employment business
  forgot, missed, add, overlooked: omission amend add debts
  pay rise, windfall, inheritance, lottery, better off, improve: revoke surplus income property conditions not met
  living costs, essentials, bills: reasonable domestic needs
  council house, rented, renting: tenancy
  lender, bank, collector: creditor
  make bankrupt, take to court: creditor's petition bankruptcy
  year is up, 12 months, ends, last: moratorium period
  raised, went up, increase, changed, new limit, start: amendment substitute coming into force
  motability, modified, converted: adapted
  chips in, pays towards, helps with: contribution family
snap:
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
va:
  vet: veteran claimant
  hlr, senior reviewer, second look: higher-level review adjudicator
  bva, judge, board appeal: Board of Veterans' Appeals Notice of Disagreement
  nod: Notice of Disagreement
  regional office, ro: agency of original jurisdiction
  speak, talk, phone, call: informal conference
  records, new proof, nexus letter, buddy statement, documents: additional evidence
  back pay, backdate, retroactive, start date, hold the date, lock in: effective date
  itf, placeholder, save my date, hold the date, not ready: intent to file
  reopen, try again, refile: supplemental claim readjudicate
  lane, track, route, docket, path: review option
  same time, both, at once, simultaneously: concurrent election pending
  worse, lower, reduce, backfire: less advantageous
  same person, same rater, rater: adjudicator prior decision
  cue, obvious error: clear and unmistakable error
  cavc, court: Court of Appeals for Veterans Claims
  help gather, help get, obtain: duty to assist
  old system, old appeal, before 2019, ama: legacy modernized opt in
  two people, rival, competing, both claim: simultaneously contested claim
  vso, attorney: Veterans Service Organization representative
  send, address, where: mail filed
  stop the clock, pause: toll extend time limit
  from scratch, fresh look: de novo
  how long, wait: goal days
  zoom, remote, virtual: video conference

# For searching a client's papers: the words that those print.
papers:
  earn, wage, salary, take home, paid, income: net pay gross pay payslip salary
  owe, debt: balance outstanding amount due arrears
  behind, missed, overdue: arrears
  work, job, boss: employer
  car, van, motorbike: vehicle
  landlord, flat, lease: rent tenancy
  bailiff: enforcement agent
  benefit: award entitlement payment
  saving, in the bank: closing balance
  deadline, due: pay by date
  gas, electric, energy, water: bill
  worth: valuation value
