title: Priority Processing Request
accepts:
  priority_processing: Hardship, age or illness calls for priority
