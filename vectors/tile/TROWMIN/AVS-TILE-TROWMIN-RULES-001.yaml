id: AVS-TILE-TROWMIN-RULES-001
summary: "TROWMIN: crowded core, floats, unsigned integers, flags, long lines, single elements, small destination, places, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWMIN
origin: avs fill, with the model's results
run: BSTART.SFU TROWMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -35 41 -34 | 24 -50 -43}}
  expect: {tiles: {U#1: S16 | -35 | -50}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2ce6ce9908f05766, GLOBAL_PTR: 0x7a63725ec4d319d3}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbb42fbd8d8fd3c43, ETEMP_ACR0: 0x4e7c11162ddd438a, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | -35 | -50}}
- rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
  cases:
  - name: FP64 lines of four
    given:
      tiles:
        T#1: FP64
         | -1 0xbff0000000000001 -3 -2
         | 1 3 0x3ff0000000000001 3
         | -0 0 -0 0
         | 0 0 -0 -0
         | 0x7ff8000000000001 2 -2 0xfff8000000000001
         | 5e-324 -5e-324 0 1e-323
         | (0x7ff8000000000001 0xfff8000000000001)*2
         | -inf snan 0x7fefffffffffffff inf
         | -inf*4
         | inf*4
         | (0x3ff0000000000001 1)*2
         | -1 -0 -3 -0
         | 0x7ff8000000000001 -2 -1 0xfff8000000000001
         | 0xfff8000000000001 0x0010000000000000 1e-323 5e-324
         | 0xffefffffffffffff -inf -1 0
    run: BSTART.SFU TROWMIN, FP64; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP64 | -3 | 1 | -0 | -0 | -2 | -5e-324 | nan | -inf | -inf | inf | 1 | -3 | -2 | 5e-324 | -inf}}
  - name: FP64 corners, part 1
    given:
      tiles:
        T#1: FP64
         | 0xbfe8aaf42503fb5b*2
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42503fb5a
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42503fb59
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42503fb5f
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42503fb53
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42503fb4b
         | 0xbfe8aaf42503fb7b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb1b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fbdb 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fa5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42503f95b
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42503ff5b
         | 0xbfe8aaf42503f35b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503eb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42503db5b
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42503bb5b
         | 0xbfe8aaf42503fb5b 0xbfe8aaf425037b5b
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42502fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42501fb5b
         | 0xbfe8aaf42507fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8aaf4250bfb5b
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42513fb5b
         | 0xbfe8aaf42523fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42543fb5b
         | 0xbfe8aaf42583fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42403fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42703fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42103fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8aaf42d03fb5b
         | 0xbfe8aaf43503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf40503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8aaf46503fb5b
         | 0xbfe8aaf4a503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf52503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf62503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf02503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8aafc2503fb5b
         | 0xbfe8aae42503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8aad42503fb5b
         | 0xbfe8aab42503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8aa742503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8abf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8a8f42503fb5b
         | 0xbfe8aef42503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8a2f42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8baf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe88af42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe8eaf42503fb5b
         | 0xbfe82af42503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfe9aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfeaaaf42503fb5b
         | 0xbfecaaf42503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe0aaf42503fb5b 0xbfe8aaf42503fb5b
         | 0xbff8aaf42503fb5b 0xbfe8aaf42503fb5b
         | 0xbfc8aaf42503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbfa8aaf42503fb5b
         | 0xbf68aaf42503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbee8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbde8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xbbe8aaf42503fb5b
         | 0xb7e8aaf42503fb5b 0xbfe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0xafe8aaf42503fb5b
         | 0xbfe8aaf42503fb5b 0x9fe8aaf42503fb5b
         | 0xffe8aaf42503fb5b 0xbfe8aaf42503fb5b
    run: BSTART.SFU TROWMIN, FP64; C.B.DIMI 2, 64, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64 (| 0xbfe8aaf42503fb5b)*3 | 0xbfe8aaf42503fb5f (| 0xbfe8aaf42503fb5b)*2 | 0xbfe8aaf42503fb7b | 0xbfe8aaf42503fb5b | 0xbfe8aaf42503fbdb (| 0xbfe8aaf42503fb5b)*2 | 0xbfe8aaf42503ff5b (| 0xbfe8aaf42503fb5b)*7 | 0xbfe8aaf42507fb5b | 0xbfe8aaf4250bfb5b | 0xbfe8aaf42513fb5b | 0xbfe8aaf42523fb5b | 0xbfe8aaf42543fb5b | 0xbfe8aaf42583fb5b | 0xbfe8aaf42503fb5b | 0xbfe8aaf42703fb5b | 0xbfe8aaf42503fb5b | 0xbfe8aaf42d03fb5b | 0xbfe8aaf43503fb5b | 0xbfe8aaf42503fb5b | 0xbfe8aaf46503fb5b | 0xbfe8aaf4a503fb5b | 0xbfe8aaf52503fb5b | 0xbfe8aaf62503fb5b | 0xbfe8aaf42503fb5b | 0xbfe8aafc2503fb5b (| 0xbfe8aaf42503fb5b)*4 | 0xbfe8abf42503fb5b | 0xbfe8aaf42503fb5b | 0xbfe8aef42503fb5b | 0xbfe8aaf42503fb5b | 0xbfe8baf42503fb5b | 0xbfe8aaf42503fb5b | 0xbfe8eaf42503fb5b | 0xbfe8aaf42503fb5b | 0xbfe9aaf42503fb5b | 0xbfeaaaf42503fb5b | 0xbfecaaf42503fb5b | 0xbfe8aaf42503fb5b | 0xbff8aaf42503fb5b (| 0xbfe8aaf42503fb5b)*9 | 0xffe8aaf42503fb5b
  - name: FP64 corners, part 2
    given: {tiles: {T#1: FP64 | 0xbfe8aaf42503fb5b 0x3fe8aaf42503fb5b}}
    run: &run1 BSTART.SFU TROWMIN, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0xbfe8aaf42503fb5b}}
  - name: FP32 lines of four
    given:
      tiles:
        T#1: FP32
         | -1 0xbf800001 -3 -2
         | 1 3 0x3f800001 3
         | -0 0 -0 0
         | 0 0 -0 -0
         | 0x7fc00001 2 -2 0xffc00001
         | 1e-45 -1e-45 0 3e-45
         | (0x7fc00001 0xffc00001)*2
         | -inf snan 0x7f7fffff inf
         | -inf*4
         | inf*4
         | 0x3f800001 1 0x3f800001 1
         | -1 -0 -3 -0
         | 0x7fc00001 -2 -1 0xffc00001
         | 0xffc00001 0x00800000 3e-45 1e-45
         | 0xff7fffff -inf -1 0
    run: BSTART.SFU TROWMIN, FP32; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 | -3 | 1 | -0 | -0 | -2 | -1e-45 | nan | -inf | -inf | inf | 1 | -3 | -2 | 1e-45 | -inf}}
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 0x3f7dd229*2
         | 0x3f7dd228 0x3f7dd229
         | 0x3f7dd229 0x3f7dd22b
         | 0x3f7dd229 0x3f7dd22d
         | 0x3f7dd221 0x3f7dd229
         | 0x3f7dd239 0x3f7dd229
         | 0x3f7dd209 0x3f7dd229
         | 0x3f7dd269 0x3f7dd229
         | 0x3f7dd2a9 0x3f7dd229
         | 0x3f7dd329 0x3f7dd229
         | 0x3f7dd229 0x3f7dd029
         | 0x3f7dd629 0x3f7dd229
         | 0x3f7dda29 0x3f7dd229
         | 0x3f7dd229 0x3f7dc229
         | 0x3f7dd229 0x3f7df229
         | 0x3f7dd229 0x3f7d9229
         | 0x3f7dd229 0x3f7d5229
         | 0x3f7dd229 0x3f7cd229
         | 0x3f7fd229 0x3f7dd229
         | 0x3f7dd229 0x3f79d229
         | 0x3f75d229 0x3f7dd229
         | 0x3f7dd229 0x3f6dd229
         | 0x3f7dd229 0x3f5dd229
         | 0x3f3dd229 0x3f7dd229
         | 0x3ffdd229 0x3f7dd229
         | 0x3e7dd229 0x3f7dd229
         | 0x3f7dd229 0x3d7dd229
         | 0x3b7dd229 0x3f7dd229
         | 0x377dd229 0x3f7dd229
         | 0x3f7dd229 0x2f7dd229
         | 0x3f7dd229 0x1f7dd229
         | 0x3f7dd229 0x7f7dd229
         | 0xbf7dd229 0x3f7dd229
    run: BSTART.SFU TROWMIN, FP32; C.B.DIMI 2, 33, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 | 0x3f7dd229 | 0x3f7dd228 | 0x3f7dd229 | 0x3f7dd229 | 0x3f7dd221 | 0x3f7dd229 | 0x3f7dd209 (| 0x3f7dd229)*3 | 0x3f7dd029 | 0x3f7dd229 | 0x3f7dd229 | 0x3f7dc229 | 0x3f7dd229 | 0x3f7d9229 | 0x3f7d5229 | 0x3f7cd229 | 0x3f7dd229 | 0x3f79d229 | 0x3f75d229 | 0x3f6dd229 | 0x3f5dd229 | 0x3f3dd229 | 0x3f7dd229 | 0x3e7dd229 | 0x3d7dd229 | 0x3b7dd229 | 0x377dd229 | 0x2f7dd229 | 0x1f7dd229 | 0x3f7dd229 | 0xbf7dd229
  - name: TF32 lines of four
    given:
      tiles:
        T#1: TF32
         | -1 -1.001 -3 -2
         | 1 3 1.001 3
         | -0 0 -0 0
         | 0 0 -0 -0
         | 0x7fc02000 2 -2 0xffc02000
         | 1e-41 -1e-41 0 2e-41
         | (0x7fc02000 0xffc02000)*2
         | -inf snan 0x7f7fe000 inf
         | -inf*4
         | inf*4
         | 1.001 1 1.001 1
         | -1 -0 -3 -0
         | 0x7fc02000 -2 -1 0xffc02000
         | 0xffc02000 0x00800000 2e-41 1e-41
         | 0xff7fe000 -inf -1 0
    run: BSTART.SFU TROWMIN, TF32; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: TF32 | -3 | 1 | -0 | -0 | -2 | -1e-41 | nan | -inf | -inf | inf | 1 | -3 | -2 | 1e-41 | -inf}}
  - name: TF32 corners
    given:
      tiles:
        T#1: TF32
         | -0.6875 -0.6875
         | -0.688 -0.6875
         | -0.6885 -0.6875
         | -0.6875 -0.6895
         | -0.6875 -0.6914
         | 0xbf320000 -0.6875
         | -0.6875 0xbf340000
         | 0xbf380000 -0.6875
         | -0.6875 -0.625
         | -0.6875 -0.5625
         | -0.6875 -0.9375
         | -1.375 -0.6875
         | 0xbe300000 -0.6875
         | 0xbd300000 -0.6875
         | 0xbb300000 -0.6875
         | -0.6875 0xb7300000
         | 0xaf300000 -0.6875
         | -0.6875 0x9f300000
         | 0xff300000 -0.6875
         | -0.6875 0.6875
    run: BSTART.SFU TROWMIN, TF32; C.B.DIMI 2, 20, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: TF32 | -0.6875 | -0.688 | -0.6885 | -0.6895 | -0.6914 | 0xbf320000 | 0xbf340000 | 0xbf380000 | -0.6875 | -0.6875 | -0.9375 | -1.375 (| -0.6875)*6 | 0xff300000 | -0.6875
  - name: HF32 lines of four
    given:
      tiles:
        T#1: HF32
         | -1 -1.0005 -3 -2
         | 1 3 1.0005 3
         | -0 0 -0 0
         | 0 0 -0 -0
         | 0x7fc01000 2 -2 0xffc01000
         | 6e-42 -6e-42 0 1e-41
         | (0x7fc01000 0xffc01000)*2
         | -inf snan 0x7f7ff000 inf
         | -inf*4
         | inf*4
         | 1.0005 1 1.0005 1
         | -1 -0 -3 -0
         | 0x7fc01000 -2 -1 0xffc01000
         | 0xffc01000 0x00800000 1e-41 6e-42
         | 0xff7ff000 -inf -1 0
    run: BSTART.SFU TROWMIN, HF32; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: HF32 | -3 | 1 | -0 | -0 | -2 | -6e-42 | nan | -inf | -inf | inf | 1 | -3 | -2 | 6e-42 | -inf}}
  - name: HF32 corners
    given:
      tiles:
        T#1: HF32
         | 0.7449 0.7449
         | 0.7449 0.7446
         | 0.7449 0.7444
         | 0.7449 0.7458
         | 0.7449 0.743
         | 0.7449 0.7488
         | 0.7449 0.737
         | 0.7292 0.7449
         | 0.7449 0.7136
         | 0.6824 0.7449
         | 0.6199 0.7449
         | 0.7449 0.9949
         | 0.7449 1.4897
         | 0.7449 0.1862
         | 0.7449 0.04655
         | 0.00291 0.7449
         | 0x373eb000 0.7449
         | 0x2f3eb000 0.7449
         | 0x1f3eb000 0.7449
         | 0x7f3eb000 0.7449
         | 0.7449 -0.7449
    run: BSTART.SFU TROWMIN, HF32; C.B.DIMI 2, 21, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32 | 0.7449 | 0.7446 | 0.7444 | 0.7449 | 0.743 | 0.7449 | 0.737 | 0.7292 | 0.7136 | 0.6824 | 0.6199 | 0.7449 | 0.7449 | 0.1862 | 0.04655 | 0.00291 | 0x373eb000 | 0x2f3eb000 | 0x1f3eb000 | 0.7449 | -0.7449
  - name: FP16 lines of four
    given:
      tiles:
        T#1: FP16
         | -1 -1.001 -3 -2
         | 1 3 1.001 3
         | -0 0 -0 0
         | 0 0 -0 -0
         | 0x7e01 2 -2 0xfe01
         | 6e-8 -6e-8 0 1e-7
         | 0x7e01 0xfe01 0x7e01 0xfe01
         | -inf snan 65504 inf
         | -inf*4
         | inf*4
         | 1.001 1 1.001 1
         | -1 -0 -3 -0
         | 0x7e01 -2 -1 0xfe01
         | 0xfe01 0x0400 1e-7 6e-8
         | -65504 -inf -1 0
    run: BSTART.SFU TROWMIN, FP16; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 | -3 | 1 | -0 | -0 | -2 | -6e-8 | nan | -inf | -inf | inf | 1 | -3 | -2 | 6e-8 | -inf}}
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | 0.978 0.978
         | 0.978 0.9775
         | 0.978 0.977
         | 0.978 0.98
         | 0.982 0.978
         | 0.97 0.978
         | 0.9937 0.978
         | 0.978 0.947
         | 0.9155 0.978
         | 0.853 0.978
         | 0.978 0.728
         | 0.978 1.956
         | 0.2445 0.978
         | 0.06113 0.978
         | 0.00382 0.978
         | 64096 0.978
         | -0.978 0.978
    run: BSTART.SFU TROWMIN, FP16; C.B.DIMI 2, 17, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP16 | 0.978 | 0.9775 | 0.977 | 0.978 | 0.978 | 0.97 | 0.978 | 0.947 | 0.9155 | 0.853 | 0.728 | 0.978 | 0.2445 | 0.06113 | 0.00382 | 0.978 | -0.978
  - name: BF16 lines of four
    given:
      tiles:
        T#1: BF16
         | -1 -1.01 -3 -2
         | 1 3 1.01 3
         | -0 0 -0 0
         | 0 0 -0 -0
         | 0x7fc1 2 -2 0xffc1
         | 9e-41 -9e-41 0 2e-40
         | 0x7fc1 0xffc1 0x7fc1 0xffc1
         | -inf snan 3.39e38 inf
         | -inf*4
         | inf*4
         | 1.01 1 1.01 1
         | -1 -0 -3 -0
         | 0x7fc1 -2 -1 0xffc1
         | 0xffc1 0x0080 2e-40 9e-41
         | 0xff7f -inf -1 0
    run: BSTART.SFU TROWMIN, BF16; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: BF16 | -3 | 1 | -0 | -0 | -2 | -9e-41 | nan | -inf | -inf | inf | 1 | -3 | -2 | 9e-41 | -inf}}
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 0.684 0.684
         | 0.684 0x3f2e
         | 0.676 0.684
         | 0.684 0.668
         | 0.652 0.684
         | 0.684 0.746
         | 0.56 0.684
         | 0.684 0.934
         | 1.37 0.684
         | 0.171 0.684
         | 0.684 0.0427
         | 0.684 0.00267
         | 0x372f 0.684
         | 0x2f2f 0.684
         | 3.7e-20 0.684
         | 2.33e38 0.684
         | -0.684 0.684
    run: BSTART.SFU TROWMIN, BF16; C.B.DIMI 2, 17, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: BF16 | 0.684 | 0x3f2e | 0.676 | 0.668 | 0.652 | 0.684 | 0.56 | 0.684 | 0.684 | 0.171 | 0.0427 | 0.00267 | 0x372f | 0x2f2f | 3.7e-20 | 0.684 | -0.684
  - name: E4M3 lines of four
    given:
      tiles:
        T#1: E4M3
         | -1 -1.125 -3 -2
         | 1 3 1.125 3
         | -0 0 -0 0
         | 0 0 -0 -0
         | nan 2 -2 0xff
         | 0x01 0x81 0 0x02
         | nan 0xff nan 0xff
         | -0 nan 448 0
         | -0*4
         | 0*4
         | 1.125 1 1.125 1
         | -1 -0 -3 -0
         | nan -2 -1 0xff
         | 0xff 0x08 0x02 0x01
         | -448 -0 -1 0
    run: BSTART.SFU TROWMIN, E4M3; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -3 | 1 | -0 | -0 | -2 | 0x81 | nan | -0 | -0 | 0 | 1 | -3 | -2 | 0x01 | -448}}
  - name: E4M3 corners
    given:
      tiles:
        T#1: E4M3
         | 0.5 0.5
         | 0.5625 0.5
         | 0.5 0.625
         | 0.75 0.5
         | 1 0.5
         | 0.5 0.125
         | 0.03125 0.5
         | 0.5 128
         | 0.5 -0.5
    run: BSTART.SFU TROWMIN, E4M3; C.B.DIMI 2, 9, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 (| 0.5)*5 | 0.125 | 0.03125 | 0.5 | -0.5}}
  - name: E5M2 lines of four
    given:
      tiles:
        T#1: E5M2
         | -1 -1.25 -3 -2
         | 1 3 1.25 3
         | -0 0 -0 0
         | 0 0 -0 -0
         | 0x7f 2 -2 0xff
         | 2e-5 -2e-5 0 3e-5
         | 0x7f 0xff 0x7f 0xff
         | -inf snan 57344 inf
         | -inf*4
         | inf*4
         | 1.25 1 1.25 1
         | -1 -0 -3 -0
         | 0x7f -2 -1 0xff
         | 0xff 6e-5 3e-5 2e-5
         | -57344 -inf -1 0
    run: BSTART.SFU TROWMIN, E5M2; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: E5M2 | -3 | 1 | -0 | -0 | -2 | -2e-5 | nan | -inf | -inf | inf | 1 | -3 | -2 | 2e-5 | -inf}}
  - name: E5M2 corners
    given:
      tiles:
        T#1: E5M2
         | -0.5 -0.5
         | -0.5 -0.625
         | -0.75 -0.5
         | -1 -0.5
         | -0.125 -0.5
         | 0xa8 -0.5
         | -0.5 0x98
         | -32768 -0.5
         | -0.5 0.5
    run: BSTART.SFU TROWMIN, E5M2; C.B.DIMI 2, 9, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0.5 | -0.625 | -0.75 | -1 | -0.5 | -0.5 | -0.5 | -32768 | -0.5}}
  - name: U64 lines of four
    given:
      tiles:
        T#1: U64
         | 0x8000000000000000 1 0x7fffffffffffffff 0xffffffffffffffff
         | 0xfffffffffffffffe 0xffffffffffffffff 0xfffffffffffffffd 0xffffffffffffffff
         | 0x8000000000000001 0x8000000000000002 0x8000000000000000*2
         | 0x7ffffffffffffffe 0x7fffffffffffffff 0x7ffffffffffffffd 0x7fffffffffffffff
         | 3 0x0000000100000000 1 1
         | 0x8000000000000000*4
         | 0x7fffffffffffffff*4
         | 4 5 6 7
         | 7 6 5 4
         | 0xffffffffffffffff 2 0xfffffffffffffffb 3
         | 0*4
         | 0xffffffffffffffff*4
    run: BSTART.SFU TROWMIN, U64; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U64 | 1 | 0xfffffffffffffffd | 0x8000000000000000 | 0x7ffffffffffffffd | 1 | 0x8000000000000000 | 0x7fffffffffffffff | 4 | 4 | 2 | 0 | 0xffffffffffffffff
  - name: U64 corners
    given:
      tiles:
        T#1: U64
         | 0x5555555555555554 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaa8
         | 0x5555555555555551 0x5555555555555555
         | 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555545 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaa8a
         | 0x5555555555555515 0x5555555555555555
         | 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555555 0x5555555555555455
         | 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555155 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaa2aa
         | 0x5555555555555555 0x5555555555554555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaa8aaa
         | 0x5555555555551555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaa2aaa
         | 0x5555555555545555 0x5555555555555555
         | 0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555555555515555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaa2aaaa
         | 0x5555555555555555 0x5555555555455555
         | 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555555 0x5555555555155555
         | 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555555 0x5555555554555555
         | 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555555551555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaa2aaaaaa
         | 0x5555555555555555 0x5555555545555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaa8aaaaaaa
         | 0x5555555555555555 0x5555555515555555
         | 0xaaaaaaaa2aaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555555 0x5555555455555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaa8aaaaaaaa
         | 0x5555555155555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaa2aaaaaaaa
         | 0x5555555555555555 0x5555554555555555
         | 0xaaaaaa8aaaaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555551555555555 0x5555555555555555
         | 0xaaaaaa2aaaaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555555 0x5555545555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaa8aaaaaaaaaa
         | 0x5555555555555555 0x5555515555555555
         | 0xaaaaa2aaaaaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555455555555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaa8aaaaaaaaaaa
         | 0x5555155555555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
         | 0x5554555555555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaa8aaaaaaaaaaaa
         | 0x5555555555555555 0x5551555555555555
         | 0xaaa2aaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5545555555555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa
         | 0x5515555555555555 0x5555555555555555
         | 0xaa2aaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555555 0x5455555555555555
         | 0xa8aaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555555 0x5155555555555555
         | 0xa2aaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x4555555555555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa
         | 0x1555555555555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
    run: BSTART.SFU TROWMIN, U64; C.B.DIMI 2, 64, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 | 0x5555555555555554 | 0xaaaaaaaaaaaaaaa8 | 0x5555555555555551 | 0xaaaaaaaaaaaaaaa2 | 0x5555555555555545 | 0xaaaaaaaaaaaaaa8a | 0x5555555555555515 | 0xaaaaaaaaaaaaaa2a | 0x5555555555555455 | 0xaaaaaaaaaaaaa8aa | 0x5555555555555155 | 0xaaaaaaaaaaaaa2aa | 0x5555555555554555 | 0xaaaaaaaaaaaa8aaa | 0x5555555555551555 | 0xaaaaaaaaaaaa2aaa | 0x5555555555545555 | 0xaaaaaaaaaaa8aaaa | 0x5555555555515555 | 0xaaaaaaaaaaa2aaaa | 0x5555555555455555 | 0xaaaaaaaaaa8aaaaa | 0x5555555555155555 | 0xaaaaaaaaaa2aaaaa | 0x5555555554555555 | 0xaaaaaaaaa8aaaaaa | 0x5555555551555555 | 0xaaaaaaaaa2aaaaaa | 0x5555555545555555 | 0xaaaaaaaa8aaaaaaa | 0x5555555515555555 | 0xaaaaaaaa2aaaaaaa | 0x5555555455555555 | 0xaaaaaaa8aaaaaaaa | 0x5555555155555555 | 0xaaaaaaa2aaaaaaaa | 0x5555554555555555 | 0xaaaaaa8aaaaaaaaa | 0x5555551555555555 | 0xaaaaaa2aaaaaaaaa | 0x5555545555555555 | 0xaaaaa8aaaaaaaaaa | 0x5555515555555555 | 0xaaaaa2aaaaaaaaaa | 0x5555455555555555 | 0xaaaa8aaaaaaaaaaa | 0x5555155555555555 | 0xaaaa2aaaaaaaaaaa | 0x5554555555555555 | 0xaaa8aaaaaaaaaaaa | 0x5551555555555555 | 0xaaa2aaaaaaaaaaaa | 0x5545555555555555 | 0xaa8aaaaaaaaaaaaa | 0x5515555555555555 | 0xaa2aaaaaaaaaaaaa | 0x5455555555555555 | 0xa8aaaaaaaaaaaaaa | 0x5155555555555555 | 0xa2aaaaaaaaaaaaaa | 0x4555555555555555 | 0x8aaaaaaaaaaaaaaa | 0x1555555555555555 | 0x2aaaaaaaaaaaaaaa
  - name: U32 lines of four
    given:
      tiles:
        T#1: U32
         | 0x80000000 1 0x7fffffff 0xffffffff
         | 0xfffffffe 0xffffffff 0xfffffffd 0xffffffff
         | 0x80000001 0x80000002 0x80000000*2
         | 0x7ffffffe 0x7fffffff 0x7ffffffd 0x7fffffff
         | 3 65536 1 1
         | 0x80000000*4
         | 0x7fffffff*4
         | 4 5 6 7
         | 7 6 5 4
         | 0xffffffff 2 0xfffffffb 3
         | 0*4
         | 0xffffffff*4
    run: BSTART.SFU TROWMIN, U32; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 | 0xfffffffd | 0x80000000 | 0x7ffffffd | 1 | 0x80000000 | 0x7fffffff | 4 | 4 | 2 | 0 | 0xffffffff}}
  - name: U32 corners
    given:
      tiles:
        T#1: U32
         | 0x55555554 0x55555555
         | 0xaaaaaaa8 0xaaaaaaaa
         | 0x55555551 0x55555555
         | 0xaaaaaaa2 0xaaaaaaaa
         | 0x55555555 0x55555545
         | 0xaaaaaaaa 0xaaaaaa8a
         | 0x55555555 0x55555515
         | 0xaaaaaa2a 0xaaaaaaaa
         | 0x55555455 0x55555555
         | 0xaaaaaaaa 0xaaaaa8aa
         | 0x55555555 0x55555155
         | 0xaaaaaaaa 0xaaaaa2aa
         | 0x55555555 0x55554555
         | 0xaaaaaaaa 0xaaaa8aaa
         | 0x55551555 0x55555555
         | 0xaaaaaaaa 0xaaaa2aaa
         | 0x55545555 0x55555555
         | 0xaaa8aaaa 0xaaaaaaaa
         | 0x55555555 0x55515555
         | 0xaaa2aaaa 0xaaaaaaaa
         | 0x55555555 0x55455555
         | 0xaa8aaaaa 0xaaaaaaaa
         | 0x55155555 0x55555555
         | 0xaa2aaaaa 0xaaaaaaaa
         | 0x54555555 0x55555555
         | 0xa8aaaaaa 0xaaaaaaaa
         | 0x55555555 0x51555555
         | 0xaaaaaaaa 0xa2aaaaaa
         | 0x55555555 0x45555555
         | 0x8aaaaaaa 0xaaaaaaaa
         | 0x55555555 0x15555555
         | 0xaaaaaaaa 0x2aaaaaaa
    run: BSTART.SFU TROWMIN, U32; C.B.DIMI 2, 32, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 | 0x55555554 | 0xaaaaaaa8 | 0x55555551 | 0xaaaaaaa2 | 0x55555545 | 0xaaaaaa8a | 0x55555515 | 0xaaaaaa2a | 0x55555455 | 0xaaaaa8aa | 0x55555155 | 0xaaaaa2aa | 0x55554555 | 0xaaaa8aaa | 0x55551555 | 0xaaaa2aaa | 0x55545555 | 0xaaa8aaaa | 0x55515555 | 0xaaa2aaaa | 0x55455555 | 0xaa8aaaaa | 0x55155555 | 0xaa2aaaaa | 0x54555555 | 0xa8aaaaaa | 0x51555555 | 0xa2aaaaaa | 0x45555555 | 0x8aaaaaaa | 0x15555555 | 0x2aaaaaaa
  - name: U16 lines of four
    given:
      tiles:
        T#1: U16
         | 32768 1 32767 65535
         | 65534 65535 65533 65535
         | 32769 32770 32768 32768
         | 32766 32767 32765 32767
         | 3 256 1 1
         | 32768*4
         | 32767*4
         | 4 5 6 7
         | 7 6 5 4
         | 65535 2 65531 3
         | 0*4
         | 65535*4
    run: BSTART.SFU TROWMIN, U16; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 1 | 65533 | 32768 | 32765 | 1 | 32768 | 32767 | 4 | 4 | 2 | 0 | 65535}}
  - name: U16 corners
    given:
      tiles:
        T#1: U16
         | 21845 21844
         | 43688 43690
         | 21841 21845
         | 43682 43690
         | 21845 21829
         | 43690 43658
         | 21845 21781
         | 43690 43562
         | 21589 21845
         | 43178 43690
         | 21845 20821
         | 43690 41642
         | 17749 21845
         | 35498 43690
         | 5461 21845
         | 10922 43690
    run: BSTART.SFU TROWMIN, U16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 21844 | 43688 | 21841 | 43682 | 21829 | 43658 | 21781 | 43562 | 21589 | 43178 | 20821 | 41642 | 17749 | 35498 | 5461 | 10922}}
  - name: U8 lines of four
    given:
      tiles:
        T#1: U8
         | 128 1 127 255
         | 254 255 253 255
         | 129 130 128 128
         | 126 127 125 127
         | 3 16 1 1
         | 128*4
         | 127*4
         | 4 5 6 7
         | 7 6 5 4
         | 255 2 251 3
         | 0*4
         | 255*4
    run: BSTART.SFU TROWMIN, U8; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 1 | 253 | 128 | 125 | 1 | 128 | 127 | 4 | 4 | 2 | 0 | 255}}
  - name: U8 corners
    given:
      tiles:
        T#1: U8
         | 84 85
         | 168 170
         | 85 81
         | 162 170
         | 69 85
         | 170 138
         | 21 85
         | 42 170
    run: BSTART.SFU TROWMIN, U8; C.B.DIMI 2, 8, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 84 | 168 | 81 | 162 | 69 | 138 | 21 | 42}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  cases:
  - name: nan 1.5, in HF32
    given: {flags: overflow, tiles: {T#1: HF32 pad=snan | 0x7fc01000 1.5}}
    run: BSTART.SFU TROWMIN, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 1.5}}
  - name: snan 1.5, in FP64
    given: {flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | snan 1.5}}
    run: *run1
    expect: {flags: invalid divide-by-zero, tiles: {U#1: FP64 | 1.5}}
  - name: 1.5 nan, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 1.5 0x7fc00001}}
    run: BSTART.SFU TROWMIN, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 1.5}}
  - name: 1.5 snan, in TF32
    given: {flags: overflow, tiles: {T#1: TF32 pad=snan | 1.5 snan}}
    run: BSTART.SFU TROWMIN, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {U#1: TF32 | 1.5}}
  - name: 0 0, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 0 0}}
    run: BSTART.SFU TROWMIN, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 0}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1 1)*71 | snan 1}}
    run: BSTART.SFU TROWMIN, FP16; C.B.DIMI 2, 72, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 valid=72x1 repeat | 1}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1 1)*71 | snan 1}}
    run: BSTART.SFU TROWMIN, FP32; C.B.DIMI 2, 72, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 valid=72x1 repeat | 1}}
