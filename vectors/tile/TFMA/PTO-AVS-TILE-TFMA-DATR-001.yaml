id: PTO-AVS-TILE-TFMA-DATR-001
summary: "TFMA: attributes"
instruction: TFMA
origin: avs fill, with the model's results
rule: A B.DATR field that does not apply must keep its default
breaks: attributes-apply
expect: {fault: TileLegality}
cases:
- name: B.DATR with a layout, in S64
  given: {tiles: {T#1: S64 | -7 -49 27 | 23 -20 -38, U#1: S64 | 23 -24 48 | 30 -16 -22, M#1: S64 | 25 -18 6 | 9 47 -31}}
  run: BSTART.VEC TFMA, S64; B.DATR DN2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: B.DATR with a type, in FP64
  given: {tiles: {T#1: FP64 | -2.5 3 2 | -1.25 -0.75 -1.5, U#1: FP64 | 1.75 0.75 2 | 1.5 -3 2.5, M#1: FP64 | 2.5 0.5 -3 | 2 -1.75 -3.5}}
  run: BSTART.VEC TFMA, FP64; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: B.DATR with a comparison, in HF32
  given: {tiles: {T#1: HF32 | 1.75 0.5 2.5 | 0.75 1.25 -2, U#1: HF32 | 3.5 -2 3 | -1.5 0.75 1.25, M#1: HF32 | -2.5 1.5 1.75 | 3.5 3 -1.25}}
  run: BSTART.VEC TFMA, HF32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: B.DATR with a rounding mode, in S32
  given: {tiles: {T#1: S32 | -48 34 -9 | -8 33 37, U#1: S32 | 41 -2 7 | 47 -18 48, M#1: S32 | -5 -59 -22 | -37 11 -12}}
  run: BSTART.VEC TFMA, S32; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: B.DATR with saturation, in S16
  given: {tiles: {T#1: S16 | 40 11 48 | -33 51 25, U#1: S16 | 3 26 30 | -24 5 -50, M#1: S16 | -10 -7 40 | -16 39 -20}}
  run: BSTART.VEC TFMA, S16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: B.DATR with canonical NaNs, in U64
  given: {tiles: {T#1: U64 | 18 35 43 | 10 32 58, U#1: U64 | 30 32 19 | 47 40 17, M#1: U64 | 37 45 40 | 5 46 31}}
  run: BSTART.VEC TFMA, U64; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
