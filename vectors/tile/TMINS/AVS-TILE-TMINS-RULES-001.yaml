id: AVS-TILE-TMINS-RULES-001
summary: "TMINS: crowded core, floats, signed integers, flags, scalar encodings, small sources, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TMINS
origin: avs fill, with the model's results
run: BSTART.VEC TMINS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x80c31fbb290b0010, tiles: {T#1: S16 | 21 -46 14 | 32 -52 -24}}
  expect: {tiles: {U#1: S16 | 16 -46 14 | 16 -52 -24}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfc5242f1e50f7872, GLOBAL_PTR: 0xd7ef737ab7a6fdf3}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x35212741fe04c09, ETEMP_ACR0: 0x3f3dc72e33663bc1, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 16 -46 14 | 16 -52 -24}}
- rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
  given: {a0: 0x8000000000000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
  run: BSTART.VEC TMINS, FP32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: FP64 corners, with scalar 1
    given:
      tiles:
        T#1: FP64
         | 0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
         | 1 0xfff8000000000001 0x7ff8000000000001 inf snan 0x3ff0000000000002 0x3ff0000000000001 0x7fefffffffffffff
         | 1e-323 0xffefffffffffffff -1e-323 0 -0 5e-324 -5e-324 -1
    run: &run1 BSTART.VEC TMINS, FP64; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP64
         | -0 -0 -0 -5e-324 -1 0xbff0000000000001 -inf -0
         | -0*8
         | -0 0xffefffffffffffff -1e-323 -0 -0 -0 -5e-324 -1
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
         | 0xbff0000000000001*6 -inf 0xbff0000000000001
         | 0xbff0000000000001*8
         | 0xbff0000000000001 0xffefffffffffffff -1.5 0xbff0000000000001*5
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
    run: BSTART.VEC TMINS, FP64; C.B.DIMI 8, 17, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP64
         | 0 5e-324 0x1555555555555555 0x4555555555555555 0x4d55555555555555 0x5155555555555555 0x5355555555555555 0x5455555555555555
         | 0x54d5555555555555 0x5515555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555 0x5553555555555555 0x5554555555555555
         | 0x5554d55555555555 0x5555155555555555 0x5555355555555555 0x5555455555555555 0x55554d5555555555 0x5555515555555555 0x5555535555555555 0x5555545555555555
         | 0x555554d555555555 0x5555551555555555 0x5555553555555555 0x5555554555555555 0x5555554d55555555 0x5555555155555555 0x5555555355555555 0x5555555455555555
         | 0x55555554d5555555 0x5555555515555555 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555 0x5555555554555555
         | 0x5555555554d55555 0x5555555555155555 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555 0x5555555555545555
         | 0x555555555554d555 0x5555555555551555 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355 0x5555555555555455
         | 0x55555555555554d5 0x5555555555555515 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553 0x5555555555555555
         (| 0x5555555555555555*8)*7
         | 0x5555555555555555*6 -0 -5e-324
         | 0xd555555555555555 -inf 0x5555555555555555 0 5e-324 0x1555555555555555 0x4555555555555555 0x4d55555555555555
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
    run: BSTART.VEC TMINS, FP64; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64
         (| 0xd555555555555555*8)*3
         | 0xd555555555555555*7 0xd55555555555555d
         | 0xd555555555555575 0xd5555555555555d5 0xd555555555555755 0xd555555555555d55 0xd555555555557555 0xd55555555555d555 0xd555555555575555 0xd5555555555d5555
         | 0xd555555555755555 0xd555555555d55555 0xd555555557555555 0xd55555555d555555 0xd555555575555555 0xd5555555d5555555 0xd555555755555555 0xd555555d55555555
         | 0xd555557555555555 0xd55555d555555555 0xd555575555555555 0xd5555d5555555555 0xd555755555555555 0xd555d55555555555 0xd557555555555555 0xd55d555555555555
         | 0xd575555555555555 0xd5d5555555555555 0xd755555555555555 0xdd55555555555555 0xf555555555555555 0xd555555555555555*3
  - name: FP64 corners, with scalar 5
    given: {a0: 0xfff8000000000001, tiles: {T#1: FP64 valid=2x8 cycle | 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001}}
    run: BSTART.VEC TMINS, FP64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP64 valid=2x8 cycle | 0 5e-324 1.5 inf nan -0 -5e-324 -1.5 -inf nan}}
  - name: FP32 corners, with scalar 1
    given:
      a0: 0x7184ffc180000000
      tiles:
        T#1: FP32
         | 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
         | 1 0xffc00001 0x7fc00001 inf snan 0x3f800002 0x3f800001 0x7f7fffff
         | 3e-45 0xff7fffff -3e-45 0 -0 1e-45 -1e-45 -1
    run: &run2 BSTART.VEC TMINS, FP32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP32
         | -0 -0 -0 -1e-45 -1 0xbf800001 -inf -0
         | -0*8
         | -0 0xff7fffff -3e-45 -0 -0 -0 -1e-45 -1
  - name: FP32 corners, with scalar 2
    given:
      a0: 0x90aa69e37fc00001
      tiles:
        T#1: FP32 valid=3x8 cycle | 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001 1 0xffc00001 0x7fc00001 inf snan 0x3f800002 0x3f800001 0x7f7fffff 3e-45 0xff7fffff
    run: *run2
    expect:
      flags: invalid
      tiles:
        U#1: FP32 valid=3x8 cycle | 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf nan 1 nan nan inf nan 0x3f800002 0x3f800001 0x7f7fffff 3e-45 0xff7fffff
  - name: FP32 corners, with scalar 3
    given: {a0: 0xa31c00a500000000, tiles: {T#1: FP32 valid=2x8 cycle | 0 3e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | 0*5 -0 -1e-45 -1.5 -inf 0}}
  - name: FP32 corners, with scalar 4
    given: {a0: 0x92d7168500000001, tiles: {T#1: &tile3 FP32 valid=2x8 cycle | 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | 0 1e-45*4 -0 -1e-45 -1.5 -inf 1e-45}}
  - name: FP32 corners, with scalar 5
    given:
      a0: 0xa6140bd955555555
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
    run: &run4 BSTART.VEC TMINS, FP32; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP32
         | 0 1e-45 0x15555555 0x45555555 0x4d555555 0x51555555 0x53555555 0x54555555
         | 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555 0x55515555 0x55535555 0x55545555
         | 0x5554d555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355 0x55555455
         | 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553 0x55555555
         (| 0x55555555*8)*3
         | 0x55555555*6 -0 -1e-45
         | -1.5 -inf 0x55555555 0 1e-45 0x15555555 0x45555555 0x4d555555
  - name: FP32 corners, with scalar 6
    given: {a0: 0xe42c16997f800000, tiles: {T#1: *tile3}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | 0 1e-45 1.5 inf inf -0 -1e-45 -1.5 -inf inf}}
  - name: FP32 corners, with scalar 7
    given: {a0: 0xf6bb72897f800001, tiles: {T#1: *tile3}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | 0 1e-45 1.5 inf nan -0 -1e-45 -1.5 -inf nan}}
  - name: FP32 corners, with scalar 8
    given: {a0: 0x3111c01580000001, tiles: {T#1: FP32 valid=2x8 cycle | 0 1e-45 1.5 inf snan -0 -3e-45 -1.5 -inf 0xffc00001}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 cycle | -1e-45*6 -3e-45 -1.5 -inf -1e-45}}
  - name: FP32 corners, with scalar 9
    given:
      a0: 0x7fd690dfd5555555
      tiles:
        T#1: FP32
         | 0 1e-45 1.5 inf snan -0 -1e-45 0x95555555
         | -1.5 0xc5555555 0xd1555555 0xd4555555 0xd5155555 0xd5455555 0xd5515555 0xd5545555
         | 0xd5551555 0xd5554555 0xd5555155 0xd5555455 0xd5555515 0xd5555545 0xd5555551 0xd555555d
         | 0xd5555575 0xd55555d5 0xd5555755 0xd5555d55 0xd5557555 0xd555d555 0xd5575555 0xd55d5555
         | 0xd5755555 0xd5d55555 0xd7555555 0xdd555555 0xf5555555 -inf 0xffc00001 0
    run: BSTART.VEC TMINS, FP32; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP32
         | 0xd5555555*8
         | 0xd5555555*8
         | 0xd5555555*7 0xd555555d
         | 0xd5555575 0xd55555d5 0xd5555755 0xd5555d55 0xd5557555 0xd555d555 0xd5575555 0xd55d5555
         | 0xd5755555 0xd5d55555 0xd7555555 0xdd555555 0xf5555555 -inf 0xd5555555*2
  - name: FP32 corners, with scalar 10
    given: {a0: 0x66b83f89ff800000, tiles: {T#1: *tile3}}
    expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 repeat | -inf}}
  - name: FP32 corners, with scalar 11
    given: {a0: 0x7a2a3f85ffc00001, tiles: {T#1: FP32 | 0}}
    run: &run5 BSTART.VEC TMINS, FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 0}}
  - name: TF32 corners, with scalar 1
    given:
      a0: 0x23675f2980000000
      tiles:
        T#1: TF32
         | 0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
         | 1 0xffc02000 0x7fc02000 inf snan 1.002 1.001 0x7f7fe000
         | 2e-41 0xff7fe000 -2e-41 0 -0 1e-41 -1e-41 -1
    run: &run6 BSTART.VEC TMINS, TF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: TF32
         | -0 -0 -0 -1e-41 -1 -1.001 -inf -0
         | -0*8
         | -0 0xff7fe000 -2e-41 -0 -0 -0 -1e-41 -1
  - name: TF32 corners, with scalar 2
    given:
      a0: 0x839842f100000000
      tiles:
        T#1: TF32 valid=3x8 cycle | 0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000 1 0xffc02000 0x7fc02000 inf snan 1.002 1.001 0x7f7fe000 2e-41 0xff7fe000
    run: *run6
    expect: {flags: invalid, tiles: {U#1: TF32 valid=3x8 cycle | 0 -0 0 -1e-41 -1 -1.001 -inf 0*10 0xff7fe000}}
  - name: TF32 corners, with scalar 3
    given:
      a0: 0xaf7a69c355554000
      tiles:
        T#1: TF32
         | 0 1e-41 0x15554000 1.5 3412 2.236e8 0x51554000 9.16e11
         | 0x54554000 0x54d54000 0x55154000 0x55354000 0x55454000 0x554d4000 0x55514000 0x55534000
         | 0x55544000 0x5554c000 0x55552000 0x55554000 0x55558000 0x5555c000 0x55564000 0x55574000
         | 0x55594000 1.52e13 0x55654000 0x55754000 0x55954000 0x55d54000 0x56554000 0x57554000
         | 0x59554000 0x5d554000 0x65554000 0x75554000 inf snan -0 -1e-41
         | 0xd5554000 -inf 0xffc02000 0 1e-41 0x15554000 1.5 3412
    run: BSTART.VEC TMINS, TF32; C.B.DIMI 8, 6, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: TF32
         | 0 1e-41 0x15554000 1.5 3412 2.236e8 0x51554000 9.16e11
         | 0x54554000 0x54d54000 0x55154000 0x55354000 0x55454000 0x554d4000 0x55514000 0x55534000
         | 0x55544000 0x5554c000 0x55552000 0x55554000*5
         | 0x55554000*8
         | 0x55554000*6 -0 -1e-41
         | 0xd5554000 -inf 0x55554000 0 1e-41 0x15554000 1.5 3412
  - name: TF32 corners, with scalar 4
    given:
      a0: 0x5e8679c3d5554000
      tiles:
        T#1: TF32 valid=3x8 cycle | 0x55554000 0x95554000 -3412 0xd1554000 0xd4554000 0xd5154000 0xd5454000 0xd5514000 0xd5544000 0xd555c000 0xd5574000 0xd55d4000 0xd5754000 0xd5d54000 0xd7554000 0xdd554000 0xf5554000
    run: *run6
    expect: {tiles: {U#1: TF32 valid=3x8 cycle | 0xd5554000*9 0xd555c000 0xd5574000 0xd55d4000 0xd5754000 0xd5d54000 0xd7554000 0xdd554000 0xf5554000}}
  - name: TF32 corners, with scalar 5
    given: {a0: 0x88b198fffc02000, tiles: {T#1: TF32 valid=2x8 cycle | 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000}}
    run: BSTART.VEC TMINS, TF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: TF32 valid=2x8 cycle | 0 1e-41 1.5 inf nan -0 -1e-41 -1.5 -inf nan}}
  - name: HF32 corners, with scalar 1
    given:
      a0: 0x4eaa20bd80000000
      tiles:
        T#1: HF32 valid=3x8 cycle | 0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000 1 0xffc01000 0x7fc01000 inf snan 1.001 1.0005 0x7f7ff000 1e-41 0xff7ff000
    run: &run7 BSTART.VEC TMINS, HF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: HF32 valid=3x8 cycle | -0 -0 -0 -6e-42 -1 -1.0005 -inf -0*10 0xff7ff000}}
  - name: HF32 corners, with scalar 2
    given:
      a0: 0x8055782f3f801000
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
         | 0 -0 6e-42 -6e-42 -1 -1.0005 -inf 1.0005
         | 1 1.0005*7
         | 1e-41 0xff7ff000 1.0005 0 -0 6e-42 -6e-42 -1
  - name: HF32 corners, with scalar 3
    given:
      a0: 0xdd541e9555555000
      tiles:
        T#1: HF32 valid=5x8 cycle | 0x15555000 3413 2.237e8 0x51555000 0x53555000 0x54555000 7.33e12 0x55155000 0x55455000 0x554d5000 0x55515000 0x55535000 0x55545000 0x5554d000 0x55551000 0x55553000 0x55557000 0x55559000 0x5555d000 0x55565000 0x55575000 0x55595000 0x555d5000 0x55655000 0x55755000 0x55955000 0x55d55000 0x56555000 0x57555000 0x59555000 0x5d555000 0x65555000 0x75555000
    run: BSTART.VEC TMINS, HF32; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: HF32 valid=5x8 cycle | 0x15555000 3413 2.237e8 0x51555000 0x53555000 0x54555000 7.33e12 0x55155000 0x55455000 0x554d5000 0x55515000 0x55535000 0x55545000 0x5554d000 0x55551000 0x55553000 0x55555000*17
  - name: HF32 corners, with scalar 4
    given:
      a0: 0x47773e6dd5555000
      tiles:
        T#1: HF32
         | 0x55555000 0x95555000 -3413 0xd1555000 0xd4555000 0xd5155000 0xd5455000 0xd5515000
         | 0xd5545000 0xd5551000 0xd5554000 0xd5557000 0xd555d000 0xd5575000 0xd55d5000 0xd5755000
         | 0xd5d55000 0xd7555000 0xdd555000 0xf5555000 0x55555000 0x95555000 -3413 0xd1555000
    run: *run7
    expect:
      tiles:
        U#1: HF32
         | 0xd5555000*8
         | 0xd5555000*3 0xd5557000 0xd555d000 0xd5575000 0xd55d5000 0xd5755000
         | 0xd5d55000 0xd7555000 0xdd555000 0xf5555000 0xd5555000*4
  - name: HF32 corners, with scalar 5
    given: {a0: 0x21810bddffc01000, tiles: {T#1: HF32 valid=2x8 cycle | 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000}}
    run: BSTART.VEC TMINS, HF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: HF32 valid=2x8 cycle | 0 6e-42 1.5 inf nan -0 -6e-42 -1.5 -inf nan}}
  - name: FP16 corners, with scalar 1
    given:
      a0: 0x78fc1e5330af8000
      tiles:
        T#1: FP16
         | 0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
         | 1 0xfe01 0x7e01 inf snan 1.002 1.001 65504
         | 1e-7 -65504 -1e-7 0 -0 6e-8 -6e-8 -1
    run: &run8 BSTART.VEC TMINS, FP16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP16
         | -0 -0 -0 -6e-8 -1 -1.001 -inf -0
         | -0*8
         | -0 -65504 -1e-7 -0 -0 -0 -6e-8 -1
  - name: FP16 corners, with scalar 2
    given: {a0: 0x922720bdaa7d7c01, tiles: {T#1: FP16 valid=3x8 cycle | 0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01 1 0xfe01 0x7e01 inf snan 1.002 1.001 65504 1e-7 -65504}}
    run: *run8
    expect: {flags: invalid, tiles: {U#1: FP16 valid=3x8 cycle | 0 -0 6e-8 -6e-8 -1 -1.001 -inf nan 1 nan nan inf nan 1.002 1.001 65504 1e-7 -65504}}
  - name: FP16 corners, with scalar 3
    given: {a0: 0xb4db82d4b7630000, tiles: {T#1: FP16 valid=2x8 cycle | 0 1e-7 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01}}
    run: &run9 BSTART.VEC TMINS, FP16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | 0*5 -0 -6e-8 -1.5 -inf 0}}
  - name: FP16 corners, with scalar 4
    given: {a0: 0x80e828aca1bf0001, tiles: {T#1: &tile10 FP16 valid=2x8 cycle | 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01}}
    run: *run9
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | 0 6e-8*4 -0 -6e-8 -1.5 -inf 6e-8}}
  - name: FP16 corners, with scalar 5
    given:
      a0: 0x9fe47533ee3b5555
      tiles:
        T#1: FP16
         | 0 6e-8 0x1555 5.332 21.33 0x5155 0x5355 69.3125
         | 77.3125 81.3125 83.3125 84.3125 84.8125 85.0625 85.1875 85.3125
         | 85.5625 85.8125 86.3125 87.3125 89.3125 93.3125 0x5655 0x5755
         | 170.625 341.25 1365 21840 inf snan -0 -6e-8
         | -1.5 -inf 0xfe01 0 6e-8 0x1555 5.332 21.33
    run: BSTART.VEC TMINS, FP16; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP16
         | 0 6e-8 0x1555 5.332 21.33 0x5155 0x5355 69.3125
         | 77.3125 81.3125 83.3125 84.3125 84.8125 85.0625 85.1875 85.3125
         | 85.3125*8
         | 85.3125*6 -0 -6e-8
         | -1.5 -inf 85.3125 0 6e-8 0x1555 5.332 21.33
  - name: FP16 corners, with scalar 6
    given: {a0: 0xcd3a330a061b7c00, tiles: {T#1: *tile10}}
    run: *run9
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | 0 6e-8 1.5 inf inf -0 -6e-8 -1.5 -inf inf}}
  - name: FP16 corners, with scalar 7
    given: {a0: 0x6b211173ec778001, tiles: {T#1: FP16 valid=2x8 cycle | 0 6e-8 1.5 inf snan -0 -1e-7 -1.5 -inf 0xfe01}}
    run: *run9
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | -6e-8*6 -1e-7 -1.5 -inf -6e-8}}
  - name: FP16 corners, with scalar 8
    given:
      a0: 0x6426d0610819d555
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
         | 0xd555*8
         | 0xd555*7 0xd55d
         | 0xd575 0xd5d5 0xd755 -341.25 -21840 -inf 0xd555 0xd555
  - name: FP16 corners, with scalar 9
    given: {a0: 0x4268ed6a37abfc00, tiles: {T#1: *tile10}}
    run: *run9
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 repeat | -inf}}
  - name: FP16 corners, with scalar 10
    given: {a0: 0x5c8ca827badbfe01, tiles: {T#1: *tile10}}
    run: *run9
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 cycle | 0 6e-8 1.5 inf nan -0 -6e-8 -1.5 -inf nan}}
  - name: BF16 corners, with scalar 1
    given: {a0: 0x377c5294ecef8000, tiles: {T#1: &tile11 BF16 valid=3x8 cycle | 0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81 1 0xffc1 0x7fc1 inf snan 0x3f82 1.01 3.39e38 2e-40 0xff7f}}
    run: &run12 BSTART.VEC TMINS, BF16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: BF16 valid=3x8 cycle | -0 -0 -0 -9e-41 -1 -1.01 -inf -0*10 0xff7f}}
  - name: BF16 corners, with scalar 2
    given: {a0: 0xa65ef164114f0001, tiles: {T#1: *tile11}}
    run: *run12
    expect: {flags: invalid, tiles: {U#1: BF16 valid=3x8 cycle | 0 -0 9e-41 -9e-41 -1 -1.01 -inf 9e-41*10 0xff7f}}
  - name: BF16 corners, with scalar 3
    given:
      a0: 0xc6ccd4abe05b5555
      tiles:
        T#1: BF16
         | 0 9e-41 4.3e-26 1.5 3408 2.23e8 5.72e10 9.15e11
         | 3.66e12 7.32e12 0x5515 0x5535 0x5545 1.41e13 0x5551 1.45e13
         | 0x5555 1.48e13 1.49e13 1.52e13 0x5565 0x5575 2.05e13 2.93e13
         | 5.85e13 2.34e14 3.75e15 9.6e17 6.3e22 2.7e32 inf snan
         | -0 -9e-41 -1.5 -inf 0xffc1 0 9e-41 4.3e-26
    run: BSTART.VEC TMINS, BF16; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: BF16
         | 0 9e-41 4.3e-26 1.5 3408 2.23e8 5.72e10 9.15e11
         | 3.66e12 7.32e12 0x5515 0x5535 0x5545 1.41e13 0x5551 1.45e13
         | 0x5555*8
         | 0x5555*8
         | -0 -9e-41 -1.5 -inf 0x5555 0 9e-41 4.3e-26
  - name: BF16 corners, with scalar 4
    given:
      a0: 0x6bf72b7e8065d555
      tiles:
        T#1: BF16
         | 0x5555 0x9555 -3408 0xd155 0xd455 0xd515 0xd545 0xd551
         | 0xd554 0xd557 0xd55d 0xd575 0xd5d5 0xd755 -9.6e17 -2.7e32
    run: &run13 BSTART.VEC TMINS, BF16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: BF16
         | 0xd555*8
         | 0xd555 0xd557 0xd55d 0xd575 0xd5d5 0xd755 -9.6e17 -2.7e32
  - name: BF16 corners, with scalar 5
    given: {a0: 0x5947c5cb829bffc1, tiles: {T#1: BF16 valid=2x8 cycle | 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1}}
    run: *run13
    expect: {flags: invalid, tiles: {U#1: BF16 valid=2x8 cycle | 0 9e-41 1.5 inf nan -0 -9e-41 -1.5 -inf nan}}
  - name: E4M3 corners, with scalar 1
    given:
      a0: 0xba85850a2e41d80
      tiles:
        T#1: &tile14 E4M3
         | 0 -0 0x01 0x81 -1 -1.125 0xff 1
         | nan 1.25 1.125 448 0x02 -448 0 -0
    run: &run15 BSTART.VEC TMINS, E4M3; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0 -0 -0 0x81 -1 -1.125 -0 -0 | -0*5 -448 -0 -0}}
  - name: E4M3 corners, with scalar 2
    given:
      a0: 0x93047e912ccd677f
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
      a0: 0xfc63098f17d62155
      tiles:
        T#1: E4M3
         | 0 0x01 0x15 1.5 3.25 6.5 9 11
         | 13 14 15 18 26 52 208 -0
         | 0x81 -13 0xff 0 0x01 0x15 1.5 3.25
    run: BSTART.VEC TMINS, E4M3; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E4M3
         | 0 0x01 0x15 1.5 3.25 6.5 9 11
         | 13*7 -0
         | 0x81 -13 13 0 0x01 0x15 1.5 3.25
  - name: E4M3 corners, with scalar 4
    given: {a0: 0x520eb48795457dd5, tiles: {T#1: E4M3 | 13 0x95 -3.25 -9 -12 -15 -26 -208}}
    run: BSTART.VEC TMINS, E4M3; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -13*5 -15 -26 -208}}
  - name: E5M2 corners, with scalar 1
    given:
      a0: 0x1a3723e32b346380
      tiles:
        T#1: E5M2
         | 0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
         | 1 0xff 0x7f inf snan 1.5 1.25 57344
         | 3e-5 -57344 -3e-5 0 -0 2e-5 -2e-5 -1
    run: &run16 BSTART.VEC TMINS, E5M2; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: E5M2
         | -0 -0 -0 -2e-5 -1 -1.25 -inf -0
         | -0*8
         | -0 -57344 -3e-5 -0 -0 -0 -2e-5 -1
  - name: E5M2 corners, with scalar 2
    given:
      a0: 0x392bf0756f7411bd
      tiles:
        T#1: E5M2
         | 0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
         | 1 0xff 0x7f inf snan 1.5 1.25 57344
         | 3e-5 -57344 -1.5 0 -0 2e-5 -2e-5 -1
    run: *run16
    expect: {flags: invalid, tiles: {U#1: E5M2 | -1.25*6 -inf -1.25 | -1.25*8 | -1.25 -57344 -1.5 -1.25*5}}
  - name: E5M2 corners, with scalar 3
    given:
      a0: 0x86829559075aef55
      tiles:
        T#1: E5M2
         | 0 2e-5 0.0012 5 20 40 56 112
         | 160 320 1280 20480 inf snan -0 -2e-5
         | -80 -inf 0xff 0 2e-5 0.0012 5 20
    run: *run16
    expect:
      flags: invalid
      tiles:
        U#1: E5M2
         | 0 2e-5 0.0012 5 20 40 56 80
         | 80*6 -0 -2e-5
         | -80 -inf 80 0 2e-5 0.0012 5 20
  - name: E5M2 corners, with scalar 4
    given: {a0: 0x75788203ba52c7d5, tiles: {T#1: E5M2 | -0.0012 -5 -40 -320 -20480}}
    run: BSTART.VEC TMINS, E5M2; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -80 -80 -80 -320 -20480}}
  - name: E5M2 corners, with scalar 5
    given: {a0: 0x51432281e2e65bff, tiles: {T#1: E5M2 valid=2x8 cycle | 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff}}
    run: BSTART.VEC TMINS, E5M2; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: E5M2 valid=2x8 cycle | 0 2e-5 1.5 inf nan -0 -2e-5 -1.5 -inf nan}}
  - name: S64 corners, with scalar 1
    given:
      a0: 0x8000000000000001
      tiles:
        T#1: &tile17 S64
         | 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000
         | 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x0cbdca499e8814ab 0x8000000000000000 0x8000000000000001 0x8000000000000002
    run: &run18 BSTART.VEC TMINS, S64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S64
         | 0x8000000000000000 0x8000000000000001*7
         | 0x8000000000000001*5 0x8000000000000000 0x8000000000000001*2
  - name: S64 corners, with scalar 2
    given:
      a0: 1
      tiles:
        T#1: *tile17
    run: *run18
    expect:
      tiles:
        U#1: S64
         | 0x8000000000000000 0x8000000000000001 0x8000000000000002 1 -1 0 1 1
         | 1 1 0xffffffff00000000 1 1 0x8000000000000000 0x8000000000000001 0x8000000000000002
  - name: S64 corners, with scalar 3
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: S64 valid=16x8 cycle | 0x1555555555555555 0x3555555555555555 0x4555555555555555 0x4d55555555555555 0x5155555555555555 0x5355555555555555 0x5455555555555555 0x54d5555555555555 0x5515555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555 0x5553555555555555 0x5554555555555555 0x5554d55555555555 0x5555155555555555 0x5555355555555555 0x5555455555555555 0x55554d5555555555 0x5555515555555555 0x5555535555555555 0x5555545555555555 0x555554d555555555 0x5555551555555555 0x5555553555555555 0x5555554555555555 0x5555554d55555555 0x5555555155555555 0x5555555355555555 0x5555555455555555 0x5555555515555555 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555 0x5555555554555555 0x5555555554d55555 0x5555555555155555 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555 0x5555555555545555 0x555555555554d555 0x5555555555551555 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355 0x5555555555555455 0x55555555555554d5 0x5555555555555515 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553 0x5555555555555557 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5 0x5555555555555655 0x5555555555555755 0x5555555555555955 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555 0x5555555555565555 0x5555555555575555 0x5555555555595555 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555 0x5555555556555555 0x5555555557555555 0x5555555559555555 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555 0x5555555655555555 0x5555555755555555 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555 0x5555565555555555 0x5555575555555555 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555 0x5556555555555555 0x5557555555555555 0x5559555555555555 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5755555555555555 0x5955555555555555 0x5d55555555555555 0x6555555555555555 0x7555555555555555
    run: BSTART.VEC TMINS, S64; C.B.DIMI 8, 16, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S64 valid=16x8 cycle | 0x1555555555555555 0x3555555555555555 0x4555555555555555 0x4d55555555555555 0x5155555555555555 0x5355555555555555 0x5455555555555555 0x54d5555555555555 0x5515555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555 0x5553555555555555 0x5554555555555555 0x5554d55555555555 0x5555155555555555 0x5555355555555555 0x5555455555555555 0x55554d5555555555 0x5555515555555555 0x5555535555555555 0x5555545555555555 0x555554d555555555 0x5555551555555555 0x5555553555555555 0x5555554555555555 0x5555554d55555555 0x5555555155555555 0x5555555355555555 0x5555555455555555 0x5555555515555555 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555 0x5555555554555555 0x5555555554d55555 0x5555555555155555 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555 0x5555555555545555 0x555555555554d555 0x5555555555551555 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355 0x5555555555555455 0x55555555555554d5 0x5555555555555515 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553 0x5555555555555555*61
  - name: S64 corners, with scalar 4
    given: {tiles: {T#1: &tile19 S64 | 0 1 0x7fffffffffffffff 0x8000000000000000 -1}}
    run: &run20 BSTART.VEC TMINS, S64; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 0x8000000000000000*5}}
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
    run: BSTART.VEC TMINS, S64; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S64
         | 0x8aaaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaaa8aaaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
         | 0xaaaa8aaaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaaa8aaaaaaaa 0xaaaaaaaa2aaaaaaa
         | 0xaaaaaaaa8aaaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaaa2aaa
         | 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaaa
         (| 0xaaaaaaaaaaaaaaaa*8)*3
         | 0xaaaaaaaaaaaaaaaa*6 0x8aaaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa
  - name: S64 corners, with scalar 6
    given: {a0: -1, tiles: {T#1: *tile19}}
    run: *run20
    expect: {tiles: {U#1: S64 | -1 -1 -1 0x8000000000000000 -1}}
  - name: S32 corners, with scalar 1
    given:
      a0: 0x77fe2e5980000001
      tiles:
        T#1: &tile21 S32
         | 0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
         | 65535 65537 -65536 0x7ffffffd 0x51891c19 0x80000000 0x80000001 0x80000002
    run: &run22 BSTART.VEC TMINS, S32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32
         | 0x80000000 0x80000001*7
         | 0x80000001*5 0x80000000 0x80000001*2
  - name: S32 corners, with scalar 2
    given:
      a0: 0xb7756b7900010000
      tiles:
        T#1: *tile21
    run: *run22
    expect:
      tiles:
        U#1: S32
         | 0x80000000 0x80000001 0x80000002 65536 -1 0 1 65536
         | 65535 65536 -65536 65536 65536 0x80000000 0x80000001 0x80000002
  - name: S32 corners, with scalar 3
    given: {a0: 0xb3aa112100000000}
    run: &run23 BSTART.VEC TMINS, S32; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0 0 0 0x80000000 -1}}
  - name: S32 corners, with scalar 4
    given: {a0: 0xe67225e900000001}
    run: *run23
    expect: {tiles: {U#1: S32 | 0 1 1 0x80000000 -1}}
  - name: S32 corners, with scalar 5
    given:
      a0: 0xe200230755555555
      tiles:
        T#1: S32 valid=8x8 cycle | 0x15555555 0x35555555 0x45555555 0x4d555555 0x51555555 0x53555555 0x54555555 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555 0x55515555 0x55535555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355 0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555
    run: BSTART.VEC TMINS, S32; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: S32 valid=8x8 cycle | 0x15555555 0x35555555 0x45555555 0x4d555555 0x51555555 0x53555555 0x54555555 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555 0x55515555 0x55535555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355 0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553 0x55555555*29
  - name: S32 corners, with scalar 6
    given: {a0: 0xb3ce423f7fffffff}
    run: *run23
    expect: {tiles: {U#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
  - name: S32 corners, with scalar 7
    given: {a0: 0x3242759f80000000}
    run: *run23
    expect: {tiles: {U#1: S32 | 0x80000000*5}}
  - name: S32 corners, with scalar 8
    given:
      a0: 0x3612b861aaaaaaaa
      tiles:
        T#1: S32
         | 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa 0xaa8aaaaa 0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa
         | 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a 0xaaaaaa8a 0xaaaaaaa2 0xaaaaaaa8 0xaaaaaaae
         | 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaabaaaa 0xaaaeaaaa
         | 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0x8aaaaaaa 0xa2aaaaaa
    run: BSTART.VEC TMINS, S32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32
         | 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa 0xaa8aaaaa 0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa
         | 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a 0xaaaaaa8a 0xaaaaaaa2 0xaaaaaaa8 0xaaaaaaaa
         | 0xaaaaaaaa*8
         | 0xaaaaaaaa*6 0x8aaaaaaa 0xa2aaaaaa
  - name: S32 corners, with scalar 9
    given: {a0: 0x7cc2bc61ffffffff}
    run: *run23
    expect: {tiles: {U#1: S32 | -1 -1 -1 0x80000000 -1}}
  - name: S16 corners, with scalar 1
    given:
      a0: 0x45df935fa87b8001
      tiles:
        T#1: &tile24 S16
         | -32768 -32767 -32766 32767 -1 0 1 256
         | 255 257 -256 32765 13579 -32768 -32767 -32766
    run: &run25 BSTART.VEC TMINS, S16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -32768 -32767*7 | -32767*5 -32768 -32767 -32767}}
  - name: S16 corners, with scalar 2
    given:
      a0: 0x99f73811c78b7ffe
      tiles:
        T#1: *tile24
    run: *run25
    expect:
      tiles:
        U#1: S16
         | -32768 -32767 -32766 32766 -1 0 1 256
         | 255 257 -256 32765 13579 -32768 -32767 -32766
  - name: S16 corners, with scalar 3
    given:
      a0: 0xc0bff75d5fb35555
      tiles:
        T#1: S16
         | 5461 13653 17749 19797 20821 21333 21589 21717
         | 21781 21813 21829 21837 21841 21843 21847 21849
         | 21853 21861 21877 21909 21973 22101 22357 22869
         | 23893 25941 30037 -10923 5461 13653 17749 19797
    run: BSTART.VEC TMINS, S16; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16
         | 5461 13653 17749 19797 20821 21333 21589 21717
         | 21781 21813 21829 21837 21841 21843 21845 21845
         | 21845*8
         | 21845 21845 21845 -10923 5461 13653 17749 19797
  - name: S16 corners, with scalar 4
    given: {a0: 0x4726b1d9e48b8000, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
    run: &run26 BSTART.VEC TMINS, S16; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -32768*5}}
  - name: S16 corners, with scalar 5
    given:
      a0: 0x7d03ca8b4119aaaa
      tiles:
        T#1: S16
         | -30038 -23894 -22358 -21974 -21878 -21854 -21848 -21842
         | -21830 -21782 -21590 -20822 -17750 -5462 -30038 -23894
    run: *run25
    expect:
      tiles:
        U#1: S16
         | -30038 -23894 -22358 -21974 -21878 -21854 -21848 -21846
         | -21846*6 -30038 -23894
  - name: S16 corners, with scalar 6
    given: {a0: 0x6616daa5735dffff, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
    run: *run26
    expect: {tiles: {U#1: S16 | -1 -1 -1 -32768 -1}}
  - name: S8 corners, with scalar 1
    given:
      a0: 0x244d6e7435d55781
      tiles:
        T#1: &tile27 S8
         | -128 -127 -126 127 -1 0 1 16
         | 15 17 -16 125 -2 -128 -127 -126
    run: &run28 BSTART.VEC TMINS, S8; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -128 -127*7 | -127*5 -128 -127 -127}}
  - name: S8 corners, with scalar 2
    given:
      a0: 0x1f5fec56be5c2180
      tiles:
        T#1: *tile27
    run: *run28
    expect: {tiles: {U#1: S8 valid=2x8 repeat | -128}}
  - name: S8 corners, with scalar 3
    given: {a0: 0xcb906c8b4ab45955, tiles: {T#1: S8 | 21 53 69 77 81 83 89 93 | 101 117 -43 21 53 69 77 81}}
    run: *run28
    expect: {tiles: {U#1: S8 | 21 53 69 77 81 83 85 85 | 85 85 -43 21 53 69 77 81}}
  - name: S8 corners, with scalar 4
    given: {a0: 0x2d4cc561621d91aa, tiles: {T#1: S8 | -118 -94 -88 -82 -70 -22}}
    run: BSTART.VEC TMINS, S8; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -118 -94 -88 -86 -86 -86}}
  - name: S8 corners, with scalar 5
    given: {a0: 0x5bd660ba88198dff, tiles: {T#1: S8 | 0 1 127 -128 -1}}
    run: BSTART.VEC TMINS, S8; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -1 -1 -1 -128 -1}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: *run5
  expect: {tiles: {U#1: FP32 | 1.5}}
  cases:
  - name: nan 1.5, in FP32
    given: {a0: 0xc7909b573fc00000, flags: overflow, tiles: {T#1: FP32 pad=snan | 0x7fc00001}}
  - name: snan 1.5, in FP16
    given: {a0: 0xb65dd04a578d3e00, flags: underflow, tiles: {T#1: FP16 pad=snan | snan}}
    run: &run29 BSTART.VEC TMINS, FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid underflow, tiles: {U#1: FP16 | 1.5}}
  - name: 1.5 nan, in BF16
    given: {a0: 0xa7be7733c02d7fc1, flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 1.5}}
    run: BSTART.VEC TMINS, BF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 1.5}}
  - name: 1.5 snan, in TF32
    given: {a0: 0xa96c0e7d7f802000, flags: inexact, tiles: {T#1: TF32 pad=snan | 1.5}}
    run: BSTART.VEC TMINS, TF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: TF32 | 1.5}}
  - name: 0 0, in FP64
    given: {flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | 0}}
    run: BSTART.VEC TMINS, FP64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0}}
  - name: nan 1.5, in FP16, from clear flags
    given: {a0: 0xeb4270b6b96f3e00, tiles: {T#1: FP16 | 0x7e01}}
    run: *run29
    expect: {tiles: {U#1: FP16 | 1.5}}
  - name: snan 1.5, in FP16, from clear flags
    given: {a0: 0xdb07c92e8b633e00, tiles: {T#1: FP16 | snan}}
    run: *run29
    expect: {flags: invalid, tiles: {U#1: FP16 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {a0: 0x8b40937523e73c00, tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.VEC TMINS, FP16; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 valid=9x8 repeat | 1}}
  - name: nan 1.5, in FP32, from clear flags
    given: {a0: 0xd273f8fb3fc00000, tiles: {T#1: FP32 | 0x7fc00001}}
  - name: snan 1.5, in FP32, from clear flags
    given: {a0: 0xc87e07713fc00000, tiles: {T#1: FP32 | snan}}
    expect: {flags: invalid, tiles: {U#1: FP32 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {a0: 0x914ce5bf3f800000, tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan}}
    run: *run4
    expect: {flags: invalid, tiles: {U#1: FP32 valid=9x8 repeat | 1}}
- rule: A scalar is a valid number, unless it is only copied
  breaks: scalar-encoding-valid
  cases:
  - name: a TF32 scalar with a spare bit set
    given: {a0: 0x3f800001, tiles: {T#1: TF32 | -3.5 -2.5 1.5 | -3 1.75 -2}}
    run: BSTART.VEC TMINS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a HF32 scalar with a spare bit set
    given: {a0: 0x3f800800, tiles: {T#1: HF32 | -2.5 -3.5 3 | -0.5 -2 1.25}}
    run: &run30 BSTART.VEC TMINS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0xbfd61336e7d70004, tiles: {T#1: S16 shape=16x4 | 15}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {a0: 0x3fe0000000000000, tiles: {T#1: FP64 | 3.5}}
    run: BSTART.VEC TMINS, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {a0: 0x7b0cfdec5e19fff1, tile_capacity: 512, tiles: {T#1: S16 | -23 56 -8 | -49 44 -26}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S8
    breaks: source-allocated
    given: {a0: 0x3c092aeacad87bfa}
    run: &run31 BSTART.VEC TMINS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0xdb1304913fc00000, tiles: {T#1: FP32 | 2 -3 0.75 | 3.5 1.75 _}}
    run: &run32 BSTART.VEC TMINS, FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in HF32
    breaks: source-row-major
    given: {a0: 0x64877241bfc00000, tiles: {T#1: HF32 layout=ColumnMajor | -2.5 -1.5 -2 | 0.75 -0.5 3}}
    run: *run30
  - name: the first source in part of a fractal, in S8
    breaks: source-indexable
    given: {a0: 0x298f7e2b23291bf5, tiles: {T#1: S8 layout=NZ | -34 -30 23 | 18 37 3}}
    run: *run31
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 41}
  cases:
  - name: the first source of another type, in U64
    breaks: source-type
    given:
      tiles:
        T#1: FP64
         | 1e-322 0x0000000000000029 0x000000000000000b
         | 0x0000000000000018 1e-323 0x0000000000000009
    run: BSTART.VEC TMINS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in S32
    given: {a0: 0xc9141de100000038, tiles: {T#1: S32 | -20 7 43 | -22 -46 -42 | -22 -46 -42}}
    run: BSTART.VEC TMINS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in FP64
    given: {a0: 0xbff4000000000000, tiles: {T#1: FP64 | 1.25 0.5 -2.5 -2.5 | -3 -1.5 -1.75 -1.75}}
    run: BSTART.VEC TMINS, FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in U32
    given: {a0: 0x8511bc2700000033, tiles: {T#1: U32 shape=8x4 pad=1 | 30 32 | 6 58}}
    run: BSTART.VEC TMINS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in FP32
    breaks: source-columns
    given: {a0: 0x51389c1fbfa00000, tiles: {T#1: FP32 shape=8x8 | 3.5 -3 1.5 | -2 -0.5 -0.75}}
    run: *run32
  - name: the first source with more physical rows, in S16
    breaks: destination-keeps-shape
    given: {a0: 0x54753fb9afc5fffd, tiles: {T#1: S16 shape=32x4 | -6 -7 -19 | -45 16 -47}}
  - name: LB0 of zero, in BF16
    breaks: dimensions-nonzero
    given: {a0: 0xccec09a4e21f4000, tiles: {T#1: BF16 | 0.5 -1.75 -1.25 | -2 -1.5 -2.5}}
    run: BSTART.VEC TMINS, BF16; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in HF32
    given: {a0: 0xe33170853f400000, tiles: {T#1: HF32 | 3 0.75 2.5 | -1.25 2 1.75}}
    run: BSTART.VEC TMINS, HF32; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in S8
    given: {a0: 0x9312e80753c81b3b, tiles: {T#1: S8 | 31 -7 58 | 20 41 -55}}
    run: BSTART.VEC TMINS, S8; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in E5M2
    breaks: dimensions-nonzero
    given: {a0: 0x5b6a268b9df4dba, tiles: {T#1: E5M2 | -3.5 1.75 -3 | 0.75 -1.5 -0.5}}
    run: BSTART.VEC TMINS, E5M2; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in E4M3
    given: {a0: 0xb26aa5bf6db0a946, tiles: {T#1: E4M3 | 1.75 -3.5 2.5 | 0.75 1.5 -1.25}}
    run: BSTART.VEC TMINS, E4M3; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in U8
    given: {a0: 0xb6e34ca46120112e, tiles: {T#1: U8 | 14 51 57 | 36 35 42}}
    run: BSTART.VEC TMINS, U8; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in U16
    given: {a0: 0x9874b2173a57001b, tiles: {T#1: U16 | 38 23 18 | 15 32 6}}
    run: BSTART.VEC TMINS, U16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in U64
    breaks: source-columns
    given: {tiles: {T#1: U64 | 20 41 11 | 24 2 9}}
    run: BSTART.VEC TMINS, U64; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {a0: 0xe33170853f400000, tiles: {T#1: HF32 | 3 0.75 2.5 | -1.25 2 0x40400800}}
    run: *run30
  - name: the first destination of twice the size, in TF32
    breaks: destination-keeps-shape
    given: {a0: 0x16fb3e79c0200000, tiles: {T#1: TF32 shape=2x128 | 1.75 3 2.5 | -1.5 2 0.5}}
    run: BSTART.VEC TMINS, TF32; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  - name: no LB0, in TF32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x39470735c0400000, tiles: {T#1: TF32 | 2.5 1.75 -1.5 | -3.5 -0.75 -1.25}}
    run: BSTART.VEC TMINS, TF32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in S32
    tags: [default-dimensions]
    given: {a0: 0xb8d0e8510000002b, tiles: {T#1: S32 | 36 -55 -23 | 51 -26 56}}
    run: BSTART.VEC TMINS, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0xbd2ffee5b1c3e32d, tiles: {T#1: U8 pad=0 | 5 29 21}}
  expect: {tiles: {U#1: U8 pad=0 | 5 29 21}}
  cases:
  - name: U8 padded with Zero
    run: BSTART.VEC TMINS, U8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 padded with Max
    run: BSTART.VEC TMINS, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=255 | 5 29 21}}
  - name: U8 padded with Min
    run: BSTART.VEC TMINS, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 padded with Null
    run: BSTART.VEC TMINS, U8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 5 29 21}}
  - name: BF16 padded with Min
    given: {a0: 0x91f5e1c316d93f00, tiles: {T#1: BF16 pad=0 | -3.5 -2 -0.5}}
    run: BSTART.VEC TMINS, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0xff7f | -3.5 -2 -0.5}}
  - name: FP64 padded with Max
    given: {a0: 0xc000000000000000, tiles: {T#1: FP64 pad=0x7fefffffffffffff | -1.25 -1.75 -0.75}}
    run: BSTART.VEC TMINS, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0x7fefffffffffffff | -2 -2 -2}}
  - name: U64 padded with Min
    given: {a0: 34, tiles: {T#1: U64 pad=0xffffffffffffffff | 58 55 34}}
    run: BSTART.VEC TMINS, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 34 34 34}}
  - name: S64 padded with Max
    given: {a0: -35, tiles: {T#1: S64 pad=0x7fffffffffffffff | 15 -13 -17}}
    run: BSTART.VEC TMINS, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | -35 -35 -35}}
  - name: S8 padded with Min
    given: {a0: 0x82c953815098e31e, tiles: {T#1: S8 pad=127 | 57 -11 5}}
    run: BSTART.VEC TMINS, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=-128 | 30 -11 5}}
  - name: FP32 padded with Max
    given: {a0: 0x528c8277bf000000, tiles: {T#1: FP32 pad=0x7f7fffff | -1.75 -0.5 -1.5}}
    run: BSTART.VEC TMINS, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0x7f7fffff | -1.75 -0.5 -1.5}}
  - name: E5M2 padded with Min
    given: {a0: 0x3d3e0ecb6bb321be, tiles: {T#1: E5M2 pad=0 | -0.5 -2 0.75}}
    run: BSTART.VEC TMINS, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=-57344 | -1.5 -2 -1.5}}
  - name: E4M3 padded with Max
    given: {a0: 0x1d8f4b41bd656dba, tiles: {T#1: E4M3 pad=0 | -1.25 2 3}}
    run: BSTART.VEC TMINS, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=448 | -1.25 -1.25 -1.25}}
  - name: S16 padded with Min
    given: {a0: 0xe63c7b657cb50032, tiles: {T#1: S16 pad=0 | 16 -56 42}}
    run: BSTART.VEC TMINS, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=-32768 | 16 -56 42}}
  - name: TF32 padded with Max
    given: {a0: 0x5e98f11c0400000, tiles: {T#1: TF32 pad=0 | 2 0.75 -2.5}}
    run: BSTART.VEC TMINS, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0x7f7fe000 | -3 -3 -3}}
  - name: HF32 padded with Min
    given: {a0: 0xfd3b88473f400000, tiles: {T#1: HF32 pad=0 | -1.5 -1.75 0.5}}
    run: BSTART.VEC TMINS, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0xff7ff000 | -1.5 -1.75 0.5}}
  - name: S32 padded with Max
    given: {a0: 0xac9f9b2500000039, tiles: {T#1: S32 pad=0 | 45 -49 47}}
    run: BSTART.VEC TMINS, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x7fffffff | 45 -49 47}}
  - name: FP16 padded with Min
    given: {a0: 0xaf9f5fa156914300, tiles: {T#1: FP16 pad=65504 | 1.25 -3.5 1.75}}
    run: BSTART.VEC TMINS, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=-65504 | 1.25 -3.5 1.75}}
  - name: U16 padded with Max
    given: {a0: 0x9223ba173ccb000f, tiles: {T#1: U16 pad=65535 | 8 11 25}}
    run: BSTART.VEC TMINS, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=65535 | 8 11 15}}
  - name: U32 padded with Min
    given: {a0: 0xb535ae0b00000017, tiles: {T#1: U32 pad=0 | 13 11 30}}
    run: BSTART.VEC TMINS, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 13 11 23}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xd154a228dd130024}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -21 -39 -25 | -36 -44 43}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TMINS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x897658830d73002a, tiles: {T#1: S16 | -51 28 19 | 33 16 -34}}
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
    expect: {tiles: {U#1: S16 | -51 28 19 | 33 16 -34}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0xe5a4f7c08275002e}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -2 36}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | -2 36}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -2 36}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | -2 36}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -2 36}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | -2 36}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -2 36}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | -2 36}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | -2 36}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -2 36}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -2 36}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | -2 36}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -2 36}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | -2 36}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U8
    given: {a0: 0xcc186c6e350e473a, tiles: {T#1: U8 pe_mask=1110 | 4}}
    run: BSTART.VEC TMINS, U8; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1110 pad=0 | 4}}
  - name: one row, in S8
    given: {a0: 0x4d4c63d757d143e1, tiles: {T#1: S8 pe_mask=1000 | 7 11 36 -52 -43 -5}}
    run: BSTART.VEC TMINS, S8; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 pad=0 | -31 -31 -31 -52 -43 -31}}
  - name: past 16 columns, in E5M2
    given:
      a0: 0xc1264cdde048073d
      tiles:
        T#1: E5M2 valid=2x19 repeat
         | 3.5 -1.75 -1.25 -3 1.5 -2.5 1.5
         | 0.75 3.5 -1.75 -0.5 0.75 2.5 0.5
    run: BSTART.VEC TMINS, E5M2; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E5M2 valid=2x19 repeat pad=57344
         | 1.25 -1.75 -1.25 -3 1.25 -2.5 1.25
         | 0.75 1.25 -1.75 -0.5 0.75 1.25 0.5
  - name: past 32 columns, in E4M3
    given:
      a0: 0x934d1edbdd59bd46
      tiles:
        T#1: &tile33 E4M3 pe_mask=1100 valid=2x33 repeat
         | -3 -2.5 -0.5 -3.5 -2.5 -2 -2
         | 0.5 1.5 0.75 1.25 -0.75 1.5 -3.5
    run: BSTART.VEC TMINS, E4M3; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile33
  - name: past 128 columns, in E4M3
    given:
      a0: 0xba5cb79a0af76d44
      tiles:
        T#1: E4M3 pe_mask=0010 valid=2x131 repeat
         | -1.5 2 0.75 -0.5 -1.75 2 -3
         | -0.75 -1.5 -3.5 -0.5 -1.75 2.5 -1.25
    run: BSTART.VEC TMINS, E4M3; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E4M3 pe_mask=0010 valid=2x131 repeat pad=0
         | -1.5 2 0.75 -0.5 -1.75 2 -3
         | -0.75 -1.5 -3.5 -0.5 -1.75 2.5 -1.25
  - name: past 16 rows, in U8
    given: {a0: 0xa14c7f76384fb508, tiles: {T#1: U8 pe_mask=0100 valid=19x2 repeat | 16 58 | 56 23 | 17 8 | 29 30 | 33 44}}
    run: BSTART.VEC TMINS, U8; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0100 valid=19x2 repeat pad=255 | 8}}
  - name: past 128 rows, in E5M2
    given: {a0: 0x8212daa1e7b38b3f, tiles: {T#1: E5M2 pe_mask=0001 valid=131x2 repeat | 3 -3 | -3.5 0.75 | 0.5 1.25 | 2.5 2.5 | 3.5 2}}
    run: BSTART.VEC TMINS, E5M2; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0001 valid=131x2 repeat | 1.75 -3 | -3.5 0.75 | 0.5 1.25 | 1.75 1.75 | 1.75 1.75}}
  - name: no padding, in S8
    given:
      a0: 0x985c5d3f7f09c537
      tiles:
        T#1: &tile34 S8 pe_mask=0001 valid=32x4 repeat
         | -47 31 38 40
         | 19 -10 44 -55
         | 22 20 -43 11
         | -36 -54 -39 -16
         | -45 -21 -15 3
    run: BSTART.VEC TMINS, S8; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile34
  - name: one element, in FP32
    given: {a0: 0xfe2a3d0f3fa00000, tiles: {T#1: FP32 pe_mask=1100 | 2.5}}
    run: BSTART.VEC TMINS, FP32; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1100 | 1.25}}
  - name: past 8 columns, in S32
    given:
      a0: 0xc85d25670000003b
      tiles:
        T#1: S32 pe_mask=1110 valid=3x9 repeat
         | -35 7 54 30 -34 56 -51
         | 57 23 24 -42 20 -45 27
         | -13 41 -16 -32 36 -14 -52
    run: BSTART.VEC TMINS, S32; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=1110 valid=3x9 repeat pad=0x80000000
         | -35 7 54 30 -34 56 -51
         | 57 23 24 -42 20 -45 27
         | -13 41 -16 -32 36 -14 -52
  - name: past 16 columns, in TF32
    given:
      a0: 0xd5ff8bd940400000
      tiles:
        T#1: TF32 pe_mask=1000 valid=2x19 repeat
         | 1.5 -1.25 -3 3.5 -0.75 2 1.75
         | 0.5 -2.5 -1.5 1.75 -0.5 1.25 -3
    run: BSTART.VEC TMINS, TF32; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: TF32 pe_mask=1000 valid=2x19 repeat pad=0
         | 1.5 -1.25 -3 3 -0.75 2 1.75
         | 0.5 -2.5 -1.5 1.75 -0.5 1.25 -3
  - name: past 32 columns, in HF32
    given:
      a0: 0x19195ae9bf400000
      tiles:
        T#1: HF32 pe_mask=0010 valid=2x33 repeat
         | 2.5 -3 -0.5 -0.75 0.75 -1.25 -3
         | 0.5 -2.5 -1.75 -1.5 2 3.5 2
    run: BSTART.VEC TMINS, HF32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: HF32 pe_mask=0010 valid=2x33 repeat pad=0x7f7ff000
         | -0.75 -3 -0.75 -0.75 -0.75 -1.25 -3
         | -0.75 -2.5 -1.75 -1.5 -0.75 -0.75 -0.75
  - name: past 128 columns, in U32
    given: {a0: 0x95e390430000001b, tiles: {T#1: U32 pe_mask=0100 valid=1x131 repeat | 10 49 29 7 5 4 14}}
    run: BSTART.VEC TMINS, U32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=1x131 repeat pad=0 | 10 27 27 7 5 4 14}}
  - name: past 16 rows, in FP32
    given: {a0: 0xc38b34893fa00000, tiles: {T#1: FP32 valid=19x2 repeat | -0.5 -1.5 | -3.5 2.5 | 0.5 -1.25 | 0.75 1.5 | 1.25 -2.5}}
    run: BSTART.VEC TMINS, FP32; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 valid=19x2 repeat pad=0 | -0.5 -1.5 | -3.5 1.25 | 0.5 -1.25 | 0.75 1.25 | 1.25 -2.5}}
  - name: past 128 rows, in S32
    given: {a0: 0xb0ba926d00000032, tiles: {T#1: S32 pe_mask=1000 valid=131x1 repeat | -52 | 32 | -3 | -38 | -40}}
    run: BSTART.VEC TMINS, S32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 valid=131x1 repeat pad=0x7fffffff | -52 | 32 | -3 | -38 | -40}}
  - name: no padding, in U32
    given:
      a0: 0xce4f8ba900000021
      tiles:
        T#1: U32 pe_mask=1110 valid=8x4 repeat
         | 27 9 37 45
         | 50 48 57 22
         | 32 6 17 30
         | 51 41 28 12
         | 47 58 49 18
    run: BSTART.VEC TMINS, U32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 pe_mask=1110 valid=8x4 repeat
         | 27 9 33 33
         | 33 33 33 22
         | 32 6 17 30
         | 33 33 28 12
         | 33 33 33 18
  - name: one column, in FP64
    given: {a0: 0xbfe0000000000000, tiles: {T#1: FP64 pe_mask=0010 | 3 | -2 | -1.75 | -3.5 | -0.5 | 3}}
    run: BSTART.VEC TMINS, FP64; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0010 pad=0 | -0.5 | -2 | -1.75 | -3.5 | -0.5 | -0.5}}
  - name: past 8 columns, in S64
    given:
      a0: 5
      tiles:
        T#1: S64 valid=3x9 repeat
         | 12 -19 22 -44 55 59 -3
         | -21 -18 -23 38 14 8 51
         | 30 -29 -50 -11 -40 -2 52
    run: BSTART.VEC TMINS, S64; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S64 valid=3x9 repeat
         | 5 -19 5 -44 5 5 -3
         | -21 -18 -23 5*4
         | 5 -29 -50 -11 -40 -2 5
  - name: past 32 columns, in U64
    given: {a0: 20, tiles: {T#1: U64 pe_mask=0100 valid=2x33 repeat | 5 40 34 7 8 55 46 | 2 47 20 22 58 28 35}}
    run: BSTART.VEC TMINS, U64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0100 valid=2x33 repeat pad=0 | 5 20 20 7 8 20 20 | 2 20*6}}
  - name: past 64 columns, in U64
    given: {a0: 52, tiles: {T#1: U64 pe_mask=0001 valid=1x67 repeat | 41 5 34 56 21 52 43}}
    run: BSTART.VEC TMINS, U64; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0001 valid=1x67 repeat pad=0xffffffffffffffff | 41 5 34 52 21 52 43}}
  - name: past 128 columns, in FP64
    given: {a0: 0xc008000000000000, tiles: {T#1: FP64 pe_mask=1100 valid=1x131 repeat | 0.75 3.5 -1.25 -2 -1.75 1.5 0.5}}
    run: BSTART.VEC TMINS, FP64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1100 valid=1x131 repeat pad=0x7fefffffffffffff | -3}}
  - name: past 128 rows, in S64
    given: {a0: 22, tiles: {T#1: S64 pe_mask=1110 valid=131x1 repeat | -45 | -16 | 4 | -24 | 59}}
    run: BSTART.VEC TMINS, S64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1110 valid=131x1 repeat pad=0 | -45 | -16 | 4 | -24 | 22}}
  - name: an odd shape in wide rows, in FP64
    given:
      a0: 0x4000000000000000
      tiles:
        T#1: FP64 shape=4x32 pe_mask=0100
         | -2 0.75 1.75 3.5 2.5
         | -0.5 1.5 2 1.75 -1.5
         | 1.25 -2.5 -0.75 3.5 -3
    run: BSTART.VEC TMINS, FP64; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP64 shape=4x32 pe_mask=0100 pad=0xffefffffffffffff
         | -2 0.75 1.75 2 2
         | -0.5 1.5 2 1.75 -1.5
         | 1.25 -2.5 -0.75 2 -3
  - name: no padding, in U64
    given: {a0: 4, tiles: {T#1: U64 pe_mask=1000 | 21 13 42 23 | 33 5 2 59 | 3 57 47 53 | 52 25 38 19}}
    run: BSTART.VEC TMINS, U64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 valid=4x4 cycle | 4*6 2 4 3 4}}
  - name: one row, in S16
    given: {a0: 0x6faae7f0641bffca, tiles: {T#1: S16 pe_mask=1100 | 13 32 -20 -45 40 39}}
    run: BSTART.VEC TMINS, S16; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1100 | -54*6}}
  - name: one column, in BF16
    given: {a0: 0x1ee3d6743835bfe0, tiles: {T#1: BF16 pe_mask=0001 | -1.5 | -0.5 | 1.25 | -2 | 0.75 | -1.5}}
    run: BSTART.VEC TMINS, BF16; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0001 (| -1.75)*3 | -2 | -1.75 | -1.75}}
  - name: past 32 columns, in U16
    given: {a0: 0xd31105783367001a, tiles: {T#1: U16 valid=2x33 repeat | 38 53 2 14 52 30 27 | 35 31 57 18 9 10 22}}
    run: BSTART.VEC TMINS, U16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 valid=2x33 repeat pad=0 | 26 26 2 14 26 26 26 | 26 26 26 18 9 10 22}}
  - name: past 64 columns, in FP16
    given: {a0: 0xfddd8150a1d94100, tiles: {T#1: FP16 pe_mask=0010 valid=1x67 repeat | -2 -1.25 -3 0.5 1.5 2.5 -1.75}}
    run: BSTART.VEC TMINS, FP16; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0010 valid=1x67 repeat pad=-65504 | -2 -1.25 -3 0.5 1.5 2.5 -1.75}}
  - name: past 128 columns, in U16
    given: {a0: 0xd0d81cc02d5b003b, tiles: {T#1: &tile35 U16 pe_mask=1110 valid=2x131 repeat | 38 28 53 11 52 33 51 | 37 3 25 23 30 36 32}}
    run: BSTART.VEC TMINS, U16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile35}}
  - name: past 128 rows, in FP16
    given: {a0: 0xa7c4e1d916833f00, tiles: {T#1: FP16 pe_mask=0100 valid=131x2 repeat | 1.5 2.5 | 2 -1.25 | -3 -1.5 | -1.25 1.75 | 3.5 0.75}}
    run: BSTART.VEC TMINS, FP16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 valid=131x2 repeat pad=65504 | 1.5 1.75 | 1.75 -1.25 | -3 -1.5 | -1.25 1.75 | 1.75 0.75}}
  - name: an odd shape in wide rows, in S16
    given: {a0: 0x636cffd5f8a5ffeb, tiles: {T#1: S16 shape=4x32 | 13 -44 23 -17 41 | -36 -55 -53 -29 -58 | 51 57 -47 -34 -33}}
    run: BSTART.VEC TMINS, S16; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: S16 shape=4x32 pad=32767
         | -21 -44 -21 -21 -21
         | -36 -55 -53 -29 -58
         | -21 -21 -47 -34 -33
  - name: no padding, in BF16
    given:
      a0: 0xd61a1351be5f4000
      tiles:
        T#1: BF16 pe_mask=1100 valid=16x4 repeat
         | -2 1.75 -1.5 -0.75
         | -3.5 0.75 3 -1.25
         | 1.25 0.5 -1.75 -2.5
         | -2 -3 2.5 -3.5
         | 1.25 2.5 -0.75 -3
    run: BSTART.VEC TMINS, BF16; B.DATR Max; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=1100 valid=16x4 repeat
         | -2 1.75 -1.5 -0.75
         | -3.5 0.75 2 -1.25
         | 1.25 0.5 -1.75 -2.5
         | -2 -3 2 -3.5
         | 1.25 2 -0.75 -3
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xd4b24b57217a1d05, tiles: {T#1: U8 valid=2x1031 repeat | 46 25 31 55 40 33 38 | 44 3 9 39 4 18 58}}
    run: BSTART.VEC TMINS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 5*7 | 5 3 5 5 4 5 5}}
  - name: a long column, in U16
    given: {a0: 0x9a1a16d5e1690022, tiles: {T#1: U16 valid=1031x1 repeat | 45 | 47 | 24 | 59 | 17}}
    run: BSTART.VEC TMINS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 34 | 34 | 24 | 34 | 17}}
  - name: a ragged block, in FP16
    given:
      a0: 0x7bc0f83601bbbe00
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 1.5 -0.75 -3 -1.75 3.5 2.5 -3.5
         | 0.5 -1.75 -2 3 1.25 -3 1.25
         | -3.5 -3 -1.5 -0.5 1.25 0.5 -3.5
         | -2 -1.25 -1.75 2.5 -0.75 2.5 -2.5
         | 1.5 0.75 1.5 -0.5 0.75 2 -1.75
    run: BSTART.VEC TMINS, FP16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=37x43 repeat
         | -1.5 -1.5 -3 -1.75 -1.5 -1.5 -3.5
         | -1.5 -1.75 -2 -1.5 -1.5 -3 -1.5
         | -3.5 -3 -1.5*4 -3.5
         | -2 -1.5 -1.75 -1.5 -1.5 -1.5 -2.5
         | -1.5*6 -1.75
  - name: a whole block, in FP32
    given:
      a0: 0x20c3b123c0600000
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -3 -1.25 -3 0.75 -1.75 2.5 -0.75
         | -3.5 1.5 -0.5 3 -0.5 1.75 -3.5
         | -1.5 -1.5 1.75 -0.75 2.5 -0.5 -1.25
         | 1.25 3.5 0.75 -1.5 -1.25 2 -3.5
         | 2 2.5 0.5 2 2 -1.75 -3
    run: BSTART.VEC TMINS, FP32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: FP32 valid=16x128 repeat | -3.5}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x9e2167b30000001f
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | 33 54 -55 52 9 47 30
         | -44 -48 -51 18 6 -22 27
         | -50 23 -57 -41 -59 17 35
         | 13 -38 26 3 -20 -5 40
         | -29 24 36 -56 46 -14 -15
    run: BSTART.VEC TMINS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0010 valid=127x125 repeat
         | 31 31 -55 31 9 31 30
         | -44 -48 -51 18 6 -22 27
         | -50 23 -57 -41 -59 17 31
         | 13 -38 26 3 -20 -5 31
         | -29 24 31 -56 31 -14 -15
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0xf589dcf18c59003b
      tiles:
        T#1: S16 | -57 -51 23 | -8 35 -42
      pes:
        1: {a0: 0x7589dcf18c59fff6, tiles: {T#1: S16 | -46 23 -17 | -43 -9 52}}
        2: {a0: 0xf589dcf18c59001f, tiles: {T#1: S16 | 34 18 -35 | 5 -33 50}}
        3: {a0: 0x7589dcf18c59ffec, tiles: {T#1: S16 | -9 42 17 | 21 15 -54}}
    expect:
      tiles:
        U#1: S16 | -57 -51 23 | -8 35 -42
      pes:
        1: {tiles: {U#1: S16 | -46 -10 -17 | -43 -10 -10}}
        2: {tiles: {U#1: S16 | 31 18 -35 | 5 -33 31}}
        3: {tiles: {U#1: S16 | -20 -20 -20 | -20 -20 -54}}
  - name: one PE among four
    given:
      a0: 0x4237da21165dffd3
      tiles:
        T#1: S16 | -39 12 -7 | -16 42 -41
      pes:
        1: {a0: 0xc237da21165d0018, tiles: {T#1: S16 | -30 -22 -58 | -37 -43 -29}}
        2: {a0: 0xc237da21165d000e, tiles: {T#1: S16 | -7 -44 -30 | -45 49 52}}
        3: {a0: 0x4237da21165dffdb, tiles: {T#1: S16 | -45 -17 3 | 23 53 49}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | -30 -22 -58 | -37 -43 -29}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x50e6bda7f42bffec}
  run: BSTART.VEC TMINS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -16 38 -11 | 6 40 21}}
    expect: {tiles: {T#2: S16 | -20 -20 -20 | -20 -20 -20}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -55}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x1645dd951c53ffed}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0xdfebee77e8cb0015, tiles: {T#1: S16 | -43 -3 35 -34}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -43 -3 21 -34}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x5cdecaa76cc9ffcc, tiles: {T#1: S16 | -37 55 -53 | 28 21 6}}
    run: BSTART.VEC TMINS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x1645dd951c53ffed}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x1645dd951c53ffed}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x1645dd951c53ffed}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR
    given: {tiles: {T#1: S16 | -37 55 -53 | 28 21 6}}
    run: BSTART.VEC TMINS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -37 0 -53 | 0 0 0}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {a0: 0xebcdc5dfca3ee33a, tiles: {T#1: PRED shape=32x4 | 1 0 0 | 0 1 1}}
    run: BSTART.VEC TMINS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {a0: 0xb34f7267935b003b, tiles: {T#1: S16 | 17 21 33 | 10 54 48}}
    run: BSTART.VEC TMINS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {a0: 0x5a62b4c040c1ffd2, tiles: {T#1: S16 pad=1 | 38 -21 27 | -32 -30 -13}}
    expect: {tiles: {U#1: S16 | -46 -46 -46 | -46 -46 -46}}
