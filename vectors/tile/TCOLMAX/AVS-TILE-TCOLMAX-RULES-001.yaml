id: AVS-TILE-TCOLMAX-RULES-001
summary: "TCOLMAX: crowded core, floats, signed integers, flags, long lines, single elements, places, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, separate pes, pairwise shapes, aliases, defaults, kinds, spare room"
instruction: TCOLMAX
origin: avs fill, with the model's results
run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -5 38 36 | -35 -25 -34}}
  expect: {tiles: {U#1: S16 | -5 38 36}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x68d756730e1c4d6d, GLOBAL_PTR: 0x6a0dd5f2548df5a4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc826c250cb838b7c, ETEMP_ACR0: 0x1d7d5ef80a46c912, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | -5 38 36}}
- rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
  cases:
  - name: FP64 lines of four
    given:
      tiles:
        T#1: FP64
         | -1 1 -0 0 0x7ff8000000000001 5e-324 0x7ff8000000000001 -inf -inf inf 0x3ff0000000000001 -1 0x7ff8000000000001 0xfff8000000000001 0xffefffffffffffff
         | 0xbff0000000000001 3 0 0 2 -5e-324 0xfff8000000000001 snan -inf inf 1 -0 -2 0x0010000000000000 -inf
         | -3 0x3ff0000000000001 -0 -0 -2 0 0x7ff8000000000001 0x7fefffffffffffff -inf inf 0x3ff0000000000001 -3 -1 1e-323 -1
         | -2 3 0 -0 0xfff8000000000001 1e-323 0xfff8000000000001 inf -inf inf 1 -0 0xfff8000000000001 5e-324 0
    run: BSTART.SFU TCOLMAX, FP64; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP64 | -1 3 0 0 2 1e-323 nan inf -inf inf 0x3ff0000000000001 -0 -1 0x0010000000000000 0}}
  - name: FP64 corners, part 1
    given:
      tiles:
        T#1: FP64
         | 0xbfe8991cdfcd3a41*3 0xbfe8991cdfcd3a45 0xbfe8991cdfcd3a49 0xbfe8991cdfcd3a41 0xbfe8991cdfcd3a61 0xbfe8991cdfcd3a41 0xbfe8991cdfcd3ac1 0xbfe8991cdfcd3a41*2 0xbfe8991cdfcd3e41 0xbfe8991cdfcd3241 0xbfe8991cdfcd3a41 0xbfe8991cdfcd1a41 0xbfe8991cdfcd3a41*2 0xbfe8991cdfcc3a41 0xbfe8991cdfcd3a41 0xbfe8991cdfc93a41 0xbfe8991cdfc53a41 0xbfe8991cdfdd3a41 0xbfe8991cdfcd3a41*3 0xbfe8991cdecd3a41 0xbfe8991cdfcd3a41*4 0xbfe8991cffcd3a41 0xbfe8991cdfcd3a41*2 0xbfe8991ddfcd3a41 0xbfe8991cdfcd3a41*2 0xbfe89914dfcd3a41 0xbfe8991cdfcd3a41*6 0xbfe89d1cdfcd3a41 0xbfe8991cdfcd3a41*3 0xbfe8d91cdfcd3a41 0xbfe8191cdfcd3a41 0xbfe8991cdfcd3a41 0xbfea991cdfcd3a41 0xbfec991cdfcd3a41 0xbfe0991cdfcd3a41 0xbfe8991cdfcd3a41 0xbfc8991cdfcd3a41 0xbfa8991cdfcd3a41 0xbfe8991cdfcd3a41 0xbee8991cdfcd3a41 0xbfe8991cdfcd3a41 0xbbe8991cdfcd3a41 0xb7e8991cdfcd3a41 0xbfe8991cdfcd3a41 0x9fe8991cdfcd3a41 0xffe8991cdfcd3a41
         | 0xbfe8991cdfcd3a41 0xbfe8991cdfcd3a40 0xbfe8991cdfcd3a43 0xbfe8991cdfcd3a41*2 0xbfe8991cdfcd3a51 0xbfe8991cdfcd3a41 0xbfe8991cdfcd3a01 0xbfe8991cdfcd3a41 0xbfe8991cdfcd3b41 0xbfe8991cdfcd3841 0xbfe8991cdfcd3a41*2 0xbfe8991cdfcd2a41 0xbfe8991cdfcd3a41 0xbfe8991cdfcd7a41 0xbfe8991cdfcdba41 0xbfe8991cdfcd3a41 0xbfe8991cdfcf3a41 0xbfe8991cdfcd3a41*3 0xbfe8991cdfed3a41 0xbfe8991cdf8d3a41 0xbfe8991cdf4d3a41 0xbfe8991cdfcd3a41 0xbfe8991cddcd3a41 0xbfe8991cdbcd3a41 0xbfe8991cd7cd3a41 0xbfe8991ccfcd3a41 0xbfe8991cdfcd3a41 0xbfe8991c9fcd3a41 0xbfe8991c5fcd3a41 0xbfe8991cdfcd3a41 0xbfe8991edfcd3a41 0xbfe89918dfcd3a41 0xbfe8991cdfcd3a41 0xbfe8990cdfcd3a41 0xbfe8993cdfcd3a41 0xbfe8995cdfcd3a41 0xbfe8999cdfcd3a41 0xbfe8981cdfcd3a41 0xbfe89b1cdfcd3a41 0xbfe8991cdfcd3a41 0xbfe8911cdfcd3a41 0xbfe8891cdfcd3a41 0xbfe8b91cdfcd3a41 0xbfe8991cdfcd3a41*2 0xbfe9991cdfcd3a41 0xbfe8991cdfcd3a41*3 0xbff8991cdfcd3a41 0xbfe8991cdfcd3a41*2 0xbf68991cdfcd3a41 0xbfe8991cdfcd3a41 0xbde8991cdfcd3a41 0xbfe8991cdfcd3a41*2 0xafe8991cdfcd3a41 0xbfe8991cdfcd3a41*2
    run: BSTART.SFU TCOLMAX, FP64; C.B.DIMI 64, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64 | 0xbfe8991cdfcd3a41 0xbfe8991cdfcd3a40 0xbfe8991cdfcd3a41*5 0xbfe8991cdfcd3a01 0xbfe8991cdfcd3a41*2 0xbfe8991cdfcd3841 0xbfe8991cdfcd3a41 0xbfe8991cdfcd3241 0xbfe8991cdfcd2a41 0xbfe8991cdfcd1a41 0xbfe8991cdfcd3a41*2 0xbfe8991cdfcc3a41 0xbfe8991cdfcd3a41 0xbfe8991cdfc93a41 0xbfe8991cdfc53a41 0xbfe8991cdfcd3a41*2 0xbfe8991cdf8d3a41 0xbfe8991cdf4d3a41 0xbfe8991cdecd3a41 0xbfe8991cddcd3a41 0xbfe8991cdbcd3a41 0xbfe8991cd7cd3a41 0xbfe8991ccfcd3a41 0xbfe8991cdfcd3a41 0xbfe8991c9fcd3a41 0xbfe8991c5fcd3a41 0xbfe8991cdfcd3a41*2 0xbfe89918dfcd3a41 0xbfe89914dfcd3a41 0xbfe8990cdfcd3a41 0xbfe8991cdfcd3a41*3 0xbfe8981cdfcd3a41 0xbfe8991cdfcd3a41*2 0xbfe8911cdfcd3a41 0xbfe8891cdfcd3a41 0xbfe8991cdfcd3a41*2 0xbfe8191cdfcd3a41 0xbfe8991cdfcd3a41*3 0xbfe0991cdfcd3a41 0xbfe8991cdfcd3a41 0xbfc8991cdfcd3a41 0xbfa8991cdfcd3a41 0xbf68991cdfcd3a41 0xbee8991cdfcd3a41 0xbde8991cdfcd3a41 0xbbe8991cdfcd3a41 0xb7e8991cdfcd3a41 0xafe8991cdfcd3a41 0x9fe8991cdfcd3a41 0xbfe8991cdfcd3a41
  - name: FP64 corners, part 2
    given: {tiles: {T#1: FP64 | 0x3fe8991cdfcd3a41 | 0xbfe8991cdfcd3a41}}
    run: BSTART.SFU TCOLMAX, FP64; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0x3fe8991cdfcd3a41}}
  - name: FP32 lines of four
    given:
      tiles:
        T#1: FP32
         | -1 1 -0 0 0x7fc00001 1e-45 0x7fc00001 -inf -inf inf 0x3f800001 -1 0x7fc00001 0xffc00001 0xff7fffff
         | 0xbf800001 3 0 0 2 -1e-45 0xffc00001 snan -inf inf 1 -0 -2 0x00800000 -inf
         | -3 0x3f800001 -0 -0 -2 0 0x7fc00001 0x7f7fffff -inf inf 0x3f800001 -3 -1 3e-45 -1
         | -2 3 0 -0 0xffc00001 3e-45 0xffc00001 inf -inf inf 1 -0 0xffc00001 1e-45 0
    run: BSTART.SFU TCOLMAX, FP32; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 | -1 3 0 0 2 3e-45 nan inf -inf inf 0x3f800001 -0 -1 0x00800000 0}}
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 0xbf5dfdd1 0xbf5dfdd0 0xbf5dfdd3 0xbf5dfdd5 0xbf5dfdd1 0xbf5dfdc1 0xbf5dfdf1 0xbf5dfd91 0xbf5dfd51 0xbf5dfdd1 0xbf5dffd1 0xbf5dfdd1*4 0xbf5dbdd1 0xbf5d7dd1 0xbf5cfdd1 0xbf5ffdd1 0xbf59fdd1 0xbf5dfdd1 0xbf4dfdd1 0xbf5dfdd1*2 0xbfddfdd1 0xbe5dfdd1 0xbd5dfdd1 0xbf5dfdd1*2 0xaf5dfdd1 0xbf5dfdd1*2 0x3f5dfdd1
         | 0xbf5dfdd1*4 0xbf5dfdd9 0xbf5dfdd1*4 0xbf5dfcd1 0xbf5dfdd1 0xbf5df9d1 0xbf5df5d1 0xbf5dedd1 0xbf5dddd1 0xbf5dfdd1*5 0xbf55fdd1 0xbf5dfdd1 0xbf7dfdd1 0xbf1dfdd1 0xbf5dfdd1*3 0xbb5dfdd1 0xb75dfdd1 0xbf5dfdd1 0x9f5dfdd1 0xff5dfdd1 0xbf5dfdd1
    run: BSTART.SFU TCOLMAX, FP32; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 | 0xbf5dfdd1 0xbf5dfdd0 0xbf5dfdd1*3 0xbf5dfdc1 0xbf5dfdd1 0xbf5dfd91 0xbf5dfd51 0xbf5dfcd1 0xbf5dfdd1 0xbf5df9d1 0xbf5df5d1 0xbf5dedd1 0xbf5dddd1 0xbf5dbdd1 0xbf5d7dd1 0xbf5cfdd1 0xbf5dfdd1 0xbf59fdd1 0xbf55fdd1 0xbf4dfdd1 0xbf5dfdd1 0xbf1dfdd1 0xbf5dfdd1 0xbe5dfdd1 0xbd5dfdd1 0xbb5dfdd1 0xb75dfdd1 0xaf5dfdd1 0x9f5dfdd1 0xbf5dfdd1 0x3f5dfdd1
  - name: TF32 lines of four
    given:
      tiles:
        T#1: TF32
         | -1 1 -0 0 0x7fc02000 1e-41 0x7fc02000 -inf -inf inf 1.001 -1 0x7fc02000 0xffc02000 0xff7fe000
         | -1.001 3 0 0 2 -1e-41 0xffc02000 snan -inf inf 1 -0 -2 0x00800000 -inf
         | -3 1.001 -0 -0 -2 0 0x7fc02000 0x7f7fe000 -inf inf 1.001 -3 -1 2e-41 -1
         | -2 3 0 -0 0xffc02000 2e-41 0xffc02000 inf -inf inf 1 -0 0xffc02000 1e-41 0
    run: BSTART.SFU TCOLMAX, TF32; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: TF32 | -1 3 0 0 2 2e-41 nan inf -inf inf 1.001 -0 -1 0x00800000 0}}
  - name: TF32 corners
    given:
      tiles:
        T#1: TF32
         | -0.5103 -0.5103 -0.511 -0.5103 -0.514 -0.5024 -0.526 -0.5415 -0.5728 -0.5103*4 -0.0319 -0.5103 -0.5103 0xaf02a000 (-0.5103)*3
         | -0.5103 -0.51 -0.5103 -0.5083 -0.5103*5 -0.6353 -0.7603 -1.0205 -0.1276 -0.5103 0xbb02a000 0xb702a000 -0.5103 0x9f02a000 0xff02a000 0.5103
    run: BSTART.SFU TCOLMAX, TF32; C.B.DIMI 20, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | -0.5103 -0.51 -0.5103 -0.5083 -0.5103 -0.5024 -0.5103*6 -0.1276 -0.0319 0xbb02a000 0xb702a000 0xaf02a000 0x9f02a000 -0.5103 0.5103}}
  - name: HF32 lines of four
    given:
      tiles:
        T#1: HF32
         | -1 1 -0 0 0x7fc01000 6e-42 0x7fc01000 -inf -inf inf 1.0005 -1 0x7fc01000 0xffc01000 0xff7ff000
         | -1.0005 3 0 0 2 -6e-42 0xffc01000 snan -inf inf 1 -0 -2 0x00800000 -inf
         | -3 1.0005 -0 -0 -2 0 0x7fc01000 0x7f7ff000 -inf inf 1.0005 -3 -1 1e-41 -1
         | -2 3 0 -0 0xffc01000 1e-41 0xffc01000 inf -inf inf 1 -0 0xffc01000 6e-42 0
    run: BSTART.SFU TCOLMAX, HF32; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: HF32 | -1 3 0 0 2 1e-41 nan inf -inf inf 1.0005 -0 -1 0x00800000 0}}
  - name: HF32 corners
    given:
      tiles:
        T#1: HF32
         | -0.5261 -0.526 -0.5256 -0.527 -0.5261 -0.53 -0.5261*6 -1.0522 -0.5261 0xbd06b000 -0.5261 0xb706b000 0xaf06b000 0x9f06b000 -0.5261 -0.5261
         | -0.5261*4 -0.5242 -0.5261 -0.5183 -0.5105 -0.5574 -0.5886 -0.6511 -0.7761 -0.5261 0xbe06b000 -0.5261 0xbb06b000 (-0.5261)*3 0xff06b000 0.5261
    run: BSTART.SFU TCOLMAX, HF32; C.B.DIMI 21, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32 | -0.5261 -0.526 -0.5256 -0.5261 -0.5242 -0.5261 -0.5183 -0.5105 -0.5261*5 0xbe06b000 0xbd06b000 0xbb06b000 0xb706b000 0xaf06b000 0x9f06b000 -0.5261 0.5261
  - name: FP16 lines of four
    given:
      tiles:
        T#1: FP16
         | -1 1 -0 0 0x7e01 6e-8 0x7e01 -inf -inf inf 1.001 -1 0x7e01 0xfe01 -65504
         | -1.001 3 0 0 2 -6e-8 0xfe01 snan -inf inf 1 -0 -2 0x0400 -inf
         | -3 1.001 -0 -0 -2 0 0x7e01 65504 -inf inf 1.001 -3 -1 1e-7 -1
         | -2 3 0 -0 0xfe01 1e-7 0xfe01 inf -inf inf 1 -0 0xfe01 6e-8 0
    run: BSTART.SFU TCOLMAX, FP16; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 | -1 3 0 0 2 1e-7 nan inf -inf inf 1.001 -0 -1 0x0400 0}}
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | -0.9097 -0.9097 -0.9087 -0.9077 -0.9097 -0.9097 -0.9253 -0.9097 -0.972 -0.7847 -0.9097 -1.819 -0.9097 0xab47 -0.9097 -59616 0.9097
         | -0.9097 -0.909 -0.9097 -0.9097 -0.9136 -0.9175 -0.9097 -0.8784 -0.9097 -0.9097 -0.6597 -0.9097 -0.2274 -0.9097 0x9b47 -0.9097 -0.9097
    run: BSTART.SFU TCOLMAX, FP16; C.B.DIMI 17, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -0.9097 -0.909 -0.9087 -0.9077 (-0.9097)*3 -0.8784 -0.9097 -0.7847 -0.6597 -0.9097 -0.2274 0xab47 0x9b47 -0.9097 0.9097}}
  - name: BF16 lines of four
    given:
      tiles:
        T#1: BF16
         | -1 1 -0 0 0x7fc1 9e-41 0x7fc1 -inf -inf inf 1.01 -1 0x7fc1 0xffc1 0xff7f
         | -1.01 3 0 0 2 -9e-41 0xffc1 snan -inf inf 1 -0 -2 0x0080 -inf
         | -3 1.01 -0 -0 -2 0 0x7fc1 3.39e38 -inf inf 1.01 -3 -1 2e-40 -1
         | -2 3 0 -0 0xffc1 2e-40 0xffc1 inf -inf inf 1 -0 0xffc1 9e-41 0
    run: BSTART.SFU TCOLMAX, BF16; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: BF16 | -1 3 0 0 2 2e-40 nan inf -inf inf 1.01 -0 -1 0x0080 0}}
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 0.715 0.715 0.707 0.715 0.746 0.652 0.715 0.965 0.715 0.715 0.0447 0.00279 1.09e-5 0.715 0.715 2.43e38 -0.715
         | 0.715 0x3f36 0.715 0.7 0.715 0.715 0.59 0.715 1.43 0.179 0.715 0.715 0.715 0x2f37 0x1f37 0.715 0.715
    run: BSTART.SFU TCOLMAX, BF16; C.B.DIMI 17, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 0.715*4 0.746 0.715 0.715 0.965 1.43 0.715*6 2.43e38 0.715}}
  - name: E4M3 lines of four
    given:
      tiles:
        T#1: E4M3
         | -1 1 -0 0 nan 0x01 nan -0 -0 0 1.125 -1 nan 0xff -448
         | -1.125 3 0 0 2 0x81 0xff nan -0 0 1 -0 -2 0x08 -0
         | -3 1.125 -0 -0 -2 0 nan 448 -0 0 1.125 -3 -1 0x02 -1
         | -2 3 0 -0 0xff 0x02 0xff 0 -0 0 1 -0 0xff 0x01 0
    run: BSTART.SFU TCOLMAX, E4M3; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -1 3 0 0 2 0x02 nan 448 -0 0 1.125 -0 -1 0x08 0}}
  - name: E4M3 corners
    given:
      tiles:
        T#1: E4M3
         | 0.625 0.625 0.5 0.625 0.625 0.15625 0.625 160 0.625
         | 0.625 0.6875 0.625 0.875 1.25 0.625 0x12 0.625 -0.625
    run: BSTART.SFU TCOLMAX, E4M3; C.B.DIMI 9, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 0.625 0.6875 0.625 0.875 1.25 0.625 0.625 160 0.625}}
  - name: E5M2 lines of four
    given:
      tiles:
        T#1: E5M2
         | -1 1 -0 0 0x7f 2e-5 0x7f -inf -inf inf 1.25 -1 0x7f 0xff -57344
         | -1.25 3 0 0 2 -2e-5 0xff snan -inf inf 1 -0 -2 6e-5 -inf
         | -3 1.25 -0 -0 -2 0 0x7f 57344 -inf inf 1.25 -3 -1 3e-5 -1
         | -2 3 0 -0 0xff 3e-5 0xff inf -inf inf 1 -0 0xff 2e-5 0
    run: BSTART.SFU TCOLMAX, E5M2; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: E5M2 | -1 3 0 0 2 3e-5 nan inf -inf inf 1.25 -0 -1 6e-5 0}}
  - name: E5M2 corners
    given:
      tiles:
        T#1: E5M2
         | -0.625 -0.5 -0.625 -1.25 0xb1 0xa9 -0.0024 -40960 -0.625
         | -0.625 -0.625 -0.875 -0.625*5 0.625
    run: BSTART.SFU TCOLMAX, E5M2; C.B.DIMI 9, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0.625 -0.5 -0.625 -0.625 0xb1 0xa9 -0.0024 -0.625 0.625}}
  - name: S64 lines of four
    given:
      tiles:
        T#1: S64
         | 0x8000000000000000 -2 0x8000000000000001 0x7ffffffffffffffe 3 0x8000000000000000 0x7fffffffffffffff 4 7 -1 0 -1
         | 1 -1 0x8000000000000002 0x7fffffffffffffff 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff 5 6 2 0 -1
         | 0x7fffffffffffffff -3 0x8000000000000000 0x7ffffffffffffffd 1 0x8000000000000000 0x7fffffffffffffff 6 5 -5 0 -1
         | -1 -1 0x8000000000000000 0x7fffffffffffffff 1 0x8000000000000000 0x7fffffffffffffff 7 4 3 0 -1
    run: BSTART.SFU TCOLMAX, S64; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 0x7fffffffffffffff -1 0x8000000000000002 0x7fffffffffffffff 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff 7 7 3 0 -1}}
  - name: S64 corners
    given:
      tiles:
        T#1: S64
         | 0x5555555555555555 0xaaaaaaaaaaaaaaa8 0x5555555555555551 0xaaaaaaaaaaaaaaaa 0x5555555555555545 0xaaaaaaaaaaaaaaaa 0x5555555555555515 0xaaaaaaaaaaaaaaaa 0x5555555555555455 0xaaaaaaaaaaaaaaaa 0x5555555555555155 0xaaaaaaaaaaaaaaaa 0x5555555555554555 0xaaaaaaaaaaaaaaaa 0x5555555555551555 0xaaaaaaaaaaaaaaaa 0x5555555555545555 0xaaaaaaaaaaa8aaaa 0x5555555555555555 0xaaaaaaaaaaa2aaaa 0x5555555555455555 0xaaaaaaaaaa8aaaaa 0x5555555555155555 0xaaaaaaaaaa2aaaaa 0x5555555554555555 0xaaaaaaaaa8aaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555545555555 0xaaaaaaaa8aaaaaaa 0x5555555515555555 0xaaaaaaaa2aaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555155555555 0xaaaaaaaaaaaaaaaa 0x5555554555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555545555555555 0xaaaaaaaaaaaaaaaa 0x5555515555555555 (0xaaaaaaaaaaaaaaaa 0x5555555555555555)*2 0xaaaaaaaaaaaaaaaa 0x5554555555555555 0xaaa8aaaaaaaaaaaa 0x5555555555555555 0xaaa2aaaaaaaaaaaa 0x5555555555555555 0xaa8aaaaaaaaaaaaa 0x5515555555555555 0xaa2aaaaaaaaaaaaa 0x5455555555555555 0xa8aaaaaaaaaaaaaa 0x5155555555555555 0xa2aaaaaaaaaaaaaa 0x4555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xd555555555555555
         | 0x5555555555555554 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaa2 0x5555555555555555 0xaaaaaaaaaaaaaa8a 0x5555555555555555 0xaaaaaaaaaaaaaa2a 0x5555555555555555 0xaaaaaaaaaaaaa8aa 0x5555555555555555 0xaaaaaaaaaaaaa2aa 0x5555555555555555 0xaaaaaaaaaaaa8aaa 0x5555555555555555 0xaaaaaaaaaaaa2aaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555515555 (0xaaaaaaaaaaaaaaaa 0x5555555555555555)*3 0xaaaaaaaaaaaaaaaa 0x5555555551555555 0xaaaaaaaaa2aaaaaa (0x5555555555555555 0xaaaaaaaaaaaaaaaa)*2 0x5555555455555555 0xaaaaaaa8aaaaaaaa 0x5555555555555555 0xaaaaaaa2aaaaaaaa 0x5555555555555555 0xaaaaaa8aaaaaaaaa 0x5555551555555555 0xaaaaaa2aaaaaaaaa 0x5555555555555555 0xaaaaa8aaaaaaaaaa 0x5555555555555555 0xaaaaa2aaaaaaaaaa 0x5555455555555555 0xaaaa8aaaaaaaaaaa 0x5555155555555555 0xaaaa2aaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5551555555555555 0xaaaaaaaaaaaaaaaa 0x5545555555555555 (0xaaaaaaaaaaaaaaaa 0x5555555555555555)*4 0x8aaaaaaaaaaaaaaa 0x1555555555555555 0x5555555555555555
    run: BSTART.SFU TCOLMAX, S64; C.B.DIMI 64, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 | (0x5555555555555555 0xaaaaaaaaaaaaaaaa)*31 0x5555555555555555*2}}
  - name: S32 lines of four
    given:
      tiles:
        T#1: S32
         | 0x80000000 -2 0x80000001 0x7ffffffe 3 0x80000000 0x7fffffff 4 7 -1 0 -1
         | 1 -1 0x80000002 0x7fffffff 65536 0x80000000 0x7fffffff 5 6 2 0 -1
         | 0x7fffffff -3 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 6 5 -5 0 -1
         | -1 -1 0x80000000 0x7fffffff 1 0x80000000 0x7fffffff 7 4 3 0 -1
    run: BSTART.SFU TCOLMAX, S32; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0x7fffffff -1 0x80000002 0x7fffffff 65536 0x80000000 0x7fffffff 7 7 3 0 -1}}
  - name: S32 corners
    given:
      tiles:
        T#1: S32
         | 0x55555555 0xaaaaaaa8 0x55555551 0xaaaaaaaa 0x55555545 0xaaaaaa8a 0x55555555 0xaaaaaa2a 0x55555455 0xaaaaa8aa 0x55555555 0xaaaaa2aa 0x55555555 0xaaaaaaaa 0x55551555 (0xaaaaaaaa 0x55555555)*3 0xaaaaaaaa 0x55155555 0xaa2aaaaa 0x55555555 0xa8aaaaaa 0x55555555 0xa2aaaaaa 0x55555555 0x8aaaaaaa 0x15555555 0xd5555555
         | 0x55555554 0xaaaaaaaa 0x55555555 0xaaaaaaa2 0x55555555 0xaaaaaaaa 0x55555515 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555155 0xaaaaaaaa 0x55554555 0xaaaa8aaa 0x55555555 0xaaaa2aaa 0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55555555 0xaaaaaaaa 0x54555555 0xaaaaaaaa 0x51555555 0xaaaaaaaa 0x45555555 0xaaaaaaaa 0x55555555*2
    run: BSTART.SFU TCOLMAX, S32; C.B.DIMI 32, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | (0x55555555 0xaaaaaaaa)*15 0x55555555*2}}
  - name: S16 lines of four
    given:
      tiles:
        T#1: S16
         | -32768 -2 -32767 32766 3 -32768 32767 4 7 -1 0 -1
         | 1 -1 -32766 32767 256 -32768 32767 5 6 2 0 -1
         | 32767 -3 -32768 32765 1 -32768 32767 6 5 -5 0 -1
         | -1 -1 -32768 32767 1 -32768 32767 7 4 3 0 -1
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 32767 -1 -32766 32767 256 -32768 32767 7 7 3 0 -1}}
  - name: S16 corners
    given:
      tiles:
        T#1: S16
         | 21845 -21846 21845 -21854 21845 -21878 21845 -21974 21589 -22358 20821 -21846 17749 -21846 5461 21845
         | 21844 -21848 21841 -21846 21829 -21846 21781 -21846 21845 -21846 21845 -23894 21845 -30038 21845 -10923
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 16, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | (21845 -21846)*7 21845 21845}}
  - name: S8 lines of four
    given:
      tiles:
        T#1: S8
         | -128 -2 -127 126 3 -128 127 4 7 -1 0 -1
         | 1 -1 -126 127 16 -128 127 5 6 2 0 -1
         | 127 -3 -128 125 1 -128 127 6 5 -5 0 -1
         | -1 -1 -128 127 1 -128 127 7 4 3 0 -1
    run: BSTART.SFU TCOLMAX, S8; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 127 -1 -126 127 16 -128 127 7 7 3 0 -1}}
  - name: S8 corners
    given: {tiles: {T#1: S8 | 85 -86 85 -94 85 -86 85 85 | 84 -88 81 -86 69 -118 21 -43}}
    run: BSTART.SFU TCOLMAX, S8; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 85 -86 85 -86 85 -86 85 85}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  cases:
  - name: nan 1.5, in TF32
    given: {flags: inexact, tiles: {T#1: TF32 pad=snan | 0x7fc02000 | 1.5}}
    run: BSTART.SFU TCOLMAX, TF32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 1.5}}
  - name: snan 1.5, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | snan | 1.5}}
    run: BSTART.SFU TCOLMAX, FP32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid underflow, tiles: {U#1: FP32 | 1.5}}
  - name: 1.5 nan, in E5M2
    given: {flags: underflow, tiles: {T#1: E5M2 pad=snan | 1.5 | 0x7f}}
    run: BSTART.SFU TCOLMAX, E5M2; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 1.5}}
  - name: 1.5 snan, in HF32
    given: {flags: inexact, tiles: {T#1: HF32 pad=snan | 1.5 | snan}}
    run: BSTART.SFU TCOLMAX, HF32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: HF32 | 1.5}}
  - name: 0 0, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | 0 | 0}}
    run: BSTART.SFU TCOLMAX, FP16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 0}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 valid=2x72 cycle | 1*71 snan 1}}
    run: BSTART.SFU TCOLMAX, FP16; C.B.DIMI 72, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 valid=1x72 repeat | 1}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 valid=2x72 cycle | 1*71 snan 1}}
    run: BSTART.SFU TCOLMAX, FP32; C.B.DIMI 72, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 valid=1x72 repeat | 1}}
