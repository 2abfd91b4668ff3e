# Invented statements with the oddities of real PDFs and of samples made for demonstrations. See uk.yaml for the keys.

- name: words broken apart by the PDF
  text: |
    Your Statement
    Account Summary
    Ope ning Balance            120.00
    Paym e nts In                 0.00
    Paym e nts Out               25.00
    Clos ing Balance             95.00
    14 April to 13 May 2025
    Dat e       Paym e nt t ype and de t ails      Paid o ut     Paid in     Balanc e
    13 Apr 25        BALANCE BROUGHT FORWARD                                  120.00
    14 Apr 25   DD   WATER CO                          25.00                   95.00
    13 May 25        BALANCE CARRIED FORWARD                                   95.00
  parts:
    - {opening_balance: "120.00", closing_balance: "95.00", rows: [2025-04-14 -25.00]}

- name: a summary whose figures stand to the left of an address, and a balance at a date
  text: |
    Sample Bank plc                                      Your Bank Statement
    Balance at 1 February:     £312.34
    Total money in:            £300.00                   Mr A Example
    Total money out:            £62.34                   1 Example Street
    Balance at 1 March:        £550.00                   ZZ1 1ZZ
    1 February to 1 March 2019
    Date          Description               Money out    Money In      Balance
                  Balance brought forward                               312.34
    1 February    Card payment - Petrol         24.50                   287.84
                  Direct debit - Phone          37.84                   250.00
    11 February   Job biweekly payment                     300.00       550.00
  parts:
    - {opening_balance: "312.34", closing_balance: "550.00", period_start: 2019-02-01, period_end: 2019-03-01, rows: 3}

- name: labels and values run together on one line
  text: |
    Demo Bank - Monthly Statement
    Account Holder: Alex Example | Account No: 12345678
    Opening Balance: $500.00 Total Credits: $100.00 Total Debits: $50.00 Closing Balance: $550.00
    Period: Jan 1, 2024 – Jan 31, 2024
    Date | Description | Amount | Balance
    Jan 05, 2024 | Payroll | +$100.00 | $600.00
    Jan 09, 2024 | Grocer | -$50.00 | $550.00
  parts:
    - {opening_balance: "500.00", closing_balance: "550.00", period_start: 2024-01-01, rows: [2024-01-05 100.00 Payroll, 2024-01-09 -50.00]}

- name: a serial number, a value date and Cr after each balance
  text: |
    Statement of account from 01-Apr-2024 to 30-Apr-2024
    S.No   Txn Date      Value Date    Narration         Chq No    Withdrawal Amt.   Deposit Amt.   Closing Balance
    1      02-Apr-2024   02-Apr-2024   Salary                                            1,000.00       1,500.00 Cr
    2      05-Apr-2024   05-Apr-2024   Rent              000123             700.00                        800.00 Cr
    STATEMENT SUMMARY
    Opening Balance    Dr Count    Cr Count    Debits     Credits     Closing Bal
    500.00             1           1           700.00     1,000.00    800.00
  parts:
    - {opening_balance: "500.00", closing_balance: "800.00", rows: [2024-04-02 1000.00, 2024-04-05 -700.00]}

- name: balances at the foot of every page
  text: |
    Thornfield Bank statement         1 May 2026 to 31 May 2026             Page 1 of 2
    Date     Description          Money out    Money in     Balance
    01 May   Opening balance                                  50.00
    14 May   WAGES                               150.00      200.00
             Closing balance                                 200.00
    <page>
    Page 2 of 2
    Date     Description          Money out    Money in     Balance
             Opening balance                                 200.00
    20 May   GROCER                   14.00                  186.00
             Closing balance                                 186.00
  parts:
    - {opening_balance: "50.00", closing_balance: "186.00", rows: 2}

