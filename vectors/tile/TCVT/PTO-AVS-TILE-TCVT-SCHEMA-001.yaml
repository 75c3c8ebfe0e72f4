id: PTO-AVS-TILE-TCVT-SCHEMA-001
summary: "TCVT: bindings"
instruction: TCVT
origin: avs fill, with the model's results
rule: The bundle binds just the operation's operands, in its own way
breaks: source-count
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- name: a source too many, in S64
  given: {tiles: {T#1: S64 shape=32x4 | -52 -9 47 | 35 -33 16}}
  run: BSTART.VEC TCVT, S64; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a source too few, in S16
  given: {tiles: {T#1: S16 | 2 -40 -56 | 42 -33 36}}
  run: BSTART.VEC TCVT, S16; B.DATR U32, Zero; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
- name: the first source bound apart, in E1M2X2
  breaks: bindings-packed
  given: {tiles: {T#1: E1M2X2 | -1.75 0.5 -1.75 | 1.5 1.75 -1.75}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {fault: TileLegality}
- name: a destination too few, in U32
  breaks: destination-count
  given: {tiles: {T#1: U32 shape=32x4 | 43 9 6 | 52 59 19}}
  run: BSTART.VEC TCVT, U32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
- name: no last, in HiF8
  breaks: final-iot-last
  given: {tiles: {T#1: HiF8 | -3 -2.5 2 | 0.75 -0.5 -3.5}}
  run: BSTART.VEC TCVT, HiF8; B.DATR BF16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<256B>; BSTOP
- name: a Shared tile too many, in U16
  breaks: no-shared-binding
  given: {tiles: {T#1: U16 | 27 50 47 | 40 34 13}}
  run: BSTART.VEC TCVT, U16; B.DATR U32, Zero; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {fault: TileLegality}
- name: an empty B.IOR, in E8M0
  breaks: no-ior
  given: {tiles: {T#1: E8M0 | 2 2 2 | 1 4 1}}
  run: BSTART.VEC TCVT, E8M0; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileLegality}
