search.title: Search
search.description: Search the lessons and the glossary.
