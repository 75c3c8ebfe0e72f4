id: PTO-AVS-TILE-TCOLEXPANDMUL-TYPED-001
summary: "TCOLEXPANDMUL: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TCOLEXPANDMUL
origin: avs fill, with the model's results
cases:
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0x3ff0000000000001 0x0010000000000000 0x3ff0000000000001 0 0x7fefffffffffffff 2 5e-324 1
            0xbff0000000000003 0x0000000000000003 0x3ff8000000000001 -5e-324 -0.25 -2 inf 0
            5e-324 -0 0x000fffffffffffff snan 2 -0 -inf inf
            0x7fefffffffffffff 0xfff8000000000001 inf -inf 0 inf 0xffefffffffffffff snan
        U#1: {dtype: FP64, rows: [1.5 -0.5 0x3ff0000000000001 inf 5e-324 -0 0.5 0xfff8000000000001]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0x3ff8000000000002 0x8008000000000000 0x3ff0000000000002 nan 0x3ccfffffffffffff -0 0 nan
            0xbff8000000000004 -1e-323 0x3ff8000000000003 -inf -0 0 inf nan
            1e-323 0 0x0010000000000000 nan 1e-323 0 -inf nan
            inf nan inf -inf 0 nan 0xffdfffffffffffff nan
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x3f800001 0x00800000 0x3f800001 0 0x7f7fffff 2 1e-45 1
            0xbf800003 4e-45 0x3fc00001 -1e-45 -0.25 -2 inf 0
            1e-45 -0 0x007fffff snan 2 -0 -inf inf
            0x7f7fffff 0xffc00001 inf -inf 0 inf 0xff7fffff snan
        U#1: {dtype: FP32, rows: [1.5 -0.5 0x3f800001 inf 1e-45 -0 0.5 0xffc00001]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: FP32
          rows: |
            0x3fc00002 0x80400000 0x3f800002 nan 0x34ffffff -0 0 nan
            0xbfc00004 -3e-45 0x3fc00003 -inf -0 0 inf nan
            3e-45 0 0x00800000 nan 3e-45 0 -inf nan
            inf nan inf -inf 0 nan 0xfeffffff nan
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.001 0x00800000 1.001 0 0x7f7fe000 2 1e-41 1
            -1.003 3e-41 1.501 -1e-41 -0.25 -2 inf 0
            1e-41 -0 0x007fe000 snan 2 -0 -inf inf
            0x7f7fe000 0xffc02000 inf -inf 0 inf 0xff7fe000 snan
        U#1: {dtype: TF32, rows: [1.5 -0.5 1.001 inf 1e-41 -0 0.5 0xffc02000]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: TF32
          rows: |
            1.502 0x80400000 1.002 nan 0x3b7fe000 -0 0 nan
            -1.504 -2e-41 1.503 -inf -0 0 inf nan
            2e-41 0 0x00800000 nan 2e-41 0 -inf nan
            inf nan inf -inf 0 nan 0xfeffe000 nan
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.0005 0x00800000 1.0005 0 0x7f7ff000 2 6e-42 1
            -1.0015 2e-41 1.5005 -6e-42 -0.25 -2 inf 0
            6e-42 -0 0x007ff000 snan 2 -0 -inf inf
            0x7f7ff000 0xffc01000 inf -inf 0 inf 0xff7ff000 snan
        U#1: {dtype: HF32, rows: [1.5 -0.5 1.0005 inf 6e-42 -0 0.5 0xffc01000]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: HF32
          rows: |
            1.501 0x80400000 1.001 nan 0x3afff000 -0 0 nan
            -1.502 -1e-41 1.5015 -inf -0 0 inf nan
            1e-41 0 0x00800000 nan 1e-41 0 -inf nan
            inf nan inf -inf 0 nan 0xfefff000 nan
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.001 0x0400 1.001 0 65504 2 6e-8 1
            -1.003 2e-7 1.501 -6e-8 -0.25 -2 inf 0
            6e-8 -0 6.1e-5 snan 2 -0 -inf inf
            65504 0xfe01 inf -inf 0 inf -65504 snan
        U#1: {dtype: FP16, rows: [1.5 -0.5 1.001 inf 6e-8 -0 0.5 0xfe01]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: FP16
          rows: |
            1.502 0x8200 1.002 nan 0x1bff -0 0 nan
            -1.504 -1e-7 1.503 -inf -0 0 inf nan
            1e-7 0 0x0400 nan 1e-7 0 -inf nan
            inf nan inf -inf 0 nan -32752 nan
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.01 0x0080 1.01 0 3.39e38 2 9e-41 1
            -1.02 3e-40 1.51 -9e-41 -0.25 -2 inf 0
            9e-41 -0 0x007f snan 2 -0 -inf inf
            3.39e38 0xffc1 inf -inf 0 inf 0xff7f snan
        U#1: {dtype: BF16, rows: [1.5 -0.5 1.01 inf 9e-41 -0 0.5 0xffc1]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: BF16
          rows: |
            0x3fc2 0x8040 0x3f82 nan 0.0311 -0 0 nan
            0xbfc4 -2e-40 1.52 -inf -0 0 inf nan
            2e-40 0 0x0080 nan 2e-40 0 -inf nan
            inf nan inf -inf 0 nan 0xfeff nan
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.125 0x08 1.125 0 448 2 0x01 1
            -1.375 0x03 1.625 0x81 -0.25 -2 0 0
            0x01 -0 0.014 nan 2 -0 -0 0
            448 0xff 0 -0 0 0 -448 nan
        U#1: {dtype: E4M3, rows: [1.5 -0.5 1.125 0 0x01 -0 0.5 0xff]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            1.75 0x84 1.25 0 0.875 -0 0 nan
            -2 0x82 1.875 -0 -0 0 0 nan
            0x02 0 0x08 nan 0x02 0 -0 nan
            nan nan 0 -0 0 -0 -224 nan
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.25 6e-5 1.25 0 57344 2 2e-5 1
            -1.75 5e-5 1.75 -2e-5 -0.25 -2 inf 0
            2e-5 -0 5e-5 snan 2 -0 -inf inf
            57344 0xff inf -inf 0 inf -57344 snan
        U#1: {dtype: E5M2, rows: [1.5 -0.5 1.25 inf 2e-5 -0 0.5 0xff]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            2 -3e-5 1.5 nan 0.875 -0 0 nan
            -2.5 -3e-5 2 -inf -0 0 inf nan
            3e-5 0 6e-5 nan 3e-5 0 -inf nan
            inf nan inf -inf 0 nan -28672 nan
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 8]
          rows: |
            0x83c4f93b9bcb204d 1 0x8000000000000000 0x00000000ffffffff 0xd61c1bb4c8af5084
            0x8000000000000000 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000 0x48d78ac705a1bf37
            0 -2 1 0xbd897833f4fe60bd 0x1c3251216791a861
            -1 0x00000000ffffffff -1 3 0xc26e9378d6c414c7
        U#1: {dtype: S64, rows: [0x8000000100000005 0x7fffffffffffffff -1 0x0000000100000001 0x2d33b18382925aba]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 8]
          rows: |
            0xaea3fe770af7a181 0x7fffffffffffffff 0x8000000000000000 -1 0x33daa25264f6e7e8
            0x8000000000000000 1 0x8000000000000001 0x0000000100000000 0x63b10612f01c43f6
            0 2 -1 0xb287d8f0f4fe60bd 0xb600f3e4be58707a
            0x7ffffffefffffffb 0x7fffffff00000001 1 0x0000000300000003 0x3382e882e1430e96
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x32c63b56 1 0x80000000 65535 0x3b0dd373
            0x80000000 0x7fffffff 0x7fffffff 65536 0x9cb40fa3
            0 -2 1 0x6ba5d3f4 0xcbf6ebd9
            -1 65535 -1 3 0x454e31b4
        U#1: {dtype: S32, rows: [0x80010005 0x7fffffff -1 65537 0x50aec5c2]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            0x393528ae 0x7fffffff 0x80000000 -1 0x0c5bbc26
            0x80000000 1 0x80000001 65536 0xe1464886
            0 2 -1 0x3f99d3f4 0xb21ab772
            0x7ffefffb 0x7fff0001 1 196611 0xb9d92e68
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            21146 1 -32768 255 -22259
            -32768 32767 32767 256 -1954
            0 -2 1 8856 13251
            -1 255 -1 3 -18478
        U#1: {dtype: S16, rows: [-32507 32767 -1 257 17427]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            14082 32767 -32768 -1 -9
            -32768 1 -32767 256 26362
            0 2 -1 -17768 -23687
            32507 32513 1 771 27798
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            119 1 -128 15 -19
            -128 127 127 16 -48
            0 -2 1 -111 -3
            -1 15 -1 3 -9
        U#1: {dtype: S8, rows: [-107 127 -1 17 -16]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          rows: |
            67 127 -128 -1 48
            -128 1 -127 16 0
            0 2 -1 -95 48
            107 113 1 51 -112
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0x16baf580d3cce9fd 1 0x8000000000000000 0x00000000ffffffff 0x61f94487aeba9516
            0x8000000000000000 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000000 0x946abb807cb89fa7
            0 0xfffffffffffffffe 1 0x5c85468b9d9bd6e6 0x5d8e720207d95a49
            0xffffffffffffffff 0x00000000ffffffff 0xffffffffffffffff 3 0x444768abe103f6bf
        U#1: {dtype: U64, rows: [0x8000000100000005 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000001 0xfb6cdf5ec6e0f527]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0xc573b581230091f1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff 0x8b156589a65ac45a
            0x8000000000000000 1 0x8000000000000001 0x0000000100000000 0xe8e98d488d0b2571
            0 2 0xffffffffffffffff 0xfa211d719d9bd6e6 0xc8e907a3ab649e1f
            0x7ffffffefffffffb 0x7fffffff00000001 1 0x0000000300000003 0xb5745ff9b3df6219
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x0c75bbf6 1 0x80000000 65535 0xb0a3fafc
            0x80000000 0x7fffffff 0x7fffffff 65536 0x67843302
            0 0xfffffffe 1 0x06575da6 0x4991bb44
            0xffffffff 65535 0xffffffff 3 0xa609f197
        U#1: {dtype: U32, rows: [0x80010005 0x7fffffff 0xffffffff 65537 0x5e790cf6]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            0xfa42abce 0x7fffffff 0x80000000 0xffffffff 0x9672fe28
            0x80000000 1 0x80000001 65536 0x835f1bec
            0 2 0xffffffff 0x63fd5da6 0x01f52358
            0x7ffefffb 0x7fff0001 1 196611 0xa7403b1a
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            53883 1 32768 255 41675
            32768 32767 32767 256 46115
            0 65534 1 45590 33819
            65535 255 65535 3 51397
        U#1: {dtype: U16, rows: [33029 32767 65535 257 29883]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            5991 32767 32768 65535 58953
            32768 1 32769 256 29073
            0 2 65535 51222 48057
            32507 32513 1 771 60391
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            63 1 128 15 160
            128 127 127 16 169
            0 254 1 102 87
            255 15 255 3 222
        U#1: {dtype: U8, rows: [149 127 255 17 78]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            171 127 128 255 192
            128 1 129 16 126
            0 2 255 198 130
            107 113 1 51 164
