id: AVS-TILE-TMATMUL-MX-BIAS-SIZES-001
summary: "TMATMUL_MX_BIAS: large products"
instruction: TMATMUL_MX_BIAS
origin: avs fill, with the model's results
rule: Products past the size of any array are worked on to their last element
tags: [numeric-profile]
cases:
- name: E5M2 by E5M2, 1 by 128 by 32, B Shared
  given:
    tiles:
      U#1: {dtype: E5M2, shape: [32, 32], layout: CUBE_M32, pe_mask: 0010, valid: [1, 32], repeat: true, rows: [1.5 -0.75 -2 1.75 -0.5 3 -2.5]}
      M#1: {dtype: E8M0, pe_mask: 0010, rows: [16]}
      N#1: {dtype: FP32, shape: [1, 128], pe_mask: 0010, valid: [1, 128], repeat: true, rows: [3.5 -3 1.75 -2.5 0.5 1.5 0.75]}
      S1:
        dtype: E5M2
        shape: [32, 128]
        valid: [32, 128]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          -2.5 -1.25 0.75 1.5 -1.75 0.75 2
          -0.5 -2.5 1.5 -2.5 -0.5 3.5 -0.75
          3 -0.5 -2 -0.75 -3 -3 -1.25
          -3 2 1.75 -3.5 -3.5 1.75 -2
          -1.75 -1.5 3.5 1.25 -1.25 -0.5 -1.5
      S2: {dtype: E8M0, valid: [1, 128], repeat: true, rows: [1 4 8 0.25 0.125 16 0.5], initialized: 1111, published: true}
  run: |
    BSTART.TMATMULMX.BIAS E5M2
    B.FPATR Group112, GroupMax, MaxAbs
    C.B.DIMI 1, ->LB0
    C.B.DIMI 128, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOS S1, mask=0010
    B.IOS S2, mask=0010
    B.IOT U#1, M#1, mask=0010
    B.IOT N#1, mask=0010, ->T<16KB>
    B.IOT mask=0010, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [32, 128], layout: CUBE_M32, pe_mask: 0010, valid: [1, 128], repeat: true, rows: [63.5 -763 673.75 42.5 2.25 -1726.5 -0.25]}
      U#2: {dtype: FP32, pe_mask: 0010, rows: [1726.5 1726.5]}
- name: E2M1X2 by E5M2, 1 by 131 by 5
  given:
    tiles:
      T#1: {dtype: E8M0, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [4 2 0.125 0.25 1 0.5 8]}
      U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [-2 1 -1 2 -2]}
      U#2: {dtype: FP32, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [1.75 -0.75 2 1.25 2.5 -1.5 -0.5]}
      M#1: {dtype: E8M0, pe_mask: 0010, rows: [2]}
      N#1:
        dtype: E5M2
        shape: [16, 136]
        layout: CUBE_N8
        pe_mask: 0010
        valid: [5, 131]
        repeat: true
        rows: |
          -0.5 1.75 3 2 -3 -3.5 2.5
          1.75 0.75 1.25 0.5 -0.75 1.5 -2
          0.5 3 3.5 2 -1.25 -2.5 -3.5
          -2.5 -1.25 -3 -0.5 2.5 -1.5 -0.75
          1.5 -1.25 -1.75 -1.5 -0.75 -2 1.75
  run: |
    BSTART.TMATMULMX.BIAS E2M1X2
    B.DATR E5M2, Zero
    B.FPATR Group128, RowMax, GroupMax
    C.B.DIMI 1, ->LB0
    C.B.DIMI 131, ->LB1
    C.B.DIMI 5, ->LB2
    B.IOT U#1, M#1, mask=0010
    B.IOT N#1, T#1, mask=0010
    B.IOT U#2, mask=0010, ->M<16KB>
    B.IOT mask=0010, ->N<128B>
    B.IOT mask=0010, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#2: {dtype: FP32, pe_mask: 0010, rows: [28.5 28.5]}
      M#2: {dtype: FP32, shape: [16, 132], layout: CUBE_M16, pe_mask: 0010, valid: [1, 131], repeat: true, rows: [-44.25 -23.75 -0.6875 -0.5 28.5 10.5 -136.5]}
      N#2: {dtype: FP32, pe_mask: 0010, rows: [28.5]}
