id: AVS-TILE-TGEMV-BIAS-SIZES-001
summary: "TGEMV_BIAS: large products"
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: S16 by S16, 1 by 261 by 3, mask 1111
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [34 -36 -42]}
        M#1:
          dtype: S16
          shape: [8, 264]
          layout: CUBE_N8
          valid: [3, 261]
          repeat: true
          rows: |
            39 -54 -7 -31 -56 -59 -30
            -58 21 6 52 11 -4 35
            57 42 -55 34 -25 -29 3
        N#1: {dtype: S32, shape: [1, 512], valid: [1, 261], repeat: true, rows: [-8 -23 4 22 -36 16 -39]}
    run: |
      BSTART.TGEMV.BIAS S16
      B.FPATR Group80, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x105, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<32KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 262], layout: CUBE_M16, valid: [1, 261], repeat: true, rows: [1012 -4379 1860 -4332 -1286 -628 -2445]}
        U#2: {dtype: S32, rows: [1860]}
        M#2: {dtype: S32, rows: [1860*4]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E2M3 by FP32, 1 by 131 by 4, mask 1110
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [1.25 3.5 2 -0.5]}
        M#1:
          dtype: FP32
          shape: [4, 136]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [4, 131]
          repeat: true
          rows: |
            -1.75 3 -0.75 -3 -2.5 -2.5 -3.5
            -1.5 -0.5 0.75 2.5 3.5 -3 -2
            -3.5 2 1.5 -1.25 1.25 2 1.5
            -0.75 -1.5 2 -1.25 0.5 -1.75 -0.75
        N#1: {dtype: FP32, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [-1.75 3 -2.5 -3.5 0.75 1.25 -1.5]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.DATR FP32, Zero
      B.FPATR Group128, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, ->T<16KB>
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 132], layout: CUBE_M16, pe_mask: 1110, valid: [1, 131], repeat: true, rows: [0xc17d0000 9.75 1.1875 -0.375 12.125 -7.5 -9.5]}
        U#2: {dtype: FP32, pe_mask: 1110, rows: [12.125 12.125]}
  - name: E2M1X2 by E5M2, 1 by 128 by 2, mask 1100
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1100, rows: [-3]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [-1 -3]}
        M#1:
          dtype: E5M2
          shape: [16, 128]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [2, 128]
          repeat: true
          rows: |
            1.5 -3.5 -3 0.5 2 -0.75 -1.75
            1.25 -1.25 -2.5 2 2.5 -3 0.75
        N#1: {dtype: FP32, shape: [1, 128], pe_mask: 1100, valid: [1, 128], repeat: true, rows: [-2.5 1.5 3.5 -0.5 2 1.25 -1.75]}
    run: |
      BSTART.TGEMV.BIAS E2M1X2
      B.DATR E5M2, Zero
      B.FPATR Group112, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, ->U<8KB>
      B.IOT mask=1100, ->M<128B>
      B.IOT mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 128], layout: CUBE_M16, pe_mask: 1100, valid: [1, 128], repeat: true, rows: [-7.75 8.75 14 -7 -7.5 11 -2.25]}
        M#2: {dtype: FP32, pe_mask: 1100, rows: [14]}
        N#2: {dtype: FP32, pe_mask: 1100, rows: [14 14]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U4X2 by U4X2, 1 by 131 by 2, mask 1000
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [9 12]}
        M#1:
          dtype: U4X2
          shape: [32, 136]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            8 9 13 6 2 7 4
            12 11 7 2 3 13 4
        N#1: {dtype: U32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [52 38 50 15 25 56 3]}
    run: |
      BSTART.TGEMV.BIAS U4X2
      B.FPATR Group96, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<16KB>
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 132], layout: CUBE_M16, pe_mask: 1000, valid: [1, 131], repeat: true, rows: [268 251 251 93 79 275 87]}
        U#2: {dtype: U32, pe_mask: 1000, rows: [275 275]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: S16 by S8, 1 by 67 by 19, mask 1111
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 20], layout: CUBE_M16, rows: [46 55 18 29 32 -2 50 46 55 18 29 32 -2 50 46 55 18 29 32]}
        M#1:
          dtype: S8
          shape: [32, 72]
          layout: CUBE_N8
          valid: [19, 67]
          repeat: true
          rows: |
            7 -25 48 33 54 44 14
            55 12 -47 -30 -18 4 16
            -32 -41 59 -20 5 2 -51
            -10 26 -24 -52 15 -50 58
            29 34 37 -43 17 45 21
        N#1: {dtype: S32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [-34 -21 43 44 -17 29 -56]}
    run: |
      BSTART.TGEMV.BIAS S16
      B.DATR S8, Zero
      B.FPATR Group64, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<8KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 68], layout: CUBE_M16, valid: [1, 67], repeat: true, rows: [7599 2488 3839 -14962 8682 2483 11219]}
        U#2: {dtype: S32, rows: [14962 14962]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U4X2 by U4X2, 1 by 64 by 37, mask 1000
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 48], layout: CUBE_M16, pe_mask: 1000, valid: [1, 37], repeat: true, rows: [7 8 3 12 5 11 10]}
        M#1:
          dtype: U4X2
          shape: [64, 64]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [37, 64]
          repeat: true
          rows: |
            7 13 14 8 6 7 6
            6 3 11 14 13 11 2
            9 4 12 10 9 14 10
            2 10 7 4 8 9 3
            4 5 8 5 12 3 11
        N#1: {dtype: U32, shape: [1, 64], pe_mask: 1000, valid: [1, 64], repeat: true, rows: [39 52 54 28 53 15 14]}
    run: |
      BSTART.TGEMV.BIAS U4X2
      B.FPATR Group48, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<4KB>
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 64], layout: CUBE_M16, pe_mask: 1000, valid: [1, 64], repeat: true, rows: [1704 2127 3152 2492 2887 2616 1864]}
        U#2: {dtype: U32, pe_mask: 1000, rows: [3152 3152]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: S4X2 by S4X2, 1 by 4 by 256, mask 1100
    given:
      tiles:
        T#1: {dtype: S32, pe_mask: 1100, rows: [43]}
        U#1: {dtype: S4X2, shape: [16, 256], layout: CUBE_M16, pe_mask: 1100, valid: [1, 256], repeat: true, rows: [4 4 5 6 -3 3 -5]}
        M#1:
          dtype: S4X2
          shape: [256, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [256, 4]
          repeat: true
          rows: |
            -3 2 -5 -3
            4 4 6 3
            -4 6 -6 -4
            -3 5 5 -6
            2 -2 -2 -5
        N#1: {dtype: S32, pe_mask: 1100, rows: [39 15 46 -18]}
    run: |
      BSTART.TGEMV.BIAS S4X2
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, ->U<256B>
      B.IOT mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [-458 1607 -229 -1636]}
        M#2: {dtype: S32, pe_mask: 1100, rows: [1636]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U4X2 by U4X2, 1 by 3 by 261, mask 1100
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 272], layout: CUBE_M16, pe_mask: 1100, valid: [1, 261], repeat: true, rows: [10 7 13 12 2 9 14]}
        M#1:
          dtype: U4X2
          shape: [288, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [261, 3]
          repeat: true
          rows: |
            10 8 3
            10 4 7
            2 13 6
            6 12 8
            14 7 5
        N#1: {dtype: U32, pe_mask: 1100, rows: [54 47 50]}
    run: |
      BSTART.TGEMV.BIAS U4X2
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, ->T<256B>
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [20974 22066 14507]}
        U#2: {dtype: U32, pe_mask: 1100, rows: [22066]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: TF32 by E3M2, 1 by 37 by 19, mask 1110
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [-1.5]}
        U#1: {dtype: TF32, shape: [16, 20], layout: CUBE_M16, pe_mask: 1110, rows: [-2.5 2 -0.75 0.5 -1.5 -1.25 -1.75 -2.5 2 -0.75 0.5 -1.5 -1.25 -1.75 -2.5 2 -0.75 0.5 -1.5]}
        M#1:
          dtype: E3M2
          shape: [32, 40]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [19, 37]
          repeat: true
          rows: |
            -1.75 1.25 -3.5 1.25 -3.5 -2.5 1.25
            2.5 0.5 2 3 -2.5 2 1.5
            -3 -1.5 0.5 1.5 0.75 2 -0.75
            3.5 -0.75 1.5 3.5 -2.5 1.25 -2
            1.75 -0.5 -1.75 0.75 0.5 -3 3
        N#1: {dtype: FP32, shape: [1, 64], pe_mask: 1110, valid: [1, 37], repeat: true, rows: [-3.5 -1.75 0.75 -0.5 3 1.5 -2.5]}
    run: |
      BSTART.TGEMV.BIAS TF32
      B.DATR E3M2, Zero
      B.FPATR Group32, RowMax, GroupMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, ->U<4KB>
      B.IOT mask=1110, ->M<128B>
      B.IOT mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, pe_mask: 1110, valid: [1, 37], repeat: true, rows: [-5.25 4.625 6.3125 -20.25 8.875 5.9375 0xc1868000]}
        M#2: {dtype: FP32, pe_mask: 1110, rows: [8.875]}
        N#2: {dtype: FP32, pe_mask: 1110, rows: [8.875 8.875]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U8 by U4X2, 1 by 19 by 67, mask 1111
    given:
      tiles:
        T#1: {dtype: U32, rows: [56]}
        U#1: {dtype: U8, shape: [32, 68], layout: CUBE_M32, valid: [1, 67], repeat: true, rows: [26 25 6 52 37 43 16]}
        M#1:
          dtype: U4X2
          shape: [96, 24]
          layout: CUBE_N8
          valid: [67, 19]
          repeat: true
          rows: |
            5 11 7 12 11 6 5
            5 10 9 13 13 14 3
            11 8 2 9 3 9 14
            7 3 14 4 10 4 7
            13 4 8 2 8 12 6
        N#1: {dtype: U32, rows: [25 52 39 44 54 53 56 25 52 39 44 54 53 56 25 52 39 44 54]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.DATR U4X2, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<4KB>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: U32, shape: [32, 19], layout: CUBE_M32, rows: [15919 14323 15635 15907 17835 17806 13491 15919 14323 15635 15907 17835 17806 13491 15919 14323 15635 15907 17835]}
        M#2: {dtype: U32, rows: [17835]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E4M3 by HiF8, 1 by 19 by 3, mask 0010
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [-0.5 -1.5 2.5]}
        M#1:
          dtype: HiF8
          shape: [16, 24]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [3, 19]
          repeat: true
          rows: |
            -0.5 -1.5 -3.5 -3.5 2.5 -2 3
            -3 -1.25 0.75 0.75 -1.25 1.75 1.5
            -3.5 2.5 -2 -0.5 1.75 0.5 1.5
        N#1: {dtype: FP32, pe_mask: 0010, rows: [-3.5 -2 3 0.75 -0.5 1.25 1.75 -3.5 -2 3 0.75 -0.5 1.25 1.75 -3.5 -2 3 0.75 -0.5]}
    run: |
      BSTART.TGEMV.BIAS E4M3
      B.DATR HiF8, Zero
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, ->T<2KB>
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, pe_mask: 0010, rows: [-7.5 6.875 -1.375 0.125 4.5 0.875 1.75 -7.5 6.875 -1.375 0.125 4.5 0.875 1.75 -7.5 6.875 -1.375 0.125 4.5]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [6.875]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U16 by U16, 1 by 19 by 2, mask 1100
    given:
      tiles:
        T#1: {dtype: U32, pe_mask: 1100, rows: [24]}
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [23 3]}
        M#1:
          dtype: U16
          shape: [8, 24]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [2, 19]
          repeat: true
          rows: |
            46 14 32 5 48 18 34
            25 20 10 6 11 55 54
        N#1: {dtype: U32, pe_mask: 1100, rows: [47 36 25 6 55 43 9 47 36 25 6 55 43 9 47 36 25 6 55]}
    run: |
      BSTART.TGEMV.BIAS U16
      B.FPATR Group16, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, ->U<2KB>
      B.IOT mask=1100, ->M<128B>
      B.IOT mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: U32, shape: [16, 20], layout: CUBE_M16, pe_mask: 1100, rows: [1180 418 791 139 1192 622 953 1180 418 791 139 1192 622 953 1180 418 791 139 1192]}
        M#2: {dtype: U32, pe_mask: 1100, rows: [1192]}
        N#2: {dtype: U32, pe_mask: 1100, rows: [1192 1192]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: S16 by S16, 1 by 11 by 2, mask 0100
    given:
      tiles:
        U#1: {dtype: S16, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [28 12]}
        M#1:
          dtype: S16
          shape: [8, 16]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            -32 28 -52 -54 37 41 -38 -32 28 -52 -54
            -2 -20 4 5 -40 -44 45 -2 -20 4 5
        N#1: {dtype: S32, pe_mask: 0100, rows: [-30 19 54 17 31 -52 11 -30 19 54 17]}
    run: |
      BSTART.TGEMV.BIAS S16
      B.FPATR Group8, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 11, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, ->T<2KB>
      B.IOT mask=0100, ->U<128B>
      B.IOT mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 11], layout: CUBE_M32, pe_mask: 0100, rows: [-950 563 -1354 -1435 587 568 -513 -950 563 -1354 -1435]}
        U#2: {dtype: S32, pe_mask: 0100, rows: [1435]}
        M#2: {dtype: S32, pe_mask: 0100, rows: [1435 1435]}
