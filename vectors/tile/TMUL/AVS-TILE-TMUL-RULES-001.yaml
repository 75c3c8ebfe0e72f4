id: AVS-TILE-TMUL-RULES-001
summary: "TMUL: crowded core, floats, signed integers, unsigned integers, flags, small sources, lookalikes, start types, before allocation, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, defaults, kinds, spare room"
instruction: TMUL
origin: avs fill, with the model's results
run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -7 -8 20 | -22 -54 25, U#1: S16 | 4 22 8 | -17 -27 -18}}
  expect: {tiles: {M#1: S16 | -28 -176 160 | 374 1458 -450}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdff1210ee328054f, GLOBAL_PTR: 0x3a756c929827165f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc22a6f2842924c56, ETEMP_ACR0: 0x903b742eabd3feee, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -28 -176 160 | 374 1458 -450}}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  run: BSTART.VEC TMUL, FP64; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  cases:
  - name: FP64 corners, part 1
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | 0x3ff0000000000001 0xbff0000000000003 5e-324 0x7fefffffffffffff 0x0010000000000000 0x0000000000000003 -0 0xfff8000000000001
         | 0x3ff0000000000001 0x3ff8000000000001 0x000fffffffffffff inf 0 -5e-324 snan -inf
         | 0x7fefffffffffffff -0.25 2 0 2 -2 -0 inf
         | 5e-324 inf -inf 0xffefffffffffffff 1 0 inf snan
         | 0xbffa4878d6cf16a4*4 0xbf914a956873c5d9 0x3db004073c00cf96 0xbffa4878d6cf16a4 0xc17c12ff77dcd29c
         | 0x41d2a8901287c4a2 0xbffa4878d6cf16a4 0x436c253472d0911d 0x3e4ab10b6a206b64 0xbffa4878d6cf16a4 0xc12aea12632cbabb 0xbffa4878d6cf16a4*2
         | 0x9e46b0b7e4fb8512 0x1e46b0b7e4fb8512 0x9e60000000000000 0x1e60000000000000 0x9e5c8c3269747045 0x1e5c8c3269747045 0x9fdc000000000000 0x1fdc000000000000
         | 0x1fca5e361837397b 0x9fca5e361837397b 0x2004751578f07e25 0xa004751578f07e25 0x1fec2236dbd5386a 0x9fec2236dbd5386a 0x1ff0000000000000 0x9ff0000000000000
         | 0xa009999999999998 0x2009999999999998 0x2007d73081ad735a 0xa007d73081ad735a 0x200fffffffffffff 0xa00fffffffffffff 0x1ff3e8922842d661 0x9ff3e8922842d661
         | 0x9ffb000000000000 0x1ffb000000000000 0x2000842108421084 0xa000842108421084 0x2000000000000000 0xa000000000000000 0x20078dceaf50967b 0xa0078dceaf50967b
         | 0.5 -0.5 0xc0070a67e405db24 0x40070a67e405db24 0.875 -0.875 0x3ff7bd8535836961 0xbff7bd8535836961
         | 0x400f693b76000000 0xc00f693b76000000 0xbffd7aa0fd6fed15 0x3ffd7aa0fd6fed15 0.875 -0.875 0x3ff10a5883f4af38 0xbff10a5883f4af38
         | -1.625 1.625 0x3ffbb6cc28fb8ae5 0xbffbb6cc28fb8ae5 0xc0064be6fa4ac1a2 0x40064be6fa4ac1a2 0x3fe4f986fff68325 0xbfe4f986fff68325
         | 0.5 -0.5 0x3ffd1cfddbda336d 0xbffd1cfddbda336d -0.6875 0.6875 0xbfe45cd96f2cd790 0x3fe45cd96f2cd790
         | 0x3fe312f48ea4f70d 0xbfe312f48ea4f70d 0x3fe4f330db4090b9 0xbfe4f330db4090b9 1.75 -1.75 -0.8125 0.8125
         | 0xdfe0000000000000 0x5fe0000000000000 0xdff3c6ce5524f343 0x5ff3c6ce5524f343 0xdfe8000000000000 0x5fe8000000000000 0xdfe4334acc79f1b1 0x5fe4334acc79f1b1
        U#1: FP64
         | 1.5*4 -0.5*4
         | 0x3ff0000000000001*4 inf*4
         | 5e-324*4 -0*4
         | 0.5*4 0xfff8000000000001*4
         | 0xc352ac17925652ab 0x3d8b22bc4257f030 0xc0a5d3562b3430fb 0xc0b8082d203e2be0 0xbffa4878d6cf16a4*2 0x3fd942fad7063287 0xbffa4878d6cf16a4
         | 0xbffa4878d6cf16a4 0x3f1332c9a80e9710 0xbffa4878d6cf16a4*2 0xbc8ff81cefcb2646 0xbffa4878d6cf16a4 0x3e115c4ccda4db43 0x4344c7f9dc728ea3
         | 0x9e4f06c673fe86b9*2 0x9e50000000000000*2 0x9e5ae7035b173cc9*2 0x9fdb88a404a95400*2
         | 0x1fbef681f2529658*2 0x1ff0000000000000*2 0x1ff9198b14241c77*2 0x2008fc15617a75ff*2
         | 0x9ff4000000000000*2 0x1ff579da177f205d*2 0x1ff0000000000000*2 0x2009b7ba21942336*2
         | 0xa002f684bda12f68*2 0x1fff000000000000*2 0x2000000000000000*2 0x1ff5bcc29c31ffb6*2
         | 0x3fefffffffffffff*2 0xbff638ba9cdbe95d*2 0x3fe2492492492492*2 0x400591129ff6393d*2
         | 1 1 0xbff1a322463eefa3*2 0x3fe0c244beedd4f7*2 0x3fe996cfa8dd4d75*2
         | 0xbffdd64bc1f1eb48*2 0x3ff1f5db14b8c46c*2 -1.375 -1.375 0x3fe2a35eb1105ce3*2
         | 0x3fff4412e2ac2e9b*2 0x3fe1399cbd271a4f*2 0xbfe3bd9df114734e*2 0xbfe16a78d51bf38b*2
         | 0.75 0.75 0x3ff98b542df8d4d7*2 0x400185796b063661*2 0xbfd4b622a05207b1*2
         | 0xdfffffffffffffff*2 0xdfe9e3a2a73bf849*2 0xdff5555555555555*2 0xdff95898e266c5b7*2
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1: FP64
         | 0x3ff8000000000002 0xbff8000000000004 1e-323 inf 0x8008000000000000 -1e-323 0 nan
         | 0x3ff0000000000002 0x3ff8000000000003 0x0010000000000000 inf nan -inf nan -inf
         | 0x3ccfffffffffffff -0 1e-323 0 -0 0 0 nan
         | 0 inf -inf 0xffdfffffffffffff nan*4
         | 0x435eac39bd3efc74 0xbd9649ad95e698ae 0x40b1ed23f0014e05 0x40c3bd11cfb67c1e 0x3f9c678501981599 0xbdba4f16d74ac28a 0xbfe4bfa1e7d8e5fb 0x41870f0453e3d8a8
         | 0xc1dea66d9128939d 0xbf1f897d3b3428f3 0xc3771df89bbf6d11 0xbe55ec4c6b00a6a7 0x3c9a41fe7cf74086 0x41361b233c63f86d 0xbe1c849f451c866d 0xc351118b6eb5e391
         | 0 -0 0 -0 5e-324 -5e-324 0x0000c0bc7c20a14c 0x8000c0bc7c20a14c
         | 0x00001983720a0486 0x80001983720a0486 0x000a3a8abc783f12 0x800a3a8abc783f12 0x0005844bf73b6fd7 0x8005844bf73b6fd7 0x000c7e0ab0bd3b00 0x800c7e0ab0bd3b00
         | (0x000fffffffffffff 0x800fffffffffffff)*2 (0x0010000000000000 0x8010000000000000)*2
         | (0x0010000000000000 0x8010000000000000)*4
         | 0x3fdfffffffffffff 0xbfdfffffffffffff 0x400fffffffffffff 0xc00fffffffffffff 0.5 -0.5 4 -4
         | 0x400f693b76000000 0xc00f693b76000000 0x40003f6dbdafafde 0xc0003f6dbdafafde 0x3fdd53f84e2034b0 0xbfdd53f84e2034b0 0x3feb40c875b4e5ae 0xbfeb40c875b4e5ae
         | 0x40083e1d8d948f2a 0xc0083e1d8d948f2a 0x3fff1c137badc9df 0xbfff1c137badc9df 0x400ea85d9826ca3f 0xc00ea85d9826ca3f 0x3fd86ee2115beb65 0xbfd86ee2115beb65
         | 0x3fef4412e2ac2e9b 0xbfef4412e2ac2e9b 0x3fef57a234cfccc9 0xbfef57a234cfccc9 0x3fdb24b92b7c1e8b 0xbfdb24b92b7c1e8b 0x3fd62a27ee369127 0xbfd62a27ee369127
         | 0x3fdc9c6ed5f77294 0xbfdc9c6ed5f77294 0x3ff0b935a3fbf5d6 0xbff0b935a3fbf5d6 0x400ea9947b4adf2a 0xc00ea9947b4adf2a 0x3fd0d3fc2242a640 0xbfd0d3fc2242a640
         | (0x7fefffffffffffff 0xffefffffffffffff)*2 inf -inf inf -inf
  - name: FP64 corners, part 2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | 0xdff0000000000000 0x5ff0000000000000 0xe7427cf5d27b2052 0x67427cf5d27b2052 0xbffde9bb4e008931 0xbffbcf8c5bbae62d 0xbff9d9b6be4ab259 0xbffe798212ee95f1
         | 0xbffee8257af0c06b 0xbff5f9d087418a3f 0xbff6edc7b7557f2f 0xbff8c6a7b3373645 0x3ff3bfbbc2279be7 0xbff06b15d7e120a3 0x3ff680433de1e7f9 0xbff2166e5dec91fd
         | 0x3ffc5085d3bc161f 0xbff2583b741f4e45 0xbff6db4dae8a6ced 0x3ff54e48235725a3 0x3fff49ddc5953107 0x3ffd2f28d93110ef 0x3ff38cc83ec31fb5 0x3ff852475fd0bee7
         | 0xbff34f6878bc74bb 0x3ff589990f11f6e5 0xbffb404ec5dff495 0x3ffe8ae1e124117f 0x3ffc1fa7bbacee7d 0xbff4349b7fbf7ac7 0xbff151905e8912ff 0x3ff6d37daaff7639
         | 0xbff1fdf217c7963f 0xbffe194c0113bb99 0x3ffe9ef67b8ecc29 0x3ffc86b4c8360e51 0xbffa1099810f63e3 0xbff01983b9050243 0x3ffa4c73b9eec9bb 0xbff034671b036195
         | 0xbff63d7f54e5c53b 0xbff0a280ea98d079 0xbff142410f484959 0xbff411af5f851917 0x3ff9fe5605312501 0x3ff76d45c8039f5b 0xbff3dd726c8db9ef 0xbff04313bc452abd
         | 0xbffe535741989a81 0xbffd9c8629c1318f 0xbff1fd77ff89626f 0xbff0349039b9c4a1 0x3ff81c63a764e601 0xbff6ef9e92a8a027 -5e-324 0xffd7668b7004fe1f
         | 0x1e59451a3a7fe101 0x0000000000000003 0x7fd596694251518d 0x1e60000000000000 0x0000000000000007 0xffdadd1d9e597fe1 0x1e6bad6b5ad6b5ad 0x0000000000000009
         | 0xffd5b15e5de03fcb 0x1e78000000000000 0x000000000000001f 0x7fd686e4cc574c5d 0x9e80e0609b3df3d5 0x800000000000002b 0xffdb63404928da9d 0x1e88000000000000
         | 0x8000000000000055 0x7fde16eaa3cb70cd 0x1e91a51eb851eb85 0x80000000000000a7 0xffd81b3f2614c1d5 0x1e95000000000000 0x000000000000014b 0x7fd75bd68199ea13
         | 0x9eab7f6391805d33 0x00000000000002cb 0x7fd7caade7fb146d 0x1ea31df7b3238a5e 0x80000000000005ef 0x7fdd8c2d714dd1eb 0x9eb75c6ccfc7e2e7 0x0000000000000855
         | 0xffd13360db9bdedf 0x9eb79444795cf4bd 0x0000000000001859 0x7fd1504a2dd4743f 0x1ece000000000000 0x8000000000002005 0x7fd313822ba890ad 0x1ecc000000000000
         | 0x0000000000004443 0xffd96733b02f9537 0x1edeb1540a212e60 0x000000000000b1f5 0x7fdbe4c33e2a29b9 0x9edf92e2bece7931 0x800000000001ec79 0x7fd2773c8b0b66ef
         | 0x9edb6b6f95b6cf10 0x8000000000026f1d 0xffd237cafb4f0b4d 0x9ef0eedd4ec4ec4f 0x800000000004832d 0xffd75ddeba699ea7 0x1ef4a6c2e6a7f03b 0x00000000000beda1
         | 0xffde0838e516170f 0x9f050362936448c3 0x00000000001011d9 0x7fd3a9d5018c64bf 0x1f041eab43f911cb 0x000000000020e0c1 0x7fdf7e4af2d9a5e1 0x9f11ac61c388f10a
         | 0x80000000005f40a5 0x7fdd50f8bb6ec93b 0x1f14894abaaaaaab 0x000000000083bc97 0xffd9e36b03cb2099 0x1f20368a213ed224 0x000000000110e92f 0x7fd356bb0efe1915
        U#1: FP64
         | 0xdff0000000000000*2 0xe7351c8df77fa4ad*2 1.5 2.25 2.125 2.0625
         | 1.09375 0x3fffc00000000000 0x4004f00000000000 0x3ff8d00000000000 0x40075c0000000000 0x400e160000000000 0x4002490000000000 0x4001aa8000000000
         | 0x400177c000000000 0x400a91a000000000 0x40050e5000000000 0x4001b05800000000 0x3ffb65b800000000 0x40003c1e00000000 0x4004169d00000000 0x4004ba6b80000000
         | 0x3ffad83980000000 0x4003fadda0000000 0x4000d36bd0000000 0x3ff49ae7f0000000 0x3ff973d6a8000000 0x4005824dee000000 0x40070decff000000 0x3ffd6b9809000000
         | 0x400219566fc00000 0x4000b76d15200000 0x3ff62bf203200000 0x3ffdc15fab100000 0x3ffcb067ce580000 0x400991d3b4d60000 0x3ffb8dbf26e60000 0x400b94c4f0de8000
         | 0x3ffd9dc065f98000 0x400c5c3993392000 0x400160e196ee9000 0x40009aa9cd753800 0x3ffcda693ed80800 0x4003ea6186f1a600 0x4008364326950f00 0x40065cc4d4504a80
         | 0x3ff7d44902d2c080 0x3ff5b04a2d335bc0 0x3fff78777a0791e0 0x4007e9d10d68fb08 0x3ff8b56bf9f8d008 0x40046977ddcd9f2e 0x7fd0054ba6899f87 5e-324
         | 0x1e6c7e0b585e9d7f 0x7fd944dfb6d272bf 0x0000000000000003 0x1e7f200000000000 0x7fd4131ea63170f7 0x0000000000000005 0x9e7f000000000000 0x7fd0f29de93b73d1
         | 0x000000000000000d 0x1e85155555555555 0x7fd2e19fbc60c4db 0x000000000000001f 0x9e88df34ee6633fb 0x7fd707ed9df519e1 0x000000000000003f 0x1e94700000000000
         | 0x7fde67c444e87447 0x0000000000000071 0x9e99000000000000 0x7fdd4ea3ae73554f 0x000000000000009b 0x1ea4c5b6db6db6db 0x7fd25ec1f10d05f7 0x0000000000000165
         | 0x9e9bb8c2ede4096b 0x7fd6e1b8618a8223 0x000000000000033f 0x9eabef848b50934d 0x7fd43fafc83133bf 0x00000000000007b5 0x1eb5288a6f047353 0x7fd0f38e8c549335
         | 0x0000000000000fa7 0x9ebcbbfbf28109b8 0x7fd8a6ecd5f1ef17 0x0000000000001ccb 0x9eb6efaaaaaaaaab 0x7fd8bf04487591c1 0x00000000000020d9 0x9ec6aec000000000
         | 0x7fdac915affa618f 0x0000000000007d61 0x9ed077dafcaff2c1 0x7fd9e78ea5655b43 0x000000000000f8a3 0x1ed41c59735ab351 0x7fd65c82c812084f 0x0000000000018e29
         | 0x9ee3e7d86bd96367 0x7fd53ada2e53f615 0x0000000000028c1b 0x1eea000000000000 0x7fd659c5f1555349 0x0000000000073f81 0x1ef68f36e0c29481 0x7fdb7d655d1e4179
         | 0x00000000000d84bd 0x1ef277b56696f12f 0x7fded73097a23c4f 0x00000000001c6cb5 0x9f07f71e0a3cb53f 0x7fdd82702ab6163b 0x00000000003b5ec9 0x9f0589935ccb5485
         | 0x7fd10a4cb74309d3 0x000000000070d56d 0x9f15000000000000 0x7fd0e16e6b9db93d 0x0000000000ac3deb 0x1f1513a69edf6b11 0x7fd41c32419797d3 0x0000000001e5285b
    expect:
      flags: "overflow? underflow? inexact?"
      tiles:
        M#1: FP64
         | inf -inf inf -inf 0xc0066f4c7a8066e5 0xc00f497de73242f3 0xc00b77522a2f5d7f 0xc00f6d4e23860aa1
         | 0xc000e6f47f3ba93b 0xc005cddce633072b 0xc00e012858e8e16f 0xc003360908764f95 0x400cd52c5eb553dd 0xc00edf5c32cef2bf 0x4009b6f4d8687bab 0xc003f8944be43c11
         | 0x400ee978da948b37 0xc00e7657a9d1c41f 0xc00e14482192d0cb 0x40078dfeed9e18fb 0x400ac9c82b68b05b 0x400d9cd06acc202b 0x40088b9bb7371bc9 0x400f82391e4e550f
         | 0xc00032ff95f7cfdf 0x400ae5160d62e8a1 0xc00ca86675043955 0x4003aaa6eb6237d9 0x40065e8974c17779 0xc00b2999f0d424c1 0xc008f452544739f7 0x4004fc69822bb0ed
         | 0xc0045a2e57a49791 0xc00f725a8a733afb 0x40053756a54dc0b9 0x400a8675902f4ec9 0xc0075e362ab3ed4b 0xc009ba9a11440803 0x4006a4ff9b174b15 0xc00bef1a2d32022b
         | 0xc004955ed58440d1 0xc00d7c43dbcc03df 0xc002bee5fd19dd5b 0xc004d3ae93fe799f 0x40076ff56c24e225 0x400d28efc61d8831 0xc00e0f8a64391c67 0xc006ba84e1d5cb63
         | 0xc00695140a043e7f 0xc00411d9911652ad 0xc001b145ecbc33c7 0xc00838608374a70b 0x40029dfcac7c1721 0xc00d42b68c151e2b 0xbcb0054ba6899f87 0xbcb7668b7004fe1f
         | 5e-324 0x3cd2f3a7c91dd60f 0x3cd030cef1bcfd2a 2e-323 0x3ce190bad16b42d8 0xbce0ca3282f7efed 0x8000000000000007 0x3ce310f1a662e24b
         | 0xbcf1a01cac4633d5 8e-323 0x3d024a92be7dbeb4 0x3d05d2ada5f491fa 0x000000000000001a 0xbd0ef2a74c415ac6 0xbd1af5b348043733 3e-322
         | 0xbd2430e855c25d37 0x3d2a903b24999995 0x800000000000006e 0xbd331e4cc6cd3ca7 0xbd2d30fe781d22b8 0x00000000000000da 0x3d37c084c2abd6b6 0x3d404989115dd1b6
         | 0x000000000000017d 0x3d4ff436fc36ecbc 0x3d534ebaa10201d3 0x8000000000000216 0xbd5e09790136fc83 0x3d6c772b4747985b 0x80000000000007b9 0x3d61a7aa56e795d1
         | 0xbd70d3b310d64bd7 0x0000000000000a96 0x3d82c1c1e3287c32 0x3d7f282c7d5942f1 0x8000000000001581 0xbd88c2e22120e420 0x3d8394de76609fc2 0x80000000000027b2
         | 0x3d9c91b18dae41c6 0xbda8e208af39fbc7 0x8000000000007e5d 0x3db201e43bdf5e1a 0x3dbb175fcc896d44 0x8000000000009ebe 0xbdc5822e89299c3f 0x3dbcb85538ddfedb
         | 0x00000000000110e7 0xbdc9d65050bac9b0 0xbdc734026d3ae90f 0x8000000000037085 0xbdd936bd75e7d8b0 0xbde52b9ee6bfe87b 0x0000000000074789 0x3df47e7bbb44162d
         | 0xbdf95fd4d0a3fb0f 0x80000000000c2083 0x3dfef99781c66137 0x3e017766c8dce2bd 0x80000000001e22d5 0x3e0e51b336959271 0x3e1d37117e98b74b 0x00000000002f946e
         | 0xbe195c801b4c8e18 0x3e29d7bb58dca60b 0x80000000006bd0c8 0x3e215f960641be31 0xbe316b0edacf9dc9 0x0000000000aadbf7 0x3e357046c09bfe54 0x3e42532e683b1dc7
  - name: FP64 corners, part 3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | 0x9f1bcace2b0943c1 0x8000000002e8c3cf 0x7fd873366c00c351 0x1f28000000000000 0x8000000004e1f737 0x7fdac878d912069f 0x1f321a810d3a0b55 0x800000000962a5f5
         | 0x7fd417e7eb26ea35 0x9f3da82dea2db6db 0x0000000018f4c3f7 0x7fd706a21dd8d403 0x9f3658aacaac2eda 0x800000002db0c463 0x7fd63f47f835cd35 0x1f420f96eedad6b6
         | 0x00000000613e9b75 0xffd99bb0ba73864f 0x1f5172f5b4976db7 0x00000000c56d35af 0xffd8a0452cdf4853 0x1f58000000000000 0x800000016615c4f7 0xffdc81fd987e4969
         | 0x1f5ce7d69a08fec7 0x800000020c728e47 0xffd20949d1726dd9 0x1f637de903ea9017 0x000000072dac5afb 0x7fdcae27fb814873 0x9f70cd8387b3638e 0x8000000f463aefaf
         | 0x7fdd729cfdbd600b 0x1f70000000000000 0x0000001ebfb2e0d7 0xffdc25b84748e1f5 0x1f84bebcd8d58400 0x80000026d4b99b53 0x7fde4e10e6c35745 0x9f9869fe865f5f94
         | 0x000000602a00fb1b 0x7fdb89bb41e7d6a9 0x9f8f34cf59ae4a63 0x000000cb275bae7b 0x7fd186c37bf8ad79 0x1fa1af4cd1e90730 0x800001318c8719df 0xffdfb6cd9b3d935f
         | 0x9f95591c6e1e6995 0x000002ad17769087 0xffdc9b0dc6aae663 0x1fa7d2ec42232bab 0x800004f72b400a05 0x7fd06fba6fa8737b 0x1fb12e5b52ded745 0x80000a05eaba5929
         | 0xffd1828c1838ceed 0x9fb82a5a85ebadfe 0x80001e5557988e4f 0x7fd6751947f78c73 0x9fbf88b84691447f 0x80003b1d7801dfaf 0xffddc995b2f54bf1 0x9fcd297cb48d3d3b
         | 0x800063a1edb8d46b 0x7fda5ad8de8cae4b 0x9fd3788b9414b9b9 0x8000ac2a5a45c0f3 0xffd673cecefd518d 0x1fd2fcbd238f6daa 0x8001134ca6009761 0xffd596fe6c4d1731
         | 0x9fdbe1c27f15c002 0x0003693bafe6b3b7 0xffd250596281a0c3 0x9ff2724601fecbf1 0x0007a0be109fc09d 0xffdb5592a03abb87 0x1ff8000000000000 0x000cc8e5fb540fb7
         | 0xffd94cd44c5113eb 0x9ffc8a34a0590687 0*6
         | 0 -0*7
         | -0 -0 5e-324*6
         | 5e-324 5e-324 5e-324 -5e-324*5
         | -5e-324*4 1.5*4
         | 1.5*6 -1.5 -1.5
        U#1: FP64
         | 0x1f2b8e555c887401 0x7fd7b778ad66cc91 0x0000000002d74a57 0x1f27b372752aaaab 0x7fd9d0baee2370dd 0x00000000078c0b95 0x1f30de09981706df 0x7fd75a84800defab
         | 0x000000000e9c5539 0x9f3c000000000000 0x7fd53ccfe8f6cfb3 0x000000001b0bff01 0x1f4afafd0a207e7f 0x7fd977681e9a211d 0x00000000341e550d 0x1f4f000000000000
         | 0x7fdb9d686b3fb0f5 0x000000007b0a9b07 0x9f5c000000000000 0x7fd54255a4e1ab09 0x00000000da36b407 0x9f5d1320d6240000 0x7fd08b4a7187b353 0x00000001f83e1ac7
         | 0x1f62ba33bd3956db 0x7fd0d276da1369cd 0x00000003f3649223 0x1f7a22e3e7b4d17b 0x7fd12a59031ea56b 0x00000007dc7fd325 0x1f72000000000000 0x7fd9e05ff7616177
         | 0x0000000e5102536d 0x9f8ac89b44669800 0x7fd4a3615b6b0b8d 0x0000001e3e4771db 0x9f80000000000000 0x7fdf38871eef1379 0x000000378edcaf1b 0x1f82b33d39fc8271
         | 0x7fdf92e9cea549b7 0x000000699f10748f 0x9f9fdb8638c230c9 0x7fdfd14c7770fa39 0x000000cf9d7596a5 0x9f9970f2167a8471 0x7fd62e7b66addc8f 0x0000017d99b129c7
         | 0x1fafa33091433dcb 0x7fd014da3242241d 0x000002f373d89407 0x1fa8000000000000 0x7fd2ca7f21ddf0ef 0x000005e800c4a223 0x9fb8bcc95a028605 0x7fda6b69bb1106e7
         | 0x000008ada0b1a70f 0x9fb680f4e139435b 0x7fdcfab76163ae59 0x00001984bc579389 0x9fca632c74d683e9 0x7fdcedd8fc0ea8a1 0x0000395492947cd7 0x9fd083e96b806927
         | 0x7fd90a9f093db96f 0x00005243def219a9 0x1fd8000000000000 0x7fd1f5ed4419fb13 0x0000d6c5a584e03d 0x1fdf5229aa731c3f 0x7fd162e7d5d0bc2f 0x00012365605666d9
         | 0x9feae3ae0b4cb429 0x7fdda28e3c17cec5 0x00032ac7521fcbdf 0x9fe330a9120c8261 0x7fdc329eb9580533 0x000773c4f854a299 0x9fef60cd225702ce 0x7fd101fc12bc73f3
         | 0x0009689836fe7d17 0x1fff08932784fbbc 0 -0 -5e-324 1.5 -1.5 -inf
         | snan 0 5e-324 -5e-324 1.5 -1.5 inf -inf
         | 0xfff8000000000001 snan 0 -0 5e-324 -5e-324 -1.5 inf
         | -inf 0xfff8000000000001 snan 0 -0 5e-324 -5e-324 1.5
         | -1.5 -inf 0xfff8000000000001 snan 0 -0 5e-324 -5e-324
         | 1.5 -1.5 inf -inf 0xfff8000000000001 snan 0 -0
    expect:
      flags: "invalid? underflow? inexact?"
      tiles:
        M#1: FP64
         | 0x80000000017eebc1 0xbe513fd6a98e5b02 0x3e515d924a663866 0x000000000238d2bb 0xbe5f83137d03b5c0 0x3e694444c7427683 0x0000000004c56eea 0xbe6b65ce5d514349
         | 0x3e72593f098c03ce 0x000000000cf99416 0x3e80900dae89ce24 0x3e83763a8e7d4854 0x8000000012d7502f 0xbe922e4bb8ec19eb 0x3e921df5b3f88039 0x0000000022fe346f
         | 0x3ea4facae9b48a45 0xbea89dbb00e81988 0x800000007a24b7f0 0x3eb0651d9b9cf062 0xbeb4fdbe082aa021 0x80000000ae72c505 0xbeb72432427a78a7 0xbecc136add802e5d
         | 0x000000010ea9b027 0xbec13b292c5a9291 0xbed1d0711cb005c3 0x00000003fae37b45 0x3edece1bd23a347e 0x3eec2ee289463f54 0x80000004b9ccfe2a 0xbef8b3eeecc415c4
         | 0x3efa5961e0a90da9 0x8000000d644da233 0x3f03d4cdd09de17b 0xbf0a9a24afb52416 0x80000014bebcd8d6 0xbf12f1560520657a 0x3f1a4ebc3b1438cf 0x80000039117b2680
         | 0x3f27b88bcda484fe 0x3f26b9343cf709e3 0x0000007c44f4b9b3 0x3f393fdbea72829f 0x3f2c6d7f88116bad 0x800000e0f5f5afdf 0xbf3a798e25923a8b 0xbf47a30d19bec13f
         | 0x80000151b31da11b 0x3f4584a2956323bc 0xbf551a8edede1404 0x0000023bc626334c 0xbf5753a279f6e9b7 0x3f5844fc70dba6b3 0x800006a4107917ad 0xbf708ce73c934fca
         | 0xbf62fe92e58c8171 0x0000087f4049987f 0xbf8b785536327c29 0x3f81e8a2f5ecb079 0x00001a00d08290ba 0xbf9ab8960d7f65f3 0xbf9aaee620d71ea7 0x00003c33d3a35609
         | 0xbfa37de4df02a74f 0x3fa0f02c637fc9d6 0x800074d345787c5a 0xbfa828683011baae 0xbfb2d6248378b7d6 0x000094acbcc09b09 0xbfb2b273adaf50b1 0xbfb8932fe7652a53
         | 0x000176dcf2861315 0x3fd9458ff7a24794 0xbfcd003e939655bc 0x0002c3f99c06dfce 0x3feae2dd3579e94d 0xbfe9766f68f8f577 0x8005e22676705087 0x3feb2e14a90fa89d
         | 0xbfedc136ff686a61 0x800dd6c4634f8ff7 0 -0 -0 0 -0 nan
         | nan -0 -0 0 -0 0 nan nan
         | nan nan 0 -0 0 -0 -1e-323 inf
         | -inf nan nan -0 0 -0 0 -1e-323
         | 1e-323 inf nan nan 0 -0 1e-323 -1e-323
         | 2.25 -2.25 inf -inf nan nan -0 0
  - name: FP64 corners, part 4
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | -1.5*8
         | inf*8
         | -inf*8
         | -inf 0xfff8000000000001*7
         | 0xfff8000000000001*3 snan*5
         | snan snan snan -1.5*5
        U#1: FP64
         | 5e-324 -5e-324 1.5 -1.5 inf -inf 0xfff8000000000001 snan
         | 0 5e-324 -5e-324 1.5 -1.5 inf -inf snan
         | 0 -0 5e-324 -5e-324 1.5 -1.5 -inf 0xfff8000000000001
         | snan 0 -0 5e-324 -5e-324 1.5 -1.5 inf
         | -inf 0xfff8000000000001 snan 0 -0 5e-324 -5e-324 1.5
         | -1.5 -inf snan 5e-324 -5e-324 1.5 -1.5 inf
    run: BSTART.VEC TMUL, FP64; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: "invalid? underflow? inexact?"
      tiles:
        M#1: FP64
         | -1e-323 1e-323 -2.25 2.25 -inf inf nan nan
         | nan (inf -inf)*3 nan
         | nan nan -inf inf -inf inf inf nan
         | nan*8
         | nan*8
         | nan nan nan -1e-323 1e-323 -2.25 2.25 -inf
  - name: FP32 corners, part 1
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32
         | 0x3f800001 0xbf800003 1e-45 0x7f7fffff 0x00800000 4e-45 -0 0xffc00001
         | 0x3f800001 0x3fc00001 0x007fffff inf 0 -1e-45 snan -inf
         | 0x7f7fffff -0.25 2 0 2 -2 -0 inf
         | 1e-45 inf -inf 0xff7fffff 1 0 inf snan
         | 0xbfed9c8a 0x41e41dc5 0xbfed9c8a 0xbddecd1e 0xc1f7feec 0xbfed9c8a 0xb96bfc55 -801363
         | 0xbfed9c8a*3 0xcaeb902c 0xc8c0ad5f 0xb393bcd4 0x4576a406 0xbfed9c8a
         | 0x99f2623d 0x19f2623d 0x9a000000 0x1a000000 0x9a15e4ad 0x1a15e4ad 0x1f800000 0x9f800000
         | 0x1fb5779f 0x9fb5779f 0x1fe4d16c 0x9fe4d16c 0x9f700000 0x1f700000 0x9f3cdb50 0x1f3cdb50
         | 0x207ffffe 0xa07ffffe 0x2033fec4 0xa033fec4 0x9fd00000 0x1fd00000 0x200336a9 0xa00336a9
         | 0x20042108 0xa0042108 0x9fbc2c7b 0x1fbc2c7b 0xa0000000 0x20000000 0x20600000 0xa0600000
         | 0x402aaaaa 0xc02aaaaa 0x3f99773a 0xbf99773a 0xbf042108 0x3f042108 0x3ffa0d8f 0xbffa0d8f
         | 0.5 -0.5 0xbf154e0f 0x3f154e0f 0xbf4b895d 0x3f4b895d 0xbf65ca2d 0x3f65ca2d
         | -0.75 0.75 0xbf6d0cf7 0x3f6d0cf7 0xbf1a8d87 0x3f1a8d87 0x3ef0fd3c 0xbef0fd3c
         | -0.5 0.5 0x3ec2722c 0xbec2722c 0x3ebe840f 0xbebe840f 0x3f135b65 0xbf135b65
         | 1.125 -1.125 0x3fc93e51 0xbfc93e51 0x3f771b08 0xbf771b08 0xbfc5665b 0x3fc5665b
         | 0xdfffffff 0x5fffffff 0x5fe0928e 0xdfe0928e 0xdf780000 0x5f780000 0x5fe1eeea 0xdfe1eeea
         | 0x5f800000 0xdf800000 0xf88e695b 0x788e695b 0x3fcbf10f 0x3fa27e2f 0x3ff1dbdb 0xbfdab8b9
         | 0xbfd298db 0x3fc13a19 0xbfd6ead3 0x3f94acbf 0xbf952a03 0x3f9e4365 0x3ff6312f 0xbf8ff2ab
         | 0xbf9f7b85 0x3fc0356f 0x3fd642a1 0xbfaef1a1 0x3fce6d01 0x3f859d9f 0x3f916aef 0xbfbd79ef
         | 0x3f9f76a5 -1e-45 0x7ed1ce47 0x1a8c95e1 -4e-45 0x7eaf6e01 0x9a8bfe83 1e-44
         | 0xfee16329 0x9ad145c9 2.1e-44 0x7eab7263 0x9abc9962 3.5e-44 0xfeb2a5fd 0x9b63abd1
         | 0x80000027 0x7edf22ed 0x9bf00000 1.7e-43 0x7ee6a547 0x9b9903a5 0x000000bf 0x7eecde0b
         | 0x9c489171 0x0000018b 0x7ea0cff1 0x9c3783de 0x000002f5 0xfed5b5cd 0x1cefd2d1 0x000004ab
         | 0xfeaa3f59 0x9cbb7abd 3.9e-42 0x7ed6f5ef 0x9d17128b 0x00001fa3 0x7ee7792f 0x1d5a371b
         | 0x80002335 0xfeddbb4d 0x9d502459 0x80004e31 0xfe8e2c5f 0x9e3c68e8 0x8000ccf5 0x7eff93af
         | 0x9e746604 0x0001ef27 0xfecafd73 0x9e300000 0x8003870f 0xfed1d729 0x1e5c4333 0x00062029
         | 0x7eebd7cf 0x9eb5c8f3 0x800a8b0f 0xfecfee09 0x9eb4d045 0x801dab31 0x7eca3cdd 0x9f0146eb
         | 0x00255f39 0x7e92f7cd 0x1fc18953 0x005cc279 0xfea064fb 0x9f826031 0 0
         | 0*5 -0 -0 -0
         | -0*6 1e-45 1e-45
         | 1e-45*7 -1e-45
         | -1e-45*8
        U#1: FP32
         | 1.5*4 -0.5*4
         | 0x3f800001*4 inf*4
         | 1e-45*4 -0*4
         | 0.5*4 0xffc00001*4
         | 0xc6ed37de 0xbfed9c8a 0xcac02342 0xbfed9c8a*2 0x3bdd8a24 0xbfed9c8a*2
         | 0xb29e7b71 0x35cd4a0e 0x3dc8b21a 0xbfed9c8a*4 0xb7fa8560
         | 0x99d33c3c*2 0x9a000000*2 0x9a2e3437*2 0x20680000*2
         | 0x2026620d*2 0x1fc00000*2 0x9f55747e*2 0x9fe00000*2
         | 0x1f800000*2 0x1fb60c9f*2 0xa01d89d8*2 0x1ff9baf9*2
         | 0x1ff80000*2 0xa02e230e*2 0xa0000000*2 0x1f924925*2
         | 1.5 1.5 0x3fd5851d*2 0xbf780000*2 0x3f830b53*2
         | 0.75 0.75 0xbf6ed744*2 -0.625 -0.625 0xbf7b9b01*2
         | 0xbf8f09f3*2 0xbfa2d909*2 -0.625 -0.625 0x3f358113*2
         | 0xbf5cd243*2 0x3f3e7987*2 0.75 0.75 0x3efd0c73*2
         | 0x3fe224fc*2 0x401c2565*2 0.96875 0.96875 0xbf61c3a2*2
         | 0xdf000000*2 0x5f11e9ad*2 0xdf842108*2 0x5f1108b3*2
         | 0x5f800000*2 0xf91a6cfa*2 2.5 2.75 1.375 1.5625
         | 1.59375 0x3fd20000 0x3fdb0000 0x400fc000 0x40556000 0x4026d000 0x3fdcf000 0x40200c00
         | 0x404a9a00 0x40098f00 0x3fa16100 0x400c9840 0x40126020 0x4063e5f0 0x40482078 0x3ff6a878
         | 0x4047025a 0x7ead375b 1e-45 0x9a56df73 0x7eff218b 4e-45 0x1ab5f34e 0x7e889b75
         | 7e-45 0x9abb299f 0x7eb950f3 1.8e-44 0x9b6257ad 0x7ef7c72b 2.7e-44 0x1b758c11
         | 0x7eae10a5 6.3e-44 0x9b16eeef 0x7e86fbd7 1.5e-43 0x9c3a634c 0x7ec98387 0x0000009f
         | 0x1c05ca3a 0x7ed7c19d 0x0000019f 0x9c606817 0x7e9bbf7f 0x00000215 0x9c3e2e79 0x7e9e3da5
         | 0x000006ab 0x9cb9b3f9 0x7e827791 0x00000f4b 0x9d3272fd 0x7ebbb3b1 0x00001fdf 0x1d602b4c
         | 0x7eae26ed 0x00003907 0x1dd35ed5 0x7e92bf53 0x00006d03 0x1d800000 0x7e9990bf 0x0000ce97
         | 0x9e000000 0x7edd4ec7 0x0001319f 0x9e7aa737 0x7ebe19b9 0x0002f273 0x1ec00000 0x7e96b747
         | 0x00045e95 0x9ebf0fea 0x7effee75 0x0008bd99 0x9f456eb3 0x7edb5e05 0x001f1681 0x9f975025
         | 0x7eb1c87d 0x00349249 0x9f898abd 0x7e9230e5 0x005cfe35 0xa03670df 0 -0
         | -1e-45 1.5 -1.5 -inf snan 0 1e-45 -1e-45
         | 1.5 -1.5 inf -inf 0xffc00001 snan 0 -0
         | 1e-45 -1e-45 -1.5 inf -inf 0xffc00001 snan 0
         | -0 1e-45 -1e-45 1.5 -1.5 -inf 0xffc00001 snan
    run: BSTART.VEC TMUL, FP32; C.B.DIMI 8, 32, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1: FP32
         | 0x3fc00002 0xbfc00004 3e-45 inf 0x80400000 -3e-45 0 nan
         | 0x3f800002 0x3fc00003 0x00800000 inf nan -inf nan -inf
         | 0x34ffffff -0 3e-45 0 -0 0 0 nan
         | 0 inf -inf 0xfeffffff nan*4
         | 0x475c2dc6 0xc253bb0c 0x4b325621 0x3e4ecc22 0x42662ea6 0xbc4da05b 0x39db08e8 1487602
         | 0x33131930 0xb63e8b17 0xbe3a479b 0x4b5aa484 0x4932d652 0x34092027 0xc5e4ecaa 0x386886aa
         | 0 -0 0 -0 1e-45 -1e-45 0x00740000 0x80740000
         | 0x0075f112 0x8075f112 0x0055ce88 0x8055ce88 0x001903a7 0x801903a7 0x00294ffa 0x80294ffa
         | (0x007fffff 0x807fffff)*2 (0x00800000 0x80800000)*2
         | (0x00800000 0x80800000)*4
         | 0x407fffff 0xc07fffff 0x3fffffff 0xbfffffff 0.5 -0.5 2 -2
         | 0.375 -0.375 0x3f0b4c1e 0xbf0b4c1e 0x3efe6bb4 0xbefe6bb4 0x3f61d85c 0xbf61d85c
         | 0x3f568eec 0xbf568eec 0x3f96cb2d 0xbf96cb2d 0x3ec130e9 0xbec130e9 0x3eaadc8d 0xbeaadc8d
         | 0x3edcd243 0xbedcd243 0x3e90ad0b 0xbe90ad0b 0x3e8ee30b 0xbe8ee30b 0x3e91a87d 0xbe91a87d
         | 0x3ffe699c 0xbffe699c 0x40757ebe 0xc0757ebe 0x3f6f6230 0xbf6f6230 0x3fae15d0 0xbfae15d0
         | (0x7f7fffff 0xff7fffff)*2 inf -inf inf -inf
         | inf -inf inf -inf 0x407eed53 0x405f6d81 0x40264727 0xc02ae051
         | 0xc027d1cf 0x401e81a9 0xc037dae3 0x4026f801 0xc078a7c9 0x404e4095 0x40547913 0xc033fcd5
         | 0xc07c6ecf 0x404e8fed 0x40071117 0xc040285f 0x406c0f5b 0x406de58f 0x40635bf9 0xc0368fdd
         | 0x4077ed63 0xb42d375b 0x3451ce47 -3e-45 0xb53f5928 0x35039281 -4e-45 0x356f100d
         | 0xb58cddfa 7e-45 0x362dbbe4 0x360b4cf0 1.4e-44 0x36c1939a 0xb654251c 0x8000001b
         | 0xb6d42449 0x371ce48f 4.9e-44 0x377f3422 0x37c0ce29 0x0000006f 0x38165922 0x38131de9
         | 0x800000d2 0x38a673df 0x3882588c 0x00000142 0x38e646a1 0xb8de79c2 0x800002c9 0x3938aa70
         | 0xb98de68d 0x00000440 0x39b14a3a 0x3a4d7631 0x00000d2a 0x3ab9922f 0x3ae68a7a 0x000017e3
         | 0xbabf9b04 0xbb459311 0x80002af7 0xbb334988 0xbb722a3c 0x80005e34 0xbbf5e49f 0x3c4e3f97
         | 0x0000f466 0x3cd60685 0xbc725609 0x000158a6 0xbd27a5f8 0xbd1a9a7f 0x000294ca 0x3d66ceae
         | 0x3d80d038 0x00043d62 0xbe28a561 0xbde32de9 0x0008b727 0xbecb62c3 0x3ec4792f 0x00131a53
         | 0x3ecfa0d8 0x3ef17287 0x8033fdb0 0x3f53e282 0xbf690e3e 0x005ce9de 0 -0
         | -0 0 -0 nan nan -0 -0 0
         | -0 0 nan*4 0 -0
         | 0 -0 -3e-45 inf -inf nan nan -0
         | 0 -0 0 -3e-45 3e-45 inf nan nan
  - name: FP32 corners, part 2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32
         | 1.5*8
         | 1.5 1.5 -1.5*6
         | -1.5*4 inf*4
         | inf*4 -inf*4
         | -inf*5 0xffc00001*3
         | 0xffc00001*7 snan
         | snan*7 1.5
        U#1: FP32
         | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
         | 0xffc00001 snan 0 -0 1e-45 -1e-45 1.5 -1.5
         | inf -inf 0xffc00001 snan 0 1e-45 -1e-45 1.5
         | -1.5 inf -inf snan 0 -0 1e-45 -1e-45
         | 1.5 -1.5 -inf 0xffc00001 snan 0 -0 1e-45
         | -1e-45 1.5 -1.5 inf -inf 0xffc00001 snan 0
         | -0 1e-45 -1e-45 1.5 -1.5 -inf snan 0
    run: BSTART.VEC TMUL, FP32; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: "invalid? underflow? inexact?"
      tiles:
        M#1: FP32
         | 0 -0 3e-45 -3e-45 2.25 -2.25 inf -inf
         | nan nan -0 0 -3e-45 3e-45 -2.25 2.25
         | -inf inf nan nan nan inf -inf inf
         | -inf inf -inf nan nan nan -inf inf
         | -inf inf inf nan*5
         | nan*8
         | nan*7 0
  - name: TF32 corners, part 1
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32
         | 1.001 -1.003 1e-41 0x7f7fe000 0x00800000 3e-41 -0 0xffc02000
         | 1.001 1.501 0x007fe000 inf 0 -1e-41 snan -inf
         | 0x7f7fe000 -0.25 2 0 2 -2 -0 inf
         | 1e-41 inf -inf 0xff7fe000 1 0 inf snan
         | 0.01477 1.989 27.4375 0x3a9e4000 1.989*4
         | 0xc1648000 1.989 1.989 77.5625 -460 1.989 12480 -0.059
         | 0x9ccec000 0x1ccec000 0x9d800000 0x1d800000 0x1d6f0000 0x9d6f0000 0x9fc00000 0x1fc00000
         | 0x9fb80000 0x1fb80000 0x206a2000 0xa06a2000 0x9ee00000 0x1ee00000 0x9f530000 0x1f530000
         | 0xa02a8000 0x202a8000 0x1fede000 0x9fede000 0x9f800000 0x1f800000 0x20688000 0xa0688000
         | 0x9fc00000 0x1fc00000 0x1ff5e000 0x9ff5e000 0x20000000 0xa0000000 0x1fbaa000 0x9fbaa000
         | -1 1 1.373 -1.373 0.875 -0.875 -0.8843 0.8843
         | -1.625 1.625 -0.9937 0.9937 0.999 -0.999 0.7837 -0.7837
         | 1.128 -1.128 0.529 -0.529 0.75 -0.75 0.777 -0.777
         | 1.582 -1.582 -1.034 1.034 -0.75 0.75 0xbf260000 0x3f260000
         | -0.625 0.625 0.7915 -0.7915 0.438 -0.438 -0.7905 0.7905
         | 0xdf000000 0x5f000000 2.88e19 0xdfc7e000 0xdf600000 0x5f600000 0xdf89c000 0x5f89c000
         | 0xdf800000 0x5f800000 0xe9ca0000 0x69ca0000 -1.382 -1.327 1.081 1.04
         | -1.118 -1.062 -1.978 -1.159 1e-41 0x7ef72000 0x1de7e000 -3e-41
         | 0xfe8ee000 0x1d9a6000 -6e-41 0xfea06000 0x1e32e000 1.7e-40 0x7ef5e000 0x1e386000
         | 0x8003a000 0x7e80e000 0x1e1e2000 0x8005e000 0x7e936000 0x1edf6000 0x8009a000 0x7e976000
         | 0x9ecde000 0x001d2000 9.51e37 0x1f100000 0x00312000 0x7eb7e000 0x1fa36000 0x80606000
         | 0x7ede6000 0x1ff80000 0*6
         | 0 -0*7
         | -0 -0 1e-41*6
         | 1e-41 1e-41 1e-41 -1e-41*5
         | -1e-41*4 1.5*4
         | 1.5*6 -1.5 -1.5
         | -1.5*8
         | inf*8
         | -inf*8
         | -inf 0xffc02000*7
         | 0xffc02000*3 snan*5
        U#1: TF32
         | 1.5*4 -0.5*4
         | 1.001*4 inf*4
         | 1e-41*4 -0*4
         | 0.5*4 0xffc02000*4
         | 1.989 0x3b3ae000 1.989 1.989 0xc2442000 513 0.01619 -6.05
         | 1.989 -305.75 0xc360e000 1.989 1.989 0xbd42c000 1.989 1.989
         | 0x9d500000*2 0x9d000000*2 0x1d4da000*2 0x9f800000*2
         | 0xa02ea000*2 0x1f800000*2 0x9f01c000*2 0x9f000000*2
         | 0x9fc00000*2 0x2009a000*2 0xa07fe000*2 0x1f8ce000*2
         | 0xa02aa000*2 0x20054000*2 0x20000000*2 0x202fa000*2
         | -1.999 -1.999 0.728 0.728 1.143 1.143 -1.131 -1.131
         | -0.75 -0.75 -0.8335 -0.8335 1.75 1.75 0.4973 0.4973
         | 1.5 1.5 0.4795 0.4795 0.3362 0.3362 0.5396 0.5396
         | 1.5 1.5 -2.8125 -2.8125 -0.906 -0.906 -0.6255 -0.6255
         | -1.131 -1.131 0.333 0.333 0.875 0.875 0xbf760000*2
         | 0xdfffe000*2 0x5f23e000*2 0xdf924000*2 0xdf6de000*2
         | 0xdf800000*2 0xe984e000*2 2.5 2.75 2.375 2.5625
         | 3.28125 0x3ffe0000 1.695 2.043 0x7ef62000 1e-41 1.9e-21 0x7ee6a000
         | 3e-41 0x9e3a8000 0x7eb1e000 6e-41 0x9e30c000 8.6e37 1.7e-40 0x9e4a6000
         | 0x7ea36000 2.9e-40 0x9efba000 0x7e96a000 4e-40 0x1ee52000 0x7ec5e000 0x000f6000
         | 0x9f622000 0x7ec42000 0x001c2000 0x1fc6e000 0x7eb1e000 0x00252000 0x1fb9e000 0x7ea42000
         | 0x0078e000 0x1ff8c000 0 -0 -1e-41 1.5 -1.5 -inf
         | snan 0 1e-41 -1e-41 1.5 -1.5 inf -inf
         | 0xffc02000 snan 0 -0 1e-41 -1e-41 -1.5 inf
         | -inf 0xffc02000 snan 0 -0 1e-41 -1e-41 1.5
         | -1.5 -inf 0xffc02000 snan 0 -0 1e-41 -1e-41
         | 1.5 -1.5 inf -inf 0xffc02000 snan 0 -0
         | 1e-41 -1e-41 1.5 -1.5 inf -inf 0xffc02000 snan
         | 0 1e-41 -1e-41 1.5 -1.5 inf -inf snan
         | 0 -0 1e-41 -1e-41 1.5 -1.5 -inf 0xffc02000
         | snan 0 -0 1e-41 -1e-41 1.5 -1.5 inf
         | -inf 0xffc02000 snan 0 -0 1e-41 -1e-41 1.5
    run: BSTART.VEC TMUL, TF32; C.B.DIMI 8, 32, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1: TF32
         | 1.502 -1.504 2e-41 inf 0x80400000 -2e-41 0 nan
         | 1.002 1.503 0x00800000 inf nan -inf nan -inf
         | 0x3b7fe000 -0 2e-41 0 -0 0 0 nan
         | 0 inf -inf 0xfeffe000 nan*4
         | 0.02939 0x3bb9e000 0x425a6000 0x3b1d6000 0xc2c32000 1020.5 0.0322 -12.04
         | 0xc1e34000 -608 -447.25 154.25 -915 -0.0946 24832 -0.1174
         | 0 -0 0 -0 1e-41 -1e-41 0x00300000 0x80300000
         | 0x007d8000 0x807d8000 0x00750000 0x80750000 6.5e-40 0x80072000 0x000d4000 0x800d4000
         | (0x007fe000 0x807fe000)*2 (0x00800000 0x80800000)*2
         | (0x00800000 0x80800000)*4
         | 1.999 -1.999 0.9995 -0.9995 1 -1 1 -1
         | 1.21875 0xbf9c0000 0x3f540000 0xbf540000 1.748 -1.748 0.3896 -0.3896
         | 1.691 -1.691 0.2537 -0.2537 0.2522 -0.2522 0.4192 -0.4192
         | 2.373 -2.373 2.908 -2.908 0.679 -0.679 0.4055 -0.4055
         | 0.707 -0.707 0.2637 -0.2637 0.3833 -0.3833 0.76 -0.76
         | (0x7f7fe000 0xff7fe000)*2 inf -inf inf -inf
         | inf -inf inf -inf -3.455 -3.65 2.568 2.666
         | -3.67 -2.107 -3.354 -2.37 0x3af62000 0x3af72000 1e-41 0xbbad0000
         | 0xbb564000 -5e-41 0xbbde6000 0xbbc88000 -9e-41 0.01481 0.02814 -1e-40
         | 0xbd140000 0.02458 0x80026000 0xbd5d4000 0.03937 5.7e-40 -0.1163 0.1421
         | 0x000b6000 0.3486 0.2457 0x001c0000 0.533 0.4167 0x003b4000 -0.9653
         | 0x3fd20000 0x00788000 0 -0 -0 0 -0 nan
         | nan -0 -0 0 -0 0 nan nan
         | nan nan 0 -0 0 -0 -2e-41 inf
         | -inf nan nan -0 0 -0 0 -2e-41
         | 2e-41 inf nan nan 0 -0 2e-41 -2e-41
         | 2.25 -2.25 inf -inf nan nan -0 0
         | -2e-41 2e-41 -2.25 2.25 -inf inf nan nan
         | nan (inf -inf)*3 nan
         | nan nan -inf inf -inf inf inf nan
         | nan*8
         | nan*8
  - name: TF32 corners, part 2
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 | snan snan snan, U#1: TF32 | -1.5 -inf snan}}
    run: BSTART.VEC TMUL, TF32; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "invalid?", tiles: {M#1: TF32 | nan nan nan}}
  - name: HF32 corners, part 1
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32
         | 1.0005 -1.0015 6e-42 0x7f7ff000 0x00800000 2e-41 -0 0xffc01000
         | 1.0005 1.5005 0x007ff000 inf 0 -6e-42 snan -inf
         | 0x7f7ff000 -0.25 2 0 2 -2 -0 inf
         | 6e-42 inf -inf 0xff7ff000 1 0 inf snan
         | -1.087 -1.128 1.6284 -5062 0xb98a5000 29.734 -1.087 19.52
         | 0.1369 7.773 0xbb08d000 0.5762 -3722 -2183 -1.087 0xbbe84000
         | 0x9c840000 0x1c840000 0x1d000000 0x9d000000 0x9ccee000 0x1ccee000 0xa0040000 0x20040000
         | -7e-20 7e-20 0x1fbca000 0x9fbca000 0x9ff2b000 0x1ff2b000 0x1fa00000 0x9fa00000
         | 0x1f800000 0x9f800000 0xa0212000 0x20212000 0x1f800000 0x9f800000 0x9f861000 0x1f861000
         | 0xa019b000 0x2019b000 0x20000000 0xa0000000 0x1ff4b000 0x9ff4b000 -0.9998 0.9998
         | 1.1704 -1.1704 0.5793 -0.5793 0.71875 0xbf380000 -0.5603 0.5603
         | -1.5 1.5 -1.1147 1.1147 1.9014 -1.9014 -0.6746 0.6746
         | -1.5435 1.5435 0.3962 -0.3962 0.4971 -0.4971 -1.5625 1.5625
         | -0.8943 0.8943 -1.3955 1.3955 -2.013 2.013 1.548 -1.548
         | 1.0625 -1.0625 -0.5823 0.5823 0xdfaaa000 0x5faaa000 0xdf6df000 0x5f6df000
         | 0x5fce5000 0xdfce5000 0xdf800000 0x5f800000 0xf8500000 0x78500000 1.445 -1.28
         | -1.569 -1.0933 -1.47 -1.281 1.1724 -1.9185 1.4956 -6e-42
         | 0x7ee87000 0x1d400000 2e-41 0x7ef89000 0x1dea5000 4e-41 0xfe961000 0x9df7e000
         | 0x8000b000 0xfed87000 0x1e200000 0x00019000 0xfefd3000 0x1e000000 0x00027000 0xfe85b000
         | 0x1efed000 0x8007b000 0x7ec53000 0x1eb66000 0x000f5000 0x7eb63000 0x9f433000 0x801af000
         | 0x7eac1000 0x9fb13000 0x003a5000 0x7e90d000 0x9f9d4000 0x00459000 0xfec33000 0x1f9b9000
         | 0*7 -0
         | -0*8
         | 6e-42*8
         | 6e-42 -6e-42*7
         | -6e-42 -6e-42 1.5*6
         | 1.5*4 -1.5*4
         | -1.5*6 inf inf
         | inf*6 -inf -inf
         | -inf*7 0xffc01000
         | 0xffc01000*8
         | 0xffc01000 snan*7
        U#1: HF32
         | 1.5*4 -0.5*4
         | 1.0005*4 inf*4
         | 6e-42*4 -0*4
         | 0.5*4 0xffc01000*4
         | 0x3a280000 -1.087*5 -0.1252 -1.087
         | -1.087*6 0x433a3000 -1.087
         | 0x9cba3000*2 0x1d000000*2 0x9d411000*2 0x9fb80000*2
         | 0x9f989000*2 0x1f800000*2 0x9fe00000*2 0x200cc000*2
         | 0x207fe000*2 0x9fcb5000*2 0x207ff000*2 0xa0746000*2
         | 0x9fd53000*2 0x20000000*2 0x2005f000*2 -0.5 -0.5
         | 1.7085 1.7085 0.863 0.863 1 1 -0.9944 -0.9944
         | -1.431 -1.431 -2.012 -2.012 1.5 1.5 -0.5369 -0.5369
         | -1.5 -1.5 0.7766 0.7766 0.625 0.625 -1.6895 -1.6895
         | -1.5 -1.5 -1.875 -1.875 -1.5 -1.5 1.625 1.625
         | 1.217 1.217 -1.35 -1.35 0xdf400000*2 0xdf89b000*2
         | 0x5f1ed000*2 0xdf800000*2 0xf7b0b000*2 2.5 2.25
         | 1.625 2.9375 2.34375 0x3ffe0000 2.258 1.91 1.8887 0x7eb2b000
         | 6e-42 0x1da95000 0x7eb89000 2e-41 0x9d73a000 1.25e38 4e-41 0x1dde1000
         | 0x7ec5f000 6.3e-41 0x1e3ad000 0x7efad000 0x0001b000 0x9ef18000 0x7ee77000 1.9e-40
         | 0x1e588000 1.47e38 0x0006d000 0x9ebeb000 0x7eec9000 0x00087000 0x9efe3000 0x7ed1b000
         | 0x001c1000 0x1f13b000 0x7ec0d000 0x00305000 0x1fc45000 0x7e903000 0x006e9000 0xa03ef000
         | 0 -0 -6e-42 1.5 -1.5 -inf snan 0
         | 6e-42 -6e-42 1.5 -1.5 inf -inf 0xffc01000 snan
         | 0 -0 6e-42 -6e-42 -1.5 inf -inf 0xffc01000
         | snan 0 -0 6e-42 -6e-42 1.5 -1.5 -inf
         | 0xffc01000 snan 0 -0 6e-42 -6e-42 1.5 -1.5
         | inf -inf 0xffc01000 snan 0 -0 6e-42 -6e-42
         | 1.5 -1.5 inf -inf 0xffc01000 snan 0 6e-42
         | -6e-42 1.5 -1.5 inf -inf snan 0 -0
         | 6e-42 -6e-42 1.5 -1.5 -inf 0xffc01000 snan 0
         | -0 6e-42 -6e-42 1.5 -1.5 inf -inf 0xffc01000
         | snan 0 -0 6e-42 -6e-42 1.5 -1.5 -inf
    run: BSTART.VEC TMUL, HF32; C.B.DIMI 8, 32, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1: HF32
         | 1.501 -1.502 1e-41 inf 0x80400000 -1e-41 0 nan
         | 1.001 1.5015 0x00800000 inf nan -inf nan -inf
         | 0x3afff000 -0 1e-41 0 -0 0 0 nan
         | 0 inf -inf 0xfefff000 nan*4
         | 0xba36a000 1.226 -1.77 5502 0x39965000 0xc2014000 0.13605 0xc1a9c000
         | -0.1488 -8.45 0x3b14b000 -0.6262 4045 2373 0xc34a6000 0x3bfc7000
         | 0 -0 0 -0 6e-42 -6e-42 0x005ee000 0x805ee000
         | 0x00314000 0x80314000 0x002f2000 0x802f2000 0x006a3000 0x806a3000 0x00580000 0x80580000
         | (0x007ff000 0x807ff000)*2 (0x00800000 0x80800000)*2
         | (0x00800000 0x80800000)*3 0.4999 -0.4999
         | 1.9995 -1.9995 0.5 -0.5 0.71875 0xbf380000 0.5571 -0.5571
         | 2.146 -2.146 2.242 -2.242 2.852 -2.852 0.3622 -0.3622
         | 2.315 -2.315 0.3077 -0.3077 0.3107 -0.3107 2.64 -2.64
         | 1.3413 -1.3413 2.616 -2.616 3.02 -3.02 0x40210000 0xc0210000
         | 1.293 -1.293 0.7861 -0.7861 (0x7f7ff000 0xff7ff000)*2
         | (inf -inf)*3 3.612 -2.88
         | -2.55 -3.212 -3.446 -2.542 2.647 -3.665 2.825 0xba32b000
         | 0x3a687000 1e-41 0x3b0a7000 0x3b3a7000 -2e-41 0x3ba49000 0xbb835000 -4e-41
         | 0xbc081000 0xbc14d000 8.6e-41 0.02392 0xbcd5a000 0x8001e000 0.03444 0xbc89e000
         | 3.1e-40 -0.1038 0.082 0x80044000 0.22107 0.0938 0x000c2000 -0.3447
         | 0.2947 0x80199000 0.6863 0.427 0x803c5000 0.6123 -1.3174 0x80740000
         | 0 -0 -0 0 -0 nan nan -0
         | -0 0 -0 0 nan*4
         | 0 -0 0 -0 -1e-41 inf -inf nan
         | nan -0 0 -0 0 -1e-41 1e-41 inf
         | nan nan 0 -0 1e-41 -1e-41 2.25 -2.25
         | inf -inf nan nan -0 0 -1e-41 1e-41
         | -2.25 2.25 -inf inf nan nan nan inf
         | -inf inf -inf inf -inf nan nan nan
         | -inf inf -inf inf inf nan nan nan
         | nan*8
         | nan*8
  - name: HF32 corners, part 2
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 | snan, U#1: HF32 | snan}}
    run: &run1 BSTART.VEC TMUL, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "invalid?", tiles: {M#1: HF32 | nan}}
  - name: FP16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16
         | 1.001 -1.003 6e-8 65504 0x0400 2e-7 -0 0xfe01
         | 1.001 1.501 6.1e-5 inf 0 -6e-8 snan -inf
         | 65504 -0.25 2 0 2 -2 -0 inf
         | 6e-8 inf -inf -65504 1 0 inf snan
         | 0x919a 1.949 0xa018 -0.4734 1.949 1.949 -6236 1.949
         | 1.949 -3750 0x915d 3.701 1.949 0xaa37 -11440 1.949
         | 6.51e-5 0x8444 0x8c00 0x0c00 0x0c40 0x8c40 0xa150 0x2150
         | 0x9d00 0x1d00 0x23bd 0xa3bd 0x1e01 0x9e01 0.00293 0x9a00
         | 0xa154 0.01041 0x9dff 0x1dff 0x1c00 0x9c00 0x9f49 0x1f49
         | 0x2155 0xa155 0.01209 0xa231 0xa000 0x2000 0x9dfc 0x1dfc
         | 0.71875 0xb9c0 -0.6753 0.6753 -1.777 1.777 1.886 -1.886
         | 0.5 -0.5 0.946 -0.946 -1.815 1.815 0.7456 -0.7456
         | 0.75 -0.75 -1.037 1.037 -0.3577 0.3577 -0.9907 0.9907
         | 0xbed0 0x3ed0 1.25 -1.25 -1.75 1.75 -0.741 0.741
         | -0.518 0.518 1.927 -1.927 1.875 -1.875 1.849 -1.849
         | -128 128 -319.75 319.75 160 -160 245.875 0xdbaf
         | 256 -256 31600 -31600 1.28 1.265 -1.192 -1.308
         | 1.153 -1.954 -1.655 -1.435 6e-8 31312 0x8d0d 2e-7
         | -17200 0x0f80 -3e-7 17200 0x1165 9e-7 -25424 0x1386
         | 1.85e-6 28624 0x9233 2.2e-6 31120 0x9400 0x8055 23024
         | 0x984b 0x80f7 -24016 0x9900 1.94e-5 -22096 0x1cb9 0x0303
         | -21936 0x1ea6 0*6
         | 0 -0*7
         | -0 -0 6e-8*6
         | 6e-8 6e-8 6e-8 -6e-8*5
         | -6e-8*4 1.5*4
         | 1.5*6 -1.5 -1.5
         | -1.5*8
         | inf*8
         | -inf*8
         | -inf 0xfe01*7
         | 0xfe01 0xfe01 0xfe01 snan*5
         | snan snan snan 1.001 -1.003 6e-8 65504 0x0400
        U#1: FP16
         | 1.5*4 -0.5*4
         | 1.001*4 inf*4
         | 6e-8*4 -0*4
         | 0.5*4 0xfe01*4
         | 1.949 0xa269 1.949 1.949 0.05222 0x53b7 1.949 0x9219
         | 0x1a38 1.949 1.949 1.949 0xa823 1.949 1.949 397
         | 0x0b80 0x0b80 0x8800 0x8800 0x0800 0x0800 0x9c00 0x9c00
         | 0xa207 0xa207 0x1c00 0x1c00 0.00629 0.00629 0x19d0 0x19d0
         | 0x9e00 0x9e00 0xa155 0xa155 0.01562 0.01562 0xa064 0xa064
         | 0x1e00 0x1e00 0x1d2b 0x1d2b 0xa000 0xa000 0xa159 0xa159
         | 0x3990 0x3990 -1.48 -1.48 -0.5625 -0.5625 1.061 1.061
         | 1.875 1.875 0.756 0.756 -1.5 -1.5 0.612 0.612
         | 0.644 0.644 -0.731 -0.731 -0.75 -0.75 -1.276 -1.276
         | -1.375 -1.375 0.9165 0.9165 -0.6045 -0.6045 -1.991 -1.991
         | -0.75 -0.75 1.396 1.396 0.8145 0.8145 0.839 0.839
         | -511.75 -511.75 0xda67 0xda67 409.5 409.5 266.5 266.5
         | 256 256 32528 32528 2.5 2.75 2.625 2.1875
         | 2.65625 0x3f10 1.742 2.582 29552 6e-8 0x8d00 28880
         | 2e-7 0x0da2 28048 3e-7 0x910d 21264 9e-7 0x10cd
         | 18960 1.7e-6 0x9747 23600 3.3e-6 0x18ac 30576 7.2e-6
         | 0x1a7d 26704 9.83e-6 0x1da9 25840 0x01c9 0x9c79 19152
         | 3.44e-5 0x9d00 0 -0 -6e-8 1.5 -1.5 -inf
         | snan 0 6e-8 -6e-8 1.5 -1.5 inf -inf
         | 0xfe01 snan 0 -0 6e-8 -6e-8 -1.5 inf
         | -inf 0xfe01 snan 0 -0 6e-8 -6e-8 1.5
         | -1.5 -inf 0xfe01 snan 0 -0 6e-8 -6e-8
         | 1.5 -1.5 inf -inf 0xfe01 snan 0 -0
         | 6e-8 -6e-8 1.5 -1.5 inf -inf 0xfe01 snan
         | 0 6e-8 -6e-8 1.5 -1.5 inf -inf snan
         | 0 -0 6e-8 -6e-8 1.5 -1.5 -inf 0xfe01
         | snan 0 -0 6e-8 -6e-8 1.5 -1.5 inf
         | -inf 0xfe01 snan 0 -0 6e-8 -6e-8 1.5
         | -1.5 -inf snan 1.5*4 -0.5
    run: BSTART.VEC TMUL, FP16; C.B.DIMI 8, 33, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1: FP16
         | 1.502 -1.504 1e-7 inf 0x8200 -1e-7 0 nan
         | 1.002 1.503 0x0400 inf nan -inf nan -inf
         | 0x1bff -0 1e-7 0 -0 0 0 nan
         | 0 inf -inf -32752 nan*4
         | 0x9576 -0.0244 0xa3fb -0.923 0.1018 0x5785 -12152 0x95f1
         | 0.00592 -7308 0x953a 7.215 -0.063 0xae0f -22304 774
         | 0 -0 0 -0 6e-8 -6e-8 0x02a8 0x82a8
         | 0x03c4 0x83c4 5.9e-5 -5.9e-5 3.69e-5 0x826b 8.34e-6 0x808c
         | 6.1e-5 -6.1e-5 6.1e-5 -6.1e-5 0x0400 0x8400 0x0400 0x8400
         | (0x0400 0x8400)*4
         | 0.4998 -0.4998 0.9995 -0.9995 1 -1 2 -2
         | 0.9375 -0.9375 0.715 -0.715 2.723 -2.723 0.456 -0.456
         | 0.483 -0.483 0.7583 -0.7583 0.2683 -0.2683 1.265 -1.265
         | 2.342 -2.342 1.1455 -1.1455 1.058 -1.058 1.476 -1.476
         | 0.3887 -0.3887 2.691 -2.691 1.527 -1.527 1.551 -1.551
         | 65504 -65504 65504 -65504 inf -inf inf -inf
         | inf -inf inf -inf 3.201 3.479 -3.13 -2.861
         | 3.064 -3.451 -2.885 -3.705 0x1737 0x17a5 1e-7 0x1d4a
         | 0x9a4c 2e-7 0xa048 0x1d40 -4e-7 0.01901 0xa5d2 5.4e-7
         | 0.03503 0.04947 1.4e-6 0.05203 0.102 -2.2e-6 -0.1549 0.166
         | -6.6e-6 -0.393 -0.2362 0x80e2 0.5005 -0.602 0x8152 0.8804
         | -0.7544 0x8214 0 -0 -0 0 -0 nan
         | nan -0 -0 0 -0 0 nan nan
         | nan nan 0 -0 0 -0 -1e-7 inf
         | -inf nan nan -0 0 -0 0 -1e-7
         | 1e-7 inf nan nan 0 -0 1e-7 -1e-7
         | 2.25 -2.25 inf -inf nan nan -0 0
         | -1e-7 1e-7 -2.25 2.25 -inf inf nan nan
         | nan (inf -inf)*3 nan
         | nan nan -inf inf -inf inf inf nan
         | nan*8
         | nan*8
         | nan nan nan 1.502 -1.504 1e-7 inf 0x8200
  - name: BF16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16
         | 1.01 -1.02 9e-41 3.39e38 0x0080 3e-40 -0 0xffc1
         | 1.01 1.51 0x007f inf 0 -9e-41 snan -inf
         | 3.39e38 -0.25 2 0 2 -2 -0 inf
         | 9e-41 inf -inf 0xff7f 1 0 inf snan
         | -1.32 -1.32 -1.32 0xc007 -1.32 2000 -1.32 -1.32
         | -1.32 -624 -1.32 0.052 -1.32 0xbc4f -183 0xbbd1
         | 0x9dcd 0x1dcd 6.8e-21 0x9e00 0x9e1d 8.3e-21 0x9fd0 8.8e-20
         | 0x1fc7 0x9fc7 0x9fa4 0x1fa4 0x9f85 0x1f85 0x9fc0 0x1fc0
         | 0x9f80 0x1f80 0x9ff9 0x1ff9 0x202a 0xa02a 0x1fad 0x9fad
         | 0x9fe0 9.5e-20 0x2035 0xa035 0xa000 0x2000 0x1fab 0x9fab
         | 0.5 -0.5 -1.49 1.49 0xbf92 0x3f92 1.62 -1.62
         | 1.75 -1.75 -1.85 1.85 -0.76 0.76 -0.926 0.926
         | -1.5 1.5 0.396 -0.396 -1.25 1.25 -0.5625 0.5625
         | 1.25 -1.25 -0.668 0.668 0.875 -0.875 -1.12 1.12
         | -0.75 0.75 -1.555 1.555 0xbfbe 0x3fbe 1.21 -1.21
         | 0xdfcc 2.94e19 0xdf25 1.19e19 0x5f60 0xdf60 0xdf39 1.33e19
         | 0xdf80 0x5f80 0xe801 2.44e24 1.445 -1.37 -1.35 -1.12
         | 1.76 -9e-41 0x7edb 0x9e00 3e-40 8.7e37 2.3e-20 6e-40
         | 0x7ec9 0x1e9f 1.2e-39 0xfee1 0x1f40 0x801f 1.06e38 0x1f86
         | 0x802b 0xfed1 0x9fa0 6.5e-39 1.67e38 0xa03d 0 0
         | 0*5 -0 -0 -0
         | -0*6 9e-41 9e-41
         | 9e-41*7 -9e-41
         | -9e-41*8
         | 1.5*8
         | 1.5 1.5 -1.5*6
         | -1.5*4 inf*4
         | inf*4 -inf*4
         | -inf*5 0xffc1 0xffc1 0xffc1
         | 0xffc1*7 snan
         | snan*7 1.01
        U#1: BF16
         | 1.5*4 -0.5*4
         | 1.01*4 inf*4
         | 9e-41*4 -0*4
         | 0.5*4 0xffc1*4
         | -0.0097 -46.25 -116.5 -1.32 4.4375 -1.32 5.625 1.13
         | -120 -1.32 14.875 -1.32 -111.5 -1.32 -1.32 -1.32
         | 0x9dbe 0x9dbe 6.8e-21 6.8e-21 0x9e1d 0x9e1d 0xa000 0xa000
         | 0x1fe8 0x1fe8 0x9f00 0x9f00 0xa065 0xa065 0xa002 0xa002
         | 0xa07e 0xa07e 0xa003 0xa003 0x1fc0 0x1fc0 1.6e-19 1.6e-19
         | 0xa012 0xa012 0x1fb5 0x1fb5 0xa000 0xa000 0x2040 0x2040
         | 1.99 1.99 0xc02b 0xc02b -0.875 -0.875 2.46875 2.46875
         | 1 1 0xbf3a 0xbf3a -0.75 -0.75 0xbed4 0xbed4
         | -1.12 -1.12 0.8 0.8 -1.305 -1.305 -0.965 -0.965
         | 0.96875 0.96875 0xbf86 0xbf86 0.51 0.51 0xc01d 0xc01d
         | -1.1 -1.1 0xc015 0xc015 -1.125 -1.125 0x3f7e 0x3f7e
         | 0xdf20 0xdf20 0xdfc6 0xdfc6 2.1e19 2.1e19 0xdfb1 0xdfb1
         | 0xdf80 0xdf80 0xe872 0xe872 1.5 2.75 1.625 1.9375
         | 2.03125 1.55e38 9e-41 0x9ec6 1.6e38 3e-40 0x9e80 0x7eed
         | 5e-40 0x1ed5 1.23e38 1.2e-39 0x1f03 0x7ee1 2.3e-39 0x1f6b
         | 0x7ebd 3.4e-39 0x9fcb 0x7ea5 0x0043 0x1fa7 0 -0
         | -9e-41 1.5 -1.5 -inf snan 0 9e-41 -9e-41
         | 1.5 -1.5 inf -inf 0xffc1 snan 0 -0
         | 9e-41 -9e-41 -1.5 inf -inf 0xffc1 snan 0
         | -0 9e-41 -9e-41 1.5 -1.5 -inf 0xffc1 snan
         | 0 -0 9e-41 -9e-41 1.5 -1.5 inf -inf
         | 0xffc1 snan 0 -0 9e-41 -9e-41 1.5 -1.5
         | inf -inf 0xffc1 snan 0 9e-41 -9e-41 1.5
         | -1.5 inf -inf snan 0 -0 9e-41 -9e-41
         | 1.5 -1.5 -inf 0xffc1 snan 0 -0 9e-41
         | -9e-41 1.5 -1.5 inf -inf 0xffc1 snan 0
         | -0 9e-41 -9e-41 1.5 -1.5 -inf snan 1.5
    run: BSTART.VEC TMUL, BF16; C.B.DIMI 8, 31, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1: BF16
         | 0x3fc2 0xbfc4 2e-40 inf 0x8040 -2e-40 0 nan
         | 0x3f82 1.52 0x0080 inf nan -inf nan -inf
         | 0.0311 -0 2e-40 0 -0 0 0 nan
         | 0 inf -inf 0xfeff nan*4
         | 0.0128 61 154 2.78125 0xc0bb -2640 -7.4375 -1.49
         | 158 824 -19.625 -0.069 147 0.0167 242 0.0084
         | 0 -0 0 -0 9e-41 -9e-41 0x0068 0x8068
         | 8.3e-39 0x805a 1.8e-39 0x8014 0x0077 0x8077 9e-39 -9e-39
         | 0x007f 0x807f 0x007f 0x807f 0x0080 0x8080 0x0080 0x8080
         | (0x0080 0x8080)*4
         | 0.996 -0.996 0x407f 0xc07f 1 -1 4 -4
         | 1.75 -1.75 1.34375 0xbfac 0x3f12 0xbf12 0x3ec4 0xbec4
         | 0x3fd6 0xbfd6 0.318 -0.318 1.63 -1.63 0.543 -0.543
         | 1.21 -1.21 0.7 -0.7 0.447 -0.447 0x402f 0xc02f
         | 0x3f54 0xbf54 3.625 -3.625 0x3fd6 0xbfd6 0x3f9a 0xbf9a
         | 3.39e38 0xff7f 3.39e38 0xff7f inf -inf inf -inf
         | inf -inf inf -inf 0x400b 0xc071 0xc00d 0xc00b
         | 0x4065 -0.0142 0.01337 2e-40 0.0442 0.0239 -3e-40 0.101
         | 0.0613 4e-40 0.146 -0.179 1.1e-39 -0.426 0x3e78 0x001f
         | -0.496 -0.473 5.8e-39 0.715 1.02 0x807b 0 -0
         | -0 0 -0 nan nan -0 -0 0
         | -0 0 nan*4 0 -0
         | 0 -0 -2e-40 inf -inf nan nan -0
         | 0 -0 0 -2e-40 2e-40 inf nan nan
         | 0 -0 2e-40 -2e-40 2.25 -2.25 inf -inf
         | nan nan -0 0 -2e-40 2e-40 -2.25 2.25
         | -inf inf nan nan nan inf -inf inf
         | -inf inf -inf nan nan nan -inf inf
         | -inf inf inf nan*5
         | nan*8
         | nan*7 0x3fc2
  - name: E4M3 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3
         | 1.125 -1.375 0x01 448 0x08 0x03 -0 0xff
         | 1.125 1.625 0.014 0 0 0x81 nan -0
         | 448 -0.25 2 0 2 -2 -0 0
         | 0x01 0 -0 -448 1 0 nan 1.25
         | 1.25 1.25 0.5 1.25 0.625 -28 1.25 0x95
         | -40 -16 1.25*4 -0.014 0.014
         | 0.03125 0x90 0x13 0x93 -0.0625 0.0625 0x9d 0x1d
         | 0x1a 0x9a 0x9c 0.09375 0xa3 0x23 0.21875 0xa6
         | 0x9d 0x1d 0.09375 0x9c 0x23 0xa3 0x19 0x99
         | 0.125 -0.125 0x23 0xa3 -0.5 0.5 0.6875 -0.6875
         | 1.75 -1.75 1.25 -1.25 -1.125 1.125 0.6875 -0.6875
         | -1.375 1.375 -0.75 0.75 -3.25 3.25 -1.75 1.75
         | -0.6875 0.6875 0.6875 -0.6875 -0.875 0.875 -1.125 1.125
         | -1.625 1.625 -1.125 1.125 -0.6875 0.6875 -0.8125 0.8125
         | 16 -16 30 -30 -26 26 -16 16
         | 56 -56 0x01 -88 0x13 0x03 120 0x9b
         | -0.014 72 0x1d 0 0 0 -0 -0
         | -0 -0 -0 0x01*5
         | 0x01 0x81*6 1.5
         | 1.5*6 -1.5 -1.5
         | -1.5*5 0xff 0xff 0xff
         | 0xff*4 1.125 -1.375 0x01 448
        U#1: E4M3
         | 1.5*4 -0.5*4
         | 1.125*4 0*4
         | 0x01*4 -0*4
         | 0.5*4 0xff 0xff 0xff 18
         | 0xa9 1.25 1.25 0.875 1.25 1.25 1.625 1.25
         | 1.25 1.25 104 0.625 0x11 -24 -0.014 -0.014
         | 0.03125 0.03125 0x12 0x12 -0.125 -0.125 0x9a 0x9a
         | 0.0625 0.0625 0xa1 0xa1 -0.0625 -0.0625 0.0625 0.0625
         | 0xa1 0xa1 0.15625 0.15625 0x1b 0x1b 0.21875 0.21875
         | 0.125 0.125 0.09375 0.09375 -0.9375 -0.9375 1.375 1.375
         | 1.125 1.125 1 1 -1.125 -1.125 0.75 0.75
         | -2.25 -2.25 -0.4375 -0.4375 -1.125 -1.125 -0.625 -0.625
         | -1.625 -1.625 0.5 0.5 -0.9375 -0.9375 -2.5 -2.5
         | -1.75 -1.75 -1.5 -1.5 -0.875 -0.875 -1.5 -1.5
         | 28 28 15 15 -18 -18 -30 -30
         | 44 44 72 0x01 0.0625 104 0x03 0x19
         | 72 0x05 0x9f 0x81 1.5 -1.5 0x01 0x81
         | 1.5 -1.5 0xff 0 -0 0x01 0x81 -1.5
         | 0xff -0 0x01 0x81 1.5 -1.5 0xff 0
         | -0 0x01 0x81 1.5 -1.5 0xff 0 -0
         | 0x01 0x81 1.5 -1.5 0xff 0 -0 0x01
         | 0x81 1.5 -1.5 0xff 1.5*4
    run: BSTART.VEC TMUL, E4M3; C.B.DIMI 8, 22, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: "overflow? underflow? inexact?"
      tiles:
        M#1: E4M3
         | 1.75 -2 0x02 nan 0x84 0x82 0 nan
         | 1.25 1.875 0x08 0 0 -0 nan -0
         | 0.875 -0 0x02 0 -0 0 0 -0
         | 0 0 -0 -224 nan nan nan 22
         | 0xab 1.5 0.625 1.125 0.75 -36 2 -0.0625
         | -48 -20 128 0.75 0x13 -30 0 -0
         | 0 -0 0x01 0x81 0x04 0x84 0x04 0x84
         | 0x02 0x82 0.014 -0.014 0x06 0x86 0.014 -0.014
         | 0.014 -0.014 (0x08 0x88)*3
         | 0x08 0x88 0x08 0x88 0.46875 0xaf 0.9375 -0.9375
         | 2 -2 1.25 -1.25 1.25 -1.25 0.5 -0.5
         | 3 -3 0.3125 -0.3125 3.75 -3.75 1.125 -1.125
         | 1.125 -1.125 0.34375 0xab 0.8125 -0.8125 2.75 -2.75
         | 2.75 -2.75 1.75 -1.75 0.625 -0.625 1.25 -1.25
         | 448 -448 448 -448 nan*4
         | nan nan 0x21 0xa3 0x01 0.625 0.6875 0x83
         | -1 0.6875 0x86 -0 0 -0 -0 0
         | -0 0 nan 0 -0 0 -0 0x82
         | nan 0 -0 0 0x82 0x02 nan 0
         | -0 0x02 0x82 2.25 -2.25 nan -0 0
         | 0x82 0x02 -2.25 2.25 nan*4
         | nan*4 1.75 -2 0x02 nan
  - name: E5M2 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 valid=25x8 cycle | 1.25 -1.75 2e-5 57344 6e-5 5e-5 -0 0xff 1.25 1.75 5e-5 inf 0 -2e-5 snan -inf 57344 -0.25 2 0 2 -2 -0 inf 2e-5 inf -inf -57344 1 0 inf snan 1.75 -2 12 1.75 -1.25 1.75 0.09375 0xa9 1.75*5 -20 0.25 0.003 -0.003 0x18 0x98 0.003 -0.003 0xa0 0x20 -0.007 0.007 0.005 -0.005 0.007 -0.007 0x1c 0x9c 0x1e 0x9e -0.007 0.007 0x9c 0x1c 0.005 -0.005 0x20 0xa0 0.005 -0.005 -0.5 0.5 -3 3 -0.5 0.5 -1.75 1.25 -1.25 0.625 -0.625 -0.75 0.75 0.5 -0.5 0.75 -0.75 -256 256 -384 384 256 -256 28672 -28672 -2e-5 -20480 0.005 -5e-5 20480 0*7 -0*9 2e-5*9 -2e-5*9 1.5*10 -1.5*10 inf*8 -inf*9 0xff*10 snan*8
        U#1: E5M2 valid=25x8 cycle | 1.5*4 -0.5*4 1.25*4 inf*4 2e-5*4 -0*4 0.5*4 0xff*4 0.3125 1.75 1.75 -0.375 1.75 0.21875 1.75 1.75 -1.25 -0.75 -10 0xaf 1.75 1.75 1.75 0.0024 0.0024 0x1c*4 0x9c 0x9c -0.005 -0.005 0x20 0x20 0x1e*4 0x20 0x20 -0.007 -0.007 -0.014 -0.014 0x22 0x22 0x20 0x20 0.014 0.014 -0.875 -0.875 -1.25 -1.25 -0.5 -0.5 1.75 0.625 0.625 0.4375 0.4375 -0.75 -0.75 1.25 1.25 1.75 1.75 -224 -224 -160 -160 256 256 28672 28672 28672 2e-5 0.005 20480 5e-5 0 -0 -2e-5 1.5 -1.5 -inf snan 0 2e-5 -2e-5 1.5 (-1.5 inf -inf 0xff snan 0 -0 2e-5 -2e-5)*2 1.5 -1.5 (-inf 0xff snan 0 -0 2e-5 -2e-5 1.5 -1.5 inf)*2 -inf 0xff snan 0 2e-5 -2e-5 1.5 -1.5 inf -inf snan 0 -0 2e-5 -2e-5 1.5 -1.5 -inf 0xff snan 0 -0 2e-5 -2e-5 1.5 -1.5 inf -inf 0xff snan 0 -0 2e-5 -2e-5 1.5 -1.5 -inf snan
    run: BSTART.VEC TMUL, E5M2; C.B.DIMI 8, 25, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: "invalid? overflow? underflow? inexact?"
      tiles:
        M#1: E5M2 valid=25x8 cycle | 2 -2.5 3e-5 inf -3e-5 -3e-5 0 nan 1.5 2 6e-5 inf nan -inf nan -inf 0.875 -0 3e-5 0 -0 0 0 nan 0 inf -inf -28672 nan*4 0.5 -3.5 20 -0.625 -2 0.375 0.15625 -0.0625 -2 -1.25 -16 -0.1875 3 -32 0.4375 0 -0 0 -0 2e-5 -2e-5 (3e-5 -3e-5)*3 5e-5 -5e-5 3e-5 -3e-5 5e-5 -5e-5 5e-5 -5e-5 (6e-5 -6e-5)*4 0.4375 -0.4375 4 -4 0.25 -0.25 -3 0.75 -0.75 0.25 -0.25 0.5 -0.5 0.625 -0.625 1.25 -1.25 57344 -57344 (inf -inf)*3 -0.4375 -0.3125 3e-5 -1 1 0 -0 -0 0 -0 nan nan -0 -0 0 -0 0 nan*4 0 -0 0 -0 -3e-5 inf -inf nan nan -0 0 -0 0 -3e-5 3e-5 inf nan nan 0 -0 3e-5 -3e-5 2 -2 inf -inf nan nan -0 0 -3e-5 3e-5 -2 2 -inf inf nan nan nan (inf -inf)*3 nan nan nan -inf inf -inf inf inf nan*20
  - name: S64 corners
    given:
      tiles:
        T#1: S64
         | 0xb2749a3024239a63 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
         | 0x8000000000000000 0x7fffffffffffffff 1 -1 0x00000000ffffffff 0x0000000100000000 0xe9aed4fd5aecd9f8 3
         | -1 0 0x7fffffffffffffff 0x8000000000000000*2 0 -1 1
         | 0xf6c17c496591accb -1 0 0x8000000000000000 0 0x1111111111111111 0x2222222222222222 0x3333333333333333
         | 0x4444444444444444 0x5555555555555555 0x6666666666666666 0x7777777777777777 0x8888888888888888 0x9999999999999999 0xaaaaaaaaaaaaaaaa 0xbbbbbbbbbbbbbbbb
         | 0xcccccccccccccccc 0xdddddddddddddddd 0xeeeeeeeeeeeeeeee -1 0x5110d1b6b3409f8d*4
         | 0x5110d1b6b3409f8d*8
         | 0x5110d1b6b3409f8d*4 43997 48536 62867 34191
         | 0x00000000d19712e8 0x00000000ae4f119d 0x00000000d3ee5c6f 0x00000000eec10fa5 0x0000b8a02744e0d0 0x0000e3d6cbb22d58 0x0000973268d88311 0x0000d6b0a9ce2a1e
         | 0xb0a915c9ecbd5dd0 0x95182fb2d9566896 0x8206433876754b1c 0x8d42e4fabf8eb90d 0x4cbf607300000000 0xaeef2e494cbf6073 0 0
         | 1 1 -1 0x7fffffffffffffff*2 0x8000000000000000 0x000000007fffffff 0x00000000ffffffff
         | 0x0000000080000000 0xffffffff80000000 0x0000000100000000 1 0x70ccc8fa22465e45*2 0x8f333705ddb9a1ba*2
        U#1: S64
         | 0x8000000100000005*4 0x7fffffffffffffff*4
         | -1*4 0x0000000100000001*4
         | 1*4 0x8000000000000000*4
         | 0*4 0xaeef2e494cbf6073*4
         | 0xaeef2e494cbf6073*8
         | 0xaeef2e494cbf6073*4 0 0x1111111111111111 0x2222222222222222 0x3333333333333333
         | 0x4444444444444444 0x5555555555555555 0x6666666666666666 0x7777777777777777 0x8888888888888888 0x9999999999999999 0xaaaaaaaaaaaaaaaa 0xbbbbbbbbbbbbbbbb
         | 0xcccccccccccccccc 0xdddddddddddddddd 0xeeeeeeeeeeeeeeee -1 50829 0x00000000c0de1b66 0x00008fe2a64a3b84 0xfd86b58be3b9c0a3
         | 53325 0x000000009e669533 0x0000b0bc96faddcf 0xebcf4afe02f925fe 59511 0x00000000d0893ecc 0x0000e50cc1da9cc3 0xfc2b6d72ecca52c8
         | 43505 0x0000000080843304 0x0000b1fb270efdf9 0xe6eebd5727bee393 0xb3409f8d00000000 0x67af502abc6dbb45 -1 0x7fffffffffffffff
         | 0 1 0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 1 1
         | 0x0000000080000000 -1 1 0x0000000100000000 (0x51c84a9c6d6b059d 0xae37b5639294fa62)*2
    run: BSTART.VEC TMUL, S64; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: S64
         | 0x206a9d53b4b203ef 0x8000000000000000 0 0x7ffffffefffffffb 0x7fffffffffffffff 1 2 0x7fffffff00000001
         | 0x8000000000000000 0x8000000000000001 -1 1 -1 0x0000000100000000 0x449baef55aecd9f8 0x0000000300000003
         | -1 0 0x7fffffffffffffff 0x8000000000000000 0 0 0x8000000000000000*2
         | 0*5 0x49abc9b6d8c00aa3 0x9357936db1801546 0xdd035d248a401fe9
         | 0x26af26db63002a8c 0x705af0923bc0352f 0xba06ba4914803fd2 0x03b283ffed404a75 0x4d5e4db6c6005518 0x970a176d9ec05fbb 0xe0b5e12477806a5e 0x2a61aadb50407501
         | 0x740d749229007fa4 0xbdb93e4901c08a47 0x076507ffda8094ea 0x5110d1b6b3409f8d 0 0xb6543649273ff55d 0x6ca86c924e7feaba 0x22fca2db75bfe017
         | 0xd950d9249cffd574 0x8fa50f6dc43fcad1 0x45f945b6eb7fc02e 0xfc4d7c0012bfb58b 0xb2a1b24939ffaae8 0x68f5e892613fa045 0x1f4a1edb887f95a2 0xd59e5524afbf8aff
         | 0x8bf28b6dd6ff805c 0x4246c1b6fe3f75b9 0xf89af800257f6b16 0xaeef2e494cbf6073 0x00000000854b96b9 0x00008ed67e1a9290 0x8a06884a879580cc 0x9a911673b5d74a0d
         | 0x0000aa89c9cd2fc8 0x6bdaa5f6a98ee347 0xff958a1371ee90c1 0xd244170c4c4d5eb6 0xa7a6f608acc100b0 0xab575bb13d0f7220 0xb5f2c0453a4431f3 0x8a23e345963a8370
         | 0xee8fd060e133a0d0 0x2ac4a4f089878458 0x2d97884c82d8ba3c 0xc3f23a60dfb0c977 0 -1 0 0
         | 0 1 0x8000000000000001 0 0x8000000000000000*2 0x000000007fffffff 0x00000000ffffffff
         | 0x4000000000000000 0x0000000080000000 0x0000000100000000*2 0x63b1d1ab2cd62951 0x2b81655ab0e3786a 0x4a85e3b865bed112 0x2646e541bc878d34
  - name: S32 corners
    given:
      tiles:
        T#1: S32 valid=12x8 cycle | 0x9e78506e 0x80000000 0 -1 1 0x7fffffff -2 65535 0x80000000 0x7fffffff 1 -1 65535 65536 0x0aa77b24 3 -1 0 0x7fffffff 0x80000000*2 0 -1 1 0x1b453d21 -1 0 0x80000000 0 0x11111111 0x22222222 0x33333333 0x44444444 0x55555555 0x66666666 0x77777777 0x88888888 0x99999999 0xaaaaaaaa 0xbbbbbbbb 0xcccccccc 0xdddddddd 0xeeeeeeee -1 0x441e5c0f*16 183 226 188 149 63485 46219 36092 54472 9802282 0x00d9d149 8975761 0x00d15aac 0x84340a00 0xee54fe78 0x8e55bb1b 0xa8cfeacb 0xa3f10000 0xbbe1a3f1 0 0 1 1 -1 0x7fffffff*2 0x80000000 0x633df4ad*2 0x9cc20b52*2
        U#1: S32 valid=12x8 cycle | 0x80010005*4 0x7fffffff*4 -1*4 65537*4 1*4 0x80000000*4 0*4 0xbbe1a3f1*16 0 0x11111111 0x22222222 0x33333333 0x44444444 0x55555555 0x66666666 0x77777777 0x88888888 0x99999999 0xaaaaaaaa 0xbbbbbbbb 0xcccccccc 0xdddddddd 0xeeeeeeee -1 230 62000 9879282 0x9570dbbc 162 53205 0x009f4d75 0xb0daefb2 239 43385 0x009fb2ba 0xebd693e4 129 53612 0x009a3bea 0xc4dd758f 0x5c0f0000 0xe4e112ef -1 0x7fffffff 0 1 0x7fffffff 0 0x80000000 0x7fffffff (0x4ebc0e0a 0xb143f1f5)*2
    run: BSTART.VEC TMUL, S32; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S32 valid=12x8 cycle | 0x68c79226 0x80000000 0 0x7ffefffb 0x7fffffff 1 2 0x7fff0001 0x80000000 0x80000001 -1 1 -1 65536 0x85cb7b24 196611 -1 0 0x7fffffff 0x80000000 0 0 0x80000000*2 0*5 0x59dfe401 0xb3bfc802 0x0d9fac03 0x677f9004 0xc15f7405 0x1b3f5806 0x751f3c07 0xceff2008 0x28df0409 0x82bee80a 0xdc9ecc0b 0x367eb00c 0x905e940d 0xea3e780e 0x441e5c0f 0 0xa6201bff 0x4c4037fe 0xf26053fd 0x98806ffc 0x3ea08bfb 0xe4c0a7fa 0x8ae0c3f9 0x3100dff8 0xd720fbf7 0x7d4117f6 0x236133f5 0xc9814ff4 0x6fa16bf3 0x15c187f2 0xbbe1a3f1 42090 0x00d5ce60 0x6eb439b8 0xfaafe46c 0x009cee1a 0x92929ca7 0xbb2c3b2c 0x798aab10 0x8ba37536 0x321d1c81 0x23503d5a 0xa14d8530 0x9e390a00 0xef9b52a0 0x6aba3fae 0x6fb1ee65 0 -1 0 0 0 1 0x80000001 0 0x80000000*2 0xa8d904c2 0xf3e90691 0x086aed34 0x5ad3077a
  - name: S16 corners
    given:
      tiles:
        T#1: S16 valid=12x8 cycle | 3534 -32768 0 -1 1 32767 -2 255 -32768 32767 1 -1 255 256 21437 3 -1 0 32767 -32768 -32768 0 -1 1 -5282 -1 0 -32768 0 4369 8738 13107 17476 21845 26214 30583 -30584 -26215 -21846 -17477 -13108 -8739 -4370 -1 27129*16 12 14 12 8 216 141 250 173 2364 2899 2376 2170 -10928 -23622 -6376 -32066 1792 -27129 0 0 1 1 -1 32767 32767 -32768 20357 20357 -20358 -20358
        U#1: S16 valid=12x8 cycle | -32507*4 32767*4 -1*4 257*4 1*4 -32768*4 0*4 -27129*16 0 4369 8738 13107 17476 21845 26214 30583 -30584 -26215 -21846 -17477 -13108 -8739 -4370 -1 13 226 2180 -18000 15 202 3787 -11315 10 128 3090 -28018 9 151 2245 -20405 -1792 2121 -1 32767 0 1 32767 0 -32768 32767 29804 -29805 29804 -29805
    run: BSTART.VEC TMUL, S16; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: S16 valid=12x8 cycle | 4870 -32768 0 32507 32767 1 2 32513 -32768 -32767 -1 1 -1 256 4285 771 -1 0 32767 -32768 0 0 -32768 -32768 0*5 28023 -9490 18533 -18980 9043 -28470 -447 27576 -9937 18086 -19427 8596 -28917 -894 27129 0 -28023 9490 -18533 18980 -9043 28470 447 -27576 9937 -18086 19427 -8596 28917 894 -27129 156 3164 26160 -12928 3240 28482 29246 8585 23640 -22144 1808 18348 32720 -27978 -27272 -4694 0 -1 0 0 0 1 -32767 0 -32768 -32768 -12260 -8097 -17544 -27634
  - name: S8 corners
    given:
      tiles:
        T#1: S8 valid=12x8 cycle | -77 -128 0 -1 1 127 -2 15 -128 127 1 -1 15 16 3 -1 0 127 -128 -128 0 -1 1 -105 -1 0 -128 0 17 34 51 68 85 102 119 -120 -103 -86 -69 -52 -35 -18 -1 111*16 2 2 2 3 10 8 9 9 36 52 52 38 -53 -16 -112 -5 16 -111 0 0 1 1 -1 127 127 -128 80 80 -81 -81
        U#1: S8 valid=12x8 cycle | -107*4 127*4 -1*4 17 17 17 1*4 -128*4 0*4 -111*16 0 17 34 51 68 85 102 119 -120 -103 -86 -69 -52 -35 -18 -1 3 14 47 -126 3 8 46 -19 2 15 54 -21 2 9 56 -46 -16 -113 -1 127 0 1 127 0 -128 127 71 -72 71 -72
    run: BSTART.VEC TMUL, S8; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 valid=12x8 cycle | 47 -128 0 107 127 1 2 113 -128 -127 -1 1 -1 16 51 -1 0 127 -128 0 0 -128 -128 0*5 -95 66 -29 -124 37 -58 103 8 -87 74 -21 -116 45 -50 111 0 95 -66 29 124 -37 58 -103 -8 87 -74 21 116 -45 50 -111 6 28 94 -122 30 64 -98 85 72 12 -8 -30 -106 112 -128 -26 0 -1 0 0 0 1 -127 0 -128 -128 48 -128 -119 -56
  - name: U64 corners
    given:
      tiles:
        T#1: U64
         | 0x40ff17e1398f0e37 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
         | 0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000 0xf78eb2aa213ae306 3
         | 0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000*2 0 0xffffffffffffffff 1
         | 0x0db8cf8a296c2573 0xffffffffffffffff 0 0x8000000000000000 0 0x1111111111111111 0x2222222222222222 0x3333333333333333
         | 0x4444444444444444 0x5555555555555555 0x6666666666666666 0x7777777777777777 0x8888888888888888 0x9999999999999999 0xaaaaaaaaaaaaaaaa 0xbbbbbbbbbbbbbbbb
         | 0xcccccccccccccccc 0xdddddddddddddddd 0xeeeeeeeeeeeeeeee 0xffffffffffffffff 0x4fde18c684df862f*4
         | 0x4fde18c684df862f*8
         | 0x4fde18c684df862f*4 57764 59159 51216 36899
         | 0x00000000ea9fe0c4 0x00000000dd1b12e0 0x00000000b4c9efb5 0x00000000ce2fb576 0x0000f26f3b5e64d7 0x0000ba242d7e6aed 0x0000ad69db8e56e7 0x00009ba83c50f184
         | 0x964904cf0edbdbb6 0xb9be6e9cad6abba9 0xe46d4c58572781d1 0x881b651e9ac3da71 0x7b2079d100000000 0xb021e7397b2079d1 0 0
         | 1 1 0xffffffffffffffff 0x7fffffffffffffff*2 0x8000000000000000 0x000000007fffffff 0x00000000ffffffff
         | 0x0000000080000000 0xffffffff80000000 0x0000000100000000 1 0x5a807d8808d3e57f*2 0xa57f8277f72c1a80*2
        U#1: U64
         | 0x8000000100000005*4 0x7fffffffffffffff*4
         | 0xffffffffffffffff*4 0x0000000100000001*4
         | 1*4 0x8000000000000000*4
         | 0*4 0xb021e7397b2079d1*4
         | 0xb021e7397b2079d1*8
         | 0xb021e7397b2079d1*4 0 0x1111111111111111 0x2222222222222222 0x3333333333333333
         | 0x4444444444444444 0x5555555555555555 0x6666666666666666 0x7777777777777777 0x8888888888888888 0x9999999999999999 0xaaaaaaaaaaaaaaaa 0xbbbbbbbbbbbbbbbb
         | 0xcccccccccccccccc 0xdddddddddddddddd 0xeeeeeeeeeeeeeeee 0xffffffffffffffff 34433 0x00000000b2ab271c 0x0000c2a3add2d6a6 0xa34c9a6520ab2f01
         | 33095 0x00000000cb4a7817 0x0000f597591e75e5 0xe296d786173502f4 60807 0x00000000aedc68ee 0x0000e4625a675ef6 0x96c386dd3e36e86b
         | 53847 0x00000000e6bb42be 0x0000ed825824a7dc 0xa3e40d82058e4451 0x84df862f00000000 0x18af18e796c580cf 0xffffffffffffffff 0x7fffffffffffffff
         | 0 1 0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 1 1
         | 0x0000000080000000 0xffffffffffffffff 1 0x0000000100000000 (0x40d8428865e6f648 0xbf27bd779a1909b7)*2
    run: BSTART.VEC TMUL, U64; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: U64
         | 0xfe8a859d1fcb4713 0x8000000000000000 0 0x7ffffffefffffffb 0x7fffffffffffffff 1 2 0x7fffffff00000001
         | 0x8000000000000000 0x8000000000000001 0xffffffffffffffff 1 0xffffffffffffffff 0x0000000100000000 0x18c995b0213ae306 0x0000000300000003
         | 0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000 0 0 0x8000000000000000*2
         | 0*5 0x6bb9791e4d1ff7e1 0xd772f23c9a3fefc2 0x432c6b5ae75fe7a3
         | 0xaee5e479347fdf84 0x1a9f5d97819fd765 0x8658d6b5cebfcf46 0xf2124fd41bdfc727 0x5dcbc8f268ffbf08 0xc9854210b61fb6e9 0x353ebb2f033faeca 0xa0f8344d505fa6ab
         | 0x0cb1ad6b9d7f9e8c 0x786b2689ea9f966d 0xe4249fa837bf8e4e 0x4fde18c684df862f 0 0x944686e1b2e0081f 0x288d0dc365c0103e 0xbcd394a518a0185d
         | 0x511a1b86cb80207c 0xe560a2687e60289b 0x79a7294a314030ba 0x0dedb02be42038d9 0xa234370d970040f8 0x367abdef49e04917 0xcac144d0fcc05136 0x5f07cbb2afa05955
         | 0xf34e529462806174 0x8794d97615606993 0x1bdb6057c84071b2 0xb021e7397b2079d1 0x00000000768d8ba4 0x0000a1487daac784 0x981c0a0794df1a60 0x6a51fe33c1d7fd23
         | 0x0000767ba29a1a5c 0xaf94c983a307b220 0x24745405076725e9 0x903411531051e078 0xe0f0d29eb2223861 0xda4ec56ea0a3b056 0x0efde3976ba153fa 0xe141707f7a8c922c
         | 0xf8c27c8e66f2f6da 0x841b0e8f240bd96e 0x8a5b7c15c506e69c 0x10b776145dac21c1 0 0xffffffffffffffff 0 0
         | 0 1 0x8000000000000001 0 0x8000000000000000*2 0x000000007fffffff 0x00000000ffffffff
         | 0x4000000000000000 0x0000000080000000 0x0000000100000000*2 0x155c3821653a95b8 0x90234a5691f184c9 0xa9cb855634de7400 0xb0b4f831d3f57180
  - name: U32 corners
    given:
      tiles:
        T#1: U32 valid=12x8 cycle | 0xf52059f4 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0x0f0872ff 3 0xffffffff 0 0x7fffffff 0x80000000*2 0 0xffffffff 1 0xd67fc7dc 0xffffffff 0 0x80000000 0 0x11111111 0x22222222 0x33333333 0x44444444 0x55555555 0x66666666 0x77777777 0x88888888 0x99999999 0xaaaaaaaa 0xbbbbbbbb 0xcccccccc 0xdddddddd 0xeeeeeeee 0xffffffff 0x666063c9*16 147 179 208 174 35542 53096 44340 54667 0x00c01093 0x00d4f22b 0x00ea54d9 0x00f1c16f 0xb13d841f 0xa134116a 0xec5fb294 0xfbf00958 0x9c370000 0x999f9c37 0 0 1 1 0xffffffff 0x7fffffff*2 0x80000000 0x76f85fce*2 0x8907a031*2
        U#1: U32 valid=12x8 cycle | 0x80010005*4 0x7fffffff*4 0xffffffff*4 65537*4 1*4 0x80000000*4 0*4 0x999f9c37*16 0 0x11111111 0x22222222 0x33333333 0x44444444 0x55555555 0x66666666 0x77777777 0x88888888 0x99999999 0xaaaaaaaa 0xbbbbbbbb 0xcccccccc 0xdddddddd 0xeeeeeeee 0xffffffff 140 48532 0x009e11ce 0xca4af72c 208 49792 0x00e95d77 0xbf4a4778 184 57684 0x00c17086 0x8241a293 147 50332 0x00b6d0f6 0x8871b615 0x63c90000 0x97192679 0xffffffff 0x7fffffff 0 1 0x7fffffff 0 0x80000000 0x7fffffff (0x4304ada2 0xbcfb525d)*2
    run: BSTART.VEC TMUL, U32; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: U32 valid=12x8 cycle | 0x2395c1c4 0x80000000 0 0x7ffefffb 0x7fffffff 1 2 0x7fff0001 0x80000000 0x80000001 0xffffffff 1 0xffffffff 65536 0x820772ff 196611 0xffffffff 0 0x7fffffff 0x80000000 0 0 0x80000000*2 0*5 0xd3a006a7 0xa7400d4e 0x7ae013f5 0x4e801a9c 0x22202143 0xf5c027ea 0xc9602e91 0x9d003538 0x70a03bdf 0x44404286 0x17e0492d 0xeb804fd4 0xbf20567b 0x92c05d22 0x666063c9 0 0x2c5ff959 0x58bff2b2 0x851fec0b 0xb17fe564 0xdddfdebd 0x0a3fd816 0x369fd16f 0x62ffcac8 0x8f5fc421 0xbbbfbd7a 0xe81fb6d3 0x147fb02c 0x40dfa985 0x6d3fa2de 0x999f9c37 20580 8687228 0x806e7760 0x7ef3ffe8 7392736 0x9d948400 0xe390672c 0xaacba628 0x8a0be9a8 0x6eb7411c 0xf7605996 0x026950bd 0xc652ddcd 0x190fc498 0xda45da38 0x312d5438 0 0xffffffff 0 0 0 1 0x80000001 0 0x80000000*2 0x8b22d65c 0xfde4c9d6 0x31d87c02 0x451fe3cd
  - name: U16 corners
    given:
      tiles:
        T#1: U16 valid=12x8 cycle | 52721 32768 0 65535 1 32767 65534 255 32768 32767 1 65535 255 256 60345 3 65535 0 32767 32768 32768 0 65535 1 60009 65535 0 32768 0 4369 8738 13107 17476 21845 26214 30583 34952 39321 43690 48059 52428 56797 61166 65535 22311*16 15 12 15 12 136 170 237 167 3796 3155 2145 3629 47736 45043 44620 43230 55552 43225 0 0 1 1 65535 32767 32767 32768 24526 24526 41009 41009
        U#1: U16 valid=12x8 cycle | 33029*4 32767*4 65535*4 257*4 1*4 32768*4 0*4 43225*16 0 4369 8738 13107 17476 21845 26214 30583 34952 39321 43690 48059 52428 56797 61166 65535 11 174 3565 39563 8 186 3106 63278 10 133 3618 40309 15 140 3584 37706 9984 43159 65535 32767 0 1 32767 0 32768 32767 32444 33091 32444 33091
    run: BSTART.VEC TMUL, U16; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U16 valid=12x8 cycle | 30389 32768 0 32507 32767 1 2 32513 32768 32769 65535 1 65535 256 42169 771 65535 0 32767 32768 0 0 32768 32768 0*5 40809 16082 56891 32164 7437 48246 23519 64328 39601 14874 55683 30956 6229 47038 22311 0 24727 49454 8645 33372 58099 17290 42017 1208 25935 50662 9853 34580 59307 18498 43225 165 2088 53475 16004 1088 31620 15226 16130 37960 26399 27362 5009 60680 14564 10240 18988 0 65535 0 0 0 1 32769 0 32768 32768 48968 57578 49660 40403
  - name: U8 corners
    given:
      tiles:
        T#1: U8
         | 165 128 0 255 1 127 254 15
         | 128 127 1 255 15 16 176 3
         | 255 0 127 128 128 0 255 1
         | 91 255 0 128 17 34 51 68
         | 85 102 119 136 153 170 187 204
         | 221 238 107*6
         | 107*8
         | 107 107 2 2 2 3 8 15
         | 9 9 47 62 49 49 189 167
         | 190 182 80 149 0 0 1 1
         | 255 127 127 128 94 94 161 161
        U#1: U8
         | 149*4 127*4
         | 255*4 17*4
         | 1*4 128*4
         | 0*4 149*4
         | 149*8
         | 149 149 0 17 34 51 68 85
         | 102 119 136 153 170 187 204 221
         | 238 255 3 14 55 234 2 13
         | 60 181 3 11 44 188 2 9
         | 41 140 176 67 255 127 0 1
         | 127 0 128 127 104 151 104 151
    run: BSTART.VEC TMUL, U8; C.B.DIMI 8, 11, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8
         | 9 128 0 107 127 1 2 113
         | 128 129 255 1 255 16 176 51
         | 255 0 127 128 0 0 128 128
         | 0*4 229 202 175 148
         | 121 94 67 40 13 242 215 188
         | 161 134 0 27 54 81 108 135
         | 162 189 216 243 14 41 68 95
         | 122 149 6 28 110 190 16 195
         | 28 93 141 170 108 252 122 223
         | 110 136 0 255 0 0 0 1
         | 129 0 128 128 48 114 104 247
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.VEC TMUL, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | nan}}
  cases:
  - name: nan 1.5, in FP16
    given: {flags: overflow, tiles: {T#1: FP16 pad=snan | 0x7e01, U#1: FP16 pad=snan | 1.5}}
  - name: snan 1.5, in E5M2
    given: {flags: inexact, tiles: {T#1: E5M2 pad=snan | snan, U#1: E5M2 pad=snan | 1.5}}
    run: &run2 BSTART.VEC TMUL, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "invalid? inexact", tiles: {M#1: E5M2 | nan}}
  - name: 1.5 nan, in FP64
    given: {flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | 1.5, U#1: FP64 pad=snan | 0x7ff8000000000001}}
    run: &run3 BSTART.VEC TMUL, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 | nan}}
  - name: 1.5 snan, in HF32
    given: {flags: inexact, tiles: {T#1: HF32 pad=snan | 1.5, U#1: HF32 pad=snan | snan}}
    run: *run1
    expect: {flags: "invalid? inexact", tiles: {M#1: HF32 | nan}}
  - name: 0 0, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | 0, U#1: FP32 pad=snan | 0}}
    run: &run4 BSTART.VEC TMUL, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | 0}}
  - name: the greatest subnormal and over half, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | 0x1fad, U#1: BF16 pad=snan | 1.6e-19}}
    run: BSTART.VEC TMUL, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "overflow underflow? inexact?", tiles: {M#1: BF16 | 0x0080}}
  - name: the greatest subnormal and half, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 0x9f800000, U#1: TF32 pad=snan | 0xa07fe000}}
    run: BSTART.VEC TMUL, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "divide-by-zero underflow? inexact?", tiles: {M#1: TF32 | 0x00800000}}
  - name: an even subnormal exactly, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | 0xa150, U#1: FP16 pad=snan | 0x9c00}}
    expect: {tiles: {M#1: FP16 | 0x02a8}}
  - name: zero and under half, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | 0.003, U#1: E5M2 pad=snan | 0.0024}}
    run: *run2
    expect: {flags: "divide-by-zero underflow? inexact?", tiles: {M#1: E5M2 | 0}}
  - name: even GRS 001, in FP64
    given: {flags: underflow, tiles: {T#1: FP64 pad=snan | 0xbffd7aa0fd6fed15, U#1: FP64 pad=snan | 0xbff1a322463eefa3}}
    run: *run3
    expect: {flags: "underflow inexact?", tiles: {M#1: FP64 | 0x40003f6dbdafafde}}
  - name: the greatest and under half, in HF32
    given: {flags: inexact, tiles: {T#1: HF32 pad=snan | 0xdf6df000, U#1: HF32 pad=snan | 0xdf89b000}}
    run: *run1
    expect: {tiles: {M#1: HF32 | 0x7f7ff000}}
  - name: the greatest and half, in FP32
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | 0xdf780000, U#1: FP32 pad=snan | 0xdf842108}}
    run: *run4
    expect: {flags: "overflow? inexact", tiles: {M#1: FP32 | inf}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01, U#1: FP16 | 1.5}}
  - name: the greatest subnormal and half, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x1c00, U#1: FP16 | 0.01562}}
    expect: {flags: "underflow? inexact?", tiles: {M#1: FP16 | 0x0400}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan, U#1: FP16 valid=9x8 repeat | 1}}
    run: BSTART.VEC TMUL, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: "invalid?", tiles: {M#1: FP16 (| 1*8)*8 | 1*7 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    run: *run4
    expect: {tiles: {M#1: FP32 | nan}}
  - name: the greatest subnormal and half, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x9fd00000, U#1: FP32 | 0xa01d89d8}}
    run: *run4
    expect: {flags: "underflow? inexact?", tiles: {M#1: FP32 | 0x00800000}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan, U#1: FP32 valid=9x8 repeat | 1}}
    run: BSTART.VEC TMUL, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: "invalid?", tiles: {M#1: FP32 (| 1*8)*8 | 1*7 nan}}
- rule: A source that is too small is not broadcast
  breaks: source-has-destination-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | -19, U#1: S16 | -59 7 -37 | -49 23 -13}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | -19 -9 -58 | 57 -45 -47, U#1: S16 shape=16x4 | -59}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: destination-keeps-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | -12, U#1: S64 | -29}}
    run: BSTART.VEC TMUL, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 32, U#1: S32 | 26}}
    run: BSTART.VEC TMUL, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -40, U#1: S16 | 35}}
    run: BSTART.VEC TMUL, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -21, U#1: S8 | -43}}
    run: BSTART.VEC TMUL, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 4, U#1: U64 | 16}}
    run: BSTART.VEC TMUL, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 34, U#1: U32 | 55}}
    run: BSTART.VEC TMUL, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 7, U#1: U16 | 16}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 13, U#1: U8 | 48}}
    run: BSTART.VEC TMUL, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: HiF8 over tiles of FP64
    breaks: type-accepted
    given: {tiles: {T#1: FP64 | 3.5, U#1: FP64 | -0.75}}
    run: BSTART.VEC TMUL, HiF8; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 1024, tiles: {T#1: S16 | -12 -8 56 | -32 -18 -41, U#1: S16 | 15 35 -22 | 7 21 49}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in FP64
    given: {tiles: {U#1: FP64 | -1.25 -1.75 -0.5 | -2.5 3.5 -1.5}}
    run: &run5 BSTART.VEC TMUL, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in S8
    given: {tiles: {T#1: S8 | -44 42 -20 | 52 24 -2}}
    run: &run6 BSTART.VEC TMUL, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in TF32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: TF32 | -3.5 0.5 -3 | 1.75 -1.25 _, U#1: TF32 | -0.5 -1.25 3 | -1.75 -2 -1.5}}
    run: &run7 BSTART.VEC TMUL, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in U16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U16 | 41 55 23 | 39 3 7, U#1: U16 | 11 38 17 | 53 3 _}}
    run: &run8 BSTART.VEC TMUL, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in FP64
    given: {tiles: {T#1: FP64 layout=ColumnMajor | -0.5 -1.5 -3.5 | 1.25 2 0.75, U#1: FP64 | 0.75 1.75 2 | -1.25 1.5 0.5}}
    run: *run5
  - name: the second source by columns, in S16
    given: {tiles: {T#1: S16 | -24 51 59 | 55 48 58, U#1: S16 layout=ColumnMajor | 8 -35 38 | -23 -52 -7}}
  - name: the first source in part of a fractal, in FP32
    breaks: source-indexable
    given: {tiles: {T#1: FP32 layout=NZ | 1.5 -2 1.75 | -0.75 -1.25 -0.5, U#1: FP32 | 1.5 3.5 2.5 | -0.75 3 1.75}}
    run: BSTART.VEC TMUL, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in U32
    breaks: source-indexable
    given: {tiles: {T#1: U32 | 55 50 58 | 38 18 26, U#1: U32 layout=NZ | 35 55 38 | 33 47 44}}
    run: &run9 BSTART.VEC TMUL, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  given: {tiles: {T#1: S8 | 28 50 51 | 17 27 11, U#1: S16 | 9 24 41 | -47 -46 57}}
  cases:
  - name: the first source of another type, in S16
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP16 | 0xffd9 1e-6 2.86e-6 | 1.5e-6 2.1e-6 3.16e-6}}
  - name: the second source of another type, in S8
    breaks: destination-keeps-type
    given: {tiles: {U#1: HiF8 | 0xf1 -1024 0xd1 | 0xfa -384 0xd3}}
    run: *run6
  - name: the first source with another valid row, in E4M3
    given: {tiles: {T#1: E4M3 | 1.75 0.75 -1.25 | 3 1.5 2 | 3 1.5 2, U#1: E4M3 | 2 -1.5 2.5 | 3.5 -0.5 -0.75}}
    run: BSTART.VEC TMUL, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid row, in HF32
    given: {tiles: {T#1: HF32 | -0.75 1.5 1.75 | -3.5 -3 2, U#1: HF32 | -0.5 -1.5 0.75 (| -1.75 -2.5 -3)*2}}
    run: BSTART.VEC TMUL, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in BF16
    given: {tiles: {T#1: BF16 | -0.75 1.5 -0.5 -0.5 | 1.75 2.5 2 2, U#1: BF16 | 0.75 3.5 -1.75 | 2.5 -1.25 -0.5}}
    run: BSTART.VEC TMUL, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in TF32
    given: {tiles: {T#1: TF32 | -2 0.75 -2.5 | 1.5 3.5 -1.25, U#1: TF32 | 2.5 3 1.25 1.25 | 0.5 -3.5 -0.75 -0.75}}
    run: *run7
  - name: the first source with a valid column fewer, in E5M2
    given: {tiles: {T#1: E5M2 shape=32x4 pad=2e-5 | -0.75 3.5 | -1.25 3, U#1: E5M2 | 3.5 0.75 -0.5 | 1.5 3 2}}
    run: BSTART.VEC TMUL, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in U64
    given: {tiles: {T#1: U64 | 6 33 44 | 56 5 53, U#1: U64 shape=4x4 pad=1 | 40 38 | 19 18}}
    run: BSTART.VEC TMUL, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical columns, in U16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U16 shape=16x8 | 38 58 39 | 41 42 36, U#1: U16 | 53 50 5 | 47 51 38}}
    run: *run8
  - name: the second source with more physical columns, in U32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U32 | 24 18 41 | 28 22 5, U#1: U32 shape=8x8 | 13 55 31 | 11 50 3}}
    run: *run9
  - name: the first source with more physical rows, in U8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U8 shape=64x4 | 52 37 26 | 13 12 18, U#1: U8 | 24 12 6 | 17 32 40}}
    run: &run10 BSTART.VEC TMUL, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical rows, in S64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S64 | -25 -3 -41 | 45 -33 -42, U#1: S64 shape=8x4 | 13 22 55 | 35 -5 30}}
    run: BSTART.VEC TMUL, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero, in FP64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP64 | -3 -2.5 -3.5 | 1.5 -1.75 -0.5, U#1: FP64 | 2 2.5 -3 | 1.75 0.5 1.25}}
    run: BSTART.VEC TMUL, FP64; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in FP16
    given: {tiles: {T#1: FP16 | -3.5 1.25 3 | 1.5 0.5 2, U#1: FP16 | -1.25 3.5 2 | -3 -0.5 1.5}}
    run: BSTART.VEC TMUL, FP16; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in FP32
    given: {tiles: {T#1: FP32 | 2 1.25 3 | -0.75 0.5 1.5, U#1: FP32 | -1.75 1.25 -3 | -3.5 2 -0.75}}
    run: BSTART.VEC TMUL, FP32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in S16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S16 | -39 17 48 | 25 35 53}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in S8
    given: {tiles: {U#1: S8 | -15 -28 -47 | -6 -31 -45}}
    run: BSTART.VEC TMUL, S8; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in E4M3
    given: {tiles: {T#1: E4M3 | 1.75 0.75 -1.25 | 3 1.5 2, U#1: E4M3 | 2 -1.5 2.5 | 3.5 -0.5 -0.75}}
    run: BSTART.VEC TMUL, E4M3; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in HF32
    given: {tiles: {T#1: HF32 | -0.75 1.5 1.75 | -3.5 -3 2, U#1: HF32 | -0.5 -1.5 0.75 | -1.75 -2.5 -3}}
    run: BSTART.VEC TMUL, HF32; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in E5M2
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E5M2 | -0.75 3.5 -2.5 | -1.25 3 1.75, U#1: E5M2 | 3.5 0.75 -0.5 | 1.5 3 2}}
    run: BSTART.VEC TMUL, E5M2; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in BF16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: BF16 shape=2x128 | 3.5 -1.75 -0.5 | -2 3 0.75, U#1: BF16 shape=2x128 | 2 0.5 -1.75 | -3.5 3 1.25}}
    run: BSTART.VEC TMUL, BF16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: no LB0, in U16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: U16 | 37 11 14 | 50 44 42, U#1: U16 | 17 24 38 | 10 30 16}}
    run: BSTART.VEC TMUL, U16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in FP16
    tags: [default-dimensions]
    given: {tiles: {T#1: FP16 | 1.75 -1.5 2 | 3.5 -0.75 3, U#1: FP16 | 0.5 2.5 0.75 | -1.25 2 -1.75}}
    run: BSTART.VEC TMUL, FP16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 50 51 -45 | 25 -13 53, U#1: S16 | -16 -49 39 | 22 38 -56}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TMUL, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 23 42 -28 | -22 27 19, U#1: S16 | -54 15 5 | 52 58 3}}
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
    expect: {tiles: {M#1: S16 | -1242 630 -140 | -1144 1566 57}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -57 56, U#1: S16 pe_mask=1000 | -37 -38}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 2109 -2128}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -57 56, U#1: S16 shape=128x2 pe_mask=1000 | -37 -38}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 2109 -2128}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -57 56, M#1: S16 shape=256x2 pe_mask=1000 | -37 -38}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 2109 -2128}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -57 56, N#1: S16 shape=1024x2 pe_mask=1000 | -37 -38}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 2109 -2128}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -37 -38, N#1: S16 shape=2048x2 pe_mask=1000 | -57 56}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 2109 -2128}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -57 56, U#1: S16 shape=4096x2 pe_mask=1000 | -37 -38}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 2109 -2128}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -57 56, M#1: S16 shape=8192x2 pe_mask=1000 | -37 -38}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 2109 -2128}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S64
    given: {tiles: {T#1: S64 pe_mask=1110 | 29, U#1: S64 pe_mask=1110 | -50}}
    run: BSTART.VEC TMUL, S64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1110 pad=0 | -1450}}
  - name: one row, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 | 26 30 31 50 38 19, U#1: U64 pe_mask=0100 | 27 29 12 16 17 47}}
    run: BSTART.VEC TMUL, U64; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0100 pad=0 | 702 870 372 800 646 893}}
  - name: past 16 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 valid=2x19 repeat
         | 1.5 -2.5 3 -0.75 -2 -1.75 -2.5
         | -0.5 -3 0.75 1.5 2 -3.5 1.75
        U#1: FP64 valid=2x19 repeat
         | 3 2.5 1.5 0.75 -2.5 -2 1.75
         | 1.75 1.25 3.5 -1.25 0.5 -3.5 -1.5
    run: BSTART.VEC TMUL, FP64; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP64 valid=2x19 repeat pad=0x7fefffffffffffff
         | 4.5 -6.25 4.5 -0.5625 5 3.5 -4.375
         | -0.875 -3.75 2.625 -1.875 1 12.25 -2.625
  - name: past 32 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=0010 valid=2x33 repeat
         | 0.75 -3.5 1.5 -3 -1.25 -2.5 -3.5
         | 0.5 -1.5 -3 -0.75 -1.25 0.5 2
        U#1: FP64 pe_mask=0010 valid=2x33 repeat
         | -3.5 -2 -1.75 0.5 -0.75 -2 -1.25
         | -1.75 1.5 1.5 0.75 -3.5 1.25 2.5
    run: BSTART.VEC TMUL, FP64; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=0010 valid=2x33 repeat
         | -2.625 7 -2.625 -1.5 0.9375 5 4.375
         | -0.875 -2.25 -4.5 -0.5625 4.375 0.625 5
  - name: past 128 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1000 valid=1x131 repeat | 46 24 22 17 34 43 13, U#1: U64 pe_mask=1000 valid=1x131 repeat | 2 12 14 28 8 25 56}}
    run: BSTART.VEC TMUL, U64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1000 valid=1x131 repeat | 92 288 308 476 272 1075 728}}
  - name: past 16 rows, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1100 valid=19x2 repeat | 31 12 | 46 6 | 5 -7 | -56 -35 | 18 -3
        U#1: S64 pe_mask=1100 valid=19x2 repeat | -3 -28 | -24 -36 | -34 -16 | 14 35 | 26 27
    run: BSTART.VEC TMUL, S64; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 valid=19x2 repeat pad=0x7fffffffffffffff | -93 -336 | -1104 -216 | -170 112 | -784 -1225 | 468 -81}}
  - name: past 128 rows, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0001 valid=131x1 repeat | -1.5 | -3 | -0.5 | 3.5 | -2, U#1: FP64 pe_mask=0001 valid=131x1 repeat | 0.5 | 2.5 | 3 | 1.5 | 3.5}}
    run: BSTART.VEC TMUL, FP64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0001 valid=131x1 repeat pad=0xffefffffffffffff | -0.75 | -7.5 | -1.5 | 5.25 | -7}}
  - name: no padding, in U64
    given:
      tiles:
        T#1: U64 pe_mask=0010 | 23 2 15 27 | 14 13 56 4 | 37 5 55 18 | 29 10 30 17
        U#1: U64 pe_mask=0010 | 9 42 34 47 | 39 52 27 43 | 29 51 49 20 | 13 14 56 7
    run: BSTART.VEC TMUL, U64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U64 pe_mask=0010
         | 207 84 510 1269
         | 546 676 1512 172
         | 1073 255 2695 360
         | 377 140 1680 119
  - name: one element, in U8
    given: {tiles: {T#1: U8 | 11, U#1: U8 | 36}}
    run: BSTART.VEC TMUL, U8; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 | 140}}
  - name: past 8 columns, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=1100 valid=3x9 repeat
         | -1.25 -2 -1.5 1.25 3 -2.5 0.5
         | 0.5 -1.75 2 1.75 -3.5 2.5 3.5
         | -0.75 2 3 1.5 1.75 -0.5 -1.5
        U#1: E5M2 pe_mask=1100 valid=3x9 repeat
         | 3.5 3 3 -1.25 1.5 3.5 -2.5
         | -1.75 -1.5 0.75 -3.5 1.5 -1.75 2
         | -0.5 -2 0.5 -1.25 -1.75 -2 -2.5
    run: BSTART.VEC TMUL, E5M2; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E5M2 pe_mask=1100 valid=3x9 repeat pad=57344
         | -4 -6 -4 -1.5 4 -8 -1.25
         | -0.875 2.5 1.5 -6 -5 -4 7
         | 0.375 -4 1.5 -2 -3 1 4
  - name: past 16 columns, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=2x19 repeat
         | 1.25 -2 1.75 -3 -3.5 -1.5 -0.75
         | -2.5 -0.75 -1.75 3 -0.5 -1.25 3.5
        U#1: E4M3 pe_mask=1110 valid=2x19 repeat
         | 3 -1.5 0.75 -1.75 2 -2 0.5
         | 2.5 3 -1.25 3.5 -1.25 -2.5 -0.75
    run: BSTART.VEC TMUL, E4M3; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: E4M3 pe_mask=1110 valid=2x19 repeat pad=-448 | 3.75 3 1.25 5 -7 3 -0.375 | -6 -2.25 2.25 10 0.625 3 -2.5}}
  - name: past 32 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0001 valid=2x33 repeat | 29 43 13 41 -52 -19 35 | -38 -21 12 26 -23 31 -45
        U#1: S8 pe_mask=0001 valid=2x33 repeat | 39 -46 37 23 -21 -52 20 | -4 55 -44 10 58 -13 -32
    run: BSTART.VEC TMUL, S8; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0001 valid=2x33 repeat pad=0 | 107 70 -31 -81 68 -36 -68 | -104 125 -16 4 -54 109 -96}}
  - name: past 128 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=2x131 repeat | 40 58 34 9 45 15 39 | 10 42 29 55 47 43 54
        U#1: U8 pe_mask=0100 valid=2x131 repeat | 51 33 5 17 36 57 6 | 46 54 10 45 41 2 14
    run: BSTART.VEC TMUL, U8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0100 valid=2x131 repeat pad=0 | 248 122 170 153 84 87 234 | 204 220 34 171 135 86 244}}
  - name: past 16 rows, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=1000 valid=19x2 repeat | 0.5 1.5 | 3 0.5 | -2 2 | 1.5 -1.75 | -1.25 -0.75
        U#1: E4M3 pe_mask=1000 valid=19x2 repeat | 2.5 2 | -2.5 1.25 | -1.5 -3 | 0.75 3.5 | -3 -1.25
    run: BSTART.VEC TMUL, E4M3; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: E4M3 pe_mask=1000 valid=19x2 repeat | 1.25 3 | -7.5 0.625 | 3 -6 | 1.125 -6 | 3.75 0.9375}}
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1100 valid=131x2 repeat | -3 11 | 22 28 | -7 -39 | 45 50 | 44 21
        U#1: S8 pe_mask=1100 valid=131x2 repeat | 39 51 | -15 -30 | -48 14 | 57 53 | 40 -45
    run: BSTART.VEC TMUL, S8; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1100 valid=131x2 repeat pad=127 | -117 49 | -74 -72 | 80 -34 | 5 90 | -32 79}}
  - name: no padding, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=1110 valid=32x4 repeat
         | 1.5 -0.5 -2 1.75
         | -1.5 1.25 1.75 2
         | -3.5 0.75 3 1.25
         | 2.5 -2.5 -3.5 -1.25
         | -0.75 -2.5 3.5 -0.5
        U#1: E5M2 pe_mask=1110 valid=32x4 repeat
         | -3 -2.5 -1.75 1.25
         | 2 3.5 1.25 1.75
         | -1.5 3 2 -0.5
         | -0.75 1.75 -0.5 2.5
         | 3.5 1.5 2 0.75
    run: BSTART.VEC TMUL, E5M2; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: E5M2 pe_mask=1110 valid=32x4 repeat
         | -4 1.25 3.5 2
         | -3 4 2 3.5
         | 5 2 6 -0.625
         | -2 -4 1.75 -3
         | -2.5 -4 7 -0.375
  - name: one column, in U16
    given: {tiles: {T#1: U16 | 6 | 28 | 16 | 42 | 35 | 6, U#1: U16 | 28 | 23 | 6 | 57 | 59 | 28}}
    run: BSTART.VEC TMUL, U16; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=65535 | 168 | 644 | 96 | 2394 | 2065 | 168}}
  - name: past 8 columns, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=0100 valid=3x9 repeat
         | -0.5 1.5 1.75 -3.5 1.75 -0.75 1.25
         | -0.75 -2.5 3 0.75 2 -0.5 3
         | -1.25 2 -3.5 1.25 -0.5 2 -2.5
        U#1: BF16 pe_mask=0100 valid=3x9 repeat
         | -2 3.5 0.75 0.75 2.5 1.25 -2
         | 3.5 -3 -2 1.75 -1.5 3 3.5
         | -0.5 2.5 0.5 -1.75 1.25 1.5 -3
    run: BSTART.VEC TMUL, BF16; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=0100 valid=3x9 repeat
         | 1 5.25 1.3125 -2.625 4.375 -0.9375 -2.5
         | -2.625 7.5 -6 1.3125 -3 -1.5 10.5
         | 0.625 5 -1.75 -2.1875 -0.625 3 7.5
  - name: past 32 columns, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=2x33 repeat
         | -2.5 2 1.75 0.5 -1.25 -1.5 0.75
         | 3.5 -0.75 3.5 -1.75 2.5 2 -0.5
        U#1: FP16 pe_mask=1000 valid=2x33 repeat
         | -1.75 -3.5 -3 1.5 2 1.25 -1.75
         | 3.5 -1.5 2.5 -3 -1.25 -2 -2.5
    run: BSTART.VEC TMUL, FP16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1000 valid=2x33 repeat pad=-65504
         | 4.375 -7 -5.25 0.75 -2.5 -1.875 -1.3125
         | 12.25 1.125 8.75 5.25 -3.125 -4 1.25
  - name: past 64 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=0010 valid=1x67 repeat | -56 -42 -46 28 45 -48 -3, U#1: S16 pe_mask=0010 valid=1x67 repeat | 45 -59 58 -46 19 -13 -21}}
    run: BSTART.VEC TMUL, S16; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 valid=1x67 repeat pad=0 | -2520 2478 -2668 -1288 855 624 63}}
  - name: past 128 columns, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=2x131 repeat
         | -1.5 -0.5 -3.5 1.25 -1.75 1.75 -3
         | -2.5 -2 0.75 2.5 -0.5 3.5 3
        U#1: BF16 pe_mask=0001 valid=2x131 repeat
         | -2 0.5 0.75 -2 -2.5 0.75 3.5
         | 3.5 -2.5 -1.5 0.5 1.75 -1.25 -1.75
    run: BSTART.VEC TMUL, BF16; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=0001 valid=2x131 repeat pad=0xff7f
         | 3 -0.25 -2.625 -2.5 4.375 1.3125 -10.5
         | -8.75 5 -1.125 1.25 -0.875 -4.375 -5.25
  - name: past 128 rows, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1000 valid=131x2 repeat | 58 37 | 55 24 | 59 3 | 38 45 | 44 22
        U#1: U16 pe_mask=1000 valid=131x2 repeat | 35 50 | 5 8 | 29 43 | 48 18 | 46 25
    run: BSTART.VEC TMUL, U16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1000 valid=131x2 repeat pad=0 | 2030 1850 | 275 192 | 1711 129 | 1824 810 | 2024 550}}
  - name: an odd shape in wide rows, in S16
    given:
      tiles:
        T#1: S16 shape=4x32 pe_mask=0100 | -12 -38 53 -29 -37 | -2 -25 11 -56 -33 | 54 5 36 57 -44
        U#1: S16 shape=4x32 pe_mask=0100 | 16 31 -34 -37 30 | -55 -27 -5 33 57 | -40 -51 48 25 -3
    run: BSTART.VEC TMUL, S16; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: S16 shape=4x32 pe_mask=0100
         | -192 -1178 -1802 1073 -1110
         | 110 675 -55 -1848 -1881
         | -2160 -255 1728 1425 132
  - name: no padding, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=16x4 repeat
         | 1.75 2 3 -1.25
         | -2.5 -3.5 1.5 -3.5
         | -1.25 3 3.5 -0.75
         | -2.5 -0.5 3 -0.75
         | -1.25 -1.5 -2 -0.75
        U#1: FP16 pe_mask=1100 valid=16x4 repeat
         | 1.25 -1.25 1.5 -0.75
         | 2.5 -0.75 -2.5 -0.5
         | -0.75 -1.5 3.5 0.5
         | 1.25 -1.75 2 -0.5
         | 3.5 1.75 3 -3.5
    run: BSTART.VEC TMUL, FP16; B.DATR Max; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1100 valid=16x4 repeat
         | 2.1875 -2.5 4.5 0.9375
         | -6.25 2.625 -3.75 1.75
         | 0.9375 -4.5 12.25 -0.375
         | -3.125 0.875 6 0.375
         | -4.375 -2.625 -6 2.625
  - name: one row, in S32
    given: {tiles: {T#1: S32 | -56 -37 -20 39 55 -50, U#1: S32 | 36 -35 -54 -20 -44 -38}}
    run: BSTART.VEC TMUL, S32; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 | -2016 1295 1080 -780 -2420 1900}}
  - name: one column, in TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=0010 | 1.25 | -0.75 | -3 | 2 | 1.75 | 1.25, U#1: TF32 pe_mask=0010 | 2.5 | -1.75 | -0.5 | -1.25 | 0.75 | 2.5}}
    run: BSTART.VEC TMUL, TF32; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=0010 pad=0 | 3.125 | 1.3125 | 1.5 | -2.5 | 1.3125 | 3.125}}
  - name: past 32 columns, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=1110 valid=2x33 repeat
         | 0.5 -1.75 1.25 1.25 -2.5 -0.75 -2.5
         | 0.75 -3.5 -0.5 1.75 -1.5 3.5 2
        U#1: FP32 pe_mask=1110 valid=2x33 repeat
         | -1.75 3.5 -2.5 -0.75 -0.5 -2 0.75
         | 3 2 -3.5 1.25 1.25 -3 0.5
    run: BSTART.VEC TMUL, FP32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=1110 valid=2x33 repeat pad=0x7f7fffff
         | -0.875 -6.125 -3.125 -0.9375 1.25 1.5 -1.875
         | 2.25 -7 1.75 2.1875 -1.875 -10.5 1
  - name: past 64 columns, in HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0001 valid=1x67 repeat | 0.75 1.5 2 -1.25 3 0.5 2.5, U#1: HF32 pe_mask=0001 valid=1x67 repeat | -2 1.25 -0.75 -1.5 -3 2.5 -3.5}}
    run: BSTART.VEC TMUL, HF32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=0001 valid=1x67 repeat pad=0xff7ff000 | -1.5 1.875 -1.5 1.875 -9 1.25 -8.75}}
  - name: past 128 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0010 valid=1x131 repeat | 50 27 52 3 24 6 19, U#1: U32 pe_mask=0010 valid=1x131 repeat | 56 51 49 34 45 59 21}}
    run: BSTART.VEC TMUL, U32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0010 valid=1x131 repeat pad=0xffffffff | 2800 1377 2548 102 1080 354 399}}
  - name: past 128 rows, in U32
    given: {tiles: {T#1: U32 valid=131x1 repeat | 11 | 17 | 46 | 57 | 27, U#1: U32 valid=131x1 repeat | 24 | 35 | 47 | 50 | 22}}
    run: BSTART.VEC TMUL, U32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 valid=131x1 repeat | 264 | 595 | 2162 | 2850 | 594}}
  - name: an odd shape in wide rows, in HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 shape=4x32 pe_mask=1110
         | -3.5 0.5 -2.5 -1.5 -3.5
         | 1.25 -1.75 2 3 1.5
         | -0.75 -2 0.5 -1.75 -1.25
        U#1: HF32 shape=4x32 pe_mask=1110
         | 1.75 0.5 3.5 2 -0.75
         | 1.25 2.5 3 -1.5 3
         | -0.5 -0.75 -1.5 1.75 2.5
    run: BSTART.VEC TMUL, HF32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: HF32 shape=4x32 pe_mask=1110 pad=0
         | -6.125 0.25 -8.75 -3 2.625
         | 1.5625 -4.375 6 -4.5 4.5
         | 0.375 1.5 -0.75 -3.0625 -3.125
  - name: no padding, in S32
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=8x4 repeat
         | 31 -20 -23 6
         | -14 5 9 -33
         | 18 30 -43 16
         | -42 -27 15 22
         | -55 4 2 -40
        U#1: S32 pe_mask=0001 valid=8x4 repeat
         | -39 25 -58 59
         | 31 -26 48 -29
         | 10 -11 7 54
         | 44 -43 17 9
         | -8 -12 -32 -37
    run: BSTART.VEC TMUL, S32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0001 valid=8x4 repeat
         | -1209 -500 1334 354
         | -434 -130 432 957
         | 180 -330 -301 864
         | -1848 1161 255 198
         | 440 -48 -64 1480
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 34 3 54 32 24 33 6 | 12 4 2 35 36 21 7, U#1: U8 valid=2x1031 repeat | 10 26 47 25 21 32 55 | 41 38 49 5 6 12 35}}
    run: BSTART.VEC TMUL, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 84 78 234 32 248 32 74 | 236 152 98 175 216 252 245}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 15 | 10 | 58 | 5 | 45, U#1: U16 valid=1031x1 repeat | 3 | 59 | 49 | 19 | 17}}
    run: BSTART.VEC TMUL, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 45 | 590 | 2842 | 95 | 765}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -2 1.75 -2 1.75 3 3.5 -1.5
         | -2.5 0.5 -1.5 -3.5 -0.75 1.75 1.75
         | 2 -1.25 0.5 -2 0.75 -3 -3
         | -0.75 -1.25 1.5 -2.5 -0.5 3.5 -2.5
         | -1.25 -0.75 1.5 3.5 2.5 -0.5 -3
        U#1: FP16 valid=37x43 repeat
         | 1.75 -3 -1.5 1.25 3 2 2.5
         | 1.5 -0.75 -0.75 0.5 3 1.25 -3.5
         | 1.75 -0.75 -3.5 -0.5 -2.5 2 -1.25
         | 0.5 -3.5 0.75 1.75 3.5 -2.5 2.5
         | -2 1.75 -3 1.5 1.5 1.25 -0.5
    run: BSTART.VEC TMUL, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | -3.5 -5.25 3 2.1875 9 7 -3.75
         | -3.75 -0.375 1.125 -1.75 -2.25 2.1875 -6.125
         | 3.5 0.9375 -1.75 1 -1.875 -6 3.75
         | -0.375 4.375 1.125 -4.375 -1.75 -8.75 -6.25
         | 2.5 -1.3125 -4.5 5.25 3.75 -0.625 1.5
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -1.25 1.25 0.5 1.25 0.5 -2 -1.5
         | -0.75 -0.75 -3 2 -3.5 -1.5 -2.5
         | -1.5 1.25 -0.5 -1.5 -2.5 0.5 -3
         | 2 0.75 1.75 2.5 2 1.75 -3.5
         | 3 -3 -3.5 -1.75 0.75 1.75 2.5
        U#1: FP32 valid=16x128 repeat
         | -3 -1.5 0.75 -1.25 -3.5 2 -1.75
         | -1.5 1.75 -0.5 1.5 3.5 1.25 3
         | 2 -3 1.25 2.5 -1.75 2 -0.5
         | 0.5 0.5 0.75 2.5 1.75 2.5 2.5
         | -0.75 1.25 -0.75 3 -3.5 -3.5 -2
    run: BSTART.VEC TMUL, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | 3.75 -1.875 0.375 -1.5625 -1.75 -4 2.625
         | 1.125 -1.3125 1.5 3 -12.25 -1.875 -7.5
         | -3 -3.75 -0.625 -3.75 4.375 1 1.5
         | 1 0.375 1.3125 6.25 3.5 4.375 -8.75
         | -2.25 -3.75 2.625 -5.25 -2.625 -6.125 -5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=127x125 repeat
         | 59 -11 58 17 30 7 8
         | 52 24 -28 -3 31 -21 -10
         | -19 -2 -47 20 51 15 25
         | 23 -32 -55 35 -40 5 18
         | -53 -34 -22 41 12 48 4
        U#1: S32 pe_mask=0001 valid=127x125 repeat
         | -5 -29 53 -59 -3 11 -50
         | 23 52 -44 -48 20 2 12
         | -51 -56 -6 -18 27 -45 -34
         | 14 -19 -42 -37 9 7 16
         | -26 21 -4 -58 -55 -40 8
    run: BSTART.VEC TMUL, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0001 valid=127x125 repeat
         | -295 319 3074 -1003 -90 77 -400
         | 1196 1248 1232 144 620 -42 -120
         | 969 112 282 -360 1377 -675 -850
         | 322 608 2310 -1295 -360 35 288
         | 1378 -714 88 -2378 -660 -1920 32
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 3 40 -52 | -37 -12 -36
        U#1: S16 | -39 -54 -32 | -13 -6 57
      pes:
        1: {tiles: {T#1: S16 | -13 -50 20 | -22 -40 -34, U#1: S16 | -20 34 -29 | -4 48 15}}
        2: {tiles: {T#1: S16 | -26 -49 37 | -11 -21 13, U#1: S16 | -16 -50 19 | 49 -32 -15}}
        3: {tiles: {T#1: S16 | -55 -12 10 | 5 -29 -50, U#1: S16 | 47 21 17 | 22 31 -14}}
    expect:
      tiles:
        M#1: S16 | -117 -2160 1664 | 481 72 -2052
      pes:
        1: {tiles: {M#1: S16 | 260 -1700 -580 | 88 -1920 -510}}
        2: {tiles: {M#1: S16 | 416 2450 703 | -539 672 -195}}
        3: {tiles: {M#1: S16 | -2585 -252 170 | 110 -899 700}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -30 -19 -42 | 18 33 10
        U#1: S16 | -21 53 32 | 4 -18 -48
      pes:
        1: {tiles: {T#1: S16 | -46 45 31 | -32 -51 -33, U#1: S16 | 30 52 3 | 24 17 -41}}
        2: {tiles: {T#1: S16 | 21 -14 -52 | 37 57 -31, U#1: S16 | 28 21 -18 | -13 -52 51}}
        3: {tiles: {T#1: S16 | -58 -39 -13 | -33 3 51, U#1: S16 | -33 -42 24 | 3 37 25}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | 1914 1638 -312 | -99 111 1275}}
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 12, U#1: S16 | 17}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.VEC TMUL, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -43 46 -38 -17, U#1: S16 | 33 45 41 -11}}
    run: BSTART.VEC TMUL, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -1419 2070 -1558 187}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -6 8 -58 | -40 4 -47, U#1: S16 | -49 -56 -46 | 19 58 -35}}
    run: BSTART.VEC TMUL, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.VEC TMUL, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.VEC TMUL, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.VEC TMUL, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -18 25 52 | 8 54 22, U#1: S16 layout=ColumnMajor | -2 -3 16 | 8 -27 50}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -18 25 52 | 8 54 22, U#1: S16 | -2 -3 16 | 8 -27 50}}
    run: *run8
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 0 1 1 | 1 1 1, U#1: U8 | 6 39 3 | 43 18 50}}
    run: *run10
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 16 31 37 | 43 33 17, U#1: PRED shape=32x4 | 0 1 1 | 1 0 0}}
    run: *run10
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -18 25 52 | 8 54 22, U#1: S16 | -2 -3 16 | 8 -27 50}}
    run: BSTART.VEC TMUL, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -12 50 -20 | -15 -24 25, U#1: S16 pad=1 | -30 -27 46 | -35 -21 55}}
    expect: {tiles: {M#1: S16 | 360 -1350 -920 | 525 504 1375}}