- name: the same words for the first and last line of a posted statement
  text: |
    Classic statement          Sort code 30-11-22       Statement period 02 Mar 2026 to 01 Apr 2026
    Date        Payment type   Details                        Paid out (£)   Paid in (£)   Balance (£)
    02 Mar 26                  STATEMENT OPENING BALANCE                                        10.00 OD
    05 Mar 26   BGC            OAKFIELD                                           500.00       490.00
    09 Mar 26   DD             TOTAL GAS AND POWER                   90.00                     400.00
    01 Apr 26                  STATEMENT CLOSING BALANCE             90.00        500.00       400.00
  parts:
    - {opening_balance: "-10.00", closing_balance: "400.00", rows: 2}

- name: a quiet month
  text: |
    Your savings account statement
    Statement period: 1 June 2026 to 30 June 2026
    Opening balance          £1,500.00
    Money in                     £0.00
    Money out                    £0.00
    Closing balance          £1,500.00
    Date      Description        Money out     Money in      Balance
    There were no transactions in this period.
  parts:
    - {kind: savings_statement, opening_balance: "1500.00", closing_balance: "1500.00", rows: 0}

- name: a summary in which the withdrawals have a total of their own
  text: |
    Copperleaf Bank        Checking statement for 06/01/2024 - 06/30/2024
    Beginning Balance                 $100.00
    Deposits                          $900.00
    Card withdrawals                   $40.00
    Other withdrawals                 $500.00
    Total withdrawals                 $540.00
    Ending Balance                    $460.00
  parts:
    - {opening_balance: "100.00", closing_balance: "460.00"}

- name: a summary set as a formula, with a row of signs
  text: |
    Copperleaf Bank      Member FDIC      Statement Dates  6/01/24 thru  6/30/24
    Previous Balance        100.00          Number of Enclosures             0
       1 Deposits/Credits   900.00          Days in the statement period    30
       2 Checks/Debits      540.00          Average Ledger              310.00
    Service Charge             .00          Average Collected           310.00
    Interest Paid              .00
    Current Balance         460.00
    Activity in Date Order
    Date    Description                              Amount
    6/03    SSA TREAS 310                            900.00
    6/04    DBT CRD 1204 GROCER                       40.00-
    6/05    CHECK 101                                500.00-
    --- CHECKS IN NUMBER ORDER ---
    Date    Check No       Amount
    6/05    101            500.00
    Daily Balance Information
    Date      Balance      Date      Balance
    6/01       100.00      6/04       960.00
  parts:
    - {opening_balance: "100.00", closing_balance: "460.00", period_start: 2024-06-01, rows: [2024-06-03 900.00, 2024-06-04 -40.00, 2024-06-05 -500.00]}

- name: month and day in cells of their own, and the amount's sign after it
  text: |
    Uni-Statement          Statement Period:
                           Feb 10, 2023
                           through
                           Mar 9, 2023
    EASY CHECKING          Account Number 1-234-5678-9012
    Account Summary
    Beginning Balance on Feb 10       $      80.00
    Deposits / Credits                      400.00
    Card Withdrawals                         30.00-
    Ending Balance on Mar 9, 2023     $     450.00
    Deposits / Credits
    Date      Description of Transaction                     Ref Number          Amount
    Feb 15    Electronic Deposit     From OAKFIELD                         $     400.00
                                                Total Deposits / Credits   $     400.00
    Card Withdrawals
    Card Number: xxxx-xxxx-xxxx-1234
    Date      Description of Transaction                     Ref Number          Amount
    Mar  2    Debit Purchase         GROCER                  0102030405    $      30.00-
                                                Card 1234 Withdrawals Subtotal $  30.00-
                                                Total Card Withdrawals     $      30.00-
  parts:
    - {opening_balance: "80.00", closing_balance: "450.00", period_start: 2023-02-10, period_end: 2023-03-09, rows: [2023-02-15 400.00, 2023-03-02 -30.00]}

