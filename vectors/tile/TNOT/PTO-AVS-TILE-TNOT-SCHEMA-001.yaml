id: PTO-AVS-TILE-TNOT-SCHEMA-001
summary: "TNOT: bindings"
instruction: TNOT
origin: avs fill, with the model's results
rule: The bundle binds just the operation's operands, in its own way
breaks: source-count
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- name: a source too many, in U64
  given: {tiles: {T#1: U64 | 35 48 49 | 29 13 50}}
  run: BSTART.VEC TNOT, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a source too few, in S64
  given: {tiles: {T#1: S64 | 11 48 -2 | -38 31 21}}
  run: BSTART.VEC TNOT, S64; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source bound apart, in U32
  breaks: bindings-packed
  given: {tiles: {T#1: U32 | 58 29 51 | 53 37 57}}
  run: BSTART.VEC TNOT, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileLegality}
- name: no last, in S16
  breaks: final-iot-last
  given: {tiles: {T#1: S16 | 12 16 -38 | 10 45 -25}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
