id: AVS-TILE-TCONCAT-TYPES-001
summary: "TCONCAT: the types that it takes"
instruction: TCONCAT
origin: avs fill, with the model's results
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
            0xfff0000000000001
            0x4188ececd5a74842
        U#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            0xfff0000000000001 0xfcfc1da297abb09f
            0x0303e25d68544fba 0xfcfc1da297abb0d2
    run: |
      BSTART.SFU TCONCAT, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            0xfff0000000000001 0xfff0000000000001 0xfcfc1da297abb09f
            0x4188ececd5a74842 0x0303e25d68544fba 0xfcfc1da297abb0d2
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            0xff800001
            0xcd7c92bd
        U#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            0xff800001 0x04d3edfa
            0xfb2c129f 0x04d3ed35
    run: |
      BSTART.SFU TCONCAT, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            0xff800001 0xff800001 0x04d3edfa
            0xcd7c92bd 0xfb2c129f 0x04d3ed35
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            0xff802000
            0x717e450e
        U#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            0xff802000 0xf99efacd
            0x06610574 0xf99efa54
    run: |
      BSTART.SFU TCONCAT, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          rows: |
            0xff802000 0xff802000 0xf99efacd
            0x717e450e 0x06610574 0xf99efa54
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            0xff801000
            0xe49f739c
        U#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            0xff801000 0x7c2c8ea0
            0x83d371f1 0x7c2c8e27
    run: |
      BSTART.SFU TCONCAT, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          rows: |
            0xff801000 0xff801000 0x7c2c8ea0
            0xe49f739c 0x83d371f1 0x7c2c8e27
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            0xfc01
            -0.955
        U#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            0xfc01 0.11285
            -34.875 0.112
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            0xfc01 0xfc01 0.11285
            -0.955 -34.875 0.112
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            0xff81
            2.33e23
        U#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            0xff81 0xfc01
            0x03e1 -8.5e36
    run: |
      BSTART.SFU TCONCAT, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          rows: |
            0xff81 0xff81 0xfc01
            2.33e23 0x03e1 -8.5e36
  - name: HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            0.0007
            0.75
        U#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            0x39 0.5
            0x70 0xb9
    run: |
      BSTART.SFU TCONCAT, HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            0.0007 0x39 0.5
            0.75 0x70 0xb9
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            7.5
            -3
        U#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            0x92 0xa9
            22 -1.5
    run: |
      BSTART.SFU TCONCAT, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            7.5 0x92 0xa9
            -3 22 -1.5
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            0xfd
            -57344
        U#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            0xfd 9e-5
            768 0.15625
    run: |
      BSTART.SFU TCONCAT, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            0xfd 0xfd 9e-5
            -57344 768 0.15625
  - name: E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            0xb4
            0.0625
        U#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            0xd2 0xf2
            0x92 0xb0
    run: |
      BSTART.SFU TCONCAT, E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          rows: |
            0xb4 0xd2 0xf2
            0.0625 0x92 0xb0
  - name: E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            0.875
            -1.375
        U#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            -3.5 0xc5
            0x4d 0xf8
    run: |
      BSTART.SFU TCONCAT, E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          rows: |
            0.875 -3.5 0xc5
            -1.375 0x4d 0xf8
  - name: E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [64, 4]
          rows: |
            2
            0.5
        U#1:
          dtype: E2M1X2
          shape: [64, 4]
          rows: |
            1 2
            -3 6
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          rows: |
            2 1 2
            0.5 -3 6
  - name: E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [64, 4]
          rows: |
            0.75
            -1.75
        U#1:
          dtype: E1M2X2
          shape: [64, 4]
          rows: |
            1.25 -0
            -1.25 0.75
    run: |
      BSTART.SFU TCONCAT, E1M2X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E1M2X2
          rows: |
            0.75 1.25 -0
            -1.75 -1.25 0.75
  - name: E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            3e7
            3e-5
        U#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            4e9 6e-8
            1e-16 7e10
    run: |
      BSTART.SFU TCONCAT, E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          rows: |
            3e7 4e9 6e-8
            3e-5 1e-16 7e10
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0x6b7411c629711a00
            0x948bee39d68ee573
        U#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0x2347978ecf27b101 0xdcb8687130d84e12
            0x2347978ecf27b1d8 0xdcb8687130d84e29
    run: |
      BSTART.SFU TCONCAT, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          rows: |
            0x6b7411c629711a00 0x2347978ecf27b101 0xdcb8687130d84e12
            0x948bee39d68ee573 0x2347978ecf27b1d8 0xdcb8687130d84e29
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x6c1f5264
            0x93e0adda
        U#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x4fd20159 0xb02dfe03
            0x4fd20166 0xb02dfea0
    run: |
      BSTART.SFU TCONCAT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            0x6c1f5264 0x4fd20159 0xb02dfe03
            0x93e0adda 0x4fd20166 0xb02dfea0
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            9783
            -9767
        U#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            15808 -15823
            15839 -15649
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            9783 15808 -15823
            -9767 15839 -15649
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            -108
            44
        U#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            115 -82
            21 70
    run: |
      BSTART.SFU TCONCAT, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          rows: |
            -108 115 -82
            44 21 70
  - name: S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [64, 4]
          rows: |
            6
            6
        U#1:
          dtype: S4X2
          shape: [64, 4]
          rows: |
            -7 -1
            1 4
    run: |
      BSTART.SFU TCONCAT, S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S4X2
          rows: |
            6 -7 -1
            6 1 4
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0xc9060ddedbcc5a01
            0x36f9f2212433a56e
        U#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0x9f80b737d4662d02 0x607f48c82b99d248
            0x9f80b737d4662d9c 0x607f48c82b99d20b
    run: |
      BSTART.SFU TCONCAT, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          rows: |
            0xc9060ddedbcc5a01 0x9f80b737d4662d02 0x607f48c82b99d248
            0x36f9f2212433a56e 0x9f80b737d4662d9c 0x607f48c82b99d20b
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0xd05d65c5
            0x2fa29ad0
        U#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0x8c1bf412 0x73e40bbe
            0x8c1bf4d0 0x73e40b3d
    run: |
      BSTART.SFU TCONCAT, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            0xd05d65c5 0x8c1bf412 0x73e40bbe
            0x2fa29ad0 0x8c1bf4d0 0x73e40b3d
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            9284
            56112
        U#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            60524 5055
            60640 5072
    run: |
      BSTART.SFU TCONCAT, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            9284 60524 5055
            56112 60640 5072
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            42
            231
        U#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            140 184
            36 104
    run: |
      BSTART.SFU TCONCAT, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            42 140 184
            231 36 104
  - name: U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [64, 4]
          rows: |
            3
            14
        U#1:
          dtype: U4X2
          shape: [64, 4]
          rows: |
            6 6
            1 1
    run: |
      BSTART.SFU TCONCAT, U4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U4X2
          rows: |
            3 6 6
            14 1 1
- rule: TCONCAT takes no other type
  breaks: type-accepted
  cases:
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [64, 4]
          rows: |
            0.5
            1.25
        U#1:
          dtype: HiF4X2
          shape: [64, 4]
          rows: |
            -0.5 -1.25
            0.5 -0.25
    run: |
      BSTART.SFU TCONCAT, HiF4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
