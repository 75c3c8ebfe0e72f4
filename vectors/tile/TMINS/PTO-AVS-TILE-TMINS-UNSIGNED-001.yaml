id: PTO-AVS-TILE-TMINS-UNSIGNED-001
summary: "TMINS: unsigned integers"
instruction: TMINS
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
given:
  tiles:
    T#1:
      dtype: U64
      rows: |
        0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xffffffffffffffff 0 1 0x0000000100000000
        0x00000000ffffffff 0x0000000100000001 0xffffffff00000000 0x7ffffffffffffffd 0xbaf08ea4e2310ca8 0x8000000000000000 0x8000000000000001 0x8000000000000002
run: |
  BSTART.VEC TMINS, U8
  C.B.DIMI 8, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: U64 every bit, with scalar 1
  given:
    a0: 0xaaaaaaaaaaaaaaaa
    tiles:
      T#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
          0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
          0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
          0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
          0xaaaaaaaaaaaaaaab 0xaaaaaaaaaaaaaaae 0xaaaaaaaaaaaaaaba 0xaaaaaaaaaaaaaaea 0xaaaaaaaaaaaaabaa 0xaaaaaaaaaaaaaeaa 0xaaaaaaaaaaaabaaa 0xaaaaaaaaaaaaeaaa
          0xaaaaaaaaaaabaaaa 0xaaaaaaaaaaaeaaaa 0xaaaaaaaaaabaaaaa 0xaaaaaaaaaaeaaaaa 0xaaaaaaaaabaaaaaa 0xaaaaaaaaaeaaaaaa 0xaaaaaaaabaaaaaaa 0xaaaaaaaaeaaaaaaa
          0xaaaaaaabaaaaaaaa 0xaaaaaaaeaaaaaaaa 0xaaaaaabaaaaaaaaa 0xaaaaaaeaaaaaaaaa 0xaaaaabaaaaaaaaaa 0xaaaaaeaaaaaaaaaa 0xaaaabaaaaaaaaaaa 0xaaaaeaaaaaaaaaaa
          0xaaabaaaaaaaaaaaa 0xaaaeaaaaaaaaaaaa 0xaabaaaaaaaaaaaaa 0xaaeaaaaaaaaaaaaa 0xabaaaaaaaaaaaaaa 0xaeaaaaaaaaaaaaaa 0xbaaaaaaaaaaaaaaa 0xeaaaaaaaaaaaaaaa
          0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
  run: |
    BSTART.VEC TMINS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a 0xaaaaaaaaaaaaaa2a 0xaaaaaaaaaaaaa8aa 0xaaaaaaaaaaaaa2aa 0xaaaaaaaaaaaa8aaa 0xaaaaaaaaaaaa2aaa
          0xaaaaaaaaaaa8aaaa 0xaaaaaaaaaaa2aaaa 0xaaaaaaaaaa8aaaaa 0xaaaaaaaaaa2aaaaa 0xaaaaaaaaa8aaaaaa 0xaaaaaaaaa2aaaaaa 0xaaaaaaaa8aaaaaaa 0xaaaaaaaa2aaaaaaa
          0xaaaaaaa8aaaaaaaa 0xaaaaaaa2aaaaaaaa 0xaaaaaa8aaaaaaaaa 0xaaaaaa2aaaaaaaaa 0xaaaaa8aaaaaaaaaa 0xaaaaa2aaaaaaaaaa 0xaaaa8aaaaaaaaaaa 0xaaaa2aaaaaaaaaaa
          0xaaa8aaaaaaaaaaaa 0xaaa2aaaaaaaaaaaa 0xaa8aaaaaaaaaaaaa 0xaa2aaaaaaaaaaaaa 0xa8aaaaaaaaaaaaaa 0xa2aaaaaaaaaaaaaa 0x8aaaaaaaaaaaaaaa 0x2aaaaaaaaaaaaaaa
          0xaaaaaaaaaaaaaaaa*8
          0xaaaaaaaaaaaaaaaa*8
          0xaaaaaaaaaaaaaaaa*8
          0xaaaaaaaaaaaaaaaa*8
          0xaaaaaaaaaaaaaaaa 0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0xaaaaaaaaaaaaaaa8 0xaaaaaaaaaaaaaaa2 0xaaaaaaaaaaaaaa8a
