id: PTO-AVS-AGU-HL-LW-PO-BOUND-001
summary: "HL.LW.PO: offsets, crossings, last places"
instruction: HL.LW.PO
origin: avs fill, with the model's results
run: hl.lw.po [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0x560, a0: 0x54ef228dbf6f4057, a3: 0x8c0, a4: 0xa0fe0f2562666d32, a7: 0x51c, ra: 0x9e1265f57c15a9f7, s2: 0x864, s3: 0x6f1c9de3a2a70d27, s6: 0x544, s7: 0x1fdf287a3e8fe13, memory: {0x51c: 2b7068c7, 0x544: 77ea5710, 0x560: 812e67b8, 0x864: fb388fe8, 0x8c0: 253356ab}}
    run: hl.lw.po [sp, a0], ->a1, a2; hl.lw.po [a3, a4], ->a5, a6; hl.lw.po [a7, ra<<31], ->s0, s1; hl.lw.po [s2, s3<<7], ->s4, s5; hl.lw.po [s6, s7.sw], ->s8, x0
    expect: {a1: 0xffffffffb8672e81, a2: 0x54ef228dbf6f45b7, a5: 0xffffffffab563325, a6: 0xa0fe0f25626675f2, s0: 0xffffffffc768702b, s1: 0xbe0ad4fb8000051c, s4: 0xffffffffe88f38fb, s5: 0x8e4ef1d153869be4, s8: 0x1057ea77, x0: 0xffffffffa3e90357}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0x914, a0: 0xb1396b6b596e229a, a3: 0x8cc, a4: 0x93cbdf656105d1d8, a7: 0x6b0, ra: 0x4f71938bb85a91e1, s2: 0x964, s3: 0x746c1bc59979b1e3, s6: 0xa40, s7: 0xb51701576b5df5d3, memory: {0x6b0: b145d593, 0x8cc: a146b99d, 0x914: 093ec2a6, 0x964: 07c4fcef, 0xa40: 6fb3d5ae}}
    run: |
      hl.lw.po [sp, a0.sw], ->a1, a2
      hl.lw.po [a3, a4.sw<<31], ->a5, a6
      hl.lw.po [a7, ra.sw<<7], ->s0, s1
      hl.lw.po [s2, s3.uw], ->s4, s5
      hl.lw.po [s6, s7.uw], ->s8, x0
    expect: {a1: 0xffffffffa6c23e09, a2: 0x596e2bae, a5: 0xffffffff9db946a1, a6: 0x3082e8ec000008cc, s0: 0xffffffff93d545b1, s1: 0xffffffdc2d48f730, s4: 0xffffffffeffcc407, s5: 0x9979bb47, s8: 0xffffffffaed5b36f, x0: 0x6b5e0013}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0x5a8, a0: 0xd650c27b507070ac, a3: 0x780, a4: 0x57d14305b2d6cd54, a7: 0x7a0, ra: 0x5b5e7d6db44b2b12, s2: 0x4e8, s3: 0xd1656c5d67f6a812, s6: 0x718, s7: 0x8090e15f52bb7eac, memory: {0x4e8: ededebee, 0x5a8: bf94e0c2, 0x718: 41a84439, 0x780: d95fe492, 0x7a0: edefb036}}
    run: |
      hl.lw.po [sp, a0.uw<<31], ->a1, a2
      hl.lw.po [a3, a4.uw<<7], ->a5, a6
      hl.lw.po [a7, ra.neg], ->s0, s1
      hl.lw.po [s2, s3.neg], ->s4, s5
      hl.lw.po [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0xffffffffc2e094bf, a2: 0x28383856000005a8, a5: 0xffffffff92e45fd9, a6: 0x596b66b180, s0: 0x36b0efed, s1: 0xa4a182924bb4dc8e, s4: 0xffffffffeeebeded, s5: 0x2e9a93a298095cd6, s8: 0x3944a841, x0: 0x56a240aa00000718}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0x938, a0: 0x7df55091b824b899, memory: {0x938: 3dee9bec}}
    run: hl.lw.po [sp, a0.neg<<7], ->a1, a2
    expect: {a1: 0xffffffffec9bee3d, a2: 0x557b723eda3bcb8}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 4, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x53c: b5761c9b}}
    expect: {a2: 0xffffffff9b1c76b5, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -4, memory: {0xa80: 87dd9231}}
    expect: {a2: 0x3192dd87, a3: 0xa7c}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x4ffc: db35cb2d}}
    expect: {a2: 0x2dcb35db, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -4, memory_size: 65536, memory: {0xf000: f56ce2a8}}
    expect: {a2: 0xffffffffa8e26cf5, a3: 0xeffc}
  - name: down past 0
    given: {a0: 4, a1: -8, memory: {0x4: d103513a}}
    expect: {a2: 0x3a5103d1, a3: -4}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 3, ring: 1, memory: {0xffc: dbfb07da}}
    expect: {a2: 0xffffffffda07fbdb, a3: 0xfff}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: -13, ring: 2, memory: {0xbfc: 75dc14b9}}
    expect: {a2: 0xffffffffb914dc75, a3: 0xbef}
