id: AVS-PROGRAM-SHARED-001
summary: "PROGRAM: hand over, shared order"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x400, a1: 4, a2: 0x480}
cases:
- rule: What one bundle leaves in a Shared register, the next can read
  given: {a1: 32}
  cases:
  - name: load, broadcast, invert, publish and store
    given: {memory: {0x400: 1200000034000000 260000001b000000 0e00000010000000 3b00000012000000 080000002e000000 1600000009000000 0b0000002f000000 3000000008000000 350000001f000000 190000002d000000 2100000003000000 3900000035000000 1300000015000000 3700000029000000 3a0000001e000000 0600000013000000 3b00000033000000 3100000032000000 030000003a000000 380000003b000000 0600000036000000 220000000c000000 080000001e000000 2700000006000000 0b0000002b000000 2800000030000000 1900000037000000 050000000b000000 2100000039000000 2f00000023000000 2d00000015000000 1f00000021}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 8, 4, 8; B.IOS mask=1111, ->S2<128B>; B.IOT U#1, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 8, 4, 8; B.IOR a2, a1; B.IOS S2, mask=1111; C.BSTOP
    expect:
      memory: {0x480: edffffffcbffffff d9ffffffe4ffffff f1ffffffefffffff c4ffffffedffffff f7ffffffd1ffffff e9fffffff6ffffff f4ffffffd0ffffff cffffffff7ffffff caffffffe0ffffff e6ffffffd2ffffff defffffffcffffff c6ffffffcaffffff ecffffffeaffffff c8ffffffd6ffffff c5ffffffe1ffffff f9ffffffecffffff}
      tiles:
        T#1: &tile1 U32
         | 18 52 38 27 14 16 59 18
         | 8 46 22 9 11 47 48 8
         | 53 31 25 45 33 3 57 53
         | 19 21 55 41 58 30 6 19
        U#1: &tile2 U32
         | 0xffffffed 0xffffffcb 0xffffffd9 0xffffffe4 0xfffffff1 0xffffffef 0xffffffc4 0xffffffed
         | 0xfffffff7 0xffffffd1 0xffffffe9 0xfffffff6 0xfffffff4 0xffffffd0 0xffffffcf 0xfffffff7
         | 0xffffffca 0xffffffe0 0xffffffe6 0xffffffd2 0xffffffde 0xfffffffc 0xffffffc6 0xffffffca
         | 0xffffffec 0xffffffea 0xffffffc8 0xffffffd6 0xffffffc5 0xffffffe1 0xfffffff9 0xffffffec
        S1: *tile1
        S2: *tile2
  - name: one PE replaces its quarter
    given: {memory: {0x400: 330000000d000000 3400000024000000 2c00000039000000 1f00000033000000 2e00000031000000 080000001b000000 2000000002000000 160000002e000000 1300000010000000 2a00000015000000 070000000a000000 0f00000013000000 1e00000023000000 3b00000026000000 1c00000004000000 060000001e000000 2500000026000000 0c0000000e000000 020000000a000000 2100000025000000 2c00000010000000 1a0000000b000000 2700000016000000 140000002c000000 3900000024000000 2900000028000000 060000003b000000 3a00000039000000 3800000031000000 0f0000000d000000 0700000005000000 3200000038}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a2, a1; B.IOT mask=0010, <last>, ->T<128B>; C.BSTOP
      BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 8, 4, 8; B.IOS mask=0010, ->S1<128B>; B.IOT T#1, mask=0010, <last>; C.BSTOP
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#1: U32 pe_mask=0010
         | 37 38 12 14 2 10 33 37
         | 44 16 26 11 39 22 20 44
         | 57 36 41 40 6 59 58 57
         | 56 49 15 13 7 5 50 56
        U#1: &tile3 U32
         | 51 13 52 36 44 57 31 51
         | 46 49 8 27 32 2 22 46
         | 57 36 41 40 6 59 58 57
         | 30 35 59 38 28 4 6 30
        S1: *tile3
- rule: Reads and writes of a Shared register take effect in program order
  given: {a2: 0x440, a3: 0x480}
  cases:
  - name: load, broadcast, and both again, at 1
    given: {memory: {0x400: 4e0000002c000000 57, 0x440: 0100000050000000 55, 0x480: 1400000045000000 42}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a2, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a3, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#1: U32 | 78 44 87 0*5 | 44 87 0*6 | 87 0*7 | 0*8
        T#2: U32 | 20 69 66 0*5 | 69 66 0*6 | 66 0*7 | 0*8
        S1: U32 | 20 69 66 0*5 | 69 66 0*6 | 66 0*7 | 0*8
  - name: load, broadcast, and both again, at 2
    given: {memory: {0x400: 5c00000019000000 2d, 0x440: 2b0000001e000000 53, 0x480: 4400000042000000 08}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a2, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a3, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect:
      x3: 5
      tiles:
        T#1: U32 | 92 25 45 0*5 | 25 45 0*6 | 45 0*7 | 0*8
        T#2: U32 | 68 66 8 0*5 | 66 8 0*6 | 8 0*7 | 0*8
        S1: U32 | 68 66 8 0*5 | 66 8 0*6 | 8 0*7 | 0*8
  - name: load, broadcast, and both again, at 4
    given: {memory: {0x400: 3800000004000000 4a, 0x440: 3700000039000000 39, 0x480: 3500000003000000 0f}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a2, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a3, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      C.BSTOP
    expect:
      x3: 15
      tiles:
        T#1: U32 | 56 4 74 0*5 | 4 74 0*6 | 74 0*7 | 0*8
        T#2: U32 | 53 3 15 0*5 | 3 15 0*6 | 15 0*7 | 0*8
        S1: U32 | 53 3 15 0*5 | 3 15 0*6 | 15 0*7 | 0*8
  - name: load, store, and both again, at 1
    given: {a2: 0x480, a3: 32, a4: 0x500, a5: 0x540, a6: 0x5c0, memory: {0x400: 290000002b000000 42, 0x500: 0800000007000000 3b, 0x540: 340000004c000000 07}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 8, 4, 8; B.IOR a2, a3; B.IOS S1, mask=1111; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a4, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a5, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 8, 4, 8; B.IOR a6, a3; B.IOS S1, mask=1111; C.BSTOP
    expect:
      memory: {0x480: 290000002b000000 42, 0x4a0: 2b00000042, 0x4c0: 42, 0x5c0: 340000004c000000 07, 0x5e0: 4c00000007, 0x600: 07}
      tiles:
        S1: U32 | 52 76 7 0*5 | 76 7 0*6 | 7 0*7 | 0*8
  - name: load, store, and both again, at 2
    given: {a2: 0x480, a3: 32, a4: 0x500, a5: 0x540, a6: 0x5c0, memory: {0x400: 210000002e000000 1d, 0x500: 3300000054000000 33, 0x540: 120000005d000000 26}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 8, 4, 8; B.IOR a2, a3; B.IOS S1, mask=1111; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a4, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a5, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 8, 4, 8; B.IOR a6, a3; B.IOS S1, mask=1111; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect:
      x3: 5
      memory: {0x480: 210000002e000000 1d, 0x4a0: 2e0000001d, 0x4c0: 1d, 0x5c0: 120000005d000000 26, 0x5e0: 5d00000026, 0x600: 26}
      tiles:
        S1: U32 | 18 93 38 0*5 | 93 38 0*6 | 38 0*7 | 0*8
  - name: load, store, and both again, at 4
    given: {a2: 0x480, a3: 32, a4: 0x500, a5: 0x540, a6: 0x5c0, memory: {0x400: 3100000019000000 3a, 0x500: 5400000025000000 1c, 0x540: 2000000017000000 24}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TSTORE U32; C.B.DIMI 8, 4, 8; B.IOR a2, a3; B.IOS S1, mask=1111; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a4, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a5, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TSTORE U32; C.B.DIMI 8, 4, 8; B.IOR a6, a3; B.IOS S1, mask=1111; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      C.BSTOP
    expect:
      x3: 15
      memory: {0x480: 3100000019000000 3a, 0x4a0: 190000003a, 0x4c0: 3a, 0x5c0: 2000000017000000 24, 0x5e0: 1700000024, 0x600: 24}
      tiles:
        S1: U32 | 32 23 36 0*5 | 23 36 0*6 | 36 0*7 | 0*8
  - name: publish, broadcast, and both again, at 1
    given: {a0: 0x297, a1: 0x400, a2: 4, a3: 0x1a7, memory: {0x400: 1600000041000000 5b}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 8, 4, 8; B.IOS mask=1111, ->S1<128B>; B.IOT U#1, mask=1111, <last>; C.BSTOP
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a1, a2; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 4, 8; B.IOR a3; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 8, 4, 8; B.IOS mask=1111, ->S1<128B>; B.IOT U#2, mask=1111, <last>; C.BSTOP
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#1: U32 valid=4x8 repeat | 663
        T#2: U32 valid=4x8 repeat | 423
        U#1: U32 valid=4x8 repeat | 663
        U#2: U32 valid=4x8 repeat | 423
        S1: U32 valid=4x8 repeat | 423
  - name: publish, broadcast, and both again, at 2
    given: {a0: 0x88, a1: 0x400, a2: 4, a3: 0x347, memory: {0x400: 3f00000029000000 3b}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 8, 4, 8; B.IOS mask=1111, ->S1<128B>; B.IOT U#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a1, a2; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 4, 8; B.IOR a3; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 8, 4, 8; B.IOS mask=1111, ->S1<128B>; B.IOT U#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect:
      x3: 5
      tiles:
        T#1: U32 valid=4x8 repeat | 136
        T#2: U32 valid=4x8 repeat | 839
        U#1: U32 valid=4x8 repeat | 136
        U#2: U32 valid=4x8 repeat | 839
        S1: U32 valid=4x8 repeat | 839
  - name: publish, broadcast, and both again, at 4
    given: {a0: 0x3dd, a1: 0x400, a2: 4, a3: 0x3bf, memory: {0x400: 430000003a000000 32}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 8, 4, 8; B.IOS mask=1111, ->S1<128B>; B.IOT U#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a1, a2; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 4, 8; B.IOR a3; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 8, 4, 8; B.IOS mask=1111, ->S1<128B>; B.IOT U#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 8, 4, 8; B.IOS S1, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      C.BSTOP
    expect:
      x3: 15
      tiles:
        T#1: U32 valid=4x8 repeat | 989
        T#2: U32 valid=4x8 repeat | 959
        U#1: U32 valid=4x8 repeat | 989
        U#2: U32 valid=4x8 repeat | 959
        S1: U32 valid=4x8 repeat | 959
  - name: publish, store, and both again, at 1
    given: {a0: 0x217, a1: 0x440, a2: 32, a3: 0x4c0, a4: 4, a5: 0x3d8, a6: 0x540, memory: {0x4c0: 010000003e000000 10}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 8, 4, 8; B.IOS mask=1111, ->S1<128B>; B.IOT U#1, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 8, 4, 8; B.IOR a1, a2; B.IOS S1, mask=1111; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a3, a4; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 4, 8; B.IOR a5; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 8, 4, 8; B.IOS mask=1111, ->S1<128B>; B.IOT U#2, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 8, 4, 8; B.IOR a6, a2; B.IOS S1, mask=1111; C.BSTOP
    expect:
      memory: {0x440: (17020000)*31 1702, 0x540: (d8030000)*31 d803}
      tiles:
        U#1: U32 valid=4x8 repeat | 535
        U#2: U32 valid=4x8 repeat | 984
        S1: U32 valid=4x8 repeat | 984
  - name: publish, store, and both again, at 2
    given: {a0: 0x119, a1: 0x440, a2: 32, a3: 0x4c0, a4: 4, a5: 0x39d, a6: 0x540, memory: {0x4c0: 5400000044000000 12}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 8, 4, 8; B.IOS mask=1111, ->S1<128B>; B.IOT U#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 8, 4, 8; B.IOR a1, a2; B.IOS S1, mask=1111; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a3, a4; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 4, 8; B.IOR a5; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 8, 4, 8; B.IOS mask=1111, ->S1<128B>; B.IOT U#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 8, 4, 8; B.IOR a6, a2; B.IOS S1, mask=1111; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect:
      x3: 5
      memory: {0x440: (19010000)*31 1901, 0x540: (9d030000)*31 9d03}
      tiles:
        U#1: U32 valid=4x8 repeat | 281
        U#2: U32 valid=4x8 repeat | 925
        S1: U32 valid=4x8 repeat | 925
  - name: publish, store, and both again, at 4
    given: {a0: 123, a1: 0x440, a2: 32, a3: 0x4c0, a4: 4, a5: 0xf3, a6: 0x540, memory: {0x4c0: 4b00000047000000 3d}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 8, 4, 8; B.IOS mask=1111, ->S1<128B>; B.IOT U#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TSTORE U32; C.B.DIMI 8, 4, 8; B.IOR a1, a2; B.IOS S1, mask=1111; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TLOAD U32; C.B.DIMI 8, 4, 8; B.IOR a3, a4; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 8, 4, 8; B.IOR a5; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 8, 4, 8; B.IOS mask=1111, ->S1<128B>; B.IOT U#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TSTORE U32; C.B.DIMI 8, 4, 8; B.IOR a6, a2; B.IOS S1, mask=1111; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      C.BSTOP
    expect:
      x3: 15
      memory: {0x440: (7b000000)*31 7b, 0x540: (f3000000)*31 f3}
      tiles:
        U#1: U32 valid=4x8 repeat | 123
        U#2: U32 valid=4x8 repeat | 243
        S1: U32 valid=4x8 repeat | 243
  - name: new weights for each product, at 1
    given: {memory: {0x400: 24003100200028, 0x440: 1e002b0039003b, 0x480: 05001d00140038}, tiles: {N#1: U16 shape=16x4 layout=CUBE_M16 | 13 47}}
    run: |
      BSTART.TLOAD U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1111; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.TLOAD U16; C.B.DIMI 2, 2, 2; B.IOR a2, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1111; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.TLOAD U16; C.B.DIMI 2, 2, 2; B.IOR a3, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1111; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    expect:
      tiles:
        M#1: U32 shape=16x2 layout=CUBE_M16 | 1972 2517
        M#2: U32 shape=16x2 layout=CUBE_M16 | 3069 3332
        M#3: U32 shape=16x2 layout=CUBE_M16 | 1005 3009
        S1: U16 | 5 29 | 20 56
  - name: new weights for each product, at 4
    given: {memory: {0x400: 090038001a0019, 0x440: 2a000f001c0034, 0x480: 2a002f0008003a}, tiles: {N#1: U16 shape=16x4 layout=CUBE_M16 | 43 14}}
    run: |
      BSTART.TLOAD U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1111; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.TLOAD U16; C.B.DIMI 2, 2, 2; B.IOR a2, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1111; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.TLOAD U16; C.B.DIMI 2, 2, 2; B.IOR a3, a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 1, 2, 2; B.IOS S1, mask=1111; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    expect:
      x3: 9
      tiles:
        M#1: U32 shape=16x2 layout=CUBE_M16 | 751 2758
        M#2: U32 shape=16x2 layout=CUBE_M16 | 2198 1373
        M#3: U32 shape=16x2 layout=CUBE_M16 | 1918 2833
        S1: U16 | 42 47 | 8 58
