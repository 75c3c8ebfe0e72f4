id: AVS-PROGRAM-MEMORY-ORDER-002
summary: "PROGRAM: posted accesses, base aliases"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x400, a1: 3}
expect: {a4: 0xf8d900, a7: 0x1000, s0: 119, memory: {0x400: (0010000000000000)*4 (0000010000000000)*3 000001}}
cases:
- rule: An access that nothing waits for still takes effect in its turn
  expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}}
  cases:
  - name: a tile load's last row, before and after a store
    given: {a1: 0x3f8, a2: 8, a3: 0x7c00000077, a4: 0x440, a5: 0x438, a6: 0xd3000000e9, a7: 0x480, s0: 0x7200000087, s1: 0x478}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sdi a3, [a0, 0]
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a6, [a4, 0]
      sdi s0, [a7, 0]
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {x3: 1, memory: {0x400: 770000007c, 0x440: e9000000d3, 0x480: 8700000072}, tiles: {U#1: U32 | 0 0 | 0 0, U#2: U32 | 0 0 | 0 0, U#3: U32 | 0 0 | 135 114}}
  - name: a tile load's last row, before and after an atomic
    given: {a1: 0x3f8, a2: 8, a3: 3, a5: 0x440, a6: 0x438, s0: 0x480, s2: 0x478}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a0], a3, ->a4
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a5], a3, ->a7
      ld.add [s0], a3, ->s1
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s2, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}, tiles: {U#1: U32 | 0 0 | 0 0, U#2: U32 | 0 0 | 0 0, U#3: U32 | 0 0 | 3 0}}
  - name: a tile load's last row, before and after a pair store
    given: {a1: 0x3f8, a2: 8, a3: 0x4c00000091, a4: 0x440, a5: 0x438, a6: 0x29000000a1, a7: 0x480, s0: 0xe600000032, s1: 0x478}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a3, [a0, -1]
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sdip zero, a6, [a4, -1]
      hl.sdip zero, s0, [a7, -1]
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {x3: 1, memory: {0x400: 910000004c, 0x440: a100000029, 0x480: 32000000e6}, tiles: {U#1: U32 | 0 0 | 0 0, U#2: U32 | 0 0 | 0 0, U#3: U32 | 0 0 | 50 230}}
  - name: a tile load's last row, before and after a DMA in
    given: {a1: 0x3f8, a2: 8, a3: 0x440, a4: 0x480, a5: 0x478, a6: 0x4c0, a7: 0x500, s0: 0x540, s1: 0x4f8, memory: {0x440: ee682a265ecdfa01, 0x4c0: ded3f69bd2588c81, 0x540: d17680d7aa8886c5}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      dma [a3], a0
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a6], a4
      dma [s0], a7
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 1
      memory: {0x400: ee682a265ecdfa01, 0x480: ded3f69bd2588c81, 0x500: d17680d7aa8886c5}
      tiles:
        U#1: U32 | 0 0 | 0 0
        U#2: U32 | 0 0 | 0 0
        U#3: U32 | 0 0 | 0xd78076d1 0xc58688aa
  - name: a tile load's last row, before and after a copy in
    given: {a1: 0x3f8, a2: 8, a3: 0x440, a4: 0x480, a5: 0x478, a6: 0x4c0, a7: 0x500, s0: 0x540, s1: 0x4f8, memory: {0x440: 6b4ac2837634d343, 0x4c0: d67003c6852bf041, 0x540: 1e37c814627405fe}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      MCOPY [a0, a3, a2]
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a2]
      MCOPY [a7, s0, a2]
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 1
      memory: {0x400: 6b4ac2837634d343, 0x480: d67003c6852bf041, 0x500: 1e37c814627405fe}
      tiles:
        U#1: U32 | 0 0 | 0 0
        U#2: U32 | 0 0 | 0 0
        U#3: U32 | 0 0 | 0x14c8371e 0xfe057462
  - name: a tile load's last row, before and after a fill
    given: {a1: 0x3f8, a2: 8, a3: 0x8700000094, a4: 0x440, a5: 0x438, a6: 0xc50000002b, a7: 0x480, s0: 0x81000000de, s1: 0x478}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      MSET [a0, a3, a2]
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a2]
      MSET [a7, s0, a2]
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 1
      memory: {0x400: 9494949494949494, 0x440: 2b2b2b2b2b2b2b2b, 0x480: dededededededede}
      tiles:
        U#1: U32 | 0 0 | 0 0
        U#2: U32 | 0 0 | 0 0
        U#3: U32 | 0 0 | 0xdededede*2
  - name: a tile load's last row, before and after a tile store
    given: {a1: 0x3f8, a2: 8, a3: 0x440, a4: 0x438, a5: 0x480, a6: 0x478, tiles: {T#1: U32 | 721 804, T#2: U32 | 998 215, T#3: U32 | 323 396}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {x3: 1, memory: {0x400: d10200002403, 0x440: e6030000d7, 0x480: 430100008c01}, tiles: {U#1: U32 | 0 0 | 0 0, U#2: U32 | 0 0 | 0 0, U#3: U32 | 0 0 | 323 396}}
  - name: a tile load's last row, before and after a scatter
    given:
      a1: 0x3f8
      a2: 8
      a3: 0x440
      a4: 0x438
      a5: 0x480
      a6: 0x478
      tiles:
        T#1: U32 | 692 280
        T#2: U32 | 4 0
        T#3: U32 | 68 765
        T#4: U32 | 4 0
        T#5: U32 | 161 708
        T#6: U32 | 4 0
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {x3: 1, memory: {0x400: 18010000b402, 0x440: fd02000044, 0x480: c4020000a1}, tiles: {U#1: U32 | 0 0 | 0 0, U#2: U32 | 0 0 | 0 0, U#3: U32 | 0 0 | 708 161}}
  - name: a tile load's last row, before and after a tile store's last row
    given: {a1: 0x3f8, a2: 8, a3: 0x440, a4: 0x438, a5: 0x480, a6: 0x478, tiles: {T#1: U32 | 32 10 | 20 54, T#2: U32 | 56 21 | 2 9, T#3: U32 | 26 49 | 35 28}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 1
      memory: {0x3f8: 200000000a000000 1400000036, 0x438: 3800000015000000 0200000009, 0x478: 1a00000031000000 230000001c}
      tiles:
        U#1: U32 | 0 0 | 0 0
        U#2: U32 | 0 0 | 0 0
        U#3: U32 | 26 49 | 35 28
  - name: a tile load's last row, before and after an atomic without a result
    given: {a1: 0x3f8, a2: 8, a3: 3, a4: 0x440, a5: 0x438, a6: 0x480, a7: 0x478}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a0], a3
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sd.add [a4], a3
      sd.add [a6], a3
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}, tiles: {U#1: U32 | 0 0 | 0 0, U#2: U32 | 0 0 | 0 0, U#3: U32 | 0 0 | 3 0}}
  - name: a tile load's last row, before and after a CAS
    given: {a1: 0x3f8, a2: 8, a3: 3, a5: 0x440, a6: 0x438, s0: 0x480, s2: 0x478}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      casd [a0], zero, a3, ->a4
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      casd [a5], zero, a3, ->a7
      casd [s0], zero, a3, ->s1
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s2, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}, tiles: {U#1: U32 | 0 0 | 0 0, U#2: U32 | 0 0 | 0 0, U#3: U32 | 0 0 | 3 0}}
  - name: a tile store's last row, before and after a load
    given: {a1: 0x3f8, a2: 8, a4: 0x440, a5: 0x438, a7: 0x480, s1: 0x478, tiles: {T#1: U32 | 27 50 | 41 40, T#2: U32 | 18 59 | 38 36, T#3: U32 | 19 14 | 51 29}}
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ldi [a0, 0], ->a3
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      ldi [a7, 0], ->s0
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {a3: 0x2800000029, a6: 0x2400000026, x3: 1, memory: {0x3f8: 1b00000032000000 2900000028, 0x438: 120000003b000000 2600000024, 0x478: 130000000e000000 330000001d}}
  - name: a tile store's last row, before and after a store
    given:
      a1: 0x3f8
      a2: 8
      a3: 0x2200000028
      a4: 0x440
      a5: 0x438
      a6: 0x4d000000c4
      a7: 0x480
      s0: 0x2e0000001d
      s1: 0x478
      tiles:
        T#1: U32 | 2 24 | 8 18
        T#2: U32 | 49 46 | 53 48
        T#3: U32 | 34 43 | 52 14
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sdi a3, [a0, 0]
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a6, [a4, 0]
      sdi s0, [a7, 0]
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 1, memory: {0x3f8: 0200000018000000 2800000022, 0x438: 310000002e000000 c40000004d, 0x478: 220000002b000000 340000000e}}
  - name: a tile store's last row, before and after an atomic
    given: {a1: 0x3f8, a2: 8, a3: 3, a5: 0x440, a6: 0x438, s0: 0x480, s2: 0x478, tiles: {T#1: U32 | 23 11 | 38 14, T#2: U32 | 27 35 | 56 41, T#3: U32 | 47 12 | 16 22}}
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a0], a3, ->a4
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a5], a3, ->a7
      ld.add [s0], a3, ->s1
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s2, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {a4: 0xe00000026, a7: 0x2900000038, x3: 1, memory: {0x3f8: 170000000b000000 290000000e, 0x438: 1b00000023000000 3b00000029, 0x478: 2f0000000c000000 1000000016}}
  - name: a tile store's last row, before and after a pair load
    given: {a1: 0x3f8, a2: 8, a4: 0x440, a5: 0x438, a7: 0x480, s1: 0x478, tiles: {T#1: U32 | 49 29 | 11 16, T#2: U32 | 6 59 | 42 30, T#3: U32 | 53 25 | 44 39}}
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a3
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.ldip [a4, -1], ->ra, a6
      hl.ldip [a7, -1], ->ra, s0
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {a3: 0x100000000b, a6: 0x1e0000002a, x3: 1, memory: {0x3f8: 310000001d000000 0b00000010, 0x438: 060000003b000000 2a0000001e, 0x478: 3500000019000000 2c00000027}}
  - name: a tile store's last row, before and after a pair store
    given:
      a1: 0x3f8
      a2: 8
      a3: 0x6b00000083
      a4: 0x440
      a5: 0x438
      a6: 0xc0000000ad
      a7: 0x480
      s0: 0x560000006d
      s1: 0x478
      tiles:
        T#1: U32 | 2 9 | 44 31
        T#2: U32 | 17 22 | 35 27
        T#3: U32 | 2 3 | 54 28
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a3, [a0, -1]
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sdip zero, a6, [a4, -1]
      hl.sdip zero, s0, [a7, -1]
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 1, memory: {0x400: 830000006b, 0x440: ad000000c0, 0x478: 0200000003000000 360000001c}}
  - name: a tile store's last row, before and after a reserved load
    given: {a1: 0x3f8, a2: 8, a4: 0x440, a5: 0x438, a7: 0x480, s1: 0x478, tiles: {T#1: U32 | 47 11 | 57 20, T#2: U32 | 40 47 | 41 54, T#3: U32 | 42 52 | 46 2}}
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      lr.d [a0], ->a3
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      lr.d [a4], ->a6
      lr.d [a7], ->s0
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {a3: 0x1400000039, a6: 0x3600000029, x3: 1, memory: {0x3f8: 2f0000000b000000 3900000014, 0x438: 280000002f000000 2900000036, 0x478: 2a00000034000000 2e00000002}}
  - name: a tile store's last row, before and after a DMA out
    given:
      a1: 0x3f8
      a2: 8
      a3: 0x440
      a4: 0x480
      a5: 0x478
      a6: 0x4c0
      a7: 0x500
      s0: 0x540
      s1: 0x4f8
      tiles:
        T#1: U32 | 53 14 | 55 41
        T#2: U32 | 23 38 | 54 40
        T#3: U32 | 35 42 | 57 6
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a0], a3
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a4], a6
      dma [a7], s0
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 1, memory: {0x3f8: 350000000e000000 3700000029, 0x440: 3700000029, 0x478: 1700000026000000 3600000028, 0x4c0: 3600000028, 0x4f8: 230000002a000000 3900000006}}
  - name: a tile store's last row, before and after a DMA in
    given:
      a1: 0x3f8
      a2: 8
      a3: 0x440
      a4: 0x480
      a5: 0x478
      a6: 0x4c0
      a7: 0x500
      s0: 0x540
      s1: 0x4f8
      memory: {0x440: 093de8915ea025bf, 0x4c0: 4d5d1f79477cdf8b, 0x540: 2ff3e15105bb4ad4}
      tiles:
        T#1: U32 | 29 12 | 7 38
        T#2: U32 | 42 12 | 13 58
        T#3: U32 | 39 10 | 49 25
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a3], a0
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a6], a4
      dma [s0], a7
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 1, memory: {0x3f8: 1d0000000c000000 093de8915ea025bf, 0x478: 2a0000000c000000 4d5d1f79477cdf8b, 0x4f8: 270000000a000000 3100000019}}
  - name: a tile store's last row, before and after a copy out
    given:
      a1: 0x3f8
      a2: 8
      a3: 0x440
      a4: 0x480
      a5: 0x478
      a6: 0x4c0
      a7: 0x500
      s0: 0x540
      s1: 0x4f8
      tiles:
        T#1: U32 | 43 50 | 29 48
        T#2: U32 | 18 37 | 42 2
        T#3: U32 | 26 5 | 57 50
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      MCOPY [a3, a0, a2]
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a4, a2]
      MCOPY [s0, a7, a2]
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 1, memory: {0x3f8: 2b00000032000000 1d00000030, 0x440: 1d00000030, 0x478: 1200000025000000 2a00000002, 0x4c0: 2a00000002, 0x4f8: 1a00000005000000 3900000032}}
  - name: a tile store's last row, before and after a copy in
    given:
      a1: 0x3f8
      a2: 8
      a3: 0x440
      a4: 0x480
      a5: 0x478
      a6: 0x4c0
      a7: 0x500
      s0: 0x540
      s1: 0x4f8
      memory: {0x440: 5fcad7622df923de, 0x4c0: 04bce24d536d6ad0, 0x540: 29f8150e64e8466c}
      tiles:
        T#1: U32 | 17 9 | 43 39
        T#2: U32 | 57 52 | 16 31
        T#3: U32 | 21 39 | 45 10
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      MCOPY [a0, a3, a2]
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a2]
      MCOPY [a7, s0, a2]
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 1, memory: {0x3f8: 1100000009000000 5fcad7622df923de, 0x478: 3900000034000000 04bce24d536d6ad0, 0x4f8: 1500000027000000 2d0000000a}}
  - name: a tile store's last row, before and after a fill
    given:
      a1: 0x3f8
      a2: 8
      a3: 0xb3000000de
      a4: 0x440
      a5: 0x438
      a6: 0x3200000088
      a7: 0x480
      s0: 0x4000000083
      s1: 0x478
      tiles:
        T#1: U32 | 3 31 | 59 42
        T#2: U32 | 16 12 | 39 54
        T#3: U32 | 2 37 | 6 30
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      MSET [a0, a3, a2]
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a2]
      MSET [a7, s0, a2]
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 1, memory: {0x3f8: 030000001f000000 dededededededede, 0x438: 100000000c000000 8888888888888888, 0x478: 0200000025000000 060000001e}}
  - name: a tile store's last row, before and after a tile load
    given: {a1: 0x3f8, a2: 8, a3: 0x440, a4: 0x438, a5: 0x480, a6: 0x478, tiles: {T#1: U32 | 15 54 | 55 28, T#2: U32 | 16 23 | 19 36, T#3: U32 | 45 3 | 6 41}}
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect:
      x3: 1
      memory: {0x3f8: 0f00000036000000 370000001c, 0x438: 1000000017000000 1300000024, 0x478: 2d00000003000000 0600000029}
      tiles:
        U#1: U32 | 55 28
        U#2: U32 | 19 36
        U#3: U32 | 0 0
  - name: a tile store's last row, before and after a tile store
    given:
      a1: 0x3f8
      a2: 8
      a3: 0x440
      a4: 0x438
      a5: 0x480
      a6: 0x478
      tiles:
        T#1: U32 | 18 27 | 58 7
        T#2: U32 | 438 456
        T#3: U32 | 29 22 | 17 53
        T#4: U32 | 885 614
        T#5: U32 | 675 230
        T#6: U32 | 12 19 | 39 41
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#4, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#5, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT T#6, mask=1111, <last>; C.BSTOP
    expect: {x3: 1, memory: {0x3f8: 120000001b000000 b6010000c801, 0x438: 1d00000016000000 750300006602, 0x478: 0c00000013000000 2700000029}}
  - name: a tile store's last row, before and after a gather
    given:
      a1: 0x3f8
      a2: 8
      a3: 0x440
      a4: 0x438
      a5: 0x480
      a6: 0x478
      tiles:
        T#1: U32 | 26 48 | 12 56
        T#2: U32 | 4 0
        T#3: U32 | 23 6 | 24 49
        T#4: U32 | 4 0
        T#5: U32 | 4 0
        T#6: U32 | 6 11 | 10 42
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT T#6, mask=1111, <last>; C.BSTOP
    expect:
      x3: 1
      memory: {0x3f8: 1a00000030000000 0c00000038, 0x438: 1700000006000000 1800000031, 0x478: 060000000b000000 0a0000002a}
      tiles:
        U#1: U32 pad=0 | 56 12
        U#2: U32 pad=0 | 49 24
        U#3: U32 pad=0 | 0 0
  - name: a tile store's last row, before and after a scatter
    given:
      a1: 0x3f8
      a2: 8
      a3: 0x440
      a4: 0x438
      a5: 0x480
      a6: 0x478
      tiles:
        T#1: U32 | 53 41 | 5 29
        T#2: U32 | 589 376
        T#3: U32 | 4 0
        T#4: U32 | 48 37 | 12 59
        T#5: U32 | 935 722
        T#6: U32 | 4 0
        T#7: U32 | 241 67
        T#8: U32 | 4 0
        T#9: U32 | 45 49 | 19 23
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, T#3, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#7, T#8, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT T#9, mask=1111, <last>; C.BSTOP
    expect: {x3: 1, memory: {0x3f8: 3500000029000000 780100004d02, 0x438: 3000000025000000 d2020000a703, 0x478: 2d00000031000000 1300000017}}
  - name: a tile store's last row, before and after a tile load's last row
    given: {a1: 0x3f8, a2: 8, a3: 0x440, a4: 0x438, a5: 0x480, a6: 0x478, tiles: {T#1: U32 | 42 18 | 11 6, T#2: U32 | 42 50 | 22 47, T#3: U32 | 14 30 | 34 47}}
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect:
      x3: 1
      memory: {0x3f8: 2a00000012000000 0b00000006, 0x438: 2a00000032000000 160000002f, 0x478: 0e0000001e000000 220000002f}
      tiles:
        U#1: U32 | 42 18 | 11 6
        U#2: U32 | 42 50 | 22 47
        U#3: U32 | 0 0 | 0 0
  - name: a tile store's last row, before and after a tile store's last row
    given:
      a1: 0x3f8
      a2: 8
      a3: 0x440
      a4: 0x438
      a5: 0x480
      a6: 0x478
      tiles:
        T#1: U32 | 2 56 | 30 38
        T#2: U32 | 52 14 | 5 21
        T#3: U32 | 39 46 | 42 33
        T#4: U32 | 51 52 | 12 32
        T#5: U32 | 49 53 | 51 15
        T#6: U32 | 27 58 | 14 48
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT T#4, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT T#5, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT T#6, mask=1111, <last>; C.BSTOP
    expect: {x3: 1, memory: {0x3f8: 340000000e000000 0500000015, 0x438: 3300000034000000 0c00000020, 0x478: 1b0000003a000000 0e00000030}}
  - name: a tile store's last row, before and after a prefetch
    given: {a1: 0x3f8, a2: 8, a3: 0x440, a4: 0x438, a5: 0x480, a6: 0x478, tiles: {T#1: U32 | 46 47 | 50 2, T#2: U32 | 33 37 | 6 28, T#3: U32 | 13 10 | 15 22}}
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      prfi.u [a0, 0]
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      prfi.u [a3, 0]
      prfi.u [a5, 0]
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 1, memory: {0x3f8: 2e0000002f000000 3200000002, 0x438: 2100000025000000 060000001c, 0x478: 0d0000000a000000 0f00000016}}
  - name: a tile store's last row, before and after an atomic without a result
    given: {a1: 0x3f8, a2: 8, a3: 3, a4: 0x440, a5: 0x438, a6: 0x480, a7: 0x478, tiles: {T#1: U32 | 49 37 | 34 5, T#2: U32 | 14 27 | 21 28, T#3: U32 | 48 10 | 59 22}}
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a0], a3
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a5, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sd.add [a4], a3
      sd.add [a6], a3
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 1, memory: {0x3f8: 3100000025000000 2500000005, 0x438: 0e0000001b000000 180000001c, 0x478: 300000000a000000 3b00000016}}
  - name: a tile store's last row, before and after a CAS
    given: {a1: 0x3f8, a2: 8, a3: 3, a5: 0x440, a6: 0x438, s0: 0x480, s2: 0x478, tiles: {T#1: U32 | 33 58 | 13 44, T#2: U32 | 48 36 | 50 37, T#3: U32 | 33 51 | 32 48}}
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      casd [a0], zero, a3, ->a4
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      casd [a5], zero, a3, ->a7
      casd [s0], zero, a3, ->s1
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s2, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {a4: 0x2c0000000d, a7: 0x2500000032, x3: 1, memory: {0x3f8: 210000003a000000 0d0000002c, 0x438: 3000000024000000 3200000025, 0x478: 2100000033000000 2000000030}}
  - name: a prefetch, before and after a store
    given: {a1: 0xdb000000b7, a2: 0x440, a3: 0xf4000000d0, a4: 0x480, a5: 0x8b000000bd}
    run: C.BSTART.STD FALL; prfi.u [a0, 0]; sdi a1, [a0, 0]; prfi.u [a2, 0]; addi x3, 1, ->x3; sdi a3, [a2, 0]; sdi a5, [a4, 0]; prfi.u [a4, 0]; C.BSTOP
    expect: {x3: 1, memory: {0x400: b7000000db, 0x440: d0000000f4, 0x480: bd0000008b}}
  - name: a prefetch, before and after an atomic
    given: {a3: 0x440, a5: 0x480}
    run: |
      C.BSTART.STD FALL
      prfi.u [a0, 0]
      ld.add [a0], a1, ->a2
      prfi.u [a3, 0]
      addi x3, 1, ->x3
      ld.add [a3], a1, ->a4
      ld.add [a5], a1, ->a6
      prfi.u [a5, 0]
      C.BSTOP
  - name: a prefetch, before and after a pair store
    given: {a1: 0x3500000093, a2: 0x440, a3: 0xd000000001, a4: 0x480, a5: 0x7600000016}
    run: |
      C.BSTART.STD FALL
      prfi.u [a0, 0]
      hl.sdip zero, a1, [a0, -1]
      prfi.u [a2, 0]
      addi x3, 1, ->x3
      hl.sdip zero, a3, [a2, -1]
      hl.sdip zero, a5, [a4, -1]
      prfi.u [a4, 0]
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 9300000035, 0x440: 01000000d0, 0x480: 1600000076}}
  - name: a prefetch, before and after a DMA in
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, memory: {0x440: cfbda48c44b9c305, 0x4c0: d3822097d28857b7, 0x540: d4370a8c6cc782f9}}
    run: C.BSTART.STD FALL; prfi.u [a0, 0]; dma [a1], a0; prfi.u [a2, 0]; addi x3, 1, ->x3; dma [a3], a2; dma [a5], a4; prfi.u [a4, 0]; C.BSTOP
    expect: {x3: 1, memory: {0x400: cfbda48c44b9c305, 0x480: d3822097d28857b7, 0x500: d4370a8c6cc782f9}}
  - name: a prefetch, before and after a copy in
    given: {a1: 0x440, a2: 8, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, memory: {0x440: 9732627717a3a038, 0x4c0: 702ecec67f916101, 0x540: ad6a3678c511ab44}}
    run: |
      C.BSTART.STD FALL
      prfi.u [a0, 0]
      C.BSTOP
      MCOPY [a0, a1, a2]
      C.BSTART.STD FALL
      prfi.u [a3, 0]
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a3, a4, a2]
      MCOPY [a5, a6, a2]
      C.BSTART.STD FALL
      prfi.u [a5, 0]
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 9732627717a3a038, 0x480: 702ecec67f916101, 0x500: ad6a3678c511ab44}}
  - name: a prefetch, before and after a fill
    given: {a1: 0xe0000000d8, a2: 8, a3: 0x440, a4: 0x23000000fa, a5: 0x480, a6: 0x1a000000dc}
    run: |
      C.BSTART.STD FALL
      prfi.u [a0, 0]
      C.BSTOP
      MSET [a0, a1, a2]
      C.BSTART.STD FALL
      prfi.u [a3, 0]
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a3, a4, a2]
      MSET [a5, a6, a2]
      C.BSTART.STD FALL
      prfi.u [a5, 0]
      C.BSTOP
    expect: {x3: 1, memory: {0x400: d8d8d8d8d8d8d8d8, 0x440: fafafafafafafafa, 0x480: dcdcdcdcdcdcdcdc}}
  - name: a prefetch, before and after a tile store
    given: {a1: 8, a2: 0x440, a3: 0x480, tiles: {T#1: U32 | 671 318, T#2: U32 | 892 13, T#3: U32 | 589 755}}
    run: |
      C.BSTART.STD FALL
      prfi.u [a0, 0]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      prfi.u [a2, 0]
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      prfi.u [a3, 0]
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 9f0200003e01, 0x440: 7c0300000d, 0x480: 4d020000f302}}
  - name: a prefetch, before and after a scatter
    given: {a1: 0x440, a2: 0x480, tiles: {T#1: U32 | 840 902, T#2: U32 | 4 0, T#3: U32 | 884 760, T#4: U32 | 4 0, T#5: U32 | 52 309, T#6: U32 | 4 0}}
    run: |
      C.BSTART.STD FALL
      prfi.u [a0, 0]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      prfi.u [a1, 0]
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      prfi.u [a2, 0]
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 860300004803, 0x440: f80200007403, 0x480: 3501000034}}
  - name: a prefetch, before and after a tile store's last row
    given: {a1: 0x3f8, a2: 8, a3: 0x440, a4: 0x438, a5: 0x480, a6: 0x478, tiles: {T#1: U32 | 14 36 | 33 20, T#2: U32 | 6 2 | 55 3, T#3: U32 | 45 19 | 48 3}}
    run: |
      C.BSTART.STD FALL
      prfi.u [a0, 0]
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a1, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      prfi.u [a3, 0]
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a4, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a6, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      prfi.u [a5, 0]
      C.BSTOP
    expect: {x3: 1, memory: {0x3f8: 0e00000024000000 2100000014, 0x438: 0600000002000000 3700000003, 0x478: 2d00000013000000 3000000003}}
  - name: a prefetch, before and after an atomic without a result
    given: {a2: 0x440, a3: 0x480}
    run: C.BSTART.STD FALL; prfi.u [a0, 0]; sd.add [a0], a1; prfi.u [a2, 0]; addi x3, 1, ->x3; sd.add [a2], a1; sd.add [a3], a1; prfi.u [a3, 0]; C.BSTOP
  - name: a prefetch, before and after a CAS
    given: {a3: 0x440, a5: 0x480}
    run: |
      C.BSTART.STD FALL
      prfi.u [a0, 0]
      casd [a0], zero, a1, ->a2
      prfi.u [a3, 0]
      addi x3, 1, ->x3
      casd [a3], zero, a1, ->a4
      casd [a5], zero, a1, ->a6
      prfi.u [a5, 0]
      C.BSTOP
  - name: an atomic without a result, before and after a load
    given: {a3: 0x440, a5: 0x480}
    run: C.BSTART.STD FALL; sd.add [a0], a1; ldi [a0, 0], ->a2; sd.add [a3], a1; addi x3, 1, ->x3; ldi [a3, 0], ->a4; ldi [a5, 0], ->a6; sd.add [a5], a1; C.BSTOP
    expect: {a2: 3, a4: 3, x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}}
  - name: an atomic without a result, before and after a store
    given: {a2: 0x48000000d5, a3: 0x440, a4: 0x1e0000008e, a5: 0x480, a6: 0xb600000057}
    run: C.BSTART.STD FALL; sd.add [a0], a1; sdi a2, [a0, 0]; sd.add [a3], a1; addi x3, 1, ->x3; sdi a4, [a3, 0]; sdi a6, [a5, 0]; sd.add [a5], a1; C.BSTOP
    expect: {x3: 1, memory: {0x400: d500000048, 0x440: 8e0000001e, 0x480: 5a000000b6}}
  - name: an atomic without a result, before and after an atomic
    given: {a3: 0x440, a5: 0x480}
    run: |
      C.BSTART.STD FALL
      sd.add [a0], a1
      ld.add [a0], a1, ->a2
      sd.add [a3], a1
      addi x3, 1, ->x3
      ld.add [a3], a1, ->a4
      ld.add [a5], a1, ->a6
      sd.add [a5], a1
      C.BSTOP
    expect: {a2: 3, a4: 3, x3: 1, memory: {0x400: 06, 0x440: 06, 0x480: 06}}
  - name: an atomic without a result, before and after a pair load
    given: {a3: 0x440, a5: 0x480}
    run: |
      C.BSTART.STD FALL
      sd.add [a0], a1
      hl.ldip [a0, -1], ->ra, a2
      sd.add [a3], a1
      addi x3, 1, ->x3
      hl.ldip [a3, -1], ->ra, a4
      hl.ldip [a5, -1], ->ra, a6
      sd.add [a5], a1
      C.BSTOP
    expect: {a2: 3, a4: 3, x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}}
  - name: an atomic without a result, before and after a pair store
    given: {a2: 0x5c00000041, a3: 0x440, a4: 0xaf000000ac, a5: 0x480, a6: 0xe300000099}
    run: |
      C.BSTART.STD FALL
      sd.add [a0], a1
      hl.sdip zero, a2, [a0, -1]
      sd.add [a3], a1
      addi x3, 1, ->x3
      hl.sdip zero, a4, [a3, -1]
      hl.sdip zero, a6, [a5, -1]
      sd.add [a5], a1
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 410000005c, 0x440: ac000000af, 0x480: 9c000000e3}}
  - name: an atomic without a result, before and after a reserved load
    given: {a3: 0x440, a5: 0x480}
    run: C.BSTART.STD FALL; sd.add [a0], a1; lr.d [a0], ->a2; sd.add [a3], a1; addi x3, 1, ->x3; lr.d [a3], ->a4; lr.d [a5], ->a6; sd.add [a5], a1; C.BSTOP
    expect: {a2: 3, a4: 3, x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}}
  - name: an atomic without a result, before and after a DMA out
    given: {a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540}
    run: C.BSTART.STD FALL; sd.add [a0], a1; dma [a0], a2; sd.add [a3], a1; addi x3, 1, ->x3; dma [a3], a4; dma [a5], a6; sd.add [a5], a1; C.BSTOP
    expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03, 0x4c0: 03, 0x500: 03}}
  - name: an atomic without a result, before and after a DMA in
    given: {a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, memory: {0x440: d7b88c43d61044f7, 0x4c0: fe9390cb8a12b275, 0x540: 721e19f9bc8da622}}
    run: C.BSTART.STD FALL; sd.add [a0], a1; dma [a2], a0; sd.add [a3], a1; addi x3, 1, ->x3; dma [a4], a3; dma [a6], a5; sd.add [a5], a1; C.BSTOP
    expect: {x3: 1, memory: {0x400: d7b88c43d61044f7, 0x480: fe9390cb8a12b275, 0x500: 751e19f9bc8da622}}
  - name: an atomic without a result, before and after a copy out
    given: {a2: 0x440, a3: 8, a4: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540}
    run: |
      C.BSTART.STD FALL
      sd.add [a0], a1
      C.BSTOP
      MCOPY [a2, a0, a3]
      C.BSTART.STD FALL
      sd.add [a4], a1
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, a4, a3]
      MCOPY [a7, a6, a3]
      C.BSTART.STD FALL
      sd.add [a6], a1
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03, 0x4c0: 03, 0x500: 03}}
  - name: an atomic without a result, before and after a copy in
    given: {a2: 0x440, a3: 8, a4: 0x480, a5: 0x4c0, a6: 0x500, a7: 0x540, memory: {0x440: 99f121ca65afce4a, 0x4c0: 3d144a6bcd318ec2, 0x540: ba84a48929a7b4a5}}
    run: |
      C.BSTART.STD FALL
      sd.add [a0], a1
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      sd.add [a4], a1
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a5, a3]
      MCOPY [a6, a7, a3]
      C.BSTART.STD FALL
      sd.add [a6], a1
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 99f121ca65afce4a, 0x480: 3d144a6bcd318ec2, 0x500: bd84a48929a7b4a5}}
  - name: an atomic without a result, before and after a fill
    given: {a2: 0xb6000000db, a3: 8, a4: 0x440, a5: 0xba000000cc, a6: 0x480, a7: 0xcc00000061}
    run: |
      C.BSTART.STD FALL
      sd.add [a0], a1
      C.BSTOP
      MSET [a0, a2, a3]
      C.BSTART.STD FALL
      sd.add [a4], a1
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a5, a3]
      MSET [a6, a7, a3]
      C.BSTART.STD FALL
      sd.add [a6], a1
      C.BSTOP
    expect: {x3: 1, memory: {0x400: dbdbdbdbdbdbdbdb, 0x440: cccccccccccccccc, 0x480: 6461616161616161}}
  - name: an atomic without a result, before and after a tile load
    given: {a2: 8, a3: 0x440, a4: 0x480}
    run: |
      C.BSTART.STD FALL
      sd.add [a0], a1
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a3], a1
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a4], a1
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}, tiles: {U#1: U32 | 3 0, U#2: U32 | 3 0, U#3: U32 | 0 0}}
  - name: an atomic without a result, before and after a tile store
    given: {a2: 8, a3: 0x440, a4: 0x480, tiles: {T#1: U32 | 184 706, T#2: U32 | 834 166, T#3: U32 | 624 179}}
    run: |
      C.BSTART.STD FALL
      sd.add [a0], a1
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a3], a1
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a4, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a4], a1
      C.BSTOP
    expect: {x3: 1, memory: {0x400: b8000000c202, 0x440: 42030000a6, 0x480: 73020000b3}}
  - name: an atomic without a result, before and after a gather
    given: {a2: 0x440, a3: 0x480, tiles: {T#1: U32 | 4 0, T#2: U32 | 4 0, T#3: U32 | 4 0}}
    run: |
      C.BSTART.STD FALL
      sd.add [a0], a1
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a2], a1
      addi x3, 1, ->x3
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a3], a1
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}, tiles: {U#1: U32 pad=0 | 0 3, U#2: U32 pad=0 | 0 3, U#3: U32 pad=0 | 0 0}}
  - name: an atomic without a result, before and after a scatter
    given: {a2: 0x440, a3: 0x480, tiles: {T#1: U32 | 272 729, T#2: U32 | 4 0, T#3: U32 | 636 435, T#4: U32 | 4 0, T#5: U32 | 927 597, T#6: U32 | 4 0}}
    run: |
      C.BSTART.STD FALL
      sd.add [a0], a1
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a2], a1
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a3], a1
      C.BSTOP
    expect: {x3: 1, memory: {0x400: d90200001001, 0x440: b30100007c02, 0x480: 580200009f03}}
  - name: an atomic without a result, before and after a tile load's last row
    given: {a2: 0x3f8, a3: 8, a4: 0x440, a5: 0x438, a6: 0x480, a7: 0x478}
    run: |
      C.BSTART.STD FALL
      sd.add [a0], a1
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a2, a3; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a4], a1
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a5, a3; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, a3; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a6], a1
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}, tiles: {U#1: U32 | 0 0 | 3 0, U#2: U32 | 0 0 | 3 0, U#3: U32 | 0 0 | 0 0}}
  - name: an atomic without a result, before and after a tile store's last row
    given: {a2: 0x3f8, a3: 8, a4: 0x440, a5: 0x438, a6: 0x480, a7: 0x478, tiles: {T#1: U32 | 31 29 | 24 2, T#2: U32 | 19 13 | 41 30, T#3: U32 | 12 3 | 17 48}}
    run: |
      C.BSTART.STD FALL
      sd.add [a0], a1
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a2, a3; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a4], a1
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a5, a3; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, a3; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sd.add [a6], a1
      C.BSTOP
    expect: {x3: 1, memory: {0x3f8: 1f0000001d000000 1800000002, 0x438: 130000000d000000 290000001e, 0x478: 0c00000003000000 1400000030}}
  - name: an atomic without a result, before and after a prefetch
    given: {a2: 0x440, a3: 0x480}
    run: C.BSTART.STD FALL; sd.add [a0], a1; prfi.u [a0, 0]; sd.add [a2], a1; addi x3, 1, ->x3; prfi.u [a2, 0]; prfi.u [a3, 0]; sd.add [a3], a1; C.BSTOP
  - name: an atomic without a result, before and after an atomic without a result
    given: {a2: 0x440, a3: 0x480}
    run: C.BSTART.STD FALL; (sd.add [a0], a1)*2; sd.add [a2], a1; addi x3, 1, ->x3; sd.add [a2], a1; (sd.add [a3], a1)*2; C.BSTOP
    expect: {x3: 1, memory: {0x400: 06, 0x440: 06, 0x480: 06}}
  - name: an atomic without a result, before and after a CAS
    given: {a3: 0x440, a5: 0x480}
    run: |
      C.BSTART.STD FALL
      sd.add [a0], a1
      casd [a0], zero, a1, ->a2
      sd.add [a3], a1
      addi x3, 1, ->x3
      casd [a3], zero, a1, ->a4
      casd [a5], zero, a1, ->a6
      sd.add [a5], a1
      C.BSTOP
    expect: {a2: 3, a4: 3, x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 06}}
  - name: a CAS, before and after a load
    given: {a4: 0x440, a7: 0x480}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      ldi [a0, 0], ->a3
      casd [a4], zero, a1, ->a5
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      ldi [a7, 0], ->s0
      casd [a7], zero, a1, ->s1
      C.BSTOP
    expect: {a3: 3, a6: 3, x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}}
  - name: a CAS, before and after a store
    given: {a3: 0x7e00000012, a4: 0x440, a6: 0x1e00000059, a7: 0x480, s0: 0xcf00000023}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      sdi a3, [a0, 0]
      casd [a4], zero, a1, ->a5
      addi x3, 1, ->x3
      sdi a6, [a4, 0]
      sdi s0, [a7, 0]
      casd [a7], zero, a1, ->s1
      C.BSTOP
    expect: {s1: 0xcf00000023, x3: 1, memory: {0x400: 120000007e, 0x440: 590000001e, 0x480: 23000000cf}}
  - name: a CAS, before and after an atomic
    given: {a4: 0x440, a7: 0x480}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      ld.add [a0], a1, ->a3
      casd [a4], zero, a1, ->a5
      addi x3, 1, ->x3
      ld.add [a4], a1, ->a6
      ld.add [a7], a1, ->s0
      casd [a7], zero, a1, ->s1
      C.BSTOP
    expect: {a3: 3, a6: 3, s1: 3, x3: 1, memory: {0x400: 06, 0x440: 06, 0x480: 03}}
  - name: a CAS, before and after a pair load
    given: {a4: 0x440, a7: 0x480}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      hl.ldip [a0, -1], ->ra, a3
      casd [a4], zero, a1, ->a5
      addi x3, 1, ->x3
      hl.ldip [a4, -1], ->ra, a6
      hl.ldip [a7, -1], ->ra, s0
      casd [a7], zero, a1, ->s1
      C.BSTOP
    expect: {a3: 3, a6: 3, x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}}
  - name: a CAS, before and after a pair store
    given: {a3: 0x6500000056, a4: 0x440, a6: 0x350000005c, a7: 0x480, s0: 0xd900000027}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      hl.sdip zero, a3, [a0, -1]
      casd [a4], zero, a1, ->a5
      addi x3, 1, ->x3
      hl.sdip zero, a6, [a4, -1]
      hl.sdip zero, s0, [a7, -1]
      casd [a7], zero, a1, ->s1
      C.BSTOP
    expect: {s1: 0xd900000027, x3: 1, memory: {0x400: 5600000065, 0x440: 5c00000035, 0x480: 27000000d9}}
  - name: a CAS, before and after a reserved load
    given: {a4: 0x440, a7: 0x480}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      lr.d [a0], ->a3
      casd [a4], zero, a1, ->a5
      addi x3, 1, ->x3
      lr.d [a4], ->a6
      lr.d [a7], ->s0
      casd [a7], zero, a1, ->s1
      C.BSTOP
    expect: {a3: 3, a6: 3, x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}}
  - name: a CAS, before and after a DMA out
    given: {a3: 0x440, a4: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x540}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      dma [a0], a3
      casd [a4], zero, a1, ->a5
      addi x3, 1, ->x3
      dma [a4], a6
      dma [a7], s0
      casd [a7], zero, a1, ->s1
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03, 0x4c0: 03, 0x500: 03}}
  - name: a CAS, before and after a DMA in
    given: {a3: 0x440, a4: 0x480, a6: 0x4c0, a7: 0x500, s0: 0x540, memory: {0x440: 0cb1a2885508bf36, 0x4c0: 548a9841f5d717f4, 0x540: 487e3395e2884e81}}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      dma [a3], a0
      casd [a4], zero, a1, ->a5
      addi x3, 1, ->x3
      dma [a6], a4
      dma [s0], a7
      casd [a7], zero, a1, ->s1
      C.BSTOP
    expect: {s1: 0x814e88e295337e48, x3: 1, memory: {0x400: 0cb1a2885508bf36, 0x480: 548a9841f5d717f4, 0x500: 487e3395e2884e81}}
  - name: a CAS, before and after a copy out
    given: {a3: 0x440, a4: 8, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      C.BSTOP
      MCOPY [a3, a0, a4]
      C.BSTART.STD FALL
      casd [a5], zero, a1, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, a5, a4]
      MCOPY [s1, s0, a4]
      C.BSTART.STD FALL
      casd [s0], zero, a1, ->s2
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03, 0x4c0: 03, 0x500: 03}}
  - name: a CAS, before and after a copy in
    given: {a3: 0x440, a4: 8, a5: 0x480, a7: 0x4c0, s0: 0x500, s1: 0x540, memory: {0x440: a20f26f06d9d4339, 0x4c0: d6ccdbbd0947153a, 0x540: fd8ea8afd536c370}}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      C.BSTOP
      MCOPY [a0, a3, a4]
      C.BSTART.STD FALL
      casd [a5], zero, a1, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, a7, a4]
      MCOPY [s0, s1, a4]
      C.BSTART.STD FALL
      casd [s0], zero, a1, ->s2
      C.BSTOP
    expect: {s2: 0x70c336d5afa88efd, x3: 1, memory: {0x400: a20f26f06d9d4339, 0x480: d6ccdbbd0947153a, 0x500: fd8ea8afd536c370}}
  - name: a CAS, before and after a fill
    given: {a3: 0x99000000a8, a4: 8, a5: 0x440, a7: 0x8300000010, s0: 0x480, s1: 0x850000006b}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      C.BSTOP
      MSET [a0, a3, a4]
      C.BSTART.STD FALL
      casd [a5], zero, a1, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a5, a7, a4]
      MSET [s0, s1, a4]
      C.BSTART.STD FALL
      casd [s0], zero, a1, ->s2
      C.BSTOP
    expect: {s2: 0x6b6b6b6b6b6b6b6b, x3: 1, memory: {0x400: a8a8a8a8a8a8a8a8, 0x440: 1010101010101010, 0x480: 6b6b6b6b6b6b6b6b}}
  - name: a CAS, before and after a tile load
    given: {a3: 8, a4: 0x440, a6: 0x480}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a3; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      casd [a4], zero, a1, ->a5
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a3; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a6, a3; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      casd [a6], zero, a1, ->a7
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}, tiles: {U#1: U32 | 3 0, U#2: U32 | 3 0, U#3: U32 | 0 0}}
  - name: a CAS, before and after a tile store
    given: {a3: 8, a4: 0x440, a6: 0x480, tiles: {T#1: U32 | 453 182, T#2: U32 | 858 184, T#3: U32 | 373 228}}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a3; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      casd [a4], zero, a1, ->a5
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a4, a3; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a6, a3; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      casd [a6], zero, a1, ->a7
      C.BSTOP
    expect: {a7: 0xe400000175, x3: 1, memory: {0x400: c5010000b6, 0x440: 5a030000b8, 0x480: 75010000e4}}
  - name: a CAS, before and after a gather
    given: {a3: 0x440, a5: 0x480, tiles: {T#1: U32 | 4 0, T#2: U32 | 4 0, T#3: U32 | 4 0}}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      casd [a3], zero, a1, ->a4
      addi x3, 1, ->x3
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      casd [a5], zero, a1, ->a6
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}, tiles: {U#1: U32 pad=0 | 0 3, U#2: U32 pad=0 | 0 3, U#3: U32 pad=0 | 0 0}}
  - name: a CAS, before and after a scatter
    given: {a3: 0x440, a5: 0x480, tiles: {T#1: U32 | 165 609, T#2: U32 | 4 0, T#3: U32 | 697 375, T#4: U32 | 4 0, T#5: U32 | 349 604, T#6: U32 | 4 0}}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      casd [a3], zero, a1, ->a4
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      casd [a5], zero, a1, ->a6
      C.BSTOP
    expect: {a6: 0x15d0000025c, x3: 1, memory: {0x400: 61020000a5, 0x440: 77010000b902, 0x480: 5c0200005d01}}
  - name: a CAS, before and after a tile load's last row
    given: {a3: 0x3f8, a4: 8, a5: 0x440, a7: 0x438, s0: 0x480, s1: 0x478}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a3, a4; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      casd [a5], zero, a1, ->a6
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a7, a4; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR s1, a4; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      casd [s0], zero, a1, ->s2
      C.BSTOP
    expect: {x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}, tiles: {U#1: U32 | 0 0 | 3 0, U#2: U32 | 0 0 | 3 0, U#3: U32 | 0 0 | 0 0}}
  - name: a CAS, before and after a tile store's last row
    given: {a3: 0x3f8, a4: 8, a5: 0x440, a7: 0x438, s0: 0x480, s1: 0x478, tiles: {T#1: U32 | 35 7 | 58 25, T#2: U32 | 15 9 | 44 55, T#3: U32 | 33 7 | 54 39}}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a3, a4; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      casd [a5], zero, a1, ->a6
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR a7, a4; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 2, 2; B.IOR s1, a4; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      casd [s0], zero, a1, ->s2
      C.BSTOP
    expect: {s2: 0x2700000036, x3: 1, memory: {0x3f8: 2300000007000000 3a00000019, 0x438: 0f00000009000000 2c00000037, 0x478: 2100000007000000 3600000027}}
  - name: a CAS, before and after a prefetch
    given: {a3: 0x440, a5: 0x480}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      prfi.u [a0, 0]
      casd [a3], zero, a1, ->a4
      addi x3, 1, ->x3
      prfi.u [a3, 0]
      prfi.u [a5, 0]
      casd [a5], zero, a1, ->a6
      C.BSTOP
  - name: a CAS, before and after an atomic without a result
    given: {a3: 0x440, a5: 0x480}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      sd.add [a0], a1
      casd [a3], zero, a1, ->a4
      addi x3, 1, ->x3
      sd.add [a3], a1
      sd.add [a5], a1
      casd [a5], zero, a1, ->a6
      C.BSTOP
    expect: {a6: 3, x3: 1, memory: {0x400: 06, 0x440: 06, 0x480: 03}}
  - name: a CAS, before and after a CAS
    given: {a4: 0x440, a7: 0x480}
    run: |
      C.BSTART.STD FALL
      casd [a0], zero, a1, ->a2
      casd [a0], zero, a1, ->a3
      casd [a4], zero, a1, ->a5
      addi x3, 1, ->x3
      casd [a4], zero, a1, ->a6
      casd [a7], zero, a1, ->s0
      casd [a7], zero, a1, ->s1
      C.BSTOP
    expect: {a3: 3, a6: 3, s1: 3, x3: 1, memory: {0x400: 03, 0x440: 03, 0x480: 03}}
- rule: Accesses to one place keep their order, whichever registers give its address
  given: {a0: 119, a1: 0x100, a2: 0x1000, a3: 0x10000, s1: 0x400, s2: 0x3f8, memory: {0x400: (7700000000000000)*11 77}}
  cases:
  - name: a load by base 1, then a load by base 1
    run: |
      C.BSTART.STD FALL
      ldi [s1, 0], ->a5
      ldi [s1, 0], ->a6
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a5, ->a4
      add a4, a6, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      ldi [s1, 1], ->a5
      ldi [s1, 1], ->a6
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a5<<1, ->a4
      add a4, a6<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      ldi [s1, 2], ->a5
      ldi [s1, 2], ->a6
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a5<<2, ->a4
      add a4, a6<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      ldi [s1, 3], ->a5
      ldi [s1, 3], ->a6
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a5<<3, ->a4
      add a4, a6<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      ldi [s1, 4], ->a5
      ldi [s1, 4], ->a6
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a5<<4, ->a4
      add a4, a6<<4, ->a4
      add a4, s0<<4, ->a4
      ldi [s1, 5], ->a5
      ldi [s1, 5], ->a6
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a5<<5, ->a4
      add a4, a6<<5, ->a4
      add a4, s0<<5, ->a4
      ldi [s1, 6], ->a5
      ldi [s1, 6], ->a6
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a5<<6, ->a4
      add a4, a6<<6, ->a4
      add a4, s0<<6, ->a4
      ldi [s1, 7], ->a5
      ldi [s1, 7], ->a6
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a5<<7, ->a4
      add a4, a6<<7, ->a4
      add a4, s0<<7, ->a4
      ldi [s1, 8], ->a5
      ldi [s1, 8], ->a6
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a5<<8, ->a4
      add a4, a6<<8, ->a4
      add a4, s0<<8, ->a4
      ldi [s1, 9], ->a5
      ldi [s1, 9], ->a6
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a5<<9, ->a4
      add a4, a6<<9, ->a4
      add a4, s0<<9, ->a4
      ldi [s1, 10], ->a5
      ldi [s1, 10], ->a6
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a5<<10, ->a4
      add a4, a6<<10, ->a4
      add a4, s0<<10, ->a4
      ldi [s1, 11], ->a5
      ldi [s1, 11], ->a6
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a5<<11, ->a4
      add a4, a6<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0x105e604, a5: 119, a6: 119, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a load by base 1, then a load by base 2
    run: |
      C.BSTART.STD FALL
      ldi [s1, 0], ->a5
      ldi [s2, 1], ->a6
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a5, ->a4
      add a4, a6, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      ldi [s1, 1], ->a5
      ldi [s2, 2], ->a6
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a5<<1, ->a4
      add a4, a6<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      ldi [s1, 2], ->a5
      ldi [s2, 3], ->a6
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a5<<2, ->a4
      add a4, a6<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      ldi [s1, 3], ->a5
      ldi [s2, 4], ->a6
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a5<<3, ->a4
      add a4, a6<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      ldi [s1, 4], ->a5
      ldi [s2, 5], ->a6
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a5<<4, ->a4
      add a4, a6<<4, ->a4
      add a4, s0<<4, ->a4
      ldi [s1, 5], ->a5
      ldi [s2, 6], ->a6
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a5<<5, ->a4
      add a4, a6<<5, ->a4
      add a4, s0<<5, ->a4
      ldi [s1, 6], ->a5
      ldi [s2, 7], ->a6
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a5<<6, ->a4
      add a4, a6<<6, ->a4
      add a4, s0<<6, ->a4
      ldi [s1, 7], ->a5
      ldi [s2, 8], ->a6
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a5<<7, ->a4
      add a4, a6<<7, ->a4
      add a4, s0<<7, ->a4
      ldi [s1, 8], ->a5
      ldi [s2, 9], ->a6
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a5<<8, ->a4
      add a4, a6<<8, ->a4
      add a4, s0<<8, ->a4
      ldi [s1, 9], ->a5
      ldi [s2, 10], ->a6
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a5<<9, ->a4
      add a4, a6<<9, ->a4
      add a4, s0<<9, ->a4
      ldi [s1, 10], ->a5
      ldi [s2, 11], ->a6
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a5<<10, ->a4
      add a4, a6<<10, ->a4
      add a4, s0<<10, ->a4
      ldi [s1, 11], ->a5
      ldi [s2, 12], ->a6
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a5<<11, ->a4
      add a4, a6<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0x105e604, a5: 119, a6: 119, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a load by base 1, then a store by base 1
    run: |
      C.BSTART.STD FALL
      ldi [s1, 0], ->a5
      sdi a2, [s1, 0]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a5, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      ldi [s1, 1], ->a5
      sdi a2, [s1, 1]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a5<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      ldi [s1, 2], ->a5
      sdi a2, [s1, 2]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a5<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      ldi [s1, 3], ->a5
      sdi a2, [s1, 3]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a5<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      ldi [s1, 4], ->a5
      sdi a2, [s1, 4]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a5<<4, ->a4
      add a4, s0<<4, ->a4
      ldi [s1, 5], ->a5
      sdi a2, [s1, 5]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a5<<5, ->a4
      add a4, s0<<5, ->a4
      ldi [s1, 6], ->a5
      sdi a2, [s1, 6]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a5<<6, ->a4
      add a4, s0<<6, ->a4
      ldi [s1, 7], ->a5
      sdi a2, [s1, 7]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a5<<7, ->a4
      add a4, s0<<7, ->a4
      ldi [s1, 8], ->a5
      sdi a2, [s1, 8]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a5<<8, ->a4
      add a4, s0<<8, ->a4
      ldi [s1, 9], ->a5
      sdi a2, [s1, 9]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a5<<9, ->a4
      add a4, s0<<9, ->a4
      ldi [s1, 10], ->a5
      sdi a2, [s1, 10]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a5<<10, ->a4
      add a4, s0<<10, ->a4
      ldi [s1, 11], ->a5
      sdi a2, [s1, 11]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a5<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0x1004889, a5: 119, a7: 0x1000, s0: 119, memory: {0x400: (0010000000000000)*4 (0000010000000000)*3 000001}}
  - name: a load by base 1, then a store by base 2
    run: |
      C.BSTART.STD FALL
      ldi [s1, 0], ->a5
      sdi a2, [s2, 1]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a5, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      ldi [s1, 1], ->a5
      sdi a2, [s2, 2]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a5<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      ldi [s1, 2], ->a5
      sdi a2, [s2, 3]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a5<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      ldi [s1, 3], ->a5
      sdi a2, [s2, 4]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a5<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      ldi [s1, 4], ->a5
      sdi a2, [s2, 5]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a5<<4, ->a4
      add a4, s0<<4, ->a4
      ldi [s1, 5], ->a5
      sdi a2, [s2, 6]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a5<<5, ->a4
      add a4, s0<<5, ->a4
      ldi [s1, 6], ->a5
      sdi a2, [s2, 7]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a5<<6, ->a4
      add a4, s0<<6, ->a4
      ldi [s1, 7], ->a5
      sdi a2, [s2, 8]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a5<<7, ->a4
      add a4, s0<<7, ->a4
      ldi [s1, 8], ->a5
      sdi a2, [s2, 9]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a5<<8, ->a4
      add a4, s0<<8, ->a4
      ldi [s1, 9], ->a5
      sdi a2, [s2, 10]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a5<<9, ->a4
      add a4, s0<<9, ->a4
      ldi [s1, 10], ->a5
      sdi a2, [s2, 11]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a5<<10, ->a4
      add a4, s0<<10, ->a4
      ldi [s1, 11], ->a5
      sdi a2, [s2, 12]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a5<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0x1004889, a5: 119, a7: 0x1000, s0: 119, memory: {0x400: (0010000000000000)*4 (0000010000000000)*3 000001}}
  - name: a load by base 1, then a store back by base 1
    run: |
      C.BSTART.STD FALL
      ldi [s1, 0], ->a5
      sdi a0, [s1, 0]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a5, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      ldi [s1, 1], ->a5
      sdi a0, [s1, 1]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a5<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      ldi [s1, 2], ->a5
      sdi a0, [s1, 2]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a5<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      ldi [s1, 3], ->a5
      sdi a0, [s1, 3]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a5<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      ldi [s1, 4], ->a5
      sdi a0, [s1, 4]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a5<<4, ->a4
      add a4, s0<<4, ->a4
      ldi [s1, 5], ->a5
      sdi a0, [s1, 5]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a5<<5, ->a4
      add a4, s0<<5, ->a4
      ldi [s1, 6], ->a5
      sdi a0, [s1, 6]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a5<<6, ->a4
      add a4, s0<<6, ->a4
      ldi [s1, 7], ->a5
      sdi a0, [s1, 7]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a5<<7, ->a4
      add a4, s0<<7, ->a4
      ldi [s1, 8], ->a5
      (sdi a0, [s1, 8])*2
      ldi [s1, 8], ->s0
      add a4, a5<<8, ->a4
      add a4, s0<<8, ->a4
      ldi [s1, 9], ->a5
      (sdi a0, [s1, 9])*2
      ldi [s2, 10], ->s0
      add a4, a5<<9, ->a4
      add a4, s0<<9, ->a4
      ldi [s1, 10], ->a5
      sdi a0, [s1, 10]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a5<<10, ->a4
      add a4, s0<<10, ->a4
      ldi [s1, 11], ->a5
      sdi a0, [s1, 11]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a5<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xfe767b, a5: 119, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a load by base 1, then a store back by base 2
    run: |
      C.BSTART.STD FALL
      ldi [s1, 0], ->a5
      sdi a0, [s2, 1]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a5, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      ldi [s1, 1], ->a5
      sdi a0, [s2, 2]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a5<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      ldi [s1, 2], ->a5
      sdi a0, [s2, 3]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a5<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      ldi [s1, 3], ->a5
      sdi a0, [s2, 4]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a5<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      ldi [s1, 4], ->a5
      sdi a0, [s2, 5]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a5<<4, ->a4
      add a4, s0<<4, ->a4
      ldi [s1, 5], ->a5
      sdi a0, [s2, 6]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a5<<5, ->a4
      add a4, s0<<5, ->a4
      ldi [s1, 6], ->a5
      sdi a0, [s2, 7]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a5<<6, ->a4
      add a4, s0<<6, ->a4
      ldi [s1, 7], ->a5
      sdi a0, [s2, 8]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a5<<7, ->a4
      add a4, s0<<7, ->a4
      ldi [s1, 8], ->a5
      sdi a0, [s2, 9]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a5<<8, ->a4
      add a4, s0<<8, ->a4
      ldi [s1, 9], ->a5
      sdi a0, [s2, 10]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a5<<9, ->a4
      add a4, s0<<9, ->a4
      ldi [s1, 10], ->a5
      (sdi a0, [s2, 11])*2
      ldi [s1, 10], ->s0
      add a4, a5<<10, ->a4
      add a4, s0<<10, ->a4
      ldi [s1, 11], ->a5
      (sdi a0, [s2, 12])*2
      ldi [s2, 12], ->s0
      add a4, a5<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xfe767b, a5: 119, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a load by base 2, then a load by base 1
    run: |
      C.BSTART.STD FALL
      ldi [s2, 1], ->a5
      ldi [s1, 0], ->a6
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a5, ->a4
      add a4, a6, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      ldi [s2, 2], ->a5
      ldi [s1, 1], ->a6
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a5<<1, ->a4
      add a4, a6<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      ldi [s2, 3], ->a5
      ldi [s1, 2], ->a6
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a5<<2, ->a4
      add a4, a6<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      ldi [s2, 4], ->a5
      ldi [s1, 3], ->a6
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a5<<3, ->a4
      add a4, a6<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      ldi [s2, 5], ->a5
      ldi [s1, 4], ->a6
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a5<<4, ->a4
      add a4, a6<<4, ->a4
      add a4, s0<<4, ->a4
      ldi [s2, 6], ->a5
      ldi [s1, 5], ->a6
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a5<<5, ->a4
      add a4, a6<<5, ->a4
      add a4, s0<<5, ->a4
      ldi [s2, 7], ->a5
      ldi [s1, 6], ->a6
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a5<<6, ->a4
      add a4, a6<<6, ->a4
      add a4, s0<<6, ->a4
      ldi [s2, 8], ->a5
      ldi [s1, 7], ->a6
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a5<<7, ->a4
      add a4, a6<<7, ->a4
      add a4, s0<<7, ->a4
      ldi [s2, 9], ->a5
      ldi [s1, 8], ->a6
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a5<<8, ->a4
      add a4, a6<<8, ->a4
      add a4, s0<<8, ->a4
      ldi [s2, 10], ->a5
      ldi [s1, 9], ->a6
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a5<<9, ->a4
      add a4, a6<<9, ->a4
      add a4, s0<<9, ->a4
      ldi [s2, 11], ->a5
      ldi [s1, 10], ->a6
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a5<<10, ->a4
      add a4, a6<<10, ->a4
      add a4, s0<<10, ->a4
      ldi [s2, 12], ->a5
      ldi [s1, 11], ->a6
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a5<<11, ->a4
      add a4, a6<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0x105e604, a5: 119, a6: 119, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a load by base 2, then a load by base 2
    run: |
      C.BSTART.STD FALL
      ldi [s2, 1], ->a5
      ldi [s2, 1], ->a6
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a5, ->a4
      add a4, a6, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      ldi [s2, 2], ->a5
      ldi [s2, 2], ->a6
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a5<<1, ->a4
      add a4, a6<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      ldi [s2, 3], ->a5
      ldi [s2, 3], ->a6
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a5<<2, ->a4
      add a4, a6<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      ldi [s2, 4], ->a5
      ldi [s2, 4], ->a6
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a5<<3, ->a4
      add a4, a6<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      ldi [s2, 5], ->a5
      ldi [s2, 5], ->a6
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a5<<4, ->a4
      add a4, a6<<4, ->a4
      add a4, s0<<4, ->a4
      ldi [s2, 6], ->a5
      ldi [s2, 6], ->a6
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a5<<5, ->a4
      add a4, a6<<5, ->a4
      add a4, s0<<5, ->a4
      ldi [s2, 7], ->a5
      ldi [s2, 7], ->a6
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a5<<6, ->a4
      add a4, a6<<6, ->a4
      add a4, s0<<6, ->a4
      ldi [s2, 8], ->a5
      ldi [s2, 8], ->a6
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a5<<7, ->a4
      add a4, a6<<7, ->a4
      add a4, s0<<7, ->a4
      ldi [s2, 9], ->a5
      ldi [s2, 9], ->a6
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a5<<8, ->a4
      add a4, a6<<8, ->a4
      add a4, s0<<8, ->a4
      ldi [s2, 10], ->a5
      ldi [s2, 10], ->a6
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a5<<9, ->a4
      add a4, a6<<9, ->a4
      add a4, s0<<9, ->a4
      ldi [s2, 11], ->a5
      ldi [s2, 11], ->a6
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a5<<10, ->a4
      add a4, a6<<10, ->a4
      add a4, s0<<10, ->a4
      ldi [s2, 12], ->a5
      ldi [s2, 12], ->a6
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a5<<11, ->a4
      add a4, a6<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0x105e604, a5: 119, a6: 119, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a load by base 2, then a store by base 1
    run: |
      C.BSTART.STD FALL
      ldi [s2, 1], ->a5
      sdi a2, [s1, 0]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a5, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      ldi [s2, 2], ->a5
      sdi a2, [s1, 1]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a5<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      ldi [s2, 3], ->a5
      sdi a2, [s1, 2]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a5<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      ldi [s2, 4], ->a5
      sdi a2, [s1, 3]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a5<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      ldi [s2, 5], ->a5
      sdi a2, [s1, 4]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a5<<4, ->a4
      add a4, s0<<4, ->a4
      ldi [s2, 6], ->a5
      sdi a2, [s1, 5]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a5<<5, ->a4
      add a4, s0<<5, ->a4
      ldi [s2, 7], ->a5
      sdi a2, [s1, 6]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a5<<6, ->a4
      add a4, s0<<6, ->a4
      ldi [s2, 8], ->a5
      sdi a2, [s1, 7]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a5<<7, ->a4
      add a4, s0<<7, ->a4
      ldi [s2, 9], ->a5
      sdi a2, [s1, 8]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a5<<8, ->a4
      add a4, s0<<8, ->a4
      ldi [s2, 10], ->a5
      sdi a2, [s1, 9]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a5<<9, ->a4
      add a4, s0<<9, ->a4
      ldi [s2, 11], ->a5
      sdi a2, [s1, 10]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a5<<10, ->a4
      add a4, s0<<10, ->a4
      ldi [s2, 12], ->a5
      sdi a2, [s1, 11]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a5<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0x1004889, a5: 119, a7: 0x1000, s0: 119, memory: {0x400: (0010000000000000)*4 (0000010000000000)*3 000001}}
  - name: a load by base 2, then a store by base 2
    run: |
      C.BSTART.STD FALL
      ldi [s2, 1], ->a5
      sdi a2, [s2, 1]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a5, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      ldi [s2, 2], ->a5
      sdi a2, [s2, 2]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a5<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      ldi [s2, 3], ->a5
      sdi a2, [s2, 3]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a5<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      ldi [s2, 4], ->a5
      sdi a2, [s2, 4]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a5<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      ldi [s2, 5], ->a5
      sdi a2, [s2, 5]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a5<<4, ->a4
      add a4, s0<<4, ->a4
      ldi [s2, 6], ->a5
      sdi a2, [s2, 6]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a5<<5, ->a4
      add a4, s0<<5, ->a4
      ldi [s2, 7], ->a5
      sdi a2, [s2, 7]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a5<<6, ->a4
      add a4, s0<<6, ->a4
      ldi [s2, 8], ->a5
      sdi a2, [s2, 8]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a5<<7, ->a4
      add a4, s0<<7, ->a4
      ldi [s2, 9], ->a5
      sdi a2, [s2, 9]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a5<<8, ->a4
      add a4, s0<<8, ->a4
      ldi [s2, 10], ->a5
      sdi a2, [s2, 10]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a5<<9, ->a4
      add a4, s0<<9, ->a4
      ldi [s2, 11], ->a5
      sdi a2, [s2, 11]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a5<<10, ->a4
      add a4, s0<<10, ->a4
      ldi [s2, 12], ->a5
      sdi a2, [s2, 12]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a5<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0x1004889, a5: 119, a7: 0x1000, s0: 119, memory: {0x400: (0010000000000000)*4 (0000010000000000)*3 000001}}
  - name: a load by base 2, then a store back by base 1
    run: |
      C.BSTART.STD FALL
      ldi [s2, 1], ->a5
      sdi a0, [s1, 0]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a5, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      ldi [s2, 2], ->a5
      sdi a0, [s1, 1]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a5<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      ldi [s2, 3], ->a5
      sdi a0, [s1, 2]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a5<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      ldi [s2, 4], ->a5
      sdi a0, [s1, 3]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a5<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      ldi [s2, 5], ->a5
      sdi a0, [s1, 4]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a5<<4, ->a4
      add a4, s0<<4, ->a4
      ldi [s2, 6], ->a5
      sdi a0, [s1, 5]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a5<<5, ->a4
      add a4, s0<<5, ->a4
      ldi [s2, 7], ->a5
      sdi a0, [s1, 6]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a5<<6, ->a4
      add a4, s0<<6, ->a4
      ldi [s2, 8], ->a5
      sdi a0, [s1, 7]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a5<<7, ->a4
      add a4, s0<<7, ->a4
      ldi [s2, 9], ->a5
      (sdi a0, [s1, 8])*2
      ldi [s1, 8], ->s0
      add a4, a5<<8, ->a4
      add a4, s0<<8, ->a4
      ldi [s2, 10], ->a5
      (sdi a0, [s1, 9])*2
      ldi [s2, 10], ->s0
      add a4, a5<<9, ->a4
      add a4, s0<<9, ->a4
      ldi [s2, 11], ->a5
      sdi a0, [s1, 10]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a5<<10, ->a4
      add a4, s0<<10, ->a4
      ldi [s2, 12], ->a5
      sdi a0, [s1, 11]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a5<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xfe767b, a5: 119, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a load by base 2, then a store back by base 2
    run: |
      C.BSTART.STD FALL
      ldi [s2, 1], ->a5
      sdi a0, [s2, 1]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a5, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      ldi [s2, 2], ->a5
      sdi a0, [s2, 2]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a5<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      ldi [s2, 3], ->a5
      sdi a0, [s2, 3]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a5<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      ldi [s2, 4], ->a5
      sdi a0, [s2, 4]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a5<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      ldi [s2, 5], ->a5
      sdi a0, [s2, 5]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a5<<4, ->a4
      add a4, s0<<4, ->a4
      ldi [s2, 6], ->a5
      sdi a0, [s2, 6]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a5<<5, ->a4
      add a4, s0<<5, ->a4
      ldi [s2, 7], ->a5
      sdi a0, [s2, 7]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a5<<6, ->a4
      add a4, s0<<6, ->a4
      ldi [s2, 8], ->a5
      sdi a0, [s2, 8]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a5<<7, ->a4
      add a4, s0<<7, ->a4
      ldi [s2, 9], ->a5
      sdi a0, [s2, 9]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a5<<8, ->a4
      add a4, s0<<8, ->a4
      ldi [s2, 10], ->a5
      sdi a0, [s2, 10]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a5<<9, ->a4
      add a4, s0<<9, ->a4
      ldi [s2, 11], ->a5
      (sdi a0, [s2, 11])*2
      ldi [s1, 10], ->s0
      add a4, a5<<10, ->a4
      add a4, s0<<10, ->a4
      ldi [s2, 12], ->a5
      (sdi a0, [s2, 12])*2
      ldi [s2, 12], ->s0
      add a4, a5<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xfe767b, a5: 119, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a store by base 1, then a load by base 1
    run: |
      C.BSTART.STD FALL
      sdi a1, [s1, 0]
      ldi [s1, 0], ->a6
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a6, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a1, [s1, 1]
      ldi [s1, 1], ->a6
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a6<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a1, [s1, 2]
      ldi [s1, 2], ->a6
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a6<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a1, [s1, 3]
      ldi [s1, 3], ->a6
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a6<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a1, [s1, 4]
      ldi [s1, 4], ->a6
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a6<<4, ->a4
      add a4, s0<<4, ->a4
      sdi a1, [s1, 5]
      ldi [s1, 5], ->a6
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a6<<5, ->a4
      add a4, s0<<5, ->a4
      sdi a1, [s1, 6]
      ldi [s1, 6], ->a6
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a6<<6, ->a4
      add a4, s0<<6, ->a4
      sdi a1, [s1, 7]
      ldi [s1, 7], ->a6
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a6<<7, ->a4
      add a4, s0<<7, ->a4
      sdi a1, [s1, 8]
      ldi [s1, 8], ->a6
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a6<<8, ->a4
      add a4, s0<<8, ->a4
      sdi a1, [s1, 9]
      ldi [s1, 9], ->a6
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a6<<9, ->a4
      add a4, s0<<9, ->a4
      sdi a1, [s1, 10]
      ldi [s1, 10], ->a6
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a6<<10, ->a4
      add a4, s0<<10, ->a4
      sdi a1, [s1, 11]
      ldi [s1, 11], ->a6
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a6<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0x1071600, a6: 0x100, a7: 0x100, s0: 119, memory: {0x400: (0001000000000000)*4 (0000010000000000)*3 000001}}
  - name: a store by base 1, then a load by base 2
    run: |
      C.BSTART.STD FALL
      sdi a1, [s1, 0]
      ldi [s2, 1], ->a6
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a6, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a1, [s1, 1]
      ldi [s2, 2], ->a6
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a6<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a1, [s1, 2]
      ldi [s2, 3], ->a6
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a6<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a1, [s1, 3]
      ldi [s2, 4], ->a6
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a6<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a1, [s1, 4]
      ldi [s2, 5], ->a6
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a6<<4, ->a4
      add a4, s0<<4, ->a4
      sdi a1, [s1, 5]
      ldi [s2, 6], ->a6
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a6<<5, ->a4
      add a4, s0<<5, ->a4
      sdi a1, [s1, 6]
      ldi [s2, 7], ->a6
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a6<<6, ->a4
      add a4, s0<<6, ->a4
      sdi a1, [s1, 7]
      ldi [s2, 8], ->a6
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a6<<7, ->a4
      add a4, s0<<7, ->a4
      sdi a1, [s1, 8]
      ldi [s2, 9], ->a6
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a6<<8, ->a4
      add a4, s0<<8, ->a4
      sdi a1, [s1, 9]
      ldi [s2, 10], ->a6
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a6<<9, ->a4
      add a4, s0<<9, ->a4
      sdi a1, [s1, 10]
      ldi [s2, 11], ->a6
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a6<<10, ->a4
      add a4, s0<<10, ->a4
      sdi a1, [s1, 11]
      ldi [s2, 12], ->a6
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a6<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0x1071600, a6: 0x100, a7: 0x100, s0: 119, memory: {0x400: (0001000000000000)*4 (0000010000000000)*3 000001}}
  - name: a store by base 1, then a store by base 1
    run: |
      C.BSTART.STD FALL
      sdi a1, [s1, 0]
      sdi a2, [s1, 0]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a1, [s1, 1]
      sdi a2, [s1, 1]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a1, [s1, 2]
      sdi a2, [s1, 2]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a1, [s1, 3]
      sdi a2, [s1, 3]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a1, [s1, 4]
      sdi a2, [s1, 4]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a1, [s1, 5]
      sdi a2, [s1, 5]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a1, [s1, 6]
      sdi a2, [s1, 6]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a1, [s1, 7]
      sdi a2, [s1, 7]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a1, [s1, 8]
      sdi a2, [s1, 8]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a1, [s1, 9]
      sdi a2, [s1, 9]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a1, [s1, 10]
      sdi a2, [s1, 10]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a1, [s1, 11]
      sdi a2, [s1, 11]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
  - name: a store by base 1, then a store by base 2
    run: |
      C.BSTART.STD FALL
      sdi a1, [s1, 0]
      sdi a2, [s2, 1]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a1, [s1, 1]
      sdi a2, [s2, 2]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a1, [s1, 2]
      sdi a2, [s2, 3]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a1, [s1, 3]
      sdi a2, [s2, 4]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a1, [s1, 4]
      sdi a2, [s2, 5]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a1, [s1, 5]
      sdi a2, [s2, 6]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a1, [s1, 6]
      sdi a2, [s2, 7]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a1, [s1, 7]
      sdi a2, [s2, 8]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a1, [s1, 8]
      sdi a2, [s2, 9]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a1, [s1, 9]
      sdi a2, [s2, 10]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a1, [s1, 10]
      sdi a2, [s2, 11]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a1, [s1, 11]
      sdi a2, [s2, 12]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
  - name: a store by base 1, then a store back by base 1
    run: |
      C.BSTART.STD FALL
      sdi a1, [s1, 0]
      sdi a0, [s1, 0]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a1, [s1, 1]
      sdi a0, [s1, 1]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a1, [s1, 2]
      sdi a0, [s1, 2]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a1, [s1, 3]
      sdi a0, [s1, 3]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a1, [s1, 4]
      sdi a0, [s1, 4]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a1, [s1, 5]
      sdi a0, [s1, 5]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a1, [s1, 6]
      sdi a0, [s1, 6]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a1, [s1, 7]
      sdi a0, [s1, 7]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a1, [s1, 8]
      (sdi a0, [s1, 8])*2
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a1, [s1, 9]
      (sdi a0, [s1, 9])*2
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a1, [s1, 10]
      sdi a0, [s1, 10]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a1, [s1, 11]
      sdi a0, [s1, 11]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xf706f2, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a store by base 1, then a store back by base 2
    run: |
      C.BSTART.STD FALL
      sdi a1, [s1, 0]
      sdi a0, [s2, 1]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a1, [s1, 1]
      sdi a0, [s2, 2]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a1, [s1, 2]
      sdi a0, [s2, 3]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a1, [s1, 3]
      sdi a0, [s2, 4]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a1, [s1, 4]
      sdi a0, [s2, 5]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a1, [s1, 5]
      sdi a0, [s2, 6]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a1, [s1, 6]
      sdi a0, [s2, 7]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a1, [s1, 7]
      sdi a0, [s2, 8]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a1, [s1, 8]
      sdi a0, [s2, 9]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a1, [s1, 9]
      sdi a0, [s2, 10]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a1, [s1, 10]
      (sdi a0, [s2, 11])*2
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a1, [s1, 11]
      (sdi a0, [s2, 12])*2
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xf706f2, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a store by base 2, then a load by base 1
    run: |
      C.BSTART.STD FALL
      sdi a1, [s2, 1]
      ldi [s1, 0], ->a6
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a6, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a1, [s2, 2]
      ldi [s1, 1], ->a6
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a6<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a1, [s2, 3]
      ldi [s1, 2], ->a6
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a6<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a1, [s2, 4]
      ldi [s1, 3], ->a6
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a6<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a1, [s2, 5]
      ldi [s1, 4], ->a6
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a6<<4, ->a4
      add a4, s0<<4, ->a4
      sdi a1, [s2, 6]
      ldi [s1, 5], ->a6
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a6<<5, ->a4
      add a4, s0<<5, ->a4
      sdi a1, [s2, 7]
      ldi [s1, 6], ->a6
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a6<<6, ->a4
      add a4, s0<<6, ->a4
      sdi a1, [s2, 8]
      ldi [s1, 7], ->a6
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a6<<7, ->a4
      add a4, s0<<7, ->a4
      sdi a1, [s2, 9]
      ldi [s1, 8], ->a6
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a6<<8, ->a4
      add a4, s0<<8, ->a4
      sdi a1, [s2, 10]
      ldi [s1, 9], ->a6
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a6<<9, ->a4
      add a4, s0<<9, ->a4
      sdi a1, [s2, 11]
      ldi [s1, 10], ->a6
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a6<<10, ->a4
      add a4, s0<<10, ->a4
      sdi a1, [s2, 12]
      ldi [s1, 11], ->a6
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a6<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0x1071600, a6: 0x100, a7: 0x100, s0: 119, memory: {0x400: (0001000000000000)*4 (0000010000000000)*3 000001}}
  - name: a store by base 2, then a load by base 2
    run: |
      C.BSTART.STD FALL
      sdi a1, [s2, 1]
      ldi [s2, 1], ->a6
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a6, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a1, [s2, 2]
      ldi [s2, 2], ->a6
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a6<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a1, [s2, 3]
      ldi [s2, 3], ->a6
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a6<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a1, [s2, 4]
      ldi [s2, 4], ->a6
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a6<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a1, [s2, 5]
      ldi [s2, 5], ->a6
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a6<<4, ->a4
      add a4, s0<<4, ->a4
      sdi a1, [s2, 6]
      ldi [s2, 6], ->a6
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a6<<5, ->a4
      add a4, s0<<5, ->a4
      sdi a1, [s2, 7]
      ldi [s2, 7], ->a6
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a6<<6, ->a4
      add a4, s0<<6, ->a4
      sdi a1, [s2, 8]
      ldi [s2, 8], ->a6
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a6<<7, ->a4
      add a4, s0<<7, ->a4
      sdi a1, [s2, 9]
      ldi [s2, 9], ->a6
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a6<<8, ->a4
      add a4, s0<<8, ->a4
      sdi a1, [s2, 10]
      ldi [s2, 10], ->a6
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a6<<9, ->a4
      add a4, s0<<9, ->a4
      sdi a1, [s2, 11]
      ldi [s2, 11], ->a6
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a6<<10, ->a4
      add a4, s0<<10, ->a4
      sdi a1, [s2, 12]
      ldi [s2, 12], ->a6
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a6<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0x1071600, a6: 0x100, a7: 0x100, s0: 119, memory: {0x400: (0001000000000000)*4 (0000010000000000)*3 000001}}
  - name: a store by base 2, then a store by base 1
    run: |
      C.BSTART.STD FALL
      sdi a1, [s2, 1]
      sdi a2, [s1, 0]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a1, [s2, 2]
      sdi a2, [s1, 1]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a1, [s2, 3]
      sdi a2, [s1, 2]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a1, [s2, 4]
      sdi a2, [s1, 3]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a1, [s2, 5]
      sdi a2, [s1, 4]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a1, [s2, 6]
      sdi a2, [s1, 5]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a1, [s2, 7]
      sdi a2, [s1, 6]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a1, [s2, 8]
      sdi a2, [s1, 7]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a1, [s2, 9]
      sdi a2, [s1, 8]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a1, [s2, 10]
      sdi a2, [s1, 9]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a1, [s2, 11]
      sdi a2, [s1, 10]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a1, [s2, 12]
      sdi a2, [s1, 11]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
  - name: a store by base 2, then a store by base 2
    run: |
      C.BSTART.STD FALL
      sdi a1, [s2, 1]
      sdi a2, [s2, 1]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a1, [s2, 2]
      sdi a2, [s2, 2]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a1, [s2, 3]
      sdi a2, [s2, 3]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a1, [s2, 4]
      sdi a2, [s2, 4]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a1, [s2, 5]
      sdi a2, [s2, 5]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a1, [s2, 6]
      sdi a2, [s2, 6]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a1, [s2, 7]
      sdi a2, [s2, 7]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a1, [s2, 8]
      sdi a2, [s2, 8]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a1, [s2, 9]
      sdi a2, [s2, 9]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a1, [s2, 10]
      sdi a2, [s2, 10]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a1, [s2, 11]
      sdi a2, [s2, 11]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a1, [s2, 12]
      sdi a2, [s2, 12]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
  - name: a store by base 2, then a store back by base 1
    run: |
      C.BSTART.STD FALL
      sdi a1, [s2, 1]
      sdi a0, [s1, 0]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a1, [s2, 2]
      sdi a0, [s1, 1]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a1, [s2, 3]
      sdi a0, [s1, 2]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a1, [s2, 4]
      sdi a0, [s1, 3]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a1, [s2, 5]
      sdi a0, [s1, 4]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a1, [s2, 6]
      sdi a0, [s1, 5]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a1, [s2, 7]
      sdi a0, [s1, 6]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a1, [s2, 8]
      sdi a0, [s1, 7]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a1, [s2, 9]
      (sdi a0, [s1, 8])*2
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a1, [s2, 10]
      (sdi a0, [s1, 9])*2
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a1, [s2, 11]
      sdi a0, [s1, 10]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a1, [s2, 12]
      sdi a0, [s1, 11]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xf706f2, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a store by base 2, then a store back by base 2
    run: |
      C.BSTART.STD FALL
      sdi a1, [s2, 1]
      sdi a0, [s2, 1]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a1, [s2, 2]
      sdi a0, [s2, 2]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a1, [s2, 3]
      sdi a0, [s2, 3]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a1, [s2, 4]
      sdi a0, [s2, 4]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a1, [s2, 5]
      sdi a0, [s2, 5]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a1, [s2, 6]
      sdi a0, [s2, 6]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a1, [s2, 7]
      sdi a0, [s2, 7]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a1, [s2, 8]
      sdi a0, [s2, 8]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a1, [s2, 9]
      sdi a0, [s2, 9]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a1, [s2, 10]
      sdi a0, [s2, 10]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a1, [s2, 11]
      (sdi a0, [s2, 11])*2
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a1, [s2, 12]
      (sdi a0, [s2, 12])*2
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xf706f2, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a store back by base 1, then a load by base 1
    run: |
      C.BSTART.STD FALL
      sdi a0, [s1, 0]
      ldi [s1, 0], ->a6
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a6, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a0, [s1, 1]
      ldi [s1, 1], ->a6
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a6<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a0, [s1, 2]
      ldi [s1, 2], ->a6
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a6<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a0, [s1, 3]
      ldi [s1, 3], ->a6
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a6<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a0, [s1, 4]
      ldi [s1, 4], ->a6
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a6<<4, ->a4
      add a4, s0<<4, ->a4
      sdi a0, [s1, 5]
      ldi [s1, 5], ->a6
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a6<<5, ->a4
      add a4, s0<<5, ->a4
      sdi a0, [s1, 6]
      ldi [s1, 6], ->a6
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a6<<6, ->a4
      add a4, s0<<6, ->a4
      sdi a0, [s1, 7]
      ldi [s1, 7], ->a6
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a6<<7, ->a4
      add a4, s0<<7, ->a4
      sdi a0, [s1, 8]
      ldi [s1, 8], ->a6
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a6<<8, ->a4
      add a4, s0<<8, ->a4
      sdi a0, [s1, 9]
      ldi [s1, 9], ->a6
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a6<<9, ->a4
      add a4, s0<<9, ->a4
      sdi a0, [s1, 10]
      ldi [s1, 10], ->a6
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a6<<10, ->a4
      add a4, s0<<10, ->a4
      sdi a0, [s1, 11]
      ldi [s1, 11], ->a6
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a6<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xfe767b, a6: 119, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a store back by base 1, then a load by base 2
    run: |
      C.BSTART.STD FALL
      sdi a0, [s1, 0]
      ldi [s2, 1], ->a6
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a6, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a0, [s1, 1]
      ldi [s2, 2], ->a6
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a6<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a0, [s1, 2]
      ldi [s2, 3], ->a6
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a6<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a0, [s1, 3]
      ldi [s2, 4], ->a6
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a6<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a0, [s1, 4]
      ldi [s2, 5], ->a6
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a6<<4, ->a4
      add a4, s0<<4, ->a4
      sdi a0, [s1, 5]
      ldi [s2, 6], ->a6
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a6<<5, ->a4
      add a4, s0<<5, ->a4
      sdi a0, [s1, 6]
      ldi [s2, 7], ->a6
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a6<<6, ->a4
      add a4, s0<<6, ->a4
      sdi a0, [s1, 7]
      ldi [s2, 8], ->a6
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a6<<7, ->a4
      add a4, s0<<7, ->a4
      sdi a0, [s1, 8]
      ldi [s2, 9], ->a6
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a6<<8, ->a4
      add a4, s0<<8, ->a4
      sdi a0, [s1, 9]
      ldi [s2, 10], ->a6
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a6<<9, ->a4
      add a4, s0<<9, ->a4
      sdi a0, [s1, 10]
      ldi [s2, 11], ->a6
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a6<<10, ->a4
      add a4, s0<<10, ->a4
      sdi a0, [s1, 11]
      ldi [s2, 12], ->a6
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a6<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xfe767b, a6: 119, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a store back by base 1, then a store by base 1
    run: |
      C.BSTART.STD FALL
      sdi a0, [s1, 0]
      sdi a2, [s1, 0]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a0, [s1, 1]
      sdi a2, [s1, 1]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a0, [s1, 2]
      sdi a2, [s1, 2]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a0, [s1, 3]
      sdi a2, [s1, 3]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a0, [s1, 4]
      sdi a2, [s1, 4]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a0, [s1, 5]
      sdi a2, [s1, 5]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a0, [s1, 6]
      sdi a2, [s1, 6]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a0, [s1, 7]
      sdi a2, [s1, 7]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a0, [s1, 8]
      sdi a2, [s1, 8]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a0, [s1, 9]
      sdi a2, [s1, 9]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a0, [s1, 10]
      sdi a2, [s1, 10]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a0, [s1, 11]
      sdi a2, [s1, 11]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
  - name: a store back by base 1, then a store by base 2
    run: |
      C.BSTART.STD FALL
      sdi a0, [s1, 0]
      sdi a2, [s2, 1]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a0, [s1, 1]
      sdi a2, [s2, 2]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a0, [s1, 2]
      sdi a2, [s2, 3]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a0, [s1, 3]
      sdi a2, [s2, 4]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a0, [s1, 4]
      sdi a2, [s2, 5]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a0, [s1, 5]
      sdi a2, [s2, 6]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a0, [s1, 6]
      sdi a2, [s2, 7]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a0, [s1, 7]
      sdi a2, [s2, 8]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a0, [s1, 8]
      sdi a2, [s2, 9]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a0, [s1, 9]
      sdi a2, [s2, 10]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a0, [s1, 10]
      sdi a2, [s2, 11]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a0, [s1, 11]
      sdi a2, [s2, 12]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
  - name: a store back by base 1, then a store back by base 1
    run: |
      C.BSTART.STD FALL
      (sdi a0, [s1, 0])*2
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      (sdi a0, [s1, 1])*2
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      (sdi a0, [s1, 2])*2
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      (sdi a0, [s1, 3])*2
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      (sdi a0, [s1, 4])*2
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      (sdi a0, [s1, 5])*2
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      (sdi a0, [s1, 6])*2
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      (sdi a0, [s1, 7])*2
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      (sdi a0, [s1, 8])*3
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      (sdi a0, [s1, 9])*3
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      (sdi a0, [s1, 10])*2
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      (sdi a0, [s1, 11])*2
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xf706f2, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a store back by base 1, then a store back by base 2
    run: |
      C.BSTART.STD FALL
      sdi a0, [s1, 0]
      sdi a0, [s2, 1]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a0, [s1, 1]
      sdi a0, [s2, 2]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a0, [s1, 2]
      sdi a0, [s2, 3]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a0, [s1, 3]
      sdi a0, [s2, 4]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a0, [s1, 4]
      sdi a0, [s2, 5]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a0, [s1, 5]
      sdi a0, [s2, 6]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a0, [s1, 6]
      sdi a0, [s2, 7]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a0, [s1, 7]
      sdi a0, [s2, 8]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a0, [s1, 8]
      sdi a0, [s2, 9]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a0, [s1, 9]
      sdi a0, [s2, 10]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a0, [s1, 10]
      (sdi a0, [s2, 11])*2
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a0, [s1, 11]
      (sdi a0, [s2, 12])*2
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xf706f2, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a store back by base 2, then a load by base 1
    run: |
      C.BSTART.STD FALL
      sdi a0, [s2, 1]
      ldi [s1, 0], ->a6
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a6, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a0, [s2, 2]
      ldi [s1, 1], ->a6
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a6<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a0, [s2, 3]
      ldi [s1, 2], ->a6
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a6<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a0, [s2, 4]
      ldi [s1, 3], ->a6
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a6<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a0, [s2, 5]
      ldi [s1, 4], ->a6
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a6<<4, ->a4
      add a4, s0<<4, ->a4
      sdi a0, [s2, 6]
      ldi [s1, 5], ->a6
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a6<<5, ->a4
      add a4, s0<<5, ->a4
      sdi a0, [s2, 7]
      ldi [s1, 6], ->a6
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a6<<6, ->a4
      add a4, s0<<6, ->a4
      sdi a0, [s2, 8]
      ldi [s1, 7], ->a6
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a6<<7, ->a4
      add a4, s0<<7, ->a4
      sdi a0, [s2, 9]
      ldi [s1, 8], ->a6
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a6<<8, ->a4
      add a4, s0<<8, ->a4
      sdi a0, [s2, 10]
      ldi [s1, 9], ->a6
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a6<<9, ->a4
      add a4, s0<<9, ->a4
      sdi a0, [s2, 11]
      ldi [s1, 10], ->a6
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a6<<10, ->a4
      add a4, s0<<10, ->a4
      sdi a0, [s2, 12]
      ldi [s1, 11], ->a6
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a6<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xfe767b, a6: 119, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a store back by base 2, then a load by base 2
    run: |
      C.BSTART.STD FALL
      sdi a0, [s2, 1]
      ldi [s2, 1], ->a6
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a6, ->a4
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a0, [s2, 2]
      ldi [s2, 2], ->a6
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a6<<1, ->a4
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a0, [s2, 3]
      ldi [s2, 3], ->a6
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a6<<2, ->a4
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a0, [s2, 4]
      ldi [s2, 4], ->a6
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a6<<3, ->a4
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a0, [s2, 5]
      ldi [s2, 5], ->a6
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, a6<<4, ->a4
      add a4, s0<<4, ->a4
      sdi a0, [s2, 6]
      ldi [s2, 6], ->a6
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, a6<<5, ->a4
      add a4, s0<<5, ->a4
      sdi a0, [s2, 7]
      ldi [s2, 7], ->a6
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, a6<<6, ->a4
      add a4, s0<<6, ->a4
      sdi a0, [s2, 8]
      ldi [s2, 8], ->a6
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, a6<<7, ->a4
      add a4, s0<<7, ->a4
      sdi a0, [s2, 9]
      ldi [s2, 9], ->a6
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, a6<<8, ->a4
      add a4, s0<<8, ->a4
      sdi a0, [s2, 10]
      ldi [s2, 10], ->a6
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, a6<<9, ->a4
      add a4, s0<<9, ->a4
      sdi a0, [s2, 11]
      ldi [s2, 11], ->a6
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, a6<<10, ->a4
      add a4, s0<<10, ->a4
      sdi a0, [s2, 12]
      ldi [s2, 12], ->a6
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, a6<<11, ->a4
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xfe767b, a6: 119, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a store back by base 2, then a store by base 1
    run: |
      C.BSTART.STD FALL
      sdi a0, [s2, 1]
      sdi a2, [s1, 0]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a0, [s2, 2]
      sdi a2, [s1, 1]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a0, [s2, 3]
      sdi a2, [s1, 2]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a0, [s2, 4]
      sdi a2, [s1, 3]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a0, [s2, 5]
      sdi a2, [s1, 4]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a0, [s2, 6]
      sdi a2, [s1, 5]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a0, [s2, 7]
      sdi a2, [s1, 6]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a0, [s2, 8]
      sdi a2, [s1, 7]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a0, [s2, 9]
      sdi a2, [s1, 8]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a0, [s2, 10]
      sdi a2, [s1, 9]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a0, [s2, 11]
      sdi a2, [s1, 10]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a0, [s2, 12]
      sdi a2, [s1, 11]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
  - name: a store back by base 2, then a store by base 2
    run: |
      C.BSTART.STD FALL
      sdi a0, [s2, 1]
      sdi a2, [s2, 1]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a0, [s2, 2]
      sdi a2, [s2, 2]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a0, [s2, 3]
      sdi a2, [s2, 3]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a0, [s2, 4]
      sdi a2, [s2, 4]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a0, [s2, 5]
      sdi a2, [s2, 5]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a0, [s2, 6]
      sdi a2, [s2, 6]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a0, [s2, 7]
      sdi a2, [s2, 7]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a0, [s2, 8]
      sdi a2, [s2, 8]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a0, [s2, 9]
      sdi a2, [s2, 9]
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a0, [s2, 10]
      sdi a2, [s2, 10]
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a0, [s2, 11]
      sdi a2, [s2, 11]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a0, [s2, 12]
      sdi a2, [s2, 12]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
  - name: a store back by base 2, then a store back by base 1
    run: |
      C.BSTART.STD FALL
      sdi a0, [s2, 1]
      sdi a0, [s1, 0]
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      sdi a0, [s2, 2]
      sdi a0, [s1, 1]
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      sdi a0, [s2, 3]
      sdi a0, [s1, 2]
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      sdi a0, [s2, 4]
      sdi a0, [s1, 3]
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      sdi a0, [s2, 5]
      sdi a0, [s1, 4]
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      sdi a0, [s2, 6]
      sdi a0, [s1, 5]
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      sdi a0, [s2, 7]
      sdi a0, [s1, 6]
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      sdi a0, [s2, 8]
      sdi a0, [s1, 7]
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      sdi a0, [s2, 9]
      (sdi a0, [s1, 8])*2
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      sdi a0, [s2, 10]
      (sdi a0, [s1, 9])*2
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      sdi a0, [s2, 11]
      sdi a0, [s1, 10]
      sdi a0, [s2, 11]
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      sdi a0, [s2, 12]
      sdi a0, [s1, 11]
      sdi a0, [s2, 12]
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xf706f2, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
  - name: a store back by base 2, then a store back by base 2
    run: |
      C.BSTART.STD FALL
      (sdi a0, [s2, 1])*2
      ldi [s1, 0], ->a7
      ldi [s1, 0], ->s0
      add a4, a7, ->a4
      add a4, s0, ->a4
      (sdi a0, [s2, 2])*2
      ldi [s1, 1], ->a7
      ldi [s2, 2], ->s0
      add a4, a7<<1, ->a4
      add a4, s0<<1, ->a4
      (sdi a0, [s2, 3])*2
      ldi [s2, 3], ->a7
      ldi [s1, 2], ->s0
      add a4, a7<<2, ->a4
      add a4, s0<<2, ->a4
      (sdi a0, [s2, 4])*2
      ldi [s2, 4], ->a7
      ldi [s2, 4], ->s0
      add a4, a7<<3, ->a4
      add a4, s0<<3, ->a4
      (sdi a0, [s2, 5])*2
      sdi a3, [s1, 4]
      ldi [s1, 4], ->s0
      add a4, s0<<4, ->a4
      (sdi a0, [s2, 6])*2
      sdi a3, [s1, 5]
      ldi [s2, 6], ->s0
      add a4, s0<<5, ->a4
      (sdi a0, [s2, 7])*2
      sdi a3, [s2, 7]
      ldi [s1, 6], ->s0
      add a4, s0<<6, ->a4
      (sdi a0, [s2, 8])*2
      sdi a3, [s2, 8]
      ldi [s2, 8], ->s0
      add a4, s0<<7, ->a4
      (sdi a0, [s2, 9])*2
      sdi a0, [s1, 8]
      ldi [s1, 8], ->s0
      add a4, s0<<8, ->a4
      (sdi a0, [s2, 10])*2
      sdi a0, [s1, 9]
      ldi [s2, 10], ->s0
      add a4, s0<<9, ->a4
      (sdi a0, [s2, 11])*3
      ldi [s1, 10], ->s0
      add a4, s0<<10, ->a4
      (sdi a0, [s2, 12])*3
      ldi [s2, 12], ->s0
      add a4, s0<<11, ->a4
      C.BSTOP
    expect: {a4: 0xf706f2, a7: 119, s0: 119, memory: {0x420: (0000010000000000)*3 000001}}
