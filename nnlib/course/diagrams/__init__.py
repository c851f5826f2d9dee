"""One module for each fixed picture in the lessons, with a `diagram()` that draws it."""
