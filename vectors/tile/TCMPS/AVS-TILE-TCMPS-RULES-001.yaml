id: AVS-TILE-TCMPS-RULES-001
summary: "TCMPS: crowded core, floats, signed integers, unsigned integers, flags, scalar encodings, comparisons, small destination, small sources, start types, layouts, operand shapes, padding, zero mask, room, destinations, real sizes, separate pes, aliases, defaults, spare room"
instruction: TCMPS
origin: avs fill, with the model's results
run: BSTART.VEC TCMPS, FP16; B.DATR Zero; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x947d95e0e27d0012, tiles: {T#1: S16 | -17 11 24 | 28 -8 5}}
  run: &run1 BSTART.VEC TCMPS, S16; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=16x4 pad=0 | 1 1 0 | 0 1 1}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcb6c74438fe97f55, GLOBAL_PTR: 0x37a36843fe5f9438}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x280e79d3ba18c132, ETEMP_ACR0: 0x7dcaf728b2afd062, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x4 pe_mask=1110 pad=0 | 1 1 0 | 0 1 1}}
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN
  given: {tiles: {T#1: FP32 valid=2x8 cycle | 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001}}
  expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 0}}
  cases:
  - name: FP64 corners, with scalar 1, EQ
    given:
      a0: 0x8000000000000000
      tiles:
        T#1: FP64
         | 0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
         | 1 0xfff8000000000001 0x7ff8000000000001 inf snan 0x3ff0000000000002 0x3ff0000000000001 0x7fefffffffffffff
         | 1e-323 0xffefffffffffffff -1e-323 0 -0 5e-324 -5e-324 -1
    run: &run2 BSTART.VEC TCMPS, FP64; B.DATR Zero; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 0*6 | 0*8 | 0 0 0 1 1 0 0 0}}
  - name: FP64 corners, with scalar 2, EQ
    given:
      a0: 0xbff0000000000001
      tiles:
        T#1: &tile3 FP64
         | 0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
         | 1 0xfff8000000000001 0x7ff8000000000001 inf snan 0x3ff0000000000002 0x3ff0000000000001 0x7fefffffffffffff
         | 1e-323 0xffefffffffffffff -1.5 0 -0 5e-324 -5e-324 -1
    run: *run2
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=3x8 repeat pad=0 | 0*5 1 | 0*6 | 0*6}}
  - name: FP64 corners, with scalar 3, EQ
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
         | 0x5555555555555559 0x5555555555555565 0x5555555555555595 0x5555555555555655 0x5555555555555955 0x5555555555556555 0x5555555555559555 0x5555555555565555
         | 0x5555555555595555 0x5555555555655555 0x5555555555955555 0x5555555556555555 0x5555555559555555 0x5555555565555555 0x5555555595555555 0x5555555655555555
         | 0x5555555955555555 0x5555556555555555 0x5555559555555555 0x5555565555555555 0x5555595555555555 0x5555655555555555 0x5555955555555555 0x5556555555555555
         | 0x5565555555555555 0x5595555555555555 0x5655555555555555 0x5955555555555555 0x6555555555555555 inf snan -0
         | -5e-324 0xd555555555555555 -inf 0xfff8000000000001 0 5e-324 0x1555555555555555 0x4555555555555555
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero; C.B.DIMI 8, 13, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 valid=13x8 repeat pad=0 | 0}}
  - name: FP64 corners, with scalar 4, EQ
    given:
      a0: 0xd555555555555555
      tiles:
        T#1: FP64
         | 0xd55555555555555d 0xd555555555555575 0xd5555555555555d5 0xd555555555555755 0xd555555555555d55 0xd555555555557555 0xd55555555555d555 0xd555555555575555
         | 0xd5555555555d5555 0xd555555555755555 0xd555555555d55555 0xd555555557555555 0xd55555555d555555 0xd555555575555555 0xd5555555d5555555 0xd555555755555555
         | 0xd555555d55555555 0xd555557555555555 0xd55555d555555555 0xd555575555555555 0xd5555d5555555555 0xd555755555555555 0xd555d55555555555 0xd557555555555555
         | 0xd55d555555555555 0xd575555555555555 0xd5d5555555555555 0xd755555555555555 0xdd55555555555555 0xf555555555555555 0xd55555555555555d 0xd555555555555575
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 0}}
  - name: FP64 corners, with scalar 5, EQ
    given: {a0: 0xfff8000000000001, tiles: {T#1: &tile4 FP64 valid=2x8 cycle | 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001}}
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=2x8 valid=2x8 repeat | 0}}
  - name: FP64 corners, with scalar 1, NE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: &tile5 FP64
         | 0x1555555555555555 0x4555555555555555 0x4d55555555555555 0x5155555555555555 0x5355555555555555 0x5455555555555555 0x54d5555555555555 0x5515555555555555
         | 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555 0x5553555555555555 0x5554555555555555 0x5554d55555555555 0x5555155555555555
         | 0x5555355555555555 0x5555455555555555 0x55554d5555555555 0x5555515555555555 0x5555535555555555 0x5555545555555555 0x555554d555555555 0x5555551555555555
         | 0x5555553555555555 0x5555554555555555 0x5555554d55555555 0x5555555155555555 0x5555555355555555 0x5555555455555555 0x55555554d5555555 0x5555555515555555
         | 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555 0x5555555554555555 0x5555555554d55555 0x5555555555155555
         | 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555 0x5555555555545555 0x555555555554d555 0x5555555555551555
         | 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355 0x5555555555555455 0x55555555555554d5 0x5555555555555515
         | 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553 0x5555555555555554 0x5555555555555555 0x5555555555555556
         | 0x5555555555555559 0x5555555555555565 0x5555555555555595 0x5555555555555655 0x5555555555555955 0x5555555555556555 0x5555555555559555 0x5555555555565555
         | 0x5555555555595555 0x5555555555655555 0x5555555555955555 0x5555555556555555 0x5555555559555555 0x5555555565555555 0x5555555595555555 0x5555555655555555
         | 0x5555555955555555 0x5555556555555555 0x5555559555555555 0x5555565555555555 0x5555595555555555 0x5555655555555555 0x5555955555555555 0x5556555555555555
         | 0x5559555555555555 0x5565555555555555 0x5595555555555555 0x5655555555555555 0x5955555555555555 0x6555555555555555 -0 0xd555555555555555
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, NE; C.B.DIMI 8, 12, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 valid=12x8 repeat pad=0 (| 1*7)*7 | 1*6 0}}
  - name: FP64 corners, with scalar 2, NE
    given:
      a0: 0xd555555555555555
      tiles:
        T#1: &tile6 FP64
         | -1.5 0xd555555555555557 0xd55555555555555d 0xd555555555555575 0xd5555555555555d5 0xd555555555555755 0xd555555555555d55 0xd555555555557555
         | 0xd55555555555d555 0xd555555555575555 0xd5555555555d5555 0xd555555555755555 0xd555555555d55555 0xd555555557555555 0xd55555555d555555 0xd555555575555555
         | 0xd5555555d5555555 0xd555555755555555 0xd555555d55555555 0xd555557555555555 0xd55555d555555555 0xd555575555555555 0xd5555d5555555555 0xd555755555555555
         | 0xd555d55555555555 0xd557555555555555 0xd55d555555555555 0xd575555555555555 0xd5d5555555555555 0xd755555555555555 0xdd55555555555555 0xf555555555555555
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, NE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 1}}
  - name: FP64 corners, with scalar 3, NE
    given: {a0: 0xfff8000000000001, tiles: {T#1: FP64 | 0xfff8000000000001}}
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, NE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x1 pad=0 | 1}}
  - name: FP64 corners, with scalar 1, LT
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: FP64
         | 0 5e-324 0x1555555555555555 1.5 0x4555555555555555 0x4d55555555555555 0x5155555555555555 0x5355555555555555
         | 0x5455555555555555 0x54d5555555555555 0x5515555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555 0x5553555555555555
         | 0x5554555555555555 0x5554d55555555555 0x5555155555555555 0x5555355555555555 0x5555455555555555 0x55554d5555555555 0x5555515555555555 0x5555535555555555
         | 0x5555545555555555 0x555554d555555555 0x5555551555555555 0x5555553555555555 0x5555554555555555 0x5555554d55555555 0x5555555155555555 0x5555555355555555
         | 0x5555555455555555 0x55555554d5555555 0x5555555515555555 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555
         | 0x5555555554555555 0x5555555554d55555 0x5555555555155555 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555
         | 0x5555555555545555 0x555555555554d555 0x5555555555551555 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355
         | 0x5555555555555455 0x55555555555554d5 0x5555555555555515 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555555
         | 0x5555555555555556 0x5555555555555559 0x5555555555555565 0x5555555555555595 0x5555555555555655 0x5555555555555955 0x5555555555556555 0x5555555555559555
         | 0x5555555555565555 0x5555555555595555 0x5555555555655555 0x5555555555955555 0x5555555556555555 0x5555555559555555 0x5555555565555555 0x5555555595555555
         | 0x5555555655555555 0x5555555955555555 0x5555556555555555 0x5555559555555555 0x5555565555555555 0x5555595555555555 0x5555655555555555 0x5555955555555555
         | 0x5556555555555555 0x5559555555555555 0x5565555555555555 0x5595555555555555 0x5655555555555555 0x5955555555555555 0x6555555555555555 inf
         | snan -0 -5e-324 0xd555555555555555 -inf 0xfff8000000000001 0 5e-324
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, LT; C.B.DIMI 8, 13, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 pad=0 (| 1*8)*7 | 1*7 0 (| 0*8)*4 | 0 1*4 0 1 1}}
  - name: FP64 corners, with scalar 2, LT
    given: {a0: 0x8000000000000000, tiles: {T#1: *tile4}}
    run: &run7 BSTART.VEC TCMPS, FP64; B.DATR Zero, LT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=2x8 valid=2x8 cycle | 0*6 1 1 1 0}}
  - name: FP64 corners, with scalar 3, LT
    given:
      a0: 0xd555555555555555
      tiles:
        T#1: FP64
         | 0xd555555555555553 0xd555555555555557 0xd55555555555555d 0xd555555555555575 0xd5555555555555d5 0xd555555555555755 0xd555555555555d55 0xd555555555557555
         | 0xd55555555555d555 0xd555555555575555 0xd5555555555d5555 0xd555555555755555 0xd555555555d55555 0xd555555557555555 0xd55555555d555555 0xd555555575555555
         | 0xd5555555d5555555 0xd555555755555555 0xd555555d55555555 0xd555557555555555 0xd55555d555555555 0xd555575555555555 0xd5555d5555555555 0xd555755555555555
         | 0xd555d55555555555 0xd557555555555555 0xd55d555555555555 0xd575555555555555 0xd5d5555555555555 0xd755555555555555 0xdd55555555555555 0xf555555555555555
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, LT; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 | 0 1*7 | 1*8 | 1*8 | 1*8}}
  - name: FP64 corners, with scalar 4, LT
    given: {a0: 0xfff8000000000001, tiles: {T#1: *tile4}}
    run: *run7
    expect: {flags: invalid, tiles: {U#1: PRED shape=2x8 valid=2x8 repeat | 0}}
  - name: FP64 corners, with scalar 1, GT
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: FP64
         | 0x4d55555555555555 0x5355555555555555 0x54d5555555555555 0x5535555555555555 0x554d555555555555 0x5553555555555555 0x5554d55555555555 0x5555355555555555
         | 0x55554d5555555555 0x5555535555555555 0x555554d555555555 0x5555553555555555 0x5555554d55555555 0x5555555355555555 0x55555554d5555555 0x5555555535555555
         | 0x555555554d555555 0x5555555553555555 0x5555555554d55555 0x5555555555355555 0x55555555554d5555 0x5555555555535555 0x555555555554d555 0x5555555555553555
         | 0x5555555555554d55 0x5555555555555355 0x55555555555554d5 0x5555555555555535 0x555555555555554d 0x5555555555555553 0x5555555555555555 0x5555555555555557
         | 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5 0x5555555555555655 0x5555555555555755
         | 0x5555555555555955 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555 0x5555555555565555 0x5555555555575555
         | 0x5555555555595555 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555 0x5555555556555555 0x5555555557555555
         | 0x5555555559555555 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555 0x5555555655555555 0x5555555755555555
         | 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555 0x5555565555555555 0x5555575555555555
         | 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555 0x5556555555555555 0x5557555555555555
         | 0x5559555555555555 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5755555555555555
         | 0x5955555555555555 0x5d55555555555555 0x6555555555555555 0x7555555555555555 -0 0x4d55555555555555 0x5355555555555555 0x54d5555555555555
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, GT; C.B.DIMI 8, 12, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile8 PRED shape=16x8 pad=0 | 0*8 | 0*8 | 0*8 | 0*7 1 (| 1*8)*7 | 1*4 0*4}}
  - name: FP64 corners, with scalar 2, GT
    given:
      a0: 0xd555555555555555
      tiles:
        T#1: FP64
         | 0x5555555555555555 0x9555555555555555 -1.5 0xc555555555555555 0xd155555555555555 0xd455555555555555 0xd515555555555555 0xd545555555555555
         | 0xd551555555555555 0xd554555555555555 0xd555155555555555 0xd555455555555555 0xd555515555555555 0xd555545555555555 0xd555551555555555 0xd555554555555555
         | 0xd555555155555555 0xd555555455555555 0xd555555515555555 0xd555555545555555 0xd555555551555555 0xd555555554555555 0xd555555555155555 0xd555555555455555
         | 0xd555555555515555 0xd555555555545555 0xd555555555551555 0xd555555555554555 0xd555555555555155 0xd555555555555455 0xd555555555555515 0xd555555555555545
         | 0xd555555555555551 0xd555555555555554 0xd555555555555556 0x5555555555555555 0x9555555555555555 -1.5 0xc555555555555555 0xd155555555555555
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, GT; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=5x8 repeat pad=0 (| 1*6)*4 | 1 1 0 1 1 1}}
  - name: FP64 corners, with scalar 3, GT
    given: {a0: 0xfff8000000000001, tiles: {T#1: FP64 | 0xfff8000000000001}}
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, GT; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x1 pad=0 | 0}}
  - name: FP64 corners, with scalar 1, LE
    given:
      a0: 0x8000000000000000
      tiles:
        T#1: FP64 valid=3x8 cycle | 0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001 1 0xfff8000000000001 0x7ff8000000000001 inf snan 0x3ff0000000000002 0x3ff0000000000001 0x7fefffffffffffff 1e-323 0xffefffffffffffff
    run: &run9 BSTART.VEC TCMPS, FP64; B.DATR Zero, LE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=3x8 cycle pad=0 | 1 1 0 1*4 0*10 1}}
  - name: FP64 corners, with scalar 2, LE
    given:
      a0: 0xbff0000000000001
      tiles:
        T#1: *tile3
    run: *run9
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=3x8 cycle pad=0 | 0*5 1 1 0*5}}
  - name: FP64 corners, with scalar 3, LE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: FP64
         | 0x4d55555555555555 0x5355555555555555 0x54d5555555555555 0x5535555555555555 0x554d555555555555 0x5553555555555555 0x5554d55555555555 0x5555355555555555
         | 0x55554d5555555555 0x5555535555555555 0x555554d555555555 0x5555553555555555 0x5555554d55555555 0x5555555355555555 0x55555554d5555555 0x5555555535555555
         | 0x555555554d555555 0x5555555553555555 0x5555555554d55555 0x5555555555355555 0x55555555554d5555 0x5555555555535555 0x555555555554d555 0x5555555555553555
         | 0x5555555555554d55 0x5555555555555355 0x55555555555554d5 0x5555555555555535 0x555555555555554d 0x5555555555555553 0x5555555555555556 0x5555555555555557
         | 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5 0x5555555555555655 0x5555555555555755
         | 0x5555555555555955 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555 0x5555555555565555 0x5555555555575555
         | 0x5555555555595555 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555 0x5555555556555555 0x5555555557555555
         | 0x5555555559555555 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555 0x5555555655555555 0x5555555755555555
         | 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555 0x5555565555555555 0x5555575555555555
         | 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555 0x5556555555555555 0x5557555555555555
         | 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5755555555555555 0x5955555555555555
         | 0x5d55555555555555 0x6555555555555555 0x7555555555555555 0x4d55555555555555 0x5355555555555555 0x54d5555555555555 0x5535555555555555 0x554d555555555555
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, LE; C.B.DIMI 8, 12, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile10 PRED shape=16x8 pad=0 | 1*8 | 1*8 | 1*8 | 1*6 0 0 (| 0*8)*7 | 0 0 0 1*5}}
  - name: FP64 corners, with scalar 4, LE
    given:
      a0: 0xd555555555555555
      tiles:
        T#1: FP64
         | 0x9555555555555555 0xc555555555555555 0xd155555555555555 0xd455555555555555 0xd515555555555555 0xd545555555555555 0xd551555555555555 0xd554555555555555
         | 0xd555155555555555 0xd555455555555555 0xd555515555555555 0xd555545555555555 0xd555551555555555 0xd555554555555555 0xd555555155555555 0xd555555455555555
         | 0xd555555515555555 0xd555555545555555 0xd555555551555555 0xd555555554555555 0xd555555555155555 0xd555555555455555 0xd555555555515555 0xd555555555545555
         | 0xd555555555551555 0xd555555555554555 0xd555555555555155 0xd555555555555455 0xd555555555555515 0xd555555555555545 0xd555555555555551 0x9555555555555555
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, LE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 0}}
  - name: FP64 corners, with scalar 5, LE
    given: {a0: 0xfff8000000000001, tiles: {T#1: FP64 | 0}}
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, LE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x1 pad=0 | 0}}
  - name: FP64 corners, with scalar 1, GE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: *tile5
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, GE; C.B.DIMI 8, 12, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 (| 0*8)*7 | 0*6 1 1 | 1*8 | 1*8 | 1*8 | 1*6 0 0}}
  - name: FP64 corners, with scalar 2, GE
    given:
      a0: 0xd555555555555555
      tiles:
        T#1: *tile6
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, GE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 | 1 0*7 | 0*8 | 0*8 | 0*8}}
  - name: FP64 corners, with scalar 3, GE
    given: {a0: 0xfff8000000000001, tiles: {T#1: FP64 | 0xfff8000000000001}}
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, GE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x1 pad=0 | 0}}
  - name: FP32 corners, with scalar 1, EQ
    given: {a0: 0x9ca443d700000000}
    run: &run11 BSTART.VEC TCMPS, FP32; B.DATR Zero; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 1 0*4}}
  - name: FP32 corners, with scalar 2, EQ
    given: {a0: 0xaed5234900000001}
    run: *run11
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 0 1 0*8}}
  - name: FP32 corners, with scalar 3, EQ
    given:
      a0: 0x9c9bd2bb55555555
      tiles:
        T#1: &tile12 FP32
         | 0 1e-45 0x15555555 0x45555555 0x4d555555 0x51555555 0x53555555 0x54555555
         | 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555 0x55515555 0x55535555 0x55545555
         | 0x5554d555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355 0x55555455
         | 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553 0x55555555
         | 0x55555559 0x55555565 0x55555595 0x55555655 0x55555955 0x55556555 0x55559555 0x55565555
         | 0x55595555 0x55655555 0x55955555 0x56555555 0x59555555 0x65555555 inf snan
         | -0 -1e-45 -1.5 -inf 0xffc00001 0 1e-45 0x15555555
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero; C.B.DIMI 8, 7, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=7x8 repeat pad=0 | 0*8 | 0*8 | 0*8 | 0*7 1}}
  - name: FP32 corners, with scalar 4, EQ
    given: {a0: 0x9df06e137f800000}
    run: *run11
    expect: {flags: invalid, tiles: {U#1: &tile13 PRED shape=4x8 valid=2x8 cycle pad=0 | 0 0 0 1 0*6}}
  - name: FP32 corners, with scalar 5, EQ
    given: {a0: 0xfcd775437f800001}
    run: *run11
  - name: FP32 corners, with scalar 6, EQ
    given: {a0: 0x35cf820180000000, tiles: {T#1: &tile14 FP32 valid=2x8 cycle | 0 1e-45 1.5 inf snan -0 -3e-45 -1.5 -inf 0xffc00001}}
    run: *run11
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 1 0*4}}
  - name: FP32 corners, with scalar 7, EQ
    given: {a0: 0x70878b1d80000001, tiles: {T#1: *tile14}}
    run: *run11
  - name: FP32 corners, with scalar 8, EQ
    given:
      a0: 0x31757aa5d5555555
      tiles:
        T#1: &tile15 FP32
         | 0 1e-45 1.5 inf snan -0 -1e-45 -1.5
         | 0xd555555d 0xd5555575 0xd55555d5 0xd5555755 0xd5555d55 0xd5557555 0xd555d555 0xd5575555
         | 0xd55d5555 0xd5755555 0xd5d55555 0xd7555555 0xdd555555 0xf5555555 -inf 0xffc00001
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=3x8 repeat pad=0 | 0}}
  - name: FP32 corners, with scalar 9, EQ
    given: {a0: 0x57c69eb1ff800000}
    run: *run11
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 0*8 1}}
  - name: FP32 corners, with scalar 10, EQ
    given: {a0: 0x5a4cfed9ffc00001}
    run: *run11
  - name: FP32 corners, with scalar 1, NE
    given:
      a0: 0x2e339c9980000000
      tiles:
        T#1: FP32
         | 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
         | 1 0xffc00001 0x7fc00001 inf snan 0x3f800002 0x3f800001 0x7f7fffff
         | 3e-45 0xff7fffff -3e-45 0 -0 1e-45 -1e-45 -1
    run: &run16 BSTART.VEC TCMPS, FP32; B.DATR Zero, NE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 1*6 | 1*8 | 1 1 1 0 0 1 1 1}}
  - name: FP32 corners, with scalar 2, NE
    given:
      a0: 0x9382b6fb7fc00001
      tiles:
        T#1: &tile17 FP32 valid=3x8 cycle | 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001 1 0xffc00001 0x7fc00001 inf snan 0x3f800002 0x3f800001 0x7f7fffff 3e-45 0xff7fffff
    run: *run16
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=3x8 repeat pad=0 | 1}}
  - name: FP32 corners, with scalar 3, NE
    given: {a0: 0xf51f119500000000}
    run: &run18 BSTART.VEC TCMPS, FP32; B.DATR Zero, NE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 0 1*4}}
  - name: FP32 corners, with scalar 4, NE
    given: {a0: 0xd40d1eed00000001}
    run: *run18
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 1 0 1*8}}
  - name: FP32 corners, with scalar 5, NE
    given:
      a0: 0xa776849f55555555
      tiles:
        T#1: *tile12
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, NE; C.B.DIMI 8, 7, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=7x8 repeat pad=0 | 1*8 | 1*8 | 1*8 | 1*7 0}}
  - name: FP32 corners, with scalar 6, NE
    given: {a0: 0x8ebe14637f800000}
    run: *run18
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 1 1 1 0 1*6}}
  - name: FP32 corners, with scalar 7, NE
    given: {a0: 0x820ad11f7f800001}
    run: *run18
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 1}}
  - name: FP32 corners, with scalar 8, NE
    given: {a0: 0x3bb7c56780000001, tiles: {T#1: *tile14}}
    run: *run18
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 1}}
  - name: FP32 corners, with scalar 9, NE
    given:
      a0: 0x441d30e3d5555555
      tiles:
        T#1: *tile15
    run: *run16
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=3x8 repeat pad=0 | 1}}
  - name: FP32 corners, with scalar 10, NE
    given: {a0: 0x484111e5ff800000}
    run: *run18
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 1*8 0}}
  - name: FP32 corners, with scalar 11, NE
    given: {a0: 0x1cc06f8bffc00001, tiles: {T#1: FP32 | 0}}
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, NE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x1 pad=0 | 1}}
  - name: FP32 corners, with scalar 1, LT
    given: {a0: 0xc9909c5b00000000}
    run: &run19 BSTART.VEC TCMPS, FP32; B.DATR Zero, LT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: &tile20 PRED shape=4x8 valid=2x8 cycle pad=0 | 0*6 1 1 1 0}}
  - name: FP32 corners, with scalar 2, LT
    given: {a0: 0x9e15e1b900000001}
    run: *run19
    expect: {flags: invalid, tiles: {U#1: &tile21 PRED shape=4x8 valid=2x8 cycle pad=0 | 1 0*4 1*4 0}}
  - name: FP32 corners, with scalar 3, LT
    given:
      a0: 0xba0df76955555555
      tiles:
        T#1: *tile12
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, LT; C.B.DIMI 8, 7, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 pad=0 | 1*8 | 1*8 | 1*8 | 1*7 0 | 0*8 | 0*8 | 1*4 0 1 1 1}}
  - name: FP32 corners, with scalar 4, LT
    given: {a0: 0xf8b263c37f800000}
    run: *run19
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 1 1 1 0 0 1*4 0}}
  - name: FP32 corners, with scalar 5, LT
    given: {a0: 0xa5ff03e17f800001}
    run: *run19
  - name: FP32 corners, with scalar 6, LT
    given: {a0: 0x2e5f69b780000000, tiles: {T#1: *tile14}}
    run: *run19
    expect: {flags: invalid, tiles: {U#1: *tile20}}
  - name: FP32 corners, with scalar 7, LT
    given: {a0: 0x5e05a40580000001, tiles: {T#1: *tile14}}
    run: *run19
    expect: {flags: invalid, tiles: {U#1: *tile20}}
  - name: FP32 corners, with scalar 8, LT
    given:
      a0: 0x34227af9d5555555
      tiles:
        T#1: *tile15
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, LT; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 pad=0 | 0*8 | 1*8 | 1*7 0}}
  - name: FP32 corners, with scalar 9, LT
    given: {a0: 0x17f60101ff800000}
    run: *run19
  - name: FP32 corners, with scalar 10, LT
    given: {a0: 0x5419969fffc00001}
    run: *run19
  - name: FP32 corners, with scalar 1, GT
    given:
      a0: 0x5d62171580000000
      tiles:
        T#1: *tile17
    run: &run22 BSTART.VEC TCMPS, FP32; B.DATR Zero, GT; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: &tile23 PRED shape=4x8 valid=3x8 cycle pad=0 | 0 0 1 0*5 1 0 0 1 0 1*4 0}}
  - name: FP32 corners, with scalar 2, GT
    given:
      a0: 0xab2174bf7fc00001
      tiles:
        T#1: *tile17
    run: *run22
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=3x8 repeat pad=0 | 0}}
  - name: FP32 corners, with scalar 3, GT
    given: {a0: 0x94ab007b00000000, tiles: {T#1: &tile24 FP32 valid=2x8 cycle | 0 3e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001}}
    run: &run25 BSTART.VEC TCMPS, FP32; B.DATR Zero, GT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: &tile26 PRED shape=4x8 valid=2x8 cycle pad=0 | 0 1 1 1 0*6}}
  - name: FP32 corners, with scalar 4, GT
    given: {a0: 0xc3d608f500000001}
    run: *run25
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 0 0 1 1 0*6}}
  - name: FP32 corners, with scalar 5, GT
    given:
      a0: 0xfacf1cbf55555555
      tiles:
        T#1: &tile27 FP32
         | 0 1e-45 0x4d555555 0x53555555 0x54d55555 0x55355555 0x554d5555 0x55535555
         | 0x5554d555 0x55553555 0x55554d55 0x55555355 0x555554d5 0x55555535 0x5555554d 0x55555553
         | 0x55555555 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655
         | 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555
         | 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555
         | 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 inf snan -0
         | -1e-45 -1.5 -inf 0xffc00001 0 1e-45 0x4d555555 0x53555555
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, GT; C.B.DIMI 8, 7, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=7x8 cycle pad=0 | 0*17 1*29}}
  - name: FP32 corners, with scalar 6, GT
    given: {a0: 0xdd6168e97f800000}
    run: *run25
  - name: FP32 corners, with scalar 7, GT
    given: {a0: 0xe7d768917f800001}
    run: *run25
  - name: FP32 corners, with scalar 8, GT
    given: {a0: 0x3891e83f80000001, tiles: {T#1: *tile14}}
    run: *run25
    expect: {flags: invalid, tiles: {U#1: &tile28 PRED shape=4x8 valid=2x8 cycle pad=0 | 1*4 0 1 0*4}}
  - name: FP32 corners, with scalar 9, GT
    given:
      a0: 0x1d98e3afd5555555
      tiles:
        T#1: &tile29 FP32 valid=4x8 cycle | 0 1e-45 1.5 inf snan -0 -1e-45 0x95555555 -1.5 0xc5555555 0xd1555555 0xd4555555 0xd5155555 0xd5455555 0xd5515555 0xd5545555 0xd5551555 0xd5554555 0xd5555155 0xd5555455 0xd5555515 0xd5555545 0xd5555551 -inf 0xffc00001
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, GT; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=4x8 cycle | 1*4 0 1*18 0 0}}
  - name: FP32 corners, with scalar 10, GT
    given: {a0: 0x2d185b27ff800000}
    run: *run25
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 1*4 0 1 1 1 0 0}}
  - name: FP32 corners, with scalar 11, GT
    given: {a0: 0x219ff677ffc00001, tiles: {T#1: FP32 | 0}}
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, GT; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x1 pad=0 | 0}}
  - name: FP32 corners, with scalar 1, LE
    given: {a0: 0x869d564700000000, tiles: {T#1: *tile24}}
    run: &run30 BSTART.VEC TCMPS, FP32; B.DATR Zero, LE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: *tile21}}
  - name: FP32 corners, with scalar 2, LE
    given: {a0: 0xd75f90b100000001}
    run: *run30
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 1 1 0 0 0 1*4 0}}
  - name: FP32 corners, with scalar 3, LE
    given:
      a0: 0xc7cf716355555555
      tiles:
        T#1: *tile27
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, LE; C.B.DIMI 8, 7, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 pad=0 | 1*8 | 1*8 | 1 0*7 | 0*8 | 0*8 | 0*7 1 | 1 1 1 0 1*4}}
  - name: FP32 corners, with scalar 4, LE
    given: {a0: 0x9367f4a17f800000}
    run: *run30
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 1*4 0}}
  - name: FP32 corners, with scalar 5, LE
    given: {a0: 0xb71414317f800001}
    run: *run30
  - name: FP32 corners, with scalar 6, LE
    given: {a0: 0x3a714d1380000000}
    run: *run30
    expect: {flags: invalid, tiles: {U#1: *tile21}}
  - name: FP32 corners, with scalar 7, LE
    given: {a0: 0x41c0469980000001, tiles: {T#1: *tile14}}
    run: *run30
    expect: {flags: invalid, tiles: {U#1: *tile20}}
  - name: FP32 corners, with scalar 8, LE
    given:
      a0: 0xeb2fb3d5555555
      tiles:
        T#1: *tile29
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, LE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 0*8 | 0*8 | 0*7 1}}
  - name: FP32 corners, with scalar 9, LE
    given: {a0: 0x82b7d6fff800000}
    run: *run30
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 0*8 1}}
  - name: FP32 corners, with scalar 10, LE
    given: {a0: 0x5904cd35ffc00001}
    run: *run30
  - name: FP32 corners, with scalar 1, GE
    given: {a0: 0xd257c3bb00000000}
    run: &run31 BSTART.VEC TCMPS, FP32; B.DATR Zero, GE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: *tile28}}
  - name: FP32 corners, with scalar 2, GE
    given: {a0: 0xe1b0b72100000001}
    run: *run31
    expect: {flags: invalid, tiles: {U#1: *tile26}}
  - name: FP32 corners, with scalar 3, GE
    given:
      a0: 0xa5349a3355555555
      tiles:
        T#1: *tile12
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, GE; C.B.DIMI 8, 7, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=7x8 cycle pad=0 | 0*31 1*16}}
  - name: FP32 corners, with scalar 4, GE
    given: {a0: 0xfca3b7a17f800000}
    run: *run31
    expect: {flags: invalid, tiles: {U#1: *tile13}}
  - name: FP32 corners, with scalar 5, GE
    given: {a0: 0x996c7bcd7f800001}
    run: *run31
  - name: FP32 corners, with scalar 6, GE
    given: {a0: 0x460fbd9780000000, tiles: {T#1: *tile14}}
    run: *run31
    expect: {flags: invalid, tiles: {U#1: *tile28}}
  - name: FP32 corners, with scalar 7, GE
    given: {a0: 0x48aed58580000001, tiles: {T#1: *tile14}}
    run: *run31
    expect: {flags: invalid, tiles: {U#1: *tile28}}
  - name: FP32 corners, with scalar 8, GE
    given:
      a0: 0x58a6323bd5555555
      tiles:
        T#1: *tile15
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, GE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=3x8 repeat pad=0 | 1*4 0 | 0*5 | 0*5}}
  - name: FP32 corners, with scalar 9, GE
    given: {a0: 0x652130b1ff800000}
    run: *run31
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 1*4 0}}
  - name: FP32 corners, with scalar 10, GE
    given: {a0: 0x2907ba5dffc00001}
    run: *run31
  - name: TF32 corners, with scalar 1, EQ
    given:
      a0: 0xa0da2a6755554000
      tiles:
        T#1: &tile32 TF32 valid=5x8 cycle | 0 1e-41 0x15554000 1.5 3412 2.236e8 0x51554000 9.16e11 0x54554000 0x54d54000 0x55154000 0x55354000 0x55454000 0x554d4000 0x55514000 0x55534000 0x55544000 0x5554c000 0x55554000 0x55558000 0x55564000 0x55594000 0x55654000 0x55954000 0x56554000 0x59554000 0x65554000 inf snan -0 -1e-41 0xd5554000 -inf 0xffc02000
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=5x8 repeat pad=0 | 0*6 | 0*6 | 0 0 1 0 0 0}}
  - name: TF32 corners, with scalar 2, EQ
    given:
      a0: 0x4487dae180000000
      tiles:
        T#1: &tile33 TF32
         | 0 1e-41 1.5 inf snan -0 -1e-41 -2e-41
         | -1.5 -inf 0xffc02000 0 1e-41 1.5 inf snan
    run: &run34 BSTART.VEC TCMPS, TF32; B.DATR Zero; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 1 0*4 | 0 0 0 1 0}}
  - name: TF32 corners, with scalar 3, EQ
    given: {a0: 0x3011c67d5554000, tiles: {T#1: &tile35 TF32 valid=2x8 cycle | 0xd5552000 0xd555c000 0xd5574000 0xd55d4000 0xd5754000 0xd5d54000 0xd7554000 0xdd554000 0xf5554000}}
    run: *run34
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 0}}
  - name: TF32 corners, with scalar 4, EQ
    given: {a0: 0x3651d6a9ffc02000, tiles: {T#1: &tile36 TF32 valid=2x8 cycle | 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000}}
    run: *run34
  - name: TF32 corners, with scalar 1, NE
    given:
      a0: 0xb3ca909555554000
      tiles:
        T#1: TF32
         | 0x15554000 3412 2.236e8 0x51554000 9.16e11 0x54554000 0x54d54000 0x55154000
         | 0x55354000 0x55454000 0x554d4000 0x55514000 0x55534000 0x55544000 0x5554c000 0x55550000
         | 0x55552000 0x55554000 0x55558000 0x55564000 0x55594000 0x55654000 0x55954000 0x56554000
         | 0x59554000 0x65554000 -0 0xd5554000 0x15554000 3412 2.236e8 0x51554000
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, NE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 cycle | 1*17 0}}
  - name: TF32 corners, with scalar 2, NE
    given:
      a0: 0x18ab5ebfd5554000
      tiles:
        T#1: TF32 valid=2x8 cycle | -1.5 0xd5556000 0xd555c000 0xd5574000 0xd55d4000 0xd5754000 0xd5d54000 0xd7554000 0xdd554000 0xf5554000
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, NE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 1}}
  - name: TF32 corners, with scalar 3, NE
    given: {a0: 0x75f2a265ffc02000, tiles: {T#1: TF32 | 0xffc02000}}
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, NE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x1 pad=0 | 1}}
  - name: TF32 corners, with scalar 1, LT
    given:
      a0: 0x9147490d55554000
      tiles:
        T#1: *tile32
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, LT; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=5x8 cycle pad=0 | 1*18 0*11 1*4 0}}
  - name: TF32 corners, with scalar 2, LT
    given:
      a0: 0x264ba4380000000
      tiles:
        T#1: *tile33
    run: &run37 BSTART.VEC TCMPS, TF32; B.DATR Zero, LT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 0*6 1*4}}
  - name: TF32 corners, with scalar 3, LT
    given:
      a0: 0x1538439dd5554000
      tiles:
        T#1: *tile35
    run: *run37
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 0 1*8}}
  - name: TF32 corners, with scalar 4, LT
    given: {a0: 0x657bb24bffc02000, tiles: {T#1: *tile36}}
    run: *run37
  - name: TF32 corners, with scalar 1, GT
    given:
      a0: 0x2b5f5b1b80000000
      tiles:
        T#1: &tile38 TF32 valid=3x8 cycle | 0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000 1 0xffc02000 0x7fc02000 inf snan 1.002 1.001 0x7f7fe000 2e-41 0xff7fe000
    run: &run39 BSTART.VEC TCMPS, TF32; B.DATR Zero, GT; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: *tile23}}
  - name: TF32 corners, with scalar 2, GT
    given:
      a0: 0xeefc01d300000000
      tiles:
        T#1: *tile38
    run: *run39
    expect: {flags: invalid, tiles: {U#1: *tile23}}
  - name: TF32 corners, with scalar 3, GT
    given:
      a0: 0xb3ea015555554000
      tiles:
        T#1: TF32
         | 2.236e8 9.16e11 0x54d54000 0x55354000 0x554d4000 0x55534000 0x5554c000 0x55552000
         | 0x55554000 0x5555c000 0x55564000 0x55574000 0x55594000 1.52e13 0x55654000 0x55754000
         | 0x55954000 0x55d54000 0x56554000 0x57554000 0x59554000 0x5d554000 0x65554000 0x75554000
    run: *run39
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0*8 | 0 1*7 | 1*8}}
  - name: TF32 corners, with scalar 4, GT
    given:
      a0: 0x7895889dd5554000
      tiles:
        T#1: TF32
         | 0x55554000 0x95554000 -1.5 -3412 0xd1554000 0xd4554000 0xd5154000 0xd5454000
         | 0xd5514000 0xd5544000 0xd5558000 0x55554000 0x95554000 -1.5 -3412 0xd1554000
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, GT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1*8 | 1 1 0 1*5}}
  - name: TF32 corners, with scalar 5, GT
    given: {a0: 0x101b9521ffc02000, tiles: {T#1: TF32 | 0}}
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, GT; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x1 pad=0 | 0}}
  - name: TF32 corners, with scalar 1, LE
    given:
      a0: 0xe1829eaf55554000
      tiles:
        T#1: TF32 valid=4x8 cycle | 2.236e8 9.16e11 0x54d54000 0x55354000 0x554d4000 0x55534000 0x5554c000 0x55552000 0x55554000 0x55556000 0x5555c000 0x55564000 0x55574000 0x55594000 1.52e13 0x55654000 0x55754000 0x55954000 0x55d54000 0x56554000 0x57554000 0x59554000 0x5d554000 0x65554000 0x75554000 -0
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, LE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 cycle | 1*9 0*16}}
  - name: TF32 corners, with scalar 2, LE
    given:
      a0: 0x42ccda93d5554000
      tiles:
        T#1: TF32
         | 0x55554000 0x95554000 -1.5 -3412 0xd1554000 0xd4554000 0xd5154000 0xd5454000
         | 0xd5514000 0xd5544000 0xd5550000 0xd5558000 0x55554000 0x95554000 -1.5 -3412
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, LE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 0*5 | 0 0 0 1 0}}
  - name: TF32 corners, with scalar 3, LE
    given: {a0: 0x7e7fc905ffc02000, tiles: {T#1: TF32 | 0xffc02000}}
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, LE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x1 pad=0 | 0}}
  - name: TF32 corners, with scalar 1, GE
    given:
      a0: 0x370fe3580000000
      tiles:
        T#1: TF32
         | 0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
         | 1 0xffc02000 0x7fc02000 inf snan 1.002 1.001 0x7f7fe000
         | 2e-41 0xff7fe000 -2e-41 0 -0 1e-41 -1e-41 -1
    run: &run40 BSTART.VEC TCMPS, TF32; B.DATR Zero, GE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 1 0*5 | 1 0 0 1 0 1 1 1 | 1 0 0 1 1 1 0 0}}
  - name: TF32 corners, with scalar 2, GE
    given:
      a0: 0xc1b3f69700000000
      tiles:
        T#1: *tile38
    run: *run40
    expect: {flags: invalid, tiles: {U#1: &tile41 PRED shape=4x8 valid=3x8 cycle pad=0 | 1 1 1 0*5 1 0 0 1 0 1*4 0}}
  - name: TF32 corners, with scalar 3, GE
    given:
      a0: 0x87a9fc4155554000
      tiles:
        T#1: TF32 valid=4x8 cycle | 0x15554000 3412 2.236e8 0x51554000 9.16e11 0x54554000 0x54d54000 0x55154000 0x55354000 0x55454000 0x554d4000 0x55514000 0x55534000 0x55544000 0x5554c000 0x55552000 0x55554000 0x55558000 0x55564000 0x55594000 0x55654000 0x55954000 0x56554000 0x59554000 0x65554000 0xd5554000
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, GE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 cycle | 0*16 1*9}}
  - name: TF32 corners, with scalar 4, GE
    given: {a0: 0x56a5307bd5554000, tiles: {T#1: TF32 valid=2x8 cycle | -1.5 0xd555c000 0xd5574000 0xd55d4000 0xd5754000 0xd5d54000 0xd7554000 0xdd554000 0xf5554000}}
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, GE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 1 0*8}}
  - name: TF32 corners, with scalar 5, GE
    given: {a0: 0x3f0ce913ffc02000, tiles: {T#1: TF32 | 0}}
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, GE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x1 pad=0 | 0}}
  - name: HF32 corners, with scalar 1, EQ
    given:
      a0: 0x8862b3580000000
      tiles:
        T#1: &tile42 HF32 valid=3x8 cycle | 0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000 1 0xffc01000 0x7fc01000 inf snan 1.001 1.0005 0x7f7ff000 1e-41 0xff7ff000
    run: &run43 BSTART.VEC TCMPS, HF32; B.DATR Zero; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=3x8 cycle pad=0 | 1 1 0*16}}
  - name: HF32 corners, with scalar 2, EQ
    given:
      a0: 0xc37cf0933f801000
      tiles:
        T#1: &tile44 HF32
         | 0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
         | 1 0xffc01000 0x7fc01000 inf snan 1.001 1.0005 0x7f7ff000
         | 1e-41 0xff7ff000 1.5 0 -0 6e-42 -6e-42 -1
    run: *run43
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 valid=3x8 repeat pad=0 | 0*7 | 0*6 1}}
  - name: HF32 corners, with scalar 3, EQ
    given:
      a0: 0xe9c9ecbf55555000
      tiles:
        T#1: &tile45 HF32
         | 0x15555000 3413 2.237e8 0x51555000 0x53555000 0x54555000 7.33e12 0x55155000
         | 0x55455000 0x554d5000 0x55515000 0x55535000 0x55545000 0x5554d000 0x55551000 0x55559000
         | 0x55565000 0x55595000 0x55655000 0x55955000 0x56555000 0x59555000 0x65555000 0x15555000
    run: *run43
    expect: {tiles: {U#1: PRED shape=4x8 valid=3x8 repeat pad=0 | 0}}
  - name: HF32 corners, with scalar 4, EQ
    given:
      a0: 0x471e07c5d5555000
      tiles:
        T#1: &tile46 HF32 valid=2x8 cycle | 0xd5553000 0xd5557000 0xd555d000 0xd5575000 0xd55d5000 0xd5755000 0xd5d55000 0xd7555000 0xdd555000 0xf5555000
    run: &run47 BSTART.VEC TCMPS, HF32; B.DATR Zero; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 0}}
  - name: HF32 corners, with scalar 5, EQ
    given: {a0: 0x551a6b1fffc01000, tiles: {T#1: &tile48 HF32 valid=2x8 cycle | 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000}}
    run: *run47
  - name: HF32 corners, with scalar 1, NE
    given:
      a0: 0x83203c1755555000
      tiles:
        T#1: HF32
         | 0x15555000 3413 2.237e8 0x51555000 0x53555000 0x54555000 7.33e12 0x55155000
         | 0x55355000 0x55455000 0x554d5000 0x55515000 0x55535000 0x55545000 0x5554d000 0x55551000
         | 0x55553000 0x55554000 0x55555000 0x55556000 0x55559000 0x55565000 0x55595000 0x55655000
         | 0x55955000 0x56555000 0x59555000 0x65555000 -0 0xd5555000 0x15555000 3413
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, NE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 1*6 | 1*6 | 1 1 0 1 1 1}}
  - name: HF32 corners, with scalar 2, NE
    given:
      a0: 0x2e1224d3d5555000
      tiles:
        T#1: HF32 valid=2x8 cycle | -1.5 0xd5557000 0xd555d000 0xd5575000 0xd55d5000 0xd5755000 0xd5d55000 0xd7555000 0xdd555000 0xf5555000
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, NE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 1}}
  - name: HF32 corners, with scalar 3, NE
    given: {a0: 0x4b94767fffc01000, tiles: {T#1: HF32 | 0xffc01000}}
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, NE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x1 pad=0 | 1}}
  - name: HF32 corners, with scalar 1, LT
    given:
      a0: 0xe501d29155555000
      tiles:
        T#1: HF32
         | 0 6e-42 0x15555000 1.5 3413 2.237e8 0x51555000 0x53555000
         | 0x54555000 7.33e12 0x55155000 0x55355000 0x55455000 0x554d5000 0x55515000 0x55535000
         | 0x55545000 0x5554d000 0x55551000 0x55555000 0x55556000 0x55559000 0x55565000 0x55595000
         | 0x55655000 0x55955000 0x56555000 0x59555000 0x65555000 inf snan -0
         | -6e-42 0xd5555000 -inf 0xffc01000 0 6e-42 0x15555000 1.5
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, LT; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 pad=0 | 1*8 | 1*8 | 1 1 1 0*5 | 0*7 1 | 1 1 1 0 1*4}}
  - name: HF32 corners, with scalar 2, LT
    given: {a0: 0x55d5e28780000000, tiles: {T#1: *tile48}}
    run: &run49 BSTART.VEC TCMPS, HF32; B.DATR Zero, LT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: *tile20}}
  - name: HF32 corners, with scalar 3, LT
    given:
      a0: 0x4be25d2bd5555000
      tiles:
        T#1: *tile46
    run: *run49
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 0 1*9}}
  - name: HF32 corners, with scalar 4, LT
    given: {a0: 0x43d51fa7ffc01000, tiles: {T#1: *tile48}}
    run: *run49
  - name: HF32 corners, with scalar 1, GT
    given:
      a0: 0xe5198adf55555000
      tiles:
        T#1: &tile50 HF32
         | 2.237e8 0x53555000 7.33e12 0x55355000 0x554d5000 0x55535000 0x5554d000 0x55553000
         | 0x55555000 0x55557000 0x55559000 0x5555d000 0x55565000 0x55575000 0x55595000 0x555d5000
         | 0x55655000 0x55755000 0x55955000 0x55d55000 0x56555000 0x57555000 0x59555000 0x5d555000
         | 0x65555000 0x75555000 -0 2.237e8 0x53555000 7.33e12 0x55355000 0x554d5000
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, GT; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 cycle | 0*9 1*17}}
  - name: HF32 corners, with scalar 2, GT
    given:
      a0: 0x441cce23d5555000
      tiles:
        T#1: &tile51 HF32
         | 0x55555000 0x95555000 -1.5 -3413 0xd1555000 0xd4555000 0xd5155000 0xd5455000
         | 0xd5515000 0xd5545000 0xd5551000 0xd5554000 0xd5556000 0x55555000 0x95555000 -1.5
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, GT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 1*5 | 1*4 0}}
  - name: HF32 corners, with scalar 3, GT
    given: {a0: 0x29ecccd5ffc01000, tiles: {T#1: HF32 | 0xffc01000}}
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, GT; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x1 pad=0 | 0}}
  - name: HF32 corners, with scalar 1, LE
    given:
      a0: 0x9e60608b55555000
      tiles:
        T#1: *tile50
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, LE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 cycle | 1*9 0*17}}
  - name: HF32 corners, with scalar 2, LE
    given:
      a0: 0x61872317d5555000
      tiles:
        T#1: *tile51
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, LE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 0*5 | 0*4 1}}
  - name: HF32 corners, with scalar 3, LE
    given: {a0: 0x1f880933ffc01000, tiles: {T#1: HF32 | 0xffc01000}}
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, LE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x1 pad=0 | 0}}
  - name: HF32 corners, with scalar 1, GE
    given:
      a0: 0x48da0ad380000000
      tiles:
        T#1: *tile42
    run: &run52 BSTART.VEC TCMPS, HF32; B.DATR Zero, GE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: *tile41}}
  - name: HF32 corners, with scalar 2, GE
    given:
      a0: 0x8267756f3f801000
      tiles:
        T#1: *tile44
    run: *run52
    expect: {flags: invalid, tiles: {U#1: PRED shape=4x8 pad=0 | 0*8 | 0 0 0 1 0 1 1 1 | 0 0 1 0*5}}
  - name: HF32 corners, with scalar 3, GE
    given:
      a0: 0x810af32f55555000
      tiles:
        T#1: *tile45
    run: *run52
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0*8 | 0*7 1 | 1*7 0}}
  - name: HF32 corners, with scalar 4, GE
    given:
      a0: 0xe691911d5555000
      tiles:
        T#1: *tile46
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, GE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 1 0*9}}
  - name: HF32 corners, with scalar 5, GE
    given: {a0: 0x63a59edffc01000, tiles: {T#1: HF32 | 0}}
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, GE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x1 pad=0 | 0}}
  - name: FP16 corners, with scalar 1, EQ
    given: {a0: 0xa23e98bb0bb90000, tiles: {T#1: &tile53 FP16 valid=2x8 cycle | 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01}}
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 1 0*4}}
  - name: FP16 corners, with scalar 2, EQ
    given: {a0: 0xdab7cf6c7e310001, tiles: {T#1: *tile53}}
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 0 1 0*8}}
  - name: FP16 corners, with scalar 3, EQ
    given:
      a0: 0xb0becbe6ed1b5555
      tiles:
        T#1: &tile54 FP16
         | 0 6e-8 0x1555 5.332 21.33 0x5155 0x5355 69.3125
         | 77.3125 81.3125 83.3125 84.3125 84.8125 85.0625 85.1875 85.3125
         | 85.5625 86.3125 89.3125 0x5655 170.625 1365 inf snan
         | -0 -6e-8 -1.5 -inf 0xfe01 0 6e-8 0x1555
    run: BSTART.VEC TCMPS, FP16; B.DATR Zero; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=4x8 cycle pad=0 | 0*15 1 0}}
  - name: FP16 corners, with scalar 4, EQ
    given: {a0: 0xd2a92bad594f7c00, tiles: {T#1: *tile53}}
    expect: {flags: invalid, tiles: {U#1: &tile55 PRED shape=8x8 valid=2x8 cycle pad=0 | 0 0 0 1 0*6}}
  - name: FP16 corners, with scalar 5, EQ
    given: {a0: 0xfe4df690f6457c01, tiles: {T#1: *tile53}}
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: FP16 corners, with scalar 6, EQ
    given: {a0: 0x19a9e9fb36d8000, tiles: {T#1: &tile56 FP16 valid=2x8 cycle | 0 6e-8 1.5 inf snan -0 -1e-7 -1.5 -inf 0xfe01}}
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 1 0*4}}
  - name: FP16 corners, with scalar 7, EQ
    given: {a0: 0x38da081cb76f8001, tiles: {T#1: *tile56}}
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: FP16 corners, with scalar 8, EQ
    given:
      a0: 0x6e3419a4cad1d555
      tiles:
        T#1: &tile57 FP16
         | 0 6e-8 1.5 inf snan -0 -6e-8 -1.5
         | 0xd55d 0xd575 0xd5d5 0xd755 -341.25 -21840 -inf 0xfe01
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: FP16 corners, with scalar 9, EQ
    given: {a0: 0x5f85212670ddfc00, tiles: {T#1: *tile53}}
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 0*8 1}}
  - name: FP16 corners, with scalar 10, EQ
    given: {a0: 0x4fd77106c3edfe01, tiles: {T#1: *tile53}}
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: FP16 corners, with scalar 1, NE
    given: {a0: 0xebbaa2ecef0f0000, tiles: {T#1: *tile53}}
    run: &run58 BSTART.VEC TCMPS, FP16; B.DATR Zero, NE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 0 1*4}}
  - name: FP16 corners, with scalar 2, NE
    given: {a0: 0xca35583530030001, tiles: {T#1: *tile53}}
    run: *run58
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 1 0 1*8}}
  - name: FP16 corners, with scalar 3, NE
    given:
      a0: 0xbb99efac88b75555
      tiles:
        T#1: *tile54
    run: BSTART.VEC TCMPS, FP16; B.DATR Zero, NE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=4x8 cycle pad=0 | 1*15 0 1}}
  - name: FP16 corners, with scalar 4, NE
    given: {a0: 0xeb8447a9bab17c00, tiles: {T#1: *tile53}}
    run: *run58
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 1 1 1 0 1*6}}
  - name: FP16 corners, with scalar 5, NE
    given: {a0: 0xc2efc7f478337c01, tiles: {T#1: *tile53}}
    run: *run58
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 1}}
  - name: FP16 corners, with scalar 6, NE
    given: {a0: 0x5cc846109c2b8000, tiles: {T#1: *tile56}}
    run: *run58
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 0 1*4}}
  - name: FP16 corners, with scalar 7, NE
    given: {a0: 0x2f8116ae18b98001, tiles: {T#1: *tile56}}
    run: *run58
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 1}}
  - name: FP16 corners, with scalar 8, NE
    given:
      a0: 0x48a9fcab6961d555
      tiles:
        T#1: *tile57
    run: *run58
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 1}}
  - name: FP16 corners, with scalar 9, NE
    given: {a0: 0x4073b7996d97fc00, tiles: {T#1: *tile53}}
    run: *run58
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 1*8 0}}
  - name: FP16 corners, with scalar 10, NE
    given: {a0: 0x732a315b21a5fe01, tiles: {T#1: *tile53}}
    run: *run58
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 1}}
  - name: FP16 corners, with scalar 1, LT
    given:
      a0: 0xa87c9c0c2ff8000
      tiles:
        T#1: FP16
         | 0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
         | 1 0xfe01 0x7e01 inf snan 1.002 1.001 65504
         | 1e-7 -65504 -1e-7 0 -0 6e-8 -6e-8 -1
    run: &run59 BSTART.VEC TCMPS, FP16; B.DATR Zero, LT; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 pad=0 | 0 0 0 1*4 0 | 0*8 | 0 1 1 0 0 0 1 1}}
  - name: FP16 corners, with scalar 2, LT
    given: {a0: 0x85f44eccea077c01, tiles: {T#1: &tile60 FP16 valid=3x8 cycle | 0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01 1 0xfe01 0x7e01 inf snan 1.002 1.001 65504 1e-7 -65504}}
    run: *run59
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=3x8 repeat pad=0 | 0}}
  - name: FP16 corners, with scalar 3, LT
    given: {a0: 0xfe41151de3210000, tiles: {T#1: *tile53}}
    run: &run61 BSTART.VEC TCMPS, FP16; B.DATR Zero, LT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: &tile62 PRED shape=8x8 valid=2x8 cycle pad=0 | 0*6 1 1 1 0}}
  - name: FP16 corners, with scalar 4, LT
    given: {a0: 0x88471c9420bb0001, tiles: {T#1: *tile53}}
    run: *run61
    expect: {flags: invalid, tiles: {U#1: &tile63 PRED shape=8x8 valid=2x8 cycle pad=0 | 1 0*4 1*4 0}}
  - name: FP16 corners, with scalar 5, LT
    given:
      a0: 0xdbf2171fcfbf5555
      tiles:
        T#1: *tile54
    run: BSTART.VEC TCMPS, FP16; B.DATR Zero, LT; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 pad=0 | 1*8 | 1*7 0 | 0*8 | 1*4 0 1 1 1}}
  - name: FP16 corners, with scalar 6, LT
    given: {a0: 0x9f8d608d4de57c00, tiles: {T#1: *tile53}}
    run: *run61
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 1 1 1 0 0 1*4 0}}
  - name: FP16 corners, with scalar 7, LT
    given: {a0: 0x49dc244ec0db8001, tiles: {T#1: *tile56}}
    run: *run61
    expect: {flags: invalid, tiles: {U#1: *tile62}}
  - name: FP16 corners, with scalar 8, LT
    given:
      a0: 0x7d12cd579391d555
      tiles:
        T#1: *tile57
    run: *run61
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 pad=0 | 0*8 | 1*7 0}}
  - name: FP16 corners, with scalar 9, LT
    given: {a0: 0x2ce9a1676575fc00, tiles: {T#1: *tile53}}
    run: *run61
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: FP16 corners, with scalar 10, LT
    given: {a0: 0x5f8721bd777bfe01, tiles: {T#1: *tile53}}
    run: *run61
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: FP16 corners, with scalar 1, GT
    given: {a0: 0xc5bf8907e2ad0000, tiles: {T#1: &tile64 FP16 valid=2x8 cycle | 0 1e-7 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01}}
    run: &run65 BSTART.VEC TCMPS, FP16; B.DATR Zero, GT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: &tile66 PRED shape=8x8 valid=2x8 cycle pad=0 | 0 1 1 1 0*6}}
  - name: FP16 corners, with scalar 2, GT
    given: {a0: 0xae2557a69adf0001, tiles: {T#1: *tile53}}
    run: *run65
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 0 0 1 1 0*6}}
  - name: FP16 corners, with scalar 3, GT
    given:
      a0: 0xcf776748297f5555
      tiles:
        T#1: &tile67 FP16
         | 0 6e-8 21.33 0x5355 77.3125 83.3125 84.8125 85.1875
         | 85.3125 85.5625 85.8125 86.3125 87.3125 89.3125 93.3125 0x5655
         | 0x5755 170.625 341.25 1365 21840 inf snan -0
         | -6e-8 -1.5 -inf 0xfe01 0 6e-8 21.33 0x5355
    run: BSTART.VEC TCMPS, FP16; B.DATR Zero, GT; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=4x8 cycle pad=0 | 0*9 1*13 0}}
  - name: FP16 corners, with scalar 4, GT
    given: {a0: 0x9fb5baaf6ba77c00, tiles: {T#1: *tile53}}
    run: *run65
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: FP16 corners, with scalar 5, GT
    given: {a0: 0xe807f6a6e6317c01, tiles: {T#1: *tile53}}
    run: *run65
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: FP16 corners, with scalar 6, GT
    given: {a0: 0x1071a4e84778000, tiles: {T#1: *tile53}}
    run: *run65
    expect: {flags: invalid, tiles: {U#1: *tile66}}
  - name: FP16 corners, with scalar 7, GT
    given: {a0: 0x3a2a9f586d2f8001, tiles: {T#1: *tile56}}
    run: *run65
    expect: {flags: invalid, tiles: {U#1: &tile68 PRED shape=8x8 valid=2x8 cycle pad=0 | 1*4 0 1 0*4}}
  - name: FP16 corners, with scalar 8, GT
    given: {a0: 0x44044995f03bd555, tiles: {T#1: &tile69 FP16 valid=3x8 cycle | 0 6e-8 1.5 inf snan -0 -6e-8 0x9555 -1.5 -5.332 0xd155 0xd455 0xd515 0xd545 0xd551 -inf 0xfe01}}
    run: BSTART.VEC TCMPS, FP16; B.DATR Zero, GT; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=3x8 cycle pad=0 | 1*4 0 1*10 0 0}}
  - name: FP16 corners, with scalar 9, GT
    given: {a0: 0x7f85ff960d2ffc00, tiles: {T#1: *tile53}}
    run: *run65
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 1*4 0 1 1 1 0 0}}
  - name: FP16 corners, with scalar 10, GT
    given: {a0: 0x7367f69ee6cdfe01, tiles: {T#1: *tile53}}
    run: *run65
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: FP16 corners, with scalar 1, LE
    given: {a0: 0x382297b3b31f8000, tiles: {T#1: *tile60}}
    run: &run70 BSTART.VEC TCMPS, FP16; B.DATR Zero, LE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: &tile71 PRED shape=8x8 valid=3x8 cycle pad=0 | 1 1 0 1*4 0*10 1}}
  - name: FP16 corners, with scalar 2, LE
    given: {a0: 0xde3336f5b7b57c01, tiles: {T#1: *tile60}}
    run: *run70
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=3x8 repeat pad=0 | 0}}
  - name: FP16 corners, with scalar 3, LE
    given: {a0: 0xe61078e7696f0000, tiles: {T#1: *tile64}}
    run: &run72 BSTART.VEC TCMPS, FP16; B.DATR Zero, LE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: *tile63}}
  - name: FP16 corners, with scalar 4, LE
    given: {a0: 0x88966760129d0001, tiles: {T#1: *tile53}}
    run: *run72
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 1 1 0 0 0 1*4 0}}
  - name: FP16 corners, with scalar 5, LE
    given:
      a0: 0xacea7d8d87df5555
      tiles:
        T#1: *tile67
    run: BSTART.VEC TCMPS, FP16; B.DATR Zero, LE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 pad=0 | 1*8 | 1 0*7 | 0*7 1 | 1 1 1 0 1*4}}
  - name: FP16 corners, with scalar 6, LE
    given: {a0: 0xef514cc81fd17c00, tiles: {T#1: *tile53}}
    run: *run72
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 1*4 0}}
  - name: FP16 corners, with scalar 7, LE
    given: {a0: 0x60c900095ce18001, tiles: {T#1: *tile56}}
    run: *run72
    expect: {flags: invalid, tiles: {U#1: *tile62}}
  - name: FP16 corners, with scalar 8, LE
    given: {a0: 0x1bc06f516a65d555, tiles: {T#1: *tile69}}
    run: *run70
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=3x8 repeat pad=0 | 0*8 | 0*7 1}}
  - name: FP16 corners, with scalar 9, LE
    given: {a0: 0x778ec0ae6745fc00, tiles: {T#1: *tile53}}
    run: *run72
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 0*8 1}}
  - name: FP16 corners, with scalar 10, LE
    given: {a0: 0x4479d9e47d6ffe01, tiles: {T#1: *tile53}}
    run: *run72
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: FP16 corners, with scalar 1, GE
    given: {a0: 0x814cae17f06f0000, tiles: {T#1: *tile53}}
    run: &run73 BSTART.VEC TCMPS, FP16; B.DATR Zero, GE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: *tile68}}
  - name: FP16 corners, with scalar 2, GE
    given: {a0: 0xb4275c7c55e90001, tiles: {T#1: *tile53}}
    run: *run73
    expect: {flags: invalid, tiles: {U#1: *tile66}}
  - name: FP16 corners, with scalar 3, GE
    given:
      a0: 0xc63c54ad10c15555
      tiles:
        T#1: *tile54
    run: BSTART.VEC TCMPS, FP16; B.DATR Zero, GE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=4x8 cycle pad=0 | 0*15 1*8}}
  - name: FP16 corners, with scalar 4, GE
    given: {a0: 0xa14a93c961517c00, tiles: {T#1: *tile53}}
    run: *run73
    expect: {flags: invalid, tiles: {U#1: *tile55}}
  - name: FP16 corners, with scalar 5, GE
    given: {a0: 0x856cf4680bad7c01, tiles: {T#1: *tile53}}
    run: *run73
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: FP16 corners, with scalar 6, GE
    given: {a0: 0x4955455378a78000, tiles: {T#1: *tile56}}
    run: *run73
    expect: {flags: invalid, tiles: {U#1: *tile68}}
  - name: FP16 corners, with scalar 7, GE
    given: {a0: 0x416a50c645b38001, tiles: {T#1: *tile56}}
    run: *run73
    expect: {flags: invalid, tiles: {U#1: *tile68}}
  - name: FP16 corners, with scalar 8, GE
    given:
      a0: 0x3f13a59cdf3bd555
      tiles:
        T#1: *tile57
    run: *run73
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 1*4 0 | 0*5}}
  - name: FP16 corners, with scalar 9, GE
    given: {a0: 0x2720e05766cffc00, tiles: {T#1: *tile53}}
    run: *run73
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 1*4 0}}
  - name: FP16 corners, with scalar 10, GE
    given: {a0: 0x264a4b89dddfe01, tiles: {T#1: *tile53}}
    run: *run73
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: BF16 corners, with scalar 1, EQ
    given:
      a0: 0xfdb98f3d6cf35555
      tiles:
        T#1: &tile74 BF16
         | 0 9e-41 4.3e-26 1.5 3408 2.23e8 5.72e10 9.15e11
         | 3.66e12 7.32e12 0x5515 0x5535 0x5545 1.41e13 0x5551 0x5555
         | 1.47e13 1.49e13 0x5565 2.05e13 5.85e13 3.75e15 6.3e22 inf
         | snan -0 -9e-41 0xd555 -inf 0xffc1 0 9e-41
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=4x8 cycle pad=0 | 0*15 1 0}}
  - name: BF16 corners, with scalar 2, EQ
    given: {a0: 0x6c3f79f36ea58000, tiles: {T#1: &tile75 BF16 valid=2x8 cycle | 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1}}
    run: &run76 BSTART.VEC TCMPS, BF16; B.DATR Zero; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 1 0*4}}
  - name: BF16 corners, with scalar 3, EQ
    given: {a0: 0x514cd448a89dd555, tiles: {T#1: &tile77 BF16 | 0xd553 0xd557 0xd55d 0xd575 0xd5d5 0xd755 -9.6e17 -2.7e32}}
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=1x8 repeat pad=0 | 0}}
  - name: BF16 corners, with scalar 4, EQ
    given: {a0: 0x568e57f6faadffc1, tiles: {T#1: *tile75}}
    run: *run76
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: BF16 corners, with scalar 1, NE
    given: {a0: 0x36959bdbf9738000, tiles: {T#1: &tile78 BF16 valid=3x8 cycle | 0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81 1 0xffc1 0x7fc1 inf snan 0x3f82 1.01 3.39e38 2e-40 0xff7f}}
    run: &run79 BSTART.VEC TCMPS, BF16; B.DATR Zero, NE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=3x8 cycle pad=0 | 0 0 1*16}}
  - name: BF16 corners, with scalar 2, NE
    given: {a0: 0xcd38e1f94d1f0001, tiles: {T#1: *tile78}}
    run: *run79
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=3x8 repeat pad=0 | 1 1 0 1 1 1 | 1*6 | 1*4 0 1}}
  - name: BF16 corners, with scalar 3, NE
    given:
      a0: 0xd53d681eda0d5555
      tiles:
        T#1: BF16
         | 4.3e-26 3408 2.23e8 5.72e10 9.15e11 3.66e12 7.32e12 0x5515
         | 0x5535 0x5545 1.41e13 0x5551 1.45e13 0x5555 1.49e13 0x5565
         | 2.05e13 5.85e13 3.75e15 6.3e22 4.3e-26 3408 2.23e8 5.72e10
    run: *run79
    expect: {tiles: {U#1: PRED shape=8x8 valid=3x8 repeat pad=0 | 1*6 | 1*5 0}}
  - name: BF16 corners, with scalar 4, NE
    given: {a0: 0x2ab35df8b749d555, tiles: {T#1: &tile80 BF16 | -1.5 0xd557 0xd55d 0xd575 0xd5d5 0xd755 -9.6e17 -2.7e32}}
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, NE; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=1x8 repeat pad=0 | 1}}
  - name: BF16 corners, with scalar 5, NE
    given: {a0: 0x540652cb3d65ffc1, tiles: {T#1: BF16 | 0}}
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, NE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=64x1 pad=0 | 1}}
  - name: BF16 corners, with scalar 1, LT
    given:
      a0: 0xd315cf9fdf355555
      tiles:
        T#1: *tile74
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, LT; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 pad=0 | 1*8 | 1*7 0 | 0*8 | 0 1*4 0 1 1}}
  - name: BF16 corners, with scalar 2, LT
    given: {a0: 0x7cac7480d12b8000, tiles: {T#1: *tile75}}
    run: &run81 BSTART.VEC TCMPS, BF16; B.DATR Zero, LT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: *tile62}}
  - name: BF16 corners, with scalar 3, LT
    given: {a0: 0x3cf3683320bbd555, tiles: {T#1: *tile77}}
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, LT; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0 1*7}}
  - name: BF16 corners, with scalar 4, LT
    given: {a0: 0x1a4499ba0c3dffc1, tiles: {T#1: *tile75}}
    run: *run81
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: BF16 corners, with scalar 1, GT
    given:
      a0: 0x8bd067470c5d5555
      tiles:
        T#1: BF16
         | 2.23e8 9.15e11 7.32e12 0x5535 1.41e13 1.45e13 0x5555 1.48e13
         | 1.49e13 1.52e13 0x5565 0x5575 2.05e13 2.93e13 5.85e13 2.34e14
         | 3.75e15 9.6e17 6.3e22 2.7e32 -0 2.23e8 9.15e11 7.32e12
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, GT; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0*7 1 | 1*8 | 1*4 0*4}}
  - name: BF16 corners, with scalar 2, GT
    given:
      a0: 0x2c595b616c27d555
      tiles:
        T#1: BF16
         | 0x5555 0x9555 -1.5 -3408 0xd155 0xd455 0xd515 0xd545
         | 0xd551 0xd554 0xd556 0x5555 0x9555 -1.5 -3408 0xd155
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, GT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 1*8 | 1 1 0 1*5}}
  - name: BF16 corners, with scalar 3, GT
    given: {a0: 0x5172932ae401ffc1, tiles: {T#1: BF16 | 0xffc1}}
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, GT; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=64x1 pad=0 | 0}}
  - name: BF16 corners, with scalar 1, LE
    given: {a0: 0x447c8aa7df7b8000, tiles: {T#1: *tile78}}
    run: &run82 BSTART.VEC TCMPS, BF16; B.DATR Zero, LE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: *tile71}}
  - name: BF16 corners, with scalar 2, LE
    given: {a0: 0xb096d059f5ff0001, tiles: {T#1: *tile78}}
    run: *run82
    expect: {flags: invalid, tiles: {U#1: PRED shape=8x8 valid=3x8 cycle pad=0 | 1*7 0*10}}
  - name: BF16 corners, with scalar 3, LE
    given:
      a0: 0x88c8f40af8fd5555
      tiles:
        T#1: BF16
         | 2.23e8 9.15e11 7.32e12 0x5535 1.41e13 1.45e13 0x5555 1.48e13
         | 1.52e13 0x5565 0x5575 2.05e13 2.93e13 5.85e13 2.34e14 3.75e15
         | 9.6e17 6.3e22 2.7e32 2.23e8 9.15e11 7.32e12 0x5535 1.41e13
    run: *run82
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 1*7 0 | 0*8 | 0 0 0 1*5}}
  - name: BF16 corners, with scalar 4, LE
    given:
      a0: 0x54e75394a273d555
      tiles:
        T#1: BF16
         | 0x5555 0x9555 -1.5 -3408 0xd155 0xd455 0xd515 0xd545
         | 0xd551 0xd554 0xd559 0x5555 0x9555 -1.5 -3408 0xd155
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, LE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0*8 | 0 0 1 0*5}}
  - name: BF16 corners, with scalar 5, LE
    given: {a0: 0x6271bb6a84d1ffc1, tiles: {T#1: BF16 | 0}}
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, LE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=64x1 pad=0 | 0}}
  - name: BF16 corners, with scalar 1, GE
    given:
      a0: 0xbd205d1fce3f5555
      tiles:
        T#1: BF16
         | 4.3e-26 3408 2.23e8 5.72e10 9.15e11 3.66e12 7.32e12 0x5515
         | 0x5535 0x5545 1.41e13 0x5551 1.45e13 1.46e13 0x5555 1.47e13
         | 1.49e13 0x5565 2.05e13 5.85e13 3.75e15 6.3e22 -0 0xd555
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, GE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0*8 | 0*6 1 1 | 1*6 0 0}}
  - name: BF16 corners, with scalar 2, GE
    given: {a0: 0x3703ca81facfd555, tiles: {T#1: *tile80}}
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, GE; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 1 0*7}}
  - name: BF16 corners, with scalar 3, GE
    given: {a0: 0x197563b2dd31ffc1, tiles: {T#1: BF16 | 0xffc1}}
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, GE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=64x1 pad=0 | 0}}
  - name: E4M3 corners, with scalar 1, EQ
    given:
      a0: 0xc724d66b37f28d55
      tiles:
        T#1: &tile83 E4M3
         | 0 0x01 0x15 1.5 3.25 6.5 9 13
         | 14 18 52 -0 0x81 -13 0xff 0
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 valid=2x8 cycle pad=0 | 0*7 1 0}}
  - name: E4M3 corners, with scalar 2, EQ
    given: {a0: 0x5b717e63b9a5d980, tiles: {T#1: E4M3 | 0 0x01 1.5 -0 0x81 -1.5 0xff}}
    run: &run84 BSTART.VEC TCMPS, E4M3; B.DATR Zero; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1 0 0 1 0 0 0}}
  - name: E4M3 corners, with scalar 3, EQ
    given: {a0: 0x3cf8ab1b26b5d3d5, tiles: {T#1: E4M3 | -11 -15 -26 -208}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0*4}}
  - name: E4M3 corners, with scalar 4, EQ
    given: {a0: 0x5eac9fa3a68b31ff, tiles: {T#1: E4M3 | 0 0x01 1.5 -0 0x81 -1.5 0xff}}
    run: *run84
    expect: {tiles: {U#1: PRED shape=16x8 valid=1x7 repeat pad=0 | 0}}
  - name: E4M3 corners, with scalar 1, NE
    given: {a0: 0xa870563a06f83155, tiles: {T#1: &tile85 E4M3 | 0x15 3.25 6.5 9 11 12 13 14 | 18 52 -0 -13 0x15 3.25 6.5 9}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, NE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile86 PRED shape=16x8 valid=2x8 cycle pad=0 | 1*6 0 1 1 1}}
  - name: E4M3 corners, with scalar 2, NE
    given: {a0: 0x113f007b1180bd5, tiles: {T#1: E4M3 | -1.5 -15 -26 -208}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, NE; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 1*4}}
  - name: E4M3 corners, with scalar 1, LT
    given:
      a0: 0x3909e83346a9ed80
      tiles:
        T#1: &tile87 E4M3
         | 0 -0 0x01 0x81 -1 -1.125 0xff 1
         | nan 1.25 1.125 448 0x02 -448 0 -0
    run: &run88 BSTART.VEC TCMPS, E4M3; B.DATR Zero, LT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0 0 0 1 1 1 0 0 | 0*5 1 0 0}}
  - name: E4M3 corners, with scalar 2, LT
    given:
      a0: 0xe2913c69cc0e5f7f
      tiles:
        T#1: *tile87
    run: *run88
    expect: {tiles: {U#1: PRED shape=16x8 valid=2x8 repeat pad=0 | 0}}
  - name: E4M3 corners, with scalar 3, LT
    given:
      a0: 0xe558e411c484f155
      tiles:
        T#1: *tile83
    run: *run88
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1*7 0 | 0 0 0 1 1 1 0 1}}
  - name: E4M3 corners, with scalar 4, LT
    given: {a0: 0x698e2da5bb187d5, tiles: {T#1: E4M3 | -11 -15 -26 -208}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, LT; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0 1 1 1}}
  - name: E4M3 corners, with scalar 1, GT
    given: {a0: 0xb85737fd23d80955, tiles: {T#1: E4M3 valid=2x8 cycle | 6.5 11 13 15 18 26 52 208 -0}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, GT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile89 PRED shape=16x8 valid=2x8 cycle pad=0 | 0 0 0 1*5 0}}
  - name: E4M3 corners, with scalar 2, GT
    given: {a0: 0x4ead734513947bd5, tiles: {T#1: E4M3 | 13 0x95 -1.5 -3.25 -9 -12 -14}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, GT; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1*6 0}}
  - name: E4M3 corners, with scalar 1, LE
    given:
      a0: 0x11be5ee1fe119780
      tiles:
        T#1: *tile87
    run: &run90 BSTART.VEC TCMPS, E4M3; B.DATR Zero, LE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1 1 0 1 1 1 0 0 | 0*5 1 1 1}}
  - name: E4M3 corners, with scalar 2, LE
    given:
      a0: 0xa373b608f405837f
      tiles:
        T#1: *tile87
    run: *run90
    expect: {tiles: {U#1: PRED shape=16x8 valid=2x8 repeat pad=0 | 0}}
  - name: E4M3 corners, with scalar 3, LE
    given: {a0: 0x9086777899105b55, tiles: {T#1: E4M3 | 6.5 11 13 15 18 26 52 208}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, LE; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1 1 1 0*5}}
  - name: E4M3 corners, with scalar 4, LE
    given: {a0: 0x3574cbbc7a573bd5, tiles: {T#1: E4M3 | 13 0x95 -1.5 -3.25 -9 -12 -14}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, LE; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0*6 1}}
  - name: E4M3 corners, with scalar 1, GE
    given: {a0: 0x96dddea835589b55, tiles: {T#1: *tile85}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, GE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 valid=2x8 cycle pad=0 | 0*6 1*4}}
  - name: E4M3 corners, with scalar 2, GE
    given: {a0: 0x1dd9fe44039655d5, tiles: {T#1: E4M3 | -1.5 -15 -26 -208}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, GE; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 1 0 0 0}}
  - name: E5M2 corners, with scalar 1, EQ
    given: {a0: 0xa358ed68d77c2d55, tiles: {T#1: &tile91 E5M2 valid=3x8 cycle | 0 2e-5 0.0012 1.5 5 20 40 80 96 160 1280 inf snan -0 -2e-5 -80 -inf 0xff}}
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 valid=3x8 cycle pad=0 | 0*7 1 0*9}}
  - name: E5M2 corners, with scalar 2, EQ
    given: {a0: 0x2fddb2eccef60f80, tiles: {T#1: &tile92 E5M2 valid=2x8 cycle | 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff}}
    run: &run93 BSTART.VEC TCMPS, E5M2; B.DATR Zero; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 valid=2x8 cycle pad=0 | 1 0*4}}
  - name: E5M2 corners, with scalar 3, EQ
    given: {a0: 0x194e14ef70ab37d5, tiles: {T#1: E5M2 | -56 -112 -320 -20480}}
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0*4}}
  - name: E5M2 corners, with scalar 4, EQ
    given: {a0: 0x1848302c788523ff, tiles: {T#1: *tile92}}
    run: *run93
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 valid=2x8 repeat pad=0 | 0}}
  - name: E5M2 corners, with scalar 1, NE
    given:
      a0: 0xcb3c3bc7087a3d55
      tiles:
        T#1: E5M2
         | 0.0012 5 20 40 56 64 80 96
         | 160 1280 -0 -80 0.0012 5 20 40
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, NE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile86}}
  - name: E5M2 corners, with scalar 2, NE
    given: {a0: 0x1271185d86c127d5, tiles: {T#1: E5M2 | -1.5 -112 -320 -20480}}
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, NE; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 1*4}}
  - name: E5M2 corners, with scalar 1, LT
    given: {a0: 0xdc9ed4d07f9c8355, tiles: {T#1: *tile91}}
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, LT; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 valid=3x8 cycle pad=0 | 1*7 0*6 1*4 0}}
  - name: E5M2 corners, with scalar 2, LT
    given: {a0: 0x8650fffca345b80, tiles: {T#1: *tile92}}
    run: &run94 BSTART.VEC TCMPS, E5M2; B.DATR Zero, LT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 valid=2x8 cycle pad=0 | 0*6 1 1 1 0}}
  - name: E5M2 corners, with scalar 3, LT
    given: {a0: 0x267c5f3f1dff05d5, tiles: {T#1: E5M2 | -56 -112 -320 -20480}}
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, LT; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0 1 1 1}}
  - name: E5M2 corners, with scalar 4, LT
    given: {a0: 0x4f42b660aa8ce3ff, tiles: {T#1: *tile92}}
    run: *run94
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 valid=2x8 repeat pad=0 | 0}}
  - name: E5M2 corners, with scalar 1, GT
    given: {a0: 0xbe75375a98370755, tiles: {T#1: E5M2 valid=2x8 cycle | 20 56 80 112 160 320 1280 20480 -0}}
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, GT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile89}}
  - name: E5M2 corners, with scalar 2, GT
    given: {a0: 0x173f3c13c9b893d5, tiles: {T#1: E5M2 | 80 -0.0012 -1.5 -5 -40 -64 -96}}
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, GT; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1*6 0}}
  - name: E5M2 corners, with scalar 1, LE
    given: {a0: 0x1dc463f5d5061980, tiles: {T#1: E5M2 valid=3x8 cycle | 0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd 1 0xff 0x7f inf snan 1.5 1.25 57344 3e-5 -57344}}
    run: &run95 BSTART.VEC TCMPS, E5M2; B.DATR Zero, LE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 valid=3x8 cycle pad=0 | 1 1 0 1*4 0*10 1}}
  - name: E5M2 corners, with scalar 2, LE
    given:
      a0: 0x2ec9eadc9401cbbd
      tiles:
        T#1: &tile96 E5M2
         | 0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
         | 1 0xff 0x7f inf snan 1.5 1.25 57344
         | 3e-5 -57344 -1.5 0 -0 2e-5 -2e-5 -1
    run: *run95
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 valid=3x8 cycle pad=0 | 0*5 1 1 0*5}}
  - name: E5M2 corners, with scalar 3, LE
    given: {a0: 0x99e32a3ecbee1755, tiles: {T#1: E5M2 | 20 56 112 160 320 1280 20480}}
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, LE; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1 1 0*5}}
  - name: E5M2 corners, with scalar 4, LE
    given: {a0: 0x734f396bc90927d5, tiles: {T#1: E5M2 | -0.0012 -5 -40}}
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, LE; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0 0 0}}
  - name: E5M2 corners, with scalar 1, GE
    given:
      a0: 0x14a2de29e95b7b80
      tiles:
        T#1: E5M2
         | 0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
         | 1 0xff 0x7f inf snan 1.5 1.25 57344
         | 3e-5 -57344 -3e-5 0 -0 2e-5 -2e-5 -1
    run: &run97 BSTART.VEC TCMPS, E5M2; B.DATR Zero, GE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 pad=0 | 1 1 1 0*5 | 1 0 0 1 0 1 1 1 | 1 0 0 1 1 1 0 0}}
  - name: E5M2 corners, with scalar 2, GE
    given:
      a0: 0x543a50ffc6ff67bd
      tiles:
        T#1: *tile96
    run: *run97
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 pad=0 | 1*6 0 0 | 1 0 0 1 0 1 1 1 | 1 0 0 1*5}}
  - name: E5M2 corners, with scalar 3, GE
    given: {a0: 0xcdf95e1ba2fb4b55, tiles: {T#1: E5M2 | 0.0012 5 20 40 56 160 1280 -80}}
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, GE; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0*5 1 1 0}}
  - name: E5M2 corners, with scalar 4, GE
    given: {a0: 0x21170e84221819d5, tiles: {T#1: E5M2 | -320 -20480}}
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, GE; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=64x2 pad=0 | 0 0}}
  - name: S64 corners, with scalar 1, EQ
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: S64
         | 0x1555555555555555 0x4555555555555555 0x5155555555555555 0x5455555555555555 0x5515555555555555 0x5545555555555555 0x5551555555555555 0x5554555555555555
         | 0x5555155555555555 0x5555455555555555 0x5555515555555555 0x5555545555555555 0x5555551555555555 0x5555554555555555 0x5555555155555555 0x5555555455555554
         | 0x5555555455555555 0x5555555515555555 0x5555555545555555 0x5555555551555555 0x5555555554555555 0x5555555555155555 0x5555555555455555 0x5555555555515555
         | 0x5555555555545555 0x5555555555551555 0x5555555555554555 0x5555555555555155 0x5555555555555455 0x5555555555555515 0x5555555555555545 0x5555555555555551
         | 0x5555555555555554 0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555
         | 0x555555555555d555 0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555
         | 0x55555555d5555555 0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555
         | 0x5555d55555555555 0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555
    run: BSTART.VEC TCMPS, S64; B.DATR Zero; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=8x8 repeat | 0}}
  - name: S64 corners, with scalar 2, EQ
    given: {a0: 0x8000000000000000, tiles: {T#1: &tile98 S64 | 0 1 0x7fffffffffffffff 0x8000000000000000 -1}}
    run: &run99 BSTART.VEC TCMPS, S64; B.DATR Zero; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=2x8 pad=0 | 0 0 0 1 0}}
  - name: S64 corners, with scalar 3, EQ
    given: {a0: -1, tiles: {T#1: *tile98}}
    run: *run99
    expect: {tiles: {U#1: PRED shape=2x8 pad=0 | 0*4 1}}
  - name: S64 corners, with scalar 1, NE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: S64 valid=9x8 cycle | 0x1555555555555555 0x4555555555555555 0x5155555555555555 0x5455555555555555 0x5515555555555555 0x5545555555555555 0x5551555555555555 0x5554555555555555 0x5555155555555555 0x5555455555555555 0x5555515555555555 0x5555545555555555 0x5555551555555555 0x5555554555555555 0x5555555155555555 0x5555555455555554 0x5555555455555555 0x5555555515555555 0x5555555545555555 0x5555555551555555 0x5555555554555555 0x5555555555155555 0x5555555555455555 0x5555555555515555 0x5555555555545555 0x5555555555551555 0x5555555555554555 0x5555555555555155 0x5555555555555455 0x5555555555555515 0x5555555555555545 0x5555555555555551 0x5555555555555554 0x5555555555555555 0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555 0x555555555555d555 0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555 0x55555555d5555555 0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555 0x5555d55555555555 0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555 0xd555555555555555
    run: BSTART.VEC TCMPS, S64; B.DATR Zero, NE; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile100 PRED shape=16x8 valid=9x8 repeat pad=0 (| 1*7)*4 | 1 0 1*5}}
  - name: S64 corners, with scalar 1, LT
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: S64
         | 0x1555555555555555 0x3555555555555555 0x4555555555555555 0x4d55555555555555 0x5155555555555555 0x5355555555555555 0x5455555555555555 0x54d5555555555555
         | 0x5515555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555 0x5553555555555555 0x5554555555555555 0x5554d55555555555
         | 0x5555155555555555 0x5555355555555555 0x5555455555555555 0x55554d5555555555 0x5555515555555555 0x5555535555555555 0x5555545555555555 0x555554d555555555
         | 0x5555551555555555 0x5555553555555555 0x5555554555555555 0x5555554d55555555 0x5555555155555555 0x5555555355555555 0x5555555455555555 0x55555554d5555555
         | 0x5555555515555555 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555 0x5555555554555555 0x5555555554d55555
         | 0x5555555555155555 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555 0x5555555555545555 0x555555555554d555
         | 0x5555555555551555 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355 0x5555555555555455 0x55555555555554d5
         | 0x5555555555555515 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553 0x5555555555555554 0x5555555555555556
         | 0x5555555555555559 0x5555555555555565 0x5555555555555595 0x5555555555555655 0x5555555555555955 0x5555555555556555 0x5555555555559555 0x5555555555565555
         | 0x5555555555595555 0x5555555555655555 0x5555555555955555 0x5555555556555555 0x5555555559555555 0x5555555565555555 0x5555555595555555 0x5555555655555555
         | 0x5555555955555555 0x5555556555555555 0x5555559555555555 0x5555565555555555 0x5555595555555555 0x5555655555555555 0x5555955555555555 0x5556555555555555
         | 0x5559555555555555 0x5565555555555555 0x5595555555555555 0x5655555555555555 0x5955555555555555 0x6555555555555555 0xd555555555555555 0x1555555555555555
    run: BSTART.VEC TCMPS, S64; B.DATR Zero, LT; C.B.DIMI 8, 12, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile101 PRED shape=16x8 pad=0 (| 1*8)*7 | 1*7 0 | 0*8 | 0*8 | 0*8 | 0*6 1 1}}
  - name: S64 corners, with scalar 2, LT
    given: {a0: 0x8000000000000000, tiles: {T#1: *tile98}}
    run: &run102 BSTART.VEC TCMPS, S64; B.DATR Zero, LT; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=2x8 pad=0 | 0*5}}
  - name: S64 corners, with scalar 3, LT
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1: &tile103 S64
         | 0x8aaaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaaa8aaaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
         | 0xaaaa8aaaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaaa8aaaaaaaa 0xaaaaaaaa2aaaaaaa
         | 0xaaaaaaaa8aaaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaaa2aaa
         | 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaaa8 0x8aaaaaaaaaaaaaaa
    run: BSTART.VEC TCMPS, S64; B.DATR Zero, LT; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 1}}
  - name: S64 corners, with scalar 4, LT
    given: {a0: -1, tiles: {T#1: *tile98}}
    run: *run102
    expect: {tiles: {U#1: PRED shape=2x8 pad=0 | 0 0 0 1 0}}
  - name: S64 corners, with scalar 1, GT
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: S64
         | 0x3555555555555555 0x4d55555555555555 0x5355555555555555 0x54d5555555555555 0x5535555555555555 0x554d555555555555 0x5553555555555555 0x5554d55555555555
         | 0x5555355555555555 0x55554d5555555555 0x5555535555555555 0x555554d555555555 0x5555553555555555 0x5555554d55555555 0x5555555355555555 0x55555554d5555555
         | 0x5555555535555555 0x555555554d555555 0x5555555553555555 0x5555555554d55555 0x5555555555355555 0x55555555554d5555 0x5555555555535555 0x555555555554d555
         | 0x5555555555553555 0x5555555555554d55 0x5555555555555355 0x55555555555554d5 0x5555555555555535 0x555555555555554d 0x5555555555555553 0x5555555555555555
         | 0x5555555555555556 0x5555555555555557 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5
         | 0x5555555555555655 0x5555555555555755 0x5555555555555955 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555
         | 0x5555555555565555 0x5555555555575555 0x5555555555595555 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555
         | 0x5555555556555555 0x5555555557555555 0x5555555559555555 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555
         | 0x5555555655555555 0x5555555755555555 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555
         | 0x5555565555555555 0x5555575555555555 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555
         | 0x5556555555555555 0x5557555555555555 0x5559555555555555 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555
         | 0x5655555555555555 0x5755555555555555 0x5955555555555555 0x5d55555555555555 0x6555555555555555 0x7555555555555555 -1 0x3555555555555555
    run: BSTART.VEC TCMPS, S64; B.DATR Zero, GT; C.B.DIMI 8, 12, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 (| 0*8)*4 (| 1*8)*7 | 1*6 0 0}}
  - name: S64 corners, with scalar 2, GT
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1: S64 valid=5x8 cycle | 0x2aaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaabaaaaaaaa 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa
    run: BSTART.VEC TCMPS, S64; B.DATR Zero, GT; C.B.DIMI 8, 5, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=5x8 repeat pad=0 | 1}}
  - name: S64 corners, with scalar 1, LE
    given:
      a0: 0x8000000000000001
      tiles:
        T#1: &tile104 S64
         | 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000
         | 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0x32257a1b1a8f97da 0x8000000000000000 0x8000000000000001 0x8000000000000002
    run: &run105 BSTART.VEC TCMPS, S64; B.DATR Zero, LE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=2x8 | 1 1 0*6 | 0*5 1 1 0}}
  - name: S64 corners, with scalar 2, LE
    given:
      a0: 1
      tiles:
        T#1: *tile104
    run: *run105
    expect: {tiles: {U#1: PRED shape=2x8 | 1 1 1 0 1 1 1 0 | 0 0 1 0 0 1 1 1}}
  - name: S64 corners, with scalar 3, LE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: S64
         | 0x3555555555555555 0x4d55555555555555 0x5355555555555555 0x54d5555555555555 0x5535555555555555 0x554d555555555555 0x5553555555555555 0x5554d55555555555
         | 0x5555355555555555 0x55554d5555555555 0x5555535555555555 0x555554d555555555 0x5555553555555555 0x5555554d55555555 0x5555555355555555 0x5555555535555555
         | 0x555555554d555555 0x5555555553555555 0x5555555554d55555 0x5555555555355555 0x55555555554d5555 0x5555555555535555 0x555555555554d555 0x5555555555553555
         | 0x5555555555554d55 0x5555555555555355 0x55555555555554d5 0x5555555555555535 0x555555555555554d 0x5555555555555553 0x5555555555555557 0x5555555555555559
         | 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5 0x5555555555555655 0x5555555555555755 0x5555555555555955
         | 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555 0x5555555555565555 0x5555555555575555 0x5555555555595555
         | 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555 0x5555555556555555 0x5555555557555555 0x5555555559555555
         | 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555 0x5555555655555555 0x5555555755555555 0x5555555955555555
         | 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555 0x5555565555555555 0x5555575555555555 0x5555595555555555
         | 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555 0x5556555555555555 0x5557555555555555 0x5559555555555555
         | 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5755555555555555 0x5955555555555555
         | 0x5d55555555555555 0x6555555555555555 0x7555555555555555 0x3555555555555555 0x4d55555555555555 0x5355555555555555 0x54d5555555555555 0x5535555555555555
    run: BSTART.VEC TCMPS, S64; B.DATR Zero, LE; C.B.DIMI 8, 12, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile10}}
  - name: S64 corners, with scalar 4, LE
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1: S64
         | 0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa
         | 0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa
         | 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa
         | 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaab
    run: BSTART.VEC TCMPS, S64; B.DATR Zero, LE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 0}}
  - name: S64 corners, with scalar 1, GE
    given:
      a0: 0x8000000000000001
      tiles:
        T#1: *tile104
    run: &run106 BSTART.VEC TCMPS, S64; B.DATR Zero, GE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=2x8 | 0 1*7 | 1*5 0 1 1}}
  - name: S64 corners, with scalar 2, GE
    given:
      a0: 1
      tiles:
        T#1: *tile104
    run: *run106
    expect: {tiles: {U#1: PRED shape=2x8 | 0 0 0 1 0 0 1 1 | 1 1 0 1 1 0 0 0}}
  - name: S64 corners, with scalar 3, GE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: S64
         | 0x1555555555555555 0x3555555555555555 0x4555555555555555 0x4d55555555555555 0x5155555555555555 0x5355555555555555 0x5455555555555555 0x54d5555555555555
         | 0x5515555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555 0x5553555555555555 0x5554555555555555 0x5554d55555555555
         | 0x5555155555555555 0x5555355555555555 0x5555455555555555 0x55554d5555555555 0x5555515555555555 0x5555535555555555 0x5555545555555555 0x555554d555555555
         | 0x5555551555555555 0x5555553555555555 0x5555554555555555 0x5555554d55555555 0x5555555155555555 0x5555555355555555 0x5555555455555555 0x5555555515555555
         | 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555 0x5555555554555555 0x5555555554d55555 0x5555555555155555
         | 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555 0x5555555555545555 0x555555555554d555 0x5555555555551555
         | 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355 0x5555555555555455 0x55555555555554d5 0x5555555555555515
         | 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553 0x5555555555555559 0x5555555555555565 0x5555555555555595
         | 0x5555555555555655 0x5555555555555955 0x5555555555556555 0x5555555555559555 0x5555555555565555 0x5555555555595555 0x5555555555655555 0x5555555555955555
         | 0x5555555556555555 0x5555555559555555 0x5555555565555555 0x5555555595555555 0x5555555655555555 0x5555555955555555 0x5555556555555555 0x5555559555555555
         | 0x5555565555555555 0x5555595555555555 0x5555655555555555 0x5555955555555555 0x5556555555555555 0x5559555555555555 0x5565555555555555 0x5595555555555555
         | 0x5655555555555555 0x5955555555555555 0x6555555555555555 0x1555555555555555 0x3555555555555555 0x4555555555555555 0x4d55555555555555 0x5155555555555555
    run: BSTART.VEC TCMPS, S64; B.DATR Zero, GE; C.B.DIMI 8, 12, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 (| 0*8)*7 | 0*5 1 1 1 | 1*8 | 1*8 | 1*8 | 1 1 1 0*5}}
  - name: S64 corners, with scalar 4, GE
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1: *tile103
    run: BSTART.VEC TCMPS, S64; B.DATR Zero, GE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 0}}
  - name: S32 corners, with scalar 1, EQ
    given:
      a0: 0xe70b780000001
      tiles:
        T#1: &tile107 S32
         | 0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
         | 65535 65537 -65536 0x7ffffffd 0x085b40b5 0x80000000 0x80000001 0x80000002
    run: &run108 BSTART.VEC TCMPS, S32; B.DATR Zero; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 1 0*6 | 0*6 1 0}}
  - name: S32 corners, with scalar 2, EQ
    given:
      a0: 0xd323f99300010000
      tiles:
        T#1: *tile107
    run: *run108
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 0*7 1 0}}
  - name: S32 corners, with scalar 3, EQ
    given: {a0: 0xe205b32b00000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: &run109 BSTART.VEC TCMPS, S32; B.DATR Zero; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 0*4}}
  - name: S32 corners, with scalar 4, EQ
    given: {a0: 0xb9d107a700000001, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run109
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 1 0 0 0}}
  - name: S32 corners, with scalar 5, EQ
    given:
      a0: 0x9bc69f1355555555
      tiles:
        T#1: S32
         | 0x15555555 0x45555555 0x51555555 0x54555555 0x55155555 0x55455555 0x55515555 0x55551555
         | 0x55554555 0x55555155 0x55555455 0x55555515 0x55555545 0x55555551 0x55555557 0x5555555d
         | 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555 0x5555d555 0x55575555 0x555d5555
         | 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555 0x15555555 0x45555555 0x51555555
    run: BSTART.VEC TCMPS, S32; B.DATR Zero; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 0}}
  - name: S32 corners, with scalar 6, EQ
    given: {a0: 0xd84045617fffffff, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run109
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 1 0 0}}
  - name: S32 corners, with scalar 7, EQ
    given: {a0: 0x30b0497f80000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run109
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 0 1 0}}
  - name: S32 corners, with scalar 8, EQ
    given: {a0: 0x21306fb7ffffffff, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run109
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0*4 1}}
  - name: S32 corners, with scalar 1, NE
    given: {a0: 0x939f81bb00000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: &run110 BSTART.VEC TCMPS, S32; B.DATR Zero, NE; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 1*4}}
  - name: S32 corners, with scalar 2, NE
    given: {a0: 0xe97a46ab00000001, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run110
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 0 1 1 1}}
  - name: S32 corners, with scalar 3, NE
    given:
      a0: 0xb85004e955555555
      tiles:
        T#1: S32
         | 0x15555555 0x45555555 0x51555555 0x54555555 0x55155555 0x55455555 0x55515555 0x55545554
         | 0x55545555 0x55551555 0x55554555 0x55555155 0x55555455 0x55555515 0x55555545 0x55555551
         | 0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555 0x5555d555
         | 0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555 0x15555555
    run: BSTART.VEC TCMPS, S32; B.DATR Zero, NE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 1}}
  - name: S32 corners, with scalar 4, NE
    given: {a0: 0xa09db6b97fffffff, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run110
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 0 1 1}}
  - name: S32 corners, with scalar 5, NE
    given: {a0: 0x7de5c78780000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run110
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 1 0 1}}
  - name: S32 corners, with scalar 6, NE
    given: {a0: 0xc76ead9ffffffff, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run110
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1*4 0}}
  - name: S32 corners, with scalar 1, LT
    given: {a0: 0xaafa948500000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: &run111 BSTART.VEC TCMPS, S32; B.DATR Zero, LT; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 0 1 1}}
  - name: S32 corners, with scalar 2, LT
    given: {a0: 0x801c37cb00000001, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run111
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 0 0 1 1}}
  - name: S32 corners, with scalar 3, LT
    given:
      a0: 0xe3b72d1b55555555
      tiles:
        T#1: &tile112 S32
         | 0x15555555 0x35555555 0x45555555 0x4d555555 0x51555555 0x53555555 0x54555555 0x54d55555
         | 0x55155555 0x55355555 0x55455555 0x554d5555 0x55515555 0x55535555 0x55545555 0x5554d555
         | 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355 0x55555455 0x555554d5
         | 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553 0x55555556 0x55555559
         | 0x55555565 0x55555595 0x55555655 0x55555955 0x55556555 0x55559555 0x55565555 0x55595555
         | 0x55655555 0x55955555 0x56555555 0x59555555 0x65555555 0x15555555 0x35555555 0x45555555
    run: BSTART.VEC TCMPS, S32; B.DATR Zero, LT; C.B.DIMI 8, 6, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile113 PRED shape=8x8 pad=0 | 1*8 | 1*8 | 1*8 | 1*6 0 0 | 0*8 | 0*5 1 1 1}}
  - name: S32 corners, with scalar 4, LT
    given: {a0: 0xda278ed57fffffff, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run111
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 0 1 1}}
  - name: S32 corners, with scalar 5, LT
    given: {a0: 0x2dbb4ee180000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run111
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0*5}}
  - name: S32 corners, with scalar 6, LT
    given:
      a0: 0x5a755fe9aaaaaaaa
      tiles:
        T#1: &tile114 S32
         | 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa 0xaa8aaaaa 0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa
         | 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a 0xaaaaaa8a 0xaaaaaaa2 0xaaaaaaa8 0x8aaaaaaa
    run: BSTART.VEC TCMPS, S32; B.DATR Zero, LT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 1}}
  - name: S32 corners, with scalar 7, LT
    given: {a0: 0x77e0c5f3ffffffff, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run111
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 0 1 0}}
  - name: S32 corners, with scalar 1, GT
    given: {a0: 0x9b86fc2900000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: &run115 BSTART.VEC TCMPS, S32; B.DATR Zero, GT; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 1 1 0 0}}
  - name: S32 corners, with scalar 2, GT
    given: {a0: 0xe210c73500000001, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run115
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 1 0 0}}
  - name: S32 corners, with scalar 3, GT
    given:
      a0: 0x9a68135955555555
      tiles:
        T#1: S32
         | 0x35555555 0x4d555555 0x53555555 0x54d55555 0x55355555 0x554d5555 0x55535555 0x5554d555
         | 0x55553555 0x55554d55 0x55555355 0x555554d5 0x55555535 0x5555554d 0x55555553 0x55555556
         | 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655
         | 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555
         | 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555
         | 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 0x35555555 0x4d555555 0x53555555
    run: BSTART.VEC TCMPS, S32; B.DATR Zero, GT; C.B.DIMI 8, 6, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile116 PRED shape=8x8 pad=0 | 0*8 | 0*7 1 | 1*8 | 1*8 | 1*8 | 1*5 0 0 0}}
  - name: S32 corners, with scalar 4, GT
    given: {a0: 0xba1528577fffffff, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run115
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0*5}}
  - name: S32 corners, with scalar 5, GT
    given: {a0: 0x194635db80000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run115
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 1 0 1}}
  - name: S32 corners, with scalar 6, GT
    given:
      a0: 0x4cc58c01aaaaaaaa
      tiles:
        T#1: &tile117 S32
         | 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaabaaaa
         | 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0xaaaaaaae
    run: BSTART.VEC TCMPS, S32; B.DATR Zero, GT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 1}}
  - name: S32 corners, with scalar 7, GT
    given: {a0: 0x70398ff7ffffffff, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run115
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 1 0 0}}
  - name: S32 corners, with scalar 1, LE
    given:
      a0: 0x58354fb580000001
      tiles:
        T#1: *tile107
    run: &run118 BSTART.VEC TCMPS, S32; B.DATR Zero, LE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 0*6 | 0*5 1 1 0}}
  - name: S32 corners, with scalar 2, LE
    given:
      a0: 0xfb65b45d00010000
      tiles:
        T#1: *tile107
    run: *run118
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 1 0 1*4 | 1 0 1 0 0 1 1 1}}
  - name: S32 corners, with scalar 3, LE
    given: {a0: 0xe1736f0b00000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: &run119 BSTART.VEC TCMPS, S32; B.DATR Zero, LE; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 0 0 1 1}}
  - name: S32 corners, with scalar 4, LE
    given: {a0: 0x8e4e173700000001, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run119
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 0 1 1}}
  - name: S32 corners, with scalar 5, LE
    given:
      a0: 0x892ad12555555555
      tiles:
        T#1: S32
         | 0x35555555 0x4d555555 0x53555555 0x54d55555 0x55355555 0x554d5555 0x55535555 0x55553555
         | 0x55554d55 0x55555355 0x555554d5 0x55555535 0x5555554d 0x55555553 0x55555557 0x55555559
         | 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655 0x55555755 0x55555955
         | 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555 0x55575555 0x55595555
         | 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555 0x57555555 0x59555555
         | 0x5d555555 0x65555555 0x75555555 0x35555555 0x4d555555 0x53555555 0x54d55555 0x55355555
    run: BSTART.VEC TCMPS, S32; B.DATR Zero, LE; C.B.DIMI 8, 6, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile120 PRED shape=8x8 pad=0 | 1*8 | 1*6 0 0 | 0*8 | 0*8 | 0*8 | 0 0 0 1*5}}
  - name: S32 corners, with scalar 6, LE
    given: {a0: 0xdea6d0737fffffff, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run119
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1*5}}
  - name: S32 corners, with scalar 7, LE
    given: {a0: 0x35a5dfa380000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run119
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 0 1 0}}
  - name: S32 corners, with scalar 8, LE
    given:
      a0: 0x4ab9c467aaaaaaaa
      tiles:
        T#1: *tile117
    run: *run118
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 0}}
  - name: S32 corners, with scalar 9, LE
    given: {a0: 0x51733f5fffffffff, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run119
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 0 1 1}}
  - name: S32 corners, with scalar 1, GE
    given: {a0: 0x83c6cc7f00000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: &run121 BSTART.VEC TCMPS, S32; B.DATR Zero, GE; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 1 0 0}}
  - name: S32 corners, with scalar 2, GE
    given: {a0: 0xc775798700000001, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run121
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 1 1 0 0}}
  - name: S32 corners, with scalar 3, GE
    given:
      a0: 0xa71dce4d55555555
      tiles:
        T#1: *tile112
    run: BSTART.VEC TCMPS, S32; B.DATR Zero, GE; C.B.DIMI 8, 6, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: &tile122 PRED shape=8x8 pad=0 | 0*8 | 0*8 | 0*8 | 0*6 1 1 | 1*8 | 1*5 0 0 0}}
  - name: S32 corners, with scalar 4, GE
    given: {a0: 0xf5fc9c537fffffff, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run121
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 1 0 0}}
  - name: S32 corners, with scalar 5, GE
    given: {a0: 0x2e1bf6df80000000, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run121
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1*5}}
  - name: S32 corners, with scalar 6, GE
    given:
      a0: 0x650bc973aaaaaaaa
      tiles:
        T#1: *tile114
    run: BSTART.VEC TCMPS, S32; B.DATR Zero, GE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 0}}
  - name: S32 corners, with scalar 7, GE
    given: {a0: 0x41454443ffffffff, tiles: {T#1: S32 | 0 1 0x7fffffff 0x80000000 -1}}
    run: *run121
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 1 0 1}}
  - name: S16 corners, with scalar 1, EQ
    given:
      a0: 0xf0a7d773bba95555
      tiles:
        T#1: S16
         | 5461 17749 20821 21588 21589 21781 21829 21841
         | 21844 21847 21853 21877 21973 22357 23893 30037
    run: BSTART.VEC TCMPS, S16; B.DATR Zero; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: S16 corners, with scalar 2, EQ
    given: {a0: 0xb8c3957d3a78000, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
    run: &run123 BSTART.VEC TCMPS, S16; B.DATR Zero; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0 0 0 1 0}}
  - name: S16 corners, with scalar 3, EQ
    given: {a0: 0x577b318e2d23ffff, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
    run: *run123
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0*4 1}}
  - name: S16 corners, with scalar 1, NE
    given:
      a0: 0xeaf53c91ccb35555
      tiles:
        T#1: S16 valid=3x8 cycle | 5461 17749 20821 21588 21589 21781 21829 21841 21844 21845 21847 21853 21877 21973 22357 23893 30037 -10923
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, NE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=3x8 repeat pad=0 | 1*7 | 1 0 1*5}}
  - name: S16 corners, with scalar 1, LT
    given:
      a0: 0xce690e1ef5df5555
      tiles:
        T#1: S16
         | 5461 13653 17749 19797 20821 21333 21589 21717
         | 21781 21813 21829 21837 21841 21843 21844 21846
         | 21849 21861 21909 22101 22869 25941 -10923 5461
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LT; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 1*8 | 1*7 0 | 0*6 1 1}}
  - name: S16 corners, with scalar 2, LT
    given: {a0: 0x6211f32deb5b8000, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
    run: &run124 BSTART.VEC TCMPS, S16; B.DATR Zero, LT; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0*5}}
  - name: S16 corners, with scalar 3, LT
    given: {a0: 0x5d5a43868f05aaaa, tiles: {T#1: &tile125 S16 | -30038 -23894 -22358 -21974 -21878 -21854 -21848}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LT; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=1x7 repeat pad=0 | 1}}
  - name: S16 corners, with scalar 4, LT
    given: {a0: 0x6da17ec2a229ffff, tiles: {T#1: S16 | 0 1 32767 -32768 -1}}
    run: *run124
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0 0 0 1 0}}
  - name: S16 corners, with scalar 1, GT
    given:
      a0: 0xe09d7216a28b5555
      tiles:
        T#1: S16
         | 13653 19797 21333 21717 21813 21837 21843 21845
         | 21846 21847 21849 21853 21861 21877 21909 21973
         | 22101 22357 22869 23893 25941 30037 -1 13653
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, GT; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0*8 | 1*8 | 1*6 0 0}}
  - name: S16 corners, with scalar 2, GT
    given: {a0: 0x37d75c9878c1aaaa, tiles: {T#1: S16 valid=2x8 cycle | 10922 -21845 -21842 -21830 -21782 -21590 -20822 -17750 -5462}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, GT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 1}}
  - name: S16 corners, with scalar 1, LE
    given:
      a0: 0x234c838177bd8001
      tiles:
        T#1: &tile126 S16
         | -32768 -32767 -32766 32767 -1 0 1 256
         | 255 257 -256 32765 -11502 -32768 -32767 -32766
    run: &run127 BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 1 1 0*6 | 0*5 1 1 0}}
  - name: S16 corners, with scalar 2, LE
    given:
      a0: 0x9c35b85ba4cd7ffe
      tiles:
        T#1: *tile126
    run: *run127
    expect: {tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 1 1 1 0 1 | 1*5}}
  - name: S16 corners, with scalar 3, LE
    given:
      a0: 0x9e19c2d253015555
      tiles:
        T#1: S16
         | 13653 19797 21333 21717 21813 21837 21843 21847
         | 21849 21853 21861 21877 21909 21973 22101 22357
         | 22869 23893 25941 30037 13653 19797 21333 21717
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 1*7 0 | 0*8 | 0*4 1*4}}
  - name: S16 corners, with scalar 4, LE
    given: {a0: 0x112aca547c87aaaa, tiles: {T#1: S16 | -21842 -21830 -21782 -21590 -20822 -17750 -5462}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=1x7 repeat pad=0 | 0}}
  - name: S16 corners, with scalar 1, GE
    given:
      a0: 0x1b5b6627b9b98001
      tiles:
        T#1: *tile126
    run: &run128 BSTART.VEC TCMPS, S16; B.DATR Zero, GE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0 1*7 | 1*5 0 1 1}}
  - name: S16 corners, with scalar 2, GE
    given:
      a0: 0xb97deb5f79ab7ffe
      tiles:
        T#1: *tile126
    run: *run128
    expect: {tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0 0 0 1 0 | 0*5}}
  - name: S16 corners, with scalar 3, GE
    given:
      a0: 0xf15bf7a7d4915555
      tiles:
        T#1: S16
         | 5461 13653 17749 19797 20821 21333 21589 21717
         | 21781 21813 21829 21837 21841 21843 21849 21861
         | 21909 22101 22869 25941 -10923 5461 13653 17749
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, GE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0*8 | 0*6 1 1 | 1*4 0*4}}
  - name: S16 corners, with scalar 4, GE
    given: {a0: 0x7618e9a71639aaaa, tiles: {T#1: *tile125}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, GE; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=1x7 repeat pad=0 | 0}}
  - name: S8 corners, with scalar 1, EQ
    given: {a0: 0x8016b173fa6c1b55, tiles: {T#1: S8 | 21 68 69 81 84 87 93 117}}
    run: BSTART.VEC TCMPS, S8; B.DATR Zero; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 valid=1x8 repeat pad=0 | 0}}
  - name: S8 corners, with scalar 2, EQ
    given: {a0: 0x24bd213c52f77580, tiles: {T#1: S8 | 0 1 127 -128 -1}}
    run: &run129 BSTART.VEC TCMPS, S8; B.DATR Zero; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0 0 0 1 0}}
  - name: S8 corners, with scalar 3, EQ
    given: {a0: 0x215019a9b7d9b3ff, tiles: {T#1: S8 | 0 1 127 -128 -1}}
    run: *run129
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0*4 1}}
  - name: S8 corners, with scalar 1, NE
    given: {a0: 0x914f69ef4243f155, tiles: {T#1: S8 valid=2x8 cycle | 21 68 69 81 84 85 87 93 117 -43}}
    run: BSTART.VEC TCMPS, S8; B.DATR Zero, NE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 valid=2x8 cycle pad=0 | 1*5 0 1*4}}
  - name: S8 corners, with scalar 1, LT
    given: {a0: 0xcbdca6c5cc348755, tiles: {T#1: S8 | 21 53 69 77 81 83 84 86 | 89 101 -43 21 53 69 77 81}}
    run: BSTART.VEC TCMPS, S8; B.DATR Zero, LT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 valid=2x8 cycle pad=0 | 1*7 0 0 0}}
  - name: S8 corners, with scalar 2, LT
    given: {a0: 0x3c9f097f6351180, tiles: {T#1: S8 | 0 1 127 -128 -1}}
    run: &run130 BSTART.VEC TCMPS, S8; B.DATR Zero, LT; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0*5}}
  - name: S8 corners, with scalar 3, LT
    given: {a0: 0x4b673b1aee5175aa, tiles: {T#1: S8 | -118 -94 -88}}
    run: &run131 BSTART.VEC TCMPS, S8; B.DATR Zero, LT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 1 1 1}}
  - name: S8 corners, with scalar 4, LT
    given: {a0: 0x26a004b4cd01c7ff, tiles: {T#1: S8 | 0 1 127 -128 -1}}
    run: *run130
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0 0 0 1 0}}
  - name: S8 corners, with scalar 1, GT
    given: {a0: 0xa3d35d67cf4edb55, tiles: {T#1: S8 | 53 77 83 85 86 87 89 93 | 101 117 -1 53 77 83 85 86}}
    run: BSTART.VEC TCMPS, S8; B.DATR Zero, GT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0*4 1*4 | 1 1 0*5 1}}
  - name: S8 corners, with scalar 2, GT
    given: {a0: 0x44863c4b912c07aa, tiles: {T#1: S8 | 42 -85 -82 -70 -22}}
    run: BSTART.VEC TCMPS, S8; B.DATR Zero, GT; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1*5}}
  - name: S8 corners, with scalar 1, LE
    given:
      a0: 0x28f5ba09ce43e181
      tiles:
        T#1: &tile132 S8
         | -128 -127 -126 127 -1 0 1 16
         | 15 17 -16 125 116 -128 -127 -126
    run: &run133 BSTART.VEC TCMPS, S8; B.DATR Zero, LE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1 1 0*6 | 0*5 1 1 0}}
  - name: S8 corners, with scalar 2, LE
    given:
      a0: 0x1832870c56fd6f80
      tiles:
        T#1: *tile132
    run: *run133
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1 0*7 | 0*5 1 0 0}}
  - name: S8 corners, with scalar 3, LE
    given: {a0: 0xa9a5cf849032fd55, tiles: {T#1: S8 | 53 77 83 89 93 101 117}}
    run: BSTART.VEC TCMPS, S8; B.DATR Zero, LE; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1 1 1 0*4}}
  - name: S8 corners, with scalar 4, LE
    given: {a0: 0x4920579c1abfa5aa, tiles: {T#1: S8 | -82 -70 -22}}
    run: &run134 BSTART.VEC TCMPS, S8; B.DATR Zero, LE; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0 0 0}}
  - name: S8 corners, with scalar 1, GE
    given:
      a0: 0x53f5b181056bbb81
      tiles:
        T#1: *tile132
    run: &run135 BSTART.VEC TCMPS, S8; B.DATR Zero, GE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0 1*7 | 1*5 0 1 1}}
  - name: S8 corners, with scalar 2, GE
    given:
      a0: 0x1c3ca34dc0a28180
      tiles:
        T#1: *tile132
    run: *run135
    expect: {tiles: {U#1: PRED shape=16x8 valid=2x8 repeat pad=0 | 1}}
  - name: S8 corners, with scalar 3, GE
    given: {a0: 0x8f0a60b48ab55955, tiles: {T#1: S8 valid=2x8 cycle | 21 53 69 77 81 83 89 101 -43}}
    run: *run135
    expect: {tiles: {U#1: PRED shape=16x8 valid=2x8 cycle pad=0 | 0*6 1 1 0}}
  - name: S8 corners, with scalar 4, GE
    given: {a0: 0x4f208e7147cb7aa, tiles: {T#1: S8 | -118 -94 -88}}
    run: &run136 BSTART.VEC TCMPS, S8; B.DATR Zero, GE; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0 0 0}}
  - name: U64 corners, with scalar 1, EQ
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: U64
         | 0x1555555555555555 0x4555555555555555 0x5155555555555555 0x5455555555555555 0x5515555555555555 0x5545555555555555 0x5551555555555555 0x5554555555555555
         | 0x5555155555555555 0x5555455555555555 0x5555515555555555 0x5555545555555555 0x5555551555555555 0x5555554555555555 0x5555555155555555 0x5555555455555554
         | 0x5555555455555555 0x5555555515555555 0x5555555545555555 0x5555555551555555 0x5555555554555555 0x5555555555155555 0x5555555555455555 0x5555555555515555
         | 0x5555555555545555 0x5555555555551555 0x5555555555554555 0x5555555555555155 0x5555555555555455 0x5555555555555515 0x5555555555555545 0x5555555555555551
         | 0x5555555555555554 0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555
         | 0x555555555555d555 0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555
         | 0x55555555d5555555 0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555
         | 0x5555d55555555555 0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555
    run: BSTART.VEC TCMPS, U64; B.DATR Zero; C.B.DIMI 8, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=8x8 repeat | 0}}
  - name: U64 corners, with scalar 2, EQ
    given: {a0: 0x8000000000000000, tiles: {T#1: &tile137 U64 | 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff}}
    run: &run138 BSTART.VEC TCMPS, U64; B.DATR Zero; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=2x8 pad=0 | 0 0 0 1 0}}
  - name: U64 corners, with scalar 3, EQ
    given: {a0: -1, tiles: {T#1: *tile137}}
    run: *run138
    expect: {tiles: {U#1: PRED shape=2x8 pad=0 | 0*4 1}}
  - name: U64 corners, with scalar 1, NE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: U64 valid=9x8 cycle | 0x1555555555555555 0x4555555555555555 0x5155555555555555 0x5455555555555555 0x5515555555555555 0x5545555555555555 0x5551555555555555 0x5554555555555555 0x5555155555555555 0x5555455555555555 0x5555515555555555 0x5555545555555555 0x5555551555555555 0x5555554555555555 0x5555555155555555 0x5555555455555554 0x5555555455555555 0x5555555515555555 0x5555555545555555 0x5555555551555555 0x5555555554555555 0x5555555555155555 0x5555555555455555 0x5555555555515555 0x5555555555545555 0x5555555555551555 0x5555555555554555 0x5555555555555155 0x5555555555555455 0x5555555555555515 0x5555555555555545 0x5555555555555551 0x5555555555555554 0x5555555555555555 0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555 0x555555555555d555 0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555 0x55555555d5555555 0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555 0x5555d55555555555 0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555 0xd555555555555555
    run: BSTART.VEC TCMPS, U64; B.DATR Zero, NE; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile100}}
  - name: U64 corners, with scalar 1, LT
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: U64
         | 0x1555555555555555 0x3555555555555555 0x4555555555555555 0x4d55555555555555 0x5155555555555555 0x5355555555555555 0x5455555555555555 0x54d5555555555555
         | 0x5515555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555 0x5553555555555555 0x5554555555555555 0x5554d55555555555
         | 0x5555155555555555 0x5555355555555555 0x5555455555555555 0x55554d5555555555 0x5555515555555555 0x5555535555555555 0x5555545555555555 0x555554d555555555
         | 0x5555551555555555 0x5555553555555555 0x5555554555555555 0x5555554d55555555 0x5555555155555555 0x5555555355555555 0x5555555455555555 0x55555554d5555555
         | 0x5555555515555555 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555 0x5555555554555555 0x5555555554d55555
         | 0x5555555555155555 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555 0x5555555555545555 0x555555555554d555
         | 0x5555555555551555 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355 0x5555555555555455 0x55555555555554d5
         | 0x5555555555555515 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553 0x5555555555555554 0x5555555555555556
         | 0x5555555555555559 0x5555555555555565 0x5555555555555595 0x5555555555555655 0x5555555555555955 0x5555555555556555 0x5555555555559555 0x5555555555565555
         | 0x5555555555595555 0x5555555555655555 0x5555555555955555 0x5555555556555555 0x5555555559555555 0x5555555565555555 0x5555555595555555 0x5555555655555555
         | 0x5555555955555555 0x5555556555555555 0x5555559555555555 0x5555565555555555 0x5555595555555555 0x5555655555555555 0x5555955555555555 0x5556555555555555
         | 0x5559555555555555 0x5565555555555555 0x5595555555555555 0x5655555555555555 0x5955555555555555 0x6555555555555555 0x1555555555555555 0x3555555555555555
    run: BSTART.VEC TCMPS, U64; B.DATR Zero, LT; C.B.DIMI 8, 12, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile101}}
  - name: U64 corners, with scalar 2, LT
    given: {a0: 0x8000000000000000, tiles: {T#1: *tile137}}
    run: &run139 BSTART.VEC TCMPS, U64; B.DATR Zero, LT; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=2x8 pad=0 | 1 1 1 0 0}}
  - name: U64 corners, with scalar 3, LT
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1: &tile140 U64
         | 0x8aaaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaaa8aaaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
         | 0xaaaa8aaaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaaa8aaaaaaaa 0xaaaaaaaa2aaaaaaa
         | 0xaaaaaaaa8aaaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaaa2aaa
         | 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaaa8 0x8aaaaaaaaaaaaaaa
    run: BSTART.VEC TCMPS, U64; B.DATR Zero, LT; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 1}}
  - name: U64 corners, with scalar 4, LT
    given: {a0: -1, tiles: {T#1: *tile137}}
    run: *run139
    expect: {tiles: {U#1: PRED shape=2x8 pad=0 | 1*4 0}}
  - name: U64 corners, with scalar 1, GT
    given:
      a0: 0x8000000000000001
      tiles:
        T#1: &tile141 U64
         | 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
         | 0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0xffb8b2ee6a39f822 0x8000000000000000 0x8000000000000001 0x8000000000000002
    run: &run142 BSTART.VEC TCMPS, U64; B.DATR Zero, GT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=2x8 | 0 0 1 0 1 0 0 0 | 0 0 1 0 1 0 0 1}}
  - name: U64 corners, with scalar 2, GT
    given:
      tiles:
        T#1: *tile141
    run: *run142
    expect: {tiles: {U#1: PRED shape=2x8 | 1*5 0 1 1 | 1*8}}
  - name: U64 corners, with scalar 3, GT
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: U64
         | 0x3555555555555555 0x4d55555555555555 0x5355555555555555 0x54d5555555555555 0x5535555555555555 0x554d555555555555 0x5553555555555555 0x5554d55555555555
         | 0x5555355555555555 0x55554d5555555555 0x5555535555555555 0x555554d555555555 0x5555553555555555 0x5555554d55555555 0x5555555355555555 0x55555554d5555555
         | 0x5555555535555555 0x555555554d555555 0x5555555553555555 0x5555555554d55555 0x5555555555355555 0x55555555554d5555 0x5555555555535555 0x555555555554d555
         | 0x5555555555553555 0x5555555555554d55 0x5555555555555355 0x55555555555554d5 0x5555555555555535 0x555555555555554d 0x5555555555555553 0x5555555555555557
         | 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5 0x5555555555555655 0x5555555555555755
         | 0x5555555555555955 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555 0x5555555555565555 0x5555555555575555
         | 0x5555555555595555 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555 0x5555555556555555 0x5555555557555555
         | 0x5555555559555555 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555 0x5555555655555555 0x5555555755555555
         | 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555 0x5555565555555555 0x5555575555555555
         | 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555 0x5556555555555555 0x5557555555555555
         | 0x5559555555555555 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5755555555555555
         | 0x5955555555555555 0x5d55555555555555 0x6555555555555555 0x7555555555555555 0x3555555555555555 0x4d55555555555555 0x5355555555555555 0x54d5555555555555
    run: BSTART.VEC TCMPS, U64; B.DATR Zero, GT; C.B.DIMI 8, 12, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile8}}
  - name: U64 corners, with scalar 4, GT
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1: U64
         | 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa
         | 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaaeaaaaaaaa
         | 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa
         | 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba
    run: BSTART.VEC TCMPS, U64; B.DATR Zero, GT; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 1}}
  - name: U64 corners, with scalar 1, LE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: U64
         | 0x3555555555555555 0x4d55555555555555 0x5355555555555555 0x54d5555555555555 0x5535555555555555 0x554d555555555555 0x5553555555555555 0x5554d55555555555
         | 0x5555355555555555 0x55554d5555555555 0x5555535555555555 0x555554d555555555 0x5555553555555555 0x5555554d55555555 0x5555555355555555 0x55555554d5555555
         | 0x5555555535555555 0x555555554d555555 0x5555555553555555 0x5555555554d55555 0x5555555555355555 0x55555555554d5555 0x5555555555535555 0x555555555554d555
         | 0x5555555555553555 0x5555555555554d55 0x5555555555555355 0x55555555555554d5 0x5555555555555535 0x555555555555554d 0x5555555555555553 0x5555555555555555
         | 0x5555555555555556 0x5555555555555557 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5
         | 0x5555555555555655 0x5555555555555755 0x5555555555555955 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555
         | 0x5555555555565555 0x5555555555575555 0x5555555555595555 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555
         | 0x5555555556555555 0x5555555557555555 0x5555555559555555 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555
         | 0x5555555655555555 0x5555555755555555 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555
         | 0x5555565555555555 0x5555575555555555 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555
         | 0x5556555555555555 0x5557555555555555 0x5559555555555555 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555
         | 0x5655555555555555 0x5755555555555555 0x5955555555555555 0x5d55555555555555 0x6555555555555555 0x7555555555555555 0x9555555555555555 0xd555555555555555
    run: BSTART.VEC TCMPS, U64; B.DATR Zero, LE; C.B.DIMI 8, 12, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 valid=12x8 repeat pad=0 | 1 | 1 | 1 | 1 (| 0)*8}}
  - name: U64 corners, with scalar 2, LE
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1: U64
         | 0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa
         | 0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa
         | 0xaaaaaaabaaaaaaaa 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa
         | 0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa
    run: BSTART.VEC TCMPS, U64; B.DATR Zero, LE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 0}}
  - name: U64 corners, with scalar 1, GE
    given:
      a0: 0x8000000000000001
      tiles:
        T#1: *tile141
    run: &run143 BSTART.VEC TCMPS, U64; B.DATR Zero, GE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=2x8 | 0 1 1 0 1 0 0 0 | 0 0 1 0 1 0 1 1}}
  - name: U64 corners, with scalar 2, GE
    given:
      tiles:
        T#1: *tile141
    run: *run143
    expect: {tiles: {U#1: PRED shape=2x8 valid=2x8 repeat | 1}}
  - name: U64 corners, with scalar 3, GE
    given:
      a0: 0x5555555555555555
      tiles:
        T#1: U64
         | 0x1555555555555555 0x3555555555555555 0x4555555555555555 0x4d55555555555555 0x5155555555555555 0x5355555555555555 0x5455555555555555 0x54d5555555555555
         | 0x5515555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555 0x5553555555555555 0x5554555555555555 0x5554d55555555555
         | 0x5555155555555555 0x5555355555555555 0x5555455555555555 0x55554d5555555555 0x5555515555555555 0x5555535555555555 0x5555545555555555 0x555554d555555555
         | 0x5555551555555555 0x5555553555555555 0x5555554555555555 0x5555554d55555555 0x5555555155555555 0x5555555355555555 0x5555555455555555 0x55555554d5555555
         | 0x5555555515555555 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555 0x5555555554555555 0x5555555554d55555
         | 0x5555555555155555 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555 0x5555555555545555 0x555555555554d555
         | 0x5555555555551555 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355 0x5555555555555455 0x55555555555554d5
         | 0x5555555555555515 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553 0x5555555555555559 0x5555555555555565
         | 0x5555555555555595 0x5555555555555655 0x5555555555555955 0x5555555555556555 0x5555555555559555 0x5555555555565555 0x5555555555595555 0x5555555555655555
         | 0x5555555555955555 0x5555555556555555 0x5555555559555555 0x5555555565555555 0x5555555595555555 0x5555555655555555 0x5555555955555555 0x5555556555555555
         | 0x5555559555555555 0x5555565555555555 0x5555595555555555 0x5555655555555555 0x5555955555555555 0x5556555555555555 0x5559555555555555 0x5565555555555555
         | 0x5595555555555555 0x5655555555555555 0x5955555555555555 0x6555555555555555 0x1555555555555555 0x3555555555555555 0x4555555555555555 0x4d55555555555555
    run: BSTART.VEC TCMPS, U64; B.DATR Zero, GE; C.B.DIMI 8, 12, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 (| 0*8)*7 | 0*6 1 1 | 1*8 | 1*8 | 1*8 | 1*4 0*4}}
  - name: U64 corners, with scalar 4, GE
    given:
      a0: 0xaaaaaaaaaaaaaaaa
      tiles:
        T#1: *tile140
    run: BSTART.VEC TCMPS, U64; B.DATR Zero, GE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 0}}
  - name: U32 corners, with scalar 1, EQ
    given: {a0: 0xec3dbf0900000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: &run144 BSTART.VEC TCMPS, U32; B.DATR Zero; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 0*4}}
  - name: U32 corners, with scalar 2, EQ
    given: {a0: 0x90182de300000001, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run144
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 1 0 0 0}}
  - name: U32 corners, with scalar 3, EQ
    given:
      a0: 0xf922919f55555555
      tiles:
        T#1: U32
         | 0x15555555 0x45555555 0x51555555 0x54555555 0x55155555 0x55455555 0x55515555 0x55545554
         | 0x55545555 0x55551555 0x55554555 0x55555155 0x55555455 0x55555515 0x55555545 0x55555551
         | 0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555 0x5555d555
         | 0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555 0x15555555
    run: BSTART.VEC TCMPS, U32; B.DATR Zero; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 0}}
  - name: U32 corners, with scalar 4, EQ
    given: {a0: 0xd7c01e6b7fffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run144
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 1 0 0}}
  - name: U32 corners, with scalar 5, EQ
    given: {a0: 0x3e4f376180000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run144
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 0 1 0}}
  - name: U32 corners, with scalar 6, EQ
    given: {a0: 0x2c768e7dffffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run144
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0*4 1}}
  - name: U32 corners, with scalar 1, NE
    given:
      a0: 0x63019f8180000001
      tiles:
        T#1: &tile145 U32
         | 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
         | 65535 65537 0xffff0000 0x7ffffffd 0x252c7ae1 0x80000000 0x80000001 0x80000002
    run: &run146 BSTART.VEC TCMPS, U32; B.DATR Zero, NE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 0 1*6 | 1*6 0 1}}
  - name: U32 corners, with scalar 2, NE
    given:
      a0: 0x8491fc3100000001
      tiles:
        T#1: *tile145
    run: *run146
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 cycle pad=0 | 1*6 0 1 1 1}}
  - name: U32 corners, with scalar 3, NE
    given: {a0: 0xfade706300000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: &run147 BSTART.VEC TCMPS, U32; B.DATR Zero, NE; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 1*4}}
  - name: U32 corners, with scalar 4, NE
    given:
      a0: 0xc602095155555555
      tiles:
        T#1: U32
         | 0x15555555 0x45555555 0x51555555 0x54555555 0x55155555 0x55455555 0x55515555 0x55551555
         | 0x55554555 0x55555155 0x55555455 0x55555515 0x55555545 0x55555551 0x55555557 0x5555555d
         | 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555 0x5555d555 0x55575555 0x555d5555
         | 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555 0x15555555 0x45555555 0x51555555
    run: BSTART.VEC TCMPS, U32; B.DATR Zero, NE; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=4x8 repeat | 1}}
  - name: U32 corners, with scalar 5, NE
    given: {a0: 0x9988a5517fffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run147
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 0 1 1}}
  - name: U32 corners, with scalar 6, NE
    given: {a0: 0x1a2c7fef80000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run147
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 1 0 1}}
  - name: U32 corners, with scalar 7, NE
    given: {a0: 0x58cf415bffffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run147
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1*4 0}}
  - name: U32 corners, with scalar 1, LT
    given: {a0: 0xdb7cd0c700000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: &run148 BSTART.VEC TCMPS, U32; B.DATR Zero, LT; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0*5}}
  - name: U32 corners, with scalar 2, LT
    given: {a0: 0x9113d78d00000001, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run148
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 0*4}}
  - name: U32 corners, with scalar 3, LT
    given:
      a0: 0xe6446a3b55555555
      tiles:
        T#1: &tile149 U32
         | 0x15555555 0x35555555 0x45555555 0x4d555555 0x51555555 0x53555555 0x54555555 0x54d55555
         | 0x55155555 0x55355555 0x55455555 0x554d5555 0x55515555 0x55535555 0x55545555 0x5554d555
         | 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355 0x55555455 0x555554d5
         | 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553 0x55555556 0x55555559
         | 0x55555565 0x55555595 0x55555655 0x55555955 0x55556555 0x55559555 0x55565555 0x55595555
         | 0x55655555 0x55955555 0x56555555 0x59555555 0x65555555 0x15555555 0x35555555 0x45555555
    run: BSTART.VEC TCMPS, U32; B.DATR Zero, LT; C.B.DIMI 8, 6, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile113}}
  - name: U32 corners, with scalar 4, LT
    given: {a0: 0x87fd4ee17fffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run148
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 0 0 0}}
  - name: U32 corners, with scalar 5, LT
    given: {a0: 0x3d8e5a7d80000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run148
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 1 0 0}}
  - name: U32 corners, with scalar 6, LT
    given:
      a0: 0x43fb8667aaaaaaaa
      tiles:
        T#1: &tile150 U32
         | 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa 0xaa8aaaaa 0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa
         | 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a 0xaaaaaa8a 0xaaaaaaa2 0xaaaaaaa8 0x8aaaaaaa
    run: BSTART.VEC TCMPS, U32; B.DATR Zero, LT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 1}}
  - name: U32 corners, with scalar 7, LT
    given: {a0: 0xee9452fffffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run148
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1*4 0}}
  - name: U32 corners, with scalar 1, GT
    given: {a0: 0xf327e75100000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: &run151 BSTART.VEC TCMPS, U32; B.DATR Zero, GT; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 1*4}}
  - name: U32 corners, with scalar 2, GT
    given: {a0: 0xcd57b26d00000001, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run151
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 1 1 1}}
  - name: U32 corners, with scalar 3, GT
    given:
      a0: 0x9c68457755555555
      tiles:
        T#1: U32
         | 0x35555555 0x4d555555 0x53555555 0x54d55555 0x55355555 0x554d5555 0x55535555 0x5554d555
         | 0x55553555 0x55554d55 0x55555355 0x555554d5 0x55555535 0x5555554d 0x55555553 0x55555556
         | 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655
         | 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555
         | 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555
         | 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 0x35555555 0x4d555555 0x53555555
    run: BSTART.VEC TCMPS, U32; B.DATR Zero, GT; C.B.DIMI 8, 6, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile116}}
  - name: U32 corners, with scalar 4, GT
    given: {a0: 0xb2f547657fffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run151
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 0 1 1}}
  - name: U32 corners, with scalar 5, GT
    given: {a0: 0x7bd159eb80000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run151
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0*4 1}}
  - name: U32 corners, with scalar 6, GT
    given:
      a0: 0x2429504daaaaaaaa
      tiles:
        T#1: U32
         | 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaabaaaa
         | 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0xaaaaaaae
    run: BSTART.VEC TCMPS, U32; B.DATR Zero, GT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 1}}
  - name: U32 corners, with scalar 7, GT
    given: {a0: 0x1fd92e83ffffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run151
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0*5}}
  - name: U32 corners, with scalar 1, LE
    given:
      a0: 0x5bf554780000001
      tiles:
        T#1: *tile145
    run: &run152 BSTART.VEC TCMPS, U32; B.DATR Zero, LE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 0 1 0 1 1 1 | 1 1 0 1*4 0}}
  - name: U32 corners, with scalar 2, LE
    given:
      a0: 0xcfca6b3300000001
      tiles:
        T#1: *tile145
    run: *run152
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0*5 1 1 0 | 0*8}}
  - name: U32 corners, with scalar 3, LE
    given: {a0: 0xb208c08b00000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: &run153 BSTART.VEC TCMPS, U32; B.DATR Zero, LE; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 0*4}}
  - name: U32 corners, with scalar 4, LE
    given:
      a0: 0x9d843c9355555555
      tiles:
        T#1: U32
         | 0x35555555 0x4d555555 0x53555555 0x54d55555 0x55355555 0x554d5555 0x55535555 0x55553555
         | 0x55554d55 0x55555355 0x555554d5 0x55555535 0x5555554d 0x55555553 0x55555557 0x55555559
         | 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655 0x55555755 0x55555955
         | 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555 0x55575555 0x55595555
         | 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555 0x57555555 0x59555555
         | 0x5d555555 0x65555555 0x75555555 0x35555555 0x4d555555 0x53555555 0x54d55555 0x55355555
    run: BSTART.VEC TCMPS, U32; B.DATR Zero, LE; C.B.DIMI 8, 6, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile120}}
  - name: U32 corners, with scalar 5, LE
    given: {a0: 0x9bac10d57fffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run153
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1 1 1 0 0}}
  - name: U32 corners, with scalar 6, LE
    given: {a0: 0x4e42eb6d80000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run153
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1*4 0}}
  - name: U32 corners, with scalar 7, LE
    given:
      a0: 0x1a0d4dfaaaaaaaa
      tiles:
        T#1: U32
         | 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaaeaaaa
         | 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0xaaaaaaae 0xaaaaaaba
    run: *run152
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 0}}
  - name: U32 corners, with scalar 8, LE
    given: {a0: 0x74bd77afffffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run153
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1*5}}
  - name: U32 corners, with scalar 1, GE
    given: {a0: 0xfd68303100000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: &run154 BSTART.VEC TCMPS, U32; B.DATR Zero, GE; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 1*5}}
  - name: U32 corners, with scalar 2, GE
    given: {a0: 0xdf564cbd00000001, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run154
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 1*4}}
  - name: U32 corners, with scalar 3, GE
    given:
      a0: 0xb1d3420755555555
      tiles:
        T#1: *tile149
    run: BSTART.VEC TCMPS, U32; B.DATR Zero, GE; C.B.DIMI 8, 6, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile122}}
  - name: U32 corners, with scalar 4, GE
    given: {a0: 0x89f458bd7fffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run154
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 1 1 1}}
  - name: U32 corners, with scalar 5, GE
    given: {a0: 0x674f39f380000000, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run154
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0 0 0 1 1}}
  - name: U32 corners, with scalar 6, GE
    given:
      a0: 0x1aba40ebaaaaaaaa
      tiles:
        T#1: *tile150
    run: BSTART.VEC TCMPS, U32; B.DATR Zero, GE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x8 valid=2x8 repeat pad=0 | 0}}
  - name: U32 corners, with scalar 7, GE
    given: {a0: 0x5a8d0d49ffffffff, tiles: {T#1: U32 | 0 1 0x7fffffff 0x80000000 0xffffffff}}
    run: *run154
    expect: {tiles: {U#1: PRED shape=4x8 pad=0 | 0*4 1}}
  - name: U16 corners, with scalar 1, EQ
    given:
      a0: 0xaa13d8e681715555
      tiles:
        T#1: U16
         | 5461 17749 20821 21588 21589 21781 21829 21841
         | 21844 21847 21853 21877 21973 22357 23893 30037
    run: BSTART.VEC TCMPS, U16; B.DATR Zero; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 0}}
  - name: U16 corners, with scalar 2, EQ
    given: {a0: 0x59b643b551078000, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
    run: &run155 BSTART.VEC TCMPS, U16; B.DATR Zero; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0 0 0 1 0}}
  - name: U16 corners, with scalar 3, EQ
    given: {a0: 0x12fe3bd09393ffff, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
    run: *run155
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0*4 1}}
  - name: U16 corners, with scalar 1, NE
    given:
      a0: 0x1dc6af1730498001
      tiles:
        T#1: &tile156 U16
         | 32768 32769 32770 32767 65535 0 1 256
         | 255 257 65280 32765 31788 32768 32769 32770
    run: &run157 BSTART.VEC TCMPS, U16; B.DATR Zero, NE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 1 0 1*6 | 1*6 0 1}}
  - name: U16 corners, with scalar 2, NE
    given:
      a0: 0x920dd1bfc1850100
      tiles:
        T#1: *tile156
    run: *run157
    expect: {tiles: {U#1: PRED shape=8x8 valid=2x8 cycle pad=0 | 1*7 0 1}}
  - name: U16 corners, with scalar 3, NE
    given:
      a0: 0xb6f3bea763d15555
      tiles:
        T#1: U16
         | 5461 17749 20821 21781 21829 21841 21847 21853
         | 21877 21973 22357 23893 30037 5461 17749 20821
    run: *run157
    expect: {tiles: {U#1: PRED shape=8x8 valid=2x8 repeat pad=0 | 1}}
  - name: U16 corners, with scalar 1, LT
    given:
      a0: 0xdab243c7ee6d5555
      tiles:
        T#1: U16
         | 5461 13653 17749 19797 20821 21333 21589 21717
         | 21781 21813 21829 21837 21841 21843 21844 21846
         | 21849 21861 21909 22101 22869 25941 5461 13653
    run: BSTART.VEC TCMPS, U16; B.DATR Zero, LT; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 1*8 | 1*7 0 | 0*6 1 1}}
  - name: U16 corners, with scalar 2, LT
    given: {a0: 0x6c11a73c1ff18000, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
    run: &run158 BSTART.VEC TCMPS, U16; B.DATR Zero, LT; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 1 1 1 0 0}}
  - name: U16 corners, with scalar 3, LT
    given: {a0: 0x64460c07206daaaa, tiles: {T#1: U16 | 35498 41642 43178 43562 43658 43682 43688}}
    run: BSTART.VEC TCMPS, U16; B.DATR Zero, LT; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=1x7 repeat pad=0 | 1}}
  - name: U16 corners, with scalar 4, LT
    given: {a0: 0x24f5a7d3ec75ffff, tiles: {T#1: U16 | 0 1 32767 32768 65535}}
    run: *run158
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 1*4 0}}
  - name: U16 corners, with scalar 1, GT
    given:
      a0: 0x8c1f363802ed5555
      tiles:
        T#1: &tile159 U16
         | 13653 19797 21333 21717 21813 21837 21843 21845
         | 21846 21847 21849 21853 21861 21877 21909 21973
         | 22101 22357 22869 23893 25941 30037 38229 54613
    run: BSTART.VEC TCMPS, U16; B.DATR Zero, GT; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=3x8 repeat pad=0 | 0 | 1 | 1}}
  - name: U16 corners, with scalar 2, GT
    given: {a0: 0x157bda450921aaaa, tiles: {T#1: &tile160 U16 | 43691 43694 43706 43754 43946 44714 47786 60074}}
    run: BSTART.VEC TCMPS, U16; B.DATR Zero, GT; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=1x8 repeat pad=0 | 1}}
  - name: U16 corners, with scalar 1, LE
    given:
      a0: 0xc513bf59de555555
      tiles:
        T#1: *tile159
    run: BSTART.VEC TCMPS, U16; B.DATR Zero, LE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=3x8 repeat pad=0 | 1 | 0 | 0}}
  - name: U16 corners, with scalar 2, LE
    given: {a0: 0x77a463c6978faaaa, tiles: {T#1: *tile160}}
    run: BSTART.VEC TCMPS, U16; B.DATR Zero, LE; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=1x8 repeat pad=0 | 0}}
  - name: U16 corners, with scalar 1, GE
    given:
      a0: 0x3998ff6614f8001
      tiles:
        T#1: *tile156
    run: &run161 BSTART.VEC TCMPS, U16; B.DATR Zero, GE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 0 1 1 0 1 0 0 0 | 0 0 1 0 0 0 1 1}}
  - name: U16 corners, with scalar 2, GE
    given:
      a0: 0xa30ed19c50510100
      tiles:
        T#1: *tile156
    run: *run161
    expect: {tiles: {U#1: PRED shape=8x8 pad=0 | 1*5 0 0 1 | 0 1*7}}
  - name: U16 corners, with scalar 3, GE
    given:
      a0: 0xe5a3c011c2535555
      tiles:
        T#1: U16 valid=3x8 cycle | 5461 13653 17749 19797 20821 21333 21781 21813 21829 21837 21841 21843 21849 21861 21909 22101 22869 25941
    run: BSTART.VEC TCMPS, U16; B.DATR Zero, GE; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=3x8 cycle pad=0 | 0*12 1*6}}
  - name: U16 corners, with scalar 4, GE
    given: {a0: 0x6e20eb59dc39aaaa, tiles: {T#1: U16 | 35498 41642 43178 43562 43658 43682 43688}}
    run: BSTART.VEC TCMPS, U16; B.DATR Zero, GE; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x8 valid=1x7 repeat pad=0 | 0}}
  - name: U8 corners, with scalar 1, EQ
    given: {a0: 0xaaccd7c383783f55, tiles: {T#1: U8 | 21 68 69 81 84 87 93 117}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 valid=1x8 repeat pad=0 | 0}}
  - name: U8 corners, with scalar 2, EQ
    given: {a0: 0x3555916bfca37980, tiles: {T#1: U8 | 0 1 127 128 255}}
    run: &run162 BSTART.VEC TCMPS, U8; B.DATR Zero; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0 0 0 1 0}}
  - name: U8 corners, with scalar 3, EQ
    given: {a0: 0x5dbb050e9961f1ff, tiles: {T#1: U8 | 0 1 127 128 255}}
    run: *run162
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0*4 1}}
  - name: U8 corners, with scalar 1, NE
    given: {a0: 0x4e5d89c0e91f581, tiles: {T#1: &tile163 U8 | 128 129 130 127 255 0 1 16 | 15 17 240 125 87 128 129 130}}
    run: &run164 BSTART.VEC TCMPS, U8; B.DATR Zero, NE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1 0 1*6 | 1*6 0 1}}
  - name: U8 corners, with scalar 2, NE
    given: {a0: 0x8c68e278e54f317e, tiles: {T#1: *tile163}}
    run: *run164
    expect: {tiles: {U#1: PRED shape=16x8 valid=2x8 repeat pad=0 | 1}}
  - name: U8 corners, with scalar 3, NE
    given: {a0: 0xc960d0e772b27355, tiles: {T#1: U8 | 21 68 69 81 87 93 117}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero, NE; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 valid=1x7 repeat pad=0 | 1}}
  - name: U8 corners, with scalar 1, LT
    given: {a0: 0x421bc9f5ea131181, tiles: {T#1: *tile163}}
    run: &run165 BSTART.VEC TCMPS, U8; B.DATR Zero, LT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1 0 0 1 0 1 1 1 | 1 1 0 1 1 1 0 0}}
  - name: U8 corners, with scalar 2, LT
    given: {a0: 0xbf127b1835cb257e, tiles: {T#1: *tile163}}
    run: *run165
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0*5 1 1 1 | 1 1 0 1 1 0 0 0}}
  - name: U8 corners, with scalar 3, LT
    given: {a0: 0xb0f0d44fd868ef55, tiles: {T#1: U8 | 21 53 69 77 81 83 89 101}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero, LT; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1*6 0 0}}
  - name: U8 corners, with scalar 4, LT
    given: {a0: 0x882a0dbf96ddb80, tiles: {T#1: U8 | 0 1 127 128 255}}
    run: &run166 BSTART.VEC TCMPS, U8; B.DATR Zero, LT; C.B.DIMI 5, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1 1 1 0 0}}
  - name: U8 corners, with scalar 5, LT
    given: {a0: 0x18e60ef8577b1faa, tiles: {T#1: U8 | 138 162 168}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero, LT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 1 1 1}}
  - name: U8 corners, with scalar 6, LT
    given: {a0: 0x3b124811863557ff, tiles: {T#1: U8 | 0 1 127 128 255}}
    run: *run166
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1*4 0}}
  - name: U8 corners, with scalar 1, GT
    given: {a0: 0xdfa783682f1ddf55, tiles: {T#1: &tile167 U8 | 53 77 83 85 86 87 89 93 | 101 117 149 213 53 77 83 85}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero, GT; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0*4 1*4 | 1*4 0*4}}
  - name: U8 corners, with scalar 2, GT
    given: {a0: 0x5f73491a8efdf7aa, tiles: {T#1: U8 | 171 174 186 234}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero, GT; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 1*4}}
  - name: U8 corners, with scalar 1, LE
    given: {a0: 0xfcbe537b040e8f55, tiles: {T#1: *tile167}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero, LE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 1*4 0*4 | 0*4 1*4}}
  - name: U8 corners, with scalar 2, LE
    given: {a0: 0x12454abbf53527aa, tiles: {T#1: U8 | 171 174 186 234}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero, LE; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0*4}}
  - name: U8 corners, with scalar 1, GE
    given: {a0: 0x9f6269336458c755, tiles: {T#1: U8 | 21 53 69 77 81 83 84 85 | 86 89 101 149 21 53 69 77}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero, GE; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x8 pad=0 | 0*7 1 | 1*4 0*4}}
  - name: U8 corners, with scalar 2, GE
    given: {a0: 0x46fc8cc354974baa, tiles: {T#1: U8 | 42 138 162 168}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero, GE; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0*4}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: BSTART.VEC TCMPS, FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=64x1 | 0}}
  cases:
  - name: nan 1.5, in FP64
    given: {a0: 0x3ff8000000000000, flags: inexact, tiles: {T#1: FP64 pad=snan | 0x7ff8000000000001}}
    run: BSTART.VEC TCMPS, FP64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x1 | 0}}
  - name: snan 1.5, in E5M2
    given: {a0: 0xd86275023963893e, flags: inexact, tiles: {T#1: E5M2 pad=snan | snan}}
    run: BSTART.VEC TCMPS, E5M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: PRED shape=128x1 | 0}}
  - name: 1.5 nan, in BF16
    given: {a0: 0xd55aa5fc5c2f7fc1, flags: overflow, tiles: {T#1: BF16 pad=snan | 1.5}}
    run: BSTART.VEC TCMPS, BF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: 1.5 snan, in TF32
    given: {a0: 0x82eeda797f802000, flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 1.5}}
    run: BSTART.VEC TCMPS, TF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {U#1: PRED shape=32x1 | 0}}
  - name: 0 0, in FP16
    given: {a0: 0xe6221112ae650000, flags: underflow, tiles: {T#1: FP16 pad=snan | 0}}
    expect: {tiles: {U#1: PRED shape=64x1 | 1}}
  - name: nan 1.5, in FP16, from clear flags
    given: {a0: 0xb0f20edbe28d3e00, tiles: {T#1: FP16 | 0x7e01}}
  - name: snan 1.5, in FP16, from clear flags
    given: {a0: 0x841202f24be13e00, tiles: {T#1: FP16 | snan}}
    expect: {flags: invalid, tiles: {U#1: PRED shape=64x1 | 0}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {a0: 0xbba195463e813c00, tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.VEC TCMPS, FP16; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 (| 1*8)*8 | 1*7 0}}
  - name: nan 1.5, in FP32, from clear flags
    given: {a0: 0xa9c45e8d3fc00000, tiles: {T#1: FP32 | 0x7fc00001}}
    run: &run168 BSTART.VEC TCMPS, FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x1 | 0}}
  - name: snan 1.5, in FP32, from clear flags
    given: {a0: 0xf318727b3fc00000, tiles: {T#1: FP32 | snan}}
    run: *run168
    expect: {flags: invalid, tiles: {U#1: PRED shape=32x1 | 0}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {a0: 0xf0a471533f800000, tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.VEC TCMPS, FP32; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: PRED shape=16x8 (| 1*8)*8 | 1*7 0}}
- rule: A scalar is a valid number, unless it is only copied
  breaks: scalar-encoding-valid
  cases:
  - name: a TF32 scalar with a spare bit set
    given: {a0: 0x3f800001, tiles: {T#1: TF32 | -2.5 1.5 1.75 | 1.25 -0.5 -3.5}}
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a HF32 scalar with a spare bit set
    given: {a0: 0x3f800800, tiles: {T#1: HF32 | 1.75 -1.5 2.5 | -0.5 1.25 -0.75}}
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The comparison is EQ by default, and CMode 6 and 7 are reserved
  given: {a0: 0xafcb03f9f35b2503, tiles: {T#1: S8 | 2 3 4}}
  expect: {fault: IllegalInstruction, retired: 4}
  cases:
  - name: no B.DATR
    run: BSTART.VEC TCMPS, S8; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 | 0 1 0}}
  - name: EQ
    run: BSTART.VEC TCMPS, S8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0 1 0}}
  - name: NE
    run: BSTART.VEC TCMPS, S8; B.DATR Zero, NE; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 1 0 1}}
  - name: LT
    run: *run131
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 1 0 0}}
  - name: GT
    run: BSTART.VEC TCMPS, S8; B.DATR Zero, GT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0 0 1}}
  - name: LE
    run: *run134
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 1 1 0}}
  - name: GE
    run: *run136
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0 1 1}}
  - name: CMode 6
    breaks: field-not-reserved
    run: BSTART.VEC TCMPS, S8; C.B.DIMI 3, 1, 4; 0xc1f01023; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: CMode 7
    breaks: field-not-reserved
    run: BSTART.VEC TCMPS, S8; C.B.DIMI 3, 1, 4; 0xe1f01023; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A result of another shape than its source still holds its valid region
  cases:
  - name: a destination too small
    breaks: destination-whole-rows
    given: {a0: 0x9b97b6748f71591e, tiles: {T#1: U8 shape=2x1024 | 2 34 31 | 33 18 32}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero, GT; C.B.DIMI 3, 2; B.DIM zero, 0x400, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0x2789c72f4939fff9, tiles: {T#1: S16 shape=16x4 | 28}}
    run: *run1
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {a0: 0xbff8000000000000, tiles: {T#1: FP64 | -1.25}}
    run: BSTART.VEC TCMPS, S64; B.DATR FP64, Zero, LT; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in U32
    breaks: source-row-major
    given: {a0: 0xa236f9d300000038, tiles: {T#1: U32 layout=ColumnMajor | 16 15 26 | 58 44 4}}
    run: BSTART.VEC TCMPS, U32; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in S64
    breaks: source-indexable
    given: {a0: 55, tiles: {T#1: S64 layout=NZ | -44 -16 -57 | -59 56 -38}}
    run: BSTART.VEC TCMPS, S64; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0xb42ea87b00000033}
  cases:
  - name: the first source of another type, in S32
    breaks: source-type
    given: {tiles: {T#1: FP32 | 0xfffffff5 0xffffffce 7.6e-44 | 2e-44 0xfffffffd 6.4e-44}}
    run: BSTART.VEC TCMPS, S32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in U8
    given: {a0: 0xd00d211cf47f4f24, tiles: {T#1: U8 | 38 2 14 | 10 48 26 | 10 48 26}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in FP64
    given: {a0: 0x400c000000000000, tiles: {T#1: FP64 | -3 1.75 0.5 0.5 | 3.5 -1.5 -1.25 -1.25}}
    run: BSTART.VEC TCMPS, FP64; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in FP32
    given: {a0: 0x9cbc68cb40200000, tiles: {T#1: FP32 shape=8x4 pad=1e-45 | 0.5 -1.75 | -2.5 -1.25}}
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in BF16
    breaks: source-columns
    given: {a0: 0x701993c0707dbfa0, tiles: {T#1: BF16 shape=16x8 | 2.5 -2 1.5 | 1.25 -3.5 1.75}}
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in E4M3
    breaks: dimensions-nonzero
    given: {a0: 0xb8cec71fbfcf1d44, tiles: {T#1: E4M3 | -0.5 2.5 3.5 | -3 -1.75 -1.5}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, LE; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in TF32
    given: {a0: 0x7b6e576bc0200000, tiles: {T#1: TF32 | 3.5 1.25 3 | 2.5 1.5 -0.75}}
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, LT; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in U32
    given: {a0: 0xa7573a3500000027, tiles: {T#1: U32 | 34 9 12 | 48 47 52}}
    run: BSTART.VEC TCMPS, U32; B.DATR Zero, LT; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in S16
    breaks: dimensions-nonzero
    given: {a0: 0x4575a3a91abffe6, tiles: {T#1: S16 | -46 -19 35 | -36 -12 -59}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LT; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in U64
    given: {a0: 11, tiles: {T#1: U64 | 44 54 55 | 48 7 37}}
    run: BSTART.VEC TCMPS, U64; B.DATR Zero, GE; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in U16
    given: {a0: 0xe3cacafc93f1001c, tiles: {T#1: U16 | 8 10 59 | 31 32 28}}
    run: BSTART.VEC TCMPS, U16; B.DATR Zero, LE; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in E5M2
    given: {a0: 0x200847ff2037c7b8, tiles: {T#1: E5M2 | 2.5 1.5 0.75 | 3.5 1.75 -3}}
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, LT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero, in HF32
    breaks: dimensions-nonzero
    given: {a0: 0xa02adaf53fa00000, tiles: {T#1: HF32 | 0.75 2.5 1.75 | 0.5 -1.25 3.5}}
    run: BSTART.VEC TCMPS, HF32; B.DATR Zero, GT; C.B.DIMI 3, 2, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of one more, in S8
    breaks: source-columns
    given: {a0: 0x98d5c3f223d39f5, tiles: {T#1: S8 | 22 -4 -14 | -25 27 55}}
    run: BSTART.VEC TCMPS, S8; B.DATR Zero, GT; C.B.DIMI 3, 2, 5; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in S32
    breaks: source-columns
    given: {tiles: {T#1: S32 | -11 -50 54 | 14 -3 46}}
    run: BSTART.VEC TCMPS, S32; B.DATR Zero, LE; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {a0: 0x7b6e576bc0200000, tiles: {T#1: TF32 | 3.5 1.25 3 | 2.5 1.5 0x40601000}}
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB0, in TF32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x890eb5733fe00000, tiles: {T#1: TF32 | 1.5 -3.5 0.75 | -0.5 -1.25 2}}
    run: BSTART.VEC TCMPS, TF32; B.DATR Zero, LE; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in E4M3
    tags: [default-dimensions]
    given: {a0: 0xe9020e6c25a2db40, tiles: {T#1: E4M3 | 1.25 1.5 2 | 3 0.75 0.5}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Zero, LT; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB2, in S8
    tags: [default-dimensions]
    breaks: source-columns
    given: {a0: 0xee2a229d41e85121, tiles: {T#1: S8 | 42 19 -51 | -55 -18 34}}
    run: BSTART.VEC TCMPS, S8; B.DATR Zero, LT; C.B.DIMI 3, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0x95aa594f7ab5a740, tiles: {T#1: E5M2 pad=57344 | -1.5 -1.25 -3}}
  expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0 0 0}}
  cases:
  - name: E5M2 padded with Zero
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, GT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 padded with Max
    run: BSTART.VEC TCMPS, E5M2; B.DATR Max, GT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=1 | 0 0 0}}
  - name: E5M2 padded with Min
    run: BSTART.VEC TCMPS, E5M2; B.DATR Min, GT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 padded with Null
    run: BSTART.VEC TCMPS, E5M2; B.DATR Null, GT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 | 0 0 0}}
  - name: U8 padded with Min
    given: {a0: 0xce10d368c8fa1b11, tiles: {T#1: U8 pad=0 | 5 20 28}}
    run: BSTART.VEC TCMPS, U8; B.DATR Min, GE; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0 1 1}}
  - name: FP16 padded with Max
    given: {a0: 0xd188bc4e9bd94300, tiles: {T#1: FP16 pad=65504 | 2.5 -2 -0.5}}
    run: BSTART.VEC TCMPS, FP16; B.DATR Max, LE; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x4 pad=1 | 1 1 1}}
  - name: U16 padded with Min
    given: {a0: 0xe7c8633d64f30025, tiles: {T#1: U16 pad=0 | 55 31 28}}
    run: BSTART.VEC TCMPS, U16; B.DATR Min, GE; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x4 pad=0 | 1 0 0}}
  - name: U64 padded with Max
    given: {a0: 50, tiles: {T#1: U64 pad=0 | 51 24 49}}
    run: BSTART.VEC TCMPS, U64; B.DATR Max, LT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x4 pad=1 | 0 1 1}}
  - name: E4M3 padded with Min
    given: {a0: 0xe930c717fda5dd3c, tiles: {T#1: E4M3 pad=0 | -1.25 0.5 -3.5}}
    run: BSTART.VEC TCMPS, E4M3; B.DATR Min, GE; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S64 padded with Max
    given: {a0: -58, tiles: {T#1: S64 pad=0x7fffffffffffffff | -21 -14 -10}}
    run: BSTART.VEC TCMPS, S64; B.DATR Max, LE; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x4 pad=1 | 0 0 0}}
  - name: FP64 padded with Min
    given: {a0: 0xbff4000000000000, tiles: {T#1: FP64 pad=0x7fefffffffffffff | 1.75 3 -2}}
    run: BSTART.VEC TCMPS, FP64; B.DATR Min, GT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=4x4 pad=0 | 1 1 0}}
  - name: S16 padded with Max
    given: {a0: 0xcda7b80981b3001e, tiles: {T#1: S16 pad=0 | -22 -12 -34}}
    run: BSTART.VEC TCMPS, S16; B.DATR Max, LE; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x4 pad=1 | 1 1 1}}
  - name: HF32 padded with Min
    given: {a0: 0xabdb028f3f000000, tiles: {T#1: HF32 pad=0x7f7ff000 | -3.5 0.5 3}}
    run: BSTART.VEC TCMPS, HF32; B.DATR Min, LT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x4 pad=0 | 1 0 0}}
  - name: U32 padded with Max
    given: {a0: 0xa60985770000000d, tiles: {T#1: U32 pad=0xffffffff | 45 57 52}}
    run: BSTART.VEC TCMPS, U32; B.DATR Max, GT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x4 pad=1 | 1 1 1}}
  - name: TF32 padded with Min
    given: {a0: 0x7e378dadbf000000, tiles: {T#1: TF32 pad=0x7f7fe000 | 1.75 -2 0.75}}
    run: BSTART.VEC TCMPS, TF32; B.DATR Min, LE; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x4 pad=0 | 0 1 0}}
  - name: S32 padded with Max
    given: {a0: 0xa08bab9d00000008, tiles: {T#1: S32 pad=0 | 12 -33 -34}}
    run: BSTART.VEC TCMPS, S32; B.DATR Max, GE; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x4 pad=1 | 1 0 0}}
  - name: S8 padded with Min
    given: {a0: 0xf1f2f9c22282c70a, tiles: {T#1: S8 pad=0 | -26 -55 -9}}
    run: BSTART.VEC TCMPS, S8; B.DATR Min, GT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 padded with Max
    given: {a0: 0x65ef0bf57197bfa0, tiles: {T#1: BF16 pad=0 | -1.5 1.25 -1.75}}
    run: BSTART.VEC TCMPS, BF16; B.DATR Max, LT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x4 pad=1 | 1 0 1}}
  - name: FP32 padded with Min
    given: {a0: 0x64ffc51dbf400000, tiles: {T#1: FP32 pad=0 | -3 -2 -0.75}}
    run: BSTART.VEC TCMPS, FP32; B.DATR Min, LT; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=8x4 pad=0 | 1 1 0}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x6bddac49eb59ffe4}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -24 -16 -26 | 47 -44 7}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, GT, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x203d2440e0b5ffe8, tiles: {T#1: S16 | -9 57 -56 | -35 -2 -21}}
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
    expect: {tiles: {U#1: PRED shape=16x4 pad=0 | 0 0 1 | 1 0 0}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x7ca4671ec171ffd0}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 8 30}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: PRED shape=32x2 pe_mask=1000 pad=0 | 0 0}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 8 30}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x2 capacity=512 pe_mask=1000 pad=0 | 0 0}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 8 30}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x2 capacity=1024 pe_mask=1000 pad=0 | 0 0}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 8 30}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: PRED shape=32x2 capacity=4096 pe_mask=1000 pad=0 | 0 0}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | 8 30}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: PRED shape=32x2 capacity=8192 pe_mask=1000 pad=0 | 0 0}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 8 30}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x2 capacity=16384 pe_mask=1000 pad=0 | 0 0}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 8 30}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x2 capacity=32768 pe_mask=1000 pad=0 | 0 0}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xe4ac8f413612dd09, tiles: {T#1: U8 valid=2x1031 repeat | 53 44 10 38 46 4 49 | 20 17 6 7 50 11 27}}
    run: |
      BSTART.VEC TCMPS, U8; B.DATR Zero, LT; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: PRED shape=2x2048 valid=2x1031 repeat pad=0 | 0*5 1 0 | 0 0 1 1 0 0 0}}
  - name: a long column, in U16
    given: {a0: 0xde3ea64a6c590012, tiles: {T#1: U16 valid=1031x1 repeat | 5 | 38 | 53 | 23 | 9}}
    run: BSTART.VEC TCMPS, U16; B.DATR Zero, GE; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: PRED shape=2048x1 valid=1031x1 repeat pad=0 | 0 | 1 | 1 | 1 | 0}}
  - name: a ragged block, in FP16
    given:
      a0: 0xe9d293c86d8b4100
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -3 0.75 -1.75 -3.5 3 -0.5 -0.75
         | 3.5 2.5 1.25 -1.5 1.25 -1.5 0.75
         | 3.5 2.5 0.5 -2 3.5 2.5 -1.75
         | 2 -1.75 -1.25 0.5 -0.75 -2 3
         | -2 -3 -0.5 -1.5 2.5 -1.25 1.5
    run: BSTART.VEC TCMPS, FP16; B.DATR Zero, LT; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: PRED shape=64x64 valid=37x43 repeat pad=0 | 1*4 0 1 1 | 0 0 1*5 | 0 0 1 1 0 0 1 | 1*6 0 | 1*4 0 1 1}}
  - name: a whole block, in FP32
    given:
      a0: 0x929965ef40200000
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -3 -3.5 -2 1.5 2.5 3.5 -2.5
         | -2 3.5 -1.25 2 1.25 0.5 3
         | -1.25 0.5 -0.75 0.75 -2.5 -1.75 0.5
         | -0.75 1.5 1.5 -1.5 -2 -1.75 -0.5
         | 1.75 2.5 -3.5 -1.25 0.75 -3 3
    run: BSTART.VEC TCMPS, FP32; B.DATR Zero, LE; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x128 valid=16x128 repeat | 1*5 0 1 | 1 0 1*4 0 | 1*7 | 1*7 | 1*6 0}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x3860101dffffffcd
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | -17 47 -55 -49 -29 4 -3
         | 18 -41 -19 -43 -12 -33 2
         | -48 -59 54 -20 56 -36 31
         | -10 28 45 -46 -8 -32 -11
         | 22 38 -13 50 -6 -37 25
    run: BSTART.VEC TCMPS, S32; B.DATR Zero, LT; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: PRED shape=128x128 pe_mask=0010 valid=127x125 repeat pad=0 | 0 0 1 0*4 | 0*7 | 0 1 0*5 | 0*7 | 0*7}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x58c4e5bf2cfdffd2
      tiles:
        T#1: S16 | 40 14 -50 | -57 3 51
      pes:
        1: {a0: 0x58c4e5bf2cfdffc9, tiles: {T#1: S16 | -17 37 47 | 55 -10 -45}}
        2: {a0: 0xd8c4e5bf2cfd000c, tiles: {T#1: S16 | 2 -8 7 | -50 -25 -13}}
        3: {a0: 0x58c4e5bf2cfdfff3, tiles: {T#1: S16 | -11 -19 -22 | 50 -35 13}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: PRED shape=16x4 pad=0 | 1 1 0 | 0 1 1
      pes:
        1: {tiles: {U#1: PRED shape=16x4 pad=0 | 1 1 1 | 1 1 1}}
        2: {tiles: {U#1: PRED shape=16x4 pad=0 | 0 0 0 | 0 0 0}}
        3: {tiles: {U#1: PRED shape=16x4 pad=0 | 1 0 0 | 1 0 1}}
  - name: one PE among four
    given:
      a0: 0x16ed7a5c92d1ffeb
      tiles:
        T#1: S16 | 41 -23 48 | -18 -29 50
      pes:
        1: {a0: 0x16ed7a5c92d1ffe2, tiles: {T#1: S16 | -22 -13 -3 | -4 21 -25}}
        2: {a0: 0x16ed7a5c92d1ffe1, tiles: {T#1: S16 | -30 14 -52 | 54 37 32}}
        3: {a0: 0x96ed7a5c92d10028, tiles: {T#1: S16 | 32 -5 15 | 6 59 17}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x4 pe_mask=0001 pad=0 | 1 1 1 | 1 0 1}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x72cb5106f1c7ffef}
  run: BSTART.VEC TCMPS, S16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -33 -35 36 | 56 -50 14}}
    expect: {tiles: {T#2: PRED shape=16x4 pad=0 | 0 0 1 | 1 0 1}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 51}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x66d3f2cff17bffe5}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0xf0deee426ae50034, tiles: {T#1: S16 | 53 -50 54 -48}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, GE; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x4 pad=0 | 1 0 1 0}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xfc4ef3a43e750007, tiles: {T#1: S16 | -13 -36 -8 | -15 -53 4}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x66d3f2cff17bffe5}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x66d3f2cff17bffe5}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x66d3f2cff17bffe5}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR
    given: {tiles: {T#1: S16 | -13 -36 -8 | -15 -53 4}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x4 pad=0 | 1 1 1 | 1 1 0}}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given: {a0: 0x93ad63a983ffe1}
  run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | -29 -20 -18 | -47 28 33}}
    run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: PRED shape=16x4 capacity=256 pad=0 | 0 0 0 | 1 0 0}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | -29 -20 -18 | -47 28 33}}
    expect: {tiles: {U#1: PRED shape=32x4 pad=0 | 0 0 0 | 1 0 0}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -29 -20 -18 | -47 28 33}}
    expect: {tiles: {U#1: PRED shape=16x4 pad=0 | 0 0 0 | 1 0 0}}
