id: PTO-AVS-TILE-TCMP-MODES-001
summary: "TCMP: comparisons, floats"
instruction: TCMP
origin: avs fill, with the model's results
given: {tiles: {T#1: S8 | 2 3 4, U#1: S8 | 3 3 3}}
expect: {fault: IllegalInstruction, retired: 4}
cases:
- rule: The comparison is EQ by default, and CMode 6 and 7 are reserved
  cases:
  - name: no B.DATR
    run: BSTART.VEC TCMP, S8; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x4 | 0 1 0}}
  - name: EQ
    run: BSTART.VEC TCMP, S8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x4 pad=0 | 0 1 0}}
  - name: NE
    run: BSTART.VEC TCMP, S8; B.DATR Zero, NE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x4 pad=0 | 1 0 1}}
  - name: LT
    run: BSTART.VEC TCMP, S8; B.DATR Zero, LT; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x4 pad=0 | 1 0 0}}
  - name: GT
    run: BSTART.VEC TCMP, S8; B.DATR Zero, GT; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x4 pad=0 | 0 0 1}}
  - name: LE
    run: BSTART.VEC TCMP, S8; B.DATR Zero, LE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x4 pad=0 | 1 1 0}}
  - name: GE
    run: BSTART.VEC TCMP, S8; B.DATR Zero, GE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x4 pad=0 | 0 1 1}}
  - name: CMode 6
    breaks: field-not-reserved
    run: BSTART.VEC TCMP, S8; C.B.DIMI 3, 1, 4; 0xc1f01023; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: CMode 7
    breaks: field-not-reserved
    run: BSTART.VEC TCMP, S8; C.B.DIMI 3, 1, 4; 0xe1f01023; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN
  given:
    tiles:
      T#1: FP64
       | 0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
       | 1 0xfff8000000000001 -inf 0x7ff8000000000001 -0 0 inf snan
       | 1 0x3ff0000000000002 0x3ff0000000000001 0xfff8000000000001 -1 0x7fefffffffffffff inf 0x7ff8000000000001
       | 0 1 1e-323 0xffefffffffffffff 0x7fefffffffffffff inf -inf 0x7ff8000000000001
       | 5e-324 1.5 -5e-324 -1.5 -inf 0xfff8000000000001 inf snan
       | -0 -5e-324 -inf 0xfff8000000000001 5e-324 1.5 0 5e-324
       | 1 inf snan -0 -5e-324 -1.5 -inf 0x1555555555555555
       | 1.5 0x4555555555555555 0x4d55555555555555 0x5155555555555555 0x5355555555555555 0x5455555555555555 0x54d5555555555555 0x5515555555555555
       | 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555 0x5553555555555555 0x5554555555555555 0x5554d55555555555 0x5555155555555555
       | 0x5555355555555555 0x5555455555555555 0x55554d5555555555 0x5555515555555555 0x5555535555555555 0x5555545555555555 0x555554d555555555 0x5555551555555555
       | 0x5555553555555555 0x5555554555555555 0x5555554d55555555 0x5555555155555555 0x5555555355555555 0x5555555455555555 0x55555554d5555555 0x5555555515555555
       | 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555 0x5555555554555555 0x5555555554d55555 0x5555555555155555
       | 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555 0x5555555555545555 0x555555555554d555 0x5555555555551555
       | 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355 0x5555555555555455 0x55555555555554d5 0x5555555555555515
       | 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553 0x5555555555555559 0x5555555555555565 0x5555555555555595
       | 0x5555555555555655 0x5555555555555955 0x5555555555556555 0x5555555555559555 0x5555555555565555 0x5555555555595555 0x5555555555655555 0x5555555555955555
      U#1: E4M3
       | -0*4 -1.125*4
       | nan*4 0 0 0 1.125
       | 1.125 1.125 1.125 nan nan nan 0x01 0x01
       | 0x01 0x01 0*4 0x01 0x01
       | 0x01 0x03 1.125 1.5*5
       | 13*6 -0 -0
       | -0 0x81*6 0x83
       | -1.5*4 -13 -13 0xff 0xff
  cases:
  - name: FP64 corners, part 1, EQ
    given:
      tiles:
        U#1: &tile1 FP64
         | -0*4 0xbff0000000000001*4
         | 0x7ff8000000000001*4 0*4
         | 0x3ff0000000000001*4 snan*4
         | 5e-324*4 inf*4
         | 0*6 5e-324 5e-324
         | 5e-324*4 0x0000000000000003 0x3ff0000000000001 1.5 1.5
         | 1.5*7 0x5555555555555555
         (| 0x5555555555555555*8)*9
    run: BSTART.VEC TCMP, FP64; B.DATR Zero; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=16x8
         | 1 1 0 0 0 1 0 0
         | 0*4 1 1 0 0
         | 0 0 1 0*5
         | 0*5 1 0 0
         (| 0*8)*12
  - name: FP64 corners, part 2, EQ
    given:
      tiles:
        T#1: &tile2 FP64
         | 0x5555555556555555 0x5555555559555555 0x5555555565555555 0x5555555595555555 0x5555555655555555 0x5555555955555555 0x5555556555555555 0x5555559555555555
         | 0x5555565555555555 0x5555595555555555 0x5555655555555555 0x5555955555555555 0x5556555555555555 0x5565555555555555 0x5595555555555555 0x5655555555555555
         | 0x5955555555555555 0x6555555555555555 0 5e-324 snan -0 -5e-324 -1.5
         | 0 5e-324 snan -0 -5e-324 -inf 1.5 inf
         | snan -1.5 -inf 0xfff8000000000001 0 5e-324 1.5 inf
         | snan -0 -5e-324 -1.5 -inf 0xfff8000000000001 0 5e-324
         | 1.5 inf -0 -5e-324 0xfff8000000000001 0xd55555555555555d 0xd555555555555575 0xd5555555555555d5
         | 0xd555555555555755 0xd555555555555d55 0xd555555555557555 0xd55555555555d555 0xd555555555575555 0xd5555555555d5555 0xd555555555755555 0xd555555555d55555
         | 0xd555555557555555 0xd55555555d555555 0xd555555575555555 0xd5555555d5555555 0xd555555755555555 0xd555555d55555555 0xd555557555555555 0xd55555d555555555
         | 0xd555575555555555 0xd5555d5555555555 0xd555755555555555 0xd555d55555555555 0xd557555555555555 0xd575555555555555 0xd5d5555555555555 0xd755555555555555
         | 0xdd55555555555555 0xf555555555555555 0 5e-324 1.5 inf snan -0
         | -5e-324 -1.5 -inf 0xfff8000000000001 0 5e-324 inf snan
         | -0 -5e-324 -1.5 0x5555555556555555 0x5555555559555555 0x5555555565555555 0x5555555595555555 0x5555555655555555
        U#1: &tile3 FP64
         (| 0x5555555555555555*8)*2
         | 0x5555555555555555*2 inf*6
         | snan*6 -0 -0
         | -0*4 -5e-324*4
         | -5e-324*6 -1.5 -1.5
         | -1.5*5 0xd555555555555555*3
         (| 0xd555555555555555*8)*3
         | 0xd555555555555555*2 -inf*6
         | -inf*4 0xfff8000000000001*4
         | 0xfff8000000000001*3 0x5555555555555555*5
    run: BSTART.VEC TCMP, FP64; B.DATR Zero; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: PRED shape=16x8 valid=13x8 repeat pad=0 (| 0*6)*5 | 0 0 1 0 0 0}}
  - name: FP64 corners, part 1, NE
    given:
      tiles:
        U#1: *tile1
    run: BSTART.VEC TCMP, FP64; B.DATR Zero, NE; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=16x8
         | 0 0 1 1 1 0 1 1
         | 1*4 0 0 1 1
         | 1 1 0 1*5
         | 1*5 0 1 1
         (| 1*8)*12
  - name: FP64 corners, part 2, NE
    given:
      tiles:
        T#1: *tile2
        U#1: *tile3
    run: BSTART.VEC TCMP, FP64; B.DATR Zero, NE; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: PRED shape=16x8 valid=13x8 repeat pad=0 (| 1*6)*5 | 1 1 0 1 1 1}}
  - name: FP64 corners, part 1, LT
    given:
      tiles:
        U#1: *tile1
    run: BSTART.VEC TCMP, FP64; B.DATR Zero, LT; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=16x8
         | 0 0 0 1 0 0 1 0
         | 0*8
         | 1 0*7
         | 1 0 0 1 1 0 1 0
         | 0 0 1 1 1 0 0 0
         | 1 1 1 0 1 0 1 1
         | 1 0 0 1*5
         (| 1*8)*7
         | 1*5 0 0 0
         | 0*8
  - name: FP64 corners, part 2, LT
    given:
      tiles:
        T#1: *tile2
        U#1: *tile3
    run: BSTART.VEC TCMP, FP64; B.DATR Zero, LT; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: PRED shape=16x8 valid=13x8 cycle pad=0 | 0*18 1 1 0 1 1 1 0*9 1 1 0*8 1 1 0*8 1*29 0*4}}
  - name: FP64 corners, part 1, GT
    given:
      tiles:
        T#1: &tile4 FP64
         | 0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
         | 1 0xfff8000000000001 -inf 0x7ff8000000000001 -0 0 inf snan
         | 1 0x3ff0000000000002 0x3ff0000000000001 0xfff8000000000001 -1 0x7fefffffffffffff inf 0x7ff8000000000001
         | 0 1 1e-323 0xffefffffffffffff 0x7fefffffffffffff inf -inf 0x7ff8000000000001
         | 5e-324 1.5 -5e-324 -1.5 -inf 0xfff8000000000001 inf snan
         | -0 -5e-324 -inf 0xfff8000000000001 1.5 0 5e-324 inf
         | snan -0 -5e-324 -1.5 -inf 1.5 0x4d55555555555555 0x5355555555555555
         | 0x54d5555555555555 0x5535555555555555 0x554d555555555555 0x5553555555555555 0x5554d55555555555 0x5555355555555555 0x55554d5555555555 0x5555535555555555
         | 0x555554d555555555 0x5555553555555555 0x5555554d55555555 0x5555555355555555 0x55555554d5555555 0x5555555535555555 0x555555554d555555 0x5555555553555555
         | 0x5555555554d55555 0x5555555555355555 0x55555555554d5555 0x5555555555535555 0x555555555554d555 0x5555555555553555 0x5555555555554d55 0x5555555555555355
         | 0x55555555555554d5 0x5555555555555535 0x555555555555554d 0x5555555555555553 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575
         | 0x5555555555555595 0x55555555555555d5 0x5555555555555655 0x5555555555555755 0x5555555555555955 0x5555555555555d55 0x5555555555556555 0x5555555555557555
         | 0x5555555555559555 0x555555555555d555 0x5555555555565555 0x5555555555575555 0x5555555555595555 0x55555555555d5555 0x5555555555655555 0x5555555555755555
         | 0x5555555555955555 0x5555555555d55555 0x5555555556555555 0x5555555557555555 0x5555555559555555 0x555555555d555555 0x5555555565555555 0x5555555575555555
         | 0x5555555595555555 0x55555555d5555555 0x5555555655555555 0x5555555755555555 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555
         | 0x5555559555555555 0x555555d555555555 0x5555565555555555 0x5555575555555555 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555755555555555
        U#1: &tile5 FP64
         | -0*4 0xbff0000000000001*4
         | 0x7ff8000000000001*4 0*4
         | 0x3ff0000000000001*4 snan*4
         | 5e-324*4 inf*4
         | 0*6 5e-324 5e-324
         | 5e-324*4 0x3ff0000000000001 1.5 1.5 1.5
         | 1.5*5 0x5555555555555555*3
         (| 0x5555555555555555*8)*9
    run: BSTART.VEC TCMP, FP64; B.DATR Zero, GT; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=16x8
         | 0 0 1 0 1 0 0 0
         | 0*6 1 0
         | 0 1 0*6
         | 0 1 1 0*5
         | 1 1 0*4 1 0
         | 0*4 1 0 0 1
         (| 0*8)*4
         | 0*4 1*4
         (| 1*8)*5
  - name: FP64 corners, part 2, GT
    given:
      tiles:
        T#1: &tile6 FP64 valid=13x8 cycle | 0x5555955555555555 0x5555d55555555555 0x5556555555555555 0x5557555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5755555555555555 0x5955555555555555 0x5d55555555555555 0x6555555555555555 0x7555555555555555 0 5e-324 snan -0 -5e-324 -1.5 0 5e-324 snan -0 -5e-324 -inf 1.5 inf snan -1.5 -inf 0xfff8000000000001 0 5e-324 1.5 inf snan -0 -1.5 -inf 0xfff8000000000001 -5e-324 0 5e-324 1.5 inf -0 -5e-324 -1 0xfff8000000000001 0x9555555555555555 0xc555555555555555 0xd155555555555555 0xd455555555555555 0xd515555555555555 0xd545555555555555 0xd551555555555555 0xd554555555555555 0xd555155555555555 0xd555455555555555 0xd555515555555555 0xd555545555555555 0xd555551555555555 0xd555554555555555 0xd555555155555555 0xd555555455555555 0xd555555515555555 0xd555555545555555 0xd555555551555555 0xd555555554555555 0xd555555555155555 0xd555555555455555 0xd555555555515555 0xd555555555545555 0xd555555555551555 0xd555555555554555 0xd555555555555155 0xd555555555555455 0xd555555555555515 0xd555555555555545 0xd555555555555551 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001 0 5e-324 inf snan -0 -5e-324 -1.5
        U#1: &tile7 FP64 valid=13x8 cycle | 0x5555555555555555*14 inf*6 snan*6 -0*6 -5e-324*9 0x8000000000000003 -1.5*8 0xd555555555555555*31 -inf*10 0xfff8000000000001*7
    run: BSTART.VEC TCMP, FP64; B.DATR Zero, GT; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: PRED shape=16x8 valid=13x8 cycle pad=0 | 1*14 0*12 1 1 0*4 1*4 0 1 0 0 0 1*8 0 1*35 0 1 1 1 0*9}}
  - name: FP64 corners, part 1, LE
    given:
      tiles:
        T#1: *tile4
        U#1: *tile5
    run: BSTART.VEC TCMP, FP64; B.DATR Zero, LE; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=16x8
         | 1 1 0 1 0 1 1 0
         | 0*4 1 1 0 0
         | 1 0 1 0*5
         | 1 0 0 1*4 0
         | 0 0 1 1 1 0 0 0
         | 1 1 1 0 0 1 1 0
         | 0 1*7
         | 1*8
         | 1*8
         | 1*8
         | 1*4 0*4
         (| 0*8)*5
  - name: FP64 corners, part 2, LE
    given:
      tiles:
        T#1: *tile6
        U#1: *tile7
    run: BSTART.VEC TCMP, FP64; B.DATR Zero, LE; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: PRED shape=16x8 valid=13x8 cycle pad=0 | 0*14 1 1 0 1 1 1 0*9 1 1 0*7 1 1 0*49 1}}
  - name: FP64 corners, part 1, GE
    given:
      tiles:
        U#1: *tile1
    run: BSTART.VEC TCMP, FP64; B.DATR Zero, GE; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=16x8
         | 1 1 1 0 1 1 0 0
         | 0*4 1 1 1 0
         | 0 1 1 0*5
         | 0 1 1 0 0 1 0 0
         | 1 1 0*4 1 0
         | 0*5 1 0 0
         | 0 1 0*6
         (| 0*8)*7
         | 0*5 1 1 1
         | 1*8
  - name: FP64 corners, part 2, GE
    given:
      tiles:
        T#1: *tile2
        U#1: *tile3
    run: BSTART.VEC TCMP, FP64; B.DATR Zero, GE; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 1*8
         | 1*8
         | 1 1 0*6
         | 0*6 1 1
         | 0*4 1*4
         | 0 1 1 0 0 0 1 1
         | 1*4 0*4
         | 0*8
         | 0*8
         | 0*8
         | 0 0 1*4 0 1
         | 1 1 1 0*5
         | 0 0 0 1*5
  - name: FP32 corners, EQ
    given:
      tiles:
        T#1: &tile8 FP32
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
         | 0x5555554d 0x55555551 0x55555553 0x55555559 0x55555565 0x55555595 0x55555655 0x55555955
         | 0x55556555 0x55559555 0x55565555 0x55595555 0x55655555 0x55955555 0x56555555 0x59555555
         | 0x65555555 0 1e-45 snan -0 -1e-45 -1.5 0
         | 1e-45 snan -0 -1e-45 -inf 1.5 inf snan
         | -1.5 -inf 0xffc00001 0 1e-45 1.5 inf snan
         | -0 -1e-45 -1.5 -inf 0xffc00001 0 1e-45 1.5
         | inf -0 -1e-45 0xffc00001 0xd555555d 0xd5555575 0xd55555d5 0xd5555755
         | 0xd5555d55 0xd5557555 0xd555d555 0xd5575555 0xd55d5555 0xd5755555 0xd5d55555 0xd7555555
         | 0xdd555555 0xf5555555 0 1e-45 1.5 inf snan -0
         | -1e-45 -1.5 -inf 0xffc00001 0 1e-45 inf snan
         | -0 -1e-45 -1.5 0 -0 1e-45 -1e-45 -1
        U#1: &tile9 FP32
         | -0*4 0xbf800001*4
         | 0x7fc00001*4 0*4
         | 0x3f800001*4 snan*4
         | 1e-45*4 inf*4
         | 0*6 1e-45 1e-45
         | 1e-45*4 4e-45 0x3f800001 1.5 1.5
         | 1.5*7 0x55555555
         (| 0x55555555*8)*5
         | 0x55555555 inf*6 snan
         | snan*5 -0 -0 -0
         | -0 -0 -0 -1e-45*5
         | -1e-45*5 -1.5 -1.5 -1.5
         | -1.5*4 0xd5555555*4
         | 0xd5555555*8
         | 0xd5555555*2 -inf*6
         | -inf*4 0xffc00001*4
         | 0xffc00001*3 -0*4 0xbf800001
    run: BSTART.VEC TCMP, FP32; B.DATR Zero; C.B.DIMI 8, 21, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 1 1 0 0 0 1 0 0
         | 0*4 1 1 0 0
         | 0 0 1 0*5
         | 0*5 1 0 0
         (| 0*8)*11
         | 0 1 0*6
         | 0*8
         | 0*8
         | 0*8
         | 0 0 1 0*5
         | 0 0 0 1 1 0 0 0
  - name: FP32 corners, NE
    given:
      tiles:
        T#1: *tile8
        U#1: *tile9
    run: BSTART.VEC TCMP, FP32; B.DATR Zero, NE; C.B.DIMI 8, 21, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 0 0 1 1 1 0 1 1
         | 1*4 0 0 1 1
         | 1 1 0 1*5
         | 1*5 0 1 1
         (| 1*8)*11
         | 1 0 1*6
         | 1*8
         | 1*8
         | 1*8
         | 1 1 0 1*5
         | 1 1 1 0 0 1 1 1
  - name: FP32 corners, LT
    given:
      tiles:
        T#1: *tile8
        U#1: *tile9
    run: BSTART.VEC TCMP, FP32; B.DATR Zero, LT; C.B.DIMI 8, 21, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 0 0 0 1 0 0 1 0
         | 0*8
         | 1 0*7
         | 1 0 0 1 1 0 1 0
         | 0 0 1 1 1 0 0 0
         | 1 1 1 0 1 0 1 1
         | 1 0 0 1*5
         | 1*8
         | 1*8
         | 1*8
         | 1 1 1 0*5
         | 0*8
         | 0 1 1 0 1 1 1 0
         | 0*8
         | 1 1 0*6
         | 0 0 1 1 0*4
         | 0*4 1*4
         | 1*8
         | 1 1 0*6
         | 0*8
         | 0*6 1 0
  - name: FP32 corners, GT
    given:
      tiles:
        T#1: &tile10 FP32 valid=21x8 cycle | 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001 1 0xffc00001 -inf 0x7fc00001 -0 0 inf snan 1 0x3f800002 0x3f800001 0xffc00001 -1 0x7f7fffff inf 0x7fc00001 0 1 3e-45 0xff7fffff 0x7f7fffff inf -inf 0x7fc00001 1e-45 1.5 -1e-45 -1.5 -inf 0xffc00001 inf snan -0 -1e-45 -inf 0xffc00001 1.5 0 1e-45 inf snan -0 -1e-45 -1.5 -inf 1.5 0x4d555555 0x53555555 0x54d55555 0x554d5555 0x55535555 0x5554d555 0x55553555 0x55554d55 0x55555355 0x555554d5 0x55555535 0x5555554d 0x55555553 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5 0x55555655 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 0 1e-45 snan -0 -1e-45 -1.5 0 1e-45 snan -0 -1e-45 -inf 1.5 inf snan -1.5 -inf 0xffc00001 0 1e-45 1.5 inf snan -0 -1.5 -inf 0xffc00001 -1e-45 0 1e-45 1.5 inf -0 -1e-45 -1 0xffc00001 0x95555555 0xc5555555 0xd1555555 0xd4555555 0xd5455555 0xd5515555 0xd5545555 0xd5551555 0xd5554555 0xd5555155 0xd5555455 0xd5555515 0xd5555545 0xd5555551 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001 0 1e-45 inf snan -0 -1e-45 -1.5
        U#1: &tile11 FP32 valid=21x8 cycle | -0*4 0xbf800001*4 0x7fc00001*4 0*4 0x3f800001*4 snan*4 1e-45*4 inf*4 0*6 1e-45*6 0x3f800001 1.5*8 0x55555555*42 inf*6 snan*6 -0*6 -1e-45*9 -4e-45 -1.5*8 0xd5555555*14 -inf*10 0xffc00001*7
    run: BSTART.VEC TCMP, FP32; B.DATR Zero, GT; C.B.DIMI 8, 21, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 valid=21x8 cycle pad=0 | 0 0 1 0 1 0*9 1 0 0 1 0*7 1 1 0*5 1 1 0*4 1 0*5 1 0 0 1 0*19 1*28 0*12 1 1 0*4 1*4 0 1 0 0 0 1*8 0 1*18 0 1 1 1 0*9
  - name: FP32 corners, LE
    given:
      tiles:
        T#1: *tile10
        U#1: *tile11
    run: BSTART.VEC TCMP, FP32; B.DATR Zero, LE; C.B.DIMI 8, 21, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 valid=21x8 cycle pad=0 | 1 1 0 1 0 1 1 0*5 1 1 0 0 1 0 1 0*5 1 0 0 1*4 0 0 0 1 1 1 0 0 0 1 1 1 0 0 1 1 0 0 1*18 0*28 1 1 0 1 1 1 0*9 1 1 0*7 1 1 0*32 1 0*8
  - name: FP32 corners, GE
    given:
      tiles:
        T#1: *tile8
        U#1: *tile9
    run: BSTART.VEC TCMP, FP32; B.DATR Zero, GE; C.B.DIMI 8, 21, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 1 1 1 0 1 1 0 0
         | 0*4 1 1 1 0
         | 0 1 1 0*5
         | 0 1 1 0 0 1 0 0
         | 1 1 0*4 1 0
         | 0*5 1 0 0
         | 0 1 0*6
         | 0*8
         | 0*8
         | 0*8
         | 0 0 0 1*5
         | 1*8
         | 1 0*7
         | 0*5 1 1 0
         | 0 0 0 1*4 0
         | 1 1 0 0 0 1 1 1
         | 1 1 1 0*5
         | 0*8
         | 0 0 1*4 0 1
         | 1 1 1 0*5
         | 0 0 0 1 1 1 0 1
  - name: TF32 corners, EQ
    given:
      tiles:
        T#1: &tile12 TF32 valid=18x8 cycle | 0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000 1 0xffc02000 -inf 0x7fc02000 -0 0 inf snan 1 1.002 1.001 0xffc02000 -1 0x7f7fe000 inf 0x7fc02000 0 1 2e-41 0xff7fe000 0x7f7fe000 inf -inf 0x7fc02000 1e-41 1.5 -1e-41 -1.5 -inf 0xffc02000 inf snan -0 -1e-41 -inf 0xffc02000 1e-41 1.5 0 1e-41 1 inf snan -0 -1e-41 -1.5 -inf 0x15554000 1.5 3412 2.236e8 0x51554000 9.16e11 0x54554000 0x54d54000 0x55454000 0x554d4000 0x55514000 0x55534000 0x55544000 0x5554c000 0x55558000 0x55564000 0x55594000 0x55654000 0x55954000 0x56554000 0x59554000 0x65554000 0 1e-41 snan -0 -1e-41 -1.5 0 1e-41 snan -0 -1e-41 -inf 1.5 inf snan -1.5 -inf 0xffc02000 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000 0 1e-41 1.5 inf -0 -1e-41 0xffc02000 0xd555c000 0xd5574000 0xd55d4000 0xd5754000 0xd5d54000 0xd7554000 0xdd554000 0xf5554000 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000 0 1e-41 inf snan -0 -1e-41 -1.5
        U#1: &tile13 TF32 valid=18x8 cycle | -0*4 -1.001*4 0x7fc02000*4 0*4 1.001*4 snan*4 1e-41*4 inf*4 0*6 1e-41*6 3e-41 1.001 1.5*9 0x55554000*22 inf*6 snan*6 -0*6 -1e-41*10 -1.5*7 0xd5554000*8 -inf*10 0xffc02000*7
    run: BSTART.VEC TCMP, TF32; B.DATR Zero; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: PRED shape=32x8 valid=18x8 cycle pad=0 | 1 1 0 0 0 1 0*6 1 1 0*4 1 0*10 1 0*71 1 0*26 1 0*8}}
  - name: TF32 corners, NE
    given:
      tiles:
        T#1: *tile12
        U#1: *tile13
    run: BSTART.VEC TCMP, TF32; B.DATR Zero, NE; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: PRED shape=32x8 valid=18x8 cycle pad=0 | 0 0 1 1 1 0 1*6 0 0 1*4 0 1*10 0 1*71 0 1*26 0 1*8}}
  - name: TF32 corners, LT
    given:
      tiles:
        T#1: *tile12
        U#1: *tile13
    run: BSTART.VEC TCMP, TF32; B.DATR Zero, LT; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 valid=18x8 cycle pad=0 | 0 0 0 1 0 0 1 0*9 1 0*7 1 0 0 1 1 0 1 0 0 0 1 1 1 0 0 0 1 1 1 0 1 0 1 1 1 0 0 1*18 0*8 1 1 0 1 1 1 0*9 1 1 0*8 1 1 0*8 1*8 0*17
  - name: TF32 corners, GT
    given:
      tiles:
        T#1: &tile14 TF32
         | 0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
         | 1 0xffc02000 -inf 0x7fc02000 -0 0 inf snan
         | 1 1.002 1.001 0xffc02000 -1 0x7f7fe000 inf 0x7fc02000
         | 0 1 2e-41 0xff7fe000 0x7f7fe000 inf -inf 0x7fc02000
         | 1e-41 1.5 -1e-41 -1.5 -inf 0xffc02000 inf snan
         | -0 -1e-41 -inf 0xffc02000 1.5 0 1e-41 inf
         | snan -0 -1e-41 -1.5 -inf 1.5 2.236e8 9.16e11
         | 0x54d54000 0x554d4000 0x55534000 0x5554c000 0x55558000 0x5555c000 0x55564000 0x55574000
         | 0x55594000 1.52e13 0x55654000 0x55754000 0x55954000 0x55d54000 0x56554000 0x57554000
         | 0x59554000 0x5d554000 0x65554000 0x75554000 0 1e-41 snan -0
         | -1e-41 -1.5 0 1e-41 snan -0 -1e-41 -inf
         | 1.5 inf snan -1.5 -inf 0xffc02000 0 1e-41
         | 1.5 inf snan -0 -1.5 -inf 0xffc02000 -1e-41
         | 0 1e-41 1.5 inf -0 -1e-41 -1 0xffc02000
         | 0x95554000 -3412 0xd1554000 0xd4554000 0xd5454000 0xd5514000 0xd5544000 0
         | 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf
         | 0xffc02000 0 1e-41 inf snan -0 -1e-41 -1.5
        U#1: &tile15 TF32
         | -0*4 -1.001*4
         | 0x7fc02000*4 0*4
         | 1.001*4 snan*4
         | 1e-41*4 inf*4
         | 0*6 1e-41 1e-41
         | 1e-41*4 1.001 1.5 1.5 1.5
         | 1.5*5 0x55554000*3
         | 0x55554000*8
         | 0x55554000*8
         | 0x55554000*4 inf*4
         | inf inf snan*6
         | -0*6 -1e-41 -1e-41
         | -1e-41*7 -3e-41
         | -1.5*8
         | 0xd5554000*7 -inf
         | -inf*8
         | -inf 0xffc02000*7
    run: BSTART.VEC TCMP, TF32; B.DATR Zero, GT; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 0 0 1 0 1 0 0 0
         | 0*6 1 0
         | 0 1 0*6
         | 0 1 1 0*5
         | 1 1 0*4 1 0
         | 0*4 1 0 0 1
         | 0*8
         | 0*4 1*4
         | 1*8
         | 1*4 0*4
         | 0*8
         | 1 1 0*4 1 1
         | 1 1 0 1 0 0 0 1
         | 1*7 0
         | 1*8
         | 1 1 1 0 1 1 1 0
         | 0*8
  - name: TF32 corners, LE
    given:
      tiles:
        T#1: *tile14
        U#1: *tile15
    run: BSTART.VEC TCMP, TF32; B.DATR Zero, LE; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 1 1 0 1 0 1 1 0
         | 0*4 1 1 0 0
         | 1 0 1 0*5
         | 1 0 0 1*4 0
         | 0 0 1 1 1 0 0 0
         | 1 1 1 0 0 1 1 0
         | 0 1*7
         | 1*4 0*4
         | 0*8
         | 0*4 1 1 0 1
         | 1 1 0*6
         | 0 0 0 1 1 0 0 0
         | 0*4 1 1 0 0
         | 0*8
         | 0*8
         | 0*7 1
         | 0*8
  - name: TF32 corners, GE
    given:
      tiles:
        T#1: *tile12
        U#1: *tile13
    run: BSTART.VEC TCMP, TF32; B.DATR Zero, GE; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 valid=18x8 cycle pad=0 | 1 1 1 0 1 1 0*6 1 1 1 0 0 1 1 0*6 1 1 0 0 1 0 0 1 1 0*4 1 0*6 1 0 0 0 1 0*19 1*8 0*12 1 1 0*4 1*4 0 1 1 0 0 0 1*6 0*9 1*4 0 1*4 0*8
  - name: HF32 corners, EQ
    given:
      tiles:
        T#1: &tile16 HF32
         | 0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
         | 1 0xffc01000 -inf 0x7fc01000 -0 0 inf snan
         | 1 1.001 1.0005 0xffc01000 -1 0x7f7ff000 inf 0x7fc01000
         | 0 1 1e-41 0xff7ff000 0x7f7ff000 inf -inf 0x7fc01000
         | 6e-42 1.5 -6e-42 -1.5 -inf 0xffc01000 inf snan
         | -0 -6e-42 -inf 0xffc01000 6e-42 1.5 0 6e-42
         | 1 inf snan -0 -6e-42 -1.5 -inf 0x15555000
         | 1.5 3413 2.237e8 0x51555000 0x53555000 0x54555000 7.33e12 0x55455000
         | 0x554d5000 0x55515000 0x55535000 0x55545000 0x5554d000 0x55551000 0x55553000 0x55559000
         | 0x55565000 0x55595000 0x55655000 0x55955000 0x56555000 0x59555000 0x65555000 0
         | 6e-42 snan -0 -6e-42 -1.5 0 6e-42 snan
         | -0 -6e-42 -inf 1.5 inf snan -1.5 -inf
         | 0xffc01000 0 6e-42 1.5 inf snan -0 -6e-42
         | -1.5 -inf 0xffc01000 0 6e-42 1.5 inf -0
         | -6e-42 0xffc01000 0xd555d000 0xd5575000 0xd55d5000 0xd5755000 0xd5d55000 0xd7555000
         | 0xdd555000 0xf5555000 0 6e-42 1.5 inf snan -0
         | -6e-42 -1.5 -inf 0xffc01000 0 6e-42 inf snan
         | -0 -6e-42 -1.5 0 -0 6e-42 -6e-42 -1
        U#1: &tile17 HF32
         | -0*4 -1.0005*4
         | 0x7fc01000*4 0*4
         | 1.0005*4 snan*4
         | 6e-42*4 inf*4
         | 0*6 6e-42 6e-42
         | 6e-42*4 2e-41 1.0005 1.5 1.5
         | 1.5*7 0x55555000
         | 0x55555000*8
         | 0x55555000*8
         | 0x55555000*7 inf
         | inf*5 snan snan snan
         | snan snan snan -0*5
         | -0 -6e-42*7
         | -6e-42 -6e-42 -6e-42 -1.5*5
         | -1.5 -1.5 0xd5555000*6
         | 0xd5555000*2 -inf*6
         | -inf*4 0xffc01000*4
         | 0xffc01000*3 -0*4 -1.0005
    run: BSTART.VEC TCMP, HF32; B.DATR Zero; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 1 1 0 0 0 1 0 0
         | 0*4 1 1 0 0
         | 0 0 1 0*5
         | 0*5 1 0 0
         (| 0*8)*8
         | 0*7 1
         | 0*8
         | 0*8
         | 0*8
         | 0 0 1 0*5
         | 0 0 0 1 1 0 0 0
  - name: HF32 corners, NE
    given:
      tiles:
        T#1: *tile16
        U#1: *tile17
    run: BSTART.VEC TCMP, HF32; B.DATR Zero, NE; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 0 0 1 1 1 0 1 1
         | 1*4 0 0 1 1
         | 1 1 0 1*5
         | 1*5 0 1 1
         (| 1*8)*8
         | 1*7 0
         | 1*8
         | 1*8
         | 1*8
         | 1 1 0 1*5
         | 1 1 1 0 0 1 1 1
  - name: HF32 corners, LT
    given:
      tiles:
        T#1: *tile16
        U#1: *tile17
    run: BSTART.VEC TCMP, HF32; B.DATR Zero, LT; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 0 0 0 1 0 0 1 0
         | 0*8
         | 1 0*7
         | 1 0 0 1 1 0 1 0
         | 0 0 1 1 1 0 0 0
         | 1 1 1 0 1 0 1 1
         | 1 0 0 1*5
         | 1*8
         | 1*7 0
         | 0*7 1
         | 1 0 1 1 1 0 0 0
         | 0*6 1 1
         | 0*8
         | 1 1 0*6
         | 0 0 1*6
         | 1 1 0*6
         | 0*8
         | 0*6 1 0
  - name: HF32 corners, GT
    given:
      tiles:
        T#1: &tile18 HF32 valid=18x8 cycle | 0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000 1 0xffc01000 -inf 0x7fc01000 -0 0 inf snan 1 1.001 1.0005 0xffc01000 -1 0x7f7ff000 inf 0x7fc01000 0 1 1e-41 0xff7ff000 0x7f7ff000 inf -inf 0x7fc01000 6e-42 1.5 -6e-42 -1.5 -inf 0xffc01000 inf snan -0 -6e-42 -inf 0xffc01000 1.5 0 6e-42 inf snan -0 -6e-42 -1.5 -inf 1.5 2.237e8 0x53555000 7.33e12 0x554d5000 0x55535000 0x5554d000 0x55553000 0x55559000 0x5555d000 0x55565000 0x55575000 0x55595000 0x555d5000 0x55655000 0x55755000 0x55955000 0x55d55000 0x56555000 0x57555000 0x59555000 0x5d555000 0x65555000 0x75555000 0 6e-42 snan -0 -6e-42 -1.5 0 6e-42 snan -0 -6e-42 -inf 1.5 inf snan -1.5 -inf 0xffc01000 0 6e-42 1.5 inf snan -0 -1.5 -inf 0xffc01000 -6e-42 0 6e-42 1.5 inf -0 -6e-42 -1 0xffc01000 0x95555000 -3413 0xd1555000 0xd4555000 0xd5455000 0xd5515000 0xd5545000 0xd5551000 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000 0 6e-42 inf snan -0 -6e-42 -1.5
        U#1: &tile19 HF32 valid=18x8 cycle | -0*4 -1.0005*4 0x7fc01000*4 0*4 1.0005*4 snan*4 6e-42*4 inf*4 0*6 6e-42*6 1.0005 1.5*8 0x55555000*24 inf*6 snan*6 -0*6 -6e-42*9 -2e-41 -1.5*8 0xd5555000*8 -inf*10 0xffc01000*7
    run: BSTART.VEC TCMP, HF32; B.DATR Zero, GT; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 valid=18x8 cycle pad=0 | 0 0 1 0 1 0*9 1 0 0 1 0*7 1 1 0*5 1 1 0*4 1 0*5 1 0 0 1 0*13 1*16 0*12 1 1 0*4 1*4 0 1 0 0 0 1*8 0 1*12 0 1 1 1 0*9
  - name: HF32 corners, LE
    given:
      tiles:
        T#1: *tile18
        U#1: *tile19
    run: BSTART.VEC TCMP, HF32; B.DATR Zero, LE; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 valid=18x8 cycle pad=0 | 1 1 0 1 0 1 1 0*5 1 1 0 0 1 0 1 0*5 1 0 0 1*4 0 0 0 1 1 1 0 0 0 1 1 1 0 0 1 1 0 0 1*12 0*16 1 1 0 1 1 1 0*9 1 1 0*7 1 1 0*26 1 0*8
  - name: HF32 corners, GE
    given:
      tiles:
        T#1: *tile16
        U#1: *tile17
    run: BSTART.VEC TCMP, HF32; B.DATR Zero, GE; C.B.DIMI 8, 18, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 1 1 1 0 1 1 0 0
         | 0*4 1 1 1 0
         | 0 1 1 0*5
         | 0 1 1 0 0 1 0 0
         | 1 1 0*4 1 0
         | 0*5 1 0 0
         | 0 1 0*6
         | 0*8
         | 0*7 1
         | 1*7 0
         | 0*8
         | 0 0 0 1 1 0 0 0
         | 0 1*4 0 1 1
         | 0 0 0 1*5
         | 1 0*7
         | 0 0 1*4 0 1
         | 1 1 1 0*5
         | 0 0 0 1 1 1 0 1
  - name: FP16 corners, EQ
    given:
      tiles:
        T#1: &tile20 FP16
         | 0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
         | 1 0xfe01 -inf 0x7e01 -0 0 inf snan
         | 1 1.002 1.001 0xfe01 -1 65504 inf 0x7e01
         | 0 1 1e-7 -65504 65504 inf -inf 0x7e01
         | 6e-8 1.5 -6e-8 -1.5 -inf 0xfe01 inf snan
         | -0 -6e-8 -inf 0xfe01 6e-8 1.5 0 6e-8
         | 1 inf snan -0 -6e-8 -1.5 -inf 0x1555
         | 1.5 5.332 21.33 0x5155 0x5355 69.3125 77.3125 81.3125
         | 83.3125 84.3125 84.8125 85.0625 85.1875 85.5625 86.3125 89.3125
         | 170.625 1365 0 6e-8 snan -0 -6e-8 -1.5
         | 0 6e-8 snan -0 -6e-8 -inf 1.5 inf
         | snan -1.5 -inf 0xfe01 0 6e-8 1.5 inf
         | snan -0 -6e-8 -1.5 -inf 0xfe01 0 6e-8
         | 1.5 inf -0 -6e-8 0xfe01 0xd55d 0xd575 0xd5d5
         | -341.25 -21840 0 6e-8 1.5 inf snan -0
         | -6e-8 -1.5 -inf 0xfe01 0 6e-8 inf snan
         | -0 -6e-8 -1.5 0 -0 6e-8 -6e-8 -1
        U#1: &tile21 FP16
         | -0*4 -1.001*4
         | 0x7e01*4 0*4
         | 1.001*4 snan*4
         | 6e-8*4 inf*4
         | 0*6 6e-8 6e-8
         | 6e-8*4 2e-7 1.001 1.5 1.5
         | 1.5*7 85.3125
         | 85.3125*8
         | 85.3125*8
         | 85.3125 85.3125 inf*6
         | snan*6 -0 -0
         | -0*4 -6e-8*4
         | -6e-8*6 -1.5 -1.5
         | -1.5*5 0xd555 0xd555 0xd555
         | 0xd555 0xd555 -inf*6
         | -inf*4 0xfe01*4
         | 0xfe01 0xfe01 0xfe01 -0*4 -1.001
    run: BSTART.VEC TCMP, FP16; B.DATR Zero; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 1 1 0 0 0 1 0 0
         | 0*4 1 1 0 0
         | 0 0 1 0*5
         | 0*5 1 0 0
         (| 0*8)*8
         | 0 0 1 0*5
         | 0*8
         | 0*8
         | 0 0 1 0*5
         | 0 0 0 1 1 0 0 0
  - name: FP16 corners, NE
    given:
      tiles:
        T#1: *tile20
        U#1: *tile21
    run: BSTART.VEC TCMP, FP16; B.DATR Zero, NE; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 0 0 1 1 1 0 1 1
         | 1*4 0 0 1 1
         | 1 1 0 1*5
         | 1*5 0 1 1
         (| 1*8)*8
         | 1 1 0 1*5
         | 1*8
         | 1*8
         | 1 1 0 1*5
         | 1 1 1 0 0 1 1 1
  - name: FP16 corners, LT
    given:
      tiles:
        T#1: *tile20
        U#1: *tile21
    run: BSTART.VEC TCMP, FP16; B.DATR Zero, LT; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 0 0 0 1 0 0 1 0
         | 0*8
         | 1 0*7
         | 1 0 0 1 1 0 1 0
         | 0 0 1 1 1 0 0 0
         | 1 1 1 0 1 0 1 1
         | 1 0 0 1*5
         | 1*8
         | 1*5 0 0 0
         | 0 0 1 1 0 1 1 1
         | 0*8
         | 0 1 1 0*5
         | 0 0 0 1 1 0 0 0
         | 0*5 1 1 1
         | 1 1 0*6
         | 0*8
         | 0*6 1 0
  - name: FP16 corners, GT
    given:
      tiles:
        T#1: &tile22 FP16 valid=17x8 cycle | 0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01 1 0xfe01 -inf 0x7e01 -0 0 inf snan 1 1.002 1.001 0xfe01 -1 65504 inf 0x7e01 0 1 1e-7 -65504 65504 inf -inf 0x7e01 6e-8 1.5 -6e-8 -1.5 -inf 0xfe01 inf snan -0 -6e-8 -inf 0xfe01 1.5 0 6e-8 inf snan -0 -6e-8 -1.5 -inf 1.5 21.33 0x5355 77.3125 83.3125 84.8125 85.1875 85.5625 85.8125 86.3125 87.3125 89.3125 93.3125 170.625 341.25 1365 21840 0 6e-8 snan -0 -6e-8 -1.5 0 6e-8 snan -0 -6e-8 -inf 1.5 inf snan -1.5 -inf 0xfe01 0 6e-8 1.5 inf snan -0 -1.5 -inf 0xfe01 -6e-8 0 6e-8 1.5 inf -0 -6e-8 -1 0xfe01 0x9555 -5.332 0xd155 0xd455 0xd515 0xd545 0xd551 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01 0 6e-8 inf snan -0 -6e-8 -1.5
        U#1: &tile23 FP16 valid=17x8 cycle | -0*4 -1.001*4 0x7e01*4 0*4 1.001*4 snan*4 6e-8*4 inf*4 0*6 6e-8*6 1.001 1.5*8 85.3125*17 inf*6 snan*6 -0*6 -6e-8*9 -2e-7 -1.5*8 0xd555*7 -inf*10 0xfe01*7
    run: BSTART.VEC TCMP, FP16; B.DATR Zero, GT; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 valid=17x8 cycle pad=0 | 0 0 1 0 1 0*9 1 0 0 1 0*7 1 1 0*5 1 1 0*4 1 0*5 1 0 0 1 0*12 1*10 0*12 1 1 0*4 1*4 0 1 0 0 0 1*8 0 1*11 0 1 1 1 0*9
  - name: FP16 corners, LE
    given:
      tiles:
        T#1: *tile22
        U#1: *tile23
    run: BSTART.VEC TCMP, FP16; B.DATR Zero, LE; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 valid=17x8 cycle pad=0 | 1 1 0 1 0 1 1 0*5 1 1 0 0 1 0 1 0*5 1 0 0 1*4 0 0 0 1 1 1 0 0 0 1 1 1 0 0 1 1 0 0 1*11 0*10 1 1 0 1 1 1 0*9 1 1 0*7 1 1 0*25 1 0*8
  - name: FP16 corners, GE
    given:
      tiles:
        T#1: *tile20
        U#1: *tile21
    run: BSTART.VEC TCMP, FP16; B.DATR Zero, GE; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 1 1 1 0 1 1 0 0
         | 0*4 1 1 1 0
         | 0 1 1 0*5
         | 0 1 1 0 0 1 0 0
         | 1 1 0*4 1 0
         | 0*5 1 0 0
         | 0 1 0*6
         | 0*8
         | 0*5 1 1 1
         | 1 1 0*6
         | 0*6 1 1
         | 0*4 1*4
         | 0 1 1 0 0 0 1 1
         | 1*4 0*4
         | 0 0 1*4 0 1
         | 1 1 1 0*5
         | 0 0 0 1 1 1 0 1
  - name: BF16 corners, EQ
    given:
      tiles:
        T#1: &tile24 BF16
         | 0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
         | 1 0xffc1 -inf 0x7fc1 -0 0 inf snan
         | 1 0x3f82 1.01 0xffc1 -1 3.39e38 inf 0x7fc1
         | 0 1 2e-40 0xff7f 3.39e38 inf -inf 0x7fc1
         | 9e-41 1.5 -9e-41 -1.5 -inf 0xffc1 inf snan
         | -0 -9e-41 -inf 0xffc1 9e-41 1.5 0 9e-41
         | 1 inf snan -0 -9e-41 -1.5 -inf 4.3e-26
         | 1.5 3408 2.23e8 5.72e10 9.15e11 3.66e12 7.32e12 0x5545
         | 1.41e13 0x5551 1.45e13 1.49e13 0x5565 2.05e13 5.85e13 3.75e15
         | 6.3e22 0 9e-41 snan -0 -9e-41 -1.5 0
         | 9e-41 snan -0 -9e-41 -inf 1.5 inf snan
         | -1.5 -inf 0xffc1 0 9e-41 1.5 inf snan
         | -0 -9e-41 -1.5 -inf 0xffc1 0 9e-41 1.5
         | inf -0 -9e-41 0xffc1 0xd55d 0xd575 0xd5d5 0xd755
         | -9.6e17 -2.7e32 0 9e-41 1.5 inf snan -0
         | -9e-41 -1.5 -inf 0xffc1 0 9e-41 inf snan
         | -0 -9e-41 -1.5 0 -0 9e-41 -9e-41 -1
        U#1: &tile25 BF16
         | -0*4 -1.01*4
         | 0x7fc1*4 0*4
         | 1.01*4 snan*4
         | 9e-41*4 inf*4
         | 0*6 9e-41 9e-41
         | 9e-41*4 3e-40 1.01 1.5 1.5
         | 1.5*7 0x5555
         | 0x5555*8
         | 0x5555*8
         | 0x5555 inf*6 snan
         | snan*5 -0 -0 -0
         | -0 -0 -0 -9e-41*5
         | -9e-41*5 -1.5 -1.5 -1.5
         | -1.5*4 0xd555*4
         | 0xd555 0xd555 -inf*6
         | -inf*4 0xffc1*4
         | 0xffc1 0xffc1 0xffc1 -0*4 -1.01
    run: BSTART.VEC TCMP, BF16; B.DATR Zero; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 1 1 0 0 0 1 0 0
         | 0*4 1 1 0 0
         | 0 0 1 0*5
         | 0*5 1 0 0
         (| 0*8)*8
         | 0 1 0*6
         | 0*8
         | 0*8
         | 0 0 1 0*5
         | 0 0 0 1 1 0 0 0
  - name: BF16 corners, NE
    given:
      tiles:
        T#1: *tile24
        U#1: *tile25
    run: BSTART.VEC TCMP, BF16; B.DATR Zero, NE; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 0 0 1 1 1 0 1 1
         | 1*4 0 0 1 1
         | 1 1 0 1*5
         | 1*5 0 1 1
         (| 1*8)*8
         | 1 0 1*6
         | 1*8
         | 1*8
         | 1 1 0 1*5
         | 1 1 1 0 0 1 1 1
  - name: BF16 corners, LT
    given:
      tiles:
        T#1: *tile24
        U#1: *tile25
    run: BSTART.VEC TCMP, BF16; B.DATR Zero, LT; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 0 0 0 1 0 0 1 0
         | 0*8
         | 1 0*7
         | 1 0 0 1 1 0 1 0
         | 0 0 1 1 1 0 0 0
         | 1 1 1 0 1 0 1 1
         | 1 0 0 1*5
         | 1*8
         | 1 1 1 0*5
         | 0 1 1 0 1 1 1 0
         | 0*8
         | 1 1 0*6
         | 0 0 1 1 0*4
         | 0*4 1*4
         | 1 1 0*6
         | 0*8
         | 0*6 1 0
  - name: BF16 corners, GT
    given:
      tiles:
        T#1: &tile26 BF16 valid=17x8 cycle | 0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81 1 0xffc1 -inf 0x7fc1 -0 0 inf snan 1 0x3f82 1.01 0xffc1 -1 3.39e38 inf 0x7fc1 0 1 2e-40 0xff7f 3.39e38 inf -inf 0x7fc1 9e-41 1.5 -9e-41 -1.5 -inf 0xffc1 inf snan -0 -9e-41 -inf 0xffc1 1.5 0 9e-41 inf snan -0 -9e-41 -1.5 -inf 1.5 2.23e8 9.15e11 7.32e12 1.41e13 1.45e13 1.49e13 1.52e13 0x5565 0x5575 2.05e13 2.93e13 5.85e13 2.34e14 3.75e15 9.6e17 6.3e22 2.7e32 0 9e-41 snan -0 -9e-41 -1.5 0 9e-41 snan -0 -9e-41 -inf 1.5 inf snan -1.5 -inf 0xffc1 0 9e-41 1.5 inf snan -0 -1.5 -inf 0xffc1 -9e-41 0 9e-41 1.5 inf -0 -9e-41 -1 0xffc1 0x9555 -3408 0xd155 0xd455 0xd545 0xd551 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1 0 9e-41 inf snan -0 -9e-41 -1.5
        U#1: &tile27 BF16 valid=17x8 cycle | -0*4 -1.01*4 0x7fc1*4 0*4 1.01*4 snan*4 9e-41*4 inf*4 0*6 9e-41*6 1.01 1.5*8 0x5555*18 inf*6 snan*6 -0*6 -9e-41*9 -3e-40 -1.5*8 0xd555*6 -inf*10 0xffc1*7
    run: BSTART.VEC TCMP, BF16; B.DATR Zero, GT; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 valid=17x8 cycle pad=0 | 0 0 1 0 1 0*9 1 0 0 1 0*7 1 1 0*5 1 1 0*4 1 0*5 1 0 0 1 0*11 1*12 0*12 1 1 0*4 1*4 0 1 0 0 0 1*8 0 1*10 0 1 1 1 0*9
  - name: BF16 corners, LE
    given:
      tiles:
        T#1: *tile26
        U#1: *tile27
    run: BSTART.VEC TCMP, BF16; B.DATR Zero, LE; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 valid=17x8 cycle pad=0 | 1 1 0 1 0 1 1 0*5 1 1 0 0 1 0 1 0*5 1 0 0 1*4 0 0 0 1 1 1 0 0 0 1 1 1 0 0 1 1 0 0 1*10 0*12 1 1 0 1 1 1 0*9 1 1 0*7 1 1 0*24 1 0*8
  - name: BF16 corners, GE
    given:
      tiles:
        T#1: *tile24
        U#1: *tile25
    run: BSTART.VEC TCMP, BF16; B.DATR Zero, GE; C.B.DIMI 8, 17, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=32x8 pad=0
         | 1 1 1 0 1 1 0 0
         | 0*4 1 1 1 0
         | 0 1 1 0*5
         | 0 1 1 0 0 1 0 0
         | 1 1 0*4 1 0
         | 0*5 1 0 0
         | 0 1 0*6
         | 0*8
         | 0 0 0 1*5
         | 1 0*7
         | 0*5 1 1 0
         | 0 0 0 1*4 0
         | 1 1 0 0 0 1 1 1
         | 1 1 1 0*5
         | 0 0 1*4 0 1
         | 1 1 1 0*5
         | 0 0 0 1 1 1 0 1
  - name: E4M3 corners, EQ
    given:
      tiles:
        T#1: &tile28 E4M3
         | 0 -0 0x01 0x81 -1 -1.125 -0 0xff
         | 1 0xff -0 nan -0 0 nan 1
         | 1.25 1.125 0xff -1 448 0 0 1
         | 0x02 -448 448 0x01 0x81 -1.5 -0 0x81
         | 0xff 0x01 1.5 0 0x01 -0 0x81 -1.5
         | 0x15 1.5 3.25 6.5 18 52 1.5 -1.5
         | 0xff 0 0x01 1.5 -0 -1.5 0xff -0.014
         | 0 0x01 1.5 0x81 -26 -208 0x01 0x81
    run: BSTART.VEC TCMP, E4M3; B.DATR Zero; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=16x8 pad=0 | 1 1 0 0 0 1 0 0 | 0*4 1 1 0 0 | 0 1 0*6 (| 0*8)*5}}
  - name: E4M3 corners, NE
    given:
      tiles:
        T#1: *tile28
    run: BSTART.VEC TCMP, E4M3; B.DATR Zero, NE; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=16x8 pad=0 | 0 0 1 1 1 0 1 1 | 1*4 0 0 1 1 | 1 0 1*6 (| 1*8)*5}}
  - name: E4M3 corners, LT
    given:
      tiles:
        T#1: *tile28
    run: BSTART.VEC TCMP, E4M3; B.DATR Zero, LT; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 0 0 0 1 0*4
         | 0*7 1
         | 0*6 1 0
         | 0 1 0 0 1*4
         | 0 1 0 1*5
         | 1*4 0 0 0 1
         | 0*5 1 0 1
         | 0*4 1 1 0 0
  - name: E4M3 corners, GT
    given:
      tiles:
        T#1: &tile29 E4M3
         | 0 -0 0x01 0x81 -1 -1.125 -0 0xff
         | 1 0xff -0 nan -0 0 nan 1
         | 1.25 1.125 0xff -1 448 0 0 1
         | 0x02 -448 448 0x01 0x81 -1.5 -0 0x81
         | 0xff 0.014 1.5 0 0x01 -0 0x81 -1.5
         | 1.5 6.5 18 26 52 208 1.5 -1.5
         | 0xff 0 0x01 1.5 -0 -1.5 0xff 0x81
         | 0 0x01 1.5 0x81 0x95 -3.25 0x01 0x81
    run: BSTART.VEC TCMP, E4M3; B.DATR Zero, GT; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 0 0 1 0 1 0 1 0
         | 0*8
         | 1 0*6 1
         | 1 0 1 1 0*4
         | 0 1 1 0*5
         | 0 0 1*5 0
         | 0 1*4 0 0 1
         | 1*6 0 0
  - name: E4M3 corners, LE
    given:
      tiles:
        T#1: *tile29
    run: BSTART.VEC TCMP, E4M3; B.DATR Zero, LE; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 1 1 0 1 0 1 0 0
         | 0*4 1 1 0 1
         | 0 1 0*4 1 0
         | 0 1 0 0 1*4
         | 0 0 0 1*5
         | 1 1 0*5 1
         | 0*5 1 0 0
         | 0*8
  - name: E4M3 corners, GE
    given:
      tiles:
        T#1: *tile28
    run: BSTART.VEC TCMP, E4M3; B.DATR Zero, GE; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 1 1 1 0 1 1 1 0
         | 0*4 1 1 0 0
         | 1 1 0*5 1
         | 1 0 1 1 0*4
         | 0 0 1 0*5
         | 0*4 1 1 1 0
         | 0 1*4 0 0 0
         | 1*4 0*4
  - name: E5M2 corners, EQ
    given:
      tiles:
        T#1: &tile30 E5M2 valid=15x8 cycle | 0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd 1 0xff -inf 0x7f -0 0 inf snan 1 1.5 1.25 0xff -1 57344 inf 0x7f 0 1 3e-5 -57344 57344 inf -inf 0x7f 2e-5 1.5 -2e-5 -1.5 -inf 0xff inf snan -0 -2e-5 -inf 0xff 0 2e-5 inf snan -0 -2e-5 -1.5 -inf 0.0012 1.5 5 20 40 56 160 1280 0 2e-5 snan -0 -2e-5 -1.5 0 2e-5 snan -0 -2e-5 -inf 1.5 inf snan -1.5 -inf 0xff 0 2e-5 1.5 inf snan -0 -5e-5 -1.5 -inf 0xff 0 2e-5 1.5 inf -0 -2e-5 0xff -320 -20480 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff 0 2e-5 inf snan -0 -2e-5 -1.5
        U#1: &tile31 E5M2 valid=15x8 cycle | -0*4 -1.25*4 0x7f*4 0*4 1.25*4 snan*4 2e-5*4 inf*4 0*6 2e-5*6 1.5*8 80*8 inf*6 snan*6 -0*6 -2e-5*10 -1.5*7 -80 -80 -inf*10 0xff*7
    run: BSTART.VEC TCMP, E5M2; B.DATR Zero; C.B.DIMI 8, 15, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: PRED shape=16x8 valid=15x8 cycle pad=0 | 1 1 0 0 0 1 0*6 1 1 0*4 1 0*10 1 0*75 1 0*8}}
  - name: E5M2 corners, NE
    given:
      tiles:
        T#1: *tile30
        U#1: *tile31
    run: BSTART.VEC TCMP, E5M2; B.DATR Zero, NE; C.B.DIMI 8, 15, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: PRED shape=16x8 valid=15x8 cycle pad=0 | 0 0 1 1 1 0 1*6 0 0 1*4 0 1*10 0 1*75 0 1*8}}
  - name: E5M2 corners, LT
    given:
      tiles:
        T#1: *tile30
        U#1: *tile31
    run: BSTART.VEC TCMP, E5M2; B.DATR Zero, LT; C.B.DIMI 8, 15, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=16x8 valid=15x8 cycle pad=0 | 0 0 0 1 0 0 1 0*9 1 0*7 1 0 0 1 1 0 1 0 0 0 1 1 1 0 0 0 1 1 1 0 1 1 0 0 1*10 0 0 1 1 0 1 1 1 0*9 1 1 0*7 1 1 1 0*8 1 1 0*17
  - name: E5M2 corners, GT
    given:
      tiles:
        T#1: &tile32 E5M2 valid=15x8 cycle | 0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd 1 0xff -inf 0x7f -0 0 inf snan 1 1.5 1.25 0xff -1 57344 inf 0x7f 0 1 3e-5 -57344 57344 inf -inf 0x7f 2e-5 1.5 -2e-5 -1.5 -inf 0xff inf snan -0 -2e-5 -inf 0xff 0 2e-5 inf snan -0 -2e-5 -1.5 -inf 1.5 20 56 160 320 1280 20480 0 2e-5 snan -0 -2e-5 -1.5 0 2e-5 snan -0 -2e-5 -inf 1.5 inf snan -1.5 -inf 0xff 0 2e-5 1.5 inf snan -0 -1.5 -inf 0xff -2e-5 0 2e-5 1.5 inf -0 -2e-5 0xff -0.0012 -5 -40 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff 0 2e-5 inf snan -0 -2e-5 -1.5
        U#1: &tile33 E5M2 valid=15x8 cycle | -0*4 -1.25*4 0x7f*4 0*4 1.25*4 snan*4 2e-5*4 inf*4 0*6 2e-5*6 1.5*8 80*7 inf*6 snan*6 -0*6 -2e-5*9 -5e-5 -1.5*7 -80 -80 -80 -inf*10 0xff*7
    run: BSTART.VEC TCMP, E5M2; B.DATR Zero, GT; C.B.DIMI 8, 15, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=16x8 valid=15x8 cycle pad=0 | 0 0 1 0 1 0*9 1 0 0 1 0*7 1 1 0*5 1 1 0*4 1 0*7 1 0*8 1*4 0*12 1 1 0*4 1*4 0 1 0 0 0 1*7 0 1*7 0 1 1 1 0*9
  - name: E5M2 corners, LE
    given:
      tiles:
        T#1: *tile32
        U#1: *tile33
    run: BSTART.VEC TCMP, E5M2; B.DATR Zero, LE; C.B.DIMI 8, 15, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=16x8 valid=15x8 cycle pad=0 | 1 1 0 1 0 1 1 0*5 1 1 0 0 1 0 1 0*5 1 0 0 1*4 0 0 0 1 1 1 0 0 0 1 1 1 0 1 1 0 0 1*7 0*4 1 1 0 1 1 1 0*9 1 1 0*7 1 1 0*20 1 0*8
  - name: E5M2 corners, GE
    given:
      tiles:
        T#1: *tile30
        U#1: *tile31
    run: BSTART.VEC TCMP, E5M2; B.DATR Zero, GE; C.B.DIMI 8, 15, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: PRED shape=16x8 valid=15x8 cycle pad=0 | 1 1 1 0 1 1 0*6 1 1 1 0 0 1 1 0*6 1 1 0 0 1 0 0 1 1 0*4 1 0*7 1 0*11 1 1 0*12 1 1 0*4 1*4 0 1 0*4 1*6 0 0 0 1*4 0 1*4 0*8