- name: FP16 by E4M3, 2 by 4 by 512, AB Shared, AB transposed
  given:
    tiles:
      U#1: {dtype: FP32, pe_mask: 1000, rows: [0x3fb969bf 0x3ed377de 0xc000fc7c 0xbf29be38]}
      S1:
        dtype: FP16
        shape: [512, 2]
        valid: [512, 2]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          -1.7705 2.611
          0.927 -0.5576
          3.854 0.3557
          -0.6704 0.384
          -1.936 1.661
          -1.748 -7.66
          0.527 -2.914
      S2:
        dtype: E4M3
        shape: [4, 512]
        valid: [4, 512]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          -1.875 -0.5625 -0.5 1 -4
          1.125 -1.625 0.375 4.5 -0.9375
          0.40625 1.875 -3.25 -5 -2.75
          -5 0.875 3.75 0.8125 4.5
      S3:
        dtype: E8M0
        valid: [16, 4]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          0.125 0.5 16 1
          8 2 4 0.25
          0.125 0.5 16 1
          8 2 4 0.25
          0.125 0.5 16 1
  run: |
    BSTART.TMATMULMX.BIAS FP16
    B.DATR E4M3, Zero
    B.FPATR TransA, TransB
    C.B.DIMI 2, ->LB0
    C.B.DIMI 4, ->LB1
    B.DIM zero, 0x200, ->LB2
    B.IOS S1, mask=1000
    B.IOS S2, mask=1000
    B.IOS S3, mask=1000
    B.IOT U#1, mask=1000, <last>, ->M<256B>
    BSTOP
  expect:
    flags: "inexact?"
    tiles:
      M#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        pe_mask: 1000
        rows: |
          0x43d0a71e 0xc275bee8 0x44896016 0xc1ffa40a
          0x44e319ce 0xc3b895c2 0x46044b2b 0xc393dc18
- name: BF16 by E2M1X2, 16 by 32 by 1, AB Shared, A transposed
  given:
    tiles:
      U#1: {dtype: FP32, valid: [1, 32], repeat: true, rows: [-3.5 -1.5 -1.25 2 -3 0.75 1.75]}
      S1: {dtype: BF16, rows: [3 1.25 -1.5 -2 -3.5 3 1.25 -1.5 -2 -3.5 3 1.25 -1.5 -2 -3.5 3], initialized: 1111, published: true}
      S2: {dtype: E2M1X2, valid: [1, 32], repeat: true, rows: [-1.5 3 4 -2 -1 -0.5 2], initialized: 1111, published: true}
      S3: {dtype: E8M0, valid: [1, 32], repeat: true, rows: [4 1 0.5 0.25 8 16 0.125], initialized: 1111, published: true}
  run: |
    BSTART.TMATMULMX.BIAS BF16
    B.DATR E2M1X2, Zero
    B.FPATR RowMax, TransA
    C.B.DIMI 16, ->LB0
    C.B.DIMI 32, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOS S3, mask=1111
    B.IOT U#1, mask=1111, ->M<2KB>
    B.IOT mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: FP32
        shape: [16, 32]
        layout: CUBE_M16
        valid: [16, 32]
        repeat: true
        rows: |
          -21.5 7.5 4.75 0.5 -27 -23.25 2.5
          -11 2.25 1.25 1.375 -13 -9.25 2.0625
          5.5 -6 -4.25 2.75 9 12.75 1.375
          8.5 -7.5 -5.25 3 13 16.75 1.25
          17.5 -12 -8.25 3.75 25 28.75 0.875
      N#1:
        dtype: FP32
        rows: |
          7.5
          2.25
          12.75
          16.75
          28.75
          7.5
          2.25
          12.75
          16.75
          28.75
          7.5
          2.25
          12.75
          16.75
          28.75
          7.5
