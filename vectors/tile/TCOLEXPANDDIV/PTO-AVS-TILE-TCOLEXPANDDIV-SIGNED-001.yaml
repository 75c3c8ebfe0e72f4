id: PTO-AVS-TILE-TCOLEXPANDDIV-SIGNED-001
summary: "TCOLEXPANDDIV: floats, signed integers, unsigned integers"
instruction: TCOLEXPANDDIV
origin: avs fill, with the model's results
cases:
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  tags: [numeric-profile]
  cases:
  - name: FP64 corners
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], rows: [1 -5 0x0010000000000000 2.5 5e-324 0x0000000000000003 0 0xfff8000000000001 5e-324 0x7fefffffffffffff -inf 0 1 -inf 0 snan 1 0xffefffffffffffff inf 0x7ff8000000000001 -0 1 inf 1.5 1 0 inf snan 0xc1b0adcd0aa34a8e 0x4342a7ffc3b69bbf 0x3e8837dac8794251 0xc2d9d25b9aa63581 0x42b2509b65cb1378 0x3c9d4a368f71b684 0x4303999fb6dc5f55 0x3ff5e9759a0aa2ec 0xc251fb29c86fff29 0xbc86c64112dab4e9 0xc107da90463119a6 0xbd19990fee63d828 0x3e4b2739b796aff7 0x3ff5e9759a0aa2ec 0x40b9bcf642c46208 0xc22fe931ea1e8460 0x1e5351fbbeaac731 0x1e5dc00000000000 0xa005087eb900b359 0x1fff3a2b191e2b79 0x1fe8759d75b5227c 0x1ffffffffffffffe 0x1fffffffffffffff 0x2002e7932441a427 0x4005ca6edf1342c0 0x3ffd04075fee398f 0xbffe4a317bd1d5f8 0xbff13ae61b3a8501 0xbff5a5dcd90658a0 0x3feafc0c23971e75 0x3ffb778071ce8571 0x5fefffffffffffff 0xf7a83eeaae163d1d snan 0x80000000000000c9 inf 1.5 0x80000000001185fb -0 0x002515f58fc3bba3 0x800000000000000f]}
        U#1: {dtype: FP64, shape: [1, 128], rows: [3*4 -2*4 5e-324*4 -0*4 inf*4 0x3ff0000000000001*4 0xfff8000000000001*4 0x3ff5e9759a0aa2ec*7 0x40fe41fa60273978 0x3ff5e9759a0aa2ec*5 0x406a82ea9741e36c 0x3ff5e9759a0aa2ec 0x3ff5e9759a0aa2ec 0x618351fbbeaac731 0xe18c000000000000 0xdfe9546bf7c0c31f 0xdfe0000000000000 0x5ff0000000000000 0xdfe0000000000000 0x5fe0000000000000 0xdfe2e7932441a427 0.875 0xbfecfcda3c0f95e3 0xbff2dea47e2840b7 0x400401648ba1ef31 -1.375 0xc003199251e63105 0x3ffa607ec181de3f 0x9ff0000000000000 0x8846914fb1de63a3 snan 0x0026697c1d341f47 -1.5 0 0x0022c6dbeb806e91 -0 0x00000003c89dce9f 0x002c3311b9d9fb5f]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, FP64
      C.B.DIMI 69, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: FP64, shape: [1, 128], rows: [0x3fd5555555555555 0xbffaaaaaaaaaaaab 0x0005555555555555 0x3feaaaaaaaaaaaab -0 -1e-323 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0x3feffffffffffffe inf 0x3ff7ffffffffffff nan*4 0xc1a85b936979316b 0x433b3ed29a86336a 0x3e81af1a8e82074b 0xc2d2dad9e7477966 0x42aabf3237605e11 0x3c956328a7e993e5 0x42fc9fb06e928b26 0x3ee72c754fc6bc01 0xc24a426a33af43cd 0xbc80a1392a2a86d5 0xc1016afbaa25e3f0 0xbd12b103a3d1d72e 0x3e43d3c0464d6bd9 0x3f7a72c6af773737 0x40b2cb3a5fbc0e98 0xc2274d1b43bc45b0 0 -5e-324 0x000d4936366f6c14 0x800f9d158c8f15bc 0x00030eb3aeb6a450 0x800fffffffffffff 0x0010000000000000 0x8010000000000000 0x4008e75a2383ba00 0xc00003f60642e5de 0x3ff9aef0272cda5d 0xbfdb8f84d6e94803 0x3fef7ce42466525d 0xbfd69ae131774797 0x3ff0a93e26881aea 0xffefffffffffffff inf nan 0xbd11efd0c7b04aa2 -inf inf 0xbddddd260cf7e086 nan 0x41264a9a9433203f 0xbcd105869685627f]}
  - name: FP32 corners
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], rows: [1 -5 0x00800000 2.5 1e-45 4e-45 0 0xffc00001 1e-45 0x7f7fffff -inf 0 1 -inf 0 snan 1 0xff7fffff inf 0x7fc00001 -0 1 inf 1.5 1 0 inf snan 0x42526cdb 0xc175eea1 0x47ec88b2 0xc4836157 0xbf9ef442 0x3fd8b4a7 0xbf9ef442 0x39af7acb 0xbf9ef442 0x3313b956 0xb7298d4e 0xbf9ef442 0xbc31b408 0xbf9ef442 0xbf9ef442 0xb905a67e 0x1a080000 0x9a55c000 0x9f8b0cd9 0x1fd2fe75 0x9f345de4 0x1ffffffe 0x1fffffff 0x2022dd13 0x3f5319a0 0x4006e5c2 0x3f2e2f9b 0x3fcf7ab4 0x4023ce7f 0x3fac9d4a 0xbfc6443b 0xdf7fffff 0x6d29c102 0x9f10b21b 0x9b5d9443 0x1ec13acb inf 0x817c25ef 0x81454171 0xffc00001]}
        U#1: {dtype: FP32, shape: [1, 128], rows: [3*4 -2*4 1e-45*4 -0*4 inf*4 0x3f800001*4 0xffc00001*4 0xbf9ef442*4 0x357083cc 0xbf9ef442 0x455c9d6f 0xbf9ef442 0x387bbc7a 0xbf9ef442 0xbf9ef442 0x32c6fa63 0xbf9ef442 0xb79cde6c 0xb3aaf659 0xbf9ef442 0x65080000 0x65180000 0xdfc94a65 0xdf000000 0xe0400000 0xdf000000 0x5f000000 0xdf22dd13 2.75 0xbf89ce67 0x400cd699 -3.75 0.9375 0xbfbd85f3 0xbf8a630d 0x1f800000 0x12b246e5 0xe0100000 0x6476179d 0x617e76f1 -1.5 2.1e-44 0x00000085 inf]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, FP32
      C.B.DIMI 68, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: FP32, shape: [1, 128], rows: [0x3eaaaaab 0xbfd55555 0x002aaaab 0x3f555555 -0 -3e-45 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0x3f7ffffe inf 0x3fbfffff nan*4 0xc22972a3 0x41460a4d 0xc7be78e4 0x4453976b 0xc9a9302a 0xbfae8156 0xb9b872ff 0xb98d4eb2 0xc6a1a57b 0xb2ede9dc 0x370888b8 0xcc4c8199 0x3c0f1915 0x4781b398 0x4b6e04d7 0x38d73f61 0 -1e-45 0x00161afa 0x80697f3a 0x000783ea 0x807fffff 0x00800000 0x80800000 0x3e998700 0xbffa98b0 0x3e9e4ecf 0xbedd4faf 0x402eba21 0xbf692907 0x3fb7629e 0xff7fffff inf 0x000809e5 -1e-44 0x0000c265 -inf 0xca067aa2 0xc83dd70b nan]}
  - name: TF32 corners
    given:
      tiles:
        T#1: {dtype: TF32, shape: [1, 128], rows: [1 -5 0x00800000 2.5 1e-41 3e-41 0 0xffc02000 1e-41 0x7f7fe000 -inf 0 1 -inf 0 snan 1 0xff7fe000 inf 0x7fc02000 -0 1 inf 1.5 1 0 inf snan 0.02747 1.343 1.343 896.5 1255 1.343 1.343 1.343 -0.0324 1.343*7 0x9d342000 0x9d6ca000 0x9fb80000 0x9fffa000 0xa031a000 0x1fbbe000 0x201d0000 0x1fffe000 -0.9995 0x3faa0000 1.461 2.967 1.673 0xbf820000 -1.355 1.8125 0xdf9ae000 0x74364000 1.5 inf 1.5 0 -1.5 0x0120e000 snan 1.5]}
        U#1: {dtype: TF32, shape: [1, 128], rows: [3*4 -2*4 1e-41*4 -0*4 inf*4 1.001*4 0xffc02000*4 1.343 0.398 0.12244 1.343 1.343 1383 1.285 0.01081 1.343 0xc2e2c000 -1929 0.0253 0.494 4444 244.875 77.9375 0xe2342000 0x61eca000 0xdf380000 9.72e18 0xdf632000 0xdf000000 0x5f1d2000 0xdf000000 -2 -1.25 1.741 -0.8696 0.5 1.913 -0.5747 -1.125 0x9f9ae000 0x8b400000 -0 -inf inf inf 0xffc02000 3e-41 0 0xffc02000]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, TF32
      C.B.DIMI 70, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: TF32, shape: [1, 128], rows: [0.3333 -1.667 0x002aa000 0.8335 -0 -2e-41 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0.999 inf 1.499 nan*4 0.02046 3.375 0x412f8000 667.5 934.5 0x3a7e8000 1.045 0x42f86000 0xbcc5c000 0xbc420000 0xba368000 53.0625 2.71875 0x399e6000 0.00548 0.01723 0 -0 0x00400000 0x80794000 9.2e-39 0x805e0000 0x007fe000 0x80800000 0.4998 -1.0625 0.839 -3.412 3.346 -0.531 0x40170000 -1.611 inf -inf -inf nan 0 0 nan 858 nan nan]}
  - name: HF32 corners
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 128], rows: [1 -5 0x00800000 2.5 6e-42 2e-41 0 0xffc01000 6e-42 0x7f7ff000 -inf 0 1 -inf 0 snan 1 0xff7ff000 inf 0x7fc01000 -0 1 inf 1.5 1 0 inf snan -1.6016 57 -1.6016 -1.6016 90.5 -307.25 0xbd333000 0x3a486000 -0.1983 -1.6016 0x40ea8000 -1.6016*4 -7004 0x9ca00000 0x1d547000 0xa0019000 0x1fdee000 0xa01ff000 0x1f9bf000 0xa03ff000 0x9ffff000 -1.9995 0xbffc0000 1.4355 2.941 0.5823 0.5645 2.118 2.322 0xdfb80000 0xdfbbe000 -inf 6e-42 -0 -1.5 0 -0 4e-41 -6e-42]}
        U#1: {dtype: HF32, shape: [1, 128], rows: [3*4 -2*4 6e-42*4 -0*4 inf*4 1.0005*4 0xffc01000*4 0x3b011000 -1.6016 -11.02 0.02401 -1.6016*5 1635.5 -1.6016 13424 0.02754 -19544 0xba3de000 -1.6016 0xe2200000 0xe2547000 0xdf400000 0xdf23f000 0xdffed000 0xe0200000 0xdf400000 0x5f000000 -0.5 0.75 3.5205 -1.471 2 -2.25 1.4375 -0.6794 0x9fb80000 0x1f335000 0 1.5 -inf snan 1.5 snan 0x01555000 6e-42]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, HF32
      C.B.DIMI 70, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: HF32, shape: [1, 128], rows: [0.3334 -1.6665 0x002ab000 0.8333 -0 -1e-41 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0.9995 inf 1.4995 nan*4 -813.25 0xc20e6000 0.1453 0xc2857000 -56.5 191.875 0.02731 0xb9fa4000 0.1238 0xba806000 -4.576 0xb8fa3000 0xc268a000 0x38abe000 2211 4374 0 -0 0x00566000 0x80570000 0x00283000 0x800fa000 0x007ff000 0x80800000 3.999 -2.625 0.4077 -1.9995 0.2911 -0.2509 1.4736 -3.418 inf -inf -inf 6e-42 0 nan 0 nan 0x3a867000 -1]}
  - name: FP16 corners
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 128], rows: [1 -5 0x0400 2.5 6e-8 2e-7 0 0xfe01 6e-8 65504 -inf 0 1 -inf 0 snan 1 -65504 inf 0x7e01 -0 1 inf 1.5 1 0 inf snan 0.815 315.75 -1.701 -1.701 -1.701 0.02242 -1.701 -1.701 90.625 -0.9 -1.701 -1.701 -1.701 1.87 -1.701 -1.049 0x0b5f 0x8c1b 0x9da1 0x9c1a 0x1f4e 0x9ffe 0x9fff 0xa300 0xc1b0 1.193 3.15 1.415 1.147 -1.66 -2.414 0xdbff -18752 -6e-8 1.5 inf -inf 1.65e-5 6e-8 1.5]}
        U#1: {dtype: FP16, shape: [1, 128], rows: [3*4 -2*4 6e-8*4 -0*4 inf*4 1.001*4 0xfe01*4 -1.701 -1.701 -914.5 15760 0x90c2 -1.701 -0.0321 0x9d61 -1.701 -1.701 -1.108 7860 1.735 -1.701 0x09fd -1.701 7548 5724 -160 256 256 128 -128 224 -1.75 -0.5625 0.9375 -3.752 3.182 3.357 -0.682 0x1c00 0x8480 0 6e-8 -0 1.5 0x08bd snan -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, FP16
      C.B.DIMI 68, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: FP16, shape: [1, 128], rows: [0.3333 -1.667 2.03e-5 0.8335 -0 -1e-7 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0.999 inf 1.499 nan*4 -0.479 0xd9cd 0x179f 0x8713 2930 0xa2bf 53 323.75 0xd2a9 0.529 1.535 0x8b18 -0.9805 -1.1 -9312 0.6167 0 -6e-8 0x0240 0x8106 2.79e-5 -6.1e-5 0x0400 0x8400 1.625 -2.121 3.361 -0.3772 0.3606 -0.4944 3.54 -65504 inf -inf inf -inf -inf 0.1142 nan -1]}
  - name: BF16 corners
    given:
      tiles:
        T#1: {dtype: BF16, shape: [1, 128], rows: [1 -5 0x0080 2.5 9e-41 3e-40 0 0xffc1 9e-41 3.39e38 -inf 0 1 -inf 0 snan 1 0xff7f inf 0x7fc1 -0 1 inf 1.5 1 0 inf snan 1.65 123 1.65 0.00294 1.65 0.0288 1.65 0.0496 1.65 1.65 1.65 -0.0035 -5.4375 1.65 -0.058 -4.25 0x1e57 0x1e7c 0x2036 0x9ed0 0x1e90 0x9ffe 0x9fff 0xa040 1.29 0xbf66 0xbfee 3.875 -1.98 0x401f 2.5 0xdf7f 0xfcac 0xffc1 -1.5 -9e-41 -0 1.5 1.5 3e-38 -1.5]}
        U#1: {dtype: BF16, shape: [1, 128], rows: [3*4 -2*4 9e-41*4 -0*4 inf*4 1.01*4 0xffc1*4 0.232 1.65 0.902 1.65 -98.5 1.65 -90 1.65 0.0104 -0.465 -0.0031 1.65 1.65 0x3d30 1.65 1.65 2.48e20 0xe128 2.78e19 3.7e19 0x60c0 9.22e18 0xdf00 1.38e19 1.29 1.055 -1.5 -1.96 -0.73 -1.4 1.3125 0x1f80 0x82fd -0 -9e-41 -inf -9e-41 -0 -1.5 5e-40 inf]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, BF16
      C.B.DIMI 69, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: BF16, shape: [1, 128], rows: [0.334 -1.664 0x002b 0.832 -0 -2e-40 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0x3f7e inf 1.49 nan*4 7.09375 74.5 0x3fea 0x3aea -0.0167 0.0175 -0.0183 0.03 159 0xc063 -532 0xbb0b 0xc053 38.25 0xbd10 0xc025 0 -9e-41 5.5e-39 0x8006 2e-40 0x807f 0x0080 0x8080 1 0xbf5a 1.24 -1.98 0x402d -1.77 1.90625 0xff7f inf nan inf 0 0 -inf -1 65 -0]}
  - name: E4M3 corners
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [1 -5 0x08 2.5 0x01 0x03 0 0xff 0x01 448 -0 0 1 -0 0 nan 1 -448 0 nan -0 1 0 1.5 1 0 nan 0.375 0x0c 20 1.5 48 -80 1.5 0.025 1.5 1.5 30 1.5 3.25 1.125 2.75 1.5 0x0c 0x9d 0x9b 0x1a 0xa3 0x9e 0.15625 0x21 1.875 -2.5 -1.5 1.375 1.625 -1.125 -28 36 30 36 0xff 0x85 -0.5 1.5 -1.5 -0 0x81]}
        U#1: {dtype: E4M3, rows: [3*4 -2*4 0x01*4 -0*4 0*4 1.125*4 0xff 0xff 0xff 1.5 1.5 1.5 60 1.5 1.5 36 1.5 0xad 0x93 1.5 -14 1.5 1.5 1.5 -3 -48 -60 11 16 13 -8 -11 9 -1 0.8125 -3.75 -0.5 1.375 1.875 -0.0625 0x9a 0.0625 0x95 0 0x11 1.125 0x01 0 0 0x01]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E4M3
      C.B.DIMI 68, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: E4M3, rows: [0.34375 -1.625 0x03 0.8125 -0 0x82 -0 nan 1 nan -0 0 nan*8 -0 0.875 0 1.375 nan nan nan 0.25 0x08 13 0.025 32 -52 0x13 0.018 -3.75 -36 20 0x9e 2.25 0.75 1.875 -0.5 -0 0x01 0x84 0x02 -0.014 0.014 -0.014 0x08 -1.875 -3 0.40625 -2.75 1.125 -0.625 448 -448 nan nan nan 0xa9 -0.4375 nan nan nan -1]}
  - name: E5M2 corners
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1 -5 6e-5 2.5 2e-5 5e-5 0 0xff 2e-5 57344 -inf 0 1 -inf 0 snan 1 -57344 inf 0x7f -0 1 inf 1.5 1 0 inf snan -7 -1.25*4 -0.4375 -1.25 -1.25 -1.25 -3.5 -1.25 7 -1.25 3 -1.25 0x18 -0.005 -0.005 -0.005 0x21 0x9e 0x22 0xa1 1.75 -1 -1 -0.625 -1 -224 -448 inf 0 -5e-5 -inf 0 -2e-5 -1.5]}
        U#1: {dtype: E5M2, rows: [3*4 -2*4 2e-5*4 -0*4 inf*4 1.25*4 0xff*4 -1.25 0x2f -0.5 14 0.0625 -1.25 -8 0xad 0.21875 -1.25 0xae -1.25 -20 -1.25 0xaa -896 -448 160 -128 -224 -128 -224 -160 -1 -2.5 1.75 -1 1.5 0x9c 0.007 2e-5 snan 0.00015 0 -1.5 1.5 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, E5M2
      C.B.DIMI 65, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        M#1: {dtype: E5M2, rows: [0.3125 -1.75 2e-5 0.875 -0 -3e-5 -0 nan 1 inf -inf 0 -inf inf nan nan 0 -0 nan nan -0 0.75 inf 1.25 nan*4 6 -12 2.5 0xae -20 0.375 0.15625 16 -6 3 14 -6 0.0625 -2.5 28 -0 2e-5 -3e-5 3e-5 -5e-5 5e-5 -5e-5 6e-5 -1.75 0.375 -0.625 0.625 -0.625 57344 -inf inf nan -0.3125 -inf -0 -2e-5 -1]}
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  cases:
  - name: S64 corners
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 128], rows: [8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1 0 7 -7 0x8000000000000000 0xc4d790eb240fa408 0x8000000000000000 -1 0x7fffffffffffffff 0xec8e4239f1396912 0xf7abd471bdeb2a44 0x7fffffffffffffff -1 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff -1 0x550f39edeca0443b 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe -1 -1 -4 -5 7 0x8000000000000001 0x774e4756f1aa3db8 0x91a16cd4abf83b1b 0x6c1aef0584ef15f3 0x9480af0e7ae374ed 0x7e53a264b723df20 0x925a0888341f9e3a 0x7d3d64e8feaa5567 0x80175c7d084a112f 0x7c7012bfad949179 0x83a0bc699ce9124a 0x79014915ba6e6a31 0x8c28c860e3ba0c46 0x752e4cb376831dda 0x88a53414c380ef02 0x7b9ff4a09a266742 0x8ba5defa39aa4233 0x785ae280d4d83f56 0x8a7f9e5a164a84f3 0x664f80bf44a14090 0x8cd87368fce41fa0 0x6fb65a72440d294b 0x86cb4f5611ea431e 0x68cc5d23d85f969b 0x86a51e8174e6a7bf 0x4795fc1f9e0e32bb 0x89e576d8f36c1d7d 0x60f4def0502c1ee8 0xacd3bbf879f63ccc 0x76581e184d8b29b1 0x8ec4f201888c074a 0x5ee28d170af9853a 0x9ab0315204b7192b 0x6d0c33e3dddfb4bc 0x8ab20296c7a3e67f 0x75902106c69556ff 0xae30aee4b41d823a 0x7b816f79e8ed3540 0x81783b9aa4e20d09 0x551d304edda52775 0x813aff07ed57cbb9 0x7421a79aa4f43b33 0x8770b266bbc2e7c4 0x5d2aa5c3d54afa30 0xa34315eab1bba9cb 0x76067d323d60ead7 0x8ae5f8da3847290f 0x6974671b54851c9c 0x802fce7b5fcd75bc 0x7f43fe8dcadfacd7 0x8834fd2d513264a2 0x7d00c82fb74581bf 0x8b38a3c2bbc14695 0x6b9b6062d1ced4e6 0x8242a1eebacb950e 0x70bdbfd64b092624 0x824d7b321df65502 0x7ee2cea04968accf 0x8717ec034b51284f 0x7cd5eac5038fb776 0x89aebcc739387530 0x65f33319324c7a91]}
        U#1: {dtype: S64, shape: [1, 128], rows: [-3*4 -1*4 3*4 0x8000000000000000*4 0x0000000100000001*4 1*4 0x7ffffffffffffffd*4 4*4 0x64f2c79a39b4738d 0xcd76f77ec3437145 0xe9ed15c42264d89f 0x09023e95cb13ec7f 0x04a1aa1577a6f453 0xfc0d62ecda46e107 0xfeadcec0deb345c3 0x00d64ef6c12cc929 0x007d7558c714505d 0xffc36fe74d0dd4e5 0xffe11a15c5a1dc6b 0x00091385f82dc96d 0x0004b4d89d9a3237 0xfffc829f62ae7b37 0xfffe6c82f224f7f5 0x0000b2597004bef1 0x00006e562ccd4a39 0xffffc6d6788da4d5 0xffffe66acd53329f 0x000009e09dbbfa31 0x000005d02efa5a5b 0xfffffcbd54d5291b 0xfffffe27e2807a4d 0x000000c629746baf 0x00000056ee4f9e85 0xffffffde21e964a5 0xffffffec0126d4dd 0x0000000a024158a3 0x000000048cb21219 0xfffffffc5434a1db 0xfffffffe67a55113 0x00000000bd0b45fb 0x0000000055115725 0xffffffffcabb15a5 0xffffffffe4df5429 0x000000000c134233 0x0000000004007719 0xfffffffffc5f8f1f 0xfffffffffe41b2e9 8414241 8092317 0xffffffffffd827b1 0xffffffffffec9607 613099 288583 -179841 -113679 41957 32337 -14895 -6139 3739 1741 -769 -445 181 93 -51 -21 15 7 -3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S64
      C.B.DIMI 94, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 128], rows: [-2 2 -2 0 0x8000000000000000 0x8000000000000001 1 0 2 -2 0xd555555555555556 0xec47daf90c0536ae 1 0 0 0 0xfffffffff7abd472 0x000000007fffffff 0 0 0x8000000000000000 0x7fffffffffffffff -1 0x550f39edeca0443b 0 1 1 0 0 -1 -1 1 -1 -2 5 11 -23 -32 82 149 -261 -525 1030 3413 -6300 -8596 19386 45426 -69108 -137986 301005 678824 0xffffffffffec30e0 0xffffffffffddbca5 4307203 8872661 0xfffffffffe9aa027 0xfffffffffde2e46a 0x0000000005e81121 0x0000000009afe702 0xffffffffedb7f62f 0xffffffffdfc35663 0x0000000046fc2db2 0x00000000807dd2b4 0xfffffffecf1da60f 0xfffffffdf3f0e73a 0x0000000452fd48dc 0x00000009bc62c405 0xffffffeb8e8c6822 0xffffffddf217523d 0x000000489409f521 0x000000a9b59ef8b5 0xfffffef92d885b9f 0xfffffd15ddd52e23 0x00000635bf90d164 0x000009f577b49b1b 0xffffeaf08979335d 0xffffd4fd83aad129 0x0000438259163ba1 0x0000a4b7d830986c 0xfffefcf76600344c 0xfffdd00c66441d3a 0x0004fed535325dba 0x00088f03812dc13f 0xffeed420e6f6b349 0xffdc2d7b6099dd1a 0x004855eda13bf26e 0x009f7509ab8d7cac 0xfea5fe926e6e00ea 0xfd83150bea7b7011 0x05c1e89220fc22a6 0x0852871e336ffb2a 0xef18f6659a75c79a 0xde04444cef3bd725]}
  - name: S32 corners
    given:
      tiles:
        T#1: {dtype: S32, shape: [1, 64], rows: [8 -8 6 -2 0x80000000 0x7fffffff -1 0 7 -7 0x80000000 0x5a7d98ab 0x80000000 -1 0x7fffffff 0x31968f3a 0xc1c3cb61 0x7fffffff -1 65536 0x80000000 0x7fffffff -1 0x5fa73631 0x7ffffffc 0x7ffffffd 0x7ffffffe -1 -1 -4 -5 7 0x80000001 0x73792b15 0x84109585 0x7fffffff 0x8e092c59 0x72d27abb 0x84fce365 0x7cbceaa3 0x91b74dcd 0x7a071c0a 0x8d2f5fb3 0x777ec6ae 0xb36792ab 0x7b873d1c 0x83f5cc61 0x7497837e 0x82e678f9 0x6a960f62 0x89512832 0x71812a54 0x9e9e2d64 0x7b7e1ab4 0x9d8e5fe0 0x6c517fe3 0x80595a97 0x7b675a22 0x931cd900 0x70fa13af 0x8560e36e 0x77c67345]}
        U#1: {dtype: S32, shape: [1, 64], rows: [-3*4 -1*4 3*4 0x80000000*4 65537*4 1*4 0x7ffffffd*4 4*4 0x5cd55a6b 0xc8f81c2b 0xee4b8313 0x0a92b2c5 0x071b03d9 0xfd330fbd 0xfec516c1 0x00edb841 7089111 0xffd0037f 0xffe96fdf 948343 294333 -234353 -118127 58139 30509 -11007 -7527 3559 1357 -807 -273 159 113 -35 -19 13 7 -3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S32
      C.B.DIMI 62, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [1, 64], rows: [-2 2 -2 0 0x80000000 0x80000001 1 0 2 -2 0xd5555556 0x1e29dd8e 1 0 0 0 -15931 32767 0 0 0x80000000 0x7fffffff -1 0x5fa73631 0 1 1 0 0 -1 -1 1 -1 -2 7 12 -16 -41 99 134 -261 -650 1302 2114 -4365 -8843 17617 33644 -68793 -162462 264536 535063 0xffeda0f4 0xffd8d33e 6049867 0x00ae663d 0xfedecef7 0xfc7963d4 0x05bb1d00 0x08b0c66f 0xee7b8e35 0xd8132ee9]}
  - name: S16 corners
    given:
      tiles:
        T#1: {dtype: S16, rows: [8 -8 6 -2 -32768 32767 -1 0 7 -7 -32768 15816 -32768 -1 32767 -21687 21940 32767 -1 256 -32768 32767 -1 32645 32764 32765 32766 -1 -1 -4 -5 7 -32767 19426 -30892 31382 -32767 23859 -30224 28111 -28770 29699 -27036 27368 -32714 26029]}
        U#1: {dtype: S16, rows: [-3*4 -1*4 3*4 -32768*4 257*4 1*4 32765*4 4*4 22451 -9593 -7723 3487 1363 -723 -403 215 105 -55 -21 11 5 -3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 46, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-2 2 -2 0 -32768 -32767 1 0 2 -2 -10922 5272 1 0 0 0 85 127 0 0 -32768 32767 -1 32645 0 1 1 0 0 -1 -1 1 -1 -2 4 8 -24 -33 74 130 -274 -539 1287 2488 -6542 -8676]}
  - name: S8 corners
    given:
      tiles:
        T#1: {dtype: S8, rows: [8 -8 6 -2 -128 127 -1 0 7 -7 -128 -60 -128 -1 127 -43 124 127 -1 16 -128 127 -1 79 124 125 126 -1 -1 -4 -5 7 -127 127 -125 89 -89 126]}
        U#1: {dtype: S8, rows: [-3*4 -1*4 3*4 -128*4 17*4 1*4 125*4 4*4 81 -59 -25 9 5 -3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S8
      C.B.DIMI 38, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-2 2 -2 0 -128 -127 1 0 2 -2 -42 -20 1 0 0 0 7 7 0 0 -128 127 -1 79 0 1 1 0 0 -1 -1 1 -1 -2 5 9 -17 -42]}
  - name: U64 corners
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 128], rows: [8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0 7 0xfffffffffffffff9 0x8000000000000000 0x827ef46f5178cedb 0x8000000000000000 0xffffffffffffffff 0x7fffffffffffffff 0xb548bd6ea66c4104 0x6b4d775475712603 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0xf7fb6abeb060c6a5 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe 0xffffffffffffffff 0xffffffffffffffff 0xfffffffffffffffc 0xfffffffffffffffb 7 0xffffffffffffffff 0xffffffffffffffff 0xeabf8396553f0c59 0xa5b6689a8528c760 0xc519449ea7e8dc0e 0xdb8914b7a900f0de 0xed6d3eef0cd03ce8 0xd5de5900305e70e1 0xe642c50983d39cab 0xa9a1a4d39b8bff9b 0xf86d52a8d58f110a 0xb5c40421ee3d1add 0xffda3195a849ef1d 0xc55c2229edcf1799 0xf6db713308a34c66 0xf8d2cf3b5ac7ee6d 0xed2b7140b5f6f6b9 0xdab0f95bfc42a238 0xfa5210e6f6d54cd6 0xfe1934b1f4ea1687 0xfe1eabe986b46dcc 0xeea532cdf283a843 0xfe45022061f5b06a 0xbecea1bf9472ddf2 0xf142c673bb827b04 0xa9c21e8220fed015 0xe6ed4abdefa927bc 0xf3f28d03db6a0f0a 0xd66c0323e1c9105e 0x9e1c7baa68674b87 0xf4c43c9dc31e16fe 0xf9079e911d8f2d74 0xd244b03551d257f9 0xeb79c782726f4ff3 0xd0253ced85b4a749 0xcbea6e17ba010731 0xef4c87db0f44cd83 0xfb1333a65e51679f 0xb7213eb23e9d5650 0xc56e737c6b5b243e 0xf64f65af63228d80 0xdbed63f89903d830 0xb7c5d958155b290b 0xdf6063d487ea4d80 0xe484c757b601cdf5 0xb79a7bbb3c86284a 0xe9b7aa5947528dff 0xfc3f48379c41c9ae 0xfec1537c440c6bdf 0xeb5bd7f7d9dc0b95 0xd156dc979f786687 0xa75e78280b3e086d 0xed286fef67dab69b 0xda7a2843702f928f 0xa068a8797252e3fa 0xf8328cc0a312681d 0xfafd246817588978 0xdc76b4961cd60424 0xdaadfccbbe864e00 0xfa8a4f6ba3a6f49e 0xf6127e52efefa473 0xea4628f01672ac45 0xcde2f62424ef8897]}
        U#1: {dtype: U64, shape: [1, 128], rows: [0xfffffffffffffffd*4 0xffffffffffffffff*4 3*4 0x8000000000000000*4 0x0000000100000001*4 1*4 0x7ffffffffffffffd*4 4*4 0xc280ab58aa810253 0x708f39eba289ee4f 0x2ef31a51443fcf45 0x126999d847af3299 0x0bd88ebf15c5882b 0x0674f91475e9707f 0x0301620306a4a947 0x017c7db43782763f 0x00e55d67a1e1f1ab 0x004cfeee381b0743 0x003ab68fea37a6df 0x00131c128475fc1f 0x000b05de1e66e51d 0x0005e4c0799e3903 0x0003d4216523572f 0x0001252c6919805d 0x0000e280379dcf8b 0x00004da3935c058d 0x00003e508ade42c3 0x000019cca2cb06cf 0x00000f6648d274cf 0x00000747ae22e263 0x000003bc45a8f45d 0x0000014fb490a5c3 0x000000ea33f989d1 0x00000050134e8671 0x0000002fed0be0f5 0x00000019346bede5 0x000000084c449c41 0x000000041a525991 0x00000003a3d1081d 0x00000001c70af0c9 0x000000009e5b0acb 0x000000006eb7257b 0x000000002ff721c3 0x00000000143b4c6d 0x000000000ac11d65 0x0000000007872c0d 0x0000000002a34bcb 0x00000000013acbd7 0x0000000000ee6697 6836333 2800495 1770153 932357 280931 218039 114929 64415 29651 10917 4369 3493 1673 599 483 159 89 53 31 15 7 3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U64
      C.B.DIMI 95, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [1, 128], rows: [0 0 0 1 0 0 1 0 2 0x5555555555555553 0x2aaaaaaaaaaaaaaa 0x2b7fa6cfc5d2ef9e 1 1 0 1 0x000000006b4d7754 0x000000007fffffff 0x00000000ffffffff 0 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0xf7fb6abeb060c6a5 0 1 1 2 0x3fffffffffffffff 0x3fffffffffffffff 0x3ffffffffffffffe 1 1 2 5 8 16 34 78 143 257 563 1083 2435 5941 8572 16506 55621 68622 184600 263260 645465 1081460 2148331 4461005 9535782 0x000000000107b6f4 0x00000000021eb701 0x0000000004d1834c 0x0000000009adba2e 0x0000000019d726d6 0x0000000026898797 0x00000000433ec8ca 0x000000008c19ac9c 0x0000000153ec3bcb 0x0000000220799b9b 0x0000000456e92df4 0x0000000a143ce355 0x000000164058b133 0x000000215a221231 0x000000456c59d8f0 0x000000a08e5b1dd8 0x000001087e487433 0x0000021bbaa6faf0 0x0000044cf27311b3 0x0000084520256875 0x000010100f1d5731 0x00002ad4cf184df8 0x0000463f9bca2070 0x00008fd6c895048e 0x0001033049f0081f 0x00020833635020fb 0x0004e8b012f040bb 0x0009ce92d8eb818d 0x001161948d8d37d3 0x00216e59b58c0a57 0x00448e2bcb9f8cfc 0x00838cbf34cf46b5 0x01941b999c52ab88 0x027a248bc10b08ac 0x0420438feb71a0de 0x0814fa4dcb78ffa2 0x1067a2058776604b 0x2177bcb4957e189c 0x44a0fcb6b6fa82dd]}
  - name: U32 corners
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 64], rows: [8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff 0 7 0xfffffff9 0x80000000 0x4dd89a04 0x80000000 0xffffffff 0x7fffffff 0xbe02f5de 0x6629391b 0x7fffffff 0xffffffff 65536 0x80000000 0x7fffffff 0xffffffff 0x19f8d055 0x7ffffffc 0x7ffffffd 0x7ffffffe 0xffffffff 0xffffffff 0xfffffffc 0xfffffffb 7 0xffffffff 0xf761c87c 0xe0af31e3 0xd79a2bc0 0xffffffff 0xd72489d4 0xfec377cb 0xe8e4d364 0x9c2f55dc 0xe669d4a8 0xce83df17 0xd2df4869 0xce821fbe 0xda562675 0xfca94598 0xc0145167 0xf9c6a138 0xf63d6d9c 0xfa7fb1fc 0xf7867bc5 0xbb6fcba4 0xe45684f3 0xf74dbff3 0xeee3789d 0xd7540ac3 0xd60b8fd4 0x8ff2e781 0xfab6ba44 0xf8bbf358 0xb2d76a47 0xda83297d]}
        U#1: {dtype: U32, shape: [1, 64], rows: [0xfffffffd*4 0xffffffff*4 3*4 0x80000000*4 65537*4 1*4 0x7ffffffd*4 4*4 0xb5c73325 0x40bffc41 0x2cefd6c7 0x1399a6e3 0x0fb6dc3b 0x04232a09 0x035a26a1 0x0101ce8d 9226577 7391387 2234405 1298293 803673 383085 229083 74999 63005 28201 15017 5773 2207 1465 881 463 205 103 35 31 9 5 3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U32
      C.B.DIMI 63, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [1, 64], rows: [0 0 0 1 0 0 1 0 2 0x55555553 0x2aaaaaaa 0x19f2de01 1 1 0 1 26152 32767 65535 0 0x80000000 0x7fffffff 0xffffffff 0x19f8d055 0 1 1 2 0x3fffffff 0x3fffffff 0x3ffffffe 1 1 3 5 10 16 52 75 231 284 522 1550 2725 4310 9562 18504 42967 66511 146492 279860 719346 1424860 2614931 4709498 8656339 0x010ce5d3 0x0213fee9 0x041ce20b 0x0816691a 0x1ba31b09 0x23c4aedb 0x48d66329]}
  - name: U16 corners
    given:
      tiles:
        T#1: {dtype: U16, rows: [8 65528 6 65534 32768 32767 65535 0 7 65529 32768 15814 32768 65535 32767 44931 39629 32767 65535 256 32768 32767 65535 59783 32764 32765 32766 65535 65535 65532 65531 7 65535 65535 46444 65535 59601 63011 48487 58422 63555 63902 62410 63829 65306 58242 62733]}
        U#1: {dtype: U16, rows: [65533*4 65535*4 3*4 32768*4 257*4 1*4 32765*4 4*4 59845 31629 11611 7843 3221 1703 551 451 223 119 59 31 11 5 3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U16
      C.B.DIMI 47, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [0 0 0 1 0 0 1 0 2 21843 10922 5271 1 1 0 1 154 127 255 0 32768 32767 65535 59783 0 1 1 2 16383 16383 16382 1 1 2 4 8 18 37 87 129 285 536 1057 2059 5936 11648 20911]}
  - name: U8 corners
    given:
      tiles:
        T#1: {dtype: U8, rows: [8 248 6 254 128 127 255 0 7 249 128 222 128 255 127 248 82 127 255 16 128 127 255 183 124 125 126 255 255 252 251 7 255 180 252 254 231 242]}
        U#1: {dtype: U8, rows: [253*4 255*4 3*4 128*4 17*4 1*4 125*4 4*4 161 45 23 9 7 3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U8
      C.B.DIMI 38, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [0 0 0 1 0 0 1 0 2 83 42 74 1 1 0 1 4 7 15 0 128 127 255 183 0 1 1 2 63 63 62 1 1 4 10 28 33 80]}
