id: AVS-TILE-TGEMV-ACC-SIZES-001
summary: "TGEMV_ACC: large products"
instruction: TGEMV_ACC
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: E3M2 by FP16, 1 by 131 by 5
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 131], layout: CUBE_M32, pe_mask: 0001, rows: [-1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25 -2.5 2 -1.5 -0.75 1.75 -0.5 1.25]}
        M#1: {dtype: E3M2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0001, rows: [-1.75 -2 -2.5 0.75 -3.5]}
        N#1:
          dtype: FP16
          shape: [8, 136]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [5, 131]
          repeat: true
          rows: |
            -1.75 -0.5 -2.5 1.75 -1.75 -2 1.25
            0.75 -0.75 -1.5 3.5 1.5 -3 -2
            2 -3.5 -3.5 -1.5 -3 3 1.25
            0.5 -0.5 -1.5 -1.75 0.75 -2.5 -0.5
            2.5 -1.25 -2.5 3.5 -3 -2 -1.25
    run: |
      BSTART.TGEMV.ACC E3M2
      B.DATR FP16, Zero
      B.FPATR Group128, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, ->T<32KB>
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 131], layout: CUBE_M32, pe_mask: 0001, rows: [0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875 4.625 4.6875 0xc1550000 14.375 25.5 -20.375 19.875]}
        U#2: {dtype: FP32, pe_mask: 0001, rows: [25.5 25.5]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: S8 by S8, 1 by 32 by 512
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 32], layout: CUBE_M16, pe_mask: 0001, rows: [49 -4 -45 -35 8 6 52 49 -4 -45 -35 8 6 52 49 -4 -45 -35 8 6 52 49 -4 -45 -35 8 6 52 49 -4 -45 -35]}
        M#1: {dtype: S8, shape: [16, 512], layout: CUBE_M16, pe_mask: 0001, valid: [1, 512], repeat: true, rows: [47 57 -32 -51 38 -16 12]}
        N#1:
          dtype: S8
          shape: [512, 32]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [512, 32]
          repeat: true
          rows: |
            5 -53 6 -31 57 7 -14
            -20 -26 40 46 27 19 21
            -41 -30 -34 38 12 -45 42
            4 -11 -28 -24 15 32 -33
            37 56 -8 13 29 -25 -18
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, ->T<2KB>
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 32], layout: CUBE_M16, pe_mask: 0001, rows: [-9971 -52037 -13447 33559 115184 -3366 -4310 -9971 -52037 -13447 33559 115184 -3366 -4310 -9971 -52037 -13447 33559 115184 -3366 -4310 -9971 -52037 -13447 33559 115184 -3366 -4310 -9971 -52037 -13447 33559]}
        U#2: {dtype: S32, pe_mask: 0001, rows: [115184]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U8 by U16, 1 by 67 by 32
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 67], layout: CUBE_M32, pe_mask: 0001, rows: [20 33 38 47 52 15 6 20 33 38 47 52 15 6 20 33 38 47 52 15 6 20 33 38 47 52 15 6 20 33 38 47 52 15 6 20 33 38 47 52 15 6 20 33 38 47 52 15 6 20 33 38 47 52 15 6 20 33 38 47 52 15 6 20 33 38 47]}
        M#1: {dtype: U8, shape: [32, 32], layout: CUBE_M32, pe_mask: 0001, rows: [52 39 46 36 5 50 40 52 39 46 36 5 50 40 52 39 46 36 5 50 40 52 39 46 36 5 50 40 52 39 46 36]}
        N#1:
          dtype: U16
          shape: [32, 72]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [32, 67]
          repeat: true
          rows: |
            2 31 24 51 36 48 9
            42 19 43 55 6 25 13
            38 8 16 52 41 47 23
            3 30 17 39 37 11 57
            22 27 44 21 34 46 15
    run: |
      BSTART.TGEMV.ACC U8
      B.DATR U16, Zero
      B.FPATR Group64, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, ->T<16KB>
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 67], layout: CUBE_M32, pe_mask: 0001, rows: [27476 28233 35940 55421 37909 44826 27797 27476 28233 35940 55421 37909 44826 27797 27476 28233 35940 55421 37909 44826 27797 27476 28233 35940 55421 37909 44826 27797 27476 28233 35940 55421 37909 44826 27797 27476 28233 35940 55421 37909 44826 27797 27476 28233 35940 55421 37909 44826 27797 27476 28233 35940 55421 37909 44826 27797 27476 28233 35940 55421 37909 44826 27797 27476 28233 35940 55421]}
        U#2: {dtype: U32, pe_mask: 0001, rows: [55421 55421]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: HF32 by TF32, 1 by 4 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [0x40320d91 0x400306ac 0xc071a605 0xbf047d31]}
        M#1: {dtype: HF32, shape: [32, 9], layout: CUBE_M32, pe_mask: 1100, rows: [-0.4662 -7.043 -2.321 -1.314 1.7075 -1.4775 0xbe880000 -0.4662 -7.043]}
        N#1:
          dtype: TF32
          shape: [12, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -3.693 6.5625 1.818 0.9634
            -5.035 -7.137 0.663 -5.87
            2.38 0.4626 -5.566 -0.8145
            1.267 -0.4924 4.12 1.488
            7.652 0.6187 -0.7354 0.994
            -3.693 6.5625 1.818 0.9634
            -5.035 -7.137 0.663 -5.87
            2.38 0.4626 -5.566 -0.8145
            1.267 -0.4924 4.12 1.488
    run: |
      BSTART.TGEMV.ACC HF32
      B.DATR TF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 4], layout: CUBE_M32, pe_mask: 1100, rows: [0x422a6c73 0x423554eb 0xc201578a 0x420032de]}
  - name: E2M1X2 by E3M2, 1 by 64 by 2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, rows: [2.5 -0.5 1.75 3.5 2 -1.25 -3 2.5 -0.5 1.75 3.5 2 -1.25 -3 2.5 -0.5 1.75 3.5 2 -1.25 -3 2.5 -0.5 1.75 3.5 2 -1.25 -3 2.5 -0.5 1.75 3.5 2 -1.25 -3 2.5 -0.5 1.75 3.5 2 -1.25 -3 2.5 -0.5 1.75 3.5 2 -1.25 -3 2.5 -0.5 1.75 3.5 2 -1.25 -3 2.5 -0.5 1.75 3.5 2 -1.25 -3 2.5]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.5 1]}
        N#1:
          dtype: E3M2
          shape: [16, 64]
          layout: CUBE_N8
          rows: |
            -2.5 3.5 1.5 2 -1.75 -0.75 3 -2.5 3.5 1.5 2 -1.75 -0.75 3 -2.5 3.5 1.5 2 -1.75 -0.75 3 -2.5 3.5 1.5 2 -1.75 -0.75 3 -2.5 3.5 1.5 2 -1.75 -0.75 3 -2.5 3.5 1.5 2 -1.75 -0.75 3 -2.5 3.5 1.5 2 -1.75 -0.75 3 -2.5 3.5 1.5 2 -1.75 -0.75 3 -2.5 3.5 1.5 2 -1.75 -0.75 3 -2.5
            1.5 -1.25 -0.5 -2 -0.75 1.75 0.5 1.5 -1.25 -0.5 -2 -0.75 1.75 0.5 1.5 -1.25 -0.5 -2 -0.75 1.75 0.5 1.5 -1.25 -0.5 -2 -0.75 1.75 0.5 1.5 -1.25 -0.5 -2 -0.75 1.75 0.5 1.5 -1.25 -0.5 -2 -0.75 1.75 0.5 1.5 -1.25 -0.5 -2 -0.75 1.75 0.5 1.5 -1.25 -0.5 -2 -0.75 1.75 0.5 1.5 -1.25 -0.5 -2 -0.75 1.75 0.5 1.5
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.DATR E3M2, Zero
      B.FPATR Group48, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<4KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, rows: [7.75 -7 -1 -1.5 3.875 1.625 -7 7.75 -7 -1 -1.5 3.875 1.625 -7 7.75 -7 -1 -1.5 3.875 1.625 -7 7.75 -7 -1 -1.5 3.875 1.625 -7 7.75 -7 -1 -1.5 3.875 1.625 -7 7.75 -7 -1 -1.5 3.875 1.625 -7 7.75 -7 -1 -1.5 3.875 1.625 -7 7.75 -7 -1 -1.5 3.875 1.625 -7 7.75 -7 -1 -1.5 3.875 1.625 -7 7.75]}
        U#2: {dtype: FP32, rows: [7.75 7.75]}
  - name: E5M2 by BF16, 1 by 16 by 256
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [-0.5 1.5 2 1.75 -1.25 -2.5 0.75 -0.5 1.5 2 1.75 -1.25 -2.5 0.75 -0.5 1.5]}
        M#1: {dtype: E5M2, shape: [16, 256], layout: CUBE_M16, pe_mask: 1000, valid: [1, 256], repeat: true, rows: [-3.5 -3 -2.5 2 -0.75 -1.5 1.25]}
        N#1:
          dtype: BF16
          shape: [256, 16]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [256, 16]
          repeat: true
          rows: |
            0.75 -1.25 -1.5 -2.5 2 2.5 1.25
            -2.5 -0.75 1.5 -0.75 -2 1.5 -1.75
            -3 3.5 -3 -0.5 3.5 1.75 -3.5
            2 -1.25 3.5 1.25 -0.5 1.5 -3
            1.75 -2 0.75 3 2.5 1.75 -0.5
    run: |
      BSTART.TGEMV.ACC E5M2
      B.DATR BF16, Zero
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<1KB>
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [67.9375 91.3125 0xc2584000 0xc1cb8000 0xc3aa3000 0xc4059400 0x43ded800 67.9375 91.3125 0xc2584000 0xc1cb8000 0xc3aa3000 0xc4059400 0x43ded800 67.9375 91.3125]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [0x43ded800]}
  - name: TF32 by HiF8, 1 by 19 by 67
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, rows: [-3 1.5 -1.75 -3.5 0.5 -2.5 2 -3 1.5 -1.75 -3.5 0.5 -2.5 2 -3 1.5 -1.75 -3.5 0.5]}
        M#1: {dtype: TF32, shape: [16, 68], layout: CUBE_M16, rows: [-2 -0.75 1.75 -3.5 0.5 3 2.5 -2 -0.75 1.75 -3.5 0.5 3 2.5 -2 -0.75 1.75 -3.5 0.5 3 2.5 -2 -0.75 1.75 -3.5 0.5 3 2.5 -2 -0.75 1.75 -3.5 0.5 3 2.5 -2 -0.75 1.75 -3.5 0.5 3 2.5 -2 -0.75 1.75 -3.5 0.5 3 2.5 -2 -0.75 1.75 -3.5 0.5 3 2.5 -2 -0.75 1.75 -3.5 0.5 3 2.5 -2 -0.75 1.75 -3.5]}
        N#1:
          dtype: HiF8
          shape: [80, 24]
          layout: CUBE_N8
          valid: [67, 19]
          repeat: true
          rows: |
            1.5 3.5 -1.75 3 1.5 -1.5 -1.25
            -1.75 0.5 3 -1.25 2 -2 1.75
            3.5 2.5 -3.5 -2.5 -2.5 1.25 -3
            -0.75 0.75 2.5 -0.5 -3 -0.75 -3.5
            -1.75 0.5 1.25 -1.5 -0.75 -0.5 -2
    run: |
      BSTART.TGEMV.ACC TF32
      B.DATR HiF8, Zero
      B.FPATR Group16, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<2KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, rows: [4.125 20 -6.125 -5.25 4.375 -10.125 -5 4.125 20 -6.125 -5.25 4.375 -10.125 -5 4.125 20 -6.125 -5.25 4.375]}
        U#2: {dtype: FP32, rows: [20 4.375]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U16 by U16, 1 by 37 by 64
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 38], layout: CUBE_M16, pe_mask: 1110, rows: [41 28 40 8 47 30 54 41 28 40 8 47 30 54 41 28 40 8 47 30 54 41 28 40 8 47 30 54 41 28 40 8 47 30 54 41 28]}
        M#1: {dtype: U16, shape: [16, 64], layout: CUBE_M16, pe_mask: 1110, rows: [8 15 4 42 50 16 35 8 15 4 42 50 16 35 8 15 4 42 50 16 35 8 15 4 42 50 16 35 8 15 4 42 50 16 35 8 15 4 42 50 16 35 8 15 4 42 50 16 35 8 15 4 42 50 16 35 8 15 4 42 50 16 35 8]}
        N#1:
          dtype: U16
          shape: [64, 40]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [64, 37]
          repeat: true
          rows: |
            12 8 3 15 33 51 36
            2 29 39 23 43 4 10
            19 22 40 20 46 18 34
            16 35 44 14 57 31 7
            49 13 48 17 5 27 50
    run: |
      BSTART.TGEMV.ACC U16
      B.FPATR Group32, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, ->T<4KB>
      B.IOT mask=1110, ->U<128B>
      B.IOT mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 38], layout: CUBE_M16, pe_mask: 1110, rows: [29573 32848 52446 27168 57207 41452 41758 29573 32848 52446 27168 57207 41452 41758 29573 32848 52446 27168 57207 41452 41758 29573 32848 52446 27168 57207 41452 41758 29573 32848 52446 27168 57207 41452 41758 29573 32848]}
        U#2: {dtype: U32, pe_mask: 1110, rows: [57207]}
        M#2: {dtype: U32, pe_mask: 1110, rows: [57207 57207]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: FP32 by HiF8, 1 by 2 by 32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x3f2af549 0x3f19574f]}
        M#1: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, pe_mask: 1110, rows: [0x4011aee5 0xc0670aa2 0xbfc729b0 0xc0b4d837 0x3fdc6dde 0x400fa94a 0x3e9dcef3 0x4011aee5 0xc0670aa2 0xbfc729b0 0xc0b4d837 0x3fdc6dde 0x400fa94a 0x3e9dcef3 0x4011aee5 0xc0670aa2 0xbfc729b0 0xc0b4d837 0x3fdc6dde 0x400fa94a 0x3e9dcef3 0x4011aee5 0xc0670aa2 0xbfc729b0 0xc0b4d837 0x3fdc6dde 0x400fa94a 0x3e9dcef3 0x4011aee5 0xc0670aa2 0xbfc729b0 0xc0b4d837]}
        N#1:
          dtype: HiF8
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -2.25 -2
            -0.6875 4
            -4 2.5
            0.5625 -5
            0.34375 4
            -2.25 -2
            -0.6875 4
            -4 2.5
            0.5625 -5
            0.34375 4
            -2.25 -2
            -0.6875 4
            -4 2.5
            0.5625 -5
            0.34375 4
            -2.25 -2
            -0.6875 4
            -4 2.5
            0.5625 -5
            0.34375 4
            -2.25 -2
            -0.6875 4
            -4 2.5
            0.5625 -5
            0.34375 4
            -2.25 -2
            -0.6875 4
            -4 2.5
            0.5625 -5
            0.34375 4
            -2.25 -2
            -0.6875 4
    run: |
      BSTART.TGEMV.ACC FP32
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x41ff5674 0xc10a592a]}
  - name: FP16 by BF16, 1 by 9 by 9
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 0100, rows: [3.5 -1.5 2 -2.5 -1.25 3 0.75 3.5 -1.5]}
        M#1: {dtype: FP16, shape: [32, 10], layout: CUBE_M32, pe_mask: 0100, rows: [1.75 -3 -2.5 -1.25 0.75 -0.5 1.5 1.75 -3]}
        N#1:
          dtype: BF16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0.5 -2.5 3 0.75 -1.5 1.5 3.5 0.5 -2.5
            2 0.5 3.5 0.75 1.75 -1.75 1.25 2 0.5
            2 1.25 2 -3 -0.5 1.75 3.5 2 1.25
            -2.5 2 0.5 -3 -1.25 1.75 2.5 -2.5 2
            -2.5 -1.25 0.75 -1.5 -3 -1.5 -3.5 -2.5 -1.25
            0.5 -2.5 3 0.75 -1.5 1.5 3.5 0.5 -2.5
            2 0.5 3.5 0.75 1.75 -1.75 1.25 2 0.5
            2 1.25 2 -3 -0.5 1.75 3.5 2 1.25
            -2.5 2 0.5 -3 -1.25 1.75 2.5 -2.5 2
    run: |
      BSTART.TGEMV.ACC FP16
      B.DATR BF16, Zero
      B.FPATR Group8, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, ->T<2KB>
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 0100, rows: [8.375 -15.75 -2.5625 11.1875 -2.3125 -2.375 -12.625 8.375 -15.75]}
        U#2: {dtype: FP32, pe_mask: 0100, rows: [15.75 15.75]}
  - name: E1M2X2 by TF32, 1 by 2 by 37
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0x403735cb 0xbfedd99e]}
        M#1: {dtype: E1M2X2, shape: [32, 40], layout: CUBE_M32, pe_mask: 0010, rows: [-0.5 -0.75 -1.5 -0.5 -0.25 0.75 -0.5 -0.5 -0.75 -1.5 -0.5 -0.25 0.75 -0.5 -0.5 -0.75 -1.5 -0.5 -0.25 0.75 -0.5 -0.5 -0.75 -1.5 -0.5 -0.25 0.75 -0.5 -0.5 -0.75 -1.5 -0.5 -0.25 0.75 -0.5 -0.5 -0.75]}
        N#1:
          dtype: TF32
          shape: [40, 8]
          layout: CUBE_N8
          pe_mask: 0010
          rows: |
            0.653 4.96875
            -0.3936 -2.793
            -1.307 -7.6
            3.148 3.8
            -5.918 0.4343
            0.653 4.96875
            -0.3936 -2.793
            -1.307 -7.6
            3.148 3.8
            -5.918 0.4343
            0.653 4.96875
            -0.3936 -2.793
            -1.307 -7.6
            3.148 3.8
            -5.918 0.4343
            0.653 4.96875
            -0.3936 -2.793
            -1.307 -7.6
            3.148 3.8
            -5.918 0.4343
            0.653 4.96875
            -0.3936 -2.793
            -1.307 -7.6
            3.148 3.8
            -5.918 0.4343
            0.653 4.96875
            -0.3936 -2.793
            -1.307 -7.6
            3.148 3.8
            -5.918 0.4343
            0.653 4.96875
            -0.3936 -2.793
            -1.307 -7.6
            3.148 3.8
            -5.918 0.4343
            0.653 4.96875
            -0.3936 -2.793
    run: |
      BSTART.TGEMV.ACC E1M2X2
      B.DATR TF32, Zero
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, ->T<256B>
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0010, rows: [0x4173c7f3 0x3fcf9860]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [0x4173c7f3]}
  - name: HiF8 by E4M3, 1 by 5 by 131
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0xbfcce677 0xc004d4f0 0x40ca4c93 0x3ec2cef2 0xbf6d5bfa]}
        M#1: {dtype: HiF8, shape: [32, 132], layout: CUBE_M32, rows: [-3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5 5.5 2.75 -3 0.28125 0.46875 2 -2.5]}
        N#1:
          dtype: E4M3
          shape: [144, 8]
          layout: CUBE_N8
          valid: [131, 5]
          repeat: true
          rows: |
            -0.25 0.6875 -3 -1.875 -1
            -0.3125 2.75 0.625 7.5 -4.5
            7 0.625 -1.25 -2 0.5
            0.9375 2 1.875 0xab -0.375
            4.5 0.46875 -1.5 -1.125 -4.5
    run: |
      BSTART.TGEMV.ACC HiF8
      B.DATR E4M3, Zero
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 131, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [32, 5], layout: CUBE_M32, rows: [0x43746033 0x42e42cd8 0xc2889337 0xc0322620 0xc329815c]}
        U#2: {dtype: FP32, rows: [0x43746033]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U4X2 by U8, 1 by 19 by 1
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 19], layout: CUBE_M32, pe_mask: 1100, rows: [13 39 11 44 55 7 57 13 39 11 44 55 7 57 13 39 11 44 55]}
        M#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1100, rows: [5]}
        N#1: {dtype: U8, shape: [16, 24], layout: CUBE_N8, pe_mask: 1100, rows: [35 22 7 40 19 48 36 35 22 7 40 19 48 36 35 22 7 40 19]}
    run: |
      BSTART.TGEMV.ACC U4X2
      B.DATR U8, Zero
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, ->T<4KB>
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [32, 19], layout: CUBE_M32, pe_mask: 1100, rows: [188 149 46 244 150 247 237 188 149 46 244 150 247 237 188 149 46 244 150]}
        U#2: {dtype: U32, pe_mask: 1100, rows: [247]}