- name: E1M2X2 by FP16, 3 by 3 by 128
  given:
    tiles:
      T#1: {dtype: FP32, pe_mask: 1100, rows: [-0.5 -3.5 -1.5]}
      U#1:
        dtype: E1M2X2
        shape: [32, 128]
        layout: CUBE_M32
        pe_mask: 1100
        valid: [3, 128]
        repeat: true
        rows: |
          -1.75 -1.5 0.75 -1.75 -1.75 1.75 1.75
          0.5 -1.75 -1.75 -1.75 1.5 -0.75 -1.5
          -1.75 1.75 -1.75 -0.75 -0.5 1.75 -0.5
      M#1:
        dtype: E8M0
        pe_mask: 1100
        rows: |
          4 16 1 0.125
          0.25 8 2 0.5
          4 16 1 0.125
      N#1:
        dtype: FP16
        shape: [128, 8]
        layout: CUBE_N8
        pe_mask: 1100
        valid: [128, 3]
        repeat: true
        rows: |
          -2.5 -0.5 -1.75
          3 0.75 -2
          -3.5 3.5 1.25
          3 0.5 1.5
          1.5 1.25 -0.75
  run: |
    BSTART.TMATMULMX.BIAS E1M2X2
    B.DATR FP16, Zero
    B.FPATR
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 128, ->LB2
    B.IOT U#1, M#1, mask=1100
    B.IOT N#1, T#1, mask=1100, <last>, ->U<512B>
    BSTOP
  expect:
    tiles:
      U#2:
        dtype: FP32
        shape: [32, 3]
        layout: CUBE_M32
        pe_mask: 1100
        rows: |
          0x419f4000 0xc3672a00 0x4232b000
          0xc277c000 0xc393b400 0x421ee000
          0xc31e1000 0xc36f5200 8.59375
- name: E4M3 by FP16, 32 by 16 by 2, B Shared, B transposed
  given:
    tiles:
      T#1:
        dtype: FP32
        pe_mask: 1110
        valid: [32, 1]
        repeat: true
        rows: |
          -2
          0.75
          -1.5
          -1.25
          -1.75
      U#1:
        dtype: E4M3
        shape: [32, 4]
        layout: CUBE_M32
        pe_mask: 1110
        valid: [32, 2]
        repeat: true
        rows: |
          0.5 -3.5
          2 -0.75
          0.75 1.75
          2.5 -1.25
          2 -3
      M#1:
        dtype: E8M0
        pe_mask: 1110
        valid: [32, 1]
        repeat: true
        rows: |
          0.5
          16
          1
          0.125
          4
      N#1: {dtype: FP32, pe_mask: 1110, rows: [0.75 2 -1.5 -1.75 -3 -1.25 3.5 0.75 2 -1.5 -1.75 -3 -1.25 3.5 0.75 2]}
      S1:
        dtype: FP16
        valid: [16, 2]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          1.25 3
          -3 1.25
          0.75 1.75
          -3.5 -3.5
          1.75 -1.5
          -1.5 0.5
          0.75 -2
  run: |
    BSTART.TMATMULMX.BIAS E4M3
    B.DATR FP16, Zero
    B.FPATR RowMax, RowMaxInit, TransB
    C.B.DIMI 32, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOS S1, mask=1110
    B.IOT U#1, M#1, mask=1110
    B.IOT N#1, T#1, mask=1110, ->U<2KB>
    B.IOT mask=1110, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      U#2:
        dtype: FP32
        shape: [32, 16]
        layout: CUBE_M32
        pe_mask: 1110
        valid: [32, 16]
        repeat: true
        rows: |
          -4.1875 -0.9375 -4.375 3.5 0.0625 -2.5 7.1875
          4.75 -109 1.5 -71.75 71 -55.25 51.5
          6.9375 1.9375 2.125 -10.5 -4.3125 -1.5 0.5625
          0x3f2c0000 0x3f5e0000 0xbfc50000 0xc0130000 0xc00e0000 0xbfe60000 0x40818000
          -25.25 -37 -16.5 12.25 29 -19.25 33.5
      M#2:
        dtype: FP32
        pe_mask: 1110
        valid: [32, 1]
        repeat: true
        rows: |
          7.1875
          71
          6.9375
          0x40818000
          33.5
