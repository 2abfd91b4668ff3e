# Benefit letters, budgets and assets, set down from memory with invented people and figures.
# The answers are model-labelled. `expect` lists a field's values; an empty list means that none may be verified.
universal credit statement:
  expect: {benefit_amount: 612.39 monthly, benefit_kind: universal_credit, pay_frequency: monthly, deduction: [45.00, 20.01]}
  text: |
    Universal Credit
    Payments
    Assessment period: 14 October to 13 November 2026
    Your payment this month is
    £612.39
    This will be paid by 8pm on 20 November 2026

    What you're entitled to
    Standard allowance                                       £400.14
    You get a standard amount each month. You said you're single
    Housing                                                  £475.00
    You said your rent is £520.00 per month
    Total entitlement before deductions                      £875.14

    What we take off (deductions)
    Take-home pay                                          - £197.74
    Every £1.00 you earn in take-home pay reduces your Universal Credit by 55 pence
    The total take-home pay for this period is £359.53
    Advance payments                                        - £45.00
    Tax credits recovery                                    - £20.01
    Total deductions                                       - £262.75

    Your total payment for this month is                     £612.39
universal credit with rent paid to the landlord:
  expect: {benefit_amount: 360.14 monthly, deduction: [450.00, 40.00]}
  text: |
    Universal Credit statement
    Name: Alex Example
    Assessment period 1 November 2026 to 30 November 2026
    Standard allowance                    £400.14
    Housing costs                         £450.00
    Total before deductions               £850.14
    Deductions
    Paid to your landlord                 £450.00
    Advance repayment                      £40.00
    Amount paid to you                    £360.14
pip with two parts and back pay:
  expect: {benefit_amount: 103.10 weekly, benefit_kind: pip, pay_frequency: four_weekly}
  text: |
    Department for Work and Pensions
    Personal Independence Payment
    Dear Mrs Placeholder
    I've looked at your claim and decided:
    I can award you the standard rate of £73.90 a week to help with your daily living needs
    from 3 August 2026 to 2 August 2029.
    I can award you the standard rate of £29.20 a week to help with your mobility needs.
    This is a total of £103.10 a week.
    We owe you £1,546.50 for the period 3 August 2026 to 15 November 2026.
    Your first payment will be made on 20 November 2026. After that we will pay you £412.40 every
    4 weeks. You may also be able to get Carer's Allowance or Housing Benefit.
a weekly rate paid four-weekly:
  expect: {benefit_amount: 110.40 weekly, benefit_kind: attendance_allowance, pay_frequency: four_weekly}
  text: |
    The Pension Service
    About your Attendance Allowance
    Dear Mr Invented
    You are entitled to £110.40 a week from 7 April 2026.
    Your money will be paid into your bank account every 4 weeks.
an uprating:
  expect: {benefit_amount: 241.30 weekly, benefit_kind: state_pension}
  text: |
    Department for Work and Pensions
    About the general increase in benefits
    Dear Mr Invented
    From 6 April 2026 your State Pension will increase from £230.25 to £241.30 a week.
old and new rates in a table:
  expect: {benefit_amount: 86.45 weekly, benefit_kind: carers_allowance}
  text: |
    Department for Work and Pensions
    Your Carer's Allowance is changing
                           Current rate      New rate
    Weekly amount                £83.30        £86.45
    If you earn more than £204.00 a week you must tell us.
esa worked out:
  expect: {benefit_amount: 140.55 weekly, benefit_kind: esa, pay_frequency: fortnightly}
  text: |
    Jobcentre Plus
    Your Employment and Support Allowance
    Dear Mr Invented
    We will pay you £140.55 a week from 9 October 2026. Payments are made every two weeks.
    How we worked it out
    Your living expenses                                  £92.05
    Extra money because you are in the Support Group      £48.50
    Which gives a total of                               £140.55
