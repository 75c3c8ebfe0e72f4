id: PTO-AVS-TILE-TCOLARGMAX-TIE-001
summary: "TCOLARGMAX: ties, long lines"
instruction: TCOLARGMAX
origin: avs fill, with the model's results
cases:
- rule: Of equal extremes, the lowest index wins
  expect:
    tiles:
      U#1: {dtype: U32, rows: [1 0 0 1 2]}
  cases:
  - name: ties of U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            2 7 4 5 5
            7 2 4 7 2
            7 2 4 2 7
            2 7 4 7 2
    run: |
      BSTART.SFU TCOLARGMAX, U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: ties of S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            2 7 4 5 5
            7 2 4 7 2
            7 2 4 2 7
            2 7 4 7 2
    run: |
      BSTART.SFU TCOLARGMAX, S32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: ties of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2 7 4 5 5
            7 2 4 7 2
            7 2 4 2 7
            2 7 4 7 2
    run: |
      BSTART.SFU TCOLARGMAX, FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: Every element of a line counts, in order, however long the line is
  cases:
  - name: dozens of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [64, 4]
          rows: |
            7 5 5 5
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 5 5 7
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 7 5 5
            5 5 5 7
            5 5 7 5
    run: |
      BSTART.SFU TCOLARGMAX, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 35, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0 32 34 7]}
  - name: dozens of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            7 5 5 5
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 5 5 7
            5 7 5 5
            5 5 5 7
            5 5 7 5
    run: |
      BSTART.SFU TCOLARGMAX, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 11, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0 8 10 7]}
  - name: dozens of BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [64, 4]
          rows: |
            7 5 5 5
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 5 5 7
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 7 5 5
            5 5 5 7
            5 5 7 5
    run: |
      BSTART.SFU TCOLARGMAX, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 35, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0 32 34 7]}
  - name: dozens of S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [64, 4]
          rows: |
            7 5 5 5
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 5 5 7
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 7 5 5
            5 5 5 7
            5 5 7 5
    run: |
      BSTART.SFU TCOLARGMAX, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 35, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0 32 34 7]}
  - name: dozens of S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [64, 4]
          rows: |
            7 5 5 5
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 5 5 7
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 7 5 5
            5 5 5 7
            5 5 7 5
    run: |
      BSTART.SFU TCOLARGMAX, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 35, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0 32 34 7]}
  - name: dozens of S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [64, 4]
          rows: |
            7 5 5 5
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 5 5 7
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 7 5 5
            5 5 5 7
            5 5 7 5
    run: |
      BSTART.SFU TCOLARGMAX, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 35, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0 32 34 7]}
  - name: dozens of U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 4]
          rows: |
            7 5 5 5
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 5 5 7
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 7 5 5
            5 5 5 7
            5 5 7 5
    run: |
      BSTART.SFU TCOLARGMAX, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0 16 18 7]}
  - name: dozens of U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            7 5 5 5
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 5 5 7
            5 7 5 5
            5 5 5 7
            5 5 7 5
    run: |
      BSTART.SFU TCOLARGMAX, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 11, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0 8 10 7]}
  - name: dozens of U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            7 5 5 5
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 5 5 7
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 7 5 5
            5 5 5 7
            5 5 7 5
    run: |
      BSTART.SFU TCOLARGMAX, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0 16 18 7]}
  - name: hundreds of U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [512, 4]
          rows: |
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 5 5 7
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            7 5 5 5
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 7 5 5
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5*4
            5 5 5 7
            5 5 7 5
    run: |
      BSTART.SFU TCOLARGMAX, U8
      C.B.DIMI 4, ->LB0
      B.DIM zero, 0x12c, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [85 170 299 7]}
  - name: hundreds of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [512, 2]
          rows: |
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 7
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 5
            5 7
            7 5
    run: |
      BSTART.SFU TCOLARGMAX, FP32
      C.B.DIMI 2, ->LB0
      B.DIM zero, 0x12c, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [299 7]}