- name: sections with no headings at all
  text: |
    LifeGreen Checking      July 12, 2023 through August 10, 2023
                                    SUMMARY
    Beginning Balance           $200.00          Minimum Balance      $150
    Deposits & Credits          $300.00  +       Average Balance      $310
    Withdrawals                  $50.00  -
    Fees                          $8.00  -
    Ending Balance              $442.00
                               DEPOSITS & CREDITS
    07/20      Oakfield Payroll                                    300.00
                                  WITHDRAWALS
    07/14      Card Purchase Grocer                                 30.00
    08/01      Pin Purchase Credit Corner                           20.00
                                             Total Withdrawals     $50.00
                                     FEES
    08/10      Monthly Fee                                           8.00
                             DAILY BALANCE SUMMARY
    Date       Balance       Date       Balance
    07/14       170.00       08/01       450.00
  parts:
    - {opening_balance: "200.00", closing_balance: "442.00", rows: [2023-07-20 300.00, 2023-07-14 -30.00, 2023-08-01 -20.00, 2023-08-10 -8.00]}

- name: an account named in its summary, with a statement date and no period
  text: |
    Sample Commerce Bank
    Statement Ending 10/31/2022                       Page 1 of 1
    Summary of Accounts
    Account Type           Account Number       Ending Balance
    Free Checking          XXXXXX4455                  $260.00
    Free Checking-XXXXXX4455
    Account Summary
    Date          Description                    Amount
    10/01/2022    Beginning Balance             $100.00
                  1 Credit(s) This Period       $200.00
                  1 Debit(s) This Period         $40.00
    10/31/2022    Ending Balance                $260.00
    Account Activity
    Post Date     Description                    Debits      Credits      Balance
    10/01/2022    Beginning Balance                                       $100.00
    10/03/2022    OAKFIELD PAYROLL                           $200.00      $300.00
    10/20/2022    GROCER                         $40.00                   $260.00
    10/31/2022    Ending Balance                                          $260.00
    Overdraft and Returned Item Fees
                                 Total for this period       Total year-to-date
    Total Overdraft Fees                         $0.00                   $35.00
  parts:
    - {opening_balance: "100.00", closing_balance: "260.00", period_start: 2022-10-01, period_end: 2022-10-31, rows: 2}

- name: a card with reference numbers, and a balance printed before the summary
  text: |
    Visa Signature                     Account# 4400 0000 0000 1234
                                       March 9 - April 8, 2024
    Payment Information
    New Balance Total                        $640.00
    Current Payment Due                       $25.00
    Total Minimum Payment Due                 $25.00
    Account Summary
    Previous Balance                         $700.00
    Payments and Other Credits              -$100.00
    Purchases and Adjustments                 $40.00
    Fees Charged                               $0.00
    Interest Charged                           $0.00
    New Balance Total                        $640.00
    Total Credit Line                      $2,000.00
    Statement Closing Date                04/08/2024
    Transactions
    Transaction   Posting                          Reference   Account
    Date          Date      Description            Number      Number       Amount       Total
                            Payments and Other Credits
    03/20         03/20     PAYMENT - THANK YOU    1111        1234        -100.00
                            TOTAL PAYMENTS AND OTHER CREDITS FOR THIS PERIOD          -$100.00
                            Purchases and Adjustments
    03/22         03/23     GROCER                 2222        1234          40.00
                            TOTAL PURCHASES AND ADJUSTMENTS FOR THIS PERIOD             $40.00
                            Interest Charged
    04/08         04/08     INTEREST CHARGED ON PURCHASES                     0.00
  parts:
    - {kind: card_statement, balance_owed: "640.00", minimum_payment: "25.00", credit_limit: "2000.00", period_start: 2024-03-09,
       rows: [2024-03-20 100.00, 2024-03-22 -40.00]}