child benefit:
  expect: {benefit_amount: 43.30 weekly, benefit_kind: child_benefit}
  text: |
    HM Revenue & Customs
    Child Benefit award notice
    Eldest child          £26.05 a week
    Additional child      £17.25 a week
    Total                 £43.30 a week
    We usually pay Child Benefit every 4 weeks.
housing benefit:
  expect: {benefit_amount: 96.20 weekly, benefit_kind: housing_benefit}
  text: |
    Nowhere Borough Council
    Housing Benefit decision notice
    Dear Ms Example
    Weekly rent                     £125.00
    Weekly eligible rent            £118.00
    Weekly income                   £260.60
    Applicable amount               £227.10
    Weekly Housing Benefit           £96.20
a benefit that has stopped:
  expect: {benefit_amount: []}
  text: |
    Department for Work and Pensions
    Your Jobseeker's Allowance
    Dear Mr Invented
    We cannot pay you Jobseeker's Allowance from 2 November 2026.
    Your weekly rate of £92.05 has stopped.
social security verification:
  expect: {benefit_amount: 1257.00 monthly, benefit_kind: social_security, deduction: 185.00, pay_frequency: monthly}
  text: |
    Social Security Administration
    Benefit Verification Letter
    You asked us for information from your record.
    Information About Current Social Security Benefits
    Beginning December 2025, the full monthly Social Security benefit before any deductions is $1,442.60.
    We deduct $185.00 for medical insurance premiums each month.
    The regular monthly Social Security payment is $1,257.00.
    (We must round down to the whole dollar.)
    Social Security benefits for a given month are paid the following month.
    Information About Past Social Security Benefits
    From December 2024 to November 2025, the full monthly Social Security benefit before any deductions
    was $1,403.30.
    We deducted $174.70 for medical insurance premiums each month.
    The regular monthly Social Security payment was $1,228.00.
a cost-of-living notice:
  expect: {benefit_amount: 1498.00 monthly, deduction: 202.00}
  text: |
    Social Security Administration
    Your New Benefit Amount
    Your Social Security benefit will increase by 2.8% in 2026 because of a rise in the cost of living.
    How Much You Will Get
    Your monthly benefit before deductions                               $1,700.00
    Deductions:
    Medicare Medical Insurance                                            -$202.00
    Medicare Prescription Drug Plan                                         -$0.00
    U.S. federal tax withholding                                            -$0.00
    Your monthly benefit after deductions                                $1,498.00
notice of award with past-due benefits:
  expect: {benefit_amount: 1310.00 monthly, benefit_kind: ssdi}
  text: |
    Social Security Administration
    Notice of Award
    You are entitled to monthly disability benefits beginning March 2026.
    What We Will Pay And When
    You will receive $7,860.00 around September 12, 2026.
    This is the money you are due for March 2026 through August 2026.
    After that you will receive $1,310.00 on or about the third Wednesday of each month.
ssi:
  expect: {benefit_amount: 994.00 monthly, benefit_kind: ssi}
  text: |
    Social Security Administration
    Supplemental Security Income
    Notice of Change in Payment
    We plan to increase your monthly Supplemental Security Income (SSI) payment from $967.00 to $994.00
    beginning January 2026.
unemployment:
  expect: {benefit_amount: 387.00 weekly, benefit_kind: unemployment}
  text: |
    State of Nowhere Department of Labor
    Unemployment Insurance Monetary Determination
    Claimant: Sam Specimen
    Weekly Benefit Amount:        $387.00
    Maximum Benefit Amount:    $10,062.00
    Total Base Period Wages:   $38,700.00
snap approval:
  expect: {benefit_amount: 298.00 monthly, benefit_kind: snap}
  text: |
    Nowhere Department of Human Services
    Notice of Approval: Supplemental Nutrition Assistance Program (SNAP)
    Dear Sam Specimen,
    Your household is approved. For October 2026 you will receive $144.00, a prorated amount.
    Your monthly benefit amount is $298.00 from November 2026.
    Report if your gross monthly income goes over $1,696.00.
