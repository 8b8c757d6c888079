## Opening names. The key is the letters of the English family name.

opening-family = { $key ->
   *[other] { $family }
}
