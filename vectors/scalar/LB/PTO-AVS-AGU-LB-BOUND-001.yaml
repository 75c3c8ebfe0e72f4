id: PTO-AVS-AGU-LB-BOUND-001
summary: LB at the limits of its offset and of memory
instruction: LB
origin: avs fill, with the model's results
given: {a2: -91}
run: lb [a0, a1], ->a2
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x632b2b5e10bb16bd, a1: 0x9cd4d4a1ef44ee80, memory: {0x53d: 9b}}
    expect: {a2: -101}
  - name: its complement
    given: {a0: 0x9cd4d4a1ef44f706, a1: 0x632b2b5e10bb117f, memory: {0x885: 97}}
    expect: {a2: -105}
  - name: ".sw of a negative word"
    given: {a0: 0x7457f84a, a1: 0x1a7a288d8ba80c58, memory: {0x4a2: 47}}
    run: lb [a0, a1.sw], ->a2
    expect: {a2: 71}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff6b61c64d, a1: 0x5873024f949e4048, memory: {0x695: 09}}
    run: lb [a0, a1.uw], ->a2
    expect: {a2: 9}
  - name: ".neg of a negative word"
    given: {a0: 0x454329d79aefe2bb, a1: 0x454329d79aefd9c9, memory: {0x8f2: 39}}
    run: lb [a0, a1.neg], ->a2
    expect: {a2: 57}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffffa732b446, a1: 0xd5ef8ba558cd56b5, memory: {0xafb: 33}}
    run: lb [a0, a1.sw], ->a2
    expect: {a2: 51}
  - name: ".uw, shifted by 31"
    given: {a0: 0xbcc2026e800008f2, a1: 0x5286950b867bfb23, memory: {0x8f2: 23}}
    run: lb [a0, a1.uw<<31], ->a2
    expect: {a2: 35}
  - name: a page back
    given: {a0: 0x1618, a1: 0xfffffffffffff000, memory: {0x618: e9}}
    expect: {a2: -23}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1009, a1: -10, memory: {0xfff: a5}}
    expect: {}
  - name: the end of an application's memory
    given: {a0: 0xbf2, a1: 13, ring: 2, memory: {0xbff: 91}}
    expect: {a2: -111}
