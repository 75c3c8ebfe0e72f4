id: AVS-TILE-TEXP-RULES-001
summary: "TEXP: crowded core, floats, flags, small sources, before allocation, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, defaults, kinds, spare room"
instruction: TEXP
origin: avs fill, with the model's results
run: BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -1.5 -3.5 0.5 | -0.75 2 -1.25}}
  expect: {flags: inexact, tiles: {U#1: &tile1 FP16 ulps=1 | 0.2231 0.0302 1.648 | 0.4724 0x4764 0.2866}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {tiles: {U#1: *tile1}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x26d75dbf413cb9fa, GLOBAL_PTR: 0x40044dff705978f1}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xcf867d9ec06b6f18, ETEMP_ACR0: 0x29940009ef683414, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1110 ulps=1 | 0.2231 0.0302 1.648 | 0.4724 0x4764 0.2866}}
- rule: The exponential is at most one value from the nearest
  tags: [numeric-profile]
  cases:
  - name: FP64 corners, part 1
    given:
      tiles:
        T#1: FP64
         | 1 -1 0.3 5.5 -3.5 0x3ca0000000000000 0x3ff4000000000001 5e-324
         | 0x7fefffffffffffff 0xffefffffffffffff 2 0x3f987dc90cc5e710 0x3f9f090841d66059 0xbfab261ca11b111c 0x3fa5fce5535c9606 0x3fba58201fa03e4f
         | 0xbfb1ebfc07e2847b 0x3fcb63106b7a74b0 0x3fc86fffe0e7f39f 0x3fd96877f8451011 0x3fd2863eb358aeac 0xbfe2cf0fec85ac06 0x3febaae2297cb07c 0xbfffa28c2c5a99c6
         | 0x3ff24f2d42640b73 0xc00cae0248114a9e 0x400bd8cead97488e 0x40103be6837cb029 0x401c5e280e606283 0xc0229c9cc0d25aa0 0x402e3d6de3f73926 0xc03931148e9c49f2
         | 0xc036614055cf5e08 0x40406b7110f1166b 0xc045435b62aa5e6e 0x405f859b8b0be52e 0x4054e90234054b1b 0x406eafe331f1d019 0xc0683f58c1b776fc 0x40760ba74068e871
         | 0xc07875a7a64f71d5 0xc087af5e8f303c9a 0xc08094a68efb694a -717 0 0x3c9c000000000000 0x3cbc000000000000 0x3ccc000000000000
         | 0x3cdc000000000000 0x3ce4000000000000 0x3cf8000000000000 0x3d08000000000000 0x3d14000000000000 0x3d2c000000000000 0x3d3c000000000000 0x3d4c000000000000
         | 0x3d54000000000000 0x3d64000000000000 0x3d74000000000000 0x3d84000000000000 0x3d98000000000000 0x3da8000000000000 0x3dbc000000000000 0x3dcc000000000000
         | 0x3dd4000000000000 0x3de4000000000000 0x3df8000000000000 0x3e04000000000000 0x3e18000000000000 0x3e24000000000000 0x3e34000000000000 0x3e4c000000000000
         | 0x3e58000000000000 0x3e64000000000000 0x3e78000000000000 0x3e8c000000000000 0x3e98000000000000 0x3ea8000000000000 0x3eb4000000000000 0x3ec4000000000000
         | 0x3ed4000000000000 0x3ee4000000000000 0x3ef8000000000000 0x3f04000000000000 0x3f18000000000000 0x3f2c000000000000 0x3f38000000000000 0x3f44000000000000
         | 0x3f58000000000000 0x3f68000000000000 0x3f78000000000000 0x3f88000000000000 0x3fefffffffffffff 0x3ff0000000000001 1.0625 1.3125
         | 1.375 1.4375 1.8125 1.875 28 896 1536 inf
         | snan -0 -5e-324 0xbc9c000000000000 0xbca8000000000000 0xbcbc000000000000 0xbccc000000000000 0xbcdc000000000000
         | 0xbce4000000000000 0xbcf8000000000000 0xbd08000000000000 0xbd14000000000000 0xbd2c000000000000 0xbd3c000000000000 0xbd4c000000000000 0xbd54000000000000
         | 0xbd64000000000000 0xbd74000000000000 0xbd84000000000000 0xbd98000000000000 0xbda8000000000000 0xbdbc000000000000 0xbdcc000000000000 0xbdd4000000000000
    run: BSTART.SFU TEXP, FP64; C.B.DIMI 8, 16, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: FP64 ulps=1
         | 0x4005bf0a8b145769 0x3fd78b56362cef38 0x3ff599058c8c1a96 0x406e96244f21bbf6 0x3f9eec1018e4ff66 0x3ff0000000000001 0x400bec38edb0faf2 1
         | inf 0 0x401d8e64b8d4ddae 0x3ff0632575bbf2a5 0x3ff07e0aa037b421 0x3fee58ef078202ae 0x3ff0b3bc1759f7f0 0x3ff1bbf59d341b5b
         | 0x3fedd61db48ded07 0x3ff3d132f1c11f40 0x3ff35da298f1c91f 0x3ff7cc37b218d2bc 0x3ff55ef661b5df26 0x3fe1c728b2a44357 0x4002fe1d6876fca1 0x3fc1b902491d6249
         | 0x40091f6941ccc880 0x3f9c6740ddeccea0 0x40403e6e71ef2105 0x404cf19038848471 0x4092c8ff80fa096f 0x3f17d3629e2da2c0 0x414c1eb0bd40b183 0x3da9363c634d7c63
         | 0x3dea388e894ec036 0x42e4c80b097c77b4 0x3c1910bca6f78550 0x4b4dfb2a451cc13f 0x47796c7f76ebee5a 0x5612153d7c353e0d 0x2e71b62587c768ce 0x5fbd6f214230311d
         | 0x1ca50f098bf27d64 0 0x10172670c985e771 0x000000c05bd75bea 1 1 0x3ff0000000000002 0x3ff0000000000004
         | 0x3ff0000000000007 0x3ff000000000000a 0x3ff0000000000018 0x3ff0000000000030 0x3ff0000000000050 0x3ff00000000000e0 0x3ff00000000001c0 0x3ff0000000000380
         | 0x3ff0000000000500 0x3ff0000000000a00 0x3ff0000000001400 0x3ff0000000002800 0x3ff0000000006000 0x3ff000000000c000 0x3ff000000001c000 0x3ff0000000038000
         | 0x3ff0000000050000 0x3ff00000000a0000 0x3ff0000000180000 0x3ff0000000280000 0x3ff0000000600000 0x3ff0000000a00000 0x3ff0000001400000 0x3ff0000003800000
         | 0x3ff0000006000001 0x3ff000000a000003 0x3ff0000018000012 0x3ff0000038000062 0x3ff0000060000120 0x3ff00000c0000480 0x3ff0000140000c80 0x3ff0000280003200
         | 0x3ff000050000c800 0x3ff0000a00032001 0x3ff0001800120009 0x3ff000280032002a 0x3ff0006001200240 0x3ff000e006201c96 0x3ff0018012009003 0x3ff0028032029ac5
         | 0x3ff0060120240360 0x3ff00c0481203608 0x3ff0181209036103 0x3ff0304848362077 0x4005bf0a8b145769 0x4005bf0a8b14576b 0x40072615a1607299 0x400db93e3c8ad94f
         | 0x400fa3ff43d0eaf9 0x4010d73376b89f22 0x401880c2af31fb00 0x401a15519b83cc1b 0x42750bba3796379a inf inf inf
         | nan 1 1 0x3fefffffffffffff*2 0x3feffffffffffffd 0x3feffffffffffff9 0x3feffffffffffff2
         | 0x3fefffffffffffec 0x3fefffffffffffd0 0x3fefffffffffffa0 0x3fefffffffffff60 0x3feffffffffffe40 0x3feffffffffffc80 0x3feffffffffff900 0x3feffffffffff600
         | 0x3fefffffffffec00 0x3fefffffffffd800 0x3fefffffffffb000 0x3fefffffffff4000 0x3feffffffffe8000 0x3feffffffffc8000 0x3feffffffff90000 0x3feffffffff60000
  - name: FP64 corners, part 2
    given:
      tiles:
        T#1: FP64
         | 0xbde4000000000000 0xbdf8000000000000 0xbe04000000000000 0xbe18000000000000 0xbe24000000000000 0xbe34000000000000 0xbe4c000000000000 0xbe58000000000000
         | 0xbe64000000000000 0xbe78000000000000 0xbe8c000000000000 0xbe98000000000000 0xbea8000000000000 0xbeb4000000000000 0xbec4000000000000 0xbed4000000000000
         | 0xbee4000000000000 0xbef8000000000000 0xbf04000000000000 0xbf18000000000000 0xbf2c000000000000 0xbf38000000000000 0xbf44000000000000 0xbf58000000000000
         | 0xbf68000000000000 0xbf78000000000000 0xbf88000000000000 0xbf98000000000000 0xbfc4000000000000 0xbfda4f829e377929 -6 -96
         | -1536 -inf 0xfff8000000000001 0xbde4000000000000 0xbdf8000000000000 0xbe04000000000000 0xbe18000000000000 0xbe24000000000000
    run: BSTART.SFU TEXP, FP64; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: FP64 ulps=1
         | 0x3fefffffffec0000 0x3fefffffffd00000 0x3fefffffffb00000 0x3fefffffff400000 0x3feffffffec00000 0x3feffffffd800000 0x3feffffff9000001 0x3feffffff4000002
         | 0x3fefffffec000006 0x3fefffffd0000024 0x3fefffff900000c4 0x3fefffff40000240 0x3feffffe80000900 0x3feffffd80001900 0x3feffffb00006400 0x3feffff600019000
         | 0x3fefffec00063fff 0x3fefffd00023ffee 0x3fefffb00063ffad 0x3fefff40023ffb80 0x3feffe400c3fc6d6 0x3feffd0023fee007 0x3feffb0063facadf 0x3feff4023fb806bf
         | 0x3fefe808fdc06bf0 0x3fefd023ee06bdfa 0x3fefa08f706bbf54 0x3fef423b86b7ee79 0x3feb5efd29f24c26 0x3fe536a147a26d21 0x3f644e51f113d4d6 0x3746a5bea046b42e
         | 0 0 nan 0x3fefffffffec0000 0x3fefffffffd00000 0x3fefffffffb00000 0x3fefffffff400000 0x3feffffffec00000
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 1 -1 0.3 5.5 -3.5 0x33800000 0x3fa00001 1e-45
         | 0x7f7fffff 0xff7fffff 2 0x3cc082b6 0x3cdbb343 0x3d49c590 0x3d11228e 0x3dd71af1
         | 0xbdf2066d 0x3e4e8186 0x3e674c94 0x3ed3a83f 0xbef14937 0xbf3fb819 0xbf03091c 0x3fb812c0
         | 0xbfe02718 0xc0721bf8 0x4068d536 0x40f514b9 0x40eb6692 0xc1501162 0x4137ac89 0x4184e1cb
         | 0xc198245f 0x427378c9 0xc2523443 0x42af5bdb 0xc293ecd1 -90 0 0x33400000
         | 0x34600000 0x34e00000 0x35400000 0x35e00000 0x36400000 0x36c00000 0x37400000 0x37a00000
         | 0x38400000 0x38e00000 0x39600000 0x39e00000 0x3a400000 0x3ae00000 0x3b600000 0x3bc00000
         | 0x3c200000 0x3f7fffff 0x3f800001 1.0625 1.125 1.3125 1.375 1.5
         | 1.6875 224 inf snan -0 -1e-45 0xb3400000 0xb3c00000
         | 0xb4600000 0xb4e00000 0xb5400000 0xb5e00000 0xb6400000 0xb6c00000 0xb7400000 0xb7a00000
         | 0xb8400000 0xb8e00000 0xb9600000 0xb9e00000 0xba400000 0xbae00000 0xbb600000 0xbbc00000
         | 0xbc200000 0xbce00000 0xbd200000 0xbe600000 -5 -224 -inf 0xffc00001
    run: BSTART.SFU TEXP, FP32; C.B.DIMI 8, 12, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: FP32 ulps=1
         | 0x402df854 0x3ebc5ab2 0x3facc82d 0x4374b122 0x3cf76081 0x3f800001 0x405f61c9 1
         | inf 0 0x40ec7326 0x3f830b29 0x3f837ab1 0x3f867698 0x3f849de5 0x3f8e2ced
         | 0x3f637751 0x3f9c99a8 0x3fa07029 0x3fc18738 0x3f1fcc80 0x3ef21dff 0x3f197109 0x4086cd59
         | 0x3e31bb7b 0x3cba6954 0x421810a0 0x450472b7 0x44c3bf8b 0x36170bb7 0x47bcea4a 0x4b799be6
         | 0x31bd1f38 0x6b610493 0x1991801d 0x7eb45933 0x0a1d0008 0x0008ec28 1 1
         | 0x3f800002 0x3f800004 0x3f800006 0x3f80000e 0x3f800018 0x3f800030 0x3f800060 0x3f8000a0
         | 0x3f800180 0x3f800380 0x3f800700 0x3f800e01 0x3f801802 0x3f80380c 0x3f807031 0x3f80c090
         | 0x3f814191 0x402df854 0x402df856 0x403930ad 0x40452246 0x406dc9f2 0x407d1ffa 0x408f69ff
         | 0x40acfd89 inf inf nan 1 1 0x3f7fffff*2
         | 0x3f7ffffd 0x3f7ffff9 0x3f7ffff4 0x3f7fffe4 0x3f7fffd0 0x3f7fffa0 0x3f7fff40 0x3f7ffec0
         | 0x3f7ffd00 0x3f7ff900 0x3f7ff200 0x3f7fe402 0x3f7fd004 0x3f7f9018 0x3f7f2062 0x3f7e811f
         | 0x3f7d831d 0x3f791847 0x3f76315b 0x3f4db3a8 0x3bdcc9ff 0 0 nan
  - name: TF32 corners
    given:
      tiles:
        T#1: TF32
         | 1 -1 0.3 5.5 -3.5 0x3a000000 1.251 1e-41
         | 0x7f7fe000 0xff7fe000 2 0.01761 0xbc854000 -0.0505 0.0562 0xbd850000
         | 0.1117 -0.2225 0x3e100000 -0.4705 -0.4197 -0.6733 0.911 0xbf9e0000
         | -1.662 -2.932 2.287 5.918 -4.887 8.48 8.15625 0x41e84000
         | 31.45 35.875 0xc24ea000 -92.125 64.75 -90 0 0x39a00000
         | 0x3aa00000 0x3b600000 0x3be00000 0.01367 0.9995 1.001 1.0625 1.375
         | 1.5 1.5625 1.6875 224 inf snan -0 -1e-41
         | 0xb9a00000 0xba400000 0xbaa00000 0xbb600000 0xbbe00000 0xbc600000 -14 -28
         | -224 -inf 0xffc02000 1 -1 0.3 5.5 -3.5
    run: BSTART.SFU TEXP, TF32; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: TF32 ulps=1
         | 2.71875 0.368 1.35 244.75 0.0302 1.001 3.494 1
         | inf 0 0x40ec8000 1.018 0.984 0.9507 1.058 0.937
         | 1.118 0.8003 1.151 0.6245 0.657 0.51 2.486 0.291
         | 0.1897 0.0533 9.84375 371.75 0x3bf74000 4800 3486 0x546c2000
         | 4.57e13 0x59584000 0x1a320000 1e-40 1.32e28 8.2e-40 1 1
         | 1.001 1.004 1.007 1.014 2.717 2.72 2.895 3.955
         | 4.48 4.77 5.40625 inf inf nan 1 1
         | 0.9995 0.9995 0.999 0.9966 0.993 0.9863 0x355f4000 0x2b42a000
         | 0 0 nan 2.71875 0.368 1.35 244.75 0.0302
  - name: HF32 corners
    given:
      tiles:
        T#1: HF32
         | 1 -1 0.3 5.5 -3.5 0x39800000 1.2505 6e-42
         | 0x7f7ff000 0xff7ff000 2 0x3cd9e000 0.03057 0.034 0.0619 0.0895
         | -0.0911 0.2121 -0.2005 0.2998 0.422 0.646 -0.9812 1.7393
         | 1.3403 0xc0550000 -3.285 -7.863 -6.004 11.598 15.902 -20.17
         | -16.39 0x4233e000 56.9375 0xc2efe000 0xc29c2000 -90 0 0x39200000
         | 0x3a400000 0x3ac00000 0x3b600000 0x3be00000 0.01367 0.9998 1.0005 1.0625
         | 1.125 1.375 1.4375 1.5 1.8125 1.875 24 80
         | 160 inf snan -0 -6e-42 0xb9200000 0xb9e00000 0xba400000
         | 0xbac00000 0xbb600000 0xbbe00000 0xbc600000 0xbca00000 0xbd400000 -0.3125 -12
         | -40 -160 -inf 0xffc01000 1 -1 0.3 5.5
    run: BSTART.SFU TEXP, HF32; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: HF32 ulps=1
         | 2.71875 0.3679 1.35 0x4374b000 0.0302 1.0005 3.492 1
         | inf 0 7.389 1.027 1.03125 1.0347 1.064 1.09375
         | 0.9128 1.2363 0.8184 1.3496 1.525 1.9077 0.3749 5.693
         | 3.82 0.03586 0.03743 0x39c9a000 0x3b21d000 108832 8058880 0x30ee9000
         | 0x33a38000 0x5feaf000 5.34e24 0 0x07268000 8.2e-40 1 1
         | 1.001 1.0015 1.0034 1.007 1.0137 2.718 2.72 2.894
         | 3.08 3.955 4.21 4.482 6.125 6.521 0x50c56000 0x792ac000
         | inf inf nan 1 1 0.9998 0.9995 0.9993
         | 0.9985 0.9966 0.9932 0.9863 0.9807 0.954 0.7317 0x36ce3000
         | 0x229cc000 0 0 nan 2.71875 0.3679 1.35 0x4374b000
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16 valid=9x8 cycle | 1 -1 0.3 5.5 -3.5 0x1000 1.251 6e-8 65504 -65504 2 0.02008 0.02115 0.05887 0.0403 0.08966 0.11475 0.2457 0.189 0.4368 -0.468 0.754 -0.988 -1.438 1.194 -2.73 3.215 6.04 6.31 -15.51 -9.15 -12 0 0x0e00 0x1700 0.00293 0x1f00 0.01367 0.9995 1.001 1.0625 1.125 1.375 1.625 1.875 10 28 inf snan -0 -6e-8 0x8e00 0x9200 0x9700 0x9a00 0x9f00 0xa300 0xa600 0xab00 0xaf00 0xb300 -5 -28 -inf 0xfe01
    run: &run2 BSTART.SFU TEXP, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: FP16 valid=9x8 cycle ulps=1 | 2.71875 0.368 1.35 244.75 0.0302 1.001 3.494 1 inf 0 0x4764 1.0205 1.021 1.061 1.041 1.09375 1.122 1.278 1.208 1.548 0.6265 2.125 0.3723 0.2373 3.3 0.0652 0x4e3a 419.5 549.5 2e-7 0x06f9 6.14e-6 1 1 1.002 1.003 1.007 1.014 2.717 2.72 2.895 3.08 3.955 0x4514 6.52 22032 inf inf nan 1 1 0.9995 0.9995 0.9985 0.997 0.993 0.9863 0.977 0.947 0.8965 0.8037 0x1ee6 0 0 nan
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16 valid=9x8 cycle | 1 -1 0.3 5.5 -3.5 0x3b80 1.26 9e-41 3.39e38 0xff7f 2 0.022 0.0219 -0.0327 0.0466 0.1206 0xbd88 -0.2295 -0.191 0xbe94 -0.488 0xbf26 0xbf1c 1.34375 -1.82 0xc045 2.59375 -5.4375 7 15.5625 12.125 -31.75 -18 -33.75 37.25 -86.5 -96.5 -90 0 0.00244 0x3c40 0.198 0.996 1.01 1.0625 1.375 1.4375 1.625 1.6875 1.875 20 112 160 inf snan -0 -9e-41 0xbb20 0xbbc0 0xbc40 0xbce0 -10 -160 -inf 0xffc1
    run: BSTART.SFU TEXP, BF16; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: BF16 valid=9x8 cycle ulps=1 | 2.71875 0x3ebc 1.35 245 0.0302 1.01 0x4061 1 inf 0 7.375 1.02 1.02 0.96875 0x3f86 1.125 0.9375 0x3f4c 0.824 0.75 0.613 0x3f06 0.543 0x4075 0.162 0.0461 13.375 0.00436 1096 5734400 184320 0x2892 1.53e-8 2.2e-15 0x5a56 0x0114 0 8e-40 1 1 0x3f82 1.21875 0x402d 0x402f 0x4039 0x407d 4.21875 5.09375 5.40625 6.53125 4.84e8 inf inf inf nan 1 1 0.996 0.996 0.99 0.973 4.53e-5 0 0 nan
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
    run: BSTART.SFU TEXP, E4M3; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: E4M3 ulps=1
         | 1*8
         | 1*8
         | 1*8
         | 1.125*8
         | 1.125 1.125 1.125 1.25*5
         | 1.25 1.375 1.375 1.375 1.5 1.5 1.5 1.625
         | 1.625 1.75 1.875 2 2 2.25 2.5 2.5
         | 2.75 3 3.5 4 4.5 5 6 6.5
         | 7.5 9 12 16 20 26 32 44
         | 56 88 144 240 416 nan nan nan
         (| nan*8)*6
         | 1*8
         | 1*8
         | 1 0.9375*7
         | 0.9375*5 0.875 0.875 0.875
         | 0.875 0.875 0.875 0.8125*5
         | 0.75 0.75 0.75 0.6875 0.6875 0.6875 0.625 0.625
         | 0.625 0.5625 0.5625 0.5 0.46875 0.4375 0.40625 0.40625
         | 0.375 0.3125 0.28125 0.25 0.21875 0x25 0x23 0.15625
         | 0x21 0x1d 0x1b 0.0625 0x15 0x12 0.03 0x0c
         | 0.018 0x06 0x03 0x02 0x01 0x01 0 0
         (| 0*8)*5
         | 0*7 nan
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
    run: BSTART.SFU TEXP, E5M2; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: E5M2 ulps=1
         (| 1*8)*6
         | 1.25*6 1.5 1.5
         | 1.75 1.75 2 2.5 2.5 3.5 4 6
         | 7 12 20 32 56 160 384 1024
         | 3072 20480 inf*6
         (| inf*8)*5
         | inf*5 nan nan nan
         (| 1*8)*5
         | 1*5 0.875 0.875 0.875
         | 0.875 0.875 0.875 0.75 0.75 0.75 0.625 0.625
         | 0.625 0.5 0.5 0.4375 0.375 0.3125 0.21875 0.1875
         | 0.125 0x2d 0x2a 0.03125 0x25 0.007 0.0024 0.0009
         | 0.0003 5e-5 0*6
         (| 0*8)*5
         | 0*5 nan nan nan
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.SFU TEXP, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | nan}}
  cases:
  - name: nan, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | 0x7e01}}
  - name: snan, in TF32
    given: {flags: overflow, tiles: {T#1: TF32 pad=snan | snan}}
    run: &run3 BSTART.SFU TEXP, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {U#1: TF32 | nan}}
  - name: 0, in HF32
    given: {flags: underflow, tiles: {T#1: HF32 pad=snan | 0}}
    run: BSTART.SFU TEXP, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 1}}
  - name: 1.5, in E5M2
    given: {flags: underflow, tiles: {T#1: E5M2 pad=snan | 1.5}}
    run: BSTART.SFU TEXP, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: E5M2 ulps=1 | 4}}
  - name: max, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | 0x7f7fffff}}
    run: &run4 BSTART.SFU TEXP, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow underflow inexact, tiles: {U#1: FP32 ulps=1 | inf}}
  - name: "-max, in TF32"
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 0xff7fe000}}
    run: *run3
    expect: {flags: divide-by-zero underflow inexact, tiles: {U#1: TF32 ulps=1 | 0}}
  - name: nan, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
  - name: snan, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    expect: {flags: invalid, tiles: {U#1: FP16 | nan}}
  - name: 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 1.5}}
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 4.48}}
  - name: max, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 65504}}
    expect: {flags: overflow inexact, tiles: {U#1: FP16 ulps=1 | inf}}
  - name: "-max, in FP16, from clear flags"
    given: {tiles: {T#1: FP16 | -65504}}
    expect: {flags: underflow inexact, tiles: {U#1: FP16 ulps=1 | 0}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan}}
    run: *run2
    expect: {flags: invalid inexact, tiles: {U#1: FP16 ulps=1 (| 2.71875*8)*8 | 2.71875*7 nan}}
  - name: nan, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001}}
    run: *run4
    expect: {tiles: {U#1: FP32 | nan}}
  - name: snan, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan}}
    run: *run4
    expect: {flags: invalid, tiles: {U#1: FP32 | nan}}
  - name: 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5}}
    run: *run4
    expect: {flags: inexact, tiles: {U#1: FP32 ulps=1 | 0x408f69ff}}
  - name: max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7f7fffff}}
    run: *run4
    expect: {flags: overflow inexact, tiles: {U#1: FP32 ulps=1 | inf}}
  - name: "-max, in FP32, from clear flags"
    given: {tiles: {T#1: FP32 | 0xff7fffff}}
    run: *run4
    expect: {flags: underflow inexact, tiles: {U#1: FP32 ulps=1 | 0}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.SFU TEXP, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: FP32 ulps=1 (| 0x402df854*8)*8 | 0x402df854*7 nan}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-has-destination-region
    given: {tiles: {T#1: FP16 shape=16x4 | 1.5}}
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 512, tiles: {T#1: FP16 | -1.25 -1.75 -2 | -0.5 1.5 0.75}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in E4M3
    breaks: source-allocated
    run: &run5 BSTART.SFU TEXP, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP32 | 0.5 0.75 -2.5 | -3 -1.5 _}}
    run: &run6 BSTART.SFU TEXP, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in HF32
    breaks: source-row-major
    given: {tiles: {T#1: HF32 layout=ColumnMajor | 1.25 -1.75 3 | -1.5 2.5 -2}}
    run: BSTART.SFU TEXP, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in E5M2
    breaks: source-indexable
    given: {tiles: {T#1: E5M2 layout=NZ | 1.25 -0.75 -1.75 | -3 1.5 -2}}
    run: &run7 BSTART.SFU TEXP, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  cases:
  - name: the first source of another type, in BF16
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP16 | -2.0625 2.125 1.9375 | 1.90625 -1.75 1.96875}}
    run: BSTART.SFU TEXP, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in TF32
    given: {tiles: {T#1: TF32 | -0.5 3 -3.5 (| 2 -0.75 -1.75)*2}}
    run: &run8 BSTART.SFU TEXP, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in FP16
    given: {tiles: {T#1: FP16 | 3.5 -1.5 -1.75 -1.75 | 2 1.25 -2.5 -2.5}}
  - name: the first source with a valid column fewer, in FP32
    given: {tiles: {T#1: FP32 shape=8x4 pad=1e-45 | -3.5 1.75 | 1.25 0.75}}
    run: *run6
  - name: the first source with more physical columns, in E4M3
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E4M3 shape=32x8 | 3.5 -1.5 -1.25 | 1.75 0.75 2.5}}
    run: *run5
  - name: the first source with more physical rows, in E5M2
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E5M2 shape=64x4 | -0.75 -2.5 1.75 | -1.5 -3.5 -1.25}}
    run: *run7
  - name: LB0 of one more, in FP64
    given: {tiles: {T#1: FP64 | 1.25 -2 -0.5 | -1.5 1.75 2.5}}
    run: BSTART.SFU TEXP, FP64; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in TF32
    given: {tiles: {T#1: TF32 | -0.5 3 -3.5 | 2 -0.75 -1.75}}
    run: BSTART.SFU TEXP, TF32; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in FP32
    given: {tiles: {T#1: FP32 | -3.5 1.75 3 | 1.25 0.75 1.5}}
    run: BSTART.SFU TEXP, FP32; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in E4M3
    given: {tiles: {T#1: E4M3 | 3.5 -1.5 -1.25 | 1.75 0.75 2.5}}
    run: BSTART.SFU TEXP, E4M3; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in E5M2
    given: {tiles: {T#1: E5M2 | -0.75 -2.5 1.75 | -1.5 -3.5 -1.25}}
    run: BSTART.SFU TEXP, E5M2; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in BF16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: BF16 | -2.5 3 1.5 | 1.25 -0.5 1.75}}
    run: BSTART.SFU TEXP, BF16; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -0.5 3 -3.5 | 2 -0.75 0xbf001000}}
    run: *run8
  - name: the first destination of twice the size, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 shape=2x128 | -3.5 1.25 1.75 | -3 -0.75 -2.5}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: FP16 | -1.75 3.5 -3 | 0.75 1.5 1.25}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TEXP, FP16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: FP16 | 1.25 1.75 0.75 | -2 -1.5 2.5}}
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
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 3.49 5.754 2.117 | 0.1354 0.2231 12.18}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  tags: [numeric-profile]
  cases:
  - name: ended by a start
    given: {tiles: {T#1: FP16 pe_mask=1000 | 3 2}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1000 ulps=1 | 20.08 0x4764}}
  - name: 512 bytes
    given: {tiles: {T#1: FP16 shape=128x2 pe_mask=1000 | 3 2}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 shape=128x2 pe_mask=1000 ulps=1 | 20.08 0x4764}}
  - name: 1024 bytes
    given: {tiles: {U#1: FP16 shape=256x2 pe_mask=1000 | 3 2}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 shape=256x2 pe_mask=1000 ulps=1 | 20.08 0x4764}}
  - name: 4096 bytes
    given: {tiles: {M#1: FP16 shape=1024x2 pe_mask=1000 | 3 2}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {flags: inexact, tiles: {N#1: FP16 shape=1024x2 pe_mask=1000 ulps=1 | 20.08 0x4764}}
  - name: 8192 bytes
    given: {tiles: {N#1: FP16 shape=2048x2 pe_mask=1000 | 3 2}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {flags: inexact, tiles: {T#1: FP16 shape=2048x2 pe_mask=1000 ulps=1 | 20.08 0x4764}}
  - name: 16384 bytes
    given: {tiles: {T#1: FP16 shape=4096x2 pe_mask=1000 | 3 2}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 shape=4096x2 pe_mask=1000 ulps=1 | 20.08 0x4764}}
  - name: 32768 bytes
    given: {tiles: {U#1: FP16 shape=8192x2 pe_mask=1000 | 3 2}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 shape=8192x2 pe_mask=1000 ulps=1 | 20.08 0x4764}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=0100 | 1.5}}
    run: BSTART.SFU TEXP, E5M2; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=0100 ulps=1 | 4}}
  - name: one row, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=1100 | -1.25 3 2 -0.5 1.5 2.5}}
    run: BSTART.SFU TEXP, E4M3; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=1100 pad=0 ulps=1 | 0.28125 20 7.5 0.625 4.5 12}}
  - name: past 16 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=0010 valid=2x19 repeat
         | 0.75 -3 1.5 3 -1.25 3.5 -2.5
         | 0.5 1.75 3.5 1.5 1.75 2.5 0.75
    run: BSTART.SFU TEXP, E4M3; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=0010 valid=2x19 repeat pad=448 ulps=1 | 2 0x15 4.5 20 0.28125 32 0x1b | 1.625 6 32 4.5 6 12 2}}
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=1110 valid=2x33 repeat
         | 1.5 2.5 -1.5 -3.5 0.75 -0.5 -0.5
         | -1.25 3 2 -0.75 2.5 -1.25 -3
    run: BSTART.SFU TEXP, E5M2; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 pe_mask=1110 valid=2x33 repeat pad=-57344 ulps=1
         | 4 12 0.21875 0.03125 2 0.625 0.625
         | 0.3125 20 7 0.5 12 0.3125 0x2a
  - name: past 128 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=1000 valid=2x131 repeat
         | -3.5 -1.75 0.5 -3.5 -2.5 -0.75 -1.25
         | -0.5 -3 1.25 -1.75 -2 1.5 -2
    run: BSTART.SFU TEXP, E4M3; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 pe_mask=1000 valid=2x131 repeat pad=-448 ulps=1
         | 0.03 0x23 1.625 0.03 0x1b 0.46875 0.28125
         | 0.625 0x15 3.5 0x23 0x21 4.5 0x21
  - name: past 16 rows, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=0001 valid=19x2 repeat | -3 3 | -3.5 -1.5 | 2.5 3.5 | -0.75 1.25 | 2 -1.75}}
    run: BSTART.SFU TEXP, E5M2; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=0001 valid=19x2 repeat pad=57344 ulps=1 | 0x2a 20 | 0.03125 0.21875 | 12 32 | 0.5 3.5 | 7 0.1875}}
  - name: past 128 rows, in E5M2
    given: {tiles: {T#1: E5M2 valid=131x2 repeat | -0.5 -0.75 | 3.5 1.25 | 1.75 2.5 | -0.75 -2.5 | 1.25 -0.5}}
    run: BSTART.SFU TEXP, E5M2; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 valid=131x2 repeat pad=0 ulps=1 | 0.625 0.5 | 32 3.5 | 6 12 | 0.5 0x2d | 3.5 0.625}}
  - name: no padding, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=0100 valid=32x4 repeat
         | 1.25 -0.5 -2 1.5
         | -3.5 1.5 1.75 -3.5
         | -2.5 0.75 -3 1.75
         | 3 0.75 -1.25 -2
         | -0.5 3.5 1.25 0.5
    run: BSTART.SFU TEXP, E4M3; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 pe_mask=0100 valid=32x4 repeat ulps=1
         | 3.5 0.625 0x21 4.5
         | 0.03 4.5 6 0.03
         | 0x1b 2 0x15 6
         | 20 2 0.28125 0x21
         | 0.625 32 3.5 1.625
  - name: one element, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1110 | -1.5}}
    run: BSTART.SFU TEXP, BF16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pe_mask=1110 pad=3.39e38 ulps=1 | 0.223}}
  - name: past 8 columns, in FP16
    given:
      tiles:
        T#1: FP16 valid=3x9 repeat
         | -1.5 2 -0.75 -1.5 0.75 0.75 -3.5
         | -2 2.5 1.25 -2 -2.5 -3 3
         | 1.75 0.5 -1.5 0.5 3 1.25 -3.5
    run: BSTART.SFU TEXP, FP16; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 valid=3x9 repeat ulps=1
         | 0.2231 0x4764 0.4724 0.2231 2.117 2.117 0.0302
         | 0.1354 12.18 3.49 0.1354 0.0821 0.04977 20.08
         | 5.754 1.648 0.2231 1.648 20.08 3.49 0.0302
  - name: past 16 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=2x19 repeat
         | 1.5 3.5 3 2 -3.5 2 -1.5
         | 1.25 -2.5 -1.25 -1.75 2.5 0.5 -0.5
    run: BSTART.SFU TEXP, FP16; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=1100 valid=2x19 repeat pad=0 ulps=1
         | 4.48 33.125 20.08 0x4764 0.0302 0x4764 0.2231
         | 3.49 0.0821 0.2866 0.1738 12.18 1.648 0.6064
  - name: past 32 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=2x33 repeat
         | 2 -0.75 2.5 3 -2.5 -1.25 -1.75
         | -2 1.5 -3.5 -1.75 0.75 3 -1.5
    run: BSTART.SFU TEXP, BF16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 pe_mask=0001 valid=2x33 repeat ulps=1
         | 7.375 0.473 12.1875 20.125 0x3da8 0.287 0.174
         | 0.136 4.46875 0.0302 0.174 0x4007 20.125 0.223
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0010 valid=2x131 repeat
         | -2.5 0.75 -1.75 2 2 -0.75 -1.5
         | 2.5 -0.5 3 -1.75 -1.25 0.5 3.5
    run: BSTART.SFU TEXP, FP16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=0010 valid=2x131 repeat pad=65504 ulps=1
         | 0.0821 2.117 0.1738 0x4764 0x4764 0.4724 0.2231
         | 12.18 0.6064 20.08 0.1738 0.2866 1.648 33.125
  - name: past 16 rows, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1000 valid=19x2 repeat | 3.5 1.75 | 0.75 1.5 | -3.5 -2.5 | 2 3 | -3 -2}}
    run: BSTART.SFU TEXP, BF16; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 pe_mask=1000 valid=19x2 repeat pad=0xff7f ulps=1
         | 33 5.75
         | 0x4007 4.46875
         | 0.0302 0x3da8
         | 7.375 20.125
         | 0.0498 0.136
  - name: past 128 rows, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0010 valid=131x2 repeat | 1.5 -3 | -0.75 2 | 2.5 -1.25 | 1.5 1.25 | -3.5 -1.75}}
    run: BSTART.SFU TEXP, BF16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 pe_mask=0010 valid=131x2 repeat pad=0 ulps=1
         | 4.46875 0.0498
         | 0.473 7.375
         | 12.1875 0.287
         | 4.46875 0x405f
         | 0.0302 0.174
  - name: no padding, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=16x4 repeat
         | 2.5 -3.5 -1.25 2.5
         | -1.75 0.75 -0.75 1.5
         | -2.5 3.5 1.5 -1.75
         | -0.5 -2 -1.75 -1.5
         | 3.5 -0.5 -3 0.75
    run: BSTART.SFU TEXP, FP16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=1000 valid=16x4 repeat ulps=1
         | 12.18 0.0302 0.2866 12.18
         | 0.1738 2.117 0.4724 4.48
         | 0.0821 33.125 4.48 0.1738
         | 0.6064 0.1354 0.1738 0.2231
         | 33.125 0.6064 0.04977 2.117
  - name: one column, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0001 | -2.5 | -3.5 | -1.25 | 1.75 | -0.75 | -2.5}}
    run: BSTART.SFU TEXP, FP64; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=0001 pad=0xffefffffffffffff ulps=1 | 0x3fb50385c094f425 | 0x3f9eec1018e4ff66 | 0x3fd25618372a584f | 0x401704b6905bacbf | 0x3fde3b40ebefcd7e | 0x3fb50385c094f425
  - name: past 8 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1110 valid=3x9 repeat
         | -1.75 2 -1.25 -0.5 -2.5 -0.75 0.5
         | 1.25 2 3 -3 2.5 -3.5 1.75
         | -0.75 -1.5 -1.5 -2 0.5 -0.75 3.5
    run: BSTART.SFU TEXP, FP64; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1110 valid=3x9 repeat pad=0x7fefffffffffffff ulps=1
         | 0x3fc63e397e022073 0x401d8e64b8d4ddae 0x3fd25618372a584f 0x3fe368b2fc6f960a 0x3fb50385c094f425 0x3fde3b40ebefcd7e 0x3ffa61298e1e069c
         | 0x400bec38edb0faf0 0x401d8e64b8d4ddae 0x403415e5bf6fb106 0x3fa97db0ccceb0af 0x40285d6fd931e0bb 0x3f9eec1018e4ff66 0x401704b6905bacbf
         | 0x3fde3b40ebefcd7e 0x3fcc8f87724b5c1d*2 0x3fc152aaa3bf81cc 0x3ffa61298e1e069c 0x3fde3b40ebefcd7e 0x40408ec721396bdb
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1: FP64 valid=2x33 repeat
         | -1.5 1.5 3 2.5 3.5 2.5 -2
         | -0.75 -0.75 1.25 1.25 -0.5 -3 1.75
    run: BSTART.SFU TEXP, FP64; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 valid=2x33 repeat pad=0 ulps=1
         | 0x3fcc8f87724b5c1d 0x4011ed3fe64fc541 0x403415e5bf6fb106 0x40285d6fd931e0bb 0x40408ec721396bdb 0x40285d6fd931e0bb 0x3fc152aaa3bf81cc
         | 0x3fde3b40ebefcd7e*2 0x400bec38edb0faf0*2 0x3fe368b2fc6f960a 0x3fa97db0ccceb0af 0x401704b6905bacbf
  - name: past 64 columns, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1100 valid=1x67 repeat | -2 -0.75 -0.5 -2.5 -1.75 -1.5 3.5}}
    run: BSTART.SFU TEXP, FP64; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1100 valid=1x67 repeat ulps=1 | 0x3fc152aaa3bf81cc 0x3fde3b40ebefcd7e 0x3fe368b2fc6f960a 0x3fb50385c094f425 0x3fc63e397e022073 0x3fcc8f87724b5c1d 0x40408ec721396bdb
  - name: past 128 columns, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0100 valid=1x131 repeat | 3.5 0.5 1.5 2 -2.5 3 0.75}}
    run: BSTART.SFU TEXP, FP64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=0100 valid=1x131 repeat ulps=1 | 0x40408ec721396bdb 0x3ffa61298e1e069c 0x4011ed3fe64fc541 0x401d8e64b8d4ddae 0x3fb50385c094f425 0x403415e5bf6fb106 0x4000ef9db467dcf8
  - name: past 128 rows, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 valid=131x1 repeat | 2.5 | -3 | 1.25 | -2 | 3.5}}
    run: BSTART.SFU TEXP, FP64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1000 valid=131x1 repeat pad=0xffefffffffffffff ulps=1 | 0x40285d6fd931e0bb | 0x3fa97db0ccceb0af | 0x400bec38edb0faf0 | 0x3fc152aaa3bf81cc | 0x40408ec721396bdb
  - name: an odd shape in wide rows, in FP64
    given:
      tiles:
        T#1: FP64 shape=4x32 pe_mask=0010
         | -1.75 -1.25 -1.25 0.5 3
         | 3.5 -1.5 -3.5 0.75 2
         | -1.5 -0.75 1.75 -2 -0.5
    run: BSTART.SFU TEXP, FP64; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 shape=4x32 pe_mask=0010 pad=0 ulps=1
         | 0x3fc63e397e022073 0x3fd25618372a584f*2 0x3ffa61298e1e069c 0x403415e5bf6fb106
         | 0x40408ec721396bdb 0x3fcc8f87724b5c1d 0x3f9eec1018e4ff66 0x4000ef9db467dcf8 0x401d8e64b8d4ddae
         | 0x3fcc8f87724b5c1d 0x3fde3b40ebefcd7e 0x401704b6905bacbf 0x3fc152aaa3bf81cc 0x3fe368b2fc6f960a
  - name: no padding, in FP64
    given:
      tiles:
        T#1: FP64
         | -1.5 2 -1.75 0.5
         | -2 -0.75 3.5 1.25
         | -1.75 -3 1.5 3
         | -3.5 2.5 -2.5 -1.25
    run: BSTART.SFU TEXP, FP64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 ulps=1
         | 0x3fcc8f87724b5c1d 0x401d8e64b8d4ddae 0x3fc63e397e022073 0x3ffa61298e1e069c
         | 0x3fc152aaa3bf81cc 0x3fde3b40ebefcd7e 0x40408ec721396bdb 0x400bec38edb0faf0
         | 0x3fc63e397e022073 0x3fa97db0ccceb0af 0x4011ed3fe64fc541 0x403415e5bf6fb106
         | 0x3f9eec1018e4ff66 0x40285d6fd931e0bb 0x3fb50385c094f425 0x3fd25618372a584f
  - name: one row, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0100 | 1.5 -0.5 -3.5 1.75 -0.75 1.25}}
    run: BSTART.SFU TEXP, FP32; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 pe_mask=0100 pad=0xff7fffff ulps=1 | 0x408f69ff 0x3f1b4598 0x3cf76081 0x40b825b5 0x3ef1da07 0x405f61c7}}
  - name: one column, in HF32
    given: {tiles: {T#1: HF32 pe_mask=1100 | 2.5 | -3 | 2 | -0.75 | 1.25 | 2.5}}
    run: BSTART.SFU TEXP, HF32; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pe_mask=1100 ulps=1 | 12.184 | 0.04979 | 7.389 | 0.4724 | 3.49 | 12.184}}
  - name: past 32 columns, in TF32
    given:
      tiles:
        T#1: TF32 pe_mask=0100 valid=2x33 repeat
         | -0.75 1.5 -3.5 1.25 -2.5 2 -3.5
         | -1.75 -2 -3 1.75 0.5 -2.5 0.75
    run: BSTART.SFU TEXP, TF32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: TF32 pe_mask=0100 valid=2x33 repeat pad=0x7f7fe000 ulps=1
         | 0.4724 4.48 0.0302 3.49 0.0821 0x40ec8000 0.0302
         | 0.1738 0.1354 0.04977 5.754 1.648 0.0821 2.117
  - name: past 64 columns, in HF32
    given: {tiles: {T#1: HF32 pe_mask=0001 valid=1x67 repeat | 0.75 2.5 -2 0.5 -3.5 -3 -1.75}}
    run: BSTART.SFU TEXP, HF32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pe_mask=0001 valid=1x67 repeat pad=0 ulps=1 | 2.117 12.184 0.1353 1.649 0.0302 0.04979 0.17377}}
  - name: past 128 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1110 valid=1x131 repeat | 1.25 -3 -3.5 2.5 -0.75 -0.5 1.5}}
    run: BSTART.SFU TEXP, FP32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 pe_mask=1110 valid=1x131 repeat pad=0 ulps=1 | 0x405f61c7 0x3d4bed86 0x3cf76081 0x4142eb7f 0x3ef1da07 0x3f1b4598 0x408f69ff}}
  - name: past 128 rows, in TF32
    given: {tiles: {T#1: TF32 pe_mask=0001 valid=131x1 repeat | -3.5 | -1.75 | -1.5 | -3 | 0.75}}
    run: BSTART.SFU TEXP, TF32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 pe_mask=0001 valid=131x1 repeat ulps=1 | 0.0302 | 0.1738 | 0.2231 | 0.04977 | 2.117}}
  - name: an odd shape in wide rows, in TF32
    given:
      tiles:
        T#1: TF32 shape=4x32
         | -2 2 -1.25 0.75 0.5
         | -3.5 -1.5 -1.25 -1.5 2.5
         | 2.5 -0.75 -0.5 -3 1.75
    run: BSTART.SFU TEXP, TF32; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: TF32 shape=4x32 pad=0xff7fe000 ulps=1
         | 0.1354 0x40ec8000 0.2866 2.117 1.648
         | 0.0302 0.2231 0.2866 0.2231 12.18
         | 12.18 0.4724 0.6064 0.04977 5.754
  - name: no padding, in HF32
    given:
      tiles:
        T#1: HF32 pe_mask=1110 valid=8x4 repeat
         | -1.25 -1.75 -1.75 2
         | 1.25 -2 1.5 -2
         | 2.5 1.5 -0.5 2.5
         | 1.75 0.75 -3.5 -3.5
         | 1.5 3 -3.5 3
    run: BSTART.SFU TEXP, HF32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: HF32 pe_mask=1110 valid=8x4 repeat ulps=1
         | 0.2865 0.17377 0.17377 7.389
         | 3.49 0.1353 4.482 0.1353
         | 12.184 4.482 0.6064 12.184
         | 5.754 2.117 0.0302 0.0302
         | 4.482 20.086 0.0302 20.086
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a long row, in E4M3
    given:
      tiles:
        T#1: E4M3 valid=2x1031 repeat
         | -0.75 -1.75 2 -2.5 -2 3 1.5
         | -3 -0.75 -3.5 1.25 -1.75 -0.5 -1.25
    run: BSTART.SFU TEXP, E4M3; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 valid=2x1031 repeat ulps=1
         | 0.46875 0x23 7.5 0x1b 0x21 20 4.5
         | 0x15 0.46875 0.03 3.5 0x23 0.625 0.28125
  - name: a long column, in FP16
    given: {tiles: {T#1: FP16 valid=1031x1 repeat | -2.5 | -0.75 | -0.5 | 3.5 | 2}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 valid=1031x1 repeat ulps=1 | 0.0821 | 0.4724 | 0.6064 | 33.125 | 0x4764}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 1.75 2.5 -2 -2.5 3 -1.5 0.5
         | 0.5 1.75 -0.75 -3.5 2 0.75 1.5
         | -0.75 -2.5 3 1.5 -3.5 -1.25 -2
         | 3.5 2 3 -0.5 0.5 -1.25 -3
         | 0.75 1.75 -2.5 -3.5 1.25 1.75 1.25
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 valid=37x43 repeat ulps=1
         | 5.754 12.18 0.1354 0.0821 20.08 0.2231 1.648
         | 1.648 5.754 0.4724 0.0302 0x4764 2.117 4.48
         | 0.4724 0.0821 20.08 4.48 0.0302 0.2866 0.1354
         | 33.125 0x4764 20.08 0.6064 1.648 0.2866 0.04977
         | 2.117 5.754 0.0821 0.0302 3.49 5.754 3.49
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -3.5 1.25 1.75 -1.5 1.25 -0.5 1.25
         | -1.75 2 -1.5 1.5 -3 -1.25 1.75
         | -2.5 0.75 -0.5 2.5 -2.5 0.75 2
         | -3.5 -1.75 3.5 0.75 -3 0.75 2.5
         | -1.5 -0.5 2 0.5 3.5 3 2
    run: BSTART.SFU TEXP, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 valid=16x128 repeat ulps=1
         | 0x3cf76081 0x405f61c7 0x40b825b5 0x3e647c3c 0x405f61c7 0x3f1b4598 0x405f61c7
         | 0x3e31f1cc 0x40ec7326 0x3e647c3c 0x408f69ff 0x3d4bed86 0x3e92b0c2 0x40b825b5
         | 0x3da81c2e 2.117 0x3f1b4598 0x4142eb7f 0x3da81c2e 2.117 0x40ec7326
         | 0x3cf76081 0x3e31f1cc 0x42047639 2.117 0x3d4bed86 2.117 0x4142eb7f
         | 0x3e647c3c 0x3f1b4598 0x40ec7326 0x3fd3094c 0x42047639 0x41a0af2e 0x40ec7326
  - name: the largest tile, in FP32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=127x125 repeat
         | 0.75 1.25 3 3.5 -0.5 3 3
         | -1.75 -1.5 -1.25 -2 -1.75 -0.75 -1.25
         | 2.5 1.75 -0.5 -1.25 2 -2.5 -1.5
         | -1.5 3.5 -0.5 0.5 3 -0.75 -1.5
         | -0.75 2 1.75 2.5 -3.5 -2.5 2
    run: BSTART.SFU TEXP, FP32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 pe_mask=0010 valid=127x125 repeat ulps=1
         | 2.117 0x405f61c7 0x41a0af2e 0x42047639 0x3f1b4598 0x41a0af2e*2
         | 0x3e31f1cc 0x3e647c3c 0x3e92b0c2 0x3e0a9555 0x3e31f1cc 0x3ef1da07 0x3e92b0c2
         | 0x4142eb7f 0x40b825b5 0x3f1b4598 0x3e92b0c2 0x40ec7326 0x3da81c2e 0x3e647c3c
         | 0x3e647c3c 0x42047639 0x3f1b4598 0x3fd3094c 0x41a0af2e 0x3ef1da07 0x3e647c3c
         | 0x3ef1da07 0x40ec7326 0x40b825b5 0x4142eb7f 0x3cf76081 0x3da81c2e 0x40ec7326
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: FP16 | 3.5 -0.5 1.25 | 1.5 2 -1.75
      pes:
        1: {tiles: {T#1: FP16 | -0.5 0.75 1.25 | -2 -1.75 -2.5}}
        2: {tiles: {T#1: FP16 | 1.75 -3 -0.75 | -0.5 1.25 2}}
        3: {tiles: {T#1: FP16 | 0.5 1.5 -0.75 | -2 -1.75 3.5}}
    expect:
      flags: inexact
      tiles:
        U#1: FP16 ulps=1 | 33.125 0.6064 3.49 | 4.48 0x4764 0.1738
      pes:
        1: {tiles: {U#1: FP16 | 0.6064 2.117 3.49 | 0.1354 0.1738 0.0821}}
        2: {tiles: {U#1: FP16 | 5.754 0.04977 0.4724 | 0.6064 3.49 0x4764}}
        3: {tiles: {U#1: FP16 | 1.648 4.48 0.4724 | 0.1354 0.1738 33.125}}
  - name: one PE among four
    given:
      tiles:
        T#1: FP16 | 1.75 2.5 3 | -0.75 0.5 3.5
      pes:
        1: {tiles: {T#1: FP16 | -3.5 -3 -2 | -1.75 -1.5 0.5}}
        2: {tiles: {T#1: FP16 | 2.5 -0.5 3.5 | 2 1.5 -0.75}}
        3: {tiles: {T#1: FP16 | -1.75 -2.5 1.5 | -1.25 2 -3.5}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=0001 ulps=1 | 0.1738 0.0821 4.48 | 0.2866 0x4764 0.0302}}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: no LB0 for one element
    given: {tiles: {T#1: FP16 | -2.5}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.0821}}
  - name: LB0 alone
    given: {tiles: {T#1: FP16 | 1.75 2 -1.25 1.5}}
    run: BSTART.SFU TEXP, FP16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 5.754 0x4764 0.2866 4.48}}
  - name: no dimensions
    given: {tiles: {T#1: FP16 | -3 1.5 1.75 | 0.75 -2.5 -0.5}}
    run: BSTART.SFU TEXP, FP16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.04977 4.48 5.754 | 2.117 0.0821 0.6064}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP16 | -1.75 3 -2.5 | -0.5 -1.25 3.5}}
    run: BSTART.SFU TEXP, FP16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  tags: [numeric-profile]
  cases:
  - name: sources with padding
    given: {tiles: {T#1: FP16 pad=6e-8 | 3 2 2.5 | -0.75 1.75 -1.5}}
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 20.08 0x4764 12.18 | 0.4724 5.754 0.2231}}
