id: AVS-TILE-TPARTMAX-RULES-001
summary: "TPARTMAX: crowded core, floats, signed integers, flags, overlap, covering, small sources, inherited columns, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TPARTMAX
origin: avs fill, with the model's results
run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 5 32 -36 | 33 -30 -12, U#1: S16 shape=16x4 | 18 -23}}
  expect: {tiles: {M#1: S16 | 18 32 -36 | 33 -30 -12}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe754f431d0ebc6c1, GLOBAL_PTR: 0xc7b83b402541b919}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa6ee470195a16bad, ETEMP_ACR0: 0xd8d7ba0b62eb5dc5, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | 18 32 -36 | 33 -30 -12}}
- rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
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
    run: BSTART.SFU TPARTMAX, FP32; C.B.DIMI 8, 24, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: FP32
         | 0 -0 1e-45 -0 -1 0xbf800001*3
         | 1 nan -inf nan 0 0 inf 0
         | 0x3f800001 0x3f800002 0x3f800001*2 -1 0x7f7fffff inf nan
         | 1e-45 1 3e-45 1e-45 inf*4
         | 1e-45 1.5 0*4 inf 1e-45
         | 1e-45*4 4e-45 1.5 1.5 1.5
         | 1.5 inf 1.5*5 0x55555555
         (| 0x55555555*8)*3
         | 0x55555555*3 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595
         | 0x555555d5 0x55555655 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555
         | 0x5555d555 0x55565555 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555
         | 0x55d55555 0x56555555 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 inf
         | inf*5 0 1e-45 nan
         | -0 -1e-45 -inf 1.5 inf -0 -0 -0
         | -0 0 1e-45 1.5 inf -1e-45 -0 -1e-45
         | -1e-45 -1e-45 -1e-45 0 1e-45 1.5 inf -0
         | -1e-45 -1 -1.5 0x95555555 0xc5555555 0xd1555555 0xd4555555 0xd5455555
         | 0xd5515555 0xd5545555 0xd5551555 0xd5554555 0xd5555155 0xd5555455 0xd5555515 0xd5555545
         | 0xd5555551 0xd5555555*7
         | 0xd5555555*7 0
         | 1e-45 1.5 inf -inf -0 -1e-45 -1.5 -inf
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
    run: BSTART.SFU TPARTMAX, FP16; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: FP16
         | 0 -0 6e-8 -0 -1 -1.001 -1.001 -1.001
         | 1 nan -inf nan 0 0 inf 0
         | 1.001 1.002 1.001 1.001 -1 65504 inf nan
         | 6e-8 1 1e-7 6e-8 inf*4
         | 6e-8 1.5 0*4 inf 6e-8
         | 6e-8*4 2e-7 1.5 1.5 1.5
         | 1.5 inf 1.5*5 85.3125
         | 85.3125*8
         | 85.3125*5 85.5625 85.8125 86.3125
         | 87.3125 89.3125 93.3125 170.625 341.25 1365 21840 inf
         | inf*5 0 6e-8 nan
         | -0 -6e-8 -inf 1.5 inf -0 -0 -0
         | -0 0 6e-8 1.5 inf -6e-8 -0 -6e-8
         | -6e-8 -6e-8 -6e-8 0 6e-8 1.5 inf -0
         | -6e-8 -1 -1.5 0x9555 -5.332 0xd155 0xd455 0xd515
         | 0xd545 0xd551 0xd555*5 0
         | 6e-8 1.5 inf -inf -0 -6e-8 -1.5 -inf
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
    run: BSTART.SFU TPARTMAX, BF16; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: BF16
         | 0 -0 9e-41 -0 -1 -1.01 -1.01 -1.01
         | 1 nan -inf nan 0 0 inf 0
         | 1.01 0x3f82 1.01 1.01 -1 3.39e38 inf nan
         | 9e-41 1 2e-40 9e-41 inf*4
         | 9e-41 1.5 0*4 inf 9e-41
         | 9e-41*4 3e-40 1.5 1.5 1.5
         | 1.5 inf 1.5*5 0x5555
         | 0x5555*8
         | 0x5555 0x5555 0x5555 1.49e13 1.52e13 0x5565 0x5575 2.05e13
         | 2.93e13 5.85e13 2.34e14 3.75e15 9.6e17 6.3e22 2.7e32 inf
         | inf*5 0 9e-41 nan
         | -0 -9e-41 -inf 1.5 inf -0 -0 -0
         | -0 0 9e-41 1.5 inf -9e-41 -0 -9e-41
         | -9e-41 -9e-41 -9e-41 0 9e-41 1.5 inf -0
         | -9e-41 -1 -1.5 0x9555 -3408 0xd155 0xd455 0xd545
         | 0xd551 0xd555*6 0
         | 9e-41 1.5 inf -inf -0 -9e-41 -1.5 -inf
         | -inf 0 9e-41 inf nan -0 -9e-41 -1.5
  - name: S32 corners
    given:
      tiles:
        T#1: S32
         | 0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
         | 65535 65537 1 -65536 0x7fffffff 0x7ffffffd 0x0866aa43 -1
         | 0x80000000 0x7fffffff 0 -1 0 -1 1 0x80000000
         | 0x7fffffff*2 0x80000000 0 0x15555555 0x35555555 0x45555555 0x4d555555
         | 0x51555555 0x53555555 0x54555555 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555
         | 0x55515555 0x55535555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355
         | 0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553
         | 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655
         | 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555
         | 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555
         | 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 0 1 0x7fffffff
         | 0x80000000 -1 1 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa 0xaa8aaaaa
         | 0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a 0xaaaaaa8a
         | 0xaaaaaaa2 0xaaaaaaa8 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa
         | 0xaaaaeaaa 0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa
         | 0xeaaaaaaa 0 1 0x7fffffff 0x80000000 -1 0x80000000 0x80000001
        U#1: S32
         | 0x80000001*4 1*4
         | 65536*4 0x7ffffffe*4
         | 0x80000000*4 0*4
         | 0 1 1 65536 0x55555555*4
         (| 0x55555555*8)*6
         | 0x55555555*5 0x7fffffff*3
         | 0x7fffffff*2 0x80000000 0xaaaaaaaa*5
         (| 0xaaaaaaaa*8)*3
         | 0xaaaaaaaa -1*5 0x80000001*2
    run: BSTART.SFU TPARTMAX, S32; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S32
         | 0x80000001*2 0x80000002 0x7fffffff 1 1 1 65536
         | 65536 65537 65536 65536 0x7fffffff 0x7ffffffe*3
         | 0x80000000 0x7fffffff 0 -1 0 0 1 0
         | 0x7fffffff*2 1 65536 0x55555555*4
         (| 0x55555555*8)*3
         | 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655
         | 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555
         | 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555
         | 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 0x7fffffff*3
         | 0x7fffffff*2 1 0xaaaaaaaa*5
         | 0xaaaaaaaa*8
         | 0xaaaaaaaa*2 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa
         | 0xaaaaeaaa 0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa
         | 0xeaaaaaaa 0 1 0x7fffffff -1 -1 0x80000001*2
  - name: S16 corners
    given:
      tiles:
        T#1: S16
         | -32768 -32767 -32766 32767 -1 0 1 256
         | 255 257 1 -256 32767 32765 11501 -1
         | -32768 32767 0 -1 0 -1 1 -32768
         | 32767 32767 -32768 0 5461 13653 17749 19797
         | 20821 21333 21781 21813 21829 21837 21841 21843
         | 21847 21849 21853 21861 21877 21909 21973 22101
         | 22357 22869 23893 25941 30037 0 1 32767
         | -32768 -1 1 -30038 -23894 -22358 -21974 -21878
         | -21854 -21848 -21842 -21830 -21782 -21590 -20822 -17750
         | -5462 0 1 32767 -32768 -1 -32768 -32767
        U#1: S16
         | -32767*4 1*4
         | 256*4 32766*4
         | -32768*4 0*4
         | 0 1 1 256 21845*4
         | 21845*8
         | 21845*8
         | 21845*5 32767 32767 32767
         | 32767 32767 -32768 -21846*5
         | -21846*8
         | -21846 -1*5 -32767 -32767
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 8, 10, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: S16
         | -32767 -32767 -32766 32767 1 1 1 256
         | 256 257 256 256 32767 32766 32766 32766
         | -32768 32767 0 -1 0 0 1 0
         | 32767 32767 1 256 21845*4
         | 21845*8
         | 21847 21849 21853 21861 21877 21909 21973 22101
         | 22357 22869 23893 25941 30037 32767 32767 32767
         | 32767 32767 1 -21846*5
         | -21846 -21846 -21842 -21830 -21782 -21590 -20822 -17750
         | -5462 0 1 32767 -1 -1 -32767 -32767
  - name: S8 corners
    given:
      tiles:
        T#1: S8
         | -128 -127 -126 127 -1 0 1 16
         | 15 17 1 -16 127 125 58 -1
         | -128 127 0 -1 0 -1 1 -128
         | 127 127 -128 0 21 53 81 83
         | 87 89 93 101 117 0 1 127
         | -128 -1 1 -118 -94 -88 -82 -70
         | -22 0 1 127 -128 -1 -128 -127
        U#1: S8
         | -127*4 1*4
         | 16*4 126*4
         | -128*4 0*4
         | 0 1 1 16 85*4
         | 85*5 127 127 127
         | 127 127 -128 -86*5
         | -86 -1*5 -127 -127
    run: BSTART.SFU TPARTMAX, S8; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8
         | -127 -127 -126 127 1 1 1 16
         | 16 17 16 16 127 126 126 126
         | -128 127 0 -1 0 0 1 0
         | 127 127 1 16 85*4
         | 87 89 93 101 117 127 127 127
         | 127 127 1 -86 -86 -86 -82 -70
         | -22 0 1 127 -1 -1 -127 -127
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  given: {tiles: {U#1: FP16 | 1.5}}
  run: BSTART.SFU TPARTMAX, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | 1.5}}
  cases:
  - name: nan 1.5, in BF16
    given: {flags: inexact, tiles: {T#1: BF16 pad=snan | 0x7fc1, U#1: BF16 pad=snan | 1.5}}
    run: &run1 BSTART.SFU TPARTMAX, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | 1.5}}
  - name: snan 1.5, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | snan, U#1: FP32 pad=snan | 1.5}}
    expect: {flags: invalid underflow, tiles: {M#1: FP32 | 1.5}}
  - name: 1.5 nan, in FP16
    given: {flags: overflow, tiles: {T#1: FP16 pad=snan | 1.5, U#1: FP16 pad=snan | 0x7e01}}
    run: &run2 BSTART.SFU TPARTMAX, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: 1.5 snan, in BF16
    given: {flags: inexact, tiles: {T#1: BF16 pad=snan | 1.5, U#1: BF16 pad=snan | snan}}
    run: *run1
    expect: {flags: invalid inexact, tiles: {M#1: BF16 | 1.5}}
  - name: 0 0, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 0, U#1: FP32 pad=snan | 0}}
    expect: {tiles: {M#1: FP32 | 0}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    run: *run2
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    run: *run2
    expect: {flags: invalid, tiles: {M#1: FP16 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan, U#1: FP16 valid=9x8 repeat | 1}}
    run: BSTART.SFU TPARTMAX, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 valid=9x8 repeat | 1}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    expect: {tiles: {M#1: FP32 | 1.5}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    expect: {flags: invalid, tiles: {M#1: FP32 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan, U#1: FP32 valid=9x8 repeat | 1}}
    run: BSTART.SFU TPARTMAX, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 valid=9x8 repeat | 1}}
- rule: Where only one source is valid its element is copied, and raises no flag
  cases:
  - name: a narrower right, in FP32
    given: {tiles: {T#1: FP32 pad=1e-44 | -2 -1.5 -3.5 | 0.75 1.25 0.5, U#1: FP32 shape=8x4 pad=1e-44 | -3.5 | 0.75}}
    run: BSTART.SFU TPARTMAX, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | -2 -1.5 -3.5 | 0.75 1.25 0.5}}
  - name: a narrower right, in S8
    given: {tiles: {T#1: S8 pad=7 | 53 8 19 | -45 -39 -30, U#1: S8 shape=32x4 pad=7 | 2 | -56}}
    run: &run3 BSTART.SFU TPARTMAX, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 | 53 8 19 | -45 -39 -30}}
  - name: a shorter right, in FP16
    given: {tiles: {T#1: FP16 pad=4e-7 | -0.5 -3.5 | -1.25 -2.5 | -0.75 -1.75, U#1: FP16 pad=4e-7 | 2 -0.5 | 1.75 3.5}}
    run: BSTART.SFU TPARTMAX, FP16; C.B.DIMI 2, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 2 -0.5 | 1.75 3.5 | -0.75 -1.75}}
  - name: a shorter right, in U32
    given: {tiles: {T#1: U32 pad=7 | 29 16 | 28 21 | 38 31, U#1: U32 pad=7 | 9 36 | 19 57}}
    run: BSTART.SFU TPARTMAX, U32; C.B.DIMI 2, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 | 29 36 | 28 57 | 38 31}}
  - name: a smaller left, in BF16
    given:
      tiles:
        T#1: BF16 shape=16x4 pad=6e-40 | 1.75 2 | -0.75 -0.5
        U#1: BF16 pad=6e-40
         | 0.75 -1.5 -0.75 1.25
         | -3 -2.5 -1.75 -2
         | -1.75 1.5 -2.5 3.5
    run: BSTART.SFU TPARTMAX, BF16; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16
         | 1.75 2 -0.75 1.25
         | -0.75 -0.5 -1.75 -2
         | -1.75 1.5 -2.5 3.5
  - name: a smaller left, in U16
    given: {tiles: {T#1: U16 shape=16x4 pad=7 | 36 12 | 16 18, U#1: U16 pad=7 | 26 6 37 41 | 56 36 45 48 | 7 17 10 52}}
    run: BSTART.SFU TPARTMAX, U16; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 | 36 12 37 41 | 56 36 45 48 | 7 17 10 52}}
  - name: a narrower left, past 32, in S32
    given: {tiles: {T#1: S32 valid=1x33 repeat pad=7 | 7 58 51 -10 -55 53 -37, U#1: S32 valid=1x37 repeat pad=7 | -21 56 32 -36 39 -25 -29}}
    run: BSTART.SFU TPARTMAX, S32; C.B.DIMI 37, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S32 | (7 58 51 -10 39 53 -29)*4 7 58 51 -10 39 -25 -29 -21 56}}
  - name: a narrower left, past 32, in U8
    given: {tiles: {T#1: U8 valid=1x33 repeat pad=7 | 17 40 59 12 5 48 47, U#1: U8 valid=1x37 repeat pad=7 | 45 33 49 56 50 37 41}}
    run: BSTART.SFU TPARTMAX, U8; C.B.DIMI 37, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 | (45 40 59 56 50 48 47)*4 45 40 59 56 50 37 41 45 33}}
  - name: a shorter left, past 16, in S16
    given: {tiles: {T#1: S16 valid=17x1 repeat pad=7 | 56 | 13 | 29 | -8 | -11, U#1: S16 valid=19x1 repeat pad=7 | -4 | -23 | 44 | -35 | -28}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 1, 19, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 (| 56 | 13 | 44 | -8 | -11)*3 | 56 | 13 | 44 | -35}}
  - name: a long overlap
    given: {tiles: {T#1: U8 valid=1x270 repeat | 7, U#1: U8 valid=1x273 repeat | 3}}
    run: BSTART.SFU TPARTMAX, U8; B.DIM zero, 0x111, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 | 7*270 3 3 3}}
  - name: a tail of NaNs
    given: {tiles: {T#1: FP32 shape=8x4 | 2, U#1: FP32 | 4 0xff800001 -0 0xffc00001}}
    run: BSTART.SFU TPARTMAX, FP32; C.B.DIMI 4, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | 4 0xff800001 -0 0xffc00001}}
- rule: The dimensions give the result's shape; one source covers it, and neither exceeds it
  cases:
  - name: three physical shapes
    given: {tiles: {T#1: S16 pad=7 | 35 -51 33 | 2 24 42, U#1: S16 | -6 -15}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=32x8 | 35 -15 33 | 2 24 42}}
  - name: an uncovered corner
    breaks: partial-source-covers
    given: {tiles: {T#1: S16 shape=16x4 pad=7 | -5 14 | 16 39, U#1: S16 pad=7 | -9 -55 59}}
  - name: a taller left
    breaks: partial-rows-fit
    given: {tiles: {T#1: S16 shape=16x4 pad=7 | 28 | 58 | 7, U#1: S16 pad=7 | 13 -36 -31 | 8 53 -46}}
  - name: a wider left
    breaks: partial-columns-fit
    given: {tiles: {T#1: S16 pad=7 | 52 44 29 2, U#1: S16 pad=7 | 36 -32 -21 | -47 -23 35}}
  - name: a taller right
    breaks: partial-rows-fit
    given: {tiles: {T#1: S16 pad=7 | -3 39 22 | 21 10 -59, U#1: S16 shape=16x4 pad=7 | 12 | -44 | 8}}
  - name: a wider right
    breaks: partial-columns-fit
    given: {tiles: {T#1: S16 pad=7 | -49 -11 -25 | 4 -15 27, U#1: S16 pad=7 | 17 -2 -29 -6}}
- rule: Sources of one row are not broadcast over a taller result
  cases:
  - name: an uncovered row
    breaks: partial-source-covers
    given: {tiles: {T#1: S16 pad=7 | -6 3 40, U#1: S16 shape=16x4 pad=7 | -18 -56}}
- rule: Without LB2, the result has the physical columns of the left source
  tags: [default-dimensions]
  cases:
  - name: a wider left source
    given: {tiles: {T#1: S16 shape=16x4 | 27 43, U#1: S16 shape=32x2 pad=7 | 3}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 2, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x4 | 27 43}}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S16
    given: {tiles: {U#1: S16 shape=16x4 | -26 | 2}}
  - name: the second source unallocated, in S32
    given: {tiles: {T#1: S32 | -38 -17 18 | 48 6 58}}
    run: &run4 BSTART.SFU TPARTMAX, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in U16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U16 | 54 13 11 | 6 52 _, U#1: U16 shape=16x4 | 47}}
    run: &run5 BSTART.SFU TPARTMAX, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in FP16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP16 | 1.25 -0.75 1.75 | 0.5 3.5 1.5, U#1: FP16 | 2.5 -1.5 _}}
    run: &run6 BSTART.SFU TPARTMAX, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in U8
    given: {tiles: {T#1: U8 layout=ColumnMajor | 35 58 24 | 5 7 56, U#1: U8 shape=32x4 | 54 55 | 14 51}}
    run: &run7 BSTART.SFU TPARTMAX, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source by columns, in S8
    given: {tiles: {T#1: S8 | -23 -39 17 | 48 -28 -3, U#1: S8 shape=32x4 layout=ColumnMajor | -39 16 | 40 52}}
    run: *run3
  - name: the first source in part of a fractal, in FP16
    breaks: source-indexable
    given: {tiles: {T#1: FP16 shape=16x4 layout=NZ | 0.75 -2 | -3.5 -1.5, U#1: FP16 | 0.5 -3.5 1.25 | 1.75 -1.5 0.75}}
    run: *run6
  - name: the second source in part of a fractal, in U32
    breaks: source-indexable
    given: {tiles: {T#1: U32 | 58 39 22 | 43 41 55, U#1: U32 shape=8x4 layout=NZ | 32 16}}
    run: BSTART.SFU TPARTMAX, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: partial-rows-fit
  given: {tiles: {T#1: U16 | 51 14 38 | 29 7 55, U#1: U16 shape=16x4 | 8 32 | 21 37}}
  cases:
  - name: the first source of another type, in S32
    breaks: source-type
    given: {tiles: {T#1: FP32 | 0xffffffd0 2.2e-44 7.4e-44 | 0xffffffe2 2.8e-44 0xffffffee, U#1: S32 shape=8x4 | 6 | 42}}
    run: *run4
  - name: the second source of another type, in BF16
    breaks: source-type
    given: {tiles: {T#1: BF16 | -0.5 2.5 1.5 | -3.5 3 1.25, U#1: FP16 | -1.8125 2.1875 1.75 | 1.9375 -2.0625 -2}}
    run: BSTART.SFU TPARTMAX, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in U16
    given: {tiles: {T#1: U16 | 51 14 38 | 29 7 55 | 29 7 55}}
    run: *run5
  - name: the second source with another valid row, in U16
    given: {tiles: {U#1: U16 shape=16x4 | 8 32 | 21 37 | 21 37}}
    run: *run5
  - name: the first source with another valid column, in FP16
    breaks: partial-columns-fit
    given: {tiles: {T#1: FP16 | -3.5 1.25 1.5 1.5 | -2.5 0.75 -2 -2, U#1: FP16 | -3.5 0.5 -2 | 1.5 -3 1.25}}
    run: *run6
  - name: the second source with another valid column, in S8
    breaks: partial-columns-fit
    given: {tiles: {T#1: S8 | -9 -3 -46, U#1: S8 | -42 -34 38 38 | -37 31 -40 -40}}
    run: *run3
  - name: the first source with a valid column fewer, in S16
    breaks: partial-source-covers
    given: {tiles: {T#1: S16 shape=16x4 pad=1 | -54 5 | 50 -38, U#1: S16 shape=16x4 | -11}}
  - name: the second source with a valid column fewer, in S16
    breaks: source-not-empty
    given: {tiles: {T#1: S16 | -54 5 -55 | 50 -38 -21, U#1: S16 shape=16x4 valid=1x0 pad=1}}
  - name: LB0 of zero, in U16
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTMAX, U16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in FP16
    breaks: partial-source-covers
    given: {tiles: {T#1: FP16 | -3.5 1.25 1.5 | -2.5 0.75 -2, U#1: FP16 | -3.5 0.5 -2 | 1.5 -3 1.25}}
    run: BSTART.SFU TPARTMAX, FP16; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in FP32
    breaks: partial-columns-fit
    given: {tiles: {T#1: FP32 | -2 -1.5 1.75 | 1.25 -3.5 -0.75, U#1: FP32 | -3 -0.5 1.75 | 0.75 3.5 -2.5}}
    run: BSTART.SFU TPARTMAX, FP32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in S16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S16 | -54 5 -55 | 50 -38 -21, U#1: S16 shape=16x4 | -11}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U8
    breaks: partial-source-covers
    given: {tiles: {T#1: U8 | 10 46 29 | 43 39 59, U#1: U8 | 12 41 51 | 34 40 3}}
    run: BSTART.SFU TPARTMAX, U8; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in S32
    breaks: partial-source-covers
    given: {tiles: {T#1: S32 | -48 16 53 | -30 20 -18, U#1: S32 shape=8x4 | 6 | 42}}
    run: BSTART.SFU TPARTMAX, S32; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in BF16
    given: {tiles: {T#1: BF16 | -0.5 2.5 1.5 | -3.5 3 1.25, U#1: BF16 | -0.75 3.5 0.5 | 1.5 -2.5 -2}}
    run: BSTART.SFU TPARTMAX, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero, in U32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U32 shape=8x4 | 18 27, U#1: U32 | 2 46 19 | 54 58 18}}
    run: BSTART.SFU TPARTMAX, U32; C.B.DIMI 3, 2, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of one more, in U16
    breaks: destination-whole-rows
    run: BSTART.SFU TPARTMAX, U16; C.B.DIMI 3, 2, 5; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in BF16
    breaks: destination-holds-region
    given: {tiles: {T#1: BF16 shape=2x128 | 0.5 -2 -0.75 | -2.5 1.75 3, U#1: BF16 shape=2x128 | 1.25 | 0.5}}
    run: BSTART.SFU TPARTMAX, BF16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in S32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S32 | -12 18 25 | 39 21 48, U#1: S32 shape=8x4 | 31 | 53}}
    run: BSTART.SFU TPARTMAX, S32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in FP32
    tags: [default-dimensions]
    given: {tiles: {T#1: FP32 shape=8x4 | -0.5 2, U#1: FP32 | -0.75 1.5 -1.75 | -1.25 0.5 -3.5}}
    run: BSTART.SFU TPARTMAX, FP32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 5 45 -33 | -21 -43 20, U#1: S16 shape=16x4 | 10 56 | 14 9}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TPARTMAX, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 37 -26 11 | 38 18 21, U#1: S16 | -40 -18 23 | 10 -43 38}}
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
    expect: {tiles: {M#1: S16 | 37 -18 23 | 38 18 38}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 51 18, U#1: S16 pe_mask=1000 | 22 31}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 51 31}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 51 18, U#1: S16 pe_mask=1000 | 22 31}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 51 31}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 51 18, M#1: S16 pe_mask=1000 | 22 31}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 51 31}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 51 18, N#1: S16 pe_mask=1000 | 22 31}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 51 31}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 22 31, N#1: S16 pe_mask=1000 | 51 18}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 51 31}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 51 18, U#1: S16 pe_mask=1000 | 22 31}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 51 31}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 51 18, M#1: S16 pe_mask=1000 | 22 31}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 51 31}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S16
    given: {tiles: {T#1: S16 pe_mask=0001 | -54, U#1: S16 pe_mask=0001 | -12}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | -12}}
  - name: one row, in FP16
    given: {tiles: {T#1: FP16 | -2 1.75 0.5 -1.25 -0.75 -3, U#1: FP16 shape=8x8 | 0.5 2.5}}
    run: BSTART.SFU TPARTMAX, FP16; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 0.5 2.5 0.5 -1.25 -0.75 -3}}
  - name: past 8 columns, in BF16
    given:
      tiles:
        T#1: BF16 shape=4x16 pe_mask=1100 | 1.5 -0.75 -3.5 3 -2 0.5 1.25
        U#1: BF16 pe_mask=1100 valid=3x9 repeat
         | 0.75 -2.5 -1.5 -2 -1.75 1.25 -1.25
         | 0.75 -0.5 2 1.75 0.5 -1.75 -3.5
         | 1.5 -2.5 -3.5 0.75 -1.25 -1.5 -3
    run: BSTART.SFU TPARTMAX, BF16; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=1100
         | 1.5 -0.75 -1.5 3 -1.75 1.25 1.25 0.75 -2.5
         | 0.75 -0.5 2 1.75 0.5 -1.75 -3.5 0.75 -0.5
         | 1.5 -2.5 -3.5 0.75 -1.25 -1.5 -3 1.5 -2.5
  - name: past 16 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1110 valid=2x19 repeat | 19 27 24 6 56 49 35 | 3 53 41 47 21 36 38
        U#1: U16 pe_mask=1110 valid=2x19 repeat | 22 33 7 11 53 5 6 | 49 34 18 45 17 13 14
    run: BSTART.SFU TPARTMAX, U16; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1110 valid=2x19 repeat | 22 33 24 11 56 49 35 | 49 53 41 47 21 36 38}}
  - name: past 32 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0010 valid=2x33 repeat
         | -2 2 -3.5 -1.75 -0.75 -1.25 1.5
         | -3.5 1.75 -1.25 2.5 -0.5 0.75 -0.5
        U#1: FP16 pe_mask=0010 valid=2x33 repeat
         | -3 -0.75 2 1.75 0.5 -2 -0.5
         | -1.5 0.75 -2.5 -3 1.25 -3.5 -3.5
    run: BSTART.SFU TPARTMAX, FP16; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=0010 valid=2x33 repeat
         | -2 2 2 1.75 0.5 -1.25 1.5
         | -1.5 1.75 -1.25 2.5 1.25 0.75 -0.5
  - name: past 64 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0100 valid=1x67 repeat | 48 51 25 32 15 36 11, U#1: U16 pe_mask=0100 valid=1x67 repeat | 49 14 59 19 16 6 46}}
    run: BSTART.SFU TPARTMAX, U16; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0100 valid=1x67 repeat | 49 51 59 32 16 36 46}}
  - name: past 128 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1000 valid=2x131 repeat | 39 -18 -41 5 -23 -9 -50 | 38 10 2 6 31 48 17
        U#1: S16 pe_mask=1000 valid=2x131 repeat | 8 17 23 18 -11 59 43 | 7 42 -53 28 40 5 -46
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1000 valid=2x131 repeat | 39 17 23 18 -11 59 43 | 38 42 2 28 40 48 17}}
  - name: past 128 rows, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=131x2 repeat | 1.5 2.5 | 3 -0.75 | -3 -2 | -1.25 -1.75 | -0.5 -2.5
        U#1: BF16 pe_mask=0001 valid=131x2 repeat | 3.5 0.75 | -1.25 -1.75 | 2.5 -2.5 | 1.5 -0.75 | 2 2
    run: BSTART.SFU TPARTMAX, BF16; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=0001 valid=131x2 repeat | 3.5 2.5 | 3 -0.75 | 2.5 -2 | 1.5 -0.75 | 2 2}}
  - name: an odd shape in wide rows, in BF16
    given:
      tiles:
        T#1: BF16 shape=2x32 pe_mask=0010 | 2
        U#1: BF16 shape=4x32 pe_mask=0010
         | -1.5 3 0.75 -1.5 2.5
         | 1.25 -3.5 -1.25 -0.75 -3
         | 2 -0.5 -1.75 0.5 2
    run: BSTART.SFU TPARTMAX, BF16; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: BF16 shape=4x32 pe_mask=0010
         | 2 3 0.75 -1.5 2.5
         | 1.25 -3.5 -1.25 -0.75 -3
         | 2 -0.5 -1.75 0.5 2
  - name: no padding, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1110 valid=16x4 repeat
         | 2.5 0.5 1.25 -1.5
         | 1.5 -0.75 3.5 -3.5
         | -2 0.5 0.75 1.75
         | -0.75 -2.5 3 2
         | 0.5 -2 1.75 1.75
        U#1: FP16 pe_mask=1110 valid=16x4 repeat
         | -1.25 3.5 -2.5 -1.75
         | -3 -1.5 -3 1.75
         | 0.5 -2 1.75 -1.25
         | 1.5 -0.5 -0.75 0.75
         | -2 -0.75 1.5 -2.5
    run: BSTART.SFU TPARTMAX, FP16; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1110 valid=16x4 repeat
         | 2.5 3.5 1.25 -1.5
         | 1.5 -0.75 3.5 1.75
         | 0.5 0.5 1.75 1.75
         | 1.5 -0.5 3 2
         | 0.5 -0.75 1.75 1.75
  - name: one element, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 | 19, U#1: U32 pe_mask=0100 | 44}}
    run: BSTART.SFU TPARTMAX, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0100 | 44}}
  - name: one column, in S32
    given: {tiles: {T#1: S32 pe_mask=1000 | -38 | 41, U#1: S32 pe_mask=1000 | 25 | 22 | -50 | -21 | -45 | 25}}
    run: BSTART.SFU TPARTMAX, S32; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1000 | 25 | 41 | -50 | -21 | -45 | 25}}
  - name: past 8 columns, in FP32
    given:
      tiles:
        T#1: FP32 valid=3x9 repeat
         | -0.75 1.5 -0.5 -1.25 -2 1.25 3
         | -1.5 -3.5 1.75 -0.5 -1.5 0.75 -1.75
         | -1.25 0.5 -2 -3 -3.5 -3 -2.5
        U#1: FP32 shape=2x16 | 2.5 0.5 -1.5 1.5
    run: BSTART.SFU TPARTMAX, FP32; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32
         | 2.5 1.5 -0.5 1.5 -2 1.25 3 -0.75 1.5
         | -1.5 -3.5 1.75 -0.5 -1.5 0.75 -1.75 -1.5 -3.5
         | -1.25 0.5 -2 -3 -3.5 -3 -2.5 -1.25 0.5
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1100 valid=2x33 repeat
         | 2 -1.5 -0.5 -1.5 -3.5 1.75 2.5
         | 0.75 1.25 -1.25 2 2.5 -3 0.5
        U#1: FP32 pe_mask=1100 valid=2x33 repeat
         | 2 -3.5 1.75 -1.25 1.5 -0.75 1.75
         | 3 0.75 2 -3 -1.25 -1.5 -3.5
    run: BSTART.SFU TPARTMAX, FP32; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1100 valid=2x33 repeat | 2 -1.5 1.75 -1.25 1.5 1.75 2.5 | 3 1.25 2 2 2.5 -1.5 0.5}}
  - name: past 64 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=1110 valid=1x67 repeat | 5 32 9 15 14 40 31, U#1: U32 pe_mask=1110 valid=1x67 repeat | 24 8 11 20 51 48 34}}
    run: BSTART.SFU TPARTMAX, U32; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1110 valid=1x67 repeat | 24 32 11 20 51 48 34}}
  - name: past 128 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=0010 valid=1x131 repeat | -47 -56 19 49 -52 53 42, U#1: S32 pe_mask=0010 valid=1x131 repeat | -36 43 -23 16 -3 8 28}}
    run: BSTART.SFU TPARTMAX, S32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0010 valid=1x131 repeat | -36 43 19 49 -3 53 42}}
  - name: past 16 rows, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=19x2 repeat | 0.5 -2 | -1.75 3 | 1.5 -2.5 | -1.25 -3.5 | -2.5 -1.5
        U#1: FP32 pe_mask=1000 valid=19x2 repeat | 1.25 -2 | 1.75 3.5 | -3 -1.5 | -1.75 -0.5 | -3 -2
    run: BSTART.SFU TPARTMAX, FP32; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1000 valid=19x2 repeat | 1.25 -2 | 1.75 3.5 | 1.5 -1.5 | -1.25 -0.5 | -2.5 -1.5}}
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 pe_mask=1100 valid=131x1 repeat | -46 | -49 | -14 | -16 | -41, U#1: &tile8 S32 pe_mask=1100 valid=131x1 repeat | 46 | 7 | 56 | 40 | 41}}
    run: BSTART.SFU TPARTMAX, S32; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: *tile8}}
  - name: no padding, in U32
    given:
      tiles:
        T#1: U32 pe_mask=0001 valid=8x4 repeat
         | 2 54 16 35
         | 5 51 25 11
         | 18 23 52 53
         | 30 8 19 12
         | 45 3 13 7
        U#1: U32 pe_mask=0001 valid=8x4 repeat
         | 13 16 58 22
         | 47 31 27 41
         | 55 20 56 4
         | 50 46 6 26
         | 44 36 40 18
    run: BSTART.SFU TPARTMAX, U32; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=0001 valid=8x4 repeat
         | 13 54 58 35
         | 47 51 27 41
         | 55 23 56 53
         | 50 46 19 26
         | 45 36 40 18
  - name: one row, in U8
    given: {tiles: {T#1: U8 pe_mask=0100 | 53 34 22 20 40 28, U#1: U8 pe_mask=0100 | 8 9 14 55 20 25}}
    run: BSTART.SFU TPARTMAX, U8; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0100 | 53 34 22 55 40 28}}
  - name: one column, in S8
    given: {tiles: {T#1: S8 | 19 | 56 | 5 | -44 | 58 | 19, U#1: S8 | -56 | 17}}
    run: BSTART.SFU TPARTMAX, S8; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 | 19 | 56 | 5 | -44 | 58 | 19}}
  - name: past 16 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1100 valid=2x19 repeat | -55 -10 38 28 -40 -29 -48 | -54 -33 -14 52 18 -5 47
        U#1: S8 pe_mask=1100 valid=2x19 repeat | -45 -52 -11 31 48 -22 -35 | 39 -3 55 -14 58 -5 -44
    run: BSTART.SFU TPARTMAX, S8; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1100 valid=2x19 repeat | -45 -10 38 31 48 -22 -35 | 39 -3 55 52 58 -5 47}}
  - name: past 32 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1110 valid=2x33 repeat | 13 47 17 27 36 37 28 | 31 41 3 20 45 6 29
        U#1: U8 pe_mask=1110 valid=2x33 repeat | 36 8 59 54 39 38 41 | 4 58 14 42 52 13 43
    run: BSTART.SFU TPARTMAX, U8; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1110 valid=2x33 repeat | 36 47 59 54 39 38 41 | 31 58 14 42 52 13 43}}
  - name: past 128 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0001 valid=2x131 repeat | 30 29 -3 -42 49 -50 26 | -57 -17 -22 52 -15 -34 5
        U#1: S8 pe_mask=0001 valid=2x131 repeat | 43 -33 -57 17 45 -26 -38 | -4 -48 30 55 39 -25 -58
    run: BSTART.SFU TPARTMAX, S8; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0001 valid=2x131 repeat | 43 29 -3 17 49 -26 26 | -4 -17 30 55 39 -25 5}}
  - name: past 16 rows, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0010 valid=19x2 repeat | 18 25 | 31 5 | 56 35 | 44 17 | 45 40
        U#1: U8 pe_mask=0010 valid=19x2 repeat | 16 15 | 18 54 | 28 48 | 23 38 | 31 59
    run: BSTART.SFU TPARTMAX, U8; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0010 valid=19x2 repeat | 18 25 | 31 54 | 56 48 | 44 38 | 45 59}}
  - name: past 128 rows, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=131x2 repeat | 24 47 | 29 52 | 50 42 | 6 34 | 38 33
        U#1: U8 pe_mask=1000 valid=131x2 repeat | 13 4 | 52 8 | 29 49 | 21 6 | 12 16
    run: BSTART.SFU TPARTMAX, U8; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1000 valid=131x2 repeat | 24 47 | 52 52 | 50 49 | 21 34 | 38 33}}
  - name: an odd shape in wide rows, in S8
    given:
      tiles:
        T#1: S8 shape=4x32 pe_mask=0100 | 54 47 -37 -56 -5 | 42 2 -21 17 10 | 38 13 55 -58 19
        U#1: S8 shape=4x32 pe_mask=0100 | -50 -55 40 -31 -12 | 29 5 -27 -28 -35
    run: BSTART.SFU TPARTMAX, S8; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 shape=4x32 pe_mask=0100 | 54 47 40 -31 -5 | 42 5 -21 17 10 | 38 13 55 -58 19}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 valid=32x4 repeat
         | 50 44 54 19
         | 52 51 22 59
         | 17 40 46 34
         | 11 43 12 55
         | 24 58 38 21
        U#1: U8 valid=32x4 repeat
         | 55 53 58 56
         | 9 28 22 52
         | 20 37 35 44
         | 32 21 57 45
         | 31 38 49 46
    run: BSTART.SFU TPARTMAX, U8; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 valid=32x4 repeat
         | 55 53 58 56
         | 52 51 22 59
         | 20 40 46 44
         | 32 43 57 55
         | 31 58 49 46
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 50 51 59 4 17 46 35 | 53 18 29 13 7 55 47, U#1: U8 valid=2x1031 repeat | 42 59 19 43 41 58 34 | 49 53 56 32 29 57 24}}
    run: BSTART.SFU TPARTMAX, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 50 59 59 43 41 58 35 | 53 53 56 32 29 57 47}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 56 | 17 | 2 | 41 | 35, U#1: U16 valid=1031x1 repeat | 57 | 42 | 36 | 7 | 6}}
    run: BSTART.SFU TPARTMAX, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 57 | 42 | 36 | 41 | 35}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -0.5 0.5 1.25 -2.5 1.5 -1.75 -2
         | -3 1.25 -2 1.25 3.5 -0.75 0.75
         | 3 -3.5 3.5 -2.5 1.5 -1.25 -3
         | 2 1.5 2.5 -2.5 0.75 -2 -3.5
         | 3 -0.75 -0.5 -1.75 -0.5 -1.75 -1.5
        U#1: FP16 valid=37x43 repeat
         | -2.5 3.5 1.5 -1.75 0.75 2 -1.5
         | 2.5 0.5 3.5 0.75 -2 -0.5 1.5
         | 3.5 2.5 -2.5 1.25 -0.75 -0.75 -3
         | 3 -1.75 -3.5 1.25 3 -1.75 1.5
         | 1.25 3 0.5 -2 1.25 1.75 -2
    run: BSTART.SFU TPARTMAX, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | -0.5 3.5 1.5 -1.75 1.5 2 -1.5
         | 2.5 1.25 3.5 1.25 3.5 -0.5 1.5
         | 3.5 2.5 3.5 1.25 1.5 -0.75 -3
         | 3 1.5 2.5 1.25 3 -1.75 1.5
         | 3 3 0.5 -1.75 1.25 1.75 -1.5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 3 -2.5 -1.75 1.5 -2 1.25 0.5
         | -2 3.5 -2.5 -3 -1.25 -0.5 1.5
         | -2.5 -0.75 -3.5 3 2 -1.75 1.5
         | 1.25 -0.75 -1.75 3 -2 -0.75 2.5
         | 1.5 -0.5 0.5 1.75 3.5 -3.5 1.25
        U#1: FP32 valid=16x128 repeat
         | 2 -0.75 1.75 3.5 -0.5 0.75 3
         | -3.5 -1.25 -1.5 -1.75 -0.75 0.75 -2.5
         | 1.5 -2.5 0.5 -2.5 2 1.25 2
         | -1.75 -3.5 3.5 -0.5 -0.5 -1.25 -2
         | -1.5 -1.25 -3 1.75 1.5 3 -3
    run: BSTART.SFU TPARTMAX, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | 3 -0.75 1.75 3.5 -0.5 1.25 3
         | -2 3.5 -1.5 -1.75 -0.75 0.75 1.5
         | 1.5 -0.75 0.5 3 2 1.25 2
         | 1.25 -0.75 3.5 3 -0.5 -0.75 2.5
         | 1.5 -0.5 0.5 1.75 3.5 3 1.25
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | -38 23 -27 25 -45 -40 53
         | -46 9 22 7 -33 26 -51
         | 34 -24 13 19 39 -12 -6
         | 55 14 2 -52 54 21 -47
         | -28 -3 43 -5 4 -37 50
        U#1: S32 pe_mask=0010 valid=127x125 repeat
         | 48 -28 13 33 7 -40 12
         | 49 -14 -20 9 -34 55 31
         | -38 -51 52 -5 -6 -27 15
         | -25 59 -11 24 -56 47 50
         | 21 53 -45 -44 -39 -23 36
    run: BSTART.SFU TPARTMAX, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0010 valid=127x125 repeat
         | 48 23 13 33 7 -40 53
         | 49 9 22 9 -33 55 31
         | 34 -24 52 19 39 -12 15
         | 55 59 2 24 54 47 50
         | 21 53 43 -5 4 -23 50
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 2 9 18 | 27 -37 29
        U#1: S16 | 16 33 -37 | 54 -22 -32
      pes:
        1: {tiles: {T#1: S16 | 46 -2 53 | 15 16 11, U#1: S16 | -3 -45 -5 | -2 25 44}}
        2: {tiles: {T#1: S16 | 52 11 -3 | -43 -23 -37, U#1: S16 | 16 46 51 | -59 24 32}}
        3: {tiles: {T#1: S16 | 30 -42 -39 | 43 28 20, U#1: S16 | 9 6 29 | 43 26 -10}}
    expect:
      tiles:
        M#1: S16 | 16 33 18 | 54 -22 29
      pes:
        1: {tiles: {M#1: S16 | 46 -2 53 | 15 25 44}}
        2: {tiles: {M#1: S16 | 52 46 51 | -43 24 32}}
        3: {tiles: {M#1: S16 | 30 6 29 | 43 28 20}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 shape=16x4 | -18 | -52
        U#1: S16 | -36 27 -35 | 24 -41 -54
      pes:
        1: {tiles: {T#1: S16 shape=16x4 | -57 | -38, U#1: S16 | -55 -24 -53 | 36 20 35}}
        2: {tiles: {T#1: S16 shape=16x4 | -7 | -53, U#1: S16 | -25 52 11 | -35 59 -47}}
        3: {tiles: {T#1: S16 shape=16x4 | -10 | 38, U#1: S16 | 29 -31 45 | -26 53 9}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 | -55 -24 -53 | 36 20 35}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 36 11 -5 | -34 -33 41, T#2: S16 shape=16x4 | -17 15 | -44 -43}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | 36 15 -5 | -34 -33 41}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 shape=16x4 | -17 15 | -44 -43}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | 36 11 -5 | -34 -33 41, U#1: S16 shape=16x4 | -17 15 | -44 -43}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 36 11 -5 | -34 -33 41}}
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 34, U#1: S16 | -56}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 4 -21 -22, U#1: S16 | -13 -51 -30 -59}}
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 4 -21 -22 -59}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -24 -22 39 | 27 5 52, U#1: S16 shape=16x4 | -28 | 9}}
    run: BSTART.SFU TPARTMAX, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  given: {tiles: {T#1: S16 shape=16x4 | 51 -40, U#1: S16 | 5 -36 -20 | -13 -14 -38}}
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 shape=16x4 layout=ColumnMajor | 51 -40, U#1: S16 layout=ColumnMajor | 5 -36 -20 | -13 -14 -38}}
  - name: another BSTART
    run: *run5
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 0 | 1 0 0, U#1: U8 | 26 49 2 | 42 31 8}}
    run: *run7
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 58 54 30 | 33 46 40, U#1: PRED shape=32x4 | 0 1 0 | 0 1 0}}
    run: *run7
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
    given: {tiles: {T#1: S16 shape=16x4 | 51 -40, U#1: S16 | 5 -36 -20 | -13 -14 -38}}
    run: BSTART.SFU TPARTMAX, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given: {tiles: {T#1: S16 shape=16x4 | -31 23 | -49 -42, U#1: S16 | -41 38 -21 | 5 56 52}}
  expect: {tiles: {M#1: S16 | -31 38 -21 | 5 56 52}}
  cases:
  - name: the first destination of twice the size
    run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 shape=32x4 | -31 38 -21 | 5 56 52}}
  - name: the first source with more physical columns
    given: {tiles: {T#1: S16 shape=16x8 | -31 23 | -49 -42}}
  - name: the second source with more physical columns
    given: {tiles: {U#1: S16 shape=16x8 | -41 38 -21 | 5 56 52}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | -31 23 | -49 -42}}
  - name: the second source with more physical rows
    given: {tiles: {U#1: S16 shape=32x4 | -41 38 -21 | 5 56 52}}
  - name: sources with padding
    given: {tiles: {T#1: S16 shape=16x4 pad=1 | -31 23 | -49 -42, U#1: S16 pad=1 | -41 38 -21 | 5 56 52}}
