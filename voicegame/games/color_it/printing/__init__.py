"""Color It!'s sheets on paper. `layout` makes a `Page`, and `svg` and `pdf` each write one out."""
