# From the words that advisers and clients use to those that the law uses. Endings are ignored, so "owe" covers "owed".

# Neighbouring schemes, whose questions sound much like ours. Only a passage that names one can answer about it.
other_schemes:
  insolvency: chapter 7, chapter 11, chapter 13, sequestration, trust deed, minimal asset process, debt arrangement scheme, liquidation, statute barred, credit score, credit file, ccj
  uk: universal credit, pip, personal independence payment, housing benefit, child benefit, pension credit, state pension, attendance allowance, carer's allowance, council tax reduction, nhs
  us: medicaid, medicare, wic, section 8, ssdi, school lunch, school meal, unemployment insurance, income tax return, fafsa, obamacare, d-snap, summer ebt
  va: gi bill, home loan, va loan, health care, tricare, champva, burial benefit, aid and attendance, pact act, agent orange, discharge upgrade, vocational rehabilitation, life insurance

# Each entry is `everyday phrases: the law's words`. A programme's own are in its `asking/glossary.yaml`.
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
