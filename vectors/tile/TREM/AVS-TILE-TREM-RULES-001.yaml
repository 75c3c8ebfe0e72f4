id: AVS-TILE-TREM-RULES-001
summary: "TREM: crowded core, floats, unsigned integers, flags, small sources, start types, undefined values, before allocation, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TREM
origin: avs fill, with the model's results
run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 48 11 -29 | -17 6 42, U#1: S16 | 9 27 -44 | 12 46 13}}
  expect: {tiles: {M#1: S16 | 3 11 -29 | 7 6 3}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x44bcb830bee6807b, GLOBAL_PTR: 0x6b5d5dee671b8208}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe71520ab1ad25d9c, ETEMP_ACR0: 0x73ecb02a89c85979, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | 3 11 -29 | 7 6 3}}
- rule: The remainder of the left operand by the right has the sign of the right
  cases:
  - name: FP64 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | 5 -5 1 -0.5 0x7ff8000000000001 7 -7 0.5
         | -1.25 -inf 5e-324 2e-323 -5e-324 0x0010000000000000 1e-323 0xfff8000000000001
         | inf snan 0x7fefffffffffffff 0x3ff0000000000001 1 inf 0x7ff8000000000001 -0
         | -1 1 0 inf snan 0x7ff8000000000001 0xbff811f38d396faf 0xbff811f38d396fae
         | 0xbdde4fdc24099dce 0xbff811f38d396faf 0x41ec078d9f3d34d1 0x4297f9959fe6625e 0x4059f9db13d28660 0xc0743d0c81b9480c 0xbdc219e415a11d9c 0x434596da42b41fa1
         | 0x4319f167936c517f 0x4333a8344574b7a1 0x418a8ab863b73337 0x40d46d75846aefdb 0xbf2a25ae15b47aca 0xbff811f38d396fae 0 5e-324
         | snan -5e-324 -inf inf snan -1 -inf 0xfff8000000000001
         | -5e-324 -1.5 5e-324 -1 -inf 0 5e-324 1.5
         | inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001 0
         | 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf
         | 0xfff8000000000001 5e-324 1 inf snan -5e-324 -1 -inf
         | 0xfff8000000000001 5e-324 1.5 -1.5 0x3cdc000000000000 1 inf snan
         | -5e-324 -1 0xfff8000000000001 5e-324 -0 -5e-324 -1.5 -inf
        U#1: FP64
         | 1.5*5 -2 -2 -2
         | -2 -2 0x0000000000000003*5 3
         | 3*4 0*4
         | 0 0xfff8000000000001*5 0xc189b7beacf78a26 0xbff811f38d396faf
         | 0xbff811f38d396faf 0xbfa1e825e5486bd2 0x41ec078d9f3d34d2 0xbff811f38d396faf 0x4059f9db13d28661 0xbff811f38d396faf*3
         | 0xbff811f38d396faf*3 0x40d46d75846aefdc 0xbff811f38d396faf*2 0 0
         | 0 0 0 0x0000000000000003*5
         | 0x0010000000000001*2 1.5 1.5 1.5 snan snan snan
         | snan*7 -0
         | -0*8
         | -0 0x8000000000000003*7
         | 0x8000000000000003 0x8010000000000001*3 -1.5*4
         | -1.5 -1.5 -1.5 0xfff8000000000001*5
    run: BSTART.SFU TREM, FP64; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1: FP64
         | 0.5 1 1 1 nan -1 -1 -1.5
         | -1.25 nan 5e-324 5e-324 1e-323 5e-324 1e-323 nan
         | nan nan 2 0x3ff0000000000001 nan*4
         | nan*6 0xbff811f38d396faf 0xbff811f38d396fae
         | 0xbdde4fdc24099dce 0xbf40050900f66680 0x41ec078d9f3d34d1 0xbfec17d7e0b71b62 0x4059f9db13d28660 0xbfd7e3d8782d001c 0xbdc219e415a11d9c 0xbfdacde062df6e94
         | 0xbfef523769dd0f7a 0xbfea971fb4c58a3c 0xbfefe5e3f10fa122 0x40d46d75846aefdb 0xbf2a25ae15b47aca 0xbff811f38d396fae nan nan
         | nan*5 1e-323 nan nan
         | 0x0010000000000000 0x000ffffa00000001 5e-324 0.5 nan*4
         | nan*8
         | nan*8
         | nan -1e-323 -1e-323 nan nan -5e-324 -5e-324 nan
         | nan 0x8010000000000000 0x800ffffa00000001 0x8000000600000000 0xbff7fffffffffff9 -0.5 nan nan
         | -5e-324 -1 nan*6
  - name: FP32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=14x8 cycle | 5 -5 1 -0.5 0x7fc00001 7 -7 0.5 -1.25 -inf 1e-45 6e-45 -1e-45 0x00800000 3e-45 0xffc00001 inf snan 0x403fffff 0x3f800001 1 inf 0x7fc00001 -0 -1 1 0 inf snan 0x7fc00001 0xc775bf6f 0x3fde0b66*2 0x3ee1af70 0x3fde0b66*2 0x4a7bf067 0x373427e0 0x36f0a9d6 0x3fde0b65 0x3fde0b66 0xbd965ef0 0xc2359f4a 0xc252843f 0x34ba6a2a 0x35c790d5 0 1e-45 snan -1e-45 -inf inf snan -1 -inf 0xffc00001 -1e-45 -1.5 1e-45 -1 -inf (0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001)*2 1e-45 1 inf snan -1e-45 -1 -inf 0xffc00001 1e-45 1.5 -1.5 0x35400000 1 inf snan -1e-45 0xb2200000 -1 -3.5 0xffc00001 1e-45 -0 -1e-45 -1.5 -inf
        U#1: FP32 valid=14x8 cycle | 1.5*5 -2*5 4e-45*5 3*5 0*5 0xffc00001*5 0xc775bf70 0xbb3afc86 0x32e3f835 0x3fde0b66 0x35acb329 0x497aefa6 0x3fde0b66*4 7349335 0x3fde0b66 0xc2359f4b 0x3fde0b66*3 0*5 4e-45*5 0x00800001*2 1.5 1.5 1.5 snan*10 -0*10 -4e-45*8 0x80800001*3 -1.5*9 0xffc00001*5
    run: BSTART.SFU TREM, FP32; C.B.DIMI 8, 14, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1: FP32 valid=14x8 cycle | 0.5 1 1 1 nan -1 -1 -1.5 -1.25 nan 1e-45 1e-45 3e-45 3e-45 3e-45 nan nan nan 0x403fffff 0x3f800001 nan*10 0xc775bf6f 0xb7724000 0x32b4960b 0x3ee1af70 0x3527a918 0x3fde0b66 0x3e440620 0x373427e0 0x36f0a9d6 0x3fde0b65 0x3fde0b66 0x3fd4a577 0xc2359f4a 0x3f92d97a 0x34ba6a2a 0x35c790d5 nan*7 1e-45 nan nan 0x00800000 0x007ff401 1e-45 0.5 nan*21 -3e-45 -1e-45 nan nan -1e-45 -3e-45 nan nan 0x80800000 0x807ff401 0x80000c00 0xbfbffffa -0.5 nan nan -1e-45 0xb2200000 -1 -0.5 nan*6
  - name: TF32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 valid=14x8 cycle | 5 -5 1 -0.5 0x7fc02000 7 -7 0.5 -1.25 -inf 1e-41 5e-41 -1e-41 0x00800000 2e-41 0xffc02000 inf snan 0x7f7fe000 1.001 1 inf 0x7fc02000 -0 -1 1 0 inf snan 0x7fc02000 -3.818 1.261 -856 1.261 11.375 1.261 1.261 3258 1.26 1.261 -4.746 1.261 -1393 15.65 -94.375 0xc3716000 0 1e-41 snan -1e-41 -inf inf snan -1 -inf 0xffc02000 -1e-41 -1.5 1e-41 -1 -inf (0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000)*2 1e-41 1 inf snan -1e-41 -1 -inf 0xffc02000 1e-41 1.5 -1.5 0x3bc00000 1 inf snan -1e-41 0xb8c00000 -1 -2.5 0xffc02000 1e-41 -0 -1e-41 -1.5 -inf
        U#1: TF32 valid=14x8 cycle | 1.5*5 -2*5 3e-41*5 3*5 0*5 0xffc02000*5 -3.82 1121 1.261 6.25 1.261 414.25 0.8125 1.261 1.261 0xbd678000 1.261 2480 -1394 1.261 0xc2bce000 -241.5 0*5 3e-41*5 0x00802000*2 1.5 1.5 1.5 snan*10 -0*10 -3e-41*8 0x80802000*3 -1.5*9 0xffc02000*5
    run: BSTART.SFU TREM, TF32; C.B.DIMI 8, 14, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1: TF32 valid=14x8 cycle | 0.5 1 1 1 nan -1 -1 -1.5 -1.25 nan 1e-41 1e-41 2e-41 1e-41 2e-41 nan nan nan 2 1.001 nan*10 -3.818 1.261 0.04395 1.261 0.02832 1.261 0.4482 0x3e780000 1.26 0xbd208000 0x3e980000 1.261 -1393 0.5195 -94.375 0xc3716000 nan*7 2e-41 nan nan 0x00800000 1.1e-39 1e-41 0.5 nan*21 -2e-41 -2e-41 nan nan -1e-41 -1e-41 nan nan 0x80800000 0x800c0000 0x80742000 -1.494 -0.5 nan nan -1e-41 0xb8c00000 -1 -1 nan*6
  - name: HF32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32
         | 5 -5 1 -0.5 0x7fc01000 7 -7 0.5
         | -1.25 -inf 6e-42 2.3e-41 -6e-42 0x00800000 1e-41 0xffc01000
         | inf snan 2.999 1.0005 1 inf 0x7fc01000 -0
         | -1 1 0 inf snan 0x7fc01000 -6.955 -1.6396
         | 3110 9192 -1.6396 13.85 -124.53 -21968 -1.6396 -1.6396
         | -1.6396 0xbd771000 0x431bb000 0xb89b7000 3124 22712 0 6e-42
         | snan -6e-42 -inf inf snan -1 -inf 0xffc01000
         | 1.5 -6e-42 -1.5 6e-42 -1 -inf 0 6e-42
         | 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000
         | 0 6e-42 1.5 inf snan -0 -6e-42 -1.5
         | -inf 0xffc01000 6e-42 1 inf snan -6e-42 -1
         | -inf 0xffc01000 6e-42 1.5 0x3b600000 1 inf snan
         | -6e-42 0xffc01000 6e-42 -0 -6e-42 -1.5 -inf 5
        U#1: HF32
         | 1.5*5 -2 -2 -2
         | -2 -2 2e-41*5 3
         | 3*4 0*4
         | 0 0xffc01000*5 -1.6396 0.17755
         | -1.6396 9196 -1.3677 13.855 -1.6396 -1.6396 0x3cda7000 -1.79
         | -1.3193 -1.6396 155.75 -1.6396 3125 22720 0 0
         | 0 0 0 2e-41*5
         | 0x00801000*3 1.5 1.5 1.5 snan snan
         | snan*8
         | -0*8
         | -0 -0 -2e-41*6
         | -2e-41 -2e-41 0x80801000*2 -1.5*4
         | -1.5 -1.5 0xffc01000*5 1.5
    run: BSTART.SFU TREM, HF32; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1: HF32
         | 0.5 1 1 1 nan -1 -1 -1.5
         | -1.25 nan 6e-42 6e-42 1e-41 1e-41 1e-41 nan
         | nan nan 2.999 1.0005 nan*4
         | nan*6 -0.3965 0.13586
         | -0.4131 9192 -0.272 13.85 -1.5576 -1.63 0x3c5e4000 -1.6396
         | 0xbea40000 0xbd771000 0x431bb000 0xb89b7000 3124 22712 nan nan
         | nan*5 6e-42 nan nan
         | 0x00030000 0x00800000 0x007d1000 6e-42 0.5 nan nan nan
         | nan*8
         | nan*8
         | nan nan -1e-41 -6e-42 nan nan -6e-42 -1e-41
         | nan nan 0x80800000 0x807d1000 -1.4966 -0.5 nan nan
         | -6e-42 nan*6 0.5
  - name: FP16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16
         | 5 -5 1 -0.5 0x7e01 7 -7 0.5
         | -1.25 -inf 6e-8 2.4e-7 -6e-8 0x0400 1e-7 0xfe01
         | inf snan 65504 1.001 1 inf 0x7e01 -0
         | -1 1 0 inf snan 0x7e01 14.79 -1.857
         | 15.87 -1.857 7132 -1.857 -1.857 -1.857 3278 0xd957
         | 1.12 2270 6028 27.95 -1.857 -0.0305 0 6e-8
         | snan -6e-8 -inf inf snan -1 -inf 0xfe01
         | -6e-8 -1.5 6e-8 -1 -inf 0 6e-8 1.5
         | inf snan -0 -6e-8 -1.5 -inf 0xfe01 0
         | 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf
         | 0xfe01 6e-8 1 inf snan -6e-8 -1 -inf
         | 0xfe01 6e-8 1.5 -1.5 0x1e00 inf snan -6e-8
         | -1 0xfe01 6e-8 -0 -6e-8 -1.5 -inf 5
        U#1: FP16
         | 1.5*5 -2 -2 -2
         | -2 -2 2e-7*5 3
         | 3*4 0*4
         | 0 0xfe01*5 14.8 0x91d4
         | -1.857 0.1382 7136 -65.125 0.0981 -7640 3280 -1.857
         | -1.857 -1.857 6032 -1.857 -0.286 -1.857 0 0
         | 0 0 0 2e-7*5
         | 6.11e-5 6.11e-5 1.5 1.5 1.5 snan snan snan
         | snan*7 -0
         | -0*8
         | -0 -2e-7*7
         | -2e-7 0x8401 0x8401 0x8401 -1.5*4
         | -1.5 -1.5 0xfe01*5 1.5
    run: BSTART.SFU TREM, FP16; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1: FP16
         | 0.5 1 1 1 nan -1 -1 -1.5
         | -1.25 nan 6e-8 6e-8 1e-7 6e-8 1e-7 nan
         | nan nan 2 1.001 nan*4
         | nan*6 14.79 0x9098
         | -0.8496 0.07715 7132 -1.857 0x1e50 -1.857 3278 -1.85
         | -0.7373 -1.627 6028 0xbf10 -0.1421 -0.0305 nan nan
         | nan*5 1e-7 nan nan
         | 0x0400 0x03e9 6e-8 0.5 nan*4
         | nan*8
         | nan*8
         | nan -1e-7 -1e-7 nan nan -6e-8 -6e-8 nan
         | nan 0x8400 0x83e9 0x8018 -1.494 nan nan -6e-8
         | -1 nan*6 0.5
  - name: BF16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 valid=14x8 cycle | 5 -5 1 -0.5 0x7fc1 7 -7 0.5 -1.25 -inf 9e-41 4e-40 -9e-41 0x0080 2e-40 0xffc1 inf snan 0x403f 1.01 1 inf 0x7fc1 -0 -1 1 0 inf snan 0x7fc1 -1.414 14.5625 -1.414 5.46875 -1.414 -1.414 -0.0064 -1.414 -1.414 -1.414 6.5 -1.414 -6.3125 916 -1.414 -1.414 0 9e-41 snan -9e-41 -inf inf snan -1 -inf 0xffc1 1.5 -9e-41 9e-41 -1 -inf (0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1)*2 9e-41 1 inf snan -9e-41 -1 -inf 0xffc1 9e-41 1.5 -1.5 0x3d20 1 7 inf snan -9e-41 -1 0xffc1 9e-41 -0 -9e-41 -1.5 -inf
        U#1: BF16 valid=14x8 cycle | 1.5*5 -2*5 3e-40*5 3*5 0*5 0xffc1*5 -580 14.625 3.25 5.5 1 -187 -1.414 -724 -0.0104 0.00123 6.53125 -1096 -1.414 920 -0.0212 -0.244 0*5 3e-40*5 0x0081 0x0081 1.5 1.5 1.5 snan*10 -0*10 -3e-40*8 0x8081 0x8081 0x8081 -1.5*8 0xffc1*5
    run: BSTART.SFU TREM, BF16; C.B.DIMI 8, 14, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1: BF16 valid=14x8 cycle | 0.5 1 1 1 nan -1 -1 -1.5 -1.25 nan 9e-41 9e-41 2e-40 2e-40 2e-40 nan nan nan 0x403f 1.01 nan*10 -1.414 14.5625 1.836 5.46875 0x3f16 -1.414 -0.0064 -1.414 0xbb40 0x3a80 6.5 -1.414 0xbf28 916 -0.0122 -0.193 nan*7 9e-41 nan nan 5.8e-39 0x0080 9e-41 0.5 nan*21 -2e-40 -9e-41 nan nan -9e-41 -2e-40 nan nan 0x8080 0x8042 0x803f -1.46 -0.5 -0.5 nan nan -9e-41 -1 nan*6
  - name: E4M3 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 valid=10x8 cycle | 5 -5 1 -0.5 nan 7 -7 0.5 -1.25 -1.875 0x01 0x04 0x81 0x08 0x02 0xff 2.75 nan 448 1.125 1 0 nan -0 -1 1 0 nan -1 -1 0x17 0.375 -1 -0.9375 0.9375 0xa6 -1 30 -1*5 0x01 0x81 -1 0xff 0x81 0x01 -1 0 0x01 1.5 -0 0x81 -1.5 0xff 0x01 1 0x81 -1 0xff 0x01 1.5 0.625 1 10 0x81 0xff 0x01 -0 0x81 -1.5
        U#1: E4M3 valid=10x8 cycle | 1.5*5 -2*5 0x03*5 3*5 0*5 0xff 0xff 0xff -60 -1.625 0.0625 -1 -1.25 -1 -1 -1 -0.75 32 -30 9 -32 0x0e -0.021 0 0 0x03 0x03 0.018 1.5 1.5 -0*7 0x83*5 -0.018 -0.018 -1.5*5 0xff*4
    run: BSTART.SFU TREM, E4M3; C.B.DIMI 8, 10, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1: E4M3 valid=10x8 cycle | 0.5 1 1 1 nan -1 -1 -1.5 -1.25 -1.875 0x01 0x01 0x02 0x02 0x02 nan 2.75 nan 1 1.125 nan*8 -1 -1 0x17 -0.625 -1 -0.9375 -0.0625 0xa6 -0.25 30 -1 8 -1 0x06 0x86 nan nan 0x01 nan 0x08 0x01 0.5 nan*7 0x82 0x81 0x81 0x82 nan 0x88 0x86 -0.875 -0.5 -0.5 0x81 nan*5
  - name: E5M2 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2
         | 5 -5 1 -0.5 0x7f 7 -7 0.5
         | -1.25 -inf 2e-5 6e-5 -2e-5 3e-5 0xff inf
         | snan 57344 1.25 1 inf 0x7f -0 -1
         | 1 0 inf snan 0x7f 40 3.5 1.5
         | 1.5 -10 1.5*6
         | 0xad 1.25 -1 1.5 0 2e-5 snan -2e-5
         | -inf inf snan -1 -inf 0xff -2e-5 -1.5
         | 2e-5 -inf 0 2e-5 1.5 inf snan -0
         | -2e-5 -1.5 -inf 0xff 0 2e-5 1.5 inf
         | snan -0 -2e-5 -1.5 -inf 0xff 2e-5 1
         | inf snan -2e-5 -1 -inf 0xff 2e-5 1.5
         | -1.5 1 inf snan -2e-5 0xa6 -1 -3.5
         | 0xff 2e-5 -0 -2e-5 -1.5 -inf 5 -5
        U#1: E5M2
         | 1.5*5 -2 -2 -2
         | -2 -2 5e-5*4 3 3
         | 3 3 3 0*5
         | 0xff*5 1.5 1.5 24
         | 7 1.5 -2.5 56 -0.625 3.5 4 0x2b
         | 0xae 1.5 1.5 16 0*4
         | 0 5e-5*5 8e-5 8e-5
         | 1.5 1.5 snan*6
         | snan*4 -0*4
         | -0*6 -5e-5 -5e-5
         | -5e-5*6 -8e-5 -8e-5
         | -8e-5 -1.5*7
         | -1.5 0xff*5 1.5 1.5
    run: BSTART.SFU TREM, E5M2; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1: E5M2
         | 0.5 1 1 1 nan -1 -1 -1.5
         | -1.25 nan 2e-5 2e-5 3e-5 3e-5 nan nan
         | nan 2 1.25 nan*5
         | nan*5 1 0.5 1.5
         | 1.5 0.5 -1 1.5 -0.375 1.5 1.5 0x26
         | 0xad 1.25 0.5 1.5 nan*4
         | nan nan nan 3e-5 nan nan 6e-5 2e-5
         | 2e-5 nan*7
         | nan*8
         | nan*6 -3e-5 -3e-5
         | nan nan -2e-5 -2e-5 nan nan -6e-5 -2e-5
         | -6e-5 -0.5 nan nan -2e-5 0xa6 -1 -0.5
         | nan*6 0.5 1
  - name: U64 corners
    given:
      tiles:
        T#1: U64 valid=14x8 cycle | 8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0 7 0xfffffffffffffff9 0x8000000000000000 0x659a6979a08d29e3 0x8000000000000000 0xffffffffffffffff 0x7fffffffffffffff 0xb446c1266c75dd17 0x8afe71e8579c5295 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0x2a9d99d34e8658e7 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe 0xffffffffffffffff*2 0xfffffffffffffffc 0xfffffffffffffffb 7 0xffffffffffffffff 0xf981929582620f00 0xf93189e2a789efd4 0xd7b70118f367fb1d 0xd479f26f3e8d8739 0xe4e1b3a64f474191 0xf31ff75d3df8be3e 0xafe0d587c38f2856 0xf50930956806209c 0xd85726c3dddf7eea 0xf56c5b5b90bb69de 0xa4df102cd25034ee 0xb620e34ba4908b56 0xfff52177a7277aa3 0xb57acf3bdd34229a 0xb643b6719784f095 0xd889c052d0980e1b 0xc91d97c701567bcc 0xc5b0d076963c5e25 0xf15048e5a4368642 0xa0efce501161a5f1 0xfcc4ca1a62782c31 0xf72fd95b2f022372 0xf48fe0190f304bf1 0xe7ddc091f2ff736c 0xf6fcdc14be8eaa84 0xc210300c3130babc 0xe96ab0874ef7a826 0x9c2246ddc5e57a9e 0xc6e8362b997dda1b 0xe07ebc970ee1372b 0xe198483536feda38 0xd92f9825debeff47 0xf41ed81582f282c9 0xe3ddcd99e9ea3ab3 0xf3ecde43f6fa1efd 0xc8c4b95ebfa939f8 0xe9ad9a21a6f056cf 0xc01d299e9e58bf4f 0xb7e06608da4895d3 0xff6195bdd2ade4d1 0xc5a4f060defd9e5c 0xf34c18d253df8eaf 0xd68fb7ce2003d758 0xed8d0e520fd2ff15 0xdade347fe77e19c3 0xf1b5b6d637feaf23 0x9d45cd6867316a4a 0xebd142816b1fbafd 0xf3501946de3d5a63 0xf47a231e101e535e 0xf1e0e889b3073524 0xe3380232b0a3e9ae 0xe85947e988b49cb2 0xf3fbf7af10a78584 0xf59bc9b32b69fcbb 0xe9aa6d0003ff7b9d 0xb66d86ed519cf548 0xffa509cf9bc18635 0xdb76cd8dd62d94b9 0xfdf552006f5a520c 0xf4fe33b1f5692045 0xc5cf424d6b724aa6 0 1 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff 0 1 1
        U#1: U64 valid=14x8 cycle | 0xfffffffffffffffd*4 0xffffffffffffffff*4 3*4 0x8000000000000000*4 0x0000000100000001*4 1*4 0x7ffffffffffffffd*4 4*4 0xfb14447ec1911fb9 0x59ad322b7ad33333 0x3e4c6278a9e27bf5 0x15924ce8e523ff83 0x080205d1ef83fdcd 0x05de6711647e8b87 0x0386074b8de236b3 0x013d9fb5f9d0083b 0x00dce09f2c890921 0x005cc4e399073c3f 0x002e94f109e76245 0x00144fb71703fb19 0x000a2c66bd906d11 0x0007a679249d23ed 0x0002196f937d92b5 0x0001500a4d4d7997 0x0000b518543e52d3 0x00005308f5d33151 0x00002940eb96d691 0x000012ab98b0be6d 0x000009b4230aacb5 0x000007db54518391 0x000003cd4e9789a7 0x000001cf98c29e2b 0x000000ab0ab7c15d 0x0000007b625588bd 0x0000002b07166919 0x00000018728635e3 0x000000089b19d487 0x00000005a3d8e511 0x000000036b6718d1 0x000000011eb8e3d1 0x00000000d2428ea5 0x000000004f914a6b 0x0000000038c2d36d 0x00000000126e1ea5 0x0000000009b07d83 0x000000000733176f 0x00000000025a2481 0x0000000001468127 0x0000000000fb1ef9 5398283 2402741 1188801 947693 400141 218937 80253 60203 26401 11761 4111 2927 1585 645 491 173 67 41 17 13 7 3 1 1 0x7fffffffffffffff*5 0x8000000000000000*2 0xffffffffffffffff
    run: BSTART.SFU TREM, U64; C.B.DIMI 8, 14, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: U64 valid=14x8 cycle | 8 0xfffffffffffffff8 6 1 0x8000000000000000 0x7fffffffffffffff 0 0 1 0 2 0 0 0x7fffffffffffffff*2 0x3446c1266c75dd17 0x00000000cc9de0ae 0x0000000080000000 0 0x0000000100000000 0*4 0x7ffffffffffffffc 0 1 5 3 0 3 3 0x04ebbb813e6ee046 0x46272e3e8cbba89a 0 0x15924ce8e523ff82 0x04455b1ceb25c067 0 0x0386074b8de236b2 0x00efde4d2bfa9fd7 0 0x005cc4e399073c3e 0x002416236a59f68a 0 0x000a2c66bd906d10 0x00006e61a9b48252 0 0x0001500a4d4d7996 0x00004727c3436ead 0 0x00002940eb96d690 0x00000f1c1ab64b66 0 0x000007db54518390 0x0000034b9e7a5bcc 0 0x000000ab0ab7c15c 0x00000028e47ae7c6 0 0x00000018728635e2 0x000000069b601ef5 0 0x000000036b6718d0 0x000000000249b0e9 0 0x000000004f914a6a 0x00000000342402cd 0 0x0000000009b07d82 0x000000000317fd08 0 0x0000000001468126 0x0000000000b679ac 0 2402740 324613 0 400140 114878 0 60202 142 0 4110 894 0 644 262 0 66 17 0 12 4 0*4 1 0 1 1 0 1 1
  - name: U32 corners
    given:
      tiles:
        T#1: U32 valid=10x8 cycle | 8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff 0 7 0xfffffff9 0x80000000 0x908d54a0 0x80000000 0xffffffff 0x7fffffff 0x23da2809 0xc7d6351b 0x7fffffff 0xffffffff 65536 0x80000000 0x7fffffff 0xffffffff 0x535de496 0x7ffffffc 0x7ffffffd 0x7ffffffe 0xffffffff*2 0xfffffffc 0xfffffffb 7 0xffffffff*2 0xba21dea4 0xfb948e5d 0xffffffff 0xd5f9ec01 0x93c2986d 0xfb13fae1 0xad9ca485 0xe67000bf 0xc91b148c 0xfa3f4e9a 0xde651407 0xe77a7e20 0xa1f17a36 0x9d49acad 0xa7146994 0x98035bc8 0xf68a9d4f 0xf9dabde8 0xffb6795c 0xffe55b76 0xd2595136 0xe9bab60b 0xcff91403 0xeb01c2d5 0xdd33c48b 0xbfde176b 0xa3fa3d1e 0xfa6ce9fe 0xf82292c0 0 1 24 0 1 0x7fffffff 0x80000000 0xffffffff 0 1 1
        U#1: U32 valid=10x8 cycle | 0xfffffffd*4 0xffffffff*4 3*4 0x80000000*4 65537*4 1*4 0x7ffffffd*4 4*4 0x88f30d19 0x6d56eea5 0x2e8877a9 0x192874a3 0x0d5eebb1 0x067befe1 0x023d2157 0x01f41191 0x00ab99d7 6711979 3034757 2032165 868521 458785 146183 73781 37769 19301 15627 7979 4085 1103 803 357 185 99 37 17 9 7 3 1 1 3 0x7fffffff*5 0x80000000*2 0xffffffff
    run: BSTART.SFU TREM, U32; C.B.DIMI 8, 10, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: U32 valid=10x8 cycle | 8 0xfffffff8 6 1 0x80000000 0x7fffffff 0 0 1 0 2 1 0 0x7fffffff*2 0x23da2809 27974 32768 0 65536 0*4 0x7ffffffc 0 1 5 3 0 3 3 0x770cf2e6 0x255222b5 0 0x192874a2 0x01f481dc 0 0x023d2156 0x010b3261 0 6711978 2380121 0 868520 408336 0 73780 30947 0 15626 6829 0 1102 289 0 184 43 0 16 0 0 2 0*4 1 0 1 1 0 1 1
  - name: U16 corners
    given:
      tiles:
        T#1: U16 valid=8x8 cycle | 8 65528 6 65534 32768 32767 65535 0 7 65529 32768 62451 32768 65535 32767 35546 61847 32767 65535 256 32768 32767 65535 21024 32764 32765 32766 65535 65535 65532 65531 7 65535 58591 45705 64736 65535 61674 49537 65535 63333 60050 55417 62454 58778 55895 59580 0 1 24 0 1 32767 32768 65535 0 1 1
        U#1: U16 valid=8x8 cycle | 65533*4 65535*4 3*4 32768*4 257*4 1*4 32765*4 4*4 46945 18423 9141 7193 4063 1623 527 487 227 111 43 21 9 5 3 1 1 3 32767*5 32768 32768 65535
    run: BSTART.SFU TREM, U16; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U16 valid=8x8 cycle | 8 65528 6 1 32768 32767 0 0 1 0 2 0 0 32767 32767 2778 167 128 0 256 0*4 32764 0 1 5 3 0 3 3 18590 3322 0 7192 527 0 526 277 0 110 33 0 8 0*6 1 0 1 1 0 1 1
  - name: U8 corners
    given:
      tiles:
        T#1: U8 valid=7x8 cycle | 8 248 6 254 128 127 255 0 7 249 128 229 128 255 127 171 138 127 255 16 128 127 255 115 124 125 126 255 255 252 251 7 255 255 220 255 255 230 254 0 1 24 0 1 127 128 255 0 1 1
        U#1: U8 valid=7x8 cycle | 253*4 255*4 3*4 128*4 17*4 1*4 125*4 4*4 177 85 55 31 15 5 3 1 1 3 127*5 128 128 255
    run: BSTART.SFU TREM, U8; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 valid=7x8 cycle | 8 248 6 1 128 127 0 0 1 0 2 1 0 127 127 43 2 8 0 16 0*4 124 0 1 5 3 0 3 3 78 0 0 7 0 0 2 0*4 1 0 1 1 0 1 1}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.SFU TREM, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: nan 1.5, in E5M2
    given: {flags: overflow, tiles: {T#1: E5M2 pad=snan | 0x7f, U#1: E5M2 pad=snan | 1.5}}
    run: BSTART.SFU TREM, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | nan}}
  - name: snan 1.5, in BF16
    given: {flags: inexact, tiles: {T#1: BF16 pad=snan | snan, U#1: BF16 pad=snan | 1.5}}
    run: BSTART.SFU TREM, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "invalid? inexact", tiles: {M#1: BF16 | nan}}
  - name: 1.5 nan, in TF32
    given: {flags: inexact, tiles: {T#1: TF32 pad=snan | 1.5, U#1: TF32 pad=snan | 0x7fc02000}}
    run: BSTART.SFU TREM, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 | nan}}
  - name: 1.5 snan, in FP64
    given: {flags: underflow, tiles: {T#1: FP64 pad=snan | 1.5, U#1: FP64 pad=snan | snan}}
    run: BSTART.SFU TREM, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "invalid? underflow", tiles: {M#1: FP64 | nan}}
  - name: 0 0, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 0, U#1: FP32 pad=snan | 0}}
    expect: {flags: "invalid? overflow", tiles: {M#1: FP32 | nan}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01, U#1: FP16 | 1.5}}
    run: BSTART.SFU TREM, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | nan}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 0.9995*8)*8 | 0.9995*7 snan, U#1: FP16 valid=9x8 repeat | 1}}
    run: BSTART.SFU TREM, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: "invalid?", tiles: {M#1: FP16 (| 0.9995*8)*8 | 0.9995*7 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    expect: {tiles: {M#1: FP32 | nan}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 0x3f7fffff*8)*8 | 0x3f7fffff*7 snan, U#1: FP32 valid=9x8 repeat | 1}}
    run: BSTART.SFU TREM, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: "invalid?", tiles: {M#1: FP32 (| 0x3f7fffff*8)*8 | 0x3f7fffff*7 nan}}
- rule: A source that is too small is not broadcast
  breaks: source-has-destination-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | 36, U#1: S16 | 58 -47 -24 | -25 -19 50}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | 36 -9 40 | -18 -24 28, U#1: S16 shape=16x4 | 58}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: HiF8 over tiles of FP64
    breaks: type-accepted
    given: {tiles: {T#1: FP64 | 1.75, U#1: FP64 | -3}}
    run: BSTART.SFU TREM, HiF8; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: An element is defined, even where a zero in its place would do
  tags: [undefined-elements]
  cases:
  - name: the second source undefined
    breaks: source-defined
    given: {tiles: {T#1: FP32 | 2.5 -1.25, U#1: FP32 | -0.75 _}}
    run: BSTART.SFU TREM, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 1024, tiles: {T#1: S16 | 49 11 21 | -56 -42 16, U#1: S16 | 38 55 -57 | 36 -24 2}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in FP64
    given: {tiles: {U#1: FP64 | -3 -0.75 -0.5 | 1.75 3.5 2}}
    run: &run1 BSTART.SFU TREM, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in U16
    given: {tiles: {T#1: U16 | 43 21 29 | 8 24 41}}
    run: &run2 BSTART.SFU TREM, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in FP16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP16 | -2.5 -0.75 1.249 | -1.5 3.5 _, U#1: FP16 | -3.5 1.5 1.25 | -1.75 -2.5 0.5}}
    run: &run3 BSTART.SFU TREM, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in U8
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U8 | 24 42 52 | 11 44 56, U#1: U8 | 5 39 59 | 22 48 _}}
    run: &run4 BSTART.SFU TREM, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in FP16
    given: {tiles: {T#1: FP16 layout=ColumnMajor | -2 1.25 -0.75 | -0.4998 -1.5 0.5, U#1: FP16 | 0.75 -1.5 -3.5 | -0.5 -1.25 2.5}}
    run: *run3
  - name: the second source by columns, in S32
    given: {tiles: {T#1: S32 | -42 -15 -44 | 38 4 35, U#1: S32 layout=ColumnMajor | -44 31 -46 | -47 51 18}}
    run: &run5 BSTART.SFU TREM, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in HF32
    breaks: source-indexable
    given: {tiles: {T#1: HF32 layout=NZ | -1.4995 -2 0.4999 | -2.499 -0.75 -1.25, U#1: HF32 | -1.5 1.25 0.5 | -2.5 1.75 -3}}
    run: &run6 BSTART.SFU TREM, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in U32
    breaks: source-indexable
    given: {tiles: {T#1: U32 | 33 55 11 | 34 5 46, U#1: U32 layout=NZ | 48 12 41 | 27 35 54}}
    run: &run7 BSTART.SFU TREM, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  given: {tiles: {T#1: U8 | 35 10 5 | 44 57 2, U#1: FP64 | -0.75 -2 -2.5 | 1.75 0.5 1.5}}
  cases:
  - name: the first source of another type, in FP64
    breaks: destination-keeps-type
    given:
      tiles:
        T#1: S64
         | 0xbfe7ffffffffffff 0x400c000000000000 0xc000000000000000
         | 0xc004000000000000 0x3fdfffffffffffff 0xbff4000000000000
    run: *run1
  - name: the second source of another type, in U8
    breaks: destination-keeps-type
    given: {tiles: {U#1: HiF8 | 0.375 0.4375 6.5 | 2.75 0.625 0.46875}}
    run: *run4
  - name: the first source with another valid row, in HF32
    given: {tiles: {T#1: HF32 | -1.7495 1.25 2.999 | 2 -1.5 -0.75 | 2 -1.5 -0.75, U#1: HF32 | -1.75 -0.75 3 | 1.5 -2.5 3.5}}
    run: *run6
  - name: the second source with another valid row, in TF32
    given: {tiles: {T#1: TF32 | -1.749 -1.5 -1.25 | 0.5 0.75 -3.498, U#1: TF32 | -1.75 2.5 0.75 | 2 -3 -3.5 | 2 -3 -3.5}}
    run: BSTART.SFU TREM, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in S16
    given: {tiles: {T#1: S16 | -24 -15 28 28 | 22 50 6 6, U#1: S16 | 53 -2 56 | -11 -55 -47}}
  - name: the second source with another valid column, in U32
    given: {tiles: {T#1: U32 | 27 13 23 | 39 41 15, U#1: U32 | 38 27 26 26 | 52 6 49 49}}
    run: *run7
  - name: the first source with a valid column fewer, in FP16
    given: {tiles: {T#1: FP16 shape=16x4 pad=6e-8 | 2 -1.75 | 3 -1.249, U#1: FP16 | -2.5 -3 -0.75 | 1.75 -1.25 -3.5}}
    run: *run3
  - name: the second source with a valid column fewer, in BF16
    given: {tiles: {T#1: BF16 | 0.5 -0.498 -1.5 | 1.24 2.5 0.746, U#1: BF16 shape=16x4 pad=9e-41 | 3.5 -0.5 | 1.25 1.5}}
    run: BSTART.SFU TREM, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical columns, in U64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U64 shape=4x8 | 4 37 16 | 21 7 40, U#1: U64 | 15 19 21 | 43 29 5}}
    run: BSTART.SFU TREM, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical columns, in S64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S64 | 56 -43 -40 | 59 50 -9, U#1: S64 shape=4x8 | -2 7 -3 | 38 27 -43}}
    run: BSTART.SFU TREM, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical rows, in FP32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP32 shape=16x4 | 2.5 0.75 -1.25 | -2 3.5 1.75, U#1: FP32 | 2 -3.5 -1.5 | -3 0.75 -1.25}}
    run: BSTART.SFU TREM, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical rows, in S32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S32 | 44 -52 11 | -54 49 -31, U#1: S32 shape=16x4 | -46 -29 10 | -40 42 58}}
    run: *run5
  - name: LB0 of zero, in U16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U16 | 2 22 12 | 31 26 13, U#1: U16 | 8 4 22 | 23 13 53}}
    run: BSTART.SFU TREM, U16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in E4M3
    given: {tiles: {T#1: E4M3 | -3.5 -0.5 1.25 | -2 -3 0.46875, U#1: E4M3 | 2 -2.5 1.75 | -0.75 -3.5 0.5}}
    run: BSTART.SFU TREM, E4M3; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in S8
    given: {tiles: {T#1: S8 | -33 3 24 | -8 11 23, U#1: S8 | -20 6 -24 | 29 -11 -26}}
    run: BSTART.SFU TREM, S8; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in FP64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP64 | 0xbfe7ffffffffffff 3.5 -2 | -2.5 0x3fdfffffffffffff -1.25}}
    run: BSTART.SFU TREM, FP64; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U8
    given: {tiles: {U#1: U8 | 52 54 37 | 19 26 55}}
    run: BSTART.SFU TREM, U8; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in HF32
    given: {tiles: {T#1: HF32 | -1.7495 1.25 2.999 | 2 -1.5 -0.75, U#1: HF32 | -1.75 -0.75 3 | 1.5 -2.5 3.5}}
    run: BSTART.SFU TREM, HF32; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in TF32
    given: {tiles: {T#1: TF32 | -1.749 -1.5 -1.25 | 0.5 0.75 -3.498, U#1: TF32 | -1.75 2.5 0.75 | 2 -3 -3.5}}
    run: BSTART.SFU TREM, TF32; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 | 2 -1.75 -0.7495 | 3 -1.249 1.25, U#1: FP16 | -2.5 -3 -0.75 | 1.75 -1.25 -3.5}}
    run: BSTART.SFU TREM, FP16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in S32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S32 shape=2x128 | -20 -22 58 | 31 -13 -35, U#1: S32 shape=2x128 | -3 28 -18 | -33 9 48}}
    run: BSTART.SFU TREM, S32; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
  - name: no LB0, in S8
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S8 | 34 -59 38 | 11 -53 -46, U#1: S8 | -27 43 51 | 28 32 44}}
    run: BSTART.SFU TREM, S8; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in FP32
    tags: [default-dimensions]
    given: {tiles: {T#1: FP32 | 0xbeffffff -1.5 0x405fffff | 0.5 1.75 -1.25, U#1: FP32 | -0.5 -1.25 3.5 | -0.75 1.5 2.5}}
    run: BSTART.SFU TREM, FP32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 16 -31 -26 | -15 -56 50, U#1: S16 | 4 50 13 | 3 -32 22}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TREM, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -45 32 -8 | 20 58 52, U#1: S16 | -7 3 -5 | -40 -43 -23}}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        M#1: U8 shape=16x8 | 1
        M#2: U8 shape=16x8 | 1
        M#3: U8 shape=16x8 | 1
        M#4: U8 shape=16x8 | 1
        M#5: U8 shape=16x8 | 1
        M#6: U8 shape=16x8 | 1
        M#7: U8 shape=16x8 | 1
        M#8: U8 shape=16x8 | 1
        M#9: U8 shape=16x8 | 1
        M#10: U8 shape=16x8 | 1
        M#11: U8 shape=16x8 | 1
        M#12: U8 shape=16x8 | 1
        M#13: U8 shape=16x8 | 1
        M#14: U8 shape=16x8 | 1
        M#15: U8 shape=16x8 | 1
        M#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 1536}
    expect: {tiles: {M#1: S16 | -3 2 -3 | -20 -28 -17}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 22 -39, U#1: S16 pe_mask=1000 | 35 -17}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 22 -5}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 22 -39, U#1: S16 shape=128x2 pe_mask=1000 | 35 -17}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 22 -5}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 22 -39, M#1: S16 shape=256x2 pe_mask=1000 | 35 -17}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 22 -5}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 22 -39, N#1: S16 shape=1024x2 pe_mask=1000 | 35 -17}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 22 -5}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 35 -17, N#1: S16 shape=2048x2 pe_mask=1000 | 22 -39}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 22 -5}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 22 -39, U#1: S16 shape=4096x2 pe_mask=1000 | 35 -17}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 22 -5}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 22 -39, M#1: S16 shape=8192x2 pe_mask=1000 | 35 -17}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 22 -5}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U64
    given: {tiles: {T#1: U64 pe_mask=0010 | 33, U#1: U64 pe_mask=0010 | 28}}
    run: BSTART.SFU TREM, U64; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0010 pad=0xffffffffffffffff | 5}}
  - name: one row, in S64
    given: {tiles: {T#1: S64 pe_mask=0001 | 18 -47 8 -45 49 50, U#1: S64 pe_mask=0001 | 29 43 -36 -15 47 56}}
    run: BSTART.SFU TREM, S64; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0001 pad=0x8000000000000000 | 18 39 -28 0 2 50}}
  - name: past 16 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 valid=2x19 repeat
         | 2.5 0xbff7ffffffffffff -2.5 -1.75 0xbfdfffffffffffff 0.75 1.25
         | 0x3ffbffffffffffff 1.5 0xc007ffffffffffff -2 0xbfe7ffffffffffff 1.75 0.75
        U#1: FP64 valid=2x19 repeat
         | -1.5 -1.5 -3.5 0.75 -0.5 -1.25 -3
         | 1.75 2 -3 -3.5 -0.75 1.25 -1.75
    run: BSTART.SFU TREM, FP64; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP64 valid=2x19 repeat
         | -0.5 0xbff7ffffffffffff -2.5 0.5 0xbfdfffffffffffff -0.5 -1.75
         | 0x3ffbffffffffffff 1.5 0xc007ffffffffffff -2 0xbfe7ffffffffffff 0.5 -1
  - name: past 32 columns, in U64
    given:
      tiles:
        T#1: U64 pe_mask=1000 valid=2x33 repeat | 15 37 17 22 45 51 14 | 47 46 33 12 19 31 16
        U#1: U64 pe_mask=1000 valid=2x33 repeat | 21 7 37 19 45 40 54 | 52 41 9 6 58 24 39
    run: BSTART.SFU TREM, U64; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1000 valid=2x33 repeat pad=0 | 15 2 17 3 0 11 14 | 47 5 6 0 19 7 16}}
  - name: past 128 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=0100 valid=1x131 repeat | -1.25 0xbff3ffffffffffff -1.75 0.75 2 -0.5 3.5
        U#1: FP64 pe_mask=0100 valid=1x131 repeat | 3.5 -1.25 -0.75 3 -1.5 -2 -2.5
    run: BSTART.SFU TREM, FP64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0100 valid=1x131 repeat pad=0 | 2.25 0xbff3ffffffffffff -0.25 0.75 -1 -0.5 -1.5}}
  - name: past 16 rows, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1110 valid=19x2 repeat | 36 -30 | -23 -2 | -55 -7 | -48 -12 | 13 8
        U#1: S64 pe_mask=1110 valid=19x2 repeat | -15 -39 | -4 -46 | 55 58 | -29 37 | -54 -34
    run: BSTART.SFU TREM, S64; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1110 valid=19x2 repeat pad=0x7fffffffffffffff | -9 -30 | -3 -2 | 0 51 | -19 25 | -41 -26}}
  - name: past 128 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=1100 valid=131x1 repeat | 6 | 38 | 33 | 37 | 26, U#1: U64 pe_mask=1100 valid=131x1 repeat | 59 | 37 | 31 | 13 | 36}}
    run: BSTART.SFU TREM, U64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1100 valid=131x1 repeat pad=0 | 6 | 1 | 2 | 11 | 26}}
  - name: no padding, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=0010
         | -1.5 1.5 1.25 1.75
         | 0xbfdfffffffffffff 1.25 0xbffbffffffffffff 0.75
         | 0x3ff7ffffffffffff -2.5 -3.5 -0.75
         | 2 -1.75 2 0xbfdfffffffffffff
        U#1: FP64 pe_mask=0010
         | 2 1.25 2 2.5
         | -0.5 -0.75 -1.75 3.5
         | 1.5 -3 3 -2.5
         | -1.75 3.5 -1.25 -0.5
    run: BSTART.SFU TREM, FP64; B.DATR Min; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=0010
         | 0.5 0.25 1.25 1.75
         | 0xbfdfffffffffffff -0.25 0xbffbffffffffffff 0.75
         | 0x3ff7ffffffffffff -2.5 2.5 -0.75
         | -1.5 1.75 -0.5 0xbfdfffffffffffff
  - name: one element, in S16
    given: {tiles: {T#1: S16 pe_mask=1110 | 31, U#1: S16 pe_mask=1110 | -37}}
    run: BSTART.SFU TREM, S16; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -6}}
  - name: past 8 columns, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=0100 valid=3x9 repeat
         | 3.5 -1.25 -0.75 2 -1.5 1.5 0.7495
         | -0.75 0.4998 2.5 1.75 -0.5 -1.249 -3.5
         | 1.25 1.75 -0.5 -0.4998 -1.25 3.5 -0.75
        U#1: FP16 pe_mask=0100 valid=3x9 repeat
         | 3 1.75 3 3.5 3.5 2 0.75
         | -2 0.5 -0.75 1.5 -1.75 -1.25 1.25
         | -0.5 -2.5 3 -0.5 -2.5 1.5 -1.75
    run: BSTART.SFU TREM, FP16; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=0100 valid=3x9 repeat pad=0
         | 0.5 0.5 2.25 2 2 1.5 0.7495
         | -0.75 0.4998 -0.5 0.25 -0.5 -1.249 0.25
         | -0.25 -0.75 2.5 -0.4998 -1.25 0.5 -0.75
  - name: past 16 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0001 valid=2x19 repeat | 3 22 16 52 57 10 42 | 53 12 4 49 17 19 9
        U#1: U16 pe_mask=0001 valid=2x19 repeat | 4 53 23 29 36 38 48 | 7 16 22 32 20 41 58
    run: BSTART.SFU TREM, U16; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0001 valid=2x19 repeat pad=65535 | 3 22 16 23 21 10 42 | 4 12 4 17 17 19 9}}
  - name: past 32 columns, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 valid=2x33 repeat
         | 1.75 -0.498 -0.75 3 1.25 1.5 0xc05f
         | -1.75 -1.24 -0.75 -0.498 2 2.5 0.5
        U#1: BF16 valid=2x33 repeat
         | 0.75 -0.5 -1.75 2 2.5 -3.5 -3.5
         | -1.5 -1.25 1.75 -0.5 2.5 -3 1.5
    run: BSTART.SFU TREM, BF16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: BF16 valid=2x33 repeat
         | 0.25 -0.498 -0.75 1 1.25 -2 0xc05f
         | -0.25 -1.24 1 -0.498 2 -0.5 0.5
  - name: past 128 columns, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=2x131 repeat
         | 2.5 -3.5 2.5 -1.25 3.498 0.75 0.4998
         | -2 -1.75 -0.75 2 -1.499 -0.5 -3
        U#1: FP16 pe_mask=1100 valid=2x131 repeat
         | 3 -2 -3.5 2.5 3.5 -1.5 0.5
         | 1.25 2 -0.5 1.25 -1.5 0.75 -1.75
    run: BSTART.SFU TREM, FP16; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1100 valid=2x131 repeat pad=-65504
         | 2.5 -1.5 -1 1.25 3.498 -0.75 0.4998
         | 0.5 0.25 -0.25 0.75 -1.499 0.25 -1.25
  - name: past 16 rows, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=1000 valid=19x2 repeat | 0.498 -0.75 | 0.75 -0.5 | 0xc03f 2 | -1.24 -1.75 | 3 2
        U#1: BF16 pe_mask=1000 valid=19x2 repeat | 0.5 3.5 | 2.5 0.75 | -3 1.5 | -1.25 0.75 | -3.5 -1.25
    run: BSTART.SFU TREM, BF16; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=1000 valid=19x2 repeat pad=0
         | 0.498 2.75
         | 0.75 0.25
         | 0xc03f 0.5
         | -1.24 0.5
         | -0.5 -0.5
  - name: past 128 rows, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1000 valid=131x2 repeat | -4 -3 | 41 43 | -34 -55 | -5 29 | -2 46
        U#1: S16 pe_mask=1000 valid=131x2 repeat | -18 -43 | -4 -13 | -26 8 | 23 -44 | -30 -5
    run: BSTART.SFU TREM, S16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1000 valid=131x2 repeat pad=32767 | -4 -3 | -3 -9 | -8 1 | 18 -15 | -2 -4}}
  - name: no padding, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1100 valid=16x4 repeat
         | 50 29 25 9
         | 35 24 47 4
         | 26 2 12 30
         | 3 10 41 16
         | 38 8 59 5
        U#1: U16 pe_mask=1100 valid=16x4 repeat
         | 9 19 31 12
         | 6 48 28 33
         | 34 38 15 43
         | 49 54 11 8
         | 42 18 52 46
    run: BSTART.SFU TREM, U16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1100 valid=16x4 repeat | 5 10 25 9 | 5 24 19 4 | 26 2 12 30 | 3 10 8 0 | 38 8 7 5}}
  - name: one column, in TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=0001 | 0.75 | -0.5 | -2.5 | 1.5 | 2 | 0.75, U#1: TF32 pe_mask=0001 | 0.5 | 0.75 | -3.5 | -1.25 | -1.75 | 0.5}}
    run: BSTART.SFU TREM, TF32; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=0001 pad=0 | 0.25 | 0.25 | -2.5 | -1 | -1.5 | 0.25}}
  - name: past 8 columns, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=3x9 repeat
         | -0.75 -2.5 0xbeffffff 0xbf9fffff 1.25 -3.5 2
         | -2 0xc01fffff -0.5 1.75 -0.5 0xbeffffff -0.75
         | -1.5 0x3f3fffff 3.5 0xc03fffff 3.5 2.5 -1.25
        U#1: FP32 valid=3x9 repeat
         | -0.5 3.5 -0.5 -1.25 -1.75 -2.5 -0.75
         | 1.5 -2.5 -2 -1.25 -3.5 -0.5 3.5
         | 3 0.75 1.5 -3 -0.75 1.75 3
    run: BSTART.SFU TREM, FP32; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=3x9 repeat pad=0xff7fffff
         | -0.25 1 0xbeffffff 0xbf9fffff -0.5 -1 -0.25
         | 1 0xc01fffff -0.5 -0.75 -0.5 0xbeffffff 2.75
         | 1.5 0x3f3fffff 0.5 0xc03fffff -0.25 0.75 1.75
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=1110 valid=2x33 repeat | -9 36 35 56 14 -53 -24 | -57 -42 31 54 16 2 -45
        U#1: S32 pe_mask=1110 valid=2x33 repeat | 31 -43 2 -56 21 53 -44 | -10 -22 -29 13 -57 55 8
    run: BSTART.SFU TREM, S32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1110 valid=2x33 repeat pad=0x7fffffff | 22 -7 1 0 14 0 -24 | -7 -20 -27 2 -41 2 3}}
  - name: past 64 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 valid=1x67 repeat | 41 51 29 30 8 55 25, U#1: U32 pe_mask=0100 valid=1x67 repeat | 20 57 47 27 38 46 30}}
    run: BSTART.SFU TREM, U32; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0100 valid=1x67 repeat | 1 51 29 3 8 9 25}}
  - name: past 128 columns, in HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0010 valid=1x131 repeat | 2 0.4999 1.25 3.5 2.499 0.75 -3, U#1: HF32 pe_mask=0010 valid=1x131 repeat | 0.75 0.5 -1.75 3 2.5 -1.5 2}}
    run: BSTART.SFU TREM, HF32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=0010 valid=1x131 repeat pad=0x7f7ff000 | 0.5 0.4999 -0.5 0.5 2.499 -0.75 1}}
  - name: past 128 rows, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=1110 valid=131x1 repeat | 0.75 | 1.25 | 1.5 | -3 | -2.5
        U#1: TF32 pe_mask=1110 valid=131x1 repeat | -0.5 | -3 | 1.25 | -2.5 | -1.75
    run: BSTART.SFU TREM, TF32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=1110 valid=131x1 repeat | -0.25 | -1.75 | 0.25 | -0.5 | -0.75}}
  - name: an odd shape in wide rows, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 shape=4x32 pe_mask=1100
         | -1.5 -1.25 0xbfdfffff 0xbf3fffff -1.75
         | 0x3f3fffff -1.75 0xbfbfffff 2.5 0.5
         | 1.25 0x3fffffff 0xbfffffff 0.5 2.5
        U#1: FP32 shape=4x32 pe_mask=1100
         | -1.25 -3 -1.75 -0.75 -1.25
         | 0.75 -3 -1.5 1.5 -2.5
         | 1.75 2 -2 -3.5 3.5
    run: BSTART.SFU TREM, FP32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP32 shape=4x32 pe_mask=1100 pad=0
         | -0.25 -1.25 0xbfdfffff 0xbf3fffff -0.5
         | 0x3f3fffff -1.75 0xbfbfffff 1 -2
         | 1.25 0x3fffffff 0xbfffffff -3 2.5
  - name: no padding, in HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=0100 valid=8x4 repeat
         | -1.75 -0.4999 3 -3
         | -0.5 0.5 -1.5 -0.4999
         | -0.5 -2.5 -0.7498 0.7498
         | 1.9995 1.25 1.25 2
         | -2.5 -1.75 -1.7495 3.5
        U#1: HF32 pe_mask=0100 valid=8x4 repeat
         | -3 -0.5 -3.5 1.75
         | 1.5 1.25 2.5 -0.5
         | -2 -3.5 -0.75 0.75
         | 2 2 -3.5 -0.75
         | 1.5 1.25 -1.75 2.5
    run: BSTART.SFU TREM, HF32; B.DATR Zero; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HF32 pe_mask=0100 valid=8x4 repeat
         | -1.75 -0.4999 -0.5 0.5
         | 1 0.5 1 -0.4999
         | -0.5 -2.5 -0.7498 0.7498
         | 1.9995 1.25 -2.25 -0.25
         | 0.5 0.75 -1.7495 1
  - name: one row, in E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=1000 | -1.25 -1.5 -2 -0.625 -0.4375 -1.75, U#1: E5M2 pe_mask=1000 | 2.5 -1.75 1.25 -0.75 -0.5 -1.5}}
    run: BSTART.SFU TREM, E5M2; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pe_mask=1000 pad=57344 | 1.25 -1.5 0.5 -0.625 -0.4375 -0.25}}
  - name: one column, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=0010 | 0.46875 | 3.5 | 1.5 | 2.5 | -1.375 | 0.46875, U#1: E4M3 pe_mask=0010 | 0.5 | -2.5 | 3.5 | 2 | -1.5 | 0.5}}
    run: BSTART.SFU TREM, E4M3; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=0010 pad=-448 | 0.46875 | -1.5 | 1.5 | 0.5 | -1.375 | 0.46875}}
  - name: past 32 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0001 valid=2x33 repeat | 23 54 10 12 2 41 30 | 58 34 37 52 7 56 25
        U#1: U8 pe_mask=0001 valid=2x33 repeat | 20 25 59 22 8 27 28 | 35 48 31 34 5 26 54
    run: BSTART.SFU TREM, U8; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0001 valid=2x33 repeat pad=0 | 3 4 10 12 2 14 2 | 23 34 6 18 2 4 25}}
  - name: past 64 columns, in S8
    given: {tiles: {T#1: S8 valid=1x67 repeat | 22 42 11 -47 -40 49 21, U#1: S8 valid=1x67 repeat | -19 -41 -31 12 -43 53 39}}
    run: BSTART.SFU TREM, S8; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 valid=1x67 repeat pad=127 | -16 -40 -20 1 -40 49 21}}
  - name: past 128 columns, in U8
    given: {tiles: {T#1: U8 valid=2x131 repeat | 57 21 13 41 56 55 5 | 33 14 51 42 4 31 38, U#1: U8 valid=2x131 repeat | 15 32 18 29 11 27 16 | 41 21 56 39 19 53 59}}
    run: BSTART.SFU TREM, U8; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x131 repeat | 12 21 13 12 1 1 5 | 33 14 51 3 4 31 38}}
  - name: past 128 rows, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=0100 valid=131x2 repeat | 1.75 2.5 | -3 -1.5 | -2 0.75 | -2.5 -0.5 | 1.75 2
        U#1: E4M3 pe_mask=0100 valid=131x2 repeat | 3.5 0.75 | 2 -2 | 1.75 -1.75 | -1.5 -2.5 | 0.5 1.5
    run: BSTART.SFU TREM, E4M3; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=0100 valid=131x2 repeat pad=0 | 1.75 0.25 | 1 -1.5 | 1.5 -1 | -1 -0.5 | 0.25 0.5}}
  - name: an odd shape in wide rows, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 shape=4x32 pe_mask=0010
         | 3.5 1.25 -0.75 -0.5 1.5
         | 1.25 0.5 3 1.5 -0.75
         | 1.5 1.75 -1 2.5 -2
        U#1: E5M2 shape=4x32 pe_mask=0010
         | -1.5 1.5 0.5 -3 3.5
         | 0.75 -1.75 2 -1.25 2.5
         | 1.75 -2 -1.25 -3.5 -0.75
    run: BSTART.SFU TREM, E5M2; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E5M2 shape=4x32 pe_mask=0010 pad=-57344
         | -1 1.25 0.25 -0.5 1.5
         | 0.5 -1.25 1 -1 1.75
         | 1.5 -0.25 -1 -1 -0.5
  - name: no padding, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0001 valid=32x4 repeat
         | 26 -21 -35 49
         | -54 -3 10 45
         | -24 -42 30 -48
         | -39 59 -17 31
         | 16 -4 -23 -36
        U#1: S8 pe_mask=0001 valid=32x4 repeat
         | -6 14 5 45
         | 57 -38 -25 -24
         | 29 21 -44 26
         | -22 -12 18 -27
         | -55 -8 -50 9
    run: BSTART.SFU TREM, S8; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=0001 valid=32x4 repeat
         | -4 7 0 4
         | 3 -3 -15 -3
         | 5 0 -14 4
         | -17 -1 1 -23
         | -39 -4 -23 0
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 44 19 8 31 21 29 40 | 27 58 42 45 38 20 34, U#1: U8 valid=2x1031 repeat | 9 49 47 51 36 11 42 | 40 32 54 56 7 33 41}}
    run: BSTART.SFU TREM, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 8 19 8 31 21 7 40 | 27 26 42 45 3 20 34}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 21 | 23 | 31 | 8 | 27, U#1: U16 valid=1031x1 repeat | 25 | 35 | 59 | 27 | 8}}
    run: BSTART.SFU TREM, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 21 | 23 | 31 | 8 | 3}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -2.5 -2 -2.998 1.75 -0.7495 1.25 -0.4998
         | 0.5 3.5 2.5 1.75 3 -0.75 0.4998
         | -1.5 -0.75 1.25 -0.5 1.75 -0.4998 -3
         | -1.249 -1.5 0.4998 -0.75 -1.75 2 2
         | -3.5 1.5 0.5 -2 3.5 -2.998 1.25
        U#1: FP16 valid=37x43 repeat
         | -3.5 -2.5 -3 -0.75 -0.75 2 -0.5
         | 1.5 2 -1.75 -3.5 2 2 0.5
         | -1.75 -3.5 -2.5 1.5 -1.25 -0.5 -1.75
         | -1.25 1.25 0.5 -1.25 -1.5 3 -3.5
         | -3 2.5 0.75 -1.5 2.5 -3 1.75
    run: BSTART.SFU TREM, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | -2.5 -2 -2.998 -0.5 -0.7495 1.25 -0.4998
         | 0.5 1.5 -1 -1.75 1 1.25 0.4998
         | -1.5 -0.75 -1.25 1 -0.75 -0.4998 -1.25
         | -1.249 1 0.4998 -0.75 -0.25 2 -1.5
         | -0.5 1.5 0.5 -0.5 1 -2.998 1.25
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -1.25 0x3f9fffff -1.25 0x3fdfffff 2 0.75 0xbeffffff
         | 3 1.75 0.5 3.5 -0.75 -0.75 -0.75
         | 3 -3 2 0xbf9fffff -3.5 -2.5 -1.5
         | 0x3effffff 2 -0.5 3.5 0xbfbfffff 0xbeffffff -2
         | 0x3f3fffff 2.5 -1.75 2.5 1.75 -0.5 -3
        U#1: FP32 valid=16x128 repeat
         | -0.5 1.25 -0.75 1.75 2.5 -3.5 -0.5
         | -2 3.5 -1.75 -0.75 2 1.5 1.5
         | -2.5 -1.75 1.75 -1.25 2.5 -1.5 -2
         | 0.5 3 -3.5 -0.75 -1.5 -0.5 -1.25
         | 0.75 -3 2.5 -3 -2 -3.5 -1.25
    run: BSTART.SFU TREM, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | -0.25 0x3f9fffff -0.5 0x3fdfffff 2 -2.75 0xbeffffff
         | -1 1.75 -1.25 -0.25 1.25 0.75 0.75
         | -2 -1.25 0.25 0xbf9fffff 1.5 -1 -1.5
         | 0x3effffff 2 -0.5 -0.25 0xbfbfffff 0xbeffffff -0.75
         | 0x3f3fffff -0.5 0.75 -0.5 -0.25 -0.5 -0.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=127x125 repeat
         | 49 -5 14 18 43 2 13
         | 25 50 7 -36 17 -9 -6
         | 4 -19 -32 31 -34 -51 -28
         | -42 -46 54 -8 -38 -33 10
         | -55 -20 53 -30 39 -27 -44
        U#1: S32 pe_mask=1000 valid=127x125 repeat
         | 20 -48 37 56 -44 40 -59
         | 46 10 25 -33 -28 8 -21
         | 26 5 4 -17 -16 39 11
         | -42 -47 -23 9 29 54 -12
         | -36 -50 7 18 27 53 38
    run: BSTART.SFU TREM, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1000 valid=127x125 repeat
         | 9 -5 14 18 -1 2 -46
         | 25 0 7 -3 -11 7 -6
         | 4 1 0 -3 -2 27 5
         | 0 -46 -15 1 20 21 -2
         | -19 -20 4 6 12 26 32
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 56 33 -44 | -8 -34 41
        U#1: S16 | 8 -52 17 | 38 -18 -20
      pes:
        1: {tiles: {T#1: S16 | -37 45 -8 | -18 -41 -44, U#1: S16 | -54 -19 -38 | 27 -20 -25}}
        2: {tiles: {T#1: S16 | 32 2 -40 | -47 -29 -30, U#1: S16 | 8 41 51 | 55 -21 -12}}
        3: {tiles: {T#1: S16 | -51 8 34 | 43 -58 -47, U#1: S16 | -11 -59 4 | 18 -45 -37}}
    expect:
      tiles:
        M#1: S16 | 0 -19 7 | 30 -16 -19
      pes:
        1: {tiles: {M#1: S16 | -37 -12 -8 | 9 -1 -19}}
        2: {tiles: {M#1: S16 | 0 2 11 | 8 -8 -6}}
        3: {tiles: {M#1: S16 | -7 -51 2 | 7 -13 -10}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 5 -33 6 | -51 50 -20
        U#1: S16 | -54 11 26 | -36 30 32
      pes:
        1: {tiles: {T#1: S16 | 32 -28 25 | 50 57 5, U#1: S16 | -11 -13 -19 | -4 17 -16}}
        2: {tiles: {T#1: S16 | 32 14 47 | -30 43 49, U#1: S16 | 58 29 43 | 13 -10 -36}}
        3: {tiles: {T#1: S16 | -34 11 -8 | 55 37 -18, U#1: S16 | -32 -59 -30 | 58 3 -40}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | -1 -2 -13 | -2 6 -11}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -34 -57 17 | -8 -33 10, T#2: S16 | -33 -37 -57 | -24 -34 28}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -1 -20 -40 | -8 -33 10}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -33 -37 -57 | -24 -34 28}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | -34 -57 17 | -8 -33 10, U#1: S16 | -33 -37 -57 | -24 -34 28}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 0 0 0 | 0 0 0}}
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 50, U#1: S16 | 24}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TREM, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -50 -21 -32 37, U#1: S16 | 18 43 -20 -53}}
    run: BSTART.SFU TREM, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 4 22 -12 -16}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 52 -31 -14 | 37 -36 -30, U#1: S16 | 21 -12 -34 | -32 -59 -30}}
    run: BSTART.SFU TREM, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TREM, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TREM, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TREM, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -2 -4 -9 | -28 21 -32, U#1: S16 layout=ColumnMajor | 8 50 -23 | -5 -25 -31}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -2 -4 -9 | -28 21 -32, U#1: S16 | 8 50 -23 | -5 -25 -31}}
    run: *run2
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 0 | 1 1 0, U#1: U8 | 47 24 5 | 54 10 18}}
    run: *run4
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 49 55 56 | 35 41 6, U#1: PRED shape=32x4 | 1 0 1 | 0 0 0}}
    run: *run4
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -2 -4 -9 | -28 21 -32, U#1: S16 | 8 50 -23 | -5 -25 -31}}
    run: BSTART.SFU TREM, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -18 58 8 | -37 39 -14, U#1: S16 pad=1 | 47 -36 -27 | -12 22 -32}}
    expect: {tiles: {M#1: S16 | 29 -14 -19 | -1 17 -14}}
