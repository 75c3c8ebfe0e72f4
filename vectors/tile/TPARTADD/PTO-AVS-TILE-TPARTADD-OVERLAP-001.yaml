id: PTO-AVS-TILE-TPARTADD-OVERLAP-001
summary: "TPARTADD: overlap"
instruction: TPARTADD
origin: avs fill, with the model's results
cases:
- rule: Where only one source is valid its element is copied, and raises no flag
  tags: [numeric-profile]
  cases:
  - name: a narrower right, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pad: 1e-44
          rows: |
            -3.5 -0.5 2.5
            -3 2 -0.75
        U#1:
          dtype: FP32
          shape: [8, 4]
          pad: 1e-44
          rows: |
            -1.75
            -0.75
    run: |
      BSTART.SFU TPARTADD, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -5.25 -0.5 2.5
            -3.75 2 -0.75
- rule: Where only one source is valid its element is copied, and raises no flag
  cases:
  - name: a narrower right, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pad: 7
          rows: |
            36 43 5
            -10 -25 -44
        U#1:
          dtype: S8
          shape: [32, 4]
          pad: 7
          rows: |
            11
            -31
    run: |
      BSTART.SFU TPARTADD, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          rows: |
            47 43 5
            -41 -25 -44
- rule: Where only one source is valid its element is copied, and raises no flag
  tags: [numeric-profile]
  cases:
  - name: a shorter right, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pad: 4e-7
          rows: |
            -0.75 -0.5
            -1.75 -3
            2.5 -1.25
        U#1:
          dtype: FP16
          pad: 4e-7
          rows: |
            -1.25 3.5
            3 0.5
    run: |
      BSTART.SFU TPARTADD, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -2 3
            1.25 -2.5
            2.5 -1.25
- rule: Where only one source is valid its element is copied, and raises no flag
  cases:
  - name: a shorter right, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          pad: 7
          rows: |
            14 44
            26 51
            36 40
        U#1:
          dtype: U32
          pad: 7
          rows: |
            49 23
            58 13
    run: |
      BSTART.SFU TPARTADD, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            63 67
            84 64
            36 40
- rule: Where only one source is valid its element is copied, and raises no flag
  tags: [numeric-profile]
  cases:
  - name: a smaller left, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 4]
          pad: 6e-40
          rows: |
            3 1.5
            0.75 2
        U#1:
          dtype: BF16
          pad: 6e-40
          rows: |
            -1.75 -1.75 -3 3.5
            2 1.5 -2.5 0.75
            -0.5 -1.5 3 -0.75
    run: |
      BSTART.SFU TPARTADD, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          rows: |
            1.25 -0.25 -3 3.5
            2.75 3.5 -2.5 0.75
            -0.5 -1.5 3 -0.75
- rule: Where only one source is valid its element is copied, and raises no flag
  cases:
  - name: a smaller left, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          pad: 7
          rows: |
            50 26
            28 48
        U#1:
          dtype: U16
          pad: 7
          rows: |
            40 16 20 49
            18 7 28 3
            25 39 19 37
    run: |
      BSTART.SFU TPARTADD, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            90 42 20 49
            46 55 28 3
            25 39 19 37
  - name: a narrower left, past 32, in S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [1, 64], valid: [1, 33], repeat: true, rows: [-42 10 53 58 5 -9 -34], pad: 7}
        U#1: {dtype: S32, shape: [1, 64], valid: [1, 37], repeat: true, rows: [28 -38 -59 -44 6 -25 27], pad: 7}
    run: |
      BSTART.SFU TPARTADD, S32
      C.B.DIMI 37, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [1, 64], rows: [-14 -28 -6 14 11 -34 -7 -14 -28 -6 14 11 -34 -7 -14 -28 -6 14 11 -34 -7 -14 -28 -6 14 11 -34 -7 -14 -28 -6 14 11 -25 27 28 -38]}
  - name: a narrower left, past 32, in U8
    given:
      tiles:
        T#1: {dtype: U8, valid: [1, 33], repeat: true, rows: [32 59 38 28 46 21 31], pad: 7}
        U#1: {dtype: U8, valid: [1, 37], repeat: true, rows: [3 56 43 40 30 23 51], pad: 7}
    run: |
      BSTART.SFU TPARTADD, U8
      C.B.DIMI 37, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [35 115 81 68 76 44 82 35 115 81 68 76 44 82 35 115 81 68 76 44 82 35 115 81 68 76 44 82 35 115 81 68 76 23 51 3 56]}
  - name: a shorter left, past 16, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 7
          rows: |
            30
            40
            37
            27
            -16
            30
            40
            37
            27
            -16
            30
            40
            37
            27
            -16
            30
            40
        U#1:
          dtype: S16
          pad: 7
          rows: |
            46
            -7
            -20
            -17
            -53
            46
            -7
            -20
            -17
            -53
            46
            -7
            -20
            -17
            -53
            46
            -7
            -20
            -17
    run: |
      BSTART.SFU TPARTADD, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            76
            33
            17
            10
            -69
            76
            33
            17
            10
            -69
            76
            33
            17
            10
            -69
            76
            33
            -20
            -17
  - name: a long overlap
    given:
      tiles:
        T#1: {dtype: U8, shape: [1, 512], valid: [1, 270], repeat: true, rows: [7]}
        U#1: {dtype: U8, shape: [1, 512], valid: [1, 273], repeat: true, rows: [3]}
    run: |
      BSTART.SFU TPARTADD, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [1, 512], rows: [10*270 3 3 3]}
- rule: Where only one source is valid its element is copied, and raises no flag
  tags: [numeric-profile]
  cases:
  - name: a tail of NaNs
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [2]}
        U#1: {dtype: FP32, rows: [4 0xff800001 -0 0xffc00001]}
    run: |
      BSTART.SFU TPARTADD, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [6 0xff800001 -0 0xffc00001]}
