# Payslips in the manner of well-known payroll systems, set down from memory with invented people and figures.
# The answers are model-labelled. `expect` lists a field's values; an empty list means that none may be verified.
sage with a this-period panel:
  expect: {gross_pay: 1733.33, net_pay: 1502.47, pay_date: 2026-10-30, pay_frequency: monthly, deduction: [137.00, 54.83, 39.03]}
  text: |
    Ref.   Employee Name             Process Date     N.I. Number
    14     Mr. Kit Invented          30/10/2026       QQ123456C

    Payments          Units     Rate     Amount    Deductions              Amount
    Salary             1.00  1733.33    1733.33    PAYE Tax                137.00
                                                   National Insurance       54.83
                                                   Ee Pension               39.03

    Mr. Kit Invented       This Period                       Year To Date
    1 Invented Street      Total Gross Pay       1733.33     Total Gross Pay TD     12133.31
    Nowhere                Gross for Tax         1733.33     Gross for Tax TD       12133.31
    ZZ1 1ZZ                Earnings for NI       1733.00     Tax Paid TD              959.00
                           Payment Period        Monthly     Earnings For NI TD     12131.00
                           Employer NI            197.45     National Insurance TD    383.81
                                                             Ee Pension TD            273.21
    Pretend Logistics Limited
    Tax Code: 1257L   Dept: 1   Tax Period: 7   Payment Method: BACS       Net Pay     1502.47
xero with bare totals:
  expect: {gross_pay: 2250.00, net_pay: 1844.14, pay_date: 2026-11-27, period_start: 2026-11-01, period_end: 2026-11-30, pay_frequency: monthly}
  text: |
    Sam Specimen                                        PAID BY
    1 Invented Street                                   Pretend Logistics Limited
    Nowhere ZZ1 1ZZ                                     EMPLOYMENT DETAILS
                                                        Pay Frequency: Monthly
                                                        Annual Salary: £27,000.00
                                                        Tax Code: 1257L
    Pay Period: 01 Nov 2026 - 30 Nov 2026   Payment Date: 27 Nov 2026   Total Earnings: £2,250.00   Net Pay: £1,844.14

                                                        THIS PAY            YTD
    EARNINGS                  QUANTITY      RATE
    Regular Hours             162.5000   13.8462       £2,250.00     £18,000.00
    TOTAL                                              £2,250.00     £18,000.00
    EMPLOYEE TAXES
    PAYE                                                 £240.50      £1,924.00
    Employee National Insurance Contribution              £96.16        £769.28
    TOTAL                                                £336.66      £2,693.28
    DEDUCTIONS
    NEST Pension (RAS)                                    £69.20        £553.60
    TOTAL                                                 £69.20        £553.60
    EMPLOYER CONTRIBUTIONS
    Employer National Insurance Contribution             £274.95      £2,199.60
    PAYMENT DETAILS                 REFERENCE                            AMOUNT
    00-00-00 ****0000               Wages                             £1,844.14
brightpay:
  expect: {gross_pay: 468.00, net_pay: 390.80, pay_date: 2026-12-04, period_end: 2026-12-04, deduction: [45.20, 18.08, 13.92]}
  text: |
    Pretend Logistics Limited
    Sam Specimen
    Payslip for Week Ending 4 December 2026

    Employee Details                  Payments                              Deductions
    Works number          22          37.5 hours at £12.48     £468.00      Tax                    £45.20
    Tax code           1257L                                                National Insurance     £18.08
    NI number      QQ123456C                                                NEST                   £13.92
    NI table               A          Total                    £468.00      Total                  £77.20

    This Week                         Year to Date                          Payment
    Taxable gross pay     £468.00     Taxable gross pay     £16,380.00
    Employer NI            £55.80     Tax                    £1,582.00                £390.80
    Employer pension       £10.44     Employee NI              £632.80
    Net pay               £390.80     Employer NI            £1,953.00            Paid 04/12/2026
nhs with a refund:
  expect: {gross_pay: 2419.61, net_pay: 2144.02, pay_date: 2026-11-26, period_end: 2026-11-30, pay_frequency: monthly, deduction: [-12.40, 109.72, 157.27, 21.00]}
  text: |
    ASSIGNMENT NUMBER     EMPLOYEE NAME                    LOCATION
    00000001              MRS DEE PLACEHOLDER              Nowhere Hospital
    SAL/WAGE              INC. DATE        STANDARD HRS.      PT SAL/WAGE       TAX CODE
    26598.00              01 APR 2027      37.5               26598.00          1257L CUMUL
    PAY AND ALLOWANCES (- = MINUS AMOUNT)                            DEDUCTIONS (R INDICATES REFUND)
    DESCRIPTION        WKD/EARNED   PAID/DUE      RATE    AMOUNT     DESCRIPTION          AMOUNT   BALANCE C/F
    Basic Pay              162.95     162.95   13.6026   2216.50     PAYE                 12.40R
    Night Duty EN           42.66      14.93   13.6026    203.11     NI A                 109.72
                                                                     NHS Pension 6.5%     157.27
                                                                     Car Parking           21.00        84.00
    Year To Date Balances (This Employment Only)                     This Period Summary
    GROSS PAY       19356.88   TAXABLE PAY          18098.72         PENSIONABLE PAY      2419.61   TAXABLE PAY        2262.34
    NI LETTER              A   TAX PAID              1943.20         TAX PERIOD                 8   NON-TAXABLE PAY       0.00
    NI PAY          19356.88   PREVIOUS TAXABLE PAY     0.00         FREQUENCY            Monthly   TOTAL PAYMENTS     2419.61
    NI CONTS          877.76   PREVIOUS TAX PAID        0.00         PERIOD END DATE  30 NOV 2026   TOTAL DEDUCTIONS    275.59
    PENSIONABLE PAY  19356.88  PENSION CONTS         1258.16         PAY DATE         26 NOV 2026   NET PAY            2144.02
moneysoft:
  expect: {gross_pay: 1560.00, net_pay: 1441.64, pay_date: 2026-09-30, pay_frequency: monthly}
  text: |
    Pretend Logistics Limited                                                    Sep-2026
    Employee           Sam Specimen        Date        30-Sep-2026     Tax code     1257L
    Payment method     BACS                Tax month   6               NI number    QQ 12 34 56 C

    Payments                         Deductions                          Year to date
    Basic Pay           1,560.00     Income Tax              102.40      Taxable Gross Pay     9,360.00
                                     National Insurance       40.96      Income Tax              614.40
                                                                         Employee NIC            245.76
                                                                         Employer NIC          1,028.70
    Total Payments      1,560.00     Total Deductions        143.36
    Expenses               25.00                                         Net Pay               1,441.64
