"""The shapes that a Saga is stored in, and how they change from release to release."""
