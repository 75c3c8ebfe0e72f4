id: PTO-AVS-TILE-TMIN-INTEGERS-001
summary: "TMIN: signed integers, unsigned integers"
instruction: TMIN
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: S64 corners, part 1
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000
          0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0x86c6383ec73df935 -1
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
  run: |
    BSTART.VEC TMIN, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          0x8000000000000000 0x8000000000000001 0x8000000000000001 0x8000000000000001 -1 0 1 1
          0x00000000ffffffff 0x0000000100000000 1 0xffffffff00000000 0x7ffffffffffffffe 0x7ffffffffffffffd 0x86c6383ec73df935 -1
          0x8000000000000000*4 0 -1 0 0x8000000000000000
          0x5555555555555554 0xaaaaaaaaaaaaaaa8 0x5555555555555551 0xaaaaaaaaaaaaaaa2 0x5555555555555545 0xaaaaaaaaaaaaaa8a 0x5555555555555515 0xaaaaaaaaaaaaaa2a
          0x5555555555555455 0xaaaaaaaaaaaaa8aa 0x5555555555555155 0xaaaaaaaaaaaaa2aa 0x5555555555554555 0xaaaaaaaaaaaa8aaa 0x5555555555551555 0xaaaaaaaaaaaa2aaa
          0x5555555555545555 0xaaaaaaaaaaa8aaaa 0x5555555555515555 0xaaaaaaaaaaa2aaaa 0x5555555555455555 0xaaaaaaaaaa8aaaaa 0x5555555555155555 0xaaaaaaaaaa2aaaaa
          0x5555555554555555 0xaaaaaaaaa8aaaaaa 0x5555555551555555 0xaaaaaaaaa2aaaaaa 0x5555555545555555 0xaaaaaaaa8aaaaaaa 0x5555555515555555 0xaaaaaaaa2aaaaaaa
          0x5555555455555555 0xaaaaaaa8aaaaaaaa 0x5555555155555555 0xaaaaaaa2aaaaaaaa 0x5555554555555555 0xaaaaaa8aaaaaaaaa 0x5555551555555555 0xaaaaaa2aaaaaaaaa
          0x5555545555555555 0xaaaaa8aaaaaaaaaa 0x5555515555555555 0xaaaaa2aaaaaaaaaa 0x5555455555555555 0xaaaa8aaaaaaaaaaa 0x5555155555555555 0xaaaa2aaaaaaaaaaa
          0x5554555555555555 0xaaa8aaaaaaaaaaaa 0x5551555555555555 0xaaa2aaaaaaaaaaaa 0x5545555555555555 0xaa8aaaaaaaaaaaaa 0x5515555555555555 0xaa2aaaaaaaaaaaaa
          0x5455555555555555 0xa8aaaaaaaaaaaaaa 0x5155555555555555 0xa2aaaaaaaaaaaaaa 0x4555555555555555 0x8aaaaaaaaaaaaaaa 0x1555555555555555 0xd555555555555555
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
- name: S64 corners, part 2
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
          0xaaaaaaaaaaaaaaaa 0x7fffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0 1 0x7fffffffffffffff 0x8000000000000000
          -1 1 0 1 0x7fffffffffffffff 0x8000000000000000 -1 0xaaaaabaaaaaaaaaa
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
          0xaaaaaaaaaaaaaaaa 0 1 1 0x7fffffffffffffff*4
          0x7fffffffffffffff 0x8000000000000000 -1*5 0xaaaaaaaaaaaaaaaa
  run: |
    BSTART.VEC TMIN, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 13, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0xaaaaaaaaaaaaaaaa
          0x5555555555555555 0x5555555555555553 0x5555555555555555 0x555555555555554f 0x5555555555555555 0x555555555555553f 0x5555555555555555 0x55555555555554ff
          0x5555555555555555 0x55555555555553ff 0x5555555555555555 0x5555555555554fff 0x5555555555555555 0x5555555555553fff 0x5555555555555555 0x555555555554ffff
          0x5555555555555555 0x555555555553ffff 0x5555555555555555 0x55555555554fffff 0x5555555555555555 0x55555555553fffff 0x5555555555555555 0x5555555554ffffff
          0x5555555555555555 0x5555555553ffffff 0x5555555555555555 0x555555554fffffff 0x5555555555555555 0x555555553fffffff 0x5555555555555555 0x55555554ffffffff
          0x5555555555555555 0x55555553ffffffff 0x5555555555555555 0x5555554fffffffff 0x5555555555555555 0x5555553fffffffff 0x5555555555555555 0x555554ffffffffff
          0x5555555555555555 0x555553ffffffffff 0x5555555555555555 0x55554fffffffffff 0x5555555555555555 0x55553fffffffffff 0x5555555555555555 0x5554ffffffffffff
          0x5555555555555555 0x5553ffffffffffff 0x5555555555555555 0x554fffffffffffff 0x5555555555555555 0x553fffffffffffff 0x5555555555555555 0x54ffffffffffffff
          0x5555555555555555 0x53ffffffffffffff 0x5555555555555555 0x4fffffffffffffff 0x5555555555555555 0x3fffffffffffffff -1 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0 1 0x8000000000000000 0 1 0x7fffffffffffffff 0x8000000000000000
          -1 0x8000000000000000 -1 -1 -1 0x8000000000000000 -1 0xaaaaaaaaaaaaaaaa
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [32, 8]
        rows: |
          0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
          65535 65537 1 -65536 0x7fffffff 0x7ffffffd 0x70b54f55 -1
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
          0xaaaaaaaa 0x7fffffff 0x7fffffff 0x80000000 0 1 0x7fffffff 0x80000000
          -1 1 0 1 0x7fffffff 0x80000000 -1 0x80000000
      U#1:
        dtype: S32
        shape: [32, 8]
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
          0xaaaaaaaa 0 1 1 0x7fffffff*4
          0x7fffffff 0x80000000 -1*5 0x80000001
  run: |
    BSTART.VEC TMIN, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 17, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        shape: [32, 8]
        rows: |
          0x80000000 0x80000001 0x80000001 0x80000001 -1 0 1 1
          65535 65536 1 -65536 0x7ffffffe 0x7ffffffd 0x70b54f55 -1
          0x80000000*4 0 -1 0 0x80000000
          0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
          0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
          0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
          0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0xd5555555
          0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
          0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
          0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
          0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0xaaaaaaaa
          0x55555555 0x55555553 0x55555555 0x5555554f 0x55555555 0x5555553f 0x55555555 0x555554ff
          0x55555555 0x555553ff 0x55555555 0x55554fff 0x55555555 0x55553fff 0x55555555 0x5554ffff
          0x55555555 0x5553ffff 0x55555555 0x554fffff 0x55555555 0x553fffff 0x55555555 0x54ffffff
          0x55555555 0x53ffffff 0x55555555 0x4fffffff 0x55555555 0x3fffffff -1 0x55555555
          0xaaaaaaaa 0 1 0x80000000 0 1 0x7fffffff 0x80000000
          -1 0x80000000 -1 -1 -1 0x80000000 -1 0x80000000
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [16, 8]
        rows: |
          -32768 -32767 -32766 32767 -1 0 1 256
          255 257 1 -256 32767 32765 -28264 -1
          -32768 32767 0 -1 0 -1 1 -32768
          21844 -21848 21841 -21854 21829 -21878 21781 -21974
          21589 -22358 20821 -23894 17749 -30038 5461 -10923
          -21845 21847 -21842 21853 -21830 21877 -21782 21973
          -21590 22357 -20822 23893 -17750 30037 -5462 10922
          21846 21843 21848 21839 21856 21823 21888 21759
          22016 21503 22528 20479 24576 16383 -1 21845
          -21846 32767 32767 -32768 0 1 32767 -32768
          -1 1 0 1 32767 -32768 -1 -32768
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
          -21846 0 1 1 32767*4
          32767 -32768 -1*5 -32767
  run: |
    BSTART.VEC TMIN, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 11, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        shape: [16, 8]
        rows: |
          -32768 -32767 -32767 -32767 -1 0 1 1
          255 256 1 -256 32766 32765 -28264 -1
          -32768*4 0 -1 0 -32768
          21844 -21848 21841 -21854 21829 -21878 21781 -21974
          21589 -22358 20821 -23894 17749 -30038 5461 -10923
          -21846 21845 -21846 21845 -21846 21845 -21846 21845
          -21846 21845 -21846 21845 -21846 21845 -21846 -21846
          21845 21843 21845 21839 21845 21823 21845 21759
          21845 21503 21845 20479 21845 16383 -1 21845
          -21846 0 1 -32768 0 1 32767 -32768
          -1 -32768 -1 -1 -1 -32768 -1 -32768
