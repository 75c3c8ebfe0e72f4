id: PTO-AVS-AGU-HL-LBP-BOUND-001
summary: HL.LBP at the limits of its offset and of memory
instruction: HL.LBP
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lbp [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xeeff49bde1c8e204, a1: 0x1100b6421e372623, memory: {0x827: e939}}
    expect: {a2: -23, a3: 57}
  - name: its complement
    given: {a0: 0x1100b6421e372c50, a1: 0xeeff49bde1c8d9dc, memory: {0x62c: e15f}}
    expect: {a2: -31, a3: 95}
  - name: ".sw of a negative word"
    given: {a0: 0x50b7907a, a1: 0x40c326a1af4878f9, memory: {0x973: 750f}}
    run: hl.lbp [a0, a1.sw], ->a2, a3
    expect: {a2: 117, a3: 15}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff4b84a29f, a1: 0x548cf421b47b623f, memory: {0x4de: a35b}}
    run: hl.lbp [a0, a1.uw], ->a2, a3
    expect: {a2: -93, a3: 91}
  - name: ".neg of a negative word"
    given: {a0: 0x70f333ebbf43874e, a1: 0x70f333ebbf4381e5, memory: {0x569: a13b}}
    run: hl.lbp [a0, a1.neg], ->a2, a3
    expect: {a2: -95, a3: 59}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffffb97f53d9, a1: 0xdd1e94d14680b566, memory: {0x93f: d7c5}}
    run: hl.lbp [a0, a1.sw], ->a2, a3
    expect: {a2: -41, a3: -59}
  - name: ".uw, shifted by 31"
    given: {a0: 0xa035214f800009d5, a1: 0x10ddb57bbf95bd61, memory: {0x9d5: 679b}}
    run: hl.lbp [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 103, a3: -101}
  - name: a page back
    given: {a0: 0x194e, a1: 0xfffffffffffff000, memory: {0x94e: a1ff}}
    expect: {a2: -95, a3: -1}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1008, a1: -10, ring: 1, memory: {0xffe: 6363}}
    expect: {a2: 99, a3: 99}
  - name: the end of an application's memory
    given: {a0: 0xbf5, a1: 9, ring: 2, memory: {0xbfe: b91b}}
    expect: {a2: -71, a3: 27}