- name: a card with columns for in and out and a running balance
  text: |
    Your Classic Mastercard statement            Statement date 18 November 2026
    Credit limit £1,200                          Minimum payment £25.00
    Date      Description                     Paid in      Paid out      Balance
              Balance from previous statement                             400.00
    20 Oct    Direct debit payment              50.00                     350.00
    02 Nov    Grocer                                          20.00       370.00
              Your new balance                                            370.00
  parts:
    - {kind: card_statement, balance_owed: "370.00", rows: [2026-10-20 50.00, 2026-11-02 -20.00]}

- name: an app's list of rows with the date under each
  text: |
    Current account
    Available balance
    £80.00
    Current balance
    £92.40
    Recent transactions
    Grocer                         -£12.40
    14 Dec 2026
    City Buses                      -£2.00
    11 Dec 2026
    Oakfield Foods                +£200.00
    10 Dec 2026
  parts:
    - {closing_balance: "92.40", unproved: [2026-12-14 -12.40 Grocer, 2026-12-11 -2.00, 2026-12-10 200.00]}

- name: a balance told in a sentence
  text: |
    Thornfield Building Society
    Annual savings statement
    The balance of your Easy Saver account on 5 April 2026 was £1,204.33.
    Interest paid this year: £21.10
  parts:
    - {kind: savings_statement, closing_balance: "1204.33"}

- name: a current account followed by a card, with no page numbers
  text: |
    Thornfield Bank current account statement         1 May 2026 to 31 May 2026
    Date     Description          Money out    Money in     Balance
    01 May   Start balance                                    50.00
    14 May   WAGES                               150.00      200.00
    31 May   End balance                                     200.00
    <page>
    Copperleaf credit card statement          Statement date 4 June 2026
    New balance              £830.00
    Minimum payment           £25.00
    Previous balance         £800.00
    Date     Description          Amount
    20 May   GROCER                30.00
  parts:
    - {kind: bank_statement, closing_balance: "200.00", rows: 1}
    - {kind: card_statement, balance_owed: "830.00", rows: [2026-05-20 -30.00]}

- name: an overdraft's limit and cost are not a card's
  text: |
    Thornfield Bank          Statement for 1 May 2026 to 31 May 2026
    Sort code 40-11-22       Credit limit £500.00 (overdraft)
    Opening balance    -£50.00
    Closing balance   -£150.00
    Date     Description                        Paid out     Paid in     Balance
    02 May   Minimum payment Copperleaf card       25.00                  -75.00
    09 May   Minimum payment                       75.00                 -150.00
  parts:
    - {kind: bank_statement, closing_balance: "-150.00", rows: 2}

- name: euros with decimal commas
  text: |
    Bank statement        01.05.2026 - 31.05.2026
    Opening balance       1.050,00 €
    Closing balance         985,50 €
    Date          Description        Amount
    14.05.2026    Grocer           -64,50 €
  parts:
    - {opening_balance: "1050.00", closing_balance: "985.50", rows: [2026-05-14 -64.50]}

- name: each cell of a row repeats the name of its column
  text: |
    CLASSIC          Sort code 30-11-22                    01 January 2023 to 31 January 2023
    Money In      £800.00               Balance on 01 January 2023        £50.00
    Money Out     £30.00                Balance on 31 January 2023       £820.00
    Date              Description               Type                Money In (£)         Money Out (£)          Balance (£)
    Date 03 Jan 23    Description GROCER        Type DEB     Money In (£) blank    Money Out (£) 30.00    Balance (£) 20.00
    Date 09 Jan 23    Description OAKFIELD      Type BGC     Money In (£) 800.00   Money Out (£) blank    Balance (£) 820.00
  parts:
    - {opening_balance: "50.00", closing_balance: "820.00", rows: [2023-01-03 -30.00, 2023-01-09 800.00]}

