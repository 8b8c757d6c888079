## Opening names. The key is the letters of the English name: a family’s, or a variation’s with its family.

opening-name = { $key ->
   *[other] { $english }
}
