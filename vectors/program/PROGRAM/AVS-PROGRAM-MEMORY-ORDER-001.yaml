id: AVS-PROGRAM-MEMORY-ORDER-001
summary: "PROGRAM: access order, reservation order, there and back"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x400}
run: |
  C.BSTART.STD FALL
  lr.d [a1], ->zero
  ldi [a0, 0], ->a2
  sc.d a0, [a1], ->a3
  lr.d [a5], ->zero
  ldi [a4, 0], ->a6
  (addi x3, 1, ->x3)*2
  sc.d a4, [a5], ->a7
  lr.d [s1], ->zero
  (addi x3, 1, ->x3)*3
  ldi [s0, 0], ->s2
  sc.d s0, [s1], ->s3
  C.BSTOP
expect: {a3: 0, a7: 0, s3: 0, x3: 5, memory: {0x400: 1004, 0x480: 9004, 0x500: 1005}}
cases:
- rule: Accesses to one place take effect in program order, whichever units make them
  cases:
  - name: a load, then a store, at 1 to 4
    given: {a2: 0xc2000000cf, a3: 0x440, a5: 0xa600000019, a6: 0x480, s0: 0x410000004f, s1: 0x4c0, s3: 0xe200000053, memory: {0x400: 67dd99ca370c, 0x440: 76824e8c5f0c, 0x480: 71b32f23bc08, 0x4c0: 67a198323102}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      sdi a2, [a0, 0]
      ldi [a3, 0], ->a4
      addi x3, 1, ->x3
      sdi a5, [a3, 0]
      ldi [a6, 0], ->a7
      (addi x3, 1, ->x3)*2
      sdi s0, [a6, 0]
      ldi [s1, 0], ->s2
      (addi x3, 1, ->x3)*3
      sdi s3, [s1, 0]
      C.BSTOP
    expect: {a1: 0xc37ca99dd67, a4: 0xc5f8c4e8276, a7: 0x8bc232fb371, s2: 0x2313298a167, x3: 6, memory: {0x400: cf000000c200, 0x440: 19000000a600, 0x480: 4f0000004100, 0x4c0: 53000000e200}}
  - name: a load, then a store, at 5 to 8
    given: {a2: 0x61000000e4, a3: 0x440, a5: 0x2c00000054, a6: 0x480, s0: 0xff000000ec, s1: 0x4c0, s3: 0x90000000ec, memory: {0x400: 8c8702c26b08, 0x440: 7165a7604802, 0x480: 931c6097750b, 0x4c0: eb0a5c2c0e0a}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      (addi x3, 1, ->x3)*4
      sdi a2, [a0, 0]
      ldi [a3, 0], ->a4
      (addi x3, 1, ->x3)*5
      sdi a5, [a3, 0]
      ldi [a6, 0], ->a7
      (addi x3, 1, ->x3)*6
      sdi s0, [a6, 0]
      ldi [s1, 0], ->s2
      (addi x3, 1, ->x3)*7
      sdi s3, [s1, 0]
      C.BSTOP
    expect: {a1: 0x86bc202878c, a4: 0x24860a76571, a7: 0xb7597601c93, s2: 0xa0e2c5c0aeb, x3: 22, memory: {0x400: e40000006100, 0x440: 540000002c00, 0x480: ec000000ff00, 0x4c0: ec0000009000}}
  - name: a load, then an atomic, at 1 to 4
    given: {a2: 3, a4: 0x440, a7: 0x480, s2: 0x4c0, memory: {0x400: 3d8a95f44103, 0x440: a25a94bca002, 0x480: 4ea9c4b6f704, 0x4c0: 83ce9d0de701}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      ld.add [a0], a2, ->a3
      ldi [a4, 0], ->a5
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      ldi [a7, 0], ->s0
      (addi x3, 1, ->x3)*2
      ld.add [a7], a2, ->s1
      ldi [s2, 0], ->s3
      (addi x3, 1, ->x3)*3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a1: 0x341f4958a3d, a3: 0x341f4958a3d, a5: 0x2a0bc945aa2, a6: 0x2a0bc945aa2, s0: 0x4f7b6c4a94e, s1: 0x4f7b6c4a94e, s3: 0x1e70d9dce83, s4: 0x1e70d9dce83, x3: 6, memory: {0x400: 40, 0x440: a5, 0x480: 51, 0x4c0: 86}}
  - name: a load, then an atomic, at 5 to 8
    given: {a2: 3, a4: 0x440, a7: 0x480, s2: 0x4c0, memory: {0x400: c3ea7c83d209, 0x440: 49083e353f0d, 0x480: 0cd0e8671905, 0x4c0: 54375cef7b0e}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      (addi x3, 1, ->x3)*4
      ld.add [a0], a2, ->a3
      ldi [a4, 0], ->a5
      (addi x3, 1, ->x3)*5
      ld.add [a4], a2, ->a6
      ldi [a7, 0], ->s0
      (addi x3, 1, ->x3)*6
      ld.add [a7], a2, ->s1
      ldi [s2, 0], ->s3
      (addi x3, 1, ->x3)*7
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a1: 0x9d2837ceac3, a3: 0x9d2837ceac3, a5: 0xd3f353e0849, a6: 0xd3f353e0849, s0: 0x51967e8d00c, s1: 0x51967e8d00c, s3: 0xe7bef5c3754, s4: 0xe7bef5c3754, x3: 22, memory: {0x400: c6, 0x440: 4c, 0x480: 0f, 0x4c0: 57}}
  - name: a load, then a pair store, at 1 to 5
    given: {a2: 0x7c00000086, a3: 0x440, a5: 0x5400000057, a6: 0x480, s0: 0x20000000c5, memory: {0x400: 88b10160b008, 0x440: e3cde0c5b902, 0x480: a952e90e580d}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      hl.sdip zero, a2, [a0, -1]
      ldi [a3, 0], ->a4
      addi x3, 1, ->x3
      hl.sdip zero, a5, [a3, -1]
      ldi [a6, 0], ->a7
      (addi x3, 1, ->x3)*4
      hl.sdip zero, s0, [a6, -1]
      C.BSTOP
    expect: {a1: 0x8b06001b188, a4: 0x2b9c5e0cde3, a7: 0xd580ee952a9, x3: 5, memory: {0x400: 860000007c00, 0x440: 570000005400, 0x480: c50000002000}}
  - name: a load, then a DMA in, at 1 to 5
    given: {a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, s0: 0x540, memory: {0x400: 40079d593f0a, 0x440: 34102079f7f382db, 0x480: 6f3cbf61be07, 0x4c0: e32ec5df56dd510c, 0x500: 99e1703fa203, 0x540: 85d3b27115f28c09}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      dma [a2], a0
      ldi [a3, 0], ->a4
      addi x3, 1, ->x3
      dma [a5], a3
      ldi [a6, 0], ->a7
      (addi x3, 1, ->x3)*4
      dma [s0], a6
      C.BSTOP
    expect: {a1: 0xa3f599d0740, a4: 0x7be61bf3c6f, a7: 0x3a23f70e199, x3: 5, memory: {0x400: 34102079f7f382db, 0x480: e32ec5df56dd510c, 0x500: 85d3b27115f28c09}}
  - name: a load, then a copy in, at 1 to 5
    given: {a2: 0x440, a3: 8, a4: 0x480, a6: 0x4c0, a7: 0x500, s1: 0x540, memory: {0x400: 038d1bb25a06, 0x440: 9d9a8bffe3e8a64a, 0x480: 3ee5d11f2702, 0x4c0: 134d8aafdf830fcd, 0x500: 0ae67d8e4907, 0x540: fa936f472071d514}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      ldi [a4, 0], ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      ldi [a7, 0], ->s0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a7, s1, a3]
    expect: {a1: 0x65ab21b8d03, a5: 0x2271fd1e53e, s0: 0x7498e7de60a, x3: 5, memory: {0x400: 9d9a8bffe3e8a64a, 0x480: 134d8aafdf830fcd, 0x500: fa936f472071d514}}
  - name: a load, then a fill, at 1 to 5
    given: {a2: 0x85000000f3, a3: 8, a4: 0x440, a6: 0x220000004a, a7: 0x480, s1: 0xb1000000ba, memory: {0x400: a2ba7ceb490f, 0x440: a14af4c2e502, 0x480: a249f77b380c}}
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      C.BSTOP
      MSET [a0, a2, a3]
      C.BSTART.STD FALL
      ldi [a4, 0], ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a3]
      C.BSTART.STD FALL
      ldi [a7, 0], ->s0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a7, s1, a3]
    expect: {a1: 0xf49eb7cbaa2, a5: 0x2e5c2f44aa1, s0: 0xc387bf749a2, x3: 5, memory: {0x400: f3f3f3f3f3f3f3f3, 0x440: 4a4a4a4a4a4a4a4a, 0x480: babababababababa}}
  - name: a load, then a frame save, at 1 to 5
    given: {a2: 0x38000000d0, a3: 0x440, a5: 0xa7000000ce, a6: 0x480, s0: 0x780000009e, memory: {0x400: 589bcad4ef08, 0x440: d440d55e920a, 0x480: c899641a100e}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      ldi [a0, 0], ->a1
      C.BSTOP
      FENTRY [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 8, ->sp
      ldi [a3, 0], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi a6, 8, ->sp
      ldi [a6, 0], ->a7
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
    expect: {sp: 0x480, a1: 0x8efd4ca9b58, a4: 0xa925ed540d4, a7: 0xe101a6499c8, x3: 5, memory: {0x400: d00000003800, 0x440: ce000000a700, 0x480: 9e0000007800}}
  - name: a load, then a tile store, at 1 to 5
    given:
      a2: 8
      a3: 0x440
      a5: 0x480
      memory: {0x400: 2c83dc07b20d, 0x440: 1afb277d1d01, 0x480: d4fc2a8a910f}
      tiles:
        T#1: U32 | 370 385
        T#2: U32 | 400 284
        T#3: U32 | 900 115
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ldi [a3, 0], ->a4
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ldi [a5, 0], ->a6
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {a1: 0xdb207dc832c, a4: 0x11d7d27fb1a, a6: 0xf918a2afcd4, x3: 5, memory: {0x400: 720100008101, 0x440: 900100001c, 0x480: 840300007300}}
  - name: a load, then a scatter, at 1 to 5
    given:
      a2: 0x440
      a4: 0x480
      memory: {0x400: 65e5e3eb1d01, 0x440: 0303c0d64a05, 0x480: ad6f0edc9e02}
      tiles:
        T#1: U32 | 4 788
        T#2: U32 | 4 0
        T#3: U32 | 446 55
        T#4: U32 | 4 0
        T#5: U32 | 717 243
        T#6: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ldi [a2, 0], ->a3
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ldi [a4, 0], ->a5
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect: {a1: 0x11debe3e565, a3: 0x54ad6c00303, a5: 0x29edc0e6fad, x3: 5, memory: {0x400: 140300000400, 0x440: 37000000be01, 0x480: f3000000cd}}
  - name: a store, then a load, at 1 to 4
    given: {a1: 0x2100000077, a3: 0x440, a4: 0x6200000076, a6: 0x480, a7: 0x8100000094, s1: 0x4c0, s2: 0x6300000020, memory: {0x400: 9892a0c3a805, 0x440: b4b7843d2509, 0x480: a5c9d4487505, 0x4c0: 23665547080e}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      ldi [a0, 0], ->a2
      sdi a4, [a3, 0]
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      sdi a7, [a6, 0]
      (addi x3, 1, ->x3)*2
      ldi [a6, 0], ->s0
      sdi s2, [s1, 0]
      (addi x3, 1, ->x3)*3
      ldi [s1, 0], ->s3
      C.BSTOP
    expect: {a2: 0x2100000077, a5: 0x6200000076, s0: 0x8100000094, s3: 0x6300000020, x3: 6, memory: {0x400: 770000002100, 0x440: 760000006200, 0x480: 940000008100, 0x4c0: 200000006300}}
  - name: a store, then a load, at 5 to 8
    given: {a1: 0x4200000085, a3: 0x440, a4: 0xaa0000002b, a6: 0x480, a7: 0x8e000000dc, s1: 0x4c0, s2: 0x1b000000f0, memory: {0x400: acd3ed7fdb0f, 0x440: b4c592bb9c0d, 0x480: 61c9a831f405, 0x4c0: f50e6f5b530e}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      (addi x3, 1, ->x3)*4
      ldi [a0, 0], ->a2
      sdi a4, [a3, 0]
      (addi x3, 1, ->x3)*5
      ldi [a3, 0], ->a5
      sdi a7, [a6, 0]
      (addi x3, 1, ->x3)*6
      ldi [a6, 0], ->s0
      sdi s2, [s1, 0]
      (addi x3, 1, ->x3)*7
      ldi [s1, 0], ->s3
      C.BSTOP
    expect: {a2: 0x4200000085, a5: 0xaa0000002b, s0: 0x8e000000dc, s3: 0x1b000000f0, x3: 22, memory: {0x400: 850000004200, 0x440: 2b000000aa00, 0x480: dc0000008e00, 0x4c0: f00000001b00}}
  - name: a store, then a store, at 1 to 4
    given: {a1: 0x4800000051, a2: 0x9d00000052, a3: 0x440, a4: 0x690000004a, a5: 0x54000000eb, a6: 0x480, a7: 0x70000000fa, s0: 0xd100000003, s1: 0x4c0, s2: 0x7e0000002f, s3: 0xb100000003, memory: {0x400: 6c7cef596306, 0x440: f0fb18add503, 0x480: 5bb640f35b07, 0x4c0: 98cf58cd3605}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      sdi a2, [a0, 0]
      sdi a4, [a3, 0]
      addi x3, 1, ->x3
      sdi a5, [a3, 0]
      sdi a7, [a6, 0]
      (addi x3, 1, ->x3)*2
      sdi s0, [a6, 0]
      sdi s2, [s1, 0]
      (addi x3, 1, ->x3)*3
      sdi s3, [s1, 0]
      C.BSTOP
    expect: {x3: 6, memory: {0x400: 520000009d00, 0x440: eb0000005400, 0x480: 03000000d100, 0x4c0: 03000000b100}}
  - name: a store, then a store, at 5 to 8
    given: {a1: 0x30000000d2, a2: 0x50000000be, a3: 0x440, a4: 0x5000000a5, a5: 0xfd000000d2, a6: 0x480, a7: 0x860000007f, s0: 0x6e00000013, s1: 0x4c0, s2: 0xee000000b7, s3: 0xd600000056, memory: {0x400: 42f025b1b703, 0x440: d4d5c6a25b05, 0x480: 6731b8938903, 0x4c0: d21b2325af0d}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      (addi x3, 1, ->x3)*4
      sdi a2, [a0, 0]
      sdi a4, [a3, 0]
      (addi x3, 1, ->x3)*5
      sdi a5, [a3, 0]
      sdi a7, [a6, 0]
      (addi x3, 1, ->x3)*6
      sdi s0, [a6, 0]
      sdi s2, [s1, 0]
      (addi x3, 1, ->x3)*7
      sdi s3, [s1, 0]
      C.BSTOP
    expect: {x3: 22, memory: {0x400: be0000005000, 0x440: d2000000fd00, 0x480: 130000006e00, 0x4c0: 56000000d600}}
  - name: a store, then an atomic, at 1 to 4
    given: {a1: 0x1000000013, a2: 3, a4: 0x440, a5: 0x2a00000079, a7: 0x480, s0: 0xe10000002b, s2: 0x4c0, s3: 0xd600000042, memory: {0x400: 4542dd23660c, 0x440: 6006b7a7ca04, 0x480: e06255656a04, 0x4c0: 84db5952fc08}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      ld.add [a0], a2, ->a3
      sdi a5, [a4, 0]
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      sdi s0, [a7, 0]
      (addi x3, 1, ->x3)*2
      ld.add [a7], a2, ->s1
      sdi s3, [s2, 0]
      (addi x3, 1, ->x3)*3
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a3: 0x1000000013, a6: 0x2a00000079, s1: 0xe10000002b, s4: 0xd600000042, x3: 6, memory: {0x400: 160000001000, 0x440: 7c0000002a00, 0x480: 2e000000e100, 0x4c0: 45000000d600}}
  - name: a store, then an atomic, at 5 to 8
    given: {a1: 0x22000000c9, a2: 3, a4: 0x440, a5: 0x5b000000a1, a7: 0x480, s0: 0xa200000031, s2: 0x4c0, s3: 0x4400000050, memory: {0x400: 7623463b4304, 0x440: 6baf4c7f5009, 0x480: 1260bc8afc02, 0x4c0: 1d4ae896d503}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      (addi x3, 1, ->x3)*4
      ld.add [a0], a2, ->a3
      sdi a5, [a4, 0]
      (addi x3, 1, ->x3)*5
      ld.add [a4], a2, ->a6
      sdi s0, [a7, 0]
      (addi x3, 1, ->x3)*6
      ld.add [a7], a2, ->s1
      sdi s3, [s2, 0]
      (addi x3, 1, ->x3)*7
      ld.add [s2], a2, ->s4
      C.BSTOP
    expect: {a3: 0x22000000c9, a6: 0x5b000000a1, s1: 0xa200000031, s4: 0x4400000050, x3: 22, memory: {0x400: cc0000002200, 0x440: a40000005b00, 0x480: 34000000a200, 0x4c0: 530000004400}}
  - name: a store, then a pair load, at 1 to 5
    given: {a1: 0xd00000005, a3: 0x440, a4: 0xa800000080, a6: 0x480, a7: 0x8c000000ab, memory: {0x400: a74d358feb0c, 0x440: 88ebe4b93609, 0x480: 1d267fb9ce05}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      hl.ldip [a0, -1], ->ra, a2
      sdi a4, [a3, 0]
      addi x3, 1, ->x3
      hl.ldip [a3, -1], ->ra, a5
      sdi a7, [a6, 0]
      (addi x3, 1, ->x3)*4
      hl.ldip [a6, -1], ->ra, s0
      C.BSTOP
    expect: {a2: 0xd00000005, a5: 0xa800000080, s0: 0x8c000000ab, x3: 5, memory: {0x400: 050000000d00, 0x440: 80000000a800, 0x480: ab0000008c00}}
  - name: a store, then a pair store, at 1 to 5
    given: {a1: 0xe400000008, a2: 0xf0000003c, a3: 0x440, a4: 0xbd000000d0, a5: 0xb20000004c, a6: 0x480, a7: 0x2300000055, s0: 0x42000000e9, memory: {0x400: 0cc4b801300e, 0x440: eec79991ea0d, 0x480: f0571973ce0c}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      hl.sdip zero, a2, [a0, -1]
      sdi a4, [a3, 0]
      addi x3, 1, ->x3
      hl.sdip zero, a5, [a3, -1]
      sdi a7, [a6, 0]
      (addi x3, 1, ->x3)*4
      hl.sdip zero, s0, [a6, -1]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 3c0000000f00, 0x440: 4c000000b200, 0x480: e90000004200}}
  - name: a store, then a reserved load, at 1 to 5
    given: {a1: 0xcc0000008c, a3: 0x440, a4: 0x38000000bd, a6: 0x480, a7: 0x780000008a, memory: {0x400: 6b30c580a902, 0x440: cf7751a09c0f, 0x480: 16cf1200f40e}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      lr.d [a0], ->a2
      sdi a4, [a3, 0]
      addi x3, 1, ->x3
      lr.d [a3], ->a5
      sdi a7, [a6, 0]
      (addi x3, 1, ->x3)*4
      lr.d [a6], ->s0
      C.BSTOP
    expect: {a2: 0xcc0000008c, a5: 0x38000000bd, s0: 0x780000008a, x3: 5, memory: {0x400: 8c000000cc00, 0x440: bd0000003800, 0x480: 8a0000007800}}
  - name: a store, then a DMA out, at 1 to 5
    given: {a1: 0x2600000023, a2: 0x440, a3: 0x480, a4: 0xb40000007e, a5: 0x4c0, a6: 0x500, a7: 0x7400000083, s0: 0x540, memory: {0x400: a80bc62c0b0e, 0x480: e9ec0ab0a80f, 0x500: 3ded3e44000a}}
    run: C.BSTART.STD FALL; sdi a1, [a0, 0]; dma [a0], a2; sdi a4, [a3, 0]; addi x3, 1, ->x3; dma [a3], a5; sdi a7, [a6, 0]; (addi x3, 1, ->x3)*4; dma [a6], s0; C.BSTOP
    expect: {x3: 5, memory: {0x400: 230000002600, 0x440: 2300000026, 0x480: 7e000000b400, 0x4c0: 7e000000b4, 0x500: 830000007400, 0x540: 8300000074}}
  - name: a store, then a DMA in, at 1 to 5
    given: {a1: 0x3c000000d4, a2: 0x440, a3: 0x480, a4: 0x450000008c, a5: 0x4c0, a6: 0x500, a7: 0xd400000078, s0: 0x540, memory: {0x400: 4addb6da4b0e, 0x440: 7a0d03f464dffe10, 0x480: 781dfb24490b, 0x4c0: bb3c4a4f3b3fbd78, 0x500: 84b2db57870c, 0x540: f03732e41a10d76e}}
    run: C.BSTART.STD FALL; sdi a1, [a0, 0]; dma [a2], a0; sdi a4, [a3, 0]; addi x3, 1, ->x3; dma [a5], a3; sdi a7, [a6, 0]; (addi x3, 1, ->x3)*4; dma [s0], a6; C.BSTOP
    expect: {x3: 5, memory: {0x400: 7a0d03f464dffe10, 0x480: bb3c4a4f3b3fbd78, 0x500: f03732e41a10d76e}}
  - name: a store, then a copy out, at 1 to 5
    given: {a1: 0xc00000004a, a2: 0x440, a3: 8, a4: 0x480, a5: 0xde00000020, a6: 0x4c0, a7: 0x500, s0: 0x9000000086, s1: 0x540, memory: {0x400: 531af38a880e, 0x480: 51f2c9e04108, 0x500: 8480cfaabb08}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      C.BSTOP
      MCOPY [a2, a0, a3]
      C.BSTART.STD FALL
      sdi a5, [a4, 0]
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a4, a3]
      C.BSTART.STD FALL
      sdi s0, [a7, 0]
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [s1, a7, a3]
    expect: {x3: 5, memory: {0x400: 4a000000c000, 0x440: 4a000000c0, 0x480: 20000000de00, 0x4c0: 20000000de, 0x500: 860000009000, 0x540: 8600000090}}
  - name: a store, then a copy in, at 1 to 5
    given: {a1: 0xc90000001b, a2: 0x440, a3: 8, a4: 0x480, a5: 0x960000003d, a6: 0x4c0, a7: 0x500, s0: 0x2e00000023, s1: 0x540, memory: {0x400: 99be53313a01, 0x440: e28728310ee016a2, 0x480: 4aba34cc400b, 0x4c0: 4bb7c38ebcf9e3a8, 0x500: a0833e211e0a, 0x540: ae42f50fc41fb7bd}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      sdi a5, [a4, 0]
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      sdi s0, [a7, 0]
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a7, s1, a3]
    expect: {x3: 5, memory: {0x400: e28728310ee016a2, 0x480: 4bb7c38ebcf9e3a8, 0x500: ae42f50fc41fb7bd}}
  - name: a store, then a fill, at 1 to 5
    given: {a1: 0x5e0000003f, a2: 0xd80000003c, a3: 8, a4: 0x440, a5: 0x1100000078, a6: 0xe3000000b8, a7: 0x480, s0: 0x54000000d3, s1: 0x5d000000b8, memory: {0x400: 179644a2790b, 0x440: 6c265bf96b0c, 0x480: b23e7b54290f}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      C.BSTOP
      MSET [a0, a2, a3]
      C.BSTART.STD FALL
      sdi a5, [a4, 0]
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a3]
      C.BSTART.STD FALL
      sdi s0, [a7, 0]
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a7, s1, a3]
    expect: {x3: 5, memory: {0x400: 3c3c3c3c3c3c3c3c, 0x440: b8b8b8b8b8b8b8b8, 0x480: b8b8b8b8b8b8b8b8}}
  - name: a store, then a frame restore, at 1 to 5
    given: {a1: 0x56000000f2, a3: 0x440, a4: 0x4f000000d4, a6: 0x480, a7: 0x82000000bb, memory: {0x400: 89bd5f3ac009, 0x440: 8757f5a45105, 0x480: 41b016da4d0b}}
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      sdi a1, [a0, 0]
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 0, ->sp
      sdi a4, [a3, 0]
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi a6, 0, ->sp
      sdi a7, [a6, 0]
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [s0 ~ s0], sp!, 8
    expect: {sp: 0x488, a2: 0x56000000f2, a5: 0x4f000000d4, s0: 0x82000000bb, x3: 5, memory: {0x400: f20000005600, 0x440: d40000004f00, 0x480: bb0000008200}}
  - name: a store, then a frame save, at 1 to 5
    given: {a1: 0x6b000000e7, a2: 0xe60000004b, a3: 0x440, a4: 0xd2000000a1, a5: 0x4500000075, a6: 0x480, a7: 0x95000000ea, s0: 0xef000000a9, memory: {0x400: 88fd65d6ee02, 0x440: 7be482ac1c05, 0x480: 286a6ab66b0c}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      sdi a1, [a0, 0]
      C.BSTOP
      FENTRY [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 8, ->sp
      sdi a4, [a3, 0]
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi a6, 8, ->sp
      sdi a7, [a6, 0]
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
    expect: {sp: 0x480, x3: 5, memory: {0x400: 4b000000e600, 0x440: 750000004500, 0x480: a9000000ef00}}
  - name: a store, then a tile load, at 1 to 5
    given: {a1: 0x6700000079, a2: 8, a3: 0x440, a4: 0x8b00000063, a5: 0x480, a6: 0x7e000000d2, memory: {0x400: a2244d54460c, 0x440: 1802e455a308, 0x480: 68c62e23dd04}}
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sdi a4, [a3, 0]
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sdi a6, [a5, 0]
      (addi x3, 1, ->x3)*4
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 790000006700, 0x440: 630000008b00, 0x480: d20000007e00}, tiles: {U#1: U32 | 121 103, U#2: U32 | 99 139, U#3: U32 | 210 126}}
  - name: a store, then a tile store, at 1 to 5
    given:
      a1: 0x8a000000ff
      a2: 8
      a3: 0x440
      a4: 0x7000000e6
      a5: 0x480
      a6: 0xfc00000061
      memory: {0x400: 66d2eb554d0e, 0x440: 028026ace903, 0x480: 9953119b1307}
      tiles:
        T#1: U32 | 831 943
        T#2: U32 | 550 757
        T#3: U32 | 539 533
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sdi a4, [a3, 0]
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sdi a6, [a5, 0]
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 3f030000af03, 0x440: 26020000f502, 0x480: 1b0200001502}}
  - name: a store, then a gather, at 1 to 5
    given:
      a1: 0xb600000080
      a2: 0x440
      a3: 0x15000000b2
      a4: 0x480
      a5: 0x5f000000dc
      memory: {0x400: 1281f19b450c, 0x440: f415997a2905, 0x480: 2cb548ced60a}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 4 0
        T#3: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sdi a3, [a2, 0]
      addi x3, 1, ->x3
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sdi a5, [a4, 0]
      (addi x3, 1, ->x3)*4
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: 80000000b600, 0x440: b20000001500, 0x480: dc0000005f00}
      tiles:
        U#1: U32 pad=0 | 182 128
        U#2: U32 pad=0 | 21 178
        U#3: U32 pad=0 | 95 220
  - name: a store, then a scatter, at 1 to 5
    given:
      a1: 0xe3000000e2
      a2: 0x440
      a3: 0x58000000ae
      a4: 0x480
      a5: 0x200000059
      memory: {0x400: f49c61c05001, 0x440: 3fce9d729d0b, 0x480: f5c22ab54a05}
      tiles:
        T#1: U32 | 532 452
        T#2: U32 | 4 0
        T#3: U32 | 114 170
        T#4: U32 | 4 0
        T#5: U32 | 369 249
        T#6: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sdi a3, [a2, 0]
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sdi a5, [a4, 0]
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: c40100001402, 0x440: aa0000007200, 0x480: f90000007101}}
  - name: an atomic, then a load, at 1 to 4
    given: {a1: 3, a4: 0x440, a7: 0x480, s2: 0x4c0, memory: {0x400: 69bd08efa30d, 0x440: 49c826a3d001, 0x480: 9dc94358d701, 0x4c0: efcf9f7df902}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      ldi [a0, 0], ->a3
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*2
      ldi [a7, 0], ->s1
      ld.add [s2], a1, ->s3
      (addi x3, 1, ->x3)*3
      ldi [s2, 0], ->s4
      C.BSTOP
    expect: {a2: 0xda3ef08bd69, a3: 0xda3ef08bd6c, a5: 0x1d0a326c849, a6: 0x1d0a326c84c, s0: 0x1d75843c99d, s1: 0x1d75843c9a0, s3: 0x2f97d9fcfef, s4: 0x2f97d9fcff2, x3: 6, memory: {0x400: 6c, 0x440: 4c, 0x480: a0, 0x4c0: f2}}
  - name: an atomic, then a load, at 5 to 8
    given: {a1: 3, a4: 0x440, a7: 0x480, s2: 0x4c0, memory: {0x400: f587b1f66d0d, 0x440: 672432da1a0e, 0x480: 255fb1535e03, 0x4c0: 4166b6c85209}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      (addi x3, 1, ->x3)*4
      ldi [a0, 0], ->a3
      ld.add [a4], a1, ->a5
      (addi x3, 1, ->x3)*5
      ldi [a4, 0], ->a6
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*6
      ldi [a7, 0], ->s1
      ld.add [s2], a1, ->s3
      (addi x3, 1, ->x3)*7
      ldi [s2, 0], ->s4
      C.BSTOP
    expect: {a2: 0xd6df6b187f5, a3: 0xd6df6b187f8, a5: 0xe1ada322467, a6: 0xe1ada32246a, s0: 0x35e53b15f25, s1: 0x35e53b15f28, s3: 0x952c8b66641, s4: 0x952c8b66644, x3: 22, memory: {0x400: f8, 0x440: 6a, 0x480: 28, 0x4c0: 44}}
  - name: an atomic, then a store, at 1 to 4
    given: {a1: 3, a3: 0xb700000030, a4: 0x440, a6: 0xd700000089, a7: 0x480, s1: 0x1000000f4, s2: 0x4c0, s4: 0xd3000000a7, memory: {0x400: 4d972185db0a, 0x440: a6d13cd29f0d, 0x480: 6b62f815ee02, 0x4c0: cfbe6a27c50d}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      sdi a3, [a0, 0]
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      sdi a6, [a4, 0]
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*2
      sdi s1, [a7, 0]
      ld.add [s2], a1, ->s3
      (addi x3, 1, ->x3)*3
      sdi s4, [s2, 0]
      C.BSTOP
    expect: {a2: 0xadb8521974d, a5: 0xd9fd23cd1a6, s0: 0x2ee15f8626b, s3: 0xdc5276abecf, x3: 6, memory: {0x400: 30000000b700, 0x440: 89000000d700, 0x480: f40000000100, 0x4c0: a7000000d300}}
  - name: an atomic, then a store, at 5 to 8
    given: {a1: 3, a3: 0xfd00000088, a4: 0x440, a6: 0x3b00000086, a7: 0x480, s1: 0xea00000061, s2: 0x4c0, s4: 0xa800000048, memory: {0x400: 6fc2d9dbdc0c, 0x440: f03a57ba9409, 0x480: bddcd560c801, 0x4c0: 0b25473af60c}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      (addi x3, 1, ->x3)*4
      sdi a3, [a0, 0]
      ld.add [a4], a1, ->a5
      (addi x3, 1, ->x3)*5
      sdi a6, [a4, 0]
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*6
      sdi s1, [a7, 0]
      ld.add [s2], a1, ->s3
      (addi x3, 1, ->x3)*7
      sdi s4, [s2, 0]
      C.BSTOP
    expect: {a2: 0xcdcdbd9c26f, a5: 0x994ba573af0, s0: 0x1c860d5dcbd, s3: 0xcf63a47250b, x3: 22, memory: {0x400: 88000000fd00, 0x440: 860000003b00, 0x480: 61000000ea00, 0x4c0: 48000000a800}}
  - name: an atomic, then an atomic, at 1 to 4
    given: {a1: 3, a4: 0x440, a7: 0x480, s2: 0x4c0, memory: {0x400: ba60abedbb05, 0x440: aa088bb12808, 0x480: 5807384f760d, 0x4c0: 4d26f08e6a0a}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      ld.add [a0], a1, ->a3
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      ld.add [a4], a1, ->a6
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*2
      ld.add [a7], a1, ->s1
      ld.add [s2], a1, ->s3
      (addi x3, 1, ->x3)*3
      ld.add [s2], a1, ->s4
      C.BSTOP
    expect: {a2: 0x5bbedab60ba, a3: 0x5bbedab60bd, a5: 0x828b18b08aa, a6: 0x828b18b08ad, s0: 0xd764f380758, s1: 0xd764f38075b, s3: 0xa6a8ef0264d, s4: 0xa6a8ef02650, x3: 6, memory: {0x400: c0, 0x440: b0, 0x480: 5e, 0x4c0: 53}}
  - name: an atomic, then an atomic, at 5 to 8
    given: {a1: 3, a4: 0x440, a7: 0x480, s2: 0x4c0, memory: {0x400: 70c1a866c202, 0x440: 8989545cd80d, 0x480: f1f03edc480f, 0x4c0: 9df539ade00c}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      (addi x3, 1, ->x3)*4
      ld.add [a0], a1, ->a3
      ld.add [a4], a1, ->a5
      (addi x3, 1, ->x3)*5
      ld.add [a4], a1, ->a6
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*6
      ld.add [a7], a1, ->s1
      ld.add [s2], a1, ->s3
      (addi x3, 1, ->x3)*7
      ld.add [s2], a1, ->s4
      C.BSTOP
    expect: {a2: 0x2c266a8c170, a3: 0x2c266a8c173, a5: 0xdd85c548989, a6: 0xdd85c54898c, s0: 0xf48dc3ef0f1, s1: 0xf48dc3ef0f4, s3: 0xce0ad39f59d, s4: 0xce0ad39f5a0, x3: 22, memory: {0x400: 76, 0x440: 8f, 0x480: f7, 0x4c0: a3}}
  - name: an atomic, then a pair load, at 1 to 5
    given: {a1: 3, a4: 0x440, a7: 0x480, memory: {0x400: d887f0137e0e, 0x440: d3400bc12609, 0x480: 15149d5d1c0a}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      hl.ldip [a0, -1], ->ra, a3
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      hl.ldip [a4, -1], ->ra, a6
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*4
      hl.ldip [a7, -1], ->ra, s1
      C.BSTOP
    expect: {a2: 0xe7e13f087d8, a3: 0xe7e13f087db, a5: 0x926c10b40d3, a6: 0x926c10b40d6, s0: 0xa1c5d9d1415, s1: 0xa1c5d9d1418, x3: 5, memory: {0x400: db, 0x440: d6, 0x480: 18}}
  - name: an atomic, then a pair store, at 1 to 5
    given: {a1: 3, a3: 0xc9000000ad, a4: 0x440, a6: 0xa000000093, a7: 0x480, s1: 0xec00000041, memory: {0x400: 1c7c4e30360a, 0x440: 435f6ebf8301, 0x480: ac35fe221601}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      hl.sdip zero, a3, [a0, -1]
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      hl.sdip zero, a6, [a4, -1]
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*4
      hl.sdip zero, s1, [a7, -1]
      C.BSTOP
    expect: {a2: 0xa36304e7c1c, a5: 0x183bf6e5f43, s0: 0x11622fe35ac, x3: 5, memory: {0x400: ad000000c900, 0x440: 93000000a000, 0x480: 41000000ec00}}
  - name: an atomic, then a reserved load, at 1 to 5
    given: {a1: 3, a4: 0x440, a7: 0x480, memory: {0x400: b28df74b4b0b, 0x440: 7d0ef2bd540c, 0x480: 6743d934170d}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      lr.d [a0], ->a3
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      lr.d [a4], ->a6
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*4
      lr.d [a7], ->s1
      C.BSTOP
    expect: {a2: 0xb4b4bf78db2, a3: 0xb4b4bf78db5, a5: 0xc54bdf20e7d, a6: 0xc54bdf20e80, s0: 0xd1734d94367, s1: 0xd1734d9436a, x3: 5, memory: {0x400: b5, 0x440: 80, 0x480: 6a}}
  - name: an atomic, then a DMA out, at 1 to 5
    given: {a1: 3, a3: 0x440, a4: 0x480, a6: 0x4c0, a7: 0x500, s1: 0x540, memory: {0x400: f8e844e8dd07, 0x480: 77a3a0c24a03, 0x500: e542b139c504}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      dma [a0], a3
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      dma [a4], a6
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*4
      dma [a7], s1
      C.BSTOP
    expect: {a2: 0x7dde844e8f8, a5: 0x34ac2a0a377, s0: 0x4c539b142e5, x3: 5, memory: {0x400: fb, 0x440: fbe844e8dd07, 0x480: 7a, 0x4c0: 7aa3a0c24a03, 0x500: e8, 0x540: e842b139c504}}
  - name: an atomic, then a DMA in, at 1 to 5
    given: {a1: 3, a3: 0x440, a4: 0x480, a6: 0x4c0, a7: 0x500, s1: 0x540, memory: {0x400: bb4b5ffde10c, 0x440: 108ef44f4da3c1d7, 0x480: f12300df160f, 0x4c0: 6112a95883d77b7c, 0x500: 945435f2b10b, 0x540: c7e84555c669b18f}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      dma [a3], a0
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      dma [a6], a4
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*4
      dma [s1], a7
      C.BSTOP
    expect: {a2: 0xce1fd5f4bbb, a5: 0xf16df0023f1, s0: 0xbb1f2355494, x3: 5, memory: {0x400: 108ef44f4da3c1d7, 0x480: 6112a95883d77b7c, 0x500: c7e84555c669b18f}}
  - name: an atomic, then a copy out, at 1 to 5
    given: {a1: 3, a3: 0x440, a4: 8, a5: 0x480, a7: 0x4c0, s0: 0x500, s2: 0x540, memory: {0x400: 213056fbbd04, 0x480: 993814ec0506, 0x500: ddc9ee0fe90c}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      C.BSTOP
      MCOPY [a3, a0, a4]
      C.BSTART.STD FALL
      ld.add [a5], a1, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a7, a5, a4]
      C.BSTART.STD FALL
      ld.add [s0], a1, ->s1
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [s2, s0, a4]
    expect: {a2: 0x4bdfb563021, a6: 0x605ec143899, s1: 0xce90feec9dd, x3: 5, memory: {0x400: 24, 0x440: 243056fbbd04, 0x480: 9c, 0x4c0: 9c3814ec0506, 0x500: e0, 0x540: e0c9ee0fe90c}}
  - name: an atomic, then a copy in, at 1 to 5
    given: {a1: 3, a3: 0x440, a4: 8, a5: 0x480, a7: 0x4c0, s0: 0x500, s2: 0x540, memory: {0x400: 14e0da4b1805, 0x440: 0729f58cdea02e77, 0x480: afb90494460b, 0x4c0: 39b6801e4540d4de, 0x500: d325fb0c8104, 0x540: 572b758c66872eb2}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      C.BSTOP
      MCOPY [a0, a3, a4]
      C.BSTART.STD FALL
      ld.add [a5], a1, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a5, a7, a4]
      C.BSTART.STD FALL
      ld.add [s0], a1, ->s1
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [s0, s2, a4]
    expect: {a2: 0x5184bdae014, a6: 0xb469404b9af, s1: 0x4810cfb25d3, x3: 5, memory: {0x400: 0729f58cdea02e77, 0x480: 39b6801e4540d4de, 0x500: 572b758c66872eb2}}
  - name: an atomic, then a fill, at 1 to 5
    given: {a1: 3, a3: 0x6300000002, a4: 8, a5: 0x440, a7: 0x700000009f, s0: 0x480, s2: 0x3900000095, memory: {0x400: 845e3f611c06, 0x440: 369bc10eff03, 0x480: 171fd966ea03}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      C.BSTOP
      MSET [a0, a3, a4]
      C.BSTART.STD FALL
      ld.add [a5], a1, ->a6
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a5, a7, a4]
      C.BSTART.STD FALL
      ld.add [s0], a1, ->s1
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [s0, s2, a4]
    expect: {a2: 0x61c613f5e84, a6: 0x3ff0ec19b36, s1: 0x3ea66d91f17, x3: 5, memory: {0x400: 0202020202020202, 0x440: 9f9f9f9f9f9f9f9f, 0x480: 9595959595959595}}
  - name: an atomic, then a frame restore, at 1 to 5
    given: {a1: 3, a4: 0x440, a7: 0x480, memory: {0x400: c3fdf4662806, 0x440: 9e4e34094b09, 0x480: eb0cd81f880a}}
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      ld.add [a0], a1, ->a2
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addi a4, 0, ->sp
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      addi a7, 0, ->sp
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [s1 ~ s1], sp!, 8
    expect: {sp: 0x488, a2: 0x62866f4fdc3, a3: 0x62866f4fdc6, a5: 0x94b09344e9e, a6: 0x94b09344ea1, s0: 0xa881fd80ceb, s1: 0xa881fd80cee, x3: 5, memory: {0x400: c6, 0x440: a1, 0x480: ee}}
  - name: an atomic, then a frame save, at 1 to 5
    given: {a1: 3, a3: 0xc100000064, a4: 0x440, a6: 0x29000000c8, a7: 0x480, s1: 0xce000000e6, memory: {0x400: 0a8fdaa0dd0a, 0x440: 3261ad0fc609, 0x480: b2c946e52e0d}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      ld.add [a0], a1, ->a2
      C.BSTOP
      FENTRY [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addi a4, 8, ->sp
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      addi a7, 8, ->sp
      ld.add [a7], a1, ->s0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [s1 ~ s1], sp!, 8
    expect: {sp: 0x480, a2: 0xadda0da8f0a, a5: 0x9c60fad6132, s0: 0xd2ee546c9b2, x3: 5, memory: {0x400: 64000000c100, 0x440: c80000002900, 0x480: e6000000ce00}}
  - name: an atomic, then a tile load, at 1 to 5
    given: {a1: 3, a3: 8, a4: 0x440, a6: 0x480, memory: {0x400: e00699db540c, 0x440: 352af56d3307, 0x480: 3d9789701b0c}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a3; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a3; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a6], a1, ->a7
      (addi x3, 1, ->x3)*4
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a6, a3; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      a2: 0xc54db9906e0
      a5: 0x7336df52a35
      a7: 0xc1b7089973d
      x3: 5
      memory: {0x400: e3, 0x440: 38, 0x480: 40}
      tiles:
        U#1: U32 | 0xdb9906e3 3156
        U#2: U32 | 0x6df52a38 1843
        U#3: U32 | 0x70899740 3099
  - name: an atomic, then a tile store, at 1 to 5
    given:
      a1: 3
      a3: 8
      a4: 0x440
      a6: 0x480
      memory: {0x400: 41b4efb2f001, 0x440: 6329676d6e03, 0x480: c372b4f33a03}
      tiles:
        T#1: U32 | 769 947
        T#2: U32 | 539 478
        T#3: U32 | 37 414
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a3; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a4], a1, ->a5
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a4, a3; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a6], a1, ->a7
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a6, a3; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {a2: 0x1f0b2efb441, a5: 0x36e6d672963, a7: 0x33af3b472c3, x3: 5, memory: {0x400: 01030000b303, 0x440: 1b020000de01, 0x480: 250000009e01}}
  - name: an atomic, then a gather, at 1 to 5
    given: {a1: 3, a3: 0x440, a5: 0x480, memory: {0x400: b87730ce6f03, 0x440: 0f3a42de240f, 0x480: c6224b608b0d}, tiles: {T#1: U32 | 4 0, T#2: U32 | 4 0, T#3: U32 | 4 0}}
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a3], a1, ->a4
      addi x3, 1, ->x3
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a5], a1, ->a6
      (addi x3, 1, ->x3)*4
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      a2: 0x36fce3077b8
      a4: 0xf24de423a0f
      a6: 0xd8b604b22c6
      x3: 5
      memory: {0x400: bb, 0x440: 12, 0x480: c9}
      tiles:
        U#1: U32 pad=0 | 879 0xce3077bb
        U#2: U32 pad=0 | 3876 0xde423a12
        U#3: U32 pad=0 | 3467 0x604b22c9
  - name: an atomic, then a scatter, at 1 to 5
    given:
      a1: 3
      a3: 0x440
      a5: 0x480
      memory: {0x400: 57b62870a706, 0x440: b4437c7e8d0f, 0x480: 85b0931ef90e}
      tiles:
        T#1: U32 | 39 478
        T#2: U32 | 4 0
        T#3: U32 | 117 608
        T#4: U32 | 4 0
        T#5: U32 | 120 527
        T#6: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a3], a1, ->a4
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a5], a1, ->a6
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect: {a2: 0x6a77028b657, a4: 0xf8d7e7c43b4, a6: 0xef91e93b085, x3: 5, memory: {0x400: de0100002700, 0x440: 600200007500, 0x480: 0f0200007800}}
  - name: a pair load, then a store, at 1 to 5
    given: {a2: 0x7600000081, a3: 0x440, a5: 0x3400000021, a6: 0x480, s0: 0x730000009d, memory: {0x400: 85ecc9e8f00e, 0x440: 849c2e4e3f0b, 0x480: 557ec7c86106}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a1
      sdi a2, [a0, 0]
      hl.ldip [a3, -1], ->ra, a4
      addi x3, 1, ->x3
      sdi a5, [a3, 0]
      hl.ldip [a6, -1], ->ra, a7
      (addi x3, 1, ->x3)*4
      sdi s0, [a6, 0]
      C.BSTOP
    expect: {a1: 0xef0e8c9ec85, a4: 0xb3f4e2e9c84, a7: 0x661c8c77e55, x3: 5, memory: {0x400: 810000007600, 0x440: 210000003400, 0x480: 9d0000007300}}
  - name: a pair load, then an atomic, at 1 to 5
    given: {a2: 3, a4: 0x440, a7: 0x480, memory: {0x400: 530e998c3304, 0x440: f5954729e508, 0x480: 2c26b6dc6e05}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a1
      ld.add [a0], a2, ->a3
      hl.ldip [a4, -1], ->ra, a5
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      hl.ldip [a7, -1], ->ra, s0
      (addi x3, 1, ->x3)*4
      ld.add [a7], a2, ->s1
      C.BSTOP
    expect: {a1: 0x4338c990e53, a3: 0x4338c990e53, a5: 0x8e5294795f5, a6: 0x8e5294795f5, s0: 0x56edcb6262c, s1: 0x56edcb6262c, x3: 5, memory: {0x400: 56, 0x440: f8, 0x480: 2f}}
  - name: a pair load, then a pair store, at 1 to 5
    given: {a2: 0x800000066, a3: 0x440, a5: 0xb40000001a, a6: 0x480, s0: 0x6c000000b4, memory: {0x400: f2d272ef110b, 0x440: 3553e111e007, 0x480: 8b6f4d87960e}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a1
      hl.sdip zero, a2, [a0, -1]
      hl.ldip [a3, -1], ->ra, a4
      addi x3, 1, ->x3
      hl.sdip zero, a5, [a3, -1]
      hl.ldip [a6, -1], ->ra, a7
      (addi x3, 1, ->x3)*4
      hl.sdip zero, s0, [a6, -1]
      C.BSTOP
    expect: {a1: 0xb11ef72d2f2, a4: 0x7e011e15335, a7: 0xe96874d6f8b, x3: 5, memory: {0x400: 660000000800, 0x440: 1a000000b400, 0x480: b40000006c00}}
  - name: a pair load, then a DMA in, at 1 to 5
    given: {a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, s0: 0x540, memory: {0x400: 5ae0e323f306, 0x440: e01db04bb41e3eb5, 0x480: 639791513107, 0x4c0: 8ca6e7dbcd55974b, 0x500: a5947bcce204, 0x540: 5475fcf584dfb0c6}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a1
      dma [a2], a0
      hl.ldip [a3, -1], ->ra, a4
      addi x3, 1, ->x3
      dma [a5], a3
      hl.ldip [a6, -1], ->ra, a7
      (addi x3, 1, ->x3)*4
      dma [s0], a6
      C.BSTOP
    expect: {a1: 0x6f323e3e05a, a4: 0x73151919763, a7: 0x4e2cc7b94a5, x3: 5, memory: {0x400: e01db04bb41e3eb5, 0x480: 8ca6e7dbcd55974b, 0x500: 5475fcf584dfb0c6}}
  - name: a pair load, then a copy in, at 1 to 5
    given: {a2: 0x440, a3: 8, a4: 0x480, a6: 0x4c0, a7: 0x500, s1: 0x540, memory: {0x400: 6ce3f777d003, 0x440: 5fa0489d0b366be2, 0x480: 1fbaf1a67405, 0x4c0: 3fbbdf643042e241, 0x500: 505a04700308, 0x540: 61920593a85c6608}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a1
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      hl.ldip [a4, -1], ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      hl.ldip [a7, -1], ->ra, s0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a7, s1, a3]
    expect: {a1: 0x3d077f7e36c, a5: 0x574a6f1ba1f, s0: 0x80370045a50, x3: 5, memory: {0x400: 5fa0489d0b366be2, 0x480: 3fbbdf643042e241, 0x500: 61920593a85c6608}}
  - name: a pair load, then a fill, at 1 to 5
    given: {a2: 0xc000000036, a3: 8, a4: 0x440, a6: 0x8d00000069, a7: 0x480, s1: 0xfc000000dd, memory: {0x400: 0839a73ae506, 0x440: 4b5b7fe80707, 0x480: 1ea61b2a870a}}
    run: |
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a1
      C.BSTOP
      MSET [a0, a2, a3]
      C.BSTART.STD FALL
      hl.ldip [a4, -1], ->ra, a5
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a3]
      C.BSTART.STD FALL
      hl.ldip [a7, -1], ->ra, s0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a7, s1, a3]
    expect: {a1: 0x6e53aa73908, a5: 0x707e87f5b4b, s0: 0xa872a1ba61e, x3: 5, memory: {0x400: 3636363636363636, 0x440: 6969696969696969, 0x480: dddddddddddddddd}}
  - name: a pair load, then a frame save, at 1 to 5
    given: {a2: 0xd000000088, a3: 0x440, a5: 0xbd0000005f, a6: 0x480, s0: 0x8e000000b6, memory: {0x400: 813304ca2d06, 0x440: 60e980ba8e0f, 0x480: 999f16273608}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      hl.ldip [a0, -1], ->ra, a1
      C.BSTOP
      FENTRY [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 8, ->sp
      hl.ldip [a3, -1], ->ra, a4
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi a6, 8, ->sp
      hl.ldip [a6, -1], ->ra, a7
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
    expect: {sp: 0x480, a1: 0x62dca043381, a4: 0xf8eba80e960, a7: 0x83627169f99, x3: 5, memory: {0x400: 88000000d000, 0x440: 5f000000bd00, 0x480: b60000008e00}}
  - name: a pair load, then a tile store, at 1 to 5
    given:
      a2: 8
      a3: 0x440
      a5: 0x480
      memory: {0x400: 2c7766a3c609, 0x440: 784ec28bfe0a, 0x480: b778028eab06}
      tiles:
        T#1: U32 | 469 989
        T#2: U32 | 667 51
        T#3: U32 | 761 611
    run: |
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a1
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a3, -1], ->ra, a4
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a5, -1], ->ra, a6
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {a1: 0x9c6a366772c, a4: 0xafe8bc24e78, a6: 0x6ab8e0278b7, x3: 5, memory: {0x400: d5010000dd03, 0x440: 9b0200003300, 0x480: f90200006302}}
  - name: a pair load, then a scatter, at 1 to 5
    given:
      a2: 0x440
      a4: 0x480
      memory: {0x400: 25ae9e848f0a, 0x440: 693478ca8609, 0x480: 59b36a8cc10b}
      tiles:
        T#1: U32 | 657 795
        T#2: U32 | 4 0
        T#3: U32 | 410 913
        T#4: U32 | 4 0
        T#5: U32 | 846 376
        T#6: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a1
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a2, -1], ->ra, a3
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a4, -1], ->ra, a5
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect: {a1: 0xa8f849eae25, a3: 0x986ca783469, a5: 0xbc18c6ab359, x3: 5, memory: {0x400: 1b0300009102, 0x440: 910300009a01, 0x480: 780100004e03}}
  - name: a pair store, then a load, at 1 to 5
    given: {a1: 0xd60000007f, a3: 0x440, a4: 0x8a00000093, a6: 0x480, a7: 0x7a0000007d, memory: {0x400: 6f3cddbc4b0e, 0x440: 865224be580b, 0x480: 0306c8b87001}}
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      ldi [a0, 0], ->a2
      hl.sdip zero, a4, [a3, -1]
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      hl.sdip zero, a7, [a6, -1]
      (addi x3, 1, ->x3)*4
      ldi [a6, 0], ->s0
      C.BSTOP
    expect: {a2: 0xd60000007f, a5: 0x8a00000093, s0: 0x7a0000007d, x3: 5, memory: {0x400: 7f000000d600, 0x440: 930000008a00, 0x480: 7d0000007a00}}
  - name: a pair store, then a store, at 1 to 5
    given: {a1: 0x3a00000079, a2: 0xb300000028, a3: 0x440, a4: 0x950000005d, a5: 0x17000000f4, a6: 0x480, a7: 0xf20000005e, s0: 0x99000000fb, memory: {0x400: f4ba4f82100e, 0x440: 7e7e76e0dd01, 0x480: 260c24e7d406}}
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      sdi a2, [a0, 0]
      hl.sdip zero, a4, [a3, -1]
      addi x3, 1, ->x3
      sdi a5, [a3, 0]
      hl.sdip zero, a7, [a6, -1]
      (addi x3, 1, ->x3)*4
      sdi s0, [a6, 0]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 28000000b300, 0x440: f40000001700, 0x480: fb0000009900}}
  - name: a pair store, then an atomic, at 1 to 5
    given: {a1: 0xa00000010, a2: 3, a4: 0x440, a5: 0xeb000000de, a7: 0x480, s0: 0xad00000044, memory: {0x400: 78543066f603, 0x440: 80e02a779309, 0x480: dbb1094b7a07}}
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      ld.add [a0], a2, ->a3
      hl.sdip zero, a5, [a4, -1]
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      hl.sdip zero, s0, [a7, -1]
      (addi x3, 1, ->x3)*4
      ld.add [a7], a2, ->s1
      C.BSTOP
    expect: {a3: 0xa00000010, a6: 0xeb000000de, s1: 0xad00000044, x3: 5, memory: {0x400: 130000000a00, 0x440: e1000000eb00, 0x480: 47000000ad00}}
  - name: a pair store, then a pair load, at 1 to 5
    given: {a1: 0x5f0000005e, a3: 0x440, a4: 0xb70000002f, a6: 0x480, a7: 0xb5000000c0, memory: {0x400: 466e0404fe0f, 0x440: b065856c220f, 0x480: c1a074de9601}}
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      hl.ldip [a0, -1], ->ra, a2
      hl.sdip zero, a4, [a3, -1]
      addi x3, 1, ->x3
      hl.ldip [a3, -1], ->ra, a5
      hl.sdip zero, a7, [a6, -1]
      (addi x3, 1, ->x3)*4
      hl.ldip [a6, -1], ->ra, s0
      C.BSTOP
    expect: {a2: 0x5f0000005e, a5: 0xb70000002f, s0: 0xb5000000c0, x3: 5, memory: {0x400: 5e0000005f00, 0x440: 2f000000b700, 0x480: c0000000b500}}
  - name: a pair store, then a pair store, at 1 to 5
    given: {a1: 0xa4000000b0, a2: 0x6900000053, a3: 0x440, a4: 0x4300000018, a5: 0x6000000079, a6: 0x480, a7: 0x380000005d, s0: 0x3c000000d9, memory: {0x400: 0a0117792c0b, 0x440: c0f5b617b80c, 0x480: 87c5a0e1f406}}
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      hl.sdip zero, a2, [a0, -1]
      hl.sdip zero, a4, [a3, -1]
      addi x3, 1, ->x3
      hl.sdip zero, a5, [a3, -1]
      hl.sdip zero, a7, [a6, -1]
      (addi x3, 1, ->x3)*4
      hl.sdip zero, s0, [a6, -1]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 530000006900, 0x440: 790000006000, 0x480: d90000003c00}}
  - name: a pair store, then a reserved load, at 1 to 5
    given: {a1: 0x740000009a, a3: 0x440, a4: 0x18000000f5, a6: 0x480, a7: 0xa30000002b, memory: {0x400: 56595b292903, 0x440: dab5b7c98a09, 0x480: 865fc0f9fb04}}
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      lr.d [a0], ->a2
      hl.sdip zero, a4, [a3, -1]
      addi x3, 1, ->x3
      lr.d [a3], ->a5
      hl.sdip zero, a7, [a6, -1]
      (addi x3, 1, ->x3)*4
      lr.d [a6], ->s0
      C.BSTOP
    expect: {a2: 0x740000009a, a5: 0x18000000f5, s0: 0xa30000002b, x3: 5, memory: {0x400: 9a0000007400, 0x440: f50000001800, 0x480: 2b000000a300}}
  - name: a pair store, then a DMA out, at 1 to 5
    given: {a1: 0xdc00000055, a2: 0x440, a3: 0x480, a4: 0xb00000009a, a5: 0x4c0, a6: 0x500, a7: 0x8600000039, s0: 0x540, memory: {0x400: 533b262d5e0d, 0x480: 0bed664a970d, 0x500: 23287d713607}}
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      dma [a0], a2
      hl.sdip zero, a4, [a3, -1]
      addi x3, 1, ->x3
      dma [a3], a5
      hl.sdip zero, a7, [a6, -1]
      (addi x3, 1, ->x3)*4
      dma [a6], s0
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 55000000dc00, 0x440: 55000000dc, 0x480: 9a000000b000, 0x4c0: 9a000000b0, 0x500: 390000008600, 0x540: 3900000086}}
  - name: a pair store, then a DMA in, at 1 to 5
    given: {a1: 0x490000009c, a2: 0x440, a3: 0x480, a4: 0x9000000ff, a5: 0x4c0, a6: 0x500, a7: 0x9200000055, s0: 0x540, memory: {0x400: 2d97bacd5b0d, 0x440: 0bc38ec9af6ddc65, 0x480: 79a51867580b, 0x4c0: a5078c1cd8c708f8, 0x500: fb9e50f35f01, 0x540: 21806d38c2c7d664}}
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      dma [a2], a0
      hl.sdip zero, a4, [a3, -1]
      addi x3, 1, ->x3
      dma [a5], a3
      hl.sdip zero, a7, [a6, -1]
      (addi x3, 1, ->x3)*4
      dma [s0], a6
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 0bc38ec9af6ddc65, 0x480: a5078c1cd8c708f8, 0x500: 21806d38c2c7d664}}
  - name: a pair store, then a copy out, at 1 to 5
    given: {a1: 0x6b000000f7, a2: 0x440, a3: 8, a4: 0x480, a5: 0x60000000fd, a6: 0x4c0, a7: 0x500, s0: 0xfe000000a4, s1: 0x540, memory: {0x400: d3a81ff72d0c, 0x480: d8205a707109, 0x500: f35c853d040e}}
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      C.BSTOP
      MCOPY [a2, a0, a3]
      C.BSTART.STD FALL
      hl.sdip zero, a5, [a4, -1]
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a4, a3]
      C.BSTART.STD FALL
      hl.sdip zero, s0, [a7, -1]
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [s1, a7, a3]
    expect: {x3: 5, memory: {0x400: f70000006b00, 0x440: f70000006b, 0x480: fd0000006000, 0x4c0: fd00000060, 0x500: a4000000fe00, 0x540: a4000000fe}}
  - name: a pair store, then a copy in, at 1 to 5
    given: {a1: 0x7a000000c1, a2: 0x440, a3: 8, a4: 0x480, a5: 0xc6000000c3, a6: 0x4c0, a7: 0x500, s0: 0x400000057, s1: 0x540, memory: {0x400: 9de8a7d06505, 0x440: 8417415c452d25f7, 0x480: 8ab15925e10a, 0x4c0: 89a182c108e5cb0f, 0x500: 38af47c81903, 0x540: 7cb72e31e7f8358e}}
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      hl.sdip zero, a5, [a4, -1]
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      hl.sdip zero, s0, [a7, -1]
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a7, s1, a3]
    expect: {x3: 5, memory: {0x400: 8417415c452d25f7, 0x480: 89a182c108e5cb0f, 0x500: 7cb72e31e7f8358e}}
  - name: a pair store, then a fill, at 1 to 5
    given: {a1: 0xf50000008a, a2: 0x8000000ab, a3: 8, a4: 0x440, a5: 0x900000065, a6: 0xd70000007a, a7: 0x480, s0: 0x2700000067, s1: 0x470000005a, memory: {0x400: 32fde977820b, 0x440: 3cb736f38d0c, 0x480: 5f0e768e9c0f}}
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      C.BSTOP
      MSET [a0, a2, a3]
      C.BSTART.STD FALL
      hl.sdip zero, a5, [a4, -1]
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a3]
      C.BSTART.STD FALL
      hl.sdip zero, s0, [a7, -1]
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a7, s1, a3]
    expect: {x3: 5, memory: {0x400: abababababababab, 0x440: 7a7a7a7a7a7a7a7a, 0x480: 5a5a5a5a5a5a5a5a}}
  - name: a pair store, then a frame restore, at 1 to 5
    given: {a1: 0x53000000b1, a3: 0x440, a4: 0x4d00000047, a6: 0x480, a7: 0xfe0000001a, memory: {0x400: 5b927d1f110c, 0x440: a8a330263a09, 0x480: da5dfd78f009}}
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      hl.sdip zero, a1, [a0, -1]
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 0, ->sp
      hl.sdip zero, a4, [a3, -1]
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi a6, 0, ->sp
      hl.sdip zero, a7, [a6, -1]
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [s0 ~ s0], sp!, 8
    expect: {sp: 0x488, a2: 0x53000000b1, a5: 0x4d00000047, s0: 0xfe0000001a, x3: 5, memory: {0x400: b10000005300, 0x440: 470000004d00, 0x480: 1a000000fe00}}
  - name: a pair store, then a frame save, at 1 to 5
    given: {a1: 0x58000000b5, a2: 0x6f000000ad, a3: 0x440, a4: 0xe50000002f, a5: 0xfd0000000c, a6: 0x480, a7: 0x1e00000046, s0: 0xd800000044, memory: {0x400: 597e4c409a02, 0x440: a86fe6e1a10f, 0x480: 44d507f29a06}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      hl.sdip zero, a1, [a0, -1]
      C.BSTOP
      FENTRY [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 8, ->sp
      hl.sdip zero, a4, [a3, -1]
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi a6, 8, ->sp
      hl.sdip zero, a7, [a6, -1]
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
    expect: {sp: 0x480, x3: 5, memory: {0x400: ad0000006f00, 0x440: 0c000000fd00, 0x481: 000000d800}}
  - name: a pair store, then a tile load, at 1 to 5
    given: {a1: 0x3500000088, a2: 8, a3: 0x440, a4: 0x3d000000c0, a5: 0x480, a6: 0x4d0000009d, memory: {0x400: bca840c74209, 0x440: 4db1bc9dc201, 0x480: 28a06f2e8c09}}
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a4, [a3, -1]
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a6, [a5, -1]
      (addi x3, 1, ->x3)*4
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 880000003500, 0x440: c00000003d00, 0x480: 9d0000004d00}, tiles: {U#1: U32 | 136 53, U#2: U32 | 192 61, U#3: U32 | 157 77}}
  - name: a pair store, then a tile store, at 1 to 5
    given:
      a1: 0xf60000006d
      a2: 8
      a3: 0x440
      a4: 0xf700000006
      a5: 0x480
      a6: 0x49000000c3
      memory: {0x400: 56edc2586d01, 0x440: 39d1669dc103, 0x480: ea472adccd02}
      tiles:
        T#1: U32 | 682 241
        T#2: U32 | 781 341
        T#3: U32 | 874 518
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a4, [a3, -1]
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a6, [a5, -1]
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: aa020000f100, 0x440: 0d0300005501, 0x480: 6a03000006}}
  - name: a pair store, then a gather, at 1 to 5
    given:
      a1: 0xd600000036
      a2: 0x440
      a3: 0xab00000003
      a4: 0x480
      a5: 0xd900000004
      memory: {0x400: 7fb431a0fe07, 0x440: e35cc2afe909, 0x480: 3c035eeb330d}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 4 0
        T#3: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a3, [a2, -1]
      addi x3, 1, ->x3
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a5, [a4, -1]
      (addi x3, 1, ->x3)*4
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: 36000000d600, 0x440: 03000000ab00, 0x480: 04000000d900}
      tiles:
        U#1: U32 pad=0 | 214 54
        U#2: U32 pad=0 | 171 3
        U#3: U32 pad=0 | 217 4
  - name: a pair store, then a scatter, at 1 to 5
    given:
      a1: 0x60000006f
      a2: 0x440
      a3: 0xdb000000b3
      a4: 0x480
      a5: 0xb5000000c3
      memory: {0x400: b3404c42b706, 0x440: 7b434576560d, 0x480: 9ac3b3e77802}
      tiles:
        T#1: U32 | 773 441
        T#2: U32 | 4 0
        T#3: U32 | 202 593
        T#4: U32 | 4 0
        T#5: U32 | 522 752
        T#6: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a3, [a2, -1]
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a5, [a4, -1]
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: b90100000503, 0x440: 51020000ca00, 0x480: f00200000a}}
  - name: a reserved load, then a store, at 1 to 5
    given: {a2: 0x8f000000cd, a3: 0x440, a5: 0x47000000de, a6: 0x480, s0: 0x19000000de, memory: {0x400: e19471857f0c, 0x440: 815ab322110d, 0x480: a2a2cd01a807}}
    run: |
      C.BSTART.STD FALL
      lr.d [a0], ->a1
      sdi a2, [a0, 0]
      lr.d [a3], ->a4
      addi x3, 1, ->x3
      sdi a5, [a3, 0]
      lr.d [a6], ->a7
      (addi x3, 1, ->x3)*4
      sdi s0, [a6, 0]
      C.BSTOP
    expect: {a1: 0xc7f857194e1, a4: 0xd1122b35a81, a7: 0x7a801cda2a2, x3: 5, memory: {0x400: cd0000008f00, 0x440: de0000004700, 0x480: de0000001900}}
  - name: a reserved load, then an atomic, at 1 to 5
    given: {a2: 3, a4: 0x440, a7: 0x480, memory: {0x400: b74a9562cb01, 0x440: 5899552fcf0a, 0x480: 1768ac3e1e06}}
    run: |
      C.BSTART.STD FALL
      lr.d [a0], ->a1
      ld.add [a0], a2, ->a3
      lr.d [a4], ->a5
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      lr.d [a7], ->s0
      (addi x3, 1, ->x3)*4
      ld.add [a7], a2, ->s1
      C.BSTOP
    expect: {a1: 0x1cb62954ab7, a3: 0x1cb62954ab7, a5: 0xacf2f559958, a6: 0xacf2f559958, s0: 0x61e3eac6817, s1: 0x61e3eac6817, x3: 5, memory: {0x400: ba, 0x440: 5b, 0x480: 1a}}
  - name: a reserved load, then a pair store, at 1 to 5
    given: {a2: 0x9900000034, a3: 0x440, a5: 0xdf0000002f, a6: 0x480, s0: 0xdd000000da, memory: {0x400: 4e840881da07, 0x440: 5d55f4c7fc0d, 0x480: 966d47ac1606}}
    run: |
      C.BSTART.STD FALL
      lr.d [a0], ->a1
      hl.sdip zero, a2, [a0, -1]
      lr.d [a3], ->a4
      addi x3, 1, ->x3
      hl.sdip zero, a5, [a3, -1]
      lr.d [a6], ->a7
      (addi x3, 1, ->x3)*4
      hl.sdip zero, s0, [a6, -1]
      C.BSTOP
    expect: {a1: 0x7da8108844e, a4: 0xdfcc7f4555d, a7: 0x616ac476d96, x3: 5, memory: {0x400: 340000009900, 0x440: 2f000000df00, 0x480: da000000dd00}}
  - name: a reserved load, then a DMA in, at 1 to 5
    given: {a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, s0: 0x540, memory: {0x400: b917d20d3707, 0x440: 0966cde7a2b058f7, 0x480: 2d51d2db4106, 0x4c0: 6afb555d0d73a0d7, 0x500: a7d3a8d15a04, 0x540: b05beb740d230e34}}
    run: C.BSTART.STD FALL; lr.d [a0], ->a1; dma [a2], a0; lr.d [a3], ->a4; addi x3, 1, ->x3; dma [a5], a3; lr.d [a6], ->a7; (addi x3, 1, ->x3)*4; dma [s0], a6; C.BSTOP
    expect: {a1: 0x7370dd217b9, a4: 0x641dbd2512d, a7: 0x45ad1a8d3a7, x3: 5, memory: {0x400: 0966cde7a2b058f7, 0x480: 6afb555d0d73a0d7, 0x500: b05beb740d230e34}}
  - name: a reserved load, then a copy in, at 1 to 5
    given: {a2: 0x440, a3: 8, a4: 0x480, a6: 0x4c0, a7: 0x500, s1: 0x540, memory: {0x400: 8d2fa0a0e102, 0x440: 3cd3be0a3e141904, 0x480: 8715ba91360b, 0x4c0: 9289d6144bff52d1, 0x500: ac8efaa2f202, 0x540: e89242a525ebad11}}
    run: |
      C.BSTART.STD FALL
      lr.d [a0], ->a1
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      lr.d [a4], ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      lr.d [a7], ->s0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a7, s1, a3]
    expect: {a1: 0x2e1a0a02f8d, a5: 0xb3691ba1587, s0: 0x2f2a2fa8eac, x3: 5, memory: {0x400: 3cd3be0a3e141904, 0x480: 9289d6144bff52d1, 0x500: e89242a525ebad11}}
  - name: a reserved load, then a fill, at 1 to 5
    given: {a2: 0xe900000029, a3: 8, a4: 0x440, a6: 0x44000000cb, a7: 0x480, s1: 0x200000007a, memory: {0x400: 8a1f720d3f0c, 0x440: 83624e88f609, 0x480: 972005bfcc0f}}
    run: |
      C.BSTART.STD FALL
      lr.d [a0], ->a1
      C.BSTOP
      MSET [a0, a2, a3]
      C.BSTART.STD FALL
      lr.d [a4], ->a5
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a3]
      C.BSTART.STD FALL
      lr.d [a7], ->s0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a7, s1, a3]
    expect: {a1: 0xc3f0d721f8a, a5: 0x9f6884e6283, s0: 0xfccbf052097, x3: 5, memory: {0x400: 2929292929292929, 0x440: cbcbcbcbcbcbcbcb, 0x480: 7a7a7a7a7a7a7a7a}}
  - name: a reserved load, then a frame save, at 1 to 5
    given: {a2: 0xcc000000cb, a3: 0x440, a5: 0x2f000000e1, a6: 0x480, s0: 0xf2000000a2, memory: {0x400: c65cee69f70b, 0x440: 771b94cdb205, 0x480: d01a619b740c}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      lr.d [a0], ->a1
      C.BSTOP
      FENTRY [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 8, ->sp
      lr.d [a3], ->a4
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi a6, 8, ->sp
      lr.d [a6], ->a7
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
    expect: {sp: 0x480, a1: 0xbf769ee5cc6, a4: 0x5b2cd941b77, a7: 0xc749b611ad0, x3: 5, memory: {0x400: cb000000cc00, 0x440: e10000002f00, 0x480: a2000000f200}}
  - name: a reserved load, then a tile store, at 1 to 5
    given:
      a2: 8
      a3: 0x440
      a5: 0x480
      memory: {0x401: 4f71379c0c, 0x440: cba1d29ed80b, 0x480: 9147d233a60c}
      tiles:
        T#1: U32 | 270 175
        T#2: U32 | 508 851
        T#3: U32 | 590 659
    run: |
      C.BSTART.STD FALL
      lr.d [a0], ->a1
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      lr.d [a3], ->a4
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      lr.d [a5], ->a6
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {a1: 0xc9c37714f00, a4: 0xbd89ed2a1cb, a6: 0xca633d24791, x3: 5, memory: {0x400: 0e010000af00, 0x440: fc0100005303, 0x480: 4e0200009302}}
  - name: a reserved load, then a scatter, at 1 to 5
    given:
      a2: 0x440
      a4: 0x480
      memory: {0x401: de6709f308, 0x440: a9a9bc5f8406, 0x480: 0bdafc21dc08}
      tiles:
        T#1: U32 | 493 682
        T#2: U32 | 4 0
        T#3: U32 | 5 856
        T#4: U32 | 4 0
        T#5: U32 | 484 890
        T#6: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      lr.d [a0], ->a1
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      lr.d [a2], ->a3
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      lr.d [a4], ->a5
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect: {a1: 0x8f30967de00, a3: 0x6845fbca9a9, a5: 0x8dc21fcda0b, x3: 5, memory: {0x400: aa020000ed01, 0x440: 580300000500, 0x480: 7a030000e401}}
  - name: a DMA out, then a store, at 1 to 5
    given: {a1: 0x440, a2: 0x5000000ee, a3: 0x480, a4: 0x4c0, a5: 0x6900000079, a6: 0x500, a7: 0x540, s0: 0x52000000ca, memory: {0x400: dc7d18885307, 0x480: cc781ac1b405, 0x500: f1ce92c8850c}}
    run: C.BSTART.STD FALL; dma [a0], a1; sdi a2, [a0, 0]; dma [a3], a4; addi x3, 1, ->x3; sdi a5, [a3, 0]; dma [a6], a7; (addi x3, 1, ->x3)*4; sdi s0, [a6, 0]; C.BSTOP
    expect: {x3: 5, memory: {0x400: ee0000000500, 0x440: dc7d18885307, 0x480: 790000006900, 0x4c0: cc781ac1b405, 0x500: ca0000005200, 0x540: f1ce92c8850c}}
  - name: a DMA out, then an atomic, at 1 to 5
    given: {a1: 0x440, a2: 3, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, memory: {0x400: a05713c0d00a, 0x480: 60bc97da6505, 0x500: 9ed76f184a0e}}
    run: |
      C.BSTART.STD FALL
      dma [a0], a1
      ld.add [a0], a2, ->a3
      dma [a4], a5
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      dma [a7], s0
      (addi x3, 1, ->x3)*4
      ld.add [a7], a2, ->s1
      C.BSTOP
    expect: {a3: 0xad0c01357a0, a6: 0x565da97bc60, s1: 0xe4a186fd79e, x3: 5, memory: {0x400: a3, 0x440: a05713c0d00a, 0x480: 63, 0x4c0: 60bc97da6505, 0x500: a1, 0x540: 9ed76f184a0e}}
  - name: a DMA out, then a pair store, at 1 to 5
    given: {a1: 0x440, a2: 0x8000000c8, a3: 0x480, a4: 0x4c0, a5: 0x3b00000034, a6: 0x500, a7: 0x540, s0: 0x8b00000094, memory: {0x400: 6168dfd2980c, 0x480: 5ec5be362c05, 0x500: 0c06c6531406}}
    run: |
      C.BSTART.STD FALL
      dma [a0], a1
      hl.sdip zero, a2, [a0, -1]
      dma [a3], a4
      addi x3, 1, ->x3
      hl.sdip zero, a5, [a3, -1]
      dma [a6], a7
      (addi x3, 1, ->x3)*4
      hl.sdip zero, s0, [a6, -1]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: c80000000800, 0x440: 6168dfd2980c, 0x480: 340000003b00, 0x4c0: 5ec5be362c05, 0x500: 940000008b00, 0x540: 0c06c6531406}}
  - name: a DMA out, then a DMA in, at 1 to 5
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, s0: 0x600, memory: {0x400: e24c19886602, 0x480: d7d1b8a107ad1d3a, 0x4c0: 436631d46d0c, 0x540: 8ddfbee961672524, 0x580: 2ac7921d620c, 0x600: fa23eee0ff76f7eb}}
    run: C.BSTART.STD FALL; dma [a0], a1; dma [a2], a0; dma [a3], a4; addi x3, 1, ->x3; dma [a5], a3; dma [a6], a7; (addi x3, 1, ->x3)*4; dma [s0], a6; C.BSTOP
    expect: {x3: 5, memory: {0x400: d7d1b8a107ad1d3a, 0x440: e24c19886602, 0x4c0: 8ddfbee961672524, 0x500: 436631d46d0c, 0x580: fa23eee0ff76f7eb, 0x5c0: 2ac7921d620c}}
  - name: a DMA out, then a copy in, at 1 to 5
    given: {a1: 0x440, a2: 0x480, a3: 8, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, s1: 0x600, memory: {0x400: 55aae738d80d, 0x480: 6c14fdf4acb98d84, 0x4c0: 3315ced54f0e, 0x540: a099fb960f168750, 0x580: 0885341d0405, 0x600: 83eb10d2d01182fb}}
    run: |
      C.BSTART.STD FALL
      dma [a0], a1
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      dma [a4], a5
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      dma [a7], s0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a7, s1, a3]
    expect: {x3: 5, memory: {0x400: 6c14fdf4acb98d84, 0x440: 55aae738d80d, 0x4c0: a099fb960f168750, 0x500: 3315ced54f0e, 0x580: 83eb10d2d01182fb, 0x5c0: 0885341d0405}}
  - name: a DMA out, then a fill, at 1 to 5
    given: {a1: 0x440, a2: 0x7b00000059, a3: 8, a4: 0x480, a5: 0x4c0, a6: 0x530000007b, a7: 0x500, s0: 0x540, s1: 0xfd00000032, memory: {0x400: 01e202ba7304, 0x480: 024ea7210303, 0x500: 336a77000e0e}}
    run: |
      C.BSTART.STD FALL
      dma [a0], a1
      C.BSTOP
      MSET [a0, a2, a3]
      C.BSTART.STD FALL
      dma [a4], a5
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a3]
      C.BSTART.STD FALL
      dma [a7], s0
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a7, s1, a3]
    expect: {x3: 5, memory: {0x400: 5959595959595959, 0x440: 01e202ba7304, 0x480: 7b7b7b7b7b7b7b7b, 0x4c0: 024ea7210303, 0x500: 3232323232323232, 0x540: 336a77000e0e}}
  - name: a DMA out, then a frame save, at 1 to 5
    given: {a1: 0x440, a2: 0xf800000055, a3: 0x480, a4: 0x4c0, a5: 0x6d00000071, a6: 0x500, a7: 0x540, s0: 0xb000000056, memory: {0x400: 259b34612303, 0x480: 16c3ecd1ff08, 0x500: f21e8bc69102}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      dma [a0], a1
      C.BSTOP
      FENTRY [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 8, ->sp
      dma [a3], a4
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi a6, 8, ->sp
      dma [a6], a7
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
    expect: {sp: 0x500, x3: 5, memory: {0x400: 55000000f800, 0x440: 259b34612303, 0x480: 710000006d00, 0x4c0: 16c3ecd1ff08, 0x500: 56000000b000, 0x540: f21e8bc69102}}
  - name: a DMA out, then a tile store, at 1 to 5
    given:
      a1: 0x440
      a2: 8
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: f79718e08006, 0x480: 0ff437984d03, 0x500: abb67e39210c}
      tiles:
        T#1: U32 | 534 832
        T#2: U32 | 670 845
        T#3: U32 | 823 981
    run: |
      C.BSTART.STD FALL
      dma [a0], a1
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a3], a4
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a5], a6
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 160200004003, 0x440: f79718e08006, 0x480: 9e020000, 0x4c0: 0ff437984d03, 0x500: 37030000d503, 0x540: abb67e39210c}}
  - name: a DMA out, then a scatter, at 1 to 5
    given:
      a1: 0x440
      a2: 0x480
      a3: 0x4c0
      a4: 0x500
      a5: 0x540
      memory: {0x400: 710fb4c5a109, 0x480: a305e87d6104, 0x500: 52e29c7cfd07}
      tiles:
        T#1: U32 | 567 435
        T#2: U32 | 4 0
        T#3: U32 | 38 581
        T#4: U32 | 4 0
        T#5: U32 | 637 327
        T#6: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      dma [a0], a1
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a2], a3
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a4], a5
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: b30100003702, 0x440: 710fb4c5a109, 0x480: 450200002600, 0x4c0: a305e87d6104, 0x500: 470100007d02, 0x540: 52e29c7cfd07}}
  - name: a DMA in, then a load, at 1 to 5
    given: {a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, memory: {0x400: 95a4510f360f, 0x440: baedb17aafd4ea24, 0x480: bdc9c9e98402, 0x4c0: 4859047b1767fd78, 0x500: 22d1ff44f106, 0x540: 658922aebe12730f}}
    run: |
      C.BSTART.STD FALL
      dma [a1], a0
      ldi [a0, 0], ->a2
      dma [a4], a3
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      dma [a7], a6
      (addi x3, 1, ->x3)*4
      ldi [a6, 0], ->s0
      C.BSTOP
    expect: {a2: 0x24ead4af7ab1edba, a5: 0x78fd67177b045948, s0: 0xf7312beae228965, x3: 5, memory: {0x400: baedb17aafd4ea24, 0x480: 4859047b1767fd78, 0x500: 658922aebe12730f}}
  - name: a DMA in, then a store, at 1 to 5
    given: {a1: 0x440, a2: 0x970000006a, a3: 0x480, a4: 0x4c0, a5: 0x7200000075, a6: 0x500, a7: 0x540, s0: 0xbc00000083, memory: {0x400: 9f0665bf410b, 0x440: 664055dc45ad33c2, 0x480: a2ec562ee309, 0x4c0: de50443511860462, 0x500: 2eb9adfe7208, 0x540: 5693c339c62d5d13}}
    run: C.BSTART.STD FALL; dma [a1], a0; sdi a2, [a0, 0]; dma [a4], a3; addi x3, 1, ->x3; sdi a5, [a3, 0]; dma [a7], a6; (addi x3, 1, ->x3)*4; sdi s0, [a6, 0]; C.BSTOP
    expect: {x3: 5, memory: {0x400: 6a0000009700, 0x480: 750000007200, 0x500: 83000000bc00}}
  - name: a DMA in, then an atomic, at 1 to 5
    given: {a1: 0x440, a2: 3, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, memory: {0x400: f9607c7b270d, 0x440: 467be8da58142a1b, 0x480: d1975115500f, 0x4c0: 10bda85b2e1e1b1a, 0x500: 3915fd2d2708, 0x540: a3d51051d2b7140b}}
    run: |
      C.BSTART.STD FALL
      dma [a1], a0
      ld.add [a0], a2, ->a3
      dma [a5], a4
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      dma [s0], a7
      (addi x3, 1, ->x3)*4
      ld.add [a7], a2, ->s1
      C.BSTOP
    expect: {a3: 0x1b2a1458dae87b46, a6: 0x1a1b1e2e5ba8bd10, s1: 0xb14b7d25110d5a3, x3: 5, memory: {0x400: 497be8da58142a1b, 0x480: 13bda85b2e1e1b1a, 0x500: a6d51051d2b7140b}}
  - name: a DMA in, then a pair load, at 1 to 5
    given: {a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, memory: {0x400: b7c456165d0e, 0x440: 7a12dddb4f4d40ef, 0x480: 92716e90f008, 0x4c0: aab251de2418b7e5, 0x500: d6ca3631fd07, 0x540: 3a27c4d830852e1d}}
    run: |
      C.BSTART.STD FALL
      dma [a1], a0
      hl.ldip [a0, -1], ->ra, a2
      dma [a4], a3
      addi x3, 1, ->x3
      hl.ldip [a3, -1], ->ra, a5
      dma [a7], a6
      (addi x3, 1, ->x3)*4
      hl.ldip [a6, -1], ->ra, s0
      C.BSTOP
    expect: {a2: 0xef404d4fdbdd127a, a5: 0xe5b71824de51b2aa, s0: 0x1d2e8530d8c4273a, x3: 5, memory: {0x400: 7a12dddb4f4d40ef, 0x480: aab251de2418b7e5, 0x500: 3a27c4d830852e1d}}
  - name: a DMA in, then a pair store, at 1 to 5
    given: {a1: 0x440, a2: 0x7f00000009, a3: 0x480, a4: 0x4c0, a5: 0x7f000000b0, a6: 0x500, a7: 0x540, s0: 0xd700000019, memory: {0x400: 9102525ab902, 0x440: 53df34afcaffc24b, 0x480: 5d340a645e01, 0x4c0: 1f1813ad52214849, 0x500: 11dcbe1b100d, 0x540: cb87ea0f13ae9a80}}
    run: |
      C.BSTART.STD FALL
      dma [a1], a0
      hl.sdip zero, a2, [a0, -1]
      dma [a4], a3
      addi x3, 1, ->x3
      hl.sdip zero, a5, [a3, -1]
      dma [a7], a6
      (addi x3, 1, ->x3)*4
      hl.sdip zero, s0, [a6, -1]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 090000007f00, 0x480: b00000007f00, 0x500: 19000000d700}}
  - name: a DMA in, then a reserved load, at 1 to 5
    given: {a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, memory: {0x400: d727a520f90a, 0x440: 487d5d3923e665bc, 0x480: 1f855d5c070d, 0x4c0: b6b00534579c94a2, 0x500: 0beaadc5cc04, 0x540: bb893a3fb5b4f030}}
    run: C.BSTART.STD FALL; dma [a1], a0; lr.d [a0], ->a2; dma [a4], a3; addi x3, 1, ->x3; lr.d [a3], ->a5; dma [a7], a6; (addi x3, 1, ->x3)*4; lr.d [a6], ->s0; C.BSTOP
    expect: {a2: 0xbc65e623395d7d48, a5: 0xa2949c573405b0b6, s0: 0x30f0b4b53f3a89bb, x3: 5, memory: {0x400: 487d5d3923e665bc, 0x480: b6b00534579c94a2, 0x500: bb893a3fb5b4f030}}
  - name: a DMA in, then a DMA out, at 1 to 5
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, s0: 0x600, memory: {0x400: e150a922520b, 0x440: d6ce2fa34163e526, 0x4c0: 1e0d16cd5c0f, 0x500: 8a2c5c1956b6f6fe, 0x580: cabebf33dc06, 0x5c0: 418076d8f593369b}}
    run: C.BSTART.STD FALL; dma [a1], a0; dma [a0], a2; dma [a4], a3; addi x3, 1, ->x3; dma [a3], a5; dma [a7], a6; (addi x3, 1, ->x3)*4; dma [a6], s0; C.BSTOP
    expect: {x3: 5, memory: {0x400: d6ce2fa34163e526, 0x480: d6ce2fa34163e526, 0x4c0: 8a2c5c1956b6f6fe, 0x540: 8a2c5c1956b6f6fe, 0x580: 418076d8f593369b, 0x600: 418076d8f593369b}}
  - name: a DMA in, then a DMA in, at 1 to 5
    given: {a1: 0x440, a2: 0x480, a3: 0x4c0, a4: 0x500, a5: 0x540, a6: 0x580, a7: 0x5c0, s0: 0x600, memory: {0x400: 8bf68d816409, 0x440: 886d3cfc9fc53951, 0x480: 1e1af3411312254d, 0x4c0: 60cdf3253403, 0x500: 2d5ee6e58e7ef194, 0x540: 66752385589a370c, 0x580: 3c16a54f1009, 0x5c0: b7079026d22cee4a, 0x600: d373ebfce9a31c59}}
    run: C.BSTART.STD FALL; dma [a1], a0; dma [a2], a0; dma [a4], a3; addi x3, 1, ->x3; dma [a5], a3; dma [a7], a6; (addi x3, 1, ->x3)*4; dma [s0], a6; C.BSTOP
    expect: {x3: 5, memory: {0x400: 1e1af3411312254d, 0x4c0: 66752385589a370c, 0x580: d373ebfce9a31c59}}
  - name: a DMA in, then a copy out, at 1 to 5
    given: {a1: 0x440, a2: 0x480, a3: 8, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, s1: 0x600, memory: {0x400: 993cbb6a950f, 0x440: 55024c8107a08045, 0x4c0: 490144b7820e, 0x500: 9be7e84f1dbe7bb7, 0x580: 0222827a0b0b, 0x5c0: 04def56efd08a1d4}}
    run: |
      C.BSTART.STD FALL
      dma [a1], a0
      C.BSTOP
      MCOPY [a2, a0, a3]
      C.BSTART.STD FALL
      dma [a5], a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a4, a3]
      C.BSTART.STD FALL
      dma [s0], a7
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [s1, a7, a3]
    expect: {x3: 5, memory: {0x400: 55024c8107a08045, 0x480: 55024c8107a08045, 0x4c0: 9be7e84f1dbe7bb7, 0x540: 9be7e84f1dbe7bb7, 0x580: 04def56efd08a1d4, 0x600: 04def56efd08a1d4}}
  - name: a DMA in, then a copy in, at 1 to 5
    given: {a1: 0x440, a2: 0x480, a3: 8, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, s1: 0x600, memory: {0x400: 86cbc8853702, 0x440: f2e544bac79321ae, 0x480: 35529154b98de8c4, 0x4c0: 71cdee90f609, 0x500: 71e1f3649615d475, 0x540: 29d86bd735b19f94, 0x580: 96f7fc383b03, 0x5c0: b8c59168fad89d97, 0x600: 5d3da73701cbf9f5}}
    run: |
      C.BSTART.STD FALL
      dma [a1], a0
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      dma [a5], a4
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      dma [s0], a7
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a7, s1, a3]
    expect: {x3: 5, memory: {0x400: 35529154b98de8c4, 0x4c0: 29d86bd735b19f94, 0x580: 5d3da73701cbf9f5}}
  - name: a DMA in, then a fill, at 1 to 5
    given: {a1: 0x440, a2: 0x2e00000033, a3: 8, a4: 0x480, a5: 0x4c0, a6: 0x7f00000057, a7: 0x500, s0: 0x540, s1: 0x900000008f, memory: {0x400: f66aa0fbb90e, 0x440: 3db12d6d42d1aa3a, 0x480: 23624cea340d, 0x4c0: 53ce34265daf8f8a, 0x500: c530dfbfed0e, 0x540: 7d780d8b70c33d79}}
    run: |
      C.BSTART.STD FALL
      dma [a1], a0
      C.BSTOP
      MSET [a0, a2, a3]
      C.BSTART.STD FALL
      dma [a5], a4
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a3]
      C.BSTART.STD FALL
      dma [s0], a7
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a7, s1, a3]
    expect: {x3: 5, memory: {0x400: 3333333333333333, 0x480: 5757575757575757, 0x500: 8f8f8f8f8f8f8f8f}}
  - name: a DMA in, then a frame restore, at 1 to 5
    given: {a1: 0x440, a3: 0x480, a4: 0x4c0, a6: 0x500, a7: 0x540, memory: {0x400: eac2bbf3db03, 0x440: 068f91da376dfe4b, 0x480: 757b62217403, 0x4c0: b415ad82d8b6106e, 0x500: 48dcf6873404, 0x540: 44f3fddfcd070ac9}}
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      dma [a1], a0
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 0, ->sp
      dma [a4], a3
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi a6, 0, ->sp
      dma [a7], a6
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [s0 ~ s0], sp!, 8
    expect: {sp: 0x508, a2: 0x4bfe6d37da918f06, a5: 0x6e10b6d882ad15b4, s0: 0xc90a07cddffdf344, x3: 5, memory: {0x400: 068f91da376dfe4b, 0x480: b415ad82d8b6106e, 0x500: 44f3fddfcd070ac9}}
  - name: a DMA in, then a frame save, at 1 to 5
    given: {a1: 0x440, a2: 0x12000000a4, a3: 0x480, a4: 0x4c0, a5: 0x9700000005, a6: 0x500, a7: 0x540, s0: 0xb300000047, memory: {0x400: 19796ff50503, 0x440: 3bd2635059a64258, 0x480: 32e635d29a03, 0x4c0: 8a787aec11cee3c2, 0x500: 80214e7d740d, 0x540: 568cc96f456b36d9}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      dma [a1], a0
      C.BSTOP
      FENTRY [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 8, ->sp
      dma [a4], a3
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi a6, 8, ->sp
      dma [a7], a6
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
    expect: {sp: 0x500, x3: 5, memory: {0x400: a40000001200, 0x480: 050000009700, 0x500: 47000000b300}}
  - name: a DMA in, then a tile load, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, memory: {0x400: f604eea77405, 0x440: b229d546f604ffb0, 0x480: ec22ecba300a, 0x4c0: 609474eac9b7132b, 0x500: bb76c474eb01, 0x540: a926061401339e03}}
    run: |
      C.BSTART.STD FALL
      dma [a1], a0
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      dma [a4], a3
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      dma [a6], a5
      (addi x3, 1, ->x3)*4
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: b229d546f604ffb0, 0x480: 609474eac9b7132b, 0x500: a926061401339e03}
      tiles:
        U#1: U32 | 0x46d529b2 0xb0ff04f6
        U#2: U32 | 0xea749460 0x2b13b7c9
        U#3: U32 | 0x140626a9 0x039e3301
  - name: a DMA in, then a tile store, at 1 to 5
    given:
      a1: 0x440
      a2: 8
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: 4260de32ef07, 0x440: d7c7b35aa1c26759, 0x480: dc9e42042005, 0x4c0: 2465bce3d6cb315e, 0x500: c2ec7be9cd0b, 0x540: ed2a1acf52725b85}
      tiles:
        T#1: U32 | 93 323
        T#2: U32 | 805 436
        T#3: U32 | 862 189
    run: |
      C.BSTART.STD FALL
      dma [a1], a0
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a4], a3
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a6], a5
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 5d0000004301, 0x480: 25030000b401, 0x500: 5e030000bd00}}
  - name: a DMA in, then a gather, at 1 to 5
    given:
      a1: 0x440
      a2: 0x480
      a3: 0x4c0
      a4: 0x500
      a5: 0x540
      memory: {0x400: 72868c1b050f, 0x440: b076db33fa9168d7, 0x480: c1529034f508, 0x4c0: bb5e7042d5986da5, 0x500: e39c56b7aa0d, 0x540: 1dfa955d19a6efe8}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 4 0
        T#3: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      dma [a1], a0
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      dma [a3], a2
      addi x3, 1, ->x3
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      dma [a5], a4
      (addi x3, 1, ->x3)*4
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: b076db33fa9168d7, 0x480: bb5e7042d5986da5, 0x500: 1dfa955d19a6efe8}
      tiles:
        U#1: U32 pad=0 | 0xd76891fa 0x33db76b0
        U#2: U32 pad=0 | 0xa56d98d5 0x42705ebb
        U#3: U32 pad=0 | 0xe8efa619 0x5d95fa1d
  - name: a DMA in, then a scatter, at 1 to 5
    given:
      a1: 0x440
      a2: 0x480
      a3: 0x4c0
      a4: 0x500
      a5: 0x540
      memory: {0x400: 17680035180c, 0x440: a8fad835a4bbb136, 0x480: 01c7b3058009, 0x4c0: 5bcf74205cdb6dd7, 0x500: a1f51b2ab00c, 0x540: 1b1022f3c391fa16}
      tiles:
        T#1: U32 | 75 750
        T#2: U32 | 4 0
        T#3: U32 | 22 950
        T#4: U32 | 4 0
        T#5: U32 | 430 526
        T#6: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      dma [a1], a0
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a3], a2
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a5], a4
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: ee0200004b00, 0x480: b60300001600, 0x500: 0e020000ae01}}
  - name: a copy out, then a store, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0xb5000000bd, a4: 0x480, a5: 0x4c0, a6: 0xf0000005e, a7: 0x500, s0: 0x540, s1: 0xaf00000033, memory: {0x400: 0ca0dea4cb0a, 0x480: 523f913e7404, 0x500: 7c16f06f8a0b}}
    run: |
      MCOPY [a1, a0, a2]
      C.BSTART.STD FALL
      sdi a3, [a0, 0]
      C.BSTOP
      MCOPY [a5, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a6, [a4, 0]
      C.BSTOP
      MCOPY [s0, a7, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      sdi s1, [a7, 0]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: bd000000b500, 0x440: 0ca0dea4cb0a, 0x480: 5e0000000f00, 0x4c0: 523f913e7404, 0x500: 33000000af00, 0x540: 7c16f06f8a0b}}
  - name: a copy out, then an atomic, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, memory: {0x400: 9022278c780f, 0x480: 8bae1131b20f, 0x500: a8d08cdba407}}
    run: |
      MCOPY [a1, a0, a2]
      C.BSTART.STD FALL
      ld.add [a0], a3, ->a4
      C.BSTOP
      MCOPY [a6, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a5], a3, ->a7
      C.BSTOP
      MCOPY [s1, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ld.add [s0], a3, ->s2
      C.BSTOP
    expect: {a4: 0xf788c272290, a7: 0xfb23111ae8b, s2: 0x7a4db8cd0a8, x3: 5, memory: {0x400: 93, 0x440: 9022278c780f, 0x480: 8e, 0x4c0: 8bae1131b20f, 0x500: ab, 0x540: a8d08cdba407}}
  - name: a copy out, then a pair store, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0x9400000051, a4: 0x480, a5: 0x4c0, a6: 0xe7000000be, a7: 0x500, s0: 0x540, s1: 0xfd0000005d, memory: {0x400: 33f181713e06, 0x480: 3bd0e97fa60e, 0x500: 128b8f92db03}}
    run: |
      MCOPY [a1, a0, a2]
      C.BSTART.STD FALL
      hl.sdip zero, a3, [a0, -1]
      C.BSTOP
      MCOPY [a5, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sdip zero, a6, [a4, -1]
      C.BSTOP
      MCOPY [s0, a7, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.sdip zero, s1, [a7, -1]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 510000009400, 0x440: 33f181713e06, 0x480: be000000e700, 0x4c0: 3bd0e97fa60e, 0x500: 5d000000fd00, 0x540: 128b8f92db03}}
  - name: a copy out, then a DMA in, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, s1: 0x600, memory: {0x400: e0a5f4bfb201, 0x480: 43225d39dcd4c819, 0x4c0: ff71cddf2d04, 0x540: 80e4eec3fbb47cea, 0x580: 79bf2317e106, 0x600: 2c53bf5be4bc90d3}}
    run: |
      MCOPY [a1, a0, a2]
      C.BSTART.STD FALL
      dma [a3], a0
      C.BSTOP
      MCOPY [a5, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a6], a4
      C.BSTOP
      MCOPY [s0, a7, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [s1], a7
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 43225d39dcd4c819, 0x440: e0a5f4bfb201, 0x4c0: 80e4eec3fbb47cea, 0x500: ff71cddf2d04, 0x580: 2c53bf5be4bc90d3, 0x5c0: 79bf2317e106}}
  - name: a copy out, then a copy in, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, s1: 0x600, memory: {0x400: c059f0aaa305, 0x480: b9bffa3e879fd08e, 0x4c0: bdcf0474b907, 0x540: 89b9bd3f2a5dc77b, 0x580: 9cf6f96c2a0b, 0x600: 7b3a59bea85c7204}}
    run: |
      MCOPY [a1, a0, a2]
      MCOPY [a0, a3, a2]
      MCOPY [a5, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a2]
      MCOPY [s0, a7, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a7, s1, a2]
    expect: {x3: 5, memory: {0x400: b9bffa3e879fd08e, 0x440: c059f0aaa305, 0x4c0: 89b9bd3f2a5dc77b, 0x500: bdcf0474b907, 0x580: 7b3a59bea85c7204, 0x5c0: 9cf6f96c2a0b}}
  - name: a copy out, then a fill, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0x58000000b1, a4: 0x480, a5: 0x4c0, a6: 0x5d00000086, a7: 0x500, s0: 0x540, s1: 0xb300000097, memory: {0x400: 17c191b4a408, 0x480: fd6fdba1630b, 0x500: 174f4ac6280b}}
    run: |
      MCOPY [a1, a0, a2]
      MSET [a0, a3, a2]
      MCOPY [a5, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a2]
      MCOPY [s0, a7, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a7, s1, a2]
    expect: {x3: 5, memory: {0x400: b1b1b1b1b1b1b1b1, 0x440: 17c191b4a408, 0x480: 8686868686868686, 0x4c0: fd6fdba1630b, 0x500: 9797979797979797, 0x540: 174f4ac6280b}}
  - name: a copy out, then a frame save, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0xe5000000f7, a4: 0x480, a5: 0x4c0, a6: 0xc1000000c0, a7: 0x500, s0: 0x540, s1: 0xd10000008d, memory: {0x400: e8c09611550f, 0x480: 363d8aee8803, 0x500: 409eeaecd309}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      MCOPY [a1, a0, a2]
      FENTRY [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addi a4, 8, ->sp
      C.BSTOP
      MCOPY [a5, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      addi a7, 8, ->sp
      C.BSTOP
      MCOPY [s0, a7, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [s1 ~ s1], sp!, 8
    expect: {sp: 0x500, x3: 5, memory: {0x400: f7000000e500, 0x440: e8c09611550f, 0x480: c0000000c100, 0x4c0: 363d8aee8803, 0x500: 8d000000d100, 0x540: 409eeaecd309}}
  - name: a copy out, then a tile store, at 1 to 5
    given:
      a1: 0x440
      a2: 8
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: 73c0fa19d603, 0x480: 6fa9ae463906, 0x500: a6e7c97f8e08}
      tiles:
        T#1: U32 | 364 590
        T#2: U32 | 44 448
        T#3: U32 | 9 784
    run: |
      MCOPY [a1, a0, a2]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      MCOPY [a4, a3, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      MCOPY [a6, a5, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 6c0100004e02, 0x440: 73c0fa19d603, 0x480: 2c000000c001, 0x4c0: 6fa9ae463906, 0x500: 090000001003, 0x540: a6e7c97f8e08}}
  - name: a copy out, then a scatter, at 1 to 5
    given:
      a1: 0x440
      a2: 8
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: 39daab535b03, 0x480: 70d411da680c, 0x500: eec2a2dd6006}
      tiles:
        T#1: U32 | 364 113
        T#2: U32 | 4 0
        T#3: U32 | 739 825
        T#4: U32 | 4 0
        T#5: U32 | 519 57
        T#6: U32 | 4 0
    run: |
      MCOPY [a1, a0, a2]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      MCOPY [a4, a3, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      MCOPY [a6, a5, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 710000006c01, 0x440: 39daab535b03, 0x480: 39030000e302, 0x4c0: 70d411da680c, 0x500: 390000000702, 0x540: eec2a2dd6006}}
  - name: a copy in, then a load, at 1 to 5
    given: {a1: 0x440, a2: 8, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, memory: {0x400: 5a69ee31fb0e, 0x440: 5d1d0fa07a778c0a, 0x480: 07b68fee3e0b, 0x4c0: f481508b5bd6b662, 0x500: eca7b2b8ea0a, 0x540: 8c2b3d52d6cd3557}}
    run: |
      MCOPY [a0, a1, a2]
      C.BSTART.STD FALL
      ldi [a0, 0], ->a3
      C.BSTOP
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      C.BSTOP
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a7, 0], ->s1
      C.BSTOP
    expect: {a3: 0xa8c777aa00f1d5d, a6: 0x62b6d65b8b5081f4, s1: 0x5735cdd6523d2b8c, x3: 5, memory: {0x400: 5d1d0fa07a778c0a, 0x480: f481508b5bd6b662, 0x500: 8c2b3d52d6cd3557}}
  - name: a copy in, then a store, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0x71000000f7, a4: 0x480, a5: 0x4c0, a6: 0x9000000fe, a7: 0x500, s0: 0x540, s1: 0xf40000008a, memory: {0x400: 247d9c2aa70c, 0x440: 659d1793fc11b994, 0x480: d27ded6d9a02, 0x4c0: 7ffc3306509fe879, 0x500: f8590d785d03, 0x540: b6da8542801fe640}}
    run: |
      MCOPY [a0, a1, a2]
      C.BSTART.STD FALL
      sdi a3, [a0, 0]
      C.BSTOP
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a6, [a4, 0]
      C.BSTOP
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      sdi s1, [a7, 0]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: f70000007100, 0x480: fe0000000900, 0x500: 8a000000f400}}
  - name: a copy in, then an atomic, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 3, a5: 0x480, a6: 0x4c0, s0: 0x500, s1: 0x540, memory: {0x400: 99102dec720c, 0x440: b186bfb9b0d59be8, 0x480: 50665a04880a, 0x4c0: c0d35fcee6c8fb21, 0x500: e0f897eba20a, 0x540: e49fd3c9bb0853ff}}
    run: |
      MCOPY [a0, a1, a2]
      C.BSTART.STD FALL
      ld.add [a0], a3, ->a4
      C.BSTOP
      MCOPY [a5, a6, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a5], a3, ->a7
      C.BSTOP
      MCOPY [s0, s1, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ld.add [s0], a3, ->s2
      C.BSTOP
    expect: {a4: 0xe89bd5b0b9bf86b1, a7: 0x21fbc8e6ce5fd3c0, s2: 0xff5308bbc9d39fe4, x3: 5, memory: {0x400: b486bfb9b0d59be8, 0x480: c3d35fcee6c8fb21, 0x500: e79fd3c9bb0853ff}}
  - name: a copy in, then a pair load, at 1 to 5
    given: {a1: 0x440, a2: 8, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, memory: {0x400: 7aeaeb69270d, 0x440: 422ccad860296f61, 0x480: 70bf0779ef0b, 0x4c0: 544a1aacbcd79c09, 0x500: 070d1074450a, 0x540: 10e467af6a22244b}}
    run: |
      MCOPY [a0, a1, a2]
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a3
      C.BSTOP
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.ldip [a4, -1], ->ra, a6
      C.BSTOP
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.ldip [a7, -1], ->ra, s1
      C.BSTOP
    expect: {a3: 0x616f2960d8ca2c42, a6: 0x99cd7bcac1a4a54, s1: 0x4b24226aaf67e410, x3: 5, memory: {0x400: 422ccad860296f61, 0x480: 544a1aacbcd79c09, 0x500: 10e467af6a22244b}}
  - name: a copy in, then a pair store, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0xcf00000083, a4: 0x480, a5: 0x4c0, a6: 0x4400000057, a7: 0x500, s0: 0x540, s1: 0xed0000001a, memory: {0x400: 8dcc18c5510c, 0x440: 623430df889968b9, 0x480: 795194f68203, 0x4c0: 1afedd41b66fabaf, 0x500: 090fd5873c04, 0x540: 2d0a8d927134c23a}}
    run: |
      MCOPY [a0, a1, a2]
      C.BSTART.STD FALL
      hl.sdip zero, a3, [a0, -1]
      C.BSTOP
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sdip zero, a6, [a4, -1]
      C.BSTOP
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.sdip zero, s1, [a7, -1]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 83000000cf00, 0x480: 570000004400, 0x500: 1a000000ed00}}
  - name: a copy in, then a reserved load, at 1 to 5
    given: {a1: 0x440, a2: 8, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, memory: {0x400: 465bebd67605, 0x440: 3bc456934173d7c2, 0x480: e4259bee870a, 0x4c0: f1354a1a5b7394dd, 0x500: 9f17dfbcc701, 0x540: 690cb7090b6355ee}}
    run: |
      MCOPY [a0, a1, a2]
      C.BSTART.STD FALL
      lr.d [a0], ->a3
      C.BSTOP
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      lr.d [a4], ->a6
      C.BSTOP
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      lr.d [a7], ->s1
      C.BSTOP
    expect: {a3: 0xc2d773419356c43b, a6: 0xdd94735b1a4a35f1, s1: 0xee55630b09b70c69, x3: 5, memory: {0x400: 3bc456934173d7c2, 0x480: f1354a1a5b7394dd, 0x500: 690cb7090b6355ee}}
  - name: a copy in, then a DMA out, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, s1: 0x600, memory: {0x400: ee5784291d08, 0x440: e54db0cb1b9b2a6a, 0x4c0: 54a3904c3801, 0x500: 8875eb749265b39a, 0x580: febdd7512c0f, 0x5c0: 73db4cf16f161277}}
    run: |
      MCOPY [a0, a1, a2]
      C.BSTART.STD FALL
      dma [a0], a3
      C.BSTOP
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a4], a6
      C.BSTOP
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [a7], s1
      C.BSTOP
    expect: {x3: 5, memory: {0x400: e54db0cb1b9b2a6a, 0x480: e54db0cb1b9b2a6a, 0x4c0: 8875eb749265b39a, 0x540: 8875eb749265b39a, 0x580: 73db4cf16f161277, 0x600: 73db4cf16f161277}}
  - name: a copy in, then a DMA in, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, s1: 0x600, memory: {0x400: ca943ba1ea0d, 0x440: fbfd71f26c07a8eb, 0x480: a9242d62e9cb6d3f, 0x4c0: b22b113cb402, 0x500: 58f914fb2fc5937a, 0x540: a9e16ea086a7c01d, 0x580: a6996e36ee0c, 0x5c0: a2fb50854beb5c0b, 0x600: 8f449d387b83fae6}}
    run: |
      MCOPY [a0, a1, a2]
      C.BSTART.STD FALL
      dma [a3], a0
      C.BSTOP
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a6], a4
      C.BSTOP
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [s1], a7
      C.BSTOP
    expect: {x3: 5, memory: {0x400: a9242d62e9cb6d3f, 0x4c0: a9e16ea086a7c01d, 0x580: 8f449d387b83fae6}}
  - name: a copy in, then a copy out, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, s1: 0x600, memory: {0x400: 1de9e828bd0c, 0x440: c1d672ba0b1af63c, 0x4c0: 09fd62a3c501, 0x500: f3df2142651671f5, 0x580: 6c7fed3d0c04, 0x5c0: fdcc8a9d328fb733}}
    run: |
      MCOPY [a0, a1, a2]
      MCOPY [a3, a0, a2]
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a4, a2]
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [s1, a7, a2]
    expect: {x3: 5, memory: {0x400: c1d672ba0b1af63c, 0x480: c1d672ba0b1af63c, 0x4c0: f3df2142651671f5, 0x540: f3df2142651671f5, 0x580: fdcc8a9d328fb733, 0x600: fdcc8a9d328fb733}}
  - name: a copy in, then a copy in, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, a7: 0x580, s0: 0x5c0, s1: 0x600, memory: {0x400: f904e78f2605, 0x440: 220f41ebde0b0ad0, 0x480: e529da55282a0230, 0x4c0: f998afd39a09, 0x500: 668c2ad6a9c533e3, 0x540: cbc753b51c5b1097, 0x580: 1d927382a902, 0x5c0: d84894efb7bf573d, 0x600: 710f73531b869d37}}
    run: |
      MCOPY [a0, a1, a2]
      MCOPY [a0, a3, a2]
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a2]
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a7, s1, a2]
    expect: {x3: 5, memory: {0x400: e529da55282a0230, 0x4c0: cbc753b51c5b1097, 0x580: 710f73531b869d37}}
  - name: a copy in, then a fill, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0xa400000069, a4: 0x480, a5: 0x4c0, a6: 0xb200000028, a7: 0x500, s0: 0x540, s1: 0x7d0000002e, memory: {0x400: e605b9cfb101, 0x440: a1ebd99f4cb6909d, 0x480: ea1ea4b6ab0b, 0x4c0: a77bbbbd55679b1b, 0x500: 5f0d84d6d908, 0x540: c0fb45ec78b9b3a2}}
    run: |
      MCOPY [a0, a1, a2]
      MSET [a0, a3, a2]
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a2]
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a7, s1, a2]
    expect: {x3: 5, memory: {0x400: 6969696969696969, 0x480: 2828282828282828, 0x500: 2e2e2e2e2e2e2e2e}}
  - name: a copy in, then a frame restore, at 1 to 5
    given: {a1: 0x440, a2: 8, a4: 0x480, a5: 0x4c0, a7: 0x500, s0: 0x540, memory: {0x400: 5b17d7e14b01, 0x440: ce773c1cc6b1b870, 0x480: f54576437002, 0x4c0: e7a411e16dafbf22, 0x500: 0b924144af0a, 0x540: 320943775a39f8af}}
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      C.BSTOP
      MCOPY [a0, a1, a2]
      FEXIT [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addi a4, 0, ->sp
      C.BSTOP
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      addi a7, 0, ->sp
      C.BSTOP
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [s1 ~ s1], sp!, 8
    expect: {sp: 0x508, a3: 0x70b8b1c61c3c77ce, a6: 0x22bfaf6de111a4e7, s1: 0xaff8395a77430932, x3: 5, memory: {0x400: ce773c1cc6b1b870, 0x480: e7a411e16dafbf22, 0x500: 320943775a39f8af}}
  - name: a copy in, then a frame save, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0xf800000004, a4: 0x480, a5: 0x4c0, a6: 0x15000000be, a7: 0x500, s0: 0x540, s1: 0xe200000075, memory: {0x400: 15fcf297220d, 0x440: 16c6314dff013d13, 0x480: a214d8d2ff0a, 0x4c0: f06d1e58c26e9e8d, 0x500: b55f81ef8708, 0x540: 053d5dc9cfe9f472}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      MCOPY [a0, a1, a2]
      FENTRY [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addi a4, 8, ->sp
      C.BSTOP
      MCOPY [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      addi a7, 8, ->sp
      C.BSTOP
      MCOPY [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [s1 ~ s1], sp!, 8
    expect: {sp: 0x500, x3: 5, memory: {0x400: 04000000f800, 0x480: be0000001500, 0x500: 75000000e200}}
  - name: a copy in, then a tile load, at 1 to 5
    given: {a1: 0x440, a2: 8, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, memory: {0x400: 5beac7cee402, 0x440: 30ed28fef253c687, 0x480: 36533348f209, 0x4c0: 7f5f53b8e96e95bd, 0x500: f3ae4165870d, 0x540: 1c9cf402d2bb1e39}}
    run: |
      MCOPY [a0, a1, a2]
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      MCOPY [a3, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      MCOPY [a5, a6, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: 30ed28fef253c687, 0x480: 7f5f53b8e96e95bd, 0x500: 1c9cf402d2bb1e39}
      tiles:
        U#1: U32 | 0xfe28ed30 0x87c653f2
        U#2: U32 | 0xb8535f7f 0xbd956ee9
        U#3: U32 | 0x02f49c1c 0x391ebbd2
  - name: a copy in, then a tile store, at 1 to 5
    given:
      a1: 0x440
      a2: 8
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: 5a91b57a9904, 0x440: 69cd66bce7dbc332, 0x480: 1e8c4b344207, 0x4c0: d5a5fc54a84724d8, 0x500: 56729c30cb09, 0x540: 35333478ee558c7b}
      tiles:
        T#1: U32 | 586 828
        T#2: U32 | 438 749
        T#3: U32 | 462 736
    run: |
      MCOPY [a0, a1, a2]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      MCOPY [a3, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      MCOPY [a5, a6, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 4a0200003c03, 0x480: b6010000ed02, 0x500: ce010000e002}}
  - name: a copy in, then a gather, at 1 to 5
    given:
      a1: 0x440
      a2: 8
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: a5939732af0f, 0x440: bfa91ef5a33e7277, 0x480: e3ba5c0a3e0b, 0x4c0: 995e2bbc24dacd49, 0x500: 58aa3402bc09, 0x540: 60c80e33990925a4}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 4 0
        T#3: U32 | 4 0
    run: |
      MCOPY [a0, a1, a2]
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      MCOPY [a3, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      MCOPY [a5, a6, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: bfa91ef5a33e7277, 0x480: 995e2bbc24dacd49, 0x500: 60c80e33990925a4}
      tiles:
        U#1: U32 pad=0 | 0x77723ea3 0xf51ea9bf
        U#2: U32 pad=0 | 0x49cdda24 0xbc2b5e99
        U#3: U32 pad=0 | 0xa4250999 0x330ec860
  - name: a copy in, then a scatter, at 1 to 5
    given:
      a1: 0x440
      a2: 8
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: 84d9bf9db20c, 0x440: cc65a36a5f1c69a4, 0x480: b703793aea06, 0x4c0: 8cca6c9b764baacd, 0x500: a18cc9c5540d, 0x540: 39e7f411456cc75b}
      tiles:
        T#1: U32 | 373 816
        T#2: U32 | 4 0
        T#3: U32 | 23 725
        T#4: U32 | 4 0
        T#5: U32 | 589 69
        T#6: U32 | 4 0
    run: |
      MCOPY [a0, a1, a2]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      MCOPY [a3, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      MCOPY [a5, a6, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 300300007501, 0x480: d50200001700, 0x500: 450000004d02}}
  - name: a fill, then a load, at 1 to 5
    given: {a1: 0x9c0000002b, a2: 8, a4: 0x440, a5: 0x1c000000bb, a7: 0x480, s0: 0x2700000018, memory: {0x400: 07dd8dbd8d0a, 0x440: 111d90d39d05, 0x480: 3608e4124a09}}
    run: |
      MSET [a0, a1, a2]
      C.BSTART.STD FALL
      ldi [a0, 0], ->a3
      C.BSTOP
      MSET [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a4, 0], ->a6
      C.BSTOP
      MSET [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a7, 0], ->s1
      C.BSTOP
    expect: {a3: 0x2b2b2b2b2b2b2b2b, a6: 0xbbbbbbbbbbbbbbbb, s1: 0x1818181818181818, x3: 5, memory: {0x400: 2b2b2b2b2b2b2b2b, 0x440: bbbbbbbbbbbbbbbb, 0x480: 1818181818181818}}
  - name: a fill, then a store, at 1 to 5
    given: {a1: 0x3a00000022, a2: 8, a3: 0x3f000000b4, a4: 0x440, a5: 0x78000000df, a6: 0xf000000b9, a7: 0x480, s0: 0xef0000004e, s1: 0xfe000000ff, memory: {0x400: 7f6483eb2302, 0x440: 2abe6e9f0e02, 0x480: 7ad79b28510f}}
    run: |
      MSET [a0, a1, a2]
      C.BSTART.STD FALL
      sdi a3, [a0, 0]
      C.BSTOP
      MSET [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a6, [a4, 0]
      C.BSTOP
      MSET [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      sdi s1, [a7, 0]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: b40000003f00, 0x440: b90000000f00, 0x480: ff000000fe00}}
  - name: a fill, then an atomic, at 1 to 5
    given: {a1: 0xdb000000fd, a2: 8, a3: 3, a5: 0x440, a6: 0x8900000052, s0: 0x480, s1: 0x6b000000a7, memory: {0x400: 6678147b9d02, 0x440: 5cd176e57401, 0x480: e7cf46a2dd09}}
    run: |
      MSET [a0, a1, a2]
      C.BSTART.STD FALL
      ld.add [a0], a3, ->a4
      C.BSTOP
      MSET [a5, a6, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a5], a3, ->a7
      C.BSTOP
      MSET [s0, s1, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ld.add [s0], a3, ->s2
      C.BSTOP
    expect: {a4: 0xfdfdfdfdfdfdfdfd, a7: 0x5252525252525252, s2: 0xa7a7a7a7a7a7a7a7, x3: 5, memory: {0x400: 00fefdfdfdfdfdfd, 0x440: 5552525252525252, 0x480: aaa7a7a7a7a7a7a7}}
  - name: a fill, then a pair load, at 1 to 5
    given: {a1: 0xa9000000e6, a2: 8, a4: 0x440, a5: 0x38000000b0, a7: 0x480, s0: 0x3d00000025, memory: {0x400: 194d1b6c740a, 0x440: d112a6886d02, 0x480: ffe9a044a509}}
    run: |
      MSET [a0, a1, a2]
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a3
      C.BSTOP
      MSET [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.ldip [a4, -1], ->ra, a6
      C.BSTOP
      MSET [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.ldip [a7, -1], ->ra, s1
      C.BSTOP
    expect: {a3: 0xe6e6e6e6e6e6e6e6, a6: 0xb0b0b0b0b0b0b0b0, s1: 0x2525252525252525, x3: 5, memory: {0x400: e6e6e6e6e6e6e6e6, 0x440: b0b0b0b0b0b0b0b0, 0x480: 2525252525252525}}
  - name: a fill, then a pair store, at 1 to 5
    given: {a1: 0xe000000b0, a2: 8, a3: 0xe000000af, a4: 0x440, a5: 0x6f0000002c, a6: 0x860000006b, a7: 0x480, s0: 0x8d000000a9, s1: 0xbd000000b8, memory: {0x400: 01861565a90e, 0x440: 728d9cca7204, 0x480: 2e4e3e950a02}}
    run: |
      MSET [a0, a1, a2]
      C.BSTART.STD FALL
      hl.sdip zero, a3, [a0, -1]
      C.BSTOP
      MSET [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sdip zero, a6, [a4, -1]
      C.BSTOP
      MSET [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.sdip zero, s1, [a7, -1]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: af0000000e00, 0x440: 6b0000008600, 0x480: b8000000bd00}}
  - name: a fill, then a reserved load, at 1 to 5
    given: {a1: 0x62000000e4, a2: 8, a4: 0x440, a5: 0xa1000000b4, a7: 0x480, s0: 0x7c000000fe, memory: {0x400: 10ccc801380d, 0x440: e6fc58e5820d, 0x480: db5398881d0a}}
    run: |
      MSET [a0, a1, a2]
      C.BSTART.STD FALL
      lr.d [a0], ->a3
      C.BSTOP
      MSET [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      lr.d [a4], ->a6
      C.BSTOP
      MSET [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      lr.d [a7], ->s1
      C.BSTOP
    expect: {a3: 0xe4e4e4e4e4e4e4e4, a6: 0xb4b4b4b4b4b4b4b4, s1: 0xfefefefefefefefe, x3: 5, memory: {0x400: e4e4e4e4e4e4e4e4, 0x440: b4b4b4b4b4b4b4b4, 0x480: fefefefefefefefe}}
  - name: a fill, then a DMA out, at 1 to 5
    given: {a1: 0x230000004e, a2: 8, a3: 0x440, a4: 0x480, a5: 0xd80000008e, a6: 0x4c0, a7: 0x500, s0: 0x8900000025, s1: 0x540, memory: {0x400: ddbf1bba930e, 0x480: 6ac75ed5ab02, 0x500: 7b729812e609}}
    run: |
      MSET [a0, a1, a2]
      C.BSTART.STD FALL
      dma [a0], a3
      C.BSTOP
      MSET [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a4], a6
      C.BSTOP
      MSET [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [a7], s1
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 4e4e4e4e4e4e4e4e, 0x440: 4e4e4e4e4e4e4e4e, 0x480: 8e8e8e8e8e8e8e8e, 0x4c0: 8e8e8e8e8e8e8e8e, 0x500: 2525252525252525, 0x540: 2525252525252525}}
  - name: a fill, then a DMA in, at 1 to 5
    given: {a1: 0x6400000083, a2: 8, a3: 0x440, a4: 0x480, a5: 0x79000000ff, a6: 0x4c0, a7: 0x500, s0: 0x2800000070, s1: 0x540, memory: {0x400: 82fa8a4b010e, 0x440: 589a9e291b3d3632, 0x480: f45a833ed707, 0x4c0: bfa22721b4a667d4, 0x500: 9198c774e809, 0x540: 07ebed0d67f04736}}
    run: |
      MSET [a0, a1, a2]
      C.BSTART.STD FALL
      dma [a3], a0
      C.BSTOP
      MSET [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a6], a4
      C.BSTOP
      MSET [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [s1], a7
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 589a9e291b3d3632, 0x480: bfa22721b4a667d4, 0x500: 07ebed0d67f04736}}
  - name: a fill, then a copy out, at 1 to 5
    given: {a1: 0x300000060, a2: 8, a3: 0x440, a4: 0x480, a5: 0x16000000a3, a6: 0x4c0, a7: 0x500, s0: 0x440000009b, s1: 0x540, memory: {0x400: 4d230d4f8805, 0x480: f260d9d97409, 0x500: 09992bc36304}}
    run: |
      MSET [a0, a1, a2]
      MCOPY [a3, a0, a2]
      MSET [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a4, a2]
      MSET [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [s1, a7, a2]
    expect: {x3: 5, memory: {0x400: 6060606060606060, 0x440: 6060606060606060, 0x480: a3a3a3a3a3a3a3a3, 0x4c0: a3a3a3a3a3a3a3a3, 0x500: 9b9b9b9b9b9b9b9b, 0x540: 9b9b9b9b9b9b9b9b}}
  - name: a fill, then a copy in, at 1 to 5
    given: {a1: 0x3400000021, a2: 8, a3: 0x440, a4: 0x480, a5: 0xd2000000d5, a6: 0x4c0, a7: 0x500, s0: 0xd80000009f, s1: 0x540, memory: {0x400: c6b4b1ce570a, 0x440: 4135288cadf24b0e, 0x480: dd1a87602a0e, 0x4c0: 72f6d12f7c9d090d, 0x500: 03350cb17b0e, 0x540: 3a24041cc2b3e59c}}
    run: |
      MSET [a0, a1, a2]
      MCOPY [a0, a3, a2]
      MSET [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a2]
      MSET [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a7, s1, a2]
    expect: {x3: 5, memory: {0x400: 4135288cadf24b0e, 0x480: 72f6d12f7c9d090d, 0x500: 3a24041cc2b3e59c}}
  - name: a fill, then a fill, at 1 to 5
    given: {a1: 0x6300000040, a2: 8, a3: 0x790000009d, a4: 0x440, a5: 0x8c00000028, a6: 0x1b00000046, a7: 0x480, s0: 0xd10000005f, s1: 0xaf000000e9, memory: {0x400: 9acc9b116209, 0x440: df1e6ac2810c, 0x480: 56f0490bac0d}}
    run: |
      MSET [a0, a1, a2]
      MSET [a0, a3, a2]
      MSET [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a2]
      MSET [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a7, s1, a2]
    expect: {x3: 5, memory: {0x400: 9d9d9d9d9d9d9d9d, 0x440: 4646464646464646, 0x480: e9e9e9e9e9e9e9e9}}
  - name: a fill, then a frame restore, at 1 to 5
    given: {a1: 0x70000000e0, a2: 8, a4: 0x440, a5: 0xf00000007, a7: 0x480, s0: 0x4e00000089, memory: {0x400: 624fc1834503, 0x440: 6b89353b8d0f, 0x480: e7b97307270b}}
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      C.BSTOP
      MSET [a0, a1, a2]
      FEXIT [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addi a4, 0, ->sp
      C.BSTOP
      MSET [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      addi a7, 0, ->sp
      C.BSTOP
      MSET [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [s1 ~ s1], sp!, 8
    expect: {sp: 0x488, a3: 0xe0e0e0e0e0e0e0e0, a6: 0x707070707070707, s1: 0x8989898989898989, x3: 5, memory: {0x400: e0e0e0e0e0e0e0e0, 0x440: 0707070707070707, 0x480: 8989898989898989}}
  - name: a fill, then a frame save, at 1 to 5
    given: {a1: 0x9a000000ac, a2: 8, a3: 0x1d00000098, a4: 0x440, a5: 0x1f00000085, a6: 0x8c00000018, a7: 0x480, s0: 0xc3000000c9, s1: 0x990000008c, memory: {0x400: 5f4cf900e907, 0x440: 099445bd6b06, 0x480: e79857a8dd0b}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      MSET [a0, a1, a2]
      FENTRY [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addi a4, 8, ->sp
      C.BSTOP
      MSET [a4, a5, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      addi a7, 8, ->sp
      C.BSTOP
      MSET [a7, s0, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [s1 ~ s1], sp!, 8
    expect: {sp: 0x480, x3: 5, memory: {0x400: 980000001d00, 0x440: 180000008c00, 0x480: 8c0000009900}}
  - name: a fill, then a tile load, at 1 to 5
    given: {a1: 0x2400000016, a2: 8, a3: 0x440, a4: 0x55000000a9, a5: 0x480, a6: 0x8a00000028, memory: {0x400: 0766dec1af04, 0x440: c5e56620b405, 0x480: 820a8fd74a05}}
    run: |
      MSET [a0, a1, a2]
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      MSET [a3, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      MSET [a5, a6, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: 1616161616161616, 0x440: a9a9a9a9a9a9a9a9, 0x480: 2828282828282828}
      tiles:
        U#1: U32 | 0x16161616*2
        U#2: U32 | 0xa9a9a9a9*2
        U#3: U32 | 0x28282828*2
  - name: a fill, then a tile store, at 1 to 5
    given:
      a1: 0xb200000067
      a2: 8
      a3: 0x440
      a4: 0xc1000000f8
      a5: 0x480
      a6: 0x6f000000ef
      memory: {0x400: 496f73163c03, 0x440: 7bd961064405, 0x480: b5381f772803}
      tiles:
        T#1: U32 | 505 469
        T#2: U32 | 248 94
        T#3: U32 | 867 842
    run: |
      MSET [a0, a1, a2]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      MSET [a3, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      MSET [a5, a6, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: f9010000d501, 0x440: f80000005e00, 0x480: 630300004a}}
  - name: a fill, then a gather, at 1 to 5
    given:
      a1: 0x30000005c
      a2: 8
      a3: 0x440
      a4: 0x270000006c
      a5: 0x480
      a6: 0x5f000000cd
      memory: {0x400: 8a8ca48b060f, 0x440: dae79e245c0f, 0x480: ce5db5788502}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 4 0
        T#3: U32 | 4 0
    run: |
      MSET [a0, a1, a2]
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      MSET [a3, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      MSET [a5, a6, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: 5c5c5c5c5c5c5c5c, 0x440: 6c6c6c6c6c6c6c6c, 0x480: cdcdcdcdcdcdcdcd}
      tiles:
        U#1: U32 pad=0 | 0x5c5c5c5c*2
        U#2: U32 pad=0 | 0x6c6c6c6c*2
        U#3: U32 pad=0 | 0xcdcdcdcd*2
  - name: a fill, then a scatter, at 1 to 5
    given:
      a1: 0x540000007f
      a2: 8
      a3: 0x440
      a4: 0x640000001b
      a5: 0x480
      a6: 0xa3000000c3
      memory: {0x400: e99ce183f201, 0x440: c9cea1065b0a, 0x480: 82ca7bc5ec04}
      tiles:
        T#1: U32 | 149 971
        T#2: U32 | 4 0
        T#3: U32 | 951 177
        T#4: U32 | 4 0
        T#5: U32 | 767 640
        T#6: U32 | 4 0
    run: |
      MSET [a0, a1, a2]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      MSET [a3, a4, a2]
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      MSET [a5, a6, a2]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: cb0300009500, 0x440: b1000000b703, 0x480: 80020000ff02}}
  - name: a frame restore, then a store, at 1 to 5
    given: {a2: 0x9d00000062, a3: 0x440, a5: 0x6e00000070, a6: 0x480, s0: 0xf9000000da, memory: {0x400: 993ffed34804, 0x440: 8b332ee78e0e, 0x480: 3b3d372c5f07}}
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      sdi a2, [a0, 0]
      addi a3, 0, ->sp
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a5, [a3, 0]
      addi a6, 0, ->sp
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      sdi s0, [a6, 0]
      C.BSTOP
    expect: {sp: 0x488, a1: 0x448d3fe3f99, a4: 0xe8ee72e338b, a7: 0x75f2c373d3b, x3: 5, memory: {0x400: 620000009d00, 0x440: 700000006e00, 0x480: da000000f900}}
  - name: a frame restore, then an atomic, at 1 to 5
    given: {a2: 3, a4: 0x440, a7: 0x480, memory: {0x400: e103c5e0860c, 0x440: 1e641640de05, 0x480: 5f9f5443820c}}
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      ld.add [a0], a2, ->a3
      addi a4, 0, ->sp
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      addi a7, 0, ->sp
      C.BSTOP
      FEXIT [s0 ~ s0], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ld.add [a7], a2, ->s1
      C.BSTOP
    expect: {sp: 0x488, a1: 0xc86e0c503e1, a3: 0xc86e0c503e1, a5: 0x5de4016641e, a6: 0x5de4016641e, s0: 0xc8243549f5f, s1: 0xc8243549f5f, x3: 5, memory: {0x400: e4, 0x440: 21, 0x480: 62}}
  - name: a frame restore, then a pair store, at 1 to 5
    given: {a2: 0x940000009b, a3: 0x440, a5: 0x5d00000085, a6: 0x480, s0: 0x18000000c4, memory: {0x400: 681185055707, 0x440: b6d2882ce906, 0x480: b4bf9e5e0706}}
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      hl.sdip zero, a2, [a0, -1]
      addi a3, 0, ->sp
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sdip zero, a5, [a3, -1]
      addi a6, 0, ->sp
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.sdip zero, s0, [a6, -1]
      C.BSTOP
    expect: {sp: 0x488, a1: 0x75705851168, a4: 0x6e92c88d2b6, a7: 0x6075e9ebfb4, x3: 5, memory: {0x400: 9b0000009400, 0x440: 850000005d00, 0x480: c40000001800}}
  - name: a frame restore, then a DMA in, at 1 to 5
    given: {a2: 0x440, a3: 0x480, a5: 0x4c0, a6: 0x500, s0: 0x540, memory: {0x400: e62ef2a15607, 0x440: f5dd51ef390ccc8b, 0x480: 7eebc73d9509, 0x4c0: 48d1a6a520d73065, 0x500: dd165615d009, 0x540: 74b6c66cc403e6ef}}
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      dma [a2], a0
      addi a3, 0, ->sp
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a5], a3
      addi a6, 0, ->sp
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [s0], a6
      C.BSTOP
    expect: {sp: 0x508, a1: 0x756a1f22ee6, a4: 0x9953dc7eb7e, a7: 0x9d0155616dd, x3: 5, memory: {0x400: f5dd51ef390ccc8b, 0x480: 48d1a6a520d73065, 0x500: 74b6c66cc403e6ef}}
  - name: a frame restore, then a copy in, at 1 to 5
    given: {a2: 0x440, a3: 8, a4: 0x480, a6: 0x4c0, a7: 0x500, s1: 0x540, memory: {0x400: 7b6576f6710b, 0x440: 50cf83a32621b0e6, 0x480: 80a9292bf00c, 0x4c0: 275eda948d842de5, 0x500: 2ce808ef9c02, 0x540: 4fbd9458233b2a33}}
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      addi a4, 0, ->sp
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      addi a7, 0, ->sp
      C.BSTOP
      FEXIT [s0 ~ s0], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a7, s1, a3]
    expect: {sp: 0x508, a1: 0xb71f676657b, a5: 0xcf02b29a980, s0: 0x29cef08e82c, x3: 5, memory: {0x400: 50cf83a32621b0e6, 0x480: 275eda948d842de5, 0x500: 4fbd9458233b2a33}}
  - name: a frame restore, then a fill, at 1 to 5
    given: {a2: 0xdc00000059, a3: 8, a4: 0x440, a6: 0xd0000004e, a7: 0x480, s1: 0xbe0000001f, memory: {0x400: dc4020bfb70f, 0x440: a8a9e7134005, 0x480: df0d961a6d0b}}
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      MSET [a0, a2, a3]
      C.BSTART.STD FALL
      addi a4, 0, ->sp
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a3]
      C.BSTART.STD FALL
      addi a7, 0, ->sp
      C.BSTOP
      FEXIT [s0 ~ s0], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a7, s1, a3]
    expect: {sp: 0x488, a1: 0xfb7bf2040dc, a5: 0x54013e7a9a8, s0: 0xb6d1a960ddf, x3: 5, memory: {0x400: 5959595959595959, 0x440: 4e4e4e4e4e4e4e4e, 0x480: 1f1f1f1f1f1f1f1f}}
  - name: a frame restore, then a frame save, at 1 to 5
    given: {a2: 0x2b0000002a, a3: 0x440, a5: 0x2b00000002, a6: 0x480, s0: 0xb000000f6, memory: {0x400: b3dae1a04b04, 0x440: 6f2a630ebb0b, 0x480: 946b96c37d04}}
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      FENTRY [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 0, ->sp
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi a6, 0, ->sp
      C.BSTOP
      FEXIT [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
    expect: {sp: 0x480, a1: 0x44ba0e1dab3, a4: 0xbbb0e632a6f, a7: 0x47dc3966b94, x3: 5, memory: {0x400: 2a0000002b00, 0x440: 020000002b00, 0x480: f60000000b00}}
  - name: a frame restore, then a tile store, at 1 to 5
    given:
      a2: 8
      a3: 0x440
      a5: 0x480
      memory: {0x400: 44227fe34c07, 0x440: a6428a682d06, 0x480: 3d994b440807}
      tiles:
        T#1: U32 | 200 172
        T#2: U32 | 149 223
        T#3: U32 | 219 66
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi a3, 0, ->sp
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi a5, 0, ->sp
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {sp: 0x488, a1: 0x74ce37f2244, a4: 0x62d688a42a6, a6: 0x708444b993d, x3: 5, memory: {0x400: c8000000ac00, 0x440: 95000000df00, 0x480: db0000004200}}
  - name: a frame restore, then a scatter, at 1 to 5
    given:
      a2: 0x440
      a4: 0x480
      memory: {0x400: 2f3804e83204, 0x440: b02043fd3b0d, 0x480: a62aa9dbee04}
      tiles:
        T#1: U32 | 221 65
        T#2: U32 | 4 0
        T#3: U32 | 754 536
        T#4: U32 | 4 0
        T#5: U32 | 489 616
        T#6: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi a2, 0, ->sp
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi a4, 0, ->sp
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect: {sp: 0x488, a1: 0x432e804382f, a3: 0xd3bfd4320b0, a5: 0x4eedba92aa6, x3: 5, memory: {0x400: 41000000dd00, 0x440: 18020000f202, 0x480: 68020000e901}}
  - name: a frame save, then a load, at 1 to 5
    given: {a1: 0xa6000000fa, a3: 0x440, a4: 0x490000008e, a6: 0x480, a7: 0xb40000001b, memory: {0x400: b25dd4b0950a, 0x440: 5889c51c2801, 0x480: 5604f144b509}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      ldi [a0, 0], ->a2
      addi a3, 8, ->sp
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a3, 0], ->a5
      addi a6, 8, ->sp
      C.BSTOP
      FENTRY [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a6, 0], ->s0
      C.BSTOP
    expect: {sp: 0x480, a2: 0xa6000000fa, a5: 0x490000008e, s0: 0xb40000001b, x3: 5, memory: {0x400: fa000000a600, 0x440: 8e0000004900, 0x480: 1b000000b400}}
  - name: a frame save, then a store, at 1 to 5
    given: {a1: 0x6a0000007f, a2: 0x9300000077, a3: 0x440, a4: 0x2d000000f8, a5: 0xc4000000f5, a6: 0x480, a7: 0xed000000e2, s0: 0x9900000082, memory: {0x400: 30cab4150307, 0x440: dfc97ea01c0c, 0x480: 865171ae9e02}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      sdi a2, [a0, 0]
      addi a3, 8, ->sp
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a5, [a3, 0]
      addi a6, 8, ->sp
      C.BSTOP
      FENTRY [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      sdi s0, [a6, 0]
      C.BSTOP
    expect: {sp: 0x480, x3: 5, memory: {0x400: 770000009300, 0x440: f5000000c400, 0x480: 820000009900}}
  - name: a frame save, then an atomic, at 1 to 5
    given: {a1: 0xc3000000bd, a2: 3, a4: 0x440, a5: 0x100000007e, a7: 0x480, s0: 0xbb000000e0, memory: {0x400: 97809a157e0e, 0x440: 9e0cfbee990b, 0x480: 15d21ec3c106}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      ld.add [a0], a2, ->a3
      addi a4, 8, ->sp
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a6
      addi a7, 8, ->sp
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ld.add [a7], a2, ->s1
      C.BSTOP
    expect: {sp: 0x480, a3: 0xc3000000bd, a6: 0x100000007e, s1: 0xbb000000e0, x3: 5, memory: {0x400: c0000000c300, 0x440: 810000001000, 0x480: e3000000bb00}}
  - name: a frame save, then a pair load, at 1 to 5
    given: {a1: 0x3000000071, a3: 0x440, a4: 0x9900000020, a6: 0x480, a7: 0x81000000c2, memory: {0x400: 5999e77f6b0c, 0x440: 2df742d7ed05, 0x480: 4c03e2f74f03}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a2
      addi a3, 8, ->sp
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.ldip [a3, -1], ->ra, a5
      addi a6, 8, ->sp
      C.BSTOP
      FENTRY [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.ldip [a6, -1], ->ra, s0
      C.BSTOP
    expect: {sp: 0x480, a2: 0x3000000071, a5: 0x9900000020, s0: 0x81000000c2, x3: 5, memory: {0x400: 710000003000, 0x440: 200000009900, 0x480: c20000008100}}
  - name: a frame save, then a pair store, at 1 to 5
    given: {a1: 0xea000000ff, a2: 0x5f000000cd, a3: 0x440, a4: 0xf8000000ea, a5: 0xcb00000005, a6: 0x480, a7: 0x50000000a0, s0: 0x5400000003, memory: {0x400: 6c165faec503, 0x440: 17d79accf106, 0x480: b252c30b6e0e}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      hl.sdip zero, a2, [a0, -1]
      addi a3, 8, ->sp
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sdip zero, a5, [a3, -1]
      addi a6, 8, ->sp
      C.BSTOP
      FENTRY [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.sdip zero, s0, [a6, -1]
      C.BSTOP
    expect: {sp: 0x480, x3: 5, memory: {0x400: cd0000005f00, 0x440: 05000000cb00, 0x480: 030000005400}}
  - name: a frame save, then a reserved load, at 1 to 5
    given: {a1: 0x38000000f1, a3: 0x440, a4: 0x96000000c1, a6: 0x480, a7: 0x250000001b, memory: {0x400: cf1c879fb20f, 0x440: b5e479dfd80c, 0x480: bf10ed50d40d}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      lr.d [a0], ->a2
      addi a3, 8, ->sp
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      lr.d [a3], ->a5
      addi a6, 8, ->sp
      C.BSTOP
      FENTRY [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      lr.d [a6], ->s0
      C.BSTOP
    expect: {sp: 0x480, a2: 0x38000000f1, a5: 0x96000000c1, s0: 0x250000001b, x3: 5, memory: {0x400: f10000003800, 0x440: c10000009600, 0x480: 1b0000002500}}
  - name: a frame save, then a DMA out, at 1 to 5
    given: {a1: 0x9500000025, a2: 0x440, a3: 0x480, a4: 0xfc0000000f, a5: 0x4c0, a6: 0x500, a7: 0xc500000052, s0: 0x540, memory: {0x400: fe397074eb0a, 0x480: 65bcdc192e0c, 0x500: a49e946b6d08}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      dma [a0], a2
      addi a3, 8, ->sp
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a3], a5
      addi a6, 8, ->sp
      C.BSTOP
      FENTRY [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [a6], s0
      C.BSTOP
    expect: {sp: 0x500, x3: 5, memory: {0x400: 250000009500, 0x440: 2500000095, 0x480: 0f000000fc00, 0x4c0: 0f000000fc, 0x500: 52000000c500, 0x540: 52000000c5}}
  - name: a frame save, then a DMA in, at 1 to 5
    given: {a1: 0xd100000046, a2: 0x440, a3: 0x480, a4: 0x91000000ba, a5: 0x4c0, a6: 0x500, a7: 0xb90000007f, s0: 0x540, memory: {0x400: 346f8355cf07, 0x440: d7387b642df857d2, 0x480: 0e48d095550a, 0x4c0: c0b95cc4ba4dcb9f, 0x500: 579f7338c70b, 0x540: d13e40f293112e7d}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      dma [a2], a0
      addi a3, 8, ->sp
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a5], a3
      addi a6, 8, ->sp
      C.BSTOP
      FENTRY [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [s0], a6
      C.BSTOP
    expect: {sp: 0x500, x3: 5, memory: {0x400: d7387b642df857d2, 0x480: c0b95cc4ba4dcb9f, 0x500: d13e40f293112e7d}}
  - name: a frame save, then a copy out, at 1 to 5
    given: {a1: 0x29000000e6, a2: 0x440, a3: 8, a4: 0x480, a5: 0xae00000011, a6: 0x4c0, a7: 0x500, s0: 0x97000000c2, s1: 0x540, memory: {0x400: 8bb716978101, 0x480: a977b587ce09, 0x500: 9ec85ce64f08}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      MCOPY [a2, a0, a3]
      C.BSTART.STD FALL
      addi a4, 8, ->sp
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a6, a4, a3]
      C.BSTART.STD FALL
      addi a7, 8, ->sp
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [s1, a7, a3]
    expect: {sp: 0x500, x3: 5, memory: {0x400: e60000002900, 0x440: e600000029, 0x480: 11000000ae00, 0x4c0: 11000000ae, 0x500: c20000009700, 0x540: c200000097}}
  - name: a frame save, then a copy in, at 1 to 5
    given: {a1: 0xa7000000b8, a2: 0x440, a3: 8, a4: 0x480, a5: 0x9c000000ca, a6: 0x4c0, a7: 0x500, s0: 0x700000001f, s1: 0x540, memory: {0x400: 3975c2402b0e, 0x440: fda4ae8578aaf524, 0x480: a99953efac05, 0x4c0: a42bd63721e6c4f1, 0x500: 1de9bcf2210a, 0x540: a4d911aaea26ca66}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      addi a4, 8, ->sp
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a6, a3]
      C.BSTART.STD FALL
      addi a7, 8, ->sp
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a7, s1, a3]
    expect: {sp: 0x500, x3: 5, memory: {0x400: fda4ae8578aaf524, 0x480: a42bd63721e6c4f1, 0x500: a4d911aaea26ca66}}
  - name: a frame save, then a fill, at 1 to 5
    given: {a1: 0x700000059, a2: 0x30000009c, a3: 8, a4: 0x440, a5: 0x8300000087, a6: 0x56000000d7, a7: 0x480, s0: 0x37000000f7, s1: 0x300000059, memory: {0x400: 90de61d7330a, 0x440: e630c0d6c706, 0x480: c6e62cd49a06}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      MSET [a0, a2, a3]
      C.BSTART.STD FALL
      addi a4, 8, ->sp
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a4, a6, a3]
      C.BSTART.STD FALL
      addi a7, 8, ->sp
      C.BSTOP
      FENTRY [s0 ~ s0], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a7, s1, a3]
    expect: {sp: 0x480, x3: 5, memory: {0x400: 9c9c9c9c9c9c9c9c, 0x440: d7d7d7d7d7d7d7d7, 0x480: 5959595959595959}}
  - name: a frame save, then a frame restore, at 1 to 5
    given: {a1: 0xf20000003e, a3: 0x440, a4: 0x76000000c9, a6: 0x480, a7: 0xf1000000b2, memory: {0x400: 323b46c46406, 0x440: 14e5f9fa5601, 0x480: 29b8149d330b}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      FEXIT [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 8, ->sp
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      addi a6, 8, ->sp
      C.BSTOP
      FENTRY [a7 ~ a7], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [s0 ~ s0], sp!, 8
    expect: {sp: 0x488, a2: 0xf20000003e, a5: 0x76000000c9, s0: 0xf1000000b2, x3: 5, memory: {0x400: 3e000000f200, 0x440: c90000007600, 0x480: b2000000f100}}
  - name: a frame save, then a tile load, at 1 to 5
    given: {a1: 0xc40000006f, a2: 8, a3: 0x440, a4: 0xb90000005b, a5: 0x480, a6: 0x37000000aa, memory: {0x400: 7e837ba35d05, 0x440: 73d52469730d, 0x480: 7fc4ec430a0c}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi a3, 8, ->sp
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi a5, 8, ->sp
      C.BSTOP
      FENTRY [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {sp: 0x480, x3: 5, memory: {0x400: 6f000000c400, 0x440: 5b000000b900, 0x480: aa0000003700}, tiles: {U#1: U32 | 111 196, U#2: U32 | 91 185, U#3: U32 | 170 55}}
  - name: a frame save, then a tile store, at 1 to 5
    given:
      a1: 0x7500000093
      a2: 8
      a3: 0x440
      a4: 0x8700000097
      a5: 0x480
      a6: 0x280000007d
      memory: {0x400: 2347a6f4600d, 0x440: b4ede8d50406, 0x480: 3c6358ce2009}
      tiles:
        T#1: U32 | 673 172
        T#2: U32 | 271 10
        T#3: U32 | 307 965
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi a3, 8, ->sp
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi a5, 8, ->sp
      C.BSTOP
      FENTRY [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect: {sp: 0x480, x3: 5, memory: {0x400: a1020000ac00, 0x440: 0f0100000a00, 0x480: 33010000c503}}
  - name: a frame save, then a gather, at 1 to 5
    given:
      a1: 0x27000000b5
      a2: 0x440
      a3: 0x94000000e4
      a4: 0x480
      a5: 0xee00000060
      memory: {0x400: 805eb5aa810a, 0x440: f8b11156aa06, 0x480: a1dc50eb4e05}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 4 0
        T#3: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi a2, 8, ->sp
      C.BSTOP
      FENTRY [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi a4, 8, ->sp
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      sp: 0x480
      x3: 5
      memory: {0x400: b50000002700, 0x440: e40000009400, 0x480: 60000000ee00}
      tiles:
        U#1: U32 pad=0 | 39 181
        U#2: U32 pad=0 | 148 228
        U#3: U32 pad=0 | 238 96
  - name: a frame save, then a scatter, at 1 to 5
    given:
      a1: 0xc1000000ba
      a2: 0x440
      a3: 0x54000000dd
      a4: 0x480
      a5: 0x1b000000ab
      memory: {0x400: e8cc84ef2c04, 0x440: 4c28767ddf06, 0x480: 744ab1bb070e}
      tiles:
        T#1: U32 | 874 500
        T#2: U32 | 4 0
        T#3: U32 | 250 567
        T#4: U32 | 4 0
        T#5: U32 | 690 835
        T#6: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi a2, 8, ->sp
      C.BSTOP
      FENTRY [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi a4, 8, ->sp
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect: {sp: 0x480, x3: 5, memory: {0x400: f40100006a03, 0x440: 37020000fa00, 0x480: 43030000b202}}
  - name: a tile load, then a store, at 1 to 5
    given: {a1: 8, a2: 0xbe00000081, a3: 0x440, a4: 0x4b000000eb, a5: 0x480, a6: 0x980000000e, memory: {0x400: d86e5977680a, 0x440: dad04e2af50c, 0x480: 28187b74ec01}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sdi a2, [a0, 0]
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a4, [a3, 0]
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      sdi a6, [a5, 0]
      C.BSTOP
    expect:
      x3: 5
      memory: {0x400: 81000000be00, 0x440: eb0000004b00, 0x480: 0e0000009800}
      tiles:
        U#1: U32 | 0x77596ed8 2664
        U#2: U32 | 0x2a4ed0da 3317
        U#3: U32 | 0x747b1828 492
  - name: a tile load, then an atomic, at 1 to 5
    given: {a1: 8, a2: 3, a4: 0x440, a6: 0x480, memory: {0x400: b7fe445f7f0f, 0x440: b8b0a10dfd0a, 0x480: 413ab7e1d10f}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a0], a2, ->a3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a5
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a6, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ld.add [a6], a2, ->a7
      C.BSTOP
    expect:
      a3: 0xf7f5f44feb7
      a5: 0xafd0da1b0b8
      a7: 0xfd1e1b73a41
      x3: 5
      memory: {0x400: ba, 0x440: bb, 0x480: 44}
      tiles:
        U#1: U32 | 0x5f44feb7 3967
        U#2: U32 | 0x0da1b0b8 2813
        U#3: U32 | 0xe1b73a41 4049
  - name: a tile load, then a pair store, at 1 to 5
    given: {a1: 8, a2: 0xee000000ec, a3: 0x440, a4: 0xad00000088, a5: 0x480, a6: 0x5200000047, memory: {0x400: 505021e71307, 0x440: ffa072284b09, 0x480: 9e7bb6b5100d}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a2, [a0, -1]
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sdip zero, a4, [a3, -1]
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.sdip zero, a6, [a5, -1]
      C.BSTOP
    expect:
      x3: 5
      memory: {0x400: ec000000ee00, 0x440: 88000000ad00, 0x480: 470000005200}
      tiles:
        U#1: U32 | 0xe7215050 1811
        U#2: U32 | 0x2872a0ff 2379
        U#3: U32 | 0xb5b67b9e 3344
  - name: a tile load, then a DMA in, at 1 to 5
    given: {a1: 8, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, memory: {0x400: 13e44216940b, 0x440: 9a47e188210bd5c7, 0x480: 61a217cc730f, 0x4c0: bf1407190f9d9c6e, 0x500: 6663c813510d, 0x540: 8f98749e389c7cbe}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      dma [a2], a0
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a4], a3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [a6], a5
      C.BSTOP
    expect:
      x3: 5
      memory: {0x400: 9a47e188210bd5c7, 0x480: bf1407190f9d9c6e, 0x500: 8f98749e389c7cbe}
      tiles:
        U#1: U32 | 0x1642e413 2964
        U#2: U32 | 0xcc17a261 3955
        U#3: U32 | 0x13c86366 3409
  - name: a tile load, then a copy in, at 1 to 5
    given: {a1: 8, a2: 0x440, a3: 0x480, a4: 0x4c0, a5: 0x500, a6: 0x540, memory: {0x400: b35b5ef2f90f, 0x440: 8dbe0d14cf50a079, 0x480: db3c1be3ab0e, 0x4c0: 6958f7a543c36718, 0x500: ee436e32ae0a, 0x540: b39fb9345f15b67c}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      MCOPY [a0, a2, a1]
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a3, a4, a1]
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a5, a6, a1]
    expect:
      x3: 5
      memory: {0x400: 8dbe0d14cf50a079, 0x480: 6958f7a543c36718, 0x500: b39fb9345f15b67c}
      tiles:
        U#1: U32 | 0xf25e5bb3 4089
        U#2: U32 | 0xe31b3cdb 3755
        U#3: U32 | 0x326e43ee 2734
  - name: a tile load, then a fill, at 1 to 5
    given: {a1: 8, a2: 0x400000008a, a3: 0x440, a4: 0x77000000bd, a5: 0x480, a6: 0x800000049, memory: {0x400: fc98cd4d430a, 0x440: 4228e597010d, 0x480: 92b62587eb08}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      MSET [a0, a2, a1]
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a3, a4, a1]
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a5, a6, a1]
    expect:
      x3: 5
      memory: {0x400: 8a8a8a8a8a8a8a8a, 0x440: bdbdbdbdbdbdbdbd, 0x480: 4949494949494949}
      tiles:
        U#1: U32 | 0x4dcd98fc 2627
        U#2: U32 | 0x97e52842 3329
        U#3: U32 | 0x8725b692 2283
  - name: a tile load, then a frame save, at 1 to 5
    given: {a1: 8, a2: 0xcf00000050, a3: 0x440, a4: 0xb50000000a, a5: 0x480, a6: 0x62000000bd, memory: {0x400: a3fc2b7b590d, 0x440: 80769a0eb508, 0x480: 71fe90e6d30a}}
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      FENTRY [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 8, ->sp
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi a5, 8, ->sp
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [a6 ~ a6], sp!, 8
    expect:
      sp: 0x480
      x3: 5
      memory: {0x400: 50000000cf00, 0x440: 0a000000b500, 0x480: bd0000006200}
      tiles:
        U#1: U32 | 0x7b2bfca3 3417
        U#2: U32 | 0x0e9a7680 2229
        U#3: U32 | 0xe690fe71 2771
  - name: a tile load, then a tile store, at 1 to 5
    given:
      a1: 8
      a2: 0x440
      a3: 0x480
      memory: {0x400: 85192f09ae06, 0x440: 97036634bd04, 0x480: 349da1048e06}
      tiles:
        T#1: U32 | 725 593
        T#2: U32 | 989 577
        T#3: U32 | 902 26
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: d50200005102, 0x440: dd0300004102, 0x480: 860300001a00}
      tiles:
        U#1: U32 | 0x092f1985 1710
        U#2: U32 | 0x34660397 1213
        U#3: U32 | 0x04a19d34 1678
  - name: a tile load, then a scatter, at 1 to 5
    given:
      a1: 8
      a2: 0x440
      a3: 0x480
      memory: {0x401: aabd6d7a05, 0x440: 05b9c16f6d06, 0x480: a1d5a9783c09}
      tiles:
        T#1: U32 | 175 364
        T#2: U32 | 4 0
        T#3: U32 | 796 336
        T#4: U32 | 4 0
        T#5: U32 | 984 607
        T#6: U32 | 4 0
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: 6c010000af00, 0x440: 500100001c03, 0x480: 5f020000d803}
      tiles:
        U#1: U32 | 0x6dbdaa00 1402
        U#2: U32 | 0x6fc1b905 1645
        U#3: U32 | 0x78a9d5a1 2364
  - name: a tile store, then a load, at 1 to 5
    given:
      a1: 8
      a3: 0x440
      a5: 0x480
      memory: {0x400: f90932d5040c, 0x440: b57a7f79af0e, 0x480: d95df9546804}
      tiles:
        T#1: U32 | 852 547
        T#2: U32 | 327 490
        T#3: U32 | 549 280
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ldi [a0, 0], ->a2
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a3, 0], ->a4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a5, 0], ->a6
      C.BSTOP
    expect: {a2: 0x22300000354, a4: 0x1ea00000147, a6: 0x11800000225, x3: 5, memory: {0x400: 540300002302, 0x440: 47010000ea01, 0x480: 250200001801}}
  - name: a tile store, then a store, at 1 to 5
    given:
      a1: 8
      a2: 0x6d00000058
      a3: 0x440
      a4: 0xa70000008d
      a5: 0x480
      a6: 0x690000009e
      memory: {0x400: 336eab43b30c, 0x440: 1656e46dce06, 0x480: 027a7e47580c}
      tiles:
        T#1: U32 | 813 71
        T#2: U32 | 724 840
        T#3: U32 | 309 970
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sdi a2, [a0, 0]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a4, [a3, 0]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      sdi a6, [a5, 0]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 580000006d00, 0x440: 8d000000a700, 0x480: 9e0000006900}}
  - name: a tile store, then an atomic, at 1 to 5
    given:
      a1: 8
      a2: 3
      a4: 0x440
      a6: 0x480
      memory: {0x400: ed56225ff005, 0x440: 05bb2c064701, 0x480: 8cd08341be0a}
      tiles:
        T#1: U32 | 559 428
        T#2: U32 | 2 998
        T#3: U32 | 801 87
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a0], a2, ->a3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a4], a2, ->a5
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a6, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ld.add [a6], a2, ->a7
      C.BSTOP
    expect: {a3: 0x1ac0000022f, a5: 0x3e600000002, a7: 0x5700000321, x3: 5, memory: {0x400: 32020000ac01, 0x441: 000000e603, 0x480: 240300005700}}
  - name: a tile store, then a pair load, at 1 to 5
    given:
      a1: 8
      a3: 0x440
      a5: 0x480
      memory: {0x400: e27d197cf60c, 0x440: 4a25409f1d08, 0x480: 72f055bebf06}
      tiles:
        T#1: U32 | 68 147
        T#2: U32 | 414 55
        T#3: U32 | 194 146
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a2
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.ldip [a3, -1], ->ra, a4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.ldip [a5, -1], ->ra, a6
      C.BSTOP
    expect: {a2: 0x9300000044, a4: 0x370000019e, a6: 0x92000000c2, x3: 5, memory: {0x400: 440000009300, 0x440: 9e0100003700, 0x480: c20000009200}}
  - name: a tile store, then a pair store, at 1 to 5
    given:
      a1: 8
      a2: 0x62000000c9
      a3: 0x440
      a4: 0x7c00000029
      a5: 0x480
      a6: 0xe0000000ed
      memory: {0x400: 14ec8a4ffd0f, 0x440: 69629865e604, 0x480: 228d41363f0e}
      tiles:
        T#1: U32 | 785 819
        T#2: U32 | 973 19
        T#3: U32 | 828 15
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a2, [a0, -1]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sdip zero, a4, [a3, -1]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.sdip zero, a6, [a5, -1]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: c90000006200, 0x440: 290000007c00, 0x480: ed000000e000}}
  - name: a tile store, then a reserved load, at 1 to 5
    given:
      a1: 8
      a3: 0x440
      a5: 0x480
      memory: {0x400: 990557341d01, 0x440: a4903363e209, 0x480: 52857ca3fc04}
      tiles:
        T#1: U32 | 652 657
        T#2: U32 | 498 793
        T#3: U32 | 589 40
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      lr.d [a0], ->a2
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      lr.d [a3], ->a4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      lr.d [a5], ->a6
      C.BSTOP
    expect: {a2: 0x2910000028c, a4: 0x319000001f2, a6: 0x280000024d, x3: 5, memory: {0x400: 8c0200009102, 0x440: f20100001903, 0x480: 4d0200002800}}
  - name: a tile store, then a DMA out, at 1 to 5
    given:
      a1: 8
      a2: 0x440
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: 216a3a4b1e03, 0x480: adf300f4f306, 0x500: 8c2ee98ed107}
      tiles:
        T#1: U32 | 901 142
        T#2: U32 | 186 702
        T#3: U32 | 783 417
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a0], a2
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a3], a4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [a5], a6
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 850300008e00, 0x440: 850300008e, 0x480: ba000000be02, 0x4c0: ba000000be02, 0x500: 0f030000a101, 0x540: 0f030000a101}}
  - name: a tile store, then a DMA in, at 1 to 5
    given:
      a1: 8
      a2: 0x440
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: ac48f0bf1204, 0x440: 3fba56e4f513f435, 0x480: ed7cd9aca80e, 0x4c0: 2638f9603f6fa61d, 0x500: 381764db5c0d, 0x540: b8020e6ef41ce2bd}
      tiles:
        T#1: U32 | 312 331
        T#2: U32 | 714 301
        T#3: U32 | 987 451
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a2], a0
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a4], a3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [a6], a5
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 3fba56e4f513f435, 0x480: 2638f9603f6fa61d, 0x500: b8020e6ef41ce2bd}}
  - name: a tile store, then a copy out, at 1 to 5
    given:
      a1: 8
      a2: 0x440
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: 6db7c328450d, 0x480: e156d5d10006, 0x500: b5a769cf820b}
      tiles:
        T#1: U32 | 530 115
        T#2: U32 | 578 802
        T#3: U32 | 193 898
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      MCOPY [a2, a0, a1]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a3, a1]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a6, a5, a1]
    expect: {x3: 5, memory: {0x400: 120200007300, 0x440: 1202000073, 0x480: 420200002203, 0x4c0: 420200002203, 0x500: c10000008203, 0x540: c10000008203}}
  - name: a tile store, then a copy in, at 1 to 5
    given:
      a1: 8
      a2: 0x440
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: 3b6e0740fb03, 0x440: 73dd8688e0186fba, 0x480: cf465dcdbe09, 0x4c0: 65d5bf922b275e8f, 0x500: 177f7509af0c, 0x540: 9b3391402545554f}
      tiles:
        T#1: U32 | 831 304
        T#2: U32 | 752 698
        T#3: U32 | 403 198
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      MCOPY [a0, a2, a1]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a3, a4, a1]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a5, a6, a1]
    expect: {x3: 5, memory: {0x400: 73dd8688e0186fba, 0x480: 65d5bf922b275e8f, 0x500: 9b3391402545554f}}
  - name: a tile store, then a fill, at 1 to 5
    given:
      a1: 8
      a2: 0x6e00000048
      a3: 0x440
      a4: 0xc9000000ae
      a5: 0x480
      a6: 0x80000002e
      memory: {0x400: d1c64b664205, 0x440: e4307b021d04, 0x480: da1ae9262701}
      tiles:
        T#1: U32 | 267 735
        T#2: U32 | 5 799
        T#3: U32 | 938 179
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      MSET [a0, a2, a1]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a3, a4, a1]
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a5, a6, a1]
    expect: {x3: 5, memory: {0x400: 4848484848484848, 0x440: aeaeaeaeaeaeaeae, 0x480: 2e2e2e2e2e2e2e2e}}
  - name: a tile store, then a frame restore, at 1 to 5
    given:
      a1: 8
      a3: 0x440
      a5: 0x480
      memory: {0x400: f43e9baa460d, 0x440: 1b59601cdc0b, 0x480: f75729c25402}
      tiles:
        T#1: U32 | 389 127
        T#2: U32 | 297 512
        T#3: U32 | 973 342
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      FEXIT [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 0, ->sp
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi a5, 0, ->sp
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 8
    expect: {sp: 0x488, a2: 0x7f00000185, a4: 0x20000000129, a6: 0x156000003cd, x3: 5, memory: {0x400: 850100007f00, 0x440: 290100000002, 0x480: cd0300005601}}
  - name: a tile store, then a frame save, at 1 to 5
    given:
      a1: 8
      a2: 0x33000000b4
      a3: 0x440
      a4: 0x8b000000db
      a5: 0x480
      a6: 0x3000000054
      memory: {0x400: e20594af8409, 0x440: 03e99682c106, 0x480: 8d3d0c3bb406}
      tiles:
        T#1: U32 | 389 84
        T#2: U32 | 746 335
        T#3: U32 | 1 627
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      FENTRY [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      addi a3, 8, ->sp
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a4 ~ a4], sp!, 8
      C.BSTART.STD FALL
      addi a5, 8, ->sp
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [a6 ~ a6], sp!, 8
    expect: {sp: 0x480, x3: 5, memory: {0x400: b40000003300, 0x440: db0000008b00, 0x480: 540000003000}}
  - name: a tile store, then a tile load, at 1 to 5
    given:
      a1: 8
      a2: 0x440
      a3: 0x480
      memory: {0x400: d54a5cff080a, 0x440: 154c8e1ea807, 0x480: 21f215ec6e04}
      tiles:
        T#1: U32 | 385 930
        T#2: U32 | 922 41
        T#3: U32 | 887 26
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 81010000a203, 0x440: 9a0300002900, 0x480: 770300001a00}, tiles: {U#1: U32 | 385 930, U#2: U32 | 922 41, U#3: U32 | 887 26}}
  - name: a tile store, then a tile store, at 1 to 5
    given:
      a1: 8
      a2: 0x440
      a3: 0x480
      memory: {0x400: 74a97a1afc07, 0x440: cec10e831b0b, 0x480: 9acff7ae6205}
      tiles:
        T#1: U32 | 578 203
        T#2: U32 | 379 951
        T#3: U32 | 624 54
        T#4: U32 | 827 268
        T#5: U32 | 165 897
        T#6: U32 | 662 184
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT T#4, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#5, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#6, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 7b010000b703, 0x440: 3b0300000c01, 0x480: 96020000b800}}
  - name: a tile store, then a gather, at 1 to 5
    given:
      a1: 8
      a2: 0x440
      a3: 0x480
      memory: {0x400: f7821a79f40f, 0x440: 34d66e7e9d0d, 0x480: b8c19e5a6105}
      tiles:
        T#1: U32 | 287 525
        T#2: U32 | 4 0
        T#3: U32 | 737 129
        T#4: U32 | 4 0
        T#5: U32 | 982 931
        T#6: U32 | 4 0
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#5, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#6, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: 1f0100000d02, 0x440: e10200008100, 0x480: d6030000a303}
      tiles:
        U#1: U32 pad=0 | 525 287
        U#2: U32 pad=0 | 129 737
        U#3: U32 pad=0 | 931 982
  - name: a tile store, then a scatter, at 1 to 5
    given:
      a1: 8
      a2: 0x440
      a3: 0x480
      memory: {0x400: 02984cb7ab04, 0x440: e185d83d1202, 0x480: e555f3583304}
      tiles:
        T#1: U32 | 452 34
        T#2: U32 | 401 786
        T#3: U32 | 4 0
        T#4: U32 | 747 508
        T#5: U32 | 623 834
        T#6: U32 | 4 0
        T#7: U32 | 298 325
        T#8: U32 | 99 41
        T#9: U32 | 4 0
    run: |
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, T#3, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#7, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#8, T#9, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 120300009101, 0x440: 420300006f, 0x480: 290000006300}}
  - name: a gather, then a store, at 1 to 5
    given:
      a1: 0xd4000000ae
      a2: 0x440
      a3: 0x9900000097
      a4: 0x480
      a5: 0x36000000a9
      memory: {0x400: cc17be6ef404, 0x440: c7fa9da20109, 0x480: 103b0df44e0c}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 4 0
        T#3: U32 | 4 0
    run: |
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a3, [a2, 0]
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      sdi a5, [a4, 0]
      C.BSTOP
    expect:
      x3: 5
      memory: {0x400: ae000000d400, 0x440: 970000009900, 0x480: a90000003600}
      tiles:
        U#1: U32 pad=0 | 1268 0x6ebe17cc
        U#2: U32 pad=0 | 2305 0xa29dfac7
        U#3: U32 pad=0 | 3150 0xf40d3b10
  - name: a gather, then an atomic, at 1 to 5
    given: {a1: 3, a3: 0x440, a5: 0x480, memory: {0x400: 9c85deb1bf0a, 0x440: a5fea283380a, 0x480: b3001964b50d}, tiles: {T#1: U32 | 4 0, T#2: U32 | 4 0, T#3: U32 | 4 0}}
    run: |
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a3], a1, ->a4
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ld.add [a5], a1, ->a6
      C.BSTOP
    expect:
      a2: 0xabfb1de859c
      a4: 0xa3883a2fea5
      a6: 0xdb5641900b3
      x3: 5
      memory: {0x400: 9f, 0x440: a8, 0x480: b6}
      tiles:
        U#1: U32 pad=0 | 2751 0xb1de859c
        U#2: U32 pad=0 | 2616 0x83a2fea5
        U#3: U32 pad=0 | 3509 0x641900b3
  - name: a gather, then a pair store, at 1 to 5
    given:
      a1: 0x4f00000002
      a2: 0x440
      a3: 0xd9000000f2
      a4: 0x480
      a5: 0x1d000000d7
      memory: {0x400: a1a4a32c620d, 0x440: 2f77e4d62c09, 0x480: ac4905cfc303}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 4 0
        T#3: U32 | 4 0
    run: |
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sdip zero, a3, [a2, -1]
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.sdip zero, a5, [a4, -1]
      C.BSTOP
    expect:
      x3: 5
      memory: {0x400: 020000004f00, 0x440: f2000000d900, 0x480: d70000001d00}
      tiles:
        U#1: U32 pad=0 | 3426 0x2ca3a4a1
        U#2: U32 pad=0 | 2348 0xd6e4772f
        U#3: U32 pad=0 | 963 0xcf0549ac
  - name: a gather, then a DMA in, at 1 to 5
    given:
      a1: 0x440
      a2: 0x480
      a3: 0x4c0
      a4: 0x500
      a5: 0x540
      memory: {0x400: ce1f14a95707, 0x440: a743ffdb9dc35cf3, 0x480: 307659909b03, 0x4c0: 85bb20eec111684a, 0x500: b676fecd8305, 0x540: f6f4d5c4c6ce2955}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 4 0
        T#3: U32 | 4 0
    run: |
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      dma [a1], a0
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a3], a2
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [a5], a4
      C.BSTOP
    expect:
      x3: 5
      memory: {0x400: a743ffdb9dc35cf3, 0x480: 85bb20eec111684a, 0x500: f6f4d5c4c6ce2955}
      tiles:
        U#1: U32 pad=0 | 1879 0xa9141fce
        U#2: U32 pad=0 | 923 0x90597630
        U#3: U32 pad=0 | 1411 0xcdfe76b6
  - name: a gather, then a copy in, at 1 to 5
    given:
      a1: 0x440
      a2: 8
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: eb7838e75508, 0x440: f91afdbd56d0f1b6, 0x480: c34b74825a0a, 0x4c0: 9fb8433448da9755, 0x500: a62cc3c06507, 0x540: 7620ef9b7954a273}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 4 0
        T#3: U32 | 4 0
    run: |
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      MCOPY [a0, a1, a2]
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a3, a4, a2]
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a5, a6, a2]
    expect:
      x3: 5
      memory: {0x400: f91afdbd56d0f1b6, 0x480: 9fb8433448da9755, 0x500: 7620ef9b7954a273}
      tiles:
        U#1: U32 pad=0 | 2133 0xe73878eb
        U#2: U32 pad=0 | 2650 0x82744bc3
        U#3: U32 pad=0 | 1893 0xc0c32ca6
  - name: a gather, then a fill, at 1 to 5
    given:
      a1: 0x980000000b
      a2: 8
      a3: 0x440
      a4: 0x4a00000005
      a5: 0x480
      a6: 0x950000000c
      memory: {0x400: 8bc0df420e07, 0x440: ca5980610502, 0x480: f50905475903}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 4 0
        T#3: U32 | 4 0
    run: |
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      MSET [a0, a1, a2]
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a3, a4, a2]
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a5, a6, a2]
    expect:
      x3: 5
      memory: {0x400: 0b0b0b0b0b0b0b0b, 0x440: 0505050505050505, 0x480: 0c0c0c0c0c0c0c0c}
      tiles:
        U#1: U32 pad=0 | 1806 0x42dfc08b
        U#2: U32 pad=0 | 517 0x618059ca
        U#3: U32 pad=0 | 857 0x470509f5
  - name: a gather, then a frame save, at 1 to 5
    given:
      a1: 0x350000005c
      a2: 0x440
      a3: 0x4f000000ed
      a4: 0x480
      a5: 0x400000068
      memory: {0x400: 32667a8f2b05, 0x440: 300c1c13100f, 0x480: 40d70d5a0a04}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 4 0
        T#3: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      addi a2, 8, ->sp
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addi a4, 8, ->sp
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
    expect:
      sp: 0x480
      x3: 5
      memory: {0x400: 5c0000003500, 0x440: ed0000004f00, 0x480: 680000000400}
      tiles:
        U#1: U32 pad=0 | 1323 0x8f7a6632
        U#2: U32 pad=0 | 3856 0x131c0c30
        U#3: U32 pad=0 | 1034 0x5a0dd740
  - name: a gather, then a tile store, at 1 to 5
    given:
      a1: 8
      a2: 0x440
      a3: 0x480
      memory: {0x400: 035d6647a10f, 0x440: b958f745790e, 0x481: 17b4923405}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 639 532
        T#3: U32 | 4 0
        T#4: U32 | 772 104
        T#5: U32 | 4 0
        T#6: U32 | 973 644
    run: |
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT T#4, mask=1111, <last>; C.BSTOP
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#6, mask=1111, <last>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: 7f0200001402, 0x440: 040300006800, 0x480: cd0300008402}
      tiles:
        U#1: U32 pad=0 | 4001 0x47665d03
        U#2: U32 pad=0 | 3705 0x45f758b9
        U#3: U32 pad=0 | 1332 0x92b41700
  - name: a gather, then a scatter, at 1 to 5
    given:
      a1: 0x440
      a2: 0x480
      memory: {0x400: e101877bee03, 0x440: e992d93df209, 0x480: cd33589eb101}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 123 450
        T#3: U32 | 4 0
        T#4: U32 | 4 0
        T#5: U32 | 727 976
        T#6: U32 | 4 0
        T#7: U32 | 4 0
        T#8: U32 | 866 66
        T#9: U32 | 4 0
    run: |
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, T#3, mask=1111, <last>; C.BSTOP
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#7, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#8, T#9, mask=1111, <last>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: c20100007b00, 0x440: d0030000d702, 0x480: 420000006203}
      tiles:
        U#1: U32 pad=0 | 1006 0x7b8701e1
        U#2: U32 pad=0 | 2546 0x3dd992e9
        U#3: U32 pad=0 | 433 0x9e5833cd
  - name: a scatter, then a load, at 1 to 5
    given:
      a2: 0x440
      a4: 0x480
      memory: {0x400: a50e36247108, 0x440: 7910ffed7505, 0x480: 8c7685769403}
      tiles:
        T#1: U32 | 526 90
        T#2: U32 | 4 0
        T#3: U32 | 735 920
        T#4: U32 | 4 0
        T#5: U32 | 707 278
        T#6: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ldi [a0, 0], ->a1
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ldi [a2, 0], ->a3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ldi [a4, 0], ->a5
      C.BSTOP
    expect: {a1: 0x20e0000005a, a3: 0x2df00000398, a5: 0x2c300000116, x3: 5, memory: {0x400: 5a0000000e02, 0x440: 98030000df02, 0x480: 16010000c302}}
  - name: a scatter, then a store, at 1 to 5
    given:
      a1: 0x81000000a7
      a2: 0x440
      a3: 0xad000000d9
      a4: 0x480
      a5: 0xaa0000005a
      memory: {0x400: 5bbe78d8880b, 0x440: d4905129e80d, 0x480: dcf0d129060c}
      tiles:
        T#1: U32 | 14 338
        T#2: U32 | 4 0
        T#3: U32 | 972 254
        T#4: U32 | 4 0
        T#5: U32 | 19 611
        T#6: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sdi a1, [a0, 0]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      sdi a3, [a2, 0]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      sdi a5, [a4, 0]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: a70000008100, 0x440: d9000000ad00, 0x480: 5a000000aa00}}
  - name: a scatter, then an atomic, at 1 to 5
    given:
      a1: 3
      a3: 0x440
      a5: 0x480
      memory: {0x400: 173e23e07709, 0x440: e3205d091c08, 0x480: 5f4ad25e2a0c}
      tiles:
        T#1: U32 | 753 294
        T#2: U32 | 4 0
        T#3: U32 | 885 881
        T#4: U32 | 4 0
        T#5: U32 | 733 732
        T#6: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      ld.add [a0], a1, ->a2
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      ld.add [a3], a1, ->a4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      ld.add [a5], a1, ->a6
      C.BSTOP
    expect: {a2: 0x2f100000126, a4: 0x37500000371, a6: 0x2dd000002dc, x3: 5, memory: {0x400: 29010000f102, 0x440: 740300007503, 0x480: df020000dd02}}
  - name: a scatter, then a pair load, at 1 to 5
    given:
      a2: 0x440
      a4: 0x480
      memory: {0x400: 2dc6ef3fa20a, 0x440: 87489401860b, 0x480: 66bcc13f1701}
      tiles:
        T#1: U32 | 583 488
        T#2: U32 | 4 0
        T#3: U32 | 843 611
        T#4: U32 | 4 0
        T#5: U32 | 657 931
        T#6: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.ldip [a0, -1], ->ra, a1
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.ldip [a2, -1], ->ra, a3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.ldip [a4, -1], ->ra, a5
      C.BSTOP
    expect: {a1: 0x247000001e8, a3: 0x34b00000263, a5: 0x291000003a3, x3: 5, memory: {0x400: e80100004702, 0x440: 630200004b03, 0x480: a30300009102}}
  - name: a scatter, then a pair store, at 1 to 5
    given:
      a1: 0x970000009b
      a2: 0x440
      a3: 0xbf000000e1
      a4: 0x480
      a5: 0x1000000fe
      memory: {0x400: 774dc1eede06, 0x440: a4cb6e395e0f, 0x480: 42c752a0050f}
      tiles:
        T#1: U32 | 906 302
        T#2: U32 | 4 0
        T#3: U32 | 342 176
        T#4: U32 | 4 0
        T#5: U32 | 992 134
        T#6: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      hl.sdip zero, a1, [a0, -1]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      hl.sdip zero, a3, [a2, -1]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      hl.sdip zero, a5, [a4, -1]
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 9b0000009700, 0x440: e1000000bf00, 0x480: fe0000000100}}
  - name: a scatter, then a reserved load, at 1 to 5
    given:
      a2: 0x440
      a4: 0x480
      memory: {0x400: 3bf28433f60c, 0x440: 678f4872680b, 0x480: 2440da0bfe0e}
      tiles:
        T#1: U32 | 545 238
        T#2: U32 | 4 0
        T#3: U32 | 308 176
        T#4: U32 | 4 0
        T#5: U32 | 151 88
        T#6: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      lr.d [a0], ->a1
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      lr.d [a2], ->a3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      lr.d [a4], ->a5
      C.BSTOP
    expect: {a1: 0x221000000ee, a3: 0x134000000b0, a5: 0x9700000058, x3: 5, memory: {0x400: ee0000002102, 0x440: b00000003401, 0x480: 580000009700}}
  - name: a scatter, then a DMA out, at 1 to 5
    given:
      a1: 0x440
      a2: 0x480
      a3: 0x4c0
      a4: 0x500
      a5: 0x540
      memory: {0x400: e8edc9af3f0f, 0x480: 4c43d728d20a, 0x500: eca241d6230f}
      tiles:
        T#1: U32 | 405 577
        T#2: U32 | 4 0
        T#3: U32 | 289 100
        T#4: U32 | 4 0
        T#5: U32 | 96 527
        T#6: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a0], a1
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a2], a3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [a4], a5
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 410200009501, 0x440: 410200009501, 0x480: 640000002101, 0x4c0: 640000002101, 0x500: 0f0200006000, 0x540: 0f02000060}}
  - name: a scatter, then a DMA in, at 1 to 5
    given:
      a1: 0x440
      a2: 0x480
      a3: 0x4c0
      a4: 0x500
      a5: 0x540
      memory: {0x400: 376ee838f001, 0x440: 23b9f42499c7725c, 0x480: 2169aca15d09, 0x4c0: 042af68f43461953, 0x500: e02880d05508, 0x540: 1f094633ecb286d3}
      tiles:
        T#1: U32 | 764 445
        T#2: U32 | 4 0
        T#3: U32 | 983 248
        T#4: U32 | 4 0
        T#5: U32 | 63 856
        T#6: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      dma [a1], a0
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      dma [a3], a2
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      dma [a5], a4
      C.BSTOP
    expect: {x3: 5, memory: {0x400: 23b9f42499c7725c, 0x480: 042af68f43461953, 0x500: 1f094633ecb286d3}}
  - name: a scatter, then a copy out, at 1 to 5
    given:
      a1: 0x440
      a2: 8
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: 792fcc91a50e, 0x480: ef3d28d02e0d, 0x500: daef58c11509}
      tiles:
        T#1: U32 | 115 810
        T#2: U32 | 4 0
        T#3: U32 | 79 277
        T#4: U32 | 4 0
        T#5: U32 | 723 275
        T#6: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      MCOPY [a1, a0, a2]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a4, a3, a2]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a6, a5, a2]
    expect: {x3: 5, memory: {0x400: 2a0300007300, 0x440: 2a03000073, 0x480: 150100004f00, 0x4c0: 150100004f, 0x500: 13010000d302, 0x540: 13010000d302}}
  - name: a scatter, then a copy in, at 1 to 5
    given:
      a1: 0x440
      a2: 8
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x400: bb5a7b8c650b, 0x440: 2f251d493753c7c6, 0x480: 8819c7a3720f, 0x4c0: 18ebb191f8902914, 0x500: ae52e66d3c0a, 0x540: 6699490e93fc1486}
      tiles:
        T#1: U32 | 891 496
        T#2: U32 | 4 0
        T#3: U32 | 453 828
        T#4: U32 | 4 0
        T#5: U32 | 892 707
        T#6: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      MCOPY [a0, a1, a2]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MCOPY [a3, a4, a2]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MCOPY [a5, a6, a2]
    expect: {x3: 5, memory: {0x400: 2f251d493753c7c6, 0x480: 18ebb191f8902914, 0x500: 6699490e93fc1486}}
  - name: a scatter, then a fill, at 1 to 5
    given:
      a1: 0x800000002e
      a2: 8
      a3: 0x440
      a4: 0x2a00000065
      a5: 0x480
      a6: 0xbe000000e6
      memory: {0x400: 02923a96d20b, 0x440: 1dce28271408, 0x480: 54e7f8db2405}
      tiles:
        T#1: U32 | 151 750
        T#2: U32 | 4 0
        T#3: U32 | 645 136
        T#4: U32 | 4 0
        T#5: U32 | 728 752
        T#6: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      MSET [a0, a1, a2]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      MSET [a3, a4, a2]
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      MSET [a5, a6, a2]
    expect: {x3: 5, memory: {0x400: 2e2e2e2e2e2e2e2e, 0x440: 6565656565656565, 0x480: e6e6e6e6e6e6e6e6}}
  - name: a scatter, then a frame restore, at 1 to 5
    given:
      a2: 0x440
      a4: 0x480
      memory: {0x400: 3e2d37a39d0a, 0x440: 3a90a5495b05, 0x480: c1912c276506}
      tiles:
        T#1: U32 | 734 616
        T#2: U32 | 4 0
        T#3: U32 | 474 773
        T#4: U32 | 4 0
        T#5: U32 | 965 824
        T#6: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      FEXIT [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      addi a2, 0, ->sp
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FEXIT [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addi a4, 0, ->sp
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FEXIT [a5 ~ a5], sp!, 8
    expect: {sp: 0x488, a1: 0x2de00000268, a3: 0x1da00000305, a5: 0x3c500000338, x3: 5, memory: {0x400: 68020000de02, 0x440: 05030000da01, 0x480: 38030000c503}}
  - name: a scatter, then a frame save, at 1 to 5
    given:
      a1: 0x1300000025
      a2: 0x440
      a3: 0x8b000000a9
      a4: 0x480
      a5: 0x9d00000050
      memory: {0x400: 866a35976605, 0x440: 15051ba8ef02, 0x480: 50e5b3da8c0c}
      tiles:
        T#1: U32 | 152 402
        T#2: U32 | 4 0
        T#3: U32 | 350 278
        T#4: U32 | 4 0
        T#5: U32 | 420 138
        T#6: U32 | 4 0
    run: |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      FENTRY [a1 ~ a1], sp!, 8
      C.BSTART.STD FALL
      addi a2, 8, ->sp
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
      FENTRY [a3 ~ a3], sp!, 8
      C.BSTART.STD FALL
      addi a4, 8, ->sp
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a4; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      C.BSTOP
      FENTRY [a5 ~ a5], sp!, 8
    expect: {sp: 0x480, x3: 5, memory: {0x400: 250000001300, 0x440: a90000008b00, 0x481: 0000009d00}}
  - name: a scatter, then a tile load, at 1 to 5
    given:
      a1: 8
      a2: 0x440
      a3: 0x480
      memory: {0x400: abf2f1e81308, 0x440: 9fc9a404d80d, 0x480: f844f2c16a06}
      tiles:
        T#1: U32 | 37 340
        T#2: U32 | 4 0
        T#3: U32 | 254 987
        T#4: U32 | 4 0
        T#5: U32 | 957 719
        T#6: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 540100002500, 0x440: db030000fe00, 0x480: cf020000bd03}, tiles: {U#1: U32 | 340 37, U#2: U32 | 987 254, U#3: U32 | 719 957}}
  - name: a scatter, then a tile store, at 1 to 5
    given:
      a1: 8
      a2: 0x440
      a3: 0x480
      memory: {0x400: 6d120ebde503, 0x440: f1c543a12205, 0x480: ef5ab5b2520b}
      tiles:
        T#1: U32 | 578 912
        T#2: U32 | 4 0
        T#3: U32 | 536 73
        T#4: U32 | 933 971
        T#5: U32 | 4 0
        T#6: U32 | 229 166
        T#7: U32 | 267 606
        T#8: U32 | 4 0
        T#9: U32 | 507 19
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#4, T#5, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT T#6, mask=1111, <last>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#7, T#8, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT T#9, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 180200004900, 0x440: e5000000a600, 0x480: fb0100001300}}
  - name: a scatter, then a gather, at 1 to 5
    given:
      a1: 0x440
      a2: 0x480
      memory: {0x400: ad785aa84b0c, 0x440: 49737e9f2304, 0x480: 04fe5281340f}
      tiles:
        T#1: U32 | 215 324
        T#2: U32 | 4 0
        T#3: U32 | 4 0
        T#4: U32 | 575 90
        T#5: U32 | 4 0
        T#6: U32 | 4 0
        T#7: U32 | 301 354
        T#8: U32 | 4 0
        T#9: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT T#4, T#5, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT T#6, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#7, T#8, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#9, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 5
      memory: {0x400: 44010000d700, 0x440: 5a0000003f02, 0x480: 620100002d01}
      tiles:
        U#1: U32 pad=0 | 215 324
        U#2: U32 pad=0 | 575 90
        U#3: U32 pad=0 | 301 354
  - name: a scatter, then a scatter, at 1 to 5
    given:
      a1: 0x440
      a2: 0x480
      memory: {0x400: f60bc4034a09, 0x440: 782d1a57ef06, 0x480: 52dd7a80ae03}
      tiles:
        T#1: U32 | 470 758
        T#2: U32 | 4 0
        T#3: U32 | 962 357
        T#4: U32 | 4 0
        T#5: U32 | 427 232
        T#6: U32 | 4 0
        T#7: U32 | 72 88
        T#8: U32 | 4 0
        T#9: U32 | 199 89
        T#10: U32 | 4 0
        T#11: U32 | 404 459
        T#12: U32 | 4 0
    run: |
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT T#7, T#8, mask=1111, <last>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#9, T#10, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*4
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT T#11, T#12, mask=1111, <last>; C.BSTOP
    expect: {x3: 5, memory: {0x400: 65010000c203, 0x440: 580000004800, 0x480: cb0100009401}}
- rule: A write between LR and SC ends the reservation only if it is to the reserved line
  given: {a0: 0x410, a1: 0x400, a4: -1, a5: 0x4c0, s0: -1, memory: {0x400: 09}}
  cases:
  - name: a load on the same line
    given: {a3: -1, a4: 0x490, a5: 0x480, a7: -1, s0: 0x510, s1: 0x500, s3: -1, memory: {0x480: 09, 0x500: 09}}
  - name: a load on another line
    given: {a0: 0x488, a3: -1, a4: 0x548, a7: -1, s0: 0x608, s1: 0x580, s3: -1, memory: {0x488: 07, 0x4c0: 09, 0x548: 07, 0x580: 09, 0x608: 07}}
    expect: {a2: 7, a3: 0, a6: 7, a7: 0, s2: 7, s3: 0, x3: 5, memory: {0x400: 8804, 0x4c0: 4805, 0x580: 0806}}
  - name: a store on the same line
    given: {a2: 0xb10000000a, a3: -1, a4: 0x490, a5: 0x480, a6: 0x95000000cd, a7: -1, s0: 0x510, s1: 0x500, s2: 0xa90000003e, s3: -1, memory: {0x480: 09, 0x500: 09}}
    run: &run1 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      sdi a2, [a0, 0]
      sc.d a0, [a1], ->a3
      lr.d [a5], ->zero
      sdi a6, [a4, 0]
      (addi x3, 1, ->x3)*2
      sc.d a4, [a5], ->a7
      lr.d [s1], ->zero
      (addi x3, 1, ->x3)*3
      sdi s2, [s0, 0]
      sc.d s0, [s1], ->s3
      C.BSTOP
    expect: {a3: 1, a7: 1, s3: 1, x3: 5, memory: {0x410: 0a000000b1, 0x490: cd00000095, 0x510: 3e000000a9}}
  - name: a store on another line
    given: {a0: 0x488, a2: 0x4500000088, a3: -1, a4: 0x548, a6: 0x4a000000b5, a7: -1, s0: 0x608, s1: 0x580, s2: 0xc20000002e, s3: -1, memory: {0x488: 07, 0x4c0: 09, 0x548: 07, 0x580: 09, 0x608: 07}}
    run: *run1
    expect: {a3: 0, a7: 0, s3: 0, x3: 5, memory: {0x400: 8804, 0x488: 8800000045, 0x4c0: 4805, 0x548: b50000004a, 0x580: 0806, 0x608: 2e000000c2}}
  - name: an atomic on the same line
    given: {a2: 3, a5: 0x490, a6: 0x480, s1: 0x510, s2: 0x500, s4: -1, memory: {0x480: 09, 0x500: 09}}
    run: &run2 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      ld.add [a0], a2, ->a3
      sc.d a0, [a1], ->a4
      lr.d [a6], ->zero
      ld.add [a5], a2, ->a7
      (addi x3, 1, ->x3)*2
      sc.d a5, [a6], ->s0
      lr.d [s2], ->zero
      (addi x3, 1, ->x3)*3
      ld.add [s1], a2, ->s3
      sc.d s1, [s2], ->s4
      C.BSTOP
    expect: {a4: 1, s0: 1, s4: 1, x3: 5, memory: {0x410: 03, 0x490: 03, 0x510: 03}}
  - name: an atomic on another line
    given: {a0: 0x488, a2: 3, a5: 0x548, a6: 0x4c0, s1: 0x608, s2: 0x580, s4: -1, memory: {0x488: 07, 0x4c0: 09, 0x548: 07, 0x580: 09, 0x608: 07}}
    run: *run2
    expect: {a3: 7, a4: 0, a7: 7, s0: 0, s3: 7, s4: 0, x3: 5, memory: {0x400: 8804, 0x488: 0a, 0x4c0: 4805, 0x548: 0a, 0x580: 0806, 0x608: 0a}}
  - name: a pair load on the same line
    given: {a3: -1, a4: 0x490, a5: 0x480, a7: -1, s0: 0x510, s1: 0x500, s3: -1, memory: {0x480: 09, 0x500: 09}}
    run: &run3 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      hl.ldip [a0, -1], ->ra, a2
      sc.d a0, [a1], ->a3
      lr.d [a5], ->zero
      hl.ldip [a4, -1], ->ra, a6
      (addi x3, 1, ->x3)*2
      sc.d a4, [a5], ->a7
      lr.d [s1], ->zero
      (addi x3, 1, ->x3)*3
      hl.ldip [s0, -1], ->ra, s2
      sc.d s0, [s1], ->s3
      C.BSTOP
  - name: a pair load on another line
    given: {a0: 0x488, a3: -1, a4: 0x548, a7: -1, s0: 0x608, s1: 0x580, s3: -1, memory: {0x488: 07, 0x4c0: 09, 0x548: 07, 0x580: 09, 0x608: 07}}
    run: *run3
    expect: {a2: 7, a3: 0, a6: 7, a7: 0, s2: 7, s3: 0, x3: 5, memory: {0x400: 8804, 0x4c0: 4805, 0x580: 0806}}
  - name: a pair store on the same line
    given: {a2: 0xaa0000009f, a3: -1, a4: 0x490, a5: 0x480, a6: 0x9f000000cc, a7: -1, s0: 0x510, s1: 0x500, s2: 0x7100000097, s3: -1, memory: {0x480: 09, 0x500: 09}}
    run: &run4 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      hl.sdip zero, a2, [a0, -1]
      sc.d a0, [a1], ->a3
      lr.d [a5], ->zero
      hl.sdip zero, a6, [a4, -1]
      (addi x3, 1, ->x3)*2
      sc.d a4, [a5], ->a7
      lr.d [s1], ->zero
      (addi x3, 1, ->x3)*3
      hl.sdip zero, s2, [s0, -1]
      sc.d s0, [s1], ->s3
      C.BSTOP
    expect: {a3: 1, a7: 1, s3: 1, x3: 5, memory: {0x410: 9f000000aa, 0x490: cc0000009f, 0x510: 9700000071}}
  - name: a pair store on another line
    given: {a0: 0x488, a2: 0x2c0000006d, a3: -1, a4: 0x548, a6: 0x6d00000063, a7: -1, s0: 0x608, s1: 0x580, s2: 0xc3000000e4, s3: -1, memory: {0x488: 07, 0x4c0: 09, 0x548: 07, 0x580: 09, 0x608: 07}}
    run: *run4
    expect: {a3: 0, a7: 0, s3: 0, x3: 5, memory: {0x400: 8804, 0x488: 6d0000002c, 0x4c0: 4805, 0x548: 630000006d, 0x580: 0806, 0x608: e4000000c3}}
  - name: a reserved load on the same line
    given: {a3: -1, a4: 0x490, a5: 0x480, a7: -1, s0: 0x510, s1: 0x500, s3: -1, memory: {0x480: 09, 0x500: 09}}
    run: &run5 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      lr.d [a0], ->a2
      sc.d a0, [a1], ->a3
      lr.d [a5], ->zero
      lr.d [a4], ->a6
      (addi x3, 1, ->x3)*2
      sc.d a4, [a5], ->a7
      lr.d [s1], ->zero
      (addi x3, 1, ->x3)*3
      lr.d [s0], ->s2
      sc.d s0, [s1], ->s3
      C.BSTOP
  - name: a reserved load on another line
    given: {a0: 0x488, a3: -1, a4: 0x548, a7: -1, s0: 0x608, s1: 0x580, s3: -1, memory: {0x488: 07, 0x4c0: 09, 0x548: 07, 0x580: 09, 0x608: 07}}
    run: *run5
    expect: {a2: 7, a3: 1, a6: 7, a7: 1, s2: 7, s3: 1, x3: 5}
  - name: a DMA out on the same line
    given: {a2: 0x480, a3: -1, a4: 0x4d0, a6: 0x540, a7: -1, s0: 0x590, s1: 0x580, s2: 0x600, s3: -1, memory: {0x4c0: 09, 0x580: 09}}
    run: &run6 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      dma [a0], a2
      sc.d a0, [a1], ->a3
      lr.d [a5], ->zero
      dma [a4], a6
      (addi x3, 1, ->x3)*2
      sc.d a4, [a5], ->a7
      lr.d [s1], ->zero
      (addi x3, 1, ->x3)*3
      dma [s0], s2
      sc.d s0, [s1], ->s3
      C.BSTOP
    expect: {a3: 0, a7: 0, s3: 0, x3: 5, memory: {0x400: 1004, 0x4c0: d004, 0x580: 9005}}
  - name: a DMA out on another line
    given: {a0: 0x488, a2: 0x4c0, a3: -1, a4: 0x588, a5: 0x500, a6: 0x5c0, a7: -1, s0: 0x688, s1: 0x600, s2: 0x6c0, s3: -1, memory: {0x488: 07, 0x500: 09, 0x588: 07, 0x600: 09, 0x688: 07}}
    run: *run6
    expect: {a3: 0, a7: 0, s3: 0, x3: 5, memory: {0x400: 8804, 0x4c0: 07, 0x500: 8805, 0x5c0: 07, 0x600: 8806, 0x6c0: 07}}
  - name: a DMA in on the same line
    given: {a2: 0x480, a3: -1, a4: 0x4d0, a6: 0x540, a7: -1, s0: 0x590, s1: 0x580, s2: 0x600, s3: -1, memory: {0x480: 7dbe27ddcbb1914e, 0x4c0: 09, 0x540: 7522cff6255ba5a7, 0x580: 09, 0x600: f159f9437f7dc526}}
    run: &run7 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      dma [a2], a0
      sc.d a0, [a1], ->a3
      lr.d [a5], ->zero
      dma [a6], a4
      (addi x3, 1, ->x3)*2
      sc.d a4, [a5], ->a7
      lr.d [s1], ->zero
      (addi x3, 1, ->x3)*3
      dma [s2], s0
      sc.d s0, [s1], ->s3
      C.BSTOP
    expect: {a3: 1, a7: 1, s3: 1, x3: 5, memory: {0x410: 7dbe27ddcbb1914e, 0x4d0: 7522cff6255ba5a7, 0x590: f159f9437f7dc526}}
  - name: a DMA in on another line
    given: {a0: 0x488, a2: 0x4c0, a3: -1, a4: 0x588, a5: 0x500, a6: 0x5c0, a7: -1, s0: 0x688, s1: 0x600, s2: 0x6c0, s3: -1, memory: {0x488: 07, 0x4c0: 4ec1e214dfbe61aa, 0x500: 09, 0x588: 07, 0x5c0: 549f62b8cdc1abe4, 0x600: 09, 0x688: 07, 0x6c0: ff3fe3d45f5dc266}}
    run: *run7
    expect: {a3: 0, a7: 0, s3: 0, x3: 5, memory: {0x400: 8804, 0x488: 4ec1e214dfbe61aa, 0x4c0: 0000000000000000, 0x500: 8805, 0x588: 549f62b8cdc1abe4, 0x5c0: 0000000000000000, 0x600: 8806, 0x688: ff3fe3d45f5dc266, 0x6c0: 0000000000000000}}
  - name: a copy out on the same line
    given: {a2: 0x480, a3: 8, a5: 0x4d0, a6: 0x4c0, a7: 0x540, s1: 0x590, s2: 0x580, s3: 0x600, s4: -1, memory: {0x4c0: 09, 0x580: 09}}
    run: &run8 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      C.BSTOP
      MCOPY [a2, a0, a3]
      C.BSTART.STD FALL
      sc.d a0, [a1], ->a4
      lr.d [a6], ->zero
      C.BSTOP
      MCOPY [a7, a5, a3]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      sc.d a5, [a6], ->s0
      lr.d [s2], ->zero
      (addi x3, 1, ->x3)*3
      C.BSTOP
      MCOPY [s3, s1, a3]
      C.BSTART.STD FALL
      sc.d s1, [s2], ->s4
      C.BSTOP
    expect: {a4: 0, s0: 0, s4: 0, x3: 5, memory: {0x400: 1004, 0x4c0: d004, 0x580: 9005}}
  - name: a copy out on another line
    given: {a0: 0x488, a2: 0x4c0, a3: 8, a5: 0x588, a6: 0x500, a7: 0x5c0, s1: 0x688, s2: 0x600, s3: 0x6c0, s4: -1, memory: {0x488: 07, 0x500: 09, 0x588: 07, 0x600: 09, 0x688: 07}}
    run: *run8
    expect: {a4: 0, s0: 0, s4: 0, x3: 5, memory: {0x400: 8804, 0x4c0: 07, 0x500: 8805, 0x5c0: 07, 0x600: 8806, 0x6c0: 07}}
  - name: a copy in on the same line
    given: {a2: 0x480, a3: 8, a5: 0x4d0, a6: 0x4c0, a7: 0x540, s1: 0x590, s2: 0x580, s3: 0x600, s4: -1, memory: {0x480: 6888dfa90d1fb4a6, 0x4c0: 09, 0x540: 2cd2a24c9fee6777, 0x580: 09, 0x600: 3ec16f6ccee89e1c}}
    run: &run9 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      C.BSTOP
      MCOPY [a0, a2, a3]
      C.BSTART.STD FALL
      sc.d a0, [a1], ->a4
      lr.d [a6], ->zero
      C.BSTOP
      MCOPY [a5, a7, a3]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      sc.d a5, [a6], ->s0
      lr.d [s2], ->zero
      (addi x3, 1, ->x3)*3
      C.BSTOP
      MCOPY [s1, s3, a3]
      C.BSTART.STD FALL
      sc.d s1, [s2], ->s4
      C.BSTOP
    expect: {a4: 1, s0: 1, s4: 1, x3: 5, memory: {0x410: 6888dfa90d1fb4a6, 0x4d0: 2cd2a24c9fee6777, 0x590: 3ec16f6ccee89e1c}}
  - name: a copy in on another line
    given: {a0: 0x488, a2: 0x4c0, a3: 8, a5: 0x588, a6: 0x500, a7: 0x5c0, s1: 0x688, s2: 0x600, s3: 0x6c0, s4: -1, memory: {0x488: 07, 0x4c0: c7519f7a16b5dc8b, 0x500: 09, 0x588: 07, 0x5c0: f66b8ec1f721afc6, 0x600: 09, 0x688: 07, 0x6c0: d62f474b8e1cbe21}}
    run: *run9
    expect: {a4: 0, s0: 0, s4: 0, x3: 5, memory: {0x400: 8804, 0x488: c7519f7a16b5dc8b, 0x500: 8805, 0x588: f66b8ec1f721afc6, 0x600: 8806, 0x688: d62f474b8e1cbe21}}
  - name: a fill on the same line
    given: {a2: 0x1000000fb, a3: 8, a5: 0x490, a6: 0x480, a7: 0xbf000000dd, s1: 0x510, s2: 0x500, s3: 0x440000006e, s4: -1, memory: {0x480: 09, 0x500: 09}}
    run: &run10 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      C.BSTOP
      MSET [a0, a2, a3]
      C.BSTART.STD FALL
      sc.d a0, [a1], ->a4
      lr.d [a6], ->zero
      C.BSTOP
      MSET [a5, a7, a3]
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      sc.d a5, [a6], ->s0
      lr.d [s2], ->zero
      (addi x3, 1, ->x3)*3
      C.BSTOP
      MSET [s1, s3, a3]
      C.BSTART.STD FALL
      sc.d s1, [s2], ->s4
      C.BSTOP
    expect: {a4: 1, s0: 1, s4: 1, x3: 5, memory: {0x410: fbfbfbfbfbfbfbfb, 0x490: dddddddddddddddd, 0x510: 6e6e6e6e6e6e6e6e}}
  - name: a fill on another line
    given: {a0: 0x488, a2: 0x8c00000015, a3: 8, a5: 0x548, a6: 0x4c0, a7: 0x8f00000085, s1: 0x608, s2: 0x580, s3: 0x260000004e, s4: -1, memory: {0x488: 07, 0x4c0: 09, 0x548: 07, 0x580: 09, 0x608: 07}}
    run: *run10
    expect: {a4: 0, s0: 0, s4: 0, x3: 5, memory: {0x400: 8804, 0x488: 1515151515151515, 0x4c0: 4805, 0x548: 8585858585858585, 0x580: 0806, 0x608: 4e4e4e4e4e4e4e4e}}
  - name: a frame restore on the same line
    given: {a3: -1, a4: 0x490, a5: 0x480, a7: -1, s0: 0x510, s1: 0x500, s3: -1, memory: {0x480: 09, 0x500: 09}}
    run: &run11 |
      C.BSTART.STD FALL
      addi a0, 0, ->sp
      lr.d [a1], ->zero
      C.BSTOP
      FEXIT [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      sc.d a0, [a1], ->a3
      addi a4, 0, ->sp
      lr.d [a5], ->zero
      C.BSTOP
      FEXIT [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      sc.d a4, [a5], ->a7
      addi s0, 0, ->sp
      lr.d [s1], ->zero
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FEXIT [s2 ~ s2], sp!, 8
      C.BSTART.STD FALL
      sc.d s0, [s1], ->s3
      C.BSTOP
    expect: {sp: 0x518, a3: 0, a7: 0, s3: 0, x3: 5, memory: {0x400: 1004, 0x480: 9004, 0x500: 1005}}
  - name: a frame restore on another line
    given: {a0: 0x488, a3: -1, a4: 0x548, a7: -1, s0: 0x608, s1: 0x580, s3: -1, memory: {0x488: 07, 0x4c0: 09, 0x548: 07, 0x580: 09, 0x608: 07}}
    run: *run11
    expect: {sp: 0x610, a2: 7, a3: 0, a6: 7, a7: 0, s2: 7, s3: 0, x3: 5, memory: {0x400: 8804, 0x4c0: 4805, 0x580: 0806}}
  - name: a frame save on the same line
    given: {a2: 0x6400000093, a3: -1, a4: 0x490, a5: 0x480, a6: 0xe90000002f, a7: -1, s0: 0x510, s1: 0x500, s2: 0x25000000b3, s3: -1, memory: {0x480: 09, 0x500: 09}}
    run: &run12 |
      C.BSTART.STD FALL
      addi a0, 8, ->sp
      lr.d [a1], ->zero
      C.BSTOP
      FENTRY [a2 ~ a2], sp!, 8
      C.BSTART.STD FALL
      sc.d a0, [a1], ->a3
      addi a4, 8, ->sp
      lr.d [a5], ->zero
      C.BSTOP
      FENTRY [a6 ~ a6], sp!, 8
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      sc.d a4, [a5], ->a7
      addi s0, 8, ->sp
      lr.d [s1], ->zero
      (addi x3, 1, ->x3)*3
      C.BSTOP
      FENTRY [s2 ~ s2], sp!, 8
      C.BSTART.STD FALL
      sc.d s0, [s1], ->s3
      C.BSTOP
    expect: {sp: 0x510, a3: 1, a7: 1, s3: 1, x3: 5, memory: {0x410: 9300000064, 0x490: 2f000000e9, 0x510: b300000025}}
  - name: a frame save on another line
    given: {a0: 0x488, a2: 0x87000000f0, a3: -1, a4: 0x548, a6: 0x9a00000062, a7: -1, s0: 0x608, s1: 0x580, s2: 0x33000000bc, s3: -1, memory: {0x488: 07, 0x4c0: 09, 0x548: 07, 0x580: 09, 0x608: 07}}
    run: *run12
    expect: {sp: 0x608, a3: 0, a7: 0, s3: 0, x3: 5, memory: {0x400: 8804, 0x488: f000000087, 0x4c0: 4805, 0x548: 620000009a, 0x580: 0806, 0x608: bc00000033}}
  - name: a tile load on the same line
    given: {a2: 8, a3: -1, a4: 0x490, a5: 0x480, a6: -1, a7: 0x510, s0: 0x500, s1: -1, memory: {0x480: 09, 0x500: 09}}
    run: &run13 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sc.d a0, [a1], ->a3
      lr.d [a5], ->zero
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      sc.d a4, [a5], ->a6
      lr.d [s0], ->zero
      (addi x3, 1, ->x3)*3
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a7, a2; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sc.d a7, [s0], ->s1
      C.BSTOP
    expect: {a3: 0, a6: 0, s1: 0, x3: 5, memory: {0x400: 1004, 0x480: 9004, 0x500: 1005}, tiles: {U#1: U32 | 0 0, U#2: U32 | 0 0, U#3: U32 | 0 0}}
  - name: a tile load on another line
    given: {a0: 0x488, a2: 8, a3: -1, a4: 0x548, a6: -1, a7: 0x608, s0: 0x580, s1: -1, memory: {0x488: 07, 0x4c0: 09, 0x548: 07, 0x580: 09, 0x608: 07}}
    run: *run13
    expect: {a3: 0, a6: 0, s1: 0, x3: 5, memory: {0x400: 8804, 0x4c0: 4805, 0x580: 0806}, tiles: {U#1: U32 | 7 0, U#2: U32 | 7 0, U#3: U32 | 7 0}}
  - name: a tile store on the same line
    given:
      a2: 8
      a3: -1
      a4: 0x490
      a5: 0x480
      a6: -1
      a7: 0x510
      s0: 0x500
      s1: -1
      memory: {0x480: 09, 0x500: 09}
      tiles:
        T#1: U32 | 303 917
        T#2: U32 | 49 918
        T#3: U32 | 254 403
    run: &run14 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sc.d a0, [a1], ->a3
      lr.d [a5], ->zero
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a4, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      sc.d a4, [a5], ->a6
      lr.d [s0], ->zero
      (addi x3, 1, ->x3)*3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a7, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sc.d a7, [s0], ->s1
      C.BSTOP
    expect: {a3: 1, a6: 1, s1: 1, x3: 5, memory: {0x410: 2f0100009503, 0x490: 310000009603, 0x510: fe0000009301}}
  - name: a tile store on another line
    given:
      a0: 0x488
      a2: 8
      a3: -1
      a4: 0x548
      a6: -1
      a7: 0x608
      s0: 0x580
      s1: -1
      memory: {0x488: 07, 0x4c0: 09, 0x548: 07, 0x580: 09, 0x608: 07}
      tiles:
        T#1: U32 | 427 365
        T#2: U32 | 353 263
        T#3: U32 | 277 759
    run: *run14
    expect: {a3: 0, a6: 0, s1: 0, x3: 5, memory: {0x400: 8804, 0x488: ab0100006d01, 0x4c0: 4805, 0x548: 610100000701, 0x580: 0806, 0x608: 15010000f702}}
  - name: a gather on the same line
    given: {a2: -1, a3: 0x490, a4: 0x480, a5: -1, a6: 0x510, a7: 0x500, memory: {0x480: 09, 0x500: 09}, tiles: {T#1: U32 | 4 0, T#2: U32 | 4 0, T#3: U32 | 4 0}}
    run: &run15 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sc.d a0, [a1], ->a2
      lr.d [a4], ->zero
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      sc.d a3, [a4], ->a5
      lr.d [a7], ->zero
      (addi x3, 1, ->x3)*3
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a6; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      sc.d a6, [a7], ->s0
      C.BSTOP
    expect: {a2: 0, a5: 0, s0: 0, x3: 5, memory: {0x400: 1004, 0x480: 9004, 0x500: 1005}, tiles: {U#1: U32 pad=0 | 0 0, U#2: U32 pad=0 | 0 0, U#3: U32 pad=0 | 0 0}}
  - name: a gather on another line
    given:
      a0: 0x488
      a2: -1
      a3: 0x548
      a4: 0x4c0
      a5: -1
      a6: 0x608
      a7: 0x580
      memory: {0x488: 07, 0x4c0: 09, 0x548: 07, 0x580: 09, 0x608: 07}
      tiles:
        T#1: U32 | 4 0
        T#2: U32 | 4 0
        T#3: U32 | 4 0
    run: *run15
    expect: {a2: 0, a5: 0, s0: 0, x3: 5, memory: {0x400: 8804, 0x4c0: 4805, 0x580: 0806}, tiles: {U#1: U32 pad=0 | 0 7, U#2: U32 pad=0 | 0 7, U#3: U32 pad=0 | 0 7}}
  - name: a scatter on the same line
    given:
      a2: -1
      a3: 0x490
      a4: 0x480
      a5: -1
      a6: 0x510
      a7: 0x500
      memory: {0x480: 09, 0x500: 09}
      tiles:
        T#1: U32 | 254 116
        T#2: U32 | 4 0
        T#3: U32 | 995 446
        T#4: U32 | 4 0
        T#5: U32 | 183 377
        T#6: U32 | 4 0
    run: &run16 |
      C.BSTART.STD FALL
      lr.d [a1], ->zero
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sc.d a0, [a1], ->a2
      lr.d [a4], ->zero
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT T#3, T#4, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      sc.d a3, [a4], ->a5
      lr.d [a7], ->zero
      (addi x3, 1, ->x3)*3
      BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a6; B.IOT T#5, T#6, mask=1111, <last>; C.BSTOP
      C.BSTART.STD FALL
      sc.d a6, [a7], ->s0
      C.BSTOP
    expect: {a2: 1, a5: 1, s0: 1, x3: 5, memory: {0x410: 74000000fe, 0x490: be010000e303, 0x510: 79010000b7}}
  - name: a scatter on another line
    given:
      a0: 0x488
      a2: -1
      a3: 0x548
      a4: 0x4c0
      a5: -1
      a6: 0x608
      a7: 0x580
      memory: {0x488: 07, 0x4c0: 09, 0x548: 07, 0x580: 09, 0x608: 07}
      tiles:
        T#1: U32 | 949 916
        T#2: U32 | 4 0
        T#3: U32 | 931 587
        T#4: U32 | 4 0
        T#5: U32 | 300 780
        T#6: U32 | 4 0
    run: *run16
    expect: {a2: 0, a5: 0, s0: 0, x3: 5, memory: {0x400: 8804, 0x488: 94030000b503, 0x4c0: 4805, 0x548: 4b020000a303, 0x580: 0806, 0x608: 0c0300002c01}}
  - name: one SC succeeds and the next fails, at 1 to 4
    given: {a0: 0x400, a1: 0x8d000000bf, a2: -1, a3: 0x300000028, a5: 0x440, a6: 0x8200000033, a7: -1, s0: 0x74000000b6, s1: -1, s2: 0x480, s3: 0x5d000000d5, s4: -1, s5: 0x1c0000007b, s6: -1, s7: 0x4c0, s8: 0x14000000f8, x0: -1, x1: 0xd00000044, x2: -1, memory: {0x440: 09, 0x480: 09, 0x4c0: 09}}
    run: |
      C.BSTART.STD FALL
      lr.d [a0], ->zero
      sc.d a1, [a0], ->a2
      sc.d a3, [a0], ->a4
      lr.d [a5], ->zero
      addi x3, 1, ->x3
      sc.d a6, [a5], ->a7
      addi x3, 1, ->x3
      sc.d s0, [a5], ->s1
      lr.d [s2], ->zero
      (addi x3, 1, ->x3)*2
      sc.d s3, [s2], ->s4
      (addi x3, 1, ->x3)*2
      sc.d s5, [s2], ->s6
      lr.d [s7], ->zero
      (addi x3, 1, ->x3)*3
      sc.d s8, [s7], ->x0
      (addi x3, 1, ->x3)*3
      sc.d x1, [s7], ->x2
      C.BSTOP
    expect: {a2: 0, a4: 1, a7: 0, s1: 1, s4: 0, s6: 1, x0: 0, x2: 1, x3: 12, memory: {0x400: bf0000008d, 0x440: 3300000082, 0x480: d50000005d, 0x4c0: f800000014}}
  - name: one SC succeeds and the next fails, at 5 to 8
    given: {a0: 0x400, a1: 0x9c0000000b, a2: -1, a3: 0x7e000000cb, a5: 0x440, a6: 0xe100000010, a7: -1, s0: 0xe50000006b, s1: -1, s2: 0x480, s3: 0x82000000aa, s4: -1, s5: 0xc000000080, s6: -1, s7: 0x4c0, s8: 0x17000000ec, x0: -1, x1: 0xa4000000b8, x2: -1, memory: {0x440: 09, 0x480: 09, 0x4c0: 09}}
    run: |
      C.BSTART.STD FALL
      lr.d [a0], ->zero
      (addi x3, 1, ->x3)*4
      sc.d a1, [a0], ->a2
      (addi x3, 1, ->x3)*4
      sc.d a3, [a0], ->a4
      lr.d [a5], ->zero
      (addi x3, 1, ->x3)*5
      sc.d a6, [a5], ->a7
      (addi x3, 1, ->x3)*5
      sc.d s0, [a5], ->s1
      lr.d [s2], ->zero
      (addi x3, 1, ->x3)*6
      sc.d s3, [s2], ->s4
      (addi x3, 1, ->x3)*6
      sc.d s5, [s2], ->s6
      lr.d [s7], ->zero
      (addi x3, 1, ->x3)*7
      sc.d s8, [s7], ->x0
      (addi x3, 1, ->x3)*7
      sc.d x1, [s7], ->x2
      C.BSTOP
    expect: {a2: 0, a4: 1, a7: 0, s1: 1, s4: 0, s6: 1, x0: 0, x2: 1, x3: 44, memory: {0x400: 0b0000009c, 0x440: 10000000e1, 0x480: aa00000082, 0x4c0: ec00000017}}
- rule: A store undoes a load's conversion
  cases:
  - name: into a CUBE layout and back
    given: {a1: 4, a2: 0x440, memory: {0x400: 392231062c0e1f15}}
    run: |
      BSTART.TLOAD U8; B.DATR ND2N8, Max; C.B.DIMI 4, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TSTORE U8; B.DATR N82ND, Zero; C.B.DIMI 4, 2; B.IOR a2, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
    expect: {memory: {0x440: 392231062c0e1f15}, tiles: {T#1: U8 shape=16x8 layout=CUBE_N8 pad=255 | 57 34 49 6 | 44 14 31 21}}
