id: PTO-AVS-TILE-TSHRS-SIGNED-001
summary: "TSHRS: signed integers, unsigned integers"
instruction: TSHRS
origin: avs fill, with the model's results
rule: The left operand shifts right by the right, modulo the element's width, and a signed one keeps its sign
given:
  tiles:
    T#1:
      dtype: S64
      rows: |
        0xb401f22ecc6ac8be 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 0x88b5a9a99907da06 0x5bb959c56544a36c
        -2 0x17ec8a057700d98b -8 0x0000000100000000 6 0xb69c59c426151cd8 5 0xb401f22ecc6ac8be
run: |
  BSTART.VEC TSHRS, S64
  C.B.DIMI 8, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- name: S64 every bit, with scalar 1
  given:
    a0: 0x20000000001
    tiles:
      T#1:
        dtype: S64
        rows: |
          0x534f2fa47ede5add 0xb401f22ecc6ac8be 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 0x88b5a9a99907da06
          0x5bb959c56544a36c -2 0x17ec8a057700d98b -8 0x0000000100000000 6 0xb69c59c426151cd8 5
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0x29a797d23f6f2d6e 0xda00f9176635645f 0xc000000000000004 -1 0x3fffffffffffffff 0 0xc000000000000000 0xc45ad4d4cc83ed03
          0x2ddcace2b2a251b6 -1 0x0bf64502bb806cc5 -4 0x0000000080000000 3 0xdb4e2ce2130a8e6c 2
- name: S64 every bit, with scalar 2
  given:
    a0: 7
    tiles:
      T#1:
        dtype: S64
        rows: |
          0xacb0d05b8121a523 0xb401f22ecc6ac8be 0x8000000000000009 -1 0x7fffffffffffffff 1 0x8000000000000000 0x88b5a9a99907da06
          0x5bb959c56544a36c -2 0x17ec8a057700d98b -8 0x0000000100000000 6 0xb69c59c426151cd8 5
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0xff5961a0b702434a 0xff6803e45d98d591 0xff00000000000000 -1 0x00ffffffffffffff 0 0xff00000000000000 0xff116b5353320fb4
          0x00b772b38aca8946 -1 0x002fd9140aee01b3 -1 0x0000000002000000 0 0xff6d38b3884c2a39 0
- name: S64 awkward scalar 1
  given: {a0: 67}
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0xf6803e45d98d5917 0xf000000000000001 -1 0x0fffffffffffffff 0 0xf000000000000000 0xf116b5353320fb40 0x0b772b38aca8946d
          -1 0x02fd9140aee01b31 -1 0x0000000020000000 0 0xf6d38b3884c2a39b 0 0xf6803e45d98d5917
- name: S64 awkward scalar 2
  given: {a0: -1}
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          -1 -1 -1 0 0 -1 -1 0
          -1 0 -1 0 0 -1 0 -1
- name: S32 every bit, with scalar 1
  given:
    a0: 0xbbd8315900000005
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x1bed7c31 0x61deaab3 0x80000009 -1 0x7fffffff 1 0x80000000 0xcf596fa0
          0x9cb6f815 -2 0xccbce51c -8 65536 6 0x6486804d 5
  run: |
    BSTART.VEC TSHRS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0x00df6be1 0x030ef555 0xfc000000 -1 0x03ffffff 0 0xfc000000 0xfe7acb7d
          0xfce5b7c0 -1 0xfe65e728 -1 2048 0 0x03243402 0
- name: S32 every bit, with scalar 2
  given:
    a0: 0xa1e390f300000041
    tiles:
      T#1:
        dtype: S32
        rows: |
          0xe41283cf 0x61deaab3 0x80000009 -1 0x7fffffff 1 0x80000000 0xcf596fa0
          0x9cb6f815 -2 0xccbce51c -8 65536 6 0x6486804d 5
  run: |
    BSTART.VEC TSHRS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0xf20941e7 0x30ef5559 0xc0000004 -1 0x3fffffff 0 0xc0000000 0xe7acb7d0
          0xce5b7c0a -1 0xe65e728e -4 32768 3 0x32434026 2
- name: S32 awkward scalar 1
  given:
    a0: 0xb5910c5d00000023
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x61deaab3 0x80000009 -1 0x7fffffff 1 0x80000000 0xcf596fa0 0x9cb6f815
          -2 0xccbce51c -8 65536 6 0x6486804d 5 0x61deaab3
  run: |
    BSTART.VEC TSHRS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0x0c3bd556 0xf0000001 -1 0x0fffffff 0 0xf0000000 0xf9eb2df4 0xf396df02
          -1 0xf9979ca3 -1 8192 0 0x0c90d009 0 0x0c3bd556
