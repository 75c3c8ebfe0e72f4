id: AVS-TILE-TDIVS-RULES-001
summary: "TDIVS: crowded core, floats, flags, scalar encodings, small sources, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TDIVS
origin: avs fill, with the model's results
run: &run1 BSTART.SFU TDIVS, FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xb401d784b04b001c, tiles: {T#1: S16 | -24 50 -59 | -41 -2 -34}}
  run: &run2 BSTART.SFU TDIVS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 0 1 -2 | -1 0 -1}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7a12f1e363861bed, GLOBAL_PTR: 0x36474a76de67bce4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x45580f1a8344a2ec, ETEMP_ACR0: 0x8cb37161ece3c8c, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 0 1 -2 | -1 0 -1}}
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 valid=2x8 cycle | 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001}}
  run: BSTART.SFU TDIVS, FP32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 repeat | nan}}
  cases:
  - name: FP64 corners, with scalar 1
    given:
      a0: 0x4008000000000000
      tiles:
        T#1: FP64
         | 1 -5 0x0010000000000000 2.5 5e-324 0x0000000000000003 0 0xfff8000000000001
         | 0x7fefffffffffffff -inf snan 0xffefffffffffffff inf 0x7ff8000000000001 -0 1.5
         | 1e-323 0x000000000000001a 0x0000000000000602 0x0000000000001802 0x0000000000006002 0x0000000000018002 0x0000000000060002 0x0000000000180002
         | 0x0000000000600002 0x0000000001800002 0x0000000006000002 0x0000000018000002 0x0000000060000002 0x0000000180000002 0x0000000600000002 0x0000001800000002
         | 0x0000006000000002 0x0000018000000002 0x0000060000000002 0x0000180000000002 0x0000600000000002 0x0001800000000002 0x0006000000000002 -5e-324
         | -1e-323 -7e-323 0x80000000000000c2 0x8000000000000302 0x8000000000000c02 0x8000000000003002 0x800000000000c002 0x8000000000030002
         | 0x80000000000c0002 0x8000000000300002 0x8000000000c00002 0x8000000003000002 0x800000000c000002 0x8000000030000002 0x80000000c0000002 0x8000000300000002
         | 0x8000000c00000002 0x8000003000000002 0x800000c000000002 0x8000030000000002 0x80000c0000000002 0x8000300000000002 0x8000c00000000002 0x8003000000000002
    run: BSTART.SFU TDIVS, FP64; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: FP64
         | 0x3fd5555555555555 0xbffaaaaaaaaaaaab 0x0005555555555555 0x3feaaaaaaaaaaaab 0 5e-324 0 nan
         | 0x7fd5555555555555 -inf nan 0xffd5555555555555 inf nan -0 0.5
         | 5e-324 0x0000000000000009 0x0000000000000201 0x0000000000000801 0x0000000000002001 0x0000000000008001 0x0000000000020001 0x0000000000080001
         | 0x0000000000200001 0x0000000000800001 0x0000000002000001 0x0000000008000001 0x0000000020000001 0x0000000080000001 0x0000000200000001 0x0000000800000001
         | 0x0000002000000001 0x0000008000000001 0x0000020000000001 0x0000080000000001 0x0000200000000001 0x0000800000000001 0x0002000000000001 -0
         | -5e-324 0x8000000000000005 0x8000000000000041 0x8000000000000101 0x8000000000000401 0x8000000000001001 0x8000000000004001 0x8000000000010001
         | 0x8000000000040001 0x8000000000100001 0x8000000000400001 0x8000000001000001 0x8000000004000001 0x8000000010000001 0x8000000040000001 0x8000000100000001
         | 0x8000000400000001 0x8000001000000001 0x8000004000000001 0x8000010000000001 0x8000040000000001 0x8000100000000001 0x8000400000000001 0x8001000000000001
  - name: FP64 corners, with scalar 2
    given:
      a0: 0xc000000000000000
      tiles:
        T#1: FP64
         | 1 -5 0x0010000000000000 2.5 5e-324 0x0000000000000003 0 0xfff8000000000001
         | 0x7fefffffffffffff -inf snan 0xffefffffffffffff inf 0x7ff8000000000001 -0 1.5
    run: &run3 BSTART.SFU TDIVS, FP64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: FP64
         | -0.5 2.5 0x8008000000000000 -1.25 -0 -1e-323 -0 nan
         | 0xffdfffffffffffff inf nan 0x7fdfffffffffffff -inf nan 0 -0.75
  - name: FP64 corners, with scalar 3
    given: {a0: 1, tiles: {T#1: FP64 | 1.5 0x802076cfc5fad24d -1.5}}
    run: &run4 BSTART.SFU TDIVS, FP64; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP64 | inf 0xc34076cfc5fad24d -inf}}
  - name: FP64 corners, with scalar 4
    given:
      a0: 3
      tiles:
        T#1: FP64 valid=7x8 cycle | 2e-323 0x0000000000000009 0x0000000000000011 0x0000000000000021 0x0000000000000041 0x0000000000000081 0x0000000000000101 0x0000000000000201 0x0000000000000401 0x0000000000000801 0x0000000000001001 0x0000000000002001 0x0000000000004001 0x0000000000008001 0x0000000000010001 0x0000000000020001 0x0000000000040001 0x0000000000080001 0x0000000000100001 0x0000000000200001 0x0000000000400001 0x0000000000800001 0x0000000001000001 0x0000000002000001 0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0002000000000001 0x0004000000000001 -1e-323
    run: BSTART.SFU TDIVS, FP64; C.B.DIMI 8, 7, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 valid=7x8 cycle | 0x3ff5555555555555 3 0x4016aaaaaaaaaaab 11 0x4035aaaaaaaaaaab 43 0x40556aaaaaaaaaab 171 0x40755aaaaaaaaaab 683 0x409556aaaaaaaaab 2731 0x40b555aaaaaaaaab 10923 0x40d5556aaaaaaaab 43691 0x40f5555aaaaaaaab 174763 0x41155556aaaaaaab 699051 0x41355555aaaaaaab 2796203 0x415555556aaaaaab 0x4165555560000000 0x417555555aaaaaab 0x4185555558000000 0x4195555556aaaaab 0x41a5555556000000 0x41b5555555aaaaab 0x41c5555555800000 0x41d55555556aaaab 0x41e5555555600000 0x41f55555555aaaab 0x4205555555580000 0x421555555556aaab 0x4225555555560000 0x423555555555aaab 0x4245555555558000 0x4255555555556aab 0x4265555555556000 0x4275555555555aab 0x4285555555555800 0x42955555555556ab 0x42a5555555555600 0x42b55555555555ab 0x42c5555555555580 0x42d555555555556b 0x42e5555555555560 0x42f555555555555b 0xbfe5555555555555
  - name: FP64 corners, with scalar 5
    given: {a0: 9, tiles: {T#1: FP64 | 5e-324}}
    run: &run5 BSTART.SFU TDIVS, FP64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP64 | 0x3fbc71c71c71c71c}}
  - name: FP64 corners, with scalar 6
    given: {a0: 0x81, tiles: {T#1: FP64 | 0x800fffffffffffff}}
    run: *run5
    expect: {flags: inexact, tiles: {U#1: FP64 | 0xc2bfc07f01fc07ee}}
  - name: FP64 corners, with scalar 7
    given: {a0: 0x8001, tiles: {T#1: FP64 | 5e-324}}
    run: *run5
    expect: {flags: inexact, tiles: {U#1: FP64 | 0x3effffc0007fff00}}
  - name: FP64 corners, with scalar 8
    given: {a0: 0x8000001, tiles: {T#1: FP64 | 5e-324}}
    run: *run5
    expect: {flags: inexact, tiles: {U#1: FP64 | 0x3e3ffffffc000000}}
  - name: FP64 corners, with scalar 9
    given: {a0: 0x80000001, tiles: {T#1: FP64 | 5e-324}}
    run: *run5
    expect: {flags: inexact, tiles: {U#1: FP64 | 0x3dffffffffc00000}}
  - name: FP64 corners, with scalar 10
    given: {a0: 0x8000000000001, tiles: {T#1: FP64 | 5e-324}}
    run: *run5
    expect: {flags: inexact, tiles: {U#1: FP64 | 0x3cbffffffffffffc}}
  - name: FP64 corners, with scalar 11
    given: {a0: 0x3fe0000000000000, tiles: {T#1: FP64 | 5e-324 0x7fdfffffffffffff 0xffdfffffffffffff}}
    run: *run4
    expect: {tiles: {U#1: FP64 | 1e-323 0x7fefffffffffffff 0xffefffffffffffff}}
  - name: FP64 corners, with scalar 12
    given:
      a0: 0x3fefffffffffffff
      tiles:
        T#1: FP64 | 0x0000000000000080 0x000fffffffffffff 0x0010000000000001 0x7fefffffffffffff -1e-323 0x800fffffffffffff 0xbfeffffffffffffd 0xffefffffffffffff
    run: BSTART.SFU TDIVS, FP64; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: FP64 | 0x0000000000000080 0x000fffffffffffff 0x0010000000000002 inf -1e-323 0x800fffffffffffff 0xbfeffffffffffffe -inf
  - name: FP64 corners, with scalar 13
    given:
      a0: 0x4000000000000000
      tiles:
        T#1: FP64 valid=2x8 cycle | 5e-324 0x0000000000000041 0x000fffffffffffff 0x001ffffffffffffe 0x001fffffffffffff 0x0020000000000001 0x8000000000000021 0x801ffffffffffffe 0x801fffffffffffff
    run: *run3
    expect:
      flags: underflow inexact
      tiles:
        U#1: FP64 valid=2x8 cycle | 0 0x0000000000000020 0x0008000000000000 0x000fffffffffffff 0x0010000000000000 0x0010000000000001 -8e-323 0x800fffffffffffff 0x8010000000000000
  - name: FP64 corners, with scalar 14
    given: {a0: 0x8000000000000000, tiles: {T#1: &tile6 FP64 valid=2x8 cycle | 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001}}
    run: *run3
    expect: {flags: invalid divide-by-zero, tiles: {U#1: FP64 valid=2x8 cycle | nan -inf -inf -inf nan nan inf inf inf nan}}
  - name: FP64 corners, with scalar 15
    given: {a0: 0xfff8000000000001, tiles: {T#1: *tile6}}
    run: *run3
    expect: {flags: invalid, tiles: {U#1: FP64 valid=2x8 repeat | nan}}
  - name: FP32 corners, with scalar 1
    given:
      a0: 0xceb3701140400000
      tiles:
        T#1: FP32
         | 1 -5 0x00800000 2.5 1e-45 4e-45 0 0xffc00001
         | 0x7f7fffff -inf snan 0xff7fffff inf 0x7fc00001 -0 1.5
         | 3e-45 0x00000182 0x00000602 0x00001802 0x00006002 0x00018002 0x00060002 0x00180002
         | -1e-45 -3e-45 -2e-44 0x800000c2 0x80000302 0x80000c02 0x80003002 0x8000c002
         | 0x80030002 0x800c0002 0x80300002 1 -5 0x00800000 2.5 1e-45
    run: BSTART.SFU TDIVS, FP32; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: FP32
         | 0x3eaaaaab 0xbfd55555 0x002aaaab 0x3f555555 0 1e-45 0 nan
         | 0x7eaaaaaa -inf nan 0xfeaaaaaa inf nan -0 0.5
         | 1e-45 0x00000081 0x00000201 0x00000801 0x00002001 0x00008001 0x00020001 0x00080001
         | -0 -1e-45 -7e-45 0x80000041 0x80000101 0x80000401 0x80001001 0x80004001
         | 0x80010001 0x80040001 0x80100001 0x3eaaaaab 0xbfd55555 0x002aaaab 0x3f555555 0
  - name: FP32 corners, with scalar 2
    given:
      a0: 0xc9e6baad00000001
      tiles:
        T#1: FP32
         | 1 -5 0x00800000 2.5 1e-45 4e-45 0 0xffc00001
         | 0x7f7fffff -inf snan 0xff7fffff inf 0x7fc00001 -0 1.5
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: FP32
         | inf -inf 8388608 inf 1 3 0 nan
         | inf -inf nan -inf inf nan -0 inf
  - name: FP32 corners, with scalar 3
    given: {a0: 0xc10e293f00000000}
    expect: {flags: invalid divide-by-zero, tiles: {U#1: FP32 valid=2x8 cycle | nan inf inf inf nan nan -inf -inf -inf nan}}
  - name: FP32 corners, with scalar 4
    given:
      a0: 0x815d3d1b00000003
      tiles:
        T#1: FP32
         | 1.3e-44 2.4e-44 4.6e-44 9.1e-44 0x00000081 3.6e-43 0x00000201 0x00000401
         | 0x00000801 0x00001001 0x00002001 0x00004001 0x00008001 0x00010001 0x00020001 0x00040001
         | 0x00080001 0x00100001 0x00200001 -6e-45 1.3e-44 2.4e-44 4.6e-44 9.1e-44
    run: BSTART.SFU TDIVS, FP32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32
         | 3 0x40b55555 11 0x41ad5555 43 0x42ab5555 171 0x43aad555
         | 683 0x44aab555 2731 0x45aaad55 10923 0x46aaab55 43691 0x47aaaad5
         | 174763 0x48aaaab5 699051 0xbfaaaaab 3 0x40b55555 11 0x41ad5555
  - name: FP32 corners, with scalar 5
    given: {a0: 0xca4e3f9700000009, tiles: {T#1: FP32 | 1e-45}}
    run: *run1
    expect: {flags: inexact, tiles: {U#1: FP32 | 0x3de38e39}}
  - name: FP32 corners, with scalar 6
    given: {a0: 0xb4a1ef6100000081, tiles: {T#1: FP32 | 1e-45}}
    run: *run1
    expect: {flags: inexact, tiles: {U#1: FP32 | 0x3bfe03f8}}
  - name: FP32 corners, with scalar 7
    given: {a0: 0xe31c625300008001, tiles: {T#1: FP32 | 1e-45}}
    run: *run1
    expect: {flags: inexact, tiles: {U#1: FP32 | 0x37fffe00}}
  - name: FP32 corners, with scalar 8
    given: {a0: 0xf47fa42f00400001, tiles: {T#1: FP32 | 0x807fffff}}
    run: *run1
    expect: {flags: inexact, tiles: {U#1: FP32 | 0xbffffffa}}
  - name: FP32 corners, with scalar 9
    given: {a0: 0x886b58953f000000, tiles: {T#1: FP32 | 1e-45 0x7effffff -1e-45 0xfeffffff}}
    run: BSTART.SFU TDIVS, FP32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 3e-45 0x7f7fffff -3e-45 0xff7fffff}}
  - name: FP32 corners, with scalar 10
    given: {a0: 0xed02a0b73f7fffff, tiles: {T#1: FP32 | 4.5e-44 0x007fffff 0x00800001 0x7f7fffff -3e-45 0x807fffff 0xbf7ffffd 0xff7fffff}}
    run: BSTART.SFU TDIVS, FP32; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow underflow inexact, tiles: {U#1: FP32 | 4.5e-44 0x007fffff 0x00800002 inf -3e-45 0x807fffff 0xbf7ffffe -inf}}
  - name: FP32 corners, with scalar 11
    given: {a0: 0x8a968c9f3ffc2231, tiles: {T#1: FP32 | 0xc06b5f66}}
    run: *run1
    expect: {flags: inexact, tiles: {U#1: FP32 | 0xbfeefb68}}
  - name: FP32 corners, with scalar 12
    given: {a0: 0xdb20f9bb40000000, tiles: {T#1: FP32 valid=2x8 cycle | 4e-45 2.4e-44 0x00fffffe 0x00ffffff 0x01000001 0x80000021 0x80fffffe 0x80ffffff 0x81000001}}
    expect: {flags: underflow inexact, tiles: {U#1: FP32 valid=2x8 cycle | 3e-45 1.1e-44 0x007fffff 0x00800000 0x00800001 0x80000010 0x807fffff 0x80800000 0x80800001}}
  - name: FP32 corners, with scalar 13
    given: {a0: 0xecaf62637f800000}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | 0 0 0 nan nan -0 -0 -0 nan nan}}
  - name: FP32 corners, with scalar 14
    given: {a0: 0x893104f37f800001}
  - name: FP32 corners, with scalar 15
    given: {a0: 0x796181e780000000}
    expect: {flags: invalid divide-by-zero, tiles: {U#1: FP32 valid=2x8 cycle | nan -inf -inf -inf nan nan inf inf inf nan}}
  - name: FP32 corners, with scalar 16
    given: {a0: 0xa40ba4d80000001}
    expect: {flags: invalid overflow inexact, tiles: {U#1: FP32 valid=2x8 cycle | -0 -1 -inf -inf nan 0 1 inf inf nan}}
  - name: FP32 corners, with scalar 17
    given:
      a0: 0x157b5589c0000000
      tiles:
        T#1: FP32
         | 0 1e-45 0x007fffff 1.5 inf snan -0 -1e-45
         | -1.5 -inf 0xffc00001 0 1e-45 0x007fffff 1.5 inf
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: FP32
         | -0 -0 0x80400000 -0.75 -inf nan 0 0
         | 0.75 inf nan -0 -0 0x80400000 -0.75 -inf
  - name: FP32 corners, with scalar 18
    given: {a0: 0x2d083d3fff800000}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | -0 -0 -0 nan nan 0 0 0 nan nan}}
  - name: FP32 corners, with scalar 19
    given: {a0: 0x7b01e81fffc00001}
  - name: TF32 corners, with scalar 1
    given:
      a0: 0xff754c3f40400000
      tiles:
        T#1: TF32
         | 1 -5 0x00800000 2.5 1e-41 3e-41 0 0xffc02000
         | 0x7f7fe000 -inf snan 0xff7fe000 inf 0x7fc02000 -0 1.5
         | 2e-41 3e-40 -1e-41 -2e-41 0x8001c000 0x80184000 1 -5
    run: &run7 BSTART.SFU TDIVS, TF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: TF32
         | 0.3333 -1.667 0x002aa000 0.8335 0 1e-41 0 nan
         | 0x7eaaa000 -inf nan 0xfeaaa000 inf nan -0 0.5
         | 1e-41 1e-40 -0 -1e-41 -6e-41 0x80082000 0.3333 -1.667
  - name: TF32 corners, with scalar 2
    given:
      a0: 0x9dbf26980000000
      tiles:
        T#1: TF32 valid=3x8 cycle | 1 -5 0x00800000 2.5 1e-41 3e-41 0 0xffc02000 0x7f7fe000 -inf snan 0xff7fe000 inf 0x7fc02000 -0 1.5 -1e-41
    run: *run7
    expect: {flags: invalid divide-by-zero, tiles: {U#1: TF32 valid=3x8 cycle | -inf inf -inf*4 nan nan -inf inf nan inf -inf nan nan -inf inf}}
  - name: TF32 corners, with scalar 3
    given: {a0: 0xfbc79b5700002000, tiles: {T#1: TF32 | 1.5 0x807fe000 -1.5}}
    run: BSTART.SFU TDIVS, TF32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: TF32 | inf -1023 -inf}}
  - name: TF32 corners, with scalar 4
    given: {a0: 0xea2abe9b00006000, tiles: {T#1: TF32 | 5e-41 1e-40 2e-40 3.8e-40 7.5e-40 0x00102000 0x00202000 -2e-41}}
    run: &run8 BSTART.SFU TDIVS, TF32; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 | 1.333 3 5.668 11 21.67 43 85.6875 -0.6665}}
  - name: TF32 corners, with scalar 5
    given: {a0: 0xb4e73f4900012000, tiles: {T#1: TF32 | -1e-41}}
    run: &run9 BSTART.SFU TDIVS, TF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 | -0.1111}}
  - name: TF32 corners, with scalar 6
    given: {a0: 0xafe8478f00082000, tiles: {T#1: TF32 | 1e-41}}
    run: *run9
    expect: {flags: inexact, tiles: {U#1: TF32 | 0.01538}}
  - name: TF32 corners, with scalar 7
    given: {a0: 0x9043fa0900102000, tiles: {T#1: TF32 | 1e-41}}
    run: *run9
    expect: {flags: inexact, tiles: {U#1: TF32 | 0.00775}}
  - name: TF32 corners, with scalar 8
    given: {a0: 0xdd33228500402000, tiles: {T#1: TF32 | 1e-41}}
    run: *run9
    expect: {flags: inexact, tiles: {U#1: TF32 | 0x3aff8000}}
  - name: TF32 corners, with scalar 9
    given: {a0: 0xe2fe9e6d3f000000, tiles: {T#1: TF32 | 1e-41 0x7effe000 -1e-41 0xfeffe000}}
    run: BSTART.SFU TDIVS, TF32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 2e-41 0x7f7fe000 -2e-41 0xff7fe000}}
  - name: TF32 corners, with scalar 10
    given: {a0: 0x800851693f7fe000, tiles: {T#1: TF32 | 0x00100000 0x007fe000 0x00802000 0x7f7fe000 -2e-41 0x807fe000 -0.9985 0xff7fe000}}
    run: *run8
    expect: {flags: overflow underflow inexact, tiles: {U#1: TF32 | 0x00100000 0x007fe000 0x00804000 inf -2e-41 0x807fe000 -0.999 -inf}}
  - name: TF32 corners, with scalar 11
    given:
      a0: 0xae06debd40000000
      tiles:
        T#1: TF32
         | 1e-41 3e-41 7.5e-40 0x00ffc000 0x00ffe000 0x01002000 -1e-41 0x80042000
         | 0x807fe000 0x80ffc000 0x80ffe000 0x81002000 1e-41 3e-41 7.5e-40 0x00ffc000
    run: &run10 BSTART.SFU TDIVS, TF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: TF32
         | 0 2e-41 3.7e-40 0x007fe000 0x00800000 0x00802000 -0 0x80020000
         | 0x80400000 0x807fe000 0x80800000 0x80802000 0 2e-41 3.7e-40 0x007fe000
  - name: TF32 corners, with scalar 12
    given: {a0: 0x616e28d9ffc02000, tiles: {T#1: TF32 valid=2x8 cycle | 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000}}
    run: *run10
    expect: {flags: invalid, tiles: {U#1: TF32 valid=2x8 repeat | nan}}
  - name: HF32 corners, with scalar 1
    given:
      a0: 0xc3e95fd140400000
      tiles:
        T#1: HF32
         | 1 -5 0x00800000 2.5 6e-42 2e-41 0 0xffc01000
         | 0x7f7ff000 -inf snan 0xff7ff000 inf 0x7fc01000 -0 1.5
         | 1e-41 0x00182000 -6e-42 -1e-41 -8e-41 0x800c2000 0x80302000 1
    run: BSTART.SFU TDIVS, HF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: HF32
         | 0.3334 -1.6665 0x002ab000 0.8333 0 6e-42 0 nan
         | 0x7eaaa000 -inf nan 0xfeaaa000 inf nan -0 0.5
         | 6e-42 7.4e-40 -0 -6e-42 -3e-41 0x80041000 0x80101000 0.3334
  - name: HF32 corners, with scalar 2
    given:
      a0: 0xdeb2867f7f800000
      tiles:
        T#1: HF32
         | 1 -5 0x00800000 2.5 6e-42 2e-41 0 0xffc01000
         | 0x7f7ff000 -inf snan 0xff7ff000 inf 0x7fc01000 -0 1.5
    run: &run11 BSTART.SFU TDIVS, HF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: HF32 | 0 -0 0*5 nan | 0 nan nan -0 nan nan -0 0}}
  - name: HF32 corners, with scalar 3
    given: {a0: 0x9fa6c3ef00001000, tiles: {T#1: HF32 | 1.5 0x8140d000 -1.5}}
    run: BSTART.SFU TDIVS, HF32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: HF32 | inf -6170 -inf}}
  - name: HF32 corners, with scalar 4
    given: {a0: 0xacf752b900003000, tiles: {T#1: HF32 valid=2x8 cycle | 2.3e-41 5e-41 1e-40 1.9e-40 0x00041000 7.4e-40 0x00101000 0x00201000 -1e-41}}
    run: *run11
    expect: {flags: inexact, tiles: {U#1: HF32 valid=2x8 cycle | 1.3335 3 5.666 11 21.664 43 0x42ab5000 171 -0.6667}}
  - name: HF32 corners, with scalar 5
    given: {a0: 0xf2b3262b00009000, tiles: {T#1: HF32 | 6e-42}}
    run: &run12 BSTART.SFU TDIVS, HF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 | 0.1111}}
  - name: HF32 corners, with scalar 6
    given: {a0: 0xf3de344d00081000, tiles: {T#1: HF32 | 0x807ff000}}
    run: *run12
    expect: {flags: inexact, tiles: {U#1: HF32 | -15.867}}
  - name: HF32 corners, with scalar 7
    given: {a0: 0x96cdc01500401000, tiles: {T#1: HF32 | 6e-42}}
    run: *run12
    expect: {flags: inexact, tiles: {U#1: HF32 | 0x3a7fc000}}
  - name: HF32 corners, with scalar 8
    given: {a0: 0xcdfae32d3f000000, tiles: {T#1: HF32 | 6e-42 0x7efff000 -6e-42 0xfefff000}}
    run: BSTART.SFU TDIVS, HF32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 1e-41 0x7f7ff000 -1e-41 0xff7ff000}}
  - name: HF32 corners, with scalar 9
    given: {a0: 0xb374a90b3f7ff000, tiles: {T#1: HF32 | 0x00020000 0x007ff000 0x00801000 0x7f7ff000 -1e-41 0x807ff000 -0.9993 0xff7ff000}}
    run: BSTART.SFU TDIVS, HF32; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow underflow inexact, tiles: {U#1: HF32 | 0x00020000 0x007ff000 0x00802000 inf -1e-41 0x807ff000 -0.9995 -inf}}
  - name: HF32 corners, with scalar 10
    given: {a0: 0xf83055813fc75000, tiles: {T#1: HF32 | 1.0034}}
    run: *run12
    expect: {flags: inexact, tiles: {U#1: HF32 | 0.6443}}
  - name: HF32 corners, with scalar 11
    given:
      a0: 0xe0ad7ed740000000
      tiles:
        T#1: HF32
         | 6e-42 2e-41 1e-40 0x00ffe000 0x00fff000 0x01001000 -6e-42 0x80021000
         | 0x807ff000 0x80ffe000 0x80fff000 6e-42 2e-41 1e-40 0x00ffe000 0x00fff000
    run: *run11
    expect:
      flags: underflow inexact
      tiles:
        U#1: HF32
         | 0 1e-41 4.6e-41 0x007ff000 0x00800000 0x00801000 -0 -9e-41
         | 0x80400000 0x807ff000 0x80800000 0 1e-41 4.6e-41 0x007ff000 0x00800000
  - name: HF32 corners, with scalar 12
    given: {a0: 0x22e0701780000000, tiles: {T#1: &tile13 HF32 valid=2x8 cycle | 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000}}
    run: *run11
    expect: {flags: invalid divide-by-zero, tiles: {U#1: HF32 valid=2x8 cycle | nan -inf -inf -inf nan nan inf inf inf nan}}
  - name: HF32 corners, with scalar 13
    given: {a0: 0x3c557eb7ffc01000, tiles: {T#1: *tile13}}
    run: *run11
    expect: {flags: invalid, tiles: {U#1: HF32 valid=2x8 repeat | nan}}
  - name: FP16 corners, with scalar 1
    given:
      a0: 0x9635f55fdd314200
      tiles:
        T#1: FP16
         | 1 -5 0x0400 2.5 6e-8 2e-7 0 0xfe01
         | 65504 -inf snan -65504 inf 0x7e01 -0 1.5
         | 2.3e-5 -6e-8 -8.3e-7 1 -5 0x0400 2.5 6e-8
    run: &run14 BSTART.SFU TDIVS, FP16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: FP16
         | 0.3333 -1.667 2.03e-5 0.8335 0 6e-8 0 nan
         | 21840 -inf nan -21840 inf nan -0 0.5
         | 7.7e-6 -0 -3e-7 0.3333 -1.667 2.03e-5 0.8335 0
  - name: FP16 corners, with scalar 2
    given: {a0: 0xeb58dc148ce73c01, tiles: {T#1: FP16 valid=3x8 cycle | 1 -5 0x0400 2.5 6e-8 2e-7 0 0xfe01 65504 -inf snan -65504 inf 0x7e01 -0 1.5 -6e-8}}
    run: *run14
    expect: {flags: invalid underflow inexact, tiles: {U#1: FP16 valid=3x8 cycle | 0.999 -4.996 6.1e-5 2.498 6e-8 2e-7 0 nan 65440 -inf nan -65440 inf nan -0 1.499 -6e-8}}
  - name: FP16 corners, with scalar 3
    given: {a0: 0xa6655ba637970000, tiles: {T#1: &tile15 FP16 valid=2x8 cycle | 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01}}
    run: &run16 BSTART.SFU TDIVS, FP16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {U#1: FP16 valid=2x8 cycle | nan inf inf inf nan nan -inf -inf -inf nan}}
  - name: FP16 corners, with scalar 4
    given:
      a0: 0xd51d25bd08f90003
      tiles:
        T#1: FP16
         | 0 2.4e-7 5.4e-7 1e-6 1.97e-6 3.9e-6 7.7e-6 1.53e-5
         | 6.1e-5 inf snan -0 -inf 0xfe01 0 2.4e-7
    run: *run16
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP16
         | 0 1.333 3 5.668 11 21.67 43 85.6875
         | 341 inf nan -0 -inf nan 0 1.333
  - name: FP16 corners, with scalar 5
    given: {a0: 0xba98db1aea730009, tiles: {T#1: FP16 | -1e-7}}
    run: &run17 BSTART.SFU TDIVS, FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 | -0.2222}}
  - name: FP16 corners, with scalar 6
    given: {a0: 0xd1293e841d9900db, tiles: {T#1: FP16 | 0x89a7}}
    run: *run17
    expect: {flags: inexact, tiles: {U#1: FP16 | -13.21}}
  - name: FP16 corners, with scalar 7
    given: {a0: 0xca5d7ef1ba5f0201, tiles: {T#1: FP16 | 1.5}}
    run: *run17
    expect: {flags: inexact, tiles: {U#1: FP16 | 49056}}
  - name: FP16 corners, with scalar 8
    given: {a0: 0xd128d08803273800, tiles: {T#1: FP16 | 6e-8 32752 -6e-8 -32752}}
    run: BSTART.SFU TDIVS, FP16; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 1e-7 65504 -1e-7 -65504}}
  - name: FP16 corners, with scalar 9
    given: {a0: 0xacfe3dd37c8d3bff, tiles: {T#1: FP16 | 1.9e-6 0.9985 65504 -3.8e-6 -6.1e-5 0x8401 -65504}}
    run: &run18 BSTART.SFU TDIVS, FP16; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow underflow inexact, tiles: {U#1: FP16 | 1.9e-6 0.999 inf -3.8e-6 -6.1e-5 0x8402 -inf}}
  - name: FP16 corners, with scalar 10
    given: {a0: 0x8412e2fd17374000, tiles: {T#1: FP16 | 2e-7 1e-6 0x07fe 0x07ff 0x8021 0x87fe 0x87ff}}
    run: *run18
    expect: {flags: underflow inexact, tiles: {U#1: FP16 | 1e-7 5e-7 6.1e-5 0x0400 -9.5e-7 -6.1e-5 0x8400}}
  - name: FP16 corners, with scalar 11
    given: {a0: 0xe7c2a76fac517c00, tiles: {T#1: *tile15}}
    run: *run16
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | 0 0 0 nan nan -0 -0 -0 nan nan}}
  - name: FP16 corners, with scalar 12
    given: {a0: 0xb155eff8f9417c01, tiles: {T#1: *tile15}}
    run: *run16
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 repeat | nan}}
  - name: FP16 corners, with scalar 13
    given: {a0: 0x3d685b9941118000, tiles: {T#1: *tile15}}
    run: *run16
    expect: {flags: invalid divide-by-zero, tiles: {U#1: FP16 valid=2x8 cycle | nan -inf -inf -inf nan nan inf inf inf nan}}
  - name: FP16 corners, with scalar 14
    given: {a0: 0x28e58cd7ce2f8001, tiles: {T#1: *tile15}}
    run: *run16
    expect: {flags: invalid overflow inexact, tiles: {U#1: FP16 valid=2x8 cycle | -0 -1 -inf -inf nan 0 1 inf inf nan}}
  - name: FP16 corners, with scalar 15
    given:
      a0: 0x1d8cd79141cfc000
      tiles:
        T#1: FP16
         | 0 6e-8 6.1e-5 0.6772 inf snan -0 -6e-8
         | -0.6772 -inf 0xfe01 0 6e-8 6.1e-5 0.6772 inf
    run: *run16
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: FP16
         | -0 -0 0x8200 -0.3386 -inf nan 0 0
         | 0.3386 inf nan -0 -0 0x8200 -0.3386 -inf
  - name: FP16 corners, with scalar 16
    given: {a0: 0x2b0de4309e47fc00, tiles: {T#1: *tile15}}
    run: *run16
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | -0 -0 -0 nan nan 0 0 0 nan nan}}
  - name: FP16 corners, with scalar 17
    given: {a0: 0x3a8b498a5fe7fe01, tiles: {T#1: *tile15}}
    run: *run16
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 repeat | nan}}
  - name: BF16 corners, with scalar 1
    given:
      a0: 0xb5ae14db52994040
      tiles:
        T#1: BF16 valid=4x8 cycle | 1 -5 0x0080 2.5 9e-41 3e-40 0 0xffc1 3.39e38 -inf snan 0xff7f inf 0x7fc1 -0 1.5 2e-40 2.4e-39 0x007f 3.5e-38 -9e-41 -2e-40 -6e-40 0x813e 0x813f
    run: BSTART.SFU TDIVS, BF16; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: BF16 valid=4x8 cycle | 0.334 -1.664 0x002b 0.832 0 9e-41 0 nan 1.13e38 -inf nan 0xfeaa inf nan -0 0.5 9e-41 8e-40 3.9e-39 0x007f -0 -9e-41 -2e-40 0x807f 0x807f
  - name: BF16 corners, with scalar 2
    given: {a0: 0x48341ebf701dffc1, tiles: {T#1: BF16 valid=3x8 cycle | 1 -5 0x0080 2.5 9e-41 3e-40 0 0xffc1 3.39e38 -inf snan 0xff7f inf 0x7fc1 -0 1.5 -9e-41}}
    run: BSTART.SFU TDIVS, BF16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: BF16 valid=3x8 repeat | nan}}
  - name: BF16 corners, with scalar 3
    given: {a0: 0xb3f181f54f9f0001, tiles: {T#1: BF16 | 0x007f 1.5 -1.5}}
    run: BSTART.SFU TDIVS, BF16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: BF16 | 127 inf -inf}}
  - name: BF16 corners, with scalar 4
    given: {a0: 0x8ec87475be290003, tiles: {T#1: BF16 | 8e-40 1.6e-39 3e-39 -4e-40}}
    run: BSTART.SFU TDIVS, BF16; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 | 3 5.65625 11 -1.336}}
  - name: BF16 corners, with scalar 5
    given: {a0: 0xc70c4f231f890005, tiles: {T#1: BF16 | 3e-38}}
    run: &run19 BSTART.SFU TDIVS, BF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 | 65}}
  - name: BF16 corners, with scalar 6
    given: {a0: 0x906ddbd37f2d0009, tiles: {T#1: BF16 | 9e-41 -9e-41}}
    run: &run20 BSTART.SFU TDIVS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 | 0.1113 -0.1113}}
  - name: BF16 corners, with scalar 7
    given: {a0: 0x94f2f3123e950041, tiles: {T#1: BF16 | 2e-40 -9e-41}}
    run: *run20
    expect: {flags: inexact, tiles: {U#1: BF16 | 0.0308 -0.0154}}
  - name: BF16 corners, with scalar 8
    given: {a0: 0xc09cc14dad1b3f00, tiles: {T#1: BF16 | 9e-41 0x7eff 1.7e38 -9e-41 0xfeff -1.7e38}}
    run: BSTART.SFU TDIVS, BF16; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: BF16 | 2e-40 3.39e38 inf -2e-40 0xff7f -inf}}
  - name: BF16 corners, with scalar 9
    given: {a0: 0xecfa9b0259b53f98, tiles: {T#1: BF16 | 0.0635}}
    run: *run19
    expect: {flags: inexact, tiles: {U#1: BF16 | 0.0535}}
  - name: BF16 corners, with scalar 10
    given:
      a0: 0xfb0ca88137054000
      tiles:
        T#1: BF16
         | 9e-41 3e-40 8e-40 0x00fe 0x00ff 0x0101 -9e-41 -3e-39
         | 0x807f 0x80fe 0x80ff 0x8101 9e-41 3e-40 8e-40 0x00fe
    run: &run21 BSTART.SFU TDIVS, BF16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: BF16
         | 0 2e-40 4e-40 0x007f 0x0080 0x0081 -0 0x8010
         | 0x8040 0x807f 0x8080 0x8081 0 2e-40 4e-40 0x007f
  - name: BF16 corners, with scalar 11
    given: {a0: 0x33d92b0b847b8000, tiles: {T#1: BF16 valid=2x8 cycle | 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1}}
    run: *run21
    expect: {flags: invalid divide-by-zero, tiles: {U#1: BF16 valid=2x8 cycle | nan -inf -inf -inf nan nan inf inf inf nan}}
  - name: E4M3 corners, with scalar 1
    given:
      a0: 0xccd2de7b030e7f44
      tiles:
        T#1: E4M3
         | 1 -5 0x08 2.5 0x01 0x03 0 0xff
         | 448 -0 nan -448 1.5 0x81 0x88 1
    run: &run22 BSTART.SFU TDIVS, E4M3; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: E4M3
         | 0.34375 -1.625 0x03 0.8125 0 0x01 0 nan
         | 144 -0 nan -144 0.5 -0 0x83 0.34375
  - name: E4M3 corners, with scalar 2
    given:
      a0: 0x55338e35714e61c0
      tiles:
        T#1: E4M3
         | 1 -5 0x08 2.5 0x01 0x03 0 0xff
         | 448 -0 nan -448 1.5 1 -5 0x08
    run: *run22
    expect:
      flags: underflow inexact
      tiles:
        U#1: E4M3
         | -0.5 2.5 0x84 -1.25 -0 0x82 -0 nan
         | -224 0 nan 224 -0.75 -0.5 2.5 0x84
  - name: E4M3 corners, with scalar 3
    given: {a0: 0xcc4876583e6cd530, tiles: {T#1: E4M3 | 0x01 224 240 448 -224 -240 -448}}
    run: &run23 BSTART.SFU TDIVS, E4M3; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: E4M3 | 0x02 448 nan nan -448 nan nan}}
  - name: E4M3 corners, with scalar 4
    given: {a0: 0xb49cd57aef642537, tiles: {T#1: E4M3 valid=2x8 cycle | 0x02 0.014 0.018 448 0x82 -0.014 -0.018 -1.5 -448}}
    run: *run22
    expect: {flags: overflow underflow inexact, tiles: {U#1: E4M3 valid=2x8 cycle | 0x02 0.014 0x0a nan 0x82 -0.014 0x8a -1.625 nan}}
  - name: E4M3 corners, with scalar 5
    given: {a0: 0xf399f0aab940d739, tiles: {T#1: E4M3 | 0x01 1 0x81 -1}}
    run: BSTART.SFU TDIVS, E4M3; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: E4M3 | 0x01 0.875 0x81 -0.875}}
  - name: E4M3 corners, with scalar 6
    given: {a0: 0xe57054db9fa18b40, tiles: {T#1: E4M3 valid=2x8 cycle | 0x01 0x05 0.014 0x0e 0.03 0x11 0x85 0x8e -0.03 0x91}}
    run: *run22
    expect: {flags: underflow inexact, tiles: {U#1: E4M3 valid=2x8 cycle | 0 0x02 0x04 0.014 0x08 0.018 0x82 -0.014 0x88 -0.018}}
  - name: E4M3 corners, with scalar 7
    given: {a0: 0x70b5c8ff58f08780, tiles: {T#1: E4M3 | 0 0x01 1.5 -0 0x81 -1.5 0xff}}
    run: *run23
    expect: {flags: invalid divide-by-zero, tiles: {U#1: E4M3 valid=1x7 repeat | nan}}
  - name: E4M3 corners, with scalar 8
    given: {a0: 0x382adfbd06eed39a, tiles: {T#1: E4M3 | 36 -36}}
    run: BSTART.SFU TDIVS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 | -448 448}}
  - name: E4M3 corners, with scalar 9
    given: {a0: 0x4c88f0a4ddd751ff, tiles: {T#1: E4M3 | 0 0x01 1.5 -0 0x81 -1.5 0xff}}
    run: *run23
    expect: {tiles: {U#1: E4M3 valid=1x7 repeat | nan}}
  - name: E5M2 corners, with scalar 1
    given:
      a0: 0xaae0099370c22f42
      tiles:
        T#1: E5M2
         | 1 -5 6e-5 2.5 2e-5 5e-5 0 0xff
         | 57344 -inf snan -57344 inf 0x7f -0 1.5
         | 0.00012 0.00015 -2e-5 0x88 0x89 -1 1 -5
    run: &run24 BSTART.SFU TDIVS, E5M2; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        U#1: E5M2
         | 0.3125 -1.75 2e-5 0.875 0 2e-5 0 nan
         | 20480 -inf nan -20480 inf nan -0 0.5
         | 5e-5 5e-5 -0 -5e-5 -5e-5 -0.3125 0.3125 -1.75
  - name: E5M2 corners, with scalar 2
    given: {a0: 0xe313e494c8756301, tiles: {T#1: E5M2 valid=3x8 cycle | 1 -5 6e-5 2.5 2e-5 5e-5 0 0xff 57344 -inf snan -57344 inf 0x7f -0 1.5 -2e-5 -1}}
    run: *run24
    expect: {flags: invalid overflow inexact, tiles: {U#1: E5M2 valid=3x8 cycle | inf -inf 4 inf 1 3 0 nan inf -inf nan -inf inf nan -0 inf -1 -inf}}
  - name: E5M2 corners, with scalar 3
    given: {a0: 0xa338860c089ea738, tiles: {T#1: E5M2 | 2e-5 28672 -2e-5 -28672}}
    run: BSTART.SFU TDIVS, E5M2; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 3e-5 57344 -3e-5 -57344}}
  - name: E5M2 corners, with scalar 4
    given: {a0: 0xe34f5ceec12cbb3d, tiles: {T#1: E5M2 | 2e-5 5e-5 1 57344 -2e-5 -5e-5 -1 -57344}}
    run: BSTART.SFU TDIVS, E5M2; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: E5M2 | 2e-5 3e-5 0.75 49152 -2e-5 -3e-5 -0.75 -49152}}
  - name: E5M2 corners, with scalar 5
    given:
      a0: 0xb5253298c2dc9d40
      tiles:
        T#1: E5M2
         | 2e-5 5e-5 8e-5 9e-5 0.0001 0.00015 -2e-5 -5e-5
         | -8e-5 -9e-5 -0.0001 0x89 2e-5 5e-5 8e-5 9e-5
    run: &run25 BSTART.SFU TDIVS, E5M2; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: E5M2
         | 0 3e-5 3e-5 5e-5 6e-5 8e-5 -0 -3e-5
         | -3e-5 -5e-5 -6e-5 -8e-5 0 3e-5 3e-5 5e-5
  - name: E5M2 corners, with scalar 6
    given: {a0: 0x632c0ee104a5a980, tiles: {T#1: &tile26 E5M2 valid=2x8 cycle | 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff}}
    run: *run25
    expect: {flags: invalid divide-by-zero, tiles: {U#1: E5M2 valid=2x8 cycle | nan -inf -inf -inf nan nan inf inf inf nan}}
  - name: E5M2 corners, with scalar 7
    given: {a0: 0x46b4fb3b797213ff, tiles: {T#1: *tile26}}
    run: *run25
    expect: {flags: invalid, tiles: {U#1: E5M2 valid=2x8 repeat | nan}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1.5}}
  cases:
  - name: nan 1.5, in HF32
    given: {a0: 0x9366c42f3fc00000, flags: underflow, tiles: {T#1: HF32 pad=snan | 0x7fc01000}}
    run: *run12
    expect: {tiles: {U#1: HF32 | nan}}
  - name: snan 1.5, in BF16
    given: {a0: 0x85c3dad483153fc0, flags: inexact, tiles: {T#1: BF16 pad=snan | snan}}
    run: *run19
    expect: {flags: invalid inexact, tiles: {U#1: BF16 | nan}}
  - name: 1.5 nan, in E5M2
    given: {a0: 0xfe47675357ecd37f, flags: overflow, tiles: {T#1: E5M2 pad=snan | 1.5}}
    run: BSTART.SFU TDIVS, E5M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | nan}}
  - name: 1.5 snan, in FP64
    given: {a0: 0x7ff0000000000001, flags: inexact, tiles: {T#1: FP64 pad=snan | 1.5}}
    run: *run5
    expect: {flags: invalid inexact, tiles: {U#1: FP64 | nan}}
  - name: 0 0, in TF32
    given: {a0: 0x87ef3fdf00000000, flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 0}}
    run: *run9
    expect: {flags: invalid divide-by-zero, tiles: {U#1: TF32 | nan}}
  - name: 0 1.5, in FP16
    given: {a0: 0x90f6f9e61b0d3e00, flags: underflow, tiles: {T#1: FP16 pad=snan | 0}}
    run: *run17
    expect: {tiles: {U#1: FP16 | 0}}
  - name: 1.5 0, in FP64
    given: {flags: underflow, tiles: {T#1: FP64 pad=snan | 1.5}}
    run: *run5
    expect: {flags: divide-by-zero underflow, tiles: {U#1: FP64 | inf}}
  - name: 1.5 max, in HF32
    given: {a0: 0x9689c43d7f7ff000, flags: overflow, tiles: {T#1: HF32 pad=snan | 1.5}}
    run: *run12
    expect: {flags: overflow underflow inexact, tiles: {U#1: HF32 | 0x00300000}}
  - name: 1.5 tiny, in BF16
    given: {a0: 0xe856a1b0bca50001, flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 1.5}}
    run: *run19
    expect: {flags: divide-by-zero overflow inexact, tiles: {U#1: BF16 | inf}}
  - name: inf inf, in TF32
    given: {a0: 0xd3a1d4037f800000, flags: inexact, tiles: {T#1: TF32 pad=snan | inf}}
    run: *run9
    expect: {flags: invalid inexact, tiles: {U#1: TF32 | nan}}
  - name: the greatest subnormal and half, in FP32
    given: {a0: 0xbe45ba275f000000, flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0x1fffffff}}
    expect: {flags: divide-by-zero underflow inexact, tiles: {U#1: FP32 | 0x00800000}}
  - name: an even subnormal exactly, in HF32
    given: {a0: 0x3995e0c7df400000, flags: overflow, tiles: {T#1: HF32 pad=snan | 0xa0019000}}
    run: *run12
    expect: {tiles: {U#1: HF32 | 0x00566000}}
  - name: zero and under half, in BF16
    given: {a0: 0xb3de20e5633d611f, flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 7.1e-21}}
    run: *run19
    expect: {flags: divide-by-zero underflow inexact, tiles: {U#1: BF16 | 0}}
  - name: nan 1.5, in FP16, from clear flags
    given: {a0: 0x8c594635bad53e00, tiles: {T#1: FP16 | 0x7e01}}
    run: *run17
    expect: {tiles: {U#1: FP16 | nan}}
  - name: snan 1.5, in FP16, from clear flags
    given: {a0: 0x9dc18548f26f3e00, tiles: {T#1: FP16 | snan}}
    run: *run17
    expect: {flags: invalid, tiles: {U#1: FP16 | nan}}
  - name: 1.5 0, in FP16, from clear flags
    given: {a0: 0xc8404de25f9f0000}
    run: *run17
    expect: {flags: divide-by-zero, tiles: {U#1: FP16 | inf}}
  - name: 1.5 max, in FP16, from clear flags
    given: {a0: 0xf729f3313eab7bff}
    run: *run17
    expect: {flags: underflow inexact, tiles: {U#1: FP16 | 2.29e-5}}
  - name: 1.5 tiny, in FP16, from clear flags
    given: {a0: 0xa697bc98dcbd0001}
    run: *run17
    expect: {flags: overflow inexact, tiles: {U#1: FP16 | inf}}
  - name: the greatest subnormal and half, in FP16, from clear flags
    given: {a0: 0x3f895c5a1d9d800, tiles: {T#1: FP16 | 0x9fff}}
    run: *run17
    expect: {flags: underflow inexact, tiles: {U#1: FP16 | 0x0400}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {a0: 0xedd89dc551853c00, tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.SFU TDIVS, FP16; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 (| 1*8)*8 | 1*7 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {a0: 0xbe53b3e13fc00000, tiles: {T#1: FP32 | 0x7fc00001}}
    expect: {tiles: {U#1: FP32 | nan}}
  - name: snan 1.5, in FP32, from clear flags
    given: {a0: 0xc53887233fc00000, tiles: {T#1: FP32 | snan}}
    expect: {flags: invalid, tiles: {U#1: FP32 | nan}}
  - name: 1.5 0, in FP32, from clear flags
    given: {a0: 0xee8b631900000000, tiles: {T#1: FP32 | 1.5}}
    expect: {flags: divide-by-zero, tiles: {U#1: FP32 | inf}}
  - name: 1.5 max, in FP32, from clear flags
    given: {a0: 0xd67d3ea97f7fffff, tiles: {T#1: FP32 | 1.5}}
    expect: {flags: underflow inexact, tiles: {U#1: FP32 | 0x00300000}}
  - name: 1.5 tiny, in FP32, from clear flags
    given: {a0: 0xa4119dfd00000001, tiles: {T#1: FP32 | 1.5}}
    expect: {flags: overflow inexact, tiles: {U#1: FP32 | inf}}
  - name: the greatest subnormal and half, in FP32, from clear flags
    given: {a0: 0xc8d631dd5f000000, tiles: {T#1: FP32 | 0x1fffffff}}
    expect: {flags: underflow inexact, tiles: {U#1: FP32 | 0x00800000}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {a0: 0xa69bdd013f800000, tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.SFU TDIVS, FP32; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 (| 1*8)*8 | 1*7 nan}}
- rule: A scalar is a valid number, unless it is only copied
  breaks: scalar-encoding-valid
  cases:
  - name: a TF32 scalar with a spare bit set
    given: {a0: 0x3f800001, tiles: {T#1: TF32 | -3.5 1.75 0.5 | 2 -2.5 -3}}
    run: &run27 BSTART.SFU TDIVS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a HF32 scalar with a spare bit set
    given: {a0: 0x3f800800, tiles: {T#1: HF32 | -2 -2.5 1.25 | -3.5 1.5 -3}}
    run: &run28 BSTART.SFU TDIVS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0xd5d136cb00e90026, tiles: {T#1: S16 shape=16x4 | -13}}
    run: *run2
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {a0: 0xbfe8000000000000, tiles: {T#1: FP64 | -0.5}}
    run: BSTART.SFU TDIVS, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {a0: 0xfab4a91bbd63002d, tile_capacity: 512, tiles: {T#1: S16 | -14 -15 -6 | -17 -50 -4}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S16
    breaks: source-allocated
    given: {a0: 0x43da9fa57e0bffe8}
    run: *run2
  - name: the first source partly undefined, in HF32
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0x37e8d3fdc0200000, tiles: {T#1: HF32 | 1.75 -1.5 -0.5 | 2 2.5 _}}
    run: *run28
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in U8
    breaks: source-row-major
    given: {a0: 0x8f3e814cde985527, tiles: {T#1: U8 layout=ColumnMajor | 58 18 30 | 55 40 16}}
    run: &run29 BSTART.SFU TDIVS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in FP32
    breaks: source-indexable
    given: {a0: 0x2445f23fc0000000, tiles: {T#1: FP32 layout=NZ | -0.75 0.5 1.25 | 3.5 1.75 -2}}
    run: BSTART.SFU TDIVS, FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0xc00c000000000000}
  run: *run27
  cases:
  - name: the first source of another type, in FP64
    breaks: source-type
    given:
      tiles:
        T#1: S64
         | 0xbffc000000000000 0xbff4000000000000 0x4004000000000000
         | 0xc000000000000000 0xc008000000000000 0x3fe0000000000000
    run: BSTART.SFU TDIVS, FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in TF32
    given: {a0: 0xc037ef5740200000, tiles: {T#1: TF32 | -3 1.25 2.5 (| -1.75 -3.5 -1.5)*2}}
  - name: the first source with another valid column, in BF16
    given: {a0: 0xd343de667c334020, tiles: {T#1: BF16 | 3.5 2.5 2 2 | 1.5 -3 -1.75 -1.75}}
    run: BSTART.SFU TDIVS, BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in U16
    given: {a0: 0xc67904a982090031, tiles: {T#1: U16 shape=16x4 pad=1 | 5 13 | 19 41}}
    run: BSTART.SFU TDIVS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in HF32
    breaks: source-columns
    given: {a0: 0x4549d927c0600000, tiles: {T#1: HF32 shape=8x8 | -3 1.75 -0.75 | 2.5 -1.5 1.25}}
    run: *run28
  - name: the first source with more physical rows, in S64
    breaks: destination-keeps-shape
    given: {a0: -11, tiles: {T#1: S64 shape=8x4 | -54 31 -24 | -49 45 19}}
    run: BSTART.SFU TDIVS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in S32
    breaks: dimensions-nonzero
    given: {a0: 0x763a9b0bffffffd7, tiles: {T#1: S32 | -58 -48 -6 | -40 8 33}}
    run: BSTART.SFU TDIVS, S32; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in E5M2
    given: {a0: 0xd40d528abef5cf42, tiles: {T#1: E5M2 | 1.75 2.5 1.5 | 2 1.25 -0.75}}
    run: BSTART.SFU TDIVS, E5M2; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in E4M3
    given: {a0: 0x55b41d64a0b5e1ba, tiles: {T#1: E4M3 | 1.5 3 -1.75 | 3.5 -2 -0.5}}
    run: BSTART.SFU TDIVS, E4M3; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in U32
    breaks: dimensions-nonzero
    given: {a0: 0xa532cb0b0000000b, tiles: {T#1: U32 | 14 53 2 | 25 51 30}}
    run: BSTART.SFU TDIVS, U32; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in FP32
    given: {a0: 0xebce45c53fe00000, tiles: {T#1: FP32 | -1.5 -0.5 -0.75 | -1.75 -1.25 -3}}
    run: BSTART.SFU TDIVS, FP32; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S8
    given: {a0: 0x165e0227ed82bfca, tiles: {T#1: S8 | -57 18 -55 | -54 9 20}}
    run: BSTART.SFU TDIVS, S8; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in FP16
    given: {a0: 0xfcce836f4bb33d00, tiles: {T#1: FP16 | -1.25 -2 0.5 | -1.5 -0.75 3.5}}
    run: BSTART.SFU TDIVS, FP16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in FP64
    breaks: source-columns
    given: {tiles: {T#1: FP64 | -1.75 -1.25 2.5 | -2 -3 0.5}}
    run: BSTART.SFU TDIVS, FP64; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {a0: 0xc037ef5740200000, tiles: {T#1: TF32 | -3 1.25 2.5 | -1.75 -3.5 0xc0401000}}
  - name: the first destination of twice the size, in S64
    breaks: destination-keeps-shape
    given: {a0: -8, tiles: {T#1: S64 shape=2x128 | -11 44 -7 | 58 39 -47}}
    run: BSTART.SFU TDIVS, S64; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
  - name: no LB0, in TF32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xb11960173f400000, tiles: {T#1: TF32 | 1.75 1.25 3.5 | -1.5 0.5 3}}
    run: BSTART.SFU TDIVS, TF32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in S8
    tags: [default-dimensions]
    given: {a0: 0x2c4a98d817c7f7f7, tiles: {T#1: S8 | 16 -53 -24 | -20 50 8}}
    run: BSTART.SFU TDIVS, S8; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0x54f75911c0400000, tiles: {T#1: HF32 pad=0x7f7ff000 | 3 1.25 0.5}}
  cases:
  - name: HF32 padded with Zero
    tags: [numeric-profile]
    run: BSTART.SFU TDIVS, HF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pad=0 | -1 -0.4166 -0.1667}}
  - name: HF32 padded with Max
    tags: [numeric-profile]
    run: BSTART.SFU TDIVS, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pad=0x7f7ff000 | -1 -0.4166 -0.1667}}
  - name: HF32 padded with Min
    tags: [numeric-profile]
    run: BSTART.SFU TDIVS, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pad=0xff7ff000 | -1 -0.4166 -0.1667}}
  - name: HF32 padded with Null
    tags: [numeric-profile]
    run: BSTART.SFU TDIVS, HF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 | -1 -0.4166 -0.1667}}
  - name: S16 padded with Min
    given: {a0: 0x3bea95680891ffcc, tiles: {T#1: S16 pad=0 | 3 -53 -22}}
    run: BSTART.SFU TDIVS, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=-32768 | 0 1 0}}
  - name: FP32 padded with Max
    tags: [numeric-profile]
    given: {a0: 0x26a7da8fc0600000, tiles: {T#1: FP32 pad=0x7f7fffff | 3 3.5 0.5}}
    run: BSTART.SFU TDIVS, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 pad=0x7f7fffff | 0xbf5b6db7 -1 0xbe124925}}
  - name: FP16 padded with Min
    tags: [numeric-profile]
    given: {a0: 0xd35f1f76c1173d00, tiles: {T#1: FP16 pad=65504 | -0.75 -1.25 2.5}}
    run: BSTART.SFU TDIVS, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pad=-65504 | -0.6 -1 2}}
  - name: S64 padded with Max
    given: {a0: -39, tiles: {T#1: S64 pad=0x7fffffffffffffff | 22 18 -47}}
    run: BSTART.SFU TDIVS, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | 0 0 1}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    given: {a0: 0x3ffc000000000000, tiles: {T#1: FP64 pad=0x7fefffffffffffff | 1.75 1.5 0.75}}
    run: BSTART.SFU TDIVS, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP64 pad=0xffefffffffffffff | 1 0x3feb6db6db6db6db 0x3fdb6db6db6db6db}}
  - name: TF32 padded with Max
    tags: [numeric-profile]
    given: {a0: 0xa364299bfa00000, tiles: {T#1: TF32 pad=0 | 2 3.5 -1.25}}
    run: BSTART.SFU TDIVS, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 pad=0x7f7fe000 | -1.6 -2.8 1}}
  - name: U64 padded with Min
    given: {a0: 4, tiles: {T#1: U64 pad=0 | 18 29 32}}
    run: BSTART.SFU TDIVS, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 4 7 8}}
  - name: E4M3 padded with Max
    tags: [numeric-profile]
    given: {a0: 0x7df4ed3fd09c7c0, tiles: {T#1: E4M3 pad=448 | -0.5 3.5 -0.75}}
    run: BSTART.SFU TDIVS, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=448 | 0.25 -1.75 0.375}}
  - name: U16 padded with Min
    given: {a0: 0xd05c9749fa1b0029, tiles: {T#1: U16 pad=65535 | 19 59 29}}
    run: BSTART.SFU TDIVS, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 0 1 0}}
  - name: S8 padded with Max
    given: {a0: 0x23cbcab7a37699f1, tiles: {T#1: S8 pad=0 | -9 15 -50}}
    run: BSTART.SFU TDIVS, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=127 | 0 -1 3}}
  - name: BF16 padded with Min
    tags: [numeric-profile]
    given: {a0: 0x34ef40ff7653bf40, tiles: {T#1: BF16 pad=0 | 0.75 -3.5 0.5}}
    run: BSTART.SFU TDIVS, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pad=0xff7f | -1 4.65625 -0.668}}
  - name: E5M2 padded with Max
    tags: [numeric-profile]
    given: {a0: 0xf8620f375eb3eb3d, tiles: {T#1: E5M2 pad=0 | 1.25 -3 2.5}}
    run: BSTART.SFU TDIVS, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pad=57344 | 1 -2.5 2}}
  - name: U8 padded with Min
    given: {a0: 0x84f776df983b0918, tiles: {T#1: U8 pad=255 | 51 34 33}}
    run: BSTART.SFU TDIVS, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 2 1 1}}
  - name: U32 padded with Max
    given: {a0: 0xdecfa7a10000002e, tiles: {T#1: U32 pad=0 | 51 22 11}}
    run: BSTART.SFU TDIVS, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 1 0 0}}
  - name: S32 padded with Min
    given: {a0: 0x129b84dbffffffde, tiles: {T#1: S32 pad=0 | -10 3 -41}}
    run: BSTART.SFU TDIVS, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x80000000 | 0 0 1}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x96ef4b0e1bf90017}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -18 -29 27 | 31 48 8}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TDIVS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x6f661786d11ffc9, tiles: {T#1: S16 | -20 -18 -43 | 12 -5 3}}
  run: *run2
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
    expect: {tiles: {U#1: S16 | 0 0 0 | 0 0 0}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x6cd7f4d142c3fffb}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 36 41}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | -7 -8}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 36 41}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | -7 -8}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 36 41}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | -7 -8}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 36 41}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | -7 -8}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | 36 41}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -7 -8}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 36 41}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | -7 -8}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 36 41}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | -7 -8}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S64
    given: {a0: -31, tiles: {T#1: S64 | 2}}
    run: BSTART.SFU TDIVS, S64; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | 0}}
  - name: one row, in U64
    given: {a0: 45, tiles: {T#1: U64 pe_mask=1100 | 36 28 40 48 41 7}}
    run: BSTART.SFU TDIVS, U64; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1100 | 0 0 0 1 0 0}}
  - name: past 16 columns, in FP64
    tags: [numeric-profile]
    given:
      a0: 0xc000000000000000
      tiles:
        T#1: FP64 pe_mask=0001 valid=2x19 repeat
         | 1.25 -0.75 -0.5 -1.75 -3.5 -3 0.75
         | -2 2.5 -3.5 -1.75 -3 -2 1.25
    run: BSTART.SFU TDIVS, FP64; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64 pe_mask=0001 valid=2x19 repeat pad=0
         | -0.625 0.375 0.25 0.875 1.75 1.5 -0.375
         | 1 -1.25 1.75 0.875 1.5 1 -0.625
  - name: past 32 columns, in U64
    given: {a0: 26, tiles: {T#1: U64 pe_mask=0100 valid=2x33 repeat | 10 5 3 48 59 46 31 | 44 38 57 9 2 51 23}}
    run: BSTART.SFU TDIVS, U64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0100 valid=2x33 repeat pad=0 | 0 0 0 1 2 1 1 | 1 1 2 0 0 1 0}}
  - name: past 128 columns, in FP64
    tags: [numeric-profile]
    given: {a0: 0x3ff8000000000000, tiles: {T#1: FP64 pe_mask=1110 valid=1x131 repeat | -0.5 -1.75 1.25 3 -2 -3.5 1.5}}
    run: BSTART.SFU TDIVS, FP64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1110 valid=1x131 repeat pad=0x7fefffffffffffff | 0xbfd5555555555555 0xbff2aaaaaaaaaaab 0x3feaaaaaaaaaaaab 2 0xbff5555555555555 0xc002aaaaaaaaaaab 1
  - name: past 16 rows, in S64
    given: {a0: 23, tiles: {T#1: S64 pe_mask=1000 valid=19x2 repeat | -4 -11 | 55 35 | 42 -57 | 22 48 | -36 30}}
    run: BSTART.SFU TDIVS, S64; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 valid=19x2 repeat pad=0x8000000000000000 | 0 0 | 2 1 | 1 -2 | 0 2 | -1 1}}
  - name: past 128 rows, in U64
    given: {a0: 32, tiles: {T#1: U64 pe_mask=0010 valid=131x1 repeat | 58 | 31 | 25 | 40 | 55}}
    run: BSTART.SFU TDIVS, U64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0010 valid=131x1 repeat pad=0 | 1 | 0 | 0 | 1 | 1}}
  - name: no padding, in FP64
    tags: [numeric-profile]
    given:
      a0: 0xbfe8000000000000
      tiles:
        T#1: FP64 pe_mask=1000
         | 1.25 3.5 0.75 -0.5
         | -0.75 -3 1.5 -1.25
         | 3 -1.75 -2.5 0.5
         | 2.5 -3.5 2 2
    run: BSTART.SFU TDIVS, FP64; B.DATR Null; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1000
         | 0xbffaaaaaaaaaaaab 0xc012aaaaaaaaaaab -1 0x3fe5555555555555
         | 1 4 -2 0x3ffaaaaaaaaaaaab
         | -4 0x4002aaaaaaaaaaab 0x400aaaaaaaaaaaab 0xbfe5555555555555
         | 0xc00aaaaaaaaaaaab 0x4012aaaaaaaaaaab 0xc005555555555555*2
  - name: one element, in U32
    given: {a0: 0xe16b89a900000037, tiles: {T#1: U32 pe_mask=0100 | 2}}
    run: BSTART.SFU TDIVS, U32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 pad=0 | 0}}
  - name: past 8 columns, in TF32
    tags: [numeric-profile]
    given:
      a0: 0x8a964c5f3fc00000
      tiles:
        T#1: TF32 pe_mask=1100 valid=3x9 repeat
         | 0.75 -2.5 -1.75 0.5 2.5 -3 -1.25
         | 1.75 -2 -3.5 2 -3 -0.5 -1.5
         | -0.75 0.75 -1.25 2 -1.5 -2.5 3.5
    run: BSTART.SFU TDIVS, TF32; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: TF32 pe_mask=1100 valid=3x9 repeat pad=0x7f7fe000
         | 0.5 -1.667 -1.167 0.3333 1.667 -2 -0.8335
         | 1.167 -1.333 -2.334 1.333 -2 -0.3333 -1
         | -0.5 0.5 -0.8335 1.333 -1 -1.667 2.334
  - name: past 16 columns, in HF32
    tags: [numeric-profile]
    given:
      a0: 0xa543b1cd40000000
      tiles:
        T#1: HF32 pe_mask=0010 valid=2x19 repeat
         | 1.5 -2.5 3.5 0.5 -1.25 -2 -0.5
         | 3.5 -0.75 -0.75 -3 3 1.75 2
    run: BSTART.SFU TDIVS, HF32; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: HF32 pe_mask=0010 valid=2x19 repeat
         | 0.75 -1.25 1.75 0.25 -0.625 -1 -0.25
         | 1.75 -0.375 -0.375 -1.5 1.5 0.875 1
  - name: past 32 columns, in S32
    given: {a0: 0x29875873ffffffda, tiles: {T#1: S32 pe_mask=0001 valid=2x33 repeat | 35 53 -11 -24 -42 -9 54 | -2 10 28 50 -23 13 3}}
    run: BSTART.SFU TDIVS, S32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 valid=2x33 repeat pad=0x7fffffff | 0 -1 0 0 1 0 -1 | 0 0 0 -1 0 0 0}}
  - name: past 128 columns, in FP32
    tags: [numeric-profile]
    given: {a0: 0x153d6713bf000000, tiles: {T#1: FP32 valid=1x131 repeat | 1.5 -2.5 2 0.75 -3 -1.25 1.75}}
    run: BSTART.SFU TDIVS, FP32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 valid=1x131 repeat pad=0xff7fffff | -3 5 -4 -1.5 6 2.5 -3.5}}
  - name: past 16 rows, in S32
    given: {a0: 0x80f1153ffffffe8, tiles: {T#1: S32 pe_mask=1110 valid=19x2 repeat | 7 22 | -42 -48 | 58 -11 | -40 43 | -31 -29}}
    run: BSTART.SFU TDIVS, S32; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1110 valid=19x2 repeat pad=0 | 0 0 | 1 2 | -2 0 | 1 -1 | 1 1}}
  - name: past 128 rows, in FP32
    tags: [numeric-profile]
    given: {a0: 0x6f9b63f9c0000000, tiles: {T#1: FP32 pe_mask=1100 valid=131x1 repeat | -1.5 | -1.25 | 0.5 | 2 | -0.75}}
    run: BSTART.SFU TDIVS, FP32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1100 valid=131x1 repeat | 0.75 | 0.625 | -0.25 | -1 | 0.375}}
  - name: no padding, in HF32
    tags: [numeric-profile]
    given:
      a0: 0xfd07efbf3fe00000
      tiles:
        T#1: HF32 pe_mask=0100 valid=8x4 repeat
         | 2.5 -2.5 -1.75 0.75
         | 2.5 3 -0.5 -3
         | 3.5 -2 0.75 3.5
         | -1.5 1.25 -1.75 -0.5
         | -1.25 0.75 -1.5 -1.5
    run: BSTART.SFU TDIVS, HF32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: HF32 pe_mask=0100 valid=8x4 repeat
         | 1.4287 -1.4287 -1 0.4286
         | 1.4287 1.7144 -0.2858 -1.7144
         | 2 -1.143 0.4286 2
         | -0.8572 0.7144 -1 -0.2858
         | -0.7144 0.4286 -0.8572 -0.8572
  - name: one column, in FP16
    tags: [numeric-profile]
    given: {a0: 0x9d3ac25054b73f00, tiles: {T#1: FP16 pe_mask=0010 | -1.75 | -2.5 | 3 | -0.5 | 2 | -1.75}}
    run: BSTART.SFU TDIVS, FP16; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=0010 pad=-65504 | -1 | -1.429 | 1.714 | -0.2856 | 1.143 | -1}}
  - name: past 8 columns, in BF16
    tags: [numeric-profile]
    given:
      a0: 0xf327bc9c535f4000
      tiles:
        T#1: BF16 pe_mask=1110 valid=3x9 repeat
         | 1.75 0.5 -3 1.25 3 -3 -1.25
         | -2 -0.75 3.5 -1.5 -0.75 -1.5 -0.75
         | 1.5 -1.75 2.5 1.75 2.5 -0.5 -1.25
    run: BSTART.SFU TDIVS, BF16; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=1110 valid=3x9 repeat
         | 0.875 0.25 -1.5 0.625 1.5 -1.5 -0.625
         | -1 -0.375 1.75 -0.75 -0.375 -0.75 -0.375
         | 0.75 -0.875 1.25 0.875 1.25 -0.25 -0.625
  - name: past 32 columns, in U16
    given: {a0: 0xd690a44f822f0039, tiles: {T#1: U16 valid=2x33 repeat | 30 25 22 15 7 19 41 | 36 45 26 57 20 12 11}}
    run: BSTART.SFU TDIVS, U16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 valid=2x33 repeat pad=0 | 0*7 | 0 0 0 1 0 0 0}}
  - name: past 64 columns, in S16
    given: {a0: 0x90833a7e6531000f, tiles: {T#1: S16 pe_mask=1000 valid=1x67 repeat | -14 -25 -34 31 -29 16 -41}}
    run: BSTART.SFU TDIVS, S16; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1000 valid=1x67 repeat pad=32767 | 0 -1 -2 2 -1 1 -2}}
  - name: past 128 columns, in U16
    given: {a0: 0xcc4f8e6976750034, tiles: {T#1: U16 pe_mask=0001 valid=2x131 repeat | 23 32 16 18 37 22 44 | 24 38 48 21 28 6 46}}
    run: BSTART.SFU TDIVS, U16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0001 valid=2x131 repeat | 0}}
  - name: past 128 rows, in S16
    given: {a0: 0x21766ac40a5dfff4, tiles: {T#1: S16 pe_mask=0100 valid=131x2 repeat | -2 -25 | -8 26 | -22 34 | -5 -40 | 30 -59}}
    run: BSTART.SFU TDIVS, S16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 valid=131x2 repeat pad=-32768 | 0 2 | 0 -2 | 1 -2 | 0 3 | -2 4}}
  - name: an odd shape in wide rows, in BF16
    tags: [numeric-profile]
    given:
      a0: 0x5097af7d106fbfe0
      tiles:
        T#1: BF16 shape=4x32 pe_mask=0001
         | -3 -0.75 -2.5 3.5 -2
         | 2.5 2 0.5 -3 -1.75
         | -1.25 -1.25 1.5 0.75 -3.5
    run: BSTART.SFU TDIVS, BF16; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 shape=4x32 pe_mask=0001 pad=3.39e38
         | 1.71 0.428 1.43 -2 0x3f92
         | -1.43 0xbf92 -0.285 1.71 1
         | 0.715 0.715 -0.855 -0.428 2
  - name: no padding, in FP16
    tags: [numeric-profile]
    given:
      a0: 0x191e016095ddbe00
      tiles:
        T#1: FP16 pe_mask=1110 valid=16x4 repeat
         | -0.75 -2 2 0.75
         | 1.75 2 3.5 -0.5
         | 1.75 3.5 3.5 -1.75
         | -1.25 0.5 1.5 -0.5
         | 1.5 2.5 1.5 -3
    run: BSTART.SFU TDIVS, FP16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=1110 valid=16x4 repeat
         | 0.5 1.333 -1.333 -0.5
         | -1.167 -1.333 -2.334 0.3333
         | -1.167 -2.334 -2.334 1.167
         | 0.8335 -0.3333 -1 0.3333
         | -1 -1.667 -1 2
  - name: one row, in E5M2
    tags: [numeric-profile]
    given: {a0: 0xbf3fec45d4878138, tiles: {T#1: E5M2 pe_mask=0010 | -0.5 -1.5 3 -2 2.5 1.25}}
    run: BSTART.SFU TDIVS, E5M2; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0010 pad=-57344 | -1 -3 6 -4 5 2.5}}
  - name: one column, in E4M3
    tags: [numeric-profile]
    given: {a0: 0xaf2178d2d2947534, tiles: {T#1: E4M3 pe_mask=1100 | -1.25 | -3.5 | -1.75 | 0.5 | -2 | -1.25}}
    run: BSTART.SFU TDIVS, E4M3; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=1100 pad=0 | -1.625 | -4.5 | -2.25 | 0.6875 | -2.75 | -1.625}}
  - name: past 32 columns, in S8
    given: {a0: 0x52aab53a2674a1f8, tiles: {T#1: S8 pe_mask=1000 valid=2x33 repeat | -33 -15 -25 -39 -31 46 47 | 14 56 -36 -59 -22 16 -2}}
    run: BSTART.SFU TDIVS, S8; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 valid=2x33 repeat | 4 1 3 4 3 -5 -5 | -1 -7 4 7 2 -2 0}}
  - name: past 64 columns, in U8
    given: {a0: 0x9c6aef1dec6b1d20, tiles: {T#1: U8 valid=1x67 repeat | 6 48 45 36 30 23 46}}
    run: BSTART.SFU TDIVS, U8; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=1x67 repeat pad=0 | 0 1 1 1 0 0 1}}
  - name: past 128 columns, in S8
    given: {a0: 0x83bda626f2dead17, tiles: {T#1: S8 pe_mask=1100 valid=2x131 repeat | 25 -19 7 -21 -8 27 9 | 14 57 -2 22 -51 40 -39}}
    run: BSTART.SFU TDIVS, S8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1100 valid=2x131 repeat pad=0 | 1 0*4 1 0 | 0 2 0 0 -2 1 -1}}
  - name: past 128 rows, in E4M3
    tags: [numeric-profile]
    given: {a0: 0xdac74841a7581d30, tiles: {T#1: E4M3 pe_mask=0001 valid=131x2 repeat | 0.75 1.25 | 1.75 1.25 | -3 -0.5 | 2.5 2 | -3 0.5}}
    run: BSTART.SFU TDIVS, E4M3; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0001 valid=131x2 repeat pad=448 | 1.5 2.5 | 3.5 2.5 | -6 -1 | 5 4 | -6 1}}
  - name: an odd shape in wide rows, in E5M2
    tags: [numeric-profile]
    given:
      a0: 0xb29d977bd733313e
      tiles:
        T#1: E5M2 shape=4x32 pe_mask=1110
         | -1.25 -1.75 -1.5 -1.75 2
         | 2.5 1.5 0.5 3 -3
         | 3.5 1.25 2 -0.75 2.5
    run: BSTART.SFU TDIVS, E5M2; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 shape=4x32 pe_mask=1110
         | -0.875 -1.25 -1 -1.25 1.25
         | 1.75 1 0.3125 2 -2
         | 2.5 0.875 1.25 -0.5 1.75
  - name: no padding, in U8
    given:
      a0: 0xe31d58ae3d93790c
      tiles:
        T#1: U8 pe_mask=0010 valid=32x4 repeat
         | 39 14 20 2
         | 34 29 21 6
         | 37 16 35 41
         | 42 36 22 50
         | 52 43 17 19
    run: BSTART.SFU TDIVS, U8; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0010 valid=32x4 repeat | 3 1 1 0 | 2 2 1 0 | 3 1 2 3 | 3 3 1 4 | 4 3 1 1}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xb1c3d0ca5843d735, tiles: {T#1: U8 valid=2x1031 repeat | 23 3 45 40 31 46 42 | 51 14 15 19 44 55 56}}
    run: BSTART.SFU TDIVS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 0*7 | 0*5 1 1}}
  - name: a long column, in U16
    given: {a0: 0xeae385f457290035, tiles: {T#1: U16 valid=1031x1 repeat | 3 | 20 | 23 | 47 | 45}}
    run: BSTART.SFU TDIVS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 0}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      a0: 0xa8febd33d8353a00
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.75 -1.25 0.5 -2 1.75 -0.5 -2.5
         | -3.5 2 1.75 3 1.5 1.5 3
         | -1.25 -0.75 -1.75 3 -1.5 0.5 -2.5
         | 0.75 -1.25 0.75 2 2 2.5 3.5
         | 3 1.5 -0.5 3.5 -3.5 0.75 2.5
    run: BSTART.SFU TDIVS, FP16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 valid=37x43 repeat
         | -2.334 -1.667 0.6665 -2.666 2.334 -0.6665 -3.334
         | -4.668 2.666 2.334 4 2 2 4
         | -1.667 -1 -2.334 4 -2 0.6665 -3.334
         | 1 -1.667 1 2.666 2.666 3.334 4.668
         | 4 2 -0.6665 4.668 -4.668 1 3.334
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      a0: 0x9dc9b3fb3fa00000
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -1.75 -2.5 -1.75 -0.75 1.75 0.75 2
         | 3.5 1.25 3.5 -3 -2.5 0.5 1.5
         | 1.5 1.75 -2 0.5 0.5 1.5 3.5
         | -1.25 0.5 -0.75 3.5 2 2 3
         | 2.5 -3 -3 1.5 0.75 1.25 2.5
    run: BSTART.SFU TDIVS, FP32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 valid=16x128 repeat
         | -1.4 -2 -1.4 -0.6 1.4 0.6 1.6
         | 2.8 1 2.8 -2.4 -2 0.4 1.2
         | 1.2 1.4 -1.6 0.4 0.4 1.2 2.8
         | -1 0.4 -0.6 2.8 1.6 1.6 2.4
         | 2 -2.4 -2.4 1.2 0.6 1 2
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x9a97caef00000010
      tiles:
        T#1: S32 pe_mask=0001 valid=127x125 repeat
         | 9 11 -14 -44 -30 22 3
         | -13 -56 -24 36 52 -57 -59
         | 45 -17 -49 -2 -25 -15 -16
         | 4 -18 -40 -47 10 26 21
         | -33 28 20 58 39 8 -31
    run: BSTART.SFU TDIVS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0001 valid=127x125 repeat
         | 0 0 0 -2 -1 1 0
         | 0 -3 -1 2 3 -3 -3
         | 2 -1 -3 0 -1 0 -1
         | 0 -1 -2 -2 0 1 1
         | -2 1 1 3 2 0 -1
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x36aaebe51b03ffca
      tiles:
        T#1: S16 | -51 -59 -3 | 14 -24 5
      pes:
        1: {a0: 0xb6aaebe51b030020, tiles: {T#1: S16 | 28 58 -50 | 34 16 -29}}
        2: {tiles: {T#1: S16 | 39 -55 25 | 36 44 -9}}
        3: {a0: 0x36aaebe51b03ffc7, tiles: {T#1: S16 | -44 23 50 | 14 -21 -41}}
    run: *run2
    expect: {tiles: {U#1: S16 | 0 1 0 | 0 0 0}, pes: {1: {tiles: {U#1: S16 | 0 1 -1 | 1 0 0}}, 3: {tiles: {U#1: S16 | 0 0 0 | 0 0 0}}}}
  - name: one PE among four
    given:
      a0: 0x76081d8fbd77fff2
      tiles:
        T#1: S16 | 52 54 55 | -5 -23 32
      pes:
        1: {a0: 0xf6081d8fbd770007, tiles: {T#1: S16 | 26 -36 52 | -8 47 -29}}
        2: {a0: 0x76081d8fbd77ffdb, tiles: {T#1: S16 | 13 39 -29 | -7 -23 31}}
        3: {a0: 0x76081d8fbd77ffd4, tiles: {T#1: S16 | 57 44 11 | 6 -26 39}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 3 -5 7 | -1 6 -4}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x451479c9e161ffc6}
  run: BSTART.SFU TDIVS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 27 58 -22 | 35 -54 -19}}
    expect: {tiles: {T#2: S16 | 0 -1 0 | 0 0 0}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -20}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x7872f3a30353ffe8}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0xc7de76e8a0c30012, tiles: {T#1: S16 | -55 -11 38 -46}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -3 0 2 -2}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x7c55d7923abbffd9, tiles: {T#1: S16 | 42 -5 55 | 58 -37 43}}
    run: BSTART.SFU TDIVS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x7872f3a30353ffe8}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x7872f3a30353ffe8}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x7872f3a30353ffe8}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR
    breaks: divisor-nonzero
    given: {tiles: {T#1: S16 | 42 -5 55 | 58 -37 43}}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {a0: 0xe559f6c13354a912, tiles: {T#1: PRED shape=32x4 | 1 1 1 | 0 1 0}}
    run: *run29
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {a0: 0xab783463b1dffd3, tiles: {T#1: S16 | 5 53 -13 | -49 -26 -55}}
    run: BSTART.SFU TDIVS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {a0: 0x74f1cd91bd81ffcc, tiles: {T#1: S16 pad=1 | 32 46 -54 | 50 -44 19}}
    run: *run2
    expect: {tiles: {U#1: S16 | 0 0 1 | 0 0 0}}