- name: E5M2 by E1M2X2, 5 by 9 by 37
  given:
    tiles:
      T#1:
        dtype: E8M0
        pe_mask: 1000
        rows: |
          0.125 8 16 0.5 0.25 2 1 0.125 8
          4 0.125 8 16 0.5 0.25 2 4 0.125
      U#1:
        dtype: E5M2
        shape: [32, 40]
        layout: CUBE_M32
        pe_mask: 1000
        valid: [5, 37]
        repeat: true
        rows: |
          -2.5 -3 1.25 1.5 0.5 2 0.75
          -3 -0.5 -2.5 -0.75 1.5 1.5 -0.5
          3.5 -3 0.5 1.5 -0.75 -1.25 1.75
          3.5 -0.75 2 -1.75 3.5 3 -1.75
          -1.75 -2 2.5 -2 3.5 1.25 2.5
      U#2: {dtype: FP32, pe_mask: 1000, rows: [0.75 2.5 -1.5 1.25 -0.5 -3.5 -2 0.75 2.5]}
      M#1:
        dtype: E8M0
        pe_mask: 1000
        rows: |
          0.25 8
          16 4
          0.5 2
          0.125 1
          0.25 8
      N#1:
        dtype: E1M2X2
        shape: [64, 16]
        layout: CUBE_N8
        pe_mask: 1000
        valid: [37, 9]
        repeat: true
        rows: |
          1.75 -1.5 0.75 1.75 -1.75 -1.25 -1.75
          -1.75*5 1.5 -1.25
          0.5 1.75 1.5 -1.75 0.75 -1.25 -1.75
          1.75 0.5 -1.75 -1.75 -1.75 1.75 -0.75
          -0.5 -1.25 0.75 -1.75 -1.5 1.75 -1.75
  run: |
    BSTART.TMATMULMX.BIAS E5M2
    B.DATR E1M2X2, Zero
    B.FPATR Group8, GroupMax
    C.B.DIMI 5, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 37, ->LB2
    B.IOT U#1, M#1, mask=1000
    B.IOT N#1, T#1, mask=1000
    B.IOT U#2, mask=1000, ->M<2KB>
    B.IOT mask=1000, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      M#2:
        dtype: FP32
        shape: [32, 9]
        layout: CUBE_M32
        pe_mask: 1000
        rows: |
          0x4308ac00 8.3125 82.25 0xc4199780 0x41a8a000 0.65625 0x428a0800 0x4308ac00 8.3125
          -33.375 0x4433cc00 666.5 -345.25 115.25 0xc3a85000 561 -33.375 0x4433cc00
          0x42816c00 0xc0120000 134.5 0x43bc1800 -3.9375 0xc04e0000 -22.5 0x42816c00 0xc0120000
          0x42785b00 0xc1c02000 14.375 0xc16c6000 0xc08b8000 0xbd000000 0xc1eae000 0x42785b00 0xc1c02000
          0x42c9c500 -13 426.75 0xc4c3f940 0x41335000 3.15625 0xc2c8c800 0x42c9c500 -13
      N#2:
        dtype: FP32
        pe_mask: 1000
        rows: |
          0x4308ac00 8.3125
          0x4433cc00 0x4433cc00
          0x43bc1800 0xc0120000
          0x42785b00 0xc1c02000
          426.75 -13
