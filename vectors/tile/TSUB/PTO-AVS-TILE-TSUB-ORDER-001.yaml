id: PTO-AVS-TILE-TSUB-ORDER-001
summary: "TSUB: awkward values of S64, S32, S16, S8"
instruction: TSUB
origin: avs fill, with the model's results
rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
cases:
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [8, 4]
        rows: |
          0x7fffffffffffffff 1 0x7c3b4e7d94fc7843 0xab3eefb549a1ab82
          0x7fffffffffffffff 0xfc2190a2aa85f22b 0x8000000000000000 0x00000000ffffffff
          -1 -2 0x60953c1652a07fe8 0x8000000000000000
          0x0000000100000000 0x4919358489984677 1 0x196e342230d93a38
          0x00000000ffffffff -1 3 0
      U#1:
        dtype: S64
        shape: [8, 4]
        rows: |
          -1 -1 0x8000000100000005 0x19d84e32c5c6dd7f
          0x7fffffffffffffff 0x19d84e32c5c6dd7f 0x8000000100000005 0x0000000100000001
          0x8000000100000005 0x7fffffffffffffff 0x19d84e32c5c6dd7f -1
          0x0000000100000001 0x19d84e32c5c6dd7f 0x7fffffffffffffff 0x0000000100000001
          0x7fffffffffffffff -1 0x0000000100000001 0x8000000100000005
  run: |
    BSTART.VEC TSUB, S64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        shape: [8, 4]
        rows: |
          0x8000000000000000 2 0xfc3b4e7c94fc783e 0x9166a18283dace03
          0 0xe249426fe4bf14ac 0xfffffffefffffffb -2
          0x7ffffffefffffffa 0x7fffffffffffffff 0x46bcede38cd9a269 0x8000000000000001
          -1 0x2f40e751c3d168f8 0x8000000000000002 0x196e342130d93a37
          0x8000000100000000 0 0xffffffff00000002 0x7ffffffefffffffb
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x80000000 0x7fffffff 0x5795ae62 -1
          1 0x5bf46570 65536 65535
          0x80000000 0x08e69537 -1 0x7fffffff
          0x1d9f6fc9 0xc788c043 0xb74d1e11 3
          0 -2 1 65535
      U#1:
        dtype: S32
        rows: |
          -1 0x7fffffff 65537 -1
          0x7fffffff 0x7ed32b3c 65537 0x7fffffff
          0x80010005 0x7ed32b3c 0x80010005 -1
          0x7ed32b3c 0x80010005 0x7ed32b3c 65537
          0x80010005 0x7fffffff -1 65537
  run: |
    BSTART.VEC TSUB, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        rows: |
          0x80000001 0 0x5794ae61 0
          0x80000002 0xdd213a34 -1 0x80010000
          -65541 0x8a1369fb 0x7ffefffa 0x80000000
          0x9ecc448d 0x4787c03e 0x3879f2d5 -65534
          0x7ffefffb 0x7fffffff 2 -2
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -1 23573 -2712 1
          -32768 32767 255 -28071
          255 3 -308 -2
          -6931 32767 1 0
          -16822 -1 -32768 256
      U#1:
        dtype: S16
        rows: |
          -1 -32507 13221 -1
          -32507 -1 257 13221
          32767 257 13221 32767
          13221 32767 32767 -32507
          257 -32507 -1 257
  run: |
    BSTART.VEC TSUB, S16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          0 -9456 -15933 2
          -261 -32768 -2 24244
          -32512 -254 -13529 32767
          -20152 0 -32766 32507
          -17079 32506 -32767 -1
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -2 -128 21 -1
          127 127 -128 15
          29 -1 3 -64
          -51 -42 15 16
          1 1 96 0
      U#1:
        dtype: S8
        rows: |
          127 -107 -107 -107
          -1 127 -1 127
          17 -1 17 -16
          -16 -16 17 17
          -1 127 -16 -107
  run: |
    BSTART.VEC TSUB, S8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          127 -21 -128 106
          -128 0 -127 -112
          12 0 -14 -48
          -35 -26 -2 -1
          2 -126 112 107
