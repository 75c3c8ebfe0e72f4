id: PTO-AVS-TILE-TADDS-TYPES-001
summary: "TADDS: the types that it takes"
instruction: TADDS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP64, shape: [1, 32], rows: [1 0x3ff0000000000001 0xbff0000000000002 3 5e-324 0x8010000000000000 -5e-324 0xfff8000000000001 -0 0 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf snan 0x7ff8000000000001 -1.5]}
run: |
  BSTART.VEC TADDS, FP64
  C.B.DIMI 18, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 32, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<256B>
  BSTOP
cases:
- rule: Floats add with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64 and eps
    given: {a0: 0x3ca0000000000000}
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], rows: [1 0x3ff0000000000002 0xbff0000000000002 3 0x3ca0000000000000 0x3ca0000000000000 0x3ca0000000000000 nan 0x3ca0000000000000 0x3ca0000000000000 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf nan nan -1.5]}
  - name: FP64 and tiny
    given: {a0: 1}
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], rows: [1 0x3ff0000000000001 0xbff0000000000002 3 1e-323 0x800fffffffffffff 0 nan 5e-324 5e-324 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf nan nan -1.5]}
  - name: FP32 and eps
    given:
      a0: 0x9857c3b833800000
      tiles:
        T#1: {dtype: FP32, rows: [1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001 -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf snan 0x7fc00001 -1.5]}
    run: |
      BSTART.VEC TADDS, FP32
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
      a0: 0x96fd09c900000001
      tiles:
        T#1: {dtype: FP32, rows: [1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001 -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf snan 0x7fc00001 -1.5]}
    run: |
      BSTART.VEC TADDS, FP32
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
      a0: 0x6c9b91593a000000
      tiles:
        T#1: {dtype: TF32, rows: [1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000 -0 0 1.5 inf 0x7f7fe000 0xff7fe000 -inf snan 0x7fc02000 -1.5]}
    run: |
      BSTART.VEC TADDS, TF32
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
      a0: 0x2ab98a1800002000
      tiles:
        T#1: {dtype: TF32, rows: [1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000 -0 0 1.5 inf 0x7f7fe000 0xff7fe000 -inf snan 0x7fc02000 -1.5]}
    run: |
      BSTART.VEC TADDS, TF32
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
      a0: 0xe099c62b39800000
      tiles:
        T#1: {dtype: HF32, rows: [1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000 -0 0 1.5 inf 0x7f7ff000 0xff7ff000 -inf snan 0x7fc01000 -1.5]}
    run: |
      BSTART.VEC TADDS, HF32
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
      a0: 0x8aea8bc600001000
      tiles:
        T#1: {dtype: HF32, rows: [1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000 -0 0 1.5 inf 0x7f7ff000 0xff7ff000 -inf snan 0x7fc01000 -1.5]}
    run: |
      BSTART.VEC TADDS, HF32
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
      a0: 0x6d6996420b621000
      tiles:
        T#1: {dtype: FP16, rows: [1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01 -0 0 1.5 inf 65504 -65504 -inf snan 0x7e01 -1.5]}
    run: |
      BSTART.VEC TADDS, FP16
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
      a0: 0xb0d3d5afcc950001
      tiles:
        T#1: {dtype: FP16, rows: [1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01 -0 0 1.5 inf 65504 -65504 -inf snan 0x7e01 -1.5]}
    run: |
      BSTART.VEC TADDS, FP16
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
      a0: 0xf2b7bcd3e6093b80
      tiles:
        T#1: {dtype: BF16, rows: [1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1 -0 0 1.5 inf 3.39e38 0xff7f -inf snan 0x7fc1 -1.5]}
    run: |
      BSTART.VEC TADDS, BF16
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
      a0: 0x8e9560b6632a0001
      tiles:
        T#1: {dtype: BF16, rows: [1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1 -0 0 1.5 inf 3.39e38 0xff7f -inf snan 0x7fc1 -1.5]}
    run: |
      BSTART.VEC TADDS, BF16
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
      a0: 0xff4ad9db01361e18
      tiles:
        T#1: {dtype: E4M3, rows: [1 1.125 -1.25 3 0x01 0x88 0x81 0xff -0 0 1.5 0 448 -448 -0 nan nan -1.5]}
    run: |
      BSTART.VEC TADDS, E4M3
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
      a0: 0x225141706d083a01
      tiles:
        T#1: {dtype: E4M3, rows: [1 1.125 -1.25 3 0x01 0x88 0x81 0xff -0 0 1.5 0 448 -448 -0 nan nan -1.5]}
    run: |
      BSTART.VEC TADDS, E4M3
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
      a0: 0xce62bc9bfbb1ab30
      tiles:
        T#1: {dtype: E5M2, rows: [1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff -0 0 1.5 inf 57344 -57344 -inf snan 0x7f -1.5]}
    run: |
      BSTART.VEC TADDS, E5M2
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
      a0: 0xd5b6b66ede8cc601
      tiles:
        T#1: {dtype: E5M2, rows: [1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff -0 0 1.5 inf 57344 -57344 -inf snan 0x7f -1.5]}
    run: |
      BSTART.VEC TADDS, E5M2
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
- rule: Floats add with one rounding to nearest even, and integers wrap
  run: |
    BSTART.VEC TADDS, S64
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
        T#1: {dtype: S64, rows: [0xc7fc7f940dc7f212 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x0000000100000000 3]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x47fc7f950dc7f217 0x0000000100000005 0x8000000100000005 0x8000000100000004 0x8000000100000006 0x0000000100000004 0x8000000100000003 0x8000000200000004 0x8000000200000005 0x8000000100000008]}
  - name: S64 and top-1
    given:
      a0: 0x7fffffffffffffff
      tiles:
        T#1: {dtype: S64, rows: [0xf83196fd0b8060e2 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x0000000100000000 3]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x783196fd0b8060e1 -1 0x7fffffffffffffff 0x7ffffffffffffffe 0x8000000000000000 -2 0x7ffffffffffffffd 0x80000000fffffffe 0x80000000ffffffff 0x8000000000000002]}
  - name: S32 and top+half+5
    given:
      a0: 0xb15d4be80010005
      tiles:
        T#1: {dtype: S32, rows: [0x6b79cfde 0x80000000 0 -1 1 0x7fffffff -2 65535 65536 3]}
    run: |
      BSTART.VEC TADDS, S32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0xeb7acfe3 65541 0x80010005 0x80010004 0x80010006 65540 0x80010003 0x80020004 0x80020005 0x80010008]}
  - name: S32 and top-1
    given:
      a0: 0x819417d57fffffff
      tiles:
        T#1: {dtype: S32, rows: [0xeba11e18 0x80000000 0 -1 1 0x7fffffff -2 65535 65536 3]}
    run: |
      BSTART.VEC TADDS, S32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x6ba11e17 -1 0x7fffffff 0x7ffffffe 0x80000000 -2 0x7ffffffd 0x8000fffe 0x8000ffff 0x80000002]}
  - name: S16 and top+half+5
    given:
      a0: 0x948a9bd5a2598105
      tiles:
        T#1: {dtype: S16, rows: [-17869 -32768 0 -1 1 32767 -2 255 256 3]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [15160 261 -32507 -32508 -32506 260 -32509 -32252 -32251 -32504]}
  - name: S16 and top-1
    given:
      a0: 0xfe4c361089607fff
      tiles:
        T#1: {dtype: S16, rows: [-21086 -32768 0 -1 1 32767 -2 255 256 3]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [11681 -1 32767 32766 -32768 -2 32765 -32514 -32513 -32766]}
  - name: S8 and top+half+5
    given:
      a0: 0x7aa2f8d720c72495
      tiles:
        T#1: {dtype: S8, rows: [-13 -128 0 -1 1 127 -2 15 16 3]}
    run: |
      BSTART.VEC TADDS, S8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-120 21 -107 -108 -106 20 -109 -92 -91 -104]}
  - name: S8 and top-1
    given:
      a0: 0xe7a26103b528877f
      tiles:
        T#1: {dtype: S8, rows: [73 -128 0 -1 1 127 -2 15 16 3]}
    run: |
      BSTART.VEC TADDS, S8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-56 -1 127 126 -128 -2 125 -114 -113 -126]}
  - name: U64 and top+half+5
    given:
      a0: 0x8000000100000005
      tiles:
        T#1: {dtype: U64, rows: [0x3883333ea7042323 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
    run: |
      BSTART.VEC TADDS, U64
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0xb883333fa7042328 0x0000000100000005 0x8000000100000005 0x8000000100000004 0x8000000100000006 0x0000000100000004 0x8000000100000003 0x8000000200000004 0x8000000200000005 0x8000000100000008]}
  - name: U64 and top-1
    given:
      a0: 0x7fffffffffffffff
      tiles:
        T#1: {dtype: U64, rows: [0xc7c5a32c1bb223df 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
    run: |
      BSTART.VEC TADDS, U64
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [0x47c5a32c1bb223de 0xffffffffffffffff 0x7fffffffffffffff 0x7ffffffffffffffe 0x8000000000000000 0xfffffffffffffffe 0x7ffffffffffffffd 0x80000000fffffffe 0x80000000ffffffff 0x8000000000000002]}
  - name: U32 and top+half+5
    given:
      a0: 0xa0566d2380010005
      tiles:
        T#1: {dtype: U32, rows: [0x12341a88 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 65536 3]}
    run: |
      BSTART.VEC TADDS, U32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0x92351a8d 65541 0x80010005 0x80010004 0x80010006 65540 0x80010003 0x80020004 0x80020005 0x80010008]}
  - name: U32 and top-1
    given:
      a0: 0x67d566e17fffffff
      tiles:
        T#1: {dtype: U32, rows: [0xeaa31aa7 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 65536 3]}
    run: |
      BSTART.VEC TADDS, U32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0x6aa31aa6 0xffffffff 0x7fffffff 0x7ffffffe 0x80000000 0xfffffffe 0x7ffffffd 0x8000fffe 0x8000ffff 0x80000002]}
  - name: U16 and top+half+5
    given:
      a0: 0xb469afa72a798105
      tiles:
        T#1: {dtype: U16, rows: [46732 32768 0 65535 1 32767 65534 255 256 3]}
    run: |
      BSTART.VEC TADDS, U16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [14225 261 33029 33028 33030 260 33027 33284 33285 33032]}
  - name: U16 and top-1
    given:
      a0: 0xf0f3402d27777fff
      tiles:
        T#1: {dtype: U16, rows: [32161 32768 0 65535 1 32767 65534 255 256 3]}
    run: |
      BSTART.VEC TADDS, U16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [64928 65535 32767 32766 32768 65534 32765 33022 33023 32770]}
  - name: U8 and top+half+5
    given:
      a0: 0x2174d6ba4c26e295
      tiles:
        T#1: {dtype: U8, rows: [11 128 0 255 1 127 254 15 16 3]}
    run: |
      BSTART.VEC TADDS, U8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [160 21 149 148 150 20 147 164 165 152]}
  - name: U8 and top-1
    given:
      a0: 0xfc03347724db737f
      tiles:
        T#1: {dtype: U8, rows: [38 128 0 255 1 127 254 15 16 3]}
    run: |
      BSTART.VEC TADDS, U8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [165 255 127 126 128 254 125 142 143 130]}
- rule: TADDS takes no other type
  breaks: type-accepted
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1e-38]}
    run: |
      BSTART.VEC TADDS, E8M0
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
      BSTART.VEC TADDS, E1M2X2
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
      BSTART.VEC TADDS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
