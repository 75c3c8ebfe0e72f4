id: PTO-AVS-TILE-TCOLARGMAX-TIE-001
summary: "TCOLARGMAX: ties, long lines"
instruction: TCOLARGMAX
origin: avs fill, with the model's results
expect: {tiles: {U#1: U32 | 0 32 34 7}}
cases:
- rule: Of equal extremes, the lowest index wins
  expect: {tiles: {U#1: U32 | 1 0 0 1 2}}
  cases:
  - name: ties of U8
    given: {tiles: {T#1: U8 | 2 7 4 5 5 | 7 2 4 7 2 | 7 2 4 2 7 | 2 7 4 7 2}}
    run: BSTART.SFU TCOLARGMAX, U8; C.B.DIMI 5, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ties of S32
    given: {tiles: {T#1: S32 | 2 7 4 5 5 | 7 2 4 7 2 | 7 2 4 2 7 | 2 7 4 7 2}}
    run: BSTART.SFU TCOLARGMAX, S32; C.B.DIMI 5, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ties of FP16
    given: {tiles: {T#1: FP16 | 2 7 4 5 5 | 7 2 4 7 2 | 7 2 4 2 7 | 2 7 4 7 2}}
    run: BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 5, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Every element of a line counts, in order, however long the line is
  cases:
  - name: dozens of FP32
    given:
      tiles:
        T#1: FP32
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*24
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLARGMAX, FP32; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: dozens of FP16
    given: {tiles: {T#1: FP16 | 7 5 5 5 (| 5*4)*6 | 5 5 5 7 | 5 7 5 5 | 5 5 5 7 | 5 5 7 5}}
    run: BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 8 10 7}}
  - name: dozens of BF16
    given:
      tiles:
        T#1: BF16
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*24
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLARGMAX, BF16; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: dozens of S32
    given:
      tiles:
        T#1: S32
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*24
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLARGMAX, S32; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: dozens of S16
    given:
      tiles:
        T#1: S16
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*24
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: dozens of S8
    given:
      tiles:
        T#1: S8
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*24
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLARGMAX, S8; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: dozens of U32
    given:
      tiles:
        T#1: U32
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*8
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLARGMAX, U32; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 16 18 7}}
  - name: dozens of U16
    given: {tiles: {T#1: U16 | 7 5 5 5 (| 5*4)*6 | 5 5 5 7 | 5 7 5 5 | 5 5 5 7 | 5 5 7 5}}
    run: BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 8 10 7}}
  - name: dozens of U8
    given:
      tiles:
        T#1: U8
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*8
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLARGMAX, U8; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 16 18 7}}
  - name: hundreds of U8
    given:
      tiles:
        T#1: U8
         (| 5*4)*7
         | 5 5 5 7
         (| 5*4)*77
         | 7 5 5 5
         (| 5*4)*84
         | 5 7 5 5
         (| 5*4)*127
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLARGMAX, U8; C.B.DIMI 4, ->LB0; B.DIM zero, 0x12c, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 85 170 299 7}}
  - name: hundreds of FP32
    given: {tiles: {T#1: FP32 (| 5 5)*7 | 5 7 (| 5 5)*290 | 5 7 | 7 5}}
    run: BSTART.SFU TCOLARGMAX, FP32; C.B.DIMI 2, ->LB0; B.DIM zero, 0x12c, ->LB1; C.B.DIMI 2, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 299 7}}