va benefit summary:
  expect: {benefit_amount: 1435.02 monthly, benefit_kind: va_compensation}
  text: |
    Department of Veterans Affairs
    This letter is a summary of benefits you currently receive from the Department of Veterans Affairs.
    VA Benefit Information
    You have one or more service-connected disabilities:          Yes
    Your combined service-connected evaluation is:                60%
    Your current monthly award amount is:                   $1,435.02
a calculator's estimate:
  expect: {benefit_amount: [], net_pay: []}
  text: |
    Benefits calculator: your results
    You could get £612.39 a month in Universal Credit. This is an estimate.
    Standard allowance       £400.14
a retirement estimate:
  expect: {benefit_amount: []}
  text: |
    Your Social Security Statement
    Retirement Benefits
    You have earned enough credits to qualify. At your full retirement age of 67 your payment
    would be about $1,986 a month. Personalized Monthly Retirement Benefit Estimates
standard financial statement:
  expect: {total_income: 1612.00 monthly, total_spending: 1560.00 monthly, spending: [540.00, 110.00, 130.00, 38.00, 96.00, 64.00, 480.00, 102.00]}
  text: |
    Standard Financial Statement
    Name: Alex Example          Number in household: 3       Dependent children: 2
    Income                                   Amount
    Salary or wages (take home)            1,150.00
    Benefits and tax credits                 462.00
    Total income                           1,612.00
    Fixed costs
    Rent                                     540.00
    Council tax                              110.00
    Gas and electricity                      130.00
    Water                                     38.00
    Transport and travel                      96.00
    Total fixed costs                        914.00
    Flexible costs
    Communications and leisure                64.00
    Food and housekeeping                    480.00
    Personal costs                           102.00
    Total flexible costs                     646.00
    Total outgoings                        1,560.00
    Total available for creditors             52.00
weekly and monthly columns that agree:
  expect: {total_spending: 823.33 monthly, spending: [520.00 monthly, 260.00 monthly, 43.33 monthly]}
  text: |
    My budget
    Spending          Weekly      Monthly
    Rent              120.00       520.00
    Food               60.00       260.00
    Bus fares          10.00        43.33
    Total             190.00       823.33
each cost in its own column:
  expect: {total_spending: [], spending: [500.00 monthly, 60.00 weekly, 10.00 weekly, 25.00 monthly]}
  text: |
    Budget planner
    Outgoings         Weekly      Monthly
    Rent                          £500.00
    Food              £60.00
    Travel            £10.00
    Phone                          £25.00
    Total             £70.00      £525.00
a column for how often:
  expect: {income: 310.00 weekly, spending: [115.00 weekly, 174.50 yearly, 90.00 quarterly, 22.00 monthly]}
  text: |
    Household budget
    Item              Amount      How often
    Money in
    Wages            £310.00      Weekly
    Money out
    Rent             £115.00      Weekly
    TV licence       £174.50      Yearly
    Water             £90.00      Quarterly
    Mobile            £22.00      Monthly
typed in a hurry:
  expect: {income: 1250.00 monthly, spending: [550.00 monthly, 70.00 weekly, 95.00 monthly, 15.00 weekly]}
  text: |
    my monthly budget
    wages 1250
    rent 550
    food £70 a week
    gas and electric - 95
    bus 15 pw
categories carry their subtotals:
  expect: {total_spending: 1010.00 monthly, spending: [600.00, 100.00, 250.00, 60.00]}
  text: |
    Monthly expenses
    Housing                 £700.00
      Rent                  £600.00
      Council tax           £100.00
    Living costs            £310.00
      Food                  £250.00
      Clothing               £60.00
    Total expenses        £1,010.00
planned and actual:
  expect: {total_spending: 1172.00 monthly, spending: [850.00, 322.00]}
  text: |
    Personal Monthly Budget
    Expenses         Projected       Actual     Difference
    Rent               $850.00      $850.00          $0.00
    Groceries          $300.00      $322.00        -$22.00
    Total            $1,150.00    $1,172.00        -$22.00