- name: E2M1X2 by BF16, 2 by 64 by 16, AB Shared, A transposed
  given:
    tiles:
      U#1: {dtype: FP32, shape: [1, 64], pe_mask: 0010, valid: [1, 64], repeat: true, rows: [3 2 -1.25 3.5 0.75 1.5 2.5]}
      S1:
        dtype: E2M1X2
        valid: [16, 2]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          -2 -0.5
          3 -2
          2 -1
          -4 4
          1 2
          1.5 -0.5
          -1 1
      S2:
        dtype: E8M0
        initialized: 1111
        published: true
        rows: |
          0.5
          2
      S3:
        dtype: BF16
        shape: [16, 64]
        valid: [16, 64]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          -3 -2 -0.75 1.25 0.5 3.5 -3.5
          -0.5 -1.5 1.25 -2 1.5 -0.75 -2.5
          1.5 2.5 -2 -1.25 -0.5 -1.75 0.5
          1.5 2.5 -1.75 2.5 3 -3.5 2
          -3 -1.75 -3 0.75 0.75 1.25 -3.5
  run: |
    BSTART.TMATMULMX.BIAS E2M1X2
    B.DATR BF16, Zero
    B.FPATR Group48, GroupMax, MaxAbs, TransA
    C.B.DIMI 2, ->LB0
    C.B.DIMI 64, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOS S1, mask=0010
    B.IOS S2, mask=0010
    B.IOS S3, mask=0010
    B.IOT U#1, mask=0010, ->M<4KB>
    B.IOT mask=0010, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: FP32
        shape: [16, 64]
        layout: CUBE_M16
        pe_mask: 0010
        valid: [2, 64]
        repeat: true
        rows: |
          2.625 -0.25 -0.0625 -3.5 -0.375 0.5625 -2
          -4 -1.75 -5.75 22.75 25.5 -5.75 -3
      N#1:
        dtype: FP32
        pe_mask: 0010
        rows: |
          3.5 3.5
          25.5 25.5
- name: FP16 by FP16, 1 by 16 by 256, AB Shared, AB transposed
  given:
    tiles:
      U#1: {dtype: FP32, pe_mask: 1100, rows: [3.5 0.5 1.75 -3 1.25 1.5 -0.75 3.5 0.5 1.75 -3 1.25 1.5 -0.75 3.5 0.5]}
      S1:
        dtype: FP16
        shape: [256, 1]
        valid: [256, 1]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          1.25
          0.75
          -3
          2.5
          1.5
          -2
          3.5
      S2:
        dtype: FP16
        shape: [16, 256]
        valid: [16, 256]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          1.5 2 0.75 1.25 2
          2.5 1.5 0.5 -3 -2
          3 -0.5 -3.5 -1.5 -0.75
          -1.75 1.25 -1.5 -1.75 1.25
          1.75 0.75 -0.5 3 1.75
          1.25 0.5 -2.5 3.5 2.5
          3.5 2.5 0.75 -2 3
  run: |
    BSTART.TMATMULMX.BIAS FP16
    B.FPATR RowMax, TransA, TransB
    C.B.DIMI 1, ->LB0
    C.B.DIMI 16, ->LB1
    B.DIM zero, 0x100, ->LB2
    B.IOS S1, mask=1100
    B.IOS S2, mask=1100
    B.IOT U#1, mask=1100, ->M<1KB>
    B.IOT mask=1100, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1100, rows: [250.625 -12.125 -95.125 0xc2a8e000 228.125 0x43373000 0x4377d000 250.625 -12.125 -95.125 0xc2a8e000 228.125 0x43373000 0x4377d000 250.625 -12.125]}
      N#1: {dtype: FP32, pe_mask: 1100, rows: [250.625]}
