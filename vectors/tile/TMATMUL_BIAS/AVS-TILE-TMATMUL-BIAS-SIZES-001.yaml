id: AVS-TILE-TMATMUL-BIAS-SIZES-001
summary: "TMATMUL_BIAS: large products"
instruction: TMATMUL_BIAS
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: FP32 by E5M2, 5 by 131 by 5
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            -1.25
            -2.5
            1.5
            3
            0.75
        U#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            -3 -1.5 -1.25 -0.75 -0.5
            1.25 -2.5 1.75 -0.5 -0.75
            1.25 -3.5 2.5 1.5 -3
            2 -3.5 2 -1.5 0.5
            -3.5 -1.75 0.75 2 -1.75
        M#1:
          dtype: E5M2
          shape: [16, 136]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [5, 131]
          repeat: true
          rows: |
            3.5 -0.5 2.5 -2 0.5 1.75 -1.5
            2 -1.75 1.5 -3.5 -2 2 -3
            3.5 -0.75 2.5 3 -3 1.75 1.25
            -1.5 2.5 -1.25 -0.75 -1.75 -3.5 -0.75
            -1.5 0.75 0.5 -1.25 -2.5 -1.25 -0.5
        N#1: {dtype: FP32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [2.5 0.5 -1.5 -3 1.25 -2 -1.75]}
    run: |
      BSTART.TMATMUL.BIAS FP32
      B.DATR E5M2, Zero
      B.FPATR Group128, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 5, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, ->U<32KB>
      B.IOT mask=1000, ->M<128B>
      B.IOT mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 131]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [5, 131]
          repeat: true
          rows: |
            -13.5 3.3125 0xc15b0000 5.6875 9.0625 -9.1875 6.5
            9.875 1.125 2.5 9.8125 4.375 0.9375 6.8125
            10.875 5.625 -0.75 16.875 6.25 -3.9375 10.375
            11 0.75 5.375 11.75 4.625 2.625 9.125
            -11 8.4375 -14.375 13.0625 1.625 -15.125 9.0625
        M#2:
          dtype: FP32
          pe_mask: 1000
          rows: |
            13.6875
            9.875
            16.875
            11.75
            15.125
        N#2:
          dtype: FP32
          pe_mask: 1000
          rows: |
            13.6875 13.6875
            9.875 9.8125
            16.875 16.875
            11.75 11.75
            15.125 14.375
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: TF32 by BF16, 1 by 4 by 256, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0001, rows: [0xbf89b39d 0xbff5980e 0xc0f8f335 0x3ff418b1]}
        S1:
          dtype: TF32
          shape: [256, 1]
          valid: [256, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -4.027
            7.664
            -0.3228
            -7.426
            -3.707
            -4.523
            -0.311
        S2:
          dtype: BF16
          shape: [256, 4]
          valid: [256, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.357 0.293 0x3eec 0xbf18
            0x4009 -0.9375 -0.277 -1.79
            7.625 -0.404 -1.79 -0.625
            0xbf48 0xc072 -0.63 0x3fa6
            0xbf1c 0xbffe 0.389 0.293
    run: |
      BSTART.TMATMUL.BIAS TF32
      B.DATR BF16, Zero
      B.FPATR RowMax, TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, ->M<256B>
      B.IOT mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0001, rows: [0xc4342acd 0x4415bc24 0x43185cf8 0x42fb5bd7]}
        N#1: {dtype: FP32, pe_mask: 0001, rows: [0x4415bc24]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: E2M3 by E1M2X2, 2 by 512 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -0.75 -0.5
            3.5 -2.5
        M#1: {dtype: FP32, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [-0.5 -1.5 -1.75 -1.25 -3 2 2.5]}
        S1:
          dtype: E1M2X2
          shape: [512, 2]
          valid: [512, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.75 -1.75
            -1.5 -1.75
            -0.5 1.25
            1.25 1.5
            1.75 1.75
            -1.75 -1.75
            -0.75 1.75
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.DATR E1M2X2, Zero
      B.FPATR RowMax, TransB
      C.B.DIMI 2, ->LB0
      B.DIM zero, 0x200, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, M#1, mask=0001, ->N<32KB>
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            4.1875
            10
        N#1:
          dtype: FP32
          shape: [16, 512]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [2, 512]
          repeat: true
          rows: |
            -0.9375 0.5 -2 -2.9375 -5.1875 4.1875 2.1875
            10 -2.375 -6.625 -0.625 -1.25 0.25 -4.5
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: HF32 by FP16, 32 by 16 by 4, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1100, rows: [-2 -3.5 1.5 2.5 -0.5 3 1.25 -2 -3.5 1.5 2.5 -0.5 3 1.25 -2 -3.5]}
        S1:
          dtype: HF32
          shape: [4, 32]
          valid: [4, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.5 -0.75 2.5 -2.5 3.5
            -1.5 -2 1.25 1.25 -0.5
            -3.5 -2.5 1.75 -0.75 1.25
            0.5 -1.5 -1.75 3.5 3
        S2:
          dtype: FP16
          valid: [16, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5 -0.5 3 0.5
            3 -1.25 2.5 3.5
            1.25 1.25 2.5 -1.5
            3.5 -1.5 -2 1.75
            1.75 -2 2.5 0.75
            -0.5 2 2.5 1.5
            -1.75 -2 -0.75 -3
    run: |
      BSTART.TMATMUL.BIAS HF32
      B.DATR FP16, Zero
      B.FPATR RowMax, TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, ->M<2KB>
      B.IOT mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 16]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [32, 16]
          repeat: true
          rows: |
            -6.25 -13.125 -11.75 7.375 -8.5 -7.25 8
            -6.625 -14.75 -5.9375 5.25 -5.1875 -9.125 12.9375
            -7 0.6875 13.1875 2.8125 4.4375 6 -1.6875
            5.625 -2.1875 -7.1875 -0.5 -6.625 10.125 -6.8125
            -8.75 21.25 3.875 18.25 12 7.875 0xc15d0000
        N#1:
          dtype: FP32
          pe_mask: 1100
          valid: [32, 1]
          repeat: true
          rows: |
            8
            12.9375
            13.1875
            10.125
            21.25
  - name: S4X2 by S16, 16 by 32 by 2, B Shared
    given:
      tiles:
        U#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_M32
          valid: [16, 2]
          repeat: true
          rows: |
            3 -2
            4 6
            4 3
            -6 -5
            -5 -2
        M#1: {dtype: S32, valid: [1, 32], repeat: true, rows: [55 -33 48 -31 -17 15 8]}
        S1:
          dtype: S16
          valid: [2, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            58 14 6 35 21 49 7
            -5 56 22 -50 -40 -17 24
    run: |
      BSTART.TMATMUL.BIAS S4X2
      B.DATR S16, Zero
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [32, 32]
          layout: CUBE_M32
          valid: [16, 32]
          repeat: true
          rows: |
            239 -103 22 174 126 196 -19
            257 359 204 -191 -173 109 180
            272 191 138 -41 -53 160 108
            -268 -397 -98 9 57 -194 -154
            -225 -215 -26 -106 -42 -196 -75
  - name: E5M2 by E5M2, 3 by 37 by 19
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [16, 24]
          layout: CUBE_M16
          valid: [3, 19]
          repeat: true
          rows: |
            -2.5 -2 -1.25 -3.5 1.25 0.75 2
            -1.75 2.5 3 -1.5 0.75 1.75 3.5
            -1.5 0.75 -2 -3 0.5 3.5 -1.75
        M#1:
          dtype: E5M2
          shape: [32, 40]
          layout: CUBE_N8
          valid: [19, 37]
          repeat: true
          rows: |
            -0.5 -1.5 2 -0.75 1.5 3 2
            -1.25 -2.5 2 0.5 2.5 0.75 0.5
            -1.5 -3.5 -2.5 3 -0.5 0.75 -1.75
            2 3.5 1.25 3.5 -1.75 3.5 1.75
            3 2.5 -1.25 1.5 -1.75 -1.25 0.75
        N#1: {dtype: FP32, shape: [1, 64], valid: [1, 37], repeat: true, rows: [2.5 -3 1.25 0.5 -2 -1.5 3.5]}
    run: |
      BSTART.TMATMUL.BIAS E5M2
      B.FPATR Group32, RowMax, GroupMax
      C.B.DIMI 3, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<4KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 38]
          layout: CUBE_M16
          valid: [3, 37]
          repeat: true
          rows: |
            3.875 16.5 3.3125 0xc1c98000 -1.3125 -32.875 -5.4375
            4.0625 -10.75 23.0625 30.5 10.4375 25.8125 18.4375
            -5.75 -5.625 2.625 0xc1d28000 4.25 -14.875 -1.375
        U#2:
          dtype: FP32
          rows: |
            16.5
            30.5
            4.25
        M#2:
          dtype: FP32
          rows: |
            16.5 16.5
            30.5 25.8125
            4.25 4.25
  - name: BF16 by BF16, 1 by 128 by 32, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [1, 128], pe_mask: 1110, valid: [1, 128], repeat: true, rows: [-2 -1.75 -1.25 0.5 0.75 -1.5 -2.5]}
        S1: {dtype: BF16, valid: [1, 32], repeat: true, rows: [2 -3 0.5 3.5 -1.5 -0.75 1.75], initialized: 1111, published: true}
        S2:
          dtype: BF16
          shape: [128, 32]
          valid: [128, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.5 -0.75 -1.5 -3 -0.75
            1.75 1.5 -2 -3 -1.75
            2 -0.5 1.25 -0.75 0.5
            3.5 2.5 1.25 -1.25 -1.75
            3 2.5 -0.5 3 3.5
            -0.75 -2 -2.5 3.5 -1.5
            -1.75 3.5 2.5 1.25 2
    run: |
      BSTART.TMATMUL.BIAS BF16
      B.FPATR Group112, RowMax, GroupMax, MaxAbs, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, ->M<8KB>
      B.IOT mask=1110, ->N<128B>
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [24.875 24.875]}
        M#1: {dtype: FP32, shape: [16, 128], layout: CUBE_M16, pe_mask: 1110, valid: [1, 128], repeat: true, rows: [0xc1838000 0xc14b0000 5.4375 15.125 24.875 -8.125 17.4375]}
        N#1: {dtype: FP32, pe_mask: 1110, rows: [24.875]}
  - name: E4M3 by E5M2, 1 by 32 by 64, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, valid: [1, 32], repeat: true, rows: [-0.5 1.75 1.5 2.5 2 -3 -1.25]}
        M#1: {dtype: FP32, rows: [-1.75]}
        S1: {dtype: E4M3, valid: [1, 64], repeat: true, rows: [3 2.5 2 -0.5 3.5 -1.25 0.75], initialized: 1111, published: true}
        S2:
          dtype: E5M2
          shape: [32, 64]
          valid: [32, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75 -0.75 -0.75 -3 -2.5
            -2 -1.5 -3 1.5 -3.5
            0.5 -2 1.5 2 2
            3 0.5 -1.75 -1.25 -3.5
            1.75 -0.75 1.25 1.5 -1.25
            0.5 0.75 3.5 3 2.5
            2.5 -2.5 -0.5 -1.75 3.5
    run: |
      BSTART.TMATMUL.BIAS E4M3
      B.DATR E5M2, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, ->N<2KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, rows: [184.75]}
        N#1: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [0xc3256000 -141.25 70.25 0xc23d4000 49.6875 184.75 5.6875]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U16 by U8, 9 by 2 by 37
    given:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 40]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [9, 37]
          repeat: true
          rows: |
            27 2 24 55 49 58 22
            40 10 47 25 39 28 9
            18 6 11 30 15 54 31
            32 38 44 50 8 20 35
            42 5 23 13 45 36 19
        M#1:
          dtype: U8
          shape: [48, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [37, 2]
          repeat: true
          rows: |
            50 52
            5 37
            47 32
            39 43
            51 35
        N#1: {dtype: U32, pe_mask: 0001, rows: [29 47]}
    run: |
      BSTART.TMATMUL.BIAS U16
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            46893 48688
            40095 41899
            32639 34040
            45403 48290
            37290 38833
            46893 48688
            40095 41899
            32639 34040
            45403 48290
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: HiF8 by BF16, 17 by 9 by 9
    given:
      tiles:
        U#1:
          dtype: HiF8
          shape: [32, 12]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [17, 9]
          repeat: true
          rows: |
            1.25 -3 -1.5 3 -1.75 -1.75 3.5
            1.25 -0.5 0.5 -1.75 2 1.5 -1.25
            -1.5 3 0.75 -2.5 -0.75 3.5 -0.75
            2 2.5 -2.5 0.75 2 -2 3
            -3.5 -1.75 -2.5 -1.5 -0.5 1.25 -3.5
        M#1:
          dtype: BF16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [9, 9]
          repeat: true
          rows: |
            3 -0.75 0.75 -2.5 -3 1.5 3.5
            -3.5 2 -1.25 -2.5 1.75 -1.5 2
            -1.25 3.5 -3.5 -0.75 1.75 -1.75 0.5
            3 2 -0.5 -2 2.5 3 -0.75
            -0.5 1.5 -1.5 0.5 -1.25 -2.5 1.75
        N#1: {dtype: FP32, pe_mask: 1000, rows: [-0.75 -1.75 3.5 3 2.5 0.5 -1.5 -0.75 -1.75]}
    run: |
      BSTART.TMATMUL.BIAS HiF8
      B.DATR BF16, Zero
      B.FPATR Group8, GroupMax, MaxAbs
      C.B.DIMI 17, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<2KB>
      B.IOT mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 9]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [17, 9]
          repeat: true
          rows: |
            -2.8125 -3.875 6 2.3125 6.625 3.8125 -5.4375
            3.6875 -2.6875 -0.25 4.6875 -13.875 -7.5625 10.6875
            0.1875 -1.5 5.6875 -8.4375 1.3125 4.8125 7.9375
            -10.625 17 -6.25 -15.875 16.875 -2.125 10.3125
            8.875 0xc21b4000 31.75 32.5 0xc18f8000 7 0xc1aa8000
        U#2:
          dtype: FP32
          shape: [32, 2]
          pe_mask: 1000
          valid: [17, 2]
          repeat: true
          rows: |
            6.625 3.875
            13.875 2.6875
            8.4375 1.5
            17 17
            38.8125 38.8125
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U4X2 by U4X2, 1 by 8 by 128
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [32, 128], layout: CUBE_M32, pe_mask: 0001, valid: [1, 128], repeat: true, rows: [15 3 10 13 7 8 12]}
        M#1:
          dtype: U4X2
          shape: [128, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [128, 8]
          repeat: true
          rows: |
            14 10 5 13 6 7 2
            10 13 10 8 2 5 11
            1 11 3 2 8 2 6
            3 13 5 9 2 7 15
            11 13 4 13 14 12 5
        N#1: {dtype: U32, pe_mask: 0001, rows: [0x854c31cd 0x45a98a13 0x28fa1774 0x134d7ce9 0xdf2666a2 0xca975e7a 0xfd5cab3c 0x854c31cd]}
    run: |
      BSTART.TMATMUL.BIAS U4X2
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, ->T<1KB>
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 8], layout: CUBE_M32, pe_mask: 0001, rows: [0x854c57d3 0x45a9c42e 0x28fa31af 0x134da879 0xdf2685b0 0xca977e4d 0xfd5cd0b6 0x854c57d3]}
        U#2: {dtype: U32, pe_mask: 0001, rows: [0xfd5cd0b6]}
  - name: U8 by U8, 1 by 4 by 512, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: U32, pe_mask: 0010, rows: [0xba7800f5 0xd7aeaa15 0xa5799b0a 0x9f3eca7a]}
        S1:
          dtype: U8
          shape: [512, 1]
          valid: [512, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            11
            255
            69
            255
            142
            96
            144
        S2:
          dtype: U8
          shape: [4, 512]
          valid: [4, 512]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            28 68 154 241 194
            175 74 245 88 47
            203 161 211 24 180
            253 11 24 149 252
    run: |
      BSTART.TMATMUL.BIAS U8
      B.FPATR RowMax, MaxAbs, TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, mask=0010, ->M<256B>
      B.IOT mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [0xbb0c16cb 0xd836e993 0xa621cb37 0x9fd416a2]}
        N#1: {dtype: U32, pe_mask: 0010, rows: [0xd836e993]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E1M2X2 by FP32, 1 by 64 by 1, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [1, 64], pe_mask: 1100, valid: [1, 64], repeat: true, rows: [2 0.75 3.5 -3 1.25 1.75 -1.5]}
        S1: {dtype: E1M2X2, rows: [-1.5], initialized: 1111, published: true}
        S2:
          dtype: FP32
          shape: [64, 1]
          valid: [64, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2
            -0.75
            -1.5
            1.75
            0.5
            3.5
            2.5
    run: |
      BSTART.TMATMUL.BIAS E1M2X2
      B.DATR FP32, Zero
      B.FPATR Group48, RowMax, GroupMax, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, ->M<4KB>
      B.IOT mask=1100, ->N<128B>
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1100, rows: [5.75 5.75]}
        M#1: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [-1 1.875 5.75 -5.625 0.5 -3.5 -5.25]}
        N#1: {dtype: FP32, pe_mask: 1100, rows: [5.75]}
