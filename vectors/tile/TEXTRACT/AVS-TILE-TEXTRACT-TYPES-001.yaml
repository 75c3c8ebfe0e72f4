id: AVS-TILE-TEXTRACT-TYPES-001
summary: "TEXTRACT: the types that it takes"
instruction: TEXTRACT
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
          rows: |
            0xfff0000000000001 0xd39c859444711150 0x2c637a6bbb8eee68
            0xd39c85944471114e 0x2c637a6bbb8eee8a 0xd39c8594447111d8
            0x2c637a6bbb8eee77 0xd39c85944471114f 0x2c637a6bbb8eee84
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [4, 4], rows: [0xd39c85944471114f 0x2c637a6bbb8eee84]}
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0xff800001 0x5079fa17 0xaf860575
            0x5079fa29 0xaf860552 0x5079fa63
            0xaf86055e 0x5079fa3c 0xaf8605dd
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [0x5079fa3c 0xaf8605dd]}
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0xff802000 0x4672b554 0xb98d4a39
            0x4672b5fe 0xb98d4a6e 0x4672b56c
            0xb98d4ab8 0x4672b54b 0xb98d4ab0
    run: |
      BSTART.SFU TEXTRACT, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [8, 4], rows: [0x4672b54b 0xb98d4ab0]}
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0xff801000 0x9ab5712c 0x654a8e19
            0x9ab571e6 0x654a8e57 0x9ab571fc
            0x654a8e0f 0x9ab571b5 0x654a8e81
    run: |
      BSTART.SFU TEXTRACT, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [8, 4], rows: [0x9ab571b5 0x654a8e81]}
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0xfc01 8.68 0xb720
            9.07 -0.4832 8.62
            -0.4812 0x48ee -0.4856
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [0x48ee -0.4856]}
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0xff81 -5.9e32 0x0a9d
            -5.8e32 0x0a48 0xf5d4
            0x0a9b 0xf54e 8e-33
    run: |
      BSTART.SFU TEXTRACT, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], rows: [0xf54e 8e-33]}
  - name: HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -1.75 3e-5 0xd3
            -6 8 -1024
            0xba -2.5 -0.125
    run: |
      BSTART.SFU TEXTRACT, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, shape: [32, 4], rows: [-2.5 -0.125]}
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0x95 -0.1875 -1.75
            8 0x17 -416
            0x11 1.125 1.875
    run: |
      BSTART.SFU TEXTRACT, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [32, 4], rows: [1.125 1.875]}
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0xfd 4096 10240
            -896 -9e-5 0xae
            -0.0003 0.00037 3e-5
    run: |
      BSTART.SFU TEXTRACT, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 4], rows: [0.00037 3e-5]}
  - name: E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            0x7a -6 0x8d
            -0.0625 0xdc -3
            7 0xbe 0x82
    run: |
      BSTART.SFU TEXTRACT, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, shape: [32, 4], rows: [0xbe 0x82]}
  - name: E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            0x78 0x5c 0x49
            3.75 0x40 0xa4
            -0.25 0xff 3.5
    run: |
      BSTART.SFU TEXTRACT, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, shape: [32, 4], rows: [0xff 3.5]}
  - name: E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            -4 6 -0
            -1.5 -1 6
            -4 0.5 1
    run: |
      BSTART.SFU TEXTRACT, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M1X2, shape: [64, 4], rows: [0.5 1]}
  - name: E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          rows: |
            -0.5 -1.25 0.25
            1.25 -0.75 -0
            1.5 0.25 1.75
    run: |
      BSTART.SFU TEXTRACT, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E1M2X2, shape: [64, 4], rows: [0.25 1.75]}
  - name: E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            6e-5 7e13 1e15
            524288 4e-19 2
            8e25 9e-13 1.5e-11
    run: |
      BSTART.SFU TEXTRACT, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, shape: [32, 4], rows: [9e-13 1.5e-11]}
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            0x388c910e5180dc3b 0xc7736ef1ae7f23c5 0x388c910e5180dc10
            0xc7736ef1ae7f2331 0x388c910e5180dcc7 0xc7736ef1ae7f23dd
            0x388c910e5180dc42 0xc7736ef1ae7f23c5 0x388c910e5180dc61
    run: |
      BSTART.SFU TEXTRACT, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [4, 4], rows: [0xc7736ef1ae7f23c5 0x388c910e5180dc61]}
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0xd7371d7d 0x28c8e22c 0xd7371d1e
            0x28c8e2e2 0xd7371d70 0x28c8e239
            0xd7371d84 0x28c8e267 0xd7371d3b
    run: |
      BSTART.SFU TEXTRACT, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], rows: [0x28c8e267 0xd7371d3b]}
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            18437 -18588 18441
            -18616 18635 -18489
            18637 -18664 18557
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-18664 18557]}
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -101 -52 -26
            -68 -95 -123
            -40 -77 -74
    run: |
      BSTART.SFU TEXTRACT, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [32, 4], rows: [-77 -74]}
  - name: S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            -2 2 1
            7 -3 1
            1 -5 -3
    run: |
      BSTART.SFU TEXTRACT, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S4X2, shape: [64, 4], rows: [-5 -3]}
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x926141c5238423f3 0x6d9ebe3adc7bdc66 0x926141c523842337
            0x6d9ebe3adc7bdccf 0x926141c523842336 0x6d9ebe3adc7bdc52
            0x926141c5238423a5 0x6d9ebe3adc7bdc06 0x926141c5238423a2
    run: |
      BSTART.SFU TEXTRACT, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [4, 4], rows: [0x6d9ebe3adc7bdc06 0x926141c5238423a2]}
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x2dfd62b3 0xd2029dc3 0x2dfd62ba
            0xd2029da3 0x2dfd62da 0xd2029de2
            0x2dfd6211 0xd2029dce 0x2dfd626c
    run: |
      BSTART.SFU TEXTRACT, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], rows: [0xd2029dce 0x2dfd626c]}
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            28952 36473 29155
            36582 29032 36534
            29169 36488 29100
    run: |
      BSTART.SFU TEXTRACT, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], rows: [36488 29100]}
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            159 224 225
            25 211 150
            140 51 38
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [32, 4], rows: [51 38]}
  - name: U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            9 13 1
            1 10 13
            3 10 13
    run: |
      BSTART.SFU TEXTRACT, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U4X2, shape: [64, 4], rows: [10 13]}
- rule: TEXTRACT takes no other type
  tags: [version-specific]
  breaks: type-accepted
  cases:
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          rows: |
            0.75 0.75 -0.25
            1.25 -0.75 1.75
            -1 -0.25 0.25
    run: |
      BSTART.SFU TEXTRACT, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
