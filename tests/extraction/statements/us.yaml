# Invented statements in the shapes that US banks, credit unions and textbooks print. See uk.yaml for the keys.

- name: a section for each kind of row, with daily balances after them
  text: |
    Copperleaf Bank, N.A.                          July 1, 2008 through July 31, 2008
                                                   Primary Account: 000000988081483
    CHECKING SUMMARY
                                      INSTANCES          AMOUNT
    Beginning Balance                                 $1,000.00
    Deposits and Additions                2              750.00
    Checks Paid                           2            - 300.00
    ATM & Debit Card Withdrawals          1             - 40.00
    Fees and Other Withdrawals            1             - 12.00
    Ending Balance                        6           $1,398.00
    DEPOSITS AND ADDITIONS
    DATE     DESCRIPTION                                                AMOUNT
    07/02    Deposit                                                   $500.00
    07/15    Oakfield Payroll PPD ID: 123456                            250.00
    Total Deposits and Additions                                       $750.00
    CHECKS PAID
                                                        DATE
    CHECK NUMBER     DESCRIPTION                        PAID            AMOUNT
    1021 ^                                              07/14          $100.00
    1022 * ^                                            07/09           200.00
    Total Checks Paid                                                  $300.00
    ATM & DEBIT CARD WITHDRAWALS
    DATE     DESCRIPTION                                                AMOUNT
    07/20    Card Purchase  07/18 Grocer Card 1234                      $40.00
    Total ATM & Debit Card Withdrawals                                  $40.00
    ATM & DEBIT CARD SUMMARY
    Alex Example Card 1234
             Total ATM Withdrawals & Debits                              $0.00
             Total Card Purchases                                       $40.00
    FEES AND OTHER WITHDRAWALS
    DATE     DESCRIPTION                                                AMOUNT
    07/31    Monthly Service Fee                                        $12.00
    Total Fees & Other Withdrawals                                      $12.00
    DAILY ENDING BALANCE
    DATE          AMOUNT        DATE          AMOUNT       DATE         AMOUNT
    07/02      $1,500.00        07/14       1,200.00       07/20      1,410.00
    07/09       1,300.00        07/15       1,450.00       07/31      1,398.00
    SERVICE CHARGE SUMMARY
    Service Fee                                                         $12.00
  parts:
    - {opening_balance: "1000.00", closing_balance: "1398.00", period_start: 2008-07-01, period_end: 2008-07-31,
       rows: [2008-07-02 500.00, 2008-07-15 250.00, 2008-07-14 -100.00, 2008-07-09 -200.00, 2008-07-20 -40.00, 2008-07-31 -12.00]}

- name: checking and savings under one overview
  text: |
    Copperleaf Bank                         December 14, 2021 through January 13, 2022
    CONSOLIDATED BALANCE SUMMARY
    ASSETS
    Checking & Savings          ACCOUNT             BEGINNING BALANCE     ENDING BALANCE
                                                          THIS PERIOD        THIS PERIOD
    Total Checking              000000111122223               $400.00            $335.00
    Plus Savings                000000999988887             $2,000.00          $2,050.02
    Total                                                   $2,400.00          $2,385.02
    TOTAL ASSETS                                            $2,400.00          $2,385.02
    TOTAL CHECKING
    ALEX EXAMPLE                                      Account Number: 000000111122223
    CHECKING SUMMARY
                                                 AMOUNT
    Beginning Balance                           $400.00
    Electronic Withdrawals                       -65.00
    Ending Balance                              $335.00
    TRANSACTION DETAIL
    DATE     DESCRIPTION                                     AMOUNT          BALANCE
             Beginning Balance                                               $400.00
    12/20    Online Transfer To Sav ...8887                  -50.00           350.00
    01/04    Recurring Card Purchase 01/03 Streambox         -15.00           335.00
             Ending Balance                                                  $335.00
    <page>
    Copperleaf Bank                         December 14, 2021 through January 13, 2022
    PLUS SAVINGS
    ALEX EXAMPLE                                      Account Number: 000000999988887
    SAVINGS SUMMARY
    Beginning Balance                         $2,000.00
    Deposits and Additions                        50.02
    Ending Balance                            $2,050.02
    Interest Paid Year-to-Date                    $0.02
    TRANSACTION DETAIL
    DATE     DESCRIPTION                                     AMOUNT          BALANCE
             Beginning Balance                                             $2,000.00
    12/20    Online Transfer From Chk ...2223                 50.00         2,050.00
    01/13    Interest Payment                                  0.02         2,050.02
             Ending Balance                                                $2,050.02
  parts:
    - {kind: bank_statement, opening_balance: "400.00", closing_balance: "335.00", reference: "000000111122223",
       rows: [2021-12-20 -50.00, 2022-01-04 -15.00]}
    - {kind: savings_statement, opening_balance: "2000.00", closing_balance: "2050.02", reference: "000000999988887", rows: 2}

