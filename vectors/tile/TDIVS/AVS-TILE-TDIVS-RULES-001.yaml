id: AVS-TILE-TDIVS-RULES-001
summary: "TDIVS: crowded core, floats, flags, scalar encodings, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TDIVS
origin: avs fill, with the model's results
run: |
  BSTART.SFU TDIVS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0xb401d784b04b001c
    tiles:
      T#1:
        dtype: S16
        rows: |
          -24 50 -59
          -41 -2 -34
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            0 1 -2
            -1 0 -1
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7a12f1e363861bed, GLOBAL_PTR: 0x36474a76de67bce4}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            0 1 -2
            -1 0 -1
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x45580f1a8344a2ec, ETEMP_ACR0: 0x8cb37161ece3c8c, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            0 1 -2
            -1 0 -1
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TDIVS, S16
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
            0 1 -2
            -1 0 -1
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  tags: [numeric-profile]
  given:
    tiles:
      T#1:
        dtype: FP64
        rows: |
          1 -5 0x0010000000000000 2.5 5e-324 0x0000000000000003 0 0xfff8000000000001
          0x7fefffffffffffff -inf snan 0xffefffffffffffff inf 0x7ff8000000000001 -0 1.5
  run: |
    BSTART.SFU TDIVS, FP64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: FP64 every bit, with scalar 1
    given:
      a0: 0xbffc2b9c3e70ba29
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0x40f3025ac8870a56 0x3edc86ea3c51648a 0xbe9b0376231a7acd 0xc2d651587ba03a22 0x3e666bd13c4f39a3 0x3d52cafb4aff0488 0xbd4b7f64bc18efa8 0x3cd1bebbd48ea72f
            0xc223824870aba96d 0xbe3665627ceb40bd 0xc2011399a3bf73e9 0xbe5b4ce0d39d4fe0 0x3ca4f6a9fb0b2140 0x3d53e3ce8a62fddc 0xc353ac26664fd8be 0xc138d0133d7d24f3
            1 -5 0x0010000000000000 2.5 0x40f3025ac8870a56 0x3edc86ea3c51648a 0xbe9b0376231a7acd 0xc2d651587ba03a22
    run: |
      BSTART.SFU TDIVS, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0xc0e597ea879a6263 0xbed033dbcbdd5cfa 0x3e8eaf9744855633 0x42c95a0d5ccc1ebf 0xbe59781f633e2a27 0xbd455903f01d23f0 0x3d3f3c5ef8418e0f 0xbcc4284cdd1d676d
            0x4216293c5f2d22f0 0x3e2970d0c572417e 0x41f365e6da313ce4 0x3e4f02fd052fcf24 0xbc97d03d95510b20 0xbd46980483992bb6 0x434658cb652af5ab 0x412c2f9d4c922474
            0xbfe22cd5ba05f747 0x4006b80b28877519 0x8009166add02fba4 0xbff6b80b28877519 0xc0e597ea879a6263 0xbed033dbcbdd5cfa 0x3e8eaf9744855633 0x42c95a0d5ccc1ebf
  - name: FP64 awkward scalar 1
    given: {a0: 0x4008000000000000}
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1:
          dtype: FP64
          rows: |
            0x3fd5555555555555 0xbffaaaaaaaaaaaab 0x0005555555555555 0x3feaaaaaaaaaaaab 0 5e-324 0 nan
            0x7fd5555555555555 -inf nan 0xffd5555555555555 inf nan -0 0.5
  - name: FP64 awkward scalar 2
    given: {a0: 0xc000000000000000}
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1:
          dtype: FP64
          rows: |
            -0.5 2.5 0x8008000000000000 -1.25 -0 -1e-323 -0 nan
            0xffdfffffffffffff inf nan 0x7fdfffffffffffff -inf nan 0 -0.75
  - name: FP32 every bit, with scalar 1
    given:
      a0: 0xceb370113fd3a4fd
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0xbddd6308 0xc0d83a3a 0xc5ceca95 0x398cc194 8303632 0xc2759c21 0x39ca9736 215.811
            0x3f7b0647 0x39d9b48a 0xb8748d3d 0xb6c9c775 0x4be3aa84 0x37e23b07 0x34b07d1f 0x43e9fbe4
            1 -5 0x00800000 2.5 0xbddd6308 0xc0d83a3a 0xc5ceca95 0x398cc194
    run: |
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0xbd85e45e 0xc082c58f 0xc57a2137 0x392a4156 5021935 0xc2148ab7 0x39750c79 0x43028516
            0x3f17d10a 0x3983aa5c 0xb813e6e2 0xb674112e 0x4b89b08e 0x3788d24d 0x345579fb 0x438d82b9
            0x3f1ad35f 0xc0418837 0x004d69b0 0x3fc18837 0xbd85e45e 0xc082c58f 0xc57a2137 0x392a4156
  - name: FP32 awkward scalar 1
    given:
      a0: 0xc9e6baad40400000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1 -5 0x00800000 2.5 1e-45 4e-45 0 0xffc00001
            0x7f7fffff -inf snan 0xff7fffff inf 0x7fc00001 -0 1.5
    run: |
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0x3eaaaaab 0xbfd55555 0x002aaaab 0x3f555555 0 1e-45 0 nan
            0x7eaaaaaa -inf nan 0xfeaaaaaa inf nan -0 0.5
  - name: FP32 awkward scalar 3
    given:
      a0: 0xc10e293f00000001
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1 -5 0x00800000 2.5 1e-45 4e-45 0 0xffc00001
            0x7f7fffff -inf snan 0xff7fffff inf 0x7fc00001 -0 1.5
    run: |
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1:
          dtype: FP32
          rows: |
            inf -inf 8388608 inf 1 3 0 nan
            inf -inf nan -inf inf nan -0 inf
  - name: TF32 every bit, with scalar 1
    given:
      a0: 0xaf41646b3fed8000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            10.32 0xbc7ee000 -744.5 -23.375 -6.164 0xbc764000 0xb9f4e000 -532.5
            0x423d6000 0xbd3d8000 0.00239 -1321 137.25 -38.25 0xbd830000 -9.38
            1 -5 0x00800000 2.5 10.32 0xbc7ee000 -744.5 -23.375
    run: |
      BSTART.SFU TDIVS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            5.5625 0xbc096000 -401.25 -12.6 -3.322 -0.0081 0xb9840000 -287
            25.52 0xbccc4000 0x3aa8e000 -712 74 -20.61 -0.0345 -5.06
            0x3f0a0000 -2.695 0x00450000 1.348 5.5625 0xbc096000 -401.25 -12.6
  - name: TF32 awkward scalar 1
    given:
      a0: 0x91c9ad9140400000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1 -5 0x00800000 2.5 1e-41 3e-41 0 0xffc02000
            0x7f7fe000 -inf snan 0xff7fe000 inf 0x7fc02000 -0 1.5
    run: |
      BSTART.SFU TDIVS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1:
          dtype: TF32
          rows: |
            0.3333 -1.667 0x002aa000 0.8335 0 1e-41 0 nan
            0x7eaaa000 -inf nan 0xfeaaa000 inf nan -0 0.5
  - name: TF32 awkward scalar 4
    given:
      a0: 0x4b1e0b8f80000000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1 -5 0x00800000 2.5 1e-41 3e-41 0 0xffc02000
            0x7f7fe000 -inf snan 0xff7fe000 inf 0x7fc02000 -0 1.5
    run: |
      BSTART.SFU TDIVS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1:
          dtype: TF32
          rows: |
            -inf inf -inf*4 nan nan
            -inf inf nan inf -inf nan nan -inf
  - name: HF32 every bit, with scalar 1
    given:
      a0: 0x63ad3b5bbfb40000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0.7795 -60.58 0xba034000 0xb92a6000 0x3b131000 913 7.795 -0.1678
            0xba84e000 0.4786 0xc3893000 0xc2882000 10508 4.676 0.08627 0.04004
            1 -5 0x00800000 2.5 -0.7795 -60.58 0xba034000 0xb92a6000
    run: |
      BSTART.SFU TDIVS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            0.5544 43.08 0x39bab000 0x38f25000 0xbad12000 -649.25 -5.543 0.11932
            0x3a3d0000 -0.3403 195.125 0x4241a000 -7472 -3.325 0xbd7b5000 0xbce94000
            -0.7112 3.556 0x805b0000 -1.778 0.5544 43.08 0x39bab000 0x38f25000
  - name: HF32 awkward scalar 1
    given:
      a0: 0xeb00dadf40400000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1 -5 0x00800000 2.5 6e-42 2e-41 0 0xffc01000
            0x7f7ff000 -inf snan 0xff7ff000 inf 0x7fc01000 -0 1.5
    run: |
      BSTART.SFU TDIVS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1:
          dtype: HF32
          rows: |
            0.3334 -1.6665 0x002ab000 0.8333 0 6e-42 0 nan
            0x7eaaa000 -inf nan 0xfeaaa000 inf nan -0 0.5
  - name: HF32 awkward scalar 5
    given:
      a0: 0xfd83f6bb7f800000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1 -5 0x00800000 2.5 6e-42 2e-41 0 0xffc01000
            0x7f7ff000 -inf snan 0xff7ff000 inf 0x7fc01000 -0 1.5
    run: |
      BSTART.SFU TDIVS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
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
            0 -0 0*5 nan
            0 nan nan -0 nan nan -0 0
  - name: FP16 every bit, with scalar 1
    given:
      a0: 0x7ad9cf3073dfbf37
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0x5685 -12.266 5.637 0x52df -0.2354 178.125 0x1316 -3452
            99.75 1.691 -1314 -0.1349 -6156 -0.4343 -0.0584 0x94e0
            1 -5 0x0400 2.5 0x5685 -12.266 5.637 0x52df
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            0xd33b 6.8 -3.125 0xcf9e 0.1305 -98.75 0x8fdb 1914
            0xd2ea -0.9375 728.5 0.07477 3412 0.2408 0.03238 0.00066
            -0.554 2.771 0x8238 -1.386 0xd33b 6.8 -3.125 0xcf9e
  - name: FP16 awkward scalar 1
    given:
      a0: 0xe626f76e96cd4200
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 -5 0x0400 2.5 6e-8 2e-7 0 0xfe01
            65504 -inf snan -65504 inf 0x7e01 -0 1.5
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            0.3333 -1.667 2.03e-5 0.8335 0 6e-8 0 nan
            21840 -inf nan -21840 inf nan -0 0.5
  - name: FP16 awkward scalar 6
    given:
      a0: 0xa7ad133b4dfb3c01
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 -5 0x0400 2.5 6e-8 2e-7 0 0xfe01
            65504 -inf snan -65504 inf 0x7e01 -0 1.5
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1:
          dtype: FP16
          rows: |
            0.999 -4.996 6.1e-5 2.498 6e-8 2e-7 0 nan
            65440 -inf nan -65440 inf nan -0 1.499
  - name: BF16 every bit, with scalar 1
    given:
      a0: 0x7837074ace69bf99
      tiles:
        T#1:
          dtype: BF16
          rows: |
            32.5 0.0201 0.1006 -1584 860 7.59375 0x3e68 0.0026
            0xbde0 4.34375 15.75 19.25 -0.134 -22.5 0x3e48 0.00558
            1 -5 0x0080 2.5 32.5 0.0201 0.1006 -1584
    run: |
      BSTART.SFU TDIVS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            -27.25 -0.0168 -0.084 1328 -720 0xc0cb -0.189 0xbb0e
            0.0913 0xc069 0xc153 -16.125 0.112 18.875 -0.163 0xbb99
            0xbf56 4.1875 0x806b 0xc006 -27.25 -0.0168 -0.084 1328
  - name: BF16 awkward scalar 1
    given:
      a0: 0xcd580ecd91474040
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 -5 0x0080 2.5 9e-41 3e-40 0 0xffc1
            3.39e38 -inf snan 0xff7f inf 0x7fc1 -0 1.5
    run: |
      BSTART.SFU TDIVS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1:
          dtype: BF16
          rows: |
            0.334 -1.664 0x002b 0.832 0 9e-41 0 nan
            1.13e38 -inf nan 0xfeaa inf nan -0 0.5
  - name: BF16 awkward scalar 7
    given:
      a0: 0x40340b4fa07bffc1
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1 -5 0x0080 2.5 9e-41 3e-40 0 0xffc1
            3.39e38 -inf snan 0xff7f inf 0x7fc1 -0 1.5
    run: |
      BSTART.SFU TDIVS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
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
  - name: E4M3 every bit, with scalar 1
    given:
      a0: 0x434424057a22edbc
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.75 7.5 -16 0.125 40 0.6875 0x90 -40
            104 0x94 0.8125 0.25 40 0.375 0xa9 0x91
            1 -5 0x08 2.5 1.75 7.5 -16 0.125
    run: |
      BSTART.SFU TDIVS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            -1.125 -5 11 0x9b -26 0xaf 0.021 26
            -72 0.03125 -0.5625 0xa3 -26 -0.25 0.1875 0x0c
            -0.6875 3.25 0x85 -1.625 -1.125 -5 11 0x9b
  - name: E4M3 awkward scalar 1
    given:
      a0: 0xdebb9a858350fd44
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 -5 0x08 2.5 0x01 0x03 0 0xff
            448 -0 nan -448 1.5 1 -5 0x08
    run: |
      BSTART.SFU TDIVS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            0.34375 -1.625 0x03 0.8125 0 0x01 0 nan
            144 -0 nan -144 0.5 0.34375 -1.625 0x03
  - name: E4M3 awkward scalar 2
    given:
      a0: 0x48a1ee7d3260fbc0
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1 -5 0x08 2.5 0x01 0x03 0 0xff
            448 -0 nan -448 1.5 1 -5 0x08
    run: |
      BSTART.SFU TDIVS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            -0.5 2.5 0x84 -1.25 -0 0x82 -0 nan
            -224 0 nan 224 -0.75 -0.5 2.5 0x84
  - name: E5M2 every bit, with scalar 1
    given:
      a0: 0x7c9010035b9b5bbc
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0.625 -48 4 40 0xad 0x2a 0.625 14
            0.625 5 -0.375 0x2d -16 40 -2 -8
            1 -5 6e-5 2.5 0.625 -48 4 40
    run: |
      BSTART.SFU TDIVS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            -0.625 48 -4 -40 0x2d 0xaa -0.625 -14
            -0.625 -5 0.375 0xad 16 -40 2 8
            -1 5 -6e-5 -2.5 -0.625 48 -4 -40
  - name: E5M2 awkward scalar 1
    given:
      a0: 0xf6a2ca0059b4b542
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 -5 6e-5 2.5 2e-5 5e-5 0 0xff
            57344 -inf snan -57344 inf 0x7f -0 1.5
    run: |
      BSTART.SFU TDIVS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            0.3125 -1.75 2e-5 0.875 0 2e-5 0 nan
            20480 -inf nan -20480 inf nan -0 0.5
  - name: E5M2 awkward scalar 3
    given:
      a0: 0xdb9672d1df746b01
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1 -5 6e-5 2.5 2e-5 5e-5 0 0xff
            57344 -inf snan -57344 inf 0x7f -0 1.5
    run: |
      BSTART.SFU TDIVS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            inf -inf 4 inf 1 3 0 nan
            inf -inf nan -inf inf nan -0 inf
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP64, rows: [1.5], pad: snan}
  run: |
    BSTART.SFU TDIVS, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: nan 1.5, in HF32
    given:
      a0: 0x9366c42f3fc00000
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [0x7fc01000], pad: snan}
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [nan]}
  - name: snan 1.5, in BF16
    given:
      a0: 0x85c3dad483153fc0
      flags: inexact
      tiles:
        T#1: {dtype: BF16, rows: [snan], pad: snan}
    run: |
      BSTART.SFU TDIVS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: BF16, rows: [nan]}
  - name: 1.5 nan, in E5M2
    given:
      a0: 0xfe47675357ecd37f
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TDIVS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [nan]}
  - name: 1.5 snan, in FP64
    given: {a0: 0x7ff0000000000001, flags: inexact}
    run: |
      BSTART.SFU TDIVS, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: FP64, rows: [nan]}
  - name: 0 0, in TF32
    given:
      a0: 0x87ef3fdf00000000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [0], pad: snan}
    run: |
      BSTART.SFU TDIVS, TF32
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
  - name: 0 1.5, in FP16
    given:
      a0: 0x90f6f9e61b0d3e00
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [0], pad: snan}
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [0]}
  - name: 1.5 0, in FP64
    given: {flags: underflow}
    run: |
      BSTART.SFU TDIVS, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero underflow
      tiles:
        U#1: {dtype: FP64, rows: [inf]}
  - name: 1.5 max, in HF32
    given:
      a0: 0x9689c43d7f7ff000
      flags: overflow
      tiles:
        T#1: {dtype: HF32, rows: [1.5], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [0x00300000]}
  - name: 1.5 tiny, in BF16
    given:
      a0: 0xe856a1b0bca50001
      flags: divide-by-zero
      tiles:
        T#1: {dtype: BF16, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TDIVS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [inf]}
  - name: inf inf, in TF32
    given:
      a0: 0xd3a1d4037f800000
      flags: inexact
      tiles:
        T#1: {dtype: TF32, rows: [inf], pad: snan}
    run: |
      BSTART.SFU TDIVS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: TF32, rows: [nan]}
  - name: an even subnormal exactly, in FP32
    given:
      a0: 0x3e45ba27df200000
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [0x9ffaf000], pad: snan}
    run: |
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [0x00646000]}
  - name: zero and under half, in HF32
    given:
      a0: 0x3995e0c7e2200000
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [0x9ca00000], pad: snan}
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [0]}
  - name: even GRS 001, in BF16
    given:
      a0: 0xb3de20e5633d3f87
      flags: underflow
      tiles:
        T#1: {dtype: BF16, rows: [0x3f66], pad: snan}
    run: |
      BSTART.SFU TDIVS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [0x3f5a]}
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
      BSTART.SFU TDIVS, FP64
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
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 nan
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
            -3.5 1.75 0.5
            2 -2.5 -3
    run: |
      BSTART.SFU TDIVS, TF32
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
            -2 -2.5 1.25
            -3.5 1.5 -3
    run: |
      BSTART.SFU TDIVS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S16
    given: {a0: 0x43da9fa57e0bffe8}
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in HF32
    given:
      a0: 0x37e8d3fdc0200000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.75 -1.5 -0.5
            2 2.5 _
    run: |
      BSTART.SFU TDIVS, HF32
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
  - name: the first source by columns, in U8
    breaks: source-row-major
    given:
      a0: 0x8f3e814cde985527
      tiles:
        T#1:
          dtype: U8
          layout: ColumnMajor
          rows: |
            58 18 30
            55 40 16
    run: |
      BSTART.SFU TDIVS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source in part of a fractal, in FP32
    breaks: source-indexable
    given:
      a0: 0x2445f23fc0000000
      tiles:
        T#1:
          dtype: FP32
          layout: NZ
          rows: |
            -0.75 0.5 1.25
            3.5 1.75 -2
    run: |
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  run: |
    BSTART.SFU TDIVS, TF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in FP64
    breaks: source-type
    given:
      a0: 0xc00c000000000000
      tiles:
        T#1:
          dtype: S64
          rows: |
            0xbffc000000000000 0xbff4000000000000 0x4004000000000000
            0xc000000000000000 0xc008000000000000 0x3fe0000000000000
    run: |
      BSTART.SFU TDIVS, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with another valid row, in TF32
    breaks: source-region
    given:
      a0: 0xc037ef5740200000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -3 1.25 2.5
            -1.75 -3.5 -1.5
            -1.75 -3.5 -1.5
  - name: the first source with another valid column, in BF16
    breaks: source-region
    given:
      a0: 0xd343de667c334020
      tiles:
        T#1:
          dtype: BF16
          rows: |
            3.5 2.5 2 2
            1.5 -3 -1.75 -1.75
    run: |
      BSTART.SFU TDIVS, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with a valid column fewer, in U16
    breaks: source-region
    given:
      a0: 0xc67904a982090031
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          pad: 1
          rows: |
            5 13
            19 41
    run: |
      BSTART.SFU TDIVS, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with more physical columns, in HF32
    breaks: source-columns
    given:
      a0: 0x4549d927c0600000
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            -3 1.75 -0.75
            2.5 -1.5 1.25
    run: |
      BSTART.SFU TDIVS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with more physical rows, in S64
    breaks: destination-keeps-shape
    given:
      a0: -11
      tiles:
        T#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            -54 31 -24
            -49 45 19
    run: |
      BSTART.SFU TDIVS, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of zero, in S32
    breaks: dimensions-nonzero
    given:
      a0: 0x763a9b0bffffffd7
      tiles:
        T#1:
          dtype: S32
          rows: |
            -58 -48 -6
            -40 8 33
    run: |
      BSTART.SFU TDIVS, S32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of one more, in E5M2
    breaks: source-region
    given:
      a0: 0xd40d528abef5cf42
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.75 2.5 1.5
            2 1.25 -0.75
    run: |
      BSTART.SFU TDIVS, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of half as much, in E4M3
    breaks: source-region
    given:
      a0: 0x55b41d64a0b5e1ba
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.5 3 -1.75
            3.5 -2 -0.5
    run: |
      BSTART.SFU TDIVS, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero, in U32
    breaks: dimensions-nonzero
    given:
      a0: 0xa532cb0b0000000b
      tiles:
        T#1:
          dtype: U32
          rows: |
            14 53 2
            25 51 30
    run: |
      BSTART.SFU TDIVS, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of one more, in FP32
    breaks: source-region
    given:
      a0: 0xebce45c53fe00000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.5 -0.5 -0.75
            -1.75 -1.25 -3
    run: |
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of twice as much, in S8
    breaks: source-region
    given:
      a0: 0x165e0227ed82bfca
      tiles:
        T#1:
          dtype: S8
          rows: |
            -57 18 -55
            -54 9 20
    run: |
      BSTART.SFU TDIVS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of half as much, in FP16
    breaks: source-region
    given:
      a0: 0xfcce836f4bb33d00
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.25 -2 0.5
            -1.5 -0.75 3.5
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of twice as much, in FP64
    breaks: source-columns
    given:
      a0: 0xc00c000000000000
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -1.75 -1.25 2.5
            -2 -3 0.5
    run: |
      BSTART.SFU TDIVS, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given:
      a0: 0xc037ef5740200000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -3 1.25 2.5
            -1.75 -3.5 0xc0401000
  - name: the first destination of twice the size, in S64
    breaks: destination-keeps-shape
    given:
      a0: -8
      tiles:
        T#1:
          dtype: S64
          shape: [2, 128]
          rows: |
            -11 44 -7
            58 39 -47
    run: |
      BSTART.SFU TDIVS, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in TF32
    breaks: lb0-given
    given:
      a0: 0xb11960173f400000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.75 1.25 3.5
            -1.5 0.5 3
    run: |
      BSTART.SFU TDIVS, TF32
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB1, in S8
    breaks: source-region
    given:
      a0: 0x2c4a98d817c7f7f7
      tiles:
        T#1:
          dtype: S8
          rows: |
            16 -53 -24
            -20 50 8
    run: |
      BSTART.SFU TDIVS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  given:
    a0: 0x54f75911c0400000
    tiles:
      T#1: {dtype: HF32, rows: [3 1.25 0.5], pad: 0x7f7ff000}
  cases:
  - name: HF32 padded with Zero
    run: |
      BSTART.SFU TDIVS, HF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: HF32, rows: [-1 -0.4166 -0.1667], pad: 0}
  - name: HF32 padded with Max
    run: |
      BSTART.SFU TDIVS, HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: HF32, rows: [-1 -0.4166 -0.1667], pad: 0x7f7ff000}
  - name: HF32 padded with Min
    run: |
      BSTART.SFU TDIVS, HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: HF32, rows: [-1 -0.4166 -0.1667], pad: 0xff7ff000}
  - name: HF32 padded with Null
    run: |
      BSTART.SFU TDIVS, HF32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: HF32, rows: [-1 -0.4166 -0.1667]}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S16 padded with Min
    given:
      a0: 0x3bea95680891ffcc
      tiles:
        T#1: {dtype: S16, rows: [3 -53 -22], pad: 0}
    run: |
      BSTART.SFU TDIVS, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [0 1 0], pad: -32768}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Max
    given:
      a0: 0x26a7da8fc0600000
      tiles:
        T#1: {dtype: FP32, rows: [3 3.5 0.5], pad: 0x7f7fffff}
    run: |
      BSTART.SFU TDIVS, FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [0xbf5b6db7 -1 0xbe124925], pad: 0x7f7fffff}
  - name: FP16 padded with Min
    given:
      a0: 0xd35f1f76c1173d00
      tiles:
        T#1: {dtype: FP16, rows: [-0.75 -1.25 2.5], pad: 65504}
    run: |
      BSTART.SFU TDIVS, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, rows: [-0.6 -1 2], pad: -65504}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S64 padded with Max
    given:
      a0: -39
      tiles:
        T#1: {dtype: S64, rows: [22 18 -47], pad: 0x7fffffffffffffff}
    run: |
      BSTART.SFU TDIVS, S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0 0 1], pad: 0x7fffffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP64 padded with Min
    given:
      a0: 0x3ffc000000000000
      tiles:
        T#1: {dtype: FP64, rows: [1.75 1.5 0.75], pad: 0x7fefffffffffffff}
    run: |
      BSTART.SFU TDIVS, FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP64, rows: [1 0x3feb6db6db6db6db 0x3fdb6db6db6db6db], pad: 0xffefffffffffffff}
  - name: TF32 padded with Max
    given:
      a0: 0xa364299bfa00000
      tiles:
        T#1: {dtype: TF32, rows: [2 3.5 -1.25], pad: 0}
    run: |
      BSTART.SFU TDIVS, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: TF32, rows: [-1.6 -2.8 1], pad: 0x7f7fe000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U64 padded with Min
    given:
      a0: 4
      tiles:
        T#1: {dtype: U64, rows: [18 29 32], pad: 0}
    run: |
      BSTART.SFU TDIVS, U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [4 7 8], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E4M3 padded with Max
    given:
      a0: 0x7df4ed3fd09c7c0
      tiles:
        T#1: {dtype: E4M3, rows: [-0.5 3.5 -0.75], pad: 448}
    run: |
      BSTART.SFU TDIVS, E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [0.25 -1.75 0.375], pad: 448}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U16 padded with Min
    given:
      a0: 0xd05c9749fa1b0029
      tiles:
        T#1: {dtype: U16, rows: [19 59 29], pad: 65535}
    run: |
      BSTART.SFU TDIVS, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [0 1 0], pad: 0}
  - name: S8 padded with Max
    given:
      a0: 0x23cbcab7a37699f1
      tiles:
        T#1: {dtype: S8, rows: [-9 15 -50], pad: 0}
    run: |
      BSTART.SFU TDIVS, S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [0 -1 3], pad: 127}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Min
    given:
      a0: 0x34ef40ff7653bf40
      tiles:
        T#1: {dtype: BF16, rows: [0.75 -3.5 0.5], pad: 0}
    run: |
      BSTART.SFU TDIVS, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, rows: [-1 4.65625 -0.668], pad: 0xff7f}
  - name: E5M2 padded with Max
    given:
      a0: 0xf8620f375eb3eb3d
      tiles:
        T#1: {dtype: E5M2, rows: [1.25 -3 2.5], pad: 0}
    run: |
      BSTART.SFU TDIVS, E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E5M2, rows: [1 -2.5 2], pad: 57344}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U8 padded with Min
    given:
      a0: 0x84f776df983b0918
      tiles:
        T#1: {dtype: U8, rows: [51 34 33], pad: 255}
    run: |
      BSTART.SFU TDIVS, U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [2 1 1], pad: 0}
  - name: U32 padded with Max
    given:
      a0: 0xdecfa7a10000002e
      tiles:
        T#1: {dtype: U32, rows: [51 22 11], pad: 0}
    run: |
      BSTART.SFU TDIVS, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1 0 0], pad: 0xffffffff}
  - name: S32 padded with Min
    given:
      a0: 0x129b84dbffffffde
      tiles:
        T#1: {dtype: S32, rows: [-10 3 -41], pad: 0}
    run: |
      BSTART.SFU TDIVS, S32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0 0 1], pad: 0x80000000}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x96ef4b0e1bf90017}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -18 -29 27
            31 48 8
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TDIVS, S16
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
      a0: 0x6f661786d11ffc9
      tiles:
        T#1:
          dtype: S16
          rows: |
            -20 -18 -43
            12 -5 3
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
    a0: 0x6f661786d11ffc9
    tiles:
      T#1:
        dtype: S16
        rows: |
          -20 -18 -43
          12 -5 3
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            0 0 0
            0 0 0
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x6cd7f4d142c3fffb}
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [36 41]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [-7 -8]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [36 41]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-7 -8]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [36 41]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-7 -8]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [36 41]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT M#1, mask=1000, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-7 -8]}
  - name: 8192 bytes
    given:
      tiles:
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [36 41]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT N#1, mask=1000, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-7 -8]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [36 41]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-7 -8]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [36 41]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT U#1, mask=1000, <last>, ->M<32KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-7 -8]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S64
    given:
      a0: -31
      tiles:
        T#1: {dtype: S64, rows: [2]}
    run: |
      BSTART.SFU TDIVS, S64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0], pad: 0x7fffffffffffffff}
  - name: one row, in U64
    given:
      a0: 45
      tiles:
        T#1: {dtype: U64, pe_mask: 1100, rows: [36 28 40 48 41 7]}
    run: |
      BSTART.SFU TDIVS, U64
      B.DATR Null
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, pe_mask: 1100, rows: [0 0 0 1 0 0]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 columns, in FP64
    given:
      a0: 0xc000000000000000
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 32]
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          rows: |
            1.25 -0.75 -0.5 -1.75 -3.5 -3 0.75
            -2 2.5 -3.5 -1.75 -3 -2 1.25
    run: |
      BSTART.SFU TDIVS, FP64
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [2, 32]
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          pad: 0
          rows: |
            -0.625 0.375 0.25 0.875 1.75 1.5 -0.375
            1 -1.25 1.75 0.875 1.5 1 -0.625
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in U64
    given:
      a0: 26
      tiles:
        T#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            10 5 3 48 59 46 31
            44 38 57 9 2 51 23
    run: |
      BSTART.SFU TDIVS, U64
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            0 0 0 1 2 1 1
            1 1 2 0 0 1 0
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in FP64
    given:
      a0: 0x3ff8000000000000
      tiles:
        T#1: {dtype: FP64, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [-0.5 -1.75 1.25 3 -2 -3.5 1.5]}
    run: |
      BSTART.SFU TDIVS, FP64
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<2KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP64, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [0xbfd5555555555555 0xbff2aaaaaaaaaaab 0x3feaaaaaaaaaaaab 2 0xbff5555555555555 0xc002aaaaaaaaaaab 1], pad: 0x7fefffffffffffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 rows, in S64
    given:
      a0: 23
      tiles:
        T#1:
          dtype: S64
          shape: [32, 2]
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            -4 -11
            55 35
            42 -57
            22 48
            -36 30
    run: |
      BSTART.SFU TDIVS, S64
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [32, 2]
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          pad: 0x8000000000000000
          rows: |
            0 0
            2 1
            1 -2
            0 2
            -1 1
  - name: past 128 rows, in U64
    given:
      a0: 32
      tiles:
        T#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            58
            31
            25
            40
            55
    run: |
      BSTART.SFU TDIVS, U64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          pad: 0
          rows: |
            1
            0
            0
            1
            1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in FP64
    given:
      a0: 0xbfe8000000000000
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            1.25 3.5 0.75 -0.5
            -0.75 -3 1.5 -1.25
            3 -1.75 -2.5 0.5
            2.5 -3.5 2 2
    run: |
      BSTART.SFU TDIVS, FP64
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            0xbffaaaaaaaaaaaab 0xc012aaaaaaaaaaab -1 0x3fe5555555555555
            1 4 -2 0x3ffaaaaaaaaaaaab
            -4 0x4002aaaaaaaaaaab 0x400aaaaaaaaaaaab 0xbfe5555555555555
            0xc00aaaaaaaaaaaab 0x4012aaaaaaaaaaab 0xc005555555555555 0xc005555555555555
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U32
    given:
      a0: 0xe16b89a900000037
      tiles:
        T#1: {dtype: U32, pe_mask: 0100, rows: [2]}
    run: |
      BSTART.SFU TDIVS, U32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, pe_mask: 0100, rows: [0], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 8 columns, in TF32
    given:
      a0: 0x8a964c5f3fc00000
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 16]
          pe_mask: 1100
          rows: |
            0.75 -2.5 -1.75 0.5 2.5 -3 -1.25 0.75 -2.5
            1.75 -2 -3.5 2 -3 -0.5 -1.5 1.75 -2
            -0.75 0.75 -1.25 2 -1.5 -2.5 3.5 -0.75 0.75
    run: |
      BSTART.SFU TDIVS, TF32
      B.DATR Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: TF32
          shape: [4, 16]
          pe_mask: 1100
          pad: 0x7f7fe000
          rows: |
            0.5 -1.667 -1.167 0.3333 1.667 -2 -0.8335 0.5 -1.667
            1.167 -1.333 -2.334 1.333 -2 -0.3333 -1 1.167 -1.333
            -0.5 0.5 -0.8335 1.333 -1 -1.667 2.334 -0.5 0.5
  - name: past 16 columns, in HF32
    given:
      a0: 0xa543b1cd40000000
      tiles:
        T#1:
          dtype: HF32
          shape: [2, 32]
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            1.5 -2.5 3.5 0.5 -1.25 -2 -0.5
            3.5 -0.75 -0.75 -3 3 1.75 2
    run: |
      BSTART.SFU TDIVS, HF32
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [2, 32]
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            0.75 -1.25 1.75 0.25 -0.625 -1 -0.25
            1.75 -0.375 -0.375 -1.5 1.5 0.875 1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in S32
    given:
      a0: 0x29875873ffffffda
      tiles:
        T#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            35 53 -11 -24 -42 -9 54
            -2 10 28 50 -23 13 3
    run: |
      BSTART.SFU TDIVS, S32
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          pad: 0x7fffffff
          rows: |
            0 -1 0 0 1 0 -1
            0 0 0 -1 0 0 0
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in FP32
    given:
      a0: 0x153d6713bf000000
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [1.5 -2.5 2 0.75 -3 -1.25 1.75]}
    run: |
      BSTART.SFU TDIVS, FP32
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [-3 5 -4 -1.5 6 2.5 -3.5], pad: 0xff7fffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 rows, in S32
    given:
      a0: 0x80f1153ffffffe8
      tiles:
        T#1:
          dtype: S32
          shape: [32, 2]
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            7 22
            -42 -48
            58 -11
            -40 43
            -31 -29
    run: |
      BSTART.SFU TDIVS, S32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [32, 2]
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          pad: 0
          rows: |
            0 0
            1 2
            -2 0
            1 -1
            1 1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in FP32
    given:
      a0: 0x6f9b63f9c0000000
      tiles:
        T#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            -1.5
            -1.25
            0.5
            2
            -0.75
    run: |
      BSTART.SFU TDIVS, FP32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            0.75
            0.625
            -0.25
            -1
            0.375
  - name: no padding, in HF32
    given:
      a0: 0xfd07efbf3fe00000
      tiles:
        T#1:
          dtype: HF32
          pe_mask: 0100
          rows: |
            2.5 -2.5 -1.75 0.75
            2.5 3 -0.5 -3
            3.5 -2 0.75 3.5
            -1.5 1.25 -1.75 -0.5
            -1.25 0.75 -1.5 -1.5
            2.5 -2.5 -1.75 0.75
            2.5 3 -0.5 -3
            3.5 -2 0.75 3.5
    run: |
      BSTART.SFU TDIVS, HF32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: HF32
          pe_mask: 0100
          rows: |
            1.4287 -1.4287 -1 0.4286
            1.4287 1.7144 -0.2858 -1.7144
            2 -1.143 0.4286 2
            -0.8572 0.7144 -1 -0.2858
            -0.7144 0.4286 -0.8572 -0.8572
            1.4287 -1.4287 -1 0.4286
            1.4287 1.7144 -0.2858 -1.7144
            2 -1.143 0.4286 2
  - name: one column, in FP16
    given:
      a0: 0x9d3ac25054b73f00
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 0010
          rows: |
            -1.75
            -2.5
            3
            -0.5
            2
            -1.75
    run: |
      BSTART.SFU TDIVS, FP16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 0010
          pad: -65504
          rows: |
            -1
            -1.429
            1.714
            -0.2856
            1.143
            -1
  - name: past 8 columns, in BF16
    given:
      a0: 0xf327bc9c535f4000
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 1110
          rows: |
            1.75 0.5 -3 1.25 3 -3 -1.25 1.75 0.5
            -2 -0.75 3.5 -1.5 -0.75 -1.5 -0.75 -2 -0.75
            1.5 -1.75 2.5 1.75 2.5 -0.5 -1.25 1.5 -1.75
    run: |
      BSTART.SFU TDIVS, BF16
      B.DATR Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pe_mask: 1110
          rows: |
            0.875 0.25 -1.5 0.625 1.5 -1.5 -0.625 0.875 0.25
            -1 -0.375 1.75 -0.75 -0.375 -0.75 -0.375 -1 -0.375
            0.75 -0.875 1.25 0.875 1.25 -0.25 -0.625 0.75 -0.875
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in U16
    given:
      a0: 0xd690a44f822f0039
      tiles:
        T#1:
          dtype: U16
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            30 25 22 15 7 19 41
            36 45 26 57 20 12 11
    run: |
      BSTART.SFU TDIVS, U16
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            0*7
            0 0 0 1 0 0 0
  - name: past 64 columns, in S16
    given:
      a0: 0x90833a7e6531000f
      tiles:
        T#1: {dtype: S16, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-14 -25 -34 31 -29 16 -41]}
    run: |
      BSTART.SFU TDIVS, S16
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [0 -1 -2 2 -1 1 -2], pad: 32767}
  - name: past 128 columns, in U16
    given:
      a0: 0xcc4f8e6976750034
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            23 32 16 18 37 22 44
            24 38 48 21 28 6 46
    run: |
      BSTART.SFU TDIVS, U16
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [2, 256], pe_mask: 0001, valid: [2, 131], repeat: true, rows: [0]}
  - name: past 128 rows, in S16
    given:
      a0: 0x21766ac40a5dfff4
      tiles:
        T#1:
          dtype: S16
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            -2 -25
            -8 26
            -22 34
            -5 -40
            30 -59
    run: |
      BSTART.SFU TDIVS, S16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          pad: -32768
          rows: |
            0 2
            0 -2
            1 -2
            0 3
            -2 4
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: an odd shape in wide rows, in BF16
    given:
      a0: 0x5097af7d106fbfe0
      tiles:
        T#1:
          dtype: BF16
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            -3 -0.75 -2.5 3.5 -2
            2.5 2 0.5 -3 -1.75
            -1.25 -1.25 1.5 0.75 -3.5
    run: |
      BSTART.SFU TDIVS, BF16
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: BF16
          shape: [4, 32]
          pe_mask: 0001
          pad: 3.39e38
          rows: |
            1.71 0.428 1.43 -2 0x3f92
            -1.43 0xbf92 -0.285 1.71 1
            0.715 0.715 -0.855 -0.428 2
  - name: no padding, in FP16
    given:
      a0: 0x191e016095ddbe00
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 1110
          valid: [16, 4]
          repeat: true
          rows: |
            -0.75 -2 2 0.75
            1.75 2 3.5 -0.5
            1.75 3.5 3.5 -1.75
            -1.25 0.5 1.5 -0.5
            1.5 2.5 1.5 -3
    run: |
      BSTART.SFU TDIVS, FP16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 1110
          valid: [16, 4]
          repeat: true
          rows: |
            0.5 1.333 -1.333 -0.5
            -1.167 -1.333 -2.334 0.3333
            -1.167 -2.334 -2.334 1.167
            0.8335 -0.3333 -1 0.3333
            -1 -1.667 -1 2
  - name: one row, in E5M2
    given:
      a0: 0xbf3fec45d4878138
      tiles:
        T#1: {dtype: E5M2, pe_mask: 0010, rows: [-0.5 -1.5 3 -2 2.5 1.25]}
    run: |
      BSTART.SFU TDIVS, E5M2
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, pe_mask: 0010, rows: [-1 -3 6 -4 5 2.5], pad: -57344}
  - name: one column, in E4M3
    given:
      a0: 0xaf2178d2d2947534
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 1100
          rows: |
            -1.25
            -3.5
            -1.75
            0.5
            -2
            -1.25
    run: |
      BSTART.SFU TDIVS, E4M3
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: E4M3
          pe_mask: 1100
          pad: 0
          rows: |
            -1.625
            -4.5
            -2.25
            0.6875
            -2.75
            -1.625
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in S8
    given:
      a0: 0x52aab53a2674a1f8
      tiles:
        T#1:
          dtype: S8
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            -33 -15 -25 -39 -31 46 47
            14 56 -36 -59 -22 16 -2
    run: |
      BSTART.SFU TDIVS, S8
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            4 1 3 4 3 -5 -5
            -1 -7 4 7 2 -2 0
  - name: past 64 columns, in U8
    given:
      a0: 0x9c6aef1dec6b1d20
      tiles:
        T#1: {dtype: U8, valid: [1, 67], repeat: true, rows: [6 48 45 36 30 23 46]}
    run: |
      BSTART.SFU TDIVS, U8
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, valid: [1, 67], repeat: true, rows: [0 1 1 1 0 0 1], pad: 0}
  - name: past 128 columns, in S8
    given:
      a0: 0x83bda626f2dead17
      tiles:
        T#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            25 -19 7 -21 -8 27 9
            14 57 -2 22 -51 40 -39
    run: |
      BSTART.SFU TDIVS, S8
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            1 0*4 1 0
            0 2 0 0 -2 1 -1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in E4M3
    given:
      a0: 0xdac74841a7581d30
      tiles:
        T#1:
          dtype: E4M3
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            0.75 1.25
            1.75 1.25
            -3 -0.5
            2.5 2
            -3 0.5
    run: |
      BSTART.SFU TDIVS, E4M3
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          pad: 448
          rows: |
            1.5 2.5
            3.5 2.5
            -6 -1
            5 4
            -6 1
  - name: an odd shape in wide rows, in E5M2
    given:
      a0: 0xb29d977bd733313e
      tiles:
        T#1:
          dtype: E5M2
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            -1.25 -1.75 -1.5 -1.75 2
            2.5 1.5 0.5 3 -3
            3.5 1.25 2 -0.75 2.5
    run: |
      BSTART.SFU TDIVS, E5M2
      B.DATR Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: E5M2
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            -0.875 -1.25 -1 -1.25 1.25
            1.75 1 0.3125 2 -2
            2.5 0.875 1.25 -0.5 1.75
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in U8
    given:
      a0: 0xe31d58ae3d93790c
      tiles:
        T#1:
          dtype: U8
          pe_mask: 0010
          valid: [32, 4]
          repeat: true
          rows: |
            39 14 20 2
            34 29 21 6
            37 16 35 41
            42 36 22 50
            52 43 17 19
    run: |
      BSTART.SFU TDIVS, U8
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pe_mask: 0010
          valid: [32, 4]
          repeat: true
          rows: |
            3 1 1 0
            2 2 1 0
            3 1 2 3
            3 3 1 4
            4 3 1 1
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0xb1c3d0ca5843d735
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            23 3 45 40 31 46 42
            51 14 15 19 44 55 56
    run: |
      BSTART.SFU TDIVS, U8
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
            0*7
            0*5 1 1
  - name: a long column, in U16
    given:
      a0: 0xeae385f457290035
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            3
            20
            23
            47
            45
    run: |
      BSTART.SFU TDIVS, U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [2048, 1], valid: [1031, 1], repeat: true, rows: [0]}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a ragged block, in FP16
    given:
      a0: 0xa8febd33d8353a00
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -1.75 -1.25 0.5 -2 1.75 -0.5 -2.5
            -3.5 2 1.75 3 1.5 1.5 3
            -1.25 -0.75 -1.75 3 -1.5 0.5 -2.5
            0.75 -1.25 0.75 2 2 2.5 3.5
            3 1.5 -0.5 3.5 -3.5 0.75 2.5
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -2.334 -1.667 0.6665 -2.666 2.334 -0.6665 -3.334
            -4.668 2.666 2.334 4 2 2 4
            -1.667 -1 -2.334 4 -2 0.6665 -3.334
            1 -1.667 1 2.666 2.666 3.334 4.668
            4 2 -0.6665 4.668 -4.668 1 3.334
  - name: a whole block, in FP32
    given:
      a0: 0x9dc9b3fb3fa00000
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -1.75 -2.5 -1.75 -0.75 1.75 0.75 2
            3.5 1.25 3.5 -3 -2.5 0.5 1.5
            1.5 1.75 -2 0.5 0.5 1.5 3.5
            -1.25 0.5 -0.75 3.5 2 2 3
            2.5 -3 -3 1.5 0.75 1.25 2.5
    run: |
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -1.4 -2 -1.4 -0.6 1.4 0.6 1.6
            2.8 1 2.8 -2.4 -2 0.4 1.2
            1.2 1.4 -1.6 0.4 0.4 1.2 2.8
            -1 0.4 -0.6 2.8 1.6 1.6 2.4
            2 -2.4 -2.4 1.2 0.6 1 2
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      a0: 0x9a97caef00000010
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          rows: |
            9 11 -14 -44 -30 22 3
            -13 -56 -24 36 52 -57 -59
            45 -17 -49 -2 -25 -15 -16
            4 -18 -40 -47 10 26 21
            -33 28 20 58 39 8 -31
    run: |
      BSTART.SFU TDIVS, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          rows: |
            0 0 0 -2 -1 1 0
            0 -3 -1 2 3 -3 -3
            2 -1 -3 0 -1 0 -1
            0 -1 -2 -2 0 1 1
            -2 1 1 3 2 0 -1
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x36aaebe51b03ffca
      tiles:
        T#1:
          dtype: S16
          rows: |
            -51 -59 -3
            14 -24 5
      pes:
        1: {a0: 0xb6aaebe51b030020, tiles: {T#1: {dtype: S16, rows: [28 58 -50, 34 16 -29]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [39 -55 25, 36 44 -9]}}}
        3: {a0: 0x36aaebe51b03ffc7, tiles: {T#1: {dtype: S16, rows: [-44 23 50, 14 -21 -41]}}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            0 1 0
            0 0 0
      pes:
        1: {tiles: {U#1: {dtype: S16, rows: [0 1 -1, 1 0 0]}}}
        3: {tiles: {U#1: {dtype: S16, rows: [0 0 0, 0 0 0]}}}
  - name: one PE among four
    given:
      a0: 0x76081d8fbd77fff2
      tiles:
        T#1:
          dtype: S16
          rows: |
            52 54 55
            -5 -23 32
      pes:
        1: {a0: 0xf6081d8fbd770007, tiles: {T#1: {dtype: S16, rows: [26 -36 52, -8 47 -29]}}}
        2: {a0: 0x76081d8fbd77ffdb, tiles: {T#1: {dtype: S16, rows: [13 39 -29, -7 -23 31]}}}
        3: {a0: 0x76081d8fbd77ffd4, tiles: {T#1: {dtype: S16, rows: [57 44 11, 6 -26 39]}}}
    run: |
      BSTART.SFU TDIVS, S16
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
            3 -5 7
            -1 6 -4
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x451479c9e161ffc6}
  run: |
    BSTART.SFU TDIVS, S16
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
            27 58 -22
            35 -54 -19
    expect:
      tiles:
        T#2:
          dtype: S16
          rows: |
            0 -1 0
            0 0 0
  - name: its own result
    breaks: source-allocated
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    breaks: lb0-given
    given:
      a0: 0x7872f3a30353ffe8
      tiles:
        T#1: {dtype: S16, rows: [-20]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      a0: 0xc7de76e8a0c30012
      tiles:
        T#1: {dtype: S16, rows: [-55 -11 38 -46]}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-3 0 2 -2]}
  - name: no dimensions
    breaks: lb0-given
    given:
      a0: 0x7c55d7923abbffd9
      tiles:
        T#1:
          dtype: S16
          rows: |
            42 -5 55
            58 -37 43
    run: BSTART.SFU TDIVS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  given:
    tiles:
      T#1: {dtype: S16, rows: [-20]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x7872f3a30353ffe8}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x7872f3a30353ffe8}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x7872f3a30353ffe8}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no B.IOR
    breaks: divisor-nonzero
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            42 -5 55
            58 -37 43
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: the first source of the other kind
    given:
      a0: 0xe559f6c13354a912
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 1 1
            0 1 0
    run: |
      BSTART.SFU TDIVS, U8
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
      a0: 0xab783463b1dffd3
      tiles:
        T#1:
          dtype: S16
          rows: |
            5 53 -13
            -49 -26 -55
    run: |
      BSTART.SFU TDIVS, S16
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
      a0: 0x74f1cd91bd81ffcc
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            32 46 -54
            50 -44 19
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            0 0 1
            0 0 0
