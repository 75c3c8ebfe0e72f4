id: AVS-TILE-TCMPS-TYPES-001
summary: "TCMPS: the types that it takes"
instruction: TCMPS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (FP64)
  given:
    tiles:
      T#1: {dtype: FP64, shape: [2, 8], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001]}
  cases:
  - name: FP64 and -0, EQ
    given: {a0: 0x8000000000000000}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1 1 0*6], pad: 0}
  - name: FP64 and -0, LT
    given: {a0: 0x8000000000000000}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [0 0 0 1*4 0], pad: 0}
  - name: FP64 and -0, LE
    given: {a0: 0x8000000000000000}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1 1 0 1*4 0], pad: 0}
  - name: FP64 and -(1+ulp), NE
    given: {a0: 0xbff0000000000001}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1*5 0 1 1], pad: 0}
  - name: FP64 and -(1+ulp), GT
    given: {a0: 0xbff0000000000001}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1*5 0 0 0], pad: 0}
  - name: FP64 and -(1+ulp), GE
    given: {a0: 0xbff0000000000001}
    run: |
      BSTART.VEC TCMPS, FP64
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1*6 0 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (FP32)
  given:
    tiles:
      T#1: {dtype: FP32, shape: [4, 8], rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001]}
  cases:
  - name: FP32 and -0, EQ
    given: {a0: 0x8112057980000000}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1 1 0*6], pad: 0}
  - name: FP32 and -0, LT
    given: {a0: 0x8112057980000000}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [0 0 0 1*4 0], pad: 0}
  - name: FP32 and -0, LE
    given: {a0: 0x8112057980000000}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1 1 0 1*4 0], pad: 0}
  - name: FP32 and -(1+ulp), NE
    given: {a0: 0x29ae07fcbf800001}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1*5 0 1 1], pad: 0}
  - name: FP32 and -(1+ulp), GT
    given: {a0: 0x29ae07fcbf800001}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1*5 0 0 0], pad: 0}
  - name: FP32 and -(1+ulp), GE
    given: {a0: 0x29ae07fcbf800001}
    run: |
      BSTART.VEC TCMPS, FP32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1*6 0 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (TF32)
  given:
    tiles:
      T#1: {dtype: TF32, shape: [4, 8], rows: [0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000]}
  cases:
  - name: TF32 and -0, EQ
    given: {a0: 0x23a1041380000000}
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1 1 0*6], pad: 0}
  - name: TF32 and -0, LT
    given: {a0: 0x23a1041380000000}
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [0 0 0 1*4 0], pad: 0}
  - name: TF32 and -0, LE
    given: {a0: 0x23a1041380000000}
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1 1 0 1*4 0], pad: 0}
  - name: TF32 and -(1+ulp), NE
    given: {a0: 0x768b1288bf802000}
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1*5 0 1 1], pad: 0}
  - name: TF32 and -(1+ulp), GT
    given: {a0: 0x768b1288bf802000}
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1*5 0 0 0], pad: 0}
  - name: TF32 and -(1+ulp), GE
    given: {a0: 0x768b1288bf802000}
    run: |
      BSTART.VEC TCMPS, TF32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1*6 0 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (HF32)
  given:
    tiles:
      T#1: {dtype: HF32, shape: [4, 8], rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000]}
  cases:
  - name: HF32 and -0, EQ
    given: {a0: 0x7a97e12d80000000}
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1 1 0*6], pad: 0}
  - name: HF32 and -0, LT
    given: {a0: 0x7a97e12d80000000}
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [0 0 0 1*4 0], pad: 0}
  - name: HF32 and -0, LE
    given: {a0: 0x7a97e12d80000000}
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1 1 0 1*4 0], pad: 0}
  - name: HF32 and -(1+ulp), NE
    given: {a0: 0xaeac8439bf801000}
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1*5 0 1 1], pad: 0}
  - name: HF32 and -(1+ulp), GT
    given: {a0: 0xaeac8439bf801000}
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1*5 0 0 0], pad: 0}
  - name: HF32 and -(1+ulp), GE
    given: {a0: 0xaeac8439bf801000}
    run: |
      BSTART.VEC TCMPS, HF32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1*6 0 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (FP16)
  given:
    tiles:
      T#1: {dtype: FP16, shape: [8, 8], rows: [0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01]}
  cases:
  - name: FP16 and -0, EQ
    given: {a0: 0x97c315b73d168000}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1 1 0*6], pad: 0}
  - name: FP16 and -0, LT
    given: {a0: 0x97c315b73d168000}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [0 0 0 1*4 0], pad: 0}
  - name: FP16 and -0, LE
    given: {a0: 0x97c315b73d168000}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1 1 0 1*4 0], pad: 0}
  - name: FP16 and -(1+ulp), NE
    given: {a0: 0x777e56430205bc01}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1*5 0 1 1], pad: 0}
  - name: FP16 and -(1+ulp), GT
    given: {a0: 0x777e56430205bc01}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1*5 0 0 0], pad: 0}
  - name: FP16 and -(1+ulp), GE
    given: {a0: 0x777e56430205bc01}
    run: |
      BSTART.VEC TCMPS, FP16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1*6 0 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (BF16)
  given:
    tiles:
      T#1: {dtype: BF16, shape: [8, 8], rows: [0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81]}
  cases:
  - name: BF16 and -0, EQ
    given: {a0: 0x2606c09f77f78000}
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1 1 0*6], pad: 0}
  - name: BF16 and -0, LT
    given: {a0: 0x2606c09f77f78000}
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [0 0 0 1*4 0], pad: 0}
  - name: BF16 and -0, LE
    given: {a0: 0x2606c09f77f78000}
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1 1 0 1*4 0], pad: 0}
  - name: BF16 and -(1+ulp), NE
    given: {a0: 0xe27a2c7691adbf81}
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1*5 0 1 1], pad: 0}
  - name: BF16 and -(1+ulp), GT
    given: {a0: 0xe27a2c7691adbf81}
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1*5 0 0 0], pad: 0}
  - name: BF16 and -(1+ulp), GE
    given: {a0: 0xe27a2c7691adbf81}
    run: |
      BSTART.VEC TCMPS, BF16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1*6 0 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (E4M3)
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [16, 8], rows: [0 -0 0x01 0x81 -1 -1.125 -0 0xff]}
  cases:
  - name: E4M3 and -0, EQ
    given: {a0: 0xe004cd62edfe8d80}
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1 1 0*4 1 0], pad: 0}
  - name: E4M3 and -0, LT
    given: {a0: 0xe004cd62edfe8d80}
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [0 0 0 1 1 1 0 0], pad: 0}
  - name: E4M3 and -0, LE
    given: {a0: 0xe004cd62edfe8d80}
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1 1 0 1*4 0], pad: 0}
  - name: E4M3 and -(1+ulp), NE
    given: {a0: 0x8dfe9961034ccfb9}
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1*5 0 1 1], pad: 0}
  - name: E4M3 and -(1+ulp), GT
    given: {a0: 0x8dfe9961034ccfb9}
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1*5 0 1 0], pad: 0}
  - name: E4M3 and -(1+ulp), GE
    given: {a0: 0x8dfe9961034ccfb9}
    run: |
      BSTART.VEC TCMPS, E4M3
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1*7 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (E5M2)
  given:
    tiles:
      T#1: {dtype: E5M2, shape: [16, 8], rows: [0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd]}
  cases:
  - name: E5M2 and -0, EQ
    given: {a0: 0x7ab140005afea580}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1 1 0*6], pad: 0}
  - name: E5M2 and -0, LT
    given: {a0: 0x7ab140005afea580}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [0 0 0 1*4 0], pad: 0}
  - name: E5M2 and -0, LE
    given: {a0: 0x7ab140005afea580}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1 1 0 1*4 0], pad: 0}
  - name: E5M2 and -(1+ulp), NE
    given: {a0: 0x45fc68ee5a6e68bd}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1*5 0 1 1], pad: 0}
  - name: E5M2 and -(1+ulp), GT
    given: {a0: 0x45fc68ee5a6e68bd}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1*5 0 0 0], pad: 0}
  - name: E5M2 and -(1+ulp), GE
    given: {a0: 0x45fc68ee5a6e68bd}
    run: |
      BSTART.VEC TCMPS, E5M2
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1*6 0 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (S64)
  given:
    tiles:
      T#1: {dtype: S64, shape: [2, 8], rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000]}
  cases:
  - name: S64 and top+1, EQ
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [0 1 0*6], pad: 0}
  - name: S64 and top+1, LT
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1 0*7], pad: 0}
  - name: S64 and top+1, LE
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1 1 0*6], pad: 0}
  - name: S64 and 1, NE
    given: {a0: 1}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1*6 0 1], pad: 0}
  - name: S64 and 1, GT
    given: {a0: 1}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [0 0 0 1 0 0 0 1], pad: 0}
  - name: S64 and 1, GE
    given: {a0: 1}
    run: |
      BSTART.VEC TCMPS, S64
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [0 0 0 1 0 0 1 1], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (S32)
  given:
    tiles:
      T#1: {dtype: S32, shape: [4, 8], rows: [0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536]}
  cases:
  - name: S32 and top+1, EQ
    given: {a0: 0xd4c493a680000001}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [0 1 0*6], pad: 0}
  - name: S32 and top+1, LT
    given: {a0: 0xd4c493a680000001}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1 0*7], pad: 0}
  - name: S32 and top+1, LE
    given: {a0: 0xd4c493a680000001}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1 1 0*6], pad: 0}
  - name: S32 and 1, NE
    given: {a0: 0xc6e07a4d00000001}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1*6 0 1], pad: 0}
  - name: S32 and 1, GT
    given: {a0: 0xc6e07a4d00000001}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [0 0 0 1 0 0 0 1], pad: 0}
  - name: S32 and 1, GE
    given: {a0: 0xc6e07a4d00000001}
    run: |
      BSTART.VEC TCMPS, S32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [0 0 0 1 0 0 1 1], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (S16)
  given:
    tiles:
      T#1: {dtype: S16, shape: [8, 8], rows: [-32768 -32767 -32766 32767 -1 0 1 256]}
  cases:
  - name: S16 and top+1, EQ
    given: {a0: 0x77a62fc4db9d8001}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [0 1 0*6], pad: 0}
  - name: S16 and top+1, LT
    given: {a0: 0x77a62fc4db9d8001}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1 0*7], pad: 0}
  - name: S16 and top+1, LE
    given: {a0: 0x77a62fc4db9d8001}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1 1 0*6], pad: 0}
  - name: S16 and 1, NE
    given: {a0: 0xe86db58031d10001}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1*6 0 1], pad: 0}
  - name: S16 and 1, GT
    given: {a0: 0xe86db58031d10001}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [0 0 0 1 0 0 0 1], pad: 0}
  - name: S16 and 1, GE
    given: {a0: 0xe86db58031d10001}
    run: |
      BSTART.VEC TCMPS, S16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [0 0 0 1 0 0 1 1], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (S8)
  given:
    tiles:
      T#1: {dtype: S8, shape: [16, 8], rows: [-128 -127 -126 127 -1 0 1 16]}
  cases:
  - name: S8 and top+1, EQ
    given: {a0: 0x2b063309b4f34f81}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [0 1 0*6], pad: 0}
  - name: S8 and top+1, LT
    given: {a0: 0x2b063309b4f34f81}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1 0*7], pad: 0}
  - name: S8 and top+1, LE
    given: {a0: 0x2b063309b4f34f81}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1 1 0*6], pad: 0}
  - name: S8 and 1, NE
    given: {a0: 0xdd5b4d565aeec901}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1*6 0 1], pad: 0}
  - name: S8 and 1, GT
    given: {a0: 0xdd5b4d565aeec901}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [0 0 0 1 0 0 0 1], pad: 0}
  - name: S8 and 1, GE
    given: {a0: 0xdd5b4d565aeec901}
    run: |
      BSTART.VEC TCMPS, S8
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [0 0 0 1 0 0 1 1], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (U64)
  given:
    tiles:
      T#1: {dtype: U64, shape: [2, 8], rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000]}
  cases:
  - name: U64 and top+1, EQ
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [0 1 0*6], pad: 0}
  - name: U64 and top+1, LT
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1 0 0 1 0 1 1 1], pad: 0}
  - name: U64 and top+1, LE
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1 1 0 1 0 1 1 1], pad: 0}
  - name: U64 and 1, NE
    given: {a0: 1}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1*6 0 1], pad: 0}
  - name: U64 and 1, GT
    given: {a0: 1}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1*5 0 0 1], pad: 0}
  - name: U64 and 1, GE
    given: {a0: 1}
    run: |
      BSTART.VEC TCMPS, U64
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [2, 8], rows: [1*5 0 1 1], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (U32)
  given:
    tiles:
      T#1: {dtype: U32, shape: [4, 8], rows: [0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536]}
  cases:
  - name: U32 and top+1, EQ
    given: {a0: 0xf64da5c580000001}
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [0 1 0*6], pad: 0}
  - name: U32 and top+1, LT
    given: {a0: 0xf64da5c580000001}
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1 0 0 1 0 1 1 1], pad: 0}
  - name: U32 and top+1, LE
    given: {a0: 0xf64da5c580000001}
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1 1 0 1 0 1 1 1], pad: 0}
  - name: U32 and 1, NE
    given: {a0: 0x8c1532800000001}
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1*6 0 1], pad: 0}
  - name: U32 and 1, GT
    given: {a0: 0x8c1532800000001}
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1*5 0 0 1], pad: 0}
  - name: U32 and 1, GE
    given: {a0: 0x8c1532800000001}
    run: |
      BSTART.VEC TCMPS, U32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [4, 8], rows: [1*5 0 1 1], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (U16)
  given:
    tiles:
      T#1: {dtype: U16, shape: [8, 8], rows: [32768 32769 32770 32767 65535 0 1 256]}
  cases:
  - name: U16 and top+1, EQ
    given: {a0: 0xc8cf2d14a748001}
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [0 1 0*6], pad: 0}
  - name: U16 and top+1, LT
    given: {a0: 0xc8cf2d14a748001}
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1 0 0 1 0 1 1 1], pad: 0}
  - name: U16 and top+1, LE
    given: {a0: 0xc8cf2d14a748001}
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1 1 0 1 0 1 1 1], pad: 0}
  - name: U16 and 1, NE
    given: {a0: 0xb50e60c831630001}
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1*6 0 1], pad: 0}
  - name: U16 and 1, GT
    given: {a0: 0xb50e60c831630001}
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1*5 0 0 1], pad: 0}
  - name: U16 and 1, GE
    given: {a0: 0xb50e60c831630001}
    run: |
      BSTART.VEC TCMPS, U16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [8, 8], rows: [1*5 0 1 1], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (U8)
  given:
    tiles:
      T#1: {dtype: U8, shape: [16, 8], rows: [128 129 130 127 255 0 1 16]}
  cases:
  - name: U8 and top+1, EQ
    given: {a0: 0xb80f4268b4891381}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [0 1 0*6], pad: 0}
  - name: U8 and top+1, LT
    given: {a0: 0xb80f4268b4891381}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1 0 0 1 0 1 1 1], pad: 0}
  - name: U8 and top+1, LE
    given: {a0: 0xb80f4268b4891381}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1 1 0 1 0 1 1 1], pad: 0}
  - name: U8 and 1, NE
    given: {a0: 0xa1da796d0ae2f301}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1*6 0 1], pad: 0}
  - name: U8 and 1, GT
    given: {a0: 0xa1da796d0ae2f301}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1*5 0 0 1], pad: 0}
  - name: U8 and 1, GE
    given: {a0: 0xa1da796d0ae2f301}
    run: |
      BSTART.VEC TCMPS, U8
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [16, 8], rows: [1*5 0 1 1], pad: 0}
- rule: TCMPS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
    run: |
      BSTART.VEC TCMPS, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TCMPS, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TCMPS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