the client's share:
  expect: {total_spending: 550.00 monthly, spending: [400.00, 150.00]}
  text: |
    Monthly household budget
    Spending         Household      Client's share
    Rent               £800.00             £400.00
    Food               £300.00             £150.00
    Total spending   £1,100.00             £550.00
debts listed on a budget:
  expect: {total_spending: 750.00 monthly, spending: [500.00, 250.00, 20.00]}
  text: |
    Income and expenditure
    Monthly expenditure
    Rent                    £500.00
    Food                    £250.00
    Total expenditure       £750.00
    Debts              Balance owed     Monthly payment
    Pretend Card          £2,400.00              £20.00
a total that is wrong:
  expect: {total_spending: 850.00, spending: [500.00, 250.00]}
  text: |
    Monthly budget
    Rent              £500.00
    Food              £250.00
    Total spending    £850.00
totals alone:
  expect: {total_income: 1400.00 monthly, total_spending: 1350.00 monthly, net_pay: []}
  text: |
    Budget sheet
    Net monthly income: £1,400
    Total monthly spending: £1,350
    Surplus: £50
assets with what was paid:
  expect: {vehicle_value: 1200.00, savings: [310.00, 50.00], other_asset: 150.00, total_assets: 1710.00}
  text: |
    Statement of assets
    Item                         Price paid      Current value
    2014 Vauxhall Corsa           £5,500.00          £1,200.00
    Credit union account                               £310.00
    Premium Bonds                                       £50.00
    Laptop                          £600.00            £150.00
    Total                                            £1,710.00
assets and debts:
  expect: {vehicle_value: 2500.00, savings: 400.00, total_assets: 2900.00, other_asset: []}
  text: |
    Assets
    Car (bought for £6,000 in 2019), now worth £2,500
    Savings account balance: £400
    Total assets: £2,900
    Liabilities
    Car finance: £1,100
a valuation in a letter:
  expect: {vehicle_value: 1850.00}
  text: |
    Pretend Motors Ltd
    Vehicle valuation
    Dear Ms Example
    We inspected your Ford Fiesta, registration ZZ14 ZZZ, with 84,210 miles on the clock. You bought it
    for £7,995 in 2018. In our opinion its current market value is £1,850. Outstanding finance is
    £640.00. Our fee of £25.00 has been paid.
an online valuation:
  expect: {vehicle_value: 2310.00}
  text: |
    Your valuation
    Nissan Micra 1.2     Mileage 61,000
    Your car is worth
    £2,310
    Valid for 7 days. A transaction fee of £49.99 applies.
a range of values:
  expect: {vehicle_value: []}
  text: |
    Car valuation
    Mileage: 90,000
    Private sale: £3,800 - £4,300
universal credit on a phone:
  expect: {benefit_amount: 316.98 monthly, benefit_kind: universal_credit}
  text: |
    GOV.UK Universal Credit
    Home   To-do list   Journal
    Statement
    Assessment period: 2 October to 1 November 2026
    Your payment this month
    £316.98
    Standard allowance
    £316.98
    Total entitlement before deductions
    £316.98
universal credit of nothing:
  expect: {benefit_amount: 0.00 monthly}
  text: |
    Universal Credit
    Assessment period: 2 October to 1 November 2026
    Your payment this month is £0
    Standard allowance                         £400.14
    Total entitlement before deductions        £400.14
    What we take off (deductions)
    Take-home pay                             -£812.00
    Total deductions                          -£812.00
universal credit that does not add up:
  expect: {benefit_amount: []}
  text: |
    Universal Credit
    Assessment period: 2 October to 1 November 2026
    Total entitlement before deductions        £400.14
    Advance repayment                          -£30.00
    Total payment                              £340.14
