site.title: Dots and Boxes
site.description: Learn Dots and Boxes with lessons, puzzles and games.

search.title: Search
search.description: Search the lessons, the glossary and the rest of the site.
search.label: Words to look for on this site
search.searching: Searching…
search.found.one: One place found.
search.found.other: "{count} places found."
search.found-many: "{count} places found. Here are the best {shown}."
search.nothing: Nothing has all of those words. Try fewer, or check the spelling.
search.failed: The search could not be loaded.
search.retry: Try again
search.no-script: Searching needs JavaScript.
search.all-lessons: See all the lessons

missing.title: There is no page here
missing.text: The address may be mistyped, or the lesson may have moved.
