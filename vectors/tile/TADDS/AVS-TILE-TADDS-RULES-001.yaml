id: AVS-TILE-TADDS-RULES-001
summary: "TADDS: crowded core, floats, signed integers, unsigned integers, flags, scalar encodings, unreadable sources, layouts, operand shapes, zero mask, room, destinations, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TADDS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TADDS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0x1b6803463b99ffed
    tiles:
      T#1:
        dtype: S16
        rows: |
          -5 -20 16
          -28 -54 15
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -24 -39 -3
            -47 -73 -4
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2066916952eff702, GLOBAL_PTR: 0xe6af1e1d0eda2f7a}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -24 -39 -3
            -47 -73 -4
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x37b3e575ac45dad6, ETEMP_ACR0: 0x4ffb104571a84f5, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -24 -39 -3
            -47 -73 -4
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.VEC TADDS, S16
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
            -24 -39 -3
            -47 -73 -4
- rule: Floats add with one rounding to nearest even, and integers wrap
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
    BSTART.VEC TADDS, FP64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  cases:
  - name: FP64 every bit, with scalar 1
    given:
      a0: 0x3ff520e229dd05c2
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0xc26c1da9349a2920 0x4171165a7154b7b7 0x40c503495bb3cabb 0xbeaa2dd8a0483105 0x4359dd3c4d657711 0x40e93874800a845f 0x3fc4cc76d19c8518 0xbcdf2db883e63876
            0xc27a88b8278735e8 0x4335dc734fa3aeb5 0xc2d1fca105a1c1f9 0xbd1a0c8d86ccdc4d 0x3fce259f3d03b64c 0x4043f3d833694018 0xc0fb11c188b58f4f 0xc191d3ea0ea900a5
            1 0x3ff0000000000001 0xbff0000000000002 3 0xc26c1da9349a2920 0x4171165a7154b7b7 0x40c503495bb3cabb 0xbeaa2dd8a0483105
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0xc26c1da93499fede 0x4171165a867599e1 0x40c503f262c519a3 0x3ff520e1586e40c0 0x4359dd3c4d657711 0x40e9389ec1ced819 0x3ff7ba7104109665 0x3ff520e229dd05ba
            0xc27a88b8278720c7 0x4335dc734fa3aeb6 0xc2d1fca105a1c1a4 0x3ff520e229dd055a 0x3ff8e596117d7c8c 0x40449cdf44b82846 0xc0fb11ac67d36572 0xc191d3ea0960c81b
            0x4002907114ee82e1 0x4002907114ee82e2 0x3fd48388a7741700 0x401148388a774170 0xc26c1da93499fede 0x4171165a867599e1 0x40c503f262c519a3 0x3ff520e1586e40c0
  - name: FP64 awkward scalar 1
    given: {a0: 0x3ca0000000000000}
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
    given: {a0: 1}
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
      a0: 0x72f4eb49bfde9f8a
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0xcbed42c2 0xc4e54fce 0xb5afca52 0xc03af1a9 0xb3585930 0xbfc67f28 0x3a74e483 0xcaa017b7
            0x34e0807d 0xbc2e2647 0x420a8d20 0xb398f4f2 0x358bdd36 0xbb5bdd7d 0x4304166a 0xb486b638
            1 0x3f800001 0xbf800002 3 0xcbed42c2 0xc4e54fce 0xb5afca52 0xc03af1a9
    run: |
      BSTART.VEC TADDS, FP32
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
            0xcbed42c3 0xc4e58776 0xbfde9f95 0xc09520b7 0xbfde9f8a 0xc0528f59 0xbfde80ed 0xcaa017ba
            0xbfde9f86 0xbfdffbd7 0x42039824 0xbfde9f8b 0xbfde9f81 0xbfdf0d79 0x4302592b 0xbfde9f8c
            0xbf3d3f14 0xbf3d3f12 0xc02f4fc6 0x3fa16076 0xcbed42c3 0xc4e58776 0xbfde9f95 0xc09520b7
  - name: FP32 awkward scalar 1
    given:
      a0: 0x8139cba333800000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001
            -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf snan
            0x7fc00001 -1.5 1 0x3f800001 0xbf800002 3 1e-45 0x80800000
    run: |
      BSTART.VEC TADDS, FP32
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
      a0: 0x1f13d38980000000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001
            -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf snan
            0x7fc00001 -1.5 1 0x3f800001 0xbf800002 3 1e-45 0x80800000
    run: |
      BSTART.VEC TADDS, FP32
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
      a0: 0x4b506bbbff5e000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0xc1578000 2484 -4002 -0.0785 0xc274a000 0xbaba0000 0xbba60000 -0.2335
            -0.4395 -0.436 59.25 -30.92 0xbcbe4000 0xba462000 -557 -2.104
            1 1.001 -1.002 3 0xc1578000 2484 -4002 -0.0785
    run: |
      BSTART.VEC TADDS, TF32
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
            -15.39 2482 -4004 -1.999 0xc27c4000 0xbff60000 -1.926 -2.154
            0xc0170000 -2.357 0x42656000 0xc2036000 -1.944 0xbff60000 -559 -4.023
            -0.921 -0.92 0xc03b0000 1.079 -15.39 2482 -4004 -1.999
  - name: TF32 awkward scalar 1
    given:
      a0: 0xc7ba13af3a000000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000
            -0 0 1.5 inf 0x7f7fe000 0xff7fe000 -inf snan
            0x7fc02000 -1.5 1 1.001 -1.002 3 1e-41 0x80800000
    run: |
      BSTART.VEC TADDS, TF32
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
      a0: 0xd0e28afb7f7fe000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000
            -0 0 1.5 inf 0x7f7fe000 0xff7fe000 -inf snan
            0x7fc02000 -1.5 1 1.001 -1.002 3 1e-41 0x80800000
    run: |
      BSTART.VEC TADDS, TF32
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
      a0: 0xc65bdf453f82d000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0x3a00c000 23.48 -0.2805 -0.185 -52.67 0x3a6c0000 0.3159 0xbcf27000
            0xbca0e000 -0.6267 0x3b6e4000 0xbc369000 0xbbdba000 10.36 0x3caa3000 0x4291b000
            1 1.0005 -1.001 3 0x3a00c000 23.48 -0.2805 -0.185
    run: |
      BSTART.VEC TADDS, HF32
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
            1.0225 24.5 0.7415 0.837 0xc24ea000 1.023 1.338 0.9924
            1.0024 0.3953 1.0254 1.0107 1.015 11.383 1.043 73.875
            2.021 2.022 0x3cac0000 4.021 1.0225 24.5 0.7415 0.837
  - name: HF32 awkward scalar 1
    given:
      a0: 0xc25a09df39800000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000
            -0 0 1.5 inf 0x7f7ff000 0xff7ff000 -inf snan
            0x7fc01000 -1.5 1 1.0005 -1.001 3 6e-42 0x80800000
    run: |
      BSTART.VEC TADDS, HF32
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
      a0: 0x660d27b9ff800000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000
            -0 0 1.5 inf 0x7f7ff000 0xff7ff000 -inf snan
            0x7fc01000 -1.5 1 1.0005 -1.001 3 6e-42 0x80800000
    run: |
      BSTART.VEC TADDS, HF32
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
      a0: 0xfe33f9a806353e33
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1707 -1593 -6452 -0.2219 0x8f48 -1729 13704 0.1097
            -0.1078 -20.39 0x1cb7 375.75 6.06 7.45 0x93d2 15.32
            1 1.001 -1.002 3 1707 -1593 -6452 -0.2219
    run: |
      BSTART.VEC TADDS, FP16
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
            1709 -1591 -6452 0x3d50 1.55 -1727 13704 1.659
            1.442 0xccb6 1.555 377.25 0x479c 9 1.549 16.875
            2.55 2.55 0.548 4.55 1709 -1591 -6452 0x3d50
  - name: FP16 awkward scalar 1
    given:
      a0: 0xe4d53a4a03eb1000
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01
            -0 0 1.5 inf 65504 -65504 -inf snan
            0x7e01 -1.5 1 1.001 -1.002 3 6e-8 0x8400
    run: |
      BSTART.VEC TADDS, FP16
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
      a0: 0xe2e8be37db6d0000
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01
            -0 0 1.5 inf 65504 -65504 -inf snan
            0x7e01 -1.5 1 1.001 -1.002 3 6e-8 0x8400
    run: |
      BSTART.VEC TADDS, FP16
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
      a0: 0xc419e069f2fd3fc3
      tiles:
        T#1:
          dtype: BF16
          rows: |
            4.09375 0.0369 216 -0.0361 -28.5 0.0474 -0.1123 0xc057
            118 1.195 0.598 0.00217 242 -11.5 8.75 -182
            1 1.01 0xbf82 3 4.09375 0.0369 216 -0.0361
    run: |
      BSTART.VEC TADDS, BF16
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
            5.625 1.5625 218 0x3fbe -27 1.57 1.414 -1.836
            119.5 2.71875 2.125 1.52 244 -10 10.25 -180
            2.53125 2.53125 0x3f02 4.53125 5.625 1.5625 218 0x3fbe
  - name: BF16 awkward scalar 1
    given:
      a0: 0x8300332bb06d3b80
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1
            -0 0 1.5 inf 3.39e38 0xff7f -inf snan
            0x7fc1 -1.5 1 1.01 0xbf82 3 9e-41 0x8080
    run: |
      BSTART.VEC TADDS, BF16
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
      a0: 0x370d7ca15d6fffc1
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1
            -0 0 1.5 inf 3.39e38 0xff7f -inf snan
            0x7fc1 -1.5 1 1.01 0xbf82 3 9e-41 0x8080
    run: |
      BSTART.VEC TADDS, BF16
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
      a0: 0x385e00d437f295b8
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            12 1.125 0.3125 0x0e 0xa3 -16 0xa2 0x12
            -0.3125 26 -1.625 0xa1 0.28125 9 0x25 -2
            1 1.125 -1.25 3 12 1.125 0.3125 0x0e
    run: |
      BSTART.VEC TADDS, E4M3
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
            11 0.125 -0.6875 -1 -1.125 -16 -1.125 -0.9375
            -1.25 24 -2.5 -1.125 -0.75 8 -0.8125 -3
            0 0.125 -2.25 2 11 0.125 -0.6875 -1
  - name: E4M3 awkward scalar 1
    given:
      a0: 0xb6ad92f930b2ad18
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 1.125 -1.25 3 0x01 0x88 0x81 0xff
            -0 0 1.5 448 -448 nan -1.5 1
    run: |
      BSTART.VEC TADDS, E4M3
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
      a0: 0x2b18aecdf0cc6580
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 1.125 -1.25 3 0x01 0x88 0x81 0xff
            -0 0 1.5 448 -448 nan -1.5 1
    run: |
      BSTART.VEC TADDS, E4M3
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
      a0: 0x3052fe3fa45ab3be
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -20 0.21875 32 0xaf -0.1875 -0.5 10 0xa9
            0x29 -5 5 -0.25 -3 1.75 -8 20
            1 1.25 -1.5 3 -20 0.21875 32 0xaf
    run: |
      BSTART.VEC TADDS, E5M2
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
            -20 -1.25 32 -1.5 -1.75 -2 8 -1.5
            -1.5 -6 3.5 -1.75 -4 0.25 -10 20
            -0.5 -0.25 -3 1.5 -20 -1.25 32 -1.5
  - name: E5M2 awkward scalar 1
    given:
      a0: 0xc1b5f606d4e9a130
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff
            -0 0 1.5 inf 57344 -57344 -inf snan
            0x7f 1 1.25 -1.5 3 2e-5 -6e-5 -2e-5
    run: |
      BSTART.VEC TADDS, E5M2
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
      a0: 0x3cc6d0487581cf80
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff
            -0 0 1.5 inf 57344 -57344 -inf snan
            0x7f 1 1.25 -1.5 3 2e-5 -6e-5 -2e-5
    run: |
      BSTART.VEC TADDS, E5M2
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
- rule: Floats add with one rounding to nearest even, and integers wrap
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          0xa55931ec80da1dad 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
          0x0000000100000000 0x5ba9ec896d2875d1 3 0x3217ce204c9bb10b 0xa55931ec80da1dad 0x8000000000000000 0 -1
  run: |
    BSTART.VEC TADDS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: S64 every bit, with scalar 1
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: S64
          shape: [8, 8]
          rows: |
            0x5555555555555555 0x5555555555555553 0x555555555555554b 0x555555555555552b 0x55555555555554ab 0x55555555555552ab 0x5555555555554aab 0x5555555555552aab
            0x555555555554aaab 0x555555555552aaab 0x55555555554aaaab 0x55555555552aaaab 0x5555555554aaaaab 0x5555555552aaaaab 0x555555554aaaaaab 0x555555552aaaaaab
            0x55555554aaaaaaab 0x55555552aaaaaaab 0x5555554aaaaaaaab 0x5555552aaaaaaaab 0x555554aaaaaaaaab 0x555552aaaaaaaaab 0x55554aaaaaaaaaab 0x55552aaaaaaaaaab
            0x5554aaaaaaaaaaab 0x5552aaaaaaaaaaab 0x554aaaaaaaaaaaab 0x552aaaaaaaaaaaab 0x54aaaaaaaaaaaaab 0x52aaaaaaaaaaaaab 0x4aaaaaaaaaaaaaab 0x2aaaaaaaaaaaaaab
            0xa55931ec80da1dad 0x8000000000000000 0 -1 0x5555555555555555 0x5555555555555553 0x555555555555554b 0x555555555555552b
    run: |
      BSTART.VEC TADDS, S64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [8, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa0 0xaaaaaaaaaaaaaa80 0xaaaaaaaaaaaaaa00 0xaaaaaaaaaaaaa800 0xaaaaaaaaaaaaa000 0xaaaaaaaaaaaa8000
            0xaaaaaaaaaaaa0000 0xaaaaaaaaaaa80000 0xaaaaaaaaaaa00000 0xaaaaaaaaaa800000 0xaaaaaaaaaa000000 0xaaaaaaaaa8000000 0xaaaaaaaaa0000000 0xaaaaaaaa80000000
            0xaaaaaaaa00000000 0xaaaaaaa800000000 0xaaaaaaa000000000 0xaaaaaa8000000000 0xaaaaaa0000000000 0xaaaaa80000000000 0xaaaaa00000000000 0xaaaa800000000000
            0xaaaa000000000000 0xaaa8000000000000 0xaaa0000000000000 0xaa80000000000000 0xaa00000000000000 0xa800000000000000 0xa000000000000000 0x8000000000000000
            0xfaae8741d62f7302 0xd555555555555555 0x5555555555555555 0x5555555555555554 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa0 0xaaaaaaaaaaaaaa80
  - name: S64 every bit, with scalar 2
    given:
      a0: 0x2aaaaaaaaaaaaaab
      tiles:
        T#1:
          dtype: S64
          shape: [8, 8]
          rows: |
            0x2aaaaaaaaaaaaaa9 0x2aaaaaaaaaaaaaa5 0x2aaaaaaaaaaaaa95 0x2aaaaaaaaaaaaa55 0x2aaaaaaaaaaaa955 0x2aaaaaaaaaaaa555 0x2aaaaaaaaaaa9555 0x2aaaaaaaaaaa5555
            0x2aaaaaaaaaa95555 0x2aaaaaaaaaa55555 0x2aaaaaaaaa955555 0x2aaaaaaaaa555555 0x2aaaaaaaa9555555 0x2aaaaaaaa5555555 0x2aaaaaaa95555555 0x2aaaaaaa55555555
            0x2aaaaaa955555555 0x2aaaaaa555555555 0x2aaaaa9555555555 0x2aaaaa5555555555 0x2aaaa95555555555 0x2aaaa55555555555 0x2aaa955555555555 0x2aaa555555555555
            0x2aa9555555555555 0x2aa5555555555555 0x2a95555555555555 0x2a55555555555555 0x2955555555555555 0x2555555555555555 0x1555555555555555 0xd555555555555555
            0xa55931ec80da1dad 0x8000000000000000 0 -1 0x2aaaaaaaaaaaaaa9 0x2aaaaaaaaaaaaaa5 0x2aaaaaaaaaaaaa95 0x2aaaaaaaaaaaaa55
    run: |
      BSTART.VEC TADDS, S64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [8, 8]
          rows: |
            0x5555555555555554 0x5555555555555550 0x5555555555555540 0x5555555555555500 0x5555555555555400 0x5555555555555000 0x5555555555554000 0x5555555555550000
            0x5555555555540000 0x5555555555500000 0x5555555555400000 0x5555555555000000 0x5555555554000000 0x5555555550000000 0x5555555540000000 0x5555555500000000
            0x5555555400000000 0x5555555000000000 0x5555554000000000 0x5555550000000000 0x5555540000000000 0x5555500000000000 0x5555400000000000 0x5555000000000000
            0x5554000000000000 0x5550000000000000 0x5540000000000000 0x5500000000000000 0x5400000000000000 0x5000000000000000 0x4000000000000000 0
            0xd003dc972b84c858 0xaaaaaaaaaaaaaaab 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaaaaaaaa 0x5555555555555554 0x5555555555555550 0x5555555555555540 0x5555555555555500
  - name: S64 awkward scalar 1
    given: {a0: 0x8000000100000005}
    run: |
      BSTART.VEC TADDS, S64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          rows: |
            0x255931ed80da1db2 0x0000000100000005 0x8000000100000005 0x8000000100000004 0x8000000100000006 0x0000000100000004 0x8000000100000003 0x8000000200000004
            0x8000000200000005 0xdba9ec8a6d2875d6 0x8000000100000008 0xb217ce214c9bb110 0x255931ed80da1db2 0x0000000100000005 0x8000000100000005 0x8000000100000004
  - name: S64 awkward scalar 2
    given: {a0: 0x7fffffffffffffff}
    run: |
      BSTART.VEC TADDS, S64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          rows: |
            0x255931ec80da1dac -1 0x7fffffffffffffff 0x7ffffffffffffffe 0x8000000000000000 -2 0x7ffffffffffffffd 0x80000000fffffffe
            0x80000000ffffffff 0xdba9ec896d2875d0 0x8000000000000002 0xb217ce204c9bb10a 0x255931ec80da1dac -1 0x7fffffffffffffff 0x7ffffffffffffffe
  - name: S32 every bit, with scalar 1
    given:
      a0: 0x97d48ca12aaaaaab
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x2aaaaaa9 0x2aaaaaa5 0x2aaaaa95 0x2aaaaa55 0x2aaaa955 0x2aaaa555 0x2aaa9555 0x2aaa5555
            0x2aa95555 0x2aa55555 0x2a955555 0x2a555555 0x29555555 0x25555555 0x15555555 0xd5555555
            0x00baacda 0x80000000 0 -1 0x2aaaaaa9 0x2aaaaaa5 0x2aaaaa95 0x2aaaaa55
    run: |
      BSTART.VEC TADDS, S32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          rows: |
            0x55555554 0x55555550 0x55555540 0x55555500 0x55555400 0x55555000 0x55554000 0x55550000
            0x55540000 0x55500000 0x55400000 0x55000000 0x54000000 0x50000000 0x40000000 0
            0x2b655785 0xaaaaaaab 0x2aaaaaab 0x2aaaaaaa 0x55555554 0x55555550 0x55555540 0x55555500
  - name: S32 every bit, with scalar 2
    given:
      a0: 0xa295f70155555555
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x55555555 0x55555553 0x5555554b 0x5555552b 0x555554ab 0x555552ab 0x55554aab 0x55552aab
            0x5554aaab 0x5552aaab 0x554aaaab 0x552aaaab 0x54aaaaab 0x52aaaaab 0x4aaaaaab 0x2aaaaaab
            0x00baacda 0x80000000 0 -1 0x55555555 0x55555553 0x5555554b 0x5555552b
    run: |
      BSTART.VEC TADDS, S32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          rows: |
            0xaaaaaaaa 0xaaaaaaa8 0xaaaaaaa0 0xaaaaaa80 0xaaaaaa00 0xaaaaa800 0xaaaaa000 0xaaaa8000
            0xaaaa0000 0xaaa80000 0xaaa00000 0xaa800000 0xaa000000 0xa8000000 0xa0000000 0x80000000
            0x5610022f 0xd5555555 0x55555555 0x55555554 0xaaaaaaaa 0xaaaaaaa8 0xaaaaaaa0 0xaaaaaa80
  - name: S32 awkward scalar 1
    given:
      a0: 0xe913cad80010005
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x00baacda 0x80000000 0 -1 1 0x7fffffff -2 65535
            65536 0x2290258c 3 0x450cbb6a 0x00baacda 0x80000000 0 -1
    run: |
      BSTART.VEC TADDS, S32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          rows: |
            0x80bbacdf 65541 0x80010005 0x80010004 0x80010006 65540 0x80010003 0x80020004
            0x80020005 0xa2912591 0x80010008 0xc50dbb6f 0x80bbacdf 65541 0x80010005 0x80010004
  - name: S32 awkward scalar 3
    given:
      a0: 0xbb4cc79ffffffff
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x00baacda 0x80000000 0 -1 1 0x7fffffff -2 65535
            65536 0x2290258c 3 0x450cbb6a 0x00baacda 0x80000000 0 -1
    run: |
      BSTART.VEC TADDS, S32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          rows: |
            0x00baacd9 0x7fffffff -1 -2 0 0x7ffffffe -3 65534
            65535 0x2290258b 2 0x450cbb69 0x00baacd9 0x7fffffff -1 -2
  - name: S16 every bit, with scalar 1
    given:
      a0: 0xbb5706cd03195555
      tiles:
        T#1:
          dtype: S16
          rows: |
            21845 21843 21835 21803 21675 21163 19115 10923
            17236 -32768 0 -1 21845 21843 21835 21803
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -21846 -21848 -21856 -21888 -22016 -22528 -24576 -32768
            -26455 -10923 21845 21844 -21846 -21848 -21856 -21888
  - name: S16 every bit, with scalar 2
    given:
      a0: 0x91fe6b5a8fb32aab
      tiles:
        T#1:
          dtype: S16
          rows: |
            10921 10917 10901 10837 10581 9557 5461 -10923
            17236 -32768 0 -1 10921 10917 10901 10837
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            21844 21840 21824 21760 21504 20480 16384 0
            28159 -21845 10923 10922 21844 21840 21824 21760
  - name: S16 awkward scalar 1
    given:
      a0: 0x199de4325be38105
      tiles:
        T#1:
          dtype: S16
          rows: |
            17236 -32768 0 -1 1 32767 -2 255
            256 10453 3 24616 17236 -32768 0 -1
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -15271 261 -32507 -32508 -32506 260 -32509 -32252
            -32251 -22054 -32504 -7891 -15271 261 -32507 -32508
  - name: S16 awkward scalar 4
    given:
      a0: 0xfe0dc26fe9e90101
      tiles:
        T#1:
          dtype: S16
          rows: |
            17236 -32768 0 -1 1 32767 -2 255
            256 10453 3 24616 17236 -32768 0 -1
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            17493 -32511 257 256 258 -32512 255 512
            513 10710 260 24873 17493 -32511 257 256
  - name: S8 every bit, with scalar 1
    given:
      a0: 0x5537941de08d67ff
      tiles:
        T#1:
          dtype: S8
          rows: |
            0 1 -1 127 -128 113 -128 0
            -1 0 1 -1 127 -128 113 -128
    run: |
      BSTART.VEC TADDS, S8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          rows: |
            -1 0 -2 126 127 112 127 -1
            -2 -1 0 -2 126 127 112 127
  - name: S8 every bit, with scalar 2
    given:
      a0: 0xe837e41a84c6f755
      tiles:
        T#1:
          dtype: S8
          rows: |
            85 83 75 43 91 -92 113 -128
            0 -1 85 83 75 43 91 -92
    run: |
      BSTART.VEC TADDS, S8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          rows: |
            -86 -88 -96 -128 -80 -7 -58 -43
            85 84 -86 -88 -96 -128 -80 -7
  - name: S8 awkward scalar 1
    given:
      a0: 0x15af750a95d20195
      tiles:
        T#1:
          dtype: S8
          rows: |
            113 -128 0 -1 1 127 -2 15
            16 44 3 113 -128 0 -1 1
    run: |
      BSTART.VEC TADDS, S8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          rows: |
            6 21 -107 -108 -106 20 -109 -92
            -91 -63 -104 6 21 -107 -108 -106
  - name: S8 awkward scalar 5
    given:
      a0: 0xbb1cb8d167831701
      tiles:
        T#1:
          dtype: S8
          rows: |
            113 -128 0 -1 1 127 -2 15
            16 44 3 113 -128 0 -1 1
    run: |
      BSTART.VEC TADDS, S8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          rows: |
            114 -127 1 0 2 -128 -1 16
            17 45 4 114 -127 1 0 2
  - name: U64 every bit, with scalar 1
    given:
      a0: 0x2aaaaaaaaaaaaaab
      tiles:
        T#1:
          dtype: U64
          shape: [8, 8]
          rows: |
            0x2aaaaaaaaaaaaaa9 0x2aaaaaaaaaaaaaa5 0x2aaaaaaaaaaaaa95 0x2aaaaaaaaaaaaa55 0x2aaaaaaaaaaaa955 0x2aaaaaaaaaaaa555 0x2aaaaaaaaaaa9555 0x2aaaaaaaaaaa5555
            0x2aaaaaaaaaa95555 0x2aaaaaaaaaa55555 0x2aaaaaaaaa955555 0x2aaaaaaaaa555555 0x2aaaaaaaa9555555 0x2aaaaaaaa5555555 0x2aaaaaaa95555555 0x2aaaaaaa55555555
            0x2aaaaaa955555555 0x2aaaaaa555555555 0x2aaaaa9555555555 0x2aaaaa5555555555 0x2aaaa95555555555 0x2aaaa55555555555 0x2aaa955555555555 0x2aaa555555555555
            0x2aa9555555555555 0x2aa5555555555555 0x2a95555555555555 0x2a55555555555555 0x2955555555555555 0x2555555555555555 0x1555555555555555 0xd555555555555555
            0x3983612dd1cf6ee0 0x8000000000000000 0 0xffffffffffffffff 0x2aaaaaaaaaaaaaa9 0x2aaaaaaaaaaaaaa5 0x2aaaaaaaaaaaaa95 0x2aaaaaaaaaaaaa55
    run: |
      BSTART.VEC TADDS, U64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [8, 8]
          rows: |
            0x5555555555555554 0x5555555555555550 0x5555555555555540 0x5555555555555500 0x5555555555555400 0x5555555555555000 0x5555555555554000 0x5555555555550000
            0x5555555555540000 0x5555555555500000 0x5555555555400000 0x5555555555000000 0x5555555554000000 0x5555555550000000 0x5555555540000000 0x5555555500000000
            0x5555555400000000 0x5555555000000000 0x5555554000000000 0x5555550000000000 0x5555540000000000 0x5555500000000000 0x5555400000000000 0x5555000000000000
            0x5554000000000000 0x5550000000000000 0x5540000000000000 0x5500000000000000 0x5400000000000000 0x5000000000000000 0x4000000000000000 0
            0x642e0bd87c7a198b 0xaaaaaaaaaaaaaaab 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaaaaaaaa 0x5555555555555554 0x5555555555555550 0x5555555555555540 0x5555555555555500
  - name: U64 every bit, with scalar 2
    given:
      a0: 0x5555555555555555
      tiles:
        T#1:
          dtype: U64
          shape: [8, 8]
          rows: |
            0x5555555555555555 0x5555555555555553 0x555555555555554b 0x555555555555552b 0x55555555555554ab 0x55555555555552ab 0x5555555555554aab 0x5555555555552aab
            0x555555555554aaab 0x555555555552aaab 0x55555555554aaaab 0x55555555552aaaab 0x5555555554aaaaab 0x5555555552aaaaab 0x555555554aaaaaab 0x555555552aaaaaab
            0x55555554aaaaaaab 0x55555552aaaaaaab 0x5555554aaaaaaaab 0x5555552aaaaaaaab 0x555554aaaaaaaaab 0x555552aaaaaaaaab 0x55554aaaaaaaaaab 0x55552aaaaaaaaaab
            0x5554aaaaaaaaaaab 0x5552aaaaaaaaaaab 0x554aaaaaaaaaaaab 0x552aaaaaaaaaaaab 0x54aaaaaaaaaaaaab 0x52aaaaaaaaaaaaab 0x4aaaaaaaaaaaaaab 0x2aaaaaaaaaaaaaab
            0x3983612dd1cf6ee0 0x8000000000000000 0 0xffffffffffffffff 0x5555555555555555 0x5555555555555553 0x555555555555554b 0x555555555555552b
    run: |
      BSTART.VEC TADDS, U64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [8, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa0 0xaaaaaaaaaaaaaa80 0xaaaaaaaaaaaaaa00 0xaaaaaaaaaaaaa800 0xaaaaaaaaaaaaa000 0xaaaaaaaaaaaa8000
            0xaaaaaaaaaaaa0000 0xaaaaaaaaaaa80000 0xaaaaaaaaaaa00000 0xaaaaaaaaaa800000 0xaaaaaaaaaa000000 0xaaaaaaaaa8000000 0xaaaaaaaaa0000000 0xaaaaaaaa80000000
            0xaaaaaaaa00000000 0xaaaaaaa800000000 0xaaaaaaa000000000 0xaaaaaa8000000000 0xaaaaaa0000000000 0xaaaaa80000000000 0xaaaaa00000000000 0xaaaa800000000000
            0xaaaa000000000000 0xaaa8000000000000 0xaaa0000000000000 0xaa80000000000000 0xaa00000000000000 0xa800000000000000 0xa000000000000000 0x8000000000000000
            0x8ed8b6832724c435 0xd555555555555555 0x5555555555555555 0x5555555555555554 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa0 0xaaaaaaaaaaaaaa80
  - name: U64 awkward scalar 1
    given:
      a0: 0x8000000100000005
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x3983612dd1cf6ee0 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
            0x0000000100000000 0xba20c9ab473f5dda 3 0x162dcf305d5797f0 0x3983612dd1cf6ee0 0x8000000000000000 0 0xffffffffffffffff
    run: |
      BSTART.VEC TADDS, U64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          rows: |
            0xb983612ed1cf6ee5 0x0000000100000005 0x8000000100000005 0x8000000100000004 0x8000000100000006 0x0000000100000004 0x8000000100000003 0x8000000200000004
            0x8000000200000005 0x3a20c9ac473f5ddf 0x8000000100000008 0x962dcf315d5797f5 0xb983612ed1cf6ee5 0x0000000100000005 0x8000000100000005 0x8000000100000004
  - name: U64 awkward scalar 6
    given:
      a0: 0x8000000000000000
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x3983612dd1cf6ee0 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
            0x0000000100000000 0xba20c9ab473f5dda 3 0x162dcf305d5797f0 0x3983612dd1cf6ee0 0x8000000000000000 0 0xffffffffffffffff
    run: |
      BSTART.VEC TADDS, U64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          rows: |
            0xb983612dd1cf6ee0 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0xffffffffffffffff 0x7ffffffffffffffe 0x80000000ffffffff
            0x8000000100000000 0x3a20c9ab473f5dda 0x8000000000000003 0x962dcf305d5797f0 0xb983612dd1cf6ee0 0 0x8000000000000000 0x7fffffffffffffff
  - name: U32 every bit, with scalar 1
    given:
      a0: 0x9048206555555555
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x55555555 0x55555553 0x5555554b 0x5555552b 0x555554ab 0x555552ab 0x55554aab 0x55552aab
            0x5554aaab 0x5552aaab 0x554aaaab 0x552aaaab 0x54aaaaab 0x52aaaaab 0x4aaaaaab 0x2aaaaaab
            0xedeeec78 0x80000000 0 0xffffffff 0x55555555 0x55555553 0x5555554b 0x5555552b
    run: |
      BSTART.VEC TADDS, U32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0xaaaaaaaa 0xaaaaaaa8 0xaaaaaaa0 0xaaaaaa80 0xaaaaaa00 0xaaaaa800 0xaaaaa000 0xaaaa8000
            0xaaaa0000 0xaaa80000 0xaaa00000 0xaa800000 0xaa000000 0xa8000000 0xa0000000 0x80000000
            0x434441cd 0xd5555555 0x55555555 0x55555554 0xaaaaaaaa 0xaaaaaaa8 0xaaaaaaa0 0xaaaaaa80
  - name: U32 every bit, with scalar 2
    given:
      a0: 0x9fb7ebd32aaaaaab
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x2aaaaaa9 0x2aaaaaa5 0x2aaaaa95 0x2aaaaa55 0x2aaaa955 0x2aaaa555 0x2aaa9555 0x2aaa5555
            0x2aa95555 0x2aa55555 0x2a955555 0x2a555555 0x29555555 0x25555555 0x15555555 0xd5555555
            0xedeeec78 0x80000000 0 0xffffffff 0x2aaaaaa9 0x2aaaaaa5 0x2aaaaa95 0x2aaaaa55
    run: |
      BSTART.VEC TADDS, U32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0x55555554 0x55555550 0x55555540 0x55555500 0x55555400 0x55555000 0x55554000 0x55550000
            0x55540000 0x55500000 0x55400000 0x55000000 0x54000000 0x50000000 0x40000000 0
            0x18999723 0xaaaaaaab 0x2aaaaaab 0x2aaaaaaa 0x55555554 0x55555550 0x55555540 0x55555500
  - name: U32 awkward scalar 1
    given:
      a0: 0x196af1a180010005
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xedeeec78 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
            65536 0x983f96a3 3 0x8171956e 0xedeeec78 0x80000000 0 0xffffffff
    run: |
      BSTART.VEC TADDS, U32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0x6defec7d 65541 0x80010005 0x80010004 0x80010006 65540 0x80010003 0x80020004
            0x80020005 0x184096a8 0x80010008 0x01729573 0x6defec7d 65541 0x80010005 0x80010004
  - name: U32 awkward scalar 7
    given:
      a0: 0xb1a6c68300000000
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xedeeec78 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
            65536 0x983f96a3 3 0x8171956e 0xedeeec78 0x80000000 0 0xffffffff
    run: |
      BSTART.VEC TADDS, U32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0xedeeec78 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
            65536 0x983f96a3 3 0x8171956e 0xedeeec78 0x80000000 0 0xffffffff
  - name: U16 every bit, with scalar 1
    given:
      a0: 0xfb872bd0016b2aab
      tiles:
        T#1:
          dtype: U16
          rows: |
            10921 10917 10901 10837 10581 9557 5461 54613
            42306 32768 0 65535 10921 10917 10901 10837
    run: |
      BSTART.VEC TADDS, U16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            21844 21840 21824 21760 21504 20480 16384 0
            53229 43691 10923 10922 21844 21840 21824 21760
  - name: U16 every bit, with scalar 2
    given:
      a0: 0xbc7a81eb59b75555
      tiles:
        T#1:
          dtype: U16
          rows: |
            21845 21843 21835 21803 21675 21163 19115 10923
            42306 32768 0 65535 21845 21843 21835 21803
    run: |
      BSTART.VEC TADDS, U16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            43690 43688 43680 43648 43520 43008 40960 32768
            64151 54613 21845 21844 43690 43688 43680 43648
  - name: U16 awkward scalar 1
    given:
      a0: 0x559119e661eb8105
      tiles:
        T#1:
          dtype: U16
          rows: |
            42306 32768 0 65535 1 32767 65534 255
            256 58022 3 33816 42306 32768 0 65535
    run: |
      BSTART.VEC TADDS, U16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            9799 261 33029 33028 33030 260 33027 33284
            33285 25515 33032 1309 9799 261 33029 33028
  - name: U16 awkward scalar 2
    given:
      a0: 0xe7207faeebf57fff
      tiles:
        T#1:
          dtype: U16
          rows: |
            42306 32768 0 65535 1 32767 65534 255
            256 58022 3 33816 42306 32768 0 65535
    run: |
      BSTART.VEC TADDS, U16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            9537 65535 32767 32766 32768 65534 32765 33022
            33023 25253 32770 1047 9537 65535 32767 32766
  - name: U8 every bit, with scalar 1
    given:
      a0: 0xaf6d85a388d0af00
      tiles:
        T#1:
          dtype: U8
          rows: |
            0 1 255 127 128 28 128 0
            255 0 1 255 127 128 28 128
    run: |
      BSTART.VEC TADDS, U8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            0 1 255 127 128 28 128 0
            255 0 1 255 127 128 28 128
  - name: U8 every bit, with scalar 2
    given:
      a0: 0x7d0aecfbd925cd80
      tiles:
        T#1:
          dtype: U8
          rows: |
            0 1 255 127 128 28 128 0
            255 0 1 255 127 128 28 128
    run: |
      BSTART.VEC TADDS, U8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            128 129 127 255 0 156 0 128
            127 128 129 127 255 0 156 0
  - name: U8 awkward scalar 1
    given:
      a0: 0x50488e0012d90d95
      tiles:
        T#1:
          dtype: U8
          rows: |
            28 128 0 255 1 127 254 15
            16 238 3 108 28 128 0 255
    run: |
      BSTART.VEC TADDS, U8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            177 21 149 148 150 20 147 164
            165 131 152 1 177 21 149 148
  - name: U8 awkward scalar 3
    given:
      a0: 0x33968b393e1845ff
      tiles:
        T#1:
          dtype: U8
          rows: |
            28 128 0 255 1 127 254 15
            16 238 3 108 28 128 0 255
    run: |
      BSTART.VEC TADDS, U8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            27 127 255 254 0 126 253 14
            15 237 2 107 27 127 255 254
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.VEC TADDS, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: nan 1.5, in FP64
    given:
      a0: 0x3ff8000000000000
      flags: overflow
      tiles:
        T#1: {dtype: FP64, rows: [0x7ff8000000000001], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [nan]}
  - name: snan 1.5, in FP32
    given:
      a0: 0xddde0fc33fc00000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [snan], pad: snan}
    run: |
      BSTART.VEC TADDS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP32, rows: [nan]}
  - name: 1.5 nan, in BF16
    given:
      a0: 0xf9c3647deab57fc1
      flags: inexact
      tiles:
        T#1: {dtype: BF16, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TADDS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [nan]}
  - name: 1.5 snan, in TF32
    given:
      a0: 0xd7c6723f7f802000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TADDS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: TF32, rows: [nan]}
  - name: 0 0, in HF32
    given:
      a0: 0xffc2617100000000
      flags: inexact
      tiles:
        T#1: {dtype: HF32, rows: [0], pad: snan}
    run: |
      BSTART.VEC TADDS, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [0]}
  - name: 1.5 max, in FP64
    given:
      a0: 0x7fefffffffffffff
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [1.5], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        U#1: {dtype: FP64, rows: [0x7fefffffffffffff]}
  - name: inf -inf, in E5M2
    given:
      a0: 0x2a34ad8c1cea93fc
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [inf], pad: snan}
    run: |
      BSTART.VEC TADDS, E5M2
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
  - name: max max, in HF32
    given:
      a0: 0xdcd8d8d57f7ff000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [0x7f7ff000], pad: snan}
    run: |
      BSTART.VEC TADDS, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [inf]}
  - name: an even subnormal exactly, in FP16
    given:
      a0: 0xa8475172eda90100
      flags: inexact
      tiles:
        T#1: {dtype: FP16, rows: [8.7e-6], pad: snan}
    run: |
      BSTART.VEC TADDS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [0x0192]}
  - name: even GRS 001, in FP32
    given:
      a0: 0x492a036dbeb6af07
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [0x4063f3ed], pad: snan}
    run: |
      BSTART.VEC TADDS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x404d1e0c]}
  - name: the greatest and under half, in BF16
    given:
      a0: 0xa4b7399a4ea57f7b
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [5.9e36], pad: snan}
    run: |
      BSTART.VEC TADDS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [3.39e38]}
  - name: the greatest and half, in TF32
    given:
      a0: 0xefe38e1b7ae00000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [0x7f7f8000], pad: snan}
    run: |
      BSTART.VEC TADDS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [inf]}
  - name: a signalling NaN in the last of 72
    given:
      a0: 0xb8742abd3f800000
      tiles:
        T#1:
          dtype: TF32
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
      BSTART.VEC TADDS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1:
          dtype: TF32
          shape: [16, 8]
          rows: |
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*7 nan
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
            0.75 -0.5 -1.75
            1.25 -1.5 3.5
    run: |
      BSTART.VEC TADDS, TF32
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
            3.5 0.5 -1.25
            -2 0.75 -3
    run: |
      BSTART.VEC TADDS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S64
    given: {a0: 56}
    run: |
      BSTART.VEC TADDS, S64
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
  - name: the first source partly undefined, in E4M3
    given:
      a0: 0xdb58012b41e80334
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.25 -1.5 -2
            -0.75 -3 _
    run: |
      BSTART.VEC TADDS, E4M3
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
  - name: the first source by columns, in FP64
    breaks: source-row-major
    given:
      a0: 0xc008000000000000
      tiles:
        T#1:
          dtype: FP64
          layout: ColumnMajor
          rows: |
            1.5 2 -1.25
            -3.5 0.5 -2.5
    run: |
      BSTART.VEC TADDS, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source in part of a fractal, in S32
    breaks: source-indexable
    given:
      a0: 0xe17c4adffffffe5
      tiles:
        T#1:
          dtype: S32
          layout: NZ
          rows: |
            50 15 -10
            47 42 -13
    run: |
      BSTART.VEC TADDS, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in FP16
    breaks: source-type
    given:
      a0: 0x2ed32db88ed1b800
      tiles:
        T#1:
          dtype: BF16
          rows: |
            128 0.03125 0.00049
            -2 -32 -0.125
    run: |
      BSTART.VEC TADDS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with another valid row, in U64
    breaks: source-region
    given:
      a0: 16
      tiles:
        T#1:
          dtype: U64
          rows: |
            55 19 21
            11 59 16
            11 59 16
    run: |
      BSTART.VEC TADDS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with another valid column, in BF16
    breaks: source-region
    given:
      a0: 0xe52f7d8670f74020
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -3.5 1.5 2 2
            3 0.5 2.5 2.5
    run: |
      BSTART.VEC TADDS, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with a valid column fewer, in U16
    breaks: source-region
    given:
      a0: 0x870d852d8dff001f
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          pad: 1
          rows: |
            13 3
            35 36
    run: |
      BSTART.VEC TADDS, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with more physical columns, in S64
    breaks: source-columns
    given:
      a0: 40
      tiles:
        T#1:
          dtype: S64
          shape: [4, 8]
          rows: |
            59 40 21
            -26 -14 -33
    run: |
      BSTART.VEC TADDS, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with more physical rows, in S16
    breaks: destination-keeps-shape
    given:
      a0: 0x81ed4f0b16fb0038
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -27 2 53
            -56 16 14
  - name: LB0 of zero, in FP64
    breaks: dimensions-nonzero
    given:
      a0: 0xc000000000000000
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -1.5 -3 -2
            -0.75 0.5 -1.75
    run: |
      BSTART.VEC TADDS, FP64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of one more, in U8
    breaks: source-region
    given:
      a0: 0xca68c9e1aec7fb0e
      tiles:
        T#1:
          dtype: U8
          rows: |
            5 2 39
            6 58 26
    run: |
      BSTART.VEC TADDS, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of half as much, in U32
    breaks: source-region
    given:
      a0: 0xb73134df00000006
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 58 14
            23 2 9
    run: |
      BSTART.VEC TADDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero, in FP32
    breaks: dimensions-nonzero
    given:
      a0: 0xb0a5dfbf3f400000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.75 3.5 -1.25
            0.5 1.5 -2.5
    run: |
      BSTART.VEC TADDS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of one more, in E5M2
    breaks: source-region
    given:
      a0: 0x71512496447f9c3
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.75 -2 0.75
            3.5 -1.5 0.5
    run: |
      BSTART.VEC TADDS, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of twice as much, in HF32
    breaks: source-region
    given:
      a0: 0x6c5649edc0600000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -1.25 -2 -0.75
            1.75 -0.5 -2.5
    run: |
      BSTART.VEC TADDS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of half as much, in S32
    breaks: source-region
    given:
      a0: 0x9d6ed7fb00000017
      tiles:
        T#1:
          dtype: S32
          rows: |
            -51 -4 -6
            5 -42 19
    run: |
      BSTART.VEC TADDS, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of twice as much, in FP16
    breaks: source-columns
    given:
      a0: 0x2ed32db88ed1b800
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3.5 1.25 0.75
            -2 -3 -1.5
    run: |
      BSTART.VEC TADDS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given:
      a0: 0x6c5649edc0600000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -1.25 -2 -0.75
            1.75 -0.5 0xbfa00800
    run: |
      BSTART.VEC TADDS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first destination of twice the size, in FP16
    breaks: destination-keeps-shape
    given:
      a0: 0xf3a532fd7ff93e00
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 128]
          rows: |
            1.25 2 3.5
            0.5 -1.5 1.75
    run: |
      BSTART.VEC TADDS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in HF32
    breaks: lb0-given
    given:
      a0: 0x1279c7b3bf000000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0.5 -1.25 -1.5
            -0.75 2 3
    run: |
      BSTART.VEC TADDS, HF32
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB1, in FP64
    breaks: source-region
    given:
      a0: 0x4000000000000000
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -2.5 -1.5 1.25
            3 -0.75 2
    run: |
      BSTART.VEC TADDS, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xc997c211753ffd8}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -35 -22 29
            30 43 5
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TADDS, S16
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
      a0: 0xbf13539ec11ffe0
      tiles:
        T#1:
          dtype: S16
          rows: |
            23 -15 36
            -44 10 -54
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
    a0: 0xbf13539ec11ffe0
    tiles:
      T#1:
        dtype: S16
        rows: |
          23 -15 36
          -44 10 -54
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -9 -47 4
            -76 -22 -86
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0xfc727e440f6d0002}
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-16 45]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [-14 47]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-16 45]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-14 47]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-16 45]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-14 47]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-16 45]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT M#1, mask=1000, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-14 47]}
  - name: 8192 bytes
    given:
      tiles:
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-16 45]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT N#1, mask=1000, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-14 47]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-16 45]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-14 47]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-16 45]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT U#1, mask=1000, <last>, ->M<32KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-14 47]}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0xf31dd2d7e12da72e
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            22 5 4 14 38 19 49
            55 36 26 20 11 42 45
    run: |
      BSTART.VEC TADDS, U8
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
            68 51 50 60 84 65 95
            101 82 72 66 57 88 91
  - name: a long column, in U16
    given:
      a0: 0xa25145c25b77000d
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            52
            51
            6
            32
            58
    run: |
      BSTART.VEC TADDS, U16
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
            65
            64
            19
            45
            71
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a ragged block, in FP16
    given:
      a0: 0x78263bbeaa1fc300
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            3 -3.5 2.5 -1.25 3 1.5 2
            1.75 -0.75 -1.5 -2 0.75 0.5 -3.5
            -2.5 0.5 -1.5 0.75 2.5 3.5 -1.75
            3 -1.75 -3 -0.5 1.25 -2.5 -3.5
            -1.25 -2 1.5 -0.5 2 1.75 -1.25
    run: |
      BSTART.VEC TADDS, FP16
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
            -0.5 -7 -1 -4.75 -0.5 -2 -1.5
            -1.75 -4.25 -5 -5.5 -2.75 -3 -7
            -6 -3 -5 -2.75 -1 0 -5.25
            -0.5 -5.25 -6.5 -4 -2.25 -6 -7
            -4.75 -5.5 -2 -4 -1.5 -1.75 -4.75
  - name: a whole block, in FP32
    given:
      a0: 0x9c856e9c0200000
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            1.5 -2.5 1.5 2.5 -2 0.75 1.75
            3.5 -3.5 -1.25 -2.5 0.5 1.75 0.5
            0.5 -1.25 0.75 -1.75 -2 2.5 -3
            -1.75 -1.5 1.25 3.5 -3 1.25 -3.5
            -3 3 0.75 0.5 1.5 -2 2
    run: |
      BSTART.VEC TADDS, FP32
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
            -1 -5 -1 0 -4.5 -1.75 -0.75
            1 -6 -3.75 -5 -2 -0.75 -2
            -2 -3.75 -1.75 -4.25 -4.5 0 -5.5
            -4.25 -4 -1.25 1 -5.5 -1.25 -6
            -5.5 0.5 -1.75 -2 -1 -4.5 -0.5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      a0: 0x6edbb23ffffffd5
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0010
          valid: [127, 125]
          repeat: true
          rows: |
            -39 -19 26 3 -48 -18 17
            23 25 -30 -24 12 29 27
            45 49 -34 22 15 -40 58
            36 -9 -5 37 -47 55 -4
            -10 41 -16 -21 -56 51 -32
    run: |
      BSTART.VEC TADDS, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0010
          valid: [127, 125]
          repeat: true
          rows: |
            -82 -62 -17 -40 -91 -61 -26
            -20 -18 -73 -67 -31 -14 -16
            2 6 -77 -21 -28 -83 15
            -7 -52 -48 -6 -90 12 -47
            -53 -2 -59 -64 -99 8 -75
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x4a52e9406a61ffd0
      tiles:
        T#1:
          dtype: S16
          rows: |
            -22 -55 -14
            -48 36 -39
      pes:
        1: {a0: 0x4a52e9406a61ffd6, tiles: {T#1: {dtype: S16, rows: [-32 19 -51, 12 43 49]}}}
        2: {a0: 0x4a52e9406a61ffe6, tiles: {T#1: {dtype: S16, rows: [48 -13 4, 23 -11 6]}}}
        3: {a0: 0xca52e9406a610011, tiles: {T#1: {dtype: S16, rows: [3 -16 -30, 25 19 -22]}}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -70 -103 -62
            -96 -12 -87
      pes:
        1: {tiles: {U#1: {dtype: S16, rows: [-74 -23 -93, -30 1 7]}}}
        2: {tiles: {U#1: {dtype: S16, rows: [22 -39 -22, -3 -37 -20]}}}
        3: {tiles: {U#1: {dtype: S16, rows: [20 1 -13, 42 36 -5]}}}
  - name: one PE among four
    given:
      a0: 0x1db650549ad7ffd2
      tiles:
        T#1:
          dtype: S16
          rows: |
            -29 9 49
            17 -56 -11
      pes:
        1: {a0: 0x1db650549ad7fff7, tiles: {T#1: {dtype: S16, rows: [-28 21 9, -51 -14 31]}}}
        2: {a0: 0x9db650549ad70008, tiles: {T#1: {dtype: S16, rows: [-46 -23 -36, -7 -59 50]}}}
        3: {a0: 0x1db650549ad7ffe1, tiles: {T#1: {dtype: S16, rows: [-57 -12 54, -4 27 -26]}}}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -37 12 0
            -60 -23 22
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0xfc3779586f0d0038}
  run: |
    BSTART.VEC TADDS, S16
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
            31 -11 -26
            -10 3 -46
    expect:
      tiles:
        T#2:
          dtype: S16
          rows: |
            87 45 30
            46 59 10
  - name: its own result
    breaks: source-allocated
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    breaks: lb0-given
    given:
      a0: 0xf4f8de2b807b0027
      tiles:
        T#1: {dtype: S16, rows: [-49]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      a0: 0x3f5099a43343ffe2
      tiles:
        T#1: {dtype: S16, rows: [52 -17 -56 59]}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [22 -47 -86 29]}
  - name: no dimensions
    breaks: lb0-given
    given:
      a0: 0x252d994ba349ffc5
      tiles:
        T#1:
          dtype: S16
          rows: |
            39 -19 46
            50 35 -55
    run: BSTART.VEC TADDS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  given:
    tiles:
      T#1: {dtype: S16, rows: [-49]}
  cases:
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xf4f8de2b807b0027}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xf4f8de2b807b0027}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xf4f8de2b807b0027}
    run: |
      BSTART.VEC TADDS, S16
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
            39 -19 46
            50 35 -55
    run: |
      BSTART.VEC TADDS, S16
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
            39 -19 46
            50 35 -55
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: the first source of the other kind
    given:
      a0: 0x9d196bb0190ca733
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 1 1
            0 1 1
    run: |
      BSTART.VEC TADDS, U8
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
      a0: 0x523b2b4c6411ffd6
      tiles:
        T#1:
          dtype: S16
          rows: |
            -39 33 -54
            15 -32 36
    run: |
      BSTART.VEC TADDS, S16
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
      a0: 0xf1115e45065f000e
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            -46 22 -25
            54 -18 -59
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -32 36 -11
            68 -4 -45
