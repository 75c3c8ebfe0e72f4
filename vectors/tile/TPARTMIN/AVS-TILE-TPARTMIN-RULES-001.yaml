id: AVS-TILE-TPARTMIN-RULES-001
summary: "TPARTMIN: crowded core, floats, unsigned integers, flags, overlap, covering, small sources, inherited columns, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TPARTMIN
origin: avs fill, with the model's results
run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 shape=16x4 | 47 | 19, U#1: S16 | 11 53 32 | 36 -55 31}}
  expect: {tiles: {M#1: S16 | 11 53 32 | 19 -55 31}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x420a11b61d84a802, GLOBAL_PTR: 0x961633c8a79d1478}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5816c584711cb570, ETEMP_ACR0: 0x9276d99aa515b48c, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | 11 53 32 | 19 -55 31}}
- rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
  cases:
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
         | 1 0xffc00001 -inf 0x7fc00001 -0 0 inf snan
         | 1 0x3f800002 0x3f800001 0xffc00001 -1 0x7f7fffff inf 0x7fc00001
         | 0 1 3e-45 0xff7fffff 0x7f7fffff inf -inf 0x7fc00001
         | 1e-45 1.5 -1e-45 -1.5 -inf 0xffc00001 inf snan
         | -0 -1e-45 -inf 0xffc00001 1e-45 1.5 0 1e-45
         | 1 inf snan -0 -1e-45 -1.5 -inf 0x15555555
         | 1.5 0x45555555 0x4d555555 0x51555555 0x53555555 0x54555555 0x54d55555 0x55455555
         | 0x554d5555 0x55515555 0x55535555 0x55545555 0x5554d555 0x55551555 0x55553555 0x55554555
         | 0x55554d55 0x55555155 0x55555355 0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545
         | 0x5555554d 0x55555551 0x55555553 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595
         | 0x555555d5 0x55555655 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555
         | 0x5555d555 0x55565555 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555
         | 0x55d55555 0x56555555 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 0
         | 1e-45 snan -0 -1e-45 -1.5 0 1e-45 snan
         | -0 -1e-45 -inf 1.5 inf snan -1.5 -inf
         | 0xffc00001 0 1e-45 1.5 inf snan -0 -1.5
         | -inf 0xffc00001 -1e-45 0 1e-45 1.5 inf -0
         | -1e-45 -1 0xffc00001 0x95555555 0xc5555555 0xd1555555 0xd4555555 0xd5455555
         | 0xd5515555 0xd5545555 0xd5551555 0xd5554555 0xd5555155 0xd5555455 0xd5555515 0xd5555545
         | 0xd5555551 0xd555555d 0xd5555575 0xd55555d5 0xd5555755 0xd5555d55 0xd5557555 0xd555d555
         | 0xd5575555 0xd55d5555 0xd5755555 0xd5d55555 0xd7555555 0xdd555555 0xf5555555 0
         | 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf
         | 0xffc00001 0 1e-45 inf snan -0 -1e-45 -1.5
        U#1: FP32
         | -0*4 0xbf800001*4
         | 0x7fc00001*4 0*4
         | 0x3f800001*4 snan*4
         | 1e-45*4 inf*4
         | 0*6 1e-45 1e-45
         | 1e-45*4 4e-45 0x3f800001 1.5 1.5
         | 1.5*7 0x55555555
         (| 0x55555555*8)*6
         | 0x55555555*7 inf
         | inf*5 snan snan snan
         | snan snan snan -0*5
         | -0 -1e-45*7
         | -1e-45 -1e-45 -4e-45 -1.5*5
         | -1.5 -1.5 -1.5 0xd5555555*5
         | 0xd5555555*8
         | 0xd5555555*8
         | 0xd5555555*7 -inf
         | -inf*8
         | -inf 0xffc00001*7
    run: BSTART.SFU TPARTMIN, FP32; C.B.DIMI 8, 24, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: FP32
         | -0 -0 -0 -1e-45 0xbf800001*2 -inf 0xbf800001
         | 1 nan -inf nan -0 0 0 0
         | 1 0x3f800001*3 -1 0x7f7fffff inf nan
         | 0 1e-45 1e-45 0xff7fffff 0x7f7fffff inf -inf inf
         | 0 0 -1e-45 -1.5 -inf 0 1e-45 1e-45
         | -0 -1e-45 -inf 1e-45 1e-45 0x3f800001 0 1e-45
         | 1 1.5 1.5 -0 -1e-45 -1.5 -inf 0x15555555
         | 1.5 0x45555555 0x4d555555 0x51555555 0x53555555 0x54555555 0x54d55555 0x55455555
         | 0x554d5555 0x55515555 0x55535555 0x55545555 0x5554d555 0x55551555 0x55553555 0x55554555
         | 0x55554d55 0x55555155 0x55555355 0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545
         | 0x5555554d 0x55555551 0x55555553 0x55555555*5
         | 0x55555555*8
         | 0x55555555*8
         | 0x55555555*7 0
         | 1e-45 inf -0 -1e-45 -1.5 0 1e-45 nan
         | -0 -1e-45 -inf -0 -0 -0 -1.5 -inf
         | -0 -1e-45*6 -1.5
         | -inf -1e-45 -4e-45 -1.5*5
         | -1.5 -1.5 -1.5 0xd5555555*5
         | 0xd5555555*8
         | 0xd5555555 0xd555555d 0xd5555575 0xd55555d5 0xd5555755 0xd5555d55 0xd5557555 0xd555d555
         | 0xd5575555 0xd55d5555 0xd5755555 0xd5d55555 0xd7555555 0xdd555555 0xf5555555 -inf
         | -inf*8
         | -inf 0 1e-45 inf nan -0 -1e-45 -1.5
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | 0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
         | 1 0xfe01 -inf 0x7e01 -0 0 inf snan
         | 1 1.002 1.001 0xfe01 -1 65504 inf 0x7e01
         | 0 1 1e-7 -65504 65504 inf -inf 0x7e01
         | 6e-8 1.5 -6e-8 -1.5 -inf 0xfe01 inf snan
         | -0 -6e-8 -inf 0xfe01 6e-8 1.5 0 6e-8
         | 1 inf snan -0 -6e-8 -1.5 -inf 0x1555
         | 1.5 5.332 21.33 0x5155 0x5355 69.3125 77.3125 81.3125
         | 83.3125 84.3125 84.8125 85.0625 85.1875 85.5625 85.8125 86.3125
         | 87.3125 89.3125 93.3125 170.625 341.25 1365 21840 0
         | 6e-8 snan -0 -6e-8 -1.5 0 6e-8 snan
         | -0 -6e-8 -inf 1.5 inf snan -1.5 -inf
         | 0xfe01 0 6e-8 1.5 inf snan -0 -1.5
         | -inf 0xfe01 -6e-8 0 6e-8 1.5 inf -0
         | -6e-8 -1 0xfe01 0x9555 -5.332 0xd155 0xd455 0xd515
         | 0xd545 0xd551 0xd55d 0xd575 0xd5d5 -341.25 -21840 0
         | 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf
         | 0xfe01 0 6e-8 inf snan -0 -6e-8 -1.5
        U#1: FP16
         | -0*4 -1.001*4
         | 0x7e01*4 0*4
         | 1.001*4 snan*4
         | 6e-8*4 inf*4
         | 0*6 6e-8 6e-8
         | 6e-8*4 2e-7 1.001 1.5 1.5
         | 1.5*7 85.3125
         | 85.3125*8
         | 85.3125*8
         | 85.3125*7 inf
         | inf*5 snan snan snan
         | snan snan snan -0*5
         | -0 -6e-8*7
         | -6e-8 -6e-8 -2e-7 -1.5*5
         | -1.5 -1.5 -1.5 0xd555*5
         | 0xd555*7 -inf
         | -inf*8
         | -inf 0xfe01*7
    run: BSTART.SFU TPARTMIN, FP16; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: FP16
         | -0 -0 -0 -6e-8 -1.001 -1.001 -inf -1.001
         | 1 nan -inf nan -0 0 0 0
         | 1 1.001 1.001 1.001 -1 65504 inf nan
         | 0 6e-8 6e-8 -65504 65504 inf -inf inf
         | 0 0 -6e-8 -1.5 -inf 0 6e-8 6e-8
         | -0 -6e-8 -inf 6e-8 6e-8 1.001 0 6e-8
         | 1 1.5 1.5 -0 -6e-8 -1.5 -inf 0x1555
         | 1.5 5.332 21.33 0x5155 0x5355 69.3125 77.3125 81.3125
         | 83.3125 84.3125 84.8125 85.0625 85.1875 (85.3125)*3
         | 85.3125*7 0
         | 6e-8 inf -0 -6e-8 -1.5 0 6e-8 nan
         | -0 -6e-8 -inf -0 -0 -0 -1.5 -inf
         | -0 -6e-8*6 -1.5
         | -inf -6e-8 -2e-7 -1.5*5
         | -1.5 -1.5 -1.5 0xd555*5
         | 0xd555 0xd555 0xd55d 0xd575 0xd5d5 -341.25 -21840 -inf
         | -inf*8
         | -inf 0 6e-8 inf nan -0 -6e-8 -1.5
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
         | 1 0xffc1 -inf 0x7fc1 -0 0 inf snan
         | 1 0x3f82 1.01 0xffc1 -1 3.39e38 inf 0x7fc1
         | 0 1 2e-40 0xff7f 3.39e38 inf -inf 0x7fc1
         | 9e-41 1.5 -9e-41 -1.5 -inf 0xffc1 inf snan
         | -0 -9e-41 -inf 0xffc1 9e-41 1.5 0 9e-41
         | 1 inf snan -0 -9e-41 -1.5 -inf 4.3e-26
         | 1.5 3408 2.23e8 5.72e10 9.15e11 3.66e12 7.32e12 0x5545
         | 1.41e13 0x5551 1.45e13 1.49e13 1.52e13 0x5565 0x5575 2.05e13
         | 2.93e13 5.85e13 2.34e14 3.75e15 9.6e17 6.3e22 2.7e32 0
         | 9e-41 snan -0 -9e-41 -1.5 0 9e-41 snan
         | -0 -9e-41 -inf 1.5 inf snan -1.5 -inf
         | 0xffc1 0 9e-41 1.5 inf snan -0 -1.5
         | -inf 0xffc1 -9e-41 0 9e-41 1.5 inf -0
         | -9e-41 -1 0xffc1 0x9555 -3408 0xd155 0xd455 0xd545
         | 0xd551 0xd55d 0xd575 0xd5d5 0xd755 -9.6e17 -2.7e32 0
         | 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf
         | 0xffc1 0 9e-41 inf snan -0 -9e-41 -1.5
        U#1: BF16
         | -0*4 -1.01*4
         | 0x7fc1*4 0*4
         | 1.01*4 snan*4
         | 9e-41*4 inf*4
         | 0*6 9e-41 9e-41
         | 9e-41*4 3e-40 1.01 1.5 1.5
         | 1.5*7 0x5555
         | 0x5555*8
         | 0x5555*8
         | 0x5555*7 inf
         | inf*5 snan snan snan
         | snan snan snan -0*5
         | -0 -9e-41*7
         | -9e-41 -9e-41 -3e-40 -1.5*5
         | -1.5 -1.5 -1.5 0xd555*5
         | 0xd555*7 -inf
         | -inf*8
         | -inf 0xffc1*7
    run: BSTART.SFU TPARTMIN, BF16; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: BF16
         | -0 -0 -0 -9e-41 -1.01 -1.01 -inf -1.01
         | 1 nan -inf nan -0 0 0 0
         | 1 1.01 1.01 1.01 -1 3.39e38 inf nan
         | 0 9e-41 9e-41 0xff7f 3.39e38 inf -inf inf
         | 0 0 -9e-41 -1.5 -inf 0 9e-41 9e-41
         | -0 -9e-41 -inf 9e-41 9e-41 1.01 0 9e-41
         | 1 1.5 1.5 -0 -9e-41 -1.5 -inf 4.3e-26
         | 1.5 3408 2.23e8 5.72e10 9.15e11 3.66e12 7.32e12 0x5545
         | 1.41e13 0x5551 1.45e13 0x5555*5
         | 0x5555*7 0
         | 9e-41 inf -0 -9e-41 -1.5 0 9e-41 nan
         | -0 -9e-41 -inf -0 -0 -0 -1.5 -inf
         | -0 -9e-41*6 -1.5
         | -inf -9e-41 -3e-40 -1.5*5
         | -1.5 -1.5 -1.5 0xd555*5
         | 0xd555 0xd55d 0xd575 0xd5d5 0xd755 -9.6e17 -2.7e32 -inf
         | -inf*8
         | -inf 0 9e-41 inf nan -0 -9e-41 -1.5
  - name: U32 corners
    given:
      tiles:
        T#1: U32
         | 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
         | 65535 65537 1 0xffff0000 0x7fffffff 0x7ffffffd 0x2486481d 0xffffffff
         | 0x80000000 0x7fffffff 0 0xffffffff 0 0xffffffff 1 0x80000000
         | 0x7fffffff*2 0x80000000 0 0x15555555 0x35555555 0x45555555 0x4d555555
         | 0x51555555 0x53555555 0x54555555 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555
         | 0x55515555 0x55535555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355
         | 0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553
         | 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655
         | 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555
         | 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555
         | 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 0 1 0x7fffffff
         | 0x80000000 0xffffffff 1 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa 0xaa8aaaaa
         | 0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a 0xaaaaaa8a
         | 0xaaaaaaa2 0xaaaaaaa8 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa
         | 0xaaaaeaaa 0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa
         | 0xeaaaaaaa 0 1 0x7fffffff 0x80000000 0xffffffff 0x80000000 0x80000001
        U#1: U32
         | 0x80000001*4 1*4
         | 65536*4 0x7ffffffe*4
         | 0x80000000*4 0*4
         | 0 1 1 65536 0x55555555*4
         (| 0x55555555*8)*6
         | 0x55555555*5 0x7fffffff*3
         | 0x7fffffff*2 0x80000000 0xaaaaaaaa*5
         (| 0xaaaaaaaa*8)*3
         | 0xaaaaaaaa 0xffffffff*5 0x80000001*2
    run: BSTART.SFU TPARTMIN, U32; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: U32
         | 0x80000000 0x80000001*2 0x7fffffff 1 0 1 1
         | 65535 65536 1 65536 0x7ffffffe 0x7ffffffd 0x2486481d 0x7ffffffe
         | 0x80000000 0x7fffffff 0 0x80000000 0*4
         | 0 1 1 0 0x15555555 0x35555555 0x45555555 0x4d555555
         | 0x51555555 0x53555555 0x54555555 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555
         | 0x55515555 0x55535555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355
         | 0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553
         (| 0x55555555*8)*3
         | 0x55555555*5 0 1 0x7fffffff
         | 0x7fffffff*2 1 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa 0xaa8aaaaa
         | 0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a 0xaaaaaa8a
         | 0xaaaaaaa2 0xaaaaaaa8 0xaaaaaaaa*6
         | 0xaaaaaaaa*8
         | 0xaaaaaaaa 0 1 0x7fffffff 0x80000000 0xffffffff 0x80000000 0x80000001
  - name: U16 corners
    given:
      tiles:
        T#1: U16
         | 32768 32769 32770 32767 65535 0 1 256
         | 255 257 1 65280 32767 32765 6543 65535
         | 32768 32767 0 65535 0 65535 1 32768
         | 32767 32767 32768 0 5461 13653 17749 19797
         | 20821 21333 21781 21813 21829 21837 21841 21843
         | 21847 21849 21853 21861 21877 21909 21973 22101
         | 22357 22869 23893 25941 30037 0 1 32767
         | 32768 65535 1 35498 41642 43178 43562 43658
         | 43682 43688 43694 43706 43754 43946 44714 47786
         | 60074 0 1 32767 32768 65535 32768 32769
        U#1: U16
         | 32769*4 1*4
         | 256*4 32766*4
         | 32768*4 0*4
         | 0 1 1 256 21845*4
         | 21845*8
         | 21845*8
         | 21845*5 32767 32767 32767
         | 32767 32767 32768 43690*5
         | 43690*8
         | 43690 65535*5 32769 32769
    run: BSTART.SFU TPARTMIN, U16; C.B.DIMI 8, 10, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U16
         | 32768 32769 32769 32767 1 0 1 1
         | 255 256 1 256 32766 32765 6543 32766
         | 32768 32767 0 32768 0*4
         | 0 1 1 0 5461 13653 17749 19797
         | 20821 21333 21781 21813 21829 21837 21841 21843
         | 21845*8
         | 21845*5 0 1 32767
         | 32767 32767 1 35498 41642 43178 43562 43658
         | 43682 43688 43690*6
         | 43690 0 1 32767 32768 65535 32768 32769
  - name: U8 corners
    given:
      tiles:
        T#1: U8
         | 128 129 130 127 255 0 1 16
         | 15 17 1 240 127 125 140 255
         | 128 127 0 255 0 255 1 128
         | 127 127 128 0 21 53 81 83
         | 87 89 93 101 117 0 1 127
         | 128 255 1 138 162 168 174 186
         | 234 0 1 127 128 255 128 129
        U#1: U8
         | 129*4 1*4
         | 16*4 126*4
         | 128*4 0*4
         | 0 1 1 16 85*4
         | 85*5 127 127 127
         | 127 127 128 170*5
         | 170 255*5 129 129
    run: BSTART.SFU TPARTMIN, U8; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8
         | 128 129 129 127 1 0 1 1
         | 15 16 1 16 126 125 126 126
         | 128 127 0 128 0*4
         | 0 1 1 0 21 53 81 83
         | 85*5 0 1 127
         | 127 127 1 138 162 168 170 170
         | 170 0 1 127 128 255 128 129
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  given: {tiles: {U#1: FP16 | 1.5}}
  run: BSTART.SFU TPARTMIN, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | 1.5}}
  cases:
  - name: nan 1.5, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | 0x7e01, U#1: FP16 pad=snan | 1.5}}
  - name: snan 1.5, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | snan, U#1: FP32 pad=snan | 1.5}}
    run: &run1 BSTART.SFU TPARTMIN, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid underflow, tiles: {M#1: FP32 | 1.5}}
  - name: 1.5 nan, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 1.5, U#1: BF16 pad=snan | 0x7fc1}}
    run: BSTART.SFU TPARTMIN, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | 1.5}}
  - name: 1.5 snan, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | 1.5, U#1: FP16 pad=snan | snan}}
    expect: {flags: invalid inexact, tiles: {M#1: FP16 | 1.5}}
  - name: 0 0, in FP32
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | 0, U#1: FP32 pad=snan | 0}}
    run: *run1
    expect: {tiles: {M#1: FP32 | 0}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    expect: {flags: invalid, tiles: {M#1: FP16 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan, U#1: FP16 valid=9x8 repeat | 1}}
    run: BSTART.SFU TPARTMIN, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 valid=9x8 repeat | 1}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    run: *run1
    expect: {tiles: {M#1: FP32 | 1.5}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    run: *run1
    expect: {flags: invalid, tiles: {M#1: FP32 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan, U#1: FP32 valid=9x8 repeat | 1}}
    run: BSTART.SFU TPARTMIN, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 valid=9x8 repeat | 1}}
- rule: Where only one source is valid its element is copied, and raises no flag
  cases:
  - name: a narrower right, in FP32
    given: {tiles: {T#1: FP32 pad=1e-44 | 0.75 -3 -0.5 | -1.75 -3.5 2.5, U#1: FP32 shape=8x4 pad=1e-44 | -1.25 | 0.5}}
    run: &run2 BSTART.SFU TPARTMIN, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | -1.25 -3 -0.5 | -1.75 -3.5 2.5}}
  - name: a narrower right, in S8
    given: {tiles: {T#1: S8 pad=7 | 46 37 -30 | 11 -17 -27, U#1: S8 shape=32x4 pad=7 | -39 | 13}}
    run: &run3 BSTART.SFU TPARTMIN, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 | -39 37 -30 | 11 -17 -27}}
  - name: a shorter right, in FP16
    given: {tiles: {T#1: FP16 pad=4e-7 | 0.75 -1.5 | 1.25 3 | 3.5 -0.5, U#1: FP16 pad=4e-7 | -1.75 -1.25 | 1.5 3.5}}
    run: BSTART.SFU TPARTMIN, FP16; C.B.DIMI 2, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | -1.75 -1.5 | 1.25 3 | 3.5 -0.5}}
  - name: a shorter right, in U32
    given: {tiles: {T#1: U32 pad=7 | 39 57 | 59 45 | 37 2, U#1: U32 pad=7 | 3 35 | 15 41}}
    run: BSTART.SFU TPARTMIN, U32; C.B.DIMI 2, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 | 3 35 | 15 41 | 37 2}}
  - name: a smaller left, in BF16
    given: {tiles: {T#1: BF16 shape=16x4 pad=6e-40 | 1.75 2 | 0.5 1.25, U#1: BF16 pad=6e-40 | -1.25 -3 2.5 -2 | 1.25 3.5 0.5 -1.75 | -2.5 3.5 0.5 -1.75}}
    run: BSTART.SFU TPARTMIN, BF16; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | -1.25 -3 2.5 -2 | 0.5 1.25 0.5 -1.75 | -2.5 3.5 0.5 -1.75}}
  - name: a smaller left, in U16
    given: {tiles: {T#1: U16 shape=16x4 pad=7 | 10 51 | 58 35, U#1: U16 pad=7 | 34 29 51 56 | 7 35 32 27 | 8 53 44 43}}
    run: BSTART.SFU TPARTMIN, U16; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 | 10 29 51 56 | 7 35 32 27 | 8 53 44 43}}
  - name: a narrower left, past 32, in S32
    given: {tiles: {T#1: S32 valid=1x33 repeat pad=7 | -12 15 -27 14 -20 40 17, U#1: S32 valid=1x37 repeat pad=7 | 35 -53 -38 -25 -52 13 -28}}
    run: BSTART.SFU TPARTMIN, S32; C.B.DIMI 37, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S32 | (-12 -53 -38 -25 -52 13 -28)*5 35 -53}}
  - name: a narrower left, past 32, in U8
    given: {tiles: {T#1: U8 valid=1x33 repeat pad=7 | 21 9 4 58 54 12 24, U#1: U8 valid=1x37 repeat pad=7 | 5 40 4 43 9 51 20}}
    run: BSTART.SFU TPARTMIN, U8; C.B.DIMI 37, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 | (5 9 4 43 9 12 20)*4 5 9 4 43 9 51 20 5 40}}
  - name: a shorter left, past 16, in S16
    given: {tiles: {T#1: S16 valid=17x1 repeat pad=7 | 59 | 55 | 15 | -57 | 47, U#1: S16 valid=19x1 repeat pad=7 | 47 | 39 | -27 | -21 | -23}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 1, 19, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 (| 47 | 39 | -27 | -57 | -23)*3 | 47 | 39 | -27 | -21}}
  - name: a long overlap
    given: {tiles: {T#1: U8 valid=1x270 repeat | 7, U#1: U8 valid=1x273 repeat | 3}}
    run: BSTART.SFU TPARTMIN, U8; B.DIM zero, 0x111, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 valid=1x273 repeat | 3}}
  - name: a tail of NaNs
    given: {tiles: {T#1: FP32 shape=8x4 | 2, U#1: FP32 | 4 0xff800001 -0 0xffc00001}}
    run: BSTART.SFU TPARTMIN, FP32; C.B.DIMI 4, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | 2 0xff800001 -0 0xffc00001}}
- rule: The dimensions give the result's shape; one source covers it, and neither exceeds it
  cases:
  - name: three physical shapes
    given: {tiles: {T#1: S16 pad=7 | -54 -17 37 | 39 -20 30, U#1: S16 | -39 -22}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=32x8 | -54 -22 37 | 39 -20 30}}
  - name: an uncovered corner
    breaks: partial-source-covers
    given: {tiles: {T#1: S16 shape=16x4 pad=7 | -34 -43 | 17 -11, U#1: S16 pad=7 | 28 -12 52}}
  - name: a taller left
    breaks: partial-rows-fit
    given: {tiles: {T#1: S16 shape=16x4 pad=7 | 8 | 19 | 49, U#1: S16 pad=7 | 36 23 -50 | 53 -14 18}}
  - name: a wider left
    breaks: partial-columns-fit
    given: {tiles: {T#1: S16 pad=7 | -15 5 37 56, U#1: S16 pad=7 | -37 -19 -39 | -10 -47 38}}
  - name: a taller right
    breaks: partial-rows-fit
    given: {tiles: {T#1: S16 pad=7 | 40 -15 51 | 43 31 -23, U#1: S16 shape=16x4 pad=7 | -33 | -28 | 12}}
  - name: a wider right
    breaks: partial-columns-fit
    given: {tiles: {T#1: S16 pad=7 | -42 -2 5 | -22 7 -44, U#1: S16 pad=7 | 6 52 36 26}}
- rule: Sources of one row are not broadcast over a taller result
  cases:
  - name: an uncovered row
    breaks: partial-source-covers
    given: {tiles: {T#1: S16 pad=7 | -35 39 -32, U#1: S16 shape=16x4 pad=7 | 41 -11}}
- rule: Without LB2, the result has the physical columns of the left source
  tags: [default-dimensions]
  cases:
  - name: a wider left source
    given: {tiles: {T#1: S16 shape=16x4 | -28 44, U#1: S16 shape=32x2 pad=7 | 50}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x4 | -28 44}}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U8
    given: {tiles: {U#1: U8 shape=32x4 | 49 31}}
    run: &run4 BSTART.SFU TPARTMIN, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in BF16
    given: {tiles: {T#1: BF16 shape=16x4 | -0.5 -1.25}}
    run: &run5 BSTART.SFU TPARTMIN, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in S16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S16 | 8 11 45 | 37 -14 _, U#1: S16 | 47 58 -38}}
  - name: the second source partly undefined, in U32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U32 shape=8x4 | 28 29 | 27 41, U#1: U32 | 45 59 31 | 14 54 _}}
    run: &run6 BSTART.SFU TPARTMIN, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in U8
    given: {tiles: {T#1: U8 layout=ColumnMajor | 28 26 32 | 25 15 9, U#1: U8 shape=32x4 | 33 3 | 49 57}}
    run: *run4
  - name: the second source by columns, in FP16
    given: {tiles: {T#1: FP16 shape=16x4 | 2 3, U#1: FP16 layout=ColumnMajor | -1.5 0.5 3.5 | -0.75 -1.75 -1.25}}
    run: &run7 BSTART.SFU TPARTMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in U32
    breaks: source-indexable
    given: {tiles: {T#1: U32 layout=NZ | 27 36 32 | 50 8 16, U#1: U32 shape=8x4 | 19 16 | 27 38}}
    run: *run6
  - name: the second source in part of a fractal, in S16
    breaks: source-indexable
    given: {tiles: {T#1: S16 shape=16x4 | -45 | 17, U#1: S16 layout=NZ | -39 -47 -35 | 15 -51 41}}
- rule: The operands have the types and the shapes that the header gives them
  breaks: partial-source-covers
  given: {tiles: {T#1: U32 | 50 7 32 | 12 56 4, U#1: FP32 shape=8x4 | 1.5 -0.75 | 3 -0.5}}
  cases:
  - name: the first source of another type, in S16
    breaks: source-type
    given: {tiles: {T#1: FP16 | 0xffdb 0xffcf 0xffd1 | 0xfff8 0xffde 6.6e-7, U#1: S16 shape=16x4 | 35 42}}
  - name: the second source of another type, in U8
    breaks: source-type
    given: {tiles: {T#1: U8 | 28 16 22 | 36 32 30, U#1: HiF8 shape=32x4 | 0.5 9}}
    run: *run4
  - name: the first source with another valid row, in FP16
    breaks: partial-rows-fit
    given: {tiles: {T#1: FP16 | -3 2 -2.5 (| -0.5 1.75 0.75)*2, U#1: FP16 | -1.25 -2.5 -1.75 | -3 -1.5 -0.75}}
    run: *run7
  - name: the second source with another valid row, in U32
    breaks: partial-rows-fit
    given: {tiles: {U#1: U32 shape=8x4 | 36 33 | 57 48 | 57 48}}
    run: *run6
  - name: the first source with another valid column, in FP32
    breaks: partial-columns-fit
    given: {tiles: {T#1: FP32 | -1.5 0.75 -2.5 -2.5 | -1.75 -3.5 1.25 1.25}}
    run: *run2
  - name: the second source with another valid column, in S8
    breaks: partial-columns-fit
    given: {tiles: {T#1: S8 shape=32x4 | 2 3 | -33 28, U#1: S8 | 24 -47 -51 -51 | 4 -18 -53 -53}}
    run: *run3
  - name: the first source with a valid column fewer, in FP32
    given: {tiles: {T#1: FP32 shape=8x4 pad=1e-45 | -1.5 0.75 | -1.75 -3.5}}
    run: *run2
  - name: the second source with a valid column fewer, in BF16
    given: {tiles: {T#1: BF16 shape=16x4 | 2.5 -2, U#1: BF16 shape=16x4 pad=9e-41 | 1.75 -2 | 3 -0.75}}
    run: *run5
  - name: LB0 of zero, in U32
    breaks: dimensions-nonzero
    given: {tiles: {U#1: U32 shape=8x4 | 36 33 | 57 48}}
    run: BSTART.SFU TPARTMIN, U32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in U16
    given: {tiles: {T#1: U16 shape=16x4 | 45, U#1: U16 | 8 50 6 | 56 9 33}}
    run: BSTART.SFU TPARTMIN, U16; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in FP32
    breaks: partial-columns-fit
    given: {tiles: {T#1: FP32 | -1.5 0.75 -2.5 | -1.75 -3.5 1.25}}
    run: BSTART.SFU TPARTMIN, FP32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in BF16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: BF16 shape=16x4 | 2.5 -2, U#1: BF16 | 1.75 -2 -3.5 | 3 -0.75 0.5}}
    run: BSTART.SFU TPARTMIN, BF16; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in S32
    given: {tiles: {T#1: S32 shape=8x4 | -40 46, U#1: S32 | -11 -23 -14 | 54 20 -36}}
    run: BSTART.SFU TPARTMIN, S32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in S16
    given: {tiles: {T#1: S16 | -37 -49 -47 | -8 -34 11, U#1: S16 shape=16x4 | 35 42}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in U8
    breaks: partial-rows-fit
    given: {tiles: {T#1: U8 | 28 16 22 | 36 32 30, U#1: U8 shape=32x4 | 24 41}}
    run: BSTART.SFU TPARTMIN, U8; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero, in FP16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP16 | -3 2 -2.5 | -0.5 1.75 0.75, U#1: FP16 | -1.25 -2.5 -1.75 | -3 -1.5 -0.75}}
    run: BSTART.SFU TPARTMIN, FP16; C.B.DIMI 3, 2, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of one more, in U32
    breaks: destination-whole-rows
    given: {tiles: {U#1: U32 shape=8x4 | 36 33 | 57 48}}
    run: BSTART.SFU TPARTMIN, U32; C.B.DIMI 3, 2, 5; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in U32
    breaks: destination-holds-region
    given: {tiles: {T#1: U32 shape=2x128 | 48 7 8 | 17 36 49, U#1: U32 shape=1x128 | 10}}
    run: BSTART.SFU TPARTMIN, U32; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in FP16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: FP16 | 3 -1.75 1.25 | 1.5 -2 -0.5, U#1: FP16 | -2.5 -0.5 -2 | 1.5 -1.25 -0.75}}
    run: BSTART.SFU TPARTMIN, FP16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in BF16
    tags: [default-dimensions]
    breaks: partial-rows-fit
    given: {tiles: {T#1: BF16 | -0.75 2.5 -3 | -1.75 -0.5 2, U#1: BF16 | -2 2.5 -3.5 | 1.75 -3 0.5}}
    run: BSTART.SFU TPARTMIN, BF16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 54 55 -30 | 21 37 11, U#1: S16 | -12 -23 21 | -54 16 -49}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TPARTMIN, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 24 27 -3 | 25 9 -17, U#1: S16 shape=16x4 | -51 | 23}}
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
    expect: {tiles: {M#1: S16 | -51 27 -3 | 23 9 -17}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -48 -47, U#1: S16 pe_mask=1000 | 21 38}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -48 -47}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -48 -47, U#1: S16 pe_mask=1000 | 21 38}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -48 -47}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -48 -47, M#1: S16 pe_mask=1000 | 21 38}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -48 -47}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | -48 -47, N#1: S16 pe_mask=1000 | 21 38}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -48 -47}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 21 38, N#1: S16 pe_mask=1000 | -48 -47}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -48 -47}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -48 -47, U#1: S16 pe_mask=1000 | 21 38}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -48 -47}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -48 -47, M#1: S16 pe_mask=1000 | 21 38}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -48 -47}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U8
    given: {tiles: {T#1: U8 pe_mask=1100 | 31, U#1: U8 pe_mask=1100 | 31}}
    run: BSTART.SFU TPARTMIN, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1100 | 31}}
  - name: one row, in S8
    given: {tiles: {T#1: S8 pe_mask=0010 | -34 13 -22 -37 18 -21, U#1: S8 shape=16x8 pe_mask=0010 | -41 55 -39 -53}}
    run: BSTART.SFU TPARTMIN, S8; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0010 | -41 13 -39 -53 18 -21}}
  - name: past 8 columns, in S8
    given:
      tiles:
        T#1: S8 valid=3x9 repeat
         | 57 -39 -19 -51 -43 11 -32
         | 55 -28 33 -47 -37 59 50
         | -2 18 27 -12 17 58 -16
        U#1: S8 shape=8x16
         | -15 -11 -49 35 23 -47 -41 -15
         | -25 -29 36 39 38 -21 -26 -25
    run: BSTART.SFU TPARTMIN, S8; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8
         | -15 -39 -49 -51 -43 -47 -41 -15 -39
         | -25 -29 33 -47 -37 -21 -26 -25 -28
         | -2 18 27 -12 17 58 -16 -2 18
  - name: past 16 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=2x19 repeat | 35 2 55 34 23 14 38 | 52 20 4 6 47 37 28
        U#1: U8 pe_mask=1000 valid=2x19 repeat | 6 48 34 57 51 28 30 | 19 18 27 50 53 32 37
    run: BSTART.SFU TPARTMIN, U8; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1000 valid=2x19 repeat | 6 2 34 34 23 14 30 | 19 18 4 6 47 32 28}}
  - name: past 32 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1110 valid=2x33 repeat | -49 -59 -27 -14 -10 6 -41 | -34 54 31 36 -3 15 55
        U#1: S8 pe_mask=1110 valid=2x33 repeat | 33 -11 -18 31 -52 -12 -14 | -46 2 27 49 -23 -37 25
    run: BSTART.SFU TPARTMIN, S8; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1110 valid=2x33 repeat | -49 -59 -27 -14 -52 -12 -41 | -46 2 27 36 -23 -37 25}}
  - name: past 64 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0001 valid=1x67 repeat | 58 55 34 8 11 43 46, U#1: U8 pe_mask=0001 valid=1x67 repeat | 43 7 33 9 15 25 19}}
    run: BSTART.SFU TPARTMIN, U8; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0001 valid=1x67 repeat | 43 7 33 8 11 25 19}}
  - name: past 128 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0100 valid=2x131 repeat | -57 41 -14 40 -44 18 19 | 7 -15 -4 -49 -32 -22 -56
        U#1: S8 pe_mask=0100 valid=2x131 repeat | 56 -55 -27 9 -57 19 -21 | 48 -15 58 36 22 17 11
    run: BSTART.SFU TPARTMIN, S8; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0100 valid=2x131 repeat | -57 -55 -27 9 -57 18 -21 | 7 -15 -4 -49 -32 -22 -56}}
  - name: past 128 rows, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0010 valid=131x2 repeat | 4 37 | 46 58 | 14 6 | 19 55 | 53 41
        U#1: U8 pe_mask=0010 valid=131x2 repeat | 47 44 | 28 2 | 13 24 | 39 22 | 51 4
    run: BSTART.SFU TPARTMIN, U8; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0010 valid=131x2 repeat | 4 37 | 28 2 | 13 6 | 19 22 | 51 4}}
  - name: an odd shape in wide rows, in S8
    given: {tiles: {T#1: S8 shape=4x32 pe_mask=1000 | 45 9 19 30 -21 | -52 32 -5 40 -37 | -17 16 -54 59 -20, U#1: S8 shape=4x32 pe_mask=1000 | 20 -28 | -10 37}}
    run: BSTART.SFU TPARTMIN, S8; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 shape=4x32 pe_mask=1000 | 20 -28 19 30 -21 | -52 32 -5 40 -37 | -17 16 -54 59 -20}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=32x4 repeat
         | 54 57 51 16
         | 5 48 14 29
         | 43 10 20 31
         | 11 26 7 42
         | 8 37 22 2
        U#1: U8 pe_mask=0100 valid=32x4 repeat
         | 30 44 23 46
         | 10 9 3 26
         | 37 43 32 12
         | 4 19 11 13
         | 49 8 59 27
    run: BSTART.SFU TPARTMIN, U8; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=0100 valid=32x4 repeat
         | 30 44 23 16
         | 5 9 3 26
         | 37 10 20 12
         | 4 19 7 13
         | 8 8 22 2
  - name: one element, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0001 | -3, U#1: FP16 pe_mask=0001 | 0.5}}
    run: BSTART.SFU TPARTMIN, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0001 | -3}}
  - name: one column, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1110 | -1.25 | 0.75 | 2 | 1.5 | -2.5 | -1.25, U#1: BF16 pe_mask=1110 | -1.25 | 2.5 | 0.75 | -1.75 | 0.5 | -1.25}}
    run: BSTART.SFU TPARTMIN, BF16; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1110 | -1.25 | 0.75 | 0.75 | -1.75 | -2.5 | -1.25}}
  - name: past 8 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1100 valid=3x9 repeat
         | -11 23 52 -15 20 -48 -40
         | -13 -14 45 -24 -56 9 -3
         | -6 -51 43 35 -27 -4 50
        U#1: S16 shape=4x16 pe_mask=1100 | -37 -58 -18 47
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=1100
         | -37 -58 -18 -15 20 -48 -40 -11 23
         | -13 -14 45 -24 -56 9 -3 -13 -14
         | -6 -51 43 35 -27 -4 50 -6 -51
  - name: past 32 columns, in U16
    given: {tiles: {T#1: U16 valid=2x33 repeat | 15 30 23 44 47 51 3 | 17 28 48 9 53 18 36, U#1: U16 valid=2x33 repeat | 13 8 39 33 9 50 37 | 28 47 6 38 10 31 44}}
    run: BSTART.SFU TPARTMIN, U16; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 valid=2x33 repeat | 13 8 23 33 9 50 3 | 17 28 6 9 10 18 36}}
  - name: past 64 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=1110 valid=1x67 repeat | 54 40 53 2 58 32 16, U#1: &tile8 U16 pe_mask=1110 valid=1x67 repeat | 28 17 43 2 37 3 6}}
    run: BSTART.SFU TPARTMIN, U16; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: *tile8}}
  - name: past 128 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0010 valid=2x131 repeat | 16 59 8 -51 52 22 -25 | -17 36 -31 5 -56 -41 4
        U#1: S16 pe_mask=0010 valid=2x131 repeat | -37 53 -51 -35 58 10 16 | -14 44 -18 -52 15 -12 -2
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 valid=2x131 repeat | -37 53 -51 -51 52 10 -25 | -17 36 -31 -52 -56 -41 -2}}
  - name: past 16 rows, in BF16
    given:
      tiles:
        T#1: BF16 valid=19x2 repeat | -0.5 1.5 | -1.75 2.5 | -2 -2 | -2.5 0.5 | -0.75 -0.75
        U#1: BF16 valid=19x2 repeat | -0.75 -1.75 | -3 2 | 0.75 3.5 | 1.5 2.5 | 1.75 -1.25
    run: BSTART.SFU TPARTMIN, BF16; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 valid=19x2 repeat | -0.75 -1.75 | -3 2 | -2 -2 | -2.5 0.5 | -0.75 -1.25}}
  - name: past 128 rows, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=131x2 repeat | 2 0.5 | 0.75 1.25 | -1.5 -3.5 | -1.75 2.5 | -1.5 0.5
        U#1: FP16 pe_mask=1000 valid=131x2 repeat | 0.75 0.75 | -1.25 -1.5 | -1.25 -2.5 | -3 -3.5 | 1.75 0.5
    run: BSTART.SFU TPARTMIN, FP16; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1000 valid=131x2 repeat | 0.75 0.5 | -1.25 -1.5 | -1.5 -3.5 | -3 -3.5 | -1.5 0.5}}
  - name: no padding, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=16x4 repeat
         | -2.5 3 -0.75 -1.75
         | -2 -1.25 -2.5 1.25
         | 1.5 -2 0.5 2
         | 3.5 1.75 -2.5 -3.5
         | -1.25 0.5 -1.75 1.5
        U#1: FP16 pe_mask=1100 valid=16x4 repeat
         | -1.75 -3.5 -0.75 0.5
         | 0.5 0.5 -1.5 1.25
         | -0.75 2 0.75 -2
         | -1.25 -3.5 -1.5 -2.5
         | 1.5 3.5 -2.5 -2
    run: BSTART.SFU TPARTMIN, FP16; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1100 valid=16x4 repeat
         | -2.5 -3.5 -0.75 -1.75
         | -2 -1.25 -2.5 1.25
         | -0.75 -2 0.5 -2
         | -1.25 -3.5 -2.5 -3.5
         | -1.25 0.5 -2.5 -2
  - name: one row, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 | 13 46 44 2 50, U#1: U32 pe_mask=0100 | 32 56 22 11 12 40}}
    run: BSTART.SFU TPARTMIN, U32; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0100 | 13 46 22 2 12 40}}
  - name: one column, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0001 | 3.5 | 2.5 | -1.75 | -2 | -3 | 3.5, U#1: FP32 pe_mask=0001 | -1.5 | 1.75 | -1.25}}
    run: BSTART.SFU TPARTMIN, FP32; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0001 | -1.5 | 1.75 | -1.75 | -2 | -3 | 3.5}}
  - name: past 16 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=2x19 repeat | 29 -41 -2 -15 24 53 -45 | 4 -34 25 -12 38 -17 -50
        U#1: S32 pe_mask=0100 valid=2x19 repeat | -17 26 37 -51 46 -23 -45 | -56 55 27 -52 -44 -4 -10
    run: BSTART.SFU TPARTMIN, S32; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0100 valid=2x19 repeat | -17 -41 -2 -51 24 -23 -45 | -56 -34 25 -52 -44 -17 -50}}
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=2x33 repeat
         | 1.25 1.75 -1.5 -0.75 -1.25 0.5 2
         | 1.75 3 2.5 2.5 -3 3.5 3.5
        U#1: FP32 pe_mask=0010 valid=2x33 repeat
         | -1.5 -2 -0.75 0.5 3 -1.25 1.25
         | 3 3.5 1.75 -2.5 -2 -0.75 3.5
    run: BSTART.SFU TPARTMIN, FP32; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=0010 valid=2x33 repeat
         | -1.5 -2 -1.5 -0.75 -1.25 -1.25 1.25
         | 1.75 3 1.75 -2.5 -3 -0.75 3.5
  - name: past 128 columns, in S32
    given: {tiles: {T#1: S32 valid=1x131 repeat | 15 49 59 -56 -38 -53 -39, U#1: S32 valid=1x131 repeat | -46 -39 -51 -14 49 5 3}}
    run: BSTART.SFU TPARTMIN, S32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 valid=1x131 repeat | -46 -39 -51 -56 -38 -53 -39}}
  - name: past 16 rows, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1110 valid=19x2 repeat | 38 54 | 48 7 | 40 50 | 8 56 | 45 29
        U#1: U32 pe_mask=1110 valid=19x2 repeat | 39 26 | 50 49 | 35 40 | 25 42 | 45 43
    run: BSTART.SFU TPARTMIN, U32; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1110 valid=19x2 repeat | 38 26 | 48 7 | 35 40 | 8 42 | 45 29}}
  - name: past 128 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=1100 valid=131x1 repeat | 3 | 26 | 11 | 40 | 14, U#1: U32 pe_mask=1100 valid=131x1 repeat | 27 | 59 | 10 | 13 | 34}}
    run: BSTART.SFU TPARTMIN, U32; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1100 valid=131x1 repeat | 3 | 26 | 10 | 13 | 14}}
  - name: an odd shape in wide rows, in S32
    given: {tiles: {T#1: S32 shape=1x32 pe_mask=0001 | -42 45 -38 -17 2, U#1: S32 shape=4x32 pe_mask=0001 | 10 -30 -7 15 23 | 25 14 29 -44 -24 | -13 4 35 -9 -2}}
    run: BSTART.SFU TPARTMIN, S32; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 shape=4x32 pe_mask=0001 | -42 -30 -38 -17 2 | 25 14 29 -44 -24 | -13 4 35 -9 -2}}
  - name: no padding, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=8x4 repeat
         | 1.5 1.5 2.5 1.5
         | -0.5 2 -1.75 1.75
         | 2.5 -2.5 -2 -0.75
         | -3.5 -1.25 0.75 -3
         | 2 -3 3.5 0.5
        U#1: FP32 pe_mask=1000 | -1.5 0.75 1.75 | -1.25 -1.5 -1.75
    run: BSTART.SFU TPARTMIN, FP32; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=1000
         | -1.5 0.75 1.75 1.5
         | -1.25 -1.5 -1.75 1.75
         | 2.5 -2.5 -2 -0.75
         | -3.5 -1.25 0.75 -3
         | 2 -3 3.5 0.5
         | 1.5 1.5 2.5 1.5
         | -0.5 2 -1.75 1.75
         | 2.5 -2.5 -2 -0.75
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 48 35 20 39 19 55 47 | 28 2 16 11 43 30 9, U#1: U8 valid=2x1031 repeat | 51 26 31 53 34 55 49 | 38 14 9 41 12 16 5}}
    run: BSTART.SFU TPARTMIN, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 48 26 20 39 19 55 47 | 28 2 9 11 12 16 5}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 5 | 19 | 2 | 31 | 27, U#1: U16 valid=1031x1 repeat | 46 | 45 | 50 | 30 | 11}}
    run: BSTART.SFU TPARTMIN, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 5 | 19 | 2 | 30 | 11}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -2.5 1.75 -1.25 1.25 0.75 -1.75 -3
         | -2 1.25 -3 3.5 1.5 -1.5 0.5
         | 1.75 -0.5 -3 0.75 -0.75 -0.5 2.5
         | -2.5 -3.5 -1.25 -2 -3.5 -2.5 2
         | 3.5 -1.5 1.5 -0.5 1.75 0.75 -3
        U#1: FP16 valid=37x43 repeat
         | -2.5 3.5 0.5 0.5 -3.5 1.5 3
         | -1.5 -2 -2.5 1.75 1.75 -1.25 1.25
         | -0.75 -0.75 3.5 -2.5 1.5 -3.5 2
         | 2 -3 -0.75 1.5 1.25 -1.75 -2
         | -3 -0.75 0.5 1.75 3 0.5 -2.5
    run: BSTART.SFU TPARTMIN, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | -2.5 1.75 -1.25 0.5 -3.5 -1.75 -3
         | -2 -2 -3 1.75 1.5 -1.5 0.5
         | -0.75 -0.75 -3 -2.5 -0.75 -3.5 2
         | -2.5 -3.5 -1.25 -2 -3.5 -2.5 -2
         | -3 -1.5 0.5 -0.5 1.75 0.5 -3
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -0.75 -3 -0.5 -1.75 0.75 -0.5 2.5
         | -1.25 1.75 2 2 -0.75 1.5 3.5
         | -0.75 -2 -2.5 3.5 -3 3.5 -0.5
         | 2 -1.25 -1.75 1.25 -1.25 -3 1.5
         | 3.5 1.5 -1.5 -3 -1.75 0.5 -2.5
        U#1: FP32 valid=16x128 repeat
         | 2.5 2 -2.5 -1.75 2.5 -1.75 0.5
         | -1.25 -1.5 -3 -3 -3 -1.5 0.75
         | 1.25 1.25 0.75 3.5 1.5 -0.75 1.75
         | 2 3.5 -2.5 3.5 0.75 0.5 -1.75
         | -1.5 3 -1.25 2 2 0.5 0.5
    run: BSTART.SFU TPARTMIN, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | -0.75 -3 -2.5 -1.75 0.75 -1.75 0.5
         | -1.25 -1.5 -3 -3 -3 -1.5 0.75
         | -0.75 -2 -2.5 3.5 -3 -0.75 -0.5
         | 2 -1.25 -2.5 1.25 -1.25 -3 -1.75
         | -1.5 1.5 -1.5 -3 -1.75 0.5 -2.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=127x125 repeat
         | -29 -8 -16 -50 -28 -34 25
         | 10 -14 -47 -7 24 -20 2
         | -9 -36 55 58 13 -31 19
         | 44 -37 -43 56 -38 49 -12
         | 45 18 -6 3 21 -11 -42
        U#1: S32 pe_mask=1000 valid=127x125 repeat
         | 15 8 44 53 -9 31 52
         | -57 32 36 -29 43 -50 -7
         | -6 56 59 27 25 37 30
         | -2 38 -11 13 17 47 -33
         | 55 12 -20 35 16 19 -21
    run: BSTART.SFU TPARTMIN, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1000 valid=127x125 repeat
         | -29 -8 -16 -50 -28 -34 25
         | -57 -14 -47 -29 24 -50 -7
         | -9 -36 55 27 13 -31 19
         | -2 -37 -43 13 -38 47 -33
         | 45 12 -20 3 16 -11 -42
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 shape=16x4 | -52 -32
        U#1: S16 | 45 -41 35 | -58 -36 -8
      pes:
        1: {tiles: {T#1: S16 shape=16x4 | 17 -42, U#1: S16 | 14 -25 -52 | 12 -55 42}}
        2: {tiles: {T#1: S16 shape=16x4 | 52 -15, U#1: S16 | 40 -56 19 | 44 -52 54}}
        3: {tiles: {T#1: S16 shape=16x4 | -51 13, U#1: S16 | -43 -46 -8 | 44 58 33}}
    expect:
      tiles:
        M#1: S16 | -52 -41 35 | -58 -36 -8
      pes:
        1: {tiles: {M#1: S16 | 14 -42 -52 | 12 -55 42}}
        2: {tiles: {M#1: S16 | 40 -56 19 | 44 -52 54}}
        3: {tiles: {M#1: S16 | -51 -46 -8 | 44 58 33}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 42 31 -56 | -40 -45 -24
        U#1: S16 | 43 12 34 | -41 9 -14
      pes:
        1: {tiles: {T#1: S16 | 40 -49 38 | -59 58 -43, U#1: S16 | 26 -7 52 | -42 23 10}}
        2: {tiles: {T#1: S16 | 19 25 52 | -32 -4 -39, U#1: S16 | 11 -27 43 | 53 52 -47}}
        3: {tiles: {T#1: S16 | 26 -59 -6 | 27 -52 -36, U#1: S16 | 15 32 50 | -24 -18 -6}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | 15 -59 -6 | -24 -52 -36}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -14 -5 18 | -26 53 15, T#2: S16 shape=16x4 | -37 | -30}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -37 -5 18 | -30 53 15}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 shape=16x4 | -37 | -30}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | -14 -5 18 | -26 53 15, U#1: S16 shape=16x4 | -37 | -30}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -14 -5 18 | -26 53 15}}
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 42, U#1: S16 | 29}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 shape=16x4 | -27, U#1: S16 | 17 4 -15 -21}}
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -27 4 -15 -21}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -51 -9 -38 | -14 -55 24, U#1: S16 | -20 -14 -3 | -56 -50 22}}
    run: BSTART.SFU TPARTMIN, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  given: {tiles: {T#1: S16 shape=16x4 | 46 50 | -18 -39, U#1: S16 | 36 -59 52 | 50 -21 47}}
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 shape=16x4 layout=ColumnMajor | 46 50 | -18 -39, U#1: S16 layout=ColumnMajor | 36 -59 52 | 50 -21 47}}
  - name: another BSTART
    run: BSTART.SFU TPARTMIN, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 0 | 1 1 0, U#1: U8 shape=32x4 | 26}}
    run: *run4
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 42 14 10 | 27 57 40, U#1: PRED shape=32x4 | 0}}
    run: *run4
  - name: the first source empty
    breaks: source-not-empty
    given: {tiles: {T#1: S16 shape=16x4 valid=1x0}}
  - name: the second source empty
    breaks: source-not-empty
    given: {tiles: {U#1: S16 shape=16x4 valid=1x0}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: no-datr
    given: {tiles: {T#1: S16 shape=16x4 | 46 50 | -18 -39, U#1: S16 | 36 -59 52 | 50 -21 47}}
    run: BSTART.SFU TPARTMIN, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given: {tiles: {T#1: S16 | 41 -45 -16 | 3 -11 31, U#1: S16 shape=16x4 | 24 -51}}
  expect: {tiles: {M#1: S16 | 24 -51 -16 | 3 -11 31}}
  cases:
  - name: the first destination of twice the size
    run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 shape=32x4 | 24 -51 -16 | 3 -11 31}}
  - name: the first source with more physical columns
    given: {tiles: {T#1: S16 shape=16x8 | 41 -45 -16 | 3 -11 31}}
  - name: the second source with more physical columns
    given: {tiles: {U#1: S16 shape=16x8 | 24 -51}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | 41 -45 -16 | 3 -11 31}}
  - name: the second source with more physical rows
    given: {tiles: {U#1: S16 shape=32x4 | 24 -51}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 41 -45 -16 | 3 -11 31, U#1: S16 shape=16x4 pad=1 | 24 -51}}
