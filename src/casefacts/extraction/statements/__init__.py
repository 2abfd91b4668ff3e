"""Bank, savings and card statements, printed or downloaded, read by one method and proved by their own arithmetic."""