- name: hidden markers around sections, and a section that runs over a page
  text: |
    Copperleaf Bank            June 01, 2024 through June 28, 2024
    *start*summary
    CHECKING SUMMARY
    Beginning Balance                   $500.00
    Deposits and Additions               100.00
    Electronic Withdrawals               -75.00
    Ending Balance                      $525.00
    *end*summary
    *start*deposits and additions
    DEPOSITS AND ADDITIONS
    DATE     DESCRIPTION                                AMOUNT
    06/03    Zelle Payment From J Sample               $100.00
    Total Deposits and Additions                       $100.00
    *end*deposits and additions
    *start*electronic withdrawal
    ELECTRONIC WITHDRAWALS
    DATE     DESCRIPTION                                AMOUNT
    06/04    06/04 Online Transfer To Sav               $50.00
    *end*electronic withdrawal
    Deposit products are insured
    Page 1 of 2
    <page>
    Copperleaf Bank            June 01, 2024 through June 28, 2024
    06/20    Orig CO Name:Phone Co Descr:Deposit         25.00
             Trn: 1234
    Total Electronic Withdrawals                        $75.00
    *start*daily ending balance3
    DAILY ENDING BALANCE
    DATE          AMOUNT
    06/03        $600.00
    06/04         550.00
    Page 2 of 2
  parts:
    - {closing_balance: "525.00", rows: [2024-06-03 100.00, 2024-06-04 -50.00, 2024-06-20 -25.00]}

- name: a card's first page, whose rewards add up just as its balance does
  text: |
    Copperleaf credit card statement
    Your cash back rewards
    Previous balance             $12.10
    Earned                        $2.50
    New balance                  $14.60
    Thank you for your custom.
    Call us on the number overleaf.
    Account summary
    Previous balance            $400.00
    Payments                    -$50.00
    Purchases                   $250.00
    New balance                 $600.00
    Minimum payment due          $25.00
  parts:
    - {balance_owed: "600.00"}

- name: an advert that names an account is not an account
  text: |
    Thornfield Bank statement         1 May 2026 to 31 May 2026
    Current account switch bonus      £175.00
    Date     Description          Money out    Money in     Balance
    01 May   Start balance                                    50.00
    14 May   WAGES                               150.00      200.00
    31 May   End balance                                     200.00
  parts:
    - {closing_balance: "200.00"}

- name: a page set further right than the one that has the headings
  text: |
    Thornfield Bank statement         1 May 2026 to 31 May 2026         Page 1 of 2
    Date     Description          Money out    Money in     Balance
    01 May   Start balance                                    50.00
    14 May   WAGES                               150.00      200.00
    <page>
                  20 May   GROCER                   14.00                  186.00
                  22 May   J SAMPLE                              4.00      190.00
                  31 May   End balance                                     190.00
    Page 2 of 2
  parts:
    - {closing_balance: "190.00", rows: [2026-05-14 150.00, 2026-05-20 -14.00, 2026-05-22 4.00]}

- name: two savings accounts on a page, each with a balance forward and no summary
  text: |
    Copperleaf Credit Union statement of account      04/01/2026 - 04/30/2026
    Share savings     Account number 1000-01
    Date      Description            Deposits     Withdrawals     Balance
    04/01     Balance Forward                                       25.00
    04/30     Dividend                   0.02                       25.02
    04/30     Ending Balance                                        25.02
    Free checking     Account number 1000-09
    Date      Description            Deposits     Withdrawals     Balance
    04/01     Balance Forward                                      300.00
    04/09     Grocer                                    40.00      260.00
    04/30     Ending Balance                                       260.00
  parts:
    - {opening_balance: "25.00", closing_balance: "25.02", reference: 1000-01, rows: 1}
    - {opening_balance: "300.00", closing_balance: "260.00", reference: 1000-09, rows: 1}

- name: a withdrawal shown with its sign beside unsigned deposits, and dashes in empty cells
  text: |
    Demo Bank            Account statement
    Statement period          Statement date
    1 Mar 2026 - 31 Mar 2026  1 Apr 2026
    Date          Transaction        Debit ($)     Credit ($)     Balance ($)
    1 Mar 2026    Opening balance        -              -            1,000.00
    3 Mar 2026    Rent                 700.00           -              300.00
    9 Mar 2026    Wages                  -            900.00         1,200.00
                  Closing balance      700.00         900.00         1,200.00
  parts:
    - {opening_balance: "1000.00", closing_balance: "1200.00", period_end: 2026-03-31, rows: [2026-03-03 -700.00 Rent, 2026-03-09 900.00 Wages]}

