id: PTO-AVS-TILE-TMIN-SCHEMA-001
summary: "TMIN: bindings"
instruction: TMIN
origin: avs fill, with the model's results
rule: The bundle binds just the operation's operands, in its own way
breaks: source-count
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- name: a source too many, in S16
  given: {tiles: {T#1: S16 | 40 -26 57 | 18 33 25, U#1: S16 | -3 41 -20 | -31 59 -8}}
  run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a source too few, in FP64
  given: {tiles: {T#1: FP64 | 3.5 1.25 -1.75 | 0.5 -2 -3, U#1: FP64 | -3.5 -1.25 1.75 | -1.5 2 0.75}}
  run: BSTART.VEC TMIN, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the first source bound apart, in E4M3
  breaks: bindings-packed
  given: {tiles: {T#1: E4M3 | 1.5 -2 1.25 | -3.5 0.5 2.5, U#1: E4M3 | 2.5 0.75 1.25 | 3.5 2 -0.5}}
  run: BSTART.VEC TMIN, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {fault: TileLegality}
- name: no last, in HF32
  breaks: final-iot-last
  given: {tiles: {T#1: HF32 | -1.5 0.75 -2.5 | -0.5 3 -1.25, U#1: HF32 | -3 3.5 -2 | 1.75 0.5 -1.5}}
  run: BSTART.VEC TMIN, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
