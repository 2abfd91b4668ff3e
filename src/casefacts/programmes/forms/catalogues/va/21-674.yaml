title: Request for Approval of School Attendance
accepts:
  child_in_school_18_23: A child aged 18 to 23 is in school
requires: [21-686c]
