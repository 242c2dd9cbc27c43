-- The art's colours, for text, shapes and lights.
return {
  bone = "#f4ecd8",
  muted = "#8f93ad",
  gold = "#f7c548",
  red = "#e0483c",
  green = "#9ccf5a",
  ink = "#14101f",
  panel = "#241f38",
  night = "#6670a4",
}
