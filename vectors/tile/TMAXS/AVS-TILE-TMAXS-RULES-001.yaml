id: AVS-TILE-TMAXS-RULES-001
summary: "TMAXS: crowded core, floats, signed integers, flags, scalar encodings, small sources, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TMAXS
origin: avs fill, with the model's results
run: BSTART.VEC TMAXS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xc39146d93e5d000d, tiles: {T#1: S16 | 36 34 -24 | 8 27 -16}}
  expect: {tiles: {U#1: S16 | 36 34 13 | 13 27 13}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x317bfb745b178ba0, GLOBAL_PTR: 0x656345a0f23deb5f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb4143560e30e8226, ETEMP_ACR0: 0x6073db99260d80f1, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 36 34 13 | 13 27 13}}
- rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
  given: {a0: 0x8000000000000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
  run: BSTART.VEC TMAXS, FP32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: FP64 corners, with scalar 1
    given:
      tiles:
        T#1: FP64
         | 0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
         | 1 0xfff8000000000001 0x7ff8000000000001 inf snan 0x3ff0000000000002 0x3ff0000000000001 0x7fefffffffffffff
         | 1e-323 0xffefffffffffffff -1e-323 0 -0 5e-324 -5e-324 -1
    run: &run1 BSTART.VEC TMAXS, FP64; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP64
         | 0 -0 5e-324 -0*5
         | 1 -0 -0 inf -0 0x3ff0000000000002 0x3ff0000000000001 0x7fefffffffffffff
         | 1e-323 -0 -0 0 -0 5e-324 -0 -0
  - name: FP64 corners, with scalar 2
    given:
      a0: 0xbff0000000000001
      tiles:
        T#1: FP64
         | 0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
         | 1 0xfff8000000000001 0x7ff8000000000001 inf snan 0x3ff0000000000002 0x3ff0000000000001 0x7fefffffffffffff
         | 1e-323 0xffefffffffffffff -1.5 0 -0 5e-324 -5e-324 -1
    run: *run1
    expect:
      flags: invalid
      tiles:
        U#1: FP64
         | 0 -0 5e-324 -5e-324 -1 0xbff0000000000001*3
         | 1 0xbff0000000000001*2 inf 0xbff0000000000001 0x3ff0000000000002 0x3ff0000000000001 0x7fefffffffffffff
         | 1e-323 0xbff0000000000001*2 0 -0 5e-324 -5e-324 -1
  - name: FP64 corners, with scalar 3
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: FP64
         | 0 5e-324 0x1555555555555555 0x4555555555555555 0x4d55555555555555 0x5155555555555555 0x5355555555555555 0x5455555555555555
         | 0x54d5555555555555 0x5515555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555 0x5553555555555555 0x5554555555555555
         | 0x5554d55555555555 0x5555155555555555 0x5555355555555555 0x5555455555555555 0x55554d5555555555 0x5555515555555555 0x5555535555555555 0x5555545555555555
         | 0x555554d555555555 0x5555551555555555 0x5555553555555555 0x5555554555555555 0x5555554d55555555 0x5555555155555555 0x5555555355555555 0x5555555455555555
         | 0x55555554d5555555 0x5555555515555555 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555 0x5555555554555555
         | 0x5555555554d55555 0x5555555555155555 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555 0x5555555555545555
         | 0x555555555554d555 0x5555555555551555 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355 0x5555555555555455
         | 0x55555555555554d5 0x5555555555555515 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553 0x5555555555555556
         | 0x5555555555555557 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5 0x5555555555555655
         | 0x5555555555555755 0x5555555555555955 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555 0x5555555555565555
         | 0x5555555555575555 0x5555555555595555 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555 0x5555555556555555
         | 0x5555555557555555 0x5555555559555555 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555 0x5555555655555555
         | 0x5555555755555555 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555 0x5555565555555555
         | 0x5555575555555555 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555 0x5556555555555555
         | 0x5557555555555555 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5755555555555555
         | 0x5955555555555555 0x5d55555555555555 0x6555555555555555 0x7555555555555555 inf snan -0 -5e-324
         | 0xd555555555555555 -inf 0xfff8000000000001 0 5e-324 0x1555555555555555 0x4555555555555555 0x4d55555555555555
    run: BSTART.VEC TMAXS, FP64; C.B.DIMI 8, 17, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP64 valid=17x8 cycle | 0x5555555555555555*63 0x5555555555555556 0x5555555555555557 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5 0x5555555555555655 0x5555555555555755 0x5555555555555955 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555 0x5555555555565555 0x5555555555575555 0x5555555555595555 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555 0x5555555556555555 0x5555555557555555 0x5555555559555555 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555 0x5555555655555555 0x5555555755555555 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555 0x5555565555555555 0x5555575555555555 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555 0x5556555555555555 0x5557555555555555 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5755555555555555 0x5955555555555555 0x5d55555555555555 0x6555555555555555 0x7555555555555555 inf
  - name: FP64 corners, with scalar 4
    given:
      a0: 0xd555555555555555
      tiles:
        T#1: FP64
         | 0x9555555555555555 0xc555555555555555 0xd155555555555555 0xd455555555555555 0xd515555555555555 0xd545555555555555 0xd551555555555555 0xd554555555555555
         | 0xd555155555555555 0xd555455555555555 0xd555515555555555 0xd555545555555555 0xd555551555555555 0xd555554555555555 0xd555555155555555 0xd555555455555555
         | 0xd555555515555555 0xd555555545555555 0xd555555551555555 0xd555555554555555 0xd555555555155555 0xd555555555455555 0xd555555555515555 0xd555555555545555
         | 0xd555555555551555 0xd555555555554555 0xd555555555555155 0xd555555555555455 0xd555555555555515 0xd555555555555545 0xd555555555555551 0xd55555555555555d
         | 0xd555555555555575 0xd5555555555555d5 0xd555555555555755 0xd555555555555d55 0xd555555555557555 0xd55555555555d555 0xd555555555575555 0xd5555555555d5555
         | 0xd555555555755555 0xd555555555d55555 0xd555555557555555 0xd55555555d555555 0xd555555575555555 0xd5555555d5555555 0xd555555755555555 0xd555555d55555555
         | 0xd555557555555555 0xd55555d555555555 0xd555575555555555 0xd5555d5555555555 0xd555755555555555 0xd555d55555555555 0xd557555555555555 0xd55d555555555555
         | 0xd575555555555555 0xd5d5555555555555 0xd755555555555555 0xdd55555555555555 0xf555555555555555 0x9555555555555555 0xc555555555555555 0xd155555555555555
    run: BSTART.VEC TMAXS, FP64; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64
         | 0x9555555555555555 0xc555555555555555 0xd155555555555555 0xd455555555555555 0xd515555555555555 0xd545555555555555 0xd551555555555555 0xd554555555555555
         | 0xd555155555555555 0xd555455555555555 0xd555515555555555 0xd555545555555555 0xd555551555555555 0xd555554555555555 0xd555555155555555 0xd555555455555555
         | 0xd555555515555555 0xd555555545555555 0xd555555551555555 0xd555555554555555 0xd555555555155555 0xd555555555455555 0xd555555555515555 0xd555555555545555
         | 0xd555555555551555 0xd555555555554555 0xd555555555555155 0xd555555555555455 0xd555555555555515 0xd555555555555545 0xd555555555555551 0xd555555555555555
         (| 0xd555555555555555*8)*3
         | 0xd555555555555555*5 0x9555555555555555 0xc555555555555555 0xd155555555555555
  - name: FP64 corners, with scalar 5
    given: {a0: 0xfff8000000000001, tiles: {T#1: FP64 valid=2x8 cycle | 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001}}
    run: BSTART.VEC TMAXS, FP64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP64 valid=2x8 cycle | 0 5e-324 1.5 inf nan -0 -5e-324 -1.5 -inf nan}}
  - name: FP32 corners, with scalar 1
    given:
      a0: 0x5d83fcd180000000
      tiles:
        T#1: FP32
         | 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
         | 1 0xffc00001 0x7fc00001 inf snan 0x3f800002 0x3f800001 0x7f7fffff
         | 3e-45 0xff7fffff -3e-45 0 -0 1e-45 -1e-45 -1
    run: &run2 BSTART.VEC TMAXS, FP32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP32
         | 0 -0 1e-45 -0*5
         | 1 -0 -0 inf -0 0x3f800002 0x3f800001 0x7f7fffff
         | 3e-45 -0 -0 0 -0 1e-45 -0 -0
  - name: FP32 corners, with scalar 2
    given:
      a0: 0xc0b9f60f7fc00001
      tiles:
        T#1: FP32 valid=3x8 cycle | 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001 1 0xffc00001 0x7fc00001 inf snan 0x3f800002 0x3f800001 0x7f7fffff 3e-45 0xff7fffff
    run: *run2
    expect:
      flags: invalid
      tiles:
        U#1: FP32 valid=3x8 cycle | 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf nan 1 nan nan inf nan 0x3f800002 0x3f800001 0x7f7fffff 3e-45 0xff7fffff
  - name: FP32 corners, with scalar 3
    given: {a0: 0xc4f5068b00000000, tiles: {T#1: FP32 valid=2x8 cycle | 0 3e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | 0 3e-45 1.5 inf 0*6}}
  - name: FP32 corners, with scalar 4
    given: {a0: 0xaec83f0500000001, tiles: {T#1: &tile3 FP32 valid=2x8 cycle | 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | 1e-45 1e-45 1.5 inf 1e-45*6}}
  - name: FP32 corners, with scalar 5
    given:
      a0: 0x9ed4580355555555
      tiles:
        T#1: FP32
         | 0 1e-45 0x15555555 0x45555555 0x4d555555 0x51555555 0x53555555 0x54555555
         | 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555 0x55515555 0x55535555 0x55545555
         | 0x5554d555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355 0x55555455
         | 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553 0x55555555
         | 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655 0x55555755
         | 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555 0x55575555
         | 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555 0x57555555
         | 0x59555555 0x5d555555 0x65555555 0x75555555 inf snan -0 -1e-45
         | -1.5 -inf 0xffc00001 0 1e-45 0x15555555 0x45555555 0x4d555555
    run: &run4 BSTART.VEC TMAXS, FP32; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP32 valid=9x8 cycle | 0x55555555*32 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 inf
  - name: FP32 corners, with scalar 6
    given: {a0: 0xdd3cf3b57f800000, tiles: {T#1: *tile3}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 repeat | inf}}
  - name: FP32 corners, with scalar 7
    given: {a0: 0xc2a617277f800001, tiles: {T#1: *tile3}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | 0 1e-45 1.5 inf nan -0 -1e-45 -1.5 -inf nan}}
  - name: FP32 corners, with scalar 8
    given: {a0: 0x37de227b80000001, tiles: {T#1: FP32 valid=2x8 cycle | 0 1e-45 1.5 inf snan -0 -3e-45 -1.5 -inf 0xffc00001}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | 0 1e-45 1.5 inf -1e-45 -0 -1e-45*4}}
  - name: FP32 corners, with scalar 9
    given:
      a0: 0x68b3abe3d5555555
      tiles:
        T#1: FP32
         | 0 1e-45 1.5 inf snan -0 -1e-45 0x95555555
         | -1.5 0xc5555555 0xd1555555 0xd4555555 0xd5155555 0xd5455555 0xd5515555 0xd5545555
         | 0xd5551555 0xd5554555 0xd5555155 0xd5555455 0xd5555515 0xd5555545 0xd5555551 0xd555555d
         | 0xd5555575 0xd55555d5 0xd5555755 0xd5555d55 0xd5557555 0xd555d555 0xd5575555 0xd55d5555
         | 0xd5755555 0xd5d55555 0xd7555555 0xdd555555 0xf5555555 -inf 0xffc00001 0
    run: BSTART.VEC TMAXS, FP32; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP32
         | 0 1e-45 1.5 inf 0xd5555555 -0 -1e-45 0x95555555
         | -1.5 0xc5555555 0xd1555555 0xd4555555 0xd5155555 0xd5455555 0xd5515555 0xd5545555
         | 0xd5551555 0xd5554555 0xd5555155 0xd5555455 0xd5555515 0xd5555545 0xd5555551 0xd5555555
         | 0xd5555555*8
         | 0xd5555555*7 0
  - name: FP32 corners, with scalar 10
    given: {a0: 0x7138a635ff800000, tiles: {T#1: *tile3}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | 0 1e-45 1.5 inf -inf -0 -1e-45 -1.5 -inf -inf}}
  - name: FP32 corners, with scalar 11
    given: {a0: 0x7ffb034fffc00001, tiles: {T#1: FP32 | 0}}
    run: &run5 BSTART.VEC TMAXS, FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 0}}
  - name: TF32 corners, with scalar 1
    given:
      a0: 0x7d2c6b0780000000
      tiles:
        T#1: TF32
         | 0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
         | 1 0xffc02000 0x7fc02000 inf snan 1.002 1.001 0x7f7fe000
         | 2e-41 0xff7fe000 -2e-41 0 -0 1e-41 -1e-41 -1
    run: &run6 BSTART.VEC TMAXS, TF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: TF32
         | 0 -0 1e-41 -0*5
         | 1 -0 -0 inf -0 1.002 1.001 0x7f7fe000
         | 2e-41 -0 -0 0 -0 1e-41 -0 -0
  - name: TF32 corners, with scalar 2
    given:
      a0: 0xab6d801300000000
      tiles:
        T#1: TF32 valid=3x8 cycle | 0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000 1 0xffc02000 0x7fc02000 inf snan 1.002 1.001 0x7f7fe000 2e-41 0xff7fe000
    run: *run6
    expect: {flags: invalid, tiles: {U#1: TF32 valid=3x8 cycle | 0 0 1e-41 0*5 1 0 0 inf 0 1.002 1.001 0x7f7fe000 2e-41 0}}
  - name: TF32 corners, with scalar 3
    given:
      a0: 0xb80497f955554000
      tiles:
        T#1: TF32
         | 0 1e-41 0x15554000 1.5 3412 2.236e8 0x51554000 9.16e11
         | 0x54554000 0x54d54000 0x55154000 0x55354000 0x55454000 0x554d4000 0x55514000 0x55534000
         | 0x55544000 0x5554c000 0x55552000 0x55554000 0x55558000 0x5555c000 0x55564000 0x55574000
         | 0x55594000 1.52e13 0x55654000 0x55754000 0x55954000 0x55d54000 0x56554000 0x57554000
         | 0x59554000 0x5d554000 0x65554000 0x75554000 inf snan -0 -1e-41
         | 0xd5554000 -inf 0xffc02000 0 1e-41 0x15554000 1.5 3412
    run: BSTART.VEC TMAXS, TF32; C.B.DIMI 8, 6, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: TF32 valid=6x8 cycle | 0x55554000*20 0x55558000 0x5555c000 0x55564000 0x55574000 0x55594000 1.52e13 0x55654000 0x55754000 0x55954000 0x55d54000 0x56554000 0x57554000 0x59554000 0x5d554000 0x65554000 0x75554000 inf
  - name: TF32 corners, with scalar 4
    given:
      a0: 0x2576f595d5554000
      tiles:
        T#1: TF32 valid=3x8 cycle | 0x55554000 0x95554000 -3412 0xd1554000 0xd4554000 0xd5154000 0xd5454000 0xd5514000 0xd5544000 0xd555c000 0xd5574000 0xd55d4000 0xd5754000 0xd5d54000 0xd7554000 0xdd554000 0xf5554000
    run: *run6
    expect: {tiles: {U#1: TF32 valid=3x8 cycle | 0x55554000 0x95554000 -3412 0xd1554000 0xd4554000 0xd5154000 0xd5454000 0xd5514000 0xd5544000 0xd5554000*8}}
  - name: TF32 corners, with scalar 5
    given: {a0: 0x62635257ffc02000, tiles: {T#1: TF32 valid=2x8 cycle | 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000}}
    run: BSTART.VEC TMAXS, TF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: TF32 valid=2x8 cycle | 0 1e-41 1.5 inf nan -0 -1e-41 -1.5 -inf nan}}
  - name: HF32 corners, with scalar 1
    given:
      a0: 0x2e62823580000000
      tiles:
        T#1: HF32 valid=3x8 cycle | 0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000 1 0xffc01000 0x7fc01000 inf snan 1.001 1.0005 0x7f7ff000 1e-41 0xff7ff000
    run: &run7 BSTART.VEC TMAXS, HF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: HF32 valid=3x8 cycle | 0 -0 6e-42 -0*5 1 -0 -0 inf -0 1.001 1.0005 0x7f7ff000 1e-41 -0}}
  - name: HF32 corners, with scalar 2
    given:
      a0: 0xdec62da53f801000
      tiles:
        T#1: HF32
         | 0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
         | 1 0xffc01000 0x7fc01000 inf snan 1.001 1.0005 0x7f7ff000
         | 1e-41 0xff7ff000 1.5 0 -0 6e-42 -6e-42 -1
    run: *run7
    expect:
      flags: invalid
      tiles:
        U#1: HF32
         | 1.0005*8
         | 1.0005 1.0005 1.0005 inf 1.0005 1.001 1.0005 0x7f7ff000
         | 1.0005 1.0005 1.5 1.0005*5
  - name: HF32 corners, with scalar 3
    given:
      a0: 0xa9bbdd8955555000
      tiles:
        T#1: HF32 valid=5x8 cycle | 0x15555000 3413 2.237e8 0x51555000 0x53555000 0x54555000 7.33e12 0x55155000 0x55455000 0x554d5000 0x55515000 0x55535000 0x55545000 0x5554d000 0x55551000 0x55553000 0x55557000 0x55559000 0x5555d000 0x55565000 0x55575000 0x55595000 0x555d5000 0x55655000 0x55755000 0x55955000 0x55d55000 0x56555000 0x57555000 0x59555000 0x5d555000 0x65555000 0x75555000
    run: BSTART.VEC TMAXS, HF32; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: HF32 valid=5x8 cycle | 0x55555000*16 0x55557000 0x55559000 0x5555d000 0x55565000 0x55575000 0x55595000 0x555d5000 0x55655000 0x55755000 0x55955000 0x55d55000 0x56555000 0x57555000 0x59555000 0x5d555000 0x65555000 0x75555000
  - name: HF32 corners, with scalar 4
    given:
      a0: 0x4e6b99dd5555000
      tiles:
        T#1: HF32
         | 0x55555000 0x95555000 -3413 0xd1555000 0xd4555000 0xd5155000 0xd5455000 0xd5515000
         | 0xd5545000 0xd5551000 0xd5554000 0xd5557000 0xd555d000 0xd5575000 0xd55d5000 0xd5755000
         | 0xd5d55000 0xd7555000 0xdd555000 0xf5555000 0x55555000 0x95555000 -3413 0xd1555000
    run: *run7
    expect:
      tiles:
        U#1: HF32
         | 0x55555000 0x95555000 -3413 0xd1555000 0xd4555000 0xd5155000 0xd5455000 0xd5515000
         | 0xd5545000 0xd5551000 0xd5554000 0xd5555000*5
         | 0xd5555000*4 0x55555000 0x95555000 -3413 0xd1555000
  - name: HF32 corners, with scalar 5
    given: {a0: 0x6ccc33fffc01000, tiles: {T#1: HF32 valid=2x8 cycle | 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000}}
    run: BSTART.VEC TMAXS, HF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: HF32 valid=2x8 cycle | 0 6e-42 1.5 inf nan -0 -6e-42 -1.5 -inf nan}}
  - name: FP16 corners, with scalar 1
    given:
      a0: 0x6a832503fdaf8000
      tiles:
        T#1: FP16
         | 0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
         | 1 0xfe01 0x7e01 inf snan 1.002 1.001 65504
         | 1e-7 -65504 -1e-7 0 -0 6e-8 -6e-8 -1
    run: &run8 BSTART.VEC TMAXS, FP16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP16
         | 0 -0 6e-8 -0*5
         | 1 -0 -0 inf -0 1.002 1.001 65504
         | 1e-7 -0 -0 0 -0 6e-8 -0 -0
  - name: FP16 corners, with scalar 2
    given: {a0: 0xee72c5acdf117c01, tiles: {T#1: FP16 valid=3x8 cycle | 0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01 1 0xfe01 0x7e01 inf snan 1.002 1.001 65504 1e-7 -65504}}
    run: *run8
    expect: {flags: invalid, tiles: {U#1: FP16 valid=3x8 cycle | 0 -0 6e-8 -6e-8 -1 -1.001 -inf nan 1 nan nan inf nan 1.002 1.001 65504 1e-7 -65504}}
  - name: FP16 corners, with scalar 3
    given: {a0: 0xdbdd82c28eb10000, tiles: {T#1: FP16 valid=2x8 cycle | 0 1e-7 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01}}
    run: &run9 BSTART.VEC TMAXS, FP16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | 0 1e-7 1.5 inf 0*6}}
  - name: FP16 corners, with scalar 4
    given: {a0: 0xae7e216b61f50001, tiles: {T#1: &tile10 FP16 valid=2x8 cycle | 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01}}
    run: *run9
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | 6e-8 6e-8 1.5 inf 6e-8*6}}
  - name: FP16 corners, with scalar 5
    given:
      a0: 0xf7b175040b2d5555
      tiles:
        T#1: FP16
         | 0 6e-8 0x1555 5.332 21.33 0x5155 0x5355 69.3125
         | 77.3125 81.3125 83.3125 84.3125 84.8125 85.0625 85.1875 85.3125
         | 85.5625 85.8125 86.3125 87.3125 89.3125 93.3125 0x5655 0x5755
         | 170.625 341.25 1365 21840 inf snan -0 -6e-8
         | -1.5 -inf 0xfe01 0 6e-8 0x1555 5.332 21.33
    run: BSTART.VEC TMAXS, FP16; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 valid=5x8 cycle | 85.3125*16 85.5625 85.8125 86.3125 87.3125 89.3125 93.3125 0x5655 0x5755 170.625 341.25 1365 21840 inf}}
  - name: FP16 corners, with scalar 6
    given: {a0: 0x9da925b2580f7c00, tiles: {T#1: *tile10}}
    run: *run9
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 repeat | inf}}
  - name: FP16 corners, with scalar 7
    given: {a0: 0x27e7f05509978001, tiles: {T#1: FP16 valid=2x8 cycle | 0 6e-8 1.5 inf snan -0 -1e-7 -1.5 -inf 0xfe01}}
    run: *run9
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | 0 6e-8 1.5 inf -6e-8 -0 -6e-8*4}}
  - name: FP16 corners, with scalar 8
    given:
      a0: 0x3a5d4ec76b71d555
      tiles:
        T#1: FP16
         | 0 6e-8 1.5 inf snan -0 -6e-8 0x9555
         | -1.5 -5.332 0xd155 0xd455 0xd515 0xd545 0xd551 0xd55d
         | 0xd575 0xd5d5 0xd755 -341.25 -21840 -inf 0xfe01 0
    run: *run8
    expect:
      flags: invalid
      tiles:
        U#1: FP16
         | 0 6e-8 1.5 inf 0xd555 -0 -6e-8 0x9555
         | -1.5 -5.332 0xd155 0xd455 0xd515 0xd545 0xd551 0xd555
         | 0xd555*7 0
  - name: FP16 corners, with scalar 9
    given: {a0: 0x31e938345281fc00, tiles: {T#1: *tile10}}
    run: *run9
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | 0 6e-8 1.5 inf -inf -0 -6e-8 -1.5 -inf -inf}}
  - name: FP16 corners, with scalar 10
    given: {a0: 0x18f3dc0a0e4dfe01, tiles: {T#1: *tile10}}
    run: *run9
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | 0 6e-8 1.5 inf nan -0 -6e-8 -1.5 -inf nan}}
  - name: BF16 corners, with scalar 1
    given: {a0: 0xb05925766e78000, tiles: {T#1: &tile11 BF16 valid=3x8 cycle | 0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81 1 0xffc1 0x7fc1 inf snan 0x3f82 1.01 3.39e38 2e-40 0xff7f}}
    run: &run12 BSTART.VEC TMAXS, BF16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: BF16 valid=3x8 cycle | 0 -0 9e-41 -0*5 1 -0 -0 inf -0 0x3f82 1.01 3.39e38 2e-40 -0}}
  - name: BF16 corners, with scalar 2
    given: {a0: 0xfe80ffde870f0001, tiles: {T#1: *tile11}}
    run: *run12
    expect: {flags: invalid, tiles: {U#1: BF16 valid=3x8 cycle | 9e-41*8 1 9e-41 9e-41 inf 9e-41 0x3f82 1.01 3.39e38 2e-40}}
  - name: BF16 corners, with scalar 3
    given:
      a0: 0x9cc93a57e9535555
      tiles:
        T#1: BF16
         | 0 9e-41 4.3e-26 1.5 3408 2.23e8 5.72e10 9.15e11
         | 3.66e12 7.32e12 0x5515 0x5535 0x5545 1.41e13 0x5551 1.45e13
         | 0x5555 1.48e13 1.49e13 1.52e13 0x5565 0x5575 2.05e13 2.93e13
         | 5.85e13 2.34e14 3.75e15 9.6e17 6.3e22 2.7e32 inf snan
         | -0 -9e-41 -1.5 -inf 0xffc1 0 9e-41 4.3e-26
    run: BSTART.VEC TMAXS, BF16; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: BF16 valid=5x8 cycle | 0x5555*17 1.48e13 1.49e13 1.52e13 0x5565 0x5575 2.05e13 2.93e13 5.85e13 2.34e14 3.75e15 9.6e17 6.3e22 2.7e32 inf
  - name: BF16 corners, with scalar 4
    given:
      a0: 0x1a6f46c8c1f5d555
      tiles:
        T#1: BF16
         | 0x5555 0x9555 -3408 0xd155 0xd455 0xd515 0xd545 0xd551
         | 0xd554 0xd557 0xd55d 0xd575 0xd5d5 0xd755 -9.6e17 -2.7e32
    run: &run13 BSTART.VEC TMAXS, BF16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: BF16
         | 0x5555 0x9555 -3408 0xd155 0xd455 0xd515 0xd545 0xd551
         | 0xd554 0xd555*7
  - name: BF16 corners, with scalar 5
    given: {a0: 0x4212298b443fffc1, tiles: {T#1: BF16 valid=2x8 cycle | 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1}}
    run: *run13
    expect: {flags: invalid, tiles: {U#1: BF16 valid=2x8 cycle | 0 9e-41 1.5 inf nan -0 -9e-41 -1.5 -inf nan}}
  - name: E4M3 corners, with scalar 1
    given:
      a0: 0x250f2ebb61049380
      tiles:
        T#1: &tile14 E4M3
         | 0 -0 0x01 0x81 -1 -1.125 0xff 1
         | nan 1.25 1.125 448 0x02 -448 0 -0
    run: &run15 BSTART.VEC TMAXS, E4M3; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 0 -0 0x01 -0*4 1 | -0 1.25 1.125 448 0x02 -0 0 -0}}
  - name: E4M3 corners, with scalar 2
    given:
      a0: 0xb56ef40bc356c97f
      tiles:
        T#1: *tile14
    run: *run15
    expect:
      tiles:
        U#1: E4M3
         | 0 -0 0x01 0x81 -1 -1.125 nan 1
         | nan 1.25 1.125 448 0x02 -448 0 -0
  - name: E4M3 corners, with scalar 3
    given:
      a0: 0xd3c1c76a5f6baf55
      tiles:
        T#1: E4M3
         | 0 0x01 0x15 1.5 3.25 6.5 9 11
         | 13 14 15 18 26 52 208 -0
         | 0x81 -13 0xff 0 0x01 0x15 1.5 3.25
    run: BSTART.VEC TMAXS, E4M3; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 valid=3x8 repeat | 13*7 | 13 14 15 18 26 52 208}}
  - name: E4M3 corners, with scalar 4
    given: {a0: 0x560c621df4bddbd5, tiles: {T#1: E4M3 | 13 0x95 -3.25 -9 -12 -15 -26 -208}}
    run: BSTART.VEC TMAXS, E4M3; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 13 0x95 -3.25 -9 -12 -13 -13 -13}}
  - name: E5M2 corners, with scalar 1
    given:
      a0: 0x4a3ec10959245380
      tiles:
        T#1: E5M2
         | 0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
         | 1 0xff 0x7f inf snan 1.5 1.25 57344
         | 3e-5 -57344 -3e-5 0 -0 2e-5 -2e-5 -1
    run: &run16 BSTART.VEC TMAXS, E5M2; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: E5M2
         | 0 -0 2e-5 -0*5
         | 1 -0 -0 inf -0 1.5 1.25 57344
         | 3e-5 -0 -0 0 -0 2e-5 -0 -0
  - name: E5M2 corners, with scalar 2
    given:
      a0: 0x4ea472f412cce9bd
      tiles:
        T#1: E5M2
         | 0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
         | 1 0xff 0x7f inf snan 1.5 1.25 57344
         | 3e-5 -57344 -1.5 0 -0 2e-5 -2e-5 -1
    run: *run16
    expect:
      flags: invalid
      tiles:
        U#1: E5M2
         | 0 -0 2e-5 -2e-5 -1 -1.25 -1.25 -1.25
         | 1 -1.25 -1.25 inf -1.25 1.5 1.25 57344
         | 3e-5 -1.25 -1.25 0 -0 2e-5 -2e-5 -1
  - name: E5M2 corners, with scalar 3
    given:
      a0: 0xb7de1beb9d0e6355
      tiles:
        T#1: E5M2
         | 0 2e-5 0.0012 5 20 40 56 112
         | 160 320 1280 20480 inf snan -0 -2e-5
         | -80 -inf 0xff 0 2e-5 0.0012 5 20
    run: *run16
    expect: {flags: invalid, tiles: {U#1: E5M2 valid=3x8 cycle | 80*7 112 160 320 1280 20480 inf 80*4}}
  - name: E5M2 corners, with scalar 4
    given: {a0: 0x3e56a499013ac1d5, tiles: {T#1: E5M2 | -0.0012 -5 -40 -320 -20480}}
    run: BSTART.VEC TMAXS, E5M2; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0.0012 -5 -40 -80 -80}}
  - name: E5M2 corners, with scalar 5
    given: {a0: 0x2e3693e3eee15fff, tiles: {T#1: E5M2 valid=2x8 cycle | 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff}}
    run: BSTART.VEC TMAXS, E5M2; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: E5M2 valid=2x8 cycle | 0 2e-5 1.5 inf nan -0 -2e-5 -1.5 -inf nan}}
  - name: S64 corners, with scalar 1
    given:
      a0: 0x8000000000000001
      tiles:
        T#1: &tile17 S64
         | 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000
         | 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x6ea057da30ceaff3 0x8000000000000000 0x8000000000000001 0x8000000000000002
    run: &run18 BSTART.VEC TMAXS, S64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S64
         | 0x8000000000000001*2 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000
         | 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x6ea057da30ceaff3 0x8000000000000001*2 0x8000000000000002
  - name: S64 corners, with scalar 2
    given:
      a0: 1
      tiles:
        T#1: *tile17
    run: *run18
    expect:
      tiles:
        U#1: S64
         | 1 1 1 0x7fffffffffffffff 1 1 1 0x0000000100000000
         | 0x00000000ffffffff 0x0000000100000001 1 0x7ffffffffffffffd 0x6ea057da30ceaff3 1 1 1
  - name: S64 corners, with scalar 3
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: S64 valid=16x8 cycle | 0x1555555555555555 0x3555555555555555 0x4555555555555555 0x4d55555555555555 0x5155555555555555 0x5355555555555555 0x5455555555555555 0x54d5555555555555 0x5515555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555 0x5553555555555555 0x5554555555555555 0x5554d55555555555 0x5555155555555555 0x5555355555555555 0x5555455555555555 0x55554d5555555555 0x5555515555555555 0x5555535555555555 0x5555545555555555 0x555554d555555555 0x5555551555555555 0x5555553555555555 0x5555554555555555 0x5555554d55555555 0x5555555155555555 0x5555555355555555 0x5555555455555555 0x5555555515555555 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555 0x5555555554555555 0x5555555554d55555 0x5555555555155555 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555 0x5555555555545555 0x555555555554d555 0x5555555555551555 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355 0x5555555555555455 0x55555555555554d5 0x5555555555555515 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553 0x5555555555555557 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5 0x5555555555555655 0x5555555555555755 0x5555555555555955 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555 0x5555555555565555 0x5555555555575555 0x5555555555595555 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555 0x5555555556555555 0x5555555557555555 0x5555555559555555 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555 0x5555555655555555 0x5555555755555555 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555 0x5555565555555555 0x5555575555555555 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555 0x5556555555555555 0x5557555555555555 0x5559555555555555 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5755555555555555 0x5955555555555555 0x5d55555555555555 0x6555555555555555 0x7555555555555555
    run: BSTART.VEC TMAXS, S64; C.B.DIMI 8, 16, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S64 valid=16x8 cycle | 0x5555555555555555*61 0x5555555555555557 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5 0x5555555555555655 0x5555555555555755 0x5555555555555955 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555 0x5555555555565555 0x5555555555575555 0x5555555555595555 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555 0x5555555556555555 0x5555555557555555 0x5555555559555555 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555 0x5555555655555555 0x5555555755555555 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555 0x5555565555555555 0x5555575555555555 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555 0x5556555555555555 0x5557555555555555 0x5559555555555555 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5755555555555555 0x5955555555555555 0x5d55555555555555 0x6555555555555555 0x7555555555555555
  - name: S64 corners, with scalar 4
    given: {tiles: {T#1: &tile19 S64 | 0 1 0x7fffffffffffffff 0x8000000000000000 -1}}
    run: &run20 BSTART.VEC TMAXS, S64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile19}}
  - name: S64 corners, with scalar 5
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1: S64
         | 0x8aaaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaaa8aaaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
         | 0xaaaa8aaaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaaa8aaaaaaaa 0xaaaaaaaa2aaaaaaa
         | 0xaaaaaaaa8aaaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaaa2aaa
         | 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaab
         | 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa
         | 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaaeaaaaaaaa
         | 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa
         | 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa
    run: BSTART.VEC TMAXS, S64; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S64
         (| 0xaaaaaaaaaaaaaaaa*8)*3
         | 0xaaaaaaaaaaaaaaaa*7 0xaaaaaaaaaaaaaaab
         | 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa
         | 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaaeaaaaaaaa
         | 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa
         | 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa*2
  - name: S64 corners, with scalar 6
    given: {a0: -1, tiles: {T#1: *tile19}}
    run: *run20
    expect: {tiles: {U#1: S64 | 0 1 0x7fffffffffffffff -1 -1}}
  - name: S32 corners, with scalar 1
    given:
      a0: 0x30ae55a380000001
      tiles:
        T#1: &tile21 S32
         | 0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
         | 65535 65537 -65536 0x7ffffffd 0xc4b9cda4 0x80000000 0x80000001 0x80000002
    run: &run22 BSTART.VEC TMAXS, S32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32
         | 0x80000001*2 0x80000002 0x7fffffff -1 0 1 65536
         | 65535 65537 -65536 0x7ffffffd 0xc4b9cda4 0x80000001*2 0x80000002
  - name: S32 corners, with scalar 2
    given:
      a0: 0xebd32fa300010000
      tiles:
        T#1: *tile21
    run: *run22
    expect:
      tiles:
        U#1: S32
         | 65536 65536 65536 0x7fffffff 65536*4
         | 65536 65537 65536 0x7ffffffd 65536*4
  - name: S32 corners, with scalar 3
    given: {a0: 0xf01cc6d900000000}
    run: &run23 BSTART.VEC TMAXS, S32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0 1 0x7fffffff 0 0}}
  - name: S32 corners, with scalar 4
    given: {a0: 0xea40ae2100000001}
    run: *run23
    expect: {tiles: {U#1: S32 | 1 1 0x7fffffff 1 1}}
  - name: S32 corners, with scalar 5
    given:
      a0: 0xe4ba7c8955555555
      tiles:
        T#1: S32 valid=8x8 cycle | 0x15555555 0x35555555 0x45555555 0x4d555555 0x51555555 0x53555555 0x54555555 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555 0x55515555 0x55535555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355 0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555
    run: BSTART.VEC TMAXS, S32; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: S32 valid=8x8 cycle | 0x55555555*28 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555
  - name: S32 corners, with scalar 6
    given: {a0: 0xa743c8457fffffff}
    run: *run23
    expect: {tiles: {U#1: S32 | 0x7fffffff*5}}
  - name: S32 corners, with scalar 7
    given: {a0: 0x34c3716380000000}
    run: *run23
    expect: {tiles: {U#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
  - name: S32 corners, with scalar 8
    given:
      a0: 0x41c6bb65aaaaaaaa
      tiles:
        T#1: S32
         | 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa 0xaa8aaaaa 0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa
         | 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a 0xaaaaaa8a 0xaaaaaaa2 0xaaaaaaa8 0xaaaaaaae
         | 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaabaaaa 0xaaaeaaaa
         | 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0x8aaaaaaa 0xa2aaaaaa
    run: BSTART.VEC TMAXS, S32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32
         | 0xaaaaaaaa*8
         | 0xaaaaaaaa*7 0xaaaaaaae
         | 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaabaaaa 0xaaaeaaaa
         | 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0xaaaaaaaa*2
  - name: S32 corners, with scalar 9
    given: {a0: 0x116de6e5ffffffff}
    run: *run23
    expect: {tiles: {U#1: S32 | 0 1 0x7fffffff -1 -1}}
  - name: S16 corners, with scalar 1
    given:
      a0: 0x51269511da378001
      tiles:
        T#1: &tile24 S16
         | -32768 -32767 -32766 32767 -1 0 1 256
         | 255 257 -256 32765 -2271 -32768 -32767 -32766
    run: &run25 BSTART.VEC TMAXS, S16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16
         | -32767 -32767 -32766 32767 -1 0 1 256
         | 255 257 -256 32765 -2271 -32767 -32767 -32766
  - name: S16 corners, with scalar 2
    given:
      a0: 0xcb1803d33e2b7ffe
      tiles:
        T#1: *tile24
    run: *run25
    expect: {tiles: {U#1: S16 valid=2x8 repeat | 32766 32766 32766 32767 32766 | 32766*5}}
  - name: S16 corners, with scalar 3
    given:
      a0: 0xd07f40ab13575555
      tiles:
        T#1: S16
         | 5461 13653 17749 19797 20821 21333 21589 21717
         | 21781 21813 21829 21837 21841 21843 21847 21849
         | 21853 21861 21877 21909 21973 22101 22357 22869
         | 23893 25941 30037 -10923 5461 13653 17749 19797
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16
         | 21845*8
         | 21845*6 21847 21849
         | 21853 21861 21877 21909 21973 22101 22357 22869
         | 23893 25941 30037 21845*5
  - name: S16 corners, with scalar 4
    given: {a0: 0x32b0b79470758000, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
    run: &run26 BSTART.VEC TMAXS, S16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 0 1 32767 -32768 -1}}
  - name: S16 corners, with scalar 5
    given:
      a0: 0x18d2d09a52b3aaaa
      tiles:
        T#1: S16
         | -30038 -23894 -22358 -21974 -21878 -21854 -21848 -21842
         | -21830 -21782 -21590 -20822 -17750 -5462 -30038 -23894
    run: *run25
    expect:
      tiles:
        U#1: S16
         | -21846*7 -21842
         | -21830 -21782 -21590 -20822 -17750 -5462 -21846 -21846
  - name: S16 corners, with scalar 6
    given: {a0: 0x2dba6d91efb3ffff, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
    run: *run26
    expect: {tiles: {U#1: S16 | 0 1 32767 -1 -1}}
  - name: S8 corners, with scalar 1
    given:
      a0: 0x584f219f794fa781
      tiles:
        T#1: &tile27 S8
         | -128 -127 -126 127 -1 0 1 16
         | 15 17 -16 125 -64 -128 -127 -126
    run: &run28 BSTART.VEC TMAXS, S8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8
         | -127 -127 -126 127 -1 0 1 16
         | 15 17 -16 125 -64 -127 -127 -126
  - name: S8 corners, with scalar 2
    given:
      a0: 0x21e150108d50a980
      tiles:
        T#1: *tile27
    run: *run28
    expect:
      tiles:
        U#1: *tile27
  - name: S8 corners, with scalar 3
    given: {a0: 0xf6b20f3816ef9f55, tiles: {T#1: S8 valid=2x8 cycle | 21 69 77 81 83 89 93 101 117 -43}}
    run: *run28
    expect: {tiles: {U#1: S8 valid=2x8 cycle | 85*5 89 93 101 117 85}}
  - name: S8 corners, with scalar 4
    given: {a0: 0x3263baeb03befaa, tiles: {T#1: S8 | -118 -94 -88 -82 -70}}
    run: &run29 BSTART.VEC TMAXS, S8; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -86 -86 -86 -82 -70}}
  - name: S8 corners, with scalar 5
    given: {a0: 0x3c5012115ab415ff, tiles: {T#1: S8 | 0 1 127 -128 -1}}
    run: *run29
    expect: {tiles: {U#1: S8 | 0 1 127 -1 -1}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: BSTART.VEC TMAXS, FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: nan 1.5, in E5M2
    given: {a0: 0xcb048a4bcacbb33e, flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | 0x7f}}
    run: BSTART.VEC TMAXS, E5M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 1.5}}
  - name: snan 1.5, in FP64
    given: {a0: 0x3ff8000000000000, flags: overflow, tiles: {T#1: FP64 pad=snan | snan}}
    run: BSTART.VEC TMAXS, FP64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {U#1: FP64 | 1.5}}
  - name: 1.5 nan, in BF16
    given: {a0: 0xac4f47c11f617fc1, flags: overflow, tiles: {T#1: BF16 pad=snan | 1.5}}
    run: BSTART.VEC TMAXS, BF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 1.5}}
  - name: 1.5 snan, in HF32
    given: {a0: 0xa7e805d37f801000, flags: overflow, tiles: {T#1: HF32 pad=snan | 1.5}}
    run: BSTART.VEC TMAXS, HF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {U#1: HF32 | 1.5}}
  - name: 0 0, in FP16
    given: {a0: 0xe3962beae7dd0000, flags: underflow, tiles: {T#1: FP16 pad=snan | 0}}
    expect: {tiles: {U#1: FP16 | 0}}
  - name: nan 1.5, in FP16, from clear flags
    given: {a0: 0xa11e3bbcd16f3e00, tiles: {T#1: FP16 | 0x7e01}}
    expect: {tiles: {U#1: FP16 | 1.5}}
  - name: snan 1.5, in FP16, from clear flags
    given: {a0: 0xc92947b46b753e00, tiles: {T#1: FP16 | snan}}
    expect: {flags: invalid, tiles: {U#1: FP16 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {a0: 0xf403eddfbf833c00, tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.VEC TMAXS, FP16; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 valid=9x8 repeat | 1}}
  - name: nan 1.5, in FP32, from clear flags
    given: {a0: 0x84add56b3fc00000, tiles: {T#1: FP32 | 0x7fc00001}}
    run: *run5
    expect: {tiles: {U#1: FP32 | 1.5}}
  - name: snan 1.5, in FP32, from clear flags
    given: {a0: 0xc1e5f5993fc00000, tiles: {T#1: FP32 | snan}}
    run: *run5
    expect: {flags: invalid, tiles: {U#1: FP32 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {a0: 0xa4d75c233f800000, tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan}}
    run: *run4
    expect: {flags: invalid, tiles: {U#1: FP32 valid=9x8 repeat | 1}}
- rule: A scalar is a valid number, unless it is only copied
  breaks: scalar-encoding-valid
  cases:
  - name: a TF32 scalar with a spare bit set
    given: {a0: 0x3f800001, tiles: {T#1: TF32 | 2 1.75 3 | -3.5 -1.5 0.75}}
    run: BSTART.VEC TMAXS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a HF32 scalar with a spare bit set
    given: {a0: 0x3f800800, tiles: {T#1: HF32 | -1.75 -0.75 1.5 | 3.5 -1.25 2}}
    run: &run30 BSTART.VEC TMAXS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0xeaa548d29c99003a, tiles: {T#1: S16 shape=16x4 | 48}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {a0: 0xbffc000000000000, tiles: {T#1: FP64 | 2.5}}
    run: BSTART.VEC TMAXS, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {a0: 0x959fe2b6379b0008, tile_capacity: 512, tiles: {T#1: S16 | 28 -21 -56 | 33 -2 58}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S16
    breaks: source-allocated
    given: {a0: 0x5c6970e36991ffd4}
  - name: the first source partly undefined, in S32
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0xf355698100000028, tiles: {T#1: S32 | -20 6 58 | 24 -52 _}}
    run: BSTART.VEC TMAXS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in FP32
    breaks: source-row-major
    given: {a0: 0x5cca9afbf000000, tiles: {T#1: FP32 layout=ColumnMajor | 1.5 -2 -0.5 | 0.75 3 1.25}}
    run: BSTART.VEC TMAXS, FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in E4M3
    breaks: source-indexable
    given: {a0: 0x69bafc8f5538c5be, tiles: {T#1: E4M3 layout=NZ | 2 -1.25 3.5 | 1.5 0.75 3}}
    run: BSTART.VEC TMAXS, E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0xd733067156f7a738}
  run: *run30
  cases:
  - name: the first source of another type, in E5M2
    breaks: source-type
    given: {tiles: {T#1: HiF8 | 0.21875 0.15625 0xbf | -20 0.125 0xbd}}
    run: BSTART.VEC TMAXS, E5M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in S64
    given: {a0: -49, tiles: {T#1: S64 | 31 -12 -59 | -17 -45 -55 | -17 -45 -55}}
    run: BSTART.VEC TMAXS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in FP64
    given: {a0: 0x4004000000000000, tiles: {T#1: FP64 | 0.5 -3 2 2 | 2.5 1.5 -0.75 -0.75}}
    run: BSTART.VEC TMAXS, FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in U32
    given: {a0: 0xa6decce700000002, tiles: {T#1: U32 shape=8x4 pad=1 | 36 49 | 7 16}}
    run: BSTART.VEC TMAXS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in HF32
    breaks: source-columns
    given: {a0: 0x4c0b0e0fbf000000, tiles: {T#1: HF32 shape=8x8 | 2.5 0.5 -1.75 | 3.5 -0.75 3}}
  - name: the first source with more physical rows, in FP16
    breaks: destination-keeps-shape
    given: {a0: 0x1bbc1834a861c000, tiles: {T#1: FP16 shape=32x4 | 0.75 -1.5 -3 | 1.75 3.5 -2}}
    run: BSTART.VEC TMAXS, FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in U8
    breaks: dimensions-nonzero
    given: {a0: 0xfc03fbc427164b1f, tiles: {T#1: U8 | 44 54 59 | 21 55 8}}
    run: BSTART.VEC TMAXS, U8; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in S8
    given: {a0: 0x421e302a7924f9c6, tiles: {T#1: S8 | 23 -13 10 | 56 -33 -4}}
    run: BSTART.VEC TMAXS, S8; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in E4M3
    given: {a0: 0x672fe3065f7f07b0, tiles: {T#1: E4M3 | 1.25 -2.5 -0.5 | 3 2 1.75}}
    run: BSTART.VEC TMAXS, E4M3; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in U64
    breaks: dimensions-nonzero
    given: {a0: 50, tiles: {T#1: U64 | 54 27 53 | 24 12 7}}
    run: BSTART.VEC TMAXS, U64; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in FP32
    given: {a0: 0x9de3b8a33f400000, tiles: {T#1: FP32 | -0.5 -0.75 -2 | -1.75 -2.5 1.25}}
    run: BSTART.VEC TMAXS, FP32; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in U16
    given: {a0: 0xb1c7c8b6b96d002e, tiles: {T#1: U16 | 20 34 47 | 51 32 45}}
    run: BSTART.VEC TMAXS, U16; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in S16
    given: {a0: 0x4b708cdce6c9ffe8, tiles: {T#1: S16 | 39 -59 25 | -9 15 13}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in E5M2
    breaks: source-columns
    given: {tiles: {T#1: E5M2 | 1.5 0.75 -1.75 | -2.5 0.5 -1.25}}
    run: BSTART.VEC TMAXS, E5M2; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {a0: 0x4c0b0e0fbf000000, tiles: {T#1: HF32 | 2.5 0.5 -1.75 | 3.5 -0.75 0x40200800}}
  - name: the first destination of twice the size, in E4M3
    breaks: destination-keeps-shape
    given: {a0: 0x4e8a882e2697ddb4, tiles: {T#1: E4M3 shape=2x128 | -1.75 -1.25 3 | 2.5 3.5 1.5}}
    run: BSTART.VEC TMAXS, E4M3; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: no LB0, in FP16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x204a994a5969ba00, tiles: {T#1: FP16 | -1.75 3.5 2 | -0.5 1.25 2.5}}
    run: BSTART.VEC TMAXS, FP16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in S16
    tags: [default-dimensions]
    given: {a0: 0xa179593117530028, tiles: {T#1: S16 | 41 -11 -10 | -50 13 38}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0xea3a90ef14fb7543, tiles: {T#1: E5M2 pad=57344 | -1.25 -0.5 1.5}}
  cases:
  - name: E5M2 padded with Zero
    run: BSTART.VEC TMAXS, E5M2; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=0 | 3.5 3.5 3.5}}
  - name: E5M2 padded with Max
    run: BSTART.VEC TMAXS, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=57344 | 3.5 3.5 3.5}}
  - name: E5M2 padded with Min
    run: BSTART.VEC TMAXS, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=-57344 | 3.5 3.5 3.5}}
  - name: E5M2 padded with Null
    run: BSTART.VEC TMAXS, E5M2; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 3.5 3.5 3.5}}
  - name: E4M3 padded with Min
    given: {a0: 0x22e0de02af5235bc, tiles: {T#1: E4M3 pad=448 | 2.5 -0.75 0.5}}
    run: BSTART.VEC TMAXS, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=-448 | 2.5 -0.75 0.5}}
  - name: U16 padded with Max
    given: {a0: 0xe5a715e1216f0037, tiles: {T#1: U16 pad=0 | 41 17 18}}
    run: BSTART.VEC TMAXS, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=65535 | 55 55 55}}
  - name: U8 padded with Min
    given: {a0: 0xe5da161d710fbd14, tiles: {T#1: U8 pad=0 | 52 5 7}}
    run: BSTART.VEC TMAXS, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 52 20 20}}
  - name: S8 padded with Max
    given: {a0: 0x41aedb543de5d1dc, tiles: {T#1: S8 pad=127 | 11 -49 -30}}
    run: BSTART.VEC TMAXS, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=127 | 11 -36 -30}}
  - name: FP64 padded with Min
    given: {a0: 0xc008000000000000, tiles: {T#1: FP64 pad=0 | -2 -2.5 -3}}
    run: BSTART.VEC TMAXS, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | -2 -2.5 -3}}
  - name: S16 padded with Max
    given: {a0: 0x2ab6de1bddb1fff5, tiles: {T#1: S16 pad=32767 | -48 -44 45}}
    run: BSTART.VEC TMAXS, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | -11 -11 45}}
  - name: FP32 padded with Min
    given: {a0: 0x574d211bfe00000, tiles: {T#1: FP32 pad=0x7f7fffff | 1.5 -2.5 -0.75}}
    run: BSTART.VEC TMAXS, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0xff7fffff | 1.5 -1.75 -0.75}}
  - name: U32 padded with Max
    given: {a0: 0x989f445d0000000a, tiles: {T#1: U32 pad=0xffffffff | 7 28 43}}
    run: BSTART.VEC TMAXS, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 10 28 43}}
  - name: HF32 padded with Min
    given: {a0: 0xb396d9b13f000000, tiles: {T#1: HF32 pad=0 | -0.5 -2.5 1.75}}
    run: BSTART.VEC TMAXS, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0xff7ff000 | 0.5 0.5 1.75}}
  - name: S32 padded with Max
    given: {a0: 0xbcde21f500000011, tiles: {T#1: S32 pad=0x7fffffff | 4 23 30}}
    run: BSTART.VEC TMAXS, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x7fffffff | 17 23 30}}
  - name: BF16 padded with Min
    given: {a0: 0x53e8e42b55c1c060, tiles: {T#1: BF16 pad=3.39e38 | -3.5 -2 -0.5}}
    run: BSTART.VEC TMAXS, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0xff7f | -3.5 -2 -0.5}}
  - name: U64 padded with Max
    given: {a0: 3, tiles: {T#1: U64 pad=0 | 14 25 23}}
    run: BSTART.VEC TMAXS, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0xffffffffffffffff | 14 25 23}}
  - name: TF32 padded with Min
    given: {a0: 0xf2ecb5cd3fa00000, tiles: {T#1: TF32 pad=0 | 0.75 2 0.5}}
    run: BSTART.VEC TMAXS, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0xff7fe000 | 1.25 2 1.25}}
  - name: S64 padded with Max
    given: {a0: -48, tiles: {T#1: S64 pad=0x7fffffffffffffff | -27 -59 -46}}
    run: BSTART.VEC TMAXS, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | -27 -48 -46}}
  - name: FP16 padded with Min
    given: {a0: 0x22cfaaf8d6f7c100, tiles: {T#1: FP16 pad=65504 | 2.5 1.25 -2}}
    run: BSTART.VEC TMAXS, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=-65504 | 2.5 1.25 -2}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xa689d87af04f0036}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -50 -34 13 | 21 -28 -4}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TMAXS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x5cfe9d20d49dffcd, tiles: {T#1: S16 | 4 50 5 | -28 30 -18}}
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
    expect: {tiles: {U#1: S16 | 4 50 5 | -28 30 -18}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x2cc80fbf0759fff9}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -28 -32}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | -7 -7}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -28 -32}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | -7 -7}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -28 -32}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | -7 -7}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -28 -32}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | -7 -7}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | -28 -32}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -7 -7}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -28 -32}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | -7 -7}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -28 -32}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | -7 -7}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP32
    given: {a0: 0xcb72723940200000, tiles: {T#1: FP32 | 1.75}}
    run: BSTART.VEC TMAXS, FP32; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 2.5}}
  - name: one row, in TF32
    given: {a0: 0xee270bb33f000000, tiles: {T#1: TF32 pe_mask=1110 | -3 0.75 2.5 -1.25 -3.5 -1.75}}
    run: BSTART.VEC TMAXS, TF32; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1110 pad=0xff7fe000 | 0.5 0.75 2.5 0.5 0.5 0.5}}
  - name: past 16 columns, in U32
    given: {a0: 0x8f51996f00000023, tiles: {T#1: U32 pe_mask=0100 valid=2x19 repeat | 28 56 23 46 2 41 48 | 36 22 35 12 40 59 51}}
    run: BSTART.VEC TMAXS, U32; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=2x19 repeat pad=0xffffffff | 35 56 35 46 35 41 48 | 36 35 35 35 40 59 51}}
  - name: past 32 columns, in S32
    given: {a0: 0xde4b5eb300000034, tiles: {T#1: S32 pe_mask=0010 valid=2x33 repeat | 10 -14 8 44 30 20 -25 | 17 -38 43 -11 -9 -28 42}}
    run: BSTART.VEC TMAXS, S32; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 valid=2x33 repeat pad=0 | 52}}
  - name: past 128 columns, in HF32
    given: {a0: 0xcd5f25a53f400000, tiles: {T#1: HF32 pe_mask=0001 valid=1x131 repeat | -0.75 2.5 1.5 -1.25 -0.5 -3 -2}}
    run: BSTART.VEC TMAXS, HF32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0001 valid=1x131 repeat pad=0 | 0.75 2.5 1.5 0.75*4}}
  - name: past 16 rows, in FP32
    given: {a0: 0x70a47887c0400000, tiles: {T#1: FP32 pe_mask=1000 valid=19x2 repeat | 0.5 -2.5 | 2 2.5 | -1.25 -3.5 | 0.75 2 | 0.75 -1.75}}
    run: BSTART.VEC TMAXS, FP32; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 valid=19x2 repeat pad=0x7f7fffff | 0.5 -2.5 | 2 2.5 | -1.25 -3 | 0.75 2 | 0.75 -1.75}}
  - name: past 128 rows, in S32
    given: {a0: 0x7602aa7fffffffcd, tiles: {T#1: S32 pe_mask=1100 valid=131x1 repeat | -41 | 40 | 45 | -5 | 29}}
    run: BSTART.VEC TMAXS, S32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1100 valid=131x1 repeat pad=0x80000000 | -41 | 40 | 45 | -5 | 29}}
  - name: no padding, in HF32
    given:
      a0: 0xebd177a33fa00000
      tiles:
        T#1: HF32 pe_mask=1000 valid=8x4 repeat
         | 0.75 -2 3 3
         | 2.5 2 -1.5 1.75
         | 0.5 3.5 -1.25 1.5
         | -3 -1.75 -1.75 3.5
         | -0.75 -2.5 2 -0.75
    run: BSTART.VEC TMAXS, HF32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32 pe_mask=1000 valid=8x4 repeat
         | 1.25 1.25 3 3
         | 2.5 2 1.25 1.75
         | 1.25 3.5 1.25 1.5
         | 1.25 1.25 1.25 3.5
         | 1.25 1.25 2 1.25
  - name: one element, in S64
    given: {a0: -21, tiles: {T#1: S64 pe_mask=0010 | -44}}
    run: BSTART.VEC TMAXS, S64; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0010 pad=0x7fffffffffffffff | -21}}
  - name: past 8 columns, in FP64
    given:
      a0: 0x400c000000000000
      tiles:
        T#1: FP64 pe_mask=0001 valid=3x9 repeat
         | 2 -3.5 -0.5 3 1.25 -1.75 -1.25
         | 1.75 -3.5 1.5 -2.5 -2 2.5 -0.75
         | 3.5 -0.5 -2 1.5 1.25 3 -3
    run: BSTART.VEC TMAXS, FP64; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0001 valid=3x9 repeat | 3.5}}
  - name: past 16 columns, in U64
    given: {a0: 3, tiles: {T#1: U64 pe_mask=1100 valid=2x19 repeat | 37 34 2 15 36 32 40 | 28 27 39 18 17 12 49}}
    run: BSTART.VEC TMAXS, U64; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1100 valid=2x19 repeat pad=0 | 37 34 3 15 36 32 40 | 28 27 39 18 17 12 49}}
  - name: past 32 columns, in FP64
    given:
      a0: 0x4000000000000000
      tiles:
        T#1: FP64 pe_mask=0100 valid=2x33 repeat
         | 3 2.5 -1.25 0.75 1.5 0.75 -2.5
         | 1.75 -0.5 2 -1.75 -0.5 3.5 3.5
    run: BSTART.VEC TMAXS, FP64; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0100 valid=2x33 repeat pad=0x7fefffffffffffff | 3 2.5 2*5 | 2*5 3.5 3.5}}
  - name: past 128 columns, in S64
    given: {a0: 41, tiles: {T#1: S64 valid=1x131 repeat | -18 13 5 36 22 -53 -35}}
    run: BSTART.VEC TMAXS, S64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 valid=1x131 repeat pad=0x8000000000000000 | 41}}
  - name: past 16 rows, in U64
    given: {a0: 34, tiles: {T#1: U64 pe_mask=1110 valid=19x2 repeat | 4 6 | 47 40 | 29 13 | 7 41 | 22 55}}
    run: BSTART.VEC TMAXS, U64; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1110 valid=19x2 repeat pad=0 | 34 34 | 47 40 | 34 34 | 34 41 | 34 55}}
  - name: past 128 rows, in S64
    given: {a0: -55, tiles: {T#1: &tile31 S64 pe_mask=1000 valid=131x1 repeat | -54 | -30 | -39 | 12 | 21}}
    run: BSTART.VEC TMAXS, S64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: *tile31}}
  - name: no padding, in FP64
    given:
      a0: 0xbfe8000000000000
      tiles:
        T#1: FP64 pe_mask=1100
         | -0.75 3.5 -1.25 0.5
         | -1.75 -1.5 1.25 -1.75
         | 3 0.75 2.5 -2
         | 1.5 -0.5 -2 -2.5
    run: BSTART.VEC TMAXS, FP64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP64 pe_mask=1100
         | -0.75 3.5 -0.75 0.5
         | -0.75 -0.75 1.25 -0.75
         | 3 0.75 2.5 -0.75
         | 1.5 -0.5 -0.75 -0.75
  - name: one column, in S16
    given: {a0: 0xcdf878ebc04f003a, tiles: {T#1: S16 pe_mask=0010 | -46 | -15 | -6 | 47 | -57 | -46}}
    run: BSTART.VEC TMAXS, S16; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 pad=-32768 (| 58)*6}}
  - name: past 8 columns, in U16
    given:
      a0: 0xd2b344592a4d0039
      tiles:
        T#1: U16 pe_mask=1110 valid=3x9 repeat
         | 49 30 3 28 22 19 5
         | 34 27 47 12 46 54 42
         | 44 15 13 29 40 31 2
    run: BSTART.VEC TMAXS, U16; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1110 valid=3x9 repeat pad=65535 | 57}}
  - name: past 32 columns, in BF16
    given:
      a0: 0x826a17f2208d3f40
      tiles:
        T#1: BF16 valid=2x33 repeat
         | 1.5 1.75 1.5 0.5 -1.75 3 -2
         | 0.75 -2.5 -3.5 -3 2 -1.25 -1.25
    run: BSTART.VEC TMAXS, BF16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: BF16 valid=2x33 repeat | 1.5 1.75 1.5 0.75 0.75 3 0.75 | 0.75*4 2 0.75 0.75}}
  - name: past 64 columns, in FP16
    given: {a0: 0xadbff722ac214300, tiles: {T#1: FP16 pe_mask=0100 valid=1x67 repeat | 0.75 -1.5 2 1.25 1.75 3.5 0.5}}
    run: BSTART.VEC TMAXS, FP16; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 valid=1x67 repeat pad=0 | 3.5}}
  - name: past 128 columns, in U16
    given: {a0: 0xb6487f4b351f0022, tiles: {T#1: U16 pe_mask=0100 valid=2x131 repeat | 33 12 10 58 57 14 28 | 16 41 17 30 56 23 24}}
    run: BSTART.VEC TMAXS, U16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0100 valid=2x131 repeat | 34 34 34 58 57 34 34 | 34 41 34 34 56 34 34}}
  - name: past 128 rows, in FP16
    given: {a0: 0x54442dd50de1c000, tiles: {T#1: FP16 pe_mask=0001 valid=131x2 repeat | 0.75 0.5 | 3.5 -1.25 | -2 -1.75 | 1.5 -2.5 | -3 -2}}
    run: BSTART.VEC TMAXS, FP16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0001 valid=131x2 repeat pad=65504 | 0.75 0.5 | 3.5 -1.25 | -2 -1.75 | 1.5 -2 | -2 -2}}
  - name: an odd shape in wide rows, in BF16
    given:
      a0: 0x437e03f57acfbfa0
      tiles:
        T#1: BF16 shape=4x32 pe_mask=0010
         | -0.5 -1.25 -0.75 -0.5 3.5
         | 1.5 3.5 -3 1.5 -2
         | 1.75 1.75 3 -0.75 2.5
    run: BSTART.VEC TMAXS, BF16; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: BF16 shape=4x32 pe_mask=0010 pad=0xff7f
         | -0.5 -1.25 -0.75 -0.5 3.5
         | 1.5 3.5 -1.25 1.5 -1.25
         | 1.75 1.75 3 -0.75 2.5
  - name: no padding, in S16
    given:
      a0: 0xe04a6ce06efb0004
      tiles:
        T#1: S16 pe_mask=1110 valid=16x4 repeat
         | 47 30 -23 38
         | -32 49 -26 14
         | 57 9 -5 -34
         | -53 55 22 -51
         | -4 25 15 3
    run: BSTART.VEC TMAXS, S16; B.DATR Max; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 valid=16x4 repeat | 47 30 4 38 | 4 49 4 14 | 57 9 4 4 | 4 55 22 4 | 4 25 15 4}}
  - name: one row, in E5M2
    given: {a0: 0xfcc75877cdebdf3f, tiles: {T#1: E5M2 pe_mask=1100 | -1.75 -0.5 0.75 2.5 3.5 1.25}}
    run: BSTART.VEC TMAXS, E5M2; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1100 pad=0 | 1.75 1.75 1.75 2.5 3.5 1.75}}
  - name: one column, in S8
    given: {a0: 0x5e0e5cc705f011c7, tiles: {T#1: S8 pe_mask=1000 | 27 | -26 | 18 | 10 | 50 | 27}}
    run: BSTART.VEC TMAXS, S8; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 pad=0 | 27 | -26 | 18 | 10 | 50 | 27}}
  - name: past 32 columns, in E4M3
    given:
      a0: 0x2caace6f530d4dbc
      tiles:
        T#1: E4M3 pe_mask=0001 valid=2x33 repeat
         | 2.5 -0.5 0.75 -1.25 -0.75 -2.5 -1.25
         | -2 2 -1.75 -1.75 1.5 3 3.5
    run: BSTART.VEC TMAXS, E4M3; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E4M3 pe_mask=0001 valid=2x33 repeat pad=-448
         | 2.5 -0.5 0.75 -1.25 -0.75 -1.5 -1.25
         | -1.5 2 -1.5 -1.5 1.5 3 3.5
  - name: past 64 columns, in U8
    given: {a0: 0xe5a3671f03ab412e, tiles: {T#1: U8 valid=1x67 repeat | 51 31 40 48 56 42 58}}
    run: BSTART.VEC TMAXS, U8; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=1x67 repeat | 51 46 46 48 56 46 58}}
  - name: past 128 columns, in E4M3
    given:
      a0: 0x3cd3ff510d93a3b0
      tiles:
        T#1: E4M3 pe_mask=0010 valid=2x131 repeat
         | -1.5 3.5 -2.5 -1.75 -2 -2 0.75
         | 3 1.5 -1.75 1.25 -0.75 -3 -1.25
    run: BSTART.VEC TMAXS, E4M3; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0010 valid=2x131 repeat pad=448 | -0.5 3.5 -0.5*4 0.75 | 3 1.5 -0.5 1.25 -0.5 -0.5 -0.5}}
  - name: past 128 rows, in S8
    given: {a0: 0xc6e58623909abd05, tiles: {T#1: S8 pe_mask=1110 valid=131x2 repeat | -30 -42 | -57 -50 | 32 55 | 8 49 | 11 -19}}
    run: BSTART.VEC TMAXS, S8; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 valid=131x2 repeat | 5 5 | 5 5 | 32 55 | 8 49 | 11 5}}
  - name: an odd shape in wide rows, in U8
    given: {a0: 0xa094b0f0b99c470c, tiles: {T#1: U8 shape=4x32 pe_mask=0100 | 38 10 15 29 49 | 17 25 23 12 58 | 20 36 43 3 31}}
    run: BSTART.VEC TMAXS, U8; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 shape=4x32 pe_mask=0100 pad=0 | 38 12 15 29 49 | 17 25 23 12 58 | 20 36 43 12 31}}
  - name: no padding, in E5M2
    given:
      a0: 0xc2a8132215ab0b3a
      tiles:
        T#1: E5M2 pe_mask=0001 valid=32x4 repeat
         | 2 -1.25 0.5 3
         | 1.5 3.5 0.75 2
         | 3 2.5 1.5 1.75
         | -1.25 -0.75 1.5 1.75
         | 0.5 -2.5 -1.25 -2.5
    run: BSTART.VEC TMAXS, E5M2; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E5M2 pe_mask=0001 valid=32x4 repeat
         | 2 0.75 0.75 3
         | 1.5 3.5 0.75 2
         | 3 2.5 1.5 1.75
         | 0.75 0.75 1.5 1.75
         | 0.75*4
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0x86417d9f5866892d, tiles: {T#1: U8 valid=2x1031 repeat | 14 49 53 16 39 2 38 | 51 31 30 9 7 35 50}}
    run: BSTART.VEC TMAXS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 45 49 53 45*4 | 51 45*5 50}}
  - name: a long column, in U16
    given: {a0: 0xca86e3bb2671002f, tiles: {T#1: U16 valid=1031x1 repeat | 21 | 3 | 45 | 59 | 35}}
    run: BSTART.VEC TMAXS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 47 | 47 | 47 | 59 | 47}}
  - name: a ragged block, in FP16
    given:
      a0: 0xb4694ef53ddd4200
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 2.5 0.5 -2 -2.5 -0.5 1.5 -1.75
         | -1.25 0.75 -3 -0.5 -2 -0.75 1.5
         | 1.75 3.5 -1.25 1.5 3 -0.75 -2
         | 0.75 1.5 -3 1.75 1.25 3 -1.25
         | -3.5 -2.5 -3.5 3.5 -2 -0.5 -2.5
    run: BSTART.VEC TMAXS, FP16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: FP16 valid=37x43 repeat | 3*7 | 3*7 | 3 3.5 3*5 | 3*7 | 3 3 3 3.5 3 3 3}}
  - name: a whole block, in FP32
    given:
      a0: 0x64c435e5c0200000
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 3.5 1.5 1.25 1.5 -1.25 -0.5 -3
         | -1.75 0.5 -2 1.5 -0.5 1.25 2
         | -3.5 3.5 3 1.25 -2 2.5 1.75
         | 0.5 -0.75 -3.5 1.75 1.75 2.5 2.5
         | -0.75 -2 3 -1.5 -2.5 -0.75 3
    run: BSTART.VEC TMAXS, FP32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=16x128 repeat
         | 3.5 1.5 1.25 1.5 -1.25 -0.5 -2.5
         | -1.75 0.5 -2 1.5 -0.5 1.25 2
         | -2.5 3.5 3 1.25 -2 2.5 1.75
         | 0.5 -0.75 -2.5 1.75 1.75 2.5 2.5
         | -0.75 -2 3 -1.5 -2.5 -0.75 3
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x22c30231ffffffca
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | -58 -28 35 29 -19 48 -50
         | 17 12 -42 16 39 -18 40
         | -6 -34 10 -51 -47 -36 -33
         | 23 -31 46 27 37 20 -22
         | -59 25 -24 -4 13 38 -54
    run: BSTART.VEC TMAXS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0100 valid=127x125 repeat
         | -54 -28 35 29 -19 48 -50
         | 17 12 -42 16 39 -18 40
         | -6 -34 10 -51 -47 -36 -33
         | 23 -31 46 27 37 20 -22
         | -54 25 -24 -4 13 38 -54
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x278dd1dda3f9ffd5
      tiles:
        T#1: S16 | -42 -55 33 | -25 52 45
      pes:
        1: {a0: 0xa78dd1dda3f90033, tiles: {T#1: S16 | -31 20 -4 | -49 55 -52}}
        2: {a0: 0x278dd1dda3f9ffd7, tiles: {T#1: S16 | -25 -37 -2 | 22 10 -47}}
        3: {a0: 0x278dd1dda3f9ffed, tiles: {T#1: S16 | -13 42 58 | 29 30 18}}
    expect:
      tiles:
        U#1: S16 | -42 -43 33 | -25 52 45
      pes:
        1: {tiles: {U#1: S16 | 51 51 51 | 51 55 51}}
        2: {tiles: {U#1: S16 | -25 -37 -2 | 22 10 -41}}
        3: {tiles: {U#1: S16 | -13 42 58 | 29 30 18}}
  - name: one PE among four
    given:
      a0: 0x393a05427c59ffd4
      tiles:
        T#1: S16 | 4 -55 16 | -21 38 54
      pes:
        1: {a0: 0xb93a05427c59003a, tiles: {T#1: S16 | -2 -50 7 | -3 -32 9}}
        2: {a0: 0xb93a05427c590011, tiles: {T#1: S16 | -34 14 -18 | -23 59 -52}}
        3: {a0: 0x393a05427c59ffe9, tiles: {T#1: S16 | 14 -57 34 | 5 -52 29}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 | 14 -23 34 | 5 -23 29}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x170c26d5fb67fff1}
  run: BSTART.VEC TMAXS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -22 41 35 | 7 -49 -44}}
    expect: {tiles: {T#2: S16 | -15 41 35 | 7 -15 -15}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -2}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x16817c46d663ffd8}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0x3a19c16f33ddffef, tiles: {T#1: S16 | 24 -25 -38 -15}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 24 -17 -17 -15}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x21e7ce5f1025ffcd, tiles: {T#1: S16 | 26 16 52 | -7 18 -37}}
    run: BSTART.VEC TMAXS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x16817c46d663ffd8}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x16817c46d663ffd8}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x16817c46d663ffd8}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR
    given: {tiles: {T#1: S16 | 26 16 52 | -7 18 -37}}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 26 16 52 | 0 18 0}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {a0: 0xc33e25458298cb26, tiles: {T#1: PRED shape=32x4 | 0 0 0 | 1 0 0}}
    run: BSTART.VEC TMAXS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {a0: 0xc518a89750230007, tiles: {T#1: S16 | 50 26 20 | -31 -46 -9}}
    run: BSTART.VEC TMAXS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {a0: 0xc0c58e872e51001b, tiles: {T#1: S16 pad=1 | 3 4 50 | 38 13 -58}}
    expect: {tiles: {U#1: S16 | 27 27 50 | 38 27 27}}
