id: PTO-AVS-TILE-TSUBS-TYPES-001
summary: "TSUBS: the types that it takes"
instruction: TSUBS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP64, shape: [1, 32], rows: [1 0x3ff0000000000001 0xbff0000000000002 3 5e-324 0x8010000000000000 -5e-324 0xfff8000000000001 -0 0 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf snan 0x7ff8000000000001 -1.5]}
run: |
  BSTART.VEC TSUBS, FP64
  C.B.DIMI 18, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 32, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<256B>
  BSTOP
cases:
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64 and eps
    given: {a0: 0xbca0000000000000}
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], rows: [1 0x3ff0000000000002 0xbff0000000000002 3 0x3ca0000000000000 0x3ca0000000000000 0x3ca0000000000000 nan 0x3ca0000000000000 0x3ca0000000000000 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf nan nan -1.5]}
  - name: FP64 and tiny
    given: {a0: 0x8000000000000001}
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], rows: [1 0x3ff0000000000001 0xbff0000000000002 3 1e-323 0x800fffffffffffff 0 nan 5e-324 5e-324 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf nan nan -1.5]}
  - name: FP32 and eps
    given:
      a0: 0xba7b3816b3800000
      tiles:
        T#1: {dtype: FP32, rows: [1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001 -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf snan 0x7fc00001 -1.5]}
    run: |
      BSTART.VEC TSUBS, FP32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: FP32, rows: [1 0x3f800002 0xbf800002 3 0x33800000 0x33800000 0x33800000 nan 0x33800000 0x33800000 1.5 inf 0x7f7fffff 0xff7fffff -inf nan nan -1.5]}
  - name: FP32 and tiny
    given:
      a0: 0xcaee4f6580000001
      tiles:
        T#1: {dtype: FP32, rows: [1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001 -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf snan 0x7fc00001 -1.5]}
    run: |
      BSTART.VEC TSUBS, FP32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: FP32, rows: [1 0x3f800001 0xbf800002 3 3e-45 0x807fffff 0 nan 1e-45 1e-45 1.5 inf 0x7f7fffff 0xff7fffff -inf nan nan -1.5]}
  - name: TF32 and eps
    given:
      a0: 0x27177221ba000000
      tiles:
        T#1: {dtype: TF32, rows: [1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000 -0 0 1.5 inf 0x7f7fe000 0xff7fe000 -inf snan 0x7fc02000 -1.5]}
    run: |
      BSTART.VEC TSUBS, TF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: TF32, rows: [1 1.002 -1.002 3 0x3a000000 0x3a000000 0x3a000000 nan 0x3a000000 0x3a000000 1.5 inf 0x7f7fe000 0xff7fe000 -inf nan nan -1.5]}
  - name: TF32 and tiny
    given:
      a0: 0x4f648bc080002000
      tiles:
        T#1: {dtype: TF32, rows: [1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000 -0 0 1.5 inf 0x7f7fe000 0xff7fe000 -inf snan 0x7fc02000 -1.5]}
    run: |
      BSTART.VEC TSUBS, TF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: TF32, rows: [1 1.001 -1.002 3 2e-41 0x807fe000 0 nan 1e-41 1e-41 1.5 inf 0x7f7fe000 0xff7fe000 -inf nan nan -1.5]}
  - name: HF32 and eps
    given:
      a0: 0x89770a49b9800000
      tiles:
        T#1: {dtype: HF32, rows: [1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000 -0 0 1.5 inf 0x7f7ff000 0xff7ff000 -inf snan 0x7fc01000 -1.5]}
    run: |
      BSTART.VEC TSUBS, HF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: HF32, rows: [1 1.001 -1.001 3 0x39800000 0x39800000 0x39800000 nan 0x39800000 0x39800000 1.5 inf 0x7f7ff000 0xff7ff000 -inf nan nan -1.5]}
  - name: HF32 and tiny
    given:
      a0: 0x792aa28e80001000
      tiles:
        T#1: {dtype: HF32, rows: [1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000 -0 0 1.5 inf 0x7f7ff000 0xff7ff000 -inf snan 0x7fc01000 -1.5]}
    run: |
      BSTART.VEC TSUBS, HF32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: HF32, rows: [1 1.0005 -1.001 3 1e-41 0x807ff000 0 nan 6e-42 6e-42 1.5 inf 0x7f7ff000 0xff7ff000 -inf nan nan -1.5]}
  - name: FP16 and eps
    given:
      a0: 0x105d752bdaee9000
      tiles:
        T#1: {dtype: FP16, rows: [1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01 -0 0 1.5 inf 65504 -65504 -inf snan 0x7e01 -1.5]}
    run: |
      BSTART.VEC TSUBS, FP16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: FP16, rows: [1 1.002 -1.002 3 0x1000 0x0f00 0x1000 nan 0x1000 0x1000 1.5 inf 65504 -65504 -inf nan nan -1.5]}
  - name: FP16 and tiny
    given:
      a0: 0x6542c09b444e8001
      tiles:
        T#1: {dtype: FP16, rows: [1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01 -0 0 1.5 inf 65504 -65504 -inf snan 0x7e01 -1.5]}
    run: |
      BSTART.VEC TSUBS, FP16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: FP16, rows: [1 1.001 -1.002 3 1e-7 -6.1e-5 0 nan 6e-8 6e-8 1.5 inf 65504 -65504 -inf nan nan -1.5]}
  - name: BF16 and eps
    given:
      a0: 0x4115b0003d72bb80
      tiles:
        T#1: {dtype: BF16, rows: [1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1 -0 0 1.5 inf 3.39e38 0xff7f -inf snan 0x7fc1 -1.5]}
    run: |
      BSTART.VEC TSUBS, BF16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: BF16, rows: [1 0x3f82 0xbf82 3 0x3b80 0x3b80 0x3b80 nan 0x3b80 0x3b80 1.5 inf 3.39e38 0xff7f -inf nan nan -1.5]}
  - name: BF16 and tiny
    given:
      a0: 0xfbcfff95365c8001
      tiles:
        T#1: {dtype: BF16, rows: [1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1 -0 0 1.5 inf 3.39e38 0xff7f -inf snan 0x7fc1 -1.5]}
    run: |
      BSTART.VEC TSUBS, BF16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: BF16, rows: [1 1.01 0xbf82 3 2e-40 0x807f 0 nan 9e-41 9e-41 1.5 inf 3.39e38 0xff7f -inf nan nan -1.5]}
  - name: E4M3 and eps
    given:
      a0: 0xbb11f8ef28344298
      tiles:
        T#1: {dtype: E4M3, rows: [1 1.125 -1.25 3 0x01 0x88 0x81 0xff -0 0 1.5 0 448 -448 -0 nan nan -1.5]}
    run: |
      BSTART.VEC TSUBS, E4M3
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E4M3, rows: [1 1.25 -1.25 3 0.0625 0x14 0.0625 nan 0.0625 0.0625 1.5 0.0625 448 -448 0.0625 nan nan -1.5]}
  - name: E4M3 and tiny
    given:
      a0: 0xca3cd7c056bfd881
      tiles:
        T#1: {dtype: E4M3, rows: [1 1.125 -1.25 3 0x01 0x88 0x81 0xff -0 0 1.5 0 448 -448 -0 nan nan -1.5]}
    run: |
      BSTART.VEC TSUBS, E4M3
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E4M3, rows: [1 1.125 -1.25 3 0x02 -0.014 0 nan 0x01 0x01 1.5 0x01 448 -448 0x01 nan nan -1.5]}
  - name: E5M2 and eps
    given:
      a0: 0xc962bbf7e0cb27b0
      tiles:
        T#1: {dtype: E5M2, rows: [1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff -0 0 1.5 inf 57344 -57344 -inf snan 0x7f -1.5]}
    run: |
      BSTART.VEC TSUBS, E5M2
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: E5M2, rows: [1 1.5 -1.5 3 0.125 0.125 0.125 nan 0.125 0.125 1.5 inf 57344 -57344 -inf nan nan -1.5]}
  - name: E5M2 and tiny
    given:
      a0: 0xeca3a49107e4d681
      tiles:
        T#1: {dtype: E5M2, rows: [1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff -0 0 1.5 inf 57344 -57344 -inf snan 0x7f -1.5]}
    run: |
      BSTART.VEC TSUBS, E5M2
      C.B.DIMI 18, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: E5M2, rows: [1 1.25 -1.5 3 3e-5 -5e-5 0 nan 2e-5 2e-5 1.5 inf 57344 -57344 -inf nan nan -1.5]}
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  run: |
    BSTART.VEC TSUBS, U64
    C.B.DIMI 10, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: U64 and top+half+5
    given:
      a0: 0x8000000100000005
      tiles:
        T#1: {dtype: U64, rows: [0x951a63082c0e27d6 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x151a63072c0e27d1 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa 0x7ffffffefffffffc 0xfffffffefffffffa 0x7ffffffefffffff9 0x7ffffffffffffffa 0x7ffffffffffffffb 0x7ffffffefffffffe]}
  - name: U64 and top-1
    given:
      a0: 0x7fffffffffffffff
      tiles:
        T#1: {dtype: U64, rows: [0x796303b574f29d1a 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xf96303b574f29d1b 1 0x8000000000000001 0x8000000000000000 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000 0x8000000100000001 0x8000000000000004]}
  - name: U32 and top+half+5
    given:
      a0: 0x6922a0b580010005
      tiles:
        T#1: {dtype: U32, rows: [0x0dd0a2c2 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 65536 3]}
    run: |
      BSTART.VEC TSUBS, U32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0x8dcfa2bd 0xfffefffb 0x7ffefffb 0x7ffefffa 0x7ffefffc 0xfffefffa 0x7ffefff9 0x7ffffffa 0x7ffffffb 0x7ffefffe]}
  - name: U32 and top-1
    given:
      a0: 0x42478ea77fffffff
      tiles:
        T#1: {dtype: U32, rows: [0xe5743005 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 65536 3]}
    run: |
      BSTART.VEC TSUBS, U32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0x65743006 1 0x80000001 0x80000000 0x80000002 0 0x7fffffff 0x80010000 0x80010001 0x80000004]}
  - name: U16 and top+half+5
    given:
      a0: 0x98f836c52db48105
      tiles:
        T#1: {dtype: U16, rows: [49627 32768 0 65535 1 32767 65534 255 256 3]}
    run: |
      BSTART.VEC TSUBS, U16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [16598 65275 32507 32506 32508 65274 32505 32762 32763 32510]}
  - name: U16 and top-1
    given:
      a0: 0x76e8a1d5072b7fff
      tiles:
        T#1: {dtype: U16, rows: [11754 32768 0 65535 1 32767 65534 255 256 3]}
    run: |
      BSTART.VEC TSUBS, U16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [44523 1 32769 32768 32770 0 32767 33024 33025 32772]}
  - name: U8 and top+half+5
    given:
      a0: 0x189563b24b9cef95
      tiles:
        T#1: {dtype: U8, rows: [90 128 0 255 1 127 254 15 16 3]}
    run: |
      BSTART.VEC TSUBS, U8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [197 235 107 106 108 234 105 122 123 110]}
  - name: U8 and top-1
    given:
      a0: 0x520d0fecbfd2247f
      tiles:
        T#1: {dtype: U8, rows: [31 128 0 255 1 127 254 15 16 3]}
    run: |
      BSTART.VEC TSUBS, U8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [160 1 129 128 130 0 127 144 145 132]}
- rule: TSUBS takes these types
  cases:
  - name: S64 is accepted
    given:
      a0: -37
      tiles:
        T#1: {dtype: S64, rows: [-51 45]}
    run: |
      BSTART.VEC TSUBS, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [-14 82]}
  - name: S32 is accepted
    given:
      a0: 5
      tiles:
        T#1: {dtype: S32, rows: [16 42]}
    run: |
      BSTART.VEC TSUBS, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [11 37]}
  - name: S16 is accepted
    given:
      a0: 0xffcb
      tiles:
        T#1: {dtype: S16, rows: [-16 45]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [37 98]}
  - name: S8 is accepted
    given:
      a0: 37
      tiles:
        T#1: {dtype: S8, rows: [-49 19]}
    run: |
      BSTART.VEC TSUBS, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-86 -18]}
- rule: TSUBS takes no other type
  breaks: type-accepted
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [2e-7]}
    run: |
      BSTART.VEC TSUBS, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.VEC TSUBS, E2M1X2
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
      BSTART.VEC TSUBS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
