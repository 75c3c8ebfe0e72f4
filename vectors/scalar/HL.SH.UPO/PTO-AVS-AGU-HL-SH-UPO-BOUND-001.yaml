id: PTO-AVS-AGU-HL-SH-UPO-BOUND-001
summary: "HL.SH.UPO: offsets, crossings, last places"
instruction: HL.SH.UPO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sh.upo a0, [a1, a2], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0x6fa467541c84179c, a0: 0xa3c, a1: 0x43fbde4d84f3281f, a3: 0xeefdf1c3eb0644a0, a4: 0xaee, a5: 0xc207e85d6771cf27, a7: 0xf4c9086f3e502e87, ra: 0x506, s0: 0x37bde5c999b1496d, s2: 0xfda87ac49cffb843, s3: 0x722, s4: 0xea48db1355793c09, s6: 0xfc30e4cdb9f2358a, s7: 0x672, s8: 0x27d190a19dc1350d, memory: {0x506: 8343, 0x672: 3f39, 0x722: 0540, 0xa3c: fded, 0xaee: db0d}}
    run: hl.sh.upo sp, [a0, a1], ->a2; hl.sh.upo a3, [a4, a5], ->a6; hl.sh.upo a7, [ra, s0.sw], ->s1; hl.sh.upo s2, [s3, s4.sw], ->s5; hl.sh.upo s6, [s7, s8.uw], ->x0
    expect: {a2: 0x43fbde4d84f3325b, a6: 0xc207e85d6771da15, s1: 0xffffffff99b14e73, s5: 0x5579432b, x0: 0x9dc13b7f, memory: {0x506: 872e, 0x672: 8a35, 0x722: 43b8, 0xa3c: 9c17, 0xaee: a044}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0xd5a1910bd99d0978, a0: 0x61a, a1: 0xbe57ca194e50f2b8, a3: 0x4a180fec9f1ea6fd, a4: 0xaa0, a5: 0x2cbe18b9abd2403f, a7: 0x9a34cc1d6bfe89d6, ra: 0x472, s0: 0x8e99890b5ed5fff7, memory: {0x472: 35ca, 0x61a: 534d, 0xaa0: c1a4}}
    run: hl.sh.upo sp, [a0, a1.uw], ->a2; hl.sh.upo a3, [a4, a5.neg], ->a6; hl.sh.upo a7, [ra, s0.neg], ->s1
    expect: {a2: 0x4e50f8d2, a6: 0xd341e746542dca61, s1: 0x716676f4a12a047b, memory: {0x472: d689, 0x61a: 7809, 0xaa0: fda6}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 2}
  cases:
  - name: up across a line
    given: {a0: 0x5b97dea79b31966a, a1: 0x53e, memory: {0x53e: 4b11}}
    expect: {a3: 0x540, memory: {0x53e: 6a96}}
  - name: down across a line
    given: {a0: 0xa0bf13872f6163e, a1: 0xa80, a2: -2, memory: {0xa80: 993d}}
    expect: {a3: 0xa7e, memory: {0xa80: 3e16}}
  - name: up across a page
    given: {a0: 0xf4e3107d8517ed1d, a1: 0x4ffe, memory_size: 32768, memory: {0x4ffe: abad}}
    expect: {a3: 0x5000, memory: {0x4ffe: 1ded}}
  - name: down across a page
    given: {a0: 0xaf79cdd40f73787d, a1: 0xf000, a2: -2, memory_size: 65536, memory: {0xf000: d1c6}}
    expect: {a3: 0xeffe, memory: {0xf000: 7d78}}
  - name: down past 0
    given: {a0: 0x77251cf53c560807, a1: 2, a2: -4, memory: {0x2: 891b}}
    expect: {a3: -2, memory: {0x2: 0708}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xe6df4f9508e1d102, a1: 0xffe, a2: 15, ring: 1, memory: {0xffe: b3f9}}
    expect: {a3: 0x100d, memory: {0xffe: 02d1}}
  - name: the end of an application's memory
    given: {a0: 0xac13f7545d911d2d, a1: 0xbfe, a2: -9, ring: 14, memory: {0xbfe: c95e}}
    expect: {a3: 0xbf5, memory: {0xbfe: 2d1d}}