- name: U64 every bit, with scalar 2
  given:
    a0: 0x5555555555555555
    tiles:
      T#1:
        dtype: U64
        shape: [32, 8]
        rows: |
          0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
          0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
          0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
          0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
          0x5555555555555557 0x555555555555555d 0x5555555555555575 0x55555555555555d5 0x5555555555555755 0x5555555555555d55 0x5555555555557555 0x555555555555d555
          0x5555555555575555 0x55555555555d5555 0x5555555555755555 0x5555555555d55555 0x5555555557555555 0x555555555d555555 0x5555555575555555 0x55555555d5555555
          0x5555555755555555 0x5555555d55555555 0x5555557555555555 0x555555d555555555 0x5555575555555555 0x55555d5555555555 0x5555755555555555 0x5555d55555555555
          0x5557555555555555 0x555d555555555555 0x5575555555555555 0x55d5555555555555 0x5755555555555555 0x5d55555555555555 0x7555555555555555 0xd555555555555555
          0x5555555555555556 0x5555555555555553 0x5555555555555558 0x555555555555554f 0x5555555555555560 0x555555555555553f 0x5555555555555580 0x55555555555554ff
          0x5555555555555600 0x55555555555553ff 0x5555555555555800 0x5555555555554fff 0x5555555555556000 0x5555555555553fff 0x5555555555558000 0x555555555554ffff
          0x5555555555560000 0x555555555553ffff 0x5555555555580000 0x55555555554fffff 0x5555555555600000 0x55555555553fffff 0x5555555555800000 0x5555555554ffffff
          0x5555555556000000 0x5555555553ffffff 0x5555555558000000 0x555555554fffffff 0x5555555560000000 0x555555553fffffff 0x5555555580000000 0x55555554ffffffff
          0x5555555600000000 0x55555553ffffffff 0x5555555800000000 0x5555554fffffffff 0x5555556000000000 0x5555553fffffffff 0x5555558000000000 0x555554ffffffffff
          0x5555560000000000 0x555553ffffffffff 0x5555580000000000 0x55554fffffffffff 0x5555600000000000 0x55553fffffffffff 0x5555800000000000 0x5554ffffffffffff
          0x5556000000000000 0x5553ffffffffffff 0x5558000000000000 0x554fffffffffffff 0x5560000000000000 0x553fffffffffffff 0x5580000000000000 0x54ffffffffffffff
          0x5600000000000000 0x53ffffffffffffff 0x5800000000000000 0x4fffffffffffffff 0x6000000000000000 0x3fffffffffffffff 0x8000000000000000 0x5555555555555555
          0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
  run: |
    BSTART.VEC TMINS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 17, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<2KB>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        shape: [32, 8]
        rows: |
          0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515 0x5555555555555455 0x5555555555555155 0x5555555555554555 0x5555555555551555
          0x5555555555545555 0x5555555555515555 0x5555555555455555 0x5555555555155555 0x5555555554555555 0x5555555551555555 0x5555555545555555 0x5555555515555555
          0x5555555455555555 0x5555555155555555 0x5555554555555555 0x5555551555555555 0x5555545555555555 0x5555515555555555 0x5555455555555555 0x5555155555555555
          0x5554555555555555 0x5551555555555555 0x5545555555555555 0x5515555555555555 0x5455555555555555 0x5155555555555555 0x4555555555555555 0x1555555555555555
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555 0x5555555555555553 0x5555555555555555 0x555555555555554f 0x5555555555555555 0x555555555555553f 0x5555555555555555 0x55555555555554ff
          0x5555555555555555 0x55555555555553ff 0x5555555555555555 0x5555555555554fff 0x5555555555555555 0x5555555555553fff 0x5555555555555555 0x555555555554ffff
          0x5555555555555555 0x555555555553ffff 0x5555555555555555 0x55555555554fffff 0x5555555555555555 0x55555555553fffff 0x5555555555555555 0x5555555554ffffff
          0x5555555555555555 0x5555555553ffffff 0x5555555555555555 0x555555554fffffff 0x5555555555555555 0x555555553fffffff 0x5555555555555555 0x55555554ffffffff
          0x5555555555555555 0x55555553ffffffff 0x5555555555555555 0x5555554fffffffff 0x5555555555555555 0x5555553fffffffff 0x5555555555555555 0x555554ffffffffff
          0x5555555555555555 0x555553ffffffffff 0x5555555555555555 0x55554fffffffffff 0x5555555555555555 0x55553fffffffffff 0x5555555555555555 0x5554ffffffffffff
          0x5555555555555555 0x5553ffffffffffff 0x5555555555555555 0x554fffffffffffff 0x5555555555555555 0x553fffffffffffff 0x5555555555555555 0x54ffffffffffffff
          0x5555555555555555 0x53ffffffffffffff 0x5555555555555555 0x4fffffffffffffff 0x5555555555555555 0x3fffffffffffffff 0x5555555555555555 0x5555555555555555
          0x5555555555555555*4 0x5555555555555554 0x5555555555555551 0x5555555555555545 0x5555555555555515
