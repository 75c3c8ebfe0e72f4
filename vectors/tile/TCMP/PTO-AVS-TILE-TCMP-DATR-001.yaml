id: PTO-AVS-TILE-TCMP-DATR-001
summary: "TCMP: attributes"
instruction: TCMP
origin: avs fill, with the model's results
rule: A B.DATR field that does not apply must keep its default
breaks: attributes-apply
expect: {fault: TileLegality}
cases:
- name: B.DATR with a layout, in S16
  given: {tiles: {T#1: S16 | 6 10 -32 | 51 -34 57, U#1: S16 | 17 -5 -28 | -56 2 21}}
  run: BSTART.VEC TCMP, S16; B.DATR ZN2ND, Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: B.DATR with a type, in FP16
  given: {tiles: {T#1: FP16 | -3.5 3 1.25 | -1.5 -0.5 2.5, U#1: FP16 | -1.5 2.5 -1.25 | 1.75 0.75 -3.5}}
  run: BSTART.VEC TCMP, FP16; B.DATR FP16, Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: B.DATR with a rounding mode, in U32
  given: {tiles: {T#1: U32 | 49 7 55 | 45 28 51, U#1: U32 | 17 35 57 | 44 49 53}}
  run: BSTART.VEC TCMP, U32; B.DATR Zero, GT, RTZ; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: B.DATR with saturation, in E5M2
  given: {tiles: {T#1: E5M2 | 0.75 -1.25 -2.5 | 3.5 1.75 -2, U#1: E5M2 | 1.25 -3.5 -2 | 2.5 1.5 -3}}
  run: BSTART.VEC TCMP, E5M2; B.DATR Zero, GE, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: B.DATR with canonical NaNs, in E4M3
  given: {tiles: {T#1: E4M3 | -1.5 -1.25 -0.75 | -2 -0.5 3.5, U#1: E4M3 | 3.5 -0.75 -1.5 | 1.25 -2 2.5}}
  run: BSTART.VEC TCMP, E4M3; B.DATR Zero, GE, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
