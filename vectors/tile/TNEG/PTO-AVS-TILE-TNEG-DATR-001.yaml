id: PTO-AVS-TILE-TNEG-DATR-001
summary: "TNEG: attributes"
instruction: TNEG
origin: avs fill, with the model's results
rule: A B.DATR field that does not apply must keep its default
breaks: attributes-apply
expect: {fault: TileLegality}
cases:
- name: B.DATR with a layout, in FP64
  given: {tiles: {T#1: FP64 | 1.5 1.75 -1.25 | 0.5 0.75 -3.5}}
  run: BSTART.VEC TNEG, FP64; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with a type, in S8
  given: {tiles: {T#1: S8 | -30 -3 -56 | -44 -20 -55}}
  run: BSTART.VEC TNEG, S8; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with a comparison, in FP32
  given: {tiles: {T#1: FP32 | -0.5 1.5 -1.25 | -3 -1.75 0.75}}
  run: BSTART.VEC TNEG, FP32; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with a rounding mode, in U16
  given: {tiles: {T#1: U16 | 27 32 33 | 16 52 40}}
  run: BSTART.VEC TNEG, U16; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with saturation, in S32
  given: {tiles: {T#1: S32 | 15 -11 28 | -9 -47 -42}}
  run: BSTART.VEC TNEG, S32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with canonical NaNs, in S16
  given: {tiles: {T#1: S16 | 21 -52 -56 | 14 17 -9}}
  run: BSTART.VEC TNEG, S16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
