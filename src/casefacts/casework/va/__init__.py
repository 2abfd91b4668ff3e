"""What VA work does with the store. Its rules and forms are in `programmes/va/`."""
