id: PTO-AVS-TILE-TABS-FLOAT-001
summary: "TABS: floats"
instruction: TABS
origin: avs fill, with the model's results
rule: A float loses its sign bit and nothing else; a signed integer's magnitude wraps
cases:
- name: FP64 corners
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [8, 8]
        rows: |
          0 -0 5e-324 -5e-324 0x7fefffffffffffff 0xffefffffffffffff inf -inf
          0x7ff8000000000001 0xfff8000000000001 snan 0xfff0000000000001 0x8010000000000001 0xbfecb08ba45c2658 0x3ffdb23c98301fd2 0x3ff343ab1869b00b
          0x400b7c917d2fb964 0xebb3de1533c5b4a3 0x56743423494186dd 0x77023c3b77cf6fc0 0x59299341dd1d1f07 0x04febe32fa44d3a8 0x48f687bc3d87cd74 0xf3c424ad6eea5beb
          0x320f89a335fe999e 0x034c28bcdd4a2e98 0xe5c84a80e90cf79c 0x1aecec1f0b54578b 0xd1eb902d139f3175 0x1cb779e84d2cc8bf 0xf8f548a8db2aaae8 0xc232239ff99fadfe
          0x71ec17e91a040d36 0x1d72b2611ea52650 0x619acfd923bbbfd2 0xcc6979917280c721 0x4e5bbaeefb0fdb13 0 -0 5e-324
  run: |
    BSTART.VEC TABS, FP64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP64
        shape: [8, 8]
        rows: |
          0 0 5e-324 5e-324 0x7fefffffffffffff 0x7fefffffffffffff inf inf
          0x7ff8000000000001 0x7ff8000000000001 snan snan 0x0010000000000001 0x3fecb08ba45c2658 0x3ffdb23c98301fd2 0x3ff343ab1869b00b
          0x400b7c917d2fb964 0x6bb3de1533c5b4a3 0x56743423494186dd 0x77023c3b77cf6fc0 0x59299341dd1d1f07 0x04febe32fa44d3a8 0x48f687bc3d87cd74 0x73c424ad6eea5beb
          0x320f89a335fe999e 0x034c28bcdd4a2e98 0x65c84a80e90cf79c 0x1aecec1f0b54578b 0x51eb902d139f3175 0x1cb779e84d2cc8bf 0x78f548a8db2aaae8 0x4232239ff99fadfe
          0x71ec17e91a040d36 0x1d72b2611ea52650 0x619acfd923bbbfd2 0x4c6979917280c721 0x4e5bbaeefb0fdb13 0 0 5e-324
- name: FP32 corners
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [8, 8]
        rows: |
          0 -0 1e-45 -1e-45 0x7f7fffff 0xff7fffff inf -inf
          0x7fc00001 0xffc00001 snan 0xff800001 0x80800001 0xbf77efd6 0x3fdc4bf8 0xbfcfcb68
          0x40438b48 0x871345fb 0x8f51db01 0x5f8520c7 0x3d664a3b 0xdfd1aacb 0x6e1afa32 0x58f635b7
          0x81885085 0xf69baeba 0xa9e31013 0x9c3189ed 0x4f433850 0x5e85a97d 0x915e1cce 0x482333e5
          0xd64030aa 0x9788aade 0x5d0bc272 0x72769b38 0x3bd3da6c 0 -0 1e-45
  run: |
    BSTART.VEC TABS, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP32
        shape: [8, 8]
        rows: |
          0 0 1e-45 1e-45 0x7f7fffff 0x7f7fffff inf inf
          0x7fc00001 0x7fc00001 snan snan 0x00800001 0x3f77efd6 0x3fdc4bf8 0x3fcfcb68
          0x40438b48 0x071345fb 0x0f51db01 0x5f8520c7 0x3d664a3b 0x5fd1aacb 0x6e1afa32 0x58f635b7
          0x01885085 0x769baeba 0x29e31013 0x1c3189ed 0x4f433850 0x5e85a97d 0x115e1cce 0x482333e5
          0x564030aa 0x1788aade 0x5d0bc272 0x72769b38 0x3bd3da6c 0 0 1e-45
