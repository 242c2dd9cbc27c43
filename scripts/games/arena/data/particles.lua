-- Every kind of particle. effects.lua says when each is used.
local SHEET = "art/effects.json"
local FADE_LATE = { alpha = { 1, 1, 1, 1, 0 } }

return {
  muzzle_flash = { image = SHEET, animation = "muzzle_flash", aligned = true, spread = 0, lit = false },
  casing = {
    image = SHEET, frame = "casing", life = 5, speed = { 25, 55 }, direction = -1.9, spread = 0.7, rise = { 60, 110 },
    gravity = 500, bounce = 0.4, drag = 1.5, spin = { -14, 14 }, over_life = FADE_LATE,
  },
  impact = { image = SHEET, animation = "impact", lit = false },
  sparks = {
    image = SHEET, frame = "spark", count = 3, life = { 0.1, 0.3 }, speed = { 40, 130 }, direction = math.pi,
    spread = 2, rise = { 0, 70 }, gravity = 400, blend = "additive",
  },
  blood = {
    image = SHEET, frame = "blood", count = { 3, 6 }, life = { 0.8, 2.5 }, speed = { 30, 130 }, spread = 0.9,
    rise = { 10, 80 }, gravity = 480, drag = 2, size = { 2, 3 }, over_life = FADE_LATE,
  },
  gibs = {
    image = SHEET, frame = "gib", count = { 2, 4 }, life = { 3, 6 }, speed = { 30, 110 }, spread = 1.8,
    rise = { 60, 140 }, gravity = 480, bounce = 0.3, drag = 1.5, spin = { -10, 10 }, over_life = FADE_LATE,
  },
  stain = {
    image = SHEET, frame = { "blood_1", "blood_2", "blood_3", "blood_4" }, flat = true, grounded = true, area = 4,
    life = 25, alpha = 0.85, over_life = FADE_LATE,
  },
  dust = { image = SHEET, animation = "puff", count = 3, area = 5, speed = { 5, 20 }, rise = { 4, 12 }, alpha = 0.6 },
  explosion = { image = SHEET, animation = "explosion", lit = false },
  scorch = { image = SHEET, frame = "scorch", flat = true, grounded = true, life = 40, over_life = FADE_LATE },
  shrapnel = {
    image = SHEET, frame = { "ember", "spark" }, count = 40, life = { 0.4, 1.3 }, speed = { 40, 220 },
    rise = { 40, 220 }, gravity = 380, bounce = 0.4, drag = 1, blend = "additive",
  },
  smoke = {
    image = SHEET, frame = "smoke", count = 10, area = 16, life = { 1, 2 }, speed = { 5, 25 }, rise = { 15, 45 },
    alpha = 0.6, over_life = { size = { 1, 2.5 }, alpha = { 1, 0 } },
  },
  embers = {
    image = SHEET, frame = "ember", area = 4, life = { 0.6, 1.6 }, speed = { 2, 10 }, rise = { 18, 36 },
    blend = "additive", over_life = FADE_LATE,
  },
  glints = {
    image = SHEET, frame = "dot", count = 5, area = 6, life = { 0.2, 0.5 }, speed = { 5, 25 }, rise = { 20, 60 },
    color = "#f7c548", blend = "additive", over_life = FADE_LATE,
  },
  fireflies = {
    image = SHEET, frame = "dot", size = 1, area = { 640, 120 }, life = { 3, 6 }, speed = { 2, 9 }, rise = { 1, 8 },
    color = "#f7c548", lit = false, over_life = { alpha = { 0, 1, 0.3, 1, 0 } },
  },
}
