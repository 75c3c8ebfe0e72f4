id: PTO-AVS-TILE-TCMP-ORDER-001
summary: "TCMP: signed integers, unsigned integers, flags"
instruction: TCMP
origin: avs fill, with the model's results
given:
  tiles:
    T#1: S64
     | 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000
     | 0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0xb351a00bdca70d8e -1
     | 0x8000000000000000 0x7fffffffffffffff 0 -1 0 -1 1 0x8000000000000000
     | 0x7fffffffffffffff*2 0x8000000000000000 0 0x1555555555555555 0x4555555555555555 0x5155555555555555 0x5455555555555555
     | 0x5515555555555555 0x5545555555555555 0x5551555555555555 0x5554555555555555 0x5555155555555555 0x5555455555555555 0x5555515555555555 0x5555545555555555
     | 0x5555551555555555 0x5555554555555555 0x5555555155555555 0x5555555515555555 0x5555555545555555 0x5555555551555555 0x5555555554555555 0x5555555555155555
     | 0x5555555555455555 0x5555555555515555 0x5555555555545555 0x5555555555551555 0x5555555555554555 0x5555555555555155 0x5555555555555455 0x5555555555555515
     | 0x5555555555555545 0x5555555555555551 0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55
     | 0x5555555555557555 0x555555555555d555 0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555
     | 0x5555555575555555 0x55555555d5555555 0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555
     | 0x5555755555555555 0x5555d55555555555 0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555
     | 0x7555555555555555 0 1 0x7fffffffffffffff 0x8000000000000000 -1 1 0
     | 1 0x7fffffffffffffff 0x8000000000000000 -1 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff
    U#1: S64 (| 0xaaaaaaaaaaaaaaaa*8)*3 | 0xaaaaaaaaaaaaaaaa*3 -1*5
