# What each field means, in the words that the model is asked and that its passages are retrieved by.
# The model is asked only about fields listed here.

# Small models answer a plain question better than a definition.
amounts:
  balance_owed: How much does the reader still owe in total?
  amount_due: How much does this bill ask the reader to pay?
  opening_balance: What was the account's balance at the start of the statement?
  closing_balance: What was the account's balance at the end of the statement?
  gross_pay: How much did the reader earn for this one pay period, before deductions?
  net_pay: How much take-home pay did the reader get for this one pay period?
  benefit_amount: How much is the regular payment that the reader gets now?
  rent: How much is the regular rent?
  savings: How much does the reader have saved now?
  vehicle_value: How much is the reader's vehicle worth now?
  total_debt: How much do all of the debts come to?
  total_spending: How much does all of the spending come to?
  total_assets: How much is everything that the reader owns worth?

dates:
  decision_date: the date of this decision, rather than of an earlier decision, a claim or an examination
  document_date: the date on which this paper was written or signed

words:
  decision_kind:
    meaning: the kind of claim or review that this decision answers (hlr is a higher-level review)
    choices: [initial, increase, supplemental, hlr]
  nexus_opinion:
    meaning: the writer's own opinion on whether the condition is linked to military service
    choices: [favourable, unfavourable, inconclusive]
  issue_outcome:
    meaning: the outcome that this decision orders
    choices: [granted, denied, remanded, dismissed, deferred]
  evidence_type:
    meaning: the kind of evidence that this paper is
    choices: [medical_records, nexus_letter, dbq, buddy_statement, dd214]

kinds:
  creditor_letter: a demand or notice about money that the reader owes
  bill: a bill for energy, water, a phone or another service
  bank_statement: a statement of a bank or savings account
  payslip: a payslip
  benefit_letter: an award or statement of a benefit or pension
  budget_sheet: a list of a household's income and spending
  debt_list: a list of several debts
  savings_statement: a letter about the reader's savings
  employer_letter: a letter about what the reader earns
  vehicle_valuation: what a vehicle is worth
  medical_letter: a letter about health or an appointment
  leaflet: general advice or information
  advert: an advert or an offer
  tax_summary: a summary of a past year's pay and tax
  insurance: an insurance quote, renewal or schedule
  receipt: a receipt or booking for something already paid for
  school_letter: a letter from a school
  official_notice: a notice that asks for no money
  personal_note: a personal letter or note

# A model is a witness only if it gets all of these right.
trials:
  - field: balance_owed
    answer: £612.40
    paper: >-
      Thank you for the £40.00 that you sent in May. Of the £900.00 that we lent you, £612.40 has still to be found.
      We would take £25.00 a month.
  - field: net_pay
    answer: £1,318.75
    paper: >-
      Your pay for October was £1,540.00 before deductions. Tax came to £221.25, so your net pay was £1,318.75.
      So far this year you have earned £9,402.10.
  - field: balance_owed
    answer: £1,850.00
    paper: >-
      Your credit limit is £2,000.00. You missed a payment of £45.00 in June. The full balance of £1,850.00 is now due.