- name: S32 awkward scalar 3
  given:
    a0: 0xbd78eef900000020
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x61deaab3 0x80000009 -1 0x7fffffff 1 0x80000000 0xcf596fa0 0x9cb6f815
          -2 0xccbce51c -8 65536 6 0x6486804d 5 0x61deaab3
  run: |
    BSTART.VEC TSHRS, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0x61deaab3 0x80000009 -1 0x7fffffff 1 0x80000000 0xcf596fa0 0x9cb6f815
          -2 0xccbce51c -8 65536 6 0x6486804d 5 0x61deaab3
- name: S16 every bit, with scalar 1
  given:
    a0: 0xca0ec4a12fc70401
    tiles:
      T#1:
        dtype: S16
        rows: |
          19785 -12366 -32759 -1 32767 1 -32768 17010
          -1797 -2 16799 -8 256 6 -18563 5
  run: |
    BSTART.VEC TSHRS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          9892 -6183 -16380 -1 16383 0 -16384 8505
          -899 -1 8399 -4 128 3 -9282 2
- name: S16 every bit, with scalar 2
  given:
    a0: 0xb6efdd9ef0290011
    tiles:
      T#1:
        dtype: S16
        rows: |
          19785 -12366 -32759 -1 32767 1 -32768 17010
          -1797 -2 16799 -8 256 6 -18563 5
  run: |
    BSTART.VEC TSHRS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          9892 -6183 -16380 -1 16383 0 -16384 8505
          -899 -1 8399 -4 128 3 -9282 2
- name: S16 awkward scalar 1
  given:
    a0: 0xf898357f3c4d0013
    tiles:
      T#1:
        dtype: S16
        rows: |
          -12366 -32759 -1 32767 1 -32768 17010 -1797
          -2 16799 -8 256 6 -18563 5 -12366
  run: |
    BSTART.VEC TSHRS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          -1546 -4095 -1 4095 0 -4096 2126 -225
          -1 2099 -1 32 0 -2321 0 -1546
- name: S16 awkward scalar 4
  given:
    a0: 0x602155d986378002
    tiles:
      T#1:
        dtype: S16
        rows: |
          -12366 -32759 -1 32767 1 -32768 17010 -1797
          -2 16799 -8 256 6 -18563 5 -12366
  run: |
    BSTART.VEC TSHRS, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          -3092 -8190 -1 8191 0 -8192 4252 -450
          -1 4199 -2 64 1 -4641 1 -3092
- name: S8 every bit, with scalar 1
  given:
    a0: 0xea92dd99513ad903
    tiles:
      T#1:
        dtype: S8
        rows: |
          -93 -92 -119 -1 127 1 -128 20
          -97 -2 99 -8 16 6 -112 5
  run: |
    BSTART.VEC TSHRS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          -12 -12 -15 -1 15 0 -16 2
          -13 -1 12 -1 2 0 -14 0
- name: S8 every bit, with scalar 2
  given:
    a0: 0xaf0ee236114d6f01
    tiles:
      T#1:
        dtype: S8
        rows: |
          -93 -92 -119 -1 127 1 -128 20
          -97 -2 99 -8 16 6 -112 5
  run: |
    BSTART.VEC TSHRS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          -47 -46 -60 -1 63 0 -64 10
          -49 -1 49 -4 8 3 -56 2
- name: S8 awkward scalar 1
  given:
    a0: 0xad114704f271e50b
    tiles:
      T#1:
        dtype: S8
        rows: |
          -92 -119 -1 127 1 -128 20 -97
          -2 99 -8 16 6 -112 5 -92
  run: |
    BSTART.VEC TSHRS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          -12 -15 -1 15 0 -16 2 -13
          -1 12 -1 2 0 -14 0 -12
- name: S8 awkward scalar 5
  given:
    a0: 0xae147cd4e8d44300
    tiles:
      T#1:
        dtype: S8
        rows: |
          -92 -119 -1 127 1 -128 20 -97
          -2 99 -8 16 6 -112 5 -92
  run: |
    BSTART.VEC TSHRS, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          -92 -119 -1 127 1 -128 20 -97
          -2 99 -8 16 6 -112 5 -92
