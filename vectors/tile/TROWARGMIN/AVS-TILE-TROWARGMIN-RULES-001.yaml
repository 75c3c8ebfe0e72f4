id: AVS-TILE-TROWARGMIN-RULES-001
summary: "TROWARGMIN: crowded core, floats, signed integers, unsigned integers, flags, single elements, deciding bits, places, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWARGMIN
origin: avs fill, with the model's results
run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 51 44 9 | 14 13 49}}
  expect: {tiles: {U#1: U32 | 2 | 1}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x54900900c4b5f487, GLOBAL_PTR: 0xf94737bf503d51c4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc5d597269a2eaa61, ETEMP_ACR0: 0x5c0871b7337bdf4, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 | 2 | 1}}
- rule: The result is the lowest index of the least value
  expect: {flags: invalid, tiles: {U#1: U32 | 2 | 0 | 0 | 2 | 2 | 1 | 0 | 0 | 0 | 0 | 1 | 2 | 1 | 3 | 1}}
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
    run: BSTART.SFU TROWARGMIN, FP32; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 0xbf3bce16*2
         | 0xbf3bce16 0xbf3bce17
         | 0xbf3bce16 0xbf3bce14
         | 0xbf3bce12 0xbf3bce16
         | 0xbf3bce16 0xbf3bce1e
         | 0xbf3bce16 0xbf3bce06
         | 0xbf3bce36 0xbf3bce16
         | 0xbf3bce56 0xbf3bce16
         | 0xbf3bce96 0xbf3bce16
         | 0xbf3bcf16 0xbf3bce16
         | 0xbf3bce16 0xbf3bcc16
         | 0xbf3bca16 0xbf3bce16
         | 0xbf3bc616 0xbf3bce16
         | 0xbf3bde16 0xbf3bce16
         | 0xbf3bce16 0xbf3bee16
         | 0xbf3b8e16 0xbf3bce16
         | 0xbf3bce16 0xbf3b4e16
         | 0xbf3bce16 0xbf3ace16
         | 0xbf3bce16 0xbf39ce16
         | 0xbf3fce16 0xbf3bce16
         | 0xbf3bce16 0xbf33ce16
         | 0xbf2bce16 0xbf3bce16
         | 0xbf1bce16 0xbf3bce16
         | 0xbf7bce16 0xbf3bce16
         | 0xbfbbce16 0xbf3bce16
         | 0xbf3bce16 0xbe3bce16
         | 0xbd3bce16 0xbf3bce16
         | 0xbb3bce16 0xbf3bce16
         | 0xbf3bce16 0xb73bce16
         | 0xaf3bce16 0xbf3bce16
         | 0xbf3bce16 0x9f3bce16
         | 0xbf3bce16 0xff3bce16
         | 0xbf3bce16 0x3f3bce16
    run: BSTART.SFU TROWARGMIN, FP32; C.B.DIMI 2, 33, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 1 | 0 | 1 | 1 (| 0)*6 | 1 | 1 | 0 | 1 | 1 (| 0)*5 | 1 | 1 | 0 | 0 | 0 | 1 (| 1 | 0)*3}}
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
    run: BSTART.SFU TROWARGMIN, FP16; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | 0.8857 0.8857
         | 0.8857 0.886
         | 0.885 0.8857
         | 0.8857 0.884
         | 0.8896 0.8857
         | 0.8857 0.878
         | 0.9014 0.8857
         | 0.917 0.8857
         | 0.8857 0.948
         | 0.8857 0.7607
         | 0.6357 0.8857
         | 0.8857 1.771
         | 0.8857 0.2214
         | 0.8857 0.05536
         | 0.00346 0.8857
         | 0.8857 58048
         | 0.8857 -0.8857
    run: BSTART.SFU TROWARGMIN, FP16; C.B.DIMI 2, 17, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0 | 0 (| 1)*5 | 0 (| 1 | 0 | 0 | 1)*2}}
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
    run: BSTART.SFU TROWARGMIN, BF16; C.B.DIMI 4, 15, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 0x3f62 0x3f62
         | 0.887 0x3f62
         | 0x3f62 0.875
         | 0x3f66 0x3f62
         | 0x3f6a 0x3f62
         | 0x3f72 0x3f62
         | 0x3f62 0x3f42
         | 0x3f22 0x3f62
         | 0x3f62 0x3fe2
         | 0x3f62 0.221
         | 0.0552 0x3f62
         | 0.00345 0x3f62
         | 0x3f62 1.35e-5
         | 0x3f62 0x2f62
         | 0x3f62 0x1f62
         | 3e38 0x3f62
         | 0xbf62 0x3f62
    run: BSTART.SFU TROWARGMIN, BF16; C.B.DIMI 2, 17, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 (| 1)*6 | 0 | 0 | 1 | 0 | 0 | 1 | 1 | 1 | 1 | 0}}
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
    run: BSTART.SFU TROWARGMIN, S32; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile1 U32 | 0 | 2 | 2 | 2 | 2 | 0 | 0 | 0 | 3 | 2 | 0 | 0}}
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
         | 0xaaaaaaaa 0xaaaaaa8a
         | 0x55555555 0x55555515
         | 0xaaaaaaaa 0xaaaaaa2a
         | 0x55555455 0x55555555
         | 0xaaaaa8aa 0xaaaaaaaa
         | 0x55555555 0x55555155
         | 0xaaaaaaaa 0xaaaaa2aa
         | 0x55554555 0x55555555
         | 0xaaaa8aaa 0xaaaaaaaa
         | 0x55551555 0x55555555
         | 0xaaaaaaaa 0xaaaa2aaa
         | 0x55555555 0x55545555
         | 0xaaa8aaaa 0xaaaaaaaa
         | 0x55555555 0x55515555
         | 0xaaaaaaaa 0xaaa2aaaa
         | 0x55555555 0x55455555
         | 0xaa8aaaaa 0xaaaaaaaa
         | 0x55555555 0x55155555
         | 0xaa2aaaaa 0xaaaaaaaa
         | 0x54555555 0x55555555
         | 0xaaaaaaaa 0xa8aaaaaa
         | 0x55555555 0x51555555
         | 0xa2aaaaaa 0xaaaaaaaa
         | 0x55555555 0x45555555
         | 0xaaaaaaaa 0x8aaaaaaa
         | 0x15555555 0x55555555
         | 0x55555555 0xd5555555
    run: BSTART.SFU TROWARGMIN, S32; C.B.DIMI 2, 32, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 (| 1 | 1 | 1 | 0 | 0)*2 | 1 | 1 | 0 | 0 | 0 (| 1 | 1 | 0 | 1)*2 | 0 | 0 | 1 | 1 | 0 | 1 | 1 | 0 | 1}}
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
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile1}}
  - name: S16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S16
         | 21844 21845
         | -21846 -21848
         | 21845 21841
         | -21846 -21854
         | 21829 21845
         | -21846 -21878
         | 21845 21781
         | -21974 -21846
         | 21589 21845
         | -21846 -22358
         | 20821 21845
         | -21846 -23894
         | 17749 21845
         | -21846 -30038
         | 5461 21845
         | -10923 21845
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 1 | 1 | 1 | 0 | 1 | 1 | 0 (| 0 | 1)*3 | 0 | 0}}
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
    run: BSTART.SFU TROWARGMIN, S8; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile1}}
  - name: S8 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S8
         | 84 85
         | -86 -88
         | 85 81
         | -94 -86
         | 85 69
         | -118 -86
         | 85 21
         | -43 85
    run: BSTART.SFU TROWARGMIN, S8; C.B.DIMI 2, 8, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 1 (| 1 | 0)*3}}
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
    run: BSTART.SFU TROWARGMIN, U32; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile2 U32 | 1 | 2 | 2 | 2 | 2 | 0 | 0 | 0 | 3 | 1 | 0 | 0}}
  - name: U32 corners
    given:
      tiles:
        T#1: U32
         | 0x55555554 0x55555555
         | 0xaaaaaaaa 0xaaaaaaa8
         | 0x55555551 0x55555555
         | 0xaaaaaaaa 0xaaaaaaa2
         | 0x55555555 0x55555545
         | 0xaaaaaaaa 0xaaaaaa8a
         | 0x55555515 0x55555555
         | 0xaaaaaaaa 0xaaaaaa2a
         | 0x55555455 0x55555555
         | 0xaaaaaaaa 0xaaaaa8aa
         | 0x55555155 0x55555555
         | 0xaaaaaaaa 0xaaaaa2aa
         | 0x55554555 0x55555555
         | 0xaaaa8aaa 0xaaaaaaaa
         | 0x55551555 0x55555555
         | 0xaaaaaaaa 0xaaaa2aaa
         | 0x55555555 0x55545555
         | 0xaaaaaaaa 0xaaa8aaaa
         | 0x55555555 0x55515555
         | 0xaaa2aaaa 0xaaaaaaaa
         | 0x55555555 0x55455555
         | 0xaaaaaaaa 0xaa8aaaaa
         | 0x55555555 0x55155555
         | 0xaa2aaaaa 0xaaaaaaaa
         | 0x55555555 0x54555555
         | 0xa8aaaaaa 0xaaaaaaaa
         | 0x55555555 0x51555555
         | 0xa2aaaaaa 0xaaaaaaaa
         | 0x45555555 0x55555555
         | 0xaaaaaaaa 0x8aaaaaaa
         | 0x55555555 0x15555555
         | 0xaaaaaaaa 0x2aaaaaaa
    run: &run3 BSTART.SFU TROWARGMIN, U32; C.B.DIMI 2, 32, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 1 | 0 | 1 | 1 (| 1 | 0)*4 | 0 | 0 | 1 (| 1 | 1 | 1 | 0)*2 | 1 | 0 | 1 | 0 | 0 | 1 | 1 | 1}}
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
    run: BSTART.SFU TROWARGMIN, U16; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile2}}
  - name: U16 corners
    given:
      tiles:
        T#1: U16
         | 21844 21845
         | 43688 43690
         | 21841 21845
         | 43682 43690
         | 21829 21845
         | 43658 43690
         | 21845 21781
         | 43690 43562
         | 21845 21589
         | 43690 43178
         | 21845 20821
         | 41642 43690
         | 21845 17749
         | 43690 35498
         | 5461 21845
         | 10922 43690
    run: BSTART.SFU TROWARGMIN, U16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 (| 0)*6 (| 1)*5 | 0 | 1 | 1 | 0 | 0}}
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
    run: BSTART.SFU TROWARGMIN, U8; C.B.DIMI 4, 12, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile2}}
  - name: U8 corners
    given:
      tiles:
        T#1: U8
         | 84 85
         | 170 168
         | 85 81
         | 170 162
         | 85 69
         | 138 170
         | 85 21
         | 170 42
    run: BSTART.SFU TROWARGMIN, U8; C.B.DIMI 2, 8, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 1 | 1 | 1 | 1 | 0 | 1 | 1}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: BSTART.SFU TROWARGMIN, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0}}
  cases:
  - name: nan 1.5, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | 0x7e01 1.5}}
    expect: {tiles: {U#1: U32 | 1}}
  - name: snan 1.5, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | snan 1.5}}
    run: &run4 BSTART.SFU TROWARGMIN, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {U#1: U32 | 1}}
  - name: 1.5 nan, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 1.5 0x7fc00001}}
    run: BSTART.SFU TROWARGMIN, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: 1.5 snan, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | 1.5 snan}}
    expect: {flags: invalid inexact, tiles: {U#1: U32 | 0}}
  - name: 0 0, in BF16
    given: {flags: inexact, tiles: {T#1: BF16 pad=snan | 0 0}}
    run: *run4
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1 1)*71 | snan 1}}
    run: BSTART.SFU TROWARGMIN, FP16; C.B.DIMI 2, 72, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: U32 (| 0)*71 | 1}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1 1)*71 | snan 1}}
    run: BSTART.SFU TROWARGMIN, FP32; C.B.DIMI 2, 72, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: U32 (| 0)*71 | 1}}
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  expect: {tiles: {U#1: U32 | 0 | 0 | 0}}
  cases:
  - name: lines of one FP32
    given: {tiles: {T#1: FP32 | -0 | 1.5 | 0xffc00001}}
    run: BSTART.SFU TROWARGMIN, FP32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: lines of one FP16
    given: {tiles: {T#1: FP16 | -0 | 1.5 | 0xfe01}}
    run: BSTART.SFU TROWARGMIN, FP16; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: lines of one BF16
    given: {tiles: {T#1: BF16 | -0 | 1.5 | 0xffc1}}
    run: BSTART.SFU TROWARGMIN, BF16; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Each bit of an element can decide which is the extreme
  cases:
  - name: each bit of U32
    given:
      tiles:
        T#1: U32
         | 1 0
         | 2 0
         | 4 0
         | 8 0
         | 16 0
         | 32 0
         | 64 0
         | 128 0
         | 256 0
         | 512 0
         | 1024 0
         | 2048 0
         | 4096 0
         | 8192 0
         | 16384 0
         | 32768 0
         | 65536 0
         | 131072 0
         | 262144 0
         | 524288 0
         | 1048576 0
         | 2097152 0
         | 4194304 0
         | 8388608 0
         | 0x01000000 0
         | 0x02000000 0
         | 0x04000000 0
         | 0x08000000 0
         | 0x10000000 0
         | 0x20000000 0
         | 0x40000000 0
         | 0x80000000 0
    run: *run3
    expect: {tiles: {U#1: U32 valid=32x1 repeat | 1}}
- rule: The extreme is found in any place, and the first of two
  expect: {tiles: {U#1: U32 pe_mask=1000 | 20 | 40 | 100 | 200 | 258 | 3}}
  cases:
  - name: long lines of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWARGMIN, FP32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of FP32
    given: {tiles: {T#1: FP32 | 0 -0 | -0 0 | 1 0x7fc00001}}
    run: BSTART.SFU TROWARGMIN, FP32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 | 0 | 0}}
  - name: long lines of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWARGMIN, FP16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of FP16
    given: {tiles: {T#1: FP16 | 0 -0 | -0 0 | 1 0x7e01}}
    run: BSTART.SFU TROWARGMIN, FP16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 | 0 | 0}}
  - name: long lines of BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWARGMIN, BF16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of BF16
    given: {tiles: {T#1: BF16 | 0 -0 | -0 0 | 1 0x7fc1}}
    run: BSTART.SFU TROWARGMIN, BF16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 | 0 | 0}}
  - name: long lines of S32
    given:
      tiles:
        T#1: S32 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWARGMIN, S32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of S32
    given: {tiles: {T#1: S32 | 1 | 9}}
    run: BSTART.SFU TROWARGMIN, S32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0}}
  - name: long lines of S16
    given:
      tiles:
        T#1: S16 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWARGMIN, S16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of S16
    given: {tiles: {T#1: S16 | 1 | 9}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0}}
  - name: long lines of S8
    given:
      tiles:
        T#1: S8 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWARGMIN, S8; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of S8
    given: {tiles: {T#1: S8 | 1 | 9}}
    run: BSTART.SFU TROWARGMIN, S8; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0}}
  - name: long lines of U32
    given:
      tiles:
        T#1: U32 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWARGMIN, U32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of U32
    given: {tiles: {T#1: U32 | 1 | 9}}
    run: BSTART.SFU TROWARGMIN, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0}}
  - name: long lines of U16
    given:
      tiles:
        T#1: U16 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWARGMIN, U16; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of U16
    given: {tiles: {T#1: U16 | 1 | 9}}
    run: BSTART.SFU TROWARGMIN, U16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0}}
  - name: long lines of U8
    given:
      tiles:
        T#1: U8 pe_mask=1000
         | 5*20 3 5*238
         | 5*40 3 5*218
         | 5*100 3 5*158
         | 5*200 3 5*58
         | 5*258 3
         | 5 5 5 3 5*126 3 5*128
    run: BSTART.SFU TROWARGMIN, U8; B.DIM zero, 0x103, ->LB0; C.B.DIMI 6, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of U8
    given: {tiles: {T#1: U8 | 1 | 9}}
    run: BSTART.SFU TROWARGMIN, U8; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 | 0}}
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S32
    breaks: source-allocated
    run: &run5 BSTART.SFU TROWARGMIN, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in FP16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP16 | -1.25 -0.75 1.75 | 2 1.5 _}}
    run: BSTART.SFU TROWARGMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in S32
    breaks: source-row-major
    given: {tiles: {T#1: S32 layout=ColumnMajor | 50 32 34 | 59 12 13}}
    run: *run5
  - name: the first source in part of a fractal, in S16
    breaks: source-indexable
    given: {tiles: {T#1: S16 layout=NZ | 24 59 33 | 58 51 16}}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: S32 | 48 50 42 | 56 54 20}}
  cases:
  - name: the first source of another type, in U16
    breaks: source-type
    given: {tiles: {T#1: FP16 | 7e-7 2.2e-6 8.3e-7 | 2.56e-6 2.15e-6 6e-7}}
    run: BSTART.SFU TROWARGMIN, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in BF16
    given: {tiles: {T#1: BF16 | 1.25 -3.5 -0.5 | 0.75 1.5 -2 | 0.75 1.5 -2}}
    run: BSTART.SFU TROWARGMIN, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in S16
    given: {tiles: {T#1: S16 | 45 8 12 12 | 15 38 59 59}}
  - name: the first source with a valid column fewer, in S8
    given: {tiles: {T#1: S8 shape=32x4 pad=1 | 42 25 | 10 43}}
    run: BSTART.SFU TROWARGMIN, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in U32
    breaks: source-columns
    given: {tiles: {T#1: U32 shape=8x8 | 51 17 6 | 45 5 37}}
    run: BSTART.SFU TROWARGMIN, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in S32
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWARGMIN, S32; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U8
    given: {tiles: {T#1: U8 | 18 55 3 | 12 11 57}}
    run: BSTART.SFU TROWARGMIN, U8; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of twice as much, in FP32
    given: {tiles: {T#1: FP32 | 1.5 -0.75 -2.5 | -0.5 2 1.25}}
    run: BSTART.SFU TROWARGMIN, FP32; C.B.DIMI 6, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in U16
    given: {tiles: {T#1: U16 | 12 37 14 | 43 36 10}}
    run: BSTART.SFU TROWARGMIN, U16; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in BF16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: BF16 | 1.25 -3.5 -0.5 | 0.75 1.5 -2}}
    run: BSTART.SFU TROWARGMIN, BF16; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in S16
    given: {tiles: {T#1: S16 | 45 8 12 | 15 38 59}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S8
    given: {tiles: {T#1: S8 | 42 25 19 | 10 43 8}}
    run: BSTART.SFU TROWARGMIN, S8; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in U32
    given: {tiles: {T#1: U32 | 51 17 6 | 45 5 37}}
    run: BSTART.SFU TROWARGMIN, U32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero, in FP16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP16 | 3.5 -2 -0.5 | 1.5 -3 -0.75}}
    run: BSTART.SFU TROWARGMIN, FP16; C.B.DIMI 3, 2, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of one more, in S32
    breaks: source-columns
    run: BSTART.SFU TROWARGMIN, S32; C.B.DIMI 3, 2, 5; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in U8
    breaks: source-columns
    given: {tiles: {T#1: U8 | 18 55 3 | 12 11 57}}
    run: BSTART.SFU TROWARGMIN, U8; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of half as much, in FP32
    breaks: source-columns
    given: {tiles: {T#1: FP32 | 1.5 -0.75 -2.5 | -0.5 2 1.25}}
    run: BSTART.SFU TROWARGMIN, FP32; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB0, in U8
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: U8 | 51 36 48 | 53 27 43}}
    run: BSTART.SFU TROWARGMIN, U8; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in U32
    tags: [default-dimensions]
    given: {tiles: {T#1: U32 | 9 49 47 | 30 54 53}}
    run: BSTART.SFU TROWARGMIN, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB2, in U16
    tags: [default-dimensions]
    breaks: source-columns
    given: {tiles: {T#1: U16 | 6 52 54 | 59 18 38}}
    run: BSTART.SFU TROWARGMIN, U16; C.B.DIMI 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: S8 pad=0 | 59 41 32}}
  expect: {tiles: {U#1: U32 pad=0xffffffff | 2}}
  cases:
  - name: S8 padded with Zero
    run: BSTART.SFU TROWARGMIN, S8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 2}}
  - name: S8 padded with Max
    run: BSTART.SFU TROWARGMIN, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 padded with Min
    run: BSTART.SFU TROWARGMIN, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 2}}
  - name: S8 padded with Null
    run: BSTART.SFU TROWARGMIN, S8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 2}}
  - name: FP16 padded with Min
    given: {tiles: {T#1: FP16 pad=0 | -3.5 2.5 1.5}}
    run: BSTART.SFU TROWARGMIN, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 0}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0 | 13 21 4}}
    run: BSTART.SFU TROWARGMIN, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 padded with Min
    given: {tiles: {T#1: U8 pad=255 | 45 9 11}}
    run: BSTART.SFU TROWARGMIN, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 1}}
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=65535 | 55 41 23}}
    run: BSTART.SFU TROWARGMIN, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 padded with Min
    given: {tiles: {T#1: S32 pad=0 | 2 56 37}}
    run: BSTART.SFU TROWARGMIN, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 0}}
  - name: BF16 padded with Max
    given: {tiles: {T#1: BF16 pad=0 | -0.5 0.75 -2.5}}
    run: BSTART.SFU TROWARGMIN, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 padded with Min
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | 0.75 -0.5 3.5}}
    run: BSTART.SFU TROWARGMIN, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 1}}
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=32767 | 26 44 4}}
    run: BSTART.SFU TROWARGMIN, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 9 43 23 | 12 18 13}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWARGMIN, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 32 22 4 | 9 56 11}}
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
    expect: {tiles: {U#1: U32 | 2 | 0}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 40 19}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: U32 pe_mask=1000 | 1}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 40 19}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=128x1 pe_mask=1000 | 1}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 40 19}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 shape=256x1 pe_mask=1000 | 1}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 40 19}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: U32 shape=1024x1 pe_mask=1000 | 1}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | 40 19}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: U32 shape=2048x1 pe_mask=1000 | 1}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 40 19}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=4096x1 pe_mask=1000 | 1}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 40 19}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: U32 shape=8192x1 pe_mask=1000 | 1}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 35 21 42 15 6 29 46 | 22 16 40 8 27 14 58}}
    run: BSTART.SFU TROWARGMIN, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 4 | 3}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 11 | 16 | 19 | 4 | 47}}
    run: BSTART.SFU TROWARGMIN, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: U32 valid=1031x1 repeat | 0}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 0.5 -2.5 -2 -0.75 -3.5 -2.5 1.25
         | 0.75 -1.25 1.5 -0.5 -3.5 -1.5 -3.5
         | 2.5 -1.75 -1.25 -3 2 0.5 3.5
         | 1.25 3 -0.75 3 1.75 2 1.5
         | 1.5 -1.75 -2.5 3 -0.5 -2 -0.75
    run: BSTART.SFU TROWARGMIN, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 valid=37x1 repeat | 4 | 4 | 3 | 2 | 2}}
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -2 0.75 0.5 -0.5 3.5 3.5 -2
         | 3.5 2 -1.25 1.75 -1.5 -0.5 2
         | 1.75 1.25 1.25 -3 -2.5 2.5 -1.5
         | -2.5 -3 -0.75 -3 -1.5 2.5 -0.75
         | 1.75 -3.5 1.75 -0.5 -1.25 -1.5 0.75
    run: BSTART.SFU TROWARGMIN, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 valid=16x1 repeat | 0 | 4 | 3 | 1 | 1}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | 28 50 4 18 29 24 54
         | 57 33 3 14 20 5 45
         | 43 51 35 48 34 23 9
         | 25 46 13 56 36 12 49
         | 37 47 58 2 11 59 15
    run: BSTART.SFU TROWARGMIN, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=127x1 repeat | 2 | 2 | 6 | 5 | 3}}
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -27 39 21 | 28 37 -36
      pes:
        1: {tiles: {T#1: S16 | -8 50 16 | -32 -55 56}}
        2: {tiles: {T#1: S16 | -18 -40 12 | -9 30 48}}
        3: {tiles: {T#1: S16 | -59 -46 -20 | -54 -42 -9}}
    expect: {tiles: {U#1: U32 | 0 | 2}, pes: {1: {tiles: {U#1: U32 | 0 | 1}}, 2: {tiles: {U#1: U32 | 1 | 0}}, 3: {tiles: {U#1: U32 | 0 | 0}}}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -18 20 51 | 16 23 48
      pes:
        1: {tiles: {T#1: S16 | -28 -16 43 | 21 -38 42}}
        2: {tiles: {T#1: S16 | -57 -9 41 | -32 59 -45}}
        3: {tiles: {T#1: S16 | -28 50 45 | 40 -9 58}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 | 0 | 2}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 37 29 16 | 38 31 6}}
    expect: {tiles: {T#2: U32 | 2 | 2}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 15}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 11 33 13 40}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 32 3 31 | 59 42 19}}
    run: BSTART.SFU TROWARGMIN, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=32x4 | 0 1 0 | 0 1 0}}
    run: BSTART.SFU TROWARGMIN, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: U32 | 0 | 2}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | 11 36 51 | 50 39 13}}
    run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=64x1 | 0 | 2}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | 11 36 51 | 50 39 13}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 11 36 51 | 50 39 13}}