- name: direction by column alone, checks listed twice, no year but the statement's
  text: |
    Everyday Checking
    January 7, 2022     Page 1 of 1
    Statement period activity summary                      Account number: 1234567890
    Beginning balance on 12/8              $900.00
    Deposits/Additions                      300.00
    Withdrawals/Subtractions              - 525.00
    Ending balance on 1/7                  $675.00
    Transaction history
              Check                                    Deposits/    Withdrawals/    Ending daily
    Date     Number   Description                      Additions    Subtractions         balance
    12/10             Oakfield Payroll                    300.00
    12/10             Purchase authorized on 12/09                         25.00        1,175.00
                      Grocer Card 1234
    1/3         101   Check                                               500.00          675.00
    Ending balance on 1/7                                                                 675.00
    Totals                                               $300.00         $525.00
    Summary of checks written (checks listed are also displayed in the preceding Transaction history)
    Number     Date       Amount
    101        1/3        500.00
    Monthly service fee summary
    Fee period 12/08/2021 - 01/07/2022        Standard monthly service fee $10.00       You paid $0.00
    Minimum daily balance                     $500.00          $675.00
  parts:
    - {opening_balance: "900.00", closing_balance: "675.00", period_start: 2021-12-08, period_end: 2022-01-07,
       rows: [2021-12-10 300.00, 2021-12-10 -25.00, 2022-01-03 -500.00]}

- name: a credit union's shares, with trailing minus and fillers
  text: |
    Copperleaf Federal Credit Union                 Statement of Account
    Member No. 44556                                Statement Period 03/01/24 thru 03/31/24
    Your deposits are insured by the NCUA
    REGULAR SAVINGS  ID 01
    Date     Transaction Description          Withdrawal       Deposit       Balance
    03/01    Previous Balance                                                  25.00
    03/31    Dividend                                .00           .05         25.05
    03/31    New Balance                                                       25.05
             Dividends Paid Year to Date                           .15
    SHARE DRAFT CHECKING  ID 10
    Date     Transaction Description          Withdrawal       Deposit       Balance
    03/01    Previous Balance                                                 310.00
    03/04    Draft 201                            350.00-          .00         40.00-
    03/15    ACH OAKFIELD                            .00        600.00        560.00
    03/31    New Balance                                                      560.00
  parts:
    - {kind: savings_statement, opening_balance: "25.00", closing_balance: "25.05", rows: [2024-03-31 0.05]}
    - {kind: bank_statement, opening_balance: "310.00", closing_balance: "560.00", period_start: 2024-03-01, rows: [2024-03-04 -350.00, 2024-03-15 600.00]}

