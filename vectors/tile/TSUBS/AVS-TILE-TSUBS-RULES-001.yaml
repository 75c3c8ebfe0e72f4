id: AVS-TILE-TSUBS-RULES-001
summary: "TSUBS: crowded core, floats, flags, scalar encodings, small sources, lookalikes, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TSUBS
origin: avs fill, with the model's results
run: BSTART.VEC TSUBS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xfbf275d630850037, tiles: {T#1: S16 | 26 22 24 | -56 12 9}}
  expect: {tiles: {U#1: S16 | -29 -33 -31 | -111 -43 -46}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4feb791cef0dc77b, GLOBAL_PTR: 0x95c1d60c1da53923}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb95e3559af54252, ETEMP_ACR0: 0x49b853b253e2d7fb, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | -29 -33 -31 | -111 -43 -46}}
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 valid=2x8 cycle | 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001}}
  run: BSTART.VEC TSUBS, FP32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 repeat | nan}}
  cases:
  - name: FP64 corners, with scalar 1
    given:
      a0: 0xbca0000000000000
      tiles:
        T#1: &tile1 FP64 valid=3x8 cycle | 1 0x3ff0000000000001 0xbff0000000000002 3 5e-324 0x8010000000000000 -5e-324 0xfff8000000000001 -0 0 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf snan 0x7ff8000000000001 -1.5
    run: &run2 BSTART.VEC TSUBS, FP64; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP64 valid=3x8 cycle | 1 0x3ff0000000000002 0xbff0000000000002 3 0x3ca0000000000000*3 nan 0x3ca0000000000000*2 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf nan nan -1.5
  - name: FP64 corners, with scalar 2
    given:
      a0: 0x8000000000000001
      tiles:
        T#1: *tile1
    run: *run2
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP64 valid=3x8 cycle | 1 0x3ff0000000000001 0xbff0000000000002 3 1e-323 0x800fffffffffffff 0 nan 5e-324 5e-324 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf nan nan -1.5
  - name: FP64 corners, with scalar 3
    given: {tiles: {T#1: FP64 valid=2x8 cycle | 0 0x000fffffffffffff 0x7fefffffffffffff inf snan -0 -1e-323 0xffefffffffffffff -inf 0xfff8000000000001}}
    run: &run3 BSTART.VEC TSUBS, FP64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP64 valid=2x8 cycle | 0 0x000fffffffffffff 0x7fefffffffffffff inf nan -0 -1e-323 0xffefffffffffffff -inf nan}}
  - name: FP64 corners, with scalar 4
    given:
      a0: 0x3ff0000000000000
      tiles:
        T#1: FP64 | 0x3c88000000000000 0x3c94000000000000 0x3ca8000000000000 0.875 0x3fefffffffffffff 1 0xbcc8000000000000 0xbfefffffffffffff
    run: BSTART.VEC TSUBS, FP64; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP64 | -1 0xbfefffffffffffff 0xbfeffffffffffffe -0.125 0xbca0000000000000 0 0xbff0000000000003 -2}}
  - name: FP64 corners, with scalar 5
    given: {a0: 0x7fefffffffffffff, tiles: {T#1: FP64 | 0xfc88000000000000 0xfc90000000000000 0xfc94000000000000 0xfca0000000000000 0xffefffffffffffff}}
    run: BSTART.VEC TSUBS, FP64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP64 | 0xffefffffffffffff -inf*4}}
  - name: FP64 corners, with scalar 6
    given: {a0: 0x7ff8000000000001, tiles: {T#1: FP64 valid=2x8 cycle | 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001}}
    run: *run3
    expect: {flags: invalid, tiles: {U#1: FP64 valid=2x8 repeat | nan}}
  - name: FP64 corners, with scalar 7
    given: {a0: 0x8000000000000000, tiles: {T#1: FP64 | 0 -0}}
    run: &run4 BSTART.VEC TSUBS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0 0}}
  - name: FP64 corners, with scalar 8
    given: {a0: 0xbff0000000000000, tiles: {T#1: FP64 | 0xbc90000000000000 0xbc94000000000000}}
    run: *run4
    expect: {flags: inexact, tiles: {U#1: FP64 | 1 0x3fefffffffffffff}}
  - name: FP64 corners, with scalar 9
    given:
      a0: 0xbff8000000000002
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
    run: BSTART.VEC TSUBS, FP64; C.B.DIMI 8, 40, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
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
  - name: FP64 corners, with scalar 10
    given: {a0: 0xffefffffffffffff, tiles: {T#1: FP64 | 0x7c90000000000000 0x7c94000000000000 0x7ca2000000000000 0x7fefffffffffffff}}
    run: BSTART.VEC TSUBS, FP64; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP64 | inf*4}}
  - name: FP32 corners, with scalar 1
    given:
      a0: 0x44cf309b3800000
      tiles:
        T#1: &tile5 FP32 valid=3x8 cycle | 1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001 -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf snan 0x7fc00001 -1.5
    run: &run6 BSTART.VEC TSUBS, FP32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP32 valid=3x8 cycle | 1 0x3f800002 0xbf800002 3 0x33800000*3 nan 0x33800000*2 1.5 inf 0x7f7fffff 0xff7fffff -inf nan nan -1.5
  - name: FP32 corners, with scalar 2
    given:
      a0: 0x892879b100000000
      tiles:
        T#1: *tile5
    run: *run6
    expect:
      flags: invalid
      tiles:
        U#1: FP32 valid=3x8 cycle | 1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 nan -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf nan nan -1.5
  - name: FP32 corners, with scalar 3
    given: {a0: 0x983f548500000001}
    expect: {flags: invalid inexact, tiles: {U#1: FP32 valid=2x8 cycle | -1e-45 0 1.5 inf nan -1e-45 -3e-45 -1.5 -inf nan}}
  - name: FP32 corners, with scalar 4
    given:
      a0: 0xd67d48893f800000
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
  - name: FP32 corners, with scalar 5
    given: {a0: 0xcb7f1b8f7f7fffff, tiles: {T#1: FP32 | 0x7f7fffff -1e-45 0xf3000000 0xf3200000 0xf3800000 0xff7fffff}}
    run: BSTART.VEC TSUBS, FP32; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP32 | 0 0xff7fffff -inf*4}}
  - name: FP32 corners, with scalar 6
    given: {a0: 0xfbcd79eb7f800000}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | -inf -inf -inf nan nan -inf*4 nan}}
  - name: FP32 corners, with scalar 7
    given: {a0: 0xe96053017fc00001}
  - name: FP32 corners, with scalar 8
    given: {a0: 0x6cdb5c3580000000, tiles: {T#1: FP32 valid=2x8 cycle | 0 0x007fffff 1.5 inf snan -0 0x807fffff -1.5 -inf 0xffc00001}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | 0 0x007fffff 1.5 inf nan 0 0x807fffff -1.5 -inf nan}}
  - name: FP32 corners, with scalar 9
    given: {a0: 0x4992311180000001}
    expect: {flags: invalid inexact, tiles: {U#1: FP32 valid=2x8 cycle | 1e-45 3e-45 1.5 inf nan 1e-45 0 -1.5 -inf nan}}
  - name: FP32 corners, with scalar 10
    given: {a0: 0x77542d65bf800000, tiles: {T#1: FP32 | 0xb3000000 0xb3200000}}
    run: BSTART.VEC TSUBS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 | 1 0x3f7fffff}}
  - name: FP32 corners, with scalar 11
    given:
      a0: 0x51d54669bfc00002
      tiles:
        T#1: FP32 valid=19x8 cycle | 0x32600000 0x32a00000 0x33600000 0x33800001 0x33800002 0x33800004 0x33800008 0x33800010 0x33800020 0x33800040 0x33800080 0x33800100 0x33800200 0x33800400 0x33800800 0x33801000 0x33802000 0x33804000 0x33808000 0x33810000 0x33820000 0x33840000 0x33880000 0x33900000 0x33a00000 0x34e00000 0x35200000 0x35e00000 0x36600000 0x36c00000 0x37600000 0x37c00000 0x38200000 0x38a00000 0x39200000 0x39c00000 0x3a400000 0x3ac00000 0x3b400000 0x3bc00000 0x3c600000 0x3cc00000 0x3d600000 0x3da00000 0.15625 0.4375 3 5 10 24 40 80 160 320 640 1280 3072 6144 12288 24576 49152 114688 163840 393216 655360 1835008 3145728 5242880 0x4b600000 0x4ba00000 0x4c400000 0x4cc00000 0x4d400000 0xb2600000 0xb2a00000 0xb3a00000 0xb4200000 0xb4e00000 0xb5200000 0xb5e00000 0xb6600000 0xb6c00000 0xb7600000 0xb7c00000 0xb8200000 0xb8a00000 0xb9200000 0xb9c00000 0xba400000 0xbac00000 0xbb400000 0xbbc00000 0xbc600000 0xbcc00000 0xbd600000 0xbda00000 0xbe200000 -0.4375 0xbfa00002 0xbfb80002 0xbfbc0002 0xbfbe0002 0xbfbf0002 0xbfbf8002 0xbfbfc002 0xbfbfe002 0xbfbff002 0xbfbff802 0xbfbffc02 0xbfbffe02 0xbfbfff02 0xbfbfff82 0xbfbfffc2 0xbfbfffe2 0xbfbffff2 0xbfbffffa 0xbfbffffe -1.5 0xbfc00001 -3 -5 -10 -24 -40 -80 -160 -320 -640 -1280 -3072 -6144 -12288 -24576 -49152 -114688 -163840 -393216 -655360 0xc9e00000 0xca400000 0xcaa00000 0xcb600000 0xcba00000 0xcc400000 0xccc00000 0xcd400000
    run: BSTART.VEC TSUBS, FP32; C.B.DIMI 8, 19, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 valid=19x8 cycle | 0x3fc00002*3 0x3fc00003*22 0x3fc00006 0x3fc00007 0x3fc00010 0x3fc0001e 0x3fc00032 0x3fc00072 0x3fc000c2 0x3fc00142 0x3fc00282 0x3fc00502 0x3fc00c02 0x3fc01802 0x3fc03002 0x3fc06002 0x3fc0c002 0x3fc1c002 0x3fc30002 0x3fc70002 0x3fca0002 0x3fd40002 0x3ff80002 4.5 6.5 11.5 25.5 41.5 81.5 161.5 321.5 641.5 1281.5 3073.5 6145.5 12289.5 24577.5 49153.5 0x47e000c0 0x48200060 0x48c00030 0x49200018 0x49e0000c 0x4a400006 0x4aa00003 0x4b600002 0x4ba00001 0x4c400000 0x4cc00000 0x4d400000 0x3fc00002*2 0x3fc00001*2 0x3fbffffe 0x3fbffffd 0x3fbffff4 0x3fbfffe6 0x3fbfffd2 0x3fbfff92 0x3fbfff42 0x3fbffec2 0x3fbffd82 0x3fbffb02 0x3fbff402 0x3fbfe802 0x3fbfd002 0x3fbfa002 0x3fbf4002 0x3fbe4002 0x3fbd0002 0x3fb90002 0x3fb60002 0x3fac0002 0x3f880002 0.25 0.0625 0.03125 0x3c800000 0x3c000000 0x3b800000 0x3b000000 0x3a800000 0x3a000000 0x39800000 0x39000000 0x38800000 0x38000000 0x37800000 0x37000000 0x36800000 0x36000000 0x35800000 0x35000000 0x34800000 0x34000000 0xbfbffffe 0xc05fffff -8.5 -22.5 -38.5 -78.5 -158.5 -318.5 -638.5 -1278.5 -3070.5 -6142.5 0xc63ffa00 0xc6bffd00 0xc73ffe80 0xc7dfff40 0xc81fffa0 0xc8bfffd0 0xc91fffe8 0xc9dffff4 0xca3ffffa 0xca9ffffd 0xcb5ffffe 0xcb9fffff 0xcc400000 0xccc00000 0xcd400000
  - name: FP32 corners, with scalar 12
    given: {a0: 0xa541455ff7fffff, tiles: {T#1: FP32 | 0x73000000 0x73200000 0x73900000 0x7f7fffff}}
    run: BSTART.VEC TSUBS, FP32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP32 | inf*4}}
  - name: FP32 corners, with scalar 13
    given: {a0: 0x12b1206bff800000}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | inf*4 nan inf inf inf nan nan}}
  - name: FP32 corners, with scalar 14
    given: {a0: 0x1f99adc5ff800001}
  - name: TF32 corners, with scalar 1
    given:
      a0: 0x58d0bbddba000000
      tiles:
        T#1: TF32 valid=3x8 cycle | 1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000 -0 0 1.5 inf 0x7f7fe000 0xff7fe000 -inf snan 0x7fc02000 -1.5
    run: &run7 BSTART.VEC TSUBS, TF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: TF32 valid=3x8 cycle | 1 1.002 -1.002 3 0x3a000000*3 nan 0x3a000000*2 1.5 inf 0x7f7fe000 0xff7fe000 -inf nan nan -1.5}}
  - name: TF32 corners, with scalar 2
    given:
      a0: 0x5ecbb7d9ff7fe000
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
    given: {a0: 0xd091e33f00000000, tiles: {T#1: TF32 valid=2x8 cycle | 0 2e-41 1.5 inf snan -0 -2e-41 0xff7fe000 -inf 0xffc02000}}
    run: &run8 BSTART.VEC TSUBS, TF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: TF32 valid=2x8 cycle | 0 2e-41 1.5 inf nan -0 -2e-41 0xff7fe000 -inf nan}}
  - name: TF32 corners, with scalar 4
    given: {a0: 0x9b2e7c873f800000, tiles: {T#1: TF32 | 0x39400000 0x39a00000 0.625 0.9995 1 0xbb200000 -0.9995}}
    run: BSTART.VEC TSUBS, TF32; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 | -1 -0.9995 -0.375 0xba000000 0 -1.002 -2}}
  - name: TF32 corners, with scalar 5
    given: {a0: 0xc3fe67ad7f7fe000, tiles: {T#1: TF32 | 0xf9400000 0xf9800000 0xf9a00000 0xfa000000 0xff7fe000}}
    run: BSTART.VEC TSUBS, TF32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: TF32 | 0xff7fe000 -inf*4}}
  - name: TF32 corners, with scalar 6
    given: {a0: 0x8b3fc7357fc02000, tiles: {T#1: TF32 valid=2x8 cycle | 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000}}
    run: *run8
    expect: {flags: invalid, tiles: {U#1: TF32 valid=2x8 repeat | nan}}
  - name: TF32 corners, with scalar 7
    given: {a0: 0x5249781380000000, tiles: {T#1: TF32 | 0 0x007fe000 -0 0x807fe000}}
    run: BSTART.VEC TSUBS, TF32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 0 0x007fe000 0 0x807fe000}}
  - name: TF32 corners, with scalar 8
    given: {a0: 0x7c146fe1bf800000, tiles: {T#1: TF32 | 0xb9800000 0xb9e00000}}
    run: BSTART.VEC TSUBS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 | 1 0.9995}}
  - name: TF32 corners, with scalar 9
    given:
      a0: 0x3eb3a45dbfc04000
      tiles:
        T#1: TF32 valid=9x8 cycle | 7.63e-5 0x39400000 0x3a002000 0x3a004000 0.00049 0x3a010000 0x3a020000 0x3a040000 0x3a080000 0x3a100000 0x3a200000 0x3be00000 0x3c400000 0x3ce00000 0x3d400000 0.09375 0.21875 0.375 3.5 5 14 28 48 112 192 448 768 1536 3584 7168 10240 20480 0xb8a00000 0xba200000 0xbaa00000 0xbb200000 0xbbe00000 0xbc400000 0xbce00000 0xbd400000 0xbdc00000 0xbe600000 -0.375 -1.377 -1.439 -1.471 -1.486 -1.494 -1.498 -1.5 -1.501 -3.5 -5 -14 -28 -48 -112 -192 -448 -768 -1536 -3584 -7168 -10240 -20480
    run: BSTART.VEC TSUBS, TF32; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: TF32 valid=9x8 cycle | 1.502 1.502 1.503*9 1.509 1.514 1.529 1.549 1.596 1.721 1.877 5 6.5 15.5 29.5 49.5 113.5 193.5 449.5 769.5 1538 3586 7168 10240 20480 1.502 1.501 1.501 1.5 1.495 1.49 1.475 1.455 1.408 1.283 1.127 0.125 0.0625 0.03125 0x3c800000 0x3c000000 0x3b800000 0x3b000000 0x3a800000 -1.998 -3.498 -12.5 -26.5 -46.5 -110.5 -190.5 -446.5 -766.5 -1534 -3582 -7168 -10240 -20480
  - name: HF32 corners, with scalar 1
    given:
      a0: 0xa6a0783b9800000
      tiles:
        T#1: &tile9 HF32 valid=3x8 cycle | 1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000 -0 0 1.5 inf 0x7f7ff000 0xff7ff000 -inf snan 0x7fc01000 -1.5
    run: &run10 BSTART.VEC TSUBS, HF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: HF32 valid=3x8 cycle | 1 1.001 -1.001 3 0x39800000*3 nan 0x39800000*2 1.5 inf 0x7f7ff000 0xff7ff000 -inf nan nan -1.5}}
  - name: HF32 corners, with scalar 2
    given:
      a0: 0x964002577f800000
      tiles:
        T#1: *tile9
    run: *run10
    expect: {flags: invalid, tiles: {U#1: HF32 valid=3x8 cycle | -inf*7 (nan -inf -inf -inf)*2 nan nan}}
  - name: HF32 corners, with scalar 3
    given: {a0: 0x97a0044100000000, tiles: {T#1: HF32 valid=2x8 cycle | 0 1e-41 0x7f7ff000 inf snan -0 -1e-41 0xff7ff000 -inf 0xffc01000}}
    run: &run11 BSTART.VEC TSUBS, HF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: HF32 valid=2x8 cycle | 0 1e-41 0x7f7ff000 inf nan -0 -1e-41 0xff7ff000 -inf nan}}
  - name: HF32 corners, with scalar 4
    given: {a0: 0xdc4271af3f800000, tiles: {T#1: HF32 | 7.63e-5 0x39400000 0x3aa00000 0.625 0.9998 1 0xbaa00000 -0.9998}}
    run: BSTART.VEC TSUBS, HF32; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 | -1 -0.9998 -0.9988 -0.375 0xb9800000 0 -1.001 -2}}
  - name: HF32 corners, with scalar 5
    given: {a0: 0xff04711f7f7ff000, tiles: {T#1: HF32 | 0xf8c00000 0xf9000000 0xf9200000 0xf9800000 0xff7ff000}}
    run: BSTART.VEC TSUBS, HF32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: HF32 | 0xff7ff000 -inf*4}}
  - name: HF32 corners, with scalar 6
    given: {a0: 0x9413c6a17fc01000, tiles: {T#1: HF32 valid=2x8 cycle | 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000}}
    run: *run11
    expect: {flags: invalid, tiles: {U#1: HF32 valid=2x8 repeat | nan}}
  - name: HF32 corners, with scalar 7
    given: {a0: 0x3c6e462580000000, tiles: {T#1: HF32 | 0 0x007ff000 -0 0x807ff000}}
    run: &run12 BSTART.VEC TSUBS, HF32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 0 0x007ff000 0 0x807ff000}}
  - name: HF32 corners, with scalar 8
    given: {a0: 0x4b630f1bf800000, tiles: {T#1: HF32 | 0xb9000000 0xb9400000 -1}}
    run: BSTART.VEC TSUBS, HF32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 | 1 0.9998 0}}
  - name: HF32 corners, with scalar 9
    given:
      a0: 0x192d8f33bfc02000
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
    run: BSTART.VEC TSUBS, HF32; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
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
  - name: HF32 corners, with scalar 10
    given: {a0: 0xec2c97ff7ff000, tiles: {T#1: HF32 | 0x79000000 0x79200000 0x79900000 0x7f7ff000}}
    run: *run12
    expect: {flags: overflow inexact, tiles: {U#1: HF32 | inf*4}}
  - name: FP16 corners, with scalar 1
    given:
      a0: 0x748976f48c099000
      tiles:
        T#1: FP16
         | 1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01
         | -0 0 1.5 inf 65504 -65504 -inf snan
         | 0x7e01 -1.5 6.1e-5 -1e-7 -6.1e-5 1 1.001 -1.002
    run: &run13 BSTART.VEC TSUBS, FP16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP16
         | 1 1.002 -1.002 3 0x1000 0x0f00 0x1000 nan
         | 0x1000 0x1000 1.5 inf 65504 -65504 -inf nan
         | nan -1.5 0x1080 0x1000 0x0f00 1 1.002 -1.002
  - name: FP16 corners, with scalar 2
    given: {a0: 0x31fcdd29f938000, tiles: {T#1: FP16 valid=3x8 cycle | 1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01 -0 0 1.5 inf 65504 -65504 -inf snan 0x7e01 -1.5}}
    run: *run13
    expect: {flags: invalid, tiles: {U#1: FP16 valid=3x8 cycle | 1 1.001 -1.002 3 6e-8 0x8400 -6e-8 nan 0 0 1.5 inf 65504 -65504 -inf nan nan -1.5}}
  - name: FP16 corners, with scalar 3
    given: {a0: 0xd62baa6f20df0000, tiles: {T#1: FP16 valid=2x8 cycle | 0 6.1e-5 1.5 inf snan -0 -6.1e-5 -1.5 -inf 0xfe01}}
    run: &run14 BSTART.VEC TSUBS, FP16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | 0 6.1e-5 1.5 inf nan -0 -6.1e-5 -1.5 -inf nan}}
  - name: FP16 corners, with scalar 4
    given: {a0: 0x836cfce835c90001, tiles: {T#1: &tile15 FP16 valid=2x8 cycle | 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01}}
    run: *run14
    expect: {flags: invalid inexact, tiles: {U#1: FP16 valid=2x8 cycle | -6e-8 0 1.5 inf nan -6e-8 -1e-7 -1.5 -inf nan}}
  - name: FP16 corners, with scalar 5
    given:
      a0: 0xbae437a38f7b3c00
      tiles:
        T#1: FP16
         | 0 6e-8 0x0f00 0x1b00 0.75 0.9995 inf snan
         | -0 -0.9995 -3584 -inf 0xfe01 0 6e-8 0x0f00
    run: *run14
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP16
         | -1 -1 -0.9995 -0.9966 -0.25 0x9000 inf nan
         | -1 -2 -3584 -inf nan -1 -1 -0.9995
  - name: FP16 corners, with scalar 6
    given: {a0: 0xc53add0b37477bff, tiles: {T#1: FP16 | 65504 -6e-8 -16 -20 -32 -65504}}
    run: BSTART.VEC TSUBS, FP16; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP16 | 0 -65504 -inf*4}}
  - name: FP16 corners, with scalar 7
    given: {a0: 0xcdfd9ce144bd7c00, tiles: {T#1: *tile15}}
    run: *run14
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | -inf -inf -inf nan nan -inf*4 nan}}
  - name: FP16 corners, with scalar 8
    given: {a0: 0x9f300d51a5257e01, tiles: {T#1: *tile15}}
    run: *run14
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 repeat | nan}}
  - name: FP16 corners, with scalar 9
    given: {a0: 0x2be139dbf9e18001, tiles: {T#1: *tile15}}
    run: *run14
    expect: {flags: invalid inexact, tiles: {U#1: FP16 valid=2x8 cycle | 6e-8 1e-7 1.5 inf nan 6e-8 0 -1.5 -inf nan}}
  - name: FP16 corners, with scalar 10
    given: {a0: 0x2f9577ddcc09bc00, tiles: {T#1: FP16 | 0x8e00}}
    run: &run16 BSTART.VEC TSUBS, FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 | 0.9995}}
  - name: FP16 corners, with scalar 11
    given:
      a0: 0x300279e0a921be02
      tiles:
        T#1: FP16 valid=9x8 cycle | 0x0600 0x0a00 0x0d00 0x1001 0x1002 0.00049 0x1008 0x1010 0x1020 0x1040 0x1080 0x1100 0x1b00 0x1d00 0x2100 0x2600 0x2a00 0.15625 0.4375 3 6 10 28 56 96 192 320 640 1792 3072 6144 10240 28672 0x8600 0x8a00 0x9300 0x9500 0x9d00 0xa100 0xa600 0xaa00 0xb100 -0.4375 -1.439 -1.471 -1.486 -1.494 -1.498 -1.5 -1.501 -1.75 -3 -6 -10 -28 -56 -96 -192 -320 -640 -1792 -3072 -6144 -10240 -28672
    run: &run17 BSTART.VEC TSUBS, FP16; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 valid=9x8 cycle | 1.502 1.502 1.502 1.503*9 1.506 1.507 1.512 1.525 1.549 1.658 1.939 4.5 7.5 11.5 29.5 57.5 97.5 193.5 321.5 641.5 1794 3074 6144 10240 28672 1.502 1.502 1.501 1.501 1.497 1.492 1.479 1.455 1.346 1.064 0.0625 0.03125 0x2400 0x2000 0x1c00 0x1800 0x1400 -0.248 -1.498 -4.5 -8.5 -26.5 -54.5 -94.5 -190.5 -318.5 -638.5 -1790 -3070 -6144 -10240 -28672
  - name: FP16 corners, with scalar 12
    given: {a0: 0x7a7a9bcc9b95fbff, tiles: {T#1: FP16 | 16 20 36 65504}}
    run: BSTART.VEC TSUBS, FP16; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP16 | inf*4}}
  - name: FP16 corners, with scalar 13
    given: {a0: 0x2e04ec04a131fc00, tiles: {T#1: *tile15}}
    run: *run14
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | inf*4 nan inf inf inf nan nan}}
  - name: FP16 corners, with scalar 14
    given: {a0: 0x4faab83b134ffc01, tiles: {T#1: *tile15}}
    run: *run14
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 repeat | nan}}
  - name: BF16 corners, with scalar 1
    given: {a0: 0x74a3f7817ad5bb80, tiles: {T#1: &tile18 BF16 valid=3x8 cycle | 1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1 -0 0 1.5 inf 3.39e38 0xff7f -inf snan 0x7fc1 -1.5}}
    run: &run19 BSTART.VEC TSUBS, BF16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: BF16 valid=3x8 cycle | 1 0x3f82 0xbf82 3 0x3b80 0x3b80 0x3b80 nan 0x3b80 0x3b80 1.5 inf 3.39e38 0xff7f -inf nan nan -1.5}}
  - name: BF16 corners, with scalar 2
    given: {a0: 0xf77978ee82897fc1, tiles: {T#1: *tile18}}
    run: *run19
    expect: {flags: invalid, tiles: {U#1: BF16 valid=3x8 repeat | nan}}
  - name: BF16 corners, with scalar 3
    given: {a0: 0xc618273893070000, tiles: {T#1: BF16 valid=2x8 cycle | 0 2e-40 3.39e38 inf snan -0 -2e-40 0xff7f -inf 0xffc1}}
    run: BSTART.VEC TSUBS, BF16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: BF16 valid=2x8 cycle | 0 2e-40 3.39e38 inf nan -0 -2e-40 0xff7f -inf nan}}
  - name: BF16 corners, with scalar 4
    given: {a0: 0xb165fb2d66bb3f80, tiles: {T#1: BF16 | 0x3ac0 0.00342 0x3ca0 0.875 0.996 1 0xbca0 -0.996}}
    run: BSTART.VEC TSUBS, BF16; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 | -1 -0.996 -0.98 -0.125 0xbb80 0 0xbf82 -2}}
  - name: BF16 corners, with scalar 5
    given: {a0: 0xbf54bef501f37f7f, tiles: {T#1: BF16 | 0xfac0 0xfb00 -8.3e35 0xfb80 0xff7f}}
    run: BSTART.VEC TSUBS, BF16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: BF16 | 0xff7f -inf*4}}
  - name: BF16 corners, with scalar 6
    given: {a0: 0x7100d0d53acb8000, tiles: {T#1: BF16 | 0 0x007f -0 0x807f}}
    run: &run20 BSTART.VEC TSUBS, BF16; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 0 0x007f 0 0x807f}}
  - name: BF16 corners, with scalar 7
    given: {a0: 0x3bdfe3aa24fbf80, tiles: {T#1: BF16 | 0xbb00 0xbb60 -1}}
    run: BSTART.VEC TSUBS, BF16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 | 1 0.996 0}}
  - name: BF16 corners, with scalar 8
    given:
      a0: 0x466d5ac486f9bfc2
      tiles:
        T#1: BF16
         | 0x3a40 0.00171 0.00394 0.00397 0.00403 0.00415 0.0044 0x3bc0
         | 0x3d40 0x3de0 0.15625 0.3125 1.5 3 7 12
         | 24 56 112 160 448 640 1280 2560
         | 0xba40 0xbbc0 0xbc30 0xbd40 0xbde0 0xbe20 -0.3125 -1.25
         | 0xbfba 0xbfbe -1.5 -1.51 -3 -7 -12 -24
         | -56 -112 -160 -448 -640 -1280 -2560 0x3a40
    run: BSTART.VEC TSUBS, BF16; C.B.DIMI 8, 6, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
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
  - name: BF16 corners, with scalar 9
    given: {a0: 0x3fb02ab89375ff7f, tiles: {T#1: BF16 | 6.65e35 8.3e35 1.5e36 3.39e38}}
    run: *run20
    expect: {flags: overflow inexact, tiles: {U#1: BF16 | inf*4}}
  - name: E4M3 corners, with scalar 1
    given:
      a0: 0x4678570190c63798
      tiles:
        T#1: E4M3
         | 1 1.125 -1.25 3 0x01 0x88 0x81 0xff
         | -0 0 1.5 448 -448 nan -1.5 0.014
    run: &run21 BSTART.VEC TSUBS, E4M3; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3
         | 1 1.25 -1.25 3 0.0625 0x14 0.0625 nan
         | 0.0625 0.0625 1.5 448 -448 nan -1.5 0x1a
  - name: E4M3 corners, with scalar 2
    given:
      a0: 0x8d1bbc46c58f0500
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
    given: {a0: 0xc904bd97933a7538, tiles: {T#1: E4M3 | 0.014 0x14 0x1a 0.21875 0.9375 1 -0.014 -0.9375}}
    run: BSTART.VEC TSUBS, E4M3; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 | -1 -0.9375 -0.9375 -0.75 -0.0625 0 -1 -2}}
  - name: E4M3 corners, with scalar 4
    given: {a0: 0xf321ad364199f97e, tiles: {T#1: E4M3 | -7 -16 -28 -56 -80}}
    run: &run22 BSTART.VEC TSUBS, E4M3; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: E4M3 | -448 -448 nan nan nan}}
  - name: E4M3 corners, with scalar 5
    given: {a0: 0x872ddc5250402f7f, tiles: {T#1: E4M3 | 0 0x01 1.5 -0 0x81 -1.5 0xff}}
    run: BSTART.VEC TSUBS, E4M3; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 valid=1x7 repeat | nan}}
  - name: E4M3 corners, with scalar 6
    given: {a0: 0x5ea55478fd227980, tiles: {T#1: E4M3 | 0 0x02 0.014 -0 0x82 -0.014}}
    run: BSTART.VEC TSUBS, E4M3; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 0 0x02 0.014 0 0x82 -0.014}}
  - name: E4M3 corners, with scalar 7
    given:
      a0: 0x5a721eafa7f07dbe
      tiles:
        T#1: E4M3
         | 0x16 0x1a 0x21 0x25 3 5 10 28
         | 48 96 160 0x8a 0x9a -0.375 -1.5 -1.625
         | -3 -5 -10 -28 -48 -96 -160 0x16
    run: BSTART.VEC TSUBS, E4M3; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3
         | 1.75 1.875 1.875 2 5 7 12 30
         | 48 96 160 1.75 1.625 1.375 0.25 0.125
         | -1.25 -3.25 -8 -26 -48 -96 -160 1.75
  - name: E4M3 corners, with scalar 8
    given: {a0: 0x2311646659049ffe, tiles: {T#1: E4M3 | 16 20 48 448 -448}}
    run: *run22
    expect: {flags: overflow inexact, tiles: {U#1: E4M3 | 448 nan nan nan 0}}
  - name: E5M2 corners, with scalar 1
    given: {a0: 0x501cad84ec3399b0, tiles: {T#1: &tile23 E5M2 valid=3x8 cycle | 1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff -0 0 1.5 inf 57344 -57344 -inf snan 0x7f}}
    run: &run24 BSTART.VEC TSUBS, E5M2; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: E5M2 valid=3x8 cycle | 1 1.5 -1.5 3 0.125 0.125 0.125 nan 0.125 0.125 1.5 inf 57344 -57344 -inf nan nan}}
  - name: E5M2 corners, with scalar 2
    given: {a0: 0x80ce70c6ee33a500, tiles: {T#1: *tile23}}
    run: *run24
    expect: {flags: invalid, tiles: {U#1: E5M2 valid=3x8 cycle | 1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 nan -0 0 1.5 inf 57344 -57344 -inf nan nan}}
  - name: E5M2 corners, with scalar 3
    given: {a0: 0xb0f6eb1a44b38533, tiles: {T#1: E5M2 | 1.75 -1.75 -5 -10}}
    run: BSTART.VEC TSUBS, E5M2; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | 1.5 -2 -5 -10}}
  - name: E5M2 corners, with scalar 4
    given: {a0: 0xb6ff7c0cb6fa4f35, tiles: {T#1: E5M2 | -0.875}}
    run: &run25 BSTART.VEC TSUBS, E5M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | -1.25}}
  - name: E5M2 corners, with scalar 5
    given:
      a0: 0xef5a5ef84025d33c
      tiles:
        T#1: E5M2
         | 2e-5 0x27 0x2a 0.09375 0.1875 0.75 0.875 0xa7
         | -0.3125 -0.4375 -0.875 -1.5 2e-5 0x27 0x2a 0.09375
    run: &run26 BSTART.VEC TSUBS, E5M2; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2
         | -1 -1 -1 -0.875 -0.75 -0.25 -0.125 -1
         | -1.25 -1.5 -2 -2.5 -1 -1 -1 -0.875
  - name: E5M2 corners, with scalar 6
    given: {a0: 0x93745583db4a817b, tiles: {T#1: E5M2 | 57344 -3072 -4096 -5120 -8192 -57344}}
    run: &run27 BSTART.VEC TSUBS, E5M2; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: E5M2 | 0 -57344 -inf*4}}
  - name: E5M2 corners, with scalar 7
    given: {a0: 0x8c6d74b3d76ded7f, tiles: {T#1: E5M2 valid=2x8 cycle | 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff}}
    run: *run26
    expect: {flags: invalid, tiles: {U#1: E5M2 valid=2x8 repeat | nan}}
  - name: E5M2 corners, with scalar 8
    given: {a0: 0x30ebc7675d65d580, tiles: {T#1: E5M2 | 0 3e-5 5e-5 -0 -3e-5 -5e-5}}
    run: *run27
    expect: {tiles: {U#1: E5M2 | 0 3e-5 5e-5 0 -3e-5 -5e-5}}
  - name: E5M2 corners, with scalar 9
    given: {a0: 0x7eef09dd27aabad, tiles: {T#1: E5M2 | -2.5 -7}}
    run: BSTART.VEC TSUBS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | -2.5 -7}}
  - name: E5M2 corners, with scalar 10
    given: {a0: 0x180eff1579ebb9bd, tiles: {T#1: E5M2 | 0x2a 0.625 5 28 -2.5 -5 -20}}
    run: &run28 BSTART.VEC TSUBS, E5M2; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | 1.25 2 6 28 -1.25 -4 -20}}
  - name: E5M2 corners, with scalar 11
    given: {a0: 0x516ef608d1ec13fb, tiles: {T#1: E5M2 | 4096 5120 8192 57344 -2e-5 -10240 -57344}}
    run: *run28
    expect: {flags: overflow inexact, tiles: {U#1: E5M2 | inf*4 57344 49152 0}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.VEC TSUBS, FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | nan}}
  cases:
  - name: nan 1.5, in FP32
    given: {a0: 0xa814953f3fc00000, flags: underflow, tiles: {T#1: FP32 pad=snan | 0x7fc00001}}
  - name: snan 1.5, in E5M2
    given: {a0: 0xd48dc4810f090f3e, flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | snan}}
    run: *run25
    expect: {flags: invalid divide-by-zero, tiles: {U#1: E5M2 | nan}}
  - name: 1.5 nan, in HF32
    given: {a0: 0x80bcde7f7fc01000, flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 1.5}}
    run: &run29 BSTART.VEC TSUBS, HF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | nan}}
  - name: 1.5 snan, in FP64
    given: {a0: 0x7ff0000000000001, flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | 1.5}}
    run: &run30 BSTART.VEC TSUBS, FP64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {U#1: FP64 | nan}}
  - name: 0 0, in TF32
    given: {a0: 0xba3687af00000000, flags: inexact, tiles: {T#1: TF32 pad=snan | 0}}
    run: &run31 BSTART.VEC TSUBS, TF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 0}}
  - name: 1.5 max, in FP32
    given: {a0: 0xb24eda2b7f7fffff, flags: overflow, tiles: {T#1: FP32 pad=snan | 1.5}}
    expect: {flags: overflow inexact, tiles: {U#1: FP32 | 0xff7fffff}}
  - name: inf inf, in TF32
    given: {a0: 0xda426ccd7f800000, flags: overflow, tiles: {T#1: TF32 pad=snan | inf}}
    run: *run31
    expect: {flags: invalid overflow, tiles: {U#1: TF32 | nan}}
  - name: an even subnormal exactly, in FP32
    given: {a0: 0x91894d9805ffffe, flags: inexact, tiles: {T#1: FP32 pad=snan | 3e-45}}
    expect: {tiles: {U#1: FP32 | 0x00600000}}
  - name: even GRS 001, in HF32
    given: {a0: 0x54a410dbff16000, flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 0x3b008000}}
    run: *run29
    expect: {flags: divide-by-zero inexact, tiles: {U#1: HF32 | 1.8877}}
  - name: the greatest and under half, in FP64
    given: {a0: 0xfcc1000000000000, flags: underflow, tiles: {T#1: FP64 pad=snan | 0x7feffffffffffffb}}
    run: *run30
    expect: {flags: underflow inexact, tiles: {U#1: FP64 | 0x7fefffffffffffff}}
  - name: the greatest and half, in TF32
    given: {a0: 0x774d6b79fae00000, flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 0x7f7f8000}}
    run: *run31
    expect: {flags: divide-by-zero overflow inexact, tiles: {U#1: TF32 | inf}}
  - name: nan 1.5, in FP16, from clear flags
    given: {a0: 0xcf06793744b73e00, tiles: {T#1: FP16 | 0x7e01}}
    run: *run16
    expect: {tiles: {U#1: FP16 | nan}}
  - name: snan 1.5, in FP16, from clear flags
    given: {a0: 0xc879f60f650d3e00, tiles: {T#1: FP16 | snan}}
    run: *run16
    expect: {flags: invalid, tiles: {U#1: FP16 | nan}}
  - name: 1.5 max, in FP16, from clear flags
    given: {a0: 0x832bc0de796b7bff, tiles: {T#1: FP16 | 1.5}}
    run: *run16
    expect: {flags: inexact, tiles: {U#1: FP16 | -65504}}
  - name: the greatest and half, in FP16, from clear flags
    given: {a0: 0x587f8429fab1fbfc, tiles: {T#1: FP16 | 112}}
    run: *run16
    expect: {flags: overflow inexact, tiles: {U#1: FP16 | inf}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {a0: 0x91152dde1ba73c00, tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan}}
    run: *run17
    expect: {flags: invalid, tiles: {U#1: FP16 (| 0*8)*8 | 0*7 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {a0: 0xbcb66c733fc00000, tiles: {T#1: FP32 | 0x7fc00001}}
  - name: snan 1.5, in FP32, from clear flags
    given: {a0: 0xcda4a03b3fc00000, tiles: {T#1: FP32 | snan}}
    expect: {flags: invalid, tiles: {U#1: FP32 | nan}}
  - name: 1.5 max, in FP32, from clear flags
    given: {a0: 0xbd3aa52d7f7fffff, tiles: {T#1: FP32 | 1.5}}
    expect: {flags: inexact, tiles: {U#1: FP32 | 0xff7fffff}}
  - name: the greatest and half, in FP32, from clear flags
    given: {a0: 0x44c5766fff0dc190, tiles: {T#1: FP32 | 0x7ee47cdf}}
    expect: {flags: overflow inexact, tiles: {U#1: FP32 | inf}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {a0: 0xb03421793f800000, tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.VEC TSUBS, FP32; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 (| 0*8)*8 | 0*7 nan}}
- rule: A scalar is a valid number, unless it is only copied
  breaks: scalar-encoding-valid
  cases:
  - name: a TF32 scalar with a spare bit set
    given: {a0: 0x3f800001, tiles: {T#1: TF32 | -2.5 -2 -3.5 | -1.75 -1.25 -0.5}}
    run: &run32 BSTART.VEC TSUBS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a HF32 scalar with a spare bit set
    given: {a0: 0x3f800800, tiles: {T#1: HF32 | -3.5 -0.75 -2 | -3 1.75 -1.25}}
    run: &run33 BSTART.VEC TSUBS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0x685583659521ffd2, tiles: {T#1: S16 shape=16x4 | 35}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {a0: 39, tiles: {T#1: S64 | -6}}
    run: BSTART.VEC TSUBS, U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given: {a0: 0x8b8f6f290000002e, tiles: {T#1: S32 | -5}}
    run: BSTART.VEC TSUBS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given: {a0: 0x3b5758d47077ffd8, tiles: {T#1: S16 | -6}}
    run: BSTART.VEC TSUBS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given: {a0: 0xa3de4fc475077907, tiles: {T#1: S8 | 47}}
    run: BSTART.VEC TSUBS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {a0: 43, tiles: {T#1: U64 | 37}}
    run: BSTART.VEC TSUBS, S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given: {a0: 0xc81b7f1d00000006, tiles: {T#1: U32 | 4}}
    run: BSTART.VEC TSUBS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given: {a0: 0xf80e4cc8bad1001d, tiles: {T#1: U16 | 41}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given: {a0: 0xbe547100ffbf1313, tiles: {T#1: U8 | 47}}
    run: BSTART.VEC TSUBS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {a0: 0x3ffc000000000000, tiles: {T#1: FP64 | -1.5}}
    run: BSTART.VEC TSUBS, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {a0: 0x36cf97edbc47ffce, tile_capacity: 512, tiles: {T#1: S16 | 18 -2 8 | 31 16 -48}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in U16
    breaks: source-allocated
    given: {a0: 0xd25388bd4cff0027}
    run: BSTART.VEC TSUBS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in S64
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 59, tiles: {T#1: S64 | -46 32 -40 | 50 -16 _}}
    run: &run34 BSTART.VEC TSUBS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in HF32
    breaks: source-row-major
    given: {a0: 0x449d2cf7bfa00000, tiles: {T#1: HF32 layout=ColumnMajor | -1.5 3 -1.25 | -2.5 -0.5 -0.75}}
    run: *run33
  - name: the first source in part of a fractal, in U64
    breaks: source-indexable
    given: {a0: 19, tiles: {T#1: U64 layout=NZ | 40 28 56 | 46 4 51}}
    run: BSTART.VEC TSUBS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0xcd18b9fadaf33f40}
  cases:
  - name: the first source of another type, in BF16
    breaks: source-type
    given: {tiles: {T#1: FP16 | -2 2.125 0xbfa0 | 1.9375 2.1875 1.75}}
    run: BSTART.VEC TSUBS, BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in HF32
    given: {a0: 0x98b3f1453f000000, tiles: {T#1: HF32 | 1.25 -1.75 -0.5 | 3.5 -2 3 | 3.5 -2 3}}
    run: *run33
  - name: the first source with another valid column, in S64
    given: {a0: 23, tiles: {T#1: S64 | -33 -59 -3 -3 | -14 -35 -58 -58}}
    run: *run34
  - name: the first source with a valid column fewer, in TF32
    given: {a0: 0x7345f0cbbfc00000, tiles: {T#1: TF32 shape=8x4 pad=0x00000001 | -3.5 -1.5 | -2 0.75}}
    run: *run32
  - name: the first source with more physical columns, in S16
    breaks: source-columns
    given: {a0: 0xdbc20f42121d0018, tiles: {T#1: S16 shape=16x8 | -50 -20 -26 | 38 39 -24}}
  - name: the first source with more physical rows, in FP16
    breaks: destination-keeps-shape
    given: {a0: 0xe26750418d254300, tiles: {T#1: FP16 shape=32x4 | 0.75 2 -1.75 | -1.25 1.5 -3.5}}
    run: BSTART.VEC TSUBS, FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in U8
    breaks: dimensions-nonzero
    given: {a0: 0xc2b8af8c472a4735, tiles: {T#1: U8 | 29 17 11 | 45 43 57}}
    run: BSTART.VEC TSUBS, U8; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in FP32
    given: {a0: 0x601a5f55bf000000, tiles: {T#1: FP32 | 1.75 -1.5 3 | 0.75 2.5 -2}}
    run: BSTART.VEC TSUBS, FP32; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in FP64
    given: {a0: 0x3ffc000000000000, tiles: {T#1: FP64 | -2.5 -1.5 1.75 | -3 -3.5 -0.75}}
    run: BSTART.VEC TSUBS, FP64; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in U32
    breaks: dimensions-nonzero
    given: {a0: 0xee0426270000001f, tiles: {T#1: U32 | 26 28 11 | 23 45 18}}
    run: BSTART.VEC TSUBS, U32; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in U64
    given: {a0: 26, tiles: {T#1: U64 | 16 22 54 | 45 58 17}}
    run: BSTART.VEC TSUBS, U64; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in E4M3
    given: {a0: 0x907776e2b4456144, tiles: {T#1: E4M3 | -1.25 -0.5 1.75 | 3 -3.5 -2.5}}
    run: BSTART.VEC TSUBS, E4M3; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in U16
    given: {a0: 0xadaac5e252970028, tiles: {T#1: U16 | 3 48 29 | 10 38 47}}
    run: BSTART.VEC TSUBS, U16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in BF16
    breaks: source-columns
    given: {tiles: {T#1: BF16 | -2 3 -1.25 | 1.5 3.5 0.5}}
    run: BSTART.VEC TSUBS, BF16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {a0: 0x98b3f1453f000000, tiles: {T#1: HF32 | 1.25 -1.75 -0.5 | 3.5 -2 0x3fa00800}}
    run: *run33
  - name: the first destination of twice the size, in TF32
    breaks: destination-keeps-shape
    given: {a0: 0xf467e3d940000000, tiles: {T#1: TF32 shape=2x128 | -3 0.75 -0.5 | 2.5 -1.75 -2}}
    run: BSTART.VEC TSUBS, TF32; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  - name: no LB0, in FP32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x13a423ebbf000000, tiles: {T#1: FP32 | 3.5 -2 -0.75 | -0.5 -2.5 -3}}
    run: BSTART.VEC TSUBS, FP32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in FP16
    tags: [default-dimensions]
    given: {a0: 0x3f696011a541c100, tiles: {T#1: FP16 | 1.5 2 1.25 | 3.5 1.75 -0.5}}
    run: BSTART.VEC TSUBS, FP16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0x292d2c12000dffe3, tiles: {T#1: S16 pad=32767 | -5 9 -6}}
  cases:
  - name: S16 padded with Zero
    run: BSTART.VEC TSUBS, S16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=0 | 24 38 23}}
  - name: S16 padded with Max
    run: BSTART.VEC TSUBS, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | 24 38 23}}
  - name: S16 padded with Min
    run: BSTART.VEC TSUBS, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=-32768 | 24 38 23}}
  - name: S16 padded with Null
    run: BSTART.VEC TSUBS, S16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 24 38 23}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    given: {a0: 0xbfe0000000000000, tiles: {T#1: FP64 pad=0 | 2 -3 1.5}}
    run: BSTART.VEC TSUBS, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | 2.5 -2.5 2}}
  - name: HF32 padded with Max
    tags: [numeric-profile]
    given: {a0: 0xdbf430693fc00000, tiles: {T#1: HF32 pad=0x7f7ff000 | 2.5 -0.5 -0.75}}
    run: BSTART.VEC TSUBS, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0x7f7ff000 | 1 -2 -2.25}}
  - name: E4M3 padded with Min
    tags: [numeric-profile]
    given: {a0: 0x24e29180a762bdc2, tiles: {T#1: E4M3 pad=0 | -2.5 -0.75 1.5}}
    run: BSTART.VEC TSUBS, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=-448 | 0 1.75 4}}
  - name: S64 padded with Max
    given: {a0: 24, tiles: {T#1: S64 pad=0x7fffffffffffffff | -14 -13 -22}}
    run: BSTART.VEC TSUBS, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | -38 -37 -46}}
  - name: U64 padded with Min
    given: {a0: 41, tiles: {T#1: U64 pad=0xffffffffffffffff | 54 49 22}}
    run: BSTART.VEC TSUBS, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 13 8 0xffffffffffffffed}}
  - name: U8 padded with Max
    given: {a0: 0x8760e837de85bb2a, tiles: {T#1: U8 pad=0 | 45 39 7}}
    run: BSTART.VEC TSUBS, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=255 | 3 253 221}}
  - name: BF16 padded with Min
    tags: [numeric-profile]
    given: {a0: 0x88a8d7fc60fb4020, tiles: {T#1: BF16 pad=3.39e38 | -2.5 -1.25 -0.75}}
    run: BSTART.VEC TSUBS, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0xff7f | -5 -3.75 -3.25}}
  - name: U16 padded with Max
    given: {a0: 0x862ebc3dbe1d0002, tiles: {T#1: U16 pad=0 | 44 51 42}}
    run: BSTART.VEC TSUBS, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=65535 | 42 49 40}}
  - name: U32 padded with Min
    given: {a0: 0xc18aae2300000016, tiles: {T#1: U32 pad=0xffffffff | 16 56 50}}
    run: BSTART.VEC TSUBS, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 0xfffffffa 34 28}}
  - name: TF32 padded with Max
    tags: [numeric-profile]
    given: {a0: 0x5926a1ddbf000000, tiles: {T#1: TF32 pad=0x7f7fe000 | -0.5 -1.25 -3.5}}
    run: BSTART.VEC TSUBS, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0x7f7fe000 | 0 -0.75 -3}}
  - name: S8 padded with Min
    given: {a0: 0xd950d4bfa9919903, tiles: {T#1: S8 pad=127 | 27 -17 38}}
    run: BSTART.VEC TSUBS, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=-128 | 24 -20 35}}
  - name: S32 padded with Max
    given: {a0: 0x7f904645ffffffca, tiles: {T#1: S32 pad=0 | 35 12 -37}}
    run: BSTART.VEC TSUBS, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x7fffffff | 89 66 17}}
  - name: E5M2 padded with Min
    tags: [numeric-profile]
    given: {a0: 0xd2f7496934a76138, tiles: {T#1: E5M2 pad=57344 | 1.75 0.75 3.5}}
    run: BSTART.VEC TSUBS, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=-57344 | 1.25 0.25 3}}
  - name: FP32 padded with Max
    tags: [numeric-profile]
    given: {a0: 0x2c8fd37bbf400000, tiles: {T#1: FP32 pad=0 | 3.5 2 0.75}}
    run: BSTART.VEC TSUBS, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0x7f7fffff | 4.25 2.75 1.5}}
  - name: FP16 padded with Min
    tags: [numeric-profile]
    given: {a0: 0x5f702f5b1bd1c300, tiles: {T#1: FP16 pad=65504 | 0.75 -3.5 1.75}}
    run: BSTART.VEC TSUBS, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=-65504 | 4.25 0 5.25}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x86bad99a6203000c}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 59 36 -48 | 4 13 -20}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TSUBS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0xec2abeb0fd7b000b, tiles: {T#1: S16 | -9 37 38 | 12 35 34}}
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
    expect: {tiles: {U#1: S16 | -20 26 27 | 1 24 23}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x3d8d6e8275d3ffed}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -58 4}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | -39 23}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -58 4}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | -39 23}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -58 4}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | -39 23}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -58 4}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | -39 23}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | -58 4}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -39 23}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -58 4}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | -39 23}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -58 4}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | -39 23}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP16
    tags: [numeric-profile]
    given: {a0: 0xb287470cc2794300, tiles: {T#1: FP16 pe_mask=1000 | -1.5}}
    run: BSTART.VEC TSUBS, FP16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 pad=0 | -5}}
  - name: one row, in BF16
    tags: [numeric-profile]
    given: {a0: 0xca11ae2a66693fa0, tiles: {T#1: BF16 | 0.5 1.75 -1.25 2.5 2 0.75}}
    run: BSTART.VEC TSUBS, BF16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=3.39e38 | -0.75 0.5 -2.5 1.25 0.75 -0.5}}
  - name: past 16 columns, in S16
    given: {a0: 0x267a8b516549ffe0, tiles: {T#1: S16 pe_mask=1110 valid=2x19 repeat | 40 -20 36 -42 38 30 -9 | 21 41 -6 48 -16 -10 -56}}
    run: BSTART.VEC TSUBS, S16; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 valid=2x19 repeat pad=-32768 | 72 12 68 -10 70 62 23 | 53 73 26 80 16 22 -24}}
  - name: past 32 columns, in U16
    given: {a0: 0xe92e380141550026, tiles: {T#1: U16 pe_mask=1100 valid=2x33 repeat | 5 29 42 57 26 47 55 | 23 16 34 10 39 2 27}}
    run: BSTART.VEC TSUBS, U16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: U16 pe_mask=1100 valid=2x33 repeat
         | 65503 65527 4 19 65524 9 17
         | 65521 65514 65532 65508 1 65500 65525
  - name: past 128 columns, in FP16
    tags: [numeric-profile]
    given:
      a0: 0x6f194d263989be00
      tiles:
        T#1: FP16 pe_mask=0100 valid=2x131 repeat
         | -1.75 -0.75 3.5 -2.5 0.75 1.75 -1.25
         | 2 1.5 1.25 -1.5 -3 -3 3.5
    run: BSTART.VEC TSUBS, FP16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 valid=2x131 repeat pad=65504 | -0.25 0.75 5 -1 2.25 3.25 0.25 | 3.5 3 2.75 0 -1.5 -1.5 5}}
  - name: past 16 rows, in S16
    given: {a0: 0xcca66b48b5db0029, tiles: {T#1: S16 pe_mask=0010 valid=19x2 repeat | -11 -30 | 27 -19 | -42 52 | -13 17 | -48 -12}}
    run: BSTART.VEC TSUBS, S16; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 valid=19x2 repeat | -52 -71 | -14 -60 | -83 11 | -54 -24 | -89 -53}}
  - name: past 128 rows, in BF16
    tags: [numeric-profile]
    given: {a0: 0x92661ebeebf94020, tiles: {T#1: BF16 pe_mask=0001 valid=131x2 repeat | -0.75 0.75 | -1.75 -1.25 | 0.5 -2.5 | -2.5 -3.5 | 1.5 -2}}
    run: BSTART.VEC TSUBS, BF16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0001 valid=131x2 repeat pad=0xff7f | -3.25 -1.75 | -4.25 -3.75 | -2 -5 | -5 -6 | -1 -4.5}}
  - name: no padding, in U16
    given:
      a0: 0x9833a918c67d0015
      tiles:
        T#1: U16 pe_mask=0010 valid=16x4 repeat
         | 35 51 15 8
         | 14 56 5 37
         | 45 7 54 22
         | 18 27 24 16
         | 3 39 52 41
    run: BSTART.VEC TSUBS, U16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16 pe_mask=0010 valid=16x4 repeat
         | 14 30 65530 65523
         | 65529 35 65520 16
         | 24 65522 33 1
         | 65533 6 3 65531
         | 65518 18 31 20
  - name: one element, in U8
    given: {a0: 0xbe06b72a8360152c, tiles: {T#1: U8 pe_mask=1110 | 55}}
    run: BSTART.VEC TSUBS, U8; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1110 pad=255 | 11}}
  - name: past 8 columns, in S8
    given:
      a0: 0xfbdcae2df0696132
      tiles:
        T#1: S8 pe_mask=1100 valid=3x9 repeat
         | -38 41 45 42 48 -8 -17
         | -59 6 2 -13 25 52 -22
         | -55 47 16 -12 50 -40 -11
    run: BSTART.VEC TSUBS, S8; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8 pe_mask=1100 valid=3x9 repeat pad=-128
         | -88 -9 -5 -8 -2 -58 -67
         | -109 -44 -48 -63 -25 2 -72
         | -105 -3 -34 -62 0 -90 -61
  - name: past 16 columns, in E5M2
    tags: [numeric-profile]
    given:
      a0: 0x65ee616655eb8bbf
      tiles:
        T#1: E5M2 valid=2x19 repeat
         | -0.75 -1.25 0.75 1.25 1.5 2 -3
         | -3 2.5 -1.5 -0.5 1.75 3.5 -3.5
    run: BSTART.VEC TSUBS, E5M2; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 valid=2x19 repeat | 1 0.5 2.5 3 3 4 -1.25 | -1.25 4 0.25 1.25 3.5 5 -1.75}}
  - name: past 32 columns, in E4M3
    tags: [numeric-profile]
    given:
      a0: 0xbb05096983605f40
      tiles:
        T#1: E4M3 pe_mask=0001 valid=2x33 repeat
         | -0.75 3 1.5 -0.75 -2.5 -1.25 3.5
         | 0.5 -3 0.5 1.75 1.25 2.5 -1.75
    run: BSTART.VEC TSUBS, E4M3; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E4M3 pe_mask=0001 valid=2x33 repeat pad=0
         | -2.75 1 -0.5 -2.75 -4.5 -3.25 1.5
         | -1.5 -5 -1.5 -0.25 -0.75 0.5 -3.75
  - name: past 128 columns, in S8
    given: {a0: 0xcb39112263618f3a, tiles: {T#1: S8 pe_mask=1000 valid=2x131 repeat | -42 55 24 39 10 -26 15 | -38 -23 57 35 -43 -58 -18}}
    run: BSTART.VEC TSUBS, S8; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 valid=2x131 repeat | -100 -3 -34 -19 -48 -84 -43 | -96 -81 -1 -23 -101 -116 -76}}
  - name: past 16 rows, in E4M3
    tags: [numeric-profile]
    given: {a0: 0x90978a2ca6efb4, tiles: {T#1: E4M3 pe_mask=0100 valid=19x2 repeat | -2 3 | 1.5 -0.75 | -2.5 -0.5 | -1.5 -0.5 | 1.25 -3.5}}
    run: BSTART.VEC TSUBS, E4M3; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0100 valid=19x2 repeat pad=448 | -1.25 3.75 | 2.25 0 | -1.75 0.25 | -0.75 0.25 | 2 -2.75}}
  - name: past 128 rows, in E5M2
    tags: [numeric-profile]
    given: {a0: 0x59421c56aed651c0, tiles: {T#1: E5M2 pe_mask=0100 valid=131x2 repeat | -1.25 1.25 | -1.75 3 | 3 3.5 | 1.5 3.5 | 1.5 1.75}}
    run: BSTART.VEC TSUBS, E5M2; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=0100 valid=131x2 repeat pad=0 | 0.75 3 | 0.25 5 | 5 6 | 3.5 6 | 3.5 4}}
  - name: no padding, in U8
    given:
      a0: 0xcf4ca27815b75308
      tiles:
        T#1: U8 pe_mask=0001 valid=32x4 repeat
         | 37 3 43 5
         | 2 33 17 16
         | 38 42 49 20
         | 36 48 54 41
         | 19 22 26 34
    run: BSTART.VEC TSUBS, U8; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U8 pe_mask=0001 valid=32x4 repeat
         | 29 251 35 253
         | 250 25 9 8
         | 30 34 41 12
         | 28 40 46 33
         | 11 14 18 26
  - name: one column, in FP64
    tags: [numeric-profile]
    given: {a0: 0xbff4000000000000, tiles: {T#1: FP64 pe_mask=1100 | -3.5 | -0.75 | 3 | 1.75 | 1.25 | -3.5}}
    run: BSTART.VEC TSUBS, FP64; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1100 pad=0x7fefffffffffffff | -2.25 | 0.5 | 4.25 | 3 | 2.5 | -2.25}}
  - name: past 8 columns, in S64
    given:
      a0: 51
      tiles:
        T#1: S64 valid=3x9 repeat
         | 14 52 -40 -15 -31 25 35
         | 28 -53 -51 -43 29 3 57
         | -32 -4 -11 -36 58 37 8
    run: BSTART.VEC TSUBS, S64; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S64 valid=3x9 repeat
         | -37 1 -91 -66 -82 -26 -16
         | -23 -104 -102 -94 -22 -48 6
         | -83 -55 -62 -87 7 -14 -43
  - name: past 32 columns, in U64
    given: {a0: 42, tiles: {T#1: U64 pe_mask=0010 valid=2x33 repeat | 57 27 6 9 58 44 11 | 43 3 22 45 12 34 15}}
    run: BSTART.VEC TSUBS, U64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: U64 pe_mask=0010 valid=2x33 repeat pad=0
         | 15 0xfffffffffffffff1 0xffffffffffffffdc 0xffffffffffffffdf 16 2 0xffffffffffffffe1
         | 1 0xffffffffffffffd9 0xffffffffffffffec 3 0xffffffffffffffe2 0xfffffffffffffff8 0xffffffffffffffe5
  - name: past 64 columns, in U64
    given: {a0: 12, tiles: {T#1: U64 pe_mask=1110 valid=1x67 repeat | 25 58 8 47 38 16 6}}
    run: BSTART.VEC TSUBS, U64; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1110 valid=1x67 repeat pad=0 | 13 46 0xfffffffffffffffc 35 26 4 0xfffffffffffffffa}}
  - name: past 128 columns, in S64
    given: {a0: -54, tiles: {T#1: S64 pe_mask=0010 valid=1x131 repeat | -16 27 -57 30 -17 -15 47}}
    run: BSTART.VEC TSUBS, S64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0010 valid=1x131 repeat pad=0 | 38 81 -3 84 37 39 101}}
  - name: past 128 rows, in FP64
    tags: [numeric-profile]
    given: {a0: 0xc000000000000000, tiles: {T#1: FP64 pe_mask=1000 valid=131x1 repeat | 2.5 | 2 | -1.25 | 3 | 0.5}}
    run: BSTART.VEC TSUBS, FP64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 valid=131x1 repeat | 4.5 | 4 | 0.75 | 5 | 2.5}}
  - name: an odd shape in wide rows, in FP64
    tags: [numeric-profile]
    given:
      a0: 0x3ff4000000000000
      tiles:
        T#1: FP64 shape=4x32 pe_mask=0100
         | -3.5 -2 2 1.5 1.75
         | -3 0.75 3 -0.75 -1.75
         | 2.5 1.25 0.5 -1.5 -3.5
    run: BSTART.VEC TSUBS, FP64; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP64 shape=4x32 pe_mask=0100 pad=0xffefffffffffffff
         | -4.75 -3.25 0.75 0.25 0.5
         | -4.25 -0.5 1.75 -2 -3
         | 1.25 0 -0.75 -2.75 -4.75
  - name: no padding, in S64
    given: {a0: 16, tiles: {T#1: S64 pe_mask=1000 | -41 7 -38 23 | 12 -15 -8 44 | -36 6 -59 -31 | 56 54 -39 2}}
    run: BSTART.VEC TSUBS, S64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S64 pe_mask=1000
         | -57 -9 -54 7
         | -4 -31 -24 28
         | -52 -10 -75 -47
         | 40 38 -55 -14
  - name: one row, in TF32
    tags: [numeric-profile]
    given: {a0: 0xcb4b007340000000, tiles: {T#1: TF32 pe_mask=0001 | -3.5 -1.25 -1.5 3 -2 1.75}}
    run: BSTART.VEC TSUBS, TF32; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0001 | -5.5 -3.25 -3.5 1 -4 -0.25}}
  - name: one column, in S32
    given: {a0: 0x4e89bb59ffffffc9, tiles: {T#1: S32 pe_mask=1110 | -35 | 59 | -37 | -26 | 44 | -35}}
    run: BSTART.VEC TSUBS, S32; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1110 pad=0x80000000 | 20 | 114 | 18 | 29 | 99 | 20}}
  - name: past 32 columns, in U32
    given: {a0: 0xab44c54700000005, tiles: {T#1: U32 valid=2x33 repeat | 29 45 23 2 24 19 39 | 18 4 49 7 54 28 48}}
    run: BSTART.VEC TSUBS, U32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 valid=2x33 repeat pad=0xffffffff | 24 40 18 0xfffffffd 19 14 34 | 13 0xffffffff 44 2 49 23 43}}
  - name: past 64 columns, in FP32
    tags: [numeric-profile]
    given: {a0: 0x642408cbc0600000, tiles: {T#1: FP32 pe_mask=1100 valid=1x67 repeat | -2 1.25 -0.75 3.5 2.5 -3 1.5}}
    run: BSTART.VEC TSUBS, FP32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1100 valid=1x67 repeat pad=0xff7fffff | 1.5 4.75 2.75 7 6 0.5 5}}
  - name: past 128 columns, in HF32
    tags: [numeric-profile]
    given: {a0: 0xf1dd231d3fa00000, tiles: {T#1: HF32 valid=1x131 repeat | 1.25 1.5 -3.5 1.75 2 -0.5 -3}}
    run: BSTART.VEC TSUBS, HF32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HF32 valid=1x131 repeat pad=0xff7ff000 | 0 0.25 -4.75 0.5 0.75 -1.75 -4.25}}
  - name: past 128 rows, in TF32
    tags: [numeric-profile]
    given: {a0: 0x6ae0cf7bfe00000, tiles: {T#1: TF32 pe_mask=1100 valid=131x1 repeat | 0.75 | -0.5 | 2 | 3.5 | -1.25}}
    run: BSTART.VEC TSUBS, TF32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1100 valid=131x1 repeat pad=0x7f7fe000 | 2.5 | 1.25 | 3.75 | 5.25 | 0.5}}
  - name: an odd shape in wide rows, in S32
    given: {a0: 0x24d95d1dffffffd6, tiles: {T#1: S32 shape=4x32 pe_mask=0001 | 55 9 -12 -21 -47 | -31 59 -37 17 -10 | 20 11 -40 -26 -24}}
    run: BSTART.VEC TSUBS, S32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 shape=4x32 pe_mask=0001 pad=0 | 97 51 30 21 -5 | 11 101 5 59 32 | 62 53 2 16 18}}
  - name: no padding, in HF32
    tags: [numeric-profile]
    given:
      a0: 0x782756e1c0000000
      tiles:
        T#1: HF32 pe_mask=1110 valid=8x4 repeat
         | 1.75 -1.75 -0.75 -1.5
         | -1.25 -1.5 1.25 -1.75
         | -2 3 0.75 3.5
         | -3 -3.5 -1.25 -2.5
         | 0.5 3 2.5 0.5
    run: BSTART.VEC TSUBS, HF32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32 pe_mask=1110 valid=8x4 repeat
         | 3.75 0.25 1.25 0.5
         | 0.75 0.5 3.25 0.25
         | 0 5 2.75 5.5
         | -1 -1.5 0.75 -0.5
         | 2.5 5 4.5 2.5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xda0b08df2c3a252f, tiles: {T#1: U8 valid=2x1031 repeat | 15 52 13 19 24 59 11 | 30 8 47 48 22 17 6}}
    run: BSTART.VEC TSUBS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 224 5 222 228 233 12 220 | 239 217 0 1 231 226 215}}
  - name: a long column, in U16
    given: {a0: 0x83df88ef544b0007, tiles: {T#1: U16 valid=1031x1 repeat | 14 | 6 | 15 | 13 | 10}}
    run: BSTART.VEC TSUBS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 7 | 65535 | 8 | 6 | 3}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      a0: 0xe964c9c6859f4000
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.5 1.25 -1.25 3 -2.5 -0.5 3.5
         | 3 2 -1.25 -0.75 -3.5 -1.75 3
         | 1.75 2.5 -1.5 0.75 1.75 2 0.75
         | 3 -1.75 -1.25 -1.5 -2 0.5 3.5
         | -1.5 0.75 2.5 3.5 -0.5 0.5 2.5
    run: BSTART.VEC TSUBS, FP16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=37x43 repeat
         | -3.5 -0.75 -3.25 1 -4.5 -2.5 1.5
         | 1 0 -3.25 -2.75 -5.5 -3.75 1
         | -0.25 0.5 -3.5 -1.25 -0.25 0 -1.25
         | 1 -3.75 -3.25 -3.5 -4 -1.5 1.5
         | -3.5 -1.25 0.5 1.5 -2.5 -1.5 0.5
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      a0: 0x151c1831c0400000
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 2 -0.5 2.5 3 -2 -1.25 -3.5
         | -2.5 3.5 -2.5 3 -3 -0.5 -1.5
         | 2 -1.5 1.75 -1.25 1.5 1.75 1.25
         | -0.5 1.75 1.5 -1.25 2 -3.5 0.75
         | 0.75 0.75 -2.5 -1.75 -3 0.5 3.5
    run: BSTART.VEC TSUBS, FP32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=16x128 repeat
         | 5 2.5 5.5 6 1 1.75 -0.5
         | 0.5 6.5 0.5 6 0 2.5 1.5
         | 5 1.5 4.75 1.75 4.5 4.75 4.25
         | 2.5 4.75 4.5 1.75 5 -0.5 3.75
         | 3.75 3.75 0.5 1.25 0 3.5 6.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x9507425ffffffe9
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | 54 53 -22 21 41 -55 -38
         | 57 -44 9 43 20 -17 14
         | -15 -6 34 -49 -7 30 -16
         | -11 -52 -58 3 -46 4 25
         | 26 -48 10 -23 -5 47 -19
    run: BSTART.VEC TSUBS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0100 valid=127x125 repeat
         | 77 76 1 44 64 -32 -15
         | 80 -21 32 66 43 6 37
         | 8 17 57 -26 16 53 7
         | 12 -29 -35 26 -23 27 48
         | 49 -25 33 0 18 70 4
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0xb8f1a8a7fb85001d
      tiles:
        T#1: S16 | -12 -25 -10 | -54 36 -20
      pes:
        1: {a0: 0xb8f1a8a7fb850002, tiles: {T#1: S16 | 15 -28 41 | -46 37 -26}}
        2: {a0: 0xb8f1a8a7fb850007, tiles: {T#1: S16 | -37 33 52 | -44 -55 41}}
        3: {a0: 0xb8f1a8a7fb85000c, tiles: {T#1: S16 | -22 -23 -39 | -26 27 20}}
    expect:
      tiles:
        U#1: S16 | -41 -54 -39 | -83 7 -49
      pes:
        1: {tiles: {U#1: S16 | 13 -30 39 | -48 35 -28}}
        2: {tiles: {U#1: S16 | -44 26 45 | -51 -62 34}}
        3: {tiles: {U#1: S16 | -34 -35 -51 | -38 15 8}}
  - name: one PE among four
    given:
      a0: 0xb64aa878e97ffee
      tiles:
        T#1: S16 | -28 -3 -11 | 39 46 -4
      pes:
        1: {a0: 0x8b64aa878e97002c, tiles: {T#1: S16 | -56 -35 -19 | -55 48 -32}}
        2: {a0: 0x8b64aa878e970028, tiles: {T#1: S16 | 12 35 -48 | 5 -46 6}}
        3: {a0: 0xb64aa878e97ffd0, tiles: {T#1: S16 | 11 52 -10 | 22 29 50}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 | 59 100 38 | 70 77 98}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x1fc1d4dbc2bfffcb}
  run: BSTART.VEC TSUBS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -40 7 -22 | 45 -29 57}}
    expect: {tiles: {T#2: S16 | 13 60 31 | 98 24 110}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 40}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xa8113c9132d30034}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0xe58f2684d5df0033, tiles: {T#1: S16 | 18 25 -14 -23}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -33 -26 -65 -74}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x8e15feb3bbb30037, tiles: {T#1: S16 | 31 42 -43 | 48 -37 -11}}
    run: BSTART.VEC TSUBS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xa8113c9132d30034}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xa8113c9132d30034}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xa8113c9132d30034}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR
    given: {tiles: {T#1: S16 | 31 42 -43 | 48 -37 -11}}
    run: BSTART.VEC TSUBS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 31 42 -43 | 48 -37 -11}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {a0: 0xa9c4debacbb2fb0d, tiles: {T#1: PRED shape=32x4 | 1 1 0 | 0 0 0}}
    run: BSTART.VEC TSUBS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {a0: 0x88fa411447070007, tiles: {T#1: S16 | 55 -44 38 | 18 17 -42}}
    run: BSTART.VEC TSUBS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {a0: 0x6902aa0d38e1ffd2, tiles: {T#1: S16 pad=1 | 2 40 -30 | 21 -49 38}}
    expect: {tiles: {U#1: S16 | 48 86 16 | 67 -3 84}}
