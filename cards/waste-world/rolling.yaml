format: 1
unavailable: Waste World’s character creation rules are not available
fill_in: to-fill-in.yaml
