id: PTO-AVS-TILE-TPARTMIN-S8-001
summary: "TPARTMIN: signed integers"
instruction: TPARTMIN
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
cases:
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536
          65535 65537 1 -65536 0x7fffffff 0x7ffffffd 0xacd2fc0c -1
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
    BSTART.SFU TPARTMIN, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          0x80000000 0x80000001 0x80000001 0x80000001 -1 0 1 1
          65535 65536 1 -65536 0x7ffffffe 0x7ffffffd 0xacd2fc0c -1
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
          0xaaaaaaaa 0x80000000 0x80000001 0x80000001 0x80000001 -1 0 1
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [16, 8]
        rows: |
          -32768 -32767 -32766 32767 -1 0 1 256
          255 257 1 -256 32767 32765 18712 -1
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
    BSTART.SFU TPARTMIN, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 10, ->LB1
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
          255 256 1 -256 32766 32765 18712 -1
          -32768*4 0 -1 0 -32768
          21844 -21848 21841 -21854 21829 -21878 21781 -21974
          21589 -22358 20821 -23894 17749 -30038 5461 -10923
          -21846 21845 -21846 21845 -21846 21845 -21846 21845
          -21846 21845 -21846 21845 -21846 21845 -21846 -21846
          21845 21843 21845 21839 21845 21823 21845 21759
          21845 21503 21845 20479 21845 16383 -1 21845
          -21846 -32768 -32767 -32767 -32767 -1 0 1
- name: S8 corners
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -128 -127 -126 127 -1 0 1 16
          15 17 1 -16 127 125 53 -1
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
    BSTART.SFU TPARTMIN, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          -128 -127 -127 -127 -1 0 1 1
          15 16 1 -16 126 125 53 -1
          -128*4 0 -1 0 -128
          84 -88 81 -94 69 -118 21 -43
          -86 85 -86 85 -86 85 -86 -86
          85 83 85 79 85 63 -1 85
          -86 -128 -127 -127 -127 -1 0 1
