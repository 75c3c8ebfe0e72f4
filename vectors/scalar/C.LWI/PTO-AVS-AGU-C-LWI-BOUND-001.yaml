id: PTO-AVS-AGU-C-LWI-BOUND-001
summary: "C.LWI: offsets, crossings, last places"
instruction: C.LWI
origin: avs fill, with the model's results
run: c.lwi [a0, -1], ->t
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x650, a1: 0x77c, a3: 0x498, a5: 0x4c4, a7: 0x828, memory: {0x494: 257bf84e, 0x500: 69e3dab6, 0x650: f374e222, 0x780: 37249e41, 0x7e8: b99c7aa4}}
    run: |
      c.lwi [sp, 0], ->t
      c.movr t#1, ->a0
      c.lwi [a1, 1], ->t
      c.movr t#1, ->a2
      c.lwi [a3, -1], ->t
      c.movr t#1, ->a4
      c.lwi [a5, 15], ->t
      c.movr t#1, ->a6
      c.lwi [a7, -16], ->t
      c.movr t#1, ->ra
    expect: {a0: 0x22e274f3, a2: 0x419e2437, a4: 0x4ef87b25, a6: 0xffffffffb6dae369, ra: 0xffffffffa47a9cb9, t: [0xffffffffa47a9cb9, 0xffffffffb6dae369, 0x4ef87b25, 0x419e2437]}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 03cda0a3}}
    run: c.lwi [a0, 1], ->t
    expect: {t: [0xffffffffa3a0cd03]}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: 092767d7}}
    expect: {t: [0xffffffffd7672709]}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: cdfe91b5}}
    run: c.lwi [a0, 1], ->t
    expect: {t: [0xffffffffb591fecd]}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: a39000fb}}
    expect: {t: [0xfffffffffb0090a3]}
  - name: up past the top
    given: {a0: -4, memory: {0x4: 5beb1c8b}}
    run: c.lwi [a0, 2], ->t
    expect: {t: [0xffffffff8b1ceb5b]}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1020, memory: {0xffc: bfc12ad4}}
    run: c.lwi [a0, -9], ->t
    expect: {t: [0xffffffffd42ac1bf]}
  - name: the end of an application's memory
    given: {a0: 0xc00, ring: 2, memory: {0xbfc: e786b958}}
    expect: {t: [0x58b986e7]}
