title: Schedule CA (540), California Adjustments
requires: [us_1040]
