"""A household's papers, as plain text. Everyone in them is invented."""

TO = "Ana Madeup\n12 Invented Avenue\nExampleville, IL 60000\n"


def lease(*clauses, start="January 1, 2026"):
    numbered = "\n\n".join(f"{n}. {clause}" for n, clause in enumerate(clauses, start=2))
    return (
        'RESIDENTIAL LEASE\n\nThis lease is made between Fable Homes LLC ("Landlord") and Ana Madeup ("Tenant").\n\n'
        f"1. TERM. The lease begins on {start} and lasts for one year.\n\n{numbered}\n\n"
        "Signed by Landlord and Tenant at Exampleville, IL 60000\n"
    )


def rent_change(starting, old="$900.00", new="$975.00"):
    return (
        f"Fable Homes LLC\n\nApril 2, 2026\n\n{TO}\nRent change\n\nDear Ms. Madeup,\n\n"
        f"Starting {starting}, the rent for your apartment will rise from {old} to {new} a month. "
        "Nothing else in your lease changes.\n\nSincerely,\nThe leasing office\n"
    )


VOUCHER = f"""Exampleville Housing Authority
Voucher program: change in rent shares

Date: 04/20/2026

{TO}
Your yearly review is complete. The amounts below are effective 06/01/2026.

                                  Previous        New
Contract rent                     $1,150.00       $1,200.00
Housing assistance payment        $860.00         $872.00
Tenant rent                       $290.00         $328.00

Your utility allowance is $94.00.
"""

UTILITY_TABLE = """APARTMENT LEASE

Resident: Ana Madeup
Owner: Fable Homes LLC
Base rent             $1,020.00
Pet rent              $30.00
Security deposit      $500.00

Utility          Owner       Resident
Heat                         X
Water            X
Electricity                  X
"""

DAY_CARE = f"""Little Pretenders Child Care Center
Tuition statement

Statement date: 05/22/2026

Parent: {TO}
Child: Bo Madeup

Weekly tuition                 $240.00
State subsidy                  -$195.00
Parent copay                   $45.00

Amount due                     $90.00
A late pickup costs $15.00.
"""

SITTER = """May 20, 2026

To whom it may concern,

I look after the son of Ana Madeup on the days when she works. She pays me $80 each week for the babysitting.

Nia Sampleton
"""


def support_history(*payments, payer="Joel Pretendo", recipient="Ana Madeup", column="Amount paid"):
    rows = "\n".join(f"{day}      Income withholding      $350.00         ${paid}" for day, paid in payments)
    return (
        "Nowhere Child Support Services\nRecord of payments\n\nDate printed: 05/28/2026\n"
        f"Custodial parent: {recipient}\nNoncustodial parent: {payer}\nCurrent support: $350.00 per month\n\n"
        f"Date            Source                  Amount due      {column}\n{rows}\n\nArrears: $1,240.00\n"
    )


def support_order(payer, recipient):
    return (
        "CIRCUIT COURT OF NOWHERE COUNTY, ILLINOIS\n\nORDER FOR CHILD SUPPORT\n\n"
        f"Obligor: {payer}\nObligee: {recipient}\n\nThe court finds that the Obligor earns $2,300.00 a month.\n\n"
        "The Obligor shall pay $310.00 per month as child support, and $40.00 per month on the arrears.\n"
    )


CHILDS_SSI = """Social Security Administration
Supplemental Security Income

Date: May 4, 2026

Ana Madeup for Bo Madeup
12 Invented Avenue
Exampleville, IL 60000

Bo Madeup is eligible for SSI as a disabled child. His payment is $640.00 a month, beginning June 2026.
"""


def retirement(withheld_for):
    return (
        f"Social Security Administration\nYour retirement benefit\n\nDate: January 5, 2026\n\n{TO}\n"
        f"Monthly benefit before deductions      $1,300.00\n{withheld_for:<39}$200.00\n"
        "Monthly payment after deductions       $1,100.00\n"
    )


APPROVAL = f"""Nowhere Department of Human Services
Notice of decision: SNAP

Date of notice: 06/10/2026

{TO}
We have approved your application for SNAP. You will get $301.00 each month.

How we worked it out
Household size                    2
Gross earned income               $1,600.00
Total gross income                $1,600.00
Earned income deduction           $320.00
Standard deduction                $209.00
Excess shelter deduction          $255.00
Net income                        $816.00
Maximum allotment                 $546.00

If you think that we are wrong, you have 90 days to ask for a fair hearing.
Tell us if your income goes over $2,292.00 a month.
"""

DENIAL = f"""Nowhere Department of Human Services
Food assistance (SNAP)

Date of notice: 06/12/2026

{TO}
We have denied your application. Your gross monthly income of $3,400.00 is above the limit of $2,909.00.

You may ask for a fair hearing, or apply again if your income falls.
"""

RENEWAL = """Lease renewal agreement

Resident: Ana Madeup
Choose a term and sign below. The new term starts June 1, 2026.

Your choice      Term           Monthly rent
[ ]              6 months       $1,010.00
[X]              12 months      $940.00

All other provisions of the lease between Landlord and Resident remain in effect.
"""

WEEKLY_CARE = f"""Little Pretenders Child Care Center
Tuition statement

Parent: {TO}
Week of      Care          Tuition      State subsidy      Family share
May 4        Full time     210.00       -170.00            40.00
May 11       Full time     210.00       -170.00            40.00

Pickup after 5:30 p.m. costs extra. The annual supply fee is billed in August.
"""

BACK_PAY = f"""Social Security Administration
Notice of Award

May 4, 2026

{TO}
You are entitled to monthly disability benefits beginning October 2025. You will receive $4,725.00 around May 12, 2026.
After that you will receive $900.00 on or about the third Wednesday of each month.

Your past-due benefits are $6,300.00. We took out $1,575.00 for the fee of your lawyer.
"""

VA_RATING = f"""DEPARTMENT OF VETERANS AFFAIRS
Veterans Benefits Administration

Rating Decision
05/04/2026

{TO}
DECISION

1. Service connection for asthma is granted with an evaluation of 30 percent effective January 5, 2026.

Your combined rating is 30 percent.
"""

TIPPED_STUB = """Pretend Diner LLC
Earnings statement

Employee: MADEUP, ANA
Pay date: 06/05/2026          Pay period: 05/25/2026 - 05/31/2026

Earnings                Current
Hourly                  100.00
Cash tips               300.00
Gross pay               400.00

Deductions              Current
Social Security         24.80
Medicare                5.80
Tips paid out           300.00
Total deductions        330.60

Net pay                 69.40
"""

VA_GRANT = f"""DEPARTMENT OF VETERANS AFFAIRS

May 4, 2026

{TO}
Dear Ms. Madeup:

We made a decision on your VA benefits.

Your Benefit Information:
Service connection for asthma is granted with an evaluation of 30 percent effective January 5, 2026.

Your combined rating evaluation is 30 percent. We pay disability compensation at that rate.

Monthly Entitlement Amount      Payment Start Date      Reason
$552.00                         Feb 1, 2026             Original award
"""
