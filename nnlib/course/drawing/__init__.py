"""Pictures that can be redrawn in a few milliseconds, and the parts they are made of."""