- name: a textbook sample, with checks two to a line and the date after the description
  text: |
    Sample Bank Statement
    Primary Account Number: 000009752
    Statement Date: June 5, 2003
    CONNECTIONS CHECKING Account # 000009752
    Account Summary
    Beginning Balance on May 3, 2003                 $7,126.11
    Deposits & Other Credits                         +3,615.08
    ATM Withdrawals & Debits                            -20.00
    VISA Check Card Purchases & Debits                   -0.00
    Withdrawals & Other Debits                           -0.00
    Checks Paid                                        -200.00
    Ending Balance on June 5, 2003                  $10,521.19
    Deposits & Other Credits    Account # 000009752
    Description                                            Date Credited        Amount
    Deposit        Ref Nbr: 130012345                      05-15             $3,615.08
    Total Deposits & Other Credits                                           $3,615.08
    ATM Withdrawals & Debits    Account # 000009752
    Description                                Tran Date     Date Paid          Amount
    ATM Withdrawal                             05-18         05-19              $20.00
    1000 Walnut St
    Total ATM Withdrawals & Debits                                              $20.00
    Checks Paid    Account # 000009752
    Date Paid    Check Number     Amount    Reference Number     Date Paid   Check Number     Amount
    05-12        1001              75.00    00012576589          05-24       1003              95.00
    05-18        1002              30.00    00036547854
    Total Checks Paid                                                          $200.00
  parts:
    - {opening_balance: "7126.11", closing_balance: "10521.19", period_start: 2003-05-03, period_end: 2003-06-05,
       rows: [2003-05-15 3615.08, 2003-05-18 -20.00, 2003-05-12 -75.00, 2003-05-24 -95.00, 2003-05-18 -30.00]}

- name: a textbook sample with totals at the foot and no closing label
  text: |
    FIRST SAMPLE BANK                                  CHEQUING ACCOUNT STATEMENT
                                                       Page : 1 of 1
    JOHN EXAMPLE                       Statement period                Account No.
    1643 EXAMPLE ST                    2003-10-09 to 2003-11-08        00005-123-456-7
    Date         Description                    Ref.     Withdrawals     Deposits      Balance
    2003-10-08   Previous balance                                                         0.55
    2003-10-14   Payroll Deposit - HOTEL                                   694.81       695.36
    2003-10-14   Web Bill Payment - MASTERCARD  9685          200.00                    495.36
    2003-11-06   Mortgage Payment                             710.49                   -215.13
                 *** Totals ***                               910.49       694.81
  parts:
    - {opening_balance: "0.55", closing_balance: "-215.13", period_start: 2003-10-09, rows: 3}

- name: zero fillers with a minus, and several accounts on a page
  text: |
    Copperleaf Online Bank                        COMBINED CUSTOMER STATEMENT
                                                  Statement Date 02/25/2022
    Account Name        Account Number      Beginning Balance      Ending Balance
    Interest Checking   xxxxxx1111                    $100.00             $160.01
    Online Savings      xxxxxx2222                    $500.00             $500.20
    Total Account Balances:                           $600.00             $660.21
    Interest Checking
    Account Number: xxxxxx1111            Open Date: 01/02/2019
    Beginning Balance, as of 01/26/2022      $100.00      Days In Statement Period          31
    Deposits and Other Credits                $80.00      Annual Percentage Yield Earned    0.10%
    Interest Paid This Period                  $0.01      Average Daily Balance This Period $120.00
    Withdrawals and Other Debits             -$20.00
    Ending Balance, as of 02/25/2022         $160.01
    Activity
    Date          Description                  Credits         Debits        Balance
    01/26/2022    Beginning Balance                                          $100.00
    02/01/2022    ACH Deposit                   $80.00         -$0.00        $180.00
    02/09/2022    Check Card Purchase            $0.00        -$20.00        $160.00
    02/25/2022    Interest Paid                  $0.01         -$0.00        $160.01
    02/25/2022    Ending Balance                                             $160.01
    Online Savings
    Account Number: xxxxxx2222
    Beginning Balance, as of 01/26/2022      $500.00
    Interest Paid This Period                  $0.20
    Ending Balance, as of 02/25/2022         $500.20
    Activity
    Date          Description                  Credits         Debits        Balance
    01/26/2022    Beginning Balance                                          $500.00
    02/25/2022    Interest Paid                  $0.20         -$0.00        $500.20
    02/25/2022    Ending Balance                                             $500.20
  parts:
    - {opening_balance: "100.00", closing_balance: "160.01", period_start: 2022-01-26, period_end: 2022-02-25, rows: 3}
    - {kind: savings_statement, opening_balance: "500.00", closing_balance: "500.20", reference: xxxxxx2222, rows: 1}

