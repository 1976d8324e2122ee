"""What any app may use. This package imports none of them."""
