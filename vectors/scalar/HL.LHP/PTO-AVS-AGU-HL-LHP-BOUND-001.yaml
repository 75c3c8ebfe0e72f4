id: PTO-AVS-AGU-HL-LHP-BOUND-001
summary: HL.LHP at the limits of its offset and of memory
instruction: HL.LHP
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lhp [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x583f3339f8fe9a74, a1: 0xa7c0ccc607017054, memory: {0xac8: 01bd016a}}
    expect: {a2: 0xffffffffffffbd01, a3: 0x6a01}
  - name: its complement
    given: {a0: 0xa7c0ccc6070175bd, a1: 0x583f3339f8fe8fab, memory: {0x568: 9b24695b}}
    expect: {a2: 0x249b, a3: 0x5b69}
  - name: ".sw of a negative word"
    given: {a0: 0x5f88f02b, a1: 0x1194ed4ba0771931, memory: {0x95c: a70041c2}}
    run: hl.lhp [a0, a1.sw], ->a2, a3
    expect: {a2: 0xa7, a3: 0xffffffffffffc241}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff5acc67be, a1: 0x78fcc981a533a072, memory: {0x830: 7fb209ce}}
    run: hl.lhp [a0, a1.uw], ->a2, a3
    expect: {a2: 0xffffffffffffb27f, a3: 0xffffffffffffce09}
  - name: ".neg of a negative word"
    given: {a0: 0x17e5ca79eecd4fe, a1: 0x17e5ca79eeccf12, memory: {0x5ec: a92a6722}}
    run: hl.lhp [a0, a1.neg], ->a2, a3
    expect: {a2: 0x2aa9, a3: 0x2267}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffff8c7305a8, a1: 0xdd1505d1738d031a, memory: {0x8c2: 83640d39}}
    run: hl.lhp [a0, a1.sw], ->a2, a3
    expect: {a2: 0x6483, a3: 0x390d}
  - name: ".uw, shifted by 31"
    given: {a0: 0xa79cbd3f800005ca, a1: 0x5cf02ff1b0c68581, memory: {0x5ca: c5dcd147}}
    run: hl.lhp [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0xffffffffffffdcc5, a3: 0x47d1}
  - name: a page back
    given: {a0: 0x189a, a1: 0xfffffffffffff000, memory: {0x89a: c1bfe9af}}
    expect: {a2: 0xffffffffffffbfc1, a3: 0xffffffffffffafe9}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x100a, a1: -14, ring: 1, memory: {0xffc: bbc2e95a}}
    expect: {a2: 0xffffffffffffc2bb, a3: 0x5ae9}
  - name: the end of an application's memory
    given: {a0: 0xbed, a1: 15, ring: 2, memory: {0xbfc: c5cdefc1}}
    expect: {a2: 0xffffffffffffcdc5, a3: 0xffffffffffffc1ef}
