id: AVS-TILE-TMULS-RULES-001
summary: "TMULS: crowded core, floats, flags, scalar encodings, small sources, lookalikes, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TMULS
origin: avs fill, with the model's results
run: BSTART.VEC TMULS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x42d3e14f29f9ffcd, tiles: {T#1: S16 | -33 -21 -19 | 3 18 -7}}
  run: &run1 BSTART.VEC TMULS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 1683 1071 969 | -153 -918 357}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x43b42d1130ef0666, GLOBAL_PTR: 0xe9d021e5309f02de}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc77446f018405953, ETEMP_ACR0: 0x4d61c0654228519e, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 1683 1071 969 | -153 -918 357}}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 valid=2x8 cycle | 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001}}
  expect: {flags: underflow inexact, tiles: {U#1: FP64 | 0x0010000000000000 0x8010000000000000}}
  cases:
  - name: FP64 corners, with scalar 1
    given:
      a0: 0x3ff8000000000000
      tiles:
        T#1: FP64
         | 0x3ff0000000000001 0xbff0000000000003 5e-324 0x7fefffffffffffff 0x0010000000000000 0x0000000000000003 -0 0xfff8000000000001
         | 0x3ff8000000000001 0x000fffffffffffff inf 0 -5e-324 snan -inf -0.25
         | 2 -2 0xffefffffffffffff 1 2e-323 0x0000000000000021 0x0000000000000201 0x0000000000000801
         | 0x0000000000002001 0x0000000000020001 0x0000000000080001 0x0000000000200001 0x0000000000800001 0x0000000002000001 0x0000000008000001 0x0000000020000001
         | 0x0000000200000001 0x0000000800000001 0x0000002000000001 0x0000008000000001 0x0000020000000001 0x0000080000000001 0x0000200000000001 0x0000800000000001
         | 0x0002000000000001 0x000aaaaaaaaaaaaa 0x3fe5555555555555 0x7fe5555555555555 0x7fe5555555555556 0x800000000000000b 0x800000000000002b 0x80000000000002ab
         | 0x8000000000000aab 0x8000000000002aab 0x800000000000aaab 0x800000000002aaab 0x80000000000aaaab 0x80000000002aaaab 0x8000000000aaaaab 0x8000000002aaaaab
         | 0x800000000aaaaaab 0x800000002aaaaaab 0x80000000aaaaaaab 0x80000002aaaaaaab 0x8000000aaaaaaaab 0x8000002aaaaaaaab 0x800000aaaaaaaaab 0x800002aaaaaaaaab
         | 0x80000aaaaaaaaaab 0x80002aaaaaaaaaab 0x8000aaaaaaaaaaab 0x800aaaaaaaaaaaaa 0x800aaaaaaaaaaaad 0xbfe5555555555555 0xffe5555555555555 0xffe5555555555556
    run: BSTART.VEC TMULS, FP64; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: FP64
         | 0x3ff8000000000002 0xbff8000000000004 1e-323 inf 0x0018000000000000 2e-323 -0 nan
         | 0x4002000000000001 0x0017fffffffffffe inf 0 -1e-323 nan -inf -0.375
         | 3 -3 -inf 1.5 3e-323 0x0000000000000032 0x0000000000000302 0x0000000000000c02
         | 0x0000000000003002 0x0000000000030002 0x00000000000c0002 0x0000000000300002 0x0000000000c00002 0x0000000003000002 0x000000000c000002 0x0000000030000002
         | 0x0000000300000002 0x0000000c00000002 0x0000003000000002 0x000000c000000002 0x0000030000000002 0x00000c0000000002 0x0000300000000002 0x0000c00000000002
         | 0x0003000000000002 0x000fffffffffffff 1 inf inf -8e-323 0x8000000000000040 0x8000000000000400
         | 0x8000000000001000 0x8000000000004000 0x8000000000010000 0x8000000000040000 0x8000000000100000 0x8000000000400000 0x8000000001000000 0x8000000004000000
         | 0x8000000010000000 0x8000000040000000 0x8000000100000000 0x8000000400000000 0x8000001000000000 0x8000004000000000 0x8000010000000000 0x8000040000000000
         | 0x8000100000000000 0x8000400000000000 0x8001000000000000 0x800fffffffffffff 0x8010000000000004 -1 -inf -inf
  - name: FP64 corners, with scalar 2
    given:
      a0: 0xbfe0000000000000
      tiles:
        T#1: FP64
         | 0x3ff0000000000001 0xbff0000000000003 5e-324 0x7fefffffffffffff 0x0010000000000000 0x0000000000000003 -0 0xfff8000000000001
         | 0x3ff8000000000001 0x000fffffffffffff inf 0 -5e-324 snan -inf -0.25
         | 2 -2 0xffefffffffffffff 1 0x3ff0000000000001 0xbff0000000000003 5e-324 0x7fefffffffffffff
    run: BSTART.VEC TMULS, FP64; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: FP64
         | 0xbfe0000000000001 0x3fe0000000000003 -0 0xffdfffffffffffff 0x8008000000000000 -1e-323 0 nan
         | 0xbfe8000000000001 0x8008000000000000 -inf -0 0 nan inf 0.125
         | -1 1 0x7fdfffffffffffff -0.5 0xbfe0000000000001 0x3fe0000000000003 -0 0xffdfffffffffffff
  - name: FP64 corners, with scalar 3
    given: {a0: 1, tiles: {T#1: FP64 | 5e-324 0x7fefffffffffffff -5e-324}}
    run: BSTART.VEC TMULS, FP64; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: FP64 | 0 0x3ccfffffffffffff -0}}
  - name: FP64 corners, with scalar 4
    given: {a0: 3, tiles: {T#1: FP64 | 0x7fefffffffffffff}}
    run: &run2 BSTART.VEC TMULS, FP64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP64 | 0x3ce7ffffffffffff}}
  - name: FP64 corners, with scalar 5
    given: {a0: 9, tiles: {T#1: FP64 | 1.5 0xffefffffffffffff}}
    run: &run3 BSTART.VEC TMULS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: FP64 | 7e-323 0xbd01ffffffffffff}}
  - name: FP64 corners, with scalar 6
    given: {a0: 0x81, tiles: {T#1: FP64 | 1.5 0x7fefffffffffffff}}
    run: *run3
    expect: {flags: underflow inexact, tiles: {U#1: FP64 | 0x00000000000000c2 0x3d401fffffffffff}}
  - name: FP64 corners, with scalar 7
    given: {a0: 0x8001, tiles: {T#1: FP64 | 1.5 0x7fefffffffffffff}}
    run: *run3
    expect: {flags: underflow inexact, tiles: {U#1: FP64 | 0x000000000000c002 0x3dc0001fffffffff}}
  - name: FP64 corners, with scalar 8
    given: {a0: 0x80000001, tiles: {T#1: FP64 | 1.5 0x7fefffffffffffff}}
    run: *run3
    expect: {flags: underflow inexact, tiles: {U#1: FP64 | 0x00000000c0000002 0x3ec00000001fffff}}
  - name: FP64 corners, with scalar 9
    given: {a0: 0x8000000000001, tiles: {T#1: FP64 | 0x7fefffffffffffff}}
    run: *run2
    expect: {flags: inexact, tiles: {U#1: FP64 | 0x4000000000000001}}
  - name: FP64 corners, with scalar 10
    given: {a0: 0x2009b7ba21942336, tiles: {T#1: FP64 | 0x1ff3e8922842d661 0x9ff3e8922842d661}}
    run: *run3
  - name: FP64 corners, with scalar 11
    given: {a0: 0x3fe0000000000000, tiles: {T#1: FP64 | 0x001fffffffffffff 0x801fffffffffffff}}
    run: *run3
  - name: FP64 corners, with scalar 12
    given: {a0: 0x3fe8000000000000, tiles: {T#1: FP64 | 5e-324 0x0015555555555555 -5e-324 0x8015555555555555}}
    run: BSTART.VEC TMULS, FP64; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: FP64 | 5e-324 0x0010000000000000 -5e-324 0x8010000000000000}}
  - name: FP64 corners, with scalar 13
    given:
      a0: 0x3ff3ffffffffffff
      tiles:
        T#1: FP64 valid=8x8 cycle | 1e-323 0x000ccccccccccccb 0x000ccccccccccccd 0x000fffffffffffff 0x3fe9999999999998 0x3feffffffffffffc 1.375 1.46875 0x3ff7e00000000000 0x3ff7f80000000000 0x3ff7fe0000000000 0x3ff7ff8000000000 0x3ff7ffe000000000 0x3ff7fff800000000 0x3ff7fffe00000000 0x3ff7ffff80000000 0x3ff7ffffe0000000 0x3ff7fffff8000000 0x3ff7fffffe000000 0x3ff7ffffff800000 0x3ff7ffffffe00000 0x3ff7fffffff80000 0x3ff7fffffffe0000 0x3ff7ffffffff8000 0x3ff7ffffffffe000 0x3ff7fffffffff800 0x3ff7fffffffffe00 0x3ff7ffffffffff80 0x3ff7ffffffffffe0 0x3ff7fffffffffff8 -2e-323 0x80000000000000cd 0x800ccccccccccccd 0x800fffffffffffff 0xbfe9999999999998 -1.4375 0xbff7c00000000000 0xbff7f00000000000 0xbff7fc0000000000 0xbff7ff0000000000 0xbff7ffc000000000 0xbff7fff000000000 0xbff7fffc00000000 0xbff7ffff00000000 0xbff7ffffc0000000 0xbff7fffff0000000 0xbff7fffffc000000 0xbff7ffffff000000 0xbff7ffffffc00000 0xbff7fffffff00000 0xbff7fffffffc0000 0xbff7ffffffff0000 0xbff7ffffffffc000 0xbff7fffffffff000 0xbff7fffffffffc00 0xbff7ffffffffff00 0xbff7ffffffffffc0 0xbff7fffffffffff0
    run: BSTART.VEC TMULS, FP64; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: FP64 valid=8x8 cycle | 1e-323 0x000ffffffffffffd 0x000fffffffffffff 0x0013fffffffffffe 0x3feffffffffffffc 0x3ff3fffffffffffd 0x3ffb7fffffffffff 0x3ffd5fffffffffff 0x3ffdd7ffffffffff 0x3ffdf5ffffffffff 0x3ffdfd7fffffffff 0x3ffdff5fffffffff 0x3ffdffd7ffffffff 0x3ffdfff5ffffffff 0x3ffdfffd7fffffff 0x3ffdffff5fffffff 0x3ffdffffd7ffffff 0x3ffdfffff5ffffff 0x3ffdfffffd7fffff 0x3ffdffffff5fffff 0x3ffdffffffd7ffff 0x3ffdfffffff5ffff 0x3ffdfffffffd7fff 0x3ffdffffffff5fff 0x3ffdffffffffd7ff 0x3ffdfffffffff5ff 0x3ffdfffffffffd7f 0x3ffdffffffffff5f 0x3ffdffffffffffd7 0x3ffdfffffffffff5 0x8000000000000005 0x8000000000000100 0x800fffffffffffff 0x8013fffffffffffe 0xbfeffffffffffffc 0xbffcbfffffffffff 0xbffdafffffffffff 0xbffdebffffffffff 0xbffdfaffffffffff 0xbffdfebfffffffff 0xbffdffafffffffff 0xbffdffebffffffff 0xbffdfffaffffffff 0xbffdfffebfffffff 0xbffdffffafffffff 0xbffdffffebffffff 0xbffdfffffaffffff 0xbffdfffffebfffff 0xbffdffffffafffff 0xbffdffffffebffff 0xbffdfffffffaffff 0xbffdfffffffebfff 0xbffdffffffffafff 0xbffdffffffffebff 0xbffdfffffffffaff 0xbffdfffffffffebf 0xbffdffffffffffaf 0xbffdffffffffffeb
  - name: FP64 corners, with scalar 14
    given: {a0: 0x3ff8b56bf9f8d008, tiles: {T#1: FP64 | 0x3ff81c63a764e601}}
    run: *run2
    expect: {flags: inexact, tiles: {U#1: FP64 | 0x40029dfcac7c1721}}
  - name: FP64 corners, with scalar 15
    given: {a0: 0x400591129ff6393d, tiles: {T#1: FP64 | 0x3ff7bd8535836961 0xbff7bd8535836961}}
    run: *run3
    expect: {flags: inexact, tiles: {U#1: FP64 | 4 -4}}
  - name: FP64 corners, with scalar 16
    given:
      a0: 0x7fefffffffffffff
      tiles:
        T#1: FP64
         | 5e-324 1e-323 0x0000000000000005 0x0000000000000009 0x0000000000000011 0x0000000000000021 0x0000000000000041 0x0000000000000081
         | 0x0000000000000101 0x0000000000000201 0x0000000000000401 0x0000000000000801 0x0000000000001001 0x0000000000002001 0x0000000000004001 0x0000000000008001
         | 0x0000000000010001 0x0000000000020001 0x0000000000040001 0x0000000000080001 0x0000000000100001 0x0000000000200001 0x0000000000400001 0x0000000000800001
         | 0x0000000001000001 0x0000000002000001 0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001
         | 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001
         | 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001
         | 0x0001000000000001 0x0003fffffffffffe 0x0004000000000000 1 -1 5e-324 1e-323 0x0000000000000005
    run: BSTART.VEC TMULS, FP64; C.B.DIMI 8, 7, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64
         | 0x3ccfffffffffffff 0x3cdfffffffffffff 0x3cf3ffffffffffff 0x3d01ffffffffffff 0x3d10ffffffffffff 0x3d207fffffffffff 0x3d303fffffffffff 0x3d401fffffffffff
         | 0x3d500fffffffffff 0x3d6007ffffffffff 0x3d7003ffffffffff 0x3d8001ffffffffff 0x3d9000ffffffffff 0x3da0007fffffffff 0x3db0003fffffffff 0x3dc0001fffffffff
         | 0x3dd0000fffffffff 0x3de00007ffffffff 0x3df00003ffffffff 0x3e000001ffffffff 0x3e100000ffffffff 0x3e2000007fffffff 0x3e3000003fffffff 0x3e4000001fffffff
         | 0x3e5000000fffffff 0x3e60000007ffffff 0x3e70000003ffffff 0x3e80000001ffffff 0x3e90000000ffffff 0x3ea00000007fffff 0x3eb00000003fffff 0x3ec00000001fffff
         | 0x3ed00000000fffff 0x3ee000000007ffff 0x3ef000000003ffff 0x3f0000000001ffff 0x3f1000000000ffff 0x3f20000000007fff 0x3f30000000003fff 0x3f40000000001fff
         | 0x3f50000000000fff 0x3f600000000007ff 0x3f700000000003ff 0x3f800000000001ff 0x3f900000000000ff 0x3fa000000000007f 0x3fb000000000003f 0x3fc000000000001f
         | 0x3fd000000000000f 0x3fefffffffffffef 0x3fefffffffffffff 0x7fefffffffffffff 0xffefffffffffffff 0x3ccfffffffffffff 0x3cdfffffffffffff 0x3cf3ffffffffffff
  - name: FP64 corners, with scalar 17
    given: {a0: 0x8000000000000000, tiles: {T#1: &tile4 FP64 valid=2x8 cycle | 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001}}
    run: &run5 BSTART.VEC TMULS, FP64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP64 valid=2x8 cycle | -0 -0 -0 nan nan 0 0 0 nan nan}}
  - name: FP64 corners, with scalar 18
    given: {a0: 0xbff638ba9cdbe95d, tiles: {T#1: FP64 | 0x40070a67e405db24 0xc0070a67e405db24}}
    run: *run3
    expect: {flags: inexact, tiles: {U#1: FP64 | 0xc00fffffffffffff 0x400fffffffffffff}}
  - name: FP64 corners, with scalar 19
    given: {a0: 0xdfe9e3a2a73bf849, tiles: {T#1: FP64 | 0x5ff3c6ce5524f343 0xdff3c6ce5524f343}}
    run: *run3
    expect: {flags: inexact, tiles: {U#1: FP64 | 0xffefffffffffffff 0x7fefffffffffffff}}
  - name: FP64 corners, with scalar 20
    given: {a0: 0xdff95898e266c5b7, tiles: {T#1: FP64 | 0x5fe4334acc79f1b1 0xdfe4334acc79f1b1}}
    run: *run3
    expect: {flags: overflow inexact, tiles: {U#1: FP64 | -inf inf}}
  - name: FP64 corners, with scalar 21
    given: {a0: 0xfff8000000000001, tiles: {T#1: *tile4}}
    run: *run5
    expect: {flags: invalid, tiles: {U#1: FP64 valid=2x8 repeat | nan}}
  - name: FP32 corners, with scalar 1
    given:
      a0: 0xe18f07c93fc00000
      tiles:
        T#1: FP32
         | 0x3f800001 0xbf800003 1e-45 0x7f7fffff 0x00800000 4e-45 -0 0xffc00001
         | 0x3fc00001 0x007fffff inf 0 -1e-45 snan -inf -0.25
         | 2 -2 0xff7fffff 1 6e-45 0x00000201 0x00000801 0x00002001
         | 0x00020001 0x00080001 0x00555555 -6e-45 0x8000000b -6e-44 0x800002ab 0x80000aab
         | 0x80002aab 0x8000aaab 0x8002aaab 0x800aaaab 0x80555555 0x3f800001 0xbf800003 1e-45
    run: BSTART.VEC TMULS, FP32; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: FP32
         | 0x3fc00002 0xbfc00004 3e-45 inf 0x00c00000 6e-45 -0 nan
         | 0x40100001 0x00bffffe inf 0 -3e-45 nan -inf -0.375
         | 3 -3 -inf 1.5 8e-45 0x00000302 0x00000c02 0x00003002
         | 0x00030002 0x000c0002 0x00800000 -8e-45 0x80000010 -9e-44 0x80000400 0x80001000
         | 0x80004000 0x80010000 0x80040000 0x80100000 0x80800000 0x3fc00002 0xbfc00004 3e-45
  - name: FP32 corners, with scalar 2
    given:
      a0: 0xd23e4e153f800001
      tiles:
        T#1: FP32
         | 0x3f800001 0xbf800003 1e-45 0x7f7fffff 0x00800000 4e-45 -0 0xffc00001
         | 0x3fc00001 0x007fffff inf 0 -1e-45 snan -inf -0.25
         | 2 -2 0xff7fffff 1 0x807fffff -1.5 0x3f800001 0xbf800003
    run: &run6 BSTART.VEC TMULS, FP32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: FP32
         | 0x3f800002 0xbf800004 1e-45 inf 0x00800001 4e-45 -0 nan
         | 0x3fc00003 0x00800000 inf 0 -1e-45 nan -inf 0xbe800001
         | 0x40000001 0xc0000001 -inf 0x3f800001 0x80800000 0xbfc00002 0x3f800002 0xbf800004
  - name: FP32 corners, with scalar 3
    given: {a0: 0x96edd80d00000000}
    run: &run7 BSTART.VEC TMULS, FP32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | 0 0 0 nan nan -0 -0 -0 nan nan}}
  - name: FP32 corners, with scalar 4
    given: {a0: 0xba75023300000001, tiles: {T#1: FP32 valid=2x8 cycle | 0 1e-45 0x7f7fffff inf snan -0 -1e-45 -inf 0xffc00001}}
    run: *run7
    expect: {flags: invalid underflow inexact, tiles: {U#1: FP32 valid=2x8 cycle | 0 0 0x34ffffff inf nan -0 -0 -inf nan}}
  - name: FP32 corners, with scalar 5
    given: {a0: 0xe5e1bc4f00000009, tiles: {T#1: FP32 | 0x7f7fffff -1.5}}
    expect: {flags: underflow inexact, tiles: {U#1: FP32 | 0x368fffff -2e-44}}
  - name: FP32 corners, with scalar 6
    given: {a0: 0x853c86cd00000081, tiles: {T#1: FP32 | 1.5 0x7f7fffff}}
    expect: {flags: underflow inexact, tiles: {U#1: FP32 | 0x000000c2 0x3880ffff}}
  - name: FP32 corners, with scalar 7
    given: {a0: 0xfdbfde3100008001, tiles: {T#1: FP32 | 1.5 0x7f7fffff}}
    expect: {flags: underflow inexact, tiles: {U#1: FP32 | 0x0000c002 0x3c8000ff}}
  - name: FP32 corners, with scalar 8
    given: {a0: 0xf53c2ceb00400001, tiles: {T#1: FP32 | 0x7f7fffff}}
    run: &run8 BSTART.VEC TMULS, FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 | 0x40000001}}
  - name: FP32 corners, with scalar 9
    given: {a0: 0xe85e57431fb60c9f, tiles: {T#1: FP32 | 0x2033fec4 0xa033fec4}}
    expect: {flags: underflow inexact, tiles: {U#1: FP32 | 0x007fffff 0x807fffff}}
  - name: FP32 corners, with scalar 10
    given: {a0: 0xe65f48a71ff9baf9, tiles: {T#1: FP32 | 0x200336a9 0xa00336a9}}
    expect: {flags: underflow inexact, tiles: {U#1: FP32 | 0x00800000 0x80800000}}
  - name: FP32 corners, with scalar 11
    given: {a0: 0x91afbacd3f000000, tiles: {T#1: FP32 | 0x00fffffe 0x80fffffe}}
    expect: {tiles: {U#1: FP32 | 0x007fffff 0x807fffff}}
  - name: FP32 corners, with scalar 12
    given: {a0: 0xf5eeea853f400000, tiles: {T#1: FP32 | 1e-45 -1e-45}}
    expect: {flags: underflow inexact, tiles: {U#1: FP32 | 1e-45 -1e-45}}
  - name: FP32 corners, with scalar 13
    given:
      a0: 0xb8d322373f9fffff
      tiles:
        T#1: FP32
         | 3.6e-44 0x00200001 0x007fffff 0x3f4cccce 1.375 1.46875 0x3fbf0000 0x3fbfc000
         | 0x3fbff000 0x3fbffc00 0x3fbfff00 0x3fbfffc0 0x3fbffff0 0x7f4cccce -6e-45 0x800000cd
         | 0x807fffff 0xbf4cccce 0xbf7ffffc -1.4375 0xbfbe0000 0xbfbf8000 0xbfbfe000 0xbfbff800
         | 0xbfbffe00 0xbfbfff80 0xbfbfffe0 0xbfbffff8 0xff4cccce 3.6e-44 0x00200001 0x007fffff
    run: BSTART.VEC TMULS, FP32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: FP32
         | 4.5e-44 0x00280001 0x009ffffe 1 0x3fdbffff 0x3feaffff 0x3feebfff 0x3fefafff
         | 0x3fefebff 0x3feffaff 0x3feffebf 0x3fefffaf 0x3fefffeb inf -7e-45 0x80000100
         | 0x809ffffe -1 0xbf9ffffd 0xbfe5ffff 0xbfed7fff 0xbfef5fff 0xbfefd7ff 0xbfeff5ff
         | 0xbfeffd7f 0xbfefff5f 0xbfefffd7 0xbfeffff5 -inf 4.5e-44 0x00280001 0x009ffffe
  - name: FP32 corners, with scalar 14
    given: {a0: 0xb6a5b4473fd5851d, tiles: {T#1: FP32 | 0x3f99773a 0xbf99773a}}
    expect: {flags: inexact, tiles: {U#1: FP32 | 0x3fffffff 0xbfffffff}}
  - name: FP32 corners, with scalar 15
    given: {a0: 0x9f4a862f3ff6a878, tiles: {T#1: FP32 | 0xbfbd79ef}}
    run: *run8
    expect: {flags: inexact, tiles: {U#1: FP32 | 0xc0368fdd}}
  - name: FP32 corners, with scalar 16
    given: {a0: 0xa754e8e75f11e9ad, tiles: {T#1: FP32 | 0x5fe0928e 0xdfe0928e}}
    expect: {flags: inexact, tiles: {U#1: FP32 | 0x7f7fffff 0xff7fffff}}
  - name: FP32 corners, with scalar 17
    given:
      a0: 0xc80add8f7f7fffff
      tiles:
        T#1: FP32
         | 1e-45 3e-45 7e-45 1.3e-44 2.4e-44 4.6e-44 9.1e-44 0x00000081
         | 3.6e-43 0x00000201 0x00000401 0x00000801 0x00001001 0x00002001 0x00004001 0x00008001
         | 0x00010001 0x00020001 0x00040001 0x00080001 0x001ffffe 0x00200000 1 -1
    run: *run6
    expect:
      flags: inexact
      tiles:
        U#1: FP32
         | 0x34ffffff 0x357fffff 0x361fffff 0x368fffff 0x3707ffff 0x3783ffff 0x3801ffff 0x3880ffff
         | 0x39007fff 0x39803fff 0x3a001fff 0x3a800fff 0x3b0007ff 0x3b8003ff 0x3c0001ff 0x3c8000ff
         | 0x3d00007f 0x3d80003f 0x3e00001f 0x3e80000f 0x3f7fffef 0x3f7fffff 0x7f7fffff 0xff7fffff
  - name: FP32 corners, with scalar 18
    given: {a0: 0xe06096797f800000}
    run: *run7
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | nan inf inf inf nan nan -inf -inf -inf nan}}
  - name: FP32 corners, with scalar 19
    given: {a0: 0xbb35314f7f800001}
    run: *run7
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 repeat | nan}}
  - name: FP32 corners, with scalar 20
    given: {a0: 0x781efacb80000000}
    run: *run7
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | -0 -0 -0 nan nan 0 0 0 nan nan}}
  - name: FP32 corners, with scalar 21
    given: {a0: 0x62d8b75180000003, tiles: {T#1: FP32 valid=2x8 cycle | 0 1e-45 0x7f7fffff inf snan -0 -1e-45 -1.5 -inf 0xffc00001}}
    run: *run7
    expect: {flags: invalid underflow inexact, tiles: {U#1: FP32 valid=2x8 cycle | -0 -0 0xb5bfffff -inf nan 0 0 6e-45 inf nan}}
  - name: FP32 corners, with scalar 22
    given: {a0: 0x29c60a9fbf000000, tiles: {T#1: FP32 | 0 1e-45 inf snan -0 -1e-45 -inf 0xffc00001}}
    run: BSTART.VEC TMULS, FP32; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid underflow inexact, tiles: {U#1: FP32 | -0 -0 -inf nan 0 0 inf nan}}
  - name: FP32 corners, with scalar 23
    given: {a0: 0x12defc9bbf780000, tiles: {T#1: FP32 | 0x3f042108 0xbf042108}}
    expect: {flags: inexact, tiles: {U#1: FP32 | -0.5 0.5}}
  - name: FP32 corners, with scalar 24
    given: {a0: 0x33585dd1df842108, tiles: {T#1: FP32 | 0x5f780000 0xdf780000}}
    expect: {flags: overflow inexact, tiles: {U#1: FP32 | -inf inf}}
  - name: FP32 corners, with scalar 25
    given: {a0: 0x5ca7511ff800000}
    run: *run7
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | nan -inf -inf -inf nan nan inf inf inf nan}}
  - name: FP32 corners, with scalar 26
    given: {a0: 0x78ba90d3ffc00001}
    run: *run7
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 repeat | nan}}
  - name: TF32 corners, with scalar 1
    given:
      a0: 0xfd90cebd3fc00000
      tiles:
        T#1: TF32 valid=5x8 cycle | 1.001 -1.003 1e-41 0x7f7fe000 0x00800000 3e-41 -0 0xffc02000 1.501 0x007fe000 inf 0 -1e-41 snan -inf -0.25 2 -2 0xff7fe000 1 5e-41 3.8e-40 0x00554000 0.6665 0x7f2aa000 2.27e38 -5e-41 0x80016000 0x80056000 0x80554000 0x8055a000 -0.6665 0xff2aa000 0xff2ac000
    run: BSTART.VEC TMULS, TF32; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: TF32 valid=5x8 cycle | 1.502 -1.504 2e-41 inf 0x00c00000 5e-41 -0 nan 2.252 0x00bfc000 inf 0 -2e-41 nan -inf -0.375 3 -3 -inf 1.5 7e-41 5.7e-40 0x007fe000 1 inf inf -7e-41 0x80020000 0x80080000 0x807fe000 0x80808000 -1 -inf -inf
  - name: TF32 corners, with scalar 2
    given:
      a0: 0x9a00645f7f800000
      tiles:
        T#1: TF32
         | 1.001 -1.003 1e-41 0x7f7fe000 0x00800000 3e-41 -0 0xffc02000
         | 1.501 0x007fe000 inf 0 -1e-41 snan -inf -0.25
         | 2 -2 0xff7fe000 1 1.001 -1.003 1e-41 0x7f7fe000
    run: &run9 BSTART.VEC TMULS, TF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: TF32
         | inf -inf inf*4 nan nan
         | inf inf inf nan -inf nan -inf -inf
         | inf -inf -inf inf inf -inf inf inf
  - name: TF32 corners, with scalar 3
    given: {a0: 0xc94a8f6300002000, tiles: {T#1: TF32 | 1e-41 0x7ef72000 -1e-41}}
    run: BSTART.VEC TMULS, TF32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: TF32 | 0 0x3af72000 -0}}
  - name: TF32 corners, with scalar 4
    given: {a0: 0xea394d3f00006000, tiles: {T#1: TF32 | 0x7f7fe000}}
    run: &run10 BSTART.VEC TMULS, TF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 | 0.01171}}
  - name: TF32 corners, with scalar 5
    given: {a0: 0x86b83fdb00012000, tiles: {T#1: TF32 | 1.5 0xff7fe000}}
    run: &run11 BSTART.VEC TMULS, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: TF32 | 1.6e-40 0xbd0fe000}}
  - name: TF32 corners, with scalar 6
    given: {a0: 0xdade47d700102000, tiles: {T#1: TF32 | 0x7f7fe000}}
    run: *run10
    expect: {flags: inexact, tiles: {U#1: TF32 | 0.5034}}
  - name: TF32 corners, with scalar 7
    given: {a0: 0xbd12992700402000, tiles: {T#1: TF32 | 0x7f7fe000}}
    run: *run10
    expect: {flags: inexact, tiles: {U#1: TF32 | 2.002}}
  - name: TF32 corners, with scalar 8
    given: {a0: 0x8c52e9851f8ce000, tiles: {T#1: TF32 | 0x20688000 0xa0688000}}
    run: *run11
    expect: {flags: underflow inexact, tiles: {U#1: TF32 | 0x00800000 0x80800000}}
  - name: TF32 corners, with scalar 9
    given: {a0: 0xe3bcb9f32009a000, tiles: {T#1: TF32 | 0x1fede000 0x9fede000}}
    run: *run11
    expect: {flags: underflow inexact, tiles: {U#1: TF32 | 0x007fe000 0x807fe000}}
  - name: TF32 corners, with scalar 10
    given: {a0: 0xa327bbb53f000000, tiles: {T#1: TF32 | 1e-41 0x007fe000 0x00ffe000 -1e-41 0x80ffe000}}
    run: BSTART.VEC TMULS, TF32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: TF32 | 0 0x00400000 0x00800000 -0 0x80800000}}
  - name: TF32 corners, with scalar 11
    given: {a0: 0xb0c0e9033f400000, tiles: {T#1: TF32 | 1e-41 0x00aaa000 -1e-41 0x80aaa000}}
    run: BSTART.VEC TMULS, TF32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: TF32 | 1e-41 0x00800000 -1e-41 0x80800000}}
  - name: TF32 corners, with scalar 12
    given:
      a0: 0xf183702f3f9fe000
      tiles:
        T#1: TF32
         | 2e-41 0x000ce000 0x00668000 0x007fe000 0.8003 0.998 1.375 1.46875
         | 1.492 0x7f4ce000 -5e-41 0x80662000 0x80668000 0x807fe000 -0.8003 -1
         | -1.4375 0xbfbe0000 0xff4ce000 2e-41 0x000ce000 0x00668000 0x007fe000 0.8003
    run: *run9
    expect:
      flags: underflow inexact
      tiles:
        U#1: TF32
         | 2e-41 0x00102000 0x00800000 0x009fc000 0.9995 1.247 1.718 1.835
         | 1.864 0x7f7fe000 -6e-41 0x807f8000 0x80800000 0x809fc000 -0.9995 -1.249
         | -1.796 -1.8545 0xff7fe000 2e-41 0x00102000 0x00800000 0x009fc000 0.9995
  - name: TF32 corners, with scalar 13
    given: {a0: 0xb48fc0113fd90000, tiles: {T#1: TF32 | -1.978}}
    run: *run10
    expect: {flags: inexact, tiles: {U#1: TF32 | -3.354}}
  - name: TF32 corners, with scalar 14
    given:
      a0: 0xd68e9b737f7fe000
      tiles:
        T#1: TF32
         | 1e-41 2e-41 6e-41 1e-40 2e-40 3.8e-40 7.5e-40 0x001fc000
         | 0x00200000 1 -1 1e-41 2e-41 6e-41 1e-40 2e-40
    run: &run12 BSTART.VEC TMULS, TF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: TF32
         | 0x3b7fe000 0.00781 0.01952 0.03513 0.06635 0.1288 0.2537 0.9917
         | 0.9995 0x7f7fe000 0xff7fe000 0x3b7fe000 0.00781 0.01952 0.03513 0.06635
  - name: TF32 corners, with scalar 15
    given: {a0: 0xe8fdca180000000, tiles: {T#1: &tile13 TF32 valid=2x8 cycle | 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000}}
    run: *run12
    expect: {flags: invalid, tiles: {U#1: TF32 valid=2x8 cycle | -0 -0 -0 nan nan 0 0 0 nan nan}}
  - name: TF32 corners, with scalar 16
    given: {a0: 0x2bc6b4f1bf90c000, tiles: {T#1: TF32 | 0.8843 -0.8843}}
    run: *run11
    expect: {flags: inexact, tiles: {U#1: TF32 | -1 1}}
  - name: TF32 corners, with scalar 17
    given: {a0: 0x33b75fdddf6de000, tiles: {T#1: TF32 | 0x5f89c000 0xdf89c000}}
    run: *run11
    expect: {flags: overflow inexact, tiles: {U#1: TF32 | -inf inf}}
  - name: TF32 corners, with scalar 18
    given: {a0: 0x60798e35ffc02000, tiles: {T#1: *tile13}}
    run: *run12
    expect: {flags: invalid, tiles: {U#1: TF32 valid=2x8 repeat | nan}}
  - name: HF32 corners, with scalar 1
    given:
      a0: 0xf34293253fc00000
      tiles:
        T#1: HF32
         | 1.0005 -1.0015 6e-42 0x7f7ff000 0x00800000 2e-41 -0 0xffc01000
         | 1.5005 0x007ff000 inf 0 -6e-42 snan -inf -0.25
         | 2 -2 0xff7ff000 1 1.9e-40 0x00555000 0.6667 0x7f2ab000
         | 0x8002b000 0x800ab000 0x80553000 0x80555000 -0.6663 -0.6667 0xff2ab000 1.0005
    run: BSTART.VEC TMULS, HF32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: HF32
         | 1.501 -1.502 1e-41 inf 0x00c00000 2.3e-41 -0 nan
         | 2.251 0x00bfe000 inf 0 -1e-41 nan -inf -0.375
         | 3 -3 -inf 1.5 0x00032000 0x00800000 1 inf
         | 0x80040000 0x80100000 0x807fc000 0x80800000 -0.9995 -1 -inf 1.501
  - name: HF32 corners, with scalar 2
    given:
      a0: 0xbd09f0a700001000
      tiles:
        T#1: HF32
         | 1.0005 -1.0015 6e-42 0x7f7ff000 0x00800000 2e-41 -0 0xffc01000
         | 1.5005 0x007ff000 inf 0 -6e-42 snan -inf -0.25
         | 2 -2 0xff7ff000 1 1.0005 -1.0015 6e-42 0x7f7ff000
    run: &run14 BSTART.VEC TMULS, HF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: HF32
         | 6e-42 -6e-42 0 0x3afff000 0 0 -0 nan
         | 1e-41 0 inf 0 -0 nan -inf -0
         | 1e-41 -1e-41 0xbafff000 6e-42 6e-42 -6e-42 0 0x3afff000
  - name: HF32 corners, with scalar 3
    given: {a0: 0xe036a90300003000, tiles: {T#1: HF32 | 0x7f7ff000}}
    run: &run15 BSTART.VEC TMULS, HF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 | 0x3bbff000}}
  - name: HF32 corners, with scalar 4
    given: {a0: 0xc980eb7100009000, tiles: {T#1: HF32 | 1.5 0xff7ff000}}
    run: &run16 BSTART.VEC TMULS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: HF32 | 8e-41 0xbc8ff000}}
  - name: HF32 corners, with scalar 5
    given: {a0: 0xb30e847300081000, tiles: {T#1: HF32 | 1.5 0x7f7ff000}}
    run: *run16
    expect: {flags: underflow inexact, tiles: {U#1: HF32 | 0x000c2000 0.2518}}
  - name: HF32 corners, with scalar 6
    given: {a0: 0xc4c16e7300401000, tiles: {T#1: HF32 | 0x7f7ff000}}
    run: *run15
    expect: {flags: inexact, tiles: {U#1: HF32 | 2.001}}
  - name: HF32 corners, with scalar 7
    given: {a0: 0xf63982793f000000, tiles: {T#1: HF32 | 6e-42 0x00ffe000 -6e-42 0x80ffe000}}
    run: BSTART.VEC TMULS, HF32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: HF32 | 0 0x007ff000 -0 0x807ff000}}
  - name: HF32 corners, with scalar 8
    given: {a0: 0x93e0e7533f400000, tiles: {T#1: HF32 | 6e-42 -6e-42}}
    run: *run16
    expect: {flags: underflow inexact, tiles: {U#1: HF32 | 6e-42 -6e-42}}
  - name: HF32 corners, with scalar 9
    given:
      a0: 0x85c3fa593f9ff000
      tiles:
        T#1: HF32
         | 1e-41 0x00201000 0x00667000 0x007ff000 0.8003 1 1.375 1.46875
         | 1.492 0x7f4ce000 0x80004000 0x8000d000 0x80667000 0x807ff000 -0.8003 -0.999
         | -1 -1.4375 0xbfbe0000 -1.496 0xff4ce000 1e-41 0x00201000 0x00667000
    run: *run14
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: HF32
         | 1e-41 0x00281000 0x00800000 0x009fe000 1 1.2495 1.7183 1.8354
         | 1.8647 inf -3e-41 -9e-41 0x80800000 0x809fe000 -1 -1.2485
         | -1.2495 -1.7964 -1.855 -1.8696 -inf 1e-41 0x00281000 0x00800000
  - name: HF32 corners, with scalar 10
    given: {a0: 0xbde7420b3fdab000, tiles: {T#1: HF32 | 1.1704 -1.1704}}
    run: *run16
    expect: {flags: inexact, tiles: {U#1: HF32 | 1.9995 -1.9995}}
  - name: HF32 corners, with scalar 11
    given: {a0: 0xc56a6ddf3ff48000, tiles: {T#1: HF32 | -1.9185}}
    run: *run15
    expect: {flags: inexact, tiles: {U#1: HF32 | -3.665}}
  - name: HF32 corners, with scalar 12
    given:
      a0: 0x9468b5917f7ff000
      tiles:
        T#1: HF32
         | 6e-42 1e-41 3e-41 5e-41 1e-40 1.9e-40 0x00041000 7.4e-40
         | 0x001fe000 0x00200000 1 -1 6e-42 1e-41 3e-41 5e-41
    run: &run17 BSTART.VEC TMULS, HF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: HF32
         | 0x3afff000 0x3b7ff000 0.00976 0.01757 0.03319 0.06442 0.1269 0.2518
         | 0.9958 0.9998 0x7f7ff000 0xff7ff000 0x3afff000 0x3b7ff000 0.00976 0.01757
  - name: HF32 corners, with scalar 13
    given: {a0: 0x2dd6d5f80000000, tiles: {T#1: &tile18 HF32 valid=2x8 cycle | 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000}}
    run: *run17
    expect: {flags: invalid, tiles: {U#1: HF32 valid=2x8 cycle | -0 -0 -0 nan nan 0 0 0 nan nan}}
  - name: HF32 corners, with scalar 14
    given: {a0: 0x57f5d1c59fcb5000, tiles: {T#1: HF32 | 0x20212000 0xa0212000}}
    run: *run16
    expect: {flags: underflow inexact, tiles: {U#1: HF32 | 0x807ff000 0x007ff000}}
  - name: HF32 corners, with scalar 15
    given: {a0: 0x2491c99da0746000, tiles: {T#1: HF32 | 0x1f861000 0x9f861000}}
    run: *run16
    expect: {flags: underflow inexact, tiles: {U#1: HF32 | 0x80800000 0x00800000}}
  - name: HF32 corners, with scalar 16
    given: {a0: 0x1e7a948fdf89b000, tiles: {T#1: HF32 | 0x5f6df000 0xdf6df000}}
    run: *run16
    expect: {flags: inexact, tiles: {U#1: HF32 | 0xff7ff000 0x7f7ff000}}
  - name: HF32 corners, with scalar 17
    given: {a0: 0x4e2bfce9ffc01000, tiles: {T#1: *tile18}}
    run: *run17
    expect: {flags: invalid, tiles: {U#1: HF32 valid=2x8 repeat | nan}}
  - name: FP16 corners, with scalar 1
    given:
      a0: 0x96f64d6fefa73e00
      tiles:
        T#1: FP16 valid=5x8 cycle | 1.001 -1.003 6e-8 65504 0x0400 2e-7 -0 0xfe01 1.501 6.1e-5 inf 0 -6e-8 snan -inf -0.25 2 -2 -65504 1 2.4e-7 1.97e-6 0x02aa 0.6665 43680 43712 -2.4e-7 -6.6e-7 0x802b 0x82aa 0x82ad -0.6665 -43680 -43712
    run: BSTART.VEC TMULS, FP16; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: FP16 valid=5x8 cycle | 1.502 -1.504 1e-7 inf 0x0600 2.4e-7 -0 nan 2.252 0x05fe inf 0 -1e-7 nan -inf -0.375 3 -3 -inf 1.5 3.6e-7 3e-6 6.1e-5 1 inf inf -3.6e-7 -9.5e-7 -3.8e-6 -6.1e-5 0x8404 -1 -inf -inf
  - name: FP16 corners, with scalar 2
    given:
      a0: 0x556f82b21b2d8000
      tiles:
        T#1: FP16
         | 1.001 -1.003 6e-8 65504 0x0400 2e-7 -0 0xfe01
         | 1.501 6.1e-5 inf 0 -6e-8 snan -inf -0.25
         | 2 -2 -65504 1 1.001 -1.003 6e-8 65504
    run: &run19 BSTART.VEC TMULS, FP16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP16
         | -0 0 -0*4 0 nan
         | -0 -0 nan -0 0 nan nan 0
         | -0 0 0 -0 -0 0 -0 -0
  - name: FP16 corners, with scalar 3
    given: {a0: 0x85dddf4bc77f0000, tiles: {T#1: &tile20 FP16 valid=2x8 cycle | 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01}}
    run: &run21 BSTART.VEC TMULS, FP16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | 0 0 0 nan nan -0 -0 -0 nan nan}}
  - name: FP16 corners, with scalar 4
    given: {a0: 0xc46286e88fb10001, tiles: {T#1: FP16 valid=2x8 cycle | 0 6e-8 31312 inf snan -0 -6e-8 -inf 0xfe01}}
    run: *run21
    expect: {flags: invalid underflow inexact, tiles: {U#1: FP16 valid=2x8 cycle | 0 0 0x17a5 inf nan -0 -0 -inf nan}}
  - name: FP16 corners, with scalar 5
    given: {a0: 0xd2e638c7016f0009, tiles: {T#1: FP16 | 65504 -1.5}}
    run: &run22 BSTART.VEC TMULS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: FP16 | 0.03513 -8.3e-7}}
  - name: FP16 corners, with scalar 6
    given: {a0: 0xe47ac7b847410081, tiles: {T#1: FP16 | 65504}}
    run: &run23 BSTART.VEC TMULS, FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 | 0.5034}}
  - name: FP16 corners, with scalar 7
    given: {a0: 0x856045e1b61f0201, tiles: {T#1: FP16 | 65504}}
    run: *run23
    expect: {flags: inexact, tiles: {U#1: FP16 | 2.002}}
  - name: FP16 corners, with scalar 8
    given: {a0: 0xb806f9ec0a653800, tiles: {T#1: FP16 | 0x07ff 0x87ff}}
    run: *run22
    expect: {flags: underflow inexact, tiles: {U#1: FP16 | 0x0400 0x8400}}
  - name: FP16 corners, with scalar 9
    given: {a0: 0xb3a671b04fe73a00, tiles: {T#1: FP16 | 6e-8 0x0555 -6e-8 0x8555}}
    run: BSTART.VEC TMULS, FP16; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: FP16 | 6e-8 0x0400 -6e-8 0x8400}}
  - name: FP16 corners, with scalar 10
    given: {a0: 0x9fbe782ef6a93c3e, tiles: {T#1: FP16 | 1.886 -1.886}}
    run: *run22
    expect: {flags: inexact, tiles: {U#1: FP16 | 2 -2}}
  - name: FP16 corners, with scalar 11
    given:
      a0: 0x982a561410f33cff
      tiles:
        T#1: FP16
         | 1e-7 6.14e-6 4.89e-5 6.1e-5 0.8003 0.998 1.375 1.46875
         | 1.492 52448 -2.4e-7 0x80cd 0x8334 -6.1e-5 -0.8003 -1
         | -1.4375 0xbdf0 -52448 1e-7 6.14e-6 4.89e-5 6.1e-5 0.8003
    run: *run19
    expect:
      flags: underflow inexact
      tiles:
        U#1: FP16
         | 1e-7 7.7e-6 0x0400 7.62e-5 0.9995 1.247 1.718 1.835
         | 1.864 65504 -3e-7 0x8100 0x8400 0x84fe -0.9995 -1.249
         | -1.796 -1.8545 -65504 1e-7 7.7e-6 0x0400 7.62e-5 0.9995
  - name: FP16 corners, with scalar 12
    given: {a0: 0xcc99d65a649b3ef8, tiles: {T#1: FP16 | -1.655}}
    run: *run23
    expect: {flags: inexact, tiles: {U#1: FP16 | -2.885}}
  - name: FP16 corners, with scalar 13
    given: {a0: 0xed2141adfa555c2a, tiles: {T#1: FP16 | 245.875 0xdbaf}}
    run: *run22
    expect: {flags: overflow inexact, tiles: {U#1: FP16 | inf -inf}}
  - name: FP16 corners, with scalar 14
    given:
      a0: 0xebe4713c31377bff
      tiles:
        T#1: FP16
         | 6e-8 1e-7 3e-7 5.4e-7 1e-6 1.97e-6 3.9e-6 0x00fe
         | 0x0100 1 -1 6e-8 1e-7 3e-7 5.4e-7 1e-6
    run: *run21
    expect:
      flags: inexact
      tiles:
        U#1: FP16
         | 0x1bff 0.00781 0.01952 0.03513 0.06635 0.1288 0.2537 0.9917
         | 0.9995 65504 -65504 0x1bff 0.00781 0.01952 0.03513 0.06635
  - name: FP16 corners, with scalar 15
    given: {a0: 0xcba0d2fc79397c00, tiles: {T#1: *tile20}}
    run: *run21
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | nan inf inf inf nan nan -inf -inf -inf nan}}
  - name: FP16 corners, with scalar 16
    given: {a0: 0xca1a05efbd497c01, tiles: {T#1: *tile20}}
    run: *run21
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 repeat | nan}}
  - name: FP16 corners, with scalar 17
    given: {a0: 0x4abb28c9e82b8003, tiles: {T#1: FP16 valid=2x8 cycle | 0 6e-8 65504 inf snan -0 -6e-8 -1.5 -inf 0xfe01}}
    run: *run21
    expect: {flags: invalid underflow inexact, tiles: {U#1: FP16 valid=2x8 cycle | -0 -0 0xa1ff -inf nan 0 0 2.4e-7 inf nan}}
  - name: FP16 corners, with scalar 18
    given: {a0: 0x68442f039821a064, tiles: {T#1: FP16 | 0x1f49 0x9f49}}
    run: *run22
    expect: {flags: underflow inexact, tiles: {U#1: FP16 | 0x8400 0x0400}}
  - name: FP16 corners, with scalar 19
    given: {a0: 0x19c39c9557f9a155, tiles: {T#1: FP16 | 0x1dff 0x9dff}}
    run: *run22
    expect: {flags: underflow inexact, tiles: {U#1: FP16 | -6.1e-5 6.1e-5}}
  - name: FP16 corners, with scalar 20
    given: {a0: 0x4b8579f551d5b800, tiles: {T#1: FP16 | 0 6e-8 inf snan -0 -6e-8 -inf 0xfe01}}
    run: BSTART.VEC TMULS, FP16; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid underflow inexact, tiles: {U#1: FP16 | -0 -0 -inf nan 0 0 inf nan}}
  - name: FP16 corners, with scalar 21
    given: {a0: 0x3ecc9c21a23dfc00, tiles: {T#1: *tile20}}
    run: *run21
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | nan -inf -inf -inf nan nan inf inf inf nan}}
  - name: FP16 corners, with scalar 22
    given: {a0: 0x4f7b18072bd5fe01, tiles: {T#1: *tile20}}
    run: *run21
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 repeat | nan}}
  - name: BF16 corners, with scalar 1
    given:
      a0: 0xfd9ad8a6c0f53fc0
      tiles:
        T#1: BF16
         | 1.01 -1.02 9e-41 3.39e38 0x0080 3e-40 -0 0xffc1
         | 1.51 0x007f inf 0 -9e-41 snan -inf -0.25
         | 2 -2 0xff7f 1 7.8e-39 0.668 2.27e38 -4e-40
         | 0x8053 0x8055 -0.66 -0.668 0xff2b 1.01 -1.02 9e-41
    run: BSTART.VEC TMULS, BF16; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: BF16
         | 0x3fc2 0xbfc4 2e-40 inf 0x00c0 4e-40 -0 nan
         | 0x4011 0x00be inf 0 -2e-40 nan -inf -0.375
         | 3 -3 -inf 1.5 0x0080 1 inf 0x8006
         | 0x807c 0x8080 0xbf7e -1 -inf 0x3fc2 0xbfc4 2e-40
  - name: BF16 corners, with scalar 2
    given:
      a0: 0xd4400d2b853d3f00
      tiles:
        T#1: BF16
         | 1.01 -1.02 9e-41 3.39e38 0x0080 3e-40 -0 0xffc1
         | 1.51 0x007f inf 0 -9e-41 snan -inf -0.25
         | 2 -2 0xff7f 1 0x00fe 0x80fe 1.01 -1.02
    run: BSTART.VEC TMULS, BF16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: BF16
         | 0.504 -0.51 0 0x7eff 5.9e-39 2e-40 -0 nan
         | 0.754 5.9e-39 inf 0 -0 nan -inf -0.125
         | 1 -1 0xfeff 0.5 0x007f 0x807f 0.504 -0.51
  - name: BF16 corners, with scalar 3
    given: {a0: 0x905b7f5edaeb0001, tiles: {T#1: BF16 | 9e-41 3.39e38 -9e-41}}
    run: &run24 BSTART.VEC TMULS, BF16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: BF16 | 0 0.0311 -0}}
  - name: BF16 corners, with scalar 4
    given: {a0: 0xfd47fb84dfa70003, tiles: {T#1: BF16 | 3.39e38}}
    run: &run25 BSTART.VEC TMULS, BF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 | 0.0933}}
  - name: BF16 corners, with scalar 5
    given: {a0: 0x9092849220f30009, tiles: {T#1: BF16 | 0xff7f}}
    run: *run25
    expect: {flags: inexact, tiles: {U#1: BF16 | -0.28}}
  - name: BF16 corners, with scalar 6
    given: {a0: 0xc5275735da4b0041, tiles: {T#1: BF16 | 3.39e38}}
    run: *run25
    expect: {flags: inexact, tiles: {U#1: BF16 | 0x4001}}
  - name: BF16 corners, with scalar 7
    given: {a0: 0x86443c3e62a1203d, tiles: {T#1: BF16 | 0x1fad 0x9fad}}
    run: &run26 BSTART.VEC TMULS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: BF16 | 0x0080 0x8080}}
  - name: BF16 corners, with scalar 8
    given: {a0: 0xdb7afd54e6493f40, tiles: {T#1: BF16 | 9e-41 1.6e-39 -9e-41}}
    run: *run24
    expect: {flags: underflow inexact, tiles: {U#1: BF16 | 9e-41 1.2e-39 -9e-41}}
  - name: BF16 corners, with scalar 9
    given:
      a0: 0xc017a02aab7f3f9f
      tiles:
        T#1: BF16
         | 2e-40 9.5e-39 0x007f 0x3f4e 1.375 2.74e38 -4e-40 0x800d
         | 0x8067 0x807f 0xbf4e 0xbf7c -1.4375 0xff4e 2e-40 9.5e-39
    run: &run27 BSTART.VEC TMULS, BF16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: BF16
         | 2e-40 0x0080 0x009e 1 1.71 inf -5e-40 0x8010
         | 0x8080 0x809e -1 -1.23 -1.79 -inf 2e-40 0x0080
  - name: BF16 corners, with scalar 10
    given: {a0: 0x9d6c5257e1353ff8, tiles: {T#1: BF16 | -1.12}}
    run: *run25
    expect: {flags: inexact, tiles: {U#1: BF16 | 0xc00b}}
  - name: BF16 corners, with scalar 11
    given: {a0: 0x8c546db754a15f92, tiles: {T#1: BF16 | 0x5f60 0xdf60}}
    run: *run26
    expect: {flags: overflow inexact, tiles: {U#1: BF16 | inf -inf}}
  - name: BF16 corners, with scalar 12
    given: {a0: 0xbe7b0be9f3f97f7f, tiles: {T#1: BF16 | 9e-41 2e-40 5e-40 8e-40 2.8e-39 2.9e-39 1 -1}}
    run: BSTART.VEC TMULS, BF16; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 | 0.0311 0.0623 0.155 0.28 0.934 0.996 3.39e38 0xff7f}}
  - name: BF16 corners, with scalar 13
    given: {a0: 0x4213aa10f1c58000, tiles: {T#1: &tile28 BF16 valid=2x8 cycle | 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1}}
    run: *run27
    expect: {flags: invalid, tiles: {U#1: BF16 valid=2x8 cycle | -0 -0 -0 nan nan 0 0 0 nan nan}}
  - name: BF16 corners, with scalar 14
    given: {a0: 0x7c0ca5137b1ba003, tiles: {T#1: BF16 | 0x1ff9 0x9ff9}}
    run: *run26
    expect: {flags: underflow inexact, tiles: {U#1: BF16 | 0x807f 0x007f}}
  - name: BF16 corners, with scalar 15
    given: {a0: 0x1aea61cb4749bf60, tiles: {T#1: BF16 | 0x3f92 0xbf92}}
    run: *run26
    expect: {flags: inexact, tiles: {U#1: BF16 | -1 1}}
  - name: BF16 corners, with scalar 16
    given: {a0: 0x4af4e6e53cfbc02b, tiles: {T#1: BF16 | 1.49 -1.49}}
    run: *run26
    expect: {flags: inexact, tiles: {U#1: BF16 | 0xc07f 0x407f}}
  - name: BF16 corners, with scalar 17
    given: {a0: 0x6c3b74095f17dfc6, tiles: {T#1: BF16 | 1.19e19 0xdf25}}
    run: *run26
    expect: {flags: inexact, tiles: {U#1: BF16 | 0xff7f 3.39e38}}
  - name: BF16 corners, with scalar 18
    given: {a0: 0x6b522132316fffc1, tiles: {T#1: *tile28}}
    run: *run27
    expect: {flags: invalid, tiles: {U#1: BF16 valid=2x8 repeat | nan}}
  - name: E4M3 corners, with scalar 1
    given:
      a0: 0xec647bd170c6373c
      tiles:
        T#1: E4M3
         | 1.125 -1.375 0x01 448 0x08 0x03 -0 0xff
         | 1.625 0.014 0 0x81 nan -0.25 2 -2
         | -448 1 0x04 0x05 0.9375 1.5 0x83 0x84
         | 0x85 -0.014 -0.8125 -0.9375 -1.5 1.125 -1.375 0x01
    run: BSTART.VEC TMULS, E4M3; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: E4M3
         | 1.75 -2 0x02 nan 0x0c 0x04 -0 nan
         | 2.5 0x0a 0 0x82 nan -0.375 3 -3
         | nan 1.5 0x06 0x08 1.375 2.25 0x84 0x86
         | 0x88 0x8a -1.25 -1.375 -2.25 1.75 -2 0x02
  - name: E4M3 corners, with scalar 2
    given: {a0: 0x4a3017a8dca7f5ff, tiles: {T#1: E4M3 valid=3x8 cycle | 1.125 -1.375 0x01 448 0x08 0x03 -0 0xff 1.625 0.014 0 0x81 nan -0.25 2 -2 -448 1}}
    run: BSTART.VEC TMULS, E4M3; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 valid=3x8 repeat | nan}}
  - name: E4M3 corners, with scalar 3
    given: {a0: 0x9a5d71fdfd005d01, tiles: {T#1: E4M3 | 0x01 0x81}}
    run: &run29 BSTART.VEC TMULS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: E4M3 | 0 -0}}
  - name: E4M3 corners, with scalar 4
    given: {a0: 0xbaccaff384ee831b, tiles: {T#1: E4M3 | 0x23 0xa3}}
    run: *run29
    expect: {flags: underflow inexact, tiles: {U#1: E4M3 | 0x08 0x88}}
  - name: E4M3 corners, with scalar 5
    given: {a0: 0xbdda892e525d6330, tiles: {T#1: E4M3 | 0x01 0x0e 0x81 0x8e}}
    run: BSTART.VEC TMULS, E4M3; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: E4M3 | 0 0.014 -0 -0.014}}
  - name: E4M3 corners, with scalar 6
    given: {a0: 0xcd0fa0aa624b4f34, tiles: {T#1: E4M3 | 0x01 0x81}}
    run: *run29
    expect: {flags: underflow inexact, tiles: {U#1: E4M3 | 0x01 0x81}}
  - name: E4M3 corners, with scalar 7
    given:
      a0: 0xc7c424dcaf45f739
      tiles:
        T#1: E4M3
         | 0x02 0x06 0.014 0.8125 0.875 416 448 0x82
         | 0x86 -0.014 -0.8125 -0.875 -1.5 -416 -448 0x02
    run: BSTART.VEC TMULS, E4M3; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: E4M3
         | 0x02 0.014 0x08 0.9375 1 nan nan 0x82
         | -0.014 0x88 -0.9375 -1 -1.75 nan nan 0x02
  - name: E4M3 corners, with scalar 8
    given: {a0: 0xcaa119688b1f193b, tiles: {T#1: E4M3 | 0.6875 -0.6875}}
    run: *run29
    expect: {flags: inexact, tiles: {U#1: E4M3 | 0.9375 -0.9375}}
  - name: E4M3 corners, with scalar 9
    given: {a0: 0xadd8b0331409af57, tiles: {T#1: E4M3 | 30 -30}}
    run: *run29
    expect: {flags: inexact, tiles: {U#1: E4M3 | 448 -448}}
  - name: E4M3 corners, with scalar 10
    given: {a0: 0x808461ea6eb5c97e, tiles: {T#1: E4M3 | 0.014 1 -1}}
    run: BSTART.VEC TMULS, E4M3; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 | 6 448 -448}}
  - name: E4M3 corners, with scalar 11
    given: {a0: 0x6fd291daef2b1f80, tiles: {T#1: E4M3 | 0 0x01 1.5 -0 0x81 -1.5 0xff}}
    run: BSTART.VEC TMULS, E4M3; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0 -0 -0 0 0 0 nan}}
  - name: E4M3 corners, with scalar 12
    given: {a0: 0x75ea779aa9be5a1, tiles: {T#1: E4M3 | 0x1d 0x9d}}
    run: *run29
    expect: {flags: underflow inexact, tiles: {U#1: E4M3 | -0.014 0.014}}
  - name: E5M2 corners, with scalar 1
    given:
      a0: 0xf1d72dfb62f31d3e
      tiles:
        T#1: E5M2
         | 1.25 -1.75 2e-5 57344 6e-5 5e-5 -0 0xff
         | 1.75 inf 0 -2e-5 snan -inf -0.25 2
         | -2 -57344 1 3e-5 40960 49152 -3e-5 -8e-5
         | -1.5 -40960 -49152 1.25 -1.75 2e-5 57344 6e-5
    run: BSTART.VEC TMULS, E5M2; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: E5M2
         | 2 -2.5 3e-5 inf 9e-5 6e-5 -0 nan
         | 2.5 inf 0 -3e-5 nan -inf -0.375 3
         | -3 -inf 1.5 5e-5 inf inf -5e-5 0x88
         | -2 -inf -inf 2 -2.5 3e-5 inf 9e-5
  - name: E5M2 corners, with scalar 2
    given:
      a0: 0x73b9291a8f45cdb8
      tiles:
        T#1: E5M2
         | 1.25 -1.75 2e-5 57344 6e-5 5e-5 -0 0xff
         | 1.75 inf 0 -2e-5 snan -inf -0.25 2
         | -2 -57344 1 1.25 -1.75 2e-5 57344 6e-5
    run: BSTART.VEC TMULS, E5M2; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: E5M2
         | -0.625 0.875 -0 -28672 -3e-5 -3e-5 0 nan
         | -0.875 -inf -0 0 nan inf 0.125 -1
         | 1 28672 -0.5 -0.625 0.875 -0 -28672 -3e-5
  - name: E5M2 corners, with scalar 3
    given: {a0: 0xd3c73ea628c48301, tiles: {T#1: E5M2 | 2e-5 -2e-5}}
    run: &run30 BSTART.VEC TMULS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: E5M2 | 0 -0}}
  - name: E5M2 corners, with scalar 4
    given: {a0: 0xb36a0c6807a8731e, tiles: {T#1: E5M2 | 0.007 -0.007}}
    run: *run30
    expect: {flags: underflow inexact, tiles: {U#1: E5M2 | 5e-5 -5e-5}}
  - name: E5M2 corners, with scalar 5
    given: {a0: 0x80a6f990f1964738, tiles: {T#1: E5M2 | 6e-5 8e-5 0.0001 0.00015 -8e-5 -0.0001}}
    run: &run31 BSTART.VEC TMULS, E5M2; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: E5M2 | 3e-5 3e-5 6e-5 8e-5 -3e-5 -6e-5}}
  - name: E5M2 corners, with scalar 6
    given: {a0: 0xe7ced79518e8633a, tiles: {T#1: E5M2 | 2e-5 5e-5 8e-5 -2e-5 -5e-5 -8e-5}}
    run: *run31
    expect: {flags: underflow inexact, tiles: {U#1: E5M2 | 2e-5 3e-5 6e-5 -2e-5 -3e-5 -6e-5}}
  - name: E5M2 corners, with scalar 7
    given: {a0: 0xad192bee79e2757b, tiles: {T#1: E5M2 | 0.875 1 -0.875 -1}}
    run: BSTART.VEC TMULS, E5M2; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | 49152 57344 -49152 -57344}}
  - name: E5M2 corners, with scalar 8
    given: {a0: 0x45f85a54ecffed80, tiles: {T#1: &tile32 E5M2 valid=2x8 cycle | 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff}}
    run: &run33 BSTART.VEC TMULS, E5M2; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: E5M2 valid=2x8 cycle | -0 -0 -0 nan nan 0 0 0 nan nan}}
  - name: E5M2 corners, with scalar 9
    given: {a0: 0x763eea10a5ccef9f, tiles: {T#1: E5M2 | 0.007 -0.007}}
    run: *run30
    expect: {flags: underflow inexact, tiles: {U#1: E5M2 | -5e-5 5e-5}}
  - name: E5M2 corners, with scalar 10
    given: {a0: 0x3807bcd8c00e6dff, tiles: {T#1: *tile32}}
    run: *run33
    expect: {flags: invalid, tiles: {U#1: E5M2 valid=2x8 repeat | nan}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1.5}}
  run: *run8
  expect: {tiles: {U#1: FP16 | nan}}
  cases:
  - name: nan 1.5, in HF32
    given: {a0: 0x98bf484d3fc00000, flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 0x7fc01000}}
    run: *run15
    expect: {tiles: {U#1: HF32 | nan}}
  - name: snan 1.5, in FP32
    given: {a0: 0xe5bbc2e33fc00000, flags: overflow, tiles: {T#1: FP32 pad=snan | snan}}
    expect: {flags: invalid overflow, tiles: {U#1: FP32 | nan}}
  - name: 1.5 nan, in FP16
    given: {a0: 0x9cca1f4d0b0b7e01, flags: underflow, tiles: {T#1: FP16 pad=snan | 1.5}}
    run: *run23
  - name: 1.5 snan, in BF16
    given: {a0: 0xc786bd63b1e77f81, flags: inexact, tiles: {T#1: BF16 pad=snan | 1.5}}
    run: *run25
    expect: {flags: invalid inexact, tiles: {U#1: BF16 | nan}}
  - name: 0 0, in E5M2
    given: {a0: 0x9a4ef9cd43942700, flags: underflow, tiles: {T#1: E5M2 pad=snan | 0}}
    run: &run34 BSTART.VEC TMULS, E5M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 0}}
  - name: 0 inf, in FP64
    given: {a0: 0x7ff0000000000000, flags: overflow, tiles: {T#1: FP64 pad=snan | 0}}
    run: *run2
    expect: {flags: invalid overflow, tiles: {U#1: FP64 | nan}}
  - name: 1.5 1.5, in E5M2
    given: {a0: 0xc0fd847d649e4d3e, flags: overflow, tiles: {T#1: E5M2 pad=snan | 1.5}}
    run: *run34
    expect: {flags: overflow inexact, tiles: {U#1: E5M2 | 2}}
  - name: 1.5 max, in HF32
    given: {a0: 0xa14552017f7ff000, flags: underflow, tiles: {T#1: HF32 pad=snan | 1.5}}
    run: *run15
    expect: {flags: overflow underflow inexact, tiles: {U#1: HF32 | inf}}
  - name: 1.5 tiny, in FP32
    given: {a0: 0xa091e80500000001, flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 1.5}}
    expect: {flags: divide-by-zero underflow inexact, tiles: {U#1: FP32 | 3e-45}}
  - name: the greatest subnormal and over half, in TF32
    given: {a0: 0xce3644031f8ce000, flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 0x20688000}}
    run: *run10
    expect: {flags: divide-by-zero underflow inexact, tiles: {U#1: TF32 | 0x00800000}}
  - name: the greatest subnormal and half, in FP64
    given: {a0: 0x1ff0000000000000, flags: overflow, tiles: {T#1: FP64 pad=snan | 0x200fffffffffffff}}
    run: *run2
    expect: {flags: overflow underflow inexact, tiles: {U#1: FP64 | 0x0010000000000000}}
  - name: an even subnormal exactly, in HF32
    given: {a0: 0x58c6d9079fb80000, flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 0xa0040000}}
    run: *run15
    expect: {tiles: {U#1: HF32 | 0x005ee000}}
  - name: zero and under half, in FP32
    given: {a0: 0x4d89579199d33c3c, flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0x99f2623d}}
    expect: {flags: divide-by-zero underflow inexact, tiles: {U#1: FP32 | 0}}
  - name: even GRS 001, in FP16
    given: {a0: 0xbda55984c5113a0c, flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 0.946}}
    run: *run23
    expect: {flags: divide-by-zero inexact, tiles: {U#1: FP16 | 0.715}}
  - name: the greatest and under half, in BF16
    given: {a0: 0x586ef16bdfc9dfc6, flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 0xdf25}}
    run: *run25
    expect: {flags: divide-by-zero inexact, tiles: {U#1: BF16 | 3.39e38}}
  - name: the greatest and half, in E5M2
    given: {a0: 0x588d9c8ea64663d9, flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | -384}}
    run: *run34
    expect: {flags: divide-by-zero overflow inexact, tiles: {U#1: E5M2 | inf}}
  - name: nan 1.5, in FP16, from clear flags
    given: {a0: 0xfdc40c36a0c13e00, tiles: {T#1: FP16 | 0x7e01}}
    run: *run23
  - name: snan 1.5, in FP16, from clear flags
    given: {a0: 0xa537d513cc4f3e00, tiles: {T#1: FP16 | snan}}
    run: *run23
    expect: {flags: invalid, tiles: {U#1: FP16 | nan}}
  - name: 1.5 1.5, in FP16, from clear flags
    given: {a0: 0xb128f60e0e8d3e00}
    run: *run23
    expect: {tiles: {U#1: FP16 | 2.25}}
  - name: 1.5 max, in FP16, from clear flags
    given: {a0: 0xf49890fd7a837bff}
    run: *run23
    expect: {flags: overflow inexact, tiles: {U#1: FP16 | inf}}
  - name: 1.5 tiny, in FP16, from clear flags
    given: {a0: 0x85f9638727cb0001}
    run: *run23
    expect: {flags: underflow inexact, tiles: {U#1: FP16 | 1e-7}}
  - name: the greatest subnormal and half, in FP16, from clear flags
    given: {a0: 0xd94c5c33f38b23ff, tiles: {T#1: FP16 | 0x1c00}}
    run: *run23
    expect: {flags: underflow inexact, tiles: {U#1: FP16 | 0x0400}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {a0: 0xdb350923e2a93c00, tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.VEC TMULS, FP16; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 (| 1*8)*8 | 1*7 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {a0: 0xdf4639bf3fc00000, tiles: {T#1: FP32 | 0x7fc00001}}
    expect: {tiles: {U#1: FP32 | nan}}
  - name: snan 1.5, in FP32, from clear flags
    given: {a0: 0x8e5686c33fc00000, tiles: {T#1: FP32 | snan}}
    expect: {flags: invalid, tiles: {U#1: FP32 | nan}}
  - name: 1.5 1.5, in FP32, from clear flags
    given: {a0: 0xdfb62bcb3fc00000, tiles: {T#1: FP32 | 1.5}}
    expect: {tiles: {U#1: FP32 | 2.25}}
  - name: 1.5 max, in FP32, from clear flags
    given: {a0: 0x8b7a4c4d7f7fffff, tiles: {T#1: FP32 | 1.5}}
    expect: {flags: overflow inexact, tiles: {U#1: FP32 | inf}}
  - name: 1.5 tiny, in FP32, from clear flags
    given: {a0: 0xb87d046700000001, tiles: {T#1: FP32 | 1.5}}
    expect: {flags: underflow inexact, tiles: {U#1: FP32 | 3e-45}}
  - name: the greatest subnormal and half, in FP32, from clear flags
    given: {a0: 0x3b68d37fa01d89d8, tiles: {T#1: FP32 | 0x9fd00000}}
    expect: {flags: underflow inexact, tiles: {U#1: FP32 | 0x00800000}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {a0: 0xf6d2cd453f800000, tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.VEC TMULS, FP32; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 (| 1*8)*8 | 1*7 nan}}
- rule: A scalar is a valid number, unless it is only copied
  breaks: scalar-encoding-valid
  cases:
  - name: a TF32 scalar with a spare bit set
    given: {a0: 0x3f800001, tiles: {T#1: TF32 | 1.25 -0.5 -0.75 | 2.5 -1.5 3.5}}
    run: &run35 BSTART.VEC TMULS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a HF32 scalar with a spare bit set
    given: {a0: 0x3f800800, tiles: {T#1: HF32 | 1.25 1.5 2.5 | -3.5 -1.75 -2}}
    run: &run36 BSTART.VEC TMULS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0xfb346da415d3003a, tiles: {T#1: S16 shape=16x4 | -17}}
    run: *run1
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {a0: 18, tiles: {T#1: S64 | -39}}
    run: BSTART.VEC TMULS, U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given: {a0: 0x650b6471ffffffca, tiles: {T#1: S32 | -10}}
    run: BSTART.VEC TMULS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given: {a0: 0xf8231f273f550038, tiles: {T#1: S16 | -32}}
    run: BSTART.VEC TMULS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given: {a0: 0x1e480dd697ff5dd1, tiles: {T#1: S8 | -4}}
    run: BSTART.VEC TMULS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {a0: 15, tiles: {T#1: U64 | 59}}
    run: BSTART.VEC TMULS, S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given: {a0: 0xd318731300000021, tiles: {T#1: U32 | 43}}
    run: BSTART.VEC TMULS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given: {a0: 0xc30d4ead55bf0034, tiles: {T#1: U16 | 54}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given: {a0: 0xcc1b1d9445bd8b04, tiles: {T#1: U8 | 42}}
    run: BSTART.VEC TMULS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {a0: 0xc00c000000000000, tiles: {T#1: FP64 | -1.5}}
    run: BSTART.VEC TMULS, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {a0: 0x9504e19cc167001c, tile_capacity: 512, tiles: {T#1: S16 | -46 55 -44 | 27 52 -6}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in TF32
    breaks: source-allocated
    given: {a0: 0xc1487d8f40600000}
    run: *run35
  - name: the first source partly undefined, in S32
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0x81153de100000037, tiles: {T#1: S32 | 22 -38 -17 | -4 -47 _}}
    run: &run37 BSTART.VEC TMULS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in TF32
    breaks: source-row-major
    given: {a0: 0x93bb1a4b40600000, tiles: {T#1: TF32 layout=ColumnMajor | -0.75 -2.5 3 | -1.5 3.5 0.5}}
    run: *run35
  - name: the first source in part of a fractal, in U32
    breaks: source-indexable
    given: {a0: 0xbe8bf8cd00000020, tiles: {T#1: U32 layout=NZ | 16 24 27 | 52 57 43}}
    run: BSTART.VEC TMULS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0xccbadae70cb98f2a}
  run: *run36
  cases:
  - name: the first source of another type, in S8
    breaks: source-type
    given: {tiles: {T#1: HiF8 | -192 0x3b -1536 | -3e-5 0.125 1.75}}
    run: BSTART.VEC TMULS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in HF32
    given: {a0: 0x4c35569bfa00000, tiles: {T#1: HF32 | 0.5 -2 2.5 (| -3.5 -1.75 1.25)*2}}
  - name: the first source with another valid column, in E5M2
    given: {a0: 0x14cedf10b864dbbd, tiles: {T#1: E5M2 | 2 3.5 -3 -3 | 1.5 -1.25 -0.75 -0.75}}
    run: BSTART.VEC TMULS, E5M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in FP64
    given: {a0: 0x4008000000000000, tiles: {T#1: FP64 shape=4x4 pad=5e-324 | 1.5 -1.75 | -1.25 -3}}
    run: BSTART.VEC TMULS, FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in FP32
    breaks: source-columns
    given: {a0: 0x431be2f3c0200000, tiles: {T#1: FP32 shape=8x8 | -0.5 -1.25 -2.5 | 3 1.75 -2}}
    run: BSTART.VEC TMULS, FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical rows, in S32
    breaks: destination-keeps-shape
    given: {a0: 0x39169a49ffffffc6, tiles: {T#1: S32 shape=16x4 | 41 -36 -48 | -7 -18 57}}
    run: *run37
  - name: LB0 of zero, in FP16
    breaks: dimensions-nonzero
    given: {a0: 0xcabc04f932293800, tiles: {T#1: FP16 | -2.5 -0.5 -3.5 | -1.75 2 3}}
    run: BSTART.VEC TMULS, FP16; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in BF16
    given: {a0: 0xc48f1d4ca3e74040, tiles: {T#1: BF16 | -2.5 0.75 -2 | -0.5 1.5 -3.5}}
    run: BSTART.VEC TMULS, BF16; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in U32
    given: {a0: 0xab3372890000000d, tiles: {T#1: U32 | 31 40 39 | 34 16 19}}
    run: BSTART.VEC TMULS, U32; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in U64
    breaks: dimensions-nonzero
    given: {a0: 36, tiles: {T#1: U64 | 10 29 23 | 2 30 40}}
    run: BSTART.VEC TMULS, U64; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in U8
    given: {a0: 0xf4536f9c373ebf02, tiles: {T#1: U8 | 49 39 3 | 23 35 7}}
    run: BSTART.VEC TMULS, U8; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S16
    given: {a0: 0x548c4da6a4affffc, tiles: {T#1: S16 | 4 40 -33 | 17 26 34}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in U16
    given: {a0: 0x92b25241f66f0002, tiles: {T#1: U16 | 23 16 31 | 57 3 41}}
    run: BSTART.VEC TMULS, U16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in S8
    breaks: source-columns
    given: {tiles: {T#1: S8 | -50 59 -27 | -2 56 14}}
    run: BSTART.VEC TMULS, S8; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {a0: 0x4c35569bfa00000, tiles: {T#1: HF32 | 0.5 -2 2.5 | -3.5 -1.75 0x3f000800}}
  - name: the first destination of twice the size, in TF32
    breaks: destination-keeps-shape
    given: {a0: 0x2a144ec5c0400000, tiles: {T#1: TF32 shape=2x128 | 2.5 -1.75 0.5 | 0.75 3.5 -1.25}}
    run: BSTART.VEC TMULS, TF32; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  - name: no LB0, in S32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x4a4e53adffffffe8, tiles: {T#1: S32 | 52 9 -50 | -33 48 43}}
    run: BSTART.VEC TMULS, S32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in U16
    tags: [default-dimensions]
    given: {a0: 0xe6e24b6e22590013, tiles: {T#1: U16 | 3 28 18 | 25 43 4}}
    run: BSTART.VEC TMULS, U16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0x3fe0000000000000, tiles: {T#1: FP64 pad=0x7fefffffffffffff | -1.25 -3.5 -2.5}}
  cases:
  - name: FP64 padded with Zero
    tags: [numeric-profile]
    run: BSTART.VEC TMULS, FP64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0 | -0.625 -1.75 -1.25}}
  - name: FP64 padded with Max
    tags: [numeric-profile]
    run: BSTART.VEC TMULS, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0x7fefffffffffffff | -0.625 -1.75 -1.25}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    run: BSTART.VEC TMULS, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | -0.625 -1.75 -1.25}}
  - name: FP64 padded with Null
    tags: [numeric-profile]
    run: BSTART.VEC TMULS, FP64; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | -0.625 -1.75 -1.25}}
  - name: E4M3 padded with Max
    tags: [numeric-profile]
    given: {a0: 0x6623b19f3896cdc4, tiles: {T#1: E4M3 pad=0 | 2 -1.75 -3}}
    run: BSTART.VEC TMULS, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pad=448 | -6 5 9}}
  - name: U16 padded with Min
    given: {a0: 0xa58d12a843210007, tiles: {T#1: U16 pad=65535 | 48 28 16}}
    run: BSTART.VEC TMULS, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 336 196 112}}
  - name: E5M2 padded with Max
    tags: [numeric-profile]
    given: {a0: 0x38dc95790b5107bd, tiles: {T#1: E5M2 pad=57344 | 1.25 -0.75 -3.5}}
    run: BSTART.VEC TMULS, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pad=57344 | -1.5 1 4}}
  - name: U8 padded with Min
    given: {a0: 0x8cd4b8df4c75050c, tiles: {T#1: U8 pad=255 | 6 42 28}}
    run: BSTART.VEC TMULS, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 72 248 80}}
  - name: FP16 padded with Max
    tags: [numeric-profile]
    given: {a0: 0xed9a181719314000, tiles: {T#1: FP16 pad=0 | 3 2 1.75}}
    run: BSTART.VEC TMULS, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=65504 | 6 4 3.5}}
  - name: TF32 padded with Min
    tags: [numeric-profile]
    given: {a0: 0xc506b32940000000, tiles: {T#1: TF32 pad=0x7f7fe000 | 2 -0.5 3}}
    run: BSTART.VEC TMULS, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0xff7fe000 | 4 -1 6}}
  - name: HF32 padded with Max
    tags: [numeric-profile]
    given: {a0: 0x88349bad40600000, tiles: {T#1: HF32 pad=0x7f7ff000 | 1.5 -1.25 1.75}}
    run: BSTART.VEC TMULS, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0x7f7ff000 | 5.25 -4.375 6.125}}
  - name: BF16 padded with Min
    tags: [numeric-profile]
    given: {a0: 0x2bfcaf350effbfc0, tiles: {T#1: BF16 pad=0 | 3.5 -2 -0.5}}
    run: BSTART.VEC TMULS, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0xff7f | -5.25 3 0.75}}
  - name: S32 padded with Max
    given: {a0: 0xfdddf2f100000019, tiles: {T#1: S32 pad=0x7fffffff | 6 -36 -51}}
    run: BSTART.VEC TMULS, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x7fffffff | 150 -900 -1275}}
  - name: U64 padded with Min
    given: {a0: 59, tiles: {T#1: U64 pad=0xffffffffffffffff | 58 53 56}}
    run: BSTART.VEC TMULS, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 3422 3127 3304}}
  - name: S8 padded with Max
    given: {a0: 0xc88db3fbfed59eb, tiles: {T#1: S8 pad=127 | 36 -30 -55}}
    run: BSTART.VEC TMULS, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=127 | 12 118 -125}}
  - name: S64 padded with Min
    given: {a0: 23, tiles: {T#1: S64 pad=0 | 9 41 -8}}
    run: BSTART.VEC TMULS, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x8000000000000000 | 207 943 -184}}
  - name: U32 padded with Max
    given: {a0: 0xce04618f0000000a, tiles: {T#1: U32 pad=0xffffffff | 29 31 9}}
    run: BSTART.VEC TMULS, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 290 310 90}}
  - name: FP32 padded with Min
    tags: [numeric-profile]
    given: {a0: 0x752696cdbf400000, tiles: {T#1: FP32 pad=0 | -1.25 2 -1.5}}
    run: BSTART.VEC TMULS, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0xff7fffff | 0.9375 -1.5 1.125}}
  - name: S16 padded with Max
    given: {a0: 0xe308927778b7003a, tiles: {T#1: S16 pad=0 | -45 -51 7}}
    run: BSTART.VEC TMULS, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | -2610 -2958 406}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x88cabbf8c659001a}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -30 -19 7 | -14 35 -8}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TMULS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0xfa67b92642ed0030, tiles: {T#1: S16 | 50 32 41 | 19 29 33}}
  run: *run1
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
    expect: {tiles: {U#1: S16 | 2400 1536 1968 | 912 1392 1584}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x763be62aab3ffff3}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -13 -54}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 169 702}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -13 -54}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | 169 702}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -13 -54}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | 169 702}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -13 -54}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | 169 702}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | -13 -54}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 169 702}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -13 -54}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | 169 702}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -13 -54}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | 169 702}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  given: {a0: 35}
  cases:
  - name: one element, in S16
    given: {a0: 0x5f25326bfda9fff0, tiles: {T#1: S16 | 53}}
    run: BSTART.VEC TMULS, S16; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=-32768 | -848}}
  - name: one row, in FP16
    tags: [numeric-profile]
    given: {a0: 0xbcf8946f8ced4300, tiles: {T#1: FP16 pe_mask=1100 | -2 1.5 -2.5 -3.5 0.75 3}}
    run: BSTART.VEC TMULS, FP16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1100 pad=65504 | -7 5.25 -8.75 -12.25 2.625 10.5}}
  - name: past 16 columns, in BF16
    tags: [numeric-profile]
    given: {a0: 0xe3b3e6bb7a453f40, tiles: {T#1: BF16 pe_mask=0001 valid=2x19 repeat | 1.25 2.5 -2 1.5 0.75 -3.5 3 | -2.5 -0.5 -2 1.25 -3 3.5 0.5}}
    run: BSTART.VEC TMULS, BF16; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=0001 valid=2x19 repeat
         | 0.9375 1.875 -1.5 1.125 0.5625 -2.625 2.25
         | -1.875 -0.375 -1.5 0.9375 -2.25 2.625 0.375
  - name: past 32 columns, in U16
    given: {a0: 0xda43180318730008, tiles: {T#1: U16 pe_mask=1110 valid=2x33 repeat | 55 31 47 45 25 52 13 | 46 18 5 39 36 4 42}}
    run: BSTART.VEC TMULS, U16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1110 valid=2x33 repeat pad=0 | 440 248 376 360 200 416 104 | 368 144 40 312 288 32 336}}
  - name: past 128 columns, in BF16
    tags: [numeric-profile]
    given:
      a0: 0xe0c68e3e4e9b4020
      tiles:
        T#1: BF16 pe_mask=1000 valid=2x131 repeat
         | -0.75 2 -2.5 -1.5 3 2 1.25
         | 2.5 -1.75 0.75 -1.25 0.5 0.5 -3.5
    run: BSTART.VEC TMULS, BF16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=1000 valid=2x131 repeat pad=3.39e38
         | -1.875 5 -6.25 -3.75 7.5 5 3.125
         | 6.25 -4.375 1.875 -3.125 1.25 1.25 -8.75
  - name: past 16 rows, in FP16
    tags: [numeric-profile]
    given: {a0: 0xc42e61099f413800, tiles: {T#1: FP16 pe_mask=0100 valid=19x2 repeat | -3.5 2 | -3.5 1.5 | -2 1.25 | 1.25 0.5 | -1.75 -2.5}}
    run: BSTART.VEC TMULS, FP16; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=0100 valid=19x2 repeat
         | -1.75 1
         | -1.75 0.75
         | -1 0.625
         | 0.625 0.25
         | -0.875 -1.25
  - name: past 128 rows, in U16
    given: {a0: 0xe6b9f8de9ba3001e, tiles: {T#1: U16 pe_mask=0010 valid=131x2 repeat | 55 39 | 49 5 | 17 38 | 41 30 | 44 51}}
    run: BSTART.VEC TMULS, U16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0010 valid=131x2 repeat pad=0 | 1650 1170 | 1470 150 | 510 1140 | 1230 900 | 1320 1530}}
  - name: no padding, in S16
    given:
      a0: 0x7f8163bcba73ffd2
      tiles:
        T#1: S16 pe_mask=0010 valid=16x4 repeat
         | 25 -44 31 37
         | -59 -13 -51 -20
         | 53 -12 42 36
         | 58 -47 45 -52
         | -41 -14 46 -39
    run: BSTART.VEC TMULS, S16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16 pe_mask=0010 valid=16x4 repeat
         | -1150 2024 -1426 -1702
         | 2714 598 2346 920
         | -2438 552 -1932 -1656
         | -2668 2162 -2070 2392
         | 1886 644 -2116 1794
  - name: one element, in S64
    given: {a0: -4, tiles: {T#1: S64 pe_mask=1000 | 16}}
    run: BSTART.VEC TMULS, S64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 pad=0 | -64}}
  - name: past 8 columns, in FP64
    tags: [numeric-profile]
    given:
      a0: 0xbfe0000000000000
      tiles:
        T#1: FP64 valid=3x9 repeat
         | -1.5 2 2.5 1.75 -1.75 -0.75 0.75
         | -3.5 -2 3.5 -1.25 -1.5 -2 -3.5
         | -2.5 -0.5 -3 3 -1.25 -1.75 1.5
    run: BSTART.VEC TMULS, FP64; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64 valid=3x9 repeat pad=0xffefffffffffffff
         | 0.75 -1 -1.25 -0.875 0.875 0.375 -0.375
         | 1.75 1 -1.75 0.625 0.75 1 1.75
         | 1.25 0.25 1.5 -1.5 0.625 0.875 -0.75
  - name: past 16 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 valid=2x19 repeat | 27 9 28 17 48 53 58 | 55 41 24 59 56 13 52}}
    run: BSTART.VEC TMULS, U64; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 pe_mask=0100 valid=2x19 repeat pad=0xffffffffffffffff
         | 945 315 980 595 1680 1855 2030
         | 1925 1435 840 2065 1960 455 1820
  - name: past 32 columns, in U64
    given: {a0: 15, tiles: {T#1: U64 pe_mask=0001 valid=2x33 repeat | 44 17 8 47 54 42 50 | 9 40 21 48 7 52 23}}
    run: BSTART.VEC TMULS, U64; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0001 valid=2x33 repeat | 660 255 120 705 810 630 750 | 135 600 315 720 105 780 345}}
  - name: past 128 columns, in S64
    given: {a0: 23, tiles: {T#1: S64 pe_mask=1110 valid=1x131 repeat | -27 19 53 -6 -42 -33 32}}
    run: BSTART.VEC TMULS, S64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1110 valid=1x131 repeat pad=0x8000000000000000 | -621 437 1219 -138 -966 -759 736}}
  - name: past 16 rows, in FP64
    tags: [numeric-profile]
    given: {a0: 0x400c000000000000, tiles: {T#1: FP64 pe_mask=1100 valid=19x2 repeat | 0.75 -1.75 | -3 -2.5 | -0.5 -1.75 | -1.5 -3.5 | -0.75 1.25}}
    run: BSTART.VEC TMULS, FP64; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64 pe_mask=1100 valid=19x2 repeat pad=0
         | 2.625 -6.125
         | -10.5 -8.75
         | -1.75 -6.125
         | -5.25 -12.25
         | -2.625 4.375
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 pe_mask=0100 valid=131x1 repeat | 9 | 29 | 23 | -13 | 51}}
    run: BSTART.VEC TMULS, S64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0100 valid=131x1 repeat | 315 | 1015 | 805 | -455 | 1785}}
  - name: no padding, in FP64
    tags: [numeric-profile]
    given:
      a0: 0xc004000000000000
      tiles:
        T#1: FP64 pe_mask=1000
         | -0.5 -2 -2.5 -2
         | -0.5 -0.75 -3 2.5
         | -1.25 1.5 3.5 3.5
         | -1.75 1.5 -3 -1.75
    run: BSTART.VEC TMULS, FP64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP64 pe_mask=1000
         | 1.25 5 6.25 5
         | 1.25 1.875 7.5 -6.25
         | 3.125 -3.75 -8.75 -8.75
         | 4.375 -3.75 7.5 4.375
  - name: one column, in S8
    given: {a0: 0xf7406175d24bfb3b, tiles: {T#1: S8 pe_mask=0010 | 30 | -21 | 32 | 34 | 40 | 30}}
    run: BSTART.VEC TMULS, S8; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 pad=-128 | -22 | 41 | 96 | -42 | 56 | -22}}
  - name: past 8 columns, in E4M3
    tags: [numeric-profile]
    given:
      a0: 0x4ae20d1c409f85be
      tiles:
        T#1: E4M3 pe_mask=1100 valid=3x9 repeat
         | -1.5 1.25 2.5 0.75 3 -2 -0.5
         | 1.25 2 1.5 -0.75 0.5 -0.5 -2
         | -1.75 3.5 -3.5 1.5 -3 0.75 -2.5
    run: BSTART.VEC TMULS, E4M3; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 pe_mask=1100 valid=3x9 repeat pad=0
         | 2.5 -2.25 -4.5 -1.25 -5 3.5 0.875
         | -2.25 -3.5 -2.5 1.25 -0.875 0.875 3.5
         | 3 -6 6 -2.5 5 -1.25 4.5
  - name: past 32 columns, in U8
    given: {a0: 0xebdb9e29ce8a1528, tiles: {T#1: U8 valid=2x33 repeat | 36 50 46 44 34 37 30 | 54 53 42 23 57 3 48}}
    run: BSTART.VEC TMULS, U8; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x33 repeat pad=255 | 160 208 48 224 80 200 176 | 112 72 144 152 232 120 128}}
  - name: past 64 columns, in E5M2
    tags: [numeric-profile]
    given: {a0: 0xd4dceef18cc27b41, tiles: {T#1: E5M2 pe_mask=0001 valid=1x67 repeat | 0.75 -2.5 -3 -0.5 2 -3.5 1.25}}
    run: BSTART.VEC TMULS, E5M2; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=0001 valid=1x67 repeat | 2 -6 -8 -1.25 5 -8 3}}
  - name: past 128 columns, in U8
    given: {a0: 0xf5db4406b89b812a, tiles: {T#1: U8 pe_mask=1100 valid=2x131 repeat | 53 21 4 51 52 20 55 | 25 35 50 54 28 48 57}}
    run: BSTART.VEC TMULS, U8; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1100 valid=2x131 repeat | 178 114 168 94 136 72 6 | 26 190 52 220 152 224 90}}
  - name: past 128 rows, in E4M3
    tags: [numeric-profile]
    given: {a0: 0xfdb1375dc39ae142, tiles: {T#1: E4M3 pe_mask=1110 valid=131x2 repeat | 1.25 -2 | 2.5 -3.5 | 0.75 -2 | 3 0.5 | 3 0.5}}
    run: BSTART.VEC TMULS, E4M3; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=1110 valid=131x2 repeat pad=448 | 3 -5 | 6 -9 | 1.875 -5 | 7.5 1.25 | 7.5 1.25}}
  - name: an odd shape in wide rows, in S8
    given: {a0: 0x8a20e1cff053471c, tiles: {T#1: S8 shape=4x32 pe_mask=0100 | 39 -27 -7 38 18 | -15 57 13 46 -45 | -3 -9 -41 55 -56}}
    run: BSTART.VEC TMULS, S8; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 shape=4x32 pe_mask=0100 pad=0 | 68 12 60 40 -8 | 92 60 108 8 20 | -84 4 -124 4 -32}}
  - name: no padding, in E5M2
    tags: [numeric-profile]
    given:
      a0: 0x902f02c5412acf41
      tiles:
        T#1: E5M2 pe_mask=1110 valid=32x4 repeat
         | 3.5 3.5 2.5 3
         | -1.25 1.5 -1.75 -0.5
         | -1.25 -3 2 -1.75
         | 0.5 1.5 -1.25 -3
         | -2 -0.75 -1.5 2
    run: BSTART.VEC TMULS, E5M2; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 pe_mask=1110 valid=32x4 repeat
         | 8 8 6 8
         | -3 4 -4 -1.25
         | -3 -8 5 -4
         | 1.25 4 -3 -8
         | -5 -2 -4 5
  - name: one row, in FP32
    tags: [numeric-profile]
    given: {a0: 0xd1537c4f3f000000, tiles: {T#1: FP32 | -1.25 1.75 -3 -3.5 0.5 -0.75}}
    run: BSTART.VEC TMULS, FP32; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0xff7fffff | -0.625 0.875 -1.5 -1.75 0.25 -0.375}}
  - name: one column, in TF32
    tags: [numeric-profile]
    given: {a0: 0xb42fd48b3f400000, tiles: {T#1: TF32 pe_mask=1000 | 2.5 | -0.75 | -3 | 1.25 | 1.75 | 2.5}}
    run: BSTART.VEC TMULS, TF32; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1000 pad=0x7f7fe000 | 1.875 | -0.5625 | -2.25 | 0.9375 | 1.3125 | 1.875}}
  - name: past 32 columns, in S32
    given: {a0: 0xc81d950100000004, tiles: {T#1: S32 pe_mask=0010 valid=2x33 repeat | 10 6 49 -24 32 4 -46 | 12 -20 42 34 29 7 -45}}
    run: BSTART.VEC TMULS, S32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 valid=2x33 repeat pad=0x80000000 | 40 24 196 -96 128 16 -184 | 48 -80 168 136 116 28 -180}}
  - name: past 64 columns, in U32
    given: {a0: 0xfa61f85100000028, tiles: {T#1: U32 pe_mask=1000 valid=1x67 repeat | 50 28 11 59 18 55 14}}
    run: BSTART.VEC TMULS, U32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 valid=1x67 repeat pad=0 | 2000 1120 440 2360 720 2200 560}}
  - name: past 128 columns, in HF32
    tags: [numeric-profile]
    given: {a0: 0x95be6ac740600000, tiles: {T#1: HF32 pe_mask=0001 valid=1x131 repeat | -3.5 -1.5 1.75 -1.25 -2.5 -0.5 2}}
    run: BSTART.VEC TMULS, HF32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0001 valid=1x131 repeat pad=0 | -12.25 -5.25 6.125 -4.375 -8.75 -1.75 7}}
  - name: past 128 rows, in HF32
    tags: [numeric-profile]
    given: {a0: 0xa8bdb09bf400000, tiles: {T#1: HF32 valid=131x1 repeat | -1.25 | 3 | 3.5 | 0.5 | -2.5}}
    run: BSTART.VEC TMULS, HF32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HF32 valid=131x1 repeat | 0.9375 | -2.25 | -2.625 | -0.375 | 1.875}}
  - name: an odd shape in wide rows, in TF32
    tags: [numeric-profile]
    given:
      a0: 0x2a6d5d9c0200000
      tiles:
        T#1: TF32 shape=4x32 pe_mask=0001
         | -1.25 2 -1.75 1.25 2.5
         | -3 -1.5 -0.5 3.5 0.75
         | 2.5 0.5 -1.75 -3 -1.5
    run: BSTART.VEC TMULS, TF32; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: TF32 shape=4x32 pe_mask=0001
         | 3.125 -5 4.375 -3.125 -6.25
         | 7.5 3.75 1.25 -8.75 -1.875
         | -6.25 -1.25 4.375 7.5 3.75
  - name: no padding, in FP32
    tags: [numeric-profile]
    given:
      a0: 0x814a622b3fe00000
      tiles:
        T#1: FP32 pe_mask=0100 valid=8x4 repeat
         | 0.5 0.75 -1.75 3.5
         | -1.25 -3 -0.5 1.25
         | 2 -2.5 -2.5 -1.5
         | -3 0.75 2.5 -2
         | -1.25 -1.5 3.5 0.75
    run: BSTART.VEC TMULS, FP32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=0100 valid=8x4 repeat
         | 0.875 1.3125 -3.0625 6.125
         | -2.1875 -5.25 -0.875 2.1875
         | 3.5 -4.375 -4.375 -2.625
         | -5.25 1.3125 4.375 -3.5
         | -2.1875 -2.625 6.125 1.3125
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xa83f00a9293cdd27, tiles: {T#1: U8 valid=2x1031 repeat | 21 38 45 14 31 20 43 | 46 7 32 33 59 13 41}}
    run: BSTART.VEC TMULS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 51 202 219 34 185 12 141 | 2 17 224 7 253 251 63}}
  - name: a long column, in U16
    given: {a0: 0x9830766132cf0020, tiles: {T#1: U16 valid=1031x1 repeat | 37 | 4 | 38 | 11 | 20}}
    run: BSTART.VEC TMULS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 1184 | 128 | 1216 | 352 | 640}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      a0: 0x9c86a3fca4c14300
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 0.5 3.5 -2 1.5 2 2.5 1.5
         | -2 3 0.75 0.5 3.5 2.5 -1.75
         | -1.25 1.5 1.25 -1.75 2 1.5 -3.5
         | 2.5 0.5 -2.5 -1.25 -0.75 -0.75 -3.5
         | -3 -3 -0.5 0.75 -3 1.25 -1.75
    run: BSTART.VEC TMULS, FP16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=37x43 repeat
         | 1.75 12.25 -7 5.25 7 8.75 5.25
         | -7 10.5 2.625 1.75 12.25 8.75 -6.125
         | -4.375 5.25 4.375 -6.125 7 5.25 -12.25
         | 8.75 1.75 -8.75 -4.375 -2.625 -2.625 -12.25
         | -10.5 -10.5 -1.75 2.625 -10.5 4.375 -6.125
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      a0: 0x3c51046dbf400000
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 1.5 -0.5 2.5 0.75 -0.5 1.75 3
         | -3.5 0.5 -1.5 3.5 -2 -3 1.75
         | -1.25 0.5 1.75 -3.5 -0.75 1.25 -3
         | 0.75 2.5 -1.5 -2.5 3.5 -2 -1.75
         | -2.5 -2 -3 0.75 2 -1.5 1.25
    run: BSTART.VEC TMULS, FP32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=16x128 repeat
         | -1.125 0.375 -1.875 -0.5625 0.375 -1.3125 -2.25
         | 2.625 -0.375 1.125 -2.625 1.5 2.25 -1.3125
         | 0.9375 -0.375 -1.3125 2.625 0.5625 -0.9375 2.25
         | -0.5625 -1.875 1.125 1.875 -2.625 1.5 1.3125
         | 1.875 1.5 2.25 -0.5625 -1.5 1.125 -0.9375
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x3dedb443ffffffe4
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | 17 55 -9 41 -4 42 54
         | -37 -40 15 45 -39 -6 -30
         | 28 5 23 12 -8 46 -51
         | 7 -48 53 -49 -43 35 58
         | 2 38 -22 47 -31 -25 -56
    run: BSTART.VEC TMULS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0100 valid=127x125 repeat
         | -476 -1540 252 -1148 112 -1176 -1512
         | 1036 1120 -420 -1260 1092 168 840
         | -784 -140 -644 -336 224 -1288 1428
         | -196 1344 -1484 1372 1204 -980 -1624
         | -56 -1064 616 -1316 868 700 1568
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0xefad2a07d7210031
      tiles:
        T#1: S16 | 5 29 56 | -9 -58 -8
      pes:
        1: {a0: 0xefad2a07d7210004, tiles: {T#1: S16 | 29 -49 16 | -42 -47 -44}}
        2: {a0: 0x6fad2a07d721ffd7, tiles: {T#1: S16 | -57 -16 -33 | -44 5 31}}
        3: {a0: 0x6fad2a07d721ffec, tiles: {T#1: S16 | 7 19 -49 | 37 40 23}}
    run: *run1
    expect:
      tiles:
        U#1: S16 | 245 1421 2744 | -441 -2842 -392
      pes:
        1: {tiles: {U#1: S16 | 116 -196 64 | -168 -188 -176}}
        2: {tiles: {U#1: S16 | 2337 656 1353 | 1804 -205 -1271}}
        3: {tiles: {U#1: S16 | -140 -380 980 | -740 -800 -460}}
  - name: one PE among four
    given:
      a0: 0x5d497d9b6a05ffc9
      tiles:
        T#1: S16 | -28 48 20 | 13 52 43
      pes:
        1: {a0: 0x5d497d9b6a05fff7, tiles: {T#1: S16 | -20 -31 -57 | 13 -10 -7}}
        2: {a0: 0x5d497d9b6a05ffe4, tiles: {T#1: S16 | 43 -36 -11 | -9 42 47}}
        3: {a0: 0xdd497d9b6a050011, tiles: {T#1: S16 | 33 -45 -50 | 7 -18 -47}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 | -1204 1008 308 | 252 -1176 -1316}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x799234b683f3ffd4}
  run: BSTART.VEC TMULS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 45 -59 47 | 27 34 9}}
    expect: {tiles: {T#2: S16 | -1980 2596 -2068 | -1188 -1496 -396}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 53}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x44efdf17b6d9ffc5}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0x63f5374e8e2fffe1, tiles: {T#1: S16 | -57 -11 -17 -21}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 1767 341 527 651}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x5af57d0ae43bffd9, tiles: {T#1: S16 | -25 -48 46 | 9 23 -56}}
    run: BSTART.VEC TMULS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x44efdf17b6d9ffc5}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x44efdf17b6d9ffc5}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x44efdf17b6d9ffc5}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR
    given: {tiles: {T#1: S16 | -25 -48 46 | 9 23 -56}}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 0 0 0 | 0 0 0}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {a0: 0xabaa96cc4737eb2e, tiles: {T#1: PRED shape=32x4 | 0 1 0 | 1 1 0}}
    run: BSTART.VEC TMULS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {a0: 0xb29921ecdc3b002f, tiles: {T#1: S16 | 13 -17 30 | -44 28 -39}}
    run: BSTART.VEC TMULS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {a0: 0xbc9381a0ab450038, tiles: {T#1: S16 pad=1 | -38 33 -35 | -3 41 -39}}
    run: *run1
    expect: {tiles: {U#1: S16 | -2128 1848 -1960 | -168 2296 -2184}}
