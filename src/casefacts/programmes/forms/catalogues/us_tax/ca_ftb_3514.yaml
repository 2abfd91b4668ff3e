title: FTB 3514, California Earned Income Tax Credit
# It also copies the wages line of Form 540. That link is left out: the credit must be worked out before 540 is finished.
requires: [us_1040]
draws_on: [ca_schedule_ca]
