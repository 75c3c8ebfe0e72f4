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
        U#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pe_mask: 1000
          rows: |
            2 2.5 -2 0.5 -0.5
            -0.75 0.75 -1.5 -3 1.5
            -2.5 -1.5 -1.25 1.25 -3.5
            0.75 -1.25 -2 -3 -0.5
            2.5 -3.5 -3.5 3 -1.75
        M#1:
          dtype: E5M2
          shape: [16, 136]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [5, 131]
          repeat: true
          rows: |
            0.75 1.75 1.25 1.25 -1.75 -1.75 -2.5
            -2.5 -3.5 -3.5 0.75 -3.5 0.75 3
            0.5 1.5 -2 2.5 3 2 -1.25
            1.5 -1.25 -3.5 0.5 2 1.5 -0.75
            1.75 0.5 -2 3 0.5 -2.5 3
        N#1: {dtype: FP32, shape: [1, 256], pe_mask: 1000, rows: [2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25 3 3.5 2 0.5 1.5 0.75 1.25]}
    run: |
      BSTART.TMATMUL.BIAS FP32
      B.DATR E5M2, Zero
      B.FPATR Group128, GroupMax, MaxAbs
      C.B.DIMI 5, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<32KB>
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 131]
          layout: CUBE_M32
          pe_mask: 1000
          valid: [5, 131]
          repeat: true
          rows: |
            -3.875 -8.625 -1.5 -1.125 -16.25 -0.625 6.625
            -3.0625 -1.1875 8.4375 -0.375 -9.8125 -6.375 16.25
            -1 -3.8125 8.75 -16.5 7.875 14.375 -4.625
            -0.6875 6.6875 22.3125 -7.25 -7.9375 -6.5 1.125
            12.3125 7.25 16.875 -11.25 3.75 -2.125 -16.375
        U#2:
          dtype: FP32
          pe_mask: 1000
          rows: |
            16.25 16.25
            16.25 9.8125
            16.5 16.5
            22.3125 22.3125
            16.875 16.875
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: TF32 by BF16, 1 by 128 by 64, B Shared, B transposed
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 64], layout: CUBE_M16, pe_mask: 0100, rows: [0.5 -2 -2.5 1.75 -3.5 -3 -0.75 0.5 -2 -2.5 1.75 -3.5 -3 -0.75 0.5 -2 -2.5 1.75 -3.5 -3 -0.75 0.5 -2 -2.5 1.75 -3.5 -3 -0.75 0.5 -2 -2.5 1.75 -3.5 -3 -0.75 0.5 -2 -2.5 1.75 -3.5 -3 -0.75 0.5 -2 -2.5 1.75 -3.5 -3 -0.75 0.5 -2 -2.5 1.75 -3.5 -3 -0.75 0.5 -2 -2.5 1.75 -3.5 -3 -0.75 0.5]}
        M#1: {dtype: FP32, shape: [1, 128], pe_mask: 0100, rows: [3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5 0.75 2 0.5 1.25 3 3.5 -2.5]}
        N#1: {dtype: FP32, pe_mask: 0100, rows: [-1.75]}
        S1:
          dtype: BF16
          shape: [128, 64]
          valid: [128, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.25 -1.25 -1.75 0.75 -2.5
            -1.25 2.5 2.5 0.5 -2.5
            -1.5 -0.75 3 -3 1.5
            0.75 -1.25 0.75 -1.75 2
            -2 -1.75 -0.5 1.5 3.5
            -3.5 -3 3.5 2 3.5
            -1.75 1.5 -0.5 -3 2
    run: |
      BSTART.TMATMUL.BIAS TF32
      B.DATR BF16, Zero
      B.FPATR Group112, RowMax, GroupMax, RowMaxInit, MaxAbs, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, ->T<8KB>
      B.IOT mask=0100, ->U<128B>
      B.IOT mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 128], layout: CUBE_M16, pe_mask: 0100, rows: [64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875 18.1875 -0.5625 -3.3125 -21.875 24 64.5625 -39.875]}
        U#2: {dtype: FP32, pe_mask: 0100, rows: [64.5625]}
        M#2: {dtype: FP32, pe_mask: 0100, rows: [64.5625 64.5625]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: E2M3 by E1M2X2, 16 by 512 by 8, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [-1.75 -0.75 1.5 2 -1.25 3 -2.5]}
        S1:
          dtype: E2M3
          initialized: 1111
          published: true
          rows: |
            -2 -0.75 0.5 0.5 -1.75 -2 -0.75 0.5 0.5 -1.75 -2 -0.75 0.5 0.5 -1.75 -2
            3.5 -1.75 3.5 -1.75 -2.5 3.5 -1.75 3.5 -1.75 -2.5 3.5 -1.75 3.5 -1.75 -2.5 3.5
            1.75 3 1.25 0.75 -2 1.75 3 1.25 0.75 -2 1.75 3 1.25 0.75 -2 1.75
            3 -2 3.5 -1.5 -0.75 3 -2 3.5 -1.5 -0.75 3 -2 3.5 -1.5 -0.75 3
            1.5 2.5 0.75 -3 3.5 1.5 2.5 0.75 -3 3.5 1.5 2.5 0.75 -3 3.5 1.5
            3 -0.5 -1.25 -1.25 -1.5 3 -0.5 -1.25 -1.25 -1.5 3 -0.5 -1.25 -1.25 -1.5 3
            2.5 -1.5 2 -0.5 -1.25 2.5 -1.5 2 -0.5 -1.25 2.5 -1.5 2 -0.5 -1.25 2.5
            -2 -0.75 0.5 0.5 -1.75 -2 -0.75 0.5 0.5 -1.75 -2 -0.75 0.5 0.5 -1.75 -2
        S2:
          dtype: E1M2X2
          shape: [512, 8]
          valid: [512, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75 1.75 -1.75 1.75 -0.5
            -1.25 0.75 -1.25 1.75 1.25
            -1.75 -1.25 1.75 -1.75 1.75
            0.5 1.75 -0.5 1.75 -1.75
            1.75 -1.75 1.5 -0.75 1.5
            0.75 0.5 1.75 -1.5 -1.75
            1.75 1.5 -1.75 1.75 1.75
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.DATR E1M2X2, Zero
      B.FPATR RowMax, MaxAbs, TransA, TransB
      C.B.DIMI 16, ->LB0
      B.DIM zero, 0x200, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT U#1, mask=0001, ->M<32KB>
      B.IOT mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 512]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [16, 512]
          repeat: true
          rows: |
            11.9375 9.9375 0xc12d0000 15.75 -10.375 -0.8125 16.5625
            0xc15f0000 -4.8125 19.5625 0xc1550000 10.875 3 -12.625
            11.875 9.1875 -5.8125 15.1875 0xc1310000 1.6875 8.8125
            -7.6875 -9.4375 5.1875 -0.3125 -0.125 11 -17.25
            0.875 8.25 12.75 -11.75 -0.1875 -12.875 -2.4375
        N#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            16.5625
            19.5625
            15.1875
            17.25
            12.875
            16.5625
            19.5625
            15.1875
            17.25
            12.875
            16.5625
            19.5625
            15.1875
            17.25
            12.875
            16.5625
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: HF32 by FP16, 32 by 8 by 16, AB Shared, B transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1100, rows: [-1.75 3.5 -2.5 -1.5 -3 0.75 2 -1.75]}
        S1:
          dtype: HF32
          shape: [32, 16]
          valid: [32, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2.5 0.75 1.75 3.5 -2 -1.25 0.5
            1.25 -2 3 0.75 1.75 -3.5 -1.5
            -2 -0.5 -0.5 -0.75 1.25 1.5 2.5
            3 -1.25 -3.5 1.75 1.5 2 -3
            -1.5 3.5 -2.5 -2.5 0.75 -0.5 1.75
        S2:
          dtype: FP16
          shape: [8, 16]
          initialized: 1111
          published: true
          rows: |
            -1.25 -3 -0.75 1.25 2 -1.25 -3 -0.75 1.25 2 -1.25 -3 -0.75 1.25 2 -1.25
            -2.5 3.5 1.75 -1.75 3.5 -2.5 3.5 1.75 -1.75 3.5 -2.5 3.5 1.75 -1.75 3.5 -2.5
            0.75 -3 2 1.5 -3 0.75 -3 2 1.5 -3 0.75 -3 2 1.5 -3 0.75
            0.75 -1.25 0.5 -1.75 0.5 0.75 -1.25 0.5 -1.75 0.5 0.75 -1.25 0.5 -1.75 0.5 0.75
            -1.5 3.5 0.5 -1.5 0.5 -1.5 3.5 0.5 -1.5 0.5 -1.5 3.5 0.5 -1.5 0.5 -1.5
            2.5 -1.5 -3 2 2.5 2.5 -1.5 -3 2 2.5 2.5 -1.5 -3 2 2.5 2.5
            1.25 -2 -0.75 -2.5 -3.5 1.25 -2 -0.75 -2.5 -3.5 1.25 -2 -0.75 -2.5 -3.5 1.25
            -1.25 -3 -0.75 1.25 2 -1.25 -3 -0.75 1.25 2 -1.25 -3 -0.75 1.25 2 -1.25
    run: |
      BSTART.TMATMUL.BIAS HF32
      B.DATR FP16, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 8]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [32, 8]
          repeat: true
          rows: |
            1.8125 -8.0625 10.25 -2.125 -18.375 21.75 -11.625
            15.875 33.25 -20.5 6.25 3.625 1.875 0xc1590000
            -9.5 10.9375 -9.9375 0xc1230000 8 -6.125 -4.6875
            -2.625 -9.375 6.125 11.6875 -15.875 11.625 16
            0xc1918000 2.9375 -16.375 0xc1938000 11.5 0.125 -3.375
  - name: S4X2 by S16, 2 by 16 by 32, B Shared
    given:
      tiles:
        U#1:
          dtype: S4X2
          shape: [32, 32]
          layout: CUBE_M32
          rows: |
            3 2 6 2 2 6 5 3 2 6 2 2 6 5 3 2 6 2 2 6 5 3 2 6 2 2 6 5 3 2 6 2
            4 5 -4 3 -4 6 -3 4 5 -4 3 -4 6 -3 4 5 -4 3 -4 6 -3 4 5 -4 3 -4 6 -3 4 5 -4 3
        M#1: {dtype: S32, rows: [8 -33 23 48 -30 57 -13 8 -33 23 48 -30 57 -13 8 -33]}
        N#1:
          dtype: S32
          rows: |
            33
            -43
        S1:
          dtype: S16
          shape: [32, 16]
          valid: [32, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3 58 22 44 -35 -18 -52
            56 54 32 -30 23 5 33
            -36 -42 11 24 20 4 53
            59 10 -19 9 47 15 49
            -12 -16 -48 -38 51 -37 57
    run: |
      BSTART.TMATMUL.BIAS S4X2
      B.DATR S16, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<2KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [32, 16]
          layout: CUBE_M32
          rows: |
            1450 1735 303 370 2149 -662 2942 1450 1735 303 370 2149 -662 2942 1450 1735
            -78 139 23 39 663 -345 1056 -78 139 23 39 663 -345 1056 -78 139
        U#2:
          dtype: S32
          rows: |
            2942
            1056
  - name: E5M2 by E5M2, 3 by 32 by 19
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [16, 24]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            1.25 3.5 -1.5 0.75 2 -0.75 -3 1.25 3.5 -1.5 0.75 2 -0.75 -3 1.25 3.5 -1.5 0.75 2
            -1.75 -0.75 -3.5 -1.5 -3.5 0.5 -1.75 -1.75 -0.75 -3.5 -1.5 -3.5 0.5 -1.75 -1.75 -0.75 -3.5 -1.5 -3.5
            2.5 -2.5 1.75 0.5 3 -3 1.25 2.5 -2.5 1.75 0.5 3 -3 1.25 2.5 -2.5 1.75 0.5 3
        M#1:
          dtype: E5M2
          shape: [32, 32]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [19, 32]
          repeat: true
          rows: |
            -1.25 -2.5 -2 -3.5 -0.75 -1.75 -0.5
            -1.5 -0.75 -1.5 -1.75 2.5 3 1.5
            1.75 0.5 -3.5 0.75 -3 1.75 0.5
            -3 3.5 -2 1.25 2.5 -0.75 -2
            1.5 0.5 2 -3 3.5 2.5 -1.25
        N#1: {dtype: FP32, pe_mask: 1110, rows: [0.75 2 1.25 -2.5 -3 1.5 -1.75 0.75 2 1.25 -2.5 -3 1.5 -1.75 0.75 2 1.25 -2.5 -3 1.5 -1.75 0.75 2 1.25 -2.5 -3 1.5 -1.75 0.75 2 1.25 -2.5]}
    run: |
      BSTART.TMATMUL.BIAS E5M2
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 32]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            -14.25 1.5 -11.875 -22.25 10.9375 -2.3125 0xc1370000 -14.25 1.5 -11.875 -22.25 10.9375 -2.3125 0xc1370000 -14.25 1.5 -11.875 -22.25 10.9375 -2.3125 0xc1370000 -14.25 1.5 -11.875 -22.25 10.9375 -2.3125 0xc1370000 -14.25 1.5 -11.875 -22.25
            17.8125 -15.875 41.875 38.5625 -54.75 0xc2404000 8.5625 17.8125 -15.875 41.875 38.5625 -54.75 0xc2404000 8.5625 17.8125 -15.875 41.875 38.5625 -54.75 0xc2404000 8.5625 17.8125 -15.875 41.875 38.5625 -54.75 0xc2404000 8.5625 17.8125 -15.875 41.875 38.5625
            5.8125 18 4.875 -17.5 33.375 35.875 -7.9375 5.8125 18 4.875 -17.5 33.375 35.875 -7.9375 5.8125 18 4.875 -17.5 33.375 35.875 -7.9375 5.8125 18 4.875 -17.5 33.375 35.875 -7.9375 5.8125 18 4.875 -17.5
  - name: BF16 by BF16, 1 by 37 by 2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0.75 3.5]}
        M#1:
          dtype: BF16
          shape: [8, 40]
          layout: CUBE_N8
          rows: |
            -1.75 2.5 -1.5 -3 -3.5 2 -0.5 -1.75 2.5 -1.5 -3 -3.5 2 -0.5 -1.75 2.5 -1.5 -3 -3.5 2 -0.5 -1.75 2.5 -1.5 -3 -3.5 2 -0.5 -1.75 2.5 -1.5 -3 -3.5 2 -0.5 -1.75 2.5
            -2.5 3 -0.75 1.25 -2 1.5 -3.5 -2.5 3 -0.75 1.25 -2 1.5 -3.5 -2.5 3 -0.75 1.25 -2 1.5 -3.5 -2.5 3 -0.75 1.25 -2 1.5 -3.5 -2.5 3 -0.75 1.25 -2 1.5 -3.5 -2.5 3
        N#1: {dtype: FP32, shape: [1, 64], rows: [2 -3.5 2.5 -0.5 -0.75 1.5 1.25 2 -3.5 2.5 -0.5 -0.75 1.5 1.25 2 -3.5 2.5 -0.5 -0.75 1.5 1.25 2 -3.5 2.5 -0.5 -0.75 1.5 1.25 2 -3.5 2.5 -0.5 -0.75 1.5 1.25 2 -3.5]}
    run: |
      BSTART.TMATMUL.BIAS BF16
      B.FPATR Group32, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<4KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, rows: [-8.0625 8.875 -1.25 1.625 -10.375 8.25 -11.375 -8.0625 8.875 -1.25 1.625 -10.375 8.25 -11.375 -8.0625 8.875 -1.25 1.625 -10.375 8.25 -11.375 -8.0625 8.875 -1.25 1.625 -10.375 8.25 -11.375 -8.0625 8.875 -1.25 1.625 -10.375 8.25 -11.375 -8.0625 8.875]}
        U#2: {dtype: FP32, rows: [8.875 8.875]}
  - name: E4M3 by E5M2, 1 by 2 by 512, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0100, rows: [0xbf5cc443 0x40659d92]}
        S1:
          dtype: E4M3
          shape: [512, 1]
          valid: [512, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5
            3.75
            0xa9
            1.625
            1
            -3.25
            -1.5
        S2:
          dtype: E5M2
          shape: [512, 2]
          valid: [512, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.25 -3
            -0.75 -3.5
            -3 7
            1.5 -0.25
            0.4375 -6
    run: |
      BSTART.TMATMUL.BIAS E4M3
      B.DATR E5M2, Zero
      B.FPATR RowMax, TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT U#1, mask=0100, ->M<128B>
      B.IOT mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [0xc2928e89 0xc31f398a]}
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0xc2928e89]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U16 by U8, 2 by 32 by 1, AB Shared, A transposed
    given:
      tiles:
        U#1: {dtype: U32, rows: [15 21 17 22 54 43 58 15 21 17 22 54 43 58 15 21 17 22 54 43 58 15 21 17 22 54 43 58 15 21 17 22]}
        S1: {dtype: U16, rows: [4 15], initialized: 1111, published: true}
        S2: {dtype: U8, rows: [24 28 34 30 37 27 21 24 28 34 30 37 27 21 24 28 34 30 37 27 21 24 28 34 30 37 27 21 24 28 34 30], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL.BIAS U16
      B.DATR U8, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 32]
          layout: CUBE_M16
          rows: |
            111 133 153 142 202 151 142 111 133 153 142 202 151 142 111 133 153 142 202 151 142 111 133 153 142 202 151 142 111 133 153 142
            375 441 527 472 609 448 373 375 441 527 472 609 448 373 375 441 527 472 609 448 373 375 441 527 472 609 448 373 375 441 527 472
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: HiF8 by BF16, 9 by 19 by 67
    given:
      tiles:
        U#1:
          dtype: HiF8
          shape: [32, 68]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [9, 67]
          repeat: true
          rows: |
            -3 3 2 3.5 -0.75 3.5 -2.5
            2.5 0.75 3 -1.75 1.75 -2.5 2
            0.75 -1.5 1.5 1.25 -1.25 0.5 -0.5
            -1.25 -3.5 -0.75 1.5 3.5 -2.5 -1.75
            -0.5 -2 -0.5 3 -2 1.75 -1.25
        M#1:
          dtype: BF16
          shape: [72, 24]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [67, 19]
          repeat: true
          rows: |
            -2 2 3 3 -0.75 -0.75 0.5
            1.75 2.5 -3.5 -3.5 1.25 1.25 -1.5
            2.5 2.5 1.5 -1.25 -0.5 -3 2.5
            0.75 -1.75 0.5 2 1.5 -1.25 3
            -1.75 3.5 -0.75 -0.5 -3.5 2 -1.75
        N#1: {dtype: FP32, pe_mask: 1100, rows: [0.75 1.5 1.25 0.5 -2.5 -1.75 3 0.75 1.5 1.25 0.5 -2.5 -1.75 3 0.75 1.5 1.25 0.5 -2.5]}
    run: |
      BSTART.TMATMUL.BIAS HiF8
      B.DATR BF16, Zero
      B.FPATR Group16, GroupMax, MaxAbs
      C.B.DIMI 9, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, ->T<4KB>
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 19]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            10 118.875 7.375 0xc1390000 -39.875 -14.75 21.625 10 118.875 7.375 0xc1390000 -39.875 -14.75 21.625 10 118.875 7.375 0xc1390000 -39.875
            16.125 86.375 10 5.8125 -13.875 -23.75 41.25 16.125 86.375 10 5.8125 -13.875 -23.75 41.25 16.125 86.375 10 5.8125 -13.875
            4.5 20.375 3.625 -2.6875 -8.625 -6.5 7.875 4.5 20.375 3.625 -2.6875 -8.625 -6.5 7.875 4.5 20.375 3.625 -2.6875 -8.625
            0xc1a88000 -88.625 0xc1330000 11.375 15.875 25.75 0xc1db8000 0xc1a88000 -88.625 0xc1330000 11.375 15.875 25.75 0xc1db8000 0xc1a88000 -88.625 0xc1330000 11.375 15.875
            -1.5 0xc1450000 0.1875 -5.375 -4.5 2.1875 -7.6875 -1.5 0xc1450000 0.1875 -5.375 -4.5 2.1875 -7.6875 -1.5 0xc1450000 0.1875 -5.375 -4.5
            10 118.875 7.375 0xc1390000 -39.875 -14.75 21.625 10 118.875 7.375 0xc1390000 -39.875 -14.75 21.625 10 118.875 7.375 0xc1390000 -39.875
            16.125 86.375 10 5.8125 -13.875 -23.75 41.25 16.125 86.375 10 5.8125 -13.875 -23.75 41.25 16.125 86.375 10 5.8125 -13.875
            4.5 20.375 3.625 -2.6875 -8.625 -6.5 7.875 4.5 20.375 3.625 -2.6875 -8.625 -6.5 7.875 4.5 20.375 3.625 -2.6875 -8.625
            0xc1a88000 -88.625 0xc1330000 11.375 15.875 25.75 0xc1db8000 0xc1a88000 -88.625 0xc1330000 11.375 15.875 25.75 0xc1db8000 0xc1a88000 -88.625 0xc1330000 11.375 15.875
        U#2:
          dtype: FP32
          pe_mask: 1100
          rows: |
            118.875 39.875
            86.375 13.875
            20.375 8.625
            88.625 15.875
            12.3125 5.375
            118.875 39.875
            86.375 13.875
            20.375 8.625
            88.625 15.875
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U4X2 by U4X2, 5 by 9 by 9
    given:
      tiles:
        U#1:
          dtype: U4X2
          shape: [32, 16]
          layout: CUBE_M32
          pe_mask: 0001
          rows: |
            8 2 4 4 2 12 12 8 2
            10 10 9 6 7 6 14 10 10
            11 9 5 11 8 7 13 11 9
            8 14 13 5 7 11 9 8 14
            10 3 3 2 5 6 12 10 3
        M#1:
          dtype: U4X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 0001
          rows: |
            9 8 4 9 4 7 8 9 8
            5 6 3 2 11 9 10 5 6
            11 13 3 4 6 14 10 11 13
            7 2 7 11 13 5 12 7 2
            3 13 14 2 5 14 10 3 13
            9 8 4 9 4 7 8 9 8
            5 6 3 2 11 9 10 5 6
            11 13 3 4 6 14 10 11 13
            7 2 7 11 13 5 12 7 2
        N#1: {dtype: U32, pe_mask: 0001, rows: [34 37 57 27 39 41 15 34 37]}
    run: |
      BSTART.TMATMUL.BIAS U4X2
      B.FPATR Group8, GroupMax
      C.B.DIMI 5, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, ->T<2KB>
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 9]
          layout: CUBE_M32
          pe_mask: 0001
          rows: |
            464 475 285 353 433 533 527 464 475
            640 679 460 485 724 813 835 640 679
            646 665 495 533 749 801 859 646 665
            705 729 496 551 776 868 905 705 729
            446 499 310 318 436 565 533 446 499
        U#2:
          dtype: U32
          pe_mask: 0001
          rows: |
            533 475
            835 679
            859 665
            905 729
            565 499
  - name: U8 by U8, 32 by 16 by 1, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: U32, pe_mask: 1110, rows: [24 57 49 14 16 10 27 24 57 49 14 16 10 27 24 57]}
        S1: {dtype: U8, rows: [59 8 38 52 7 59 8 38 52 7 59 8 38 52 7 59 8 38 52 7 59 8 38 52 7 59 8 38 52 7 59 8], initialized: 1111, published: true}
        S2:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            15
            21
            45
            8
            24
            44
            59
            15
            21
            45
            8
            24
            44
            59
            15
            21
    run: |
      BSTART.TMATMUL.BIAS U8
      B.FPATR RowMax, MaxAbs, TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT U#1, mask=1110, ->M<2KB>
      B.IOT mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [32, 16]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [32, 16]
          repeat: true
          rows: |
            909 1296 2704 486 1432 2606 3508
            144 225 409 78 208 362 499
            594 855 1759 318 928 1682 2269
            804 1149 2389 430 1264 2298 3095
            129 204 364 70 184 318 440
        N#1:
          dtype: U32
          pe_mask: 1110
          rows: |
            3508
            499
            2269
            3095
            440
            3508
            499
            2269
            3095
            440
            3508
            499
            2269
            3095
            440
            3508
            499
            2269
            3095
            440
            3508
            499
            2269
            3095
            440
            3508
            499
            2269
            3095
            440
            3508
            499
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E1M2X2 by FP32, 5 by 3 by 256
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1100
          rows: |
            -3.5
            1.5
            -1.75
            -2.5
            3
        U#1:
          dtype: E1M2X2
          shape: [32, 256]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [5, 256]
          repeat: true
          rows: |
            1.75 1.75 1.75 1.25 -1.75 1.5 -1.25
            0.75 0.5 -1.25 -1.5 1.5 -1.75 1.25
            1.75 -1.75 -1.75 -1.5 -1.75 0.5 -1.75
            -0.75 1.75 0.75 -1.75 1.75 1.75 1.75
            -0.5 0.75 -1.75 -1.75 -1.75 -0.5 -1.75
        M#1:
          dtype: FP32
          shape: [256, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [256, 3]
          repeat: true
          rows: |
            -0.5 -2.5 2
            1.25 -0.5 2.5
            -0.75 3 -2
            0.75 1.25 -1.75
            -1.5 -1.5 3
        N#1: {dtype: FP32, pe_mask: 1100, rows: [1.75 1.25 -0.75]}
    run: |
      BSTART.TMATMUL.BIAS E1M2X2
      B.DATR FP32, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, ->U<512B>
      B.IOT mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            -26.5 -4.75 128.5
            7.0625 4.375 -11
            32.625 13.25 0xc330e000
            0xc1c68000 0xc1390000 0x4317d000
            46.125 18.5625 0xc34b5000
        M#2:
          dtype: FP32
          pe_mask: 1100
          rows: |
            128.5
            11
            176.875
            0x4317d000
            0x434b5000
