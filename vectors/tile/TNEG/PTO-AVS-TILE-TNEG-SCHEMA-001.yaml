id: PTO-AVS-TILE-TNEG-SCHEMA-001
summary: "TNEG: bindings"
instruction: TNEG
origin: avs fill, with the model's results
rule: The bundle binds just the operation's operands, in its own way
breaks: source-count
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- name: a source too many, in E4M3
  given: {tiles: {T#1: E4M3 | 1.25 -3 2.5 | -0.5 -2 0.75}}
  run: BSTART.VEC TNEG, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a source too few, in FP64
  given: {tiles: {T#1: FP64 | 1.25 -2 0.5 | -3 2.5 -3.5}}
  run: BSTART.VEC TNEG, FP64; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source bound apart, in U8
  breaks: bindings-packed
  given: {tiles: {T#1: U8 | 31 40 50 | 48 30 54}}
  run: BSTART.VEC TNEG, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileLegality}
- name: no last, in S16
  breaks: final-iot-last
  given: {tiles: {T#1: S16 | 18 -5 -34 | -40 11 16}}
  run: BSTART.VEC TNEG, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
