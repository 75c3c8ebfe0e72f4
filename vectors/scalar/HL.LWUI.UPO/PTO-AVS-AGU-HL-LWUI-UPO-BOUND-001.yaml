id: PTO-AVS-AGU-HL-LWUI-UPO-BOUND-001
summary: "HL.LWUI.UPO: offsets, crossings, last places"
instruction: HL.LWUI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lwui.upo [a0, 4], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x860, a2: 0x51c, a5: 0x9ac, ra: 0x4e0, s2: 0x674, memory: {0x4e0: ed4129b2, 0x51c: 7bf374ce, 0x674: 6757ddca, 0x860: c7c58f4a, 0x9ac: c983b9e5}}
    run: |
      hl.lwui.upo [sp, 0], ->a0, a1
      hl.lwui.upo [a2, 1], ->a3, a4
      hl.lwui.upo [a5, -1], ->a6, a7
      hl.lwui.upo [ra, 0xffff], ->s0, s1
      hl.lwui.upo [s2, -0x10000], ->s3, s4
    expect: {a0: 0x4a8fc5c7, a1: 0x860, a3: 0xce74f37b, a4: 0x51d, a6: 0xe5b983c9, a7: 0x9ab, s0: 0xb22941ed, s1: 0x104df, s3: 0xcadd5767, s4: 0xffffffffffff0674}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x53c: 81dc1b18}}
    expect: {a1: 0x181bdc81, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa80: b13a6897}}
    run: hl.lwui.upo [a0, -4], ->a1, a2
    expect: {a1: 0x97683ab1, a2: 0xa7c}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x4ffc: bfff9b82}}
    expect: {a1: 0x829bffbf, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xf000: 6b06e9df}}
    run: hl.lwui.upo [a0, -4], ->a1, a2
    expect: {a1: 0xdfe9066b, a2: 0xeffc}
  - name: down past 0
    given: {a0: 4, memory: {0x4: 295a3639}}
    run: hl.lwui.upo [a0, -8], ->a1, a2
    expect: {a1: 0x39365a29, a2: -4}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, memory: {0xffc: 9da4966d}}
    run: hl.lwui.upo [a0, 13], ->a1, a2
    expect: {a1: 0x6d96a49d, a2: 0x1009}
  - name: the end of an application's memory
    given: {a0: 0xbfc, ring: 2, memory: {0xbfc: 39efc6ac}}
    run: hl.lwui.upo [a0, -11], ->a1, a2
    expect: {a1: 0xacc6ef39, a2: 0xbf1}
