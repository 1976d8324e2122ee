"""PostgreSQL and Redis, made to ride out a restart. They need the cluster extra."""
