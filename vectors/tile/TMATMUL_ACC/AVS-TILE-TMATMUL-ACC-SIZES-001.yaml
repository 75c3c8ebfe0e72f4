id: AVS-TILE-TMATMUL-ACC-SIZES-001
summary: "TMATMUL_ACC: large products"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: S8 by S8, 3 by 256 by 2
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            21
            -14
            -16
        U#1:
          dtype: S32
          shape: [32, 256]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [3, 256]
          repeat: true
          rows: |
            -54 24 -49 -39 33 -58 6
            -31 -56 -55 -30 -26 57 -5
            22 12 43 11 29 47 -19
        M#1:
          dtype: S8
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -35 54
            -43 -44
            -22 55
        N#1:
          dtype: S8
          shape: [16, 256]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [2, 256]
          repeat: true
          rows: |
            32 -41 -13 46 -14 53 56
            -4 -50 15 -9 -26 -37 17
    run: |
      BSTART.TMATMUL.ACC S8
      B.FPATR Group80, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x100, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, ->U<32KB>
      B.IOT mask=0100, ->M<128B>
      B.IOT mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: S32
          shape: [32, 256]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [3, 256]
          repeat: true
          rows: |
            -1390 -1241 1216 -2135 -881 -3911 -1036
            -1231 3907 -156 -1612 1720 -594 -3161
            -902 -1836 1154 -1496 -1093 -3154 -316
        M#2:
          dtype: S32
          pe_mask: 0100
          rows: |
            3911
            3907
            3154
        N#2:
          dtype: S32
          pe_mask: 0100
          rows: |
            3911*4
            3907*4
            3154*4
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E5M2 by E2M3, 1 by 9 by 261
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 0010, rows: [-2 1.25 2.5 0.75 1.75 -0.5 -3.5 -2 1.25]}
        M#1: {dtype: E5M2, shape: [32, 264], layout: CUBE_M32, pe_mask: 0010, valid: [1, 261], repeat: true, rows: [-1.25 2 -1.75 -3 0.5 -3.5 -0.75]}
        N#1:
          dtype: E2M3
          shape: [272, 16]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [261, 9]
          repeat: true
          rows: |
            3 -2.5 0.75 -1.25 -2 1.5 0.5
            -3.5 -2 -1.75 3.5 0.75 -2 1.5
            1.5 1.75 -3 1.5 2 1.25 -0.5
            1.75 2.5 -2.5 -3 -2.5 -0.5 0.75
            1.25 0.5 -3.5 1.25 0.75 -3 -1.75
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.DATR E2M3, Zero
      B.FPATR Group8, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, ->T<2KB>
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 0010, rows: [0xc3812800 0xc1938000 570.25 0xc2cc2000 58.3125 0x4308d000 0xc1c48000 0xc3812800 0xc1938000]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [570.25 18.4375]}
  - name: FP16 by E2M1X2, 1 by 8 by 512, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [0xbfb09337 0xc0b9ea0f 0xbee4e108 0x3fc6501d 0x408856f9 0xbe895c51 0x40ec7853 0xbfb09337]}
        S1: {dtype: FP16, shape: [1, 512], valid: [1, 512], repeat: true, rows: [-0.347 0xb7a0 -1.289 -6.38 0.3801 1.207 0.5605], initialized: 1111, published: true}
        S2:
          dtype: E2M1X2
          shape: [8, 512]
          valid: [8, 512]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            6 -1 -4 0.5 4
            -6 3 0.5 -1.5 2
            -6 -2 1.5 -1.5 3
            1.5 -2 0.5 -1 1
            1.5 -1 0.5 2 1.5
            4 -6 4 -1 6
            4 -6 -1 3 -0.5
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR E2M1X2, Zero
      B.FPATR RowMax, MaxAbs, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, ->M<512B>
      B.IOT mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [0xc3f89a70 0x434e4770 0x43ee8a80 0xbfe607e0 0xc3d0d764 0xc4249180 0x41d16814 0xc3f89a70]}
        N#1: {dtype: FP32, pe_mask: 0001, rows: [0x44249180]}
  - name: BF16 by TF32, 2 by 32 by 64, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 32]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [2, 32]
          repeat: true
          rows: |
            -2 -2 3.5 -0.75 -1.75 3.5 -0.75
            -1.75 1.5 -2.5 0.5 -3 -1.25 -1.5
        M#1:
          dtype: BF16
          shape: [32, 64]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [2, 64]
          repeat: true
          rows: |
            -0.75 3 2.5 -3.5 0.75 1.75 -2
            -1.25 -2 1.25 -1.5 -0.5 0.5 2.5
        S1:
          dtype: TF32
          shape: [32, 64]
          valid: [32, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.75 -2.5 -1.5 1.75 -2
            -3 3.5 3.5 -2.5 0.5
            0.75 -2 -0.75 -3 2
            1.75 -1.25 -1.5 -2 -1.5
            1.25 -0.75 1.5 2.5 -3.5
            0.5 0.75 -2.5 -0.5 0.5
            1.75 3 3.5 1.25 1.25
    run: |
      BSTART.TMATMUL.ACC BF16
      B.DATR TF32, Zero
      B.FPATR TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 32]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [2, 32]
          repeat: true
          rows: |
            0xc1be8000 26 0xc1410000 -19.125 -6 2.75 36.9375
            -3.3125 9.25 -0.3125 6.4375 -6.4375 0.5 0xc1a18000
  - name: E1M2X2 by HF32, 9 by 37 by 1
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 38]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [9, 37]
          repeat: true
          rows: |
            3 -1.75 -0.5 0.75 -1.75 0.75 3.5
            1.75 -3.5 2.5 -1.5 1.5 -2.5 1.25
            1.25 -3 3 -1.75 -2 0.5 -0.75
            -2.5 -3 2 -1.25 2 -1.5 0.5
            0.75 -1.5 -1.25 -3.5 2.5 -0.5 -2
        M#1:
          dtype: E1M2X2
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            1.75
            -0.75
            -1.75
            -1.25
            1.75
            1.75
            -0.75
            -1.75
            -1.25
        N#1: {dtype: HF32, shape: [4, 40], layout: CUBE_N8, pe_mask: 1100, valid: [1, 37], repeat: true, rows: [2 -0.75 -3 -1.25 3.5 1.75 -1.5]}
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.DATR HF32, Zero
      B.FPATR Group32, RowMax, GroupMax, MaxAbs
      C.B.DIMI 9, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, ->T<4KB>
      B.IOT mask=1100, ->U<128B>
      B.IOT mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 38]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [9, 37]
          repeat: true
          rows: |
            6.5 -3.0625 -5.75 -1.4375 4.375 3.8125 0.875
            0.25 -2.9375 4.75 -0.5625 -1.125 -3.8125 2.375
            -2.25 -1.6875 8.25 0.4375 -8.125 -2.5625 1.875
            -5 -2.0625 5.75 0.3125 -2.375 -3.6875 2.375
            4.25 -2.8125 -6.5 -5.6875 8.625 2.5625 -4.625
        U#2:
          dtype: FP32
          pe_mask: 1100
          rows: |
            6.5
            4.75
            8.25
            5.75
            8.625
            6.5
            4.75
            8.25
            5.75
        M#2:
          dtype: FP32
          pe_mask: 1100
          rows: |
            6.5 6.5
            4.75 3.8125
            8.25 8.125
            5.75 5
            8.625 8.625
            6.5 6.5
            4.75 3.8125
            8.25 8.125
            5.75 5
  - name: S16 by S4X2, 1 by 16 by 128, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 16], layout: CUBE_M16, rows: [39 15 -40 -56 23 10 -7 39 15 -40 -56 23 10 -7 39 15]}
        S1:
          dtype: S16
          shape: [128, 1]
          valid: [128, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -46
            28
            17
            -12
            54
            56
            -14
        S2:
          dtype: S4X2
          shape: [128, 16]
          valid: [128, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -5 -3 -2 -6 6 -3 -5
            -5 2 5 4 -4 3 -2
            5 5 2 4 5 2 -3
            2 -4 -6 -3 6 -3 -2
            -4 4 -3 6 6 -6 -4
    run: |
      BSTART.TMATMUL.ACC S16
      B.DATR S4X2, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [16, 16], layout: CUBE_M16, rows: [-1956 1368 -1358 1763 5707 -2220 -4694 -1956 1368 -1358 1763 5707 -2220 -4694 -1956 1368]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U8 by U4X2, 2 by 32 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 32]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [2, 32]
          repeat: true
          rows: |
            53 37 9 20 54 55 25
            11 58 48 7 47 57 16
        S1: {dtype: U8, rows: [9 38], initialized: 1111, published: true}
        S2:
          dtype: U4X2
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            6
            5
            9
            14
            10
            8
            12
    run: |
      BSTART.TMATMUL.ACC U8
      B.DATR U4X2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 32]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [2, 32]
          repeat: true
          rows: |
            107 82 90 146 144 127 133
            239 248 390 539 427 361 472
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E3M2 by E4M3, 9 by 2 by 131
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            -0.5 1.5
            0.75 1.5
            1.75 -1.25
            3.5 3
            -1.75 -2
            -0.5 1.5
            0.75 1.5
            1.75 -1.25
            3.5 3
        M#1:
          dtype: E3M2
          shape: [16, 136]
          layout: CUBE_M16
          pe_mask: 1000
          valid: [9, 131]
          repeat: true
          rows: |
            2 -1.25 -0.75 2.5 -1.75 2 3
            3.5 3 -0.75 -1.75 2.5 -1.75 0.75
            0.5 3 1.25 -2.5 2 0.5 1.5
            1.25 3 -3.5 0.5 3.5 -1.25 1.5
            -1.75 -2.5 1.5 -0.5 1.5 0.75 -3.5
        N#1:
          dtype: E4M3
          shape: [144, 8]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            1.25 0.5
            -1.5 2.5
            2 -3
            0.75 -0.5
            -2.5 -3.5
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 131, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            6.0625 -89.5
            -2 -53.625
            0.6875 -70.125
            8 -42.625
            -13.5 41.125
            6.0625 -89.5
            -2 -53.625
            0.6875 -70.125
            8 -42.625
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U4X2 by U8, 1 by 37 by 9
    given:
      tiles:
        T#1: {dtype: U32, rows: [41]}
        U#1: {dtype: U32, shape: [16, 38], layout: CUBE_M16, valid: [1, 37], repeat: true, rows: [26 34 57 32 58 16 42]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [5 10 2 12 3 9 11 5 10]}
        N#1:
          dtype: U8
          shape: [16, 40]
          layout: CUBE_N8
          valid: [9, 37]
          repeat: true
          rows: |
            9 49 4 20 16 45 52
            19 31 54 14 15 39 27
            38 55 7 34 47 57 37
            35 3 36 8 53 56 44
            40 30 12 29 46 10 48
    run: |
      BSTART.TMATMUL.ACC U4X2
      B.DATR U8, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<4KB>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: U32, shape: [16, 38], layout: CUBE_M16, valid: [1, 37], repeat: true, rows: [1707 1912 2124 1107 2230 3126 2708]}
        M#2: {dtype: U32, rows: [3126]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: HiF8 by FP32, 32 by 1 by 128, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0010
          valid: [32, 1]
          repeat: true
          rows: |
            -1.75
            1.25
            1.5
            -3.5
            -3
        M#1:
          dtype: HiF8
          shape: [32, 128]
          layout: CUBE_M32
          pe_mask: 0010
          valid: [32, 128]
          repeat: true
          rows: |
            1.5 2 -2.5 3 1.25 2.5 0.5
            1.5 1.75 1.75 0.75 3 -2 1.5
            -3.5 1.5 -3 -1.75 -0.75 1.25 -0.5
            -0.75 1.25 -2 -3.5 2 1.25 -3.5
            -1.75 -0.75 -2.5 3 -2.5 -0.5 3.5
        S1: {dtype: FP32, shape: [1, 128], valid: [1, 128], repeat: true, rows: [-2.5 3.5 0.75 1.75 1.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.DATR FP32, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=0010
      B.IOT U#1, M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0010
          valid: [32, 1]
          repeat: true
          rows: |
            0x42f3a000
            0x4323b000
            0xc2f6a000
            0xc2a8e000
            -52.375
  - name: E4M3 by E1M2X2, 1 by 128 by 1, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 128], layout: CUBE_M16, pe_mask: 0001, valid: [1, 128], repeat: true, rows: [-1.75 3.5 -0.5 -2.5 1.25 -1.5 3]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [3.5]}
        S1:
          dtype: E1M2X2
          valid: [128, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75
            1.75
            1.75
            0.5
            -1.75
            0.75
            1.75
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR E1M2X2, Zero
      B.FPATR Group112, GroupMax, MaxAbs, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=0001
      B.IOT U#1, M#1, mask=0001, ->N<8KB>
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0001, rows: [9.625 9.625]}
        N#1: {dtype: FP32, shape: [16, 128], layout: CUBE_M16, pe_mask: 0001, valid: [1, 128], repeat: true, rows: [-7.875 9.625 5.625 -0.75 -4.875 1.125 9.125]}
  - name: HF32 by FP32, 17 by 19 by 5
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 19]
          layout: CUBE_M32
          valid: [17, 19]
          repeat: true
          rows: |
            -0.5 -1.75 -1.5 -1.25 1.75 -0.5 0.75
            1.25 -3.5 2.5 0.75 3 -1.75 -3.5
            3.5 3 2 2.5 0.75 2 -0.5
            -3.5 1.5 3 -2.5 1.5 -2 1.25
            -1.5 3 -1.75 0.5 1.25 2.5 2
        M#1:
          dtype: HF32
          shape: [32, 5]
          layout: CUBE_M32
          valid: [17, 5]
          repeat: true
          rows: |
            2 -3.5 -2.5 -1.25 1.5
            -0.5 -3 0.5 -2 3.5
            1.75 0.75 -2.5 -3.5 1.5
            -1.75 2.5 1.25 -2 -0.5
            -0.75 1.75 -0.75 -3 -1.25
        N#1:
          dtype: FP32
          shape: [8, 24]
          layout: CUBE_N8
          valid: [5, 19]
          repeat: true
          rows: |
            -3 0.75 0.5 0.75 0.75 2.5 -1.75
            -1.25 -1.5 -2.5 3 2 0.5 -1.5
            3.5 3 -1.75 -2.5 -0.5 -2 -2.5
            -3.5 -2 3 -1.25 -1.25 3.5 -0.5
            -2 1.75 3.5 1.75 1.25 -1.5 -0.75
    run: |
      BSTART.TMATMUL.ACC HF32
      B.DATR FP32, Zero
      B.FPATR Group16, RowMax, GroupMax, MaxAbs
      C.B.DIMI 17, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<4KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 19]
          layout: CUBE_M32
          valid: [17, 19]
          repeat: true
          rows: |
            -9.5 2.625 14.125 0.1875 0.9375 1.125 8.25
            8.25 12.25 15.125 -1.25 3.25 -17.75 -1
            -2.1875 5.3125 0.125 19.3125 11.0625 -2.75 2.1875
            11 3.3125 0xc1610000 2.1875 6.4375 -13.875 -1.1875
            8.9375 1.375 0xc1948000 8.625 6.75 -5.625 5
        U#2:
          dtype: FP32
          rows: |
            14.125
            17.75
            19.3125
            14.0625
            18.5625
            14.125
            17.75
            19.3125
            14.0625
            18.5625
            14.125
            17.75
            19.3125
            14.0625
            18.5625
            14.125
            17.75
        M#2:
          dtype: FP32
          shape: [32, 2]
          valid: [17, 2]
          repeat: true
          rows: |
            14.125 14.125
            17.75 15.125
            19.3125 19.3125
            14.0625 14.0625
            18.5625 18.5625
  - name: TF32 by E2M3, 32 by 8 by 16, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [32, 8]
          repeat: true
          rows: |
            -1.25 -0.5 2 -1.75 2 -1.25 -3.5
            -2.5 1.75 2 -0.75 -1.75 -0.75 -0.5
            -0.75 -0.5 3.5 -2.5 -0.5 -3 3
            2.5 -1.75 0.75 3.5 3 -1.5 3.5
            -2.5 2 -1.25 -3 -1.5 -1.5 -1.5
        S1:
          dtype: TF32
          shape: [16, 32]
          valid: [16, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.5 1.25 0.75 2.5 0.5
            -3.5 -2.5 1.75 2 2
            -1.75 1.25 3 1.5 -1.5
            -2 -3.5 0.5 3 0.5
            1.25 -0.75 -1.75 -3 1.5
            -1.5 -0.75 2.5 -2 -3
            -0.75 1.75 -3.5 -1.25 -3.5
        S2:
          dtype: E2M3
          valid: [8, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 1.5 -1.25 -1.75 -3
            -3.5 -3.5 -2.5 1.5 1.75
            -0.75 -0.75 3.5 -0.75 -3
            1.75 0.5 -1.5 -2 1.25
            2 -2.5 -1.25 0.75 -3
            -0.5 -0.5 -2.5 2 3.5
            1.75 -3 -1.5 -2 -1.25
    run: |
      BSTART.TMATMUL.ACC TF32
      B.DATR E2M3, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [32, 8]
          repeat: true
          rows: |
            9.125 34.5 4.4375 0.5 -2.5 -2.625 11.75
            -7.5 18.5625 11.3125 -3.0625 -19.625 -4 -1.9375
            -14.875 -21.5 18.8125 1 4.5 -15.125 13.75
            0xc1230000 -10.75 -0.5 2.75 16.9375 2.875 8.125
            2.75 11.375 -16 5.625 1.25 8.25 5.875
