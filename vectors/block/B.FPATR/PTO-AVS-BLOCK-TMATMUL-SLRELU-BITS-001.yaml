id: PTO-AVS-BLOCK-TMATMUL-SLRELU-BITS-001
summary: "B.FPATR: parameters, TMATMUL last parameters"
instruction: B.FPATR
origin: avs fill, with the model's results
given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 5 6, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
run: BSTART.TMATMUL.ACC S8; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A parameter sets only its mode's fields. A scale is a positive normal FP19, and a slope that or +0
  breaks: slope-not-negative
  cases:
  - name: a slope of -0
    given: {a0: 0x40000}
  - name: a slope of -1
    given: {a0: 0x5fc00}
  - name: a slope of 2^-127
    given: {a0: 0x200}
  - name: a slope of inf
    given: {a0: 0x3fc00}
  - name: a slope of nan
    given: {a0: 0x3fe00}
- rule: The last column's scale and slope are checked too
  cases:
  - name: TMATMUL, a slope of 20 bits
    breaks: slope-fits
    given: {a0: 0x9fc00, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2 3.5, N#1: none}}
    run: BSTART.TMATMUL FP16; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
