id: AVS-TILE-TGEMV-SIZES-001
summary: "TGEMV: large products"
instruction: TGEMV
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: HF32 by E3M2, 1 by 67 by 131
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 132], layout: CUBE_M16, pe_mask: 1000, rows: [3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75 -0.5 -1.25 3.5 3 2.5 1.5 1.75]}
        M#1:
          dtype: E3M2
          shape: [144, 72]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [131, 67]
          repeat: true
          rows: |
            -2 0.5 -0.75 1.5 2 1.25 1.75
            1.25 -3 -2.5 -3.5 -2 2 1.75
            3.5 -2.5 3 -3.5 -3.5 0.5 -2.5
            1.5 1.5 -1.5 -1.25 -1.25 1.75 1.75
            -0.5 3 -2.5 0.75 0.5 -0.75 0.75
    run: |
      BSTART.TGEMV HF32
      B.DATR E3M2, Zero
      B.FPATR Group64, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 131, ->LB2
      B.IOT U#1, M#1, mask=1000, ->N<8KB>
      B.IOT mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1000, rows: [0x43781000 0x43781000]}
        N#1: {dtype: FP32, shape: [16, 68], layout: CUBE_M16, pe_mask: 1000, rows: [155.875 -27.75 -166.75 0xc3781000 0xc330e000 0x433e3000 0x43079000 155.875 -27.75 -166.75 0xc3781000 0xc330e000 0x433e3000 0x43079000 155.875 -27.75 -166.75 0xc3781000 0xc330e000 0x433e3000 0x43079000 155.875 -27.75 -166.75 0xc3781000 0xc330e000 0x433e3000 0x43079000 155.875 -27.75 -166.75 0xc3781000 0xc330e000 0x433e3000 0x43079000 155.875 -27.75 -166.75 0xc3781000 0xc330e000 0x433e3000 0x43079000 155.875 -27.75 -166.75 0xc3781000 0xc330e000 0x433e3000 0x43079000 155.875 -27.75 -166.75 0xc3781000 0xc330e000 0x433e3000 0x43079000 155.875 -27.75 -166.75 0xc3781000 0xc330e000 0x433e3000 0x43079000 155.875 -27.75 -166.75 0xc3781000]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: E5M2 by E2M1X2, 1 by 256 by 128
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 128], layout: CUBE_M32, pe_mask: 0001, rows: [2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5 -1.5 3.5 3 -1.75 0.75 2.5 -0.5]}
        M#1:
          dtype: E2M1X2
          shape: [128, 256]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [128, 256]
          repeat: true
          rows: |
            2 1 2 -1 2 1.5 2
            -2 3 1.5 -2 -1.5 1 -2
            1.5 4 1 -2 0.5 2 1
            3 3 3 1 -0.5 -4 0.5
            4 2 0.5 -4 -1 -1 2
    run: |
      BSTART.TGEMV E5M2
      B.DATR E2M1X2, Zero
      B.FPATR Group80, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x100, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT U#1, M#1, mask=0001, ->N<32KB>
      B.IOT mask=0001, ->T<128B>
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0001, rows: [285]}
        U#2: {dtype: FP32, pe_mask: 0001, rows: [285*4]}
        N#1: {dtype: FP32, shape: [32, 256], layout: CUBE_M32, pe_mask: 0001, valid: [1, 256], repeat: true, rows: [186.125 285 183 -163.75 -10.875 -22.75 73.625]}
  - name: E4M3 by E2M1X2, 1 by 512 by 32
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 32], layout: CUBE_M16, pe_mask: 0010, rows: [-0.5 0.75 -1.75 -3.5 1.25 -2 -3 -0.5 0.75 -1.75 -3.5 1.25 -2 -3 -0.5 0.75 -1.75 -3.5 1.25 -2 -3 -0.5 0.75 -1.75 -3.5 1.25 -2 -3 -0.5 0.75 -1.75 -3.5]}
        M#1:
          dtype: E2M1X2
          shape: [32, 512]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [32, 512]
          repeat: true
          rows: |
            -1 2 1 1 1.5 -2 1
            4 -2 2 -4 -0.5 4 1
            -4 -0.5 -1.5 -1.5 -2 1 3
            -2 3 0.5 2 3 1 -1.5
            -2 -0.5 -2 2 2 -3 2
    run: |
      BSTART.TGEMV E4M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x200, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 512], layout: CUBE_M16, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [38.75 -12.375 -3.125 16.25 -20.5 -17 -48.875]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: TF32 by BF16, 1 by 9 by 9
    given:
      tiles:
        U#1: {dtype: TF32, shape: [32, 9], layout: CUBE_M32, pe_mask: 1100, rows: [-1.25 -1.5 3.5 2.5 0.5 1.75 3 -1.25 -1.5]}
        M#1:
          dtype: BF16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            0.75 0.5 -0.75 -1.25 2 0.5 -3.5 0.75 0.5
            -1.75 -2 0.5 3.5 3.5 -1.75 3 -1.75 -2
            -2 -1.5 -2.5 -0.5 3 -2.5 -3 -2 -1.5
            3.5 1.25 -1.75 1.25 0.75 2.5 -1.5 3.5 1.25
            -2 -1.25 -2.5 -1.5 -3 1.5 -0.75 -2 -1.25
            0.75 0.5 -0.75 -1.25 2 0.5 -3.5 0.75 0.5
            -1.75 -2 0.5 3.5 3.5 -1.75 3 -1.75 -2
            -2 -1.5 -2.5 -0.5 3 -2.5 -3 -2 -1.5
            3.5 1.25 -1.75 1.25 0.75 2.5 -1.5 3.5 1.25
    run: |
      BSTART.TGEMV TF32
      B.DATR BF16, Zero
      B.FPATR Group8, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1100, ->N<2KB>
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1100, rows: [12.25 -5.5]}
        N#1: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 1100, rows: [-4.25 -5.5 -8.25 4 12.25 -4.75 -5.875 -4.25 -5.5]}
  - name: S8 by S4X2, 1 by 19 by 4
    given:
      tiles:
        U#1: {dtype: S8, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [-27 -5 45 10]}
        M#1:
          dtype: S4X2
          shape: [32, 24]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -2 2 3 -4 5 -6 3 -2 2 3 -4 5 -6 3 -2 2 3 -4 5
            2 -2 6 -6 -4 -3 -2 2 -2 6 -6 -4 -3 -2 2 -2 6 -6 -4
            4 -3 -6 -4 -3 -5 5 4 -3 -6 -4 -3 -5 5 4 -3 -6 -4 -3
            -4 -5 4 -5 5 6 2 -4 -5 4 -5 5 6 2 -4 -5 4 -5 5
    run: |
      BSTART.TGEMV S8
      B.DATR S4X2, Zero
      B.FPATR Group16, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110, ->N<4KB>
      B.IOT mask=1110, ->T<128B>
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, pe_mask: 1110, rows: [341]}
        U#2: {dtype: S32, pe_mask: 1110, rows: [341 341]}
        N#1: {dtype: S32, shape: [32, 19], layout: CUBE_M32, pe_mask: 1110, rows: [184 -229 -341 -92 -200 12 174 184 -229 -341 -92 -200 12 174 184 -229 -341 -92 -200]}
