id: PTO-AVS-BLOCK-B-FPATR-RESET-CLEAR-001
summary: "B.FPATR: clearing"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A bundle's B.FPATR ends with it
given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 7, M#1: S8 shape=16x8 layout=CUBE_N8 | 14 45}}
cases:
- name: a plain one follows
  given: {a0: 0x3f800000}
  run: |
    BSTART.TMATMUL S8; B.FPATR DEQF16, RowMax, MaxAbs; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {T#1: S32 | 315, N#1: FP16 shape=16x4 layout=CUBE_M16 | 98 315, N#2: S32 shape=16x2 layout=CUBE_M16 | 98 315}}
- name: none follows
  breaks: fpatr-given
  given: {a0: 0x3f800000}
  run: |
    BSTART.TMATMUL S8; B.FPATR DEQF16, RowMax, MaxAbs; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    BSTART.TMATMUL S8; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {fault: BundleControl, tiles: {T#1: S32 | 315, N#1: FP16 shape=16x4 layout=CUBE_M16 | 98 315}}
- name: after a bundle for no PE
  run: |
    BSTART.TMATMUL S8; B.FPATR REQ8, ReLU, TransA, TransB; B.IOT T#1, mask=0000
    BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 | 98 315}}