iris with totals in boxes:
  expect: {gross_pay: 1842.10, net_pay: 1538.97, pay_date: 2026-08-28, pay_frequency: four_weekly}
  text: |
    PRETEND LOGISTICS LIMITED                               PAY ADVICE
    NAME                  PAYROLL NO     PAY DATE      PERIOD     PAY FREQ
    MR K INVENTED         000123         28/08/26      20         4 Weekly
    PAYMENTS                        DEDUCTIONS                   CUMULATIVES
    BASIC             1710.00       TAX              174.80      GROSS PAY       9210.50
    O/T 1.5            132.10       NAT INS           69.93      TAX              874.00
                                    SOCIAL CLUB        2.00      NAT INS          349.65
                                    C/TAX AEO         56.40      NET PAY         7694.85

    GROSS PAY          DEDUCTIONS          NET PAY
      1842.10              303.13          1538.97
umbrella with the company's own income first:
  expect: {gross_pay: 684.27, net_pay: 560.49, pay_date: 2026-11-13, pay_frequency: weekly}
  text: |
    Pretend Umbrella Ltd
    Payslip                       Pay date: 13/11/2026       Pay frequency: Weekly
    Employee: Sam Specimen        Tax code: 1257L

    Company Income and Costs
    Company income      40.00     20.00      800.00
    Company margin                            24.00
    Employer's NI                             88.31
    Apprenticeship Levy                        3.42
    Total costs                              115.73

    Payments            Units      Rate      Amount      Deductions              Amount
    Basic Rate          40.00     12.21      488.40      PAYE (Income tax)        88.40
    Holiday Pay                               73.70      Employee's NIC           35.38
    Additional Pay                           122.17
    Total Payments                           684.27      Total Deductions        123.78

    Net Payment                              560.49
salary sacrifice as negative pay:
  expect: {gross_pay: 2375.00, net_pay: 1913.44, pay_date: 2026-10-30}
  text: |
    Department of Invented Affairs                Pay Statement
    Name: Alex Example       Payment Date: 30-OCT-2026       Tax Period: 07       Annual Salary: 30,000.00
    Payments                          Amount      Deductions              Amount
    Basic Salary                    2,500.00      PAYE                    265.40
    Pension Salary Sacrifice         -125.00      NI A                    106.16
                                                  Student Loan             90.00
    Summary                    This Period      Year to Date
    Gross Pay                     2,375.00         16,625.00
    Taxable Pay                   2,375.00         16,625.00
    Total Deductions                461.56          3,230.92
    Amount Paid                   1,913.44         13,394.08
year to date comes first:
  expect: {gross_pay: 1200.00, net_pay: 1157.44, pay_date: 2026-06-30}
  text: |
    Pretend Logistics Limited payslip
    Date of payment 30 June 2026
                          Year to date     This month
    Gross pay                 3,600.00       1,200.00
    Income tax                   91.20          30.40
    National Insurance           36.48          12.16
    Net pay                   3,472.32       1,157.44
this period is misprinted and the year adds up:
  expect: {gross_pay: [], net_pay: []}
  text: |
    Pretend Logistics Limited payslip
    Pay date 30 June 2026
    Gross pay                 1,200.00       3,600.00
    Total deductions             42.56         127.68
    Net pay                   1,757.44       3,472.32
only the year to date:
  expect: {gross_pay: [], net_pay: []}
  text: |
    Pretend Logistics Limited payslip
    Pay date 30 June 2026
    Year to date totals
    Gross pay                 3,600.00
    Tax                         127.68
    Net pay                   3,472.32
no deductions:
  expect: {gross_pay: 520.00, net_pay: 520.00, pay_date: 2026-11-30}
  text: |
    Pretend Cleaning Ltd                 PAYSLIP
    Pay date: 30/11/2026     Tax code: 1257L
    Payments                       Deductions
    Wages           520.00         Tax           0.00
                                   NI            0.00
    Total           520.00         Total         0.00
    Net pay         520.00
two on one page:
  expect: {gross_pay: [400.00, 440.00], net_pay: [355.76, 384.56], pay_date: [2026-11-06, 2026-11-13]}
  text: |
    Pretend Cleaning Ltd                 PAYSLIP
    Pay date: 06/11/2026     Pay frequency: Weekly
    Gross pay        £400.00      Tax      £31.60
    Net pay          £355.76      NI       £12.64

    Pretend Cleaning Ltd                 PAYSLIP
    Pay date: 13/11/2026     Pay frequency: Weekly
    Gross pay        £440.00      Tax      £39.60
    Net pay          £384.56      NI       £15.84
a pay history:
  expect: {gross_pay: [400.00, 440.00], net_pay: [355.76, 384.56], pay_date: [2026-11-06, 2026-11-13]}
  text: |
    Payslip history for Sam Specimen
    Pay date        Gross pay       Tax        NI     Net pay
    06/11/2026        £400.00    £31.60    £12.64     £355.76
    13/11/2026        £440.00    £39.60    £15.84     £384.56
a phone app:
  expect: {gross_pay: 1320.50, net_pay: 1244.10, pay_date: 2026-11-27}
  text: |
    My payslip
    27 November 2026

    Take home pay
    £1,244.10

    Gross pay
    £1,320.50

    Deductions
    £76.40

    Tax
    £54.60

    National Insurance
    £21.80

    Pay date
    Friday 27 November 2026
dotted leaders:
  expect: {gross_pay: 950.00, net_pay: 902.50, pay_date: 2026-10-31, pay_frequency: monthly}
  text: |
    WAGE SLIP for the month of October 2026
    Paid on 31st October 2026
    Gross wages..........£950.00
    Less: pension........£47.50
    Net wages............£902.50
adp with a deposit and a zero cheque:
  expect: {gross_pay: 1640.00, net_pay: 1237.51, pay_date: 2026-11-20, period_start: 2026-11-01, period_end: 2026-11-14, pay_frequency: fortnightly}
  text: |
    NOWHERE FOODS INC                                         Earnings Statement
    100 INVENTED AVE                                          Period Beginning:     11/01/2026
    NOWHERE, IL 60000                                         Period Ending:        11/14/2026
                                                              Pay Date:             11/20/2026
    Earnings      rate    hours   this period   year to date
    Regular    20.0000    76.00      1,520.00      35,200.00      Other Benefits and
    Overtime   30.0000     4.00        120.00       1,410.00      Information       this period   total to date
               Gross Pay            $1,640.00      36,610.00      Er Match                49.20        1,098.30
                                                                  Pto Balance                             32.50
    Deductions   Statutory
                 Federal Income Tax   -104.22       2,301.11
                 Social Security Tax   -98.58       2,198.52
                 Medicare Tax          -23.06         514.17
                 IL State Income Tax   -61.03       1,377.20
                 Other
                 Medical              -50.00*       1,150.00
                 401K                 -65.60*       1,464.40
                 Net Pay            $1,237.51
                 Checking 1         -1,237.51
                 Net Check              $0.00
    Your federal taxable wages this period are $1,524.40

    NOWHERE FOODS INC                        Advice number:     00000470001
                                             Pay date:          11/20/2026
    Deposited to the account of        account number      transit ABA           amount
    SAM SPECIMEN                       xxxxx0000           xxxx xxxx          $1,237.51
