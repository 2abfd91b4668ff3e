"""VA decisions and evidence."""