run: BSTART.VEC TCMP, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {tiles: {M#1: PRED shape=32x1 | 0}}
cases:
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN
  expect:
    tiles:
      M#1: PRED shape=16x8 pad=0
       | 0 1 0*4 1 0
       | 0*8
       | 1 0 0 0 1 0 0 0
       (| 0*8)*8
       | 0 0 0 1 0*4
       | 0 0 0 1 0 1 0 0
  cases:
  - name: S64 corners, EQ
    given:
      tiles:
        U#1: &tile1 S64
         | 0x8000000000000001*4 1*4
         | 0x0000000100000000*4 0x7ffffffffffffffe*4
         | 0x8000000000000000*4 0*4
         | 0 1 1 0x0000000100000000 0x5555555555555555*4
         (| 0x5555555555555555*8)*7
         | 0x5555555555555555 0x7fffffffffffffff*5 0x8000000000000000 -1
         | -1*4 0x8000000000000001*4
    run: BSTART.VEC TCMP, S64; B.DATR Zero; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S64 corners, NE
    given:
      tiles:
        U#1: *tile1
    run: BSTART.VEC TCMP, S64; B.DATR Zero, NE; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: &tile2 PRED shape=16x8 pad=0
         | 1 0 1*4 0 1
         | 1*8
         | 0 1 1 1 0 1 1 1
         (| 1*8)*8
         | 1 1 1 0 1*4
         | 1 1 1 0 1 0 1 1
  - name: S64 corners, part 1, LT
    given:
      tiles:
        T#1: &tile3 S64
         | 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000
         | 0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0xb351a00bdca70d8e -1
         | 0x8000000000000000 0x7fffffffffffffff 0 -1 0 -1 1 0x8000000000000000
         | 0x7fffffffffffffff*2 0x8000000000000000 0 0x1555555555555555 0x3555555555555555 0x4555555555555555 0x4d55555555555555
         | 0x5155555555555555 0x5355555555555555 0x5455555555555555 0x54d5555555555555 0x5515555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555
         | 0x5551555555555555 0x5553555555555555 0x5554555555555555 0x5554d55555555555 0x5555155555555555 0x5555355555555555 0x5555455555555555 0x55554d5555555555
         | 0x5555515555555555 0x5555535555555555 0x5555545555555555 0x555554d555555555 0x5555551555555555 0x5555553555555555 0x5555554555555555 0x5555554d55555555
         | 0x5555555155555555 0x5555555355555555 0x5555555515555555 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555
         | 0x5555555554555555 0x5555555554d55555 0x5555555555155555 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555
         | 0x5555555555545555 0x555555555554d555 0x5555555555551555 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355
         | 0x5555555555555455 0x55555555555554d5 0x5555555555555515 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553
         | 0x5555555555555559 0x5555555555555565 0x5555555555555595 0x5555555555555655 0x5555555555555955 0x5555555555556555 0x5555555555559555 0x5555555555565555
         | 0x5555555555595555 0x5555555555655555 0x5555555555955555 0x5555555556555555 0x5555555559555555 0x5555555565555555 0x5555555595555555 0x5555555655555555
         | 0x5555555955555555 0x5555556555555555 0x5555559555555555 0x5555565555555555 0x5555595555555555 0x5555655555555555 0x5555955555555555 0x5556555555555555
         | 0x5559555555555555 0x5565555555555555 0x5595555555555555 0x5655555555555555 0x5955555555555555 0x6555555555555555 0 1
         | 0x7fffffffffffffff 0x8000000000000000 -1 1 0x8aaaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa
        U#1: &tile4 S64
         | 0x8000000000000001*4 1*4
         | 0x0000000100000000*4 0x7ffffffffffffffe*4
         | 0x8000000000000000*4 0*4
         | 0 1 1 0x0000000100000000 0x5555555555555555*4
         (| 0x5555555555555555*8)*10
         | 0x5555555555555555*6 0x7fffffffffffffff*2
         | 0x7fffffffffffffff*3 0x8000000000000000 0xaaaaaaaaaaaaaaaa*4
    run: BSTART.VEC TCMP, S64; B.DATR Zero, LT; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8
         | 1 0 0 0 1 1 0 0
         | 1 0 1 1 0 1 1 1
         | 0*5 1 0 1
         | 0 0 1*6
         (| 1*8)*7
         | 0*8
         | 0*8
         | 0*8
         | 0*6 1 1
         | 0 1 1 0 1*4
  - name: S64 corners, part 2, LT
    given:
      tiles:
        T#1: &tile5 S64
         | 0xaa8aaaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaaa8aaaaaaaaaaaa 0xaaaa2aaaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaaa2aaaaaaaaa
         | 0xaaaaaa8aaaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaaa8aaaaaaaa 0xaaaaaaaa2aaaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaaa2aaaaa
         | 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaaa2aaa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaaa2a
         | 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaaa8 0 1 0x7fffffffffffffff 0x8000000000000000 -1
    run: BSTART.VEC TCMP, S64; B.DATR Zero, LT; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x8 | 1*8 | 1*8 | 1*8 | 1 1 1 0 0 0 1 0}}
  - name: S64 corners, part 1, GT
    given:
      tiles:
        T#1: &tile6 S64
         | 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000
         | 0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0xb351a00bdca70d8e -1
         | 0x8000000000000000 0x7fffffffffffffff 0 -1 0 -1 1 0x8000000000000000
         | 0x7fffffffffffffff*2 0x8000000000000000 0x3555555555555555 0x4d55555555555555 0x5355555555555555 0x54d5555555555555 0x5535555555555555
         | 0x554d555555555555 0x5553555555555555 0x5554d55555555555 0x5555355555555555 0x55554d5555555555 0x5555535555555555 0x555554d555555555 0x5555553555555555
         | 0x5555554d55555555 0x5555555355555555 0x5555555535555555 0x555555554d555555 0x5555555553555555 0x5555555554d55555 0x5555555555355555 0x55555555554d5555
         | 0x5555555555535555 0x555555555554d555 0x5555555555553555 0x5555555555554d55 0x5555555555555355 0x55555555555554d5 0x5555555555555535 0x555555555555554d
         | 0x5555555555555553 0x5555555555555557 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5
         | 0x5555555555555655 0x5555555555555755 0x5555555555555955 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555
         | 0x5555555555565555 0x5555555555575555 0x5555555555595555 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555
         | 0x5555555556555555 0x5555555557555555 0x5555555559555555 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555
         | 0x5555555655555555 0x5555555755555555 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555
         | 0x5555565555555555 0x5555575555555555 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555
         | 0x5556555555555555 0x5557555555555555 0x5559555555555555 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555
         | 0x5655555555555555 0x5755555555555555 0x5955555555555555 0x5d55555555555555 0x6555555555555555 0x7555555555555555 0 1
         | 0x7fffffffffffffff 0x8000000000000000 -1 1 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa
        U#1: &tile7 S64
         | 0x8000000000000001*4 1*4
         | 0x0000000100000000*4 0x7ffffffffffffffe*4
         | 0x8000000000000000*4 0*4
         | 0 1 1 0x5555555555555555*5
         (| 0x5555555555555555*8)*10
         | 0x5555555555555555*6 0x7fffffffffffffff*2
         | 0x7fffffffffffffff*3 0x8000000000000000 0xaaaaaaaaaaaaaaaa*4
    run: BSTART.VEC TCMP, S64; B.DATR Zero, GT; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8
         | 0 0 1 1 0 0 0 1
         | 0 1 0 0 1 0 0 0
         | 0 1 1 1 0 0 1 0
         | 1 1 0*6
         | 0*8
         | 0*8
         | 0*8
         | 0 1*7
         (| 1*8)*6
         | 1*6 0 0
         | 0 0 0 1*5
  - name: S64 corners, part 2, GT
    given:
      tiles:
        T#1: &tile8 S64
         | 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa
         | 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaabaaaaaaaa 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa
         | 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa
         | 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0 1 0x7fffffffffffffff 0x8000000000000000 -1
    run: BSTART.VEC TCMP, S64; B.DATR Zero, GT; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x8 | 1*8 | 1*8 | 1*8 | 1*6 0 0}}
  - name: S64 corners, part 1, LE
    given:
      tiles:
        T#1: *tile6
        U#1: *tile7
    run: BSTART.VEC TCMP, S64; B.DATR Zero, LE; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8
         | 1 1 0 0 1 1 1 0
         | 1 0 1 1 0 1 1 1
         | 1 0 0 0 1 1 0 1
         | 0 0 1*6
         | 1*8
         | 1*8
         | 1*8
         | 1 0*7
         (| 0*8)*6
         | 0*6 1 1
         | 1 1 1 0*5
  - name: S64 corners, part 2, LE
    given:
      tiles:
        T#1: *tile8
    run: BSTART.VEC TCMP, S64; B.DATR Zero, LE; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x8 | 0*8 | 0*8 | 0*8 | 0*6 1 1}}
  - name: S64 corners, part 1, GE
    given:
      tiles:
        T#1: *tile3
        U#1: *tile4
    run: BSTART.VEC TCMP, S64; B.DATR Zero, GE; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8
         | 0 1 1 1 0 0 1 1
         | 0 1 0 0 1 0 0 0
         | 1*5 0 1 0
         | 1 1 0*6
         (| 0*8)*7
         | 1*8
         | 1*8
         | 1*8
         | 1*6 0 0
         | 1 0 0 1 0*4
  - name: S64 corners, part 2, GE
    given:
      tiles:
        T#1: *tile5
    run: BSTART.VEC TCMP, S64; B.DATR Zero, GE; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x8 | 0*8 | 0*8 | 0*8 | 0 0 0 1 1 1 0 1}}
  - name: S32 corners, EQ
    given:
      tiles:
        T#1: &tile9 S32
         | 0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
         | 65535 65537 1 -65536 0x7fffffff 0x7ffffffd 0xa6250d82 -1
         | 0x80000000 0x7fffffff 0 -1 0 -1 1 0x80000000
         | 0x7fffffff*2 0x80000000 0 0x15555555 0x45555555 0x51555555 0x54555555
         | 0x55155555 0x55455555 0x55515555 0x55551555 0x55554555 0x55555155 0x55555455 0x55555515
         | 0x55555545 0x55555551 0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55
         | 0x55557555 0x5555d555 0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555
         | 0x75555555 0 1 0x7fffffff 0x80000000 -1 1 0
         | 1 0x7fffffff 0x80000000 -1 0x80000000 0x80000001 0x80000002 0x7fffffff
        U#1: &tile10 S32
         | 0x80000001*4 1*4
         | 65536*4 0x7ffffffe*4
         | 0x80000000*4 0*4
         | 0 1 1 65536 0x55555555*4
         (| 0x55555555*8)*3
         | 0x55555555 0x7fffffff*5 0x80000000 -1
         | -1*4 0x80000001*4
    run: BSTART.VEC TCMP, S32; B.DATR Zero; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: &tile11 PRED shape=16x8 pad=0
         | 0 1 0*4 1 0
         | 0*8
         | 1 0 0 0 1 0 0 0
         (| 0*8)*4
         | 0 0 0 1 0*4
         | 0 0 0 1 0 1 0 0
  - name: S32 corners, NE
    given:
      tiles:
        T#1: *tile9
        U#1: *tile10
    run: BSTART.VEC TCMP, S32; B.DATR Zero, NE; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: &tile12 PRED shape=16x8 pad=0
         | 1 0 1*4 0 1
         | 1*8
         | 0 1 1 1 0 1 1 1
         (| 1*8)*4
         | 1 1 1 0 1*4
         | 1 1 1 0 1 0 1 1
  - name: S32 corners, LT
    given:
      tiles:
        T#1: &tile13 S32
         | 0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
         | 65535 65537 1 -65536 0x7fffffff 0x7ffffffd 0xa6250d82 -1
         | 0x80000000 0x7fffffff 0 -1 0 -1 1 0x80000000
         | 0x7fffffff*2 0x80000000 0 0x15555555 0x35555555 0x45555555 0x4d555555
         | 0x51555555 0x53555555 0x54555555 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555
         | 0x55515555 0x55535555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355
         | 0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553
         | 0x55555559 0x55555565 0x55555595 0x55555655 0x55555955 0x55556555 0x55559555 0x55565555
         | 0x55595555 0x55655555 0x55955555 0x56555555 0x59555555 0x65555555 0 1
         | 0x7fffffff 0x80000000 -1 1 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa
         | 0xaa8aaaaa 0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a
         | 0xaaaaaa8a 0xaaaaaaa2 0xaaaaaaa8 0 1 0x7fffffff 0x80000000 -1
        U#1: &tile14 S32
         | 0x80000001*4 1*4
         | 65536*4 0x7ffffffe*4
         | 0x80000000*4 0*4
         | 0 1 1 65536 0x55555555*4
         (| 0x55555555*8)*4
         | 0x55555555*6 0x7fffffff*2
         | 0x7fffffff*3 0x80000000 0xaaaaaaaa*4
         | 0xaaaaaaaa*8
         | 0xaaaaaaaa*3 -1*5
    run: BSTART.VEC TCMP, S32; B.DATR Zero, LT; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 1 0 0 0 1 1 0 0
         | 1 0 1 1 0 1 1 1
         | 0*5 1 0 1
         | 0 0 1*6
         | 1*8
         | 1*8
         | 1*8
         | 0*8
         | 0*6 1 1
         | 0 1 1 0 1*4
         | 1*8
         | 1 1 1 0 0 0 1 0
  - name: S32 corners, GT
    given:
      tiles:
        T#1: &tile15 S32
         | 0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
         | 65535 65537 1 -65536 0x7fffffff 0x7ffffffd 0xa6250d82 -1
         | 0x80000000 0x7fffffff 0 -1 0 -1 1 0x80000000
         | 0x7fffffff*2 0x80000000 0x35555555 0x4d555555 0x53555555 0x54d55555 0x55355555
         | 0x554d5555 0x55535555 0x55553555 0x55554d55 0x55555355 0x555554d5 0x55555535 0x5555554d
         | 0x55555553 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5
         | 0x55555655 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555
         | 0x55565555 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555
         | 0x56555555 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 0 1
         | 0x7fffffff 0x80000000 -1 1 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa
         | 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa
         | 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0 1 0x7fffffff 0x80000000 -1
        U#1: &tile16 S32
         | 0x80000001*4 1*4
         | 65536*4 0x7ffffffe*4
         | 0x80000000*4 0*4
         | 0 1 1 0x55555555*5
         (| 0x55555555*8)*4
         | 0x55555555*6 0x7fffffff*2
         | 0x7fffffff*3 0x80000000 0xaaaaaaaa*4
         | 0xaaaaaaaa*8
         | 0xaaaaaaaa*3 -1*5
    run: BSTART.VEC TCMP, S32; B.DATR Zero, GT; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 0 0 1 1 0 0 0 1
         | 0 1 0 0 1 0 0 0
         | 0 1 1 1 0 0 1 0
         | 1 1 0*6
         | 0*8
         | 0 1*7
         | 1*8
         | 1*8
         | 1*6 0 0
         | 0 0 0 1*5
         | 1*8
         | 1*6 0 0
  - name: S32 corners, LE
    given:
      tiles:
        T#1: *tile15
        U#1: *tile16
    run: BSTART.VEC TCMP, S32; B.DATR Zero, LE; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 1 1 0 0 1 1 1 0
         | 1 0 1 1 0 1 1 1
         | 1 0 0 0 1 1 0 1
         | 0 0 1*6
         | 1*8
         | 1 0*7
         | 0*8
         | 0*8
         | 0*6 1 1
         | 1 1 1 0*5
         | 0*8
         | 0*6 1 1
  - name: S32 corners, GE
    given:
      tiles:
        T#1: *tile13
        U#1: *tile14
    run: BSTART.VEC TCMP, S32; B.DATR Zero, GE; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 0 1 1 1 0 0 1 1
         | 0 1 0 0 1 0 0 0
         | 1*5 0 1 0
         | 1 1 0*6
         | 0*8
         | 0*8
         | 0*8
         | 1*8
         | 1*6 0 0
         | 1 0 0 1 0*4
         | 0*8
         | 0 0 0 1 1 1 0 1
  - name: S16 corners, EQ
    given:
      tiles:
        T#1: &tile17 S16
         | -32768 -32767 -32766 32767 -1 0 1 256
         | 255 257 1 -256 32767 32765 11163 -1
         | -32768 32767 0 -1 0 -1 1 -32768
         | 32767 32767 -32768 0 5461 17749 20821 21781
         | 21829 21841 21847 21853 21877 21973 22357 23893
         | 30037 0 1 32767 -32768 -1 1 0
         | 1 32767 -32768 -1 -32768 -32767 -32766 32767
        U#1: &tile18 S16
         | -32767*4 1*4
         | 256*4 32766*4
         | -32768*4 0*4
         | 0 1 1 256 21845*4
         | 21845*8
         | 21845 32767*5 -32768 -1
         | -1*4 -32767*4
    run: BSTART.VEC TCMP, S16; B.DATR Zero; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: &tile19 PRED shape=8x8 pad=0
         | 0 1 0*4 1 0
         | 0*8
         | 1 0 0 0 1 0 0 0
         | 0*8
         | 0*8
         | 0 0 0 1 0*4
         | 0 0 0 1 0 1 0 0
  - name: S16 corners, NE
    given:
      tiles:
        T#1: *tile17
        U#1: *tile18
    run: BSTART.VEC TCMP, S16; B.DATR Zero, NE; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: &tile20 PRED shape=8x8 pad=0
         | 1 0 1*4 0 1
         | 1*8
         | 0 1 1 1 0 1 1 1
         | 1*8
         | 1*8
         | 1 1 1 0 1*4
         | 1 1 1 0 1 0 1 1
  - name: S16 corners, LT
    given:
      tiles:
        T#1: &tile21 S16
         | -32768 -32767 -32766 32767 -1 0 1 256
         | 255 257 1 -256 32767 32765 11163 -1
         | -32768 32767 0 -1 0 -1 1 -32768
         | 32767 32767 -32768 0 5461 13653 17749 19797
         | 20821 21333 21781 21813 21829 21837 21841 21843
         | 21849 21861 21909 22101 22869 25941 0 1
         | 32767 -32768 -1 1 -30038 -23894 -22358 -21974
         | -21878 -21854 -21848 0 1 32767 -32768 -1
        U#1: &tile22 S16
         | -32767*4 1*4
         | 256*4 32766*4
         | -32768*4 0*4
         | 0 1 1 256 21845*4
         | 21845*8
         | 21845*6 32767 32767
         | 32767 32767 32767 -32768 -21846*4
         | -21846 -21846 -21846 -1*5
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LT; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=8x8
         | 1 0 0 0 1 1 0 0
         | 1 0 1 1 0 1 1 1
         | 0*5 1 0 1
         | 0 0 1*6
         | 1*8
         | 0*6 1 1
         | 0 1 1 0 1*4
         | 1 1 1 0 0 0 1 0
  - name: S16 corners, GT
    given:
      tiles:
        T#1: &tile23 S16
         | -32768 -32767 -32766 32767 -1 0 1 256
         | 255 257 1 -256 32767 32765 11163 -1
         | -32768 32767 0 -1 0 -1 1 -32768
         | 32767 32767 -32768 13653 19797 21333 21813 21837
         | 21843 21847 21849 21853 21861 21877 21909 21973
         | 22101 22357 22869 23893 25941 30037 0 1
         | 32767 -32768 -1 1 -21842 -21830 -21782 -21590
         | -20822 -17750 -5462 0 1 32767 -32768 -1
        U#1: &tile24 S16
         | -32767*4 1*4
         | 256*4 32766*4
         | -32768*4 0*4
         | 0 1 1 21845*5
         | 21845*8
         | 21845*6 32767 32767
         | 32767 32767 32767 -32768 -21846*4
         | -21846 -21846 -21846 -1*5
    run: BSTART.VEC TCMP, S16; B.DATR Zero, GT; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=8x8
         | 0 0 1 1 0 0 0 1
         | 0 1 0 0 1 0 0 0
         | 0 1 1 1 0 0 1 0
         | 1 1 0*6
         | 0 1*7
         | 1*6 0 0
         | 0 0 0 1*5
         | 1*6 0 0
  - name: S16 corners, LE
    given:
      tiles:
        T#1: *tile23
        U#1: *tile24
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=8x8
         | 1 1 0 0 1 1 1 0
         | 1 0 1 1 0 1 1 1
         | 1 0 0 0 1 1 0 1
         | 0 0 1*6
         | 1 0*7
         | 0*6 1 1
         | 1 1 1 0*5
         | 0*6 1 1
  - name: S16 corners, GE
    given:
      tiles:
        T#1: *tile21
        U#1: *tile22
    run: BSTART.VEC TCMP, S16; B.DATR Zero, GE; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=8x8
         | 0 1 1 1 0 0 1 1
         | 0 1 0 0 1 0 0 0
         | 1*5 0 1 0
         | 1 1 0*6
         | 0*8
         | 1*6 0 0
         | 1 0 0 1 0*4
         | 0 0 0 1 1 1 0 1
  - name: S8 corners, EQ
    given:
      tiles:
        T#1: &tile25 S8
         | -128 -127 -126 127 -1 0 1 16
         | 15 17 1 -16 127 125 46 -1
         | -128 127 0 -1 0 -1 1 -128
         | 127 127 -128 0 21 81 87 93
         | 117 0 1 127 -128 -1 1 0
         | 1 127 -128 -1 -128 -127 -126 127
        U#1: &tile26 S8
         | -127*4 1*4
         | 16*4 126*4
         | -128*4 0*4
         | 0 1 1 16 85*4
         | 85 127*5 -128 -1
         | -1*4 -127*4
    run: BSTART.VEC TCMP, S8; B.DATR Zero; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: &tile27 PRED shape=16x8 pad=0
         | 0 1 0*4 1 0
         | 0*8
         | 1 0 0 0 1 0 0 0
         | 0*8
         | 0 0 0 1 0*4
         | 0 0 0 1 0 1 0 0
  - name: S8 corners, NE
    given:
      tiles:
        T#1: *tile25
        U#1: *tile26
    run: BSTART.VEC TCMP, S8; B.DATR Zero, NE; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: &tile28 PRED shape=16x8 pad=0
         | 1 0 1*4 0 1
         | 1*8
         | 0 1 1 1 0 1 1 1
         | 1*8
         | 1 1 1 0 1*4
         | 1 1 1 0 1 0 1 1
  - name: S8 corners, LT
    given:
      tiles:
        T#1: &tile29 S8
         | -128 -127 -126 127 -1 0 1 16
         | 15 17 1 -16 127 125 46 -1
         | -128 127 0 -1 0 -1 1 -128
         | 127 127 -128 0 21 53 81 83
         | 89 101 0 1 127 -128 -1 1
         | -118 -94 -88 0 1 127 -128 -1
        U#1: &tile30 S8
         | -127*4 1*4
         | 16*4 126*4
         | -128*4 0*4
         | 0 1 1 16 85*4
         | 85 85 127*5 -128
         | -86 -86 -86 -1*5
    run: BSTART.VEC TCMP, S8; B.DATR Zero, LT; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 1 0 0 0 1 1 0 0
         | 1 0 1 1 0 1 1 1
         | 0*5 1 0 1
         | 0 0 1*6
         | 0 0 1 1 0 1 1 0
         | 1 1 1 0 0 0 1 0
  - name: S8 corners, GT
    given:
      tiles:
        T#1: &tile31 S8
         | -128 -127 -126 127 -1 0 1 16
         | 15 17 1 -16 127 125 46 -1
         | -128 127 0 -1 0 -1 1 -128
         | 127 127 -128 53 83 87 89 93
         | 101 117 0 1 127 -128 -1 1
         | -82 -70 -22 0 1 127 -128 -1
        U#1: &tile32 S8
         | -127*4 1*4
         | 16*4 126*4
         | -128*4 0*4
         | 0 1 1 85*5
         | 85 85 127*5 -128
         | -86 -86 -86 -1*5
    run: BSTART.VEC TCMP, S8; B.DATR Zero, GT; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 0 0 1 1 0 0 0 1
         | 0 1 0 0 1 0 0 0
         | 0 1 1 1 0 0 1 0
         | 1 1 0 0 0 1 1 1
         | 1 1 0*5 1
         | 1*6 0 0
  - name: S8 corners, LE
    given:
      tiles:
        T#1: *tile31
        U#1: *tile32
    run: BSTART.VEC TCMP, S8; B.DATR Zero, LE; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 1 1 0 0 1 1 1 0
         | 1 0 1 1 0 1 1 1
         | 1 0 0 0 1 1 0 1
         | 0 0 1 1 1 0 0 0
         | 0 0 1*5 0
         | 0*6 1 1
  - name: S8 corners, GE
    given:
      tiles:
        T#1: *tile29
        U#1: *tile30
    run: BSTART.VEC TCMP, S8; B.DATR Zero, GE; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 0 1 1 1 0 0 1 1
         | 0 1 0 0 1 0 0 0
         | 1*5 0 1 0
         | 1 1 0*6
         | 1 1 0 0 1 0 0 1
         | 0 0 0 1 1 1 0 1
  - name: U64 corners, EQ
    given:
      tiles:
        T#1: &tile33 U64
         | 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
         | 0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0xc56b3182ad86440f 0xffffffffffffffff
         | 0x8000000000000000 0x7fffffffffffffff (0 0xffffffffffffffff)*2 1 0x8000000000000000
         | 0x7fffffffffffffff*2 0x8000000000000000 0 0x1555555555555555 0x4555555555555555 0x5155555555555555 0x5455555555555555
         | 0x5515555555555555 0x5545555555555555 0x5551555555555555 0x5554555555555555 0x5555155555555555 0x5555455555555555 0x5555515555555555 0x5555545555555555
         | 0x5555551555555555 0x5555554555555555 0x5555555155555555 0x5555555515555555 0x5555555545555555 0x5555555551555555 0x5555555554555555 0x5555555555155555
         | 0x5555555555455555 0x5555555555515555 0x5555555555545555 0x5555555555551555 0x5555555555554555 0x5555555555555155 0x5555555555555455 0x5555555555555515
         | 0x5555555555555545 0x5555555555555551 0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55
         | 0x5555555555557555 0x555555555555d555 0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555
         | 0x5555555575555555 0x55555555d5555555 0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555
         | 0x5555755555555555 0x5555d55555555555 0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555
         | 0x7555555555555555 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff 1 0
         | 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff
        U#1: &tile34 U64
         | 0x8000000000000001*4 1*4
         | 0x0000000100000000*4 0x7ffffffffffffffe*4
         | 0x8000000000000000*4 0*4
         | 0 1 1 0x0000000100000000 0x5555555555555555*4
         (| 0x5555555555555555*8)*7
         | 0x5555555555555555 0x7fffffffffffffff*5 0x8000000000000000 0xffffffffffffffff
         | 0xffffffffffffffff*4 0x8000000000000001*4
    run: BSTART.VEC TCMP, U64; B.DATR Zero; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 corners, NE
    given:
      tiles:
        T#1: *tile33
        U#1: *tile34
    run: BSTART.VEC TCMP, U64; B.DATR Zero, NE; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: *tile2
  - name: U64 corners, part 1, LT
    given:
      tiles:
        T#1: &tile35 U64
         | 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
         | 0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0xc56b3182ad86440f 0xffffffffffffffff
         | 0x8000000000000000 0x7fffffffffffffff (0 0xffffffffffffffff)*2 1 0x8000000000000000
         | 0x7fffffffffffffff*2 0x8000000000000000 0 0x1555555555555555 0x3555555555555555 0x4555555555555555 0x4d55555555555555
         | 0x5155555555555555 0x5355555555555555 0x5455555555555555 0x54d5555555555555 0x5515555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555
         | 0x5551555555555555 0x5553555555555555 0x5554555555555555 0x5554d55555555555 0x5555155555555555 0x5555355555555555 0x5555455555555555 0x55554d5555555555
         | 0x5555515555555555 0x5555535555555555 0x5555545555555555 0x555554d555555555 0x5555551555555555 0x5555553555555555 0x5555554555555555 0x5555554d55555555
         | 0x5555555155555555 0x5555555355555555 0x5555555515555555 0x5555555535555555 0x5555555545555555 0x555555554d555555 0x5555555551555555 0x5555555553555555
         | 0x5555555554555555 0x5555555554d55555 0x5555555555155555 0x5555555555355555 0x5555555555455555 0x55555555554d5555 0x5555555555515555 0x5555555555535555
         | 0x5555555555545555 0x555555555554d555 0x5555555555551555 0x5555555555553555 0x5555555555554555 0x5555555555554d55 0x5555555555555155 0x5555555555555355
         | 0x5555555555555455 0x55555555555554d5 0x5555555555555515 0x5555555555555535 0x5555555555555545 0x555555555555554d 0x5555555555555551 0x5555555555555553
         | 0x5555555555555559 0x5555555555555565 0x5555555555555595 0x5555555555555655 0x5555555555555955 0x5555555555556555 0x5555555555559555 0x5555555555565555
         | 0x5555555555595555 0x5555555555655555 0x5555555555955555 0x5555555556555555 0x5555555559555555 0x5555555565555555 0x5555555595555555 0x5555555655555555
         | 0x5555555955555555 0x5555556555555555 0x5555559555555555 0x5555565555555555 0x5555595555555555 0x5555655555555555 0x5555955555555555 0x5556555555555555
         | 0x5559555555555555 0x5565555555555555 0x5595555555555555 0x5655555555555555 0x5955555555555555 0x6555555555555555 0 1
         | 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff 1 0x8aaaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa
        U#1: &tile36 U64
         | 0x8000000000000001*4 1*4
         | 0x0000000100000000*4 0x7ffffffffffffffe*4
         | 0x8000000000000000*4 0*4
         | 0 1 1 0x0000000100000000 0x5555555555555555*4
         (| 0x5555555555555555*8)*10
         | 0x5555555555555555*6 0x7fffffffffffffff*2
         | 0x7fffffffffffffff*3 0x8000000000000000 0xaaaaaaaaaaaaaaaa*4
    run: BSTART.VEC TCMP, U64; B.DATR Zero, LT; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8
         | 1 0 0 1 0 1 0 0
         | 1 0 1 0 0 1 0 0
         | 0 1 1 0*5
         | 0 0 0 1*5
         (| 1*8)*7
         | 0*8
         | 0*8
         | 0*8
         | 0*6 1 1
         | 0 0 0 1*5
  - name: U64 corners, part 2, LT
    given:
      tiles:
        T#1: &tile37 U64
         | 0xaa8aaaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaaa8aaaaaaaaaaaa 0xaaaa2aaaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaaa2aaaaaaaaa
         | 0xaaaaaa8aaaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaaa8aaaaaaaa 0xaaaaaaaa2aaaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaaa2aaaaa
         | 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaaa2aaa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaaa2a
         | 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaaa8 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff
        U#1: &tile38 U64
         (| 0xaaaaaaaaaaaaaaaa*8)*3
         | 0xaaaaaaaaaaaaaaaa*3 0xffffffffffffffff*5
    run: BSTART.VEC TCMP, U64; B.DATR Zero, LT; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x8 | 1*8 | 1*8 | 1*8 | 1*7 0}}
  - name: U64 corners, part 1, GT
    given:
      tiles:
        T#1: &tile39 U64
         | 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
         | 0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0xc56b3182ad86440f 0xffffffffffffffff
         | 0x8000000000000000 0x7fffffffffffffff (0 0xffffffffffffffff)*2 1 0x8000000000000000
         | 0x7fffffffffffffff*2 0x8000000000000000 0x3555555555555555 0x4d55555555555555 0x5355555555555555 0x54d5555555555555 0x5535555555555555
         | 0x554d555555555555 0x5553555555555555 0x5554d55555555555 0x5555355555555555 0x55554d5555555555 0x5555535555555555 0x555554d555555555 0x5555553555555555
         | 0x5555554d55555555 0x5555555355555555 0x5555555535555555 0x555555554d555555 0x5555555553555555 0x5555555554d55555 0x5555555555355555 0x55555555554d5555
         | 0x5555555555535555 0x555555555554d555 0x5555555555553555 0x5555555555554d55 0x5555555555555355 0x55555555555554d5 0x5555555555555535 0x555555555555554d
         | 0x5555555555555553 0x5555555555555557 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x55555555555555d5
         | 0x5555555555555655 0x5555555555555755 0x5555555555555955 0x5555555555555d55 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x555555555555d555
         | 0x5555555555565555 0x5555555555575555 0x5555555555595555 0x55555555555d5555 0x5555555555655555 0x5555555555755555 0x5555555555955555 0x5555555555d55555
         | 0x5555555556555555 0x5555555557555555 0x5555555559555555 0x555555555d555555 0x5555555565555555 0x5555555575555555 0x5555555595555555 0x55555555d5555555
         | 0x5555555655555555 0x5555555755555555 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555 0x5555559555555555 0x555555d555555555
         | 0x5555565555555555 0x5555575555555555 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555755555555555 0x5555955555555555 0x5555d55555555555
         | 0x5556555555555555 0x5557555555555555 0x5559555555555555 0x555d555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555
         | 0x5655555555555555 0x5755555555555555 0x5955555555555555 0x5d55555555555555 0x6555555555555555 0x7555555555555555 0 1
         | 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff 1 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa
        U#1: &tile40 U64
         | 0x8000000000000001*4 1*4
         | 0x0000000100000000*4 0x7ffffffffffffffe*4
         | 0x8000000000000000*4 0*4
         | 0 1 1 0x5555555555555555*5
         (| 0x5555555555555555*8)*10
         | 0x5555555555555555*6 0x7fffffffffffffff*2
         | 0x7fffffffffffffff*3 0x8000000000000000 0xaaaaaaaaaaaaaaaa*4
    run: BSTART.VEC TCMP, U64; B.DATR Zero, GT; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8
         | 0 0 1 0 1 0 0 1
         | 0 1 0 1 1 0 1 1
         | 0 0 0 1 0 1 1 1
         | 1 1 1 0*5
         | 0*8
         | 0*8
         | 0*8
         | 0 1*7
         (| 1*8)*6
         | 1*6 0 0
         | 0 1 1 0 1*4
  - name: U64 corners, part 2, GT
    given:
      tiles:
        T#1: &tile41 U64
         | 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa 0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa
         | 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa 0xaaaaaaabaaaaaaaa 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa
         | 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa 0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa
         | 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff
        U#1: *tile38
    run: BSTART.VEC TCMP, U64; B.DATR Zero, GT; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x8 | 1*8 | 1*8 | 1*8 | 1 1 1 0*5}}
  - name: U64 corners, part 1, LE
    given:
      tiles:
        T#1: *tile39
        U#1: *tile40
    run: BSTART.VEC TCMP, U64; B.DATR Zero, LE; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8
         | 1 1 0 1 0 1 1 0
         | 1 0 1 0 0 1 0 0
         | 1 1 1 0 1 0 0 0
         | 0 0 0 1*5
         | 1*8
         | 1*8
         | 1*8
         | 1 0*7
         (| 0*8)*6
         | 0*6 1 1
         | 1 0 0 1 0*4
  - name: U64 corners, part 2, LE
    given:
      tiles:
        T#1: *tile41
        U#1: *tile38
    run: BSTART.VEC TCMP, U64; B.DATR Zero, LE; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x8 | 0*8 | 0*8 | 0*8 | 0 0 0 1*5}}
  - name: U64 corners, part 1, GE
    given:
      tiles:
        T#1: *tile35
        U#1: *tile36
    run: BSTART.VEC TCMP, U64; B.DATR Zero, GE; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8
         | 0 1 1 0 1 0 1 1
         | 0 1 0 1 1 0 1 1
         | 1 0 0 1*5
         | 1 1 1 0*5
         (| 0*8)*7
         | 1*8
         | 1*8
         | 1*8
         | 1*6 0 0
         | 1 1 1 0*5
  - name: U64 corners, part 2, GE
    given:
      tiles:
        T#1: *tile37
        U#1: *tile38
    run: BSTART.VEC TCMP, U64; B.DATR Zero, GE; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x8 | 0*8 | 0*8 | 0*8 | 0*7 1}}
  - name: U32 corners, EQ
    given:
      tiles:
        T#1: &tile42 U32
         | 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
         | 65535 65537 1 0xffff0000 0x7fffffff 0x7ffffffd 0xf7f839ca 0xffffffff
         | 0x80000000 0x7fffffff 0 0xffffffff 0 0xffffffff 1 0x80000000
         | 0x7fffffff*2 0x80000000 0 0x15555555 0x45555555 0x51555555 0x54555555
         | 0x55155555 0x55455555 0x55515555 0x55551555 0x55554555 0x55555155 0x55555455 0x55555515
         | 0x55555545 0x55555551 0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55
         | 0x55557555 0x5555d555 0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555
         | 0x75555555 0 1 0x7fffffff 0x80000000 0xffffffff 1 0
         | 1 0x7fffffff 0x80000000 0xffffffff 0x80000000 0x80000001 0x80000002 0x7fffffff
        U#1: &tile43 U32
         | 0x80000001*4 1*4
         | 65536*4 0x7ffffffe*4
         | 0x80000000*4 0*4
         | 0 1 1 65536 0x55555555*4
         (| 0x55555555*8)*3
         | 0x55555555 0x7fffffff*5 0x80000000 0xffffffff
         | 0xffffffff*4 0x80000001*4
    run: BSTART.VEC TCMP, U32; B.DATR Zero; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: *tile11
  - name: U32 corners, NE
    given:
      tiles:
        T#1: *tile42
        U#1: *tile43
    run: BSTART.VEC TCMP, U32; B.DATR Zero, NE; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: *tile12
  - name: U32 corners, LT
    given:
      tiles:
        T#1: &tile44 U32
         | 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
         | 65535 65537 1 0xffff0000 0x7fffffff 0x7ffffffd 0xf7f839ca 0xffffffff
         | 0x80000000 0x7fffffff 0 0xffffffff 0 0xffffffff 1 0x80000000
         | 0x7fffffff*2 0x80000000 0 0x15555555 0x35555555 0x45555555 0x4d555555
         | 0x51555555 0x53555555 0x54555555 0x54d55555 0x55155555 0x55355555 0x55455555 0x554d5555
         | 0x55515555 0x55535555 0x55551555 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355
         | 0x55555455 0x555554d5 0x55555515 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553
         | 0x55555559 0x55555565 0x55555595 0x55555655 0x55555955 0x55556555 0x55559555 0x55565555
         | 0x55595555 0x55655555 0x55955555 0x56555555 0x59555555 0x65555555 0 1
         | 0x7fffffff 0x80000000 0xffffffff 1 0x8aaaaaaa 0xa2aaaaaa 0xa8aaaaaa 0xaa2aaaaa
         | 0xaa8aaaaa 0xaaa2aaaa 0xaaa8aaaa 0xaaaa2aaa 0xaaaa8aaa 0xaaaaa2aa 0xaaaaa8aa 0xaaaaaa2a
         | 0xaaaaaa8a 0xaaaaaaa2 0xaaaaaaa8 0 1 0x7fffffff 0x80000000 0xffffffff
        U#1: &tile45 U32
         | 0x80000001*4 1*4
         | 65536*4 0x7ffffffe*4
         | 0x80000000*4 0*4
         | 0 1 1 65536 0x55555555*4
         (| 0x55555555*8)*4
         | 0x55555555*6 0x7fffffff*2
         | 0x7fffffff*3 0x80000000 0xaaaaaaaa*4
         | 0xaaaaaaaa*8
         | 0xaaaaaaaa*3 0xffffffff*5
    run: BSTART.VEC TCMP, U32; B.DATR Zero, LT; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 1 0 0 1 0 1 0 0
         | 1 0 1 0 0 1 0 0
         | 0 1 1 0*5
         | 0 0 0 1*5
         | 1*8
         | 1*8
         | 1*8
         | 0*8
         | 0*6 1 1
         | 0 0 0 1*5
         | 1*8
         | 1*7 0
  - name: U32 corners, GT
    given:
      tiles:
        T#1: &tile46 U32
         | 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
         | 65535 65537 1 0xffff0000 0x7fffffff 0x7ffffffd 0xf7f839ca 0xffffffff
         | 0x80000000 0x7fffffff 0 0xffffffff 0 0xffffffff 1 0x80000000
         | 0x7fffffff*2 0x80000000 0x35555555 0x4d555555 0x53555555 0x54d55555 0x55355555
         | 0x554d5555 0x55535555 0x55553555 0x55554d55 0x55555355 0x555554d5 0x55555535 0x5555554d
         | 0x55555553 0x55555557 0x55555559 0x5555555d 0x55555565 0x55555575 0x55555595 0x555555d5
         | 0x55555655 0x55555755 0x55555955 0x55555d55 0x55556555 0x55557555 0x55559555 0x5555d555
         | 0x55565555 0x55575555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x55d55555
         | 0x56555555 0x57555555 0x59555555 0x5d555555 0x65555555 0x75555555 0 1
         | 0x7fffffff 0x80000000 0xffffffff 1 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa
         | 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa 0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa
         | 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa 0 1 0x7fffffff 0x80000000 0xffffffff
        U#1: &tile47 U32
         | 0x80000001*4 1*4
         | 65536*4 0x7ffffffe*4
         | 0x80000000*4 0*4
         | 0 1 1 0x55555555*5
         (| 0x55555555*8)*4
         | 0x55555555*6 0x7fffffff*2
         | 0x7fffffff*3 0x80000000 0xaaaaaaaa*4
         | 0xaaaaaaaa*8
         | 0xaaaaaaaa*3 0xffffffff*5
    run: BSTART.VEC TCMP, U32; B.DATR Zero, GT; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 0 0 1 0 1 0 0 1
         | 0 1 0 1 1 0 1 1
         | 0 0 0 1 0 1 1 1
         | 1 1 1 0*5
         | 0*8
         | 0 1*7
         | 1*8
         | 1*8
         | 1*6 0 0
         | 0 1 1 0 1*4
         | 1*8
         | 1 1 1 0*5
  - name: U32 corners, LE
    given:
      tiles:
        T#1: *tile46
        U#1: *tile47
    run: BSTART.VEC TCMP, U32; B.DATR Zero, LE; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 1 1 0 1 0 1 1 0
         | 1 0 1 0 0 1 0 0
         | 1 1 1 0 1 0 0 0
         | 0 0 0 1*5
         | 1*8
         | 1 0*7
         | 0*8
         | 0*8
         | 0*6 1 1
         | 1 0 0 1 0*4
         | 0*8
         | 0 0 0 1*5
  - name: U32 corners, GE
    given:
      tiles:
        T#1: *tile44
        U#1: *tile45
    run: BSTART.VEC TCMP, U32; B.DATR Zero, GE; C.B.DIMI 8, 12, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 0 1 1 0 1 0 1 1
         | 0 1 0 1 1 0 1 1
         | 1 0 0 1*5
         | 1 1 1 0*5
         | 0*8
         | 0*8
         | 0*8
         | 1*8
         | 1*6 0 0
         | 1 1 1 0*5
         | 0*8
         | 0*7 1
  - name: U16 corners, EQ
    given:
      tiles:
        T#1: &tile48 U16
         | 32768 32769 32770 32767 65535 0 1 256
         | 255 257 1 65280 32767 32765 45423 65535
         | 32768 32767 0 65535 0 65535 1 32768
         | 32767 32767 32768 0 5461 17749 20821 21781
         | 21829 21841 21847 21853 21877 21973 22357 23893
         | 30037 0 1 32767 32768 65535 1 0
         | 1 32767 32768 65535 32768 32769 32770 32767
        U#1: &tile49 U16
         | 32769*4 1*4
         | 256*4 32766*4
         | 32768*4 0*4
         | 0 1 1 256 21845*4
         | 21845*8
         | 21845 32767*5 32768 65535
         | 65535*4 32769*4
    run: BSTART.VEC TCMP, U16; B.DATR Zero; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: *tile19
  - name: U16 corners, NE
    given:
      tiles:
        T#1: *tile48
        U#1: *tile49
    run: BSTART.VEC TCMP, U16; B.DATR Zero, NE; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: *tile20
  - name: U16 corners, LT
    given:
      tiles:
        T#1: &tile50 U16
         | 32768 32769 32770 32767 65535 0 1 256
         | 255 257 1 65280 32767 32765 45423 65535
         | 32768 32767 0 65535 0 65535 1 32768
         | 32767 32767 32768 0 5461 13653 17749 19797
         | 20821 21333 21781 21813 21829 21837 21841 21843
         | 21849 21861 21909 22101 22869 25941 0 1
         | 32767 32768 65535 1 35498 41642 43178 43562
         | 43658 43682 43688 0 1 32767 32768 65535
        U#1: &tile51 U16
         | 32769*4 1*4
         | 256*4 32766*4
         | 32768*4 0*4
         | 0 1 1 256 21845*4
         | 21845*8
         | 21845*6 32767 32767
         | 32767 32767 32767 32768 43690*4
         | 43690 43690 43690 65535*5
    run: BSTART.VEC TCMP, U16; B.DATR Zero, LT; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=8x8
         | 1 0 0 1 0 1 0 0
         | 1 0 1 0 0 1 0 0
         | 0 1 1 0*5
         | 0 0 0 1*5
         | 1*8
         | 0*6 1 1
         | 0 0 0 1*5
         | 1*7 0
  - name: U16 corners, GT
    given:
      tiles:
        T#1: &tile52 U16
         | 32768 32769 32770 32767 65535 0 1 256
         | 255 257 1 65280 32767 32765 45423 65535
         | 32768 32767 0 65535 0 65535 1 32768
         | 32767 32767 32768 13653 19797 21333 21813 21837
         | 21843 21847 21849 21853 21861 21877 21909 21973
         | 22101 22357 22869 23893 25941 30037 0 1
         | 32767 32768 65535 1 43694 43706 43754 43946
         | 44714 47786 60074 0 1 32767 32768 65535
        U#1: &tile53 U16
         | 32769*4 1*4
         | 256*4 32766*4
         | 32768*4 0*4
         | 0 1 1 21845*5
         | 21845*8
         | 21845*6 32767 32767
         | 32767 32767 32767 32768 43690*4
         | 43690 43690 43690 65535*5
    run: BSTART.VEC TCMP, U16; B.DATR Zero, GT; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=8x8
         | 0 0 1 0 1 0 0 1
         | 0 1 0 1 1 0 1 1
         | 0 0 0 1 0 1 1 1
         | 1 1 1 0*5
         | 0 1*7
         | 1*6 0 0
         | 0 1 1 0 1*4
         | 1 1 1 0*5
  - name: U16 corners, LE
    given:
      tiles:
        T#1: *tile52
        U#1: *tile53
    run: BSTART.VEC TCMP, U16; B.DATR Zero, LE; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=8x8
         | 1 1 0 1 0 1 1 0
         | 1 0 1 0 0 1 0 0
         | 1 1 1 0 1 0 0 0
         | 0 0 0 1*5
         | 1 0*7
         | 0*6 1 1
         | 1 0 0 1 0*4
         | 0 0 0 1*5
  - name: U16 corners, GE
    given:
      tiles:
        T#1: *tile50
        U#1: *tile51
    run: BSTART.VEC TCMP, U16; B.DATR Zero, GE; C.B.DIMI 8, 8, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=8x8
         | 0 1 1 0 1 0 1 1
         | 0 1 0 1 1 0 1 1
         | 1 0 0 1*5
         | 1 1 1 0*5
         | 0*8
         | 1*6 0 0
         | 1 1 1 0*5
         | 0*7 1
  - name: U8 corners, EQ
    given:
      tiles:
        T#1: &tile54 U8
         | 128 129 130 127 255 0 1 16
         | 15 17 1 240 127 125 184 255
         | 128 127 0 255 0 255 1 128
         | 127 127 128 0 21 81 87 93
         | 117 0 1 127 128 255 1 0
         | 1 127 128 255 128 129 130 127
        U#1: &tile55 U8
         | 129*4 1*4
         | 16*4 126*4
         | 128*4 0*4
         | 0 1 1 16 85*4
         | 85 127*5 128 255
         | 255*4 129*4
    run: BSTART.VEC TCMP, U8; B.DATR Zero; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: *tile27
  - name: U8 corners, NE
    given:
      tiles:
        T#1: *tile54
        U#1: *tile55
    run: BSTART.VEC TCMP, U8; B.DATR Zero, NE; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: *tile28
  - name: U8 corners, LT
    given:
      tiles:
        T#1: &tile56 U8
         | 128 129 130 127 255 0 1 16
         | 15 17 1 240 127 125 184 255
         | 128 127 0 255 0 255 1 128
         | 127 127 128 0 21 53 81 83
         | 89 101 0 1 127 128 255 1
         | 138 162 168 0 1 127 128 255
        U#1: &tile57 U8
         | 129*4 1*4
         | 16*4 126*4
         | 128*4 0*4
         | 0 1 1 16 85*4
         | 85 85 127*5 128
         | 170 170 170 255*5
    run: BSTART.VEC TCMP, U8; B.DATR Zero, LT; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 1 0 0 1 0 1 0 0
         | 1 0 1 0 0 1 0 0
         | 0 1 1 0*5
         | 0 0 0 1*5
         | 0 0 1 1 0 0 0 1
         | 1*7 0
  - name: U8 corners, GT
    given:
      tiles:
        T#1: &tile58 U8
         | 128 129 130 127 255 0 1 16
         | 15 17 1 240 127 125 184 255
         | 128 127 0 255 0 255 1 128
         | 127 127 128 53 83 87 89 93
         | 101 117 0 1 127 128 255 1
         | 174 186 234 0 1 127 128 255
        U#1: &tile59 U8
         | 129*4 1*4
         | 16*4 126*4
         | 128*4 0*4
         | 0 1 1 85*5
         | 85 85 127*5 128
         | 170 170 170 255*5
    run: BSTART.VEC TCMP, U8; B.DATR Zero, GT; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 0 0 1 0 1 0 0 1
         | 0 1 0 1 1 0 1 1
         | 0 0 0 1 0 1 1 1
         | 1 1 1 0 0 1 1 1
         | 1 1 0 0 0 1 1 0
         | 1 1 1 0*5
  - name: U8 corners, LE
    given:
      tiles:
        T#1: *tile58
        U#1: *tile59
    run: BSTART.VEC TCMP, U8; B.DATR Zero, LE; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 1 1 0 1 0 1 1 0
         | 1 0 1 0 0 1 0 0
         | 1 1 1 0 1 0 0 0
         | 0 0 0 1 1 0 0 0
         | 0 0 1 1 1 0 0 1
         | 0 0 0 1*5
  - name: U8 corners, GE
    given:
      tiles:
        T#1: *tile56
        U#1: *tile57
    run: BSTART.VEC TCMP, U8; B.DATR Zero, GE; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x8 pad=0
         | 0 1 1 0 1 0 1 1
         | 0 1 0 1 1 0 1 1
         | 1 0 0 1*5
         | 1 1 1 0*5
         | 1 1 0 0 1 1 1 0
         | 0*7 1
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  given: {tiles: {U#1: FP16 | 1.5}}
  cases:
  - name: nan 1.5, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0x7fc00001, U#1: FP32 pad=snan | 1.5}}
  - name: snan 1.5, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | snan, U#1: BF16 pad=snan | 1.5}}
    run: BSTART.VEC TCMP, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {M#1: PRED shape=64x1 | 0}}
  - name: 1.5 nan, in HF32
    given: {flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 1.5, U#1: HF32 pad=snan | 0x7fc01000}}
    run: BSTART.VEC TCMP, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: 1.5 snan, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | 1.5, U#1: FP16 pad=snan | snan}}
    run: &run60 BSTART.VEC TCMP, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {M#1: PRED shape=64x1 | 0}}
  - name: 0 0, in E5M2
    given: {flags: inexact, tiles: {T#1: E5M2 pad=snan | 0, U#1: E5M2 pad=snan | 0}}
    run: BSTART.VEC TCMP, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=128x1 | 1}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    run: *run60
    expect: {tiles: {M#1: PRED shape=64x1 | 0}}
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    run: *run60
    expect: {flags: invalid, tiles: {M#1: PRED shape=64x1 | 0}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan, U#1: FP16 valid=9x8 repeat | 1}}
    run: BSTART.VEC TCMP, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: PRED shape=16x8 (| 1*8)*8 | 1*7 0}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    expect: {flags: invalid, tiles: {M#1: PRED shape=32x1 | 0}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan, U#1: FP32 valid=9x8 repeat | 1}}
    run: BSTART.VEC TCMP, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: PRED shape=16x8 (| 1*8)*8 | 1*7 0}}
