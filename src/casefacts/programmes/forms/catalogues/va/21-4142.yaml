title: Authorization to Disclose Information to VA
accepts:
  wants_va_to_get_private_records: VA is to fetch private medical records
goes_with: [21-526EZ, 20-0995]
