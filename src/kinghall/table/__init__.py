"""One hand from its header to its payment, and the table that it is played at."""