- name: BF16 by FP16, 3 by 64 by 9
  given:
    tiles:
      T#1:
        dtype: FP32
        pe_mask: 0100
        rows: |
          0.5
          2
          -2.5
      U#1:
        dtype: BF16
        shape: [32, 10]
        layout: CUBE_M32
        pe_mask: 0100
        rows: |
          -3.5 -3.5 2 0.5 -1.25 1.25 -0.75 -3.5 -3.5
          -3 -2 -2.5 1.5 -3.5 -1.75 -0.5 -3 -2
          -3 -0.75 -0.5 -1.5 2.5 -3 -2 -3 -0.75
      M#1:
        dtype: FP16
        shape: [16, 64]
        layout: CUBE_N8
        pe_mask: 0100
        valid: [9, 64]
        repeat: true
        rows: |
          -0.75 2 0.75 2.5 1.75 -1.5 3
          -2.5 3.5 3.5 1.75 0.5 2.5 2
          2.5 3 3 -2 1.75 -3.5 1.5
          2 -3.5 -3 0.5 1.25 -1.25 0.75
          0.5 -0.75 -1.75 -1.5 1.25 1.25 0.5
      N#1: {dtype: FP32, shape: [1, 64], pe_mask: 0100, valid: [1, 64], repeat: true, rows: [-1.75 2.5 -0.5 0.75 3 -3.5 1.25]}
  run: |
    BSTART.TMATMULMX.BIAS BF16
    B.DATR FP16, Zero
    B.FPATR RowMax, RowMaxInit
    C.B.DIMI 3, ->LB0
    C.B.DIMI 64, ->LB1
    C.B.DIMI 9, ->LB2
    B.IOT U#1, M#1, mask=0100
    B.IOT N#1, T#1, mask=0100, ->U<8KB>
    B.IOT mask=0100, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      U#2:
        dtype: FP32
        shape: [32, 64]
        layout: CUBE_M32
        pe_mask: 0100
        valid: [3, 64]
        repeat: true
        rows: |
          0.1875 -9.9375 -10.375 -8.9375 -11 -3.3125 -19.125
          -8.4375 -27.875 0xc1ad8000 0.5 0xc1a98000 12.875 -28.375
          -2.375 -23.625 -22.75 0xc1878000 0xc16b0000 16.8125 0xc1df8000
      M#2:
        dtype: FP32
        pe_mask: 0100
        rows: |
          0.5
          12.875
          16.8125
- name: E1M2X2 by E5M2, 1 by 128 by 16, B Shared, B transposed
  given:
    tiles:
      U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.75 -1.75 -1.75 -1.5 -1.75 -1.25 0.75 -1.75 -1.75 -1.75 -1.5 -1.75 -1.25 0.75 -1.75 -1.75]}
      M#1: {dtype: E8M0, rows: [0.25]}
      N#1: {dtype: FP32, shape: [1, 128], valid: [1, 128], repeat: true, rows: [1.25 -0.5 1.5 0.75 -3 2 2.5]}
      S1:
        dtype: E5M2
        shape: [128, 16]
        valid: [128, 16]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          -3 -1.5 -0.5 -3 0.5
          3 2 1.5 1.5 0.5
          3.5 1.25 2.5 1.25 -0.5
          -2.5 -1.75 2 0.75 -0.75
          -3.5 -2.5 2 -2.5 3
          -0.75 1.25 1.5 1.25 -1.75
          -3.5 0.75 3.5 -2 1.75
      S2: {dtype: E8M0, valid: [1, 128], repeat: true, rows: [2 0.125 8 1 0.25 0.5 4], initialized: 1111, published: true}
  run: |
    BSTART.TMATMULMX.BIAS E1M2X2
    B.DATR E5M2, Zero
    B.FPATR Group96, GroupMax, TransB
    C.B.DIMI 1, ->LB0
    C.B.DIMI 128, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, ->T<8KB>
    B.IOT mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 128], layout: CUBE_M16, valid: [1, 128], repeat: true, rows: [16.3125 0xbfd70000 -73.875 4 0xc0190000 0x40018000 1.5]}
      U#2: {dtype: FP32, rows: [16.3125 16.3125]}
