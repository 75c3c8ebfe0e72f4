id: PTO-AVS-TILE-TCMP-MODES-001
summary: "TCMP: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2; the default and reserved comparisons"
instruction: TCMP
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP64
      shape: [8, 4]
      rows: |
        1e-323 0xbff0000000000001 5e-324 0xfff8000000000001
        -1 1 -inf -inf
        -inf 0x7fefffffffffffff 0 1
        0x3ff0000000000002 inf 1 0x3ff0000000000001
        0x7ff8000000000001 0xfff8000000000001 0x7fefffffffffffff inf
        -0 0x7ff8000000000001 0xffefffffffffffff inf
        0xfff0000000000001 -1 -5e-324 -0
        0 0 snan 0x7ff8000000000001
    U#1:
      dtype: FP64
      shape: [8, 4]
      rows: |
        5e-324 0xbff0000000000001 -0 0x3ff0000000000001
        0xbff0000000000001 5e-324 0x7ff8000000000001 inf
        0xbff0000000000001 snan 5e-324 0x7ff8000000000001
        0x3ff0000000000001 0 0x3ff0000000000001 0x3ff0000000000001
        snan 0x7ff8000000000001 inf inf
        -0 0x7ff8000000000001 5e-324 snan
        0xbff0000000000001 snan -0 0
        0 -0 0 inf