- name: TF32 corners
  given:
    tiles:
      T#1:
        dtype: TF32
        shape: [8, 8]
        rows: |
          0 -0 1e-41 -1e-41 0x7f7fe000 0xff7fe000 inf -inf
          0x7fc02000 0xffc02000 snan 0xff802000 0x80802000 0.84 1.065 -1.775
          3.082 0xbca56000 0xfeb44000 0xd4e76000 0x97848000 0xd3146000 0xe01fc000 206.125
          0x36a86000 0xa5276000 0x6439e000 0x1852c000 0xebc1e000 0x7dab6000 0xd2a22000 0x70600000
          0x19306000 0xd0acc000 0xa339e000 0xfe502000 0x6a94a000 0 -0 1e-41
  run: |
    BSTART.VEC TABS, TF32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: TF32
        shape: [8, 8]
        rows: |
          0 0 1e-41 1e-41 0x7f7fe000 0x7f7fe000 inf inf
          0x7fc02000 0x7fc02000 snan snan 0x00802000 0.84 1.065 1.775
          3.082 0.02019 0x7eb44000 7.95e12 0x17848000 6.37e11 0x601fc000 206.125
          0x36a86000 0x25276000 0x6439e000 0x1852c000 0x6bc1e000 0x7dab6000 0x52a22000 0x70600000
          0x19306000 0x50acc000 0x2339e000 0x7e502000 0x6a94a000 0 0 1e-41
- name: HF32 corners
  given:
    tiles:
      T#1:
        dtype: HF32
        shape: [8, 8]
        rows: |
          0 -0 6e-42 -6e-42 0x7f7ff000 0xff7ff000 inf -inf
          0x7fc01000 0xffc01000 snan 0xff801000 0x80801000 -0.6353 -1.362 -1.0967
          2.678 0x4d2b5000 0xa278a000 0x0f039000 0xa6402000 0xfca2a000 0x0c573000 3.108e8
          0x9d60d000 0xbcb57000 0xfd32e000 3.74e22 0xab062000 0x98e37000 0x35acf000 0x28232000
          0xfae42000 0xf7416000 0xefd95000 3286 0xf8ccc000 0 -0 6e-42
  run: |
    BSTART.VEC TABS, HF32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: HF32
        shape: [8, 8]
        rows: |
          0 0 6e-42 6e-42 0x7f7ff000 0x7f7ff000 inf inf
          0x7fc01000 0x7fc01000 snan snan 0x00801000 0.6353 1.362 1.0967
          2.678 0x4d2b5000 0x2278a000 0x0f039000 0x26402000 0x7ca2a000 0x0c573000 3.108e8
          0x1d60d000 0.02215 0x7d32e000 3.74e22 0x2b062000 0x18e37000 0x35acf000 0x28232000
          0x7ae42000 0x77416000 0x6fd95000 3286 0x78ccc000 0 0 6e-42
- name: FP16 corners
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0 -0 6e-8 -6e-8 65504 -65504 inf -inf
          0x7e01 0xfe01 snan 0xfc01 0x8401 0.6235 1.398 1.995
          3.428 0x08f4 -5360 1539 0xc5c8 0.00813 0.986 0x9c12
          0x0920 1.128 0.0726 -29856 0xd0db 18656 0x1674 -0.4993
          0.2197 -0.1868 1.053 0xd2dd 1881 0 -0 6e-8
  run: |
    BSTART.VEC TABS, FP16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP16
        rows: |
          0 0 6e-8 6e-8 65504 65504 inf inf
          0x7e01 0x7e01 snan snan 6.11e-5 0.6235 1.398 1.995
          3.428 0x08f4 5360 1539 5.78125 0.00813 0.986 0x1c12
          0x0920 1.128 0.0726 29856 0x50db 18656 0x1674 0.4993
          0.2197 0.1868 1.053 0x52dd 1881 0 0 6e-8
