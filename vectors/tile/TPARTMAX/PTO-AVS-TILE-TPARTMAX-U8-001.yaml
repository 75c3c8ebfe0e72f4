id: PTO-AVS-TILE-TPARTMAX-U8-001
summary: "TPARTMAX: unsigned integers"
instruction: TPARTMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: U32 corners
  given:
    tiles:
      T#1:
        dtype: U32
        shape: [16, 8]
        rows: |
          0x80000000 0x80000001 0x80000002 0x7fffffff 0xffffffff 0 1 65536
          65535 65537 1 0xffff0000 0x7fffffff 0x7ffffffd 0x73463d9d 0xffffffff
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
    BSTART.SFU TPARTMAX, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        shape: [16, 8]
        rows: |
          0x80000001 0x80000001 0x80000002 0x80000001 0xffffffff 1 1 65536
          65536 65537 65536 0xffff0000 0x7fffffff 0x7ffffffe 0x7ffffffe 0xffffffff
          0x80000000 0x80000000 0x80000000 0xffffffff 0 0xffffffff 1 0x80000000
          0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
          0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
          0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
          0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa
          0xaaaaaaab 0x55555557 0xaaaaaaae 0x5555555d 0xaaaaaaba 0x55555575 0xaaaaaaea 0x555555d5
          0xaaaaabaa 0x55555755 0xaaaaaeaa 0x55555d55 0xaaaabaaa 0x55557555 0xaaaaeaaa 0x5555d555
          0xaaabaaaa 0x55575555 0xaaaeaaaa 0x555d5555 0xaabaaaaa 0x55755555 0xaaeaaaaa 0x55d55555
          0xabaaaaaa 0x57555555 0xaeaaaaaa 0x5d555555 0xbaaaaaaa 0x75555555 0xeaaaaaaa 0xd5555555
          0x55555556 0x55555555 0x55555558 0x55555555 0x55555560 0x55555555 0x55555580 0x55555555
          0x55555600 0x55555555 0x55555800 0x55555555 0x55556000 0x55555555 0x55558000 0x55555555
          0x55560000 0x55555555 0x55580000 0x55555555 0x55600000 0x55555555 0x55800000 0x55555555
          0x56000000 0x55555555 0x58000000 0x55555555 0x60000000 0x55555555 0x80000000 0x55555555
          0xaaaaaaaa 0x80000001 0x80000001 0x80000002 0x80000001 0xffffffff 1 1
- name: U16 corners
  given:
    tiles:
      T#1:
        dtype: U16
        shape: [16, 8]
        rows: |
          32768 32769 32770 32767 65535 0 1 256
          255 257 1 65280 32767 32765 28312 65535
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
    BSTART.SFU TPARTMAX, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 10, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U16
        shape: [16, 8]
        rows: |
          32769 32769 32770 32769 65535 1 1 256
          256 257 256 65280 32767 32766 32766 65535
          32768 32768 32768 65535 0 65535 1 32768
          21845 43690 21845 43690 21845 43690 21845 43690
          21845 43690 21845 43690 21845 43690 21845 43690
          43691 21847 43694 21853 43706 21877 43754 21973
          43946 22357 44714 23893 47786 30037 60074 54613
          21846 21845 21848 21845 21856 21845 21888 21845
          22016 21845 22528 21845 24576 21845 32768 21845
          43690 32769 32769 32770 32769 65535 1 1
- name: U8 corners
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          128 129 130 127 255 0 1 16
          15 17 1 240 127 125 174 255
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
    BSTART.SFU TPARTMAX, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        rows: |
          129 129 130 129 255 1 1 16
          16 17 16 240 127 126 174 255
          128 128 128 255 0 255 1 128
          85 170 85 170 85 170 85 170
          171 87 174 93 186 117 234 213
          86 85 88 85 96 85 128 85
          170 129 129 130 129 255 1 1
