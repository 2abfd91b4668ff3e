title: General Release for Medical Provider Information
accepts:
  wants_va_to_get_private_records: VA is to fetch private medical records
requires: [21-4142]
goes_with: [21-526EZ, 20-0995]
