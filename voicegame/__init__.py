"""Board games that you play by talking. The command line is the public interface; these modules are not."""
