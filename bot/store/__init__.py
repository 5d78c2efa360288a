"""SQLite, the only store. Each module holds the SQL for its own tables."""
