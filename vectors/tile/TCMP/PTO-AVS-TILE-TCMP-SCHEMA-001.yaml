id: PTO-AVS-TILE-TCMP-SCHEMA-001
summary: "TCMP: bindings"
instruction: TCMP
origin: avs fill, with the model's results
rule: The bundle binds just the operation's operands, in its own way
breaks: source-count
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- name: a source too many, in U8
  given: {tiles: {T#1: U8 | 43 34 5 | 14 15 38, U#1: U8 | 4 58 51 | 37 38 18}}
  run: BSTART.VEC TCMP, U8; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a source too few, in FP32
  given: {tiles: {T#1: FP32 | -1.5 3.5 0.75 | 2 2.5 1.25, U#1: FP32 | 0.5 1.25 3.5 | -0.75 2.5 -3}}
  run: BSTART.VEC TCMP, FP32; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: the first source bound apart, in S32
  breaks: bindings-packed
  given: {tiles: {T#1: S32 | -18 -21 39 | -54 8 12, U#1: S32 | 35 46 55 | -29 56 48}}
  run: BSTART.VEC TCMP, S32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {fault: TileLegality}
- name: no last, in FP16
  breaks: final-iot-last
  given: {tiles: {T#1: FP16 | -3.5 3 -2 | -0.5 -0.75 -1.5, U#1: FP16 | 0.5 2 1.25 | -2.5 -3.5 -0.75}}
  run: BSTART.VEC TCMP, FP16; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
