search.title: Search
search.description: Search the lessons and the glossary.
site.title: Dots and Boxes
site.description: Learn Dots and Boxes with lessons, puzzles and games.