paychex:
  expect: {gross_pay: 720.00, net_pay: 590.38, pay_date: 2026-10-16, period_start: 2026-10-05, period_end: 2026-10-11}
  text: |
    PERSONAL AND CHECK INFORMATION            EARNINGS      DESCRIPTION     HRS/UNITS      RATE   THIS PERIOD ($)   YTD HOURS     YTD ($)
    Sam Specimen                                            Hourly              40.00   18.0000            720.00     1640.00    29520.00
    1 Invented St                                           Total Hours         40.00                                 1640.00
    Nowhere, NY 10000                                       Gross Earnings                                 720.00                29520.00
    Soc Sec #: xxx-xx-xxxx  Employee ID: 12                 Total Hrs Worked    40.00
                                              WITHHOLDINGS  DESCRIPTION     FILING STATUS         THIS PERIOD ($)                 YTD ($)
    Pay Period: 10/05/26 to 10/11/26                        Social Security                                 44.64                 1830.24
    Check Date: 10/16/26   Check #: 1001                    Medicare                                        10.44                  428.04
    NET PAY ALLOCATIONS                                     Fed Income Tax  S                               46.81                 1919.21
    DESCRIPTION   THIS PERIOD ($)   YTD ($)                 NY Income Tax   S 0                             27.13                 1112.33
    Check Amount             0.00      0.00                 NY Disability                                    0.60                   24.60
    Chkg 000               590.38  24205.58
    NET PAY                590.38  24205.58                 TOTAL                                          129.62                 5314.42

                                              NET PAY                                             THIS PERIOD ($)                 YTD ($)
                                                                                                           590.38                24205.58
workday:
  expect: {gross_pay: 2115.38, net_pay: 1535.92, pay_date: 2026-09-25, period_start: 2026-09-07, period_end: 2026-09-20}
  text: |
    Nowhere Foods Inc   100 Invented Ave   Nowhere, IL 60000
    Name            Company              Employee ID     Pay Period Begin    Pay Period End    Check Date    Check Number
    Sam Specimen    Nowhere Foods Inc    000123          09/07/2026          09/20/2026        09/25/2026

               Hours Worked     Gross Pay    Pre Tax Deductions    Employee Taxes    Post Tax Deductions       Net Pay
    Current           80.00      2,115.38                190.77            376.19                  12.50      1,535.92
    YTD            1,520.00     40,192.22              3,624.63          7,147.61                 237.50     29,182.48

    Earnings                                                                  Employee Taxes
    Description   Dates                     Hours   Rate    Amount        YTD   Description            Amount        YTD
    Salary        09/07/2026 - 09/20/2026      80      0  2,115.38  40,192.22   OASDI                  125.88   2,391.72
                                                                                Medicare                29.44     559.36
                                                                                Federal Withholding    141.20   2,682.80
                                                                                State Tax - IL          79.67   1,513.73
    Earnings                                              2,115.38  40,192.22   Employee Taxes         376.19   7,147.61
    Pre Tax Deductions                                    Post Tax Deductions
    Description            Amount         YTD             Description          Amount        YTD
    401(k)                 105.77    2,009.63             Supp Life             12.50     237.50
    Medical                 85.00    1,615.00
    Taxable Wages
    Description                              Amount         YTD
    OASDI - Taxable Wages                  2,030.38   38,577.22
quickbooks online:
  expect: {gross_pay: 1280.00, net_pay: 1058.21, pay_date: 2026-07-17, period_start: 2026-06-29, period_end: 2026-07-12}
  text: |
    Nowhere Foods Inc                                    Pay Stub Detail
    100 Invented Ave                                     PAY DATE: 07/17/2026
                                                         NET PAY: $1,058.21
    EMPLOYER                          PAY PERIOD
    Nowhere Foods Inc                 Period Beginning     06/29/2026
                                      Period Ending:       07/12/2026
    EMPLOYEE                          Pay Date:            07/17/2026
    Sam Specimen                      Total Hours:              80.00
                                      NET PAY:              $1,058.21
    PAY            Hours     Rate    Current         YTD      DEDUCTIONS     Current      YTD
    Regular Pay    80.00    16.00   1,280.00   17,920.00

    TAXES                   Current        YTD        SUMMARY          Current          YTD
    Federal Income Tax        76.15   1,066.10        Total Pay      $1,280.00   $17,920.00
    Social Security           79.36   1,111.04        Taxes            $221.79    $3,105.06
    Medicare                  18.56     259.84        Deductions         $0.00        $0.00
    CA Income Tax             32.36     453.04
    CA State Disability Ins   15.36     215.04        Net Pay        $1,058.21
quickbooks desktop with unlabelled totals:
  expect: {gross_pay: 900.00, net_pay: 741.15, pay_date: 2026-03-20, period_start: 2026-03-09, period_end: 2026-03-15}
  text: |
    Nowhere Foods Inc
    Employee Pay Stub      Check number: 1001      Pay Period: 03/09/2026 - 03/15/2026      Pay Date: 03/20/2026
    Earnings and Hours        Qty      Rate     Current    YTD Amount
    Hourly                  40:00     20.00      800.00      8,800.00
    Bonus                                        100.00        100.00
                                                 900.00      8,900.00
    Taxes                                       Current    YTD Amount
    Federal Withholding                          -62.00       -590.00
    Social Security Employee                     -55.80       -551.80
    Medicare Employee                            -13.05       -129.05
    OH - Withholding                             -28.00       -270.00
                                                -158.85     -1,540.85
    Net Pay                                      741.15      7,359.15
peoplesoft:
  expect: {gross_pay: 1875.00, net_pay: 1421.07, pay_date: 2026-05-22, period_start: 2026-05-01, period_end: 2026-05-15, pay_frequency: semi_monthly}
  text: |
    University of Nowhere         Pay Group:        SM1-Staff         Business Unit:   NOWHR
    100 Invented Ave              Pay Begin Date:   05/01/2026        Advice #:        000000001
    Nowhere, IL 60000             Pay End Date:     05/15/2026        Advice Date:     05/22/2026
    Sam Specimen                  Employee ID:  000123                Pay Rate:  $45,000.00 Annual
    HOURS AND EARNINGS                                                   TAXES
                    ------- Current -------      ------ YTD ------
    Description     Rate    Hours    Earnings    Hours     Earnings      Description       Current        YTD
    Regular                 86.67    1,875.00   780.03    16,875.00      Fed Withholdng     120.50   1,084.50
                                                                         Fed MED/EE          26.17     235.53
                                                                         Fed OASDI/EE       111.91   1,007.19
                                                                         IL Withholdng       50.35     453.15
    TOTAL:                  86.67    1,875.00   780.03    16,875.00      TOTAL:             308.93   2,780.37
    BEFORE-TAX DEDUCTIONS                  AFTER-TAX DEDUCTIONS                EMPLOYER PAID BENEFITS
    Description    Current       YTD       Description   Current      YTD      Description   Current        YTD
    Medical          70.00    630.00       Parking         75.00   675.00      Medical        410.00   3,690.00
    TOTAL:           70.00    630.00       TOTAL:          75.00   675.00
               TOTAL GROSS     FED TAXABLE GROSS     TOTAL TAXES     TOTAL DEDUCTIONS        NET PAY
    Current       1,875.00              1,805.00          308.93               145.00       1,421.07
    YTD          16,875.00             16,245.00        2,780.37             1,305.00      12,789.63
