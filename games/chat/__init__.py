"""Chat: who reads what, and the only writer of lines, mutes, blocks and reports."""
