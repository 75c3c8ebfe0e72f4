id: PTO-AVS-TILE-TSCATTER-TYPES-001
summary: "TSCATTER: the types that it takes; the types of its indices"
instruction: TSCATTER
origin: avs fill, with the model's results
given:
  tiles:
    U#1:
      dtype: U16
      rows: |
        2 2
        1 1
run: |
  BSTART.SFU TSCATTER, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 3, ->LB1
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
            0xfff0000000000001 0xe1faf49e8a6b8589
            0x1e050b6175947aed 0xe1faf49e8a6b852f
    run: |
      BSTART.SFU TSCATTER, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 4]
          pad: 0
          rows: |
            0 0
            0x1e050b6175947aed 0xe1faf49e8a6b852f
            0xfff0000000000001 0xe1faf49e8a6b8589
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            0xff800001 0x7303236d
            0x8cfcdcf4 0x73032332
        U#1:
          dtype: U16
          rows: |
            2 2
            0 1
    run: |
      BSTART.SFU TSCATTER, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [8, 4]
          pad: 0
          rows: |
            0x8cfcdcf4 0
            0 0x73032332
            0xff800001 0x7303236d
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            0xff802000 0x34873d99
            0xcb78c29c 0x34873d8c
        U#1:
          dtype: U16
          rows: |
            1 2
            0 1
    run: |
      BSTART.SFU TSCATTER, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [8, 4]
          pad: 0
          rows: |
            0xcb78c29c 0
            0xff802000 0x34873d8c
            0 0x34873d99
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            0xff801000 0x931ac558
            0x6ce53af7 0x931ac59f
        U#1:
          dtype: U16
          rows: |
            1 2
            2 1
    run: |
      BSTART.SFU TSCATTER, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [8, 4]
          pad: 0
          rows: |
            0 0
            0xff801000 0x931ac59f
            0x6ce53af7 0x931ac558
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            0xfc01 12160
            0x8e29 10560
        U#1:
          dtype: U16
          rows: |
            0 2
            1 1
    run: |
      BSTART.SFU TSCATTER, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [16, 4]
          pad: 0
          rows: |
            0xfc01 0
            0x8e29 10560
            0 12160
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            0xff81 12992
            0xb949 11584
    run: |
      BSTART.SFU TSCATTER, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [16, 4]
          pad: 0
          rows: |
            0 0
            0xb949 11584
            0xff81 12992
  - name: HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            2.5 0x55
            -0.3125 -128
    run: |
      BSTART.SFU TSCATTER, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [32, 4]
          pad: 0
          rows: |
            0 0
            -0.3125 -128
            2.5 0x55
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            0x86 72
            0x16 0x19
        U#1:
          dtype: U16
          rows: |
            2 2
            0 1
    run: |
      BSTART.SFU TSCATTER, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [32, 4]
          pad: 0
          rows: |
            0x16 0
            0 0x19
            0x86 72
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            0xfd 0xad
            32768 0.0004
        U#1:
          dtype: U16
          rows: |
            1 2
            0 1
    run: |
      BSTART.SFU TSCATTER, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          shape: [32, 4]
          pad: 0
          rows: |
            32768 0
            0xfd 0.0004
            0 0xad
  - name: E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            0xab -0.5
            -0 1
    run: |
      BSTART.SFU TSCATTER, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          shape: [32, 4]
          pad: 0
          rows: |
            0 0
            -0 1
            0xab -0.5
  - name: E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            0x5b 0x68
            3.5 1.625
        U#1:
          dtype: U16
          rows: |
            0 2
            1 1
    run: |
      BSTART.SFU TSCATTER, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          shape: [32, 4]
          pad: 0
          rows: |
            0x5b 0
            3.5 1.625
            0 0x68
  - name: E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            1e8 2e28
            4e34 3e36
        U#1:
          dtype: U16
          rows: |
            1 2
            0 1
    run: |
      BSTART.SFU TSCATTER, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          shape: [32, 4]
          pad: 6e-39
          rows: |
            4e34 6e-39
            1e8 3e36
            6e-39 2e28
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0x048f8775e17466f2 0xfb70788a1e8b99f3
            0x048f8775e17466b9 0xfb70788a1e8b9947
        U#1:
          dtype: U16
          rows: |
            0 2
            2 1
    run: |
      BSTART.SFU TSCATTER, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 4]
          pad: 0
          rows: |
            0x048f8775e17466f2 0
            0 0xfb70788a1e8b9947
            0x048f8775e17466b9 0xfb70788a1e8b99f3
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0xe1fe3a79 0x1e01c574
            0xe1fe3a04 0x1e01c58f
        U#1:
          dtype: U16
          rows: |
            1 2
            2 1
    run: |
      BSTART.SFU TSCATTER, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [8, 4]
          pad: 0
          rows: |
            0 0
            0xe1fe3a79 0x1e01c58f
            0xe1fe3a04 0x1e01c574
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            -11831 11808
            -11962 11914
        U#1:
          dtype: U16
          rows: |
            2 2
            0 1
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 4]
          pad: 0
          rows: |
            -11962 0
            0 11914
            -11831 11808
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            -6 -115
            -60 -55
    run: |
      BSTART.SFU TSCATTER, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [32, 4]
          pad: 0
          rows: |
            0 0
            -60 -55
            -6 -115
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0x1887b823be8546f6 0xe77847dc417ab954
            0x1887b823be854629 0xe77847dc417ab949
        U#1:
          dtype: U16
          rows: |
            1 2
            2 1
    run: |
      BSTART.SFU TSCATTER, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [4, 4]
          pad: 0
          rows: |
            0 0
            0x1887b823be8546f6 0xe77847dc417ab949
            0x1887b823be854629 0xe77847dc417ab954
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0x5eadc00f 0xa1523fdc
            0x5eadc083 0xa1523fa8
        U#1:
          dtype: U16
          rows: |
            0 2
            2 1
    run: |
      BSTART.SFU TSCATTER, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [8, 4]
          pad: 0
          rows: |
            0x5eadc00f 0
            0 0xa1523fa8
            0x5eadc083 0xa1523fdc
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            51357 14268
            51283 14192
        U#1:
          dtype: U16
          rows: |
            1 2
            2 1
    run: |
      BSTART.SFU TSCATTER, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [16, 4]
          pad: 0
          rows: |
            0 0
            51357 14192
            51283 14268
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            105 80
            90 151
        U#1:
          dtype: U16
          rows: |
            1 2
            2 1
    run: |
      BSTART.SFU TSCATTER, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [32, 4]
          pad: 0
          rows: |
            0 0
            105 151
            90 80
