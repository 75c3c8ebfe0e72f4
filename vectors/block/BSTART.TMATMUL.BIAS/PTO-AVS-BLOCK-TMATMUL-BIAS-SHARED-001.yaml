id: PTO-AVS-BLOCK-TMATMUL-BIAS-SHARED-001
summary: "BSTART.TMATMUL.BIAS: shared inputs"
instruction: BSTART.TMATMUL.BIAS
origin: avs fill, with the model's results
rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 50 26 | 24 30, S1: U8 | 5}}
run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: any Shared registers
  given: {tiles: {U#1: U32 | 59 44 10 24, S60: U8 | 36 30 | 57 4, S132: U8 | 5 16 14 9 | 15 10 12 20, S1: none}}
  run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S60, mask=1111; B.IOS S132, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect: {tiles: {M#1: U32 shape=16x4 layout=CUBE_M16 | 689 920 874 948 | 404 996 856 617}}
- name: more valid rows than are read
  given: {tiles: {M#1: U32 | 16 20 11 59, S1: U8 valid=4x4 repeat | 36 20 32 53 | 41 50 55 31}}
  expect: {tiles: {N#1: U32 shape=16x4 layout=CUBE_M16 | 2882 2320 3041 3515 | 2110 2000 2429 2261}}
- name: three Shared inputs
  breaks: shared-input-count
  given: {tiles: {U#1: U32 | 59 44 10 24, S0: U8 | 36 20 32 53 | 41 50 55 31, S1: U8 | 36 30 | 57 4, S2: U8 | 5 16 14 9 | 15 10 12 20}}
  run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S0, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
- name: a Shared input unpublished
  breaks: shared-input-published
  given: {tiles: {M#1: U32 | 16 20 11 59, S1: U8 published=false | 36 20 32 53 | 41 50 55 31}}
- name: a Shared input of three PEs
  breaks: shared-input-published
  given: {tiles: {M#1: U32 | 16 20 11 59, S1: U8 pe_mask=1110 | 36 20 32 53 | 41 50 55 31}}
- name: a Shared input of another type
  breaks: shared-source-type
  given: {tiles: {M#1: U32 | 16 20 11 59, S1: HiF8 | 6 3 4 0.40625 | 9 0.3125 0.46875 0.9375}}
- name: a Shared input with a smaller valid region
  breaks: shared-source-region
  given: {tiles: {M#1: U32 | 16 20 11 59, S1: U8 shape=32x4 | 36}}
- name: a Shared input by columns
  breaks: shared-source-layout
  given: {tiles: {M#1: U32 | 16 20 11 59, S1: U8 layout=ColumnMajor | 36 20 32 53 | 41 50 55 31}}
- name: a narrower mask in B.IOS
  breaks: shared-input-mask
  given: {tiles: {M#1: U32 | 16 20 11 59, S1: U8 | 36 20 32 53 | 41 50 55 31}}
  run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1100; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
- name: a wider mask in B.IOS
  breaks: shared-input-mask
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 50 26 | 24 30, M#1: U32 pe_mask=1100 | 16 20 11 59, S1: U8 | 36 20 32 53 | 41 50 55 31}}
  run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>; BSTOP
- name: TransA beside a Shared B
  breaks: transposed-left-shared
  given: {tiles: {M#1: U32 | 16 20 11 59, S1: U8 | 36 20 32 53 | 41 50 55 31}}
  run: BSTART.TMATMUL.BIAS U8; B.FPATR TransA; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
- name: S1 is wider
  breaks: shared-source-shape
  given: {tiles: {U#1: U32 | 52, S1: U8 shape=64x2 | 5, S2: U8 | 11}}
  run: &run1 BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S1 is unallocated
  breaks: shared-input-allocated
  given: {tiles: {U#1: U32 | 52, S2: U8 | 11, S1: none}}
  run: *run1
- name: S1 is a destination
  breaks: no-shared-result
  given: {tiles: {U#1: U32 | 52, S2: U8 | 11}}
  run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS mask=1111, ->S1<128B>; B.IOS S2, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: S2 is wider
  breaks: shared-source-shape
  given: {tiles: {U#1: U32 | 52, S2: U8 shape=64x2 | 11}}
  run: *run1
- name: S2 is unallocated
  breaks: shared-input-allocated
  given: {tiles: {U#1: U32 | 52}}
  run: *run1
- name: S2 is a destination
  breaks: no-shared-result
  given: {tiles: {U#1: U32 | 52, S2: U8 | 11}}
  run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS mask=1111, ->S2<128B>; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
