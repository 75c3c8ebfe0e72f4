id: PTO-AVS-TILE-TMAXS-TYPES-001
summary: "TMAXS: the types that it takes"
instruction: TMAXS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP64, shape: [1, 32], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001 1 0x3ff0000000000002 0x3ff0000000000001 0xfff8000000000001 inf snan 0x7ff8000000000001 0x7fefffffffffffff 1e-323 0xffefffffffffffff]}
run: |
  BSTART.VEC TMAXS, FP64
  C.B.DIMI 18, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 32, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<256B>
  BSTOP
cases:
- rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
  cases:
  - name: FP64 and -0
    given: {a0: 0x8000000000000000}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], rows: [0 -0 5e-324 -0*5 1 0x3ff0000000000002 0x3ff0000000000001 -0 inf -0 -0 0x7fefffffffffffff 1e-323 -0]}
  - name: FP64 and -(1+ulp)
    given: {a0: 0xbff0000000000001}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 0xbff0000000000001 0xbff0000000000001 1 0x3ff0000000000002 0x3ff0000000000001 0xbff0000000000001 inf 0xbff0000000000001 0xbff0000000000001 0x7fefffffffffffff 1e-323 0xbff0000000000001]}
  - name: FP64 and 1+ulp
    given: {a0: 0x3ff0000000000001}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], rows: [0x3ff0000000000001*9 0x3ff0000000000002 0x3ff0000000000001 0x3ff0000000000001 inf 0x3ff0000000000001 0x3ff0000000000001 0x7fefffffffffffff 0x3ff0000000000001 0x3ff0000000000001]}
  - name: FP32 and -0
    given:
      a0: 0x2d0eb0a780000000
      tiles:
        T#1: {dtype: FP32, rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001 1 0x3f800002 0x3f800001 0xffc00001 inf snan 0x7fc00001 0x7f7fffff 3e-45 0xff7fffff]}
    run: |
      BSTART.VEC TMAXS, FP32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [0 -0 1e-45 -0*5 1 0x3f800002 0x3f800001 -0 inf -0 -0 0x7f7fffff 3e-45 -0]}
  - name: FP32 and -(1+ulp)
    given:
      a0: 0x175fa250bf800001
      tiles:
        T#1: {dtype: FP32, rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001 1 0x3f800002 0x3f800001 0xffc00001 inf snan 0x7fc00001 0x7f7fffff 3e-45 0xff7fffff]}
    run: |
      BSTART.VEC TMAXS, FP32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 0xbf800001 0xbf800001 1 0x3f800002 0x3f800001 0xbf800001 inf 0xbf800001 0xbf800001 0x7f7fffff 3e-45 0xbf800001]}
  - name: FP32 and 1+ulp
    given:
      a0: 0xe580e5ba3f800001
      tiles:
        T#1: {dtype: FP32, rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001 1 0x3f800002 0x3f800001 0xffc00001 inf snan 0x7fc00001 0x7f7fffff 3e-45 0xff7fffff]}
    run: |
      BSTART.VEC TMAXS, FP32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [0x3f800001*9 0x3f800002 0x3f800001 0x3f800001 inf 0x3f800001 0x3f800001 0x7f7fffff 0x3f800001 0x3f800001]}
  - name: TF32 and -0
    given:
      a0: 0xc2a72f6780000000
      tiles:
        T#1: {dtype: TF32, rows: [0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000 1 1.002 1.001 0xffc02000 inf snan 0x7fc02000 0x7f7fe000 2e-41 0xff7fe000]}
    run: |
      BSTART.VEC TMAXS, TF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: TF32, rows: [0 -0 1e-41 -0*5 1 1.002 1.001 -0 inf -0 -0 0x7f7fe000 2e-41 -0]}
  - name: TF32 and -(1+ulp)
    given:
      a0: 0x8a1f7920bf802000
      tiles:
        T#1: {dtype: TF32, rows: [0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000 1 1.002 1.001 0xffc02000 inf snan 0x7fc02000 0x7f7fe000 2e-41 0xff7fe000]}
    run: |
      BSTART.VEC TMAXS, TF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: TF32, rows: [0 -0 1e-41 -1e-41 -1 -1.001 -1.001 -1.001 1 1.002 1.001 -1.001 inf -1.001 -1.001 0x7f7fe000 2e-41 -1.001]}
  - name: TF32 and 1+ulp
    given:
      a0: 0xc760bc6b3f802000
      tiles:
        T#1: {dtype: TF32, rows: [0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000 1 1.002 1.001 0xffc02000 inf snan 0x7fc02000 0x7f7fe000 2e-41 0xff7fe000]}
    run: |
      BSTART.VEC TMAXS, TF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: TF32, rows: [1.001*9 1.002 1.001 1.001 inf 1.001 1.001 0x7f7fe000 1.001 1.001]}
  - name: HF32 and -0
    given:
      a0: 0x7608376680000000
      tiles:
        T#1: {dtype: HF32, rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000 1 1.001 1.0005 0xffc01000 inf snan 0x7fc01000 0x7f7ff000 1e-41 0xff7ff000]}
    run: |
      BSTART.VEC TMAXS, HF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: HF32, rows: [0 -0 6e-42 -0*5 1 1.001 1.0005 -0 inf -0 -0 0x7f7ff000 1e-41 -0]}
  - name: HF32 and -(1+ulp)
    given:
      a0: 0xd7100e9bf801000
      tiles:
        T#1: {dtype: HF32, rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000 1 1.001 1.0005 0xffc01000 inf snan 0x7fc01000 0x7f7ff000 1e-41 0xff7ff000]}
    run: |
      BSTART.VEC TMAXS, HF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: HF32, rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -1.0005 -1.0005 1 1.001 1.0005 -1.0005 inf -1.0005 -1.0005 0x7f7ff000 1e-41 -1.0005]}
  - name: HF32 and 1+ulp
    given:
      a0: 0x66d3158b3f801000
      tiles:
        T#1: {dtype: HF32, rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000 1 1.001 1.0005 0xffc01000 inf snan 0x7fc01000 0x7f7ff000 1e-41 0xff7ff000]}
    run: |
      BSTART.VEC TMAXS, HF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: HF32, rows: [1.0005*9 1.001 1.0005 1.0005 inf 1.0005 1.0005 0x7f7ff000 1.0005 1.0005]}
  - name: FP16 and -0
    given:
      a0: 0x33f60f89cdf8000
      tiles:
        T#1: {dtype: FP16, rows: [0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01 1 1.002 1.001 0xfe01 inf snan 0x7e01 65504 1e-7 -65504]}
    run: |
      BSTART.VEC TMAXS, FP16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [0 -0 6e-8 -0*5 1 1.002 1.001 -0 inf -0 -0 65504 1e-7 -0]}
  - name: FP16 and -(1+ulp)
    given:
      a0: 0x3ba4f74ed99bbc01
      tiles:
        T#1: {dtype: FP16, rows: [0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01 1 1.002 1.001 0xfe01 inf snan 0x7e01 65504 1e-7 -65504]}
    run: |
      BSTART.VEC TMAXS, FP16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [0 -0 6e-8 -6e-8 -1 -1.001 -1.001 -1.001 1 1.002 1.001 -1.001 inf -1.001 -1.001 65504 1e-7 -1.001]}
  - name: FP16 and 1+ulp
    given:
      a0: 0xedf964854d163c01
      tiles:
        T#1: {dtype: FP16, rows: [0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01 1 1.002 1.001 0xfe01 inf snan 0x7e01 65504 1e-7 -65504]}
    run: |
      BSTART.VEC TMAXS, FP16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [1.001*9 1.002 1.001 1.001 inf 1.001 1.001 65504 1.001 1.001]}
  - name: BF16 and -0
    given:
      a0: 0xdd46a2bf5d8d8000
      tiles:
        T#1: {dtype: BF16, rows: [0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81 1 0x3f82 1.01 0xffc1 inf snan 0x7fc1 3.39e38 2e-40 0xff7f]}
    run: |
      BSTART.VEC TMAXS, BF16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [0 -0 9e-41 -0*5 1 0x3f82 1.01 -0 inf -0 -0 3.39e38 2e-40 -0]}
  - name: BF16 and -(1+ulp)
    given:
      a0: 0x80c6bed24427bf81
      tiles:
        T#1: {dtype: BF16, rows: [0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81 1 0x3f82 1.01 0xffc1 inf snan 0x7fc1 3.39e38 2e-40 0xff7f]}
    run: |
      BSTART.VEC TMAXS, BF16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [0 -0 9e-41 -9e-41 -1 -1.01 -1.01 -1.01 1 0x3f82 1.01 -1.01 inf -1.01 -1.01 3.39e38 2e-40 -1.01]}
  - name: BF16 and 1+ulp
    given:
      a0: 0x3538a4ac4b5f3f81
      tiles:
        T#1: {dtype: BF16, rows: [0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81 1 0x3f82 1.01 0xffc1 inf snan 0x7fc1 3.39e38 2e-40 0xff7f]}
    run: |
      BSTART.VEC TMAXS, BF16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [1.01*9 0x3f82 1.01 1.01 inf 1.01 1.01 3.39e38 1.01 1.01]}
  - name: E4M3 and -0
    given:
      a0: 0x6c6da636ba99b280
      tiles:
        T#1: {dtype: E4M3, rows: [0 -0 0x01 0x81 -1 -1.125 -0 0xff 1 1.25 1.125 0xff 0 nan nan 448 0x02 -448]}
    run: |
      BSTART.VEC TMAXS, E4M3
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [0 -0 0x01 -0*5 1 1.25 1.125 -0 0 -0 -0 448 0x02 -0]}
  - name: E4M3 and -(1+ulp)
    given:
      a0: 0xea62ba22e30ac1b9
      tiles:
        T#1: {dtype: E4M3, rows: [0 -0 0x01 0x81 -1 -1.125 -0 0xff 1 1.25 1.125 0xff 0 nan nan 448 0x02 -448]}
    run: |
      BSTART.VEC TMAXS, E4M3
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [0 -0 0x01 0x81 -1 -1.125 -0 -1.125 1 1.25 1.125 -1.125 0 -1.125 -1.125 448 0x02 -1.125]}
  - name: E4M3 and 1+ulp
    given:
      a0: 0xdd01393da489e39
      tiles:
        T#1: {dtype: E4M3, rows: [0 -0 0x01 0x81 -1 -1.125 -0 0xff 1 1.25 1.125 0xff 0 nan nan 448 0x02 -448]}
    run: |
      BSTART.VEC TMAXS, E4M3
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [1.125*9 1.25 1.125*5 448 1.125 1.125]}
  - name: E5M2 and -0
    given:
      a0: 0xc587d950d373f80
      tiles:
        T#1: {dtype: E5M2, rows: [0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd 1 1.5 1.25 0xff inf snan 0x7f 57344 3e-5 -57344]}
    run: |
      BSTART.VEC TMAXS, E5M2
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: E5M2, rows: [0 -0 2e-5 -0*5 1 1.5 1.25 -0 inf -0 -0 57344 3e-5 -0]}
  - name: E5M2 and -(1+ulp)
    given:
      a0: 0x9e40c36c1e78d5bd
      tiles:
        T#1: {dtype: E5M2, rows: [0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd 1 1.5 1.25 0xff inf snan 0x7f 57344 3e-5 -57344]}
    run: |
      BSTART.VEC TMAXS, E5M2
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: E5M2, rows: [0 -0 2e-5 -2e-5 -1 -1.25 -1.25 -1.25 1 1.5 1.25 -1.25 inf -1.25 -1.25 57344 3e-5 -1.25]}
  - name: E5M2 and 1+ulp
    given:
      a0: 0xba96bd3abad0d33d
      tiles:
        T#1: {dtype: E5M2, rows: [0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd 1 1.5 1.25 0xff inf snan 0x7f 57344 3e-5 -57344]}
    run: |
      BSTART.VEC TMAXS, E5M2
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: E5M2, rows: [1.25*9 1.5 1.25 1.25 inf 1.25 1.25 57344 1.25 1.25]}
  - name: S64 and top+1
    given:
      a0: 0x8000000000000001
      tiles:
        T#1: {dtype: S64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x589dc549c603b47c]}
    run: |
      BSTART.VEC TMAXS, S64
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x589dc549c603b47c]}
  - name: S64 and 1
    given:
      a0: 1
      tiles:
        T#1: {dtype: S64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x0d303ae17d7fc31d]}
    run: |
      BSTART.VEC TMAXS, S64
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [1 1 1 0x7fffffffffffffff 1 1 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 1 0x7ffffffffffffffd 0x0d303ae17d7fc31d]}
  - name: S32 and top+1
    given:
      a0: 0x3bc42a4b80000001
      tiles:
        T#1: {dtype: S32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536 65535 65537 -65536 0x7ffffffd 0x8303f776]}
    run: |
      BSTART.VEC TMAXS, S32
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x80000001 0x80000001 0x80000002 0x7fffffff -1 0 1 65536 65535 65537 -65536 0x7ffffffd 0x8303f776]}
  - name: S32 and 1
    given:
      a0: 0xcdad2ae900000001
      tiles:
        T#1: {dtype: S32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536 65535 65537 -65536 0x7ffffffd 0x6c1c5693]}
    run: |
      BSTART.VEC TMAXS, S32
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [1 1 1 0x7fffffff 1 1 1 65536 65535 65537 1 0x7ffffffd 0x6c1c5693]}
  - name: S16 and top+1
    given:
      a0: 0x31c3af1a78088001
      tiles:
        T#1: {dtype: S16, rows: [-32768 -32767 -32766 32767 -1 0 1 256 255 257 -256 32765 -15136]}
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-32767 -32767 -32766 32767 -1 0 1 256 255 257 -256 32765 -15136]}
  - name: S16 and 1
    given:
      a0: 0x5b920486668b0001
      tiles:
        T#1: {dtype: S16, rows: [-32768 -32767 -32766 32767 -1 0 1 256 255 257 -256 32765 13417]}
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [1 1 1 32767 1 1 1 256 255 257 1 32765 13417]}
  - name: S8 and top+1
    given:
      a0: 0xa9e3726636757881
      tiles:
        T#1: {dtype: S8, rows: [-128 -127 -126 127 -1 0 1 16 15 17 -16 125 -60]}
    run: |
      BSTART.VEC TMAXS, S8
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-127 -127 -126 127 -1 0 1 16 15 17 -16 125 -60]}
  - name: S8 and 1
    given:
      a0: 0x190513285cf62f01
      tiles:
        T#1: {dtype: S8, rows: [-128 -127 -126 127 -1 0 1 16 15 17 -16 125 -14]}
    run: |
      BSTART.VEC TMAXS, S8
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [1 1 1 127 1 1 1 16 15 17 1 125 1]}
- rule: TMAXS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 12
      tiles:
        T#1: {dtype: U64, rows: [54 49]}
    run: |
      BSTART.VEC TMAXS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [54 49]}
  - name: U32 is accepted
    given:
      a0: 57
      tiles:
        T#1: {dtype: U32, rows: [49 33]}
    run: |
      BSTART.VEC TMAXS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [57 57]}
  - name: U16 is accepted
    given:
      a0: 54
      tiles:
        T#1: {dtype: U16, rows: [30 9]}
    run: |
      BSTART.VEC TMAXS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [54 54]}
  - name: U8 is accepted
    given:
      a0: 28
      tiles:
        T#1: {dtype: U8, rows: [23 36]}
    run: |
      BSTART.VEC TMAXS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [28 36]}
- rule: TMAXS takes no other type
  breaks: type-accepted
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.0625]}
    run: |
      BSTART.VEC TMAXS, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.VEC TMAXS, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [1]}
    run: |
      BSTART.VEC TMAXS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
