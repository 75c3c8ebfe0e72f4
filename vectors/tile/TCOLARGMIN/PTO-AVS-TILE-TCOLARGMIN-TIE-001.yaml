id: PTO-AVS-TILE-TCOLARGMIN-TIE-001
summary: "TCOLARGMIN: ties, long lines"
instruction: TCOLARGMIN
origin: avs fill, with the model's results
expect: {tiles: {U#1: U32 | 0 8 10 7}}
cases:
- rule: Of equal extremes, the lowest index wins
  expect: {tiles: {U#1: U32 | 0 1 0 2 1}}
  cases:
  - name: ties of U8
    given: {tiles: {T#1: U8 | 2 7 4 5 5 | 7 2 4 7 2 | 7 2 4 2 7 | 2 7 4 7 2}}
    run: BSTART.SFU TCOLARGMIN, U8; C.B.DIMI 5, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ties of S32
    given: {tiles: {T#1: S32 | 2 7 4 5 5 | 7 2 4 7 2 | 7 2 4 2 7 | 2 7 4 7 2}}
    run: BSTART.SFU TCOLARGMIN, S32; C.B.DIMI 5, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ties of FP16
    given: {tiles: {T#1: FP16 | 2 7 4 5 5 | 7 2 4 7 2 | 7 2 4 2 7 | 2 7 4 7 2}}
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 5, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Every element of a line counts, in order, however long the line is
  cases:
  - name: dozens of FP32
    given: {tiles: {T#1: FP32 | 3 5 5 5 (| 5*4)*6 | 5 5 5 3 | 5 3 5 5 | 5 5 5 3 | 5 5 3 5}}
    run: BSTART.SFU TCOLARGMIN, FP32; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: dozens of FP16
    given: {tiles: {T#1: FP16 | 3 5 5 5 (| 5*4)*6 | 5 5 5 3 | 5 3 5 5 | 5 5 5 3 | 5 5 3 5}}
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: dozens of BF16
    given:
      tiles:
        T#1: BF16
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*24
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLARGMIN, BF16; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 32 34 7}}
  - name: dozens of S32
    given:
      tiles:
        T#1: S32
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*24
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLARGMIN, S32; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 32 34 7}}
  - name: dozens of S16
    given:
      tiles:
        T#1: S16
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*24
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 32 34 7}}
  - name: dozens of S8
    given:
      tiles:
        T#1: S8
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*8
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLARGMIN, S8; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 16 18 7}}
  - name: dozens of U32
    given:
      tiles:
        T#1: U32
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*24
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLARGMIN, U32; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 32 34 7}}
  - name: dozens of U16
    given: {tiles: {T#1: U16 | 3 5 5 5 (| 5*4)*6 | 5 5 5 3 | 5 3 5 5 | 5 5 5 3 | 5 5 3 5}}
    run: BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: dozens of U8
    given: {tiles: {T#1: U8 | 3 5 5 5 (| 5*4)*6 | 5 5 5 3 | 5 3 5 5 | 5 5 5 3 | 5 5 3 5}}
    run: BSTART.SFU TCOLARGMIN, U8; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of U8
    given:
      tiles:
        T#1: U8
         (| 5*4)*7
         | 5 5 5 3
         (| 5*4)*77
         | 3 5 5 5
         (| 5*4)*84
         | 5 3 5 5
         (| 5*4)*127
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLARGMIN, U8; C.B.DIMI 4, ->LB0; B.DIM zero, 0x12c, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 85 170 299 7}}
  - name: hundreds of FP32
    given: {tiles: {T#1: FP32 (| 5 5)*7 | 5 3 (| 5 5)*290 | 5 3 | 3 5}}
    run: BSTART.SFU TCOLARGMIN, FP32; C.B.DIMI 2, ->LB0; B.DIM zero, 0x12c, ->LB1; C.B.DIMI 2, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 299 7}}
