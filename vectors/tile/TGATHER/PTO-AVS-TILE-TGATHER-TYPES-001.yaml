id: PTO-AVS-TILE-TGATHER-TYPES-001
summary: "TGATHER: the types that it takes; the types of its indices"
instruction: TGATHER
origin: avs fill, with the model's results
given:
  tiles:
    U#1:
      dtype: U16
      rows: |
        0 2
        2 1
run: |
  BSTART.SFU TGATHER, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: Bits are copied exactly, even those that are no valid number, and raise no flag
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            0xfff0000000000001 0x8781f96e7c974204
            0x787e06918368bd74 0x8781f96e7c9742d7
            0x787e06918368bda4 0x8781f96e7c97422b
        U#1:
          dtype: U16
          rows: |
            2 2
            1 1
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            0x787e06918368bda4 0x8781f96e7c97422b
            0x787e06918368bd74 0x8781f96e7c9742d7
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            0xff800001 0xad3c6521
            0x52c39a5b 0xad3c6550
            0x52c39a68 0xad3c65e4
    run: |
      BSTART.SFU TGATHER, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            0xff800001 0xad3c65e4
            0x52c39a68 0xad3c6550
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            0xff802000 0xe4da0420
            0x1b25fb73 0xe4da0493
            0x1b25fba4 0xe4da0474
    run: |
      BSTART.SFU TGATHER, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            0xff802000 0xe4da0474
            0x1b25fba4 0xe4da0493
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            0xff801000 0xb952c432
            0x46ad3b57 0xb952c4e1
            0x46ad3b36 0xb952c4b8
        U#1:
          dtype: U16
          rows: |
            2 2
            0 1
    run: |
      BSTART.SFU TGATHER, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            0x46ad3b36 0xb952c4b8
            0xff801000 0xb952c4e1
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            0xfc01 0x8455
            60544 0x84ef
            62688 0x8413
        U#1:
          dtype: U16
          rows: |
            2 2
            1 1
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            62688 0x8413
            60544 0x84ef
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            0xff81 2.99e35
            0x8548 4.5e35
            0x8511 5.17e35
        U#1:
          dtype: U16
          rows: |
            2 2
            1 1
    run: |
      BSTART.SFU TGATHER, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            0x8511 5.17e35
            0x8548 4.5e35
  - name: HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            0x74 3.25
            2e-5 -0.8125
            0xf1 3
        U#1:
          dtype: U16
          rows: |
            0 2
            1 1
    run: |
      BSTART.SFU TGATHER, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            0x74 3
            2e-5 -0.8125
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            384 -0
            -0.5 1.875
            -5.5 -0.9375
        U#1:
          dtype: U16
          rows: |
            1 2
            2 1
    run: |
      BSTART.SFU TGATHER, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            -0.5 -0.9375
            -5.5 1.875
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            0xfd 0.00037
            -0.0001 0xb3
            -0.0009 0.0004
        U#1:
          dtype: U16
          rows: |
            2 2
            0 1
    run: |
      BSTART.SFU TGATHER, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            -0.0009 0.0004
            0xfd 0xb3
  - name: E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            0xbf 0x55
            0x47 0xff
            0x79 0x58
        U#1:
          dtype: U16
          rows: |
            1 2
            2 1
    run: |
      BSTART.SFU TGATHER, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            0x47 0x58
            0x79 0xff
  - name: E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            -3 0.25
            1.375 0x86
            0xfb 0xaa
    run: |
      BSTART.SFU TGATHER, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            -3 0xaa
            0xfb 0x86
  - name: E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            2e28 7e-21
            2e-19 1e-6
            3e-14 2e-12
        U#1:
          dtype: U16
          rows: |
            1 2
            0 1
    run: |
      BSTART.SFU TGATHER, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            2e-19 2e-12
            2e28 1e-6
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0x74e5b32b7eea5693 0x8b1a4cd48115a9d0
            0x74e5b32b7eea56b7 0x8b1a4cd48115a99a
            0x74e5b32b7eea566e 0x8b1a4cd48115a9e5
        U#1:
          dtype: U16
          rows: |
            1 2
            0 1
    run: |
      BSTART.SFU TGATHER, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0x74e5b32b7eea56b7 0x8b1a4cd48115a9e5
            0x74e5b32b7eea5693 0x8b1a4cd48115a99a
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x7a29f472 0x85d60bd1
            0x7a29f46b 0x85d60b93
            0x7a29f49c 0x85d60b0a
        U#1:
          dtype: U16
          rows: |
            2 2
            1 1
    run: |
      BSTART.SFU TGATHER, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x7a29f49c 0x85d60b0a
            0x7a29f46b 0x85d60b93
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            24283 -24133
            24133 -24299
            24106 -24209
        U#1:
          dtype: U16
          rows: |
            1 2
            2 1
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            24133 -24209
            24106 -24299
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            52 37
            40 45
            11 43
    run: |
      BSTART.SFU TGATHER, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            52 43
            11 45
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0xbcbd53f7728ca38c 0x4342ac088d735c47
            0xbcbd53f7728ca362 0x4342ac088d735c03
            0xbcbd53f7728ca394 0x4342ac088d735cfe
        U#1:
          dtype: U16
          rows: |
            1 2
            0 1
    run: |
      BSTART.SFU TGATHER, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0xbcbd53f7728ca362 0x4342ac088d735cfe
            0xbcbd53f7728ca38c 0x4342ac088d735c03
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0x1cb2a123 0xe34d5ee6
            0x1cb2a1e0 0xe34d5e43
            0x1cb2a1de 0xe34d5efa
        U#1:
          dtype: U16
          rows: |
            2 2
            0 1
    run: |
      BSTART.SFU TGATHER, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0x1cb2a1de 0xe34d5efa
            0x1cb2a123 0xe34d5e43
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            8306 57208
            8440 57331
            8447 57342
        U#1:
          dtype: U16
          rows: |
            2 2
            0 1
    run: |
      BSTART.SFU TGATHER, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            8447 57342
            8306 57331
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            234 83
            50 189
            186 1
        U#1:
          dtype: U16
          rows: |
            0 2
            1 1
    run: |
      BSTART.SFU TGATHER, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            234 1
            50 189
