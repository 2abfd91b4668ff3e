title: Form IT-201, New York Resident Income Tax Return
state: NY
requires: [us_1040]