a stub generator's footer:
  expect: {gross_pay: 1000.00, net_pay: 793.50, pay_date: 2026-02-13, period_start: 2026-02-02, period_end: 2026-02-08}
  text: |
    Nowhere Foods Inc                                                        EARNINGS STATEMENT
    EMPLOYEE NAME        SSN             EMPLOYEE ID    CHECK NO.    PAY PERIOD                   PAY DATE
    Sam Specimen         XXX-XX-0000     123            1001         02/02/2026 - 02/08/2026      02/13/2026
    INCOME         RATE     HOURS    CURRENT TOTAL      DEDUCTIONS        CURRENT TOTAL    YEAR-TO-DATE
    GROSS WAGES   25.00        40         1,000.00      FICA MED TAX              14.50           87.00
                                                        FICA SS TAX               62.00          372.00
                                                        FED TAX                   90.00          540.00
                                                        STATE TAX                 40.00          240.00
    YTD GROSS     YTD DEDUCTIONS     YTD NET PAY     CURRENT TOTAL     CURRENT DEDUCTIONS      NET PAY
     6,000.00           1,239.00        4,761.00          1,000.00                 206.50       793.50
military leave and earnings statement:
  expect: {gross_pay: 3487.20, net_pay: [], pay_date: []}
  text: |
    DEFENSE FINANCE AND ACCOUNTING SERVICE MILITARY LEAVE AND EARNINGS STATEMENT
    NAME (LAST, FIRST, MI)    SOC. SEC. NO.    GRADE    PAY DATE    YRS SVC    BRANCH    PERIOD COVERED
    SPECIMEN SAM              ***-**-0000      E4       220815      04         ARMY      1-31 OCT 26
    ENTITLEMENTS               DEDUCTIONS                      ALLOTMENTS            SUMMARY
    Type          Amount       Type                Amount      Type      Amount      +Amt Fwd           .00
    BASE PAY     3027.30       FEDERAL TAXES       315.76                            +Tot Ent       3487.20
    BAS           459.90       FICA-SOC SECURITY   187.69                            -Tot Ded       2032.78
                               FICA-MEDICARE        43.90                            -Tot Allt          .00
                               SGLI                 31.00                            =Net Amt       1454.42
                               MID-MONTH-PAY      1454.43                            -Cr Fwd            .00
    TOTAL        3487.20                          2032.78                            =EOM Pay       1454.42
    FED TAXES    Wage Period    Wage YTD     Tax YTD
                     3027.30    30273.00     3157.60
a textbook stub:
  expect: {gross_pay: 320.00, net_pay: 254.92, period_end: 2026-04-17}
  text: |
    Nowhere Foods Inc          Employee: Sam Specimen          Pay period ending: 4/17/2026
    Hours    Rate     Gross Pay    Federal Tax    State Tax     FICA    Medicare     Net Pay
    32      10.00        320.00          28.00        12.60    19.84        4.64      254.92
    Year to date       2,560.00         224.00       100.80   158.72       37.12    2,039.36
a reimbursement after net pay:
  expect: {gross_pay: 1500.00, net_pay: 1235.25, pay_date: 2026-08-14, pay_frequency: fortnightly}
  text: |
    Nowhere Foods Inc   Pay Stub
    Pay Day: Aug 14, 2026      Pay Schedule: Every other Friday
    Summary                 Current     Year To Date
    Gross Earnings        $1,500.00       $24,000.00
    Taxes                   $264.75        $4,236.00
    Net Pay               $1,235.25       $19,764.00
    Reimbursements           $42.10           $42.10
    Check Amount          $1,277.35       $19,806.10
imputed income:
  expect: {gross_pay: 2004.15, net_pay: 1590.30, pay_date: 2026-06-12}
  text: |
    Nowhere Foods Inc                           Statement of Earnings
    Pay Date     Jun 12, 2026
    Summary                        Current     Year to Date
    Gross Earnings                2,004.15        24,049.80
    Imputed Earnings                  4.15            49.80
    Pretax Deductions               100.00         1,200.00
    Employee Tax Deductions         309.70         3,716.40
    Net Payment                   1,590.30        19,083.60
headings that wrap:
  expect: {gross_pay: 860.00, net_pay: 701.21, pay_date: 2026-01-23}
  text: |
    Nowhere Foods Inc   Earnings Statement
    Check Date: 01/23/2026
       Current       Current      Current          YTD           YTD          YTD
     Gross Pay    Deductions      Net Pay    Gross Pay    Deductions      Net Pay
        860.00        158.79       701.21     1,720.00        317.58     1,402.42
ukg with split deposits:
  expect: {gross_pay: 1456.00, net_pay: 1130.62, pay_date: 2026-04-10, period_start: 2026-03-22, period_end: 2026-04-04, pay_frequency: fortnightly}
  text: |
    Nowhere Foods Inc                 Pay Statement
                                      Period Start Date    03/22/2026
                                      Period End Date      04/04/2026
                                      Pay Date             04/10/2026
                                      Net Pay               $1,130.62
    Employee Number   000123     Pay Rate   $18.2000     Pay Frequency   Biweekly
    Earnings
    Pay Type        Hours     Pay Rate       Current           YTD
    Regular       80.0000     $18.2000     $1,456.00    $10,192.00
    Deductions
                                   Employee                 Employer
    Deduction     Pre-Tax     Current        YTD       Current          YTD
    Medical       Yes          $62.00    $434.00       $240.00    $1,680.00
    Dental        Yes           $9.00     $63.00         $9.50       $66.50
    Taxes
    Tax                          Current          YTD
    Federal Income Tax           $148.43    $1,039.01
    Employee Medicare             $20.08      $140.56
    Social Security Employee Tax  $85.87      $601.09
    Net Pay Distribution
    Account Number     Account Type        Amount
    xxxx0001           Checking         $1,030.62
    xxxx0002           Savings            $100.00
    Total                               $1,130.62
    Pay Summary
                    Gross    FIT Taxable Wages        Taxes    Deductions       Net Pay
    Current     $1,456.00            $1,385.00      $254.38        $71.00     $1,130.62
    YTD        $10,192.00            $9,695.00    $1,780.66       $497.00     $7,914.34
earnings named gross in one line of two:
  expect: {gross_pay: 1150.00, net_pay: 1012.02}
  text: |
    Nowhere Foods Inc   Pay Stub         Pay date: 05/15/2026
    Earnings               Hours      Rate      Gross Pay
    Day work               40.00     20.00        $800.00
    Weekend                14.00     25.00        $350.00
                                                $1,150.00
    Deductions
    Federal tax                                    $50.00
    FICA                                           $87.98
    Net Pay                                     $1,012.02
