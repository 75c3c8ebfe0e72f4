id: PTO-AVS-AGU-HL-LDI-UPO-BOUND-001
summary: "HL.LDI.UPO: offsets, crossings, last places"
instruction: HL.LDI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.ldi.upo [a0, 8], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x6c8, a2: 0x980, a5: 0x4b8, ra: 0x5a0, s2: 0x6f0, memory: {0x4b8: 351d136d2d2b4425, 0x5a0: 3f7d532ad4cba644, 0x6c8: a3949d5bcf707621, 0x6f0: a97a25d231fd71b6, 0x980: 8d6d1556a633a617}}
    run: |
      hl.ldi.upo [sp, 0], ->a0, a1
      hl.ldi.upo [a2, 1], ->a3, a4
      hl.ldi.upo [a5, -1], ->a6, a7
      hl.ldi.upo [ra, 0xffff], ->s0, s1
      hl.ldi.upo [s2, -0x10000], ->s3, s4
    expect: {a0: 0x217670cf5b9d94a3, a1: 0x6c8, a3: 0x17a633a656156d8d, a4: 0x981, a6: 0x25442b2d6d131d35, a7: 0x4b7, s0: 0x44a6cbd42a537d3f, s1: 0x1059f, s3: 0xb671fd31d2257aa9, s4: 0xffffffffffff06f0}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x538: fbe52c25247d1539}}
    expect: {a1: 0x39157d24252ce5fb, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa80: cb246b60db7c89cd}}
    run: hl.ldi.upo [a0, -8], ->a1, a2
    expect: {a1: 0xcd897cdb606b24cb, a2: 0xa78}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x4ff8: 73bb9e002951bac8}}
    expect: {a1: 0xc8ba5129009ebb73, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xf000: 23744bc2df9cd447}}
    run: hl.ldi.upo [a0, -8], ->a1, a2
    expect: {a1: 0x47d49cdfc24b7423, a2: 0xeff8}
  - name: down past 0
    given: {a0: 8, memory: {0x8: 356a29a08d911fc9}}
    run: hl.ldi.upo [a0, -16], ->a1, a2
    expect: {a1: 0xc91f918da0296a35, a2: -8}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff8, ring: 1, memory: {0xff8: 5d3a7389018fd2d8}}
    run: hl.ldi.upo [a0, -13], ->a1, a2
    expect: {a1: 0xd8d28f0189733a5d, a2: 0xfeb}
  - name: the end of an application's memory
    given: {a0: 0xbf8, ring: 2, memory: {0xbf8: 77c89f54e62ecbd0}}
    run: hl.ldi.upo [a0, -6], ->a1, a2
    expect: {a1: 0xd0cb2ee6549fc877, a2: 0xbf2}
