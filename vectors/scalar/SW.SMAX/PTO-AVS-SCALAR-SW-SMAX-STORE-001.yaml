id: PTO-AVS-SCALAR-SW-SMAX-STORE-001
summary: SW.SMAX at the limits of its values
instruction: SW.SMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  run: sw.smax [a0], a1
  cases:
  - name: zeros
    given: {a0: 0x7e0, a1: 0xb54c875f00000000, memory: {0x7de: 80cc000000005c1e}}
    expect: {}
  - name: all ones
    given: {a0: 0x4b8, a1: 0x1cdc8e0fffffffff, memory: {0x4b6: d64fffffffffaabd}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0xa88, a1: 0x7cf92fd9ffffffff, memory: {0xa86: 06f200000000a754}}
    expect: {}
  - name: "-1 and 0"
    given: {a0: 0x740, a1: 0xaa0f461700000000, memory: {0x73e: b192ffffffff5815}}
    expect: {memory: {0x740: 00000000}}
  - name: "-1 and 1"
    given: {a0: 0x478, a1: 0xb1b53eb500000001, memory: {0x476: 0177ffffffffa6ae}}
    expect: {memory: {0x478: 01000000}}
  - name: the largest and 1
    given: {a0: 0x930, a1: 0xc2a06f9100000001, memory: {0x92e: ecf3ffffff7fb79a}}
    expect: {}
  - name: the largest and the smallest
    given: {a0: 0x8ac, a1: 0x5f3ab54b80000000, memory: {0x8aa: 1559ffffff7f5293}}
    expect: {}
  - name: the smallest and the largest
    given: {a0: 0x884, a1: 0xaff7e83d7fffffff, memory: {0x882: 0c90000000805cfd}}
    expect: {memory: {0x884: ffffff7f}}
  - name: equal upper halves
    given: {a0: 0x894, a1: 0x32482a85eced8001, memory: {0x892: 1206ff7fedec1574}}
    expect: {memory: {0x894: 0180}}
  - name: positive and negative
    given: {a0: 0x8a4, a1: 0x7dcca7d3a25e027f, memory: {0x8a2: a429d346394bcd3c}}
    expect: {}
  - name: negative and positive
    given: {a0: 0x650, a1: 0xf30377877f724b74, memory: {0x64e: 1eb5e6a9dfa1ca2e}}
    expect: {memory: {0x650: 744b727f}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x6ab3b49a, memory: {0xffc: 85e05a60}}
    run: sw.smax.f [a0], a1
    expect: {memory: {0xffc: 9ab4b36a}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x625704ee, core_state: 2, memory: {0xbfc: 15487e40}}
    run: sw.smax.rlf [a0], a1
    expect: {memory: {0xbfc: ee045762}}