whole pounds:
  expect: {gross_pay: 2000.00, net_pay: 1700.00, pay_frequency: monthly}
  text: |
    Salary Slip
    Pretend Logistics Limited
    Pay Period: August 2026      Employee name: Sam Specimen
    Earnings             Amount      Deductions           Amount
    Basic                  1800      Income Tax              200
    Allowance               200      Pension                 100
    Total Earnings         2000      Total Deductions        300
                                     Net Pay                1700
an employer's letter with exact pay:
  expect: {gross_pay: 1400.00, net_pay: [], pay_frequency: fortnightly}
  text: |
    Nowhere Foods Inc
    March 3, 2026
    To whom it may concern:
    Sam Specimen has been employed by Nowhere Foods Inc since 2021, at $17.50 per hour. Sam is paid
    every two weeks. Gross pay is $1,400.00 every two weeks. Last year's bonus was $500.00.
    Sincerely,
an employer's letter with a salary:
  expect: {gross_pay: [], net_pay: [], pay_frequency: monthly}
  text: |
    Pretend Logistics Limited
    Confirmation of employment
    Dear Sir or Madam
    I confirm that Sam Specimen is employed by us for 37.5 hours per week. Her gross annual salary
    is £24,500, paid monthly in arrears.
    Yours faithfully
a template with columns of totals:
  expect: {gross_pay: 2083.33, net_pay: 1793.37, pay_date: 2026-05-29, pay_frequency: monthly}
  text: |
    Employer                    Employee                 NI Number       Tax Code     Date           Period
    Pretend Logistics Ltd       Sam Specimen             QQ123456C       1257L        29/05/2026     M2
    Pay Elements                             Deductions                      Totals This Year
    Monthly Pay            2,083.33          Tax                207.12       Total Pay            4,166.66
                                             Employee NI         82.84       Taxable Pay          4,166.66
                                                                             Tax                    414.24
    Totals This Period                                                       Employee NI            165.68
    Total Pay              2,083.33          Deductions         289.96
    Taxable Pay            2,083.33          Net Pay          1,793.37       Payment Method           BACS
freeagent:
  expect: {gross_pay: 1047.50, net_pay: 1047.50, pay_date: 2026-07-25}
  text: |
    Pretend Studio Ltd                          Payslip for Month 4
    Employee Name     Payment Date     Tax Period     Tax Code     NI Number
    Sam Specimen      25 Jul 2026      4              1257L        QQ123456C
    Payments                     Deductions                    Year to Date
    Basic Pay     £1,047.50      Tax               £0.00       Gross Pay        £4,190.00
                                 NI                £0.00       Tax Paid             £0.00
    Gross Pay     £1,047.50      Total             £0.00       Net Pay          £4,190.00
                                                               Net Pay This Period     £1,047.50
a supermarket's running totals:
  expect: {gross_pay: 1104.60, net_pay: 1011.75, pay_date: 2026-10-16, pay_frequency: four_weekly}
  text: |
    Pretend Stores Ltd            Your payslip
    Colleague number 000123       Pay day 16.10.2026      You are paid every 4 weeks      Next pay day 13.11.2026
    What you earned                                   What we took off
    Basic hours     84.00    12.45    1045.80         Tax paid                27.40
    Sunday premium                      58.80         NI contribution         10.97
                                                      Retirement savings      44.18
                                                      Save as you earn        10.30
    Total earned                      1104.60         Total taken off         92.85
    Your totals so far this year
    Gross pay       7732.20           Tax paid      191.80
    Paid into your bank                1011.75
a council's cumulative block first:
  expect: {gross_pay: 1980.25, net_pay: 1602.75, pay_date: 2026-09-15}
  text: |
    Nowhere County Council        Salary advice
    Paydate   15-Sep-26      Payroll no  000123      Tax code  1257L
    Cumulative totals
    Gross Pay        Tax Paid       NI Paid       Pension
    11881.50          1463.00        447.66        354.34
    Payments                           Deductions
    Salary             1980.25         Tax                  243.83
                                       NI - A                74.61
                                       LGPS                  59.06
    Total Payments     Total Deductions     Net Pay
           1980.25               377.50     1602.75
pay before and after a sacrifice:
  expect: {gross_pay: 2000.00, net_pay: 1661.30}
  text: |
    Pretend Logistics Ltd   Payslip    Pay date 30/06/2026
    Basic salary             £2,000.00
    Gross pay                £2,000.00
    Salary sacrifice          (£100.00)
    Taxable pay              £1,900.00
    PAYE                      (£170.50)
    National Insurance         (£68.20)
    Net pay                  £1,661.30
    Tax paid to date           £511.50
sentences:
  expect: {gross_pay: 412.50, net_pay: 364.68, pay_date: 2026-11-20, pay_frequency: weekly}
  text: |
    Your payslip from Pretend Cleaning Ltd
    You were paid on 20 November 2026. You are paid weekly.
    Your gross pay was £412.50. Tax of £34.15 and National Insurance of £13.67 were deducted.
    Your net pay is £364.68. Your gross pay so far this year is £13,612.50.
labels in pairs:
  expect: {gross_pay: 3200.00, net_pay: 2455.20, pay_date: 2026-01-31, period_start: 2026-01-01, period_end: 2026-01-31}
  text: |
    PAY STUB
    Employee: Sam Specimen
    Pay Period: January 1 - January 31, 2026
    Pay Date: January 31, 2026
    Gross Pay: $3,200.00 (YTD: $3,200.00)
    Federal Tax (12%): $384.00
    State Tax (3.625%): $116.00
    Social Security (6.2%): $198.40
    Medicare (1.45%): $46.40
    Net Pay: $2,455.20
the year in brackets:
  expect: {gross_pay: 800.00, net_pay: 690.00}
  text: |
    Nowhere Foods Inc pay stub, pay date 03/13/2026
    Gross pay: $800.00 ($4,000.00 YTD)
    Taxes: $110.00 ($550.00 YTD)
    Net pay: $690.00 ($3,450.00 YTD)
paycom:
  expect: {gross_pay: 1360.00, net_pay: 1071.96, pay_date: 2026-06-05, period_start: 2026-05-17, period_end: 2026-05-30}
  text: |
    NOWHERE FOODS INC                     Earnings Statement            SPECIMEN, SAM
    Pay Date:        06/05/2026           Company: 0AA00                Emp #: A001
    Period Start:    05/17/2026                                         Dept: 100
    Period End:      05/30/2026                                         Pay Basis: Hourly
                                 Rate     Hours/Units     Current Period     Year To Date
    Earnings
      Regular                   17.00           80.00            1360.00         14960.00
                  Gross                         80.00            1360.00         14960.00
    W/H Taxes
      Federal W/H(S)                                               94.00          1034.00
      Medicare                                                     19.72           216.92
      Social Security                                              84.32           927.52
      Ohio State W/H(S/0)                                          30.00           330.00
    Deductions
      Child Support                                                60.00           660.00
                  Net Pay                                        1071.96         11791.56   Voucher No. 0001
    Net Pay Distribution
      Direct Deposit Net Check                                   1071.96         11791.56   A/C:0000
