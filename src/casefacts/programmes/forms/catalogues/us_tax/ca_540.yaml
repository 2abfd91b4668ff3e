title: Form 540, California Resident Income Tax Return
state: CA
requires: [us_1040, ca_schedule_ca, ca_ftb_3514]
