"""The Supplemental Nutrition Assistance Program."""
