id: AVS-TILE-TCMPS-TYPES-001
summary: "TCMPS: the types that it takes"
instruction: TCMPS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP64, shape: [1, 32], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001 1 0x3ff0000000000002 0x3ff0000000000001 0xfff8000000000001 inf snan 0x7ff8000000000001 0x7fefffffffffffff 1e-323 0xffefffffffffffff]}
cases:
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (FP64)
  cases:
  - name: FP64 and -0, EQ
    given: {a0: 0x8000000000000000}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1 1 0*16], pad: 0}
  - name: FP64 and -0, LT
    given: {a0: 0x8000000000000000}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, LT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [0 0 0 1*4 0*10 1], pad: 0}
  - name: FP64 and -0, LE
    given: {a0: 0x8000000000000000}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, LE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1 1 0 1*4 0*10 1], pad: 0}
  - name: FP64 and -(1+ulp), NE
    given: {a0: 0xbff0000000000001}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, NE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1*5 0 1*12], pad: 0}
  - name: FP64 and -(1+ulp), GT
    given: {a0: 0xbff0000000000001}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, GT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1*5 0 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
  - name: FP64 and -(1+ulp), GE
    given: {a0: 0xbff0000000000001}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, GE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1*6 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (FP32)
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001 1 0x3f800002 0x3f800001 0xffc00001 inf snan 0x7fc00001 0x7f7fffff 3e-45 0xff7fffff]}
  cases:
  - name: FP32 and -0, EQ
    given: {a0: 0x8112057980000000}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1 1 0*16], pad: 0}
  - name: FP32 and -0, LT
    given: {a0: 0x8112057980000000}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, LT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [0 0 0 1*4 0*10 1], pad: 0}
  - name: FP32 and -0, LE
    given: {a0: 0x8112057980000000}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, LE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1 1 0 1*4 0*10 1], pad: 0}
  - name: FP32 and -(1+ulp), NE
    given: {a0: 0x29ae07fcbf800001}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, NE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1*5 0 1*12], pad: 0}
  - name: FP32 and -(1+ulp), GT
    given: {a0: 0x29ae07fcbf800001}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, GT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1*5 0 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
  - name: FP32 and -(1+ulp), GE
    given: {a0: 0x29ae07fcbf800001}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, GE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1*6 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (TF32)
  given:
    tiles:
      T#1: {dtype: TF32, rows: [0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000 1 1.002 1.001 0xffc02000 inf snan 0x7fc02000 0x7f7fe000 2e-41 0xff7fe000]}
  cases:
  - name: TF32 and -0, EQ
    given: {a0: 0x23a1041380000000}
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1 1 0*16], pad: 0}
  - name: TF32 and -0, LT
    given: {a0: 0x23a1041380000000}
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, LT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [0 0 0 1*4 0*10 1], pad: 0}
  - name: TF32 and -0, LE
    given: {a0: 0x23a1041380000000}
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, LE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1 1 0 1*4 0*10 1], pad: 0}
  - name: TF32 and -(1+ulp), NE
    given: {a0: 0x768b1288bf802000}
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, NE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1*5 0 1*12], pad: 0}
  - name: TF32 and -(1+ulp), GT
    given: {a0: 0x768b1288bf802000}
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, GT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1*5 0 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
  - name: TF32 and -(1+ulp), GE
    given: {a0: 0x768b1288bf802000}
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, GE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1*6 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (HF32)
  given:
    tiles:
      T#1: {dtype: HF32, rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000 1 1.001 1.0005 0xffc01000 inf snan 0x7fc01000 0x7f7ff000 1e-41 0xff7ff000]}
  cases:
  - name: HF32 and -0, EQ
    given: {a0: 0x7a97e12d80000000}
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1 1 0*16], pad: 0}
  - name: HF32 and -0, LT
    given: {a0: 0x7a97e12d80000000}
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, LT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [0 0 0 1*4 0*10 1], pad: 0}
  - name: HF32 and -0, LE
    given: {a0: 0x7a97e12d80000000}
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, LE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1 1 0 1*4 0*10 1], pad: 0}
  - name: HF32 and -(1+ulp), NE
    given: {a0: 0xaeac8439bf801000}
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, NE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1*5 0 1*12], pad: 0}
  - name: HF32 and -(1+ulp), GT
    given: {a0: 0xaeac8439bf801000}
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, GT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1*5 0 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
  - name: HF32 and -(1+ulp), GE
    given: {a0: 0xaeac8439bf801000}
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, GE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [1, 32], rows: [1*6 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (FP16)
  given:
    tiles:
      T#1: {dtype: FP16, rows: [0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01 1 1.002 1.001 0xfe01 inf snan 0x7e01 65504 1e-7 -65504]}
  cases:
  - name: FP16 and -0, EQ
    given: {a0: 0x97c315b73d168000}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [2, 32], rows: [1 1 0*16], pad: 0}
  - name: FP16 and -0, LT
    given: {a0: 0x97c315b73d168000}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, LT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [2, 32], rows: [0 0 0 1*4 0*10 1], pad: 0}
  - name: FP16 and -0, LE
    given: {a0: 0x97c315b73d168000}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, LE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [2, 32], rows: [1 1 0 1*4 0*10 1], pad: 0}
  - name: FP16 and -(1+ulp), NE
    given: {a0: 0x777e56430205bc01}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, NE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [2, 32], rows: [1*5 0 1*12], pad: 0}
  - name: FP16 and -(1+ulp), GT
    given: {a0: 0x777e56430205bc01}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, GT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [2, 32], rows: [1*5 0 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
  - name: FP16 and -(1+ulp), GE
    given: {a0: 0x777e56430205bc01}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, GE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [2, 32], rows: [1*6 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (BF16)
  given:
    tiles:
      T#1: {dtype: BF16, rows: [0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81 1 0x3f82 1.01 0xffc1 inf snan 0x7fc1 3.39e38 2e-40 0xff7f]}
  cases:
  - name: BF16 and -0, EQ
    given: {a0: 0x2606c09f77f78000}
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [2, 32], rows: [1 1 0*16], pad: 0}
  - name: BF16 and -0, LT
    given: {a0: 0x2606c09f77f78000}
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, LT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [2, 32], rows: [0 0 0 1*4 0*10 1], pad: 0}
  - name: BF16 and -0, LE
    given: {a0: 0x2606c09f77f78000}
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, LE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [2, 32], rows: [1 1 0 1*4 0*10 1], pad: 0}
  - name: BF16 and -(1+ulp), NE
    given: {a0: 0xe27a2c7691adbf81}
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, NE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [2, 32], rows: [1*5 0 1*12], pad: 0}
  - name: BF16 and -(1+ulp), GT
    given: {a0: 0xe27a2c7691adbf81}
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, GT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [2, 32], rows: [1*5 0 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
  - name: BF16 and -(1+ulp), GE
    given: {a0: 0xe27a2c7691adbf81}
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, GE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [2, 32], rows: [1*6 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (E4M3)
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [0 -0 0x01 0x81 -1 -1.125 -0 0xff 1 1.25 1.125 0xff 0 nan nan 448 0x02 -448]}
  cases:
  - name: E4M3 and -0, EQ
    given: {a0: 0xe004cd62edfe8d80}
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 32], rows: [1 1 0*4 1 0*5 1 0*5], pad: 0}
  - name: E4M3 and -0, LT
    given: {a0: 0xe004cd62edfe8d80}
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, LT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 32], rows: [0 0 0 1 1 1 0*11 1], pad: 0}
  - name: E4M3 and -0, LE
    given: {a0: 0xe004cd62edfe8d80}
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, LE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 32], rows: [1 1 0 1*4 0*5 1 0*4 1], pad: 0}
  - name: E4M3 and -(1+ulp), NE
    given: {a0: 0x8dfe9961034ccfb9}
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, NE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 32], rows: [1*5 0 1*12], pad: 0}
  - name: E4M3 and -(1+ulp), GT
    given: {a0: 0x8dfe9961034ccfb9}
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, GT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 32], rows: [1*5 0 1 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
  - name: E4M3 and -(1+ulp), GE
    given: {a0: 0x8dfe9961034ccfb9}
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, GE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 32], rows: [1*7 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (E5M2)
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd 1 1.5 1.25 0xff inf snan 0x7f 57344 3e-5 -57344]}
  cases:
  - name: E5M2 and -0, EQ
    given: {a0: 0x7ab140005afea580}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [4, 32], rows: [1 1 0*16], pad: 0}
  - name: E5M2 and -0, LT
    given: {a0: 0x7ab140005afea580}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, LT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [4, 32], rows: [0 0 0 1*4 0*10 1], pad: 0}
  - name: E5M2 and -0, LE
    given: {a0: 0x7ab140005afea580}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, LE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [4, 32], rows: [1 1 0 1*4 0*10 1], pad: 0}
  - name: E5M2 and -(1+ulp), NE
    given: {a0: 0x45fc68ee5a6e68bd}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, NE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [4, 32], rows: [1*5 0 1*12], pad: 0}
  - name: E5M2 and -(1+ulp), GT
    given: {a0: 0x45fc68ee5a6e68bd}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, GT
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [4, 32], rows: [1*5 0 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
  - name: E5M2 and -(1+ulp), GE
    given: {a0: 0x45fc68ee5a6e68bd}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, GE
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: PRED, shape: [4, 32], rows: [1*6 0 0 1 1 1 0 1 0 0 1 1 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (S64)
  given:
    tiles:
      T#1: {dtype: S64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0xc6e07a4dd4c493a6]}
  cases:
  - name: S64 and top+1, EQ
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [1, 16], rows: [0 1 0*11], pad: 0}
  - name: S64 and top+1, LT
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, LT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [1, 16], rows: [1 0*12], pad: 0}
  - name: S64 and top+1, LE
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, LE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [1, 16], rows: [1 1 0*11], pad: 0}
  - name: S64 and 1, NE
    given:
      a0: 1
      tiles:
        T#1: {dtype: S64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x77a6c7a12fc4db9d]}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, NE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [1, 16], rows: [1*6 0 1*6], pad: 0}
  - name: S64 and 1, GT
    given:
      a0: 1
      tiles:
        T#1: {dtype: S64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x77a6c7a12fc4db9d]}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, GT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [1, 16], rows: [0 0 0 1 0 0 0 1 1 1 0 1 1], pad: 0}
  - name: S64 and 1, GE
    given:
      a0: 1
      tiles:
        T#1: {dtype: S64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x77a6c7a12fc4db9d]}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, GE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [1, 16], rows: [0 0 0 1 0 0 1*4 0 1 1], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (S32)
  given:
    tiles:
      T#1: {dtype: S32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536 65535 65537 -65536 0x7ffffffd 0xb58031d1]}
  cases:
  - name: S32 and top+1, EQ
    given: {a0: 0xe86d1c2580000001}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 16], rows: [0 1 0*11], pad: 0}
  - name: S32 and top+1, LT
    given: {a0: 0xe86d1c2580000001}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, LT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 16], rows: [1 0*12], pad: 0}
  - name: S32 and top+1, LE
    given: {a0: 0xe86d1c2580000001}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, LE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 16], rows: [1 1 0*11], pad: 0}
  - name: S32 and 1, NE
    given:
      a0: 0x2b06338e00000001
      tiles:
        T#1: {dtype: S32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536 65535 65537 -65536 0x7ffffffd 0x09b4f34f]}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, NE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 16], rows: [1*6 0 1*6], pad: 0}
  - name: S32 and 1, GT
    given:
      a0: 0x2b06338e00000001
      tiles:
        T#1: {dtype: S32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536 65535 65537 -65536 0x7ffffffd 0x09b4f34f]}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, GT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 16], rows: [0 0 0 1 0 0 0 1 1 1 0 1 1], pad: 0}
  - name: S32 and 1, GE
    given:
      a0: 0x2b06338e00000001
      tiles:
        T#1: {dtype: S32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536 65535 65537 -65536 0x7ffffffd 0x09b4f34f]}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, GE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 16], rows: [0 0 0 1 0 0 1*4 0 1 1], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (S16)
  given:
    tiles:
      T#1: {dtype: S16, rows: [-32768 -32767 -32766 32767 -1 0 1 256 255 257 -256 32765 22106]}
  cases:
  - name: S16 and top+1, EQ
    given: {a0: 0xf64ddd5b4df08001}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 16], rows: [0 1 0*11], pad: 0}
  - name: S16 and top+1, LT
    given: {a0: 0xf64ddd5b4df08001}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 16], rows: [1 0*12], pad: 0}
  - name: S16 and top+1, LE
    given: {a0: 0xf64ddd5b4df08001}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 16], rows: [1 1 0*11], pad: 0}
  - name: S16 and 1, NE
    given:
      a0: 0xc8cf2d14a740001
      tiles:
        T#1: {dtype: S16, rows: [-32768 -32767 -32766 32767 -1 0 1 256 255 257 -256 32765 2241]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, NE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 16], rows: [1*6 0 1*6], pad: 0}
  - name: S16 and 1, GT
    given:
      a0: 0xc8cf2d14a740001
      tiles:
        T#1: {dtype: S16, rows: [-32768 -32767 -32766 32767 -1 0 1 256 255 257 -256 32765 2241]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 16], rows: [0 0 0 1 0 0 0 1 1 1 0 1 1], pad: 0}
  - name: S16 and 1, GE
    given:
      a0: 0xc8cf2d14a740001
      tiles:
        T#1: {dtype: S16, rows: [-32768 -32767 -32766 32767 -1 0 1 256 255 257 -256 32765 2241]}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 16], rows: [0 0 0 1 0 0 1*4 0 1 1], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (S8)
  given:
    tiles:
      T#1: {dtype: S8, rows: [-128 -127 -126 127 -1 0 1 16 15 17 -16 125 96]}
  cases:
  - name: S8 and top+1, EQ
    given: {a0: 0x68b489b50e8f4b81}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 16], rows: [0 1 0*11], pad: 0}
  - name: S8 and top+1, LT
    given: {a0: 0x68b489b50e8f4b81}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, LT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 16], rows: [1 0*12], pad: 0}
  - name: S8 and top+1, LE
    given: {a0: 0x68b489b50e8f4b81}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, LE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 16], rows: [1 1 0*11], pad: 0}
  - name: S8 and 1, NE
    given:
      a0: 0xa1da796d0ae2f301
      tiles:
        T#1: {dtype: S8, rows: [-128 -127 -126 127 -1 0 1 16 15 17 -16 125 -72]}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, NE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 16], rows: [1*6 0 1*6], pad: 0}
  - name: S8 and 1, GT
    given:
      a0: 0xa1da796d0ae2f301
      tiles:
        T#1: {dtype: S8, rows: [-128 -127 -126 127 -1 0 1 16 15 17 -16 125 -72]}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, GT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 16], rows: [0 0 0 1 0 0 0 1 1 1 0 1 0], pad: 0}
  - name: S8 and 1, GE
    given:
      a0: 0xa1da796d0ae2f301
      tiles:
        T#1: {dtype: S8, rows: [-128 -127 -126 127 -1 0 1 16 15 17 -16 125 -72]}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, GE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 16], rows: [0 0 0 1 0 0 1*4 0 1 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (U64)
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0xaddaebb71f523f24]}
  cases:
  - name: U64 and top+1, EQ
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [1, 16], rows: [0 1 0*11], pad: 0}
  - name: U64 and top+1, LT
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, LT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [1, 16], rows: [1 0 0 1 0 1*5 0 1 0], pad: 0}
  - name: U64 and top+1, LE
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, LE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [1, 16], rows: [1 1 0 1 0 1*5 0 1 0], pad: 0}
  - name: U64 and 1, NE
    given:
      a0: 1
      tiles:
        T#1: {dtype: U64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x1c250287102db93e]}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, NE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [1, 16], rows: [1*6 0 1*6], pad: 0}
  - name: U64 and 1, GT
    given:
      a0: 1
      tiles:
        T#1: {dtype: U64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x1c250287102db93e]}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, GT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [1, 16], rows: [1*5 0 0 1*6], pad: 0}
  - name: U64 and 1, GE
    given:
      a0: 1
      tiles:
        T#1: {dtype: U64, rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x1c250287102db93e]}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, GE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [1, 16], rows: [1*5 0 1*7], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (U32)
  given:
    tiles:
      T#1: {dtype: U32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536 65535 65537 0xffff0000 0x7ffffffd 0xe1cb5258]}
  cases:
  - name: U32 and top+1, EQ
    given: {a0: 0x81307c4a80000001}
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 16], rows: [0 1 0*11], pad: 0}
  - name: U32 and top+1, LT
    given: {a0: 0x81307c4a80000001}
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, LT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 16], rows: [1 0 0 1 0 1*5 0 1 0], pad: 0}
  - name: U32 and top+1, LE
    given: {a0: 0x81307c4a80000001}
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, LE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 16], rows: [1 1 0 1 0 1*5 0 1 0], pad: 0}
  - name: U32 and 1, NE
    given:
      a0: 0x89f9be3600000001
      tiles:
        T#1: {dtype: U32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536 65535 65537 0xffff0000 0x7ffffffd 0x03bab21e]}
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, NE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 16], rows: [1*6 0 1*6], pad: 0}
  - name: U32 and 1, GT
    given:
      a0: 0x89f9be3600000001
      tiles:
        T#1: {dtype: U32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536 65535 65537 0xffff0000 0x7ffffffd 0x03bab21e]}
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, GT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 16], rows: [1*5 0 0 1*6], pad: 0}
  - name: U32 and 1, GE
    given:
      a0: 0x89f9be3600000001
      tiles:
        T#1: {dtype: U32, rows: [0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536 65535 65537 0xffff0000 0x7ffffffd 0x03bab21e]}
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, GE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 16], rows: [1*5 0 1*7], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (U16)
  given:
    tiles:
      T#1: {dtype: U16, rows: [32768 32769 32770 32767 65535 0 1 256 255 257 65280 32765 38515]}
  cases:
  - name: U16 and top+1, EQ
    given: {a0: 0xecc844143d328001}
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 16], rows: [0 1 0*11], pad: 0}
  - name: U16 and top+1, LT
    given: {a0: 0xecc844143d328001}
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, LT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 16], rows: [1 0 0 1 0 1*5 0 1 0], pad: 0}
  - name: U16 and top+1, LE
    given: {a0: 0xecc844143d328001}
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, LE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 16], rows: [1 1 0 1 0 1*5 0 1 0], pad: 0}
  - name: U16 and 1, NE
    given:
      a0: 0xf280ef2444a0001
      tiles:
        T#1: {dtype: U16, rows: [32768 32769 32770 32767 65535 0 1 256 255 257 65280 32765 5381]}
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, NE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 16], rows: [1*6 0 1*6], pad: 0}
  - name: U16 and 1, GT
    given:
      a0: 0xf280ef2444a0001
      tiles:
        T#1: {dtype: U16, rows: [32768 32769 32770 32767 65535 0 1 256 255 257 65280 32765 5381]}
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, GT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 16], rows: [1*5 0 0 1*6], pad: 0}
  - name: U16 and 1, GE
    given:
      a0: 0xf280ef2444a0001
      tiles:
        T#1: {dtype: U16, rows: [32768 32769 32770 32767 65535 0 1 256 255 257 65280 32765 5381]}
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, GE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 16], rows: [1*5 0 1*7], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (U8)
  given:
    tiles:
      T#1: {dtype: U8, rows: [128 129 130 127 255 0 1 16 15 17 240 125 204]}
  cases:
  - name: U8 and top+1, EQ
    given: {a0: 0x36ca61474a003d81}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 16], rows: [0 1 0*11], pad: 0}
  - name: U8 and top+1, LT
    given: {a0: 0x36ca61474a003d81}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, LT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 16], rows: [1 0 0 1 0 1*5 0 1 0], pad: 0}
  - name: U8 and top+1, LE
    given: {a0: 0x36ca61474a003d81}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, LE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 16], rows: [1 1 0 1 0 1*5 0 1 0], pad: 0}
  - name: U8 and 1, NE
    given:
      a0: 0xbafe717216a3001
      tiles:
        T#1: {dtype: U8, rows: [128 129 130 127 255 0 1 16 15 17 240 125 105]}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, NE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 16], rows: [1*6 0 1*6], pad: 0}
  - name: U8 and 1, GT
    given:
      a0: 0xbafe717216a3001
      tiles:
        T#1: {dtype: U8, rows: [128 129 130 127 255 0 1 16 15 17 240 125 105]}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, GT
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 16], rows: [1*5 0 0 1*6], pad: 0}
  - name: U8 and 1, GE
    given:
      a0: 0xbafe717216a3001
      tiles:
        T#1: {dtype: U8, rows: [128 129 130 127 255 0 1 16 15 17 240 125 105]}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, GE
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 16], rows: [1*5 0 1*7], pad: 0}
- rule: TCMPS takes no other type
  breaks: type-accepted
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0.125]}
    run: |
      BSTART.VEC TCMPS, E2M3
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
      BSTART.VEC TCMPS, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.VEC TCMPS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
