# The words of the printed rules, help cards and word hunts. Translate as many as you like, where they stand.
# A text that you leave or remove is printed in English.
# Keep each placeholder, such as {total}, as it is. Put a text in quotes if it has a colon or begins with a brace.
# Keep the keys before the colons in English, except for the headings under "sections".
