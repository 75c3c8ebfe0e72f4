id: PTO-AVS-AGU-HL-LB-PO-BOUND-001
summary: "HL.LB.PO: offsets, crossings, last places"
instruction: HL.LB.PO
origin: avs fill, with the model's results
run: hl.lb.po [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0x809, a0: 0x3d2e2cbb883fa216, a3: 0x441, a4: 0xe218ad4b6d294371, a7: 0x932, ra: 0x8eb0138b6756a464, s2: 0x5fb, s3: 0x2bec995bb8aa3563, s6: 0x56f, s7: 0x51cea1d391d19978, memory: {0x441: 61, 0x56f: 33, 0x5fb: 0f, 0x809: 5f, 0x932: 17}}
    run: hl.lb.po [sp, a0], ->a1, a2; hl.lb.po [a3, a4], ->a5, a6; hl.lb.po [a7, ra<<31], ->s0, s1; hl.lb.po [s2, s3<<20], ->s4, s5; hl.lb.po [s6, s7.sw], ->s8, x0
    expect: {a1: 95, a2: 0x3d2e2cbb883faa1f, a5: 97, a6: 0xe218ad4b6d2947b2, s0: 23, s1: 0xb3ab523200000932, s4: 15, s5: 0x95bb8aa3563005fb, s8: 51, x0: 0xffffffff91d19ee7}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0x536, a0: 0x9aeae73354582600, a3: 0x97f, a4: 0xbd3a68bd654b6c83, a7: 0x714, ra: 0x267753b198a05746, s2: 0x706, s3: 0x446f51c1bbcd5cd7, s6: 0x616, s7: 0xe020512b7b93632c, memory: {0x536: b1, 0x616: 29, 0x706: fd, 0x714: e7, 0x97f: 7d}}
    run: |
      hl.lb.po [sp, a0.sw], ->a1, a2
      hl.lb.po [a3, a4.sw<<31], ->a5, a6
      hl.lb.po [a7, ra.sw<<20], ->s0, s1
      hl.lb.po [s2, s3.uw], ->s4, s5
      hl.lb.po [s6, s7.uw], ->s8, x0
    expect: {a1: -79, a2: 0x54582b36, a5: 125, a6: 0x32a5b6418000097f, s0: -25, s1: 0xfff98a0574600714, s4: -3, s5: 0xbbcd63dd, s8: 41, x0: 0x7b936942}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0x441, a0: 0xe7c3d907445834ab, a3: 0x924, a4: 0x433d383f9166a793, a7: 0x4e9, ra: 0x4a6f75d796a33f5c, s2: 0x9a0, s3: 0x89e6494f52e257f9, s6: 0x5eb, s7: 0xe11df39f700287bf, memory: {0x441: c5, 0x4e9: 4d, 0x5eb: 29, 0x924: db, 0x9a0: 97}}
    run: |
      hl.lb.po [sp, a0.uw<<31], ->a1, a2
      hl.lb.po [a3, a4.uw<<20], ->a5, a6
      hl.lb.po [a7, ra.neg], ->s0, s1
      hl.lb.po [s2, s3.neg], ->s4, s5
      hl.lb.po [s6, s7.neg<<31], ->s8, x0
    expect: {a1: -59, a2: 0x222c1a5580000441, a5: -37, a6: 0x9166a79300924, s0: 77, s1: 0xb5908a28695cc58d, s4: -105, s5: 0x7619b6b0ad1db1a7, s8: 41, x0: 0x47febc20800005eb}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0xa89, a0: 0x3ee9043195b07436, memory: {0xa89: ff}}
    run: hl.lb.po [sp, a0.neg<<20], ->a1, a2
    expect: {a1: -1, a2: 0xbce6a4f8bca00a89}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 1, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x53f: 0b}}
    expect: {a2: 11, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -1, memory: {0xa80: 2b}}
    expect: {a2: 43, a3: 0xa7f}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x4fff: ad}}
    expect: {a2: -83, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -1, memory_size: 65536, memory: {0xf000: 6b}}
    expect: {a2: 107, a3: 0xefff}
  - name: down past 0
    given: {a0: 1, a1: -2, memory: {0x1: a7}}
    expect: {a2: -89, a3: -1}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: -13, ring: 1, memory: {0xfff: 03}}
    expect: {a2: 3, a3: 0xff2}
  - name: the end of an application's memory
    given: {a0: 0xbff, a1: 11, ring: 2, memory: {0xbff: c3}}
    expect: {a2: -61, a3: 0xc0a}