- rule: TGATHER takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [64, 4]
          rows: |
            -1 3
            0.5 -3
            -0.5 1
        U#1:
          dtype: U16
          rows: |
            0 2
            1 1
    run: |
      BSTART.SFU TGATHER, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [64, 4]
          rows: |
            3 4
            1 -3
            -8 -1
    run: |
      BSTART.SFU TGATHER, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: Indices are integers of 16 bits or more, whatever the values' type
  cases:
  - name: S64 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -2 50
            -22 39
            40 4
        U#1:
          dtype: S64
          rows: |
            1 2
            2 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -22 4
            40 39
  - name: S32 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            14 -31
            37 -55
            41 13
        U#1:
          dtype: S32
          rows: |
            1 2
            2 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            37 13
            41 -55
  - name: S16 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -7 46
            48 -10
            34 -20
        U#1:
          dtype: S16
          rows: |
            1 2
            0 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            48 -20
            -7 -10
  - name: U64 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            18 55
            -46 -5
            -22 -2
        U#1:
          dtype: U64
          rows: |
            0 2
            1 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            18 -2
            -46 -5
  - name: U32 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            57 -37
            -33 21
            -59 43
        U#1:
          dtype: U32
          rows: |
            1 2
            0 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -33 43
            57 21
  - name: U16 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            34 -8
            -2 -47
            50 -17
        U#1:
          dtype: U16
          rows: |
            2 2
            0 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            50 -17
            34 -47
- rule: Indices have no other type
  breaks: row-index-type
  expect: {fault: TileLegality}
  cases:
  - name: U8 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -57 -47
            -40 -30
            3 46
        U#1:
          dtype: U8
          rows: |
            2 2
            0 1
  - name: S8 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            23 -18
            -13 -42
            8 53
        U#1:
          dtype: S8
          rows: |
            1 2
            0 1
  - name: FP16 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -53 -40
            -10 39
            27 -34
        U#1:
          dtype: FP16
          rows: |
            1e-7 1e-7
            6e-8 6e-8
  - name: BF16 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -58 -45
            43 26
            35 44
        U#1:
          dtype: BF16
          rows: |
            0 2e-40
            9e-41 9e-41
  - name: FP32 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            56 34
            29 -16
            21 -38
        U#1:
          dtype: FP32
          rows: |
            0 3e-45
            3e-45 1e-45
  - name: FP64 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            46 45
            -28 47
            -49 35
        U#1:
          dtype: FP64
          rows: |
            5e-324 1e-323
            1e-323 5e-324