- rule: Products past the size of any array are worked on to their last element
  cases:
  - name: U16 by U8, 1 by 1 by 67
    given:
      tiles:
        U#1: {dtype: U16, shape: [32, 68], layout: CUBE_M32, rows: [60819 58118 56537 49372 56776 30475 6165 60819 58118 56537 49372 56776 30475 6165 60819 58118 56537 49372 56776 30475 6165 60819 58118 56537 49372 56776 30475 6165 60819 58118 56537 49372 56776 30475 6165 60819 58118 56537 49372 56776 30475 6165 60819 58118 56537 49372 56776 30475 6165 60819 58118 56537 49372 56776 30475 6165 60819 58118 56537 49372 56776 30475 6165 60819 58118 56537 49372]}
        M#1:
          dtype: U8
          shape: [80, 8]
          layout: CUBE_N8
          rows: |
            140
            194
            106
            43
            149
            140
            194
            106
            43
            149
            140
            194
            106
            43
            149
            140
            194
            106
            43
            149
            140
            194
            106
            43
            149
            140
            194
            106
            43
            149
            140
            194
            106
            43
            149
            140
            194
            106
            43
            149
            140
            194
            106
            43
            149
            140
            194
            106
            43
            149
            140
            194
            106
            43
            149
            140
            194
            106
            43
            149
            140
            194
            106
            43
            149
            140
            194
    run: |
      BSTART.TGEMV U16
      B.DATR U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [0x177c82be]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: S4X2 by S16, 1 by 37 by 19
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [32, 24], layout: CUBE_M32, rows: [-3 6 -4 -2 5 -3 6 -3 6 -4 -2 5 -3 6 -3 6 -4 -2 5]}
        M#1:
          dtype: S16
          shape: [24, 40]
          layout: CUBE_N8
          valid: [19, 37]
          repeat: true
          rows: |
            -26 58 -29 -11 -19 39 -36
            31 -43 -44 14 3 52 -45
            9 -21 17 24 51 47 -38
            37 5 30 4 25 -15 -7
            13 34 6 -59 -35 57 28
        N#1: {dtype: S32, rows: [-53]}
    run: |
      BSTART.TGEMV S4X2
      B.DATR S16, Zero
      B.FPATR Group32, RowMax, GroupMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<8KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [32, 37], layout: CUBE_M32, rows: [876 -416 -280 94 -90 -305 -218 876 -416 -280 94 -90 -305 -218 876 -416 -280 94 -90 -305 -218 876 -416 -280 94 -90 -305 -218 876 -416 -280 94 -90 -305 -218 876 -416]}
        U#2: {dtype: S32, rows: [876]}
        M#2: {dtype: S32, rows: [876 876]}
  - name: FP32 by FP32, 1 by 9 by 64
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, rows: [1.75 -0.5 1.5 2 -0.75 -3.5 -1.25 1.75 -0.5 1.5 2 -0.75 -3.5 -1.25 1.75 -0.5 1.5 2 -0.75 -3.5 -1.25 1.75 -0.5 1.5 2 -0.75 -3.5 -1.25 1.75 -0.5 1.5 2 -0.75 -3.5 -1.25 1.75 -0.5 1.5 2 -0.75 -3.5 -1.25 1.75 -0.5 1.5 2 -0.75 -3.5 -1.25 1.75 -0.5 1.5 2 -0.75 -3.5 -1.25 1.75 -0.5 1.5 2 -0.75 -3.5 -1.25 1.75]}
        M#1:
          dtype: FP32
          shape: [64, 16]
          layout: CUBE_N8
          valid: [64, 9]
          repeat: true
          rows: |
            2.5 1.75 -3.5 -3 3 -0.75 -2
            1.25 0.75 3 1.25 -0.75 -3.5 -1.5
            0.5 -2.5 2 -3.5 -1.75 1.75 -0.5
            -1.25 0.5 -0.5 2.5 -1.5 -2 -3.5
            -2.5 1.25 1.75 1.5 3 0.75 -1.5
    run: |
      BSTART.TGEMV FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-15.375 -4.6875 -2.0625 12.625 -7.3125 9.375 4.25 -15.375 -4.6875]}
  - name: E3M2 by HiF8, 1 by 8 by 261
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 264], layout: CUBE_M16, pe_mask: 1110, valid: [1, 261], repeat: true, rows: [2 -1.75 -0.4375 1.25 6 -0.3125 -0.3125]}
        M#1:
          dtype: HiF8
          shape: [272, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [261, 8]
          repeat: true
          rows: |
            -6.5 0.28125 0xb7 -0.375 -1.375 4 -1.5
            -0.5 1.375 -6.5 2.5 -5 2.5 -4.5
            0xb5 0.34375 0.40625 -1.125 -7 1.125 1.625
            3.75 0xb3 1.125 2 0.40625 -0.9375 2
            -3.75 -6 -4 0.5625 0.375 -1 0.625
    run: |
      BSTART.TGEMV E3M2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 1110, rows: [0xc3bbac40 0xc36aa880 0xc3f10ac0 0x432b2800 0xc414c480 0x4384bf00 0xc2ba7400 0xc3bbac40]}
  - name: E2M1X2 by HiF8, 1 by 32 by 37
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 48], layout: CUBE_M16, pe_mask: 0100, rows: [1 -4 -2 -1 0.5 -3 -2 1 -4 -2 -1 0.5 -3 -2 1 -4 -2 -1 0.5 -3 -2 1 -4 -2 -1 0.5 -3 -2 1 -4 -2 -1 0.5 -3 -2 1 -4]}
        M#1:
          dtype: HiF8
          shape: [48, 32]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [37, 32]
          repeat: true
          rows: |
            1.25 2.5 -3 2.5 3.5 -2 3
            2 1.5 0.5 1.75 -1.75 -1.25 -1.25
            -1.5 0.75 0.5 -0.5 0.5 3 0.75
            0.75 2.5 2 3.5 2 1.75 1.5
            -2.5 -1.25 -1.5 -3 1.75 3.5 3.5
    run: |
      BSTART.TGEMV E2M1X2
      B.DATR HiF8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->N<2KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, pe_mask: 0100, rows: [-6.75 -66.5 10.75 -49.125 -52.5 -49.5 -70.75 -6.75 -66.5 10.75 -49.125 -52.5 -49.5 -70.75 -6.75 -66.5 10.75 -49.125 -52.5 -49.5 -70.75 -6.75 -66.5 10.75 -49.125 -52.5 -49.5 -70.75 -6.75 -66.5 10.75 -49.125]}
  - name: S16 by S16, 1 by 16 by 1
    given:
      tiles:
        U#1: {dtype: S16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [45]}
        M#1: {dtype: S16, shape: [8, 16], layout: CUBE_N8, pe_mask: 1000, rows: [-2 40 -59 23 26 -48 8 -2 40 -59 23 26 -48 8 -2 40]}
    run: |
      BSTART.TGEMV S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<2KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 16], layout: CUBE_M32, pe_mask: 1000, rows: [-90 1800 -2655 1035 1170 -2160 360 -90 1800 -2655 1035 1170 -2160 360 -90 1800]}
  - name: E2M3 by BF16, 1 by 37 by 1
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [-2.5]}
        M#1: {dtype: BF16, shape: [8, 40], layout: CUBE_N8, pe_mask: 0010, rows: [3.5 -2 1.5 -1.25 0.5 -2.5 3 3.5 -2 1.5 -1.25 0.5 -2.5 3 3.5 -2 1.5 -1.25 0.5 -2.5 3 3.5 -2 1.5 -1.25 0.5 -2.5 3 3.5 -2 1.5 -1.25 0.5 -2.5 3 3.5 -2]}
        N#1: {dtype: FP32, pe_mask: 0010, rows: [2]}
    run: |
      BSTART.TGEMV E2M3
      B.DATR BF16, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, ->T<4KB>
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, pe_mask: 0010, rows: [-8.75 5 -3.75 3.125 -1.25 6.25 -7.5 -8.75 5 -3.75 3.125 -1.25 6.25 -7.5 -8.75 5 -3.75 3.125 -1.25 6.25 -7.5 -8.75 5 -3.75 3.125 -1.25 6.25 -7.5 -8.75 5 -3.75 3.125 -1.25 6.25 -7.5 -8.75 5]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [8.75]}
  - name: E1M2X2 by FP16, 1 by 3 by 512
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [32, 512], layout: CUBE_M32, pe_mask: 0100, valid: [1, 512], repeat: true, rows: [1.25 1.25 0.75 0.75 -1.25 1.25 1.5]}
        M#1:
          dtype: FP16
          shape: [512, 8]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [512, 3]
          repeat: true
          rows: |
            0.564 -7.207 -0.585
            6.902 0.4187 -1.508
            0.2588 -7.273 -1.237
            0.754 -0.4194 -2.021
            -0.659 -0.4314 -5.8
    run: |
      BSTART.TGEMV E1M2X2
      B.DATR FP16, Zero
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT U#1, M#1, mask=0100, ->N<512B>
      B.IOT mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [0x441dc538]}
        N#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, pe_mask: 0100, rows: [0x441dc538 0xc4989e4e 0xc45e2778]}
