"""Results for people: `summary` and `tables` word them once, and the terminal and the `report` files lay them out."""
