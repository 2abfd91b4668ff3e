# `Glossary`, in search/glossary.py, says what each key is for.
title: DROs and other debt options
names: dro, debt relief, official receiver, insolvency, bankrupt, bankruptcy, iva, breathing space
cues: dro, debt relief, official receiver, insolvency, debtor, bankrupt, bankruptcy, iva, breathing space, moratorium, bailiff
dropped: dro, dros, debt relief order, debt relief orders
words:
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
