id: AVS-TILE-TMATMUL-MX-SIZES-001
summary: "TMATMUL_MX: large products"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: BF16 by E4M3, 9 by 131 by 3
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 0100
          rows: |
            2.5
            2
            1.5
            -3
            -1.25
            2.5
            2
            1.5
            -3
        U#1:
          dtype: BF16
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0100
          rows: |
            -3.5 -0.5 -1.5
            1.75 -2.5 -2
            -2 -3 3
            0.5 1.5 -0.75
            -3.5 1.75 -1.25
            -3.5 -0.5 -1.5
            1.75 -2.5 -2
            -2 -3 3
            0.5 1.5 -0.75
        M#1:
          dtype: E4M3
          shape: [16, 136]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [3, 131]
          repeat: true
          rows: |
            2 0.5 2 1.5 -1.75 -0.75 1.5
            0.5 3.5 1.5 -3 3.5 -2.5 2.5
            1.25 -1.25 3 0.75 0.5 3 -3.5
        N#1: {dtype: E8M0, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [8 0.125 16 0.25 0.5 4 2]}
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E4M3, Zero
      B.FPATR Group128, RowMax, GroupMax, RowMaxInit
      C.B.DIMI 9, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, ->U<32KB>
      B.IOT mask=0100, ->M<128B>
      B.IOT mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 131]
          layout: CUBE_M32
          pe_mask: 0100
          valid: [9, 131]
          repeat: true
          rows: |
            -73 0xbe500000 -196 0xbf9c0000 1.8125 -2.5 -2.5
            -2 0xbf2c0000 -100 2.15625 0xc0cd0000 -4.25 6.75
            -14 0xbff40000 8 2.0625 -2.75 72 -42
            6.5 0x3f4e0000 16 0xbf8a0000 2 -25.5 14.25
            -61.5 0x3f3e0000 -130 0xc0370000 5.8125 -22 7
        M#2:
          dtype: FP32
          pe_mask: 0100
          rows: |
            2.5
            6.75
            72
            16
            7
            2.5
            6.75
            72
            16
        N#2:
          dtype: FP32
          pe_mask: 0100
          rows: |
            1.8125 1.8125
            6.75 2.15625
            72 8
            16 16
            7 5.8125
            1.8125 1.8125
            6.75 2.15625
            72 8
            16 16
  - name: E2M1X2 by E5M2, 2 by 512 by 4, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            2
            2.5
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            2 1
            2 -2
            1.5 3
            -1 4
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.125
            0.25
        S3:
          dtype: E5M2
          shape: [4, 512]
          valid: [4, 512]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5 1.5 1.75 3 -3 -3 2.5
            0.5 1.25 1.75 -1.25 -2.5 3 -2.5
            3.5 0.5 -0.75 0.5 -0.75 1.75 -0.5
            -3.5 2 -1.25 2 0.75 1.5 -1.5
        S4: {dtype: E8M0, shape: [1, 512], valid: [1, 512], repeat: true, rows: [4 8 0.25 0.125 2 0.5 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR E5M2, Zero
      B.FPATR RowMax, RowMaxInit, TransA
      C.B.DIMI 2, ->LB0
      B.DIM zero, 0x200, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOS S3, mask=0001
      B.IOS S4, mask=0001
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
          valid: [2, 512]
          repeat: true
          rows: |
            1.375 4.25 0x3e640000 0x3d100000 0xc04e0000 0x3d900000 0.09375
            -8 17 -0.5625 0.46875 1.375 0.28125 0
        N#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            4.25
            17
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E5M2 by E1M2X2, 1 by 1 by 512, B Shared
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 512], layout: CUBE_M32, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [-0.3125 -1.5 2.5 1.5 0.4375 -7 4]}
        M#1: {dtype: E8M0, pe_mask: 0010, rows: [0.25 8 2 1 0.125 0.5 4 0.25 8 2 1 0.125 0.5 4 0.25 8]}
        N#1: {dtype: FP32, pe_mask: 0010, rows: [-2.5]}
        S1:
          dtype: E1M2X2
          shape: [512, 1]
          valid: [512, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75
            -1.75
            1
            1
            -0.5
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            1
            0.125
            0.25
            4
            2
            1
            0.125
            0.25
            4
            2
            1
            0.125
            0.25
            4
            2
            1
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR E1M2X2, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S1, mask=0010
      B.IOS S2, mask=0010
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, ->T<128B>
      B.IOT mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, pe_mask: 0010, rows: [0x437b2b90]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [0x437b2b90]}
  - name: FP16 by E2M1X2, 1 by 32 by 19
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, pe_mask: 1110, rows: [1.5 -2.5 -1.25 -0.5 -2 -3.5 3 1.5 -2.5 -1.25 -0.5 -2 -3.5 3 1.5 -2.5 -1.25 -0.5 -2]}
        M#1:
          dtype: E2M1X2
          shape: [32, 32]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [19, 32]
          repeat: true
          rows: |
            -1.5 4 -2 -2 2 -0.5 2
            1 4 -2 3 2 -3 -0.5
            1 -1.5 1 -1 -1.5 1 1
            -0.5 2 2 -2 -2 4 -3
            -4 1 -2 -3 2 0.5 1
        N#1: {dtype: E8M0, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [0.125 1 0.25 4 0.5 8 2]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E2M1X2, Zero
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, ->T<2KB>
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [1.125 -31.125 2.8125 59 -4.6875 -15 -16.25]}
        U#2: {dtype: FP32, pe_mask: 1110, rows: [59]}
  - name: E4M3 by BF16, 32 by 32 by 1, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 4]
          layout: CUBE_M32
          valid: [32, 1]
          repeat: true
          rows: |
            -2
            -1.25
            1.5
            -0.75
            2.5
        M#1:
          dtype: E8M0
          valid: [32, 1]
          repeat: true
          rows: |
            4
            0.5
            0.125
            2
            8
        S1:
          dtype: BF16
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -3.5
            1.25
            2
            0.5
            -1.5
            -0.75
            -1.75
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR BF16, Zero
      B.FPATR TransB
      C.B.DIMI 32, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 32]
          layout: CUBE_M32
          valid: [32, 32]
          repeat: true
          rows: |
            28 -10 -16 -4 12 6 14
            2.1875 0xbf480000 -1.25 -0.3125 0.9375 0.46875 1.09375
            0xbf280000 0x3e700000 0.375 0.09375 0xbe900000 0xbe100000 0xbea80000
            5.25 -1.875 -3 -0.75 2.25 1.125 2.625
            -70 25 40 10 -30 -15 -35
  - name: E1M2X2 by E4M3, 1 by 16 by 256, AB Shared, AB transposed
    given:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0100, rows: [2.5]}
        S1:
          dtype: E1M2X2
          valid: [256, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75
            0.5
            -1.5
            -1.75
            1.75
            -1.25
            1.75
        S2: {dtype: E8M0, rows: [0.25 4 8 16 0.125 1 2 0.25], initialized: 1111, published: true}
        S3:
          dtype: E4M3
          shape: [16, 256]
          valid: [16, 256]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 -1.75 1.25 -0.5 -3
            0.5 0.75 -0.5 -1.75 0.75
            0.75 -2 3 1.75 2
            0.75 -3.5 -1.75 1.5 -3.5
            2.5 2 -1.5 -1.25 -2.5
            -2 -1.25 -1.5 -3.5 -2.5
            -3 3 -1.5 -2.5 -1.25
        S4:
          dtype: E8M0
          valid: [8, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.25 1 4 0.5 8 16 0.125
            2 0.25 1 4 0.5 8 16
            0.125 2 0.25 1 4 0.5 8
            16 0.125 2 0.25 1 4 0.5
            8 16 0.125 2 0.25 1 4
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR E4M3, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs, TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOS S3, mask=0100
      B.IOS S4, mask=0100
      B.IOT U#1, mask=0100, ->M<1KB>
      B.IOT mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 0100, rows: [0x43a02600 0xc0838000 0xc3cf0ee0 0x43bedf00 0x41b1e400 0x45282dc0 0x4512c940 0x43a02600 0xc0838000 0xc3cf0ee0 0x43bedf00 0x41b1e400 0x45282dc0 0x4512c940 0x43a02600 0xc0838000]}
        N#1: {dtype: FP32, pe_mask: 0100, rows: [0x45282dc0]}
  - name: BF16 by E2M1X2, 17 by 9 by 9
    given:
      tiles:
        U#1:
          dtype: BF16
          shape: [32, 10]
          layout: CUBE_M32
          valid: [17, 9]
          repeat: true
          rows: |
            3 1.75 3 1.5 1.5 0.5 -3.5
            -1.25 -1.25 2 -1.5 -0.75 -2.5 -3.5
            0.75 -2.5 -0.5 -0.75 -1.75 -1.75 -3.5
            0.5 2 2.5 -3.5 -2 -2 3
            -1.75 1.25 -2.5 1.5 -3 -0.5 -1.25
        M#1:
          dtype: E2M1X2
          shape: [32, 16]
          layout: CUBE_N8
          valid: [9, 9]
          repeat: true
          rows: |
            -1 -2 -0.5 -1 -3 -1.5 -2
            -1 -1 4 1 0.5 1 1.5
            2 -3 -1.5 -1 -4 1.5 -2
            2 2 -2 -4 0.5 4 2
            -2 -3 -3 2 -0.5 -2 -1
        N#1: {dtype: E8M0, rows: [2 1 4 0.5 8 16 0.125 2 1]}
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E2M1X2, Zero
      B.FPATR Group8, GroupMax, MaxAbs
      C.B.DIMI 17, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<2KB>
      B.IOT mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 9]
          layout: CUBE_M32
          valid: [17, 9]
          repeat: true
          rows: |
            27.5 -21.25 -115 -10.625 -276 192 0xc0050000
            12 6.75 -42 3.875 39 -120 0xbf3c0000
            9 6 -48.5 2.125 -14 -218 0xbfc40000
            7 -8 101 2.75 -38 156 0.4375
            10.5 31.75 44 -5.25 213 224 2.6875
        U#2:
          dtype: FP32
          shape: [32, 2]
          valid: [17, 2]
          repeat: true
          rows: |
            276 21.25
            120 6.75
            218 6
            156 8
            224 31.75
  - name: E2M1X2 by FP16, 2 by 2 by 128, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [32, 128]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [2, 128]
          repeat: true
          rows: |
            -2 -2 -2 -4 2 -4 4
            -3 -2 0.5 1.5 -6 -3 -4
        M#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            2 0.125 1 8
            16 0.25 4 0.5
        S1:
          dtype: FP16
          shape: [2, 128]
          valid: [2, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            6.23 1.83 0xc704 0.2844 -2.201
            -1.545 -1.744 1.259 -1.005 -3.084
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR FP16, Zero
      B.FPATR RowMax, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, M#1, mask=1100, ->N<256B>
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1100
          rows: |
            0x43e10d40
            0x44ec65a2
        N#1:
          dtype: FP32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          rows: |
            0xc00a4400 0x43e10d40
            0xc4111c9a 0x44ec65a2
  - name: E5M2 by E4M3, 1 by 37 by 67
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [4, 64]
          pe_mask: 1100
          valid: [3, 37]
          repeat: true
          rows: |
            4 0.125 0.25 0.5 8 2 16
            1 4 0.125 0.25 0.5 8 2
            16 1 4 0.125 0.25 0.5 8
        U#1: {dtype: E5M2, shape: [16, 72], layout: CUBE_M16, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [-1.75 3 -3.5 0.5 1.25 -2.5 2]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [-3.5]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [4 0.5 8]}
        N#1:
          dtype: E4M3
          shape: [80, 40]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [67, 37]
          repeat: true
          rows: |
            -1.5 3 -1.75 -2 -0.75 -2.5 -0.75
            -3.5 -3 -2.5 -0.5 -0.5 -1.5 -1.25
            1.25 3 -2 3.5 3.5 -0.75 1.5
            2.5 -2 0.5 0.5 1.5 1.25 2
            1.75 -2.5 1.75 1.75 -1.25 -0.75 -3
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR E4M3, Zero
      B.FPATR Group32, RowMax, GroupMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, ->M<4KB>
      B.IOT mask=1100, ->N<128B>
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2: {dtype: FP32, pe_mask: 1100, rows: [0x448ccc00 0x448ccc00]}
        M#2: {dtype: FP32, shape: [16, 38], layout: CUBE_M16, pe_mask: 1100, valid: [1, 37], repeat: true, rows: [0x448ccc00 0xc2e64000 0x43a3ef00 0xc11a8000 0xc1b84000 95.5 240.5]}
        N#2: {dtype: FP32, pe_mask: 1100, rows: [0x448ccc00]}
  - name: FP16 by E4M3, 2 by 128 by 16, AB Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            -3.5
            2.5
        S1:
          dtype: FP16
          valid: [2, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3.5 0.5 -2.5 -1.25 -0.5 3.5 -3
            0.75 -2 -2.5 -0.75 3 1.25 1.75
        S2:
          dtype: E4M3
          shape: [128, 16]
          valid: [128, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3.5 -2.5 -1.75 -0.5 1.5
            -0.5 1.75 1.25 -2 1.5
            1.5 -2.5 -2.5 3 3.5
            -3 -0.5 3.5 -2 3
            1.25 1.25 -0.5 -0.75 -2
            1.25 -0.75 3.5 2 1.75
            -1.5 -2.5 0.75 0.75 -1.75
        S3: {dtype: E8M0, valid: [1, 128], repeat: true, rows: [2 8 4 0.5 16 1 0.125], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E4M3, Zero
      B.FPATR Group112, RowMax, GroupMax, RowMaxInit, TransB
      C.B.DIMI 2, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOS S3, mask=0001
      B.IOT U#1, mask=0001, ->M<8KB>
      B.IOT mask=0001, ->N<128B>
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            58 58
            67.5 67.5
        M#1:
          dtype: FP32
          shape: [16, 128]
          layout: CUBE_M16
          pe_mask: 0001
          valid: [2, 128]
          repeat: true
          rows: |
            48.25 44 -15.5 3.75 58 19.1875 0xbe8c0000
            -12.5 67.5 -21.5 2.4375 16 -4.5625 0xbf910000
        N#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            58
            67.5
  - name: E4M3 by FP16, 5 by 3 by 131
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 132]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [5, 131]
          repeat: true
          rows: |
            1.25 -0.5 -1.5 -2 1.5 0.5 3.5
            0.75 -0.75 2.5 2 1.25 -3.5 1.75
            -2.5 2 2 -1.25 0.75 3.5 -0.75
            1.75 1.5 2.5 -1.25 -3 0.5 1.5
            -3 1.75 -1.75 2.5 -3.5 -3 0.5
        M#1:
          dtype: E8M0
          pe_mask: 1110
          rows: |
            2 16 0.125 8 1
            0.5 0.25 4 2 16
            0.125 8 1 0.5 0.25
            4 2 16 0.125 8
            1 0.5 0.25 4 2
        N#1:
          dtype: FP16
          shape: [136, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [131, 3]
          repeat: true
          rows: |
            -3.5 -1.75 3
            2 3 -2
            1.25 1.25 1.75
            -0.5 1.5 -2.5
            3.5 -0.75 1.5
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR FP16, Zero
      B.FPATR
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 131, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1110
          rows: |
            0x4380dd00 0x43981300 0x42bef400
            111.375 0x42eea800 14.125
            114.375 0x4333fe00 0xc1c46000
            0x43625800 0x43867700 0x4214a000
            0xc3191000 0xc2e9c000 0xc27a4000
  - name: E1M2X2 by FP16, 16 by 128 by 2, B Shared, B transposed
    given:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [16, 16]
          layout: CUBE_M16
          pe_mask: 1110
          valid: [16, 2]
          repeat: true
          rows: |
            1.25 -1.75
            1.75 0.75
            -1.75 -1.25
            1.75 0.5
            -1.75 0.75
        M#1:
          dtype: E8M0
          pe_mask: 1110
          rows: |
            0.5
            0.25
            1
            8
            0.125
            0.5
            0.25
            1
            8
            0.125
            0.5
            0.25
            1
            8
            0.125
            0.5
        S1:
          dtype: FP16
          shape: [128, 2]
          valid: [128, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.25 2
            -3.5 1.75
            -2.5 1.5
            2 -3
            -0.5 1.75
            0.5 1.5
            3 0.75
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR FP16, Zero
      B.FPATR Group96, RowMax, GroupMax, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOT U#1, M#1, mask=1110, ->N<8KB>
      B.IOT mask=1110, ->T<128B>
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1110
          rows: |
            3.875
            0x3fba0000
            3.9375
            45
            0x3f6e0000
            3.875
            0x3fba0000
            3.9375
            45
            0x3f6e0000
            3.875
            0x3fba0000
            3.9375
            45
            0x3f6e0000
            3.875
        U#2:
          dtype: FP32
          pe_mask: 1110
          valid: [16, 2]
          repeat: true
          rows: |
            3.875
            0x3fba0000
            3.9375
            45
            0x3f6e0000
        N#1:
          dtype: FP32
          shape: [16, 128]
          layout: CUBE_M16
          pe_mask: 1110
          valid: [16, 128]
          repeat: true
          rows: |
            0xc0220000 0xc06e0000 -2.875 3.875 0xbfec0000 -1 1.21875
            0xbe300000 0xbf9a0000 -0.8125 0.3125 0x3de00000 0.5 0x3fba0000
            -0.3125 3.9375 2.5 0.25 -1.3125 -2.75 -6.1875
            -9.5 -42 -29 16 0 13 45
            0x3eec0000 0x3f6e0000 0.6875 0xbf380000 0x3e8c0000 0.03125 0xbf160000
  - name: BF16 by E4M3, 2 by 32 by 64, AB Shared, A transposed
    given:
      tiles:
        U#1:
          dtype: FP32
          pe_mask: 1110
          rows: |
            -3.5
            0.75
        S1:
          dtype: BF16
          shape: [64, 2]
          valid: [64, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2 -3
            1.25 -0.5
            0.75 -1.5
            1.75 2.5
            2.5 3.5
            0.75 -3
            1.5 3.5
        S2:
          dtype: E4M3
          shape: [64, 32]
          valid: [64, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.75 -2.5 0.5 3.5 -1.25 2 -0.5
            2.5 3 1.75 -1.75 -3.5 -1.5 -2
            1.5 -0.75 3 -1.25 -1.25 1.75 -1.5
            -2 1.75 1.5 0.75 -3 -3 -0.5
            -2.5 -3.5 -2 0.75 -0.5 1.25 3.5
        S3:
          dtype: E8M0
          valid: [2, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.125 8 16 2 0.5 4 1
            0.25 0.125 8 16 2 0.5 4
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E4M3, Zero
      B.FPATR RowMax, RowMaxInit, TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOS S3, mask=1110
      B.IOT U#1, mask=1110, ->M<2KB>
      B.IOT mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 32]
          layout: CUBE_M16
          pe_mask: 1110
          valid: [2, 32]
          repeat: true
          rows: |
            0.34375 -59 643.5 228.875 0xc307f000 0xbfcc0000 -35.625
            0xbfe20000 135 150 222 0xc1be8000 0xc28de000 8
        N#1:
          dtype: FP32
          pe_mask: 1110
          rows: |
            643.5
            222
