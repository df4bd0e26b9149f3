"""The course: lessons played at the table with chosen cards. Their words are in assets/text."""