dayforce:
  expect: {gross_pay: 1520.00, net_pay: 1201.72, pay_date: 2026-02-27, pay_frequency: fortnightly}
  text: |
    Employer Name: Nowhere Foods Inc      Employee Name: Sam Specimen      Pay Date:        2/27/2026
                                          Employee #: 123                  Pay Period:      2/8/2026 - 2/21/2026
                                                                           Pay Frequency:   Bi-Weekly
                                       Current                               YTD
                                 2/8/2026 - 2/21/2026                   As of 2/21/2026
                          Hours/Units     Rate        Amount       Hours/Units        Amount
    Earnings                    80.00              $1,520.00            320.00     $6,080.00
      Regular                   80.00  19.0000     $1,520.00            320.00     $6,080.00
    Pre-Tax Deductions                                $76.00                         $304.00
      401k                                            $76.00                         $304.00
    Taxes                                            $242.28                         $969.12
      Fed W/H                                        $126.00                         $504.00
      FICA EE                                         $94.24                         $376.96
      Fed MWT EE                                      $22.04                          $88.16
                          Routing #     Account #     Amount                          Amount
    Net Pay                                        $1,201.72                       $4,806.88
      Direct Deposit      000000000     XXXX0000   $1,201.72
a cheque above its stub:
  expect: {gross_pay: 640.00, net_pay: 548.04, pay_date: 2026-08-07, period_end: 2026-08-01}
  text: |
    Nowhere Foods Inc                                                    No. 1001
                                                           DATE   08/07/2026
    PAY TO THE ORDER OF     Sam Specimen                                 $548.04
    Five hundred forty-eight and 04/100                                  DOLLARS

    EMPLOYEE        PERIOD ENDING     REG HRS     RATE      GROSS
    Sam Specimen    08/01/2026          40.00    16.00     640.00
    FED W/H     FICA     MEDICARE     STATE      TOTAL DED      NET
      31.00    39.68         9.28     12.00          91.96   548.04
    YEAR TO DATE
    GROSS         FED W/H      FICA     MEDICARE     STATE
    19,840.00      961.00  1,230.08       287.68    372.00
a civilian leave and earnings statement:
  expect: {gross_pay: 2310.40, net_pay: 1702.11, pay_date: 2026-04-24, period_end: 2026-04-18}
  text: |
    CIVILIAN LEAVE AND EARNINGS STATEMENT                    1. Pay Period End
                                                             04/18/26
                                                             2. Pay Date
                                                             04/24/26
    3. Name            4. Pay Plan/Grade/Step     5. Hourly/Daily Rate     7. Basic Pay + Locality Adj
    SPECIMEN SAM       GS 07 03                   28.88                    60270.00
    21.                      Current      Year to Date
    GROSS PAY                2310.40          20793.60
    TAXABLE WAGES            2194.88          19753.92
    NONTAXABLE WAGES
    TAX DEFERRED WAGES        115.52           1039.68
    DEDUCTIONS                608.29           5474.61
    AEIC
    NET PAY                  1702.11          15318.99
deduction lines that do not add up:
  expect: {gross_pay: 1800.00, net_pay: 1400.00, deduction: [190.00, 111.60]}
  text: |
    Nowhere Foods Inc   Pay Stub   Pay date: 05/15/2026
    Earnings            Current         YTD
    Regular            1,700.00    17,000.00
    Overtime             100.00       400.00
    Gross Pay          1,800.00    17,400.00
    Deductions          Current         YTD
    Federal Tax          190.00     1,900.00
    Social Security      111.60     1,078.80
    Net Pay            1,400.00    13,700.00
    Direct deposit     1,400.00
a P60:
  expect: {gross_pay: [], net_pay: []}
  text: |
    P60 End of Year Certificate          Tax year to 5 April 2026
    Employee's details      Works/payroll number 123      Final tax code 1257L
    Pay and Income Tax details          Pay        Tax deducted
    In this employment            21,400.00            1,766.00
    Total for year                21,400.00            1,766.00
    Employer PAYE reference 000/ZZ0000
a yearly summary:
  expect: {gross_pay: [], net_pay: []}
  text: |
    Nowhere Foods Inc   Earnings Statement
    Employee name: Sam Specimen      Pay period: 01/01/2026 - 11/30/2026
    Gross pay           $28,600.00
    Total deductions     $5,100.00
    Net pay             $23,500.00
a pension's pay advice:
  expect: {gross_pay: 410.22, net_pay: 328.22, pay_date: 2026-11-02}
  text: |
    Nowhere Pension Fund       Pay advice
    Payment date 02/11/2026    Tax code BR
    Pension             410.22        Income tax          82.00
    Gross pension       410.22        Net pension        328.22
a construction subcontractor:
  expect: {gross_pay: 900.00, net_pay: 720.00}
  text: |
    Pretend Builders Ltd        Payment and deduction statement
    Subcontractor: Kit Invented       Tax month ending 05/11/2026
    Gross amount paid (excl VAT)      £900.00
    Less cost of materials              £0.00
    Amount liable to deduction        £900.00
    Amount deducted                   £180.00
    Amount payable                    £720.00
the sign in a column of its own:
  expect: {gross_pay: 1125.00, net_pay: 938.94, pay_date: 2026-09-04, period_start: 2026-08-16, period_end: 2026-08-29}
  text: |
    Nowhere Foods Inc                      PAYROLL STATEMENT
    Pay Period From:    08/16/2026     To:    08/29/2026       Date Paid:    09/04/2026
                               This Period          Year-to-Date
    Total Gross Earnings       $    1,125.00        $    20,250.00
    Federal                    $      100.00        $     1,800.00
    FICA                       $       86.06        $     1,549.08
    NET PAY THIS CHECK         $      938.94        $    16,900.92
net pay brought forward and rounded:
  expect: {gross_pay: 301.60, net_pay: 284.82}
  text: |
    Pretend Farms Ltd   Wage slip   Week no. 31   Date 06/11/2026
    Gross pay for week      301.60      Gross pay to date      9,349.60
    Tax                      12.00      Tax to date              372.00
    N.I.                      4.78      N.I. to date             148.18
    Net pay                 284.82
    B/fwd                     0.40
    C/fwd                     0.22
    Amount paid             285.00
an old pre-printed form:
  expect: {gross_pay: 1516.67, net_pay: 1385.36, pay_date: 2026-07-31}
  text: |
    Employee No.   Employee                  Date           National Insurance No.
    7              Sam Specimen              31/07/2026     QQ123456C
    Payments       Units     Rate    Amount    Deductions         Amount
    Salary          1.00  1516.67   1516.67    Tax                 93.80
                                               Employee NIC        37.51
                         This Period                 Year to Date
                         Total Pay       1516.67     Total Pay         6066.68
                         Taxable Pay     1516.67     Taxable Pay       6066.68
                         Employer NIC     164.95     Tax                375.20
    Wk./Mth.   Dept.   Tax Code   Pay Method                        Nett
    4          1       1257L M1   BACS                              Pay       1385.36