- name: S8 corners
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -128 -127 -126 127 -1 0 1 16
          15 17 1 -16 127 125 42 -1
          -128 127 0 -1 0 -1 1 -128
          84 -88 81 -94 69 -118 21 -43
          -85 87 -82 93 -70 117 -22 42
          86 83 88 79 96 63 -1 85
          -86 127 127 -128 0 1 127 -128
          -1 1 0 1 127 -128 -1 -128
      U#1:
        dtype: S8
        rows: |
          -127*4 1*4
          16*4 126*4
          -128*4 0*4
          85 -86 85 -86 85 -86 85 85
          -86 85 -86 85 -86 85 -86 -86
          85*8
          -86 0 1 1 127*4
          127 -128 -1*5 -127
  run: |
    BSTART.VEC TMIN, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          -128 -127 -127 -127 -1 0 1 1
          15 16 1 -16 126 125 42 -1
          -128*4 0 -1 0 -128
          84 -88 81 -94 69 -118 21 -43
          -86 85 -86 85 -86 85 -86 -86
          85 83 85 79 85 63 -1 85
          -86 0 1 -128 0 1 127 -128
          -1 -128 -1 -1 -1 -128 -1 -128
- name: U64 corners, part 1
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
          0x00000000ffffffff 0x0000000100000001 1 0xffffffff00000000 0x7fffffffffffffff 0x7ffffffffffffffd 0x9cb148b2681e40c4 0xffffffffffffffff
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
    BSTART.VEC TMIN, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0x8000000000000000 0x8000000000000001 0x8000000000000001 0x7fffffffffffffff 1 0 1 1
          0x00000000ffffffff 0x0000000100000000 1 0x0000000100000000 0x7ffffffffffffffe 0x7ffffffffffffffd 0x7ffffffffffffffe 0x7ffffffffffffffe
          0x8000000000000000 0x7fffffffffffffff 0 0x8000000000000000 0*4
          0x5555555555555554 0xaaaaaaaaaaaaaaa8 0x5555555555555551 0xaaaaaaaaaaaaaaa2 0x5555555555555545 0xaaaaaaaaaaaaaa8a 0x5555555555555515 0xaaaaaaaaaaaaaa2a
          0x5555555555555455 0xaaaaaaaaaaaaa8aa 0x5555555555555155 0xaaaaaaaaaaaaa2aa 0x5555555555554555 0xaaaaaaaaaaaa8aaa 0x5555555555551555 0xaaaaaaaaaaaa2aaa
          0x5555555555545555 0xaaaaaaaaaaa8aaaa 0x5555555555515555 0xaaaaaaaaaaa2aaaa 0x5555555555455555 0xaaaaaaaaaa8aaaaa 0x5555555555155555 0xaaaaaaaaaa2aaaaa
          0x5555555554555555 0xaaaaaaaaa8aaaaaa 0x5555555551555555 0xaaaaaaaaa2aaaaaa 0x5555555545555555 0xaaaaaaaa8aaaaaaa 0x5555555515555555 0xaaaaaaaa2aaaaaaa
          0x5555555455555555 0xaaaaaaa8aaaaaaaa 0x5555555155555555 0xaaaaaaa2aaaaaaaa 0x5555554555555555 0xaaaaaa8aaaaaaaaa 0x5555551555555555 0xaaaaaa2aaaaaaaaa
          0x5555545555555555 0xaaaaa8aaaaaaaaaa 0x5555515555555555 0xaaaaa2aaaaaaaaaa 0x5555455555555555 0xaaaa8aaaaaaaaaaa 0x5555155555555555 0xaaaa2aaaaaaaaaaa
          0x5554555555555555 0xaaa8aaaaaaaaaaaa 0x5551555555555555 0xaaa2aaaaaaaaaaaa 0x5545555555555555 0xaa8aaaaaaaaaaaaa 0x5515555555555555 0xaa2aaaaaaaaaaaaa
          0x5455555555555555 0xa8aaaaaaaaaaaaaa 0x5155555555555555 0xa2aaaaaaaaaaaaaa 0x4555555555555555 0x8aaaaaaaaaaaaaaa 0x1555555555555555 0x2aaaaaaaaaaaaaaa
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
- name: U64 corners, part 2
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
          0xaaaaaaaaaaaaaaaa 0x7fffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0 1 0x7fffffffffffffff 0x8000000000000000
          0xffffffffffffffff 1 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff 0xaaaaabaaaaaaaaaa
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
          0xaaaaaaaaaaaaaaaa 0 1 1 0x7fffffffffffffff*4
          0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff*5 0xaaaaaaaaaaaaaaaa
  run: |
    BSTART.VEC TMIN, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 13, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555
          0x5555555555555555 0x5555555555555553 0x5555555555555555 0x555555555555554f 0x5555555555555555 0x555555555555553f 0x5555555555555555 0x55555555555554ff
          0x5555555555555555 0x55555555555553ff 0x5555555555555555 0x5555555555554fff 0x5555555555555555 0x5555555555553fff 0x5555555555555555 0x555555555554ffff
          0x5555555555555555 0x555555555553ffff 0x5555555555555555 0x55555555554fffff 0x5555555555555555 0x55555555553fffff 0x5555555555555555 0x5555555554ffffff
          0x5555555555555555 0x5555555553ffffff 0x5555555555555555 0x555555554fffffff 0x5555555555555555 0x555555553fffffff 0x5555555555555555 0x55555554ffffffff
          0x5555555555555555 0x55555553ffffffff 0x5555555555555555 0x5555554fffffffff 0x5555555555555555 0x5555553fffffffff 0x5555555555555555 0x555554ffffffffff
          0x5555555555555555 0x555553ffffffffff 0x5555555555555555 0x55554fffffffffff 0x5555555555555555 0x55553fffffffffff 0x5555555555555555 0x5554ffffffffffff
          0x5555555555555555 0x5553ffffffffffff 0x5555555555555555 0x554fffffffffffff 0x5555555555555555 0x553fffffffffffff 0x5555555555555555 0x54ffffffffffffff
          0x5555555555555555 0x53ffffffffffffff 0x5555555555555555 0x4fffffffffffffff 0x5555555555555555 0x3fffffffffffffff 0x5555555555555555 0x5555555555555555
          0xaaaaaaaaaaaaaaaa 0 1 1 0 1 0x7fffffffffffffff 0x7fffffffffffffff
          0x7fffffffffffffff 1 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff 0xaaaaaaaaaaaaaaaa
