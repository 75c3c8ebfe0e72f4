id: PTO-AVS-AGU-HL-LWI-UPO-BOUND-001
summary: "HL.LWI.UPO: offsets, crossings, last places"
instruction: HL.LWI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lwi.upo [a0, 4], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xa54, a2: 0x89c, a5: 0x618, ra: 0x8bc, s2: 0x654, memory: {0x618: 937b176a, 0x654: 3559b3bd, 0x89c: a57d97c9, 0x8bc: d180fc7f, 0xa54: 3d500675}}
    run: |
      hl.lwi.upo [sp, 0], ->a0, a1
      hl.lwi.upo [a2, 1], ->a3, a4
      hl.lwi.upo [a5, -1], ->a6, a7
      hl.lwi.upo [ra, 0xffff], ->s0, s1
      hl.lwi.upo [s2, -0x10000], ->s3, s4
    expect: {a0: 0x7506503d, a1: 0xa54, a3: 0xffffffffc9977da5, a4: 0x89d, a6: 0x6a177b93, a7: 0x617, s0: 0x7ffc80d1, s1: 0x108bb, s3: 0xffffffffbdb35935, s4: 0xffffffffffff0654}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x53c: 5d519549}}
    expect: {a1: 0x4995515d, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa80: a950c045}}
    run: hl.lwi.upo [a0, -4], ->a1, a2
    expect: {a1: 0x45c050a9, a2: 0xa7c}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x4ffc: 5ba33ef9}}
    expect: {a1: 0xfffffffff93ea35b, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xf000: 29709efa}}
    run: hl.lwi.upo [a0, -4], ->a1, a2
    expect: {a1: 0xfffffffffa9e7029, a2: 0xeffc}
  - name: down past 0
    given: {a0: 4, memory: {0x4: 99e0a082}}
    run: hl.lwi.upo [a0, -8], ->a1, a2
    expect: {a1: 0xffffffff82a0e099, a2: -4}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, ring: 1, memory: {0xffc: bdb43df4}}
    run: hl.lwi.upo [a0, 3], ->a1, a2
    expect: {a1: 0xfffffffff43db4bd, a2: 0xfff}
  - name: the end of an application's memory
    given: {a0: 0xbfc, ring: 2, memory: {0xbfc: 33912612}}
    run: hl.lwi.upo [a0, 15], ->a1, a2
    expect: {a1: 0x12269133, a2: 0xc0b}
