id: PTO-AVS-TILE-TDIVS-ORDER-001
summary: "TDIVS: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TDIVS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP64, rows: [1 -5 0x0010000000000000 2.5 5e-324 0x0000000000000003 0 0xfff8000000000001 0x7fefffffffffffff -inf snan 0xffefffffffffffff inf 0x7ff8000000000001 -0 1.5]}
run: |
  BSTART.SFU TDIVS, FP64
  C.B.DIMI 16, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  tags: [numeric-profile]
  cases:
  - name: FP64 and 3
    given: {a0: 0x4008000000000000}
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: FP64, rows: [0x3fd5555555555555 0xbffaaaaaaaaaaaab 0x0005555555555555 0x3feaaaaaaaaaaaab 0 5e-324 0 nan 0x7fd5555555555555 -inf nan 0xffd5555555555555 inf nan -0 0.5]}
  - name: FP64 and -2
    given: {a0: 0xc000000000000000}
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: FP64, rows: [-0.5 2.5 0x8008000000000000 -1.25 -0 -1e-323 -0 nan 0xffdfffffffffffff inf nan 0x7fdfffffffffffff -inf nan 0 -0.75]}
  - name: FP32 and 3
    given:
      a0: 0x1f4ae52b40400000
      tiles:
        T#1: {dtype: FP32, rows: [1 -5 0x00800000 2.5 1e-45 4e-45 0 0xffc00001 0x7f7fffff -inf snan 0xff7fffff inf 0x7fc00001 -0 1.5]}
    run: |
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x3eaaaaab 0xbfd55555 0x002aaaab 0x3f555555 0 1e-45 0 nan 0x7eaaaaaa -inf nan 0xfeaaaaaa inf nan -0 0.5]}
  - name: FP32 and -2
    given:
      a0: 0x4a94424cc0000000
      tiles:
        T#1: {dtype: FP32, rows: [1 -5 0x00800000 2.5 1e-45 4e-45 0 0xffc00001 0x7f7fffff -inf snan 0xff7fffff inf 0x7fc00001 -0 1.5]}
    run: |
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [-0.5 2.5 0x80400000 -1.25 -0 -3e-45 -0 nan 0xfeffffff inf nan 0x7effffff -inf nan 0 -0.75]}
  - name: TF32 and 3
    given:
      a0: 0x1999be6240400000
      tiles:
        T#1: {dtype: TF32, rows: [1 -5 0x00800000 2.5 1e-41 3e-41 0 0xffc02000 0x7f7fe000 -inf snan 0xff7fe000 inf 0x7fc02000 -0 1.5]}
    run: |
      BSTART.SFU TDIVS, TF32
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [0.3333 -1.667 0x002aa000 0.8335 0 1e-41 0 nan 0x7eaaa000 -inf nan 0xfeaaa000 inf nan -0 0.5]}
  - name: TF32 and -2
    given:
      a0: 0x46782222c0000000
      tiles:
        T#1: {dtype: TF32, rows: [1 -5 0x00800000 2.5 1e-41 3e-41 0 0xffc02000 0x7f7fe000 -inf snan 0xff7fe000 inf 0x7fc02000 -0 1.5]}
    run: |
      BSTART.SFU TDIVS, TF32
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [-0.5 2.5 0x80400000 -1.25 -0 -2e-41 -0 nan 0xfeffe000 inf nan 0x7effe000 -inf nan 0 -0.75]}
  - name: HF32 and 3
    given:
      a0: 0xaa11bdad40400000
      tiles:
        T#1: {dtype: HF32, rows: [1 -5 0x00800000 2.5 6e-42 2e-41 0 0xffc01000 0x7f7ff000 -inf snan 0xff7ff000 inf 0x7fc01000 -0 1.5]}
    run: |
      BSTART.SFU TDIVS, HF32
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [0.3334 -1.6665 0x002ab000 0.8333 0 6e-42 0 nan 0x7eaaa000 -inf nan 0xfeaaa000 inf nan -0 0.5]}
  - name: HF32 and -2
    given:
      a0: 0x4badfcbbc0000000
      tiles:
        T#1: {dtype: HF32, rows: [1 -5 0x00800000 2.5 6e-42 2e-41 0 0xffc01000 0x7f7ff000 -inf snan 0xff7ff000 inf 0x7fc01000 -0 1.5]}
    run: |
      BSTART.SFU TDIVS, HF32
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [-0.5 2.5 0x80400000 -1.25 -0 -1e-41 -0 nan 0xfefff000 inf nan 0x7efff000 -inf nan 0 -0.75]}
  - name: FP16 and 3
    given:
      a0: 0xaebd81559e934200
      tiles:
        T#1: {dtype: FP16, rows: [1 -5 0x0400 2.5 6e-8 2e-7 0 0xfe01 65504 -inf snan -65504 inf 0x7e01 -0 1.5]}
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [0.3333 -1.667 2.03e-5 0.8335 0 6e-8 0 nan 21840 -inf nan -21840 inf nan -0 0.5]}
  - name: FP16 and -2
    given:
      a0: 0xf9f012564e70c000
      tiles:
        T#1: {dtype: FP16, rows: [1 -5 0x0400 2.5 6e-8 2e-7 0 0xfe01 65504 -inf snan -65504 inf 0x7e01 -0 1.5]}
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [-0.5 2.5 0x8200 -1.25 -0 -1e-7 -0 nan -32752 inf nan 32752 -inf nan 0 -0.75]}
  - name: BF16 and 3
    given:
      a0: 0x8f3fd090f1c84040
      tiles:
        T#1: {dtype: BF16, rows: [1 -5 0x0080 2.5 9e-41 3e-40 0 0xffc1 3.39e38 -inf snan 0xff7f inf 0x7fc1 -0 1.5]}
    run: |
      BSTART.SFU TDIVS, BF16
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [0.334 -1.664 0x002b 0.832 0 9e-41 0 nan 1.13e38 -inf nan 0xfeaa inf nan -0 0.5]}
  - name: BF16 and -2
    given:
      a0: 0x50ce0959ae63c000
      tiles:
        T#1: {dtype: BF16, rows: [1 -5 0x0080 2.5 9e-41 3e-40 0 0xffc1 3.39e38 -inf snan 0xff7f inf 0x7fc1 -0 1.5]}
    run: |
      BSTART.SFU TDIVS, BF16
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [-0.5 2.5 0x8040 -1.25 -0 -2e-40 -0 nan 0xfeff inf nan 0x7eff -inf nan 0 -0.75]}
  - name: E4M3 and 3
    given:
      a0: 0xd31cd9868272a644
      tiles:
        T#1: {dtype: E4M3, rows: [1 -5 0x08 2.5 0x01 0x03 0 0xff 448 -0 nan -448 0 nan -0 1.5]}
    run: |
      BSTART.SFU TDIVS, E4M3
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E4M3, rows: [0.34375 -1.625 0x03 0.8125 0 0x01 0 nan 144 -0 nan -144 0 nan -0 0.5]}
  - name: E4M3 and -2
    given:
      a0: 0xf81f62abb4295ec0
      tiles:
        T#1: {dtype: E4M3, rows: [1 -5 0x08 2.5 0x01 0x03 0 0xff 448 -0 nan -448 0 nan -0 1.5]}
    run: |
      BSTART.SFU TDIVS, E4M3
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E4M3, rows: [-0.5 2.5 0x84 -1.25 -0 0x82 -0 nan -224 0 nan 224 -0 nan 0 -0.75]}
  - name: E5M2 and 3
    given:
      a0: 0x1bf6b9968658fc42
      tiles:
        T#1: {dtype: E5M2, rows: [1 -5 6e-5 2.5 2e-5 5e-5 0 0xff 57344 -inf snan -57344 inf 0x7f -0 1.5]}
    run: |
      BSTART.SFU TDIVS, E5M2
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [0.3125 -1.75 2e-5 0.875 0 2e-5 0 nan 20480 -inf nan -20480 inf nan -0 0.5]}
  - name: E5M2 and -2
    given:
      a0: 0xe75e0828fd88dbc0
      tiles:
        T#1: {dtype: E5M2, rows: [1 -5 6e-5 2.5 2e-5 5e-5 0 0xff 57344 -inf snan -57344 inf 0x7f -0 1.5]}
    run: |
      BSTART.SFU TDIVS, E5M2
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [-0.5 2.5 -3e-5 -1.25 -0 -3e-5 -0 nan -28672 inf nan 28672 -inf nan 0 -0.75]}
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  run: |
    BSTART.SFU TDIVS, S64
    C.B.DIMI 15, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: S64 and 3
    given:
      a0: 3
      tiles:
        T#1: {dtype: S64, rows: [7 -7 0x8000000000000000 0x8564a3ac55bddb03 8 -8 6 -2 0x7fffffffffffffff -1 0 0x0000000100000000 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [2 -2 0xd555555555555556 0xd7218be41c949e57 2 -2 2 0 0x2aaaaaaaaaaaaaaa 0 0 0x0000000055555555 0x2aaaaaaaaaaaaaa9 0x2aaaaaaaaaaaaaa9 0x2aaaaaaaaaaaaaaa]}
  - name: S64 and -3
    given:
      a0: -3
      tiles:
        T#1: {dtype: S64, rows: [7 -7 0x8000000000000000 0xf9ca812e1b6a4b24 8 -8 6 -2 0x7fffffffffffffff -1 0 0x0000000100000000 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [-2 2 0x2aaaaaaaaaaaaaaa 0x0211d4f0a1873c49 -2 2 -2 0 0xd555555555555556 0 0 0xffffffffaaaaaaab 0xd555555555555557 0xd555555555555557 0xd555555555555556]}
  - name: S32 and 3
    given:
      a0: 0x2f3e5a800000003
      tiles:
        T#1: {dtype: S32, rows: [7 -7 0x80000000 0x856e919d 8 -8 6 -2 0x7fffffff -1 0 65536 0x7ffffffc 0x7ffffffd 0x7ffffffe]}
    run: |
      BSTART.SFU TDIVS, S32
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [2 -2 0xd5555556 0xd724db35 2 -2 2 0 0x2aaaaaaa 0 0 21845 0x2aaaaaa9 0x2aaaaaa9 0x2aaaaaaa]}
  - name: S32 and -3
    given:
      a0: 0xf471164cfffffffd
      tiles:
        T#1: {dtype: S32, rows: [7 -7 0x80000000 0x4874d34a 8 -8 6 -2 0x7fffffff -1 0 65536 0x7ffffffc 0x7ffffffd 0x7ffffffe]}
    run: |
      BSTART.SFU TDIVS, S32
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [-2 2 0x2aaaaaaa 0xe7d90ee8 -2 2 -2 0 0xd5555556 0 0 -21845 0xd5555557 0xd5555557 0xd5555556]}
  - name: S16 and 3
    given:
      a0: 0xef6a9c9811470003
      tiles:
        T#1: {dtype: S16, rows: [7 -7 -32768 -14985 8 -8 6 -2 32767 -1 0 256 32764 32765 32766]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [2 -2 -10922 -4995 2 -2 2 0 10922 0 0 85 10921 10921 10922]}
  - name: S16 and -3
    given:
      a0: 0x6ad4402fca2afffd
      tiles:
        T#1: {dtype: S16, rows: [7 -7 -32768 32049 8 -8 6 -2 32767 -1 0 256 32764 32765 32766]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-2 2 10922 -10683 -2 2 -2 0 -10922 0 0 -85 -10921 -10921 -10922]}
  - name: S8 and 3
    given:
      a0: 0x3307e1b1e27e5803
      tiles:
        T#1: {dtype: S8, rows: [7 -7 -128 50 8 -8 6 -2 127 -1 0 16 124 125 126]}
    run: |
      BSTART.SFU TDIVS, S8
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [2 -2 -42 16 2 -2 2 0 42 0 0 5 41 41 42]}
  - name: S8 and -3
    given:
      a0: 0xbb550752a3cee6fd
      tiles:
        T#1: {dtype: S8, rows: [7 -7 -128 -35 8 -8 6 -2 127 -1 0 16 124 125 126]}
    run: |
      BSTART.SFU TDIVS, S8
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-2 2 42 11 -2 2 -2 0 -42 0 0 -5 -41 -41 -42]}
  - name: U64 and 3
    given:
      a0: 3
      tiles:
        T#1: {dtype: U64, rows: [7 0xfffffffffffffff9 0x8000000000000000 0xde7e1d3467f3a11a 8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x7fffffffffffffff 0xffffffffffffffff 0 0x0000000100000000 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe]}
    run: |
      BSTART.SFU TDIVS, U64
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [2 0x5555555555555553 0x2aaaaaaaaaaaaaaa 0x4a2a09bc22a68b08 2 0x5555555555555552 2 0x5555555555555554 0x2aaaaaaaaaaaaaaa 0x5555555555555555 0 0x0000000055555555 0x2aaaaaaaaaaaaaa9 0x2aaaaaaaaaaaaaa9 0x2aaaaaaaaaaaaaaa]}
  - name: U64 and -3
    given:
      a0: -3
      tiles:
        T#1: {dtype: U64, rows: [7 0xfffffffffffffff9 0x8000000000000000 0x691282b30ac1dafb 8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x7fffffffffffffff 0xffffffffffffffff 0 0x0000000100000000 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe]}
    run: |
      BSTART.SFU TDIVS, U64
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0*7 1 0 1 0*5]}
  - name: U32 and 3
    given:
      a0: 0xe96a4d6300000003
      tiles:
        T#1: {dtype: U32, rows: [7 0xfffffff9 0x80000000 0xd589b225 8 0xfffffff8 6 0xfffffffe 0x7fffffff 0xffffffff 0 65536 0x7ffffffc 0x7ffffffd 0x7ffffffe]}
    run: |
      BSTART.SFU TDIVS, U32
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [2 0x55555553 0x2aaaaaaa 0x472de60c 2 0x55555552 2 0x55555554 0x2aaaaaaa 0x55555555 0 21845 0x2aaaaaa9 0x2aaaaaa9 0x2aaaaaaa]}
  - name: U32 and -3
    given:
      a0: 0xb2d5165bfffffffd
      tiles:
        T#1: {dtype: U32, rows: [7 0xfffffff9 0x80000000 0x72a267a3 8 0xfffffff8 6 0xfffffffe 0x7fffffff 0xffffffff 0 65536 0x7ffffffc 0x7ffffffd 0x7ffffffe]}
    run: |
      BSTART.SFU TDIVS, U32
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0*7 1 0 1 0*5]}
  - name: U16 and 3
    given:
      a0: 0x525fea120a000003
      tiles:
        T#1: {dtype: U16, rows: [7 65529 32768 28048 8 65528 6 65534 32767 65535 0 256 32764 32765 32766]}
    run: |
      BSTART.SFU TDIVS, U16
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [2 21843 10922 9349 2 21842 2 21844 10922 21845 0 85 10921 10921 10922]}
  - name: U16 and -3
    given:
      a0: 0xa1c3a9ee7c26fffd
      tiles:
        T#1: {dtype: U16, rows: [7 65529 32768 44115 8 65528 6 65534 32767 65535 0 256 32764 32765 32766]}
    run: |
      BSTART.SFU TDIVS, U16
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [0*7 1 0 1 0*5]}
  - name: U8 and 3
    given:
      a0: 0xcd05e90b31d5af03
      tiles:
        T#1: {dtype: U8, rows: [7 249 128 252 8 248 6 254 127 255 0 16 124 125 126]}
    run: |
      BSTART.SFU TDIVS, U8
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [2 83 42 84 2 82 2 84 42 85 0 5 41 41 42]}
  - name: U8 and -3
    given:
      a0: 0xddbbb64eece1d0fd
      tiles:
        T#1: {dtype: U8, rows: [7 249 128 236 8 248 6 254 127 255 0 16 124 125 126]}
    run: |
      BSTART.SFU TDIVS, U8
      C.B.DIMI 15, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [0*7 1 0 1 0*5]}
