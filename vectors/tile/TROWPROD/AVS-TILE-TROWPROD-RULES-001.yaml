id: AVS-TILE-TROWPROD-RULES-001
summary: "TROWPROD: crowded core, floats, flags, long lines, small destination, lookalikes, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWPROD
origin: avs fill, with the model's results
run: BSTART.SFU TROWPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 5 7 25 | -31 9 25}}
  expect: {tiles: {U#1: S16 | 875 | -6975}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4e9c4022d31cc915, GLOBAL_PTR: 0x53db580b5846fcdc}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x848a22480dcb3a81, ETEMP_ACR0: 0x60347de46a8b1bbe, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 875 | -6975}}
- rule: From 1, the elements are multiplied in index order, each step in the element type
  tags: [numeric-profile]
  cases:
  - name: FP64 lines of four
    given:
      tiles:
        T#1: FP64
         | 0x3ff0000000000001 1.5 0x3ff0000000000003 -1.5
         | 0x7fefffffffffffff 2 0.5 0.5
         | 5e-324 0.5 4 2
         | -0 2 -3 -1
         | 0x0010000000000000 0.5 1 1.5
         | 0 1 inf 2
         | 2 3 0xfff8000000000001 1
         | 1 1 1 snan
         | 5e-324 2 -1 4
    run: BSTART.SFU TROWPROD, FP64; C.B.DIMI 4, 9, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: FP64 | 0xc002000000000005 | inf | 0 | -0 | 0x000c000000000000 | nan | nan | nan | -4e-323}}
  - name: FP64 corners
    given:
      tiles:
        T#1: FP64
         | 0x41f36ff91b05dff3 0xbff64fac7ba436e8
         | 0xbff64fac7ba436e8 0xbe5b7c2b7eebe460
         | 0xbd6472c2c7f36218 0xbff64fac7ba436e8
         | 0xbff64fac7ba436e8 0xbfea4091c95ed039
         | 0xbe8af0b62de3c557 0xbff64fac7ba436e8
         | 0xbff64fac7ba436e8 0xbf9d2e82f28e984a
         | 0x3f67898a3832576e 0xbff64fac7ba436e8
         | 0x42c0d6f41895ebcd 0xbff64fac7ba436e8
         | 0xbff64fac7ba436e8 0xbd7e2992ee1ff05a
         | 0xbcb437afc531814f 0xbff64fac7ba436e8
         | 0xbff64fac7ba436e8 0x3ebc58ce26099473
         | 0x40f1ec8c2c9d6352 0xbff64fac7ba436e8
         | 0xbff64fac7ba436e8 0xc0062e800e185847
         | 0xbff64fac7ba436e8 0xbf13771f2d54cd6a
         | 0xbe706ee1c877ba4d 0xbff64fac7ba436e8
         | 0xbff64fac7ba436e8 0x40d4a8005bd0ec09
         | 0x9e46b0b7e4fb8512 0x9e4f06c673fe86b9
         | 0x1e60000000000000 0x9e50000000000000
         | 0x9fdc000000000000 0x9fdb88a404a95400
         | 0x9fca5e361837397b 0x1fbef681f2529658
         | 0x1fec2236dbd5386a 0x1ff9198b14241c77
         | 0x9ff0000000000000 0x2008fc15617a75ff
         | 0x2007d73081ad735a 0x1ff579da177f205d
         | 0xa00fffffffffffff 0x1ff0000000000000
         | 0x9ffb000000000000 0xa002f684bda12f68
         | 0xa000842108421084 0x1fff000000000000
         | 0x20078dceaf50967b 0x1ff5bcc29c31ffb6
         | -0.5 0x3fefffffffffffff
         | 0.875 0x3fe2492492492492
         | 0xbff7bd8535836961 0x400591129ff6393d
         | 0xbffd7aa0fd6fed15 0xbff1a322463eefa3
         | -0.875 0x3fe0c244beedd4f7
         | -1.625 0xbffdd64bc1f1eb48
         | 0xbffbb6cc28fb8ae5 0x3ff1f5db14b8c46c
         | 0x3fe4f986fff68325 0x3fe2a35eb1105ce3
         | -0.5 0x3fff4412e2ac2e9b
         | -0.6875 0xbfe3bd9df114734e
         | 0x3fe45cd96f2cd790 0xbfe16a78d51bf38b
         | 0x3fe4f330db4090b9 0x3ff98b542df8d4d7
         | -1.75 0x400185796b063661
         | 0xdfe0000000000000 0xdfffffffffffffff
         | 0x5ff3c6ce5524f343 0xdfe9e3a2a73bf849
         | 0xdfe4334acc79f1b1 0xdff95898e266c5b7
         | 0x5ff0000000000000 0xdff0000000000000
         | 0x3ff38cc83ec31fb5 0x4004169d00000000
         | -5e-324 -inf
         | 0x9eb79444795cf4bd 0x9ebcbbfbf28109b8
         | 0xbff4349b7fbf7ac7 0x4005824dee000000
         | 0xffd20949d1726dd9 0x00000003f3649223
         | 0x1ecc000000000000 0x9ec6aec000000000
         | -1.5 -5e-324
         | 0x7fdcae27fb814873 0x00000007dc7fd325
    run: BSTART.SFU TROWPROD, FP64; C.B.DIMI 2, 52, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: FP64 | 0xc1fb1ac0ed07acdc | 0x3e6329cc983fa049 | 0x3d6c839ee45be5e7 | 0x3ff24dc122d8d3eb | 0x3e92c890b73894c3 | 0x3fa458a224c9383f | 0xbf7069297215bb01 | 0xc2c77b6a7fe8da4e | 0x3d8507ae3a722998 | 0x3cbc313e95ded576 | 0xbec3c3a1c1ef5a4f | 0xc0f8fe81ead9fcfd | 0x400eee64caf0ca47 | 0x3f1b24b8df3f1bf0 | 0x3e76ea4b156aaafd | 0xc0dccddcada7fac8 | 0 | -0 | 0x0000c0bc7c20a14c | 0x80001983720a0486 | 0x0005844bf73b6fd7 | 0x800c7e0ab0bd3b00 | 0x000fffffffffffff (| 0x8010000000000000 | 0x0010000000000000)*2 | 0xbfdfffffffffffff | 0.5 | -4 | 0x40003f6dbdafafde | 0xbfdd53f84e2034b0 | 0x40083e1d8d948f2a | 0xbfff1c137badc9df | 0x3fd86ee2115beb65 | 0xbfef4412e2ac2e9b | 0x3fdb24b92b7c1e8b | 0xbfd62a27ee369127 | 0x3ff0b935a3fbf5d6 | 0xc00ea9947b4adf2a | 0x7fefffffffffffff | 0xffefffffffffffff | inf | -inf | 0x40088b9bb7371bc9 | inf | 0x0000000000000a96 | 0xc00b2999f0d424c1 | 0xbed1d0711cb005c3 | 0x80000000000027b2 | 1e-323 | 0x3eec2ee289463f54
  - name: FP32 lines of four
    given:
      tiles:
        T#1: FP32
         | 0x3f800001 1.5 0x3f800003 -1.5
         | 0x7f7fffff 2 0.5 0.5
         | 1e-45 0.5 4 2
         | -0 2 -3 -1
         | 0x00800000 0.5 1 1.5
         | 0 1 inf 2
         | 2 3 0xffc00001 1
         | 1 1 1 snan
         | 1e-45 2 -1 4
    run: BSTART.SFU TROWPROD, FP32; C.B.DIMI 4, 9, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: FP32 | 0xc0100005 | inf | 0 | -0 | 0x00600000 | nan | nan | nan | 0x80000008}}
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 0xc78662b0 0xbfe9367c
         | 0x357187fc 0xbfe9367c
         | 0xb8b4073c 0xbfe9367c
         | 0xca8304f2 0xbfe9367c
         | 0xbfe9367c 0x42904729
         | 0x3e7f9e46 0xbfe9367c
         | 0x46b67e2a 0xbfe9367c
         | 0xbfe9367c 0xc38bc311
         | 0x3700551d 0xbfe9367c
         | 0xbfe9367c 0xbf27d99f
         | 0xbfe9367c 0x39e47ffb
         | 0xbfe9367c 0xc649dafc
         | 0xbfe9367c 0xc626fc3b
         | 0xbd8738f4 0xbfe9367c
         | 0xc8265590 0xbfe9367c
         | 0x4816eca6 0xbfe9367c
         | 0x19f2623d 0x99d33c3c
         | 0x9a15e4ad 0x9a2e3437
         | 0x9f800000 0x20680000
         | 0x1fe4d16c 0x1fc00000
         | 0x1f700000 0x9f55747e
         | 0x207ffffe 0x1f800000
         | 0xa033fec4 0x1fb60c9f
         | 0x200336a9 0x1ff9baf9
         | 0xa0042108 0x1ff80000
         | 0xa0000000*2
         | 0xa0600000 0x1f924925
         | 0x3f99773a 0x3fd5851d
         | 0x3f042108 0xbf780000
         | 0.5 0.75
         | 0x3f154e0f 0xbf6ed744
         | 0xbf65ca2d 0xbf7b9b01
         | 0.75 0xbf8f09f3
         | 0xbf1a8d87 -0.625
         | 0xbef0fd3c 0x3f358113
         | 0x3ec2722c 0x3f3e7987
         | 0xbebe840f 0.75
         | 1.125 0x3fe224fc
         | 0xbfc93e51 0x401c2565
         | 0xbfc5665b 0xbf61c3a2
         | 0x5fffffff 0xdf000000
         | 0xdf780000 0xdf842108
         | 0xdfe1eeea 0x5f1108b3
         | 0xf88e695b 0xf91a6cfa
         | 0x7ee6a547 1.5e-43
         | -0 -0
         | 0x9e300000 0x9e7aa737
         | -1.5 -1e-45
         | inf -0
         | -1.5 inf
         | -inf 1.5
         | 0xffc00001 -1e-45
    run: BSTART.SFU TROWPROD, FP32; C.B.DIMI 2, 52, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: FP32 | 0x47f4d8d8 | 0xb5dc082c | 0x392400e6 | 7822179 | 0xc3036f79 | 0xbee8dd75 | 0xc7263fab | 0x43fea493 | 0xb769d18f | 0x3f98e8cb | 0xba50291d | 0x46b7e345 | 0x46981f1c | 0x3df65f3b | 0x48978747 | 0xc8897d82 | -0 | 1e-45 | 0x80740000 | 0x0055ce88 | 0x801903a7 | 0x007fffff | 0x807fffff (| 0x00800000 | 0x80800000)*2 | 0x3fffffff | -0.5 | 0.375 | 0xbf0b4c1e | 0x3f61d85c | 0xbf568eec | 0x3ec130e9 | 0xbeaadc8d | 0x3e90ad0b | 0xbe8ee30b | 0x3ffe699c | 0xc0757ebe | 0x3fae15d0 | 0xff7fffff | inf | -inf | inf | 0x37c0ce29 | 0 | 0x000158a6 | 3e-45 | nan | -inf | -inf | nan
  - name: TF32 lines of four
    given:
      tiles:
        T#1: TF32
         | 1.001 1.5 1.003 -1.5
         | 0x7f7fe000 2 0.5 0.5
         | 1e-41 0.5 4 2
         | -0 2 -3 -1
         | 0x00800000 0.5 1 1.5
         | 0 1 inf 2
         | 2 3 0xffc02000 1
         | 1 1 1 snan
         | 1e-41 2 -1 4
    run: BSTART.SFU TROWPROD, TF32; C.B.DIMI 4, 9, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: TF32 | -2.26 | inf | 0 | -0 | 0x00600000 | nan | nan | nan | -9e-41}}
  - name: TF32 corners
    given:
      tiles:
        T#1: TF32
         | -1.325 0.3452
         | -1.325 0.1876
         | -1.325 0xb9d4a000
         | 1.29 -1.325
         | 221 -1.325
         | 7340 -1.325
         | 0.0611 -1.325
         | 0.3525 -1.325
         | -24.5 -1.325
         | 0xba5b4000 -1.325
         | 0xbac0e000 -1.325
         | -1.325 -94.375
         | 0x3add2000 -1.325
         | -1.325 0x3ad0e000
         | -1.325 -0.2368
         | 0xbae46000 -1.325
         | 0x9d800000 0x9d000000
         | 0x9d6f0000 0x1d4da000
         | 0x9fb80000 0xa02ea000
         | 0xa06a2000 0x1f800000
         | 0x9f530000 0x9f000000
         | 0x202a8000 0x9fc00000
         | 0x9f800000 0xa07fe000
         | 0xa0688000 0x1f8ce000
         | 0x1ff5e000 0x20054000
         | 0xa0000000 0x20000000
         | -1 -1.999
         | -1.373 0.728
         | -0.8843 -1.131
         | 1.625 -0.75
         | 0.999 1.75
         | -0.7837 0.4973
         | 0.529 0.4795
         | -0.75 0.3362
         | 1.582 1.5
         | 1.034 -2.8125
         | 0xbf260000 -0.6255
         | 0.625 -1.131
         | 0.438 0.875
         | 0.7905 0xbf760000
         | 2.88e19 0x5f23e000
         | 0x5f600000 0xdf924000
         | 0xdf800000*2
         | 0x69ca0000 0xe984e000
         | 0x1f100000 0x1fc6e000
         | 0x8003a000 0x7ea36000
         | 0x7ef5e000 1.7e-40
         | 0x1edf6000 0x1ee52000
         | 0x1ff80000 0x1ff8c000
         | 0x001d2000 0x7ec42000
         | -1.5 0xffc02000
         | 0xffc02000 inf
    run: BSTART.SFU TROWPROD, TF32; C.B.DIMI 2, 52, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: TF32 | -0.4575 | -0.2487 | 0x3a0ce000 | -1.71 | -292.75 | -9728 | -0.081 | -0.4673 | 0x4201e000 | 0x3a914000 | 0.00195 | 0x42fa2000 | 0xbb128000 | 0xbb0a6000 | 0.3137 | 0.00231 | 0 | -1e-41 | 0x007d8000 | 0x80750000 | 0x000d4000 | 0x807fe000 (| 0x00800000 | 0x80800000)*2 | 1.999 | -0.9995 | 1 | 0xbf9c0000 | 1.748 | -0.3896 | 0.2537 | -0.2522 | 2.373 | -2.908 | 0.4055 | -0.707 | 0.3833 | -0.76 | 0x7f7fe000 | -inf | inf | -inf | 0x001c0000 | 0xbd140000 | 0.02814 | 5.7e-40 | 0x00788000 | 0.3486 | nan | nan
  - name: HF32 lines of four
    given:
      tiles:
        T#1: HF32
         | 1.0005 1.5 1.0015 -1.5
         | 0x7f7ff000 2 0.5 0.5
         | 6e-42 0.5 4 2
         | -0 2 -3 -1
         | 0x00800000 0.5 1 1.5
         | 0 1 inf 2
         | 2 3 0xffc01000 1
         | 1 1 1 snan
         | 6e-42 2 -1 4
    run: BSTART.SFU TROWPROD, HF32; C.B.DIMI 4, 9, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: HF32 | -2.255 | inf | 0 | -0 | 0x00600000 | nan | nan | nan | 0x80008000}}
  - name: HF32 corners
    given:
      tiles:
        T#1: HF32
         | -6416 1.0737
         | 1.0737 0xbc9c2000
         | -0.3561 1.0737
         | 1.0737 6892
         | -52.89 1.0737
         | 0xc0c30000 1.0737
         | 0x42a59000 1.0737
         | 1.0737 -48.33
         | 1.0737 -1.2246
         | 0xc33c3000 1.0737
         | 0x4234e000 1.0737
         | 1.0737 0xc16f8000
         | 0xbc816000 1.0737
         | 0x3a2ee000 1.0737
         | 3.85 1.0737
         | 1.0737 0.4921
         | 0x1d000000*2
         | 0x1ccee000 0x9d411000
         | -7e-20 0x9f989000
         | 0x9fbca000 0x1f800000
         | 0x1fa00000 0x200cc000
         | 0x9f800000 0x207fe000
         | 0x1f800000 0x207ff000
         | 0x1f861000 0xa0746000
         | 0x20000000*2
         | 0x9ff4b000 0x2005f000
         | 1.1704 1.7085
         | -0.5793 0.863
         | -0.5603 -0.9944
         | 1.5 -1.431
         | 1.9014 1.5
         | 0.6746 -0.5369
         | 0.3962 0.7766
         | -0.4971 0.625
         | -0.8943 -1.5
         | 1.3955 -1.875
         | 1.548 1.625
         | -1.0625 1.217
         | 0xdfaaa000 0xdf400000
         | 0x5f6df000 0xdf89b000
         | 0xdf800000*2
         | 0x78500000 0xf7b0b000
         | 1.5 inf
         | 6e-42 -0
         | -inf snan
         | 0x1e000000 0x9ef18000
         | 0x7ef89000 2e-41
         | inf -inf
         | 0x00459000 0x7e903000
         | 0xffc01000 -inf
    run: BSTART.SFU TROWPROD, HF32; C.B.DIMI 2, 50, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: HF32 | -6890 | 0xbca7a000 | -0.3823 | 7400 | -56.8 | -6.543 | 88.875 | -51.89 | -1.315 | 0xc34a1000 | 48.55 | -16.07 | 0xbc8af000 | 0x3a3bc000 | 4.133 | 0.5283 | 0 | -6e-42 | 0x00314000 | 0x802f2000 | 0x00580000 | 0x807ff000 (| 0x00800000 | 0x80800000)*2 | 1.9995 | -0.5 | 0.5571 | -2.146 | 2.852 | -0.3622 | 0.3077 | -0.3107 | 1.3413 | -2.616 | 0x40210000 | -1.293 | 0x7f7ff000 | 0xff7ff000 | inf | -inf | inf | -0 | nan | 0x8001e000 | 0x3b3a7000 | -inf | 0.6123 | nan
  - name: FP16 lines of four
    given:
      tiles:
        T#1: FP16
         | 1.001 1.5 1.003 -1.5
         | 65504 2 0.5 0.5
         | 6e-8 0.5 4 2
         | -0 2 -3 -1
         | 0x0400 0.5 1 1.5
         | 0 1 inf 2
         | 2 3 0xfe01 1
         | 1 1 1 snan
         | 6e-8 2 -1 4
    run: BSTART.SFU TROWPROD, FP16; C.B.DIMI 4, 9, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: FP16 | -2.26 | inf | 0 | -0 | 4.58e-5 | nan | nan | nan | -5e-7}}
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | 0x97be -1.157
         | 0x949c -1.157
         | 0x9947 -1.157
         | -1.157 1.559
         | 0x8f76 -1.157
         | -0.2393 -1.157
         | 0x18f8 -1.157
         | -1.157 437.75
         | 0x8d86 -1.157
         | -1.157 309.75
         | 0xd0f1 -1.157
         | -1.157 8.5625
         | -1.157 -0.3762
         | -1.157 8288
         | -1.157 95.4375
         | -1.157 0x9c4a
         | 0x8c00 0x8800
         | 0x8c40 0x0800
         | 0x9d00 0xa207
         | 0xa3bd 0x1c00
         | 0.00293 0x19d0
         | 0.01041 0x9e00
         | 0x1c00 0.01562
         | 0x1f49 0xa064
         | 0.01209 0x1d2b
         | 0x2000 0xa000
         | 0.71875 0x3990
         | 0.6753 -1.48
         | 1.886 1.061
         | -0.5 1.875
         | -1.815 -1.5
         | -0.7456 0.612
         | -1.037 -0.731
         | 0.3577 -0.75
         | 0xbed0 -1.375
         | -1.25 0.9165
         | -0.741 -1.991
         | 0.518 -0.75
         | 1.875 0.8145
         | -1.849 0.839
         | -319.75 0xda67
         | -160 409.5
         | 256 256
         | -31600 32528
         | 1.5 snan
         | -0 6e-8
         | 0xfe01 0
         | 0x1386 0x10cd
         | -25424 9e-7
         | 9e-7 21264
         | 0 inf
         | 1.5 -inf
    run: BSTART.SFU TROWPROD, FP16; C.B.DIMI 2, 52, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: FP16 | 0x187b | 0x1556 | 0x1a1b | -1.804 | 0x1051 | 0.2769 | 0x99c0 | -506.5 | 0.00039 | -358.5 | 45.75 | 0xc8f4 | 0.4353 | -9592 | 0xd6e7 | 0.00485 | 0 | -6e-8 | 0x03c4 | -5.9e-5 | 8.34e-6 | -6.1e-5 (| 0x0400 | 0x8400)*2 | 0.4998 | -0.9995 | 2 | -0.9375 | 2.723 | -0.456 | 0.7583 | -0.2683 | 2.342 | -1.1455 | 1.476 | -0.3887 | 1.527 | -1.551 | 65504 | -inf | inf | -inf | nan | -0 | nan | 5.4e-7 | 0xa5d2 | 0.01901 | nan | -inf
  - name: BF16 lines of four
    given:
      tiles:
        T#1: BF16
         | 1.01 1.5 1.02 -1.5
         | 3.39e38 2 0.5 0.5
         | 9e-41 0.5 4 2
         | -0 2 -3 -1
         | 0x0080 0.5 1 1.5
         | 0 1 inf 2
         | 2 3 0xffc1 1
         | 1 1 1 snan
         | 9e-41 2 -1 4
    run: BSTART.SFU TROWPROD, BF16; C.B.DIMI 4, 9, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: BF16 | 0xc015 | inf | 0 | -0 | 8.8e-39 | nan | nan | nan | -7e-40}}
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 1312 0xbfea
         | 18.25 0xbfea
         | 0xbb8e 0xbfea
         | 0xbfea -0.785
         | -0.0028 0xbfea
         | 0xbfea -1.6875
         | 0xbfea 0.65625
         | 0.00745 0xbfea
         | 0xbfea 0x3f8e
         | -0.0204 0xbfea
         | 0xbfea -122
         | 0xbfea -0.1226
         | 115.5 0xbfea
         | 0xbfea 0.0239
         | 0xbfea 0xbedc
         | 14 0xbfea
         | 0x1dcd 0x9dbe
         | 0x9e1d 0x9e1d
         | 8.8e-20 0xa000
         | 0x9fa4 0x9f00
         | 0x1f85 0xa065
         | 0x9f80 0xa07e
         | 0x1ff9 0xa003
         | 0x1fad 1.6e-19
         | 9.5e-20 0xa012
         | 0xa000 0xa000
         | 0x9fab 0x2040
         | -1.49 0xc02b
         | 0x3f92 -0.875
         | 1.75 1
         | 1.85 0xbf3a
         | -0.926 0xbed4
         | 1.5 -1.12
         | -1.25 -1.305
         | 0.5625 -0.965
         | -0.668 0xbf86
         | -0.875 0.51
         | -0.75 -1.1
         | 1.555 0xc015
         | 1.21 0x3f7e
         | 2.94e19 0xdf20
         | 0x5f60 2.1e19
         | 1.33e19 0xdfb1
         | 0xe801 0xe872
         | 3e-40 1.6e38
         | 9e-41 snan
         | 0xffc1 0xffc1
         | -1.5 9e-41
         | -1.5 -9e-41
         | -1.5 -inf
         | -0 -inf
         | -1.5 0
    run: BSTART.SFU TROWPROD, BF16; C.B.DIMI 2, 52, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: BF16 | -2400 | -33.25 | 0.00793 | 1.4375 | 0.00513 | 0x4045 | 0xbf9a | -0.0136 | 0xc002 | 0.0374 | 223 | 0.224 | -211 | -0.0437 | 0.785 | -25.625 | -0 | 9e-41 | 0x8068 | 1.8e-39 | 0x8077 | 0x007f | 0x807f (| 0x0080 | 0x8080)*2 | 0x407f | -1 | 1.75 | 0xbfac | 0x3ec4 | 0xbfd6 | 1.63 | -0.543 | 0.7 | -0.447 | 0x3f54 | -3.625 | 0x3f9a | 0xff7f | inf | -inf | inf | 0.0442 | nan | nan | -2e-40 | 2e-40 | inf | nan | -0
  - name: E4M3 lines of four
    given:
      tiles:
        T#1: E4M3
         | 1.125 1.5 1.375 -1.5
         | 448 2 0.5 0.5
         | 0x01 0.5 4 2
         | -0 2 -3 -1
         | 0x08 0.5 1 1.5
         | 0 1 0 2
         | 2 3 0xff 1
         | 1 1 1 nan
         | 0x01 2 -1 4
    run: BSTART.SFU TROWPROD, E4M3; C.B.DIMI 4, 9, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow underflow inexact, tiles: {U#1: E4M3 | -3.75 | nan | 0 | -0 | 0x06 | 0 | nan | nan | 0x88}}
  - name: E4M3 corners
    given:
      tiles:
        T#1: E4M3
         | -1.625 -1.375
         | 2.75 -1.625
         | -18 -1.625
         | 120 -1.625
         | -1.625 0.9375
         | 14 -1.625
         | -1.625 28
         | 48 -1.625
         | -104 -1.625
         | -1.625 8
         | -1.625 0x9f
         | 0.8125 -1.625
         | -1.625 -0.8125
         | -1.625 0.375
         | -1.625 1.5
         | -0.014 -0.014
         | 0x90 0.03125
         | -0.0625 -0.125
         | 0x1d 0x9a
         | 0x9c 0xa1
         | 0x23 -0.0625
         | 0x9d 0xa1
         | 0x9c 0.15625
         | 0x19 0.21875
         | -0.125 0.125
         | -0.5 -0.9375
         | -0.6875 1.375
         | 1.25 1
         | 1.125 -1.125
         | -1.375 -2.25
         | 0.75 -0.4375
         | -1.75 -0.625
         | 0.6875 -1.625
         | -0.875 -0.9375
         | 1.125 -2.5
         | -1.125 -1.5
         | 0.6875 -0.875
         | 16 28
         | -30 15
         | -16 -30
         | -56 44
         | 0 -0
         | -88 0x01
         | 0x01 -1.5
         | 0x01 0x81
         | 0 -1.5
         | -0 -0
         | -1.5 0x01
         | 0x9b 0x19
    run: BSTART.SFU TROWPROD, E4M3; C.B.DIMI 2, 49, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: E4M3 | 2.25 | -4.5 | 30 | -192 | -1.5 | -22 | -44 | -80 | 176 | -13 | 0.1875 | -1.375 | 1.375 | -0.625 | -2.5 | 0 | -0 | 0x04 | 0x84 | 0.014 | 0x86 | 0.014 | 0x88 | 0x08 | 0x88 | 0.46875 | -0.9375 | 1.25 | -1.25 | 3 | -0.3125 | 1.125 | -1.125 | 0.8125 | -2.75 | 1.75 | -0.625 | 448 | -448 | nan | nan | -0 | 0xa3 | 0x82 | -0 | -0 | 0 | 0x82 | 0x83
  - name: E5M2 lines of four
    given:
      tiles:
        T#1: E5M2
         | 1.25 1.5 1.75 -1.5
         | 57344 2 0.5 0.5
         | 2e-5 0.5 4 2
         | -0 2 -3 -1
         | 6e-5 0.5 1 1.5
         | 0 1 inf 2
         | 2 3 0xff 1
         | 1 1 1 snan
         | 2e-5 2 -1 4
    run: BSTART.SFU TROWPROD, E5M2; C.B.DIMI 4, 9, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: E5M2 | -5 | inf | 0 | -0 | 5e-5 | nan | nan | nan | 0x88}}
  - name: E5M2 corners
    given:
      tiles:
        T#1: E5M2
         | 0.03125 1.25
         | -0.125 1.25
         | 1.25 10
         | 1.25 -6
         | 1.25 -2
         | -1.75 1.25
         | 1.25 -1.75
         | 1.25 -40
         | -7 1.25
         | 1.25 4
         | 1.25 3
         | 1.25 -14
         | 56 1.25
         | 1.25 0.5
         | 8 1.25
         | -1 1.25
         | -0.003 0.0024
         | 0.003 0x1c
         | 0x20 0x9c
         | 0.005 0x20
         | -0.007 0x1e
         | 0x1e 0x20
         | 0.007 -0.007
         | 0.005 0x22
         | 0xa0 0x20
         | -0.5 -0.875
         | 3 -1.25
         | 1.75 1.75
         | -1.25 0.625
         | -0.75 -0.75
         | -0.5 1.25
         | -256 -224
         | 384 -160
         | 28672 28672
         | -0 -0
         | -2e-5 -1.5
         | 2e-5 0
         | -20480 2e-5
         | -1.5 2e-5
         | 2e-5 -0
         | 0 -2e-5
         | snan 2e-5
    run: BSTART.SFU TROWPROD, E5M2; C.B.DIMI 2, 42, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: E5M2 | 0x29 | 0xb1 | 12 | -8 | -2.5 | -2 | -2 | -48 | -8 | 5 | 4 | -16 | 64 | 0.625 | 10 | -1.25 | -0 | 2e-5 | -3e-5 | 3e-5 | -5e-5 | 5e-5 | -5e-5 | 6e-5 | -6e-5 | 0.4375 | -4 | 3 | -0.75 | 0.5 | -0.625 | 57344 | -inf | inf | 0 | 3e-5 | 0 | -0.3125 | -3e-5 | -0 | -0 | nan
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.SFU TROWPROD, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: nan 1.5, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 0x7fc1 1.5}}
    expect: {tiles: {U#1: BF16 | nan}}
  - name: snan 1.5, in TF32
    given: {flags: inexact, tiles: {T#1: TF32 pad=snan | snan 1.5}}
    run: &run1 BSTART.SFU TROWPROD, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: TF32 | nan}}
  - name: 1.5 nan, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 1.5 0x7fc00001}}
    run: &run2 BSTART.SFU TROWPROD, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | nan}}
  - name: 1.5 snan, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | 1.5 snan}}
    run: &run3 BSTART.SFU TROWPROD, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: FP16 | nan}}
  - name: 0 0, in FP64
    given: {flags: underflow, tiles: {T#1: FP64 pad=snan | 0 0}}
    run: &run4 BSTART.SFU TROWPROD, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0}}
  - name: 0 inf, in HF32
    given: {flags: inexact, tiles: {T#1: HF32 pad=snan | 0 inf}}
    run: &run5 BSTART.SFU TROWPROD, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: HF32 | nan}}
  - name: 1.5 max, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 1.5 3.39e38}}
    expect: {flags: overflow underflow inexact, tiles: {U#1: BF16 | inf}}
  - name: 1.5 tiny, in TF32
    given: {flags: overflow, tiles: {T#1: TF32 pad=snan | 1.5 1e-41}}
    run: *run1
    expect: {flags: overflow underflow inexact, tiles: {U#1: TF32 | 2e-41}}
  - name: the greatest subnormal and half, in HF32
    given: {flags: overflow, tiles: {T#1: HF32 pad=snan | 0x1f800000 0x207ff000}}
    run: *run5
    expect: {flags: overflow underflow inexact, tiles: {U#1: HF32 | 0x00800000}}
  - name: an even subnormal exactly, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 0x9fd0 0xa000}}
    expect: {tiles: {U#1: BF16 | 0x0068}}
  - name: zero and under half, in TF32
    given: {flags: overflow, tiles: {T#1: TF32 pad=snan | 0x9ccec000 0x9d500000}}
    run: *run1
    expect: {flags: overflow underflow inexact, tiles: {U#1: TF32 | 0}}
  - name: even GRS 001, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 0xbf154e0f 0xbf6ed744}}
    run: *run2
    expect: {flags: overflow inexact, tiles: {U#1: FP32 | 0x3f0b4c1e}}
  - name: the greatest and under half, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | -319.75 0xda67}}
    run: *run3
    expect: {flags: underflow inexact, tiles: {U#1: FP16 | 65504}}
  - name: the greatest and half, in FP64
    given: {flags: underflow, tiles: {T#1: FP64 pad=snan | 0xdfe8000000000000 0xdff5555555555555}}
    run: *run4
    expect: {flags: overflow underflow inexact, tiles: {U#1: FP64 | inf}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1 1)*71 | snan 1}}
    run: BSTART.SFU TROWPROD, FP16; C.B.DIMI 2, 72, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 (| 1)*71 | nan}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1 1)*71 | snan 1}}
    run: BSTART.SFU TROWPROD, FP32; C.B.DIMI 2, 72, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 (| 1)*71 | nan}}
- rule: Every element of a line counts, in order, however long the line is
  expect: {tiles: {U#1: U8 | 3 | 3 | 3 | 9}}
  cases:
  - name: dozens of FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 | 3 1*18 | 1*16 3 1 1 | 1*18 3 | 1*7 3 1*9 3 1}}
    run: BSTART.SFU TROWPROD, FP64; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 3 | 3 | 3 | 9}}
  - name: dozens of FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 | 3 1*10 | 1*8 3 1 1 | 1*10 3 | 1*7 3 1 3 1}}
    run: BSTART.SFU TROWPROD, FP32; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 3 | 3 | 3 | 9}}
  - name: dozens of TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 | 3 1*34 | 1*32 3 1 1 | 1*34 3 | 1*7 3 1*25 3 1}}
    run: BSTART.SFU TROWPROD, TF32; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 3 | 3 | 3 | 9}}
  - name: dozens of HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 | 3 1*10 | 1*8 3 1 1 | 1*10 3 | 1*7 3 1 3 1}}
    run: BSTART.SFU TROWPROD, HF32; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 3 | 3 | 3 | 9}}
  - name: dozens of FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 | 3 1*34 | 1*32 3 1 1 | 1*34 3 | 1*7 3 1*25 3 1}}
    run: BSTART.SFU TROWPROD, FP16; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 3 | 3 | 3 | 9}}
  - name: dozens of BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 | 3 1*10 | 1*8 3 1 1 | 1*10 3 | 1*7 3 1 3 1}}
    run: BSTART.SFU TROWPROD, BF16; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 3 | 3 | 3 | 9}}
  - name: dozens of E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 | 3 1*18 | 1*16 3 1 1 | 1*18 3 | 1*7 3 1*9 3 1}}
    run: BSTART.SFU TROWPROD, E4M3; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 3 | 3 | 3 | 9}}
  - name: dozens of E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 | 3 1*34 | 1*32 3 1 1 | 1*34 3 | 1*7 3 1*25 3 1}}
    run: BSTART.SFU TROWPROD, E5M2; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | 3 | 3 | 3 | 8}}
  - name: dozens of S64
    given: {tiles: {T#1: S64 | 3 1*34 | 1*32 3 1 1 | 1*34 3 | 1*7 3 1*25 3 1}}
    run: BSTART.SFU TROWPROD, S64; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 3 | 3 | 3 | 9}}
  - name: dozens of S32
    given: {tiles: {T#1: S32 | 3 1*10 | 1*8 3 1 1 | 1*10 3 | 1*7 3 1 3 1}}
    run: BSTART.SFU TROWPROD, S32; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 3 | 3 | 3 | 9}}
  - name: dozens of S16
    given: {tiles: {T#1: S16 | 3 1*18 | 1*16 3 1 1 | 1*18 3 | 1*7 3 1*9 3 1}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 3 | 3 | 3 | 9}}
  - name: dozens of S8
    given: {tiles: {T#1: S8 | 3 1*34 | 1*32 3 1 1 | 1*34 3 | 1*7 3 1*25 3 1}}
    run: BSTART.SFU TROWPROD, S8; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 3 | 3 | 3 | 9}}
  - name: dozens of U64
    given: {tiles: {T#1: U64 | 3 1*18 | 1*16 3 1 1 | 1*18 3 | 1*7 3 1*9 3 1}}
    run: BSTART.SFU TROWPROD, U64; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 3 | 3 | 3 | 9}}
  - name: dozens of U32
    given: {tiles: {T#1: U32 | 3 1*10 | 1*8 3 1 1 | 1*10 3 | 1*7 3 1 3 1}}
    run: BSTART.SFU TROWPROD, U32; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 3 | 3 | 3 | 9}}
  - name: dozens of U16
    given: {tiles: {T#1: U16 | 3 1*34 | 1*32 3 1 1 | 1*34 3 | 1*7 3 1*25 3 1}}
    run: BSTART.SFU TROWPROD, U16; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 3 | 3 | 3 | 9}}
  - name: dozens of U8
    given: {tiles: {T#1: U8 | 3 1*10 | 1*8 3 1 1 | 1*10 3 | 1*7 3 1 3 1}}
    run: BSTART.SFU TROWPROD, U8; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of U8
    given: {tiles: {T#1: U8 | 1*85 3 1*214 | 1*170 3 1*129 | 1*299 3 | 1*7 3 1*290 3 1}}
    run: BSTART.SFU TROWPROD, U8; B.DIM zero, 0x12c, ->LB0; C.B.DIMI 4, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 | 1*299 3 | 1*7 3 1*290 3 1}}
    run: BSTART.SFU TROWPROD, FP32; B.DIM zero, 0x12c, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 3 | 9}}
- rule: A result of another shape than its source still holds its valid region
  cases:
  - name: a destination too small
    breaks: destination-holds-region
    given: {tiles: {T#1: S32 valid=33x1 repeat | 37 | 43 | -17 | -3 | 13}}
    run: BSTART.SFU TROWPROD, S32; C.B.DIMI 1, 33, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | -9}}
    run: BSTART.SFU TROWPROD, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -11}}
    run: BSTART.SFU TROWPROD, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -37}}
    run: BSTART.SFU TROWPROD, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -15}}
    run: BSTART.SFU TROWPROD, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 9}}
    run: BSTART.SFU TROWPROD, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 57}}
    run: BSTART.SFU TROWPROD, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 23}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 35}}
    run: BSTART.SFU TROWPROD, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S16
    breaks: source-allocated
  - name: the first source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP32 | 0.5 -0.75 3 | 3.5 -1.75 _}}
    run: BSTART.SFU TROWPROD, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in U16
    breaks: source-row-major
    given: {tiles: {T#1: U16 layout=ColumnMajor | 7 39 13 | 57 25 35}}
    run: BSTART.SFU TROWPROD, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in U8
    breaks: source-indexable
    given: {tiles: {T#1: U8 layout=NZ | 49 25 47 | 53 45 9}}
    run: &run6 BSTART.SFU TROWPROD, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  run: BSTART.SFU TROWPROD, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: the first source of another type, in TF32
    breaks: source-type
    given: {tiles: {T#1: FP32 | -1.75 1.5 3.5 | 3 2 1.25}}
  - name: the first source with another valid row, in U64
    given: {tiles: {T#1: U64 | 17 43 43 | 31 55 23 | 31 55 23}}
    run: BSTART.SFU TROWPROD, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in S8
    given: {tiles: {T#1: S8 | 57 -51 -55 -55 | -11 -57 27 27}}
    run: BSTART.SFU TROWPROD, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in S64
    given: {tiles: {T#1: S64 shape=4x4 pad=1 | 43 15 | -17 35}}
    run: BSTART.SFU TROWPROD, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in U8
    breaks: source-columns
    given: {tiles: {T#1: U8 shape=32x8 | 37 15 49 | 9 25 17}}
    run: *run6
  - name: LB0 of zero, in FP32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP32 | 3.5 0.5 -2 | -0.75 1.25 -2.5}}
    run: BSTART.SFU TROWPROD, FP32; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in HF32
    given: {tiles: {T#1: HF32 | -0.75 2 -1.75 | 2.5 1.5 3.5}}
    run: BSTART.SFU TROWPROD, HF32; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of twice as much, in S16
    given: {tiles: {T#1: S16 | 29 -41 -27 | -59 45 39}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 6, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in U32
    given: {tiles: {T#1: U32 | 57 15 55 | 3 41 49}}
    run: BSTART.SFU TROWPROD, U32; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in BF16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: BF16 | 0.5 -1.5 -0.75 | 1.75 -2.5 -3.5}}
    run: BSTART.SFU TROWPROD, BF16; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in U16
    given: {tiles: {T#1: U16 | 17 45 11 | 51 41 3}}
    run: BSTART.SFU TROWPROD, U16; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S32
    given: {tiles: {T#1: S32 | -43 -21 47 | -59 -31 39}}
    run: BSTART.SFU TROWPROD, S32; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in E5M2
    given: {tiles: {T#1: E5M2 | 3.5 2 -1.25 | -1.5 -2.5 -3}}
    run: BSTART.SFU TROWPROD, E5M2; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero, in FP16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP16 | 1.25 -0.5 0.75 | -3.5 2 -1.75}}
    run: BSTART.SFU TROWPROD, FP16; C.B.DIMI 3, 2, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of one more, in FP64
    breaks: source-columns
    given: {tiles: {T#1: FP64 | -1.5 -0.5 -1.25 | -1.75 2 -3}}
    run: BSTART.SFU TROWPROD, FP64; C.B.DIMI 3, 2, 5; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in TF32
    breaks: source-columns
    given: {tiles: {T#1: TF32 | -1.75 1.5 3.5 | 3 2 1.25}}
    run: BSTART.SFU TROWPROD, TF32; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of half as much, in U64
    breaks: source-columns
    given: {tiles: {T#1: U64 | 17 43 43 | 31 55 23}}
    run: BSTART.SFU TROWPROD, U64; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -1.75 1.5 3.5 | 3 2 0xbfe01000}}
  - name: no LB0, in S16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -43 33 5 | -57 7 -15}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in FP64
    tags: [default-dimensions]
    given: {tiles: {T#1: FP64 | 1.75 2 -3 | -3.5 2.5 -0.5}}
    run: BSTART.SFU TROWPROD, FP64; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB2, in S32
    tags: [default-dimensions]
    breaks: source-columns
    given: {tiles: {T#1: S32 | -33 -25 17 | 11 -3 -51}}
    run: BSTART.SFU TROWPROD, S32; C.B.DIMI 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: E5M2 pad=0 | -1.5 -0.5 0.75}}
  cases:
  - name: E5M2 padded with Zero
    tags: [numeric-profile]
    run: BSTART.SFU TROWPROD, E5M2; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pad=0 | 0.5}}
  - name: E5M2 padded with Max
    tags: [numeric-profile]
    run: BSTART.SFU TROWPROD, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pad=57344 | 0.5}}
  - name: E5M2 padded with Min
    tags: [numeric-profile]
    run: BSTART.SFU TROWPROD, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pad=-57344 | 0.5}}
  - name: E5M2 padded with Null
    tags: [numeric-profile]
    run: BSTART.SFU TROWPROD, E5M2; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | 0.5}}
  - name: TF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | -1.25 -1.75 -0.5}}
    run: BSTART.SFU TROWPROD, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0x7f7fe000 | 0xbf8c0000}}
  - name: BF16 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pad=3.39e38 | -1.5 2.5 1.25}}
    run: BSTART.SFU TROWPROD, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0xff7f | -4.6875}}
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=0 | 13 47 49}}
    run: BSTART.SFU TROWPROD, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=65535 | 29939}}
  - name: E4M3 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pad=448 | -0.75 -3.5 -3}}
    run: BSTART.SFU TROWPROD, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pad=-448 | -7.5}}
  - name: HF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pad=0x7f7ff000 | 2.5 -2 -3}}
    run: BSTART.SFU TROWPROD, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0x7f7ff000 | 15}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0 | 15 49 27}}
    run: BSTART.SFU TROWPROD, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 19845}}
  - name: S64 padded with Max
    given: {tiles: {T#1: S64 pad=0 | 45 9 43}}
    run: BSTART.SFU TROWPROD, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | 17415}}
  - name: S32 padded with Min
    given: {tiles: {T#1: S32 pad=0 | 17 23 15}}
    run: BSTART.SFU TROWPROD, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x80000000 | 5865}}
  - name: FP16 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pad=0 | -1.5 1.25 0.75}}
    run: BSTART.SFU TROWPROD, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=65504 | 0xbda0}}
  - name: U8 padded with Min
    given: {tiles: {T#1: U8 pad=255 | 21 59 25}}
    run: BSTART.SFU TROWPROD, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 255}}
  - name: S8 padded with Max
    given: {tiles: {T#1: S8 pad=0 | 5 -21 55}}
    run: BSTART.SFU TROWPROD, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=127 | 113}}
  - name: FP32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pad=0 | -3 -2.5 -2}}
    run: BSTART.SFU TROWPROD, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0xff7fffff | -15}}
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=0 | 51 -39 51}}
    run: BSTART.SFU TROWPROD, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | 29633}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | 1.75 -0.5 -1.5}}
    run: BSTART.SFU TROWPROD, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | 1.3125}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0xffffffff | 35 49 21}}
    run: BSTART.SFU TROWPROD, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 36015}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -19 -5 -11 | 29 49 27}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWPROD, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -51 -23 -13 | -49 7 25}}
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
    expect: {tiles: {U#1: S16 | -15249 | -8575}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 9 9}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 81}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 9 9}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=256x1 pe_mask=1000 | 81}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 9 9}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=512x1 pe_mask=1000 | 81}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 9 9}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=2048x1 pe_mask=1000 | 81}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | 9 9}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=4096x1 pe_mask=1000 | 81}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 9 9}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=8192x1 pe_mask=1000 | 81}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 9 9}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=16384x1 pe_mask=1000 | 81}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S8
    given: {tiles: {T#1: S8 pe_mask=0001 | -11}}
    run: BSTART.SFU TROWPROD, S8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0001 pad=0 | -11}}
  - name: one row, in E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=0100 | -1.5 2 0.75 -1.75 2.5 1.25}}
    run: BSTART.SFU TROWPROD, E5M2; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=0100 | 10}}
  - name: past 16 columns, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=0010 valid=2x19 repeat
         | -1.25 -3.5 2.5 -2 1.5 1.25 -1.75
         | -2.5 -0.75 -3 1.75 0.75 -3 3.5
    run: BSTART.SFU TROWPROD, E4M3; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: E4M3 pe_mask=0010 pad=448 | nan | nan}}
  - name: past 32 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1000 valid=2x33 repeat | 21 11 37 3 19 3 23 | 37 51 33 39 49 7 31}}
    run: BSTART.SFU TROWPROD, U8; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 pad=0 | 235 | 201}}
  - name: past 128 columns, in U8
    given: {tiles: {T#1: U8 valid=2x131 repeat | 39 3 17 9 47 35 9 | 35 7 31 37 43 21 21}}
    run: BSTART.SFU TROWPROD, U8; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=255 | 163 | 85}}
  - name: past 16 rows, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=1100 valid=19x2 repeat | -1.25 0.5 | 1.25 2 | 2 -0.5 | 0.75 -3.5 | 1.75 2.5}}
    run: BSTART.SFU TROWPROD, E4M3; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=1100 valid=19x1 repeat pad=0 | -0.625 | 2.5 | -1 | -2.5 | 4.5}}
  - name: past 128 rows, in E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=1110 valid=131x2 repeat | 0.75 1.75 | -1.5 0.5 | -1.25 2.5 | -2 3 | 1.25 -2.5}}
    run: BSTART.SFU TROWPROD, E5M2; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=1110 valid=131x1 repeat pad=-57344 | 1.25 | -0.75 | -3 | -6 | -3}}
  - name: no padding, in S8
    given:
      tiles:
        T#1: S8 valid=32x4 repeat
         | -59 -57 15 3
         | -49 -43 -29 47
         | -57 -45 -9 25
         | 37 -17 -33 39
         | -27 -33 29 11
    run: BSTART.SFU TROWPROD, S8; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 valid=32x1 repeat | 39 | -33 | -101 | 51 | 69}}
  - name: one element, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=1000 | -1.75}}
    run: BSTART.SFU TROWPROD, FP32; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 | -1.75}}
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1100 valid=3x9 repeat
         | 39 5 55 5 11 45 45
         | 31 7 31 29 37 17 27
         | 29 3 43 41 15 23 9
    run: BSTART.SFU TROWPROD, U32; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 pad=0 | 0x3b864a81 | 0x64411735 | 0xa5a233f3}}
  - name: past 16 columns, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=1110 valid=2x19 repeat
         | 3.5 3 -2 0.75 1.5 1.5 1.75
         | -3 -0.75 -2.5 2.5 1.25 0.5 1.75
    run: BSTART.SFU TROWPROD, TF32; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 pe_mask=1110 pad=0 | -90880 | -4160}}
  - name: past 32 columns, in HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=0001 valid=2x33 repeat
         | -1.75 -2.5 -0.75 0.75 1.5 0.5 -1.5
         | -0.5 2 1.25 3.5 -3 1.25 2.5
    run: BSTART.SFU TROWPROD, HF32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pe_mask=0001 pad=0x7f7ff000 | 0xc358e000 | 3.711e7}}
  - name: past 128 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=0100 valid=1x131 repeat | 31 5 -31 49 23 -9 -53}}
    run: BSTART.SFU TROWPROD, S32; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0100 | 0xcdbb098d}}
  - name: past 16 rows, in TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=0010 valid=19x2 repeat | -1.25 1.75 | -0.75 -3 | 3 -0.5 | 0.75 -3.5 | -1.75 -2}}
    run: BSTART.SFU TROWPROD, TF32; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0010 valid=19x1 repeat pad=0xff7fe000 | -2.1875 | 2.25 | -1.5 | -2.625 | 3.5}}
  - name: past 128 rows, in HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0100 valid=131x1 repeat | -1.5 | 1.75 | 0.5 | -0.75 | -2}}
    run: BSTART.SFU TROWPROD, HF32; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0100 valid=131x1 repeat pad=0 | -1.5 | 1.75 | 0.5 | -0.75 | -2}}
  - name: no padding, in S32
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=8x4 repeat
         | -19 -39 23 17
         | 21 3 29 25
         | 15 -37 -11 5
         | -43 -25 33 -5
         | -3 -13 -49 53
    run: BSTART.SFU TROWPROD, S32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 pad=0x7fffffff | 289731 | 45675 | 30525 | -177375 | -101283 | 289731 | 45675 | 30525}}
  - name: one column, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 | 0.5 | 0.75 | 1.25 | -1.5 | -3.5 | 0.5}}
    run: BSTART.SFU TROWPROD, FP64; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | 0.5 | 0.75 | 1.25 | -1.5 | -3.5 | 0.5}}
  - name: past 8 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0010 valid=3x9 repeat
         | -37 -39 17 -47 -55 43 -45
         | 41 -45 -27 25 -13 -17 21
         | -1 -23 -53 5 51 -37 31
    run: BSTART.SFU TROWPROD, S64; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0010 pad=0 | 0xffff5ef6c16e5a21 | 0xfffff64d29b5c815 | 0x00000001e8c83419}}
  - name: past 32 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1100 valid=2x33 repeat | 31 29 53 7 41 5 45 | 55 51 37 47 11 49 3}}
    run: BSTART.SFU TROWPROD, U64; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1100 | 0x88d3082ff41ea741 | 0x95ef3a7d932f882d}}
  - name: past 64 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=1110 valid=1x67 repeat | 45 -27 43 -57 57 41 39}}
    run: BSTART.SFU TROWPROD, S64; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1110 pad=0x7fffffffffffffff | 0x8cef055886b4a27f}}
  - name: past 128 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1000 valid=1x131 repeat | 47 55 45 15 29 33 31}}
    run: BSTART.SFU TROWPROD, U64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 pad=0 | 0xeffa62b6cfa16edf}}
  - name: past 128 rows, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0001 valid=131x1 repeat | 2 | -2.5 | 1.5 | -0.5 | -0.75}}
    run: BSTART.SFU TROWPROD, FP64; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0001 valid=131x1 repeat pad=0x7fefffffffffffff | 2 | -2.5 | 1.5 | -0.5 | -0.75}}
  - name: an odd shape in wide rows, in U64
    given: {tiles: {T#1: U64 shape=4x32 pe_mask=1110 | 31 51 23 33 33 | 31 17 9 23 17 | 53 59 47 45 55}}
    run: BSTART.SFU TROWPROD, U64; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1110 pad=0 | 0x00000000025c3ccb | 1854513 | 0x0000000015ae5bb3}}
  - name: no padding, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1000
         | -47 -7 -41 -17
         | -55 -39 53 -15
         | -13 -5 -59 -35
         | 11 -33 33 -5
    run: BSTART.SFU TROWPROD, S64; B.DATR Min; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 pad=0x8000000000000000 | 229313 | 0xffffffffffe5fac5 | 134225 | 59895}}
  - name: one row, in BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 | 2 1.75 -1.25 -2.5 3 -0.5}}
    run: BSTART.SFU TROWPROD, BF16; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pad=0 | -16.375}}
  - name: one column, in U16
    given: {tiles: {T#1: U16 pe_mask=0100 | 45 | 13 | 17 | 49 | 5 | 45}}
    run: BSTART.SFU TROWPROD, U16; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0100 | 45 | 13 | 17 | 49 | 5 | 45}}
  - name: past 32 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=0010 valid=2x33 repeat | -55 -25 -3 -17 45 -15 -21 | -15 -33 59 33 41 -45 47}}
    run: BSTART.SFU TROWPROD, S16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 pad=0 | 1209 | -22755}}
  - name: past 64 columns, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=1100 valid=1x67 repeat | 2.5 3.5 -1.25 -0.5 -2 -1.75 3}}
    run: BSTART.SFU TROWPROD, FP16; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP16 pe_mask=1100 | inf}}
  - name: past 128 columns, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1110 valid=2x131 repeat
         | -2.5 3 1.5 1.25 1.75 -0.75 2.5
         | -3.5 2 -2 -3.5 -1.5 -0.75 0.5
    run: BSTART.SFU TROWPROD, FP16; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP16 pe_mask=1110 pad=0 | -inf | inf}}
  - name: past 128 rows, in U16
    given: {tiles: {T#1: U16 pe_mask=1100 valid=131x2 repeat | 29 51 | 59 9 | 43 21 | 13 3 | 43 19}}
    run: BSTART.SFU TROWPROD, U16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1100 valid=131x1 repeat pad=65535 | 1479 | 531 | 903 | 39 | 817}}
  - name: an odd shape in wide rows, in S16
    given: {tiles: {T#1: S16 shape=4x32 pe_mask=1000 | 15 47 43 45 -9 | -11 -51 27 31 59 | 33 -9 33 19 -7}}
    run: BSTART.SFU TROWPROD, S16; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1000 pad=-32768 | -22343 | -17865 | -7187}}
  - name: no padding, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=0100 valid=16x4 repeat
         | 2.5 2 3.5 -1.25
         | -2 3.5 0.75 -3
         | 1.25 -1.25 2.5 1.5
         | -1.75 2.5 -0.5 -1.75
         | -3 2 -1.75 1.5
    run: BSTART.SFU TROWPROD, BF16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pe_mask=0100 valid=16x1 repeat | -21.875 | 15.75 | -5.875 | 0xc075 | 15.75}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 27 11 39 23 51 45 9 | 13 55 23 51 47 29 49}}
    run: BSTART.SFU TROWPROD, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 239 | 111}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 5 | 37 | 11 | 3 | 17}}
    run: BSTART.SFU TROWPROD, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 5 | 37 | 11 | 3 | 17}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 3 3.5 2 2.5 -2 -1.5 2
         | 3 2.5 1.75 -1.5 -0.5 1.5 3.5
         | 3 -2.5 1.25 -1.5 0.5 1.25 1.25
         | 0.75 1.75 -0.5 3.5 -0.75 -0.75 2
         | 2.5 3.5 3 1.25 -0.75 0.5 1.75
    run: BSTART.SFU TROWPROD, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP16 valid=37x1 repeat | inf | inf | inf | 223.125 | inf}}
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 0.5 -3 1.25 3 -3.5 1.75 1.25
         | -2.5 -1.75 1.5 2 2 -3 -3
         | 1.5 3.5 0.75 1.75 1.5 2.5 3.5
         | -1.25 0.5 1.25 -0.5 -2.5 -0.75 -0.5
         | -0.75 -2 2 0.75 -2.5 -1.75 1.5
    run: BSTART.SFU TROWPROD, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP32 valid=16x1 repeat | 0xf09d58b2 | inf | 0x7b25ab60 | 0xb216aec7 | 0x62b505f9}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | 15 -55 19 59 57 -11 -13
         | -25 -19 -33 -39 19 15 -47
         | -35 -51 5 45 -7 7 49
         | -55 -3 -33 39 31 -31 23
         | -53 31 -3 -41 -57 -27 9
    run: BSTART.SFU TROWPROD, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 valid=127x1 repeat | 0x13eebc3b | 0x6993a1e1 | 0x9a121c01 | 0x6038ac8f | 0x5d5f50a1}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -1 -7 33 | 41 -15 -41
      pes:
        1: {tiles: {T#1: S16 | 39 -27 59 | -53 -35 -19}}
        2: {tiles: {T#1: S16 | -3 11 57 | -39 -53 27}}
        3: {tiles: {T#1: S16 | 25 -51 13 | 29 3 -49}}
    expect: {tiles: {U#1: S16 | 231 | 25215}, pes: {1: {tiles: {U#1: S16 | 3409 | 30291}}, 2: {tiles: {U#1: S16 | -1881 | -9727}}, 3: {tiles: {U#1: S16 | -16575 | -4263}}}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 49 31 -47 | -33 -45 5
      pes:
        1: {tiles: {T#1: S16 | -53 11 39 | -21 31 5}}
        2: {tiles: {T#1: S16 | 15 -33 49 | 39 35 29}}
        3: {tiles: {T#1: S16 | -9 15 51 | -41 37 25}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | -22737 | -3255}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TROWPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -41 -43 5 | -43 -15 45}}
    expect: {tiles: {T#2: S16 | 8815 | 29025}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -35}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -27 27 -3 -43}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -28505}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -19 57 5 | 45 -51 37}}
    run: BSTART.SFU TROWPROD, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 1 | 1 1 1}}
    run: *run6
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: S16 | 29887 | 8815}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | -49 35 59 | -5 43 -41}}
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x1 | 29887 | 8815}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | -49 35 59 | -5 43 -41}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -49 35 59 | -5 43 -41}}
