id: AVS-TILE-TSUBS-RULES-001
summary: "TSUBS: crowded core, floats, flags, scalar encodings, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TSUBS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TSUBS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0xfbf275d630850037
    tiles:
      T#1:
        dtype: S16
        rows: |
          26 22 24
          -56 12 9
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -29 -33 -31
            -111 -43 -46
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4feb791cef0dc77b, GLOBAL_PTR: 0x95c1d60c1da53923}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -29 -33 -31
            -111 -43 -46
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb95e3559af54252, ETEMP_ACR0: 0x49b853b253e2d7fb, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -29 -33 -31
            -111 -43 -46
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -29 -33 -31
            -111 -43 -46
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  tags: [numeric-profile]
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [4, 8]
        rows: |
          1 0x3ff0000000000001 0xbff0000000000002 3 5e-324 0x8010000000000000 -5e-324 0xfff8000000000001
          -0 0 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf snan
          0x7ff8000000000001 -1.5 1 0x3ff0000000000001 0xbff0000000000002 3 5e-324 0x8010000000000000
  run: |
    BSTART.VEC TSUBS, FP64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  cases:
  - name: FP64 every bit, with scalar 1
    given:
      a0: 0xbfff9e056d2fcb69
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0x41fd832dd3e0e130 0xbfd96e0695e8e4b2 0xc1daa3ff9d446318 0x416ec1475a667721 0xc1aca60a62effded 0xbe8d8fe8cb6ed500 0xbc813770da351625 0x42c65ee113d0f7dc
            0x3c8ebb70585e8cae 0x3db1b1236de113b5 0x3dec37f3f08498bf 0xc242ed4f285c4e4e 0xbec9b4da5a45eaf9 0xbeab5c1f9471f156 0xbec83343c25605ee 0x42ee1acfcc24cdcd
            1 0x3ff0000000000001 0xbff0000000000002 3 0x41fd832dd3e0e130 0xbfd96e0695e8e4b2 0xc1daa3ff9d446318 0x416ec1475a667721
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0x41fd832dd4007f35 0x3ff94283c7b5923c 0xc1daa3ff9cc5eb02 0x416ec14799a281fb 0xc1aca60a5efc3d3f 0x3fff9e05320ff9d2 0x3fff9e056d2fcb69 0x42c65ee113d0f8d9
            0x3fff9e056d2fcb69 0x3fff9e056d30e67b 0x3fff9e056d3de763 0xc242ed4f285b515e 0x3fff9e0236948020 0x3fff9e04924ecec5 0x3fff9e0266c7531e 0x42ee1acfcc24ce0c
            0x4007cf02b697e5b4 0x4007cf02b697e5b5 0x3fef3c0ada5f96ce 0x4013e7815b4bf2da 0x41fd832dd4007f35 0x3ff94283c7b5923c 0xc1daa3ff9cc5eb02 0x416ec14799a281fb
  - name: FP64 awkward scalar 1
    given: {a0: 0xbca0000000000000}
    expect:
      flags: invalid inexact
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            1 0x3ff0000000000002 0xbff0000000000002 3 0x3ca0000000000000 0x3ca0000000000000 0x3ca0000000000000 nan
            0x3ca0000000000000 0x3ca0000000000000 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf nan
            nan -1.5 1 0x3ff0000000000002 0xbff0000000000002 3 0x3ca0000000000000 0x3ca0000000000000
  - name: FP64 awkward scalar 2
    given: {a0: 0x8000000000000001}
    expect:
      flags: invalid inexact
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            1 0x3ff0000000000001 0xbff0000000000002 3 1e-323 0x800fffffffffffff 0 nan
            5e-324 5e-324 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf nan
            nan -1.5 1 0x3ff0000000000001 0xbff0000000000002 3 1e-323 0x800fffffffffffff
  - name: FP32 every bit, with scalar 1
    given:
      a0: 0x44cf309bfdc6da5
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0xc58bcaa5 0xbd5a0078 0xb96b8c15 0x38550bd4 0x410942aa 0x46760dab 0xc94cb679 0xc57f318c
            0x3d478546 0x46957e79 0xc2e19cef 0x4b2c897e 0xc202c84a 0x40913ef5 0xba07c3e8 0xc80b92e0
            1 0x3f800001 0xbf800002 3 0xc58bcaa5 0xbd5a0078 0xb96b8c15 0x38550bd4
    run: |
      BSTART.VEC TSUBS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0xc58bbcde 0x3fd59da1 0x3fdc6649 0x3fdc6f4f 0x4124d05f 0x4676148e 0xc94cb65d 0xc57f15fe
            0x3fe2a9cf 0x469581eb 0xc2de2b38 0x4b2c8980 0xc1f7c9ba 0x40c85a5e 0x3fdc5cad 0xc80b9272
            0x402e36d2 0x402e36d3 0x3f38db46 0x40971b69 0xc58bbcde 0x3fd59da1 0x3fdc6649 0x3fdc6f4f
  - name: FP32 awkward scalar 1
    given:
      a0: 0x92879b1b3800000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001
            -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf snan
            0x7fc00001 -1.5 1 0x3f800001 0xbf800002 3 1e-45 0x80800000
    run: |
      BSTART.VEC TSUBS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            1 0x3f800002 0xbf800002 3 0x33800000 0x33800000 0x33800000 nan
            0x33800000 0x33800000 1.5 inf 0x7f7fffff 0xff7fffff -inf nan
            nan -1.5 1 0x3f800002 0xbf800002 3 0x33800000 0x33800000
  - name: FP32 awkward scalar 3
    given:
      a0: 0x983f548500000000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001
            -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf snan
            0x7fc00001 -1.5 1 0x3f800001 0xbf800002 3 1e-45 0x80800000
    run: |
      BSTART.VEC TSUBS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: FP32
          rows: |
            1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 nan
            -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf nan
            nan -1.5 1 0x3f800001 0xbf800002 3 1e-45 0x80800000
  - name: TF32 every bit, with scalar 1
    given:
      a0: 0xd7bef4313fda0000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0x3a65a000 -4.63 0x39366000 -7336 0x3b68e000 0xc1a58000 3324 -4.223
            22.625 0x3acba000 -0.1299 10.54 0.0002 7272 3022 -0.2842
            1 1.001 -1.002 3 0x3a65a000 -4.63 0x39366000 -7336
    run: |
      BSTART.VEC TSUBS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            -1.702 -6.332 0xbfda0000 -7336 -1.699 -22.39 3322 -5.926
            20.92 -1.701 -1.833 8.836 0xbfda0000 7272 3020 -1.987
            0xbf340000 -0.702 -2.705 0x3fa60000 -1.702 -6.332 0xbfda0000 -7336
  - name: TF32 awkward scalar 1
    given:
      a0: 0x7ab7103fba000000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000
            -0 0 1.5 inf 0x7f7fe000 0xff7fe000 -inf snan
            0x7fc02000 -1.5 1 1.001 -1.002 3 1e-41 0x80800000
    run: |
      BSTART.VEC TSUBS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            1 1.002 -1.002 3 0x3a000000 0x3a000000 0x3a000000 nan
            0x3a000000 0x3a000000 1.5 inf 0x7f7fe000 0xff7fe000 -inf nan
            nan -1.5 1 1.002 -1.002 3 0x3a000000 0x3a000000
  - name: TF32 awkward scalar 4
    given:
      a0: 0x41c827b7ff7fe000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000
            -0 0 1.5 inf 0x7f7fe000 0xff7fe000 -inf snan
            0x7fc02000 -1.5 1 1.001 -1.002 3 1e-41 0x80800000
    run: |
      BSTART.VEC TSUBS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            0x7f7fe000*7 nan
            0x7f7fe000 0x7f7fe000 0x7f7fe000 inf inf 0 -inf nan
            nan 0x7f7fe000*7
  - name: HF32 every bit, with scalar 1
    given:
      a0: 0x645dbfbf99f000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0x3beae000 0.15735 1.2256 -3224 0.23865 -0.685 5606 0xbce1f000
            0x39479000 2.96875 690 29328 1745.5 0xc33c3000 1181 115.34
            1 1.0005 -1.001 3 0x3beae000 0.15735 1.2256 -3224
    run: |
      BSTART.VEC TSUBS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            1.21 1.36 2.428 -3223 1.4414 0.5176 5608 1.1753
            1.2026 0x40858000 691.25 29328 1746.5 -187 1182 116.53
            0x400d0000 0x400d0000 0.20166 0x40868000 1.21 1.36 2.428 -3223
  - name: HF32 awkward scalar 1
    given:
      a0: 0x75362d53b9800000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000
            -0 0 1.5 inf 0x7f7ff000 0xff7ff000 -inf snan
            0x7fc01000 -1.5 1 1.0005 -1.001 3 6e-42 0x80800000
    run: |
      BSTART.VEC TSUBS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            1 1.001 -1.001 3 0x39800000 0x39800000 0x39800000 nan
            0x39800000 0x39800000 1.5 inf 0x7f7ff000 0xff7ff000 -inf nan
            nan -1.5 1 1.001 -1.001 3 0x39800000 0x39800000
  - name: HF32 awkward scalar 5
    given:
      a0: 0xa00cbf0d7f800000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000
            -0 0 1.5 inf 0x7f7ff000 0xff7ff000 -inf snan
            0x7fc01000 -1.5 1 1.0005 -1.001 3 6e-42 0x80800000
    run: |
      BSTART.VEC TSUBS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: HF32
          rows: |
            -inf*7 nan
            -inf -inf -inf nan -inf -inf -inf nan
            nan -inf*7
  - name: FP16 every bit, with scalar 1
    given:
      a0: 0x2da41210c9a1bff7
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0xa93e -0.0907 10.38 0x12a5 30.8125 0x8b7c 0x12f5 -12088
            -3954 0x9dc3 0xd459 0x11ea 0x97fc 0xd209 0x8e12 0xd5fb
            1 1.001 -1.002 3 0xa93e -0.0907 10.38 0x12a5
    run: |
      BSTART.VEC TSUBS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            1.95 1.9 12.375 1.992 32.8125 1.991 1.992 -12088
            -3952 1.985 0xd439 1.992 1.989 0xd1c9 1.991 0xd5db
            2.992 2.992 0.9893 4.992 1.95 1.9 12.375 1.992
  - name: FP16 awkward scalar 1
    given:
      a0: 0x5dda8b1b57b9000
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01
            -0 0 1.5 inf 65504 -65504 -inf snan
            0x7e01 -1.5 1 1.001 -1.002 3 6e-8 0x8400
    run: |
      BSTART.VEC TSUBS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            1 1.002 -1.002 3 0x1000 0x0f00 0x1000 nan
            0x1000 0x1000 1.5 inf 65504 -65504 -inf nan
            nan -1.5 1 1.002 -1.002 3 0x1000 0x0f00
  - name: FP16 awkward scalar 6
    given:
      a0: 0x3d96a36a7a58000
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01
            -0 0 1.5 inf 65504 -65504 -inf snan
            0x7e01 -1.5 1 1.001 -1.002 3 6e-8 0x8400
    run: |
      BSTART.VEC TSUBS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: FP16
          rows: |
            1 1.001 -1.002 3 6e-8 0x8400 -6e-8 nan
            0 0 1.5 inf 65504 -65504 -inf nan
            nan -1.5 1 1.001 -1.002 3 6e-8 0x8400
  - name: BF16 every bit, with scalar 1
    given:
      a0: 0xc53add0b37473fed
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0xbac2 -0.7 0x3f8e 0.0013 1.13 23.875 -0.073 0xba8f
            1.90625 1.51 0.0605 0xbbac 5.34375 -250 -72 -0.063
            1 1.01 0xbf82 3 0xbac2 -0.7 0x3f8e 0.0013
    run: |
      BSTART.VEC TSUBS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            -1.85 0xc023 0xbf3e -1.85 0xbf38 22 0xbff6 -1.85
            0x3d60 0xbeb0 -1.79 0xbfee 3.5 -252 -74 -1.914
            0xbf5a 0xbf58 -2.875 1.15 -1.85 0xc023 0xbf3e -1.85
  - name: BF16 awkward scalar 1
    given:
      a0: 0x4dfd9ce144bdbb80
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1
            -0 0 1.5 inf 3.39e38 0xff7f -inf snan
            0x7fc1 -1.5 1 1.01 0xbf82 3 9e-41 0x8080
    run: |
      BSTART.VEC TSUBS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            1 0x3f82 0xbf82 3 0x3b80 0x3b80 0x3b80 nan
            0x3b80 0x3b80 1.5 inf 3.39e38 0xff7f -inf nan
            nan -1.5 1 0x3f82 0xbf82 3 0x3b80 0x3b80
  - name: BF16 awkward scalar 7
    given:
      a0: 0x9f300d51a5257fc1
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1
            -0 0 1.5 inf 3.39e38 0xff7f -inf snan
            0x7fc1 -1.5 1 1.01 0xbf82 3 9e-41 0x8080
    run: |
      BSTART.VEC TSUBS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: BF16
          rows: |
            nan*8
            nan*8
            nan*8
  - name: E4M3 every bit, with scalar 1
    given:
      a0: 0x206a3277426c37bf
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -104 -48 18 112 0x11 0.28125 0x1a 96
            0.40625 -10 4 7.5 0x1e -22 -8 0xa5
            1 1.125 -1.25 3 -104 -48 18 112
    run: |
      BSTART.VEC TSUBS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            -104 -48 20 112 1.875 2.25 2 96
            2.25 -8 6 9 2 -20 -6 1.625
            3 3 0.625 5 -104 -48 20 112
  - name: E4M3 awkward scalar 1
    given:
      a0: 0x7200a0f3d81cb98
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 1.125 -1.25 3 0x01 0x88 0x81 0xff
            -0 0 1.5 448 -448 nan -1.5 1
    run: |
      BSTART.VEC TSUBS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            1 1.25 -1.25 3 0.0625 0x14 0.0625 nan
            0.0625 0.0625 1.5 448 -448 nan -1.5 1
  - name: E4M3 awkward scalar 3
    given:
      a0: 0xb3554e6806350d00
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 1.125 -1.25 3 0x01 0x88 0x81 0xff
            -0 0 1.5 448 -448 nan -1.5 1
    run: |
      BSTART.VEC TSUBS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            1 1.125 -1.25 3 0x01 0x88 0x81 nan
            -0 0 1.5 448 -448 nan -1.5 1
  - name: E5M2 every bit, with scalar 1
    given:
      a0: 0x6909228396a983bf
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0xaf -2.5 8 -5 -10 3 -0.4375 -12
            -16 0x2d -6 -8 0.5 7 -20 -0.0625
            1 1.25 -1.5 3 0xaf -2.5 8 -5
    run: |
      BSTART.VEC TSUBS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            1.75 -0.75 10 -3 -8 5 1.25 -10
            -14 1.75 -4 -6 2 8 -20 1.75
            3 3 0.25 5 1.75 -0.75 10 -3
  - name: E5M2 awkward scalar 1
    given:
      a0: 0x7f162f167d5e17b0
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff
            -0 0 1.5 inf 57344 -57344 -inf snan
            0x7f 1 1.25 -1.5 3 2e-5 -6e-5 -2e-5
    run: |
      BSTART.VEC TSUBS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            1 1.5 -1.5 3 0.125 0.125 0.125 nan
            0.125 0.125 1.5 inf 57344 -57344 -inf nan
            nan 1 1.5 -1.5 3 0.125 0.125 0.125
  - name: E5M2 awkward scalar 3
    given:
      a0: 0xe49939f40b907f00
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff
            -0 0 1.5 inf 57344 -57344 -inf snan
            0x7f 1 1.25 -1.5 3 2e-5 -6e-5 -2e-5
    run: |
      BSTART.VEC TSUBS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 nan
            -0 0 1.5 inf 57344 -57344 -inf nan
            nan 1 1.25 -1.5 3 2e-5 -6e-5 -2e-5
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.VEC TSUBS, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: nan 1.5, in FP32
    given:
      a0: 0xa814953f3fc00000
      flags: underflow
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [nan]}
  - name: snan 1.5, in E5M2
    given:
      a0: 0xd48dc4810f090f3e
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [snan], pad: snan}
    run: |
      BSTART.VEC TSUBS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: E5M2, rows: [nan]}
  - name: 1.5 nan, in HF32
    given:
      a0: 0x80bcde7f7fc01000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TSUBS, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [nan]}
  - name: 1.5 snan, in FP64
    given:
      a0: 0x7ff0000000000001
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TSUBS, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP64, rows: [nan]}
  - name: 0 0, in TF32
    given:
      a0: 0xba3687af00000000
      flags: inexact
      tiles:
        T#1: {dtype: TF32, rows: [0], pad: snan}
    run: |
      BSTART.VEC TSUBS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [0]}
  - name: 1.5 max, in FP32
    given:
      a0: 0xb24eda2b7f7fffff
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [1.5], pad: snan}
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0xff7fffff]}
  - name: inf inf, in TF32
    given:
      a0: 0xda426ccd7f800000
      flags: overflow
      tiles:
        T#1: {dtype: TF32, rows: [inf], pad: snan}
    run: |
      BSTART.VEC TSUBS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow
      tiles:
        U#1: {dtype: TF32, rows: [nan]}
  - name: an even subnormal exactly, in FP16
    given:
      a0: 0x91894d96b5b8100
      flags: inexact
      tiles:
        T#1: {dtype: FP16, rows: [8.7e-6], pad: snan}
    run: |
      BSTART.VEC TSUBS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [0x0192]}
  - name: even GRS 001, in E5M2
    given:
      a0: 0x854a410c41fbcb33
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [1.75], pad: snan}
    run: |
      BSTART.VEC TSUBS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero inexact
      tiles:
        U#1: {dtype: E5M2, rows: [1.5]}
  - name: the greatest and under half, in HF32
    given:
      a0: 0x3e5153d5ff7fb000
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [0x7a830000], pad: snan}
    run: |
      BSTART.VEC TSUBS, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [0x7f7ff000]}
  - name: the greatest and half, in FP64
    given:
      a0: 0xffe28def53409d07
      flags: underflow
      tiles:
        T#1: {dtype: FP64, rows: [0x7fdae421597ec5f1], pad: snan}
    run: |
      BSTART.VEC TSUBS, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: {dtype: FP64, rows: [inf]}
  - name: a signalling NaN in the last of 72
    given:
      a0: 0x3ff0000000000000
      tiles:
        T#1:
          dtype: FP64
          shape: [16, 8]
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 snan
    run: |
      BSTART.VEC TSUBS, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: FP64
          shape: [16, 8]
          rows: |
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*7 nan
- rule: A scalar is a valid number, unless it is only copied
  breaks: scalar-encoding-valid
  expect: {fault: TileLegality}
  cases:
  - name: a TF32 scalar with a spare bit set
    given:
      a0: 0x3f800001
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -2.5 -2 -3.5
            -1.75 -1.25 -0.5
    run: |
      BSTART.VEC TSUBS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a HF32 scalar with a spare bit set
    given:
      a0: 0x3f800800
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -3.5 -0.75 -2
            -3 1.75 -1.25
    run: |
      BSTART.VEC TSUBS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U16
    given: {a0: 0xd25388bd4cff0027}
    run: |
      BSTART.VEC TSUBS, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in S64
    given:
      a0: 59
      tiles:
        T#1:
          dtype: S64
          rows: |
            -46 32 -40
            50 -16 _
    run: |
      BSTART.VEC TSUBS, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in HF32
    breaks: source-row-major
    given:
      a0: 0x449d2cf7bfa00000
      tiles:
        T#1:
          dtype: HF32
          layout: ColumnMajor
          rows: |
            -1.5 3 -1.25
            -2.5 -0.5 -0.75
    run: |
      BSTART.VEC TSUBS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source in part of a fractal, in U64
    breaks: source-indexable
    given:
      a0: 19
      tiles:
        T#1:
          dtype: U64
          layout: NZ
          rows: |
            40 28 56
            46 4 51
    run: |
      BSTART.VEC TSUBS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in BF16
    breaks: source-type
    given:
      a0: 0xcd18b9fadaf33f40
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -2 2.125 0xbfa0
            1.9375 2.1875 1.75
    run: |
      BSTART.VEC TSUBS, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with another valid row, in HF32
    breaks: source-region
    given:
      a0: 0x98b3f1453f000000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.25 -1.75 -0.5
            3.5 -2 3
            3.5 -2 3
    run: |
      BSTART.VEC TSUBS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with another valid column, in S64
    breaks: source-region
    given:
      a0: 23
      tiles:
        T#1:
          dtype: S64
          rows: |
            -33 -59 -3 -3
            -14 -35 -58 -58
    run: |
      BSTART.VEC TSUBS, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with a valid column fewer, in TF32
    breaks: source-region
    given:
      a0: 0x7345f0cbbfc00000
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 4]
          pad: 0x00000001
          rows: |
            -3.5 -1.5
            -2 0.75
    run: |
      BSTART.VEC TSUBS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with more physical columns, in S16
    breaks: source-columns
    given:
      a0: 0xdbc20f42121d0018
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -50 -20 -26
            38 39 -24
  - name: the first source with more physical rows, in FP16
    breaks: destination-keeps-shape
    given:
      a0: 0xe26750418d254300
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 4]
          rows: |
            0.75 2 -1.75
            -1.25 1.5 -3.5
    run: |
      BSTART.VEC TSUBS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of zero, in U8
    breaks: dimensions-nonzero
    given:
      a0: 0xc2b8af8c472a4735
      tiles:
        T#1:
          dtype: U8
          rows: |
            29 17 11
            45 43 57
    run: |
      BSTART.VEC TSUBS, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of one more, in FP32
    breaks: source-region
    given:
      a0: 0x601a5f55bf000000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.75 -1.5 3
            0.75 2.5 -2
    run: |
      BSTART.VEC TSUBS, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of half as much, in FP64
    breaks: source-region
    given:
      a0: 0x3ffc000000000000
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -2.5 -1.5 1.75
            -3 -3.5 -0.75
    run: |
      BSTART.VEC TSUBS, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero, in U32
    breaks: dimensions-nonzero
    given:
      a0: 0xee0426270000001f
      tiles:
        T#1:
          dtype: U32
          rows: |
            26 28 11
            23 45 18
    run: |
      BSTART.VEC TSUBS, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of one more, in U64
    breaks: source-region
    given:
      a0: 26
      tiles:
        T#1:
          dtype: U64
          rows: |
            16 22 54
            45 58 17
    run: |
      BSTART.VEC TSUBS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of twice as much, in E4M3
    breaks: source-region
    given:
      a0: 0x907776e2b4456144
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -1.25 -0.5 1.75
            3 -3.5 -2.5
    run: |
      BSTART.VEC TSUBS, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of half as much, in U16
    breaks: source-region
    given:
      a0: 0xadaac5e252970028
      tiles:
        T#1:
          dtype: U16
          rows: |
            3 48 29
            10 38 47
    run: |
      BSTART.VEC TSUBS, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of twice as much, in BF16
    breaks: source-columns
    given:
      a0: 0xcd18b9fadaf33f40
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -2 3 -1.25
            1.5 3.5 0.5
    run: |
      BSTART.VEC TSUBS, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given:
      a0: 0x98b3f1453f000000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.25 -1.75 -0.5
            3.5 -2 0x3fa00800
    run: |
      BSTART.VEC TSUBS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first destination of twice the size, in TF32
    breaks: destination-keeps-shape
    given:
      a0: 0xf467e3d940000000
      tiles:
        T#1:
          dtype: TF32
          shape: [2, 128]
          rows: |
            -3 0.75 -0.5
            2.5 -1.75 -2
    run: |
      BSTART.VEC TSUBS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in FP32
    breaks: lb0-given
    given:
      a0: 0x13a423ebbf000000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            3.5 -2 -0.75
            -0.5 -2.5 -3
    run: |
      BSTART.VEC TSUBS, FP32
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB1, in FP16
    breaks: source-region
    given:
      a0: 0x3f696011a541c100
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 2 1.25
            3.5 1.75 -0.5
    run: |
      BSTART.VEC TSUBS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    a0: 0x292d2c12000dffe3
    tiles:
      T#1: {dtype: S16, rows: [-5 9 -6], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TSUBS, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [24 38 23], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.VEC TSUBS, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [24 38 23], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.VEC TSUBS, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [24 38 23], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.VEC TSUBS, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [24 38 23]}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP64 padded with Min
    given:
      a0: 0xbfe0000000000000
      tiles:
        T#1: {dtype: FP64, rows: [2 -3 1.5], pad: 0}
    run: |
      BSTART.VEC TSUBS, FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [2.5 -2.5 2], pad: 0xffefffffffffffff}
  - name: HF32 padded with Max
    given:
      a0: 0xdbf430693fc00000
      tiles:
        T#1: {dtype: HF32, rows: [2.5 -0.5 -0.75], pad: 0x7f7ff000}
    run: |
      BSTART.VEC TSUBS, HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [1 -2 -2.25], pad: 0x7f7ff000}
  - name: E4M3 padded with Min
    given:
      a0: 0x24e29180a762bdc2
      tiles:
        T#1: {dtype: E4M3, rows: [-2.5 -0.75 1.5], pad: 0}
    run: |
      BSTART.VEC TSUBS, E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [0 1.75 4], pad: -448}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S64 padded with Max
    given:
      a0: 24
      tiles:
        T#1: {dtype: S64, rows: [-14 -13 -22], pad: 0x7fffffffffffffff}
    run: |
      BSTART.VEC TSUBS, S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [-38 -37 -46], pad: 0x7fffffffffffffff}
  - name: U64 padded with Min
    given:
      a0: 41
      tiles:
        T#1: {dtype: U64, rows: [54 49 22], pad: 0xffffffffffffffff}
    run: |
      BSTART.VEC TSUBS, U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [13 8 0xffffffffffffffed], pad: 0}
  - name: U8 padded with Max
    given:
      a0: 0x8760e837de85bb2a
      tiles:
        T#1: {dtype: U8, rows: [45 39 7], pad: 0}
    run: |
      BSTART.VEC TSUBS, U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [3 253 221], pad: 255}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Min
    given:
      a0: 0x88a8d7fc60fb4020
      tiles:
        T#1: {dtype: BF16, rows: [-2.5 -1.25 -0.75], pad: 3.39e38}
    run: |
      BSTART.VEC TSUBS, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [-5 -3.75 -3.25], pad: 0xff7f}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U16 padded with Max
    given:
      a0: 0x862ebc3dbe1d0002
      tiles:
        T#1: {dtype: U16, rows: [44 51 42], pad: 0}
    run: |
      BSTART.VEC TSUBS, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [42 49 40], pad: 65535}
  - name: U32 padded with Min
    given:
      a0: 0xc18aae2300000016
      tiles:
        T#1: {dtype: U32, rows: [16 56 50], pad: 0xffffffff}
    run: |
      BSTART.VEC TSUBS, U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0xfffffffa 34 28], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: TF32 padded with Max
    given:
      a0: 0x5926a1ddbf000000
      tiles:
        T#1: {dtype: TF32, rows: [-0.5 -1.25 -3.5], pad: 0x7f7fe000}
    run: |
      BSTART.VEC TSUBS, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [0 -0.75 -3], pad: 0x7f7fe000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S8 padded with Min
    given:
      a0: 0xd950d4bfa9919903
      tiles:
        T#1: {dtype: S8, rows: [27 -17 38], pad: 127}
    run: |
      BSTART.VEC TSUBS, S8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [24 -20 35], pad: -128}
  - name: S32 padded with Max
    given:
      a0: 0x7f904645ffffffca
      tiles:
        T#1: {dtype: S32, rows: [35 12 -37], pad: 0}
    run: |
      BSTART.VEC TSUBS, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [89 66 17], pad: 0x7fffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E5M2 padded with Min
    given:
      a0: 0xd2f7496934a76138
      tiles:
        T#1: {dtype: E5M2, rows: [1.75 0.75 3.5], pad: 57344}
    run: |
      BSTART.VEC TSUBS, E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [1.25 0.25 3], pad: -57344}
  - name: FP32 padded with Max
    given:
      a0: 0x2c8fd37bbf400000
      tiles:
        T#1: {dtype: FP32, rows: [3.5 2 0.75], pad: 0}
    run: |
      BSTART.VEC TSUBS, FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [4.25 2.75 1.5], pad: 0x7f7fffff}
  - name: FP16 padded with Min
    given:
      a0: 0x5f702f5b1bd1c300
      tiles:
        T#1: {dtype: FP16, rows: [0.75 -3.5 1.75], pad: 65504}
    run: |
      BSTART.VEC TSUBS, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [4.25 0 5.25], pad: -65504}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x86bad99a6203000c}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            59 36 -48
            4 13 -20
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TSUBS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 0xec2abeb0fd7b000b
      tiles:
        T#1:
          dtype: S16
          rows: |
            -9 37 38
            12 35 34
        U#1: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#3: {dtype: U8, shape: [16, 8], rows: [1]}
        U#4: {dtype: U8, shape: [16, 8], rows: [1]}
        U#5: {dtype: U8, shape: [16, 8], rows: [1]}
        U#6: {dtype: U8, shape: [16, 8], rows: [1]}
        U#7: {dtype: U8, shape: [16, 8], rows: [1]}
        U#8: {dtype: U8, shape: [16, 8], rows: [1]}
        U#9: {dtype: U8, shape: [16, 8], rows: [1]}
        U#10: {dtype: U8, shape: [16, 8], rows: [1]}
        U#11: {dtype: U8, shape: [16, 8], rows: [1]}
        U#12: {dtype: U8, shape: [16, 8], rows: [1]}
        U#13: {dtype: U8, shape: [16, 8], rows: [1]}
        U#14: {dtype: U8, shape: [16, 8], rows: [1]}
        U#15: {dtype: U8, shape: [16, 8], rows: [1]}
        U#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    a0: 0xec2abeb0fd7b000b
    tiles:
      T#1:
        dtype: S16
        rows: |
          -9 37 38
          12 35 34
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -20 26 27
            1 24 23
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x3d8d6e8275d3ffed}
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-58 4]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [-39 23]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-58 4]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-39 23]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-58 4]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-39 23]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-58 4]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT M#1, mask=1000, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-39 23]}
  - name: 8192 bytes
    given:
      tiles:
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-58 4]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT N#1, mask=1000, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-39 23]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-58 4]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-39 23]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-58 4]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT U#1, mask=1000, <last>, ->M<32KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-39 23]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in FP16
    given:
      a0: 0xb287470cc2794300
      tiles:
        T#1: {dtype: FP16, pe_mask: 1000, rows: [-1.5]}
    run: |
      BSTART.VEC TSUBS, FP16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, pe_mask: 1000, rows: [-5], pad: 0}
  - name: one row, in BF16
    given:
      a0: 0xca11ae2a66693fa0
      tiles:
        T#1: {dtype: BF16, rows: [0.5 1.75 -1.25 2.5 2 0.75]}
    run: |
      BSTART.VEC TSUBS, BF16
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [-0.75 0.5 -2.5 1.25 0.75 -0.5], pad: 3.39e38}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 columns, in S16
    given:
      a0: 0x267a8b516549ffe0
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            40 -20 36 -42 38 30 -9
            21 41 -6 48 -16 -10 -56
    run: |
      BSTART.VEC TSUBS, S16
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          pad: -32768
          rows: |
            72 12 68 -10 70 62 23
            53 73 26 80 16 22 -24
  - name: past 32 columns, in U16
    given:
      a0: 0xe92e380141550026
      tiles:
        T#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            5 29 42 57 26 47 55
            23 16 34 10 39 2 27
    run: |
      BSTART.VEC TSUBS, U16
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            65503 65527 4 19 65524 9 17
            65521 65514 65532 65508 1 65500 65525
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in FP16
    given:
      a0: 0x6f194d263989be00
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            -1.75 -0.75 3.5 -2.5 0.75 1.75 -1.25
            2 1.5 1.25 -1.5 -3 -3 3.5
    run: |
      BSTART.VEC TSUBS, FP16
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          pad: 65504
          rows: |
            -0.25 0.75 5 -1 2.25 3.25 0.25
            3.5 3 2.75 0 -1.5 -1.5 5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 rows, in S16
    given:
      a0: 0xcca66b48b5db0029
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            -11 -30
            27 -19
            -42 52
            -13 17
            -48 -12
    run: |
      BSTART.VEC TSUBS, S16
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            -52 -71
            -14 -60
            -83 11
            -54 -24
            -89 -53
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in BF16
    given:
      a0: 0x92661ebeebf94020
      tiles:
        T#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            -0.75 0.75
            -1.75 -1.25
            0.5 -2.5
            -2.5 -3.5
            1.5 -2
    run: |
      BSTART.VEC TSUBS, BF16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          pad: 0xff7f
          rows: |
            -3.25 -1.75
            -4.25 -3.75
            -2 -5
            -5 -6
            -1 -4.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in U16
    given:
      a0: 0x9833a918c67d0015
      tiles:
        T#1:
          dtype: U16
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            35 51 15 8
            14 56 5 37
            45 7 54 22
            18 27 24 16
            3 39 52 41
    run: |
      BSTART.VEC TSUBS, U16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            14 30 65530 65523
            65529 35 65520 16
            24 65522 33 1
            65533 6 3 65531
            65518 18 31 20
  - name: one element, in U8
    given:
      a0: 0xbe06b72a8360152c
      tiles:
        T#1: {dtype: U8, pe_mask: 1110, rows: [55]}
    run: |
      BSTART.VEC TSUBS, U8
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, pe_mask: 1110, rows: [11], pad: 255}
  - name: past 8 columns, in S8
    given:
      a0: 0xfbdcae2df0696132
      tiles:
        T#1:
          dtype: S8
          pe_mask: 1100
          rows: |
            -38 41 45 42 48 -8 -17 -38 41
            -59 6 2 -13 25 52 -22 -59 6
            -55 47 16 -12 50 -40 -11 -55 47
    run: |
      BSTART.VEC TSUBS, S8
      B.DATR Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          pe_mask: 1100
          pad: -128
          rows: |
            -88 -9 -5 -8 -2 -58 -67 -88 -9
            -109 -44 -48 -63 -25 2 -72 -109 -44
            -105 -3 -34 -62 0 -90 -61 -105 -3
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 columns, in E5M2
    given:
      a0: 0x65ee616655eb8bbf
      tiles:
        T#1:
          dtype: E5M2
          valid: [2, 19]
          repeat: true
          rows: |
            -0.75 -1.25 0.75 1.25 1.5 2 -3
            -3 2.5 -1.5 -0.5 1.75 3.5 -3.5
    run: |
      BSTART.VEC TSUBS, E5M2
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: E5M2
          valid: [2, 19]
          repeat: true
          rows: |
            1 0.5 2.5 3 3 4 -1.25
            -1.25 4 0.25 1.25 3.5 5 -1.75
  - name: past 32 columns, in E4M3
    given:
      a0: 0xbb05096983605f40
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            -0.75 3 1.5 -0.75 -2.5 -1.25 3.5
            0.5 -3 0.5 1.75 1.25 2.5 -1.75
    run: |
      BSTART.VEC TSUBS, E4M3
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            -2.75 1 -0.5 -2.75 -4.5 -3.25 1.5
            -1.5 -5 -1.5 -0.25 -0.75 0.5 -3.75
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in S8
    given:
      a0: 0xcb39112263618f3a
      tiles:
        T#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            -42 55 24 39 10 -26 15
            -38 -23 57 35 -43 -58 -18
    run: |
      BSTART.VEC TSUBS, S8
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            -100 -3 -34 -19 -48 -84 -43
            -96 -81 -1 -23 -101 -116 -76
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 rows, in E4M3
    given:
      a0: 0x90978a2ca6efb4
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 0100
          valid: [19, 2]
          repeat: true
          rows: |
            -2 3
            1.5 -0.75
            -2.5 -0.5
            -1.5 -0.5
            1.25 -3.5
    run: |
      BSTART.VEC TSUBS, E4M3
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          pe_mask: 0100
          valid: [19, 2]
          repeat: true
          pad: 448
          rows: |
            -1.25 3.75
            2.25 0
            -1.75 0.25
            -0.75 0.25
            2 -2.75
  - name: past 128 rows, in E5M2
    given:
      a0: 0x59421c56aed651c0
      tiles:
        T#1:
          dtype: E5M2
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            -1.25 1.25
            -1.75 3
            3 3.5
            1.5 3.5
            1.5 1.75
    run: |
      BSTART.VEC TSUBS, E5M2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: E5M2
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          pad: 0
          rows: |
            0.75 3
            0.25 5
            5 6
            3.5 6
            3.5 4
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in U8
    given:
      a0: 0xcf4ca27815b75308
      tiles:
        T#1:
          dtype: U8
          pe_mask: 0001
          valid: [32, 4]
          repeat: true
          rows: |
            37 3 43 5
            2 33 17 16
            38 42 49 20
            36 48 54 41
            19 22 26 34
    run: |
      BSTART.VEC TSUBS, U8
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pe_mask: 0001
          valid: [32, 4]
          repeat: true
          rows: |
            29 251 35 253
            250 25 9 8
            30 34 41 12
            28 40 46 33
            11 14 18 26
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one column, in FP64
    given:
      a0: 0xbff4000000000000
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1100
          rows: |
            -3.5
            -0.75
            3
            1.75
            1.25
            -3.5
    run: |
      BSTART.VEC TSUBS, FP64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          pe_mask: 1100
          pad: 0x7fefffffffffffff
          rows: |
            -2.25
            0.5
            4.25
            3
            2.5
            -2.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 8 columns, in S64
    given:
      a0: 51
      tiles:
        T#1:
          dtype: S64
          shape: [4, 16]
          rows: |
            14 52 -40 -15 -31 25 35 14 52
            28 -53 -51 -43 29 3 57 28 -53
            -32 -4 -11 -36 58 37 8 -32 -4
    run: |
      BSTART.VEC TSUBS, S64
      B.DATR Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [4, 16]
          rows: |
            -37 1 -91 -66 -82 -26 -16 -37 1
            -23 -104 -102 -94 -22 -48 6 -23 -104
            -83 -55 -62 -87 7 -14 -43 -83 -55
  - name: past 32 columns, in U64
    given:
      a0: 42
      tiles:
        T#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            57 27 6 9 58 44 11
            43 3 22 45 12 34 15
    run: |
      BSTART.VEC TSUBS, U64
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            15 0xfffffffffffffff1 0xffffffffffffffdc 0xffffffffffffffdf 16 2 0xffffffffffffffe1
            1 0xffffffffffffffd9 0xffffffffffffffec 3 0xffffffffffffffe2 0xfffffffffffffff8 0xffffffffffffffe5
  - name: past 64 columns, in U64
    given:
      a0: 12
      tiles:
        T#1: {dtype: U64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [25 58 8 47 38 16 6]}
    run: |
      BSTART.VEC TSUBS, U64
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [13 46 0xfffffffffffffffc 35 26 4 0xfffffffffffffffa], pad: 0}
  - name: past 128 columns, in S64
    given:
      a0: -54
      tiles:
        T#1: {dtype: S64, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [-16 27 -57 30 -17 -15 47]}
    run: |
      BSTART.VEC TSUBS, S64
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [38 81 -3 84 37 39 101], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in FP64
    given:
      a0: 0xc000000000000000
      tiles:
        T#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            2.5
            2
            -1.25
            3
            0.5
    run: |
      BSTART.VEC TSUBS, FP64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            4.5
            4
            0.75
            5
            2.5
  - name: an odd shape in wide rows, in FP64
    given:
      a0: 0x3ff4000000000000
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            -3.5 -2 2 1.5 1.75
            -3 0.75 3 -0.75 -1.75
            2.5 1.25 0.5 -1.5 -3.5
    run: |
      BSTART.VEC TSUBS, FP64
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 0100
          pad: 0xffefffffffffffff
          rows: |
            -4.75 -3.25 0.75 0.25 0.5
            -4.25 -0.5 1.75 -2 -3
            1.25 0 -0.75 -2.75 -4.75
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in S64
    given:
      a0: 16
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1000
          rows: |
            -41 7 -38 23
            12 -15 -8 44
            -36 6 -59 -31
            56 54 -39 2
    run: |
      BSTART.VEC TSUBS, S64
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          pe_mask: 1000
          rows: |
            -57 -9 -54 7
            -4 -31 -24 28
            -52 -10 -75 -47
            40 38 -55 -14
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one row, in TF32
    given:
      a0: 0xcb4b007340000000
      tiles:
        T#1: {dtype: TF32, pe_mask: 0001, rows: [-3.5 -1.25 -1.5 3 -2 1.75]}
    run: |
      BSTART.VEC TSUBS, TF32
      B.DATR Null
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, pe_mask: 0001, rows: [-5.5 -3.25 -3.5 1 -4 -0.25]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one column, in S32
    given:
      a0: 0x4e89bb59ffffffc9
      tiles:
        T#1:
          dtype: S32
          pe_mask: 1110
          rows: |
            -35
            59
            -37
            -26
            44
            -35
    run: |
      BSTART.VEC TSUBS, S32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 1110
          pad: 0x80000000
          rows: |
            20
            114
            18
            29
            99
            20
  - name: past 32 columns, in U32
    given:
      a0: 0xab44c54700000005
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            29 45 23 2 24 19 39
            18 4 49 7 54 28 48
    run: |
      BSTART.VEC TSUBS, U32
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          pad: 0xffffffff
          rows: |
            24 40 18 0xfffffffd 19 14 34
            13 0xffffffff 44 2 49 23 43
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 64 columns, in FP32
    given:
      a0: 0x642408cbc0600000
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [-2 1.25 -0.75 3.5 2.5 -3 1.5]}
    run: |
      BSTART.VEC TSUBS, FP32
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [1.5 4.75 2.75 7 6 0.5 5], pad: 0xff7fffff}
  - name: past 128 columns, in HF32
    given:
      a0: 0xf1dd231d3fa00000
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [1.25 1.5 -3.5 1.75 2 -0.5 -3]}
    run: |
      BSTART.VEC TSUBS, HF32
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [0 0.25 -4.75 0.5 0.75 -1.75 -4.25], pad: 0xff7ff000}
  - name: past 128 rows, in TF32
    given:
      a0: 0x6ae0cf7bfe00000
      tiles:
        T#1:
          dtype: TF32
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            0.75
            -0.5
            2
            3.5
            -1.25
    run: |
      BSTART.VEC TSUBS, TF32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          pad: 0x7f7fe000
          rows: |
            2.5
            1.25
            3.75
            5.25
            0.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: an odd shape in wide rows, in S32
    given:
      a0: 0x24d95d1dffffffd6
      tiles:
        T#1:
          dtype: S32
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            55 9 -12 -21 -47
            -31 59 -37 17 -10
            20 11 -40 -26 -24
    run: |
      BSTART.VEC TSUBS, S32
      B.DATR Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [4, 32]
          pe_mask: 0001
          pad: 0
          rows: |
            97 51 30 21 -5
            11 101 5 59 32
            62 53 2 16 18
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in HF32
    given:
      a0: 0x782756e1c0000000
      tiles:
        T#1:
          dtype: HF32
          pe_mask: 1110
          rows: |
            1.75 -1.75 -0.75 -1.5
            -1.25 -1.5 1.25 -1.75
            -2 3 0.75 3.5
            -3 -3.5 -1.25 -2.5
            0.5 3 2.5 0.5
            1.75 -1.75 -0.75 -1.5
            -1.25 -1.5 1.25 -1.75
            -2 3 0.75 3.5
    run: |
      BSTART.VEC TSUBS, HF32
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          pe_mask: 1110
          rows: |
            3.75 0.25 1.25 0.5
            0.75 0.5 3.25 0.25
            0 5 2.75 5.5
            -1 -1.5 0.75 -0.5
            2.5 5 4.5 2.5
            3.75 0.25 1.25 0.5
            0.75 0.5 3.25 0.25
            0 5 2.75 5.5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0xda0b08df2c3a252f
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            15 52 13 19 24 59 11
            30 8 47 48 22 17 6
    run: |
      BSTART.VEC TSUBS, U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            224 5 222 228 233 12 220
            239 217 0 1 231 226 215
  - name: a long column, in U16
    given:
      a0: 0x83df88ef544b0007
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            14
            6
            15
            13
            10
    run: |
      BSTART.VEC TSUBS, U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            7
            65535
            8
            6
            3
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a ragged block, in FP16
    given:
      a0: 0xe964c9c6859f4000
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -1.5 1.25 -1.25 3 -2.5 -0.5 3.5
            3 2 -1.25 -0.75 -3.5 -1.75 3
            1.75 2.5 -1.5 0.75 1.75 2 0.75
            3 -1.75 -1.25 -1.5 -2 0.5 3.5
            -1.5 0.75 2.5 3.5 -0.5 0.5 2.5
    run: |
      BSTART.VEC TSUBS, FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -3.5 -0.75 -3.25 1 -4.5 -2.5 1.5
            1 0 -3.25 -2.75 -5.5 -3.75 1
            -0.25 0.5 -3.5 -1.25 -0.25 0 -1.25
            1 -3.75 -3.25 -3.5 -4 -1.5 1.5
            -3.5 -1.25 0.5 1.5 -2.5 -1.5 0.5
  - name: a whole block, in FP32
    given:
      a0: 0x151c1831c0400000
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            2 -0.5 2.5 3 -2 -1.25 -3.5
            -2.5 3.5 -2.5 3 -3 -0.5 -1.5
            2 -1.5 1.75 -1.25 1.5 1.75 1.25
            -0.5 1.75 1.5 -1.25 2 -3.5 0.75
            0.75 0.75 -2.5 -1.75 -3 0.5 3.5
    run: |
      BSTART.VEC TSUBS, FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            5 2.5 5.5 6 1 1.75 -0.5
            0.5 6.5 0.5 6 0 2.5 1.5
            5 1.5 4.75 1.75 4.5 4.75 4.25
            2.5 4.75 4.5 1.75 5 -0.5 3.75
            3.75 3.75 0.5 1.25 0 3.5 6.5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      a0: 0x9507425ffffffe9
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0100
          valid: [127, 125]
          repeat: true
          rows: |
            54 53 -22 21 41 -55 -38
            57 -44 9 43 20 -17 14
            -15 -6 34 -49 -7 30 -16
            -11 -52 -58 3 -46 4 25
            26 -48 10 -23 -5 47 -19
    run: |
      BSTART.VEC TSUBS, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0100
          valid: [127, 125]
          repeat: true
          rows: |
            77 76 1 44 64 -32 -15
            80 -21 32 66 43 6 37
            8 17 57 -26 16 53 7
            12 -29 -35 26 -23 27 48
            49 -25 33 0 18 70 4
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0xb8f1a8a7fb85001d
      tiles:
        T#1:
          dtype: S16
          rows: |
            -12 -25 -10
            -54 36 -20
      pes:
        1: {a0: 0xb8f1a8a7fb850002, tiles: {T#1: {dtype: S16, rows: [15 -28 41, -46 37 -26]}}}
        2: {a0: 0xb8f1a8a7fb850007, tiles: {T#1: {dtype: S16, rows: [-37 33 52, -44 -55 41]}}}
        3: {a0: 0xb8f1a8a7fb85000c, tiles: {T#1: {dtype: S16, rows: [-22 -23 -39, -26 27 20]}}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -41 -54 -39
            -83 7 -49
      pes:
        1: {tiles: {U#1: {dtype: S16, rows: [13 -30 39, -48 35 -28]}}}
        2: {tiles: {U#1: {dtype: S16, rows: [-44 26 45, -51 -62 34]}}}
        3: {tiles: {U#1: {dtype: S16, rows: [-34 -35 -51, -38 15 8]}}}
  - name: one PE among four
    given:
      a0: 0xb64aa878e97ffee
      tiles:
        T#1:
          dtype: S16
          rows: |
            -28 -3 -11
            39 46 -4
      pes:
        1: {a0: 0x8b64aa878e97002c, tiles: {T#1: {dtype: S16, rows: [-56 -35 -19, -55 48 -32]}}}
        2: {a0: 0x8b64aa878e970028, tiles: {T#1: {dtype: S16, rows: [12 35 -48, 5 -46 6]}}}
        3: {a0: 0xb64aa878e97ffd0, tiles: {T#1: {dtype: S16, rows: [11 52 -10, 22 29 50]}}}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            59 100 38
            70 77 98
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x1fc1d4dbc2bfffcb}
  run: |
    BSTART.VEC TSUBS, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -40 7 -22
            45 -29 57
    expect:
      tiles:
        T#2:
          dtype: S16
          rows: |
            13 60 31
            98 24 110
  - name: its own result
    breaks: source-allocated
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    breaks: lb0-given
    given:
      a0: 0xa8113c9132d30034
      tiles:
        T#1: {dtype: S16, rows: [40]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      a0: 0xe58f2684d5df0033
      tiles:
        T#1: {dtype: S16, rows: [18 25 -14 -23]}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-33 -26 -65 -74]}
  - name: no dimensions
    breaks: lb0-given
    given:
      a0: 0x8e15feb3bbb30037
      tiles:
        T#1:
          dtype: S16
          rows: |
            31 42 -43
            48 -37 -11
    run: BSTART.VEC TSUBS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  given:
    tiles:
      T#1: {dtype: S16, rows: [40]}
  cases:
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xa8113c9132d30034}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xa8113c9132d30034}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xa8113c9132d30034}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: no B.IOR
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            31 42 -43
            48 -37 -11
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            31 42 -43
            48 -37 -11
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: the first source of the other kind
    given:
      a0: 0xa9c4debacbb2fb0d
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 1 0
            0 0 0
    run: |
      BSTART.VEC TSUBS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      a0: 0x88fa411447070007
      tiles:
        T#1:
          dtype: S16
          rows: |
            55 -44 38
            18 17 -42
    run: |
      BSTART.VEC TSUBS, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given:
      a0: 0x6902aa0d38e1ffd2
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            2 40 -30
            21 -49 38
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            48 86 16
            67 -3 84
