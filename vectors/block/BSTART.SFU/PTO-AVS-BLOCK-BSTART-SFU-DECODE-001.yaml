id: PTO-AVS-BLOCK-BSTART-SFU-DECODE-001
summary: "BSTART.SFU: operations"
instruction: BSTART.SFU
origin: avs fill, with the model's results
cases:
- rule: It is BSTART.TEPL's encoding, with Mode and Function as the selector
  cases:
  - name: TDIV
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -57 14 4
            9 44 -11
        U#1:
          dtype: S16
          rows: |
            40 37 25
            42 30 47
    run: |
      BSTART.SFU TDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -1 0 0
            0 1 0
- rule: It is BSTART.TEPL's encoding, with Mode and Function as the selector
  tags: [numeric-profile]
  cases:
  - name: TLOG
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.75 2.5 1.5
            1.25 3.5 3
    run: |
      BSTART.SFU TLOG, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          ulps: 1
          rows: |
            -0.2876 0.9165 0.4055
            0.2231 1.253 1.099
  - name: TRSQRT
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.75 3 2
            1.25 3.5 0.75
    run: |
      BSTART.SFU TRSQRT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          ulps: 1
          rows: |
            0.756 0.577 0.707
            0.8945 0.5347 1.154
- rule: It is BSTART.TEPL's encoding, with Mode and Function as the selector
  cases:
  - name: TROWSUM
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -35 -25 -27
            -34 -53 41
    run: |
      BSTART.SFU TROWSUM, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -87
            -46
  - name: TROWPROD
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            53 33 -27
            5 17 7
    run: |
      BSTART.SFU TROWPROD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            18313
            595
  - name: TROWEXPANDSUB
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -49 38 26
            -20 16 51
        U#1:
          dtype: S16
          rows: |
            52
            -12
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -101 -14 -26
            -8 28 63
  - name: TROWEXPANDMAX
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            12 56 -38
            39 -3 47
        U#1:
          dtype: S16
          rows: |
            -19
            7
    run: |
      BSTART.SFU TROWEXPANDMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            12 56 -19
            39 7 47
  - name: TROWARGMAX
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            3 38 9
            46 59 5
    run: |
      BSTART.SFU TROWARGMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            1
            1
  - name: TCOLMAX
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -34 49 -8
            50 -15 -23
    run: |
      BSTART.SFU TCOLMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [50 49 -8]}
  - name: TCOLEXPAND
    given:
      tiles:
        T#1: {dtype: S16, rows: [31 -15 12]}
    run: |
      BSTART.SFU TCOLEXPAND, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            31 -15 12
            31 -15 12
  - name: TCOLEXPANDMUL
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            17 -37 9
            -53 48 -57
        U#1: {dtype: S16, rows: [42 44 -41]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            714 -1628 -369
            -2226 2112 2337
  - name: TCOLEXPANDMIN
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            46 -40 -37
            23 57 58
        U#1: {dtype: S16, rows: [56 -42 -33]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            46 -42 -37
            23 -42 -33
  - name: TCOLARGMIN
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            34 14 5
            10 53 21
    run: |
      BSTART.SFU TCOLARGMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1 0 0]}
  - name: TINSERT
    run: BSTART.SFU TINSERT, FP64; B.IOT T#1, mask=0000; lsrget 0, ->s0; BSTOP
    expect: {s0: 0x100}
  - name: TCI
    given: {a0: 0x57bef8e08e79fffc, a1: 1}
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [-4 -5 -6]}
  - name: TQUANT
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0.75 -1.75 -2.5
            -0.5 -3.5 -3
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          rows: |
            17 13 10
            18 6 8
  - name: TMRGSORT
    given:
      tiles:
        T#1: {dtype: FP16, rows: [1.25 2.5]}
        U#1: {dtype: FP16, rows: [-3 1.75 2 2.5]}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-3 1.25 1.75 2 2.5 2.5]}
  - name: TSCATTER
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            2 3 -41
            -34 42 4
        U#1:
          dtype: U64
          rows: |
            0 2 1
            2 0 0
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 0
          rows: |
            2 42 4
            0 0 -41
            -34 3 0
  - name: TPARTMAX
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -32 -33 -9
            39 46 24
        U#1: {dtype: S16, shape: [16, 4], rows: [42 -32]}
    run: |
      BSTART.SFU TPARTMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            42 -32 -9
            39 46 24
