id: PTO-AVS-BLOCK-TMATMUL-SHARED-001
summary: "BSTART.TMATMUL: shared inputs"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
given: {tiles: {S1: U8 | 32}}
run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: any Shared registers
  given: {tiles: {S168: U8 | 35 11 | 43 40, S215: U8 | 6 59 40 22 | 51 23 38 11, S1: none}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S168, mask=1111; B.IOS S215, mask=1111; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 771 2318 1818 891 | 2298 3457 3240 1386}}
- name: more valid rows than are read
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 51 42 | 49 5, S1: U8 valid=4x4 repeat | 36 34 29 43 | 32 55 23 19}}
  expect: {tiles: {M#1: U32 shape=16x4 layout=CUBE_M16 | 3180 4044 2445 2991 | 1924 1941 1536 2202}}
- name: three Shared inputs
  breaks: shared-input-count
  given: {tiles: {S0: U8 | 36 34 29 43 | 32 55 23 19, S1: U8 | 35 11 | 43 40, S2: U8 | 6 59 40 22 | 51 23 38 11}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S0, mask=1111; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
- name: a Shared input unpublished
  breaks: shared-input-published
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 51 42 | 49 5, S1: U8 published=false | 36 34 29 43 | 32 55 23 19}}
- name: a Shared input of three PEs
  breaks: shared-input-published
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 51 42 | 49 5, S1: U8 pe_mask=1110 | 36 34 29 43 | 32 55 23 19}}
- name: a Shared input of another type
  breaks: shared-source-type
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 51 42 | 49 5, S1: HiF8 | 6 5 0.8125 11 | 4 0.46875 3.75 2.75}}
- name: a Shared input with a smaller valid region
  breaks: shared-source-region
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 51 42 | 49 5, S1: U8 shape=32x4 | 36}}
- name: a Shared input by columns
  breaks: shared-source-layout
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 51 42 | 49 5, S1: U8 layout=ColumnMajor | 36 34 29 43 | 32 55 23 19}}
- name: a narrower mask in B.IOS
  breaks: shared-input-mask
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 51 42 | 49 5, S1: U8 | 36 34 29 43 | 32 55 23 19}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1100; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
- name: a wider mask in B.IOS
  breaks: shared-input-mask
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 51 42 | 49 5, S1: U8 | 36 34 29 43 | 32 55 23 19}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, mask=1100, <last>, ->M<256B>; BSTOP
- name: TransA beside a Shared B
  breaks: transposed-left-shared
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 51 42 | 49 5, S1: U8 | 36 34 29 43 | 32 55 23 19}}
  run: BSTART.TMATMUL U8; B.FPATR TransA; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<256B>; BSTOP
- name: S1 is wider
  breaks: shared-source-shape
  given: {tiles: {S1: U8 shape=64x2 | 32, S2: U8 | 50}}
  run: &run1 BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
- name: S1 is unallocated
  breaks: shared-input-allocated
  given: {tiles: {S2: U8 | 50, S1: none}}
  run: *run1
- name: S1 is a destination
  breaks: no-shared-result
  given: {tiles: {S2: U8 | 50}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS mask=1111, ->S1<128B>; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
- name: S2 is wider
  breaks: shared-source-shape
  given: {tiles: {S2: U8 shape=64x2 | 50}}
  run: *run1
- name: S2 is unallocated
  breaks: shared-input-allocated
  run: *run1
- name: S2 is a destination
  breaks: no-shared-result
  given: {tiles: {S2: U8 | 50}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS mask=1111, ->S2<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
