id: AVS-TILE-TADDS-RULES-001
summary: "TADDS: crowded core, floats, signed integers, unsigned integers, flags, scalar encodings, small sources, lookalikes, start types, before allocation, unreadable sources, layouts, operand shapes, zero mask, room, destinations, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TADDS
origin: avs fill, with the model's results
run: BSTART.VEC TADDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x1b6803463b99ffed, tiles: {T#1: S16 | -5 -20 16 | -28 -54 15}}
  expect: {tiles: {U#1: S16 | -24 -39 -3 | -47 -73 -4}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2066916952eff702, GLOBAL_PTR: 0xe6af1e1d0eda2f7a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x37b3e575ac45dad6, ETEMP_ACR0: 0x4ffb104571a84f5, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | -24 -39 -3 | -47 -73 -4}}
- rule: Floats add with one rounding to nearest even, and integers wrap
  given: {tiles: {T#1: FP32 valid=2x8 cycle | 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001}}
  run: BSTART.VEC TADDS, FP32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 repeat | nan}}
  cases:
  - name: FP64 corners, with scalar 1
    tags: [numeric-profile]
    given:
      a0: 0x3ca0000000000000
      tiles:
        T#1: &tile1 FP64 valid=3x8 cycle | 1 0x3ff0000000000001 0xbff0000000000002 3 5e-324 0x8010000000000000 -5e-324 0xfff8000000000001 -0 0 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf snan 0x7ff8000000000001 -1.5
    run: &run2 BSTART.VEC TADDS, FP64; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP64 valid=3x8 cycle | 1 0x3ff0000000000002 0xbff0000000000002 3 0x3ca0000000000000*3 nan 0x3ca0000000000000*2 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf nan nan -1.5
  - name: FP64 corners, with scalar 2
    tags: [numeric-profile]
    given:
      a0: 1
      tiles:
        T#1: *tile1
    run: *run2
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP64 valid=3x8 cycle | 1 0x3ff0000000000001 0xbff0000000000002 3 1e-323 0x800fffffffffffff 0 nan 5e-324 5e-324 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf nan nan -1.5
  - name: FP64 corners, with scalar 3
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 | 0 -0}}
    run: &run3 BSTART.VEC TADDS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0 0}}
  - name: FP64 corners, with scalar 4
    tags: [numeric-profile]
    given: {a0: 0x3ff0000000000000, tiles: {T#1: FP64 | 0xbc90000000000000 0xbc94000000000000}}
    run: *run3
    expect: {flags: inexact, tiles: {U#1: FP64 | 1 0x3fefffffffffffff}}
  - name: FP64 corners, with scalar 5
    tags: [numeric-profile]
    given:
      a0: 0x3ff8000000000002
      tiles:
        T#1: FP64
         | 0x3c7c000000000000 0x3c8c000000000000 0x3ca0000000000001 0x3ca0000000000002 0x3ca0000000000004 0x3ca0000000000008 0x3ca0000000000010 0x3ca0000000000020
         | 0x3ca0000000000040 0x3ca0000000000080 0x3ca0000000000100 0x3ca0000000000200 0x3ca0000000000400 0x3ca0000000000800 0x3ca0000000001000 0x3ca0000000002000
         | 0x3ca0000000004000 0x3ca0000000008000 0x3ca0000000010000 0x3ca0000000020000 0x3ca0000000040000 0x3ca0000000080000 0x3ca0000000100000 0x3ca0000000200000
         | 0x3ca0000000400000 0x3ca0000000800000 0x3ca0000001000000 0x3ca0000002000000 0x3ca0000004000000 0x3ca0000008000000 0x3ca0000010000000 0x3ca0000020000000
         | 0x3ca0000040000000 0x3ca0000080000000 0x3ca0000100000000 0x3ca0000200000000 0x3ca0000400000000 0x3ca0000800000000 0x3ca0001000000000 0x3ca0002000000000
         | 0x3ca0004000000000 0x3ca0008000000000 0x3ca0010000000000 0x3ca0020000000000 0x3ca0040000000000 0x3ca0080000000000 0x3ca0100000000000 0x3ca0200000000000
         | 0x3ca0400000000000 0x3ca0800000000000 0x3ca1000000000000 0x3ca2000000000000 0x3ca8000000000000 0x3cd4000000000000 0x3ce4000000000000 0x3cfc000000000000
         | 0x3d0c000000000000 0x3d1c000000000000 0x3d2c000000000000 0x3d34000000000000 0x3d48000000000000 0x3d54000000000000 0x3d64000000000000 0x3d7c000000000000
         | 0x3d84000000000000 0x3d98000000000000 0x3da8000000000000 0x3db4000000000000 0x3dcc000000000000 0x3ddc000000000000 0x3de8000000000000 0x3df8000000000000
         | 0x3e04000000000000 0x3e1c000000000000 0x3e28000000000000 0x3e34000000000000 0x3e48000000000000 0x3e54000000000000 0x3e68000000000000 0x3e78000000000000
         | 0x3e88000000000000 0x3e98000000000000 0x3ea4000000000000 0x3ebc000000000000 0x3ec8000000000000 0x3ed8000000000000 0x3eec000000000000 0x3ef8000000000000
         | 0x3f04000000000000 0x3f18000000000000 0x3f24000000000000 0x3f3c000000000000 0x3f48000000000000 0x3f58000000000000 0x3f64000000000000 0x3f74000000000000
         | 0x3f8c000000000000 0x3f94000000000000 0x3fa8000000000000 0x3fbc000000000000 0.21875 0.375 1.5 3
         | 6 10 20 40 112 192 384 640
         | 1536 3072 5120 10240 24576 57344 114688 229376
         | 393216 917504 1572864 2621440 5242880 0x416c000000000000 0x4174000000000000 0x418c000000000000
         | 0x4194000000000000 0x41ac000000000000 0x41b8000000000000 0x41c4000000000000 0x41d4000000000000 0x41e8000000000000 0x41f8000000000000 0x4204000000000000
         | 0x4214000000000000 0x4228000000000000 0x4234000000000000 0x4244000000000000 0x425c000000000000 0x4268000000000000 0x4274000000000000 0x428c000000000000
         | 0x429c000000000000 0x42ac000000000000 0x42b4000000000000 0x42c4000000000000 0x42d8000000000000 0x42e4000000000000 0x42f4000000000000 0x430c000000000000
         | 0x4318000000000000 0x4328000000000000 0x4338000000000000 0x4348000000000000 0x4354000000000000 0x4368000000000000 0x437c000000000000 0xbc7c000000000000
         | 0xbcb6000000000000 0xbccc000000000000 0xbcd4000000000000 0xbce4000000000000 0xbcfc000000000000 0xbd0c000000000000 0xbd1c000000000000 0xbd2c000000000000
         | 0xbd34000000000000 0xbd48000000000000 0xbd54000000000000 0xbd64000000000000 0xbd7c000000000000 0xbd84000000000000 0xbd98000000000000 0xbda8000000000000
         | 0xbdb4000000000000 0xbdcc000000000000 0xbddc000000000000 0xbde8000000000000 0xbdf8000000000000 0xbe04000000000000 0xbe1c000000000000 0xbe28000000000000
         | 0xbe34000000000000 0xbe48000000000000 0xbe54000000000000 0xbe68000000000000 0xbe78000000000000 0xbe88000000000000 0xbe98000000000000 0xbea4000000000000
         | 0xbebc000000000000 0xbec8000000000000 0xbed8000000000000 0xbeec000000000000 0xbef8000000000000 0xbf04000000000000 0xbf18000000000000 0xbf24000000000000
         | 0xbf3c000000000000 0xbf48000000000000 0xbf58000000000000 0xbf64000000000000 0xbf74000000000000 0xbf8c000000000000 0xbf94000000000000 0xbfa8000000000000
         | 0xbfbc000000000000 0xbfcc000000000000 -0.375 -1.25 0xbff7000000000002 0xbff7800000000002 0xbff7c00000000002 0xbff7e00000000002
         | 0xbff7f00000000002 0xbff7f80000000002 0xbff7fc0000000002 0xbff7fe0000000002 0xbff7ff0000000002 0xbff7ff8000000002 0xbff7ffc000000002 0xbff7ffe000000002
         | 0xbff7fff000000002 0xbff7fff800000002 0xbff7fffc00000002 0xbff7fffe00000002 0xbff7ffff00000002 0xbff7ffff80000002 0xbff7ffffc0000002 0xbff7ffffe0000002
         | 0xbff7fffff0000002 0xbff7fffff8000002 0xbff7fffffc000002 0xbff7fffffe000002 0xbff7ffffff000002 0xbff7ffffff800002 0xbff7ffffffc00002 0xbff7ffffffe00002
         | 0xbff7fffffff00002 0xbff7fffffff80002 0xbff7fffffffc0002 0xbff7fffffffe0002 0xbff7ffffffff0002 0xbff7ffffffff8002 0xbff7ffffffffc002 0xbff7ffffffffe002
         | 0xbff7fffffffff002 0xbff7fffffffff802 0xbff7fffffffffc02 0xbff7fffffffffe02 0xbff7ffffffffff02 0xbff7ffffffffff82 0xbff7ffffffffffc2 0xbff7ffffffffffe2
         | 0xbff7fffffffffff2 0xbff7fffffffffffa 0xbff7fffffffffffe -1.5 0xbff8000000000001 -3 -6 -10
         | -20 -40 -112 -192 -384 -640 -1536 -3072
         | -5120 -10240 -24576 -57344 -114688 -229376 -393216 -917504
         | 0xc138000000000000 0xc144000000000000 0xc154000000000000 0xc16c000000000000 0xc174000000000000 0xc18c000000000000 0xc194000000000000 0xc1ac000000000000
         | 0xc1b8000000000000 0xc1c4000000000000 0xc1d4000000000000 0xc1e8000000000000 0xc1f8000000000000 0xc204000000000000 0xc214000000000000 0xc228000000000000
         | 0xc234000000000000 0xc244000000000000 0xc25c000000000000 0xc268000000000000 0xc274000000000000 0xc28c000000000000 0xc29c000000000000 0xc2ac000000000000
         | 0xc2b4000000000000 0xc2c4000000000000 0xc2d8000000000000 0xc2e4000000000000 0xc2f4000000000000 0xc30c000000000000 0xc318000000000000 0xc328000000000000
         | 0xc338000000000000 0xc348000000000000 0xc354000000000000 0xc368000000000000 0xc37c000000000000 0x3c7c000000000000 0x3c8c000000000000 0x3ca0000000000001
    run: BSTART.VEC TADDS, FP64; C.B.DIMI 8, 40, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64
         | 0x3ff8000000000002*2 0x3ff8000000000003*6
         (| 0x3ff8000000000003*8)*5
         | 0x3ff8000000000003*5 0x3ff8000000000007 0x3ff800000000000c 0x3ff800000000001e
         | 0x3ff800000000003a 0x3ff8000000000072 0x3ff80000000000e2 0x3ff8000000000142 0x3ff8000000000302 0x3ff8000000000502 0x3ff8000000000a02 0x3ff8000000001c02
         | 0x3ff8000000002802 0x3ff8000000006002 0x3ff800000000c002 0x3ff8000000014002 0x3ff8000000038002 0x3ff8000000070002 0x3ff80000000c0002 0x3ff8000000180002
         | 0x3ff8000000280002 0x3ff8000000700002 0x3ff8000000c00002 0x3ff8000001400002 0x3ff8000003000002 0x3ff8000005000002 0x3ff800000c000002 0x3ff8000018000002
         | 0x3ff8000030000002 0x3ff8000060000002 0x3ff80000a0000002 0x3ff80001c0000002 0x3ff8000300000002 0x3ff8000600000002 0x3ff8000e00000002 0x3ff8001800000002
         | 0x3ff8002800000002 0x3ff8006000000002 0x3ff800a000000002 0x3ff801c000000002 0x3ff8030000000002 0x3ff8060000000002 0x3ff80a0000000002 0x3ff8140000000002
         | 0x3ff8380000000002 0x3ff8500000000002 0x3ff8c00000000002 0x3ff9c00000000002 0x3ffb800000000002 0x3ffe000000000002 0x4008000000000001 4.5
         | 7.5 11.5 21.5 41.5 113.5 193.5 385.5 641.5
         | 1537.5 3073.5 5121.5 10241.5 24577.5 57345.5 0x40fc001800000000 0x410c000c00000000
         | 0x4118000600000000 0x412c000300000000 0x4138000180000000 0x41440000c0000000 0x4154000060000000 0x416c000030000000 0x4174000018000000 0x418c00000c000000
         | 0x4194000006000000 0x41ac000003000000 0x41b8000001800000 0x41c4000000c00000 0x41d4000000600000 0x41e8000000300000 0x41f8000000180000 0x42040000000c0000
         | 0x4214000000060000 0x4228000000030000 0x4234000000018000 0x424400000000c000 0x425c000000006000 0x4268000000003000 0x4274000000001800 0x428c000000000c00
         | 0x429c000000000600 0x42ac000000000300 0x42b4000000000180 0x42c40000000000c0 0x42d8000000000060 0x42e4000000000030 0x42f4000000000018 0x430c00000000000c
         | 0x4318000000000006 0x4328000000000003 0x4338000000000002 0x4348000000000001 0x4354000000000000 0x4368000000000000 0x437c000000000000 0x3ff8000000000002
         | 0x3ff8000000000001 0x3ff7fffffffffffe 0x3ff7fffffffffffd 0x3ff7fffffffffff8 0x3ff7ffffffffffe6 0x3ff7ffffffffffca 0x3ff7ffffffffff92 0x3ff7ffffffffff22
         | 0x3ff7fffffffffec2 0x3ff7fffffffffd02 0x3ff7fffffffffb02 0x3ff7fffffffff602 0x3ff7ffffffffe402 0x3ff7ffffffffd802 0x3ff7ffffffffa002 0x3ff7ffffffff4002
         | 0x3ff7fffffffec002 0x3ff7fffffffc8002 0x3ff7fffffff90002 0x3ff7fffffff40002 0x3ff7ffffffe80002 0x3ff7ffffffd80002 0x3ff7ffffff900002 0x3ff7ffffff400002
         | 0x3ff7fffffec00002 0x3ff7fffffd000002 0x3ff7fffffb000002 0x3ff7fffff4000002 0x3ff7ffffe8000002 0x3ff7ffffd0000002 0x3ff7ffffa0000002 0x3ff7ffff60000002
         | 0x3ff7fffe40000002 0x3ff7fffd00000002 0x3ff7fffa00000002 0x3ff7fff200000002 0x3ff7ffe800000002 0x3ff7ffd800000002 0x3ff7ffa000000002 0x3ff7ff6000000002
         | 0x3ff7fe4000000002 0x3ff7fd0000000002 0x3ff7fa0000000002 0x3ff7f60000000002 0x3ff7ec0000000002 0x3ff7c80000000002 0x3ff7b00000000002 0x3ff7400000000002
         | 0x3ff6400000000002 0x3ff4800000000002 0x3ff2000000000002 0x3fd0000000000008 0.0625 0.03125 0x3f90000000000000 0x3f80000000000000
         | 0x3f70000000000000 0x3f60000000000000 0x3f50000000000000 0x3f40000000000000 0x3f30000000000000 0x3f20000000000000 0x3f10000000000000 0x3f00000000000000
         | 0x3ef0000000000000 0x3ee0000000000000 0x3ed0000000000000 0x3ec0000000000000 0x3eb0000000000000 0x3ea0000000000000 0x3e90000000000000 0x3e80000000000000
         | 0x3e70000000000000 0x3e60000000000000 0x3e50000000000000 0x3e40000000000000 0x3e30000000000000 0x3e20000000000000 0x3e10000000000000 0x3e00000000000000
         | 0x3df0000000000000 0x3de0000000000000 0x3dd0000000000000 0x3dc0000000000000 0x3db0000000000000 0x3da0000000000000 0x3d90000000000000 0x3d80000000000000
         | 0x3d70000000000000 0x3d60000000000000 0x3d50000000000000 0x3d40000000000000 0x3d30000000000000 0x3d20000000000000 0x3d10000000000000 0x3d00000000000000
         | 0x3cf0000000000000 0x3ce0000000000000 0x3cd0000000000000 0x3cc0000000000000 0x3cb0000000000000 0xbff7fffffffffffe -4.5 -8.5
         | -18.5 -38.5 -110.5 -190.5 -382.5 -638.5 -1534.5 -3070.5
         | -5118.5 0xc0c3ff4000000000 0xc0d7ffa000000000 0xc0ebffd000000000 0xc0fbffe800000000 0xc10bfff400000000 0xc117fffa00000000 0xc12bfffd00000000
         | 0xc137fffe80000000 0xc143ffff40000000 0xc153ffffa0000000 0xc16bffffd0000000 0xc173ffffe8000000 0xc18bfffff4000000 0xc193fffffa000000 0xc1abfffffd000000
         | 0xc1b7fffffe800000 0xc1c3ffffff400000 0xc1d3ffffffa00000 0xc1e7ffffffd00000 0xc1f7ffffffe80000 0xc203fffffff40000 0xc213fffffffa0000 0xc227fffffffd0000
         | 0xc233fffffffe8000 0xc243ffffffff4000 0xc25bffffffffa000 0xc267ffffffffd000 0xc273ffffffffe800 0xc28bfffffffff400 0xc29bfffffffffa00 0xc2abfffffffffd00
         | 0xc2b3fffffffffe80 0xc2c3ffffffffff40 0xc2d7ffffffffffa0 0xc2e3ffffffffffd0 0xc2f3ffffffffffe8 0xc30bfffffffffff4 0xc317fffffffffffa 0xc327fffffffffffd
         | 0xc337fffffffffffe 0xc347ffffffffffff 0xc354000000000000 0xc368000000000000 0xc37c000000000000 0x3ff8000000000002*2 0x3ff8000000000003
  - name: FP64 corners, with scalar 6
    tags: [numeric-profile]
    given: {a0: 0x7fefffffffffffff, tiles: {T#1: FP64 | 0x7c90000000000000 0x7c94000000000000 0x7ca2000000000000 0x7fefffffffffffff}}
    run: BSTART.VEC TADDS, FP64; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP64 | inf*4}}
  - name: FP64 corners, with scalar 7
    tags: [numeric-profile]
    given:
      a0: 0x8000000000000000
      tiles:
        T#1: FP64 valid=2x8 cycle | 0 0x000fffffffffffff 0x7fefffffffffffff inf snan -0 -1e-323 0xffefffffffffffff -inf 0xfff8000000000001
    run: &run4 BSTART.VEC TADDS, FP64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP64 valid=2x8 cycle | 0 0x000fffffffffffff 0x7fefffffffffffff inf nan -0 -1e-323 0xffefffffffffffff -inf nan}}
  - name: FP64 corners, with scalar 8
    tags: [numeric-profile]
    given:
      a0: 0xbff0000000000000
      tiles:
        T#1: FP64 | 0x3c88000000000000 0x3c94000000000000 0x3ca8000000000000 0.875 0x3fefffffffffffff 1 0xbcc8000000000000 0xbfefffffffffffff
    run: BSTART.VEC TADDS, FP64; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP64 | -1 0xbfefffffffffffff 0xbfeffffffffffffe -0.125 0xbca0000000000000 0 0xbff0000000000003 -2}}
  - name: FP64 corners, with scalar 9
    tags: [numeric-profile]
    given: {a0: 0xffefffffffffffff, tiles: {T#1: FP64 | 0xfc88000000000000 0xfc90000000000000 0xfc94000000000000 0xfca0000000000000 0xffefffffffffffff}}
    run: BSTART.VEC TADDS, FP64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP64 | 0xffefffffffffffff -inf*4}}
  - name: FP64 corners, with scalar 10
    tags: [numeric-profile]
    given: {a0: 0xfff8000000000001, tiles: {T#1: FP64 valid=2x8 cycle | 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001}}
    run: *run4
    expect: {flags: invalid, tiles: {U#1: FP64 valid=2x8 repeat | nan}}
  - name: FP32 corners, with scalar 1
    tags: [numeric-profile]
    given:
      a0: 0xf2f4eb4933800000
      tiles:
        T#1: &tile5 FP32 valid=3x8 cycle | 1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001 -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf snan 0x7fc00001 -1.5
    run: &run6 BSTART.VEC TADDS, FP32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP32 valid=3x8 cycle | 1 0x3f800002 0xbf800002 3 0x33800000*3 nan 0x33800000*2 1.5 inf 0x7f7fffff 0xff7fffff -inf nan nan -1.5
  - name: FP32 corners, with scalar 2
    tags: [numeric-profile]
    given:
      a0: 0x139cba380000000
      tiles:
        T#1: *tile5
    run: *run6
    expect:
      flags: invalid
      tiles:
        U#1: FP32 valid=3x8 cycle | 1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 nan -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf nan nan -1.5
  - name: FP32 corners, with scalar 3
    tags: [numeric-profile]
    given: {a0: 0x9f13d38900000000, tiles: {T#1: FP32 valid=2x8 cycle | 0 0x007fffff 1.5 inf snan -0 0x807fffff -1.5 -inf 0xffc00001}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | 0 0x007fffff 1.5 inf nan 0 0x807fffff -1.5 -inf nan}}
  - name: FP32 corners, with scalar 4
    tags: [numeric-profile]
    given: {a0: 0xffd7fc0900000001}
    expect: {flags: invalid inexact, tiles: {U#1: FP32 valid=2x8 cycle | 1e-45 3e-45 1.5 inf nan 1e-45 0 -1.5 -inf nan}}
  - name: FP32 corners, with scalar 5
    tags: [numeric-profile]
    given: {a0: 0xaf2d6f713f800000, tiles: {T#1: FP32 | 0xb3000000 0xb3200000}}
    run: BSTART.VEC TADDS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 | 1 0x3f7fffff}}
  - name: FP32 corners, with scalar 6
    tags: [numeric-profile]
    given:
      a0: 0xc3091b1f3fc00002
      tiles:
        T#1: FP32 valid=19x8 cycle | 0x32600000 0x32a00000 0x33600000 0x33800001 0x33800002 0x33800004 0x33800008 0x33800010 0x33800020 0x33800040 0x33800080 0x33800100 0x33800200 0x33800400 0x33800800 0x33801000 0x33802000 0x33804000 0x33808000 0x33810000 0x33820000 0x33840000 0x33880000 0x33900000 0x33a00000 0x34e00000 0x35200000 0x35e00000 0x36600000 0x36c00000 0x37600000 0x37c00000 0x38200000 0x38a00000 0x39200000 0x39c00000 0x3a400000 0x3ac00000 0x3b400000 0x3bc00000 0x3c600000 0x3cc00000 0x3d600000 0x3da00000 0.15625 0.4375 3 5 10 24 40 80 160 320 640 1280 3072 6144 12288 24576 49152 114688 163840 393216 655360 1835008 3145728 5242880 0x4b600000 0x4ba00000 0x4c400000 0x4cc00000 0x4d400000 0xb2600000 0xb2a00000 0xb3a00000 0xb4200000 0xb4e00000 0xb5200000 0xb5e00000 0xb6600000 0xb6c00000 0xb7600000 0xb7c00000 0xb8200000 0xb8a00000 0xb9200000 0xb9c00000 0xba400000 0xbac00000 0xbb400000 0xbbc00000 0xbc600000 0xbcc00000 0xbd600000 0xbda00000 0xbe200000 -0.4375 0xbfa00002 0xbfb80002 0xbfbc0002 0xbfbe0002 0xbfbf0002 0xbfbf8002 0xbfbfc002 0xbfbfe002 0xbfbff002 0xbfbff802 0xbfbffc02 0xbfbffe02 0xbfbfff02 0xbfbfff82 0xbfbfffc2 0xbfbfffe2 0xbfbffff2 0xbfbffffa 0xbfbffffe -1.5 0xbfc00001 -3 -5 -10 -24 -40 -80 -160 -320 -640 -1280 -3072 -6144 -12288 -24576 -49152 -114688 -163840 -393216 -655360 0xc9e00000 0xca400000 0xcaa00000 0xcb600000 0xcba00000 0xcc400000 0xccc00000 0xcd400000
    run: BSTART.VEC TADDS, FP32; C.B.DIMI 8, 19, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 valid=19x8 cycle | 0x3fc00002*3 0x3fc00003*22 0x3fc00006 0x3fc00007 0x3fc00010 0x3fc0001e 0x3fc00032 0x3fc00072 0x3fc000c2 0x3fc00142 0x3fc00282 0x3fc00502 0x3fc00c02 0x3fc01802 0x3fc03002 0x3fc06002 0x3fc0c002 0x3fc1c002 0x3fc30002 0x3fc70002 0x3fca0002 0x3fd40002 0x3ff80002 4.5 6.5 11.5 25.5 41.5 81.5 161.5 321.5 641.5 1281.5 3073.5 6145.5 12289.5 24577.5 49153.5 0x47e000c0 0x48200060 0x48c00030 0x49200018 0x49e0000c 0x4a400006 0x4aa00003 0x4b600002 0x4ba00001 0x4c400000 0x4cc00000 0x4d400000 0x3fc00002*2 0x3fc00001*2 0x3fbffffe 0x3fbffffd 0x3fbffff4 0x3fbfffe6 0x3fbfffd2 0x3fbfff92 0x3fbfff42 0x3fbffec2 0x3fbffd82 0x3fbffb02 0x3fbff402 0x3fbfe802 0x3fbfd002 0x3fbfa002 0x3fbf4002 0x3fbe4002 0x3fbd0002 0x3fb90002 0x3fb60002 0x3fac0002 0x3f880002 0.25 0.0625 0.03125 0x3c800000 0x3c000000 0x3b800000 0x3b000000 0x3a800000 0x3a000000 0x39800000 0x39000000 0x38800000 0x38000000 0x37800000 0x37000000 0x36800000 0x36000000 0x35800000 0x35000000 0x34800000 0x34000000 0xbfbffffe 0xc05fffff -8.5 -22.5 -38.5 -78.5 -158.5 -318.5 -638.5 -1278.5 -3070.5 -6142.5 0xc63ffa00 0xc6bffd00 0xc73ffe80 0xc7dfff40 0xc81fffa0 0xc8bfffd0 0xc91fffe8 0xc9dffff4 0xca3ffffa 0xca9ffffd 0xcb5ffffe 0xcb9fffff 0xcc400000 0xccc00000 0xcd400000
  - name: FP32 corners, with scalar 7
    tags: [numeric-profile]
    given: {a0: 0xaa5954fb7f7fffff, tiles: {T#1: FP32 | 0x73000000 0x73200000 0x73900000 0x7f7fffff}}
    run: BSTART.VEC TADDS, FP32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP32 | inf*4}}
  - name: FP32 corners, with scalar 8
    tags: [numeric-profile]
    given: {a0: 0xc5c56edf7f800000}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | inf*4 nan inf inf inf nan nan}}
  - name: FP32 corners, with scalar 9
    tags: [numeric-profile]
    given: {a0: 0x857c88f97f800001}
  - name: FP32 corners, with scalar 10
    tags: [numeric-profile]
    given: {a0: 0x4fa1542780000001}
    expect: {flags: invalid inexact, tiles: {U#1: FP32 valid=2x8 cycle | -1e-45 0 1.5 inf nan -1e-45 -3e-45 -1.5 -inf nan}}
  - name: FP32 corners, with scalar 11
    tags: [numeric-profile]
    given:
      a0: 0x258db3ebbf800000
      tiles:
        T#1: FP32
         | 0 1e-45 0x33400000 0x34600000 0.875 0x3f7fffff inf snan
         | -0 0xbf7fffff -inf 0xffc00001 0 1e-45 0x33400000 0x34600000
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP32
         | -1 -1 0xbf7fffff 0xbf7ffffc -0.125 0xb3800000 inf nan
         | -1 -2 -inf nan -1 -1 0xbf7fffff 0xbf7ffffc
  - name: FP32 corners, with scalar 12
    tags: [numeric-profile]
    given: {a0: 0x6959b26dff7fffff, tiles: {T#1: FP32 | 0x7f7fffff -1e-45 0xf3000000 0xf3200000 0xf3800000 0xff7fffff}}
    run: BSTART.VEC TADDS, FP32; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP32 | 0 0xff7fffff -inf*4}}
  - name: FP32 corners, with scalar 13
    tags: [numeric-profile]
    given: {a0: 0x1a2025cbff800000}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | -inf -inf -inf nan nan -inf*4 nan}}
  - name: FP32 corners, with scalar 14
    tags: [numeric-profile]
    given: {a0: 0x37bcf05dffc00001}
  - name: TF32 corners, with scalar 1
    tags: [numeric-profile]
    given:
      a0: 0x8fc429e33a000000
      tiles:
        T#1: TF32 valid=3x8 cycle | 1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000 -0 0 1.5 inf 0x7f7fe000 0xff7fe000 -inf snan 0x7fc02000 -1.5
    run: &run7 BSTART.VEC TADDS, TF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: TF32 valid=3x8 cycle | 1 1.002 -1.002 3 0x3a000000*3 nan 0x3a000000*2 1.5 inf 0x7f7fe000 0xff7fe000 -inf nan nan -1.5}}
  - name: TF32 corners, with scalar 2
    tags: [numeric-profile]
    given:
      a0: 0xc39862417f7fe000
      tiles:
        T#1: TF32
         | 1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000
         | -0 0 1.5 inf 0x7f7fe000 0xff7fe000 -inf snan
         | 0x7fc02000 -1.5 8.31e34 0x79a00000 1.87e35 1 1.001 -1.002
    run: *run7
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: TF32
         | 0x7f7fe000*7 nan
         | 0x7f7fe000*3 inf inf 0 -inf nan
         | nan 0x7f7fe000 inf inf inf 0x7f7fe000*3
  - name: TF32 corners, with scalar 3
    tags: [numeric-profile]
    given: {a0: 0xc20911e700000000, tiles: {T#1: TF32 | 0 0x007fe000 -0 0x807fe000}}
    run: BSTART.VEC TADDS, TF32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 0 0x007fe000 0 0x807fe000}}
  - name: TF32 corners, with scalar 4
    tags: [numeric-profile]
    given: {a0: 0xac49b6a33f800000, tiles: {T#1: TF32 | 0xb9800000 0xb9e00000}}
    run: BSTART.VEC TADDS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 | 1 0.9995}}
  - name: TF32 corners, with scalar 5
    tags: [numeric-profile]
    given:
      a0: 0xc1ccc68d3fc04000
      tiles:
        T#1: TF32 valid=9x8 cycle | 7.63e-5 0x39400000 0x3a002000 0x3a004000 0.00049 0x3a010000 0x3a020000 0x3a040000 0x3a080000 0x3a100000 0x3a200000 0x3be00000 0x3c400000 0x3ce00000 0x3d400000 0.09375 0.21875 0.375 3.5 5 14 28 48 112 192 448 768 1536 3584 7168 10240 20480 0xb8a00000 0xba200000 0xbaa00000 0xbb200000 0xbbe00000 0xbc400000 0xbce00000 0xbd400000 0xbdc00000 0xbe600000 -0.375 -1.377 -1.439 -1.471 -1.486 -1.494 -1.498 -1.5 -1.501 -3.5 -5 -14 -28 -48 -112 -192 -448 -768 -1536 -3584 -7168 -10240 -20480
    run: BSTART.VEC TADDS, TF32; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: TF32 valid=9x8 cycle | 1.502 1.502 1.503*9 1.509 1.514 1.529 1.549 1.596 1.721 1.877 5 6.5 15.5 29.5 49.5 113.5 193.5 449.5 769.5 1538 3586 7168 10240 20480 1.502 1.501 1.501 1.5 1.495 1.49 1.475 1.455 1.408 1.283 1.127 0.125 0.0625 0.03125 0x3c800000 0x3c000000 0x3b800000 0x3b000000 0x3a800000 -1.998 -3.498 -12.5 -26.5 -46.5 -110.5 -190.5 -446.5 -766.5 -1534 -3582 -7168 -10240 -20480
  - name: TF32 corners, with scalar 6
    tags: [numeric-profile]
    given: {a0: 0x6985d09180000000, tiles: {T#1: TF32 valid=2x8 cycle | 0 2e-41 1.5 inf snan -0 -2e-41 0xff7fe000 -inf 0xffc02000}}
    run: &run8 BSTART.VEC TADDS, TF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: TF32 valid=2x8 cycle | 0 2e-41 1.5 inf nan -0 -2e-41 0xff7fe000 -inf nan}}
  - name: TF32 corners, with scalar 7
    tags: [numeric-profile]
    given: {a0: 0x138d8edbf800000, tiles: {T#1: TF32 | 0x39400000 0x39a00000 0.625 0.9995 1 0xbb200000 -0.9995}}
    run: BSTART.VEC TADDS, TF32; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 | -1 -0.9995 -0.375 0xba000000 0 -1.002 -2}}
  - name: TF32 corners, with scalar 8
    tags: [numeric-profile]
    given: {a0: 0x5c83c5cbff7fe000, tiles: {T#1: TF32 | 0xf9400000 0xf9800000 0xf9a00000 0xfa000000 0xff7fe000}}
    run: BSTART.VEC TADDS, TF32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: TF32 | 0xff7fe000 -inf*4}}
  - name: TF32 corners, with scalar 9
    tags: [numeric-profile]
    given: {a0: 0x39fb7813ffc02000, tiles: {T#1: TF32 valid=2x8 cycle | 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000}}
    run: *run8
    expect: {flags: invalid, tiles: {U#1: TF32 valid=2x8 repeat | nan}}
  - name: HF32 corners, with scalar 1
    tags: [numeric-profile]
    given:
      a0: 0x86cb115739800000
      tiles:
        T#1: &tile9 HF32 valid=3x8 cycle | 1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000 -0 0 1.5 inf 0x7f7ff000 0xff7ff000 -inf snan 0x7fc01000 -1.5
    run: &run10 BSTART.VEC TADDS, HF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: HF32 valid=3x8 cycle | 1 1.001 -1.001 3 0x39800000*3 nan 0x39800000*2 1.5 inf 0x7f7ff000 0xff7ff000 -inf nan nan -1.5}}
  - name: HF32 corners, with scalar 2
    tags: [numeric-profile]
    given:
      a0: 0xd4d7197ff800000
      tiles:
        T#1: *tile9
    run: *run10
    expect: {flags: invalid, tiles: {U#1: HF32 valid=3x8 cycle | -inf*7 (nan -inf -inf -inf)*2 nan nan}}
  - name: HF32 corners, with scalar 3
    tags: [numeric-profile]
    given: {a0: 0x9ae49e2700000000, tiles: {T#1: HF32 | 0 0x007ff000 -0 0x807ff000}}
    run: &run11 BSTART.VEC TADDS, HF32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 0 0x007ff000 0 0x807ff000}}
  - name: HF32 corners, with scalar 4
    tags: [numeric-profile]
    given: {a0: 0xadd186393f800000, tiles: {T#1: HF32 | 0xb9000000 0xb9400000 -1}}
    run: BSTART.VEC TADDS, HF32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 | 1 0.9998 0}}
  - name: HF32 corners, with scalar 5
    tags: [numeric-profile]
    given:
      a0: 0xab57617d3fc02000
      tiles:
        T#1: HF32
         | 5.34e-5 0x38e00000 0x39801000 0x39802000 0x39804000 0x39808000 0x39810000 0x39820000
         | 0x39840000 0x39880000 0x39900000 0x39a00000 0x3b600000 0x3be00000 0.01367 0x3cc00000
         | 0x3d600000 0x3da00000 0.15625 0.375 1.5 3.5 7 10
         | 28 48 80 192 384 640 1280 3584
         | 5120 14336 28672 49152 0xb8600000 0xb9a00000 0xba200000 0xbb600000
         | 0xbbe00000 0xbc600000 0xbcc00000 0xbd600000 0xbda00000 0xbe200000 -0.375 -1.4385
         | -1.4697 -1.4854 -1.493 -1.497 -1.499 -1.5 -1.5005 -1.75
         | -3.5 -7 -10 -28 -48 -80 -192 -384
         | -640 -1280 -3584 -5120 -14336 -28672 -49152 5.34e-5
    run: BSTART.VEC TADDS, HF32; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: HF32
         | 1.501 1.501 1.5015*6
         | 1.5015*4 1.5044 1.508 1.5146 1.5244
         | 1.5557 1.579 1.657 1.876 3.001 5 8.5 11.5
         | 29.5 49.5 81.5 193.5 385.5 641.5 1281.5 3586
         | 5122 14336 28672 49152 1.501 1.5005 1.5005 1.4976
         | 1.494 1.4873 1.4775 1.4463 1.423 1.3447 1.126 0.0625
         | 0.03125 0x3c800000 0x3c000000 0x3b800000 0x3b000000 0x3a800000 0x3a000000 -0.249
         | -1.999 -5.5 -8.5 -26.5 -46.5 -78.5 -190.5 -382.5
         | -638.5 -1278.5 -3582 -5118 -14336 -28672 -49152 1.501
  - name: HF32 corners, with scalar 6
    tags: [numeric-profile]
    given: {a0: 0xee1c487f7f7ff000, tiles: {T#1: HF32 | 0x79000000 0x79200000 0x79900000 0x7f7ff000}}
    run: *run11
    expect: {flags: overflow inexact, tiles: {U#1: HF32 | inf*4}}
  - name: HF32 corners, with scalar 7
    tags: [numeric-profile]
    given: {a0: 0x7adf43ad80000000, tiles: {T#1: HF32 valid=2x8 cycle | 0 1e-41 0x7f7ff000 inf snan -0 -1e-41 0xff7ff000 -inf 0xffc01000}}
    run: &run12 BSTART.VEC TADDS, HF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: HF32 valid=2x8 cycle | 0 1e-41 0x7f7ff000 inf nan -0 -1e-41 0xff7ff000 -inf nan}}
  - name: HF32 corners, with scalar 8
    tags: [numeric-profile]
    given: {a0: 0x8a6df21bf800000, tiles: {T#1: HF32 | 7.63e-5 0x39400000 0x3aa00000 0.625 0.9998 1 0xbaa00000 -0.9998}}
    run: BSTART.VEC TADDS, HF32; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 | -1 -0.9998 -0.9988 -0.375 0xb9800000 0 -1.001 -2}}
  - name: HF32 corners, with scalar 9
    tags: [numeric-profile]
    given: {a0: 0x5cc2fbcdff7ff000, tiles: {T#1: HF32 | 0xf8c00000 0xf9000000 0xf9200000 0xf9800000 0xff7ff000}}
    run: BSTART.VEC TADDS, HF32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: HF32 | 0xff7ff000 -inf*4}}
  - name: HF32 corners, with scalar 10
    tags: [numeric-profile]
    given: {a0: 0x1229c445ffc01000, tiles: {T#1: HF32 valid=2x8 cycle | 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000}}
    run: *run12
    expect: {flags: invalid, tiles: {U#1: HF32 valid=2x8 repeat | nan}}
  - name: FP16 corners, with scalar 1
    tags: [numeric-profile]
    given:
      a0: 0xb410049c32531000
      tiles:
        T#1: FP16
         | 1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01
         | -0 0 1.5 inf 65504 -65504 -inf snan
         | 0x7e01 -1.5 6.1e-5 -1e-7 -6.1e-5 1 1.001 -1.002
    run: &run13 BSTART.VEC TADDS, FP16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP16
         | 1 1.002 -1.002 3 0x1000 0x0f00 0x1000 nan
         | 0x1000 0x1000 1.5 inf 65504 -65504 -inf nan
         | nan -1.5 0x1080 0x1000 0x0f00 1 1.002 -1.002
  - name: FP16 corners, with scalar 2
    tags: [numeric-profile]
    given: {a0: 0x8ab59d3aef290000, tiles: {T#1: FP16 valid=3x8 cycle | 1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01 -0 0 1.5 inf 65504 -65504 -inf snan 0x7e01 -1.5}}
    run: *run13
    expect: {flags: invalid, tiles: {U#1: FP16 valid=3x8 cycle | 1 1.001 -1.002 3 6e-8 0x8400 -6e-8 nan 0 0 1.5 inf 65504 -65504 -inf nan nan -1.5}}
  - name: FP16 corners, with scalar 3
    tags: [numeric-profile]
    given: {a0: 0x864d9fb71d3f0001, tiles: {T#1: &tile14 FP16 valid=2x8 cycle | 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01}}
    run: &run15 BSTART.VEC TADDS, FP16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: FP16 valid=2x8 cycle | 6e-8 1e-7 1.5 inf nan 6e-8 0 -1.5 -inf nan}}
  - name: FP16 corners, with scalar 4
    tags: [numeric-profile]
    given: {a0: 0xe576ac708fab3c00, tiles: {T#1: FP16 | 0x8e00}}
    run: &run16 BSTART.VEC TADDS, FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 | 0.9995}}
  - name: FP16 corners, with scalar 5
    tags: [numeric-profile]
    given:
      a0: 0xef6941df60133e02
      tiles:
        T#1: FP16 valid=9x8 cycle | 0x0600 0x0a00 0x0d00 0x1001 0x1002 0.00049 0x1008 0x1010 0x1020 0x1040 0x1080 0x1100 0x1b00 0x1d00 0x2100 0x2600 0x2a00 0.15625 0.4375 3 6 10 28 56 96 192 320 640 1792 3072 6144 10240 28672 0x8600 0x8a00 0x9300 0x9500 0x9d00 0xa100 0xa600 0xaa00 0xb100 -0.4375 -1.439 -1.471 -1.486 -1.494 -1.498 -1.5 -1.501 -1.75 -3 -6 -10 -28 -56 -96 -192 -320 -640 -1792 -3072 -6144 -10240 -28672
    run: &run17 BSTART.VEC TADDS, FP16; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 valid=9x8 cycle | 1.502 1.502 1.502 1.503*9 1.506 1.507 1.512 1.525 1.549 1.658 1.939 4.5 7.5 11.5 29.5 57.5 97.5 193.5 321.5 641.5 1794 3074 6144 10240 28672 1.502 1.502 1.501 1.501 1.497 1.492 1.479 1.455 1.346 1.064 0.0625 0.03125 0x2400 0x2000 0x1c00 0x1800 0x1400 -0.248 -1.498 -4.5 -8.5 -26.5 -54.5 -94.5 -190.5 -318.5 -638.5 -1790 -3070 -6144 -10240 -28672
  - name: FP16 corners, with scalar 6
    tags: [numeric-profile]
    given: {a0: 0xa5a619fb70eb7bff, tiles: {T#1: FP16 | 16 20 36 65504}}
    run: BSTART.VEC TADDS, FP16; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP16 | inf*4}}
  - name: FP16 corners, with scalar 7
    tags: [numeric-profile]
    given: {a0: 0x98e209d66be97c00, tiles: {T#1: *tile14}}
    run: *run15
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | inf*4 nan inf inf inf nan nan}}
  - name: FP16 corners, with scalar 8
    tags: [numeric-profile]
    given: {a0: 0x885b96d47cbb7c01, tiles: {T#1: *tile14}}
    run: *run15
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 repeat | nan}}
  - name: FP16 corners, with scalar 9
    tags: [numeric-profile]
    given: {a0: 0x732ce9e6d958000, tiles: {T#1: FP16 valid=2x8 cycle | 0 6.1e-5 1.5 inf snan -0 -6.1e-5 -1.5 -inf 0xfe01}}
    run: *run15
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | 0 6.1e-5 1.5 inf nan -0 -6.1e-5 -1.5 -inf nan}}
  - name: FP16 corners, with scalar 10
    tags: [numeric-profile]
    given: {a0: 0x1a62850efcd78001, tiles: {T#1: *tile14}}
    run: *run15
    expect: {flags: invalid inexact, tiles: {U#1: FP16 valid=2x8 cycle | -6e-8 0 1.5 inf nan -6e-8 -1e-7 -1.5 -inf nan}}
  - name: FP16 corners, with scalar 11
    tags: [numeric-profile]
    given:
      a0: 0x5085fc1cc283bc00
      tiles:
        T#1: FP16
         | 0 6e-8 0x0f00 0x1b00 0.75 0.9995 inf snan
         | -0 -0.9995 -3584 -inf 0xfe01 0 6e-8 0x0f00
    run: *run15
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP16
         | -1 -1 -0.9995 -0.9966 -0.25 0x9000 inf nan
         | -1 -2 -3584 -inf nan -1 -1 -0.9995
  - name: FP16 corners, with scalar 12
    tags: [numeric-profile]
    given: {a0: 0x4419e069f2fdfbff, tiles: {T#1: FP16 | 65504 -6e-8 -16 -20 -32 -65504}}
    run: BSTART.VEC TADDS, FP16; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP16 | 0 -65504 -inf*4}}
  - name: FP16 corners, with scalar 13
    tags: [numeric-profile]
    given: {a0: 0x300332bb06dfc00, tiles: {T#1: *tile14}}
    run: *run15
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | -inf -inf -inf nan nan -inf*4 nan}}
  - name: FP16 corners, with scalar 14
    tags: [numeric-profile]
    given: {a0: 0x370d7ca15d6ffe01, tiles: {T#1: *tile14}}
    run: *run15
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 repeat | nan}}
  - name: BF16 corners, with scalar 1
    tags: [numeric-profile]
    given: {a0: 0xb85e00d437f33b80, tiles: {T#1: &tile18 BF16 valid=3x8 cycle | 1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1 -0 0 1.5 inf 3.39e38 0xff7f -inf snan 0x7fc1 -1.5}}
    run: &run19 BSTART.VEC TADDS, BF16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: BF16 valid=3x8 cycle | 1 0x3f82 0xbf82 3 0x3b80 0x3b80 0x3b80 nan 0x3b80 0x3b80 1.5 inf 3.39e38 0xff7f -inf nan nan -1.5}}
  - name: BF16 corners, with scalar 2
    tags: [numeric-profile]
    given: {a0: 0x36ad92f930b3ffc1, tiles: {T#1: *tile18}}
    run: *run19
    expect: {flags: invalid, tiles: {U#1: BF16 valid=3x8 repeat | nan}}
  - name: BF16 corners, with scalar 3
    tags: [numeric-profile]
    given: {a0: 0xab18aecdf0cd0000, tiles: {T#1: BF16 | 0 0x007f -0 0x807f}}
    run: &run20 BSTART.VEC TADDS, BF16; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 0 0x007f 0 0x807f}}
  - name: BF16 corners, with scalar 4
    tags: [numeric-profile]
    given: {a0: 0x931970da90553f80, tiles: {T#1: BF16 | 0xbb00 0xbb60 -1}}
    run: BSTART.VEC TADDS, BF16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 | 1 0.996 0}}
  - name: BF16 corners, with scalar 5
    tags: [numeric-profile]
    given:
      a0: 0x901da246eab93fc2
      tiles:
        T#1: BF16
         | 0x3a40 0.00171 0.00394 0.00397 0.00403 0.00415 0.0044 0x3bc0
         | 0x3d40 0x3de0 0.15625 0.3125 1.5 3 7 12
         | 24 56 112 160 448 640 1280 2560
         | 0xba40 0xbbc0 0xbc30 0xbd40 0xbde0 0xbe20 -0.3125 -1.25
         | 0xbfba 0xbfbe -1.5 -1.51 -3 -7 -12 -24
         | -56 -112 -160 -448 -640 -1280 -2560 0x3a40
    run: BSTART.VEC TADDS, BF16; C.B.DIMI 8, 6, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16
         | 0x3fc2 0x3fc2 1.52*6
         | 1.5625 1.625 0x3fd6 0x3fea 0x4041 4.5 8.5 13.5
         | 25.5 57.5 113.5 162 450 640 1280 2560
         | 0x3fc2 1.51 1.51 1.46875 1.40625 0x3fae 0x3f9a 0x3e88
         | 0.0625 0.03125 0x3c80 0x3c00 0xbfbe -5.5 -10.5 -22.5
         | -54.5 -110.5 -158 -446 -640 -1280 -2560 0x3fc2
  - name: BF16 corners, with scalar 6
    tags: [numeric-profile]
    given: {a0: 0xe8a0c22058f17f7f, tiles: {T#1: BF16 | 6.65e35 8.3e35 1.5e36 3.39e38}}
    run: *run20
    expect: {flags: overflow inexact, tiles: {U#1: BF16 | inf*4}}
  - name: BF16 corners, with scalar 7
    tags: [numeric-profile]
    given: {a0: 0x242516b4d2cf8000, tiles: {T#1: BF16 valid=2x8 cycle | 0 2e-40 3.39e38 inf snan -0 -2e-40 0xff7f -inf 0xffc1}}
    run: BSTART.VEC TADDS, BF16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: BF16 valid=2x8 cycle | 0 2e-40 3.39e38 inf nan -0 -2e-40 0xff7f -inf nan}}
  - name: BF16 corners, with scalar 8
    tags: [numeric-profile]
    given: {a0: 0xcdddeb9c7e3bf80, tiles: {T#1: BF16 | 0x3ac0 0.00342 0x3ca0 0.875 0.996 1 0xbca0 -0.996}}
    run: BSTART.VEC TADDS, BF16; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 | -1 -0.996 -0.98 -0.125 0xbb80 0 0xbf82 -2}}
  - name: BF16 corners, with scalar 9
    tags: [numeric-profile]
    given: {a0: 0xcf8cd4ea843ff7f, tiles: {T#1: BF16 | 0xfac0 0xfb00 -8.3e35 0xfb80 0xff7f}}
    run: BSTART.VEC TADDS, BF16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: BF16 | 0xff7f -inf*4}}
  - name: E4M3 corners, with scalar 1
    tags: [numeric-profile]
    given:
      a0: 0x82246641763d3318
      tiles:
        T#1: E4M3
         | 1 1.125 -1.25 3 0x01 0x88 0x81 0xff
         | -0 0 1.5 448 -448 nan -1.5 0.014
    run: &run21 BSTART.VEC TADDS, E4M3; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3
         | 1 1.25 -1.25 3 0.0625 0x14 0.0625 nan
         | 0.0625 0.0625 1.5 448 -448 nan -1.5 0x1a
  - name: E4M3 corners, with scalar 2
    tags: [numeric-profile]
    given:
      a0: 0x79d0810ee2a15580
      tiles:
        T#1: E4M3
         | 1 1.125 -1.25 3 0x01 0x88 0x81 0xff
         | -0 0 1.5 448 -448 nan -1.5 1
    run: *run21
    expect:
      tiles:
        U#1: E4M3
         | 1 1.125 -1.25 3 0x01 0x88 0x81 nan
         | -0 0 1.5 448 -448 nan -1.5 1
  - name: E4M3 corners, with scalar 3
    tags: [numeric-profile]
    given: {a0: 0x85a5ee30311d1900, tiles: {T#1: E4M3 | 0 0x02 0.014 -0 0x82 -0.014}}
    run: BSTART.VEC TADDS, E4M3; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 0 0x02 0.014 0 0x82 -0.014}}
  - name: E4M3 corners, with scalar 4
    tags: [numeric-profile]
    given:
      a0: 0xf891653e99626f3e
      tiles:
        T#1: E4M3
         | 0x16 0x1a 0x21 0x25 3 5 10 28
         | 48 96 160 0x8a 0x9a -0.375 -1.5 -1.625
         | -3 -5 -10 -28 -48 -96 -160 0x16
    run: BSTART.VEC TADDS, E4M3; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3
         | 1.75 1.875 1.875 2 5 7 12 30
         | 48 96 160 1.75 1.625 1.375 0.25 0.125
         | -1.25 -3.25 -8 -26 -48 -96 -160 1.75
  - name: E4M3 corners, with scalar 5
    tags: [numeric-profile]
    given: {a0: 0xeac7c99b547a957e, tiles: {T#1: E4M3 | 16 20 48 448 -448}}
    run: &run22 BSTART.VEC TADDS, E4M3; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: E4M3 | 448 nan nan nan 0}}
  - name: E4M3 corners, with scalar 6
    tags: [numeric-profile]
    given: {a0: 0x32a21c9f1b83d9b8, tiles: {T#1: E4M3 | 0.014 0x14 0x1a 0.21875 0.9375 1 -0.014 -0.9375}}
    run: BSTART.VEC TADDS, E4M3; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 | -1 -0.9375 -0.9375 -0.75 -0.0625 0 -1 -2}}
  - name: E4M3 corners, with scalar 7
    tags: [numeric-profile]
    given: {a0: 0xbc402563918a9fe, tiles: {T#1: E4M3 | -7 -16 -28 -56 -80}}
    run: *run22
    expect: {flags: overflow inexact, tiles: {U#1: E4M3 | -448 -448 nan nan nan}}
  - name: E4M3 corners, with scalar 8
    tags: [numeric-profile]
    given: {a0: 0x67fe680610779ff, tiles: {T#1: E4M3 | 0 0x01 1.5 -0 0x81 -1.5 0xff}}
    run: BSTART.VEC TADDS, E4M3; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 valid=1x7 repeat | nan}}
  - name: E5M2 corners, with scalar 1
    tags: [numeric-profile]
    given: {a0: 0xec6b8f7ba3cd2130, tiles: {T#1: &tile23 E5M2 valid=3x8 cycle | 1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff -0 0 1.5 inf 57344 -57344 -inf snan 0x7f}}
    run: &run24 BSTART.VEC TADDS, E5M2; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: E5M2 valid=3x8 cycle | 1 1.5 -1.5 3 0.125 0.125 0.125 nan 0.125 0.125 1.5 inf 57344 -57344 -inf nan nan}}
  - name: E5M2 corners, with scalar 2
    tags: [numeric-profile]
    given: {a0: 0x1275aff68c1d8d80, tiles: {T#1: *tile23}}
    run: *run24
    expect: {flags: invalid, tiles: {U#1: E5M2 valid=3x8 cycle | 1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 nan -0 0 1.5 inf 57344 -57344 -inf nan nan}}
  - name: E5M2 corners, with scalar 3
    tags: [numeric-profile]
    given: {a0: 0xd98bf8ced77a1500, tiles: {T#1: E5M2 | 0 3e-5 5e-5 -0 -3e-5 -5e-5}}
    run: &run25 BSTART.VEC TADDS, E5M2; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 0 3e-5 5e-5 0 -3e-5 -5e-5}}
  - name: E5M2 corners, with scalar 4
    tags: [numeric-profile]
    given: {a0: 0x9894fbf6013e312d, tiles: {T#1: E5M2 | -2.5 -7}}
    run: BSTART.VEC TADDS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | -2.5 -7}}
  - name: E5M2 corners, with scalar 5
    tags: [numeric-profile]
    given: {a0: 0xebd5ace8fd5a693d, tiles: {T#1: E5M2 | 0x2a 0.625 5 28 -2.5 -5 -20}}
    run: &run26 BSTART.VEC TADDS, E5M2; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | 1.25 2 6 28 -1.25 -4 -20}}
  - name: E5M2 corners, with scalar 6
    tags: [numeric-profile]
    given: {a0: 0x8abf784da412177b, tiles: {T#1: E5M2 | 4096 5120 8192 57344 -2e-5 -10240 -57344}}
    run: *run26
    expect: {flags: overflow inexact, tiles: {U#1: E5M2 | inf*4 57344 49152 0}}
  - name: E5M2 corners, with scalar 7
    tags: [numeric-profile]
    given: {a0: 0x68e1dbacca9983b3, tiles: {T#1: E5M2 | 1.75 -1.75 -5 -10}}
    run: BSTART.VEC TADDS, E5M2; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | 1.5 -2 -5 -10}}
  - name: E5M2 corners, with scalar 8
    tags: [numeric-profile]
    given: {a0: 0x6e9b58da352e21b5, tiles: {T#1: E5M2 | -0.875}}
    run: &run27 BSTART.VEC TADDS, E5M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | -1.25}}
  - name: E5M2 corners, with scalar 9
    tags: [numeric-profile]
    given:
      a0: 0x306d7fb5b81d6fbc
      tiles:
        T#1: E5M2
         | 2e-5 0x27 0x2a 0.09375 0.1875 0.75 0.875 0xa7
         | -0.3125 -0.4375 -0.875 -1.5 2e-5 0x27 0x2a 0.09375
    run: &run28 BSTART.VEC TADDS, E5M2; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2
         | -1 -1 -1 -0.875 -0.75 -0.25 -0.125 -1
         | -1.25 -1.5 -2 -2.5 -1 -1 -1 -0.875
  - name: E5M2 corners, with scalar 10
    tags: [numeric-profile]
    given: {a0: 0x5727e04e05965fb, tiles: {T#1: E5M2 | 57344 -3072 -4096 -5120 -8192 -57344}}
    run: *run25
    expect: {flags: overflow inexact, tiles: {U#1: E5M2 | 0 -57344 -inf*4}}
  - name: E5M2 corners, with scalar 11
    tags: [numeric-profile]
    given: {a0: 0x4f4866d4bc1323ff, tiles: {T#1: E5M2 valid=2x8 cycle | 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff}}
    run: *run28
    expect: {flags: invalid, tiles: {U#1: E5M2 valid=2x8 repeat | nan}}
  - name: S64 corners, with scalar 1
    given:
      a0: 0x8000000100000005
      tiles:
        T#1: &tile29 S64
         | 0xa55931ec80da1dad 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
         | 0x0000000100000000 0x5ba9ec896d2875d1 3 0x3217ce204c9bb10b 0xa55931ec80da1dad 0x8000000000000000 0 -1
    run: &run30 BSTART.VEC TADDS, S64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S64
         | 0x255931ed80da1db2 0x0000000100000005 0x8000000100000005 0x8000000100000004 0x8000000100000006 0x0000000100000004 0x8000000100000003 0x8000000200000004
         | 0x8000000200000005 0xdba9ec8a6d2875d6 0x8000000100000008 0xb217ce214c9bb110 0x255931ed80da1db2 0x0000000100000005 0x8000000100000005 0x8000000100000004
  - name: S64 corners, with scalar 2
    given:
      a0: 0x7fffffffffffffff
      tiles:
        T#1: *tile29
    run: *run30
    expect:
      tiles:
        U#1: S64
         | 0x255931ec80da1dac -1 0x7fffffffffffffff 0x7ffffffffffffffe 0x8000000000000000 -2 0x7ffffffffffffffd 0x80000000fffffffe
         | 0x80000000ffffffff 0xdba9ec896d2875d0 0x8000000000000002 0xb217ce204c9bb10a 0x255931ec80da1dac -1 0x7fffffffffffffff 0x7ffffffffffffffe
  - name: S64 corners, with scalar 3
    given:
      a0: 1
      tiles:
        T#1: S64
         | 3 31 63 127 255 511 1023 2047
         | 4095 8191 16383 32767 65535 131071 262143 524287
         | 1048575 2097151 4194303 8388607 0x0000000000ffffff 0x0000000001ffffff 0x0000000003ffffff 0x0000000007ffffff
         | 0x000000000fffffff 0x000000001fffffff 0x000000003fffffff 0x000000007fffffff 0x00000000ffffffff 0x00000001ffffffff 0x00000003ffffffff 0x00000007ffffffff
         | 0x0000000fffffffff 0x0000001fffffffff 0x0000003fffffffff 0x0000007fffffffff 0x000000ffffffffff 0x000001ffffffffff 0x000003ffffffffff 0x000007ffffffffff
         | 0x00000fffffffffff 0x00001fffffffffff 0x00003fffffffffff 0x00007fffffffffff 0x0000ffffffffffff 0x0001ffffffffffff 0x0003ffffffffffff 0x0007ffffffffffff
         | 0x000fffffffffffff 0x001fffffffffffff 0x003fffffffffffff 0x007fffffffffffff 0x00ffffffffffffff 0x01ffffffffffffff 0x03ffffffffffffff 0x07ffffffffffffff
         | 0x0fffffffffffffff 0x1fffffffffffffff 0x3fffffffffffffff 3 31 63 127 255
    run: BSTART.VEC TADDS, S64; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S64
         | 4 32 64 128 256 512 1024 2048
         | 4096 8192 16384 32768 65536 131072 262144 524288
         | 1048576 2097152 4194304 8388608 0x0000000001000000 0x0000000002000000 0x0000000004000000 0x0000000008000000
         | 0x0000000010000000 0x0000000020000000 0x0000000040000000 0x0000000080000000 0x0000000100000000 0x0000000200000000 0x0000000400000000 0x0000000800000000
         | 0x0000001000000000 0x0000002000000000 0x0000004000000000 0x0000008000000000 0x0000010000000000 0x0000020000000000 0x0000040000000000 0x0000080000000000
         | 0x0000100000000000 0x0000200000000000 0x0000400000000000 0x0000800000000000 0x0001000000000000 0x0002000000000000 0x0004000000000000 0x0008000000000000
         | 0x0010000000000000 0x0020000000000000 0x0040000000000000 0x0080000000000000 0x0100000000000000 0x0200000000000000 0x0400000000000000 0x0800000000000000
         | 0x1000000000000000 0x2000000000000000 0x4000000000000000 4 32 64 128 256
  - name: S64 corners, with scalar 4
    given: {a0: 0x8000000000000000, tiles: {T#1: &tile31 S64 | 0 1 0x7fffffffffffffff 0x8000000000000000 -1}}
    run: &run32 BSTART.VEC TADDS, S64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 0x8000000000000000 0x8000000000000001 -1 0 0x7fffffffffffffff}}
  - name: S64 corners, with scalar 5
    given: {a0: -1, tiles: {T#1: *tile31}}
    run: *run32
    expect: {tiles: {U#1: S64 | -1 0 0x7ffffffffffffffe 0x7fffffffffffffff -2}}
  - name: S32 corners, with scalar 1
    given:
      a0: 0x15f85d7780010005
      tiles:
        T#1: &tile33 S32
         | 0xbced6b2e 0x80000000 0 -1 1 0x7fffffff -2 65535
         | 65536 0x33ef8802 3 0xcf1eb8f1 0xbced6b2e 0x80000000 0 -1
    run: &run34 BSTART.VEC TADDS, S32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32
         | 0x3cee6b33 65541 0x80010005 0x80010004 0x80010006 65540 0x80010003 0x80020004
         | 0x80020005 0xb3f08807 0x80010008 0x4f1fb8f6 0x3cee6b33 65541 0x80010005 0x80010004
  - name: S32 corners, with scalar 2
    given:
      a0: 0x3ee0c3cfffffffff
      tiles:
        T#1: *tile33
    run: *run34
    expect:
      tiles:
        U#1: S32
         | 0xbced6b2d 0x7fffffff -1 -2 0 0x7ffffffe -3 65534
         | 65535 0x33ef8801 2 0xcf1eb8f0 0xbced6b2d 0x7fffffff -1 -2
  - name: S32 corners, with scalar 3
    given: {a0: 0xb454e46b00000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: &run35 BSTART.VEC TADDS, S32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
  - name: S32 corners, with scalar 4
    given:
      a0: 0xa290258d00000001
      tiles:
        T#1: S32
         | 0 1 3 31 127 255 511 1023
         | 2047 4095 8191 16383 32767 65535 262143 524287
         | 1048575 2097151 4194303 8388607 0x00ffffff 0x01ffffff 0x03ffffff 0x07ffffff
         | 0x0fffffff 0x1fffffff 0x3fffffff 0x7fffffff 0x80000000 -65 -1 0
    run: BSTART.VEC TADDS, S32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32
         | 1 2 4 32 128 256 512 1024
         | 2048 4096 8192 16384 32768 65536 262144 524288
         | 1048576 2097152 4194304 8388608 0x01000000 0x02000000 0x04000000 0x08000000
         | 0x10000000 0x20000000 0x40000000 0x80000000 0x80000001 -64 0 1
  - name: S32 corners, with scalar 5
    given: {a0: 0xd3121ce57fffffff, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run35
    expect: {tiles: {U#1: S32 | 0x7fffffff 0x80000000 -2 -1 0x7ffffffe}}
  - name: S32 corners, with scalar 6
    given: {a0: 0x25b676380000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run35
    expect: {tiles: {U#1: S32 | 0x80000000 0x80000001 -1 0 0x7fffffff}}
  - name: S16 corners, with scalar 1
    given:
      a0: 0x32c7e2d2987b8105
      tiles:
        T#1: &tile36 S16
         | 22557 -32768 0 -1 1 32767 -2 255
         | 256 18846 3 11641 22557 -32768 0 -1
    run: &run37 BSTART.VEC TADDS, S16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16
         | -9950 261 -32507 -32508 -32506 260 -32509 -32252
         | -32251 -13661 -32504 -20866 -9950 261 -32507 -32508
  - name: S16 corners, with scalar 2
    given:
      a0: 0xe68f12f66aad0101
      tiles:
        T#1: *tile36
    run: *run37
    expect:
      tiles:
        U#1: S16
         | 22814 -32511 257 256 258 -32512 255 512
         | 513 19103 260 11898 22814 -32511 257 256
  - name: S16 corners, with scalar 3
    given:
      a0: 0x99d765d897d50001
      tiles:
        T#1: S16
         | 15 31 63 127 255 1023 2047 4095
         | 8191 16383 32767 15 31 63 127 255
    run: *run37
    expect:
      tiles:
        U#1: S16
         | 16 32 64 128 256 1024 2048 4096
         | 8192 16384 -32768 16 32 64 128 256
  - name: S16 corners, with scalar 4
    given: {a0: 0x3ce5411ea2958000, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
    run: &run38 BSTART.VEC TADDS, S16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -32768 -32767 -1 0 32767}}
  - name: S16 corners, with scalar 5
    given: {a0: 0x2f75bb698e91ffff, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
    run: *run38
    expect: {tiles: {U#1: S16 | -1 0 32766 32767 -2}}
  - name: S8 corners, with scalar 1
    given: {a0: 0x3b6f747f73c19195, tiles: {T#1: S8 | 11 -128 0 -1 1 127 -2 15 | 16 67 3 40 11 -128 0 -1}}
    run: &run39 BSTART.VEC TADDS, S8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8
         | -96 21 -107 -108 -106 20 -109 -92
         | -91 -40 -104 -67 -96 21 -107 -108
  - name: S8 corners, with scalar 2
    given: {a0: 0xe291f4f13f6c2901, tiles: {T#1: S8 | 11 -128 0 -1 1 127 -2 15 | 16 67 3 40 63 11 -128 0}}
    run: *run39
    expect: {tiles: {U#1: S8 | 12 -127 1 0 2 -128 -1 16 | 17 68 4 41 64 12 -127 1}}
  - name: S8 corners, with scalar 3
    given: {a0: 0x62dd982ea7268580, tiles: {T#1: S8 | 0 1 127 -128 -1}}
    run: &run40 BSTART.VEC TADDS, S8; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -128 -127 -1 0 127}}
  - name: S8 corners, with scalar 4
    given: {a0: 0x5e1ea935a6e39fff, tiles: {T#1: S8 | 0 1 127 -128 -1}}
    run: *run40
    expect: {tiles: {U#1: S8 | -1 0 126 127 -2}}
  - name: U64 corners, with scalar 1
    given:
      a0: 0x8000000100000005
      tiles:
        T#1: &tile41 U64
         | 0x3983612dd1cf6ee0 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
         | 0x0000000100000000 0xba20c9ab473f5dda 3 0x162dcf305d5797f0 0x3983612dd1cf6ee0 0x8000000000000000 0 0xffffffffffffffff
    run: &run42 BSTART.VEC TADDS, U64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U64
         | 0xb983612ed1cf6ee5 0x0000000100000005 0x8000000100000005 0x8000000100000004 0x8000000100000006 0x0000000100000004 0x8000000100000003 0x8000000200000004
         | 0x8000000200000005 0x3a20c9ac473f5ddf 0x8000000100000008 0x962dcf315d5797f5 0xb983612ed1cf6ee5 0x0000000100000005 0x8000000100000005 0x8000000100000004
  - name: U64 corners, with scalar 2
    given:
      a0: 0x8000000000000000
      tiles:
        T#1: *tile41
    run: *run42
    expect:
      tiles:
        U#1: U64
         | 0xb983612dd1cf6ee0 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0xffffffffffffffff 0x7ffffffffffffffe 0x80000000ffffffff
         | 0x8000000100000000 0x3a20c9ab473f5dda 0x8000000000000003 0x962dcf305d5797f0 0xb983612dd1cf6ee0 0 0x8000000000000000 0x7fffffffffffffff
  - name: U64 corners, with scalar 3
    given:
      a0: 1
      tiles:
        T#1: U64
         | 3 15 63 127 255 511 1023 2047
         | 4095 8191 16383 32767 65535 131071 262143 524287
         | 1048575 2097151 4194303 8388607 0x0000000000ffffff 0x0000000001ffffff 0x0000000003ffffff 0x0000000007ffffff
         | 0x000000000fffffff 0x000000001fffffff 0x000000003fffffff 0x000000007fffffff 0x00000000ffffffff 0x00000001ffffffff 0x00000003ffffffff 0x00000007ffffffff
         | 0x0000000fffffffff 0x0000001fffffffff 0x0000003fffffffff 0x0000007fffffffff 0x000000ffffffffff 0x000001ffffffffff 0x000003ffffffffff 0x000007ffffffffff
         | 0x00000fffffffffff 0x00001fffffffffff 0x00003fffffffffff 0x00007fffffffffff 0x0000ffffffffffff 0x0001ffffffffffff 0x0003ffffffffffff 0x0007ffffffffffff
         | 0x000fffffffffffff 0x001fffffffffffff 0x003fffffffffffff 0x007fffffffffffff 0x00ffffffffffffff 0x01ffffffffffffff 0x03ffffffffffffff 0x07ffffffffffffff
         | 0x0fffffffffffffff 0x1fffffffffffffff 0x3fffffffffffffff 0x7fffffffffffffff 0xffffffffffffffdf 0xffffffffffffffff 3 15
    run: BSTART.VEC TADDS, U64; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64
         | 4 16 64 128 256 512 1024 2048
         | 4096 8192 16384 32768 65536 131072 262144 524288
         | 1048576 2097152 4194304 8388608 0x0000000001000000 0x0000000002000000 0x0000000004000000 0x0000000008000000
         | 0x0000000010000000 0x0000000020000000 0x0000000040000000 0x0000000080000000 0x0000000100000000 0x0000000200000000 0x0000000400000000 0x0000000800000000
         | 0x0000001000000000 0x0000002000000000 0x0000004000000000 0x0000008000000000 0x0000010000000000 0x0000020000000000 0x0000040000000000 0x0000080000000000
         | 0x0000100000000000 0x0000200000000000 0x0000400000000000 0x0000800000000000 0x0001000000000000 0x0002000000000000 0x0004000000000000 0x0008000000000000
         | 0x0010000000000000 0x0020000000000000 0x0040000000000000 0x0080000000000000 0x0100000000000000 0x0200000000000000 0x0400000000000000 0x0800000000000000
         | 0x1000000000000000 0x2000000000000000 0x4000000000000000 0x8000000000000000 0xffffffffffffffe0 0 4 16
  - name: U64 corners, with scalar 4
    given: {a0: -1, tiles: {T#1: U64 | 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff}}
    run: BSTART.VEC TADDS, U64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 0xffffffffffffffff 0 0x7ffffffffffffffe 0x7fffffffffffffff 0xfffffffffffffffe}}
  - name: U32 corners, with scalar 1
    given:
      a0: 0x17e5ae5780010005
      tiles:
        T#1: &tile43 U32
         | 0x19d9151a 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
         | 65536 0xe065c834 3 0x3d983d89 0x19d9151a 0x80000000 0 0xffffffff
    run: &run44 BSTART.VEC TADDS, U32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32
         | 0x99da151f 65541 0x80010005 0x80010004 0x80010006 65540 0x80010003 0x80020004
         | 0x80020005 0x6066c839 0x80010008 0xbd993d8e 0x99da151f 65541 0x80010005 0x80010004
  - name: U32 corners, with scalar 2
    given:
      a0: 0xafedf7bb00000000
      tiles:
        T#1: *tile43
    run: *run44
    expect:
      tiles:
        U#1: *tile43
  - name: U32 corners, with scalar 3
    given:
      a0: 0xcf7751c100000001
      tiles:
        T#1: U32 valid=5x8 cycle | 0 1 3 15 31 63 127 255 511 1023 2047 4095 8191 16383 32767 65535 131071 262143 524287 1048575 2097151 4194303 8388607 0x00ffffff 0x01ffffff 0x03ffffff 0x07ffffff 0x0fffffff 0x1fffffff 0x3fffffff 0x7fffffff 0x80000000 0xffffffff
    run: BSTART.VEC TADDS, U32; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: U32 valid=5x8 cycle | 1 2 4 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768 65536 131072 262144 524288 1048576 2097152 4194304 8388608 0x01000000 0x02000000 0x04000000 0x08000000 0x10000000 0x20000000 0x40000000 0x80000000 0x80000001 0
  - name: U32 corners, with scalar 4
    given: {a0: 0xedeeec797fffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: &run45 BSTART.VEC TADDS, U32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0x7fffffff 0x80000000 0xfffffffe 0xffffffff 0x7ffffffe}}
  - name: U32 corners, with scalar 5
    given: {a0: 0x171956f80000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run45
    expect: {tiles: {U#1: U32 | 0x80000000 0x80000001 0xffffffff 0 0x7fffffff}}
  - name: U32 corners, with scalar 6
    given: {a0: 0x3ef2286bffffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run45
    expect: {tiles: {U#1: U32 | 0xffffffff 0 0x7ffffffe 0x7fffffff 0xfffffffe}}
  - name: U16 corners, with scalar 1
    given:
      a0: 0x2d5443c9387d8105
      tiles:
        T#1: &tile46 U16
         | 39454 32768 0 65535 1 32767 65534 255
         | 256 52628 3 48124 39454 32768 0 65535
    run: &run47 BSTART.VEC TADDS, U16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16
         | 6947 261 33029 33028 33030 260 33027 33284
         | 33285 20121 33032 15617 6947 261 33029 33028
  - name: U16 corners, with scalar 2
    given:
      a0: 0xeb2ff5d179d57fff
      tiles:
        T#1: *tile46
    run: *run47
    expect:
      tiles:
        U#1: U16
         | 6685 65535 32767 32766 32768 65534 32765 33022
         | 33023 19859 32770 15355 6685 65535 32767 32766
  - name: U16 corners, with scalar 3
    given:
      a0: 0xe5b468d477370001
      tiles:
        T#1: U16
         | 3 15 63 127 255 511 1023 2047
         | 4095 8191 16383 3 15 63 127 255
    run: *run47
    expect:
      tiles:
        U#1: U16
         | 4 16 64 128 256 512 1024 2048
         | 4096 8192 16384 4 16 64 128 256
  - name: U16 corners, with scalar 4
    given: {a0: 0x6c0f6325815d8000, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
    run: &run48 BSTART.VEC TADDS, U16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 32768 32769 65535 0 32767}}
  - name: U16 corners, with scalar 5
    given: {a0: 0x1048206402bbffff, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
    run: *run48
    expect: {tiles: {U#1: U16 | 65535 0 32766 32767 65534}}
  - name: U8 corners, with scalar 1
    given: {a0: 0x298eec750924a195, tiles: {T#1: &tile49 U8 | 167 128 0 255 1 127 254 15 | 16 159 3 44 167 128 0 255}}
    run: &run50 BSTART.VEC TADDS, U8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U8
         | 60 21 149 148 150 20 147 164
         | 165 52 152 193 60 21 149 148
  - name: U8 corners, with scalar 2
    given: {a0: 0x65701c71246251ff, tiles: {T#1: *tile49}}
    run: *run50
    expect: {tiles: {U#1: U8 | 166 127 255 254 0 126 253 14 | 15 158 2 43 166 127 255 254}}
  - name: U8 corners, with scalar 3
    given: {a0: 0xb750f3328ed23b01, tiles: {T#1: U8 | 3 63 127 239 255}}
    run: &run51 BSTART.VEC TADDS, U8; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 4 64 128 240 0}}
  - name: U8 corners, with scalar 4
    given: {a0: 0x585364aac8488980, tiles: {T#1: U8 | 0 1 127 128 255}}
    run: *run51
    expect: {tiles: {U#1: U8 | 128 129 255 0 127}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.VEC TADDS, FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero overflow inexact, tiles: {U#1: HF32 | inf}}
  cases:
  - name: nan 1.5, in FP64
    given: {a0: 0x3ff8000000000000, flags: overflow, tiles: {T#1: FP64 pad=snan | 0x7ff8000000000001}}
    run: &run52 BSTART.VEC TADDS, FP64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | nan}}
  - name: snan 1.5, in FP32
    given: {a0: 0xddde0fc33fc00000, flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | snan}}
    expect: {flags: invalid divide-by-zero, tiles: {U#1: FP32 | nan}}
  - name: 1.5 nan, in BF16
    given: {a0: 0xf9c3647deab57fc1, flags: inexact, tiles: {T#1: BF16 pad=snan | 1.5}}
    run: &run53 BSTART.VEC TADDS, BF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | nan}}
  - name: 1.5 snan, in TF32
    given: {a0: 0xd7c6723f7f802000, flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 1.5}}
    run: &run54 BSTART.VEC TADDS, TF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {U#1: TF32 | nan}}
  - name: 0 0, in HF32
    given: {a0: 0xffc2617100000000, flags: inexact, tiles: {T#1: HF32 pad=snan | 0}}
    run: &run55 BSTART.VEC TADDS, HF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 0}}
  - name: 1.5 max, in FP64
    given: {a0: 0x7fefffffffffffff, flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | 1.5}}
    run: *run52
    expect: {flags: divide-by-zero inexact, tiles: {U#1: FP64 | 0x7fefffffffffffff}}
  - name: inf -inf, in E5M2
    given: {a0: 0x2a34ad8c1cea93fc, flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | inf}}
    run: *run27
    expect: {flags: invalid divide-by-zero, tiles: {U#1: E5M2 | nan}}
  - name: max max, in HF32
    given: {a0: 0xdcd8d8d57f7ff000, flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 0x7f7ff000}}
    run: *run55
  - name: an even subnormal exactly, in FP64
    given: {a0: 0x2c7718e86b74b, flags: inexact, tiles: {T#1: FP64 pad=snan | 0x0001e09273d1dd3f}}
    run: *run52
    expect: {tiles: {U#1: FP64 | 0x0004a8040258948a}}
  - name: even GRS 001, in BF16
    given: {a0: 0xc92a036c5e5d3c4d, flags: overflow, tiles: {T#1: BF16 pad=snan | 0.754}}
    run: *run53
    expect: {flags: overflow inexact, tiles: {U#1: BF16 | 0x3f44}}
  - name: the greatest and under half, in TF32
    given: {a0: 0xa4b7399b7df62000, flags: overflow, tiles: {T#1: TF32 pad=snan | 0x7f612000}}
    run: *run54
    expect: {flags: overflow inexact, tiles: {U#1: TF32 | 0x7f7fe000}}
  - name: the greatest and half, in HF32
    given: {a0: 0xefe38e1b7f7fc000, flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 0x7a600000}}
    run: *run55
  - name: nan 1.5, in FP16, from clear flags
    given: {a0: 0xb8742abcfe693e00, tiles: {T#1: FP16 | 0x7e01}}
    run: *run16
    expect: {tiles: {U#1: FP16 | nan}}
  - name: snan 1.5, in FP16, from clear flags
    given: {a0: 0xc42d157da0893e00, tiles: {T#1: FP16 | snan}}
    run: *run16
    expect: {flags: invalid, tiles: {U#1: FP16 | nan}}
  - name: 1.5 max, in FP16, from clear flags
    given: {a0: 0xe7c3618e1b5f7bff, tiles: {T#1: FP16 | 1.5}}
    run: *run16
    expect: {flags: inexact, tiles: {U#1: FP16 | 65504}}
  - name: max max, in FP16, from clear flags
    given: {a0: 0xca6148a82d337bff, tiles: {T#1: FP16 | 65504}}
    run: *run16
    expect: {flags: overflow inexact, tiles: {U#1: FP16 | inf}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {a0: 0xe91a7fb43faf3c00, tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan}}
    run: *run17
    expect: {flags: invalid, tiles: {U#1: FP16 (| 2*8)*8 | 2*7 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {a0: 0x82c3c8d53fc00000, tiles: {T#1: FP32 | 0x7fc00001}}
    expect: {tiles: {U#1: FP32 | nan}}
  - name: snan 1.5, in FP32, from clear flags
    given: {a0: 0xfb092c573fc00000, tiles: {T#1: FP32 | snan}}
    expect: {flags: invalid, tiles: {U#1: FP32 | nan}}
  - name: 1.5 max, in FP32, from clear flags
    given: {a0: 0x8bd5fb8d7f7fffff, tiles: {T#1: FP32 | 1.5}}
    expect: {flags: inexact, tiles: {U#1: FP32 | 0x7f7fffff}}
  - name: max max, in FP32, from clear flags
    given: {a0: 0x95b5c07b7f7fffff, tiles: {T#1: FP32 | 0x7f7fffff}}
    expect: {flags: overflow inexact, tiles: {U#1: FP32 | inf}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {a0: 0xa243a3dd3f800000, tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.VEC TADDS, FP32; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 (| 2*8)*8 | 2*7 nan}}
- rule: A scalar is a valid number, unless it is only copied
  breaks: scalar-encoding-valid
  cases:
  - name: a TF32 scalar with a spare bit set
    given: {a0: 0x3f800001, tiles: {T#1: TF32 | 0.75 -0.5 -1.75 | 1.25 -1.5 3.5}}
    run: BSTART.VEC TADDS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a HF32 scalar with a spare bit set
    given: {a0: 0x3f800800, tiles: {T#1: HF32 | 3.5 0.5 -1.25 | -2 0.75 -3}}
    run: &run56 BSTART.VEC TADDS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0xd1e2817569850012, tiles: {T#1: S16 shape=16x4 | -43}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {a0: -37, tiles: {T#1: S64 | -27}}
    run: BSTART.VEC TADDS, U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given: {a0: 0x3ce9e15bfffffffb, tiles: {T#1: S32 | -49}}
    run: BSTART.VEC TADDS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given: {a0: 0x2ed65dc52d3dfff0, tiles: {T#1: S16 | 4}}
    run: BSTART.VEC TADDS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given: {a0: 0xe8a2f7dc91e9e938, tiles: {T#1: S8 | -50}}
    run: BSTART.VEC TADDS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {a0: 56, tiles: {T#1: U64 | 11}}
    run: BSTART.VEC TADDS, S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given: {a0: 0xe31ddd6f00000009, tiles: {T#1: U32 | 2}}
    run: BSTART.VEC TADDS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given: {a0: 0xdf8ca22c2e2b0008, tiles: {T#1: U16 | 54}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given: {a0: 0xd3c29c9e9a69913b, tiles: {T#1: U8 | 16}}
    run: BSTART.VEC TADDS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {a0: 0xc000000000000000, tiles: {T#1: FP64 | 3.5}}
    run: BSTART.VEC TADDS, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {a0: 0xae5dba7e87d30022, tile_capacity: 512, tiles: {T#1: S16 | 48 -31 -16 | -17 -20 -44}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S64
    breaks: source-allocated
    given: {a0: 56}
    run: &run57 BSTART.VEC TADDS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in E4M3
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0xdb58012b41e80334, tiles: {T#1: E4M3 | 1.25 -1.5 -2 | -0.75 -3 _}}
    run: BSTART.VEC TADDS, E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in FP64
    breaks: source-row-major
    given: {a0: 0xc008000000000000, tiles: {T#1: FP64 layout=ColumnMajor | 1.5 2 -1.25 | -3.5 0.5 -2.5}}
    run: BSTART.VEC TADDS, FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in S32
    breaks: source-indexable
    given: {a0: 0xe17c4adffffffe5, tiles: {T#1: S32 layout=NZ | 50 15 -10 | 47 42 -13}}
    run: BSTART.VEC TADDS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0x2ed32db88ed1b800}
  cases:
  - name: the first source of another type, in FP16
    breaks: source-type
    given: {tiles: {T#1: BF16 | 128 0.03125 0.00049 | -2 -32 -0.125}}
    run: BSTART.VEC TADDS, FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in U64
    given: {a0: 16, tiles: {T#1: U64 | 55 19 21 | 11 59 16 | 11 59 16}}
    run: BSTART.VEC TADDS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in BF16
    given: {a0: 0xe52f7d8670f74020, tiles: {T#1: BF16 | -3.5 1.5 2 2 | 3 0.5 2.5 2.5}}
    run: BSTART.VEC TADDS, BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in U16
    given: {a0: 0x870d852d8dff001f, tiles: {T#1: U16 shape=16x4 pad=1 | 13 3 | 35 36}}
    run: BSTART.VEC TADDS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in S64
    breaks: source-columns
    given: {a0: 40, tiles: {T#1: S64 shape=4x8 | 59 40 21 | -26 -14 -33}}
    run: *run57
  - name: the first source with more physical rows, in S16
    breaks: destination-keeps-shape
    given: {a0: 0x81ed4f0b16fb0038, tiles: {T#1: S16 shape=32x4 | -27 2 53 | -56 16 14}}
  - name: LB0 of zero, in FP64
    breaks: dimensions-nonzero
    given: {a0: 0xc000000000000000, tiles: {T#1: FP64 | -1.5 -3 -2 | -0.75 0.5 -1.75}}
    run: BSTART.VEC TADDS, FP64; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U8
    given: {a0: 0xca68c9e1aec7fb0e, tiles: {T#1: U8 | 5 2 39 | 6 58 26}}
    run: BSTART.VEC TADDS, U8; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in U32
    given: {a0: 0xb73134df00000006, tiles: {T#1: U32 | 16 58 14 | 23 2 9}}
    run: BSTART.VEC TADDS, U32; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in FP32
    breaks: dimensions-nonzero
    given: {a0: 0xb0a5dfbf3f400000, tiles: {T#1: FP32 | -1.75 3.5 -1.25 | 0.5 1.5 -2.5}}
    run: BSTART.VEC TADDS, FP32; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in E5M2
    given: {a0: 0x71512496447f9c3, tiles: {T#1: E5M2 | 1.75 -2 0.75 | 3.5 -1.5 0.5}}
    run: BSTART.VEC TADDS, E5M2; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in HF32
    given: {a0: 0x6c5649edc0600000, tiles: {T#1: HF32 | -1.25 -2 -0.75 | 1.75 -0.5 -2.5}}
    run: BSTART.VEC TADDS, HF32; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in S32
    given: {a0: 0x9d6ed7fb00000017, tiles: {T#1: S32 | -51 -4 -6 | 5 -42 19}}
    run: BSTART.VEC TADDS, S32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in FP16
    breaks: source-columns
    given: {tiles: {T#1: FP16 | 3.5 1.25 0.75 | -2 -3 -1.5}}
    run: BSTART.VEC TADDS, FP16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {a0: 0x6c5649edc0600000, tiles: {T#1: HF32 | -1.25 -2 -0.75 | 1.75 -0.5 0xbfa00800}}
    run: *run56
  - name: the first destination of twice the size, in FP16
    breaks: destination-keeps-shape
    given: {a0: 0xf3a532fd7ff93e00, tiles: {T#1: FP16 shape=2x128 | 1.25 2 3.5 | 0.5 -1.5 1.75}}
    run: BSTART.VEC TADDS, FP16; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  - name: no LB0, in HF32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x1279c7b3bf000000, tiles: {T#1: HF32 | -0.5 -1.25 -1.5 | -0.75 2 3}}
    run: BSTART.VEC TADDS, HF32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in FP64
    tags: [default-dimensions]
    given: {a0: 0x4000000000000000, tiles: {T#1: FP64 | -2.5 -1.5 1.25 | 3 -0.75 2}}
    run: BSTART.VEC TADDS, FP64; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xc997c211753ffd8}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -35 -22 29 | 30 43 5}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TADDS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0xbf13539ec11ffe0, tiles: {T#1: S16 | 23 -15 36 | -44 10 -54}}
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
    expect: {tiles: {U#1: S16 | -9 -47 4 | -76 -22 -86}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0xfc727e440f6d0002}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -16 45}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | -14 47}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -16 45}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | -14 47}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -16 45}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | -14 47}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -16 45}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | -14 47}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | -16 45}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -14 47}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -16 45}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | -14 47}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -16 45}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | -14 47}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xf31dd2d7e12da72e, tiles: {T#1: U8 valid=2x1031 repeat | 22 5 4 14 38 19 49 | 55 36 26 20 11 42 45}}
    run: BSTART.VEC TADDS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 68 51 50 60 84 65 95 | 101 82 72 66 57 88 91}}
  - name: a long column, in U16
    given: {a0: 0xa25145c25b77000d, tiles: {T#1: U16 valid=1031x1 repeat | 52 | 51 | 6 | 32 | 58}}
    run: BSTART.VEC TADDS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 65 | 64 | 19 | 45 | 71}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      a0: 0x78263bbeaa1fc300
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 3 -3.5 2.5 -1.25 3 1.5 2
         | 1.75 -0.75 -1.5 -2 0.75 0.5 -3.5
         | -2.5 0.5 -1.5 0.75 2.5 3.5 -1.75
         | 3 -1.75 -3 -0.5 1.25 -2.5 -3.5
         | -1.25 -2 1.5 -0.5 2 1.75 -1.25
    run: BSTART.VEC TADDS, FP16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=37x43 repeat
         | -0.5 -7 -1 -4.75 -0.5 -2 -1.5
         | -1.75 -4.25 -5 -5.5 -2.75 -3 -7
         | -6 -3 -5 -2.75 -1 0 -5.25
         | -0.5 -5.25 -6.5 -4 -2.25 -6 -7
         | -4.75 -5.5 -2 -4 -1.5 -1.75 -4.75
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      a0: 0x9c856e9c0200000
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 1.5 -2.5 1.5 2.5 -2 0.75 1.75
         | 3.5 -3.5 -1.25 -2.5 0.5 1.75 0.5
         | 0.5 -1.25 0.75 -1.75 -2 2.5 -3
         | -1.75 -1.5 1.25 3.5 -3 1.25 -3.5
         | -3 3 0.75 0.5 1.5 -2 2
    run: BSTART.VEC TADDS, FP32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=16x128 repeat
         | -1 -5 -1 0 -4.5 -1.75 -0.75
         | 1 -6 -3.75 -5 -2 -0.75 -2
         | -2 -3.75 -1.75 -4.25 -4.5 0 -5.5
         | -4.25 -4 -1.25 1 -5.5 -1.25 -6
         | -5.5 0.5 -1.75 -2 -1 -4.5 -0.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x6edbb23ffffffd5
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | -39 -19 26 3 -48 -18 17
         | 23 25 -30 -24 12 29 27
         | 45 49 -34 22 15 -40 58
         | 36 -9 -5 37 -47 55 -4
         | -10 41 -16 -21 -56 51 -32
    run: BSTART.VEC TADDS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0010 valid=127x125 repeat
         | -82 -62 -17 -40 -91 -61 -26
         | -20 -18 -73 -67 -31 -14 -16
         | 2 6 -77 -21 -28 -83 15
         | -7 -52 -48 -6 -90 12 -47
         | -53 -2 -59 -64 -99 8 -75
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x4a52e9406a61ffd0
      tiles:
        T#1: S16 | -22 -55 -14 | -48 36 -39
      pes:
        1: {a0: 0x4a52e9406a61ffd6, tiles: {T#1: S16 | -32 19 -51 | 12 43 49}}
        2: {a0: 0x4a52e9406a61ffe6, tiles: {T#1: S16 | 48 -13 4 | 23 -11 6}}
        3: {a0: 0xca52e9406a610011, tiles: {T#1: S16 | 3 -16 -30 | 25 19 -22}}
    expect:
      tiles:
        U#1: S16 | -70 -103 -62 | -96 -12 -87
      pes:
        1: {tiles: {U#1: S16 | -74 -23 -93 | -30 1 7}}
        2: {tiles: {U#1: S16 | 22 -39 -22 | -3 -37 -20}}
        3: {tiles: {U#1: S16 | 20 1 -13 | 42 36 -5}}
  - name: one PE among four
    given:
      a0: 0x1db650549ad7ffd2
      tiles:
        T#1: S16 | -29 9 49 | 17 -56 -11
      pes:
        1: {a0: 0x1db650549ad7fff7, tiles: {T#1: S16 | -28 21 9 | -51 -14 31}}
        2: {a0: 0x9db650549ad70008, tiles: {T#1: S16 | -46 -23 -36 | -7 -59 50}}
        3: {a0: 0x1db650549ad7ffe1, tiles: {T#1: S16 | -57 -12 54 | -4 27 -26}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | -37 12 0 | -60 -23 22}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0xfc3779586f0d0038}
  run: BSTART.VEC TADDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 31 -11 -26 | -10 3 -46}}
    expect: {tiles: {T#2: S16 | 87 45 30 | 46 59 10}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -49}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xf4f8de2b807b0027}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0x3f5099a43343ffe2, tiles: {T#1: S16 | 52 -17 -56 59}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 22 -47 -86 29}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x252d994ba349ffc5, tiles: {T#1: S16 | 39 -19 46 | 50 35 -55}}
    run: BSTART.VEC TADDS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xf4f8de2b807b0027}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xf4f8de2b807b0027}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xf4f8de2b807b0027}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR
    given: {tiles: {T#1: S16 | 39 -19 46 | 50 35 -55}}
    run: BSTART.VEC TADDS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 39 -19 46 | 50 35 -55}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {a0: 0x9d196bb0190ca733, tiles: {T#1: PRED shape=32x4 | 1 1 1 | 0 1 1}}
    run: BSTART.VEC TADDS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {a0: 0x523b2b4c6411ffd6, tiles: {T#1: S16 | -39 33 -54 | 15 -32 36}}
    run: BSTART.VEC TADDS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {a0: 0xf1115e45065f000e, tiles: {T#1: S16 pad=1 | -46 22 -25 | 54 -18 -59}}
    expect: {tiles: {U#1: S16 | -32 36 -11 | 68 -4 -45}}
