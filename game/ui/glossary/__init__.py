"""The glossary as a page, for the keyboard and for browsing."""
