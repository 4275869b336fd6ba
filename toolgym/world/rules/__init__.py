"""What holds of a resource's records: by convention, or because the options file says so."""