totals along the foot:
  expect: {gross_pay: 498.75, net_pay: 426.82, pay_date: 2026-10-09, pay_frequency: weekly}
  text: |
    PRETEND RECRUITMENT LTD            PAY ADVICE - WEEKLY PAYROLL
    Week ending   Client        Description     Hours     Rate     Amount
    04/10/2026    Nowhere Ltd   Basic           35.00    14.25     498.75
    Deductions:   PAYE   51.40      NI   20.53
    Tax Period    Pay Date       Gross To Date    Tax To Date    Gross This Period    Deductions    Net Pay
    27            09/10/2026          13466.25        1387.80               498.75         71.93     426.82
gross twice with no mark on the year's:
  expect: {gross_pay: 1650.00, net_pay: 1481.36}
  text: |
    Pretend Logistics Ltd payslip     Pay date 30/09/2026
    Gross Pay         1,650.00          Gross Pay        9,900.00
    Tax                 120.40          Tax                722.40
    NI                   48.24          NI                 289.44
    Net Pay           1,481.36          Net Pay          8,888.16
the year's gross and this period's net:
  expect: {gross_pay: 1650.00, net_pay: 1481.36}
  text: |
    Pretend Logistics Ltd payslip     Pay date 30/09/2026
    Salary            1,500.00     Tax     120.40     Gross Pay      9,900.00
    Overtime            150.00     NI       48.24     Tax Paid         722.40
                      1,650.00             168.64
    Net Pay           1,481.36
no gross for this period:
  expect: {gross_pay: [], net_pay: 1481.36}
  text: |
    Pretend Logistics Ltd payslip     Pay date 30/09/2026
    Salary            1,500.00     Tax     120.40
    Overtime            150.00     NI       48.24
    Totals to date
    Gross Pay         9,900.00
    Tax Paid            722.40

    Net Pay           1,481.36
a retailer's statement:
  expect: {gross_pay: 1183.20, net_pay: 985.11, pay_date: 2026-03-05, period_start: 2026-02-14, period_end: 2026-02-27}
  text: |
    Statement of Earnings and Deductions
    Pay Period Beginning Date: 02-14-2026 through Ending Date: 02-27-2026
    Deposit Date     Advice #     Deposit Amount
    03-05-2026       000001              $985.11
    Description        Rate    Hours   Earnings   Year to Date    Type of Deductions   Taxes / Deductions   Year to Date
    REGULAR EARNING  $17.00    69.60  $1,183.20      $5,916.00    FEDERAL TAX                      $60.20        $301.00
                                                                  SOCIAL SECURITY                  $90.51        $452.55
                                                                  INS MED U                        $47.38        $236.90
                   Earnings        Taxes     Deductions      Net Pay
    Current       $1,183.20      $150.71         $47.38      $985.11
    Year to Date  $5,916.00      $753.55        $236.90    $4,925.55
tips that are not paid again:
  expect: {gross_pay: 812.00, net_pay: 199.88, pay_date: 2026-05-08}
  text: |
    Nowhere Diner LLC     Pay stub      Check date: May 8, 2026
    Earnings          Hours     Rate     Amount         YTD
    Server            60.00     5.20     312.00    2,808.00
    Cash tips                            500.00    4,500.00
    Gross earnings                       812.00    7,308.00
    Taxes                                Amount         YTD
    Federal income                        50.00      450.00
    Social Security                       50.34      453.06
    Medicare                              11.78      106.02
    Net pay                              199.88    1,798.92
a summary in cards:
  expect: {gross_pay: 2400.00, net_pay: 1866.40, pay_date: 2026-10-02, period_start: 2026-09-14, period_end: 2026-09-27}
  text: |
    Nowhere Foods Inc       Paystub
    Pay period                          Pay date
    Sep 14 - Sep 27, 2026               Oct 2, 2026
    $2,400.00           $533.60             $1,866.40
    Gross pay           Taxes               Take home
    Year to date gross  $48,000.00
hours first and no headings:
  expect: {gross_pay: 1400.00, net_pay: 1150.00}
  text: |
    Nowhere Foods Inc   Pay stub   Pay date 06/19/2026
    Total gross      80.00    1,400.00    16,800.00
    Total taxes                 250.00     3,000.00
    Net pay                   1,150.00    13,800.00
a label that says both:
  expect: {gross_pay: 1750.00, net_pay: 1391.12, pay_date: 2026-04-15, pay_frequency: semi_monthly}
  text: |
    Nowhere Foods Inc    EMPLOYEE PAY STUB
    Pay Date: 04/15/2026     Pay Schedule: Semi-Monthly     Hire Date: 01/06/2020
    Gross Pay (Current)          $1,750.00      Gross Pay (YTD)        $12,250.00
    Total Deductions (Current)     $358.88      Deductions (YTD)        $2,512.16
    NET PAY (Direct Deposit)     $1,391.12      Net Pay (YTD)           $9,737.84
a period with no year:
  expect: {period_start: 2025-12-21, period_end: 2026-01-03, pay_date: 2026-01-09}
  text: |
    Nowhere Foods Inc    Pay stub
    Pay period: 12/21 - 01/03      Pay date: 01/09/2026
    Gross pay $900.00     Taxes $100.00     Net pay $800.00
start and end under one heading:
  expect: {period_start: 2026-03-02, period_end: 2026-03-15, pay_date: 2026-03-20, gross_pay: 900.00}
  text: |
    Nowhere Foods Inc    Pay stub
    Pay Period
    Start          End            Pay Date
    03/02/2026     03/15/2026     03/20/2026
    Gross pay $900.00     Taxes $100.00     Net pay $800.00
a demo stub with sections and subtotals:
  expect: {gross_pay: 3744.00, net_pay: 2607.58, pay_date: 2026-07-03, period_start: 2026-06-15, period_end: 2026-06-28, pay_frequency: fortnightly}
  text: |
    NOWHERE FOODS INC                                         EMPLOYEE EARNINGS STATEMENT
    EMPLOYEE INFORMATION                 PAY INFORMATION
    Name:   Sam Specimen                 Pay Period:      06/15/2026 to 06/28/2026
    ID:     123                          Pay Date:        07/03/2026
    Rate:   $45.00/hr                    Pay Cycle:       Bi-weekly (26 per year)
    EARNINGS             RATE     HOURS     THIS PERIOD      YEAR TO DATE
    Regular            $45.00     80.00       $3,600.00        $46,800.00
    On call                                     $144.00           $576.00
    TOTAL GROSS PAY                           $3,744.00        $47,376.00
    PRE-TAX DEDUCTIONS
    401(k) 5%                                   $187.20         $2,368.80
    Health Plan                                 $110.00         $1,430.00
    Subtotal                                    $297.20         $3,798.80
    TAXES WITHHELD
    Federal                                     $421.00         $5,320.00
    FICA - Social Security                      $225.31         $2,848.65
    FICA - Medicare                              $52.69           $666.22
    State                                       $140.22         $1,770.00
    Subtotal                                    $839.22        $10,604.87
    NET PAY AMOUNT                            $2,607.58        $32,972.33
    LEAVE BALANCES       Accrued      Used      Balance
    Vacation                4.62      0.00        61.50
