id: PTO-AVS-TILE-TMULS-TYPES-001
summary: "TMULS: the types that it takes"
instruction: TMULS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP64, shape: [1, 32], rows: [0x3ff0000000000001 0xbff0000000000003 5e-324 0x7fefffffffffffff 0x0010000000000000 0x0000000000000003 -0 0xfff8000000000001 0x3ff8000000000001 0x000fffffffffffff inf 0 -5e-324 snan -inf -0.25 2 -2 0xffefffffffffffff 1]}
run: |
  BSTART.VEC TMULS, FP64
  C.B.DIMI 20, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 32, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<256B>
  BSTOP
cases:
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64 and 1.5
    given: {a0: 0x3ff8000000000000}
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], rows: [0x3ff8000000000002 0xbff8000000000004 1e-323 inf 0x0018000000000000 2e-323 -0 nan 0x4002000000000001 0x0017fffffffffffe inf 0 -1e-323 nan -inf -0.375 3 -3 -inf 1.5]}
  - name: FP64 and -0.5
    given: {a0: 0xbfe0000000000000}
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], rows: [0xbfe0000000000001 0x3fe0000000000003 -0 0xffdfffffffffffff 0x8008000000000000 -1e-323 0 nan 0xbfe8000000000001 0x8008000000000000 -inf -0 0 nan inf 0.125 -1 1 0x7fdfffffffffffff -0.5]}
  - name: FP32 and 1.5
    given:
      a0: 0xe64de3893fc00000
      tiles:
        T#1: {dtype: FP32, rows: [0x3f800001 0xbf800003 1e-45 0x7f7fffff 0x00800000 4e-45 -0 0xffc00001 0x3fc00001 0x007fffff inf 0 -1e-45 snan -inf -0.25 2 -2 0xff7fffff 1]}
    run: |
      BSTART.VEC TMULS, FP32
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x3fc00002 0xbfc00004 3e-45 inf 0x00c00000 6e-45 -0 nan 0x40100001 0x00bffffe inf 0 -3e-45 nan -inf -0.375 3 -3 -inf 1.5]}
  - name: FP32 and -0.5
    given:
      a0: 0x948c69c5bf000000
      tiles:
        T#1: {dtype: FP32, rows: [0x3f800001 0xbf800003 1e-45 0x7f7fffff 0x00800000 4e-45 -0 0xffc00001 0x3fc00001 0x007fffff inf 0 -1e-45 snan -inf -0.25 2 -2 0xff7fffff 1]}
    run: |
      BSTART.VEC TMULS, FP32
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0xbf000001 0x3f000003 -0 0xfeffffff 0x80400000 -3e-45 0 nan 0xbf400001 0x80400000 -inf -0 0 nan inf 0.125 -1 1 0x7effffff -0.5]}
  - name: TF32 and 1.5
    given:
      a0: 0x149bad103fc00000
      tiles:
        T#1: {dtype: TF32, rows: [1.001 -1.003 1e-41 0x7f7fe000 0x00800000 3e-41 -0 0xffc02000 1.501 0x007fe000 inf 0 -1e-41 snan -inf -0.25 2 -2 0xff7fe000 1]}
    run: |
      BSTART.VEC TMULS, TF32
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [1.502 -1.504 2e-41 inf 0x00c00000 5e-41 -0 nan 2.252 0x00bfc000 inf 0 -2e-41 nan -inf -0.375 3 -3 -inf 1.5]}
  - name: TF32 and -0.5
    given:
      a0: 0xbfd626acbf000000
      tiles:
        T#1: {dtype: TF32, rows: [1.001 -1.003 1e-41 0x7f7fe000 0x00800000 3e-41 -0 0xffc02000 1.501 0x007fe000 inf 0 -1e-41 snan -inf -0.25 2 -2 0xff7fe000 1]}
    run: |
      BSTART.VEC TMULS, TF32
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [-0.5005 0.5015 -0 0xfeffe000 0x80400000 -2e-41 0 nan -0.7505 0x80400000 -inf -0 0 nan inf 0.125 -1 1 0x7effe000 -0.5]}
  - name: HF32 and 1.5
    given:
      a0: 0x627d12b93fc00000
      tiles:
        T#1: {dtype: HF32, rows: [1.0005 -1.0015 6e-42 0x7f7ff000 0x00800000 2e-41 -0 0xffc01000 1.5005 0x007ff000 inf 0 -6e-42 snan -inf -0.25 2 -2 0xff7ff000 1]}
    run: |
      BSTART.VEC TMULS, HF32
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [1.501 -1.502 1e-41 inf 0x00c00000 2.3e-41 -0 nan 2.251 0x00bfe000 inf 0 -1e-41 nan -inf -0.375 3 -3 -inf 1.5]}
  - name: HF32 and -0.5
    given:
      a0: 0x2046d06bf000000
      tiles:
        T#1: {dtype: HF32, rows: [1.0005 -1.0015 6e-42 0x7f7ff000 0x00800000 2e-41 -0 0xffc01000 1.5005 0x007ff000 inf 0 -6e-42 snan -inf -0.25 2 -2 0xff7ff000 1]}
    run: |
      BSTART.VEC TMULS, HF32
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [-0.5002 0.5007 -0 0xfefff000 0x80400000 -1e-41 0 nan -0.7502 0x80400000 -inf -0 0 nan inf 0.125 -1 1 0x7efff000 -0.5]}
  - name: FP16 and 1.5
    given:
      a0: 0xb9319ac70b7a3e00
      tiles:
        T#1: {dtype: FP16, rows: [1.001 -1.003 6e-8 65504 0x0400 2e-7 -0 0xfe01 1.501 6.1e-5 inf 0 -6e-8 snan -inf -0.25 2 -2 -65504 1]}
    run: |
      BSTART.VEC TMULS, FP16
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [1.502 -1.504 1e-7 inf 0x0600 2.4e-7 -0 nan 2.252 0x05fe inf 0 -1e-7 nan -inf -0.375 3 -3 -inf 1.5]}
  - name: FP16 and -0.5
    given:
      a0: 0xf85d82896e24b800
      tiles:
        T#1: {dtype: FP16, rows: [1.001 -1.003 6e-8 65504 0x0400 2e-7 -0 0xfe01 1.501 6.1e-5 inf 0 -6e-8 snan -inf -0.25 2 -2 -65504 1]}
    run: |
      BSTART.VEC TMULS, FP16
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [-0.5005 0.5015 -0 -32752 0x8200 -1e-7 0 nan -0.7505 0x8200 -inf -0 0 nan inf 0.125 -1 1 32752 -0.5]}
  - name: BF16 and 1.5
    given:
      a0: 0x718ddb82d2893fc0
      tiles:
        T#1: {dtype: BF16, rows: [1.01 -1.02 9e-41 3.39e38 0x0080 3e-40 -0 0xffc1 1.51 0x007f inf 0 -9e-41 snan -inf -0.25 2 -2 0xff7f 1]}
    run: |
      BSTART.VEC TMULS, BF16
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [0x3fc2 0xbfc4 2e-40 inf 0x00c0 4e-40 -0 nan 0x4011 0x00be inf 0 -2e-40 nan -inf -0.375 3 -3 -inf 1.5]}
  - name: BF16 and -0.5
    given:
      a0: 0xd5fc904dc2eebf00
      tiles:
        T#1: {dtype: BF16, rows: [1.01 -1.02 9e-41 3.39e38 0x0080 3e-40 -0 0xffc1 1.51 0x007f inf 0 -9e-41 snan -inf -0.25 2 -2 0xff7f 1]}
    run: |
      BSTART.VEC TMULS, BF16
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [-0.504 0.51 -0 0xfeff 0x8040 -2e-40 0 nan -0.754 0x8040 -inf -0 0 nan inf 0.125 -1 1 0x7eff -0.5]}
  - name: E4M3 and 1.5
    given:
      a0: 0x6ae44c6d02fcf03c
      tiles:
        T#1: {dtype: E4M3, rows: [1.125 -1.375 0x01 448 0x08 0x03 -0 0xff 1.625 0.014 0 0 0x81 nan -0 -0.25 2 -2 -448 1]}
    run: |
      BSTART.VEC TMULS, E4M3
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: {dtype: E4M3, rows: [1.75 -2 0x02 nan 0x0c 0x04 -0 nan 2.5 0x0a 0 0 0x82 nan -0 -0.375 3 -3 nan 1.5]}
  - name: E4M3 and -0.5
    given:
      a0: 0x550fbd8b68a8db0
      tiles:
        T#1: {dtype: E4M3, rows: [1.125 -1.375 0x01 448 0x08 0x03 -0 0xff 1.625 0.014 0 0 0x81 nan -0 -0.25 2 -2 -448 1]}
    run: |
      BSTART.VEC TMULS, E4M3
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E4M3, rows: [-0.5625 0.6875 -0 -224 0x84 0x82 0 nan -0.8125 0x84 -0 -0 0 nan 0 0.125 -1 1 224 -0.5]}
  - name: E5M2 and 1.5
    given:
      a0: 0x7e0acfbbf685fe3e
      tiles:
        T#1: {dtype: E5M2, rows: [1.25 -1.75 2e-5 57344 6e-5 5e-5 -0 0xff 1.75 5e-5 inf 0 -2e-5 snan -inf -0.25 2 -2 -57344 1]}
    run: |
      BSTART.VEC TMULS, E5M2
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [2 -2.5 3e-5 inf 9e-5 6e-5 -0 nan 2.5 6e-5 inf 0 -3e-5 nan -inf -0.375 3 -3 -inf 1.5]}
  - name: E5M2 and -0.5
    given:
      a0: 0xaa31305fd1d5f5b8
      tiles:
        T#1: {dtype: E5M2, rows: [1.25 -1.75 2e-5 57344 6e-5 5e-5 -0 0xff 1.75 5e-5 inf 0 -2e-5 snan -inf -0.25 2 -2 -57344 1]}
    run: |
      BSTART.VEC TMULS, E5M2
      C.B.DIMI 20, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [-0.625 0.875 -0 -28672 -3e-5 -3e-5 0 nan -0.875 -3e-5 -inf -0 0 nan inf 0.125 -1 1 28672 -0.5]}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  run: |
    BSTART.VEC TMULS, S64
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: S64 and top+half+5
    given:
      a0: 0x8000000100000005
      tiles:
        T#1: {dtype: S64, rows: [0x9d2514d753976a37 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x0000000100000000 3]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0xe550d26ba1f51313 0x8000000000000000 0 0x7ffffffefffffffb 0x8000000100000005 0xfffffffefffffffb 0xfffffffdfffffff6 0x80000003fffffffb 0x0000000500000000 0x800000030000000f]}
  - name: S64 and top-1
    given:
      a0: 0x7fffffffffffffff
      tiles:
        T#1: {dtype: S64, rows: [0x811b89175d905938 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x0000000100000000 3]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x7ee476e8a26fa6c8 0x8000000000000000 0 0x8000000000000001 0x7fffffffffffffff 1 2 0x7fffffff00000001 0xffffffff00000000 0x7ffffffffffffffd]}
  - name: S32 and top+half+5
    given:
      a0: 0x40e36d8380010005
      tiles:
        T#1: {dtype: S32, rows: [0x83c83b52 0x80000000 0 -1 1 0x7fffffff -2 65535 65536 3]}
    run: |
      BSTART.VEC TMULS, S32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0xce3b289a 0x80000000 0 0x7ffefffb 0x80010005 -65541 -131082 0x8003fffb 327680 0x8003000f]}
  - name: S32 and top-1
    given:
      a0: 0xf03347427fffffff
      tiles:
        T#1: {dtype: S32, rows: [0x046ae813 0x80000000 0 -1 1 0x7fffffff -2 65535 65536 3]}
    run: |
      BSTART.VEC TMULS, S32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x7b9517ed 0x80000000 0 0x80000001 0x7fffffff 1 2 0x7fff0001 -65536 0x7ffffffd]}
  - name: S16 and top+half+5
    given:
      a0: 0xb335456b05a28105
      tiles:
        T#1: {dtype: S16, rows: [-21418 -32768 0 -1 1 32767 -2 255 256 3]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-19538 -32768 0 32507 -32507 -261 -522 -31749 1280 -31985]}
  - name: S16 and top-1
    given:
      a0: 0x33597229a007fff
      tiles:
        T#1: {dtype: S16, rows: [25940 -32768 0 -1 1 32767 -2 255 256 3]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-25940 -32768 0 -32767 32767 1 2 32513 -256 32765]}
  - name: S8 and top+half+5
    given:
      a0: 0xdcb4f84b69961d95
      tiles:
        T#1: {dtype: S8, rows: [-127 -128 0 -1 1 127 -2 15 16 3]}
    run: |
      BSTART.VEC TMULS, S8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [21 -128 0 107 -107 -21 -42 -69 80 -65]}
  - name: S8 and top-1
    given:
      a0: 0xd06567109a87e77f
      tiles:
        T#1: {dtype: S8, rows: [-47 -128 0 -1 1 127 -2 15 16 3]}
    run: |
      BSTART.VEC TMULS, S8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-81 -128 0 -127 127 1 2 113 -16 125]}
- rule: TMULS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 22
      tiles:
        T#1: {dtype: U64, rows: [29 26]}
    run: |
      BSTART.VEC TMULS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [638 572]}
  - name: U32 is accepted
    given:
      a0: 37
      tiles:
        T#1: {dtype: U32, rows: [29 42]}
    run: |
      BSTART.VEC TMULS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1073 1554]}
  - name: U16 is accepted
    given:
      a0: 16
      tiles:
        T#1: {dtype: U16, rows: [50 45]}
    run: |
      BSTART.VEC TMULS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [800 720]}
  - name: U8 is accepted
    given:
      a0: 53
      tiles:
        T#1: {dtype: U8, rows: [45 47]}
    run: |
      BSTART.VEC TMULS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [81 187]}
- rule: TMULS takes no other type
  breaks: type-accepted
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1e-38]}
    run: |
      BSTART.VEC TMULS, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0.25]}
    run: |
      BSTART.VEC TMULS, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.VEC TMULS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
