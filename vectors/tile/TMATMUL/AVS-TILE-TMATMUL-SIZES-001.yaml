id: AVS-TILE-TMATMUL-SIZES-001
summary: "TMATMUL: large products"
instruction: TMATMUL
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: HF32 by TF32, 1 by 16 by 256, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: HF32
          shape: [256, 1]
          valid: [256, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.75
            -1.5
            3.5
            1.25
            -1.75
            -2
            0.5
        S2:
          dtype: TF32
          shape: [256, 16]
          valid: [256, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.5 3.5 -2.5 -1.5 -2 1.75 0.5
            -3 2.5 -3 1.25 2 -3.5 3.5
            -1.25 1.75 0.75 -1.75 -3.5 -2 -0.75
            1.5 -0.75 -0.5 -0.75 1.5 0.5 1.75
            3 2.5 -2 -2.5 1.25 -0.5 3
    run: |
      BSTART.TMATMUL HF32
      B.DATR TF32, Zero
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [13.25 -48.25 43.5 19.5625 -2.875 14.0625 -43.5 13.25 -48.25 43.5 19.5625 -2.875 14.0625 -43.5 13.25 -48.25]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: E1M2X2 by BF16, 5 by 261 by 3
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -1.25 1.75 -1.25
            -1.5 -1.75 -1.75
            1.75 1.75 -1.75
            -0.5 -1.75 0.75
            -1.75 0.5 -1.5
        M#1:
          dtype: BF16
          shape: [8, 264]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [3, 261]
          repeat: true
          rows: |
            -0.75 3.5 1.25 0.5 -1.25 -3 -3.5
            1.5 2.5 2.5 0.5 -0.5 3.5 -0.75
            -1.5 -1.5 2 -2 1.75 2 3
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR BF16, Zero
      B.FPATR Group80, GroupMax, MaxAbs
      C.B.DIMI 5, ->LB0
      B.DIM zero, 0x105, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0001, ->N<32KB>
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            7.375*4
            9.75*4
            13.125*4
            7.25*4
            4.3125*4
        N#1:
          dtype: FP32
          shape: [16, 262]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [5, 261]
          repeat: true
          rows: |
            5.4375 1.875 0.3125 2.75 -1.5 7.375 -0.6875
            1.125 -7 -9.75 1.875 -0.3125 -5.125 1.3125
            3.9375 13.125 3.0625 5.25 -6.125 -2.625 0xc14b0000
            -3.375 -7.25 -3.5 -2.625 2.8125 -3.125 5.3125
            4.3125 -2.625 -3.9375 2.375 -0.6875 4 1.25
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: FP32 by E2M1X2, 32 by 1 by 128, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 128]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [32, 128]
          repeat: true
          rows: |
            1.5 -3 0.5 1.5 -1.25 -0.75 -3
            -0.75 -0.5 -3 1.5 3.5 0.5 -2
            -1.75 3 1.75 -2 1.25 -1.25 -0.75
            2 -1.75 3.5 2.5 -2.5 2.5 2.5
            -3.5 -0.75 0.5 1.75 3.5 1.25 2
        S1: {dtype: E2M1X2, valid: [1, 128], repeat: true, rows: [-1 1 -2 2 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL FP32
      B.DATR E2M1X2, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [32, 1]
          repeat: true
          rows: |
            -39.5
            4
            11.25
            43.5
            47.5
  - name: S8 by S16, 1 by 64 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: S8
          initialized: 1111
          published: true
          rows: |
            -21
            15
        S2:
          dtype: S16
          shape: [64, 2]
          valid: [64, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            48 -30
            7 -56
            -46 -42
            -32 -21
            -3 2
            -10 -59
            -31 39
    run: |
      BSTART.TMATMUL S8
      B.DATR S16, Zero
      B.FPATR Group48, GroupMax, MaxAbs, TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, ->U<4KB>
      B.IOT mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 64], layout: CUBE_M16, pe_mask: 1110, valid: [1, 64], repeat: true, rows: [-1458 -987 336 357 93 -675 1236]}
        M#1: {dtype: S32, pe_mask: 1110, rows: [1458 1458]}
  - name: E2M3 by E2M1X2, 2 by 32 by 64, B Shared
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [32, 64]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [2, 64]
          repeat: true
          rows: |
            2.5 -0.75 1.25 -1.75 1.25 3 1.5
            1.75 -3.5 2.5 3.5 2 -0.5 -2
        M#1:
          dtype: FP32
          pe_mask: 1100
          rows: |
            1.5
            1.75
        S1:
          dtype: E2M1X2
          shape: [64, 32]
          valid: [64, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 2 1.5 -4 3 -1 1
            2 -2 -2 -3 -1 1 0.5
            -2 1 -2 -1 -1 4 2
            3 -0.5 -3 2 0.5 -2 -1.5
            4 -2 1.5 2 2 -1 -1.5
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E2M1X2, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100, ->N<4KB>
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1100
          rows: |
            98.375
            75.5
        N#1:
          dtype: FP32
          shape: [32, 32]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [2, 32]
          repeat: true
          rows: |
            98.375 -25.25 -51 -62.5 41.75 18.75 9.75
            75.5 -22.5 -16 4.5 35.5 -8 -13.5
  - name: TF32 by E3M2, 16 by 4 by 32, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: TF32
          shape: [32, 16]
          valid: [32, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.75 3 1.5 1.5 0.5
            2 -0.5 0.5 -0.75 0.75
            3 -1.25 1.75 2 3.5
            -3.5 -3 2.5 -2.5 -1.25
            1.5 -1.25 3 1.75 2
            -3.5 1.25 2.5 -1.75 3.5
            -2 -1.5 -1.75 0.5 -2.5
        S2:
          dtype: E3M2
          valid: [32, 4]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 1.75 1.75 1.25
            -3.5 -1.25 3.5 2
            2.5 1.5 3 2
            -3 1.75 -2.5 -2
            0.75 -1.5 -0.5 1.5
    run: |
      BSTART.TMATMUL TF32
      B.DATR E3M2, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          valid: [16, 4]
          repeat: true
          rows: |
            -7.9375 -3.0625 0xc1bb8000 0xc1750000
            16.9375 -9.875 0xc12f0000 -8.1875
            0xc1d18000 11 48.875 49.125
            0xc1410000 2.875 -5.4375 -4.1875
            -10.5 1.75 35.625 37.625
  - name: E2M1X2 by E3M2, 9 by 37 by 3
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            -4 1.5 -4
            -1 2 1
            3 -2 -2
            2 -1.5 0.5
            -2 -3 2
            -4 1.5 -4
            -1 2 1
            3 -2 -2
            2 -1.5 0.5
        M#1:
          dtype: E3M2
          shape: [16, 40]
          layout: CUBE_N8
          valid: [3, 37]
          repeat: true
          rows: |
            1.25 1.5 -3.5 -2.5 3.5 -0.75 -2
            -0.5 1.25 -0.75 0.5 -1.5 3 1.75
            -2.5 -0.5 3 -1.5 -0.75 1.75 3.5
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E3M2, Zero
      B.FPATR Group32, GroupMax
      C.B.DIMI 9, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<8KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            16.75 4.25
            9 9
            15 15
            8.875 8.875
            15.25 5.75
            16.75 4.25
            9 9
            15 15
            8.875 8.875
        N#1:
          dtype: FP32
          shape: [32, 37]
          layout: CUBE_M32
          valid: [9, 37]
          repeat: true
          rows: |
            4.25 -2.125 0.875 16.75 -13.25 0.5 -3.375
            -4.75 0.5 5 2 -7.25 8.5 9
            9.75 3 -15 -5.5 15 -11.75 -16.5
            2 0.875 -4.375 -6.5 8.875 -5.125 -4.875
            -6 -7.75 15.25 0.5 -4 -4 5.75
  - name: FP16 by HF32, 2 by 128 by 16, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: FP16
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.75 2.5
            3.5 -0.5
            0.5 3
            1.5 3
            -1.25 3.5
            -1.75 1.25
            0.75 2
        S2:
          dtype: HF32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3 -2 3 0.75 -1.75 1.5 -2
            1.75 -1.5 0.75 3.5 -2.5 -3 -0.75
            3.5 1.75 1.25 -0.75 3 1.5 0.5
            3.5 -1.75 -1.25 -2 -1.5 -2.5 2.5
            -0.5 -1.25 0.5 -3.5 -2.5 0.5 -2
    run: |
      BSTART.TMATMUL FP16
      B.DATR HF32, Zero
      B.FPATR Group112, GroupMax, TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, ->U<8KB>
      B.IOT mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 128]
          layout: CUBE_M16
          pe_mask: 1110
          valid: [2, 128]
          repeat: true
          rows: |
            26.625 0xc1a98000 -0.6875 7.625 -22.75 -23.375 9.125
            62.375 0xc1da8000 29.8125 -23.375 0xc201c000 -2.25 -19.625
        M#1:
          dtype: FP32
          pe_mask: 1110
          rows: |
            26.625 26.625
            62.375 62.375
  - name: E5M2 by E3M2, 17 by 16 by 9
    given:
      tiles:
        U#1:
          dtype: E5M2
          shape: [32, 12]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [17, 9]
          repeat: true
          rows: |
            -0.75 -2.5 -3.5 -3.5 1.75 -3.5 -1.25
            -2.5 1.5 -1.25 2 1.5 -0.5 -1.75
            0.75 -1.75 -2 -0.75 0.5 -0.5 3
            -3 -1.25 1.25 -0.75 -1.75 -3 1.5
            -3.5 2 0.5 1.5 2 2.5 3
        M#1:
          dtype: E3M2
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [9, 16]
          repeat: true
          rows: |
            -1.25 -3 -0.5 -2 0.5 -2.5 -1.25
            3.5 -3 -2 2.5 2.5 -3 0.5
            1.75 -0.75 3.5 1.5 -0.5 -0.75 -3.5
            2 -3 -2 1.75 -1.5 -3.5 -1.5
            1.75 -0.75 -0.75 -1.75 1.25 -1.25 -1.5
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E3M2, Zero
      B.FPATR
      C.B.DIMI 17, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->N<2KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 16]
          layout: CUBE_M32
          pe_mask: 0001
          valid: [17, 16]
          repeat: true
          rows: |
            0xc1c18000 43.875 5.4375 0xc1a68000 1.8125 43.875 24.6875
            5.9375 0.9375 -19.25 3.25 -3.625 -3.0625 9.25
            -2.25 3.5625 -2.375 -4.5 8.25 4.6875 7.6875
            -1.75 25.875 1.6875 9.5625 -0.6875 24.75 19.375
            24 -21.75 -28.5 12.625 10.75 -25 6
  - name: E4M3 by FP16, 8 by 1 by 512, AB Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          pe_mask: 1100
          rows: |
            0.75
            -2.5
            -2
            -3.5
            -3
            0.75
            -2.5
            -2
        S1:
          dtype: E4M3
          shape: [8, 512]
          valid: [8, 512]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            4.5 1.375 -5 -3.75 -0.5625 0.28125 1.625
            7.5 1.125 6.5 -2.5 0.4375 -7 0.625
            0.625 0.46875 -2.25 0.875 0.28125 0xa9 -0.9375
            1.25 2.75 1 -1.875 3.75 1.75 -0.25
            -3.5 -1.125 0.3125 1.125 -5 0.75 2.75
        S2: {dtype: FP16, shape: [1, 512], valid: [1, 512], repeat: true, rows: [0.3875 3.184 -0.418 1.008 0.7505], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR FP16, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs, TransB
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, mask=1100, ->M<128B>
      B.IOT mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0xc2c39d95
            0x4400a9ae
            0xc2b2c05a
            0x44196a54
            0xc3af4049
            0xc2c39d95
            0x4400a9ae
            0xc2b2c05a
        N#1:
          dtype: FP32
          pe_mask: 1100
          rows: |
            0x42c39d95
            0x4400a9ae
            0x42b2c05a
            0x44196a54
            0x43af4049
            0x42c39d95
            0x4400a9ae
            0x42b2c05a
  - name: S16 by S4X2, 1 by 8 by 37
    given:
      tiles:
        U#1: {dtype: S16, shape: [32, 38], layout: CUBE_M32, pe_mask: 0100, valid: [1, 37], repeat: true, rows: [22443 -10410 -18385 7765 -2231 6506 1867]}
        M#1:
          dtype: S4X2
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [37, 8]
          repeat: true
          rows: |
            -4 3 5 -6 -8 -5 1
            -7 -2 7 -1 -2 7 -4
            3 3 -7 -3 3 -3 6
            3 4 -3 4 -5 -6 -7
            -1 5 -4 2 -6 -7 -1
    run: |
      BSTART.TMATMUL S16
      B.DATR S4X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [-62232 186364 24235 -154468 -294714 -290855 26308 -62232]}
  - name: HiF8 by HiF8, 1 by 19 by 128
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 128], layout: CUBE_M16, valid: [1, 128], repeat: true, rows: [1.25 0.75 -1.5 -0.5 3 -1.75 -2]}
        M#1:
          dtype: HiF8
          shape: [128, 24]
          layout: CUBE_N8
          valid: [128, 19]
          repeat: true
          rows: |
            0.75 3 -0.5 3.5 -1.5 -3 2
            -3.5 -1.25 -1.5 3.5 -0.5 -1.5 -1.5
            -1.25 2.5 -0.75 2.5 0.5 -1.25 -1.25
            -1.75 -3 -2.5 -1.75 -1.75 -3 2
            2 -0.5 -2.5 -1.75 0.75 -0.75 3.5
    run: |
      BSTART.TMATMUL HiF8
      B.FPATR Group16, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<2KB>
      B.IOT mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, rows: [23.5625]}
        U#2: {dtype: FP32, rows: [23.5625 12]}
        N#1: {dtype: FP32, shape: [16, 20], layout: CUBE_M16, rows: [3.5 0xc1978000 12 0xc1c38000 5.9375 23.5625 -9.25 3.5 0xc1978000 12 0xc1c38000 5.9375 23.5625 -9.25 3.5 0xc1978000 12 0xc1c38000 5.9375]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U8 by U16, 32 by 32 by 1, AB Shared, AB transposed
    given:
      tiles:
        S1: {dtype: U8, valid: [1, 32], repeat: true, rows: [55 27 42 14 6], initialized: 1111, published: true}
        S2:
          dtype: U16
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            8
            18
            30
            39
            34
            32
            28
    run: |
      BSTART.TMATMUL U8
      B.DATR U16, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [32, 32]
          layout: CUBE_M32
          valid: [32, 32]
          repeat: true
          rows: |
            440 990 1650 2145 1870 1760 1540
            216 486 810 1053 918 864 756
            336 756 1260 1638 1428 1344 1176
            112 252 420 546 476 448 392
            48 108 180 234 204 192 168