year and period side by side in a summary:
  expect: {gross_pay: 1120.00, net_pay: 921.32, pay_date: 2026-05-01}
  text: |
    Nowhere Foods Inc      PAYCHECK STUB        Check Date   May 01, 2026
    CURRENT PERIOD SUMMARY                        YEAR-TO-DATE SUMMARY
    Gross Earnings            $1,120.00           Gross Earnings           $10,080.00
    Total Taxes                 $178.68           Total Taxes               $1,608.12
    Other Deductions             $20.00           Other Deductions            $180.00
    Net Earnings                $921.32           Net Earnings              $8,291.88
a stub whose totals disagree:
  expect: {gross_pay: [], net_pay: []}
  text: |
    Nowhere Foods Inc      Pay stub        Pay date 05/01/2026
                           Current          YTD
    Gross pay            $1,120.00   $10,080.00
    Total deductions       $198.68    $1,788.12
    Net pay                $981.32    $8,291.88
sap:
  expect: {gross_pay: 2291.67, net_pay: 1852.11, pay_date: 2026-03-27, period_start: 2026-03-01, period_end: 2026-03-31}
  text: |
    Pretend Engineering plc                       Remuneration Statement
    Personnel no.  00000123      Payroll period 12/2025   01.03.2026 - 31.03.2026      Pay date 27.03.2026
    Payments                    Unit     Rate      Amount     Deductions                Amount
    1000 Basic Pay                               2,291.67     /501 Tax paid             248.80-
                                                              /301 EE NI                 99.49-
                                                              4010 Pension EE            91.27-
    Total gross                                  2,291.67     Total deductions          439.56-
    Cumulative values
    Gross  27,500.04     Tax  2,985.60     NI  1,193.88
    Bank transfer                                1,852.11
a school's slip with pay before tax:
  expect: {gross_pay: 1325.40, net_pay: 1174.84, pay_date: 2026-01-23, pay_frequency: monthly}
  text: |
    Nowhere Academy Trust     ePayslip
    Payroll Name   Monthly Payroll      Tax Period   10      Pay Day   23/01/2026
    PAYMENTS                                 DEDUCTIONS                          THIS PERIOD
    Description     U/T    Rate      Cash    Description      Rate      Cash     Description       Value
    Basic Pay                     1,325.40   Tax                       55.40     Taxable Pay    1,248.53
                                             NI - A                    18.29     Pensionable    1,325.40
                                             LGPS             5.80     76.87     Er's Pension     265.08
                                                                                 YEAR-TO-DATE
                                                                                 Tax Paid         554.00
                                                                                 Taxable Pay   12,485.30
    PAYMENTS                      1,325.40   DEDUCTIONS               150.56     NET PAY        1,174.84
a state's warrant stub:
  expect: {gross_pay: 4102.00, net_pay: 2977.40, pay_date: 2026-09-01, pay_frequency: monthly}
  text: |
    STATE OF NOWHERE      STATEMENT OF EARNINGS AND DEDUCTIONS
    S SPECIMEN      PAY PERIOD 08/2026      DATE PAID 09/01/2026     PAY FREQ MONTHLY
                   GROSS PAY     TAXABLE GROSS     DEDUCTIONS       NET PAY
    CURRENT          4102.00           3780.10        1124.60       2977.40
    YEAR-TO-DATE    32816.00
    EARNINGS    DAYS   HOURS      GROSS      DEDUCTIONS        AMOUNT
    REGULAR                     4102.00      FEDERAL TAX       350.10
                                             STATE TAX         138.80
                                             RETIREMENT        321.90
                                             SOC SEC           254.32
                                             MEDICARE           59.48
net pay given only as the deposit:
  expect: {gross_pay: 760.00, net_pay: 641.86, pay_date: 2026-11-06, period_end: 2026-10-31}
  text: |
    Nowhere Staffing LLC       Direct Deposit Voucher
    W/E 10/31/2026        Chk Date 11/06/2026
    Gross Wages      760.00      YTD Gross     30,400.00
    FIT               42.00      YTD FIT        1,680.00
    FICA              58.14      YTD FICA       2,325.60
    SIT               18.00      YTD SIT          720.00
    Total Deposited  641.86
holiday pay accrued and employer's costs under deductions:
  expect: {gross_pay: 507.00, net_pay: 414.30, deduction: [53.00, 21.20, 18.50]}
  text: |
    Pretend Agency Ltd    Payslip     Pay date 18/09/2026     Tax code 1257L W1
    Payments                            Deductions
    Hours 39.00 @ 13.00     507.00      PAYE Tax              53.00
                                        Employees NI          21.20
                                        Employers NI          61.65
                                        Pension (employee)    18.50
                                        Pension (employer)    11.61
    Gross Pay               507.00      Net Pay              414.30
    Holiday pay accrued      61.19      Holiday pot          734.28
last period's net pay is shown too:
  expect: {gross_pay: 1900.00, net_pay: 1661.36}
  text: |
    Pretend Logistics Ltd    Payslip     Pay date 30/10/2026
                     Last month     This month
    Gross pay          1,650.00       1,900.00
    Deductions           168.64         238.64
    Net pay            1,481.36       1,661.36
annual figures beside the month's:
  expect: {gross_pay: 2000.00, net_pay: 1733.36}
  text: |
    Pretend Logistics Ltd    Payslip     Pay date 30/10/2026
    Annual gross salary    £24,000.00
    Gross salary            £2,000.00
    Tax and NI                £266.64
    Net salary              £1,733.36
a contract's gross salary in the heading:
  expect: {gross_pay: 2000.00, net_pay: 1733.36}
  text: |
    Pretend Logistics Ltd    Payslip     Pay date 30/10/2026
    Gross salary: £24,000.00
    Payments                      Deductions
    Salary          2,000.00      Tax        190.40
                                  NI          76.24
    Net pay         1,733.36
two people on one sheet:
  expect: {gross_pay: [400.00, 520.00], net_pay: [355.76, 442.16]}
  text: |
    Employee: Sam Specimen         Pay date: 06/11/2026
    Gross pay   400.00      PAYE   31.60      NI   12.64      Net pay   355.76
    Employee: Alex Example         Pay date: 06/11/2026
    Gross pay   520.00      PAYE   55.60      NI   22.24      Net pay   442.16
two slips side by side:
  expect: {gross_pay: [440.00, 400.00], net_pay: [384.56, 355.76]}
  text: |
    Payslip  Pay date 06/11/2026            Payslip  Pay date 13/11/2026
    Gross pay          440.00               Gross pay          400.00
    Deductions          55.44               Deductions          44.24
    Net pay            384.56               Net pay            355.76
four weeks ending:
  expect: {net_pay: 1135.00, period_end: 2026-11-20, pay_frequency: four_weekly}
  text: |
    Pretend Logistics Ltd payslip
    Pay period: 4 weeks ending 20 November 2026
    Gross pay          £1,200.00
    Total deductions      £65.00
    Net pay            £1,135.00