- name: U64 every bit, with scalar 1
  given:
    a0: 29
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x3896969614234db3 0xb34a74ece7a4358b 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0x2d40b60bd9593e6b
          0x87094682efaf2c05 0xfffffffffffffffe 0xe6b73c6bf5b0c5b3 0xfffffffffffffff8 0x0000000100000000 6 0x62ec020403485b04 5
  run: |
    BSTART.VEC TSHRS, U64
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
          0x00000001c4b4b4b0 0x000000059a53a767 0x0000000400000000 0x00000007ffffffff 0x00000003ffffffff 0 0x0000000400000000 0x000000016a05b05e
          0x00000004384a3417 0x00000007ffffffff 0x0000000735b9e35f 0x00000007ffffffff 8 0 0x0000000317601020 0
- name: U64 every bit, with scalar 2
  given:
    a0: 0x4000000001
    tiles:
      T#1:
        dtype: U64
        rows: |
          0xc7696969ebdcb24d 0xb34a74ece7a4358b 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0x2d40b60bd9593e6b
          0x87094682efaf2c05 0xfffffffffffffffe 0xe6b73c6bf5b0c5b3 0xfffffffffffffff8 0x0000000100000000 6 0x62ec020403485b04 5
  run: |
    BSTART.VEC TSHRS, U64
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
          0x63b4b4b4f5ee5926 0x59a53a7673d21ac5 0x4000000000000004 0x7fffffffffffffff 0x3fffffffffffffff 0 0x4000000000000000 0x16a05b05ecac9f35
          0x4384a34177d79602 0x7fffffffffffffff 0x735b9e35fad862d9 0x7ffffffffffffffc 0x0000000080000000 3 0x3176010201a42d82 2
- name: U64 awkward scalar 1
  given:
    a0: 67
    tiles:
      T#1:
        dtype: U64
        rows: |
          0xb34a74ece7a4358b 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0x2d40b60bd9593e6b 0x87094682efaf2c05
          0xfffffffffffffffe 0xe6b73c6bf5b0c5b3 0xfffffffffffffff8 0x0000000100000000 6 0x62ec020403485b04 5 0xb34a74ece7a4358b
  run: |
    BSTART.VEC TSHRS, U64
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
          0x16694e9d9cf486b1 0x1000000000000001 0x1fffffffffffffff 0x0fffffffffffffff 0 0x1000000000000000 0x05a816c17b2b27cd 0x10e128d05df5e580
          0x1fffffffffffffff 0x1cd6e78d7eb618b6 0x1fffffffffffffff 0x0000000020000000 0 0x0c5d804080690b60 0 0x16694e9d9cf486b1
- name: U64 awkward scalar 2
  given:
    a0: -1
    tiles:
      T#1:
        dtype: U64
        rows: |
          0xb34a74ece7a4358b 0x8000000000000009 0xffffffffffffffff 0x7fffffffffffffff 1 0x8000000000000000 0x2d40b60bd9593e6b 0x87094682efaf2c05
          0xfffffffffffffffe 0xe6b73c6bf5b0c5b3 0xfffffffffffffff8 0x0000000100000000 6 0x62ec020403485b04 5 0xb34a74ece7a4358b
  run: |
    BSTART.VEC TSHRS, U64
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
          1 1 1 0 0 1 0 1
          1 1 1 0*4 1
- name: U32 every bit, with scalar 1
  given:
    a0: 0xc8ab732501000001
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xde632afd 0xc0aaa571 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x41e82672
          0xf5912e28 0xfffffffe 0x279e7a91 0xfffffff8 65536 6 0x2664f459 5
  run: |
    BSTART.VEC TSHRS, U32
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
          0x6f31957e 0x605552b8 0x40000004 0x7fffffff 0x3fffffff 0 0x40000000 0x20f41339
          0x7ac89714 0x7fffffff 0x13cf3d48 0x7ffffffc 32768 3 0x13327a2c 2
- name: U32 every bit, with scalar 2
  given:
    a0: 0xf1fbe7770000001d
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x219cd503 0xc0aaa571 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x41e82672
          0xf5912e28 0xfffffffe 0x279e7a91 0xfffffff8 65536 6 0x2664f459 5
  run: |
    BSTART.VEC TSHRS, U32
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
          1 6 4 7 3 0 4 2
          7 7 1 7 0 0 1 0