- name: the balance summary across the page, and the amount before the description
  text: |
    Virtual Checking Statement
    For the period 04/09/2024 to 05/08/2024          Primary account number: 12-3456-7890
    Balance Summary
    Beginning        Deposits and         Checks and other         Ending
    balance          other additions      deductions               balance
    220.00           1,000.00             145.50                   1,074.50
                                          Average monthly          Charges
                                          balance                  and fees
                                          640.12                   .00
    Activity Detail
    Deposits and Other Additions                         There was 1 Deposit totaling $1,000.00.
    Date         Amount    Description
    04/15      1,000.00    Direct Deposit - Payroll Oakfield
    Banking/Debit Card Withdrawals and Purchases         There were 2 totaling $145.50.
    Date         Amount    Description
    04/18         45.50    1234 Debit Card Purchase Grocer
    05/02        100.00    ATM Withdrawal Main St
    Daily Balance Detail
    Date        Balance      Date        Balance
    04/09        220.00      04/18      1,174.50
  parts:
    - {opening_balance: "220.00", closing_balance: "1074.50", period_start: 2024-04-09,
       rows: [2024-04-15 1000.00 Direct Deposit - Payroll Oakfield, 2024-04-18 -45.50, 2024-05-02 -100.00]}

- name: subtotals, and a period of named months without spaces
  text: |
    STATEMENT OF ACCOUNT
    Statement Period:    Nov 18 2023-Dec 17 2023
    Convenience Checking
    ACCOUNT SUMMARY
    Beginning Balance            80.00        Average Collected Balance        150.10
    Electronic Deposits         400.00        Interest Earned This Period        0.00
    Electronic Payments         130.00        Days in Period                       30
    Ending Balance              350.00
    DAILY ACCOUNT ACTIVITY
    Electronic Deposits
    POSTING DATE     DESCRIPTION                                     AMOUNT
    11/24            ACH DEPOSIT, OAKFIELD PAYROLL                   400.00
                                                    Subtotal:        400.00
    Electronic Payments
    POSTING DATE     DESCRIPTION                                     AMOUNT
    11/27            DEBIT CARD PURCHASE, AUT 112523                  30.00
                     GROCER SAMPLETON * NJ
    12/01            ACH DEBIT, BRIGHT ENERGY                        100.00
                                                    Subtotal:        130.00
    DAILY BALANCE SUMMARY
    DATE          BALANCE           DATE          BALANCE
    11/17           80.00           11/27          450.00
    <page>
    How to Balance your Account
    Your ending balance shown on this statement is:       Ending Balance     350.00
  parts:
    - {opening_balance: "80.00", closing_balance: "350.00", period_start: 2023-11-18, period_end: 2023-12-17, rows: 3}

- name: a category column and signs apart from their amounts
  text: |
    Here's your bank statement.                     STATEMENT PERIOD
                                                    Jan 1 - Jan 31, 2025
    Account Summary
    ACCOUNT NAME              Jan 1          Jan 31
    360 Checking...1111       $50.00         $120.00
    360 Checking - 36000001111
    DATE      DESCRIPTION                  CATEGORY         AMOUNT         BALANCE
    Jan 1     Opening Balance                                               $50.00
    Jan 3     Deposit from OAKFIELD        Credit        + $100.00         $150.00
    Jan 9     Debit Card Purchase GROCER   Debit          - $30.00         $120.00
    Jan 31    Closing Balance                                              $120.00
  parts:
    - {opening_balance: "50.00", closing_balance: "120.00", period_start: 2025-01-01, rows: [2025-01-03 100.00, 2025-01-09 -30.00]}

