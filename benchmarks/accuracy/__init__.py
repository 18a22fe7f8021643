"""How often each engine acts rightly, asks, or acts wrongly."""
