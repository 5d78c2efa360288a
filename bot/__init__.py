"""The Discord side: commands in, embeds out, SQLite between."""
