id: PTO-AVS-TILE-TMAX-SCHEMA-001
summary: "TMAX: bindings"
instruction: TMAX
origin: avs fill, with the model's results
rule: The bundle binds just the operation's operands, in its own way
breaks: source-count
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- name: a source too many, in HF32
  given: {tiles: {T#1: HF32 | 1.75 0.75 0.5 | 1.5 -3.5 2, U#1: HF32 | -2.5 -3 1.25 | -0.75 -1.75 0.5}}
  run: BSTART.VEC TMAX, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a source too few, in E5M2
  given: {tiles: {T#1: E5M2 | 1.75 -3 3.5 | -1.25 -2 0.5, U#1: E5M2 | -2 1.25 1.75 | -0.75 1.5 -2.5}}
  run: BSTART.VEC TMAX, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the first source bound apart, in U16
  breaks: bindings-packed
  given: {tiles: {T#1: U16 | 51 8 19 | 43 54 3, U#1: U16 | 6 10 19 | 16 29 42}}
  run: BSTART.VEC TMAX, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {fault: TileLegality}
- name: no last, in E4M3
  breaks: final-iot-last
  given: {tiles: {T#1: E4M3 | 3 -1.5 0.75 | -3.5 -2 -0.5, U#1: E4M3 | -1.25 3.5 0.5 | -3 -2.5 -0.75}}
  run: BSTART.VEC TMAX, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
