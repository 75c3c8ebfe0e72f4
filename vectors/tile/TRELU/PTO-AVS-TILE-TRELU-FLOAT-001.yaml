id: PTO-AVS-TILE-TRELU-FLOAT-001
summary: "TRELU: floats"
instruction: TRELU
origin: avs fill, with the model's results
rule: Negative values and -0 become +0, and a NaN the canonical one
cases:
- name: FP64 corners
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [8, 8]
        rows: |
          0 -0 5e-324 -5e-324 0x7fefffffffffffff 0xffefffffffffffff inf -inf
          0x7ff8000000000001 0xfff8000000000001 snan 0xfff0000000000001 0x8010000000000001 0x3fe1f223935fc9e6 0x3ff17389f7275609 0x3ffd4ea9747cfacc
          0x40036c42dc36f74f 0x470d9fc7048a061e 0x0e5341f0831a808c 0xfe619e0cd2ab0261 0x09f7c9a20e953ea3 0x3e0c84100eda5293 0x19d1f9bf5bc43e05 0x283e24eb87244604
          0x89d5205e62d6204a 0xbc14340ea520e456 0x7e6298d9ca9d0ea1 0x5bc57b3cd9c455ef 0x34894f2b7904767f 0x341ba44d59eecebe 0xeb4c8518df440e9d 0x9f91e18921773294
          0x0794da1e9fddd5c7 0xb3b11966dde12bd6 0x1e1ab07c9f4f77b7 0x050be8f1208bf5a8 0xf5f1afabdcc3cd31 0 -0 5e-324
  run: |
    BSTART.VEC TRELU, FP64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: FP64
        shape: [8, 8]
        rows: |
          0 0 5e-324 0 0x7fefffffffffffff 0 inf 0
          nan*4 0 0x3fe1f223935fc9e6 0x3ff17389f7275609 0x3ffd4ea9747cfacc
          0x40036c42dc36f74f 0x470d9fc7048a061e 0x0e5341f0831a808c 0 0x09f7c9a20e953ea3 0x3e0c84100eda5293 0x19d1f9bf5bc43e05 0x283e24eb87244604
          0 0 0x7e6298d9ca9d0ea1 0x5bc57b3cd9c455ef 0x34894f2b7904767f 0x341ba44d59eecebe 0 0
          0x0794da1e9fddd5c7 0 0x1e1ab07c9f4f77b7 0x050be8f1208bf5a8 0 0 0 5e-324
- name: FP32 corners
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [8, 8]
        rows: |
          0 -0 1e-45 -1e-45 0x7f7fffff 0xff7fffff inf -inf
          0x7fc00001 0xffc00001 snan 0xff800001 0x80800001 0xbf0eb968 0xbf94a529 0x3febaae1
          0x405bab2a 0x10a1472c 0xa36ca867 0x6b3bfeb3 0xf9171880 0x06922270 0x7a851834 0xba7b1c80
          0x64969358 0xe4101f5f 0x39afd53a 0x1f583eac 0xc31caf66 0x07193389 0xf3396b2e 0x0ea0f258
          0x94fa25d0 0x68ffd0d9 0x94182dea 0xb973e8fa 0x0cb19943 0 -0 1e-45
  run: |
    BSTART.VEC TRELU, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: FP32
        shape: [8, 8]
        rows: |
          0 0 1e-45 0 0x7f7fffff 0 inf 0
          nan*4 0 0 0 0x3febaae1
          0x405bab2a 0x10a1472c 0 0x6b3bfeb3 0 0x06922270 0x7a851834 0
          0x64969358 0 0x39afd53a 0x1f583eac 0 0x07193389 0 0x0ea0f258
          0 0x68ffd0d9 0 0 0x0cb19943 0 0 1e-45
