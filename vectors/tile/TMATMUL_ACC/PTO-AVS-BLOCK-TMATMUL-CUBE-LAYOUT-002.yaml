id: PTO-AVS-BLOCK-TMATMUL-CUBE-LAYOUT-002
summary: "TMATMUL_ACC: cube layouts, selector"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 18, M#1: U8 shape=16x8 layout=CUBE_M16 | 12, N#1: U8 shape=16x8 layout=CUBE_N8 | 6}}
run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A and C are in one M layout that holds M rows, and B is in N8
  breaks: cube-source-layout
  cases:
  - name: C in RowMajor
    given: {tiles: {U#1: U32 | 18}}
  - name: C in CUBE_M32
    breaks: accumulator-layout
    given: {tiles: {U#1: U32 shape=32x1 layout=CUBE_M32 | 18}}
  - name: A in RowMajor
    given: {tiles: {M#1: U8 | 12}}
  - name: A in CUBE_N8
    breaks: accumulator-layout
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_N8 | 12}}
  - name: B in RowMajor
    given: {tiles: {N#1: U8 | 6}}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {N#1: U8 shape=16x8 layout=CUBE_M16 | 6}}
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  cases:
  - name: the result in hand T
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=0001 | 55
        N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 2 3
        N#2: U8 shape=16x8 layout=CUBE_N8 pe_mask=0001 | 43 52
        U#1: none
    run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT N#1, M#1, mask=0001; B.IOT N#2, mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=0001 | 2367 2863}}