- name: U32 corners
  given:
    tiles:
      T#1:
        dtype: U32
        shape: [32, 8]
        rows: |
          0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
          65535 65537 1 0xffff0000 0x7fffffff 0x7ffffffd 0x8a407c87 0xffffffff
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
          0xaaaaaaaa 0x7fffffff 0x7fffffff 0x80000000 0 1 0x7fffffff 0x80000000
          0xffffffff 1 0 1 0x7fffffff 0x80000000 0xffffffff 0x80000000
      U#1:
        dtype: U32
        shape: [32, 8]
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
          0xaaaaaaaa 0 1 1 0x7fffffff*4
          0x7fffffff 0x80000000 0xffffffff*5 0x80000001
  run: |
    BSTART.VEC TMIN, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 17, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        shape: [32, 8]
        rows: |
          0x80000000 0x80000001 0x80000001 0x7fffffff 1 0 1 1
          65535 65536 1 65536 0x7ffffffe 0x7ffffffd 0x7ffffffe 0x7ffffffe
          0x80000000 0x7fffffff 0 0x80000000 0*4
          0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a
          0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa
          0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa
          0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0x2aaaaaaa
          0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
          0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
          0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
          0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555
          0x55555555 0x55555553 0x55555555 0x5555554f 0x55555555 0x5555553f 0x55555555 0x555554ff
          0x55555555 0x555553ff 0x55555555 0x55554fff 0x55555555 0x55553fff 0x55555555 0x5554ffff
          0x55555555 0x5553ffff 0x55555555 0x554fffff 0x55555555 0x553fffff 0x55555555 0x54ffffff
          0x55555555 0x53ffffff 0x55555555 0x4fffffff 0x55555555 0x3fffffff 0x55555555 0x55555555
          0xaaaaaaaa 0 1 1 0 1 0x7fffffff 0x7fffffff
          0x7fffffff 1 0 1 0x7fffffff 0x80000000 0xffffffff 0x80000000
