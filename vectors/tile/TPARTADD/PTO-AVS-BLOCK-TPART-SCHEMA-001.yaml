id: PTO-AVS-BLOCK-TPART-SCHEMA-001
summary: "TPARTADD: bindings"
instruction: TPARTADD
origin: avs fill, with the model's results
rule: The bundle binds just the operation's operands, in its own way
breaks: source-count
given: {tiles: {T#1: U8 | 27 8 50 | 29 3 28, U#1: U8 | 51 26 57}}
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- name: a source too many, in U8
  run: BSTART.SFU TPARTADD, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a source too few, in U32
  given: {tiles: {T#1: U32 | 25 56 49 | 38 20 32, U#1: U32 | 41 21 56 | 49 19 22}}
  run: BSTART.SFU TPARTADD, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a destination too many, in U16
  breaks: destination-count
  given: {tiles: {T#1: U16 | 16 20 28 | 13 49 46, U#1: U16 shape=16x4 | 17}}
  run: BSTART.SFU TPARTADD, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
- name: a destination too few, in S16
  breaks: destination-count
  given: {tiles: {T#1: S16 shape=16x4 | -18 45, U#1: S16 | 50 -37 11 | -17 -32 -44}}
  run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
- name: no last, in S32
  breaks: final-iot-last
  given: {tiles: {T#1: S32 | -50 -10 48 | -40 -53 36, U#1: S32 | 35 -34 44 | 32 52 48}}
  run: BSTART.SFU TPARTADD, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
- name: a Shared tile too many, in FP32
  breaks: no-shared-binding
  given: {tiles: {T#1: FP32 | 1.75 -1.5 -3 | 3.5 0.5 -2.5, U#1: FP32 shape=8x4 | -3 2.5 | 2 -0.75}}
  run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {fault: TileLegality}
- name: an empty B.IOR, in U8
  breaks: no-ior
  run: BSTART.SFU TPARTADD, U8; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {fault: TileLegality}
