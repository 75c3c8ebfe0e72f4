id: AVS-TILE-TGEMV-MX-SIZES-001
summary: "TGEMV_MX: large products"
instruction: TGEMV_MX
origin: avs fill, with the model's results
given:
  tiles:
    M#1: {dtype: E8M0, rows: [0.125]}
cases:
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: BF16 by E2M1X2, 1 by 67 by 1
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 2], layout: CUBE_M32, pe_mask: 1000, rows: [-1.5]}
        M#1: {dtype: E2M1X2, shape: [32, 72], layout: CUBE_N8, pe_mask: 1000, rows: [2 -1 -2 2 0.5 1 -3 2 -1 -2 2 0.5 1 -3 2 -1 -2 2 0.5 1 -3 2 -1 -2 2 0.5 1 -3 2 -1 -2 2 0.5 1 -3 2 -1 -2 2 0.5 1 -3 2 -1 -2 2 0.5 1 -3 2 -1 -2 2 0.5 1 -3 2 -1 -2 2 0.5 1 -3 2 -1 -2 2]}
        N#1: {dtype: E8M0, pe_mask: 1000, rows: [1 4 2 0.5 8 0.25 0.125 1 4 2 0.5 8 0.25 0.125 1 4 2 0.5 8 0.25 0.125 1 4 2 0.5 8 0.25 0.125 1 4 2 0.5 8 0.25 0.125 1 4 2 0.5 8 0.25 0.125 1 4 2 0.5 8 0.25 0.125 1 4 2 0.5 8 0.25 0.125 1 4 2 0.5 8 0.25 0.125 1 4 2 0.5]}
    run: |
      BSTART.TGEMVMX BF16
      B.DATR E2M1X2, Zero
      B.FPATR Group64, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<16KB>
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 67], layout: CUBE_M32, pe_mask: 1000, rows: [-3 6 6 -1.5 -6 -0.375 0.5625 -3 6 6 -1.5 -6 -0.375 0.5625 -3 6 6 -1.5 -6 -0.375 0.5625 -3 6 6 -1.5 -6 -0.375 0.5625 -3 6 6 -1.5 -6 -0.375 0.5625 -3 6 6 -1.5 -6 -0.375 0.5625 -3 6 6 -1.5 -6 -0.375 0.5625 -3 6 6 -1.5 -6 -0.375 0.5625 -3 6 6 -1.5 -6 -0.375 0.5625 -3 6 6 -1.5]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [6 6]}
  - name: FP16 by E5M2, 1 by 32 by 261
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0010, rows: [1.75]}
        U#1: {dtype: FP16, shape: [16, 264], layout: CUBE_M16, pe_mask: 0010, valid: [1, 261], repeat: true, rows: [-0.5 1.75 -1.5 0.75 -3.5 -3 -1.25]}
        M#1:
          dtype: E5M2
          shape: [272, 32]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [261, 32]
          repeat: true
          rows: |
            -3.5 1.5 0.5 -1.5 2 -2 -2.5
            3.5 -1.75 -1.25 1.25 3 -3.5 -1.5
            0.75 1.5 -0.5 0.5 -3 -0.75 1.75
            1.75 3.5 0.5 -2.5 -3 2 -2
            2.5 -2.5 3 -1.75 -0.75 1.25 -1.25
        N#1:
          dtype: E8M0
          shape: [16, 32]
          pe_mask: 0010
          valid: [9, 32]
          repeat: true
          rows: |
            2 8 16 1 0.5 4 0.125
            0.25 2 8 16 1 0.5 4
            0.125 0.25 2 8 16 1 0.5
            4 0.125 0.25 2 8 16 1
            0.5 4 0.125 0.25 2 8 16
    run: |
      BSTART.TGEMVMX FP16
      B.DATR E5M2, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 32, ->LB1
      B.DIM zero, 0x105, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, ->U<2KB>
      B.IOT mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 32], layout: CUBE_M16, pe_mask: 0010, rows: [0xc3d5d800 0xc388ad00 0xc4291280 0x44c46100 0x44288a00 0x444e5e00 0x4466d400 0xc3d5d800 0xc388ad00 0xc4291280 0x44c46100 0x44288a00 0x444e5e00 0x4466d400 0xc3d5d800 0xc388ad00 0xc4291280 0x44c46100 0x44288a00 0x444e5e00 0x4466d400 0xc3d5d800 0xc388ad00 0xc4291280 0x44c46100 0x44288a00 0x444e5e00 0x4466d400 0xc3d5d800 0xc388ad00 0xc4291280 0x44c46100]}
        M#2: {dtype: FP32, pe_mask: 0010, rows: [0x44c46100]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: E2M1X2 by E4M3, 1 by 512 by 64
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [2, 512]
          pe_mask: 1000
          valid: [2, 512]
          repeat: true
          rows: |
            0.125 8 4 2 0.25 0.5 16
            1 0.125 8 4 2 0.25 0.5
        U#1: {dtype: E2M1X2, shape: [16, 64], layout: CUBE_M16, pe_mask: 1000, rows: [-1 2 -2 -3 4 2 -1 -1 2 -2 -3 4 2 -1 -1 2 -2 -3 4 2 -1 -1 2 -2 -3 4 2 -1 -1 2 -2 -3 4 2 -1 -1 2 -2 -3 4 2 -1 -1 2 -2 -3 4 2 -1 -1 2 -2 -3 4 2 -1 -1 2 -2 -3 4 2 -1 -1]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [16 0.25]}
        N#1:
          dtype: E4M3
          shape: [64, 512]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [64, 512]
          repeat: true
          rows: |
            -1.75 2 0.5 -2.5 -1.75 -3 -3.5
            -0.5 -1.5 0.75 1.25 3 -3.5 3.5
            -1.75 2.5 2 -0.75 1.5 -2 -1.25
            0.5 -1.5 -0.75 -0.75 -3.5 -3 0.5
            2.5 1.25 3 -1.5 1.75 -2 -1.25
    run: |
      BSTART.TGEMVMX E2M1X2
      B.DATR E4M3, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x200, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, <last>, ->U<32KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 512], layout: CUBE_M16, pe_mask: 1000, valid: [1, 512], repeat: true, rows: [12.25 0xc3c00100 133.5 -42.5 16.5 -13.625 192.5]}
