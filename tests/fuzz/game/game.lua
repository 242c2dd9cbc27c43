return { api = 1, id = "fuzz", title = "Fuzz" }
