"""Veterans' disability compensation."""
