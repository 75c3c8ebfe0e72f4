id: PTO-AVS-AGU-HL-LWU-PR-BOUND-001
summary: HL.LWU.PR at the limits of its offset and of memory
instruction: HL.LWU.PR
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lwu.pr [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x8b40684ca14afbdb, a1: 0x74bf97b35eb50c21, memory: {0x7fc: 9997ccde}}
    expect: {a2: 0xdecc9799, a3: 0x7fc}
  - name: its complement
    given: {a0: 0x74bf97b35eb512d6, a1: 0x8b40684ca14af3de, memory: {0x6b4: 519c3ba2}}
    expect: {a2: 0xa23b9c51, a3: 0x6b4}
  - name: ".sw of a negative word"
    given: {a0: 0x77403ec8, a1: 0x1273e3b88bfc70c, memory: {0x5d4: 353aae91}}
    run: hl.lwu.pr [a0, a1.sw], ->a2, a3
    expect: {a2: 0x91ae3a35, a3: 0x5d4}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff4b80dfe3, a1: 0x26c0cc59b47f25a5, memory: {0x588: c5769a26}}
    run: hl.lwu.pr [a0, a1.uw], ->a2, a3
    expect: {a2: 0x269a76c5, a3: 0x588}
  - name: ".neg of a negative word"
    given: {a0: 0x505de6c1b5be2a37, a1: 0x505de6c1b5be20b7, memory: {0x980: 41c312cc}}
    run: hl.lwu.pr [a0, a1.neg], ->a2, a3
    expect: {a2: 0xcc12c341, a3: 0x980}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffffadc0bddd, a1: 0xf5c5d6a7523f4a93, memory: {0x870: a7d6699a}}
    run: hl.lwu.pr [a0, a1.sw], ->a2, a3
    expect: {a2: 0x9a69d6a7, a3: 0x870}
  - name: ".uw, shifted by 31"
    given: {a0: 0xae75f663000006d8, a1: 0x2ab2e3e7a314133a, memory: {0x6d8: db02ca64}}
    run: hl.lwu.pr [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0x64ca02db, a3: 0x6d8}
  - name: a page back
    given: {a0: 0x1a7c, a1: 0xfffffffffffff000, memory: {0xa7c: a16acc57}}
    expect: {a2: 0x57cc6aa1, a3: 0xa7c}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1004, a1: -8, memory: {0xffc: 770cf261}}
    expect: {a2: 0x61f20c77, a3: 0xffc}
  - name: the end of an application's memory
    given: {a0: 0xbf5, a1: 7, ring: 2, memory: {0xbfc: 21fcc66b}}
    expect: {a2: 0x6bc6fc21, a3: 0xbfc}
