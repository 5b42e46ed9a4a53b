"""The two jobs, define and find, as every interface calls them."""
