id: PTO-AVS-TILE-STAGE4-CARRIER-001
summary: "PROGRAM: TAND signed integers, TXOR unsigned integers, TSELS floats"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: Each bit is the AND of the operands' bits
  cases:
  - name: TAND, S64 corners
    given:
      tiles:
        T#1: S64
         | 0x4249bf7c2a8f2a37 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff
         | 0x8000000000000000 0x7fffffffffffffff 1 -1 0x00000000ffffffff 0x0000000100000000 0x66ee1ffae19e31af 3
         | -1 0 0x7fffffffffffffff 0x8000000000000000*2 0 -1 1
         | 0xdf85c48017dc3fdc -1 0 0x8000000000000000 0xcd3a3a661eea0c0b*2 0x32c5c599e115f3f4*2
        U#1: S64
         | 0x8000000100000005*4 0x7fffffffffffffff*4
         | -1*4 0x0000000100000001*4
         | 1*4 0x8000000000000000*4
         | 0*4 (0x7a5ba55d5b38e543 0x85a45aa2a4c71abc)*2
    run: BSTART.VEC TAND, S64; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: S64
         | 5 0x8000000000000000 0 0x8000000100000005 1 0x7fffffffffffffff 0x7ffffffffffffffe 0x00000000ffffffff
         | 0x8000000000000000 0x7fffffffffffffff 1 -1 1 0x0000000100000000 1 1
         | 1 0 1 (0 0x8000000000000000)*2 0
         | 0*4 0x481a20441a280403 0x85201a2204c20808 0x324185194110e140 0x00844080a00512b4
  - name: TAND, S16 corners
    given:
      tiles:
        T#1: S16
         | -17879 -32768 0 -1 1 32767 -2 255
         | -32768 32767 1 -1 255 256 -23872 3
         | -1 0 32767 -32768 -32768 0 -1 1
         | -28579 -1 0 -32768 -15497 -15497 15496 15496
        U#1: S16
         | -32507*4 32767*4
         | -1*4 257*4
         | 1*4 -32768*4
         | 0*4 -15032 15031 -15032 15031
    run: BSTART.VEC TAND, S16; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16
         | -32767 -32768 0 -32507 1 32767 32766 255
         | -32768 32767 1 -1 1 256 0 1
         | 1 0 1 0 -32768 0 -32768 0
         | 0*4 -16064 567 1032 14464
- rule: Each bit is the XOR of the operands' bits
  cases:
  - name: TXOR, U64 corners
    given:
      tiles:
        T#1: U64
         | 0xb0d6e117e6984b88 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff
         | 0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000 0xc8d9e29284f4af43 3
         | 0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000*2 0 0xffffffffffffffff 1
         | 0x9171450ea66f2246 0xffffffffffffffff 0 0x8000000000000000 0x6df525c59492a6f7*2 0x920ada3a6b6d5908*2
        U#1: U64
         | 0x8000000100000005*4 0x7fffffffffffffff*4
         | 0xffffffffffffffff*4 0x0000000100000001*4
         | 1*4 0x8000000000000000*4
         | 0*4 (0x3aaeb9032073f0f0 0xc55146fcdf8c0f0f)*2
    run: BSTART.VEC TXOR, U64; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U64
         | 0x30d6e116e6984b8d 0x0000000100000005 0x8000000100000005 0x7ffffffefffffffa 0x7ffffffffffffffe 0 0x8000000000000001 0x7fffffff00000000
         | 0x7fffffffffffffff 0x8000000000000000 0xfffffffffffffffe 0 0x00000001fffffffe 1 0xc8d9e29384f4af42 0x0000000100000002
         | 0xfffffffffffffffe 1 0x7ffffffffffffffe 0x8000000000000001 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001
         | 0x9171450ea66f2246 0xffffffffffffffff 0 0x8000000000000000 0x575b9cc6b4e15607 0xa8a463394b1ea9f8*2 0x575b9cc6b4e15607
  - name: TXOR, U16 corners
    given:
      tiles:
        T#1: U16
         | 7024 32768 0 65535 1 32767 65534 255
         | 32768 32767 1 65535 255 256 25862 3
         | 65535 0 32767 32768 32768 0 65535 1
         | 32957 65535 0 32768 27467 27467 38068 38068
        U#1: U16
         | 33029*4 32767*4
         | 65535*4 257*4
         | 1*4 32768*4
         | 0*4 14297 51238 14297 51238
    run: BSTART.VEC TXOR, U16; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U16
         | 39541 261 33029 32506 32766 0 32769 32512
         | 32767 32768 65534 0 510 1 25607 258
         | 65534 1 32766 32769 0 32768 32767 32769
         | 32957 65535 0 32768 23698 41837 41837 23698
- rule: A set bit copies the first operand's bits, and a clear one the second's
  cases:
  - name: TSELS, FP64 corners, with scalar 1
    given:
      a0: 0xfff0000000000001
      tiles:
        T#1: PRED shape=4x8 valid=4x8 repeat | 1 1 1 0 0 | 0 0 1 1 1 | 0 0 0 1 1 | 1 1 0 0 0
        U#1: FP64 valid=4x8 repeat
         | -0 5e-324 0x4fc151d346f17c0f snan 0xffefffffffffffff 0x07cb50cc5ee2953b inf 0
         | 0xa2459914c9ad89dd 0x7fefffffffffffff -5e-324 1 0xfff8000000000001 0x04ebb4ea72183f19 -0 5e-324
    run: BSTART.VEC TSELS, FP64; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP64
         | -0 5e-324 0x4fc151d346f17c0f 0xfff0000000000001*2 0x07cb50cc5ee2953b inf 0
         | 0xfff0000000000001*2 -5e-324 1 0xfff8000000000001 0xfff0000000000001*2 5e-324
         | 0xfff0000000000001*3 snan 0xffefffffffffffff 0xfff0000000000001*3
         | 0xa2459914c9ad89dd 0x7fefffffffffffff 0xfff0000000000001*3 0x04ebb4ea72183f19 -0 0xfff0000000000001
  - name: TSELS, FP16 corners, with scalar 1
    given:
      a0: 0x2aead333f69ffc01
      tiles:
        T#1: PRED shape=8x8 valid=4x8 repeat | 1 0 1 0 1 | 0 1 1 0 1 | 0 1 0 1 0 | 1 0 0 1 0
        U#1: FP16 valid=4x8 repeat
         | -0 6e-8 -442.25 snan -65504 -398.5 inf 0
         | 0xdb1f 65504 -6e-8 1 0xfe01 0x8cc0 -0 6e-8
    run: BSTART.VEC TSELS, FP16; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16
         | -0 0xfc01 -442.25 0xfc01 -65504 -398.5 0xfc01 0
         | 0xfc01 65504 -6e-8 0xfc01 0xfe01 0xfc01 -0 6e-8
         | 0xfc01 6e-8 0xfc01 snan 0xfc01 0xfc01 inf 0xfc01
         | 0xdb1f 0xfc01 0xfc01 1 0xfc01 0x8cc0 0xfc01 0xfc01