- rule: Every element of a line counts, in order, however long the line is
  expect: {tiles: {U#1: U8 | 7*4}}
  cases:
  - name: dozens of FP64
    given:
      tiles:
        T#1: FP64
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*8
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLMAX, FP64; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 7*4}}
  - name: dozens of FP32
    given:
      tiles:
        T#1: FP32
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*8
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLMAX, FP32; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 7*4}}
  - name: dozens of TF32
    given: {tiles: {T#1: TF32 | 7 5 5 5 (| 5*4)*6 | 5 5 5 7 | 5 7 5 5 | 5 5 5 7 | 5 5 7 5}}
    run: BSTART.SFU TCOLMAX, TF32; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 7*4}}
  - name: dozens of HF32
    given:
      tiles:
        T#1: HF32
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*24
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLMAX, HF32; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 7*4}}
  - name: dozens of FP16
    given: {tiles: {T#1: FP16 | 7 5 5 5 (| 5*4)*6 | 5 5 5 7 | 5 7 5 5 | 5 5 5 7 | 5 5 7 5}}
    run: BSTART.SFU TCOLMAX, FP16; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 7*4}}
  - name: dozens of BF16
    given:
      tiles:
        T#1: BF16
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*8
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLMAX, BF16; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 7*4}}
  - name: dozens of E4M3
    given: {tiles: {T#1: E4M3 | 7 5 5 5 (| 5*4)*6 | 5 5 5 7 | 5 7 5 5 | 5 5 5 7 | 5 5 7 5}}
    run: BSTART.SFU TCOLMAX, E4M3; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 7*4}}
  - name: dozens of E5M2
    given:
      tiles:
        T#1: E5M2
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*8
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLMAX, E5M2; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 7*4}}
  - name: dozens of S64
    given:
      tiles:
        T#1: S64
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*24
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLMAX, S64; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 7*4}}
  - name: dozens of S32
    given: {tiles: {T#1: S32 | 7 5 5 5 (| 5*4)*6 | 5 5 5 7 | 5 7 5 5 | 5 5 5 7 | 5 5 7 5}}
    run: BSTART.SFU TCOLMAX, S32; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 7*4}}
  - name: dozens of S16
    given:
      tiles:
        T#1: S16
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*24
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 7*4}}
  - name: dozens of S8
    given:
      tiles:
        T#1: S8
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*24
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLMAX, S8; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 7*4}}
  - name: dozens of U64
    given:
      tiles:
        T#1: U64
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*24
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLMAX, U64; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 7*4}}
  - name: dozens of U32
    given:
      tiles:
        T#1: U32
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*8
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLMAX, U32; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 7*4}}
  - name: dozens of U16
    given:
      tiles:
        T#1: U16
         | 7 5 5 5
         (| 5*4)*6
         | 5 5 5 7
         (| 5*4)*24
         | 5 7 5 5
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLMAX, U16; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 7*4}}
  - name: dozens of U8
    given: {tiles: {T#1: U8 | 7 5 5 5 (| 5*4)*6 | 5 5 5 7 | 5 7 5 5 | 5 5 5 7 | 5 5 7 5}}
    run: BSTART.SFU TCOLMAX, U8; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of U8
    given:
      tiles:
        T#1: U8
         (| 5*4)*7
         | 5 5 5 7
         (| 5*4)*77
         | 7 5 5 5
         (| 5*4)*84
         | 5 7 5 5
         (| 5*4)*127
         | 5 5 5 7
         | 5 5 7 5
    run: BSTART.SFU TCOLMAX, U8; C.B.DIMI 4, ->LB0; B.DIM zero, 0x12c, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of FP32
    given: {tiles: {T#1: FP32 (| 5 5)*7 | 5 7 (| 5 5)*290 | 5 7 | 7 5}}
    run: BSTART.SFU TCOLMAX, FP32; C.B.DIMI 2, ->LB0; B.DIM zero, 0x12c, ->LB1; C.B.DIMI 2, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 7 7}}
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  tags: [numeric-profile]
  cases:
  - name: lines of one FP64
    given: {tiles: {T#1: FP64 | -0 1.5 0xfff8000000000001}}
    run: BSTART.SFU TCOLMAX, FP64; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | -0 1.5 nan}}
  - name: lines of one FP32
    given: {tiles: {T#1: FP32 | -0 1.5 0xffc00001}}
    run: BSTART.SFU TCOLMAX, FP32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -0 1.5 nan}}
  - name: lines of one TF32
    given: {tiles: {T#1: TF32 | -0 1.5 0xffc02000}}
    run: &run1 BSTART.SFU TCOLMAX, TF32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | -0 1.5 nan}}
  - name: lines of one HF32
    given: {tiles: {T#1: HF32 | -0 1.5 0xffc01000}}
    run: BSTART.SFU TCOLMAX, HF32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -0 1.5 nan}}
  - name: lines of one FP16
    given: {tiles: {T#1: FP16 | -0 1.5 0xfe01}}
    run: BSTART.SFU TCOLMAX, FP16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -0 1.5 nan}}
  - name: lines of one BF16
    given: {tiles: {T#1: BF16 | -0 1.5 0xffc1}}
    run: BSTART.SFU TCOLMAX, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | -0 1.5 nan}}
  - name: lines of one E4M3
    given: {tiles: {T#1: E4M3 | -0 1.5 0xff}}
    run: BSTART.SFU TCOLMAX, E4M3; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0 1.5 nan}}
  - name: lines of one E5M2
    given: {tiles: {T#1: E5M2 | -0 1.5 0xff}}
    run: BSTART.SFU TCOLMAX, E5M2; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0 1.5 nan}}
- rule: The extreme is found in any place, and the first of two
  cases:
  - name: long lines of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, FP64; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 | 7*6}}
  - name: short lines of FP64
    given: {tiles: {T#1: FP64 | 0 -0 1 | -0 0 0x7ff8000000000001}}
    run: &run2 BSTART.SFU TCOLMAX, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0 0 1}}
  - name: long lines of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, FP32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 | 7*6}}
  - name: short lines of FP32
    given: {tiles: {T#1: FP32 | 0 -0 1 | -0 0 0x7fc00001}}
    run: &run3 BSTART.SFU TCOLMAX, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 0 0 1}}
  - name: long lines of TF32
    given:
      tiles:
        T#1: TF32 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, TF32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1000 | 7*6}}
  - name: short lines of TF32
    given: {tiles: {T#1: TF32 | 0 -0 1 | -0 0 0x7fc02000}}
    run: BSTART.SFU TCOLMAX, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 0 0 1}}
  - name: long lines of HF32
    given:
      tiles:
        T#1: HF32 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, HF32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1000 | 7*6}}
  - name: short lines of HF32
    given: {tiles: {T#1: HF32 | 0 -0 1 | -0 0 0x7fc01000}}
    run: &run4 BSTART.SFU TCOLMAX, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 0 0 1}}
  - name: long lines of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, FP16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 | 7*6}}
  - name: short lines of FP16
    given: {tiles: {T#1: FP16 | 0 -0 1 | -0 0 0x7e01}}
    run: BSTART.SFU TCOLMAX, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 0 0 1}}
  - name: long lines of BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, BF16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1000 | 7*6}}
  - name: short lines of BF16
    given: {tiles: {T#1: BF16 | 0 -0 1 | -0 0 0x7fc1}}
    run: BSTART.SFU TCOLMAX, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 0 0 1}}
  - name: long lines of E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, E4M3; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1000 | 7*6}}
  - name: short lines of E4M3
    given: {tiles: {T#1: E4M3 | 0 -0 1 | -0 0 nan}}
    run: &run5 BSTART.SFU TCOLMAX, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 0 0 1}}
  - name: long lines of E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, E5M2; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1000 | 7*6}}
  - name: short lines of E5M2
    given: {tiles: {T#1: E5M2 | 0 -0 1 | -0 0 0x7f}}
    run: &run6 BSTART.SFU TCOLMAX, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 0 0 1}}
  - name: long lines of S64
    given:
      tiles:
        T#1: S64 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, S64; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 | 7*6}}
  - name: short lines of S64
    given: {tiles: {T#1: S64 | 1 9}}
    run: BSTART.SFU TCOLMAX, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 1 9}}
  - name: long lines of S32
    given:
      tiles:
        T#1: S32 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, S32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 | 7*6}}
  - name: short lines of S32
    given: {tiles: {T#1: S32 | 1 9}}
    run: BSTART.SFU TCOLMAX, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 1 9}}
  - name: long lines of S16
    given:
      tiles:
        T#1: S16 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1000 | 7*6}}
  - name: short lines of S16
    given: {tiles: {T#1: S16 | 1 9}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 1 9}}
  - name: long lines of S8
    given:
      tiles:
        T#1: S8 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, S8; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 | 7*6}}
  - name: short lines of S8
    given: {tiles: {T#1: S8 | 1 9}}
    run: BSTART.SFU TCOLMAX, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 1 9}}
  - name: long lines of U64
    given:
      tiles:
        T#1: U64 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, U64; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 | 7*6}}
  - name: short lines of U64
    given: {tiles: {T#1: U64 | 1 9}}
    run: BSTART.SFU TCOLMAX, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 1 9}}
  - name: long lines of U32
    given:
      tiles:
        T#1: U32 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, U32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 | 7*6}}
  - name: short lines of U32
    given: {tiles: {T#1: U32 | 1 9}}
    run: BSTART.SFU TCOLMAX, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 9}}
  - name: long lines of U16
    given:
      tiles:
        T#1: U16 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, U16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1000 | 7*6}}
  - name: short lines of U16
    given: {tiles: {T#1: U16 | 1 9}}
    run: BSTART.SFU TCOLMAX, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 1 9}}
  - name: long lines of U8
    given:
      tiles:
        T#1: U8 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLMAX, U8; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 | 7*6}}
  - name: short lines of U8
    given: {tiles: {T#1: U8 | 1 9}}
    run: BSTART.SFU TCOLMAX, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 1 9}}
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in FP64
    breaks: source-allocated
    run: *run2
  - name: the first source partly undefined, in S8
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S8 | 52 15 40 | -24 49 _}}
    run: BSTART.SFU TCOLMAX, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in S64
    breaks: source-row-major
    given: {tiles: {T#1: S64 layout=ColumnMajor | -58 50 27 | -36 41 -16}}
    run: BSTART.SFU TCOLMAX, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in E4M3
    breaks: source-indexable
    given: {tiles: {T#1: E4M3 layout=NZ | 2 1.75 3 | -2.5 -1.5 0.75}}
    run: *run5
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  cases:
  - name: the first source of another type, in U64
    breaks: source-type
    given:
      tiles:
        T#1: FP64
         | 0x0000000000000030 0x0000000000000035 0x000000000000002b
         | 0x000000000000002a 0x0000000000000017 0x000000000000000f
    run: BSTART.SFU TCOLMAX, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in U32
    given: {tiles: {T#1: U32 | 21 52 10 | 43 23 8 | 43 23 8}}
    run: BSTART.SFU TCOLMAX, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in E5M2
    given: {tiles: {T#1: E5M2 | 1.75 3 1.5 1.5 | 2.5 -2 3.5 3.5}}
    run: *run6
  - name: the first source with a valid column fewer, in U16
    given: {tiles: {T#1: U16 shape=16x4 pad=1 | 23 58 | 6 5}}
    run: BSTART.SFU TCOLMAX, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in FP32
    breaks: source-columns
    given: {tiles: {T#1: FP32 shape=8x8 | -1.5 -3.5 -1.25 | 1.75 -0.75 -2}}
    run: *run3
  - name: LB0 of zero, in E4M3
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E4M3 | -2.5 -1.5 -0.5 | 2 -1.75 -1.25}}
    run: BSTART.SFU TCOLMAX, E4M3; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in S16
    given: {tiles: {T#1: S16 | -4 -9 -44 | 38 -3 46}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in S8
    given: {tiles: {T#1: S8 | -2 33 34 | 52 -6 -8}}
    run: BSTART.SFU TCOLMAX, S8; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in BF16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: BF16 | 3.5 -2.5 -1.75 | -3 0.5 -0.75}}
    run: BSTART.SFU TCOLMAX, BF16; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in HF32
    given: {tiles: {T#1: HF32 | 1.75 -3 0.5 | -3.5 -1.5 -1.25}}
    run: BSTART.SFU TCOLMAX, HF32; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S64
    given: {tiles: {T#1: S64 | 51 6 12 | 23 15 21}}
    run: BSTART.SFU TCOLMAX, S64; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in TF32
    given: {tiles: {T#1: TF32 | -0.75 -2 1.75 | 1.5 -0.5 -3}}
    run: *run1
  - name: LB2 of twice as much, in U64
    breaks: source-columns
    given: {tiles: {T#1: U64 | 48 53 43 | 42 23 15}}
    run: BSTART.SFU TCOLMAX, U64; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 1.75 -3 0.5 | -3.5 -1.5 0x3fe00800}}
    run: *run4
  - name: the first destination of half the size, in U64
    breaks: destination-whole-rows
    given: {tiles: {T#1: U64 shape=2x128 | 50 23 48 | 26 51 58}}
    run: BSTART.SFU TCOLMAX, U64; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in U16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: U16 | 54 53 2 | 11 36 5}}
    run: BSTART.SFU TCOLMAX, U16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in U32
    tags: [default-dimensions]
    given: {tiles: {T#1: U32 | 44 54 11 | 59 22 33}}
    run: BSTART.SFU TCOLMAX, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: S32 pad=0 | -9 -48 49}}
  cases:
  - name: S32 padded with Zero
    run: BSTART.SFU TCOLMAX, S32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0 | -9 -48 49}}
  - name: S32 padded with Max
    run: BSTART.SFU TCOLMAX, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x7fffffff | -9 -48 49}}
  - name: S32 padded with Min
    run: BSTART.SFU TCOLMAX, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x80000000 | -9 -48 49}}
  - name: S32 padded with Null
    run: &run7 BSTART.SFU TCOLMAX, S32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | -9 -48 49}}
  - name: E4M3 padded with Min
    given: {tiles: {T#1: E4M3 pad=448 | -1.25 2.5 -3.5}}
    run: BSTART.SFU TCOLMAX, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=-448 | -1.25 2.5 -3.5}}
  - name: E5M2 padded with Max
    given: {tiles: {T#1: E5M2 pad=57344 | -1.5 3.5 -1.25}}
    run: BSTART.SFU TCOLMAX, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=57344 | -1.5 3.5 -1.25}}
  - name: FP64 padded with Min
    given: {tiles: {T#1: FP64 pad=0 | -2.5 -1.5 -1.75}}
    run: BSTART.SFU TCOLMAX, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | -2.5 -1.5 -1.75}}
  - name: BF16 padded with Max
    given: {tiles: {T#1: BF16 pad=0 | -1.75 -1.25 0.5}}
    run: BSTART.SFU TCOLMAX, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=3.39e38 | -1.75 -1.25 0.5}}
  - name: U8 padded with Min
    given: {tiles: {T#1: U8 pad=0 | 6 23 27}}
    run: BSTART.SFU TCOLMAX, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 6 23 27}}
  - name: S64 padded with Max
    given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -53 54 40}}
    run: BSTART.SFU TCOLMAX, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | -53 54 40}}
  - name: U16 padded with Min
    given: {tiles: {T#1: U16 pad=0 | 40 56 28}}
    run: BSTART.SFU TCOLMAX, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 40 56 28}}
  - name: FP16 padded with Max
    given: {tiles: {T#1: FP16 pad=0 | 1.25 3 2.5}}
    run: BSTART.SFU TCOLMAX, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=65504 | 1.25 3 2.5}}
  - name: HF32 padded with Min
    given: {tiles: {T#1: HF32 pad=0 | -0.5 1.5 -2}}
    run: BSTART.SFU TCOLMAX, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0xff7ff000 | -0.5 1.5 -2}}
  - name: TF32 padded with Max
    given: {tiles: {T#1: TF32 pad=0 | -1.25 0.75 3.5}}
    run: BSTART.SFU TCOLMAX, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0x7f7fe000 | -1.25 0.75 3.5}}
  - name: FP32 padded with Min
    given: {tiles: {T#1: FP32 pad=0 | 2.5 -1.5 -1.75}}
    run: BSTART.SFU TCOLMAX, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0xff7fffff | 2.5 -1.5 -1.75}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0 | 19 47 54}}
    run: BSTART.SFU TCOLMAX, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 19 47 54}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=127 | -54 50 15}}
    run: BSTART.SFU TCOLMAX, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=-128 | -54 50 15}}
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=0 | -6 22 20}}
    run: BSTART.SFU TCOLMAX, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | -6 22 20}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 5 23 55}}
    run: BSTART.SFU TCOLMAX, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 5 23 55}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -37 5 42 | 58 -12 17}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCOLMAX, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -47 44 -11 | 25 41 -27}}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        U#1: U8 shape=16x8 | 1
        U#2: U8 shape=16x8 | 1
        U#3: U8 shape=16x8 | 1
        U#4: U8 shape=16x8 | 1
        U#5: U8 shape=16x8 | 1
        U#6: U8 shape=16x8 | 1
        U#7: U8 shape=16x8 | 1
        U#8: U8 shape=16x8 | 1
        U#9: U8 shape=16x8 | 1
        U#10: U8 shape=16x8 | 1
        U#11: U8 shape=16x8 | 1
        U#12: U8 shape=16x8 | 1
        U#13: U8 shape=16x8 | 1
        U#14: U8 shape=16x8 | 1
        U#15: U8 shape=16x8 | 1
        U#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 1024}
    expect: {tiles: {U#1: S16 | 25 44 -11}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 53 25}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 53 25}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 53 25}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | 53 25}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 53 25}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | 53 25}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 53 25}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | 53 25}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | 53 25}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 53 25}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 53 25}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | 53 25}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 53 25}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | 53 25}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S64
    given: {tiles: {T#1: S64 pe_mask=0010 | 49}}
    run: BSTART.SFU TCOLMAX, S64; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0010 pad=0x7fffffffffffffff | 49}}
  - name: one row, in U64
    given: {tiles: {T#1: U64 pe_mask=0001 | 56 16 52 28 42 37}}
    run: BSTART.SFU TCOLMAX, U64; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0001 pad=0 | 56 16 52 28 42 37}}
  - name: no padding, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000
         | 1.75 1.5 1.25 0.5
         | 3.5 -1.25 2.5 1.5
         | 0.5 -2 -3.5 -0.75
         | 3 0.75 1.75 -2.5
    run: BSTART.SFU TCOLMAX, FP64; B.DATR Null; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 | 3.5 1.5 2.5 1.5}}
  - name: one element, in S16
    given: {tiles: {T#1: S16 pe_mask=1100 | 53}}
    run: BSTART.SFU TCOLMAX, S16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1100 pad=0 | 53}}
  - name: no padding, in FP16
    given:
      tiles:
        T#1: FP16 valid=16x4 repeat
         | -0.5 1.25 0.75 1.75
         | 1.25 2 1.5 1.75
         | 0.75 -2.5 -0.5 0.75
         | 1.25 3.5 1.5 3
         | -0.5 2 -1.75 1.5
    run: BSTART.SFU TCOLMAX, FP16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=-65504 | 1.25 3.5 1.5 3}}
  - name: one column, in S8
    given: {tiles: {T#1: S8 pe_mask=1110 | 6 | -18 | -25 | 48 | 34 | 6}}
    run: BSTART.SFU TCOLMAX, S8; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 pad=127 | 48}}
  - name: an odd shape in wide rows, in U8
    given: {tiles: {T#1: U8 shape=4x32 pe_mask=0100 | 57 51 20 50 28 | 21 4 45 18 8 | 55 40 59 27 37}}
    run: BSTART.SFU TCOLMAX, U8; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 shape=4x32 pe_mask=0100 | 57 51 59 50 37}}
  - name: no padding, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=32x4 repeat
         | -1.25 2.5 -1.5 3.5
         | -1.75 1.25 2.5 -1.5
         | 1.25 0.5 3 2
         | -0.5 -3.5 -1.75 3.5
         | -1.5 -0.75 -1.75 0.5
    run: BSTART.SFU TCOLMAX, E4M3; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1110 pad=0 | 1.25 2.5 3 3.5}}
  - name: one row, in HF32
    given: {tiles: {T#1: HF32 pe_mask=0100 | -1.5 2.5 0.75 1.25 -0.5 -3.5}}
    run: BSTART.SFU TCOLMAX, HF32; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0100 pad=0 | -1.5 2.5 0.75 1.25 -0.5 -3.5}}
  - name: one column, in TF32
    given: {tiles: {T#1: TF32 pe_mask=1000 | -1.75 | 3.5 | 3 | -0.5 | 2.5 | -1.75}}
    run: BSTART.SFU TCOLMAX, TF32; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1000 | 3.5}}
  - name: an odd shape in wide rows, in FP32
    given:
      tiles:
        T#1: FP32 shape=4x32 pe_mask=1100
         | -3.5 0.5 2 3 1.25
         | 0.5 1.25 1.5 -1.5 -2
         | -0.75 -3.5 -0.75 3 2.5
    run: BSTART.SFU TCOLMAX, FP32; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=1x32 pe_mask=1100 pad=0x7f7fffff | 0.5 1.25 2 3 2.5}}
  - name: no padding, in U32
    given:
      tiles:
        T#1: U32 pe_mask=0010 valid=8x4 repeat
         | 55 24 40 9
         | 47 15 19 58
         | 26 10 51 3
         | 39 7 31 8
         | 49 16 36 41
    run: BSTART.SFU TCOLMAX, U32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 pad=0xffffffff | 55 24 51 58}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 25 21 -20 | 31 -40 -24
      pes:
        1: {tiles: {T#1: S16 | 54 2 -56 | -21 29 -26}}
        2: {tiles: {T#1: S16 | 4 40 10 | 17 2 -19}}
        3: {tiles: {T#1: S16 | 48 56 15 | 57 -3 -29}}
    expect: {tiles: {U#1: S16 | 31 21 -20}, pes: {1: {tiles: {U#1: S16 | 54 29 -26}}, 2: {tiles: {U#1: S16 | 17 40 10}}, 3: {tiles: {U#1: S16 | 57 56 15}}}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 49 54 7 | -57 -50 -35
      pes:
        1: {tiles: {T#1: S16 | -49 -25 54 | 59 -2 -21}}
        2: {tiles: {T#1: S16 | 7 59 -8 | 48 39 14}}
        3: {tiles: {T#1: S16 | 8 -6 -28 | -57 16 -37}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 59 -2 54}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 61 by 512 of FP16 in RowMajor, mask 1110, PEs apart, Min padding
    tags: [tile-capacity]
    given:
      tile_capacity: 524288
      tiles:
        T#1: FP16 valid=61x512 repeat
         | 3 1.25 2 -2 -0.5 2 -0.75
         | -1.5 -2 -0.75 3 1.25 -2.5 1.75
         | -2.5 3.5 1.5 -1.5 -0.75 -1.5 2.5
         | 1.75 -2.5 -3 -3 3.5 -3.5 -0.75
         | 0.5 -1.75 1.25 -1.75 0.5 0.5 3.5
      pes:
        1: {tiles: {T#1: FP16 valid=61x512 repeat | 1.5 -3 -1.75 0.5 2 0.5 -2 | -0.75 -1.25 0.5 -3 3.5 -2.5 1.75 | 2 1.25 0.75 3.5 0.5 3.5 -1.75 | -1.5 -1.5 3.5 1.5 1.25 1.75 1.25 | -0.75 -2.5 -2.5 -2.5 3 -3 0.75}}
        2: {tiles: {T#1: FP16 valid=61x512 repeat | -1.25 -1.75 -3.5 -0.75 -3.5 1.75 -2 | 1.25 -3 -1.25 2.5 2 1.5 -0.5 | 0.75 3 2.5 3.5 3 2.5 3.5 | -0.5 -1.25 -2.5 -1.5 -3 2 2 | -0.5 -1.75 -1.5 1.75 0.75 -0.5 0.75}}
        3: {tiles: {T#1: FP16 valid=61x512 repeat | -2 -1.75 2.5 3 1.75 1.5 3.5 | 2.5 1.5 -3 -3 -3.5 0.75 1.25 | -1.75 3.5 -0.5 -1.5 0.75 -0.5 1.5 | -0.75 -0.5 -2.5 1.75 3 -1.25 0.75 | -2 1.25 -0.5 2 3.5 2 2.5}}
    run: BSTART.SFU TCOLMAX, FP16; B.DATR Min; B.DIM zero, 0x200, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=1110 valid=1x512 repeat | 3 3.5 2 3 3.5 2 3.5
      pes:
        1: {tiles: {U#1: FP16 pe_mask=1110 valid=1x512 repeat | 2 1.25 3.5*4 1.75}}
        2: {tiles: {U#1: FP16 pe_mask=1110 valid=1x512 repeat | 1.25 3 2.5 3.5 3 2.5 3.5}}
  - name: 61 by 128 of FP64 in RowMajor, mask 1111, Min padding
    tags: [tile-capacity]
    given:
      tile_capacity: 524288
      tiles:
        T#1: FP64 valid=61x128 repeat
         | 0.5 -3.5 2.5 0.75 3.5 1.75 3.5
         | 2.5 -0.75 -0.75 3 -0.5 -1.5 2
         | 0.75 1.25 -2 -3.5 1.25 1.75 0.5
         | 3 1.25 -3 -2 1.5 -2.5 -3
         | -2.5 -1.75 -1.5 -2 -1.25 0.5 -1.5
    run: BSTART.SFU TCOLMAX, FP64; B.DATR Min; C.B.DIMI 128, 61, 128; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP64 valid=1x128 repeat | 3 1.25 2.5 3 3.5 1.75 3.5}}
  - name: 259 by 64 of BF16 in RowMajor, mask 1100, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: BF16 pe_mask=1100 valid=259x64 repeat
         | 2.5 1.5 1.25 -3 -0.75 -1.25 2.5
         | -3.5 -3 -1.5 1.75 -0.5 1.75 2.5
         | -0.75 1.75 -3.5 3 -1.5 -2 -0.75
         | -0.5 1.25 -3.5 -2 -1.75 0.75 -2
         | -2 1.5 0.5 2.5 1.25 0.5 -3.5
    run: BSTART.SFU TCOLMAX, BF16; B.DATR Max; C.B.DIMI 64, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1100 valid=1x64 repeat | 2.5 1.75 1.25 3 1.25 1.75 2.5}}
  - name: 61 by 1021 of E4M3 in RowMajor, mask 0100, Null padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: E4M3 pe_mask=0100 valid=61x1021 repeat
         | -1.25 -3.5 -3 1.75 -0.75 1.75 3
         | -0.5 -2 -2.5 2.5 3 -2.5 -1.75
         | -1.25 1.25 1.25 0.75 -0.5 -0.5 -3.5
         | -2 -3.5 2 -0.75 -2 1.5 1.5
         | -0.75 1.5 1.75 -3.5 -0.5 2.5 -1.5
    run: BSTART.SFU TCOLMAX, E4M3; B.DATR Null; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0100 valid=1x1021 repeat | -0.5 1.5 2 2.5 3 2.5 3}}
  - name: 131 by 256 of E5M2 in RowMajor, mask 0100, Zero padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: E5M2 pe_mask=0100 valid=131x256 repeat
         | 3.5 -2.5 -0.5 -2.5 3 -1.75 -1.25
         | 0.75 3.5 -2 3 1.25 -0.75 2.5
         | -1.75 -0.75 -2 1.5 1.5 3.5 -3
         | 0.5 0.75 1.75 -0.5 1.25 -1.25 3
         | 2.5 -0.5 -1.75 -3.5 -2 1.5 1.5
    run: BSTART.SFU TCOLMAX, E5M2; B.DATR Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 131, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0100 valid=1x256 repeat | 3.5 3.5 1.75 3 3 3.5 3}}
  - name: 1021 by 19 of FP16 in RowMajor, mask 0010, Zero padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP16 pe_mask=0010 valid=1021x19 repeat
         | 0.75 -3.5 0.5 -1.75 -2 -1.25 -3.5
         | -1.75 -3 1.25 1.75 0.5 1.5 -2.5
         | 2.5 2 0.75 0.5 -2 -3.5 2
         | -1.5 -0.75 2.5 -0.75 2.5 -1.5 -0.5
         | -3 1.25 3 1.25 1.5 -3 1.75
    run: BSTART.SFU TCOLMAX, FP16; B.DATR Zero; C.B.DIMI 19, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0010 valid=1x19 repeat pad=0 | 2.5 2 3 1.75 2.5 1.5 2}}
  - name: 3 by 4093 of FP32 in RowMajor, mask 0100, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP32 pe_mask=0100 valid=3x4093 repeat
         | -1.5 0.75 -2 1.5 3 3.5 1.25
         | 1.75 0.75 0.5 -2 -0.5 -2.5 -1.25
         | 0.5 1.75 2 3 -2.5 1.25 -3.5
    run: BSTART.SFU TCOLMAX, FP32; B.DATR Min; B.DIM zero, 0xffd, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x1000, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0100 valid=1x4093 repeat pad=0xff7fffff | 1.75 1.75 2 3 3 3.5 1.25}}
  - name: 61 by 128 of FP64 in RowMajor, mask 1110, Zero padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP64 pe_mask=1110 valid=61x128 repeat
         | -3 0.75 -1.5 -1.25 2 2 -2
         | -3 1.75 2.5 0.75 -1.75 -1.25 -3.5
         | -3.5 -0.75 -2 1.5 0.5 2.5 -3
         | 1.75 0.5 1.75 -1.25 1.5 1.5 -2.5
         | 0.5 1.25 2.5 -0.75 0.5 -3.5 -3.5
    run: BSTART.SFU TCOLMAX, FP64; B.DATR Zero; C.B.DIMI 128, 61, 128; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1110 valid=1x128 repeat | 1.75 1.75 2.5 1.5 2 2.5 -2}}
  - name: 1021 by 13 of HF32 in RowMajor, mask 0010, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: HF32 pe_mask=0010 valid=1021x13 repeat
         | 0.5 0.5 -2.5 0.75 -1.75 1.25 -1.5
         | 2.5 2.5 3.5 2 -1.75 -1.5 3
         | -0.75 2 0.5 -3 -2 -1.25 3.5
         | -2.5 -0.75 -3.5 3.5 -1.5 0.75 2
         | -1.25 3 1.25 -3 1.75 -1.5 0.5
    run: BSTART.SFU TCOLMAX, HF32; B.DATR Max; C.B.DIMI 13, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 16, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0010 valid=1x13 repeat pad=0x7f7ff000 | 2.5 3 3.5 3.5 1.75 1.25 3.5}}
  - name: 131 by 128 of S16 in RowMajor, mask 0100, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S16 pe_mask=0100 valid=131x128 repeat
         | 25 -16 52 55 49 26 -56
         | 34 -17 -29 -6 -33 -42 22
         | -48 15 43 3 -21 28 -41
         | -19 11 23 57 -58 -51 -7
         | 18 -13 14 -46 -59 -2 27
    run: BSTART.SFU TCOLMAX, S16; B.DATR Min; C.B.DIMI 128, 131, 128; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 valid=1x128 repeat | 34 15 52 57 49 28 27}}
  - name: 1 by 16381 of S32 in RowMajor, mask 0010, Zero padding
    tags: [tile-capacity]
    given: {tiles: {T#1: S32 pe_mask=0010 valid=1x16381 repeat | -28 6 -54 45 -12 27 -24}}
    run: BSTART.SFU TCOLMAX, S32; B.DATR Zero; B.DIM zero, 0x3ffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x4000, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 valid=1x16381 repeat pad=0 | -28 6 -54 45 -12 27 -24}}
  - name: 67 by 64 of S64 in RowMajor, mask 0010, Null padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S64 pe_mask=0010 valid=67x64 repeat
         | 39 9 -7 26 38 52 37
         | 14 -51 17 3 44 31 40
         | -46 32 24 58 -13 -47 45
         | 6 35 -55 8 -16 20 30
         | 12 -11 -4 41 -56 -28 42
    run: BSTART.SFU TCOLMAX, S64; B.DATR Null; C.B.DIMI 64, 67, 64; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0010 valid=1x64 repeat | 39 35 24 58 44 52 45}}
  - name: 67 by 512 of S8 in RowMajor, mask 0010, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S8 pe_mask=0010 valid=67x512 repeat
         | -18 -36 29 -10 -25 -49 50
         | 23 26 -41 -11 -51 -14 -35
         | -46 -27 52 -7 24 -56 -57
         | -38 -43 40 20 -31 15 55
         | 12 16 21 -17 2 -5 34
    run: BSTART.SFU TCOLMAX, S8; B.DATR Min; B.DIM zero, 0x200, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 valid=1x512 repeat | 23 26 52 20 24 15 55}}
  - name: 61 by 256 of TF32 in RowMajor, mask 0001, Zero padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: TF32 pe_mask=0001 valid=61x256 repeat
         | -3.5 3.5 3 -2.5 -1.75 0.5 2
         | 0.5 1.75 3 3 0.5 -2 2
         | -1.25 -0.75 -3.5 1.25 -3.5 -1.75 -0.75
         | -1.25 -2 2.5 1.5 1.75 -2.5 1.25
         | -1.5 -3 -0.75 0.5 -1.5 1.5 2.5
    run: BSTART.SFU TCOLMAX, TF32; B.DATR Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0001 valid=1x256 repeat | 0.5 3.5 3 3 1.75 1.5 2.5}}
  - name: 19 by 1021 of U16 in RowMajor, mask 1110, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U16 pe_mask=1110 valid=19x1021 repeat
         | 4 59 46 53 33 39 54
         | 15 19 52 14 2 57 20
         | 8 48 5 50 28 30 36
         | 21 29 56 10 9 51 26
         | 49 35 24 13 18 32 27
    run: BSTART.SFU TCOLMAX, U16; B.DATR Max; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1110 valid=1x1021 repeat pad=65535 | 49 59 56 53 33 57 54}}
  - name: 13 by 1021 of U32 in RowMajor, mask 1100, Zero padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U32 pe_mask=1100 valid=13x1021 repeat
         | 9 30 45 32 49 3 59
         | 47 10 51 36 6 8 17
         | 27 19 46 50 52 33 28
         | 15 31 48 14 58 42 41
         | 7 56 29 35 43 57 22
    run: BSTART.SFU TCOLMAX, U32; B.DATR Zero; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 valid=1x1021 repeat pad=0 | 47 56 51 50 58 57 59}}
  - name: 131 by 32 of U64 in RowMajor, mask 0100, Null padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U64 pe_mask=0100 valid=131x32 repeat
         | 37 32 24 11 43 5 28
         | 12 55 52 38 58 46 41
         | 19 8 30 14 40 29 47
         | 25 39 42 49 57 34 59
         | 7 10 6 33 36 48 15
    run: BSTART.SFU TCOLMAX, U64; B.DATR Null; C.B.DIMI 32, 131, 32; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0100 valid=1x32 repeat | 37 55 52 49 58 48 59}}
  - name: 259 by 128 of U8 in RowMajor, mask 1000, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=259x128 repeat
         | 48 23 17 35 19 46 49
         | 12 14 39 24 45 21 43
         | 41 57 7 2 10 54 15
         | 20 34 47 38 36 50 55
         | 56 32 37 30 42 22 9
    run: BSTART.SFU TCOLMAX, U8; B.DATR Min; C.B.DIMI 128, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 128, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 valid=1x128 repeat | 56 57 47 38 45 54 55}}
  - name: 1 by 4093 of U16 in RowMajor, mask 1111, PEs apart, Min padding
    given:
      tiles:
        T#1: U16 valid=1x4093 repeat | 59 47 30 4 29 15 9
      pes:
        1: {tiles: {T#1: U16 valid=1x4093 repeat | 7 40 37 51 14 59 52}}
        2: {tiles: {T#1: U16 valid=1x4093 repeat | 57 16 53 15 30 59 7}}
        3: {tiles: {T#1: U16 valid=1x4093 repeat | 10 29 39 36 20 35 21}}
    run: BSTART.SFU TCOLMAX, U16; B.DATR Min; B.DIM zero, 0xffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x1000, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: U16 valid=1x4093 repeat pad=0 | 59 47 30 4 29 15 9
      pes:
        1: {tiles: {U#1: U16 valid=1x4093 repeat pad=0 | 7 40 37 51 14 59 52}}
        2: {tiles: {U#1: U16 valid=1x4093 repeat pad=0 | 57 16 53 15 30 59 7}}
        3: {tiles: {U#1: U16 valid=1x4093 repeat pad=0 | 10 29 39 36 20 35 21}}
  - name: 1 by 4093 of BF16 in RowMajor, mask 1111, Zero padding
    given: {tiles: {T#1: BF16 valid=1x4093 repeat | -3.5 3 2 2.5 0.75 1.75 -1.25}}
    run: BSTART.SFU TCOLMAX, BF16; B.DATR Zero; B.DIM zero, 0xffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x1000, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: BF16 valid=1x4093 repeat pad=0 | -3.5 3 2 2.5 0.75 1.75 -1.25}}
  - name: 1021 by 8 of E4M3 in RowMajor, mask 1110, Zero padding
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=1021x8 repeat
         | 1.5 1.75 -0.5 -2 2 0.5 3
         | 1.75 -3.5 -2.5 1.5 -1.25 0.75 -3.5
         | -1.25 1.75 -3.5 -2 -2.5 -2.5 -0.5
         | 0.75 -1.75 1.5 -0.75 -2.5 -3 -0.5
         | 1.25 -2 3 -1.5 -0.75 -3 1.25
    run: BSTART.SFU TCOLMAX, E4M3; B.DATR Zero; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1110 pad=0 | 1.75 1.75 3 1.5 2 0.75 3 1.75}}
  - name: 61 by 128 of E5M2 in RowMajor, mask 0010, Max padding
    given:
      tiles:
        T#1: E5M2 pe_mask=0010 valid=61x128 repeat
         | 3 1.5 -0.75 -1.5 1.5 3.5 2.5
         | 3.5 -0.5 3.5 1.25 1.75 3.5 2
         | 2.5 -3 3 -0.5 -3 0.75 -1.25
         | -1.75 1.5 -1.75 -2 -0.75 -2 1.25
         | 2 0.5 -2.5 0.75 -1.25 -1.75 -0.5
    run: BSTART.SFU TCOLMAX, E5M2; B.DATR Max; C.B.DIMI 128, 61, 128; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0010 valid=1x128 repeat | 3.5 1.5 3.5 1.25 1.75 3.5 2.5}}
  - name: 61 by 35 of FP16 in RowMajor, mask 1100, Max padding
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=61x35 repeat
         | -1.5 0.75 3.5 2.5 3.5 1.75 0.5
         | -0.75 2 -3.5 -3 -2 2 3
         | 0.75 -1.75 -1.5 0.5 -1.75 -1.25 -0.5
         | -2 -3 -2.5 1.25 -0.5 -2.5 0.75
         | -1.5 3 1.25 3.5 1.5 -1.25 1.75
    run: BSTART.SFU TCOLMAX, FP16; B.DATR Max; C.B.DIMI 35, 61, 64; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1100 valid=1x35 repeat pad=65504 | 0.75 3 3.5 3.5 3.5 2 3}}
  - name: 67 by 19 of FP32 in RowMajor, mask 1111, Null padding
    given:
      tiles:
        T#1: FP32 valid=67x19 repeat
         | 0.5 -2.5 -1.75 -2 -0.5 1.25 -0.75
         | 2.5 -0.75 1.5 -3.5 -3 -1.5 2
         | -1.5 -3.5 0.75 -3.5 1.75 1.75 -1.5
         | 3 1.75 3 1.25 -3 -0.75 2
         | -1.25 -0.5 -1.25 3.5 0.5 -2 -2.5
    run: BSTART.SFU TCOLMAX, FP32; B.DATR Null; C.B.DIMI 19, 67, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 valid=1x19 repeat | 3 1.75 3 3.5 1.75 1.75 2}}
  - name: 3 by 256 of FP64 in RowMajor, mask 1111, Min padding
    given:
      tiles:
        T#1: FP64 valid=3x256 repeat
         | -2.5 -0.75 1.75 2 2 -1.5 1.5
         | 1.25 -3.5 -0.5 -0.5 -0.5 -3.5 -3
         | 0.75 3.5 -2.5 2.5 -0.75 3 1.5
    run: BSTART.SFU TCOLMAX, FP64; B.DATR Min; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP64 valid=1x256 repeat | 1.25 3.5 1.75 2.5 2 3 1.5}}
  - name: 61 by 19 of HF32 in RowMajor, mask 1110, Min padding
    given:
      tiles:
        T#1: HF32 pe_mask=1110 valid=61x19 repeat
         | 2 -3.5 -3.5 -3.5 -1.5 -2.5 0.5
         | 1.25 -0.75 0.75 2.5 1.25 2 -1.75
         | 2.5 3 0.5 -3.5 -0.5 2 2
         | 0.75 1.25 -0.5 -2.5 1.75 -1.75 1.75
         | 3 -0.75 -1.5 1.5 -1.25 -3 -1.5
    run: BSTART.SFU TCOLMAX, HF32; B.DATR Min; C.B.DIMI 19, 61, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1110 valid=1x19 repeat pad=0xff7ff000 | 3 3 0.75 2.5 1.75 2 2}}
  - name: 1021 by 3 of S16 in RowMajor, mask 0010, Min padding
    given: {tiles: {T#1: S16 pe_mask=0010 valid=1021x3 repeat | -55 3 -9 | -43 36 19 | -53 14 -2 | -21 42 26 | 58 -16 22}}
    run: BSTART.SFU TCOLMAX, S16; B.DATR Min; C.B.DIMI 3, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 pad=-32768 | 58 42 26}}
  - name: 13 by 128 of S32 in RowMajor, mask 1111, Zero padding
    given:
      tiles:
        T#1: S32 valid=13x128 repeat
         | -7 -20 -54 -35 -14 49 31
         | -45 -53 -15 30 -4 17 41
         | -2 19 18 -40 -13 44 -8
         | 24 26 48 39 -32 51 22
         | -55 -52 -36 -34 -16 57 6
    run: BSTART.SFU TCOLMAX, S32; B.DATR Zero; C.B.DIMI 128, 13, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 valid=1x128 repeat | 24 26 48 39 -4 57 41}}
  - name: 1 by 1021 of S64 in RowMajor, mask 0001, Min padding
    given: {tiles: {T#1: S64 pe_mask=0001 valid=1x1021 repeat | -53 -9 37 -4 29 -45 57}}
    run: BSTART.SFU TCOLMAX, S64; B.DATR Min; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 valid=1x1021 repeat pad=0x8000000000000000 | -53 -9 37 -4 29 -45 57}}
  - name: 19 by 256 of S8 in RowMajor, mask 1110, Zero padding
    given:
      tiles:
        T#1: S8 pe_mask=1110 valid=19x256 repeat
         | 29 4 -37 26 18 -48 -50
         | -8 -31 2 57 -59 -20 38
         | 40 46 53 -55 52 22 15
         | 28 -36 7 14 47 25 -23
         | 34 -21 -19 -9 11 -49 -58
    run: BSTART.SFU TCOLMAX, S8; B.DATR Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 valid=1x256 repeat | 40 46 53 57 52 25 38}}
  - name: 19 by 64 of TF32 in RowMajor, mask 1111, Max padding
    given:
      tiles:
        T#1: TF32 valid=19x64 repeat
         | -1.25 1.75 3.5 -2 1.25 1.25 -3
         | 3 -3 -0.5 -1.5 2 1.75 -3.5
         | 2.5 -0.75 -0.75 -2.5 0.75 1.5 -0.5
         | -1.5 -1.75 2 0.5 -0.5 3 -1.75
         | -0.75 -3.5 -2.5 1.25 2.5 -3.5 -1.5
    run: BSTART.SFU TCOLMAX, TF32; B.DATR Max; C.B.DIMI 64, 19, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: TF32 valid=1x64 repeat | 3 1.75 3.5 1.25 2.5 3 -0.5}}
  - name: 1021 by 3 of U16 in RowMajor, mask 1000, Null padding
    given: {tiles: {T#1: U16 pe_mask=1000 valid=1021x3 repeat | 54 28 7 | 44 17 49 | 8 35 21 | 3 31 26 | 52 11 9}}
    run: BSTART.SFU TCOLMAX, U16; B.DATR Null; C.B.DIMI 3, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1000 | 54 35 49}}
  - name: 131 by 8 of U32 in RowMajor, mask 1000, Zero padding
    given:
      tiles:
        T#1: U32 pe_mask=1000 valid=131x8 repeat
         | 55 9 56 39 14 15 53
         | 2 32 47 22 50 41 23
         | 21 54 5 38 40 48 6
         | 10 37 11 31 52 4 26
         | 36 12 57 42 7 19 28
    run: BSTART.SFU TCOLMAX, U32; B.DATR Zero; C.B.DIMI 8, 131, 8; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 pad=0 | 55 54 57 42 52 48 53 55}}
  - name: 1 by 1021 of U64 in RowMajor, mask 1110, Null padding
    given: {tiles: {T#1: &tile8 U64 pe_mask=1110 valid=1x1021 repeat | 34 8 45 12 18 37 25}}
    run: BSTART.SFU TCOLMAX, U64; B.DATR Null; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: *tile8}}
  - name: 1 by 8189 of U8 in RowMajor, mask 1111, Null padding
    given: {tiles: {T#1: U8 valid=1x8189 repeat | 17 13 20 30 51 26 34}}
    run: BSTART.SFU TCOLMAX, U8; B.DATR Null; B.DIM zero, 0x1ffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x2000, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=1x8189 repeat | 17 13 20 30 51 26 34}}
  - name: 259 by 1 of FP64 in RowMajor, mask 0010, Min padding
    given: {tiles: {T#1: FP64 pe_mask=0010 valid=259x1 repeat | -2 | -3.5 | 1.75 | -1.25 | 1.5}}
    run: BSTART.SFU TCOLMAX, FP64; B.DATR Min; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0010 pad=0xffefffffffffffff | 1.75}}
  - name: 1 by 259 of FP64 in RowMajor, mask 1110, Max padding
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=1x259 repeat | 3 1.5 0.5 0.75 1.25 -3.5 1.75}}
    run: BSTART.SFU TCOLMAX, FP64; B.DATR Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1110 valid=1x259 repeat pad=0x7fefffffffffffff | 3 1.5 0.5 0.75 1.25 -3.5 1.75}}
  - name: 259 by 1 of S64 in RowMajor, mask 1111, Zero padding
    given: {tiles: {T#1: S64 valid=259x1 repeat | 18 | 27 | -46 | -50 | -21}}
    run: BSTART.SFU TCOLMAX, S64; B.DATR Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0 | 27}}
  - name: 259 by 1 of U64 in RowMajor, mask 1111, Min padding
    given: {tiles: {T#1: U64 valid=259x1 repeat | 22 | 59 | 23 | 49 | 12}}
    run: BSTART.SFU TCOLMAX, U64; B.DATR Min; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 59}}
  - name: 61 by 13 of S16 in RowMajor, mask 1111, PEs apart, Zero padding
    given:
      tiles:
        T#1: S16 valid=61x13 repeat
         | 51 3 50 -58 42 39 10
         | -24 -57 -34 9 -11 -54 -48
         | -33 56 2 8 35 -22 13
         | -52 -23 15 26 18 29 4
         | -45 44 -30 28 59 -49 21
      pes:
        1: {tiles: {T#1: S16 valid=61x13 repeat | 45 41 34 -39 3 -24 -6 | 37 12 -43 -7 13 44 -8 | 10 11 -5 52 30 38 -36 | 42 -53 31 14 16 18 -23 | -26 21 27 46 56 32 25}}
        2: {tiles: {T#1: S16 valid=61x13 repeat | 2 21 28 -11 -56 24 39 | -55 34 -49 -13 46 -23 47 | 41 9 48 51 -6 -37 -33 | -38 18 -10 -4 -31 -50 30 | 29 22 42 -7 -53 15 -32}}
        3: {tiles: {T#1: S16 valid=61x13 repeat | -2 24 -22 58 -34 -30 -4 | -32 -19 45 -38 25 39 3 | 17 41 9 15 -49 -36 -7 | 43 -20 56 11 -48 51 -28 | -16 50 55 42 -37 -10 -29}}
    run: BSTART.SFU TCOLMAX, S16; B.DATR Zero; C.B.DIMI 13, 61, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16 valid=1x13 repeat pad=0 | 51 56 50 28 59 39 21
      pes:
        1: {tiles: {U#1: S16 valid=1x13 repeat pad=0 | 45 41 34 52 56 44 25}}
        2: {tiles: {U#1: S16 valid=1x13 repeat pad=0 | 41 34 48 51 46 24 47}}
        3: {tiles: {U#1: S16 valid=1x13 repeat pad=0 | 43 50 56 58 25 51 3}}
  - name: 61 by 13 of BF16 in RowMajor, mask 0100, Min padding
    given:
      tiles:
        T#1: BF16 pe_mask=0100 valid=61x13 repeat
         | 0.75 3 1.75 -1.25 -2 1.5 -1.25
         | -0.5 1.5 1.75 -0.75 1.75 2.5 0.75
         | -3 -2.5 1.5 -2 1.5 0.5 -3.5
         | 0.5 -0.75 3.5 3.5 -1.25 3.5 -1.25
         | -3 -2.5 -3 1.75 2.5 -0.5 2
    run: BSTART.SFU TCOLMAX, BF16; B.DATR Min; C.B.DIMI 13, 61, 16; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0100 valid=1x13 repeat pad=0xff7f | 0.75 3 3.5 3.5 2.5 3.5 2}}
  - name: 13 by 131 of E4M3 in RowMajor, mask 0001, Null padding
    given:
      tiles:
        T#1: E4M3 pe_mask=0001 valid=13x131 repeat
         | 2 1.5 2.5 -0.5 3 -0.75 -2
         | 0.5 -2 2.5 -0.75 1.75 -0.75 2.5
         | 0.5 1.25 1.75 -3 3.5 3 1.75
         | -1.25 -1.5 -2.5 -3.5 -1.75 -3.5 2
         | 0.5 -1.5 0.75 1.25 -3.5 -1.5 1.25
    run: BSTART.SFU TCOLMAX, E4M3; B.DATR Null; C.B.DIMI 131, 13; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0001 valid=1x131 repeat | 2 1.5 2.5 1.25 3.5 3 2.5}}
  - name: 61 by 19 of E5M2 in RowMajor, mask 0010, Zero padding
    given:
      tiles:
        T#1: E5M2 pe_mask=0010 valid=61x19 repeat
         | -3 0.5 -3.5 0.5 1.25 3.5 1.5
         | -2.5 1.25 -3 -1.25 -0.75 -1.75 -1.75
         | 3 -3.5 -2 0.75 -2 -2 -2.5
         | 1.25 -2.5 1.5 0.75 1.5 -0.75 0.5
         | -3.5 -1.5 -0.5 -2 1.75 -1.75 3
    run: BSTART.SFU TCOLMAX, E5M2; B.DATR Zero; C.B.DIMI 19, 61, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0010 valid=1x19 repeat pad=0 | 3 1.25 1.5 0.75 1.75 3.5 3}}
  - name: 67 by 8 of FP16 in RowMajor, mask 1110, Zero padding
    given:
      tiles:
        T#1: FP16 pe_mask=1110 valid=67x8 repeat
         | 2 3.5 3 -1.25 2 0.5 3.5
         | 0.5 0.75 -1.5 2.5 -1.5 2.5 3.5
         | 2 2.5 -1.75 3 3 1.25 -1.5
         | -0.75 -1.25 -1.5 1.75 3 1.25 -0.75
         | -1.75 -1.75 -0.75 -3.5 2.5 0.5 -0.5
    run: BSTART.SFU TCOLMAX, FP16; B.DATR Zero; C.B.DIMI 8, 67, 8; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1110 pad=0 | 2 3.5 3 3 3 2.5 3.5 2}}
  - name: 3 by 128 of FP32 in RowMajor, mask 1111, Zero padding
    given:
      tiles:
        T#1: FP32 valid=3x128 repeat
         | 0.5 3.5 -1.25 -3 1.75 0.75 1.5
         | -0.75 -2 -3 -0.75 0.5 1.5 -1.75
         | 1.25 -0.5 -2 -2.5 3.5 -3 -2
    run: BSTART.SFU TCOLMAX, FP32; B.DATR Zero; C.B.DIMI 128, 3, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 valid=1x128 repeat | 1.25 3.5 -1.25 -0.75 3.5 1.5 1.5}}
  - name: 259 by 1 of FP32 in RowMajor, mask 1000, Null padding
    given: {tiles: {T#1: FP32 pe_mask=1000 valid=259x1 repeat | -0.5 | 1.25 | -2 | 3 | 2.5}}
    run: BSTART.SFU TCOLMAX, FP32; B.DATR Null; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 | 3}}
  - name: 1 by 512 of HF32 in RowMajor, mask 1100, Null padding
    given: {tiles: {T#1: &tile9 HF32 pe_mask=1100 valid=1x512 repeat | 3 0.5 -1.25 2 -1.5 -1.75 -3.5}}
    run: BSTART.SFU TCOLMAX, HF32; B.DATR Null; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: *tile9}}
  - name: 13 by 64 of S16 in RowMajor, mask 1100, Null padding
    given:
      tiles:
        T#1: S16 pe_mask=1100 valid=13x64 repeat
         | -28 -20 21 53 18 11 3
         | 10 49 -6 -9 -37 24 12
         | 2 52 58 13 59 -4 47
         | 56 -38 -22 19 -17 -15 -31
         | 30 36 26 -8 -57 -50 -45
    run: BSTART.SFU TCOLMAX, S16; B.DATR Null; C.B.DIMI 64, 13, 64; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1100 valid=1x64 repeat | 56 52 58 53 59 24 47}}
  - name: 259 by 1 of S32 in RowMajor, mask 1110, Max padding
    given: {tiles: {T#1: S32 pe_mask=1110 valid=259x1 repeat | -29 | 26 | -19 | -57 | -51}}
    run: BSTART.SFU TCOLMAX, S32; B.DATR Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1110 pad=0x7fffffff | 26}}
  - name: 1 by 131 of S64 in RowMajor, mask 1000, Zero padding
    given: {tiles: {T#1: S64 pe_mask=1000 valid=1x131 repeat | -13 -25 -38 57 11 42 -3}}
    run: BSTART.SFU TCOLMAX, S64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 valid=1x131 repeat pad=0 | -13 -25 -38 57 11 42 -3}}
  - name: 61 by 19 of S8 in RowMajor, mask 1111, Zero padding
    given:
      tiles:
        T#1: S8 valid=61x19 repeat
         | 10 -53 -48 -14 -11 23 -6
         | -16 36 -55 4 59 -57 8
         | 5 18 -39 -40 -34 30 51
         | 22 -58 -52 -20 -28 -56 44
         | 49 -50 47 -37 29 -38 46
    run: BSTART.SFU TCOLMAX, S8; B.DATR Zero; C.B.DIMI 19, 61, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 valid=1x19 repeat pad=0 | 49 36 47 4 59 30 51}}
  - name: 1 by 259 of TF32 in RowMajor, mask 1111, Max padding
    given: {tiles: {T#1: TF32 valid=1x259 repeat | -1.25 2.5 -1.75 2 -3 0.75 -1.5}}
    run: BSTART.SFU TCOLMAX, TF32; B.DATR Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: TF32 valid=1x259 repeat pad=0x7f7fe000 | -1.25 2.5 -1.75 2 -3 0.75 -1.5}}
  - name: 259 by 1 of TF32 in RowMajor, mask 0010, Min padding
    given: {tiles: {T#1: TF32 pe_mask=0010 valid=259x1 repeat | -2 | 3.5 | -0.75 | -1.75 | 2.5}}
    run: BSTART.SFU TCOLMAX, TF32; B.DATR Min; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0010 pad=0xff7fe000 | 3.5}}
  - name: 3 by 256 of U16 in RowMajor, mask 0100, Max padding
    given:
      tiles:
        T#1: U16 pe_mask=0100 valid=3x256 repeat
         | 54 21 42 37 11 34 24
         | 30 3 20 28 50 31 32
         | 14 35 8 9 16 36 55
    run: BSTART.SFU TCOLMAX, U16; B.DATR Max; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0100 valid=1x256 repeat | 54 35 42 37 50 36 55}}
  - name: 3 by 131 of U32 in RowMajor, mask 0100, Max padding
    given:
      tiles:
        T#1: U32 pe_mask=0100 valid=3x131 repeat
         | 40 36 21 46 19 33 28
         | 44 3 22 26 15 10 32
         | 35 18 57 49 58 53 37
    run: BSTART.SFU TCOLMAX, U32; B.DATR Max; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=1x131 repeat pad=0xffffffff | 44 36 57 49 58 53 37}}
  - name: 259 by 1 of U32 in RowMajor, mask 1000, Min padding
    given: {tiles: {T#1: U32 pe_mask=1000 valid=259x1 repeat | 35 | 7 | 31 | 26 | 30}}
    run: BSTART.SFU TCOLMAX, U32; B.DATR Min; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 pad=0 | 35}}
  - name: 1 by 131 of U64 in RowMajor, mask 1100, Min padding
    given: {tiles: {T#1: U64 pe_mask=1100 valid=1x131 repeat | 31 18 59 57 10 39 2}}
    run: BSTART.SFU TCOLMAX, U64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1100 valid=1x131 repeat pad=0 | 31 18 59 57 10 39 2}}
  - name: 19 by 64 of U8 in RowMajor, mask 1110, Null padding
    given:
      tiles:
        T#1: U8 pe_mask=1110 valid=19x64 repeat
         | 35 50 55 13 10 49 41
         | 52 58 54 48 19 47 21
         | 27 9 11 4 30 39 12
         | 17 23 57 8 25 59 3
         | 45 37 2 34 32 33 43
    run: BSTART.SFU TCOLMAX, U8; B.DATR Null; C.B.DIMI 64, 19, 64; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1110 valid=1x64 repeat | 52 58 57 48 32 59 43}}
  - name: 67 by 1 of FP64 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: FP64 pe_mask=0100 valid=67x1 repeat | 1.25 | 0.5 | 0.75 | -2 | -2.5}}
    run: BSTART.SFU TCOLMAX, FP64; B.DATR Min; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0100 pad=0xffefffffffffffff | 1.25}}
  - name: 1 by 67 of S64 in RowMajor, mask 1110, Null padding
    given: {tiles: {T#1: &tile10 S64 pe_mask=1110 valid=1x67 repeat | -52 -31 38 -56 -5 -21 -25}}
    run: BSTART.SFU TCOLMAX, S64; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile10}}
  - name: 1 by 67 of U64 in RowMajor, mask 1111, Min padding
    given: {tiles: {T#1: U64 valid=1x67 repeat | 53 39 36 34 58 56 13}}
    run: BSTART.SFU TCOLMAX, U64; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 valid=1x67 repeat pad=0 | 53 39 36 34 58 56 13}}
  - name: 1 by 259 of FP16 in RowMajor, mask 0100, Max padding
    given: {tiles: {T#1: FP16 pe_mask=0100 valid=1x259 repeat | -0.5 -3.5 -3 0.75 1.75 2 1.5}}
    run: BSTART.SFU TCOLMAX, FP16; B.DATR Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 valid=1x259 repeat pad=65504 | -0.5 -3.5 -3 0.75 1.75 2 1.5}}
  - name: 1 by 256 of FP32 in RowMajor, mask 1100, Zero padding
    given: {tiles: {T#1: &tile11 FP32 pe_mask=1100 valid=1x256 repeat | -0.5 -3.5 2.5 -1.5 1.25 1.75 3}}
    run: BSTART.SFU TCOLMAX, FP32; B.DATR Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile11}}
  - name: 1 by 131 of HF32 in RowMajor, mask 0100, Null padding
    given: {tiles: {T#1: &tile12 HF32 pe_mask=0100 valid=1x131 repeat | -1.75 2 -3.5 -3 1.5 1.25 -0.5}}
    run: BSTART.SFU TCOLMAX, HF32; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile12}}
  - name: 1 by 259 of S16 in RowMajor, mask 0001, Zero padding
    given: {tiles: {T#1: S16 pe_mask=0001 valid=1x259 repeat | 48 11 17 -25 -56 -7 -27}}
    run: BSTART.SFU TCOLMAX, S16; B.DATR Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 valid=1x259 repeat pad=0 | 48 11 17 -25 -56 -7 -27}}
  - name: 1 by 131 of S32 in RowMajor, mask 0001, Null padding
    given: {tiles: {T#1: &tile13 S32 pe_mask=0001 valid=1x131 repeat | -17 15 31 -26 40 7 -9}}
    run: BSTART.SFU TCOLMAX, S32; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile13}}
  - name: 131 by 3 of E4M3 in RowMajor, mask 0001, Max padding
    given:
      tiles:
        T#1: E4M3 pe_mask=0001 valid=131x3 repeat
         | 1.75 -3 -1.25
         | -2 -1.75 -1.25
         | -3 0.75 -2
         | 1.5 -0.75 3.5
         | -1.5 0.5 2.5
    run: BSTART.SFU TCOLMAX, E4M3; B.DATR Max; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0001 pad=448 | 1.75 0.75 3.5}}
  - name: 131 by 3 of U8 in RowMajor, mask 1111, Min padding
    given: {tiles: {T#1: U8 valid=131x3 repeat | 34 29 35 | 8 22 23 | 51 25 2 | 43 47 4 | 38 21 26}}
    run: BSTART.SFU TCOLMAX, U8; B.DATR Min; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 51 47 35}}
  - name: 131 by 3 of U16 in RowMajor, mask 0010, Zero padding
    given: {tiles: {T#1: U16 pe_mask=0010 valid=131x3 repeat | 33 55 36 | 48 24 21 | 38 16 47 | 11 10 39 | 8 43 30}}
    run: BSTART.SFU TCOLMAX, U16; B.DATR Zero; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0010 pad=0 | 48 55 47}}
  - name: 67 by 1 of HF32 in RowMajor, mask 1000, Max padding
    given: {tiles: {T#1: HF32 pe_mask=1000 valid=67x1 repeat | -2 | 1.5 | -2.5 | 3.5 | 1.25}}
    run: BSTART.SFU TCOLMAX, HF32; B.DATR Max; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1000 pad=0x7f7ff000 | 3.5}}
  - name: 3 by 67 of HF32 in RowMajor, mask 0001, Zero padding
    given:
      tiles:
        T#1: HF32 pe_mask=0001 valid=3x67 repeat
         | 3.5 -1.75 1.25 -1.5 -1.5 -1.25 2
         | 3 3.5 -1.75 0.75 -0.5 2.5 -2.5
         | 0.5 1.25 -2 0.5 -3.5 -1.75 -2.5
    run: BSTART.SFU TCOLMAX, HF32; B.DATR Zero; C.B.DIMI 67, 3, 128; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0001 valid=1x67 repeat pad=0 | 3.5 3.5 1.25 0.75 -0.5 2.5 2}}
  - name: 67 by 1 of S32 in RowMajor, mask 0010, Null padding
    given: {tiles: {T#1: S32 pe_mask=0010 valid=67x1 repeat | 32 | 50 | -9 | 36 | -38}}
    run: BSTART.SFU TCOLMAX, S32; B.DATR Null; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 | 50}}
  - name: 67 by 1 of TF32 in RowMajor, mask 1110, Min padding
    given: {tiles: {T#1: TF32 pe_mask=1110 valid=67x1 repeat | -1.5 | -3 | -2.5 | 3.5 | -2}}
    run: BSTART.SFU TCOLMAX, TF32; B.DATR Min; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1110 pad=0xff7fe000 | 3.5}}
  - name: 1 by 67 of TF32 in RowMajor, mask 0001, Min padding
    given: {tiles: {T#1: TF32 pe_mask=0001 valid=1x67 repeat | -3 -3.5 -1.25 -0.5 1.75 -2 2.5}}
    run: BSTART.SFU TCOLMAX, TF32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0001 valid=1x67 repeat pad=0xff7fe000 | -3 -3.5 -1.25 -0.5 1.75 -2 2.5}}
  - name: 1 by 67 of U32 in RowMajor, mask 1100, Min padding
    given: {tiles: {T#1: U32 pe_mask=1100 valid=1x67 repeat | 3 59 50 39 57 22 23}}
    run: BSTART.SFU TCOLMAX, U32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 valid=1x67 repeat pad=0 | 3 59 50 39 57 22 23}}
  - name: 3 by 131 of BF16 in RowMajor, mask 0010, Max padding
    given:
      tiles:
        T#1: BF16 pe_mask=0010 valid=3x131 repeat
         | 2.5 -1.25 -0.75 -1.75 -0.5 -1.5 3.5
         | -3 -1.75 1.5 3.5 0.5 -1.25 3
         | -0.75 -2 -3 1.75 2 -2.5 -2
    run: BSTART.SFU TCOLMAX, BF16; B.DATR Max; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0010 valid=1x131 repeat pad=3.39e38 | 2.5 -1.25 1.5 3.5 2 -1.25 3.5}}
  - name: 1021 by 1 of E5M2 in RowMajor, mask 1110, Null padding
    given: {tiles: {T#1: E5M2 pe_mask=1110 valid=1021x1 repeat | -2 | -1.5 | 2.5 | -3 | -0.5}}
    run: BSTART.SFU TCOLMAX, E5M2; B.DATR Null; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1110 | 2.5}}
  - name: 1 by 259 of E5M2 in RowMajor, mask 0100, Null padding
    given: {tiles: {T#1: &tile14 E5M2 pe_mask=0100 valid=1x259 repeat | -3 -2 -3.5 -1.75 -2.5 1.25 0.75}}
    run: BSTART.SFU TCOLMAX, E5M2; B.DATR Null; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile14}}
  - name: 3 by 131 of FP16 in RowMajor, mask 0001, Min padding
    given:
      tiles:
        T#1: FP16 pe_mask=0001 valid=3x131 repeat
         | -2.5 -3.5 1.25 -3 0.5 3.5 -0.5
         | 0.75 1.75 -0.75 0.5 -1.75 -3.5 2
         | 1.25 -2.5 -2.5 -0.75 1.75 2 -1.5
    run: BSTART.SFU TCOLMAX, FP16; B.DATR Min; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0001 valid=1x131 repeat pad=-65504 | 1.25 1.75 1.25 0.5 1.75 3.5 2}}
  - name: 3 by 131 of S16 in RowMajor, mask 0010, Max padding
    given:
      tiles:
        T#1: S16 pe_mask=0010 valid=3x131 repeat
         | 38 -2 4 25 -24 -20 27
         | 35 -37 7 -23 15 59 -32
         | 18 -13 49 26 36 -55 -53
    run: BSTART.SFU TCOLMAX, S16; B.DATR Max; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 valid=1x131 repeat pad=32767 | 38 -2 49 26 36 59 27}}
  - name: 259 by 1 of S8 in RowMajor, mask 0001, Max padding
    given: {tiles: {T#1: S8 pe_mask=0001 valid=259x1 repeat | -31 | -28 | -46 | 10 | 54}}
    run: BSTART.SFU TCOLMAX, S8; B.DATR Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0001 pad=127 | 54}}
  - name: 131 by 3 of BF16 in RowMajor, mask 1000, Null padding
    given:
      tiles:
        T#1: BF16 pe_mask=1000 valid=131x3 repeat
         | -2 1.25 -0.5
         | 1.25 -2.5 3.5
         | -3.5 3 0.5
         | -2 -1.5 3
         | 0.75 -1.75 1.75
    run: BSTART.SFU TCOLMAX, BF16; B.DATR Null; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1000 | 1.25 3 3.5}}
  - name: 1 by 67 of BF16 in RowMajor, mask 0001, Max padding
    given: {tiles: {T#1: BF16 pe_mask=0001 valid=1x67 repeat | -2.5 0.5 3 -2 -1.75 3.5 1.25}}
    run: BSTART.SFU TCOLMAX, BF16; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0001 valid=1x67 repeat pad=3.39e38 | -2.5 0.5 3 -2 -1.75 3.5 1.25}}
  - name: 1 by 128 of FP16 in RowMajor, mask 1111, Min padding
    given: {tiles: {T#1: &tile15 FP16 valid=1x128 repeat | -2 -2.5 -1.25 -0.75 0.5 -1.5 -3}}
    run: BSTART.SFU TCOLMAX, FP16; B.DATR Min; C.B.DIMI 128, 1, 128; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile15}}
  - name: 1 by 67 of U16 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: U16 pe_mask=0100 valid=1x67 repeat | 51 45 52 22 18 29 7}}
    run: BSTART.SFU TCOLMAX, U16; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0100 valid=1x67 repeat pad=0 | 51 45 52 22 18 29 7}}
  - name: 3 by 131 of U8 in RowMajor, mask 1100, Zero padding
    given:
      tiles:
        T#1: U8 pe_mask=1100 valid=3x131 repeat
         | 13 20 46 12 51 44 10
         | 9 7 11 58 59 28 19
         | 23 27 53 56 39 18 22
    run: BSTART.SFU TCOLMAX, U8; B.DATR Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1100 valid=1x131 repeat pad=0 | 23 27 53 58 59 44 22}}
  - name: 1 by 67 of E4M3 in RowMajor, mask 0001, Null padding
    given: {tiles: {T#1: &tile16 E4M3 pe_mask=0001 valid=1x67 repeat | -1.5 -1.25 -1.75 -2 -0.75 3.5 2.5}}
    run: BSTART.SFU TCOLMAX, E4M3; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile16}}
  - name: 1 by 67 of S8 in RowMajor, mask 0001, Min padding
    given: {tiles: {T#1: S8 pe_mask=0001 valid=1x67 repeat | 13 -32 -15 -59 -47 27 42}}
    run: BSTART.SFU TCOLMAX, S8; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0001 valid=1x67 repeat pad=-128 | 13 -32 -15 -59 -47 27 42}}
  - name: 1 by 35 of FP64 in RowMajor, mask 0001, Null padding
    given: {tiles: {T#1: &tile17 FP64 pe_mask=0001 valid=1x35 repeat | -3.5 3 0.5 1.5 -1.25 2.5 0.75}}
    run: BSTART.SFU TCOLMAX, FP64; B.DATR Null; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile17}}
  - name: 1 by 35 of U64 in RowMajor, mask 1000, Zero padding
    given: {tiles: {T#1: U64 pe_mask=1000 valid=1x35 repeat | 47 3 18 48 37 26 50}}
    run: BSTART.SFU TCOLMAX, U64; B.DATR Zero; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 valid=1x35 repeat pad=0 | 47 3 18 48 37 26 50}}
  - name: 3 by 19 of U8 in RowMajor, mask 0010, Max padding
    given:
      tiles:
        T#1: U8 pe_mask=0010 valid=3x19 repeat
         | 44 11 16 41 4 6 39
         | 10 13 37 47 17 58 23
         | 59 42 40 20 29 31 35
    run: BSTART.SFU TCOLMAX, U8; B.DATR Max; C.B.DIMI 19, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0010 valid=1x19 repeat pad=255 | 59 42 40 47 29 58 39}}
  - name: 1 by 35 of FP32 in RowMajor, mask 0100, Max padding
    given: {tiles: {T#1: FP32 pe_mask=0100 valid=1x35 repeat | 0.75 -3.5 -1.25 1.75 2 1.5 3}}
    run: BSTART.SFU TCOLMAX, FP32; B.DATR Max; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0100 valid=1x35 repeat pad=0x7f7fffff | 0.75 -3.5 -1.25 1.75 2 1.5 3}}
  - name: 1 by 35 of HF32 in RowMajor, mask 0001, Min padding
    given: {tiles: {T#1: HF32 pe_mask=0001 valid=1x35 repeat | 1.5 0.5 1.75 3.5 1.25 -2.5 -3}}
    run: BSTART.SFU TCOLMAX, HF32; B.DATR Min; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0001 valid=1x35 repeat pad=0xff7ff000 | 1.5 0.5 1.75 3.5 1.25 -2.5 -3}}
  - name: 1 by 35 of S32 in RowMajor, mask 1110, Null padding
    given: {tiles: {T#1: &tile18 S32 pe_mask=1110 valid=1x35 repeat | 53 30 40 37 -23 -54 59}}
    run: BSTART.SFU TCOLMAX, S32; B.DATR Null; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile18}}
  - name: 1 by 35 of U32 in RowMajor, mask 1000, Null padding
    given: {tiles: {T#1: &tile19 U32 pe_mask=1000 valid=1x35 repeat | 31 53 29 54 58 51 57}}
    run: BSTART.SFU TCOLMAX, U32; B.DATR Null; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile19}}
  - name: 1 by 35 of U64 in RowMajor, mask 1100, PEs apart, Null padding
    given:
      tiles:
        T#1: U64 valid=1x35 repeat | 10 11 36 19 24 17 7
      pes:
        1: {tiles: {T#1: U64 valid=1x35 repeat | 30 21 52 39 59 16 36}}
        2: {tiles: {T#1: U64 valid=1x35 repeat | 14 41 7 20 42 35 25}}
        3: {tiles: {T#1: U64 valid=1x35 repeat | 57 7 54 58 23 24 59}}
    run: BSTART.SFU TCOLMAX, U64; B.DATR Null; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1100 valid=1x35 repeat | 10 11 36 19 24 17 7}, pes: {1: {tiles: {U#1: U64 pe_mask=1100 valid=1x35 repeat | 30 21 52 39 59 16 36}}}}
  - name: 1 by 35 of E4M3 in RowMajor, mask 1000, Min padding
    given: {tiles: {T#1: E4M3 pe_mask=1000 valid=1x35 repeat | 0.5 -2 3.5 -0.75 1.75 1.5 -3}}
    run: BSTART.SFU TCOLMAX, E4M3; B.DATR Min; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1000 valid=1x35 repeat pad=-448 | 0.5 -2 3.5 -0.75 1.75 1.5 -3}}
  - name: 3 by 35 of E5M2 in RowMajor, mask 1111, Min padding
    given:
      tiles:
        T#1: E5M2 valid=3x35 repeat
         | 1.25 -1.25 0.5 0.5 -0.75 -3.5 2.5
         | -0.75 1.5 -2.5 -1.75 0.5 2.5 2
         | 1.5 1.75 -3 -2 -3 1.5 -3.5
    run: BSTART.SFU TCOLMAX, E5M2; B.DATR Min; C.B.DIMI 35, 3, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 valid=1x35 repeat pad=-57344 | 1.5 1.75 0.5 0.5 0.5 2.5 2.5}}
  - name: 1 by 35 of S8 in RowMajor, mask 0100, Null padding
    given: {tiles: {T#1: &tile20 S8 pe_mask=0100 valid=1x35 repeat | -58 44 24 53 45 37 -52}}
    run: BSTART.SFU TCOLMAX, S8; B.DATR Null; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile20}}
  - name: 1 by 64 of U16 in RowMajor, mask 1111, Max padding
    given: {tiles: {T#1: U16 valid=1x64 repeat | 9 39 19 52 23 25 4}}
    run: BSTART.SFU TCOLMAX, U16; B.DATR Max; C.B.DIMI 64, 1, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 valid=1x64 repeat | 9 39 19 52 23 25 4}}
  - name: 19 by 1 of S64 in RowMajor, mask 1111, PEs apart, Max padding
    given:
      tiles:
        T#1: S64 valid=19x1 repeat | 52 | 43 | 32 | -16 | 48
      pes:
        1: {tiles: {T#1: S64 valid=19x1 repeat | -46 | 18 | 59 | 41 | -33}}
        2: {tiles: {T#1: S64 valid=19x1 repeat | -55 | 53 | 59 | -18 | -39}}
        3: {tiles: {T#1: S64 valid=19x1 repeat | -39 | -59 | 57 | -15 | 58}}
    run: BSTART.SFU TCOLMAX, S64; B.DATR Max; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S64 pad=0x7fffffffffffffff | 52
      pes:
        1: {tiles: {U#1: S64 pad=0x7fffffffffffffff | 59}}
        2: {tiles: {U#1: S64 pad=0x7fffffffffffffff | 59}}
        3: {tiles: {U#1: S64 pad=0x7fffffffffffffff | 58}}
  - name: 1 by 19 of FP64 in RowMajor, mask 1110, Max padding
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=1x19 repeat | -1.25 2 -0.75 -0.5 3.5 1.5 -2.5}}
    run: BSTART.SFU TCOLMAX, FP64; B.DATR Max; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1110 valid=1x19 repeat pad=0x7fefffffffffffff | -1.25 2 -0.75 -0.5 3.5 1.5 -2.5}}
  - name: 19 by 1 of S64 in RowMajor, mask 0001, Min padding
    given: {tiles: {T#1: S64 pe_mask=0001 valid=19x1 repeat | -43 | 26 | 32 | -12 | -24}}
    run: BSTART.SFU TCOLMAX, S64; B.DATR Min; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 pad=0x8000000000000000 | 32}}
  - name: 3 by 19 of S64 in RowMajor, mask 0100, Max padding
    given:
      tiles:
        T#1: S64 pe_mask=0100 valid=3x19 repeat
         | -42 -49 54 -8 16 57 -19
         | 13 -12 44 45 43 46 48
         | -37 58 -30 27 34 56 17
    run: BSTART.SFU TCOLMAX, S64; B.DATR Max; C.B.DIMI 19, 3, 32; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0100 valid=1x19 repeat pad=0x7fffffffffffffff | 13 58 54 45 43 57 48}}
  - name: 3 by 13 of U64 in RowMajor, mask 1100, Max padding
    given:
      tiles:
        T#1: U64 pe_mask=1100 valid=3x13 repeat
         | 45 46 55 38 7 13 33
         | 15 58 27 49 21 30 6
         | 35 37 16 2 28 18 11
    run: BSTART.SFU TCOLMAX, U64; B.DATR Max; C.B.DIMI 13, 3, 16; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1100 valid=1x13 repeat pad=0xffffffffffffffff | 45 58 55 49 28 30 33}}
  - name: 19 by 1 of U64 in RowMajor, mask 1000, Null padding
    given: {tiles: {T#1: U64 pe_mask=1000 valid=19x1 repeat | 19 | 28 | 21 | 8 | 42}}
    run: BSTART.SFU TCOLMAX, U64; B.DATR Null; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 | 42}}
  - name: 3 by 32 of E4M3 in RowMajor, mask 1111, Null padding
    given:
      tiles:
        T#1: E4M3 valid=3x32 repeat
         | -0.75 1.25 -2.5 1.75 3 3.5 -3.5
         | 2 -1.75 -0.75 3 2.5 0.5 0.5
         | -3 -1.25 2.5 1.75 1.5 -2 -1.25
    run: BSTART.SFU TCOLMAX, E4M3; B.DATR Null; C.B.DIMI 32, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 valid=1x32 repeat | 2 1.25 2.5 3 3 3.5 0.5}}
  - name: 1 by 259 of E4M3 in RowMajor, mask 1110, PEs apart, Max padding
    given:
      tiles:
        T#1: E4M3 valid=1x259 repeat | -0.5 1.75 -1.25 0.75 -3.5 -2 3
      pes:
        1: {tiles: {T#1: E4M3 valid=1x259 repeat | 2 -0.5 1.25 -1.5 -1.75 -0.75 -3}}
        2: {tiles: {T#1: E4M3 valid=1x259 repeat | -1.25 2 -0.75 -0.5 -1.5 -3.5 3}}
        3: {tiles: {T#1: E4M3 valid=1x259 repeat | 1.5 2.5 3 -2 0.75 3.5 -1.25}}
    run: BSTART.SFU TCOLMAX, E4M3; B.DATR Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E4M3 pe_mask=1110 valid=1x259 repeat pad=448 | -0.5 1.75 -1.25 0.75 -3.5 -2 3
      pes:
        1: {tiles: {U#1: E4M3 pe_mask=1110 valid=1x259 repeat pad=448 | 2 -0.5 1.25 -1.5 -1.75 -0.75 -3}}
        2: {tiles: {U#1: E4M3 pe_mask=1110 valid=1x259 repeat pad=448 | -1.25 2 -0.75 -0.5 -1.5 -3.5 3}}
  - name: 1 by 19 of BF16 in RowMajor, mask 1000, Min padding
    given: {tiles: {T#1: BF16 pe_mask=1000 valid=1x19 repeat | -1.5 1.25 3 2.5 -2 -0.5 0.75}}
    run: BSTART.SFU TCOLMAX, BF16; B.DATR Min; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1000 valid=1x19 repeat pad=0xff7f | -1.5 1.25 3 2.5 -2 -0.5 0.75}}
  - name: 19 by 1 of FP32 in RowMajor, mask 0010, Zero padding
    given: {tiles: {T#1: FP32 pe_mask=0010 valid=19x1 repeat | -0.5 | -1.5 | 0.75 | 2.5 | -3.5}}
    run: BSTART.SFU TCOLMAX, FP32; B.DATR Zero; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0010 pad=0 | 2.5}}
  - name: 19 by 1 of S16 in RowMajor, mask 1111, Max padding
    given: {tiles: {T#1: S16 valid=19x1 repeat | -46 | 55 | 10 | 38 | 56}}
    run: BSTART.SFU TCOLMAX, S16; B.DATR Max; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | 56}}
  - name: 1 by 19 of S16 in RowMajor, mask 1100, Null padding
    given: {tiles: {T#1: &tile21 S16 pe_mask=1100 valid=1x19 repeat | -47 -6 -55 -56 -53 -50 -52}}
    run: BSTART.SFU TCOLMAX, S16; B.DATR Null; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile21}}
  - name: 19 by 3 of S32 in RowMajor, mask 1100, Max padding
    given: {tiles: {T#1: S32 pe_mask=1100 valid=19x3 repeat | 53 58 -30 | -51 24 25 | 23 31 50 | -2 -37 12 | 46 39 22}}
    run: BSTART.SFU TCOLMAX, S32; B.DATR Max; C.B.DIMI 3, 19, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1100 pad=0x7fffffff | 53 58 50}}
  - name: 3 by 19 of S32 in RowMajor, mask 0001, Min padding
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=3x19 repeat
         | 30 23 32 35 -41 40 -26
         | 46 49 -3 47 36 -22 -21
         | 14 45 58 -4 -37 -9 -6
    run: BSTART.SFU TCOLMAX, S32; B.DATR Min; C.B.DIMI 19, 3, 32; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 valid=1x19 repeat pad=0x80000000 | 46 49 58 47 36 40 -6}}
  - name: 1 by 19 of TF32 in RowMajor, mask 0001, Zero padding
    given: {tiles: {T#1: TF32 pe_mask=0001 valid=1x19 repeat | -1.75 1.25 3 -0.75 -3.5 1.5 -2}}
    run: BSTART.SFU TCOLMAX, TF32; B.DATR Zero; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0001 valid=1x19 repeat pad=0 | -1.75 1.25 3 -0.75 -3.5 1.5 -2}}
  - name: 1 by 19 of U16 in RowMajor, mask 0010, Min padding
    given: {tiles: {T#1: U16 pe_mask=0010 valid=1x19 repeat | 49 39 32 8 10 58 47}}
    run: BSTART.SFU TCOLMAX, U16; B.DATR Min; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0010 valid=1x19 repeat pad=0 | 49 39 32 8 10 58 47}}
  - name: 19 by 1 of U32 in RowMajor, mask 1000, Min padding
    given: {tiles: {T#1: U32 pe_mask=1000 valid=19x1 repeat | 37 | 2 | 55 | 54 | 40}}
    run: BSTART.SFU TCOLMAX, U32; B.DATR Min; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 pad=0 | 55}}
  - name: 3 by 19 of U32 in RowMajor, mask 1111, Max padding
    given:
      tiles:
        T#1: U32 valid=3x19 repeat
         | 28 36 50 29 49 4 43
         | 7 11 33 6 52 2 44
         | 39 9 59 22 31 58 48
    run: BSTART.SFU TCOLMAX, U32; B.DATR Max; C.B.DIMI 19, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 valid=1x19 repeat pad=0xffffffff | 39 36 59 29 52 58 48}}
  - name: 13 by 1 of FP32 in RowMajor, mask 1100, PEs apart, Max padding
    given:
      tiles:
        T#1: FP32 valid=13x1 repeat | 2 | -1.75 | 3 | -2.5 | 1.25
      pes:
        1: {tiles: {T#1: FP32 valid=13x1 repeat | 3.5 | -1.25 | 3 | -1.75 | -1.5}}
        2: {tiles: {T#1: FP32 valid=13x1 repeat | 1.75 | 0.5 | 2.5 | 1.25 | 3}}
        3: {tiles: {T#1: FP32 valid=13x1 repeat | 1.75 | 3.5 | 1.25 | 2 | 0.5}}
    run: BSTART.SFU TCOLMAX, FP32; B.DATR Max; C.B.DIMI 1, 13, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1100 pad=0x7f7fffff | 3}, pes: {1: {tiles: {U#1: FP32 pe_mask=1100 pad=0x7f7fffff | 3.5}}}}
  - name: 13 by 1 of U8 in RowMajor, mask 1110, PEs apart, Null padding
    given:
      tiles:
        T#1: U8 valid=13x1 repeat | 43 | 34 | 30 | 53 | 40
      pes:
        1: {tiles: {T#1: U8 valid=13x1 repeat | 32 | 14 | 47 | 10 | 28}}
        2: {tiles: {T#1: U8 valid=13x1 repeat | 16 | 12 | 48 | 30 | 8}}
        3: {tiles: {T#1: U8 valid=13x1 repeat | 28 | 32 | 21 | 8 | 39}}
    run: BSTART.SFU TCOLMAX, U8; B.DATR Null; C.B.DIMI 1, 13, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1110 | 53}, pes: {1: {tiles: {U#1: U8 pe_mask=1110 | 47}}, 2: {tiles: {U#1: U8 pe_mask=1110 | 48}}}}
  - name: 1 by 13 of FP16 in RowMajor, mask 0100, Null padding
    given: {tiles: {T#1: &tile22 FP16 pe_mask=0100 valid=1x13 repeat | 1.75 -2.5 -3.5 1.5 2 -0.75 0.5}}
    run: BSTART.SFU TCOLMAX, FP16; B.DATR Null; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile22}}
  - name: 1 by 13 of FP32 in RowMajor, mask 0010, Zero padding
    given: {tiles: {T#1: FP32 pe_mask=0010 valid=1x13 repeat | -1.75 3 1.5 -1.25 0.75 -3.5 -2}}
    run: BSTART.SFU TCOLMAX, FP32; B.DATR Zero; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0010 valid=1x13 repeat pad=0 | -1.75 3 1.5 -1.25 0.75 -3.5 -2}}
  - name: 3 by 13 of S8 in RowMajor, mask 0010, Max padding
    given:
      tiles:
        T#1: S8 pe_mask=0010 valid=3x13 repeat
         | -52 -14 -29 -40 8 -26 55
         | 15 39 24 -37 -38 57 -31
         | -46 -6 -13 42 -59 -54 -35
    run: BSTART.SFU TCOLMAX, S8; B.DATR Max; C.B.DIMI 13, 3, 16; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 valid=1x13 repeat pad=127 | 15 39 24 42 8 57 55}}
  - name: 3 by 3 of BF16 in RowMajor, mask 1110, PEs apart, Max padding
    given:
      tiles:
        T#1: BF16 | -0.5 -3 -2 | 1.75 -1.5 1.25 | -0.75 -2.5 -3.5
      pes:
        1: {tiles: {T#1: BF16 | 1.75 -0.75 3 | -0.5 -2 1.25 | 2.5 -3.5 -1.5}}
        2: {tiles: {T#1: BF16 | -0.75 1.5 2.5 | -2 -0.5 3 | -3.5 -1.25 1.75}}
        3: {tiles: {T#1: BF16 | 0.75 1.25 -3 | -2 -1.5 1.75 | 0.5 3.5 2.5}}
    run: BSTART.SFU TCOLMAX, BF16; B.DATR Max; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=1110 pad=3.39e38 | 1.75 -1.5 1.25
      pes:
        1: {tiles: {U#1: BF16 pe_mask=1110 pad=3.39e38 | 2.5 -0.75 3}}
        2: {tiles: {U#1: BF16 pe_mask=1110 pad=3.39e38 | -0.75 1.5 3}}
  - name: 3 by 3 of FP64 in RowMajor, mask 1000, Min padding
    given: {tiles: {T#1: FP64 pe_mask=1000 | 1.25 3.5 -2 | 0.5 -1.75 -2.5 | -0.75 3 1.5}}
    run: BSTART.SFU TCOLMAX, FP64; B.DATR Min; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 pad=0xffefffffffffffff | 1.25 3.5 1.5}}
  - name: 3 by 3 of FP64 in RowMajor, mask 0010, Zero padding
    given: {tiles: {T#1: FP64 pe_mask=0010 | -0.75 1.75 1.5 | -2.5 -2 3.5 | -3 -1.25 0.5}}
    run: BSTART.SFU TCOLMAX, FP64; B.DATR Zero; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0010 pad=0 | -0.75 1.75 3.5}}
  - name: 3 by 3 of TF32 in RowMajor, mask 0001, Null padding
    given: {tiles: {T#1: TF32 pe_mask=0001 | 0.75 0.5 -2.5 | -3 -2 -3.5 | 1.5 -1.75 -1.25}}
    run: BSTART.SFU TCOLMAX, TF32; B.DATR Null; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0001 | 1.5 0.5 -1.25}}
  - name: 1 by 8 of HF32 in RowMajor, mask 1100, PEs apart, Null padding
    given:
      tiles:
        T#1: HF32 | -0.5 -2 -1.75 -3 -3.5 -1.25 0.75 -0.5
      pes:
        1: {tiles: {T#1: HF32 | 1.75 -1.25 1.5 3 -0.5 2.5 3.5 1.75}}
        2: {tiles: {T#1: HF32 | -3.5 1.5 0.5 1.75 2 0.75 1.25 -3.5}}
        3: {tiles: {T#1: HF32 | 0.75 -1.75 3 3.5 -1.25 1.5 0.5 0.75}}
    run: BSTART.SFU TCOLMAX, HF32; B.DATR Null; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1100 | -0.5 -2 -1.75 -3 -3.5 -1.25 0.75 -0.5}, pes: {1: {tiles: {U#1: HF32 pe_mask=1100 | 1.75 -1.25 1.5 3 -0.5 2.5 3.5 1.75}}}}
  - name: 1 by 3 of E5M2 in RowMajor, mask 1100, PEs apart, Max padding
    given:
      tiles:
        T#1: E5M2 | 2.5 1.75 0.5
      pes:
        1: {tiles: {T#1: E5M2 | -1.75 -1.5 0.5}}
        2: {tiles: {T#1: E5M2 | -3.5 -0.5 1.25}}
        3: {tiles: {T#1: E5M2 | -1.5 2 -3}}
    run: BSTART.SFU TCOLMAX, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1100 pad=57344 | 2.5 1.75 0.5}, pes: {1: {tiles: {U#1: E5M2 pe_mask=1100 pad=57344 | -1.75 -1.5 0.5}}}}
  - name: 1 by 3 of FP64 in RowMajor, mask 1110, PEs apart, Zero padding
    given:
      tiles:
        T#1: FP64 | 3 -1.75 -1.5
      pes:
        1: {tiles: {T#1: FP64 | 0.75 1.75 2.5}}
        2: {tiles: {T#1: FP64 | -3 -2.5 -1.5}}
        3: {tiles: {T#1: FP64 | -1.5 0.75 1.75}}
    run: BSTART.SFU TCOLMAX, FP64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP64 pe_mask=1110 pad=0 | 3 -1.75 -1.5
      pes:
        1: {tiles: {U#1: FP64 pe_mask=1110 pad=0 | 0.75 1.75 2.5}}
        2: {tiles: {U#1: FP64 pe_mask=1110 pad=0 | -3 -2.5 -1.5}}
  - name: 1 by 3 of S32 in RowMajor, mask 1111, PEs apart, Null padding
    given: {tiles: {T#1: S32 | 48 -10 -11}, pes: {1: {tiles: {T#1: S32 | 33 35 -47}}, 2: {tiles: {T#1: S32 | 3 -50 39}}, 3: {tiles: {T#1: S32 | 39 -55 36}}}}
    run: *run7
    expect: {tiles: {U#1: S32 | 48 -10 -11}, pes: {1: {tiles: {U#1: S32 | 33 35 -47}}, 2: {tiles: {U#1: S32 | 3 -50 39}}, 3: {tiles: {U#1: S32 | 39 -55 36}}}}
  - name: 3 by 1 of S8 in RowMajor, mask 1100, PEs apart, Zero padding
    given: {tiles: {T#1: S8 | 51 | 22 | -41}, pes: {1: {tiles: {T#1: S8 | 58 | 35 | -47}}, 2: {tiles: {T#1: S8 | 49 | -27 | 54}}, 3: {tiles: {T#1: S8 | 8 | -32 | -33}}}}
    run: BSTART.SFU TCOLMAX, S8; B.DATR Zero; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1100 pad=0 | 51}, pes: {1: {tiles: {U#1: S8 pe_mask=1100 pad=0 | 58}}}}
  - name: 3 by 1 of U32 in RowMajor, mask 1111, PEs apart, Max padding
    given: {tiles: {T#1: U32 | 59 | 19 | 27}, pes: {1: {tiles: {T#1: U32 | 4 | 12 | 53}}, 2: {tiles: {T#1: U32 | 5 | 57 | 9}}, 3: {tiles: {T#1: U32 | 30 | 20 | 48}}}}
    run: BSTART.SFU TCOLMAX, U32; B.DATR Max; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 pad=0xffffffff | 59
      pes:
        1: {tiles: {U#1: U32 pad=0xffffffff | 53}}
        2: {tiles: {U#1: U32 pad=0xffffffff | 57}}
        3: {tiles: {U#1: U32 pad=0xffffffff | 48}}
  - name: 1 by 3 of E4M3 in RowMajor, mask 0001, Zero padding
    given: {tiles: {T#1: E4M3 pe_mask=0001 | 1.25 2.5 -3.5}}
    run: BSTART.SFU TCOLMAX, E4M3; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0001 pad=0 | 1.25 2.5 -3.5}}
  - name: 1 by 3 of E5M2 in RowMajor, mask 0001, Max padding
    given: {tiles: {T#1: E5M2 pe_mask=0001 | 2.5 0.5 -1.5}}
    run: BSTART.SFU TCOLMAX, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0001 pad=57344 | 2.5 0.5 -1.5}}
  - name: 1 by 1 of TF32 in RowMajor, mask 1110, PEs apart, Zero padding
    given: {tiles: {T#1: TF32 | 3}, pes: {1: {tiles: {T#1: TF32 | 1.5}}, 2: {tiles: {T#1: TF32 | 2}}, 3: {tiles: {T#1: TF32 | 3.5}}}}
    run: BSTART.SFU TCOLMAX, TF32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1110 pad=0 | 3}, pes: {1: {tiles: {U#1: TF32 pe_mask=1110 pad=0 | 1.5}}, 2: {tiles: {U#1: TF32 pe_mask=1110 pad=0 | 2}}}}
  - name: 1 by 1 of HF32 in RowMajor, mask 1111, Null padding
    given: {tiles: {T#1: HF32 | 1.25}}
    run: BSTART.SFU TCOLMAX, HF32; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 1.25}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 16 -35 53 | -40 2 56}}
    expect: {tiles: {T#2: S16 | 16 2 56}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 23}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -43 -35 3 36}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -43 -35 3 36}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 16 46 44 | 43 -41 45}}
    run: BSTART.SFU TCOLMAX, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 1 | 1 0 1}}
    run: BSTART.SFU TCOLMAX, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: S16 | 27 -21 -56}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | 27 -47 -56 | -17 -21 -59}}
    run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x4 | 27 -21 -56}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | 27 -47 -56 | -17 -21 -59}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 27 -47 -56 | -17 -21 -59}}