- name: U64 awkward scalar 1
  given: {a0: 0x8000000000000001}
  run: |
    BSTART.VEC TMINS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        rows: |
          0x8000000000000000 0x8000000000000001 0x8000000000000001 0x7fffffffffffffff 0x8000000000000001 0 1 0x0000000100000000
          0x00000000ffffffff 0x0000000100000001 0x8000000000000001 0x7ffffffffffffffd 0x8000000000000001 0x8000000000000000 0x8000000000000001 0x8000000000000001
- name: U64 awkward scalar 6
  run: |
    BSTART.VEC TMINS, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        rows: |
          0*8
          0*8
- name: U32 every bit, with scalar 1
  given:
    a0: 0x79b984efaaaaaaaa
    tiles:
      T#1:
        dtype: U32
        shape: [8, 8]
        rows: |
          0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
          0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0x2aaaaaaa
          0xaaaaaaab 0xaaaaaaae 0xaaaaaaba 0xaaaaaaea 0xaaaaabaa 0xaaaaaeaa 0xaaaabaaa 0xaaaaeaaa
          0xaaabaaaa 0xaaaeaaaa 0xaabaaaaa 0xaaeaaaaa 0xabaaaaaa 0xaeaaaaaa 0xbaaaaaaa 0xeaaaaaaa
          0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
  run: |
    BSTART.VEC TMINS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        shape: [8, 8]
        rows: |
          0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a 0xaaaaaa2a 0xaaaaa8aa 0xaaaaa2aa 0xaaaa8aaa 0xaaaa2aaa
          0xaaa8aaaa 0xaaa2aaaa 0xaa8aaaaa 0xaa2aaaaa 0xa8aaaaaa 0xa2aaaaaa 0x8aaaaaaa 0x2aaaaaaa
          0xaaaaaaaa*8
          0xaaaaaaaa*8
          0xaaaaaaaa 0x80000000 0x80000001 0x80000002 0x7fffffff 0xaaaaaaa8 0xaaaaaaa2 0xaaaaaa8a
- name: U32 every bit, with scalar 2
  given:
    a0: 0xec22621355555555
    tiles:
      T#1:
        dtype: U32
        shape: [16, 8]
        rows: |
          0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
          0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
          0x55555557 0x5555555d 0x55555575 0x555555d5 0x55555755 0x55555d55 0x55557555 0x5555d555
          0x55575555 0x555d5555 0x55755555 0x55d55555 0x57555555 0x5d555555 0x75555555 0xd5555555
          0x55555556 0x55555553 0x55555558 0x5555554f 0x55555560 0x5555553f 0x55555580 0x555554ff
          0x55555600 0x555553ff 0x55555800 0x55554fff 0x55556000 0x55553fff 0x55558000 0x5554ffff
          0x55560000 0x5553ffff 0x55580000 0x554fffff 0x55600000 0x553fffff 0x55800000 0x54ffffff
          0x56000000 0x53ffffff 0x58000000 0x4fffffff 0x60000000 0x3fffffff 0x80000000 0x55555555
          0x80000000 0x80000001 0x80000002 0x7fffffff 0x55555554 0x55555551 0x55555545 0x55555515
  run: |
    BSTART.VEC TMINS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        shape: [16, 8]
        rows: |
          0x55555554 0x55555551 0x55555545 0x55555515 0x55555455 0x55555155 0x55554555 0x55551555
          0x55545555 0x55515555 0x55455555 0x55155555 0x54555555 0x51555555 0x45555555 0x15555555
          0x55555555*8
          0x55555555*8
          0x55555555 0x55555553 0x55555555 0x5555554f 0x55555555 0x5555553f 0x55555555 0x555554ff
          0x55555555 0x555553ff 0x55555555 0x55554fff 0x55555555 0x55553fff 0x55555555 0x5554ffff
          0x55555555 0x5553ffff 0x55555555 0x554fffff 0x55555555 0x553fffff 0x55555555 0x54ffffff
          0x55555555 0x53ffffff 0x55555555 0x4fffffff 0x55555555 0x3fffffff 0x55555555 0x55555555
          0x55555555*4 0x55555554 0x55555551 0x55555545 0x55555515