a list of past payments:
  expect: {benefit_amount: 612.39 monthly}
  text: |
    Universal Credit
    Payments
    Assessment period                  Pay date             Amount
    2 October to 1 November 2026       8 November 2026     £612.39
    2 September to 1 October 2026      8 October 2026      £580.10
pip with no total:
  expect: {benefit_amount: [73.90 weekly, 29.20 weekly], benefit_kind: pip}
  text: |
    Department for Work and Pensions
    Your Personal Independence Payment
    Daily living: you will get £73.90 a week.
    Mobility: you will get £29.20 a week.
pip with one part:
  expect: {benefit_amount: 73.90 weekly, pay_frequency: four_weekly}
  text: |
    Department for Work and Pensions
    Your Personal Independence Payment
    I can award you the standard rate of £73.90 a week to help with your daily living needs.
    I can't award you PIP for help with mobility needs.
    We pay PIP every 4 weeks.
pension credit:
  expect: {benefit_amount: 50.65 weekly, benefit_kind: pension_credit}
  text: |
    The Pension Service
    Your Pension Credit award
    Dear Mr Invented
    You will get Pension Credit of £50.65 a week from 5 October 2026.
    How your Pension Credit has been worked out
    The minimum amount the law says you need        £227.10
    Your State Pension is                           £176.45
    Your total income is                            £176.45
    Your Pension Credit is                           £50.65
esa with a deduction in a sentence:
  expect: {benefit_amount: 156.50 fortnightly, deduction: 27.60}
  text: |
    Jobcentre Plus
    Employment and Support Allowance
    Your award is £184.10 every two weeks. We will take £27.60 every two weeks to repay your
    Social Fund loan. We will pay you £156.50 every two weeks.
a summary box:
  expect: {benefit_amount: 441.60 four_weekly, benefit_kind: dla, pay_frequency: four_weekly}
  text: |
    Department for Work and Pensions
    Proof of benefit
    Benefit:               Disability Living Allowance
    Amount:                £441.60
    Payment frequency:     Every 4 weeks
    Next payment:          4 January 2027
tanf in a table:
  expect: {benefit_amount: 492.00 monthly, benefit_kind: tanf}
  text: |
    Nowhere Department of Social Services
    Notice of Action
    Your application for Temporary Assistance for Needy Families has been approved.
    Program        Effective date       Monthly amount
    TANF           11/01/2026                  $492.00
    Your countable income is $120.00.
two programs in one notice:
  expect: {benefit_amount: [298.00, 492.00]}
  text: |
    Nowhere Department of Human Services
    Notice of Approval
    Your SNAP benefit is $298.00 a month.
    Your TANF benefit is $492.00 a month.
social security and ssi together:
  expect: {benefit_amount: [614.00, 400.00]}
  text: |
    Social Security Administration
    Benefit Verification Letter
    The regular monthly Social Security payment is $614.00.
    Beginning January 2026, the current Supplemental Security Income payment is $400.00.
an overpayment is no award:
  expect: {benefit_amount: []}
  text: |
    DWP Debt Management
    Dear Ms Example
    You were paid too much Universal Credit. The amount is £842.10 and you need to pay it back.
    Your monthly payment will be £30.00.
a yearly social security statement:
  expect: {benefit_amount: []}
  text: |
    FORM SSA-1099 SOCIAL SECURITY BENEFIT STATEMENT
    Box 3. Benefits Paid in 2025      Box 4. Benefits Repaid      Box 5. Net Benefits for 2025
    $17,311.20                        NONE                        $17,311.20
    Total Additions        $17,311.20
a budget in two lists side by side:
  expect: {total_income: 1500.00 monthly, total_spending: 1180.00 monthly, income: [1300.00, 200.00], spending: [700.00, 280.00, 120.00, 80.00]}
  text: |
    Budget for November 2026
    Income                           Outgoings
    Job               1300           Rent              700
    Child benefit      200           Shopping          280
    Total             1500           Bills             120
                                     Bus                80
                                     Total            1180
