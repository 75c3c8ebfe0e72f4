id: PTO-AVS-TILE-TCMP-ORDER-001
summary: "TCMP: signed integers, unsigned integers, flags"
instruction: TCMP
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S64
      shape: [16, 8]
      rows: |
        0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000
        0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0x2b9bd93fa6250d82 -1
        0x8000000000000000 0x7fffffffffffffff 0 -1 0 -1 1 0x8000000000000000
        0x5555555555555554 0xaaaaaaaaaaaaaaa8 0x5555555555555551 0xaaaaaaaaaaaaaaa2 0x5555555555555545 0xaaaaaaaaaaaaaa8a 0x5555555555555515 0xaaaaaaaaaaaaaa2a
        0x5555555555555455 0xaaaaaaaaaaaaa8aa 0x5555555555555155 0xaaaaaaaaaaaaa2aa 0x5555555555554555 0xaaaaaaaaaaaa8aaa 0x5555555555551555 0xaaaaaaaaaaaa2aaa
        0x5555555555545555 0xaaaaaaaaaaa8aaaa 0x5555555555515555 0xaaaaaaaaaaa2aaaa 0x5555555555455555 0xaaaaaaaaaa8aaaaa 0x5555555555155555 0xaaaaaaaaaa2aaaaa
        0x5555555554555555 0xaaaaaaaaa8aaaaaa 0x5555555551555555 0xaaaaaaaaa2aaaaaa 0x5555555545555555 0xaaaaaaaa8aaaaaaa 0x5555555515555555 0xaaaaaaaa2aaaaaaa
        0x5555555455555555 0xaaaaaaa8aaaaaaaa 0x5555555155555555 0xaaaaaaa2aaaaaaaa 0x5555554555555555 0xaaaaaa8aaaaaaaaa 0x5555551555555555 0xaaaaaa2aaaaaaaaa
        0x5555545555555555 0xaaaaa8aaaaaaaaaa 0x5555515555555555 0xaaaaa2aaaaaaaaaa 0x5555455555555555 0xaaaa8aaaaaaaaaaa 0x5555155555555555 0xaaaa2aaaaaaaaaaa
        0x5554555555555555 0xaaa8aaaaaaaaaaaa 0x5551555555555555 0xaaa2aaaaaaaaaaaa 0x5545555555555555 0xaa8aaaaaaaaaaaaa 0x5515555555555555 0xaa2aaaaaaaaaaaaa
        0x5455555555555555 0xa8aaaaaaaaaaaaaa 0x5155555555555555 0xa2aaaaaaaaaaaaaa 0x4555555555555555 0x8aaaaaaaaaaaaaaa 0x1555555555555555 0xd555555555555555
        0xaaaaaaaaaaaaaaab 0x5555555555555557 0xaaaaaaaaaaaaaaae 0x555555555555555d 0xaaaaaaaaaaaaaaba 0x5555555555555575 0xaaaaaaaaaaaaaaea 0x55555555555555d5
        0xaaaaaaaaaaaaabaa 0x5555555555555755 0xaaaaaaaaaaaaaeaa 0x5555555555555d55 0xaaaaaaaaaaaabaaa 0x5555555555557555 0xaaaaaaaaaaaaeaaa 0x555555555555d555
        0xaaaaaaaaaaabaaaa 0x5555555555575555 0xaaaaaaaaaaaeaaaa 0x55555555555d5555 0xaaaaaaaaaabaaaaa 0x5555555555755555 0xaaaaaaaaaaeaaaaa 0x5555555555d55555
        0xaaaaaaaaabaaaaaa 0x5555555557555555 0xaaaaaaaaaeaaaaaa 0x555555555d555555 0xaaaaaaaabaaaaaaa 0x5555555575555555 0xaaaaaaaaeaaaaaaa 0x55555555d5555555
        0xaaaaaaabaaaaaaaa 0x5555555755555555 0xaaaaaaaeaaaaaaaa 0x5555555d55555555 0xaaaaaabaaaaaaaaa 0x5555557555555555 0xaaaaaaeaaaaaaaaa 0x555555d555555555
    U#1:
      dtype: S64
      shape: [16, 8]
      rows: |
        0x8000000000000001*4 1*4
        0x0000000100000000*4 0x7ffffffffffffffe*4
        0x8000000000000000*4 0*4
        0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
        0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
        0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
        0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
        0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
        0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
        0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
        0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0x5555555555555555
        0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
        0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
        0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
        0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
        0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
