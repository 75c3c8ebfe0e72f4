id: PTO-AVS-SCALAR-LWU-DECODE-001
summary: The fixed bits and the fields of LWU
instruction: LWU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0xcb4, s0: -91, x2: -2, memory: {0x8b4: 9bd52479}}
    run: lwu [a3, x2<<9], ->s0
    expect: {s0: 0x7924d59b}
  - name: pattern 2
    given: {a2: -91, s5: -15, t: [24, 25, 0x9e4], memory: {0x8f4: d703b6c5}}
    run: lwu [t#3, s5.sw<<4], ->a2
    expect: {a2: 0xc5b603d7}
  - name: pattern 3
    given: {a2: 0x600520, s2: -6, x1: -91, memory: {0x520: bbe42548}}
    run: lwu [a2, s2<<20], ->x1
    expect: {x1: 0x4825e4bb}
  - name: pattern 4
    given: {ra: -91, s4: -14, t: [0xffffffff0000048a], memory: {0x47c: e96d1fc0}}
    run: lwu [t#1, s4.uw], ->ra
    expect: {ra: 0xc01f6de9}
  - name: pattern 5
    given: {s6: -91, s7: 0xfffff80000005df0, s8: -11, memory: {0x5f0: c1d849cc}}
    run: lwu [s7, s8.uw<<11], ->s6
    expect: {s6: 0xcc49d8c1}
  - name: pattern 6
    given: {a1: 0x9f8, s1: -91, memory: {0x9f8: 4df3e272}}
    run: lwu [a1, zero.neg<<19], ->s1
    expect: {s1: 0x72e2f34d}
  - name: pattern 7
    given: {a6: 15, s2: 0xfffffffc40000910, s7: -91, memory: {0x910: aba4d6bd}}
    run: lwu [s2, a6.sw<<30], ->s7
    expect: {s7: 0xbdd6a4ab}
  - name: pattern 8
    given: {a1: 10, s6: 0xa056c, memory: {0x56c: 03c666ab}}
    run: lwu [s6, a1.neg<<16], ->discard26
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8ea, a1: -14, a2: -91, memory: {0x8dc: 9f8a4246}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x0031620d
  - name: bit 3
    run: 0x00316201
  - name: bit 6
    run: 0x00316249
