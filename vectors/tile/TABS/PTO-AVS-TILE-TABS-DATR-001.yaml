id: PTO-AVS-TILE-TABS-DATR-001
summary: "TABS: attributes"
instruction: TABS
origin: avs fill, with the model's results
rule: A B.DATR field that does not apply must keep its default
breaks: attributes-apply
expect: {fault: TileLegality}
cases:
- name: B.DATR with a layout, in TF32
  given: {tiles: {T#1: TF32 | -1.75 -1.25 3 | 0.5 -3.5 0.75}}
  run: BSTART.VEC TABS, TF32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with a type, in E4M3
  given: {tiles: {T#1: E4M3 | -2.5 3 3.5 | 1.5 2 -0.5}}
  run: BSTART.VEC TABS, E4M3; B.DATR E4M3, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with a comparison, in BF16
  given: {tiles: {T#1: BF16 | 1.5 -3 -0.5 | -1.75 2.5 3.5}}
  run: BSTART.VEC TABS, BF16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with a rounding mode, in FP64
  given: {tiles: {T#1: FP64 | 1.75 3.5 0.5 | -2.5 -1.5 -0.75}}
  run: BSTART.VEC TABS, FP64; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with saturation, in FP16
  given: {tiles: {T#1: FP16 | 1.5 -2 -2.5 | 3 -0.5 1.75}}
  run: BSTART.VEC TABS, FP16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with canonical NaNs, in U8
  given: {tiles: {T#1: U8 | 28 37 25 | 3 26 20}}
  run: BSTART.VEC TABS, U8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
