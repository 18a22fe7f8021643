"""What a developer would otherwise use. These need the `bench` extra."""
