id: PTO-AVS-TILE-TRELU-SCHEMA-001
summary: "TRELU: bindings"
instruction: TRELU
origin: avs fill, with the model's results
rule: The bundle binds just the operation's operands, in its own way
breaks: source-count
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- name: a source too many, in E4M3
  given: {tiles: {T#1: E4M3 | -2 3 -0.5 | 1.75 -1.5 1.25}}
  run: BSTART.VEC TRELU, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a source too few, in U16
  given: {tiles: {T#1: U16 | 18 3 47 | 30 40 46}}
  run: BSTART.VEC TRELU, U16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source bound apart, in S32
  breaks: bindings-packed
  given: {tiles: {T#1: S32 | 37 -49 34 | -17 -47 5}}
  run: BSTART.VEC TRELU, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileLegality}
- name: no last, in S64
  breaks: final-iot-last
  given: {tiles: {T#1: S64 | -39 -33 50 | -31 -6 -55}}
  run: BSTART.VEC TRELU, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
