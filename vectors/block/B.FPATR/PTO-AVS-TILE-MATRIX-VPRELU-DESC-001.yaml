id: PTO-AVS-TILE-MATRIX-VPRELU-DESC-001
summary: "B.FPATR: parameters, TMATMUL last parameters"
instruction: B.FPATR
origin: avs fill, with the model's results
given: {tiles: {T#1: U64 | 0x000000003f800000*3, U#1: S8 shape=16x8 layout=CUBE_M16 | 34, M#1: S8 shape=16x8 layout=CUBE_N8 | 55 58 49, N#1: S32 | 7}}
run: |
  BSTART.TMATMUL S8; B.FPATR VDEQF16, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Each tile that B.FPATR adds is defined, and has the type, valid region and layout of its role
  breaks: role-region
  cases:
  - name: the fifth source unallocated
    breaks: source-allocated
  - name: the fifth source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#2: U64 | 129024 129024 _}}
  - name: the fifth source by columns
    breaks: source-row-major
    given: {tiles: {U#2: U64 layout=ColumnMajor | 129024 129024 129024}}
  - name: the fifth source of another type
    breaks: role-type
    given: {tiles: {U#2: FP64 | 0x000000000001f800*3}}
  - name: the fifth source with another valid row
    given: {tiles: {U#2: U64 (| 129024 129024 129024)*2}}
  - name: the fifth source with another valid column
    given: {tiles: {U#2: U64 | 129024*4}}
  - name: the fifth source with a valid column fewer
    given: {tiles: {U#2: U64 shape=4x4 pad=1 | 129024 129024}}
- rule: The last column's scale and slope are checked too
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2 3}}
  cases:
  - name: TMATMUL, a slope of -1
    breaks: slope-not-negative
    given: {tiles: {N#1: U64 | 130048 392192, T#1: none}}
    run: BSTART.TMATMUL FP16; B.FPATR PReLU; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: TMATMUL, a slope of 20 bits
    breaks: slope-fits
    given: {a0: 0x9fc00, tiles: {T#1: none, N#1: none}}
    run: BSTART.TMATMUL FP16; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
