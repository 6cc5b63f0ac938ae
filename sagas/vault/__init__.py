"""Notes as files: reading Markdown, Word and Obsidian's vaults, and writing a Saga as a vault."""