- name: U32 awkward scalar 1
  given:
    a0: 0x5b75dc2580000001
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
          65535 65537 0xffff0000 0x7ffffffd 0x82454c70 0x80000000 0x80000001 0x80000002
  run: |
    BSTART.VEC TMINS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0x80000000 0x80000001 0x80000001 0x7fffffff 0x80000001 0 1 65536
          65535 65537 0x80000001 0x7ffffffd 0x80000001 0x80000000 0x80000001 0x80000001
- name: U32 awkward scalar 2
  given:
    a0: 0xd403f59700000001
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
          65535 65537 0xffff0000 0x7ffffffd 0x82454c70 0x80000000 0x80000001 0x80000002
  run: |
    BSTART.VEC TMINS, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          1*5 0 1 1
          1*8
- name: U16 every bit, with scalar 1
  given:
    a0: 0x63199450ed37aaaa
    tiles:
      T#1:
        dtype: U16
        rows: |
          43688 43682 43658 43562 43178 41642 35498 10922
          43691 43694 43706 43754 43946 44714 47786 60074
          43690 32768 32769 32770 32767 43688 43682 43658
  run: |
    BSTART.VEC TMINS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          43688 43682 43658 43562 43178 41642 35498 10922
          43690*8
          43690 32768 32769 32770 32767 43688 43682 43658
- name: U16 every bit, with scalar 2
  given:
    a0: 0xd148e833bcdf5555
    tiles:
      T#1:
        dtype: U16
        rows: |
          21844 21841 21829 21781 21589 20821 17749 5461
          21847 21853 21877 21973 22357 23893 30037 54613
          21846 21843 21848 21839 21856 21823 21888 21759
          22016 21503 22528 20479 24576 16383 32768 21845
          32768 32769 32770 32767 21844 21841 21829 21781
  run: |
    BSTART.VEC TMINS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          21844 21841 21829 21781 21589 20821 17749 5461
          21845*8
          21845 21843 21845 21839 21845 21823 21845 21759
          21845 21503 21845 20479 21845 16383 21845 21845
          21845*4 21844 21841 21829 21781
- name: U16 awkward scalar 1
  given:
    a0: 0x480119d3a2fb8001
    tiles:
      T#1:
        dtype: U16
        rows: |
          32768 32769 32770 32767 65535 0 1 256
          255 257 65280 32765 60160 32768 32769 32770
  run: |
    BSTART.VEC TMINS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          32768 32769 32769 32767 32769 0 1 256
          255 257 32769 32765 32769 32768 32769 32769
- name: U16 awkward scalar 3
  given:
    a0: 0xa073c63e15010100
    tiles:
      T#1:
        dtype: U16
        rows: |
          32768 32769 32770 32767 65535 0 1 256
          255 257 65280 32765 60160 32768 32769 32770
  run: |
    BSTART.VEC TMINS, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          256*5 0 1 256
          255 256*7
- name: U8 every bit, with scalar 1
  given:
    a0: 0x248bcf5d02ff67aa
    tiles:
      T#1:
        dtype: U8
        rows: |
          168 162 138 42 171 174 186 234
          170 128 129 130 127 168 162 138
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          168 162 138 42 170*4
          170 128 129 130 127 168 162 138
- name: U8 every bit, with scalar 2
  given:
    a0: 0xe9e18cee0e05cd55
    tiles:
      T#1:
        dtype: U8
        rows: |
          84 81 69 21 87 93 117 213
          86 83 88 79 96 63 128 85
          128 129 130 127 84 81 69 21
  run: |
    BSTART.VEC TMINS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          84 81 69 21 85*4
          85 83 85 79 85 63 85 85
          85*4 84 81 69 21
- name: U8 awkward scalar 1
  given:
    a0: 0x42a6f90a36785d81
    tiles:
      T#1:
        dtype: U8
        rows: |
          128 129 130 127 255 0 1 16
          15 17 240 125 128 129 130 127
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          128 129 129 127 129 0 1 16
          15 17 129 125 128 129 129 127
- name: U8 awkward scalar 4
  given:
    a0: 0x88e5a73543e9c97e
    tiles:
      T#1:
        dtype: U8
        rows: |
          128 129 130 127 255 0 1 16
          15 17 240 125 128 129 130 127
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          126*5 0 1 16
          15 17 126 125 126*4
