id: PTO-AVS-TILE-STAGE4-COPY-001
summary: "PROGRAM: TROWEXPAND floats, TEXPANDS scalar encodings"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: The broadcast bits are copied exactly
  cases:
  - name: TROWEXPAND, FP64 corners
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [32, 1]
          rows: |
            0xfff0000000000001
            0xfff0000000000001
            0xfff0000000000001
            -0
            -0
            -0
            5e-324
            5e-324
            5e-324
            -inf
            -inf
            -inf
            0x87168a7b5bddaefc
            0x87168a7b5bddaefc
            0x87168a7b5bddaefc
            0x513ccfedc5977798
            0x4de5f9cf5b36aded
            0x513ccfedc5977798
            0xaec330123a688867
    run: |
      BSTART.SFU TROWEXPAND, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [32, 1]
          rows: |
            0xfff0000000000001
            0xfff0000000000001
            0xfff0000000000001
            -0
            -0
            -0
            5e-324
            5e-324
            5e-324
            -inf
            -inf
            -inf
            0x87168a7b5bddaefc
            0x87168a7b5bddaefc
            0x87168a7b5bddaefc
            0x513ccfedc5977798
            0x4de5f9cf5b36aded
            0x513ccfedc5977798
            0xaec330123a688867
  - name: TROWEXPAND, FP16 corners
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0xfc01
            0xfc01
            0xfc01
            -0
            -0
            -0
            6e-8
            6e-8
            6e-8
            -inf
            -inf
            -inf
            0x141d
            0x141d
            0x141d
            0x123c
            -5900
            0x123c
            -5900
    run: |
      BSTART.SFU TROWEXPAND, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          rows: |
            0xfc01
            0xfc01
            0xfc01
            -0
            -0
            -0
            6e-8
            6e-8
            6e-8
            -inf
            -inf
            -inf
            0x141d
            0x141d
            0x141d
            0x123c
            -5900
            0x123c
            -5900
- rule: A scalar is a valid number, unless it is only copied
  cases:
  - name: TEXPANDS, a TF32 scalar with a spare bit set
    given: {a0: 0x3f800001}
    run: |
      BSTART.VEC TEXPANDS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0x3f800001 0x3f800001 0x3f800001
            0x3f800001 0x3f800001 0x3f800001
  - name: TEXPANDS, a HF32 scalar with a spare bit set
    given: {a0: 0x3f800800}
    run: |
      BSTART.VEC TEXPANDS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0x3f800800 0x3f800800 0x3f800800
            0x3f800800 0x3f800800 0x3f800800
