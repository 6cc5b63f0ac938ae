"""What people write: Markdown as Obsidian has it, its links, and changes to it."""