cases:
- rule: Values compare by the type's own order; the zeros are equal, and only NE holds of a NaN
  cases:
  - name: S64 corners, part 1, EQ
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 1 0*4 1 0
            0*8
            1 0 0 0 1 0 0 0
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
  - name: S64 corners, part 1, NE
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 1*4 0 1
            1*8
            0 1 1 1 0 1 1 1
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
  - name: S64 corners, part 1, LT
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 0 0 1 1 0 0
            1 0 1 1 0 1 1 1
            0*5 1 0 1
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            0*8
            0*8
            0*8
            0*8
            0*8
  - name: S64 corners, part 1, GT
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 0 1 1 0 0 0 1
            0 1 0 0 1 0 0 0
            0 1 1 1 0 0 1 0
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            1*8
            1*8
            1*8
            1*8
            1*8
  - name: S64 corners, part 1, LE
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1 0 0 1 1 1 0
            1 0 1 1 0 1 1 1
            1 0 0 0 1 1 0 1
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            0*8
            0*8
            0*8
            0*8
            0*8
  - name: S64 corners, part 1, GE
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 1 1 1 0 0 1 1
            0 1 0 0 1 0 0 0
            1*5 0 1 0
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            1*8
            1*8
            1*8
            1*8
            1*8
  - name: S64 corners, part 2, EQ
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa 0x5555d55555555555
            0xaaabaaaaaaaaaaaa 0x5557555555555555 0xaaaeaaaaaaaaaaaa 0x555d555555555555 0xaabaaaaaaaaaaaaa 0x5575555555555555 0xaaeaaaaaaaaaaaaa 0x55d5555555555555
            0xabaaaaaaaaaaaaaa 0x5755555555555555 0xaeaaaaaaaaaaaaaa 0x5d55555555555555 0xbaaaaaaaaaaaaaaa 0x7555555555555555 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff -1 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa
        U#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*7 1
            1 0*7
  - name: S64 corners, part 2, NE
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa 0x5555d55555555555
            0xaaabaaaaaaaaaaaa 0x5557555555555555 0xaaaeaaaaaaaaaaaa 0x555d555555555555 0xaabaaaaaaaaaaaaa 0x5575555555555555 0xaaeaaaaaaaaaaaaa 0x55d5555555555555
            0xabaaaaaaaaaaaaaa 0x5755555555555555 0xaeaaaaaaaaaaaaaa 0x5d55555555555555 0xbaaaaaaaaaaaaaaa 0x7555555555555555 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff -1 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa
        U#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 0
            0 1*7
  - name: S64 corners, part 2, LT
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa 0x5555d55555555555
            0xaaabaaaaaaaaaaaa 0x5557555555555555 0xaaaeaaaaaaaaaaaa 0x555d555555555555 0xaabaaaaaaaaaaaaa 0x5575555555555555 0xaaeaaaaaaaaaaaaa 0x55d5555555555555
            0xabaaaaaaaaaaaaaa 0x5755555555555555 0xaeaaaaaaaaaaaaaa 0x5d55555555555555 0xbaaaaaaaaaaaaaaa 0x7555555555555555 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff -1 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa
        U#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 1 0
            0*8
  - name: S64 corners, part 2, GT
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa 0x5555d55555555555
            0xaaabaaaaaaaaaaaa 0x5557555555555555 0xaaaeaaaaaaaaaaaa 0x555d555555555555 0xaabaaaaaaaaaaaaa 0x5575555555555555 0xaaeaaaaaaaaaaaaa 0x55d5555555555555
            0xabaaaaaaaaaaaaaa 0x5755555555555555 0xaeaaaaaaaaaaaaaa 0x5d55555555555555 0xbaaaaaaaaaaaaaaa 0x7555555555555555 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff -1 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa
        U#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 0 0
            0 1*7
  - name: S64 corners, part 2, LE
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa 0x5555d55555555555
            0xaaabaaaaaaaaaaaa 0x5557555555555555 0xaaaeaaaaaaaaaaaa 0x555d555555555555 0xaabaaaaaaaaaaaaa 0x5575555555555555 0xaaeaaaaaaaaaaaaa 0x55d5555555555555
            0xabaaaaaaaaaaaaaa 0x5755555555555555 0xaeaaaaaaaaaaaaaa 0x5d55555555555555 0xbaaaaaaaaaaaaaaa 0x7555555555555555 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff -1 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa
        U#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 1 1
            1 0*7
  - name: S64 corners, part 2, GE
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa 0x5555d55555555555
            0xaaabaaaaaaaaaaaa 0x5557555555555555 0xaaaeaaaaaaaaaaaa 0x555d555555555555 0xaabaaaaaaaaaaaaa 0x5575555555555555 0xaaeaaaaaaaaaaaaa 0x55d5555555555555
            0xabaaaaaaaaaaaaaa 0x5755555555555555 0xaeaaaaaaaaaaaaaa 0x5d55555555555555 0xbaaaaaaaaaaaaaaa 0x7555555555555555 0xeaaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff -1 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa
        U#1:
          dtype: S64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 0 1
            1*8
  - name: S32 corners, EQ
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
            65535 65537 1 -65536 0x7fffffff 0x7ffffffd 0xff765135 -1
            0x80000000 0x7fffffff 0 -1 0 -1 1 0x80000000
            0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
            0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
            0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
            0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0xd5555555
            0xaaaaaaab 0x55555557 0xaaaaaaae 0x5555555d 0xaaaaaaba 0x55555575 0xaaaaaaea 0x555555d5
            0xaaaaabaa 0x55555755 0xaaaaaeaa 0x55555d55 0xaaaabaaa 0x55557555 0xaaaaeaaa 0x5555d555
            0xaaabaaaa 0x55575555 0xaaaeaaaa 0x555d5555 0xaabaaaaa 0x55755555 0xaaeaaaaa 0x55d55555
            0xabaaaaaa 0x57555555 0xaeaaaaaa 0x5d555555 0xbaaaaaaa 0x75555555 0xeaaaaaaa 0x2aaaaaaa
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff -1 0x55555555
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1
        U#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x80000001*4 1*4
            65536*4 0x7ffffffe*4
            0x80000000*4 0*4
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0xaaaaaaaa
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0xaaaaaaaa 0x80000001*4 1 1 1
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 1 0*4 1 0
            0*8
            1 0 0 0 1 0 0 0
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*7 1
            1 0 1 0*4 1
  - name: S32 corners, NE
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
            65535 65537 1 -65536 0x7fffffff 0x7ffffffd 0xff765135 -1
            0x80000000 0x7fffffff 0 -1 0 -1 1 0x80000000
            0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
            0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
            0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
            0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0xd5555555
            0xaaaaaaab 0x55555557 0xaaaaaaae 0x5555555d 0xaaaaaaba 0x55555575 0xaaaaaaea 0x555555d5
            0xaaaaabaa 0x55555755 0xaaaaaeaa 0x55555d55 0xaaaabaaa 0x55557555 0xaaaaeaaa 0x5555d555
            0xaaabaaaa 0x55575555 0xaaaeaaaa 0x555d5555 0xaabaaaaa 0x55755555 0xaaeaaaaa 0x55d55555
            0xabaaaaaa 0x57555555 0xaeaaaaaa 0x5d555555 0xbaaaaaaa 0x75555555 0xeaaaaaaa 0x2aaaaaaa
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff -1 0x55555555
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1
        U#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x80000001*4 1*4
            65536*4 0x7ffffffe*4
            0x80000000*4 0*4
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0xaaaaaaaa
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0xaaaaaaaa 0x80000001*4 1 1 1
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 1*4 0 1
            1*8
            0 1 1 1 0 1 1 1
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 0
            0 1 0 1*4 0
  - name: S32 corners, LT
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
            65535 65537 1 -65536 0x7fffffff 0x7ffffffd 0xff765135 -1
            0x80000000 0x7fffffff 0 -1 0 -1 1 0x80000000
            0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
            0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
            0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
            0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0xd5555555
            0xaaaaaaab 0x55555557 0xaaaaaaae 0x5555555d 0xaaaaaaba 0x55555575 0xaaaaaaea 0x555555d5
            0xaaaaabaa 0x55555755 0xaaaaaeaa 0x55555d55 0xaaaabaaa 0x55557555 0xaaaaeaaa 0x5555d555
            0xaaabaaaa 0x55575555 0xaaaeaaaa 0x555d5555 0xaabaaaaa 0x55755555 0xaaeaaaaa 0x55d55555
            0xabaaaaaa 0x57555555 0xaeaaaaaa 0x5d555555 0xbaaaaaaa 0x75555555 0xeaaaaaaa 0x2aaaaaaa
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff -1 0x55555555
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1
        U#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x80000001*4 1*4
            65536*4 0x7ffffffe*4
            0x80000000*4 0*4
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0xaaaaaaaa
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0xaaaaaaaa 0x80000001*4 1 1 1
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 0 0 1 1 0 0
            1 0 1 1 0 1 1 1
            0*5 1 0 1
            1*8
            1*8
            1*8
            1*8
            0*8
            0*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 1 0
            0 1 0 0 0 1 1 0
  - name: S32 corners, GT
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
            65535 65537 1 -65536 0x7fffffff 0x7ffffffd 0xff765135 -1
            0x80000000 0x7fffffff 0 -1 0 -1 1 0x80000000
            0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
            0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
            0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
            0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0xd5555555
            0xaaaaaaab 0x55555557 0xaaaaaaae 0x5555555d 0xaaaaaaba 0x55555575 0xaaaaaaea 0x555555d5
            0xaaaaabaa 0x55555755 0xaaaaaeaa 0x55555d55 0xaaaabaaa 0x55557555 0xaaaaeaaa 0x5555d555
            0xaaabaaaa 0x55575555 0xaaaeaaaa 0x555d5555 0xaabaaaaa 0x55755555 0xaaeaaaaa 0x55d55555
            0xabaaaaaa 0x57555555 0xaeaaaaaa 0x5d555555 0xbaaaaaaa 0x75555555 0xeaaaaaaa 0x2aaaaaaa
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff -1 0x55555555
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1
        U#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x80000001*4 1*4
            65536*4 0x7ffffffe*4
            0x80000000*4 0*4
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0xaaaaaaaa
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0xaaaaaaaa 0x80000001*4 1 1 1
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 0 1 1 0 0 0 1
            0 1 0 0 1 0 0 0
            0 1 1 1 0 0 1 0
            0*8
            0*8
            0*8
            0*8
            1*8
            1*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 0 0
            0 0 0 1 1 0 0 0
  - name: S32 corners, LE
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
            65535 65537 1 -65536 0x7fffffff 0x7ffffffd 0xff765135 -1
            0x80000000 0x7fffffff 0 -1 0 -1 1 0x80000000
            0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
            0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
            0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
            0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0xd5555555
            0xaaaaaaab 0x55555557 0xaaaaaaae 0x5555555d 0xaaaaaaba 0x55555575 0xaaaaaaea 0x555555d5
            0xaaaaabaa 0x55555755 0xaaaaaeaa 0x55555d55 0xaaaabaaa 0x55557555 0xaaaaeaaa 0x5555d555
            0xaaabaaaa 0x55575555 0xaaaeaaaa 0x555d5555 0xaabaaaaa 0x55755555 0xaaeaaaaa 0x55d55555
            0xabaaaaaa 0x57555555 0xaeaaaaaa 0x5d555555 0xbaaaaaaa 0x75555555 0xeaaaaaaa 0x2aaaaaaa
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff -1 0x55555555
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1
        U#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x80000001*4 1*4
            65536*4 0x7ffffffe*4
            0x80000000*4 0*4
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0xaaaaaaaa
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0xaaaaaaaa 0x80000001*4 1 1 1
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1 0 0 1 1 1 0
            1 0 1 1 0 1 1 1
            1 0 0 0 1 1 0 1
            1*8
            1*8
            1*8
            1*8
            0*8
            0*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 1 1
            1 1 1 0 0 1 1 1
  - name: S32 corners, GE
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
            65535 65537 1 -65536 0x7fffffff 0x7ffffffd 0xff765135 -1
            0x80000000 0x7fffffff 0 -1 0 -1 1 0x80000000
            0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
            0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
            0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
            0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0xd5555555
            0xaaaaaaab 0x55555557 0xaaaaaaae 0x5555555d 0xaaaaaaba 0x55555575 0xaaaaaaea 0x555555d5
            0xaaaaabaa 0x55555755 0xaaaaaeaa 0x55555d55 0xaaaabaaa 0x55557555 0xaaaaeaaa 0x5555d555
            0xaaabaaaa 0x55575555 0xaaaeaaaa 0x555d5555 0xaabaaaaa 0x55755555 0xaaeaaaaa 0x55d55555
            0xabaaaaaa 0x57555555 0xaeaaaaaa 0x5d555555 0xbaaaaaaa 0x75555555 0xeaaaaaaa 0x2aaaaaaa
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff -1 0x55555555
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1
        U#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x80000001*4 1*4
            65536*4 0x7ffffffe*4
            0x80000000*4 0*4
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0xaaaaaaaa
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0xaaaaaaaa 0x80000001*4 1 1 1
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 1 1 1 0 0 1 1
            0 1 0 0 1 0 0 0
            1*5 0 1 0
            0*8
            0*8
            0*8
            0*8
            1*8
            1*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 0 1
            1 0 1 1 1 0 0 1
  - name: S16 corners, EQ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -32768 -32767 -32766 32767 -1 0 1 256
            255 257 1 -256 32767 32765 -23301 -1
            -32768 32767 0 -1 0 -1 1 -32768
            21844 -21848 21841 -21854 21829 -21878 21781 -21974
            21589 -22358 20821 -23894 17749 -30038 5461 -10923
            -21845 21847 -21842 21853 -21830 21877 -21782 21973
            -21590 22357 -20822 23893 -17750 30037 -5462 10922
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 -1 21845
            -21846 -32768 -32767 -32766 32767 -1 0 1
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -32767*4 1*4
            256*4 32766*4
            -32768*4 0*4
            21845 -21846 21845 -21846 21845 -21846 21845 -21846
            21845 -21846 21845 -21846 21845 -21846 21845 21845
            -21846 21845 -21846 21845 -21846 21845 -21846 21845
            -21846 21845 -21846 21845 -21846 21845 -21846 -21846
            21845*8
            21845*8
            -21846 -32767*4 1 1 1
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1 0*4 1 0
            0*8
            1 0 0 0 1 0 0 0
            0*8
            0*8
            0*8
            0*8
            0*8
            0*7 1
            1 0 1 0*4 1
  - name: S16 corners, NE
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -32768 -32767 -32766 32767 -1 0 1 256
            255 257 1 -256 32767 32765 -23301 -1
            -32768 32767 0 -1 0 -1 1 -32768
            21844 -21848 21841 -21854 21829 -21878 21781 -21974
            21589 -22358 20821 -23894 17749 -30038 5461 -10923
            -21845 21847 -21842 21853 -21830 21877 -21782 21973
            -21590 22357 -20822 23893 -17750 30037 -5462 10922
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 -1 21845
            -21846 -32768 -32767 -32766 32767 -1 0 1
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -32767*4 1*4
            256*4 32766*4
            -32768*4 0*4
            21845 -21846 21845 -21846 21845 -21846 21845 -21846
            21845 -21846 21845 -21846 21845 -21846 21845 21845
            -21846 21845 -21846 21845 -21846 21845 -21846 21845
            -21846 21845 -21846 21845 -21846 21845 -21846 -21846
            21845*8
            21845*8
            -21846 -32767*4 1 1 1
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0 1*4 0 1
            1*8
            0 1 1 1 0 1 1 1
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 0
            0 1 0 1*4 0
  - name: S16 corners, LT
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -32768 -32767 -32766 32767 -1 0 1 256
            255 257 1 -256 32767 32765 -23301 -1
            -32768 32767 0 -1 0 -1 1 -32768
            21844 -21848 21841 -21854 21829 -21878 21781 -21974
            21589 -22358 20821 -23894 17749 -30038 5461 -10923
            -21845 21847 -21842 21853 -21830 21877 -21782 21973
            -21590 22357 -20822 23893 -17750 30037 -5462 10922
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 -1 21845
            -21846 -32768 -32767 -32766 32767 -1 0 1
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -32767*4 1*4
            256*4 32766*4
            -32768*4 0*4
            21845 -21846 21845 -21846 21845 -21846 21845 -21846
            21845 -21846 21845 -21846 21845 -21846 21845 21845
            -21846 21845 -21846 21845 -21846 21845 -21846 21845
            -21846 21845 -21846 21845 -21846 21845 -21846 -21846
            21845*8
            21845*8
            -21846 -32767*4 1 1 1
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0 0 0 1 1 0 0
            1 0 1 1 0 1 1 1
            0*5 1 0 1
            1*8
            1*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 1 0
            0 1 0 0 0 1 1 0
  - name: S16 corners, GT
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -32768 -32767 -32766 32767 -1 0 1 256
            255 257 1 -256 32767 32765 -23301 -1
            -32768 32767 0 -1 0 -1 1 -32768
            21844 -21848 21841 -21854 21829 -21878 21781 -21974
            21589 -22358 20821 -23894 17749 -30038 5461 -10923
            -21845 21847 -21842 21853 -21830 21877 -21782 21973
            -21590 22357 -20822 23893 -17750 30037 -5462 10922
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 -1 21845
            -21846 -32768 -32767 -32766 32767 -1 0 1
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -32767*4 1*4
            256*4 32766*4
            -32768*4 0*4
            21845 -21846 21845 -21846 21845 -21846 21845 -21846
            21845 -21846 21845 -21846 21845 -21846 21845 21845
            -21846 21845 -21846 21845 -21846 21845 -21846 21845
            -21846 21845 -21846 21845 -21846 21845 -21846 -21846
            21845*8
            21845*8
            -21846 -32767*4 1 1 1
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 1 0 0 0 1
            0 1 0 0 1 0 0 0
            0 1 1 1 0 0 1 0
            0*8
            0*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 0 0
            0 0 0 1 1 0 0 0
  - name: S16 corners, LE
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -32768 -32767 -32766 32767 -1 0 1 256
            255 257 1 -256 32767 32765 -23301 -1
            -32768 32767 0 -1 0 -1 1 -32768
            21844 -21848 21841 -21854 21829 -21878 21781 -21974
            21589 -22358 20821 -23894 17749 -30038 5461 -10923
            -21845 21847 -21842 21853 -21830 21877 -21782 21973
            -21590 22357 -20822 23893 -17750 30037 -5462 10922
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 -1 21845
            -21846 -32768 -32767 -32766 32767 -1 0 1
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -32767*4 1*4
            256*4 32766*4
            -32768*4 0*4
            21845 -21846 21845 -21846 21845 -21846 21845 -21846
            21845 -21846 21845 -21846 21845 -21846 21845 21845
            -21846 21845 -21846 21845 -21846 21845 -21846 21845
            -21846 21845 -21846 21845 -21846 21845 -21846 -21846
            21845*8
            21845*8
            -21846 -32767*4 1 1 1
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 0 1 1 1 0
            1 0 1 1 0 1 1 1
            1 0 0 0 1 1 0 1
            1*8
            1*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 1 1
            1 1 1 0 0 1 1 1
  - name: S16 corners, GE
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -32768 -32767 -32766 32767 -1 0 1 256
            255 257 1 -256 32767 32765 -23301 -1
            -32768 32767 0 -1 0 -1 1 -32768
            21844 -21848 21841 -21854 21829 -21878 21781 -21974
            21589 -22358 20821 -23894 17749 -30038 5461 -10923
            -21845 21847 -21842 21853 -21830 21877 -21782 21973
            -21590 22357 -20822 23893 -17750 30037 -5462 10922
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 -1 21845
            -21846 -32768 -32767 -32766 32767 -1 0 1
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -32767*4 1*4
            256*4 32766*4
            -32768*4 0*4
            21845 -21846 21845 -21846 21845 -21846 21845 -21846
            21845 -21846 21845 -21846 21845 -21846 21845 21845
            -21846 21845 -21846 21845 -21846 21845 -21846 21845
            -21846 21845 -21846 21845 -21846 21845 -21846 -21846
            21845*8
            21845*8
            -21846 -32767*4 1 1 1
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1 1 1 0 0 1 1
            0 1 0 0 1 0 0 0
            1*5 0 1 0
            0*8
            0*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 0 1
            1 0 1 1 1 0 0 1
  - name: S8 corners, EQ
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 -127 -126 127 -1 0 1 16
            15 17 1 -16 127 125 111 -1
            -128 127 0 -1 0 -1 1 -128
            84 -88 81 -94 69 -118 21 -43
            -85 87 -82 93 -70 117 -22 42
            86 83 88 79 96 63 -1 85
            -86 -128 -127 -126 127 -1 0 1
        U#1:
          dtype: S8
          rows: |
            -127*4 1*4
            16*4 126*4
            -128*4 0*4
            85 -86 85 -86 85 -86 85 85
            -86 85 -86 85 -86 85 -86 -86
            85*8
            -86 -127*4 1 1 1
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1 0*4 1 0
            0*8
            1 0 0 0 1 0 0 0
            0*8
            0*8
            0*7 1
            1 0 1 0*4 1
  - name: S8 corners, NE
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 -127 -126 127 -1 0 1 16
            15 17 1 -16 127 125 111 -1
            -128 127 0 -1 0 -1 1 -128
            84 -88 81 -94 69 -118 21 -43
            -85 87 -82 93 -70 117 -22 42
            86 83 88 79 96 63 -1 85
            -86 -128 -127 -126 127 -1 0 1
        U#1:
          dtype: S8
          rows: |
            -127*4 1*4
            16*4 126*4
            -128*4 0*4
            85 -86 85 -86 85 -86 85 85
            -86 85 -86 85 -86 85 -86 -86
            85*8
            -86 -127*4 1 1 1
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0 1*4 0 1
            1*8
            0 1 1 1 0 1 1 1
            1*8
            1*8
            1*7 0
            0 1 0 1*4 0
  - name: S8 corners, LT
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 -127 -126 127 -1 0 1 16
            15 17 1 -16 127 125 111 -1
            -128 127 0 -1 0 -1 1 -128
            84 -88 81 -94 69 -118 21 -43
            -85 87 -82 93 -70 117 -22 42
            86 83 88 79 96 63 -1 85
            -86 -128 -127 -126 127 -1 0 1
        U#1:
          dtype: S8
          rows: |
            -127*4 1*4
            16*4 126*4
            -128*4 0*4
            85 -86 85 -86 85 -86 85 85
            -86 85 -86 85 -86 85 -86 -86
            85*8
            -86 -127*4 1 1 1
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0 0 0 1 1 0 0
            1 0 1 1 0 1 1 1
            0*5 1 0 1
            1*8
            0*8
            0 1 0 1 0 1 1 0
            0 1 0 0 0 1 1 0
  - name: S8 corners, GT
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 -127 -126 127 -1 0 1 16
            15 17 1 -16 127 125 111 -1
            -128 127 0 -1 0 -1 1 -128
            84 -88 81 -94 69 -118 21 -43
            -85 87 -82 93 -70 117 -22 42
            86 83 88 79 96 63 -1 85
            -86 -128 -127 -126 127 -1 0 1
        U#1:
          dtype: S8
          rows: |
            -127*4 1*4
            16*4 126*4
            -128*4 0*4
            85 -86 85 -86 85 -86 85 85
            -86 85 -86 85 -86 85 -86 -86
            85*8
            -86 -127*4 1 1 1
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 1 0 0 0 1
            0 1 0 0 1 0 0 0
            0 1 1 1 0 0 1 0
            0*8
            1*8
            1 0 1 0 1 0 0 0
            0 0 0 1 1 0 0 0
  - name: S8 corners, LE
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 -127 -126 127 -1 0 1 16
            15 17 1 -16 127 125 111 -1
            -128 127 0 -1 0 -1 1 -128
            84 -88 81 -94 69 -118 21 -43
            -85 87 -82 93 -70 117 -22 42
            86 83 88 79 96 63 -1 85
            -86 -128 -127 -126 127 -1 0 1
        U#1:
          dtype: S8
          rows: |
            -127*4 1*4
            16*4 126*4
            -128*4 0*4
            85 -86 85 -86 85 -86 85 85
            -86 85 -86 85 -86 85 -86 -86
            85*8
            -86 -127*4 1 1 1
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 0 1 1 1 0
            1 0 1 1 0 1 1 1
            1 0 0 0 1 1 0 1
            1*8
            0*8
            0 1 0 1 0 1 1 1
            1 1 1 0 0 1 1 1
  - name: S8 corners, GE
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -128 -127 -126 127 -1 0 1 16
            15 17 1 -16 127 125 111 -1
            -128 127 0 -1 0 -1 1 -128
            84 -88 81 -94 69 -118 21 -43
            -85 87 -82 93 -70 117 -22 42
            86 83 88 79 96 63 -1 85
            -86 -128 -127 -126 127 -1 0 1
        U#1:
          dtype: S8
          rows: |
            -127*4 1*4
            16*4 126*4
            -128*4 0*4
            85 -86 85 -86 85 -86 85 85
            -86 85 -86 85 -86 85 -86 -86
            85*8
            -86 -127*4 1 1 1
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1 1 1 0 0 1 1
            0 1 0 0 1 0 0 0
            1*5 0 1 0
            0*8
            1*8
            1 0 1 0 1 0 0 1
            1 0 1 1 1 0 0 1
  - name: U64 corners, part 1, EQ
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0xb16f2dc5f7f839ca 0xffffffffffffffff
            0x8000000000000000 0x7fffffffffffffff 0 0xffffffffffffffff 0 0xffffffffffffffff 1 0x8000000000000000
            0x5555555555555554 0xaaaaaaaaaaaaaaa8 0x5555555555555551 0xaaaaaaaaaaaaaaa2 0x5555555555555545 0xaaaaaaaaaaaaaa8a 0x5555555555555515 0xaaaaaaaaaaaaaa2a
            0x5555555555555455 0xaaaaaaaaaaaaa8aa 0x5555555555555155 0xaaaaaaaaaaaaa2aa 0x5555555555554555 0xaaaaaaaaaaaa8aaa 0x5555555555551555 0xaaaaaaaaaaaa2aaa
            0x5555555555545555 0xaaaaaaaaaaa8aaaa 0x5555555555515555 0xaaaaaaaaaaa2aaaa 0x5555555555455555 0xaaaaaaaaaa8aaaaa 0x5555555555155555 0xaaaaaaaaaa2aaaaa
            0x5555555554555555 0xaaaaaaaaa8aaaaaa 0x5555555551555555 0xaaaaaaaaa2aaaaaa 0x5555555545555555 0xaaaaaaaa8aaaaaaa 0x5555555515555555 0xaaaaaaaa2aaaaaaa
            0x5555555455555555 0xaaaaaaa8aaaaaaaa 0x5555555155555555 0xaaaaaaa2aaaaaaaa 0x5555554555555555 0xaaaaaa8aaaaaaaaa 0x5555551555555555 0xaaaaaa2aaaaaaaaa
            0x5555545555555555 0xaaaaa8aaaaaaaaaa 0x5555515555555555 0xaaaaa2aaaaaaaaaa 0x5555455555555555 0xaaaa8aaaaaaaaaaa 0x5555155555555555 0xaaaa2aaaaaaaaaaa
            0x5554555555555555 0xaaa8aaaaaaaaaaaa 0x5551555555555555 0xaaa2aaaaaaaaaaaa 0x5545555555555555 0xaa8aaaaaaaaaaaaa 0x5515555555555555 0xaa2aaaaaaaaaaaaa
            0x5455555555555555 0xa8aaaaaaaaaaaaaa 0x5155555555555555 0xa2aaaaaaaaaaaaaa 0x4555555555555555 0x8aaaaaaaaaaaaaaa 0x1555555555555555 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaab 0x5555555555555557 0xaaaaaaaaaaaaaaae 0x555555555555555d 0xaaaaaaaaaaaaaaba 0x5555555555555575 0xaaaaaaaaaaaaaaea 0x55555555555555d5
            0xaaaaaaaaaaaaabaa 0x5555555555555755 0xaaaaaaaaaaaaaeaa 0x5555555555555d55 0xaaaaaaaaaaaabaaa 0x5555555555557555 0xaaaaaaaaaaaaeaaa 0x555555555555d555
            0xaaaaaaaaaaabaaaa 0x5555555555575555 0xaaaaaaaaaaaeaaaa 0x55555555555d5555 0xaaaaaaaaaabaaaaa 0x5555555555755555 0xaaaaaaaaaaeaaaaa 0x5555555555d55555
            0xaaaaaaaaabaaaaaa 0x5555555557555555 0xaaaaaaaaaeaaaaaa 0x555555555d555555 0xaaaaaaaabaaaaaaa 0x5555555575555555 0xaaaaaaaaeaaaaaaa 0x55555555d5555555
            0xaaaaaaabaaaaaaaa 0x5555555755555555 0xaaaaaaaeaaaaaaaa 0x5555555d55555555 0xaaaaaabaaaaaaaaa 0x5555557555555555 0xaaaaaaeaaaaaaaaa 0x555555d555555555
        U#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0x8000000000000001*4 1*4
            0x0000000100000000*4 0x7ffffffffffffffe*4
            0x8000000000000000*4 0*4
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 1 0*4 1 0
            0*8
            1 0 0 0 1 0 0 0
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
  - name: U64 corners, part 1, NE
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0xb16f2dc5f7f839ca 0xffffffffffffffff
            0x8000000000000000 0x7fffffffffffffff 0 0xffffffffffffffff 0 0xffffffffffffffff 1 0x8000000000000000
            0x5555555555555554 0xaaaaaaaaaaaaaaa8 0x5555555555555551 0xaaaaaaaaaaaaaaa2 0x5555555555555545 0xaaaaaaaaaaaaaa8a 0x5555555555555515 0xaaaaaaaaaaaaaa2a
            0x5555555555555455 0xaaaaaaaaaaaaa8aa 0x5555555555555155 0xaaaaaaaaaaaaa2aa 0x5555555555554555 0xaaaaaaaaaaaa8aaa 0x5555555555551555 0xaaaaaaaaaaaa2aaa
            0x5555555555545555 0xaaaaaaaaaaa8aaaa 0x5555555555515555 0xaaaaaaaaaaa2aaaa 0x5555555555455555 0xaaaaaaaaaa8aaaaa 0x5555555555155555 0xaaaaaaaaaa2aaaaa
            0x5555555554555555 0xaaaaaaaaa8aaaaaa 0x5555555551555555 0xaaaaaaaaa2aaaaaa 0x5555555545555555 0xaaaaaaaa8aaaaaaa 0x5555555515555555 0xaaaaaaaa2aaaaaaa
            0x5555555455555555 0xaaaaaaa8aaaaaaaa 0x5555555155555555 0xaaaaaaa2aaaaaaaa 0x5555554555555555 0xaaaaaa8aaaaaaaaa 0x5555551555555555 0xaaaaaa2aaaaaaaaa
            0x5555545555555555 0xaaaaa8aaaaaaaaaa 0x5555515555555555 0xaaaaa2aaaaaaaaaa 0x5555455555555555 0xaaaa8aaaaaaaaaaa 0x5555155555555555 0xaaaa2aaaaaaaaaaa
            0x5554555555555555 0xaaa8aaaaaaaaaaaa 0x5551555555555555 0xaaa2aaaaaaaaaaaa 0x5545555555555555 0xaa8aaaaaaaaaaaaa 0x5515555555555555 0xaa2aaaaaaaaaaaaa
            0x5455555555555555 0xa8aaaaaaaaaaaaaa 0x5155555555555555 0xa2aaaaaaaaaaaaaa 0x4555555555555555 0x8aaaaaaaaaaaaaaa 0x1555555555555555 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaab 0x5555555555555557 0xaaaaaaaaaaaaaaae 0x555555555555555d 0xaaaaaaaaaaaaaaba 0x5555555555555575 0xaaaaaaaaaaaaaaea 0x55555555555555d5
            0xaaaaaaaaaaaaabaa 0x5555555555555755 0xaaaaaaaaaaaaaeaa 0x5555555555555d55 0xaaaaaaaaaaaabaaa 0x5555555555557555 0xaaaaaaaaaaaaeaaa 0x555555555555d555
            0xaaaaaaaaaaabaaaa 0x5555555555575555 0xaaaaaaaaaaaeaaaa 0x55555555555d5555 0xaaaaaaaaaabaaaaa 0x5555555555755555 0xaaaaaaaaaaeaaaaa 0x5555555555d55555
            0xaaaaaaaaabaaaaaa 0x5555555557555555 0xaaaaaaaaaeaaaaaa 0x555555555d555555 0xaaaaaaaabaaaaaaa 0x5555555575555555 0xaaaaaaaaeaaaaaaa 0x55555555d5555555
            0xaaaaaaabaaaaaaaa 0x5555555755555555 0xaaaaaaaeaaaaaaaa 0x5555555d55555555 0xaaaaaabaaaaaaaaa 0x5555557555555555 0xaaaaaaeaaaaaaaaa 0x555555d555555555
        U#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0x8000000000000001*4 1*4
            0x0000000100000000*4 0x7ffffffffffffffe*4
            0x8000000000000000*4 0*4
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 1*4 0 1
            1*8
            0 1 1 1 0 1 1 1
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
  - name: U64 corners, part 1, LT
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0xb16f2dc5f7f839ca 0xffffffffffffffff
            0x8000000000000000 0x7fffffffffffffff 0 0xffffffffffffffff 0 0xffffffffffffffff 1 0x8000000000000000
            0x5555555555555554 0xaaaaaaaaaaaaaaa8 0x5555555555555551 0xaaaaaaaaaaaaaaa2 0x5555555555555545 0xaaaaaaaaaaaaaa8a 0x5555555555555515 0xaaaaaaaaaaaaaa2a
            0x5555555555555455 0xaaaaaaaaaaaaa8aa 0x5555555555555155 0xaaaaaaaaaaaaa2aa 0x5555555555554555 0xaaaaaaaaaaaa8aaa 0x5555555555551555 0xaaaaaaaaaaaa2aaa
            0x5555555555545555 0xaaaaaaaaaaa8aaaa 0x5555555555515555 0xaaaaaaaaaaa2aaaa 0x5555555555455555 0xaaaaaaaaaa8aaaaa 0x5555555555155555 0xaaaaaaaaaa2aaaaa
            0x5555555554555555 0xaaaaaaaaa8aaaaaa 0x5555555551555555 0xaaaaaaaaa2aaaaaa 0x5555555545555555 0xaaaaaaaa8aaaaaaa 0x5555555515555555 0xaaaaaaaa2aaaaaaa
            0x5555555455555555 0xaaaaaaa8aaaaaaaa 0x5555555155555555 0xaaaaaaa2aaaaaaaa 0x5555554555555555 0xaaaaaa8aaaaaaaaa 0x5555551555555555 0xaaaaaa2aaaaaaaaa
            0x5555545555555555 0xaaaaa8aaaaaaaaaa 0x5555515555555555 0xaaaaa2aaaaaaaaaa 0x5555455555555555 0xaaaa8aaaaaaaaaaa 0x5555155555555555 0xaaaa2aaaaaaaaaaa
            0x5554555555555555 0xaaa8aaaaaaaaaaaa 0x5551555555555555 0xaaa2aaaaaaaaaaaa 0x5545555555555555 0xaa8aaaaaaaaaaaaa 0x5515555555555555 0xaa2aaaaaaaaaaaaa
            0x5455555555555555 0xa8aaaaaaaaaaaaaa 0x5155555555555555 0xa2aaaaaaaaaaaaaa 0x4555555555555555 0x8aaaaaaaaaaaaaaa 0x1555555555555555 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaab 0x5555555555555557 0xaaaaaaaaaaaaaaae 0x555555555555555d 0xaaaaaaaaaaaaaaba 0x5555555555555575 0xaaaaaaaaaaaaaaea 0x55555555555555d5
            0xaaaaaaaaaaaaabaa 0x5555555555555755 0xaaaaaaaaaaaaaeaa 0x5555555555555d55 0xaaaaaaaaaaaabaaa 0x5555555555557555 0xaaaaaaaaaaaaeaaa 0x555555555555d555
            0xaaaaaaaaaaabaaaa 0x5555555555575555 0xaaaaaaaaaaaeaaaa 0x55555555555d5555 0xaaaaaaaaaabaaaaa 0x5555555555755555 0xaaaaaaaaaaeaaaaa 0x5555555555d55555
            0xaaaaaaaaabaaaaaa 0x5555555557555555 0xaaaaaaaaaeaaaaaa 0x555555555d555555 0xaaaaaaaabaaaaaaa 0x5555555575555555 0xaaaaaaaaeaaaaaaa 0x55555555d5555555
            0xaaaaaaabaaaaaaaa 0x5555555755555555 0xaaaaaaaeaaaaaaaa 0x5555555d55555555 0xaaaaaabaaaaaaaaa 0x5555557555555555 0xaaaaaaeaaaaaaaaa 0x555555d555555555
        U#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0x8000000000000001*4 1*4
            0x0000000100000000*4 0x7ffffffffffffffe*4
            0x8000000000000000*4 0*4
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 0 1 0 1 0 0
            1 0 1 0 0 1 0 0
            0 1 1 0*5
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            0*8
            0*8
            0*8
            0*8
            0*8
  - name: U64 corners, part 1, GT
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0xb16f2dc5f7f839ca 0xffffffffffffffff
            0x8000000000000000 0x7fffffffffffffff 0 0xffffffffffffffff 0 0xffffffffffffffff 1 0x8000000000000000
            0x5555555555555554 0xaaaaaaaaaaaaaaa8 0x5555555555555551 0xaaaaaaaaaaaaaaa2 0x5555555555555545 0xaaaaaaaaaaaaaa8a 0x5555555555555515 0xaaaaaaaaaaaaaa2a
            0x5555555555555455 0xaaaaaaaaaaaaa8aa 0x5555555555555155 0xaaaaaaaaaaaaa2aa 0x5555555555554555 0xaaaaaaaaaaaa8aaa 0x5555555555551555 0xaaaaaaaaaaaa2aaa
            0x5555555555545555 0xaaaaaaaaaaa8aaaa 0x5555555555515555 0xaaaaaaaaaaa2aaaa 0x5555555555455555 0xaaaaaaaaaa8aaaaa 0x5555555555155555 0xaaaaaaaaaa2aaaaa
            0x5555555554555555 0xaaaaaaaaa8aaaaaa 0x5555555551555555 0xaaaaaaaaa2aaaaaa 0x5555555545555555 0xaaaaaaaa8aaaaaaa 0x5555555515555555 0xaaaaaaaa2aaaaaaa
            0x5555555455555555 0xaaaaaaa8aaaaaaaa 0x5555555155555555 0xaaaaaaa2aaaaaaaa 0x5555554555555555 0xaaaaaa8aaaaaaaaa 0x5555551555555555 0xaaaaaa2aaaaaaaaa
            0x5555545555555555 0xaaaaa8aaaaaaaaaa 0x5555515555555555 0xaaaaa2aaaaaaaaaa 0x5555455555555555 0xaaaa8aaaaaaaaaaa 0x5555155555555555 0xaaaa2aaaaaaaaaaa
            0x5554555555555555 0xaaa8aaaaaaaaaaaa 0x5551555555555555 0xaaa2aaaaaaaaaaaa 0x5545555555555555 0xaa8aaaaaaaaaaaaa 0x5515555555555555 0xaa2aaaaaaaaaaaaa
            0x5455555555555555 0xa8aaaaaaaaaaaaaa 0x5155555555555555 0xa2aaaaaaaaaaaaaa 0x4555555555555555 0x8aaaaaaaaaaaaaaa 0x1555555555555555 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaab 0x5555555555555557 0xaaaaaaaaaaaaaaae 0x555555555555555d 0xaaaaaaaaaaaaaaba 0x5555555555555575 0xaaaaaaaaaaaaaaea 0x55555555555555d5
            0xaaaaaaaaaaaaabaa 0x5555555555555755 0xaaaaaaaaaaaaaeaa 0x5555555555555d55 0xaaaaaaaaaaaabaaa 0x5555555555557555 0xaaaaaaaaaaaaeaaa 0x555555555555d555
            0xaaaaaaaaaaabaaaa 0x5555555555575555 0xaaaaaaaaaaaeaaaa 0x55555555555d5555 0xaaaaaaaaaabaaaaa 0x5555555555755555 0xaaaaaaaaaaeaaaaa 0x5555555555d55555
            0xaaaaaaaaabaaaaaa 0x5555555557555555 0xaaaaaaaaaeaaaaaa 0x555555555d555555 0xaaaaaaaabaaaaaaa 0x5555555575555555 0xaaaaaaaaeaaaaaaa 0x55555555d5555555
            0xaaaaaaabaaaaaaaa 0x5555555755555555 0xaaaaaaaeaaaaaaaa 0x5555555d55555555 0xaaaaaabaaaaaaaaa 0x5555557555555555 0xaaaaaaeaaaaaaaaa 0x555555d555555555
        U#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0x8000000000000001*4 1*4
            0x0000000100000000*4 0x7ffffffffffffffe*4
            0x8000000000000000*4 0*4
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 0 1 0 1 0 0 1
            0 1 0 1 1 0 1 1
            0 0 0 1 0 1 1 1
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            1*8
            1*8
            1*8
            1*8
            1*8
  - name: U64 corners, part 1, LE
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0xb16f2dc5f7f839ca 0xffffffffffffffff
            0x8000000000000000 0x7fffffffffffffff 0 0xffffffffffffffff 0 0xffffffffffffffff 1 0x8000000000000000
            0x5555555555555554 0xaaaaaaaaaaaaaaa8 0x5555555555555551 0xaaaaaaaaaaaaaaa2 0x5555555555555545 0xaaaaaaaaaaaaaa8a 0x5555555555555515 0xaaaaaaaaaaaaaa2a
            0x5555555555555455 0xaaaaaaaaaaaaa8aa 0x5555555555555155 0xaaaaaaaaaaaaa2aa 0x5555555555554555 0xaaaaaaaaaaaa8aaa 0x5555555555551555 0xaaaaaaaaaaaa2aaa
            0x5555555555545555 0xaaaaaaaaaaa8aaaa 0x5555555555515555 0xaaaaaaaaaaa2aaaa 0x5555555555455555 0xaaaaaaaaaa8aaaaa 0x5555555555155555 0xaaaaaaaaaa2aaaaa
            0x5555555554555555 0xaaaaaaaaa8aaaaaa 0x5555555551555555 0xaaaaaaaaa2aaaaaa 0x5555555545555555 0xaaaaaaaa8aaaaaaa 0x5555555515555555 0xaaaaaaaa2aaaaaaa
            0x5555555455555555 0xaaaaaaa8aaaaaaaa 0x5555555155555555 0xaaaaaaa2aaaaaaaa 0x5555554555555555 0xaaaaaa8aaaaaaaaa 0x5555551555555555 0xaaaaaa2aaaaaaaaa
            0x5555545555555555 0xaaaaa8aaaaaaaaaa 0x5555515555555555 0xaaaaa2aaaaaaaaaa 0x5555455555555555 0xaaaa8aaaaaaaaaaa 0x5555155555555555 0xaaaa2aaaaaaaaaaa
            0x5554555555555555 0xaaa8aaaaaaaaaaaa 0x5551555555555555 0xaaa2aaaaaaaaaaaa 0x5545555555555555 0xaa8aaaaaaaaaaaaa 0x5515555555555555 0xaa2aaaaaaaaaaaaa
            0x5455555555555555 0xa8aaaaaaaaaaaaaa 0x5155555555555555 0xa2aaaaaaaaaaaaaa 0x4555555555555555 0x8aaaaaaaaaaaaaaa 0x1555555555555555 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaab 0x5555555555555557 0xaaaaaaaaaaaaaaae 0x555555555555555d 0xaaaaaaaaaaaaaaba 0x5555555555555575 0xaaaaaaaaaaaaaaea 0x55555555555555d5
            0xaaaaaaaaaaaaabaa 0x5555555555555755 0xaaaaaaaaaaaaaeaa 0x5555555555555d55 0xaaaaaaaaaaaabaaa 0x5555555555557555 0xaaaaaaaaaaaaeaaa 0x555555555555d555
            0xaaaaaaaaaaabaaaa 0x5555555555575555 0xaaaaaaaaaaaeaaaa 0x55555555555d5555 0xaaaaaaaaaabaaaaa 0x5555555555755555 0xaaaaaaaaaaeaaaaa 0x5555555555d55555
            0xaaaaaaaaabaaaaaa 0x5555555557555555 0xaaaaaaaaaeaaaaaa 0x555555555d555555 0xaaaaaaaabaaaaaaa 0x5555555575555555 0xaaaaaaaaeaaaaaaa 0x55555555d5555555
            0xaaaaaaabaaaaaaaa 0x5555555755555555 0xaaaaaaaeaaaaaaaa 0x5555555d55555555 0xaaaaaabaaaaaaaaa 0x5555557555555555 0xaaaaaaeaaaaaaaaa 0x555555d555555555
        U#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0x8000000000000001*4 1*4
            0x0000000100000000*4 0x7ffffffffffffffe*4
            0x8000000000000000*4 0*4
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1 0 1 0 1 1 0
            1 0 1 0 0 1 0 0
            1 1 1 0 1 0 0 0
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            0*8
            0*8
            0*8
            0*8
            0*8
  - name: U64 corners, part 1, GE
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
            0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0xb16f2dc5f7f839ca 0xffffffffffffffff
            0x8000000000000000 0x7fffffffffffffff 0 0xffffffffffffffff 0 0xffffffffffffffff 1 0x8000000000000000
            0x5555555555555554 0xaaaaaaaaaaaaaaa8 0x5555555555555551 0xaaaaaaaaaaaaaaa2 0x5555555555555545 0xaaaaaaaaaaaaaa8a 0x5555555555555515 0xaaaaaaaaaaaaaa2a
            0x5555555555555455 0xaaaaaaaaaaaaa8aa 0x5555555555555155 0xaaaaaaaaaaaaa2aa 0x5555555555554555 0xaaaaaaaaaaaa8aaa 0x5555555555551555 0xaaaaaaaaaaaa2aaa
            0x5555555555545555 0xaaaaaaaaaaa8aaaa 0x5555555555515555 0xaaaaaaaaaaa2aaaa 0x5555555555455555 0xaaaaaaaaaa8aaaaa 0x5555555555155555 0xaaaaaaaaaa2aaaaa
            0x5555555554555555 0xaaaaaaaaa8aaaaaa 0x5555555551555555 0xaaaaaaaaa2aaaaaa 0x5555555545555555 0xaaaaaaaa8aaaaaaa 0x5555555515555555 0xaaaaaaaa2aaaaaaa
            0x5555555455555555 0xaaaaaaa8aaaaaaaa 0x5555555155555555 0xaaaaaaa2aaaaaaaa 0x5555554555555555 0xaaaaaa8aaaaaaaaa 0x5555551555555555 0xaaaaaa2aaaaaaaaa
            0x5555545555555555 0xaaaaa8aaaaaaaaaa 0x5555515555555555 0xaaaaa2aaaaaaaaaa 0x5555455555555555 0xaaaa8aaaaaaaaaaa 0x5555155555555555 0xaaaa2aaaaaaaaaaa
            0x5554555555555555 0xaaa8aaaaaaaaaaaa 0x5551555555555555 0xaaa2aaaaaaaaaaaa 0x5545555555555555 0xaa8aaaaaaaaaaaaa 0x5515555555555555 0xaa2aaaaaaaaaaaaa
            0x5455555555555555 0xa8aaaaaaaaaaaaaa 0x5155555555555555 0xa2aaaaaaaaaaaaaa 0x4555555555555555 0x8aaaaaaaaaaaaaaa 0x1555555555555555 0x2aaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaab 0x5555555555555557 0xaaaaaaaaaaaaaaae 0x555555555555555d 0xaaaaaaaaaaaaaaba 0x5555555555555575 0xaaaaaaaaaaaaaaea 0x55555555555555d5
            0xaaaaaaaaaaaaabaa 0x5555555555555755 0xaaaaaaaaaaaaaeaa 0x5555555555555d55 0xaaaaaaaaaaaabaaa 0x5555555555557555 0xaaaaaaaaaaaaeaaa 0x555555555555d555
            0xaaaaaaaaaaabaaaa 0x5555555555575555 0xaaaaaaaaaaaeaaaa 0x55555555555d5555 0xaaaaaaaaaabaaaaa 0x5555555555755555 0xaaaaaaaaaaeaaaaa 0x5555555555d55555
            0xaaaaaaaaabaaaaaa 0x5555555557555555 0xaaaaaaaaaeaaaaaa 0x555555555d555555 0xaaaaaaaabaaaaaaa 0x5555555575555555 0xaaaaaaaaeaaaaaaa 0x55555555d5555555
            0xaaaaaaabaaaaaaaa 0x5555555755555555 0xaaaaaaaeaaaaaaaa 0x5555555d55555555 0xaaaaaabaaaaaaaaa 0x5555557555555555 0xaaaaaaeaaaaaaaaa 0x555555d555555555
        U#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0x8000000000000001*4 1*4
            0x0000000100000000*4 0x7ffffffffffffffe*4
            0x8000000000000000*4 0*4
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 1 1 0 1 0 1 1
            0 1 0 1 1 0 1 1
            1 0 0 1*5
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            1*8
            1*8
            1*8
            1*8
            1*8
  - name: U64 corners, part 2, EQ
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa 0x5555d55555555555
            0xaaabaaaaaaaaaaaa 0x5557555555555555 0xaaaeaaaaaaaaaaaa 0x555d555555555555 0xaabaaaaaaaaaaaaa 0x5575555555555555 0xaaeaaaaaaaaaaaaa 0x55d5555555555555
            0xabaaaaaaaaaaaaaa 0x5755555555555555 0xaeaaaaaaaaaaaaaa 0x5d55555555555555 0xbaaaaaaaaaaaaaaa 0x7555555555555555 0xeaaaaaaaaaaaaaaa 0xd555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff 0x8000000000000000 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa
        U#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*7 1
            1 0*7
  - name: U64 corners, part 2, NE
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa 0x5555d55555555555
            0xaaabaaaaaaaaaaaa 0x5557555555555555 0xaaaeaaaaaaaaaaaa 0x555d555555555555 0xaabaaaaaaaaaaaaa 0x5575555555555555 0xaaeaaaaaaaaaaaaa 0x55d5555555555555
            0xabaaaaaaaaaaaaaa 0x5755555555555555 0xaeaaaaaaaaaaaaaa 0x5d55555555555555 0xbaaaaaaaaaaaaaaa 0x7555555555555555 0xeaaaaaaaaaaaaaaa 0xd555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff 0x8000000000000000 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa
        U#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 0
            0 1*7
  - name: U64 corners, part 2, LT
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa 0x5555d55555555555
            0xaaabaaaaaaaaaaaa 0x5557555555555555 0xaaaeaaaaaaaaaaaa 0x555d555555555555 0xaabaaaaaaaaaaaaa 0x5575555555555555 0xaaeaaaaaaaaaaaaa 0x55d5555555555555
            0xabaaaaaaaaaaaaaa 0x5755555555555555 0xaeaaaaaaaaaaaaaa 0x5d55555555555555 0xbaaaaaaaaaaaaaaa 0x7555555555555555 0xeaaaaaaaaaaaaaaa 0xd555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff 0x8000000000000000 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa
        U#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 0
            0*8
  - name: U64 corners, part 2, GT
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa 0x5555d55555555555
            0xaaabaaaaaaaaaaaa 0x5557555555555555 0xaaaeaaaaaaaaaaaa 0x555d555555555555 0xaabaaaaaaaaaaaaa 0x5575555555555555 0xaaeaaaaaaaaaaaaa 0x55d5555555555555
            0xabaaaaaaaaaaaaaa 0x5755555555555555 0xaeaaaaaaaaaaaaaa 0x5d55555555555555 0xbaaaaaaaaaaaaaaa 0x7555555555555555 0xeaaaaaaaaaaaaaaa 0xd555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff 0x8000000000000000 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa
        U#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            0 1*7
  - name: U64 corners, part 2, LE
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa 0x5555d55555555555
            0xaaabaaaaaaaaaaaa 0x5557555555555555 0xaaaeaaaaaaaaaaaa 0x555d555555555555 0xaabaaaaaaaaaaaaa 0x5575555555555555 0xaaeaaaaaaaaaaaaa 0x55d5555555555555
            0xabaaaaaaaaaaaaaa 0x5755555555555555 0xaeaaaaaaaaaaaaaa 0x5d55555555555555 0xbaaaaaaaaaaaaaaa 0x7555555555555555 0xeaaaaaaaaaaaaaaa 0xd555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff 0x8000000000000000 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa
        U#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            1 0*7
  - name: U64 corners, part 2, GE
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa 0x5555d55555555555
            0xaaabaaaaaaaaaaaa 0x5557555555555555 0xaaaeaaaaaaaaaaaa 0x555d555555555555 0xaabaaaaaaaaaaaaa 0x5575555555555555 0xaaeaaaaaaaaaaaaa 0x55d5555555555555
            0xabaaaaaaaaaaaaaa 0x5755555555555555 0xaeaaaaaaaaaaaaaa 0x5d55555555555555 0xbaaaaaaaaaaaaaaa 0x7555555555555555 0xeaaaaaaaaaaaaaaa 0xd555555555555555
            0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
            0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
            0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
            0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
            0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
            0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
            0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
            0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff 0x8000000000000000 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0xaaaaabaaaaaaaaaa 0x5555575555555555 0xaaaaaeaaaaaaaaaa 0x55555d5555555555 0xaaaabaaaaaaaaaaa 0x5555755555555555 0xaaaaeaaaaaaaaaaa
        U#1:
          dtype: U64
          shape: [16, 8]
          rows: |
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0x5555555555555555*8
            0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 1
            1*8
  - name: U32 corners, EQ
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
            65535 65537 1 0xffff0000 0x7fffffff 0x7ffffffd 0x4d8dc615 0xffffffff
            0x80000000 0x7fffffff 0 0xffffffff 0 0xffffffff 1 0x80000000
            0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
            0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
            0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
            0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0x2aaaaaaa
            0xaaaaaaab 0x55555557 0xaaaaaaae 0x5555555d 0xaaaaaaba 0x55555575 0xaaaaaaea 0x555555d5
            0xaaaaabaa 0x55555755 0xaaaaaeaa 0x55555d55 0xaaaabaaa 0x55557555 0xaaaaeaaa 0x5555d555
            0xaaabaaaa 0x55575555 0xaaaeaaaa 0x555d5555 0xaabaaaaa 0x55755555 0xaaeaaaaa 0x55d55555
            0xabaaaaaa 0x57555555 0xaeaaaaaa 0x5d555555 0xbaaaaaaa 0x75555555 0xeaaaaaaa 0xd5555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff 0x80000000 0x55555555
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1
        U#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x80000001*4 1*4
            65536*4 0x7ffffffe*4
            0x80000000*4 0*4
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0xaaaaaaaa 0x80000001*4 1 1 1
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 1 0*4 1 0
            0*8
            1 0 0 0 1 0 0 0
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*8
            0*7 1
            1 0 1 0*4 1
  - name: U32 corners, NE
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
            65535 65537 1 0xffff0000 0x7fffffff 0x7ffffffd 0x4d8dc615 0xffffffff
            0x80000000 0x7fffffff 0 0xffffffff 0 0xffffffff 1 0x80000000
            0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
            0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
            0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
            0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0x2aaaaaaa
            0xaaaaaaab 0x55555557 0xaaaaaaae 0x5555555d 0xaaaaaaba 0x55555575 0xaaaaaaea 0x555555d5
            0xaaaaabaa 0x55555755 0xaaaaaeaa 0x55555d55 0xaaaabaaa 0x55557555 0xaaaaeaaa 0x5555d555
            0xaaabaaaa 0x55575555 0xaaaeaaaa 0x555d5555 0xaabaaaaa 0x55755555 0xaaeaaaaa 0x55d55555
            0xabaaaaaa 0x57555555 0xaeaaaaaa 0x5d555555 0xbaaaaaaa 0x75555555 0xeaaaaaaa 0xd5555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff 0x80000000 0x55555555
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1
        U#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x80000001*4 1*4
            65536*4 0x7ffffffe*4
            0x80000000*4 0*4
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0xaaaaaaaa 0x80000001*4 1 1 1
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 1*4 0 1
            1*8
            0 1 1 1 0 1 1 1
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 0
            0 1 0 1*4 0
  - name: U32 corners, LT
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
            65535 65537 1 0xffff0000 0x7fffffff 0x7ffffffd 0x4d8dc615 0xffffffff
            0x80000000 0x7fffffff 0 0xffffffff 0 0xffffffff 1 0x80000000
            0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
            0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
            0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
            0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0x2aaaaaaa
            0xaaaaaaab 0x55555557 0xaaaaaaae 0x5555555d 0xaaaaaaba 0x55555575 0xaaaaaaea 0x555555d5
            0xaaaaabaa 0x55555755 0xaaaaaeaa 0x55555d55 0xaaaabaaa 0x55557555 0xaaaaeaaa 0x5555d555
            0xaaabaaaa 0x55575555 0xaaaeaaaa 0x555d5555 0xaabaaaaa 0x55755555 0xaaeaaaaa 0x55d55555
            0xabaaaaaa 0x57555555 0xaeaaaaaa 0x5d555555 0xbaaaaaaa 0x75555555 0xeaaaaaaa 0xd5555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff 0x80000000 0x55555555
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1
        U#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x80000001*4 1*4
            65536*4 0x7ffffffe*4
            0x80000000*4 0*4
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0xaaaaaaaa 0x80000001*4 1 1 1
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 0 1 0 1 0 0
            1 0 1 0 0 1 1 0
            0 1 1 0*5
            1*8
            1*8
            1*8
            1*8
            0*8
            0*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 0
            0 1 0 0 1 0 1 0
  - name: U32 corners, GT
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
            65535 65537 1 0xffff0000 0x7fffffff 0x7ffffffd 0x4d8dc615 0xffffffff
            0x80000000 0x7fffffff 0 0xffffffff 0 0xffffffff 1 0x80000000
            0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
            0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
            0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
            0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0x2aaaaaaa
            0xaaaaaaab 0x55555557 0xaaaaaaae 0x5555555d 0xaaaaaaba 0x55555575 0xaaaaaaea 0x555555d5
            0xaaaaabaa 0x55555755 0xaaaaaeaa 0x55555d55 0xaaaabaaa 0x55557555 0xaaaaeaaa 0x5555d555
            0xaaabaaaa 0x55575555 0xaaaeaaaa 0x555d5555 0xaabaaaaa 0x55755555 0xaaeaaaaa 0x55d55555
            0xabaaaaaa 0x57555555 0xaeaaaaaa 0x5d555555 0xbaaaaaaa 0x75555555 0xeaaaaaaa 0xd5555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff 0x80000000 0x55555555
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1
        U#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x80000001*4 1*4
            65536*4 0x7ffffffe*4
            0x80000000*4 0*4
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0xaaaaaaaa 0x80000001*4 1 1 1
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 0 1 0 1 0 0 1
            0 1 0 1 1 0 0 1
            0 0 0 1 0 1 1 1
            0*8
            0*8
            0*8
            0*8
            1*8
            1*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            0 0 0 1 0 1 0 0
  - name: U32 corners, LE
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
            65535 65537 1 0xffff0000 0x7fffffff 0x7ffffffd 0x4d8dc615 0xffffffff
            0x80000000 0x7fffffff 0 0xffffffff 0 0xffffffff 1 0x80000000
            0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
            0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
            0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
            0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0x2aaaaaaa
            0xaaaaaaab 0x55555557 0xaaaaaaae 0x5555555d 0xaaaaaaba 0x55555575 0xaaaaaaea 0x555555d5
            0xaaaaabaa 0x55555755 0xaaaaaeaa 0x55555d55 0xaaaabaaa 0x55557555 0xaaaaeaaa 0x5555d555
            0xaaabaaaa 0x55575555 0xaaaeaaaa 0x555d5555 0xaabaaaaa 0x55755555 0xaaeaaaaa 0x55d55555
            0xabaaaaaa 0x57555555 0xaeaaaaaa 0x5d555555 0xbaaaaaaa 0x75555555 0xeaaaaaaa 0xd5555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff 0x80000000 0x55555555
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1
        U#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x80000001*4 1*4
            65536*4 0x7ffffffe*4
            0x80000000*4 0*4
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0xaaaaaaaa 0x80000001*4 1 1 1
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1 0 1 0 1 1 0
            1 0 1 0 0 1 1 0
            1 1 1 0 1 0 0 0
            1*8
            1*8
            1*8
            1*8
            0*8
            0*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            1 1 1 0 1 0 1 1
  - name: U32 corners, GE
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
            65535 65537 1 0xffff0000 0x7fffffff 0x7ffffffd 0x4d8dc615 0xffffffff
            0x80000000 0x7fffffff 0 0xffffffff 0 0xffffffff 1 0x80000000
            0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
            0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
            0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
            0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0x2aaaaaaa
            0xaaaaaaab 0x55555557 0xaaaaaaae 0x5555555d 0xaaaaaaba 0x55555575 0xaaaaaaea 0x555555d5
            0xaaaaabaa 0x55555755 0xaaaaaeaa 0x55555d55 0xaaaabaaa 0x55557555 0xaaaaeaaa 0x5555d555
            0xaaabaaaa 0x55575555 0xaaaeaaaa 0x555d5555 0xaabaaaaa 0x55755555 0xaaeaaaaa 0x55d55555
            0xabaaaaaa 0x57555555 0xaeaaaaaa 0x5d555555 0xbaaaaaaa 0x75555555 0xeaaaaaaa 0xd5555555
            0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
            0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
            0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
            0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff 0x80000000 0x55555555
            0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1
        U#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x80000001*4 1*4
            65536*4 0x7ffffffe*4
            0x80000000*4 0*4
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0x55555555*8
            0xaaaaaaaa 0x80000001*4 1 1 1
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 1 1 0 1 0 1 1
            0 1 0 1 1 0 0 1
            1 0 0 1*5
            0*8
            0*8
            0*8
            0*8
            1*8
            1*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 1
            1 0 1 1 0 1 0 1
  - name: U16 corners, EQ
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            32768 32769 32770 32767 65535 0 1 256
            255 257 1 65280 32767 32765 36631 65535
            32768 32767 0 65535 0 65535 1 32768
            21844 43688 21841 43682 21829 43658 21781 43562
            21589 43178 20821 41642 17749 35498 5461 10922
            43691 21847 43694 21853 43706 21877 43754 21973
            43946 22357 44714 23893 47786 30037 60074 54613
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 32768 21845
            43690 32768 32769 32770 32767 65535 0 1
        U#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            32769*4 1*4
            256*4 32766*4
            32768*4 0*4
            21845 43690 21845 43690 21845 43690 21845 43690
            21845 43690 21845 43690 21845 43690 21845 43690
            43690 21845 43690 21845 43690 21845 43690 21845
            43690 21845 43690 21845 43690 21845 43690 21845
            21845*8
            21845*8
            43690 32769*4 1 1 1
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1 0*4 1 0
            0*8
            1 0 0 0 1 0 0 0
            0*8
            0*8
            0*8
            0*8
            0*8
            0*7 1
            1 0 1 0*4 1
  - name: U16 corners, NE
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            32768 32769 32770 32767 65535 0 1 256
            255 257 1 65280 32767 32765 36631 65535
            32768 32767 0 65535 0 65535 1 32768
            21844 43688 21841 43682 21829 43658 21781 43562
            21589 43178 20821 41642 17749 35498 5461 10922
            43691 21847 43694 21853 43706 21877 43754 21973
            43946 22357 44714 23893 47786 30037 60074 54613
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 32768 21845
            43690 32768 32769 32770 32767 65535 0 1
        U#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            32769*4 1*4
            256*4 32766*4
            32768*4 0*4
            21845 43690 21845 43690 21845 43690 21845 43690
            21845 43690 21845 43690 21845 43690 21845 43690
            43690 21845 43690 21845 43690 21845 43690 21845
            43690 21845 43690 21845 43690 21845 43690 21845
            21845*8
            21845*8
            43690 32769*4 1 1 1
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0 1*4 0 1
            1*8
            0 1 1 1 0 1 1 1
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 0
            0 1 0 1*4 0
  - name: U16 corners, LT
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            32768 32769 32770 32767 65535 0 1 256
            255 257 1 65280 32767 32765 36631 65535
            32768 32767 0 65535 0 65535 1 32768
            21844 43688 21841 43682 21829 43658 21781 43562
            21589 43178 20821 41642 17749 35498 5461 10922
            43691 21847 43694 21853 43706 21877 43754 21973
            43946 22357 44714 23893 47786 30037 60074 54613
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 32768 21845
            43690 32768 32769 32770 32767 65535 0 1
        U#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            32769*4 1*4
            256*4 32766*4
            32768*4 0*4
            21845 43690 21845 43690 21845 43690 21845 43690
            21845 43690 21845 43690 21845 43690 21845 43690
            43690 21845 43690 21845 43690 21845 43690 21845
            43690 21845 43690 21845 43690 21845 43690 21845
            21845*8
            21845*8
            43690 32769*4 1 1 1
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0 0 1 0 1 0 0
            1 0 1 0 0 1 0 0
            0 1 1 0*5
            1*8
            1*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 0
            0 1 0 0 1 0 1 0
  - name: U16 corners, GT
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            32768 32769 32770 32767 65535 0 1 256
            255 257 1 65280 32767 32765 36631 65535
            32768 32767 0 65535 0 65535 1 32768
            21844 43688 21841 43682 21829 43658 21781 43562
            21589 43178 20821 41642 17749 35498 5461 10922
            43691 21847 43694 21853 43706 21877 43754 21973
            43946 22357 44714 23893 47786 30037 60074 54613
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 32768 21845
            43690 32768 32769 32770 32767 65535 0 1
        U#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            32769*4 1*4
            256*4 32766*4
            32768*4 0*4
            21845 43690 21845 43690 21845 43690 21845 43690
            21845 43690 21845 43690 21845 43690 21845 43690
            43690 21845 43690 21845 43690 21845 43690 21845
            43690 21845 43690 21845 43690 21845 43690 21845
            21845*8
            21845*8
            43690 32769*4 1 1 1
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 0 1 0 0 1
            0 1 0 1 1 0 1 1
            0 0 0 1 0 1 1 1
            0*8
            0*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 0
            0 0 0 1 0 1 0 0
  - name: U16 corners, LE
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            32768 32769 32770 32767 65535 0 1 256
            255 257 1 65280 32767 32765 36631 65535
            32768 32767 0 65535 0 65535 1 32768
            21844 43688 21841 43682 21829 43658 21781 43562
            21589 43178 20821 41642 17749 35498 5461 10922
            43691 21847 43694 21853 43706 21877 43754 21973
            43946 22357 44714 23893 47786 30037 60074 54613
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 32768 21845
            43690 32768 32769 32770 32767 65535 0 1
        U#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            32769*4 1*4
            256*4 32766*4
            32768*4 0*4
            21845 43690 21845 43690 21845 43690 21845 43690
            21845 43690 21845 43690 21845 43690 21845 43690
            43690 21845 43690 21845 43690 21845 43690 21845
            43690 21845 43690 21845 43690 21845 43690 21845
            21845*8
            21845*8
            43690 32769*4 1 1 1
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 1 0 1 1 0
            1 0 1 0 0 1 0 0
            1 1 1 0 1 0 0 0
            1*8
            1*8
            0*8
            0*8
            0 1 0 1 0 1 0 1
            0 1 0 1 0 1 0 1
            1 1 1 0 1 0 1 1
  - name: U16 corners, GE
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            32768 32769 32770 32767 65535 0 1 256
            255 257 1 65280 32767 32765 36631 65535
            32768 32767 0 65535 0 65535 1 32768
            21844 43688 21841 43682 21829 43658 21781 43562
            21589 43178 20821 41642 17749 35498 5461 10922
            43691 21847 43694 21853 43706 21877 43754 21973
            43946 22357 44714 23893 47786 30037 60074 54613
            21846 21843 21848 21839 21856 21823 21888 21759
            22016 21503 22528 20479 24576 16383 32768 21845
            43690 32768 32769 32770 32767 65535 0 1
        U#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            32769*4 1*4
            256*4 32766*4
            32768*4 0*4
            21845 43690 21845 43690 21845 43690 21845 43690
            21845 43690 21845 43690 21845 43690 21845 43690
            43690 21845 43690 21845 43690 21845 43690 21845
            43690 21845 43690 21845 43690 21845 43690 21845
            21845*8
            21845*8
            43690 32769*4 1 1 1
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1 1 0 1 0 1 1
            0 1 0 1 1 0 1 1
            1 0 0 1*5
            0*8
            0*8
            1*8
            1*8
            1 0 1 0 1 0 1 0
            1 0 1 0 1 0 1 1
            1 0 1 1 0 1 0 1
  - name: U8 corners, EQ
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 129 130 127 255 0 1 16
            15 17 1 240 127 125 181 255
            128 127 0 255 0 255 1 128
            84 168 81 162 69 138 21 42
            171 87 174 93 186 117 234 213
            86 83 88 79 96 63 128 85
            170 128 129 130 127 255 0 1
        U#1:
          dtype: U8
          rows: |
            129*4 1*4
            16*4 126*4
            128*4 0*4
            85 170 85 170 85 170 85 170
            170 85 170 85 170 85 170 85
            85*8
            170 129*4 1 1 1
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1 0*4 1 0
            0*8
            1 0 0 0 1 0 0 0
            0*8
            0*8
            0*7 1
            1 0 1 0*4 1
  - name: U8 corners, NE
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 129 130 127 255 0 1 16
            15 17 1 240 127 125 181 255
            128 127 0 255 0 255 1 128
            84 168 81 162 69 138 21 42
            171 87 174 93 186 117 234 213
            86 83 88 79 96 63 128 85
            170 128 129 130 127 255 0 1
        U#1:
          dtype: U8
          rows: |
            129*4 1*4
            16*4 126*4
            128*4 0*4
            85 170 85 170 85 170 85 170
            170 85 170 85 170 85 170 85
            85*8
            170 129*4 1 1 1
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, NE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0 1*4 0 1
            1*8
            0 1 1 1 0 1 1 1
            1*8
            1*8
            1*7 0
            0 1 0 1*4 0
  - name: U8 corners, LT
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 129 130 127 255 0 1 16
            15 17 1 240 127 125 181 255
            128 127 0 255 0 255 1 128
            84 168 81 162 69 138 21 42
            171 87 174 93 186 117 234 213
            86 83 88 79 96 63 128 85
            170 128 129 130 127 255 0 1
        U#1:
          dtype: U8
          rows: |
            129*4 1*4
            16*4 126*4
            128*4 0*4
            85 170 85 170 85 170 85 170
            170 85 170 85 170 85 170 85
            85*8
            170 129*4 1 1 1
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, LT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 0 0 1 0 1 0 0
            1 0 1 0 0 1 0 0
            0 1 1 0*5
            1*8
            0*8
            0 1 0 1 0 1 0 0
            0 1 0 0 1 0 1 0
  - name: U8 corners, GT
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 129 130 127 255 0 1 16
            15 17 1 240 127 125 181 255
            128 127 0 255 0 255 1 128
            84 168 81 162 69 138 21 42
            171 87 174 93 186 117 234 213
            86 83 88 79 96 63 128 85
            170 128 129 130 127 255 0 1
        U#1:
          dtype: U8
          rows: |
            129*4 1*4
            16*4 126*4
            128*4 0*4
            85 170 85 170 85 170 85 170
            170 85 170 85 170 85 170 85
            85*8
            170 129*4 1 1 1
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, GT
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 0 1 0 1 0 0 1
            0 1 0 1 1 0 1 1
            0 0 0 1 0 1 1 1
            0*8
            1*8
            1 0 1 0 1 0 1 0
            0 0 0 1 0 1 0 0
  - name: U8 corners, LE
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 129 130 127 255 0 1 16
            15 17 1 240 127 125 181 255
            128 127 0 255 0 255 1 128
            84 168 81 162 69 138 21 42
            171 87 174 93 186 117 234 213
            86 83 88 79 96 63 128 85
            170 128 129 130 127 255 0 1
        U#1:
          dtype: U8
          rows: |
            129*4 1*4
            16*4 126*4
            128*4 0*4
            85 170 85 170 85 170 85 170
            170 85 170 85 170 85 170 85
            85*8
            170 129*4 1 1 1
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, LE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            1 1 0 1 0 1 1 0
            1 0 1 0 0 1 0 0
            1 1 1 0 1 0 0 0
            1*8
            0*8
            0 1 0 1 0 1 0 1
            1 1 1 0 1 0 1 1
  - name: U8 corners, GE
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 129 130 127 255 0 1 16
            15 17 1 240 127 125 181 255
            128 127 0 255 0 255 1 128
            84 168 81 162 69 138 21 42
            171 87 174 93 186 117 234 213
            86 83 88 79 96 63 128 85
            170 128 129 130 127 255 0 1
        U#1:
          dtype: U8
          rows: |
            129*4 1*4
            16*4 126*4
            128*4 0*4
            85 170 85 170 85 170 85 170
            170 85 170 85 170 85 170 85
            85*8
            170 129*4 1 1 1
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, GE
      C.B.DIMI 8, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          pad: 0
          rows: |
            0 1 1 0 1 0 1 1
            0 1 0 1 1 0 1 1
            1 0 0 1*5
            0*8
            1*8
            1 0 1 0 1 0 1 1
            1 0 1 1 0 1 0 1
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  cases:
  - name: nan 1.5, in FP32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
        U#1: {dtype: FP32, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TCMP, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 1], rows: [0]}
  - name: snan 1.5, in BF16
    given:
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [snan], pad: snan}
        U#1: {dtype: BF16, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TCMP, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: PRED, shape: [64, 1], rows: [0]}
  - name: 1.5 nan, in HF32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [1.5], pad: snan}
        U#1: {dtype: HF32, rows: [0x7fc01000], pad: snan}
    run: |
      BSTART.VEC TCMP, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 1], rows: [0]}
  - name: 1.5 snan, in FP16
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, rows: [1.5], pad: snan}
        U#1: {dtype: FP16, rows: [snan], pad: snan}
    run: |
      BSTART.VEC TCMP, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: PRED, shape: [64, 1], rows: [0]}
  - name: 0 0, in E5M2
    given:
      flags: inexact
      tiles:
        T#1: {dtype: E5M2, rows: [0], pad: snan}
        U#1: {dtype: E5M2, rows: [0], pad: snan}
    run: |
      BSTART.VEC TCMP, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [128, 1], rows: [1]}
  - name: a signalling NaN in the last of 72
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 8]
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 snan
        U#1: {dtype: FP16, shape: [16, 8], valid: [9, 8], repeat: true, rows: [1]}
    run: |
      BSTART.VEC TCMP, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 0