- rule: Every element of a line counts, in order, however long the line is
  expect: {tiles: {U#1: U8 | 3 | 3 | 3 | 3}}
  cases:
  - name: dozens of FP64
    given: {tiles: {T#1: FP64 | 3 5*10 | 5*8 3 5 5 | 5*10 3 | 5*7 3 5 3 5}}
    run: BSTART.SFU TROWMIN, FP64; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 3 | 3 | 3 | 3}}
  - name: dozens of FP32
    given: {tiles: {T#1: FP32 | 3 5*10 | 5*8 3 5 5 | 5*10 3 | 5*7 3 5 3 5}}
    run: BSTART.SFU TROWMIN, FP32; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 3 | 3 | 3 | 3}}
  - name: dozens of TF32
    given: {tiles: {T#1: TF32 | 3 5*34 | 5*32 3 5 5 | 5*34 3 | 5*7 3 5*25 3 5}}
    run: BSTART.SFU TROWMIN, TF32; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 3 | 3 | 3 | 3}}
  - name: dozens of HF32
    given: {tiles: {T#1: HF32 | 3 5*34 | 5*32 3 5 5 | 5*34 3 | 5*7 3 5*25 3 5}}
    run: BSTART.SFU TROWMIN, HF32; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 3 | 3 | 3 | 3}}
  - name: dozens of FP16
    given: {tiles: {T#1: FP16 | 3 5*18 | 5*16 3 5 5 | 5*18 3 | 5*7 3 5*9 3 5}}
    run: BSTART.SFU TROWMIN, FP16; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 3 | 3 | 3 | 3}}
  - name: dozens of BF16
    given: {tiles: {T#1: BF16 | 3 5*10 | 5*8 3 5 5 | 5*10 3 | 5*7 3 5 3 5}}
    run: BSTART.SFU TROWMIN, BF16; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 3 | 3 | 3 | 3}}
  - name: dozens of E4M3
    given: {tiles: {T#1: E4M3 | 3 5*10 | 5*8 3 5 5 | 5*10 3 | 5*7 3 5 3 5}}
    run: BSTART.SFU TROWMIN, E4M3; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 3 | 3 | 3 | 3}}
  - name: dozens of E5M2
    given: {tiles: {T#1: E5M2 | 3 5*18 | 5*16 3 5 5 | 5*18 3 | 5*7 3 5*9 3 5}}
    run: BSTART.SFU TROWMIN, E5M2; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 3 | 3 | 3 | 3}}
  - name: dozens of S64
    given: {tiles: {T#1: S64 | 3 5*34 | 5*32 3 5 5 | 5*34 3 | 5*7 3 5*25 3 5}}
    run: BSTART.SFU TROWMIN, S64; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 3 | 3 | 3 | 3}}
  - name: dozens of S32
    given: {tiles: {T#1: S32 | 3 5*10 | 5*8 3 5 5 | 5*10 3 | 5*7 3 5 3 5}}
    run: BSTART.SFU TROWMIN, S32; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 3 | 3 | 3 | 3}}
  - name: dozens of S16
    given: {tiles: {T#1: S16 | 3 5*10 | 5*8 3 5 5 | 5*10 3 | 5*7 3 5 3 5}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 3 | 3 | 3 | 3}}
  - name: dozens of S8
    given: {tiles: {T#1: S8 | 3 5*18 | 5*16 3 5 5 | 5*18 3 | 5*7 3 5*9 3 5}}
    run: BSTART.SFU TROWMIN, S8; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 3 | 3 | 3 | 3}}
  - name: dozens of U64
    given: {tiles: {T#1: U64 | 3 5*34 | 5*32 3 5 5 | 5*34 3 | 5*7 3 5*25 3 5}}
    run: BSTART.SFU TROWMIN, U64; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 3 | 3 | 3 | 3}}
  - name: dozens of U32
    given: {tiles: {T#1: U32 | 3 5*34 | 5*32 3 5 5 | 5*34 3 | 5*7 3 5*25 3 5}}
    run: BSTART.SFU TROWMIN, U32; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 3 | 3 | 3 | 3}}
  - name: dozens of U16
    given: {tiles: {T#1: U16 | 3 5*18 | 5*16 3 5 5 | 5*18 3 | 5*7 3 5*9 3 5}}
    run: BSTART.SFU TROWMIN, U16; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 3 | 3 | 3 | 3}}
  - name: dozens of U8
    given: {tiles: {T#1: U8 | 3 5*34 | 5*32 3 5 5 | 5*34 3 | 5*7 3 5*25 3 5}}
    run: BSTART.SFU TROWMIN, U8; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of U8
    given: {tiles: {T#1: U8 | 5*85 3 5*214 | 5*170 3 5*129 | 5*299 3 | 5*7 3 5*290 3 5}}
    run: BSTART.SFU TROWMIN, U8; B.DIM zero, 0x12c, ->LB0; C.B.DIMI 4, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of FP32
    given: {tiles: {T#1: FP32 | 5*299 3 | 5*7 3 5*290 3 5}}
    run: BSTART.SFU TROWMIN, FP32; B.DIM zero, 0x12c, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 3 | 3}}
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  tags: [numeric-profile]
  cases:
  - name: lines of one FP64
    given: {tiles: {T#1: FP64 | -0 | 1.5 | 0xfff8000000000001}}
    run: BSTART.SFU TROWMIN, FP64; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | -0 | 1.5 | nan}}
  - name: lines of one FP32
    given: {tiles: {T#1: FP32 | -0 | 1.5 | 0xffc00001}}
    run: BSTART.SFU TROWMIN, FP32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -0 | 1.5 | nan}}
  - name: lines of one TF32
    given: {tiles: {T#1: TF32 | -0 | 1.5 | 0xffc02000}}
    run: BSTART.SFU TROWMIN, TF32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | -0 | 1.5 | nan}}
  - name: lines of one HF32
    given: {tiles: {T#1: HF32 | -0 | 1.5 | 0xffc01000}}
    run: BSTART.SFU TROWMIN, HF32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -0 | 1.5 | nan}}
  - name: lines of one FP16
    given: {tiles: {T#1: FP16 | -0 | 1.5 | 0xfe01}}
    run: BSTART.SFU TROWMIN, FP16; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -0 | 1.5 | nan}}
  - name: lines of one BF16
    given: {tiles: {T#1: BF16 | -0 | 1.5 | 0xffc1}}
    run: BSTART.SFU TROWMIN, BF16; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | -0 | 1.5 | nan}}
  - name: lines of one E4M3
    given: {tiles: {T#1: E4M3 | -0 | 1.5 | 0xff}}
    run: BSTART.SFU TROWMIN, E4M3; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0 | 1.5 | nan}}
  - name: lines of one E5M2
    given: {tiles: {T#1: E5M2 | -0 | 1.5 | 0xff}}
    run: BSTART.SFU TROWMIN, E5M2; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0 | 1.5 | nan}}
- rule: A result of another shape than its source still holds its valid region
  cases:
  - name: a destination too small
    breaks: destination-holds-region
    given: {tiles: {T#1: S32 valid=33x1 repeat | 47 | 37 | -22 | 13 | 17}}
    run: BSTART.SFU TROWMIN, S32; C.B.DIMI 1, 33, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: The extreme is found in any place, and the first of two
  cases:
  - name: long lines of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, FP64; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 (| 3)*6}}
  - name: short lines of FP64
    given: {tiles: {T#1: FP64 | 0 -0 | -0 0 | 1 0x7ff8000000000001}}
    run: BSTART.SFU TROWMIN, FP64; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | -0 | -0 | 1}}
  - name: long lines of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, FP32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 (| 3)*6}}
  - name: short lines of FP32
    given: {tiles: {T#1: FP32 | 0 -0 | -0 0 | 1 0x7fc00001}}
    run: BSTART.SFU TROWMIN, FP32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -0 | -0 | 1}}
  - name: long lines of TF32
    given:
      tiles:
        T#1: TF32 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, TF32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1000 (| 3)*6}}
  - name: short lines of TF32
    given: {tiles: {T#1: TF32 | 0 -0 | -0 0 | 1 0x7fc02000}}
    run: BSTART.SFU TROWMIN, TF32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | -0 | -0 | 1}}
  - name: long lines of HF32
    given:
      tiles:
        T#1: HF32 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, HF32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1000 (| 3)*6}}
  - name: short lines of HF32
    given: {tiles: {T#1: HF32 | 0 -0 | -0 0 | 1 0x7fc01000}}
    run: BSTART.SFU TROWMIN, HF32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -0 | -0 | 1}}
  - name: long lines of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, FP16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 (| 3)*6}}
  - name: short lines of FP16
    given: {tiles: {T#1: FP16 | 0 -0 | -0 0 | 1 0x7e01}}
    run: BSTART.SFU TROWMIN, FP16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -0 | -0 | 1}}
  - name: long lines of BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, BF16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1000 (| 3)*6}}
  - name: short lines of BF16
    given: {tiles: {T#1: BF16 | 0 -0 | -0 0 | 1 0x7fc1}}
    run: BSTART.SFU TROWMIN, BF16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | -0 | -0 | 1}}
  - name: long lines of E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, E4M3; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1000 (| 3)*6}}
  - name: short lines of E4M3
    given: {tiles: {T#1: E4M3 | 0 -0 | -0 0 | 1 nan}}
    run: BSTART.SFU TROWMIN, E4M3; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0 | -0 | 1}}
  - name: long lines of E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, E5M2; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1000 (| 3)*6}}
  - name: short lines of E5M2
    given: {tiles: {T#1: E5M2 | 0 -0 | -0 0 | 1 0x7f}}
    run: BSTART.SFU TROWMIN, E5M2; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0 | -0 | 1}}
  - name: long lines of S64
    given:
      tiles:
        T#1: S64 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, S64; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 (| 3)*6}}
  - name: short lines of S64
    given: {tiles: {T#1: S64 | 1 | 9}}
    run: BSTART.SFU TROWMIN, S64; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 1 | 9}}
  - name: long lines of S32
    given:
      tiles:
        T#1: S32 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, S32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 (| 3)*6}}
  - name: short lines of S32
    given: {tiles: {T#1: S32 | 1 | 9}}
    run: BSTART.SFU TROWMIN, S32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 1 | 9}}
  - name: long lines of S16
    given:
      tiles:
        T#1: S16 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, S16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1000 (| 3)*6}}
  - name: short lines of S16
    given: {tiles: {T#1: S16 | 1 | 9}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 1 | 9}}
  - name: long lines of S8
    given:
      tiles:
        T#1: S8 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, S8; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 (| 3)*6}}
  - name: short lines of S8
    given: {tiles: {T#1: S8 | 1 | 9}}
    run: BSTART.SFU TROWMIN, S8; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 1 | 9}}
  - name: long lines of U64
    given:
      tiles:
        T#1: U64 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, U64; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 (| 3)*6}}
  - name: short lines of U64
    given: {tiles: {T#1: U64 | 1 | 9}}
    run: BSTART.SFU TROWMIN, U64; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 1 | 9}}
  - name: long lines of U32
    given:
      tiles:
        T#1: U32 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, U32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 (| 3)*6}}
  - name: short lines of U32
    given: {tiles: {T#1: U32 | 1 | 9}}
    run: BSTART.SFU TROWMIN, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 | 9}}
  - name: long lines of U16
    given:
      tiles:
        T#1: U16 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, U16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1000 (| 3)*6}}
  - name: short lines of U16
    given: {tiles: {T#1: U16 | 1 | 9}}
    run: BSTART.SFU TROWMIN, U16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 1 | 9}}
  - name: long lines of U8
    given:
      tiles:
        T#1: U8 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWMIN, U8; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 (| 3)*6}}
  - name: short lines of U8
    given: {tiles: {T#1: U8 | 1 | 9}}
    run: BSTART.SFU TROWMIN, U8; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 1 | 9}}
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in FP32
    breaks: source-allocated
    run: &run2 BSTART.SFU TROWMIN, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in U8
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U8 | 15 27 51 | 44 47 _}}
    run: &run3 BSTART.SFU TROWMIN, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in S64
    breaks: source-row-major
    given: {tiles: {T#1: S64 layout=ColumnMajor | -41 34 17 | 23 -9 28}}
    run: BSTART.SFU TROWMIN, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in FP32
    breaks: source-indexable
    given: {tiles: {T#1: FP32 layout=NZ | -1.75 1.5 3.5 | -1.25 -2 0.75}}
    run: *run2
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  run: BSTART.SFU TROWMIN, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: the first source of another type, in TF32
    breaks: source-type
    given: {tiles: {T#1: FP32 | -2.5 -0.5 2 | -3 -1.75 1.25}}
  - name: the first source with another valid row, in U8
    given: {tiles: {T#1: U8 | 54 36 55 | 20 5 40 | 20 5 40}}
    run: *run3
  - name: the first source with another valid column, in FP64
    given: {tiles: {T#1: FP64 | 0.75 2 -0.5 -0.5 | -3.5 -1.25 3 3}}
    run: BSTART.SFU TROWMIN, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in BF16
    given: {tiles: {T#1: BF16 shape=16x4 pad=9e-41 | -3 1.5 | 0.75 -2}}
    run: BSTART.SFU TROWMIN, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in HF32
    breaks: source-columns
    given: {tiles: {T#1: HF32 shape=8x8 | -0.75 -1.25 1.5 | 3 2.5 0.5}}
    run: BSTART.SFU TROWMIN, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in U16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U16 | 2 19 37 | 7 18 10}}
    run: BSTART.SFU TROWMIN, U16; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in S8
    given: {tiles: {T#1: S8 | -20 -36 9 | 27 35 46}}
    run: BSTART.SFU TROWMIN, S8; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of twice as much, in FP16
    given: {tiles: {T#1: FP16 | -3.5 -1.5 3 | -2 0.5 -2.5}}
    run: BSTART.SFU TROWMIN, FP16; C.B.DIMI 6, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in U32
    given: {tiles: {T#1: U32 | 50 4 54 | 52 15 37}}
    run: BSTART.SFU TROWMIN, U32; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in S16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S16 | -28 35 -27 | -48 38 16}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in E5M2
    given: {tiles: {T#1: E5M2 | -2.5 -0.5 -1.5 | 1.25 -3.5 -0.75}}
    run: BSTART.SFU TROWMIN, E5M2; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S32
    given: {tiles: {T#1: S32 | 33 -24 -26 | -58 53 -3}}
    run: BSTART.SFU TROWMIN, S32; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in U64
    given: {tiles: {T#1: U64 | 47 46 10 | 23 25 18}}
    run: BSTART.SFU TROWMIN, U64; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero, in FP32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP32 | 3 1.5 -3.5 | 2 2.5 1.25}}
    run: BSTART.SFU TROWMIN, FP32; C.B.DIMI 3, 2, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of one more, in E4M3
    breaks: source-columns
    given: {tiles: {T#1: E4M3 | -0.75 3 -1.5 | 2.5 1.25 -2}}
    run: BSTART.SFU TROWMIN, E4M3; C.B.DIMI 3, 2, 5; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in TF32
    breaks: source-columns
    given: {tiles: {T#1: TF32 | -2.5 -0.5 2 | -3 -1.75 1.25}}
    run: BSTART.SFU TROWMIN, TF32; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of half as much, in U8
    breaks: source-columns
    given: {tiles: {T#1: U8 | 54 36 55 | 20 5 40}}
    run: BSTART.SFU TROWMIN, U8; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -2.5 -0.5 2 | -3 -1.75 0xc0201000}}
  - name: no LB0, in FP64
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: FP64 | 0.5 -1.75 2 | -1.25 -1.5 0.75}}
    run: BSTART.SFU TROWMIN, FP64; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in S8
    tags: [default-dimensions]
    given: {tiles: {T#1: S8 | 2 34 -38 | 11 51 18}}
    run: BSTART.SFU TROWMIN, S8; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB2, in U32
    tags: [default-dimensions]
    breaks: source-columns
    given: {tiles: {T#1: U32 | 53 31 56 | 38 30 41}}
    run: BSTART.SFU TROWMIN, U32; C.B.DIMI 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: E5M2 pad=0 | -3.5 -0.75 -1.25}}
  cases:
  - name: E5M2 padded with Zero
    run: BSTART.SFU TROWMIN, E5M2; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=0 | -3.5}}
  - name: E5M2 padded with Max
    run: BSTART.SFU TROWMIN, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=57344 | -3.5}}
  - name: E5M2 padded with Min
    run: BSTART.SFU TROWMIN, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=-57344 | -3.5}}
  - name: E5M2 padded with Null
    run: BSTART.SFU TROWMIN, E5M2; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -3.5}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0xffffffff | 13 10 19}}
    run: BSTART.SFU TROWMIN, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 10}}
  - name: U8 padded with Min
    given: {tiles: {T#1: U8 pad=255 | 6 37 10}}
    run: BSTART.SFU TROWMIN, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 6}}
  - name: E4M3 padded with Max
    given: {tiles: {T#1: E4M3 pad=448 | -3.5 0.75 3}}
    run: BSTART.SFU TROWMIN, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=448 | -3.5}}
  - name: FP64 padded with Min
    given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | -2 -2.5 0.75}}
    run: BSTART.SFU TROWMIN, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | -2.5}}
  - name: BF16 padded with Max
    given: {tiles: {T#1: BF16 pad=3.39e38 | 0.75 1.25 -2.5}}
    run: BSTART.SFU TROWMIN, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=3.39e38 | -2.5}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=127 | 10 -23 49}}
    run: BSTART.SFU TROWMIN, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=-128 | -23}}
  - name: FP32 padded with Max
    given: {tiles: {T#1: FP32 pad=0 | 2.5 1.25 -3.5}}
    run: BSTART.SFU TROWMIN, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0x7f7fffff | -3.5}}
  - name: FP16 padded with Min
    given: {tiles: {T#1: FP16 pad=0 | -0.5 -3.5 0.75}}
    run: BSTART.SFU TROWMIN, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=-65504 | -3.5}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0x7fffffff | -19 -58 44}}
    run: BSTART.SFU TROWMIN, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x7fffffff | -58}}
  - name: HF32 padded with Min
    given: {tiles: {T#1: HF32 pad=0x7f7ff000 | 2.5 -0.5 -2}}
    run: BSTART.SFU TROWMIN, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0xff7ff000 | -2}}
  - name: TF32 padded with Max
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | 3.5 2.5 -3}}
    run: BSTART.SFU TROWMIN, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0x7f7fe000 | -3}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0 | 44 18 22}}
    run: BSTART.SFU TROWMIN, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 18}}
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=65535 | 27 21 12}}
    run: BSTART.SFU TROWMIN, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=65535 | 12}}
  - name: S64 padded with Min
    given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -34 42 38}}
    run: BSTART.SFU TROWMIN, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x8000000000000000 | -34}}
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=32767 | -39 36 -13}}
    run: BSTART.SFU TROWMIN, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | -39}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 51 17 -10 | -45 -4 42}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWMIN, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -49 -52 -22 | -2 -8 -4}}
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
    expect: {tiles: {U#1: S16 | -52 | -8}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -46 -4}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | -46}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -46 -4}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=256x1 pe_mask=1000 | -46}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -46 -4}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=512x1 pe_mask=1000 | -46}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | -46 -4}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=2048x1 pe_mask=1000 | -46}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | -46 -4}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=4096x1 pe_mask=1000 | -46}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -46 -4}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=8192x1 pe_mask=1000 | -46}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -46 -4}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=16384x1 pe_mask=1000 | -46}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1110 | -3}}
    run: BSTART.SFU TROWMIN, FP16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1110 pad=0 | -3}}
  - name: one row, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 | 15 18 21 34 52 50}}
    run: BSTART.SFU TROWMIN, U16; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0010 pad=0 | 15}}
  - name: past 16 columns, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0001 valid=2x19 repeat | -1.5 1.5 -1.25 3 2 0.5 2.5 | 1.75 -0.75 2.5 2 0.5 -3 -1.25}}
    run: BSTART.SFU TROWMIN, BF16; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0001 | -1.5 | -3}}
  - name: past 32 columns, in S16
    given: {tiles: {T#1: S16 valid=2x33 repeat | -57 -49 -11 48 27 -15 43 | -51 42 3 35 50 44 19}}
    run: BSTART.SFU TROWMIN, S16; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | -57 | -51}}
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=2x131 repeat
         | 1.25 -3.5 -1.5 -2 2.5 -2 -1.25
         | 0.75 3 2.5 -1.75 3 0.75 -0.5
    run: BSTART.SFU TROWMIN, FP16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 | -3.5 | -1.75}}
  - name: past 16 rows, in S16
    given: {tiles: {T#1: S16 pe_mask=1100 valid=19x2 repeat | 34 45 | -53 -38 | -26 40 | 58 -2 | 44 49}}
    run: BSTART.SFU TROWMIN, S16; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1100 valid=19x1 repeat pad=-32768 | 34 | -53 | -26 | -2 | 44}}
  - name: past 128 rows, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0100 valid=131x2 repeat | -2 1.5 | -0.75 3.5 | -2.5 3 | -0.5 1.25 | 1.75 3}}
    run: BSTART.SFU TROWMIN, BF16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0100 valid=131x1 repeat pad=3.39e38 | -2 | -0.75 | -2.5 | -0.5 | 1.75}}
  - name: no padding, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1000 valid=16x4 repeat
         | 49 29 46 40
         | 18 5 38 31
         | 2 19 47 7
         | 3 37 12 8
         | 45 48 55 27
    run: BSTART.SFU TROWMIN, U16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1000 valid=16x1 repeat pad=0 | 29 | 5 | 2 | 3 | 27}}
  - name: one element, in TF32
    given: {tiles: {T#1: TF32 pe_mask=0010 | 0.5}}
    run: BSTART.SFU TROWMIN, TF32; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0010 pad=0xff7fe000 | 0.5}}
  - name: past 8 columns, in HF32
    given:
      tiles:
        T#1: HF32 pe_mask=0001 valid=3x9 repeat
         | 3.5 1.75 -2 -2.5 -3.5 -0.75 3
         | 2 2.5 -3 -1.75 3 -1.5 1.25
         | 0.75 -1.25 -1.25 1.5 2 -0.75 -0.5
    run: BSTART.SFU TROWMIN, HF32; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0001 | -3.5 | -3 | -1.25}}
  - name: past 16 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=1110 valid=2x19 repeat | 42 51 22 10 27 53 43 | 59 30 39 3 54 4 55}}
    run: BSTART.SFU TROWMIN, U32; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 pad=0xffffffff | 10 | 3}}
  - name: past 32 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=0100 valid=2x33 repeat | -40 11 -43 -54 13 57 -5 | -48 -53 -10 42 -9 -26 -28}}
    run: BSTART.SFU TROWMIN, S32; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0100 pad=0 | -54 | -53}}
  - name: past 128 columns, in FP32
    given: {tiles: {T#1: FP32 valid=1x131 repeat | 0.5 -2 3 2.5 -1.25 -3.5 -0.75}}
    run: BSTART.SFU TROWMIN, FP32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0xff7fffff | -3.5}}
  - name: past 16 rows, in U32
    given: {tiles: {T#1: U32 valid=19x2 repeat | 37 39 | 20 6 | 57 14 | 30 17 | 24 49}}
    run: BSTART.SFU TROWMIN, U32; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 valid=19x1 repeat pad=0 | 37 | 6 | 14 | 17 | 24}}
  - name: past 128 rows, in S32
    given: {tiles: {T#1: &tile4 S32 pe_mask=1100 valid=131x1 repeat | -28 | 41 | -33 | -51 | 56}}
    run: BSTART.SFU TROWMIN, S32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile4}}
  - name: no padding, in TF32
    given:
      tiles:
        T#1: TF32 pe_mask=1100 valid=8x4 repeat
         | 0.75 3 -2 3
         | -3.5 2 -0.5 -0.5
         | 2 -1.5 -1.25 3.5
         | 1.75 2.5 2.5 3
         | -0.75 -1.25 -2.5 -1.75
    run: BSTART.SFU TROWMIN, TF32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1100 pad=0x7f7fe000 | -2 | -3.5 | -1.5 | 1.75 | -2.5 | -2 | -3.5 | -1.5}}
  - name: one column, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 | 30 | -59 | 38 | 43 | -15 | 30}}
    run: BSTART.SFU TROWMIN, S8; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 pad=127 | 30 | -59 | 38 | 43 | -15 | 30}}
  - name: past 8 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=3x9 repeat
         | 6 53 54 58 10 33 42
         | 46 41 52 23 17 27 34
         | 8 57 3 16 35 25 12
    run: BSTART.SFU TROWMIN, U8; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0100 pad=0 | 6 | 17 | 3}}
  - name: past 32 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=0001 valid=2x33 repeat
         | 3 1.75 -2 -1.25 -0.5 -0.5 3
         | -0.75 1.5 2.5 0.75 1.25 -3.5 -2.5
    run: BSTART.SFU TROWMIN, E4M3; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0001 | -2 | -3.5}}
  - name: past 64 columns, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=0010 valid=1x67 repeat | -2.5 -1.5 -2 -3 1.25 -1.75 0.5}}
    run: BSTART.SFU TROWMIN, E5M2; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0010 pad=0 | -3}}
  - name: past 128 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1110 valid=2x131 repeat | -54 50 -26 -25 -37 33 29 | 8 -22 14 -23 -53 -9 16}}
    run: BSTART.SFU TROWMIN, S8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 pad=0 | -54 | -53}}
  - name: past 128 rows, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=0001 valid=131x2 repeat | 3 -3 | -1.5 -2.5 | 2 -2 | 1.75 3.5 | 3.5 -2.5}}
    run: BSTART.SFU TROWMIN, E5M2; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0001 valid=131x1 repeat pad=-57344 | -3 | -2.5 | -2 | 1.75 | -2.5}}
  - name: an odd shape in wide rows, in E4M3
    given:
      tiles:
        T#1: E4M3 shape=4x32
         | 1.25 -1.5 -3.5 0.75 0.75
         | 1.5 -1.25 2 -2.5 -3
         | 2.5 3 -1.75 -1.75 0.5
    run: BSTART.SFU TROWMIN, E4M3; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=448 | -3.5 | -3 | -1.75}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0010 valid=32x4 repeat
         | 10 55 27 58
         | 40 19 31 4
         | 23 18 43 21
         | 57 16 24 59
         | 34 29 3 2
    run: BSTART.SFU TROWMIN, U8; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0010 valid=32x1 repeat | 10 | 4 | 18 | 16 | 2}}
  - name: one row, in U64
    given: {tiles: {T#1: U64 pe_mask=1100 | 35 29 50 41 45 36}}
    run: BSTART.SFU TROWMIN, U64; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1100 pad=0 | 29}}
  - name: one column, in FP64
    given: {tiles: {T#1: &tile5 FP64 pe_mask=1110 | 2.5 | 1.75 | -1.25 | -1.5 | -0.5 | 2.5}}
    run: BSTART.SFU TROWMIN, FP64; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile5}}
  - name: past 32 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=1000 valid=2x33 repeat | -20 51 22 -18 48 -15 -16 | 52 -43 39 -17 -46 -30 9}}
    run: BSTART.SFU TROWMIN, S64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 pad=0x8000000000000000 | -20 | -46}}
  - name: past 64 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 valid=1x67 repeat | 53 13 44 27 47 15 6}}
    run: BSTART.SFU TROWMIN, U64; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0100 pad=0xffffffffffffffff | 6}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0001 valid=1x131 repeat | -26 51 30 -9 -57 48 -18}}
    run: BSTART.SFU TROWMIN, S64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 pad=0x7fffffffffffffff | -57}}
  - name: past 128 rows, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0010 valid=131x1 repeat | 3.5 | -1.5 | -1.75 | -2.5 | 0.75}}
    run: BSTART.SFU TROWMIN, FP64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0010 valid=131x1 repeat pad=0 | 3.5 | -1.5 | -1.75 | -2.5 | 0.75}}
  - name: an odd shape in wide rows, in U64
    given: {tiles: {T#1: U64 shape=4x32 pe_mask=1000 | 26 34 29 53 16 | 14 7 37 36 55 | 25 57 23 47 44}}
    run: BSTART.SFU TROWMIN, U64; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 pad=0 | 16 | 7 | 23}}
  - name: no padding, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=0100
         | 3 1.75 -0.75 -1.25
         | 1.75 0.5 -1.25 -3
         | -2.5 -1.5 1.5 -2
         | -3.5 3.5 2.5 -2
    run: BSTART.SFU TROWMIN, FP64; B.DATR Min; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0100 pad=0xffefffffffffffff | -1.25 | -3 | -2.5 | -3.5}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 37 4 8 44 16 52 2 | 17 39 20 25 43 46 32}}
    run: BSTART.SFU TROWMIN, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 2 | 17}}
  - name: a long column, in U16
    given: {tiles: {T#1: &tile6 U16 valid=1031x1 repeat | 53 | 22 | 28 | 14 | 46}}
    run: BSTART.SFU TROWMIN, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: *tile6}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -3.5 0.75 2 -1.5 -1.25 3 -2
         | -1.75 3.5 -1.25 0.75 -1.5 0.75 3
         | -1.25 -0.5 2.5 -1.5 0.5 -1.75 0.5
         | -1.5 -0.5 -2.5 1.75 -3.5 2 3.5
         | -1.75 -0.75 -2 -3 -2.5 -2.5 -3
    run: BSTART.SFU TROWMIN, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 valid=37x1 repeat | -3.5 | -1.75 | -1.75 | -3.5 | -3}}
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 1.25 -0.75 -3 1.75 3 3 1.5
         | -2 -1.25 3.5 -2 -0.5 3.5 3.5
         | 1.75 -0.5 -0.75 -2 2.5 -2.5 -1.5
         | -3 -2 -1.25 -1.25 0.5 0.75 -0.75
         | -3.5 -0.5 -1.5 2.5 1.75 1.75 1.5
    run: BSTART.SFU TROWMIN, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 valid=16x1 repeat | -3 | -2 | -2.5 | -3 | -3.5}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=127x125 repeat
         | -57 19 4 -29 43 6 26
         | -52 -8 10 34 2 24 -22
         | -56 -3 47 50 36 7 -51
         | -55 53 35 48 -42 -37 12
         | -14 -20 33 16 39 17 38
    run: BSTART.SFU TROWMIN, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 valid=127x1 repeat | -57 | -52 | -56 | -55 | -20}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -54 -36 -59 | -17 3 -14
      pes:
        1: {tiles: {T#1: S16 | 32 -57 -42 | 24 21 3}}
        2: {tiles: {T#1: S16 | -37 40 5 | -10 -59 -23}}
        3: {tiles: {T#1: S16 | -7 21 20 | 51 35 32}}
    expect: {tiles: {U#1: S16 | -59 | -17}, pes: {1: {tiles: {U#1: S16 | -57 | 3}}, 2: {tiles: {U#1: S16 | -37 | -59}}, 3: {tiles: {U#1: S16 | -7 | 32}}}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -45 -9 21 | -53 -34 48
      pes:
        1: {tiles: {T#1: S16 | 45 2 6 | 27 12 41}}
        2: {tiles: {T#1: S16 | 2 31 44 | 9 -11 -13}}
        3: {tiles: {T#1: S16 | 7 14 -16 | 27 -45 -3}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 | 2 | -13}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TROWMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 58 -27 4 | -3 21 -29}}
    expect: {tiles: {T#2: S16 | -27 | -29}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 33}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -41 12 -21 -18}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -41}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -4 -41 -36 | -33 48 23}}
    run: BSTART.SFU TROWMIN, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=32x4 | 1 0 1 | 0 0 0}}
    run: *run3
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: S16 | -24 | -41}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | -14 48 -24 | -22 -41 10}}
    run: BSTART.SFU TROWMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x1 | -24 | -41}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | -14 48 -24 | -22 -41 10}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -14 48 -24 | -22 -41 10}}
