return {
  name = "bloater",
  version = "1.0.0",
  title = "Bloater",
  description = "A swollen zombie that bursts when it dies. Shoot it in a crowd, and from afar.",
}
