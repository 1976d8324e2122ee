"""A lone process's channel layer; and PostgreSQL and Redis, made to ride out a restart."""
