id: PTO-AVS-AGU-HL-LHI-EXEC-001
summary: "HL.LHI: elements, lanes"
instruction: HL.LHI
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhi [a0, -13], ->a1
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x78c, memory: {0x78c: bec40080c8e1}}
    run: hl.lhi [a0, 1], ->a1
    expect: {a1: 0xffffffffffff8000}
  - name: the largest
    given: {a0: 0x714, memory: {0x6f8: c5f4ff7f1136}}
    expect: {a1: 0x7fff}
  - name: mixed bytes
    given: {a0: 0x65c, memory: {0x676: d252fcc11c0a}}
    run: hl.lhi [a0, 14], ->a1
    expect: {a1: 0xffffffffffffc1fc}
  - name: their complement
    given: {a0: 0x9e4, memory: {0x9c4: e90a033edc8f}}
    run: hl.lhi [a0, -15], ->a1
    expect: {a1: 0x3e03}
  - name: zero, from address 0
    given: {a0: 26}
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0x5f6, a1: 0x640, a3: 0x64a, a5: 0x66a, a7: 0x670, s0: 0x6b4, s2: 0x6ca, s4: 0x6d8, memory: {0x600: eb74, 0x622: 39a8, 0x644: 9151, 0x666: 1162, 0x688: 9b70, 0x6aa: b748, 0x6cc: 9999, 0x6ee: a1d2}}
    run: |
      hl.lhi [sp, 5], ->a0
      hl.lhi [a1, -15], ->a2
      hl.lhi [a3, -3], ->a4
      hl.lhi [a5, -2], ->a6
      hl.lhi [a7, 12], ->ra
      hl.lhi [s0, -5], ->s1
      hl.lhi [s2, 1], ->s3
      hl.lhi [s4, 11], ->s5
    expect: {a0: 0x74eb, a2: 0xffffffffffffa839, a4: 0x5191, a6: 0x6211, ra: 0x709b, s1: 0x48b7, s3: 0xffffffffffff9999, s5: 0xffffffffffffd2a1}
