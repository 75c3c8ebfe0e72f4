id: PTO-AVS-TILE-TFMA-SCHEMA-001
summary: "TFMA: bindings"
instruction: TFMA
origin: avs fill, with the model's results
rule: The bundle binds just the operation's operands, in its own way
breaks: source-count
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- name: a source too many, in U32
  given: {tiles: {T#1: U32 | 29 10 52 | 42 38 22, U#1: U32 | 12 10 5 | 24 42 21, M#1: U32 | 18 16 45 | 19 44 49}}
  run: BSTART.VEC TFMA, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, T#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: a source too few, in U8
  given: {tiles: {T#1: U8 | 26 59 52 | 37 29 17, U#1: U8 | 30 12 48 | 11 31 24, M#1: U8 | 8 30 56 | 10 5 25}}
  run: BSTART.VEC TFMA, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: the first source bound apart, in HF32
  breaks: bindings-packed
  given: {tiles: {T#1: HF32 | -0.5 0.75 -3.5 | 3 2 -1.75, U#1: HF32 | -1.25 2.5 3.5 | 2 -0.5 1.5, M#1: HF32 | -0.5 3 -2.5 | -1.25 -0.75 3.5}}
  run: BSTART.VEC TFMA, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {fault: TileLegality}
- name: no last, in FP16
  breaks: final-iot-last
  given: {tiles: {T#1: FP16 | -0.75 -1.75 -2.5 | -2 -3 0.5, U#1: FP16 | 2.5 -0.5 -1.75 | 2 1.25 1.5, M#1: FP16 | 0.5 2 1.25 | 0.75 -1.75 -3.5}}
  run: BSTART.VEC TFMA, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, ->N<128B>; BSTOP
