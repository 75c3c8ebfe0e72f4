id: PTO-AVS-SCALAR-SW-UMIN-STORE-001
summary: SW.UMIN at the limits of its values
instruction: SW.UMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  run: sw.umin [a0], a1
  cases:
  - name: zeros
    given: {a0: 0x7f4, a1: 0xa77f059d00000000, memory: {0x7f2: a18a000000006150}}
    expect: {}
  - name: all ones
    given: {a0: 0x528, a1: 0x25a7609dffffffff, memory: {0x526: 5026fffffffffe28}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0x6c8, a1: 0x7916b0edffffffff, memory: {0x6c6: 2a5200000000b999}}
    expect: {}
  - name: "-1 and 0"
    given: {a0: 0x71c, a1: 0xea4ee70700000000, memory: {0x71a: 8001ffffffffd240}}
    expect: {memory: {0x71c: 00000000}}
  - name: "-1 and 1"
    given: {a0: 0xad4, a1: 0xd0d9d28300000001, memory: {0xad2: ba16ffffffffbfb3}}
    expect: {memory: {0xad4: 01000000}}
  - name: the largest and 1
    given: {a0: 0x638, a1: 0xec4b466300000001, memory: {0x636: 0996ffffff7f3460}}
    expect: {memory: {0x638: 01000000}}
  - name: the largest and the smallest
    given: {a0: 0xacc, a1: 0x5ca0b3db80000000, memory: {0xaca: 6aa3ffffff7f5e7f}}
    expect: {}
  - name: the smallest and the largest
    given: {a0: 0x6ec, a1: 0x944a495d7fffffff, memory: {0x6ea: 0368000000804a77}}
    expect: {memory: {0x6ec: ffffff7f}}
  - name: equal upper halves
    given: {a0: 0x5b0, a1: 0x6920b11fe69e8001, memory: {0x5ae: 5d9aff7f9ee6c507}}
    expect: {}
  - name: positive and negative
    given: {a0: 0x5a4, a1: 0x1ea6178db8b1896f, memory: {0x5a2: 064b02ca7a64ec63}}
    expect: {}
  - name: negative and positive
    given: {a0: 0x55c, a1: 0x8b43cad761329a90, memory: {0x55a: 1067afd1a2b2d577}}
    expect: {memory: {0x55c: 909a3261}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x4cec2377, core_state: 1, memory: {0xffc: 12924f69}}
    run: sw.umin.f [a0], a1
    expect: {memory: {0xffc: 7723ec4c}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x5a35d15b, core_state: 2, memory: {0xbfc: 116a146b}}
    run: sw.umin.rl [a0], a1
    expect: {memory: {0xbfc: 5bd1355a}}
