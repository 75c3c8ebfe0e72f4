id: PTO-AVS-TILE-TROWARGMAX-TIE-001
summary: "TROWARGMAX: ties, long lines"
instruction: TROWARGMAX
origin: avs fill, with the model's results
cases:
- rule: Of equal extremes, the lowest index wins
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          1
          0
          0
          1
          2
  cases:
  - name: ties of U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            2 7 7 2
            7 2 2 7
            4*4
            5 7 2 7
            5 2 7 2
    run: |
      BSTART.SFU TROWARGMAX, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: ties of S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            2 7 7 2
            7 2 2 7
            4*4
            5 7 2 7
            5 2 7 2
    run: |
      BSTART.SFU TROWARGMAX, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: ties of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2 7 7 2
            7 2 2 7
            4*4
            5 7 2 7
            5 2 7 2
    run: |
      BSTART.SFU TROWARGMAX, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: Every element of a line counts, in order, however long the line is
  cases:
  - name: dozens of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 64]
          rows: |
            7 5*34
            5*32 7 5 5
            5*34 7
            5*7 7 5*25 7 5
    run: |
      BSTART.SFU TROWARGMAX, FP32
      C.B.DIMI 35, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            32
            34
            7
  - name: dozens of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            7 5*10
            5*8 7 5 5
            5*10 7
            5*7 7 5 7 5
    run: |
      BSTART.SFU TROWARGMAX, FP16
      C.B.DIMI 11, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            8
            10
            7
  - name: dozens of BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [4, 64]
          rows: |
            7 5*34
            5*32 7 5 5
            5*34 7
            5*7 7 5*25 7 5
    run: |
      BSTART.SFU TROWARGMAX, BF16
      C.B.DIMI 35, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            32
            34
            7
  - name: dozens of S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [4, 64]
          rows: |
            7 5*34
            5*32 7 5 5
            5*34 7
            5*7 7 5*25 7 5
    run: |
      BSTART.SFU TROWARGMAX, S32
      C.B.DIMI 35, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            32
            34
            7
  - name: dozens of S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [4, 32]
          rows: |
            7 5*18
            5*16 7 5 5
            5*18 7
            5*7 7 5*9 7 5
    run: |
      BSTART.SFU TROWARGMAX, S16
      C.B.DIMI 19, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            16
            18
            7
  - name: dozens of S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            7 5*18
            5*16 7 5 5
            5*18 7
            5*7 7 5*9 7 5
    run: |
      BSTART.SFU TROWARGMAX, S8
      C.B.DIMI 19, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            16
            18
            7
  - name: dozens of U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          rows: |
            7 5*10
            5*8 7 5 5
            5*10 7
            5*7 7 5 7 5
    run: |
      BSTART.SFU TROWARGMAX, U32
      C.B.DIMI 11, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            8
            10
            7
  - name: dozens of U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [4, 64]
          rows: |
            7 5*34
            5*32 7 5 5
            5*34 7
            5*7 7 5*25 7 5
    run: |
      BSTART.SFU TROWARGMAX, U16
      C.B.DIMI 35, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            32
            34
            7
  - name: dozens of U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [4, 64]
          rows: |
            7 5*34
            5*32 7 5 5
            5*34 7
            5*7 7 5*25 7 5
    run: |
      BSTART.SFU TROWARGMAX, U8
      C.B.DIMI 35, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            32
            34
            7
  - name: hundreds of U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [4, 512]
          rows: |
            5*85 7 5*214
            5*170 7 5*129
            5*299 7
            5*7 7 5*290 7 5
    run: |
      BSTART.SFU TROWARGMAX, U8
      B.DIM zero, 0x12c, ->LB0
      C.B.DIMI 4, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            85
            170
            299
            7
  - name: hundreds of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 512]
          rows: |
            5*299 7
            5*7 7 5*290 7 5
    run: |
      BSTART.SFU TROWARGMAX, FP32
      B.DIM zero, 0x12c, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            299
            7
