"""A spreadsheet of scenarios, checked a row at a time."""
