id: AVS-TILE-TROWSUM-RULES-001
summary: "TROWSUM: crowded core, floats, signed integers, flags, single elements, small destination, lookalikes, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, separate pes, pairwise shapes, aliases, defaults, kinds, spare room"
instruction: TROWSUM
origin: avs fill, with the model's results
run: BSTART.SFU TROWSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -22 45 -10 | -50 16 26}}
  expect: {tiles: {U#1: S16 | 13 | -8}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3bda129355381d16, GLOBAL_PTR: 0x252bee3a635f0d7d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7a0904b5d73c4b81, ETEMP_ACR0: 0x76dc2a979e8d0060, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 13 | -8}}
- rule: From +0, the elements are added in index order, each step in the element type
  cases:
  - name: FP64 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | 1 0x3ca0000000000000*3
         | 0x3ca0000000000000*3 1
         | 0x3ff0000000000001 0x3ca0000000000000 1.5 -3
         | -0*4
         | 5e-324 5e-324 0x0010000000000000 -5e-324
         | 0x7fefffffffffffff*2 0xffefffffffffffff 1
         | 1 0xfff8000000000001 2 3
         | inf 1 -inf 2
         | 2 1 1 snan
         | -5e-324 -5e-324 -0 -5e-324
    run: BSTART.SFU TROWSUM, FP64; C.B.DIMI 4, 10, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: FP64 | 1 | 0x3ff0000000000002 | 0xbfdffffffffffff8 | 0 | 0x0010000000000001 | inf | nan | nan | nan | 0x8000000000000003
  - name: FP64 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | 0xbfe0aa7db9f5afd7 0x3ff33c4f528be0f6
         | 0x3c8444ff0ba66ce0 0x3ff33c4f528be0f6
         | 0x3ff33c4f528be0f6 0x3e0e3d879dd5412c
         | 0x4193de3ed8626866 0x3ff33c4f528be0f6
         | 0x3ef87b8632162113 0x3ff33c4f528be0f6
         | 0xc00709569b0f1b8a 0x3ff33c4f528be0f6
         | 0xbfeef5d2f6515130 0x3ff33c4f528be0f6
         | 0x3ff33c4f528be0f6 0xbd9d416d902a6c1c
         | 0x3ff33c4f528be0f6 0x3f8566401416d0cf
         | 0xc1a8397669dd23f0 0x3ff33c4f528be0f6
         | 0x4091f1075b2911ce 0x3ff33c4f528be0f6
         | 0xbd3504cd1fbf4bd0 0x3ff33c4f528be0f6
         | 0x3ff33c4f528be0f6 0xc1cde03a2069a687
         | 0x3ff33c4f528be0f6 0x3deba264660da944
         | 0x3ff33c4f528be0f6 0xc032c6fb7123be2e
         | 0x41bb40932a17f7a4 0x3ff33c4f528be0f6
         | 0 0
         | -0 -0
         | 0x0005b613bc750e2b 0x000a49ec438af1d4
         | 0x8011482a584190a7 0x0001482a584190a7
         | 0x400ffffffffffffb 0x3ce0d00000000000
         | 0xbf81352513964a40 0xbfffdd95b5d8d36b
         | 0x3fe3d6076e9a4ffe 0x3cb0000000000000
         | 0xbff8786212d64039 0xbcc9200000000000
         | 0x3cbae00000000000 0x3fed60b8e1f6a9e3
         | 0xbcb4000000000000 0xbfe277b51a96d12c
         | 0x3fd81cdb94d2d9e0 0x3ca6000000000000
         | 0xbcd6e00000000000 0xc008ea3b8f3d8eb2
         | 0x3fe83a9026da9771 0x3fba4271ece49a71
         | 0xbcda000000000000 0xc006d97b8ec44dd6
         | 2 0x3fe7a0b0822f5b5e
         | 0xbcd4c00000000000 0xc0066bd9e91f4407
         | 0x3fd649636d08a39d 0x3f99331cd9b9fa0d
         | 0xfcc0000000000000 0xffeffffffffffffb
         | 0x7fdae421597ec5f1 0x7fe28def53409d07
         | 0xfcbe800000000000 0xffeffffffffffffc
         | 0x7fefffffffffffff*2
         | 0x408c5df564779586 0x3d30080000000000
         | 0xc030661cfda2431b 0x403016f5d71c2c6d
         | 0x3e767a81e8d541c3 0xc171ef6e6bfb70db
         | 0xc23ec8b84467e692 0xbee0000000010000
         | 0xc1a63ef4045f0dde 0xbe50000002000000
         | 0xc0bf321caccc4587 0xbf3d5521fd0880a3
         | 0xc3156c19d3a9bbb2 0xbfc0000000000004
         | 0xc031796154ea4d7d 0x3fb54d2a6ab0945d
    run: BSTART.SFU TROWSUM, FP64; C.B.DIMI 2, 45, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: FP64 | 0x3fe5ce20eb221215 | 0x3ff33c4f528be0f6 | 0x3ff33c4f52c85c05 | 0x4193de3edd317c3b | 0x3ff33c67ce12130c | 0xbffad65de392561e | 0x3fce0b2ebb19c2f0 | 0x3ff33c4f528b6bf0 | 0x3ff3671bd2b40e98 | 0xc1a8397667759a06 | 0x4091f5d66efdb4c6 | 0x3ff33c4f528bdfa6 | 0xc1cde03a1fcfc40c | 0x3ff33c4f5299b228 | 0xc03193367bfb001f | 0x41bb40932b4bbc99 | 0 | 0 | 0x000fffffffffffff | 0x8010000000000000 | 0x400fffffffffffff | -2 | 0x3fe3d6076e9a5000 | 0xbff8786212d6403c | 0x3fed60b8e1f6a9e6 | 0xbfe277b51a96d12e | 0x3fd81cdb94d2d9e3 | 0xc008ea3b8f3d8eb5 | 0x3feb82de64772abf | 0xc006d97b8ec44dd9 | 0x4005e82c208bd6d8 | 0xc0066bd9e91f440a | 0x3fd7dc953aa4433e | 0xffefffffffffffff | inf | -inf | inf | 0x408c5df564779587 | 0xbfd3c9c9a185ab80 | 0xc171ef6e6bfb70c5 | 0xc23ec8b84467e693 | 0xc1a63ef4045f0ddf | 0xc0bf321cca216784 | 0xc3156c19d3a9bbb3 | 0xc03164142a7f9ce9
  - name: FP32 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32
         | 1 0x33800000*3
         | 0x33800000*3 1
         | 0x3f800001 0x33800000 1.5 -3
         | -0*4
         | 1e-45 1e-45 0x00800000 -1e-45
         | 0x7f7fffff*2 0xff7fffff 1
         | 1 0xffc00001 2 3
         | inf 1 -inf 2
         | 2 1 1 snan
         | -1e-45 -1e-45 -0 -1e-45
    run: BSTART.SFU TROWSUM, FP32; C.B.DIMI 4, 10, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow inexact, tiles: {U#1: FP32 | 1 | 0x3f800002 | 0xbefffff8 | 0 | 0x00800001 | inf | nan | nan | nan | -4e-45}}
  - name: FP32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32
         | 0x47cfc7fa 0xbf84fc8e
         | 0xbf84fc8e 1326788
         | 0xbf84fc8e 0x3c6ead81
         | 0x48656caa 0xbf84fc8e
         | 0x409a650b 0xbf84fc8e
         | 0xc96695ac 0xbf84fc8e
         | 0xb705f8e3 0xbf84fc8e
         | 0x45d7e977 0xbf84fc8e
         | 0xbf84fc8e 0xb835e062
         | 0xb5701111 0xbf84fc8e
         | 0xbf84fc8e 0xc2e12192
         | 0xbf84fc8e 0xbb254f88
         | 0xbf84fc8e 0x32800941
         | 0x4c43cfe5 0xbf84fc8e
         | 0xc7173de4 0xbf84fc8e
         | 0xbf84fc8e 0xc107d2b0
         | 1.5 -1.5
         | 0 -0
         | 3e-45 0x005ffffe
         | -3e-45 0x807ffffd
         | 0.375 0x3f1fffff
         | 0xbe927da1 0xbfdb6097
         | 0x3ffffffc 0x34fe0000
         | 0xb4800000 0xbf6af5fc
         | 0x35100000 0x401532d8
         | 0xbf7a18f5 0xbdd9aa5f
         | 0x403cbd3a 0x352c0000
         | 0xbf018e93 0xb3e00000
         | 0x3ff3f513 0x35000000
         | 0xb3c10000 0xbeb9ee0a
         | 0x403f6665 0x3efe3bb3
         | 0xc03c158b 0xb5200000
         | 0x3f2fcf13 0x34300000
         | 0xb5370000 0xc0212799
         | 0x7f7ffffb 0x74890000
         | 0xfee47cdf 0xff0dc190
         | 0x73800000 0x7f7fffff
         | 0xff7fffff*2
         | 0xc1c08371 0x41bfd61e
         | 0xffc00001*2
         | 0x43faa206 0x37808000
         | 0xbb20fb15 0x43b9e3b5
         | 0xc61cdfba 0xba000400
         | 0xbbc6086b 0x429deb15
         | 0x418db42b 0x3eed8eb7
    run: BSTART.SFU TROWSUM, FP32; C.B.DIMI 2, 45, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: FP32 | 0x47cfc775 | 1326787 | 0xbf831f33 | 0x48656c68 | 0x40724bcf | 0xc96695bd | 0xbf84fcd1 | 0x45d7e127 | 0xbf84fdfa | 0xbf84fc96 | 0xc2e33584 | 0xbf854f36 | 0xbf84fc8e | 0x4c43cfe5 | 0xc7173eee | 0xc1187242 | 0 | 0 | 0x00600000 | 0x807fffff | 0x3f7fffff | 0xbfffffff | 2 | 0xbf6af600 | 0x401532da | 0xbf8aa720 | 0x403cbd3d | 0xbf018e95 | 0x3ff3f517 | 0xbeb9ee0d | 0x405f2ddb | 0xc03c158e | 0x3f2fcf16 | 0xc021279c | 0x7f7fffff | -inf | inf | -inf | 0xbdad5300 | nan | 0x43faa207 | 0x43b9e365 | 0xc61cdfbb | 78.9531 | 0x41916a66
  - name: TF32 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32
         | 1 0x3a000000*3
         | 0x3a000000*3 1
         | 1.001 0x3a000000 1.5 -3
         | -0*4
         | 1e-41 1e-41 0x00800000 -1e-41
         | 0x7f7fe000*2 0xff7fe000 1
         | 1 0xffc02000 2 3
         | inf 1 -inf 2
         | 2 1 1 snan
         | -1e-41 -1e-41 -0 -1e-41
    run: BSTART.SFU TROWSUM, TF32; C.B.DIMI 4, 10, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow inexact, tiles: {U#1: TF32 | 1 | 1.002 | -0.498 | 0 | 0x00802000 | inf | nan | nan | nan | -3e-41}}
  - name: TF32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32
         | -406 1.465
         | 1.465 11.54
         | 329.25 1.465
         | 1.355 1.465
         | 0x394b6000 1.465
         | 1.465 0x40eb8000
         | 1.465 0xba790000
         | 15 1.465
         | -1768 1.465
         | -657 1.465
         | -2.393 1.465
         | 1.465 -3.1875
         | 0x3ae54000 1.465
         | 1.465 0xbb70a000
         | 1.465 0xbca0e000
         | 1.427 1.465
         | 1.5 -1.5
         | 0 -0
         | 0x001fe000 1e-41
         | -2e-41 0x807fa000
         | 0x3a800000 0.4988
         | -1.995 0xbb880000
         | 0.499 0x3a680000
         | -0.1956 -0.4998
         | 1.597 0x3b500000
         | 0xbb540000 -1.444
         | 0.862 0.05157
         | 0.1819 -1.669
         | 2.49 1.086
         | 0xba840000 -0.599
         | 2.174 0.0047
         | -0.326 -0.4648
         | 0x3b700000 1.865
         | 0xbbb20000 -2.857
         | 0x7f612000 4.09e37
         | 0xff7f8000 0xfae00000
         | 0x7a000000 0x7f7fe000
         | 0xff7fe000*2
         | inf -inf
         | -1e-41 1.5
         | 0 -1.5
         | 0.1569 0xc2246000
         | 1e-41 snan
         | -1e-41 -1e-41
         | -1e-41 snan
         | -5.605 0xbd7da000
    run: BSTART.SFU TROWSUM, TF32; C.B.DIMI 2, 46, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: TF32 | -404.5 | 13 | 330.75 | 2.82 | 1.465 | 0x410d4000 | 1.464 | 0x4183c000 | -1767 | -655.5 | -0.9277 | -1.723 | 1.467 | 1.461 | 1.445 | 0x40390000 | 0 | 0 | 0x00200000 | 0x807fe000 | 0.4998 | -1.999 | 0.5 | 0xbf320000 | 1.6 | -1.447 | 0.9136 | -1.487 | 3.576 | -0.6 | 2.178 | -0.791 | 1.869 | -2.863 | 0x7f7fe000 | -inf | inf | -inf | nan | 1.5 | -1.5 | 0xc223c000 | nan | -2e-41 | nan | -5.668
  - name: HF32 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32
         | 1 0x39800000*3
         | 0x39800000*3 1
         | 1.0005 0x39800000 1.5 -3
         | -0*4
         | 6e-42 6e-42 0x00800000 -6e-42
         | 0x7f7ff000*2 0xff7ff000 1
         | 1 0xffc01000 2 3
         | inf 1 -inf 2
         | 2 1 1 snan
         | -6e-42 -6e-42 -0 -6e-42
    run: BSTART.SFU TROWSUM, HF32; C.B.DIMI 4, 10, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow inexact, tiles: {U#1: HF32 | 1 | 1.001 | -0.499 | 0 | 0x00801000 | inf | nan | nan | nan | -2e-41}}
  - name: HF32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32
         | 2849 1.822
         | 1.822 0x3b877000
         | 1.822 108.22
         | 1.822 18.77
         | 0xc3d09000 1.822
         | 1.822 3013
         | -604.75 1.822
         | 1.822 0xbda04000
         | 5942 1.822
         | 0x3c75b000 1.822
         | 6942 1.822
         | 1.822 0.3363
         | 1.822 0xbaa41000
         | 1.0005 1.822
         | 0xbd055000 1.822
         | 1.822 -0.0817
         | 1.5 -1.5
         | 0 -0
         | 0x002cb000 0x00215000
         | 0x8034f000 0x804b0000
         | 0.9988 0x3a800000
         | -3.995 0xbb888000
         | 3.996 0x3b6d0000
         | -0.2075 -0.4375
         | 0.0955 0x3e780000
         | -0.6187 0xba130000
         | 1.242 0x3aa80000
         | -0.868 0xba700000
         | 1.3813 0.4512
         | -0.4019 0xb9c80000
         | 0x3ef80000 0x39da0000
         | -2 -0.3901
         | 1.6836 0x3af00000
         | 0xbb350000 -2.726
         | 0x7a830000 0x7f7fb000
         | 0xfa600000 0xff7fc000
         | 0x7f7fc000 0x7a800000
         | 0xff7ff000*2
         | -0 0
         | -6e-42 0
         | 46.11 0.01428
         | 6.807 -4.857
         | 0x428d1000 0xbc061000
         | -6e-42 1.5
         | 0.3939 -3.741
         | 0xbdd35000 108.78
    run: BSTART.SFU TROWSUM, HF32; C.B.DIMI 2, 46, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: HF32 | 2851 | 1.8257 | 110.03 | 0x41a4c000 | -415.25 | 3015 | -603 | 1.7437 | 5944 | 1.837 | 6944 | 2.158 | 1.8203 | 2.822 | 1.789 | 1.74 | 0 | 0 | 0x004e0000 | 0x807ff000 | 0.9998 | -3.999 | 4 | -0.645 | 0.3376 | -0.6191 | 1.2437 | -0.869 | 1.8325 | -0.4022 | 0.4847 | 0xc0190000 | 1.6855 | -2.729 | 0x7f7ff000 | -inf | inf | -inf | 0 | -6e-42 | 46.125 | 1.949 | 0x428d1000 | 1.5 | -3.348 | 0x42d96000
  - name: FP16 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16
         | 1 0x1000 0x1000 0x1000
         | 0x1000 0x1000 0x1000 1
         | 1.001 0x1000 1.5 -3
         | -0*4
         | 6e-8 6e-8 0x0400 -6e-8
         | 65504 65504 -65504 1
         | 1 0xfe01 2 3
         | inf 1 -inf 2
         | 2 1 1 snan
         | -6e-8 -6e-8 -0 -6e-8
    run: BSTART.SFU TROWSUM, FP16; C.B.DIMI 4, 10, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow inexact, tiles: {U#1: FP16 | 1 | 1.002 | -0.498 | 0 | 6.11e-5 | inf | nan | nan | nan | -2e-7}}
  - name: FP16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16
         | 0x0818 1.132
         | 0.00414 1.132
         | 0.06665 1.132
         | 7064 1.132
         | 1.132 0xa83a
         | 1.132 -913
         | -2506 1.132
         | -4132 1.132
         | 1.132 0x53e5
         | 0.0426 1.132
         | 1.132 0.2798
         | 0x9d8b 1.132
         | 1.132 0x17d2
         | -0.482 1.132
         | 4032 1.132
         | 0x11e9 1.132
         | 1.5 -1.5
         | 0 -0
         | 8.7e-6 0x0100
         | -1e-7 0x83fd
         | 0.375 0.12476
         | -3.99 -0.0083
         | 1.996 0x1bf0
         | -0.25 -0.25
         | 2.186 0x9600
         | -1.316 0x9888
         | 0x1318 0.4353
         | -0.281 -1.286
         | 0.25 0.1663
         | 0x9870 -1.04
         | 0x1454 0.4875
         | 0x9100 -0.345
         | 0x1580 0.656
         | -1.632 0x99b8
         | 65376 134
         | -112 -65408
         | 32 65504
         | -65504 -65504
         | -0 1.5
         | -462.25 0.02095
         | 32 -31.98
         | -845 -0.2505
         | 436.5 0.1255
         | -1.5 0
         | -1.5 inf
         | -6e-8 -1.5
    run: BSTART.SFU TROWSUM, FP16; C.B.DIMI 2, 46, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: FP16 | 1.132 | 1.136 | 1.198 | 7064 | 1.099 | -912 | -2504 | -4132 | 64.3125 | 1.175 | 1.412 | 1.126 | 1.134 | 0.65 | 4034 | 1.133 | 0 | 0 | 0x0192 | -6.1e-5 | 0.4998 | -3.998 | 2 | -0.5 | 2.184 | -1.318 | 0.4363 | -1.567 | 0.4163 | -1.042 | 0.4885 | -0.3457 | 0.657 | -1.635 | 65504 | -inf | inf | -inf | 1.5 | -462.25 | 0x2400 | -845.5 | 436.75 | -1.5 | inf | -1.5
  - name: BF16 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16
         | 1 0x3b80 0x3b80 0x3b80
         | 0x3b80 0x3b80 0x3b80 1
         | 1.01 0x3b80 1.5 -3
         | -0*4
         | 9e-41 9e-41 0x0080 -9e-41
         | 3.39e38 3.39e38 0xff7f 1
         | 1 0xffc1 2 3
         | inf 1 -inf 2
         | 2 1 1 snan
         | -9e-41 -9e-41 -0 -9e-41
    run: BSTART.SFU TROWSUM, BF16; C.B.DIMI 4, 10, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow inexact, tiles: {U#1: BF16 | 1 | 0x3f82 | 0xbef8 | 0 | 0x0081 | inf | nan | nan | nan | -3e-40}}
  - name: BF16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16
         | -1.5 -9.5625
         | -1.5 -952
         | -1.5 134
         | -1.5 0xbae4
         | -1.5 0.207
         | -0.145 -1.5
         | -43.5 -1.5
         | -1.5 -0.0309
         | -1.5 60.25
         | -1.5 0x4003
         | -1.5 -12.625
         | -1.5 -2040
         | -1.5 1.164
         | 2.65625 -1.5
         | 28.375 -1.5
         | 316 -1.5
         | 1.5 -1.5
         | 0 -0
         | 5e-39 2.8e-39
         | 0x805d 0x8022
         | 0.98 0x3c80
         | -0.98 -0.0175
         | 0.123 1.875
         | 0.0215 -0.389
         | 1.48 0.0254
         | -0.0188 0xbfb6
         | 0.029 1.63
         | -0.486 0xbbf0
         | 0.187 0.132
         | 0xc003 -0.0344
         | 0x4011 0.0374
         | -0.387 0xbbe0
         | 0.66 0.01074
         | -0.022 -1.32
         | 5.9e36 3.34e38
         | 0xff30 0xfe9f
         | 5.32e36 3.35e38
         | 0xff7f 0xff7f
         | 1.5 0xffc1
         | -1.5 0
         | 0 inf
         | -9e-41 -9e-41
         | 0x407b -0.934
         | -9e-41 0
         | 0x4021 0.1147
         | 0.62 0xc015
    run: BSTART.SFU TROWSUM, BF16; C.B.DIMI 2, 46, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: BF16 | 0xc131 | -952 | 132 | -1.5 | 0xbfa6 | 0xbfd2 | -45 | 0xbfc4 | 58.75 | 0x3f0c | -14.125 | -2040 | 0xbeac | 1.15625 | 26.875 | 314 | 0 | 0 | 7.7e-39 | 0x807f | 0.996 | -0.996 | 2 | 0xbebc | 1.5 | -1.4375 | 1.664 | -0.494 | 0.318 | 0xc005 | 0x4013 | -0.395 | 0x3f2c | 0xbfac | 3.39e38 | -inf | inf | -inf | nan | -1.5 | inf | -2e-40 | 0x403f | -9e-41 | 2.625 | 0xbfda
  - name: E4M3 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3
         | 1 0.0625 0.0625 0.0625
         | 0.0625 0.0625 0.0625 1
         | 1.125 0.0625 1.5 -3
         | -0*4
         | 0x01 0x01 0x08 0x81
         | 448 448 -448 1
         | 1 0xff 2 3
         | 0 1 -0 2
         | 2 1 1 nan
         | 0x81 0x81 -0 0x81
    run: BSTART.SFU TROWSUM, E4M3; C.B.DIMI 4, 10, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: E4M3 | 1 | 1.25 | -0.25 | 0 | 0.018 | nan | nan | 3 | nan | 0x83}}
  - name: E4M3 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3
         | 1.375 -48
         | 1.375 0.025
         | 1.375 -0.3125
         | 1.375 -96
         | 1.375 0x27
         | -7 1.375
         | 32 1.375
         | -1.875 1.375
         | 1.375 -4.5
         | 1.375 -1.375
         | 1.375 1.125
         | 1 1.375
         | 1.375 0x08
         | 0.15625 1.375
         | 0xab 1.375
         | 0x92 1.375
         | 0 0
         | -0 -0
         | 0x05 0x02
         | -0.025 0x05
         | 3 0.8125
         | -1.125 -2.75
         | 0.40625 0.34375
         | -0.5625 0x99
         | 0.8125 0x27
         | -0.1875 0xa1
         | 0.28125 0.8125
         | -0.3125 0x11
         | 0x17 2.25
         | -0.6875 0x88
         | 0.3125 0.875
         | 0x1b -2.5
         | 0xa1 1.875
         | -320 -128
         | 48 416
         | -120 -352
         | 416 448
         | -14 -0.5625
         | 0 0xff
         | -0 0x01
         | -1.375 1.125
         | 2.5 0.1875
         | 0x01 0xff
         | -1.5 0
         | 0 0x81
    run: BSTART.SFU TROWSUM, E4M3; C.B.DIMI 2, 45, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: E4M3 | -48 | 1.375 | 1 | -96 | 1.625 | -5.5 | 32 | -0.5 | -3 | 0 | 2.5 | 2.5 | 1.375 | 1.5 | 1 | 1.375 | 0 | 0 | 0.014 | 0x88 | 3.75 | -4 | 0.75 | -0.625 | 1 | -0.3125 | 1.125 | 0xa9 | 2.25 | -0.6875 | 1.25 | -2.5 | 1.75 | -448 | 448 | nan | nan | -15 | nan | 0x01 | -0.25 | 2.75 | nan | -1.5 | 0x81
  - name: E5M2 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2
         | 1 0.125 0.125 0.125
         | 0.125 0.125 0.125 1
         | 1.25 0.125 1.5 -3
         | -0*4
         | 2e-5 2e-5 6e-5 -2e-5
         | 57344 57344 -57344 1
         | 1 0xff 2 3
         | inf 1 -inf 2
         | 2 1 1 snan
         | -2e-5 -2e-5 -0 -2e-5
    run: BSTART.SFU TROWSUM, E5M2; C.B.DIMI 4, 10, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow inexact, tiles: {U#1: E5M2 | 1 | 1.5 | 0 | 0 | 8e-5 | inf | nan | nan | nan | -5e-5}}
  - name: E5M2 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2
         | 0x29 -1.75
         | 0.3125 -1.75
         | -1.75 0xaa
         | 0xad -1.75
         | -1.75 0.03125
         | 2.5 -1.75
         | -1.75 0.1875
         | -1.75 1.75
         | -3 -1.75
         | -1.75 -48
         | -1.75 -0.0625
         | -1.75 -14
         | -1.75 40
         | -1.75 -32
         | -1.75 -0.625
         | 0xae -1.75
         | 0 0
         | -0 -0
         | 3e-5 2e-5
         | -9e-5 3e-5
         | 0x2b 0.875
         | -0.625 -1.25
         | 1.5 1.5
         | -1.75 0.21875
         | 0xad 0.625
         | 0.0625 -0.875
         | 0.25 0x2a
         | -0.3125 0x14
         | 0.005 0.3125
         | -0.875 -1.75
         | -0.75 3.5
         | -0.3125 -2.5
         | 0.21875 1.25
         | -49152 -8192
         | 28672 32768
         | -6144 -57344
         | 57344 57344
         | 0xff 0
         | -1.5 -0
         | -2e-5 -inf
         | 7 -6
         | 0xff 0xff
         | snan snan
         | 0 2e-5
    run: BSTART.SFU TROWSUM, E5M2; C.B.DIMI 2, 44, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: E5M2 | -1.75 | -1.5 (| -1.75)*3 | 0.75 | -1.5 | 0 | -5 | -48 | -1.75 | -16 | 40 | -32 | -2.5 | -1.75 | 0 | 0 | 5e-5 | -6e-5 | 0.875 | -2 | 3 | -1.5 | 0.5 | -0.75 | 0.3125 | -0.3125 | 0.3125 | -2.5 | 3 | -3 | 1.5 | -57344 | inf | -inf | inf | nan | -1.5 | -inf | 1 | nan | nan | 2e-5
  - name: S64 lines of four
    given:
      tiles:
        T#1: S64
         | 0x7fffffffffffffff 1 1 -1
         | -1*4
         | 0x648d65d3c16d87d7 0xd765c5e1228410f1 0x899c8e2fd6272549 0x17886224df8aef6d
         | 0x0000000100000001 0x00000000ffffffff 3 5
         | 2 3 5 7
         | 0x8000000000000001 -2 -1 1
         | 3 0 5 7
    run: BSTART.SFU TROWSUM, S64; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 0x8000000000000000 | -4 | 0xdd181c0999a3ad7e | 0x0000000200000008 | 17 | 0x7fffffffffffffff | 15}}
  - name: S64 corners
    given:
      tiles:
        T#1: S64
         | 0x5555555555555555*2
         | 0x2aaaaaaaaaaaaaa9 0x2aaaaaaaaaaaaaab
         | 0x5555555555555553 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaaaaaaa5
         | 0x5555555555555555 0x555555555555554b
         | 0x2aaaaaaaaaaaaa95 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x555555555555552b
         | 0x2aaaaaaaaaaaaa55 0x2aaaaaaaaaaaaaab
         | 0x55555555555554ab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaaaaa955
         | 0x55555555555552ab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaaaaa555
         | 0x5555555555554aab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaaaa9555
         | 0x5555555555555555 0x5555555555552aab
         | 0x2aaaaaaaaaaa5555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x555555555554aaab
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaaa95555
         | 0x555555555552aaab 0x5555555555555555
         | 0x2aaaaaaaaaa55555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x55555555554aaaab
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaa955555
         | 0x55555555552aaaab 0x5555555555555555
         | 0x2aaaaaaaaa555555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x5555555554aaaaab
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaa9555555
         | 0x5555555555555555 0x5555555552aaaaab
         | 0x2aaaaaaaa5555555 0x2aaaaaaaaaaaaaab
         | 0x555555554aaaaaab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaa95555555
         | 0x555555552aaaaaab 0x5555555555555555
         | 0x2aaaaaaa55555555 0x2aaaaaaaaaaaaaab
         | 0x55555554aaaaaaab 0x5555555555555555
         | 0x2aaaaaa955555555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x55555552aaaaaaab
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaa555555555
         | 0x5555555555555555 0x5555554aaaaaaaab
         | 0x2aaaaa9555555555 0x2aaaaaaaaaaaaaab
         | 0x5555552aaaaaaaab 0x5555555555555555
         | 0x2aaaaa5555555555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x555554aaaaaaaaab
         | 0x2aaaaaaaaaaaaaab 0x2aaaa95555555555
         | 0x555552aaaaaaaaab 0x5555555555555555
         | 0x2aaaa55555555555 0x2aaaaaaaaaaaaaab
         | 0x55554aaaaaaaaaab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2aaa955555555555
         | 0x55552aaaaaaaaaab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2aaa555555555555
         | 0x5555555555555555 0x5554aaaaaaaaaaab
         | 0x2aa9555555555555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x5552aaaaaaaaaaab
         | 0x2aa5555555555555 0x2aaaaaaaaaaaaaab
         | 0x554aaaaaaaaaaaab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2a95555555555555
         | 0x552aaaaaaaaaaaab 0x5555555555555555
         | 0x2a55555555555555 0x2aaaaaaaaaaaaaab
         | 0x54aaaaaaaaaaaaab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2955555555555555
         | 0x52aaaaaaaaaaaaab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2555555555555555
         | 0x4aaaaaaaaaaaaaab 0x5555555555555555
         | 0x1555555555555555 0x2aaaaaaaaaaaaaab
         | 0x2aaaaaaaaaaaaaab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0xd555555555555555
    run: BSTART.SFU TROWSUM, S64; C.B.DIMI 2, 64, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S64 | 0xaaaaaaaaaaaaaaaa | 0x5555555555555554 | 0xaaaaaaaaaaaaaaa8 | 0x5555555555555550 | 0xaaaaaaaaaaaaaaa0 | 0x5555555555555540 | 0xaaaaaaaaaaaaaa80 | 0x5555555555555500 | 0xaaaaaaaaaaaaaa00 | 0x5555555555555400 | 0xaaaaaaaaaaaaa800 | 0x5555555555555000 | 0xaaaaaaaaaaaaa000 | 0x5555555555554000 | 0xaaaaaaaaaaaa8000 | 0x5555555555550000 | 0xaaaaaaaaaaaa0000 | 0x5555555555540000 | 0xaaaaaaaaaaa80000 | 0x5555555555500000 | 0xaaaaaaaaaaa00000 | 0x5555555555400000 | 0xaaaaaaaaaa800000 | 0x5555555555000000 | 0xaaaaaaaaaa000000 | 0x5555555554000000 | 0xaaaaaaaaa8000000 | 0x5555555550000000 | 0xaaaaaaaaa0000000 | 0x5555555540000000 | 0xaaaaaaaa80000000 | 0x5555555500000000 | 0xaaaaaaaa00000000 | 0x5555555400000000 | 0xaaaaaaa800000000 | 0x5555555000000000 | 0xaaaaaaa000000000 | 0x5555554000000000 | 0xaaaaaa8000000000 | 0x5555550000000000 | 0xaaaaaa0000000000 | 0x5555540000000000 | 0xaaaaa80000000000 | 0x5555500000000000 | 0xaaaaa00000000000 | 0x5555400000000000 | 0xaaaa800000000000 | 0x5555000000000000 | 0xaaaa000000000000 | 0x5554000000000000 | 0xaaa8000000000000 | 0x5550000000000000 | 0xaaa0000000000000 | 0x5540000000000000 | 0xaa80000000000000 | 0x5500000000000000 | 0xaa00000000000000 | 0x5400000000000000 | 0xa800000000000000 | 0x5000000000000000 | 0xa000000000000000 | 0x4000000000000000 | 0x8000000000000000 | 0
  - name: S32 lines of four
    given:
      tiles:
        T#1: S32
         | 0x7fffffff 1 1 -1
         | -1*4
         | 0xb102c39a 0x1beec7c0 0x8f586c2e 0xb4aa5876
         | 65537 65535 3 5
         | 2 3 5 7
         | 0x80000001 -2 -1 1
         | 3 0 5 7
    run: BSTART.SFU TROWSUM, S32; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0x80000000 | -4 | 0x10f44ffe | 131080 | 17 | 0x7fffffff | 15}}
  - name: S32 corners
    given:
      tiles:
        T#1: S32
         | 0x55555555*2
         | 0x2aaaaaa9 0x2aaaaaab
         | 0x55555553 0x55555555
         | 0x2aaaaaab 0x2aaaaaa5
         | 0x55555555 0x5555554b
         | 0x2aaaaaab 0x2aaaaa95
         | 0x55555555 0x5555552b
         | 0x2aaaaaab 0x2aaaaa55
         | 0x555554ab 0x55555555
         | 0x2aaaa955 0x2aaaaaab
         | 0x55555555 0x555552ab
         | 0x2aaaaaab 0x2aaaa555
         | 0x55554aab 0x55555555
         | 0x2aaa9555 0x2aaaaaab
         | 0x55552aab 0x55555555
         | 0x2aaaaaab 0x2aaa5555
         | 0x5554aaab 0x55555555
         | 0x2aa95555 0x2aaaaaab
         | 0x55555555 0x5552aaab
         | 0x2aaaaaab 0x2aa55555
         | 0x554aaaab 0x55555555
         | 0x2a955555 0x2aaaaaab
         | 0x552aaaab 0x55555555
         | 0x2aaaaaab 0x2a555555
         | 0x54aaaaab 0x55555555
         | 0x29555555 0x2aaaaaab
         | 0x55555555 0x52aaaaab
         | 0x2aaaaaab 0x25555555
         | 0x4aaaaaab 0x55555555
         | 0x2aaaaaab 0x15555555
         | 0x2aaaaaab 0x55555555
         | 0xd5555555 0x2aaaaaab
    run: BSTART.SFU TROWSUM, S32; C.B.DIMI 2, 32, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32 | 0xaaaaaaaa | 0x55555554 | 0xaaaaaaa8 | 0x55555550 | 0xaaaaaaa0 | 0x55555540 | 0xaaaaaa80 | 0x55555500 | 0xaaaaaa00 | 0x55555400 | 0xaaaaa800 | 0x55555000 | 0xaaaaa000 | 0x55554000 | 0xaaaa8000 | 0x55550000 | 0xaaaa0000 | 0x55540000 | 0xaaa80000 | 0x55500000 | 0xaaa00000 | 0x55400000 | 0xaa800000 | 0x55000000 | 0xaa000000 | 0x54000000 | 0xa8000000 | 0x50000000 | 0xa0000000 | 0x40000000 | 0x80000000 | 0
  - name: S16 lines of four
    given:
      tiles:
        T#1: S16
         | 32767 1 1 -1
         | -1*4
         | -28122 12146 -3787 9240
         | 257 255 3 5
         | 2 3 5 7
         | -32767 -2 -1 1
         | 3 0 5 7
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -32768 | -4 | -10523 | 520 | 17 | 32767 | 15}}
  - name: S16 corners
    given:
      tiles:
        T#1: S16
         | 21845 21845
         | 10921 10923
         | 21843 21845
         | 10917 10923
         | 21835 21845
         | 10923 10901
         | 21845 21803
         | 10923 10837
         | 21675 21845
         | 10923 10581
         | 21845 21163
         | 9557 10923
         | 19115 21845
         | 5461 10923
         | 21845 10923
         | 10923 -10923
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -21846 | 21844 | -21848 | 21840 | -21856 | 21824 | -21888 | 21760 | -22016 | 21504 | -22528 | 20480 | -24576 | 16384 | -32768 | 0}}
  - name: S8 lines of four
    given:
      tiles:
        T#1: S8
         | 127 1 1 -1
         | -1*4
         | -126 69 23 -56
         | 17 15 3 5
         | 2 3 5 7
         | -127 -2 -1 1
         | 3 0 5 7
    run: BSTART.SFU TROWSUM, S8; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -128 | -4 | -90 | 40 | 17 | 127 | 15}}
  - name: S8 corners
    given:
      tiles:
        T#1: S8
         | 85 85
         | 43 41
         | 85 83
         | 43 37
         | 75 85
         | 21 43
         | 43 85
         | 43 -43
    run: BSTART.SFU TROWSUM, S8; C.B.DIMI 2, 8, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -86 | 84 | -88 | 80 | -96 | 64 | -128 | 0}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.SFU TROWSUM, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: nan 1.5, in FP64
    given: {flags: overflow, tiles: {T#1: FP64 pad=snan | 0x7ff8000000000001 1.5}}
    expect: {tiles: {U#1: FP64 | nan}}
  - name: snan 1.5, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | snan 1.5}}
    run: BSTART.SFU TROWSUM, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {U#1: TF32 | nan}}
  - name: 1.5 nan, in FP16
    given: {flags: overflow, tiles: {T#1: FP16 pad=snan | 1.5 0x7e01}}
    run: &run1 BSTART.SFU TROWSUM, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | nan}}
  - name: 1.5 snan, in HF32
    given: {flags: overflow, tiles: {T#1: HF32 pad=snan | 1.5 snan}}
    run: &run2 BSTART.SFU TROWSUM, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {U#1: HF32 | nan}}
  - name: 0 0, in E5M2
    given: {flags: inexact, tiles: {T#1: E5M2 pad=snan | 0 0}}
    run: &run3 BSTART.SFU TROWSUM, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 0}}
  - name: 1.5 max, in FP64
    given: {flags: underflow, tiles: {T#1: FP64 pad=snan | 1.5 0x7fefffffffffffff}}
    expect: {flags: underflow inexact, tiles: {U#1: FP64 | 0x7fefffffffffffff}}
  - name: inf -inf, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | inf -inf}}
    run: BSTART.SFU TROWSUM, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {U#1: BF16 | nan}}
  - name: max max, in E5M2
    given: {flags: underflow, tiles: {T#1: E5M2 pad=snan | 57344 57344}}
    run: *run3
    expect: {flags: overflow underflow inexact, tiles: {U#1: E5M2 | inf}}
  - name: an even subnormal exactly, in FP64
    given: {flags: inexact, tiles: {T#1: FP64 pad=snan | 0x0001e09273d1dd3f 0x0002c7718e86b74b}}
    expect: {tiles: {U#1: FP64 | 0x0004a8040258948a}}
  - name: even GRS 001, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | 0x1e48 3.213}}
    run: *run1
    expect: {flags: underflow inexact, tiles: {U#1: FP16 | 3.21875}}
  - name: the greatest and under half, in HF32
    given: {flags: underflow, tiles: {T#1: HF32 pad=snan | 0x7a830000 0x7f7fb000}}
    run: *run2
    expect: {flags: underflow inexact, tiles: {U#1: HF32 | 0x7f7ff000}}
  - name: the greatest and half, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | 28672 32768}}
    run: *run3
    expect: {flags: divide-by-zero overflow inexact, tiles: {U#1: E5M2 | inf}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1 1)*71 | snan 1}}
    run: BSTART.SFU TROWSUM, FP16; C.B.DIMI 2, 72, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 (| 2)*71 | nan}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1 1)*71 | snan 1}}
    run: BSTART.SFU TROWSUM, FP32; C.B.DIMI 2, 72, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 (| 2)*71 | nan}}
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  tags: [numeric-profile]
  cases:
  - name: lines of one FP64
    given: {tiles: {T#1: FP64 | -0 | 1.5 | 0xfff8000000000001}}
    run: BSTART.SFU TROWSUM, FP64; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0 | 1.5 | nan}}
  - name: lines of one FP32
    given: {tiles: {T#1: FP32 | -0 | 1.5 | 0xffc00001}}
    run: BSTART.SFU TROWSUM, FP32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 0 | 1.5 | nan}}
  - name: lines of one TF32
    given: {tiles: {T#1: TF32 | -0 | 1.5 | 0xffc02000}}
    run: BSTART.SFU TROWSUM, TF32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 0 | 1.5 | nan}}
  - name: lines of one HF32
    given: {tiles: {T#1: HF32 | -0 | 1.5 | 0xffc01000}}
    run: BSTART.SFU TROWSUM, HF32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 0 | 1.5 | nan}}
  - name: lines of one FP16
    given: {tiles: {T#1: FP16 | -0 | 1.5 | 0xfe01}}
    run: BSTART.SFU TROWSUM, FP16; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 0 | 1.5 | nan}}
  - name: lines of one BF16
    given: {tiles: {T#1: BF16 | -0 | 1.5 | 0xffc1}}
    run: BSTART.SFU TROWSUM, BF16; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 0 | 1.5 | nan}}
  - name: lines of one E4M3
    given: {tiles: {T#1: E4M3 | -0 | 1.5 | 0xff}}
    run: BSTART.SFU TROWSUM, E4M3; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 0 | 1.5 | nan}}
  - name: lines of one E5M2
    given: {tiles: {T#1: E5M2 | -0 | 1.5 | 0xff}}
    run: BSTART.SFU TROWSUM, E5M2; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 0 | 1.5 | nan}}
- rule: A result of another shape than its source still holds its valid region
  cases:
  - name: a destination too small
    breaks: destination-holds-region
    given: {tiles: {T#1: S32 valid=33x1 repeat | 9 | 22 | -30 | -24 | -38}}
    run: BSTART.SFU TROWSUM, S32; C.B.DIMI 1, 33, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 43}}
    run: BSTART.SFU TROWSUM, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -10}}
    run: BSTART.SFU TROWSUM, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 7}}
    run: BSTART.SFU TROWSUM, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 36}}
    run: BSTART.SFU TROWSUM, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 19}}
    run: BSTART.SFU TROWSUM, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 17}}
    run: BSTART.SFU TROWSUM, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 39}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 43}}
    run: BSTART.SFU TROWSUM, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in E5M2
    breaks: source-allocated
    run: &run4 BSTART.SFU TROWSUM, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in BF16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: BF16 | -1.25 -0.75 -1.75 | 3 -3.5 _}}
    run: &run5 BSTART.SFU TROWSUM, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in BF16
    breaks: source-row-major
    given: {tiles: {T#1: BF16 layout=ColumnMajor | -1.75 -2 3 | 0.5 -3.5 0.75}}
    run: *run5
  - name: the first source in part of a fractal, in TF32
    breaks: source-indexable
    given: {tiles: {T#1: TF32 layout=NZ | 3.5 0.75 -2 | -3 1.5 -1.75}}
    run: &run6 BSTART.SFU TROWSUM, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  run: *run6
  cases:
  - name: the first source of another type, in U16
    breaks: source-type
    given: {tiles: {T#1: FP16 | 5.4e-7 3.5e-6 3.1e-6 | 1.7e-6 1e-6 2.26e-6}}
    run: BSTART.SFU TROWSUM, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in TF32
    given: {tiles: {T#1: TF32 | -3 1.5 -0.5 (| -1.25 -1.75 0.75)*2}}
  - name: the first source with another valid column, in FP64
    given: {tiles: {T#1: FP64 | 2 -2.5 0.5 0.5 | 1.5 3.5 3 3}}
    run: BSTART.SFU TROWSUM, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in E5M2
    given: {tiles: {T#1: E5M2 shape=32x4 pad=2e-5 | 2.5 3 | 3.5 -0.5}}
    run: *run4
  - name: the first source with more physical columns, in BF16
    breaks: source-columns
    given: {tiles: {T#1: BF16 shape=16x8 | -1.75 3 -3.5 | -0.75 1.5 -2.5}}
    run: *run5
  - name: LB0 of zero, in S8
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S8 | -50 34 -35 | 14 22 53}}
    run: BSTART.SFU TROWSUM, S8; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in S32
    given: {tiles: {T#1: S32 | 28 -14 20 | -9 25 -41}}
    run: BSTART.SFU TROWSUM, S32; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of twice as much, in U64
    given: {tiles: {T#1: U64 | 43 9 20 | 19 39 10}}
    run: BSTART.SFU TROWSUM, U64; C.B.DIMI 6, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in U32
    given: {tiles: {T#1: U32 | 40 33 44 | 8 50 45}}
    run: BSTART.SFU TROWSUM, U32; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in S16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S16 | -46 15 52 | 21 23 -28}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in E4M3
    given: {tiles: {T#1: E4M3 | 2 1.5 -2.5 | -0.5 -3.5 -1.75}}
    run: BSTART.SFU TROWSUM, E4M3; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in FP16
    given: {tiles: {T#1: FP16 | 0.5 -0.75 3 | -1.25 -1.75 3.5}}
    run: BSTART.SFU TROWSUM, FP16; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in S64
    given: {tiles: {T#1: S64 | -11 -59 48 | 31 -54 36}}
    run: BSTART.SFU TROWSUM, S64; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero, in HF32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: HF32 | -2.5 3.5 2 | -0.75 -0.5 -1.75}}
    run: BSTART.SFU TROWSUM, HF32; C.B.DIMI 3, 2, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of one more, in FP32
    breaks: source-columns
    given: {tiles: {T#1: FP32 | -2.5 -1.25 -1.5 | -2 -0.5 1.75}}
    run: BSTART.SFU TROWSUM, FP32; C.B.DIMI 3, 2, 5; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in U16
    breaks: source-columns
    given: {tiles: {T#1: U16 | 9 59 52 | 29 17 38}}
    run: BSTART.SFU TROWSUM, U16; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of half as much, in TF32
    breaks: source-columns
    given: {tiles: {T#1: TF32 | -3 1.5 -0.5 | -1.25 -1.75 0.75}}
    run: BSTART.SFU TROWSUM, TF32; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -3 1.5 -0.5 | -1.25 -1.75 0xc0401000}}
  - name: no LB0, in TF32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: TF32 | -0.75 1.25 -2 | -2.5 1.75 -3}}
    run: BSTART.SFU TROWSUM, TF32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in HF32
    tags: [default-dimensions]
    given: {tiles: {T#1: HF32 | -1.5 -0.5 0.75 | 2.5 -1.25 -1.75}}
    run: BSTART.SFU TROWSUM, HF32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB2, in BF16
    tags: [default-dimensions]
    breaks: source-columns
    given: {tiles: {T#1: BF16 | 1.25 -3.5 1.5 | 3 -2.5 -0.5}}
    run: BSTART.SFU TROWSUM, BF16; C.B.DIMI 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: BF16 pad=3.39e38 | 2.5 2 0.75}}
  cases:
  - name: BF16 padded with Zero
    tags: [numeric-profile]
    run: BSTART.SFU TROWSUM, BF16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0 | 5.25}}
  - name: BF16 padded with Max
    tags: [numeric-profile]
    run: BSTART.SFU TROWSUM, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=3.39e38 | 5.25}}
  - name: BF16 padded with Min
    tags: [numeric-profile]
    run: BSTART.SFU TROWSUM, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0xff7f | 5.25}}
  - name: BF16 padded with Null
    tags: [numeric-profile]
    run: BSTART.SFU TROWSUM, BF16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 5.25}}
  - name: TF32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | -1.25 -3 2}}
    run: BSTART.SFU TROWSUM, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0xff7fe000 | -2.25}}
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=0 | 53 34 17}}
    run: BSTART.SFU TROWSUM, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=65535 | 104}}
  - name: FP16 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pad=0 | -2 1.5 -3}}
    run: BSTART.SFU TROWSUM, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=-65504 | -3.5}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0xffffffff | 42 43 44}}
    run: BSTART.SFU TROWSUM, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 129}}
  - name: FP32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | -2.5 -1.25 2}}
    run: BSTART.SFU TROWSUM, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0xff7fffff | -1.75}}
  - name: S8 padded with Max
    given: {tiles: {T#1: S8 pad=0 | -56 17 -58}}
    run: BSTART.SFU TROWSUM, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=127 | -97}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | 1.75 -1.25 2}}
    run: BSTART.SFU TROWSUM, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | 2.5}}
  - name: E5M2 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pad=57344 | -3.5 1.5 -2.5}}
    run: BSTART.SFU TROWSUM, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pad=57344 | -4}}
  - name: E4M3 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pad=448 | 3 -2 -0.5}}
    run: BSTART.SFU TROWSUM, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=-448 | 0.5}}
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=32767 | -32 11 7}}
    run: BSTART.SFU TROWSUM, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | -14}}
  - name: S32 padded with Min
    given: {tiles: {T#1: S32 pad=0 | 54 41 -2}}
    run: BSTART.SFU TROWSUM, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x80000000 | 93}}
  - name: S64 padded with Max
    given: {tiles: {T#1: S64 pad=0 | -30 -44 31}}
    run: BSTART.SFU TROWSUM, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | -43}}
  - name: HF32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pad=0x7f7ff000 | 2 1.25 1.75}}
    run: BSTART.SFU TROWSUM, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0xff7ff000 | 5}}
  - name: U8 padded with Max
    given: {tiles: {T#1: U8 pad=0 | 37 7 33}}
    run: BSTART.SFU TROWSUM, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=255 | 77}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 47 9 21}}
    run: BSTART.SFU TROWSUM, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 77}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 39 -15 -40 | -47 -17 16}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWSUM, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 18 -12 -16 | -15 25 -42}}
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
    expect: {tiles: {U#1: S16 | -10 | -32}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -57 50}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | -7}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -57 50}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=256x1 pe_mask=1000 | -7}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -57 50}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=512x1 pe_mask=1000 | -7}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | -57 50}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=2048x1 pe_mask=1000 | -7}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | -57 50}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=4096x1 pe_mask=1000 | -7}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -57 50}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=8192x1 pe_mask=1000 | -7}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -57 50}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=16384x1 pe_mask=1000 | -7}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S32
    given: {tiles: {T#1: S32 pe_mask=1100 | 38}}
    run: BSTART.SFU TROWSUM, S32; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1100 pad=0x80000000 | 38}}
  - name: one row, in U32
    given: {tiles: {T#1: U32 pe_mask=1000 | 45 4 25 9 58 46}}
    run: BSTART.SFU TROWSUM, U32; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 pad=0xffffffff | 187}}
  - name: no padding, in HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=1110 valid=8x4 repeat
         | 1.25 -2 -0.75 1.5
         | 2 -0.75 1.5 2.5
         | -0.75 2.5 1.25 0.5
         | -1.75 3 -0.5 -3.5
         | -2 1.75 3 3.5
    run: BSTART.SFU TROWSUM, HF32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1110 | 0 | 5.25 | 3.5 | -2.75 | 6.25 | 0 | 5.25 | 3.5}}
  - name: one element, in S8
    given: {tiles: {T#1: S8 | -54}}
    run: BSTART.SFU TROWSUM, S8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=0 | -54}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0010 valid=32x4 repeat
         | 19 46 7 16
         | 40 8 20 57
         | 15 41 5 44
         | 22 51 17 56
         | 12 4 33 14
    run: BSTART.SFU TROWSUM, U8; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0010 valid=32x1 repeat pad=0 | 88 | 125 | 105 | 146 | 63}}
  - name: one column, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0100 | 3.5 | 0.75 | 1.5 | -1.25 | 0.5 | 3.5}}
    run: BSTART.SFU TROWSUM, FP64; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0100 pad=0 | 3.5 | 0.75 | 1.5 | -1.25 | 0.5 | 3.5}}
  - name: an odd shape in wide rows, in S64
    given:
      tiles:
        T#1: S64 shape=4x32 pe_mask=0001
         | -50 -48 30 27 -47
         | -14 -58 -44 -20 -24
         | 39 -34 11 -23 -21
    run: BSTART.SFU TROWSUM, S64; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 pad=0x7fffffffffffffff | -88 | -160 | -28}}
  - name: no padding, in U64
    given: {tiles: {T#1: U64 pe_mask=1000 | 36 18 3 54 | 52 27 47 33 | 5 14 48 21 | 24 50 59 30}}
    run: BSTART.SFU TROWSUM, U64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 pad=0xffffffffffffffff | 111 | 159 | 88 | 163}}
  - name: one row, in BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=0010 | 1.25 0.5 -3.5 -1.5 2 1.75}}
    run: BSTART.SFU TROWSUM, BF16; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0010 | 0.5}}
  - name: one column, in U16
    given: {tiles: {T#1: U16 pe_mask=0001 | 48 | 16 | 30 | 13 | 14 | 48}}
    run: BSTART.SFU TROWSUM, U16; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0001 | 48 | 16 | 30 | 13 | 14 | 48}}
  - name: an odd shape in wide rows, in S16
    given: {tiles: {T#1: S16 shape=4x32 | -15 38 57 9 -46 | 26 -5 43 -47 -18 | -34 10 32 -17 51}}
    run: BSTART.SFU TROWSUM, S16; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=0 | 43 | -1 | 42}}
  - name: no padding, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=16x4 repeat
         | -0.75 -1.5 3.5 -1.25
         | -2.5 1.75 -3.5 -1.75
         | -2.5 2 1.5 -3
         | -1.5 -0.75 -0.75 -3
         | -3 0.5 2 -0.5
    run: BSTART.SFU TROWSUM, FP16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1100 valid=16x1 repeat pad=0 | 0 | -6 | -2 | -6 | -1}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -35 -38 -31 | -14 -36 -41
      pes:
        1: {tiles: {T#1: S16 | -25 46 -12 | -57 5 -18}}
        2: {tiles: {T#1: S16 | 44 -7 -14 | 8 16 -36}}
        3: {tiles: {T#1: S16 | -56 -41 36 | 30 -52 -32}}
    expect: {tiles: {U#1: S16 | -104 | -91}, pes: {1: {tiles: {U#1: S16 | 9 | -70}}, 2: {tiles: {U#1: S16 | 23 | -12}}, 3: {tiles: {U#1: S16 | -61 | -54}}}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 3 58 -39 | 17 -8 35
      pes:
        1: {tiles: {T#1: S16 | 43 19 -7 | -41 -38 -15}}
        2: {tiles: {T#1: S16 | -2 5 49 | 21 23 -16}}
        3: {tiles: {T#1: S16 | 9 47 18 | 37 -43 -35}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 | 52 | 28}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 259 by 128 of E4M3 in RowMajor, mask 1100, PEs apart, Null padding
    tags: [numeric-profile, tile-capacity]
    given:
      tile_capacity: 524288
      tiles:
        T#1: E4M3 valid=259x128 repeat
         | -2 0.75 3 1.5 -3 2.5 -3.5
         | -1.75 -1.75 -0.5 -0.5 -0.75 0.75 2
         | -1.25 -2 3.5 3.5 2.5 3 2
         | -2.5 -1.5 -1.75 1.75 -0.75 2.5 1.25
         | 0.5 -1.5 0.5 -3.5 1.5 -3 1.25
      pes:
        1: {tiles: {T#1: E4M3 valid=259x128 repeat | 1.75 -3.5 -2 1.25 3.5 -1.25 2.5 | -1.75 2.5 -0.5 1.5 -0.75 1.75 0.75 | -2 -1.75 -3 -2.5 3.5 -1.5 3 | -0.75 3 3 2 1.5 0.5 3.5 | 2 0.5 1.5 2.5 0.75 1.25 1.25}}
        2: {tiles: {T#1: E4M3 valid=259x128 repeat | 2 2.5 1.75 -0.5 -2.5 -0.5 0.75 | -1.25 3 3.5 -2.5 -1.5 0.75 1.25 | 1.25 1.25 -3.5 -1.5 -2 3.5 -1.75 | 2 -3 -0.75 -3 3 -1.5 -0.5 | -2.5 -3.5 -0.5 -1.5 -0.75 -1.75 1.75}}
        3: {tiles: {T#1: E4M3 valid=259x128 repeat | 0.5 -1.5 -1.25 -1.5 3.5 2.5 -3 | -0.75 -1.75 -0.75 -3 2.5 -3 3.5 | -2 1.5 2 1.5 2 -0.5 0.5 | 1.75 1.25 3.5 -1.25 -0.75 -0.75 -3.5 | 3 -1.25 1.75 -1.75 2.5 2.5 -0.5}}
    run: BSTART.SFU TROWSUM, E4M3; B.DATR Null; C.B.DIMI 128, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 128, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 pe_mask=1100 valid=259x1 repeat | -7 | -16 | 64 | -20 | -64
      pes:
        1: {tiles: {U#1: E4M3 pe_mask=1100 valid=259x1 repeat | 16 | 32 | -32 | 64 | 64}}
  - name: 19 by 256 of FP64 in RowMajor, mask 1111, Null padding
    tags: [numeric-profile, tile-capacity]
    given:
      tile_capacity: 524288
      tiles:
        T#1: FP64 valid=19x256 repeat
         | -1.25 -0.75 1.75 1.75 -0.5 -1.25 -3
         | 0.75 -1.5 -3.5 2 -3.5 0.75 -2
         | -3.5 -0.75 3 -2 -1.25 0.5 1.25
         | -2.5 1.5 2.5 1.5 -0.5 2.5 -2
         | 1.75 1.5 -2.5 -3.5 -1.75 -0.5 3
    run: BSTART.SFU TROWSUM, FP64; B.DATR Null; B.DIM zero, 0x100, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP64 valid=19x1 repeat | -115.5 | -254.25 | -102.25 | 111 | -74.75}}
  - name: 67 by 256 of BF16 in RowMajor, mask 0100, Min padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: BF16 pe_mask=0100 valid=67x256 repeat
         | -2.5 2 -3 -3.5 2.5 1.5 3
         | -0.5 -1.75 2.5 1.5 -3.5 -1.25 0.75
         | -2.5 -3 -3.5 1.75 3.5 -1.25 0.5
         | 0.75 -1.25 -2 -0.75 1.75 -0.5 0.5
         | 3 1.5 -0.75 2 -1.25 1.75 2
    run: BSTART.SFU TROWSUM, BF16; B.DATR Min; B.DIM zero, 0x100, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pe_mask=0100 valid=67x1 repeat pad=0xff7f | -7 | -77 | -152 | -57.25 | 304}}
  - name: 3 by 16381 of E4M3 in RowMajor, mask 1110, Null padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=3x16381 repeat
         | 2 -1.5 2.5 3.5 0.75 0.75 3.5
         | 1.75 -3 1.25 -1.75 0.75 0.5 1.5
         | -0.5 2 -2 -2.5 -3 2.5 -3.5
    run: BSTART.SFU TROWSUM, E4M3; B.DATR Null; B.DIM zero, 0x3ffd, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x4000, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=1110 | 64 | 20 | -64}}
  - name: 1021 by 35 of E5M2 in RowMajor, mask 1000, Zero padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: E5M2 pe_mask=1000 valid=1021x35 repeat
         | -1.25 -1.75 -0.5 -3 0.5 1.5 -2.5
         | 0.75 2 3.5 -1.5 -3 -3.5 2
         | -3.5 -3 1.5 -3.5 -1.75 2 0.5
         | 0.75 1.25 3 2.5 -1.5 -2.5 1.25
         | 0.75 1.25 2.5 1.75 -0.5 2 -1.75
    run: BSTART.SFU TROWSUM, E5M2; B.DATR Zero; C.B.DIMI 35, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=1000 valid=1021x1 repeat pad=0 | -32 | -0.5 | -32 | 24 | 32}}
  - name: 19 by 1021 of FP16 in RowMajor, mask 1000, Min padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=19x1021 repeat
         | 1.25 2.5 2.5 3.5 -1.5 -1.75 -3.5
         | 1.5 -2.5 2 -1.5 -0.5 1.25 -1.75
         | 2 -3 0.5 1.75 0.75 0.5 -0.75
         | 3.5 1.25 1.5 -3.5 -2 -2 -0.5
         | 2.5 3 1.25 3 -3 0.75 0.75
    run: BSTART.SFU TROWSUM, FP16; B.DATR Min; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1000 valid=19x1 repeat pad=-65504 | 441.5 | -217.25 | 256.25 | -255 | 1239}}
  - name: 1 by 16381 of FP32 in RowMajor, mask 0100, Max padding
    tags: [numeric-profile, tile-capacity]
    given: {tiles: {T#1: FP32 pe_mask=0100 valid=1x16381 repeat | 1.75 2.5 1.25 0.5 3 0.75 -3.5}}
    run: BSTART.SFU TROWSUM, FP32; B.DATR Max; B.DIM zero, 0x3ffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x4000, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0100 pad=0x7f7fffff | 0x46648b00}}
  - name: 61 by 128 of FP64 in RowMajor, mask 0010, Max padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: FP64 pe_mask=0010 valid=61x128 repeat
         | -1.75 0.5 -1.25 -1.75 -0.75 -2.5 -3
         | -3.5 3 -1.5 3 1.25 -0.5 1.75
         | 3.5 1.5 -2.5 2.5 -0.75 -2.5 3.5
         | 0.5 -2 1.25 -1.75 3.5 -1.5 2
         | -2 0.75 1.5 -3 1.25 2 0.75
    run: BSTART.SFU TROWSUM, FP64; B.DATR Max; C.B.DIMI 128, 61, 128; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0010 valid=61x1 repeat pad=0x7fefffffffffffff | -190.25 | 62.5 | 99.5 | 34.5 | 21.25}}
  - name: 259 by 32 of HF32 in RowMajor, mask 0001, Null padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: HF32 pe_mask=0001 valid=259x32 repeat
         | 0.5 0.75 1.5 1.25 -1.5 2.5 -3.5
         | 1.5 1.25 2 1.25 3 3 -1.75
         | -0.5 -2 -3.5 1.75 -2.5 1.75 -3
         | 2.5 -2 0.75 -1.25 -3.5 -1.5 3.5
         | -2 -1.75 -2.5 -0.5 3 -0.5 0.75
    run: BSTART.SFU TROWSUM, HF32; B.DATR Null; C.B.DIMI 32, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0001 valid=259x1 repeat | 10 | 47 | -36.25 | -6 | -20.75}}
  - name: 2051 by 8 of S16 in RowMajor, mask 1110, Null padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S16 pe_mask=1110 valid=2051x8 repeat
         | -49 -17 -38 22 -32 34 -33
         | 56 37 31 -42 -15 23 8
         | -27 -46 -39 -18 -26 -2 -3
         | -16 -53 6 12 54 -40 9
         | -59 10 -35 -13 -47 19 55
    run: BSTART.SFU TROWSUM, S16; B.DATR Null; C.B.DIMI 8, ->LB0; B.DIM zero, 0x803, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 valid=2051x1 repeat | -162 | 154 | -188 | -44 | -129}}
  - name: 67 by 128 of S32 in RowMajor, mask 1100, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=1100 valid=67x128 repeat
         | 57 19 -12 -51 46 4 33
         | 26 11 -22 41 38 -30 29
         | -16 43 -14 27 5 42 35
         | 15 10 21 3 -44 59 50
         | -39 56 -45 34 28 -58 -9
    run: BSTART.SFU TROWSUM, S32; B.DATR Max; C.B.DIMI 128, 67, 128; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1100 valid=67x1 repeat pad=0x7fffffff | 1804 | 1711 | 2223 | 2077 | -577}}
  - name: 67 by 64 of S64 in RowMajor, mask 0100, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S64 pe_mask=0100 valid=67x64 repeat
         | -40 30 -56 -10 -39 46 -9
         | 21 2 -26 -49 -12 27 -23
         | 32 42 43 -20 -38 59 47
         | 13 14 35 -11 -16 29 19
         | 58 -22 -18 24 33 -15 4
    run: BSTART.SFU TROWSUM, S64; B.DATR Max; C.B.DIMI 64, 67, 64; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0100 valid=67x1 repeat pad=0x7fffffffffffffff | -742 | -519 | 1517 | 760 | 634}}
  - name: 67 by 512 of S8 in RowMajor, mask 1000, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S8 pe_mask=1000 valid=67x512 repeat
         | 11 27 -8 14 58 39 -59
         | 26 12 -38 -25 13 -54 23
         | -16 -48 -24 -28 5 21 56
         | 10 44 -29 15 52 34 -18
         | -50 -22 42 53 37 -17 -33
    run: BSTART.SFU TROWSUM, S8; B.DATR Min; B.DIM zero, 0x200, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 valid=67x1 repeat pad=-128 | 109 | -41 | 62 | -42 | -88}}
  - name: 61 by 256 of TF32 in RowMajor, mask 1110, Null padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: TF32 pe_mask=1110 valid=61x256 repeat
         | 1.25 2.5 -0.75 -1.5 -2 -1.25 0.75
         | 3.5 2.5 -1.25 -3.5 -1.5 -2.5 0.5
         | 1.75 -1.75 -3 -3 2 -1.5 2.5
         | 1.75 1.75 3 0.5 -1.5 0.5 -1.25
         | 0.75 2 0.5 -3 -3.5 -0.75 -2
    run: BSTART.SFU TROWSUM, TF32; B.DATR Null; B.DIM zero, 0x100, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1110 valid=61x1 repeat | -34.5 | -79.75 | -114 | 178 | -215.75}}
  - name: 1021 by 19 of U16 in RowMajor, mask 0100, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U16 pe_mask=0100 valid=1021x19 repeat
         | 36 6 14 38 5 9 58
         | 54 20 39 32 19 10 52
         | 59 2 56 55 25 40 18
         | 33 3 8 17 13 35 37
         | 16 11 50 12 43 44 34
    run: BSTART.SFU TROWSUM, U16; B.DATR Min; C.B.DIMI 19, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0100 valid=1021x1 repeat pad=0 | 431 | 616 | 707 | 366 | 552}}
  - name: 1021 by 13 of U32 in RowMajor, mask 1100, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U32 pe_mask=1100 valid=1021x13 repeat
         | 25 51 21 50 32 14 24
         | 43 12 41 22 15 40 31
         | 2 52 36 37 58 57 20
         | 28 30 4 11 53 44 47
         | 48 49 38 34 45 9 27
    run: BSTART.SFU TROWSUM, U32; B.DATR Max; C.B.DIMI 13, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 16, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 valid=1021x1 repeat pad=0xffffffff | 410 | 377 | 504 | 387 | 473}}
  - name: 13 by 512 of U64 in RowMajor, mask 0001, Null padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U64 pe_mask=0001 valid=13x512 repeat
         | 50 52 51 9 43 24 12
         | 45 17 23 55 46 16 54
         | 47 53 49 22 57 19 39
         | 58 29 56 44 4 27 40
         | 5 15 10 25 14 34 21
    run: BSTART.SFU TROWSUM, U64; B.DATR Null; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0001 valid=13x1 repeat | 17643 | 18733 | 20925 | 18892 | 9057}}
  - name: 259 by 128 of U8 in RowMajor, mask 1100, Zero padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U8 pe_mask=1100 valid=259x128 repeat
         | 15 51 30 3 54 9 16
         | 25 22 4 31 5 50 49
         | 24 13 17 44 59 43 35
         | 32 41 46 38 14 57 27
         | 36 12 18 2 19 47 37
    run: BSTART.SFU TROWSUM, U8; B.DATR Zero; C.B.DIMI 128, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 128, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1100 valid=259x1 repeat pad=0 | 198 | 67 | 171 | 55 | 54}}
  - name: 1 by 4093 of FP16 in RowMajor, mask 1110, PEs apart, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=1x4093 repeat | 3.5 0.5 2.5 1.5 3 2 0.75
      pes:
        1: {tiles: {T#1: FP16 valid=1x4093 repeat | 3.5 2 -0.5 -0.75 1.5 -3 1.75}}
        2: {tiles: {T#1: FP16 valid=1x4093 repeat | -2.5 -0.5 3.5 0.75 3 1.75 2}}
        3: {tiles: {T#1: FP16 valid=1x4093 repeat | 1.75 -3.5 -2 0.75 -2.5 0.5 1.5}}
    run: BSTART.SFU TROWSUM, FP16; B.DATR Zero; B.DIM zero, 0xffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x1000, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=1110 pad=0 | 8192
      pes:
        1: {tiles: {U#1: FP16 pe_mask=1110 pad=0 | 2746}}
        2: {tiles: {U#1: FP16 pe_mask=1110 pad=0 | 4876}}
  - name: 1021 by 3 of BF16 in RowMajor, mask 0010, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=0010 valid=1021x3 repeat
         | -1.25 -2.5 -1.75
         | 2.5 -3.5 -1.5
         | -1.75 -3.5 0.75
         | 0.75 2 3
         | 0.5 3 -2
    run: BSTART.SFU TROWSUM, BF16; B.DATR Null; C.B.DIMI 3, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0010 valid=1021x1 repeat | -5.5 | -2.5 | -4.5 | 5.75 | 1.5}}
  - name: 61 by 128 of E4M3 in RowMajor, mask 1111, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 valid=61x128 repeat
         | 0.5 2.5 -3 0.75 0.5 -1.75 -1.25
         | -3 0.5 0.75 -2.5 0.75 -1.5 -1.5
         | 3.5 3.5 1.75 2.5 2.5 1.25 1.75
         | 3.5 1.75 2 2 -3 -0.5 -1.25
         | 2 -0.75 -2 -3 1.25 3.5 1.5
    run: BSTART.SFU TROWSUM, E4M3; B.DATR Null; C.B.DIMI 128, 61, 128; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 valid=61x1 repeat | -5.5 | -64 | 64 | 32 | 32}}
  - name: 13 by 512 of E5M2 in RowMajor, mask 1110, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=1110 valid=13x512 repeat
         | -0.75 -1.75 2.5 -2 -1.75 -0.5 2.5
         | 0.5 1.5 -1.5 -3.5 -3 0.75 3.5
         | 2 -1.25 -3 -0.5 3 -1.5 0.75
         | -2.5 0.5 2 -1.75 1.25 -3 -2
         | -2.5 3.5 1.75 -3.5 0.75 1.25 -1.5
    run: BSTART.SFU TROWSUM, E5M2; B.DATR Max; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=1110 valid=13x1 repeat pad=57344 | -14 | -3 | 0.25 | -20 | -2.5}}
  - name: 61 by 35 of FP16 in RowMajor, mask 1111, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=61x35 repeat
         | -2 1.75 -1.25 0.75 -3 -1.75 3
         | 1.5 1.5 1.75 -1.25 -1.75 2.5 -0.5
         | 3.5 3 0.5 2.5 -2 -3 -3.5
         | 3.5 1.25 -0.75 2 -0.5 1.25 2.5
         | 1.5 0.75 2 3.5 -0.75 -2.5 -0.5
    run: BSTART.SFU TROWSUM, FP16; B.DATR Zero; C.B.DIMI 35, 61, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 valid=61x1 repeat pad=0 | -12.5 | 18.75 | 5 | 46.25 | 20}}
  - name: 61 by 19 of FP32 in RowMajor, mask 0001, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=0001 valid=61x19 repeat
         | 0.5 -3.5 3.5 1.75 -2.5 1.5 0.75
         | -1.25 -2 -1.25 1.25 2.5 -2 -2
         | 1.25 -0.75 2 1.5 3 1.75 3.5
         | -1.75 1.5 3.5 -0.5 0.5 -0.5 1.5
         | -1.75 3 -0.75 2.5 -3 0.75 -3
    run: BSTART.SFU TROWSUM, FP32; B.DATR Max; C.B.DIMI 19, 61, 32; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0001 valid=61x1 repeat pad=0x7f7fffff | 3.75 | -10.25 | 31.5 | 11.75 | -4.5}}
  - name: 1 by 1021 of FP64 in RowMajor, mask 0100, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0100 valid=1x1021 repeat | -0.75 2 0.5 -1.25 3 -2.5 1.5}}
    run: BSTART.SFU TROWSUM, FP64; B.DATR Min; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0100 pad=0xffefffffffffffff | 363.5}}
  - name: 131 by 8 of HF32 in RowMajor, mask 1110, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=1110 valid=131x8 repeat
         | -1.25 -1.5 -1.5 -0.5 -2 2 3
         | 0.5 -2.5 -3.5 0.5 1.25 1.5 -1.25
         | -2.5 1.25 1.75 -3 -0.75 -3.5 0.75
         | 1.75 -3 -1.75 -2 -0.75 -3.5 2.5
         | -2.5 -0.5 3.5 1.5 -1.75 2 -0.75
    run: BSTART.SFU TROWSUM, HF32; B.DATR Zero; C.B.DIMI 8, 131, 8; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1110 valid=131x1 repeat pad=0 | -3 | -3 | -8.5 | -5 | -1}}
  - name: 13 by 256 of S16 in RowMajor, mask 0001, Zero padding
    given:
      tiles:
        T#1: S16 pe_mask=0001 valid=13x256 repeat
         | 56 40 -30 45 39 -53 50
         | 55 3 -44 21 32 -46 34
         | 5 -52 -29 -57 12 25 16
         | 37 -10 -9 -23 17 26 -14
         | 4 -51 -33 27 22 31 35
    run: BSTART.SFU TROWSUM, S16; B.DATR Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 valid=13x1 repeat pad=0 | 5403 | 2015 | -3013 | 859 | 1207}}
  - name: 61 by 19 of S32 in RowMajor, mask 0001, Null padding
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=61x19 repeat
         | 37 -47 -27 -41 43 -22 -26
         | 42 13 5 -15 52 12 2
         | -36 -48 -11 18 3 39 19
         | -24 -29 38 4 55 56 -7
         | -51 -25 -23 -50 -59 35 17
    run: BSTART.SFU TROWSUM, S32; B.DATR Null; C.B.DIMI 19, 61, 32; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 valid=61x1 repeat | -201 | 319 | -106 | 230 | -520}}
  - name: 3 by 256 of S64 in RowMajor, mask 1111, Max padding
    given:
      tiles:
        T#1: S64 valid=3x256 repeat
         | -56 -22 46 -6 -10 -31 41
         | -47 -25 42 -5 -2 -36 52
         | -27 -14 38 12 -15 -55 34
    run: BSTART.SFU TROWSUM, S64; B.DATR Max; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | -1406 | -791 | -963}}
  - name: 1 by 8189 of S8 in RowMajor, mask 1110, Zero padding
    given: {tiles: {T#1: S8 pe_mask=1110 valid=1x8189 repeat | 16 -58 -34 -10 8 -23 -57}}
    run: BSTART.SFU TROWSUM, S8; B.DATR Zero; B.DIM zero, 0x1ffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x2000, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 pad=0 | 29}}
  - name: 67 by 19 of TF32 in RowMajor, mask 1100, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=1100 valid=67x19 repeat
         | -1.5 -3 -1.75 -2 1.5 -1.75 2
         | 2.5 -1.25 2.5 3 2.5 3 -0.5
         | 2 -0.75 3.5 -1.25 -2.5 -0.75 -0.5
         | -2 3.5 -3 -0.5 -0.5 1.25 1.75
         | -1.5 -3.5 -1.75 1.25 -3.5 1.5 -0.75
    run: BSTART.SFU TROWSUM, TF32; B.DATR Null; C.B.DIMI 19, 67, 32; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1100 valid=67x1 repeat | -19.75 | 32.75 | 0.5 | -1.5 | -25.5}}
  - name: 2051 by 1 of U16 in RowMajor, mask 1111, Zero padding
    given: {tiles: {T#1: U16 valid=2051x1 repeat | 3 | 17 | 24 | 44 | 46}}
    run: BSTART.SFU TROWSUM, U16; B.DATR Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x803, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=2051x1 repeat pad=0 | 3 | 17 | 24 | 44 | 46}}
  - name: 13 by 128 of U32 in RowMajor, mask 1111, Null padding
    given:
      tiles:
        T#1: U32 valid=13x128 repeat
         | 27 38 54 29 45 17 23
         | 31 22 49 7 59 33 4
         | 5 34 21 55 3 10 58
         | 51 9 6 18 28 13 44
         | 25 16 47 37 12 11 36
    run: BSTART.SFU TROWSUM, U32; B.DATR Null; C.B.DIMI 128, 13, 128; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 valid=13x1 repeat | 4259 | 3743 | 3387 | 3102 | 3353}}
  - name: 61 by 13 of U64 in RowMajor, mask 0001, Min padding
    given:
      tiles:
        T#1: U64 pe_mask=0001 valid=61x13 repeat
         | 14 2 29 10 55 52 41
         | 16 49 6 47 23 7 20
         | 38 8 54 12 56 26 17
         | 59 5 44 43 32 45 48
         | 40 18 4 50 25 28 3
    run: BSTART.SFU TROWSUM, U64; B.DATR Min; C.B.DIMI 13, 61, 16; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0001 valid=61x1 repeat pad=0 | 365 | 316 | 405 | 504 | 333}}
  - name: 1 by 8189 of U8 in RowMajor, mask 1111, Min padding
    given: {tiles: {T#1: U8 valid=1x8189 repeat | 38 13 8 31 46 57 40}}
    run: BSTART.SFU TROWSUM, U8; B.DATR Min; B.DIM zero, 0x1ffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x2000, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 186}}
  - name: 259 by 1 of FP64 in RowMajor, mask 1100, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1100 valid=259x1 repeat | 3.5 | -2.5 | 1.75 | 1.5 | 0.75}}
    run: BSTART.SFU TROWSUM, FP64; B.DATR Min; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1100 valid=259x1 repeat pad=0xffefffffffffffff | 3.5 | -2.5 | 1.75 | 1.5 | 0.75}}
  - name: 259 by 1 of S64 in RowMajor, mask 1111, Min padding
    given: {tiles: {T#1: S64 valid=259x1 repeat | 40 | -7 | 37 | 4 | -50}}
    run: BSTART.SFU TROWSUM, S64; B.DATR Min; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: S64 valid=259x1 repeat pad=0x8000000000000000 | 40 | -7 | 37 | 4 | -50}}
  - name: 1 by 259 of S64 in RowMajor, mask 0100, Max padding
    given: {tiles: {T#1: S64 pe_mask=0100 valid=1x259 repeat | 26 -7 29 8 48 -27 35}}
    run: BSTART.SFU TROWSUM, S64; B.DATR Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0100 pad=0x7fffffffffffffff | 4144}}
  - name: 259 by 1 of U64 in RowMajor, mask 0010, Zero padding
    given: {tiles: {T#1: U64 pe_mask=0010 valid=259x1 repeat | 48 | 51 | 3 | 27 | 28}}
    run: BSTART.SFU TROWSUM, U64; B.DATR Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0010 valid=259x1 repeat pad=0 | 48 | 51 | 3 | 27 | 28}}
  - name: 13 by 128 of E5M2 in RowMajor, mask 1111, PEs apart, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 valid=13x128 repeat
         | -1.75 1.25 -3.5 0.5 1.5 -0.75 2
         | 3 -3 -0.75 0.5 0.75 1.5 -1.25
         | 1.25 1.75 -1.25 -2.5 -3.5 2 2.5
         | 0.75 2.5 -0.5 3 2 2 3.5
         | 0.5 -3.5 -2.5 1.5 1.5 -1.75 -1.75
      pes:
        1: {tiles: {T#1: E5M2 valid=13x128 repeat | -3 2.5 -1.5 2.5 3.5 -1.25 -1.5 | -2 -3 -3 -1.5 0.5 -1.5 2.5 | 1.25 -3.5 1.25 -1.75 -0.75 1.75 -3.5 | 0.5 -2.5 0.5 1.75 -1.75 0.75 0.5 | 0.75 2 -0.75 2 2 -3 -1.25}}
        2: {tiles: {T#1: E5M2 valid=13x128 repeat | 3 2 2.5 0.5 -3 -2 1.75 | -1.5 -1.25 -1.5 0.75 1.75 1.5 -3 | 3.5 0.5 3 1.25 -0.5 2.5 -1.25 | -2.5 1.25 0.5 0.75 -0.75 -3.5 -1.75 | 2.5 1.5 -2 -1.75 -3.5 -3.5 -0.75}}
        3: {tiles: {T#1: E5M2 valid=13x128 repeat | -1.75 3.5 3 -1.5 3.5 -2 3.5 | -2 3 -2.5 -1.5 1.25 -0.5 2 | -1.5 2 0.75 -0.5 3 0.5 -0.75 | 0.75 -1.75 -2.5 -1.75 1.25 -2.5 -1.5 | -1.25 -1.75 -3 -0.75 -3.5 -0.5 -1.25}}
    run: BSTART.SFU TROWSUM, E5M2; B.DATR Min; C.B.DIMI 128, 13, 128; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 valid=13x1 repeat pad=-57344 | -1.75 | 3 | 3.5 | 32 | -32
      pes:
        1: {tiles: {U#1: E5M2 valid=13x1 repeat pad=-57344 | 6 | -32 | -16 | -2 | 8}}
        2: {tiles: {U#1: E5M2 valid=13x1 repeat pad=-57344 | 32 | -16 | 32 | -32 | -28}}
        3: {tiles: {U#1: E5M2 valid=13x1 repeat pad=-57344 | 32 | 1 | 32 | -32 | -32}}
  - name: 13 by 67 of BF16 in RowMajor, mask 0010, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=0010 valid=13x67 repeat
         | 1.75 -1.5 3 2 1.25 -1.5 -3
         | -1.75 1.5 -0.75 0.5 -2.5 3 1.25
         | -2.5 0.5 1.25 -3.5 -0.75 -2.5 1.75
         | 1.5 2 -0.5 3.5 3 2 -2
         | 3.5 -0.75 0.5 0.75 -3.5 1.75 1.25
    run: BSTART.SFU TROWSUM, BF16; B.DATR Min; C.B.DIMI 67, 13, 128; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0010 valid=13x1 repeat pad=0xff7f | 23.25 | 10.75 | -56 | 92 | 35.5}}
  - name: 67 by 19 of E4M3 in RowMajor, mask 1000, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=1000 valid=67x19 repeat
         | -1.25 2.5 0.5 1.25 0.5 -3.5 -0.75
         | 3 2 3 -1.5 2.5 -0.75 -2.5
         | 0.5 0.75 3 1.75 -1.25 1.5 0.75
         | 1.25 2.5 -0.5 -1.5 -1.75 -1.75 -3.5
         | -2 1.75 -1.5 2 -3 -2 -3.5
    run: BSTART.SFU TROWSUM, E4M3; B.DATR Zero; C.B.DIMI 19, 67, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=1000 valid=67x1 repeat pad=0 | 2 | 18 | 20 | -10 | -20}}
  - name: 61 by 19 of E5M2 in RowMajor, mask 1000, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=1000 valid=61x19 repeat
         | 1.5 -0.75 -1.25 1.75 1.75 1.5 2
         | -1.75 -1.5 -0.5 0.5 -3 3 3.5
         | 1.5 -0.5 1.25 -1.25 -0.75 -2 2.5
         | 0.75 3 -2.5 3.5 -3 -1.75 2
         | 2.5 -1.25 -2.5 3.5 -0.5 3.5 -2
    run: BSTART.SFU TROWSUM, E5M2; B.DATR Null; C.B.DIMI 19, 61, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=1000 valid=61x1 repeat | 16 | -6 | 2 | 7 | 10}}
  - name: 13 by 64 of FP16 in RowMajor, mask 1110, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1110 valid=13x64 repeat
         | 2.5 -0.75 -2.5 -0.5 3.5 -2 1.25
         | 1.25 -0.75 -1.5 -1.5 2 1.75 -3.5
         | 3.5 -0.75 1.25 -3 0.5 -3 -1.75
         | -1.75 -2.5 -3.5 3 -1.75 -0.5 2
         | 1.5 -1.25 -1.5 -2 -3 0.75 0.5
    run: BSTART.SFU TROWSUM, FP16; B.DATR Max; C.B.DIMI 64, 13, 64; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1110 valid=13x1 repeat pad=65504 | 16 | -19 | -25.75 | -46.75 | -43.5}}
  - name: 3 by 131 of FP32 in RowMajor, mask 1100, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=1100 valid=3x131 repeat
         | 0.75 1.75 -2.5 0.75 3 2 0.5
         | -3.5 2.5 2.5 -1.5 -0.5 1.25 0.75
         | -3 0.5 -1.75 2 1.5 -1.75 -1.25
    run: BSTART.SFU TROWSUM, FP32; B.DATR Max; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1100 pad=0x7f7fffff | 116.25 | 26.5 | -68.25}}
  - name: 259 by 1 of FP32 in RowMajor, mask 0010, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=0010 valid=259x1 repeat | 2.5 | 0.5 | 1.5 | 3.5 | 2}}
    run: BSTART.SFU TROWSUM, FP32; B.DATR Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0010 valid=259x1 repeat pad=0 | 2.5 | 0.5 | 1.5 | 3.5 | 2}}
  - name: 1 by 256 of FP64 in RowMajor, mask 1111, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 valid=1x256 repeat | 3.5 -2.5 -1.75 -1.5 0.75 -0.5 2}}
    run: BSTART.SFU TROWSUM, FP64; B.DATR Max; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0x7fefffffffffffff | -2.25}}
  - name: 3 by 131 of HF32 in RowMajor, mask 1111, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 valid=3x131 repeat
         | 3.5 -3.5 2.5 1.75 3 3 -2.5
         | 2 0.5 3.5 -1.25 1.75 1.25 -1.5
         | 2 1.25 -0.75 -1.75 -0.75 -1.5 2
    run: BSTART.SFU TROWSUM, HF32; B.DATR Null; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 146.75 | 119 | 9}}
  - name: 1 by 259 of HF32 in RowMajor, mask 0001, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0001 valid=1x259 repeat | -2.5 -1.75 0.75 -2 -1.25 1.5 -3}}
    run: BSTART.SFU TROWSUM, HF32; B.DATR Min; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0001 pad=0xff7ff000 | -305.25}}
  - name: 1 by 1021 of S16 in RowMajor, mask 1110, Min padding
    given: {tiles: {T#1: S16 pe_mask=1110 valid=1x1021 repeat | -9 -29 -39 -12 28 37 48}}
    run: BSTART.SFU TROWSUM, S16; B.DATR Min; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 pad=-32768 | 3456}}
  - name: 1 by 259 of S32 in RowMajor, mask 0010, Min padding
    given: {tiles: {T#1: S32 pe_mask=0010 valid=1x259 repeat | 10 44 -12 8 11 52 20}}
    run: BSTART.SFU TROWSUM, S32; B.DATR Min; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 pad=0x80000000 | 4921}}
  - name: 259 by 1 of S32 in RowMajor, mask 1000, Max padding
    given: {tiles: {T#1: S32 pe_mask=1000 valid=259x1 repeat | 58 | 19 | 50 | 38 | -9}}
    run: BSTART.SFU TROWSUM, S32; B.DATR Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 valid=259x1 repeat pad=0x7fffffff | 58 | 19 | 50 | 38 | -9}}
  - name: 61 by 32 of S8 in RowMajor, mask 1111, Null padding
    given:
      tiles:
        T#1: S8 valid=61x32 repeat
         | 44 47 -38 9 -23 50 30
         | 28 -39 -31 -13 17 24 45
         | -40 -18 -33 52 -8 -7 -37
         | 15 46 55 35 6 41 -54
         | -14 19 -36 -57 51 49 59
    run: BSTART.SFU TROWSUM, S8; B.DATR Null; C.B.DIMI 32, 61, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 valid=61x1 repeat | 26 | 69 | 109 | -41 | -60}}
  - name: 1 by 259 of TF32 in RowMajor, mask 1000, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=1000 valid=1x259 repeat | -1.75 0.75 2 -3 -1.5 -3.5 1.25}}
    run: BSTART.SFU TROWSUM, TF32; B.DATR Min; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1000 pad=0xff7fe000 | -212.75}}
  - name: 259 by 1 of TF32 in RowMajor, mask 1100, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=1100 valid=259x1 repeat | -3.5 | -2 | -3 | 1.25 | -0.75}}
    run: BSTART.SFU TROWSUM, TF32; B.DATR Min; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1100 valid=259x1 repeat pad=0xff7fe000 | -3.5 | -2 | -3 | 1.25 | -0.75}}
  - name: 1 by 1021 of U16 in RowMajor, mask 1110, Max padding
    given: {tiles: {T#1: U16 pe_mask=1110 valid=1x1021 repeat | 8 26 10 42 39 23 44}}
    run: BSTART.SFU TROWSUM, U16; B.DATR Max; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1110 pad=65535 | 27988}}
  - name: 1 by 259 of U32 in RowMajor, mask 1000, Null padding
    given: {tiles: {T#1: U32 pe_mask=1000 valid=1x259 repeat | 56 44 40 12 51 43 52}}
    run: BSTART.SFU TROWSUM, U32; B.DATR Null; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 | 11026}}
  - name: 1 by 131 of U64 in RowMajor, mask 0100, Zero padding
    given: {tiles: {T#1: U64 pe_mask=0100 valid=1x131 repeat | 43 36 29 58 56 26 16}}
    run: BSTART.SFU TROWSUM, U64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0100 pad=0 | 4974}}
  - name: 131 by 8 of U8 in RowMajor, mask 1111, Zero padding
    given:
      tiles:
        T#1: U8 valid=131x8 repeat
         | 41 40 42 20 7 57 19
         | 30 53 39 24 37 38 35
         | 12 58 16 46 51 54 50
         | 6 5 33 13 56 45 10
         | 21 15 59 47 29 48 44
    run: BSTART.SFU TROWSUM, U8; B.DATR Zero; C.B.DIMI 8, 131, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U8 valid=131x1 repeat pad=0 | 11 | 30 | 43 | 174 | 28}}
  - name: 67 by 1 of FP64 in RowMajor, mask 1000, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1000 valid=67x1 repeat | 1.5 | -3.5 | -1.75 | -0.5 | 2}}
    run: BSTART.SFU TROWSUM, FP64; B.DATR Min; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 valid=67x1 repeat pad=0xffefffffffffffff | 1.5 | -3.5 | -1.75 | -0.5 | 2}}
  - name: 1 by 67 of S64 in RowMajor, mask 1000, Zero padding
    given: {tiles: {T#1: S64 pe_mask=1000 valid=1x67 repeat | -53 -23 54 -25 -27 11 -29}}
    run: BSTART.SFU TROWSUM, S64; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 pad=0 | -875}}
  - name: 67 by 1 of U64 in RowMajor, mask 1111, Null padding
    given: {tiles: {T#1: U64 valid=67x1 repeat | 4 | 44 | 58 | 20 | 15}}
    run: BSTART.SFU TROWSUM, U64; B.DATR Null; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 valid=67x1 repeat | 4 | 44 | 58 | 20 | 15}}
  - name: 1 by 67 of U64 in RowMajor, mask 1000, Null padding
    given: {tiles: {T#1: U64 pe_mask=1000 valid=1x67 repeat | 5 33 12 23 18 39 56}}
    run: BSTART.SFU TROWSUM, U64; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 | 1747}}
  - name: 1 by 259 of BF16 in RowMajor, mask 0010, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=0010 valid=1x259 repeat | 0.75 -3 2.5 -1.25 2 -1.5 -3.5}}
    run: BSTART.SFU TROWSUM, BF16; B.DATR Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pe_mask=0010 pad=3.39e38 | -148}}
  - name: 259 by 1 of FP16 in RowMajor, mask 0010, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0010 valid=259x1 repeat | 3.5 | -1.5 | -0.5 | -0.75 | 1.75}}
    run: BSTART.SFU TROWSUM, FP16; B.DATR Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0010 valid=259x1 repeat pad=65504 | 3.5 | -1.5 | -0.5 | -0.75 | 1.75}}
  - name: 1 by 131 of S32 in RowMajor, mask 0001, Min padding
    given: {tiles: {T#1: S32 pe_mask=0001 valid=1x131 repeat | -33 44 -42 37 -43 16 -41}}
    run: BSTART.SFU TROWSUM, S32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 pad=0x80000000 | -1153}}
  - name: 1 by 131 of U32 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: U32 pe_mask=0100 valid=1x131 repeat | 11 5 55 18 53 8 29}}
    run: BSTART.SFU TROWSUM, U32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 pad=0 | 3364}}
  - name: 131 by 3 of E5M2 in RowMajor, mask 0001, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=0001 valid=131x3 repeat
         | 3 -3.5 -1.25
         | 1.5 -2 1.25
         | -0.75 1.75 0.75
         | 1.75 1.5 3.5
         | -2.5 0.5 2
    run: BSTART.SFU TROWSUM, E5M2; B.DATR Max; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=0001 valid=131x1 repeat pad=57344 | -1.75 | 0.75 | 1.75 | 6 | 0}}
  - name: 131 by 3 of S8 in RowMajor, mask 0001, Min padding
    given: {tiles: {T#1: S8 pe_mask=0001 valid=131x3 repeat | -25 29 47 | 51 -53 -16 | -55 46 11 | -39 59 -30 | 36 37 27}}
    run: BSTART.SFU TROWSUM, S8; B.DATR Min; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0001 valid=131x1 repeat pad=-128 | 51 | -18 | 2 | -10 | 100}}
  - name: 67 by 1 of FP32 in RowMajor, mask 0001, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=0001 valid=67x1 repeat | -1.5 | 3 | -1.75 | 2 | 3.5}}
    run: BSTART.SFU TROWSUM, FP32; B.DATR Zero; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0001 valid=67x1 repeat pad=0 | -1.5 | 3 | -1.75 | 2 | 3.5}}
  - name: 3 by 67 of FP32 in RowMajor, mask 1111, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=3x67 repeat
         | -2 -0.75 -1.75 0.75 1.25 -1.25 1.75
         | 2 -3.5 -3.5 -0.5 -2.5 -0.5 2.5
         | -3.5 1.75 3 2 -3 -2.5 1.25
    run: BSTART.SFU TROWSUM, FP32; B.DATR Max; C.B.DIMI 67, 3, 128; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0x7f7fffff | -21.75 | -59.5 | -5.75}}
  - name: 1 by 67 of HF32 in RowMajor, mask 0100, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0100 valid=1x67 repeat | -0.5 2.5 -1.5 -3.5 3 1.25 -0.75}}
    run: BSTART.SFU TROWSUM, HF32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0100 pad=0 | 1.5}}
  - name: 3 by 67 of TF32 in RowMajor, mask 1111, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 valid=3x67 repeat
         | 1.5 2 3 -1.25 -1.75 1.5 1.25
         | 0.75 -1.25 -2.5 -0.5 2 -2.5 -3.5
         | -0.5 -1.75 -0.75 2 3.5 0.5 0.75
    run: BSTART.SFU TROWSUM, TF32; B.DATR Zero; C.B.DIMI 67, 3, 128; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0 | 61.5 | -71 | 32.75}}
  - name: 67 by 3 of U32 in RowMajor, mask 0010, Zero padding
    given: {tiles: {T#1: U32 pe_mask=0010 valid=67x3 repeat | 25 13 53 | 28 40 36 | 23 33 30 | 37 27 2 | 54 32 24}}
    run: BSTART.SFU TROWSUM, U32; B.DATR Zero; C.B.DIMI 3, 67, 4; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 valid=67x1 repeat pad=0 | 91 | 104 | 86 | 66 | 110}}
  - name: 259 by 1 of E4M3 in RowMajor, mask 1110, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: &tile7 E4M3 pe_mask=1110 valid=259x1 repeat | -3 | 0.5 | 2 | 1.5 | -3.5}}
    run: BSTART.SFU TROWSUM, E4M3; B.DATR Null; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile7}}
  - name: 1 by 131 of FP16 in RowMajor, mask 0010, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0010 valid=1x131 repeat | -1.5 -2 -1.75 -0.5 0.75 3.5 -3}}
    run: BSTART.SFU TROWSUM, FP16; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0010 pad=65504 | -86}}
  - name: 259 by 3 of S8 in RowMajor, mask 0010, Max padding
    given: {tiles: {T#1: S8 pe_mask=0010 valid=259x3 repeat | 23 45 -21 | -12 26 49 | -38 -43 -10 | -18 13 22 | 29 34 46}}
    run: BSTART.SFU TROWSUM, S8; B.DATR Max; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 valid=259x1 repeat pad=127 | 47 | 63 | -91 | 17 | 109}}
  - name: 3 by 131 of U16 in RowMajor, mask 0001, Zero padding
    given:
      tiles:
        T#1: U16 pe_mask=0001 valid=3x131 repeat
         | 25 44 6 30 54 16 24
         | 12 8 35 42 29 3 55
         | 58 47 22 59 57 13 28
    run: BSTART.SFU TROWSUM, U16; B.DATR Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0001 pad=0 | 3741 | 3438 | 5355}}
  - name: 67 by 1 of FP16 in RowMajor, mask 0001, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0001 valid=67x1 repeat | -3.5 | 2.5 | -0.5 | -3 | -2}}
    run: BSTART.SFU TROWSUM, FP16; B.DATR Min; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0001 valid=67x1 repeat pad=-65504 | -3.5 | 2.5 | -0.5 | -3 | -2}}
  - name: 1 by 67 of FP16 in RowMajor, mask 1100, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=1100 valid=1x67 repeat | 1.25 -2.5 1.5 -0.75 1.75 -0.5 3.5}}
    run: BSTART.SFU TROWSUM, FP16; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1100 pad=0 | 37.75}}
  - name: 67 by 1 of S16 in RowMajor, mask 0001, Max padding
    given: {tiles: {T#1: S16 pe_mask=0001 valid=67x1 repeat | -44 | 59 | 40 | -43 | 13}}
    run: BSTART.SFU TROWSUM, S16; B.DATR Max; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 valid=67x1 repeat pad=32767 | -44 | 59 | 40 | -43 | 13}}
  - name: 1 by 67 of S16 in RowMajor, mask 0001, Null padding
    given: {tiles: {T#1: S16 pe_mask=0001 valid=1x67 repeat | -49 -19 -21 51 -8 26 25}}
    run: BSTART.SFU TROWSUM, S16; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 | 7}}
  - name: 67 by 1 of U16 in RowMajor, mask 0010, Null padding
    given: {tiles: {T#1: &tile8 U16 pe_mask=0010 valid=67x1 repeat | 44 | 16 | 39 | 38 | 2}}
    run: BSTART.SFU TROWSUM, U16; B.DATR Null; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile8}}
  - name: 1 by 67 of U16 in RowMajor, mask 1000, Max padding
    given: {tiles: {T#1: U16 pe_mask=1000 valid=1x67 repeat | 31 30 32 26 36 5 45}}
    run: BSTART.SFU TROWSUM, U16; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1000 pad=65535 | 1964}}
  - name: 1 by 131 of E4M3 in RowMajor, mask 1110, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=1110 valid=1x131 repeat | -3.5 2.5 -0.75 -0.5 -1.5 2 -3}}
    run: BSTART.SFU TROWSUM, E4M3; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=1110 pad=448 | -32}}
  - name: 3 by 131 of E5M2 in RowMajor, mask 1111, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 valid=3x131 repeat
         | -3.5 1.75 -3.5 -0.5 -1.25 -2.5 -2
         | 1.25 0.5 3 3 -1.5 3.5 1.5
         | -2 2 -2.5 0.75 1.75 -1.25 2.5
    run: BSTART.SFU TROWSUM, E5M2; B.DATR Min; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pad=-57344 | -32 | 32 | 10}}
  - name: 3 by 131 of S8 in RowMajor, mask 1100, Null padding
    given:
      tiles:
        T#1: S8 pe_mask=1100 valid=3x131 repeat
         | 49 -52 -17 5 -19 45 -9
         | -51 50 -3 39 2 7 34
         | -24 25 -23 12 47 -58 -55
    run: BSTART.SFU TROWSUM, S8; B.DATR Null; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1100 | 2 | -95 | -51}}
  - name: 3 by 131 of U8 in RowMajor, mask 0100, Null padding
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=3x131 repeat
         | 12 50 27 37 58 6 5
         | 39 10 2 54 38 23 47
         | 13 22 14 21 36 17 3
    run: BSTART.SFU TROWSUM, U8; B.DATR Null; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0100 | 110 | 137 | 70}}
  - name: 1 by 67 of E5M2 in RowMajor, mask 1100, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=1100 valid=1x67 repeat | 1.75 -2 -2.5 0.75 3.5 -1.25 -1.5}}
    run: BSTART.SFU TROWSUM, E5M2; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=1100 pad=57344 | -3}}
  - name: 1 by 67 of S8 in RowMajor, mask 0100, Zero padding
    given: {tiles: {T#1: S8 pe_mask=0100 valid=1x67 repeat | 33 -13 -10 -50 38 -25 -24}}
    run: BSTART.SFU TROWSUM, S8; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0100 pad=0 | 13}}
  - name: 1 by 35 of FP64 in RowMajor, mask 1110, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=1x35 repeat | 0.5 -3.5 2.5 1.25 1.75 3 1.5}}
    run: BSTART.SFU TROWSUM, FP64; B.DATR Null; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1110 | 35}}
  - name: 1 by 35 of U64 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: U64 pe_mask=0100 valid=1x35 repeat | 28 52 14 5 56 23 55}}
    run: BSTART.SFU TROWSUM, U64; B.DATR Min; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0100 pad=0 | 1165}}
  - name: 3 by 19 of S16 in RowMajor, mask 1111, Zero padding
    given:
      tiles:
        T#1: S16 valid=3x19 repeat
         | -23 21 -3 -53 -11 -27 19
         | -56 20 8 -52 -5 -25 28
         | 29 30 22 -51 -16 -34 -12
    run: BSTART.SFU TROWSUM, S16; B.DATR Zero; C.B.DIMI 19, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=0 | -223 | -249 | -50}}
  - name: 1 by 35 of FP32 in RowMajor, mask 0010, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=0010 valid=1x35 repeat | -3 -1.25 1.75 -0.75 1.5 -2.5 -0.5}}
    run: BSTART.SFU TROWSUM, FP32; B.DATR Null; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0010 | -23.75}}
  - name: 1 by 35 of HF32 in RowMajor, mask 1111, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 valid=1x35 repeat | 3 -3.5 -2.5 1.5 2 -0.75 -0.5}}
    run: BSTART.SFU TROWSUM, HF32; B.DATR Max; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0x7f7ff000 | -3.75}}
  - name: 1 by 35 of S32 in RowMajor, mask 1000, Zero padding
    given: {tiles: {T#1: S32 pe_mask=1000 valid=1x35 repeat | -29 58 -13 -46 -31 42 -48}}
    run: BSTART.SFU TROWSUM, S32; B.DATR Zero; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 pad=0 | -335}}
  - name: 3 by 35 of TF32 in RowMajor, mask 1111, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 valid=3x35 repeat
         | 1.5 -2.5 3.5 1.5 1.75 0.5 3
         | 1.25 0.5 0.75 1.25 -3.5 -2.5 1.5
         | 2 -3 -3 1.75 -0.5 -0.75 2.5
    run: BSTART.SFU TROWSUM, TF32; B.DATR Max; C.B.DIMI 35, 3, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0x7f7fe000 | 46.25 | -3.75 | -5}}
  - name: 1 by 35 of U32 in RowMajor, mask 0010, Min padding
    given: {tiles: {T#1: U32 pe_mask=0010 valid=1x35 repeat | 38 5 10 40 20 34 57}}
    run: BSTART.SFU TROWSUM, U32; B.DATR Min; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 pad=0 | 1020}}
  - name: 1 by 35 of BF16 in RowMajor, mask 1111, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 valid=1x35 repeat | -3.5 -1.75 0.5 2 -1.25 -2.5 1.5}}
    run: BSTART.SFU TROWSUM, BF16; B.DATR Min; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0xff7f | -25}}
  - name: 1 by 35 of E4M3 in RowMajor, mask 1000, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=1000 valid=1x35 repeat | -1.75 3 2 -2.5 1.25 -3.5 0.5}}
    run: BSTART.SFU TROWSUM, E4M3; B.DATR Min; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=1000 pad=-448 | -5.5}}
  - name: 3 by 35 of S16 in RowMajor, mask 1110, Max padding
    given:
      tiles:
        T#1: S16 pe_mask=1110 valid=3x35 repeat
         | 49 -39 44 -8 -22 -17 -32
         | 19 2 -4 56 23 -9 30
         | 26 27 -24 31 -40 7 25
    run: BSTART.SFU TROWSUM, S16; B.DATR Max; C.B.DIMI 35, 3, 64; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 pad=32767 | -125 | 585 | 260}}
  - name: 19 by 35 of S8 in RowMajor, mask 0001, Null padding
    given:
      tiles:
        T#1: S8 pe_mask=0001 valid=19x35 repeat
         | 32 20 -38 -27 -11 22 -49
         | 19 -56 -5 21 33 37 40
         | 28 -46 52 42 -39 43 34
         | 31 -30 -59 55 50 -29 36
         | -12 51 10 -15 -9 -16 53
    run: BSTART.SFU TROWSUM, S8; B.DATR Null; C.B.DIMI 35, 19, 64; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0001 valid=19x1 repeat | 1 | -67 | 58 | 14 | 54}}
  - name: 3 by 35 of U16 in RowMajor, mask 1000, Null padding
    given:
      tiles:
        T#1: U16 pe_mask=1000 valid=3x35 repeat
         | 10 57 35 46 5 31 4
         | 26 37 20 50 40 53 2
         | 12 8 30 23 16 54 38
    run: BSTART.SFU TROWSUM, U16; B.DATR Null; C.B.DIMI 35, 3, 64; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1000 | 940 | 1140 | 905}}
  - name: 19 by 35 of U8 in RowMajor, mask 0010, Max padding
    given:
      tiles:
        T#1: U8 pe_mask=0010 valid=19x35 repeat
         | 3 59 54 19 47 42 51
         | 12 49 41 16 22 53 5
         | 56 17 50 26 23 8 2
         | 33 13 25 21 28 7 34
         | 39 57 27 20 32 36 37
    run: BSTART.SFU TROWSUM, U8; B.DATR Max; C.B.DIMI 35, 19, 64; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0010 valid=19x1 repeat pad=255 | 95 | 222 | 142 | 37 | 216}}
  - name: 1 by 19 of FP64 in RowMajor, mask 0001, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0001 valid=1x19 repeat | -2 3.5 3 -2.5 0.5 -1.25 -1.5}}
    run: BSTART.SFU TROWSUM, FP64; B.DATR Zero; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0001 pad=0 | 2}}
  - name: 19 by 3 of S64 in RowMajor, mask 1000, Min padding
    given:
      tiles:
        T#1: S64 pe_mask=1000 valid=19x3 repeat
         | 50 -8 -32
         | -51 -41 -39
         | -30 27 48
         | -56 -10 -54
         | -3 -11 7
    run: BSTART.SFU TROWSUM, S64; B.DATR Min; C.B.DIMI 3, 19, 4; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 valid=19x1 repeat pad=0x8000000000000000 | 10 | -131 | 45 | -120 | -7}}
  - name: 1 by 19 of S64 in RowMajor, mask 1000, Null padding
    given: {tiles: {T#1: S64 pe_mask=1000 valid=1x19 repeat | 23 39 -36 -53 51 -34 57}}
    run: BSTART.SFU TROWSUM, S64; B.DATR Null; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 | 118}}
  - name: 1 by 19 of U64 in RowMajor, mask 1000, Max padding
    given: {tiles: {T#1: U64 pe_mask=1000 valid=1x19 repeat | 10 58 5 42 55 2 11}}
    run: BSTART.SFU TROWSUM, U64; B.DATR Max; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 pad=0xffffffffffffffff | 536}}
  - name: 1 by 67 of S8 in RowMajor, mask 1110, PEs apart, Max padding
    given:
      tiles:
        T#1: S8 valid=1x67 repeat | 41 10 37 -40 56 -49 -7
      pes:
        1: {tiles: {T#1: S8 valid=1x67 repeat | 39 -12 -56 -50 -37 30 44}}
        2: {tiles: {T#1: S8 valid=1x67 repeat | 47 -25 -32 -34 -29 -23 31}}
        3: {tiles: {T#1: S8 valid=1x67 repeat | 10 -59 -30 32 -19 4 -48}}
    run: BSTART.SFU TROWSUM, S8; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 pad=127 | -32}, pes: {1: {tiles: {U#1: S8 pe_mask=1110 pad=127 | 55}}, 2: {tiles: {U#1: S8 pe_mask=1110 pad=127 | -117}}}}
  - name: 1 by 19 of U8 in RowMajor, mask 1111, PEs apart, Zero padding
    given:
      tiles:
        T#1: U8 valid=1x19 repeat | 4 50 42 17 33 19 45
      pes:
        1: {tiles: {T#1: U8 valid=1x19 repeat | 51 57 20 26 54 30 43}}
        2: {tiles: {T#1: U8 valid=1x19 repeat | 2 47 50 30 28 41 46}}
        3: {tiles: {T#1: U8 valid=1x19 repeat | 51 25 29 49 47 10 43}}
    run: BSTART.SFU TROWSUM, U8; B.DATR Zero; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 54}, pes: {1: {tiles: {U#1: U8 pad=0 | 2}}, 2: {tiles: {U#1: U8 pad=0 | 133}}, 3: {tiles: {U#1: U8 pad=0 | 197}}}}
  - name: 19 by 3 of BF16 in RowMajor, mask 0010, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=0010 valid=19x3 repeat
         | 3 2.5 -1.75
         | 0.75 3 -1.25
         | -2 -2.5 0.5
         | -1.5 3.5 1.75
         | -1.25 0.75 -3.5
    run: BSTART.SFU TROWSUM, BF16; B.DATR Zero; C.B.DIMI 3, 19, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0010 valid=19x1 repeat pad=0 | 3.75 | 2.5 | -4 | 3.75 | -4}}
  - name: 1 by 19 of BF16 in RowMajor, mask 0001, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=0001 valid=1x19 repeat | 1.75 -1.5 -2 -1.25 -0.5 3.5 -3}}
    run: BSTART.SFU TROWSUM, BF16; B.DATR Min; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0001 pad=0xff7f | -9.5}}
  - name: 1 by 19 of FP16 in RowMajor, mask 0010, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0010 valid=1x19 repeat | 3 -2.5 1.5 0.75 1.75 3.5 -0.5}}
    run: BSTART.SFU TROWSUM, FP16; B.DATR Min; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0010 pad=-65504 | 19.5}}
  - name: 19 by 1 of HF32 in RowMajor, mask 1000, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=1000 valid=19x1 repeat | -2 | 1.5 | -3 | 1.75 | 1.25}}
    run: BSTART.SFU TROWSUM, HF32; B.DATR Min; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1000 valid=19x1 repeat pad=0xff7ff000 | -2 | 1.5 | -3 | 1.75 | 1.25}}
  - name: 19 by 1 of S16 in RowMajor, mask 1110, Min padding
    given: {tiles: {T#1: S16 pe_mask=1110 valid=19x1 repeat | 56 | 22 | 11 | 9 | 30}}
    run: BSTART.SFU TROWSUM, S16; B.DATR Min; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 valid=19x1 repeat pad=-32768 | 56 | 22 | 11 | 9 | 30}}
  - name: 19 by 1 of U16 in RowMajor, mask 0001, Null padding
    given: {tiles: {T#1: &tile9 U16 pe_mask=0001 valid=19x1 repeat | 26 | 19 | 51 | 20 | 35}}
    run: BSTART.SFU TROWSUM, U16; B.DATR Null; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile9}}
  - name: 19 by 1 of U32 in RowMajor, mask 0001, Zero padding
    given: {tiles: {T#1: U32 pe_mask=0001 valid=19x1 repeat | 47 | 39 | 50 | 3 | 51}}
    run: BSTART.SFU TROWSUM, U32; B.DATR Zero; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 valid=19x1 repeat pad=0 | 47 | 39 | 50 | 3 | 51}}
  - name: 1 by 19 of U32 in RowMajor, mask 0010, Null padding
    given: {tiles: {T#1: U32 pe_mask=0010 valid=1x19 repeat | 17 45 7 14 21 39 35}}
    run: BSTART.SFU TROWSUM, U32; B.DATR Null; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 | 460}}
  - name: 1 by 19 of U8 in RowMajor, mask 0100, Zero padding
    given: {tiles: {T#1: U8 pe_mask=0100 valid=1x19 repeat | 31 41 12 26 32 38 20}}
    run: BSTART.SFU TROWSUM, U8; B.DATR Zero; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0100 pad=0 | 30}}
  - name: 13 by 3 of BF16 in RowMajor, mask 1110, PEs apart, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 valid=13x3 repeat
         | -1.5 -2 2
         | -2.5 2.5 3.5
         | 1.75 0.75 -3.5
         | -1.25 1.75 -0.5
         | -3 0.5 -1.5
      pes:
        1: {tiles: {T#1: BF16 valid=13x3 repeat | 2.5 -1.25 3 | 3 3.5 1.75 | -0.5 -2.5 -1.25 | -0.75 1.5 -1.75 | -3.5 -1.5 -2}}
        2: {tiles: {T#1: BF16 valid=13x3 repeat | -3 1.75 -2 | 2 -1.75 0.75 | 3.5 -1.5 -2.5 | -1.25 -2.5 -1.5 | -3 1.25 -3.5}}
        3: {tiles: {T#1: BF16 valid=13x3 repeat | -1.25 -1.25 -3 | 3.5 0.75 -1.75 | -0.75 2 3.5 | -1.5 -2.5 -2 | -0.5 1.75 3}}
    run: BSTART.SFU TROWSUM, BF16; B.DATR Min; C.B.DIMI 3, 13, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=1110 valid=13x1 repeat pad=0xff7f | -1.5 | 3.5 | -1 | 0 | -4
      pes:
        1: {tiles: {U#1: BF16 pe_mask=1110 valid=13x1 repeat pad=0xff7f | 4.25 | 8.25 | -4.25 | -1 | -7}}
        2: {tiles: {U#1: BF16 pe_mask=1110 valid=13x1 repeat pad=0xff7f | -3.25 | 1 | -0.5 | -5.25 | -5.25}}
  - name: 1 by 13 of FP64 in RowMajor, mask 1111, PEs apart, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 valid=1x13 repeat | 1.25 2.5 -3.5 -3 -0.75 -1.75 -0.5
      pes:
        1: {tiles: {T#1: FP64 valid=1x13 repeat | 1.75 -1.25 3.5 3 -0.75 -1.5 2.5}}
        2: {tiles: {T#1: FP64 valid=1x13 repeat | -1.75 -2.5 -3 -1.5 -3.5 -0.5 0.75}}
        3: {tiles: {T#1: FP64 valid=1x13 repeat | -3 -2 1.5 -3.5 0.75 0.5 -2.5}}
    run: BSTART.SFU TROWSUM, FP64; B.DATR Min; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP64 pad=0xffefffffffffffff | -11
      pes:
        1: {tiles: {U#1: FP64 pad=0xffefffffffffffff | 12}}
        2: {tiles: {U#1: FP64 pad=0xffefffffffffffff | -24.75}}
        3: {tiles: {U#1: FP64 pad=0xffefffffffffffff | -14}}
  - name: 13 by 1 of HF32 in RowMajor, mask 1100, PEs apart, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 valid=13x1 repeat | 2.5 | -3 | -0.5 | -3.5 | -2
      pes:
        1: {tiles: {T#1: HF32 valid=13x1 repeat | -1.25 | -0.75 | 0.5 | -1.75 | -2}}
        2: {tiles: {T#1: HF32 valid=13x1 repeat | 2.5 | -2 | 1.25 | -0.75 | 3}}
        3: {tiles: {T#1: HF32 valid=13x1 repeat | 0.75 | 2 | -1.75 | -0.5 | -3.5}}
    run: BSTART.SFU TROWSUM, HF32; B.DATR Min; C.B.DIMI 1, 13, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32 pe_mask=1100 valid=13x1 repeat pad=0xff7ff000 | 2.5 | -3 | -0.5 | -3.5 | -2
      pes:
        1: {tiles: {U#1: HF32 pe_mask=1100 valid=13x1 repeat pad=0xff7ff000 | -1.25 | -0.75 | 0.5 | -1.75 | -2}}
  - name: 1 by 13 of S32 in RowMajor, mask 1111, PEs apart, Zero padding
    given:
      tiles:
        T#1: S32 valid=1x13 repeat | -4 51 33 41 55 -8 -14
      pes:
        1: {tiles: {T#1: S32 valid=1x13 repeat | 54 -43 28 -31 33 -58 19}}
        2: {tiles: {T#1: S32 valid=1x13 repeat | 39 -3 -37 -26 -21 16 -32}}
        3: {tiles: {T#1: S32 valid=1x13 repeat | -25 -54 40 -5 -59 -24 55}}
    run: BSTART.SFU TROWSUM, S32; B.DATR Zero; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0 | 322}, pes: {1: {tiles: {U#1: S32 pad=0 | -15}}, 2: {tiles: {U#1: S32 pad=0 | -96}}, 3: {tiles: {U#1: S32 pad=0 | -199}}}}
  - name: 1 by 13 of S64 in RowMajor, mask 1110, PEs apart, Null padding
    given:
      tiles:
        T#1: S64 valid=1x13 repeat | 9 -50 -48 23 10 -54 5
      pes:
        1: {tiles: {T#1: S64 valid=1x13 repeat | -32 31 -39 -9 29 -42 -33}}
        2: {tiles: {T#1: S64 valid=1x13 repeat | -31 4 43 -13 38 30 -58}}
        3: {tiles: {T#1: S64 valid=1x13 repeat | 2 52 25 -24 -39 -53 -32}}
    run: BSTART.SFU TROWSUM, S64; B.DATR Null; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1110 | -215}, pes: {1: {tiles: {U#1: S64 pe_mask=1110 | -157}}, 2: {tiles: {U#1: S64 pe_mask=1110 | 84}}}}
  - name: 3 by 3 of TF32 in RowMajor, mask 1110, PEs apart, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 | -3 1.25 -0.5 | -2.5 -1.5 3.5 | 0.75 -2 -1.75
      pes:
        1: {tiles: {T#1: TF32 | -2.5 2 0.75 | -3 3.5 1.5 | -1.75 1.25 -0.5}}
        2: {tiles: {T#1: TF32 | 0.5 3.5 1.75 | -1.5 2.5 -1.25 | 3 0.75 2}}
        3: {tiles: {T#1: TF32 | 2.5 -3 -1.75 | 0.5 -0.75 -3.5 | -1.25 1.5 -2}}
    run: BSTART.SFU TROWSUM, TF32; B.DATR Max; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: TF32 pe_mask=1110 pad=0x7f7fe000 | -2.25 | -0.5 | -3
      pes:
        1: {tiles: {U#1: TF32 pe_mask=1110 pad=0x7f7fe000 | 0.25 | 2 | -1}}
        2: {tiles: {U#1: TF32 pe_mask=1110 pad=0x7f7fe000 | 5.75 | -0.25 | 5.75}}
  - name: 3 by 3 of FP32 in RowMajor, mask 1100, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=1100 | 3.5 -0.75 2 | -0.5 -2.5 1.25 | -1.75 -1.5 -3}}
    run: BSTART.SFU TROWSUM, FP32; B.DATR Min; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1100 pad=0xff7fffff | 4.75 | -1.75 | -6.25}}
  - name: 3 by 3 of S32 in RowMajor, mask 1111, Zero padding
    given: {tiles: {T#1: S32 | 50 2 -28 | 7 36 -21 | -39 -24 -35}}
    run: BSTART.SFU TROWSUM, S32; B.DATR Zero; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0 | 24 | 22 | -98}}
  - name: 1 by 8 of BF16 in RowMajor, mask 1110, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=1110 | 3.5 -2.5 1.25 1.5 -2 3 1.75 3.5}}
    run: BSTART.SFU TROWSUM, BF16; B.DATR Min; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1110 pad=0xff7f | 10}}
  - name: 1 by 8 of S64 in RowMajor, mask 1110, Zero padding
    given: {tiles: {T#1: S64 pe_mask=1110 | -57 38 -15 6 -28 -43 -17 -57}}
    run: BSTART.SFU TROWSUM, S64; B.DATR Zero; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1110 pad=0 | -173}}
  - name: 3 by 1 of S16 in RowMajor, mask 1110, PEs apart, Min padding
    given:
      tiles:
        T#1: S16 | -49 | -47 | 23
      pes:
        1: {tiles: {T#1: S16 | -28 | -13 | -7}}
        2: {tiles: {T#1: S16 | -37 | 41 | -20}}
        3: {tiles: {T#1: S16 | 27 | -6 | -37}}
    run: BSTART.SFU TROWSUM, S16; B.DATR Min; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16 pe_mask=1110 pad=-32768 | -49 | -47 | 23
      pes:
        1: {tiles: {U#1: S16 pe_mask=1110 pad=-32768 | -28 | -13 | -7}}
        2: {tiles: {U#1: S16 pe_mask=1110 pad=-32768 | -37 | 41 | -20}}
  - name: 3 by 1 of U16 in RowMajor, mask 1100, PEs apart, Min padding
    given: {tiles: {T#1: U16 | 16 | 43 | 11}, pes: {1: {tiles: {T#1: U16 | 22 | 34 | 36}}, 2: {tiles: {T#1: U16 | 17 | 2 | 31}}, 3: {tiles: {T#1: U16 | 20 | 2 | 23}}}}
    run: BSTART.SFU TROWSUM, U16; B.DATR Min; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1100 pad=0 | 16 | 43 | 11}, pes: {1: {tiles: {U#1: U16 pe_mask=1100 pad=0 | 22 | 34 | 36}}}}
  - name: 1 by 3 of FP16 in RowMajor, mask 0100, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0100 | 1.75 -3 -2}}
    run: BSTART.SFU TROWSUM, FP16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 | -3.25}}
  - name: 1 by 3 of FP32 in RowMajor, mask 0010, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=0010 | -2.5 3.5 -3}}
    run: BSTART.SFU TROWSUM, FP32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0010 pad=0 | -2}}
  - name: 3 by 13 of FP64 in RowMajor, mask 0100, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=0100 valid=3x13 repeat
         | -1.5 0.5 0.5 1.75 0.75 1.25 -1.25
         | -2.5 2 -1.75 -0.75 -1.5 -2 3.5
         | -1.75 -0.75 -2.5 0.5 -2.5 -3 -3.5
    run: BSTART.SFU TROWSUM, FP64; B.DATR Max; C.B.DIMI 13, 3, 16; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0100 pad=0x7fefffffffffffff | 5.25 | -9.5 | -23.5}}
  - name: 1 by 3 of S32 in RowMajor, mask 0010, Max padding
    given: {tiles: {T#1: S32 pe_mask=0010 | -11 -55 -41}}
    run: BSTART.SFU TROWSUM, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 pad=0x7fffffff | -107}}
  - name: 1 by 3 of U64 in RowMajor, mask 1100, Max padding
    given: {tiles: {T#1: U64 pe_mask=1100 | 59 36 41}}
    run: BSTART.SFU TROWSUM, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1100 pad=0xffffffffffffffff | 136}}
  - name: 1 by 1 of FP32 in RowMajor, mask 1110, PEs apart, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 | -1.75}, pes: {1: {tiles: {T#1: FP32 | 1.25}}, 2: {tiles: {T#1: FP32 | -3.5}}, 3: {tiles: {T#1: FP32 | -2.5}}}}
    run: BSTART.SFU TROWSUM, FP32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1110 pad=0 | -1.75}, pes: {1: {tiles: {U#1: FP32 pe_mask=1110 pad=0 | 1.25}}, 2: {tiles: {U#1: FP32 pe_mask=1110 pad=0 | -3.5}}}}
  - name: 1 by 1 of U32 in RowMajor, mask 1111, PEs apart, Null padding
    given: {tiles: {T#1: U32 | 59}, pes: {1: {tiles: {T#1: U32 | 54}}, 2: {tiles: {T#1: U32 | 58}}, 3: {tiles: {T#1: U32 | 46}}}}
    run: BSTART.SFU TROWSUM, U32; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 59}, pes: {1: {tiles: {U#1: U32 | 54}}, 2: {tiles: {U#1: U32 | 58}}, 3: {tiles: {U#1: U32 | 46}}}}
  - name: 1 by 1 of U64 in RowMajor, mask 1110, PEs apart, Max padding
    given: {tiles: {T#1: U64 | 35}, pes: {1: {tiles: {T#1: U64 | 39}}, 2: {tiles: {T#1: U64 | 31}}, 3: {tiles: {T#1: U64 | 3}}}}
    run: BSTART.SFU TROWSUM, U64; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U64 pe_mask=1110 pad=0xffffffffffffffff | 35
      pes:
        1: {tiles: {U#1: U64 pe_mask=1110 pad=0xffffffffffffffff | 39}}
        2: {tiles: {U#1: U64 pe_mask=1110 pad=0xffffffffffffffff | 31}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TROWSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -44 35 10 | 52 -34 30}}
    expect: {tiles: {T#2: S16 | 1 | 48}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 25}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 47 -19 -30 -38}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -40}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 48 55 -58 | 35 32 30}}
    run: BSTART.SFU TROWSUM, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 0 | 1 0 1}}
    run: BSTART.SFU TROWSUM, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: S16 | 21 | -44}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | 48 -55 28 | 8 -41 -11}}
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x1 | 21 | -44}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | 48 -55 28 | 8 -41 -11}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 48 -55 28 | 8 -41 -11}}
