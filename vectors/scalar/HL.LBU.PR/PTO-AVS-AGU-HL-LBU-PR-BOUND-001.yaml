id: PTO-AVS-AGU-HL-LBU-PR-BOUND-001
summary: HL.LBU.PR at the limits of its offset and of memory
instruction: HL.LBU.PR
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lbu.pr [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xab50d66eb7e39fc8, a1: 0x54af2991481c6546, memory: {0x50e: 35}}
    expect: {a2: 53, a3: 0x50e}
  - name: its complement
    given: {a0: 0x54af2991481c69bf, a1: 0xab50d66eb7e39ab9, memory: {0x478: 65}}
    expect: {a2: 101, a3: 0x478}
  - name: ".sw of a negative word"
    given: {a0: 0x667d22d1, a1: 0x5856ce4f9982e24c, memory: {0x51d: a9}}
    run: hl.lbu.pr [a0, a1.sw], ->a2, a3
    expect: {a2: 0xa9, a3: 0x51d}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff61ef0593, a1: 0x26cc000b9e110192, memory: {0x725: 9f}}
    run: hl.lbu.pr [a0, a1.uw], ->a2, a3
    expect: {a2: 0x9f, a3: 0x725}
  - name: ".neg of a negative word"
    given: {a0: 0x2cff605999936f47, a1: 0x2cff6059999366ec, memory: {0x85b: 47}}
    run: hl.lbu.pr [a0, a1.neg], ->a2, a3
    expect: {a2: 71, a3: 0x85b}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffffaa3a83ef, a1: 0xae06409355c5849f, memory: {0x88e: 1b}}
    run: hl.lbu.pr [a0, a1.sw], ->a2, a3
    expect: {a2: 27, a3: 0x88e}
  - name: ".uw, shifted by 31"
    given: {a0: 0xa2da93eb80000828, a1: 0x448c84b3ba4ad829, memory: {0x828: b7}}
    run: hl.lbu.pr [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0xb7, a3: 0x828}
  - name: a page back
    given: {a0: 0x1a85, a1: 0xfffffffffffff000, memory: {0xa85: ab}}
    expect: {a2: 0xab, a3: 0xa85}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff2, a1: 13, memory: {0xfff: ff}}
    expect: {a2: 0xff, a3: 0xfff}
  - name: the end of an application's memory
    given: {a0: 0xc0c, a1: -13, ring: 12, memory: {0xbff: 23}}
    expect: {a2: 35, a3: 0xbff}
