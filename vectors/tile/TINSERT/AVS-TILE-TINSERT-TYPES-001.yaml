id: AVS-TILE-TINSERT-TYPES-001
summary: "TINSERT: the types that it takes"
instruction: TINSERT
origin: avs fill, with the model's results
cases:
- rule: Bits are copied exactly, even those that are no valid number, and raise no flag
  tags: [version-specific]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            0xfff0000000000001 0x247060bd9da269a4
            0xdb8f9f42625d9668 0x247060bd9da269ce
            0xdb8f9f42625d9689 0x247060bd9da26919
        U#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 0x83b39b1cc969e6cd]}
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            0xfff0000000000001 0x247060bd9da269a4
            0xdb8f9f42625d9668 0x247060bd9da269ce
            0xfff0000000000001 0x83b39b1cc969e6cd
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            0xff800001 0x33fefb1d
            0xcc01049e 0x33fefb24
            0xcc01047e 0x33fefb20
        U#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 0x7de80343]}
    run: |
      BSTART.SFU TINSERT, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            0xff800001 0x33fefb1d
            0xcc01049e 0x33fefb24
            0xff800001 0x7de80343
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            0xff802000 0x1a378bcc
            0xe5c874d1 0x1a378b79
            0xe5c874e9 0x1a378ba5
        U#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 0x92c51291]}
    run: |
      BSTART.SFU TINSERT, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            0xff802000 0x1a378bcc
            0xe5c874d1 0x1a378b79
            0xff802000 0x92c51291
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            0xff801000 0xc857f021
            0x37a80fe4 0xc857f0c0
            0x37a80fdc 0xc857f0c5
        U#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 0xdffa5fcc]}
    run: |
      BSTART.SFU TINSERT, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            0xff801000 0xc857f021
            0x37a80fe4 0xc857f0c0
            0xff801000 0xdffa5fcc
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            0xfc01 1.322
            -3.178 1.381
            -3.492 1.355
        U#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 -6492]}
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            0xfc01 1.322
            -3.178 1.381
            0xfc01 -6492
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            0xff81 0x9c36
            5.13e21 0x9c5e
            6.42e21 0x9c53
        U#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 0x1140]}
    run: |
      BSTART.SFU TINSERT, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            0xff81 0x9c36
            5.13e21 0x9c5e
            0xff81 0x1140
  - name: HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            -1536 0.5625
            -64 -128
            -2e-6 5e-5
        U#1: {dtype: HiF8, shape: [32, 4], rows: [-0.9375 -0.5]}
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            -1536 0.5625
            -64 -128
            -0.9375 -0.5
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            0x1a 1.5
            -0.4375 88
            -1.5 0x0a
        U#1: {dtype: E4M3, shape: [32, 4], rows: [64 -0.9375]}
    run: |
      BSTART.SFU TINSERT, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            0x1a 1.5
            -0.4375 88
            64 -0.9375
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            0xfd 3.5
            -0.25 896
            -512 2.5
        U#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd -0.0034]}
    run: |
      BSTART.SFU TINSERT, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            0xfd 3.5
            -0.25 896
            0xfd -0.0034
  - name: E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            0x78 -0.0625
            0xc7 0x95
            0x8c 0xf4
        U#1: {dtype: E3M2, shape: [32, 4], rows: [0.875 0.3125]}
    run: |
      BSTART.SFU TINSERT, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            0x78 -0.0625
            0xc7 0x95
            0.875 0.3125
  - name: E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            0xce 0xc6
            0xb6 0xf1
            0x9e 0xa4
        U#1: {dtype: E2M3, shape: [32, 4], rows: [0x67 0xbe]}
    run: |
      BSTART.SFU TINSERT, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            0xce 0xc6
            0xb6 0xf1
            0x67 0xbe
  - name: E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [64, 4]
          rows: |
            1 -3
            -3 0.5
            -1 -1.5
        U#1: {dtype: E2M1X2, shape: [64, 4], rows: [1.5 -4]}
    run: |
      BSTART.SFU TINSERT, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          shape: [64, 4]
          rows: |
            1 -3
            -3 0.5
            1.5 -4
  - name: E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [64, 4]
          rows: |
            0.5 1.75
            0.25 -1.5
            -1 0.5
        U#1: {dtype: E1M2X2, shape: [64, 4], rows: [0.25 -0]}
    run: |
      BSTART.SFU TINSERT, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E1M2X2
          shape: [64, 4]
          rows: |
            0.5 1.75
            0.25 -1.5
            0.25 -0
  - name: E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            2e-36 1e-19
            1e18 6e26
            6e-14 65536
        U#1: {dtype: E8M0, shape: [32, 4], rows: [5e24 0.0002]}
    run: |
      BSTART.SFU TINSERT, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            2e-36 1e-19
            1e18 6e26
            5e24 0.0002
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0xcebd98bda7f7c987 0x3142674258083671
            0xcebd98bda7f7c979 0x3142674258083618
            0xcebd98bda7f7c979 0x3142674258083602
        U#1: {dtype: S64, shape: [4, 4], rows: [0x010c9403e0afd261 0xfef36bfc1f502d31]}
    run: |
      BSTART.SFU TINSERT, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0xcebd98bda7f7c987 0x3142674258083671
            0xcebd98bda7f7c979 0x3142674258083618
            0x010c9403e0afd261 0xfef36bfc1f502d31
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x63c0c7d2 0x9c3f3800
            0x63c0c765 0x9c3f3853
            0x63c0c70b 0x9c3f38a0
        U#1: {dtype: S32, shape: [8, 4], rows: [0x3fc55b56 0xc03aa432]}
    run: |
      BSTART.SFU TINSERT, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x63c0c7d2 0x9c3f3800
            0x63c0c765 0x9c3f3853
            0x3fc55b56 0xc03aa432
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            32586 -32517
            32688 -32706
            32663 -32572
        U#1: {dtype: S16, shape: [16, 4], rows: [7506 -7583]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            32586 -32517
            32688 -32706
            7506 -7583
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            19 119
            -44 43
            -62 74
        U#1: {dtype: S8, shape: [32, 4], rows: [-48 -17]}
    run: |
      BSTART.SFU TINSERT, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            19 119
            -44 43
            -48 -17
  - name: S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [64, 4]
          rows: |
            1 1
            2 -8
            -6 2
        U#1: {dtype: S4X2, shape: [64, 4], rows: [-3 -8]}
    run: |
      BSTART.SFU TINSERT, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S4X2
          shape: [64, 4]
          rows: |
            1 1
            2 -8
            -3 -8
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0xe1f8a3cb4c24a8b8 0x1e075c34b3db57fc
            0xe1f8a3cb4c24a881 0x1e075c34b3db5704
            0xe1f8a3cb4c24a8be 0x1e075c34b3db57cc
        U#1: {dtype: U64, shape: [4, 4], rows: [0xadb72a71df889985 0x5248d58e207766b1]}
    run: |
      BSTART.SFU TINSERT, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0xe1f8a3cb4c24a8b8 0x1e075c34b3db57fc
            0xe1f8a3cb4c24a881 0x1e075c34b3db5704
            0xadb72a71df889985 0x5248d58e207766b1
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0xd9e0ccd0 0x261f338c
            0xd9e0ccb6 0x261f339d
            0xd9e0cc8a 0x261f3337
        U#1: {dtype: U32, shape: [8, 4], rows: [0x56c30d08 0xa93cf206]}
    run: |
      BSTART.SFU TINSERT, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0xd9e0ccd0 0x261f338c
            0xd9e0ccb6 0x261f339d
            0x56c30d08 0xa93cf206
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            64060 1361
            64003 1435
            64228 1332
        U#1: {dtype: U16, shape: [16, 4], rows: [2575 62942]}
    run: |
      BSTART.SFU TINSERT, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            64060 1361
            64003 1435
            2575 62942
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            141 15
            34 206
            26 21
        U#1: {dtype: U8, shape: [32, 4], rows: [1 81]}
    run: |
      BSTART.SFU TINSERT, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            141 15
            34 206
            1 81
  - name: U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [64, 4]
          rows: |
            3 3
            9 12
            5 8
        U#1: {dtype: U4X2, shape: [64, 4], rows: [7 4]}
    run: |
      BSTART.SFU TINSERT, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U4X2
          shape: [64, 4]
          rows: |
            3 3
            9 12
            7 4
- rule: TINSERT takes no other type
  tags: [version-specific]
  breaks: type-accepted
  cases:
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [64, 4]
          rows: |
            -1 1.5
            0.25 -1
            1 -0.75
        U#1: {dtype: HiF4X2, shape: [64, 4], rows: [0.25 -1]}
    run: |
      BSTART.SFU TINSERT, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