- name: BF16 corners
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          0 -0 9e-41 -9e-41 3.39e38 0xff7f inf -inf
          0x7fc1 0xffc1 snan 0xff81 0x8081 0xbf36 0x3ff6 0xbfec
          0x406b 0x00a1 0x8dab 1.32e-6 -2.36e8 0x0b30 -116.5 0xf46f
          0.00284 0x0af3 0x8bb5 0xdf0e -1.3e32 -4.8e28 0x1390 0xfd7a
          0x0ac6 0x92af 0xd6e3 2.56e21 0xc0e1 0 -0 9e-41
  run: |
    BSTART.VEC TABS, BF16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: BF16
        rows: |
          0 0 9e-41 9e-41 3.39e38 3.39e38 inf inf
          0x7fc1 0x7fc1 snan snan 0x0081 0x3f36 0x3ff6 1.84375
          0x406b 0x00a1 0x0dab 1.32e-6 2.36e8 0x0b30 116.5 7.57e31
          0.00284 0x0af3 0x0bb5 1.02e19 1.3e32 4.8e28 0x1390 2.08e37
          0x0ac6 0x12af 1.25e14 2.56e21 7.03125 0 0 9e-41
- name: E4M3 corners
  given:
    tiles:
      T#1:
        dtype: E4M3
        shape: [32, 8]
        rows: |
          0 0x01 0x02 0x03 0x04 0x05 0x06 0.014
          0x08 0.018 0x0a 0.021 0x0c 0.025 0x0e 0.03
          0.03125 0x11 0x12 0x13 0x14 0x15 0x16 0x17
          0.0625 0x19 0x1a 0x1b 0.09375 0x1d 0x1e 0x1f
          0.125 0x21 0.15625 0x23 0.1875 0x25 0.21875 0x27
          0.25 0.28125 0.3125 0.34375 0.375 0.40625 0.4375 0.46875
          0.5 0.5625 0.625 0.6875 0.75 0.8125 0.875 0.9375
          1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
          2 2.25 2.5 2.75 3 3.25 3.5 3.75
          4 4.5 5 5.5 6 6.5 7 7.5
          8 9 10 11 12 13 14 15
          16 18 20 22 24 26 28 30
          32 36 40 44 48 52 56 60
          64 72 80 88 96 104 112 120
          128 144 160 176 192 208 224 240
          256 288 320 352 384 416 448 nan
          -0 0x81 0x82 0x83 0x84 0x85 0x86 -0.014
          0x88 -0.018 0x8a -0.021 0x8c -0.025 0x8e -0.03
          0x90 0x91 0x92 0x93 0x94 0x95 0x96 0x97
          -0.0625 0x99 0x9a 0x9b 0x9c 0x9d 0x9e 0x9f
          -0.125 0xa1 0xa2 0xa3 -0.1875 0xa5 0xa6 0xa7
          -0.25 0xa9 -0.3125 0xab -0.375 0xad -0.4375 0xaf
          -0.5 -0.5625 -0.625 -0.6875 -0.75 -0.8125 -0.875 -0.9375
          -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
          -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75
          -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5
          -8 -9 -10 -11 -12 -13 -14 -15
          -16 -18 -20 -22 -24 -26 -28 -30
          -32 -36 -40 -44 -48 -52 -56 -60
          -64 -72 -80 -88 -96 -104 -112 -120
          -128 -144 -160 -176 -192 -208 -224 -240
          -256 -288 -320 -352 -384 -416 -448 0xff
  run: |
    BSTART.VEC TABS, E4M3
    C.B.DIMI 8, ->LB0
    C.B.DIMI 32, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: E4M3
        shape: [32, 8]
        valid: [32, 8]
        repeat: true
        rows: |
          0 0x01 0x02 0x03 0x04 0x05 0x06 0.014
          0x08 0.018 0x0a 0.021 0x0c 0.025 0x0e 0.03
          0.03125 0x11 0x12 0x13 0x14 0x15 0x16 0x17
          0.0625 0x19 0x1a 0x1b 0.09375 0x1d 0x1e 0x1f
          0.125 0x21 0.15625 0x23 0.1875 0x25 0.21875 0x27
          0.25 0.28125 0.3125 0.34375 0.375 0.40625 0.4375 0.46875
          0.5 0.5625 0.625 0.6875 0.75 0.8125 0.875 0.9375
          1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
          2 2.25 2.5 2.75 3 3.25 3.5 3.75
          4 4.5 5 5.5 6 6.5 7 7.5
          8 9 10 11 12 13 14 15
          16 18 20 22 24 26 28 30
          32 36 40 44 48 52 56 60
          64 72 80 88 96 104 112 120
          128 144 160 176 192 208 224 240
          256 288 320 352 384 416 448 nan