a budget with notes:
  expect: {total_spending: 905.00 monthly, spending: [550.00, 95.00, 260.00]}
  text: |
    Monthly outgoings
    Item              Notes                               Amount
    Rent              includes £20 off arrears           £550.00
    Council tax       over 10 months                      £95.00
    Food              2 adults                           £260.00
    Total                                                £905.00
a weekly budget:
  expect: {total_spending: 215.00 weekly, spending: [110.00 weekly, 70.00 weekly, 35.00 weekly]}
  text: |
    Weekly budget
    Rent: £110
    Food: £70
    Travel: £35
    Total: £215
a weekly cost in a monthly total:
  expect: {total_spending: 759.80 monthly, spending: [500.00 monthly, 60.00 weekly]}
  text: |
    Budget sheet
    Rent (monthly)              £500.00
    Food (weekly)                £60.00
    Total monthly spending      £759.80
a budget on one line:
  expect: {total_spending: 900.00 monthly, spending: [600.00, 200.00, 100.00]}
  text: |
    Monthly expenses: Rent £600, Food £200, Utilities £100
    Total monthly expenses: £900
a budget that does not say how often:
  expect: {spending: [110.00 None, 70.00 None], total_spending: 180.00 None}
  text: |
    My budget
    Rent      £110.00
    Food       £70.00
    Total     £180.00
you and your partner:
  expect: {income: [900.00, 110.00], spending: [600.00, 350.00], total_spending: 950.00 monthly}
  text: |
    Income and expenditure form (monthly)
    Income                      Amount
    Your wages                 £900.00
    Child Benefit              £110.00
    Expenditure                 Amount
    Rent                       £600.00
    Food                       £350.00
    Income protection            £0.00
    Total expenditure          £950.00
    Income less expenditure     £60.00
a budget that totals each group only:
  expect: {total_spending: [], spending: [500.00, 100.00, 200.00, 40.00]}
  text: |
    Monthly budget
    Household bills
    Rent                        £500.00
    Energy                      £100.00
    Total household expenses    £600.00
    Day to day
    Food                        £200.00
    Clothes                      £40.00
    Total living costs          £240.00
assets in words:
  expect: {vehicle_value: 900.00, savings: 120.00, other_asset: 200.00}
  text: |
    What I own
    My car is worth about £900.
    I have £120 in my savings account.
    Jewellery £200
assets with nothing owned:
  expect: {total_assets: 300.00, savings: 300.00}
  text: |
    Asset list
    Property: none
    Vehicle: none
    Savings: £300
    Total assets: £300
a guide's three values:
  expect: {vehicle_value: 3950.00}
  text: |
    Vehicle valuation      Mileage 72,000
    Trade-in      Private sale      Dealer retail
      £3,400            £3,950             £4,600
a long award letter with small print:
  expect: {benefit_amount: 92.05 weekly, benefit_kind: jsa, pay_frequency: fortnightly, deduction: []}
  text: |
    Jobcentre Plus                                     Your reference is QQ123456C
    Mr K Invented                                      Date 12 October 2026
    1 Invented Street
    ZZ1 1ZZ
    Dear Mr Invented
    YOUR CLAIM FOR JOBSEEKER'S ALLOWANCE
    We are pleased to tell you that we can pay you Jobseeker's Allowance from 5 October 2026.
    You will get £92.05 a week.
    We will credit your account every two weeks. The first payment of £131.50 is for
    5 October 2026 to 14 October 2026.
    You must tell us if you get a pension of more than £50.00 a week. We ignore the first £5.00 a
    week of part-time pay. You could be fined £50 if you do not tell us about a change.
    Calls cost up to £0.09 a minute. Christmas Bonus of £10.00 is paid once a year.
a rate in a sentence that starts with a date:
  expect: {benefit_amount: 83.30 weekly, benefit_kind: carers_allowance}
  text: |
    Department for Work and Pensions
    Carer's Allowance Unit
    Dear Ms Example
    You are entitled to Carer's Allowance. From 4 May 2026 the amount payable is £83.30 per week.
    Arrears of £499.80 will be paid into your account.