- name: U16 corners
  given:
    tiles:
      T#1:
        dtype: U16
        shape: [16, 8]
        rows: |
          32768 32769 32770 32767 65535 0 1 256
          255 257 1 65280 32767 32765 61651 65535
          32768 32767 0 65535 0 65535 1 32768
          21844 43688 21841 43682 21829 43658 21781 43562
          21589 43178 20821 41642 17749 35498 5461 10922
          43691 21847 43694 21853 43706 21877 43754 21973
          43946 22357 44714 23893 47786 30037 60074 54613
          21846 21843 21848 21839 21856 21823 21888 21759
          22016 21503 22528 20479 24576 16383 32768 21845
          43690 32767 32767 32768 0 1 32767 32768
          65535 1 0 1 32767 32768 65535 32768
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
          43690 0 1 1 32767*4
          32767 32768 65535*5 32769
  run: |
    BSTART.VEC TMIN, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 11, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U16
        shape: [16, 8]
        rows: |
          32768 32769 32769 32767 1 0 1 1
          255 256 1 256 32766 32765 32766 32766
          32768 32767 0 32768 0*4
          21844 43688 21841 43682 21829 43658 21781 43562
          21589 43178 20821 41642 17749 35498 5461 10922
          43690 21845 43690 21845 43690 21845 43690 21845
          43690 21845 43690 21845 43690 21845 43690 21845
          21845 21843 21845 21839 21845 21823 21845 21759
          21845 21503 21845 20479 21845 16383 21845 21845
          43690 0 1 1 0 1 32767 32767
          32767 1 0 1 32767 32768 65535 32768
- name: U8 corners
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          128 129 130 127 255 0 1 16
          15 17 1 240 127 125 11 255
          128 127 0 255 0 255 1 128
          84 168 81 162 69 138 21 42
          171 87 174 93 186 117 234 213
          86 83 88 79 96 63 128 85
          170 127 127 128 0 1 127 128
          255 1 0 1 127 128 255 128
      U#1:
        dtype: U8
        rows: |
          129*4 1*4
          16*4 126*4
          128*4 0*4
          85 170 85 170 85 170 85 170
          170 85 170 85 170 85 170 85
          85*8
          170 0 1 1 127*4
          127 128 255*5 129
  run: |
    BSTART.VEC TMIN, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        rows: |
          128 129 129 127 1 0 1 1
          15 16 1 16 126 125 11 126
          128 127 0 128 0*4
          84 168 81 162 69 138 21 42
          170 85 170 85 170 85 170 85
          85 83 85 79 85 63 85 85
          170 0 1 1 0 1 127 127
          127 1 0 1 127 128 255 128
