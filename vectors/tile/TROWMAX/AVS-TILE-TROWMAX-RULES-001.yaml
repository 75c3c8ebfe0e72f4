id: AVS-TILE-TROWMAX-RULES-001
summary: "TROWMAX: crowded core, floats, signed integers, flags, long lines, single elements, small destination, places, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWMAX
origin: avs fill, with the model's results
run: BSTART.SFU TROWMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -56 19 -37 | -5 26 47}}
  expect: {tiles: {U#1: S16 | 19 | 47}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x64362fb624b328a3, GLOBAL_PTR: 0x7c0753638d79d7d1}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x73e9c0c32665bc20, ETEMP_ACR0: 0x87efba9c56073bf7, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 19 | 47}}
- rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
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
    run: BSTART.SFU TROWMAX, FP64; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP64 | -1 | 3 | 0 | 0 | 2 | 1e-323 | nan | inf | -inf | inf | 0x3ff0000000000001 | -0 | -1 | 0x0010000000000000 | 0}}
  - name: FP64 corners, part 1
    given:
      tiles:
        T#1: FP64
         | 0x3fe59c6b6cfe869b*2
         | 0x3fe59c6b6cfe869a 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe8699 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b6cfe869f
         | 0x3fe59c6b6cfe869b 0x3fe59c6b6cfe8693
         | 0x3fe59c6b6cfe868b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe86bb 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b6cfe86db
         | 0x3fe59c6b6cfe861b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b6cfe879b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b6cfe849b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b6cfe829b
         | 0x3fe59c6b6cfe8e9b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe969b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b6cfea69b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b6cfec69b
         | 0x3fe59c6b6cfe069b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cff869b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b6cfc869b
         | 0x3fe59c6b6cfa869b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cf6869b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cee869b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cde869b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cbe869b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b6c7e869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b6dfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b6efe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b68fe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b64fe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b7cfe869b
         | 0x3fe59c6b4cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6b2cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6becfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c6a6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c696cfe869b
         | 0x3fe59c6f6cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe59c636cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c7b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c4b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe59c2b6cfe869b
         | 0x3fe59ceb6cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe59d6b6cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe59e6b6cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe5986b6cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe5946b6cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe58c6b6cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe5bc6b6cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe5dc6b6cfe869b
         | 0x3fe51c6b6cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe49c6b6cfe869b
         | 0x3fe79c6b6cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fe19c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fed9c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3ff59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fc59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3fa59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3f659c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x3ee59c6b6cfe869b
         | 0x3de59c6b6cfe869b 0x3fe59c6b6cfe869b
         | 0x3be59c6b6cfe869b 0x3fe59c6b6cfe869b
         | 0x37e59c6b6cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x2fe59c6b6cfe869b
         | 0x1fe59c6b6cfe869b 0x3fe59c6b6cfe869b
         | 0x3fe59c6b6cfe869b 0x7fe59c6b6cfe869b
    run: BSTART.SFU TROWMAX, FP64; C.B.DIMI 2, 64, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64 (| 0x3fe59c6b6cfe869b)*3 | 0x3fe59c6b6cfe869f (| 0x3fe59c6b6cfe869b)*2 | 0x3fe59c6b6cfe86bb | 0x3fe59c6b6cfe86db | 0x3fe59c6b6cfe869b | 0x3fe59c6b6cfe879b (| 0x3fe59c6b6cfe869b)*2 | 0x3fe59c6b6cfe8e9b | 0x3fe59c6b6cfe969b | 0x3fe59c6b6cfea69b | 0x3fe59c6b6cfec69b | 0x3fe59c6b6cfe869b | 0x3fe59c6b6cff869b (| 0x3fe59c6b6cfe869b)*7 | 0x3fe59c6b6dfe869b | 0x3fe59c6b6efe869b (| 0x3fe59c6b6cfe869b)*2 | 0x3fe59c6b7cfe869b (| 0x3fe59c6b6cfe869b)*2 | 0x3fe59c6becfe869b (| 0x3fe59c6b6cfe869b)*2 | 0x3fe59c6f6cfe869b | 0x3fe59c6b6cfe869b | 0x3fe59c7b6cfe869b (| 0x3fe59c6b6cfe869b)*2 | 0x3fe59ceb6cfe869b | 0x3fe59d6b6cfe869b | 0x3fe59e6b6cfe869b (| 0x3fe59c6b6cfe869b)*3 | 0x3fe5bc6b6cfe869b | 0x3fe5dc6b6cfe869b (| 0x3fe59c6b6cfe869b)*2 | 0x3fe79c6b6cfe869b | 0x3fe59c6b6cfe869b | 0x3fed9c6b6cfe869b | 0x3ff59c6b6cfe869b (| 0x3fe59c6b6cfe869b)*9 | 0x7fe59c6b6cfe869b
  - name: FP64 corners, part 2
    given: {tiles: {T#1: FP64 | 0x3fe59c6b6cfe869b 0xbfe59c6b6cfe869b}}
    run: BSTART.SFU TROWMAX, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0x3fe59c6b6cfe869b}}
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
    run: BSTART.SFU TROWMAX, FP32; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 | -1 | 3 | 0 | 0 | 2 | 3e-45 | nan | inf | -inf | inf | 0x3f800001 | -0 | -1 | 0x00800000 | 0}}
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 0x3f5d2079*2
         | 0x3f5d2078 0x3f5d2079
         | 0x3f5d2079 0x3f5d207b
         | 0x3f5d207d 0x3f5d2079
         | 0x3f5d2079 0x3f5d2071
         | 0x3f5d2079 0x3f5d2069
         | 0x3f5d2059 0x3f5d2079
         | 0x3f5d2039 0x3f5d2079
         | 0x3f5d20f9 0x3f5d2079
         | 0x3f5d2179 0x3f5d2079
         | 0x3f5d2079 0x3f5d2279
         | 0x3f5d2479 0x3f5d2079
         | 0x3f5d2879 0x3f5d2079
         | 0x3f5d2079 0x3f5d3079
         | 0x3f5d2079 0x3f5d0079
         | 0x3f5d2079 0x3f5d6079
         | 0x3f5da079 0x3f5d2079
         | 0x3f5c2079 0x3f5d2079
         | 0x3f5f2079 0x3f5d2079
         | 0x3f5d2079 0x3f592079
         | 0x3f5d2079 0x3f552079
         | 0x3f5d2079 0x3f4d2079
         | 0x3f5d2079 0x3f7d2079
         | 0x3f5d2079 0x3f1d2079
         | 0x3f5d2079 0x3fdd2079
         | 0x3e5d2079 0x3f5d2079
         | 0x3d5d2079 0x3f5d2079
         | 0x3b5d2079 0x3f5d2079
         | 0x375d2079 0x3f5d2079
         | 0x3f5d2079 0x2f5d2079
         | 0x1f5d2079 0x3f5d2079
         | 0x3f5d2079 0x7f5d2079
         | 0xbf5d2079 0x3f5d2079
    run: BSTART.SFU TROWMAX, FP32; C.B.DIMI 2, 33, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 | 0x3f5d2079 | 0x3f5d2079 | 0x3f5d207b | 0x3f5d207d (| 0x3f5d2079)*4 | 0x3f5d20f9 | 0x3f5d2179 | 0x3f5d2279 | 0x3f5d2479 | 0x3f5d2879 | 0x3f5d3079 | 0x3f5d2079 | 0x3f5d6079 | 0x3f5da079 | 0x3f5d2079 | 0x3f5f2079 (| 0x3f5d2079)*3 | 0x3f7d2079 | 0x3f5d2079 | 0x3fdd2079 (| 0x3f5d2079)*6 | 0x7f5d2079 | 0x3f5d2079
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
    run: BSTART.SFU TROWMAX, TF32; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: TF32 | -1 | 3 | 0 | 0 | 2 | 2e-41 | nan | inf | -inf | inf | 1.001 | -0 | -1 | 0x00800000 | 0}}
  - name: TF32 corners
    given:
      tiles:
        T#1: TF32
         | -0.5894 -0.5894
         | -0.5894 -0.589
         | -0.5894 -0.5884
         | -0.5874 -0.5894
         | -0.5933 -0.5894
         | -0.5815 -0.5894
         | -0.5894 -0.5737
         | -0.5894 -0.6206
         | -0.5894 -0.527
         | -0.7144 -0.5894
         | -0.5894 -0.8394
         | -0.5894 -1.179
         | -0.1473 -0.5894
         | -0.5894 0xbd16e000
         | -0.5894 0xbb16e000
         | -0.5894 0xb716e000
         | 0xaf16e000 -0.5894
         | -0.5894 0x9f16e000
         | -0.5894 0xff16e000
         | -0.5894 0.5894
    run: BSTART.SFU TROWMAX, TF32; C.B.DIMI 2, 20, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: TF32 | -0.5894 | -0.589 | -0.5884 | -0.5874 | -0.5894 | -0.5815 | -0.5737 | -0.5894 | -0.527 (| -0.5894)*3 | -0.1473 | 0xbd16e000 | 0xbb16e000 | 0xb716e000 | 0xaf16e000 | 0x9f16e000 | -0.5894 | 0.5894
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
    run: BSTART.SFU TROWMAX, HF32; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: HF32 | -1 | 3 | 0 | 0 | 2 | 1e-41 | nan | inf | -inf | inf | 1.0005 | -0 | -1 | 0x00800000 | 0}}
  - name: HF32 corners
    given:
      tiles:
        T#1: HF32
         | 0.5444 0.5444
         | 0.5444 0.5447
         | 0.5444 0.544
         | 0.5435 0.5444
         | 0.5464 0.5444
         | 0.5405 0.5444
         | 0.5366 0.5444
         | 0.5444 0.56
         | 0.5444 0.5132
         | 0.5444 0.607
         | 0.5444 0.6694
         | 0.7944 0.5444
         | 0.5444 1.089
         | 0.1361 0.5444
         | 0.5444 0.03403
         | 0.5444 0x3b0b6000
         | 0.5444 0x370b6000
         | 0x2f0b6000 0.5444
         | 0x1f0b6000 0.5444
         | 0.5444 0x7f0b6000
         | -0.5444 0.5444
    run: BSTART.SFU TROWMAX, HF32; C.B.DIMI 2, 21, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32 | 0.5444 | 0.5447 | 0.5444 | 0.5444 | 0.5464 | 0.5444 | 0.5444 | 0.56 | 0.5444 | 0.607 | 0.6694 | 0.7944 | 1.089 (| 0.5444)*6 | 0x7f0b6000 | 0.5444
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
    run: BSTART.SFU TROWMAX, FP16; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 | -1 | 3 | 0 | 0 | 2 | 1e-7 | nan | inf | -inf | inf | 1.001 | -0 | -1 | 0x0400 | 0}}
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | -0.9756 -0.9756
         | -0.9756 -0.976
         | -0.9746 -0.9756
         | -0.9756 -0.9736
         | -0.9717 -0.9756
         | -0.9756 -0.9834
         | -0.9756 -0.991
         | -0.9756 -0.9443
         | -0.9756 -0.913
         | -0.9756 -0.8506
         | -0.9756 -0.7256
         | -1.951 -0.9756
         | -0.2439 -0.9756
         | 0xabce -0.9756
         | 0x9bce -0.9756
         | -0.9756 -63936
         | 0.9756 -0.9756
    run: BSTART.SFU TROWMAX, FP16; C.B.DIMI 2, 17, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP16 | -0.9756 | -0.9756 | -0.9746 | -0.9736 | -0.9717 | -0.9756 | -0.9756 | -0.9443 | -0.913 | -0.8506 | -0.7256 | -0.9756 | -0.2439 | 0xabce | 0x9bce | -0.9756 | 0.9756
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
    run: BSTART.SFU TROWMAX, BF16; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: BF16 | -1 | 3 | 0 | 0 | 2 | 2e-40 | nan | inf | -inf | inf | 1.01 | -0 | -1 | 0x0080 | 0}}
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 0x3f64 0x3f64
         | 0.895 0x3f64
         | 0x3f66 0x3f64
         | 0x3f64 0.875
         | 0x3f6c 0x3f64
         | 0x3f74 0x3f64
         | 0x3f64 0x3f44
         | 0x3f64 0x3f24
         | 0x3f64 1.78125
         | 0.223 0x3f64
         | 0.0557 0x3f64
         | 0x3f64 0.00348
         | 1.36e-5 0x3f64
         | 0x3f64 0x2f64
         | 0x1f64 0x3f64
         | 0x3f64 3.03e38
         | 0xbf64 0x3f64
    run: BSTART.SFU TROWMAX, BF16; C.B.DIMI 2, 17, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 0x3f64 | 0.895 | 0x3f66 | 0x3f64 | 0x3f6c | 0x3f74 | 0x3f64 | 0x3f64 | 1.78125 (| 0x3f64)*6 | 3.03e38 | 0x3f64}}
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
    run: BSTART.SFU TROWMAX, E4M3; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -1 | 3 | 0 | 0 | 2 | 0x02 | nan | 448 | -0 | 0 | 1.125 | -0 | -1 | 0x08 | 0}}
  - name: E4M3 corners
    given:
      tiles:
        T#1: E4M3
         | -0.6875 -0.6875
         | -0.6875 -0.625
         | -0.6875 -0.5625
         | -0.6875 -0.9375
         | -0.6875 -1.375
         | 0xa3 -0.6875
         | 0x93 -0.6875
         | -176 -0.6875
         | 0.6875 -0.6875
    run: BSTART.SFU TROWMAX, E4M3; C.B.DIMI 2, 9, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0.6875 | -0.625 | -0.5625 | -0.6875 | -0.6875 | 0xa3 | 0x93 | -0.6875 | 0.6875}}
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
    run: BSTART.SFU TROWMAX, E5M2; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: E5M2 | -1 | 3 | 0 | 0 | 2 | 3e-5 | nan | inf | -inf | inf | 1.25 | -0 | -1 | 6e-5 | 0}}
  - name: E5M2 corners
    given:
      tiles:
        T#1: E5M2
         | -0.625 -0.625
         | -0.5 -0.625
         | -0.625 -0.875
         | -0.625 -1.25
         | 0xb1 -0.625
         | -0.625 0xa9
         | -0.625 -0.0024
         | -40960 -0.625
         | -0.625 0.625
    run: BSTART.SFU TROWMAX, E5M2; C.B.DIMI 2, 9, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0.625 | -0.5 | -0.625 | -0.625 | 0xb1 | 0xa9 | -0.0024 | -0.625 | 0.625}}
  - name: S64 lines of four
    given:
      tiles:
        T#1: S64
         | 0x8000000000000000 1 0x7fffffffffffffff -1
         | -2 -1 -3 -1
         | 0x8000000000000001 0x8000000000000002 0x8000000000000000*2
         | 0x7ffffffffffffffe 0x7fffffffffffffff 0x7ffffffffffffffd 0x7fffffffffffffff
         | 3 0x0000000100000000 1 1
         | 0x8000000000000000*4
         | 0x7fffffffffffffff*4
         | 4 5 6 7
         | 7 6 5 4
         | -1 2 -5 3
         | 0*4
         | -1*4
    run: BSTART.SFU TROWMAX, S64; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S64 | 0x7fffffffffffffff | -1 | 0x8000000000000002 | 0x7fffffffffffffff | 0x0000000100000000 | 0x8000000000000000 | 0x7fffffffffffffff | 7 | 7 | 3 | 0 | -1
  - name: S64 corners
    given:
      tiles:
        T#1: S64
         | 0x5555555555555554 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaa8
         | 0x5555555555555551 0x5555555555555555
         | 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555555 0x5555555555555545
         | 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555555 0x5555555555555515
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaa2a
         | 0x5555555555555555 0x5555555555555455
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaa8aa
         | 0x5555555555555155 0x5555555555555555
         | 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555555 0x5555555555554555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaa8aaa
         | 0x5555555555551555 0x5555555555555555
         | 0xaaaaaaaaaaaa2aaa 0xaaaaaaaaaaaaaaaa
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
         | 0x5555555555555555 0x5555555551555555
         | 0xaaaaaaaaa2aaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555555545555555 0x5555555555555555
         | 0xaaaaaaaa8aaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555555515555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaaa2aaaaaaa
         | 0x5555555455555555 0x5555555555555555
         | 0xaaaaaaa8aaaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555555155555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaaaaa2aaaaaaaa
         | 0x5555555555555555 0x5555554555555555
         | 0xaaaaaa8aaaaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555551555555555 0x5555555555555555
         | 0xaaaaaa2aaaaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555545555555555 0x5555555555555555
         | 0xaaaaa8aaaaaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555515555555555 0x5555555555555555
         | 0xaaaaa2aaaaaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555555 0x5555455555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaa8aaaaaaaaaaa
         | 0x5555555555555555 0x5555155555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
         | 0x5554555555555555 0x5555555555555555
         | 0xaaa8aaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
         | 0x5551555555555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa
         | 0x5555555555555555 0x5545555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa
         | 0x5515555555555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa
         | 0x5455555555555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa
         | 0x5155555555555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa
         | 0x4555555555555555 0x5555555555555555
         | 0xaaaaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa
         | 0x5555555555555555 0x1555555555555555
         | 0x5555555555555555 0xd555555555555555
    run: BSTART.SFU TROWMAX, S64; C.B.DIMI 2, 64, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 (| 0x5555555555555555 | 0xaaaaaaaaaaaaaaaa)*31 (| 0x5555555555555555)*2}}
  - name: S32 lines of four
    given:
      tiles:
        T#1: S32
         | 0x80000000 1 0x7fffffff -1
         | -2 -1 -3 -1
         | 0x80000001 0x80000002 0x80000000*2
         | 0x7ffffffe 0x7fffffff 0x7ffffffd 0x7fffffff
         | 3 65536 1 1
         | 0x80000000*4
         | 0x7fffffff*4
         | 4 5 6 7
         | 7 6 5 4
         | -1 2 -5 3
         | 0*4
         | -1*4
    run: BSTART.SFU TROWMAX, S32; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0x7fffffff | -1 | 0x80000002 | 0x7fffffff | 65536 | 0x80000000 | 0x7fffffff | 7 | 7 | 3 | 0 | -1}}
  - name: S32 corners
    given:
      tiles:
        T#1: S32
         | 0x55555554 0x55555555
         | 0xaaaaaaaa 0xaaaaaaa8
         | 0x55555555 0x55555551
         | 0xaaaaaaaa 0xaaaaaaa2
         | 0x55555555 0x55555545
         | 0xaaaaaa8a 0xaaaaaaaa
         | 0x55555555 0x55555515
         | 0xaaaaaa2a 0xaaaaaaaa
         | 0x55555455 0x55555555
         | 0xaaaaa8aa 0xaaaaaaaa
         | 0x55555155 0x55555555
         | 0xaaaaa2aa 0xaaaaaaaa
         | 0x55555555 0x55554555
         | 0xaaaa8aaa 0xaaaaaaaa
         | 0x55551555 0x55555555
         | 0xaaaa2aaa 0xaaaaaaaa
         | 0x55555555 0x55545555
         | 0xaaa8aaaa 0xaaaaaaaa
         | 0x55555555 0x55515555
         | 0xaaa2aaaa 0xaaaaaaaa
         | 0x55555555 0x55455555
         | 0xaa8aaaaa 0xaaaaaaaa
         | 0x55155555 0x55555555
         | 0xaa2aaaaa 0xaaaaaaaa
         | 0x54555555 0x55555555
         | 0xaaaaaaaa 0xa8aaaaaa
         | 0x51555555 0x55555555
         | 0xa2aaaaaa 0xaaaaaaaa
         | 0x45555555 0x55555555
         | 0x8aaaaaaa 0xaaaaaaaa
         | 0x15555555 0x55555555
         | 0x55555555 0xd5555555
    run: BSTART.SFU TROWMAX, S32; C.B.DIMI 2, 32, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 (| 0x55555555 | 0xaaaaaaaa)*15 | 0x55555555 | 0x55555555}}
  - name: S16 lines of four
    given:
      tiles:
        T#1: S16
         | -32768 1 32767 -1
         | -2 -1 -3 -1
         | -32767 -32766 -32768 -32768
         | 32766 32767 32765 32767
         | 3 256 1 1
         | -32768*4
         | 32767*4
         | 4 5 6 7
         | 7 6 5 4
         | -1 2 -5 3
         | 0*4
         | -1*4
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 32767 | -1 | -32766 | 32767 | 256 | -32768 | 32767 | 7 | 7 | 3 | 0 | -1}}
  - name: S16 corners
    given:
      tiles:
        T#1: S16
         | 21844 21845
         | -21848 -21846
         | 21845 21841
         | -21846 -21854
         | 21845 21829
         | -21878 -21846
         | 21781 21845
         | -21846 -21974
         | 21589 21845
         | -21846 -22358
         | 21845 20821
         | -21846 -23894
         | 21845 17749
         | -30038 -21846
         | 5461 21845
         | -10923 21845
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 (| 21845 | -21846)*7 | 21845 | 21845}}
  - name: S8 lines of four
    given:
      tiles:
        T#1: S8
         | -128 1 127 -1
         | -2 -1 -3 -1
         | -127 -126 -128 -128
         | 126 127 125 127
         | 3 16 1 1
         | -128*4
         | 127*4
         | 4 5 6 7
         | 7 6 5 4
         | -1 2 -5 3
         | 0*4
         | -1*4
    run: BSTART.SFU TROWMAX, S8; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 127 | -1 | -126 | 127 | 16 | -128 | 127 | 7 | 7 | 3 | 0 | -1}}
  - name: S8 corners
    given:
      tiles:
        T#1: S8
         | 85 84
         | -86 -88
         | 81 85
         | -94 -86
         | 85 69
         | -86 -118
         | 85 21
         | -43 85
    run: BSTART.SFU TROWMAX, S8; C.B.DIMI 2, 8, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 (| 85 | -86)*3 | 85 | 85}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  cases:
  - name: nan 1.5, in E5M2
    given: {flags: inexact, tiles: {T#1: E5M2 pad=snan | 0x7f 1.5}}
    run: BSTART.SFU TROWMAX, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 1.5}}
  - name: snan 1.5, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | snan 1.5}}
    run: BSTART.SFU TROWMAX, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {U#1: BF16 | 1.5}}
  - name: 1.5 nan, in TF32
    given: {flags: underflow, tiles: {T#1: TF32 pad=snan | 1.5 0x7fc02000}}
    run: BSTART.SFU TROWMAX, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 1.5}}
  - name: 1.5 snan, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | 1.5 snan}}
    run: BSTART.SFU TROWMAX, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid underflow, tiles: {U#1: FP16 | 1.5}}
  - name: 0 0, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 0 0}}
    run: BSTART.SFU TROWMAX, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 0}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1 1)*71 | snan 1}}
    run: BSTART.SFU TROWMAX, FP16; C.B.DIMI 2, 72, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 valid=72x1 repeat | 1}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1 1)*71 | snan 1}}
    run: BSTART.SFU TROWMAX, FP32; C.B.DIMI 2, 72, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 valid=72x1 repeat | 1}}
