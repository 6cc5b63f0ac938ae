"""Damage and Condition Penalty: taking them, recovering, and dying."""
