"""The picture page: a scene goes in, HTML comes out, and a tap comes back as a player's words."""
