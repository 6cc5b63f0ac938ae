"""Every move that rolls 3d6."""
