"""What each person is shown."""
