id: AVS-TILE-TSELS-RULES-001
summary: "TSELS: crowded core, signed integers, unsigned integers, scalar encodings, small sources, lookalikes, start types, before allocation, layouts, operand shapes, padding, zero mask, room, destinations, real sizes, separate pes, aliases, defaults, spare room"
instruction: TSELS
origin: avs fill, with the model's results
run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xdc74928b43e10028, tiles: {T#1: PRED shape=16x4 | 1 0 0 | 1 0 1, U#1: S16 | -36 -8 -34 | 3 -56 31}}
  expect: {tiles: {M#1: S16 | -36 40 40 | 3 40 31}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd00fcfcbd8e7bb42, GLOBAL_PTR: 0x7aa945877914ac84}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb30bfda123b03065, ETEMP_ACR0: 0x5fd8593d04b5d7eb, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -36 40 40 | 3 40 31}}
- rule: A set bit copies the first operand's bits, and a clear one the second's
  given:
    tiles:
      T#1: PRED shape=4x8 valid=4x8 repeat | 0 1 1 0 1 | 0 1 0 1 1 | 1 0 0 1 0 | 1 0 1 0 0
      U#1: S64 valid=4x8 repeat
       | 0x8000000000000000 0x478f0f9067b533dd -1 0x0000000100000000 0x5b2ae88683a98748 1 0x8c81e7c5da9c94b2 -2
       | 0 0x1970774d51c6cb83 0x8000000000000000 0x478f0f9067b533dd -1 0x0000000100000000 0x5b2ae88683a98748 1
  run: BSTART.VEC TSELS, S64; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  cases:
  - name: S64 corners, with scalar 1
    given: {a0: 0x8135218c03862ae7}
    expect:
      tiles:
        M#1: S64
         | 0x8135218c03862ae7 0x478f0f9067b533dd -1 0x8135218c03862ae7 0x5b2ae88683a98748 0x8135218c03862ae7 0x8c81e7c5da9c94b2 -2
         | 0x8135218c03862ae7 0x1970774d51c6cb83 0x8135218c03862ae7 0x478f0f9067b533dd -1 0x8135218c03862ae7 0x5b2ae88683a98748 0x8135218c03862ae7
         | 0x8000000000000000 0x8135218c03862ae7*2 0x0000000100000000 0x8135218c03862ae7 1 0x8135218c03862ae7*2
         | 0 0x8135218c03862ae7 0x8000000000000000 0x8135218c03862ae7*2 0x0000000100000000 0x8135218c03862ae7 1
  - name: S64 corners, with scalar 2
    given: {a0: 0x8000000000000001, tiles: {T#1: PRED shape=4x8 valid=4x8 repeat | 1 0 0 1 1 | 1 1 1 0 0 | 0 1 1 0 0 | 0 0 0 1 1}}
    expect:
      tiles:
        M#1: S64
         | 0x8000000000000000 0x8000000000000001*2 0x0000000100000000 0x5b2ae88683a98748 1 0x8000000000000001*2
         | 0 0x1970774d51c6cb83 0x8000000000000000 0x8000000000000001*2 0x0000000100000000 0x5b2ae88683a98748 1
         | 0x8000000000000001 0x478f0f9067b533dd -1 0x8000000000000001*3 0x8c81e7c5da9c94b2 -2
         | 0x8000000000000001*3 0x478f0f9067b533dd -1 0x8000000000000001*3
  - name: S64 corners, with scalar 3
    given: {a0: 0x7728643103c8347f, tiles: {T#1: PRED shape=8x2 | 0 1 | 1 0, U#1: S64 (| 0x1b304a5f2b45e46e 0xe4cfb5a0d4ba1b91)*2}}
    run: &run1 BSTART.VEC TSELS, S64; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S64
         | 0x7728643103c8347f 0xe4cfb5a0d4ba1b91
         | 0x1b304a5f2b45e46e 0x7728643103c8347f
  - name: S64 corners, with scalar 4
    given: {a0: 0x88d79bcefc37cb80, tiles: {T#1: PRED shape=8x2 | 0 1 | 1 0, U#1: S64 (| 0x1b304a5f2b45e46e 0xe4cfb5a0d4ba1b91)*2}}
    run: *run1
    expect:
      tiles:
        M#1: S64
         | 0x88d79bcefc37cb80 0xe4cfb5a0d4ba1b91
         | 0x1b304a5f2b45e46e 0x88d79bcefc37cb80
  - name: S32 corners, with scalar 1
    given:
      a0: 0x9a8cae9d777146a6
      tiles:
        U#1: &tile2 S32 valid=4x8 repeat
         | 0x80000000 0x17f8f43e -1 65536 0x41ec9a52 1 0x66ab7568 -2
         | 0 0x3dda2299 0x80000000 0x17f8f43e -1 65536 0x41ec9a52 1
    run: &run3 BSTART.VEC TSELS, S32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32
         | 0x777146a6 0x17f8f43e -1 0x777146a6 0x41ec9a52 0x777146a6 0x66ab7568 -2
         | 0x777146a6 0x3dda2299 0x777146a6 0x17f8f43e -1 0x777146a6 0x41ec9a52 0x777146a6
         | 0x80000000 0x777146a6*2 65536 0x777146a6 1 0x777146a6*2
         | 0 0x777146a6 0x80000000 0x777146a6*2 65536 0x777146a6 1
  - name: S32 corners, with scalar 2
    given:
      a0: 0x869eabd70000ffff
      tiles:
        T#1: PRED shape=4x8 valid=4x8 repeat | 1 1 1 0 0 | 0 0 1 1 1 | 0 0 0 1 1 | 1 1 0 0 0
        U#1: *tile2
    run: *run3
    expect:
      tiles:
        M#1: S32
         | 0x80000000 0x17f8f43e -1 65535 65535 1 0x66ab7568 -2
         | 65535 65535 0x80000000 0x17f8f43e -1 65535 65535 1
         | 65535 65535 65535 65536 0x41ec9a52 65535 65535 65535
         | 0 0x3dda2299 65535 65535 65535 65536 0x41ec9a52 65535
  - name: S32 corners, with scalar 3
    given: {a0: 0x49b808bde6b7cecd, tiles: {T#1: PRED shape=16x2 | 1 0 | 0 1, U#1: S32 (| 0x69930582 0x966cfa7d)*2}}
    run: &run4 BSTART.VEC TSELS, S32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 | 0x69930582 0xe6b7cecd | 0xe6b7cecd 0x966cfa7d}}
  - name: S32 corners, with scalar 4
    given: {a0: 0x975fa41719483132, tiles: {T#1: PRED shape=16x2 | 1 1 | 0 0, U#1: S32 (| 0x69930582 0x966cfa7d)*2}}
    run: *run4
    expect: {tiles: {M#1: S32 | 0x69930582 0x966cfa7d | 0x19483132*2}}
  - name: S16 corners, with scalar 1
    given:
      a0: 0xde0ee53f9a2177b1
      tiles:
        T#1: PRED shape=8x8 valid=4x8 repeat | 1 0 1 1 0 | 1 0 1 0 1 | 0 1 0 0 1 | 0 1 0 1 0
        U#1: &tile5 S16 valid=4x8 repeat
         | -32768 -22310 -1 256 -28156 1 -21741 -2
         | 0 14374 -32768 -22310 -1 256 -28156 1
    run: &run6 BSTART.VEC TSELS, S16; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16
         | -32768 30641 -1 256 30641 1 30641 -2
         | 0 30641 -32768 30641 -1 256 30641 1
         | 30641 -22310 30641 30641 -28156 30641 -21741 30641
         | 30641 14374 30641 -22310 30641 30641 -28156 30641
  - name: S16 corners, with scalar 2
    given:
      a0: 0x48fe6e81f4ffffff
      tiles:
        T#1: PRED shape=8x8 valid=4x8 repeat | 1 0 0 1 1 | 1 1 1 0 0 | 0 1 1 0 0 | 0 0 0 1 1
        U#1: *tile5
    run: *run6
    expect:
      tiles:
        M#1: S16
         | -32768 -1 -1 256 -28156 1 -1 -1
         | 0 14374 -32768 -1 -1 256 -28156 1
         | -1 -22310 -1*4 -21741 -2
         | -1 -1 -1 -22310 -1*4
  - name: S16 corners, with scalar 3
    given: {a0: 0x9dd7f546ef873065, tiles: {T#1: PRED shape=32x2 | 1 1 | 0 0, U#1: S16 | -854 853 | -854 853}}
    run: &run7 BSTART.VEC TSELS, S16; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -854 853 | 12389 12389}}
  - name: S16 corners, with scalar 4
    given: {a0: 0xad00265f01fcf9a, tiles: {T#1: PRED shape=32x2 | 1 1 | 0 0, U#1: S16 | -854 853 | -854 853}}
    run: *run7
    expect: {tiles: {M#1: S16 | -854 853 | -12390 -12390}}
  - name: S8 corners, with scalar 1
    given:
      a0: 0xf90193eb184d3f69
      tiles:
        T#1: PRED shape=16x8 valid=4x8 repeat | 1 0 1 1 0 | 1 0 1 0 1 | 0 1 0 0 1 | 0 1 0 1 0
        U#1: &tile8 S8 valid=4x8 repeat | -128 50 -1 16 57 1 -33 -2 | 0 -106 -128 50 -1 16 57 1
    run: &run9 BSTART.VEC TSELS, S8; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8
         | -128 105 -1 16 105 1 105 -2
         | 0 105 -128 105 -1 16 105 1
         | 105 50 105 105 57 105 -33 105
         | 105 -106 105 50 105 105 57 105
  - name: S8 corners, with scalar 2
    given:
      a0: 0x400cb891617ed81
      tiles:
        T#1: PRED shape=16x8 valid=4x8 repeat | 1 0 0 1 1 | 1 1 1 0 0 | 0 1 1 0 0 | 0 0 0 1 1
        U#1: *tile8
    run: *run9
    expect:
      tiles:
        M#1: S8
         | -128 -127 -127 16 57 1 -127 -127
         | 0 -106 -128 -127 -127 16 57 1
         | -127 50 -1 -127 -127 -127 -33 -2
         | -127 -127 -127 50 -1 -127 -127 -127
  - name: S8 corners, with scalar 3
    given: {a0: 0x7da9e83e9133e7f7, tiles: {T#1: PRED shape=64x2 | 1 0 | 0 1, U#1: S8 | -59 58 | -59 58}}
    run: &run10 BSTART.VEC TSELS, S8; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 | -59 -9 | -9 58}}
  - name: S8 corners, with scalar 4
    given: {a0: 0xc93cb9a70ba79d08, tiles: {T#1: PRED shape=64x2 | 1 0 | 0 1, U#1: S8 | -59 58 | -59 58}}
    run: *run10
    expect: {tiles: {M#1: S8 | -59 8 | 8 58}}
  - name: U64 corners, with scalar 1
    given:
      a0: 0xcd02796464b4c78a
      tiles:
        T#1: PRED shape=4x8 valid=4x8 repeat | 0 1 1 1 0 | 1 0 0 1 1 | 1 0 0 0 1 | 0 1 1 0 0
        U#1: &tile11 U64 valid=4x8 repeat
         | 0x8000000000000000 0x1b91cdb309be8690 0xffffffffffffffff 0x0000000100000000 0xb258e7eaf758851e 1 0xde367acd6c6a604c 0xfffffffffffffffe
         | 0 0x9be665ee64f31ad6 0x8000000000000000 0x1b91cdb309be8690 0xffffffffffffffff 0x0000000100000000 0xb258e7eaf758851e 1
    run: &run12 BSTART.VEC TSELS, U64; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U64
         | 0xcd02796464b4c78a 0x1b91cdb309be8690 0xffffffffffffffff 0x0000000100000000 0xcd02796464b4c78a*2 0xde367acd6c6a604c 0xfffffffffffffffe
         | 0 0xcd02796464b4c78a*2 0x1b91cdb309be8690 0xffffffffffffffff 0x0000000100000000 0xcd02796464b4c78a*2
         | 0x8000000000000000 0xcd02796464b4c78a*3 0xb258e7eaf758851e 1 0xcd02796464b4c78a*2
         | 0xcd02796464b4c78a 0x9be665ee64f31ad6 0x8000000000000000 0xcd02796464b4c78a*3 0xb258e7eaf758851e 1
  - name: U64 corners, with scalar 2
    given:
      a0: 0xffffffff
      tiles:
        T#1: PRED shape=4x8 valid=4x8 repeat | 1 0 1 0 1 | 0 1 1 0 1 | 0 1 0 1 0 | 1 0 0 1 0
        U#1: *tile11
    run: *run12
    expect:
      tiles:
        M#1: U64
         | 0x8000000000000000 0x00000000ffffffff 0xffffffffffffffff 0x00000000ffffffff 0xb258e7eaf758851e 1 0x00000000ffffffff 0xfffffffffffffffe
         | 0x00000000ffffffff 0x9be665ee64f31ad6 0x8000000000000000 0x00000000ffffffff 0xffffffffffffffff 0x00000000ffffffff 0xb258e7eaf758851e 1
         | 0x00000000ffffffff 0x1b91cdb309be8690 0x00000000ffffffff 0x0000000100000000 0x00000000ffffffff*2 0xde367acd6c6a604c 0x00000000ffffffff
         | 0 0x00000000ffffffff*2 0x1b91cdb309be8690 0x00000000ffffffff 0x0000000100000000 0x00000000ffffffff*2
  - name: U64 corners, with scalar 3
    given: {a0: 0xff27fec3bfcc85ef, tiles: {T#1: PRED shape=8x2 | 1 0 | 0 1, U#1: U64 (| 0x281a36eddb0be01a 0xd7e5c91224f41fe5)*2}}
    run: &run13 BSTART.VEC TSELS, U64; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U64
         | 0x281a36eddb0be01a 0xff27fec3bfcc85ef
         | 0xff27fec3bfcc85ef 0xd7e5c91224f41fe5
  - name: U64 corners, with scalar 4
    given: {a0: 0xd8013c40337a10, tiles: {T#1: PRED shape=8x2 | 1 1 | 0 0, U#1: U64 (| 0x281a36eddb0be01a 0xd7e5c91224f41fe5)*2}}
    run: *run13
    expect:
      tiles:
        M#1: U64
         | 0x281a36eddb0be01a 0xd7e5c91224f41fe5
         | 0x00d8013c40337a10*2
  - name: U32 corners, with scalar 1
    given:
      a0: 0x78049edddcbbfba0
      tiles:
        T#1: PRED shape=4x8 valid=4x8 repeat | 0 1 0 1 1 | 1 1 0 1 0 | 1 0 1 0 0 | 0 0 1 0 1
        U#1: &tile14 U32 valid=4x8 repeat
         | 0x80000000 0x6bdf6b8d 0xffffffff 65536 0xefc3651f 1 0x40a8818b 0xfffffffe
         | 0 0x80e7de4a 0x80000000 0x6bdf6b8d 0xffffffff 65536 0xefc3651f 1
    run: &run15 BSTART.VEC TSELS, U32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32
         | 0xdcbbfba0 0x6bdf6b8d 0xdcbbfba0 65536 0xefc3651f 0xdcbbfba0 0x40a8818b 0xdcbbfba0
         | 0 0x80e7de4a 0xdcbbfba0 0x6bdf6b8d 0xdcbbfba0 65536 0xefc3651f 0xdcbbfba0
         | 0x80000000 0xdcbbfba0 0xffffffff 0xdcbbfba0*2 1 0xdcbbfba0 0xfffffffe
         | 0xdcbbfba0*2 0x80000000 0xdcbbfba0 0xffffffff 0xdcbbfba0*2 1
  - name: U32 corners, with scalar 2
    given:
      a0: 0x451b6f5ffffffff
      tiles:
        T#1: PRED shape=4x8 valid=4x8 repeat | 0 0 1 1 1 | 1 1 0 0 1 | 1 1 0 0 0 | 0 0 1 1 0
        U#1: *tile14
    run: *run15
    expect:
      tiles:
        M#1: U32
         | 0xffffffff*3 65536 0xefc3651f 0xffffffff*2 0xfffffffe
         | 0 0x80e7de4a 0xffffffff*3 65536 0xefc3651f 0xffffffff
         | 0x80000000 0x6bdf6b8d 0xffffffff*3 1 0x40a8818b 0xffffffff
         | 0xffffffff*2 0x80000000 0x6bdf6b8d 0xffffffff*3 1
  - name: U32 corners, with scalar 3
    given: {a0: 0xdeddd7d998c469c, tiles: {T#1: PRED shape=16x2 | 1 0 | 0 1, U#1: U32 (| 0x46c542b8 0xb93abd47)*2}}
    run: &run16 BSTART.VEC TSELS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 | 0x46c542b8 0x998c469c | 0x998c469c 0xb93abd47}}
  - name: U32 corners, with scalar 4
    given: {a0: 0xa8c3b9bf6673b963, tiles: {T#1: PRED shape=16x2 | 0 0 | 1 1, U#1: U32 (| 0x46c542b8 0xb93abd47)*2}}
    run: *run16
    expect: {tiles: {M#1: U32 | 0x6673b963*2 | 0x46c542b8 0xb93abd47}}
  - name: U16 corners, with scalar 1
    given:
      a0: 0x363d777d8f63e2ee
      tiles:
        T#1: PRED shape=8x8 valid=4x8 repeat | 1 0 1 0 1 | 0 1 1 0 1 | 0 1 0 1 0 | 1 0 0 1 0
        U#1: &tile17 U16 valid=4x8 repeat
         | 32768 2196 65535 256 39042 1 27145 65534
         | 0 3289 32768 2196 65535 256 39042 1
    run: &run18 BSTART.VEC TSELS, U16; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U16
         | 32768 58094 65535 58094 39042 1 58094 65534
         | 58094 3289 32768 58094 65535 58094 39042 1
         | 58094 2196 58094 256 58094 58094 27145 58094
         | 0 58094 58094 2196 58094 256 58094 58094
  - name: U16 corners, with scalar 2
    given:
      a0: 0x306102e2e11f8001
      tiles:
        T#1: PRED shape=8x8 valid=4x8 repeat | 0 0 1 1 1 | 1 1 0 0 1 | 1 1 0 0 0 | 0 0 1 1 0
        U#1: *tile17
    run: *run18
    expect:
      tiles:
        M#1: U16
         | 32769 32769 65535 256 39042 32769 32769 65534
         | 0 3289 32769 32769 65535 256 39042 32769
         | 32768 2196 32769 32769 32769 1 27145 32769
         | 32769 32769 32768 2196 32769 32769 32769 1
  - name: U16 corners, with scalar 3
    given: {a0: 0x81057ff434af0d7d, tiles: {T#1: PRED shape=32x2 | 0 1 | 1 0, U#1: U16 | 11761 53774 | 11761 53774}}
    run: &run19 BSTART.VEC TSELS, U16; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 | 3453 53774 | 11761 3453}}
  - name: U16 corners, with scalar 4
    given: {a0: 0x4ff4c6dc01aff282, tiles: {T#1: PRED shape=32x2 | 0 0 | 1 1, U#1: U16 | 11761 53774 | 11761 53774}}
    run: *run19
    expect: {tiles: {M#1: U16 | 62082 62082 | 11761 53774}}
  - name: U8 corners, with scalar 1
    given:
      a0: 0x7f8bb60e3364a9d2
      tiles:
        T#1: PRED shape=16x8 valid=4x8 repeat | 1 1 1 0 0 | 0 0 1 1 1 | 0 0 0 1 1 | 1 1 0 0 0
        U#1: &tile20 U8 valid=4x8 repeat | 128 225 255 16 84 1 214 254 | 0 135 128 225 255 16 84 1
    run: &run21 BSTART.VEC TSELS, U8; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8
         | 128 225 255 210 210 1 214 254
         | 210 210 128 225 255 210 210 1
         | 210 210 210 16 84 210 210 210
         | 0 135 210 210 210 16 84 210
  - name: U8 corners, with scalar 2
    given:
      a0: 0xbb26630a1c59f70f
      tiles:
        T#1: PRED shape=16x8 valid=4x8 repeat | 1 1 0 0 1 | 0 1 1 1 0 | 0 0 1 1 0 | 1 0 0 0 1
        U#1: *tile20
    run: *run21
    expect:
      tiles:
        M#1: U8
         | 128 225 15 15 84 1 214 15
         | 15 135 128 225 15 15 84 1
         | 15 15 255 16 15 15 15 254
         | 0 15 15 15 255 16 15 15
  - name: U8 corners, with scalar 3
    given: {a0: 0x9a3d1169d0f47570, tiles: {T#1: PRED shape=64x2 | 1 1 | 0 0, U#1: U8 | 235 20 | 235 20}}
    run: &run22 BSTART.VEC TSELS, U8; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 | 235 20 | 112 112}}
  - name: U8 corners, with scalar 4
    given: {a0: 0x383f474fc89ddb8f, tiles: {T#1: PRED shape=64x2 | 1 1 | 0 0, U#1: U8 | 235 20 | 235 20}}
    run: *run22
    expect: {tiles: {M#1: U8 | 235 20 | 143 143}}
- rule: A scalar is a valid number, unless it is only copied
  tags: [version-specific]
  cases:
  - name: a TF32 scalar with a spare bit set
    given: {a0: 0x3f800001, tiles: {T#1: PRED shape=8x4 | 0 0 1 | 0 1 1, U#1: TF32 | -1.25 -0.5 -1.75 | -3 -0.75 1.5}}
    run: &run23 BSTART.VEC TSELS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 | 0x3f800001*2 -1.75 | 0x3f800001 -0.75 1.5}}
  - name: a HF32 scalar with a spare bit set
    given: {a0: 0x3f800800, tiles: {T#1: PRED shape=8x4 | 0 1 1 | 1 0 0, U#1: HF32 | -0.5 1.75 0.75 | -2 3 3.5}}
    run: BSTART.VEC TSELS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | 0x3f800800 1.75 0.75 | -2 0x3f800800*2}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: predicate-region
    given: {a0: 0x473c3947aef7ffd4, tiles: {T#1: PRED shape=16x4 | 1, U#1: S16 | -45 -59 -46 | -39 -42 27}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  given: {a0: 0xe4db73f73fa00000, tiles: {T#1: PRED shape=32x1 | 0, U#1: FP32 | -2}}
  run: BSTART.VEC TSELS, TF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: FP64 for S64
    given: {a0: 0x3ff4000000000000, tiles: {T#1: PRED shape=16x1 | 1, U#1: FP64 | -0.5}}
    run: &run24 BSTART.VEC TSELS, S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP64 for U64
    given: {a0: 0x3ff4000000000000, tiles: {T#1: PRED shape=16x1 | 1, U#1: FP64 | -0.5}}
    run: &run25 BSTART.VEC TSELS, U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for TF32
  - name: FP32 for HF32
    run: &run26 BSTART.VEC TSELS, HF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for S32
    run: &run27 BSTART.VEC TSELS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for U32
    run: &run28 BSTART.VEC TSELS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TF32 for FP32
    tags: [version-specific]
    given: {a0: 0x8087d1ef40000000, tiles: {U#1: TF32 | -0.5}}
    run: &run29 BSTART.VEC TSELS, FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TF32 for HF32
    tags: [version-specific]
    given: {a0: 0x8087d1ef40000000, tiles: {U#1: TF32 | -0.5}}
    run: *run26
  - name: TF32 for S32
    tags: [version-specific]
    given: {a0: 0x8087d1ef40000000, tiles: {U#1: TF32 | -0.5}}
    run: *run27
  - name: TF32 for U32
    tags: [version-specific]
    given: {a0: 0x8087d1ef40000000, tiles: {U#1: TF32 | -0.5}}
    run: *run28
  - name: HF32 for FP32
    tags: [version-specific]
    given: {a0: 0x17223d99bf400000, tiles: {U#1: HF32 | -2}}
    run: *run29
  - name: HF32 for TF32
    tags: [version-specific]
    given: {a0: 0x17223d99bf400000, tiles: {U#1: HF32 | -2}}
  - name: HF32 for S32
    tags: [version-specific]
    given: {a0: 0x17223d99bf400000, tiles: {U#1: HF32 | -2}}
    run: *run27
  - name: HF32 for U32
    tags: [version-specific]
    given: {a0: 0x17223d99bf400000, tiles: {U#1: HF32 | -2}}
    run: *run28
  - name: FP16 for BF16
    given: {a0: 0xb68581a3e8ef3d00, tiles: {T#1: PRED shape=64x1 | 0, U#1: FP16 | 3}}
    run: &run30 BSTART.VEC TSELS, BF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP16 for S16
    given: {a0: 0xb68581a3e8ef3d00, tiles: {T#1: PRED shape=64x1 | 0, U#1: FP16 | 3}}
    run: &run31 BSTART.VEC TSELS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP16 for U16
    given: {a0: 0xb68581a3e8ef3d00, tiles: {T#1: PRED shape=64x1 | 0, U#1: FP16 | 3}}
    run: &run32 BSTART.VEC TSELS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: BF16 for FP16
    given: {a0: 0x13b92dd85f4dc040, tiles: {T#1: PRED shape=64x1 | 0, U#1: BF16 | -0.75}}
    run: &run33 BSTART.VEC TSELS, FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: BF16 for S16
    given: {a0: 0x13b92dd85f4dc040, tiles: {T#1: PRED shape=64x1 | 0, U#1: BF16 | -0.75}}
    run: *run31
  - name: BF16 for U16
    given: {a0: 0x13b92dd85f4dc040, tiles: {T#1: PRED shape=64x1 | 0, U#1: BF16 | -0.75}}
    run: *run32
  - name: E4M3 for E5M2
    given: {a0: 0xa92814e438b3613a, tiles: {T#1: PRED shape=128x1 | 0, U#1: E4M3 | -0.5}}
    run: &run34 BSTART.VEC TSELS, E5M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E4M3 for S8
    given: {a0: 0xa92814e438b3613a, tiles: {T#1: PRED shape=128x1 | 0, U#1: E4M3 | -0.5}}
    run: &run35 BSTART.VEC TSELS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E4M3 for U8
    given: {a0: 0xa92814e438b3613a, tiles: {T#1: PRED shape=128x1 | 0, U#1: E4M3 | -0.5}}
    run: &run36 BSTART.VEC TSELS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E5M2 for E4M3
    given: {a0: 0xe8e942a37af18338, tiles: {T#1: PRED shape=128x1 | 0, U#1: E5M2 | 3.5}}
    run: &run37 BSTART.VEC TSELS, E4M3; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E5M2 for S8
    given: {a0: 0xe8e942a37af18338, tiles: {T#1: PRED shape=128x1 | 0, U#1: E5M2 | 3.5}}
    run: *run35
  - name: E5M2 for U8
    given: {a0: 0xe8e942a37af18338, tiles: {T#1: PRED shape=128x1 | 0, U#1: E5M2 | 3.5}}
    run: *run36
  - name: S64 for FP64
    given: {a0: 56, tiles: {T#1: PRED shape=16x1 | 0, U#1: S64 | 38}}
    run: &run38 BSTART.VEC TSELS, FP64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S64 for U64
    given: {a0: 56, tiles: {T#1: PRED shape=16x1 | 0, U#1: S64 | 38}}
    run: *run25
  - name: S32 for FP32
    given: {a0: 0x3af74ca1ffffffcb, tiles: {U#1: S32 | -37}}
    run: *run29
  - name: S32 for TF32
    given: {a0: 0x3af74ca1ffffffcb, tiles: {U#1: S32 | -37}}
  - name: S32 for HF32
    given: {a0: 0x3af74ca1ffffffcb, tiles: {U#1: S32 | -37}}
    run: *run26
  - name: S32 for U32
    given: {a0: 0x3af74ca1ffffffcb, tiles: {U#1: S32 | -37}}
    run: *run28
  - name: S16 for FP16
    given: {a0: 0x88f925f023210021, tiles: {T#1: PRED shape=64x1 | 1, U#1: S16 | -29}}
    run: *run33
  - name: S16 for BF16
    given: {a0: 0x88f925f023210021, tiles: {T#1: PRED shape=64x1 | 1, U#1: S16 | -29}}
    run: *run30
  - name: S16 for U16
    given: {a0: 0x88f925f023210021, tiles: {T#1: PRED shape=64x1 | 1, U#1: S16 | -29}}
    run: *run32
  - name: S8 for E4M3
    given: {a0: 0xcebff347ba35032c, tiles: {T#1: PRED shape=128x1 | 0, U#1: S8 | 53}}
    run: *run37
  - name: S8 for E5M2
    given: {a0: 0xcebff347ba35032c, tiles: {T#1: PRED shape=128x1 | 0, U#1: S8 | 53}}
    run: *run34
  - name: S8 for U8
    given: {a0: 0xcebff347ba35032c, tiles: {T#1: PRED shape=128x1 | 0, U#1: S8 | 53}}
    run: *run36
  - name: U64 for FP64
    given: {a0: 17, tiles: {T#1: PRED shape=16x1 | 1, U#1: U64 | 16}}
    run: *run38
  - name: U64 for S64
    given: {a0: 17, tiles: {T#1: PRED shape=16x1 | 1, U#1: U64 | 16}}
    run: *run24
  - name: U32 for FP32
    given: {a0: 0xa6ca141900000032, tiles: {U#1: U32 | 4}}
    run: *run29
  - name: U32 for TF32
    given: {a0: 0xa6ca141900000032, tiles: {U#1: U32 | 4}}
  - name: U32 for HF32
    given: {a0: 0xa6ca141900000032, tiles: {U#1: U32 | 4}}
    run: *run26
  - name: U32 for S32
    given: {a0: 0xa6ca141900000032, tiles: {U#1: U32 | 4}}
    run: *run27
  - name: U16 for FP16
    given: {a0: 0x95273e365b810023, tiles: {T#1: PRED shape=64x1 | 1, U#1: U16 | 37}}
    run: *run33
  - name: U16 for BF16
    given: {a0: 0x95273e365b810023, tiles: {T#1: PRED shape=64x1 | 1, U#1: U16 | 37}}
    run: *run30
  - name: U16 for S16
    given: {a0: 0x95273e365b810023, tiles: {T#1: PRED shape=64x1 | 1, U#1: U16 | 37}}
    run: *run31
  - name: U8 for E4M3
    given: {a0: 0xb77f45cbd231db09, tiles: {T#1: PRED shape=128x1 | 1, U#1: U8 | 44}}
    run: *run37
  - name: U8 for E5M2
    given: {a0: 0xb77f45cbd231db09, tiles: {T#1: PRED shape=128x1 | 1, U#1: U8 | 44}}
    run: *run34
  - name: U8 for S8
    given: {a0: 0xb77f45cbd231db09, tiles: {T#1: PRED shape=128x1 | 1, U#1: U8 | 44}}
    run: *run35
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {a0: 0x3ff4000000000000, tiles: {T#1: PRED shape=16x1 | 1, U#1: FP64 | 1.5}}
    run: BSTART.VEC TSELS, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {a0: 0xc9e53cd19d0d0019, tile_capacity: 1024, tiles: {T#1: PRED shape=16x4 | 0 1 0 | 0 1 1, U#1: S16 | 11 -29 -35 | -12 -34 -44}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-indexable
  cases:
  - name: the first source by columns, in S64
    breaks: predicate-layout
    given: {a0: 27, tiles: {T#1: PRED shape=4x4 layout=ColumnMajor | 0 1 1 | 0 1 0, U#1: S64 | 21 22 4 | -23 53 48}}
    run: &run39 BSTART.VEC TSELS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source by columns, in S32
    breaks: source-row-major
    given: {a0: 0x679dd137ffffffeb, tiles: {T#1: PRED shape=8x4 | 0 1 1 | 1 0 0, U#1: S32 layout=ColumnMajor | 7 -26 -29 | 57 59 44}}
    run: BSTART.VEC TSELS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in U16
    given: {a0: 0x87dc39c9116f0021, tiles: {T#1: PRED shape=16x4 layout=NZ | 0 1 0 | 0 1 1, U#1: U16 | 50 59 6 | 4 53 2}}
    run: BSTART.VEC TSELS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in FP32
    given: {a0: 0xda9803b53fa00000, tiles: {T#1: PRED shape=8x4 | 1 0 1 | 0 0 1, U#1: FP32 layout=NZ | 1.75 -2 -2.5 | 1.25 1.5 -3.5}}
    run: &run40 BSTART.VEC TSELS, FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0x93f99170b32d0003, tiles: {T#1: PRED shape=16x4 | 0 0 1 | 1 1 0, U#1: S16 | 45 10 17 | -40 27 59}}
  cases:
  - name: the first source of another type, in S16
    breaks: mask-is-predicate
    given: {tiles: {T#1: U8 | 0 0 1 | 1 1 0}}
  - name: the second source of another type, in FP16
    breaks: source-type
    given: {a0: 0x67d1e0d79089b800, tiles: {U#1: BF16 | 128 3.05e-5 -32 | 0.125 0.00049 0.03125}}
    run: BSTART.VEC TSELS, FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in E5M2
    breaks: predicate-region
    given: {a0: 0x7371035ed8446fc0, tiles: {T#1: PRED shape=32x4 | 1 0 0 | 0 1 1 | 0 1 1, U#1: E5M2 | -3 0.5 -2.5 | 1.25 3.5 -0.75}}
    run: BSTART.VEC TSELS, E5M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid row, in U64
    given: {a0: 4, tiles: {T#1: PRED shape=4x4 | 0 1 0 | 0 1 1, U#1: U64 | 29 30 25 | 22 8 2 | 22 8 2}}
    run: BSTART.VEC TSELS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in S8
    breaks: predicate-region
    given: {a0: 0xed4314ae27d4df0f, tiles: {T#1: PRED shape=32x4 | 0 0 1 1 | 0 1 1 1, U#1: S8 | 5 6 11 | -20 13 -44}}
    run: BSTART.VEC TSELS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in FP64
    given: {a0: 0x400c000000000000, tiles: {T#1: PRED shape=4x4 | 0 1 0 | 0 1 1, U#1: FP64 | -2 0.5 3 3 | 2.5 -1.75 -0.75 -0.75}}
    run: BSTART.VEC TSELS, FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in BF16
    breaks: predicate-region
    given: {a0: 0x7a38eaeef199bfe0, tiles: {T#1: PRED shape=16x4 pad=1 | 1 1 | 0 0, U#1: BF16 | 0.75 -3.5 -3 | 2.5 -1.75 1.25}}
    run: BSTART.VEC TSELS, BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in E4M3
    given: {a0: 0x3a8aa08cf156f1c4, tiles: {T#1: PRED shape=32x4 | 1 0 0 | 0 1 1, U#1: E4M3 shape=32x4 pad=0x01 | -0.5 1.5 | 0.75 2}}
    run: BSTART.VEC TSELS, E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical columns, in S64
    breaks: predicate-shape
    given: {a0: 31, tiles: {T#1: PRED shape=4x8 capacity=256 | 1 1 1 | 0 0 0, U#1: S64 | 33 32 20 | 9 31 -6}}
    run: *run39
  - name: the second source with more physical columns, in FP32
    breaks: source-columns
    given: {a0: 0x9a77021d40000000, tiles: {T#1: PRED shape=8x4 | 1 0 1 | 1 0 0, U#1: FP32 shape=8x8 | -3.5 -1.75 1.5 | -0.75 -0.5 -2.5}}
    run: *run40
  - name: the first source with more physical rows, in U8
    breaks: predicate-shape
    given: {a0: 0xde1c98c995c08331, tiles: {T#1: PRED shape=64x4 | 0 1 0 | 0 1 1, U#1: U8 | 4 22 30 | 34 23 15}}
    run: BSTART.VEC TSELS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical rows, in TF32
    tags: [version-specific]
    breaks: predicate-shape
    given: {a0: 0x388883f7c0000000, tiles: {T#1: PRED shape=8x4 | 1 1 0 | 0 1 0, U#1: TF32 shape=16x4 | -3 0.5 1.25 | -2 3.5 -1.75}}
    run: *run23
  - name: LB0 of zero, in U16
    breaks: dimensions-nonzero
    given: {a0: 0xb68e5669f2370002, tiles: {U#1: U16 | 49 11 41 | 42 36 57}}
    run: BSTART.VEC TSELS, U16; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in S32
    given: {a0: 0x3d468339fffffff6, tiles: {T#1: PRED shape=8x4 | 0 1 0 | 1 0 1, U#1: S32 | 7 -25 26 | 2 -39 -58}}
    run: BSTART.VEC TSELS, S32; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in HF32
    tags: [version-specific]
    given: {a0: 0xc9015bf13fa00000, tiles: {T#1: PRED shape=8x4 | 1 0 1 | 0 0 1, U#1: HF32 | -3.5 -1.5 0.5 | 1.75 -3 2.5}}
    run: BSTART.VEC TSELS, HF32; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in S16
    breaks: dimensions-nonzero
    run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in FP16
    given: {a0: 0x67d1e0d79089b800, tiles: {U#1: FP16 | 3.5 0.5 -3 | 1.5 0.75 1.25}}
    run: BSTART.VEC TSELS, FP16; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in E5M2
    given: {a0: 0x7371035ed8446fc0, tiles: {T#1: PRED shape=32x4 | 1 0 0 | 0 1 1, U#1: E5M2 | -3 0.5 -2.5 | 1.25 3.5 -0.75}}
    run: BSTART.VEC TSELS, E5M2; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in U64
    given: {a0: 4, tiles: {T#1: PRED shape=4x4 | 0 1 0 | 0 1 1, U#1: U64 | 29 30 25 | 22 8 2}}
    run: BSTART.VEC TSELS, U64; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in BF16
    breaks: source-columns
    given: {a0: 0x7a38eaeef199bfe0, tiles: {T#1: PRED shape=16x4 | 1 1 0 | 0 0 1, U#1: BF16 | 0.75 -3.5 -3 | 2.5 -1.75 1.25}}
    run: BSTART.VEC TSELS, BF16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a spare bit set, in TF32
    tags: [version-specific]
    breaks: source-encodings-valid
    given: {a0: 0x388883f7c0000000, tiles: {T#1: PRED shape=8x4 | 1 1 0 | 0 1 0, U#1: TF32 | -3 0.5 1.25 | -2 3.5 0xc0401000}}
    run: *run23
  - name: the first destination of twice the size, in S8
    breaks: destination-keeps-shape
    given: {a0: 0xfd6bed1af580f71c, tiles: {T#1: PRED shape=2x128 | 1 1 0 | 1 0 0, U#1: S8 shape=2x128 | 40 23 -19 | -15 -2 -41}}
    run: BSTART.VEC TSELS, S8; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  - name: no LB0, in E4M3
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xfe27bde4e9cd7534, tiles: {T#1: PRED shape=32x4 | 0 1 0 | 0 1 1, U#1: E4M3 | 1.5 -3 -1.25 | 0.75 2 -2.5}}
    run: BSTART.VEC TSELS, E4M3; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in FP16
    tags: [default-dimensions]
    given: {a0: 0xb5779f03a1a54000, tiles: {T#1: PRED shape=16x4 | 1 0 0 | 1 1 0, U#1: FP16 | -0.75 -2.5 -3 | 1.5 0.5 1.25}}
    run: BSTART.VEC TSELS, FP16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0xa365f418fed3000b, tiles: {T#1: PRED shape=16x4 pad=0 | 0 1 0, U#1: S16 pad=0 | 51 19 45}}
  cases:
  - name: S16 padded with Zero
    run: BSTART.VEC TSELS, S16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=0 | 11 19 11}}
  - name: S16 padded with Max
    run: BSTART.VEC TSELS, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=32767 | 11 19 11}}
  - name: S16 padded with Min
    run: BSTART.VEC TSELS, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=-32768 | 11 19 11}}
  - name: S16 padded with Null
    run: BSTART.VEC TSELS, S16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 11 19 11}}
  - name: TF32 padded with Min
    tags: [version-specific]
    given: {a0: 0x23ef9ef3bfe00000, tiles: {T#1: PRED shape=8x4 pad=0 | 0 1 1, U#1: TF32 pad=0 | 3.5 -2.5 0.75}}
    run: BSTART.VEC TSELS, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0xff7fe000 | -1.75 -2.5 0.75}}
  - name: S32 padded with Max
    given: {a0: 0x3d039f29ffffffeb, tiles: {T#1: PRED shape=8x4 pad=0 | 1 0 1, U#1: S32 pad=0 | -44 36 -56}}
    run: BSTART.VEC TSELS, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x7fffffff | -44 -21 -56}}
  - name: U8 padded with Min
    given: {a0: 0x9e3ac7ea66efe30c, tiles: {T#1: PRED shape=32x4 pad=1 | 0 1 0, U#1: U8 pad=255 | 29 59 33}}
    run: BSTART.VEC TSELS, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=0 | 12 59 12}}
  - name: E4M3 padded with Max
    given: {a0: 0x62e177d527c571be, tiles: {T#1: PRED shape=32x4 pad=0 | 0 1 0, U#1: E4M3 pad=448 | -0.75 3.5 -0.5}}
    run: BSTART.VEC TSELS, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=448 | -1.75 3.5 -1.75}}
  - name: FP16 padded with Min
    given: {a0: 0x42f7b0e9bc89c100, tiles: {T#1: PRED shape=16x4 pad=0 | 0 1 1, U#1: FP16 pad=0 | -1.75 -0.75 -1.25}}
    run: BSTART.VEC TSELS, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=-65504 | -2.5 -0.75 -1.25}}
  - name: U32 padded with Max
    given: {a0: 0xc2a3f8b300000026, tiles: {T#1: PRED shape=8x4 pad=1 | 0 0 1, U#1: U32 pad=0xffffffff | 38 9 57}}
    run: BSTART.VEC TSELS, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0xffffffff | 38 38 57}}
  - name: U64 padded with Min
    given: {a0: 4, tiles: {T#1: PRED shape=4x4 pad=1 | 1 1 0, U#1: U64 pad=0 | 46 2 30}}
    run: BSTART.VEC TSELS, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 46 2 4}}
  - name: HF32 padded with Max
    tags: [version-specific]
    given: {a0: 0xeff483793fe00000, tiles: {T#1: PRED shape=8x4 pad=1 | 0 1 0, U#1: HF32 pad=0 | -1.5 -0.75 1.25}}
    run: BSTART.VEC TSELS, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0x7f7ff000 | 1.75 -0.75 1.75}}
  - name: BF16 padded with Min
    given: {a0: 0x3a4c0cc51bf9bf00, tiles: {T#1: PRED shape=16x4 pad=1 | 0 0 1, U#1: BF16 pad=0 | 1.5 2 1.75}}
    run: BSTART.VEC TSELS, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0xff7f | -0.5 -0.5 1.75}}
  - name: S8 padded with Max
    given: {a0: 0xc5da077e8788fd2b, tiles: {T#1: PRED shape=32x4 pad=1 | 0 1 1, U#1: S8 pad=0 | 50 19 -7}}
    run: BSTART.VEC TSELS, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=127 | 43 19 -7}}
  - name: S64 padded with Min
    given: {a0: -49, tiles: {T#1: PRED shape=4x4 pad=0 | 1 1 0, U#1: S64 pad=0 | -55 -12 26}}
    run: BSTART.VEC TSELS, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x8000000000000000 | -55 -12 -49}}
  - name: U16 padded with Max
    given: {a0: 0xe487e0e4950d0005, tiles: {T#1: PRED shape=16x4 pad=0 | 1 0 0, U#1: U16 pad=0 | 36 52 28}}
    run: BSTART.VEC TSELS, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=65535 | 36 5 5}}
  - name: FP32 padded with Min
    given: {a0: 0x24dfd1a7bfe00000, tiles: {T#1: PRED shape=8x4 pad=1 | 0 1 0, U#1: FP32 pad=0x7f7fffff | -0.75 1.5 0.5}}
    run: BSTART.VEC TSELS, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0xff7fffff | -1.75 1.5 -1.75}}
  - name: FP64 padded with Max
    given: {a0: 0x4008000000000000, tiles: {T#1: PRED shape=4x4 pad=0 | 1 0 0, U#1: FP64 pad=0x7fefffffffffffff | -1.75 1.25 3}}
    run: BSTART.VEC TSELS, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0x7fefffffffffffff | -1.75 3 3}}
  - name: E5M2 padded with Min
    given: {a0: 0xc24056d43ac10b41, tiles: {T#1: PRED shape=32x4 pad=0 | 1 0 0, U#1: E5M2 pad=0 | 1.75 -2 0.75}}
    run: BSTART.VEC TSELS, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=-57344 | 1.75 2.5 2.5}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xf39e32ab64630014}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: PRED shape=16x4 | 1 1 0 | 0 0 1, U#1: S16 | -55 -52 56 | -21 -13 29}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TSELS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0xcd21893472170018, tiles: {T#1: PRED shape=16x4 | 0 1 0 | 0 1 1, U#1: S16 | -14 -45 42 | -33 -52 24}}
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
    expect: {tiles: {M#1: S16 | 24 -45 24 | 24 -52 24}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {a0: 0xa843c10fbc770039, tiles: {T#1: PRED shape=32x2 pe_mask=1000 | 1 0, U#1: S16 pe_mask=1000 | -2 -31}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -2 57}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0x8bd3929b860f2323
      tiles:
        T#1: PRED shape=2x2048 valid=2x1031 repeat | 0 1 0 0 1 0 1 | 1*4 0 0 0
        U#1: U8 valid=2x1031 repeat | 53 35 12 40 7 3 31 | 29 58 59 4 41 16 18
    run: BSTART.VEC TSELS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 35*4 7 35 31 | 29 58 59 4 35 35 35}}
  - name: a long column, in U16
    given: {a0: 0xf348a34691770030, tiles: {T#1: PRED shape=2048x1 valid=1031x1 repeat | 1 | 1 | 1 | 0 | 0, U#1: U16 valid=1031x1 repeat | 43 | 41 | 44 | 26 | 29}}
    run: BSTART.VEC TSELS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 43 | 41 | 44 | 48 | 48}}
  - name: a ragged block, in FP16
    given:
      a0: 0xc1c9a2c6ea9d4000
      tiles:
        T#1: PRED shape=64x64 valid=37x43 repeat
         | 0 0 0 1 0 1 0
         | 0*5 1 1
         | 1*5 0 1
         | 0 0 0 1 0 0 1
         | 1 0 1 1 1 0 1
        U#1: FP16 valid=37x43 repeat
         | -3.5 1.5 3 -1.75 1.75 -0.5 2.5
         | 0.75 -0.5 -1.5 -2 1.25 1.75 -0.75
         | 0.75 -0.5 2 -2 1.5 -1.25 3.5
         | 1.25 -0.5 2.5 1.75 2 0.75 3
         | -3.5 2.5 -2.5 3 -1.5 -3.5 1.25
    run: BSTART.VEC TSELS, FP16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | 2 2 2 -1.75 2 -0.5 2
         | 2*5 1.75 -0.75
         | 0.75 -0.5 2 -2 1.5 2 3.5
         | 2 2 2 1.75 2 2 3
         | -3.5 2 -2.5 3 -1.5 2 1.25
  - name: a whole block, in FP32
    given:
      a0: 0xe67e78573fc00000
      tiles:
        T#1: PRED shape=16x128 valid=16x128 repeat
         | 0 0 1 0 1 1 0
         | 1 0 1 0*4
         | 1 1 1 0 1 0 1
         | 1 0 1 1 0 1 0
         | 1 0 0 1 0 1 1
        U#1: FP32 valid=16x128 repeat
         | -3.5 -0.75 -0.5 0.5 1.5 -1.75 1.25
         | 3 -0.5 1.75 3 -1.25 0.75 -1.25
         | -3.5 2 -2.5 -0.75 3.5 -0.5 -2.5
         | -2.5 0.75 3.5 -1.75 1.5 -1.5 -1.75
         | 1.5 -1.25 2 -3 3 -2 -2.5
    run: BSTART.VEC TSELS, FP32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | 1.5 1.5 -0.5 1.5 1.5 -1.75 1.5
         | 3 1.5 1.75 1.5*4
         | -3.5 2 -2.5 1.5 3.5 1.5 -2.5
         | -2.5 1.5 3.5 -1.75 1.5 -1.5 1.5
         | 1.5 1.5 1.5 -3 1.5 -2 -2.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0xacf65ae100000027
      tiles:
        T#1: PRED shape=128x128 pe_mask=0001 valid=127x125 repeat
         | 1 1 0 1 1 0 1
         | 0 1 0 0 1 1 1
         | 0*7
         | 1 0 1 0 1 0 1
         | 0 1 1 1 0 1 0
        U#1: S32 pe_mask=0001 valid=127x125 repeat
         | 54 6 -15 -28 -59 -43 -10
         | -57 58 29 18 9 -33 -42
         | -5 24 21 52 -45 55 -51
         | -13 -30 25 -12 -3 -49 -39
         | -8 46 -17 7 20 -34 53
    run: BSTART.VEC TSELS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0001 valid=127x125 repeat
         | 54 6 39 -28 -59 39 -10
         | 39 58 39 39 9 -33 -42
         | 39*7
         | -13 39 25 39 -3 39 -39
         | 39 46 -17 7 39 -34 39
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x7cab6435a577ffd8
      tiles:
        T#1: PRED shape=16x4 | 1 1 0 | 1 0 0
        U#1: S16 | 28 -3 17 | 11 -2 -53
      pes:
        1: {a0: 0xfcab6435a577000e, tiles: {T#1: PRED shape=16x4 | 0 1 0 | 1 1 0, U#1: S16 | -58 -28 52 | -56 -41 -46}}
        2: {a0: 0x7cab6435a577ffe0, tiles: {T#1: PRED shape=16x4 | 0 0 0 | 1 1 1, U#1: S16 | -16 -55 58 | -54 -12 25}}
        3: {a0: 0xfcab6435a5770024, tiles: {T#1: PRED shape=16x4 | 1 0 1 | 0 1 0, U#1: S16 | 50 -11 43 | 53 -6 57}}
    expect:
      tiles:
        M#1: S16 | 28 -3 -40 | 11 -40 -40
      pes:
        1: {tiles: {M#1: S16 | 14 -28 14 | -56 -41 14}}
        2: {tiles: {M#1: S16 | -32 -32 -32 | -54 -12 25}}
        3: {tiles: {M#1: S16 | 50 36 43 | 36 -6 36}}
  - name: one PE among four
    given:
      a0: 0xb4cc693e3e5ffe8
      tiles:
        T#1: PRED shape=16x4 | 0 1 0 | 1 1 0
        U#1: S16 | -56 -58 35 | -22 -26 57
      pes:
        1: {a0: 0xb4cc693e3e5ffe1, tiles: {U#1: S16 | 18 -46 -50 | -35 54 -47}}
        2: {a0: 0x8b4cc693e3e50034, tiles: {T#1: PRED shape=16x4 | 0 0 1 | 1 1 0, U#1: S16 | -20 18 32 | 50 56 -38}}
        3: {a0: 0xb4cc693e3e5ffea, tiles: {T#1: PRED shape=16x4 | 0 0 0 | 1 1 1, U#1: S16 | 34 52 48 | 54 -28 -56}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 | 52 52 32 | 50 56 52}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0xf3da611a11ed0022}
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: PRED shape=16x4 | 0 0 1 | 0 1 1, T#2: S16 | 56 32 -13 | -9 -52 -5}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | 34 34 -13 | 34 -52 -5}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | 56 32 -13 | -9 -52 -5}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: PRED shape=64x1 | 0, U#1: S16 | 42}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x76a2bdf283c9fff7}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0x124db5a18367ffd4, tiles: {T#1: PRED shape=16x4 | 0 1 0 1, U#1: S16 | -19 -42 -59 31}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -44 -42 -44 31}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x52c4aea25c19ffed, tiles: {T#1: PRED shape=16x4 | 1 0 0 | 1 0 1, U#1: S16 | -35 47 25 | 24 -34 -41}}
    run: BSTART.VEC TSELS, S16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x76a2bdf283c9fff7}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x76a2bdf283c9fff7}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x76a2bdf283c9fff7}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no B.IOR
    given: {tiles: {T#1: PRED shape=16x4 | 1 0 0 | 1 0 1, U#1: S16 | -35 47 25 | 24 -34 -41}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -35 0 0 | 24 0 -41}}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {a0: 0x6864fd53428fffd0, tiles: {T#1: PRED shape=16x4 pad=1 | 0 1 1 | 1 0 0, U#1: S16 pad=1 | -22 -14 -50 | -28 54 -48}}
    expect: {tiles: {M#1: S16 | -48 -14 -50 | -28 -48 -48}}