- name: TF32 corners
  given:
    tiles:
      T#1:
        dtype: TF32
        shape: [8, 8]
        rows: |
          0 -0 1e-41 -1e-41 0x7f7fe000 0xff7fe000 inf -inf
          0x7fc02000 0xffc02000 snan 0xff802000 0x80802000 0.5493 1.127 0x3fae0000
          0xc0150000 0xe15c0000 0xe5ca4000 0x0f2b6000 0x1ea1a000 -5.7e-8 0x04810000 0x8c144000
          0xf6df0000 4.42e17 0x6ec4c000 0xb6f42000 3.42e15 0.2747 0x649fc000 0xa1476000
          0x35bc2000 0x0fe9a000 0x335c8000 1.192e7 0xcbcac000 0 -0 1e-41
  run: |
    BSTART.VEC TRELU, TF32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: TF32
        shape: [8, 8]
        rows: |
          0 0 1e-41 0 0x7f7fe000 0 inf 0
          nan*4 0 0.5493 1.127 0x3fae0000
          0 0 0 0x0f2b6000 0x1ea1a000 0 0x04810000 0
          0 4.42e17 0x6ec4c000 0 3.42e15 0.2747 0x649fc000 0
          0x35bc2000 0x0fe9a000 0x335c8000 1.192e7 0 0 0 1e-41
- name: HF32 corners
  given:
    tiles:
      T#1:
        dtype: HF32
        shape: [8, 8]
        rows: |
          0 -0 6e-42 -6e-42 0x7f7ff000 0xff7ff000 inf -inf
          0x7fc01000 0xffc01000 snan 0xff801000 0x80801000 0.5193 -1.695 -1.404
          3.384 0x1d8a7000 0x8371e000 0xb7474000 0x98904000 0x0e340000 0xb6290000 0xf6108000
          0xd226c000 -23.07 0xd3f63000 0x8a841000 0x65f26000 6.67e34 -414208 712.25
          0x94589000 3.83e31 0x75811000 0x7d1ba000 0x639d2000 0 -0 6e-42
  run: |
    BSTART.VEC TRELU, HF32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: HF32
        shape: [8, 8]
        rows: |
          0 0 6e-42 0 0x7f7ff000 0 inf 0
          nan*4 0 0.5193 0 0
          3.384 0x1d8a7000 0 0 0 0x0e340000 0 0
          0*4 0x65f26000 6.67e34 0 712.25
          0 3.83e31 0x75811000 0x7d1ba000 0x639d2000 0 0 6e-42
- name: FP16 corners
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0 -0 6e-8 -6e-8 65504 -65504 inf -inf
          0x7e01 0xfe01 snan 0xfc01 0x8401 -0.814 1.166 -1.282
          3.158 1.5 20.75 5.26 -1.97 0xd9b1 -5.758 0x0f8c
          -10736 0x1302 -31040 0.4211 134.875 0x0f9f 0x9c43 0x4b14
          0x8c10 0xbb10 0.7534 0x8b8c 0.00801 0 -0 6e-8
  run: |
    BSTART.VEC TRELU, FP16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: FP16
        rows: |
          0 0 6e-8 0 65504 0 inf 0
          nan*4 0 0 1.166 0
          3.158 1.5 20.75 5.26 0 0 0 0x0f8c
          0 0x1302 0 0.4211 134.875 0x0f9f 0 0x4b14
          0 0 0.7534 0 0.00801 0 0 6e-8
- name: BF16 corners
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          0 -0 9e-41 -9e-41 3.39e38 0xff7f inf -inf
          0x7fc1 0xffc1 snan 0xff81 0x8081 0xbf74 0x3fe2 1.79
          -3.1875 2.14e16 0x28ef 2.69e20 0xda25 0xb5eb 1.2e10 0x2dee
          -1048 0x09e8 0xd8b2 -0.1157 0xfb0e 3.88e36 0xda71 4.75e29
          1.44e18 9.6e8 3.37e34 -7.8e-6 0x84fa 0 -0 9e-41
  run: |
    BSTART.VEC TRELU, BF16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
        dtype: BF16
        rows: |
          0 0 9e-41 0 3.39e38 0 inf 0
          nan*4 0 0 0x3fe2 1.79
          0 2.14e16 0x28ef 2.69e20 0 0 1.2e10 0x2dee
          0 0x09e8 0 0 0 3.88e36 0 4.75e29
          1.44e18 9.6e8 3.37e34 0*4 9e-41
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
    BSTART.VEC TRELU, E4M3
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
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*7 nan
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
    BSTART.VEC TRELU, E5M2
    C.B.DIMI 8, ->LB0
    C.B.DIMI 32, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      U#1:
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
          32768 40960 49152 57344 inf nan nan nan
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*8
          0*5 nan nan nan