the rate and the payment together:
  expect: {benefit_amount: 230.25 weekly, benefit_kind: state_pension}
  text: |
    The Pension Service
    Your State Pension
    Your weekly amount is £230.25. You will be paid £921.00 every four weeks.
rates for two periods:
  expect: {benefit_amount: 140.55 weekly}
  text: |
    Department for Work and Pensions
    Your Employment and Support Allowance
    From 3 March 2026 to 1 June 2026 we will pay you £92.05 a week.
    From 2 June 2026 we will pay you £140.55 a week.
universal credit with minus as a word:
  expect: {benefit_amount: 1013.12 monthly, deduction: 33.33}
  text: |
    Universal Credit
    Alex Example
    Assessment period: 9 May to 8 June 2026
    Your payment this month is £1,013
    This will be paid by 8pm on 15 June 2026
    What you're entitled to
    Standard allowance                                  £400.14
    Children                                            £292.81
    You get support for 1 child
    Limited capability for work                         £353.50
    Total entitlement before deductions               £1,046.45
    What we take off (deductions)
    Advance payments                               minus £33.33
    You have £266.67 left to repay
    Total deductions                               minus £33.33
    Your total payment for this month is              £1,013.12
a social security award in a table:
  expect: {benefit_amount: 1184.00 monthly}
  text: |
    Social Security Administration
    Retirement, Survivors and Disability Insurance
    Important Information
    Type of benefit:            Retirement
    Monthly benefit amount:     $1,184.00
    Date of entitlement:        June 2024
an older cost-of-living notice:
  expect: {benefit_amount: 1015.00 monthly, deduction: 185.00}
  text: |
    Your New Benefit Amount
    Your Social Security benefits will increase by 2.8 percent in 2026.
    How Much Will I Get And When?
    Your monthly amount (before deductions) is                                   $1,200.00.
    The amount we deduct for Medicare medical insurance is                         $185.00.
    (If you did not have Medicare as of November 20, 2025, we show $0.00.)
    The amount we deduct for voluntary federal tax withholding is                    $0.00.
    After we take any other deductions, you will receive                         $1,015.00
    on or about January 3, 2026.
unemployment with tax withheld:
  expect: {benefit_amount: 405.00 weekly, benefit_kind: unemployment}
  text: |
    Nowhere Employment Department
    Notice of Unemployment Insurance Award
    Claim beginning date: 03/01/2026
    1. Your maximum benefit amount is $10,530
    2. Your weekly benefit amount is $405
    3. Total wages: $41,200.00      4. Highest quarter earnings: $10,520.00
child support is no award of ours:
  expect: {net_pay: [], total_spending: []}
  text: |
    Nowhere Child Support Services
    Payment history
    Monthly obligation $350.00
a snap budget with the allotment last:
  expect: {benefit_amount: 187.00 monthly, benefit_kind: snap, deduction: []}
  text: |
    Nowhere Department of Human Services
    Notice of Decision: SNAP
    You are approved. How we worked out your benefit:
    Gross earned income                   $1,600.00
    Earned income deduction                -$320.00
    Standard deduction                     -$209.00
    Excess shelter deduction               -$450.00
    Net income                              $621.00
    Maximum allotment                       $374.00
    Monthly allotment                       $187.00
a charity's form with blanks:
  expect: {total_income: 1120.00 monthly, total_spending: 1065.00 monthly, income: [820.00, 300.00], spending: [480.00, 85.00, 120.00, 300.00, 80.00]}
  text: |
    Your personal budget
    Step 1: Your income                     £ monthly
    Wages or salary                            820.00
    Partner's wages
    Universal Credit                           300.00
    Other income
    Total income (Box 1)                     1,120.00
    Step 2: Your outgoings                  £ monthly
    Mortgage
    Rent                                       480.00
    Council tax                                 85.00
    Income tax
    Gas and electricity                        120.00
    Savings
    Housekeeping                               300.00
    Other expenses                              80.00
    Total outgoings (Box 2)                  1,065.00
    Step 3: Money for creditors (Box 1 minus Box 2)     55.00