- rule: TSCATTER takes no other type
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
            3 0.5
            0.5 -0
    run: |
      BSTART.SFU TSCATTER, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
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
            4 -7
            -5 1
        U#1:
          dtype: U16
          rows: |
            1 2
            0 1
    run: |
      BSTART.SFU TSCATTER, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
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
            15 27
            34 -17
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
          pad: 0
          rows: |
            0 0
            15 -17
            34 27
  - name: S32 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -21 -6
            46 32
        U#1:
          dtype: S32
          rows: |
            1 2
            0 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            46 0
            -21 32
            0 -6
  - name: S16 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            4 23
            -16 42
        U#1:
          dtype: S16
          rows: |
            2 2
            1 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            0 0
            -16 42
            4 23
  - name: U64 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            41 31
            10 -52
        U#1:
          dtype: U64
          rows: |
            1 2
            0 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            10 0
            41 -52
            0 31
  - name: U32 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            26 6
            -51 20
        U#1:
          dtype: U32
          rows: |
            2 2
            1 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            0 0
            -51 20
            26 6
  - name: U16 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            42 17
            50 56
        U#1:
          dtype: U16
          rows: |
            0 2
            1 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            42 0
            50 56
            0 17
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
            52 42
            -45 -25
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
            45 42
            30 -18
        U#1:
          dtype: S8
          rows: |
            0 2
            2 1
  - name: FP16 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -53 -24
            36 54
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
            -11 25
            -41 39
        U#1:
          dtype: BF16
          rows: |
            0 2e-40
            2e-40 9e-41
  - name: FP32 indices
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            15 -20
            18 -33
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
            55 6
            48 49
        U#1:
          dtype: FP64
          rows: |
            1e-323 1e-323
            0 5e-324
