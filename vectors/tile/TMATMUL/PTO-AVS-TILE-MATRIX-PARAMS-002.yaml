id: PTO-AVS-TILE-MATRIX-PARAMS-002
summary: "TMATMUL: last parameters, B.FPATR parameters"
instruction: TMATMUL
origin: avs fill, with the model's results
given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.75 1.5}}
run: BSTART.TMATMUL FP16; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The last column's scale and slope are checked too
  cases:
  - name: a scale of zero
    breaks: scale-positive
    given: {tiles: {N#1: U64 | 0x000000003f800000 0}}
  - name: a reserved bit
    breaks: parameter-reserved-zero
    given: {tiles: {N#1: U64 | 0x000000003f800000 0x000000003f800001}}
  - name: a slope of -1
    breaks: slope-not-negative
    given: {tiles: {N#1: U64 | 130048 392192}}
    run: BSTART.TMATMUL FP16; B.FPATR PReLU; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: Parameters are in a row-major tile
  cases:
  - name: scales by columns
    breaks: source-row-major
    given: {tiles: {N#1: U64 layout=ColumnMajor | 0x000000003f800000*2}}
- rule: The last column's scale and slope are checked too
  cases:
  - name: a slope of 20 bits
    breaks: slope-fits
    given: {a0: 0x9fc00}
    run: BSTART.TMATMUL FP16; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: A parameter sets only its mode's fields. A scale is a positive normal FP19, and a slope that or +0
  given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 5 6, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
  cases:
  - name: B.FPATR, a scale of 2^-127
    breaks: scale-positive
    given: {a0: 0x400000}
    run: BSTART.TMATMUL.ACC S8; B.FPATR DEQF16; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: B.FPATR, a slope of 2^-127
    breaks: slope-not-negative
    given: {a0: 0x200}
    run: BSTART.TMATMUL.ACC S8; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
