"""The rules of a journey, in plain Python. The site and `oracion simulate` both play by them."""
