id: PTO-AVS-AGU-LHI-EXEC-001
summary: "LHI: elements, lanes"
instruction: LHI
origin: avs fill, with the model's results
given: {a1: -91}
run: lhi [a0, 14], ->a1
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x9f8, memory: {0x9e8: 0b28008010c1}}
    run: lhi [a0, -7], ->a1
    expect: {a1: 0xffffffffffff8000}
  - name: the largest
    given: {a0: 0x87e, memory: {0x870: 85c8ff7f295d}}
    run: lhi [a0, -6], ->a1
    expect: {a1: 0x7fff}
  - name: mixed bytes
    given: {a0: 0x8c6, memory: {0x8cc: 83af9ce6e60e}}
    run: lhi [a0, 4], ->a1
    expect: {a1: 0xffffffffffffe69c}
  - name: their complement
    given: {a0: 0x636, memory: {0x650: dc906319a59b}}
    expect: {a1: 0x1963}
  - name: zero, from address 0
    given: {a0: -28}
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0x5f4, a1: 0x638, a3: 0x660, a5: 0x65e, a7: 0x66c, s0: 0x6be, s2: 0x6de, s4: 0x706, memory: {0x600: c3be, 0x622: 419c, 0x644: 073d, 0x666: 573d, 0x688: a3ae, 0x6aa: d327, 0x6cc: 7f69, 0x6ee: a33b}}
    run: lhi [sp, 6], ->a0; lhi [a1, -11], ->a2; lhi [a3, -14], ->a4; lhi [a5, 4], ->a6; lhi [a7, 14], ->ra; lhi [s0, -10], ->s1; lhi [s2, -9], ->s3; lhi [s4, -12], ->s5
    expect: {a0: 0xffffffffffffbec3, a2: 0xffffffffffff9c41, a4: 0x3d07, a6: 0x3d57, ra: 0xffffffffffffaea3, s1: 0x27d3, s3: 0x697f, s5: 0x3ba3}
