"""亲友圈: people who play together often. A club is rows in the database, and has no actor."""
