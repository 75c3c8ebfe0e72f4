id: PTO-AVS-AGU-HL-LDI-PR-BOUND-001
summary: "HL.LDI.PR: offsets, crossings, last places"
instruction: HL.LDI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.ldi.pr [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x6f0, a2: 0x808, a5: 0x570, ra: 0xfffffffffff80a30, s2: 0x807e0, memory: {0x568: 9f6c0cf63df04fa5, 0x6f0: d1974e64c58647ef, 0x7e0: a9738442b4915244, 0x810: ad9b4e6afc4802e7, 0xa28: 95d9513c70fc59fc}}
    run: hl.ldi.pr [sp, 0], ->a0, a1; hl.ldi.pr [a2, 1], ->a3, a4; hl.ldi.pr [a5, -1], ->a6, a7; hl.ldi.pr [ra, 0xffff], ->s0, s1; hl.ldi.pr [s2, -0x10000], ->s3, s4
    expect: {a0: 0xef4786c5644e97d1, a1: 0x6f0, a3: 0xe70248fc6a4e9bad, a4: 0x810, a6: 0xa54ff03df60c6c9f, a7: 0x568, s0: 0xfc59fc703c51d995, s1: 0xa28, s3: 0x445291b4428473a9, s4: 0x7e0}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x540: ef27f3c4ad1063f7}}
    expect: {a1: 0xf76310adc4f327ef, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa78: e9a108def87111f8}}
    run: hl.ldi.pr [a0, -1], ->a1, a2
    expect: {a1: 0xf81171f8de08a1e9, a2: 0xa78}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x5000: 1ff91c44d2baa088}}
    expect: {a1: 0x88a0bad2441cf91f, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeff8: 751756bc483da7d9}}
    run: hl.ldi.pr [a0, -1], ->a1, a2
    expect: {a1: 0xd9a73d48bc561775, a2: 0xeff8}
  - name: up past the top
    given: {a0: -8, memory: {0x8: f5bac2cad18fa684}}
    run: hl.ldi.pr [a0, 2], ->a1, a2
    expect: {a1: 0x84a68fd1cac2baf5, a2: 8}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x1008, memory: {0xff8: a1c9091a3ac3d8ec}}
    run: hl.ldi.pr [a0, -2], ->a1, a2
    expect: {a1: 0xecd8c33a1a09c9a1, a2: 0xff8}
  - name: the end of an application's memory
    given: {a0: 0xb80, ring: 2, memory: {0xbf8: cff1cf40d89a8b37}}
    run: hl.ldi.pr [a0, 15], ->a1, a2
    expect: {a1: 0x378b9ad840cff1cf, a2: 0xbf8}
