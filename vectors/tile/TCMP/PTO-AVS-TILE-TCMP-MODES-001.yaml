id: PTO-AVS-TILE-TCMP-MODES-001
summary: "TCMP: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2; the default and reserved comparisons"
instruction: TCMP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (FP64)
  given:
    tiles:
      T#1: {dtype: FP64, shape: [8, 4], rows: [0xfff8000000000001 0xbff0000000000001 5e-324 snan, -1 inf 0x3ff0000000000001 -inf, 0x7fefffffffffffff -0 0x7ff8000000000001 0xfff0000000000001, 1 0xfff8000000000001 0x7ff8000000000001 -5e-324, 0x3ff0000000000002 0 inf 1, 0 -0 -inf -1]}
      U#1: {dtype: FP64, shape: [8, 4], rows: [0x7ff8000000000001 0xbff0000000000001 -0 0, 0xbff0000000000001 snan 0x3ff0000000000001 0xbff0000000000001, snan 0 snan 0xbff0000000000001, 0x3ff0000000000001 0x3ff0000000000001 0x7ff8000000000001 -0, 0x3ff0000000000001 -0 0 0x7ff8000000000001, 0 -0 0x7ff8000000000001 snan]}
  cases:
  - name: FP64, EQ
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 1 0 0, 0 0 1 0, 0 1 0 0, 0*4, 0 1 0 0, 1 1 0 0], pad: 0}
  - name: FP64, NE
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1 1, 1 1 0 1, 1 0 1 1, 1*4, 1 0 1 1, 0 0 1 1], pad: 0}
  - name: FP64, LT
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0*4, 0 0 0 1, 0*4, 1 0 0 1, 0*4, 0*4], pad: 0}
  - name: FP64, GT
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 0 1 0, 1 0 0 0, 0*4, 0*4, 1 0 1 0, 0*4], pad: 0}
  - name: FP64, LE
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 1 0 0, 0 0 1 1, 0 1 0 0, 1 0 0 1, 0 1 0 0, 1 1 0 0], pad: 0}
  - name: FP64, GE
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 1 1 0, 1 0 1 0, 0 1 0 0, 0*4, 1 1 1 0, 1 1 0 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (FP32)
  given:
    tiles:
      T#1: {dtype: FP32, shape: [8, 4], rows: [-1 0 -1e-45 0xffc00001, -inf 0x3f800001 -1 -0, 0xbf800001 0x7fc00001 0x7fc00001 0xffc00001, -0 0 1 1e-45, snan inf 0x3f800002 0xff800001, 0x7f7fffff inf -inf 1]}
      U#1: {dtype: FP32, shape: [8, 4], rows: [0xbf800001 -0 -0 0x3f800001, 0xbf800001 0x3f800001 snan 0, 0xbf800001 0x7fc00001 snan 0x7fc00001, -0 0 0x3f800001 -0, 0 snan 0x3f800001 0xbf800001, snan 0 0x7fc00001 0x7fc00001]}
  cases:
  - name: FP32, EQ
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 1 0 0, 0 1 0 1, 1 0 0 0, 1 1 0 0, 0*4, 0*4], pad: 0}
  - name: FP32, NE
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1 1, 1 0 1 0, 0 1 1 1, 0 0 1 1, 1*4, 1*4], pad: 0}
  - name: FP32, LT
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 0 1 0, 1 0 0 0, 0*4, 0 0 1 0, 0*4, 0*4], pad: 0}
  - name: FP32, GT
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 0 0, 0*4, 0*4, 0 0 0 1, 0 0 1 0, 0 1 0 0], pad: 0}
  - name: FP32, LE
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 1 1 0, 1 1 0 1, 1 0 0 0, 1 1 1 0, 0*4, 0*4], pad: 0}
  - name: FP32, GE
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [1 1 0 0, 0 1 0 1, 1 0 0 0, 1 1 0 1, 0 0 1 0, 0 1 0 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (TF32)
  given:
    tiles:
      T#1: {dtype: TF32, shape: [8, 4], rows: [1.001 0x7f7fe000 -1.001 0xffc02000, 0xffc02000 -1 0xff802000 inf, 0x7fc02000 snan 0 0, -1 -0 0x7fc02000 inf, 1.002 -0 1 1, -1e-41 1e-41 -inf -inf]}
      U#1: {dtype: TF32, shape: [8, 4], rows: [1.001 snan -1.001 0x7fc02000, 1.001 -1.001 -1.001 0, snan 0 0 -0, snan 0 0x7fc02000 snan, 1.001 -0 1.001 0x7fc02000, -0 -0 0x7fc02000 -1.001]}
  cases:
  - name: TF32, EQ
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1 0, 0*4, 0 0 1 1, 0 1 0 0, 0 1 0 0, 0*4], pad: 0}
  - name: TF32, NE
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 1 0 1, 1*4, 1 1 0 0, 1 0 1 1, 1 0 1 1, 1*4], pad: 0}
  - name: TF32, LT
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0*4, 0*4, 0*4, 0*4, 0 0 1 0, 1 0 0 1], pad: 0}
  - name: TF32, GT
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0*4, 0 1 0 1, 0*4, 0*4, 1 0 0 0, 0 1 0 0], pad: 0}
  - name: TF32, LE
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1 0, 0*4, 0 0 1 1, 0 1 0 0, 0 1 1 0, 1 0 0 1], pad: 0}
  - name: TF32, GE
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1 0, 0 1 0 1, 0 0 1 1, 0 1 0 0, 1 1 0 0, 0 1 0 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (HF32)
  given:
    tiles:
      T#1: {dtype: HF32, shape: [8, 4], rows: [-1.0005 -1 0x7fc01000 0xffc01000, 1 0xffc01000 1 0, 0xff801000 0 -inf 1.001, -inf 1.0005 inf -0, 6e-42 -1 snan 0x7f7ff000, 0x7fc01000 inf -0 -6e-42]}
      U#1: {dtype: HF32, shape: [8, 4], rows: [-1.0005 snan 0x7fc01000 0x7fc01000, 0x7fc01000 1.0005 1.0005 0, -1.0005 -0 -1.0005 1.0005, 0x7fc01000 1.0005 0 0, -0 -1.0005 0 snan, snan snan -0 -0]}
  cases:
  - name: HF32, EQ
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 0 0, 0 0 0 1, 0 1 0 0, 0 1 0 1, 0*4, 0 0 1 0], pad: 0}
  - name: HF32, NE
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0 1 1 1, 1 1 1 0, 1 0 1 1, 1 0 1 0, 1*4, 1 1 0 1], pad: 0}
  - name: HF32, LT
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0*4, 0 0 1 0, 0 0 1 0, 0*4, 0*4, 0 0 0 1], pad: 0}
  - name: HF32, GT
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [0*4, 0*4, 0 0 0 1, 0 0 1 0, 1 1 0 0, 0*4], pad: 0}
  - name: HF32, LE
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 0 0, 0 0 1 1, 0 1 1 0, 0 1 0 1, 0*4, 0 0 1 1], pad: 0}
  - name: HF32, GE
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [8, 4], rows: [1 0 0 0, 0 0 0 1, 0 1 0 1, 0 1 1 1, 1 1 0 0, 0 0 1 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (FP16)
  given:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], rows: [-0 0xfe01 0 0x7e01, -0 -1.001 -1 1.002, 65504 inf 1.001 0xfc01, -6e-8 0 -1 inf, 6e-8 -inf 0xfe01 0x7e01, -inf 1 snan 1]}
      U#1: {dtype: FP16, shape: [16, 4], rows: [-0 0x7e01 0 0x7e01, 0 -1.001 snan 1.001, snan snan 1.001 -1.001, -0 -0 -1.001 0, -0 0x7e01 1.001 snan, -1.001 1.001 0 0x7e01]}
  cases:
  - name: FP16, EQ
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1 0, 1 1 0 0, 0 0 1 0, 0 1 0 0, 0*4, 0*4], pad: 0}
  - name: FP16, NE
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [0 1 0 1, 0 0 1 1, 1 1 0 1, 1 0 1 1, 1*4, 1*4], pad: 0}
  - name: FP16, LT
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [0*4, 0*4, 0*4, 1 0 0 0, 0*4, 1 1 0 0], pad: 0}
  - name: FP16, GT
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [0*4, 0 0 0 1, 0*4, 0 0 1 1, 1 0 0 0, 0*4], pad: 0}
  - name: FP16, LE
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1 0, 1 1 0 0, 0 0 1 0, 1 1 0 0, 0*4, 1 1 0 0], pad: 0}
  - name: FP16, GE
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1 0, 1 1 0 1, 0 0 1 0, 0 1 1 1, 1 0 0 0, 0*4], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (BF16)
  given:
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], rows: [snan -inf -1.01 0x3f82, 0xffc1 -0 0xff81 0xffc1, -0 -inf -1 inf, inf -1 3.39e38 0, 0 9e-41 1 1, 1.01 0x7fc1 -9e-41 0x7fc1]}
      U#1: {dtype: BF16, shape: [16, 4], rows: [0 0x7fc1 -1.01 1.01, 0x7fc1 -0 -1.01 1.01, 0 -1.01 -1.01 0, snan snan snan -0, 0 -0 1.01 0x7fc1, 1.01 snan -0 0x7fc1]}
  cases:
  - name: BF16, EQ
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [0 0 1 0, 0 1 0 0, 1 0 0 0, 0 0 0 1, 1 0 0 0, 1 0 0 0], pad: 0}
  - name: BF16, NE
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [1 1 0 1, 1 0 1 1, 0 1 1 1, 1 1 1 0, 0 1 1 1, 0 1 1 1], pad: 0}
  - name: BF16, LT
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [0*4, 0*4, 0 1 0 0, 0*4, 0 0 1 0, 0 0 1 0], pad: 0}
  - name: BF16, GT
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [0 0 0 1, 0*4, 0 0 1 1, 0*4, 0 1 0 0, 0*4], pad: 0}
  - name: BF16, LE
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [0 0 1 0, 0 1 0 0, 1 1 0 0, 0 0 0 1, 1 0 1 0, 1 0 1 0], pad: 0}
  - name: BF16, GE
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [0 0 1 1, 0 1 0 0, 1 0 1 1, 0 0 0 1, 1 1 0 0, 1 0 0 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (E4M3)
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [32, 4], rows: [-1 nan 1.25 1, 0x01 0 -0 -1, 0 0x81 -0 1.125, 0xff -1.125 0 0xff, -0 nan 1 0, 448 -0 0xff nan]}
      U#1: {dtype: E4M3, shape: [32, 4], rows: [nan 0 1.125 nan, -0 -0 0 -1.125, nan -0 -0 1.125, nan -1.125 0 1.125, nan nan 1.125 0, nan -1.125 -1.125 nan]}
  cases:
  - name: E4M3, EQ
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0*4, 0 1 1 0, 0 0 1 1, 0 1 1 0, 0 0 0 1, 0*4], pad: 0}
  - name: E4M3, NE
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [1*4, 1 0 0 1, 1 1 0 0, 1 0 0 1, 1 1 1 0, 1*4], pad: 0}
  - name: E4M3, LT
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0*4, 0*4, 0 1 0 0, 0*4, 0 0 1 0, 0*4], pad: 0}
  - name: E4M3, GT
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0 0 1 0, 1 0 0 1, 0*4, 0*4, 0*4, 0 1 0 0], pad: 0}
  - name: E4M3, LE
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0*4, 0 1 1 0, 0 1 1 1, 0 1 1 0, 0 0 1 1, 0*4], pad: 0}
  - name: E4M3, GE
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0 0 1 0, 1*4, 0 0 1 1, 0 1 1 0, 0 0 0 1, 0 1 0 0], pad: 0}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (E5M2)
  given:
    tiles:
      T#1: {dtype: E5M2, shape: [32, 4], rows: [inf 1 0xfd -2e-5, 0 1 -1 inf, -inf 1.5 0xff 57344, -0 0x7f 0xff 1.25, -0 -1.25 2e-5 -1, -inf 0x7f snan 0]}
      U#1: {dtype: E5M2, shape: [32, 4], rows: [snan 0x7f -1.25 -0, -0 1.25 snan 0, 0x7f 1.25 1.25 snan, 0 snan 0x7f 1.25, -0 -1.25 -0 -1.25, -1.25 0x7f 0 0]}
  cases:
  - name: E5M2, EQ
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0*4, 1 0 0 0, 0*4, 1 0 0 1, 1 1 0 0, 0 0 0 1], pad: 0}
  - name: E5M2, NE
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [1*4, 0 1 1 1, 1*4, 0 1 1 0, 0 0 1 1, 1 1 1 0], pad: 0}
  - name: E5M2, LT
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0 0 0 1, 0 1 0 0, 0*4, 0*4, 0*4, 1 0 0 0], pad: 0}
  - name: E5M2, GT
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0*4, 0 0 0 1, 0 1 0 0, 0*4, 0 0 1 1, 0*4], pad: 0}
  - name: E5M2, LE
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0 0 0 1, 1 1 0 0, 0*4, 1 0 0 1, 1 1 0 0, 1 0 0 1], pad: 0}
  - name: E5M2, GE
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0*4, 1 0 0 1, 0 1 0 0, 1 0 0 1, 1*4, 0 0 0 1], pad: 0}
- rule: CMode 6 and 7 are reserved
  expect: {fault: IllegalInstruction, retired: 4}
  cases:
  - name: CMode 6
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [48 -14 5, -18 58 59]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-19 12 18, 35 34 8]}
    run: |
      BSTART.VEC TCMP, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      0xc1f01023
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: CMode 7
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-20 46 59, -38 -25 35]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-46 12 -9, -21 -51 4]}
    run: |
      BSTART.VEC TCMP, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      0xe1f01023
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: Without B.DATR the comparison is EQ
  cases:
  - name: no CMode
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [3 2 4]}
        U#1: {dtype: S8, shape: [32, 4], rows: [3 3 3]}
    run: |
      BSTART.VEC TCMP, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [1 0 0]}
