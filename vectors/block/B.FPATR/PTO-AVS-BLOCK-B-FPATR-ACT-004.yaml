id: PTO-AVS-BLOCK-B-FPATR-ACT-004
summary: What each activation does to negative elements
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    U#1:
      dtype: FP32
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        -8 12 -20
        4 -16 -24
    M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
    N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
cases:
- rule: A negative element is multiplied by zero or by its slope
  cases:
  - name: relu of FP32
    given:
      tiles:
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1
            -1
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR ReLU
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0 12 0
            4 0 0
  - name: relu of S32
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -8 12 -20
            4 -16 -24
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1
            1
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR ReLU
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0 12 0
            4 0 0
  - name: relu to S8
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-8 12 -20]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322B8_PRE, ReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [0 12 0]}
  - name: leaky of FP32
    given:
      a0: 0x1f400
      tiles:
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1
            -1
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR LReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -2 12 -5
            4 -4 -6
  - name: leaky of S32
    given:
      a0: 0x1f400
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -8 12 -20
            4 -16 -24
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1
            1
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR LReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -2 12 -5
            4 -4 -6
  - name: leaky to S8
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-8 12 -20]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322B8_PRE, LReLU
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-4 12 -10]}
  - name: parametric of FP32
    given:
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129536]}
        M#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1
            -1
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR PReLU
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -2 12 -15
            4 -48 -18
  - name: parametric of S32
    given:
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129536]}
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -8 12 -20
            4 -16 -24
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1
            1
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR PReLU
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -2 12 -15
            4 -48 -18
  - name: parametric to S8
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [129024 131072 128000]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-8 12 -20]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322B8_PRE, PReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-4 12 -5]}
  - name: U32 is never negative
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x80000000 0xffffffff 5]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR ReLU
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x80000000 0xffffffff 5]}
  - name: a slope of zero
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-8 12]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR LReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [0 12]}
  - name: a long slope
    given:
      a0: 0x1ffff
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 2]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR LReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0bfe800 2]}
  - name: ReLU and a scale
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-8 12]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16, ReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0 6]}
- rule: In the ASL the slope takes the scale's place. In the numeric profile it follows the scale
  given:
    a0: 0x40000000
    tiles:
      U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 12 -20]}
      M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  cases:
  - name: leaky and a scale
    given: {a1: 0x1f400}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ8, LReLU
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
    - tiles:
        T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-2 24 -5]}
    - tiles:
        T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-4 24 -10]}
  - name: parametric and a scale
    given:
      tiles:
        T#1: {dtype: U64, rows: [128000 130048 130560]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ8, PReLU
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
    - tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-2 24 -30]}
    - tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-4 24 -60]}
