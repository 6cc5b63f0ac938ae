"""Taking Sagas out of the database and putting them back."""
