id: AVS-TILE-TMATMUL-MX-ACC-SIZES-001
summary: "TMATMUL_MX_ACC: large products"
instruction: TMATMUL_MX_ACC
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E4M3 by E4M3, 8 by 256 by 2, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 256]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [8, 256]
          repeat: true
          rows: |
            -0.75 -2 0.75 1.25 0.5 -2 3
            -1.75 3.5 -1.25 -1.25 0.5 -3.5 1.75
            0.75 1.75 -0.5 -1.5 2 3 -1.5
            2.5 -3 0.5 -3 -1.75 1.5 2.5
            1.25 2.5 1.5 0.75 2.5 2 -3.5
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.5 3 3.5 -1.25 -3.5 -0.5 3 3.5
            0.75 -0.5 -1.75 3 -1.5 0.75 -0.5 -1.75
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            16
            0.125
            0.25
            0.5
            1
            16
            0.125
            0.25
        S3:
          dtype: E4M3
          shape: [2, 256]
          valid: [2, 256]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3.5 1.75 -1.75 -3 -0.5 -2.5 -2.5
            1.5 -0.75 -3 -1.25 0.5 3.5 1.5
        S4: {dtype: E8M0, shape: [1, 256], valid: [1, 256], repeat: true, rows: [1 0.5 0.25 16 0.125 4 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.FPATR Group80, GroupMax, MaxAbs, TransA
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x100, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOS S3, mask=0010
      B.IOS S4, mask=0010
      B.IOT U#1, mask=0010, ->M<16KB>
      B.IOT mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 256]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [8, 256]
          repeat: true
          rows: |
            -10.75 -13.5 -4.75 145.25 1.75 246 79
            0xbf080000 0x40768000 0xbfaf0000 -18 0x3ef20000 -8.125 -0.3125
            3.15625 0x402b8000 0xbf0e0000 -34.75 0x3ff58000 -11.875 -7.1875
            2.5625 0xc0838000 0xbeb40000 -3 0xbfcf0000 28.75 10.125
            -13.25 0 4.15625 198.75 2.625 16 9.5
        N#1:
          dtype: FP32
          pe_mask: 0010
          valid: [8, 4]
          repeat: true
          rows: |
            246
            18
            34.75
            28.75
            198.75
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: FP16 by E2M1X2, 1 by 4 by 261
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1000
          rows: |
            0.125 0.25 4 16
            1 2 8 0.5
            0.125 0.25 4 16
            1 2 8 0.5
            0.125 0.25 4 16
            0.125 0.25 4 16
            1 2 8 0.5
            0.125 0.25 4 16
            1 2 8 0.5
        U#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [0xbe81a72d 0xbfa66081 0xbff333f2 0xbea18b77]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [2.5]}
        M#1: {dtype: FP16, shape: [32, 262], layout: CUBE_M32, pe_mask: 1000, valid: [1, 261], repeat: true, rows: [0.2957 1.77 -0.68 0.3254 -0.413 7.066 -0.4807]}
        N#1:
          dtype: E2M1X2
          shape: [288, 8]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [261, 4]
          repeat: true
          rows: |
            -1 6 0.5 1.5
            -2 2 1 1.5
            3 1 2 0.5
            -1 -0.5 0.5 1
            1.5 -1.5 2 -6
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.DATR E2M1X2, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000
      B.IOT U#2, mask=1000, ->M<512B>
      B.IOT mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1000, rows: [0x41e88754 0x43d729e1 0x44fa9c0f 0xc421ef20]}
        N#2: {dtype: FP32, pe_mask: 1000, rows: [0x44fa9c0f]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E5M2 by E2M1X2, 17 by 67 by 3
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 72]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [3, 67]
          repeat: true
          rows: |
            1.5 2 1 -2 -3 -2 -2
            3 -2 -1 0.5 2 4 4
            -1 1 -2 -2 -3 0.5 -2
        U#1:
          dtype: FP32
          shape: [32, 67]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [17, 67]
          repeat: true
          rows: |
            -0.5 -3.5 -1.75 -0.5 -0.75 -0.75 3
            -2.5 -2.5 1.25 -2 -3 3 1.5
            -0.5 3.5 -2 -1.25 -2 1.25 -0.75
            2.5 1.75 -3.5 1.75 -0.75 3 -1.75
            0.5 -1.5 -2.5 -3.5 -1.5 1.5 2
        U#2: {dtype: E8M0, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [0.25 16 1 0.125 0.5 8 2]}
        M#1:
          dtype: E5M2
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [17, 3]
          repeat: true
          rows: |
            -0.75 -3.5 -2.5
            -2 -1.25 1.75
            -1.25 0.5 -3
            -0.5 1.5 -1.5
            -3 2.5 2
        M#2:
          dtype: FP32
          pe_mask: 0100
          rows: |
            2
            1.5
            -0.75
            -3
            -2.5
            2
            1.5
            -0.75
            -3
            -2.5
            2
            1.5
            -0.75
            -3
            -2.5
            2
            1.5
        N#1:
          dtype: E8M0
          pe_mask: 0100
          rows: |
            2
            4
            1
            0.5
            16
            2
            4
            1
            0.5
            16
            2
            4
            1
            0.5
            16
            2
            4
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.DATR E2M1X2, Zero
      B.FPATR Group64, RowMax, GroupMax, RowMaxInit
      C.B.DIMI 17, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100
      B.IOT U#2, M#2, mask=0100, ->N<16KB>
      B.IOT mask=0100, ->T<128B>
      B.IOT mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        T#2:
          dtype: FP32
          pe_mask: 0100
          rows: |
            92.5
            13.5
            25.25
            28
            2177.5
            92.5
            13.5
            25.25
            28
            2177.5
            92.5
            13.5
            25.25
            28
            2177.5
            92.5
            13.5
        U#3:
          dtype: FP32
          shape: [32, 2]
          pe_mask: 0100
          valid: [17, 2]
          repeat: true
          rows: |
            92.5 92.5
            13.5 13.5
            25.25 2.25
            28 0x40030000
            2177.5 3
        N#2:
          dtype: FP32
          shape: [32, 67]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [17, 67]
          repeat: true
          rows: |
            -5.0625 92.5 13.75 0.6875 2 -220.75 -27
            -11 13.5 -15.75 -2.0625 -6.5 -1 -34.5
            0.15625 -100.5 2.25 0xbe200000 4.875 25.25 20.25
            3.15625 -42.25 -3 0x40030000 1.5 28 8.25
            4.5 -2305.5 -154.5 3 62.5 2177.5 386
  - name: E2M1X2 by E4M3, 1 by 32 by 32, B Shared, B transposed
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1100, rows: [-0.75]}
        U#1: {dtype: FP32, shape: [32, 32], layout: CUBE_M32, pe_mask: 1100, valid: [1, 32], repeat: true, rows: [-2 -1.25 -1.75 -0.75 3 -3.5 -2.5]}
        M#1: {dtype: E2M1X2, shape: [32, 32], layout: CUBE_M32, pe_mask: 1100, valid: [1, 32], repeat: true, rows: [-0.5 1 1 -2 3 2 -2]}
        N#1: {dtype: E8M0, pe_mask: 1100, rows: [0.5]}
        S1:
          dtype: E4M3
          shape: [32, 32]
          valid: [32, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75 -0.75 -0.75 -3.5 1.75
            0.75 -1.5 2 -3 2
            1.75 2.5 -1.5 -3.5 -2.5
            -3.5 -3 -2 0.5 1.25
            1.25 -0.5 1.25 -1.75 0.75
            2.5 3 1.5 3.5 0.5
            -2.5 -1.5 -2 -0.5 -1.25
        S2: {dtype: E8M0, valid: [1, 32], repeat: true, rows: [16 8 0.125 4 0.25 0.5 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.DATR E4M3, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, ->U<4KB>
      B.IOT mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 32], layout: CUBE_M32, pe_mask: 1100, valid: [1, 32], repeat: true, rows: [0 17.25 0xbfed0000 -19.5 3.46875 0.75 -9.9375]}
        M#2: {dtype: FP32, pe_mask: 1100, rows: [19.5]}
  - name: BF16 by E5M2, 16 by 2 by 64, AB Shared, AB transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [16, 2]
          repeat: true
          rows: |
            0.5 0.5
            -3 2.5
            2 -1.25
            1.5 -1.75
            0.75 3.5
        S1:
          dtype: BF16
          shape: [64, 16]
          valid: [64, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.25 1.75 1.75 0.5 3
            3.5 2.5 -3.5 -3 -0.5
            3.5 -1.25 2.5 -0.75 0.75
            -2.5 -0.5 -2 2 -1.25
            -1.75 -1.5 -2.5 3.5 0.75
            -0.75 1.5 2 1.5 -0.5
            1.75 -3 -1.25 -3 2
        S2:
          dtype: E5M2
          valid: [2, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2 3.5 -0.5 1.75 3
            1.5 -2.5 2.5 1.25 -2
        S3:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            2 0.5
            1 0.25
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.DATR E5M2, Zero
      B.FPATR RowMax, MaxAbs, TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOS S3, mask=1100
      B.IOT U#1, mask=1100, ->M<128B>
      B.IOT mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [16, 2]
          repeat: true
          rows: |
            55.25 5.1875
            -9.625 1.5625
            -75.25 -6.25
            43.1875 0xc119c000
            0x42efe000 0x40be8000
        N#1:
          dtype: FP32
          pe_mask: 1100
          rows: |
            55.25
            9.625
            75.25
            43.1875
            0x42efe000
            55.25
            9.625
            75.25
            43.1875
            0x42efe000
            55.25
            9.625
            75.25
            43.1875
            0x42efe000
            55.25
  - name: E1M2X2 by E4M3, 1 by 37 by 19
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 40]
          layout: CUBE_N8
          valid: [19, 37]
          repeat: true
          rows: |
            2 2.5 2 0.75 -1.5 -0.75 1.75
            1.25 0.75 -0.5 -3.5 3 -3 -1.5
            -3.5 -1.25 1.25 2.5 -0.5 2 -0.5
            -3.5 1.25 -1.75 -1.75 -1.75 0.75 -1.5
            -3 2.5 1.5 -0.5 2 2.5 -3
        U#1: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, valid: [1, 37], repeat: true, rows: [-1.25 1.75 -0.75 0.5 3 -2 1.5]}
        U#2: {dtype: E8M0, valid: [1, 37], repeat: true, rows: [2 8 0.5 4 16 1 0.125]}
        M#1: {dtype: E1M2X2, shape: [16, 32], layout: CUBE_M16, rows: [1.25 -1.75 -1.75 1.75 -0.75 1.5 -1.75 1.25 -1.75 -1.75 1.75 -0.75 1.5 -1.75 1.25 -1.75 -1.75 1.75 -0.75]}
        M#2: {dtype: FP32, rows: [3]}
        N#1: {dtype: E8M0, rows: [16]}
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.DATR E4M3, Zero
      B.FPATR Group32, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, M#2, mask=1111, ->N<4KB>
      B.IOT mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, rows: [5533]}
        U#3: {dtype: FP32, rows: [5533 5533]}
        N#2: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, valid: [1, 37], repeat: true, rows: [26.75 -934.25 114.75 2236.5 -5533 261 41.375]}
  - name: E4M3 by E5M2, 3 by 9 by 2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0.75 1.75 1.25 -1.5 2.5 1.75 1.5 0.75 1.75
            -3 -2.5 3.5 -0.5 2 -3.5 -0.5 -3 -2.5
        U#1:
          dtype: FP32
          shape: [32, 9]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            3 -3.5 -0.5 1.25 2 -2 -3 3 -3.5
            -0.75 1.5 2 0.75 -1.75 -2.5 -1.25 -0.75 1.5
            -0.75 -1.25 -3.5 1.75 -1.5 1.75 2.5 -0.75 -1.25
        U#2: {dtype: E8M0, pe_mask: 0010, rows: [2 8 16 0.125 0.25 4 0.5 2 8]}
        M#1:
          dtype: E4M3
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            0.5 1.25
            2 1.75
            -3 -3.5
        N#1:
          dtype: E8M0
          pe_mask: 0010
          rows: |
            0.25
            0.125
            0.5
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.DATR E5M2, Zero
      B.FPATR Group8, RowMax, GroupMax, MaxAbs
      C.B.DIMI 3, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010
      B.IOT U#2, mask=0010, ->M<2KB>
      B.IOT mask=0010, ->N<128B>
      B.IOT mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2:
          dtype: FP32
          pe_mask: 0010
          rows: |
            19.5 8
            19.25 0.625
            131.5 12.75
        M#2:
          dtype: FP32
          shape: [32, 9]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            1.3125 -8 19.5 0x3f9a8000 0x400f0000 -5.5 0xc03f0000 1.3125 -8
            -1.6875 0.625 19.25 0x3f308000 0xbfbe0000 -3.8125 0xbf8f0000 -1.6875 0.625
            7.5 12.75 -131.5 0x40090000 -3.3125 15.75 1.8125 7.5 12.75
        N#2:
          dtype: FP32
          pe_mask: 0010
          rows: |
            19.5
            19.25
            131.5
  - name: FP16 by FP16, 32 by 1 by 128, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [32, 1]
          repeat: true
          rows: |
            -2.5
            2
            0.5
            -1.5
            0.75
        S1:
          dtype: FP16
          shape: [128, 32]
          valid: [128, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.75 2 2.5 3 -0.5
            -0.5 3.5 -0.75 1.25 -2
            -1.75 -0.75 3 3.5 -1.5
            2.5 -1.75 -1.5 -1.25 1.25
            -1.5 1.25 2 -2 -3
            1.5 1.75 2.5 0.75 3.5
            2.5 3.5 -3 -0.5 -0.5
        S2:
          dtype: FP16
          shape: [128, 1]
          valid: [128, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2
            -0.75
            -1.75
            1.25
            -0.5
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.FPATR TransA
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [32, 1]
          repeat: true
          rows: |
            14.25
            17.6875
            -18.375
            0xc15d0000
            1.9375
  - name: E5M2 by E4M3, 1 by 16 by 256, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [3.5 1.5 -1.25 0.75 3 -2.5 -2 3.5 1.5 -1.25 0.75 3 -2.5 -2 3.5 1.5]}
        M#1: {dtype: FP32, rows: [-1.25]}
        S1:
          dtype: E5M2
          shape: [256, 1]
          valid: [256, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2.5
            -1.75
            -2
            -0.75
            -0.5
            1.5
            -1.25
        S2: {dtype: E8M0, rows: [16 0.5 1 2 4 8 0.125 16], initialized: 1111, published: true}
        S3:
          dtype: E4M3
          shape: [256, 16]
          valid: [256, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2 1.75 -0.75 -0.5 -2 1.5 -3.5
            3 -1.5 -3 1.75 -3 1.25 -0.75
            -1.25 3 -3.5 -2.5 1.25 -0.75 -3.5
            -0.5 -0.5 -1.75 -2.5 2 3.5 1.75
            -2.5 -2.5 0.5 -1.5 1.25 -0.75 -1.5
        S4:
          dtype: E8M0
          valid: [8, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.25 8 0.125 1 16 4 2
            0.5 0.25 8 0.125 1 16 4
            2 0.5 0.25 8 0.125 1 16
            4 2 0.5 0.25 8 0.125 1
            16 4 2 0.5 0.25 8 0.125
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.DATR E4M3, Zero
      B.FPATR RowMax, RowMaxInit, TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, M#1, mask=1111, ->N<1KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, rows: [6951]}
        N#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, rows: [0xc41304c0 0x43827a00 0x43c39c00 0x4503238c 0x43a11700 -1966.5 6951 0xc41304c0 0x43827a00 0x43c39c00 0x4503238c 0x43a11700 -1966.5 6951 0xc41304c0 0x43827a00]}
  - name: E2M1X2 by E5M2, 9 by 32 by 9
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 32]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [9, 32]
          repeat: true
          rows: |
            -2.5 -3.5 0.5 -2 3.5 -2.5 -0.5
            1.25 -1.25 -3 1.75 1.75 2 -1.25
            -2.5 0.5 0.75 0.75 2.5 -2 2
            -1.25 -0.75 -1.5 1.5 3.5 -1.5 -1.5
            -0.5 3 -3 -3 -3.5 1.75 -0.75
        U#1:
          dtype: FP32
          shape: [16, 32]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [9, 32]
          repeat: true
          rows: |
            -2 -0.75 0.75 -1.75 2.5 -1.75 -1.25
            -3 -1.75 -3 0.75 -3.5 -1.25 0.5
            -3.5 1.25 0.75 2 0.5 -2.5 2
            1.5 -3 3.5 -3.5 1.5 1.75 2.5
            1.5 0.5 1.25 -2.5 3 2 -1.5
        U#2: {dtype: E8M0, pe_mask: 0010, valid: [1, 32], repeat: true, rows: [8 0.25 16 0.125 4 0.5 1]}
        M#1:
          dtype: E2M1X2
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [9, 9]
          repeat: true
          rows: |
            2 -1 -0.5 -0.5 -1 -2 -2
            -3 0.5 1 1.5 -1.5 4 -0.5
            1 2 1 2 -4 1.5 1.5
            -1 -2 2 -4 2 4 -2
            -2 -3 -3 1 2 -3 2
        N#1:
          dtype: E8M0
          pe_mask: 0010
          rows: |
            2
            8
            0.25
            0.125
            16
            2
            8
            0.25
            0.125
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 9, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010
      B.IOT U#2, mask=0010, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 32]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [9, 32]
          repeat: true
          rows: |
            -84 0.5625 492.75 0xc0260000 -23.5 -10.25 18.25
            45 -22.75 61 4.75 340.5 -17.75 -50.5
            -23.25 0xbee40000 -6.25 0x40294000 48.375 0xc0910000 0.84375
            -7 0xc0350000 38 0xc07b4000 -9.5 1.4375 4.125
            3233.5 95.5 0xc4c7d800 -11.5 -2925 218 -77.5
  - name: BF16 by FP16, 1 by 64 by 16, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [3 0.5 -3.5 -2.5 1.5 0.75 2]}
        M#1: {dtype: BF16, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-1.5 3.5 3 2.5 1.25 1.75 0.5 -1.5 3.5 3 2.5 1.25 1.75 0.5 -1.5 3.5]}
        N#1: {dtype: FP32, pe_mask: 1100, rows: [-1.25]}
        S1:
          dtype: FP16
          shape: [64, 16]
          valid: [64, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.5 0.5 -2.5 -1.75 1.25
            -2.5 -1.25 -1.75 0.75 -1.5
            -0.5 1.75 0.75 -3.5 -1.5
            2.5 -1.25 3.5 2.5 3
            -3 -3 -1.5 0.75 -3.5
            -2 -1.75 -2 2 3.5
            -0.5 -2 -0.5 1.25 -0.75
    run: |
      BSTART.TMATMULMX.ACC BF16
      B.DATR FP16, Zero
      B.FPATR Group48, RowMax, GroupMax, RowMaxInit, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, ->T<4KB>
      B.IOT mask=1100, ->U<128B>
      B.IOT mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [0xc19e8000 -26.625 -21.875 42.4375 -42.625 -4.8125 -7.1875]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [42.4375]}
        M#2: {dtype: FP32, pe_mask: 1100, rows: [42.4375 42.4375]}
  - name: E1M2X2 by E4M3, 16 by 64 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 64]
          layout: CUBE_M32
          valid: [16, 64]
          repeat: true
          rows: |
            2 -1.5 0.75 2 -2 2.5 1.75
            -0.75 -3 -2.5 3.5 3 3.5 -1.5
            -0.5 -1.75 3 -0.5 -0.75 1.25 -1.75
            1.75 1.25 -2 0.5 3.5 3 -0.75
            1.25 3.5 -2.5 1.5 -2.5 -0.5 -1.25
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_M32
          valid: [16, 2]
          repeat: true
          rows: |
            -1.5 1.75
            1.75 1.25
            1.75 -1.75
            -1.5 -1.75
            0.5 -1.25
        N#1:
          dtype: E8M0
          rows: |
            0.25
            0.5
            8
            2
            1
            0.25
            0.5
            8
            2
            1
            0.25
            0.5
            8
            2
            1
            0.25
        S1:
          dtype: E4M3
          valid: [64, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75 0.5
            -1.25 -2
            -3 1.75
            -3.5 1.25
            -1.5 -2.5
            -3.5 0.75
            -2 3
        S2: {dtype: E8M0, valid: [1, 64], repeat: true, rows: [1 8 4 0.5 0.125 2 0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E1M2X2
      B.DATR E4M3, Zero
      B.FPATR TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 64]
          layout: CUBE_M32
          valid: [16, 64]
          repeat: true
          rows: |
            2.875 -4.75 8.3125 0x403b8000 0xc0044000 5.78125 0x40110000
            0xbffc0000 -21.75 -8.625 0x40170000 0x40290000 -1.6875 0xbfbc0000
            -32 82.25 -263 -33.75 1 -117.75 -19.25
            5.25 87.25 9.5 3.5625 5.15625 18.75 -1.875
            -0.25 18.5 -17.25 0xbe200000 0xc00d0000 -5.875 -2.4375
  - name: E4M3 by E4M3, 32 by 1 by 64, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [32, 1]
          repeat: true
          rows: |
            -2
            -2.5
            -0.5
            -1.5
            0.75
        M#1:
          dtype: E4M3
          shape: [32, 64]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [32, 64]
          repeat: true
          rows: |
            -0.5 -1.75 -1.25 1.5 -2.5 -1.5 -1.25
            0.5 1.25 -1.5 0.75 0.75 -0.75 2.5
            0.75 -1.75 3 2 -0.5 1.75 3
            -3.5 -1.25 0.5 -3.5 -1.75 -3.5 1.5
            2.5 -2 3.5 -2.5 -3 2 -3
        N#1:
          dtype: E8M0
          pe_mask: 1110
          valid: [32, 2]
          repeat: true
          rows: |
            0.25 0.5
            16 2
            0.125 4
            1 8
            0.25 0.5
        S1: {dtype: E4M3, valid: [1, 64], repeat: true, rows: [3 -1.75 0.5 0.75 1.25], initialized: 1111, published: true}
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.5
            4
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.FPATR RowMax, MaxAbs, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, ->T<128B>
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [32, 1]
          repeat: true
          rows: |
            0xc228a000
            218
            0x43dd9100
            0xc4c78800
            0xc22dd000
        U#2:
          dtype: FP32
          pe_mask: 1110
          valid: [32, 1]
          repeat: true
          rows: |
            0x4228a000
            218
            0x43dd9100
            1596.25
            0x422dd000
