id: PTO-AVS-TILE-TRELU-DATR-001
summary: "TRELU: attributes"
instruction: TRELU
origin: avs fill, with the model's results
rule: A B.DATR field that does not apply must keep its default
breaks: attributes-apply
expect: {fault: TileLegality}
cases:
- name: B.DATR with a layout, in E4M3
  given: {tiles: {T#1: E4M3 | -3 -3.5 -0.5 | -1.25 -1.75 1.5}}
  run: BSTART.VEC TRELU, E4M3; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with a type, in U64
  given: {tiles: {T#1: U64 | 57 27 24 | 55 58 22}}
  run: BSTART.VEC TRELU, U64; B.DATR U64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with a comparison, in BF16
  given: {tiles: {T#1: BF16 | 0.5 -3.5 3 | -2.5 -1.25 -0.75}}
  run: BSTART.VEC TRELU, BF16; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with a rounding mode, in S64
  given: {tiles: {T#1: S64 | -32 -36 7 | -5 10 -26}}
  run: BSTART.VEC TRELU, S64; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with saturation, in FP64
  given: {tiles: {T#1: FP64 | -0.75 -2.5 -1.25 | -1.5 3 3.5}}
  run: BSTART.VEC TRELU, FP64; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: B.DATR with canonical NaNs, in TF32
  given: {tiles: {T#1: TF32 | -1.25 3 1.5 | 1.75 -2.5 0.5}}
  run: BSTART.VEC TRELU, TF32; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