- name: U32 awkward scalar 1
  given:
    a0: 0xc0a7495500000023
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xc0aaa571 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x41e82672 0xf5912e28
          0xfffffffe 0x279e7a91 0xfffffff8 65536 6 0x2664f459 5 0xc0aaa571
  run: |
    BSTART.VEC TSHRS, U32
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
          0x181554ae 0x10000001 0x1fffffff 0x0fffffff 0 0x10000000 0x083d04ce 0x1eb225c5
          0x1fffffff 0x04f3cf52 0x1fffffff 8192 0 0x04cc9e8b 0 0x181554ae
- name: U32 awkward scalar 3
  given:
    a0: 0xdf86e54f00000020
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xc0aaa571 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x41e82672 0xf5912e28
          0xfffffffe 0x279e7a91 0xfffffff8 65536 6 0x2664f459 5 0xc0aaa571
  run: |
    BSTART.VEC TSHRS, U32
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
          0xc0aaa571 0x80000009 0xffffffff 0x7fffffff 1 0x80000000 0x41e82672 0xf5912e28
          0xfffffffe 0x279e7a91 0xfffffff8 65536 6 0x2664f459 5 0xc0aaa571
- name: U16 every bit, with scalar 1
  given:
    a0: 0xd45e6d45e59b000e
    tiles:
      T#1:
        dtype: U16
        rows: |
          30433 23792 32777 65535 32767 1 32768 14735
          15397 65534 18760 65528 256 6 35319 5
  run: |
    BSTART.VEC TSHRS, U16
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
          1 1 2 3 1 0 2 0
          0 3 1 3 0 0 2 0
- name: U16 every bit, with scalar 2
  given:
    a0: 0xb43415af11ff2001
    tiles:
      T#1:
        dtype: U16
        rows: |
          30433 23792 32777 65535 32767 1 32768 14735
          15397 65534 18760 65528 256 6 35319 5
  run: |
    BSTART.VEC TSHRS, U16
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
          15216 11896 16388 32767 16383 0 16384 7367
          7698 32767 9380 32764 128 3 17659 2
- name: U16 awkward scalar 1
  given:
    a0: 0x8a94f41e3faf0013
    tiles:
      T#1:
        dtype: U16
        rows: |
          23792 32777 65535 32767 1 32768 14735 15397
          65534 18760 65528 256 6 35319 5 23792
  run: |
    BSTART.VEC TSHRS, U16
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
          2974 4097 8191 4095 0 4096 1841 1924
          8191 2345 8191 32 0 4414 0 2974
- name: U16 awkward scalar 4
  given:
    a0: 0x7a1b4bd981db8002
    tiles:
      T#1:
        dtype: U16
        rows: |
          23792 32777 65535 32767 1 32768 14735 15397
          65534 18760 65528 256 6 35319 5 23792
  run: |
    BSTART.VEC TSHRS, U16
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
          5948 8194 16383 8191 0 8192 3683 3849
          16383 4690 16382 64 1 8829 1 5948
- name: U8 every bit, with scalar 1
  given:
    a0: 0x9107b9ec144eed06
    tiles:
      T#1:
        dtype: U8
        rows: |
          49 11 137 255 127 1 128 224
          164 254 2 248 16 6 70 5
  run: |
    BSTART.VEC TSHRS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          0 0 2 3 1 0 2 3
          2 3 0 3 0 0 1 0
- name: U8 every bit, with scalar 2
  given:
    a0: 0x69bc2c1672829f81
    tiles:
      T#1:
        dtype: U8
        rows: |
          49 11 137 255 127 1 128 224
          164 254 2 248 16 6 70 5
  run: |
    BSTART.VEC TSHRS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          24 5 68 127 63 0 64 112
          82 127 1 124 8 3 35 2
- name: U8 awkward scalar 1
  given:
    a0: 0xac93edf4fbf12d0b
    tiles:
      T#1:
        dtype: U8
        rows: |
          11 137 255 127 1 128 224 164
          254 2 248 16 6 70 5 11
  run: |
    BSTART.VEC TSHRS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          1 17 31 15 0 16 28 20
          31 0 31 2 0 8 0 1
- name: U8 awkward scalar 5
  given:
    a0: 0xcd3e84413c745d00
    tiles:
      T#1:
        dtype: U8
        rows: |
          11 137 255 127 1 128 224 164
          254 2 248 16 6 70 5 11
  run: |
    BSTART.VEC TSHRS, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          11 137 255 127 1 128 224 164
          254 2 248 16 6 70 5 11
