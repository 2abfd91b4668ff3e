title: Examination for Housebound Status or Permanent Need for Regular Aid and Attendance
accepts:
  aid_and_attendance: The veteran is housebound or needs regular aid
goes_with: [21-526EZ, 20-0995]
