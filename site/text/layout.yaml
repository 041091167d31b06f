nav.skip: Skip to the content
nav.main: Main
nav.more: More
nav.learn: Learn
nav.puzzles: Puzzles
nav.daily: Daily
nav.play: Play
nav.analysis: Analysis
nav.progress: Progress
nav.worksheets: Worksheets
nav.glossary: Glossary
nav.promise: No account and no tracking. Your progress stays in this browser.