cases:
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (FP64)
  cases:
  - name: FP64, EQ
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            0 1 0 0
            0*4
            0*4
            0 0 0 1
            0 0 0 1
            1 0 0 0
            0 0 0 1
            1 1 0 0
  - name: FP64, NE
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 1 1
            1*4
            1*4
            1 1 1 0
            1 1 1 0
            0 1 1 1
            1 1 1 0
            0 0 1 1
  - name: FP64, LT
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            0*4
            0 0 0 1
            1 0 1 0
            0 0 1 0
            0 0 1 0
            0 0 1 0
            0 0 1 0
            0*4
  - name: FP64, GT
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 1 0
            1 1 0 0
            0*4
            1 1 0 0
            0*4
            0*4
            0*4
            0*4
  - name: FP64, LE
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            0 1 0 0
            0 0 0 1
            1 0 1 0
            0 0 1 1
            0 0 1 1
            1 0 1 0
            0 0 1 1
            1 1 0 0
  - name: FP64, GE
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 1 1 0
            1 1 0 0
            0*4
            1 1 0 1
            0 0 0 1
            1 0 0 0
            0 0 0 1
            1 1 0 0
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (FP32)
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          0 0x7fc00001 0 -1
          1 1 0xbf800001 0xffc00001
          -0 -inf -1e-45 -inf
          0x3f800002 -1 1e-45 0xffc00001
          0x7fc00001 snan 0xff7fffff 1
          0xff800001 0x7f7fffff -inf 3e-45
          inf 0x7f7fffff inf 0x3f800001
          -0 inf 0x7fc00001 0
      U#1:
        dtype: FP32
        rows: |
          0 snan -0 snan
          0x7fc00001 0x3f800001 0xbf800001 0x3f800001
          0 inf -0 0x7fc00001
          0x3f800001 0xbf800001 -0 0x7fc00001
          inf 0 1e-45 1e-45
          0xbf800001 inf 0xbf800001 1e-45
          0 snan snan 0x3f800001
          -0 inf 0x7fc00001 1e-45
  cases:
  - name: FP32, EQ
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 1 0
            0 0 1 0
            1 0 0 0
            0*4
            0*4
            0*4
            0 0 0 1
            1 1 0 0
  - name: FP32, NE
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            0 1 0 1
            1 1 0 1
            0 1 1 1
            1*4
            1*4
            1*4
            1 1 1 0
            0 0 1 1
  - name: FP32, LT
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            0*4
            0 1 0 0
            0 1 1 0
            0*4
            0 0 1 0
            0 1 1 0
            0*4
            0 0 0 1
  - name: FP32, GT
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            0*4
            0*4
            0*4
            1 1 1 0
            0 0 0 1
            0 0 0 1
            1 0 0 0
            0*4
  - name: FP32, LE
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 1 0
            0 1 1 0
            1 1 1 0
            0*4
            0 0 1 0
            0 1 1 0
            0 0 0 1
            1 1 0 1
  - name: FP32, GE
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 1 0
            0 0 1 0
            1 0 0 0
            1 1 1 0
            0 0 0 1
            0 0 0 1
            1 0 0 1
            1 1 0 0
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (TF32)
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          -0 0x7f7fe000 0xffc02000 inf
          1 0xffc02000 -inf -inf
          1e-41 0 0x7fc02000 0x7fc02000
          -1e-41 -1.001 1 snan
          inf 1 -1 1.002
          0x7f7fe000 -1 0 0
          2e-41 0xff802000 -0 0xff7fe000
          0x7fc02000 inf 1.001 -inf
      U#1:
        dtype: TF32
        rows: |
          -0 snan 0x7fc02000 0
          1.001 1.001 -1.001 inf
          -0 0 0x7fc02000 snan
          -0 -1.001 0x7fc02000 0
          snan 1e-41 snan 1.001
          inf -1.001 1e-41 -0
          1e-41 -1.001 0 1e-41
          inf inf 1.001 0x7fc02000
  cases:
  - name: TF32, EQ
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 0 0
            0*4
            0 1 0 0
            0 1 0 0
            0*4
            0 0 0 1
            0 0 1 0
            0 1 1 0
  - name: TF32, NE
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            0 1 1 1
            1*4
            1 0 1 1
            1 0 1 1
            1*4
            1 1 1 0
            1 1 0 1
            1 0 0 1
  - name: TF32, LT
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            0*4
            1 0 1 1
            0*4
            1 0 0 0
            0*4
            1 0 1 0
            0 0 0 1
            0*4
  - name: TF32, GT
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            0 0 0 1
            0*4
            1 0 0 0
            0*4
            0 1 0 1
            0 1 0 0
            1 0 0 0
            0*4
  - name: TF32, LE
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 0 0
            1 0 1 1
            0 1 0 0
            1 1 0 0
            0*4
            1 0 1 1
            0 0 1 1
            0 1 1 0
  - name: TF32, GE
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 0 1
            0*4
            1 1 0 0
            0 1 0 0
            0 1 0 1
            0 1 0 1
            1 0 1 0
            0 1 1 0
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (HF32)
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          -0 inf 0xff7ff000 0x7fc01000
          1 -0 1e-41 0
          1.001 snan 1 -1.0005
          inf 0x7f7ff000 -inf 0xffc01000
          -inf -6e-42 0 -1
          0 0xffc01000 6e-42 inf
          1 0xff801000 0x7fc01000 1.0005
          0x7f7ff000 -inf 0x7fc01000 -1
      U#1:
        dtype: HF32
        rows: |
          0 0 6e-42 snan
          0x7fc01000 -0 6e-42 0
          1.0005 0 1.0005 -1.0005
          inf inf 0x7fc01000 1.0005
          inf -0 -0 -1.0005
          6e-42 0x7fc01000 -0 snan
          6e-42 -1.0005 0x7fc01000 1.0005
          snan -1.0005 inf snan
  cases:
  - name: HF32, EQ
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 0 0
            0 1 0 1
            0 0 0 1
            1 0 0 0
            0 0 1 0
            0*4
            0 0 0 1
            0*4
  - name: HF32, NE
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            0 1 1 1
            1 0 1 0
            1 1 1 0
            0 1 1 1
            1 1 0 1
            1*4
            1 1 1 0
            1*4
  - name: HF32, LT
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            0 0 1 0
            0*4
            0 0 1 0
            0 1 0 0
            1 1 0 0
            1 0 0 0
            0*4
            0 1 0 0
  - name: HF32, GT
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            0 1 0 0
            0 0 1 0
            1 0 0 0
            0*4
            0 0 0 1
            0 0 1 0
            1 0 0 0
            0*4
  - name: HF32, LE
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 1 0
            0 1 0 1
            0 0 1 1
            1 1 0 0
            1 1 1 0
            1 0 0 0
            0 0 0 1
            0 1 0 0
  - name: HF32, GE
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 1 0 0
            0 1 1 1
            1 0 0 1
            1 0 0 0
            0 0 1 1
            0 0 1 0
            1 0 0 1
            0*4
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (FP16)
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          1.001 0 -0 0xfc01
          0xfe01 1 -0 1e-7
          -1 6e-8 inf inf
          0 0xfe01 0x7e01 0
          65504 -65504 -1.001 snan
          -1 -inf 1 -inf
          0x7e01 0x7e01 1 -inf
          65504 1.002 -6e-8 inf
      U#1:
        dtype: FP16
        rows: |
          1.001 0 -0 -1.001
          1.001 1.001 0 6e-8
          snan -0 snan 0
          -0 0x7e01 snan 6e-8
          inf 6e-8 -1.001 0
          -1.001 -1.001 0x7e01 inf
          inf 0x7e01 6e-8 0x7e01
          snan 1.001 -0 inf
  cases:
  - name: FP16, EQ
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 1 1 0
            0 0 1 0
            0*4
            1 0 0 0
            0 0 1 0
            0*4
            0*4
            0 0 0 1
  - name: FP16, NE
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 0 0 1
            1 1 0 1
            1*4
            0 1 1 1
            1 1 0 1
            1*4
            1*4
            1 1 1 0
  - name: FP16, LT
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0*4
            0 1 0 0
            0*4
            0 0 0 1
            1 1 0 0
            0 1 0 1
            0*4
            0 0 1 0
  - name: FP16, GT
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0*4
            0 0 0 1
            0 1 0 1
            0*4
            0*4
            1 0 0 0
            0 0 1 0
            0 1 0 0
  - name: FP16, LE
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 1 1 0
            0 1 1 0
            0*4
            1 0 0 1
            1 1 1 0
            0 1 0 1
            0*4
            0 0 1 1
  - name: FP16, GE
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 1 1 0
            0 0 1 1
            0 1 0 1
            1 0 0 0
            0 0 1 0
            1 0 0 0
            0 0 1 0
            0 1 0 1
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (BF16)
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          -1 inf 9e-41 0xffc1
          2e-40 1.01 0x3f82 -inf
          0xff7f -1.01 0 0x7fc1
          -inf 3.39e38 -1 -0
          0xff81 -0 0 inf
          1 -inf snan 1
          -9e-41 0x7fc1 0xffc1 0
          1 3.39e38 inf 0x7fc1
      U#1:
        dtype: BF16
        rows: |
          -1.01 snan -0 1.01
          9e-41 1.01 1.01 -1.01
          9e-41 -1.01 9e-41 inf
          0x7fc1 inf snan 0
          -1.01 -0 -0 0
          1.01 inf 0 9e-41
          -0 snan 0x7fc1 0
          0x7fc1 snan inf 0x7fc1
  cases:
  - name: BF16, EQ
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0*4
            0 1 0 0
            0 1 0 0
            0 0 0 1
            0 1 1 0
            0*4
            0 0 0 1
            0 0 1 0
  - name: BF16, NE
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1*4
            1 0 1 1
            1 0 1 1
            1 1 1 0
            1 0 0 1
            1*4
            1 1 1 0
            1 1 0 1
  - name: BF16, LT
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0*4
            0 0 0 1
            1 0 1 0
            0 1 0 0
            0*4
            1 1 0 0
            1 0 0 0
            0*4
  - name: BF16, GT
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 0 1 0
            1 0 1 0
            0*4
            0*4
            0 0 0 1
            0 0 0 1
            0*4
            0*4
  - name: BF16, LE
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0*4
            0 1 0 1
            1 1 1 0
            0 1 0 1
            0 1 1 0
            1 1 0 0
            1 0 0 1
            0 0 1 0
  - name: BF16, GE
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 0 1 0
            1 1 1 0
            0 1 0 0
            0 0 0 1
            0 1 1 1
            0 0 0 1
            0 0 0 1
            0 0 1 0
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (E4M3)
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          0 1.125 -0 -1.125
          nan -0 0 1
          0x02 0x81 -0 nan
          1 -0 -1 448
          0 0x01 0xff nan
          -0 -1 0 0
          0 nan -448 0xff
          448 0xff 1.25 1
      U#1:
        dtype: E4M3
        rows: |
          nan 1.125 -0 -1.125
          nan -1.125 0 1.125
          0x01 -0 0 nan
          0x01 nan -1.125 nan
          0x01 -0 nan 0
          0 nan 0 -0
          0 0 0x01 -1.125
          0 1.125 1.125 nan
  cases:
  - name: E4M3, EQ
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0 1 1 1
            0 0 1 0
            0 0 1 0
            0*4
            0*4
            1 0 1 1
            1 0 0 0
            0*4
  - name: E4M3, NE
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            1 0 0 0
            1 1 0 1
            1 1 0 1
            1*4
            1*4
            0 1 0 0
            0 1 1 1
            1*4
  - name: E4M3, LT
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0*4
            0 0 0 1
            0 1 0 0
            0*4
            1 0 0 0
            0*4
            0 0 1 0
            0*4
  - name: E4M3, GT
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0*4
            0 1 0 0
            1 0 0 0
            1 0 1 0
            0 1 0 0
            0*4
            0*4
            1 0 1 0
  - name: E4M3, LE
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0 1 1 1
            0 0 1 1
            0 1 1 0
            0*4
            1 0 0 0
            1 0 1 1
            1 0 1 0
            0*4
  - name: E4M3, GE
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0 1 1 1
            0 1 1 0
            1 0 1 0
            1 0 1 0
            0 1 0 0
            1 0 1 1
            1 0 0 0
            1 0 1 0
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN (E5M2)
  given:
    tiles:
      T#1:
        dtype: E5M2
        rows: |
          -inf 0x7f inf 0xff
          1 3e-5 -0 -inf
          57344 1.25 1 0xfd
          -1 -1.25 -2e-5 1.5
          -0 0 snan -1
          -inf 0x7f inf 0x7f
          0 0 57344 2e-5
          -57344 0xff inf 1
      U#1:
        dtype: E5M2
        rows: |
          0x7f inf inf 1.25
          0x7f 2e-5 0 -1.25
          snan 1.25 1.25 -1.25
          snan -1.25 -0 1.25
          -0 0 0 -1.25
          inf snan snan 0x7f
          2e-5 -0 inf -0
          2e-5 0x7f 0 2e-5
  cases:
  - name: E5M2, EQ
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0 0 1 0
            0 0 1 0
            0 1 0 0
            0 1 0 0
            1 1 0 0
            0*4
            0 1 0 0
            0*4
  - name: E5M2, NE
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, NE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            1 1 0 1
            1 1 0 1
            1 0 1 1
            1 0 1 1
            0 0 1 1
            1*4
            1 0 1 1
            1*4
  - name: E5M2, LT
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, LT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0*4
            0 0 0 1
            0 0 1 0
            0 0 1 0
            0*4
            1 0 0 0
            1 0 1 0
            1 0 0 0
  - name: E5M2, GT
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0*4
            0 1 0 0
            0*4
            0 0 0 1
            0 0 0 1
            0*4
            0 0 0 1
            0 0 1 1
  - name: E5M2, LE
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0 0 1 0
            0 0 1 1
            0 1 1 0
            0 1 1 0
            1 1 0 0
            1 0 0 0
            1 1 1 0
            1 0 0 0
  - name: E5M2, GE
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, GE
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [32, 4]
          pad: 0
          rows: |
            0 0 1 0
            0 1 1 0
            0 1 0 0
            0 1 0 1
            1 1 0 1
            0*4
            0 1 0 1
            0 0 1 1
- rule: CMode 6 and 7 are reserved
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction, retired: 4}
  cases:
  - name: CMode 6
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -47 7 -41
            19 -57 -58
        U#1:
          dtype: S16
          rows: |
            19 -48 44
            12 -52 33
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
        T#1:
          dtype: S16
          rows: |
            -39 -32 22
            56 -20 -44
        U#1:
          dtype: S16
          rows: |
            30 21 -2
            -54 16 31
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
        T#1: {dtype: S8, rows: [3 4 2]}
        U#1: {dtype: S8, rows: [3 3 3]}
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
