"""Lists that users keep, as spreadsheets, tables or TOML: a posse, NPCs and a card list."""