- rule: Every element of a line counts, in order, however long the line is
  expect: {tiles: {U#1: U8 | 7 | 7 | 7 | 7}}
  cases:
  - name: dozens of FP64
    given: {tiles: {T#1: FP64 | 7 5*34 | 5*32 7 5 5 | 5*34 7 | 5*7 7 5*25 7 5}}
    run: BSTART.SFU TROWMAX, FP64; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 7 | 7 | 7 | 7}}
  - name: dozens of FP32
    given: {tiles: {T#1: FP32 | 7 5*10 | 5*8 7 5 5 | 5*10 7 | 5*7 7 5 7 5}}
    run: BSTART.SFU TROWMAX, FP32; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 7 | 7 | 7 | 7}}
  - name: dozens of TF32
    given: {tiles: {T#1: TF32 | 7 5*34 | 5*32 7 5 5 | 5*34 7 | 5*7 7 5*25 7 5}}
    run: BSTART.SFU TROWMAX, TF32; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 7 | 7 | 7 | 7}}
  - name: dozens of HF32
    given: {tiles: {T#1: HF32 | 7 5*10 | 5*8 7 5 5 | 5*10 7 | 5*7 7 5 7 5}}
    run: BSTART.SFU TROWMAX, HF32; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 7 | 7 | 7 | 7}}
  - name: dozens of FP16
    given: {tiles: {T#1: FP16 | 7 5*10 | 5*8 7 5 5 | 5*10 7 | 5*7 7 5 7 5}}
    run: BSTART.SFU TROWMAX, FP16; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 7 | 7 | 7 | 7}}
  - name: dozens of BF16
    given: {tiles: {T#1: BF16 | 7 5*18 | 5*16 7 5 5 | 5*18 7 | 5*7 7 5*9 7 5}}
    run: BSTART.SFU TROWMAX, BF16; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 7 | 7 | 7 | 7}}
  - name: dozens of E4M3
    given: {tiles: {T#1: E4M3 | 7 5*10 | 5*8 7 5 5 | 5*10 7 | 5*7 7 5 7 5}}
    run: BSTART.SFU TROWMAX, E4M3; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 7 | 7 | 7 | 7}}
  - name: dozens of E5M2
    given: {tiles: {T#1: E5M2 | 7 5*18 | 5*16 7 5 5 | 5*18 7 | 5*7 7 5*9 7 5}}
    run: BSTART.SFU TROWMAX, E5M2; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 7 | 7 | 7 | 7}}
  - name: dozens of S64
    given: {tiles: {T#1: S64 | 7 5*34 | 5*32 7 5 5 | 5*34 7 | 5*7 7 5*25 7 5}}
    run: BSTART.SFU TROWMAX, S64; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 7 | 7 | 7 | 7}}
  - name: dozens of S32
    given: {tiles: {T#1: S32 | 7 5*18 | 5*16 7 5 5 | 5*18 7 | 5*7 7 5*9 7 5}}
    run: BSTART.SFU TROWMAX, S32; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 7 | 7 | 7 | 7}}
  - name: dozens of S16
    given: {tiles: {T#1: S16 | 7 5*34 | 5*32 7 5 5 | 5*34 7 | 5*7 7 5*25 7 5}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 7 | 7 | 7 | 7}}
  - name: dozens of S8
    given: {tiles: {T#1: S8 | 7 5*18 | 5*16 7 5 5 | 5*18 7 | 5*7 7 5*9 7 5}}
    run: BSTART.SFU TROWMAX, S8; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 7 | 7 | 7 | 7}}
  - name: dozens of U64
    given: {tiles: {T#1: U64 | 7 5*10 | 5*8 7 5 5 | 5*10 7 | 5*7 7 5 7 5}}
    run: BSTART.SFU TROWMAX, U64; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 7 | 7 | 7 | 7}}
  - name: dozens of U32
    given: {tiles: {T#1: U32 | 7 5*34 | 5*32 7 5 5 | 5*34 7 | 5*7 7 5*25 7 5}}
    run: BSTART.SFU TROWMAX, U32; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 7 | 7 | 7 | 7}}
  - name: dozens of U16
    given: {tiles: {T#1: U16 | 7 5*34 | 5*32 7 5 5 | 5*34 7 | 5*7 7 5*25 7 5}}
    run: BSTART.SFU TROWMAX, U16; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 7 | 7 | 7 | 7}}
  - name: dozens of U8
    given: {tiles: {T#1: U8 | 7 5*18 | 5*16 7 5 5 | 5*18 7 | 5*7 7 5*9 7 5}}
    run: BSTART.SFU TROWMAX, U8; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of U8
    given: {tiles: {T#1: U8 | 5*85 7 5*214 | 5*170 7 5*129 | 5*299 7 | 5*7 7 5*290 7 5}}
    run: BSTART.SFU TROWMAX, U8; B.DIM zero, 0x12c, ->LB0; C.B.DIMI 4, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of FP32
    given: {tiles: {T#1: FP32 | 5*299 7 | 5*7 7 5*290 7 5}}
    run: BSTART.SFU TROWMAX, FP32; B.DIM zero, 0x12c, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 7 | 7}}
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  tags: [numeric-profile]
  cases:
  - name: lines of one FP64
    given: {tiles: {T#1: FP64 | -0 | 1.5 | 0xfff8000000000001}}
    run: BSTART.SFU TROWMAX, FP64; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | -0 | 1.5 | nan}}
  - name: lines of one FP32
    given: {tiles: {T#1: FP32 | -0 | 1.5 | 0xffc00001}}
    run: BSTART.SFU TROWMAX, FP32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -0 | 1.5 | nan}}
  - name: lines of one TF32
    given: {tiles: {T#1: TF32 | -0 | 1.5 | 0xffc02000}}
    run: BSTART.SFU TROWMAX, TF32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | -0 | 1.5 | nan}}
  - name: lines of one HF32
    given: {tiles: {T#1: HF32 | -0 | 1.5 | 0xffc01000}}
    run: BSTART.SFU TROWMAX, HF32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -0 | 1.5 | nan}}
  - name: lines of one FP16
    given: {tiles: {T#1: FP16 | -0 | 1.5 | 0xfe01}}
    run: BSTART.SFU TROWMAX, FP16; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -0 | 1.5 | nan}}
  - name: lines of one BF16
    given: {tiles: {T#1: BF16 | -0 | 1.5 | 0xffc1}}
    run: BSTART.SFU TROWMAX, BF16; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | -0 | 1.5 | nan}}
  - name: lines of one E4M3
    given: {tiles: {T#1: E4M3 | -0 | 1.5 | 0xff}}
    run: BSTART.SFU TROWMAX, E4M3; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0 | 1.5 | nan}}
  - name: lines of one E5M2
    given: {tiles: {T#1: E5M2 | -0 | 1.5 | 0xff}}
    run: BSTART.SFU TROWMAX, E5M2; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0 | 1.5 | nan}}
- rule: A result of another shape than its source still holds its valid region
  cases:
  - name: a destination too small
    breaks: destination-holds-region
    given: {tiles: {T#1: S32 valid=33x1 repeat | -13 | 45 | 19 | 31 | -4}}
    run: BSTART.SFU TROWMAX, S32; C.B.DIMI 1, 33, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: The extreme is found in any place, and the first of two
  cases:
  - name: long lines of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, FP64; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 (| 7)*6}}
  - name: short lines of FP64
    given: {tiles: {T#1: FP64 | 0 -0 | -0 0 | 1 0x7ff8000000000001}}
    run: BSTART.SFU TROWMAX, FP64; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0 | 0 | 1}}
  - name: long lines of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, FP32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 (| 7)*6}}
  - name: short lines of FP32
    given: {tiles: {T#1: FP32 | 0 -0 | -0 0 | 1 0x7fc00001}}
    run: BSTART.SFU TROWMAX, FP32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 0 | 0 | 1}}
  - name: long lines of TF32
    given:
      tiles:
        T#1: TF32 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, TF32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1000 (| 7)*6}}
  - name: short lines of TF32
    given: {tiles: {T#1: TF32 | 0 -0 | -0 0 | 1 0x7fc02000}}
    run: BSTART.SFU TROWMAX, TF32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 0 | 0 | 1}}
  - name: long lines of HF32
    given:
      tiles:
        T#1: HF32 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, HF32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1000 (| 7)*6}}
  - name: short lines of HF32
    given: {tiles: {T#1: HF32 | 0 -0 | -0 0 | 1 0x7fc01000}}
    run: BSTART.SFU TROWMAX, HF32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 0 | 0 | 1}}
  - name: long lines of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, FP16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 (| 7)*6}}
  - name: short lines of FP16
    given: {tiles: {T#1: FP16 | 0 -0 | -0 0 | 1 0x7e01}}
    run: BSTART.SFU TROWMAX, FP16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 0 | 0 | 1}}
  - name: long lines of BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, BF16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1000 (| 7)*6}}
  - name: short lines of BF16
    given: {tiles: {T#1: BF16 | 0 -0 | -0 0 | 1 0x7fc1}}
    run: BSTART.SFU TROWMAX, BF16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 0 | 0 | 1}}
  - name: long lines of E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, E4M3; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1000 (| 7)*6}}
  - name: short lines of E4M3
    given: {tiles: {T#1: E4M3 | 0 -0 | -0 0 | 1 nan}}
    run: BSTART.SFU TROWMAX, E4M3; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 0 | 0 | 1}}
  - name: long lines of E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, E5M2; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1000 (| 7)*6}}
  - name: short lines of E5M2
    given: {tiles: {T#1: E5M2 | 0 -0 | -0 0 | 1 0x7f}}
    run: BSTART.SFU TROWMAX, E5M2; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 0 | 0 | 1}}
  - name: long lines of S64
    given:
      tiles:
        T#1: S64 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, S64; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 (| 7)*6}}
  - name: short lines of S64
    given: {tiles: {T#1: S64 | 1 | 9}}
    run: BSTART.SFU TROWMAX, S64; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 1 | 9}}
  - name: long lines of S32
    given:
      tiles:
        T#1: S32 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, S32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 (| 7)*6}}
  - name: short lines of S32
    given: {tiles: {T#1: S32 | 1 | 9}}
    run: BSTART.SFU TROWMAX, S32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 1 | 9}}
  - name: long lines of S16
    given:
      tiles:
        T#1: S16 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, S16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1000 (| 7)*6}}
  - name: short lines of S16
    given: {tiles: {T#1: S16 | 1 | 9}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 1 | 9}}
  - name: long lines of S8
    given:
      tiles:
        T#1: S8 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, S8; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 (| 7)*6}}
  - name: short lines of S8
    given: {tiles: {T#1: S8 | 1 | 9}}
    run: BSTART.SFU TROWMAX, S8; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 1 | 9}}
  - name: long lines of U64
    given:
      tiles:
        T#1: U64 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, U64; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 (| 7)*6}}
  - name: short lines of U64
    given: {tiles: {T#1: U64 | 1 | 9}}
    run: BSTART.SFU TROWMAX, U64; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 1 | 9}}
  - name: long lines of U32
    given:
      tiles:
        T#1: U32 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, U32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 (| 7)*6}}
  - name: short lines of U32
    given: {tiles: {T#1: U32 | 1 | 9}}
    run: BSTART.SFU TROWMAX, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 | 9}}
  - name: long lines of U16
    given:
      tiles:
        T#1: U16 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, U16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1000 (| 7)*6}}
  - name: short lines of U16
    given: {tiles: {T#1: U16 | 1 | 9}}
    run: BSTART.SFU TROWMAX, U16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 1 | 9}}
  - name: long lines of U8
    given:
      tiles:
        T#1: U8 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWMAX, U8; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 (| 7)*6}}
  - name: short lines of U8
    given: {tiles: {T#1: U8 | 1 | 9}}
    run: BSTART.SFU TROWMAX, U8; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 1 | 9}}
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in U32
    breaks: source-allocated
    run: BSTART.SFU TROWMAX, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in FP16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP16 | -2.5 1.5 -1.25 | 0.75 2 _}}
    run: BSTART.SFU TROWMAX, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in S32
    breaks: source-row-major
    given: {tiles: {T#1: S32 layout=ColumnMajor | -33 -14 57 | -58 2 -53}}
    run: BSTART.SFU TROWMAX, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in S64
    breaks: source-indexable
    given: {tiles: {T#1: S64 layout=NZ | 19 -9 40 | 6 -35 23}}
    run: BSTART.SFU TROWMAX, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  run: BSTART.SFU TROWMAX, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: the first source of another type, in U16
    breaks: source-type
    given: {tiles: {T#1: FP16 | 3e-7 2.86e-6 1.13e-6 | 1e-7 3.3e-6 3.5e-6}}
    run: BSTART.SFU TROWMAX, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in S8
    given: {tiles: {T#1: S8 | 35 -31 59 | -55 -57 58 | -55 -57 58}}
    run: BSTART.SFU TROWMAX, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in E4M3
    given: {tiles: {T#1: E4M3 | -2.5 3.5 3 3 | 0.75 -1.75 0.5 0.5}}
    run: BSTART.SFU TROWMAX, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in FP64
    given: {tiles: {T#1: FP64 shape=4x4 pad=5e-324 | -3 -1.75 | -1.25 -0.5}}
    run: BSTART.SFU TROWMAX, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in TF32
    breaks: source-columns
    given: {tiles: {T#1: TF32 shape=8x8 | -1.25 3.5 0.5 | 3 2.5 2}}
  - name: LB0 of zero, in FP32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP32 | 0.5 2.5 3.5 | -3 -0.75 -1.5}}
    run: BSTART.SFU TROWMAX, FP32; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in HF32
    given: {tiles: {T#1: HF32 | -0.5 2 0.75 | -3 3.5 1.75}}
    run: BSTART.SFU TROWMAX, HF32; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of twice as much, in S64
    given: {tiles: {T#1: S64 | 14 37 -28 | 59 -5 -30}}
    run: BSTART.SFU TROWMAX, S64; C.B.DIMI 6, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in BF16
    given: {tiles: {T#1: BF16 | -1.25 -1.75 2.5 | 0.75 -3 -0.5}}
    run: BSTART.SFU TROWMAX, BF16; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in U64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U64 | 42 15 5 | 17 38 35}}
    run: BSTART.SFU TROWMAX, U64; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in S16
    given: {tiles: {T#1: S16 | 28 -48 59 | 3 -41 -2}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S32
    given: {tiles: {T#1: S32 | -8 -50 -20 | -43 -44 -31}}
    run: BSTART.SFU TROWMAX, S32; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in E5M2
    given: {tiles: {T#1: E5M2 | 2.5 2 1.25 | -0.5 1.5 3.5}}
    run: BSTART.SFU TROWMAX, E5M2; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero, in U8
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U8 | 43 45 8 | 48 54 42}}
    run: BSTART.SFU TROWMAX, U8; C.B.DIMI 3, 2, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of one more, in U32
    breaks: source-columns
    given: {tiles: {T#1: U32 | 38 18 52 | 20 2 34}}
    run: BSTART.SFU TROWMAX, U32; C.B.DIMI 3, 2, 5; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in U16
    breaks: source-columns
    given: {tiles: {T#1: U16 | 5 48 19 | 2 55 59}}
    run: BSTART.SFU TROWMAX, U16; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of half as much, in S8
    breaks: source-columns
    given: {tiles: {T#1: S8 | 35 -31 59 | -55 -57 58}}
    run: BSTART.SFU TROWMAX, S8; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -1.25 3.5 0.5 | 3 2.5 0xbfa01000}}
  - name: no LB0, in S16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 26 59 -16 | 32 41 35}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in S32
    tags: [default-dimensions]
    given: {tiles: {T#1: S32 | 44 -16 -54 | -17 -37 -21}}
    run: BSTART.SFU TROWMAX, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB2, in FP32
    tags: [default-dimensions]
    breaks: source-columns
    given: {tiles: {T#1: FP32 | -0.5 -1.25 -1.75 | 3.5 2 0.75}}
    run: BSTART.SFU TROWMAX, FP32; C.B.DIMI 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: U8 pad=0 | 44 20 33}}
  expect: {tiles: {U#1: U8 pad=0 | 44}}
  cases:
  - name: U8 padded with Zero
    run: BSTART.SFU TROWMAX, U8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 padded with Max
    run: BSTART.SFU TROWMAX, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=255 | 44}}
  - name: U8 padded with Min
    run: BSTART.SFU TROWMAX, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 padded with Null
    run: BSTART.SFU TROWMAX, U8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 44}}
  - name: FP16 padded with Min
    given: {tiles: {T#1: FP16 pad=65504 | -0.5 -3 -1.75}}
    run: BSTART.SFU TROWMAX, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=-65504 | -0.5}}
  - name: FP64 padded with Max
    given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | 1.5 3.5 -2.5}}
    run: BSTART.SFU TROWMAX, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0x7fefffffffffffff | 3.5}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=0 | -37 39 -59}}
    run: BSTART.SFU TROWMAX, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=-128 | 39}}
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=0 | 30 50 18}}
    run: BSTART.SFU TROWMAX, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=65535 | 50}}
  - name: BF16 padded with Min
    given: {tiles: {T#1: BF16 pad=0 | -0.75 3 2}}
    run: BSTART.SFU TROWMAX, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0xff7f | 3}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0x7fffffff | -46 -2 -16}}
    run: BSTART.SFU TROWMAX, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x7fffffff | -2}}
  - name: S64 padded with Min
    given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -20 -45 -52}}
    run: BSTART.SFU TROWMAX, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x8000000000000000 | -20}}
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=0 | 45 -38 11}}
    run: BSTART.SFU TROWMAX, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | 45}}
  - name: E5M2 padded with Min
    given: {tiles: {T#1: E5M2 pad=0 | -1.75 1.25 -0.5}}
    run: BSTART.SFU TROWMAX, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=-57344 | 1.25}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0xffffffff | 19 10 30}}
    run: BSTART.SFU TROWMAX, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 30}}
  - name: HF32 padded with Min
    given: {tiles: {T#1: HF32 pad=0 | -1.75 -2.5 0.5}}
    run: BSTART.SFU TROWMAX, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0xff7ff000 | 0.5}}
  - name: U64 padded with Max
    given: {tiles: {T#1: U64 pad=0 | 31 58 26}}
    run: BSTART.SFU TROWMAX, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0xffffffffffffffff | 58}}
  - name: TF32 padded with Min
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | -0.5 -2.5 1.25}}
    run: BSTART.SFU TROWMAX, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0xff7fe000 | 1.25}}
  - name: FP32 padded with Max
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | -3.5 -3 2.5}}
    run: BSTART.SFU TROWMAX, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0x7f7fffff | 2.5}}
  - name: E4M3 padded with Min
    given: {tiles: {T#1: E4M3 pad=448 | 3 2 1.25}}
    run: BSTART.SFU TROWMAX, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=-448 | 3}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 10 -30 41 | 57 46 32}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWMAX, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -25 21 -14 | -37 -24 -55}}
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
    expect: {tiles: {U#1: S16 | 21 | -24}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 13 34}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 34}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 13 34}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=256x1 pe_mask=1000 | 34}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 13 34}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=512x1 pe_mask=1000 | 34}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 13 34}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=2048x1 pe_mask=1000 | 34}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | 13 34}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=4096x1 pe_mask=1000 | 34}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 13 34}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=8192x1 pe_mask=1000 | 34}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 13 34}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=16384x1 pe_mask=1000 | 34}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S16
    given: {tiles: {T#1: S16 pe_mask=1000 | -18}}
    run: BSTART.SFU TROWMAX, S16; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1000 pad=-32768 | -18}}
  - name: one row, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0001 | 1.25 0.75 -3.5 2.5 -1.75 -1.5}}
    run: BSTART.SFU TROWMAX, BF16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0001 pad=3.39e38 | 2.5}}
  - name: past 16 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0100 valid=2x19 repeat
         | -1.5 -3.5 -1.25 3 1.5 0.75 1.75
         | -0.5 -2 0.5 2 -3 -1.75 2.5
    run: BSTART.SFU TROWMAX, FP16; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 pad=0 | 3 | 2.5}}
  - name: past 32 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 valid=2x33 repeat | 59 43 13 14 30 33 39 | 34 29 53 42 5 2 8}}
    run: BSTART.SFU TROWMAX, U16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0010 | 59 | 53}}
  - name: past 128 columns, in S16
    given: {tiles: {T#1: S16 valid=2x131 repeat | 38 -18 59 2 -23 -47 34 | -41 -44 14 -37 27 -31 -6}}
    run: BSTART.SFU TROWMAX, S16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 59 | 27}}
  - name: past 16 rows, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1100 valid=19x2 repeat | 3 -1.5 | 1.25 0.5 | 1.75 -0.75 | -1.75 -0.5 | 1.5 -2.5}}
    run: BSTART.SFU TROWMAX, FP16; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1100 valid=19x1 repeat pad=65504 | 3 | 1.25 | 1.75 | -0.5 | 1.5}}
  - name: past 128 rows, in U16
    given: {tiles: {T#1: U16 pe_mask=1110 valid=131x2 repeat | 58 30 | 46 22 | 37 8 | 23 42 | 31 38}}
    run: BSTART.SFU TROWMAX, U16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1110 valid=131x1 repeat pad=0 | 58 | 46 | 37 | 42 | 38}}
  - name: no padding, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1110 valid=16x4 repeat
         | 1.25 2.5 3.5 0.75
         | 3 2.5 3.5 -1.5
         | 0.5 -1.5 0.75 3.5
         | 0.75 1.75 1.75 2
         | -2.5 2 1.25 3
    run: BSTART.SFU TROWMAX, BF16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1110 valid=16x1 repeat pad=0xff7f | 3.5 | 3.5 | 3.5 | 2 | 3}}
  - name: one element, in U64
    given: {tiles: {T#1: U64 pe_mask=0010 | 20}}
    run: BSTART.SFU TROWMAX, U64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0010 pad=0 | 20}}
  - name: past 8 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1100 valid=3x9 repeat
         | -58 -9 -22 -34 -12 -59 -55
         | 56 -52 31 16 17 -40 -25
         | 47 49 -44 -37 -54 -27 -33
    run: BSTART.SFU TROWMAX, S64; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1100 pad=0x7fffffffffffffff | -9 | 56 | 49}}
  - name: past 16 columns, in FP64
    given:
      tiles:
        T#1: FP64 valid=2x19 repeat
         | 2 -3 -2.5 -0.75 1.25 0.5 0.5
         | 1.25 3.5 -3.5 3 1.5 0.75 -1.75
    run: BSTART.SFU TROWMAX, FP64; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 2 | 3.5}}
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=0001 valid=2x33 repeat
         | 0.5 -2 -3 -3.5 2.5 0.75 3.5
         | -2 3 -1.75 1.25 2.5 0.75 -1.75
    run: BSTART.SFU TROWMAX, FP64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0001 pad=0xffefffffffffffff | 3.5 | 3}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=1000 valid=1x131 repeat | 14 4 38 -6 51 35 -36}}
    run: BSTART.SFU TROWMAX, S64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 pad=0x8000000000000000 | 51}}
  - name: past 16 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 valid=19x2 repeat | 53 33 | 57 35 | 2 23 | 45 59 | 58 5}}
    run: BSTART.SFU TROWMAX, U64; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0100 valid=19x1 repeat | 53 | 57 | 23 | 59 | 58}}
  - name: past 128 rows, in S64
    given: {tiles: {T#1: &tile1 S64 valid=131x1 repeat | -36 | -21 | -17 | 28 | 58}}
    run: BSTART.SFU TROWMAX, S64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: *tile1}}
  - name: no padding, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000
         | 0.5 3.5 3.5 -1.25
         | -1.5 -1.25 -3 -2
         | -2 -1.75 1.5 2.5
         | -0.5 3 -2.5 0.75
    run: BSTART.SFU TROWMAX, FP64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 pad=0x7fefffffffffffff | 3.5 | -1.25 | 2.5 | 3}}
  - name: one column, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 | -50 | 59 | 41 | 32 | 52 | -50}}
    run: BSTART.SFU TROWMAX, S8; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0100 pad=0 | -50 | 59 | 41 | 32 | 52 | -50}}
  - name: past 8 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=3x9 repeat
         | -0.75 -1.5 -1.75 -3.5 3 -0.5 -1.25
         | 1.5 -2 -0.75 2.5 1.25 2 -3.5
         | -3 -2 0.5 -1.75 -3 0.5 1.5
    run: BSTART.SFU TROWMAX, E4M3; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1110 pad=0 | 3 | 2.5 | 1.5}}
  - name: past 32 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1100 valid=2x33 repeat | 53 9 7 14 39 28 50 | 58 16 43 13 49 12 38}}
    run: BSTART.SFU TROWMAX, U8; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1100 pad=255 | 53 | 58}}
  - name: past 64 columns, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=0010 valid=1x67 repeat | 2.5 -0.75 -0.5 -1.5 2 -3.5 1.75}}
    run: BSTART.SFU TROWMAX, E5M2; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0010 pad=-57344 | 2.5}}
  - name: past 128 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=0001 valid=2x131 repeat
         | -3 0.5 -1.25 0.75 -1.75 -1.75 -0.75
         | -1.5 -1.5 -2 0.5 -2 -2.5 3.5
    run: BSTART.SFU TROWMAX, E4M3; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0001 pad=448 | 0.75 | 3.5}}
  - name: past 128 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 valid=131x2 repeat | -28 -34 | 17 -20 | -15 -8 | 49 39 | -12 40}}
    run: BSTART.SFU TROWMAX, S8; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 valid=131x1 repeat pad=-128 | -28 | 17 | -8 | 49 | 40}}
  - name: an odd shape in wide rows, in E5M2
    given:
      tiles:
        T#1: E5M2 shape=4x32 pe_mask=1110
         | 0.5 2 2 -2.5 -3.5
         | 3 1.5 1.25 -1.5 1.75
         | 0.75 -3 3.5 2.5 -1.75
    run: BSTART.SFU TROWMAX, E5M2; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1110 | 2 | 3 | 3.5}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=32x4 repeat
         | 37 44 19 27
         | 24 38 23 43
         | 58 6 41 46
         | 16 54 59 17
         | 50 40 20 13
    run: BSTART.SFU TROWMAX, U8; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0100 valid=32x1 repeat pad=0 | 44 | 43 | 58 | 59 | 50}}
  - name: one row, in TF32
    given: {tiles: {T#1: TF32 | -3 -3.5 1.5 0.5 1.75 -2.5}}
    run: BSTART.SFU TROWMAX, TF32; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0 | 1.75}}
  - name: one column, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0001 | -0.5 | -3.5 | -1.75 | -2.5 | -3 | -0.5}}
    run: BSTART.SFU TROWMAX, FP32; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0001 pad=0xff7fffff | -0.5 | -3.5 | -1.75 | -2.5 | -3 | -0.5}}
  - name: past 32 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=1000 valid=2x33 repeat | 24 15 47 57 8 19 51 | 18 40 34 54 5 17 45}}
    run: BSTART.SFU TROWMAX, U32; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 pad=0 | 57 | 54}}
  - name: past 64 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=1100 valid=1x67 repeat | 45 53 33 25 -18 -39 -24}}
    run: BSTART.SFU TROWMAX, S32; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1100 pad=0x7fffffff | 53}}
  - name: past 128 columns, in HF32
    given: {tiles: {T#1: HF32 pe_mask=0010 valid=1x131 repeat | -1.75 -3 -2.5 -0.5 -3.5 1.25 -0.75}}
    run: BSTART.SFU TROWMAX, HF32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0010 pad=0 | 1.25}}
  - name: past 128 rows, in TF32
    given: {tiles: {T#1: TF32 pe_mask=0010 valid=131x1 repeat | -0.75 | -2 | 1.75 | 1.25 | 0.5}}
    run: BSTART.SFU TROWMAX, TF32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0010 valid=131x1 repeat pad=0x7f7fe000 | -0.75 | -2 | 1.75 | 1.25 | 0.5}}
  - name: an odd shape in wide rows, in U32
    given: {tiles: {T#1: U32 shape=4x32 pe_mask=0001 | 50 3 32 59 36 | 28 4 56 34 33 | 38 22 37 55 13}}
    run: BSTART.SFU TROWMAX, U32; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 pad=0 | 59 | 56 | 55}}
  - name: no padding, in HF32
    given:
      tiles:
        T#1: HF32 pe_mask=1100 valid=8x4 repeat
         | -1.25 0.75 3 -3.5
         | -1.5 -1.25 -3.5 0.5
         | -2.5 2 -0.5 -2.5
         | 3 2.5 -0.5 3.5
         | 1.75 -1.5 -1.75 3
    run: BSTART.SFU TROWMAX, HF32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1100 | 3 | 0.5 | 2 | 3.5 | 3 | 3 | 0.5 | 2}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 24 32 43 36 15 19 23 | 59 56 57 20 16 22 3}}
    run: BSTART.SFU TROWMAX, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 43 | 59}}
  - name: a long column, in U16
    given: {tiles: {T#1: &tile2 U16 valid=1031x1 repeat | 53 | 43 | 38 | 18 | 49}}
    run: BSTART.SFU TROWMAX, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: *tile2}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 1.5 1.75 -2.5 0.75 -1.5 1.5 3
         | -3.5 -0.75 1.25 1.25 1.25 3 2.5
         | 0.5 -2.5 -1.5 3 1.75 -2.5 -1.25
         | 2 2 1.75 1.75 -0.75 0.5 0.5
         | -0.5 3.5 3.5 2 0.75 -3 -2
    run: BSTART.SFU TROWMAX, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 valid=37x1 repeat | 3 | 3 | 3 | 2 | 3.5}}
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -2.5 2 3.5 -2 1.5 3.5 1.25
         | -1.75 2 -3 1.5 1.75 3.5 -1.25
         | -0.5 -0.5 2.5 0.5 -0.75 -1.25 3.5
         | 1.5 -0.75 2 -1.75 1.75 -3 -3
         | -0.75 -0.5 1.5 -0.75 2.5 1.25 2.5
    run: BSTART.SFU TROWMAX, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 valid=16x1 repeat | 3.5 | 3.5 | 3.5 | 2 | 2.5}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=127x125 repeat
         | 11 38 45 -43 -8 -15 -3
         | -44 33 26 -46 6 10 22
         | 39 -52 9 5 53 13 28
         | 50 54 -41 20 -35 -16 -36
         | 17 -40 -7 -18 -59 -51 2
    run: BSTART.SFU TROWMAX, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 valid=127x1 repeat | 45 | 33 | 53 | 54 | 17}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -46 -24 -56 | -37 32 -54
      pes:
        1: {tiles: {T#1: S16 | -13 -9 -52 | 14 8 -25}}
        2: {tiles: {T#1: S16 | -25 -26 49 | 57 36 18}}
        3: {tiles: {T#1: S16 | 19 -39 -42 | -45 38 16}}
    expect: {tiles: {U#1: S16 | -24 | 32}, pes: {1: {tiles: {U#1: S16 | -9 | 14}}, 2: {tiles: {U#1: S16 | 49 | 57}}, 3: {tiles: {U#1: S16 | 19 | 38}}}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 13 -48 22 | 9 24 -36
      pes:
        1: {tiles: {T#1: S16 | 12 4 -10 | 44 2 -49}}
        2: {tiles: {T#1: S16 | 37 43 -16 | -30 17 33}}
        3: {tiles: {T#1: S16 | 38 52 -51 | -8 49 13}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 12 | 44}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TROWMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -6 48 -39 | -58 21 51}}
    expect: {tiles: {T#2: S16 | 48 | 51}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 26}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 25 -51 57 -14}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 57}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -55 46 42 | 25 44 -41}}
    run: BSTART.SFU TROWMAX, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=32x4 | 0 1 0 | 0 1 1}}
    run: BSTART.SFU TROWMAX, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: S16 | 47 | 43}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | 47 21 -3 | -50 43 14}}
    run: BSTART.SFU TROWMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x1 | 47 | 43}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | 47 21 -3 | -50 43 14}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 47 21 -3 | -50 43 14}}