- name: a card with a payment coupon, a rewards box and a warning table
  text: |
    New Balance            Minimum Payment Due       Payment Due Date
    $1,245.18              $40.00                    02/25/22
    REWARDS SUMMARY
    Previous balance             $12.10
    + Cash back earned            $2.50
    New balance                  $14.60
    Minimum Payment Warning: If you make only the minimum payment each period, you will pay more.
    Only the minimum payment         5 years          $2,010.00
    ACCOUNT SUMMARY
    Account Number: XXXX XXXX XXXX 1234
    Previous Balance                  $1,200.00
    Payment, Credits                   -$220.00
    Purchases                          +$250.00
    Cash Advances                         $0.00
    Balance Transfers                     $0.00
    Fees Charged                          $0.00
    Interest Charged                    +$15.18
    New Balance                       $1,245.18
    Opening/Closing Date    12/29/21 - 01/28/22
    Credit Access Line                   $5,000
    Available Credit                     $3,754
    Past Due Amount                       $0.00
    Balance over the Credit Access Line   $0.00
    <page>
    ACCOUNT ACTIVITY
    Date of
    Transaction      Merchant Name or Transaction Description            $ Amount
    PAYMENTS AND OTHER CREDITS
    01/20            Payment Thank You-Mobile                             -200.00
    01/05            GROCER REFUND                                         -20.00
    PURCHASE
    12/30            NEW BALANCE #0042 BOSTON MA                           150.00
    01/11            GROCER SAMPLETON OH                                   100.00
    INTEREST CHARGED
    01/28            PURCHASE INTEREST CHARGE                               15.18
                     TOTAL INTEREST FOR THIS PERIOD                        $15.18
                     2022 Totals Year-to-Date
                     Total fees charged in 2022                             $0.00
    INTEREST CHARGES
    Balance Type     Annual Percentage Rate     Balance Subject To Interest Rate     Interest Charges
    Purchases        14.99%(v)                  $1,190.00                            $15.18
  parts:
    - {kind: card_statement, balance_owed: "1245.18", minimum_payment: "40.00", credit_limit: "5000.00", arrears: null,
       period_start: 2021-12-29, period_end: 2022-01-28,
       rows: [2022-01-20 200.00, 2022-01-05 20.00, 2021-12-30 -150.00, 2022-01-11 -100.00, 2022-01-28 -15.18]}

- name: a card with a section for each holder and interest that has no date
  text: |
    Platinum Card | Mastercard ending in 1234
    Dec 15, 2024 - Jan 14, 2025 | 31 days in Billing Cycle
    Payment Information                                   Account Summary
    Payment Due Date                                      Previous Balance           $500.00
    Feb 08, 2025                                          Payments                  - $50.00
    New Balance        Minimum Payment Due                Other Credits                $0.00
    $532.10            $25.00                             Transactions              + $70.00
                                                          Fees Charged               + $0.00
                                                          Interest Charged          + $12.10
                                                          New Balance              = $532.10
                                                          Credit Limit             $1,000.00
    ALEX EXAMPLE #1234: Payments, Credits and Adjustments
    Trans Date    Post Date    Description                             Amount
    Jan 5         Jan 5        MOBILE PYMT                           - $50.00
    ALEX EXAMPLE #1234: Transactions
    Trans Date    Post Date    Description                             Amount
    Dec 20        Dec 21       GROCER                                  $70.00
    ALEX EXAMPLE #1234: Total Transactions                             $70.00
    Total Transactions for This Period                                 $70.00
    Fees
    Trans Date    Post Date    Description                             Amount
    Total Fees for This Period                                          $0.00
    Interest Charged
    Interest Charge on Purchases                                       $12.10
    Interest Charge on Cash Advances                                    $0.00
    Total Interest for This Period                                     $12.10
  parts:
    - {kind: card_statement, balance_owed: "532.10", minimum_payment: "25.00", period_start: 2024-12-15,
       rows: [2025-01-05 50.00, 2024-12-20 -70.00, 2025-01-14 -12.10]}

