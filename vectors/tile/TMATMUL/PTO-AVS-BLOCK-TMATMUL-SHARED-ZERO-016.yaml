id: PTO-AVS-BLOCK-TMATMUL-SHARED-ZERO-016
summary: "TMATMUL: zero mask, matrix header"
instruction: TMATMUL
origin: avs fill, with the model's results
expect: {}
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 10 46 | 29 40, M#1: S16 shape=8x8 layout=CUBE_N8 | 26 20 12 | 8 24 58}}
    run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=0000, <last>, ->N<256B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, sat, canonicalize; B.FPATR; C.B.DIMI 0, ->LB0; B.IOT U#1, M#1, mask=0000, <last>, ->N<256B>; BSTOP
- rule: A matrix bundle has a B.FPATR, which asks only for what the operands allow
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 14, M#1: U8 shape=16x8 layout=CUBE_N8 | 45}}
  cases:
  - name: no B.FPATR
    breaks: fpatr-given
    run: BSTART.TMATMUL U8; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: BSTART.TMATMUL U8; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>; BSTOP