a sheet with a type column:
  expect: {income: 1400.00 monthly, spending: [650.00 monthly, 240.00 monthly]}
  text: |
    Budget
    Type        Description      Monthly amount
    Income      Job                     1400.00
    Expense     Rent                     650.00
    Expense     Groceries                240.00
a sheet with categories and items:
  expect: {total_spending: 990.00 monthly, spending: [650.00, 100.00, 240.00]}
  text: |
    Monthly spending
    Category        Item             Amount
    Housing         Rent            £650.00
    Housing         Council tax     £100.00
    Food            Supermarket     £240.00
    Total                           £990.00
spending as negative figures:
  expect: {income: 1200.00 monthly, spending: [500.00, 220.00, 90.00]}
  text: |
    Monthly budget
    Wages           £1,200.00
    Rent             -£500.00
    Food             -£220.00
    Odds and ends     -£90.00
    Left over         £390.00
a month to each column:
  expect: {total_spending: [], spending: []}
  text: |
    Monthly budget
    Spending        September     October     November
    Food              £210.00     £260.00      £235.00
    Travel             £40.00      £55.00       £48.00
    Total             £250.00     £315.00      £283.00
yearly beside monthly:
  expect: {total_spending: 765.00 monthly, spending: [500.00 monthly, 250.00 monthly, 15.00 monthly]}
  text: |
    Household budget
    Expenditure        Per month       Per year
    Rent                 £500.00      £6,000.00
    Food                 £250.00      £3,000.00
    TV licence            £15.00        £180.00
    Total                £765.00      £9,180.00
essential spending as the only total:
  expect: {total_spending: 1290.00 monthly, income: 1340.00 monthly, spending: [700.00, 400.00, 190.00]}
  text: |
    Monthly Income and Expenditure
    Client: Alex Example
    Take-home pay                      £1,340.00
    Essential spending
    Rent                                 £700.00
    Food and housekeeping                £400.00
    Other                                £190.00
    Total essential spending           £1,290.00
a budget with assets at its foot:
  expect: {total_spending: 750.00 monthly, spending: [500.00, 250.00], vehicle_value: 900.00, savings: 60.00}
  text: |
    Financial statement
    Monthly outgoings
    Rent                 £500.00
    Food                 £250.00
    Total outgoings      £750.00
    Assets
    Car                  £900.00
    Savings               £60.00
a dealer's appraisal:
  expect: {vehicle_value: 4200.00}
  text: |
    Nowhere Auto Sales      Appraisal Offer
    2015 Honda Civic     VIN 00000000000000000     Odometer 98,400
    Original MSRP        $19,290
    Appraisal offer       $4,200
    Loan payoff           $1,150
a budget in sentences:
  expect: {income: 1200.00 monthly, spending: [60.00 weekly, 500.00 monthly]}
  text: |
    My budget
    I get £1,200 a month in wages. I spend £60 a week on food and £500 a month on rent.
costs named like other things:
  expect: {spending: [650.00 monthly, 25.00 monthly, 18.00 monthly, 480.00 yearly]}
  text: |
    Household budget (per calendar month)
    What we spend
    Rent                      £650.00
    Balance transfer card      £25.00
    Age UK alarm                18.00
    Car insurance (annual)    £480.00
help with council tax:
  expect: {benefit_amount: []}
  text: |
    Nowhere Council
    Council Tax Reduction award notice
    You are entitled to £18.20 a week. Housing Benefit is separate.
universal credit in one line:
  expect: {benefit_amount: 845.20 monthly}
  text: |
    Universal Credit statement
    Your payment for this assessment period: £845.20