- name: the month named once and then only days
  text: |
    Bank statement for April 2026
    Date        Details            Withdrawals     Deposits      Balance
    Apr  1      Opening balance                                   500.00
         4      Check 101               120.00                    380.00
        17      Deposit                              300.00       680.00
  parts:
    - {opening_balance: "500.00", closing_balance: "680.00", rows: [2026-04-04 -120.00 Check 101, 2026-04-17 300.00]}

- name: a total of all accounts is not another account
  text: |
    Copperleaf Bank consolidated statement      04/01/2026 - 04/30/2026
    Total beginning balance      $325.00
    Total ending balance         $285.02
    Regular savings
    Beginning balance             $25.00
    Dividends                      $0.02
    Ending balance                $25.02
    Free checking
    Beginning balance            $300.00
    Withdrawals                   $40.00
    Ending balance               $260.00
  parts:
    - {closing_balance: "25.02"}
    - {closing_balance: "260.00"}

- name: a checking account with a line of credit is not a card
  text: |
    Copperleaf Bank checking statement      04/01/2026 - 04/30/2026
    Beginning balance            $300.00
    Withdrawals                   $40.00
    Ending balance               $260.00
    Overdraft protection
    Credit limit                 $500.00
    Minimum payment due            $0.00
  parts:
    - {kind: bank_statement, closing_balance: "260.00", balance_owed: null}

- name: headings in words that are not known
  text: |
    Thornfield Bank statement         1 May 2026 to 31 May 2026
    When     What                 Gone out     Came in      Balance
    02 May   CAFE                     3.00                    47.00
    14 May   OAKFIELD                            150.00      197.00
    20 May   GROCER                  14.00                   183.00
  parts:
    - {closing_balance: "183.00", count: 3}

- name: a first balance called Forward, and a payee of that name
  text: |
    Thornfield Bank statement         1 May 2026 to 31 May 2026
    Date     Description          Money out    Money in     Balance
    01 May   Forward                                          50.00
    14 May   WAGES                               150.00      200.00
    20 May   Forward                  45.00
    20 May   Forward                  15.00                  140.00
  parts:
    - opening_balance: "50.00"
      closing_balance: "140.00"
      rows: [2026-05-14 150.00, 2026-05-20 -45.00 Forward, 2026-05-20 -15.00 Forward]

- name: a balance that opens a sum is not the closing one
  text: |
    Thornfield Bank
    Current account statement
    1 May 2026 to 31 May 2026

    Balance          £100.25
    Wages            £500.10
    Rent             £320.00
    Food              £20.15
    Left             £260.20
  parts:
    - {closing_balance: "260.20"}

- name: an account that is only listed, beside the one whose rows follow
  text: |
    Thornfield Bank statement         1 May 2026 to 31 May 2026
    Your accounts          Balance
    Current account        £200.00
    Instant saver          £850.25

    Date     Description          Money out    Money in     Balance
    01 May   Start balance                                    50.00
    14 May   WAGES                               150.00      200.00
  parts:
    - {closing_balance: "200.00", rows: 1}
    - {kind: savings_statement, closing_balance: "850.25"}

- name: dates under a strange heading, with a row that has none near the top
  text: |
    Sample Bank statement         1 May 2026 to 31 May 2026
    When               Description          Money out    Money in     Balance
                       Start balance                                    50.00
    14 May             WAGES                               150.00      200.00
    20 May             GROCER                   41.00                  159.00
  parts:
    - {closing_balance: "159.00", rows: [2026-05-14 150.00, 2026-05-20 -41.00]}
