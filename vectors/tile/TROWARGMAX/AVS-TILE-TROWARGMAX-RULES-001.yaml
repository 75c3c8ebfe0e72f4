id: AVS-TILE-TROWARGMAX-RULES-001
summary: "TROWARGMAX: crowded core, floats, signed integers, unsigned integers, flags, single elements, small destination, deciding bits, places, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWARGMAX
origin: avs fill, with the model's results
run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 7 6 57 | 10 39 8}}
  expect: {tiles: {U#1: U32 | 2 | 1}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xae3f92cf330e6b60, GLOBAL_PTR: 0xc26353adaa4a2f74}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x301e81a29bf65d2b, ETEMP_ACR0: 0x1a6313badcdc3935, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 | 2 | 1}}
- rule: The result is the lowest index of the greatest value
  expect: {flags: invalid, tiles: {U#1: U32 | 0 | 1 | 1 | 0 | 1 | 3 | 0 | 3 | 0 | 0 | 0 | 1 | 2 | 1 | 3}}
  cases:
  - name: FP32 lines of four
    given:
      tiles:
        T#1: FP32
         | -1 0xbf800001 -3 -2
         | 1 3 0x3f800001 3
         | -0 0 -0 0
         | 0 0 -0 -0
         | 0x7fc00001 2 -2 0xffc00001
         | 1e-45 -1e-45 0 3e-45
         | (0x7fc00001 0xffc00001)*2
         | -inf snan 0x7f7fffff inf
         | -inf*4
         | inf*4
         | 0x3f800001 1 0x3f800001 1
         | -1 -0 -3 -0
         | 0x7fc00001 -2 -1 0xffc00001
         | 0xffc00001 0x00800000 3e-45 1e-45
         | 0xff7fffff -inf -1 0
    run: BSTART.SFU TROWARGMAX, FP32; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 0x3f1bfd50*2
         | 0x3f1bfd50 0x3f1bfd51
         | 0x3f1bfd52 0x3f1bfd50
         | 0x3f1bfd50 0x3f1bfd54
         | 0x3f1bfd50 0x3f1bfd58
         | 0x3f1bfd40 0x3f1bfd50
         | 0x3f1bfd70 0x3f1bfd50
         | 0x3f1bfd10 0x3f1bfd50
         | 0x3f1bfdd0 0x3f1bfd50
         | 0x3f1bfc50 0x3f1bfd50
         | 0x3f1bff50 0x3f1bfd50
         | 0x3f1bf950 0x3f1bfd50
         | 0x3f1bf550 0x3f1bfd50
         | 0x3f1bfd50 0x3f1bed50
         | 0x3f1bdd50 0x3f1bfd50
         | 0x3f1bfd50 0x3f1bbd50
         | 0x3f1b7d50 0x3f1bfd50
         | 0x3f1bfd50 0x3f1afd50
         | 0x3f19fd50 0x3f1bfd50
         | 0x3f1ffd50 0x3f1bfd50
         | 0x3f1bfd50 0x3f13fd50
         | 0x3f1bfd50 0x3f0bfd50
         | 0x3f1bfd50 0x3f3bfd50
         | 0x3f1bfd50 0x3f5bfd50
         | 0x3f9bfd50 0x3f1bfd50
         | 0x3f1bfd50 0x3e1bfd50
         | 0x3d1bfd50 0x3f1bfd50
         | 0x3b1bfd50 0x3f1bfd50
         | 0x3f1bfd50 0x371bfd50
         | 0x3f1bfd50 0x2f1bfd50
         | 0x1f1bfd50 0x3f1bfd50
         | 0x7f1bfd50 0x3f1bfd50
         | 0x3f1bfd50 0xbf1bfd50
    run: BSTART.SFU TROWARGMAX, FP32; C.B.DIMI 2, 33, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 1 | 0 | 1 (| 1 | 1 | 0 | 1 | 0 | 1 | 0)*2 | 1 | 0 (| 0 | 0 | 1 | 1)*2 | 0 | 0 | 1 | 0 | 0}}
  - name: FP16 lines of four
    given:
      tiles:
        T#1: FP16
         | -1 -1.001 -3 -2
         | 1 3 1.001 3
         | -0 0 -0 0
         | 0 0 -0 -0
         | 0x7e01 2 -2 0xfe01
         | 6e-8 -6e-8 0 1e-7
         | 0x7e01 0xfe01 0x7e01 0xfe01
         | -inf snan 65504 inf
         | -inf*4
         | inf*4
         | 1.001 1 1.001 1
         | -1 -0 -3 -0
         | 0x7e01 -2 -1 0xfe01
         | 0xfe01 0x0400 1e-7 6e-8
         | -65504 -inf -1 0
    run: BSTART.SFU TROWARGMAX, FP16; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | -0.75 -0.75
         | -0.7505 -0.75
         | -0.75 -0.751
         | -0.752 -0.75
         | -0.75 -0.754
         | -0.75 0xba10
         | -0.75 0xba20
         | -0.75 0xba40
         | -0.8125 -0.75
         | -0.75 -0.875
         | -0.75 -0.5
         | -1.5 -0.75
         | -0.75 -0.1875
         | 0xaa00 -0.75
         | 0x9a00 -0.75
         | -49152 -0.75
         | 0.75 -0.75
    run: BSTART.SFU TROWARGMAX, FP16; C.B.DIMI 2, 17, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 1 | 0 | 1 | 0 | 0 | 0 | 0 | 1 | 0 | 1 | 1 | 1 | 0 | 0 | 1 | 0}}
  - name: BF16 lines of four
    given:
      tiles:
        T#1: BF16
         | -1 -1.01 -3 -2
         | 1 3 1.01 3
         | -0 0 -0 0
         | 0 0 -0 -0
         | 0x7fc1 2 -2 0xffc1
         | 9e-41 -9e-41 0 2e-40
         | 0x7fc1 0xffc1 0x7fc1 0xffc1
         | -inf snan 3.39e38 inf
         | -inf*4
         | inf*4
         | 1.01 1 1.01 1
         | -1 -0 -3 -0
         | 0x7fc1 -2 -1 0xffc1
         | 0xffc1 0x0080 2e-40 9e-41
         | 0xff7f -inf -1 0
    run: BSTART.SFU TROWARGMAX, BF16; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 0x3f76 0x3f76
         | 0.965 0x3f76
         | 0x3f76 0x3f74
         | 0x3f72 0x3f76
         | 0x3f7e 0x3f76
         | 0x3f66 0x3f76
         | 0x3f56 0x3f76
         | 0x3f76 0x3f36
         | 0x3f76 0x3ff6
         | 0.24 0x3f76
         | 0x3f76 0.06
         | 0.00375 0x3f76
         | 0x3f76 0x3776
         | 0x3f76 0x2f76
         | 5.2e-20 0x3f76
         | 3.27e38 0x3f76
         | 0xbf76 0x3f76
    run: BSTART.SFU TROWARGMAX, BF16; C.B.DIMI 2, 17, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0 | 0 (| 1 | 0 | 1)*3 | 0 | 0 | 1 | 0 | 1}}
  - name: S32 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S32
         | 0x80000000 1 0x7fffffff -1
         | -2 -1 -3 -1
         | 0x80000001 0x80000002 0x80000000*2
         | 0x7ffffffe 0x7fffffff 0x7ffffffd 0x7fffffff
         | 3 65536 1 1
         | 0x80000000*4
         | 0x7fffffff*4
         | 4 5 6 7
         | 7 6 5 4
         | -1 2 -5 3
         | 0*4
         | -1*4
    run: BSTART.SFU TROWARGMAX, S32; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile1 U32 | 2 | 1 | 1 | 1 | 1 | 0 | 0 | 3 | 0 | 3 | 0 | 0}}
  - name: S32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S32
         | 0x55555555 0x55555554
         | 0xaaaaaaaa 0xaaaaaaa8
         | 0x55555555 0x55555551
         | 0xaaaaaaa2 0xaaaaaaaa
         | 0x55555545 0x55555555
         | 0xaaaaaa8a 0xaaaaaaaa
         | 0x55555515 0x55555555
         | 0xaaaaaaaa 0xaaaaaa2a
         | 0x55555455 0x55555555
         | 0xaaaaaaaa 0xaaaaa8aa
         | 0x55555155 0x55555555
         | 0xaaaaa2aa 0xaaaaaaaa
         | 0x55554555 0x55555555
         | 0xaaaaaaaa 0xaaaa8aaa
         | 0x55555555 0x55551555
         | 0xaaaaaaaa 0xaaaa2aaa
         | 0x55555555 0x55545555
         | 0xaaa8aaaa 0xaaaaaaaa
         | 0x55555555 0x55515555
         | 0xaaa2aaaa 0xaaaaaaaa
         | 0x55555555 0x55455555
         | 0xaaaaaaaa 0xaa8aaaaa
         | 0x55555555 0x55155555
         | 0xaa2aaaaa 0xaaaaaaaa
         | 0x55555555 0x54555555
         | 0xaaaaaaaa 0xa8aaaaaa
         | 0x51555555 0x55555555
         | 0xa2aaaaaa 0xaaaaaaaa
         | 0x45555555 0x55555555
         | 0xaaaaaaaa 0x8aaaaaaa
         | 0x15555555 0x55555555
         | 0x55555555 0xd5555555
    run: BSTART.SFU TROWARGMAX, S32; C.B.DIMI 2, 32, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0 | 0 | 1 | 1 | 1 | 1 | 0 | 1 | 0 | 1 | 1 | 1 | 0 | 0 | 0 | 0 | 1 (| 0 | 1 | 0 | 0)*2 | 1 | 1 | 1 | 0 | 1 | 0}}
  - name: S16 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S16
         | -32768 1 32767 -1
         | -2 -1 -3 -1
         | -32767 -32766 -32768 -32768
         | 32766 32767 32765 32767
         | 3 256 1 1
         | -32768*4
         | 32767*4
         | 4 5 6 7
         | 7 6 5 4
         | -1 2 -5 3
         | 0*4
         | -1*4
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile1}}
  - name: S16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S16
         | 21844 21845
         | -21846 -21848
         | 21845 21841
         | -21854 -21846
         | 21845 21829
         | -21846 -21878
         | 21781 21845
         | -21974 -21846
         | 21589 21845
         | -21846 -22358
         | 21845 20821
         | -23894 -21846
         | 17749 21845
         | -21846 -30038
         | 5461 21845
         | 21845 -10923
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 | 0 | 0 (| 1 | 0 | 0 | 1 | 1)*2 | 0 | 1 | 0}}
  - name: S8 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S8
         | -128 1 127 -1
         | -2 -1 -3 -1
         | -127 -126 -128 -128
         | 126 127 125 127
         | 3 16 1 1
         | -128*4
         | 127*4
         | 4 5 6 7
         | 7 6 5 4
         | -1 2 -5 3
         | 0*4
         | -1*4
    run: BSTART.SFU TROWARGMAX, S8; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile1}}
  - name: S8 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S8
         | 85 84
         | -88 -86
         | 85 81
         | -86 -94
         | 69 85
         | -118 -86
         | 85 21
         | -43 85
    run: BSTART.SFU TROWARGMAX, S8; C.B.DIMI 2, 8, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 1 | 0 | 0 | 1 | 1 | 0 | 1}}
  - name: U32 lines of four
    given:
      tiles:
        T#1: U32
         | 0x80000000 1 0x7fffffff 0xffffffff
         | 0xfffffffe 0xffffffff 0xfffffffd 0xffffffff
         | 0x80000001 0x80000002 0x80000000*2
         | 0x7ffffffe 0x7fffffff 0x7ffffffd 0x7fffffff
         | 3 65536 1 1
         | 0x80000000*4
         | 0x7fffffff*4
         | 4 5 6 7
         | 7 6 5 4
         | 0xffffffff 2 0xfffffffb 3
         | 0*4
         | 0xffffffff*4
    run: BSTART.SFU TROWARGMAX, U32; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile2 U32 | 3 | 1 | 1 | 1 | 1 | 0 | 0 | 3 | 0 | 0 | 0 | 0}}
  - name: U32 corners
    given:
      tiles:
        T#1: U32
         | 0x55555554 0x55555555
         | 0xaaaaaaaa 0xaaaaaaa8
         | 0x55555555 0x55555551
         | 0xaaaaaaaa 0xaaaaaaa2
         | 0x55555555 0x55555545
         | 0xaaaaaa8a 0xaaaaaaaa
         | 0x55555515 0x55555555
         | 0xaaaaaa2a 0xaaaaaaaa
         | 0x55555555 0x55555455
         | 0xaaaaaaaa 0xaaaaa8aa
         | 0x55555555 0x55555155
         | 0xaaaaaaaa 0xaaaaa2aa
         | 0x55555555 0x55554555
         | 0xaaaaaaaa 0xaaaa8aaa
         | 0x55555555 0x55551555
         | 0xaaaa2aaa 0xaaaaaaaa
         | 0x55545555 0x55555555
         | 0xaaa8aaaa 0xaaaaaaaa
         | 0x55515555 0x55555555
         | 0xaaaaaaaa 0xaaa2aaaa
         | 0x55555555 0x55455555
         | 0xaaaaaaaa 0xaa8aaaaa
         | 0x55155555 0x55555555
         | 0xaaaaaaaa 0xaa2aaaaa
         | 0x54555555 0x55555555
         | 0xa8aaaaaa 0xaaaaaaaa
         | 0x51555555 0x55555555
         | 0xaaaaaaaa 0xa2aaaaaa
         | 0x45555555 0x55555555
         | 0xaaaaaaaa 0x8aaaaaaa
         | 0x55555555 0x15555555
         | 0xaaaaaaaa 0x2aaaaaaa
    run: &run3 BSTART.SFU TROWARGMAX, U32; C.B.DIMI 2, 32, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 | 0 | 0 | 0 | 0 | 1 | 1 | 1 (| 0)*7 | 1 | 1 | 1 | 1 | 0 | 0 | 0 | 1 | 0 | 1 | 1 | 1 | 0 | 1 | 0 | 0 | 0}}
  - name: U16 lines of four
    given:
      tiles:
        T#1: U16
         | 32768 1 32767 65535
         | 65534 65535 65533 65535
         | 32769 32770 32768 32768
         | 32766 32767 32765 32767
         | 3 256 1 1
         | 32768*4
         | 32767*4
         | 4 5 6 7
         | 7 6 5 4
         | 65535 2 65531 3
         | 0*4
         | 65535*4
    run: BSTART.SFU TROWARGMAX, U16; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile2}}
  - name: U16 corners
    given:
      tiles:
        T#1: U16
         | 21844 21845
         | 43690 43688
         | 21841 21845
         | 43690 43682
         | 21829 21845
         | 43658 43690
         | 21781 21845
         | 43690 43562
         | 21845 21589
         | 43690 43178
         | 20821 21845
         | 43690 41642
         | 17749 21845
         | 35498 43690
         | 21845 5461
         | 43690 10922
    run: BSTART.SFU TROWARGMAX, U16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 | 0 | 1 | 0 | 1 | 1 | 1 | 0 | 0 | 0 | 1 | 0 | 1 | 1 | 0 | 0}}
  - name: U8 lines of four
    given:
      tiles:
        T#1: U8
         | 128 1 127 255
         | 254 255 253 255
         | 129 130 128 128
         | 126 127 125 127
         | 3 16 1 1
         | 128*4
         | 127*4
         | 4 5 6 7
         | 7 6 5 4
         | 255 2 251 3
         | 0*4
         | 255*4
    run: BSTART.SFU TROWARGMAX, U8; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile2}}
  - name: U8 corners
    given:
      tiles:
        T#1: U8
         | 84 85
         | 168 170
         | 85 81
         | 162 170
         | 69 85
         | 138 170
         | 85 21
         | 170 42
    run: BSTART.SFU TROWARGMAX, U8; C.B.DIMI 2, 8, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 | 1 | 0 | 1 | 1 | 1 | 0 | 0}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: BSTART.SFU TROWARGMAX, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0}}
  cases:
  - name: nan 1.5, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0x7fc00001 1.5}}
    expect: {tiles: {U#1: U32 | 1}}
  - name: snan 1.5, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | snan 1.5}}
    run: &run4 BSTART.SFU TROWARGMAX, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {U#1: U32 | 1}}
  - name: 1.5 nan, in FP16
    given: {flags: overflow, tiles: {T#1: FP16 pad=snan | 1.5 0x7e01}}
    run: BSTART.SFU TROWARGMAX, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: 1.5 snan, in FP32
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | 1.5 snan}}
    expect: {flags: invalid inexact, tiles: {U#1: U32 | 0}}
  - name: 0 0, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 0 0}}
    run: *run4
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1 1)*71 | snan 1}}
    run: BSTART.SFU TROWARGMAX, FP16; C.B.DIMI 2, 72, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: U32 (| 0)*71 | 1}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1 1)*71 | snan 1}}
    run: BSTART.SFU TROWARGMAX, FP32; C.B.DIMI 2, 72, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: U32 (| 0)*71 | 1}}
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  expect: {tiles: {U#1: U32 | 0 | 0 | 0}}
  cases:
  - name: lines of one FP32
    given: {tiles: {T#1: FP32 | -0 | 1.5 | 0xffc00001}}
    run: BSTART.SFU TROWARGMAX, FP32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: lines of one FP16
    given: {tiles: {T#1: FP16 | -0 | 1.5 | 0xfe01}}
    run: BSTART.SFU TROWARGMAX, FP16; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: lines of one BF16
    given: {tiles: {T#1: BF16 | -0 | 1.5 | 0xffc1}}
    run: BSTART.SFU TROWARGMAX, BF16; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A result of another shape than its source still holds its valid region
  cases:
  - name: a destination too small
    breaks: destination-holds-region
    given: {tiles: {T#1: S32 valid=33x1 repeat | 55 | 33 | 40 | 47 | 31}}
    run: BSTART.SFU TROWARGMAX, S32; C.B.DIMI 1, 33, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: Each bit of an element can decide which is the extreme
  cases:
  - name: each bit of U32
    given:
      tiles:
        T#1: U32
         | 0 1
         | 0 2
         | 0 4
         | 0 8
         | 0 16
         | 0 32
         | 0 64
         | 0 128
         | 0 256
         | 0 512
         | 0 1024
         | 0 2048
         | 0 4096
         | 0 8192
         | 0 16384
         | 0 32768
         | 0 65536
         | 0 131072
         | 0 262144
         | 0 524288
         | 0 1048576
         | 0 2097152
         | 0 4194304
         | 0 8388608
         | 0 0x01000000
         | 0 0x02000000
         | 0 0x04000000
         | 0 0x08000000
         | 0 0x10000000
         | 0 0x20000000
         | 0 0x40000000
         | 0 0x80000000
    run: *run3
    expect: {tiles: {U#1: U32 valid=32x1 repeat | 1}}
- rule: The extreme is found in any place, and the first of two
  expect: {tiles: {U#1: U32 pe_mask=1000 | 20 | 40 | 100 | 200 | 258 | 3}}
  cases:
  - name: long lines of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWARGMAX, FP32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of FP32
    given: {tiles: {T#1: FP32 | 0 -0 | -0 0 | 1 0x7fc00001}}
    run: BSTART.SFU TROWARGMAX, FP32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 1 | 0}}
  - name: long lines of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWARGMAX, FP16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of FP16
    given: {tiles: {T#1: FP16 | 0 -0 | -0 0 | 1 0x7e01}}
    run: BSTART.SFU TROWARGMAX, FP16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 1 | 0}}
  - name: long lines of BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWARGMAX, BF16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of BF16
    given: {tiles: {T#1: BF16 | 0 -0 | -0 0 | 1 0x7fc1}}
    run: BSTART.SFU TROWARGMAX, BF16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 1 | 0}}
  - name: long lines of S32
    given:
      tiles:
        T#1: S32 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWARGMAX, S32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of S32
    given: {tiles: {T#1: S32 | 1 | 9}}
    run: BSTART.SFU TROWARGMAX, S32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0}}
  - name: long lines of S16
    given:
      tiles:
        T#1: S16 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWARGMAX, S16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of S16
    given: {tiles: {T#1: S16 | 1 | 9}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0}}
  - name: long lines of S8
    given:
      tiles:
        T#1: S8 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWARGMAX, S8; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of S8
    given: {tiles: {T#1: S8 | 1 | 9}}
    run: BSTART.SFU TROWARGMAX, S8; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0}}
  - name: long lines of U32
    given:
      tiles:
        T#1: U32 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWARGMAX, U32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of U32
    given: {tiles: {T#1: U32 | 1 | 9}}
    run: BSTART.SFU TROWARGMAX, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0}}
  - name: long lines of U16
    given:
      tiles:
        T#1: U16 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWARGMAX, U16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of U16
    given: {tiles: {T#1: U16 | 1 | 9}}
    run: BSTART.SFU TROWARGMAX, U16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0}}
  - name: long lines of U8
    given:
      tiles:
        T#1: U8 pe_mask=1000
         | 5*20 7 5*238
         | 5*40 7 5*218
         | 5*100 7 5*158
         | 5*200 7 5*58
         | 5*258 7
         | 5 5 5 7 5*126 7 5*128
    run: BSTART.SFU TROWARGMAX, U8; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of U8
    given: {tiles: {T#1: U8 | 1 | 9}}
    run: BSTART.SFU TROWARGMAX, U8; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0}}
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in U16
    breaks: source-allocated
    run: &run5 BSTART.SFU TROWARGMAX, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP32 | -3.5 0.5 2 | 0.75 1.75 _}}
    run: BSTART.SFU TROWARGMAX, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in FP16
    breaks: source-row-major
    given: {tiles: {T#1: FP16 layout=ColumnMajor | -2.5 2 -3.5 | -1.5 -0.5 -3}}
    run: &run6 BSTART.SFU TROWARGMAX, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in S16
    breaks: source-indexable
    given: {tiles: {T#1: S16 layout=NZ | 49 11 9 | 42 59 26}}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: U8 | 14 3 19 | 53 58 17}}
  cases:
  - name: the first source of another type, in FP16
    breaks: source-type
    given: {tiles: {T#1: BF16 | -0.125 32 3.05e-5 | -128 0xbd00 -8}}
    run: *run6
  - name: the first source with another valid row, in S16
    given: {tiles: {T#1: S16 | 58 45 18 | 17 6 25 | 17 6 25}}
  - name: the first source with another valid column, in S8
    given: {tiles: {T#1: S8 | 12 10 47 47 | 28 41 58 58}}
    run: BSTART.SFU TROWARGMAX, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in BF16
    given: {tiles: {T#1: BF16 shape=16x4 pad=9e-41 | 2.5 -1.25 | 3 -1.75}}
    run: BSTART.SFU TROWARGMAX, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in U16
    breaks: source-columns
    given: {tiles: {T#1: U16 shape=16x8 | 47 10 35 | 25 48 23}}
    run: *run5
  - name: LB0 of zero, in U8
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWARGMAX, U8; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U32
    given: {tiles: {T#1: U32 | 48 25 29 | 35 43 7}}
    run: BSTART.SFU TROWARGMAX, U32; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of twice as much, in S32
    given: {tiles: {T#1: S32 | 50 40 25 | 11 31 12}}
    run: BSTART.SFU TROWARGMAX, S32; C.B.DIMI 6, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in FP16
    given: {tiles: {T#1: FP16 | -1.5 3 0.5 | -3.5 -1.25 -2.5}}
    run: BSTART.SFU TROWARGMAX, FP16; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in S16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S16 | 58 45 18 | 17 6 25}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in S8
    given: {tiles: {T#1: S8 | 12 10 47 | 28 41 58}}
    run: BSTART.SFU TROWARGMAX, S8; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in BF16
    given: {tiles: {T#1: BF16 | 2.5 -1.25 0.75 | 3 -1.75 -1.5}}
    run: BSTART.SFU TROWARGMAX, BF16; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in U16
    given: {tiles: {T#1: U16 | 47 10 35 | 25 48 23}}
    run: BSTART.SFU TROWARGMAX, U16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero, in FP32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP32 | 2 0.5 -2.5 | -1.25 3.5 -3}}
    run: BSTART.SFU TROWARGMAX, FP32; C.B.DIMI 3, 2, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of one more, in U8
    breaks: source-columns
    run: BSTART.SFU TROWARGMAX, U8; C.B.DIMI 3, 2, 5; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in U32
    breaks: source-columns
    given: {tiles: {T#1: U32 | 48 25 29 | 35 43 7}}
    run: BSTART.SFU TROWARGMAX, U32; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of half as much, in S32
    breaks: source-columns
    given: {tiles: {T#1: S32 | 50 40 25 | 11 31 12}}
    run: BSTART.SFU TROWARGMAX, S32; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB0, in U32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: U32 | 5 33 25 | 45 12 53}}
    run: BSTART.SFU TROWARGMAX, U32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in U8
    tags: [default-dimensions]
    given: {tiles: {T#1: U8 | 29 24 56 | 44 16 21}}
    run: BSTART.SFU TROWARGMAX, U8; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB2, in S32
    tags: [default-dimensions]
    breaks: source-columns
    given: {tiles: {T#1: S32 | 51 53 42 | 43 29 27}}
    run: BSTART.SFU TROWARGMAX, S32; C.B.DIMI 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: U8 pad=255 | 23 31 36}}
  expect: {tiles: {U#1: U32 pad=0 | 2}}
  cases:
  - name: U8 padded with Zero
    run: BSTART.SFU TROWARGMAX, U8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 padded with Max
    run: BSTART.SFU TROWARGMAX, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 2}}
  - name: U8 padded with Min
    run: BSTART.SFU TROWARGMAX, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 padded with Null
    run: BSTART.SFU TROWARGMAX, U8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 2}}
  - name: U16 padded with Min
    given: {tiles: {T#1: U16 pad=0 | 17 35 54}}
    run: BSTART.SFU TROWARGMAX, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0 | 46 57 28}}
    run: BSTART.SFU TROWARGMAX, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 1}}
  - name: FP16 padded with Min
    given: {tiles: {T#1: FP16 pad=0 | -1.75 0.75 -2}}
    run: BSTART.SFU TROWARGMAX, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 1}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0x7fffffff | 2 47 28}}
    run: BSTART.SFU TROWARGMAX, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 1}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=127 | 46 12 55}}
    run: BSTART.SFU TROWARGMAX, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=0 | 14 21 51}}
    run: BSTART.SFU TROWARGMAX, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 2}}
  - name: BF16 padded with Min
    given: {tiles: {T#1: BF16 pad=0 | -1.25 -1.5 2}}
    run: BSTART.SFU TROWARGMAX, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 padded with Max
    given: {tiles: {T#1: FP32 pad=0 | 0.75 3 1.5}}
    run: BSTART.SFU TROWARGMAX, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 1}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 25 54 15 | 41 45 27}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWARGMAX, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 19 32 58 | 29 45 46}}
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
    expect: {tiles: {U#1: U32 | 2 | 2}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 53 52}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: U32 pe_mask=1000 | 0}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 53 52}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=128x1 pe_mask=1000 | 0}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 53 52}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 shape=256x1 pe_mask=1000 | 0}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 53 52}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: U32 shape=1024x1 pe_mask=1000 | 0}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | 53 52}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: U32 shape=2048x1 pe_mask=1000 | 0}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 53 52}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=4096x1 pe_mask=1000 | 0}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 53 52}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: U32 shape=8192x1 pe_mask=1000 | 0}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S32
    given: {tiles: {T#1: S32 pe_mask=1110 | 3}}
    run: BSTART.SFU TROWARGMAX, S32; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 pad=0 | 0}}
  - name: one row, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0010 | -2.5 0.75 1.25 -3 1.5 -3.5}}
    run: BSTART.SFU TROWARGMAX, FP32; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 pad=0 | 4}}
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1000 valid=3x9 repeat
         | 12 18 6 54 56 49 52
         | 59 30 4 50 47 26 39
         | 19 55 41 40 42 16 10
    run: BSTART.SFU TROWARGMAX, U32; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 | 4 | 0 | 1}}
  - name: past 16 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=0001 valid=2x19 repeat | 3 45 29 44 25 51 2 | 32 55 43 6 54 9 53}}
    run: BSTART.SFU TROWARGMAX, S32; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 pad=0xffffffff | 5 | 1}}
  - name: past 32 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 valid=2x33 repeat | 8 44 2 26 5 36 53 | 15 28 19 23 34 16 47}}
    run: BSTART.SFU TROWARGMAX, U32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 pad=0 | 6 | 6}}
  - name: past 64 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1100 valid=1x67 repeat | -3 3.5 -2 -0.75 1.75 -1.5 -0.5}}
    run: BSTART.SFU TROWARGMAX, FP32; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 | 1}}
  - name: past 128 columns, in U32
    given: {tiles: {T#1: U32 valid=1x131 repeat | 5 33 59 6 12 46 32}}
    run: BSTART.SFU TROWARGMAX, U32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 2}}
  - name: past 128 rows, in FP32
    given: {tiles: {T#1: FP32 valid=131x1 repeat | -0.5 | -0.75 | -1.75 | -3.5 | 2}}
    run: BSTART.SFU TROWARGMAX, FP32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 valid=131x1 repeat pad=0xffffffff | 0}}
  - name: an odd shape in wide rows, in S32
    given: {tiles: {T#1: S32 shape=4x32 pe_mask=1100 | 50 17 4 3 57 | 23 10 27 39 25 | 28 53 55 49 2}}
    run: BSTART.SFU TROWARGMAX, S32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 pad=0 | 4 | 3 | 2}}
  - name: no padding, in U32
    given:
      tiles:
        T#1: U32 pe_mask=0010 valid=8x4 repeat
         | 43 17 18 40
         | 59 37 36 51
         | 28 25 5 3
         | 22 14 10 9
         | 23 12 29 53
    run: BSTART.SFU TROWARGMAX, U32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 pad=0xffffffff | 0 | 0 | 0 | 0 | 3 | 0 | 0 | 0}}
  - name: one element, in U16
    given: {tiles: {T#1: U16 pe_mask=0100 | 38}}
    run: BSTART.SFU TROWARGMAX, U16; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 | 0}}
  - name: one column, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1000 | -2 | -1.5 | -3.5 | -0.5 | 1.25 | -2}}
    run: BSTART.SFU TROWARGMAX, BF16; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 pad=0 (| 0)*6}}
  - name: past 8 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0001 valid=3x9 repeat
         | 5 36 37 18 7 30 56
         | 40 34 11 57 54 50 25
         | 53 59 44 49 32 26 23
    run: BSTART.SFU TROWARGMAX, S16; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 pad=0 | 6 | 3 | 1}}
  - name: past 32 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1110 valid=2x33 repeat
         | -1.75 2 -1.25 -3 -3.5 0.75 1.5
         | 1.75 -1.5 2.5 -2.5 0.5 3 0.5
    run: BSTART.SFU TROWARGMAX, FP16; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 pad=0xffffffff | 1 | 5}}
  - name: past 64 columns, in FP16
    given: {tiles: {T#1: FP16 valid=1x67 repeat | -0.5 3.5 1.75 -0.75 -1.5 3 2.5}}
    run: BSTART.SFU TROWARGMAX, FP16; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 1}}
  - name: past 128 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=2x131 repeat
         | 2.5 3.5 -0.75 -1.5 -1.25 3.5 1.75
         | -0.5 -0.75 -1.75 2 2 -3 -1.25
    run: BSTART.SFU TROWARGMAX, BF16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 | 1 | 3}}
  - name: past 16 rows, in U16
    given: {tiles: {T#1: U16 pe_mask=1110 valid=19x2 repeat | 9 37 | 27 55 | 45 53 | 36 10 | 48 59}}
    run: BSTART.SFU TROWARGMAX, U16; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 valid=19x1 repeat pad=0 | 1 | 1 | 1 | 0 | 1}}
  - name: past 128 rows, in S16
    given: {tiles: {T#1: S16 pe_mask=1100 valid=131x2 repeat | 29 14 | 23 12 | 33 54 | 26 28 | 43 35}}
    run: BSTART.SFU TROWARGMAX, S16; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 valid=131x1 repeat | 0 | 0 | 1 | 1 | 0}}
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0100 valid=16x4 repeat
         | 7 29 46 47
         | 13 45 17 16
         | 54 52 6 38
         | 37 44 3 2
         | 51 32 39 25
    run: BSTART.SFU TROWARGMAX, S16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=16x1 repeat pad=0 | 3 | 1 | 0 | 1 | 0}}
  - name: one row, in U8
    given: {tiles: {T#1: U8 pe_mask=1000 | 30 38 10 12 23 57}}
    run: BSTART.SFU TROWARGMAX, U8; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 pad=0xffffffff | 5}}
  - name: one column, in S8
    given: {tiles: {T#1: S8 pe_mask=0010 | 36 | 28 | 54 | 16 | 45 | 36}}
    run: BSTART.SFU TROWARGMAX, S8; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 (| 0)*6}}
  - name: past 16 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0010 valid=2x19 repeat | 30 36 3 26 56 5 19 | 52 15 6 38 20 47 35}}
    run: BSTART.SFU TROWARGMAX, U8; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 pad=0 | 4 | 0}}
  - name: past 32 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1100 valid=2x33 repeat | 2 47 7 34 39 5 54 | 51 40 44 25 3 23 41}}
    run: BSTART.SFU TROWARGMAX, S8; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 pad=0 | 6 | 0}}
  - name: past 128 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0100 valid=2x131 repeat | 31 15 41 27 20 14 18 | 48 2 55 52 10 3 51}}
    run: BSTART.SFU TROWARGMAX, U8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 pad=0 | 2 | 2}}
  - name: past 16 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 valid=19x2 repeat | 14 26 | 34 17 | 11 56 | 57 48 | 33 29}}
    run: BSTART.SFU TROWARGMAX, S8; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 valid=19x1 repeat pad=0xffffffff | 1 | 0 | 1 | 0 | 0}}
  - name: past 128 rows, in U8
    given: {tiles: {T#1: U8 pe_mask=1110 valid=131x2 repeat | 53 47 | 57 9 | 51 29 | 8 35 | 40 15}}
    run: BSTART.SFU TROWARGMAX, U8; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 valid=131x1 repeat | 0 | 0 | 0 | 1 | 0}}
  - name: an odd shape in wide rows, in S8
    given: {tiles: {T#1: S8 shape=4x32 pe_mask=0001 | 2 19 44 45 25 | 39 20 34 35 38 | 36 37 8 22 21}}
    run: BSTART.SFU TROWARGMAX, S8; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 pad=0 | 3 | 0 | 1}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 valid=32x4 repeat
         | 46 38 41 57
         | 34 23 40 6
         | 18 15 32 55
         | 25 2 27 54
         | 7 21 26 5
    run: BSTART.SFU TROWARGMAX, U8; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 valid=32x1 repeat | 3 | 2 | 3 | 3 | 2}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 16 2 9 54 21 58 18 | 45 36 10 50 27 34 59}}
    run: BSTART.SFU TROWARGMAX, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 5 | 6}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 3 | 25 | 51 | 29 | 23}}
    run: BSTART.SFU TROWARGMAX, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: U32 valid=1031x1 repeat | 0}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.75 -1.25 -2.5 -1.25 0.75 -2.5 -0.75
         | -1.5 2 -1.5 0.75 1.75 -2 -1.5
         | 3 3.5 -1.75 3.5 1.5 2.5 -2
         | -3 -3.5 -0.5 -1.25 -2 1.25 0.5
         | 3 3.5 -0.75 -3 1.75 2.5 -0.5
    run: BSTART.SFU TROWARGMAX, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 valid=37x1 repeat | 4 | 1 | 1 | 5 | 1}}
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 3 0.75 -1.5 -1.75 -1.25 -0.75 -0.75
         | 2 -1.5 3 0.75 1.75 3 -1.25
         | -0.5 0.5 3.5 3.5 2 -1.75 2.5
         | 3 2.5 -2.5 -1.5 2 2 3.5
         | 1.25 -0.5 -0.5 -2.5 -1.25 -3.5 1.75
    run: BSTART.SFU TROWARGMAX, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 valid=16x1 repeat | 0 | 2 | 2 | 6 | 6}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=127x125 repeat
         | 30 44 7 50 32 36 49
         | 45 24 10 13 53 2 41
         | 21 12 52 23 11 58 8
         | 37 18 5 25 26 38 34
         | 15 20 9 51 33 59 3
    run: BSTART.SFU TROWARGMAX, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 valid=127x1 repeat | 3 | 4 | 5 | 5 | 5}}
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 16 41 -58 | -19 -7 40
      pes:
        1: {tiles: {T#1: S16 | 21 48 -37 | -10 52 -22}}
        2: {tiles: {T#1: S16 | -7 -30 9 | -56 -3 -12}}
        3: {tiles: {T#1: S16 | -42 -15 41 | 18 -10 26}}
    expect: {tiles: {U#1: U32 | 1 | 2}, pes: {1: {tiles: {U#1: U32 | 1 | 1}}, 2: {tiles: {U#1: U32 | 2 | 1}}, 3: {tiles: {U#1: U32 | 2 | 2}}}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 44 -54 -46 | -16 -17 -21
      pes:
        1: {tiles: {T#1: S16 | -32 2 15 | 38 -44 -54}}
        2: {tiles: {T#1: S16 | -50 49 -12 | -5 26 -52}}
        3: {tiles: {T#1: S16 | 19 -42 36 | -9 -48 4}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 | 1 | 1}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 38 31 50 | 56 53 40}}
    expect: {tiles: {T#2: U32 | 2 | 0}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 27}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 55 34 51 18}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 43 12 5 | 17 10 2}}
    run: BSTART.SFU TROWARGMAX, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 0 | 0 1 1}}
    run: BSTART.SFU TROWARGMAX, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: U32 | 1 | 0}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | 2 16 12 | 49 7 31}}
    run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=64x1 | 1 | 0}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | 2 16 12 | 49 7 31}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 2 16 12 | 49 7 31}}