- name: E4M3 by BF16, 3 by 19 by 9
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1.5 -3 2 0.75 -0.5 -1.25 2.5 1.5 -3 2 0.75 -0.5 -1.25 2.5 1.5 -3 2 0.75 -0.5]}
      U#1:
        dtype: E4M3
        shape: [16, 16]
        layout: CUBE_M16
        rows: |
          3.5 2.5 1.5 2 1.75 -1.5 1.75 3.5 2.5
          -2.5 -1.5 0.5 1.75 -0.5 -3 -2 -2.5 -1.5
          -3 0.75 0.75 0.75 -3.5 3.5 0.5 -3 0.75
      M#1:
        dtype: E8M0
        rows: |
          4
          1
          8
      N#1:
        dtype: BF16
        shape: [16, 24]
        layout: CUBE_N8
        valid: [9, 19]
        repeat: true
        rows: |
          -1.5 2.5 1.75 0.5 -0.75 -0.5 2
          3 -1.25 1.25 -3.5 2 -0.5 2.5
          2.5 0.75 0.75 1.75 2 -3.5 -2.5
          0.5 -0.75 1.25 1.75 -1.5 -3 -1.5
          -1.5 3 -1.75 3.5 3.5 -3 -1.25
  run: |
    BSTART.TMATMULMX.BIAS E4M3
    B.DATR BF16, Zero
    B.FPATR Group16, RowMax, GroupMax, MaxAbs
    C.B.DIMI 3, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 9, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, ->U<2KB>
    B.IOT mask=1111, ->M<128B>
    B.IOT mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      U#2:
        dtype: FP32
        shape: [16, 20]
        layout: CUBE_M16
        valid: [3, 19]
        repeat: true
        rows: |
          89 18.25 62.5 36.25 65 -158.75 -24.75
          -4.875 0xc1790000 0xc1450000 5.4375 -9.5 11 -12
          28.5 -112 72 -140.75 -135.5 102.75 97.5
      M#2:
        dtype: FP32
        rows: |
          158.75
          15.5625
          140.75
      N#2:
        dtype: FP32
        rows: |
          158.75 65
          15.5625 12.3125
          140.75 140.75
- name: E5M2 by E2M1X2, 9 by 3 by 131
  given:
    tiles:
      T#1:
        dtype: E8M0
        pe_mask: 1000
        rows: |
          16 4 0.125
          8 0.25 2
          0.5 1 16
          4 0.125 8
          0.25 2 0.5
      U#1:
        dtype: E5M2
        shape: [16, 136]
        layout: CUBE_M16
        pe_mask: 1000
        valid: [9, 131]
        repeat: true
        rows: |
          -2.5 3 -0.5 -3 2.5 -1.25 0.75
          1.5 0.5 2 1.5 0.5 3.5 -1.5
          -1.25 2 2.5 -3 -3.5 -2 3.5
          -2.5 -2 1.25 -3.5 -1.75 0.75 1.75
          -1.75 -0.75 -0.75 -1.25 3 -0.5 -1.75
      U#2: {dtype: FP32, pe_mask: 1000, rows: [0.75 -1.5 -3.5]}
      M#1:
        dtype: E8M0
        pe_mask: 1000
        rows: |
          1 8 16 0.5 2
          4 0.25 0.125 1 8
          16 0.5 2 4 0.25
          0.125 1 8 16 0.5
          2 4 0.25 0.125 1
          1 8 16 0.5 2
          4 0.25 0.125 1 8
          16 0.5 2 4 0.25
          0.125 1 8 16 0.5
      N#1:
        dtype: E2M1X2
        shape: [160, 8]
        layout: CUBE_N8
        pe_mask: 1000
        valid: [131, 3]
        repeat: true
        rows: |
          2 2 2
          1 1.5 -0.5
          1 -3 2
          2 1 -4
          -1.5 3 -0.5
  run: |
    BSTART.TMATMULMX.BIAS E5M2
    B.DATR E2M1X2, Zero
    B.FPATR RowMax, MaxAbs
    C.B.DIMI 9, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 131, ->LB2
    B.IOT U#1, M#1, mask=1000
    B.IOT N#1, T#1, mask=1000
    B.IOT U#2, mask=1000, ->M<256B>
    B.IOT mask=1000, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      M#2:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        pe_mask: 1000
        rows: |
          189 6.5 0xc531a140
          0x44eb7600 0x4439bb00 -34.375
          0x44831100 0xc4d62f80 0x433bd000
          0xc5148f80 0xc3657000 0x44332160
          0xc4945580 0xc1ff8c00 0x41e14000
          189 6.5 0xc531a140
          0x44eb7600 0x4439bb00 -34.375
          0x44831100 0xc4d62f80 0x433bd000
          0xc5148f80 0xc3657000 0x44332160
      N#2:
        dtype: FP32
        pe_mask: 1000
        rows: |
          0x4531a140
          0x44eb7600
          0x44d62f80
          0x45148f80
          0x44945580
          0x4531a140
          0x44eb7600
          0x44d62f80
          0x45148f80
