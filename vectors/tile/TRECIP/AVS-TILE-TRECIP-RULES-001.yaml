id: AVS-TILE-TRECIP-RULES-001
summary: "TRECIP: crowded core, floats, flags, small sources, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TRECIP
origin: avs fill, with the model's results
run: BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 3.5 -2.5 -1.5 | -3 -0.75 -2}}
  expect: {flags: inexact, tiles: {U#1: &tile1 FP16 | 0.2856 -0.4 -0.6665 | -0.3333 -1.333 -0.5}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {tiles: {U#1: *tile1}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3bb8dd984da36aa1, GLOBAL_PTR: 0x2ab6c65b0cccd799}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe908dc9c4fb6cc5d, ETEMP_ACR0: 0x25392fb84a2b8df7, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1110 | 0.2856 -0.4 -0.6665 | -0.3333 -1.333 -0.5}}
- rule: The reciprocal is rounded to nearest even
  tags: [numeric-profile]
  cases:
  - name: FP64 corners
    given:
      tiles:
        T#1: FP64
         | 3 -10 0x3ff0000000000001 0x3fefffffffffffff 0x000fffffffffffff 0x7fefffffffffffff -5e-324 -0.25
         | 0xbfee218a4cfd6055 0x3ff716ded6612be0 0xbffe827f3aeea679 0x400fdb6acfd34601 0x1de1a12c79635b95 0xdf6e87498821a9a0 0x793645613b078beb 0x9fc62584758d937a
         | 0x3e8b544c3c7afd16 0x4df2aabbad108a08 0x0fbda97dfe3c669f 0x83450ff5199a1e54 0xcb559cf46ebc371b 0xca10b6ab9e6c402a 0x689fb7b610cb5518 0x0b820ee46c860f91
         | 0x82e5ce427ab34204 0xbf27aa33bea30c4a 0xa23ef1d570a8c2e1 0x350f98d17ba66526 0xb287285f305f22dc 0x64552ad82338de86 0xd956e3005d35d41b 0x6734f6d543780a4e
         | 0x7fe0000000000000 0xffe0000000000000 0x7fd4826f6731f4bd 0xffd4826f6731f4bd 0x7fec0646c605f133 0xffec0646c605f133 0x7fd0000000000001 0xffd0000000000001
         | 0x7fd0000000000000 0xffd0000000000000 2 -2 0x3fe42223a5606f2d 0xbfe42223a5606f2d 0x3ffa266167a9d276 0xbffa266167a9d276
         | 0x3fff780413223f74 0xbfff780413223f74 0x3fd521c9988aa966 0xbfd521c9988aa966 0x3fe1263900a49fdc 0xbfe1263900a49fdc 0x3fdef617946b093c 0xbfdef617946b093c
         | 0x3fecdb32850a53c3 0xbfecdb32850a53c3 0x400a83d26211dbc8 0xc00a83d26211dbc8 0x0004000000000000 0x8004000000000000 0x0000000000000036 0x8000000000000036
         | 0x3ff0000006531610 0xbff0000002000000 0x3ff0000002d413cd 0 -0 5e-324 1.5 -1.5
         | inf -inf 0xfff8000000000001 snan 3 -10 0x3ff0000000000001 0x3fefffffffffffff
    run: BSTART.SFU TRECIP, FP64; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP64
         | 0x3fd5555555555555 -0.1 0x3feffffffffffffe 0x3ff0000000000001 0x7fd0000000000001 0x0004000000000000 -inf -4
         | 0xbff0fe11a7b8782a 0x3fe62cbb9675d1a7 0xbfe0c81199269df7 0x3fd0125f994b9cec 0x61fd0ac6720c15c2 0xa070c56f7fdb3475 0x06a6fd515a9f4b7b 0xe0171e64994949b6
         | 0x4152bc06dece880b 0x31eb6d9ddd37f0e2 0x702142d73643fba8 0xfc984f0d56f12fd7 0xb487b078051b6f88 0xb5cea241beb67315 0x1740247758620b0d 0x745c5a51f2998db7
         | 0xfcf77ae7a671b929 0xc0b5a2ad9dea121e 0xdda08bb0a3dbbde1 0x4ad0343fbb434454 0xcd561bf96969e0a2 0x1b88302ccb47db7e 0xa6865efcfa92a179 0x18a86c2f4dff0c19
         | 0x0008000000000000 0x8008000000000000 0x000c7b653420d2ae 0x800c7b653420d2ae 0x000491430abfa0b3 0x800491430abfa0b3 0x000fffffffffffff 0x800fffffffffffff
         | 0x0010000000000000 0x8010000000000000 0.5 -0.5 0x3ff96e30f345151e 0xbff96e30f345151e 0x3fe3945403eb7d70 0xbfe3945403eb7d70
         | 0x3fe04523c5a91f19 0xbfe04523c5a91f19 0x40083a8aa7517c75 0xc0083a8aa7517c75 0x3ffddafdad542cd9 0xbffddafdad542cd9 0x4000896a1240a149 0xc000896a1240a149
         | 0x3ff1be3dbe33e5da 0xbff1be3dbe33e5da 0x3fd34f540ee95bdc 0xbfd34f540ee95bdc inf -inf inf -inf
         | 0x3feffffff359d3e5 0xbfeffffffc000000 0x3feffffffa57d867 inf -inf inf 0x3fe5555555555555 0xbfe5555555555555
         | 0 -0 nan nan 0x3fd5555555555555 -0.1 0x3feffffffffffffe 0x3ff0000000000001
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 3 -10 0x3f800001 0x3f7fffff 0x007fffff 0x7f7fffff -1e-45 -0.25
         | 0x3f6171e8 0xbf91b871 0xbfa861e8 0x406f0f31 0x1948db23 0x411fb2d4 0x85f2dfd0 0xcbffe4c7
         | 0x78cf1b9b 0x165a9e6c 0xfb95dc1b 0x384ab004 0x521bd5fd 0x88d61a86 0xe7b8400f 0xb6638b0e
         | 0x1d356eea 0x55d2fca9 0xaf5c02d7 0xe3377f42 0x0e4d2464 0x56a28ab2 0x0ed5aadc 0x6a90a8fc
         | 0x7f000000 0xff000000 0x7eca6013 0xfeca6013 0x7ea0b915 0xfea0b915 0x7e800001 0xfe800001
         | 0x7e800000 0xfe800000 0.5 -0.5 0x3f43b792 0xbf43b792 0x3f7017fd 0xbf7017fd
         | 0x4048b100 0xc048b100 0x3feaa6ba 0xbfeaa6ba 0x3f5fc5d8 0xbf5fc5d8 0x3f8faa0b 0xbf8faa0b
         | 0x3fe85188 0xbfe85188 0x3f38cbcb 0xbf38cbcb 0x00200000 0x80200000 0x00000214 0x80000214
         | 0x3f8005a8 0x3f800ca7 0xbf800800 0 -0 1e-45 1.5 -1.5
         | inf -inf 0xffc00001 snan 3 -10 0x3f800001 0x3f7fffff
    run: BSTART.SFU TRECIP, FP32; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP32
         | 0x3eaaaaab -0.1 0x3f7ffffe 0x3f800001 0x7e800001 0x00200000 -inf -4
         | 0x3f91591f 0xbf60de6f 0xbf429ac8 0x3e891211 0x65a3244a 0x3dcd2fc4 0xf906eae4 0xb3000d9e
         | 0x061e3794 0x6895e2ee 0x835aa861 0x46a1aae4 0x2cd245c1 0xf6190c22 0x9731d858 0xc8900201
         | 0x61b49b3a 0x291b4ee5 0xcf94f01d 0x9bb29335 0x709fbbaf 0x284998ef 0x70195c1e 0x14628467
         | 0x00400000 0x80400000 0x0050f560 0x8050f560 0x0065f07b 0x8065f07b 0x007fffff 0x807fffff
         | 0x00800000 0x80800000 2 -2 0x3fa76ce4 0xbfa76ce4 0x3f887ae4 0xbf887ae4
         | 0x3ea3468b 0xbea3468b 0x3f0ba541 0xbf0ba541 0x3f926f29 0xbf926f29 0x3f64165f 0xbf64165f
         | 0x3f0d0c3a 0xbf0d0c3a 0x3fb151de 0xbfb151de inf -inf inf -inf
         | 0x3f7ff4b0 0x3f7fe6b5 0xbf7ff001 inf -inf inf 0x3f2aaaab 0xbf2aaaab
         | 0 -0 nan nan 0x3eaaaaab -0.1 0x3f7ffffe 0x3f800001
  - name: TF32 corners
    given:
      tiles:
        T#1: TF32
         | 3 -10 1.001 0.9995 0x007fe000 0x7f7fe000 -1e-41 -0.25
         | -0.697 1.194 -1.74 -3.523 0xcb33a000 0x54db0000 0xbcc74000 3.04e-6
         | 0x8901a000 159.125 0xa3b92000 0xd03e4000 0x8aeee000 -0.3315 1.915e7 0xe7b20000
         | 0xdb0da000 0x1cfc6000 -6.7e8 0xb02ec000 0xb151c000 0x30de4000 0x015d2000 0x4cd2e000
         | 0x7f000000 0xff000000 0x7e9a2000 0xfe9a2000 0x7eaf8000 0xfeaf8000 0x7e802000 0xfe802000
         | 8.51e37 0xfe800000 0.5 -0.5 0.996 -0.996 0.608 -0.608
         | 3.967 -3.967 0.2625 -0.2625 1.971 -1.971 2.818 -2.818
         | 0.5146 -0.5146 3.09375 0xc0460000 0x00200000 0x80200000 2.1e-39 0x8016e000
         | -1.051 -1.027 0 -0 1e-41 1.5 -1.5 inf
         | -inf 0xffc02000 snan 3 -10 1.001 0.9995 0x007fe000
    run: BSTART.SFU TRECIP, TF32; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: TF32
         | 0.3333 -0.1 0.999 1.001 0x7e802000 0x00200000 -inf -4
         | -1.436 0.8374 -0.5747 -0.284 0xb3b66000 0x2a15a000 -41.125 328960
         | 0xf5fcc000 0x3bcde000 0xdb310000 0xaeac4000 0xf4092000 0xc0410000 5.22e-8 0x97382000
         | 0xa3e76000 5.99e20 0xb0cd2000 0xcebb8000 0xcd9c4000 6.187e8 0x7d944000 0x321b6000
         | 0x00400000 0x80400000 0x006a4000 0x806a4000 0x005d6000 0x805d6000 0x007fe000 0x807fe000
         | 0x00800000 0x80800000 2 -2 1.004 -1.004 1.645 -1.645
         | 0.2522 -0.2522 3.81 -3.81 0.5073 -0.5073 0.3547 -0.3547
         | 1.943 -1.943 0.3232 -0.3232 inf -inf inf -inf
         | -0.9517 -0.973 inf -inf inf 0.6665 -0.6665 0
         | -0 nan nan 0.3333 -0.1 0.999 1.001 0x7e802000
  - name: HF32 corners
    given:
      tiles:
        T#1: HF32
         | 3 -10 1.0005 0.9998 0x007ff000 0x7f7ff000 -6e-42 -0.25
         | -0.9456 1.0405 1.99 -3.957 0x18f00000 0xb7ebb000 0x80f6b000 0x733f9000
         | 0x549ac000 748 0x40d58000 0x36688000 0xdbbbb000 8.8e-8 5.273 0x27449000
         | 0x1f162000 0x89025000 0x7a089000 0xa9a48000 0xad0cb000 0x146e0000 -1061 0x94b31000
         | 0x7f000000 0xff000000 0xff7ff000 0x7ee8b000 0xfee8b000 8.51e37 0xfe801000 0x7e800000
         | 0xfe800000 4 -4 3.112 -3.112 0.6736 -0.6736 0.2834
         | -0.2834 3.222 -3.222 1.2476 -1.2476 0.89 -0.89 1.983
         | -1.983 0.4197 -0.4197 0x00200000 0x80200000 0x0012c000 0x8012c000 -0.9995
         | -1.0337 1.011 0x3f820000 0 -0 6e-42 1.5 -1.5
         | inf -inf 0xffc01000 snan 3 -10 1.0005 0.9998
    run: BSTART.SFU TRECIP, HF32; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: HF32
         | 0.3334 -0.1 0.9995 1.0005 8.51e37 0x00200000 -inf -4
         | -1.0576 0x3f760000 0.5024 -0.2527 0x66089000 -35600 0xfe04d000 0x0bab1000
         | 0x2a53c000 0x3aaf4000 0.1499 288640 0xa32e9000 0x4b2d6000 0.18964 0x57a6b000
         | 0x5fda4000 0xf5fb7000 0x04eff000 0xd5473000 0xd1e8f000 0x6a89b000 0xba771000 0xea370000
         | 0x00400000 0x80400000 0x80200000 0x00467000 0x80467000 0x007ff000 0x807ff000 0x00800000
         | 0x80800000 0.25 -0.25 0.3213 -0.3213 0x3fbe0000 0xbfbe0000 3.528
         | -3.528 0.3104 -0.3104 0.8015 -0.8015 1.1235 -1.1235 0.5044
         | -0.5044 2.383 -2.383 inf -inf inf -inf -1.0005
         | -0.9673 0.989 0.9846 inf -inf inf 0.6667 -0.6667
         | 0 -0 nan nan 0.3334 -0.1 0.9995 1.0005
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16 valid=10x8 cycle | 3 -10 1.001 0.9995 6.1e-5 65504 -6e-8 -0.25 -0.557 1.598 1.346 -2.65 0xc50c 118.375 -0.3496 -16.64 3.197 0x4f86 -12.61 0.944 0xa34a 17328 0.1962 0x842e 0x8e03 -0.0466 0xa4c6 0x14f3 6.58e-5 0xaa73 0x8fd9 19.95 32768 -32768 21120 -21120 29088 -29088 16400 -16400 16384 -16384 0.5 -0.5 0.411 -0.411 1.942 -1.942 2.648 -2.648 0x4268 0xc268 0.6084 -0.6084 0.4583 -0.4583 0.8003 -0.8003 0.4768 -0.4768 0x0100 0x8100 6e-8 0.998 -1.027 0 -0 1.5 -1.5 inf -inf 0xfe01 snan
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: FP16 valid=10x8 cycle | 0.3333 -0.1 0.999 1.001 16400 0x0100 -inf -4 -1.795 0.626 0.743 -0.3772 -0.1981 0x2053 0xc1b8 -0.0601 0.3127 0.03323 -0.0793 1.06 -70.25 5.77e-5 5.098 -15680 -2726 -21.45 -53.625 827.5 15200 0xccf6 -2088 0.0501 3.05e-5 0x8200 4.73e-5 0x831a 3.44e-5 0x8241 6.1e-5 -6.1e-5 0x0400 0x8400 2 -2 2.434 -2.434 0.5146 -0.5146 0.3777 -0.3777 0.3123 -0.3123 1.644 -1.644 2.182 -2.182 1.25 -1.25 2.098 -2.098 inf -inf inf 1.002 -0.973 inf -inf 0.6665 -0.6665 0 -0 nan nan
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 3 -10 1.01 0.996 0x007f 3.39e38 -9e-41 -0.25
         | 0xbf64 1.09375 0x3fd2 0xc073 2.7e-35 0x050d 0x88e7 3.89e15
         | 1.44e16 0xf60b 0x9895 0x11c8 0x015c 0xaa1b 0xe3c2 -6.4e16
         | 3.8e-34 0xe0a2 0x0443 0xddd4 0x09bd 0x99aa 0xf32d 0x2bd2
         | 1.7e38 -1.7e38 0xff7f 1.38e38 0xfed0 8.6e37 -8.6e37 8.5e37
         | -8.5e37 4 -4 2.0625 -2.0625 0x3f74 0xbf74 0.98
         | -0.98 0.287 -0.287 0.402 -0.402 0x3f72 0xbf72 0.40625
         | 0xbed0 0.94 -0.94 2.9e-39 0x8020 1.5e-39 0x8010 0x3f82
         | -1.04 0x3f86 -1.13 0 -0 9e-41 1.5 -1.5
         | inf -inf 0xffc1 snan 3 -10 1.01 0.996
    run: BSTART.SFU TRECIP, BF16; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: BF16
         | 0.334 -0.1 0x3f7e 1.01 8.6e37 2.9e-39 -inf -4
         | -1.125 0x3f6a 0x3f1c -0.264 3.7e34 0x79e8 -7.2e32 0x2594
         | 0x24a0 0x88ec -2.6e23 3.17e27 2.48e37 0xd4d3 0x9b29 0xa390
         | 2.64e33 0x9e4a 4.36e35 0xa11b 2.19e32 -5.7e22 0x8bbd 6.7e11
         | 5.9e-39 0x8040 0x8020 7.3e-39 0x804f 0x007f 0x807f 0x0080
         | 0x8080 0.25 -0.25 0x3ef8 0xbef8 0x3f86 0xbf86 1.02
         | -1.02 0x405f 0xc05f 0x401f 0xc01f 1.055 -1.055 2.46875
         | 0xc01e 1.0625 -1.0625 inf -inf inf -inf 0x3f7c
         | 0xbf76 0.957 0xbf62 inf -inf inf 0.668 -0.668
         | 0 -0 nan nan 0.334 -0.1 0x3f7e 1.01
  - name: E4M3 corners
    given:
      tiles:
        T#1: E4M3
         | 0 0x01 0x02 0x03 0x04 0x05 0x06 0.014
         | 0x08 0.018 0x0a 0.021 0x0c 0.025 0x0e 0.03
         | 0.03125 0x11 0x12 0x13 0x14 0x15 0x16 0x17
         | 0.0625 0x19 0x1a 0x1b 0.09375 0x1d 0x1e 0x1f
         | 0.125 0x21 0.15625 0x23 0.1875 0x25 0.21875 0x27
         | 0.25 0.28125 0.3125 0.34375 0.375 0.40625 0.4375 0.46875
         | 0.5 0.5625 0.625 0.6875 0.75 0.8125 0.875 0.9375
         | 1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
         | 2 2.25 2.5 2.75 3 3.25 3.5 3.75
         | 4 4.5 5 5.5 6 6.5 7 7.5
         | 8 9 10 11 12 13 14 15
         | 16 18 20 22 24 26 28 30
         | 32 36 40 44 48 52 56 60
         | 64 72 80 88 96 104 112 120
         | 128 144 160 176 192 208 224 240
         | 256 288 320 352 384 416 448 nan
         | -0 0x81 0x82 0x83 0x84 0x85 0x86 -0.014
         | 0x88 -0.018 0x8a -0.021 0x8c -0.025 0x8e -0.03
         | 0x90 0x91 0x92 0x93 0x94 0x95 0x96 0x97
         | -0.0625 0x99 0x9a 0x9b 0x9c 0x9d 0x9e 0x9f
         | -0.125 0xa1 0xa2 0xa3 -0.1875 0xa5 0xa6 0xa7
         | -0.25 0xa9 -0.3125 0xab -0.375 0xad -0.4375 0xaf
         | -0.5 -0.5625 -0.625 -0.6875 -0.75 -0.8125 -0.875 -0.9375
         | -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
         | -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75
         | -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5
         | -8 -9 -10 -11 -12 -13 -14 -15
         | -16 -18 -20 -22 -24 -26 -28 -30
         | -32 -36 -40 -44 -48 -52 -56 -60
         | -64 -72 -80 -88 -96 -104 -112 -120
         | -128 -144 -160 -176 -192 -208 -224 -240
         | -256 -288 -320 -352 -384 -416 -448 0xff
    run: BSTART.SFU TRECIP, E4M3; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: divide-by-zero overflow underflow inexact
      tiles:
        U#1: E4M3
         | nan nan 256 176 128 104 88 72
         | 64 56 52 48 44 40 36 36
         | 32 28 26 24 22 20 18 18
         | 16 14 13 12 11 10 9 9
         | 8 7 6.5 6 5.5 5 4.5 4.5
         | 4 3.5 3.25 3 2.75 2.5 2.25 2.25
         | 2 1.75 1.625 1.5 1.375 1.25 1.125 1.125
         | 1 0.875 0.8125 0.75 0.6875 0.625 0.5625 0.5625
         | 0.5 0.4375 0.40625 0.375 0.34375 0.3125 0.28125 0.28125
         | 0.25 0.21875 0x25 0.1875 0x23 0.15625 0x21 0x21
         | 0.125 0x1e 0x1d 0.09375 0x1b 0x1a 0x19 0x19
         | 0.0625 0x16 0x15 0x14 0x13 0x12 0x11 0x11
         | 0.03125 0x0e 0.025 0x0c 0.021 0x0a 0.018 0.018
         | 0x08 0.014 0x06 0x06 0x05 0x05 0x05 0x04
         | 0x04 0x04 0x03 0x03 0x03 0x02 0x02 0x02
         | 0x02 0x02 0x02 0x01*4 nan
         | nan nan -256 -176 -128 -104 -88 -72
         | -64 -56 -52 -48 -44 -40 -36 -36
         | -32 -28 -26 -24 -22 -20 -18 -18
         | -16 -14 -13 -12 -11 -10 -9 -9
         | -8 -7 -6.5 -6 -5.5 -5 -4.5 -4.5
         | -4 -3.5 -3.25 -3 -2.75 -2.5 -2.25 -2.25
         | -2 -1.75 -1.625 -1.5 -1.375 -1.25 -1.125 -1.125
         | -1 -0.875 -0.8125 -0.75 -0.6875 -0.625 -0.5625 -0.5625
         | -0.5 -0.4375 0xad -0.375 0xab -0.3125 0xa9 0xa9
         | -0.25 0xa6 0xa5 -0.1875 0xa3 0xa2 0xa1 0xa1
         | -0.125 0x9e 0x9d 0x9c 0x9b 0x9a 0x99 0x99
         | -0.0625 0x96 0x95 0x94 0x93 0x92 0x91 0x91
         | 0x90 0x8e -0.025 0x8c -0.021 0x8a -0.018 -0.018
         | 0x88 -0.014 0x86 0x86 0x85 0x85 0x85 0x84
         | 0x84 0x84 0x83 0x83 0x83 0x82 0x82 0x82
         | 0x82 0x82 0x82 0x81*4 nan
  - name: E5M2 corners
    given:
      tiles:
        T#1: E5M2
         | 0 2e-5 3e-5 5e-5 6e-5 8e-5 9e-5 0.0001
         | 0.00012 0.00015 0.00018 0.0002 0.00024 0.0003 0.00037 0.0004
         | 0.0005 0.0006 0.0007 0.0009 0x14 0.0012 0.0015 0.0017
         | 0x18 0.0024 0.003 0.0034 0x1c 0.005 0x1e 0.007
         | 0x20 0x21 0x22 0.014 0x24 0x25 0x26 0x27
         | 0.03125 0x29 0x2a 0x2b 0.0625 0x2d 0.09375 0x2f
         | 0.125 0.15625 0.1875 0.21875 0.25 0.3125 0.375 0.4375
         | 0.5 0.625 0.75 0.875 1 1.25 1.5 1.75
         | 2 2.5 3 3.5 4 5 6 7
         | 8 10 12 14 16 20 24 28
         | 32 40 48 56 64 80 96 112
         | 128 160 192 224 256 320 384 448
         | 512 640 768 896 1024 1280 1536 1792
         | 2048 2560 3072 3584 4096 5120 6144 7168
         | 8192 10240 12288 14336 16384 20480 24576 28672
         | 32768 40960 49152 57344 inf snan nan 0x7f
         | -0 -2e-5 -3e-5 -5e-5 -6e-5 -8e-5 -9e-5 -0.0001
         | 0x88 0x89 0x8a -0.0002 0x8c -0.0003 0x8e -0.0004
         | -0.0005 -0.0006 -0.0007 -0.0009 0x94 -0.0012 -0.0015 -0.0017
         | 0x98 -0.0024 -0.003 -0.0034 0x9c -0.005 0x9e -0.007
         | 0xa0 0xa1 0xa2 -0.014 0xa4 0xa5 0xa6 0xa7
         | 0xa8 0xa9 0xaa 0xab -0.0625 0xad 0xae 0xaf
         | -0.125 0xb1 -0.1875 0xb3 -0.25 -0.3125 -0.375 -0.4375
         | -0.5 -0.625 -0.75 -0.875 -1 -1.25 -1.5 -1.75
         | -2 -2.5 -3 -3.5 -4 -5 -6 -7
         | -8 -10 -12 -14 -16 -20 -24 -28
         | -32 -40 -48 -56 -64 -80 -96 -112
         | -128 -160 -192 -224 -256 -320 -384 -448
         | -512 -640 -768 -896 -1024 -1280 -1536 -1792
         | -2048 -2560 -3072 -3584 -4096 -5120 -6144 -7168
         | -8192 -10240 -12288 -14336 -16384 -20480 -24576 -28672
         | -32768 -40960 -49152 -57344 -inf 0xfd 0xfe 0xff
    run: BSTART.SFU TRECIP, E5M2; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1: E5M2
         | inf inf 32768 20480 16384 12288 10240 10240
         | 8192 6144 5120 5120 4096 3072 2560 2560
         | 2048 1536 1280 1280 1024 768 640 640
         | 512 384 320 320 256 192 160 160
         | 128 96 80 80 64 48 40 40
         | 32 24 20 20 16 12 10 10
         | 8 6 5 5 4 3 2.5 2.5
         | 2 1.5 1.25 1.25 1 0.75 0.625 0.625
         | 0.5 0.375 0.3125 0.3125 0.25 0.1875 0.15625 0.15625
         | 0.125 0.09375 0x2d 0x2d 0.0625 0x2a 0x29 0x29
         | 0.03125 0x26 0x25 0x25 0x24 0x22 0x21 0x21
         | 0x20 0x1e 0.005 0.005 0x1c 0.003 0.0024 0.0024
         | 0x18 0.0015 0.0012 0.0012 0x14 0.0007 0.0006 0.0006
         | 0.0005 0.00037 0.0003 0.0003 0.00024 0.00018 0.00015 0.00015
         | 0.00012 9e-5 8e-5 8e-5 6e-5 5e-5 5e-5 3e-5
         | 3e-5 3e-5 2e-5 2e-5 0 nan nan nan
         | -inf -inf -32768 -20480 -16384 -12288 -10240 -10240
         | -8192 -6144 -5120 -5120 -4096 -3072 -2560 -2560
         | -2048 -1536 -1280 -1280 -1024 -768 -640 -640
         | -512 -384 -320 -320 -256 -192 -160 -160
         | -128 -96 -80 -80 -64 -48 -40 -40
         | -32 -24 -20 -20 -16 -12 -10 -10
         | -8 -6 -5 -5 -4 -3 -2.5 -2.5
         | -2 -1.5 -1.25 -1.25 -1 -0.75 -0.625 -0.625
         | -0.5 -0.375 -0.3125 -0.3125 -0.25 -0.1875 0xb1 0xb1
         | -0.125 0xae 0xad 0xad -0.0625 0xaa 0xa9 0xa9
         | 0xa8 0xa6 0xa5 0xa5 0xa4 0xa2 0xa1 0xa1
         | 0xa0 0x9e -0.005 -0.005 0x9c -0.003 -0.0024 -0.0024
         | 0x98 -0.0015 -0.0012 -0.0012 0x94 -0.0007 -0.0006 -0.0006
         | -0.0005 0x8e -0.0003 -0.0003 0x8c 0x8a 0x89 0x89
         | 0x88 -9e-5 -8e-5 -8e-5 -6e-5 -5e-5 -5e-5 -3e-5
         | -3e-5 -3e-5 -2e-5 -2e-5 -0 nan nan nan
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.SFU TRECIP, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: nan, in E5M2
    given: {flags: overflow, tiles: {T#1: E5M2 pad=snan | 0x7f}}
    run: &run2 BSTART.SFU TRECIP, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | nan}}
  - name: snan, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | snan}}
    run: &run3 BSTART.SFU TRECIP, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {U#1: FP16 | nan}}
  - name: 0, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | 0}}
    run: BSTART.SFU TRECIP, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: divide-by-zero overflow, tiles: {U#1: BF16 | inf}}
  - name: 1.5, in FP64
    given: {flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | 1.5}}
    run: BSTART.SFU TRECIP, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: divide-by-zero inexact, tiles: {U#1: FP64 | 0x3fe5555555555555}}
  - name: inf, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | inf}}
    expect: {tiles: {U#1: FP32 | 0}}
  - name: max, in TF32
    given: {flags: overflow, tiles: {T#1: TF32 pad=snan | 0x7f7fe000}}
    run: &run4 BSTART.SFU TRECIP, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow underflow inexact, tiles: {U#1: TF32 | 0x00200000}}
  - name: tiny, in E5M2
    given: {flags: underflow, tiles: {T#1: E5M2 pad=snan | 2e-5}}
    run: *run2
    expect: {flags: overflow underflow inexact, tiles: {U#1: E5M2 | inf}}
  - name: an even subnormal exactly, in FP32
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | 0x7f000000}}
    expect: {tiles: {U#1: FP32 | 0x00400000}}
  - name: even GRS 001, in TF32
    given: {flags: overflow, tiles: {T#1: TF32 pad=snan | 0.996}}
    run: *run4
    expect: {flags: overflow inexact, tiles: {U#1: TF32 | 1.004}}
  - name: nan, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    run: *run3
    expect: {tiles: {U#1: FP16 | nan}}
  - name: snan, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    run: *run3
    expect: {flags: invalid, tiles: {U#1: FP16 | nan}}
  - name: 0, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0}}
    run: *run3
    expect: {flags: divide-by-zero, tiles: {U#1: FP16 | inf}}
  - name: 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 1.5}}
    run: *run3
    expect: {flags: inexact, tiles: {U#1: FP16 | 0.6665}}
  - name: max, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 65504}}
    run: *run3
    expect: {flags: underflow inexact, tiles: {U#1: FP16 | 0x0100}}
  - name: tiny, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 6e-8}}
    run: *run3
    expect: {flags: overflow inexact, tiles: {U#1: FP16 | inf}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 (| 1*8)*8 | 1*7 nan}}
  - name: nan, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001}}
    expect: {tiles: {U#1: FP32 | nan}}
  - name: snan, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan}}
    expect: {flags: invalid, tiles: {U#1: FP32 | nan}}
  - name: 0, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0}}
    expect: {flags: divide-by-zero, tiles: {U#1: FP32 | inf}}
  - name: 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5}}
    expect: {flags: inexact, tiles: {U#1: FP32 | 0x3f2aaaab}}
  - name: max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7f7fffff}}
    expect: {flags: underflow inexact, tiles: {U#1: FP32 | 0x00200000}}
  - name: tiny, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1e-45}}
    expect: {flags: overflow inexact, tiles: {U#1: FP32 | inf}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.SFU TRECIP, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 (| 1*8)*8 | 1*7 nan}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-has-destination-region
    given: {tiles: {T#1: FP16 shape=16x4 | 1.75}}
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 512, tiles: {T#1: FP16 | 2.5 -3.5 -1.25 | -2 -0.5 1.5}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in E4M3
    breaks: source-allocated
    run: &run5 BSTART.SFU TRECIP, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP32 | -3 -1.75 1.25 | 1.5 -3.5 _}}
    run: &run6 BSTART.SFU TRECIP, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in FP32
    breaks: source-row-major
    given: {tiles: {T#1: FP32 layout=ColumnMajor | -2.5 3.5 -0.5 | 3 -2 1.75}}
    run: *run6
  - name: the first source in part of a fractal, in E5M2
    breaks: source-indexable
    given: {tiles: {T#1: E5M2 layout=NZ | -0.75 2 -3.5 | 1.25 -1.75 0.5}}
    run: &run7 BSTART.SFU TRECIP, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  cases:
  - name: the first source of another type, in TF32
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP32 | 0.75 -2.5 -0.5 | -3.5 -1.75 -1.5}}
    run: &run8 BSTART.SFU TRECIP, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in BF16
    given: {tiles: {T#1: BF16 | -2.5 -0.5 1.25 (| -1.5 -1.75 -0.75)*2}}
    run: BSTART.SFU TRECIP, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in E5M2
    given: {tiles: {T#1: E5M2 | 2 3 -0.75 -0.75 | 1.25 -1.75 -0.5 -0.5}}
    run: *run7
  - name: the first source with a valid column fewer, in E4M3
    given: {tiles: {T#1: E4M3 shape=32x4 pad=0x01 | 1.75 -2 | -2.5 1.5}}
    run: *run5
  - name: the first source with more physical columns, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 shape=16x8 | -3 1.25 -0.5 | -2 1.5 -0.75}}
  - name: the first source with more physical rows, in HF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: HF32 shape=16x4 | -2 -0.75 1.75 | -0.5 3.5 -1.5}}
    run: BSTART.SFU TRECIP, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in FP64
    given: {tiles: {T#1: FP64 | 2.5 1.75 3 | -3.5 -1.5 2}}
    run: BSTART.SFU TRECIP, FP64; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in BF16
    given: {tiles: {T#1: BF16 | -2.5 -0.5 1.25 | -1.5 -1.75 -0.75}}
    run: BSTART.SFU TRECIP, BF16; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in E4M3
    given: {tiles: {T#1: E4M3 | 1.75 -2 0.5 | -2.5 1.5 3}}
    run: BSTART.SFU TRECIP, E4M3; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in FP16
    given: {tiles: {T#1: FP16 | -3 1.25 -0.5 | -2 1.5 -0.75}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in HF32
    given: {tiles: {T#1: HF32 | -2 -0.75 1.75 | -0.5 3.5 -1.5}}
    run: BSTART.SFU TRECIP, HF32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in TF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: TF32 | 0.75 -2.5 -0.5 | -3.5 -1.75 -1.5}}
    run: BSTART.SFU TRECIP, TF32; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | 0.75 -2.5 -0.5 | -3.5 -1.75 0x3f401000}}
    run: *run8
  - name: the first destination of twice the size, in TF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: TF32 shape=2x128 | -0.75 2.5 -3 | 2 -3.5 0.5}}
    run: BSTART.SFU TRECIP, TF32; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 pad=0 | -0.5 3.5 -2.5}}
  cases:
  - name: HF32 padded with Zero
    run: BSTART.SFU TRECIP, HF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pad=0 | -2 0.2858 -0.4}}
  - name: HF32 padded with Max
    run: BSTART.SFU TRECIP, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pad=0x7f7ff000 | -2 0.2858 -0.4}}
  - name: HF32 padded with Min
    run: BSTART.SFU TRECIP, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pad=0xff7ff000 | -2 0.2858 -0.4}}
  - name: HF32 padded with Null
    run: BSTART.SFU TRECIP, HF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 | -2 0.2858 -0.4}}
  - name: FP64 padded with Max
    given: {tiles: {T#1: FP64 pad=0 | -2.5 1.25 -1.5}}
    run: BSTART.SFU TRECIP, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP64 pad=0x7fefffffffffffff | -0.4 0.8 0xbfe5555555555555}}
  - name: FP16 padded with Min
    given: {tiles: {T#1: FP16 pad=0 | -3 -0.75 1.25}}
    run: BSTART.SFU TRECIP, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pad=-65504 | -0.3333 -1.333 0.8}}
  - name: E4M3 padded with Max
    given: {tiles: {T#1: E4M3 pad=0 | -3.5 1.5 1.75}}
    run: BSTART.SFU TRECIP, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pad=448 | 0xa9 0.6875 0.5625}}
  - name: TF32 padded with Min
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | -0.5 3 -2.5}}
    run: BSTART.SFU TRECIP, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 pad=0xff7fe000 | -2 0.3333 -0.4}}
  - name: E5M2 padded with Max
    given: {tiles: {T#1: E5M2 pad=57344 | 1.75 1.25 -3}}
    run: BSTART.SFU TRECIP, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pad=57344 | 0.625 0.75 -0.3125}}
  - name: BF16 padded with Min
    given: {tiles: {T#1: BF16 pad=3.39e38 | -1.75 -0.75 0.5}}
    run: BSTART.SFU TRECIP, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pad=0xff7f | 0xbf12 -1.336 2}}
  - name: FP32 padded with Max
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | -3.5 2 1.5}}
    run: BSTART.SFU TRECIP, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 pad=0x7f7fffff | 0xbe924925 0.5 0x3f2aaaab}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: FP16 | 1.75 -1.5 -2.5 | 1.25 0.5 2}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TRECIP, FP16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: FP16 | -1.25 0.75 -3 | 0.5 1.75 3.5}}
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
    tags: [numeric-profile, tile-capacity]
    given: {tile_capacity: 1024}
    expect: {flags: inexact, tiles: {U#1: FP16 | -0.8 1.333 -0.3333 | 2 0.5713 0.2856}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  tags: [numeric-profile]
  cases:
  - name: ended by a start
    given: {tiles: {T#1: FP16 pe_mask=1000 | 0.5 -1.75}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1000 | 2 -0.5713}}
  - name: 512 bytes
    given: {tiles: {T#1: FP16 shape=128x2 pe_mask=1000 | 0.5 -1.75}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 shape=128x2 pe_mask=1000 | 2 -0.5713}}
  - name: 1024 bytes
    given: {tiles: {U#1: FP16 shape=256x2 pe_mask=1000 | 0.5 -1.75}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 shape=256x2 pe_mask=1000 | 2 -0.5713}}
  - name: 4096 bytes
    given: {tiles: {M#1: FP16 shape=1024x2 pe_mask=1000 | 0.5 -1.75}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {flags: inexact, tiles: {N#1: FP16 shape=1024x2 pe_mask=1000 | 2 -0.5713}}
  - name: 8192 bytes
    given: {tiles: {N#1: FP16 shape=2048x2 pe_mask=1000 | 0.5 -1.75}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {flags: inexact, tiles: {T#1: FP16 shape=2048x2 pe_mask=1000 | 2 -0.5713}}
  - name: 16384 bytes
    given: {tiles: {T#1: FP16 shape=4096x2 pe_mask=1000 | 0.5 -1.75}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 shape=4096x2 pe_mask=1000 | 2 -0.5713}}
  - name: 32768 bytes
    given: {tiles: {U#1: FP16 shape=8192x2 pe_mask=1000 | 0.5 -1.75}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 shape=8192x2 pe_mask=1000 | 2 -0.5713}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1110 | 0.5}}
    run: BSTART.SFU TRECIP, BF16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1110 pad=0 | 2}}
  - name: one row, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1100 | -2.5 -1.75 3 -3.5 -0.5 -1.5}}
    run: BSTART.SFU TRECIP, FP16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1100 pad=65504 | -0.4 -0.5713 0.3333 -0.2856 -2 -0.6665}}
  - name: past 16 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0100 valid=2x19 repeat
         | 2 2 -3.5 2.5 1.25 -2.5 -1.25
         | 1.5 3.5 1.5 -3 0.5 0.5 -1.75
    run: BSTART.SFU TRECIP, FP16; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=0100 valid=2x19 repeat pad=-65504
         | 0.5 0.5 -0.2856 0.4 0.8 -0.4 -0.8
         | 0.6665 0.2856 0.6665 -0.3333 2 2 -0.5713
  - name: past 32 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1000 valid=2x33 repeat
         | 0.5 3 -2 -2.5 -1.75 -2 1.25
         | -3.5 -0.5 -1.75 2.5 1.5 3 -3.5
    run: BSTART.SFU TRECIP, BF16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 pe_mask=1000 valid=2x33 repeat
         | 2 0.334 -0.5 -0.4 0xbf12 -0.5 0.8
         | -0.285 -2 0xbf12 0.4 0.668 0.334 -0.285
  - name: past 128 columns, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0001 valid=2x131 repeat | 2.5 2 1.5 -1.75 -3.5 -1.75 0.5 | 3.5 -2 -3 -0.75 2.5 3 0.5}}
    run: BSTART.SFU TRECIP, BF16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 pe_mask=0001 valid=2x131 repeat pad=3.39e38
         | 0.4 0.5 0.668 0xbf12 -0.285 0xbf12 2
         | 0.285 -0.5 -0.334 -1.336 0.4 0.334 2
  - name: past 16 rows, in FP16
    given: {tiles: {T#1: FP16 valid=19x2 repeat | 0.5 1.25 | -1.5 2.5 | 1.5 -3.5 | -2.5 -0.75 | 3 1.25}}
    run: BSTART.SFU TRECIP, FP16; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 valid=19x2 repeat
         | 2 0.8
         | -0.6665 0.4
         | 0.6665 -0.2856
         | -0.4 -1.333
         | 0.3333 0.8
  - name: past 128 rows, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0010 valid=131x2 repeat | 1.25 -1.25 | 2 -1.75 | 0.75 1.5 | 3 -0.5 | -2.5 -3}}
    run: BSTART.SFU TRECIP, FP16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=0010 valid=131x2 repeat pad=0
         | 0.8 -0.8
         | 0.5 -0.5713
         | 1.333 0.6665
         | 0.3333 -2
         | -0.4 -0.3333
  - name: no padding, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1100 valid=16x4 repeat
         | 1.25 1.5 -2.5 -3
         | 2.5 1.25 -2 3
         | 2 -1.75 0.75 2
         | 1.75 -3 1.75 -0.5
         | -1.5 0.75 -0.5 -0.75
    run: BSTART.SFU TRECIP, BF16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 pe_mask=1100 valid=16x4 repeat
         | 0.8 0.668 -0.4 -0.334
         | 0.4 0.8 -0.5 0.334
         | 0.5 0xbf12 1.336 0.5
         | 0x3f12 -0.334 0x3f12 -2
         | -0.668 1.336 -2 -1.336
  - name: one element, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 | -2}}
    run: BSTART.SFU TRECIP, FP64; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 | -0.5}}
  - name: past 8 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=0010 valid=3x9 repeat
         | 1.5 -2.5 2 -3.5 0.75 0.5 3
         | -1.75 3 3.5 -2 0.75 1.25 1.25
         | 0.75 1.75 -2 1.5 -3 -0.5 -1.25
    run: BSTART.SFU TRECIP, FP64; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=0010 valid=3x9 repeat pad=0
         | 0x3fe5555555555555 -0.4 0.5 0xbfd2492492492492 0x3ff5555555555555 2 0x3fd5555555555555
         | 0xbfe2492492492492 0x3fd5555555555555 0x3fd2492492492492 -0.5 0x3ff5555555555555 0.8 0.8
         | 0x3ff5555555555555 0x3fe2492492492492 -0.5 0x3fe5555555555555 0xbfd5555555555555 -2 -0.8
  - name: past 16 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=0001 valid=2x19 repeat
         | 2 2.5 2.5 1.75 -1.5 -3.5 -2
         | -0.75 -3 3.5 0.5 1.25 0.5 1.5
    run: BSTART.SFU TRECIP, FP64; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=0001 valid=2x19 repeat pad=0x7fefffffffffffff
         | 0.5 0.4 0.4 0x3fe2492492492492 0xbfe5555555555555 0xbfd2492492492492 -0.5
         | 0xbff5555555555555 0xbfd5555555555555 0x3fd2492492492492 2 0.8 2 0x3fe5555555555555
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1: FP64 valid=2x33 repeat
         | 0.5 0.5 3.5 0.75 3 -2.5 1.5
         | 2.5 -1.75 -2 -1.25 1.25 -0.75 3.5
    run: BSTART.SFU TRECIP, FP64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 valid=2x33 repeat pad=0xffefffffffffffff
         | 2 2 0x3fd2492492492492 0x3ff5555555555555 0x3fd5555555555555 -0.4 0x3fe5555555555555
         | 0.4 0xbfe2492492492492 -0.5 -0.8 0.8 0xbff5555555555555 0x3fd2492492492492
  - name: past 128 columns, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0100 valid=1x131 repeat | -2 -1.25 -3 -0.75 -1.75 -3.5 -2.5}}
    run: BSTART.SFU TRECIP, FP64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=0100 valid=1x131 repeat | -0.5 -0.8 0xbfd5555555555555 0xbff5555555555555 0xbfe2492492492492 0xbfd2492492492492 -0.4
  - name: past 16 rows, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=19x2 repeat | 1.75 2 | -3 1.25 | -1.5 2.5 | -0.75 1.5 | 3.5 0.75}}
    run: BSTART.SFU TRECIP, FP64; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1110 valid=19x2 repeat pad=0xffefffffffffffff
         | 0x3fe2492492492492 0.5
         | 0xbfd5555555555555 0.8
         | 0xbfe5555555555555 0.4
         | 0xbff5555555555555 0x3fe5555555555555
         | 0x3fd2492492492492 0x3ff5555555555555
  - name: past 128 rows, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1100 valid=131x1 repeat | 2.5 | 1.75 | 2 | 3 | 1.25}}
    run: BSTART.SFU TRECIP, FP64; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP64 pe_mask=1100 valid=131x1 repeat pad=0x7fefffffffffffff | 0.4 | 0x3fe2492492492492 | 0.5 | 0x3fd5555555555555 | 0.8}}
  - name: no padding, in FP64
    given:
      tiles:
        T#1: FP64
         | -2.5 -0.5 -1.75 1.75
         | -3.5 1.5 -2 0.75
         | -3.5 -2.5 -2 3
         | 1.25 0.5 1.5 0.75
    run: BSTART.SFU TRECIP, FP64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64
         | -0.4 -2 0xbfe2492492492492 0x3fe2492492492492
         | 0xbfd2492492492492 0x3fe5555555555555 -0.5 0x3ff5555555555555
         | 0xbfd2492492492492 -0.4 -0.5 0x3fd5555555555555
         | 0.8 2 0x3fe5555555555555 0x3ff5555555555555
  - name: one column, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=0001 | -1.25 | 2 | -0.5 | -0.75 | -2.5 | -1.25}}
    run: BSTART.SFU TRECIP, E4M3; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=0001 pad=-448 | -0.8125 | 0.5 | -2 | -1.375 | 0xad | -0.8125}}
  - name: past 8 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=1000 valid=3x9 repeat
         | 1.25 -0.75 -3 -1.75 3.5 1.5 1.75
         | 2 -1.5 -2.5 -0.75 3.5 1.75 -1.5
         | 2.5 0.5 -1.25 -3 2.5 3 0.5
    run: BSTART.SFU TRECIP, E5M2; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 pe_mask=1000 valid=3x9 repeat pad=57344
         | 0.75 -1.25 -0.3125 -0.625 0.3125 0.625 0.625
         | 0.5 -0.625 -0.375 -1.25 0.3125 0.625 -0.625
         | 0.375 2 -0.75 -0.3125 0.375 0.3125 2
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=0100 valid=2x33 repeat
         | -1.5 1.25 1.25 -0.5 -0.75 -3 -3
         | 0.75 -1.75 2.5 -2.5 -2 2 -1.5
    run: BSTART.SFU TRECIP, E5M2; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 pe_mask=0100 valid=2x33 repeat pad=0
         | -0.625 0.75 0.75 -2 -1.25 -0.3125 -0.3125
         | 1.25 -0.625 0.375 -0.375 -0.5 0.5 -0.625
  - name: past 64 columns, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=1110 valid=1x67 repeat | 1.5 1.75 -3 -2.5 -2 1.25 -0.75}}
    run: BSTART.SFU TRECIP, E4M3; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=1110 valid=1x67 repeat | 0.6875 0.5625 0xab 0xad -0.5 0.8125 -1.375}}
  - name: past 128 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=0010 valid=2x131 repeat
         | 3 -1.75 2 -0.5 -3.5 1.5 0.5
         | -1.25 -1.5 2.5 2.5 3.5 -0.75 3
    run: BSTART.SFU TRECIP, E5M2; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 pe_mask=0010 valid=2x131 repeat pad=-57344
         | 0.3125 -0.625 0.5 -2 -0.3125 0.625 2
         | -0.75 -0.625 0.375 0.375 0.3125 -1.25 0.3125
  - name: past 128 rows, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=0100 valid=131x2 repeat | -1.25 -2 | -2.5 1.5 | -1.5 -1.75 | 0.5 -1.25 | 2.5 -3.5}}
    run: BSTART.SFU TRECIP, E4M3; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 pe_mask=0100 valid=131x2 repeat pad=448
         | -0.8125 -0.5
         | 0xad 0.6875
         | -0.6875 -0.5625
         | 2 -0.8125
         | 0.40625 0xa9
  - name: an odd shape in wide rows, in E5M2
    given:
      tiles:
        T#1: E5M2 shape=4x32 pe_mask=1100
         | 3 -2 -3.5 1.5 1.25
         | 0.5 -1.75 0.75 -3.5 -1.75
         | -3 -2.5 0.5 -2.5 -1.25
    run: BSTART.SFU TRECIP, E5M2; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 shape=4x32 pe_mask=1100
         | 0.3125 -0.5 -0.3125 0.625 0.75
         | 2 -0.625 1.25 -0.3125 -0.625
         | -0.3125 -0.375 2 -0.375 -0.75
  - name: no padding, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=0010 valid=32x4 repeat
         | -3.5 -0.75 -2.5 -1.5
         | 1.75 1.25 -2.5 3
         | -3.5 -0.5 1.75 -1.5
         | 3 -2 0.75 -2.5
         | -1.25 1.75 -1.25 0.5
    run: BSTART.SFU TRECIP, E4M3; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 pe_mask=0010 valid=32x4 repeat
         | 0xa9 -1.375 0xad -0.6875
         | 0.5625 0.8125 0xad 0.34375
         | 0xa9 -2 0.5625 -0.6875
         | 0.34375 -0.5 1.375 0xad
         | -0.8125 0.5625 -0.8125 2
  - name: one row, in HF32
    given: {tiles: {T#1: HF32 pe_mask=0001 | 3.5 1.25 -1.5 0.5 2 3}}
    run: BSTART.SFU TRECIP, HF32; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pe_mask=0001 | 0.2858 0.8 -0.6667 2 0.5 0.3334}}
  - name: one column, in TF32
    given: {tiles: {T#1: TF32 | -1.75 | -0.5 | 1.25 | -0.75 | 1.5 | -1.75}}
    run: BSTART.SFU TRECIP, TF32; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 pad=0x7f7fe000 | -0.5713 | -2 | 0.8 | -1.333 | 0.6665 | -0.5713}}
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1110 valid=2x33 repeat
         | 2.5 -0.5 -1.75 -0.5 -3.5 -2 -1.75
         | 0.75 1.5 1.25 2.5 -1.5 2 0.75
    run: BSTART.SFU TRECIP, FP32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 pe_mask=1110 valid=2x33 repeat pad=0x7f7fffff
         | 0.4 -2 0xbf124925 -2 0xbe924925 -0.5 0xbf124925
         | 0x3faaaaab 0x3f2aaaab 0.8 0.4 0xbf2aaaab 0.5 0x3faaaaab
  - name: past 64 columns, in HF32
    given: {tiles: {T#1: HF32 pe_mask=1000 valid=1x67 repeat | -1.75 2.5 3.5 -1.25 -3 -2 1.5}}
    run: BSTART.SFU TRECIP, HF32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pe_mask=1000 valid=1x67 repeat pad=0 | -0.5715 0.4 0.2858 -0.8 -0.3334 -0.5 0.6667}}
  - name: past 128 columns, in TF32
    given: {tiles: {T#1: TF32 pe_mask=1100 valid=1x131 repeat | -3.5 0.75 -0.5 3 -1.5 1.75 -2}}
    run: BSTART.SFU TRECIP, TF32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 pe_mask=1100 valid=1x131 repeat pad=0 | -0.2856 1.333 -2 0.3333 -0.6665 0.5713 -0.5}}
  - name: past 128 rows, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 valid=131x1 repeat | 1.75 | 1.5 | -1.25 | -2.5 | 3.5}}
    run: BSTART.SFU TRECIP, FP32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 pe_mask=1000 valid=131x1 repeat pad=0xff7fffff | 0x3f124925 | 0x3f2aaaab | -0.8 | -0.4 | 0x3e924925}}
  - name: an odd shape in wide rows, in TF32
    given:
      tiles:
        T#1: TF32 shape=4x32 pe_mask=1110
         | 3 -1.75 2.5 1.5 -2.5
         | 0.75 0.5 3.5 -2 -0.75
         | -1.75 1.25 1.5 0.5 -2
    run: BSTART.SFU TRECIP, TF32; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: TF32 shape=4x32 pe_mask=1110 pad=0xff7fe000
         | 0.3333 -0.5713 0.4 0.6665 -0.4
         | 1.333 2 0.2856 -0.5 -1.333
         | -0.5713 0.8 0.6665 2 -0.5
  - name: no padding, in HF32
    given:
      tiles:
        T#1: HF32 pe_mask=0100 valid=8x4 repeat
         | -0.75 3.5 2 -2.5
         | -0.75 1.5 1.75 1.75
         | 1.25 -0.5 -1.5 0.75
         | 0.5 2 -1.25 -2
         | -3 2.5 -1.75 3.5
    run: BSTART.SFU TRECIP, HF32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: HF32 pe_mask=0100 valid=8x4 repeat
         | -1.3335 0.2858 0.5 -0.4
         | -1.3335 0.6667 0.5715 0.5715
         | 0.8 -2 -0.6667 1.3335
         | 2 0.5 -0.8 -0.5
         | -0.3334 0.4 -0.5715 0.2858
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a long row, in E4M3
    given:
      tiles:
        T#1: E4M3 valid=2x1031 repeat
         | 2 0.75 -3 3 2.5 3.5 -1.25
         | 1.75 -1.75 -1.5 -2 -0.75 3.5 -1.25
    run: BSTART.SFU TRECIP, E4M3; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 valid=2x1031 repeat
         | 0.5 1.375 0xab 0.34375 0.40625 0.28125 -0.8125
         | 0.5625 -0.5625 -0.6875 -0.5 -1.375 0.28125 -0.8125
  - name: a long column, in FP16
    given: {tiles: {T#1: FP16 valid=1031x1 repeat | 3.5 | 2.5 | 1.75 | 2 | -0.75}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 valid=1031x1 repeat | 0.2856 | 0.4 | 0.5713 | 0.5 | -1.333}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.25 -3 2 -0.75 2 -1.75 0.75
         | 0.75 0.5 2.5 -1.5 -0.5 1.25 3
         | -0.75 3.5 -0.5 1.75 3 3.5 -1.5
         | 3.5 1.25 2 2.5 -1.75 -3 1.5
         | 1.75 1.25 -0.5 -2.5 1.5 -3.5 -2
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 valid=37x43 repeat
         | -0.8 -0.3333 0.5 -1.333 0.5 -0.5713 1.333
         | 1.333 2 0.4 -0.6665 -2 0.8 0.3333
         | -1.333 0.2856 -2 0.5713 0.3333 0.2856 -0.6665
         | 0.2856 0.8 0.5 0.4 -0.5713 -0.3333 0.6665
         | 0.5713 0.8 -2 -0.4 0.6665 -0.2856 -0.5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 1.25 1.75 -2.5 -0.5 -3 -1.75 2.5
         | -1.25 -3 3.5 -1.25 -2 2 -1.5
         | 3 -0.75 -1.5 2 0.75 3.5 -0.75
         | 0.5 1.75 1.5 -3.5 1.5 -1.75 -3.5
         | -3 -0.5 2 0.75 0.5 2.5 1.25
    run: BSTART.SFU TRECIP, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 valid=16x128 repeat
         | 0.8 0x3f124925 -0.4 -2 0xbeaaaaab 0xbf124925 0.4
         | -0.8 0xbeaaaaab 0x3e924925 -0.8 -0.5 0.5 0xbf2aaaab
         | 0x3eaaaaab 0xbfaaaaab 0xbf2aaaab 0.5 0x3faaaaab 0x3e924925 0xbfaaaaab
         | 2 0x3f124925 0x3f2aaaab 0xbe924925 0x3f2aaaab 0xbf124925 0xbe924925
         | 0xbeaaaaab -2 0.5 0x3faaaaab 2 0.4 0.8
  - name: the largest tile, in FP32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP32 pe_mask=0001 valid=127x125 repeat
         | 3.5 2.5 0.5 1.25 -3 2.5 -3
         | 3 -3 -2.5 1.75 2 0.75 0.75
         | -1.75 1.25 0.75 -0.5 0.75 2 1.25
         | 0.5 -1.5 -1.75 1.25 -3.5 -1.5 -2
         | 2.5 3.5 -1.75 0.5 3.5 1.5 -1.5
    run: BSTART.SFU TRECIP, FP32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 pe_mask=0001 valid=127x125 repeat
         | 0x3e924925 0.4 2 0.8 0xbeaaaaab 0.4 0xbeaaaaab
         | 0x3eaaaaab 0xbeaaaaab -0.4 0x3f124925 0.5 0x3faaaaab*2
         | 0xbf124925 0.8 0x3faaaaab -2 0x3faaaaab 0.5 0.8
         | 2 0xbf2aaaab 0xbf124925 0.8 0xbe924925 0xbf2aaaab -0.5
         | 0.4 0x3e924925 0xbf124925 2 0x3e924925 0x3f2aaaab 0xbf2aaaab
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: FP16 | 1.5 -3.5 -0.5 | -0.75 1.25 -1.75
      pes:
        1: {tiles: {T#1: FP16 | 3.5 2 -3 | -0.75 -1.25 -1.75}}
        2: {tiles: {T#1: FP16 | 2.5 3 -1.25 | -1.5 1.75 3.5}}
        3: {tiles: {T#1: FP16 | 3 -3.5 -1.5 | -0.75 1.75 2.5}}
    expect:
      flags: inexact
      tiles:
        U#1: FP16 | 0.6665 -0.2856 -2 | -1.333 0.8 -0.5713
      pes:
        1: {tiles: {U#1: FP16 | 0.2856 0.5 -0.3333 | -1.333 -0.8 -0.5713}}
        2: {tiles: {U#1: FP16 | 0.4 0.3333 -0.8 | -0.6665 0.5713 0.2856}}
        3: {tiles: {U#1: FP16 | 0.3333 -0.2856 -0.6665 | -1.333 0.5713 0.4}}
  - name: one PE among four
    given:
      tiles:
        T#1: FP16 | -2.5 -3.5 1.5 | 0.75 -3 -1.25
      pes:
        1: {tiles: {T#1: FP16 | -2 1.25 -3.5 | -1.5 -0.5 -3}}
        2: {tiles: {T#1: FP16 | -3.5 -3 -1.5 | 1.75 1.25 -0.75}}
        3: {tiles: {T#1: FP16 | 0.75 3 2 | -2.5 -1.25 -0.5}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=0100 | -0.5 0.8 -0.2856 | -0.6665 -2 -0.3333}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 | 1.75 0.5 -3.5 | 3 -1.25 -1.5}}
    expect: {flags: inexact, tiles: {T#2: FP16 | 0.5713 2 -0.2856 | 0.3333 -0.8 -0.6665}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: no LB0 for one element
    given: {tiles: {T#1: FP16 | -2}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -0.5}}
  - name: LB0 alone
    given: {tiles: {T#1: FP16 | 0.5 3.5 1.75 1.25}}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 | 2 0.2856 0.5713 0.8}}
  - name: no dimensions
    given: {tiles: {T#1: FP16 | 3.5 0.5 -1.25 | -2 3 1.5}}
    run: BSTART.SFU TRECIP, FP16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 | 0.2856 2 -0.8 | -0.5 0.3333 0.6665}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP16 | 1.5 -1.25 -1.75 | -2.5 3 -0.5}}
    run: BSTART.SFU TRECIP, FP16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  tags: [numeric-profile]
  cases:
  - name: sources with padding
    given: {tiles: {T#1: FP16 pad=6e-8 | 2.5 1.75 -1.5 | -0.5 -0.75 2}}
    expect: {flags: inexact, tiles: {U#1: FP16 | 0.4 0.5713 -0.6665 | -2 -1.333 0.5}}