- rule: Products past the size of any array are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: E4M3 by E2M1X2, 1 by 8 by 67
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            0.25 4 8 0.125 2 16 0.5 0.25
            1 0.25 4 8 0.125 2 16 1
            0.5 1 0.25 4 8 0.125 2 0.5
        U#1: {dtype: E4M3, shape: [32, 68], layout: CUBE_M32, pe_mask: 1100, rows: [3.5 3.75 -1.75 0xab -1.75 -7 0.625 3.5 3.75 -1.75 0xab -1.75 -7 0.625 3.5 3.75 -1.75 0xab -1.75 -7 0.625 3.5 3.75 -1.75 0xab -1.75 -7 0.625 3.5 3.75 -1.75 0xab -1.75 -7 0.625 3.5 3.75 -1.75 0xab -1.75 -7 0.625 3.5 3.75 -1.75 0xab -1.75 -7 0.625 3.5 3.75 -1.75 0xab -1.75 -7 0.625 3.5 3.75 -1.75 0xab -1.75 -7 0.625 3.5 3.75 -1.75 0xab]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [4 2 0.5]}
        N#1:
          dtype: E2M1X2
          shape: [96, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [67, 8]
          repeat: true
          rows: |
            2 1.5 -1 -1 -1 1 4
            0.5 -1.5 3 3 -2 -4 4
            0.5 -4 -0.5 2 -1 -3 4
            -0.5 6 6 0.5 -1.5 4 -2
            -0.5 3 6 1.5 -1.5 3 0.5
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR E2M1X2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 67, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 8], layout: CUBE_M32, pe_mask: 1100, rows: [0xc126b000 0x438e8a00 0xc4137e40 0xc3bdd800 0x4289fc00 0x448869c0 0xc45a3e00 0xc126b000]}
  - name: E5M2 by E1M2X2, 1 by 37 by 32
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.25 8 16 0.125 1 4 0.5 0.25 8 16 0.125 1 4 0.5 0.25 8 16 0.125 1 4 0.5 0.25 8 16 0.125 1 4 0.5 0.25 8 16 0.125 1 4 0.5 0.25]}
        U#1: {dtype: E5M2, shape: [32, 32], layout: CUBE_M32, rows: [0.75 -3 -1.75 1.25 -0.5 2 -1.5 0.75 -3 -1.75 1.25 -0.5 2 -1.5 0.75 -3 -1.75 1.25 -0.5 2 -1.5 0.75 -3 -1.75 1.25 -0.5 2 -1.5 0.75 -3 -1.75 1.25]}
        N#1:
          dtype: E1M2X2
          shape: [32, 40]
          layout: CUBE_N8
          valid: [32, 37]
          repeat: true
          rows: |
            -0.5 1.75 -0.5 -1.5 -1.75 -1.75 0.75
            -1.5 0.5 -1.75 -1.75 -1.75 1.75 -1.75
            -0.75 -0.75 -1.75 1.75 1.5 -1.75 0.75
            -1.75 1.75 -1.75 -1.25 1.75 1.25 -1.25
            1.75 -1.25 0.5 1.75 1.5 1.75 -1.75
    run: |
      BSTART.TGEMVMX E5M2
      B.DATR E1M2X2, Zero
      B.FPATR Group32, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<8KB>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 37], layout: CUBE_M32, rows: [0x3f550000 0xbeb40000 17.8125 17.5 0xbd7c0000 0xbf060000 4.59375 0x3f550000 0xbeb40000 17.8125 17.5 0xbd7c0000 0xbf060000 4.59375 0x3f550000 0xbeb40000 17.8125 17.5 0xbd7c0000 0xbf060000 4.59375 0x3f550000 0xbeb40000 17.8125 17.5 0xbd7c0000 0xbf060000 4.59375 0x3f550000 0xbeb40000 17.8125 17.5 0xbd7c0000 0xbf060000 4.59375 0x3f550000 0xbeb40000]}
        M#2: {dtype: FP32, rows: [17.8125 4.59375]}
  - name: E1M2X2 by BF16, 1 by 16 by 3
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-2.5]}
        U#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_M32, rows: [-1.75 1.25 -1.5]}
        N#1:
          dtype: BF16
          shape: [8, 16]
          layout: CUBE_N8
          rows: |
            -2.5 -1.5 1.75 -0.75 3.5 1.5 -2 -2.5 -1.5 1.75 -0.75 3.5 1.5 -2 -2.5 -1.5
            -3 2 -2.5 -0.75 -1.25 1.25 2 -3 2 -2.5 -0.75 -1.25 1.25 2 -3 2
            -0.75 1.75 -3 -2.5 -0.5 0.5 1.25 -0.75 1.75 -3 -2.5 -0.5 0.5 1.25 -0.75 1.75
    run: |
      BSTART.TGEMVMX E1M2X2
      B.DATR BF16, Zero
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<2KB>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, rows: [0.21875 0.3125 0xbe580000 0x3f040000 0xbf5e0000 0xbe680000 0x3f040000 0.21875 0.3125 0xbe580000 0x3f040000 0xbf5e0000 0xbe680000 0x3f040000 0.21875 0.3125]}
        M#2: {dtype: FP32, rows: [0x3f040000]}
  - name: BF16 by BF16, 1 by 5 by 256
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 256], layout: CUBE_M16, pe_mask: 1100, valid: [1, 256], repeat: true, rows: [0xc00f -0.318 -2.8125 0xbf5c 5.75 0xc04b 0.275]}
        M#1:
          dtype: BF16
          shape: [256, 8]
          layout: CUBE_N8
          pe_mask: 1100
          valid: [256, 5]
          repeat: true
          rows: |
            1.29 0x3f2c 0x406b -1.65 4.125
            4.8125 4.90625 -6.8125 4.59375 0.35
            -1.664 0.62 0xc0a5 1.71875 0x3f1e
            -5.3125 -0.52 0xbf34 0xbf22 -1.65
            -1.87 0.918 -1.555 0xbeb0 0.3
    run: |
      BSTART.TGEMVMX BF16
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT U#1, M#1, mask=1100, ->N<512B>
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, pe_mask: 1100, rows: [0x4378a2da]}
        N#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, pe_mask: 1100, rows: [0x4283310c 0xc31fef94 0x4378a2da 0xc2aba5ea 0xc2e501d0]}
  - name: FP16 by E4M3, 1 by 64 by 16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, pe_mask: 1110, rows: [-0.5 1.25 2 -1.5 -2.5 1.75 -3.5 -0.5 1.25 2 -1.5 -2.5 1.75 -3.5 -0.5 1.25]}
        M#1:
          dtype: E4M3
          shape: [16, 64]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [16, 64]
          repeat: true
          rows: |
            2.5 -1.75 0.5 -0.5 1.25 -1.5 3
            0.5 0.75 -2.5 -2 -1.75 0.75 2.5
            0.5 3 -2.5 1.75 1.5 3.5 1.25
            -1.5 1.25 -3.5 3 1.25 -3.5 -2
            2 -3.5 1.75 1.5 -3 2 -0.75
        N#1: {dtype: E8M0, pe_mask: 1110, rows: [2 4 0.125 16 0.25 1 8 2 4 0.125 16 0.25 1 8 2 4 0.125 16 0.25 1 8 2 4 0.125 16 0.25 1 8 2 4 0.125 16 0.25 1 8 2 4 0.125 16 0.25 1 8 2 4 0.125 16 0.25 1 8 2 4 0.125 16 0.25 1 8 2 4 0.125 16 0.25 1 8 2]}
    run: |
      BSTART.TGEMVMX FP16
      B.DATR E4M3, Zero
      B.FPATR Group48, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, ->T<4KB>
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 64], layout: CUBE_M16, pe_mask: 1110, rows: [10.75 13 0x3ffa0000 31 3.1875 17.4375 27.5 10.75 13 0x3ffa0000 31 3.1875 17.4375 27.5 10.75 13 0x3ffa0000 31 3.1875 17.4375 27.5 10.75 13 0x3ffa0000 31 3.1875 17.4375 27.5 10.75 13 0x3ffa0000 31 3.1875 17.4375 27.5 10.75 13 0x3ffa0000 31 3.1875 17.4375 27.5 10.75 13 0x3ffa0000 31 3.1875 17.4375 27.5 10.75 13 0x3ffa0000 31 3.1875 17.4375 27.5 10.75 13 0x3ffa0000 31 3.1875 17.4375 27.5 10.75]}
        U#2: {dtype: FP32, pe_mask: 1110, rows: [31 31]}
  - name: E2M1X2 by E4M3, 1 by 19 by 3
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0100, rows: [8 0.25 0.125 4 0.5 1 16 8 0.25 0.125 4 0.5 1 16 8 0.25 0.125 4 0.5]}
        U#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_M32, pe_mask: 0100, rows: [-1.5 2 -0.5]}
        M#1: {dtype: E8M0, pe_mask: 0100, rows: [8]}
        N#1:
          dtype: E4M3
          shape: [16, 24]
          layout: CUBE_N8
          pe_mask: 0100
          rows: |
            0.5 0.75 1.25 -3 -2.5 3 0.75 0.5 0.75 1.25 -3 -2.5 3 0.75 0.5 0.75 1.25 -3 -2.5
            -2.5 1.75 -3.5 0.75 1.5 2 1.75 -2.5 1.75 -3.5 0.75 1.5 2 1.75 -2.5 1.75 -3.5 0.75 1.5
            3.5 -1.75 -0.5 -2 3 0.5 -1.5 3.5 -1.75 -0.5 -2 3 0.5 -1.5 3.5 -1.75 -0.5 -2 3
    run: |
      BSTART.TGEMVMX E2M1X2
      B.DATR E4M3, Zero
      B.FPATR Group16, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, T#1, mask=0100, ->U<4KB>
      B.IOT mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 19], layout: CUBE_M32, pe_mask: 0100, rows: [-480 6.5 -8.625 224 21 -6 400 -480 6.5 -8.625 224 21 -6 400 -480 6.5 -8.625 224 21]}
        M#2: {dtype: FP32, pe_mask: 0100, rows: [400 224]}
  - name: E4M3 by E2M1X2, 1 by 9 by 4
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1110, rows: [2 1 0.25 0.125 16 8 4 2 1]}
        U#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 1110, rows: [-0.5 2.5 -2 -3]}
        M#1: {dtype: E8M0, pe_mask: 1110, rows: [8]}
        N#1:
          dtype: E2M1X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            -4 1 1.5 -2 4 -1 2 -4 1
            2 3 1.5 -1 -1.5 2 2 2 3
            -3 3 1 2 -1.5 1 -0.5 -3 3
            -2 1 -2 2 2 4 3 -2 1
    run: |
      BSTART.TGEMVMX E4M3
      B.DATR E2M1X2, Zero
      B.FPATR Group8, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, ->U<2KB>
      B.IOT mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [32, 9], layout: CUBE_M32, pe_mask: 1110, rows: [304 -16 14 -11.5 -1120 -544 -128 304 -16]}
        M#2: {dtype: FP32, pe_mask: 1110, rows: [304 -16]}
  - name: E5M2 by E5M2, 1 by 2 by 37
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            8 2
            0.5 0.125
        U#1: {dtype: E5M2, shape: [32, 40], layout: CUBE_M32, pe_mask: 1100, rows: [3 0.4375 -2.5 -0.4375 2 -3 -5 3 0.4375 -2.5 -0.4375 2 -3 -5 3 0.4375 -2.5 -0.4375 2 -3 -5 3 0.4375 -2.5 -0.4375 2 -3 -5 3 0.4375 -2.5 -0.4375 2 -3 -5 3 0.4375]}
        U#2: {dtype: FP32, pe_mask: 1100, rows: [-3]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [1 16]}
        N#1:
          dtype: E5M2
          shape: [48, 8]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            2 -1.75
            7 -1.5
            0.75 6
            3.5 2.5
            -3 0.375
            2 -1.75
            7 -1.5
            0.75 6
            3.5 2.5
            -3 0.375
            2 -1.75
            7 -1.5
            0.75 6
            3.5 2.5
            -3 0.375
            2 -1.75
            7 -1.5
            0.75 6
            3.5 2.5
            -3 0.375
            2 -1.75
            7 -1.5
            0.75 6
            3.5 2.5
            -3 0.375
            2 -1.75
            7 -1.5
            0.75 6
            3.5 2.5
            -3 0.375
            2 -1.75
            7 -1.5
            0.75 6
            3.5 2.5
            -3 0.375
            2 -1.75
            7 -1.5
    run: |
      BSTART.TGEMVMX E5M2
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 37, ->LB2
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, T#1, mask=1100
      B.IOT U#2, mask=1100, ->M<256B>
      B.IOT mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 1100, rows: [-378.5 0xc2936000]}
        N#2: {dtype: FP32, pe_mask: 1100, rows: [378.5]}
  - name: E1M2X2 by E4M3, 1 by 67 by 19
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.125 0.25 16 0.5 4 2 1 0.125 0.25 16 0.5 4 2 1 0.125 0.25 16 0.5 4 2 1 0.125 0.25 16 0.5 4 2 1 0.125 0.25 16 0.5 4 2 1 0.125 0.25 16 0.5 4 2 1 0.125 0.25 16 0.5 4 2 1 0.125 0.25 16 0.5 4 2 1 0.125 0.25 16 0.5 4 2 1 0.125 0.25 16 0.5]}
        U#1: {dtype: E1M2X2, shape: [16, 32], layout: CUBE_M16, rows: [-1.25 -1.75 -1.75 0.75 -1.5 0.5 -1.75 -1.25 -1.75 -1.75 0.75 -1.5 0.5 -1.75 -1.25 -1.75 -1.75 0.75 -1.5]}
        U#2: {dtype: FP32, rows: [3.5]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1:
          dtype: E4M3
          shape: [32, 72]
          layout: CUBE_N8
          valid: [19, 67]
          repeat: true
          rows: |
            -1.25 1.25 1.25 1.75 2 -2.5 0.75
            1.5 -1.25 3.5 3 -1.5 0.75 -2
            -0.75 3.5 1.75 -0.75 -0.5 -0.5 -1.75
            3 -1.75 -2.5 3 3 2.5 -1.5
            1.5 0.5 -2.5 3.5 -3.5 2 0.5
    run: |
      BSTART.TGEMVMX E1M2X2
      B.DATR E4M3, Zero
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 19, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<8KB>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 68], layout: CUBE_M16, rows: [0xc0510000 0x3faa0000 -112 -25.25 42 -38.875 19.375 0xc0510000 0x3faa0000 -112 -25.25 42 -38.875 19.375 0xc0510000 0x3faa0000 -112 -25.25 42 -38.875 19.375 0xc0510000 0x3faa0000 -112 -25.25 42 -38.875 19.375 0xc0510000 0x3faa0000 -112 -25.25 42 -38.875 19.375 0xc0510000 0x3faa0000 -112 -25.25 42 -38.875 19.375 0xc0510000 0x3faa0000 -112 -25.25 42 -38.875 19.375 0xc0510000 0x3faa0000 -112 -25.25 42 -38.875 19.375 0xc0510000 0x3faa0000 -112 -25.25 42 -38.875 19.375 0xc0510000 0x3faa0000 -112 -25.25]}
        N#2: {dtype: FP32, rows: [112]}
  - name: BF16 by E1M2X2, 1 by 16 by 9
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 10], layout: CUBE_M32, pe_mask: 1000, rows: [-1.25 2.5 2 0.5 3 0.75 3.5 -1.25 2.5]}
        M#1:
          dtype: E1M2X2
          shape: [32, 16]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            0.75 1.5 1.5 -1.25 1.75 1.75 1.75 0.75 1.5 1.5 -1.25 1.75 1.75 1.75 0.75 1.5
            -1.75 0.75 1.75 1.75 -1.75 0.5 1.75 -1.75 0.75 1.75 1.75 -1.75 0.5 1.75 -1.75 0.75
            -0.75 1.25 1.75 -1.75 1.75 1.75 1.5 -0.75 1.25 1.75 -1.75 1.75 1.75 1.5 -0.75 1.25
            1.25 1.75 1.75 -0.5 1.5 0.75 1.75 1.25 1.75 1.75 -0.5 1.5 0.75 1.75 1.25 1.75
            1.25 1.75 -1.75 0.5 -1.75 1.75 -1.75 1.25 1.75 -1.75 0.5 -1.75 1.75 -1.75 1.25 1.75
            0.75 1.5 1.5 -1.25 1.75 1.75 1.75 0.75 1.5 1.5 -1.25 1.75 1.75 1.75 0.75 1.5
            -1.75 0.75 1.75 1.75 -1.75 0.5 1.75 -1.75 0.75 1.75 1.75 -1.75 0.5 1.75 -1.75 0.75
            -0.75 1.25 1.75 -1.75 1.75 1.75 1.5 -0.75 1.25 1.75 -1.75 1.75 1.75 1.5 -0.75 1.25
            1.25 1.75 1.75 -0.5 1.5 0.75 1.75 1.25 1.75 1.75 -0.5 1.5 0.75 1.75 1.25 1.75
        N#1: {dtype: E8M0, pe_mask: 1000, rows: [4 1 0.5 0.25 2 0.125 16 4 1 0.5 0.25 2 0.125 16 4 1]}
    run: |
      BSTART.TGEMVMX BF16
      B.DATR E1M2X2, Zero
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, mask=1000, ->T<2KB>
      B.IOT mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [32, 16], layout: CUBE_M32, pe_mask: 1000, rows: [-15.75 15.1875 5.53125 0x401d0000 -21.625 0x3faf0000 172 -15.75 15.1875 5.53125 0x401d0000 -21.625 0x3faf0000 172 -15.75 15.1875]}
        U#2: {dtype: FP32, pe_mask: 1000, rows: [172]}