- name: this and last statement, with counts before the totals
  text: |
    SAMPLE STATE BANK      Member FDIC
    LAST STATEMENT  08/31/23          THIS STATEMENT  09/29/23
    CHECKING ACCOUNT 100200
    BALANCE LAST STATEMENT ..............        640.00
       1 CREDITS ........................        200.00
       2 DEBITS .........................         90.00
    BALANCE THIS STATEMENT ..............        750.00
    - - - - - - - - - OTHER CREDITS - - - - - - - - -
    DESCRIPTION                          DATE        AMOUNT
    SSA TREAS 310 SOC SEC                09/03       200.00
    - - - - - - - - - OTHER DEBITS - - - - - - - - -
    DESCRIPTION                          DATE        AMOUNT
    POS GROCER                           09/05        60.00
    PHONE CO                             09/18        30.00
    - - - - - - - - - DAILY BALANCE - - - - - - - - -
    DATE.......BALANCE     DATE.......BALANCE
    09/03       840.00     09/05       780.00
  parts:
    - {opening_balance: "640.00", closing_balance: "750.00", rows: [2023-09-03 200.00 SSA TREAS 310 SOC SEC, 2023-09-05 -60.00, 2023-09-18 -30.00]}

- name: amounts added and subtracted, with a period that shares its month
  text: |
    Basic Banking Checking 123456789              Statement Period March 1-31, 2024
    CHECKING ACTIVITY
    Beginning Balance:      $90.00
    Ending Balance:        $140.00
    Date      Description                  Amount Subtracted     Amount Added       Balance
    03/04     Debit Card Purchase                      50.00                          40.00
    03/08     ACH Electronic Credit                                    100.00        140.00
              Total Subtracted/Added                   50.00           100.00
  parts:
    - {opening_balance: "90.00", closing_balance: "140.00", period_start: 2024-03-01, period_end: 2024-03-31, rows: 2}

- name: a type column gives the direction of unsigned amounts
  text: |
    Demo Bank account statement
    Statement Start Date: 2024-02-01
    Statement End Date: 2024-02-29
    Starting Balance: $1,000
    Date          Description        Type          Amount
    2024-02-02    Oakfield           Credit       $900.00
    2024-02-05    Oak Lettings       Debit        $700.00
    2024-02-09    Grocer             Debit         $45.10
    2024-02-11    Grocer             Debit         $12.00
    2024-02-15    J Sample           Credit        $30.00
    2024-02-18    Cafe               Debit          $4.00
    2024-02-20    Cafe               Debit          $4.00
    Ending Balance: $1,164.90
  parts:
    - {opening_balance: "1000.00", closing_balance: "1164.90", period_start: 2024-02-01, period_end: 2024-02-29, rows: 7}

- name: whole dollars without a sign
  text: |
    Bank Statement for October 2024
    Date       Particulars           Debit       Credit       Balance
    Oct 1      Balance forward                                  5,000
    Oct 4      Deposit                            1,200         6,200
    Oct 9      Check 310               450                      5,750
    Oct 31     Service charge           15                      5,735
  parts:
    - {opening_balance: "5000.00", closing_balance: "5735.00", rows: [2024-10-04 1200.00, 2024-10-09 -450.00, 2024-10-31 -15.00]}

- name: deposits beside withdrawals, under a summary that is spelt out
  text: |
    Sample Savings Bank       Checking account statement        05/01/2022 - 05/31/2022
    Your balance at the start of this period was $300.00.
    Your balance at the end of this period was $410.00.
    Withdrawals                                    Deposits
    Date     Description      Amount               Date     Description      Amount
    05/03    Grocer            40.00               05/13    Payroll          200.00
    05/20    Phone             50.00
  parts:
    - {opening_balance: "300.00", closing_balance: "410.00", rows: [2022-05-03 -40.00, 2022-05-13 200.00, 2022-05-20 -50.00]}

- name: a second account whose summary follows the first one's list of checks
  text: |
    Example Bank checking statement
    Statement period 09/01/2026 to 09/30/2026
    Beginning balance on 9/1      $500.00
    Ending balance on 9/30        $440.00

    Checks paid
    Number   Date    Amount      Number   Date    Amount
    101      9/14     20.00      102      9/18     40.00

    Example Savings
    Beginning balance on 9/1      $900.00
    Ending balance on 9/30        $925.00

    Date    Description       Deposits    Withdrawals    Balance
    9/15    Transfer             25.00                    925.00
  parts:
    - {opening_balance: "500.00", closing_balance: "440.00", rows: 2}
    - {opening_balance: "900.00", closing_balance: "925.00", rows: [2026-09-15 25.00]}
