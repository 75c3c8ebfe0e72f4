id: PTO-AVS-TILE-TCMP-MODES-001
summary: "TCMP: comparisons, floats"
instruction: TCMP
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: S8, rows: [2 3 4]}
    U#1: {dtype: S8, rows: [3 3 3]}
cases:
- rule: The comparison is EQ by default, and CMode 6 and 7 are reserved
  cases:
  - name: no B.DATR
    run: |
      BSTART.VEC TCMP, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0 1 0]}
  - name: EQ
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0 1 0], pad: 0}
  - name: NE
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, NE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [1 0 1], pad: 0}
  - name: LT
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [1 0 0], pad: 0}
  - name: GT
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0 0 1], pad: 0}
  - name: LE
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [1 1 0], pad: 0}
  - name: GE
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 4], rows: [0 1 1], pad: 0}
  - name: CMode 6
    breaks: field-not-reserved
    run: |
      BSTART.VEC TCMP, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      0xc1f01023
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: IllegalInstruction, retired: 4}
  - name: CMode 7
    breaks: field-not-reserved
    run: |
      BSTART.VEC TCMP, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      0xe1f01023
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: IllegalInstruction, retired: 4}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
          1 0xfff8000000000001 -inf 0x7ff8000000000001 -0 0 inf snan
          1 0x3ff0000000000002 0x3ff0000000000001 0xfff8000000000001 -1 0x7fefffffffffffff inf 0x7ff8000000000001
          0 1 1e-323 0xffefffffffffffff 0x7fefffffffffffff inf -inf 0x7ff8000000000001
          0xbfec307902de3b81 0xbfec307902de3b81 0xbfec307902de3b83 0xbfec307902de3b81 0xbfec307902de3b89 0xbfec307902de3b81 0xbfec307902de3b81 0xbfec307902de3b81
          0xbfec307902de3b01 0xbfec307902de3a81 0xbfec307902de3981 0xbfec307902de3b81 0xbfec307902de3381 0xbfec307902de2b81 0xbfec307902de1b81 0xbfec307902de3b81
          0xbfec307902de3b81 0xbfec307902de3b81 0xbfec307902de3b81 0xbfec307902da3b81 0xbfec307902de3b81 0xbfec307902ce3b81 0xbfec307902fe3b81 0xbfec307902de3b81
          0xbfec307902de3b81 0xbfec307903de3b81 0xbfec307902de3b81 0xbfec307906de3b81 0xbfec307902de3b81 0xbfec307912de3b81 0xbfec307902de3b81 0xbfec307902de3b81
          0xbfec307902de3b81 0xbfec307802de3b81 0xbfec307902de3b81 0xbfec307d02de3b81 0xbfec307102de3b81 0xbfec306902de3b81 0xbfec305902de3b81 0xbfec307902de3b81
          0xbfec30f902de3b81 0xbfec307902de3b81 0xbfec307902de3b81 0xbfec347902de3b81 0xbfec387902de3b81 0xbfec207902de3b81 0xbfec307902de3b81 0xbfec307902de3b81
          0xbfecb07902de3b81 0xbfed307902de3b81 0xbfee307902de3b81 0xbfec307902de3b81 0xbfec307902de3b81 0xbffc307902de3b81 0xbfcc307902de3b81 0xbfac307902de3b81
          0xbfec307902de3b81 0xbeec307902de3b81 0xbfec307902de3b81 0xbbec307902de3b81 0xbfec307902de3b81 0xafec307902de3b81 0x9fec307902de3b81 0xbfec307902de3b81
          0xbfec307902de3b81 0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf
      U#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          -0*4 0xbff0000000000001*4
          0x7ff8000000000001*4 0*4
          0x3ff0000000000001*4 snan*4
          5e-324*4 inf*4
          0xbfec307902de3b81 0xbfec307902de3b80 0xbfec307902de3b81 0xbfec307902de3b85 0xbfec307902de3b81 0xbfec307902de3b91 0xbfec307902de3ba1 0xbfec307902de3bc1
          0xbfec307902de3b81 0xbfec307902de3b81 0xbfec307902de3b81 0xbfec307902de3f81 0xbfec307902de3b81 0xbfec307902de3b81 0xbfec307902de3b81 0xbfec307902de7b81
          0xbfec307902debb81 0xbfec307902df3b81 0xbfec307902dc3b81 0xbfec307902de3b81 0xbfec307902d63b81 0xbfec307902de3b81 0xbfec307902de3b81 0xbfec3079029e3b81
          0xbfec3079025e3b81 0xbfec307902de3b81 0xbfec307900de3b81 0xbfec307902de3b81 0xbfec30790ade3b81 0xbfec307902de3b81 0xbfec307922de3b81 0xbfec307942de3b81
          0xbfec307982de3b81 0xbfec307902de3b81 0xbfec307b02de3b81 0xbfec307902de3b81*4 0xbfec303902de3b81
          0xbfec307902de3b81 0xbfec317902de3b81 0xbfec327902de3b81 0xbfec307902de3b81 0xbfec307902de3b81 0xbfec307902de3b81 0xbfec107902de3b81 0xbfec707902de3b81
          0xbfec307902de3b81 0xbfec307902de3b81 0xbfec307902de3b81 0xbfe8307902de3b81 0xbfe4307902de3b81 0xbfec307902de3b81 0xbfec307902de3b81 0xbfec307902de3b81
          0xbf6c307902de3b81 0xbfec307902de3b81 0xbdec307902de3b81 0xbfec307902de3b81 0xb7ec307902de3b81 0xbfec307902de3b81 0xbfec307902de3b81 0xffec307902de3b81
          0x3fec307902de3b81 -0*4 0xbff0000000000001 0xbff0000000000001 0xbff0000000000001
  cases:
  - name: FP64 corners, EQ
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 0 0 1 0 0
            0*4 1 1 0 0
            0 0 1 0*5
            0*5 1 0 0
            1 0*7
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0 1 1 0 0 0 1 0
  - name: FP64 corners, NE
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 1 1 0 1 1
            1*4 0 0 1 1
            1 1 0 1*5
            1*5 0 1 1
            0 1*7
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1 0 0 1 1 1 0 1
  - name: FP64 corners, LT
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 0 1 0 0 1 0
            0*8
            1 0*7
            1 0 0 1 1 0 1 0
            0 1 1 0 1 0 0 0
            0*8
            0 0 1 0 1 0 1 1
            1*4 0 1 0 0
            0 0 0 1 0 0 0 1
            1 0 0 1 1 0 1 0
            1*6 0 0
            1 0 1 0 1 0 0 0
            1 0 0 0 1 0 0 1
  - name: FP64 corners, GT
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 0 1 0 0 0
            0*6 1 0
            0 1 0*6
            0 1 1 0*5
            0 0 0 1 0 1 1 1
            1*8
            1 1 0 1 0 1 0 0
            0*4 1 0 1 1
            1 1 1 0 1 1 1 0
            0 1 1 0 0 1 0 1
            0*6 1 1
            0 1 0 1 0 1 1 1
            0 0 0 1 0 1 0 0
  - name: FP64 corners, LE
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 1 0 1 1 0
            0*4 1 1 0 0
            1 0 1 0*5
            1 0 0 1*4 0
            1 1 1 0 1 0 0 0
            0*8
            0 0 1 0 1 0 1 1
            1*4 0 1 0 0
            0 0 0 1 0 0 0 1
            1 0 0 1 1 0 1 0
            1*6 0 0
            1 0 1 0 1 0 0 0
            1 1 1 0 1 0 1 1
  - name: FP64 corners, GE
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 1 0 1 1 0 0
            0*4 1 1 1 0
            0 1 1 0*5
            0 1 1 0 0 1 0 0
            1 0 0 1 0 1 1 1
            1*8
            1 1 0 1 0 1 0 0
            0*4 1 0 1 1
            1 1 1 0 1 1 1 0
            0 1 1 0 0 1 0 1
            0*6 1 1
            0 1 0 1 0 1 1 1
            0 1 1 1 0 1 1 0
  - name: FP32 corners, EQ
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
            1 0xffc00001 -inf 0x7fc00001 -0 0 inf snan
            1 0x3f800002 0x3f800001 0xffc00001 -1 0x7f7fffff inf 0x7fc00001
            0 1 3e-45 0xff7fffff 0x7f7fffff inf -inf 0x7fc00001
            0xbf4b6625*5 0xbf4b6635 0xbf4b6605 0xbf4b6665
            0xbf4b66a5 0xbf4b6625 0xbf4b6625 0xbf4b6225 0xbf4b6625 0xbf4b6625 0xbf4b6625 0xbf4b2625
            0xbf4be625 0xbf4b6625*4 0xbf5b6625 0xbf6b6625 0xbf0b6625
            0xbfcb6625 0xbe4b6625 0xbf4b6625 0xbb4b6625 0xb74b6625 0xaf4b6625 0x9f4b6625 0xff4b6625
            0xbf4b6625 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf
        U#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            -0*4 0xbf800001*4
            0x7fc00001*4 0*4
            0x3f800001*4 snan*4
            1e-45*4 inf*4
            0xbf4b6625 0xbf4b6624 0xbf4b6627 0xbf4b6621 0xbf4b662d 0xbf4b6625 0xbf4b6625 0xbf4b6625
            0xbf4b6625 0xbf4b6725 0xbf4b6425 0xbf4b6625 0xbf4b6e25 0xbf4b7625 0xbf4b4625 0xbf4b6625
            0xbf4b6625 0xbf4a6625 0xbf496625 0xbf4f6625 0xbf436625 0xbf4b6625 0xbf4b6625 0xbf4b6625
            0xbf4b6625 0xbf4b6625 0xbd4b6625 0xbf4b6625*5
            0x3f4b6625 -0*4 0xbf800001 0xbf800001 0xbf800001
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 0 0 1 0 0
            0*4 1 1 0 0
            0 0 1 0*5
            0*5 1 0 0
            1 0*7
            0*8
            0*8
            0*8
            0 1 1 0 0 0 1 0
  - name: FP32 corners, NE
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
            1 0xffc00001 -inf 0x7fc00001 -0 0 inf snan
            1 0x3f800002 0x3f800001 0xffc00001 -1 0x7f7fffff inf 0x7fc00001
            0 1 3e-45 0xff7fffff 0x7f7fffff inf -inf 0x7fc00001
            0xbf4b6625*5 0xbf4b6635 0xbf4b6605 0xbf4b6665
            0xbf4b66a5 0xbf4b6625 0xbf4b6625 0xbf4b6225 0xbf4b6625 0xbf4b6625 0xbf4b6625 0xbf4b2625
            0xbf4be625 0xbf4b6625*4 0xbf5b6625 0xbf6b6625 0xbf0b6625
            0xbfcb6625 0xbe4b6625 0xbf4b6625 0xbb4b6625 0xb74b6625 0xaf4b6625 0x9f4b6625 0xff4b6625
            0xbf4b6625 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf
        U#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            -0*4 0xbf800001*4
            0x7fc00001*4 0*4
            0x3f800001*4 snan*4
            1e-45*4 inf*4
            0xbf4b6625 0xbf4b6624 0xbf4b6627 0xbf4b6621 0xbf4b662d 0xbf4b6625 0xbf4b6625 0xbf4b6625
            0xbf4b6625 0xbf4b6725 0xbf4b6425 0xbf4b6625 0xbf4b6e25 0xbf4b7625 0xbf4b4625 0xbf4b6625
            0xbf4b6625 0xbf4a6625 0xbf496625 0xbf4f6625 0xbf436625 0xbf4b6625 0xbf4b6625 0xbf4b6625
            0xbf4b6625 0xbf4b6625 0xbd4b6625 0xbf4b6625*5
            0x3f4b6625 -0*4 0xbf800001 0xbf800001 0xbf800001
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 1 1 0 1 1
            1*4 0 0 1 1
            1 1 0 1*5
            1*5 0 1 1
            0 1*7
            1*8
            1*8
            1*8
            1 0 0 1 1 1 0 1
  - name: FP32 corners, LT
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
            1 0xffc00001 -inf 0x7fc00001 -0 0 inf snan
            1 0x3f800002 0x3f800001 0xffc00001 -1 0x7f7fffff inf 0x7fc00001
            0 1 3e-45 0xff7fffff 0x7f7fffff inf -inf 0x7fc00001
            0xbf4b6625*5 0xbf4b6635 0xbf4b6605 0xbf4b6665
            0xbf4b66a5 0xbf4b6625 0xbf4b6625 0xbf4b6225 0xbf4b6625 0xbf4b6625 0xbf4b6625 0xbf4b2625
            0xbf4be625 0xbf4b6625*4 0xbf5b6625 0xbf6b6625 0xbf0b6625
            0xbfcb6625 0xbe4b6625 0xbf4b6625 0xbb4b6625 0xb74b6625 0xaf4b6625 0x9f4b6625 0xff4b6625
            0xbf4b6625 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf
        U#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            -0*4 0xbf800001*4
            0x7fc00001*4 0*4
            0x3f800001*4 snan*4
            1e-45*4 inf*4
            0xbf4b6625 0xbf4b6624 0xbf4b6627 0xbf4b6621 0xbf4b662d 0xbf4b6625 0xbf4b6625 0xbf4b6625
            0xbf4b6625 0xbf4b6725 0xbf4b6425 0xbf4b6625 0xbf4b6e25 0xbf4b7625 0xbf4b4625 0xbf4b6625
            0xbf4b6625 0xbf4a6625 0xbf496625 0xbf4f6625 0xbf436625 0xbf4b6625 0xbf4b6625 0xbf4b6625
            0xbf4b6625 0xbf4b6625 0xbd4b6625 0xbf4b6625*5
            0x3f4b6625 -0*4 0xbf800001 0xbf800001 0xbf800001
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 0 1 0 0 1 0
            0*8
            1 0*7
            1 0 0 1 1 0 1 0
            0 1 0 1 0 1 0 1
            1 0 1 0 0 0 1 0
            1 1 1 0 1 1 1 0
            1 0 1 0*4 1
            1 0 0 0 1 0 0 1
  - name: FP32 corners, GT
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
            1 0xffc00001 -inf 0x7fc00001 -0 0 inf snan
            1 0x3f800002 0x3f800001 0xffc00001 -1 0x7f7fffff inf 0x7fc00001
            0 1 3e-45 0xff7fffff 0x7f7fffff inf -inf 0x7fc00001
            0xbf4b6625*5 0xbf4b6635 0xbf4b6605 0xbf4b6665
            0xbf4b66a5 0xbf4b6625 0xbf4b6625 0xbf4b6225 0xbf4b6625 0xbf4b6625 0xbf4b6625 0xbf4b2625
            0xbf4be625 0xbf4b6625*4 0xbf5b6625 0xbf6b6625 0xbf0b6625
            0xbfcb6625 0xbe4b6625 0xbf4b6625 0xbb4b6625 0xb74b6625 0xaf4b6625 0x9f4b6625 0xff4b6625
            0xbf4b6625 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf
        U#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            -0*4 0xbf800001*4
            0x7fc00001*4 0*4
            0x3f800001*4 snan*4
            1e-45*4 inf*4
            0xbf4b6625 0xbf4b6624 0xbf4b6627 0xbf4b6621 0xbf4b662d 0xbf4b6625 0xbf4b6625 0xbf4b6625
            0xbf4b6625 0xbf4b6725 0xbf4b6425 0xbf4b6625 0xbf4b6e25 0xbf4b7625 0xbf4b4625 0xbf4b6625
            0xbf4b6625 0xbf4a6625 0xbf496625 0xbf4f6625 0xbf436625 0xbf4b6625 0xbf4b6625 0xbf4b6625
            0xbf4b6625 0xbf4b6625 0xbd4b6625 0xbf4b6625*5
            0x3f4b6625 -0*4 0xbf800001 0xbf800001 0xbf800001
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 0 1 0 0 0
            0*6 1 0
            0 1 0*6
            0 1 1 0*5
            0 0 1 0 1 0 1 0
            0 1 0 1 1 1 0 1
            0 0 0 1 0 0 0 1
            0 1 0 1*4 0
            0 0 0 1 0 1 0 0
  - name: FP32 corners, LE
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
            1 0xffc00001 -inf 0x7fc00001 -0 0 inf snan
            1 0x3f800002 0x3f800001 0xffc00001 -1 0x7f7fffff inf 0x7fc00001
            0 1 3e-45 0xff7fffff 0x7f7fffff inf -inf 0x7fc00001
            0xbf4b6625*5 0xbf4b6635 0xbf4b6605 0xbf4b6665
            0xbf4b66a5 0xbf4b6625 0xbf4b6625 0xbf4b6225 0xbf4b6625 0xbf4b6625 0xbf4b6625 0xbf4b2625
            0xbf4be625 0xbf4b6625*4 0xbf5b6625 0xbf6b6625 0xbf0b6625
            0xbfcb6625 0xbe4b6625 0xbf4b6625 0xbb4b6625 0xb74b6625 0xaf4b6625 0x9f4b6625 0xff4b6625
            0xbf4b6625 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf
        U#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            -0*4 0xbf800001*4
            0x7fc00001*4 0*4
            0x3f800001*4 snan*4
            1e-45*4 inf*4
            0xbf4b6625 0xbf4b6624 0xbf4b6627 0xbf4b6621 0xbf4b662d 0xbf4b6625 0xbf4b6625 0xbf4b6625
            0xbf4b6625 0xbf4b6725 0xbf4b6425 0xbf4b6625 0xbf4b6e25 0xbf4b7625 0xbf4b4625 0xbf4b6625
            0xbf4b6625 0xbf4a6625 0xbf496625 0xbf4f6625 0xbf436625 0xbf4b6625 0xbf4b6625 0xbf4b6625
            0xbf4b6625 0xbf4b6625 0xbd4b6625 0xbf4b6625*5
            0x3f4b6625 -0*4 0xbf800001 0xbf800001 0xbf800001
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 1 0 1 1 0
            0*4 1 1 0 0
            1 0 1 0*5
            1 0 0 1*4 0
            1 1 0 1 0 1 0 1
            1 0 1 0 0 0 1 0
            1 1 1 0 1 1 1 0
            1 0 1 0*4 1
            1 1 1 0 1 0 1 1
  - name: FP32 corners, GE
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
            1 0xffc00001 -inf 0x7fc00001 -0 0 inf snan
            1 0x3f800002 0x3f800001 0xffc00001 -1 0x7f7fffff inf 0x7fc00001
            0 1 3e-45 0xff7fffff 0x7f7fffff inf -inf 0x7fc00001
            0xbf4b6625*5 0xbf4b6635 0xbf4b6605 0xbf4b6665
            0xbf4b66a5 0xbf4b6625 0xbf4b6625 0xbf4b6225 0xbf4b6625 0xbf4b6625 0xbf4b6625 0xbf4b2625
            0xbf4be625 0xbf4b6625*4 0xbf5b6625 0xbf6b6625 0xbf0b6625
            0xbfcb6625 0xbe4b6625 0xbf4b6625 0xbb4b6625 0xb74b6625 0xaf4b6625 0x9f4b6625 0xff4b6625
            0xbf4b6625 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf
        U#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            -0*4 0xbf800001*4
            0x7fc00001*4 0*4
            0x3f800001*4 snan*4
            1e-45*4 inf*4
            0xbf4b6625 0xbf4b6624 0xbf4b6627 0xbf4b6621 0xbf4b662d 0xbf4b6625 0xbf4b6625 0xbf4b6625
            0xbf4b6625 0xbf4b6725 0xbf4b6425 0xbf4b6625 0xbf4b6e25 0xbf4b7625 0xbf4b4625 0xbf4b6625
            0xbf4b6625 0xbf4a6625 0xbf496625 0xbf4f6625 0xbf436625 0xbf4b6625 0xbf4b6625 0xbf4b6625
            0xbf4b6625 0xbf4b6625 0xbd4b6625 0xbf4b6625*5
            0x3f4b6625 -0*4 0xbf800001 0xbf800001 0xbf800001
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 1 0 1 1 0 0
            0*4 1 1 1 0
            0 1 1 0*5
            0 1 1 0 0 1 0 0
            1 0 1 0 1 0 1 0
            0 1 0 1 1 1 0 1
            0 0 0 1 0 0 0 1
            0 1 0 1*4 0
            0 1 1 1 0 1 1 0
  - name: TF32 corners, EQ
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
            1 0xffc02000 -inf 0x7fc02000 -0 0 inf snan
            1 1.002 1.001 0xffc02000 -1 0x7f7fe000 inf 0x7fc02000
            0 1 2e-41 0xff7fe000 0x7f7fe000 inf -inf 0x7fc02000
            0x3f660000 0.899 0x3f660000 0x3f660000 0.9023 0x3f640000 0x3f620000 0x3f660000
            0x3f760000 0x3f660000 0x3f260000 0x3fe60000 0x3f660000 0.05615 0x3f660000 0x37660000
            0x3f660000 0x3f660000 0x7f660000 0xbf660000 0 -0 1e-41 -1e-41
        U#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -0*4 -1.001*4
            0x7fc02000*4 0*4
            1.001*4 snan*4
            1e-41*4 inf*4
            0x3f660000 0x3f660000 0.8994 0.9004 0x3f660000 0x3f660000 0x3f660000 0x3f6e0000
            0x3f660000 0x3f460000 0x3f660000 0x3f660000 0.2246 0x3f660000 0.00351 0x3f660000
            0x2f660000 0x1f660000 0x3f660000 0x3f660000 -0*4
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 0 0 0 1 0 0
            0*4 1 1 0 0
            0 0 1 0*5
            0*5 1 0 0
            1 0*7
            0*8
            0*4 1 1 0 0
  - name: TF32 corners, NE
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
            1 0xffc02000 -inf 0x7fc02000 -0 0 inf snan
            1 1.002 1.001 0xffc02000 -1 0x7f7fe000 inf 0x7fc02000
            0 1 2e-41 0xff7fe000 0x7f7fe000 inf -inf 0x7fc02000
            0x3f660000 0.899 0x3f660000 0x3f660000 0.9023 0x3f640000 0x3f620000 0x3f660000
            0x3f760000 0x3f660000 0x3f260000 0x3fe60000 0x3f660000 0.05615 0x3f660000 0x37660000
            0x3f660000 0x3f660000 0x7f660000 0xbf660000 0 -0 1e-41 -1e-41
        U#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -0*4 -1.001*4
            0x7fc02000*4 0*4
            1.001*4 snan*4
            1e-41*4 inf*4
            0x3f660000 0x3f660000 0.8994 0.9004 0x3f660000 0x3f660000 0x3f660000 0x3f6e0000
            0x3f660000 0x3f460000 0x3f660000 0x3f660000 0.2246 0x3f660000 0.00351 0x3f660000
            0x2f660000 0x1f660000 0x3f660000 0x3f660000 -0*4
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 1 1 1 0 1 1
            1*4 0 0 1 1
            1 1 0 1*5
            1*5 0 1 1
            0 1*7
            1*8
            1*4 0 0 1 1
  - name: TF32 corners, LT
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
            1 0xffc02000 -inf 0x7fc02000 -0 0 inf snan
            1 1.002 1.001 0xffc02000 -1 0x7f7fe000 inf 0x7fc02000
            0 1 2e-41 0xff7fe000 0x7f7fe000 inf -inf 0x7fc02000
            0x3f660000 0.899 0x3f660000 0x3f660000 0.9023 0x3f640000 0x3f620000 0x3f660000
            0x3f760000 0x3f660000 0x3f260000 0x3fe60000 0x3f660000 0.05615 0x3f660000 0x37660000
            0x3f660000 0x3f660000 0x7f660000 0xbf660000 0 -0 1e-41 -1e-41
        U#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -0*4 -1.001*4
            0x7fc02000*4 0*4
            1.001*4 snan*4
            1e-41*4 inf*4
            0x3f660000 0x3f660000 0.8994 0.9004 0x3f660000 0x3f660000 0x3f660000 0x3f6e0000
            0x3f660000 0x3f460000 0x3f660000 0x3f660000 0.2246 0x3f660000 0.00351 0x3f660000
            0x2f660000 0x1f660000 0x3f660000 0x3f660000 -0*4
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 0 1 0 0 1 0
            0*8
            1 0*7
            1 0 0 1 1 0 1 0
            0 0 1 1 0 1 1 1
            0 0 1 0 0 1 0 1
            0 0 0 1 0 0 0 1
  - name: TF32 corners, GT
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
            1 0xffc02000 -inf 0x7fc02000 -0 0 inf snan
            1 1.002 1.001 0xffc02000 -1 0x7f7fe000 inf 0x7fc02000
            0 1 2e-41 0xff7fe000 0x7f7fe000 inf -inf 0x7fc02000
            0x3f660000 0.899 0x3f660000 0x3f660000 0.9023 0x3f640000 0x3f620000 0x3f660000
            0x3f760000 0x3f660000 0x3f260000 0x3fe60000 0x3f660000 0.05615 0x3f660000 0x37660000
            0x3f660000 0x3f660000 0x7f660000 0xbf660000 0 -0 1e-41 -1e-41
        U#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -0*4 -1.001*4
            0x7fc02000*4 0*4
            1.001*4 snan*4
            1e-41*4 inf*4
            0x3f660000 0x3f660000 0.8994 0.9004 0x3f660000 0x3f660000 0x3f660000 0x3f6e0000
            0x3f660000 0x3f460000 0x3f660000 0x3f660000 0.2246 0x3f660000 0.00351 0x3f660000
            0x2f660000 0x1f660000 0x3f660000 0x3f660000 -0*4
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 1 0 1 0 0 0
            0*6 1 0
            0 1 0*6
            0 1 1 0*5
            0 1 0 0 1 0 0 0
            1 1 0 1 1 0 1 0
            1 1 1 0 0 0 1 0
  - name: TF32 corners, LE
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
            1 0xffc02000 -inf 0x7fc02000 -0 0 inf snan
            1 1.002 1.001 0xffc02000 -1 0x7f7fe000 inf 0x7fc02000
            0 1 2e-41 0xff7fe000 0x7f7fe000 inf -inf 0x7fc02000
            0x3f660000 0.899 0x3f660000 0x3f660000 0.9023 0x3f640000 0x3f620000 0x3f660000
            0x3f760000 0x3f660000 0x3f260000 0x3fe60000 0x3f660000 0.05615 0x3f660000 0x37660000
            0x3f660000 0x3f660000 0x7f660000 0xbf660000 0 -0 1e-41 -1e-41
        U#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -0*4 -1.001*4
            0x7fc02000*4 0*4
            1.001*4 snan*4
            1e-41*4 inf*4
            0x3f660000 0x3f660000 0.8994 0.9004 0x3f660000 0x3f660000 0x3f660000 0x3f6e0000
            0x3f660000 0x3f460000 0x3f660000 0x3f660000 0.2246 0x3f660000 0.00351 0x3f660000
            0x2f660000 0x1f660000 0x3f660000 0x3f660000 -0*4
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 0 1 0 1 1 0
            0*4 1 1 0 0
            1 0 1 0*5
            1 0 0 1*4 0
            1 0 1 1 0 1 1 1
            0 0 1 0 0 1 0 1
            0 0 0 1 1 1 0 1
  - name: TF32 corners, GE
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
            1 0xffc02000 -inf 0x7fc02000 -0 0 inf snan
            1 1.002 1.001 0xffc02000 -1 0x7f7fe000 inf 0x7fc02000
            0 1 2e-41 0xff7fe000 0x7f7fe000 inf -inf 0x7fc02000
            0x3f660000 0.899 0x3f660000 0x3f660000 0.9023 0x3f640000 0x3f620000 0x3f660000
            0x3f760000 0x3f660000 0x3f260000 0x3fe60000 0x3f660000 0.05615 0x3f660000 0x37660000
            0x3f660000 0x3f660000 0x7f660000 0xbf660000 0 -0 1e-41 -1e-41
        U#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            -0*4 -1.001*4
            0x7fc02000*4 0*4
            1.001*4 snan*4
            1e-41*4 inf*4
            0x3f660000 0x3f660000 0.8994 0.9004 0x3f660000 0x3f660000 0x3f660000 0x3f6e0000
            0x3f660000 0x3f460000 0x3f660000 0x3f660000 0.2246 0x3f660000 0.00351 0x3f660000
            0x2f660000 0x1f660000 0x3f660000 0x3f660000 -0*4
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 1 0 1 1 0 0
            0*4 1 1 1 0
            0 1 1 0*5
            0 1 1 0 0 1 0 0
            1 1 0 0 1 0 0 0
            1 1 0 1 1 0 1 0
            1 1 1 0 1 1 1 0
  - name: HF32 corners, EQ
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
            1 0xffc01000 -inf 0x7fc01000 -0 0 inf snan
            1 1.001 1.0005 0xffc01000 -1 0x7f7ff000 inf 0x7fc01000
            0 1 1e-41 0xff7ff000 0x7f7ff000 inf -inf 0x7fc01000
            0.9678 0.9678 0.9683 0.9678*5
            0.999 0.9053 0.9678 0.9678 1.9355 0.9678 0.9678 0.9678
            0.9678*4 -0.9678 0 -0 6e-42
        U#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            -0*4 -1.0005*4
            0x7fc01000*4 0*4
            1.0005*4 snan*4
            6e-42*4 inf*4
            0.9678 0.968 0.9678 0.9668 0.9658 0.9639 0.96 0.9521
            0.9678 0.9678 0.8428 0.7178 0.9678 0.24194 0.06049 0.00378
            0x3777c000 0x2f77c000 0x1f77c000 0x7f77c000 0.9678 -0 -0 -0
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 0 0 0 1 0 0
            0*4 1 1 0 0
            0 0 1 0*5
            0*5 1 0 0
            1 0*7
            0*8
            0*5 1 1 0
  - name: HF32 corners, NE
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
            1 0xffc01000 -inf 0x7fc01000 -0 0 inf snan
            1 1.001 1.0005 0xffc01000 -1 0x7f7ff000 inf 0x7fc01000
            0 1 1e-41 0xff7ff000 0x7f7ff000 inf -inf 0x7fc01000
            0.9678 0.9678 0.9683 0.9678*5
            0.999 0.9053 0.9678 0.9678 1.9355 0.9678 0.9678 0.9678
            0.9678*4 -0.9678 0 -0 6e-42
        U#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            -0*4 -1.0005*4
            0x7fc01000*4 0*4
            1.0005*4 snan*4
            6e-42*4 inf*4
            0.9678 0.968 0.9678 0.9668 0.9658 0.9639 0.96 0.9521
            0.9678 0.9678 0.8428 0.7178 0.9678 0.24194 0.06049 0.00378
            0x3777c000 0x2f77c000 0x1f77c000 0x7f77c000 0.9678 -0 -0 -0
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 1 1 1 0 1 1
            1*4 0 0 1 1
            1 1 0 1*5
            1*5 0 1 1
            0 1*7
            1*8
            1*5 0 0 1
  - name: HF32 corners, LT
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
            1 0xffc01000 -inf 0x7fc01000 -0 0 inf snan
            1 1.001 1.0005 0xffc01000 -1 0x7f7ff000 inf 0x7fc01000
            0 1 1e-41 0xff7ff000 0x7f7ff000 inf -inf 0x7fc01000
            0.9678 0.9678 0.9683 0.9678*5
            0.999 0.9053 0.9678 0.9678 1.9355 0.9678 0.9678 0.9678
            0.9678*4 -0.9678 0 -0 6e-42
        U#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            -0*4 -1.0005*4
            0x7fc01000*4 0*4
            1.0005*4 snan*4
            6e-42*4 inf*4
            0.9678 0.968 0.9678 0.9668 0.9658 0.9639 0.96 0.9521
            0.9678 0.9678 0.8428 0.7178 0.9678 0.24194 0.06049 0.00378
            0x3777c000 0x2f77c000 0x1f77c000 0x7f77c000 0.9678 -0 -0 -0
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 0 1 0 0 1 0
            0*8
            1 0*7
            1 0 0 1 1 0 1 0
            0 1 0*6
            0 1 0*6
            0 0 0 1 1 0 0 0
  - name: HF32 corners, GT
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
            1 0xffc01000 -inf 0x7fc01000 -0 0 inf snan
            1 1.001 1.0005 0xffc01000 -1 0x7f7ff000 inf 0x7fc01000
            0 1 1e-41 0xff7ff000 0x7f7ff000 inf -inf 0x7fc01000
            0.9678 0.9678 0.9683 0.9678*5
            0.999 0.9053 0.9678 0.9678 1.9355 0.9678 0.9678 0.9678
            0.9678*4 -0.9678 0 -0 6e-42
        U#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            -0*4 -1.0005*4
            0x7fc01000*4 0*4
            1.0005*4 snan*4
            6e-42*4 inf*4
            0.9678 0.968 0.9678 0.9668 0.9658 0.9639 0.96 0.9521
            0.9678 0.9678 0.8428 0.7178 0.9678 0.24194 0.06049 0.00378
            0x3777c000 0x2f77c000 0x1f77c000 0x7f77c000 0.9678 -0 -0 -0
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 1 0 1 0 0 0
            0*6 1 0
            0 1 0*6
            0 1 1 0*5
            0 0 1*6
            1 0 1*6
            1 1 1 0*4 1
  - name: HF32 corners, LE
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
            1 0xffc01000 -inf 0x7fc01000 -0 0 inf snan
            1 1.001 1.0005 0xffc01000 -1 0x7f7ff000 inf 0x7fc01000
            0 1 1e-41 0xff7ff000 0x7f7ff000 inf -inf 0x7fc01000
            0.9678 0.9678 0.9683 0.9678*5
            0.999 0.9053 0.9678 0.9678 1.9355 0.9678 0.9678 0.9678
            0.9678*4 -0.9678 0 -0 6e-42
        U#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            -0*4 -1.0005*4
            0x7fc01000*4 0*4
            1.0005*4 snan*4
            6e-42*4 inf*4
            0.9678 0.968 0.9678 0.9668 0.9658 0.9639 0.96 0.9521
            0.9678 0.9678 0.8428 0.7178 0.9678 0.24194 0.06049 0.00378
            0x3777c000 0x2f77c000 0x1f77c000 0x7f77c000 0.9678 -0 -0 -0
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 0 1 0 1 1 0
            0*4 1 1 0 0
            1 0 1 0*5
            1 0 0 1*4 0
            1 1 0*6
            0 1 0*6
            0 0 0 1*4 0
  - name: HF32 corners, GE
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
            1 0xffc01000 -inf 0x7fc01000 -0 0 inf snan
            1 1.001 1.0005 0xffc01000 -1 0x7f7ff000 inf 0x7fc01000
            0 1 1e-41 0xff7ff000 0x7f7ff000 inf -inf 0x7fc01000
            0.9678 0.9678 0.9683 0.9678*5
            0.999 0.9053 0.9678 0.9678 1.9355 0.9678 0.9678 0.9678
            0.9678*4 -0.9678 0 -0 6e-42
        U#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            -0*4 -1.0005*4
            0x7fc01000*4 0*4
            1.0005*4 snan*4
            6e-42*4 inf*4
            0.9678 0.968 0.9678 0.9668 0.9658 0.9639 0.96 0.9521
            0.9678 0.9678 0.8428 0.7178 0.9678 0.24194 0.06049 0.00378
            0x3777c000 0x2f77c000 0x1f77c000 0x7f77c000 0.9678 -0 -0 -0
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 1 0 1 1 0 0
            0*4 1 1 1 0
            0 1 1 0*5
            0 1 1 0 0 1 0 0
            1 0 1*6
            1 0 1*6
            1 1 1 0 0 1 1 1
  - name: FP16 corners, EQ
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
            1 0xfe01 -inf 0x7e01 -0 0 inf snan
            1 1.002 1.001 0xfe01 -1 65504 inf 0x7e01
            0 1 1e-7 -65504 65504 inf -inf 0x7e01
            0xb890 -0.571 -0.5713 0xb890 0xb890 -0.5625 0xb8b0 0xb890
            0xb810 0xb890 0xba90 0xbc90 0xb890 0xa890 0x9890 0xb890
            0x3890 0 -0 6e-8 -6e-8 -1 -1.001 -inf
        U#1:
          dtype: FP16
          rows: |
            -0*4 -1.001*4
            0x7e01*4 0*4
            1.001*4 snan*4
            6e-8*4 inf*4
            0xb890 0xb890 0xb890 -0.5723 -0.574 0xb890 0xb890 0xb8d0
            0xb890 0xb990 0xb890 0xb890 -0.1426 0xb890 0xb890 -37376
            0xb890 -0*4 -1.001 -1.001 -1.001
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 0 0 0 1 0 0
            0*4 1 1 0 0
            0 0 1 0*5
            0*5 1 0 0
            1 0*7
            0*8
            0 1 1 0 0 0 1 0
  - name: FP16 corners, NE
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
            1 0xfe01 -inf 0x7e01 -0 0 inf snan
            1 1.002 1.001 0xfe01 -1 65504 inf 0x7e01
            0 1 1e-7 -65504 65504 inf -inf 0x7e01
            0xb890 -0.571 -0.5713 0xb890 0xb890 -0.5625 0xb8b0 0xb890
            0xb810 0xb890 0xba90 0xbc90 0xb890 0xa890 0x9890 0xb890
            0x3890 0 -0 6e-8 -6e-8 -1 -1.001 -inf
        U#1:
          dtype: FP16
          rows: |
            -0*4 -1.001*4
            0x7e01*4 0*4
            1.001*4 snan*4
            6e-8*4 inf*4
            0xb890 0xb890 0xb890 -0.5723 -0.574 0xb890 0xb890 0xb8d0
            0xb890 0xb990 0xb890 0xb890 -0.1426 0xb890 0xb890 -37376
            0xb890 -0*4 -1.001 -1.001 -1.001
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 1 1 1 0 1 1
            1*4 0 0 1 1
            1 1 0 1*5
            1*5 0 1 1
            0 1*7
            1*8
            1 0 0 1 1 1 0 1
  - name: FP16 corners, LT
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
            1 0xfe01 -inf 0x7e01 -0 0 inf snan
            1 1.002 1.001 0xfe01 -1 65504 inf 0x7e01
            0 1 1e-7 -65504 65504 inf -inf 0x7e01
            0xb890 -0.571 -0.5713 0xb890 0xb890 -0.5625 0xb8b0 0xb890
            0xb810 0xb890 0xba90 0xbc90 0xb890 0xa890 0x9890 0xb890
            0x3890 0 -0 6e-8 -6e-8 -1 -1.001 -inf
        U#1:
          dtype: FP16
          rows: |
            -0*4 -1.001*4
            0x7e01*4 0*4
            1.001*4 snan*4
            6e-8*4 inf*4
            0xb890 0xb890 0xb890 -0.5723 -0.574 0xb890 0xb890 0xb8d0
            0xb890 0xb990 0xb890 0xb890 -0.1426 0xb890 0xb890 -37376
            0xb890 -0*4 -1.001 -1.001 -1.001
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 0 1 0 0 1 0
            0*8
            1 0*7
            1 0 0 1 1 0 1 0
            0 1 1 0 0 0 1 0
            0 0 1 1 1 0 0 0
            0*4 1 0 0 1
  - name: FP16 corners, GT
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
            1 0xfe01 -inf 0x7e01 -0 0 inf snan
            1 1.002 1.001 0xfe01 -1 65504 inf 0x7e01
            0 1 1e-7 -65504 65504 inf -inf 0x7e01
            0xb890 -0.571 -0.5713 0xb890 0xb890 -0.5625 0xb8b0 0xb890
            0xb810 0xb890 0xba90 0xbc90 0xb890 0xa890 0x9890 0xb890
            0x3890 0 -0 6e-8 -6e-8 -1 -1.001 -inf
        U#1:
          dtype: FP16
          rows: |
            -0*4 -1.001*4
            0x7e01*4 0*4
            1.001*4 snan*4
            6e-8*4 inf*4
            0xb890 0xb890 0xb890 -0.5723 -0.574 0xb890 0xb890 0xb8d0
            0xb890 0xb990 0xb890 0xb890 -0.1426 0xb890 0xb890 -37376
            0xb890 -0*4 -1.001 -1.001 -1.001
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 1 0 1 0 0 0
            0*6 1 0
            0 1 0*6
            0 1 1 0*5
            0 0 0 1 1 1 0 1
            1 1 0 0 0 1 1 1
            1 0 0 1 0 1 0 0
  - name: FP16 corners, LE
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
            1 0xfe01 -inf 0x7e01 -0 0 inf snan
            1 1.002 1.001 0xfe01 -1 65504 inf 0x7e01
            0 1 1e-7 -65504 65504 inf -inf 0x7e01
            0xb890 -0.571 -0.5713 0xb890 0xb890 -0.5625 0xb8b0 0xb890
            0xb810 0xb890 0xba90 0xbc90 0xb890 0xa890 0x9890 0xb890
            0x3890 0 -0 6e-8 -6e-8 -1 -1.001 -inf
        U#1:
          dtype: FP16
          rows: |
            -0*4 -1.001*4
            0x7e01*4 0*4
            1.001*4 snan*4
            6e-8*4 inf*4
            0xb890 0xb890 0xb890 -0.5723 -0.574 0xb890 0xb890 0xb8d0
            0xb890 0xb990 0xb890 0xb890 -0.1426 0xb890 0xb890 -37376
            0xb890 -0*4 -1.001 -1.001 -1.001
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 0 1 0 1 1 0
            0*4 1 1 0 0
            1 0 1 0*5
            1 0 0 1*4 0
            1 1 1 0 0 0 1 0
            0 0 1 1 1 0 0 0
            0 1 1 0 1 0 1 1
  - name: FP16 corners, GE
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
            1 0xfe01 -inf 0x7e01 -0 0 inf snan
            1 1.002 1.001 0xfe01 -1 65504 inf 0x7e01
            0 1 1e-7 -65504 65504 inf -inf 0x7e01
            0xb890 -0.571 -0.5713 0xb890 0xb890 -0.5625 0xb8b0 0xb890
            0xb810 0xb890 0xba90 0xbc90 0xb890 0xa890 0x9890 0xb890
            0x3890 0 -0 6e-8 -6e-8 -1 -1.001 -inf
        U#1:
          dtype: FP16
          rows: |
            -0*4 -1.001*4
            0x7e01*4 0*4
            1.001*4 snan*4
            6e-8*4 inf*4
            0xb890 0xb890 0xb890 -0.5723 -0.574 0xb890 0xb890 0xb8d0
            0xb890 0xb990 0xb890 0xb890 -0.1426 0xb890 0xb890 -37376
            0xb890 -0*4 -1.001 -1.001 -1.001
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 1 0 1 1 0 0
            0*4 1 1 1 0
            0 1 1 0*5
            0 1 1 0 0 1 0 0
            1 0 0 1 1 1 0 1
            1 1 0 0 0 1 1 1
            1*4 0 1 1 0
  - name: BF16 corners, EQ
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
            1 0xffc1 -inf 0x7fc1 -0 0 inf snan
            1 0x3f82 1.01 0xffc1 -1 3.39e38 inf 0x7fc1
            0 1 2e-40 0xff7f 3.39e38 inf -inf 0x7fc1
            0x3f22*4 0x3f2a 0x3f22 0x3f02 0x3f22
            0x3fa2 0.158 0.0396 0.00247 9.66e-6 0x3f22 0x1f22 0x3f22
            0x3f22 0 -0 9e-41 -9e-41 -1 -1.01 -inf
        U#1:
          dtype: BF16
          rows: |
            -0*4 -1.01*4
            0x7fc1*4 0*4
            1.01*4 snan*4
            9e-41*4 inf*4
            0x3f22 0.637 0.625 0x3f26 0x3f22 0x3f32 0x3f22 0x3f62
            0x3f22*5 0x2f22 0x3f22 2.15e38
            0xbf22 -0*4 -1.01 -1.01 -1.01
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 0 0 0 1 0 0
            0*4 1 1 0 0
            0 0 1 0*5
            0*5 1 0 0
            1 0*7
            0*8
            0 1 1 0 0 0 1 0
  - name: BF16 corners, NE
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
            1 0xffc1 -inf 0x7fc1 -0 0 inf snan
            1 0x3f82 1.01 0xffc1 -1 3.39e38 inf 0x7fc1
            0 1 2e-40 0xff7f 3.39e38 inf -inf 0x7fc1
            0x3f22*4 0x3f2a 0x3f22 0x3f02 0x3f22
            0x3fa2 0.158 0.0396 0.00247 9.66e-6 0x3f22 0x1f22 0x3f22
            0x3f22 0 -0 9e-41 -9e-41 -1 -1.01 -inf
        U#1:
          dtype: BF16
          rows: |
            -0*4 -1.01*4
            0x7fc1*4 0*4
            1.01*4 snan*4
            9e-41*4 inf*4
            0x3f22 0.637 0.625 0x3f26 0x3f22 0x3f32 0x3f22 0x3f62
            0x3f22*5 0x2f22 0x3f22 2.15e38
            0xbf22 -0*4 -1.01 -1.01 -1.01
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 1 1 1 0 1 1
            1*4 0 0 1 1
            1 1 0 1*5
            1*5 0 1 1
            0 1*7
            1*8
            1 0 0 1 1 1 0 1
  - name: BF16 corners, LT
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
            1 0xffc1 -inf 0x7fc1 -0 0 inf snan
            1 0x3f82 1.01 0xffc1 -1 3.39e38 inf 0x7fc1
            0 1 2e-40 0xff7f 3.39e38 inf -inf 0x7fc1
            0x3f22*4 0x3f2a 0x3f22 0x3f02 0x3f22
            0x3fa2 0.158 0.0396 0.00247 9.66e-6 0x3f22 0x1f22 0x3f22
            0x3f22 0 -0 9e-41 -9e-41 -1 -1.01 -inf
        U#1:
          dtype: BF16
          rows: |
            -0*4 -1.01*4
            0x7fc1*4 0*4
            1.01*4 snan*4
            9e-41*4 inf*4
            0x3f22 0.637 0.625 0x3f26 0x3f22 0x3f32 0x3f22 0x3f62
            0x3f22*5 0x2f22 0x3f22 2.15e38
            0xbf22 -0*4 -1.01 -1.01 -1.01
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 0 1 0 0 1 0
            0*8
            1 0*7
            1 0 0 1 1 0 1 0
            0 1 0 1 0 1 1 1
            0 1*4 0 1 1
            0*4 1 0 0 1
  - name: BF16 corners, GT
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
            1 0xffc1 -inf 0x7fc1 -0 0 inf snan
            1 0x3f82 1.01 0xffc1 -1 3.39e38 inf 0x7fc1
            0 1 2e-40 0xff7f 3.39e38 inf -inf 0x7fc1
            0x3f22*4 0x3f2a 0x3f22 0x3f02 0x3f22
            0x3fa2 0.158 0.0396 0.00247 9.66e-6 0x3f22 0x1f22 0x3f22
            0x3f22 0 -0 9e-41 -9e-41 -1 -1.01 -inf
        U#1:
          dtype: BF16
          rows: |
            -0*4 -1.01*4
            0x7fc1*4 0*4
            1.01*4 snan*4
            9e-41*4 inf*4
            0x3f22 0.637 0.625 0x3f26 0x3f22 0x3f32 0x3f22 0x3f62
            0x3f22*5 0x2f22 0x3f22 2.15e38
            0xbf22 -0*4 -1.01 -1.01 -1.01
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            0 0 1 0 1 0 0 0
            0*6 1 0
            0 1 0*6
            0 1 1 0*5
            0 0 1 0 1 0 0 0
            1 0*4 1 0 0
            1 0 0 1 0 1 0 0
  - name: BF16 corners, LE
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
            1 0xffc1 -inf 0x7fc1 -0 0 inf snan
            1 0x3f82 1.01 0xffc1 -1 3.39e38 inf 0x7fc1
            0 1 2e-40 0xff7f 3.39e38 inf -inf 0x7fc1
            0x3f22*4 0x3f2a 0x3f22 0x3f02 0x3f22
            0x3fa2 0.158 0.0396 0.00247 9.66e-6 0x3f22 0x1f22 0x3f22
            0x3f22 0 -0 9e-41 -9e-41 -1 -1.01 -inf
        U#1:
          dtype: BF16
          rows: |
            -0*4 -1.01*4
            0x7fc1*4 0*4
            1.01*4 snan*4
            9e-41*4 inf*4
            0x3f22 0.637 0.625 0x3f26 0x3f22 0x3f32 0x3f22 0x3f62
            0x3f22*5 0x2f22 0x3f22 2.15e38
            0xbf22 -0*4 -1.01 -1.01 -1.01
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 0 1 0 1 1 0
            0*4 1 1 0 0
            1 0 1 0*5
            1 0 0 1*4 0
            1 1 0 1 0 1 1 1
            0 1*4 0 1 1
            0 1 1 0 1 0 1 1
  - name: BF16 corners, GE
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
            1 0xffc1 -inf 0x7fc1 -0 0 inf snan
            1 0x3f82 1.01 0xffc1 -1 3.39e38 inf 0x7fc1
            0 1 2e-40 0xff7f 3.39e38 inf -inf 0x7fc1
            0x3f22*4 0x3f2a 0x3f22 0x3f02 0x3f22
            0x3fa2 0.158 0.0396 0.00247 9.66e-6 0x3f22 0x1f22 0x3f22
            0x3f22 0 -0 9e-41 -9e-41 -1 -1.01 -inf
        U#1:
          dtype: BF16
          rows: |
            -0*4 -1.01*4
            0x7fc1*4 0*4
            1.01*4 snan*4
            9e-41*4 inf*4
            0x3f22 0.637 0.625 0x3f26 0x3f22 0x3f32 0x3f22 0x3f62
            0x3f22*5 0x2f22 0x3f22 2.15e38
            0xbf22 -0*4 -1.01 -1.01 -1.01
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [8, 8]
          pad: 0
          rows: |
            1 1 1 0 1 1 0 0
            0*4 1 1 1 0
            0 1 1 0*5
            0 1 1 0 0 1 0 0
            1 0 1 0 1 0 0 0
            1 0*4 1 0 0
            1*4 0 1 1 0
  - name: E4M3 corners, EQ
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0 -0 0x01 0x81 -1 -1.125 -0 0xff
            1 0xff -0 nan -0 0 nan 1
            1.25 1.125 0xff -1 448 0 0 1
            0x02 -448 448 0.5625 0.5 0.5625 0.8125 0.5625
            0.5625 0.5625 0.5625 -0.5625 0 -0 0x01 0x81
        U#1:
          dtype: E4M3
          rows: |
            -0*4 -1.125*4
            nan*4 0 0 0 1.125
            1.125 1.125 1.125 nan nan nan 0x01 0x01
            0x01 0x01 0 0.5625 0.5625 0.6875 0.5625 1.125
            0x21 0x11 144 0.5625 -0*4
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 0 0 1 0 0
            0*4 1 1 0 0
            0 1 0*6
            0 0 0 1 0*4
            0*4 1 1 0 0
  - name: E4M3 corners, NE
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0 -0 0x01 0x81 -1 -1.125 -0 0xff
            1 0xff -0 nan -0 0 nan 1
            1.25 1.125 0xff -1 448 0 0 1
            0x02 -448 448 0.5625 0.5 0.5625 0.8125 0.5625
            0.5625 0.5625 0.5625 -0.5625 0 -0 0x01 0x81
        U#1:
          dtype: E4M3
          rows: |
            -0*4 -1.125*4
            nan*4 0 0 0 1.125
            1.125 1.125 1.125 nan nan nan 0x01 0x01
            0x01 0x01 0 0.5625 0.5625 0.6875 0.5625 1.125
            0x21 0x11 144 0.5625 -0*4
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 1 1 0 1 1
            1*4 0 0 1 1
            1 0 1*6
            1 1 1 0 1*4
            1*4 0 0 1 1
  - name: E4M3 corners, LT
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0 -0 0x01 0x81 -1 -1.125 -0 0xff
            1 0xff -0 nan -0 0 nan 1
            1.25 1.125 0xff -1 448 0 0 1
            0x02 -448 448 0.5625 0.5 0.5625 0.8125 0.5625
            0.5625 0.5625 0.5625 -0.5625 0 -0 0x01 0x81
        U#1:
          dtype: E4M3
          rows: |
            -0*4 -1.125*4
            nan*4 0 0 0 1.125
            1.125 1.125 1.125 nan nan nan 0x01 0x01
            0x01 0x01 0 0.5625 0.5625 0.6875 0.5625 1.125
            0x21 0x11 144 0.5625 -0*4
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 0 1 0*4
            0*7 1
            0*6 1 0
            0 1 0 0 1 1 0 1
            0 0 1 1 0 0 0 1
  - name: E4M3 corners, GT
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0 -0 0x01 0x81 -1 -1.125 -0 0xff
            1 0xff -0 nan -0 0 nan 1
            1.25 1.125 0xff -1 448 0 0 1
            0x02 -448 448 0.5625 0.5 0.5625 0.8125 0.5625
            0.5625 0.5625 0.5625 -0.5625 0 -0 0x01 0x81
        U#1:
          dtype: E4M3
          rows: |
            -0*4 -1.125*4
            nan*4 0 0 0 1.125
            1.125 1.125 1.125 nan nan nan 0x01 0x01
            0x01 0x01 0 0.5625 0.5625 0.6875 0.5625 1.125
            0x21 0x11 144 0.5625 -0*4
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 0 1 0 1 0
            0*8
            1 0*6 1
            1 0 1 0 0 0 1 0
            1 1 0*4 1 0
  - name: E4M3 corners, LE
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0 -0 0x01 0x81 -1 -1.125 -0 0xff
            1 0xff -0 nan -0 0 nan 1
            1.25 1.125 0xff -1 448 0 0 1
            0x02 -448 448 0.5625 0.5 0.5625 0.8125 0.5625
            0.5625 0.5625 0.5625 -0.5625 0 -0 0x01 0x81
        U#1:
          dtype: E4M3
          rows: |
            -0*4 -1.125*4
            nan*4 0 0 0 1.125
            1.125 1.125 1.125 nan nan nan 0x01 0x01
            0x01 0x01 0 0.5625 0.5625 0.6875 0.5625 1.125
            0x21 0x11 144 0.5625 -0*4
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 1 0 1 0 0
            0*4 1 1 0 1
            0 1 0*4 1 0
            0 1 0 1 1 1 0 1
            0 0 1*4 0 1
  - name: E4M3 corners, GE
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0 -0 0x01 0x81 -1 -1.125 -0 0xff
            1 0xff -0 nan -0 0 nan 1
            1.25 1.125 0xff -1 448 0 0 1
            0x02 -448 448 0.5625 0.5 0.5625 0.8125 0.5625
            0.5625 0.5625 0.5625 -0.5625 0 -0 0x01 0x81
        U#1:
          dtype: E4M3
          rows: |
            -0*4 -1.125*4
            nan*4 0 0 0 1.125
            1.125 1.125 1.125 nan nan nan 0x01 0x01
            0x01 0x01 0 0.5625 0.5625 0.6875 0.5625 1.125
            0x21 0x11 144 0.5625 -0*4
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 1 0 1 1 1 0
            0*4 1 1 0 0
            1 1 0*5 1
            1 0 1 1 0 0 1 0
            1 1 0 0 1 1 1 0
  - name: E5M2 corners, EQ
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
            1 0xff -inf 0x7f -0 0 inf snan
            1 1.5 1.25 0xff -1 57344 inf 0x7f
            0 1 3e-5 -57344 57344 inf -inf 0x7f
            0.875*4 0.21875 0.875 0.0034 57344
            -0.875 0 -0 2e-5 -2e-5 -1 -1.25 -inf
        U#1:
          dtype: E5M2
          rows: |
            -0*4 -1.25*4
            0x7f*4 0*4
            1.25*4 snan*4
            2e-5*4 inf*4
            0.875 0.75 0.625 1.75 0.875 0x2b 0.875 0.875
            0.875 -0*4 -1.25 -1.25 -1.25
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 0 0 1 0 0
            0*4 1 1 0 0
            0 0 1 0*5
            0*5 1 0 0
            1 0*7
            0 1 1 0 0 0 1 0
  - name: E5M2 corners, NE
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
            1 0xff -inf 0x7f -0 0 inf snan
            1 1.5 1.25 0xff -1 57344 inf 0x7f
            0 1 3e-5 -57344 57344 inf -inf 0x7f
            0.875*4 0.21875 0.875 0.0034 57344
            -0.875 0 -0 2e-5 -2e-5 -1 -1.25 -inf
        U#1:
          dtype: E5M2
          rows: |
            -0*4 -1.25*4
            0x7f*4 0*4
            1.25*4 snan*4
            2e-5*4 inf*4
            0.875 0.75 0.625 1.75 0.875 0x2b 0.875 0.875
            0.875 -0*4 -1.25 -1.25 -1.25
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 1 1 0 1 1
            1*4 0 0 1 1
            1 1 0 1*5
            1*5 0 1 1
            0 1*7
            1 0 0 1 1 1 0 1
  - name: E5M2 corners, LT
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
            1 0xff -inf 0x7f -0 0 inf snan
            1 1.5 1.25 0xff -1 57344 inf 0x7f
            0 1 3e-5 -57344 57344 inf -inf 0x7f
            0.875*4 0.21875 0.875 0.0034 57344
            -0.875 0 -0 2e-5 -2e-5 -1 -1.25 -inf
        U#1:
          dtype: E5M2
          rows: |
            -0*4 -1.25*4
            0x7f*4 0*4
            1.25*4 snan*4
            2e-5*4 inf*4
            0.875 0.75 0.625 1.75 0.875 0x2b 0.875 0.875
            0.875 -0*4 -1.25 -1.25 -1.25
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 0 1 0 0 1 0
            0*8
            1 0*7
            1 0 0 1 1 0 1 0
            0 0 0 1 1 0 1 0
            1 0 0 0 1 0 0 1
  - name: E5M2 corners, GT
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
            1 0xff -inf 0x7f -0 0 inf snan
            1 1.5 1.25 0xff -1 57344 inf 0x7f
            0 1 3e-5 -57344 57344 inf -inf 0x7f
            0.875*4 0.21875 0.875 0.0034 57344
            -0.875 0 -0 2e-5 -2e-5 -1 -1.25 -inf
        U#1:
          dtype: E5M2
          rows: |
            -0*4 -1.25*4
            0x7f*4 0*4
            1.25*4 snan*4
            2e-5*4 inf*4
            0.875 0.75 0.625 1.75 0.875 0x2b 0.875 0.875
            0.875 -0*4 -1.25 -1.25 -1.25
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 0 1 0 0 0
            0*6 1 0
            0 1 0*6
            0 1 1 0*5
            0 1 1 0 0 1 0 1
            0 0 0 1 0 1 0 0
  - name: E5M2 corners, LE
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
            1 0xff -inf 0x7f -0 0 inf snan
            1 1.5 1.25 0xff -1 57344 inf 0x7f
            0 1 3e-5 -57344 57344 inf -inf 0x7f
            0.875*4 0.21875 0.875 0.0034 57344
            -0.875 0 -0 2e-5 -2e-5 -1 -1.25 -inf
        U#1:
          dtype: E5M2
          rows: |
            -0*4 -1.25*4
            0x7f*4 0*4
            1.25*4 snan*4
            2e-5*4 inf*4
            0.875 0.75 0.625 1.75 0.875 0x2b 0.875 0.875
            0.875 -0*4 -1.25 -1.25 -1.25
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 1 0 1 1 0
            0*4 1 1 0 0
            1 0 1 0*5
            1 0 0 1*4 0
            1 0 0 1 1 0 1 0
            1 1 1 0 1 0 1 1
  - name: E5M2 corners, GE
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
            1 0xff -inf 0x7f -0 0 inf snan
            1 1.5 1.25 0xff -1 57344 inf 0x7f
            0 1 3e-5 -57344 57344 inf -inf 0x7f
            0.875*4 0.21875 0.875 0.0034 57344
            -0.875 0 -0 2e-5 -2e-5 -1 -1.25 -inf
        U#1:
          dtype: E5M2
          rows: |
            -0*4 -1.25*4
            0x7f*4 0*4
            1.25*4 snan*4
            2e-5*4 inf*4
            0.875 0.75 0.625 1.75 0.875 0x2b 0.875 0.875
            0.875 -0*4 -1.25 -1.25 -1.25
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 1 0 1 1 0 0
            0*4 1 1 1 0
            0 1 1 0*5
            0 1 1 0 0 1 0 0
            1 1 1 0 0 1 0 1
            0 1 1 1 0 1 1 0