- name: E5M2 corners
  given:
    tiles:
      T#1:
        dtype: E5M2
        shape: [32, 8]
        rows: |
          0 2e-5 3e-5 5e-5 6e-5 8e-5 9e-5 0.0001
          0.00012 0.00015 0.00018 0.0002 0.00024 0.0003 0.00037 0.0004
          0.0005 0.0006 0.0007 0.0009 0x14 0.0012 0.0015 0.0017
          0x18 0.0024 0.003 0.0034 0x1c 0.005 0x1e 0.007
          0x20 0x21 0x22 0.014 0x24 0x25 0x26 0x27
          0.03125 0x29 0x2a 0x2b 0.0625 0x2d 0.09375 0x2f
          0.125 0.15625 0.1875 0.21875 0.25 0.3125 0.375 0.4375
          0.5 0.625 0.75 0.875 1 1.25 1.5 1.75
          2 2.5 3 3.5 4 5 6 7
          8 10 12 14 16 20 24 28
          32 40 48 56 64 80 96 112
          128 160 192 224 256 320 384 448
          512 640 768 896 1024 1280 1536 1792
          2048 2560 3072 3584 4096 5120 6144 7168
          8192 10240 12288 14336 16384 20480 24576 28672
          32768 40960 49152 57344 inf snan nan 0x7f
          -0 -2e-5 -3e-5 -5e-5 -6e-5 -8e-5 -9e-5 -0.0001
          0x88 0x89 0x8a -0.0002 0x8c -0.0003 0x8e -0.0004
          -0.0005 -0.0006 -0.0007 -0.0009 0x94 -0.0012 -0.0015 -0.0017
          0x98 -0.0024 -0.003 -0.0034 0x9c -0.005 0x9e -0.007
          0xa0 0xa1 0xa2 -0.014 0xa4 0xa5 0xa6 0xa7
          0xa8 0xa9 0xaa 0xab -0.0625 0xad 0xae 0xaf
          -0.125 0xb1 -0.1875 0xb3 -0.25 -0.3125 -0.375 -0.4375
          -0.5 -0.625 -0.75 -0.875 -1 -1.25 -1.5 -1.75
          -2 -2.5 -3 -3.5 -4 -5 -6 -7
          -8 -10 -12 -14 -16 -20 -24 -28
          -32 -40 -48 -56 -64 -80 -96 -112
          -128 -160 -192 -224 -256 -320 -384 -448
          -512 -640 -768 -896 -1024 -1280 -1536 -1792
          -2048 -2560 -3072 -3584 -4096 -5120 -6144 -7168
          -8192 -10240 -12288 -14336 -16384 -20480 -24576 -28672
          -32768 -40960 -49152 -57344 -inf 0xfd 0xfe 0xff
  run: |
    BSTART.VEC TABS, E5M2
    C.B.DIMI 8, ->LB0
    C.B.DIMI 32, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: E5M2
        shape: [32, 8]
        valid: [32, 8]
        repeat: true
        rows: |
          0 2e-5 3e-5 5e-5 6e-5 8e-5 9e-5 0.0001
          0.00012 0.00015 0.00018 0.0002 0.00024 0.0003 0.00037 0.0004
          0.0005 0.0006 0.0007 0.0009 0x14 0.0012 0.0015 0.0017
          0x18 0.0024 0.003 0.0034 0x1c 0.005 0x1e 0.007
          0x20 0x21 0x22 0.014 0x24 0x25 0x26 0x27
          0.03125 0x29 0x2a 0x2b 0.0625 0x2d 0.09375 0x2f
          0.125 0.15625 0.1875 0.21875 0.25 0.3125 0.375 0.4375
          0.5 0.625 0.75 0.875 1 1.25 1.5 1.75
          2 2.5 3 3.5 4 5 6 7
          8 10 12 14 16 20 24 28
          32 40 48 56 64 80 96 112
          128 160 192 224 256 320 384 448
          512 640 768 896 1024 1280 1536 1792
          2048 2560 3072 3584 4096 5120 6144 7168
          8192 10240 12288 14336 16384 20480 24576 28672
          32768 40960 49152 57344 inf snan nan 0x7f
