id: PTO-AVS-AGU-HL-LH-PO-BOUND-001
summary: "HL.LH.PO: offsets, crossings, last places"
instruction: HL.LH.PO
origin: avs fill, with the model's results
run: hl.lh.po [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0x46e, a0: 0x30ec951188a1b701, a3: 0x534, a4: 0x9b066be16e4a9ab2, a7: 0x6a0, ra: 0x905227275419f215, s2: 0x4aa, s3: 0x5cc6d8adbb2b3937, s6: 0x974, s7: 0x6e497081b21ee613, memory: {0x46e: a995, 0x4aa: bb66, 0x534: af9e, 0x6a0: a74b, 0x974: cbbf}}
    run: hl.lh.po [sp, a0], ->a1, a2; hl.lh.po [a3, a4], ->a5, a6; hl.lh.po [a7, ra<<31], ->s0, s1; hl.lh.po [s2, s3<<6], ->s4, s5; hl.lh.po [s6, s7.sw], ->s8, x0
    expect: {a1: 0xffffffffffff95a9, a2: 0x30ec951188a1bb6f, a5: 0xffffffffffff9eaf, a6: 0x9b066be16e4a9fe6, s0: 0x4ba7, s1: 0xaa0cf90a800006a0, s4: 0x66bb, s5: 0x31b62b6ecace526a, s8: 0xffffffffffffbfcb, x0: 0xffffffffb21eef87}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0x448, a0: 0x9096fe7d48e83827, a3: 0x95c, a4: 0x8bfdf547742e9f7f, a7: 0x722, ra: 0x5c3d37a38f5c4e8b, s2: 0x7da, s3: 0x41af7143956543bb, s6: 0x8fc, s7: 0xb80e64034cc83b4f, memory: {0x448: e193, 0x722: cf34, 0x7da: 93c5, 0x8fc: edff, 0x95c: 47d8}}
    run: |
      hl.lh.po [sp, a0.sw], ->a1, a2
      hl.lh.po [a3, a4.sw<<31], ->a5, a6
      hl.lh.po [a7, ra.sw<<6], ->s0, s1
      hl.lh.po [s2, s3.uw], ->s4, s5
      hl.lh.po [s6, s7.uw], ->s8, x0
    expect: {a1: 0xffffffffffff93e1, a2: 0x48e83c6f, a5: 0xffffffffffffd847, a6: 0x3a174fbf8000095c, s0: 0x34cf, s1: 0xffffffe3d713a9e2, s4: 0xffffffffffffc593, s5: 0x95654b95, s8: -19, x0: 0x4cc8444b}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0x546, a0: 0xf96031116832db37, a3: 0x44c, a4: 0x7177390599397021, a7: 0x464, ra: 0x56d75c6fbe1edb31, s2: 0x63a, s3: 0xfe10a8fb647d2de8, s6: 0x7c6, s7: 0xe8d06b7f4a0af77a, memory: {0x44c: 6b71, 0x464: 03fb, 0x546: ebee, 0x63a: 5fbe, 0x7c6: 8b40}}
    run: |
      hl.lh.po [sp, a0.uw<<31], ->a1, a2
      hl.lh.po [a3, a4.uw<<6], ->a5, a6
      hl.lh.po [a7, ra.neg], ->s0, s1
      hl.lh.po [s2, s3.neg], ->s4, s5
      hl.lh.po [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0xffffffffffffeeeb, a2: 0x34196d9b80000546, a5: 0x716b, a6: 0x264e5c0c8c, s0: 0xfffffffffffffb03, s1: 0xa928a39041e12933, s4: 0xffffffffffffbe5f, s5: 0x1ef57049b82d852, s8: 0x408b, x0: 0x5afa8443000007c6}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0x872, a0: 0x2df53b1db6c7445c, memory: {0x872: 5f1d}}
    run: hl.lh.po [sp, a0.neg<<6], ->a1, a2
    expect: {a1: 0x1d5f, a2: 0x82b138924e2ef172}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 2, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x53e: a18d}}
    expect: {a2: 0xffffffffffff8da1, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -2, memory: {0xa80: a195}}
    expect: {a2: 0xffffffffffff95a1, a3: 0xa7e}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x4ffe: f566}}
    expect: {a2: 0x66f5, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -2, memory_size: 65536, memory: {0xf000: 0190}}
    expect: {a2: 0xffffffffffff9001, a3: 0xeffe}
  - name: down past 0
    given: {a0: 2, a1: -4, memory: {0x2: 099a}}
    expect: {a2: 0xffffffffffff9a09, a3: -2}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffe, a1: -2, memory: {0xffe: 17a1}}
    expect: {a2: 0xffffffffffffa117, a3: 0xffc}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: 4, ring: 2, memory: {0xbfe: 3309}}
    expect: {a2: 0x933, a3: 0xc02}
