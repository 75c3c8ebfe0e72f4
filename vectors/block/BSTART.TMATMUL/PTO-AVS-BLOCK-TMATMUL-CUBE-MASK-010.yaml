id: PTO-AVS-BLOCK-TMATMUL-CUBE-MASK-010
summary: "BSTART.TMATMUL: product masks, TMATMUL zero mask"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
expect: {}
cases:
- rule: The result is allocated for just the PEs of the mask, if there are any
  cases:
  - name: mask 1000
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1000 | 57, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1000 | 34}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1000, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1000 | 1938}}
  - name: mask 1100
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1100 | 11, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1100 | 44}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1100 | 484}}
  - name: mask 1110
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 pe_mask=1110 | 11, M#1: U8 shape=16x8 layout=CUBE_N8 pe_mask=1110 | 21}}
    run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1110, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 pe_mask=1110 | 231}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  cases:
  - name: TMATMUL, a legal bundle for no PE
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 27 22 | 48 57, M#1: S16 shape=8x8 layout=CUBE_N8 | 22 53 51 | 11 23 17}}
    run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=0000, <last>, ->N<256B>; BSTOP
  - name: TMATMUL, an illegal bundle for no PE
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, sat, canonicalize; B.FPATR; C.B.DIMI 0, ->LB0; B.IOT U#1, M#1, mask=0000, <last>, ->N<256B>; BSTOP
