id: PTO-AVS-AGU-HL-LB-PR-BOUND-001
summary: HL.LB.PR at the limits of its offset and of memory
instruction: HL.LB.PR
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lb.pr [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xb10eb8006819cd04, a1: 0x4ef147ff97e63b60, memory: {0x864: ab}}
    expect: {a2: -85, a3: 0x864}
  - name: its complement
    given: {a0: 0x4ef147ff97e643ef, a1: 0xb10eb8006819c49f, memory: {0x88e: b9}}
    expect: {a2: -71, a3: 0x88e}
  - name: ".sw of a negative word"
    given: {a0: 0x4ec6b513, a1: 0x418f4fabb139556c, memory: {0xa7f: 15}}
    run: hl.lb.pr [a0, a1.sw], ->a2, a3
    expect: {a2: 21, a3: 0xa7f}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff42e3e465, a1: 0x699a4cc1bd1c212d, memory: {0x592: a3}}
    run: hl.lb.pr [a0, a1.uw], ->a2, a3
    expect: {a2: -93, a3: 0x592}
  - name: ".neg of a negative word"
    given: {a0: 0x12deda01897d730d, a1: 0x12deda01897d6c1f, memory: {0x6ee: 57}}
    run: hl.lb.pr [a0, a1.neg], ->a2, a3
    expect: {a2: 87, a3: 0x6ee}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffff97a2cccc, a1: 0xb02e95a7685d3df2, memory: {0xabe: bd}}
    run: hl.lb.pr [a0, a1.sw], ->a2, a3
    expect: {a2: -67, a3: 0xabe}
  - name: ".uw, shifted by 31"
    given: {a0: 0xbf0193a4800004c2, a1: 0x5380b4b381fcd8b7, memory: {0x4c2: c1}}
    run: hl.lb.pr [a0, a1.uw<<31], ->a2, a3
    expect: {a2: -63, a3: 0x4c2}
  - name: a page back
    given: {a0: 0x15dc, a1: 0xfffffffffffff000, memory: {0x5dc: df}}
    expect: {a2: -33, a3: 0x5dc}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff1, a1: 14, memory: {0xfff: b5}}
    expect: {a2: -75, a3: 0xfff}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: 1, ring: 6, memory: {0xbff: 37}}
    expect: {a2: 55, a3: 0xbff}
