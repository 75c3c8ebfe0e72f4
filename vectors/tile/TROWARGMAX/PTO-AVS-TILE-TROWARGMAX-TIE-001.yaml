id: PTO-AVS-TILE-TROWARGMAX-TIE-001
summary: "TROWARGMAX: ties, long lines"
instruction: TROWARGMAX
origin: avs fill, with the model's results
expect: {tiles: {U#1: U32 | 0 | 32 | 34 | 7}}
cases:
- rule: Of equal extremes, the lowest index wins
  expect: {tiles: {U#1: U32 | 1 | 0 | 0 | 1 | 2}}
  cases:
  - name: ties of U8
    given: {tiles: {T#1: U8 | 2 7 7 2 | 7 2 2 7 | 4*4 | 5 7 2 7 | 5 2 7 2}}
    run: BSTART.SFU TROWARGMAX, U8; C.B.DIMI 4, 5, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ties of S32
    given: {tiles: {T#1: S32 | 2 7 7 2 | 7 2 2 7 | 4*4 | 5 7 2 7 | 5 2 7 2}}
    run: BSTART.SFU TROWARGMAX, S32; C.B.DIMI 4, 5, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ties of FP16
    given: {tiles: {T#1: FP16 | 2 7 7 2 | 7 2 2 7 | 4*4 | 5 7 2 7 | 5 2 7 2}}
    run: BSTART.SFU TROWARGMAX, FP16; C.B.DIMI 4, 5, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Every element of a line counts, in order, however long the line is
  cases:
  - name: dozens of FP32
    given: {tiles: {T#1: FP32 | 7 5*34 | 5*32 7 5 5 | 5*34 7 | 5*7 7 5*25 7 5}}
    run: BSTART.SFU TROWARGMAX, FP32; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: dozens of FP16
    given: {tiles: {T#1: FP16 | 7 5*10 | 5*8 7 5 5 | 5*10 7 | 5*7 7 5 7 5}}
    run: BSTART.SFU TROWARGMAX, FP16; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 8 | 10 | 7}}
  - name: dozens of BF16
    given: {tiles: {T#1: BF16 | 7 5*34 | 5*32 7 5 5 | 5*34 7 | 5*7 7 5*25 7 5}}
    run: BSTART.SFU TROWARGMAX, BF16; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: dozens of S32
    given: {tiles: {T#1: S32 | 7 5*34 | 5*32 7 5 5 | 5*34 7 | 5*7 7 5*25 7 5}}
    run: BSTART.SFU TROWARGMAX, S32; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: dozens of S16
    given: {tiles: {T#1: S16 | 7 5*18 | 5*16 7 5 5 | 5*18 7 | 5*7 7 5*9 7 5}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 16 | 18 | 7}}
  - name: dozens of S8
    given: {tiles: {T#1: S8 | 7 5*18 | 5*16 7 5 5 | 5*18 7 | 5*7 7 5*9 7 5}}
    run: BSTART.SFU TROWARGMAX, S8; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 16 | 18 | 7}}
  - name: dozens of U32
    given: {tiles: {T#1: U32 | 7 5*10 | 5*8 7 5 5 | 5*10 7 | 5*7 7 5 7 5}}
    run: BSTART.SFU TROWARGMAX, U32; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 8 | 10 | 7}}
  - name: dozens of U16
    given: {tiles: {T#1: U16 | 7 5*34 | 5*32 7 5 5 | 5*34 7 | 5*7 7 5*25 7 5}}
    run: BSTART.SFU TROWARGMAX, U16; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: dozens of U8
    given: {tiles: {T#1: U8 | 7 5*34 | 5*32 7 5 5 | 5*34 7 | 5*7 7 5*25 7 5}}
    run: BSTART.SFU TROWARGMAX, U8; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of U8
    given: {tiles: {T#1: U8 | 5*85 7 5*214 | 5*170 7 5*129 | 5*299 7 | 5*7 7 5*290 7 5}}
    run: BSTART.SFU TROWARGMAX, U8; B.DIM zero, 0x12c, ->LB0; C.B.DIMI 4, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 85 | 170 | 299 | 7}}
  - name: hundreds of FP32
    given: {tiles: {T#1: FP32 | 5*299 7 | 5*7 7 5*290 7 5}}
    run: BSTART.SFU TROWARGMAX, FP32; B.DIM zero, 0x12c, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 299 | 7}}
